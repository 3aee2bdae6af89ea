#include "board.h"

extern char stack_top[];

void reset(void) { start(); }

static void fault(void) { board_exit(99); }

// The processor takes its stack and its first instruction from the start of flash.
__attribute__((used, section(".reset"))) static const struct {
  void *stack;
  void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, fault, fault};

enum { SYS_WRITE0 = 0x04, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

static void semihost(long operation, const void *argument) {
  register long r0 __asm__("r0") = operation;
  register const void *r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt #0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) { semihost(SYS_WRITE0, text); }

void board_exit(int status) {
  for (;;)
    semihost(SYS_EXIT_EXTENDED, (long[]){APPLICATION_EXIT, status});
}
