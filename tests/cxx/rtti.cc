// typeid, and the casts that fail at run time.
#include <typeinfo>

#include "check.h"

struct Base {
	virtual ~Base() {}
};
struct Derived : Base {};
struct Other : Base {};
enum Choice { one };

namespace space {
template <class T> struct Box {};
} // namespace space

static const std::type_info *const known = &typeid(Derived);

int main() {
	Derived derived;
	Base *base = opaque(&derived);
	CHECK(typeid(*base) == *known && typeid(*base) != typeid(Base) && typeid(base) == typeid(Base *));
	CHECK(typeid(const int &) == typeid(int) && typeid(const Base *) != typeid(Base *));
	note(typeid(*base).name());
	note(typeid(space::Box<Choice>).name());
	note(typeid(int(Base::*)(char)).name());
	note(typeid(Choice[2]).name());
	TRACED("7Derived N5space3BoxI6ChoiceEE M4BaseFicE A2_6Choice");
	try {
		note(typeid(*opaque((Base *)nullptr)).name());
	} catch (const std::bad_typeid &) {
		note("typeid");
	}
	try {
		(void)dynamic_cast<Other &>(*base);
	} catch (const std::bad_cast &) {
		note("cast");
	}
	TRACED("typeid cast");
}
