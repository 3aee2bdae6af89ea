// flags: -std=gnu++14
// linux: it forks
// Exceptions that a specification does not let out.
#include <exception>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static void fail() { throw 1; }
static void promises() noexcept { fail(); }
static void lists(bool allowed) throw(char, long) {
	if (allowed)
		throw 2L;
	fail();
}

struct Angry {
	~Angry() noexcept(false) { fail(); }
};

struct Uncopyable {
	Uncopyable() {}
	Uncopyable(const Uncopyable &) { fail(); }
};

static void twice() {
	Angry a;
	fail();
}

static void copies() {
	try {
		throw Uncopyable();
	} catch (Uncopyable) {
	}
}

static bool terminates(void (*run)()) {
	if (fork() == 0) {
		std::set_terminate([] { _Exit(42); });
		try {
			run();
		} catch (...) {
		}
		_Exit(0);
	}
	int status;
	wait(&status);
	return WIFEXITED(status) && WEXITSTATUS(status) == 42;
}

int main() {
	CHECK(!terminates(fail) && terminates(promises) && terminates(twice) && terminates(copies));
	std::set_unexpected([] { throw 'u'; });
	for (int allowed = 0; allowed < 2; allowed++) {
		try {
			lists(allowed);
		} catch (char) {
			note("replaced");
		} catch (long) {
			note("allowed");
		}
	}
	TRACED("replaced allowed");
}
