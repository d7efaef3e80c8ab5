// Runs stored inputs of the differential target, whose names are the lines of standard input,
// through engines that count their lines and branches.
#include <iostream>

#include "fuzz/target/encoding.hpp"
#include "harness/search/check.hpp"
#include "harness/subjects/in_process.hpp"
#include "support/files.hpp"

int main() try {
  using namespace pincheck;
  InProcess engine = table_engine();
  // Reports trace games, though the target itself does not.
  const CheckOptions options{.effort = effort::quick, .on_pass = reference::trace};
  for (std::string name; std::getline(std::cin, name);) {
    const Input cases = fuzz::cases_to_run(read_if_present(name).value_or(""), false);
    check(engine, cases, options);
    // The target has no use for the reference's own maximum, but `solve --engine reference` has.
    if (cases.front().size() <= 8) reference::best(cases.front());
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
