// Conversions of halves and 128-bit floats.

static number from_unsigned(u128 x) { return normalise(0, x, TOP); }
static number from_signed(i128 x) { return normalise(x < 0, x < 0 ? -(u128)x : (u128)x, TOP); }

// Truncates to `width` bits. A value out of range is invalid, and gives the nearest limit.
static u128 to_integer(number n, int width, int is_signed) {
  u128 largest = ~(u128)0 >> (128 - width + is_signed);
  u128 limit = !n.negative ? largest : is_signed ? largest + 1 : 0, magnitude = 0;
  if (n.kind == ZERO)
    return 0;
  if (n.kind == FINITE && n.exponent >= 0 && n.exponent < 128)
    magnitude = n.digits << 1 >> (127 - n.exponent);
  if (n.kind != FINITE || n.exponent >= 128 || magnitude > limit) {
    raise_invalid();
    magnitude = limit;
  } else if (n.exponent < 0 || magnitude << (127 - n.exponent) != n.digits << 1) {
    raise_inexact();
  }
  return n.negative ? -magnitude : magnitude;
}

#define FLOATS(narrow, wide) \
  API wide __extend##narrow##wide##2(narrow x) { return to_##wide(from_##narrow(x)); } \
  API narrow __trunc##wide##narrow##2(wide x) { return to_##narrow(from_##wide(x)); }

#define INTEGERS(real, mode, Signed, Unsigned) \
  API real __float##mode##real(Signed x) { return to_##real(from_signed(x)); } \
  API real __floatun##mode##real(Unsigned x) { return to_##real(from_unsigned(x)); } \
  API Signed __fix##real##mode(real x) { return (Signed)to_integer(from_##real(x), 8 * sizeof(Signed), 1); } \
  API Unsigned __fixuns##real##mode(real x) { return (Unsigned)to_integer(from_##real(x), 8 * sizeof(Signed), 0); }

FLOATS(hf, sf)
FLOATS(hf, df)
FLOATS(hf, tf)
FLOATS(sf, tf)
FLOATS(df, tf)
INTEGERS(hf, ti, i128, u128)
INTEGERS(tf, ti, i128, u128)
INTEGERS(tf, di, i64, u64)
INTEGERS(tf, si, int, u32)

#ifdef __x86_64__
FLOATS(hf, xf)
FLOATS(xf, tf)
#endif
