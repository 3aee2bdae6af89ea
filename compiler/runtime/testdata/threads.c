// Cancellation, backtraces, atomics and long double output: what static glibc takes from libgcc.
#include <execinfo.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static atomic_int waiting;

static void announce(const char **name) { printf("cleaned up %s\n", *name); }

static __attribute__((noinline)) void wait_forever(void) {
  __attribute__((cleanup(announce))) const char *name = "inner";
  waiting = 1;
  for (;;)
    pause();
}

static void *victim(void *argument) {
  __attribute__((cleanup(announce))) const char *name = argument;
  wait_forever();
  return 0;
}

static void *return_address;

static void handler(int signal) {
  void *frames[32];
  int found = 0;
  for (int n = backtrace(frames, 32); n > 0; n--)
    found |= frames[n - 1] == return_address;
  printf("backtrace through a signal: %d\n", found);
}

static __attribute__((noinline)) void interrupt(void) {
  return_address = __builtin_return_address(0);
  raise(SIGUSR1);
  __asm__ volatile("");
}

typedef struct { char bytes[3]; } odd;
typedef struct { long words[5]; } large;
static _Atomic odd small;
static _Atomic large big;
static _Atomic unsigned __int128 wide;
static atomic_long plain;

static void *count(void *unused) {
  for (int i = 0; i < 5000; i++) {
    odd s = small, s2;
    do s2 = s, s2.bytes[2]++; while (!atomic_compare_exchange_weak(&small, &s, s2));
    large b = big, b2;
    do b2 = b, b2.words[0]++, b2.words[4]--; while (!atomic_compare_exchange_weak(&big, &b, b2));
    wide += ~0ul;
    plain++;
  }
  return 0;
}

int main(void) {
  pthread_t threads[3];
  void *result;
  pthread_create(threads, 0, victim, "outer");
  while (!waiting)
    usleep(100);
  usleep(2000); // so that it is usually cancelled from within the signal handler
  pthread_cancel(*threads);
  pthread_join(*threads, &result);
  printf("cancelled: %d\n", result == PTHREAD_CANCELED);

  signal(SIGUSR1, handler);
  interrupt();

  for (int i = 0; i < 3; i++)
    pthread_create(threads + i, 0, count, 0);
  for (int i = 0; i < 3; i++)
    pthread_join(threads[i], 0);
  odd s = small;
  large b = atomic_exchange(&big, (large){0});
  printf("%d %ld %ld %lu %ld\n", (unsigned char)s.bytes[2], b.words[0], b.words[4], (unsigned long)(wide >> 64), plain);
  printf("%.3Lf\n", plain / 7.0L);
  __builtin___clear_cache((char *)main, (char *)main + 100);
}
