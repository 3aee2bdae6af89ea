// flags: -std=c23
constexpr int missing; // 15 error: constexpr 'missing' needs an initializer, and cannot be extern or thread-local
constexpr unsigned char inexact = 256; // 35 warning: conversion to 'unsigned char' changes 256 to 0 // 35 error: a constexpr object of type 'unsigned char' cannot hold this value exactly
constexpr float rounded = 0.1; // 27 error: a constexpr object of type 'float' cannot hold this value exactly
enum small : unsigned char { TOO_BIG = 256 }; // 30 error: the value of 'TOO_BIG' does not fit in 'unsigned char'
enum real : double { R }; // 13 error: 'double' cannot be the type of an enumeration
struct same { int x; }; struct same { int x; }; struct same { long x; }; // 56 error: redefinition of 'struct same'
[[nodiscard]] int checked(void);
[[deprecated("no")]] int old;
[[vendor::unknown(1, 2)]] int other; // 3 warning: unknown attribute 'vendor::unknown' is ignored
int none();
void f(void) {
	checked(); // 2 warning: the result of 'checked' should not be ignored
	(void)checked();
	none(old); // 2 error: too many arguments: 'none' takes 0, but has 1 // 7 warning: 'old' is deprecated
	undeclared(); // 2 error: 'undeclared' is not declared
	int n = nullptr; // 10 error: initializing 'int' with 'nullptr_t' is not possible: the types are incompatible
	auto a, *b = &n; // 7 error: to infer the type of 'a', it must be a plain name with an initializer // 11 error: to infer the type of 'b', it must be a plain name with an initializer
}
enum pair { LEFT = 1, RIGHT = 2 }; enum pair { RIGHT = 2, LEFT = 1 };
enum pair { LEFT = 1, RIGHT = 3 }; // 6 error: redefinition of 'enum pair'
enum wide : unsigned long { BELOW = 0x7fffffffffffffff, ABOVE }; enum wide : unsigned long { BELOW = 0x7fffffffffffffff, ABOVE };
void scopes(enum pair *outer) {
	{ enum pair { LEFT = 1, RIGHT = 2 } *same = outer; static_assert(_Generic(outer, enum pair *: 1, default: 0)); }
	{ enum pair { LEFT = 1, RIGHT = 4 }; static_assert(_Generic(outer, enum pair *: 0, default: 1)); }
	{ enum pair : char { LEFT = 1, RIGHT = 2 }; static_assert(_Generic(outer, enum pair *: 0, default: 1)); }
}
static_assert(_Generic(1 ? (void *)0 : (int *)0, int *: 1, default: 0));
static_assert(_Generic(1 ? (void *)nullptr : (int *)0, void *: 1, default: 0));
static_assert(_Generic(1 ? (void *)(char *)0 : (int *)0, void *: 1, default: 0));
void counts(const _Atomic int n); void counts(_Atomic int n) {}
void counts(int); // 6 error: conflicting types for 'counts': 'void (int)', but it was 'void (_Atomic int)'
long apart(_Atomic int *a, int *b, const _Atomic int *c) {
	b = a; // 6 warning: assigning '_Atomic int *' to 'int *' mixes incompatible pointer types
	__builtin_longjmp(b, 2); // 23 error: argument 2 of '__builtin_longjmp' must be the constant 1
	return (a - c) + (a - b); // 22 error: '-' cannot be applied to '_Atomic int *' and 'int *'
}
