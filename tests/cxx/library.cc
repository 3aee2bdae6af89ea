// flags: -std=c++20
// What the standard library asks of the compiler, where system headers are read only as far as they are used.
#include <charconv>
#include <chrono>
#include <compare>
#include <functional>
#include <ranges>
#include <source_location>
#include <string_view>
#include <variant>

#include "check.h"

using namespace std::literals;

// A friend that is defined in a class which is not that of any parameter.
static_assert((2015y / std::chrono::June).month() == std::chrono::June);

// A const static member that is defined as constexpr outside its class.
static_assert(std::is_lt(1 <=> 2));

// A const result that its function builds in steps.
constexpr int sum(std::variant<char, int> x, std::variant<long, short> y) {
	return std::visit([](auto a, auto b) { return int(a + b); }, x, y);
}
static_assert(sum(1, 2L) == 3);

// An array that becomes a bool is narrowed.
static_assert(std::variant<std::string_view, bool>("text").index() == 0);

// A deduced type for a parameter, with more parameters to come.
template <auto view = std::views::common, class... Rest> bool defaulted(Rest...) { return true; }

// Member functions start at even addresses, however small they are.
struct Small {
	void a() {}
	int b() { return 1; }
	char c() { return 2; }
	long d() { return 3; }
};

unsigned line(std::source_location where = std::source_location::current()) { return where.line(); }

int main() {
	Small small;
	std::invoke(&Small::a, small);
	CHECK(std::invoke(&Small::b, small) + std::invoke(&Small::c, small) + std::invoke(&Small::d, small) == 6);
	CHECK(defaulted(1) && "\u002c"sv == ",");
	CHECK(line() == __LINE__);

	// The iterator is a nested class that is declared first, and defined later.
	int total = 0;
	for (auto part : "1.2.f"sv | std::views::split('.')) {
		int digit = 0;
		std::from_chars(part.data(), part.data() + part.size(), digit, 16);
		total += digit;
	}
	for (int more : {10, 20})
		total += more;
	CHECK(total == 48);
}
