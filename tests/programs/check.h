/* A program here passes by exiting with status 0. */
#ifndef CHECK_H
#define CHECK_H

#ifdef _WIN32
int printf(const char *, ...);
#define dprintf(descriptor, ...) printf(__VA_ARGS__)
#define GCC_LAYOUT gcc_struct /* the attribute that gives a record the bit-fields of Linux */
#else
int dprintf(int, const char *, ...);
#define GCC_LAYOUT
#endif
void exit(int);

#define CHECK(...) \
	((__VA_ARGS__) ? (void)0 : (dprintf(2, "%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__), exit(1)))

/* The same value, hidden from constant folding. */
#define OPAQUE(x) __extension__({ volatile __typeof__(x) opaque_ = (x); opaque_; })

#endif
