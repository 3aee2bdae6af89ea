// What each board provides. Both talk to the debugger, here qemu, by semihosting.
#pragma once

void board_print(const char *text);
_Noreturn void board_exit(int status);

// The board's reset code calls this once there is a stack.
_Noreturn void start(void);
