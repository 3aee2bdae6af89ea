// strfromf128 as libstdc++ calls it: with a finite number, a format "%.Ne" or "%.Nf", and rounding to nearest. Any use
// of std::format or of to_chars for a floating type links that call.

enum { LIMB = 1000000000, LIMB_DIGITS = 9, MAX_DIGITS = 11600 }; // of 2^113 * 5^16494

// A decimal is 0.DIGITS * 10^point. Digits outside those that it holds are zeros.
typedef struct {
  char digits[MAX_DIGITS];
  int count, point;
} decimal;

static int digit_at(const decimal *d, int i) { return i >= 0 && i < d->count ? d->digits[i] : 0; }

// expand is exact, since 2^-n is 5^n * 10^-n.
static void expand(decimal *d, u128 mantissa, int exponent) {
  u32 limbs[MAX_DIGITS / LIMB_DIGITS];
  int used = 0;
  for (; mantissa; mantissa /= LIMB)
    limbs[used++] = mantissa % LIMB;
  for (int left = exponent < 0 ? -exponent : exponent; left > 0;) {
    u64 factor = 1, carry = 0;
    for (; left > 0 && factor < LIMB / 5; left--)
      factor *= exponent < 0 ? 5 : 2;
    for (int i = 0; i < used; i++) {
      carry += limbs[i] * factor;
      limbs[i] = carry % LIMB;
      carry /= LIMB;
    }
    if (carry)
      limbs[used++] = carry;
  }
  d->count = 0;
  while (used-- > 0)
    for (u32 unit = LIMB / 10; unit; unit /= 10)
      if (d->count || limbs[used] >= unit)
        d->digits[d->count++] = limbs[used] / unit % 10;
  d->point = !d->count ? 1 : exponent < 0 ? d->count + exponent : d->count;
}

// round_to keeps so many digits. A tie goes to the even one.
static void round_to(decimal *d, i64 kept) {
  if (kept >= d->count)
    return;
  int is_inexact = digit_at(d, kept - 1) & 1;
  for (int i = kept < 0 ? 0 : kept + 1; i < d->count; i++)
    is_inexact |= d->digits[i];
  int goes_up = digit_at(d, kept) + (is_inexact != 0) > 5;
  d->count = kept < 0 ? 0 : kept;
  if (!goes_up)
    return;
  while (d->count && d->digits[d->count - 1] == 9)
    d->count--;
  if (!d->count) {
    d->digits[d->count++] = 0;
    d->point++;
  }
  d->digits[d->count - 1]++;
}

typedef struct {
  char *buffer;
  u64 size, length;
} output;

static void put(output *out, int character) {
  if (out->length + 1 < out->size)
    out->buffer[out->length] = character;
  out->length++;
}

API int __gob_strfromf128(char *buffer, u64 size, const char *format, quad number) {
  enum { FRACTION_BITS = 112, BIAS = 16383 };
  int precision = 0;
  for (format += 2; *format >= '0' && *format <= '9'; format++)
    precision = 10 * precision + *format - '0';
  u128 bits, one = (u128)1 << FRACTION_BITS;
  __builtin_memcpy(&bits, &number, sizeof bits);
  int biased = bits >> FRACTION_BITS & 0x7fff, is_fixed = *format == 'f';
  decimal d;
  expand(&d, (bits & (one - 1)) | (biased ? one : 0), (biased ? biased : 1) - BIAS - FRACTION_BITS);
  round_to(&d, (i64)precision + (is_fixed ? d.point : 1));

  output out = {buffer, size, 0};
  if (bits >> 127)
    put(&out, '-');
  int whole = is_fixed ? d.point : 1;
  if (whole <= 0)
    put(&out, '0');
  for (int i = 0; i < whole; i++)
    put(&out, '0' + digit_at(&d, i));
  if (precision)
    put(&out, '.');
  for (int i = 0; i < precision; i++)
    put(&out, '0' + digit_at(&d, whole + i));
  if (!is_fixed) {
    int power = d.point < 1 ? 1 - d.point : d.point - 1;
    put(&out, 'e');
    put(&out, d.point < 1 ? '-' : '+');
    for (int unit = 1000; unit; unit /= 10)
      if (unit <= 10 || power >= unit)
        put(&out, '0' + power / unit % 10);
  }
  if (size)
    buffer[out.length < size ? out.length : size - 1] = 0;
  return out.length;
}
