// Where pincheck's other files are. They are found from the program itself, so an installation can
// be moved; the build folder has the same layout.
#pragma once

#include <string>

#include "support/files.hpp"

namespace pincheck::cli {

inline fs::path installation_prefix() { return this_program().parent_path().parent_path(); }

inline fs::path data_path(const std::string& name) {
  return installation_prefix() / "share/pincheck" / name;
}

inline bool has_helper_program(const std::string& name) {
  return fs::exists(installation_prefix() / "libexec/pincheck" / name);
}

inline fs::path helper_program(const std::string& name) {
  fs::path file = installation_prefix() / "libexec/pincheck" / name;
  if (!fs::exists(file))
    throw std::runtime_error(file.string() +
                             " is missing; fuzzing needs a pincheck that was built with clang");
  return file;
}

}  // namespace pincheck::cli
