#pragma once

#include "harness/generators/random.hpp"
#include "harness/search/sources/stages.hpp"

namespace pincheck::fuzz {

// The boards of every stage of the search, for the mutator to start from. Each stage gets its share
// of the subject's time, and a board that the subject would take too long for is passed over.
class FreshBoards {
 public:
  FreshBoards(Traits subject, int max_size, std::uint64_t seed);

  // One case or two; none if the one that was drawn is passed over.
  Input next(Random& random);

  // How long the subject took for the last input, if that was one of these.
  void note_time(Seconds time);

 private:
  struct Account {
    Stage stage;
    Seconds charged{0};
  };

  struct Given {
    Account* account = nullptr;
    double steps = 0;
  };

  Traits subject_;
  int max_size_;
  std::vector<Account> accounts_;
  // In steps of the ball: the most that the subject has shown it can afford.
  double affordable_;
  std::optional<Given> last_;
};

}  // namespace pincheck::fuzz
