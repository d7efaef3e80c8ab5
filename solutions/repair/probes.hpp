// Which statements of a source run, told by a copy in which a probe stands before each.
#pragma once

#include <map>

#include "solutions/repair/copies/copier.hpp"

namespace pincheck::repair {

class Probes {
 public:
  Probes(const Syntax& syntax, const Copier& copier);

  const std::string& text() const { return text_; }

  // That of the innermost statement around it. Nothing outside all functions.
  std::optional<int> probe_of(const Node& node) const;

 private:
  std::map<const Node*, int> numbers_;
  std::string text_;
};

}  // namespace pincheck::repair
