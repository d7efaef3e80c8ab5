// The properties under CTest. PINCHECK_FAULT puts a catalogued fault in the table engine's place,
// which shows that they can fail.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>

#include "harness/findings/report/replay.hpp"
#include "harness/findings/report/report.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/isolated.hpp"
#include "properties/properties.hpp"
#include "properties/test_program.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

TestProgram testing_the_table_engine_or(const char* fault) try {
  Origin origin = origin_of(PINCHECK_PROGRAM, fault != nullptr ? Words{"--fault", fault} : Words{},
                            own_toolchains());
  return {.engine = {.subject = made_safe(subject_named(fault != nullptr ? fault : "")),
                     .origin = std::move(origin)},
          .tests = 2000,
          .setting = fault != nullptr ? "PINCHECK_FAULT=" + shell_command(Words{fault}) : ""};
} catch (const UsageError& error) {
  throw UsageError(std::string("PINCHECK_FAULT: ") + error.what());
}

void add_properties() {
  for (const Property& property : all_properties()) {
    add_test(before(property.name, "."), after(property.name, "."), property.place.file.c_str(),
             property.place.line,
             [&property] { rc::detail::checkGTest([&] { property.test(); }); });
  }
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) {
  pincheck::add_properties();
  return pincheck::run_test_program(count, words, [] {
    return pincheck::testing_the_table_engine_or(std::getenv("PINCHECK_FAULT"));
  });
}
