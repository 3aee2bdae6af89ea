#ifdef __riscv
enum { WIDEST_SWAP = 8 };
#else
enum { WIDEST_SWAP = 16 };

// Stores `desired` if *p equals `expected`, and returns what *p held. It writes
// in either case, and is a full barrier.
static inline u128 swap16_if(void *p, u128 expected, u128 desired) {
  u64 low = (u64)expected, top = high(expected);
#ifdef __x86_64__
  __asm__ volatile("lock cmpxchg16b (%2)" : "+a"(low), "+d"(top) : "r"(p), "b"((u64)desired), "c"(high(desired)) : "memory", "cc");
#else
  // A pair of loads is atomic only if the store that follows it succeeds.
  u64 new_low, new_top;
  u32 failed;
  __asm__ volatile("1: ldaxp %0, %1, [%5]\n"
                   "cmp %0, %6\n"
                   "ccmp %1, %7, #0, eq\n"
                   "csel %2, %8, %0, eq\n"
                   "csel %3, %9, %1, eq\n"
                   "stlxp %w4, %2, %3, [%5]\n"
                   "cbnz %w4, 1b\n"
                   "dmb ish"
                   : "=&r"(low), "=&r"(top), "=&r"(new_low), "=&r"(new_top), "=&r"(failed)
                   : "r"(p), "r"((u64)expected), "r"(high(expected)), "r"((u64)desired), "r"(high(desired))
                   : "memory", "cc");
#endif
  return join(top, low);
}
#endif
