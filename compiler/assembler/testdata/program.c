/* Compiled by gcc for its assembly. It leans on what makes that unusual. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static __thread int calls = 2;
__thread long total;
static char zeros[5000];
static const char *const words[] = {"zero", "one", "two"};

__attribute__((constructor)) static void before(void) { calls++; }
__attribute__((weak)) int optional(void);

__attribute__((noinline)) static double mean(int count, ...) {
    va_list args;
    va_start(args, count);
    double sum = 0;
    for (int i = 0; i < count; i++) sum += va_arg(args, double);
    va_end(args);
    return sum / count;
}

__attribute__((noinline)) int choose(int n, int x) {
    switch (n) {
    case 0: return x * 7;
    case 1: return x / 7;
    case 2: return __builtin_popcount(x);
    case 3: return x << calls;
    case 4: return (int)strlen(words[x % 3]);
    case 5: return __atomic_add_fetch(&zeros[x], 9, __ATOMIC_SEQ_CST);
    default: return -x;
    }
}
int other_name(int, int) __attribute__((alias("choose")));

__attribute__((noinline)) void scale(float *restrict out, const short *restrict in, int n) {
    for (int i = 0; i < n; i++) out[i] = in[i] * 0.5f + 1;
}

int main(int argc, char **argv) {
    short in[37];
    float out[37];
    for (int i = 0; i < 37; i++) in[i] = i * argc;
    scale(out, in, 36 + argc);
    for (int n = 0; n < 7; n++) total += other_name(n, 100);
    long double third = argc / 3.0L;
    unsigned __int128 wide = ((unsigned __int128)total << 70) / (argc + 2);
    printf("%ld %.1f %.1f %.5Lf %d %d\n", total, out[36], mean(2, 1.0, 4.0), third, (int)(wide >> 68), !optional);
    return !argv;
}
