// flags: -O2 -D_FORTIFY_SOURCE=3 -D_GNU_SOURCE -w
// linux: it checks glibc's functions in child processes
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include "check.h"

static char global[8];
static const char letters[] = "abcdefghijklmnop";
static void *volatile kept;

static const char *text(size_t size) { return OPAQUE(letters + sizeof letters - size); }
static inline void helper(char *to, size_t n) { memcpy(to, letters, n); }

/* Each writes n bytes where there is room for 8. */
static void copy_string(size_t n) { char b[8]; kept = strcpy(b, text(n)); }
static void copy_to_end(size_t n) { char b[8]; kept = stpcpy(b, text(n)); }
static void append(size_t n) { char b[8] = "x"; kept = strcat(b, text(n - 1)); }
static void pad(size_t n) { char b[8]; kept = strncpy(b, "x", n); }
static void copy_bytes(size_t n) { char b[8]; kept = memcpy(b, letters, n); }
static void constant_length(size_t n) { char b[8]; kept = n > 8 ? memcpy(b, letters, 9) : memcpy(b, letters, 8); }
static void constant_string(size_t n) { char b[8]; kept = n > 8 ? strcpy(b, "12345678") : strcpy(b, "1234567"); }
static void fill_global(size_t n) { kept = memset(global, 1, n); }
static void at_offset(size_t n) { char b[12]; kept = memmove(b + 4, letters, n); }
static void at_any_offset(size_t n) { char b[12]; kept = memmove(b + OPAQUE(4), letters, n); }
static void through_helper(size_t n) { char b[8]; helper(b, n); kept = b; }
static void on_heap(size_t n) { kept = memset(calloc(2, OPAQUE(4)), 1, n); }
static void variable_array(size_t n) { char b[OPAQUE(8)]; kept = memset(b, 1, n); }
static void either(size_t n) { char a[4], b[8]; kept = memset(OPAQUE(0) ? a : b, 1, n); }
static void read_nothing(size_t n) { char b[8]; CHECK(read(-1, b, n) < 0); }

static void print(size_t n) { char b[8]; sprintf(b, "%s%d", text(n - 1), 1); }
static void print_bounded(size_t n) { char b[8]; snprintf(b, n, "%g", 1.0); }
static void create(size_t n) { CHECK(open("", n > 8 ? OPAQUE(O_CREAT) : O_RDONLY) < 0); }

static int status_of(void (*write_bytes)(size_t), size_t n) {
	int status;
	if (fork() == 0) {
		setrlimit(RLIMIT_CORE, &(struct rlimit){0});
		close(2);
		write_bytes(n);
		_exit(0);
	}
	CHECK(wait(&status) > 0);
	return status;
}

#define GUARDED(f) CHECK(status_of(f, 8) == 0 && WTERMSIG(status_of(f, 9)) == SIGABRT)

static inline int is_known(int x) { return __builtin_constant_p(x + 1); }
static inline size_t most(void *p) { return __builtin_object_size(p, 0); }
static inline size_t least(void *p) { return __builtin_object_size(p, 2); }

__attribute__((noinline)) static int never_evaluates(int *p, int divisor) {
	int asked = __builtin_constant_p(*p) + __builtin_constant_p(7 / divisor) + __builtin_constant_p(divisor++);
	return asked + (p ? *p : 0) + (divisor ? 7 / divisor : 0);
}

int main(int argc, char **argv) {
	GUARDED(copy_string); GUARDED(copy_to_end); GUARDED(append); GUARDED(pad); GUARDED(copy_bytes);
	GUARDED(constant_length); GUARDED(constant_string); GUARDED(fill_global); GUARDED(at_offset); GUARDED(at_any_offset);
	GUARDED(through_helper); GUARDED(on_heap); GUARDED(variable_array); GUARDED(either); GUARDED(read_nothing);
	GUARDED(print); GUARDED(print_bounded); GUARDED(create);

	char small[4], large[20], *one = OPAQUE(1) ? small : large;
	CHECK(is_known(3) && !is_known(argc) && __builtin_constant_p("text"[1]));
	CHECK(most(large + 5) == 15 && least(large + 5) == 15 && most(one) == 20 && least(one) == 4);
	CHECK(most(argv) == (size_t)-1 && least(argv) == 0 && most(malloc(33)) == 33);
	CHECK(strcmp(strcpy(OPAQUE(&large[0]), text(17)), letters) == 0);
	CHECK(never_evaluates(OPAQUE((int *)0), OPAQUE(0)) == 0);

	static int in_static = __builtin_constant_p(argc);
	char in_length[__builtin_constant_p(argc) + 1] = {1};
	CHECK(__builtin_choose_expr(__builtin_constant_p(argc), 0, 1) && !in_static && sizeof in_length == 1);
}

// not sanitized: it overruns buffers
