#include <string.h>
#include "check.h"

struct narrow { signed a : 3; unsigned b : 5; _Bool c : 1; signed char d : 7; char after; };
struct __attribute__((packed, GCC_LAYOUT)) straddling { unsigned char a : 3; long long b : 64; unsigned c : 21; };
struct wide { unsigned char lead : 5; __int128 a : 100; unsigned __int128 b : 20; };

int main(void) {
	struct narrow n = {.after = 'x'};
	CHECK((n.a = OPAQUE(13)) == -3 && (n.b = OPAQUE(-1)) == 31);
	CHECK(n.a == -3 && n.b++ == 31 && n.b == 0 && --n.b == 31);
	n.c = OPAQUE(256), n.d = 63, n.d += 1;
	CHECK(n.c == 1 && n.d == -64 && n.after == 'x');

	struct { struct straddling s; char after; } __attribute__((packed)) box;
	memset(&box, 0xff, sizeof box);
	box.s.b = OPAQUE(-0x123456789abcdef0);
	CHECK(sizeof box.s == 11 && box.s.a == 7 && box.s.b == -0x123456789abcdef0 && box.s.c == 0x1fffff);
	box.s.c = 5;
	CHECK(box.s.b == -0x123456789abcdef0 && box.s.c == 5 && box.after == (char)0xff);

	struct wide w = {9, -((__int128)1 << 90), 77};
	CHECK(w.lead == 9 && w.a == -((__int128)1 << 90) && w.b == 77);
	w.a += 3;
	CHECK(w.a == 3 - ((__int128)1 << 90) && w.b == 77);
	return 0;
}
