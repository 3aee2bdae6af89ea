// Lambdas and structured bindings.
#include <tuple>

#include "check.h"

template <class T, class U> constexpr bool same = __is_same(T, U);

struct Counter {
	int count = 1;
	int twice() const { return 2 * count; }
	auto by_pointer() {
		return [&](auto n) { return count += n, twice(); };
	}
	auto by_copy() {
		return [*this]() mutable { return [this] { return ++count; }(); };
	}
	int member = [this] { return count + 1; }();
};

template <class... T> int add(T... values) {
	auto copied = [... doubled = values * 2] { return (doubled + ...); };
	return copied() + [=](auto start) { return (start + ... + values); }(100);
}

struct Pinned {
	Pinned(int id) : id(id) {}
	Pinned(const Pinned &) = delete;
	int id;
};

void captures() {
	int x = 1, array[2] = {3, 4};
	auto copy = [=] { return x + array[1]; };
	auto nested = [&] { return [&] { return ++x; }(); };
	CHECK(nested() == 2 && x == 2 && copy() == 5);
	[=] { static_assert(same<decltype(x), int> && same<decltype((x)), const int &>); }();

	const int known = 7;
	auto folded = [=] { return known; };
	auto used = [&] { return &known; };
	CHECK(sizeof folded == 1 && folded() == 7 && used() == &known);

	Noisy noisy(1);
	[=](auto) {
		auto noisy = 2;
		return noisy;
	}(0);
	[noisy] {}();
	TRACED("+1 =1 -1");

	Counter counter;
	CHECK(counter.by_pointer()(2) == 6 && counter.by_copy()() == 4 && counter.count == 3 && counter.member == 2);
	CHECK(add(1, 2) == 109);
}

void pointers() {
	int (*plain)(Pinned) = [](Pinned p) { return p.id; };
	long (*generic)(long) = [](auto n) { return n + 1; };
	constexpr int (*constant)(int) noexcept = [](int n) noexcept { return -n; };
	static_assert(constant(2) == -2);
	CHECK(plain(3) == 3 && generic(4) == 5);
}

struct Bits {
	int low : 3;
	const long &far;
};

auto [global_first, global_second] = std::tuple(1, 2.5);

void bindings() {
	int array[2] = {1, 2};
	auto [a, b] = array;
	auto &[c, d] = array;
	a = 10, d = 20;
	CHECK(array[0] == 1 && array[1] == 20 && b == 2);
	CHECK([c]() mutable { return ++c; }() == 2 && [&] { return a; }() == 10 && array[0] == 1);

	long far = 5;
	auto [low, there] = Bits{2, far};
	static_assert(same<decltype(low), int> && same<decltype(there), const long &>);
	CHECK(++low == 3 && &there == &far);

	const auto [number, alias] = std::tuple<int, long &>(1, far);
	static_assert(same<decltype(number), const int> && same<decltype(alias), long &>);
	CHECK(&alias == &far && global_first + global_second == 3.5);
}

int main() {
	captures();
	pointers();
	bindings();
}
