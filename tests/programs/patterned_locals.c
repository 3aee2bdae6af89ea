// flags: -ftrivial-auto-var-init=pattern
// Each byte of a variable with no initialiser is 0xFE, each time that its declaration is reached.
#include <string.h>

struct pair { long first, second; };
typedef int lanes __attribute__((vector_size(16)));

// Reports whether any byte differs from the pattern, and then clears them all.
__attribute__((noinline)) static int differs(const volatile void *object, size_t size) {
	unsigned char *bytes = (unsigned char *)object, seen = 0;
	for (size_t i = 0; i < size; i++)
		seen |= bytes[i] ^ 0xFE;
	memset(bytes, 0, size);
	return seen != 0;
}
#define DIFFERS(x) differs(&x, sizeof x)

int main(void) {
	for (int turn = 0; turn < 3; turn++) {
		register unsigned short unaddressed;
		_Bool flag;
		enum { only } choice;
		char *pointer;
		volatile double real;
		__int128 wide;
		lanes vector;
		struct pair record, partial = {1};
		char large[1000], variable[turn + 40];
		if (unaddressed != 0xFEFE || flag || partial.second)
			return 1;
		if (DIFFERS(choice) || DIFFERS(pointer) || DIFFERS(real) || DIFFERS(wide) || DIFFERS(vector) ||
		    DIFFERS(record) || DIFFERS(large) || DIFFERS(variable))
			return 2;
		unaddressed = flag = 1;
	}
}
