#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include "check.h"

#define INLINE inline __attribute__((always_inline, gnu_inline))
static char text[64];

extern INLINE int counted(int first, ...) { return first + __builtin_va_arg_pack_len(); }
extern INLINE int print(const char *format, ...) { return snprintf(text, sizeof text, format, __builtin_va_arg_pack()); }
static INLINE int print_after(int first, const char *format, ...) { return print(format, first, __builtin_va_arg_pack()) + __builtin_va_arg_pack_len(); }

struct three { long a, b, c; };
static long sum(int count, ...) {
	va_list list;
	va_start(list, count);
	long total = 0;
	while (count--)
		total += va_arg(list, struct three).c;
	return total;
}
static INLINE long sum_all(int unused, ...) { return sum(__builtin_va_arg_pack_len(), __builtin_va_arg_pack()); }

int main(void) {
	CHECK(counted(10) == 10 && counted(10, 1, 2.0, "three") == 13);
	int once = 0;
	print("%d %c %.1f %.1Lf %s %ld", once++, (char)'c', 1.5f, 2.5L, "s", -1L);
	CHECK(once == 1 && !strcmp(text, "0 c 1.5 2.5 s -1"));
	CHECK(print_after(7, "%d") == 1 && print_after(7, "%d%d%g", 8, 9.0) == 5 && !strcmp(text, "789"));
	CHECK(sum_all(0, (struct three){.c = 4}, (struct three){.c = 5}) == 9);
}
