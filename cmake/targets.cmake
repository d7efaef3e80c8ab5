# How every folder declares its libraries and tests.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(${CMAKE_CURRENT_LIST_DIR}/instrumentation.cmake)

add_compile_options(-Wall -Wextra -Wshadow -Wno-sign-compare -Wno-missing-field-initializers
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Werror)
  find_program(PINCHECK_CCACHE ccache)
  if(PINCHECK_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${PINCHECK_CCACHE})
  endif()
  enable_testing()
  # Tests stay out of the default build, which the launcher waits for.
  add_custom_target(tests)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 sees overlaps and overflows inside libstdc++'s string and vector code that are not there.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized)
elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  # This clang blames us for a deprecated function that libstdc++ 12 calls in std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()

set(PINCHECK_INSTRUMENT "" CACHE STRING "Instrument everything: sanitizers, coverage or nothing")
if(PINCHECK_INSTRUMENT)
  string(TOUPPER "PINCHECK_${PINCHECK_INSTRUMENT}_FLAGS" flags)
  add_compile_options(${${flags}})
  add_link_options(${${flags}})
endif()

# pincheck_library(NAME SOURCES file... [USES target...]) makes the static library pincheck_NAME.
function(pincheck_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
  add_library(pincheck_${name} STATIC ${arg_SOURCES})
  target_include_directories(pincheck_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(pincheck_${name} PUBLIC ${arg_USES})
endfunction()

# pincheck_test(NAME SOURCES file... USES target... [PROPERTIES name value...]) makes the GoogleTest
# program NAME_test.
function(pincheck_test name)
  if(NOT PROJECT_IS_TOP_LEVEL OR EMSCRIPTEN)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PROPERTIES")
  add_executable(${name}_test EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${arg_USES} GTest::gtest_main)
  target_compile_definitions(${name}_test PRIVATE PINCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # The code under test is optimized in its library; the assertions need only compile fast.
  # Instrumented libraries inline less, though, and would call the tests' copies of small functions.
  target_compile_options(${name}_test PRIVATE $<IF:$<BOOL:${PINCHECK_INSTRUMENT}>,-O1,-O0>)
  add_dependencies(tests ${name}_test)
  include(GoogleTest)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES LABELS unit TIMEOUT 600 ${arg_PROPERTIES})
endfunction()
