package tests

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

// flowPrelude gives the generated functions two meanings. As they stand, they use a number that may be unset and a
// pointer that may be freed or null. Under TRACE, both are states, and each use records on its line what it found.
const flowPrelude = `#include <stdio.h>
#include <stdlib.h>
#ifdef TRACE
static unsigned answers, seen[1 << 16];
static int ask(void) { answers >>= 1; return answers & 1; }
#define DECLARE int x = 0, p = 0
#define SET(x) x = 1
#define USE(x) seen[__LINE__] |= x ? 1 : 2
#define RENEW(p) p = 0
#define CLEAR(p) p = 1
#define FREE(p) p = p == 1 ? 1 : 2
#define READ(p) seen[__LINE__] |= p == 0 ? 1 : p == 1 ? 4 : 8
#else
int ask(void), sink, *fresh;
#define DECLARE int x, *p = fresh
#define SET(x) x = 1
#define USE(x) sink = x
#define RENEW(p) p = fresh
#define CLEAR(p) p = 0
#define FREE(p) free(p)
#define READ(p) sink = *p
#endif
`

const flowMain = `#ifdef TRACE
int main(void) {
	for (unsigned f = 0; f < sizeof all / sizeof *all; f++)
		for (int n = 0; n < 8 * 8 * 256; n++)
			answers = n / 64 * 2, all[f](n % 8 - 2, n / 8 % 8 - 2);
	for (int line = 0; line < 1 << 16; line++)
		if (seen[line])
			printf("%d %d\n", line, seen[line]);
}
#endif
`

// flowGenerator writes functions of random control flow, a statement to a line.
type flowGenerator struct {
	strings.Builder
	*rand.Rand
	placed bool // the label "again"
}

func (g *flowGenerator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *flowGenerator) condition() string {
	simple := func() string { return g.pick("a", "!b", "a == 1", "a == 2", "b > 0", "a < b", "k", "!k", "ask()") }
	if g.IntN(4) > 0 {
		return simple()
	}
	return simple() + g.pick(" && ", " || ") + simple()
}

func (g *flowGenerator) block(depth int, inLoop bool) {
	g.WriteString("{\n")
	for range 1 + g.IntN(3) {
		g.statement(depth-1, inLoop)
	}
	g.WriteString("}\n")
}

func (g *flowGenerator) statement(depth int, inLoop bool) {
	kind := g.IntN(14)
	switch {
	case depth == 0 || kind < 6:
		g.WriteString(g.pick("SET(x)", "SET(x)", "USE(x)", "k = 1", "k = a", "RENEW(p)", "CLEAR(p)", "FREE(p)",
			"READ(p)") + ";\n")
	case kind < 10:
		fmt.Fprintf(g, "if (%s) ", g.condition())
		g.block(depth, inLoop)
		if kind == 9 {
			g.WriteString("else\n")
			g.statement(depth-1, inLoop)
		}
	case kind == 10:
		fmt.Fprintf(g, "for (int i = 0; i < %s; i++) ", g.pick("a", "2"))
		g.block(depth, true)
	case kind == 11:
		fmt.Fprintf(g, "switch (%s) { case 1: ", g.pick("a", "k"))
		g.block(depth, inLoop)
		g.WriteString(g.pick("", "break; ") + g.pick("case 3: ", "default: "))
		g.block(depth, inLoop)
		g.WriteString("}\n")
	case kind == 12 && inLoop:
		fmt.Fprintf(g, "if (%s) %s;\n", g.condition(), g.pick("break", "continue"))
	case kind == 12 && !g.placed:
		g.placed = true
		g.WriteString("again: ;\n")
	case kind == 12:
		g.WriteString("if (fuel-- > 0) goto again;\n")
	default:
		fmt.Fprintf(g, "if (%s) %s;\n", g.condition(), g.pick("return", "goto end"))
	}
}

// TestFlowWarningsAreTrue runs random functions on all their inputs. A line that is warned of must do what the warning
// says in some run, unless no run gets there.
func TestFlowWarningsAreTrue(t *testing.T) {
	t.Parallel()
	const functions = 600
	g := flowGenerator{Rand: rand.New(rand.NewPCG(1, 2))}
	g.WriteString(flowPrelude)
	var names []string
	for i := range functions {
		names = append(names, fmt.Sprint("f", i))
		fmt.Fprintf(&g, "void f%d(int a, int b) {\nDECLARE;\nint k = 0, fuel = 2;\n", i)
		g.placed = false
		g.block(4, false)
		g.WriteString("end:\nUSE(x);\nREAD(p);\n}\n")
	}
	fmt.Fprintf(&g, "void (*all[])(int, int) = {%s};\n%s", strings.Join(names, ", "), flowMain)
	in := scratch(t)
	write(t, in("flow.c"), g.String())
	build := exec.CommandContext(t.Context(), gob, "cc", "-DTRACE", in("flow.c"), "-o", in("flow"))
	trace, err := build.CombinedOutput()
	if err == nil {
		trace, err = exec.CommandContext(t.Context(), in("flow")).Output()
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, trace)
	}
	seen := map[string]int{}
	for record := range strings.Lines(string(trace)) {
		line, found, _ := strings.Cut(strings.TrimSpace(record), " ")
		seen[line], _ = strconv.Atoi(found)
	}
	// What was freed may have been null, which is as wrong to read.
	faults := map[string]int{"uninitialized": 2, "maybe-uninitialized": 2, "null-dereference": 4, "use-after-free": 12}
	confirmed, lines := map[string]bool{}, strings.Split(g.String(), "\n")
	given := warningsOf(t, in("flow.c"), gob, "cc", "-Wuninitialized", "-Wuse-after-free", "-Wnull-dereference")
	for w := range given {
		line, flag, _ := strings.Cut(w, " ")
		confirmed[flag] = confirmed[flag] || seen[line]&faults[flag] != 0
		if seen[line] != 0 && seen[line]&faults[flag] == 0 {
			number, _ := strconv.Atoi(line)
			before := strings.Join(lines[:number], "\n")
			t.Errorf("false %s at the end of:\n%s", flag, before[strings.LastIndex(before, "void f"):])
		}
	}
	for flag := range faults {
		if !confirmed[flag] {
			t.Errorf("no run confirms a warning of %s", flag)
		}
	}
}
