#pragma once

#include <string>

#include "support/tokens.hpp"

namespace pincheck::web {

// The source with each token, given by its index, as the function spells it.
template <typename Function>
std::string respelt(const std::string& source, const Tokens& tokens, Function spelling_of) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    result.append(source, done, tokens[at].offset - done).append(spelling_of(at));
    done = tokens[at].offset + tokens[at].text.size();
  }
  return result + source.substr(done);
}

// Empty beyond either end, where an index wraps round to.
inline std::string_view text_at(const Tokens& tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at].text : "";
}

}  // namespace pincheck::web
