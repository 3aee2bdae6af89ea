/* What gcc and clang take for constants, though C does not. */
#include "check.h"

static int compared[] = {
	__builtin_memcmp("ab", "ac", 2) < 0, __builtin_memcmp("ab", "ac", 1) == 0, __builtin_memcmp("ab", "a", 2) > 0,
	__builtin_strncmp("ab", "abc", 2) == 0, __builtin_strncmp("ab", "abc", 9) < 0,
};
int lowered __attribute__((aligned(1))), raised __attribute__((aligned(32)));

int main(void) {
	int array[4];
	struct { int x, y; } pair;
	long local __attribute__((aligned(2)));
	_Static_assert((_Bool)array && !!array && array != 0 && 0 != &pair.y && &pair == &pair, "");
	enum { offset = (char *)&pair.y - (char *)&pair };
	static long distance = &array[3] - array;
	CHECK(offset == 4 && distance == 3);
	CHECK(__alignof__(lowered) == 1 && __alignof__(local) == 2 && __alignof__(*&raised) == 32);
	for (int i = 0; i < 5; i++)
		CHECK(compared[i]);
	CHECK(__builtin_memcmp("a\0b", "a\0c", 3) < 0 && __builtin_assoc_barrier(1.5) == 1.5 && __builtin_towupper('a') == 'A');
}
