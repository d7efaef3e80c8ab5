pincheck_library(reference SOURCES geometry.cpp reference.cpp USES pincheck_board)

pincheck_test(reference SOURCES reference_test.cpp USES pincheck_reference)
