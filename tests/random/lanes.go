package random

import (
	"fmt"
	"strings"
)

// Lanes writes a function that works on four vectors with GNU operators, shuffles, conversions, single lanes and
// the intrinsics that both architectures have. Some operands are constants. On amd64 it has one of several targets.
var Lanes = Generator{Name: "lanes", Portable: true, Level: "-O0", Batch: 100, layout: oneFile(lanesPrelude),
	write: writeLanes}

// V(u16, 32) is a vector of 32 bytes. EITHER applies whichever intrinsic the architecture has.
const lanesPrelude = `
typedef signed char i8; typedef unsigned char u8; typedef short i16; typedef unsigned short u16;
typedef int i32; typedef long long i64; typedef float f32; typedef double f64;
#define V(element, size) __typeof__(element __attribute__((vector_size(size))))
#ifdef __x86_64__
#include <smmintrin.h>
#define TARGET(name) __attribute__((target(name)))
#define EITHER(sse, neon, T, a, b) sse((__m128i)(a), (__m128i)(b))
#elif defined __aarch64__
#include <arm_neon.h>
#define TARGET(name)
#define EITHER(sse, neon, T, a, b) neon((T)(a), (T)(b))
#else
#define TARGET(name)
#define EITHER(sse, neon, T, a, b) (a)
#endif
NOINLINE static void fill_lanes(u8 *to, u64 state) {
  static const u8 edges[] = {0, 0, 0xff, 0xff, 0x80, 0x7f};
  for (int i = 0; i < 128; i++) {
    state = state * 6364136223846793005 + 1442695040888963407;
    to[i] = state >> 62 == 0 ? edges[(state >> 40) % 6] : state >> 33;
    if (i >= 32 && (state >> 20) % 4 == 0) to[i] = to[i - 32];
    if (i >= 32 && i % 8 == 7 && (state >> 24) % 3 == 0) __builtin_memcpy(to + i - 3, to + i - 35, 4);
  }
}
NOINLINE static u64 drive_lanes(u64 (*kernel)(u8 *, int)) {
  u64 h = 0;
  for (int round = 0; round < 6; round++) {
    u8 memory[128];
    fill_lanes(memory, round);
    MIX(kernel(memory, round * 37 + 3));
    for (int i = 0; i < 128; i++) h = (h ^ h >> 29) * 31 + memory[i];
  }
  return h;
}
`

// laneProgram is the function being written. Its vectors r0 to r3 are of bytes, and each statement casts them.
type laneProgram struct {
	*program
	size   int // of a vector
	target string
	bits   int    // of a lane in the current statement
	sign   string // "i" or "u"
}

func writeLanes(p *program) {
	l := laneProgram{
		program: p, size: pick(p, 8, 16, 16, 16, 16, 32),
		target: pick(p, "sse2", "sse2", "ssse3", "sse4.1", "sse4.2", "avx", "avx2"),
	}
	p.line(onlyFile, fmt.Sprintf("TARGET(%q) NOINLINE u64 kernel$(u8 *memory, int k) {", l.target))
	p.line(onlyFile, fmt.Sprintf("  typedef V(u8, %d) bytes;\n  u64 h = 0;\n  bytes r0, r1, r2, r3;", l.size))
	for i := range 4 {
		p.line(onlyFile, fmt.Sprintf("  __builtin_memcpy(&r%d, memory + %d, %d);", i, 32*i, l.size))
	}
	for range p.between(4, 12) {
		p.line(onlyFile, "  "+l.statement())
	}
	for i := range 4 {
		p.line(onlyFile, fmt.Sprintf("  __builtin_memcpy(memory + %d, &r%d, %d);", 32*i, i, l.size))
	}
	p.line(onlyFile, "  return h;\n}\nu64 run$(void) { return drive_lanes(kernel$); }")
}

func (l *laneProgram) count() int { return 8 * l.size / l.bits }

func (l *laneProgram) vectorType(sign string) string {
	return fmt.Sprintf("V(%s%d, %d)", sign, l.bits, l.size)
}

func (l *laneProgram) variable() string { return fmt.Sprint("r", l.IntN(4)) }

func (l *laneProgram) statement() string {
	l.bits, l.sign = pick(l.program, 8, 16, 32, 64), pick(l.program, "i", "u")
	t, to, lane := l.vectorType(l.sign), l.variable(), l.IntN(l.count())
	switch l.IntN(12) {
	case 0:
		return fmt.Sprintf("MIX((%s)[%d]);", l.expression(2), lane)
	case 1:
		return fmt.Sprintf("{ %s v = %s; v[%d] = %s; MIX(v[%d]); %s = (bytes)v; }",
			t, l.expression(1), lane, l.scalar(), l.IntN(l.count()), to)
	case 2:
		other := pick(l.program, 8, 16, 32, 64)
		return fmt.Sprintf(
			"{ union { %s v; %s%d e[%d]; } u = {%s}; u.e[%d] += (u64)k; MIX(u.e[%d]); %s = (bytes)u.v; }",
			t, l.sign, other, 8*l.size/other, l.expression(1), l.IntN(8*l.size/other), l.IntN(8*l.size/other), to)
	case 3:
		return fmt.Sprintf("for (int i = 0; i < (k & 3); i++) %s += (bytes)%s;", to, l.expression(2))
	case 4:
		return fmt.Sprintf("if (k & %d) %s = (bytes)%s;", 1<<l.IntN(4), to, l.expression(1))
	case 5:
		return fmt.Sprintf("__builtin_memcpy(memory + %d, &%s, %d);", l.IntN(96), to, l.size)
	}
	return fmt.Sprintf("%s %s (bytes)%s;", to, pick(l.program, "=", "^=", "+="), l.expression(l.between(1, 2)))
}

// scalar gives a value of the current lanes' type.
func (l *laneProgram) scalar() string {
	value := l.choose("k", "k * 0x#2345678#ul", "h", "#", "-#", "0", "memory[#]")
	if l.oneIn(4) {
		value = fmt.Sprintf("((%s)%s)[%d]", l.vectorType(l.sign), l.variable(), l.IntN(l.count()))
	}
	return fmt.Sprintf("(%s%d)(%s)", l.sign, l.bits, value)
}

func (l *laneProgram) list(item func(i int) string) string {
	items := make([]string, l.count())
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ", ")
}

func (l *laneProgram) operand() string {
	t, same := l.vectorType(l.sign), l.scalar()
	constant := func(int) string { return fmt.Sprintf("(%s%d)%#xul", l.sign, l.bits, l.Uint64()) }
	switch l.IntN(14) {
	case 0, 1, 2:
		return fmt.Sprintf("(%s){%s}", t, l.list(constant))
	case 3:
		return fmt.Sprintf(pick(l.program, "(%s){0}", "~(%s){0}", "((%s){0} + 1)"), t)
	case 4:
		return fmt.Sprintf("(%s){%s}", t, pick(l.program, same, l.list(func(int) string { return same })))
	case 5:
		return fmt.Sprintf("(%s){%s}", t, l.list(func(int) string { return l.scalar() }))
	case 6:
		return fmt.Sprintf("((%s){0} + %s)", t, same)
	case 7:
		return fmt.Sprintf("({ %s m; __builtin_memcpy(&m, memory + %d, sizeof m); m; })", t, l.IntN(96))
	}
	return fmt.Sprintf("(%s)%s", t, l.variable())
}

// expression gives a vector of the current lanes. U makes them unsigned, where they might overflow.
func (l *laneProgram) expression(depth int) string {
	if depth == 0 {
		return l.operand()
	}
	form := pick(l.program, l.arithmetic, l.arithmetic, l.shift, l.shuffle, l.shuffle, l.conversion, l.intrinsic)()
	form = strings.NewReplacer(
		"X", l.expression(depth-1), "Y", l.expression(l.IntN(depth)), "(U)", "("+l.vectorType("u")+")",
		"TYPE", l.vectorType(l.sign), "COMPARE", pick(l.program, "==", "!=", "<", ">", "<=", ">="),
	).Replace(form)
	return fmt.Sprintf("(%s)(%s)", l.vectorType(l.sign), form)
}

func (l *laneProgram) arithmetic() string {
	return pick(l.program, "(U)X + (U)Y", "(U)X - (U)Y", "(U)X * (U)Y", "X & Y", "X | Y", "X ^ Y", "X & ~Y", "~X | Y",
		"-(U)X", "X COMPARE Y", "X COMPARE Y", "X COMPARE Y", "X / ((Y & 63) + 1)",
		"({ TYPE x = X; (U)(x COMPARE x) - (U)(x ^ x) + (U)(x & x); })")
}

func (l *laneProgram) shift() string {
	count := pick(l.program, fmt.Sprint(l.IntN(l.bits)), fmt.Sprintf("(%s%d)(k & %d)", l.sign, l.bits, l.bits-1),
		fmt.Sprintf("(Y & %d)", l.bits-1))
	if l.oneIn(2) {
		return "X >> " + count
	}
	return "(U)X << " + strings.Replace(count, "Y", "(U)Y", 1)
}

// shuffle favours the patterns that are instructions, and those that nearly are.
func (l *laneProgram) shuffle() string {
	n := l.count()
	k, odd := l.IntN(n), l.IntN(2)
	group := min(n, 2<<l.IntN(3))
	pattern := pick(l.program,
		func(int) int { return l.IntN(2 * n) },
		func(int) int { return l.IntN(n) },
		func(int) int { return k },
		func(i int) int { return i + k },
		func(i int) int { return i + l.IntN(2)*n },
		func(i int) int { return i/2 + i%2*n + odd*n/2 },
		func(i int) int { return 2*i + odd },
		func(i int) int { return i&^1 + i%2*n + odd },
		func(i int) int { return i ^ (group - 1) },
		func(i int) int { return l.IntN(n) + 2*i/n*n },
		func(i int) int { return i ^ l.IntN(max(n/2, 1))*(2*i/n^odd) },
	)
	swap, spoilt := l.IntN(2)*n, l.IntN(6*n)
	indexes := l.list(func(i int) string {
		if i == spoilt {
			return fmt.Sprint(l.IntN(2 * n))
		}
		return fmt.Sprint((pattern(i) + swap) % (2 * n))
	})
	return pick(l.program, "__builtin_shufflevector(X, Y, "+indexes+")",
		"__builtin_shufflevector(X, (TYPE){0}, "+indexes+")",
		"({ TYPE x = X; __builtin_shufflevector(x, x, "+indexes+"); })")
}

// conversion goes to other lanes and back. Floats stay small, so none is a NaN or out of an integer's range.
func (l *laneProgram) conversion() string {
	if l.bits < 32 || l.oneIn(2) {
		bits := pick(l.program, 8, 16, 32, 64)
		other := fmt.Sprintf("V(%s%d, %d)", pick(l.program, "i", "u"), bits, l.count()*bits/8)
		return fmt.Sprintf("__builtin_convertvector(__builtin_convertvector(X, %s) >> 1, TYPE)", other)
	}
	f, i := l.vectorType("f"), l.vectorType("i")
	result := pick(l.program, "p + q", "p - q", "p * q", "p / (q * q + 1)", "-p", "p COMPARE q", "~(p COMPARE q)",
		"__builtin_convertvector(p * q, "+i+")", "("+f+"){q[0]}",
		"__builtin_shufflevector(p, q, "+l.list(func(int) string { return fmt.Sprint(l.IntN(2 * l.count())) })+")",
		fmt.Sprintf("p[%d] = q[%d]; p", l.IntN(l.count()), l.IntN(l.count())))
	return fmt.Sprintf("({ %s p = __builtin_convertvector((%s)X >> %d, %[1]s) / 3,"+
		" q = __builtin_convertvector((%[2]s)Y >> %[4]d, %[1]s); %[5]s; })", f, i, l.bits-5, l.bits-3, result)
}

// commonIntrinsics holds those that do the same on both architectures. The last few need SSE4.1.
var commonIntrinsics = []string{
	"_mm_adds_epi8, vqaddq_s8, int8x16_t", "_mm_adds_epu16, vqaddq_u16, uint16x8_t",
	"_mm_subs_epi16, vqsubq_s16, int16x8_t", "_mm_subs_epu8, vqsubq_u8, uint8x16_t",
	"_mm_min_epi16, vminq_s16, int16x8_t", "_mm_max_epu8, vmaxq_u8, uint8x16_t",
	"_mm_avg_epu8, vrhaddq_u8, uint8x16_t", "_mm_mullo_epi16, vmulq_s16, int16x8_t",
	"_mm_cmpgt_epi8, vcgtq_s8, int8x16_t", "_mm_add_epi64, vaddq_u64, uint64x2_t",
	"_mm_unpacklo_epi8, vzip1q_u8, uint8x16_t", "_mm_unpackhi_epi32, vzip2q_u32, uint32x4_t",

	"_mm_min_epu32, vminq_u32, uint32x4_t", "_mm_max_epi8, vmaxq_s8, int8x16_t",
	"_mm_mullo_epi32, vmulq_u32, uint32x4_t", "_mm_cmpeq_epi64, vceqq_u64, uint64x2_t",
}

func (l *laneProgram) intrinsic() string {
	if l.size != 16 {
		return l.arithmetic()
	}
	choices := commonIntrinsics
	if l.target == "sse2" || l.target == "ssse3" {
		choices = choices[:len(choices)-4]
	}
	return "EITHER(" + pick(l.program, choices...) + ", (X), (Y))"
}
