// linux: it checks the types of constants where long has 64 bits
/* The parser must compute what the machine computes. */
#include "check.h"

#define SAME(a, op, b) do { static const __typeof__((a) op (b)) folded = (a) op (b); CHECK(folded == (OPAQUE(a) op OPAQUE(b))); } while (0)
#define REAL(a, b) SAME(a, +, b); SAME(a, -, b); SAME(a, *, b); SAME(a, /, b); SAME(a, <, b); SAME(a, >=, b); SAME(a, ==, b)
#define INTEGER(a, b) REAL(a, b); SAME(a, %, b); SAME(a, &, b); SAME(a, ^, b); SAME(a, >>, 3)
#define CONVERT(type, x) do { static const type folded = (type)(x); CHECK(folded == (type)OPAQUE(x)); } while (0)
#define HAS_TYPE(x, type) _Static_assert(_Generic(x, type: 1, default: 0), #x)

struct bits { unsigned narrow : 31, full : 32; long small : 5; } bits;
enum big { BIG = 1L << 40, SMALL = 1 };
HAS_TYPE(+bits.narrow, int); HAS_TYPE(+bits.full, unsigned); HAS_TYPE(+bits.small, int);
HAS_TYPE(2147483648, long); HAS_TYPE(0x80000000, unsigned); HAS_TYPE(1u + 1L, long); HAS_TYPE(1ul + 1LL, unsigned long long);
HAS_TYPE(BIG, unsigned long); HAS_TYPE(SMALL, int); HAS_TYPE(1.0f + 1.0if, _Complex float);
HAS_TYPE(1 ? (const int *)0 : (void *)0, const int *); HAS_TYPE(1 ? (const int *)0 : (void *)1, const void *);

int main(void) {
	INTEGER(-77, 5); INTEGER(-77, 5u); INTEGER((signed char)-100, (unsigned short)65535); INTEGER(-1L, 3ull);
	INTEGER(-((__int128)123456789 << 70), 1000003); INTEGER(~(unsigned __int128)0, (__int128)-5 << 64);
	REAL(0.1f, 3); REAL(0.1, 0.3f); REAL(0.1L, 7e-4000L); REAL(1e-310, 3.0); REAL(0.1f128, 3);
	CONVERT(float, 16777217); CONVERT(double, ~0ull); CONVERT(float, 0x8000008000000001ull); CONVERT(long double, ~(unsigned __int128)0);
	CONVERT(int, -2.9); CONVERT(unsigned long, 1.8e19); CONVERT(double, 0.1L); CONVERT(_Bool, 0.1); CONVERT(__int128, -1e30);
	CHECK(__builtin_signbit(-0.0 * 1) && __builtin_isinf_sign(OPAQUE(-__builtin_inf())) == -1);
	CHECK(__builtin_fpclassify(0, 1, 2, 3, 4, OPAQUE(1e-310)) == 3 && __builtin_isunordered(OPAQUE(0.0) / 0, 1));
	CHECK(__builtin_powi(OPAQUE(2.0), -2) == 0.25 && __builtin_powil(OPAQUE(3.0L), 2) == 9);
	return 0;
}
