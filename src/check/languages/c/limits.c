// Linked with a solution in C or C++: gives it a large stack, bounds its memory, and tells running
// out of either from any other crash. It is apart so that its headers' names stay free.
#include <stdio.h>
#include <stdlib.h>

void stone_game_unreturned(int line) {
  printf("\036stone-game unreturned %d \n", line);
  fflush(stdout);
  _Exit(0);
}

#ifndef _WIN32
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const rlim_t STACK = (rlim_t)256 << 20;
static const rlim_t MEMORY = (rlim_t)1536 << 20;

static void tell(const char *reply) { _exit(write(STDOUT_FILENO, reply, strlen(reply)) < 0); }

#if STONE_GAME_SANITIZED
// The sanitizer reports every crash, with its line. It reserves terabytes, so the bound on memory
// is on what has been allocated.
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
size_t __sanitizer_get_current_allocated_bytes(void);

// Adding up the allocations is slow, so it is done once in this many bytes.
static const size_t BETWEEN_COUNTS = (size_t)16 << 20;

static void on_allocation(const volatile void *block, size_t size) {
  static size_t uncounted;
  (void)block;
  uncounted += size;
  if (uncounted < BETWEEN_COUNTS) return;
  uncounted = 0;
  if (__sanitizer_get_current_allocated_bytes() > MEMORY) tell("\036stone-game memory 0 \n");
}

static void on_free(const volatile void *block) { (void)block; }

static void guard(void) { __sanitizer_install_malloc_and_free_hooks(on_allocation, on_free); }
#else
// A frame may reach this far past the end of the stack.
static const rlim_t LARGEST_FRAME = (rlim_t)16 << 20;
static uintptr_t stack_start;

static void on_fault(int number, siginfo_t *fault, void *context) {
  (void)context;
  // The checks of an index that the compiler and libc++ put in end in a trap.
  if (number == SIGILL || number == SIGTRAP) tell("\036stone-game bounds 0 \n");
  if (errno == ENOMEM) tell("\036stone-game memory 0 \n");
  if (stack_start - (uintptr_t)fault->si_addr < STACK + LARGEST_FRAME)
    tell("\036stone-game stack 0 \n");
  raise(number);
}

static void guard(void) {
  static char spare_stack[1 << 16];
  setrlimit(RLIMIT_AS, &(struct rlimit){MEMORY, MEMORY});
  stack_start = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  action.sa_sigaction = on_fault;
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
  sigaction(SIGILL, &action, NULL);
  sigaction(SIGTRAP, &action, NULL);
}
#endif

__attribute__((constructor(101))) static void set_limits(int count, char **arguments) {
  (void)count;
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur != STACK && stack.rlim_max >= STACK) {
    // The room for a stack is laid out when a program starts.
    stack.rlim_cur = STACK;
    if (setrlimit(RLIMIT_STACK, &stack) == 0) execv(arguments[0], arguments);
  }
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  guard();
  errno = 0;
}
#endif

#if STONE_GAME_SANITIZED
// The judge forgives leaks. It also fills what malloc returns, so that no table starts as zeros.
const char *__asan_default_options(void) {
  return "detect_leaks=0:detect_stack_use_after_return=0:abort_on_error=0:color=never:"
         "handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:"
         "quarantine_size_mb=16:malloc_context_size=0";
}

// An overflow may be inside the library, with the learner's line further up.
const char *__ubsan_default_options(void) { return "print_stacktrace=1:color=never"; }
#endif
