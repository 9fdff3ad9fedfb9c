// Linked with a solution in the page. Clang puts in AddressSanitizer's checks, but has no library
// for them in WebAssembly, so this is a small one. toolchain.js defines SHADOW and SOURCE.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// This is the first function here, so deepen.js knows that those before it are the solution's.
__attribute__((export_name("endOfSolution"))) void end_of_solution(void) {}

__attribute__((import_module("page"), import_name("fail"))) _Noreturn void
tell_page(const char *kind, const char *text, int line);

static _Noreturn void fail(const char *kind, const char *text, int line) {
  fflush(stdout);
  tell_page(kind, text, line);
}

// Each 8 bytes of memory have a mark: 0 if all may be used, 1 to 7 if only the first so many, or
// else why none may. The compiler's own marks, round the variables on the stack, are lower.
enum { GLOBAL_EDGE = 0xf9, HEAP_EDGE = 0xfa, FREED = 0xfd, NULL_PAGE = 0xfe };
enum { NULL_PAGE_SIZE = 4096, EDGE = 64, FILLED = 4096 };

static uint8_t *mark_of(uintptr_t address) { return (uint8_t *)(SHADOW + address / 8); }
static uintptr_t round_up(uintptr_t size, uintptr_t unit) { return (size + unit - 1) & -unit; }
static void forbid(uintptr_t start, size_t size, int why) { memset(mark_of(start), why, size / 8); }

// Allows `size` bytes, and forbids the rest of `room`.
static void allow(uintptr_t start, size_t size, size_t room, int why) {
  forbid(start, size, 0);
  forbid(start + (size & -8), room - (size & -8), why);
  if (size % 8) *mark_of(start + size) = size % 8;
}

static void check(uintptr_t start, size_t size) {
  if (start + size < start) fail("bounds", "negative-size-param", 0);
  for (uintptr_t at = start; at < start + size; at = (at | 7) + 1) {
    const uint8_t *mark = mark_of(at);
    if (!*mark || (*mark < 8 && start + size <= (at & -8) + *mark)) continue;
    const int why = mark[*mark < 8];
    if (why == NULL_PAGE) fail("fault", "Null pointer (SIGSEGV)", 0);
    if (why == FREED) fail("fault", "heap-use-after-free", 0);
    if (why == HEAP_EDGE) fail("bounds", "heap-buffer-overflow", 0);
    fail("bounds", why == GLOBAL_EDGE ? "global-buffer-overflow" : "stack-buffer-overflow", 0);
  }
}

static _Noreturn void report(uintptr_t start, size_t size) {
  check(start, size);
  fail("bounds", "", 0);
}

#define REPORTS(size)                                                                              \
  void __asan_report_load##size(uintptr_t at) { report(at, size); }                                \
  void __asan_report_store##size(uintptr_t at) { report(at, size); }
REPORTS(1) REPORTS(2) REPORTS(4) REPORTS(8) REPORTS(16)
void __asan_report_load_n(uintptr_t at, size_t size) { report(at, size); }
void __asan_report_store_n(uintptr_t at, size_t size) { report(at, size); }

void *__asan_memset(void *to, int value, size_t size) {
  check((uintptr_t)to, size);
  return memset(to, value, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
  check((uintptr_t)from, size);
  check((uintptr_t)to, size);
  return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
  return __asan_memmove(to, from, size);
}

// The stack, whose variables of a fixed size the compiler marks by itself.
#define SETTER(mark)                                                                               \
  void __asan_set_shadow_##mark(void *marks, size_t count) { memset(marks, 0x##mark, count); }
SETTER(00) SETTER(f1) SETTER(f2) SETTER(f3) SETTER(f5) SETTER(f8)

void __asan_alloca_poison(uintptr_t start, size_t size) {
  forbid(start - 32, 32, 0xca);
  allow(start, size, round_up(size, 32) + 32, 0xcb);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top && top < bottom) forbid(top, bottom - top, 0);
}

struct global {
  uintptr_t start, size, room, unused[5];
};

void __asan_register_globals(const struct global *all, size_t count) {
  while (count--) allow(all[count].start, all[count].size, all[count].room, GLOBAL_EDGE);
}

// The heap. The linker sends every call of malloc and its kin here.
void *__real_malloc(size_t size);
void __real_free(void *block);

struct header {
  void *block;
  size_t size;
};

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
  const size_t room = round_up(size, 8) + EDGE;
  void *block = size < PTRDIFF_MAX ? __real_malloc(EDGE + alignment + room) : NULL;
  if (!block) fail("memory", "", 0);
  const uintptr_t start = round_up((uintptr_t)block + EDGE, alignment);
  ((struct header *)start)[-1] = (struct header){block, size};
  forbid(start - EDGE, EDGE, HEAP_EDGE);
  allow(start, size, room, HEAP_EDGE);
  // As on the judge, no table starts as zeros.
  return memset((void *)start, 0xbe, size < FILLED ? size : FILLED);
}

void *__wrap_malloc(size_t size) { return __wrap_aligned_alloc(16, size); }

void *__wrap_calloc(size_t count, size_t each) {
  size_t size;
  if (__builtin_mul_overflow(count, each, &size)) fail("memory", "", 0);
  return memset(__wrap_malloc(size), 0, size);
}

int __wrap_posix_memalign(void **start, size_t alignment, size_t size) {
  *start = __wrap_aligned_alloc(alignment, size);
  return 0;
}

static struct header header_of(void *start) {
  const uint8_t *mark = mark_of((uintptr_t)start);
  if (*mark == FREED) fail("fault", "double-free", 0);
  if (mark[-1] != HEAP_EDGE) fail("fault", "bad-free", 0);
  return ((struct header *)start)[-1];
}

void __wrap_free(void *start) {
  if (!start) return;
  const struct header header = header_of(start);
  forbid((uintptr_t)start, round_up(header.size, 8), FREED);
  __real_free(header.block);
}

void *__wrap_realloc(void *old, size_t size) {
  void *start = __wrap_malloc(size);
  if (!old) return start;
  const size_t held = header_of(old).size;
  memcpy(start, old, held < size ? held : size);
  __wrap_free(old);
  return start;
}

// What the compiler and libc++ call, and these checks have no use for.
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_unregister_globals(void *all, size_t count) {}
void __asan_before_dynamic_init(void *module) {}
void __asan_after_dynamic_init(void) {}
void __asan_poison_cxx_array_cookie(void *cookie) {}
size_t __asan_load_cxx_array_cookie(size_t *cookie) { return *cookie; }
void __sanitizer_annotate_contiguous_container(void *a, void *b, void *c, void *d) {}
void __sanitizer_annotate_double_ended_contiguous_container(void *a, void *b, void *c, void *d,
                                                            void *e, void *f) {}

// The other ways to fail. The compiler says where each check is, which may be inside a header.
struct place {
  const char *file;
  int line;
};

static int line_of(const struct place *place) {
  return strstr(place->file, SOURCE) ? place->line : 0;
}

#define HANDLE(check, kind, text)                                                                  \
  void __ubsan_handle_##check##_abort(struct place *at, size_t left, size_t right) {               \
    fail(kind, text, line_of(at));                                                                 \
  }
HANDLE(add_overflow, "overflow", "")
HANDLE(sub_overflow, "overflow", "")
HANDLE(mul_overflow, "overflow", "")
HANDLE(shift_out_of_bounds, "fault", "A shift by a negative count, or by too many bits")

// The other quotient that fails is of the least number by -1. A number of 64 bits comes by address.
void __ubsan_handle_divrem_overflow_abort(struct place *at, size_t dividend, size_t divisor) {
  const bool overflows = divisor == (size_t)-1 || (divisor && *(int *)divisor);
  fail(overflows ? "overflow" : "fault", overflows ? "" : "Division by zero", line_of(at));
}

void __ubsan_handle_negate_overflow_abort(struct place *at, size_t number) {
  fail("overflow", "", line_of(at));
}

void __ubsan_handle_out_of_bounds_abort(struct place *at, size_t index) {
  fail("bounds", "", line_of(at));
}

void __wrap_abort(void) { fail("fault", "SIGABRT", 0); }
// C++ would throw this where a thread cannot start. C's own error code is too often ignored.
int __wrap_pthread_create(void *thread, void *attributes, void *run, void *argument) {
  fail("exception", "St12system_error", 0);
}

void stone_game_unreturned(int line) { fail("unreturned", "", line); }

// The C library calls a main with arguments by this name, and links even if there is none.
__attribute__((weak)) int __main_argc_argv(int count, char **arguments) { fail("missing", "", 0); }

// This libc++ cannot unwind the stack, so the first exception is the end.
struct type_info {
  void *methods;
  const char *name;
};

void *__cxa_allocate_exception(size_t size) { return __wrap_malloc(size); }
void __cxa_free_exception(void *exception) {}
void __cxa_rethrow(void) { fail("exception", "", 0); }

void __cxa_throw(void *exception, const struct type_info *type, void *destroy) {
  fail("exception", type->name, 0);
}

__attribute__((export_name("place"))) void *place(size_t size) { return __wrap_malloc(size); }
__attribute__((export_name("release"))) void release(void *start) { __wrap_free(start); }

// The stack runs down to address 0, and then wraps round.
__attribute__((export_name("isOutOfStack"))) bool is_out_of_stack(void) {
  const uintptr_t top = (uintptr_t)__builtin_frame_address(0);
  return top < NULL_PAGE_SIZE || top > SHADOW;
}

__attribute__((constructor(101))) static void start_guarding(void) {
  forbid(0, NULL_PAGE_SIZE, NULL_PAGE);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}
