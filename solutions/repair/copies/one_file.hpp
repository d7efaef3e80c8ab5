// Many copies of a C or C++ source as one file. C++ has each in a namespace; C, which has none, has
// its names changed by macros. The file defines runtime/run_copies.c's pincheck_mains.
#pragma once

#include <set>
#include <span>

#include "solutions/repair/syntax.hpp"

namespace pincheck::repair {

// Holds those of the texts that are wanted. They are edited copies of `syntax`.
std::string one_file_of(const Syntax& syntax, std::span<const std::string> texts,
                        const std::vector<bool>& is_wanted);

// The copies that a compiler's complaints about such a file name.
std::set<std::size_t> copies_blamed_in(std::string_view errors);

}  // namespace pincheck::repair
