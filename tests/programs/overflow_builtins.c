#include "check.h"

typedef unsigned __int128 u128;
static const long samples[] = {0, 1, -1, 2, -2, 127, -128, 255, 0x7fffffff, -0x80000000L, 0xffffffff, 0x7fffffffffffffff, -0x7fffffffffffffff - 1};
enum { COUNT = sizeof samples / sizeof *samples };

/* The exact result fits in __int128, unless both factors are unsigned long. */
#define TRY(name, op, A, B, R)                                                     \
	for (int i = 0; i < COUNT * COUNT; i++) {                                      \
		A a = samples[i / COUNT];                                                  \
		B b = samples[i % COUNT];                                                  \
		R r;                                                                       \
		__int128 exact = (__int128)a op b;                                         \
		CHECK(name(a, b, &r) == ((R)exact != exact) && r == (R)exact);             \
	}
#define ALL(...) TRY(__builtin_add_overflow, +, __VA_ARGS__) TRY(__builtin_sub_overflow, -, __VA_ARGS__) TRY(__builtin_mul_overflow, *, __VA_ARGS__)

_Static_assert(__builtin_add_overflow_p(127, 1, (signed char)0) && !__builtin_mul_overflow_p(-1, 0, 0u), "");

int main(void) {
	ALL(int, int, int) ALL(unsigned, unsigned, int) ALL(int, unsigned, unsigned long) ALL(long, unsigned long, long)
	ALL(signed char, int, unsigned char) ALL(long, long, unsigned) ALL(__int128, long, long)
	u128 top = OPAQUE((u128)1 << 127), u;
	__int128 s;
	CHECK(__builtin_add_overflow(top, top, &u) && u == 0);
	CHECK(!__builtin_mul_overflow(top, -1, &s) && s == (__int128)top);
	CHECK(__builtin_mul_overflow(s, -1, &s) && __builtin_mul_overflow(top, 4, &u) && __builtin_sub_overflow(0, top, &u));
	return 0;
}
