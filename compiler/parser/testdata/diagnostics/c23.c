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
