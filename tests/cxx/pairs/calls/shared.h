// Classes as arguments and results, and exceptions, between two compilers' code.
#include "check.h"

struct Empty {};
struct Floats {
	float a, b;
};
struct Derived : Floats {
	int c;
};
struct Large {
	long words[4];
};
struct MoveOnly {
	int value;
	MoveOnly(int value) : value(value) {}
	MoveOnly(MoveOnly &&) = default;
};
struct Anchored {
	Anchored *self = this;
	Anchored() = default;
	Anchored(const Anchored &) {}
};
struct Failure {
	Noisy cause;
};
struct Counter {
	int count;
	virtual int add(int n) { return count += n; }
};

Derived combine(Empty, Floats, Empty, int);
Large reverse(Large);
MoveOnly twice(MoveOnly);
Anchored anchored(Anchored);
Noisy relay(Noisy, void (*)(int));
int apply(Counter &, int (Counter::*)(int), int Counter::*);
Noisy *several();
