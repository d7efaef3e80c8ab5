// Linked into a solution with count.c, to see where it is stuck. locator.hpp has the format of what
// it prints; here a place is still an address.
#define _GNU_SOURCE
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "count.h"

enum { watched_blocks = 2000000, max_places = 1024, max_depth = 1 << 17 };

static struct {
  char* address;
  long count;
} places[max_places];
static int place_count;

static void add_place(char* address) {
  int at = 0;
  while (at < place_count && places[at].address != address) ++at;
  if (at == max_places) return;
  if (at == place_count) {
    places[place_count].address = address;
    places[place_count++].count = 0;
  }
  ++places[at].count;
}

static void report(const char* kind) {
  // A return address belongs to the line after the call.
  for (int at = 0; at < place_count; ++at)
    dprintf(STDERR_FILENO, "\npincheck: %s %ld %p\n", kind, places[at].count,
            (void*)(places[at].address - 1));
  _exit(0);
}

// The loop is in the outermost function that still runs: those above it wait for it for ever.
static void watch(char* place) {
  static char* outermost;
  static long blocks;
  char* const frame = __builtin_frame_address(0);
  if (frame > outermost) {
    outermost = frame;
    place_count = 0;
  }
  if (frame == outermost) add_place(place);
  if (++blocks == watched_blocks) report("loop");
}

static void on_signal(int number) {
  static void* frames[max_depth];
  pincheck_max_ticks = 0;
  if (number == SIGPROF) return;
  place_count = 0;
  const int depth = backtrace(frames, max_depth);
  for (int at = 0; at < depth; ++at) add_place(frames[at]);
  report("recursion");
}

__attribute__((constructor)) static void start(void) {
  static char spare_stack[1 << 16];
  const char* const milliseconds = getenv("PINCHECK_WAIT_MS");
  if (milliseconds == NULL) return;
  pincheck_on_excess = watch;
  // The first call loads the unwinder, which a signal handler could not.
  void* unused = NULL;
  backtrace(&unused, 1);
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGPROF, &action, NULL);
  const long wait = atol(milliseconds);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {wait / 1000, wait % 1000 * 1000}}, NULL);
}
