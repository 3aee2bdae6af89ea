#include "shared.h"

Derived combine(Empty, Floats f, Empty, int c) { return {{f.b, f.a}, c}; }
Large reverse(Large l) { return {{l.words[3], l.words[2], l.words[1], l.words[0]}}; }
MoveOnly twice(MoveOnly m) { return m.value * 2; }

Anchored anchored(Anchored given) {
	CHECK(given.self == &given);
	return Anchored();
}

Noisy relay(Noisy given, void (*call)(int)) {
	Noisy local(given.id + 1);
	try {
		call(given.id);
	} catch (int n) {
		throw Failure{n};
	}
	return 9;
}

int apply(Counter &c, int (Counter::*method)(int), int Counter::*field) { return (c.*method)(c.*field); }
Noisy *several() { return new Noisy[2]{1, 2}; }
