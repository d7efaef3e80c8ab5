#include "harness/search/laws.hpp"

#include <algorithm>
#include <array>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/related_games.hpp"
#include "harness/subjects/reference_engine.hpp"

namespace pincheck {
namespace {

// Games that must go the same way as some others.
struct Relation {
  const char* site;
  const char* name;
  // The games that it speaks of, or null for all. Without an image, they must be retraced.
  Games (*select)(const Games&);
  Games (*image)(const Games&);
};

constexpr std::array<Relation, 7> relations{{
    {"rotation", "RotationChangesNoGame", nullptr, rotated},
    {"mirroring", "MirroringChangesNoGame", nullptr, mirrored},
    {"renumbering", "RenumberingWormholesChangesNoGame", nullptr, renumbered},
    {"framing", "AFrameOfSquaresChangesNoGame", nullptr, framed},
    {"stretching", "AnEmptyRowAndColumnChangeNoGame", nullptr, stretched},
    {"retracing", "ABallThatIsTurnedBackRetracesItsWay", turned_back, nullptr},
    {"reversal", "ALoopScoresTheSameBackwards", looping, backwards},
}};

Answer answer_of(Subject& subject, const Board& board) {
  Run run = subject.run({&board, 1}, {.is_patient = true});
  if (const Failure* failure = failure_in(run.ending)) throw Breakdown(*failure);
  return std::move(run.answers.at(0));
}

std::vector<Result> results_of(Subject& subject, const Games& games) {
  const Outcomes outcomes = answer_of(subject, games.board).outcomes.value();
  std::vector<Result> results;
  results.reserve(games.starts.size());
  for (const Start start : games.starts)
    results.push_back({outcomes[start].score, outcomes[start].ending});
  return results;
}

Failure breach_of(const std::string& site) {
  return {.kind = FailureKind::broken_law,
          .site = site,
          .detail = say("law.broken", say("law." + site))};
}

std::optional<Failure> unless(bool holds, const std::string& site) {
  return holds ? std::nullopt : std::optional(breach_of(site));
}

std::optional<Failure> try_relation(const Relation& relation, Subject& subject,
                                    const Board& board) {
  Failure failure = breach_of(relation.site);
  try {
    const Games games =
        relation.select != nullptr ? relation.select(all_games(board)) : all_games(board);
    const std::vector<Result> demanded =
        relation.image != nullptr ? results_of(subject, games) : retraced(games);
    const std::vector<Result> actual =
        results_of(subject, relation.image != nullptr ? relation.image(games) : games);
    const auto [right, wrong] = std::ranges::mismatch(demanded, actual);
    if (right == demanded.end()) return std::nullopt;
    failure.start = games.starts[right - demanded.begin()];
    failure.expected = *right;
    failure.actual = *wrong;
  } catch (const Breakdown& breakdown) {
    failure.detail = say("law.on-image", failure.detail, breakdown.failure().detail);
  }
  return failure;
}

std::optional<Failure> of_the_reference(std::optional<Failure> failure) {
  if (failure) failure->detail = say("law.by-reference", failure->detail);
  return failure;
}

std::optional<Failure> has_the_best_score(Subject& subject, const Board& board) {
  return unless(answer_of(subject, board).score == reference::best(board).score, "best-score");
}

std::optional<Failure> reaches_its_score(Subject& subject, const Board& board) {
  const Answer answer = answer_of(subject, board);
  return unless(!answer.start || (board.is_start(answer.start->position) &&
                                  reference::play(board, *answer.start).score == answer.score),
                "best-start");
}

std::optional<Failure> keeps_the_step_bound(Subject& subject, const Board& board) {
  const Outcomes outcomes = answer_of(subject, board).outcomes.value();
  const int longest = std::ranges::max(outcomes.entries(), {}, &Outcome::steps).steps;
  return unless(longest <= step_bound(board.size()), "step-bound");
}

// The table engine shows no positions. It checks its own, and throws if one is off the board.
std::optional<Failure> keeps_to_the_board(Subject&, const Board& board) {
  const std::vector<Start> starts = reference::all_starts(board);
  if (starts.empty()) return std::nullopt;
  const auto is_in_place = [&](const reference::Step& step) {
    return board.contains(step.after.position) == (step.event != reference::Event::hit_wall);
  };
  // Any start will do, but a replay must pick the same one.
  const Start start = starts[fingerprint({board}) % starts.size()];
  return of_the_reference(
      unless(std::ranges::all_of(reference::trace(board, start), is_in_place), "on-board"));
}

std::optional<Failure> reads_back(Subject&, const Board& board) {
  try {
    const Input input{board};
    const std::string text = to_text(input);
    if (read_cases(text, FastPath::on) == input && read_cases(text, FastPath::off) == input)
      return std::nullopt;
  } catch (const TextError&) {
    // That is as bad as another board.
  }
  return Failure{
      .kind = FailureKind::broken_law, .site = "round trip", .detail = say("law.round-trip")};
}

std::vector<Law> list_laws() {
  std::vector<Law> laws;
  for (const Relation& relation : relations) {
    laws.push_back({std::string("TableLaws.") + relation.name,
                    [&relation](Subject& subject, const Board& board) {
                      return try_relation(relation, subject, board);
                    }});
    laws.push_back(
        {std::string("ReferenceLaws.") + relation.name, [&relation](Subject&, const Board& board) {
           InProcess engine = reference_engine();
           return of_the_reference(try_relation(relation, engine, board));
         }});
  }
  laws.insert(laws.end(),
              {{"BestGame.HasTheReferencesBestScore", has_the_best_score},
               {"BestGame.StartsOnAnEmptyCellAndReachesThatScore", reaches_its_score, false},
               {"Bounds.NoGameOutrunsTheStepBound", keeps_the_step_bound, false},
               {"Bounds.TheBallLeavesTheBoardOnlyToHitItsWall", keeps_to_the_board, false},
               {"Text.ReadsBackWhatWasWritten", reads_back}});
  return laws;
}

}  // namespace

std::span<const Law> all_laws() {
  static const std::vector<Law> laws = list_laws();
  return laws;
}

std::optional<Failure> broken_law(Subject& subject, const Board& board) try {
  for (const Law& law : all_laws()) {
    if (std::optional<Failure> failure = law.try_on(subject, board)) return failure;
  }
  return std::nullopt;
} catch (const Breakdown& breakdown) {
  return breakdown.failure();
}

Input images_of(const Board& board) {
  Input images;
  for (const Relation& relation : relations) {
    if (relation.select == nullptr) images.push_back(relation.image({board}).board);
  }
  return images;
}

}  // namespace pincheck
