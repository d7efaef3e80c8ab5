cmake_minimum_required(VERSION 3.25)
project(pincheck VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Property tests and fuzzing for the pinball game of SW Expert Academy 5650")

find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)

include(cmake/targets.cmake)
include(cmake/layers.cmake)

add_subdirectory(support)
add_subdirectory(board)
add_subdirectory(reference)
add_subdirectory(engine)
