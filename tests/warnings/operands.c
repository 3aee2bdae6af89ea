// languages: c c++; flags: -Wall -Wextra -Wlogical-op -Wduplicated-cond -Wduplicated-branches -Wfloat-equal
#include <stdbool.h>
#include <string.h>

void take(const void *), step(int);
enum fruit { APPLE };
enum tool { HAMMER };
struct point { int x, y; char name[4]; };

void comparisons(int i, unsigned u, unsigned char c, bool b, double d, enum fruit f, enum tool t, struct point *p) {
	step(u < 0); // type-limits
	step(c > 255); // type-limits
	step(c > 254);
	step(i < u); // sign-compare
	step((i & 7) < u);
	step(i == 7u);
	step(b == 2); // bool-compare
	step(!i == c); // logical-not-parentheses
	step(!b == c);
	step(p->x == p->x); // tautological-compare
	step(p->x == p->y);
	step(i != (int)i);
	step((i & 4) == 3); // tautological-compare
	step(f == t); // enum-compare
	step(f == HAMMER); // enum-compare
	step(2147483647 + 1); // overflow
	switch (f) { case APPLE: case 7: break; } // switch
	step(d == 0.5); // float-equal
	step(~b); // bool-operation
	step(i > 1 && i > 1); // logical-op
	step(&i == 0); // address
	if (i * c) // int-in-bool-context
		step(0);
}

void sizes(struct point *p, struct point **list, int *v, char *s) {
	int a[8];
	memset(p, 0, sizeof p); // sizeof-pointer-memaccess
	memset(p, 0, sizeof *p);
	memcpy(list, &p, sizeof p);
	memset(s, sizeof a, 0); // memset-transposed-args
	memset(a, 0, 8); // memset-elt-size
	step(sizeof v / sizeof v[0]); // sizeof-pointer-div
	step(sizeof a / sizeof(short)); // sizeof-array-div
	step(sizeof a / sizeof a[0]);
	strcpy(s, s); // restrict
	take(a);
}

#define TWICE(n) step(n); step(n)

void layout(int a, int b) {
	step(a & b == 1); // parentheses
	step(a || b && a > 2); // parentheses
	step(a << b + 1); // parentheses
	step((a & b) == 1 || (b && a > 2));
	if (a) // misleading-indentation
		step(1);
		step(2);
	for (; a < b; a++); // misleading-indentation
		step(3);
	if (a)
		step(4);
	step(5);
	if (b)
		TWICE(6); // multistatement-macros
	if (a) // dangling-else
		if (b)
			step(7);
		else
			step(8);
	if (a > 1)
		step(9);
	else if (a > 1) // duplicated-cond
		step(10);
	if (b > 1) // duplicated-branches
		step(11);
	else
		step(11);
}

struct point partly = {1, 2}; // missing-field-initializers
struct point zeroed = {0}, by_name = {APPLE};
const int constant_result(void); // ignored-qualifiers
void only_filled(void) { int a[2]; a[0] = 1; } // unused-but-set-variable
void recast(void (**f)(char *)) { *f = (void (*)(char *))&step; } // cast-function-type
void only_set(int n) { n = 1; } // unused-but-set-parameter
