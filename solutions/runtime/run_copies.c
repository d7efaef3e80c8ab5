// Linked with many copies of a C or C++ solution, and with count.c. It runs them, each run in a
// fork. repair/copies/batch.hpp has the protocol.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "count.h"

extern int (*const pincheck_mains[])(int, char**);

// Probes beyond these tell of every run.
enum { remembered_probes = 1 << 14 };

void pincheck_ran(int probe) {
  static _Thread_local char has_told[remembered_probes];
  if (probe >= remembered_probes || !has_told[probe])
    dprintf(STDOUT_FILENO, "\npincheck: ran %d\n", probe);
  if (probe < remembered_probes) has_told[probe] = 1;
}

static void run(int copy, const char* input, long max_ticks, char** words) {
  dup2(open(input, O_RDONLY), STDIN_FILENO);
  pincheck_max_ticks = pincheck_ticks() + max_ticks;
  exit(pincheck_mains[copy](1, words));
}

// The counter has its last word on standard error, which the protocol does not read.
static long ticks_before;
__attribute__((destructor(102))) static void tell_ticks(void) {
  fflush(stdout);
  dprintf(STDOUT_FILENO, "\npincheck: ticks %ld\n", pincheck_ticks() - ticks_before);
}

int main(int count, char** words) {
  (void)count;
  // The orders are read whole, so that stdin is untouched when a copy gets it.
  const long size = lseek(STDIN_FILENO, 0, SEEK_END);
  char* orders = calloc(size + 1, 1);
  if (orders == NULL || pread(STDIN_FILENO, orders, size, 0) != size) return 1;
  ticks_before = pincheck_ticks();
  int copy = 0;
  int length = 0;
  long max_ticks = 0;
  char input[256];
  for (; sscanf(orders, "%d %255s %ld%n", &copy, input, &max_ticks, &length) == 3;
       orders += length) {
    if (fork() == 0) run(copy, input, max_ticks, words);
    int status = 1;
    wait(&status);
    dprintf(STDOUT_FILENO, "\npincheck: ended %d\n", status);
  }
  _exit(0);
}
