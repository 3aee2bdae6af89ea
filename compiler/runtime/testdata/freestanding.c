// No C library: the exit status says which check failed.
typedef unsigned long size_t;
void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t), *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t);

static _Thread_local _Alignas(64) volatile long counter = 5;
static _Thread_local volatile char zeros[100];
static volatile int constructed;

__attribute__((constructor)) static void construct(void) { constructed = counter++; }

int main(int argc, char **argv) {
  char text[] = "abcdefghijklmnopqrstuvwxyz";
  if (argc != 1 || argv[1] || constructed != 5 || counter != 6 || zeros[99] || (size_t)&counter % 64)
    return 1;
  memmove(text + 3, text, 19);
  memmove(text, text + 1, 11);
  memset(text + 12, '-', 9);
  memcpy(text + 23, "XY", 2);
  if (memcmp(text, "bcabcdefghii---------swXYz", sizeof text) != 0)
    return 2;
  return memcmp("12345678\xff", "12345678a", 9) > 0 && memcmp("a", "b", 1) < 0 ? 0 : 3;
}
