#include "../check.h"

/* These need the assembler to see the whole unit. */
asm(".text\n.globl forty\nforty: mov $40, %eax\nret\n.set twice_alias, twice");
int forty(void), twice_alias(int);
__attribute__((used)) int twice(int x) { return 2 * x; }

static int is_odd(int x) {
	asm goto("testl $1, %0; jnz %l[odd]" : : "r"(x) : "cc" : odd);
	return 0;
odd:
	return 1;
}

static int from_other_section(int which) {
	static const int distances[] = {&&first - &&first, &&second - &&first};
	int value;
	asm(".pushsection .rodata\nvalue%=: .long 1234\n.popsection\nmovl value%=(%%rip), %0" : "=r"(value));
	goto *(&&first + distances[which]);
first:
	return value;
second:
	switch (OPAQUE(value)) {
	case 1230: return 1;
	case 1231: return 20;
	case 1233: return 7;
	case 1234: return value * 0.5;
	case 1235: return 99;
	}
	return 0;
}

static long double scaled(long double x, long double power) {
	long double result;
	asm("fscale" : "=t"(result) : "0"(x), "u"(power));
	return result;
}

static double angle(double y, double x) {
	double result;
	asm("fpatan" : "=t"(result) : "0"(x), "u"(y) : "st(1)");
	return result;
}

/* Every register but the stack and frame pointers goes, with values live across. */
static long long under_pressure(long long a, long long b, long long c, double d) {
	asm volatile("xor %%ebx, %%ebx; xor %%r12d, %%r12d; xor %%r13d, %%r13d; xor %%r14d, %%r14d; xor %%r15d, %%r15d\n"
	             "xor %%edi, %%edi; xor %%esi, %%esi; xor %%edx, %%edx; xorps %%xmm0, %%xmm0; xorps %%xmm15, %%xmm15"
	             : : : "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm15");
	return a * 100 + b * 10 + c + (long long)d;
}

int main(void) {
	CHECK(forty() + twice_alias(1) == 42);
	CHECK(is_odd(OPAQUE(3)) && !is_odd(OPAQUE(4)));
	CHECK(from_other_section(OPAQUE(0)) == 1234 && from_other_section(OPAQUE(1)) == 617);
	for (int i = 0; i < 20; i++) { /* more times than the x87 stack is deep */
		CHECK(scaled(OPAQUE(3.0L), 4) == 48);
		CHECK(angle(OPAQUE(0.0), 2) == 0 && angle(OPAQUE(1.0), 0) > 1.57);
	}
	CHECK(under_pressure(OPAQUE(1), OPAQUE(2), OPAQUE(3), OPAQUE(1000.0)) == 1123);

	register long long r10 asm("r10") = OPAQUE(7);
	long long early, zero;
	asm("mov $5, %0; add %%r10, %0; add %3, %0; sub %1, %1" : "=&r"(early), "=r"(zero) : "r"(r10), "r"(OPAQUE(30LL)));
	CHECK(early == 42 && zero == 0);

	unsigned char below;
	asm("cmp %2, %1" : "=@ccb"(below) : "r"(OPAQUE(1)), "i"(2));
	CHECK(below == 1);

	unsigned short bytes = OPAQUE(0x1234);
	asm("xchg %b0, %h0" : "+Q"(bytes));
	CHECK(bytes == 0x3412);

	float lane;
	asm("movd %1, %0" : "=x"(lane) : "r"(OPAQUE(1.5f)));
	CHECK(lane == 1.5f);

	/* Values in registers of the other kind. */
	float (*address)(void);
	asm("movq %1, %0" : "=r"(address) : "x"(&forty));
	asm("xorl $0x80000000, %0" : "+r"(lane));
	asm("paddq %0, %0" : "+x"(early));
	CHECK((void *)address == (void *)forty && lane * 2 == -3 && early + 1 == 85);
	return 0;
}
