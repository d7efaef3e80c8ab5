// Linked into a C or C++ solution in the browser. It counts ticks, and hands each failed check to
// the worker (src/worker/native/program.ts), which adds the line.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define IMPORT(name) __attribute__((import_module("pincheck"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

// Says how many ticks may pass until it is asked again, or ends the program.
IMPORT("look") int look(void);
IMPORT("noteEdges") void note_edges(const uint32_t* counts, intptr_t length);
IMPORT("grow") void grow(uintptr_t start, intptr_t bytes);
IMPORT("fail") _Noreturn void fail(const char* cause, int line);
IMPORT("raise") _Noreturn void raise_exception(const char* mangled_type);

// A global of WebAssembly's lies outside the memory, where no stray access meets it.
static __attribute__((address_space(1))) int ticks_left;

// The compiler gives each edge a word, which here counts how often the edge is taken.
void __sanitizer_cov_trace_pc_guard(uint32_t* count) {
  ++*count;
  if (--ticks_left < 0) ticks_left = look();
}

void __sanitizer_cov_trace_pc_guard_init(uint32_t* first, uint32_t* end) {
  note_edges(first, end - first);
}

EXPORT("ticksLeft") int pincheck_ticks_left(void) { return ticks_left; }

// The answers so far show which case hung or crashed.
EXPORT("flush") void pincheck_flush(void) { fflush(stdout); }

// Each frame holds a copy of this.
uintptr_t __stack_chk_guard = 0x5650c0de;
extern uintptr_t __stack_high;

void __stack_chk_fail(void) { fail("memory access out of bounds", 0); }

// Once the browser's stack has been full. A stack trace would be cut off.
EXPORT("depth") int pincheck_depth(void) {
  int frames = 0;
  for (const uintptr_t* word = __builtin_frame_address(0); word < &__stack_high; ++word)
    frames += *word == __stack_chk_guard;
  return frames;
}

void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  if (bytes > 0) grow((uintptr_t)__real_sbrk(0), bytes);
  return __real_sbrk(bytes);
}

// Visual Studio's users keep their console open with system("pause").
__attribute__((weak)) int system(const char* command) { return command == NULL ? 0 : -1; }

// What follows is UBSan's interface.
struct Place {
  const char* file;
  int line;
  int column;
};

struct Type {
  uint16_t kind;
  // The lowest bit says whether an integer is signed; the rest is the logarithm of its width.
  uint16_t info;
  char name[];
};

struct BoundsCheck {
  struct Place place;
  const struct Type* array;
  const struct Type* index;
};

static char message[400];

void __ubsan_handle_out_of_bounds_abort(const struct BoundsCheck* check, uintptr_t index) {
  // A number that is wider than a pointer is passed by its address.
  const int is_wide = (1 << (check->index->info >> 1)) > 32;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const long long value = is_wide ? *(const long long*)index : (intptr_t)index;
  snprintf(message, sizeof message, "index %lld out of bounds for type %s", value,
           check->array->name);
  fail(message, check->place.line);
}

void __ubsan_handle_local_out_of_bounds_abort(void) { fail("memory access out of bounds", 0); }

void __ubsan_handle_type_mismatch_v1_abort(const struct Place* place, uintptr_t pointer) {
  (void)place;
  (void)pointer;
  // It may lie in a header of the library, so the stack gives the line.
  fail("null pointer", 0);
}

void __ubsan_handle_missing_return(const struct Place* place) {
  fail("missing return", place->line);
}

// What follows is libc++'s.
void pincheck_fail(const char* cause) { fail(cause, 0); }

void pincheck_verbose_abort(const char* format,
                            ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void pincheck_verbose_abort(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  fail(message, 0);
}

struct TypeInfo {
  const void* methods;
  const char* name;
};

void* __cxa_allocate_exception(size_t bytes) { return malloc(bytes); }

void __cxa_throw(void* exception, const struct TypeInfo* type, void* (*destroy)(void*)) {
  (void)exception;
  (void)destroy;
  raise_exception(type->name);
}

void __cxa_rethrow(void) { raise_exception("9exception"); }
