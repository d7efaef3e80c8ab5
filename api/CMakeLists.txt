pincheck_library(own_engine SOURCES own_engine.cpp USES pincheck_harness)
# clang 14 would otherwise compile a user's engine as C++14.
target_compile_features(pincheck_own_engine INTERFACE cxx_std_17)
target_include_directories(pincheck_own_engine PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

pincheck_library(own_engine_server SOURCES own_engine_server.cpp USES pincheck_own_engine)

pincheck_library(own_properties SOURCES own_properties.cpp
  USES pincheck_own_engine pincheck_arbitrary rapidcheck_gtest GTest::gtest)

pincheck_library(own_engine_suite SOURCES own_engine_suite.cpp
  USES pincheck_own_properties pincheck_test_program)
target_compile_options(pincheck_own_engine_suite PRIVATE -O0)

# The C that watches a solution's quantities watches an engine's too. The C++ compiler
# builds it, so that no project needs a second language.
set(runtime ${PROJECT_SOURCE_DIR}/solutions/runtime)
foreach(file count observe)
  add_custom_command(OUTPUT ${file}.o DEPENDS ${runtime}/${file}.c ${runtime}/count.h VERBATIM
    COMMAND ${CMAKE_CXX_COMPILER} -x c -w -O2 -fPIE -c ${runtime}/${file}.c -o ${file}.o)
endforeach()
add_library(pincheck_observer STATIC count.o observe.o)
set_target_properties(pincheck_observer PROPERTIES LINKER_LANGUAGE CXX)
target_link_options(pincheck_observer INTERFACE LINKER:--undefined=__sanitizer_cov_trace_switch)

# The names that the installed package has, for FetchContent.
foreach(library fuzz_target observer own_engine own_engine_server own_engine_suite own_properties)
  add_library(pincheck::pincheck_${library} ALIAS pincheck_${library})
endforeach()
add_executable(pincheck::pincheck ALIAS pincheck)
include(add_engine.cmake)
