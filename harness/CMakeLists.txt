# The commit goes into every report. Git appends to this log whenever HEAD moves.
set(PINCHECK_FULL_VERSION ${PROJECT_VERSION})
if(EXISTS ${PROJECT_SOURCE_DIR}/.git)
  execute_process(COMMAND git rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(commit)
    string(APPEND PINCHECK_FULL_VERSION +${commit})
  endif()
  if(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
  endif()
endif()
configure_file(report/version.cpp.in version.cpp)

pincheck_library(report
  SOURCES report/drawing.cpp report/finding_folder.cpp report/json.cpp report/junit.cpp
    report/report.cpp report/scene.cpp report/svg.cpp ${CMAKE_CURRENT_BINARY_DIR}/version.cpp
  USES pincheck_properties $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

pincheck_library(program
  SOURCES program/answers.cpp program/autopsy.cpp program/pace.cpp program/program.cpp
    program/program_check.cpp program/runner.cpp
    solution/diagnosis.cpp solution/examiner.cpp solution/solution.cpp solution/source_text.cpp
    solution/stages.cpp solution/tester.cpp
  USES pincheck_report)

add_executable(pincheck main.cpp
  cli/board_file.cpp cli/command.cpp cli/console.cpp cli/dispatch.cpp cli/manual.cpp
  commands/commands.cpp commands/conclusion.cpp commands/corpus.cpp commands/crosscheck.cpp
  commands/faults.cpp commands/fuzz.cpp commands/fuzz_coverage.cpp commands/gen.cpp
  commands/minimize.cpp commands/options.cpp commands/show.cpp commands/solution_choice.cpp
  commands/solve.cpp commands/sweep.cpp commands/test.cpp commands/triage.cpp
  report/coverage_plot.cpp)
target_link_libraries(pincheck PRIVATE pincheck_program pincheck_campaign pincheck_fuzz_target
  CLI11::CLI11 nlohmann_json::nlohmann_json)
string(REGEX MATCH "^[0-9]+" llvm_version ${CMAKE_CXX_COMPILER_VERSION})
target_compile_definitions(pincheck PRIVATE PINCHECK_LLVM_VERSION="${llvm_version}")
set_target_properties(pincheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Nothing in these is hot, and optimizing them would take a third of the whole build.
set_source_files_properties(cli/command.cpp cli/dispatch.cpp cli/manual.cpp commands/commands.cpp
  commands/conclusion.cpp commands/corpus.cpp commands/crosscheck.cpp commands/faults.cpp
  commands/fuzz.cpp commands/fuzz_coverage.cpp commands/minimize.cpp commands/options.cpp
  commands/show.cpp commands/solution_choice.cpp commands/sweep.cpp commands/test.cpp
  commands/triage.cpp report/coverage_plot.cpp report/drawing.cpp report/finding_folder.cpp
  report/json.cpp report/junit.cpp report/report.cpp solution/examiner.cpp solution/solution.cpp
  PROPERTIES COMPILE_OPTIONS -O0)

pincheck_test(harness SOURCES harness_test.cpp USES pincheck_program)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests)
endif()
