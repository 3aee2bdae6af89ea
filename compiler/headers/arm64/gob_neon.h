/* What arm_neon.h is built from: each macro defines a family of functions for one vector type.

   T is the vector, E its element, U and S its unsigned and signed forms, W the vector of twice its element's width.
   X ends a name, as q_s8 does, and N is the same with _n. A and B spell operand k with T's lanes and with bytes.
   `sign` starts a mnemonic: "s", "u" or "f". The common operations are the compiler's own, and the rest assembly. */
#ifndef __GOB_NEON_H
#define __GOB_NEON_H

#define __GOB_INLINE static __inline __attribute__((__always_inline__, __artificial__, __unused__))
#define __GOB_ASM(T, text, ...) __extension__({ T __r; __asm__(text : "=w"(__r) : __VA_ARGS__); __r; })
/* An operation on the lanes of its first operand, signed or not as those are, with a result of type T. */
#define __GOB_OP(T, ...) __builtin_gob_lanes(T, __VA_ARGS__)
#define __GOB_ZEROS(T) (__extension__(T){0})

#define __GOB_8B(k) "%" #k ".8b"
#define __GOB_16B(k) "%" #k ".16b"
#define __GOB_4H(k) "%" #k ".4h"
#define __GOB_8H(k) "%" #k ".8h"
#define __GOB_2S(k) "%" #k ".2s"
#define __GOB_4S(k) "%" #k ".4s"
#define __GOB_1D(k) "%" #k ".1d"
#define __GOB_2D(k) "%" #k ".2d"
#define __GOB_D(k) "%d" #k

/* One function. R is its result. */
#define __GOB_1(name, X, R, T, text) __GOB_INLINE R name##X(T __a) { return __GOB_ASM(R, text, "w"(__a)); }
#define __GOB_2(name, X, R, T, T2, text) \
  __GOB_INLINE R name##X(T __a, T2 __b) { return __GOB_ASM(R, text, "w"(__a), "w"(__b)); }
#define __GOB_INTO(name, X, R, T, text) \
  __GOB_INLINE R name##X(R __a, T __b) { return __GOB_ASM(R, text, "0"(__a), "w"(__b)); }
#define __GOB_3(name, X, R, T, text) \
  __GOB_INLINE R name##X(R __a, T __b, T __c) { return __GOB_ASM(R, text, "0"(__a), "w"(__b), "w"(__c)); }
#define __GOB_UNARY(name, op, X, T, A) __GOB_1(name, X, T, T, op " " A(0) "," A(1))
#define __GOB_BINARY(name, op, X, T, A) __GOB_2(name, X, T, T, T, op " " A(0) "," A(1) "," A(2))
#define __GOB_ACCUMULATE(name, op, X, T, A) __GOB_3(name, X, T, T, op " " A(0) "," A(2) "," A(3))
#define __GOB_OF1(name, X, R, T, value) __GOB_INLINE R name##X(T __a) { return value; }
#define __GOB_OF2(name, X, R, T, value) __GOB_INLINE R name##X(T __a, T __b) { return value; }
#define __GOB_OP1(name, op, X, R, T) __GOB_INLINE R name##X(T __a) { return __GOB_OP(R, op, __a); }
#define __GOB_OP2(name, op, X, T) __GOB_INLINE T name##X(T __a, T __b) { return __GOB_OP(T, op, __a, __b); }
#define __GOB_REVERSE(name, bytes, X, T) \
  __GOB_INLINE T name##X(T __a) { return __GOB_OP(T, "reverse", __a, __a, bytes); }
#define __GOB_REDUCE(name, X, E, T, R, text) __GOB_INLINE E name##X(T __a) { return __GOB_ASM(R, text, "w"(__a))[0]; }
#define __GOB_REINTERPRET(name, R, T) __GOB_INLINE R name(T __a) { return (R)__a; }

#define __GOB_TYPE(name, E, size) \
  typedef E name##_t __attribute__((__vector_size__(size))); \
  typedef struct name##x2_t { name##_t val[2]; } name##x2_t; \
  typedef struct name##x3_t { name##_t val[3]; } name##x3_t; \
  typedef struct name##x4_t { name##_t val[4]; } name##x4_t;

/* An object of any alignment and any declared type. */
#define __GOB_AT(T, p) ((struct __attribute__((__packed__, __may_alias__)) { T __value; } *)(p))->__value

/* Moves, for every type. L is X with _lane, and H is the vector of 64 bits with the same element. */
#define __GOB_MOVES(X, N, L, DUP, T, E, U, H) \
  __GOB_INLINE T vld1##X(const E *__p) { return __GOB_AT(T, __p); } \
  __GOB_INLINE void vst1##X(E *__p, T __a) { __GOB_AT(T, __p) = __a; } \
  __GOB_INLINE T vdup##N(E __a) { return __GOB_OP(T, "splat", __a); } \
  __GOB_INLINE T vmov##N(E __a) { return vdup##N(__a); } \
  __GOB_INLINE T vld1##DUP(const E *__p) { return vdup##N(__GOB_AT(E, __p)); } \
  __GOB_INLINE E vget##L(T __a, int __lane) { return __a[__lane]; } \
  __GOB_INLINE T vset##L(E __b, T __a, int __lane) { __a[__lane] = __b; return __a; } \
  __GOB_INLINE T vdup##L(H __a, int __lane) { return vdup##N(__a[__lane]); } \
  __GOB_INLINE T vld1##L(const E *__p, T __a, int __lane) { __a[__lane] = __GOB_AT(E, __p); return __a; } \
  __GOB_INLINE void vst1##L(E *__p, T __a, int __lane) { __GOB_AT(E, __p) = __a[__lane]; } \
  __GOB_INLINE T vbsl##X(U __mask, T __a, T __b) { return __GOB_OP(T, "selectbits", __a, __b, __mask); }

/* The halves of a vector T of 128 bits. */
#define __GOB_HALVES(X, T, H) \
  __GOB_OF1(vget_low, X, H, T, __GOB_OP(H, "half", __a, 0)) __GOB_OF1(vget_high, X, H, T, __GOB_OP(H, "half", __a, 1)) \
  __GOB_OF2(vcombine, X, T, H, __GOB_OP(T, "join", __a, __b)) \
  __GOB_INLINE H vcreate##X(uint64_t __a) { return (H)__a; }

/* Several vectors at once. The instructions that interleave need consecutive registers. */
#define __GOB_CONSECUTIVE(name, X, E, M) \
  __GOB_INLINE M vld1##X##name(const E *__p) { return __GOB_AT(M, __p); } \
  __GOB_INLINE void vst1##X##name(E *__p, M __a) { __GOB_AT(M, __p) = __a; }
#define __GOB_INTERLEAVED(count, X, E, M, list) \
  __GOB_INLINE M vld##count##X(const E *__p) { \
    M __r; \
    __asm__("ld" #count " {" list "},[%1]; st1 {" list "},[%2]" \
            : "=m"(__r) : "r"(__p), "r"(&__r), "m"(__GOB_AT(M, __p)) : "v28", "v29", "v30", "v31"); \
    return __r; \
  } \
  __GOB_INLINE void vst##count##X(E *__p, M __a) { \
    __asm__("ld1 {" list "},[%2]; st" #count " {" list "},[%1]" \
            : "=m"(__GOB_AT(M, __p)) : "r"(__p), "r"(&__a), "m"(__a) : "v28", "v29", "v30", "v31"); \
  }
#define __GOB_PAIR(name, first, second, X, T, M) __GOB_OP2(name##1, first, X, T) __GOB_OP2(name##2, second, X, T) \
  __GOB_INLINE M name##X(T __a, T __b) { M __r = {{name##1##X(__a, __b), name##2##X(__a, __b)}}; return __r; }
#define __GOB_PERMUTES(X, name, E, lanes) \
  __GOB_CONSECUTIVE(_x2, X, E, name##x2_t) __GOB_CONSECUTIVE(_x3, X, E, name##x3_t) \
  __GOB_CONSECUTIVE(_x4, X, E, name##x4_t) \
  __GOB_INTERLEAVED(2, X, E, name##x2_t, "v28." lanes "-v29." lanes) \
  __GOB_INTERLEAVED(3, X, E, name##x3_t, "v28." lanes "-v30." lanes) \
  __GOB_INTERLEAVED(4, X, E, name##x4_t, "v28." lanes "-v31." lanes) \
  __GOB_PAIR(vzip, "ziplow", "ziphigh", X, name##_t, name##x2_t) \
  __GOB_PAIR(vuzp, "unzipeven", "unzipodd", X, name##_t, name##x2_t) \
  __GOB_PAIR(vtrn, "transposeeven", "transposeodd", X, name##_t, name##x2_t)

#define __GOB_COMPARISONS(X, T, U) \
  __GOB_OF2(vceq, X, U, T, __GOB_OP(U, "eq", __a, __b)) __GOB_OF1(vceqz, X, U, T, vceq##X(__a, __GOB_ZEROS(T))) \
  __GOB_OF2(vcgt, X, U, T, __GOB_OP(U, "gt", __a, __b)) __GOB_OF2(vclt, X, U, T, __GOB_OP(U, "gt", __b, __a)) \
  __GOB_OF2(vcge, X, U, T, __GOB_OP(U, "ge", __a, __b)) __GOB_OF2(vcle, X, U, T, __GOB_OP(U, "ge", __b, __a))
#define __GOB_SIGNS(X, T, U) \
  __GOB_OF1(vneg, X, T, T, -__a) __GOB_OP1(vabs, "abs", X, T, T) \
  __GOB_OF1(vcltz, X, U, T, vclt##X(__a, __GOB_ZEROS(T))) __GOB_OF1(vclez, X, U, T, vcle##X(__a, __GOB_ZEROS(T))) \
  __GOB_OF1(vcgtz, X, U, T, vcgt##X(__a, __GOB_ZEROS(T))) __GOB_OF1(vcgez, X, U, T, vcge##X(__a, __GOB_ZEROS(T)))

#define __GOB_INTEGERS(X, T, U, S, A, sign) \
  __GOB_OP2(vadd, "add", X, T) __GOB_OP2(vsub, "sub", X, T) \
  __GOB_OP2(vqadd, "addsat", X, T) __GOB_OP2(vqsub, "subsat", X, T) \
  __GOB_OP2(vand, "and", X, T) __GOB_OP2(vorr, "or", X, T) __GOB_OP2(veor, "xor", X, T) \
  __GOB_OP2(vbic, "andnot", X, T) __GOB_OF2(vorn, X, T, T, __a | ~__b) \
  __GOB_2(vshl, X, T, T, S, sign "shl " A(0) "," A(1) "," A(2)) \
  __GOB_2(vrshl, X, T, T, S, sign "rshl " A(0) "," A(1) "," A(2)) \
  __GOB_2(vqshl, X, T, T, S, sign "qshl " A(0) "," A(1) "," A(2)) \
  __GOB_2(vtst, X, U, T, T, "cmtst " A(0) "," A(1) "," A(2)) \
  __GOB_COMPARISONS(X, T, U)

/* What floats share with integers of under 64 bits. */
#define __GOB_ORDERED(X, T, A, sign) \
  __GOB_OP2(vmax, "max", X, T) __GOB_OP2(vmin, "min", X, T) __GOB_BINARY(vabd, sign "abd", X, T, A) \
  __GOB_BINARY(vpmax, sign "maxp", X, T, A) __GOB_BINARY(vpmin, sign "minp", X, T, A)
#define __GOB_BY_SCALAR(X, N, L, T, E, H) \
  __GOB_INLINE T vmul##N(T __a, E __b) { return vmul##X(__a, vdup##N(__b)); } \
  __GOB_INLINE T vmul##L(T __a, H __b, int __lane) { return vmul##N(__a, __b[__lane]); } \
  __GOB_ADDING_BY_SCALAR(vmla, X, N, L, T, E, H) __GOB_ADDING_BY_SCALAR(vmls, X, N, L, T, E, H)
#define __GOB_ADDING_BY_SCALAR(name, X, N, L, T, E, H) \
  __GOB_INLINE T name##N(T __a, T __b, E __c) { return name##X(__a, __b, vdup##N(__c)); } \
  __GOB_INLINE T name##L(T __a, T __b, H __c, int __lane) { return name##N(__a, __b, __c[__lane]); }

/* P has T's size and elements twice as wide, and PA spells it. */
#define __GOB_NARROW_INTEGERS(X, T, A, P, PA, sign) \
  __GOB_ORDERED(X, T, A, sign) __GOB_OP2(vmul, "mul", X, T) __GOB_BINARY(vpadd, "addp", X, T, A) \
  __GOB_ACCUMULATE(vmla, "mla", X, T, A) __GOB_ACCUMULATE(vmls, "mls", X, T, A) \
  __GOB_ACCUMULATE(vaba, sign "aba", X, T, A) \
  __GOB_BINARY(vhadd, sign "hadd", X, T, A) __GOB_BINARY(vrhadd, sign "rhadd", X, T, A) \
  __GOB_BINARY(vhsub, sign "hsub", X, T, A) \
  __GOB_OF1(vmvn, X, T, T, ~__a) __GOB_UNARY(vclz, "clz", X, T, A) __GOB_REVERSE(vrev64, 8, X, T) \
  __GOB_1(vpaddl, X, P, T, sign "addlp " PA(0) "," A(1)) __GOB_INTO(vpadal, X, P, T, sign "adalp " PA(0) "," A(2))
/* `lane` and `wide` are the letters of a scalar register of E's size and of twice that. */
#define __GOB_ACROSS(X, T, E, A, P, PE, sign, lane, wide) \
  __GOB_REDUCE(vaddv, X, E, T, T, "addv %" lane "0," A(1)) \
  __GOB_REDUCE(vaddlv, X, PE, T, P, sign "addlv %" wide "0," A(1)) \
  __GOB_REDUCE(vmaxv, X, E, T, T, sign "maxv %" lane "0," A(1)) \
  __GOB_REDUCE(vminv, X, E, T, T, sign "minv %" lane "0," A(1))
#define __GOB_ACROSS_TWO(X, T, E) \
  __GOB_INLINE E vmaxv##X(T __a) { return vpmax##X(__a, __a)[0]; } \
  __GOB_INLINE E vminv##X(T __a) { return vpmin##X(__a, __a)[0]; } \
  __GOB_INLINE E vaddv##X(T __a) { return vpadd##X(__a, __a)[0]; }

/* From T to W. `two` is "2" where T is the high half of 128 bits. */
#define __GOB_WIDENING(X, T, A, W, WA, sign, two) \
  __GOB_OF1(vmovl, X, W, T, __builtin_choose_expr(sizeof(T) == 8, __GOB_OP(W, "convert", __a), \
                                                  __GOB_ASM(W, sign "xtl2 " WA(0) "," A(1), "w"(__a)))) \
  __GOB_2(vaddl, X, W, T, T, sign "addl" two " " WA(0) "," A(1) "," A(2)) \
  __GOB_2(vsubl, X, W, T, T, sign "subl" two " " WA(0) "," A(1) "," A(2)) \
  __GOB_2(vabdl, X, W, T, T, sign "abdl" two " " WA(0) "," A(1) "," A(2)) \
  __GOB_2(vmull, X, W, T, T, sign "mull" two " " WA(0) "," A(1) "," A(2)) \
  __GOB_2(vaddw, X, W, W, T, sign "addw" two " " WA(0) "," WA(1) "," A(2)) \
  __GOB_2(vsubw, X, W, W, T, sign "subw" two " " WA(0) "," WA(1) "," A(2)) \
  __GOB_3(vmlal, X, W, T, sign "mlal" two " " WA(0) "," A(2) "," A(3)) \
  __GOB_3(vmlsl, X, W, T, sign "mlsl" two " " WA(0) "," A(2) "," A(3)) \
  __GOB_3(vabal, X, W, T, sign "abal" two " " WA(0) "," A(2) "," A(3))
#define __GOB_WIDENING_BY_SCALAR(X, N, L, T, E, W) \
  __GOB_INLINE W vmull##N(T __a, E __b) { return vmull##X(__a, vdup##N(__b)); } \
  __GOB_INLINE W vmull##L(T __a, T __b, int __lane) { return vmull##N(__a, __b[__lane]); } \
  __GOB_INLINE W vmlal##N(W __a, T __b, E __c) { return vmlal##X(__a, __b, vdup##N(__c)); } \
  __GOB_INLINE W vmlal##L(W __a, T __b, T __c, int __lane) { return vmlal##N(__a, __b, __c[__lane]); } \
  __GOB_INLINE W vmlsl##N(W __a, T __b, E __c) { return vmlsl##X(__a, __b, vdup##N(__c)); } \
  __GOB_INLINE W vmlsl##L(W __a, T __b, T __c, int __lane) { return vmlsl##N(__a, __b, __c[__lane]); }
/* From W to T. X names W. */
#define __GOB_NARROWING(X, T, A, W, WA, sign) \
  __GOB_OP1(vmovn, "convert", X, T, W) __GOB_1(vqmovn, X, T, W, sign "qxtn " A(0) "," WA(1)) \
  __GOB_2(vaddhn, X, T, W, W, "addhn " A(0) "," WA(1) "," WA(2)) \
  __GOB_2(vsubhn, X, T, W, W, "subhn " A(0) "," WA(1) "," WA(2))

#define __GOB_FLOATS(X, N, L, T, E, U, H, A) \
  __GOB_ORDERED(X, T, A, "f") __GOB_COMPARISONS(X, T, U) __GOB_SIGNS(X, T, U) \
  __GOB_OP2(vadd, "add", X, T) __GOB_OP2(vsub, "sub", X, T) __GOB_OP2(vmul, "mul", X, T) \
  __GOB_OP2(vdiv, "div", X, T) __GOB_BINARY(vpadd, "faddp", X, T, A) __GOB_OP1(vsqrt, "sqrt", X, T, T) \
  __GOB_BINARY(vmaxnm, "fmaxnm", X, T, A) __GOB_BINARY(vminnm, "fminnm", X, T, A) \
  __GOB_UNARY(vrecpe, "frecpe", X, T, A) __GOB_BINARY(vrecps, "frecps", X, T, A) \
  __GOB_UNARY(vrsqrte, "frsqrte", X, T, A) __GOB_BINARY(vrsqrts, "frsqrts", X, T, A) \
  __GOB_UNARY(vrnd, "frintz", X, T, A) __GOB_UNARY(vrndn, "frintn", X, T, A) __GOB_UNARY(vrnda, "frinta", X, T, A) \
  __GOB_UNARY(vrndm, "frintm", X, T, A) __GOB_UNARY(vrndp, "frintp", X, T, A) \
  __GOB_ACCUMULATE(vfma, "fmla", X, T, A) __GOB_ACCUMULATE(vfms, "fmls", X, T, A) \
  __GOB_ADDING_BY_SCALAR(vfma, X, N, L, T, E, H) \
  __GOB_INLINE T vmla##X(T __a, T __b, T __c) { return vadd##X(__a, vmul##X(__b, __c)); } \
  __GOB_INLINE T vmls##X(T __a, T __b, T __c) { return vsub##X(__a, vmul##X(__b, __c)); }
/* Between the floats T and the integers I. X names I and then T, and BACK names T and then I. */
#define __GOB_CONVERSIONS(X, BACK, T, I, A, sign) \
  __GOB_OP1(vcvt, "convert", BACK, T, I) __GOB_OP1(vcvt, "convert", X, I, T) \
  __GOB_1(vcvtn, X, I, T, "fcvtn" sign " " A(0) "," A(1)) __GOB_1(vcvta, X, I, T, "fcvta" sign " " A(0) "," A(1)) \
  __GOB_1(vcvtm, X, I, T, "fcvtm" sign " " A(0) "," A(1)) __GOB_1(vcvtp, X, I, T, "fcvtp" sign " " A(0) "," A(1))

/* Expressions with an immediate. */
#define __GOB_SHIFT(R, RA, T, A, op, a, n) __GOB_ASM(R, op " " RA(0) "," A(1) ",%2", "w"((T)(a)), "i"(n))
#define __GOB_SHIFT_INTO(T, A, op, a, b, n) __GOB_ASM(T, op " " A(0) "," A(2) ",%3", "0"((T)(a)), "w"((T)(b)), "i"(n))
/* Its offset n is in bytes. If that is not a constant yet, inlining may make it one in time for the assembly. */
#define __GOB_EXTRACT(T, B, a, b, n) __extension__({ \
  T __first = (T)(a), __second = (T)(b); \
  __builtin_choose_expr(__builtin_choose_expr(__builtin_constant_p(n), (unsigned)(n) < sizeof(T), 0), \
                        __GOB_OP(T, "window", __first, __second, (n) / sizeof __first[0]), \
                        __GOB_ASM(T, "ext " B(0) "," B(1) "," B(2) ",%3", "w"(__first), "w"(__second), "i"(n))); })

#endif
