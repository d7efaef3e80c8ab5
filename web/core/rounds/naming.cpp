#include "web/core/rounds/naming.hpp"

#include <algorithm>
#include <set>

#include "explain/suspects.hpp"
#include "harness/minimize/order.hpp"

namespace pincheck::web {
namespace {

// A rule that holds sends the visitor the wrong way, which is worse than a further round.
constexpr double sure = 0.99;
// However the odds stand, fewer boards than this may have failed for a reason that no theory has.
constexpr std::size_t least_failures = 3;
// These will do for a slip that has stood the test of a further round.
constexpr std::size_t least_failures_once_tried = 2;

template <typename Test>
double chance_that(std::span<const Theory> theories, Test holds) {
  double sum = 0;
  for (const Theory& theory : theories) sum += holds(theory) ? theory.chance : 0;
  return sum;
}

bool is_surely_broken(int which, std::span<const Theory> theories) {
  const std::string& rule = all_situations()[which].rule;
  return chance_that(theories, [&](const Theory& theory) { return theory.blames(rule); }) >= sure;
}

// Another slip that fits as well would say something else of the program.
bool has_a_double(const Slip& slip, std::span<const Theory> theories) {
  return chance_that(theories, [&](const Theory& theory) {
           return theory.is_exact && !theory.slips.empty() &&
                  std::ranges::count(theory.slips, slip.instead, &Slip::instead) == 0;
         }) > 1 - sure;
}

std::vector<Culprit> culprits_by_slips(const Record& record, const Evidence& evidence,
                                       std::span<const Theory> theories) {
  const bool was_tried = record.failures().front().round != &record.rounds().back();
  const std::size_t enough = was_tried ? least_failures_once_tried : least_failures;
  std::vector<Culprit> culprits;
  for (const Slip* slip : theories[0].slips) {
    Culprit culprit{{slip->situation, has_a_double(*slip, theories) ? nullptr : slip}};
    std::ranges::copy_if(
        evidence.wrong(), std::back_inserter(culprit.evidence), [&](const Exchange& exchange) {
          return are_alike(reply_of(slip->fault, exchange.question->board), exchange.reply);
        });
    if (culprit.evidence.size() >= enough && is_surely_broken(slip->situation, theories))
      culprits.push_back(std::move(culprit));
  }
  return culprits;
}

// Which boards fail says nothing of a rule until it is clear that no earlier case is to blame.
bool is_its_own(const Culprit& culprit, std::span<const Culprit> all, const Record& record,
                const Evidence& evidence) {
  return std::ranges::any_of(evidence.wrong(), [&](const Exchange& exchange) {
    const Situations& used = exchange.question->exercise.used;
    const auto has_a_part = [&](const Culprit& one) { return used[one.situation]; };
    const bool is_its_evidence =
        std::ranges::count(culprit.evidence, exchange.question, &Exchange::question) > 0 ||
        (has_a_part(culprit) && std::ranges::count_if(all, has_a_part) == 1);
    return is_its_evidence && record.has_failed_alone(exchange.question->board);
  });
}

// A leftover spares the first board of a round that gets into the situation.
bool never_passes(int which, const Evidence& evidence) {
  return std::ranges::all_of(evidence.all(), [&](const Exchange& exchange) {
    return exchange.is_wrong() || !exchange.question->exercise.used[which];
  });
}

std::vector<Culprit> culprits_of(const Record& record, const Evidence& evidence,
                                 std::span<const Theory> theories) {
  const Theory& best = theories[0];
  if (best.is_exact && !best.slips.empty()) return culprits_by_slips(record, evidence, theories);
  const std::vector<Culprit> found = find_culprits(evidence.all()).culprits;
  std::vector<Culprit> culprits;
  std::ranges::copy_if(found, std::back_inserter(culprits), [&](const Culprit& culprit) {
    return culprit.slip != nullptr || is_its_own(culprit, found, record, evidence);
  });
  if (!found.empty() || !best.is_exact) return culprits;

  const Culprit only{{*best.situation}, {evidence.wrong().begin(), evidence.wrong().end()}};
  if (only.evidence.size() >= least_failures && is_surely_broken(only.situation, theories) &&
      (never_passes(only.situation, evidence) || is_its_own(only, {&only, 1}, record, evidence)))
    culprits.push_back(only);
  return culprits;
}

void add_rule(Examination& examination, const Culprit& culprit, const Record& record) {
  const Exchange example =
      std::ranges::min(culprit.evidence, [&](const Exchange& one, const Exchange& other) {
        // Without a slip, a game can be drawn only on a board that tests the rule.
        const auto rank = [&](const Question& question) {
          return std::tuple(question.board.size(),
                            !culprit.slip && !question.exercise.tested[culprit.situation],
                            !record.has_failed_alone(question.board));
        };
        const auto order = rank(*one.question) <=> rank(*other.question);
        return order != 0 ? order < 0 : is_simpler({one.question->board}, {other.question->board});
      });
  examination.add(culprit, {example.question->board}, example.reply);
}

}  // namespace

bool has_recurred(const Record& record, const SeenCase& leftover) {
  return record.failures().back().round >= record.alone(leftover.board())->round;
}

std::optional<Examination> examination_of(const Record& record, const Evidence& evidence,
                                          std::span<const Theory> theories) {
  Examination examination{{.boards = evidence.all().size()}};
  if (const std::optional<SeenCase> leftover = record.leftover()) {
    if (!has_recurred(record, *leftover)) return std::nullopt;
    examination.add({situation::earlier_case}, leftover->lead_up(), leftover->reply);
    examination.unexplained = evidence.wrong().size();
    return examination;
  }
  if (theories.empty() || gives_one_number(evidence.all()) || record.depends_on_earlier_cases() ||
      looks_like_a_leftover(record))
    return std::nullopt;
  const std::vector<Culprit> culprits = culprits_of(record, evidence, theories);
  if (culprits.empty()) return std::nullopt;
  for (const Culprit& culprit : culprits) add_rule(examination, culprit, record);
  examination.unexplained = std::ranges::count_if(evidence.wrong(), [&](const Exchange& exchange) {
    return std::ranges::none_of(culprits, [&](const Culprit& culprit) {
      return exchange.question->exercise.used[culprit.situation] ||
             std::ranges::count(culprit.evidence, exchange.question, &Exchange::question) > 0;
    });
  });
  return examination;
}

}  // namespace pincheck::web
