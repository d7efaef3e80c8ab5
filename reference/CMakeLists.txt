pincheck_library(reference SOURCES geometry.cpp reference.cpp USES pincheck_board)
# One translation unit lets the compiler inline the geometry, and the source stays naive.
set_target_properties(pincheck_reference PROPERTIES UNITY_BUILD ON)

pincheck_test(reference SOURCES reference_test.cpp USES pincheck_reference)
