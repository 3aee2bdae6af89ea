// flags: -Wall -Wextra -Wshadow
enum colour { RED, GREEN, BLUE, BLACK };
void take(int *), stop(void) __attribute__((noreturn)), need(char *) __attribute__((nonnull));
int checked(void) __attribute__((warn_unused_result));
static int unused_function(void) { return 0; } // 12 warning: unused function 'unused_function'
static int unused_static; // 12 warning: unused variable 'unused_static'
static inline int quiet_inline(void) { return 0; }
static int never_defined(void); // 12 warning: static function 'never_defined' is used but never defined
int falls_off(int n) { if (n) return 1; } // 41 warning: control reaches the end of 'falls_off' without returning a value
int both_return(int n) { if (n) return 1; else return 2; }
int endless(int n) { for (;;) if (n) return 1; }
int breaks_out(int n) { while (1) if (n) break; } // 49 warning: control reaches the end of 'breaks_out' without returning a value
int stops(int n) { switch (n) { case 0: return 1; break; default: stop(); } }
int stops_indirectly(void (*f)(void) __attribute__((noreturn))) { f(); }
void has_effects(unsigned *n) { __atomic_add_fetch(n, 1, 0); }
int covered(enum colour c) { switch (c) { case RED ... BLACK: return 1; } }
void variables(int unused_parameter, int n) { // 20 warning: unused parameter 'unused_parameter'
	int unused, set, early, never, by_address, in_loop, __attribute__((unused)) allowed; // 6 warning: unused variable 'unused' // 14 warning: variable 'set' is set but never used
	set = 1;
	n += early; // 7 warning: 'early' is used uninitialized
	early = 1;
	take(&by_address);
	for (int i = 0; i < n; i++) {
		if (i)
			n += in_loop + never + by_address; // 19 warning: 'never' may be used uninitialized
		in_loop = i;
		int n = 0; // 7 warning: 'n' hides an earlier declaration
		take(&n);
	}
unused_label:; // 1 warning: unused label 'unused_label'
}
int *expressions(enum colour c, int n, unsigned u, char ch, char *text, unsigned char *bytes, int list[4]) {
	int local[2] = {0};
	struct { int a[2]; } elided = {1, 2}, zero = {0}; // 33 warning: the initializer of this 'int[2]' has no braces of its own
	switch (c) { case RED: case GREEN: case BLUE: break; } // 2 warning: this switch does not handle 'BLACK'
	switch (c) { case RED: break; } // 2 warning: this switch does not handle 'GREEN', 'BLUE' or 1 more
	if (n = 1) n == 2; // 8 warning: this assignment is used as a condition; did you mean '=='? // 15 warning: the result of this comparison is not used; did you mean '='?
	if ((n = 1)) ; // 15 warning: this 'if' has an empty body
	if (checked) n + 1; // 6 warning: the address of 'checked' is always true; is a call missing? // 17 warning: the result of this expression is not used
	checked(), need(0), chekced(); // 2 warning: the result of 'checked' should not be ignored // 18 warning: argument 1 of 'need' must not be null // 22 warning: implicit declaration of function 'chekced'; did you mean 'checked'?
	n = n < u, n = ch == 1u, n = (n & 7) < u; // 8 warning: comparison of integers of different signs: 'int' and 'unsigned int'
	n = local[ch] + local[3] + sizeof list + elided.a[0] + zero.a[0]; // 12 warning: this subscript has type 'char', which may be signed // 23 warning: index 3 is outside an array of 2 elements // 36 warning: 'list' is a parameter, so this is the size of a pointer, not of an array
	n = n / 0 + (n << 32) + (n >> -1) + (0 && n / 0); // 8 warning: division by zero // 17 warning: the shift count is at least the width of 'int' // 29 warning: the shift count is negative
	ch = 300, ch = 255; // 7 warning: conversion to 'char' changes 300 to 44
	text = bytes, text = (char *)n, n = (int)text; // 9 warning: assigning 'unsigned char *' to 'char *' mixes pointers to integers of different signs // 23 warning: cast to 'char *' from the smaller integer type 'int' // 38 warning: cast from 'char *' to the smaller integer type 'int'
	n = text == "text" || text == bytes || text == 1; // 11 warning: this compares addresses, not the text of strings // 29 warning: comparison of the distinct pointer types 'char *' and 'unsigned char *' // 46 warning: comparison between a pointer and an integer
	return local + never_defined(); // 9 warning: this returns the address of the local variable 'local'
}
