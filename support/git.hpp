#pragma once

#include "support/files.hpp"

namespace pincheck {

// The commit at the head of the checkout that holds the file, with "+changes" if tracked files in
// its folder differ from it. Nothing if there is no git or no checkout, or if the file must be
// tracked and is not.
std::string commit_of(const fs::path& file, bool must_be_tracked);

}  // namespace pincheck
