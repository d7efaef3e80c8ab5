# Builds canary/bin/pincheck and its fuzz target with a mutated copy of the real engine, in which
# PINCHECK_CANARY plants a fault. One build so serves all sixty wrong turns, a crash and a spin.

set(canary ${PROJECT_BINARY_DIR}/canary)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/motion.hpp)
file(READ ${PROJECT_SOURCE_DIR}/engine/motion.hpp motion)
set(lookup "return (tables::turn\\[[^;]*);")
if(NOT motion MATCHES "${lookup}")
  message(FATAL_ERROR "The canary cannot find where engine/motion.hpp looks up a turn")
endif()
string(REGEX REPLACE "${lookup}" "return canary::turn(tile, heading, \\1);" motion "${motion}")
file(CONFIGURE OUTPUT ${canary}/source/engine/motion.hpp @ONLY
  CONTENT "#include \"cli/tests/canary.hpp\"\n${motion}")

# Linked first, these objects win over the engine's own.
pincheck_instrumented(canary_engine "" engine)
pincheck_instrumented(canary_fuzzed_engines "${PINCHECK_OWN_FUZZING_FLAGS}" engine reference)
foreach(library pincheck_canary_engine pincheck_canary_fuzzed_engines)
  target_include_directories(${library} BEFORE PRIVATE ${canary}/source)
  set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()

add_executable(canary_pincheck EXCLUDE_FROM_ALL)
target_link_libraries(canary_pincheck PRIVATE pincheck_canary_engine ${PINCHECK_PROGRAM_PARTS})
set_target_properties(canary_pincheck PROPERTIES OUTPUT_NAME pincheck
  RUNTIME_OUTPUT_DIRECTORY ${canary}/bin)

add_executable(canary_fuzzer EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/fuzz/target/built_in_subject.cpp)
target_link_libraries(canary_fuzzer PRIVATE pincheck_canary_fuzzed_engines pincheck_fuzz_target)
target_link_options(canary_fuzzer PRIVATE ${PINCHECK_SANITIZERS_FLAGS} -fsanitize=fuzzer)
set_target_properties(canary_fuzzer PROPERTIES OUTPUT_NAME fuzz-differential
  RUNTIME_OUTPUT_DIRECTORY ${canary}/libexec/pincheck EXPORT_COMPILE_COMMANDS OFF)

# The same for the text reader and its target.
set(reader ${PROJECT_SOURCE_DIR}/board/text/case_reader.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${reader})
file(READ ${reader} reading)
set(opening "Input read_cases\\([^)]*\\) {")
if(NOT reading MATCHES "${opening}")
  message(FATAL_ERROR "The canary cannot find read_cases in board/text/case_reader.cpp")
endif()
string(REGEX REPLACE "${opening}" "\\0 canary::read(text);" reading "${reading}")
file(CONFIGURE OUTPUT ${canary}/source/case_reader.cpp @ONLY
  CONTENT "#include \"cli/tests/canary.hpp\"\n${reading}")
add_executable(canary_reader EXCLUDE_FROM_ALL ${canary}/source/case_reader.cpp
  ${PROJECT_SOURCE_DIR}/fuzz/target/reader.cpp)
target_link_libraries(canary_reader PRIVATE pincheck_fuzz_target)
target_compile_options(canary_reader PRIVATE -O0 ${PINCHECK_OWN_FUZZING_FLAGS})
target_link_options(canary_reader PRIVATE ${PINCHECK_SANITIZERS_FLAGS} -fsanitize=fuzzer)
set_target_properties(canary_reader PROPERTIES OUTPUT_NAME fuzz-reader
  RUNTIME_OUTPUT_DIRECTORY ${canary}/libexec/pincheck EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(canary_fuzzer canary_reader)

file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${canary}/share SYMBOLIC)
add_dependencies(tests canary_pincheck canary_fuzzer)
