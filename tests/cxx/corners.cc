// Rules of the language that few programs meet.
#include "check.h"

namespace covariance {
struct Base {
	virtual Base &self() { return *this; }
};
struct Derived : virtual Base {
	long data;
	Derived &self() override { return *this; }
};
void test() {
	Derived derived;
	Base &base = derived;
	CHECK(&base.self() == &base);
}
}

namespace inheriting {
struct Base {
	Base(Noisy) {}
};
struct Derived : Base {
	using Base::Base;
};
void test() {
	Derived derived(Noisy(1));
	TRACED("+1 -1");
}
}

namespace variable_length {
void test(int n) {
	int array[n++];
	int count = 0;
	for (int &element : array)
		element = ++count;
	CHECK(sizeof array == 3 * sizeof(int) && n == 4 && array[2] == 3);
}
}

namespace early {
extern const double twice;
const double once = 1.5, seen = opaque(0) + twice, twice = once * 2;
void test() { CHECK(seen == 3); }
}

namespace heads {
template <template <int> class> int which() { return 1; }
template <template <class> class> int which() { return 2; }
template <int> struct Number;
template <void *> int zero() { return 1; }
template <int> int zero() { return 2; }
void test() { CHECK(which<Number>() == 1 && zero<0>() == 2); }
}

int main() {
	covariance::test();
	inheriting::test();
	variable_length::test(3);
	early::test();
	heads::test();
}
