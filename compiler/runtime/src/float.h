// Floating point in software. Every format is unpacked into one form, worked on
// exactly, and rounded once, by the processor's rounding mode and raising its flags.

enum kind { ZERO, FINITE, INFINITE, NAN };

// A FINITE number is digits * 2^(exponent - TOP), with bit TOP the highest one set.
// Bit 0 is sticky: it stands for anything lost below it. A NAN has its payload
// in the digits, with the quiet bit just below TOP.
typedef struct {
  u128 digits;
  int exponent;
  u8 negative, kind;
} number;

#define TOP 126
#define BIT(n) ((u128)1 << (n))
#define QUIET BIT(TOP - 1)

enum rounding { NEAREST, DOWNWARD, UPWARD, TOWARD_ZERO };

#ifdef __x86_64__
#define X86 1
static inline enum rounding rounding_mode(void) {
  u32 control;
  __asm__ volatile("stmxcsr %0" : "=m"(control));
  return control >> 13 & 3;
}
#elif defined __riscv
#define X86 0
static inline enum rounding rounding_mode(void) {
  u64 mode;
  __asm__ volatile("frrm %0" : "=r"(mode));
  return mode == 1 ? TOWARD_ZERO : mode == 2 ? DOWNWARD : mode == 3 ? UPWARD : NEAREST;
}
#else
#define X86 0
static inline enum rounding rounding_mode(void) {
  u64 control;
  __asm__ volatile("mrs %0, fpcr" : "=r"(control));
  return (control >> 23 & 1) | (control >> 21 & 2);
}
#endif

#ifdef __riscv
#define RISCV 1
#else
#define RISCV 0
#endif

// Flags are raised by a real division, so that enabled traps fire too.
static void raise_by_dividing(float a, float b) {
  volatile float x = a, y = b;
  x = x / y;
}
#define raise_invalid() raise_by_dividing(0, 0)
#define raise_division_by_zero() raise_by_dividing(1, 0)
#define raise_overflow() raise_by_dividing(0x1p127f, 0x1p-100f)
#define raise_underflow() raise_by_dividing(0x1p-126f, 0x1p100f)
#define raise_inexact() raise_by_dividing(1, 3)

static u128 shift_sticky(u128 x, int n) { return n > 127 ? x != 0 : x >> n | ((x & (BIT(n) - 1)) != 0); }

static number special(int negative, enum kind kind) { return (number){0, 0, negative, kind}; }

// Makes a number of digits * 2^(exponent - TOP), wherever their highest bit is.
static number normalise(int negative, u128 digits, int exponent) {
  if (digits == 0)
    return special(negative, ZERO);
  int shift = leading_zeros(digits) - 1;
  return (number){shift < 0 ? shift_sticky(digits, 1) : digits << shift, exponent - shift, negative, FINITE};
}

// A format has a sign, `range` bits of exponent and `precision` bits, the first of them implied.
static number unpack(u128 bits, int precision, int range) {
  int largest = (1 << range) - 1, biased = (int)(bits >> (precision - 1)) & largest;
  int negative = (int)(bits >> (precision - 1 + range)) & 1;
  u128 digits = (bits & (BIT(precision - 1) - 1)) << (TOP + 1 - precision);
  if (biased == largest)
    return (number){digits, 0, negative, digits ? NAN : INFINITE};
  if (biased == 0)
    return normalise(negative, digits, 1 - largest / 2);
  return (number){digits | BIT(TOP), biased - largest / 2, negative, FINITE};
}

// Drops `shift` bits, at least two, and rounds what is left.
static u128 round_off(u128 digits, int shift, int negative, enum rounding mode, int *inexact) {
  u128 kept = shift_sticky(digits, shift - 2);
  int low = (int)kept & 7;
  *inexact = (low & 3) != 0;
  if (mode == NEAREST)
    return (kept >> 2) + (low == 3 || low >= 6);
  return (kept >> 2) + (*inexact && mode == (negative ? DOWNWARD : UPWARD));
}

static u128 pack(number n, int precision, int range) {
  int largest = (1 << range) - 1, shift = TOP + 1 - precision, inexact;
  u128 sign = (u128)n.negative << (precision - 1 + range), infinity = (u128)largest << (precision - 1);
  if (n.kind == NAN) {
    if (!(n.digits & QUIET))
      raise_invalid();
    return RISCV ? infinity | QUIET >> shift : sign | infinity | (n.digits | QUIET) >> shift; // it keeps no payload
  }
  if (n.kind != FINITE)
    return n.kind == ZERO ? sign : sign | infinity;

  enum rounding mode = rounding_mode();
  int biased = n.exponent + largest / 2;
  u128 bits = round_off(n.digits, shift, n.negative, mode, &inexact);
  if (biased <= 0) {
    // x86 and RISC-V decide whether a result is tiny after rounding it, Arm before.
    int tiny = !((X86 || RISCV) && biased == 0 && bits >> precision);
    bits = round_off(n.digits, shift + 1 - biased, n.negative, mode, &inexact);
    if (inexact && tiny)
      raise_underflow();
  } else if (biased >= largest || (bits += (u128)(biased - 1) << (precision - 1)) >= infinity) {
    raise_overflow();
    bits = infinity - (mode != NEAREST && mode != (n.negative ? DOWNWARD : UPWARD));
  }
  if (inexact)
    raise_inexact();
  return sign | bits;
}

// Each format has a type, from_FORMAT and to_FORMAT, named for gcc's machine modes.
#define FORMAT(mode, T, Bits, precision, range) \
  typedef T mode; \
  static inline number from_##mode(T x) { return unpack((union { T x; Bits bits; }){x}.bits, precision, range); } \
  static inline T to_##mode(number n) { return (union { Bits bits; T x; }){(Bits)pack(n, precision, range)}.x; }

#ifdef _WIN32
FORMAT(hf, u16, u16, 11, 5) // there a half travels as an integer does
#else
FORMAT(hf, float, u32, 11, 5) // a half travels in the low bits of the same register as a float
#endif
FORMAT(sf, float, u32, 24, 8)
FORMAT(df, double, u64, 53, 11)
FORMAT(tf, quad, u128, 113, 15)

#ifdef __x86_64__
// The x87's format spells out the bit that the others imply.
typedef long double xf;
typedef union {
  struct { u64 digits; u16 top; } parts;
  xf x;
} xf_layout;

static inline number from_xf(xf x) {
  xf_layout u = {.x = x};
  return unpack((u128)u.parts.top << 63 | (u.parts.digits & ~0ull >> 1), 64, 15);
}

static inline xf to_xf(number n) {
  u128 bits = pack(n, 64, 15);
  u16 top = (u16)(bits >> 63);
  return (xf_layout){{((u64)bits & ~0ull >> 1) | (u64)((top & 0x7fff) != 0) << 63, top}}.x;
}
#endif
