// flags: -fstack-protector-all
/* Continuations as Ruby has them: the stack is copied before the jump buffer is set, and put back before the jump. */
#include "check.h"

static void *buffer[5];
static char saved[4096], *top, *bottom;
static __thread int captures;

__attribute__((noipa)) static void save(void) {
	bottom = __builtin_dwarf_cfa();
	CHECK(top - bottom <= sizeof saved);
	__builtin_memcpy(saved, bottom, top - bottom);
}

__attribute__((noipa)) static int capture(void) {
	captures++;
	save();
	if (__builtin_setjmp(buffer))
		return captures + 1;
	return 0;
}

__attribute__((noipa)) static void restore(void) {
	__builtin_memcpy(bottom, saved, top - bottom);
	__builtin_longjmp(buffer, 1);
}

/* Gets below the part of the stack that is to be replaced, and leaves rubbish there. */
__attribute__((noipa)) static void descend(int resume) {
	volatile char room[2 * sizeof saved];
	for (int i = 0; i < sizeof room; i++)
		room[i] = 0x55;
	if (resume)
		restore();
	room[0] = 0;
}

__attribute__((noipa)) static int run(void) {
	top = __builtin_dwarf_cfa();
	descend(0);
	int result = capture();
	if (result == 0)
		descend(1);
	return result;
}

int main(void) { CHECK(run() == 2); }

// not sanitized: it copies its stack
