# Tests of the built program from outside, as its users run it.

function(pincheck_command_tests)
  foreach(name IN LISTS ARGN)
    add_test(NAME ${name} COMMAND python3 -B -m unittest ${name}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS command TIMEOUT 1500 COST 100
      ENVIRONMENT PINCHECK_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
endfunction()

pincheck_command_tests(
  test_commands.Basics test_commands.Findings
  test_solutions.Wrong.test_c test_solutions.Wrong.test_cpp test_solutions.Wrong.test_java
  test_solutions.Wrong.test_python test_solutions.Right test_solutions.Reports
  test_solutions.GivenCases test_solutions.AsSaved test_solutions.Unruly test_verdicts
  test_properties test_judge.Native test_judge.Interpreted test_judge.Running test_places.Places
  test_checkout test_sentences test_hangs test_rare.Rare test_rare.Covered test_recheck
  test_extremes.Faults test_extremes.WorstCase
  test_grounds.Verdict test_grounds.KeepGoing test_grounds.Outputs test_grounds.Input
  test_causes.Rules test_causes.Languages test_causes.Repairs test_reports.Given test_reports.ToTheFix
  test_systems.C test_systems.Words test_systems.Python test_systems.Java)

if(PINCHECK_HAS_FUZZERS)
  include(${PROJECT_SOURCE_DIR}/cmake/canary.cmake)
  pincheck_command_tests(test_docs.Manual.test_the_guides_to_an_own_engine test_docs.Manual.test_the_other_pages
    test_docs.Manual.test_links test_campaigns test_campaign_upkeep.Subject test_campaign_upkeep.Losses
    test_canaries test_package test_own_engine.Round test_own_engine.Suite test_own_engine.Fetched
    test_doors.Program test_doors.Campaign test_reports.Engines
    test_pull_requests.History test_pull_requests.OwnProperties
    test_pull_requests.Action test_any_subject.Naming test_any_subject.Sources test_any_subject.Endings)
  # The longest start first, so that none is left to run alone.
  set_tests_properties(test_docs.Manual.test_the_guides_to_an_own_engine test_docs.Manual.test_the_other_pages
    test_own_engine.Suite test_canaries test_pull_requests.History test_pull_requests.OwnProperties PROPERTIES COST 200)
endif()
