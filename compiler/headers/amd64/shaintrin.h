/* SHA, which has no AVX encoding. */
#ifndef _SHAINTRIN_H_INCLUDED
#define _SHAINTRIN_H_INCLUDED

#include <emmintrin.h>

__GOB_INLINE __m128i _mm_sha1msg1_epu32(__m128i __a, __m128i __b) {
  return __GOB_ASM(__m128i, "sha1msg1 %2,%0", "=x", "0"(__a), "x"(__b));
}
__GOB_INLINE __m128i _mm_sha1msg2_epu32(__m128i __a, __m128i __b) {
  return __GOB_ASM(__m128i, "sha1msg2 %2,%0", "=x", "0"(__a), "x"(__b));
}
__GOB_INLINE __m128i _mm_sha1nexte_epu32(__m128i __a, __m128i __b) {
  return __GOB_ASM(__m128i, "sha1nexte %2,%0", "=x", "0"(__a), "x"(__b));
}
__GOB_INLINE __m128i _mm_sha256msg1_epu32(__m128i __a, __m128i __b) {
  return __GOB_ASM(__m128i, "sha256msg1 %2,%0", "=x", "0"(__a), "x"(__b));
}
__GOB_INLINE __m128i _mm_sha256msg2_epu32(__m128i __a, __m128i __b) {
  return __GOB_ASM(__m128i, "sha256msg2 %2,%0", "=x", "0"(__a), "x"(__b));
}
__GOB_INLINE __m128i _mm_sha256rnds2_epu32(__m128i __a, __m128i __b, __m128i __k) {
  return __GOB_ASM(__m128i, "sha256rnds2 %3,%2,%0", "=x", "0"(__a), "x"(__b), "Yz"(__k));
}
#define _mm_sha1rnds4_epu32(a, b, n) \
  __GOB_ASM(__m128i, "sha1rnds4 %3,%2,%0", "=x", "0"((__m128i)(a)), "x"((__m128i)(b)), "i"(n))

#endif
