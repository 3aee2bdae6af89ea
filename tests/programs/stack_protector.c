// flags: -fstack-protector-strong
#include <setjmp.h>
#include "check.h"

static jmp_buf caught;

void __stack_chk_fail(void) { longjmp(caught, 1); }

__attribute__((noinline)) static void fill(volatile char *bytes, int count) {
	while (count-- > 0) *bytes++ = 'x';
}

__attribute__((noinline)) static void overrun(int count) {
	char buffer[16];
	fill(buffer, count);
}

int main(void) {
	static volatile int length = 16;
	if (setjmp(caught)) {
		CHECK(length > 16);
		return 0;
	}
	for (; length <= 48; length += 8) overrun(length);
	return 1;
}

// not sanitized: it overruns buffers
