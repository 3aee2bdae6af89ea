// flags: -std=c++23
// What C++23 adds.
#include <utility>

#include "check.h"

template <class T, class U> constexpr bool same = __is_same(T, U);

struct Named {
	int id = 1;
	template <class Self> auto &&get(this Self &&self) { return std::forward<Self>(self).id; }
	int kind(this const Named &) { return 1; }
	int kind(this Named &&) { return 2; }
	int indirectly() { return kind(); }
	int copied(this Named self, int more) { return self.id += more; }
	friend int operator-(const Named &) { return 0; }
	int operator+(this const Named &self, int more) { return self.id + more; }
	operator long(this const auto &self) { return self.id * 10; }
};

struct Renamed : Named {
	long id = 2;
};

void explicit_objects() {
	Named named;
	static_assert(same<decltype(named.get()), int &> && same<decltype(Renamed().get()), long &&>);
	CHECK(named.kind() == 1 && Named().kind() == 2 && named.indirectly() == 1);
	CHECK(named.copied(2) == 3 && named.id == 1 && named + 4 == 5);
	long converted = Renamed();
	int (*pointer)(Named, int) = &Named::copied;
	CHECK(converted == 20 && pointer(named, 6) == 7);
	int base = 1;
	auto factorial = [base](this auto &self, int n) -> int { return n ? n * self(n - 1) : base; };
	CHECK(factorial(5) == 120);
}

struct Grid {
	static int operator()(int n) { return n + 1; }
	static int operator[](int x, int y) { return 10 * x + y; }
};

constexpr int where() {
	if consteval {
		return 1;
	}
	static constexpr int table[] = {2};
	return table[0];
}

int &&passed(int &&n) { return n; }

int main() {
	explicit_objects();
	int (*negate)(int) = [](int n) static { return -n; };
	CHECK(Grid()(1) == 2 && Grid()[3, 4] == 34 && negate(1) == -1);
	static_assert(where() == 1 && same<decltype(1uz), size_t>);
	CHECK(where() == 2 && passed(3) == 3);
	Noisy noisy(1);
	(void)auto(noisy);
	(void)auto{noisy};
	TRACED("+1 =1 -1 =1 -1");
	for (using Count = int; Count n : {1, 2})
		[[assume(n > 0)]];
end:
}
