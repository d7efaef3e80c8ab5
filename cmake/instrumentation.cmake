# Compiler flags for instrumented code. Installed too: users' fuzz targets get the same ones.

# Without -fno-sanitize-recover, UBSan prints its report and exits 0.
set(PINCHECK_SANITIZERS_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all
  -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS CACHE INTERNAL "")

# Tracing comparisons costs six times the run, and the mutator knows every magic value already.
set(PINCHECK_FUZZING_FLAGS ${PINCHECK_SANITIZERS_FLAGS} -gline-tables-only
  -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth CACHE INTERNAL "")

set(PINCHECK_COVERAGE_FLAGS -fprofile-instr-generate -fcoverage-mapping CACHE INTERNAL "")
