// Commands run in the order of their names, though nothing refers to them.
#include "shell.h"

static int order;

COMMAND(second) { return ++order != 2; }
COMMAND(third) { return ++order != 3; }
COMMAND(first) { return ++order != 1; }

int main(void) { return run_commands() != 0 || order != 3; }
