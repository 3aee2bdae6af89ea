#include <string.h>
#include "check.h"

#define INLINE static inline __attribute__((always_inline))
#ifdef __x86_64__
#define ADD "add %1, %0"
#else
#define ADD "add %0, %0, %1"
#endif

INLINE long plus(long x, const short amount) {
	const int doubled = amount * 2;
	__asm__(ADD : "+r"(x) : "i"(doubled + 1) : "cc");
	return x;
}
INLINE long add_twice(long x, int amount) { return plus(plus(x, amount), amount << 1); }
INLINE void *caller(void) { return __builtin_return_address(0); }
INLINE char *copy(const char *text) { return strcpy(__builtin_alloca(64), text); }

static __attribute__((noinline)) int same_frame(void) { return caller() == __builtin_return_address(0); }

int main(void) {
	CHECK(plus(OPAQUE(1), 3) == 8 && add_twice(OPAQUE(1), 5) == 33);
	CHECK(same_frame());
	char *a = copy("first"), *b = copy("second");
	CHECK(!strcmp(a, "first") && !strcmp(b, "second"));
}
