// Linked into the observed build with count.c, to see how far the program's own quantities go: how
// often each edge is taken, the values that each place compares or loads, the span of addresses
// that it touches, and the heap and the stack. harness/subjects/process/meter.hpp has the form
// in which they are written at the end.
#define _GNU_SOURCE
#include <fcntl.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "count.h"

extern char __executable_start[], etext[];

enum {
  // No two calls lie closer together in the code.
  bytes_for_a_site = 4,
  // Beyond this a value is a hash, a mask, a pointer or a mark for "none".
  value_limit = 1 << 26,
  // No measure of a game gets that high.
  constant_limit = 1 << 16,
  // So many of the highest values of a narrow type are taken for small negative ones.
  negatives = 16,
};

// A call that the compiler has put into the program.
struct Site {
  long count;
  long values[2];
  const char* lowest;
  const char* highest;
  // The sites that were reached form a list.
  struct Site* earlier;
};

// Unless it is observing, all places share one site.
static struct Site only_site;
static struct Site* sites = &only_site;
static uintptr_t site_mask;
static struct Site end_of_list;
static struct Site* latest = &end_of_list;
static char is_constant[constant_limit];
static int constants[constant_limit];
static int constant_count;

static char* heap_start;
static char* stack_start;
static long stack_bytes;
static long ticks_left;
static void (*stop)(char* place);

static void write_observation(void);

static struct Site* site_at(const char* place) {
  struct Site* const site =
      &sites[(uintptr_t)(place - __executable_start) / bytes_for_a_site & site_mask];
  if (site->earlier == NULL) {
    site->earlier = latest;
    latest = site;
  }
  return site;
}

static void raise_to(long* record, long value) {
  if (value > *record && value < value_limit) *record = value;
}

static long magnitude(uint64_t bits, int bytes) {
  if (bytes <= 2) return bits + negatives < 1U << 8 * bytes ? (long)bits : 0;
  const long value = bytes == 4 ? (int32_t)bits : (long)bits;
  if (value >= 0) return value;
  return value < -negatives && value > -value_limit ? -value : ~value;
}

static void on_edge(char* place) {
  if (--ticks_left < 0) {
    write_observation();
    stop(place);
  }
  ++site_at(place)->count;
  raise_to(&stack_bytes, stack_start - (char*)__builtin_frame_address(0));
}

static void on_comparison(struct Site* site, uint64_t one, uint64_t other, int bytes) {
  raise_to(&site->values[0], magnitude(one, bytes));
  raise_to(&site->values[1], magnitude(other, bytes));
}

static void on_constant(uint64_t value) {
  if (value >= constant_limit || is_constant[value]) return;
  is_constant[value] = 1;
  constants[constant_count++] = (int)value;
}

static void on_access(struct Site* site, const char* address) {
  if (site->lowest == NULL || address < site->lowest) site->lowest = address;
  if (address > site->highest) site->highest = address;
}

static void on_load(struct Site* site, const char* address, int bytes) {
  uint64_t bits = 0;
  memcpy(&bits, address, bytes);
  raise_to(&site->values[0], magnitude(bits, bytes));
  on_access(site, address);
}

// What follows is the compilers' interface. The checks that they write for a kernel's sanitizer are
// plain calls, which makes them the one way to see each access with both gcc and clang. They are
// weak, so that a project which links the real sanitizer everywhere still links.
// NOLINTBEGIN(misc-unused-parameters)
#define HOOK __attribute__((weak)) void
#define HERE site_at(__builtin_return_address(0))
#define HOOKS_FOR(bytes, type)                                                              \
  void __sanitizer_cov_trace_cmp##bytes(type one, type other) {                             \
    on_comparison(HERE, one, other, bytes);                                                 \
  }                                                                                         \
  void __sanitizer_cov_trace_const_cmp##bytes(type fixed, type other) {                     \
    on_constant(fixed);                                                                     \
    on_comparison(HERE, other, 0, bytes);                                                   \
  }                                                                                         \
  HOOK __asan_load##bytes##_noabort(const char* address) { on_load(HERE, address, bytes); } \
  HOOK __asan_store##bytes##_noabort(const char* address) { on_access(HERE, address); }

HOOKS_FOR(1, uint8_t)
HOOKS_FOR(2, uint16_t)
HOOKS_FOR(4, uint32_t)
HOOKS_FOR(8, uint64_t)
HOOK __asan_load16_noabort(const char* address) { on_access(HERE, address); }
HOOK __asan_store16_noabort(const char* address) { on_access(HERE, address); }
HOOK __asan_loadN_noabort(const char* address, long bytes) { on_access(HERE, address); }
HOOK __asan_storeN_noabort(const char* address, long bytes) { on_access(HERE, address); }
HOOK __asan_handle_no_return(void) {}
HOOK __asan_before_dynamic_init(const char* module) {}
HOOK __asan_after_dynamic_init(void) {}
void __sanitizer_cov_trace_cmpf(float one, float other) {}
void __sanitizer_cov_trace_cmpd(double one, double other) {}

// The cases follow their count and their width.
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  for (uint64_t at = 0; at < cases[0]; ++at) on_constant(cases[2 + at]);
}
// NOLINTEND(misc-unused-parameters)

__attribute__((constructor(102))) static void start(void) {
  if (getenv("PINCHECK_OBSERVATION") == NULL) return;
  uintptr_t count = 1;
  while (count * bytes_for_a_site < (uintptr_t)(etext - __executable_start)) count *= 2;
  void* const memory = mmap(NULL, count * sizeof *sites, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) return;
  sites = memory;
  site_mask = count - 1;
  // The heap is then one piece that never shrinks, so its last size is its peak.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  heap_start = sbrk(0);
  stack_start = __builtin_frame_address(0);
  // Every tick is now one too many, so the counter tells of each.
  ticks_left = pincheck_max_ticks;
  pincheck_max_ticks = 0;
  stop = pincheck_on_excess;
  pincheck_on_excess = on_edge;
  pincheck_on_finish = write_observation;
}

static void write_quantity(FILE* file, const char* kind, long place, long value) {
  if (value > 0) fprintf(file, "%s %ld %ld\n", kind, place, value);
}

static void write_observation(void) {
  const long heap_bytes = (char*)sbrk(0) - heap_start;
  FILE* const file = fdopen(creat(getenv("PINCHECK_OBSERVATION"), 0600), "w");
  if (file == NULL) return;
  write_quantity(file, "memory", 0, heap_bytes);
  write_quantity(file, "memory", 1, stack_bytes);
  for (int at = 0; at < constant_count; ++at) fprintf(file, "constant 0 %d\n", constants[at]);
  // Threads may have tangled the list, so each site is taken out as it is written.
  for (struct Site *site = latest, *next = NULL; site->earlier != NULL; site = next) {
    next = site->earlier;
    site->earlier = NULL;
    const long place = (site - sites) * bytes_for_a_site;
    const long span = site->highest - site->lowest;
    write_quantity(file, "count", place, site->count);
    write_quantity(file, "value", place, site->values[0]);
    write_quantity(file, "value", place + 1, site->values[1]);
    write_quantity(file, "index", place, span < value_limit ? span : 0);
  }
  fclose(file);
}
