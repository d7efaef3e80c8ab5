#include "harness/search/examination/examination.hpp"

#include <algorithm>
#include <map>

#include "harness/search/examination/blame.hpp"
#include "harness/search/examination/suspects.hpp"
#include "harness/search/finding.hpp"
#include "harness/search/surprise.hpp"
#include "support/deadline.hpp"

namespace pincheck {
namespace {

constexpr int tests_for_soundness = 5;
// Of a rule that every board relies on.
constexpr int boards_for_soundness = 200;
constexpr std::size_t max_tried_examples = 3;
constexpr std::size_t max_kept_evidence = 10;
// A minimized board beyond either of these is more than any question asks for.
constexpr int max_small_size = 10;
constexpr int max_short_steps = 45;

bool is_about_the_rules(const Finding& finding) {
  const FailureKind kind = finding.failure.kind;
  return kind == FailureKind::wrong_answer || kind == FailureKind::endless_loop ||
         kind == FailureKind::out_of_bounds || kind == FailureKind::crash;
}

// Squares take the place of the pieces that no ball reaches.
Board tidied(const Board& board) {
  Grid grid(board.size(), Tile::square);
  for (const Start start : reference::all_starts(board)) {
    grid[start.position] = Tile::empty;
    for (const Visit& visit : walk_of({board, start}).visits) {
      if (board.contains(visit.cell)) grid[visit.cell] = visit.tile;
    }
  }
  return Board(std::move(grid));
}

// The example must fail alone, in a fresh run.
std::optional<BrokenRule> confirmed(Subject& subject, const Culprit& culprit) {
  const std::size_t tries = std::min(culprit.evidence.size(), max_tried_examples);
  for (const auto& [question, reply] : std::span(culprit.evidence).first(tries)) {
    for (const Input& example : {Input{tidied(question->board)}, Input{question->board}}) {
      if (reply_to(subject, example) == reply)
        return BrokenRule{culprit.situation, culprit.slip, example, question->answer, reply};
    }
  }
  return std::nullopt;
}

std::optional<BrokenRule> leftover(Subject& subject, const Finding& finding, const Input& cases) {
  if (finding.needs_earlier_case) return BrokenRule{situation::earlier_case};
  const std::optional<Reply> reply = cases.empty() ? std::nullopt : reply_to(subject, cases);
  if (!reply) return std::nullopt;
  return BrokenRule{situation::earlier_case, nullptr, cases, reference::best(cases.back()).score,
                    *reply};
}

// Only a minimizer that came to its end shows that nothing small would do.
bool needs_size(const Finding& finding) {
  const Minimality::Claim claim = finding.minimality.claim;
  const Board& board = finding.input[finding.failing_case()];
  if (claim != Minimality::Claim::fewest_pieces && claim != Minimality::Claim::no_single_step)
    return false;
  if (board.size() > max_small_size) return true;
  const std::optional<Start> best = finding.failure.best_start;
  return best && reference::play(board, *best).steps > max_short_steps;
}

enum class Standing { sound, spoilt, undecided };

Standing standing_of(int which, const Examination& examination, std::span<const Exchange> rest) {
  const bool is_everywhere = which >= situation::only_empty_starts;
  Failures tests;
  for (const Exchange& exchange : rest) {
    const auto& [used, tested] = exchange.question->exercise;
    if (is_everywhere || tested[which] || (used[which] && exchange.is_wrong()))
      tests.add(exchange.is_wrong());
  }
  const auto is_the_rule = [&](const BrokenRule& broken) {
    return broken.name() == all_situations()[which].rule;
  };
  const auto goes_with_it = [&](const BrokenRule& broken) {
    return std::ranges::all_of(all_questions(), [&](const Question& question) {
      return !question.exercise.tested[which] || question.exercise.used[broken.situation];
    });
  };
  if (std::ranges::any_of(examination.broken, is_the_rule) ||
      (!is_everywhere && std::ranges::any_of(examination.broken, goes_with_it)))
    return Standing::spoilt;
  return tests.failed == 0 &&
                 tests.all >= (is_everywhere ? boards_for_soundness : tests_for_soundness)
             ? Standing::sound
             : Standing::undecided;
}

// A rule holds only if it does in all its situations.
void add_sound_rules(Examination& examination, std::span<const Exchange> rest) {
  const std::span<const Situation> situations = all_situations();
  std::vector<std::string> topics;
  for (const Situation& one : situations) {
    if (!one.topic.empty() && std::ranges::count(topics, one.topic) == 0)
      topics.push_back(one.topic);
  }
  for (const std::string& topic : topics) {
    std::map<std::string, Standing> rules;
    for (int which = 0; which < situation::count; ++which) {
      if (situations[which].topic != topic) continue;
      Standing& standing = rules[situations[which].rule];
      standing = std::max(standing, standing_of(which, examination, rest));
    }
    const bool has_broken_rule = std::ranges::any_of(
        examination.broken,
        [&](const BrokenRule& broken) { return situations[broken.situation].topic == topic; });
    SoundRules sound{topic};
    bool is_decided = true;
    for (const auto& [name, standing] : rules) {
      is_decided &=
          standing == Standing::sound || (standing == Standing::spoilt && has_broken_rule);
      if (standing == Standing::sound && !is_family(name)) sound.names.push_back(name);
    }
    using enum SoundRules::Extent;
    sound.extent = !is_decided ? most : has_broken_rule ? all_others : all;
    if (is_decided ? !sound.names.empty() : 2 * sound.names.size() > rules.size()) {
      examination.sound.push_back(std::move(sound));
    } else if (!has_broken_rule) {
      examination.undecided.push_back(topic);
    }
  }
}

}  // namespace

std::optional<Examination> examine(Subject& subject, const Finding& finding) {
  if (!is_about_the_rules(finding) || finding.repeats.is_flaky()) return std::nullopt;
  const Transcript transcript = interview(subject, finding.needs_earlier_case);
  const Reckoning reckoning = find_culprits(transcript.exchanges);
  Examination examination{.boards = transcript.exchanges.size()};
  examination.unexplained = std::ranges::count_if(reckoning.rest, &Exchange::is_wrong);
  for (const Culprit& culprit : reckoning.culprits) {
    std::optional<BrokenRule> broken = confirmed(subject, culprit);
    if (!broken) continue;
    const std::size_t stride = 1 + culprit.evidence.size() / max_kept_evidence;
    for (std::size_t index = 0; index < culprit.evidence.size(); index += stride)
      broken->evidence.push_back(culprit.evidence[index].question->board);
    examination.broken.push_back(*std::move(broken));
  }
  if (std::optional<BrokenRule> broken = leftover(subject, finding, transcript.leftover))
    examination.broken.push_back(*std::move(broken));
  const bool is_right_on_all = std::ranges::none_of(transcript.exchanges, &Exchange::is_wrong) &&
                               examination.boards >= boards_for_soundness;
  if (examination.broken.empty() && is_right_on_all && needs_size(finding))
    examination.broken.push_back({situation::size});
  for (BrokenRule& broken : examination.broken) broken.game = wrong_game_of(broken);
  add_sound_rules(examination, reckoning.rest);
  if (Deadline::has_passed()) return std::nullopt;
  return examination;
}

}  // namespace pincheck
