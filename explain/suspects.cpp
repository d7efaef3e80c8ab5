#include "explain/suspects.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/findings/surprise.hpp"
#include "harness/subjects/faults/model.hpp"

namespace pincheck {
namespace {

// A wrong move can give the right score by chance, so a broken rule need not fail every test.
constexpr double least_failure_rate = 0.7;
// It may fail fewer if next to nothing fails without it.
constexpr double least_rate_in_contrast = 0.4;
constexpr double sharp_contrast = 20;
constexpr int least_failures = 4;
// These will do for a slip that foretells every one.
constexpr int least_foretold = 3;
constexpr int longer_game = 3;
// In nats: the odds against an accident are above e to this power.
constexpr double least_merit = 12;
// A suspect that comes this near to the best one cannot be told from it.
constexpr double least_lead = 2;
// Foretelling a wrong number is worth about as much as guessing one of three.
constexpr double merit_of_a_number = 1;
// If more than this fail without any culprit, the culprits may just be where some other fault
// shows.
constexpr double max_unexplained_rate = 0.2;
// With fewer good questions than this outside the culprits, their slips must foretell nearly all.
constexpr int least_unspoilt = 15;
constexpr double nearly_all = 0.97;
// A slip is played on every question only if it foretells some of a sample of the wrong replies.
constexpr std::size_t sampled_failures = 40;

// The situations that a general one is made of, as a first and a count.
std::pair<int, int> members_of(int which) {
  using namespace situation;
  if (which == any_wall) return {wall, 4};
  if (which == any_wormhole) return {wormhole_numbered, wormhole_numbers};
  if (which >= any_block && which <= way_back) return {block_numbered, 5};
  if (which >= block_numbered && which < any_block) return {turn + 4 * (which - block_numbered), 4};
  return {0, 0};
}

enum class Part : std::uint8_t { none, used, tested, foretold };

struct Suspect {
  int situation = 0;
  const Fault* slip = nullptr;
  // By exchange.
  std::vector<Part> parts;
  // Another slip fits the replies as well, so neither says what the subject does.
  bool has_a_double = false;
};

using Indices = std::vector<std::size_t>;

struct Assessment {
  Failures tested;
  Failures used;
  Failures others;
  int foretold = 0;
  int foretold_numbers = 0;

  bool is_exact() const { return foretold == tested.all; }
  double merit() const {
    const Failures all = tested + used + others;
    // Where a situation is only used, it must not claim credit for boards that pass more often.
    const double left = used.rate() > others.rate() ? used.surprise() + others.surprise()
                                                    : (used + others).surprise();
    return all.surprise() - tested.surprise() - left + merit_of_a_number * foretold_numbers;
  }
  bool is_convincing() const {
    const bool is_sharp = tested.rate() > sharp_contrast * others.rate();
    return tested.failed >= (is_exact() ? least_foretold : least_failures) &&
           tested.rate() >= (is_sharp ? least_rate_in_contrast : least_failure_rate) &&
           (tested.rate() > others.rate() || is_exact()) && merit() >= least_merit;
  }
};

// Such a program is like any slip that stops all scoring.
bool gives_one_number(std::span<const Exchange> exchanges) {
  std::set<Reply> numbers;
  for (const Exchange& exchange : exchanges) {
    if (exchange.reply.index() == 0) numbers.insert(exchange.reply);
  }
  return numbers.size() == 1;
}

// A ball that missed its start would have scored its hit on the wall all the same. And less than
// nothing is the answer of a program that has played no game.
bool is_moot(int which, const Exchange& exchange) {
  if (exchange.reply == Reply(0)) return which == situation::home_from_wall;
  return exchange.reply.index() == 0 && std::get<0>(exchange.reply) < 0 &&
         which < situation::start_heading;
}

class Inference {
 public:
  explicit Inference(std::span<const Exchange> exchanges) : exchanges_(exchanges) {
    for (int which = 0; which < situation::count; ++which) {
      Suspect& suspect = suspects_.emplace_back(Suspect{which});
      for (const Exchange& exchange : exchanges) {
        const auto& [used, tested] = exchange.question->exercise;
        suspect.parts.push_back(is_moot(which, exchange) ? Part::none
                                : tested[which]          ? Part::tested
                                : used[which]            ? Part::used
                                                         : Part::none);
      }
    }
  }

  Attribution run(const Deadline& deadline) && {
    while (!deadline.has_passed()) {
      const Indices open = unspoilt();
      choose_promising_slips(open);
      const std::optional<Suspect> best = best_suspect(open);
      if (!best) break;
      accepted_.push_back(*best);
    }
    return conclude();
  }

 private:
  // Those in which no accepted suspect has a part, but for one.
  Indices unspoilt(const Suspect* but = nullptr) const {
    Indices open;
    for (std::size_t index = 0; index < exchanges_.size(); ++index) {
      if (std::ranges::all_of(accepted_, [&](const Suspect& one) {
            return &one == but || one.parts[index] == Part::none;
          }))
        open.push_back(index);
    }
    return open;
  }

  // The slips of the accepted suspects, planted together.
  Fault known_slips() const {
    Fault together{"", [](faults::Rules&) {}};
    for (const Suspect& suspect : accepted_) {
      if (suspect.slip != nullptr) together = combined(together, *suspect.slip);
    }
    return together;
  }

  Part part_of(const Fault& fault, std::size_t index) const {
    const auto& [question, reply] = exchanges_[index];
    const Reply foretold = reply_of(fault, question->board);
    return foretold == Reply(question->answer) ? Part::none
           : are_alike(foretold, reply)        ? Part::foretold
                                               : Part::tested;
  }

  // A slip may lead the ball to where a known one acts, so it is played on top of those.
  void choose_promising_slips(const Indices& open) {
    suspects_.resize(situation::count);
    Indices wrong = open;
    std::erase_if(wrong, [&](std::size_t index) { return !exchanges_[index].is_wrong(); });
    Random(0).shuffle(wrong);
    wrong.resize(std::min(wrong.size(), sampled_failures));
    const int enough = std::max<int>(least_foretold, wrong.size() / 4);
    const Fault known = known_slips();
    for (const Fault& slip : all_faults()) {
      if (!slip.situation) continue;
      const Fault on_top = combined(known, slip);
      const auto is_foretold = [&](std::size_t index) {
        return part_of(on_top, index) == Part::foretold;
      };
      if (std::ranges::count_if(wrong, is_foretold) < enough) continue;
      Suspect& suspect = suspects_.emplace_back(Suspect{*slip.situation, &slip});
      for (std::size_t index = 0; index < exchanges_.size(); ++index) {
        const bool is_open = std::ranges::binary_search(open, index);
        suspect.parts.push_back(part_of(is_open ? on_top : slip, index));
      }
    }
  }

  Assessment assess(const Suspect& suspect, const Indices& open) const {
    Assessment result;
    for (const std::size_t index : open) {
      const Part part = suspect.parts[index];
      (part == Part::none   ? result.others
       : part == Part::used ? result.used
                            : result.tested)
          .add(exchanges_[index].is_wrong());
      result.foretold += part == Part::foretold ? 1 : 0;
      result.foretold_numbers +=
          part == Part::foretold && exchanges_[index].reply.index() == 0 ? 1 : 0;
    }
    return result;
  }

  // "A wall" is not to blame if some walls work.
  bool has_a_sound_member(const Suspect& suspect, const Indices& open) const {
    const auto [first, count] = members_of(suspect.situation);
    return std::ranges::any_of(
        std::span(suspects_).subspan(first, count), [&](const Suspect& member) {
          Failures tests;
          for (const std::size_t index : open) {
            if (suspect.parts[index] == Part::tested && member.parts[index] == Part::tested)
              tests.add(exchanges_[index].is_wrong());
          }
          return tests.all >= least_failures && tests.rate() < least_rate_in_contrast;
        });
  }

  // A shortcut may lose short games, though it plays them rightly. A broken rule spoils long ones
  // too.
  bool spares_long_games(const Suspect& suspect, const Indices& open) const {
    Failures tests;
    for (const std::size_t index : open) {
      if (suspect.parts[index] >= Part::tested && exchanges_[index].question->answer >= longer_game)
        tests.add(exchanges_[index].is_wrong());
    }
    return tests.all >= least_failures && tests.rate() < least_rate_in_contrast;
  }

  // A slip may spoil certain scores, however they come about. A broken rule spares other boards
  // with the same answers.
  bool hangs_on_the_score(const Suspect& suspect, const Indices& open) const {
    std::map<int, std::set<Reply>> replies;
    for (const std::size_t index : open) {
      if (suspect.parts[index] >= Part::tested && exchanges_[index].is_wrong())
        replies[exchanges_[index].question->answer] = {};
    }
    Failures others;
    for (const std::size_t index : open) {
      const auto& [question, reply] = exchanges_[index];
      if (!replies.contains(question->answer)) continue;
      replies[question->answer].insert(reply);
      if (suspect.parts[index] == Part::none) others.add(exchanges_[index].is_wrong());
    }
    const bool has_one_number_for_each = std::ranges::all_of(replies, [](const auto& entry) {
      return entry.second.size() == 1 && entry.second.begin()->index() == 0;
    });
    return (has_one_number_for_each && suspect.situation != situation::nothing_scores) ||
           (others.failed >= least_failures && others.rate() > max_unexplained_rate);
  }

  // Whether it has a part in every failure that the other would be blamed for.
  bool covers(const Suspect& one, const Suspect& other, const Indices& open) const {
    return std::ranges::all_of(open, [&](std::size_t index) {
      return !exchanges_[index].is_wrong() || other.parts[index] < Part::tested ||
             one.parts[index] != Part::none;
    });
  }

  std::optional<Suspect> best_suspect(const Indices& open) const {
    std::vector<std::pair<double, const Suspect*>> ranked;
    for (const Suspect& suspect : suspects_) {
      const Assessment assessment = assess(suspect, open);
      // Another culprit spoils some of a slip's numbers, but not most of them.
      if (assessment.is_convincing() &&
          (suspect.slip != nullptr ? 2 * assessment.foretold > assessment.tested.all
                                   : !has_a_sound_member(suspect, open)))
        ranked.emplace_back(assessment.merit(), &suspect);
    }
    if (ranked.empty()) return std::nullopt;
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) {
      return std::pair(entry.first, entry.second->slip != nullptr);
    });
    Suspect best = *ranked[0].second;
    const auto topic_of = [](const Suspect& one) { return all_situations()[one.situation].topic; };
    for (const auto& [merit, rival] : ranked) {
      if (merit <= ranked[0].first - least_lead || !covers(*rival, best, open)) continue;
      if (topic_of(*rival) != topic_of(best)) return std::nullopt;
      best.has_a_double |= best.slip != nullptr && rival->slip != nullptr &&
                           rival->slip->instead != best.slip->instead &&
                           assess(*rival, open).is_exact();
    }
    // A slip that is only like the fault does not know all that the fault spoils.
    if (best.slip != nullptr && !assess(best, open).is_exact()) {
      for (std::size_t index = 0; index < best.parts.size(); ++index) {
        if (suspects_[best.situation].parts[index] != Part::none)
          best.parts[index] = std::max(best.parts[index], Part::used);
      }
    }
    return best;
  }

  // Of the replies that are wrong, or that the accepted slips would have wrong.
  double share_foretold() const {
    if (std::ranges::count(accepted_, nullptr, &Suspect::slip) > 0) return 0;
    const Fault known = known_slips();
    Failures mistaken;
    for (const Exchange& exchange : exchanges_) {
      const bool is_foretold = are_alike(reply_of(known, exchange.question->board), exchange.reply);
      if (exchange.is_wrong() || !is_foretold) mistaken.add(!is_foretold);
    }
    return 1 - mistaken.rate();
  }

  // Each accepted suspect must stand out on the questions that the others have no part in.
  Attribution conclude() const {
    Attribution result;
    Failures unexplained;
    for (const std::size_t index : unspoilt()) {
      result.rest.push_back(exchanges_[index]);
      unexplained.add(exchanges_[index].is_wrong());
    }
    const double foretold = share_foretold();
    const auto is_exact = [&](const Suspect& suspect) {
      const Assessment assessment = assess(suspect, unspoilt(&suspect));
      return foretold == 1 || (assessment.is_exact() && assessment.used.failed == 0);
    };
    // Rules can be added until they cover every question, and then nothing bears them out.
    const auto is_telling = [](const Exchange& exchange) { return exchange.question->answer > 1; };
    if (std::ranges::count_if(result.rest, is_telling) < least_unspoilt &&
        (foretold < nearly_all || gives_one_number(exchanges_)))
      return {.rest = {exchanges_.begin(), exchanges_.end()}};
    for (const Suspect& suspect : accepted_) {
      const Indices open = unspoilt(&suspect);
      const bool is_doubtful = unexplained.rate() > max_unexplained_rate ||
                               spares_long_games(suspect, open) ||
                               hangs_on_the_score(suspect, open);
      if (!assess(suspect, open).is_convincing() || (is_doubtful && !is_exact(suspect))) continue;
      Culprit& culprit = result.culprits.emplace_back(
          Culprit{{suspect.situation,
                   is_exact(suspect) && !suspect.has_a_double ? suspect.slip : nullptr}});
      for (const std::size_t index : open) {
        if (suspect.parts[index] >= Part::tested && exchanges_[index].is_wrong())
          culprit.evidence.push_back(exchanges_[index]);
      }
      std::ranges::stable_sort(culprit.evidence, {}, [](const Exchange& exchange) {
        const Question& question = *exchange.question;
        // A drawing has no room for a mark around two digits.
        return std::tuple(question.board.size(),
                          question.board.count(wormhole(wormhole_numbers - 1)),
                          question.exercise.used.count(), question.board.piece_count());
      });
    }
    return result;
  }

  std::span<const Exchange> exchanges_;
  std::vector<Suspect> suspects_;
  std::vector<Suspect> accepted_;
};

}  // namespace

Reply reply_of(const Fault& fault, const Board& board) {
  InProcess model = fault.subject(View::maximum_only);
  return reply_to(model, {&board, 1}).value();
}

Attribution find_culprits(std::span<const Exchange> exchanges, const Deadline& deadline) {
  return Inference(exchanges).run(deadline);
}

}  // namespace pincheck
