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
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
configure_file(report/version.cpp.in version.cpp)

pincheck_library(harness
  SOURCES
    generators/canvas.cpp generators/edits.cpp generators/enumeration.cpp generators/families.cpp
    generators/knots.cpp generators/paths.cpp generators/random_edits.cpp generators/routes.cpp
    generators/rule_events.cpp generators/scoreless.cpp generators/strewn.cpp
    generators/games/archive.cpp generators/games/explorer.cpp generators/games/game_edits.cpp
    generators/games/isolation.cpp generators/games/measures.cpp generators/games/order.cpp
    generators/games/reach.cpp generators/games/surroundings.cpp generators/games/tour.cpp
    generators/games/walk.cpp
    subjects/hang_policy.cpp subjects/in_process.cpp
    subjects/faults/bounces.cpp subjects/faults/catalogue.cpp subjects/faults/leftovers.cpp
    subjects/faults/limits.cpp subjects/faults/model.cpp subjects/faults/starts_and_endings.cpp
    subjects/faults/wormholes.cpp
    subjects/process/crash_report.cpp subjects/process/crash_site.cpp
    subjects/process/isolated.cpp subjects/process/leak_watch.cpp
    subjects/process/engine_builds.cpp
    subjects/process/meter.cpp subjects/process/output.cpp
    subjects/process/pace.cpp subjects/process/program.cpp subjects/process/serve.cpp
    subjects/process/workload.cpp
    subjects/source/dialect.cpp subjects/source/java.cpp subjects/source/java_source.cpp
    subjects/source/locator.cpp
    subjects/source/python.cpp subjects/source/solution.cpp subjects/source/tokens.cpp
    subjects/source/workshop.cpp
    search/batching.cpp search/cause.cpp search/check.cpp search/conditions.cpp search/confirm.cpp
    search/diagnosis.cpp search/follow_up.cpp search/given_cases.cpp search/history.cpp
    search/known_faults.cpp search/trigger.cpp
    search/investigate.cpp search/laws.cpp search/oracle.cpp search/scoring.cpp search/search.cpp
    search/rare_starts.cpp search/source.cpp search/stages.cpp search/steering.cpp
    search/suite.cpp search/stray_access.cpp search/sweep.cpp search/tester.cpp
    search/examination/blame.cpp search/examination/examination.cpp search/examination/exercise.cpp
    search/examination/interview.cpp search/examination/questions.cpp
    search/examination/situations.cpp search/examination/slips.cpp search/examination/suspects.cpp
    search/minimizer/exhaustive.cpp search/minimizer/game_passes.cpp search/minimizer/large_boards.cpp
    search/minimizer/minimize.cpp search/minimizer/order.cpp search/minimizer/passes.cpp
    search/minimizer/piece_passes.cpp search/minimizer/shrinker.cpp search/minimizer/size_passes.cpp
  USES pincheck_engine pincheck_reference pincheck_support)
# A browser has a compiler of its own: web/core/native.cpp.
if(NOT EMSCRIPTEN)
  target_sources(pincheck_harness PRIVATE subjects/source/native.cpp)
  add_subdirectory(repair)
endif()

pincheck_library(report
  SOURCES report/drawing.cpp report/explanation.cpp report/finding_folder.cpp report/json.cpp
    report/junit.cpp report/replay.cpp report/report.cpp report/results.cpp
    report/scene.cpp report/svg.cpp
    findings/recheck.cpp findings/store.cpp ${CMAKE_CURRENT_BINARY_DIR}/version.cpp
  USES pincheck_harness "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json;pugixml>")
# Nothing in a report is hot, so it need only compile fast.
target_compile_options(pincheck_report PRIVATE -O0)

pincheck_test(harness
  SOURCES generators/generators_test.cpp generators/games/games_test.cpp
    subjects/faults/catalogue_test.cpp
    subjects/process/meter_test.cpp subjects/process/process_test.cpp
    search/batching_test.cpp search/check_test.cpp
    search/confirm_test.cpp search/search_test.cpp search/minimizer/minimizer_test.cpp
    search/examination/examination_test.cpp
  USES pincheck_harness)
