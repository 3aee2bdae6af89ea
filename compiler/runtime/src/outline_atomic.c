// What gcc calls on arm64 instead of inlining an atomic operation.

#define ORDERED(n, T, suffix, order, failure) \
  API T __aarch64_cas##n##suffix(T expected, T desired, T *p) { \
    __atomic_compare_exchange_n(p, &expected, desired, 0, order, failure); \
    return expected; \
  } \
  API T __aarch64_swp##n##suffix(T x, T *p) { return __atomic_exchange_n(p, x, order); } \
  API T __aarch64_ldadd##n##suffix(T x, T *p) { return __atomic_fetch_add(p, x, order); } \
  API T __aarch64_ldclr##n##suffix(T x, T *p) { return __atomic_fetch_and(p, (T)~x, order); } \
  API T __aarch64_ldeor##n##suffix(T x, T *p) { return __atomic_fetch_xor(p, x, order); } \
  API T __aarch64_ldset##n##suffix(T x, T *p) { return __atomic_fetch_or(p, x, order); }

#define ALL_SIZES(suffix, order, failure) \
  ORDERED(1, u8, suffix, order, failure) \
  ORDERED(2, u16, suffix, order, failure) \
  ORDERED(4, u32, suffix, order, failure) \
  ORDERED(8, u64, suffix, order, failure) \
  API u128 __aarch64_cas16##suffix(u128 expected, u128 desired, u128 *p) { return swap16_if(p, expected, desired); }

ALL_SIZES(_relax, __ATOMIC_RELAXED, __ATOMIC_RELAXED)
ALL_SIZES(_acq, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)
ALL_SIZES(_rel, __ATOMIC_RELEASE, __ATOMIC_RELAXED)
ALL_SIZES(_acq_rel, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)
ALL_SIZES(_sync, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)
