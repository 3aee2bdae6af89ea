#include "check.h"

static int classify(long long x, int add) {
	long long twice;
#ifdef __x86_64__
	__asm__ goto("lea (%1,%1), %0; add %q2, %1; test %0, %0; js %l[negative]; jz %l5"
#elif defined __riscv
	__asm__ goto("add %0, %1, %1; add %1, %1, %2; bltz %0, %l[negative]; beqz %0, %l5"
#else
	__asm__ goto("adds %0, %1, %1; add %1, %1, %x2; b.mi %l[negative]; b.eq %l5"
#endif
		: "=&r"(twice), "+r"(x) : "r"((long long)add) : "cc" : negative, zero);
	return 1000 + twice + x;
negative:
	return -1000 + twice + x;
zero:
	return twice + x;
}

int main(void) {
	CHECK(classify(OPAQUE(5), 1) == 1016 && classify(OPAQUE(-5), 2) == -1013 && classify(OPAQUE(0), 3) == 3);
}
