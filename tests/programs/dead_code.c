#include "check.h"

/* Defined nowhere: the program links only if no call to it is emitted. */
int missing(void);

static int enter_dead_loop(int n) {
	int turns = 0;
	if (n) goto inside;
	while (0) {
		turns += 100;
	inside:
		turns++;
	}
	return turns;
}

static int enter_dead_branch(int n) {
	switch (n) {
		missing();
		if (0) {
		case 1:
			return 10;
		} else {
		case 2:
			n += 20;
		}
	}
	return n;
}

static int duff(int count) {
	int done = 0, turns = (count + 3) / 4;
	switch (count % 4) {
	case 0: do { done++;
	case 3: done++;
	case 2: done++;
	case 1: done++;
		} while (--turns > 0);
	}
	return done;
}

static int leave_expression(int n) { return n + ({ if (n > 1) return -1; 5; }) + (n ? ({ return 7; 0; }) : 1); }

int main(void) {
	if (sizeof(int) == 3) missing();
	if (0 && missing()) missing();
	(void)(1 || missing());
	CHECK((1 ? OPAQUE(4) : missing()) == 4);
	switch (sizeof(long long)) {
	case 4: missing(); break;
	case 8: break;
	default: missing();
	}
	for (; 0;) missing();
	CHECK(enter_dead_loop(0) == 0 && enter_dead_loop(1) == 1);
	CHECK(enter_dead_branch(1) == 10 && enter_dead_branch(2) == 22 && enter_dead_branch(3) == 3);
	CHECK(duff(1) == 1 && duff(4) == 4 && duff(11) == 11);
	CHECK(leave_expression(0) == 6 && leave_expression(1) == 7 && leave_expression(2) == -1);
	return 0;
	missing();
}
