#include "shared.h"

int main() {
	Derived d = combine({}, {1, 2}, {}, 3);
	CHECK(d.a == 2 && d.b == 1 && d.c == 3 && reverse({{1, 2, 3, 4}}).words[0] == 4 && twice(4).value == 8);
	Anchored a = anchored(Anchored());
	CHECK(a.self == &a);
	relay(1, [](int) {});
	TRACED("+1 +2 +9 -2 -9 -1");
	try {
		relay(1, [](int n) { throw n + 4; });
	} catch (const Failure &f) {
		note("caught", f.cause.id);
	}
	TRACED("+1 +2 +5 -2 -1 caught5 -5");
	Counter counter;
	counter.count = 3;
	CHECK(apply(counter, &Counter::add, &Counter::count) == 6);
	delete[] several();
	TRACED("+1 +2 -2 -1");
}
