// Prints what the page's tests need to know of the harness: a fingerprint of the boards that each
// stage gives. It is built natively and as WebAssembly.
#include <fmt/format.h>

#include "board/text/writer.hpp"
#include "explain/examination.hpp"
#include "harness/search/sources/stages.hpp"
#include "solutions/solution_program.hpp"
#include "support/hash.hpp"

namespace pincheck {
namespace {

// Gives no answers, so that only the making of boards takes time.
class Recorder : public Subject {
 public:
  Recorder() : Subject({.domain = judge_domain}) {}

  Run run(std::span<const Board> cases, const Limits&) override {
    fingerprint = hash_bytes(to_text(cases), fingerprint);
    boards += cases.size();
    return {.ending = Inconclusive{}};
  }
  Estimate estimate(std::span<const Board>) override { return {}; }

  std::uint64_t fingerprint = 0;
  std::size_t boards = 0;
};

void print_boards(std::uint64_t seed) {
  constexpr int turns = 4;
  for (const Source& stage : all_sources({judge_domain, seed, {}, {7, 64, 1000}})) {
    Recorder recorder;
    for (int turn = 0; turn < turns; ++turn) {
      if (const std::optional<Task> task = stage.next({recorder, forever})) task->run(recorder, {});
    }
    fmt::print("boards {} {} {:x} {}\n", seed, recorder.boards, recorder.fingerprint, stage.name);
  }
  Recorder recorder;
  for (const Question& question : all_questions()) recorder.run({&question.board, 1}, {});
  fmt::print("boards {} {} {:x} questions\n", seed, recorder.boards, recorder.fingerprint);
}

}  // namespace
}  // namespace pincheck

int main() {
  for (const std::uint64_t seed : {1ULL, 4'000'000'000ULL}) pincheck::print_boards(seed);
}
