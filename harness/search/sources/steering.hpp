// Steers the search by the subject's own code. Its constants become the values of measures, and a
// game that takes a new edge becomes a model for others.
#pragma once

#include "harness/generators/games/explorer.hpp"
#include "harness/search/sources/source.hpp"

namespace pincheck {

class Steering {
 public:
  Steering(std::shared_ptr<Explorer> explorer, const std::set<int>& constants, Random random);

  Board next();

  // Runs boards on a subject that can be observed, and learns from what its code does.
  static Source observing(std::string name, const std::shared_ptr<Steering>& steering,
                          CheckOptions options);

 private:
  void add_constant(int constant);
  void find_models(Subject& subject, std::span<const Board> cases, const Observation& seen,
                   const Deadline& deadline, std::vector<Game>& models);

  std::shared_ptr<Explorer> explorer_;
  Random random_;
  std::vector<int> constants_;
  // The latest last.
  std::vector<Game> models_;

  // Only the turn that is under way uses these.
  std::set<int> edges_;
  Input drawn_;
  Observation seen_;
};

}  // namespace pincheck
