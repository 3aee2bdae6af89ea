package compiler_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// sketch is a program of several files, which a seeded edit changes in one respect: a statement, an attribute, what
// some data holds, where a function is, or what the rest of the link does with a name.
type sketch struct {
	*rand.Rand
	isCXX     bool
	functions [sketchFunctions]sketchedFunction
	data      [sketchData]sketchedData
	preludes  [sketchUnits]string
	link      sketchedLink
	blob      string // for .incbin
}

const (
	sketchUnits     = 5
	sketchFunctions = 30
	sketchData      = 8
)

type sketchedFunction struct {
	unit       int
	attributes string
	blankLines int
	statements []string
	isShared   bool // each file that mentions it defines it, inline
}

type sketchedData struct {
	unit, value, function int
	attributes            string
	isConstant            bool
}

// sketchedLink does each thing to the names that end in some digit.
type sketchedLink struct{ defines, uses, rebinds, supplies int }

func endsIn(name string, digit int) bool { return strings.HasSuffix(name, fmt.Sprint(digit)) }

func (l sketchedLink) Defines(name string) bool  { return endsIn(name, l.defines) }
func (l sketchedLink) Uses(name string) bool     { return endsIn(name, l.uses) || name == "main" }
func (l sketchedLink) Rebinds(name string) bool  { return endsIn(name, l.rebinds) }
func (l sketchedLink) Supplies(name string) bool { return l.supplies > 10 || endsIn(name, l.supplies) }

func newSketch(seed uint64, isCXX bool) *sketch {
	s := &sketch{Rand: rand.New(rand.NewPCG(seed, 1)), isCXX: isCXX, link: sketchedLink{99, 3, 99, 99}}
	for i := range s.functions {
		f := &s.functions[i]
		f.unit, f.isShared = s.IntN(sketchUnits), isCXX && i%3 == 2
		for range s.IntN(3) {
			f.statements = append(f.statements, s.statement(i))
		}
	}
	for i := range s.data {
		s.data[i] = sketchedData{unit: s.IntN(sketchUnits), function: s.IntN(sketchFunctions), isConstant: i%2 == 0}
	}
	return s
}

func (s *sketch) pick(choices ...string) string { return choices[s.IntN(len(choices))] }

// statement makes one for a function, which mostly calls later ones.
func (s *sketch) statement(function int) string {
	callee, data, n := s.IntN(sketchFunctions), s.IntN(sketchData), s.IntN(4)
	if s.IntN(8) > 0 {
		callee = min(function+1+s.IntN(6), sketchFunctions-1)
	}
	choices := []string{
		"x += fF(x);", "x += fF(N);", "x ^= fF(x + 1);", "if (x > N) return fF(x - 1);", "fF(x);",
		"x += dD.value;", "x += dD.function(x);", "x -= dD.function(N);",
		"x += dD.text[N];", "keep(&dD);", "keep((void *)fF);",
		"x += __LINE__;", "x += helper(x);", "x += counter;", "counter += N;", "x += table[N];",
		`printf("line N\n");`, `keep("text N");`, "if (x == N) stop();", "if (x > 9) x = outsideN(x);",
		"if (dD.value == N) x = outsideN(x);", "{ static int calls; x += ++calls; }",
		"{ struct { short a[N + 1]; } v = {{1}}; x += v.a[0]; }", "{ char b[200] = {0}; keep(b); }",
		"{ volatile double d = x; x = d * 1.5; }", "for (int i = 0; i < x; i++) x -= fF(i) * outsideN(i);",
	}
	if s.isCXX {
		choices = append(choices, "if (x == N) throw x;", "{ Guard g; fF(x); }",
			"try { x += fF(x); } catch (...) { x = N; }",
			"{ Guard g; x += fF(x); }", "{ Guard g; x += fF(N); }")
	}
	numbers := strings.NewReplacer("fF", fmt.Sprint("f", callee), "dD", fmt.Sprint("d", data), "__LINE__", "__LINE__",
		"N", fmt.Sprint(n))
	return numbers.Replace(s.pick(choices...))
}

func (s *sketch) edit() {
	index := s.IntN(sketchFunctions)
	f, d := &s.functions[index], &s.data[s.IntN(sketchData)]
	switch s.IntN(18) {
	case 0:
		f.attributes = s.pick("", "", "noinline", "weak", "cold", "used", `section(".text.own")`)
	case 1:
		f.blankLines = s.IntN(3)
	case 2:
		f.unit = s.IntN(sketchUnits)
	case 3:
		d.value = s.IntN(4)
	case 4:
		d.unit, d.attributes = s.IntN(sketchUnits), s.pick("", "", "weak", "used")
	case 5:
		answers := [...]*int{&s.link.defines, &s.link.uses, &s.link.rebinds, &s.link.supplies}
		*answers[s.IntN(len(answers))] = s.IntN(20)
	case 6:
		s.preludes[f.unit] = s.pick("", "", "#define VALUE 7", "#define VALUE 9", "struct extra { long a; } UNIQUE;",
			`__asm__(".incbin \"blob\"");`, fmt.Sprintf(`__asm__(".long f%d - .");`, index),
			"int mprotect(void); int UNIQUE(void) { return mprotect(); }",
			"int fesetround(int); int UNIQUE(void) { return fesetround(1); }",
			"int puts(const char *s) { return *s; }")
		s.blob = s.pick("one", "two")
	case 7, 8:
		d.function = s.IntN(sketchFunctions)
	case 9, 10, 11, 12:
		f.statements = f.statements[:max(len(f.statements)-1, 0)]
	default:
		f.statements = append([]string{s.statement(index)}, f.statements...)
	}
}

const sketchedHeader = `#define NOTHROW __attribute__((nothrow))
NOTHROW void keep(const void *), stop(void) __attribute__((noreturn));
NOTHROW int printf(const char *, ...), outside0(int), outside1(int), outside2(int);
int outside3(int);
struct data { int value; int (*function)(int); const char *text; };
#ifndef VALUE
#define VALUE 1
#endif
static int counter, table[4] = {VALUE, 2, 3};
static int helper(int x) { return x * VALUE; }
`

func (s *sketch) source(unit int) string {
	var text strings.Builder
	if s.isCXX {
		text.WriteString(`extern "C" {` + "\n")
	}
	fmt.Fprintf(&text, "#define UNIQUE unique%d\n%s\n%s", unit, s.preludes[unit], sketchedHeader)
	if s.isCXX {
		text.WriteString("struct Guard { ~Guard() { keep(this); } };\n")
	}
	for i, f := range s.functions {
		fmt.Fprintf(&text, "%s int f%d(int);", onlyIf(f.isShared, "inline"), i)
	}
	for i, d := range s.data {
		fmt.Fprintf(&text, "extern %s struct data d%d;", onlyIf(d.isConstant, "const"), i)
		if d.unit == unit {
			fmt.Fprintf(&text, `__attribute__((%s)) %s struct data d%d = {%d, f%d, "text %[4]d"};`,
				d.attributes, onlyIf(d.isConstant, "const"), i, d.value, d.function)
		}
	}
	for i, f := range s.functions {
		if f.unit == unit || f.isShared {
			fmt.Fprintf(&text, "\n%s__attribute__((%s)) %s int f%d(int x) {\n%s\nreturn x; }",
				strings.Repeat("\n", f.blankLines), onlyIf(!f.isShared, f.attributes), onlyIf(f.isShared, "inline"), i,
				strings.Join(f.statements, "\n"))
		}
	}
	text.WriteString(onlyIf(s.isCXX, "}"))
	text.WriteString(onlyIf(unit == 0, "\nint main(void) { return f0(counter) + f1(2); }"))
	return text.String()
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
