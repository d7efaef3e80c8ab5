# Compiler flags for instrumented code. Installed too: users' fuzz targets get the same ones.

# Without -fno-sanitize-recover, UBSan prints its report and exits 0.
set(PINCHECK_SANITIZERS_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all
  -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS CACHE INTERNAL "")

# Tracing comparisons costs six times the run, and our own engines have no magic value.
set(PINCHECK_FUZZING_FLAGS ${PINCHECK_SANITIZERS_FLAGS} -gline-tables-only
  -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth CACHE INTERNAL "")

set(PINCHECK_COVERAGE_FLAGS -fprofile-instr-generate -fcoverage-mapping CACHE INTERNAL "")

# Links a fuzz target with libFuzzer, or with the driver of another fuzzer that the environment
# names in LIB_FUZZING_ENGINE, as OSS-Fuzz does.
function(pincheck_link_fuzzer target)
  separate_arguments(engine UNIX_COMMAND "$ENV{LIB_FUZZING_ENGINE}")
  if(NOT engine)
    set(engine -fsanitize=fuzzer)
  endif()
  # AFL++ refers to the entry point weakly, which takes nothing out of a library.
  target_link_options(${target} PRIVATE ${PINCHECK_SANITIZERS_FLAGS}
    LINKER:--undefined=LLVMFuzzerTestOneInput)
  target_link_libraries(${target} PRIVATE ${engine})
endfunction()
