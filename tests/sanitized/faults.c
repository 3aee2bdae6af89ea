// Each case is run by its number. Its comment gives the sanitizers, and what they must say.
#include <limits.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

volatile int one = 1, sink;
int global[5], shared;
_Atomic int atomic;
int *volatile escaped;
struct record { int first[3]; int bits : 5; long last[1]; } record;
static jmp_buf out;

static void keep(void) { int local = one; escaped = &local; }
static void jump(void) { char buffer[40]; escaped = (int *)buffer; longjmp(out, 1); }
static void wide(void) { char buffer[400]; memset(buffer, one, sizeof buffer); sink = buffer[399 * one]; }
static void grow(int n) { for (int i = 1; i < n; i++) { char a[i]; a[i - 1] = 0; } }
static void *race(void *p) { shared++; return p; }
static void *add(void *p) { atomic++; return p; }
static void twice(void *(*run)(void *)) { pthread_t t; pthread_create(&t, 0, run, 0); run(0); pthread_join(t, 0); }
__attribute__((nonnull(2))) static void needs(int *a, int *b) { escaped = a; escaped = b; }
__attribute__((no_sanitize("address", "undefined"), noinline)) static void excused(void) { sink = global[5 * one]; }

static int scopes(int n) {
    int sum = 0;
    switch (n) {
        int hidden[2];
    case 1: escaped = hidden; *escaped = 1; sum += *escaped;
    }
    for (int i = 0; i < 3; i++) {
        if (i) goto inside;
        { int inner; inside: escaped = &inner; *escaped = i; if (i == 1) continue; sum += *escaped; }
    }
    return sum;
}

int main(int argc, char **argv) {
    int local[4] = {0}, *heap = malloc(6);
    struct record *volatile none = 0;
    switch (atoi(argv[argc - 1])) {
    case __LINE__: sink = local[4 * one]; break;                    // address: stack-buffer-overflow
    case __LINE__: sink = global[5 * one]; break;                   // address: global-buffer-overflow
    case __LINE__: sink = "text"[5 * one]; break;                   // address: global-buffer-overflow
    case __LINE__: sink = heap[one]; break;                         // address: heap-buffer-overflow
    case __LINE__: record = *(struct record *)heap; break;          // address: READ of size 24
    case __LINE__: free(heap); sink = heap[one - 1]; break;         // address: heap-use-after-free
    case __LINE__: { int a; escaped = &a; } *escaped = 1; break;    // address: stack-use-after-scope
    case __LINE__: keep(); sink = *escaped; break;                  // address: stack-use-after-return
    case __LINE__: { char a[one]; sink = a[one]; } break;           // address: dynamic-stack-buffer-overflow
    case __LINE__: if (!setjmp(out)) jump(); wide(); break;         // address,undefined:
    case __LINE__: grow(70); wide(); excused(); break;              // address,undefined:
    case __LINE__: sink = scopes(one) + scopes(one); break;         // address,undefined:
    case __LINE__: escaped = &local[4 * one]; break;                // undefined:
    case __LINE__: sink = INT_MAX + one; break;                     // undefined: 2147483647 + 1 cannot
    case __LINE__: sink = LONG_MIN - one; break;                    // undefined: -9223372036854775808 - 1 cannot
    case __LINE__: sink = 65536 * one * 65536; break;               // undefined: 65536 * 65536 cannot
    case __LINE__: sink = ((__int128)one << 100) * LONG_MAX; break; // undefined: type '__int128'
    case __LINE__: sink = -(INT_MIN * one); break;                  // undefined: negation of -2147483648
    case __LINE__: sink = INT_MIN / -one; break;                    // undefined: division of -2147483648 by -1
    case __LINE__: sink = 1 % (one - 1); break;                     // undefined: division by zero
    case __LINE__: sink = one << (1L << 32) * one; break;           // undefined: shift exponent 4294967296
    case __LINE__: sink = one << 31; break;                         // undefined: left shift of 1 by 31
    case __LINE__: sink = record.first[3 * one]; break;             // undefined: index 3 out of bounds
    case __LINE__: sink = none->bits; break;                        // undefined: member access within null
    case __LINE__: *(int *)((char *)local + one) = 0; break;        // undefined: store to misaligned
    case __LINE__: escaped = local + (LONG_MIN / 8) * one; break;   // undefined: pointer index expression
    case __LINE__: *local = 2; sink = *(_Bool *)local; break;       // undefined: load of value 2
    case __LINE__: { char a[one - 1]; sink = sizeof a; } break;     // undefined: non-positive value 0
    case __LINE__: needs(0, (int *)none); break;                    // undefined: passed as argument 2
    case __LINE__: sink = __builtin_ctz(one - 1); break;            // undefined: passing zero to ctz
    case __LINE__: sink = __builtin_ffs(one - 1); break;            // undefined:
    case __LINE__: __builtin_unreachable();                         // undefined: unreachable program point
    case __LINE__: sink = 2147483648.0 * one; break;                // float-cast-overflow: is outside the range
    case __LINE__: sink = -2147483648.5 * one; break;               // float-cast-overflow:
    case __LINE__: twice(race); break;                              // thread: data race
    case __LINE__: twice(add); break;                               // thread:
    }
    free(heap);
}
