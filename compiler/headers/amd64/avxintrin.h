/* AVX. */
#ifndef _AVXINTRIN_H_INCLUDED
#define _AVXINTRIN_H_INCLUDED

#include <smmintrin.h>

__GOB_REGISTER(__m256, float, 32)
__GOB_REGISTER(__m256d, double, 32)
__GOB_REGISTER(__m256i, long long, 32)
__GOB_VECTOR(__v8sf, float, 32)
__GOB_VECTOR(__v4df, double, 32)
__GOB_VECTOR(__v4di, long long, 32)
__GOB_VECTOR(__v4du, unsigned long long, 32)
__GOB_VECTOR(__v8si, int, 32)
__GOB_VECTOR(__v8su, unsigned, 32)
__GOB_VECTOR(__v16hi, short, 32)
__GOB_VECTOR(__v16hu, unsigned short, 32)
__GOB_VECTOR(__v32qi, char, 32)
__GOB_VECTOR(__v32qs, signed char, 32)
__GOB_VECTOR(__v32qu, unsigned char, 32)

#define _CMP_EQ_OQ 0
#define _CMP_LT_OS 1
#define _CMP_LE_OS 2
#define _CMP_UNORD_Q 3
#define _CMP_NEQ_UQ 4
#define _CMP_NLT_US 5
#define _CMP_NLE_US 6
#define _CMP_ORD_Q 7
#define _CMP_EQ_UQ 8
#define _CMP_NGE_US 9
#define _CMP_NGT_US 10
#define _CMP_FALSE_OQ 11
#define _CMP_NEQ_OQ 12
#define _CMP_GE_OS 13
#define _CMP_GT_OS 14
#define _CMP_TRUE_UQ 15
#define _CMP_EQ_OS 16
#define _CMP_LT_OQ 17
#define _CMP_LE_OQ 18
#define _CMP_UNORD_S 19
#define _CMP_NEQ_US 20
#define _CMP_NLT_UQ 21
#define _CMP_NLE_UQ 22
#define _CMP_ORD_S 23
#define _CMP_EQ_US 24
#define _CMP_NGE_UQ 25
#define _CMP_NGT_UQ 26
#define _CMP_FALSE_OS 27
#define _CMP_NEQ_OS 28
#define _CMP_GE_OQ 29
#define _CMP_GT_OQ 30
#define _CMP_TRUE_US 31

/* Loads and stores of the lanes whose mask is negative. */
#define __GOB_MASKED(inline, prefix, suffix, op, T, M, E) \
  inline T prefix##maskload_##suffix(const E *__p, M __mask) { \
    T __r; \
    __asm__ __volatile__(op " (%2),%1,%0" : "=x"(__r) : "x"(__mask), "r"(__p) : "memory"); \
    return __r; \
  } \
  inline void prefix##maskstore_##suffix(E *__p, M __mask, T __a) { \
    __asm__ __volatile__(op " %0,%1,(%2)" : : "x"(__a), "x"(__mask), "r"(__p) : "memory"); \
  }

/* The halves of a vector. T is the whole and H a half. */
#define __GOB_HALVES(T, H, wide, narrow, half) \
  __GOB_INLINE256 H _mm256_cast##wide##_##narrow(T __a) { return __GOB_OP(H, "half", __a, 0); } \
  __GOB_INLINE256 T _mm256_zext##narrow##_##wide(H __a) { return __GOB_OP(T, "join", __a, __GOB_ZEROS(H)); } \
  __GOB_INLINE256 T _mm256_cast##narrow##_##wide(H __a) { return _mm256_zext##narrow##_##wide(__a); } \
  __GOB_INLINE256 T _mm256_set_##half(H __high, H __low) { return __GOB_OP(T, "join", __low, __high); } \
  __GOB_INLINE256 T _mm256_setr_##half(H __low, H __high) { return _mm256_set_##half(__high, __low); }
#define __GOB_EXTRACT_HALF(T, H, a, n) \
  __GOB_IMMEDIATE1(T, a, n, 2, __GOB_OP(H, "half", __first, n), __GOB_V1I(H, "extractf128", __first, n))
#define __GOB_INSERT_HALF(T, H, a, b, n) __extension__({ \
  T __first = (T)(a); \
  H __half = (H)(b); \
  __GOB_CHOOSE(n, 2, \
               (n) ? __GOB_OP(T, "join", __GOB_OP(H, "half", __first, 0), __half) \
                   : __GOB_OP(T, "join", __half, __GOB_OP(H, "half", __first, 1)), \
               __GOB_V2I(T, "insertf128", __first, __half, n)); })

#define __GOB_FLOATS256(T, H, P, E) \
  __GOB_PACKED(__GOB_INLINE256, _mm256_, P, T) __GOB_BLEND(__GOB_INLINE256, _mm256_blendv_##P, T, T) \
  __GOB_BINARY256(addsub_##P, "addsub" #P, T, T) __GOB_BINARY256(hadd_##P, "hadd" #P, T, T) \
  __GOB_BINARY256(hsub_##P, "hsub" #P, T, T) __GOB_BINARY256(permutevar_##P, "permil" #P, T, __m256i) \
  __GOB_MASKED(__GOB_INLINE, _mm_, P, "vmaskmov" #P, H, __m128i, E) \
  __GOB_MASKED(__GOB_INLINE256, _mm256_, P, "vmaskmov" #P, T, __m256i, E) \
  __GOB_INLINE H _mm_permutevar_##P(H __a, __m128i __b) { return __GOB_V2(H, "permil" #P, __a, __b); }

__GOB_MEMORY256(ps, __m256, float, float)
__GOB_HALVES(__m256, __m128, ps256, ps128, m128)
__GOB_INLINE256 __m256d _mm256_castps_pd(__m256 __a) { return (__m256d)__a; }
__GOB_INLINE256 __m256i _mm256_castps_si256(__m256 __a) { return (__m256i)__a; }
__GOB_INLINE256 void _mm256_stream_ps(float *__p, __m256 __a) {
  __asm__("vmovntps %1,%0" : "=m"(*(__m256 *)__p) : "x"(__a));
}
#define _mm256_extractf128_ps(a, n) __GOB_EXTRACT_HALF(__m256, __m128, a, n)
#define _mm256_insertf128_ps(a, b, n) __GOB_INSERT_HALF(__m256, __m128, a, b, n)
#define _mm256_permute2f128_ps(a, b, n) __GOB_V2I(__m256, "perm2f128", (__m256)(a), (__m256)(b), n)
__GOB_INLINE256 __m256 _mm256_loadu2_m128(const float *__high, const float *__low) {
  return _mm256_set_m128(_mm_loadu_ps(__high), _mm_loadu_ps(__low));
}
__GOB_INLINE256 void _mm256_storeu2_m128(float *__high, float *__low, __m256 __a) {
  _mm_storeu_ps(__low, _mm256_extractf128_ps(__a, 0)); _mm_storeu_ps(__high, _mm256_extractf128_ps(__a, 1));
}
__GOB_INLINE256 int _mm256_testz_ps(__m256 __a, __m256 __b) {
  return __GOB_FLAG("vtestps %1,%2", "z", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testc_ps(__m256 __a, __m256 __b) {
  return __GOB_FLAG("vtestps %1,%2", "c", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testnzc_ps(__m256 __a, __m256 __b) {
  return __GOB_FLAG("vtestps %1,%2", "a", "x"(__b), "x"(__a));
}
__GOB_FLOATS256(__m256, __m128, ps, float)
__GOB_INLINE256 __m256 _mm256_set_ps(float __e7, float __e6, float __e5, float __e4, float __e3, float __e2,
    float __e1, float __e0) {
  return _mm256_set_m128(_mm_set_ps(__e7, __e6, __e5, __e4), _mm_set_ps(__e3, __e2, __e1, __e0));
}
__GOB_INLINE256 __m256 _mm256_setr_ps(float __e0, float __e1, float __e2, float __e3, float __e4, float __e5,
    float __e6, float __e7) {
  return _mm256_set_ps(__e7, __e6, __e5, __e4, __e3, __e2, __e1, __e0);
}
__GOB_INLINE256 __m256 _mm256_set1_ps(float __a) {
  __m128 __half = _mm_set1_ps(__a); return _mm256_set_m128(__half, __half);
}
__GOB_INLINE256 __m256 _mm256_broadcast_ss(const float *__p) { return _mm256_set1_ps(*__p); }
__GOB_INLINE256 __m256 _mm256_broadcast_ps(const __m128 *__p) {
  return _mm256_loadu2_m128((const float *)__p, (const float *)__p);
}
__GOB_INLINE256 float _mm256_cvtss_f32(__m256 __a) { return __a[0]; }
#define _mm256_blend_ps(a, b, n) __GOB_V2I(__m256, "blendps", (__m256)(a), (__m256)(b), n)
#define _mm256_shuffle_ps(a, b, n) \
  __GOB_SHUFFLE(__m256, __m256, __GOB_V2I, "shufps", a, b, n, __GOB_TWO_OF(n, 0), __GOB_TWO_OF((n) >> 4, 4))
#define _mm256_cmp_ps(a, b, n) __GOB_V2I(__m256, "cmpps", (__m256)(a), (__m256)(b), n)
#define _mm_cmp_ps(a, b, n) __GOB_V2I(__m128, "cmpps", (__m128)(a), (__m128)(b), n)
#define _mm_cmp_ss(a, b, n) __GOB_V2I(__m128, "cmpss", (__m128)(a), (__m128)(b), n)
#define _mm256_permute_ps(a, n) __GOB_PERMUTE(__m256, __m256, __GOB_V1I, "permilps", a, n, __GOB_FOUR_OF(n, 0))
#define _mm_permute_ps(a, n) __GOB_PERMUTE(__m128, __m128, __GOB_V1I, "permilps", a, n, __GOB_FOUR_OF(n, 0))

__GOB_MEMORY256(pd, __m256d, double, double)
__GOB_HALVES(__m256d, __m128d, pd256, pd128, m128d)
__GOB_INLINE256 __m256 _mm256_castpd_ps(__m256d __a) { return (__m256)__a; }
__GOB_INLINE256 __m256i _mm256_castpd_si256(__m256d __a) { return (__m256i)__a; }
__GOB_INLINE256 void _mm256_stream_pd(double *__p, __m256d __a) {
  __asm__("vmovntps %1,%0" : "=m"(*(__m256d *)__p) : "x"(__a));
}
#define _mm256_extractf128_pd(a, n) __GOB_EXTRACT_HALF(__m256d, __m128d, a, n)
#define _mm256_insertf128_pd(a, b, n) __GOB_INSERT_HALF(__m256d, __m128d, a, b, n)
#define _mm256_permute2f128_pd(a, b, n) __GOB_V2I(__m256d, "perm2f128", (__m256d)(a), (__m256d)(b), n)
__GOB_INLINE256 __m256d _mm256_loadu2_m128d(const double *__high, const double *__low) {
  return _mm256_set_m128d(_mm_loadu_pd(__high), _mm_loadu_pd(__low));
}
__GOB_INLINE256 void _mm256_storeu2_m128d(double *__high, double *__low, __m256d __a) {
  _mm_storeu_pd(__low, _mm256_extractf128_pd(__a, 0)); _mm_storeu_pd(__high, _mm256_extractf128_pd(__a, 1));
}
__GOB_INLINE256 int _mm256_testz_pd(__m256d __a, __m256d __b) {
  return __GOB_FLAG("vtestpd %1,%2", "z", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testc_pd(__m256d __a, __m256d __b) {
  return __GOB_FLAG("vtestpd %1,%2", "c", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testnzc_pd(__m256d __a, __m256d __b) {
  return __GOB_FLAG("vtestpd %1,%2", "a", "x"(__b), "x"(__a));
}
__GOB_FLOATS256(__m256d, __m128d, pd, double)
__GOB_INLINE256 __m256d _mm256_set_pd(double __e3, double __e2, double __e1, double __e0) {
  return _mm256_set_m128d(_mm_set_pd(__e3, __e2), _mm_set_pd(__e1, __e0));
}
__GOB_INLINE256 __m256d _mm256_setr_pd(double __e0, double __e1, double __e2, double __e3) {
  return _mm256_set_pd(__e3, __e2, __e1, __e0);
}
__GOB_INLINE256 __m256d _mm256_set1_pd(double __a) {
  __m128d __half = _mm_set1_pd(__a); return _mm256_set_m128d(__half, __half);
}
__GOB_INLINE256 __m256d _mm256_broadcast_sd(const double *__p) { return _mm256_set1_pd(*__p); }
__GOB_INLINE256 __m256d _mm256_broadcast_pd(const __m128d *__p) {
  return _mm256_loadu2_m128d((const double *)__p, (const double *)__p);
}
__GOB_INLINE256 double _mm256_cvtsd_f64(__m256d __a) { return __a[0]; }
#define _mm256_blend_pd(a, b, n) __GOB_V2I(__m256d, "blendpd", (__m256d)(a), (__m256d)(b), n)
#define _mm256_shuffle_pd(a, b, n) __GOB_V2I(__m256d, "shufpd", (__m256d)(a), (__m256d)(b), n)
#define _mm256_cmp_pd(a, b, n) __GOB_V2I(__m256d, "cmppd", (__m256d)(a), (__m256d)(b), n)
#define _mm_cmp_pd(a, b, n) __GOB_V2I(__m128d, "cmppd", (__m128d)(a), (__m128d)(b), n)
#define _mm_cmp_sd(a, b, n) __GOB_V2I(__m128d, "cmpsd", (__m128d)(a), (__m128d)(b), n)
#define _mm256_permute_pd(a, n) __GOB_V1I(__m256d, "permilpd", (__m256d)(a), n)
#define _mm_permute_pd(a, n) __GOB_V1I(__m128d, "permilpd", (__m128d)(a), n)

__GOB_MEMORY256(si256, __m256i, __m256i, __m256i_u)
__GOB_HALVES(__m256i, __m128i, si256, si128, m128i)
__GOB_INLINE256 __m256 _mm256_castsi256_ps(__m256i __a) { return (__m256)__a; }
__GOB_INLINE256 __m256d _mm256_castsi256_pd(__m256i __a) { return (__m256d)__a; }
__GOB_INLINE256 void _mm256_stream_si256(__m256i *__p, __m256i __a) {
  __asm__("vmovntps %1,%0" : "=m"(*(__m256i *)__p) : "x"(__a));
}
#define _mm256_extractf128_si256(a, n) __GOB_EXTRACT_HALF(__m256i, __m128i, a, n)
#define _mm256_insertf128_si256(a, b, n) __GOB_INSERT_HALF(__m256i, __m128i, a, b, n)
#define _mm256_permute2f128_si256(a, b, n) __GOB_V2I(__m256i, "perm2f128", (__m256i)(a), (__m256i)(b), n)
__GOB_INLINE256 __m256i _mm256_loadu2_m128i(const __m128i_u *__high, const __m128i_u *__low) {
  return _mm256_set_m128i(_mm_loadu_si128(__high), _mm_loadu_si128(__low));
}
__GOB_INLINE256 void _mm256_storeu2_m128i(__m128i_u *__high, __m128i_u *__low, __m256i __a) {
  _mm_storeu_si128(__low, _mm256_extractf128_si256(__a, 0)); _mm_storeu_si128(__high, _mm256_extractf128_si256(__a,
      1));
}
__GOB_INLINE256 int _mm256_testz_si256(__m256i __a, __m256i __b) {
  return __GOB_FLAG("vptest %1,%2", "z", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testc_si256(__m256i __a, __m256i __b) {
  return __GOB_FLAG("vptest %1,%2", "c", "x"(__b), "x"(__a));
}
__GOB_INLINE256 int _mm256_testnzc_si256(__m256i __a, __m256i __b) {
  return __GOB_FLAG("vptest %1,%2", "a", "x"(__b), "x"(__a));
}

#define _mm256_round_ps(a, n) __GOB_V1I(__m256, "roundps", (__m256)(a), n)
#define _mm256_floor_ps(a) _mm256_round_ps(a, _MM_FROUND_FLOOR)
#define _mm256_ceil_ps(a) _mm256_round_ps(a, _MM_FROUND_CEIL)
#define _mm256_round_pd(a, n) __GOB_V1I(__m256d, "roundpd", (__m256d)(a), n)
#define _mm256_floor_pd(a) _mm256_round_pd(a, _MM_FROUND_FLOOR)
#define _mm256_ceil_pd(a) _mm256_round_pd(a, _MM_FROUND_CEIL)
#define _mm256_dp_ps(a, b, n) __GOB_V2I(__m256, "dpps", (__m256)(a), (__m256)(b), n)
#define _mm_broadcast_ss _mm_load1_ps
#define _mm256_lddqu_si256 _mm256_loadu_si256
__GOB_UNARY256(rcp_ps, "rcpps", __m256, __m256)
__GOB_UNARY256(rsqrt_ps, "rsqrtps", __m256, __m256)
__GOB_UNARY256(movehdup_ps, "movshdup", __m256, __m256)
__GOB_UNARY256(moveldup_ps, "movsldup", __m256, __m256)
__GOB_UNARY256(movedup_pd, "movddup", __m256d, __m256d)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvtepi32_pd, __m256d, __m128i, __m256d, __gob_s32_16)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvtepi32_ps, __m256, __m256i, __m256, __gob_s32_32)
__GOB_UNARY256(cvtpd_epi32, "cvtpd2dq", __m128i, __m256d)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvttpd_epi32, __m128i, __m256d, __gob_s32_16, __m256d)
__GOB_UNARY256(cvtps_epi32, "cvtps2dq", __m256i, __m256)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvttps_epi32, __m256i, __m256, __gob_s32_32, __m256)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvtpd_ps, __m128, __m256d, __m128, __m256d)
__GOB_CONVERT(__GOB_INLINE256, _mm256_cvtps_pd, __m256d, __m128, __m256d, __m128)

__GOB_INLINE256 __m256i _mm256_set_epi64x(long long __e3, long long __e2, long long __e1, long long __e0) {
  return _mm256_set_m128i(_mm_set_epi64x(__e3, __e2), _mm_set_epi64x(__e1, __e0));
}
__GOB_INLINE256 __m256i _mm256_setr_epi64x(long long __e0, long long __e1, long long __e2, long long __e3) {
  return _mm256_set_epi64x(__e3, __e2, __e1, __e0);
}
__GOB_INLINE256 __m256i _mm256_set_epi32(int __e7, int __e6, int __e5, int __e4, int __e3, int __e2, int __e1,
    int __e0) {
  return _mm256_set_m128i(_mm_set_epi32(__e7, __e6, __e5, __e4), _mm_set_epi32(__e3, __e2, __e1, __e0));
}
__GOB_INLINE256 __m256i _mm256_setr_epi32(int __e0, int __e1, int __e2, int __e3, int __e4, int __e5, int __e6,
    int __e7) {
  return _mm256_set_epi32(__e7, __e6, __e5, __e4, __e3, __e2, __e1, __e0);
}
__GOB_INLINE256 __m256i _mm256_set_epi16(short __e15, short __e14, short __e13, short __e12, short __e11,
    short __e10, short __e9, short __e8, short __e7, short __e6, short __e5, short __e4, short __e3, short __e2,
    short __e1, short __e0) {
  return _mm256_set_m128i(_mm_set_epi16(__e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8), _mm_set_epi16(__e7,
      __e6, __e5, __e4, __e3, __e2, __e1, __e0));
}
__GOB_INLINE256 __m256i _mm256_setr_epi16(short __e0, short __e1, short __e2, short __e3, short __e4, short __e5,
    short __e6, short __e7, short __e8, short __e9, short __e10, short __e11, short __e12, short __e13, short __e14,
    short __e15) {
  return _mm256_set_epi16(__e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8, __e7, __e6, __e5, __e4, __e3, __e2,
      __e1, __e0);
}
__GOB_INLINE256 __m256i _mm256_set_epi8(char __e31, char __e30, char __e29, char __e28, char __e27, char __e26,
    char __e25, char __e24, char __e23, char __e22, char __e21, char __e20, char __e19, char __e18, char __e17,
    char __e16, char __e15, char __e14, char __e13, char __e12, char __e11, char __e10, char __e9, char __e8, char __e7,
    char __e6, char __e5, char __e4, char __e3, char __e2, char __e1, char __e0) {
  return _mm256_set_m128i(_mm_set_epi8(__e31, __e30, __e29, __e28, __e27, __e26, __e25, __e24, __e23, __e22, __e21,
      __e20, __e19, __e18, __e17, __e16), _mm_set_epi8(__e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8, __e7, __e6,
      __e5, __e4, __e3, __e2, __e1, __e0));
}
__GOB_INLINE256 __m256i _mm256_setr_epi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5,
    char __e6, char __e7, char __e8, char __e9, char __e10, char __e11, char __e12, char __e13, char __e14, char __e15,
    char __e16, char __e17, char __e18, char __e19, char __e20, char __e21, char __e22, char __e23, char __e24,
    char __e25, char __e26, char __e27, char __e28, char __e29, char __e30, char __e31) {
  return _mm256_set_epi8(__e31, __e30, __e29, __e28, __e27, __e26, __e25, __e24, __e23, __e22, __e21, __e20, __e19,
      __e18, __e17, __e16, __e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8, __e7, __e6, __e5, __e4, __e3, __e2,
          __e1,
      __e0);
}
__GOB_INLINE256 __m256i _mm256_set1_epi8(char __a) {
  __m128i __half = _mm_set1_epi8(__a); return _mm256_set_m128i(__half, __half);
}
__GOB_INLINE256 __m256i _mm256_set1_epi16(short __a) {
  __m128i __half = _mm_set1_epi16(__a); return _mm256_set_m128i(__half, __half);
}
__GOB_INLINE256 __m256i _mm256_set1_epi32(int __a) {
  __m128i __half = _mm_set1_epi32(__a); return _mm256_set_m128i(__half, __half);
}
__GOB_INLINE256 __m256i _mm256_set1_epi64x(long long __a) {
  __m128i __half = _mm_set1_epi64x(__a); return _mm256_set_m128i(__half, __half);
}
__GOB_INLINE256 int _mm256_extract_epi8(__m256i __a, int __n) { return ((__v32qu)__a)[__n & 31]; }
__GOB_INLINE256 __m256i _mm256_insert_epi8(__m256i __a, int __b, int __n) {
  __v32qu __v = (__v32qu)__a; __v[__n & 31] = __b; return (__m256i)__v;
}
__GOB_INLINE256 int _mm256_extract_epi16(__m256i __a, int __n) { return ((__v16hu)__a)[__n & 15]; }
__GOB_INLINE256 __m256i _mm256_insert_epi16(__m256i __a, int __b, int __n) {
  __v16hu __v = (__v16hu)__a; __v[__n & 15] = __b; return (__m256i)__v;
}
__GOB_INLINE256 int _mm256_extract_epi32(__m256i __a, int __n) { return ((__v8si)__a)[__n & 7]; }
__GOB_INLINE256 __m256i _mm256_insert_epi32(__m256i __a, int __b, int __n) {
  __v8si __v = (__v8si)__a; __v[__n & 7] = __b; return (__m256i)__v;
}
__GOB_INLINE256 long long _mm256_extract_epi64(__m256i __a, int __n) { return ((__v4di)__a)[__n & 3]; }
__GOB_INLINE256 __m256i _mm256_insert_epi64(__m256i __a, long long __b, int __n) {
  __v4di __v = (__v4di)__a; __v[__n & 3] = __b; return (__m256i)__v;
}
__GOB_INLINE256 int _mm256_cvtsi256_si32(__m256i __a) { return _mm256_extract_epi32(__a, 0); }

/* Only the compiler knows when the upper halves are dead, and it clears them before calls and returns. */
__GOB_INLINE void _mm256_zeroupper(void) {}
__GOB_INLINE void _mm256_zeroall(void) {}

#endif
