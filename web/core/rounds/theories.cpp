#include "web/core/rounds/theories.hpp"

#include <algorithm>
#include <cmath>

#include "explain/suspects.hpp"
#include "harness/findings/surprise.hpp"

namespace pincheck::web {
namespace {

// How common each sort of fault is taken to be. Its theories share that evenly.
constexpr double share_of_slips = 0.45;
constexpr double share_of_pairs = 0.1;
constexpr double share_of_situations = 0.3;
constexpr double share_of_the_rest = 0.15;

// Every board gets into the others, so only a slip can show them broken.
constexpr int avoidable_situations = situation::only_empty_starts;

// What is expected of a rate before any reply, as so many failures and passes already seen.
struct Belief {
  double failed;
  double passed;
};

constexpr Belief mostly{2, 0.6};
constexpr Belief at_any_rate{0.7, 0.7};
constexpr Belief hardly_ever{0.1, 2};

// Wrong numbers lie near the right one, so one of about three is guessed.
constexpr double chance_of_a_number = 0.3;
// A slip is played on every board only if it foretells one of so many failures.
constexpr std::size_t sampled_failures = 12;
// Only the best few slips are tried with a second one.
constexpr std::size_t slips_to_pair = 4;

// The logarithm of the chance of just these failures.
double log_chance(Failures seen, Belief belief) {
  const auto log_beta = [](double one, double other) {
    return std::lgamma(one) + std::lgamma(other) - std::lgamma(one + other);
  };
  return log_beta(belief.failed + seen.failed, belief.passed + seen.all - seen.failed) -
         log_beta(belief.failed, belief.passed);
}

class Scales {
 public:
  explicit Scales(const Evidence& evidence)
      : evidence_(evidence), breakdown_share_(evidence.breakdown_share()) {}

  std::vector<Theory> theories() && {
    for (const Slip& slip : all_slips()) weigh_slip(slip);
    sort();
    const std::vector<Weighed> singles(weighed_.begin(),
                                       weighed_.begin() + std::min(weighed_.size(), slips_to_pair));
    for (const Weighed& single : singles) weigh_pairs_with(single);
    for (int which = 0; which < avoidable_situations; ++which) weigh_situation(which);
    const Failures all{static_cast<int>(evidence_.wrong().size()),
                       static_cast<int>(evidence_.all().size())};
    weighed_.push_back({{},
                        std::log(share_of_the_rest) + log_chance(all, at_any_rate) +
                            log_chance_of_guessing(evidence_.wrong())});
    sort();

    const auto odds_of = [&](const Weighed& one) { return std::exp(one.log - weighed_[0].log); };
    double total = 0;
    for (const Weighed& one : weighed_) total += odds_of(one);
    std::vector<Theory> theories;
    for (const Weighed& one : weighed_)
      theories.emplace_back(one.theory).chance = odds_of(one) / total;
    return theories;
  }

 private:
  struct Weighed {
    Theory theory;
    double log = 0;
    // The replies that its slips do not foretell.
    std::vector<Exchange> misses;
  };

  void sort() { std::ranges::stable_sort(weighed_, std::greater(), &Weighed::log); }

  // How each of these boards fails, once it is known that it does.
  double log_chance_of_guessing(std::span<const Exchange> exchanges) const {
    double sum = 0;
    for (const Exchange& exchange : exchanges) {
      if (!exchange.is_wrong()) continue;
      sum += std::log(std::holds_alternative<FailureKind>(exchange.reply)
                          ? breakdown_share_
                          : (1 - breakdown_share_) * chance_of_a_number);
    }
    return sum;
  }

  static auto foretold_by(const Fault& fault) {
    return [&fault](const Exchange& exchange) {
      return are_alike(reply_of(fault, exchange.question->board), exchange.reply);
    };
  }

  void add_slips(std::vector<const Slip*> slips, double share, std::vector<Exchange> misses) {
    const Failures missed{static_cast<int>(misses.size()),
                          static_cast<int>(evidence_.all().size())};
    const double log =
        std::log(share) + log_chance(missed, hardly_ever) + log_chance_of_guessing(misses);
    weighed_.push_back(
        {{.slips = std::move(slips), .is_exact = misses.empty()}, log, std::move(misses)});
  }

  void weigh_slip(const Slip& slip) {
    const std::span<const Exchange> wrong = evidence_.wrong();
    const auto is_foretold = foretold_by(slip.fault);
    const std::span<const Exchange> sample = wrong.first(std::min(wrong.size(), sampled_failures));
    if (std::ranges::count_if(sample, is_foretold) <= std::ssize(sample) / 6) return;
    std::vector<Exchange> misses;
    std::ranges::remove_copy_if(evidence_.all(), std::back_inserter(misses), is_foretold);
    add_slips({&slip}, share_of_slips / all_slips().size(), std::move(misses));
  }

  void weigh_pairs_with(const Weighed& single) {
    if (single.misses.empty()) return;
    const Slip* first = single.theory.slips[0];
    const double pairs = 0.5 * all_slips().size() * all_slips().size();
    for (const Slip& second : all_slips()) {
      const std::vector<const Slip*> reversed{&second, first};
      if (std::ranges::any_of(weighed_,
                              [&](const Weighed& one) { return one.theory.slips == reversed; }))
        continue;
      const Fault both = combined(first->fault, second.fault);
      if (std::ranges::all_of(single.misses, foretold_by(both)) &&
          std::ranges::all_of(evidence_.all(), foretold_by(both)))
        add_slips({first, &second}, share_of_pairs / pairs, {});
    }
  }

  void weigh_situation(int which) {
    Failures tested;
    Failures used;
    Failures others;
    for (const Exchange& exchange : evidence_.all()) {
      const Exercise& exercise = exchange.question->exercise;
      (exercise.tested[which] ? tested
       : exercise.used[which] ? used
                              : others)
          .add(exchange.is_wrong());
    }
    if (tested.failed + used.failed == 0) return;
    weighed_.push_back({{.situation = which, .is_exact = others.failed == 0},
                        std::log(share_of_situations / avoidable_situations) +
                            log_chance(tested, mostly) + log_chance(used, at_any_rate) +
                            log_chance(others, hardly_ever) +
                            log_chance_of_guessing(evidence_.wrong())});
  }

  const Evidence& evidence_;
  double breakdown_share_;
  std::vector<Weighed> weighed_;
};

}  // namespace

Fault Theory::fault() const {
  return slips.size() == 1 ? slips[0]->fault : combined(slips[0]->fault, slips[1]->fault);
}

bool Theory::blames(const std::string& rule) const {
  const auto is_of_the_rule = [&](int which) { return all_situations()[which].rule == rule; };
  return situation ? is_of_the_rule(*situation)
                   : std::ranges::any_of(slips, is_of_the_rule, &Slip::situation);
}

std::vector<Theory> theories_of(const Evidence& evidence) {
  if (evidence.wrong().empty()) return {};
  return Scales(evidence).theories();
}

}  // namespace pincheck::web
