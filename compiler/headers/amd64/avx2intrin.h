/* AVX2. */
#ifndef _AVX2INTRIN_H_INCLUDED
#define _AVX2INTRIN_H_INCLUDED

#include <avxintrin.h>

__GOB_SSE2(__GOB_LANEWISE256)
__GOB_SSSE3(__GOB_INTEGER256)
__GOB_LANEWISE256(shuffle_epi8, "lookupmasked", u8)
__GOB_SSE4(__GOB_LANEWISE256)
#define __GOB_WIDENING256(name, from, to) \
  __GOB_CONVERT(__GOB_INLINE256, _mm256_##name, __m256i, __m128i, __gob_##to##_32, __gob_##from##_16)
__GOB_WIDENINGS(__GOB_WIDENING256)
__GOB_LANEWISE256(and_si256, "and", s64)
__GOB_SWAPPED_OP(__GOB_INLINE256, _mm256_andnot_si256, "andnot", __m256i)
__GOB_LANEWISE256(or_si256, "or", s64)
__GOB_LANEWISE256(xor_si256, "xor", s64)
__GOB_OP1(__GOB_INLINE256, _mm256_abs_epi8, "abs", __m256i, __m256i, __gob_s8_32)
__GOB_OP1(__GOB_INLINE256, _mm256_abs_epi16, "abs", __m256i, __m256i, __gob_s16_32)
__GOB_OP1(__GOB_INLINE256, _mm256_abs_epi32, "abs", __m256i, __m256i, __gob_s32_32)
__GOB_OP1(__GOB_INLINE256, _mm256_movemask_epi8, "signmask", int, __m256i, __gob_s8_32)
__GOB_BLEND(__GOB_INLINE256, _mm256_blendv_epi8, __m256i, __gob_s8_32)
__GOB_INLINE256 __m256i _mm256_permutevar8x32_epi32(__m256i __a, __m256i __order) {
  return __GOB_V2(__m256i, "permd", __order, __a);
}
__GOB_INLINE256 __m256 _mm256_permutevar8x32_ps(__m256 __a, __m256i __order) {
  return __GOB_V2(__m256, "permps", __order, __a);
}
#define _mm256_shuffle_epi32(a, n) __GOB_PERMUTE(__m256i, __gob_s32_32, __GOB_V1I, "pshufd", a, n, __GOB_FOUR_OF(n, 0))
#define _mm256_shufflehi_epi16(a, n) \
  __GOB_PERMUTE(__m256i, __gob_s16_32, __GOB_V1I, "pshufhw", a, n, 0, 1, 2, 3, __GOB_FOUR_OF(n, 4))
#define _mm256_shufflelo_epi16(a, n) \
  __GOB_PERMUTE(__m256i, __gob_s16_32, __GOB_V1I, "pshuflw", a, n, __GOB_FOUR_OF(n, 0), 4, 5, 6, 7)
#define _mm256_permute4x64_epi64(a, n) __GOB_V1I(__m256i, "permq", (__m256i)(a), n)
#define _mm256_permute4x64_pd(a, n) __GOB_V1I(__m256d, "permpd", (__m256d)(a), n)
#define _mm256_alignr_epi8(a, b, n) __GOB_ALIGN(__m256i, __gob_s8_32, __GOB_V2I, a, b, n)
#define _mm256_blend_epi16(a, b, n) __GOB_V2I(__m256i, "pblendw", (__m256i)(a), (__m256i)(b), n)
#define _mm256_blend_epi32(a, b, n) __GOB_V2I(__m256i, "pblendd", (__m256i)(a), (__m256i)(b), n)
#define _mm256_mpsadbw_epu8(a, b, n) __GOB_V2I(__m256i, "mpsadbw", (__m256i)(a), (__m256i)(b), n)
#define _mm256_permute2x128_si256(a, b, n) __GOB_V2I(__m256i, "perm2i128", (__m256i)(a), (__m256i)(b), n)
#define _mm_blend_epi32(a, b, n) __GOB_V2I(__m128i, "pblendd", (__m128i)(a), (__m128i)(b), n)
#define _mm256_extracti128_si256(a, n) __GOB_EXTRACT_HALF(__m256i, __m128i, a, n)
#define _mm256_inserti128_si256(a, b, n) __GOB_INSERT_HALF(__m256i, __m128i, a, b, n)

#define __GOB_SHIFT256(name, mnemonic, by_scalar, op, lane) __GOB_BINARY256(name, mnemonic, __m256i, __m128i) \
  __GOB_INLINE256 __m256i _mm256_##by_scalar(__m256i __a, int __n) { \
    return __GOB_OP(__m256i, op, (__gob_##lane##_32)__a, __n); \
  }
__GOB_SHIFTS(__GOB_SHIFT256)
#define _mm256_slli_si256(a, n) __GOB_BYTES_UP(__m256i, __gob_s8_32, __GOB_VSHIFT, a, n)
#define _mm256_bslli_epi128 _mm256_slli_si256
#define _mm256_srli_si256(a, n) __GOB_BYTES_DOWN(__m256i, __gob_s8_32, __GOB_VSHIFT, a, n)
#define _mm256_bsrli_epi128 _mm256_srli_si256
#define __GOB_SHIFT_LANES(name, op) __GOB_INTEGER256(name, op) \
  __GOB_INLINE __m128i _mm_##name(__m128i __a, __m128i __b) { return __GOB_V2(__m128i, op, __a, __b); }
__GOB_SHIFT_LANES(sllv_epi32, "psllvd")
__GOB_SHIFT_LANES(sllv_epi64, "psllvq")
__GOB_SHIFT_LANES(srlv_epi32, "psrlvd")
__GOB_SHIFT_LANES(srlv_epi64, "psrlvq")
__GOB_SHIFT_LANES(srav_epi32, "psravd")

#define __GOB_BROADCAST(name, op, T, H) __GOB_UNARY256(name, op, T, H) \
  __GOB_INLINE H _mm_##name(H __a) { return __GOB_V1(H, op, __a); }
__GOB_BROADCAST(broadcastb_epi8, "pbroadcastb", __m256i, __m128i)
__GOB_BROADCAST(broadcastw_epi16, "pbroadcastw", __m256i, __m128i)
__GOB_BROADCAST(broadcastd_epi32, "pbroadcastd", __m256i, __m128i)
__GOB_BROADCAST(broadcastq_epi64, "pbroadcastq", __m256i, __m128i)
__GOB_BROADCAST(broadcastss_ps, "broadcastss", __m256, __m128)
__GOB_UNARY256(broadcastsd_pd, "broadcastsd", __m256d, __m128d)
__GOB_INLINE256 __m256i _mm256_broadcastsi128_si256(__m128i __a) { return _mm256_set_m128i(__a, __a); }
#define _mm_broadcastsd_pd _mm_movedup_pd
#define _mm256_stream_load_si256 _mm256_load_si256
__GOB_MASKED(__GOB_INLINE, _mm_, epi32, "vpmaskmovd", __m128i, __m128i, int)
__GOB_MASKED(__GOB_INLINE, _mm_, epi64, "vpmaskmovq", __m128i, __m128i, long long)
__GOB_MASKED(__GOB_INLINE256, _mm256_, epi32, "vpmaskmovd", __m256i, __m256i, int)
__GOB_MASKED(__GOB_INLINE256, _mm256_, epi64, "vpmaskmovq", __m256i, __m256i, long long)

/* Gathers of `count` elements of type E, which need no particular instruction. */
#define __GOB_GATHER(inline, name, T, E, X, I, count) \
  inline T name(const void *__base, X __indexes, int __scale) { \
    union { T __all; E __lane[sizeof(T) / sizeof(E)]; } __r = {{0}}; \
    int __i; \
    for (__i = 0; __i < count; __i++) __r.__lane[__i] = __GOB_AT(E, \
        (const char *)__base + (long long)((I)__indexes)[__i] * __scale); \
    return __r.__all; \
  }
__GOB_GATHER(__GOB_INLINE, _mm_i32gather_epi32, __m128i, int, __m128i, __v4si, 4)
__GOB_GATHER(__GOB_INLINE, _mm_i32gather_epi64, __m128i, long long, __m128i, __v4si, 2)
__GOB_GATHER(__GOB_INLINE, _mm_i32gather_ps, __m128, float, __m128i, __v4si, 4)
__GOB_GATHER(__GOB_INLINE, _mm_i32gather_pd, __m128d, double, __m128i, __v4si, 2)
__GOB_GATHER(__GOB_INLINE, _mm_i64gather_epi32, __m128i, int, __m128i, __v2di, 2)
__GOB_GATHER(__GOB_INLINE, _mm_i64gather_epi64, __m128i, long long, __m128i, __v2di, 2)
__GOB_GATHER(__GOB_INLINE, _mm_i64gather_ps, __m128, float, __m128i, __v2di, 2)
__GOB_GATHER(__GOB_INLINE, _mm_i64gather_pd, __m128d, double, __m128i, __v2di, 2)
__GOB_GATHER(__GOB_INLINE256, _mm256_i32gather_epi32, __m256i, int, __m256i, __v8si, 8)
__GOB_GATHER(__GOB_INLINE256, _mm256_i32gather_epi64, __m256i, long long, __m128i, __v4si, 4)
__GOB_GATHER(__GOB_INLINE256, _mm256_i32gather_ps, __m256, float, __m256i, __v8si, 8)
__GOB_GATHER(__GOB_INLINE256, _mm256_i32gather_pd, __m256d, double, __m128i, __v4si, 4)
__GOB_GATHER(__GOB_INLINE256, _mm256_i64gather_epi32, __m128i, int, __m256i, __v4di, 4)
__GOB_GATHER(__GOB_INLINE256, _mm256_i64gather_epi64, __m256i, long long, __m256i, __v4di, 4)
__GOB_GATHER(__GOB_INLINE256, _mm256_i64gather_ps, __m128, float, __m256i, __v4di, 4)
__GOB_GATHER(__GOB_INLINE256, _mm256_i64gather_pd, __m256d, double, __m256i, __v4di, 4)

#endif
