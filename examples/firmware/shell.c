#include "shell.h"

#include "board.h"

extern const struct command commands_start[], commands_end[];

int run_commands(void) {
  int failures = 0;
  for (const struct command *c = commands_start; c < commands_end; c++) {
    board_print(c->name);
    board_print(": ");
    failures += c->run() != 0;
    board_print("\n");
  }
  return failures;
}
