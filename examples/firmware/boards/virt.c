#include "board.h"

__asm__(".pushsection .reset, \"ax\"\n"
        ".global reset\n"
        "reset:\n"
        "  ldr x0, =stack_top\n"
        "  mov sp, x0\n"
        "  b start\n"
        ".popsection");

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026 };

static void semihost(long operation, const void *argument) {
  register long x0 __asm__("x0") = operation;
  register const void *x1 __asm__("x1") = argument;
  __asm__ volatile("hlt #0xf000" : "+r"(x0) : "r"(x1) : "memory");
}

void board_print(const char *text) { semihost(SYS_WRITE0, text); }

void board_exit(int status) {
  for (;;)
    semihost(SYS_EXIT, (long[]){APPLICATION_EXIT, status});
}
