#pragma once

#include <cerrno>
#include <functional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "sentences/sentence.hpp"

namespace pincheck {

// The user asked for something that cannot be done, or gave bad input: exit code 2. Any other
// exception means that pincheck or the machine failed: exit code 3.
class UsageError : public InputError {
 public:
  explicit UsageError(Sentence message, std::string log = {})
      : InputError(std::move(message)), log_(std::move(log)) {}
  // For one that only the command line can show.
  explicit UsageError(std::string_view message, std::string log = {})
      : UsageError(Sentence(message), std::move(log)) {}

  // What another program, such as a compiler, had to say about it.
  const std::string& log() const { return log_; }

 private:
  std::string log_;
};

// A file of pincheck's own that makes no sense.
class Damaged : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // The warning for a file that is passed over because of this.
  std::string leaving_out(const std::string& file) const {
    return file + " is damaged (" + what() + ") and is left out";
  }
};

// Tells the user of something that was mended or passed over.
using Warn = std::function<void(const std::string&)>;

inline void ignore_warning(const std::string&) {}

[[noreturn]] inline void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

}  // namespace pincheck
