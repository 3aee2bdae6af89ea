// flags: -lm
/* Calls that the optimiser replaces, moves or learns from. */
#include <errno.h>
#include <math.h>
#include <setjmp.h>
#include <string.h>
#include "check.h"

#define APART __attribute__((noinline))

APART double root(double x) { return sqrt(x); }
APART int order(const char *a, const char *b) { return memcmp(a, b, 4); }
APART void slide(char *p) { memmove(p + 1, p, 11); }

APART void put_words(unsigned char *p, unsigned v)
{
	p[0] = v >> 24, p[1] = v >> 16, p[2] = v >> 8, p[3] = v;
	p[4] = v, p[5] = v >> 8, p[6] = 1, p[7] = 2;
}

static int level;
static int read_level(int a) { for (int i = 0; i < 40; i++) a = a * 3 % 1001 + (a & i); return level + (a < 0); }
static int (*volatile reader)(int) = read_level;

static jmp_buf back;
APART static void leave(void) { longjmp(back, 1); }

struct big { long cell[6]; };
static long spoil(struct big copy) { return copy.cell[2] += 5; }

int main(void)
{
	errno = 0;
	CHECK(root(9) == 3 && signbit(root(-0.0)) && errno == 0);
	CHECK(isnan(root(-1)) && errno == EDOM);
	CHECK(pow(OPAQUE(-1.5), 2) == 2.25);

	CHECK(order("abcd", "abcd") == 0 && order("abcz", "bbca") < 0 && order("\xff\0\0", "\1\1\1") > 0);
	char text[] = "hello, world";
	slide(text);
	CHECK(!strcmp(text, "hhello, worl"));
	unsigned char bytes[8];
	put_words(bytes, 0x0a0b0c0d);
	CHECK(!memcmp(bytes, "\n\v\f\r\r\f\1\2", 8));

	int before = read_level(OPAQUE(1));
	level = 4;
	CHECK(before == 0 && read_level(OPAQUE(1)) == 4 && reader(1) == 4);

	struct big original = {{0, 0, OPAQUE(1)}};
	CHECK(spoil(original) == 6 && original.cell[2] == 1);

	volatile int visits = 0;
	setjmp(back);
	if (++visits < 3)
		leave();
	CHECK(visits == 3);
}
