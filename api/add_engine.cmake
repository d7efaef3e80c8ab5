# pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...] [TESTS file...] [REGRESSIONS dir])
#
# Makes NAME_test, a GoogleTest program that CTest runs, with NAME_sanitized, NAME_unoptimized and
# NAME_observed beside it; and with clang also NAME_fuzz, a libFuzzer program for
# `pincheck fuzz run DIR --target`. One of the sources must use PINCHECK_ENGINE. Only the sources
# and the tests are instrumented, not the libraries. Each PINCHECK_PROPERTY of the tests is in both.
function(pincheck_add_engine name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "REGRESSIONS" "SOURCES;LIBRARIES;TESTS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS OR "REGRESSIONS" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: pincheck_add_engine(NAME SOURCES file... [LIBRARIES target...] "
      "[TESTS file...] [REGRESSIONS dir])")
  endif()
  if(DEFINED arg_REGRESSIONS)
    cmake_path(ABSOLUTE_PATH arg_REGRESSIONS NORMALIZE)
  endif()

  _pincheck_add_test_program()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    _pincheck_add_fuzz_target()
  else()
    message(STATUS "pincheck: ${name}_fuzz needs clang, and is left out")
  endif()
endfunction()

# The functions below read the variables of their callers. In those, `optimized`, `sanitized`,
# `unoptimized` and `observed` name the targets that are the builds of one program.

function(_pincheck_add_test_program)
  set(optimized ${name}_test)
  add_executable(${optimized} ${arg_SOURCES} ${arg_TESTS})
  # The suite comes first, so that its main wins over a library's.
  target_link_libraries(${optimized} PRIVATE pincheck::pincheck_own_engine_suite ${arg_LIBRARIES})
  target_link_options(${optimized} PRIVATE LINKER:--undefined=pincheck_suite)
  include(GoogleTest)
  gtest_discover_tests(${optimized} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES FIXTURES_SETUP ${optimized})
  # This one stands for all of them: CTest runs them first, and it passes only if they have.
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E true)
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED ${optimized})

  foreach(build unoptimized observed)
    set(${build} ${name}_${build})
    _pincheck_add_build(${build} ${optimized} "${arg_TESTS}")
  endforeach()
  _pincheck_check_sanitizers()
  set(sanitized "")
  if(PINCHECK_CAN_SANITIZE)
    set(sanitized ${name}_sanitized)
    _pincheck_add_build(sanitized ${optimized} "")
  else()
    message(STATUS "pincheck: ASan and UBSan do not link here, so ${name}_sanitized is left out")
  endif()
  _pincheck_add_settings()
endfunction()

function(_pincheck_add_fuzz_target)
  set(sanitized ${name}_fuzz)
  add_executable(${sanitized} ${arg_SOURCES})
  target_link_libraries(${sanitized} PRIVATE ${arg_LIBRARIES})
  _pincheck_list_settings(${sanitized} users_own)
  # The entry points come first: they are what asks for the engine.
  target_link_libraries(${sanitized} PRIVATE pincheck::pincheck_fuzz_target
    pincheck::pincheck_own_engine)
  # It counts lines too, which only `fuzz coverage` has it write down.
  _pincheck_compile_for_fuzzing(${sanitized})
  target_compile_options(${sanitized} PRIVATE -fprofile-instr-generate=/dev/null -fcoverage-mapping)
  target_link_options(${sanitized} PRIVATE -fprofile-instr-generate)
  # The constants that the engine compares with go to pincheck's mutator.
  foreach(call cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 switch)
    target_link_options(${sanitized} PRIVATE LINKER:--wrap=__sanitizer_cov_trace_${call})
  endforeach()
  pincheck_link_fuzzer(${sanitized})
  _pincheck_list_settings(${sanitized} for_fuzzing)
  list(REMOVE_ITEM for_fuzzing ${users_own})

  # Sanitizers hide how much stack and memory an engine needs, so a campaign runs plain builds too.
  # With another fuzzer's driver there is no campaign.
  set(optimized "")
  set(unoptimized "")
  set(observed "")
  if("$ENV{LIB_FUZZING_ENGINE}" STREQUAL "")
    foreach(build optimized unoptimized observed)
      set(${build} ${name}_fuzz_${build})
      _pincheck_add_build(${build} ${sanitized} "${for_fuzzing}")
      target_link_libraries(${${build}} PRIVATE pincheck::pincheck_own_engine_server)
    endforeach()
    _pincheck_pack(${sanitized} ${optimized} ${unoptimized} ${observed})
  endif()
  _pincheck_add_settings()
  # It comes after the calls that make the plain builds, which so get no tests.
  cmake_language(EVAL CODE
    "cmake_language(DEFER CALL _pincheck_add_tests_to [[${sanitized}]] [[${name}_test]])")
endfunction()

function(_pincheck_compile_for_fuzzing target)
  target_compile_options(${target} PRIVATE -O1 ${PINCHECK_FUZZING_FLAGS} -fsanitize-coverage=trace-cmp)
endfunction()

# The sources that only the test program has are compiled with its settings, which they may need.
function(_pincheck_add_tests_to fuzzer test_program)
  get_property(shared TARGET ${fuzzer} PROPERTY SOURCES)
  get_property(own TARGET ${test_program} PROPERTY SOURCES)
  list(FILTER own EXCLUDE REGEX "/pincheck-settings/")
  list(REMOVE_ITEM own ${shared})
  if(NOT own)
    return()
  endif()
  set(tests ${fuzzer}_tests)
  add_library(${tests} OBJECT)
  set_property(TARGET ${tests} PROPERTY PINCHECK_LEFT_OUT ${shared} pincheck::pincheck_own_engine_suite)
  _pincheck_build_alike(tests ${tests} ${test_program})
  set_property(TARGET ${tests} APPEND PROPERTY LINK_LIBRARIES pincheck::pincheck_own_properties)
  _pincheck_compile_for_fuzzing(${tests})
  get_property(libraries TARGET ${tests} PROPERTY LINK_LIBRARIES)
  get_property(folders TARGET ${tests} PROPERTY LINK_DIRECTORIES)
  target_sources(${fuzzer} PRIVATE $<TARGET_OBJECTS:${tests}>)
  set_property(TARGET ${fuzzer} APPEND PROPERTY LINK_LIBRARIES ${libraries})
  set_property(TARGET ${fuzzer} APPEND PROPERTY LINK_DIRECTORIES ${folders})
endfunction()

# They do not go with every project's flags, such as -static or -fsanitize=thread.
function(_pincheck_check_sanitizers)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_QUIET ON)
  get_directory_property(CMAKE_REQUIRED_LINK_OPTIONS LINK_OPTIONS)
  list(APPEND CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=address,undefined)
  check_cxx_source_compiles("int main() {}" PINCHECK_CAN_SANITIZE)
endfunction()

function(_pincheck_list_settings target result)
  foreach(property SOURCES COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(value TARGET ${target} PROPERTY ${property})
    list(APPEND all ${value})
  endforeach()
  set(${result} "${all}" PARENT_SCOPE)
endfunction()

# Another build of `model`, without those of its files, flags and libraries.
function(_pincheck_add_build build model left_out)
  set(target ${${build}})
  add_executable(${target})
  add_dependencies(${model} ${target})
  set_property(TARGET ${target} PROPERTY PINCHECK_LEFT_OUT "${left_out}")
  cmake_language(EVAL CODE
    "cmake_language(DEFER CALL _pincheck_build_alike ${build} [[${target}]] [[${model}]])")
endfunction()

# Called when the folder's CMakeLists.txt ends, so that it sees all that was set on the model.
function(_pincheck_build_alike build target model)
  get_property(left_out TARGET ${target} PROPERTY PINCHECK_LEFT_OUT)
  foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS
      LINK_DIRECTORIES LINK_LIBRARIES LINK_OPTIONS PRECOMPILE_HEADERS)
    get_property(values TARGET ${model} PROPERTY ${property})
    list(FILTER values EXCLUDE REGEX "/pincheck-settings/")
    list(REMOVE_ITEM values "" ${left_out})
    set_property(TARGET ${target} APPEND PROPERTY ${property} ${values})
  endforeach()
  foreach(property COMPILE_FLAGS CXX_STANDARD CXX_EXTENSIONS LINK_FLAGS RUNTIME_OUTPUT_DIRECTORY
      EXCLUDE_FROM_ALL)
    get_target_property(value ${model} ${property})
    if(NOT value MATCHES "-NOTFOUND$")
      set_property(TARGET ${target} PROPERTY ${property} "${value}")
    endif()
  endforeach()
  if(build MATCHES "^sanitized$")
    target_compile_options(${target} PRIVATE -O1 -g1 ${PINCHECK_SANITIZERS_FLAGS})
    target_link_options(${target} PRIVATE ${PINCHECK_SANITIZERS_FLAGS})
  elseif(build MATCHES "^unoptimized$")
    target_compile_options(${target} PRIVATE -O0 -w)
  elseif(build MATCHES "^observed$")
    # These make each edge, comparison and access a call to pincheck's observer.
    target_compile_options(${target} PRIVATE -O1 -g1 -w -fsanitize-coverage=trace-pc,trace-cmp
      "SHELL:-fno-sanitize=all -fsanitize=kernel-address")
    foreach(setting instrumentation-with-call-threshold stack globals)
      target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-mllvm -asan-${setting}=0>"
        "$<$<COMPILE_LANG_AND_ID:C,Clang>:SHELL:-mllvm -asan-${setting}=0>")
    endforeach()
    target_link_libraries(${target} PRIVATE pincheck::pincheck_observer)
  endif()
endfunction()

# Puts the programs into the target, as the list that api/own_engine.cpp declares.
function(_pincheck_pack target)
  foreach(program IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER pincheck_${program} symbol)
    string(APPEND bytes "extern const char ${symbol}_begin[], ${symbol}_end[];
asm(R\"pincheck(.pushsection .rodata
${symbol}_begin: .incbin \"$<TARGET_FILE:${program}>\"
${symbol}_end: .popsection)pincheck\");\n")
    string(APPEND list "{\"$<TARGET_FILE_NAME:${program}>\", ${symbol}_begin, ${symbol}_end}, ")
  endforeach()
  set(file ${CMAKE_CURRENT_BINARY_DIR}/pincheck-settings/${target}-packed-$<CONFIG>)
  file(GENERATE OUTPUT ${file}.in CONTENT "// Written by pincheck_add_engine.
struct PackedBuild { const char *name, *begin, *end; };
extern \"C\" {
${bytes}extern const PackedBuild pincheck_packed_builds[];
const PackedBuild pincheck_packed_builds[] = {${list}{}};
}
")
  # The copy is what makes a changed program go in again.
  add_custom_command(OUTPUT ${file}.cpp DEPENDS ${file}.in ${ARGN} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${file}.in ${file}.cpp)
  target_sources(${target} PRIVATE ${file}.cpp)
endfunction()

# Defines, in each build, what api/own_engine.hpp declares.
function(_pincheck_add_settings)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" common)
  set(sources ${arg_SOURCES} ${arg_TESTS})
  list(JOIN sources "\nsource " sources)
  foreach(target ${optimized} ${sanitized} ${unoptimized} ${observed})
    set(description "built-in ${CMAKE_BINARY_DIR}
compiler ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}
folder ${CMAKE_CURRENT_SOURCE_DIR}\nfolder ${CMAKE_SOURCE_DIR}\nsource ${sources}\n")
    foreach(build optimized sanitized unoptimized observed)
      foreach(other ${${build}})
        string(APPEND description
          "${build} $<$<NOT:$<STREQUAL:${other},${target}>>:$<TARGET_FILE_NAME:${other}>>\n"
          "${build}-flags ${common} $<JOIN:$<TARGET_PROPERTY:${other},COMPILE_OPTIONS>, >\n")
      endforeach()
    endforeach()
    set(file ${CMAKE_CURRENT_BINARY_DIR}/pincheck-settings/${target}-$<CONFIG>.cpp)
    file(GENERATE OUTPUT ${file} CONTENT "// Written by pincheck_add_engine.
#define SETTING(type, name, value) extern const type pincheck_##name; const type pincheck_##name = value;
using Text = const char*;
SETTING(Text, description, R\"pincheck(${description})pincheck\")
SETTING(Text, regressions, R\"pincheck(${arg_REGRESSIONS})pincheck\")
SETTING(Text, known_boards, R\"pincheck($<TARGET_FILE_DIR:pincheck::pincheck>/../share/pincheck/regressions)pincheck\")
SETTING(bool, has_own_tests, $<BOOL:${arg_TESTS}> != 0)
" CONDITION $<COMPILE_LANGUAGE:CXX>)
    target_sources(${target} PRIVATE ${file})
  endforeach()
endfunction()
