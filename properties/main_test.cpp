// The properties under CTest. PINCHECK_FAULT puts a catalogued fault in the table engine's place,
// which shows that they can fail.
#include <fmt/format.h>

#include <cstdlib>

#include "harness/report/replay.hpp"
#include "harness/report/report.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "properties/test_program.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

int main(int count, char** words) try {
  using namespace pincheck;
  const char* fault = std::getenv("PINCHECK_FAULT");
  Origin origin = origin_of(PINCHECK_PROGRAM, fault != nullptr ? Words{"--fault", fault} : Words{},
                            own_toolchain());
  return run_test_program(
      count, words, *made_safe(subject_named(fault != nullptr ? fault : "")),
      [&](Build) { return origin; }, 2000);
} catch (const pincheck::UsageError& error) {
  fmt::print(stderr, "PINCHECK_FAULT: {}\n", pincheck::printable(error.what()));
  return 2;
}
