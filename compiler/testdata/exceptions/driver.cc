// Runs each generated program under many schedules of exceptions, and prints what it did.
#include <csetjmp>
#include <cstdio>
#include <exception>
#include <initializer_list>
#include "prelude.h"

static unsigned long state;
static std::jmp_buf terminated;

static unsigned next() {
	state = state * 6364136223846793005 + 1442695040888963407;
	return state >> 33;
}

extern "C" {
unsigned long trace;
extern int (*const programs0[])(int, int), (*const programs1[])(int, int);

int note(int x) {
	trace = trace * 33 + x;
	return trace >> 5 & 63;
}
void fail(int x) {
	switch (next() % 3) {
	case 0: throw x;
	case 1: throw x + 1L;
	default: throw char(x & 63);
	}
}
int risky(int x) {
	int result = note(x);
	if (next() % 7 == 0) fail(result);
	return result;
}
double risky_double(double x) { return risky((long)x & 255) + 0.5; }
long double risky_extended(int x) { return risky(x) + 0.25L; }
pair risky_pair(int x) { return {risky(x), x + 1L}; }
held risky_held(int x) { return held(risky(x)); }
int risky_many(int a, int b, int, int, int, int, int g, int, int i, int j) { return risky(a + b * 3 + g - i + j * 5); }
int calm(int x) { return note(x); }
int touch(char *p) { return *p = risky(7); }
}

static void run(int (*program)(int, int), int schedule) {
	state = schedule;
	trace = 0;
	// How much is unwound before the program terminates is up to the implementation.
	if (setjmp(terminated)) {
		std::printf(" terminated");
		return;
	}
	try {
		std::printf(" %d", program(schedule, 3 * schedule + 1));
	} catch (int x) {
		std::printf(" int:%d", x);
	} catch (long x) {
		std::printf(" long:%ld", x);
	} catch (char x) {
		std::printf(" char:%d", x);
	}
	std::printf("/%lx", trace);
}

int main() {
	std::set_terminate([] { std::longjmp(terminated, 1); });
	std::set_unexpected([] { throw 99; });
	for (auto *programs : {programs0, programs1}) {
		for (int i = 0; programs[i]; i++) {
			std::printf("program %d:", i);
			for (int schedule = 0; schedule < 24; schedule++) run(programs[i], schedule);
			std::printf("\n");
		}
	}
}
