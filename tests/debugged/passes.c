// Each function has variables that one of the optimiser's passes could make a debugger show wrongly.
#include <stdlib.h>

#define APART __attribute__((noinline))

volatile int sink;

APART static void use(long value) { sink = (int)value; }

APART static void fill(int *out, int value) { *out = value; }

// The branch goes, since nothing reads the variable.
APART static void dead_choice(int n) {
    int unread = 1;
    if (n & 1)
        unread = 2;
    use(n);
    unread = n > 3 ? unread : 7;
    use(n + 1);
}

APART static int selects(int a, int b) {
    int most = a, changed = 0;
    if (b > most) {
        most = b;
        changed = 1;
    }
    use(most);
    return most;
}

APART static int ranges(int c) {
    int stage = 0;
    if (c >= 2 && (stage = 1, c <= 9)) {
        use(c);
        return 1;
    }
    use(-c);
    return 0;
}

APART static int tables(int key) {
    int result = 0, unread = 0;
    switch (key) {
    case 1: result = 5; unread = 1; break;
    case 2: result = 9; unread = 2; break;
    case 3: result = 2; unread = 3; break;
    case 4: result = 7; unread = 4; break;
    case 5: result = 3; unread = 5; break;
    }
    use(result);
    return result;
}

APART static void threads(int n) {
    int found = 0, twice = 0;
    if (n % 3 == 0) {
        use(n);
        found = 1;
    }
    twice = found * 2 + n;
    if (found)
        use(twice);
    int copy = found;
    use(n);
    use(twice);
}

APART static int unrolls(const int *items) {
    int total = 0, last = -1;
    for (int i = 0; i < 3; i++) {
        last = i;
        total += items[i];
    }
    use(total);
    return total;
}

APART static int vectorises(int *out, const int *in, int n) {
    int i = 0, last = -1, total = 0;
    for (; i < n; i++) {
        last = in[i];
        total += last;
    }
    use(total);
    for (i = 0; i < n; i++) {
        last = i;
        out[i] = 0;
    }
    use(n);
    return total;
}

APART static long reassociates(const long *a, int n) {
    long total = 0;
    for (int i = 0; i < n; i++) {
        long partial = total + a[i];
        total = partial + a[n - i] * i;
        sink = i;
    }
    return total;
}

APART static long hoists(const long *a, int n, long k) {
    long total = 0;
    while (n-- > 0) {
        long scaled = k * 24 + 1;
        const long *at = a + n;
        total += *at * scaled;
        use(total);
    }
    return total;
}

APART static int sinks(int a, int b) {
    int product = a * b;
    a = 0;
    use(b);
    if (b > 4)
        return product;
    return a;
}

APART static void stores(int n) {
    struct { short low, high; } pair = {0, 0};
    int kept = 0;
    fill(&kept, n);
    fill((int *)&pair, 0x10001);
    kept = n + 100;
    sink = 0;
    kept = n + 200;
    n = n * 3;
    kept = n + 300;
    pair.low = 8;
    n = n / 7;
    pair.high = 9;
    fill(&kept, n);
}

APART static int tails(int n, int unread) {
    use(n);
    if (n % 4 == 0)
        return 0;
    return tails(n - 1, n);
}

struct span {
    const int *first;
    char tag;
    double weight;
};

static double weigh(struct span s, int unread) {
    use(s.tag);
    return s.weight * *s.first;
}

APART static double pieces(const int *items, int n) {
    struct span s = {items + n, (char)(n + 'a'), n / 2.0};
    unsigned char narrow = n * 77;
    int is_small = (unsigned)n < 4;
    double result = weigh(s, n + 5);
    s.tag = 'z';
    use(n);
    return result;
}

APART static long spills(long a, long b, long c, long d, long e, long f, long g) {
    long h = a * b, i = b * c, j = c * d, k = d * e;
    for (int round = 0; round < a % 3 + 1; round++) {
        use(round);
        long swapped = h;
        h = i;
        i = swapped + g;
        use(j ^ k);
    }
    return a + b + c + d + e + f + g + h + i + j + k;
}

int main(void) {
    int *items = malloc(64 * sizeof *items);
    long *longs = malloc(64 * sizeof *longs);
    for (int n = 0; n < 24; n++) {
        free(malloc(1)); // a tick of clock.c
        for (int i = 0; i < 64; i++)
            longs[i] = items[i] = i * n + 1;
        dead_choice(n);
        use(selects(n, 12 - n) + ranges(n % 12) + tables(n % 7));
        threads(n);
        use(unrolls(items) + vectorises(items + 32, items, n + 8));
        use(reassociates(longs, n % 5) + hoists(longs, n % 4, n));
        use(sinks(n, n % 9));
        stores(n);
        use(tails(n, 0) + pieces(items, n));
        use(spills(n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6));
    }
}
