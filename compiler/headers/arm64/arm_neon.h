/* Advanced SIMD: the integer and floating-point operations of Armv8.0, with AES, SHA-256 and PMULL. */
#ifndef _AARCH64_NEON_H_
#define _AARCH64_NEON_H_

#include <gob_neon.h>
#include <stdint.h>

typedef float float32_t;
typedef double float64_t;
typedef uint8_t poly8_t;
typedef uint64_t poly64_t;
typedef __uint128_t poly128_t;

__GOB_TYPE(int8x8, int8_t, 8) __GOB_TYPE(int8x16, int8_t, 16)
__GOB_TYPE(int16x4, int16_t, 8) __GOB_TYPE(int16x8, int16_t, 16)
__GOB_TYPE(int32x2, int32_t, 8) __GOB_TYPE(int32x4, int32_t, 16)
__GOB_TYPE(int64x1, int64_t, 8) __GOB_TYPE(int64x2, int64_t, 16)
__GOB_TYPE(uint8x8, uint8_t, 8) __GOB_TYPE(uint8x16, uint8_t, 16)
__GOB_TYPE(uint16x4, uint16_t, 8) __GOB_TYPE(uint16x8, uint16_t, 16)
__GOB_TYPE(uint32x2, uint32_t, 8) __GOB_TYPE(uint32x4, uint32_t, 16)
__GOB_TYPE(uint64x1, uint64_t, 8) __GOB_TYPE(uint64x2, uint64_t, 16)
__GOB_TYPE(float32x2, float32_t, 8) __GOB_TYPE(float32x4, float32_t, 16)
__GOB_TYPE(float64x1, float64_t, 8) __GOB_TYPE(float64x2, float64_t, 16)
__GOB_TYPE(poly8x8, poly8_t, 8) __GOB_TYPE(poly8x16, poly8_t, 16)
__GOB_TYPE(poly64x1, poly64_t, 8) __GOB_TYPE(poly64x2, poly64_t, 16)

/* Every pair of types of one size. */
#define __GOB_REINTERPRET_ALL(prefix, R, S8, S16, S32, S64, U8, U16, U32, U64, F32, F64, P8, P64) \
  __GOB_REINTERPRET(prefix##_s8, R, S8) __GOB_REINTERPRET(prefix##_s16, R, S16) \
  __GOB_REINTERPRET(prefix##_s32, R, S32) __GOB_REINTERPRET(prefix##_s64, R, S64) \
  __GOB_REINTERPRET(prefix##_u8, R, U8) __GOB_REINTERPRET(prefix##_u16, R, U16) \
  __GOB_REINTERPRET(prefix##_u32, R, U32) __GOB_REINTERPRET(prefix##_u64, R, U64) \
  __GOB_REINTERPRET(prefix##_f32, R, F32) __GOB_REINTERPRET(prefix##_f64, R, F64) \
  __GOB_REINTERPRET(prefix##_p8, R, P8) __GOB_REINTERPRET(prefix##_p64, R, P64)
#define __GOB_FROM64(prefix, R) __GOB_REINTERPRET_ALL(prefix, R, int8x8_t, int16x4_t, int32x2_t, int64x1_t, \
  uint8x8_t, uint16x4_t, uint32x2_t, uint64x1_t, float32x2_t, float64x1_t, poly8x8_t, poly64x1_t)
#define __GOB_FROM128(prefix, R) __GOB_REINTERPRET_ALL(prefix, R, int8x16_t, int16x8_t, int32x4_t, int64x2_t, \
  uint8x16_t, uint16x8_t, uint32x4_t, uint64x2_t, float32x4_t, float64x2_t, poly8x16_t, poly64x2_t)
__GOB_FROM64(vreinterpret_s8, int8x8_t) __GOB_FROM128(vreinterpretq_s8, int8x16_t)
__GOB_FROM64(vreinterpret_s16, int16x4_t) __GOB_FROM128(vreinterpretq_s16, int16x8_t)
__GOB_FROM64(vreinterpret_s32, int32x2_t) __GOB_FROM128(vreinterpretq_s32, int32x4_t)
__GOB_FROM64(vreinterpret_s64, int64x1_t) __GOB_FROM128(vreinterpretq_s64, int64x2_t)
__GOB_FROM64(vreinterpret_u8, uint8x8_t) __GOB_FROM128(vreinterpretq_u8, uint8x16_t)
__GOB_FROM64(vreinterpret_u16, uint16x4_t) __GOB_FROM128(vreinterpretq_u16, uint16x8_t)
__GOB_FROM64(vreinterpret_u32, uint32x2_t) __GOB_FROM128(vreinterpretq_u32, uint32x4_t)
__GOB_FROM64(vreinterpret_u64, uint64x1_t) __GOB_FROM128(vreinterpretq_u64, uint64x2_t)
__GOB_FROM64(vreinterpret_f32, float32x2_t) __GOB_FROM128(vreinterpretq_f32, float32x4_t)
__GOB_FROM64(vreinterpret_f64, float64x1_t) __GOB_FROM128(vreinterpretq_f64, float64x2_t)
__GOB_FROM64(vreinterpret_p8, poly8x8_t) __GOB_FROM128(vreinterpretq_p8, poly8x16_t)
__GOB_FROM64(vreinterpret_p64, poly64x1_t) __GOB_FROM128(vreinterpretq_p64, poly64x2_t)

/* int8_t */
__GOB_HALVES(_s8, int8x16_t, int8x8_t)
__GOB_MOVES(_s8, _n_s8, _lane_s8, _dup_s8, int8x8_t, int8_t, uint8x8_t, int8x8_t)
__GOB_PERMUTES(_s8, int8x8, int8_t, "8b")
__GOB_INTEGERS(_s8, int8x8_t, uint8x8_t, int8x8_t, __GOB_8B, "s")
__GOB_SIGNS(_s8, int8x8_t, uint8x8_t)
__GOB_UNARY(vqabs, "sqabs", _s8, int8x8_t, __GOB_8B) __GOB_UNARY(vqneg, "sqneg", _s8, int8x8_t, __GOB_8B)
__GOB_NARROW_INTEGERS(_s8, int8x8_t, __GOB_8B, int16x4_t, __GOB_4H, "s")
__GOB_ACROSS(_s8, int8x8_t, int8_t, __GOB_8B, int16x4_t, int16_t, "s", "b", "h")
__GOB_WIDENING(_s8, int8x8_t, __GOB_8B, int16x8_t, __GOB_8H, "s", "")
__GOB_REVERSE(vrev32, 4, _s8, int8x8_t)
__GOB_REVERSE(vrev16, 2, _s8, int8x8_t) __GOB_UNARY(vcnt, "cnt", _s8, int8x8_t, __GOB_8B)
__GOB_UNARY(vrbit, "rbit", _s8, int8x8_t, __GOB_8B)
__GOB_2(vqtbl1, _s8, int8x8_t, int8x16_t, uint8x8_t, "tbl " __GOB_8B(0) ",{%1.16b}," __GOB_8B(2))
__GOB_NARROWING(_s16, int8x8_t, __GOB_8B, int16x8_t, __GOB_8H, "s")
__GOB_1(vqmovun, _s16, uint8x8_t, int16x8_t, "sqxtun " __GOB_8B(0) "," __GOB_8H(1))
__GOB_MOVES(q_s8, q_n_s8, q_lane_s8, q_dup_s8, int8x16_t, int8_t, uint8x16_t, int8x8_t)
__GOB_PERMUTES(q_s8, int8x16, int8_t, "16b")
__GOB_INTEGERS(q_s8, int8x16_t, uint8x16_t, int8x16_t, __GOB_16B, "s")
__GOB_SIGNS(q_s8, int8x16_t, uint8x16_t)
__GOB_UNARY(vqabs, "sqabs", q_s8, int8x16_t, __GOB_16B) __GOB_UNARY(vqneg, "sqneg", q_s8, int8x16_t, __GOB_16B)
__GOB_NARROW_INTEGERS(q_s8, int8x16_t, __GOB_16B, int16x8_t, __GOB_8H, "s")
__GOB_ACROSS(q_s8, int8x16_t, int8_t, __GOB_16B, int16x8_t, int16_t, "s", "b", "h")
__GOB_WIDENING(_high_s8, int8x16_t, __GOB_16B, int16x8_t, __GOB_8H, "s", "2")
__GOB_REVERSE(vrev32, 4, q_s8, int8x16_t)
__GOB_REVERSE(vrev16, 2, q_s8, int8x16_t) __GOB_UNARY(vcnt, "cnt", q_s8, int8x16_t, __GOB_16B)
__GOB_UNARY(vrbit, "rbit", q_s8, int8x16_t, __GOB_16B)
__GOB_INLINE int8x16_t vqtbl1q_s8(int8x16_t __table, uint8x16_t __i) {
  return __GOB_OP(int8x16_t, "lookup", __table, __i);
}

/* int16_t */
__GOB_HALVES(_s16, int16x8_t, int16x4_t)
__GOB_MOVES(_s16, _n_s16, _lane_s16, _dup_s16, int16x4_t, int16_t, uint16x4_t, int16x4_t)
__GOB_PERMUTES(_s16, int16x4, int16_t, "4h")
__GOB_INTEGERS(_s16, int16x4_t, uint16x4_t, int16x4_t, __GOB_4H, "s")
__GOB_SIGNS(_s16, int16x4_t, uint16x4_t)
__GOB_UNARY(vqabs, "sqabs", _s16, int16x4_t, __GOB_4H) __GOB_UNARY(vqneg, "sqneg", _s16, int16x4_t, __GOB_4H)
__GOB_NARROW_INTEGERS(_s16, int16x4_t, __GOB_4H, int32x2_t, __GOB_2S, "s")
__GOB_ACROSS(_s16, int16x4_t, int16_t, __GOB_4H, int32x2_t, int32_t, "s", "h", "s")
__GOB_WIDENING(_s16, int16x4_t, __GOB_4H, int32x4_t, __GOB_4S, "s", "")
__GOB_REVERSE(vrev32, 4, _s16, int16x4_t)
__GOB_BY_SCALAR(_s16, _n_s16, _lane_s16, int16x4_t, int16_t, int16x4_t)
__GOB_BINARY(vqdmulh, "sqdmulh", _s16, int16x4_t, __GOB_4H)
__GOB_BINARY(vqrdmulh, "sqrdmulh", _s16, int16x4_t, __GOB_4H)
__GOB_NARROWING(_s32, int16x4_t, __GOB_4H, int32x4_t, __GOB_4S, "s")
__GOB_WIDENING_BY_SCALAR(_s16, _n_s16, _lane_s16, int16x4_t, int16_t, int32x4_t)
__GOB_1(vqmovun, _s32, uint16x4_t, int32x4_t, "sqxtun " __GOB_4H(0) "," __GOB_4S(1))
__GOB_MOVES(q_s16, q_n_s16, q_lane_s16, q_dup_s16, int16x8_t, int16_t, uint16x8_t, int16x4_t)
__GOB_PERMUTES(q_s16, int16x8, int16_t, "8h")
__GOB_INTEGERS(q_s16, int16x8_t, uint16x8_t, int16x8_t, __GOB_8H, "s")
__GOB_SIGNS(q_s16, int16x8_t, uint16x8_t)
__GOB_UNARY(vqabs, "sqabs", q_s16, int16x8_t, __GOB_8H) __GOB_UNARY(vqneg, "sqneg", q_s16, int16x8_t, __GOB_8H)
__GOB_NARROW_INTEGERS(q_s16, int16x8_t, __GOB_8H, int32x4_t, __GOB_4S, "s")
__GOB_ACROSS(q_s16, int16x8_t, int16_t, __GOB_8H, int32x4_t, int32_t, "s", "h", "s")
__GOB_WIDENING(_high_s16, int16x8_t, __GOB_8H, int32x4_t, __GOB_4S, "s", "2")
__GOB_REVERSE(vrev32, 4, q_s16, int16x8_t)
__GOB_BY_SCALAR(q_s16, q_n_s16, q_lane_s16, int16x8_t, int16_t, int16x4_t)
__GOB_BINARY(vqdmulh, "sqdmulh", q_s16, int16x8_t, __GOB_8H)
__GOB_BINARY(vqrdmulh, "sqrdmulh", q_s16, int16x8_t, __GOB_8H)

/* int32_t */
__GOB_HALVES(_s32, int32x4_t, int32x2_t)
__GOB_MOVES(_s32, _n_s32, _lane_s32, _dup_s32, int32x2_t, int32_t, uint32x2_t, int32x2_t)
__GOB_PERMUTES(_s32, int32x2, int32_t, "2s")
__GOB_INTEGERS(_s32, int32x2_t, uint32x2_t, int32x2_t, __GOB_2S, "s")
__GOB_SIGNS(_s32, int32x2_t, uint32x2_t)
__GOB_UNARY(vqabs, "sqabs", _s32, int32x2_t, __GOB_2S) __GOB_UNARY(vqneg, "sqneg", _s32, int32x2_t, __GOB_2S)
__GOB_NARROW_INTEGERS(_s32, int32x2_t, __GOB_2S, int64x1_t, __GOB_1D, "s")
__GOB_ACROSS_TWO(_s32, int32x2_t, int32_t)
__GOB_WIDENING(_s32, int32x2_t, __GOB_2S, int64x2_t, __GOB_2D, "s", "")
__GOB_BY_SCALAR(_s32, _n_s32, _lane_s32, int32x2_t, int32_t, int32x2_t)
__GOB_BINARY(vqdmulh, "sqdmulh", _s32, int32x2_t, __GOB_2S)
__GOB_BINARY(vqrdmulh, "sqrdmulh", _s32, int32x2_t, __GOB_2S)
__GOB_NARROWING(_s64, int32x2_t, __GOB_2S, int64x2_t, __GOB_2D, "s")
__GOB_WIDENING_BY_SCALAR(_s32, _n_s32, _lane_s32, int32x2_t, int32_t, int64x2_t)
__GOB_1(vqmovun, _s64, uint32x2_t, int64x2_t, "sqxtun " __GOB_2S(0) "," __GOB_2D(1))
__GOB_MOVES(q_s32, q_n_s32, q_lane_s32, q_dup_s32, int32x4_t, int32_t, uint32x4_t, int32x2_t)
__GOB_PERMUTES(q_s32, int32x4, int32_t, "4s")
__GOB_INTEGERS(q_s32, int32x4_t, uint32x4_t, int32x4_t, __GOB_4S, "s")
__GOB_SIGNS(q_s32, int32x4_t, uint32x4_t)
__GOB_UNARY(vqabs, "sqabs", q_s32, int32x4_t, __GOB_4S) __GOB_UNARY(vqneg, "sqneg", q_s32, int32x4_t, __GOB_4S)
__GOB_NARROW_INTEGERS(q_s32, int32x4_t, __GOB_4S, int64x2_t, __GOB_2D, "s")
__GOB_ACROSS(q_s32, int32x4_t, int32_t, __GOB_4S, int64x2_t, int64_t, "s", "s", "d")
__GOB_WIDENING(_high_s32, int32x4_t, __GOB_4S, int64x2_t, __GOB_2D, "s", "2")
__GOB_BY_SCALAR(q_s32, q_n_s32, q_lane_s32, int32x4_t, int32_t, int32x2_t)
__GOB_BINARY(vqdmulh, "sqdmulh", q_s32, int32x4_t, __GOB_4S)
__GOB_BINARY(vqrdmulh, "sqrdmulh", q_s32, int32x4_t, __GOB_4S)

/* int64_t */
__GOB_HALVES(_s64, int64x2_t, int64x1_t)
__GOB_MOVES(_s64, _n_s64, _lane_s64, _dup_s64, int64x1_t, int64_t, uint64x1_t, int64x1_t)
__GOB_INTEGERS(_s64, int64x1_t, uint64x1_t, int64x1_t, __GOB_D, "s")
__GOB_SIGNS(_s64, int64x1_t, uint64x1_t)
__GOB_UNARY(vqabs, "sqabs", _s64, int64x1_t, __GOB_D) __GOB_UNARY(vqneg, "sqneg", _s64, int64x1_t, __GOB_D)
__GOB_MOVES(q_s64, q_n_s64, q_lane_s64, q_dup_s64, int64x2_t, int64_t, uint64x2_t, int64x1_t)
__GOB_PERMUTES(q_s64, int64x2, int64_t, "2d")
__GOB_INTEGERS(q_s64, int64x2_t, uint64x2_t, int64x2_t, __GOB_2D, "s")
__GOB_SIGNS(q_s64, int64x2_t, uint64x2_t)
__GOB_UNARY(vqabs, "sqabs", q_s64, int64x2_t, __GOB_2D) __GOB_UNARY(vqneg, "sqneg", q_s64, int64x2_t, __GOB_2D)
__GOB_BINARY(vpadd, "addp", q_s64, int64x2_t, __GOB_2D)
__GOB_REDUCE(vaddv, q_s64, int64_t, int64x2_t, int64x2_t, "addp %d0,%1.2d")

/* uint8_t */
__GOB_HALVES(_u8, uint8x16_t, uint8x8_t)
__GOB_MOVES(_u8, _n_u8, _lane_u8, _dup_u8, uint8x8_t, uint8_t, uint8x8_t, uint8x8_t)
__GOB_PERMUTES(_u8, uint8x8, uint8_t, "8b")
__GOB_INTEGERS(_u8, uint8x8_t, uint8x8_t, int8x8_t, __GOB_8B, "u")
__GOB_NARROW_INTEGERS(_u8, uint8x8_t, __GOB_8B, uint16x4_t, __GOB_4H, "u")
__GOB_ACROSS(_u8, uint8x8_t, uint8_t, __GOB_8B, uint16x4_t, uint16_t, "u", "b", "h")
__GOB_WIDENING(_u8, uint8x8_t, __GOB_8B, uint16x8_t, __GOB_8H, "u", "")
__GOB_REVERSE(vrev32, 4, _u8, uint8x8_t)
__GOB_REVERSE(vrev16, 2, _u8, uint8x8_t) __GOB_UNARY(vcnt, "cnt", _u8, uint8x8_t, __GOB_8B)
__GOB_UNARY(vrbit, "rbit", _u8, uint8x8_t, __GOB_8B)
__GOB_2(vqtbl1, _u8, uint8x8_t, uint8x16_t, uint8x8_t, "tbl " __GOB_8B(0) ",{%1.16b}," __GOB_8B(2))
__GOB_NARROWING(_u16, uint8x8_t, __GOB_8B, uint16x8_t, __GOB_8H, "u")
__GOB_MOVES(q_u8, q_n_u8, q_lane_u8, q_dup_u8, uint8x16_t, uint8_t, uint8x16_t, uint8x8_t)
__GOB_PERMUTES(q_u8, uint8x16, uint8_t, "16b")
__GOB_INTEGERS(q_u8, uint8x16_t, uint8x16_t, int8x16_t, __GOB_16B, "u")
__GOB_NARROW_INTEGERS(q_u8, uint8x16_t, __GOB_16B, uint16x8_t, __GOB_8H, "u")
__GOB_ACROSS(q_u8, uint8x16_t, uint8_t, __GOB_16B, uint16x8_t, uint16_t, "u", "b", "h")
__GOB_WIDENING(_high_u8, uint8x16_t, __GOB_16B, uint16x8_t, __GOB_8H, "u", "2")
__GOB_REVERSE(vrev32, 4, q_u8, uint8x16_t)
__GOB_REVERSE(vrev16, 2, q_u8, uint8x16_t) __GOB_UNARY(vcnt, "cnt", q_u8, uint8x16_t, __GOB_16B)
__GOB_UNARY(vrbit, "rbit", q_u8, uint8x16_t, __GOB_16B)
__GOB_INLINE uint8x16_t vqtbl1q_u8(uint8x16_t __table, uint8x16_t __i) {
  return __GOB_OP(uint8x16_t, "lookup", __table, __i);
}

/* uint16_t */
__GOB_HALVES(_u16, uint16x8_t, uint16x4_t)
__GOB_MOVES(_u16, _n_u16, _lane_u16, _dup_u16, uint16x4_t, uint16_t, uint16x4_t, uint16x4_t)
__GOB_PERMUTES(_u16, uint16x4, uint16_t, "4h")
__GOB_INTEGERS(_u16, uint16x4_t, uint16x4_t, int16x4_t, __GOB_4H, "u")
__GOB_NARROW_INTEGERS(_u16, uint16x4_t, __GOB_4H, uint32x2_t, __GOB_2S, "u")
__GOB_ACROSS(_u16, uint16x4_t, uint16_t, __GOB_4H, uint32x2_t, uint32_t, "u", "h", "s")
__GOB_WIDENING(_u16, uint16x4_t, __GOB_4H, uint32x4_t, __GOB_4S, "u", "")
__GOB_REVERSE(vrev32, 4, _u16, uint16x4_t)
__GOB_BY_SCALAR(_u16, _n_u16, _lane_u16, uint16x4_t, uint16_t, uint16x4_t)
__GOB_NARROWING(_u32, uint16x4_t, __GOB_4H, uint32x4_t, __GOB_4S, "u")
__GOB_WIDENING_BY_SCALAR(_u16, _n_u16, _lane_u16, uint16x4_t, uint16_t, uint32x4_t)
__GOB_MOVES(q_u16, q_n_u16, q_lane_u16, q_dup_u16, uint16x8_t, uint16_t, uint16x8_t, uint16x4_t)
__GOB_PERMUTES(q_u16, uint16x8, uint16_t, "8h")
__GOB_INTEGERS(q_u16, uint16x8_t, uint16x8_t, int16x8_t, __GOB_8H, "u")
__GOB_NARROW_INTEGERS(q_u16, uint16x8_t, __GOB_8H, uint32x4_t, __GOB_4S, "u")
__GOB_ACROSS(q_u16, uint16x8_t, uint16_t, __GOB_8H, uint32x4_t, uint32_t, "u", "h", "s")
__GOB_WIDENING(_high_u16, uint16x8_t, __GOB_8H, uint32x4_t, __GOB_4S, "u", "2")
__GOB_REVERSE(vrev32, 4, q_u16, uint16x8_t)
__GOB_BY_SCALAR(q_u16, q_n_u16, q_lane_u16, uint16x8_t, uint16_t, uint16x4_t)

/* uint32_t */
__GOB_HALVES(_u32, uint32x4_t, uint32x2_t)
__GOB_MOVES(_u32, _n_u32, _lane_u32, _dup_u32, uint32x2_t, uint32_t, uint32x2_t, uint32x2_t)
__GOB_PERMUTES(_u32, uint32x2, uint32_t, "2s")
__GOB_INTEGERS(_u32, uint32x2_t, uint32x2_t, int32x2_t, __GOB_2S, "u")
__GOB_NARROW_INTEGERS(_u32, uint32x2_t, __GOB_2S, uint64x1_t, __GOB_1D, "u")
__GOB_ACROSS_TWO(_u32, uint32x2_t, uint32_t)
__GOB_WIDENING(_u32, uint32x2_t, __GOB_2S, uint64x2_t, __GOB_2D, "u", "")
__GOB_BY_SCALAR(_u32, _n_u32, _lane_u32, uint32x2_t, uint32_t, uint32x2_t)
__GOB_NARROWING(_u64, uint32x2_t, __GOB_2S, uint64x2_t, __GOB_2D, "u")
__GOB_WIDENING_BY_SCALAR(_u32, _n_u32, _lane_u32, uint32x2_t, uint32_t, uint64x2_t)
__GOB_MOVES(q_u32, q_n_u32, q_lane_u32, q_dup_u32, uint32x4_t, uint32_t, uint32x4_t, uint32x2_t)
__GOB_PERMUTES(q_u32, uint32x4, uint32_t, "4s")
__GOB_INTEGERS(q_u32, uint32x4_t, uint32x4_t, int32x4_t, __GOB_4S, "u")
__GOB_NARROW_INTEGERS(q_u32, uint32x4_t, __GOB_4S, uint64x2_t, __GOB_2D, "u")
__GOB_ACROSS(q_u32, uint32x4_t, uint32_t, __GOB_4S, uint64x2_t, uint64_t, "u", "s", "d")
__GOB_WIDENING(_high_u32, uint32x4_t, __GOB_4S, uint64x2_t, __GOB_2D, "u", "2")
__GOB_BY_SCALAR(q_u32, q_n_u32, q_lane_u32, uint32x4_t, uint32_t, uint32x2_t)

/* uint64_t */
__GOB_HALVES(_u64, uint64x2_t, uint64x1_t)
__GOB_MOVES(_u64, _n_u64, _lane_u64, _dup_u64, uint64x1_t, uint64_t, uint64x1_t, uint64x1_t)
__GOB_INTEGERS(_u64, uint64x1_t, uint64x1_t, int64x1_t, __GOB_D, "u")
__GOB_MOVES(q_u64, q_n_u64, q_lane_u64, q_dup_u64, uint64x2_t, uint64_t, uint64x2_t, uint64x1_t)
__GOB_PERMUTES(q_u64, uint64x2, uint64_t, "2d")
__GOB_INTEGERS(q_u64, uint64x2_t, uint64x2_t, int64x2_t, __GOB_2D, "u")
__GOB_BINARY(vpadd, "addp", q_u64, uint64x2_t, __GOB_2D)
__GOB_REDUCE(vaddv, q_u64, uint64_t, uint64x2_t, uint64x2_t, "addp %d0,%1.2d")

/* float32_t */
__GOB_HALVES(_f32, float32x4_t, float32x2_t)
__GOB_MOVES(_f32, _n_f32, _lane_f32, _dup_f32, float32x2_t, float32_t, uint32x2_t, float32x2_t)
__GOB_PERMUTES(_f32, float32x2, float32_t, "2s")
__GOB_FLOATS(_f32, _n_f32, _lane_f32, float32x2_t, float32_t, uint32x2_t, float32x2_t, __GOB_2S)
__GOB_BY_SCALAR(_f32, _n_f32, _lane_f32, float32x2_t, float32_t, float32x2_t)
__GOB_CONVERSIONS(_s32_f32, _f32_s32, float32x2_t, int32x2_t, __GOB_2S, "s")
__GOB_CONVERSIONS(_u32_f32, _f32_u32, float32x2_t, uint32x2_t, __GOB_2S, "u")
__GOB_ACROSS_TWO(_f32, float32x2_t, float32_t)
__GOB_REVERSE(vrev64, 8, _f32, float32x2_t)
__GOB_MOVES(q_f32, q_n_f32, q_lane_f32, q_dup_f32, float32x4_t, float32_t, uint32x4_t, float32x2_t)
__GOB_PERMUTES(q_f32, float32x4, float32_t, "4s")
__GOB_FLOATS(q_f32, q_n_f32, q_lane_f32, float32x4_t, float32_t, uint32x4_t, float32x2_t, __GOB_4S)
__GOB_BY_SCALAR(q_f32, q_n_f32, q_lane_f32, float32x4_t, float32_t, float32x2_t)
__GOB_CONVERSIONS(q_s32_f32, q_f32_s32, float32x4_t, int32x4_t, __GOB_4S, "s")
__GOB_CONVERSIONS(q_u32_f32, q_f32_u32, float32x4_t, uint32x4_t, __GOB_4S, "u")
__GOB_REVERSE(vrev64, 8, q_f32, float32x4_t)

/* float64_t */
__GOB_HALVES(_f64, float64x2_t, float64x1_t)
__GOB_MOVES(_f64, _n_f64, _lane_f64, _dup_f64, float64x1_t, float64_t, uint64x1_t, float64x1_t)
__GOB_MOVES(q_f64, q_n_f64, q_lane_f64, q_dup_f64, float64x2_t, float64_t, uint64x2_t, float64x1_t)
__GOB_PERMUTES(q_f64, float64x2, float64_t, "2d")
__GOB_FLOATS(q_f64, q_n_f64, q_lane_f64, float64x2_t, float64_t, uint64x2_t, float64x1_t, __GOB_2D)
__GOB_BY_SCALAR(q_f64, q_n_f64, q_lane_f64, float64x2_t, float64_t, float64x1_t)
__GOB_CONVERSIONS(q_s64_f64, q_f64_s64, float64x2_t, int64x2_t, __GOB_2D, "s")
__GOB_CONVERSIONS(q_u64_f64, q_f64_u64, float64x2_t, uint64x2_t, __GOB_2D, "u")
__GOB_ACROSS_TWO(q_f64, float64x2_t, float64_t)

/* poly8_t */
__GOB_HALVES(_p8, poly8x16_t, poly8x8_t)
__GOB_MOVES(_p8, _n_p8, _lane_p8, _dup_p8, poly8x8_t, poly8_t, uint8x8_t, poly8x8_t)
__GOB_MOVES(q_p8, q_n_p8, q_lane_p8, q_dup_p8, poly8x16_t, poly8_t, uint8x16_t, poly8x8_t)

/* poly64_t */
__GOB_HALVES(_p64, poly64x2_t, poly64x1_t)
__GOB_MOVES(_p64, _n_p64, _lane_p64, _dup_p64, poly64x1_t, poly64_t, uint64x1_t, poly64x1_t)
__GOB_MOVES(q_p64, q_n_p64, q_lane_p64, q_dup_p64, poly64x2_t, poly64_t, uint64x2_t, poly64x1_t)

__GOB_REDUCE(vmaxv, q_f32, float, float32x4_t, float32x4_t, "fmaxv %s0,%1.4s")
__GOB_REDUCE(vminv, q_f32, float, float32x4_t, float32x4_t, "fminv %s0,%1.4s")
__GOB_INLINE float vaddvq_f32(float32x4_t __a) { return vaddv_f32(vget_low_f32(vpaddq_f32(__a, __a))); }
__GOB_OP1(vcvt, "convert", _f64_f32, float64x2_t, float32x2_t)
__GOB_OP1(vcvt, "convert", _f32_f64, float32x2_t, float64x2_t)

/* Table lookups. An index past the table gives 0, so a long table can be searched a vector at a time. */
__GOB_INLINE uint8x8_t vtbl1_u8(uint8x8_t __table, uint8x8_t __i) {
  return vqtbl1_u8(vcombine_u8(__table, vdup_n_u8(0)), __i);
}
__GOB_INLINE uint8x8_t vtbl2_u8(uint8x8x2_t __table, uint8x8_t __i) {
  return vqtbl1_u8(vcombine_u8(__table.val[0], __table.val[1]), __i);
}
#define __GOB_TABLE(count) \
  __GOB_INLINE uint8x16_t vqtbl##count##q_u8(uint8x16x##count##_t __table, uint8x16_t __i) { \
    uint8x16_t __r = vqtbl1q_u8(__table.val[0], __i); \
    int __k; \
    for (__k = 1; __k < count; __k++) __r = vorrq_u8(__r, vqtbl1q_u8(__table.val[__k], vsubq_u8(__i, \
        vdupq_n_u8(16 * __k)))); \
    return __r; \
  }
__GOB_TABLE(2) __GOB_TABLE(3) __GOB_TABLE(4)

/* Cryptography */
__GOB_INTO(vaese, q_u8, uint8x16_t, uint8x16_t, "aese %0.16b,%2.16b")
__GOB_INTO(vaesd, q_u8, uint8x16_t, uint8x16_t, "aesd %0.16b,%2.16b")
__GOB_UNARY(vaesmc, "aesmc", q_u8, uint8x16_t, __GOB_16B)
__GOB_UNARY(vaesimc, "aesimc", q_u8, uint8x16_t, __GOB_16B)
#define __GOB_SHA1(name, op) \
  __GOB_INLINE uint32x4_t name(uint32x4_t __abcd, uint32_t __e, uint32x4_t __wk) { \
    return __GOB_ASM(uint32x4_t, op " %q0,%s2,%3.4s", "0"(__abcd), "w"(__e), "w"(__wk)); \
  }
__GOB_SHA1(vsha1cq_u32, "sha1c") __GOB_SHA1(vsha1pq_u32, "sha1p") __GOB_SHA1(vsha1mq_u32, "sha1m")
__GOB_INLINE uint32_t vsha1h_u32(uint32_t __e) { return __e << 30 | __e >> 2; }
__GOB_ACCUMULATE(vsha1su0, "sha1su0", q_u32, uint32x4_t, __GOB_4S)
__GOB_INTO(vsha1su1, q_u32, uint32x4_t, uint32x4_t, "sha1su1 %0.4s,%2.4s")
__GOB_3(vsha256h, q_u32, uint32x4_t, uint32x4_t, "sha256h %q0,%q2,%3.4s")
__GOB_3(vsha256h2, q_u32, uint32x4_t, uint32x4_t, "sha256h2 %q0,%q2,%3.4s")
__GOB_INTO(vsha256su0, q_u32, uint32x4_t, uint32x4_t, "sha256su0 %0.4s,%2.4s")
__GOB_ACCUMULATE(vsha256su1, "sha256su1", q_u32, uint32x4_t, __GOB_4S)
__GOB_INLINE poly128_t vmull_high_p64(poly64x2_t __a, poly64x2_t __b) {
  return (poly128_t)__GOB_ASM(uint64x2_t, "pmull2 %0.1q,%1.2d,%2.2d", "w"(__a), "w"(__b));
}
__GOB_INLINE poly128_t vmull_p64(poly64_t __a, poly64_t __b) {
  return vmull_high_p64(vdupq_n_p64(__a), vdupq_n_p64(__b));
}
__GOB_REINTERPRET(vreinterpretq_u8_p128, uint8x16_t, poly128_t)
__GOB_REINTERPRET(vreinterpretq_u64_p128, uint64x2_t, poly128_t)

#include <gob_neon_immediate.h>

#endif
