#pragma once

#include <stdexcept>
#include <string>

namespace pincheck {

// A board file that cannot be read. The message names the line and the cause. It may quote the
// file, so whoever shows it escapes it.
class TextError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the parts of the reader throw. CaseReader adds the place.
class BadText : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace pincheck
