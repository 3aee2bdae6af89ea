// flags: -fstack-clash-protection
// linux: it maps a stack
#include "check.h"
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

/* The lower half of the memory is writable too, so a frame that leaps the guard between goes unnoticed. */
enum { HALF = 1 << 20, GUARD = 1 << 16 };

static sigjmp_buf faulted;
static void on_fault(int signal) { siglongjmp(faulted, signal); }

__attribute__((noinline)) static void touch(volatile char *p) { *p = 1; }
static void small_frame(void) { char block[HALF / 2]; touch(block); }
static void large_frame(void) { char block[HALF + HALF / 2]; touch(block); }
static void small_array(void) { char block[OPAQUE(HALF / 2)]; touch(block); }
static void large_array(void) { char block[OPAQUE(HALF + HALF / 2)]; touch(block); }

static int faults(char *stack, void function(void)) {
	static ucontext_t outer, inner;
	if (sigsetjmp(faulted, 1))
		return 1;
	CHECK(getcontext(&inner) == 0);
	inner.uc_stack = (stack_t){.ss_sp = stack, .ss_size = HALF};
	inner.uc_link = &outer;
	makecontext(&inner, function, 0);
	CHECK(swapcontext(&outer, &inner) == 0);
	return 0;
}

int main(void) {
	static char for_signals[1 << 17];
	CHECK(sigaltstack(&(stack_t){.ss_sp = for_signals, .ss_size = sizeof for_signals}, 0) == 0);
	CHECK(sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_fault, .sa_flags = SA_ONSTACK}, 0) == 0);
	char *memory = mmap(0, 2 * HALF, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	CHECK(memory != MAP_FAILED && mprotect(memory + HALF - GUARD, GUARD, PROT_NONE) == 0);
	CHECK(!faults(memory + HALF, small_frame) && !faults(memory + HALF, small_array));
	CHECK(faults(memory + HALF, large_frame) && faults(memory + HALF, large_array));
	return 0;
}
