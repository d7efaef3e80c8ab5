#include <csignal>

#include "harness/cli/console.hpp"
#include "harness/commands/commands.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/process_table.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

ExitCode run(const Words& words) {
  try {
    const OrphanReaper reaper;
    const ExitCode code = dispatch(all_commands(), words);
    return interrupted() ? ExitCode::interrupted : code;
  } catch (const Interrupted&) {
    return ExitCode::interrupted;
  } catch (const UsageError& error) {
    note("pincheck: " + printable(error.what()));
    if (!error.log().empty()) note(trimmed(error.log()));
    return ExitCode::bad_usage;
  } catch (const std::bad_alloc&) {
    note("pincheck: out of memory");
  } catch (const std::exception& error) {
    note(std::string("pincheck: ") + error.what());
  }
  return ExitCode::broken;
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  pincheck::catch_interrupts();
  // If this were inherited as "ignore", children would vanish without an exit status.
  std::signal(SIGCHLD, SIG_DFL);
  return static_cast<int>(pincheck::run({words, words + count}));
}
