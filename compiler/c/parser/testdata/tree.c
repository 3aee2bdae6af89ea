struct point { short x, y; unsigned flag : 3; };
int printf(const char *, ...);
void release(int *);
const char *names[] = {"zero", [2] = "two" + 1};
static double half = 1 / 2.0;

long f(struct point *p, int n, float scale) {
	struct point q = {.y = 2};
	int grid[n], held __attribute__((cleanup(release))) = 3 * 4;
	p[n].flag += 1;
	for (; n; n--)
		switch (n) {
		case 1 ... 3: continue;
		default: printf("%f", scale);
		}
	if (0)
		release(grid);
	return p - &q ?: sizeof grid;
}
