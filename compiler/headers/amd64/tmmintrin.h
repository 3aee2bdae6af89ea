/* SSSE3. */
#ifndef _TMMINTRIN_H_INCLUDED
#define _TMMINTRIN_H_INCLUDED

#include <pmmintrin.h>

#define __GOB_SSSE3(F) \
  F(hadd_epi16, "phaddw") F(hadd_epi32, "phaddd") F(hadds_epi16, "phaddsw") F(hsub_epi16, "phsubw") \
  F(hsub_epi32, "phsubd") F(hsubs_epi16, "phsubsw") F(maddubs_epi16, "pmaddubsw") F(mulhrs_epi16, "pmulhrsw") \
  F(shuffle_epi8, "pshufb") F(sign_epi8, "psignb") F(sign_epi16, "psignw") F(sign_epi32, "psignd")
__GOB_SSSE3(__GOB_INTEGER)
__GOB_UNARY(abs_epi8, "pabsb", __m128i, __m128i)
__GOB_UNARY(abs_epi16, "pabsw", __m128i, __m128i)
__GOB_UNARY(abs_epi32, "pabsd", __m128i, __m128i)
#define _mm_alignr_epi8(a, b, n) __GOB_X2I(__m128i, "palignr", (__m128i)(a), (__m128i)(b), n)

#endif
