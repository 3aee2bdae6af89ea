// flags: -Wall
struct point { int x, y; };
int area(int width, int height);
long area(int, int);
int f(struct point p, float *scale) {
	size_t n = p.x + p * scale;
	printf("%d", p.y + 1.0);
	return f(p);
}
