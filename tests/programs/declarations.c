// flags: -w
#include "check.h"

typedef int word;
static int (*rows(int n, int table[][n], int i))[] { return table + i; }
static double old_style(narrow, real, pointer) float real; char narrow, *pointer; { return narrow + real + *pointer; }
static int side_effects(int n, char text[n++]) { return n; }

typedef union { int *integer; char *text; } __attribute__((transparent_union)) either;
static int first_byte(either p) { return *p.text; }

int original(void) { return 1; }
int another_name(void) __attribute__((alias("original")));
static int absent(void) __attribute__((weakref("defined_nowhere")));
#pragma weak weak_name = original
int weak_name(void);
int relabelled(void) __asm__("original");

__attribute__((optimize("wrapv"), noinline)) static int is_largest(int n) { return n + 1 < n; }

int main(void) {
	int n = OPAQUE(3), table[2][n];
	typedef char row[n++];
	CHECK(sizeof(row) == 3 && sizeof(row) == 3 && n == 4);
	CHECK(sizeof *(char (*)[n++])0 == 4 && n == 5 && sizeof(char (*)[n]) == 8);
	CHECK(*rows(3, table, 1) == &table[0][0] + 3 && side_effects(1, "") == 2);
	CHECK(old_style(0x101, 0.5, "\2") == 3.5);
	CHECK(first_byte("a") == 'a' && first_byte(&n) == 5 && *((either)&n).integer == 5);
	CHECK(another_name() + weak_name() + relabelled() == 3 && !absent);
	CHECK(is_largest(OPAQUE(0x7fffffff)));
	_Static_assert(!__builtin_types_compatible_p(int[2][n], int[3][n]), "");
	{
		__auto_type word = 1LL;
		CHECK(sizeof word == 8);
	}
	{
		word word = sizeof(word);
		enum { n = 1, m = n + 1 };
		CHECK(word == 4 && m == 2);
	}
	CHECK((n++ ?: 0) == 5 && n == 6);
	CHECK(({ __label__ out; goto out; out: 1; }) + ({ __label__ out; goto out; out: 2; }) == 3);
	switch (OPAQUE((__int128)1 << 100)) {
	case 0: return 1;
	case (__int128)1 << 99 ... (__int128)1 << 101: break;
	default: return 1;
	}
	switch (n)
		if (0) {
		case 6: return 0;
		}
	return 1;
}
