// Initialising, copying and assigning classes, unions and arrays.
#include "check.h"

struct Point {
	int x = 1, y = x + 1;
};

struct Line {
	Point from, to = {from.y, 9};
	char name[8] = "ab";
};

struct Empty {};
struct Tag {};

struct Padded {
	Padded() : a(1), b(2) {}
	int a;
	char b;
};

struct Tail : Padded {
	char c = 3;
};

struct Compact : Empty {
	int value;
	[[no_unique_address]] Tag tag;
};

struct Variant {
	int kind;
	union {
		int number = 8;
		double real;
	};
	Variant(int k) : kind(k) {}
	Variant(double d) : kind(0), real(d) {}
};

struct Members : Noisy {
	Noisy first, many[2];
	Members() : Noisy(1), first(2), many{3, 4} { note("body"); }
	Members(int) : Members() { note("delegated"); }
	~Members() { note("~body"); }
};

struct Counted {
	static int next;
	int id = next++;
	Counted(const Noisy & = Noisy(0)) {}
	~Counted() { note("~", id); }
};
int Counted::next;

struct Mixed {
	double d;
	int i;
};

struct Big {
	long words[5];
};

struct Zeroed {
	int plain;
	Noisy noisy = 1;
	int Mixed::*member;
};

static Mixed halve(Mixed m) { return {m.d / 2, m.i / 2}; }
static Big shift(Big b, Empty, int by) {
	b.words[4] += by;
	return b;
}

int main() {
	Line line, given = {{5}};
	CHECK(line.from.y == 2 && line.to.x == 2 && given.from.y == 6 && given.to.x == 6 && given.name[7] == 0);
	line = given;
	CHECK(line.to.x == 6 && strcmp(line.name, "ab") == 0);

	Tail tail;
	static_cast<Padded &>(tail) = Padded();
	CHECK(sizeof(Tail) == sizeof(Padded) && tail.c == 3);
	Compact compact = {{}, -1, {}};
	compact.tag = Tag();
	static_cast<Empty &>(compact) = Empty();
	CHECK(sizeof compact == sizeof(int) && compact.value == -1);
	CHECK(Variant(opaque(4)).number == 8 && Variant(opaque(0.5)).real == 0.5);

	{
		Members m(0);
		TRACED("+1 +2 +3 +4 body delegated");
		Members copy = m;
		TRACED("=1 =2 =3 =4");
	}
	TRACED("~body -4 -3 -2 -1 ~body -4 -3 -2 -1");
	{
		Counted grid[2][2];
		TRACED("+0 -0 +0 -0 +0 -0 +0 -0");
		CHECK(grid[1][0].id == 2);
	}
	TRACED("~3 ~2 ~1 ~0");
	{
		Counted varying[opaque(2)];
		trace()[0] = 0;
	}
	TRACED("~5 ~4");
	{
		Zeroed z = Zeroed();
		CHECK(z.plain == 0 && z.member == nullptr);
	}
	TRACED("+1 -1");

	Mixed half = halve({opaque(5.0), 9});
	Big big = {{1, 2, 3, 4, 5}}, shifted = shift(big, Empty(), 2);
	CHECK(half.d == 2.5 && half.i == 4 && big.words[4] == 5 && shifted.words[4] == 7 && shifted.words[0] == 1);
	int sparse[100] = {1, 2, opaque(3)}, constant[100] = {4, 5};
	Point points[3] = {{7}};
	CHECK(sparse[2] == 3 && sparse[99] == 0 && constant[1] == 5 && constant[99] == 0);
	CHECK(points[0].y == 8 && points[2].y == 2);
}
