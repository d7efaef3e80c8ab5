pincheck_library(properties
  SOURCES agreement.cpp cause.cpp check.cpp edits.cpp enumeration.cpp laws.cpp round_trip.cpp
    rule_events.cpp subject.cpp
    faults/bounces.cpp faults/catalogue.cpp faults/leftovers.cpp faults/limits.cpp faults/model.cpp
    faults/scoring.cpp faults/starts_and_endings.cpp faults/suite.cpp faults/wormholes.cpp
    generators/canvas.cpp generators/families.cpp generators/knots.cpp generators/paths.cpp
    generators/routes.cpp
    generators/strewn.cpp
    minimizer/minimize.cpp minimizer/order.cpp minimizer/passes.cpp minimizer/piece_passes.cpp
    minimizer/shrinker.cpp minimizer/size_passes.cpp
    crosscheck.cpp property.cpp search.cpp sweep.cpp test_settings.cpp
  USES pincheck_engine pincheck_reference pincheck_support rapidcheck)

pincheck_test(properties SOURCES engines_test.cpp power_test.cpp minimizer/minimizer_test.cpp
  USES pincheck_properties)

add_executable(minimizer_bench EXCLUDE_FROM_ALL bench/minimizer_bench.cpp)
target_link_libraries(minimizer_bench PRIVATE pincheck_properties)
