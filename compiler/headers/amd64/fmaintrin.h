/* FMA and F16C. */
#ifndef _FMAINTRIN_H_INCLUDED
#define _FMAINTRIN_H_INCLUDED

#include <avxintrin.h>

#define __GOB_FUSED(inline, name, op, T) \
  inline T name(T __a, T __b, T __c) { return __GOB_ASM(T, op " %3,%2,%0", "=x", "0"(__a), "x"(__b), "x"(__c)); }
#define __GOB_FUSED_PACKED(name) \
  __GOB_FUSED(__GOB_INLINE, _mm_##name##_ps, "v" #name "213ps", __m128) \
  __GOB_FUSED(__GOB_INLINE, _mm_##name##_pd, "v" #name "213pd", __m128d) \
  __GOB_FUSED(__GOB_INLINE256, _mm256_##name##_ps, "v" #name "213ps", __m256) \
  __GOB_FUSED(__GOB_INLINE256, _mm256_##name##_pd, "v" #name "213pd", __m256d)
#define __GOB_FUSED_SCALAR(name) \
  __GOB_FUSED(__GOB_INLINE, _mm_##name##_ss, "v" #name "213ss", __m128) \
  __GOB_FUSED(__GOB_INLINE, _mm_##name##_sd, "v" #name "213sd", __m128d)
__GOB_FUSED_PACKED(fmadd) __GOB_FUSED_SCALAR(fmadd)
__GOB_FUSED_PACKED(fmsub) __GOB_FUSED_SCALAR(fmsub)
__GOB_FUSED_PACKED(fnmadd) __GOB_FUSED_SCALAR(fnmadd)
__GOB_FUSED_PACKED(fnmsub) __GOB_FUSED_SCALAR(fnmsub)
__GOB_FUSED_PACKED(fmaddsub) __GOB_FUSED_PACKED(fmsubadd)

__GOB_INLINE __m128 _mm_cvtph_ps(__m128i __a) { return __GOB_V1(__m128, "cvtph2ps", __a); }
__GOB_UNARY256(cvtph_ps, "cvtph2ps", __m256, __m128i)
#define _mm_cvtps_ph(a, n) __GOB_V1I(__m128i, "cvtps2ph", (__m128)(a), n)
#define _mm256_cvtps_ph(a, n) __GOB_V1I(__m128i, "cvtps2ph", (__m256)(a), n)
__GOB_INLINE float _cvtsh_ss(unsigned short __a) { return _mm_cvtph_ps(_mm_cvtsi32_si128(__a))[0]; }
#define _cvtss_sh(a, n) ((unsigned short)_mm_cvtsi128_si32(_mm_cvtps_ph(_mm_set_ss(a), n)))

#endif
