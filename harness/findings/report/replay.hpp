// The commands that run a finding's input again. They exit 1 while the fault is there, and write
// nothing.
#pragma once

#include "harness/findings/finding.hpp"
#include "support/process.hpp"

namespace pincheck {

// The hash is of the files that the words name; without any, the subject is part of pincheck.
Origin origin_of(std::string program, Words words, Toolchains toolchains);

inline fs::path input_file_of(const fs::path& folder) {
  return fs::absolute(folder / "input.txt").lexically_normal();
}

// For the file as it is named.
std::string replay_of_file(const Finding& finding, const fs::path& input_file);

// It carries the boards, so it works wherever the folder goes. Nothing if they take more bytes.
std::optional<std::string> replay_with_boards(const Finding& finding, std::size_t max_bytes);

}  // namespace pincheck
