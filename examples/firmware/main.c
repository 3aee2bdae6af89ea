#include "board.h"
#include "shell.h"

static char version[] = "1.0";

COMMAND(upgrade) {
  version[2]++;
  board_print(version);
  return 0;
}

COMMAND(greet) {
  board_print("hello");
  return 0;
}

int main(void) { return run_commands(); }
