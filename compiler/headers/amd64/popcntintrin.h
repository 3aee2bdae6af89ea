/* POPCNT. */
#ifndef _POPCNTINTRIN_H_INCLUDED
#define _POPCNTINTRIN_H_INCLUDED

#include <gob_x86.h>

__GOB_INLINE int _mm_popcnt_u32(unsigned __a) { return __GOB_ASM(int, "popcnt %1,%0", "=r", "r"(__a)); }
__GOB_INLINE long long _mm_popcnt_u64(unsigned long long __a) {
  return __GOB_ASM(long long, "popcnt %1,%0", "=r", "r"(__a));
}

#endif
