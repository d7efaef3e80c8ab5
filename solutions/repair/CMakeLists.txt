pincheck_library(repair
  SOURCES attempt.cpp edit.cpp fresh_search.cpp patch.cpp probes.cpp ranking.cpp repair.cpp
    syntax.cpp trials.cpp
    copies/batch.cpp copies/copier.cpp copies/java.cpp copies/native.cpp copies/one_file.cpp
    copies/python.cpp
    edits/bounds.cpp edits/branches.cpp edits/conditions.cpp edits/layout.cpp edits/names.cpp
    edits/numbers.cpp edits/offers.cpp edits/operators.cpp edits/orders.cpp edits/resets.cpp
    edits/shapes.cpp edits/statements.cpp
  USES pincheck_solutions)
# A repair's time goes to compilers and to the copies, so this need only compile fast.
target_compile_options(pincheck_repair PRIVATE -O0)

# Debian keeps libclang in a folder for each version of LLVM.
file(GLOB llvm_folders /usr/lib/llvm-*)
find_path(PINCHECK_LIBCLANG_HEADERS clang-c/Index.h PATHS ${llvm_folders} PATH_SUFFIXES include)
find_library(PINCHECK_LIBCLANG clang HINTS ${PINCHECK_LIBCLANG_HEADERS}/../lib)
if(PINCHECK_LIBCLANG_HEADERS AND PINCHECK_LIBCLANG)
  add_executable(list-syntax clang/cursors.cpp clang/list_syntax.cpp)
  target_include_directories(list-syntax PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(list-syntax SYSTEM PRIVATE ${PINCHECK_LIBCLANG_HEADERS})
  target_link_libraries(list-syntax PRIVATE ${PINCHECK_LIBCLANG})
  set_target_properties(list-syntax PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/pincheck)
  add_dependencies(pincheck_repair list-syntax)
  pincheck_test(repair SOURCES repair_test.cpp USES pincheck_repair)
  if(TARGET repair_test)
    target_compile_definitions(repair_test PRIVATE PINCHECK_NATIVE_PARSER="$<TARGET_FILE:list-syntax>")
  endif()
else()
  message(STATUS "libclang-dev is not installed, so `test --fix` will not repair C and C++")
endif()
