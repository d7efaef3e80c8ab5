# Not instrumented: the fuzzer has nothing to learn from its own mutator, and runs faster so.
pincheck_library(fuzz_target
  SOURCES target/constants.cpp target/differential.cpp target/encoding.cpp target/extent.cpp
    target/feedback.cpp
    target/fresh_boards.cpp target/heartbeat.cpp target/journal.cpp target/mutator.cpp
  USES pincheck_harness)

pincheck_library(campaign
  SOURCES campaign/campaign.cpp campaign/changes.cpp campaign/corpus.cpp campaign/forecast.cpp
    campaign/fuzzer_turns.cpp campaign/layout.cpp campaign/leftovers.cpp campaign/libfuzzer.cpp
    campaign/merge.cpp
    campaign/pruning.cpp campaign/quiet.cpp campaign/records.cpp campaign/scoreboard.cpp
    campaign/searched_corpus.cpp campaign/stage_search.cpp campaign/status.cpp campaign/text_triage.cpp
    campaign/triage.cpp campaign/triager.cpp
    campaign/report/findings.cpp campaign/report/page.cpp campaign/report/progress.cpp
    campaign/report/shards.cpp campaign/report/tested.cpp campaign/report/words.cpp
  USES pincheck_explain pincheck_fuzz_target pincheck_report)

# It mostly waits for workers, but a status may have to read the ledgers of a week.
target_compile_options(pincheck_campaign PRIVATE -O1)

pincheck_test(fuzz SOURCES campaign/campaign_test.cpp campaign/triage_test.cpp campaign/report/page_test.cpp
  target/target_test.cpp
  USES pincheck_campaign GTest::gmock)

if(NOT PINCHECK_HAS_FUZZERS)
  return()
endif()

# The folder is how a campaign knows pincheck's own lines in a stack trace.
set(PINCHECK_OWN_FUZZING_FLAGS ${PINCHECK_FUZZING_FLAGS} -fdebug-compilation-dir=/pincheck
  CACHE INTERNAL "")

# Compiles the sources of those libraries again with more flags. Linked first, the copies win.
function(pincheck_instrumented name flags)
  add_library(pincheck_${name} OBJECT)
  foreach(library IN LISTS ARGN)
    target_sources(pincheck_${name} PRIVATE
      $<FILTER:$<TARGET_PROPERTY:pincheck_${library},SOURCES>,EXCLUDE,/Unity/>)
  endforeach()
  target_include_directories(pincheck_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(pincheck_${name} PRIVATE fmt::fmt)
  target_compile_options(pincheck_${name} PRIVATE ${flags})
  set_target_properties(pincheck_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

pincheck_instrumented(fuzzed_board "${PINCHECK_OWN_FUZZING_FLAGS}" board)
# The sanitizers' checks make the smallest functions look too large to inline.
pincheck_instrumented(fuzzed_engines "${PINCHECK_OWN_FUZZING_FLAGS};SHELL:-mllvm -inline-threshold=2000"
  engine reference)
pincheck_instrumented(counted_engines "${PINCHECK_COVERAGE_FLAGS};-O0;-fcoverage-compilation-dir=."
  engine reference)

add_executable(fuzz-differential target/built_in_subject.cpp)
target_link_libraries(fuzz-differential PRIVATE pincheck_fuzzed_engines pincheck_fuzz_target)

add_executable(fuzz-reader target/reader.cpp)
target_link_libraries(fuzz-reader PRIVATE pincheck_fuzzed_board pincheck_fuzz_target)

foreach(fuzzer fuzz-differential fuzz-reader)
  target_compile_options(${fuzzer} PRIVATE ${PINCHECK_OWN_FUZZING_FLAGS})
  pincheck_link_fuzzer(${fuzzer})
endforeach()

add_executable(coverage-replay target/coverage_replay.cpp)
target_link_libraries(coverage-replay PRIVATE pincheck_counted_engines pincheck_fuzz_target)
target_link_options(coverage-replay PRIVATE ${PINCHECK_COVERAGE_FLAGS})

set_target_properties(fuzz-differential fuzz-reader coverage-replay PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/pincheck)
