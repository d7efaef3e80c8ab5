pincheck_library(solutions
  SOURCES
    build_folder.cpp dialect.cpp java.cpp java_source.cpp locator.cpp profile.cpp python.cpp solution.cpp
    solution_program.cpp stack_trace.cpp suite.cpp tester.cpp
  USES pincheck_explain)
# A browser has a compiler of its own: web/core/native.cpp.
if(EMSCRIPTEN)
  return()
endif()
target_sources(pincheck_solutions PRIVATE lines.cpp native.cpp)

pincheck_test(solutions SOURCES java_source_test.cpp stack_trace_test.cpp suite_test.cpp
  USES pincheck_solutions)

option(PINCHECK_REPAIR "Build `pincheck test --fix`" ON)
if(PINCHECK_REPAIR)
  add_subdirectory(repair)
endif()
