// flags: -ftrivial-auto-var-init=pattern
// What no initialiser or constructor sets holds the pattern.
#include "check.h"

struct Half {
	unsigned set, unset;
	Half() : set(1) {}
};
struct Pair { unsigned first, second; };

__attribute__((noipa)) unsigned load(const unsigned *at) { return *at; }

int main(int argc, char **) {
	unsigned plain, array[20], variable[argc + 3];
	Pair bare, braced{}, partial{1};
	CHECK(load(&plain) == 0xFEFEFEFE && load(&array[19]) == 0xFEFEFEFE && load(&variable[2]) == 0xFEFEFEFE);
	CHECK(load(&bare.second) == 0xFEFEFEFE && load(&braced.second) == 0 && load(&partial.second) == 0);
	Half half;
	CHECK(load(&half.set) == 1);
}
