/* Operations on general registers: BMI, BMI2, LZCNT, ADX and the base instruction set. */
#ifndef _X86GPRINTRIN_H_INCLUDED
#define _X86GPRINTRIN_H_INCLUDED

#include <popcntintrin.h>

#define __GOB_GENERAL1(name, op, T) __GOB_INLINE T name(T __a) { return __GOB_ASM(T, op " %1,%0", "=r", "r"(__a)); }
#define __GOB_GENERAL2(name, op, T) \
  __GOB_INLINE T name(T __a, T __b) { return __GOB_ASM(T, op " %2,%1,%0", "=r", "r"(__a), "r"(__b)); }
#define __GOB_CARRY(name, operation, T) \
  __GOB_INLINE unsigned char name(unsigned char __carry, T __a, T __b, T *__dest) { \
    T __partial; \
    int __first = operation(__a, __b, &__partial); \
    return __first | operation(__partial, (T)(__carry != 0), __dest); \
  }
#define __GOB_RANDOM(name, op, T) \
  __GOB_INLINE int name(T *__dest) { \
    int __ok; \
    __asm__ __volatile__(op " %0" : "=r"(*__dest), "=@ccc"(__ok)); \
    return __ok; \
  }
#define __GOB_BITS(T, u, bits) \
  __GOB_GENERAL1(_tzcnt_##u, "tzcnt", T) __GOB_GENERAL1(_lzcnt_##u, "lzcnt", T) __GOB_GENERAL1(_blsi_##u, "blsi", T) \
  __GOB_GENERAL1(_blsr_##u, "blsr", T) __GOB_GENERAL1(_blsmsk_##u, "blsmsk", T) __GOB_GENERAL2(_andn_##u, "andn", T) \
  __GOB_GENERAL2(_pdep_##u, "pdep", T) __GOB_GENERAL2(_pext_##u, "pext", T) \
  __GOB_CARRY(_addcarry_##u, __builtin_add_overflow, T) __GOB_CARRY(_addcarryx_##u, __builtin_add_overflow, T) \
  __GOB_CARRY(_subborrow_##u, __builtin_sub_overflow, T) \
  __GOB_RANDOM(_rdrand##bits##_step, "rdrand", T) __GOB_RANDOM(_rdseed##bits##_step, "rdseed", T) \
  __GOB_INLINE T _bzhi_##u(T __a, T __n) { return __GOB_ASM(T, "bzhi %2,%1,%0", "=r", "r"(__a), "r"(__n)); } \
  __GOB_INLINE T _bextr_##u(T __a, unsigned __start, unsigned __length) { \
    return __GOB_ASM(T, "bextr %2,%1,%0", "=r", "r"(__a), "r"((T)((__start & 0xff) | (__length & 0xff) << 8))); \
  }
__GOB_BITS(unsigned, u32, 32)
__GOB_BITS(unsigned long long, u64, 64)
__GOB_RANDOM(_rdrand16_step, "rdrand", unsigned short)
__GOB_RANDOM(_rdseed16_step, "rdseed", unsigned short)

__GOB_INLINE unsigned long long _mulx_u64(unsigned long long __a, unsigned long long __b, unsigned long long *__high) {
  __uint128_t __product = (__uint128_t)__a * __b;
  *__high = (unsigned long long)(__product >> 64);
  return (unsigned long long)__product;
}

#define __GOB_ROTATIONS(left, right, T, mask) \
  __GOB_INLINE T left(T __a, int __n) { return (T)(__a << (__n & mask) | __a >> (-__n & mask)); } \
  __GOB_INLINE T right(T __a, int __n) { return (T)(__a >> (__n & mask) | __a << (-__n & mask)); }
__GOB_ROTATIONS(__rolb, __rorb, unsigned char, 7)
__GOB_ROTATIONS(__rolw, __rorw, unsigned short, 15)
__GOB_ROTATIONS(__rold, __rord, unsigned, 31)
__GOB_ROTATIONS(__rolq, __rorq, unsigned long long, 63)
#define _rotwl(a, n) __rolw(a, n)
#define _rotwr(a, n) __rorw(a, n)
#define _rotl(a, n) __rold(a, n)
#define _rotr(a, n) __rord(a, n)
#define _lrotl(a, n) __rolq(a, n)
#define _lrotr(a, n) __rorq(a, n)
#define __tzcnt_u32 _tzcnt_u32
#define __tzcnt_u64 _tzcnt_u64
#define __lzcnt32 _lzcnt_u32
#define __lzcnt64 _lzcnt_u64
#define _rdtsc __rdtsc
#define _bit_scan_forward(a) __builtin_ctz(a)
#define _bit_scan_reverse(a) (31 - __builtin_clz(a))
#define _bswap(a) ((int)__builtin_bswap32(a))
#define _bswap64(a) ((long long)__builtin_bswap64(a))
#define _popcnt32(a) __builtin_popcount(a)
#define _popcnt64(a) __builtin_popcountll(a)

/* An instruction that answers in edx and eax. */
#define __GOB_EDX_EAX(op, ...) \
  unsigned __low, __high; \
  __asm__ __volatile__(op : "=a"(__low), "=d"(__high) __VA_ARGS__); \
  return (unsigned long long)__high << 32 | __low;
__GOB_INLINE unsigned long long __rdtsc(void) { __GOB_EDX_EAX("rdtsc", :) }
__GOB_INLINE unsigned long long __rdtscp(unsigned *__processor) { __GOB_EDX_EAX("rdtscp", , "=c"(*__processor)) }
__GOB_INLINE unsigned long long _xgetbv(unsigned __register) { __GOB_EDX_EAX("xgetbv", : "c"(__register)) }
__GOB_INLINE void __pause(void) { __asm__ __volatile__("pause" ::: "memory"); }

#endif
