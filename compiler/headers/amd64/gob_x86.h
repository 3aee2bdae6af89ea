/* What the intrinsics headers are built from. Every intrinsic is inline assembly or plain C on GNU vectors.
   One that takes an immediate is a macro; the others are functions, defined by the macros here. */
#ifndef __GOB_X86_H
#define __GOB_X86_H

#define __GOB_INLINE static __inline __attribute__((__always_inline__, __artificial__, __unused__))
#ifdef __AVX__
#define __GOB_INLINE256 __GOB_INLINE
#else
#define __GOB_INLINE256 __GOB_INLINE __attribute__((__target__("avx")))
#endif

/* Expressions of type T. The X forms serve 128-bit vectors and the V forms need AVX. */
#define __GOB_ASM(T, text, output, ...) __extension__({ T __r; __asm__(text : output(__r) : __VA_ARGS__); __r; })
#define __GOB_BYTE(n) "i"((n) & 0xff)
#define __GOB_V1(T, op, a) __GOB_ASM(T, "v" op " %1,%0", "=x", "x"(a))
#define __GOB_V2(T, op, a, b) __GOB_ASM(T, "v" op " %2,%1,%0", "=x", "x"(a), "x"(b))
#define __GOB_V3(T, op, a, b, c) __GOB_ASM(T, "v" op " %3,%2,%1,%0", "=x", "x"(a), "x"(b), "x"(c))
#define __GOB_V1I(T, op, a, n) __GOB_ASM(T, "v" op " %2,%1,%0", "=x", "x"(a), __GOB_BYTE(n))
#define __GOB_V2I(T, op, a, b, n) __GOB_ASM(T, "v" op " %3,%2,%1,%0", "=x", "x"(a), "x"(b), __GOB_BYTE(n))
#define __GOB_VSHIFT(T, op, a, n) __GOB_V1I(T, op, a, (unsigned)(n) > 255 ? 255 : (n))

/* Mixing the two encodings is slow, so 128-bit operations take AVX's when they can. */
#ifdef __AVX__
#define __GOB_VEX "v"
#define __GOB_ZERO "vxorps %0,%0,%0"
#define __GOB_X2 __GOB_V2
#define __GOB_X2I __GOB_V2I
#define __GOB_XSHIFT __GOB_VSHIFT
#define __GOB_XBLEND __GOB_V3
#define __GOB_XINSERT(T, op, a, b, n) __GOB_ASM(T, "v" op " %3,%2,%1,%0", "=x", "x"(a), "r"(b), "i"(n))
#else
#define __GOB_VEX ""
#define __GOB_ZERO "xorps %0,%0"
#define __GOB_X2(T, op, a, b) __GOB_ASM(T, op " %2,%0", "=x", "0"(a), "x"(b))
#define __GOB_X2I(T, op, a, b, n) __GOB_ASM(T, op " %3,%2,%0", "=x", "0"(a), "x"(b), __GOB_BYTE(n))
#define __GOB_XSHIFT(T, op, a, n) __GOB_ASM(T, op " %2,%0", "=x", "0"(a), __GOB_BYTE((unsigned)(n) > 255 ? 255 : (n)))
#define __GOB_XBLEND(T, op, a, b, c) __GOB_ASM(T, op " %3,%2,%0", "=x", "0"(a), "x"(b), "Yz"(c))
#define __GOB_XINSERT(T, op, a, b, n) __GOB_ASM(T, op " %3,%2,%0", "=x", "0"(a), "r"(b), "i"(n))
#endif
#define __GOB_X1(T, op, a) __GOB_ASM(T, __GOB_VEX op " %1,%0", "=x", "x"(a))
#define __GOB_X1I(T, op, a, n) __GOB_ASM(T, __GOB_VEX op " %2,%1,%0", "=x", "x"(a), __GOB_BYTE(n))
#define __GOB_XEXTRACT(T, op, a, n) __GOB_ASM(T, __GOB_VEX op " %2,%1,%0", "=r", "x"(a), "i"(n))

/* A shift whose count may be a variable: then it calls the function of the same name. */
#define __GOB_SHIFT_BY(T, immediate, function, op, a, n) __extension__({ \
  T __shifted = (a); \
  __builtin_choose_expr(__builtin_constant_p(n), immediate(T, op, __shifted, n), (function)(__shifted, n)); })

/* Functions. R is the result's type, and A and B those of the operands. */
#define __GOB_UNARY(name, op, R, A) __GOB_INLINE R _mm_##name(A __a) { return __GOB_X1(R, op, __a); }
#define __GOB_BINARY(name, op, A, B) __GOB_INLINE A _mm_##name(A __a, B __b) { return __GOB_X2(A, op, __a, __b); }
#define __GOB_TO_SCALAR(name, op, R, A) \
  __GOB_INLINE R _mm_##name(A __a) { return __GOB_ASM(R, __GOB_VEX op " %1,%0", "=r", "x"(__a)); }
#define __GOB_CAST(name, R, A) __GOB_INLINE R _mm_##name(A __a) { return (R)__a; }
#define __GOB_UNARY256(name, op, R, A) __GOB_INLINE256 R _mm256_##name(A __a) { return __GOB_V1(R, op, __a); }
#define __GOB_BINARY256(name, op, A, B) __GOB_INLINE256 A _mm256_##name(A __a, B __b) { return __GOB_V2(A, op, __a, __b); }

/* Lists of operations that exist in both widths apply one of these to each entry. */
#define __GOB_INTEGER(name, op) __GOB_INLINE __m128i _mm_##name(__m128i __a, __m128i __b) { return __GOB_X2(__m128i, op, __a, __b); }
#define __GOB_INTEGER256(name, op) \
  __GOB_INLINE256 __m256i _mm256_##name(__m256i __a, __m256i __b) { return __GOB_V2(__m256i, op, __a, __b); }

/* Loads and stores of whole vectors. P is what the pointer is declared to point at, and U is T without alignment. */
#define __GOB_MEMORY(inline, prefix, suffix, T, U, P, UP, zero) \
  inline T prefix##load_##suffix(const P *__p) { return *(const T *)__p; } \
  inline T prefix##loadu_##suffix(const UP *__p) { return *(const U *)__p; } \
  inline void prefix##store_##suffix(P *__p, T __a) { *(T *)__p = __a; } \
  inline void prefix##storeu_##suffix(UP *__p, T __a) { *(U *)__p = __a; } \
  inline T prefix##setzero_##suffix(void) { T __r; __asm__(zero : "=x"(__r)); return __r; } \
  inline T prefix##undefined_##suffix(void) { return prefix##setzero_##suffix(); }
#define __GOB_MEMORY128(suffix, T, P, UP) __GOB_MEMORY(__GOB_INLINE, _mm_, suffix, T, T##_u, P, UP, __GOB_ZERO)
#define __GOB_MEMORY256(suffix, T, P, UP) __GOB_MEMORY(__GOB_INLINE256, _mm256_, suffix, T, T##_u, P, UP, "vxorps %x0,%x0,%x0")

/* Vectors are put together in registers: a load that spans several fresh stores would stall. */
#define __GOB_LOW_LANE(T, a) __GOB_ASM(T, __GOB_VEX "movaps %1,%0", "=x", "x"(a))
#define __GOB_JOIN(high, low, bits) (((unsigned long long)(high) << bits) | ((low) & ((1ull << bits) - 1)))

#define __GOB_VECTOR(name, element, size) typedef element name __attribute__((__vector_size__(size)));
#define __GOB_REGISTER(name, element, size) \
  typedef element name __attribute__((__vector_size__(size), __may_alias__)); \
  typedef element name##_u __attribute__((__vector_size__(size), __may_alias__, __aligned__(1)));

/* An object of any alignment and any declared type. */
#define __GOB_AT(T, p) ((struct __attribute__((__packed__, __may_alias__)) { T __value; } *)(p))->__value

/* The answer of an instruction that only sets flags. */
#define __GOB_FLAG(text, condition, ...) __GOB_ASM(int, text, "=@cc" condition, __VA_ARGS__)

#endif
