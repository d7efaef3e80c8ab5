// How a solution is compiled in the browser. The build precompiles headers with the same flags.

/** The driver refuses sanitizers for WebAssembly, but the compiler behind it does not. */
const instrumentation = [
  "-fsanitize-coverage-type=3",
  "-fsanitize-coverage-trace-pc-guard",
  // Pruning would leave a loop of one block without a counter.
  "-fsanitize-coverage-no-prune",
  // The first lets a method be called on the element just past the end.
  "-fsanitize=array-bounds,local-bounds,null,return",
].flatMap((flag) => ["-Xclang", flag]);

export const compileFlags = [
  ...instrumentation,
  // It turns tail calls into loops, and compiles little slower than -O0.
  "-O1",
  // An object file would hold the zeros of a large array, and take minutes to write.
  "-flto",
  "-gline-tables-only",
  // Without this, the tables name only the functions that have another inlined.
  "-fdebug-info-for-profiling",
  // runtime/support.c counts the frames by their canaries.
  "-fstack-protector-all",
  // An endless loop must not be optimized away.
  "-fno-finite-loops",
  "-fno-strict-aliasing",
  "-fwrapv",
  "-fignore-exceptions",
  "-fno-color-diagnostics",
  // clang makes errors of these, where gcc warns.
  "-Wno-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-Wno-return-mismatch",
  "-Wno-non-pod-varargs",
  "-Iinclude",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
];

/** The judge's megabyte cannot be checked here, so there is room to spare. */
export const stackBytes = 64 << 20;
export const maxMemoryBytes = 2040 << 20;

export const linkFlags = [
  "support.o",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  // Failed checks would share one call, which then has no line.
  "-Wl,-mllvm,-enable-tail-merge=0",
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${stackBytes},--max-memory=${maxMemoryBytes}`,
];

export const judgesStandard = "-std=gnu++14";

/** By their asset's name. Parsing them is most of the time that C++ takes to compile. */
export const precompiledHeaders = { "everything.pch": "bits/stdc++.h", "iostream.pch": "iostream" };
export type PrecompiledHeader = keyof typeof precompiledHeaders;

/** Nothing for a source that has only C's headers. One of them declares most of the others. */
export function precompiledHeaderFor(source: string): PrecompiledHeader | undefined {
  if (/^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h/m.test(source)) return "everything.pch";
  return /^\s*#\s*include\s*<(?!c\w+>)\w+>/m.test(source) ? "iostream.pch" : undefined;
}
