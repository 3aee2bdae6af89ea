// Under target("no-sse") the vector registers belong to assembly statements, as libgcrypt assumes.
#include "../check.h"

struct block {
  long words[6];
};
static struct block from = {{1, 2, 3, 4, 5, 6}}, to, cleared = {{9}};
static unsigned char bytes[300];

static inline void scramble(unsigned char *p, int count) {
  for (int i = 0; i < count; i++) p[i] ^= 0x5a;
}

#define EACH(F) F(0) F(1) F(2) F(3) F(4) F(5) F(6) F(7) F(8) F(9) F(10) F(11) F(12) F(13) F(14) F(15)
#define FILL(n) __asm__ volatile("movd %0, %%xmm" #n : : "r"(100 + n) : "memory");
#define COUNT(n) \
  __asm__ volatile("movd %%xmm" #n ", %0" : "=r"(held) : : "memory"); \
  kept += held == 100 + n;

#pragma GCC push_options
#pragma GCC target("no-sse")
static __attribute__((noinline)) int registers_kept(int count) {
  int kept = 0, held;
  EACH(FILL)
  to = from;
  cleared = (struct block){{0}};
  for (int i = 0; i < count; i++) bytes[i] += 3;
  scramble(bytes, count);
  EACH(COUNT)
  return kept;
}
#pragma GCC pop_options

int main(int argc, char **argv) {
  CHECK(registers_kept(299 + argc) == 16);
  CHECK(to.words[5] == 6 && cleared.words[0] == 0 && bytes[299] == (3 ^ 0x5a));
  return 0;
}
