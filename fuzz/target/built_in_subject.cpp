#include "fuzz/target/differential.hpp"
#include "harness/subjects/faults/catalogue.hpp"
#include "harness/subjects/process/engine_builds.hpp"

namespace pincheck::fuzz {

InProcess target_subject(std::string_view fault) { return subject_named(fault); }

std::optional<InProcess> target_properties() { return std::nullopt; }

void describe_target() {
  write_file(description_file, "compiler " __VERSION__
                               "\nsanitized\n"
                               "sanitized-flags -fsanitize=address,undefined\nfolder " +
                                   pinchecks_own_files.folders[0].string());
}

}  // namespace pincheck::fuzz
