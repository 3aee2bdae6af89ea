/* AES and PCLMUL. */
#ifndef _WMMINTRIN_H_INCLUDED
#define _WMMINTRIN_H_INCLUDED

#include <emmintrin.h>

__GOB_INTEGER(aesenc_si128, "aesenc")
__GOB_INTEGER(aesenclast_si128, "aesenclast")
__GOB_INTEGER(aesdec_si128, "aesdec")
__GOB_INTEGER(aesdeclast_si128, "aesdeclast")
__GOB_UNARY(aesimc_si128, "aesimc", __m128i, __m128i)
#define _mm_aeskeygenassist_si128(a, n) __GOB_X1I(__m128i, "aeskeygenassist", (__m128i)(a), n)
#define _mm_clmulepi64_si128(a, b, n) __GOB_X2I(__m128i, "pclmulqdq", (__m128i)(a), (__m128i)(b), n)

#endif
