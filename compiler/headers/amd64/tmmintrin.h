/* SSSE3. */
#ifndef _TMMINTRIN_H_INCLUDED
#define _TMMINTRIN_H_INCLUDED

#include <pmmintrin.h>

#define __GOB_SSSE3(F) \
  F(hadd_epi16, "phaddw") F(hadd_epi32, "phaddd") F(hadds_epi16, "phaddsw") F(hsub_epi16, "phsubw") \
  F(hsub_epi32, "phsubd") F(hsubs_epi16, "phsubsw") F(maddubs_epi16, "pmaddubsw") F(mulhrs_epi16, "pmulhrsw") \
  F(sign_epi8, "psignb") F(sign_epi16, "psignw") F(sign_epi32, "psignd")
__GOB_SSSE3(__GOB_INTEGER)
__GOB_LANEWISE(shuffle_epi8, "lookupmasked", u8)
__GOB_OP1(__GOB_INLINE, _mm_abs_epi8, "abs", __m128i, __m128i, __gob_s8_16)
__GOB_OP1(__GOB_INLINE, _mm_abs_epi16, "abs", __m128i, __m128i, __gob_s16_16)
__GOB_OP1(__GOB_INLINE, _mm_abs_epi32, "abs", __m128i, __m128i, __gob_s32_16)
#define _mm_alignr_epi8(a, b, n) __GOB_ALIGN(__m128i, __gob_s8_16, __GOB_X2I, a, b, n)

__GOB_MMX_ACROSS(hadd_pi16, "phaddw") __GOB_MMX_ACROSS(hadd_pi32, "phaddd") __GOB_MMX_ACROSS(hadds_pi16, "phaddsw")
__GOB_MMX_ACROSS(hsub_pi16, "phsubw") __GOB_MMX_ACROSS(hsub_pi32, "phsubd") __GOB_MMX_ACROSS(hsubs_pi16, "phsubsw")
__GOB_MMX(maddubs_pi16, "pmaddubsw") __GOB_MMX(mulhrs_pi16, "pmulhrsw")
__GOB_MMX(sign_pi8, "psignb") __GOB_MMX(sign_pi16, "psignw") __GOB_MMX(sign_pi32, "psignd")
__GOB_UNARY(abs_pi8, "pabsb", __m64, __m64)
__GOB_UNARY(abs_pi16, "pabsw", __m64, __m64)
__GOB_UNARY(abs_pi32, "pabsd", __m64, __m64)
/* With the operand in both halves, the fourth bit of an index makes no difference. */
__GOB_INLINE __m64 _mm_shuffle_pi8(__m64 __a, __m64 __b) {
  return __GOB_NARROW(__GOB_X2(__gob_whole, "pshufb", __GOB_PAIR(__a, __a), __b));
}
#define _mm_alignr_pi8(a, b, n) _mm_movepi64_pi64(_mm_srli_si128(_mm_set_epi64(a, b), n))

#endif
