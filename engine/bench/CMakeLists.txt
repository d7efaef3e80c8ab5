# The programs that ci/bench runs.
add_custom_target(engine_benchmarks)

function(engine_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(engine_benchmarks ${name})
endfunction()

add_library(benchmark_families STATIC EXCLUDE_FROM_ALL families.cpp)
target_link_libraries(benchmark_families PUBLIC pincheck_board)

engine_benchmark(baseline)
engine_benchmark(measure)
engine_benchmark(make_boards benchmark_families)
engine_benchmark(microbenchmarks benchmark_families pincheck_engine benchmark::benchmark)
