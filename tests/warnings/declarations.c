// languages: c; flags: -Wall -Wextra -Wnested-externs -Wredundant-decls -Wwrite-strings -Wbad-function-cast -Wdate-time -Walloca
#include <stdlib.h>

int ask(void);
int ask(void); // redundant-decls
int static late = 1; // old-style-declaration
const const int doubled = 1; // duplicate-decl-specifier
static const int idle = 1; // unused-const-variable
struct __attribute__((designated_init)) named { int a; };
struct named positional = {1}; // designated-init
struct named designated = {.a = 1};
struct { struct { int a, b; } inner; } nested = {.inner = {1}};
int repeated[] = {[0] = 1, [0] = 2}; // override-init
char *writable = "text"; // discarded-qualifiers
const char *when = __DATE__; // date-time
enum fruit { APPLE } fruit;
enum tool { HAMMER } tool;
void (*generic)(void) = (void (*)(void))ask;
void (*other)(char *) = (void (*)(char *))ask; // cast-function-type

const char *asked = "what??!"; // trigraphs
#define KNOWN defined ask
#if KNOWN // expansion-to-defined
#endif
struct __attribute__((packed)) tight { char c; int n; } tight;
int *misaligned = &tight.n; // address-of-packed-member
char *aligned = &tight.c;
int wraps = 2147483647 + 1; // overflow
int shifted = 4 << 30, sign = 1 << 31; // shift-overflow

int __attribute__((nonnull)) promised(const int *p) { return p ? *p : 0; } // nonnull-compare
int punned(float f) { return *(int *)&f; } // strict-aliasing
void filled(void) { int table[4]; table[0] = ask(); } // unused-but-set-variable

int body(int i, unsigned u, double d) {
	typedef int unneeded; // unused-local-typedefs
	extern int elsewhere; // nested-externs
	fruit = tool; // enum-conversion
	tool = APPLE; // enum-conversion
	i = i++; // sequence-point
	i += abs(d); // absolute-value
	i += -1 << i; // shift-negative-value
	u = d > 1 ? i : u; // sign-compare
	d = (double)ask(); // bad-function-cast
	*(char *)__builtin_alloca(u) = 0; // alloca
	switch (i > 0) { case 2: break; } // switch-bool
	return i + late + elsewhere;
}
