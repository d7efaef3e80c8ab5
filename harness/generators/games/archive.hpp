// The games that a search by behaviour has kept, as in MAP-Elites: for each feature, the cheapest
// game that has it. A feature is a class of values of one measure, or of two together.
#pragma once

#include <memory>
#include <queue>

#include "harness/generators/games/measures.hpp"

namespace pincheck {

using Feature = std::uint32_t;

// The features of single measures have the lowest numbers.
inline constexpr int classes_of_a_measure = 256;
inline constexpr Feature single_feature_count = measure_count * classes_of_a_measure;

Feature single_feature(Measure measure, int value);
std::vector<Feature> features_of(const Measures& measures);

struct Elite {
  Game game;
  Measures measures;
  double cost = 0;
};

class Archive {
 public:
  Archive();

  // Keeps the game if it has a new feature, is cheaper for an old one, or sets a record.
  void add(const Game& game, const Measures& measures);

  // Each of these needs a game to have been added.
  const Elite& any_elite(Random& random) const;
  // With the highest count, among the games of one finish.
  const Elite& any_record_holder(Measure measure, Random& random) const;
  // With that value if there is one; otherwise with a little more, or else the most.
  const Elite& nearest(Measure measure, int value, Random& random) const;

  // The game with the most features for its cost that no game taken before had. Null if there is
  // none; the next round then starts afresh, and takes only games that come in after this.
  std::shared_ptr<const Elite> take_newest();

 private:
  struct Waiting {
    // As last worked out. It can only have fallen since.
    double worth = 0;
    // Keeps the order of equals the same in any library.
    std::uint64_t number = 0;
    std::shared_ptr<const Elite> elite;

    bool operator<(const Waiting& other) const {
      return std::pair(worth, number) < std::pair(other.worth, other.number);
    }
  };

  enum class State : char { unseen, waiting, taken };

  double worth_of(const Elite& elite) const;

  // By feature.
  std::vector<std::shared_ptr<const Elite>> elites_;
  std::vector<State> states_;
  // Those that have an elite.
  std::vector<Feature> singles_;
  std::vector<Feature> pairs_;
  std::array<std::array<std::shared_ptr<const Elite>, all_finishes.size()>, counting_measures>
      records_;
  std::priority_queue<Waiting> waiting_;
  std::uint64_t added_ = 0;
};

}  // namespace pincheck
