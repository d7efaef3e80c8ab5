#include "harness/findings/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/legality.hpp"
#include "harness/findings/report/explanation.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;
using pincheck::describe;

std::string describe(const Result& result) {
  if (!result.ending) return std::to_string(result.score);
  return fmt::format("{} and ends {}", result.score,
                     result.ending == Ending::at_start ? "at the start" : "in a black hole");
}

std::string what_went_wrong(const Failure& failure) {
  const bool has_both = failure.expected && failure.actual;
  if (failure.kind == FailureKind::broken_law && has_both) {
    return fmt::format("{}: the game from {} scores {}, where the law demands that it scores {}",
                       failure.detail, describe(*failure.start), describe(*failure.actual),
                       describe(*failure.expected));
  }
  if (failure.start && has_both && failure.detail.empty()) {
    if (failure.actual->ending == failure.expected->ending) {
      return fmt::format("gives the game from {} a score of {}, but it is {}",
                         describe(*failure.start), failure.actual->score, failure.expected->score);
    }
    return fmt::format("says that the game from {} scores {}, but it scores {}",
                       describe(*failure.start), describe(*failure.actual),
                       describe(*failure.expected));
  }
  if (has_both && failure.detail.empty()) {
    return fmt::format("answers {}, but the answer is {}", failure.actual->score,
                       failure.expected->score);
  }
  return failure.detail +
         (failure.start ? " (the game from " + describe(*failure.start) + ")" : "");
}

std::string describe_size(const Input& input) {
  if (input.size() > 3) return counted(input.size(), "case");
  std::vector<std::string> boards;
  for (const Board& board : input) {
    boards.push_back(
        fmt::format("{0}×{0} with {1}", board.size(), counted(board.piece_count(), "piece")));
  }
  return joined(boards, ", then ");
}

std::string claim_of(const Finding& finding) {
  const Minimality& minimality = finding.minimality;
  const Board& board = finding.input.front();
  switch (minimality.claim) {
    case Claim::fewest_pieces: {
      if (finding.input.size() > 1) {
        return fmt::format(
            "no cases of these sizes with fewer pieces fail in this way (all {} tried)",
            grouped(minimality.boards_tried));
      }
      const bool has_smaller_sizes =
          board.size() > (minimality.is_judge_legal ? judge_min_size : 1);
      const std::string smaller = !has_smaller_sizes ? ""
                                  : minimality.is_smallest_size
                                      ? ", nor does any smaller board"
                                      : "; no single step makes N smaller";
      if (board.piece_count() == 0) return "it has no piece left to remove" + smaller;
      return fmt::format(
          "no {0}{1}×{1} board with fewer pieces fails in this way (all {2} tried){3}",
          minimality.is_judge_legal ? "legal " : "", board.size(), grouped(minimality.boards_tried),
          smaller);
    }
    case Claim::no_single_step: return "no single step makes it smaller";
    case Claim::kept_margin:
      return "smaller inputs failed too, but not every time, so this one keeps a margin";
    case Claim::out_of_time: return "stopped at the budget, so a smaller input may exist";
    case Claim::interrupted: return "stopped by an interrupt, so a smaller input may exist";
    case Claim::not_minimized: break;
  }
  return finding.repeats.is_flaky() ? "it could not be made smaller, because it did not fail again"
                                    : "it was not minimized";
}

std::string title_of(const Finding& finding, std::size_t index) {
  return fmt::format("Case {}: the answer is {}", index + 1, finding.answers[index].score);
}

// Exactly what was established about the size of the input, and about its repeating.
std::vector<std::string> claims_of(const Finding& finding) {
  const std::string size = describe_size(finding.input);
  std::vector<std::string> claims{
      !finding.is_replay ? fmt::format("The input is {}, from {}: {}.", size,
                                       describe_size(finding.original), claim_of(finding))
                         : fmt::format("The input is {}, as it was saved earlier.", size)};
  const Repeats& repeats = finding.repeats;
  if (repeats.is_flaky()) {
    claims.push_back(fmt::format("The failure is flaky: it showed in {} of {} ({}%).",
                                 repeats.failures, counted(repeats.runs, "run"),
                                 100 * repeats.failures / repeats.runs));
  } else if (repeats.runs > 1) {
    claims.push_back(
        fmt::format("It failed in all of {} runs, each alone in a fresh process.", repeats.runs));
  }
  for (const Board& board : finding.input) {
    if (const std::optional<std::string> reason = why_not_judge_legal(board)) {
      claims.push_back("The judge would not give this input: " + *reason + '.');
      break;
    }
  }
  return claims;
}

}  // namespace

std::string describe(const Reach& reach) {
  std::string text = fmt::format(
      "Covered: {} of the judge's {} sizes, {} of them with every wall and corner deciding an "
      "answer.\nThe deciding games went up to {} of at most {} steps, {} of at most {} points, and "
      "{} of at most {} wormhole passes.\n",
      reach.sizes().size(), judge_max_size - judge_min_size + 1,
      reach.sizes_with_every_wall_and_corner(), grouped(reach.most(Measure::steps)),
      grouped(most_possible_steps), grouped(reach.most(Measure::score)),
      grouped(most_possible_points), reach.most(Measure::wormhole_passes), most_possible_passes);
  const std::vector<std::string> never = reach.never_reached();
  if (!never.empty()) text += "Never reached:\n  " + joined(never, "\n  ") + '\n';
  return text;
}

std::string describe(const Toolchain& toolchain) {
  std::vector<std::string> parts{toolchain.language, toolchain.compiler, toolchain.flags};
  std::erase(parts, "");
  return joined(parts, "; ");
}

std::string verdict_of(const Finding& finding) {
  constexpr std::array<const char*, failure_kind_names.size()> verdicts{
      "Wrong answer",    "Endless loop",  "Out of bounds", "Stack overflow", "Crash",
      "Too much memory", "Output format", "Broken law",    "Memory leak"};
  std::string verdict = verdicts[static_cast<std::size_t>(finding.failure.kind)];
  if (!finding.needs_earlier_case) return verdict;
  return finding.failure.kind == FailureKind::wrong_answer
             ? "Wrong only after an earlier case"
             : verdict + ", only after an earlier case";
}

std::string headline_of(const Finding& finding) {
  const bool names_case = finding.input.size() > 1 && finding.failure.case_index;
  return fmt::format("{}: {}{} {}.", verdict_of(finding),
                     names_case ? fmt::format("in case {}, ", finding.failing_case() + 1) : "",
                     finding.subject, what_went_wrong(finding.failure));
}

std::vector<std::string> notes_of(const Finding& finding) {
  std::vector<std::string> notes;
  if (finding.explanation.rules) notes.push_back(describe_other_rules(*finding.explanation.rules));
  if (finding.explanation.diagnosis) notes.push_back("It " + *finding.explanation.diagnosis + '.');
  for (std::string& claim : claims_of(finding)) notes.push_back(std::move(claim));
  notes.insert(notes.end(), finding.remarks.begin(), finding.remarks.end());
  return notes;
}

std::vector<std::string> captions_of(const Finding& finding, std::span<const Scene> scenes) {
  std::vector<std::string> lines{describe_game(scenes.front())};
  if (finding.explanation.wrong_game && !finding.failure.start)
    lines.push_back(describe(*finding.explanation.wrong_game, finding.subject));
  lines.push_back(divergence_of(finding).value_or(""));
  if (scenes.front().parting) lines.back() += " The mark is where they part.";
  std::erase(lines, "");
  return lines;
}

std::span<const BrokenRule> broken_rules_of(const Finding& finding) {
  if (!finding.explanation.rules) return {};
  return finding.explanation.rules->broken;
}

std::vector<Scene> earlier_scenes_of(const Finding& finding) {
  const std::size_t failing = finding.failing_case();
  std::vector<Scene> scenes;
  for (std::size_t index = failing - std::min<std::size_t>(failing, 2); index < failing; ++index)
    scenes.emplace_back(finding.input[index], finding.answers[index].start,
                        title_of(finding, index));
  return scenes;
}

std::vector<Scene> scenes_of(const Finding& finding) {
  const std::size_t failing = finding.failing_case();
  const Board& board = finding.input[failing];
  const std::string title = title_of(finding, failing);
  if (finding.explanation.wrong_game)
    return scenes_of(board, finding.explanation.wrong_game, title);
  // The best game of a board that overflows the stack is the long one.
  const std::optional<Start> start = finding.failure.kind == FailureKind::stack_overflow
                                         ? finding.answers[failing].start
                                         : finding.failure.start;
  return {
      Scene(board, start && board[start->position] == Tile::empty ? start : std::nullopt, title)};
}

}  // namespace pincheck
