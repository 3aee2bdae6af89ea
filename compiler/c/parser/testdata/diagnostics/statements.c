struct s { int x; } s;
void release(int *);
int f(int n, double d) {
	break; // 2 error: 'break' is not in a loop or switch
	continue; // 2 error: 'continue' is not in a loop
	case 1: ; // 2 error: 'case' is not in a switch
	if (s) while (s) ; // 6 error: a condition must be a scalar, not 'struct s' // 16 error: a condition must be a scalar, not 'struct s'
	switch (d) { case 1: ; } // 10 error: a switch needs an integer, not 'double'
	switch (n) { case 1: case 1: case 5 ... 9: case 7: case n: default: default: ; } // 23 error: duplicate case value 1 // 45 error: duplicate case value 7 // 58 error: a case label must be an integer constant // 70 error: this switch already has a default
	goto finsh; // 7 error: label 'finsh' is not defined; did you mean 'finish'?
	finish: finish: ; // 10 error: redefinition of label 'finish'
	goto past_array; // 2 error: goto jumps into the scope of a variable-length array
	{ int a[n]; past_array: ; }
	goto past_cleanup;
	{ int c __attribute__((cleanup(release))); past_cleanup: ; }
	goto inside; // 2 error: goto jumps into a statement expression
	n = ({ inside: 1; });
	switch (n) { int a[n]; case 0: ; } // 25 error: the switch jumps into the scope of a variable-length array
	for (static int i;;) ; // 7 error: a 'for' loop cannot declare something 'static' until C23
	goto *n; // 8 error: a computed goto needs a pointer, not 'int'
	__builtin_va_list list; __builtin_va_start(list, d); // 26 error: 'va_start' is used in a function without '...'
	asm("" : "r"(n), "=r"(n + 1) : "=r"(n)); // 11 error: the constraint of an output must have '=' or '+' // 24 error: an asm output must be an lvalue // 33 error: the constraint of an input cannot have '=' or '+'
	return s; // 9 error: returning 'struct s' from a function that returns 'int' is not possible: the types are incompatible
}
void g(void) { return 1; } // 23 warning: the void function 'g' should not return a value
int h(void) { return; } // 15 warning: 'h' should return a value
int outside = ({ 1; }); // 15 error: a statement expression is allowed only inside a function
