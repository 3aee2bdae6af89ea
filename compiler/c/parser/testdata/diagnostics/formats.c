// flags: -Wall -Wformat-security
int printf(const char *, ...), sscanf(const char *, const char *, ...);
void report(int, const char *, ...) __attribute__((format(printf, 2, 3)));
void f(int i, long l, float x, char *s, short h, unsigned long size) {
	printf("%d %u %5.2f %-*s %zu %lx %hhd %c %p %% %m", i, h, x, i, s, size, l, i, *s, s);
	printf("%2$s %1$d", i, s);
	sscanf(s, "%d %*d %hd %f %5s %[^]x] %ms %ln", &i, &h, &x, s, s, &s, &l);
	printf("%d %s", l, i); // 18 warning: '%d' takes 'int', but this argument has type 'long' // 21 warning: '%s' takes 'char *', but this argument has type 'int'
	printf("%lld %Lf", l, x); // 21 warning: '%lld' takes 'long long', but this argument has type 'long' // 24 warning: '%Lf' takes 'long double', but this argument has type 'float'
	printf("%.*s", size, s); // 17 warning: '%.*s' takes 'int', but this argument has type 'unsigned long'
	printf("%d %d", i); // 9 warning: '%d' has no argument: it takes 'int'
	printf("%d", i, i); // 18 warning: the format does not use this argument
	printf("%y", i); // 9 warning: '%y' is not a valid conversion
	printf("100%"); // 9 warning: the format ends in the middle of '%'
	printf(s); // 9 warning: the format is not a string literal, and has no arguments
	sscanf(s, "%d %lf", i, &x); // 22 warning: '%d' takes 'int *', but this argument has type 'int' // 25 warning: '%lf' takes 'double *', but this argument has type 'float *'
	report(1, "%s", &i); // 18 warning: '%s' takes 'char *', but this argument has type 'int *'
}
