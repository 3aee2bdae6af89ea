#include "shared.h"

int ticket() {
	static int next;
	return ++next;
}

thread_local int theirs = opaque(70);
const int constant = 5;
template struct Box<long>;

View their_view() {
	return {&counter(), &drawn, &drawn_by_thread, &Box<int>::value, counter, new Box<int>(6)};
}
