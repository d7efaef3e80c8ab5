pincheck_library(rounds
  SOURCES console.cpp evidence.cpp first_round.cpp naming.cpp next_round.cpp paste.cpp quiz.cpp
    record.cpp rounds.cpp simpler.cpp theories.cpp
  USES pincheck_solutions)
set_target_properties(pincheck_rounds PROPERTIES EXCLUDE_FROM_ALL ON)

pincheck_test(web SOURCES rounds_test.cpp USES pincheck_rounds pincheck_report)
