// Any file can add a command. The linker script gathers them into one table, sorted by name.
#pragma once

struct command {
  const char *name;
  int (*run)(void);
};

#define COMMAND(name)                                                                     \
  static int name(void);                                                                  \
  __attribute__((used, section(".commands." #name))) static const struct command          \
      name##_command = {#name, name};                                                     \
  static int name(void)

// Runs every command, and returns how many failed.
int run_commands(void);
