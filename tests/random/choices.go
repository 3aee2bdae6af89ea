package random

import (
	"fmt"
	"strings"
)

// Choices writes an interpreter's loop whose operations are branches with like and unlike arms, copies of small
// structures, long sums and fields of bits, with more values alive than there are registers.
var Choices = Generator{Name: "choices", Portable: true, Level: "-O0", Batch: 100, layout: oneFile(choicesPrelude),
	write: writeChoices}

const choicesPrelude = `
typedef signed char i8; typedef unsigned char u8; typedef unsigned short u16; typedef long long i64;
u32 cells[16];
u16 halves[16];
NOINLINE u64 opaque(u64 x) { return x * 0x9e3779b97f4a7c15 >> 7; }
NOINLINE u64 digest(const void *p, int n) { u64 h = 0; while (n--) MIX(((const u8 *)p)[n]); return h; }
`

// choiceMembers has the declaration of a member @, and a way to read all of it but its padding.
var choiceMembers = [][2]string{
	{"u8 @;", "@"}, {"u16 @;", "@"}, {"u32 @;", "@"}, {"u64 @;", "@"}, {"u64 @;", "@"}, {"u32 @ : 5;", "@"},
	{"u8 @[3];", "digest(@, 3)"}, {"u32 @[2];", "digest(@, 8)"}, {"float @;", "digest(&@, 4)"},
	{"union { u32 w; u64 d; } @;", "@.d"}, {"struct { u16 x; u32 y; } @;", "@.x + @.y"},
}

// In these, W is any expression, V a variable, P a place in memory that is the same throughout a statement, Q another,
// C a condition, S a simple statement and T a term of a total.
var (
	choiceValues = []string{
		"(W + W)", "(W + W + W + #u)", "(W ^ W ^ W)", "(W | W | W)", "(W * W)", "(W - W)", "(W >> # % 31)", "P", "Q",
		"((u32)W + 0x5a827999u + (u32)W)", "((u64)((u32)V >> # % 32 & 255) << # % 9)",
		"(((u32)V >> # % 32 & #) << # % 31)",
		"((u64)(u16)((u32)V >> # % 32) << # % 40)", "(u32)(31 ^ __builtin_clz((u32)W | 1))",
		"(u64)(63 - __builtin_clzll((u64)W | 2))", "(u32)(31 - __builtin_clzll((u64)W | 2))",
		"(u64)__builtin_ctzll((u64)W | 1ull << 63)", "({ u32 r = W; r = r << 8 & 0xff00ff00 | r >> 8 & 0xff00ff; " +
			"r << 16 | r >> 16; })", "({ u32 r = W; r = r << 8 & 0xff00ff00 | r >> 8 & 0xff00; r << 8 | r >> 24; })",
	}
	choiceSimple = []string{
		"V = W;", "V += V;", "V -= P;", "P = V + #;", "P -= P >> 5;", "Q = V;", "V = #;", "V ^= Q;",
	}
	choiceTerms = []string{
		"cells[i]", "(int)cells[i]", "(short)halves[i]", "(i64)(short)halves[i] * (short)halves[i + 1]",
		"cells[i] > #u << 25",
		"(u64)halves[i] * halves[i + 1]", "(i64)(short)halves[i] * halves[i + 1]",
		"(i64)(int)cells[i] * (i8)halves[i]",
		"((i8 *)cells)[i]", "(u64)cells[i] + halves[i]", "-(i64)halves[i]", "(u32)i",
	}
	choiceTests = []string{"V < V", "(int)V >= (int)V", "V == V", "V & #", "P > V", "(long double)(i64)V < (int)V"}
	choiceSteps = []string{
		"if (C) { S S } else { S S }", "if (C) { P = V; S } else { P = W; S }", "if (C) S", "S", "V = W; V = W;",
		"if (C) { V += P; P = V; V -= Q; } else { V ^= P; P = #; V += Q; }",
		"if (C) { P = V; Q = V; } else { Q = V; P = V; }",
		"if (C && C) V = #; else if (C) V = #;", "for (int i = V & 3; i--;) { S }", "V = opaque(V);",
		"for (int i = 0; i < (V & 7); i++) { if (C) break; S for (u32 j = V % 3; j; j--) S }",
		"shelf$[V & 3] = shelf$[V & 3];", "{ struct item$ *to = shelf$ + (V & 3); to->first = W; held = *to; }",
		"{ float f = (int)V / 1024.f; V = (int)(f < 0 ? f - 0.5f : f + 0.5f); }",
		"{ double d = (int)V, e; if (C) V = (i64)(e = d * 1.5); else V = (i64)(e = d * -0.25); V += e > 9; }",
		"{ double d = (short)V; V = (int)(C ? d - #.5 : d + 0.5) + (C ? (int)(d - 0.5) : (int)(d + #.5)); }",
		"{ int t = (short)V; V += (u32)t > 255 ? (t < 0 ? 0 : 255) : t; }",
		"{ int t = (int)V >> 2; for (int i = V & 3; i--;) { V += (i64)t; " +
			"t = C ? (short)P : C ? t + # : (int)Q >> 1; } }",
		"{ int t = C ? (i8)V : (int)P; V -= (i64)t * 3; V ^= (u32)t; }", "V += cells[9 - (i64)(V & 7)];",
		"{ unsigned __int128 w = (unsigned __int128)V * V + ((unsigned __int128)P << 64 | V); V = w >> 64; V ^= w; }",
		"{ unsigned __int128 w = ((unsigned __int128)V << 64 | V) - ((unsigned __int128)Q << 63); V = w >> 64; }",
		"V = V - Q - (V < V); V = (u32)V + # + (V < V); V = # - (V < V);",
		"for (int i = V & 3; i--;) { V += P; Q = V; P = V; }", "for (int i = V & 3; i--;) { V += P; P = V; Q = V; }",
		"if (C) P = opaque(V); V += P;", "if (C) { P = V; *(u8 *)cells += V; } else V = opaque(V); V ^= P;",
		"{ u32 *r = p; if (C) *++r = opaque(V); V += *r; for (int i = V & 3; i--; r++) r[1] = *r + V; }",
		"{ float f = (int)V; V = (i64)(float)__builtin_fabs(f); }",
		"{ u64 s = V; for (int i = 0, m = V % 15; i < m; i++) s += T; V = s ^ s >> 32; }",
		"{ u64 s = V, r = #; for (int i = 0, m = V % 15; i < m; i++) s += T, r += T, s += T; V = s >> 29 ^ r; }",
		"held.first += V; shelf$[V & 3] = held;",
		"{ long double x = (i64)V, y = (double)(int)V; V += x < y ? 1 : x > y ? 2 : 3; }",
	}
)

const choiceVariables = 14

// expandChoice fills a template in. places are its P and Q.
func expandChoice(p *program, template string, places [2]string, depth int) string {
	var text strings.Builder
	for _, c := range p.fill(template) {
		switch {
		case c == 'V' || c == 'W' && (depth <= 0 || p.oneIn(3)):
			fmt.Fprint(&text, "v", p.IntN(choiceVariables))
		case c == 'P' || c == 'Q':
			text.WriteString(places[c-'P'])
		case c == 'W':
			text.WriteString("(u64)" + expandChoice(p, pick(p, choiceValues...), places, depth-1))
		case c == 'C':
			text.WriteString("(" + expandChoice(p, pick(p, choiceTests...), places, 0) + ")")
		case c == 'T':
			text.WriteString(p.choose(choiceTerms...))
		case c == 'S':
			text.WriteString(expandChoice(p, pick(p, choiceSimple...), places, depth-1))
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func writeChoices(p *program) {
	p.line(onlyFile, "struct item$ { "+pick(p, "u8", "u32", "u64")+" first;")
	reads := "0"
	for i := range p.between(1, 4) {
		member, name := pick(p, choiceMembers...), fmt.Sprint("m", i)
		p.line(onlyFile, "  "+strings.ReplaceAll(member[0], "@", name))
		reads = "(" + reads + ") * 31ull + " + strings.ReplaceAll(member[1], "@", "s->"+name)
	}
	p.line(onlyFile, "} shelf$[4];\nu64 members$(struct item$ *s) { return "+reads+"; }")
	p.line(onlyFile, "NOINLINE u64 choices$(u64 x, u32 *p, u16 *q) {\n  u64 h = 0;")
	p.line(onlyFile, "  struct item$ held = shelf$[1];")
	for i := range choiceVariables {
		p.line(onlyFile, fmt.Sprintf("  %s v%d = x = opaque(x + 1);", pick(p, "u32", "u64"), i))
	}
	operations := pick(p, 1, 3, 14)
	p.line(onlyFile, fmt.Sprintf("  for (int n = 0; n < 60; n++) switch ((x >> n) %% %d) {", operations+1))
	for i := range operations {
		places := [2]string{pick(p, "*p", "q[n & 7]", "p[1]"), pick(p, "cells[3]", "*q", "p[n & 1]")}
		step := func() string { return expandChoice(p, pick(p, choiceSteps...), places, 2) }
		p.line(onlyFile, fmt.Sprintf("  case %d: %s\n    %s %s", i, step(), step(), pick(p, "break;", "break;", "")))
	}
	p.line(onlyFile, "  }")
	for i := range choiceVariables {
		p.line(onlyFile, fmt.Sprintf("  MIX(v%d);", i))
	}
	p.line(onlyFile, `  return h + held.first;
}
u64 run$(void) {
  u64 h = 0;
  for (int i = 0; i < 16; i++) halves[i] = cells[i] = opaque(i);
  for (unsigned i = 0; i < sizeof shelf$; i++) ((u8 *)shelf$)[i] = i % 63 + 1;
  for (int i = 0; i < 6; i++) MIX(choices$(i, cells + i, halves + i));
  for (int i = 0; i < 4; i++) MIX(shelf$[i].first), MIX(members$(shelf$ + i));
  return h + digest(cells, sizeof cells) + digest(halves, sizeof halves);
}`)
}
