// When temporaries, parameters, results and locals are made and destroyed.
#include "check.h"

static int id(const Noisy &n) { return n.id; }
static int by_value(Noisy n) { return n.id; }
static Noisy make(int n) { return Noisy(n); }
static Noisy pass_on(int n) { return make(n); }
static int with_default(const Noisy &n = Noisy(9)) { return n.id; }

static Noisy named(int n) {
	Noisy other(n + 1);
	Noisy result(n);
	return result;
}

static Noisy either(bool first) {
	Noisy a(1), b(2);
	return first ? a : b;
}

struct Holder {
	const Noisy &first;
	int second;
};

struct Chain {
	Chain &add(int n) {
		note("add", n);
		return *this;
	}
	Chain &operator=(int) { return *this; }
};

static int step(int n) {
	note("step", n);
	return n;
}

static Chain &chain() {
	static Chain c;
	note("chain");
	return c;
}

static void expressions() {
	id(Noisy(1)), note("then");
	TRACED("+1 then -1");
	by_value(2), note("then");
	TRACED("+2 then -2");
	opaque(false) ? id(Noisy(1)) : id(Noisy(2));
	TRACED("+2 -2");
	(void)(opaque(false) && id(Noisy(1)));
	(void)(opaque(false) || (id(Noisy(2)) && id(Noisy(3))));
	TRACED("+2 +3 -3 -2");
	for (int i = 0; i < 2; i++)
		i == 0 ? id(Noisy(4)) : 0;
	TRACED("+4 -4");
	if (id(Noisy(5)))
		note("body");
	TRACED("+5 -5 body");
	with_default(), with_default();
	TRACED("+9 +9 -9 -9");
	make(6);
	TRACED("+6 -6");
	chain().add(step(1)).add(step(2));
	TRACED("chain step1 add1 step2 add2");
	chain() = step(3);
	TRACED("step3 chain");
	struct Pair {
		Pair(int, int) {}
	} pair{step(1), step(2)};
	TRACED("step1 step2");
}

static void results() {
	{
		Noisy n = pass_on(1);
		TRACED("+1");
	}
	{
		Noisy n = named(2);
		TRACED("-1 +3 +2 -3");
	}
	TRACED("-2");
	either(false);
	TRACED("+1 +2 =2 -2 -1 -2");
	{
		Noisy n = opaque(true) ? make(1) : Noisy(2);
		Noisy s = ({ Noisy inner(3); make(4); });
	}
	TRACED("+1 +3 +4 -3 -4 -1");
}

static void extended() {
	{
		const Noisy &r = make(id(Noisy(1)) + 1);
		const int &member = Noisy(3).id;
		note("end", r.id + member);
	}
	TRACED("+1 +2 -1 +3 end5 -3 -2");
	{
		Holder h = {Noisy(1), Noisy(2).id};
		note("end", h.first.id);
	}
	TRACED("+1 +2 -2 end1 -1");
	for (int i = 0; i < 2; i++) {
		const Noisy &r = i ? static_cast<const Noisy &>(Noisy(1)) : static_cast<const Noisy &>(Noisy(2));
		note("end", r.id);
	}
	TRACED("+2 end2 -2 +1 end1 -1");
	{
		const int &second = Noisy(0).id ?: Noisy(2).id;
		note("end", second);
	}
	TRACED("+0 +2 -0 end2 -2");
}

struct Truth : Noisy {
	using Noisy::Noisy;
	explicit operator bool() const { return id < 2; }
};

static int jumps() {
	for (int i = 0; i < 3; i++) {
		Noisy n(i);
		if (i == 0)
			continue;
		break;
	}
	TRACED("+0 -0 +1 -1");
	for (int i = 0; Truth t = i; i++)
		note("body");
	TRACED("+0 body -0 +1 body -1 +2 -2");
	int turns = 0;
again:
	Noisy n(turns);
	if (turns++ == 0)
		goto again;
	switch (Noisy s(7); s.id) {
	case 7: {
		Noisy inner(8);
		return id(Noisy(9));
	}
	}
	return 0;
}

int main() {
	expressions();
	results();
	extended();
	CHECK(jumps() == 9);
	TRACED("+0 -0 +1 +7 +8 +9 -9 -8 -7 -1");
}
