package random

import (
	"fmt"
	"strings"
)

// Control writes a scanner of tangled switches, gotos, empty blocks and early returns, and runs it over some texts.
// It ends because every loop either counts to a bound or takes a character of the text.
var Control = Generator{
	Name: "control", Portable: true, Level: "-O0", Batch: 250, layout: oneFile(controlPrelude), write: writeControl,
}

const controlPrelude = `
const unsigned char *at;
u64 trace;
static int more(void) { switch (*at) { case 0: case '\n': return 0; } at++; return 1; }
static int step(void) { if (!*at) return 0; ++at; return 1; }
static inline int is_low(u32 c) { return c < 'E'; }
static inline int is_odd(u32 c) { if (c & 1) return 1; else return 0; }
static void nothing(void) {}
NOINLINE u32 note(u32 x) { trace = trace * 33 + x; return trace >> 3 & 127; }
NOINLINE u32 note8(u32 a, u32 b, u32 c, u32 d, u32 e, u32 f, u32 g, u32 h, u32 i) { return note(a + d * g + h - i); }
NOINLINE u32 touch(volatile char *p) { *p = trace; return note(*p & 7); }
NOINLINE __attribute__((noreturn)) void impossible(void) { __builtin_trap(); }
NOINLINE u64 scan(u32 (*scanner)(u32, u32)) {
  static const char *const texts[] = {
    " ", " AB AxA", " ABCDEFGHIJKL", " LKJIHGFEDCBA\nAB", " &I&A zz\377B", " CCCCDDHH@@",
    " GAJEBKDLFICH", " F", " \nK",
  };
  u64 h = 0;
  for (u32 i = 0; i < 18; i++) {
    at = (const unsigned char *)texts[i % 9] + 1;
    trace = i;
    MIX(scanner(i * 7 + 60, i * i));
    MIX(trace + *at);
  }
  return h;
}
`

// scanner is the function being written.
type scanner struct {
	*program
	budget         int // of statements
	labels, placed int
	computed       bool // it has a table of its labels
	calls          bool // without them it may have no frame
	counters       int
}

// scope says which jumps have somewhere to go.
type scope struct{ canBreak, canContinue bool }

func writeControl(p *program) {
	s := scanner{program: p, budget: p.between(4, 16), labels: p.IntN(5), calls: !p.oneIn(4)}
	s.computed = s.labels > 1 && p.oneIn(3)
	p.line(onlyFile, fmt.Sprintf("static int is$(u32 c) { switch (c) { %sreturn 1; %sreturn %s; } return 0; }",
		s.cases(map[int]bool{}, 'A', 3), pick(p, "case 0: ", "case '&': case 'x': ", "default: "), pick(p, "0",
			"c & 2")))
	var body strings.Builder
	for s.budget > 0 {
		body.WriteString("  " + s.statement(scope{}) + "\n")
	}
	for s.placed < s.labels {
		body.WriteString("  " + s.label() + s.choose(";", ";", "n += #;", "return n;") + "\n")
	}
	p.line(onlyFile, "NOINLINE u32 scanner$(u32 a, u32 b) {\n  u32 n = 0, state = 0;"+s.locals())
	p.line(onlyFile, body.String()+"  return "+pick(p, "n", "n + a * b + state")+";\n}")
	p.line(onlyFile, "u64 run$(void) { return scan(scanner$); }")
}

// locals also varies the shape of the frame.
func (s *scanner) locals() string {
	var text strings.Builder
	for i := range s.counters {
		fmt.Fprintf(&text, " int i%d = 0;", i)
	}
	if s.computed {
		text.WriteString(" static void *const labels[] = {")
		for i := range s.labels {
			fmt.Fprintf(&text, "&&l%d, ", i)
		}
		text.WriteString("};")
	}
	if s.calls && s.oneIn(4) {
		text.WriteString(s.choose(" char room[#]; n = touch(room);", " char room[#00]; n = touch(room);",
			" _Alignas(64) char room[#]; n = touch(room);", " n = touch(__builtin_alloca(a));",
			" char room[70000]; n = touch(room);", " double d = a; n = note(b); n += d * 1.5;"))
	}
	return text.String()
}

func (s *scanner) label() string {
	s.placed++
	return fmt.Sprintf("l%d: ", s.placed-1)
}

func (s *scanner) statement(in scope) string {
	s.budget--
	if s.placed < s.labels && s.oneIn(5) {
		return s.label() + s.statement(in)
	}
	if s.budget < 0 {
		return s.simple(in)
	}
	switch s.IntN(11) {
	case 10:
		return s.funnel()
	case 0, 1:
		return fmt.Sprintf("if (%s) %s", s.condition(), s.block(in))
	case 2:
		return fmt.Sprintf("if (%s) %s else %s", s.condition(), s.block(in), s.block(in))
	case 3, 4:
		return s.selection(in)
	case 5, 6:
		return s.loop()
	case 7:
		return fmt.Sprintf("if (%s) %s", s.condition(), s.jump(in))
	}
	return s.effect()
}

func (s *scanner) block(in scope) string {
	var statements []string
	for range pick(s.program, 0, 1, 1, 1, 2) {
		statements = append(statements, s.statement(in))
	}
	if s.oneIn(5) {
		statements = append(statements, s.jump(in))
	}
	return "{ " + strings.Join(statements, " ") + " }"
}

// funnel nests tests that all end at a loop's latch, so that the blocks which join them only jump.
func (s *scanner) funnel() string {
	text := s.choose("n++;", "n++;", "a += #;", "state ^= #;")
	for range s.between(2, 4) {
		if s.oneIn(2) {
			text = fmt.Sprintf("switch (at[-1]) { %s%s }", s.cases(map[int]bool{}, 'A'-s.IntN(2)*27,
				s.between(2, 5)), text)
		} else {
			text = fmt.Sprintf("if (%s) { %s }", s.condition(), text)
		}
	}
	return "while (more()) " + text
}

func (s *scanner) loop() string {
	body := s.block(scope{canBreak: true, canContinue: true})
	switch s.IntN(7) {
	case 0:
		s.counters++
		return fmt.Sprintf("for (i%d = 0; i%[1]d < %s; i%[1]d++) %[3]s", s.counters-1, pick(s.program, "2",
			"(b & 3)"), body)
	case 1:
		return "do " + body + pick(s.program, " while (0);", " while (more());")
	case 2:
		return "for (;;) { if (!step()) break; " + body + " }"
	}
	return pick(s.program, "while (more()) ", "while (more()) ", "while (step()) ") + body
}

func (s *scanner) selection(in scope) string {
	subject, first := "at[-1]", int('A')
	if s.oneIn(2) {
		subject = pick(s.program, "state", "n & 7", "b % 11", "*at - 'A'", "(signed char)(n & 15) - 3",
			"(u64)b")
		first = 0
	}
	in.canBreak = true
	var text strings.Builder
	used, arms := map[int]bool{}, s.between(1, 6)
	otherwise := s.IntN(2 * arms)
	for arm := range arms {
		text.WriteString(s.cases(used, first, s.between(1, 3)))
		if arm == otherwise {
			text.WriteString("default: ")
		}
		if s.oneIn(3) {
			text.WriteString(s.statement(in))
		} else {
			text.WriteString(s.simple(in))
		}
		text.WriteString(pick(s.program, " ", " break; ", " break; "))
	}
	if s.oneIn(4) { // behind a test that rules some cases out
		return fmt.Sprintf("{ %s v = %s; if (v %s %d) switch (v) { %s} }", pick(s.program, "int", "u32"), subject,
			pick(s.program, "!=", "<", ">=", ">"), first+s.IntN(6), &text)
	}
	return fmt.Sprintf("switch (%s) { %s}", subject, &text)
}

// cases gives up to count new labels near first, and one at least if none is used yet.
func (s *scanner) cases(used map[int]bool, first, count int) string {
	var text strings.Builder
	for range count {
		value := first + pick(s.program, s.IntN(8), s.IntN(12), s.IntN(12), s.IntN(50))
		if used[value] {
			continue
		}
		used[value] = true
		if s.oneIn(10) && !used[value+1] {
			used[value+1] = true
			fmt.Fprintf(&text, "case %d ... %d: ", value, value+1)
		} else {
			fmt.Fprintf(&text, "case %d: ", value)
		}
	}
	return text.String()
}

func (s *scanner) simple(in scope) string {
	if s.oneIn(3) {
		return s.jump(in)
	}
	return s.effect()
}

func (s *scanner) effect() string {
	switch {
	case s.oneIn(4):
		return pick(s.program, ";", "{}", "nothing();", "(void)a;")
	case s.calls && s.oneIn(4):
		return s.choose("note(#);", "n += note(a);", "b ^= note(n);", "n += note8(a, 1, 2, b, 3, 4, n, #, state);",
			"{ char room[(b & 15) + 1]; n += touch(room); }", "if (!at) impossible();")
	case s.oneIn(4):
		return fmt.Sprintf("state = %d;", s.IntN(6))
	}
	return s.choose("n++;", "n++;", "n = n * 3 + #;", "n = #;", "a += n;", "b = a;", "trace += #;", "n ^= *at;",
		"{ u32 t = a; a = b; b = t; }")
}

func (s *scanner) jump(in scope) string {
	choice := s.IntN(8)
	switch {
	case choice < 2 && in.canBreak:
		return "break;"
	case choice < 3 && in.canContinue:
		return "continue;"
	case choice < 4 && s.computed:
		return fmt.Sprintf("if (more()) goto *labels[%s %% %d];", pick(s.program, "at[-1]", "n", "state"), s.labels)
	case choice < 6 && s.labels > 0:
		label := s.IntN(s.labels)
		// Labels are placed in the order of the text, so only a placed one is behind.
		if label >= s.placed {
			return fmt.Sprintf("goto l%d;", label)
		}
		return fmt.Sprintf("if (more()) goto l%d;", label)
	case s.calls:
		return s.choose("return note(#);", "return note(#) + a;", "return note(n) + b;", "return n;", "return #;")
	}
	return s.choose("return n;", "return #;", "return n + a;")
}

func (s *scanner) condition() string {
	switch s.IntN(10) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", s.condition(), pick(s.program, "&&", "||"), s.condition())
	case 1:
		return "!(" + s.condition() + ")"
	case 2:
		return fmt.Sprintf("state %s %d", pick(s.program, "==", "!=", "<"), s.IntN(4))
	case 3:
		if s.calls {
			return s.fill("note(#) & 1")
		}
	}
	return s.choose("is$(at[-1])", "is$(*at)", "is_low(*at)", "is_odd(n)", "at[-1] > ' '", "a & 2", "b & 4", "b > #",
		"more()", "n", "a < b", "is_odd(b) == is_low(a)", "b * 0.5 < #")
}
