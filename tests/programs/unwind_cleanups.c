// flags: -fexceptions -pthread
// linux: it cancels threads
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>
#include "check.h"

static char order[32];
static void note(const char *letter) { strncat(order, letter, 1); }
static void handler(void *letter) { note(letter); }
#define NOTED(name) __attribute__((cleanup(note))) char name = #name[0]

struct large { long words[4]; };
static struct large note_with_result(char *letter) { note(letter); return (struct large){{1}}; }

static sem_t ready;
static __attribute__((noinline)) void end(int how) {
	if (how == 1)
		pthread_exit(order);
	for (sem_post(&ready); how == 2;)
		pause();
}

static __attribute__((noinline)) long inner(int how, int size) {
	_Alignas(64) char aligned[64] = "e";
	char sized[size];
	NOTED(d);
	{ NOTED(a); }
	if (0) { NOTED(x); end(1); }
	sized[0] = aligned[0];
	pthread_cleanup_push(handler, "c");
	__attribute__((cleanup(note_with_result))) char changed = 'x';
	changed = 'b';
	end(how);
	pthread_cleanup_pop(1);
	d = sized[0] - 1;
	return size;
}

static void *outer(void *how) {
	NOTED(f);
	for (long i = 0, sum = 0; i < 1; i++) {
		NOTED(e);
		sum += inner((long)how, 9 + sum);
	}
	return order;
}

static void leave(int *unused) { note("g"); end(1); }
static void *ends_in_cleanup(void *unused) {
	NOTED(h);
	__attribute__((cleanup(leave))) int once;
	return 0;
}

static jmp_buf back;
static void *ends_after_longjmp(void *unused) {
	NOTED(i);
	if (!setjmp(back)) {
		NOTED(x);
		longjmp(back, 1);
	}
	end(1);
	return 0;
}

static int runs(void *(*start)(void *), long how, const char *expected) {
	pthread_t thread;
	void *result;
	order[0] = 0;
	sem_init(&ready, 0, 0);
	pthread_create(&thread, 0, start, (void *)how);
	if (how == 2) {
		sem_wait(&ready);
		pthread_cancel(thread);
	}
	pthread_join(thread, &result);
	return result == (how == 2 ? PTHREAD_CANCELED : order) && !strcmp(order, expected);
}

int main(void) {
	CHECK(OPAQUE(&_Unwind_Backtrace)); /* which must not bring in a second unwinder */
	for (int how = 0; how < 3; how++)
		CHECK(runs(outer, how, "abcdef"));
	CHECK(runs(ends_in_cleanup, 0, "gh"));
	CHECK(runs(ends_after_longjmp, 0, "i"));
}
