#include "check.h"

static int narrow(unsigned n) {
	switch (n) {
	case 1: return 1;
	case 0x7ffffff0 ... 0x8000000f: return 2;
	case 0xffffffff: return 3;
	}
	return 0;
}

static int wide(unsigned long long n) {
	switch (n) {
	case 0xffffffff: return 1;
	case 0x7ffffffffffffffe ... 0x8000000000000001: return 2;
	case -1ull: return 3;
	default: return 0;
	}
}

int main(void) {
	CHECK(narrow(OPAQUE(1)) == 1 && narrow(OPAQUE(0x7fffffef)) == 0 && narrow(OPAQUE(0x7fffffff)) == 2);
	CHECK(narrow(OPAQUE(0x80000000)) == 2 && narrow(OPAQUE(0x80000010)) == 0 && narrow(OPAQUE(-1)) == 3);
	CHECK(wide(OPAQUE(~0u)) == 1 && wide(OPAQUE(1ull << 63)) == 2 && wide(OPAQUE(-1ll)) == 3 && wide(OPAQUE(-2ll)) == 0);
	return 0;
}
