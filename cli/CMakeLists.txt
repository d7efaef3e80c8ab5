# The only commands with a hot loop of their own.
add_library(pincheck_streams OBJECT board_file.cpp gen.cpp solve.cpp)
target_link_libraries(pincheck_streams PUBLIC pincheck_fuzz_target pincheck_report)

add_library(pincheck_cli OBJECT main.cpp command_line.cpp conclusion.cpp console.cpp
  crosscheck.cpp destinations.cpp faults.cpp fuzz.cpp fuzz_report.cpp keep.cpp lines.cpp
  manual.cpp minimize.cpp recheck.cpp show.cpp status_report.cpp subject.cpp
  suite.cpp sweep.cpp test.cpp)
target_link_libraries(pincheck_cli PUBLIC pincheck_properties pincheck_campaign pincheck_solutions CLI11::CLI11)
if(PINCHECK_REPAIR)
  target_sources(pincheck_cli PRIVATE fix.cpp)
  target_link_libraries(pincheck_cli PUBLIC pincheck_repair)
else()
  target_sources(pincheck_cli PRIVATE no_fix.cpp)
endif()
target_compile_options(pincheck_cli PRIVATE -O0)
string(REGEX MATCH "^[0-9]+" llvm_version ${CMAKE_CXX_COMPILER_VERSION})
target_compile_definitions(pincheck_cli PRIVATE PINCHECK_LLVM_VERSION="${llvm_version}")

set(PINCHECK_PROGRAM_PARTS pincheck_streams pincheck_cli)
add_executable(pincheck)
target_link_libraries(pincheck PRIVATE ${PINCHECK_PROGRAM_PARTS})
set_target_properties(pincheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests)
endif()
