#include <string.h>
#include "check.h"

struct __attribute__((scalar_storage_order("big-endian"), GCC_LAYOUT)) header {
	unsigned version : 4, length : 4;
	int flags : 3, offset : 13;
	char protocol;
	short ports[2][2];
	float weight;
	long long stamp;
	struct native { short little; } inner;
};

#define VALUES(v) {4, 5, -2, v, 6, {{-2, v}, {-2, v}}, 1.5f, 0x0102030405060708, {v}}
static const char bytes[] = "\x45\xc1\x23\6" "\xff\xfe\1\x23\xff\xfe\1\x23" "\x3f\xc0\0\0" "\1\2\3\4\5\6\7\10" "\x23\1";
static struct header fixed[2] = {[0 ... 1] = VALUES(0x123)}, single = VALUES(0x123);

int main(void) {
	struct header made = VALUES(OPAQUE(0x123)), *p = OPAQUE(&made);
	CHECK(!memcmp(fixed, bytes, 26) && !memcmp(fixed + 1, bytes, 26) && !memcmp(&single, bytes, 26) && !memcmp(p, bytes, 26));
	CHECK(p->version == 4 && p->length == 5 && p->flags == -2 && p->offset == 0x123 && p->weight == 1.5 && p->stamp == 0x0102030405060708);
	CHECK(p->ports[OPAQUE(1)][0] == -2 && p->ports[0][1] == 0x123 && p->inner.little == 0x123);
	p->offset += 0xff, p->ports[0][0] += 3, p->stamp++, p->weight *= -1;
	CHECK(!memcmp(p, "\x45\xc2\x22\6\0\1", 6) && ((char *)p)[23] == 9 && ((unsigned char *)p)[12] == 0xbf);
}
