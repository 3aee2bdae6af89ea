package random

import (
	"strings"
)

// Constants writes constexpr functions that change integers, arrays, unions and allocated objects, and calls each
// both at compile time and at run time.
var Constants = CXXGenerator{Name: "constants", prelude: constantsPrelude, write: writeConstants}

const constantsPrelude = `
struct Bits { signed char a : 3; unsigned b : 9; long long c : 40; };
struct Shape { u64 *log; constexpr virtual u64 area() const { return 1; } constexpr virtual ~Shape() { *log += 7; } };
struct Pad { short pad[3] = {1, 2}; };
struct Square : Pad, Shape {
  u32 side;
  constexpr Square(u64 *to, u32 n) : side(n) { log = to; *log ^= area(); }
  constexpr u64 area() const override { return side * side; }
  constexpr ~Square() override { *log = *log * 3 + area(); }
};
union Either { u32 word; short halves[2]; };
struct State { u32 cells[8]; Bits bits; Either either; unsigned char byte; unsigned __int128 wide; double real; };
constexpr u64 fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr char text[] = "constant expression";
`

var constantOperands = []string{
	"x", "y", "h", "#u", "s.cells[x & 7]", "*p", "s.bits.a", "s.bits.b", "s.bits.c", "s.byte", "(u64)(s.wide >> 60)",
	"(u64)(p - s.cells)", "text[y % 20]", "__builtin_strlen(text + x % 9)", "fibonacci(y & 7)", "(u64)s.real",
}

var constantOperators = []string{
	"((u64)@ + @)", "((u64)@ - @)", "((u64)@ * @)", "((u64)@ / (@ | 1))",
	"((long long)(int)@ % (long long)((@ & 255) + 1))",
	"(@ ^ @)", "((u32)@ << (@ & 31))", "((long long)@ >> (@ & 63))", "((short)@ * (signed char)@)", "(@ < @)",
	"((int)@ <= (long long)@)", "(@ && @)", "(@ & 1 ? (u64)@ : (u64)@)", "~@", "__builtin_popcountll(@)",
	"__builtin_clz((u32)@ | 1)", "__builtin_bswap32(@)", "__builtin_bit_cast(Pad, Pad{{(short)@}}).pad[0]",
	"[&](auto v) { return (u64)v + @; }(@)",
}

var constantStatements = []string{
	"x = @;", "y += @;", "MIX(@);", "s.cells[y & 7] ^= @;", "p = s.cells + (@ & 7);", "(*p)++;", "s.bits.a = @;",
	"s.bits.b += @;", "s.bits.c = @;", "s.byte -= @;", "s.wide = s.wide * @ + x;", "s.real = s.real / 3 + (@ & 1023);",
	"{ u32 v = @; s.either.word = v; MIX(s.either.word); }", "s.either.halves[1] = #; MIX(s.either.halves[1]);",
	"{ State copy = s; s.cells[0] = @; MIX(copy.cells[0]); if (x & 1) s = copy; }",
	"{ Square square(&h, @); const Shape &shape = square; x += dynamic_cast<const Square &>(shape).side; }",
	"{ Shape *shape = new Square(&h, @); y += static_cast<Square *>(shape)->pad[1]; delete shape; }",
	"{ u32 *list = new u32[x % 5 + 2]{#}; list[1] += @; MIX(list[0] + list[1]); delete[] list; }",
	"{ auto member = y & 1 ? &State::byte : nullptr; if (member) s.*member += @; }",
	"{ int sum = 0; x += __builtin_mul_overflow(@ + 0, @ + 0, &sum); MIX(sum); }",
	"if (@ & 2) { ! } else { ! }", "for (int i = 0; i < 4; i++) { ! if (@ & 1) continue; ! if (x % 7 == 0) break; }",
	"switch (@ & 3) { case 0: { ! } case 1: { ! } break; default: { ! } }",
	"for (u32 &cell : s.cells) { cell += @; }", "if (@ % 16 == 3) return h;",
}

// expandConstant replaces each @ with an expression, and each ! that stands alone with a statement.
func expandConstant(p *program, template string, depth int) string {
	var text strings.Builder
	for i, c := range template {
		switch {
		case c == '@' && (depth <= 0 || p.oneIn(3)):
			text.WriteString("(" + p.choose(constantOperands...) + ")")
		case c == '@':
			text.WriteString(expandConstant(p, pick(p, constantOperators...), depth-1))
		case c == '!' && template[i+1] == ' ' && depth <= 0:
			text.WriteString("MIX(x++);")
		case c == '!' && template[i+1] == ' ':
			text.WriteString(expandConstant(p, p.choose(constantStatements...), depth-1))
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func writeConstants(p *program) {
	p.line(sharedPart, "constexpr u64 compute(u64 x, u64 y) {\n  u64 h = 0; State s{{1, 2, 3}}; u32 *p = s.cells;")
	for range p.between(4, 10) {
		p.line(sharedPart, "  "+expandConstant(p, "! ", 3))
	}
	p.line(sharedPart, "  MIX(x); MIX(y); MIX(*p); MIX(s.bits.c); MIX(s.wide >> 64);\n  return h;\n}")
	arguments := p.fill("#, #ul << 30")
	p.linef(sharedPart, "u64 atRunTime(u64, u64);")
	p.line(libraryPart, "u64 atRunTime(u64 x, u64 y) { return compute(x, y); }")
	p.linef(clientPart,
		"u64 run$() { constexpr u64 early = compute(%s); return early * 3 + atRunTime(%[1]s); }", arguments)
}
