#include "check.h"

int memcmp(const void *, const void *, unsigned long);
struct inner { int a, b[2]; };
struct outer { struct inner in[2]; char name[4]; union { int word; char byte; }; unsigned low : 3, : 2, high : 20; };
int target[4], calls;
static int next(void) { return ++calls; }

/* The same lists must give the same objects with either storage. */
#define LISTS(storage)                                                                          \
	storage struct outer elided = {1, 2, 3, 4, 5, 6, "abc", 7, 5, 99};                          \
	CHECK(elided.in[1].b[1] == 6 && elided.name[2] == 'c' && elided.word == 7);                 \
	CHECK(elided.low == 5 && elided.high == 99);                                                \
	storage struct outer resumed = {.in[0].b[1] = 1, 2, 3, .byte = 4, 5};                       \
	CHECK(resumed.in[1].a == 2 && resumed.in[1].b[0] == 3 && resumed.word == 4 && resumed.low == 5); \
	storage struct outer again = {.in = {{1, {2, 3}}, {4}}, .in[0] = {9}, .name = "xyz", .name[1] = '-', .word = -1, .byte = 1}; \
	CHECK(again.in[0].a == 9 && !again.in[0].b[1] && again.in[1].a == 4);                       \
	CHECK(!memcmp(again.name, "x-z", 4) && again.word == 1);                                    \
	storage int *pointers[] = {[0 ... 3] = target, [1] = 0, [2] = &target[2]};                  \
	CHECK(sizeof pointers == 32 && !pointers[1] && pointers[2] == target + 2 && pointers[3] == target); \
	storage struct inner ranges[3] = {[0 ... 1].b[0 ... 1] = 7, 8};                             \
	CHECK(!ranges[0].a && ranges[0].b[0] == 7 && ranges[1].b[1] == 7 && ranges[2].a == 8);      \
	storage char rows[][3] = {"abc", {"d"}, 'e'};                                               \
	CHECK(sizeof rows == 9 && !memcmp(rows, "abcd\0\0e\0", 9));                                 \
	storage unsigned short wide[] = u"a\U0001F600";                                             \
	CHECK(sizeof wide == 8 && wide[1] == 0xd83d);

static const struct inner constants = {1, {2, 3}};
static const char *const greeting = "hello";
static int read_back = constants.b[1] + "abc"[1];
static const char *offset_copy = greeting + 1;
static long distance = &target[3] - target, traditional = (long)&((struct outer *)0)->in[1].b[1];
static _Bool nonnull = target;
static struct inner copied = (struct inner){4, {5}}, *literal = &(struct inner){.b = {6}};
static struct { int n; short rest[]; } flexible = {1, {2, 3, 4}};
static _Complex double product = (1.0 + 2.0i) * (3.0 - 1.0i);
static double root = __builtin_sqrt(6.25);

int main(void) {
	{ LISTS(static) }
	{ LISTS(auto) }
	int once[6] = {[0 ... 5] = next(), [0] = 9};
	CHECK(calls == 1 && once[0] == 9 && once[1] == 1 && once[5] == 1);
	CHECK(read_back == 3 + 'b' && *offset_copy == 'e' && distance == 3 && traditional == 20 && nonnull);
	CHECK(copied.b[0] == 5 && literal->b[0] == 6 && flexible.rest[2] == 4);
	CHECK(__real__ product == 5 && __imag__ product == 5 && root == 2.5);

	static const int jumps[] = {&&one - &&one, &&two - &&one};
	goto *(&&one + jumps[OPAQUE(1)]);
one:
	return 1;
two:
	return 0;
}
