#include "harness/search/laws.hpp"

#include <algorithm>

#include "board/text/case_reader.hpp"
#include "board/text/writer.hpp"
#include "harness/minimize/order.hpp"
#include "harness/search/related_games.hpp"
#include "harness/subjects/reference_engine.hpp"

namespace pincheck {
namespace {

std::vector<Law>& laws() {
  static std::vector<Law> stated;
  return stated;
}

std::optional<Failure> of_the_reference(std::optional<Failure> failure) {
  if (failure) failure->detail = say("law.by-reference", failure->detail);
  return failure;
}

// A law of EachEngine makes two: one for the subject, and one for the reference.
bool add_law(const std::string& suite, const std::string& name, const Place& place, Boards boards,
             std::optional<Failure> (*body)(Subject&, const Board&)) {
  const bool is_of_each = suite == "EachEngine";
  laws().push_back({(is_of_each ? "TableLaws" : suite) + '.' + name, place, boards, body});
  if (!is_of_each) return true;
  laws().push_back({"ReferenceLaws." + name, place, boards, [body](Subject&, const Board& board) {
                      InProcess engine = reference_engine();
                      return of_the_reference(body(engine, board));
                    }});
  return true;
}

// The body gets `subject` and `board`, and returns how the law is broken, if it is.
#define PINCHECK_LAW(Suite, Name, boards)                         \
  std::optional<Failure> Name(Subject&, const Board&);            \
  [[maybe_unused]] const bool has_##Name =                        \
      add_law(#Suite, #Name, {__FILE__, __LINE__}, boards, Name); \
  std::optional<Failure> Name([[maybe_unused]] Subject& subject, const Board& board)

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

// Each of the games stands for one that is `played`, which must come to what is demanded.
std::optional<Failure> unless_as_demanded(const std::string& site, Subject& subject,
                                          const Games& games, const Games& played,
                                          const std::vector<Result>& demanded) {
  Failure failure = breach_of(site);
  try {
    const std::vector<Result> actual = results_of(subject, played);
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

std::optional<Failure> unless_alike(const std::string& site, Subject& subject, const Games& games,
                                    Games (*image)(const Games&)) {
  return unless_as_demanded(site, subject, games, image(games), results_of(subject, games));
}

PINCHECK_LAW(EachEngine, RotationChangesNoGame, Boards::small) {
  return unless_alike("rotation", subject, all_games(board), rotated);
}

PINCHECK_LAW(EachEngine, MirroringChangesNoGame, Boards::small) {
  return unless_alike("mirroring", subject, all_games(board), mirrored);
}

PINCHECK_LAW(EachEngine, RenumberingWormholesChangesNoGame, Boards::small) {
  return unless_alike("renumbering", subject, all_games(board), renumbered);
}

PINCHECK_LAW(EachEngine, AFrameOfSquaresChangesNoGame, Boards::small) {
  return unless_alike("framing", subject, all_games(board), framed);
}

PINCHECK_LAW(EachEngine, AnEmptyRowAndColumnChangeNoGame, Boards::small) {
  return unless_alike("stretching", subject, all_games(board), stretched);
}

PINCHECK_LAW(EachEngine, ABallThatIsTurnedBackRetracesItsWay, Boards::small) {
  const Games games = turned_back(all_games(board));
  return unless_as_demanded("retracing", subject, games, games, retraced(games));
}

PINCHECK_LAW(EachEngine, ALoopScoresTheSameBackwards, Boards::small) {
  return unless_alike("reversal", subject, looping(all_games(board)), backwards);
}

PINCHECK_LAW(BestGame, HasTheReferencesBestScore, Boards::small) {
  return unless(answer_of(subject, board).score == reference::best(board).score, "best-score");
}

PINCHECK_LAW(BestGame, StartsOnAnEmptyCellAndReachesThatScore, Boards::of_any_size) {
  const Answer answer = answer_of(subject, board);
  return unless(!answer.start || (board.is_start(answer.start->position) &&
                                  reference::play(board, *answer.start).score == answer.score),
                "best-start");
}

PINCHECK_LAW(Bounds, NoGameOutrunsTheStepBound, Boards::of_any_size) {
  const Outcomes outcomes = answer_of(subject, board).outcomes.value();
  const int longest = std::ranges::max(outcomes.entries(), {}, &Outcome::steps).steps;
  return unless(longest <= step_bound(board.size()), "step-bound");
}

// The table engine shows no positions. It checks its own, and throws if one is off the board.
PINCHECK_LAW(Bounds, TheBallLeavesTheBoardOnlyToHitItsWall, Boards::of_any_size) {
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

PINCHECK_LAW(Text, ReadsBackWhatWasWritten, Boards::small) {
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

}  // namespace

std::span<const Law> all_laws() { return laws(); }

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
  for (const auto image : {rotated, mirrored, renumbered, framed, stretched})
    images.push_back(image({board}).board);
  return images;
}

}  // namespace pincheck
