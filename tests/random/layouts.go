package random

import (
	"fmt"
	"strings"
)

// Layouts writes records of integers, packed or not and with bit-fields, and copies, passes and converts them and
// their members at every alignment that their types allow. It uses no floating point, for code without it.
var Layouts = Generator{
	Name: "layouts", Level: "-O0", Batch: 50, layout: oneFile(layoutsPrelude), write: writeLayouts,
}

const layoutsPrelude = `#include <stdarg.h>
`

// record is a structure, and the ways to each of its integers from an object of it.
type record struct {
	name    string
	scalars []string
	inner   map[int]string // by the number of a record that it holds, the way there
	arrays  []string       // of three integers
}

var layoutIntegers = []string{
	"unsigned char", "signed char", "unsigned short", "short", "unsigned", "unsigned long", "unsigned __int128",
}

func writeLayouts(p *program) {
	var records []record
	for i := range 4 {
		records = append(records, defineRecord(p, i, records))
		defineRecordFunctions(p, i, records)
	}
	p.line(onlyFile, "u64 run$(void) {\n  u64 h = 0;")
	for i, r := range records {
		p.line(onlyFile,
			fmt.Sprintf("  for (int i = 0; i < 3; i++) {\n    %s *a = &held%d$.items[i], b = {0};", r.name, i))
		p.line(onlyFile, fmt.Sprintf("    set%d$(a, h + i);", i))
		for range 6 {
			p.line(onlyFile, "    "+recordStatement(p, i, r))
		}
		p.line(onlyFile, fmt.Sprintf("    MIX(fold%[1]d$(*a)), MIX(fold%[1]d$(b));\n  }", i))
	}
	p.line(onlyFile, "  return h + crowded$(h);\n}")
}

func defineRecord(p *program, number int, earlier []record) record {
	r := record{name: fmt.Sprintf("struct r%d$", number), inner: map[int]string{}}
	var members strings.Builder
	integers := layoutIntegers[:p.between(1, len(layoutIntegers))]
	for i := range p.between(1, 6) {
		name, integer := fmt.Sprint("m", i), pick(p, integers...)
		kind := p.IntN(6)
		switch {
		case kind == 0 && number > 0:
			which := p.IntN(number)
			fmt.Fprintf(&members, " %s %s;", earlier[which].name, name)
			r.inner[which] = "." + name
			for _, way := range earlier[which].scalars {
				r.scalars = append(r.scalars, "."+name+way)
			}
		case kind == 1:
			fmt.Fprintf(&members, " %s %s[3];", integer, name)
			r.arrays = append(r.arrays, "."+name)
			r.scalars = append(r.scalars, "."+name+"[0]", "."+name+"[1]", "."+name+"[2]")
		case kind == 2:
			fmt.Fprintf(&members, " %s unsigned long %s : %d;", pick(p, "", "", "volatile"), name, p.between(1, 63))
			r.scalars = append(r.scalars, "."+name)
		default:
			fmt.Fprintf(&members, " %s %s;", integer, name)
			r.scalars = append(r.scalars, "."+name)
		}
	}
	packing := pick(p, "", "", "__attribute__((packed))", "__attribute__((packed, aligned(2)))")
	p.line(onlyFile, fmt.Sprintf("%s {%s } %s;", r.name, &members, packing))
	p.line(onlyFile, fmt.Sprintf("static struct { char before; %s items[3]; } held%d$;", r.name, number))
	return r
}

func defineRecordFunctions(p *program, number int, records []record) {
	r := records[number]
	var sets, sums string
	for _, way := range r.scalars {
		sets += fmt.Sprintf(" (*a)%s = n = n * 69069 + 7;", way)
		sums += fmt.Sprintf(" MIX(a%s);", way)
	}
	define := func(text string) {
		names := strings.NewReplacer("@", fmt.Sprint(number, "$"), "RECORD", r.name)
		p.line(onlyFile, pick(p, "NOINLINE static ", "static ")+names.Replace(text))
	}
	define("void set@(RECORD *a, u64 n) {" + sets + " }")
	define("u64 fold@(RECORD a) { u64 h = 0;" + sums + " return h; }")
	define("RECORD pass@(RECORD a) { a" + pick(p, r.scalars...) + " ^= 1; return a; }")
	define("u64 late@(u64 a, u64 b, u64 c, u64 d, u64 e, u64 f, u64 g, u64 h, RECORD r) { return fold@(r) + a + h; }")
	define("u64 vary@(int n, ...) { va_list v; va_start(v, n); u64 h = 0;" +
		" while (n--) MIX(fold@(va_arg(v, RECORD))); va_end(v); return h; }")
	if number == 0 {
		defineCrowded(p)
	}
}

// defineCrowded writes a loop that rotates more values than there are registers.
func defineCrowded(p *program) {
	const count = 36
	var start, step, end string
	for i := range count {
		start += fmt.Sprintf(" u64 v%d = %s;", i, p.choose("h * #", "0x1234567890# + #", "#"))
		step += fmt.Sprintf(" v%d = v%d%s;", i, (i+1)%count, p.choose("", "", " + #"))
		end += fmt.Sprintf(" MIX(v%d);", i)
	}
	p.line(onlyFile, "NOINLINE static u64 crowded$(u64 h) {"+start+
		" for (int i = h % 5; i < 7; i++) { u64 first = v0;"+step+" v35 ^= first; }"+end+" return h; }")
}

func recordStatement(p *program, number int, r record) string {
	choices := []string{
		"b = *a;", "*a = pass@(*a);", "b = pass@(b);", "MIX(late@(1, 2, 3, 4, 5, 6, 7, 8, *a));",
		"MIX(vary@(3, *a, b, *a));", "(*a)SCALAR += #;", "MIX(__builtin_popcountll((*a)SCALAR));",
		"__builtin_memcpy(&b, a, sizeof b);", "__builtin_memset(a, #, sizeof *a);",
		"b = (RECORD){SCALAR = h};", "MIX((i ? *a : b)SCALAR);",
		"{ unsigned char s[9] = {#, #, #, #, #, #}, *volatile at = s + 1, *c = at; unsigned w;" +
			" c[1] = h, c[2] = h >> 8; MIX(c[0] | c[1] << 8 | c[2] << 16 | (u64)c[3] << 24);" +
			" __builtin_memcpy(&w, c, 4); MIX(w); MIX(!__builtin_memcmp(c, c + 2, 4)); }",
	}
	for _, way := range r.arrays {
		choices = append(choices, "MIX((*a)"+way+"[h % 3]);", "for (int k = 0; k < 3; k++) (*a)"+way+"[k] = h + k;")
	}
	for which := range number {
		way, holds := r.inner[which]
		if holds {
			choices = append(choices, fmt.Sprintf("(*a)%s = pass%d$((*a)%[1]s);", way, which),
				"b"+way+" = (*a)"+way+";")
		}
	}
	names := strings.NewReplacer("@", fmt.Sprint(number, "$"), "RECORD", r.name, "SCALAR", pick(p, r.scalars...))
	return names.Replace(p.choose(choices...))
}
