#include <stdbool.h>

enum colour { RED, GREEN = 5, BLUE = -1 };
typedef struct shape {
	const char *name;
	enum colour colour;
	unsigned corners : 4;
	bool filled : 1;
	union { double radius; int sides[2]; };
	struct shape *next;
	int (*measure)(const struct shape *, int);
} shape;

struct hidden *opaque;
static const short table[2][3] = {{1, 2, 3}, {4, 5, 6}};
_Thread_local int depth = 3;

__attribute__((noinline)) static int area(const shape *s, int scale) {
	static int calls = 40;
	int cells[scale];
	calls++;
	for (int i = 0; i < scale; i++) {
		int side = s->sides[0] * (i + 1);
		cells[i] = side * s->sides[1];
	}
	return cells[scale - 1] + table[1][2] + calls - depth;
}

int main(void) {
	shape box = {"box", GREEN, 4, true, .sides = {2, 3}, .measure = area};
	int side = box.measure(&box, 3);
	return side != 62;
}
