/* SSE. */
#ifndef _XMMINTRIN_H_INCLUDED
#define _XMMINTRIN_H_INCLUDED

#include <mmintrin.h>

#if __STDC_HOSTED__
#include <mm_malloc.h>
#endif

__GOB_REGISTER(__m128, float, 16)
__GOB_VECTOR(__v4sf, float, 16)

#define _MM_SHUFFLE(d, c, b, a) ((d) << 6 | (c) << 4 | (b) << 2 | (a))

/* What floats and doubles have in common. P and S are the suffixes for all lanes and for the lowest. */
#define __GOB_LOWEST(name, op, T, S) __GOB_BINARY(name##S, op #S, T, T)
#define __GOB_COMPARISON(name, opposite, op, x, y, T, P, S) \
  __GOB_INLINE T _mm_##name##_##P(T __a, T __b) { return __GOB_OP(T, op, x, y); } \
  __GOB_INLINE T _mm_##opposite##_##P(T __a, T __b) { return (T)~(__gob_s32_16)__GOB_OP(T, op, x, y); } \
  __GOB_LOWEST(name##_, #name, T, S) __GOB_LOWEST(opposite##_, #opposite, T, S)
#define __GOB_SWAPPED(name, other, T, P, S) \
  __GOB_INLINE T _mm_##name##P(T __a, T __b) { return _mm_##other##P(__b, __a); } \
  __GOB_INLINE T _mm_##name##S(T __a, T __b) { return _mm_move_##S(__a, _mm_##other##S(__b, __a)); }
#define __GOB_RELATION(name, operator, T, S) \
  __GOB_INLINE int _mm_comi##name##S(T __a, T __b) { return __a[0] operator __b[0]; } \
  __GOB_INLINE int _mm_ucomi##name##S(T __a, T __b) { return __a[0] operator __b[0]; }
#define __GOB_FROM_INTEGER(name, T, I) \
  __GOB_INLINE T _mm_##name(T __a, I __b) { __a[0] = __b; return __a; }
#define __GOB_FLOATS(T, P, S) \
  __GOB_PACKED(__GOB_INLINE, _mm_, P, T) \
  __GOB_LOWEST(add_, "add", T, S) __GOB_LOWEST(sub_, "sub", T, S) __GOB_LOWEST(mul_, "mul", T, S) \
  __GOB_LOWEST(div_, "div", T, S) __GOB_LOWEST(min_, "min", T, S) __GOB_LOWEST(max_, "max", T, S) \
  __GOB_COMPARISON(cmpeq, cmpneq, "eq", __a, __b, T, P, S) __GOB_COMPARISON(cmplt, cmpnlt, "gt", __b, __a, T, P, S) \
  __GOB_COMPARISON(cmple, cmpnle, "ge", __b, __a, T, P, S) \
  __GOB_COMPARISON(cmpunord, cmpord, "unordered", __a, __b, T, P, S) \
  __GOB_SWAPPED(cmpgt_, cmplt_, T, P, S) __GOB_SWAPPED(cmpge_, cmple_, T, P, S) \
  __GOB_SWAPPED(cmpngt_, cmpnlt_, T, P, S) __GOB_SWAPPED(cmpnge_, cmpnle_, T, P, S) __GOB_RELATION(eq_, ==, T, S) \
  __GOB_RELATION(neq_, !=, T, S) __GOB_RELATION(lt_, <, T, S) __GOB_RELATION(le_, <=, T, S) \
  __GOB_RELATION(gt_, >, T, S) __GOB_RELATION(ge_, >=, T, S) __GOB_TO_SCALAR(cvt##S##_si32, "cvt" #S "2si", int, T) \
  __GOB_TO_SCALAR(cvt##S##_si64, "cvt" #S "2si", long long, T) \
  __GOB_TO_SCALAR(cvtt##S##_si32, "cvtt" #S "2si", int, T) \
  __GOB_TO_SCALAR(cvtt##S##_si64, "cvtt" #S "2si", long long, T) __GOB_FROM_INTEGER(cvtsi32_##S, T, int) \
  __GOB_FROM_INTEGER(cvtsi64_##S, T, long long)

__GOB_MEMORY128(ps, __m128, float, float)
__GOB_INLINE __m128 _mm_set_ps(float __e3, float __e2, float __e1, float __e0) {
  return __extension__(__m128){__e0, __e1, __e2, __e3};
}
__GOB_INLINE __m128 _mm_setr_ps(float __e0, float __e1, float __e2, float __e3) {
  return _mm_set_ps(__e3, __e2, __e1, __e0);
}
__GOB_INLINE __m128 _mm_set_ss(float __a) { return __extension__(__m128){__a}; }
__GOB_INLINE __m128 _mm_set1_ps(float __a) { return __GOB_OP(__m128, "splat", __a); }
__GOB_INLINE __m128 _mm_load_ss(const float *__p) { return _mm_set_ss(__GOB_AT(float, __p)); }
__GOB_INLINE __m128 _mm_load1_ps(const float *__p) { return _mm_set1_ps(__GOB_AT(float, __p)); }
__GOB_INLINE __m128 _mm_loadr_ps(const float *__p) {
  __m128 __v = _mm_load_ps(__p); return __GOB_OP(__m128, "reverse", __v, __v, 16);
}
__GOB_INLINE void _mm_store_ss(float *__p, __m128 __a) { __GOB_AT(float, __p) = __a[0]; }
__GOB_INLINE void _mm_store1_ps(float *__p, __m128 __a) { _mm_storeu_ps(__p, _mm_set1_ps(__a[0])); }
__GOB_INLINE void _mm_storer_ps(float *__p, __m128 __v) {
  _mm_store_ps(__p, __GOB_OP(__m128, "reverse", __v, __v, 16));
}
__GOB_INLINE void _mm_stream_ps(float *__p, __m128 __a) {
  __asm__(__GOB_VEX "movntps %1,%0" : "=m"(*(__m128 *)__p) : "x"(__a));
}
__GOB_INLINE float _mm_cvtss_f32(__m128 __a) { return __a[0]; }
#define _mm_set_ps1 _mm_set1_ps
#define _mm_load_ps1 _mm_load1_ps
#define _mm_store_ps1 _mm_store1_ps

__GOB_INLINE __m128 _mm_move_ss(__m128 __a, __m128 __b) { return __GOB_OP(__m128, "shuffle", __a, __b, 4, 1, 2, 3); }
__GOB_FLOATS(__m128, ps, ss)
#define _mm_shuffle_ps(a, b, n) \
  __GOB_SHUFFLE(__m128, __m128, __GOB_X2I, "shufps", a, b, n, __GOB_TWO_OF(n, 0), __GOB_TWO_OF((n) >> 4, 4))
__GOB_UNARY(rcp_ps, "rcpps", __m128, __m128)
__GOB_UNARY(rsqrt_ps, "rsqrtps", __m128, __m128)
__GOB_INLINE __m128 _mm_movehl_ps(__m128 __a, __m128 __b) { return __GOB_OP(__m128, "shuffle", __a, __b, 6, 7, 2, 3); }
__GOB_INLINE __m128 _mm_movelh_ps(__m128 __a, __m128 __b) { return __GOB_OP(__m128, "shuffle", __a, __b, 0, 1, 4, 5); }
__GOB_INLINE __m128 _mm_sqrt_ss(__m128 __a) { return __GOB_X2(__m128, "sqrtss", __a, __a); }
__GOB_INLINE __m128 _mm_rcp_ss(__m128 __a) { return __GOB_X2(__m128, "rcpss", __a, __a); }
__GOB_INLINE __m128 _mm_rsqrt_ss(__m128 __a) { return __GOB_X2(__m128, "rsqrtss", __a, __a); }
#define _mm_cvt_ss2si _mm_cvtss_si32
#define _mm_cvtt_ss2si _mm_cvttss_si32
#define _mm_cvt_si2ss _mm_cvtsi32_ss

__GOB_INLINE __m128 _mm_loadl_pi(__m128 __a, const __m64 *__p) { __builtin_memcpy((char *)&__a, __p, 8); return __a; }
__GOB_INLINE void _mm_storel_pi(__m64 *__p, __m128 __a) { __builtin_memcpy(__p, (char *)&__a, 8); }
__GOB_INLINE __m128 _mm_loadh_pi(__m128 __a, const __m64 *__p) {
  __builtin_memcpy((char *)&__a + 8, __p, 8); return __a;
}
__GOB_INLINE void _mm_storeh_pi(__m64 *__p, __m128 __a) { __builtin_memcpy(__p, (char *)&__a + 8, 8); }

/* SSE's additions to MMX */
__GOB_MMX(max_pi16, "pmaxsw") __GOB_MMX(max_pu8, "pmaxub") __GOB_MMX(min_pi16, "pminsw") __GOB_MMX(min_pu8, "pminub")
__GOB_MMX(avg_pu8, "pavgb") __GOB_MMX(avg_pu16, "pavgw") __GOB_MMX(mulhi_pu16, "pmulhuw") __GOB_MMX(sad_pu8, "psadbw")
#define _mm_shuffle_pi16(a, n) __GOB_X1I(__m64, "pshuflw", (__m64)(a), n)
#define _mm_extract_pi16(a, n) __GOB_XEXTRACT(int, "pextrw", (__m64)(a), (n) & 3)
#define _mm_insert_pi16(a, b, n) __GOB_XINSERT(__m64, "pinsrw", (__m64)(a), (int)(b), (n) & 3)
__GOB_INLINE int _mm_movemask_pi8(__m64 __a) {
  return __GOB_ASM(int, __GOB_VEX "pmovmskb %1,%0", "=r", "x"(__a)) & 0xff;
}
__GOB_INLINE void _mm_stream_pi(__m64 *__p, __m64 __a) { __asm__("movnti %1,%0" : "=m"(*__p) : "r"((long long)__a)); }
/* maskmovdqu could fault on the eight bytes that follow. */
__GOB_INLINE void _mm_maskmove_si64(__m64 __a, __m64 __mask, char *__p) {
  int __i, __chosen = _mm_movemask_pi8(__mask);
  for (__i = 0; __i < 8; __i++) {
    if (__chosen >> __i & 1) __p[__i] = (char)((long long)__a >> 8 * __i);
  }
}

/* Lanes that are not converted are cleared first, so that they raise no exception. */
__GOB_INLINE __m64 _mm_cvtps_pi32(__m128 __a) { return __GOB_X1(__m64, "cvtps2dq", __GOB_WIDEN(__m128, __a)); }
__GOB_INLINE __m64 _mm_cvttps_pi32(__m128 __a) { return __GOB_X1(__m64, "cvttps2dq", __GOB_WIDEN(__m128, __a)); }
__GOB_INLINE __m64 _mm_cvtps_pi16(__m128 __a) {
  return _mm_packs_pi32(_mm_cvtps_pi32(__a), _mm_cvtps_pi32(_mm_movehl_ps(__a, __a)));
}
__GOB_INLINE __m64 _mm_cvtps_pi8(__m128 __a) { return _mm_packs_pi16(_mm_cvtps_pi16(__a), _mm_setzero_si64()); }
__GOB_INLINE __m128 _mm_cvtpi32_ps(__m128 __a, __m64 __b) {
  return __GOB_X2(__m128, "movsd", __a, __GOB_X1(__m128, "cvtdq2ps", __GOB_WIDEN(__m128, __b)));
}
__GOB_INLINE __m128 _mm_cvtpi32x2_ps(__m64 __a, __m64 __b) {
  return __GOB_X1(__m128, "cvtdq2ps", __GOB_PAIR(__a, __b));
}
#define __GOB_FROM_NARROW(bytes, words, fill8, fill16) \
  __GOB_INLINE __m128 _mm_cvt##words##_ps(__m64 __a) { \
    __m64 __high = fill16; \
    return _mm_cvtpi32x2_ps(_mm_unpacklo_pi16(__a, __high), _mm_unpackhi_pi16(__a, __high)); \
  } \
  __GOB_INLINE __m128 _mm_cvt##bytes##_ps(__m64 __a) { return _mm_cvt##words##_ps(_mm_unpacklo_pi8(__a, fill8)); }
__GOB_FROM_NARROW(pi8, pi16, _mm_cmpgt_pi8(_mm_setzero_si64(), __a), _mm_cmpgt_pi16(_mm_setzero_si64(), __a))
__GOB_FROM_NARROW(pu8, pu16, _mm_setzero_si64(), _mm_setzero_si64())
#define _mm_cvt_ps2pi _mm_cvtps_pi32
#define _mm_cvtt_ps2pi _mm_cvttps_pi32
#define _mm_cvt_pi2ps _mm_cvtpi32_ps
#define _m_pmaxsw _mm_max_pi16
#define _m_pmaxub _mm_max_pu8
#define _m_pminsw _mm_min_pi16
#define _m_pminub _mm_min_pu8
#define _m_pavgb _mm_avg_pu8
#define _m_pavgw _mm_avg_pu16
#define _m_pmulhuw _mm_mulhi_pu16
#define _m_psadbw _mm_sad_pu8
#define _m_pshufw _mm_shuffle_pi16
#define _m_pextrw _mm_extract_pi16
#define _m_pinsrw _mm_insert_pi16
#define _m_pmovmskb _mm_movemask_pi8
#define _m_maskmovq _mm_maskmove_si64

#define _MM_TRANSPOSE4_PS(a, b, c, d) \
  do { \
    __m128 __ab01 = _mm_unpacklo_ps(a, b), __ab23 = _mm_unpackhi_ps(a, b); \
    __m128 __cd01 = _mm_unpacklo_ps(c, d), __cd23 = _mm_unpackhi_ps(c, d); \
    (a) = _mm_movelh_ps(__ab01, __cd01), (b) = _mm_movehl_ps(__cd01, __ab01); \
    (c) = _mm_movelh_ps(__ab23, __cd23), (d) = _mm_movehl_ps(__cd23, __ab23); \
  } while (0)

enum _mm_hint { _MM_HINT_NTA, _MM_HINT_T2, _MM_HINT_T1, _MM_HINT_T0, _MM_HINT_ET1 = 6, _MM_HINT_ET0 };
#define _mm_prefetch(p, hint) __builtin_prefetch((p), (hint) >> 2 & 1, (hint) & 3)
__GOB_INLINE void _mm_sfence(void) { __asm__ __volatile__("sfence" ::: "memory"); }
__GOB_INLINE void _mm_pause(void) { __asm__ __volatile__("pause" ::: "memory"); }

/* The control and status register. */
__GOB_INLINE unsigned _mm_getcsr(void) { unsigned __r; __asm__ __volatile__("stmxcsr %0" : "=m"(__r)); return __r; }
__GOB_INLINE void _mm_setcsr(unsigned __a) { __asm__ __volatile__("ldmxcsr %0" : : "m"(__a)); }
#define __GOB_SET_CSR(mask, value) _mm_setcsr((_mm_getcsr() & ~(mask)) | (value))
#define _MM_EXCEPT_INVALID 0x0001
#define _MM_MASK_INVALID 0x0080
#define _MM_EXCEPT_DENORM 0x0002
#define _MM_MASK_DENORM 0x0100
#define _MM_EXCEPT_DIV_ZERO 0x0004
#define _MM_MASK_DIV_ZERO 0x0200
#define _MM_EXCEPT_OVERFLOW 0x0008
#define _MM_MASK_OVERFLOW 0x0400
#define _MM_EXCEPT_UNDERFLOW 0x0010
#define _MM_MASK_UNDERFLOW 0x0800
#define _MM_EXCEPT_INEXACT 0x0020
#define _MM_MASK_INEXACT 0x1000
#define _MM_EXCEPT_MASK 0x003f
#define _MM_MASK_MASK 0x1f80
#define _MM_ROUND_NEAREST 0x0000
#define _MM_ROUND_DOWN 0x2000
#define _MM_ROUND_UP 0x4000
#define _MM_ROUND_TOWARD_ZERO 0x6000
#define _MM_ROUND_MASK 0x6000
#define _MM_FLUSH_ZERO_OFF 0x0000
#define _MM_FLUSH_ZERO_ON 0x8000
#define _MM_FLUSH_ZERO_MASK 0x8000
#define _MM_GET_EXCEPTION_STATE() (_mm_getcsr() & _MM_EXCEPT_MASK)
#define _MM_SET_EXCEPTION_STATE(value) __GOB_SET_CSR(_MM_EXCEPT_MASK, value)
#define _MM_GET_EXCEPTION_MASK() (_mm_getcsr() & _MM_MASK_MASK)
#define _MM_SET_EXCEPTION_MASK(value) __GOB_SET_CSR(_MM_MASK_MASK, value)
#define _MM_GET_ROUNDING_MODE() (_mm_getcsr() & _MM_ROUND_MASK)
#define _MM_SET_ROUNDING_MODE(value) __GOB_SET_CSR(_MM_ROUND_MASK, value)
#define _MM_GET_FLUSH_ZERO_MODE() (_mm_getcsr() & _MM_FLUSH_ZERO_MASK)
#define _MM_SET_FLUSH_ZERO_MODE(value) __GOB_SET_CSR(_MM_FLUSH_ZERO_MASK, value)

#include <emmintrin.h>

#endif
