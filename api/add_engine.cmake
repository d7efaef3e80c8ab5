# pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...] [TESTS file...] [REGRESSIONS dir])
#
# Makes NAME_test, a GoogleTest program that CTest runs, with NAME_sanitized beside it; and with
# clang also NAME_fuzz, a libFuzzer program for `pincheck fuzz run DIR --target`. One of the sources
# must use PINCHECK_ENGINE. Only the sources and the tests are compiled with sanitizers, not the
# libraries.
function(pincheck_add_engine name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "REGRESSIONS" "SOURCES;LIBRARIES;TESTS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS OR "REGRESSIONS" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...] "
      "[TESTS file...] [REGRESSIONS dir])")
  endif()
  if(DEFINED arg_REGRESSIONS)
    cmake_path(ABSOLUTE_PATH arg_REGRESSIONS NORMALIZE)
  endif()

  add_executable(${name}_test ${arg_SOURCES} ${arg_TESTS})
  # The suite comes first, so that its main wins over a library's.
  target_link_libraries(${name}_test PRIVATE pincheck::pincheck_own_engine_suite ${arg_LIBRARIES})
  target_link_options(${name}_test PRIVATE LINKER:--undefined=pincheck_suite)
  include(GoogleTest)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. EXTRA_ARGS --pincheck-plain
    DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  add_test(NAME ${name} COMMAND ${name}_test)

  _pincheck_check_sanitizers()
  set(sanitized "")
  if(PINCHECK_CAN_SANITIZE)
    set(sanitized ${name}_sanitized)
    add_executable(${sanitized} ${arg_SOURCES} ${arg_TESTS})
    add_dependencies(${name}_test ${sanitized})
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _pincheck_build_alike [[${name}]])")
  else()
    message(STATUS "pincheck: ASan and UBSan do not link here, so ${name}_sanitized is left out")
  endif()
  _pincheck_add_settings(${name}_test)

  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(STATUS "pincheck: ${name}_fuzz needs clang, and is left out")
    return()
  endif()
  add_executable(${name}_fuzz ${arg_SOURCES})
  # The entry points come first: they are what asks for the engine.
  target_link_libraries(${name}_fuzz PRIVATE ${arg_LIBRARIES} pincheck::pincheck_fuzz_target
    pincheck::pincheck_own_engine)
  # It counts lines too, which only `fuzz coverage` has it write down.
  target_compile_options(${name}_fuzz PRIVATE -O1 ${PINCHECK_FUZZING_FLAGS}
    -fsanitize-coverage=trace-cmp -fprofile-instr-generate=/dev/null -fcoverage-mapping)
  target_link_options(${name}_fuzz PRIVATE -fprofile-instr-generate)
  # The constants that the engine compares with go to pincheck's mutator.
  foreach(call cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 switch)
    target_link_options(${name}_fuzz PRIVATE LINKER:--wrap=__sanitizer_cov_trace_${call})
  endforeach()
  pincheck_link_fuzzer(${name}_fuzz)
  _pincheck_add_settings(${name}_fuzz)
endfunction()

# They do not go with every project's flags, such as -static or -fsanitize=thread.
function(_pincheck_check_sanitizers)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_QUIET ON)
  get_directory_property(CMAKE_REQUIRED_LINK_OPTIONS LINK_OPTIONS)
  list(APPEND CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=address,undefined)
  check_cxx_source_compiles("int main() {}" PINCHECK_CAN_SANITIZE)
endfunction()

# Called when the folder's CMakeLists.txt ends, so that it sees all that was set on NAME_test.
function(_pincheck_build_alike name)
  foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_FLAGS
      COMPILE_OPTIONS CXX_STANDARD CXX_EXTENSIONS LINK_DIRECTORIES LINK_FLAGS LINK_LIBRARIES
      LINK_OPTIONS PRECOMPILE_HEADERS RUNTIME_OUTPUT_DIRECTORY EXCLUDE_FROM_ALL)
    get_target_property(value ${name}_test ${property})
    if(NOT value MATCHES "-NOTFOUND$")
      set_property(TARGET ${name}_sanitized PROPERTY ${property} "${value}")
    endif()
  endforeach()
  target_compile_options(${name}_sanitized PRIVATE -O1 -g1 ${PINCHECK_SANITIZERS_FLAGS})
  target_link_options(${name}_sanitized PRIVATE ${PINCHECK_SANITIZERS_FLAGS})
endfunction()

# Defines what api/own_engine.hpp declares, from the variables of pincheck_add_engine.
function(_pincheck_add_settings target)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" common)
  set(flags "${common} $<JOIN:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>, >")
  set(program "")
  set(sanitized_flags "")
  if(sanitized)
    set(program "$<TARGET_FILE_NAME:${sanitized}>")
    set(sanitized_flags "${common} $<JOIN:$<TARGET_PROPERTY:${sanitized},COMPILE_OPTIONS>, >")
  endif()
  set(file ${CMAKE_CURRENT_BINARY_DIR}/pincheck-settings/${target}-$<CONFIG>.cpp)
  file(GENERATE OUTPUT ${file} CONTENT "// Written by pincheck_add_engine.
#define SETTING(type, name, value) extern const type pincheck_##name; const type pincheck_##name = value;
using Text = const char*;
SETTING(Text, compiler, R\"pincheck(${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION})pincheck\")
SETTING(Text, flags, R\"pincheck(${flags})pincheck\")
SETTING(Text, sanitized_flags, R\"pincheck(${sanitized_flags})pincheck\")
SETTING(Text, sanitized_program, R\"pincheck(${program})pincheck\")
SETTING(Text, regressions, R\"pincheck(${arg_REGRESSIONS})pincheck\")
SETTING(bool, has_own_tests, $<BOOL:${arg_TESTS}> != 0)
" CONDITION $<COMPILE_LANGUAGE:CXX>)
  target_sources(${target} PRIVATE ${file})
endfunction()
