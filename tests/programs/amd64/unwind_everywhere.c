// linux: it unwinds from signal handlers
/* Single-steps through frames of every shape, and unwinds from each instruction. */
#include "../check.h"
#include <execinfo.h>
#include <signal.h>

#define NOINLINE __attribute__((noinline))

static void *outermost;
static int steps, lost;

static void on_step(int signal) {
	void *frames[32];
	int count = backtrace(frames, 32);
	steps++;
	lost += frames[count - 1] != outermost;
}

NOINLINE int leaf(volatile int *p) { return *p + 1; }

NOINLINE int early_exits(int *p, int a, int b) {
	if (!p)
		return a;
	if (a > b) {
		int x = leaf(p), y = leaf(p);
		*p = x * a + y * b;
		if (*p > 100)
			return leaf(p);
	}
	return a - b;
}

NOINLINE int dynamic(int n) {
	_Alignas(64) int aligned[4] = {n};
	int array[n];
	array[0] = early_exits(aligned, n, 1);
	return leaf(array) + leaf(aligned);
}

NOINLINE int large(int n) {
	int array[3000];
	array[n] = n;
	return n & 1 ? leaf(array + n) : dynamic(n) + 1;
}

NOINLINE int all(void) {
	int small = 1, big = 90;
	return early_exits(OPAQUE((int *)0), 1, 2) + early_exits(&small, OPAQUE(1), 2) + early_exits(&small, OPAQUE(3), 2) +
	       early_exits(&big, OPAQUE(3), 2) + large(OPAQUE(3)) + large(OPAQUE(4));
}

/* The trap flag raises SIGTRAP after every instruction. */
void toggle_stepping(void);
asm("toggle_stepping: .cfi_startproc; pushf; .cfi_adjust_cfa_offset 8; xorl $0x100, (%rsp)\n"
    "popf; .cfi_adjust_cfa_offset -8; ret; .cfi_endproc");

int main(void) {
	void *frames[32];
	outermost = frames[backtrace(frames, 32) - 1];
	CHECK(sigaction(SIGTRAP, &(struct sigaction){.sa_handler = on_step}, 0) == 0);
	toggle_stepping();
	int result = all();
	toggle_stepping();
	CHECK(result == 492 && steps > 100 && lost == 0);
	return 0;
}
