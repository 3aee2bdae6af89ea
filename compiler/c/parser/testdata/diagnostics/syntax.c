int a = 1 // 10 error: expected ';' after a declaration
int b = ; // 9 error: expected an expression, found ';'
int c d; // 7 error: expected ';' after a declaration, found 'd'
}
strcut point { int x; }; // 1 error: unknown type name 'strcut'; did you mean 'struct'? // 14 error: expected ';' after a declaration, found '{'
unsinged long e; // 1 error: unknown type name 'unsinged'; did you mean 'unsigned'?
struct s { int x } t; // 17 warning: expected ';' after the last member
struct u { int x; }
int g(void); // 1 error: two types in one declaration; is a ';' missing before 'int'?
struct v { int x y; int z; }; // 18 error: expected ';' after a member, found 'y'
int h(int, , int); // 12 error: expected a parameter, found ','
int numbers[] = {1 2, 3}; // 20 error: expected ',' or '}', found '2'
int f(int n) {
	n = (n + 1; // 12 error: expected ')', found ';'
	n = 1 // 7 error: expected ';' after an expression
	n += 2;
	if n > 0 { n--; } else { n++; } // 5 error: expected '(', found 'n'
	for (n = 0; n < ; n++) { n--; } // 18 error: expected an expression, found ';'
	foo_t *q = 0; // 2 error: unknown type name 'foo_t'; did you mean 'float'?
	foo_t r;
	else n = 0; // 2 error: 'else' has no 'if'
	n = 3 @ 4; // 8 error: stray '@' in program
	if (n) int i; // 9 error: a declaration cannot stand here without braces round it
	int inner(void) { return 1; } // 6 error: nested functions are not supported; is a '}' missing above?
	n = 09 + 1.5e + 1x; // 6 error: invalid digit '9' in octal constant // 11 error: exponent has no digits // 18 error: invalid suffix 'x' on integer constant
	return still_checked; // 9 error: 'still_checked' is not declared
}
int last(void) {
	return 0; // 11 error: expected '}' at the end of the file
