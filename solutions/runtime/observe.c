// Linked into a solution with count.c, to see which edges of its code it takes and which constants
// it compares with. At the end it lists both in the file that PINCHECK_OBSERVATION names.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "count.h"

extern char __executable_start[], etext[];

// No measure of a game gets that high.
enum { constant_limit = 1 << 16 };

// A byte for each constant, and then one for each address of code. Null unless it is observing.
static char* marks;
static long ticks_left;
static void (*stop)(char* place);

static void mark_edge(char* place) {
  if (--ticks_left < 0) stop(place);
  marks[constant_limit + (place - __executable_start)] = 1;
}

static void mark_constant(uint64_t value) {
  if (marks != NULL && value < constant_limit) marks[value] = 1;
}

// Only the constants are of interest, not what they are compared with.
// NOLINTBEGIN(misc-unused-parameters)
#define COMPARISONS_OF(bytes, type)                              \
  void __sanitizer_cov_trace_cmp##bytes(type one, type other) {} \
  void __sanitizer_cov_trace_const_cmp##bytes(type fixed, type other) { mark_constant(fixed); }

COMPARISONS_OF(1, uint8_t)
COMPARISONS_OF(2, uint16_t)
COMPARISONS_OF(4, uint32_t)
COMPARISONS_OF(8, uint64_t)
void __sanitizer_cov_trace_cmpf(float one, float other) {}
void __sanitizer_cov_trace_cmpd(double one, double other) {}

// The cases follow their count and their width.
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  for (uint64_t at = 0; at < cases[0]; ++at) mark_constant(cases[2 + at]);
}
// NOLINTEND(misc-unused-parameters)

__attribute__((constructor(102))) static void start(void) {
  if (getenv("PINCHECK_OBSERVATION") == NULL) return;
  char* const memory = mmap(NULL, constant_limit + (etext - __executable_start),
                            PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return;
  marks = memory;
  // Every tick is now one too many, so the counter tells of each.
  ticks_left = pincheck_max_ticks;
  pincheck_max_ticks = 0;
  stop = pincheck_on_excess;
  pincheck_on_excess = mark_edge;
}

// A linked engine ends without destructors, and calls this itself.
__attribute__((destructor(102))) void pincheck_write_observation(void) {
  FILE* const file =
      marks != NULL ? fdopen(creat(getenv("PINCHECK_OBSERVATION"), 0600), "w") : NULL;
  if (file == NULL) return;
  for (long at = 0; at < constant_limit + (etext - __executable_start); ++at) {
    if (marks[at] == 0) continue;
    fprintf(file, "%s %ld\n", at < constant_limit ? "constant" : "edge", at);
  }
  fclose(file);
}
