#include <limits.h>
#include "check.h"

int main(void) {
	CHECK(__builtin_clz(OPAQUE(1u)) == 31 && __builtin_clzll(OPAQUE(1ull << 40)) == 23);
	CHECK(__builtin_ctz(OPAQUE(48u)) == 4 && __builtin_ctzll(OPAQUE(1ull << 63)) == 63);
	CHECK(__builtin_popcount(OPAQUE(~0u)) == 32 && __builtin_popcountll(OPAQUE(0xf0000000000000a1)) == 7);
	CHECK(__builtin_bswap16(OPAQUE(0x12f4)) == 0xf412 && __builtin_bswap32(OPAQUE(0x010203f4)) == 0xf4030201);
	CHECK(__builtin_bswap64(OPAQUE(0x01020304050607f8)) == 0xf807060504030201);

	int i;
	long long l;
	unsigned long long u;
	CHECK(__builtin_add_overflow(OPAQUE(INT_MAX), 1, &i) && i == INT_MIN && !__builtin_add_overflow(OPAQUE(INT_MIN), INT_MAX, &i));
	CHECK(__builtin_sub_overflow(OPAQUE(0), INT_MIN, &i) && !__builtin_sub_overflow(OPAQUE(-1), INT_MIN, &i) && i == INT_MAX);
	CHECK(__builtin_mul_overflow(OPAQUE(65536), 32768, &i) && !__builtin_mul_overflow(OPAQUE(65536), -32768, &i));
	CHECK(__builtin_mul_overflow(OPAQUE(LLONG_MIN), -1ll, &l) && !__builtin_mul_overflow(OPAQUE(-3ll), 5ll, &l) && l == -15);
	CHECK(__builtin_mul_overflow(OPAQUE(1ull << 32), 1ull << 32, &u) && __builtin_sub_overflow(OPAQUE(1ull), 2ull, &u) && u == ~0ull);
	return 0;
}
