// A function named after the instruction that it wraps needs no body of its own.
#include "../check.h"

static inline __attribute__((always_inline)) unsigned rol(unsigned x, int count) {
  __asm__("rol %1, %0" : "+r"(x) : "i"(count));
  return x;
}

int main(int argc, char **argv) {
  CHECK(rol(argc + 0x80000000u, 4) == 0x18);
  return 0;
}
