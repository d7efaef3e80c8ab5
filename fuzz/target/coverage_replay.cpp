// Runs stored inputs of the differential target, whose names are the lines of standard input,
// through engines that count their lines and branches.
#include <iostream>

#include "fuzz/target/encoding.hpp"
#include "properties/agreement.hpp"
#include "properties/rule_events.hpp"
#include "support/files.hpp"

int main() try {
  using namespace pincheck;
  Agreement agreement(table_engine(), View::every_start, effort::quick);
  agreement.on_pass([](const Board& board, Start best) { rule_events_of(board, best); });
  for (std::string name; std::getline(std::cin, name);) {
    const Input cases = fuzz::cases_to_run(read_if_present(name).value_or(""), false);
    agreement.run(cases);
    // The target has no use for the reference's own maximum, but `solve --engine reference` has.
    if (cases.front().size() <= 8) reference::best(cases.front());
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
