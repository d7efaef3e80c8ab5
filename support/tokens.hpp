#pragma once

#include <initializer_list>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace pincheck {

struct Token {
  std::string_view text;
  std::size_t offset;
};

using Tokens = std::vector<Token>;

// The names, literals and single signs of C, C++ or Java, without comments.
Tokens tokens_of(std::string_view source);

// Where these first stand in a row.
std::optional<std::size_t> find_tokens(const Tokens& tokens,
                                       std::initializer_list<std::string_view> texts);

// Whole numbers, with 1 << 12 taken as one too. It serves for Python as well.
std::set<int> literals_of(const Tokens& tokens);

bool is_name_byte(unsigned char byte);

}  // namespace pincheck
