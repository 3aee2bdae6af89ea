// Complex products and quotients that keep infinities infinite, as Annex G of the
// C standard asks, and integer powers. BITS chooses the type.

#if BITS == 32
typedef float real;
typedef _Complex float complex;
#define MULTIPLY __mulsc3
#define DIVIDE __divsc3
#define POWER __powisf2
#elif BITS == 64
typedef double real;
typedef _Complex double complex;
#define MULTIPLY __muldc3
#define DIVIDE __divdc3
#define POWER __powidf2
#define LARGEST __DBL_MAX__
#define SMALLEST __DBL_MIN__
#define EPSILON __DBL_EPSILON__
#elif BITS == 128 && defined __x86_64__
typedef _Float128 real;
typedef _Complex _Float128 complex;
#define MULTIPLY __multc3
#define DIVIDE __divtc3
#define POWER __powitf2
#define LARGEST 0x1.ffffffffffffffffffffffffffffp16383f128
#define SMALLEST 0x1p-16382f128
#define EPSILON 0x1p-112f128
#else
typedef long double real;
typedef _Complex long double complex;
#if BITS == 80
#define MULTIPLY __mulxc3
#define DIVIDE __divxc3
#define POWER __powixf2
#else
#define MULTIPLY __multc3
#define DIVIDE __divtc3
#define POWER __powitf2
#endif
#define LARGEST __LDBL_MAX__
#define SMALLEST __LDBL_MIN__
#define EPSILON __LDBL_EPSILON__
#endif

#define INFINITY ((real)__builtin_inff())

static inline int is_nan(real x) { return x != x; }
static inline int is_infinite(real x) { return x == INFINITY || x == -INFINITY; }
static inline int is_finite(real x) { return !is_nan(x) && !is_infinite(x); }
static inline int is_negative(real x) { return (union { real x; u8 bytes[sizeof(real)]; }){x}.bytes[BITS / 8 - 1] >> 7; }
static real with_sign(real size, real x) { return is_negative(x) ? -size : size; }

static inline complex make(real x, real y) {
  complex z;
  __real__ z = x;
  __imag__ z = y;
  return z;
}

// One part of an infinite number, scaled so that only its direction is left.
static real direction(real x) { return with_sign(is_infinite(x), x); }

// One part of the other operand, in which a NAN must not hide the infinity.
static real tamed(real x) { return is_nan(x) ? with_sign(0, x) : x; }

API complex MULTIPLY(real a, real b, real c, real d) {
  real ac = a * c, bd = b * d, ad = a * d, bc = b * c, x = ac - bd, y = ad + bc;
  if (!is_nan(x) || !is_nan(y))
    return make(x, y);
  int left = is_infinite(a) || is_infinite(b), right = is_infinite(c) || is_infinite(d);
  if (!left && !right && !is_infinite(ac) && !is_infinite(bd) && !is_infinite(ad) && !is_infinite(bc))
    return make(x, y);
  a = left ? direction(a) : tamed(a);
  b = left ? direction(b) : tamed(b);
  c = right ? direction(c) : tamed(c);
  d = right ? direction(d) : tamed(d);
  return make(INFINITY * (a * c - b * d), INFINITY * (a * d + b * c));
}

#if BITS == 32
// A double has the range and the precision for the plain formula.
static complex quotient(double a, double b, double c, double d) {
  double norm = c * c + d * d;
  return make((a * c + b * d) / norm, (b * c - a * d) / norm);
}
#else
static inline real magnitude(real x) { return is_negative(x) ? -x : x; }

// Smith's method: divide through by the larger part of the divisor, after moving
// the operands away from either end of the range.
static complex quotient(real a, real b, real c, real d) {
  if (magnitude(c) < magnitude(d))
    return quotient(b, -a, d, -c);
  real size = magnitude(c), p = magnitude(a), q = magnitude(b), scale = 1, safe = LARGEST / 2 * EPSILON;
  if (size >= LARGEST / 2)
    scale = 0.5;
  else if (size < safe && !(p >= safe) && !(q >= safe) && (size < EPSILON || p < SMALLEST || q < SMALLEST))
    scale = 1 / EPSILON;
  a *= scale, b *= scale, c *= scale, d *= scale;
  real ratio = d / c, norm = c + d * ratio;
  if (magnitude(ratio) > SMALLEST)
    return make((a + b * ratio) / norm, (b - a * ratio) / norm);
  return make((a + d * (b / c)) / norm, (b - d * (a / c)) / norm);
}
#endif

API complex DIVIDE(real a, real b, real c, real d) {
  complex z = quotient(a, b, c, d);
  if (!is_nan(__real__ z) || !is_nan(__imag__ z))
    return z;
  if (c == 0 && d == 0 && !(is_nan(a) && is_nan(b)))
    return make(with_sign(INFINITY, c) * a, with_sign(INFINITY, c) * b);
  real size = 0;
  if ((is_infinite(a) || is_infinite(b)) && is_finite(c) && is_finite(d))
    a = direction(a), b = direction(b), size = INFINITY;
  else if ((is_infinite(c) || is_infinite(d)) && is_finite(a) && is_finite(b))
    c = direction(c), d = direction(d);
  else
    return z;
  return make(size * (a * c + b * d), size * (b * c - a * d));
}

API real POWER(real base, int exponent) {
  u32 n = exponent < 0 ? -(u32)exponent : (u32)exponent;
  real result = n & 1 ? base : 1;
  while (n >>= 1) {
    base *= base;
    if (n & 1)
      result *= base;
  }
  return exponent < 0 ? 1 / result : result;
}
