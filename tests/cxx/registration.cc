// A static member of a template is initialised if it is odr-used, though only by a constant or by unemitted code.
#include "check.h"

namespace own {
#include "registration.h"
}
#define AS_SYSTEM
namespace library {
#include "registration.h"
}

template <class T> struct ByVirtual {
	static inline bool done = own::enrol(11);
	virtual void touch() { (void)done; }
};
struct NeverMade : ByVirtual<NeverMade> {
	NeverMade() {}
};

struct NeverCalled {
	static void bind() { library::Singleton<int, 10>::get(); }
};

template <class T> bool variable = own::enrol(10);
static_assert(&variable<int>, "");

int main() {
	own::Client first;
	library::Client second;
	bind_later(first);
	bind_later(second);
	own::discard();
	library::discard();
	for (int way = 0; way < 16; way++) {
		CHECK(own::seen[way] == (way <= 11));
		CHECK(library::seen[way] == (way <= 10));
	}
}
