// Operands in MMX registers, and Intel syntax within a statement.
#include <mmintrin.h>

#include "../check.h"

static __attribute__((noinline)) long long high_products(__m64 a, __m64 b) {
  __asm__("pmulhuw %1, %0" : "+y"(a) : "y"(b));
  _mm_empty();
  return _mm_cvtm64_si64(a);
}

static __attribute__((noinline)) long long around_clobbers(long long a, long long b) {
  long long sum;
  __asm__("pxor %%mm0, %%mm0; pxor %%mm1, %%mm1; movq %1, %0; paddb %2, %0"
          : "=&y"(sum) : "y"(a), "y"(b) : "mm0", "mm1");
  _mm_empty();
  return sum;
}

static __attribute__((noinline)) int second(const int *p) {
  int r;
  __asm__(".intel_syntax noprefix; mov %0, dword ptr [%1+4]; .att_syntax" : "=r"(r) : "r"(p) : "memory");
  return r;
}

int main(int argc, char **argv) {
  CHECK(high_products(_mm_set_pi16(-1, 2, 0x4000, 0x100), _mm_set1_pi16(0x400 * argc)) == 0x03ff000001000004);
  CHECK(around_clobbers(0x01ff, 0x0201) == 0x0300);
  volatile long double third = 1; // the x87 is usable again
  CHECK(third / 4 == 0.25L);
  CHECK(second((int[]){3, 4}) == 4);
  long long pair[2] = {5, 6}, r;
  __asm__("movq 8+%1, %0" : "=r"(r) : "m"(*(argc ? &pair : 0)));
  CHECK(r == 6);
  return 0;
}
