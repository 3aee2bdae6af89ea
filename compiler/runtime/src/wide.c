// Conversions between 128-bit integers and the types that the processor has. They
// reduce the value to 64 bits, so that the processor does the one rounding.

static inline double power_of_two(int n) { return (union { u64 bits; double x; }){(u64)(1023 + n) << 52}.x; }

// The 63 bits kept are more than a double holds; the lowest stands for all those lost.
#define FROM_INTEGER(name, T, Integer, size) \
  API T name(Integer x) { \
    if (x == (i64)x && (i64)(size) >= 0) \
      return (T)(i64)x; \
    int shift = 65 - leading_zeros(size); \
    Integer kept = x >> shift; \
    return (T)((i64)kept | ((u128)kept << shift != (u128)x)) * (T)power_of_two(shift); \
  }

// Scaling by 2^64 is exact, and so is taking the upper half away.
#define TO_INTEGER(mode, T) \
  API u128 __fixuns##mode##ti(T x) { \
    if (x < 0x1p63) \
      return (i64)x; \
    u64 top = (u64)(x * (T)0x1p-64); \
    return join(top, (u64)(x - top * (T)0x1p64)); \
  } \
  API i128 __fix##mode##ti(T x) { return x > -0x1p63 ? __fixuns##mode##ti(x) : -__fixuns##mode##ti(-x); }

FROM_INTEGER(__floattisf, float, i128, x ^ x >> 127)
FROM_INTEGER(__floattidf, double, i128, x ^ x >> 127)
FROM_INTEGER(__floatuntisf, float, u128, x)
FROM_INTEGER(__floatuntidf, double, u128, x)
TO_INTEGER(sf, float)
TO_INTEGER(df, double)

#ifdef __x86_64__
// Each half fits a long double exactly, so only the sum is rounded.
API long double __floattixf(i128 x) { return (i64)high(x) * 0x1p64L + (u64)x; }
API long double __floatuntixf(u128 x) { return high(x) * 0x1p64L + (u64)x; }
TO_INTEGER(xf, long double)
#endif
