/* In each rounding mode, constants must give what the same values give when the compiler cannot see them. */
#include <fenv.h>
#include <math.h>

#include "check.h"

#define BINARY(a, op, b) CHECK((a op b) == (OPAQUE(a) op OPAQUE(b)))
#define CAST(type, x) CHECK((type)(x) == (type)OPAQUE(x))
#define OPERATORS(type) \
	BINARY((type)1, /, (type)10); \
	BINARY((type)-1, /, (type)3); \
	BINARY((type)1, +, (type)0x1p-120); \
	BINARY((type)1, -, (type)0x1p-120); \
	BINARY(((type)1 / 3), *, ((type)1 / 7))

ROUNDING static double quotient(void) { return 1.0 / 10; }

ROUNDING static void compare(void) {
	OPERATORS(float);
	OPERATORS(double);
	OPERATORS(long double);
	OPERATORS(_Float128);
	CAST(float, 0.1);
	CAST(float, 1e-46);
	CAST(float, 1e39);
	CAST(double, 0.1L);
	CAST(_Float16, 0.1f);
	CAST(_Float16, 2049);
	CAST(float, 16777219);
	CAST(float, -16777217);
	CAST(double, 0xffffffffffffffffu);
	CAST(double, (__int128)1 << 100 | 1);
	CAST(_Complex float, 0.1 + 0.3i);
	BINARY(16777217, +, 0.0f);
	BINARY(1e308, *, 10.0);
	BINARY((1.0 + 1.0i), /, 10.0);
	float implicit = 0.1, listed[] = {0.1};
	CHECK(implicit == (float)OPAQUE(0.1) && listed[0] == implicit);
	CHECK(sqrt(2.0) == sqrt(OPAQUE(2.0)) && sqrtf(3) == sqrtf(OPAQUE(3.0f)));
	CHECK(quotient() == OPAQUE(1.0) / 10);

	static const double translated = 1.0 / 10;
	static float converted = 0.1;
	CHECK(translated == 0x1.999999999999ap-4 && converted == 0x1.99999ap-4f);
}

/* Each result differs from the one to nearest. */
ROUNDING static void downward(void) {
	CHECK(1.0 / 10 == 0x1.9999999999999p-4 && (float)0.1 == 0x1.999998p-4f && (float)16777219 == 16777218);
	CHECK((_Float128)1 / 10 == 0x1.9999999999999999999999999999p-4f128 && (_Float16)2051 == 2050);
	CHECK((double)(((__int128)1 << 100) - 1) == 0x1.fffffffffffffp99 && (double)0.1f128 == 0x1.9999999999999p-4);
	CHECK(signbit(1.0 - 1.0) && !signbit((double)0) && !signbit((long double)OPAQUE(0ul)));
}

ROUNDING int main(void) {
	static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_TOWARDZERO, FE_DOWNWARD};
	for (int i = 0; i < 4; i++) {
		fesetround(modes[i]);
		compare();
	}
	downward();
	feclearexcept(FE_ALL_EXCEPT);
	volatile double third = 1.0 / 3;
	CHECK(fetestexcept(FE_INEXACT));
}
