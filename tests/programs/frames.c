#include "check.h"
#define alloca __builtin_alloca
#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))

struct large { long long items[100]; };

NOINLINE static long long last_of(long long a, long long b, long long c, long long d, long long e, long long f, long long g, long long h, long long i, struct large j) {
	return a + b + c + d + e + f + g + h + i + j.items[99];
}

/* An over-aligned slot, alloca and stack arguments must keep out of each other's way. */
NOINLINE static long long crowded(int n) {
	_Alignas(128) char aligned[128];
	struct large large = {.items[99] = 1000};
	char *dynamic = alloca(n);
	memset(OPAQUE(&aligned[0]), 1, sizeof aligned);
	memset(OPAQUE(dynamic), 2, n);
	long long sum = last_of(1, 2, 3, 4, 5, 6, 7, 8, 9, large);
	CHECK(OPAQUE((uintptr_t)aligned) % 128 == 0 && OPAQUE((uintptr_t)dynamic) % 16 == 0);
	return sum + aligned[0] + aligned[127] + dynamic[0] + dynamic[n - 1];
}

/* The two variables may share a register or a slot, but not their values. */
NOINLINE static int disjoint_scopes(int n) {
	return ({ int a = 0; for (int i = 0; i < n; i++) a += i; a; }) -
	       ({ int b = 1; for (int j = 0; j < n; j++) b *= 2; b; });
}

static jmp_buf escape;
NOINLINE static void leave(void) { longjmp(escape, 1); }

NOINLINE static long long after_longjmp(long long a, long long b, double c) {
	if (setjmp(escape))
		return a + b + c;
	for (long long i = 0; i < a; i++)
		CHECK(crowded(OPAQUE(i + 1)) == 1051);
	leave();
	return 0;
}

NOINLINE static long double rotate(long double a, long double b, int n) {
	for (long double swapped; n > 0; n--)
		swapped = a, a = b, b = swapped;
	return a - b / 4;
}

int main(void) {
	CHECK(crowded(OPAQUE(1000)) == 1051);
	CHECK(disjoint_scopes(OPAQUE(10)) == 45 - 1024);
	CHECK(after_longjmp(OPAQUE(3), OPAQUE(20), OPAQUE(100.0)) == 123);
	CHECK(rotate(OPAQUE(8), OPAQUE(3), OPAQUE(3)) == 1 && rotate(OPAQUE(8), OPAQUE(4), OPAQUE(2)) == 7);
	return 0;
}
