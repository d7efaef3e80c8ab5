#include "harness/search/sources/steering.hpp"

#include <algorithm>

namespace pincheck {

Steering::Steering(std::shared_ptr<Explorer> explorer, const std::set<int>& constants,
                   Random random)
    : explorer_(std::move(explorer)), random_(random) {
  for (const int constant : constants) add_constant(constant);
}

Board Steering::next() {
  // The first models take the edges that any board takes.
  constexpr std::size_t latest = 3;
  const std::span<const Game> models = std::span(models_).last(
      random_.percent(60) ? std::min(latest, models_.size()) : models_.size());
  const Game* model =
      !models.empty() && random_.percent(50) ? &models[random_.below(models.size())] : nullptr;
  return explorer_->next_with_one_of(constants_, model);
}

Source Steering::observing(std::string name, const std::shared_ptr<Steering>& steering,
                           CheckOptions options) {
  const auto draw = [steering] {
    steering->drawn_.push_back(
        steering->random_.percent(60) ? steering->next() : steering->explorer_->next_variation());
    return Input{steering->drawn_.back()};
  };
  options.limits.observation = &steering->seen_;
  Source source = batches_of(std::move(name), draw, std::move(options));
  source.learns = true;
  source.next = [steering, next = source.next](const Turn& turn) {
    std::optional<Task> task = next(turn);
    if (!task) return task;
    task->run = [steering, run = task->run](Subject& subject, const Deadline& deadline) {
      TaskResult result = run(subject, deadline);
      const Observation seen = std::exchange(steering->seen_, {});
      const Input cases = std::exchange(steering->drawn_, {});
      std::vector<Game> models;
      if (is_pass(result.checked.verdict))
        steering->find_models(subject, cases, seen, deadline, models);
      result.options.limits.observation = nullptr;
      result.publish = [=] {
        for (const int constant : seen.constants) {
          for (const int value : meanings_of(constant)) steering->add_constant(value);
        }
        steering->models_.insert(steering->models_.end(), models.begin(), models.end());
      };
      return result;
    };
    return task;
  };
  return source;
}

void Steering::add_constant(int constant) {
  if (is_worth_seeking(constant) && std::ranges::count(constants_, constant) == 0)
    constants_.push_back(constant);
}

// A run tells only what all its cases did together, so the cases are halved until one is left.
void Steering::find_models(Subject& subject, std::span<const Board> cases, const Observation& seen,
                           const Deadline& deadline, std::vector<Game>& models) {
  std::set<int> edges;
  for (const auto& [quantity, value] : seen.quantities) {
    if (quantity.kind == Quantity::Kind::count) edges.insert(quantity.place);
  }
  const auto has_news = [&] { return !std::ranges::includes(edges_, edges); };
  if (cases.size() == 1 && has_news()) models.push_back({cases[0], *fast_answer(cases[0]).start});
  for (const auto half : {cases.first(cases.size() / 2), cases.subspan(cases.size() / 2)}) {
    if (cases.size() < 2 || !has_news()) break;
    Observation part;
    subject.run(half, {.deadline = deadline, .observation = &part});
    find_models(subject, half, part, deadline, models);
  }
  edges_.merge(edges);
}

}  // namespace pincheck
