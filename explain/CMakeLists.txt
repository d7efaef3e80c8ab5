pincheck_library(explain
  SOURCES blame.cpp examination.cpp exercise.cpp explain.cpp interview.cpp likeness.cpp questions.cpp
    situations.cpp suspects.cpp
    matters/freedoms.cpp matters/in_the_code.cpp matters/matters.cpp matters/nearest.cpp
  USES pincheck_harness)

pincheck_test(explain SOURCES examination_test.cpp explain_test.cpp matters/matters_test.cpp
  USES pincheck_explain GTest::gmock)
