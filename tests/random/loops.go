package random

import (
	"fmt"
	"strings"
)

// Loops writes scalar loops and recursions whose counters come close to wrapping, or do wrap, with the
// arithmetic, ranges and tables that the optimiser rewrites. Signed arithmetic never overflows.
var Loops = Generator{Name: "loops", Portable: true, Level: "-O0", Batch: 250, layout: oneFile(loopsPrelude),
	write: writeLoops}

const loopsPrelude = `
typedef signed char i8; typedef unsigned char u8; typedef short i16; typedef unsigned short u16;
typedef int i32; typedef long long i64;
u32 cells[256], total;
u8 bytes[256];
static const i16 table[8] = {3, -7, 300, 0, -32768, 32767, 1, 90};
NOINLINE u64 drive(u64 (*function)(u64, u64, int, u32 *)) {
  static const u64 values[] = {
    0, 1, -1, 127, 0x80, 0x7fffffff, 0x80000000, 0xffffffff, 1ull << 63, ~0ull >> 1, 0x123456789abcdef, 65535, -100,
  };
  u64 h = total = 0;
  for (int i = 0; i < 256; i++) bytes[i] = cells[i] = i * 2654435761u;
  for (int i = 0; i < 13; i++)
    MIX(function(values[i], values[i * 5 % 13], i % 7 * (i & 1 ? 3 : 1), i & 2 ? &total : cells + i));
  for (int i = 0; i < 256; i++) MIX(cells[i] + bytes[i]), h ^= h >> 29;
  return h + total;
}
`

// counting is the function being written. Its n is at most 18.
type counting struct {
	*program
	counters []string // in scope
}

var integers = []string{"i8", "u8", "i16", "u16", "i32", "i32", "u32", "u32", "i64", "u64"}

func writeLoops(p *program) {
	c := counting{program: p}
	recursive := p.oneIn(4)
	if recursive {
		c.recursion()
	}
	p.line(onlyFile, "NOINLINE u64 loops$(u64 x, u64 y, int n, u32 *p) {")
	p.line(onlyFile, fmt.Sprintf("  u64 h = 0; %s s = x; %s t = 1;", pick(p, integers...), pick(p, integers...)))
	if recursive {
		p.line(onlyFile, "  MIX(recur$(x, y, n & 7, p));")
	} else {
		p.line(onlyFile, "  "+c.loop())
	}
	p.line(onlyFile, "  "+c.statement()+"\n  MIX(s); MIX(t);\n  return h;\n}")
	p.line(onlyFile, "u64 run$(void) { return drive(loops$); }")
}

func (c *counting) recursion() {
	result := pick(c.program, integers...)
	call := func() string {
		return fmt.Sprintf("(u64)recur$(%s, %s, n - %d, p)", pick(c.program, "y", "x", c.value(1)),
			pick(c.program, "x", "y", "x + y"), c.between(1, 2))
	}
	operator := pick(c.program, " + ", " + ", " * ", " - ", " ^ ")
	ending := pick(c.program, call(), call()+operator+"x", "y"+operator+call(), "(u32)"+call()+operator+"(u32)x")
	c.line(onlyFile, fmt.Sprintf("static %s recur$(u64 x, u64 y, int n, u32 *p) {\n  u64 h = 1, s = n, t = 2;",
		result))
	c.line(onlyFile, fmt.Sprintf("  if (n <= 0) return %s;", c.value(1)))
	c.line(onlyFile, "  "+pick(c.program, "", "", "*p += x;", "x += "+call()+";", "u32 own = x; p = n & 1 ? &own : p;",
		fmt.Sprintf("if (%s) return %s * 3;", c.test(), call()), "if (x & 1) return "+call()+" + 5;"))
	c.line(onlyFile, "  return "+ending+";\n}")
}

func (c *counting) loop() string {
	name := string(rune('i' + len(c.counters)))
	step := pick(c.program, 1, 1, 1, 2, 3, 7)
	trips := pick(c.program, "n", "n", "(n & 3)", fmt.Sprint(c.between(0, 9)))
	kind, header := pick(c.program, integers...), ""
	switch c.IntN(7) {
	case 0: // it may wrap
		kind = pick(c.program, "u8", "i8", "u16", "i16", "u32", "u64")
		start := c.choose("x", "-#", "-3", "125", "32765", "0x7ffffffd")
		header = fmt.Sprintf("I = %s; I != (KIND)((u64)%[1]s + TRIPS * STEP); I += STEP", start)
	case 1: // it stops just short of overflow
		kind = "i32"
		header = pick(c.program, "I = 2147483647 - TRIPS * STEP; I < 2147483647; I += STEP",
			"I = -2147483647 - 1 + TRIPS * STEP; I > -2147483647 - 1; I -= STEP")
	case 2:
		header = pick(c.program, "I = TRIPS; I-- > 0;", "I = TRIPS; I; I--", "I = TRIPS * STEP; I >= STEP; I -= STEP",
			"I = 1; I <= TRIPS; I *= 2", "I = TRIPS; (KIND)(I + 1) != 0; I--")
	case 3:
		kind = pick(c.program, "i32", "i64", "i16", "i8")
		header = pick(c.program, "I = -TRIPS; I < 2; I += STEP", "I = TRIPS; I >= -1; I -= STEP",
			"I = (i8)x >> 4; I < n; I++")
	default:
		header = pick(c.program, "I = 0; I < TRIPS; I += STEP", "I = 0; I <= TRIPS; I += STEP",
			"I = y & 7; I < TRIPS; I++")
	}
	header = strings.NewReplacer("KIND", kind, "TRIPS", trips, "STEP", fmt.Sprint(step), "I", name).Replace(header)
	c.counters = append(c.counters, name)
	var body []string
	for range c.between(1, 3) {
		body = append(body, c.statement())
	}
	c.counters = c.counters[:len(c.counters)-1]
	after := pick(c.program, "", "MIX("+name+");")
	return fmt.Sprintf("{ %s %s; for (%s) { %s } %s }", kind, name, header, strings.Join(body, " "), after)
}

func (c *counting) statement() string {
	switch c.IntN(14) {
	case 0, 1:
		if len(c.counters) == 1 {
			return c.loop()
		}
	case 2:
		if len(c.counters) > 0 {
			return fmt.Sprintf("if (%s) %s;", c.test(), pick(c.program, "break", "continue", "return h + s"))
		}
	case 3:
		return fmt.Sprintf("if (%s) { %s }", c.test(), c.statement())
	case 4:
		var arms strings.Builder
		first, scale := c.between(-3, 3), pick(c.program, 1, 1, -1, 1000)
		for _, k := range c.Perm(9)[:c.between(3, 8)] {
			fmt.Fprintf(&arms, "case %d: t = %d; break; ", first+k, c.IntN(20)*scale)
		}
		return fmt.Sprintf("switch (%s) { %s%s}", c.value(1), &arms, c.choose("", "default: t = #; "))
	case 5, 6:
		return fmt.Sprintf("%s = %s;", c.element(), c.value(1))
	case 7, 8:
		return fmt.Sprintf("%s += (u64)%s;", pick(c.program, "total", "*p", "cells[3]", c.element()), c.value(1))
	case 9, 10:
		return fmt.Sprintf("%s = (u64)%s %s %s;", pick(c.program, "s", "t"), pick(c.program, "s", "t"),
			pick(c.program, "+", "-", "^", "* 3 +"), c.value(2))
	}
	return "MIX(" + c.value(2) + ");"
}

func (c *counting) variable() string {
	if len(c.counters) > 0 && !c.oneIn(3) {
		return pick(c.program, c.counters...)
	}
	return pick(c.program, "x", "y", "s", "t", "n")
}

func (c *counting) element() string {
	index := c.choose("(u8)V", "(u8)((u32)V + #)", "V & 255", "(i8)V + 128", "(u32)V * # % 256",
		"(V & 15) * 16 + (n & 15)")
	return pick(c.program, "cells[", "bytes[") + strings.ReplaceAll(index, "V", c.variable()) + "]"
}

func (c *counting) constant() string {
	return c.choose("#", "#", "-#", "0", "1", "127", "255", "#u", "65535", "2147483647", "0x80000000",
		"#l", "0x#00000000")
}

func (c *counting) test() string {
	v := c.value(c.IntN(2))
	order := func() string { return pick(c.program, " < ", " <= ", " > ", " >= ", " == ", " != ") }
	if c.oneIn(2) {
		return v + order() + c.constant() + pick(c.program, " && ", " || ") + v + order() + c.constant()
	}
	return v + order() + pick(c.program, c.constant(), c.value(0))
}

func (c *counting) value(depth int) string {
	if depth == 0 {
		return pick(c.program, c.variable(), c.variable(), c.variable(), c.element(), "*p", "total", "table[n & 7]")
	}
	form := pick(c.program, "WRAP A + WRAP B", "WRAP A - WRAP B", "WRAP A * WRAP B", "WRAP A * WRAP K",
		"WRAP A + WRAP K", "A / D", "A % D", "A & K",
		"A | B", "A ^ K", "A >> S", "WRAP A << S", "-WRAP A", "~A", "(C)A", "(C)A", "Q", "Q ? A : B", "Q ? K : 0",
		"A < B ? A : B", "A < 0 ? -WRAP A : A", "(u32)A << 5 | (u32)A >> 27", "(B & 7) ? A / (B & 7) : 1",
		"WRAP(A / D) * WRAP D + WRAP(A % D)", "(u64)((u32)A + 1) - (u32)A", "(C)A >> (B & 7)",
		"(u64)((unsigned __int128)A * B >> 64)")
	test := ""
	if strings.Contains(form, "Q") {
		test = "(" + c.test() + ")"
	}
	divisor := c.choose("1#", "-1#", "2", "3", "7", "8", "-4", "10", "#u", "#l", "1000000007",
		"0x80000000", "0x#00000001")
	form = strings.NewReplacer("WRAP", pick(c.program, "(u32)", "(u64)"), "A", c.value(depth-1),
		"B", c.value(c.IntN(depth)), "K", c.constant(), "D", divisor, "S", fmt.Sprint(c.IntN(32)),
		"C", pick(c.program, integers...), "Q", test).Replace(form)
	return "(" + form + ")"
}
