// Throwing and catching, and what is destroyed on the way.
#include "check.h"

static int fail(int n) { throw n; }

struct Fails : Noisy {
	Fails(int id = 3) : Noisy(id) {
		if (id == 3)
			throw id;
	}
};

struct Partial : Noisy {
	Noisy first;
	Fails second;
	Noisy third;
	Partial() : Noisy(1), first(2), third(4) {}
	~Partial() { note("never"); }
};

struct Delegates {
	Noisy member;
	Delegates() : member(1) {}
	Delegates(int n) : Delegates() { fail(n); }
	~Delegates() { note("whole"); }
};

struct Translates {
	Noisy member;
	Translates() try : member(1) { fail(2); } catch (int n) { note("handler", n); }
};

struct Aggregate {
	Noisy a, b;
	int c;
};

struct Angry {
	Noisy member = 1;
	~Angry() noexcept(false) { throw 2; }
};

struct Error {
	long code = 7;
	virtual ~Error() {}
};

struct Detailed : Noisy, Error {
	Detailed() : Noisy(1) {}
};

static Noisy named() {
	Noisy result(1);
	fail(2);
	return result;
}

#define THROWS(statement) \
	try { \
		statement; \
		note("returned"); \
	} catch (int n) { \
		note("caught", n); \
	}

static void unwinding() {
	THROWS(Noisy a(1); { Noisy b(2); } Noisy c(3); fail(4));
	TRACED("+1 +2 -2 +3 -3 -1 caught4");
	THROWS(Partial p);
	TRACED("+1 +2 +3 -3 -2 -1 caught3");
	THROWS(Delegates d(2));
	TRACED("+1 whole -1 caught2");
	THROWS(Translates t);
	TRACED("+1 -1 handler2 caught2");
	THROWS(Aggregate a = (Aggregate{1, 2, fail(3)}));
	TRACED("+1 +2 -2 -1 caught3");
	try {
		Fails array[4] = {1, 2};
	} catch (...) {
	}
	TRACED("+1 +2 +3 -3 -2 -1");
	THROWS(fail(Noisy(1).id + (opaque(false) ? Noisy(2).id : 0)));
	TRACED("+1 -1 caught1");
	THROWS(Noisy n = named());
	TRACED("+1 -1 caught2");
	THROWS(Noisy outer(0); { Angry a; });
	TRACED("+0 +1 -1 -0 caught2");
	THROWS(int n = opaque(true) ? throw 5 : 1; note("got", n));
	TRACED("caught5");
	THROWS(throw Fails());
	TRACED("+3 -3 caught3");
}

static int leaves() {
	for (int i = 0;; i++) {
		try {
			throw Noisy(i);
		} catch (const Noisy &n) {
			if (n.id == 0)
				continue;
			return n.id;
		}
	}
}

static void catching() {
	try {
		throw Noisy(1);
	} catch (int) {
		note("wrong");
	} catch (Noisy copy) {
		copy.id = 2;
	}
	TRACED("+1 =1 -2 -1");
	try {
		try {
			throw Detailed();
		} catch (Noisy &n) {
			n.id = 2;
			throw;
		}
	} catch (const Error &e) {
		note("code", e.code);
	}
	TRACED("+1 code7 -2");
	try {
		try {
			throw Noisy(1);
		} catch (...) {
			throw Noisy(2);
		}
	} catch (...) {
		note("outer");
	}
	TRACED("+1 +2 -1 outer -2");
	CHECK(leaves() == 1);
	TRACED("+0 -0 +1 -1");

	Detailed detailed;
	try {
		throw &detailed;
	} catch (const Noisy *n) {
		CHECK(n == &detailed);
		note("pointer");
	}
	try {
		throw "text";
	} catch (const char *const &text) {
		note(text);
	}
	try {
		throw nullptr;
	} catch (Error *e) {
		CHECK(!e);
		note("null");
	}
	TRACED("+1 pointer text null");
}

int main() {
	unwinding();
	catching();
}
