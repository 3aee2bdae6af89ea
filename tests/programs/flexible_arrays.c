#include "check.h"

struct text { int length; char bytes[]; };

struct text replaced = {1, .bytes = {1, 2, 3}, .bytes = {[2] = 5}}, after = {7};
struct text shortened = {1, .bytes = "abc", .bytes = "\0\0"};
struct { int kind; struct text text; } tail = {1, {2, "abcdefgh"}}, next = {3};
struct { char none[0]; char bytes[]; } at_start = {.bytes = "abcdefg"}, later = {.bytes = {9, 8}};
struct text empties[] = {{1, {}}, {2, {}}};

int main(void) {
	CHECK(replaced.bytes[0] == 0 && replaced.bytes[1] == 0 && replaced.bytes[2] == 5 && after.length == 7);
	CHECK(shortened.bytes[2] == 0);
	CHECK(tail.text.bytes[7] == 'h' && next.kind == 3);
	CHECK(at_start.bytes[6] == 'g' && later.bytes[1] == 8);
	CHECK(sizeof empties == 8 && empties[1].length == 2);
}
