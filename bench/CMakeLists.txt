# The programs that the bench/speed scripts run. None is built by default.

function(pincheck_benchmark source)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

pincheck_benchmark(minimizer_bench.cpp pincheck_harness rapidcheck)
target_sources(minimizer_bench PRIVATE peers/shrinking.cpp)
pincheck_benchmark(given_bench.cpp pincheck_harness)
pincheck_benchmark(triage_bench.cpp pincheck_campaign)

if(PINCHECK_HAS_FUZZERS)
  pincheck_benchmark(stock_target.cpp pincheck_fuzzed_engines pincheck_fuzz_target)
  target_compile_options(stock_target PRIVATE ${PINCHECK_FUZZING_FLAGS})
  pincheck_link_fuzzer(stock_target)
endif()

# bench/rare links these with each of its subjects.
add_library(peers OBJECT EXCLUDE_FROM_ALL peers/random_boards.cpp peers/raw_bytes.cpp
  peers/table_engine.cpp peers/trial.cpp peers/whole_program.cpp)
target_link_libraries(peers PRIVATE pincheck_harness rapidcheck)

# Everything else builds without Google Benchmark.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  pincheck_benchmark(engine/baseline.cpp)
  pincheck_benchmark(engine/measure.cpp)
  pincheck_benchmark(engine/make_boards.cpp pincheck_harness)
  pincheck_benchmark(engine/microbenchmarks.cpp pincheck_harness benchmark::benchmark)
  add_custom_target(engine_benchmarks DEPENDS baseline measure make_boards microbenchmarks)
endif()
