// Reads the output that a visitor has pasted.
#pragma once

#include <string>
#include <string_view>

#include "web/core/rounds/record.hpp"

namespace pincheck::web {

struct Paste {
  Round round;
  // What the judge would refuse even if every answer is right, and no IDE is to blame for.
  std::optional<Failure> flaw;
  // On the text itself.
  Sentences remarks;
};

// Only the visitor knows whether an output that ends early and names no error is all that there
// was.
enum class Whole { unknown, confirmed };

// Throws UsageError if the text cannot be the output for these cases, or may be only a part of it.
Paste read_paste(std::string_view pasted, Whole whole, const Input& cases, const Record& record);

}  // namespace pincheck::web
