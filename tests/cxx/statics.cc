// flags: -pthread
// Variables with static and thread storage: their first values, and when they are built and destroyed.
#include <pthread.h>

#include "check.h"

struct Last {
	~Last() { TRACED("exit -6 -5 -4 -3 -2 -1 -0"); _Exit(0); }
};
static Last last __attribute__((init_priority(200)));

Noisy first(1), pair[2] = {2, 3};
const Noisy &bound = Noisy(4);
Noisy early __attribute__((init_priority(300)))(0);

static int counter;
static int next() { return ++counter; }
inline int shared = next();
template <class T> struct Holder {
	static int value;
};
template <class T> int Holder<T>::value = next();

struct Speaker {
	constexpr Speaker(int n) : n(n) {}
	virtual int speak() const { return n; }
	int n;
};

struct Record {
	const char *name;
	const int *second;
	int (*function)();
	unsigned low : 3, high : 11;
	Speaker speaker;
	double ratio;
};

static const int numbers[] = {1, 2, 3};
static const Record records[] = {{"one", numbers + 1, next, 5, 1000, 8, 0.5}};
static const struct {
	mutable int uses;
} cache = {1};
static const int &reference = numbers[2];

static int attempt(int n) {
	static int value = n == 0 ? throw 1 : n;
	return value;
}

static void local() { static Noisy once(5), array[1] = {6}; }

thread_local Noisy per_thread(7);
thread_local int plain = 3;

static void *worker(void *) {
	thread_local Noisy inner(per_thread.id + 1);
	plain++;
	return nullptr;
}

int main() {
	TRACED("+0 +1 +2 +3 +4");
	CHECK(bound.id == 4 && shared + Holder<int>::value == 3 && counter == 2);
	const Record *r = opaque(+records);
	CHECK(r->name[2] == 'e' && *r->second == 2 && r->function() == 3 && r->low == 5 && r->high == 1000);
	CHECK(opaque(&r->speaker)->speak() == 8 && r->ratio == 0.5 && ++cache.uses == 2 && &reference == numbers + 2);
	try {
		attempt(0);
	} catch (int) {
		note("again");
	}
	CHECK(attempt(4) == 4 && attempt(5) == 4);
	local();
	local();
	TRACED("again +5 +6");
	for (int i = 0; i < 2; i++) {
		pthread_t thread;
		pthread_create(&thread, nullptr, worker, nullptr);
		pthread_join(thread, nullptr);
		TRACED("+7 +8 -8 -7");
	}
	note("exit");
	return 1; // the last destructor makes it 0
}
