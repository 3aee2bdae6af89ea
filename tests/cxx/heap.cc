// new and delete: which functions they call, with what, and when.
#include <new>

#include "check.h"

struct Pooled : Noisy {
	static int fails_at, next;
	Pooled() : Noisy(next++) {
		if (id == fails_at)
			throw id;
	}
	Pooled(int id) : Noisy(id) {}
	static void *operator new(size_t size) { return note("new", size), malloc(size); }
	static void *operator new[](size_t size) { return note("new[]", size), malloc(size); }
	static void *operator new(size_t size, int tag) noexcept { return tag ? malloc(size) : nullptr; }
	static void operator delete(void *p, size_t size) { note("delete", size), free(p); }
	static void operator delete[](void *p, size_t size) { note("delete[]", size), free(p); }
	static void operator delete(void *p, int tag) { note("undo", tag), free(p); }
};
int Pooled::fails_at = -1, Pooled::next;

struct Base {
	virtual ~Base() { note("~Base"); }
};

struct Derived : Noisy, Base {
	Derived() : Noisy(1) {}
	static void operator delete(void *p, size_t size) { note("delete", size), ::operator delete(p); }
};

struct alignas(64) Aligned {
	char byte = 1;
	~Aligned() {}
};

int main() {
	delete new Pooled;
	TRACED("new4 +0 -0 delete4");
	delete[] new Pooled[opaque(3)]{7};
	TRACED("new[]20 +7 +1 +2 -2 -1 -7 delete[]20");
	delete[] new Pooled[opaque(1)][2];
	TRACED("new[]16 +3 +4 -4 -3 delete[]16");
	delete[] new Pooled[opaque(0)];
	delete opaque((Pooled *)nullptr);
	delete[] opaque((Pooled *)nullptr);
	TRACED("new[]8 delete[]8");
	CHECK(new (0) Pooled == nullptr);
	TRACED("");

	Pooled::fails_at = 6;
	try {
		new Pooled[3];
	} catch (int) {
	}
	TRACED("new[]20 +5 +6 -6 -5 delete[]20");
	Pooled::next = 6;
	try {
		new (9) Pooled;
	} catch (int) {
	}
	TRACED("+6 -6 undo9");

	delete static_cast<Base *>(new Derived);
	TRACED("+1 ~Base -1 delete16");
	::delete static_cast<Base *>(new Derived);
	TRACED("+1 ~Base -1");

	alignas(Noisy) char room[sizeof(Noisy)];
	Noisy *placed = new (room) Noisy(2);
	CHECK((void *)placed == room);
	placed->~Noisy();
	TRACED("+2 -2");

	int *zeros = new int[opaque(40)](), *some = new int[opaque(4)]{1, 2};
	CHECK(zeros[39] == 0 && some[1] == 2 && some[3] == 0);
	delete[] zeros;
	delete[] some;
	Aligned *aligned = new Aligned[opaque(2)];
	CHECK((size_t)aligned % 64 == 0 && aligned[1].byte == 1);
	delete[] aligned;

	long lengths[] = {-1, 1, 1L << 62};
	for (long length : lengths) {
		try {
			note("got", !new int[opaque(length)]{1, 2});
		} catch (const std::bad_array_new_length &) {
			note("refused");
		}
	}
	TRACED("refused refused refused");
}

// not sanitized: it frees with the wrong size
