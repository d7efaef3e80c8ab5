#include "explain/examination.hpp"

#include <algorithm>
#include <map>

#include "explain/blame.hpp"
#include "explain/suspects.hpp"
#include "harness/findings/surprise.hpp"
#include "harness/generators/edits.hpp"
#include "harness/search/oracle.hpp"
#include "support/text.hpp"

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

// If other numbers on its wormholes make an example pass, the rule that it was made to test holds.
bool hangs_on_a_number(Subject& subject, const Board& example, int which,
                       const Deadline& deadline) {
  Failures renumbered;
  Grid grid = example.grid();
  for (int shift = 1; shift < wormhole_numbers; ++shift) {
    for (int index = 1; index < wormhole_numbers; ++index)
      grid = with_tiles_swapped(grid, wormhole(0), wormhole(index));
    const Board board(grid);
    if (board != example && exercise_of(board).tested[which])
      renumbered.add(reply_to(subject, {&board, 1}, deadline) !=
                     Reply(reference::best(board).score));
    if (renumbered.failed > 1) return false;
  }
  return renumbered.all > 1;
}

// The example must fail alone, in a fresh run.
void add_if_confirmed(Examination& examination, Subject& subject, const Culprit& culprit,
                      const Deadline& deadline) {
  const std::size_t tries = std::min(culprit.evidence.size(), max_tried_examples);
  for (const auto& [question, reply] : std::span(culprit.evidence).first(tries)) {
    if (culprit.slip == nullptr &&
        hangs_on_a_number(subject, question->board, culprit.situation, deadline))
      continue;
    for (const Input& example : {Input{tidied(question->board)}, Input{question->board}}) {
      if (reply_to(subject, example, deadline) != reply) continue;
      BrokenRule& rule = examination.add(culprit, example, reply);
      const std::size_t stride = 1 + culprit.evidence.size() / max_kept_evidence;
      for (std::size_t index = 0; index < culprit.evidence.size(); index += stride)
        rule.evidence.push_back(culprit.evidence[index].question->board);
      return;
    }
  }
}

// Only a minimizer that came to its end shows that nothing small would do.
bool needs_size(const Finding& finding) {
  const Minimality::Claim claim = finding.minimality.claim;
  const Board& board = finding.input[finding.failing_case()];
  if (claim > Minimality::Claim::at_threshold) return false;
  if (board.size() > max_small_size) return true;
  const std::optional<Start> best = finding.failure.best_start;
  return best && reference::play(board, *best).steps > max_short_steps;
}

bool comes_into_play(const Mistake& mistake, const Finding& finding) {
  const Board& board = finding.input[finding.failing_case()];
  const std::optional<Start> best = finding.answers[finding.failing_case()].start;
  const bool is_whole = board.size() <= max_small_size || !best;
  return mistake.situation >= situation::only_empty_starts ||
         (is_whole ? exercise_of(board) : exercise_of(Game{board, *best})).used[mistake.situation];
}

// One sentence for two that differ only in which edges, pieces or the like they name.
std::optional<Sentence> merged(const Sentence& one, const Sentence& other) {
  if (one == other) return one;
  const auto is_a_clause = [](const Sentence& part) {
    return contains_any(part.id(), {"rule.", "should.", "slip.", "fault."}) ||
           part.id() == "list.space";
  };
  if (!is_a_clause(one) && !is_a_clause(other)) return say("list.comma", one, other);
  if (one.id() != other.id()) return std::nullopt;
  Sentences parts;
  for (std::size_t index = 0; index < one.arguments().size(); ++index) {
    const std::optional<Sentence> part = merged(one.arguments()[index], other.arguments()[index]);
    if (!part) return std::nullopt;
    parts.push_back(*part);
  }
  return Sentence(one.id(), parts);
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
    return broken.name == all_situations()[which].rule;
  };
  const auto goes_with_it = [&](const Mistake& mistake) {
    return std::ranges::all_of(all_questions(), [&](const Question& question) {
      return !question.exercise.tested[which] || question.exercise.used[mistake.situation];
    });
  };
  if (std::ranges::any_of(examination.broken, is_the_rule) ||
      (!is_everywhere && std::ranges::any_of(examination.mistakes, goes_with_it)))
    return Standing::spoilt;
  return tests.failed == 0 &&
                 tests.all >= (is_everywhere ? boards_for_soundness : tests_for_soundness)
             ? Standing::sound
             : Standing::undecided;
}

// A rule holds only if it does in all its situations.
void add_sound_rules(Examination& examination, std::span<const Exchange> rest) {
  const std::span<const Situation> situations = all_situations();
  Sentences topics;
  for (const Situation& one : situations) {
    if (!one.topic.empty() && std::ranges::count(topics, one.topic) == 0)
      topics.push_back(one.topic);
  }
  for (const Sentence& topic : topics) {
    std::map<std::string, Standing> rules;
    for (int which = 0; which < situation::count; ++which) {
      if (situations[which].topic != topic) continue;
      Standing& standing = rules[situations[which].rule];
      standing = std::max(standing, standing_of(which, examination, rest));
    }
    const bool has_broken_rule = std::ranges::any_of(
        examination.mistakes,
        [&](const Mistake& mistake) { return situations[mistake.situation].topic == topic; });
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

BrokenRule& Examination::add(const Mistake& mistake, Input example, Reply reply) {
  mistakes.push_back(mistake);
  const auto namesake =
      std::ranges::find(broken, all_situations()[mistake.situation].rule, &BrokenRule::name);
  if (namesake != broken.end()) {
    const Sentence more = describe(mistake);
    namesake->sentence =
        merged(namesake->sentence, more).value_or(say("list.space", namesake->sentence, more));
    return *namesake;
  }
  BrokenRule& rule = broken.emplace_back(
      BrokenRule{all_situations()[mistake.situation].rule, describe(mistake), std::move(example)});
  if (rule.example.empty()) return rule;
  rule.answer = right_answer(rule.example.back(), true).score;
  rule.reply = reply;
  if (rule.example.size() == 1) rule.game = wrong_game_of(mistake, rule.example[0], reply);
  return rule;
}

std::optional<Examination> examine(Subject& subject, const Finding& finding,
                                   const Deadline& deadline) {
  if (!is_about_the_rules(finding) || finding.repeats.is_flaky()) return std::nullopt;
  const Transcript transcript = interview(subject, finding.needs_earlier_case, deadline);
  const Attribution attribution = find_culprits(transcript.exchanges, deadline);

  Examination examination{{.boards = transcript.exchanges.size()}};
  examination.unexplained = std::ranges::count_if(attribution.rest, &Exchange::is_wrong);
  for (const Culprit& culprit : attribution.culprits) {
    // The other fault has a finding of its own.
    if (finding.minimality.claim != Minimality::Claim::kept_fault ||
        comes_into_play(culprit, finding))
      add_if_confirmed(examination, subject, culprit, deadline);
  }
  if (finding.needs_earlier_case) {
    examination.add({situation::earlier_case});
  } else if (!transcript.leftover.empty()) {
    if (const std::optional<Reply> reply = reply_to(subject, transcript.leftover, deadline))
      examination.add({situation::earlier_case}, transcript.leftover, *reply);
  }
  const bool is_right_on_all = std::ranges::none_of(transcript.exchanges, &Exchange::is_wrong) &&
                               examination.boards >= boards_for_soundness;
  if (examination.broken.empty() && is_right_on_all && needs_size(finding))
    examination.add({situation::size});
  add_sound_rules(examination, attribution.rest);
  if (deadline.has_passed()) return std::nullopt;
  return examination;
}

}  // namespace pincheck
