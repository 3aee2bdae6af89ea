// Atomic objects of any size. One that lies within an aligned 8 or 16 bytes is
// updated by compare-and-swap, so it agrees with inline code; any other is
// guarded by a lock that its address picks. Every order is served as seq_cst.

// The names belong to builtins, so the definitions take them by assembler label.
#define NAMED(name, result, function, parameters) API result function parameters __asm__(name); result function parameters

// Not hidden: a program and its shared libraries must use the same locks.
__attribute__((weak, visibility("default"))) struct { _Alignas(64) u32 held; } __gob_atomic_locks[64];

static void copy(void *to, const void *from, u64 size) {
  for (u64 i = 0; i < size; i++)
    ((volatile u8 *)to)[i] = ((const u8 *)from)[i];
}

static int same(const void *a, const void *b, u64 size) {
  for (u64 i = 0; i < size; i++)
    if (((const u8 *)a)[i] != ((const u8 *)b)[i])
      return 0;
  return 1;
}

// The size of the aligned word that holds the whole object, or 0.
static u64 word_holding(const void *p, u64 size) { return (u64)p % 8 + size <= 8 ? 8 : (u64)p % 16 + size <= WIDEST_SWAP ? 16 : 0; }

// One step on the bytes of an object: it is replaced by *desired, if that is
// given and the object equals *expected or that is not given. What it held goes
// to *old, which may be the same memory as either.
static _Bool step(u8 *object, u64 size, const void *expected, const void *desired, void *old) {
  _Bool replace = desired && (!expected || same(object, expected, size));
  for (u64 i = 0; i < size; i++) {
    u8 byte = object[i];
    if (replace)
      object[i] = ((const u8 *)desired)[i];
    if (old)
      ((u8 *)old)[i] = byte;
  }
  return replace;
}

#ifdef __riscv
#define swap16_if(p, expected, desired) (__builtin_trap(), (u128)0) // word_holding never asks for it
#endif

static _Bool update(void *p, u64 size, const void *expected, const void *desired, void *old) {
  u64 width = word_holding(p, size);
  if (width == 0) {
    u32 *lock = &__gob_atomic_locks[(u64)p / 16 % 64].held;
    while (__atomic_exchange_n(lock, 1, __ATOMIC_SEQ_CST))
      while (__atomic_load_n(lock, __ATOMIC_RELAXED)) {}
    _Bool replaced = step(p, size, expected, desired, old);
    __atomic_store_n(lock, 0, __ATOMIC_SEQ_CST);
    return replaced;
  }
  u64 offset = (u64)p % width, *word = (u64 *)((u8 *)p - offset);
  for (;;) {
    u128 before = width == 8 ? __atomic_load_n(word, __ATOMIC_SEQ_CST) : swap16_if(word, 0, 0), after = before;
    _Bool replaced = step((u8 *)&after + offset, size, expected, desired, 0);
    if (!replaced || (width == 8 ? __sync_bool_compare_and_swap(word, (u64)before, (u64)after) : swap16_if(word, before, after) == before)) {
      if (old)
        copy(old, (u8 *)&before + offset, size);
      return replaced;
    }
  }
}

NAMED("__atomic_load", void, load, (u64 size, void *p, void *out)) { update(p, size, 0, 0, out); }
NAMED("__atomic_store", void, store, (u64 size, void *p, void *in)) { update(p, size, 0, in, 0); }
NAMED("__atomic_exchange", void, exchange, (u64 size, void *p, void *in, void *out)) { update(p, size, 0, in, out); }
NAMED("__atomic_compare_exchange", _Bool, compare_exchange, (u64 size, void *p, void *expected, void *desired)) {
  return update(p, size, expected, desired, expected);
}
NAMED("__atomic_is_lock_free", _Bool, is_lock_free, (u64 size, void *p)) { return word_holding(p, size) != 0; }

#define MODIFY(n, T, name, result) \
  NAMED("__atomic_fetch_" #name "_" #n, T, fetch_##name##n, (T *p, T operand)) { \
    T old = load##n(p); \
    while (!compare_exchange##n(p, &old, result)) {} \
    return old; \
  } \
  NAMED("__atomic_" #name "_fetch_" #n, T, name##_fetch##n, (T *p, T operand)) { \
    T old = fetch_##name##n(p, operand); \
    return result; \
  }

#define SIZED(n, T) \
  NAMED("__atomic_load_" #n, T, load##n, (T *p)) { T old; update(p, n, 0, 0, &old); return old; } \
  NAMED("__atomic_store_" #n, void, store##n, (T *p, T x)) { update(p, n, 0, &x, 0); } \
  NAMED("__atomic_exchange_" #n, T, exchange##n, (T *p, T x)) { update(p, n, 0, &x, &x); return x; } \
  NAMED("__atomic_compare_exchange_" #n, _Bool, compare_exchange##n, (T *p, T *expected, T x)) { \
    return update(p, n, expected, &x, expected); \
  } \
  MODIFY(n, T, add, old + operand) \
  MODIFY(n, T, sub, old - operand) \
  MODIFY(n, T, and, old & operand) \
  MODIFY(n, T, or, old | operand) \
  MODIFY(n, T, xor, old ^ operand) \
  MODIFY(n, T, nand, ~(old & operand))

SIZED(16, u128)

NAMED("__sync_val_compare_and_swap_16", u128, swap_value, (void *p, u128 expected, u128 x)) {
  compare_exchange16(p, &expected, x);
  return expected;
}
NAMED("__sync_bool_compare_and_swap_16", _Bool, swap_flag, (void *p, u128 expected, u128 x)) { return compare_exchange16(p, &expected, x); }
