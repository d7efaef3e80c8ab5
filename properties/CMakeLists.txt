pincheck_library(arbitrary SOURCES arbitrary.cpp USES pincheck_harness rapidcheck)

pincheck_library(properties SOURCES properties.cpp scoring.cpp workers.cpp USES pincheck_arbitrary)

pincheck_library(test_program
  SOURCES guarded_log.cpp search_property.cpp test_findings.cpp test_program.cpp
  USES pincheck_arbitrary pincheck_explain pincheck_report rapidcheck_gtest GTest::gtest)

pincheck_test(properties
  SOURCES main_test.cpp generators_test.cpp known_answers_test.cpp scoring_test.cpp solver_test.cpp
    test_findings_test.cpp
  USES pincheck_properties pincheck_test_program pincheck_fuzz_target
  # The properties fork often, and each fork copies the page tables of all that ASan holds back.
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=quarantine_size_mb=8)
if(PROJECT_IS_TOP_LEVEL)
  target_compile_definitions(properties_test PRIVATE PINCHECK_PROGRAM="${PROJECT_BINARY_DIR}/bin/pincheck")
endif()
