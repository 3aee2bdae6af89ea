#include "check.h"

#ifdef __x86_64__
#define ON(amd64, arm64, riscv64) amd64
#elif defined __riscv
#define ON(amd64, arm64, riscv64) riscv64
#else
#define ON(amd64, arm64, riscv64) arm64
#endif

static int jumps(int n) {
	asm goto(ON("testl %0, %0; jnz %l[taken]", "cbnz %w0, %l[taken]", "bnez %0, %l[taken]") : : "r"(n) : "cc" : taken);
	return 0;
taken:
	return 1;
}

int main(void) {
	long long sum = 5, copy;
	asm(ON("addq %[more], %[sum]", "add %[sum], %[sum], %[more]", "add %[sum], %[sum], %[more]") : [sum] "+r"(sum) : [more] "r"(OPAQUE(7ll)) : "cc");
	asm(ON("addq %2, %0", "add %0, %0, %2", "add%i2 %0, %0, %2") : "=r"(copy) : "0"(sum), "i"(30) : "cc");
	CHECK(sum == 12 && copy == 42);

	int stored = 0, loaded;
	asm(ON("movl %1, %0", "str %w1, %0", "sw %1, %0") : "=m"(stored) : "r"(9));
	asm(ON("movl %1, %0", "ldr %w0, %1", "lw %0, %1") : "=r"(loaded) : "m"(stored));
	CHECK(stored == 9 && loaded == 9);

	double root;
	asm(ON("sqrtsd %1, %0", "fsqrt %d0, %d1", "fsqrt.d %0, %1") : ON("=x", "=w", "=f")(root) : ON("x", "w", "f")(OPAQUE(6.25)));
	CHECK(root == 2.5);

	unsigned long long bits;
	asm("" : "=r"(bits) : "0"(OPAQUE(1.0)));
	CHECK(bits == 0x3ff0000000000000);

	struct { unsigned low : 4, high : 4; } nibbles = {1, 2};
	asm(ON("incl %k0", "add %w0, %w0, 1", "addi %0, %0, 1") : "+r"(nibbles) : : "cc");
	CHECK(nibbles.low == 2 && nibbles.high == 2);

	register long long pinned asm(ON("r10", "x10", "t3")) = 77;
	asm(ON("leaq (%1,%2), %0", "add %0, %1, %2", "add %0, %1, %2") : "=r"(copy) : "r"(pinned), "r"(pinned));
	CHECK(copy == 154 && __builtin_eh_return_data_regno(1) == ON(1, 1, 11));
	asm(ON("movq %%r10, %0", "mov %0, x10", "mv %0, t3") : "=r"(copy) : "r"(pinned));
	CHECK(copy == 77 && jumps(OPAQUE(0)) == 0 && jumps(OPAQUE(3)) == 1);
	return 0;
}
