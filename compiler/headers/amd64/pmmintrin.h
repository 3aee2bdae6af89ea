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
__GOB_INLINE __m128 _mm_movehdup_ps(__m128 __a) { return __GOB_OP(__m128, "transposeodd", __a, __a); }
__GOB_INLINE __m128 _mm_moveldup_ps(__m128 __a) { return __GOB_OP(__m128, "transposeeven", __a, __a); }
__GOB_INLINE __m128d _mm_movedup_pd(__m128d __a) { return __GOB_OP(__m128d, "ziplow", __a, __a); }
#define _mm_loaddup_pd _mm_load1_pd
#define _mm_lddqu_si128 _mm_loadu_si128

#define _MM_DENORMALS_ZERO_OFF 0x0000
#define _MM_DENORMALS_ZERO_ON 0x0040
#define _MM_DENORMALS_ZERO_MASK 0x0040
#define _MM_GET_DENORMALS_ZERO_MODE() (_mm_getcsr() & _MM_DENORMALS_ZERO_MASK)
#define _MM_SET_DENORMALS_ZERO_MODE(value) __GOB_SET_CSR(_MM_DENORMALS_ZERO_MASK, value)

#endif
