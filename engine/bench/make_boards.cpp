// Writes a judge's file of one family to standard output. The same arguments give the same file.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "engine/bench/families.hpp"

namespace {

using pincheck::engine::bench::families;
using pincheck::engine::bench::Family;

int usage() {
  fmt::print(stderr, "usage: make_boards FAMILY SIZE COUNT, with SIZE from 5 to 2000\nfamilies:");
  for (const Family& family : families()) fmt::print(stderr, " {}", family.name);
  fmt::print(stderr, "\n");
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return usage();
  const auto family = std::ranges::find(families(), argv[1], &Family::name);
  const int size = std::atoi(argv[2]);
  const int count = std::atoi(argv[3]);
  const bool is_size = pincheck::judge_min_size <= size && size <= pincheck::max_board_size;
  if (family == families().end() || !is_size || count < 1) return usage();

  pincheck::engine::bench::Random random;
  fmt::print("{}\n", count);
  for (int made = 0; made < count; ++made) {
    std::string text;
    pincheck::append_case(text, family->make(size, random));
    fmt::print("{}", text);
  }
}
