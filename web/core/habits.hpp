// Code that works with the judge's gcc, respelt so that it works in the browser too. Every line
// keeps its number.
#pragma once

#include <string>
#include <string_view>

namespace pincheck::web {

// For the judge each argument of printf takes 64 bits, so "%d" can print a long long. This hands
// each whole number to PINCHECK_AS, which gives it the width that its conversion reads.
std::string with_fitting_printf_arguments(const std::string& source);
extern const char* const printf_argument_flag;

// clang takes no `= {0}` for an array whose size is a variable. This clears those that the
// compiler's log names with a statement instead.
std::string with_cleared_arrays(const std::string& source, std::string_view log);

// libc++'s headers declare more than gcc's, so a global `count` or `y1` may clash with a name of
// theirs. This changes the names that the compiler's log finds in a header which the source has
// not asked for.
std::string without_clashes(const std::string& source, std::string_view log);

}  // namespace pincheck::web
