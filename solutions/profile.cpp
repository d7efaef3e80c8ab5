#include "solutions/profile.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr double most_of_the_work = 0.8;
constexpr std::size_t max_lines = 8;

// "12, 30-33". A gap of one line is no gap: it is a brace, or a line without a branch.
std::string in_ranges(const std::set<int>& lines) {
  Words ranges;
  for (auto line = lines.begin(); line != lines.end();) {
    const int first = *line;
    int last = first;
    for (; line != lines.end() && *line <= last + 2; ++line) last = *line;
    ranges.push_back(std::to_string(first) + (last > first ? '-' + std::to_string(last) : ""));
  }
  return joined(ranges, ", ");
}

}  // namespace

std::optional<Sentence> remark_on_busy_lines(Solution& solution, const Board& board,
                                             Seconds allowed, const Deadline& deadline) {
  Subject* observed = solution.subject().build(Build::observed);
  Subject& subject = observed != nullptr ? *observed : solution.subject();
  Observation seen;
  subject.run({&board, 1}, {.deadline = deadline,
                            .is_patient = true,
                            .work = subject.estimate({}).startup + allowed,
                            .observation = &seen});
  std::erase_if(seen.quantities,
                [](const auto& each) { return each.first.kind != Quantity::Kind::count; });
  std::vector<int> places;
  places.reserve(seen.quantities.size());
  for (const auto& [quantity, count] : seen.quantities) places.push_back(quantity.place);
  const std::vector<std::string> sites = subject.sites_of(places);

  std::map<int, double> work_by_line;
  double total = 0;
  for (std::size_t at = 0; const auto& [quantity, count] : seen.quantities) {
    total += static_cast<double>(count);
    work_by_line[frame_at(sites[at++]).line] += static_cast<double>(count);
  }
  work_by_line.erase(0);
  std::set<int> busiest;
  double named = 0;
  while (!work_by_line.empty() && named < most_of_the_work * total && busiest.size() < max_lines) {
    const auto most =
        std::ranges::max_element(work_by_line, {}, [](const auto& each) { return each.second; });
    busiest.insert(most->first);
    named += most->second;
    work_by_line.erase(most);
  }
  if (busiest.empty()) return std::nullopt;
  return say("worst.lines", static_cast<int>(100 * named / total),
             subject.traits().name + ':' + in_ranges(busiest));
}

}  // namespace pincheck
