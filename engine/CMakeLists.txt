pincheck_library(engine
  SOURCES all_games.cpp best_game.cpp solver.cpp track_map.cpp
  USES pincheck_board)

pincheck_test(engine
  SOURCES guards_test.cpp rules_test.cpp solver_test.cpp
  USES pincheck_engine Threads::Threads)

if(PROJECT_IS_TOP_LEVEL)
  # Only ci/bench needs Google Benchmark, so everything else builds without it.
  find_package(benchmark QUIET)
  if(benchmark_FOUND)
    add_subdirectory(bench)
  endif()
endif()
