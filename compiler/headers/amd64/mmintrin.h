/* MMX. An __m64 lives in the low half of an XMM register, as the ABI passes it, and these use SSE2's forms of the
   instructions. Nothing is known of the high half, so what crosses lanes first clears or fills it. */
#ifndef _MMINTRIN_H_INCLUDED
#define _MMINTRIN_H_INCLUDED

#include <gob_x86.h>

__GOB_REGISTER(__m64, int, 8)
__GOB_VECTOR(__v1di, long long, 8)
__GOB_VECTOR(__v2si, int, 8)
__GOB_VECTOR(__v4hi, short, 8)
__GOB_VECTOR(__v8qi, char, 8)
__GOB_VECTOR(__v2sf, float, 8)
__GOB_VECTOR(__gob_whole, long long, 16)

#define __GOB_WIDEN(T, a) __GOB_X1(T, "movq", a)
#define __GOB_NARROW(a) __GOB_X1(__m64, "movdqa", a)
#define __GOB_PAIR(low, high) __GOB_X2(__gob_whole, "punpcklqdq", __GOB_WIDEN(__gob_whole, low), high)

#define __GOB_MMX(name, op) __GOB_BINARY(name, op, __m64, __m64)
/* An operation that makes each half of its result from one whole operand. */
#define __GOB_MMX_ACROSS(name, op) \
  __GOB_INLINE __m64 _mm_##name(__m64 __a, __m64 __b) { \
    __gob_whole __both = __GOB_PAIR(__a, __b); \
    return __GOB_NARROW(__GOB_X2(__gob_whole, op, __both, __both)); \
  }
#define __GOB_MMX_UNPACK(lanes, op) \
  __GOB_MMX(unpacklo_##lanes, op) \
  __GOB_INLINE __m64 _mm_unpackhi_##lanes(__m64 __a, __m64 __b) { \
    return __GOB_X1I(__m64, "pshufd", __GOB_X2(__gob_whole, op, __GOB_WIDEN(__gob_whole, __a), __b), 0xee); \
  }

/* Inline assembly may have used the real MMX registers. */
__GOB_INLINE void _mm_empty(void) { __asm__ __volatile__("emms" ::: "memory"); }

__GOB_INLINE __m64 _mm_cvtsi64_m64(long long __a) { return (__m64)__a; }
__GOB_INLINE long long _mm_cvtm64_si64(__m64 __a) { return (long long)__a; }
__GOB_INLINE __m64 _mm_cvtsi32_si64(int __a) { return (__m64)(long long)(unsigned)__a; }
__GOB_INLINE int _mm_cvtsi64_si32(__m64 __a) { return (int)(long long)__a; }
__GOB_INLINE __m64 _mm_setzero_si64(void) { return (__m64)0ll; }
__GOB_INLINE __m64 _mm_set_pi32(int __e1, int __e0) { return (__m64)__GOB_JOIN(__e1, __e0, 32); }
__GOB_INLINE __m64 _mm_set_pi16(short __e3, short __e2, short __e1, short __e0) {
  return _mm_set_pi32(__GOB_JOIN(__e3, __e2, 16), __GOB_JOIN(__e1, __e0, 16));
}
__GOB_INLINE __m64 _mm_set_pi8(char __e7, char __e6, char __e5, char __e4, char __e3, char __e2, char __e1,
    char __e0) {
  return _mm_set_pi16(__GOB_JOIN(__e7, __e6, 8), __GOB_JOIN(__e5, __e4, 8), __GOB_JOIN(__e3, __e2, 8),
      __GOB_JOIN(__e1, __e0, 8));
}
__GOB_INLINE __m64 _mm_setr_pi32(int __e0, int __e1) { return _mm_set_pi32(__e1, __e0); }
__GOB_INLINE __m64 _mm_setr_pi16(short __e0, short __e1, short __e2, short __e3) {
  return _mm_set_pi16(__e3, __e2, __e1, __e0);
}
__GOB_INLINE __m64 _mm_setr_pi8(char __e0, char __e1, char __e2, char __e3, char __e4, char __e5, char __e6,
    char __e7) {
  return _mm_set_pi8(__e7, __e6, __e5, __e4, __e3, __e2, __e1, __e0);
}
__GOB_INLINE __m64 _mm_set1_pi32(int __a) { return (__m64)((unsigned)__a * 0x100000001ull); }
__GOB_INLINE __m64 _mm_set1_pi16(short __a) { return (__m64)((unsigned short)__a * 0x1000100010001ull); }
__GOB_INLINE __m64 _mm_set1_pi8(char __a) { return (__m64)((unsigned char)__a * 0x101010101010101ull); }

__GOB_MMX(add_pi8, "paddb") __GOB_MMX(add_pi16, "paddw") __GOB_MMX(add_pi32, "paddd") __GOB_MMX(add_si64, "paddq")
__GOB_MMX(sub_pi8, "psubb") __GOB_MMX(sub_pi16, "psubw") __GOB_MMX(sub_pi32, "psubd") __GOB_MMX(sub_si64, "psubq")
__GOB_MMX(adds_pi8, "paddsb") __GOB_MMX(adds_pi16, "paddsw") __GOB_MMX(adds_pu8, "paddusb")
__GOB_MMX(subs_pi8, "psubsb") __GOB_MMX(subs_pi16, "psubsw") __GOB_MMX(subs_pu8, "psubusb")
__GOB_MMX(adds_pu16, "paddusw") __GOB_MMX(subs_pu16, "psubusw")
__GOB_MMX(madd_pi16, "pmaddwd") __GOB_MMX(mulhi_pi16, "pmulhw") __GOB_MMX(mullo_pi16, "pmullw")
__GOB_MMX(and_si64, "pand") __GOB_MMX(andnot_si64, "pandn") __GOB_MMX(or_si64, "por") __GOB_MMX(xor_si64, "pxor")
__GOB_MMX(cmpeq_pi8, "pcmpeqb") __GOB_MMX(cmpeq_pi16, "pcmpeqw") __GOB_MMX(cmpeq_pi32, "pcmpeqd")
__GOB_MMX(cmpgt_pi8, "pcmpgtb") __GOB_MMX(cmpgt_pi16, "pcmpgtw") __GOB_MMX(cmpgt_pi32, "pcmpgtd")
__GOB_MMX_ACROSS(packs_pi16, "packsswb")
__GOB_MMX_ACROSS(packs_pi32, "packssdw")
__GOB_MMX_ACROSS(packs_pu16, "packuswb")
__GOB_MMX_UNPACK(pi8, "punpcklbw")
__GOB_MMX_UNPACK(pi16, "punpcklwd")
__GOB_MMX_UNPACK(pi32, "punpckldq")

#define __GOB_MMX_SHIFT(name, lanes, op) \
  __GOB_MMX(name##_##lanes, op) \
  __GOB_INLINE __m64 _mm_##name##i_##lanes(__m64 __a, int __n) { \
    return _mm_##name##_##lanes(__a, _mm_cvtsi32_si64(__n)); \
  }
__GOB_MMX_SHIFT(sll, pi16, "psllw") __GOB_MMX_SHIFT(sll, pi32, "pslld") __GOB_MMX_SHIFT(sll, si64, "psllq")
__GOB_MMX_SHIFT(srl, pi16, "psrlw") __GOB_MMX_SHIFT(srl, pi32, "psrld") __GOB_MMX_SHIFT(srl, si64, "psrlq")
__GOB_MMX_SHIFT(sra, pi16, "psraw") __GOB_MMX_SHIFT(sra, pi32, "psrad")
#define _mm_slli_pi16(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_slli_pi16, "psllw", a, n)
#define _mm_slli_pi32(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_slli_pi32, "pslld", a, n)
#define _mm_slli_si64(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_slli_si64, "psllq", a, n)
#define _mm_srli_pi16(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_srli_pi16, "psrlw", a, n)
#define _mm_srli_pi32(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_srli_pi32, "psrld", a, n)
#define _mm_srli_si64(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_srli_si64, "psrlq", a, n)
#define _mm_srai_pi16(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_srai_pi16, "psraw", a, n)
#define _mm_srai_pi32(a, n) __GOB_SHIFT_BY(__m64, __GOB_XSHIFT, _mm_srai_pi32, "psrad", a, n)

/* Older names, mostly after the instructions. */
#define _m_empty _mm_empty
#define _m_from_int _mm_cvtsi32_si64
#define _m_to_int _mm_cvtsi64_si32
#define _m_from_int64 _mm_cvtsi64_m64
#define _m_to_int64 _mm_cvtm64_si64
#define _mm_cvtsi64x_si64 _mm_cvtsi64_m64
#define _mm_set_pi64x _mm_cvtsi64_m64
#define _mm_cvtsi64_si64x _mm_cvtm64_si64
#define _m_paddb _mm_add_pi8
#define _m_paddw _mm_add_pi16
#define _m_paddd _mm_add_pi32
#define _m_psubb _mm_sub_pi8
#define _m_psubw _mm_sub_pi16
#define _m_psubd _mm_sub_pi32
#define _m_paddsb _mm_adds_pi8
#define _m_paddsw _mm_adds_pi16
#define _m_paddusb _mm_adds_pu8
#define _m_psubsb _mm_subs_pi8
#define _m_psubsw _mm_subs_pi16
#define _m_psubusb _mm_subs_pu8
#define _m_paddusw _mm_adds_pu16
#define _m_psubusw _mm_subs_pu16
#define _m_pmaddwd _mm_madd_pi16
#define _m_pmulhw _mm_mulhi_pi16
#define _m_pmullw _mm_mullo_pi16
#define _m_pand _mm_and_si64
#define _m_pandn _mm_andnot_si64
#define _m_por _mm_or_si64
#define _m_pxor _mm_xor_si64
#define _m_pcmpeqb _mm_cmpeq_pi8
#define _m_pcmpeqw _mm_cmpeq_pi16
#define _m_pcmpeqd _mm_cmpeq_pi32
#define _m_pcmpgtb _mm_cmpgt_pi8
#define _m_pcmpgtw _mm_cmpgt_pi16
#define _m_pcmpgtd _mm_cmpgt_pi32
#define _m_packsswb _mm_packs_pi16
#define _m_packssdw _mm_packs_pi32
#define _m_packuswb _mm_packs_pu16
#define _m_punpcklbw _mm_unpacklo_pi8
#define _m_punpckhbw _mm_unpackhi_pi8
#define _m_punpcklwd _mm_unpacklo_pi16
#define _m_punpckhwd _mm_unpackhi_pi16
#define _m_punpckldq _mm_unpacklo_pi32
#define _m_punpckhdq _mm_unpackhi_pi32
#define _m_psllw _mm_sll_pi16
#define _m_psllwi _mm_slli_pi16
#define _m_pslld _mm_sll_pi32
#define _m_pslldi _mm_slli_pi32
#define _m_psllq _mm_sll_si64
#define _m_psllqi _mm_slli_si64
#define _m_psrlw _mm_srl_pi16
#define _m_psrlwi _mm_srli_pi16
#define _m_psrld _mm_srl_pi32
#define _m_psrldi _mm_srli_pi32
#define _m_psrlq _mm_srl_si64
#define _m_psrlqi _mm_srli_si64
#define _m_psraw _mm_sra_pi16
#define _m_psrawi _mm_srai_pi16
#define _m_psrad _mm_sra_pi32
#define _m_psradi _mm_srai_pi32

#endif
