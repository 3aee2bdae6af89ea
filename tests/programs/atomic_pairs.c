// flags: -pthread
// Atomic objects of 16 bytes are updated whole, whatever their type.
#include <pthread.h>
#include <stdatomic.h>

typedef unsigned __int128 u128;
#define BOTH ((u128)1 << 64 | 1)

struct pair {
  long a, b;
};

static u128 counter;
static _Atomic struct pair pair;
static _Atomic long double real;
static _Atomic _Complex double turned = 1;
static struct {
  _Alignas(16) long skew;
  struct pair loose;
} holder;
static _Atomic int torn;

static void *work(void *unused) {
  for (int i = 0; i < 2000; i++) {
    u128 seen = __sync_fetch_and_add(&counter, BOTH);
    struct pair old = pair;
    while (!atomic_compare_exchange_weak(&pair, &old, ((struct pair){old.a + 1, old.b - 1}))) {}
    torn |= (long)seen != (long)(seen >> 64) || old.a != -old.b;
    real += 1;
  }
  return unused;
}

int main(void) {
  pthread_t other;
  pthread_create(&other, 0, work, 0);
  work(0);
  pthread_join(other, 0);
  struct pair last = atomic_exchange(&pair, ((struct pair){7, 8})), now = pair;
  if (torn || __atomic_load_n(&counter, __ATOMIC_RELAXED) != 4000 * BOTH || last.b != -4000 || now.b != 8 || real != 4000)
    return 1;
  __atomic_store_n(&counter, BOTH, __ATOMIC_RELEASE);
  if (__sync_bool_compare_and_swap(&counter, 1, 0) || __sync_val_compare_and_swap(&counter, BOTH, 5) != BOTH || counter != 5)
    return 2;
  turned *= 2.0i;
  // One that is not aligned goes to the runtime.
  __atomic_store(&holder.loose, &now, __ATOMIC_SEQ_CST);
  return turned != 2.0i || holder.loose.a != 7;
}
