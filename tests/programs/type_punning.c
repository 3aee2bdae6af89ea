#include "check.h"

union bits { float real; unsigned words[1]; struct { unsigned short low, high; } halves; };
typedef unsigned __attribute__((may_alias)) any_word;
struct base { int kind; char flag; };
struct derived { struct base base; int extra; };

__attribute__((noinline)) static unsigned through_union(union bits *b, int i) {
	b->words[i] = 0, b->real = 1.0f;
	return b->words[i] + b->halves.high;
}

__attribute__((noinline)) static unsigned through_attribute(float *f, any_word *w) {
	*w = 0, *f = 2.0f;
	return *w;
}

__attribute__((noinline)) static int through_members(struct derived *d, struct base *b, int *kind, char *flag) {
	d->base.kind = 1, d->base.flag = 1;
	b->kind++, (*kind)++, (*flag)++;
	return d->base.kind + d->base.flag;
}

int main(void) {
	union bits b;
	float f;
	struct derived d;
	CHECK(through_union(&b, 0) == 0x3f803f80);
	CHECK(through_attribute(&f, (any_word *)&f) == 0x40000000);
	CHECK(through_members(&d, &d.base, &d.base.kind, &d.base.flag) == 5);
	return 0;
}
