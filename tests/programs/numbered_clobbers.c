/* A clobber may be gcc's number for a register. */
#include "check.h"

__attribute__((noipa)) static long survives(long a, long b, long c, long d, long e, double f) {
#ifdef __x86_64__
	__asm__ volatile("xorl %%edx, %%edx; xorl %%edi, %%edi; xorl %%r8d, %%r8d; xorps %%xmm0, %%xmm0"
		: : : "0", "1", "5", "36", "20");
#elif defined __riscv
	__asm__ volatile("li a0, 0; li a3, 0; fmv.d.x fa0, zero" : : : "10", "13", "42");
#else
	__asm__ volatile("mov x0, 0; mov x3, 0; movi d0, 0" : : : "0", "3", "32");
#endif
	return a + b + c + d + e + f;
}

int main(void) { CHECK(survives(1, 2, 4, 8, 16, 32) == 63); }
