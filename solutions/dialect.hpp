// C and C++ as contestants write them. It accepts what the judge's gcc 10 accepts, and with a
// remark what only a newer standard or Visual Studio does.
#pragma once

#include "solutions/built.hpp"
#include "support/tokens.hpp"

namespace pincheck {

// Whether it is plainly not C.
bool is_cpp(const Tokens& tokens);

// A source that lies in a folder, ready to be compiled.
struct NativeCopy {
  bool is_c = false;
  std::string name;
  // They let the habits of its project through.
  Words flags;
};

// Throws UsageError if it has no main().
NativeCopy put_native_copy(BuildFolder& folder, const std::string& text, bool is_named_as_c);

// Compiles it once, with the command and the flags of that build, and gives the flags that it needs
// in any build. Throws UsageError if no standard helps.
Words compile_first_build(const BuildFolder& folder, const NativeCopy& copy, const Words& command,
                          const Words& build);

// What that gives for most sources.
Words likely_flags(const NativeCopy& copy);

}  // namespace pincheck
