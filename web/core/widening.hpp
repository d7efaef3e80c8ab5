#pragma once

#include <string>

namespace pincheck::web {

// A long has 64 bits for the judge but 32 in WebAssembly, which would fail a right solution. This
// makes each a long long, with its literals, formats and functions. Every line keeps its number.
std::string with_64_bit_longs(const std::string& source);

// The same for size_t and its kin. The library's sizes stay as they are, so the result may not
// compile, and serves only as a second opinion.
std::string with_64_bit_sizes(const std::string& source);

}  // namespace pincheck::web
