#include "check.h"

struct item { char name[5]; int small : 3, wide : 20; union { long number; char *text; }; };

#define LISTS(storage)                                                                                       \
	storage struct item plain[4][300] = {                                                                    \
		[0 ... 3][0 ... 299] = {"four", -1, 5, {7}}, [1 ... 2][1 ... 298].small = 2, [2 ... 3][5 ... 6].name = "a", \
		[0 ... 1][9 ... 10] = {.wide = -2}, [3][299].number = 0};                                             \
	for (int i = 0; i < 4; i++)                                                                              \
		for (int j = 0; j < 300; j++) {                                                                      \
			struct item *p = &plain[i][j];                                                                   \
			int replaced = i < 2 && (j == 9 || j == 10), renamed = i > 1 && (j == 5 || j == 6);              \
			CHECK(p->name[0] == (replaced ? 0 : renamed ? 'a' : 'f') && p->name[3] == (replaced || renamed ? 0 : 'r')); \
			CHECK(p->small == (replaced ? 0 : i % 3 && j % 299 ? 2 : -1) && p->wide == (replaced ? -2 : 5));  \
			CHECK(p->number == (replaced || i * j == 897 ? 0 : 7));                                           \
		}                                                                                                    \
	storage struct item linked[9] = {[0 ... 8].text = "t", [2 ... 6] = {}, [4 ... 5].text = "u", [0 ... 0].number = 1}; \
	CHECK(linked[0].number == 1 && *linked[1].text == 't' && !linked[2].text && *linked[5].text == 'u' && !linked[6].text); \
	storage short row[] = {[1 ... 999] = 0x102, [500 ... 502] = 0, 3};                                       \
	CHECK(sizeof row == 2000 && !row[0] && row[1] == 0x102 && !row[502] && row[503] == 3 && row[999] == 0x102);

int main(void) {
	{ LISTS(static) }
	{ LISTS(auto) }
}
