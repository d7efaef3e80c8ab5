// Minimizes large random failing inputs of every catalogued fault, seeing only the maximum, beside
// RapidCheck's default shrinking of the same inputs. Prints a line for each fault, then the totals.
// usage: minimizer_bench [INPUTS-PER-FAULT]
#include <fmt/format.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/generators/edits.hpp"
#include "harness/generators/enumeration.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/check.hpp"
#include "harness/search/investigate.hpp"
#include "harness/search/minimizer/order.hpp"
#include "harness/subjects/faults/catalogue.hpp"

namespace pincheck {
namespace {

std::optional<Failure> failure_on(Subject& subject, const Input& input) {
  const Verdict verdict = check(subject, input).verdict;
  return is_pass(verdict) ? std::nullopt : std::optional(std::get<Failure>(verdict));
}

// N, then row, column and tile of each piece: how a RapidCheck user would model a board.
using Piece = std::array<int, 3>;
using Model = std::pair<int, std::vector<Piece>>;

Board board_of(const Model& model) {
  Grid grid(judge_min_size + model.first);
  for (const auto& [row, column, tile] : model.second)
    grid[{row % grid.size(), column % grid.size()}] = tile_numbered(tile);
  return without_lone_wormholes(std::move(grid));
}

// The shrinks that gen::pair, gen::container and gen::inRange would offer.
rc::Seq<Model> default_shrinks(const Model& model) {
  const auto with_size = [=](int size) { return Model{size, model.second}; };
  const auto with_pieces = [size = model.first](std::vector<Piece> pieces) {
    return Model{size, std::move(pieces)};
  };
  const auto shrink_piece = [](const Piece& piece) {
    return rc::shrink::eachElement(piece,
                                   [](int number) { return rc::shrink::towards(number, 0); });
  };
  return rc::seq::concat(
      rc::seq::map(rc::shrink::towards(model.first, 0), with_size),
      rc::seq::map(rc::shrink::removeChunks(model.second), with_pieces),
      rc::seq::map(rc::shrink::eachElement(model.second, shrink_piece), with_pieces));
}

// For each input. RapidCheck's shrinking has no limit of its own.
constexpr Seconds budget{2};
constexpr Seconds default_budget{0.3};

Finding shrink_by_default(const FailingInput& failing, Subject& subject) {
  Finding result{failing};
  const Board& board = failing.input.back();
  Model model{board.size() - judge_min_size, {}};
  for (const Position position : piece_positions(board.grid()))
    model.second.push_back({position.row, position.column, number_of(board[position])});
  const Timer timer;
  const auto still_fails = [&](const Model& candidate) {
    Input input = result.input;
    input.back() = board_of(candidate);
    ++result.calls;
    const std::optional<Failure> failure =
        is_judge_legal(input) ? failure_on(subject, input) : std::nullopt;
    return failure && fails_the_same_way(*failure, failing.failure);
  };
  for (rc::Seq<Model> shrinks = default_shrinks(model); timer.elapsed() < default_budget;) {
    const rc::Maybe<Model> next = shrinks.next();
    if (!next) break;
    if (!still_fails(*next)) continue;
    model = *next;
    shrinks = default_shrinks(model);
  }
  result.input.back() = board_of(model);
  result.time = timer.elapsed();
  return result;
}

// The fewest pieces of a 5×5 board that fails in that way, if a sweep of up to three finds one.
std::optional<int> true_minimum(Subject& subject, const Failure& failure, int known_to_fail) {
  for (Enumeration boards(judge_min_size, 0, std::min(3, known_to_fail - 1)); !boards.is_done();
       boards.advance()) {
    const std::optional<Failure> found = failure_on(subject, {boards.board()});
    if (found && fails_the_same_way(*found, failure)) return boards.board().piece_count();
  }
  return known_to_fail <= 4 ? std::optional(known_to_fail) : std::nullopt;
}

int pieces_if_smallest(const Finding& finding) {
  const bool is_smallest = finding.input.size() == 1 && finding.input[0].size() == judge_min_size;
  return is_smallest ? finding.input[0].piece_count() : INT32_MAX;
}

struct Tallied {
  std::vector<double> seconds;
  std::vector<double> calls;
  std::vector<double> distinct;
  int minimal = 0;
  int provable = 0;

  void add(const std::vector<Finding>& findings,
           const std::map<FailureKind, std::optional<int>>& minima,
           const std::vector<FailingInput>& inputs) {
    std::set<std::uint64_t> results;
    for (std::size_t index = 0; index < findings.size(); ++index) {
      seconds.push_back(findings[index].time.count());
      calls.push_back(findings[index].calls);
      results.insert(fingerprint(findings[index].input));
      const std::optional<int> minimum = minima.at(inputs[index].failure.kind);
      provable += minimum ? 1 : 0;
      minimal += minimum == pieces_if_smallest(findings[index]) ? 1 : 0;
    }
    distinct.push_back(results.size());
  }
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// Pairs of boards of N 30 to 60; or up to 100 for the faults that need it.
std::vector<FailingInput> failing_inputs(Subject& subject, std::size_t count) {
  std::vector<FailingInput> found;
  for (const Recipe& recipe :
       {Recipe{{30, 60}, &family_named("uniform")}, Recipe{{30, 60}}, Recipe{{30, 100}}}) {
    BoardStream stream(recipe, Random(1));
    for (int tries = 0; found.size() < count && tries < (recipe.family != nullptr  ? 60
                                                         : recipe.sizes.high < 100 ? 200
                                                                                   : 3000);
         ++tries) {
      Input pair = stream.take(2);
      const std::optional<Failure> failure = failure_on(subject, pair);
      if (!failure) continue;
      const Input alone{pair[*failure->case_index]};
      const std::optional<Failure> failure_alone = failure_on(subject, alone);
      found.push_back(failure_alone ? FailingInput{alone, *failure_alone}
                                    : FailingInput{pair, *failure});
    }
  }
  return found;
}

void run(std::size_t inputs_per_fault) {
  Tallied ours;
  Tallied theirs;
  for (const Fault& fault : fault_catalogue()) {
    if (fault.is_correct) continue;
    InProcess subject = fault.subject(View::maximum_only);
    const std::vector<FailingInput> inputs = failing_inputs(subject, inputs_per_fault);
    std::vector<Finding> by_us;
    std::vector<Finding> by_default;
    std::map<FailureKind, int> fewest;
    for (const FailingInput& failing : inputs) {
      by_us.push_back(investigate(subject, failing, {.minimizing = budget}));
      by_default.push_back(shrink_by_default(failing, subject));
      int& least = fewest.emplace(failing.failure.kind, INT32_MAX).first->second;
      least = std::min(least, pieces_if_smallest(by_us.back()));
    }
    std::map<FailureKind, std::optional<int>> minima;
    for (const auto& [kind, pieces] : fewest)
      minima[kind] = true_minimum(subject, {.kind = kind}, pieces);
    const Tallied before = ours;
    ours.add(by_us, minima, inputs);
    theirs.add(by_default, minima, inputs);
    fmt::print(
        "{:<33} {:>2} inputs, {:>2} of {:>2} minimal, {:>2} distinct results ({:>2} by default)\n",
        fault.name, inputs.size(), ours.minimal - before.minimal, ours.provable - before.provable,
        ours.distinct.back(), theirs.distinct.back());
    std::fflush(stdout);
  }
  fmt::print(
      "\n| | reach the true minimum | median time | median calls | distinct results, median fault "
      "|\n|---|---|---|---|---|\n");
  for (const auto& [name, tallied] :
       {std::pair{"pincheck", &ours}, std::pair{"RapidCheck's default", &theirs}}) {
    fmt::print("| {} | {} of {} | {} | {} | {} |\n", name, tallied->minimal, tallied->provable,
               describe(Seconds{median(tallied->seconds)}), median(tallied->calls),
               median(tallied->distinct));
  }
}

}  // namespace
}  // namespace pincheck

int main(int count, char** words) try {
  pincheck::run(count > 1 ? std::stoi(words[1]) : 20);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
