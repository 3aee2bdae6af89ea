/* A variably modified type keeps its size wherever it goes. */
#include "check.h"

static int cells[400];

#define GRID(columns) ({ int (*grid_)[columns] = (void *)cells; grid_; })
#define CUBE(a, b) ({ typedef short plane_[a][b]; (plane_ *)cells; })

int main(void) {
	int n = OPAQUE(3);
	__auto_type small = GRID(n);
	__auto_type large = GRID(10 * n);
	__auto_type cube = CUBE(n, n + 2);
	__typeof__(GRID(2 * n)) named = (void *)cells;
	__typeof__(*({ GRID(4 * n); })) copy;
	__auto_type boxed = ({ struct { char (*row)[5 * n]; } box = {0}; box; });
	{
		volatile long noise[12];
		for (int i = 0; i < 12; i++)
			noise[i] = -1;
	}
	CHECK(sizeof *small == 12 && sizeof *large == 120 && (char *)(small + 1) - (char *)small == 12);
	CHECK(sizeof *cube == 30 && sizeof **cube == 10);
	CHECK(sizeof *named == 24 && sizeof copy == 48 && sizeof *boxed.row == 15);
	CHECK(&GRID(n)[2][GRID(7 * n) != 0] == cells + 7);

	int (*cursor)[] = (void *)cells;
	(*(int (**)[n])&cursor)++;
	CHECK(*cursor == cells + 3);
	*({ int (**rows)[2 * n] = (void *)&cursor; rows; }) += 2;
	CHECK(*cursor == cells + 15);
}
