package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var lifetimeSeeds = flag.Int("lifetime-seeds", 1, "how many programs TestCXXLifetimes tries")

// TestCXXLifetimes compares with g++ the order in which random programs build and destroy objects, with an exception
// thrown from each possible point in turn. The objects report their dynamic types.
func TestCXXLifetimes(t *testing.T) {
	t.Parallel()
	for seed := range *lifetimeSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			file := scratch(t)
			write(t, file("lifetimes.cc"), lifetimeProgram(uint64(seed)))
			machines[0].gxx(t, file("lifetimes.cc"), "-o", file("want"))
			want := strings.Split(machines[0].execute(t, file("want")), "\n")
			for _, m := range machines {
				for _, level := range []string{"-O0", "-O2"} {
					setting{m, level}.cxx(t, "-w", file("lifetimes.cc"), "-o", file("got"))
					expectLines(t, m.name+level, strings.Split(m.execute(t, file("got")), "\n"), want)
				}
			}
		})
	}
}

func expectLines(t *testing.T, what string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s, line %d:\ngot  %s\nwant %s", what, i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s: got %d lines, want %d", what, len(got), len(want))
	}
}

const lifetimePrelude = `#include <stdio.h>
#include <stdlib.h>
static int fuse, blocks;
static unsigned coins;
static int tick(int id) {
	printf(" t%d", id);
	if (--fuse == 0)
		throw id;
	return id;
}
static bool coin() { return (coins = coins * 1103515245 + 12345) >> 16 & 1; }
struct Leaf {
	int id;
	Leaf(int id = 0) : id(tick(id)) { printf(" +%d", id); }
	Leaf(const Leaf &other) : id(tick(other.id)) { printf(" =%d", id); }
	~Leaf() { printf(" -%d", id); }
	const Leaf &then(int) const { return *this; }
};
static int take(Leaf leaf) { return tick(leaf.id); }
static int look(const Leaf &leaf) { return leaf.id; }
void *operator new(size_t size) { return blocks++, malloc(size); }
void *operator new[](size_t size) { return blocks++, malloc(size); }
void operator delete(void *p) noexcept { blocks--, free(p); }
void operator delete[](void *p) noexcept { blocks--, free(p); }
void operator delete(void *p, size_t) noexcept { blocks--, free(p); }
void operator delete[](void *p, size_t) noexcept { blocks--, free(p); }
`

const lifetimeMain = `int main() {
	for (unsigned i = 0; i < sizeof functions / sizeof *functions; i++) {
		for (int point = 1; point < 60; point++) {
			printf("f%u at %d:", i, point);
			fuse = point;
			coins = i;
			try {
				functions[i]();
			} catch (int id) {
				printf(" caught%d", id);
			}
			printf(" blocks%d\n", blocks);
			if (fuse > 0)
				break;
		}
	}
}
`

// lifetimes writes a program in which nothing depends on an order that the standard leaves open.
type lifetimes struct {
	*rand.Rand
	text      strings.Builder
	classes   int
	functions int
	numbers   int
}

func lifetimeProgram(seed uint64) string {
	g := &lifetimes{Rand: rand.New(rand.NewPCG(seed, 17))}
	g.text.WriteString(lifetimePrelude)
	for ; g.classes < 8; g.classes++ {
		g.class()
	}
	var names []string
	for ; g.functions < 30; g.functions++ {
		g.printf("Leaf f%d() {\n%sreturn %s;\n}\n", g.functions, g.statements(3, false), g.leaf(2))
		names = append(names, fmt.Sprintf("f%d", g.functions))
	}
	g.printf("Leaf (*const functions[])() = {%s};\n%s", strings.Join(names, ", "), lifetimeMain)
	return g.text.String()
}

func (g *lifetimes) printf(format string, args ...any) { fmt.Fprintf(&g.text, format, args...) }

func (g *lifetimes) number() int {
	g.numbers++
	return g.numbers
}

// class overrides its one virtual function, so that any mixture of bases has a final overrider.
func (g *lifetimes) class() {
	name := fmt.Sprintf("C%d", g.classes)
	var bases, inits, members []string
	for _, base := range g.Perm(g.classes)[:min(g.classes, g.IntN(3))] {
		bases = append(bases, fmt.Sprintf("%sC%d", []string{"", "virtual "}[g.IntN(2)], base))
	}
	for i := range g.IntN(3) {
		switch g.IntN(3) {
		case 0:
			members = append(members, fmt.Sprintf("Leaf m%d = %d;", i, g.number()))
		case 1:
			members = append(members, fmt.Sprintf("Leaf m%d[2];", i))
		default:
			members = append(members, fmt.Sprintf("Leaf m%d;", i))
			inits = append(inits, fmt.Sprintf("m%d(%d)", i, g.number()))
		}
	}
	list := func(items []string) string {
		if len(items) == 0 {
			return ""
		}
		return " : " + strings.Join(items, ", ")
	}
	g.printf("struct %s%s {\n%s\nint own = %d;\n", name, list(bases), strings.Join(members, " "), g.number())
	g.printf("virtual int who() { return own; }\nint ask() { return who(); }\n")
	g.printf("%s()%s { printf(\" %[1]s:%%d\", ask()); tick(%[3]d); }\n", name, list(inits), g.number())
	g.printf("%s(int id) : %[1]s() { tick(id); }\n", name)
	g.printf("virtual ~%s() { printf(\" ~%[1]s:%%d\", ask()); }\n};\n", name)
}

func (g *lifetimes) anyClass() string { return fmt.Sprintf("C%d", g.IntN(g.classes)) }

// integer is an expression of type int.
func (g *lifetimes) integer(depth int) string {
	if depth == 0 {
		return fmt.Sprintf("tick(%d)", g.number())
	}
	depth--
	switch g.IntN(8) {
	case 0:
		return fmt.Sprintf("take(%s)", g.leaf(depth))
	case 1:
		return fmt.Sprintf("(coin() ? %s : %s)", g.integer(depth), g.integer(depth))
	case 2:
		return fmt.Sprintf("(int)(coin() %s %s)", []string{"&&", "||"}[g.IntN(2)], g.integer(depth))
	case 3:
		return fmt.Sprintf("(%s, %s)", g.integer(depth), g.integer(depth))
	case 4:
		return fmt.Sprintf("%s.then(%s).id", g.leaf(depth), g.integer(depth))
	case 5:
		return fmt.Sprintf("%s(%s).ask()", g.anyClass(), g.integer(depth))
	}
	return fmt.Sprintf("look(%s)", g.leaf(depth))
}

// leaf is a prvalue of class Leaf.
func (g *lifetimes) leaf(depth int) string {
	kind := g.IntN(6)
	switch {
	case depth == 0:
		return fmt.Sprintf("Leaf(%d)", g.number())
	case kind == 0:
		return fmt.Sprintf("(coin() ? %s : %s)", g.leaf(depth-1), g.leaf(depth-1))
	case kind == 1 && g.functions > 0:
		return fmt.Sprintf("f%d()", g.IntN(min(g.functions, 3)))
	case kind == 2:
		return fmt.Sprintf("Leaf(%s.then(0))", g.leaf(depth-1))
	}
	return fmt.Sprintf("Leaf(%s)", g.integer(depth-1))
}

func (g *lifetimes) statements(depth int, inLoop bool) string {
	var text strings.Builder
	for range 1 + g.IntN(3) {
		text.WriteString(g.statement(depth, inLoop) + "\n")
	}
	return text.String()
}

func (g *lifetimes) statement(depth int, inLoop bool) string {
	kinds := 13
	if depth == 0 {
		kinds = 9
	}
	block := func(inLoop bool) string { return "{\n" + g.statements(depth-1, inLoop) + "}" }
	switch g.IntN(kinds) {
	case 0:
		return fmt.Sprintf("Leaf v%d = %s;", g.number(), g.leaf(2))
	case 1:
		return fmt.Sprintf("const Leaf &v%d = %s;", g.number(), g.leaf(2))
	case 2:
		return fmt.Sprintf("%s v%d%s;", g.anyClass(), g.number(), []string{"", "(1)", "[2]"}[g.IntN(3)])
	case 3:
		return fmt.Sprintf("struct { Leaf a, b[3]; } v%d = {%s, {%s}};", g.number(), g.leaf(0), g.leaf(0))
	case 4:
		return fmt.Sprintf("delete new %s(%d);", g.anyClass(), g.number())
	case 5:
		return fmt.Sprintf("delete[] new Leaf[1 + coin()]{%d};", g.number())
	case 6:
		if inLoop {
			return "if (coin()) " + []string{"break;", "continue;"}[g.IntN(2)]
		}
		return fmt.Sprintf("if (coin() && coin()) return %s;", g.leaf(1))
	case 7, 8:
		return g.integer(3) + ";"
	case 9:
		return fmt.Sprintf("if (%s && coin()) %s else %s", g.integer(1), block(inLoop), block(inLoop))
	case 10:
		return "for (int i = 0; i < 2; i++) " + block(true)
	}
	rethrow := []string{"", "throw;"}[g.IntN(2)]
	return fmt.Sprintf("try %s catch (int id) { printf(\" c%%d\", id); %s %s }", block(inLoop), block(inLoop), rethrow)
}
