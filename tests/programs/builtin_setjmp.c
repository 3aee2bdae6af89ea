#include "check.h"

static void *buffer[5];

/* Fills the registers that a callee must preserve, and never restores them. */
__attribute__((noinline)) static long descend(long depth) {
	long a = OPAQUE(1), b = OPAQUE(2), c = OPAQUE(3), d = OPAQUE(4), e = OPAQUE(5), f = OPAQUE(6);
	double x = OPAQUE(0.5), y = OPAQUE(1.5);
	if (depth == 0) __builtin_longjmp(buffer, 1);
	return (((((descend(depth - 1) * a ^ b) * c ^ d) * e ^ f) * x) + y);
}

__attribute__((noinline)) static int catches(int kept) {
	volatile int rounds = 0;
	if (__builtin_setjmp(buffer)) rounds++;
	if (rounds < 3) descend(4);
	return kept + rounds;
}

__attribute__((noinline)) static int catches_in_odd_frame(int length) {
	_Alignas(128) volatile int aligned = 40;
	volatile char bytes[length];
	bytes[length - 1] = 2;
	if (__builtin_setjmp(buffer) == 0) descend(2);
	return aligned + bytes[length - 1];
}

int main(void) {
	long a = OPAQUE(11), b = OPAQUE(12), c = OPAQUE(13), d = OPAQUE(14), e = OPAQUE(15), f = OPAQUE(16);
	double x = OPAQUE(2.5);
	CHECK(catches(OPAQUE(7)) == 10);
	CHECK(catches_in_odd_frame(OPAQUE(100)) == 42);
	CHECK(a == 11 && b == 12 && c == 13 && d == 14 && e == 15 && f == 16 && x == 2.5);
}
