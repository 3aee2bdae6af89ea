// Variables start with their values, and lie in RAM. Code and constants lie in flash.
#include <stdint.h>

extern char ram_start[], stack_top[];

volatile int initialised = 42, zeroed;
const int constant = 7;

static int in_ram(uintptr_t address) { return address >= (uintptr_t)ram_start && address < (uintptr_t)stack_top; }

int main(void) {
  if (initialised != 42 || zeroed != 0)
    return 1;
  if (!in_ram((uintptr_t)&initialised) || !in_ram((uintptr_t)&zeroed))
    return 2;
  return in_ram((uintptr_t)&constant) || in_ram((uintptr_t)main) ? 3 : 0;
}
