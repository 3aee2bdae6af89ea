#include <stdarg.h>

#include "shared.h"

Root::Root() { note("Root", depth()); }
Root::~Root() { note("~Root", depth()); }
int Root::depth() { return root; }
Root *Root::clone() { return nullptr; }
Side::~Side() {}
int Side::total(int, ...) { return 0; }
Middle::Middle() { note("Middle", probe(this)); }
Middle::~Middle() { note("~Middle", probe(this)); }
int Middle::depth() { return middle; }
Middle *Middle::clone() { return this; }

int Middle::total(int count, ...) {
	va_list list;
	va_start(list, count);
	int sum = middle;
	while (count--)
		sum += va_arg(list, int);
	va_end(list);
	return sum;
}

Middle *as_middle(Root *r) { return dynamic_cast<Middle *>(r); }
void destroy(Side *s) { delete s; }
