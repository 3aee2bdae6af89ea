/* _Float16 is evaluated as float, and rounded only by casts and assignments. Above 2048 it has only even numbers. */
#include "check.h"

typedef _Float16 half;
typedef half halves __attribute__((vector_size(16)));

static half rounded_once = (half)2048 + (half)1 + (half)1;
static float never_rounded = (half)2048 + (half)1;
static double tenth = 0.1f16;

static half same(half x) { return x; }
static float wide_sum(half a, half b) { return a + b; }
static half narrow_sum(half a, half b) { return a + b; }

static double first(int count, ...) {
	__builtin_va_list list;
	__builtin_va_start(list, count);
	return count ? __builtin_va_arg(list, half) : __builtin_va_arg(list, double);
}

int main(void) {
	volatile half a = 2048, one = 1, zero = 0, big = 60000, tiny = 0x1p-20f16;
	volatile int odd = 2049, yes = 1;
	half x = a + one + one;
	CHECK(x == 2050 && (x = (big + big) / 4) == 30000);
	CHECK(a + one == 2049.0 && a + one > a && a != odd && zero + odd == 2049.0 && (int)(a + one) == 2049);
	CHECK((half)(a + one) == 2048.0 && (x = a + one) == 2048.0 && same(a + one) == 2048.0);
	CHECK(wide_sum(a, one) == 2049 && narrow_sum(a, one) == 2048.0 && first(1, a + one + one) == 2050);
	CHECK(-(a + one) == -2049.0 && +(a + one) == 2049.0 && (yes, a + one) == 2049.0 && ({ a + one; }) == 2048.0);
	CHECK((yes ? a + one : zero) == 2049.0 && (yes ? odd : zero) == 2049.0 && ((a + one) ?: zero) == 2049.0);
	CHECK(tiny * tiny && !!(tiny * tiny) && (_Bool)(tiny * tiny) && !(half)(tiny * tiny));
	x = one;
	CHECK((x += a + one) == 2050.0);
	x = one;
	CHECK((x += odd) == 2050.0);
	CHECK(rounded_once == 2050.0 && never_rounded == 2049 && tenth == 0.1f && 2049.f16 == 2049.0);
	CHECK(__builtin_isinf(a * a) && __builtin_isgreater(a + one, a));
	CHECK(sizeof(a + one) == 2 && _Generic(a + one, half: 1, default: 0) && sizeof((a + one) ?: zero) == 2);
	__auto_type inferred = a + one;
	CHECK(inferred == 2048.0);

	_Complex _Float16 z = a;
	CHECK(__real__(z + one) == 2049.0 && __real__(z = z + one + one) == 2050.0);
	halves v = {a}, w = {one};
	CHECK((v + w + w)[0] == 2048.0);
#ifdef __aarch64__
	volatile __fp16 stored = 2048;
	CHECK(_Generic(stored, half: 0, __fp16: 1) && sizeof(stored + stored) == 4 && sizeof -stored == 4);
	CHECK(stored + one == 2049.0 && first(0, stored) == 2048);
#endif
}
