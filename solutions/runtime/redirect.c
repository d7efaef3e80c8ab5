// Linked into a C or C++ solution, so that whatever file it opens, it gets the judge's input, and
// whatever it writes to a file can be found. ifstream and ofstream come through here too.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static void report(const char* mode) {
  fputs(mode[0] == 'r' ? "pincheck: redirected input\n" : "pincheck: redirected output\n", stderr);
}

static FILE* open_redirected(const char* path, const char* mode) {
  FILE* (*const real_fopen)(const char*, const char*) = dlsym(RTLD_NEXT, "fopen");
  if (strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0)
    return real_fopen(path, mode);
  report(mode);
  return mode[0] == 'r' ? real_fopen("/dev/stdin", "r") : real_fopen("redirected-output", mode);
}

static FILE* leave_as_it_is(const char* path, const char* mode, FILE* stream) {
  if (path != NULL && stream != stderr) report(mode);
  return stream;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
FILE* fopen(const char* path, const char* mode) { return open_redirected(path, mode); }
FILE* fopen64(const char* path, const char* mode) { return open_redirected(path, mode); }
FILE* freopen(const char* path, const char* mode, FILE* stream) {
  return leave_as_it_is(path, mode, stream);
}
FILE* freopen64(const char* path, const char* mode, FILE* stream) {
  return leave_as_it_is(path, mode, stream);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
