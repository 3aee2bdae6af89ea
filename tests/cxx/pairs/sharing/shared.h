// What each unit may define, and the program must have once.
#include "check.h"

int ticket();

inline int &counter() {
	static int value = ticket();
	return value;
}

inline int drawn = ticket();
inline thread_local int drawn_by_thread = ticket();
extern thread_local int theirs;
extern const int constant;

template <class T> struct Box {
	static int value;
	T held;
	Box(T held) : held(held) {}
	virtual ~Box() {}
	virtual T get() const { return held; }
};
template <class T> int Box<T>::value = ticket();
extern template struct Box<long>;

struct View {
	int *counter, *drawn, *drawn_by_thread, *boxed;
	int &(*function)();
	Box<int> *box;
};

View their_view();
