// Integer operations that other compilers call out for. None may use the
// operator or builtin that it implements.

API int __popcountdi2(u64 x) {
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return ((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

API int __popcountti2(u128 x) { return __popcountdi2(high(x)) + __popcountdi2((u64)x); }
API int __paritydi2(u64 x) { return __popcountdi2(x) & 1; }
API int __parityti2(u128 x) { return __paritydi2(high(x) ^ (u64)x); }
API int __clzdi2(u64 x) { return leading_zeros(x) - 64; }
API int __clzti2(u128 x) { return leading_zeros(x); }
API int __ctzti2(u128 x) { return 127 - leading_zeros(x & -x); }
API int __ctzdi2(u64 x) { return __ctzti2(x); }
API int __ffsti2(u128 x) { return x ? __ctzti2(x) + 1 : 0; }
API int __ffsdi2(u64 x) { return __ffsti2(x); }
API int __clrsbti2(i128 x) { return leading_zeros((u128)(x < 0 ? ~x : x) << 1 | 1); }
API int __clrsbdi2(i64 x) { return __clrsbti2(x) - 64; }

API u32 __bswapsi2(u32 x) { return x >> 24 | (x >> 8 & 0xff00) | (x & 0xff00) << 8 | x << 24; }
API u64 __bswapdi2(u64 x) { return (u64)__bswapsi2((u32)x) << 32 | __bswapsi2((u32)(x >> 32)); }

API u128 __ashlti3(u128 x, int n) {
  u64 low = (u64)x;
  return n >= 64 ? join(low << (n - 64), 0) : join(high(x) << n | low >> 1 >> (63 - n), low << n);
}

API u128 __lshrti3(u128 x, int n) {
  return n >= 64 ? high(x) >> (n - 64) : join(high(x) >> n, (u64)x >> n | high(x) << 1 << (63 - n));
}

API i128 __ashrti3(i128 x, int n) { return x < 0 ? ~__lshrti3(~x, n) : __lshrti3(x, n); }

API u128 __multi3(u128 a, u128 b) { return (u128)(u64)a * (u64)b + join(high(a) * (u64)b + (u64)a * high(b), 0); }
API u128 __negti2(u128 x) { return ~x + 1; }
API int __cmpti2(i128 a, i128 b) { return 1 + (a > b) - (a < b); }
API int __ucmpti2(u128 a, u128 b) { return 1 + (a > b) - (a < b); }

// -ftrapv
#define CHECKED(name, T, operation) \
  API T name(T a, T b) { T result; if (operation(a, b, &result)) __builtin_trap(); return result; }
#define TRAPPING(mode, T) \
  CHECKED(__addv##mode##3, T, __builtin_add_overflow) \
  CHECKED(__subv##mode##3, T, __builtin_sub_overflow) \
  CHECKED(__mulv##mode##3, T, __builtin_mul_overflow) \
  API T __negv##mode##2(T x) { return __subv##mode##3(0, x); } \
  API T __absv##mode##2(T x) { return x < 0 ? __subv##mode##3(0, x) : x; }
TRAPPING(si, int)
TRAPPING(di, i64)
TRAPPING(ti, i128)
