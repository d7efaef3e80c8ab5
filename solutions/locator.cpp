#include "solutions/locator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "board/text/writer.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

// For start-up, and for the watching itself.
constexpr Seconds min_wait{0.1};
constexpr Seconds time_to_watch{3};

// A stack that holds no function this often was filled by large frames, not by recursion.
constexpr long min_depth = 3;

struct Samples {
  long count = 0;
  std::set<int> lines;
};

std::map<std::string, Samples> by_function(const Watcher& watcher, std::string_view errors,
                                           const std::string& kind) {
  const std::string marker = "pincheck: " + kind + ' ';
  std::vector<long> counts;
  Words places;
  for (const std::string_view line : lines_of(errors)) {
    if (!line.starts_with(marker)) continue;
    std::istringstream fields{std::string(line.substr(marker.size()))};
    std::getline(fields >> counts.emplace_back() >> std::ws, places.emplace_back());
  }
  if (watcher.look_up && !places.empty()) places = watcher.look_up(places);

  std::map<std::string, Samples> functions;
  for (std::size_t at = 0; at < std::min(places.size(), counts.size()); ++at) {
    std::istringstream fields(places[at]);
    int line = 0;
    std::string name;
    // The top of a full stack stands at any line, and not at a call.
    if (!std::getline(fields >> line >> std::ws, name) || (kind == "recursion" && counts[at] == 1))
      continue;
    functions[name].count += counts[at];
    functions[name].lines.insert(line);
  }
  return functions;
}

}  // namespace

std::optional<Whereabouts> locate(const Watcher& watcher, Subject& program,
                                  std::span<const Board> cases, const Deadline& deadline) {
  // Watching any earlier might catch it at honest work.
  const Estimate estimate = program.estimate(cases);
  const Seconds wait = min_wait + watcher.slowdown * (estimate.startup + estimate.work);
  const std::optional<Launcher> launcher = watcher.launcher();
  if (!launcher) return std::nullopt;
  Command command = launcher->command(judge_stack_bytes);
  command.folder = launcher->folder;
  command.time_limit = wait + time_to_watch;
  command.deadline = deadline;
  command.environment.push_back(fmt::format("PINCHECK_WAIT_MS={:.0f}", wait.count() * 1000));
  const Exit exit = run_process(command, {.input = to_text(cases)});

  for (const bool is_loop : {true, false}) {
    const auto functions = by_function(watcher, exit.errors, is_loop ? "loop" : "recursion");
    if (functions.empty()) continue;
    const auto& [name, seen] = *std::ranges::max_element(
        functions, {}, [](const auto& each) { return each.second.count; });
    if (!is_loop && seen.count < min_depth) break;
    const int first = *seen.lines.begin();
    const int last = *seen.lines.rbegin();
    const std::string site = fmt::format("{}:{}{}", program.traits().name, first,
                                         first == last ? "" : fmt::format("-{}", last));
    const char* recursion = watcher.look_up ? "remark.recurses-unoptimized" : "remark.recurses";
    return Whereabouts{site,
                       say(is_loop ? "remark.spins" : recursion, site, name, grouped(seen.count))};
  }
  return std::nullopt;
}

}  // namespace pincheck
