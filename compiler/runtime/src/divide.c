// 128-bit division.

// Divides top:bottom by d, where top < d so that the quotient fits.
static inline u64 divide_narrow(u64 top, u64 bottom, u64 d, u64 *remainder) {
#ifdef __x86_64__
  __asm__ volatile("divq %2" : "+a"(bottom), "+d"(top) : "r"(d) : "cc");
  *remainder = top;
  return bottom;
#else
  // Long division in 32-bit digits. With d's top bit set, a guess is at most 2 too large.
  int shift = __builtin_clzll(d);
  u128 n = join(top, bottom) << shift;
  u64 rest = high(n), quotient = 0;
  d <<= shift;
  for (int at = 32; at >= 0; at -= 32) {
    u128 part = (u128)rest << 32 | (u32)((u64)n >> at);
    u64 digit = rest / (d >> 32);
    while ((u128)digit * d > part)
      digit--;
    rest = (u64)part - digit * d;
    quotient = quotient << 32 | digit;
  }
  *remainder = rest >> shift;
  return quotient;
#endif
}

static u128 divide(u128 n, u128 d, u128 *remainder) {
  u64 rest;
  if (high(d) == 0) {
    u64 top = high(n), small = (u64)d, upper = 0;
    if (top >= small) {
      upper = top / small;
      top -= upper * small;
    }
    u64 lower = divide_narrow(top, (u64)n, small, &rest);
    *remainder = rest;
    return join(upper, lower);
  }
  // Guess from d's leading 64 bits, aiming low so that the product cannot overflow.
  int shift = __builtin_clzll(high(d));
  u64 quotient = divide_narrow(high(n >> 1), (u64)(n >> 1), high(d << shift), &rest) >> (63 - shift);
  quotient -= quotient != 0;
  n -= quotient * d;
  if (n >= d) {
    n -= d;
    quotient++;
  }
  *remainder = n;
  return quotient;
}

static i128 divide_signed(i128 n, i128 d, i128 *remainder) {
  u128 rest, quotient = divide(n < 0 ? -(u128)n : (u128)n, d < 0 ? -(u128)d : (u128)d, &rest);
  *remainder = n < 0 ? -rest : rest;
  return (n < 0) != (d < 0) ? -quotient : quotient;
}

API u128 __udivti3(u128 n, u128 d) { u128 rest; return divide(n, d, &rest); }
API u128 __umodti3(u128 n, u128 d) { u128 rest; divide(n, d, &rest); return rest; }
API u128 __udivmodti4(u128 n, u128 d, u128 *out) { u128 rest; return divide(n, d, out ? out : &rest); }
API i128 __divti3(i128 n, i128 d) { i128 rest; return divide_signed(n, d, &rest); }
API i128 __modti3(i128 n, i128 d) { i128 rest; divide_signed(n, d, &rest); return rest; }
API i128 __divmodti4(i128 n, i128 d, i128 *out) { return divide_signed(n, d, out); }
