// Linked into a solution that is built with -fsanitize-coverage=trace-pc, which calls it at every
// branch. process/meter.hpp has the protocol.
#define _GNU_SOURCE
#include "count.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Thread-local data lies far from the solution's arrays, where no stray access meets it.
static _Thread_local long ticks;

static void stop(char* place) {
  (void)place;
  // The answers so far show which case hung.
  fflush(stdout);
  dprintf(STDERR_FILENO, "\npincheck: out of ticks\n");
  _exit(1);
}

volatile long pincheck_max_ticks = LONG_MAX;
void (*pincheck_on_excess)(char* place) = stop;
void (*pincheck_on_finish)(void);

long pincheck_ticks(void) { return ticks; }

void __sanitizer_cov_trace_pc(void) {
  if (++ticks > pincheck_max_ticks) pincheck_on_excess(__builtin_return_address(0));
}

// The priority puts these before the solution's own constructors and after its destructors.
__attribute__((constructor(101))) static void start(void) {
  const char* const limit = getenv("PINCHECK_MAX_TICKS");
  if (limit != NULL) pincheck_max_ticks = atol(limit);
}

// A linked engine ends without destructors, and calls this itself.
__attribute__((destructor(101))) void pincheck_finish_counting(void) {
  if (pincheck_on_finish != NULL) pincheck_on_finish();
  dprintf(STDERR_FILENO, "\npincheck: ticks %ld\n", ticks);
}
