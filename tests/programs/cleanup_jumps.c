#include "check.h"

static int order;
static void note(int *digit) { order = order * 10 + *digit; }
#define NOTED __attribute__((cleanup(note))) int

/* As with gcc, a jump may enter a variable's scope. Its cleanup still runs at the end. */
static int across(int how) {
	order = 0;
	{
		NOTED outer = 4;
		switch (how) {
		case 0:;
			NOTED first = 1;
			break;
		default:
			first = 2;
			goto sibling;
		}
		if (0) {
			NOTED second;
		sibling:
			second = 3;
		}
	}
	return order;
}

int main(void) { CHECK(across(0) == 14 && across(1) == 234); }
