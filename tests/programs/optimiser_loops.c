/* Loops that the optimiser turns into something else, at the edges of where that is right. */
#include "check.h"

#define APART __attribute__((noinline))

static int cells[100], others[100];

static int count(int value)
{
	int n = 0;
	for (int i = 0; i < OPAQUE(100); i++)
		n += cells[i] == value;
	return n;
}

static void reset(void)
{
	for (int i = 0; i < 100; i++)
		cells[i] = 7, others[i] = i;
}

APART void clear_up(int *p, int from, int to) { for (int i = from; i < to; i++) p[i] = 0; }
APART void clear_at_least_one(int *p, long n) { long i = 0; do p[i] = 0; while (++i < n); }
APART void fill_down(char *p, unsigned n, char c) { while (n--) *p++ = c; }
APART void clear_through(int *p, int last) { for (int i = 0; i <= last; i++) p[i] = 0; }
APART void fill_ones(int *p, int n) { for (int i = 0; i < n; i++) p[i] = 1; }
APART int clear_and_count(int *p, int n) { int i; for (i = 0; i < n; i++) p[i] = -1; return i; }
APART void copy_apart(int n) { for (int i = 0; i < n; i++) cells[i + 1] = others[i]; }
APART void smear(int *to, const int *from, int n) { for (int i = 0; i < n; i++) to[i] = from[i]; }

typedef int quad __attribute__((vector_size(16), aligned(4), may_alias));
APART void fill_quads(quad *p, int n, quad v) { for (int i = 0; i < n; i++) p[i] = v; }

APART void add_up(int *total, const int *p, int n) { for (int i = 0; i < n; i++) *total += p[i]; }

APART void add_until(long *total, const int *p, int n)
{
	for (int i = 0; i < n; i++)
		if ((*total += p[i]) > 20)
			break;
}

APART int divide_if_asked(int n, int divisor, const int *p)
{
	int sum = 0;
	for (int i = 0; i < n; i++)
		if (divisor)
			sum += 100 / divisor + *p;
	return sum;
}

APART long wrapping_index(unsigned start)
{
	long sum = 0;
	for (unsigned i = start; i != 2; i++)
		sum += (int)i;
	return sum;
}

int main(void)
{
	for (int n = 0; n < 60; n++) {
		reset(), clear_up(cells, 3, n);
		CHECK(count(0) == (n > 3 ? n - 3 : 0) && cells[2] == 7);
		reset(), clear_at_least_one(cells, n - 30);
		CHECK(count(0) == (n > 30 ? n - 30 : 1));
		reset(), fill_down((char *)cells, 4 * n, 2);
		CHECK(count(0x02020202) == n && cells[n] == 7);
		reset(), clear_through(cells, n);
		CHECK(count(0) == n + 1);
		reset(), fill_ones(cells, n);
		CHECK(count(1) == n);
		reset();
		CHECK(clear_and_count(cells, n) == n && count(-1) == n);
		reset(), copy_apart(n);
		CHECK(cells[0] == 7 && cells[n] == (n ? n - 1 : 7) && cells[n + 1] == 7);
		reset(), cells[0] = 5, smear(cells + 1, cells, n);
		CHECK(count(5) == n + 1);
	}
	reset(), fill_quads((quad *)cells, 20, (quad){3, 3, 3, 3});
	CHECK(count(3) == 80);
	reset(), add_up(&cells[1], cells, 3);
	CHECK(cells[1] == 35);
	long total = 1;
	reset(), add_until(&total, others, 3), add_until(OPAQUE((long *)0), others, OPAQUE(0));
	CHECK(total == 4);
	add_until(&total, others, 100);
	CHECK(total == 25);
	CHECK(divide_if_asked(OPAQUE(5), OPAQUE(0), OPAQUE((int *)0)) == 0);
	CHECK(wrapping_index(OPAQUE(-3u)) == -5);
}
