pincheck_library(arbitrary SOURCES arbitrary.cpp search_property.cpp test_program.cpp
  USES pincheck_explain pincheck_report rapidcheck rapidcheck_gtest GTest::gtest)

# Objects, because nothing refers to a property and an archive would leave it out.
add_library(pincheck_properties OBJECT engines.cpp laws.cpp scoring.cpp text.cpp workers.cpp)
target_link_libraries(pincheck_properties PUBLIC pincheck_arbitrary)

pincheck_test(properties
  SOURCES main_test.cpp generators_test.cpp known_answers_test.cpp scoring_test.cpp solver_test.cpp
  USES pincheck_properties pincheck_fuzz_target
  # The properties fork often, and each fork copies the page tables of all that ASan holds back.
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=quarantine_size_mb=8)
if(PROJECT_IS_TOP_LEVEL)
  target_compile_definitions(properties_test PRIVATE PINCHECK_PROGRAM="${PROJECT_BINARY_DIR}/bin/pincheck")
endif()
