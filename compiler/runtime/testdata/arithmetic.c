// Prints a digest of results and floating-point flags for each operation, over
// awkward operands in every rounding mode. libgcc and the runtime must agree.
#include <fenv.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long u64;
typedef unsigned __int128 u128;
typedef __int128 i128;
typedef _Float128 quad;

static u64 state, digest;

static u64 next(void) {
  state = state * 6364136223846793005ul + 1442695040888963407ul;
  return state ^ state >> 29;
}

// Long runs of equal bits find the carries and ties that uniform bits miss.
static u128 pattern(void) {
  u128 x = (u128)next() << 64;
  x |= next();
  if (next() % 3 == 0)
    return x >> next() % 128;
  x = 0;
  for (int runs = next() % 5; runs > 0; runs--)
    x ^= ~(u128)0 >> next() % 128;
  return x;
}

static u128 float_bits(int fraction, int range) {
  u64 top = (1ul << range) - 1, near = next() % 260 - 130;
  u64 exponents[] = {0, 1, top, top - 1, top / 2, top / 2 + near, top / 2 + near, near, top / 4 + near, top / 2 - 1022 + near, next()};
  u128 bits = pattern() >> (128 - fraction);
  bits |= (u128)(exponents[next() % 11] & top) << fraction;
  return bits | (u128)(next() & 1) << (fraction + range);
}

#define OPERAND(name, T, bits) static T name(void) { u128 b = bits; T x; memcpy(&x, &b, sizeof x); return x; }
OPERAND(H, _Float16, float_bits(10, 5))
OPERAND(F, float, float_bits(23, 8))
OPERAND(D, double, float_bits(52, 11))
OPERAND(Q, quad, float_bits(112, 15))
OPERAND(U, u128, pattern())
OPERAND(I, i128, pattern())
static long double L(void) { return Q(); }

static void mix(u64 x) { digest = (digest ^ x) * 0x100000001b3; digest ^= digest >> 31; }
static void mix_integer(u128 x) { mix(x), mix(x >> 64); }
static void mix_float(quad x) { u128 bits; memcpy(&bits, &x, 16); mix_integer(bits << 1 > (u128)0x7fff << 113 ? 1 : bits); }
#define MIX(x) _Generic((x), _Float16: mix_float, float: mix_float, double: mix_float, long double: mix_float, quad: mix_float, default: mix_integer)(x)

#define CHECK(A, B, valid, expression) \
  state = digest = 1; \
  for (int i = 0; i < 3000; i++) { \
    volatile __auto_type a = A(); \
    volatile __auto_type b = B(); \
    if (!(valid)) continue; \
    fesetround((int[]){FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[exact ? i % 4 : 0]); \
    feclearexcept(FE_ALL_EXCEPT); \
    volatile __auto_type result = expression; \
    mix(exact ? fetestexcept(FE_ALL_EXCEPT) : 0); \
    fesetround(FE_TONEAREST); \
    MIX(result); \
  } \
  printf("%s %s: %016lx\n", #A, #expression, digest);

#define CONVERT(A, T) CHECK(A, A, 1, (T)a)
#define TRUNCATE(A) CHECK(A, A, a > -0x1p127L && a < 0x1p127L, (i128)a) CHECK(A, A, a > -1 && a < 0x1p128L, (u128)a)
#define COMPLEX(A, T, valid, op) \
  CHECK(A, A, valid, ({ T c = A(), d = A(); _Complex T z = __builtin_complex((T)a, (T)b) op __builtin_complex(c, d); MIX(__real__ z); __imag__ z; }))
// libgcc scales a huge dividend up until it overflows, where the runtime does not.
#define MODEST(x) (x * 0x1p115f - x * 0x1p115f == 0)
#define COMPLEX_TYPE(A, T) COMPLEX(A, T, 1, *) COMPLEX(A, T, MODEST(a) && MODEST(b), /)

int __popcountti2(u128), __parityti2(u128), __clzti2(u128), __ctzti2(u128), __ffsti2(u128), __clrsbti2(i128), __clrsbdi2(long);
int __popcountdi2(u64), __clzdi2(u64), __ctzdi2(u64), __cmpti2(i128, i128), __ucmpti2(u128, u128);
u128 __ashlti3(u128, long), __lshrti3(u128, long), __ashrti3(u128, long), __multi3(u128, u128), __negti2(u128);
u64 __bswapdi2(u64), __mulvdi3(long, long), __absvdi2(long);

int main(void) {
  int exact = 1; // whether flags and directed rounding are compared
  CHECK(Q, Q, 1, a + b) CHECK(Q, Q, 1, a - b) CHECK(Q, Q, 1, a * b) CHECK(Q, Q, 1, a / b)
  CHECK(Q, Q, 1, a == b) CHECK(Q, Q, 1, a != b) CHECK(Q, Q, 1, a < b) CHECK(Q, Q, 1, a <= b)
  CHECK(Q, Q, 1, a > b) CHECK(Q, Q, 1, a >= b) CHECK(Q, Q, 1, __builtin_isunordered(a, b))
  CONVERT(Q, _Float16) CONVERT(Q, float) CONVERT(Q, double) CONVERT(Q, long double)
  CONVERT(H, quad) CONVERT(F, quad) CONVERT(D, quad) CONVERT(L, quad)
  CONVERT(F, _Float16) CONVERT(D, _Float16) CONVERT(L, _Float16) CONVERT(H, float) CONVERT(H, long double)
  CONVERT(I, quad) CONVERT(U, quad) CONVERT(I, _Float16)
  CHECK(I, I, 1, (quad)(long)a) CHECK(I, I, 1, (quad)(u64)a) CHECK(I, I, 1, (quad)(int)a) CHECK(I, I, 1, (quad)(unsigned)a)
  CONVERT(Q, int) CONVERT(Q, unsigned) CONVERT(Q, long) CONVERT(Q, u64) CONVERT(Q, i128) CONVERT(Q, u128)

  CONVERT(I, float) CONVERT(U, float) CONVERT(I, double) CONVERT(U, double) CONVERT(I, long double) CONVERT(U, long double)

  CHECK(D, D, 1, ({ _Atomic double x = a; x /= b; }))

  exact = 0;
  TRUNCATE(F) TRUNCATE(D) TRUNCATE(L)
  CHECK(U, U, b, a / b) CHECK(U, U, b, a % b) CHECK(I, I, b, a / b) CHECK(I, I, b, a % b) CHECK(U, U, b, a / b ^ a % b)
  CHECK(U, U, a, __popcountti2(a) + 256 * __parityti2(a) + 512 * __clzti2(a) + 65536 * __ctzti2(a))
  CHECK(U, U, (u64)a, __popcountdi2(a) + 512 * __clzdi2(a) + 65536 * __ctzdi2(a))
  CHECK(I, I, 1, __ffsti2(a) + 256 * __clrsbti2(a) + 65536 * __clrsbdi2(a))
  CHECK(U, U, 1, __ashlti3(a, b % 128) + 3 * __lshrti3(a, b % 128) + 5 * __ashrti3(a, b % 128))
  CHECK(U, U, 1, __multi3(a, b) + __negti2(a) + __cmpti2(a, b) + 3 * __ucmpti2(a, b) + __bswapdi2(a))
  CHECK(U, U, 1, __mulvdi3((int)a, (int)b) + __absvdi2((int)a))
  CHECK(F, I, 1, __builtin_powif(a, b % 9)) CHECK(D, I, 1, __builtin_powi(a, b % 40)) CHECK(L, I, 1, __builtin_powil(a, b % 40))
#ifdef __x86_64__ // on arm64 libgcc fuses some of the multiplications
  COMPLEX_TYPE(F, float) COMPLEX_TYPE(D, double) COMPLEX_TYPE(L, long double)
#define HAS(name) printf("%s %d\n", name, __builtin_cpu_supports(name) != 0);
  HAS("cmov") HAS("popcnt") HAS("sse2") HAS("ssse3") HAS("sse4.1") HAS("sse4.2") HAS("sse4a") HAS("avx") HAS("avx2") HAS("fma")
  HAS("fma4") HAS("xop") HAS("bmi") HAS("bmi2") HAS("aes") HAS("pclmul") HAS("avx512f") HAS("avx512vl") HAS("avx512bw") HAS("avx512er")
  HAS("avx512vbmi2") HAS("gfni") HAS("vpclmulqdq") HAS("avx512vnni") HAS("avx512bf16") HAS("adx") HAS("f16c") HAS("lzcnt") HAS("movbe")
  HAS("rdrnd") HAS("rdseed") HAS("sha") HAS("vaes") HAS("xsavec") HAS("avxvnni") HAS("amx-tile") HAS("avx512fp16") HAS("hle") HAS("rtm")
  HAS("x86-64") HAS("x86-64-v2") HAS("x86-64-v3") HAS("x86-64-v4")
  printf("intel %d amd %d\n", __builtin_cpu_is("intel"), __builtin_cpu_is("amd"));
#endif
  COMPLEX_TYPE(Q, _Float128)
  volatile _Complex double infinite = __builtin_complex(__builtin_inf(), __builtin_nan("")), one = __builtin_complex(1.0, -1.0);
  printf("%g %g %g\n", __real__(infinite / one), __imag__(infinite * one), __real__(one / infinite));
}
