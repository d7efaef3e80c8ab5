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
configure_file(findings/report/version.cpp.in version.cpp)

pincheck_library(harness
  SOURCES
    generators/bold_edits.cpp generators/canvas.cpp generators/edits.cpp generators/enumeration.cpp
    generators/families.cpp generators/files.cpp generators/knots.cpp generators/paths.cpp
    generators/patterns.cpp generators/random_edits.cpp generators/relatives.cpp
    generators/routes.cpp generators/rule_events.cpp generators/scoreless.cpp generators/strewn.cpp
    generators/symmetric.cpp
    generators/games/archive.cpp generators/games/explorer.cpp generators/games/game_edits.cpp
    generators/games/isolation.cpp generators/games/measures.cpp generators/games/order.cpp
    generators/games/reach.cpp generators/games/surroundings.cpp generators/games/tour.cpp
    generators/games/tracks.cpp generators/games/walk.cpp
    subjects/batching.cpp subjects/hang_policy.cpp subjects/in_process.cpp subjects/named.cpp
    subjects/faults/bounces.cpp subjects/faults/catalogue.cpp subjects/faults/leftovers.cpp
    subjects/faults/limits.cpp subjects/faults/model.cpp subjects/faults/starts_and_endings.cpp
    subjects/faults/wormholes.cpp
    subjects/process/crash_report.cpp subjects/process/crash_site.cpp
    subjects/process/engine_builds.cpp subjects/process/isolated.cpp subjects/process/leak_watch.cpp
    subjects/process/meter.cpp subjects/process/output.cpp subjects/process/pace.cpp
    subjects/process/program.cpp subjects/process/serve.cpp subjects/process/workload.cpp
    search/baseline.cpp search/check.cpp search/confirm.cpp search/costs.cpp search/follow_up.cpp
    search/laws.cpp search/oracle.cpp search/records.cpp search/related_games.cpp search/search.cpp
    search/timing.cpp
    search/sources/climb.cpp search/sources/given_cases.cpp search/sources/rare_starts.cpp
    search/sources/source.cpp search/sources/stages.cpp search/sources/steering.cpp
    minimize/descent.cpp minimize/exhaustive.cpp minimize/game_passes.cpp minimize/ladders.cpp
    minimize/large_boards.cpp minimize/minimize.cpp minimize/order.cpp minimize/passes.cpp
    minimize/piece_passes.cpp minimize/shrinker.cpp minimize/size_passes.cpp
    findings/conditions.cpp findings/experiments.cpp findings/given.cpp findings/investigate.cpp
    findings/known_faults.cpp findings/same_fault.cpp findings/stray_access.cpp findings/survey.cpp
    findings/threshold.cpp findings/trigger.cpp
  USES pincheck_engine pincheck_reference pincheck_support)

# Findings as text and on disk. A fuzz target links without this, and so without its libraries.
pincheck_library(report
  SOURCES findings/recheck.cpp findings/store.cpp findings/tested_engine.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/version.cpp
    findings/report/drawing.cpp findings/report/explanation.cpp findings/report/finding_folder.cpp
    findings/report/github.cpp findings/report/json.cpp findings/report/junit.cpp
    findings/report/matters.cpp findings/report/overview.cpp findings/report/place.cpp
    findings/report/regression_test.cpp findings/report/replay.cpp
    findings/report/report.cpp findings/report/results.cpp findings/report/scene.cpp
    findings/report/svg.cpp findings/report/worst_case.cpp
  USES pincheck_harness "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json;pugixml>")
# Nothing in a report is hot, so it need only compile fast.
target_compile_options(pincheck_report PRIVATE -O0)

pincheck_test(harness
  SOURCES
    generators/generators_test.cpp
    generators/games/games_test.cpp
    subjects/batching_test.cpp
    subjects/faults/catalogue_test.cpp
    subjects/process/meter_test.cpp subjects/process/process_test.cpp
    search/baseline_test.cpp search/check_test.cpp search/confirm_test.cpp search/search_test.cpp
    search/sources/climb_test.cpp search/sources/shortcuts_test.cpp
    minimize/ladders_test.cpp minimize/minimizer_test.cpp
    findings/findings_test.cpp findings/given_test.cpp findings/report/report_test.cpp
  USES pincheck_report GTest::gmock)
