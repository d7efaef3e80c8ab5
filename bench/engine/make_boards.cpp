// Writes a judge's file of one family to standard output. The same arguments give the same file.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "bench/engine/workloads.hpp"
#include "board/legality.hpp"
#include "board/text/writer.hpp"
#include "harness/generators/families.hpp"

namespace {

using pincheck::engine::bench::Workload;
using pincheck::engine::bench::workloads;

int usage() {
  fmt::print(stderr, "usage: make_boards FAMILY SIZE COUNT, with SIZE from 5 to 2000\nfamilies:");
  for (const Workload& family : workloads) fmt::print(stderr, " {}", family.name);
  fmt::print(stderr, ", and those of `pincheck gen --list`\n");
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return usage();
  const auto family = std::ranges::find(workloads, argv[1], &Workload::name);
  const auto generated =
      std::ranges::find(pincheck::all_families(), argv[1], &pincheck::Family::name);
  const int size = std::atoi(argv[2]);
  const int count = std::atoi(argv[3]);
  const bool is_size = pincheck::judge_min_size <= size && size <= pincheck::max_board_size;
  if ((family == workloads.end() && generated == pincheck::all_families().end()) || !is_size ||
      count < 1)
    return usage();

  pincheck::Random random(1);
  fmt::print("{}\n", count);
  for (int made = 0; made < count; ++made) {
    std::string text;
    pincheck::append_case(text, family != workloads.end()
                                    ? family->make(random, size)
                                    : generated->generate(random, size, size).back());
    fmt::print("{}", text);
  }
}
