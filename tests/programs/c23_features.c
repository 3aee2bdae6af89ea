// flags: -std=c23
#include "check.h"

struct size { int width, height; };
constexpr struct size screen = {4, 3};
enum state : short;
static enum state early;
enum state : short { OFF = -1, ON };
struct pair { int first, second; };
static int first_of(struct pair p) { return p.first; }

static int sum(...) {
	__builtin_va_list list;
	__builtin_va_start(list, 0);
	int total = __builtin_va_arg(list, int);
	return total + __builtin_va_arg(list, int);
}

static int counted(void) { return ++(static int){0}; }

int main() {
	constexpr int area = screen.width * screen.height;
	static char pixels[area];
	static_assert(sizeof pixels == 12 && sizeof ON == 2 && sizeof early == 2);
	for (int round = 0; round < 2; round++) {
		int cleared[OPAQUE(40)] = {};
		CHECK(cleared[0] == 0 && cleared[39] == 0);
		cleared[0] = cleared[39] = 1;
	}
	struct pair { int first, second; } same = {5, 6};
	CHECK(first_of(same) == 5 && sum(2, 3) == 5);
	CHECK(counted() == 1 && counted() == 2);

	unsigned _BitInt(3) small = OPAQUE(7uwb);
	_BitInt(70) large = OPAQUE(-1wb);
	CHECK(small + 1uwb == 0 && small + 1 == 8 && large << 68 < 0 && sizeof large == 16);
	const auto text = "decays";
	typeof_unqual(text) other = nullptr;
	CHECK(sizeof text == 8 && !other);
	goto end;
end:
	[[maybe_unused]] int declared = 0;
}
