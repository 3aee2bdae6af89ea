// flags: -Wpedantic
struct empty {}; // 8 warning: ISO C does not allow a structure or union without members
struct flexible { int n; int rest[]; } initialized = {1, {2}}; // 40 warning: ISO C does not allow initializing a flexible array member
struct holder { struct flexible inner; ; int none[0]; __extension__ int excused[0]; }; // 33 warning: ISO C does not allow a member that has a flexible array member // 40 warning: ISO C does not allow an extra ';' among members // 51 warning: ISO C does not allow an array of no elements
; // 1 warning: ISO C does not allow an extra ';' outside a function
enum later *forward; // 6 warning: ISO C does not allow naming an enumeration before its definition
enum wide { large = 0x80000000 }; // 13 warning: ISO C does not allow an enumerator outside the range of 'int' before C23
enum typed : char { small }; // 12 warning: ISO C does not allow a type for an enumeration before C23
__int128 huge; // 1 warning: ISO C does not allow '__int128'
__extension__ typedef __int128 excused;
_Complex int gaussian = 1i; // 1 warning: ISO C does not allow '_Complex' without a floating type // 25 warning: ISO C does not allow imaginary constants
int binary = 0b1, empty[1] = {}, range[2] = {[0 ... 1] = 1}, old[1] = {[0] 1}; // 14 warning: ISO C does not allow binary constants before C23 // 30 warning: ISO C does not allow an empty initializer before C23 // 46 warning: ISO C does not allow range designators // 76 warning: ISO C does not allow a designator without '='
_Static_assert(1); // 1 warning: ISO C does not allow a static assertion without a message before C23
[[maybe_unused]] int attributed; // 1 warning: ISO C does not allow '[[' attributes before C23
void nothing(void);
void *object = nothing; // 16 warning: ISO C does not allow converting between a function pointer and an object pointer
void (*none)(void) = (void (*)(void))(void *)0;
union either { int i; };
void f(int x, void *p, int) { // 27 warning: ISO C does not allow a definition's parameter without a name before C23
	x = ({ 1; }) + __extension__({ x ?: 2; }); // 6 warning: ISO C does not allow statement expressions
	x = x ?: sizeof(void) + _Alignof(x) + __alignof__(x); // 8 warning: ISO C does not allow '?:' without a middle operand // 11 warning: the size or alignment of 'void' is a GNU extension // 26 warning: ISO C does not allow '_Alignof' of an expression
	p = p + 1; // 8 warning: arithmetic on a pointer to 'void' is a GNU extension
	p = &&end; // 6 warning: ISO C does not allow the address of a label
	(void)(union either)x; // 8 warning: ISO C does not allow a cast to a structure or union
	x ? nothing() : x; // 4 warning: ISO C does not allow '?:' with only one void result
	switch (x) { case 1 ... 2: int y; goto *p; } // 15 warning: ISO C does not allow case ranges // 29 warning: ISO C does not allow a label before a declaration before C23 // 36 warning: ISO C does not allow a computed goto
	return nothing(); // 2 warning: ISO C does not allow returning an expression from a void function
end: // 4 warning: ISO C does not allow a label at the end of a block before C23
}

int ordered(char *p, void *v, void (*f)(void)) { return (p >= 0) + (v < p) + (f < f) + (f == v) + (f == (void *)0); } // 60 warning: ISO C does not allow an ordered comparison of a pointer with the integer zero // 71 warning: comparison of the distinct pointer types 'void *' and 'char *' // 81 warning: ISO C does not allow an ordered comparison of pointers to functions // 91 warning: ISO C does not allow converting between a function pointer and an object pointer
void declares(void) { for (void g(void);;) break; } // 33 warning: ISO C does not allow a 'for' loop to declare anything but variables before C23
