# pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...])
#
# Makes NAME_test, a GoogleTest program that CTest runs, and with clang also NAME_fuzz, a libFuzzer
# program for `pincheck fuzz run DIR --target`. One of the sources must use PINCHECK_ENGINE. Only
# the sources are compiled with sanitizers, not the libraries.
function(pincheck_add_engine name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...])")
  endif()

  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} pincheck::pincheck_own_engine_suite)
  add_test(NAME ${name} COMMAND ${name}_test)

  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(STATUS "pincheck: ${name}_fuzz needs clang, and is left out")
    return()
  endif()
  add_executable(${name}_fuzz ${arg_SOURCES})
  # The entry points come first: they are what asks for the engine.
  target_link_libraries(${name}_fuzz PRIVATE ${arg_LIBRARIES} pincheck::pincheck_fuzz_target
    pincheck::pincheck_own_engine)
  target_compile_options(${name}_fuzz PRIVATE -O1 ${PINCHECK_FUZZING_FLAGS}
    -fsanitize-coverage=trace-cmp)
  # The constants that the engine compares with go to pincheck's mutator.
  foreach(call cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 switch)
    target_link_options(${name}_fuzz PRIVATE LINKER:--wrap=__sanitizer_cov_trace_${call})
  endforeach()
  pincheck_link_fuzzer(${name}_fuzz)
endfunction()
