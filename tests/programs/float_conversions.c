#include "check.h"

#define ROUND_TRIPS(T) do { \
	CHECK((T)OPAQUE(1ull << 63) == (T)0x1p63 && (unsigned long long)OPAQUE((T)0x1.8p63) == 3ull << 62); \
	CHECK((unsigned long long)OPAQUE((T)5.75) == 5 && (long long)OPAQUE((T)-5.75) == -5); \
	CHECK((T)OPAQUE(1u << 31) == (T)0x1p31 && (unsigned)OPAQUE((T)0x1.8p31) == 3u << 30); \
	CHECK((T)OPAQUE((signed char)-3) == -3 && (unsigned char)OPAQUE((T)200.5) == 200); \
	CHECK((_Bool)OPAQUE((T)0.25) && !(_Bool)OPAQUE((T)-0.0)); \
	T nan = OPAQUE((T)0) / OPAQUE((T)0), one = OPAQUE((T)1); \
	CHECK(nan != nan && nan && !(nan < one) && !(nan <= one) && !(nan > one) && !(nan >= one) && !(nan == one)); \
	CHECK(1 / -OPAQUE((T)0) < 0 && (one + 2) * 4 / 8 - 1 == 0.5); \
	CHECK((float)OPAQUE((T)0.5) == 0.5f && (long double)OPAQUE((T)0.5) == 0.5l); \
} while (0)

int main(void) {
	ROUND_TRIPS(float);
	ROUND_TRIPS(double);
	ROUND_TRIPS(long double);
	ROUND_TRIPS(_Float128);

	/* The lowest bit decides the rounding. */
	CHECK((float)OPAQUE(0x8000008000000001ull) == 0x1.000002p63f && (float)OPAQUE(0x8000008000000000ull) == 0x1p63f);
	CHECK((long double)OPAQUE(~0ull) == 0x1p64l - 1);

	CHECK(__builtin_copysign(OPAQUE(2.0), OPAQUE(-0.0)) == -2 && __builtin_copysignl(OPAQUE(-2.0l), OPAQUE(1.0l)) == 2);
	CHECK(__builtin_signbit(OPAQUE(-0.0f)) && !__builtin_signbit(OPAQUE(0.0l)) && __builtin_fabsl(OPAQUE(-3.0l)) == 3);

	_Float16 half = OPAQUE(1.5f);
	half *= 3;
	CHECK(half == 4.5 && -half < 0 && (int)half == 4 && (_Float16)OPAQUE(2049) == 2048);
	return 0;
}
