/* SSE3. */
#ifndef _PMMINTRIN_H_INCLUDED
#define _PMMINTRIN_H_INCLUDED

#include <emmintrin.h>

__GOB_BINARY(addsub_ps, "addsubps", __m128, __m128)
__GOB_BINARY(hadd_ps, "haddps", __m128, __m128)
__GOB_BINARY(hsub_ps, "hsubps", __m128, __m128)
__GOB_BINARY(addsub_pd, "addsubpd", __m128d, __m128d)
__GOB_BINARY(hadd_pd, "haddpd", __m128d, __m128d)
__GOB_BINARY(hsub_pd, "hsubpd", __m128d, __m128d)
__GOB_UNARY(movehdup_ps, "movshdup", __m128, __m128)
__GOB_UNARY(moveldup_ps, "movsldup", __m128, __m128)
__GOB_UNARY(movedup_pd, "movddup", __m128d, __m128d)
#define _mm_loaddup_pd _mm_load1_pd
#define _mm_lddqu_si128 _mm_loadu_si128

#define _MM_DENORMALS_ZERO_OFF 0x0000
#define _MM_DENORMALS_ZERO_ON 0x0040
#define _MM_DENORMALS_ZERO_MASK 0x0040
#define _MM_GET_DENORMALS_ZERO_MODE() (_mm_getcsr() & _MM_DENORMALS_ZERO_MASK)
#define _MM_SET_DENORMALS_ZERO_MODE(value) __GOB_SET_CSR(_MM_DENORMALS_ZERO_MASK, value)

#endif
