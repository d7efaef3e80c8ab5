// The engine alone, without reading: time per board and per cell, for each family and size.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bench/engine/workloads.hpp"
#include "engine/solver.hpp"

namespace pincheck::engine::bench {
namespace {

// Enough different boards that the branch predictor cannot learn them.
std::vector<Board> boards_of(const Workload& family, int size) {
  constexpr int cells_wanted = 2'000'000;
  const int count = std::clamp(cells_wanted / (size * size), 2, 2000);
  Random random(1);
  std::vector<Board> boards;
  boards.reserve(count);
  for (int made = 0; made < count; ++made) boards.push_back(family.make(random, size));
  return boards;
}

template <typename Solve>
void measure(benchmark::State& state, const Workload& family, Solve solve) {
  const std::vector<Board> boards = boards_of(family, static_cast<int>(state.range(0)));
  // The first board pays for the buffers.
  solve(boards.back());
  std::size_t next = 0;
  while (state.KeepRunning()) solve(boards[next++ % boards.size()]);
  state.counters["per_cell"] =
      benchmark::Counter(boards[0].cell_count(), benchmark::Counter::kIsIterationInvariantRate |
                                                     benchmark::Counter::kInvert);
}

void best(benchmark::State& state, const Workload& family) {
  Solver solver;
  measure(state, family, [&](const Board& board) { benchmark::DoNotOptimize(solver.best(board)); });
}

void play_all(benchmark::State& state, const Workload& family) {
  Solver solver;
  Outcomes outcomes;
  measure(state, family, [&](const Board& board) { solver.play_all(board, outcomes); });
}

// The library owns what is registered, which the analyzer cannot see.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)
void register_benchmarks() {
  for (const Workload& family : workloads) {
    const std::string name(family.name);
    auto* const of_best = benchmark::RegisterBenchmark(("best/" + name).c_str(), best, family);
    for (const int size : {10, 100, 1000, 2000}) of_best->Arg(size);
    auto* const of_all =
        benchmark::RegisterBenchmark(("play_all/" + name).c_str(), play_all, family);
    for (const int size : {5, 10, 100}) of_all->Arg(size);
  }
}

}  // namespace
}  // namespace pincheck::engine::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  pincheck::engine::bench::register_benchmarks();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
