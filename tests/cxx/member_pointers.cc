// Pointers to data members and to member functions.
#include "check.h"

struct First {
	int a = 1;
	virtual int zero() { return 0; }
	virtual int get() { return a; }
};

struct Second {
	int b = 2, c = 3;
	int plus(int n) { return b + n; }
	virtual int times(int n) { return b * n; }
};

struct Both : First, Second {
	int d = 4;
	int get() override { return d; }
	int times(int n) override { return d * n; }
	int own(int n) { return d - n; }
};

struct Plain {
	int only;
};

static int Plain::*unset;
static int Second::*table[3] = {&Second::c};
static int (Both::*methods[])(int) = {&Second::plus, &Second::times, &Both::own, nullptr};

template <class T> __attribute__((noinline)) T hidden(T value) { return value; }

int main() {
	Both both;
	int Second::*field = hidden(&Second::c);
	int Both::*derived = field;
	CHECK(both.*field == 3 && (&both)->*derived == 3 && static_cast<int Second::*>(derived) == field);
	both.*derived = 5;
	CHECK(both.c == 5 && both.*table[0] == 5 && !table[2] && !unset && hidden(&Plain::only));
	derived = hidden(table[1]);
	CHECK(derived == nullptr);

	CHECK((both.*methods[0])(1) == 3 && (both.*methods[1])(2) == 8 && (both.*methods[2])(1) == 3 && !methods[3]);
	int (Second::*method)(int) = hidden(&Second::times);
	int (Both::*moved)(int) = method;
	CHECK((both.*method)(3) == 12 && (both.*moved)(3) == 12 && moved == methods[1] && moved != methods[0]);
	method = static_cast<int (Second::*)(int)>(hidden(&Both::own));
	CHECK((static_cast<Second &>(both).*method)(4) == 0);
	method = nullptr;
	moved = hidden(method);
	CHECK(!moved && moved == nullptr && moved == methods[3]);
	int (First::*first)() = hidden(&First::zero);
	CHECK(first && first != nullptr && (both.*first)() == 0 && (both.*hidden(&First::get))() == 4);
}
