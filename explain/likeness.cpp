#include "explain/likeness.hpp"

#include <algorithm>

#include "harness/generators/edits.hpp"
#include "harness/generators/families.hpp"
#include "harness/search/oracle.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

constexpr std::size_t mixed_cases = 500;
// One coincidence on the finding itself is no likeness.
constexpr int min_shared_mistakes = 5;
// If more are left, the boards have told little.
constexpr std::size_t max_likenesses = 2;

int mistakes_in(const SeenRun& run, const Traits& subject) {
  int mistakes = run.has_broken_down ? 1 : 0;
  for (std::size_t index = 0; index < run.given.size(); ++index)
    mistakes +=
        run.given[index] != right_answer(run.cases[index], !subject.is_table_engine).score ? 1 : 0;
  return mistakes;
}

}  // namespace

Run Recorder::run(std::span<const Board> cases, const Limits& limits) {
  Run run = Decorator::run(cases, limits);
  const bool has_broken_down = failure_in(run.ending) != nullptr;
  if (!has_broken_down) cases = cases.first(run.answers.size());
  runs.push_back({{cases.begin(), cases.end()}, {}, has_broken_down});
  for (const Answer& answer : run.answers) runs.back().given.push_back(answer.score);
  return run;
}

// A program that holds its output back shows fewer answers than it has worked out.
void keep_the_like(std::vector<const Fault*>& faults, const SeenRun& run,
                   const Deadline& deadline) {
  std::erase_if(faults, [&](const Fault* fault) {
    const Run model = fault->subject(View::maximum_only).run(run.cases, {deadline});
    return is_pass(model.ending) == run.has_broken_down ||
           std::ranges::mismatch(run.given, model.answers, {}, {}, &Answer::score).in1 !=
               run.given.end();
  });
}

std::vector<const Fault*> wrong_ones_of(std::span<const Fault> faults) {
  std::vector<const Fault*> wrong;
  for (const Fault& fault : faults) {
    if (!fault.is_correct) wrong.push_back(&fault);
  }
  return wrong;
}

std::optional<Sentence> diagnose(Recorder& subject, const Finding& finding,
                                 const Deadline& deadline) {
  // The other verdicts name their cause themselves.
  const FailureKind kind = finding.failure.kind;
  if ((kind != FailureKind::wrong_answer && kind != FailureKind::endless_loop) ||
      finding.repeats.is_flaky())
    return std::nullopt;

  std::vector<const Fault*> like = wrong_ones_of(fault_catalogue());
  std::size_t boards = 0;
  int mistakes = 0;
  const auto compare_with = [&](const SeenRun& run) {
    keep_the_like(like, run, deadline);
    boards += std::min(run.given.size() + 1, run.cases.size());
    if (mistakes < min_shared_mistakes) mistakes += mistakes_in(run, subject.traits());
  };
  std::ranges::for_each(subject.runs, compare_with);
  // The questions are tiny, and each stands alone. Other faults show on cases of mixed sizes, or
  // only on the finding's input and its mirror images.
  std::vector<Input> inputs{BoardStream({{judge_min_size, 12}}, Random(0)).take(mixed_cases)};
  for (const Symmetry symmetry : all_symmetries) {
    Input image;
    for (const Board& board : finding.input) image.emplace_back(symmetry(board.grid()));
    if (std::ranges::count(inputs, image) == 0) inputs.push_back(std::move(image));
  }
  for (const Input& input : inputs) {
    if (like.empty()) break;
    subject.run(input, {deadline});
    compare_with(subject.runs.back());
    if (&input != &inputs[0] && mistakes >= min_shared_mistakes && like.size() == 1) break;
  }
  if (like.empty() || like.size() > max_likenesses || mistakes < min_shared_mistakes ||
      deadline.has_passed())
    return std::nullopt;
  Sentences descriptions(like.size());
  std::ranges::transform(like, descriptions.begin(), &Fault::description);
  return say("rule.likeness", listed(descriptions, "list.or-like"), grouped(boards));
}

}  // namespace pincheck
