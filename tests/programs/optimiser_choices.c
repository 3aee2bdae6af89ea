/* Switches that become tables, recursion that becomes loops, and pairs of operations that merge. */
#include "check.h"
#include <limits.h>
#include <math.h>

#define APART __attribute__((noinline))

static int weight(int x)
{
	switch (x) {
	case -2: return 7;
	case -1: return -100;
	case 0: return 27;
	case 2 ... 5: return 1;
	case 29: return 155;
	default: return 0;
	}
}

static long long both(long long x, int *side)
{
	long long big;
	int small;
	switch (x) {
	case LONG_MAX - 3: big = LONG_MIN, small = 3; break;
	case LONG_MAX - 2: big = LONG_MIN + 0xffffffff, small = 2; break;
	case LONG_MAX - 1: big = LONG_MIN + 5, small = 0; break;
	case LONG_MAX: big = LONG_MIN + 0x80000000, small = 1; break;
	default: return *side = 9;
	}
	*side = small;
	return big;
}

static int (*volatile weigh)(int) = weight;
static long long (*volatile choose)(long long, int *) = both;

static void tables(void)
{
	for (int x = -70; x < 70; x++)
		CHECK(weigh(x) == (x == -2) * 7 - (x == -1) * 100 + (x == 0) * 27 + (x >= 2 && x <= 5) + (x == 29) * 155);
	CHECK(weigh(INT_MIN) == 0 && weigh(INT_MAX) == 0);
	int side;
	CHECK(choose(LONG_MAX - 3, &side) == LONG_MIN && side == 3);
	CHECK(choose(LONG_MAX - 2, &side) == LONG_MIN + 0xffffffff && side == 2);
	CHECK(choose(LONG_MAX, &side) == LONG_MIN + 0x80000000 && side == 1);
	CHECK(choose(LONG_MAX - 4, &side) == 9 && choose(LONG_MIN, &side) == 9 && choose(0xffffffff, &side) == 9);
}

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
static unsigned long long factorial(unsigned n) { return n ? n * factorial(n - 1) : 1; }
static int mixed(int n) { return n == 0 ? 1 : n % 3 == 0 ? 2 * mixed(n - 1) : n % 3 == 1 ? mixed(n - 1) + 3 : mixed(n - 1); }
static int alternating(int n) { return n ? n - alternating(n - 1) : 0; }
static long long triangle(long long n) { return n ? n + triangle(n - 1) : 0; }
static double rotate(int n, double a, double b, double c) { return n ? rotate(n - 1, b, c, a) : a; }

/* Each level's variable must outlive the deeper calls. */
static int chain(int n, const int *outer)
{
	int own = n;
	const int *volatile kept = outer;
	return n ? chain(n - 1, &own) : own + *kept;
}

static void recursion(void)
{
	CHECK(gcd(OPAQUE(1071), 462) == 21 && factorial(OPAQUE(20)) == 2432902008176640000);
	CHECK(mixed(OPAQUE(7)) == 25 && alternating(OPAQUE(9)) == 5);
	CHECK(rotate(OPAQUE(5), 1, 2, 3) == 3 && chain(OPAQUE(3), &(int){8}) == 1);
#ifdef __OPTIMIZE__
	CHECK(triangle(OPAQUE(5000000)) == 12500002500000); /* deeper than any stack */
#endif
	CHECK(triangle(OPAQUE(10)) == 55);
}

APART static double turn(double angle, int twice) { return sin(angle) + (twice ? 2 * cos(angle) : 0); }
APART static float turn_float(float angle) { return cosf(angle) - 2 * sinf(angle); }

APART static long long digits(long long a, long long b, long long *rest) { *rest = a % b; return a / b; }
APART static unsigned digits_backward(unsigned a, unsigned b, unsigned *quotient) { *quotient = a / b; return a % b; }
APART static unsigned long long fold(unsigned long long a, unsigned long long b) { unsigned __int128 p = (unsigned __int128)a * b; return p - (p >> 64); }
APART static unsigned long long carry(unsigned long long a, unsigned long long b, unsigned long long high) { return high + (a + b < a); }

static void halves(void)
{
	long long rest;
	unsigned quotient;
	CHECK(digits(OPAQUE(-47), OPAQUE(10), &rest) == -4 && rest == -7);
	CHECK(digits_backward(OPAQUE(-1u), OPAQUE(7), &quotient) == 3 && quotient == 613566756);
	CHECK(fold(OPAQUE(-1ull), OPAQUE(5)) == -9ull);
	CHECK(carry(OPAQUE(-1ull), OPAQUE(1), OPAQUE(7)) == 8 && carry(OPAQUE(-1ull), OPAQUE(0), OPAQUE(7)) == 7);
}

int main(void)
{
	tables();
	recursion();
	halves();
	CHECK(fabs(turn(0.5, 1) - 2.2345906623849485) < 1e-15 && fabs(turn(0.5, 0) - 0.479425538604203) < 1e-15);
	CHECK(fabs(turn_float(1) + 1.1426397) < 1e-6);
}

// not sanitized: it needs tail calls
