#include "check.h"

/* Each operator on a vector must agree with the same one on each lane. */
#define LANES(vector, lane) do { \
	__typeof__(vector) got = (vector); \
	for (unsigned i = 0; i < sizeof a / sizeof a[0]; i++) CHECK(got[i] == (__typeof__(got[0]))(lane)); \
} while (0)
#define BINARY(op) LANES(a op b, a[i] op b[i])
#define RELATION(op) LANES(a op b, -(a[i] op b[i]))

#define COMMON(T, bytes) \
	T __attribute__((vector_size(bytes))) a, b; \
	for (unsigned i = 0; i < bytes / sizeof(T); i++) a[i] = OPAQUE((int)i * 7 - 9), b[i] = i % 3 ? OPAQUE(5) : a[i]; \
	BINARY(+); BINARY(-); BINARY(*); BINARY(/); LANES(-a, -a[i]); LANES(a + 3, a[i] + 3); \
	RELATION(==); RELATION(!=); RELATION(<); RELATION(<=); RELATION(>); RELATION(>=);
#define FLOATS(T, bytes) { COMMON(T, bytes) a[0] = __builtin_nan(""); RELATION(==); RELATION(!=); RELATION(<); RELATION(>=); }
#define INTEGERS(T, bytes) { \
	COMMON(T, bytes) BINARY(&); BINARY(|); BINARY(^); LANES(~a, ~a[i]); LANES(a >> 3, a[i] >> 3); \
	a &= 15, b &= 3; BINARY(<<); BINARY(>>); LANES(a << 2, a[i] << 2); }
#define ALL(bytes) \
	INTEGERS(signed char, bytes) INTEGERS(unsigned char, bytes) INTEGERS(short, bytes) INTEGERS(int, bytes) \
	INTEGERS(unsigned, bytes) INTEGERS(long, bytes) INTEGERS(unsigned long, bytes) FLOATS(float, bytes) FLOATS(double, bytes)

#ifdef __x86_64__
__attribute__((target("avx2"))) static void with_avx2(void) { ALL(16) ALL(32) }
#endif

int main(void) {
	ALL(8) ALL(16) ALL(32)
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx2")) with_avx2();
#endif
	return 0;
}
