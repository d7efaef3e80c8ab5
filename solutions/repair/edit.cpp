#include "solutions/repair/edit.hpp"

#include <algorithm>

namespace pincheck::repair {
namespace {

void sort_by_place(Splices& splices) {
  std::ranges::stable_sort(
      splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
}

}  // namespace

Splices operator+(Splices splices, const Splices& more) {
  splices.insert(splices.end(), more.begin(), more.end());
  return splices;
}

std::string spliced(std::string_view text, Splices splices) {
  sort_by_place(splices);
  std::string result;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    result.append(text.substr(done, std::max(splice.begin, done) - done)).append(splice.text);
    done = std::max(done, splice.end);
  }
  return result.append(text.substr(done));
}

std::size_t offset_before(Splices splices, std::size_t offset) {
  sort_by_place(splices);
  for (const Splice& splice : splices) {
    if (offset < splice.begin) break;
    if (offset < splice.begin + splice.text.size()) return splice.begin;
    offset = offset - splice.text.size() + (splice.end - splice.begin);
  }
  return offset;
}

}  // namespace pincheck::repair
