cmake_minimum_required(VERSION 3.25)
project(pincheck VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Property tests and fuzzing for the pinball game of SW Expert Academy 5650")

find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)

include(cmake/targets.cmake)
include(cmake/layers.cmake)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT PINCHECK_INSTRUMENT)
  set(PINCHECK_HAS_FUZZERS ON)
endif()

add_subdirectory(support)
add_subdirectory(board)
add_subdirectory(reference)
add_subdirectory(engine)
add_subdirectory(properties)
add_subdirectory(fuzz)
add_subdirectory(harness)
add_subdirectory(api)

include(cmake/install.cmake)
