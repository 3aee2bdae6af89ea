// flags: -ftrivial-auto-var-init=zero
// A variable with no initialiser is zero, padding and all, each time that its declaration is reached.
#include <string.h>

struct padded { char c; long l; short s; };
typedef int lanes __attribute__((vector_size(16)));

// Reports whether any byte is set, and then sets them all.
__attribute__((noinline)) static int was_dirty(void *object, size_t size) {
	unsigned char *bytes = object, seen = 0;
	for (size_t i = 0; i < size; i++)
		seen |= bytes[i];
	memset(object, 0xA5, size);
	return seen != 0;
}
#define WAS_DIRTY(x) was_dirty(&x, sizeof x)

int main(void) {
	for (int turn = 0; turn < 3; turn++) {
		int unaddressed;
		double real;
		lanes vector;
		struct padded record;
		char large[1000], variable[turn + 40];
		if (unaddressed || WAS_DIRTY(real) || WAS_DIRTY(vector) || WAS_DIRTY(record) || WAS_DIRTY(large) ||
		    WAS_DIRTY(variable))
			return 1;
		unaddressed = 1;
	}
}
