// Arithmetic and comparison of 128-bit floats.

static number invalid(void) {
  raise_invalid();
  return (number){QUIET, 0, X86, NAN};
}

static int signals(number n) { return n.kind == NAN && !(n.digits & QUIET); }

// The result of an operation with a NAN: a signalling one first, which pack reports.
static number propagate(number a, number b) { return a.kind != NAN || (signals(b) && !signals(a)) ? b : a; }

static number add(number a, number b, int subtract) {
  if (a.kind == NAN || b.kind == NAN)
    return propagate(a, b);
  b.negative ^= subtract;
  int opposed = a.negative != b.negative;
  if (a.kind == INFINITE && b.kind == INFINITE && opposed)
    return invalid();
  if (a.kind == b.kind && opposed && a.digits == b.digits && a.exponent == b.exponent)
    return special(rounding_mode() == DOWNWARD, ZERO);
  if (a.kind == INFINITE || b.kind == ZERO)
    return a;
  if (b.kind == INFINITE || a.kind == ZERO)
    return b;
  if (a.exponent < b.exponent || (a.exponent == b.exponent && a.digits < b.digits)) {
    number larger = b;
    b = a;
    a = larger;
  }
  u128 smaller = shift_sticky(b.digits, a.exponent - b.exponent);
  return normalise(a.negative, opposed ? a.digits - smaller : a.digits + smaller, a.exponent);
}

static number multiply(number a, number b) {
  int negative = a.negative ^ b.negative;
  if (a.kind == NAN || b.kind == NAN)
    return propagate(a, b);
  if (a.kind == INFINITE || b.kind == INFINITE)
    return a.kind == ZERO || b.kind == ZERO ? invalid() : special(negative, INFINITE);
  u64 a0 = (u64)a.digits, a1 = high(a.digits), b0 = (u64)b.digits, b1 = high(b.digits);
  u128 low = (u128)a0 * b0, middle = (u128)a0 * b1 + (u128)a1 * b0 + high(low);
  u128 top = (u128)a1 * b1 + high(middle);
  return normalise(negative, top | (((u64)middle | (u64)low) != 0), a.exponent + b.exponent + 128 - TOP);
}

// One 64-bit digit of a long division by d, whose top bit is set. *rest is below d.
static u64 next_digit(u128 *rest, u128 d) {
  u64 digit = high(*rest) >= high(d) ? ~0ull : (u64)(*rest / high(d));
  for (;; digit--) {
    u128 low = (u128)digit * (u64)d, top = (u128)digit * high(d) + high(low);
    if (top < *rest || (top == *rest && (u64)low == 0)) {
      *rest = ((*rest - top) << 64) - (u64)low;
      return digit;
    }
  }
}

static number divide(number a, number b) {
  int negative = a.negative ^ b.negative;
  if (a.kind == NAN || b.kind == NAN)
    return propagate(a, b);
  if (a.kind == b.kind && a.kind != FINITE)
    return invalid();
  if (a.kind == FINITE && b.kind == ZERO)
    raise_division_by_zero();
  if (a.kind != FINITE || b.kind != FINITE)
    return special(negative, a.kind == INFINITE || b.kind == ZERO ? INFINITE : ZERO);
  u128 rest = a.digits;
  u64 first = next_digit(&rest, b.digits << 1), second = next_digit(&rest, b.digits << 1);
  return normalise(negative, join(first, second) | (rest != 0), a.exponent - b.exponent - 1);
}

API tf __addtf3(tf a, tf b) { return to_tf(add(from_tf(a), from_tf(b), 0)); }
API tf __subtf3(tf a, tf b) { return to_tf(add(from_tf(a), from_tf(b), 1)); }
API tf __multf3(tf a, tf b) { return to_tf(multiply(from_tf(a), from_tf(b))); }
API tf __divtf3(tf a, tf b) { return to_tf(divide(from_tf(a), from_tf(b))); }

typedef union { tf x; u128 bits; } quad_bits;

API tf __negtf2(tf x) { return (quad_bits){.bits = (quad_bits){x}.bits ^ BIT(127)}.x; }

#define UNORDERED 2

// Gives -1, 0, 1 or UNORDERED. A quiet NAN is invalid only where order matters.
static i64 compare(tf a, tf b, int ordered) {
  u128 x = (quad_bits){a}.bits, y = (quad_bits){b}.bits, infinity = (u128)0x7fff << 112;
  i128 p = x & (BIT(127) - 1), q = y & (BIT(127) - 1);
  if ((u128)p > infinity || (u128)q > infinity) {
    if (ordered || signals(from_tf(a)) || signals(from_tf(b)))
      raise_invalid();
    return UNORDERED;
  }
  p = x >> 127 ? -p : p;
  q = y >> 127 ? -q : q;
  return (p > q) - (p < q);
}

// Callers test the result against zero; some compilers read all 64 bits of it.
API i64 __eqtf2(tf a, tf b) { return compare(a, b, 0); }
API i64 __netf2(tf a, tf b) { return compare(a, b, 0); }
API i64 __unordtf2(tf a, tf b) { return compare(a, b, 0) == UNORDERED; }
API i64 __lttf2(tf a, tf b) { return compare(a, b, 1); }
API i64 __letf2(tf a, tf b) { return compare(a, b, 1); }
API i64 __gttf2(tf a, tf b) { return -compare(b, a, 1); }
API i64 __getf2(tf a, tf b) { return -compare(b, a, 1); }

// gcc's atomic floating-point assignments raise flags through this, in the bits of <fenv.h>.
API void raise_flags(int flags) __asm__("__atomic_feraiseexcept");
void raise_flags(int flags) {
#ifdef __riscv
  __asm__ volatile("csrs fflags, %0" : : "r"(flags & 31));
#else
  if (flags & 1) raise_invalid();
  if (flags & 2 << X86) raise_division_by_zero();
  if (flags & 4 << X86) raise_overflow();
  if (flags & 8 << X86) raise_underflow();
  if (flags & 16 << X86) raise_inexact();
#endif
}

#ifdef __x86_64__
// So does glibc's own software floating point.
API void __sfp_handle_exceptions(int flags) { raise_flags(flags); }
#endif
