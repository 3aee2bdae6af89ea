// Virtual calls, multiple and virtual bases, and casts between them.
#include "check.h"

struct Shape {
	int id = 1;
	virtual ~Shape() { note("~Shape"); }
	virtual int sides() const = 0;
	virtual Shape *self() { return this; }
};

struct Named {
	long tag = 2;
	virtual ~Named() { note("~Named"); }
	virtual Noisy name(int, Noisy extra) { return extra; }
	virtual Named *twin(bool) { return this; }
};

struct Square : Shape, Named {
	int size = 3;
	~Square() { note("~Square"); }
	int sides() const override { return 4; }
	Square *self() override { return this; }
	Noisy name(int n, Noisy extra) override { return size + n + extra.id; }
	Square *twin(bool some) override { return some ? this : nullptr; }
};

struct Top {
	int top;
	Top(int n) : top(n) { note("Top", who()); }
	virtual ~Top() { note("~Top", who()); }
	virtual int who() { return 0; }
};

static int ask(Top *t) { return t->who(); }

struct Left : virtual Top {
	int left = 10;
	Left() : Top(1) { note("Left", ask(this) + top); }
	~Left() { note("~Left", ask(this)); }
	int who() override { return left; }
};

struct Right : virtual Top {
	int right = 20;
	Right() : Top(2) { note("Right", ask(this) + top); }
	~Right() { note("~Right", ask(this)); }
	int who() override { return right; }
};

struct Bottom : Left, Right {
	int bottom = 30;
	Bottom() : Top(3) { note("Bottom", ask(this) + top); }
	~Bottom() { note("~Bottom", ask(this)); }
	int who() override { return bottom; }
};

struct Below final : Noisy, Bottom {
	Below() : Top(4), Noisy(9) {}
};

static void multiple() {
	Square square;
	Named *named = opaque(&square);
	Shape *shape = &square;
	CHECK((void *)named != &square && named->tag == 2 && static_cast<Square *>(named) == &square);
	CHECK((Named *)opaque((Square *)nullptr) == nullptr && static_cast<Square *>(opaque((Named *)nullptr)) == nullptr);
	CHECK(shape->sides() == 4 && shape->self() == shape && named->twin(true) == named && !named->twin(false));
	CHECK(named->name(1, 2).id == 6);
	TRACED("+2 +6 -6 -2");
	CHECK(named->Named::twin(false) == named);
	CHECK(dynamic_cast<Shape *>(named) == shape && dynamic_cast<void *>(named) == &square);
	CHECK(dynamic_cast<Top *>(named) == nullptr && &dynamic_cast<Square &>(*named) == &square);
	delete static_cast<Named *>(new Square);
	TRACED("~Square ~Named ~Shape");
}

int main() {
	multiple();
	trace()[0] = 0;
	{
		Left left;
	}
	TRACED("Top0 Left11 ~Left10 ~Top0");
	{
		Bottom bottom;
		TRACED("Top0 Left13 Right23 Bottom33");
		Right *right = opaque(&bottom);
		Top *top = right;
		CHECK(top == static_cast<Left *>(&bottom) && right->who() == 30 && top->top == 3);
		CHECK(dynamic_cast<Bottom *>(top) == &bottom && dynamic_cast<Left *>(right) == &bottom);
		CHECK((Top *)opaque((Right *)nullptr) == nullptr);
	}
	TRACED("~Bottom30 ~Right20 ~Left10 ~Top0");
	Top *below = new Below;
	TRACED("Top0 +9 Left14 Right24 Bottom34");
	delete below;
	TRACED("~Bottom30 ~Right20 ~Left10 -9 ~Top0");
}
