#include "harness/generators/games/archive.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pincheck {
namespace {

// Alone, every value up to the judge's N is a class. Above that there are eight to a power of two,
// and the power itself is one, since that is where counters and buffers end.
constexpr int exact_values = 128;

// In a pair, a count goes by its power of two, and a line by its sixteenth of the largest board.
constexpr int coarse_classes = 17;

int fine_class(unsigned value) {
  if (value < exact_values) return static_cast<int>(value);
  const int octave = static_cast<int>(std::bit_width(value) - std::bit_width(0U + exact_values));
  const int eighth = static_cast<int>(value >> (std::bit_width(value) - 4)) - 8;
  return std::min(classes_of_a_measure - 1,
                  exact_values + 9 * octave + eighth + (std::has_single_bit(value) ? 0 : 1));
}

int coarse_class(Measure measure, unsigned value) {
  const bool is_line =
      measure == Measure::size || measure == Measure::start_row || measure == Measure::start_column;
  const bool is_few = measure == Measure::pairs_used || measure == Measure::passes_of_one_pair ||
                      measure > Measure::start_column;
  return std::min<int>(coarse_classes - 1, is_few    ? value
                                           : is_line ? value / 16
                                                     : std::bit_width(value));
}

constexpr std::size_t pair_count = measure_count * (measure_count - 1) / 2;

// A feature of one measure is worth as many of pairs.
constexpr int worth_of_a_single = 10;

}  // namespace

Feature single_feature(Measure measure, int value) {
  return static_cast<int>(measure) * classes_of_a_measure + fine_class(value);
}

std::vector<Feature> features_of(const Measures& measures) {
  std::vector<Feature> features;
  features.reserve(measure_count + pair_count);
  std::array<int, measure_count> classes{};
  for (int index = 0; index < measure_count; ++index) {
    features.push_back(single_feature(Measure{index}, measures.values[index]));
    classes[index] = coarse_class(Measure{index}, measures.values[index]);
  }
  Feature first = single_feature_count;
  for (int one = 0; one < measure_count; ++one) {
    for (int other = 0; other < one; ++other, first += coarse_classes * coarse_classes)
      features.push_back(first + classes[one] * coarse_classes + classes[other]);
  }
  return features;
}

Archive::Archive()
    : elites_(single_feature_count + pair_count * coarse_classes * coarse_classes),
      states_(elites_.size()) {}

void Archive::add(const Game& game, const Measures& measures) {
  const double cost = cost_of(measures);
  std::shared_ptr<const Elite> made;
  const auto elite = [&] {
    if (!made) made = std::make_shared<const Elite>(Elite{game, measures, cost});
    return made;
  };

  bool should_wait = false;
  for (const Feature feature : features_of(measures)) {
    std::shared_ptr<const Elite>& holder = elites_[feature];
    if (!holder) (feature < single_feature_count ? singles_ : pairs_).push_back(feature);
    const bool is_far_cheaper = holder && 2 * cost < holder->cost;
    if (!holder || cost < holder->cost) holder = elite();
    State& state = states_[feature];
    if (state == State::taken || (state == State::waiting && !is_far_cheaper)) continue;
    state = State::waiting;
    should_wait = true;
  }
  if (should_wait) waiting_.push({worth_of(*elite()), ++added_, elite()});

  // An equal count takes over too, which lets a climb drift across a plateau.
  for (int index = 0; index < counting_measures; ++index) {
    std::shared_ptr<const Elite>& holder = records_[index][measures[Measure::finish]];
    const int record = holder ? holder->measures.values[index] : -1;
    if (measures.values[index] > record ||
        (measures.values[index] == record && cost <= holder->cost))
      holder = elite();
  }
}

const Elite& Archive::any_elite(Random& random) const {
  return *elites_[random.pick(std::span(random.percent(50) ? singles_ : pairs_))];
}

const Elite& Archive::any_record_holder(Measure measure, Random& random) const {
  while (true) {
    if (const auto holder = random.pick(std::span(records_[static_cast<int>(measure)])))
      return *holder;
  }
}

const Elite& Archive::nearest(Measure measure, int value, Random& random) const {
  for (Feature feature = single_feature(measure, value);
       feature % classes_of_a_measure != classes_of_a_measure - 1; ++feature) {
    if (elites_[feature] && elites_[feature]->measures[measure] >= value) return *elites_[feature];
  }
  return static_cast<int>(measure) < counting_measures ? any_record_holder(measure, random)
                                                       : any_elite(random);
}

// The greedy cover of a set, with each worth brought up to date only when it comes to the top.
std::shared_ptr<const Elite> Archive::take_newest() {
  while (!waiting_.empty()) {
    Waiting top = waiting_.top();
    waiting_.pop();
    top.worth = worth_of(*top.elite);
    if (top.worth == 0) continue;
    if (!waiting_.empty() && top < waiting_.top()) {
      waiting_.push(std::move(top));
      continue;
    }
    for (const Feature feature : features_of(top.elite->measures)) states_[feature] = State::taken;
    return top.elite;
  }
  std::ranges::fill(states_, State::unseen);
  return nullptr;
}

// By the root of the cost, or the long games would never have their turn.
double Archive::worth_of(const Elite& elite) const {
  int worth = 0;
  for (const Feature feature : features_of(elite.measures)) {
    if (states_[feature] != State::taken)
      worth += feature < single_feature_count ? worth_of_a_single : 1;
  }
  return worth / std::sqrt(elite.cost);
}

}  // namespace pincheck
