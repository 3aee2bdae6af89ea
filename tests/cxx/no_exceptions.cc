// flags: -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-sized-deallocation
// What remains when the run-time support is turned off.
#include "check.h"

#if defined __cpp_exceptions || defined __EXCEPTIONS || defined __cpp_rtti || defined __GXX_RTTI || \
	defined __cpp_threadsafe_static_init || defined __cpp_sized_deallocation
#error a macro promises what a flag has turned off
#endif

void operator delete(void *p) noexcept { note("unsized"), free(p); }
void operator delete(void *p, size_t) noexcept { note("sized"), free(p); }
void *operator new(size_t size) { return malloc(size); }

struct Base {
	Noisy member = 1;
	virtual ~Base() {}
};

struct Derived : Base {
	Noisy many[2] = {2, 3};
};

static int once(int n) {
	static int value = n;
	return value;
}

int main() {
	delete opaque<Base *>(new Derived);
	TRACED("+1 +2 +3 -3 -2 -1 unsized");
	CHECK(once(1) == 1 && once(2) == 1);
}
