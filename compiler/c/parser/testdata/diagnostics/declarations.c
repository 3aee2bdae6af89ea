int x; long x; // 13 error: conflicting types for 'x': 'long', but it was 'int'
int y = 1; int y = 2; // 16 error: redefinition of 'y'
int z; static int z; // 19 error: static declaration of 'z' follows a non-static one
static int w; int w; // 19 error: non-static declaration of 'w' follows a static one
typedef int x; // 13 error: 'x' is redeclared as a different kind of symbol
typedef int number; typedef long number; // 34 error: conflicting types for 'number': 'long', but it was 'int'
_Thread_local int t; int t; // 26 error: 't' is thread-local in one declaration but not in another
long short a; // 6 error: 'short' cannot be combined with the type before it
unsigned double b; // 1 error: invalid combination of type specifiers with 'double'
long long long c; // 11 error: 'long' cannot be combined with the type before it
static extern int d; // 8 error: 'extern' cannot be combined with 'static'
auto int e; // 10 error: 'e' is at file scope, so it cannot be 'auto'
void v; // 6 error: variable 'v' cannot have type 'void'
int negative[-1]; // 14 error: the size of an array is negative
int huge[1L << 60]; // 13 error: the array is too large
int variable[y]; // 14 error: the size of an array at file scope must be an integer constant
int fraction[1.5]; // 14 error: the size of an array must be an integer, not 'double'
struct unknown incomplete; // 16 error: variable 'incomplete' has the incomplete type 'struct unknown'
struct unknown elements[2]; // 24 error: an array cannot hold the incomplete type 'struct unknown'
int functions[2](void); // 14 error: an array cannot hold functions
int array(void)[2]; // 10 error: a function cannot return an array
restrict int r; // 1 error: restrict needs a pointer, not 'int'
_Alignas(3) int odd; // 10 error: an alignment must be a power of 2, at most 268435456
_Alignas(1) int lowered; // 1 error: _Alignas cannot lower the alignment of 'lowered'
_BitInt(200) wide; // 1 error: the width of a _BitInt must be from 1 to 128
_Decimal32 decimal; // 1 error: '_Decimal32' is not supported
_Static_assert(sizeof(int) == 2, "int is short"); // 1 error: static assertion failed: int is short
_Static_assert(y, ""); // 16 error: a static assertion must be an integer constant
struct s { int a, a; int b : 33; int c : 0; int : -1; float d : 1; struct s e; void f(void); int g[]; int h; }; // 19 error: duplicate member 'a' // 26 error: member 'b' is wider than its type // 38 error: member 'c' has a name, so its width cannot be zero // 49 error: this bit-field has a negative width // 61 error: member 'd' cannot be a bit-field of type 'float' // 77 error: member 'e' has the incomplete type 'struct s' // 85 error: member 'f' cannot be a function // 98 error: flexible array member 'g' is not the last member
struct s { int again; }; // 8 error: redefinition of 'struct s'
union s *wrong_keyword; // 7 error: 's' was declared with 'struct', not 'union'
enum { A, A, B = y, C = 0x7fffffff, D }; // 11 error: redefinition of 'A' // 18 error: the value of an enumerator must be an integer constant // 37 error: the value of 'D' overflows
void parameters(int a, int a, void b, static int c, int m[2][static 3]); // 28 error: redefinition of 'a' // 36 error: a parameter cannot have type 'void' // 39 error: the only storage class that a parameter can have is 'register' // 61 error: static and qualifiers belong only in the outermost brackets of a parameter
void none(register void); // 24 error: a parameter cannot have type 'void'
void twice(void) {} void twice(void) {} // 26 error: redefinition of 'twice'
int __attribute__((interrupt)) handler(void); // 20 error: attribute 'interrupt' is not supported
int __attribute__((frobnicate)) unknown_attribute; // 20 warning: unknown attribute 'frobnicate' is ignored
int __attribute__((vector_size(12))) vector; // 20 error: a vector must hold a power-of-two number of 'int'
int aliased(void) __attribute__((alias("nothing"))); // 5 error: 'aliased' is an alias of 'nothing', which this file does not define
static int weak __attribute__((weak)); // 12 error: 'weak' is static, so it cannot be weak
void in_prototype(struct hidden *); // 26 warning: 'struct hidden' is declared in a parameter list, and is not visible outside it
int old(a, b) int a, c; { return a; } // 12 warning: type defaults to 'int' in the declaration of 'b' // 22 error: 'c' is not in the parameter list
int mismatch(long); int mismatch(a) int a; { return a; } // 41 error: parameter 'a' does not match the earlier prototype
implicit(); // 1 warning: type defaults to 'int' in the declaration of 'implicit'
void block(int n) {
	int n; // 6 error: redefinition of 'n'
	static int fixed[n]; // 13 error: 'fixed' has static storage, so its size must be constant
	static void function(void); // 14 error: invalid storage class for function 'function'
	extern int initialised = 1; // 13 error: 'initialised' cannot have an initializer here
	_Thread_local int local; // 20 error: the thread-local variable 'local' must be static or extern
	int unsized[]; // 6 error: variable 'unsized' has the incomplete type 'int[]'
	struct { int member[n]; } record; // 15 error: member 'member' is a variable-length array, which is not supported
	__auto_type inferred; // 14 error: to infer the type of 'inferred', it must be a plain name with an initializer
}
_Atomic int atomic_result(void);
int atomic_result(void); // 5 error: conflicting types for 'atomic_result': 'int (void)', but it was '_Atomic int (void)'
_Complex __int128 too_wide; // 1 error: invalid combination of type specifiers with '__int128'
typedef int handle;
EXPORTED handle first_export(void); // 1 error: unknown type name 'EXPORTED'
EXPORTED void second_export(handle);
