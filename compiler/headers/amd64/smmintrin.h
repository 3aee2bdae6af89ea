/* SSE4.1 and SSE4.2. */
#ifndef _SMMINTRIN_H_INCLUDED
#define _SMMINTRIN_H_INCLUDED

#include <tmmintrin.h>
#include <popcntintrin.h>

#define __GOB_SSE4(F) \
  F(cmpeq_epi64, "eq", s64) F(cmpgt_epi64, "gt", s64) F(mullo_epi32, "mul", s32) F(mul_epi32, "muleven", s32) \
  F(packus_epi32, "upack", s32) F(min_epi8, "min", s8) F(min_epi32, "min", s32) F(min_epu16, "min", u16) \
  F(min_epu32, "min", u32) F(max_epi8, "max", s8) F(max_epi32, "max", s32) F(max_epu16, "max", u16) \
  F(max_epu32, "max", u32)
__GOB_SSE4(__GOB_LANEWISE)

#define __GOB_WIDENINGS(F) \
  F(cvtepi8_epi16, s8, s16) F(cvtepi8_epi32, s8, s32) F(cvtepi8_epi64, s8, s64) F(cvtepi16_epi32, s16, s32) \
  F(cvtepi16_epi64, s16, s64) F(cvtepi32_epi64, s32, s64) F(cvtepu8_epi16, u8, s16) F(cvtepu8_epi32, u8, s32) \
  F(cvtepu8_epi64, u8, s64) F(cvtepu16_epi32, u16, s32) F(cvtepu16_epi64, u16, s64) F(cvtepu32_epi64, u32, s64)
#define __GOB_WIDENING(name, from, to) \
  __GOB_CONVERT(__GOB_INLINE, _mm_##name, __m128i, __m128i, __gob_##to##_16, __gob_##from##_16)
__GOB_WIDENINGS(__GOB_WIDENING)
__GOB_UNARY(minpos_epu16, "phminposuw", __m128i, __m128i)

__GOB_BLEND(__GOB_INLINE, _mm_blendv_epi8, __m128i, __gob_s8_16)
__GOB_BLEND(__GOB_INLINE, _mm_blendv_ps, __m128, __m128)
__GOB_BLEND(__GOB_INLINE, _mm_blendv_pd, __m128d, __m128d)
#define __GOB_EITHER(n, i, count) (i) + ((n) >> (i) & 1) * (count), (i) + 1 + ((n) >> (i) >> 1 & 1) * (count)
#define _mm_blend_epi16(a, b, n) \
  __GOB_SHUFFLE(__m128i, __gob_s16_16, __GOB_X2I, "pblendw", a, b, n, \
                __GOB_EITHER(n, 0, 8), __GOB_EITHER(n, 2, 8), __GOB_EITHER(n, 4, 8), __GOB_EITHER(n, 6, 8))
#define _mm_mpsadbw_epu8(a, b, n) __GOB_X2I(__m128i, "mpsadbw", (__m128i)(a), (__m128i)(b), n)
#define _mm_blend_ps(a, b, n) \
  __GOB_SHUFFLE(__m128, __m128, __GOB_X2I, "blendps", a, b, n, __GOB_EITHER(n, 0, 4), __GOB_EITHER(n, 2, 4))
#define _mm_dp_ps(a, b, n) __GOB_X2I(__m128, "dpps", (__m128)(a), (__m128)(b), n)
#define _mm_insert_ps(a, b, n) __GOB_X2I(__m128, "insertps", (__m128)(a), (__m128)(b), n)
#define _mm_round_ss(a, b, n) __GOB_X2I(__m128, "roundss", (__m128)(a), (__m128)(b), n)
#define _mm_blend_pd(a, b, n) __GOB_SHUFFLE(__m128d, __m128d, __GOB_X2I, "blendpd", a, b, n, __GOB_EITHER(n, 0, 2))
#define _mm_dp_pd(a, b, n) __GOB_X2I(__m128d, "dppd", (__m128d)(a), (__m128d)(b), n)
#define _mm_round_sd(a, b, n) __GOB_X2I(__m128d, "roundsd", (__m128d)(a), (__m128d)(b), n)
#define _mm_extract_epi8(a, n) __GOB_EXTRACT(int, __gob_s8_16, "pextrb", a, (n) & 15)
#define _mm_insert_epi8(a, b, n) __GOB_INSERT(int, __gob_s8_16, "pinsrb", a, b, (n) & 15)
#define _mm_extract_epi32(a, n) __GOB_EXTRACT(int, __gob_s32_16, "pextrd", a, (n) & 3)
#define _mm_insert_epi32(a, b, n) __GOB_INSERT(int, __gob_s32_16, "pinsrd", a, b, (n) & 3)
#define _mm_extract_epi64(a, n) __GOB_EXTRACT(long long, __gob_s64_16, "pextrq", a, (n) & 1)
#define _mm_insert_epi64(a, b, n) __GOB_INSERT(long long, __gob_s64_16, "pinsrq", a, b, (n) & 1)
#define _mm_extract_ps(a, n) __GOB_XEXTRACT(int, "extractps", (__m128)(a), (n) & 3)
#define _mm_stream_load_si128 _mm_load_si128

__GOB_INLINE int _mm_testz_si128(__m128i __a, __m128i __b) {
  return __GOB_FLAG(__GOB_VEX "ptest %1,%2", "z", "x"(__b), "x"(__a));
}
__GOB_INLINE int _mm_testc_si128(__m128i __a, __m128i __b) {
  return __GOB_FLAG(__GOB_VEX "ptest %1,%2", "c", "x"(__b), "x"(__a));
}
__GOB_INLINE int _mm_testnzc_si128(__m128i __a, __m128i __b) {
  return __GOB_FLAG(__GOB_VEX "ptest %1,%2", "a", "x"(__b), "x"(__a));
}
#define _mm_test_all_zeros _mm_testz_si128
#define _mm_test_mix_ones_zeros _mm_testnzc_si128
__GOB_INLINE int _mm_test_all_ones(__m128i __a) { return _mm_testc_si128(__a, _mm_set1_epi32(-1)); }

#define _MM_FROUND_TO_NEAREST_INT 0
#define _MM_FROUND_TO_NEG_INF 1
#define _MM_FROUND_TO_POS_INF 2
#define _MM_FROUND_TO_ZERO 3
#define _MM_FROUND_CUR_DIRECTION 4
#define _MM_FROUND_RAISE_EXC 0
#define _MM_FROUND_NO_EXC 8
#define _MM_FROUND_NINT 0
#define _MM_FROUND_FLOOR 1
#define _MM_FROUND_CEIL 2
#define _MM_FROUND_TRUNC 3
#define _MM_FROUND_RINT 4
#define _MM_FROUND_NEARBYINT 12
#define _mm_round_ps(a, n) __GOB_X1I(__m128, "roundps", (__m128)(a), n)
#define _mm_floor_ps(a) _mm_round_ps(a, _MM_FROUND_FLOOR)
#define _mm_ceil_ps(a) _mm_round_ps(a, _MM_FROUND_CEIL)
#define _mm_round_pd(a, n) __GOB_X1I(__m128d, "roundpd", (__m128d)(a), n)
#define _mm_floor_pd(a) _mm_round_pd(a, _MM_FROUND_FLOOR)
#define _mm_ceil_pd(a) _mm_round_pd(a, _MM_FROUND_CEIL)
#define _mm_floor_ss(a, b) _mm_round_ss(a, b, _MM_FROUND_FLOOR)
#define _mm_ceil_ss(a, b) _mm_round_ss(a, b, _MM_FROUND_CEIL)
#define _mm_floor_sd(a, b) _mm_round_sd(a, b, _MM_FROUND_FLOOR)
#define _mm_ceil_sd(a, b) _mm_round_sd(a, b, _MM_FROUND_CEIL)

__GOB_INLINE unsigned _mm_crc32_u8(unsigned __crc, unsigned char __data) {
  return __GOB_ASM(unsigned, "crc32b %2,%0", "=r", "0"(__crc), "r"(__data));
}
__GOB_INLINE unsigned _mm_crc32_u16(unsigned __crc, unsigned short __data) {
  return __GOB_ASM(unsigned, "crc32w %2,%0", "=r", "0"(__crc), "r"(__data));
}
__GOB_INLINE unsigned _mm_crc32_u32(unsigned __crc, unsigned int __data) {
  return __GOB_ASM(unsigned, "crc32l %2,%0", "=r", "0"(__crc), "r"(__data));
}
__GOB_INLINE unsigned long long _mm_crc32_u64(unsigned long long __crc, unsigned long long __data) {
  return __GOB_ASM(unsigned long long, "crc32q %2,%0", "=r", "0"(__crc), "r"(__data));
}

/* String comparisons */
#define _SIDD_UBYTE_OPS 0x00
#define _SIDD_UWORD_OPS 0x01
#define _SIDD_SBYTE_OPS 0x02
#define _SIDD_SWORD_OPS 0x03
#define _SIDD_CMP_EQUAL_ANY 0x00
#define _SIDD_CMP_RANGES 0x04
#define _SIDD_CMP_EQUAL_EACH 0x08
#define _SIDD_CMP_EQUAL_ORDERED 0x0c
#define _SIDD_POSITIVE_POLARITY 0x00
#define _SIDD_NEGATIVE_POLARITY 0x10
#define _SIDD_MASKED_POSITIVE_POLARITY 0x20
#define _SIDD_MASKED_NEGATIVE_POLARITY 0x30
#define _SIDD_LEAST_SIGNIFICANT 0x00
#define _SIDD_MOST_SIGNIFICANT 0x40
#define _SIDD_BIT_MASK 0x00
#define _SIDD_UNIT_MASK 0x40
#define __GOB_IMPLICIT(a, b, n) "x"((__m128i)(a)), "x"((__m128i)(b)), __GOB_BYTE(n)
#define __GOB_EXPLICIT(a, na, b, nb, n) __GOB_IMPLICIT(a, b, n), "a"((int)(na)), "d"((int)(nb))
#define __GOB_STRING_FLAG(op, condition, operands) __extension__({ \
  int __flag, __index; \
  __asm__(__GOB_VEX op " %4,%3,%2" : "=@cc" condition(__flag), "=c"(__index) : operands); \
  __flag; })
#define _mm_cmpistri(a, b, n) __GOB_ASM(int, __GOB_VEX "pcmpistri %3,%2,%1", "=c", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistrm(a, b, n) __GOB_ASM(__m128i, __GOB_VEX "pcmpistrm %3,%2,%1", "=Yz", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistra(a, b, n) __GOB_STRING_FLAG("pcmpistri", "a", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistrc(a, b, n) __GOB_STRING_FLAG("pcmpistri", "c", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistro(a, b, n) __GOB_STRING_FLAG("pcmpistri", "o", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistrs(a, b, n) __GOB_STRING_FLAG("pcmpistri", "s", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpistrz(a, b, n) __GOB_STRING_FLAG("pcmpistri", "z", __GOB_IMPLICIT(a, b, n))
#define _mm_cmpestri(a, na, b, nb, n) \
  __GOB_ASM(int, __GOB_VEX "pcmpestri %3,%2,%1", "=c", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrm(a, na, b, nb, n) \
  __GOB_ASM(__m128i, __GOB_VEX "pcmpestrm %3,%2,%1", "=Yz", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestra(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "a", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrc(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "c", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestro(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "o", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrs(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "s", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrz(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "z", __GOB_EXPLICIT(a, na, b, nb, n))

#endif
