// linux: it expects glibc's exact results
#include <errno.h>
#include <math.h>
#include <string.h>
#include "check.h"

/* A static initializer must fold. The library then has to agree, bit for bit. */
#define FOLDS(f, ...) do { \
	static const __typeof__(f(__VA_ARGS__)) folded = f(__VA_ARGS__); \
	__typeof__(f(__VA_ARGS__)) called = OPAQUE(&f)(__VA_ARGS__); \
	CHECK(memcmp(&folded, &called, sizeof called) == 0); \
} while (0)

int main(void) {
	FOLDS(sqrt, 2); FOLDS(pow, 2, 8); FOLDS(pow, 10, -3); FOLDS(pow, -1.1, 7); FOLDS(pow, 0, 0); FOLDS(pow, -0.0, 3);
	FOLDS(powf, 3, 20); FOLDS(pow, 2, 1023); FOLDS(exp2, -5); FOLDS(ldexp, 3, -40); FOLDS(ldexpf, -0.0f, 9);
	FOLDS(floor, -2.5); FOLDS(ceil, -0.5); FOLDS(truncf, 7.9); FOLDS(round, 2.5); FOLDS(fmod, -7.5, 2); FOLDS(fmod, -4, 2);
	FOLDS(fmin, 1, 2); FOLDS(fmaxf, 1, 2); FOLDS(log2, 0.125); FOLDS(log10, 1000); FOLDS(log, 1); FOLDS(cos, 0); FOLDS(sin, -0.0);

	FOLDS(exp, 1); FOLDS(exp, -700); FOLDS(expf, 0.3); FOLDS(log, 2); FOLDS(log, 1e-300); FOLDS(log, 1.0000001); FOLDS(log2, 10); FOLDS(log10, 2);
	FOLDS(pow, 2, 1.0 / 12); FOLDS(pow, 4, 1.5); FOLDS(exp2, 0.5); FOLDS(sin, 1); FOLDS(sin, M_PI); FOLDS(cos, -60); FOLDS(tan, M_PI / 8);
	FOLDS(atan, 1); FOLDS(atan, -1e30); FOLDS(asin, 1); FOLDS(asinf, -0.3); FOLDS(acos, -1); FOLDS(acos, 0.25);

	/* Errors are left to the library. */
	CHECK((errno = 0, isinf(pow(10, 400))) && errno == ERANGE);
	CHECK((errno = 0, isinf(powf(10, 40))) && errno == ERANGE);
	CHECK((errno = 0, pow(10, -400) == 0) && errno == ERANGE);
	CHECK((errno = 0, isinf(pow(0, -1))) && errno == ERANGE);
	CHECK((errno = 0, isnan(fmod(1, 0))) && errno == EDOM);
	CHECK(log10(999) < 3 && log2(3) > 1.5 && pow(4, 0.5) == 2);
}
