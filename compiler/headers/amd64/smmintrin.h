/* SSE4.1 and SSE4.2. */
#ifndef _SMMINTRIN_H_INCLUDED
#define _SMMINTRIN_H_INCLUDED

#include <tmmintrin.h>
#include <popcntintrin.h>

#define __GOB_SSE4(F) \
  F(cmpeq_epi64, "pcmpeqq") F(cmpgt_epi64, "pcmpgtq") F(mullo_epi32, "pmulld") F(mul_epi32, "pmuldq") \
  F(packus_epi32, "packusdw") F(min_epi8, "pminsb") F(min_epi32, "pminsd") F(min_epu16, "pminuw") \
  F(min_epu32, "pminud") F(max_epi8, "pmaxsb") F(max_epi32, "pmaxsd") F(max_epu16, "pmaxuw") F(max_epu32, "pmaxud")
__GOB_SSE4(__GOB_INTEGER)

#define __GOB_WIDENINGS(F, T) \
  F(cvtepi8_epi16, "pmovsxbw", T, __m128i) F(cvtepi8_epi32, "pmovsxbd", T, __m128i) \
  F(cvtepi8_epi64, "pmovsxbq", T, __m128i) F(cvtepi16_epi32, "pmovsxwd", T, __m128i) \
  F(cvtepi16_epi64, "pmovsxwq", T, __m128i) F(cvtepi32_epi64, "pmovsxdq", T, __m128i) \
  F(cvtepu8_epi16, "pmovzxbw", T, __m128i) F(cvtepu8_epi32, "pmovzxbd", T, __m128i) \
  F(cvtepu8_epi64, "pmovzxbq", T, __m128i) F(cvtepu16_epi32, "pmovzxwd", T, __m128i) \
  F(cvtepu16_epi64, "pmovzxwq", T, __m128i) F(cvtepu32_epi64, "pmovzxdq", T, __m128i)
__GOB_WIDENINGS(__GOB_UNARY, __m128i)
__GOB_UNARY(minpos_epu16, "phminposuw", __m128i, __m128i)

__GOB_INLINE __m128i _mm_blendv_epi8(__m128i __a, __m128i __b, __m128i __c) {
  return __GOB_XBLEND(__m128i, "pblendvb", __a, __b, __c);
}
__GOB_INLINE __m128 _mm_blendv_ps(__m128 __a, __m128 __b, __m128 __c) {
  return __GOB_XBLEND(__m128, "blendvps", __a, __b, __c);
}
__GOB_INLINE __m128d _mm_blendv_pd(__m128d __a, __m128d __b, __m128d __c) {
  return __GOB_XBLEND(__m128d, "blendvpd", __a, __b, __c);
}
#define _mm_blend_epi16(a, b, n) __GOB_X2I(__m128i, "pblendw", (__m128i)(a), (__m128i)(b), n)
#define _mm_mpsadbw_epu8(a, b, n) __GOB_X2I(__m128i, "mpsadbw", (__m128i)(a), (__m128i)(b), n)
#define _mm_blend_ps(a, b, n) __GOB_X2I(__m128, "blendps", (__m128)(a), (__m128)(b), n)
#define _mm_dp_ps(a, b, n) __GOB_X2I(__m128, "dpps", (__m128)(a), (__m128)(b), n)
#define _mm_insert_ps(a, b, n) __GOB_X2I(__m128, "insertps", (__m128)(a), (__m128)(b), n)
#define _mm_round_ss(a, b, n) __GOB_X2I(__m128, "roundss", (__m128)(a), (__m128)(b), n)
#define _mm_blend_pd(a, b, n) __GOB_X2I(__m128d, "blendpd", (__m128d)(a), (__m128d)(b), n)
#define _mm_dp_pd(a, b, n) __GOB_X2I(__m128d, "dppd", (__m128d)(a), (__m128d)(b), n)
#define _mm_round_sd(a, b, n) __GOB_X2I(__m128d, "roundsd", (__m128d)(a), (__m128d)(b), n)
#define _mm_extract_epi8(a, n) __GOB_XEXTRACT(int, "pextrb", (__m128i)(a), (n) & 15)
#define _mm_insert_epi8(a, b, n) __GOB_XINSERT(__m128i, "pinsrb", (__m128i)(a), (int)(b), (n) & 15)
#define _mm_extract_epi32(a, n) __GOB_XEXTRACT(int, "pextrd", (__m128i)(a), (n) & 3)
#define _mm_insert_epi32(a, b, n) __GOB_XINSERT(__m128i, "pinsrd", (__m128i)(a), (int)(b), (n) & 3)
#define _mm_extract_epi64(a, n) __GOB_XEXTRACT(long long, "pextrq", (__m128i)(a), (n) & 1)
#define _mm_insert_epi64(a, b, n) __GOB_XINSERT(__m128i, "pinsrq", (__m128i)(a), (long long)(b), (n) & 1)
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
#define _mm_cmpestri(a, na, b, nb, n) __GOB_ASM(int, __GOB_VEX "pcmpestri %3,%2,%1", "=c", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrm(a, na, b, nb, n) __GOB_ASM(__m128i, __GOB_VEX "pcmpestrm %3,%2,%1", "=Yz", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestra(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "a", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrc(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "c", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestro(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "o", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrs(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "s", __GOB_EXPLICIT(a, na, b, nb, n))
#define _mm_cmpestrz(a, na, b, nb, n) __GOB_STRING_FLAG("pcmpestri", "z", __GOB_EXPLICIT(a, na, b, nb, n))

#endif
