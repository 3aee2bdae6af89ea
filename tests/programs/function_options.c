/* Attributes and pragmas that ask for less optimisation get it. */
#include "check.h"

static char *volatile seen;

__attribute__((noipa)) static void look(char *p) { seen = p; }
__attribute__((noipa)) static void *caller(void) { return __builtin_return_address(0); }
#ifdef __riscv
enum { RECORD = -2 };
#else
enum { RECORD = 0 };
#endif
__attribute__((noipa)) static void *callers_frame(void) { return ((void **)__builtin_frame_address(0))[RECORD]; }
__attribute__((noipa)) static void *canonical_frame(void) { return __builtin_dwarf_cfa(); }

__attribute__((optimize("O0"))) static void wipes(void) {
	char key[2048];
	for (int i = 0; i < 64; i++)
		key[i] = 'k';
	look(key);
	for (int i = 0; i < 32; i++)
		key[i] = 0;
	__builtin_memset(key + 32, 0, 32);
}

__attribute__((noipa, optimize("no-optimize-sibling-calls"))) static void *no_jump(void) { return caller(); }
__attribute__((noipa, optimize("-fno-omit-frame-pointer"))) static char *framed(void) {
	return (char *)callers_frame() + 1;
}

#pragma GCC push_options
#define WRAPPING "wrapv"
#pragma GCC optimize(WRAPPING)
static int grows(int x) { return x + 1 > x; }
#pragma GCC pop_options

__attribute__((optimize(1), noipa)) static int punned(int *i, float *f) {
	*i = 1;
	*f = 0;
	return *i;
}

#pragma scalar_storage_order big-endian
struct network { unsigned short port; };
struct __attribute__((scalar_storage_order("little-endian"))) excused { unsigned short port; };
#pragma scalar_storage_order default
struct host { unsigned short port; };

#define FIRST_BYTE(tag) ((union { struct tag s; char bytes[2]; }){{0x0102}}).bytes[0]

int main(void) {
	wipes();
	int left = 0;
	for (int i = 0; i < 64; i++)
		left |= ((volatile char *)seen)[i];
	CHECK(left == 0);

	CHECK((unsigned long)no_jump() - (unsigned long)no_jump < 64);
	CHECK(framed() - 1 < (char *)__builtin_frame_address(0));
	CHECK(!grows(OPAQUE(__INT_MAX__)));
	union { int i; float f; } both;
	CHECK(punned(&both.i, &both.f) == 0);
	CHECK(FIRST_BYTE(network) == 1 && FIRST_BYTE(excused) == 2 && FIRST_BYTE(host) == 2);

	char buffer[8], *frame = canonical_frame();
	CHECK((unsigned long)frame % 16 == 0 && frame <= buffer && buffer - frame < 512);
}
