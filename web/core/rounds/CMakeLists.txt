pincheck_library(rounds
  SOURCES console.cpp evidence.cpp paste.cpp plan.cpp record.cpp rounds.cpp
  USES pincheck_solutions)
set_target_properties(pincheck_rounds PROPERTIES EXCLUDE_FROM_ALL ON)

pincheck_test(web SOURCES paste_test.cpp rounds_test.cpp USES pincheck_rounds pincheck_report)
