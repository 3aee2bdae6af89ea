// A program here passes by exiting with status 0.
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(...) \
	((__VA_ARGS__) ? (void)0 : (fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__), _Exit(1)))

// The same value, hidden from constant folding.
template <class T> T opaque(T value) {
	volatile T copy = value;
	return copy;
}

// What has happened since the last TRACED.
inline char *trace() {
	static char text[1024];
	return text;
}

inline void note(const char *event, int number = -1) {
	char *end = trace() + strlen(trace());
	end += sprintf(end, "%s%s", end == trace() ? "" : " ", event);
	if (number >= 0)
		sprintf(end, "%d", number);
}

inline void expect_trace(const char *want, const char *file, int line) {
	if (strcmp(trace(), want) != 0) {
		fprintf(stderr, "%s:%d: got  \"%s\"\n%s:%d: want \"%s\"\n", file, line, trace(), file, line, want);
		_Exit(1);
	}
	trace()[0] = 0;
}

#define TRACED(want) expect_trace(want, __FILE__, __LINE__)

// An object that notes its construction as +N, a copy's as =N, and its destruction as -N.
struct Noisy {
	int id;
	Noisy(int id) : id(id) { note("+", id); }
	Noisy(const Noisy &other) : id(other.id) { note("=", id); }
	~Noisy() { note("-", id); }
};

#endif
