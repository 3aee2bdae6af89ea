// What gcc before 13 calls on riscv64 for an atomic operation on one or two bytes. Every order is served as seq_cst.

// The names belong to builtins, so the definitions take them by assembler label.
#define NAMED(name, result, function, parameters) API result function parameters __asm__(name); result function parameters

#define MODIFY(n, T, op) \
  NAMED("__atomic_fetch_" #op "_" #n, T, before_##op##n, (T *p, T x)) { return __atomic_fetch_##op(p, x, __ATOMIC_SEQ_CST); } \
  NAMED("__atomic_" #op "_fetch_" #n, T, after_##op##n, (T *p, T x)) { return __atomic_##op##_fetch(p, x, __ATOMIC_SEQ_CST); } \
  NAMED("__sync_fetch_and_" #op "_" #n, T, sync_before_##op##n, (T *p, T x)) { return before_##op##n(p, x); } \
  NAMED("__sync_" #op "_and_fetch_" #n, T, sync_after_##op##n, (T *p, T x)) { return after_##op##n(p, x); }

#define SIZED(n, T) \
  NAMED("__atomic_exchange_" #n, T, exchange##n, (T *p, T x)) { return __atomic_exchange_n(p, x, __ATOMIC_SEQ_CST); } \
  NAMED("__sync_lock_test_and_set_" #n, T, test_and_set##n, (T *p, T x)) { return exchange##n(p, x); } \
  NAMED("__atomic_compare_exchange_" #n, _Bool, compare_exchange##n, (T *p, T *expected, T x)) { \
    return __atomic_compare_exchange_n(p, expected, x, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
  } \
  NAMED("__sync_bool_compare_and_swap_" #n, _Bool, swap_flag##n, (T *p, T expected, T x)) { \
    return compare_exchange##n(p, &expected, x); \
  } \
  NAMED("__sync_val_compare_and_swap_" #n, T, swap_value##n, (T *p, T expected, T x)) { \
    compare_exchange##n(p, &expected, x); \
    return expected; \
  } \
  MODIFY(n, T, add) \
  MODIFY(n, T, sub) \
  MODIFY(n, T, and) \
  MODIFY(n, T, or) \
  MODIFY(n, T, xor) \
  MODIFY(n, T, nand)

SIZED(1, u8)
SIZED(2, u16)
