#include "harness/findings/report/report.hpp"

#include <algorithm>

#include "board/legality.hpp"
#include "harness/findings/report/explanation.hpp"
#include "harness/findings/report/matters.hpp"
#include "harness/generators/edits.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

using Claim = Minimality::Claim;

Sentence describe_result(const Result& result) {
  if (!result.ending) return Sentence(result.score);
  return say(result.ending == Ending::at_start ? "wrong.at-start" : "wrong.in-black-hole",
             result.score);
}

Sentence what_went_wrong(const Failure& failure) {
  const auto& [expected, actual] = std::tie(failure.expected, failure.actual);
  const bool is_by_law = failure.kind == FailureKind::broken_law;
  if (!expected || !actual || !(is_by_law || failure.detail.empty()))
    return failure.start ? say("wrong.in-game", failure.detail, in_words(*failure.start))
                         : failure.detail;
  if (!failure.start) return say("wrong.answer", actual->score, expected->score);
  if (!is_by_law && actual->ending == expected->ending)
    return say("wrong.score", in_words(*failure.start), actual->score, expected->score);
  return say(is_by_law ? "wrong.by-law" : "wrong.ending", in_words(*failure.start),
             describe_result(*actual), describe_result(*expected), failure.detail);
}

Sentence describe_size(const Input& input) {
  if (input.size() > 3) return say("size.cases", grouped(input.size()));
  Sentences boards;
  for (const Board& board : input)
    boards.push_back(say("size.board", board.size(), grouped(board.piece_count())));
  return listed(boards, "list.then");
}

Sentence claim_of(const Finding& finding) {
  const auto& [claim, tried, is_smallest_size, is_legal] = finding.minimality;
  if (claim == Claim::not_minimized && finding.repeats.is_flaky()) return say("claim.not-again");
  if (claim != Claim::fewest_pieces)
    return say("claim." + std::string(claim_names[static_cast<std::size_t>(claim)]));
  if (finding.input.size() > 1) return say("claim.fewest-in-cases", grouped(tried));
  const Board& board = finding.input.front();
  Sentence fewest = board.piece_count() == 0
                        ? say("claim.no-pieces")
                        : say(is_legal ? "claim.fewest-legal" : "claim.fewest-pieces", board.size(),
                              grouped(tried));
  if (board.size() <= (is_legal ? judge_min_size : 1)) return fewest;
  return say(is_smallest_size ? "claim.smallest" : "claim.not-smaller", fewest);
}

Sentence title_of(const Finding& finding, std::size_t index) {
  return say("scene.case-answer", index + 1, finding.answers[index].score);
}

// Exactly what was established about the size of the input, and about its repeating.
void add_claims(const Finding& finding, Sentences& claims) {
  const bool is_shrunk = finding.input != finding.original;
  claims.push_back(say(finding.is_replay ? "claim.replay"
                       : is_shrunk       ? "claim.input"
                                         : "claim.unchanged",
                       describe_size(finding.input), describe_size(finding.original),
                       claim_of(finding)));
  const auto [failures, runs] = finding.repeats;
  if (runs > 1)
    claims.push_back(failures < runs ? say("claim.flaky", failures, runs, 100 * failures / runs)
                                     : say("claim.always", runs));
  for (const Board& board : finding.input) {
    if (const std::optional<Sentence> reason = why_not_judge_legal(board))
      return claims.push_back(say("illegal.input", *reason));
  }
}

}  // namespace

Sentences covered_by(const Reach& reach) {
  return {say("reach.sizes", reach.sizes().size(), judge_max_size - judge_min_size + 1,
              reach.sizes_with_every_wall_and_corner()),
          say("reach.games", grouped(reach.most(Measure::steps)), grouped(most_possible_steps),
              grouped(reach.most(Measure::score)), grouped(most_possible_points),
              reach.most(Measure::wormhole_passes), most_possible_passes)};
}

std::string describe(const Reach& reach) {
  const std::vector<std::string> never = in_english(reach.never_reached());
  return joined(in_english(covered_by(reach)), "\n") + '\n' +
         (never.empty() ? "" : "Never reached:\n  " + joined(never, "\n  ") + '\n');
}

std::string describe(const Toolchain& toolchain) {
  std::vector<std::string> parts{toolchain.language, toolchain.compiler, toolchain.flags};
  std::erase(parts, "");
  return joined(parts, "; ");
}

Sentence verdict_of(const Finding& finding) {
  Sentence verdict = say("verdict." + std::string(name_of(finding.failure.kind)));
  if (!finding.needs_earlier_case) return verdict;
  return say(
      finding.failure.kind == FailureKind::wrong_answer ? "verdict.wrong-later" : "verdict.later",
      verdict);
}

Sentence headline_of(const Finding& finding) {
  const bool names_case = finding.input.size() > 1 && finding.failure.case_index;
  return say(names_case ? "headline.in-case" : "headline.plain", verdict_of(finding),
             finding.subject, what_went_wrong(finding.failure), finding.failing_case() + 1);
}

Sentences notes_of(const Finding& finding) {
  const auto& [rules, game, diagnosis, matters] = finding.explanation;
  Sentences notes;
  if (rules) notes.push_back(describe_other_rules(*rules));
  if (diagnosis) notes.push_back(say("rule.diagnosis", *diagnosis));
  add_claims(finding, notes);
  if (finding.build == Build::compared) notes.push_back(say("cost.accept"));
  return notes;
}

Sentences captions_of(const Finding& finding, const Scene& scene) {
  Sentences lines{describe_game(scene)};
  if (finding.explanation.wrong_game && !finding.failure.start)
    lines.push_back(describe(*finding.explanation.wrong_game, finding.subject));
  if (const std::optional<Sentence> divergence = divergence_of(finding))
    lines.push_back(say("parting.mark", *divergence));
  std::erase_if(lines, std::mem_fn(&Sentence::empty));
  return lines;
}

std::span<const BrokenRule> broken_rules_of(const Finding& finding) {
  if (!finding.explanation.rules) return {};
  return finding.explanation.rules->broken;
}

std::vector<Scene> earlier_scenes_of(const Finding& finding) {
  const std::size_t failing = finding.failing_case();
  std::vector<Scene> scenes;
  for (std::size_t index = failing - std::min<std::size_t>(failing, 2); index < failing; ++index) {
    scenes
        .emplace_back(finding.input[index], finding.answers[index].start, title_of(finding, index))
        .marks = marks_in_case(finding, index);
  }
  return scenes;
}

std::vector<Scene> scenes_of(const Finding& finding) {
  const std::size_t failing = finding.failing_case();
  const Board& board = finding.input[failing];
  const Sentence title = title_of(finding, failing);
  if (finding.explanation.wrong_game)
    return scenes_of(board, finding.explanation.wrong_game, title);
  // What overflows a stack, or needs a large board, mostly has to do with its best game.
  const bool shows_the_best =
      finding.failure.kind == FailureKind::stack_overflow || board.size() > max_small_board;
  std::optional<Start> start = finding.failure.start;
  if (!start && shows_the_best) start = finding.answers[failing].start;
  return {
      Scene(board, start && board[start->position] == Tile::empty ? start : std::nullopt, title)};
}

std::vector<Scene> pictures_of(const Finding& finding) {
  std::vector<Scene> scenes = scenes_of(finding);
  const bool is_small = scenes[0].board.size() <= max_small_board;
  const std::optional<Scene> passing = passing_scene_of(finding, scenes[0].start);
  if (passing && (is_small || !passing->marks.empty())) scenes.push_back(*passing);
  if (is_small) return scenes;

  // The place that matters is where the paths part, or else where the board that passes differs.
  if (scenes[0].marks.empty()) scenes[0].marks = scenes.back().marks;
  std::vector<Scene> pictures{scenes[0]};
  if (scenes[0].marks.empty() && scenes[0].board.piece_count() == 0) return pictures;
  const Position place = !scenes[0].marks.empty() ? scenes[0].marks[0]
                         : scenes[0].start        ? scenes[0].start->position
                                                  : piece_positions(scenes[0].board.grid())[0];
  scenes[0].title = say("scene.close-up");
  for (const Scene& scene : scenes)
    pictures.push_back(scene.close_up(scene.marks.empty() ? place : scene.marks[0]));
  return pictures;
}

}  // namespace pincheck
