// languages: c c++; flags: -Wconversion -Wsign-conversion -Wdouble-promotion -Wcast-qual -Wcast-align=strict -Wswitch-default -Wmissing-declarations -Wformat=2
#include <stdio.h>

void narrow(short), all(long, int, unsigned, unsigned char, float, double, const char *, char *);

void all(long l, int i, unsigned u, unsigned char c, float f, double d, const char *s, char *t) {
	i = l; // conversion
	i = (int)l;
	narrow(i); // conversion
	narrow(c);
	c = i & 0x7f;
	c = c + 1;
	c += i; // conversion
	u = i; // sign-conversion
	u = u + i; // sign-conversion
	u = 5;
	u = -1; // sign-conversion
	i = d; // float-conversion
	f = 0.1; // float-conversion
	f = 0.5;
	f = i; // conversion
	f = c;
	d = f * 2.0; // double-promotion
	t = (char *)s; // cast-qual
	i = *(int *)t; // cast-align
	printf(s, i); // format-nonliteral
	switch (i) { case 1: break; } // switch-default
}
void undeclared(void) {} // missing-declarations
