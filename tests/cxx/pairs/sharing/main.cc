#include "shared.h"

int main() {
	CHECK(theirs == 70 && constant == 5);
	View v = their_view();
	CHECK(v.counter == &counter() && v.drawn == &drawn && v.drawn_by_thread == &drawn_by_thread);
	CHECK(v.boxed == &Box<int>::value && v.function == counter && v.box->get() == 6);
	Box<long> box(8);
	CHECK(opaque(&box)->get() == 8 && Box<long>::value > 0);
	CHECK(ticket() == 6); // five variables have drawn one each
}
