/* What the intrinsics headers are built from. The common intrinsics are operations of the compiler's own, and the
   rest inline assembly. One that needs an immediate is a macro; the others are functions, defined by the
   macros here. */
#ifndef __GOB_X86_H
#define __GOB_X86_H

#define __GOB_INLINE static __inline __attribute__((__always_inline__, __artificial__, __unused__))
#ifdef __AVX__
#define __GOB_INLINE256 __GOB_INLINE
#else
#define __GOB_INLINE256 __GOB_INLINE __attribute__((__target__("avx")))
#endif

#define __GOB_VECTOR(name, element, size) typedef element name __attribute__((__vector_size__(size)));
#define __GOB_REGISTER(name, element, size) \
  typedef element name __attribute__((__vector_size__(size), __may_alias__)); \
  typedef element name##_u __attribute__((__vector_size__(size), __may_alias__, __aligned__(1)));

/* An operation on the lanes of its first operand, with a result of type T. */
#define __GOB_OP(T, ...) __builtin_gob_lanes(T, __VA_ARGS__)
#define __GOB_LANE_TYPES(size) \
  __GOB_VECTOR(__gob_s8_##size, signed char, size) __GOB_VECTOR(__gob_u8_##size, unsigned char, size) \
  __GOB_VECTOR(__gob_s16_##size, short, size) __GOB_VECTOR(__gob_u16_##size, unsigned short, size) \
  __GOB_VECTOR(__gob_s32_##size, int, size) __GOB_VECTOR(__gob_u32_##size, unsigned, size) \
  __GOB_VECTOR(__gob_s64_##size, long long, size)
__GOB_LANE_TYPES(16)
__GOB_LANE_TYPES(32)
#define __GOB_ZEROS(T) (__extension__(T){0})

/* An intrinsic with an immediate is `known` if that is a constant below a limit. Otherwise it is `late`, which is
   assembly, since inlining may yet make it one. Both see the operands as __first and __second, of type T. */
#define __GOB_CHOOSE(n, limit, known, late) \
  __builtin_choose_expr(__builtin_choose_expr(__builtin_constant_p(n), (unsigned)(n) < (limit), 0), known, late)
#define __GOB_IMMEDIATE1(T, a, n, limit, known, late) \
  __extension__({ T __first = (T)(a); __GOB_CHOOSE(n, limit, known, late); })
#define __GOB_IMMEDIATE2(T, a, b, n, limit, known, late) \
  __extension__({ T __first = (T)(a), __second = (T)(b); __GOB_CHOOSE(n, limit, known, late); })

/* Shuffles, with a result of type R and lanes as in L. They treat each half of 256 bits alike. `late` is one of the
   forms below. */
#define __GOB_TWO_OF(n, from) (from) + ((n) & 3), (from) + ((n) >> 2 & 3)
#define __GOB_FOUR_OF(n, from) __GOB_TWO_OF(n, from), __GOB_TWO_OF((n) >> 4, from)
#define __GOB_PERMUTE(R, L, late, op, a, n, ...) \
  __GOB_IMMEDIATE1(L, a, n, 256, __GOB_OP(R, "shuffle", __first, __first, __VA_ARGS__), late(R, op, __first, n))
#define __GOB_SHUFFLE(R, L, late, op, a, b, n, ...) \
  __GOB_IMMEDIATE2(L, a, b, n, 256, __GOB_OP(R, "shuffle", __first, __second, __VA_ARGS__), \
                   late(R, op, __first, __second, n))
#define __GOB_BYTES_DOWN(R, L, late, a, n) \
  __GOB_IMMEDIATE1(L, a, n, 17, __GOB_OP(R, "window", __first, __GOB_ZEROS(L), n), late(R, "psrldq", __first, n))
#define __GOB_BYTES_UP(R, L, late, a, n) \
  __GOB_IMMEDIATE1(L, a, n, 17, __GOB_OP(R, "window", __GOB_ZEROS(L), __first, 16 - (n)), late(R, "pslldq", __first, n))
#define __GOB_ALIGN(R, L, late, a, b, n) \
  __GOB_IMMEDIATE2(L, a, b, n, 17, __GOB_OP(R, "window", __second, __first, n), \
                   late(R, "palignr", __first, __second, n))

/* One lane, of type E, among those of L. */
#define __GOB_EXTRACT(E, L, op, a, n) \
  __GOB_IMMEDIATE1(L, a, n, 16, __GOB_OP(E, "extract", __first, n), __GOB_XEXTRACT(E, op, __first, n))
#define __GOB_INSERT(E, L, op, a, b, n) __extension__({ \
  L __first = (L)(a); \
  E __lane = (E)(b); \
  __GOB_CHOOSE(n, 16, __GOB_OP(__m128i, "insert", __first, __lane, n), \
               __GOB_XINSERT(__m128i, op, __first, __lane, n)); })

/* Assembly of type T. The X forms serve 128-bit vectors and the V forms need AVX. */
#define __GOB_ASM(T, text, output, ...) __extension__({ T __r; __asm__(text : output(__r) : __VA_ARGS__); __r; })
#define __GOB_BYTE(n) "i"((n) & 0xff)
#define __GOB_V1(T, op, a) __GOB_ASM(T, "v" op " %1,%0", "=x", "x"(a))
#define __GOB_V2(T, op, a, b) __GOB_ASM(T, "v" op " %2,%1,%0", "=x", "x"(a), "x"(b))
#define __GOB_V1I(T, op, a, n) __GOB_ASM(T, "v" op " %2,%1,%0", "=x", "x"(a), __GOB_BYTE(n))
#define __GOB_V2I(T, op, a, b, n) __GOB_ASM(T, "v" op " %3,%2,%1,%0", "=x", "x"(a), "x"(b), __GOB_BYTE(n))
#define __GOB_VSHIFT(T, op, a, n) __GOB_V1I(T, op, a, (unsigned)(n) > 255 ? 255 : (n))

/* Mixing the two encodings is slow, so 128-bit operations take AVX's when they can. */
#ifdef __AVX__
#define __GOB_VEX "v"
#define __GOB_X2 __GOB_V2
#define __GOB_X2I __GOB_V2I
#define __GOB_XSHIFT __GOB_VSHIFT
#define __GOB_XINSERT(T, op, a, b, n) __GOB_ASM(T, "v" op " %3,%2,%1,%0", "=x", "x"(a), "r"(b), "i"(n))
#else
#define __GOB_VEX ""
#define __GOB_X2(T, op, a, b) __GOB_ASM(T, op " %2,%0", "=x", "0"(a), "x"(b))
#define __GOB_X2I(T, op, a, b, n) __GOB_ASM(T, op " %3,%2,%0", "=x", "0"(a), "x"(b), __GOB_BYTE(n))
#define __GOB_XSHIFT(T, op, a, n) __GOB_ASM(T, op " %2,%0", "=x", "0"(a), __GOB_BYTE((unsigned)(n) > 255 ? 255 : (n)))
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
#define __GOB_BINARY256(name, op, A, B) \
  __GOB_INLINE256 A _mm256_##name(A __a, B __b) { return __GOB_V2(A, op, __a, __b); }

/* The same for the compiler's operations. L is the first operand with the lanes that it is taken to have. */
#define __GOB_OP1(inline, name, op, R, A, L) inline R name(A __a) { return __GOB_OP(R, op, (L)__a); }
#define __GOB_OP2(inline, name, op, T, L) inline T name(T __a, T __b) { return __GOB_OP(T, op, (L)__a, __b); }
#define __GOB_SWAPPED_OP(inline, name, op, T) inline T name(T __a, T __b) { return __GOB_OP(T, op, __b, __a); }
#define __GOB_BLEND(inline, name, T, L) \
  inline T name(T __a, T __b, T __mask) { return __GOB_OP(T, "blend", (L)__b, __a, __mask); }
#define __GOB_CONVERT(inline, name, R, A, To, From) \
  inline R name(A __a) { return (R)__GOB_OP(To, "convert", (From)__a); }

/* What floats and doubles have in both widths. */
#define __GOB_PACKED(inline, prefix, P, T) \
  __GOB_OP2(inline, prefix##add_##P, "add", T, T) __GOB_OP2(inline, prefix##sub_##P, "sub", T, T) \
  __GOB_OP2(inline, prefix##mul_##P, "mul", T, T) __GOB_OP2(inline, prefix##div_##P, "div", T, T) \
  __GOB_OP2(inline, prefix##min_##P, "pickless", T, T) __GOB_OP2(inline, prefix##max_##P, "pickgreater", T, T) \
  __GOB_OP2(inline, prefix##and_##P, "and", T, T) __GOB_SWAPPED_OP(inline, prefix##andnot_##P, "andnot", T) \
  __GOB_OP2(inline, prefix##or_##P, "or", T, T) __GOB_OP2(inline, prefix##xor_##P, "xor", T, T) \
  __GOB_OP2(inline, prefix##unpacklo_##P, "ziplow", T, T) __GOB_OP2(inline, prefix##unpackhi_##P, "ziphigh", T, T) \
  __GOB_OP1(inline, prefix##sqrt_##P, "sqrt", T, T, T) __GOB_OP1(inline, prefix##movemask_##P, "signmask", int, T, T)

/* Lists of operations that exist in both widths apply one of these to each entry. */
#define __GOB_LANEWISE(name, op, lane) __GOB_OP2(__GOB_INLINE, _mm_##name, op, __m128i, __gob_##lane##_16)
#define __GOB_LANEWISE256(name, op, lane) __GOB_OP2(__GOB_INLINE256, _mm256_##name, op, __m256i, __gob_##lane##_32)
#define __GOB_INTEGER(name, op) \
  __GOB_INLINE __m128i _mm_##name(__m128i __a, __m128i __b) { return __GOB_X2(__m128i, op, __a, __b); }
#define __GOB_INTEGER256(name, op) \
  __GOB_INLINE256 __m256i _mm256_##name(__m256i __a, __m256i __b) { return __GOB_V2(__m256i, op, __a, __b); }

/* Loads and stores of whole vectors. P is what the pointer is declared to point at, and U is T without alignment. */
#define __GOB_MEMORY(inline, prefix, suffix, T, U, P, UP) \
  inline T prefix##load_##suffix(const P *__p) { return *(const T *)__p; } \
  inline T prefix##loadu_##suffix(const UP *__p) { return *(const U *)__p; } \
  inline void prefix##store_##suffix(P *__p, T __a) { *(T *)__p = __a; } \
  inline void prefix##storeu_##suffix(UP *__p, T __a) { *(U *)__p = __a; } \
  inline T prefix##setzero_##suffix(void) { return __GOB_ZEROS(T); } \
  inline T prefix##undefined_##suffix(void) { return prefix##setzero_##suffix(); }
#define __GOB_MEMORY128(suffix, T, P, UP) __GOB_MEMORY(__GOB_INLINE, _mm_, suffix, T, T##_u, P, UP)
#define __GOB_MEMORY256(suffix, T, P, UP) __GOB_MEMORY(__GOB_INLINE256, _mm256_, suffix, T, T##_u, P, UP)

#define __GOB_JOIN(high, low, bits) (((unsigned long long)(high) << bits) | ((low) & ((1ull << bits) - 1)))

/* An object of any alignment and any declared type. */
#define __GOB_AT(T, p) ((struct __attribute__((__packed__, __may_alias__)) { T __value; } *)(p))->__value

/* The answer of an instruction that only sets flags. */
#define __GOB_FLAG(text, condition, ...) __GOB_ASM(int, text, "=@cc" condition, __VA_ARGS__)

#endif
