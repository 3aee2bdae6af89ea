#include "board.h"

// The linker script defines these.
extern char data_start[], data_end[], data_in_flash[], bss_start[], bss_end[];

int main(void);

void start(void) {
  // Volatile, or the compiler may turn the loops into calls of a C library.
  const char *from = data_in_flash;
  for (volatile char *to = data_start; to < data_end; to++)
    *to = *from++;
  for (volatile char *to = bss_start; to < bss_end; to++)
    *to = 0;
  board_exit(main());
}
