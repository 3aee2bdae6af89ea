/* SSE2. */
#ifndef _EMMINTRIN_H_INCLUDED
#define _EMMINTRIN_H_INCLUDED

#include <xmmintrin.h>

__GOB_REGISTER(__m128i, long long, 16)
__GOB_REGISTER(__m128d, double, 16)
__GOB_VECTOR(__v2df, double, 16)
__GOB_VECTOR(__v2di, long long, 16)
__GOB_VECTOR(__v2du, unsigned long long, 16)
__GOB_VECTOR(__v4si, int, 16)
__GOB_VECTOR(__v4su, unsigned, 16)
__GOB_VECTOR(__v8hi, short, 16)
__GOB_VECTOR(__v8hu, unsigned short, 16)
__GOB_VECTOR(__v16qi, char, 16)
__GOB_VECTOR(__v16qs, signed char, 16)
__GOB_VECTOR(__v16qu, unsigned char, 16)

#define _MM_SHUFFLE2(b, a) ((b) << 1 | (a))

/* Doubles */
__GOB_MEMORY128(pd, __m128d, double, double)
__GOB_INLINE __m128d _mm_set_pd(double __e1, double __e0) {
  return __GOB_X2(__m128d, "unpcklpd", __GOB_LOW_LANE(__m128d, __e0), __e1);
}
__GOB_INLINE __m128d _mm_setr_pd(double __e0, double __e1) { return _mm_set_pd(__e1, __e0); }
__GOB_INLINE __m128d _mm_set_sd(double __a) { return __GOB_X2(__m128d, "movsd", _mm_setzero_pd(), __a); }
__GOB_INLINE __m128d _mm_set1_pd(double __a) {
  return __GOB_X2I(__m128d, "shufpd", __GOB_LOW_LANE(__m128d, __a), __a, 0);
}
__GOB_INLINE __m128d _mm_load_sd(const double *__p) { return _mm_set_sd(__GOB_AT(double, __p)); }
__GOB_INLINE __m128d _mm_load1_pd(const double *__p) { return _mm_set1_pd(__GOB_AT(double, __p)); }
__GOB_INLINE __m128d _mm_loadr_pd(const double *__p) {
  __m128d __v = _mm_load_pd(__p); return __GOB_X2I(__m128d, "shufpd", __v, __v, 1);
}
__GOB_INLINE void _mm_store_sd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[0]; }
__GOB_INLINE void _mm_store1_pd(double *__p, __m128d __a) { _mm_storeu_pd(__p, _mm_set1_pd(__a[0])); }
__GOB_INLINE void _mm_storer_pd(double *__p, __m128d __v) {
  _mm_store_pd(__p, __GOB_X2I(__m128d, "shufpd", __v, __v, 1));
}
__GOB_INLINE void _mm_stream_pd(double *__p, __m128d __a) {
  __asm__(__GOB_VEX "movntpd %1,%0" : "=m"(*(__m128d *)__p) : "x"(__a));
}
__GOB_INLINE double _mm_cvtsd_f64(__m128d __a) { return __a[0]; }
#define _mm_set_pd1 _mm_set1_pd
#define _mm_load_pd1 _mm_load1_pd
#define _mm_store_pd1 _mm_store1_pd

__GOB_FLOATS(__m128d, pd, sd)
#define _mm_shuffle_pd(a, b, n) __GOB_X2I(__m128d, "shufpd", (__m128d)(a), (__m128d)(b), n)
__GOB_BINARY(sqrt_sd, "sqrtsd", __m128d, __m128d)
__GOB_INLINE __m128d _mm_loadl_pd(__m128d __a, const double *__p) { __a[0] = __GOB_AT(double, __p); return __a; }
__GOB_INLINE void _mm_storel_pd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[0]; }
__GOB_INLINE __m128d _mm_loadh_pd(__m128d __a, const double *__p) { __a[1] = __GOB_AT(double, __p); return __a; }
__GOB_INLINE void _mm_storeh_pd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[1]; }

/* Conversions */
__GOB_UNARY(cvtepi32_pd, "cvtdq2pd", __m128d, __m128i)
__GOB_UNARY(cvtepi32_ps, "cvtdq2ps", __m128, __m128i)
__GOB_UNARY(cvtpd_epi32, "cvtpd2dq", __m128i, __m128d)
__GOB_UNARY(cvttpd_epi32, "cvttpd2dq", __m128i, __m128d)
__GOB_UNARY(cvtps_epi32, "cvtps2dq", __m128i, __m128)
__GOB_UNARY(cvttps_epi32, "cvttps2dq", __m128i, __m128)
__GOB_UNARY(cvtpd_ps, "cvtpd2ps", __m128, __m128d)
__GOB_UNARY(cvtps_pd, "cvtps2pd", __m128d, __m128)
__GOB_BINARY(cvtsd_ss, "cvtsd2ss", __m128, __m128d)
__GOB_BINARY(cvtss_sd, "cvtss2sd", __m128d, __m128)
__GOB_UNARY(cvtpd_pi32, "cvtpd2dq", __m64, __m128d)
__GOB_UNARY(cvttpd_pi32, "cvttpd2dq", __m64, __m128d)
__GOB_UNARY(cvtpi32_pd, "cvtdq2pd", __m128d, __m64)
__GOB_UNARY(movepi64_pi64, "movq", __m64, __m128i)
__GOB_UNARY(movpi64_epi64, "movq", __m128i, __m64)
__GOB_CAST(castps_pd, __m128d, __m128)
__GOB_CAST(castps_si128, __m128i, __m128)
__GOB_CAST(castpd_ps, __m128, __m128d)
__GOB_CAST(castpd_si128, __m128i, __m128d)
__GOB_CAST(castsi128_ps, __m128, __m128i)
__GOB_CAST(castsi128_pd, __m128d, __m128i)
__GOB_TO_SCALAR(cvtsi128_si32, "movd", int, __m128i)
__GOB_TO_SCALAR(cvtsi128_si64, "movq", long long, __m128i)
__GOB_INLINE __m128i _mm_cvtsi32_si128(int __a) { return __GOB_ASM(__m128i, __GOB_VEX "movd %1,%0", "=x", "r"(__a)); }
__GOB_INLINE __m128i _mm_cvtsi64_si128(long long __a) {
  return __GOB_ASM(__m128i, __GOB_VEX "movq %1,%0", "=x", "r"(__a));
}
#define _mm_cvtsi128_si64x _mm_cvtsi128_si64
#define _mm_cvtsi64x_si128 _mm_cvtsi64_si128

/* Integers */
#define __GOB_SSE2(F) \
  F(add_epi8, "paddb") F(add_epi16, "paddw") F(add_epi32, "paddd") F(add_epi64, "paddq") F(sub_epi8, "psubb") \
  F(sub_epi16, "psubw") F(sub_epi32, "psubd") F(sub_epi64, "psubq") F(adds_epi8, "paddsb") F(adds_epi16, "paddsw") \
  F(adds_epu8, "paddusb") F(adds_epu16, "paddusw") F(subs_epi8, "psubsb") F(subs_epi16, "psubsw") \
  F(subs_epu8, "psubusb") F(subs_epu16, "psubusw") F(cmpeq_epi8, "pcmpeqb") F(cmpeq_epi16, "pcmpeqw") \
  F(cmpeq_epi32, "pcmpeqd") F(cmpgt_epi8, "pcmpgtb") F(cmpgt_epi16, "pcmpgtw") F(cmpgt_epi32, "pcmpgtd") \
  F(unpacklo_epi8, "punpcklbw") F(unpacklo_epi16, "punpcklwd") F(unpacklo_epi32, "punpckldq") \
  F(unpacklo_epi64, "punpcklqdq") F(unpackhi_epi8, "punpckhbw") F(unpackhi_epi16, "punpckhwd") \
  F(unpackhi_epi32, "punpckhdq") F(unpackhi_epi64, "punpckhqdq") F(avg_epu8, "pavgb") F(avg_epu16, "pavgw") \
  F(madd_epi16, "pmaddwd") F(max_epi16, "pmaxsw") F(max_epu8, "pmaxub") F(min_epi16, "pminsw") F(min_epu8, "pminub") \
  F(mulhi_epi16, "pmulhw") F(mulhi_epu16, "pmulhuw") F(mullo_epi16, "pmullw") F(mul_epu32, "pmuludq") \
  F(sad_epu8, "psadbw") F(packs_epi16, "packsswb") F(packs_epi32, "packssdw") F(packus_epi16, "packuswb")
__GOB_SSE2(__GOB_INTEGER)
__GOB_MMX(mul_su32, "pmuludq")
__GOB_INTEGER(and_si128, "pand")
__GOB_INTEGER(andnot_si128, "pandn")
__GOB_INTEGER(or_si128, "por")
__GOB_INTEGER(xor_si128, "pxor")
__GOB_INLINE __m128i _mm_cmplt_epi8(__m128i __a, __m128i __b) { return _mm_cmpgt_epi8(__b, __a); }
__GOB_INLINE __m128i _mm_cmplt_epi16(__m128i __a, __m128i __b) { return _mm_cmpgt_epi16(__b, __a); }
__GOB_INLINE __m128i _mm_cmplt_epi32(__m128i __a, __m128i __b) { return _mm_cmpgt_epi32(__b, __a); }
__GOB_UNARY(move_epi64, "movq", __m128i, __m128i)
__GOB_TO_SCALAR(movemask_epi8, "pmovmskb", int, __m128i)
#define _mm_shuffle_epi32(a, n) __GOB_X1I(__m128i, "pshufd", (__m128i)(a), n)
#define _mm_shufflehi_epi16(a, n) __GOB_X1I(__m128i, "pshufhw", (__m128i)(a), n)
#define _mm_shufflelo_epi16(a, n) __GOB_X1I(__m128i, "pshuflw", (__m128i)(a), n)
#define _mm_extract_epi16(a, n) __GOB_XEXTRACT(int, "pextrw", (__m128i)(a), (n) & 7)
#define _mm_insert_epi16(a, b, n) __GOB_XINSERT(__m128i, "pinsrw", (__m128i)(a), (int)(b), (n) & 7)

#define __GOB_SHIFT(name, immediate, op) __GOB_INTEGER(name, op) \
  __GOB_INLINE __m128i _mm_##immediate(__m128i __a, int __n) { return _mm_##name(__a, _mm_cvtsi32_si128(__n)); }
#define __GOB_SHIFTS(F) \
  F(sll_epi16, slli_epi16, "psllw") F(sll_epi32, slli_epi32, "pslld") F(sll_epi64, slli_epi64, "psllq") \
  F(srl_epi16, srli_epi16, "psrlw") F(srl_epi32, srli_epi32, "psrld") F(srl_epi64, srli_epi64, "psrlq") \
  F(sra_epi16, srai_epi16, "psraw") F(sra_epi32, srai_epi32, "psrad")
__GOB_SHIFTS(__GOB_SHIFT)
#define _mm_slli_epi16(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_slli_epi16, "psllw", a, n)
#define _mm_slli_epi32(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_slli_epi32, "pslld", a, n)
#define _mm_slli_epi64(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_slli_epi64, "psllq", a, n)
#define _mm_srli_epi16(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_srli_epi16, "psrlw", a, n)
#define _mm_srli_epi32(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_srli_epi32, "psrld", a, n)
#define _mm_srli_epi64(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_srli_epi64, "psrlq", a, n)
#define _mm_srai_epi16(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_srai_epi16, "psraw", a, n)
#define _mm_srai_epi32(a, n) __GOB_SHIFT_BY(__m128i, __GOB_XSHIFT, _mm_srai_epi32, "psrad", a, n)
#define _mm_slli_si128(a, n) __GOB_XSHIFT(__m128i, "pslldq", (__m128i)(a), n)
#define _mm_bslli_si128 _mm_slli_si128
#define _mm_srli_si128(a, n) __GOB_XSHIFT(__m128i, "psrldq", (__m128i)(a), n)
#define _mm_bsrli_si128 _mm_srli_si128

__GOB_MEMORY128(si128, __m128i, __m128i, __m128i_u)
__GOB_INLINE __m128i _mm_set_epi64x(long long __e1, long long __e0) {
  return _mm_unpacklo_epi64(_mm_cvtsi64_si128(__e0), _mm_cvtsi64_si128(__e1));
}
__GOB_INLINE __m128i _mm_set_epi32(int __e3, int __e2, int __e1, int __e0) {
  return _mm_set_epi64x(__GOB_JOIN(__e3, __e2, 32), __GOB_JOIN(__e1, __e0, 32));
}
__GOB_INLINE __m128i _mm_setr_epi32(int __e0, int __e1, int __e2, int __e3) {
  return _mm_set_epi32(__e3, __e2, __e1, __e0);
}
__GOB_INLINE __m128i _mm_set_epi16(short __e7, short __e6, short __e5, short __e4, short __e3, short __e2,
    short __e1, short __e0) {
  return _mm_set_epi32(__GOB_JOIN(__e7, __e6, 16), __GOB_JOIN(__e5, __e4, 16), __GOB_JOIN(__e3, __e2, 16),
      __GOB_JOIN(__e1, __e0, 16));
}
__GOB_INLINE __m128i _mm_setr_epi16(short __e0, short __e1, short __e2, short __e3, short __e4, short __e5,
    short __e6, short __e7) {
  return _mm_set_epi16(__e7, __e6, __e5, __e4, __e3, __e2, __e1, __e0);
}
__GOB_INLINE __m128i _mm_set_epi8(char __e15, char __e14, char __e13, char __e12, char __e11, char __e10, char __e9,
    char __e8, char __e7, char __e6, char __e5, char __e4, char __e3, char __e2, char __e1, char __e0) {
  return _mm_set_epi16(__GOB_JOIN(__e15, __e14, 8), __GOB_JOIN(__e13, __e12, 8), __GOB_JOIN(__e11, __e10, 8),
      __GOB_JOIN(__e9, __e8, 8), __GOB_JOIN(__e7, __e6, 8), __GOB_JOIN(__e5, __e4, 8), __GOB_JOIN(__e3, __e2, 8),
      __GOB_JOIN(__e1, __e0, 8));
}
__GOB_INLINE __m128i _mm_setr_epi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5, char __e6,
    char __e7, char __e8, char __e9, char __e10, char __e11, char __e12, char __e13, char __e14, char __e15) {
  return _mm_set_epi8(__e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8, __e7, __e6, __e5, __e4, __e3, __e2, __e1,
      __e0);
}
__GOB_INLINE __m128i _mm_set1_epi32(int __a) { return _mm_shuffle_epi32(_mm_cvtsi32_si128(__a), 0); }
__GOB_INLINE __m128i _mm_set1_epi16(short __a) { return _mm_set1_epi32((int)((unsigned short)__a * 0x10001u)); }
__GOB_INLINE __m128i _mm_set1_epi8(char __a) { return _mm_set1_epi32((int)((unsigned char)__a * 0x1010101u)); }
__GOB_INLINE __m128i _mm_set1_epi64x(long long __a) { return _mm_shuffle_epi32(_mm_cvtsi64_si128(__a), 0x44); }
__GOB_INLINE __m128i _mm_set_epi64(__m64 __b, __m64 __a) { return _mm_set_epi64x((long long)__b, (long long)__a); }
__GOB_INLINE __m128i _mm_setr_epi64(__m64 __a, __m64 __b) { return _mm_set_epi64(__b, __a); }
__GOB_INLINE __m128i _mm_set1_epi64(__m64 __a) { return _mm_set_epi64(__a, __a); }
__GOB_INLINE __m128i _mm_loadu_si16(const void *__p) { return _mm_cvtsi32_si128(__GOB_AT(unsigned short, __p)); }
__GOB_INLINE void _mm_storeu_si16(void *__p, __m128i __a) { __GOB_AT(unsigned short, __p) = _mm_cvtsi128_si32(__a); }
__GOB_INLINE __m128i _mm_loadu_si32(const void *__p) { return _mm_cvtsi32_si128(__GOB_AT(int, __p)); }
__GOB_INLINE void _mm_storeu_si32(void *__p, __m128i __a) { __GOB_AT(int, __p) = _mm_cvtsi128_si32(__a); }
__GOB_INLINE __m128i _mm_loadu_si64(const void *__p) { return _mm_cvtsi64_si128(__GOB_AT(long long, __p)); }
__GOB_INLINE void _mm_storeu_si64(void *__p, __m128i __a) { __GOB_AT(long long, __p) = _mm_cvtsi128_si64(__a); }
__GOB_INLINE __m128i _mm_loadl_epi64(const __m128i_u *__p) { return _mm_loadu_si64(__p); }
__GOB_INLINE void _mm_storel_epi64(__m128i_u *__p, __m128i __a) { _mm_storeu_si64(__p, __a); }
__GOB_INLINE void _mm_stream_si128(__m128i *__p, __m128i __a) {
  __asm__(__GOB_VEX "movntdq %1,%0" : "=m"(*__p) : "x"(__a));
}
__GOB_INLINE void _mm_stream_si32(int *__p, int __a) { __asm__("movnti %1,%0" : "=m"(*__p) : "r"(__a)); }
__GOB_INLINE void _mm_stream_si64(long long *__p, long long __a) { __asm__("movnti %1,%0" : "=m"(*__p) : "r"(__a)); }
__GOB_INLINE void _mm_maskmoveu_si128(__m128i __a, __m128i __mask, char *__p) {
  __asm__ __volatile__(__GOB_VEX "maskmovdqu %1,%0" : : "x"(__a), "x"(__mask), "D"(__p) : "memory");
}
__GOB_INLINE void _mm_clflush(const void *__p) { __asm__ __volatile__("clflush (%0)" : : "r"(__p) : "memory"); }
__GOB_INLINE void _mm_lfence(void) { __asm__ __volatile__("lfence" ::: "memory"); }
__GOB_INLINE void _mm_mfence(void) { __asm__ __volatile__("mfence" ::: "memory"); }

#endif
