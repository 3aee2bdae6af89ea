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
__GOB_INLINE __m128d _mm_set_pd(double __e1, double __e0) { return __extension__(__m128d){__e0, __e1}; }
__GOB_INLINE __m128d _mm_setr_pd(double __e0, double __e1) { return _mm_set_pd(__e1, __e0); }
__GOB_INLINE __m128d _mm_set_sd(double __a) { return __extension__(__m128d){__a}; }
__GOB_INLINE __m128d _mm_set1_pd(double __a) { return __GOB_OP(__m128d, "splat", __a); }
__GOB_INLINE __m128d _mm_load_sd(const double *__p) { return _mm_set_sd(__GOB_AT(double, __p)); }
__GOB_INLINE __m128d _mm_load1_pd(const double *__p) { return _mm_set1_pd(__GOB_AT(double, __p)); }
__GOB_INLINE __m128d _mm_loadr_pd(const double *__p) {
  __m128d __v = _mm_load_pd(__p); return __GOB_OP(__m128d, "reverse", __v, __v, 16);
}
__GOB_INLINE void _mm_store_sd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[0]; }
__GOB_INLINE void _mm_store1_pd(double *__p, __m128d __a) { _mm_storeu_pd(__p, _mm_set1_pd(__a[0])); }
__GOB_INLINE void _mm_storer_pd(double *__p, __m128d __v) {
  _mm_store_pd(__p, __GOB_OP(__m128d, "reverse", __v, __v, 16));
}
__GOB_INLINE void _mm_stream_pd(double *__p, __m128d __a) {
  __asm__(__GOB_VEX "movntpd %1,%0" : "=m"(*(__m128d *)__p) : "x"(__a));
}
__GOB_INLINE double _mm_cvtsd_f64(__m128d __a) { return __a[0]; }
#define _mm_set_pd1 _mm_set1_pd
#define _mm_load_pd1 _mm_load1_pd
#define _mm_store_pd1 _mm_store1_pd

__GOB_INLINE __m128d _mm_move_sd(__m128d __a, __m128d __b) { return __GOB_OP(__m128d, "shuffle", __a, __b, 2, 1); }
__GOB_FLOATS(__m128d, pd, sd)
#define _mm_shuffle_pd(a, b, n) \
  __GOB_SHUFFLE(__m128d, __m128d, __GOB_X2I, "shufpd", a, b, n, (n) & 1, 2 + ((n) >> 1 & 1))
__GOB_BINARY(sqrt_sd, "sqrtsd", __m128d, __m128d)
/* Eigen calls this by the name that gcc gives it. */
__GOB_INLINE __m128d __builtin_ia32_sqrtsd(__m128d __a) { return _mm_sqrt_sd(__a, __a); }
__GOB_INLINE __m128d _mm_loadl_pd(__m128d __a, const double *__p) { __a[0] = __GOB_AT(double, __p); return __a; }
__GOB_INLINE void _mm_storel_pd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[0]; }
__GOB_INLINE __m128d _mm_loadh_pd(__m128d __a, const double *__p) { __a[1] = __GOB_AT(double, __p); return __a; }
__GOB_INLINE void _mm_storeh_pd(double *__p, __m128d __a) { __GOB_AT(double, __p) = __a[1]; }

/* Conversions */
__GOB_CONVERT(__GOB_INLINE, _mm_cvtepi32_pd, __m128d, __m128i, __m128d, __gob_s32_16)
__GOB_CONVERT(__GOB_INLINE, _mm_cvtepi32_ps, __m128, __m128i, __m128, __gob_s32_16)
__GOB_UNARY(cvtpd_epi32, "cvtpd2dq", __m128i, __m128d)
__GOB_CONVERT(__GOB_INLINE, _mm_cvttpd_epi32, __m128i, __m128d, __gob_s32_16, __m128d)
__GOB_UNARY(cvtps_epi32, "cvtps2dq", __m128i, __m128)
__GOB_CONVERT(__GOB_INLINE, _mm_cvttps_epi32, __m128i, __m128, __gob_s32_16, __m128)
__GOB_CONVERT(__GOB_INLINE, _mm_cvtpd_ps, __m128, __m128d, __m128, __m128d)
__GOB_CONVERT(__GOB_INLINE, _mm_cvtps_pd, __m128d, __m128, __m128d, __m128)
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
__GOB_INLINE int _mm_cvtsi128_si32(__m128i __a) { return __GOB_OP(int, "extract", (__v4si)__a, 0); }
__GOB_INLINE long long _mm_cvtsi128_si64(__m128i __a) { return __GOB_OP(long long, "extract", __a, 0); }
__GOB_INLINE __m128i _mm_cvtsi32_si128(int __a) { return __extension__(__m128i)(__v4si){__a}; }
__GOB_INLINE __m128i _mm_cvtsi64_si128(long long __a) { return __extension__(__m128i){__a}; }
#define _mm_cvtsi128_si64x _mm_cvtsi128_si64
#define _mm_cvtsi64x_si128 _mm_cvtsi64_si128

/* Integers */
#define __GOB_SSE2(F) \
  F(add_epi8, "add", s8) F(add_epi16, "add", s16) F(add_epi32, "add", s32) F(add_epi64, "add", s64) \
  F(sub_epi8, "sub", s8) F(sub_epi16, "sub", s16) F(sub_epi32, "sub", s32) F(sub_epi64, "sub", s64) \
  F(adds_epi8, "addsat", s8) F(adds_epi16, "addsat", s16) F(adds_epu8, "addsat", u8) F(adds_epu16, "addsat", u16) \
  F(subs_epi8, "subsat", s8) F(subs_epi16, "subsat", s16) F(subs_epu8, "subsat", u8) F(subs_epu16, "subsat", u16) \
  F(cmpeq_epi8, "eq", s8) F(cmpeq_epi16, "eq", s16) F(cmpeq_epi32, "eq", s32) F(cmpgt_epi8, "gt", s8) \
  F(cmpgt_epi16, "gt", s16) F(cmpgt_epi32, "gt", s32) F(unpacklo_epi8, "ziplow", s8) F(unpacklo_epi16, "ziplow", s16) \
  F(unpacklo_epi32, "ziplow", s32) F(unpacklo_epi64, "ziplow", s64) F(unpackhi_epi8, "ziphigh", s8) \
  F(unpackhi_epi16, "ziphigh", s16) F(unpackhi_epi32, "ziphigh", s32) F(unpackhi_epi64, "ziphigh", s64) \
  F(avg_epu8, "uaverage", u8) F(avg_epu16, "uaverage", u16) F(madd_epi16, "muladdpairs", s16) F(max_epi16, "max", s16) \
  F(max_epu8, "max", u8) F(min_epi16, "min", s16) F(min_epu8, "min", u8) F(mulhi_epi16, "mulhi", s16) \
  F(mulhi_epu16, "mulhi", u16) F(mullo_epi16, "mul", s16) F(mul_epu32, "muleven", u32) \
  F(sad_epu8, "sumdifferences", u8) F(packs_epi16, "pack", s16) F(packs_epi32, "pack", s32) \
  F(packus_epi16, "upack", s16)
__GOB_SSE2(__GOB_LANEWISE)
__GOB_MMX(mul_su32, "pmuludq")
__GOB_LANEWISE(and_si128, "and", s64)
__GOB_SWAPPED_OP(__GOB_INLINE, _mm_andnot_si128, "andnot", __m128i)
__GOB_LANEWISE(or_si128, "or", s64)
__GOB_LANEWISE(xor_si128, "xor", s64)
__GOB_INLINE __m128i _mm_cmplt_epi8(__m128i __a, __m128i __b) { return _mm_cmpgt_epi8(__b, __a); }
__GOB_INLINE __m128i _mm_cmplt_epi16(__m128i __a, __m128i __b) { return _mm_cmpgt_epi16(__b, __a); }
__GOB_INLINE __m128i _mm_cmplt_epi32(__m128i __a, __m128i __b) { return _mm_cmpgt_epi32(__b, __a); }
__GOB_INLINE __m128i _mm_move_epi64(__m128i __a) { return _mm_unpacklo_epi64(__a, __GOB_ZEROS(__m128i)); }
__GOB_OP1(__GOB_INLINE, _mm_movemask_epi8, "signmask", int, __m128i, __gob_s8_16)
#define _mm_shuffle_epi32(a, n) __GOB_PERMUTE(__m128i, __gob_s32_16, __GOB_X1I, "pshufd", a, n, __GOB_FOUR_OF(n, 0))
#define _mm_shufflehi_epi16(a, n) \
  __GOB_PERMUTE(__m128i, __gob_s16_16, __GOB_X1I, "pshufhw", a, n, 0, 1, 2, 3, __GOB_FOUR_OF(n, 4))
#define _mm_shufflelo_epi16(a, n) \
  __GOB_PERMUTE(__m128i, __gob_s16_16, __GOB_X1I, "pshuflw", a, n, __GOB_FOUR_OF(n, 0), 4, 5, 6, 7)
#define _mm_extract_epi16(a, n) __GOB_EXTRACT(int, __gob_s16_16, "pextrw", a, (n) & 7)
#define _mm_insert_epi16(a, b, n) __GOB_INSERT(int, __gob_s16_16, "pinsrw", a, b, (n) & 7)

#define __GOB_SHIFT(name, mnemonic, by_scalar, op, lane) __GOB_INTEGER(name, mnemonic) \
  __GOB_INLINE __m128i _mm_##by_scalar(__m128i __a, int __n) { \
    return __GOB_OP(__m128i, op, (__gob_##lane##_16)__a, __n); \
  }
#define __GOB_SHIFTS(F) \
  F(sll_epi16, "psllw", slli_epi16, "shl", u16) F(srl_epi16, "psrlw", srli_epi16, "ushr", u16) \
  F(sll_epi32, "pslld", slli_epi32, "shl", u32) F(srl_epi32, "psrld", srli_epi32, "ushr", u32) \
  F(sll_epi64, "psllq", slli_epi64, "shl", s64) F(srl_epi64, "psrlq", srli_epi64, "ushr", s64) \
  F(sra_epi16, "psraw", srai_epi16, "sshr", s16) F(sra_epi32, "psrad", srai_epi32, "sshr", s32)
__GOB_SHIFTS(__GOB_SHIFT)
#define _mm_slli_si128(a, n) __GOB_BYTES_UP(__m128i, __gob_s8_16, __GOB_XSHIFT, a, n)
#define _mm_bslli_si128 _mm_slli_si128
#define _mm_srli_si128(a, n) __GOB_BYTES_DOWN(__m128i, __gob_s8_16, __GOB_XSHIFT, a, n)
#define _mm_bsrli_si128 _mm_srli_si128

__GOB_MEMORY128(si128, __m128i, __m128i, __m128i_u)
__GOB_INLINE __m128i _mm_set_epi64x(long long __e1, long long __e0) { return __extension__(__m128i){__e0, __e1}; }
__GOB_INLINE __m128i _mm_set_epi32(int __e3, int __e2, int __e1, int __e0) {
  return __extension__(__m128i)(__v4si){__e0, __e1, __e2, __e3};
}
__GOB_INLINE __m128i _mm_setr_epi32(int __e0, int __e1, int __e2, int __e3) {
  return _mm_set_epi32(__e3, __e2, __e1, __e0);
}
__GOB_INLINE __m128i _mm_set_epi16(short __e7, short __e6, short __e5, short __e4, short __e3, short __e2,
    short __e1, short __e0) {
  return __extension__(__m128i)(__v8hi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7};
}
__GOB_INLINE __m128i _mm_setr_epi16(short __e0, short __e1, short __e2, short __e3, short __e4, short __e5,
    short __e6, short __e7) {
  return _mm_set_epi16(__e7, __e6, __e5, __e4, __e3, __e2, __e1, __e0);
}
__GOB_INLINE __m128i _mm_set_epi8(char __e15, char __e14, char __e13, char __e12, char __e11, char __e10, char __e9,
    char __e8, char __e7, char __e6, char __e5, char __e4, char __e3, char __e2, char __e1, char __e0) {
  return __extension__(__m128i)(__v16qi){__e0, __e1, __e2, __e3, __e4, __e5, __e6, __e7,
      __e8, __e9, __e10, __e11, __e12, __e13, __e14, __e15};
}
__GOB_INLINE __m128i _mm_setr_epi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5, char __e6,
    char __e7, char __e8, char __e9, char __e10, char __e11, char __e12, char __e13, char __e14, char __e15) {
  return _mm_set_epi8(__e15, __e14, __e13, __e12, __e11, __e10, __e9, __e8, __e7, __e6, __e5, __e4, __e3, __e2, __e1,
      __e0);
}
__GOB_INLINE __m128i _mm_set1_epi32(int __a) { return (__m128i)__GOB_OP(__v4si, "splat", __a); }
__GOB_INLINE __m128i _mm_set1_epi16(short __a) { return (__m128i)__GOB_OP(__v8hi, "splat", __a); }
__GOB_INLINE __m128i _mm_set1_epi8(char __a) { return (__m128i)__GOB_OP(__v16qi, "splat", __a); }
__GOB_INLINE __m128i _mm_set1_epi64x(long long __a) { return __GOB_OP(__m128i, "splat", __a); }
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
