pincheck_library(own_engine SOURCES own_engine.cpp USES pincheck_harness)
# clang 14 would otherwise compile a user's engine as C++14.
target_compile_features(pincheck_own_engine INTERFACE cxx_std_17)
target_include_directories(pincheck_own_engine PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

pincheck_library(own_engine_suite SOURCES own_engine_suite.cpp own_properties.cpp
  USES pincheck_own_engine pincheck_fuzz_target pincheck_arbitrary)
target_compile_options(pincheck_own_engine_suite PRIVATE -O0)

# The names that the installed package has, for FetchContent.
foreach(library fuzz_target own_engine own_engine_suite)
  add_library(pincheck::pincheck_${library} ALIAS pincheck_${library})
endforeach()
add_executable(pincheck::pincheck ALIAS pincheck)
include(add_engine.cmake)
