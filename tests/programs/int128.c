#include "check.h"

typedef unsigned __int128 u128;
typedef __int128 s128;
#define WIDE(high, low) ((u128)(high) << 64 | (low))

static s128 spilled(long long a, long long b, long long c, long long d, long long e, s128 f, long long g, s128 h) { return a + b + c + d + e + f - g + h; }

int main(void) {
	u128 ones = OPAQUE(WIDE(0, ~0ull)), mixed = OPAQUE(WIDE(0x8123456789abcdef, 0xfedcba9876543210));
	CHECK(ones + 1 == WIDE(1, 0));
	CHECK(ones + 1 - 2 == WIDE(0, ~1ull));
	CHECK(ones * ones == WIDE(~1ull, 1));
	CHECK(mixed * 16 == WIDE(0x123456789abcdeff, 0xedcba98765432100));
	CHECK(mixed / ones * ones + mixed % ones == mixed);
	CHECK(OPAQUE((s128)-7) / 2 == -3 && OPAQUE((s128)-7) % 2 == -1);
	CHECK(-mixed == ~mixed + 1);

	u128 doubled = mixed, halved = mixed;
	for (int n = 0; n < 128; n++, doubled += doubled, halved /= 2) {
		CHECK(mixed << n == doubled);
		CHECK(mixed >> n == halved);
		CHECK((s128)mixed >> n == (s128)~(~mixed >> n));
	}

	CHECK(mixed > ones && (s128)mixed < (s128)ones && ones >= ones && !(ones < ones));
	CHECK(OPAQUE(WIDE(1, 0)) && !OPAQUE((u128)0) && (_Bool)OPAQUE(WIDE(1, 0)));
	CHECK((s128)OPAQUE(-1) == -1 && (s128)OPAQUE(~0u) == 0xffffffff && (signed char)mixed == 16);
	CHECK((double)OPAQUE(WIDE(1, 0)) == 0x1p64 && (s128)OPAQUE(-0x1p100) == -((s128)1 << 100));
	CHECK(spilled(1, 2, 3, 4, 5, WIDE(6, 0), 7, -1) == (s128)WIDE(6, 7));
	return 0;
}
