struct s { int length; unsigned bits : 2; const int fixed; } s, *p;
struct opaque *o;
int counter, array[2], two(int, char *);
void nothing(void);
typedef int number;
void f(const int c, double d, register int r, char *text, const char *constant, unsigned char *bytes) {
	conter++; // 2 error: 'conter' is not declared; did you mean 'counter'?
	conter--;
	s.lenght = 1; // 4 error: 'struct s' has no member named 'lenght'; did you mean 'length'?
	p.length = s->length; // 3 error: 'struct s *' is a pointer; did you mean '->'? // 14 error: 'struct s' is not a pointer; did you mean '.'?
	o->member; // 3 error: 'struct opaque' is incomplete, so its members are unknown
	counter.member; // 9 error: 'int' has no members: it is not a structure or a union
	counter[1] = *counter; // 9 error: 'int' cannot be subscripted: it is not an array or a pointer // 15 error: 'int' cannot be dereferenced: it is not a pointer
	array[d] = counter(); // 8 error: a subscript must be an integer, not 'double' // 20 error: 'int' cannot be called: it is not a function
	d % 2, ~d, -s, s && 1; // 4 error: '%' cannot be applied to 'double' and 'int' // 9 error: '~' cannot be applied to 'double' // 13 error: '-' cannot be applied to 'struct s' // 17 error: a condition must be a scalar, not 'struct s'
	text + text, text - array, o + 1; // 7 error: '+' cannot be applied to 'char *' and 'char *' // 20 error: '-' cannot be applied to 'char *' and 'int *' // 31 error: arithmetic on a pointer to the incomplete type 'struct opaque'
	c = 1; // 4 error: cannot assign to 'c', which is const
	s = *p; // 4 error: cannot assign to 's', which has a const member
	array = 0; // 8 error: cannot assign to something of type 'int[2]'
	1 = 2, (int)counter = 1, counter++ ++; // 4 error: cannot assign to a value that is not an lvalue // 22 error: cannot assign to a value that is not an lvalue // 37 error: cannot assign to a value that is not an lvalue
	&1, &s.bits, &r; // 2 error: cannot take the address of a value that is not an lvalue // 6 error: cannot take the address of the bit-field 'bits' // 15 error: cannot take the address of the register variable 'r'
	sizeof s.bits, sizeof *o; // 2 error: 'sizeof' cannot be applied to a bit-field // 17 error: 'sizeof' cannot be applied to the incomplete type 'struct opaque'
	(int)s, (char *)d, (int[2])0; // 2 error: cannot cast 'struct s' to 'int' // 10 error: cannot cast 'double' to 'char *' // 21 error: cannot cast 'int' to 'int[2]'
	counter = s; // 12 error: assigning 'struct s' to 'int' is not possible: the types are incompatible
	counter = nothing(); // 12 error: assigning 'void' to 'int' is not possible: the types are incompatible
	counter ? s : 1; // 10 error: the results of '?:' have the incompatible types 'struct s' and 'int'
	two(1), two(1, 0, 3); // 2 error: too few arguments: 'two' takes 2, but has 1 // 10 error: too many arguments: 'two' takes 2, but has 3
	two(text, 1); // 6 warning: passing 'char *' as argument 1 of 'two', which takes 'int', makes an integer from a pointer without a cast // 12 warning: passing 'int' as argument 2 of 'two', which takes 'char *', makes a pointer from an integer without a cast
	text = array; // 9 warning: assigning 'int *' to 'char *' mixes incompatible pointer types
	text = constant; // 9 warning: assigning 'const char *' to 'char *' discards 'const'
	counter = number; // 12 error: expected an expression, but 'number' is a type
	_Generic(d, int: 1, signed: 2); // 2 error: this _Generic has no association for 'double' // 22 error: this _Generic already has an association for 'int'
	__builtin_frobnicate(1); // 2 error: the builtin '__builtin_frobnicate' is not supported
	__builtin_clz(1, 2), __builtin_prefetch(text, counter), __builtin_isnan(1); // 2 error: '__builtin_clz' cannot take 2 arguments // 48 error: argument 2 of '__builtin_prefetch' must be a constant from 0 to 1 // 74 error: argument 1 of '__builtin_isnan' must be a real floating value, not 'int'
	__atomic_load_n(&d, 0), __builtin_add_overflow(1, 2, &d); // 18 error: argument 1 of '__atomic_load_n' must be a pointer to an integer or a pointer, not 'double *' // 55 error: argument 3 of '__builtin_add_overflow' must be a pointer to a modifiable integer, not 'double *'
	counter = 99999999999999999999; // 12 error: this integer constant is too large for any integer type
}
