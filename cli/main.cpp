#include <csignal>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace pincheck::cli {
namespace {

ExitCode run(const Words& words) {
  try {
    const ExitCode code = run_command_line(words);
    return interrupted() ? ExitCode::interrupted : code;
  } catch (const Interrupted&) {
    return ExitCode::interrupted;
  } catch (const UsageError& error) {
    note("pincheck: " + printable(error.what()));
    if (!error.log().empty()) note(trimmed(error.log()));
    return ExitCode::bad_usage;
  } catch (const std::bad_alloc&) {
    note("pincheck: out of memory");
  } catch (const std::logic_error& error) {
    note(std::string("pincheck: internal error: ") + error.what() +
         "; `pincheck crosscheck` checks the engines");
  } catch (const std::exception& error) {
    note(std::string("pincheck: ") + error.what());
  }
  return ExitCode::no_verdict;
}

}  // namespace
}  // namespace pincheck::cli

int main(int count, char** words) {
  pincheck::occupy_standard_streams();
  pincheck::catch_interrupts();
  // If this were inherited as "ignore", children would vanish without an exit status.
  std::signal(SIGCHLD, SIG_DFL);
  return static_cast<int>(pincheck::cli::run({words, words + count}));
}
