// Operators, conversions and statements on what C has too, and what C++ does differently.
#include <math.h>
#include <stdarg.h>

#include "check.h"

enum Colour { red, green = 5, blue };
enum class Small : unsigned char { low = 1, high = 200 };

struct Bits {
	int a : 3;
	unsigned b : 5;
	bool c : 1;
	long long d : 40;
};

static int sum(int count, ...) {
	va_list list, copy;
	va_start(list, count);
	va_copy(copy, list);
	int total = 0;
	while (count--)
		total += va_arg(list, int);
	total += va_arg(copy, int);
	va_end(copy);
	va_end(list);
	return total;
}

static void format(char *out, const char *text, ...) {
	va_list list;
	va_start(list, text);
	vsnprintf(out, 32, text, list);
	va_end(list);
}

static int classify(Small s) {
	switch (s) {
	case Small::low:
		return 1;
	case Small::high:
		return 2;
	default:
		return 3;
	}
}

static int wide(__int128 n) {
	switch (n) {
	case -1:
		return 1;
	case (__int128)1 << 80:
		return 2;
	case 5 ... 9:
		return 3;
	}
	return 0;
}

static void lvalues() {
	int a = 1, b = 2;
	(opaque(true) ? a : b) = 7;
	(a += 1) *= 2;
	++++b;
	(a++, b) += 10;
	CHECK(a == 17 && b == 14);
	int &r = (a = b);
	CHECK(&r == &a && a == 14);

	Bits x = {}, y = {};
	(opaque(false) ? x.a : y.a) = -3;
	x.b = 30;
	x.b += 3;
	x.c = 2;
	x.d = -(1LL << 38);
	CHECK(x.a == 0 && y.a == -3 && x.b == 1 && x.c && x.d == -(1LL << 38));
	CHECK((opaque(true) ? y.a : x.a) == -3 && (x.a = 5) == -3);

	int array[4] = {1, 2};
	int *p = array, i = 0;
	*p++ += 5;
	array[i++] = array[1];
	p += 2;
	CHECK(array[0] == 2 && array[3] == 0 && p - array == 3 && i == 1 && p[-2] == 2);
}

static void statements() {
	int total = 0;
	for (int i = 0; i < 10; i++) {
		if (i == 2)
			continue;
		if (i == 6)
			break;
		total += i;
	}
	CHECK(total == 13);
	int n = 3;
	while (int left = n--)
		total += left;
	do
		total++;
	while (total < 10);
	CHECK(total == 20);
again:
	if (total++ < 22)
		goto again;
	CHECK(total == 23);
	static void *const places[] = {&&first, &&second};
	goto *places[opaque(1)];
first:
	total = 0;
second:
	CHECK(total == 23 && ({ int t = total; t * 2; }) == 46);
	int length = opaque(5), vla[length];
	for (int i = 0; i < length; i++)
		vla[i] = i * i;
	CHECK(vla[4] == 16);
}

int main() {
	CHECK(opaque(7) / 2 == 3 && opaque(-7) % 3 == -1 && (opaque(1LL) << opaque((char)40)) == 1099511627776);
	CHECK(opaque(1.5f) * 2 == 3.0 && (int)opaque(-2.9) == -2 && opaque(1.0L) / 4 == 0.25L);
	CHECK(opaque(true) + opaque(true) == 2 && (bool)opaque(0.1) && !opaque((int *)nullptr));
	CHECK(opaque(blue) + 1 == 7 && opaque(Small::high) > Small::low && classify(Small::high) == 2);
	CHECK(wide(-1) == 1 && wide((__int128)1 << 80) == 2 && wide(6) == 3 && wide(~0ULL) == 0);
	CHECK(L"ab"[1] == L'b' && u"é"[0] == 0xe9 && sizeof(U"ab") == 12);
	CHECK(sum(3, 1, 2, 3) == 7 && sqrt(opaque(16.0)) == 4 && fabs(opaque(-2.0)) == 2);
	CHECK(__builtin_popcount(opaque(7u)) == 3 && __builtin_strlen(opaque((const char *)"four")) == 4);
	char text[32];
	format(text, "%d %s %.1f", 1, "two", 3.0);
	CHECK(strcmp(text, "1 two 3.0") == 0);
	int counter = 1, product;
	CHECK(__atomic_fetch_add(&counter, 2, __ATOMIC_RELAXED) == 1 && counter == 3);
	CHECK(__builtin_mul_overflow(opaque(1 << 20), 1 << 20, &product));
	asm("" : "+r"(counter) : "r"(product), "m"(text));
	CHECK(counter == 3);
	lvalues();
	statements();
}
