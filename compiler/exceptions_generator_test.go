package compiler_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// thrower writes one program: a few functions that call each other, with cleanups, temporaries
// and handlers among loops and jumps, and values of every class alive across the calls that throw.
// Only operators that order their operands join the parts of an expression that have effects.
type thrower struct {
	*rand.Rand
	onlyC   bool     // no handlers and no temporaries
	callees []string // the functions so far
	counter string   // a link-once variable

	// Of the function being written:
	budget, names int
	temporaries   []string
}

// ladderEvery says which seeds have a ladder.
const ladderEvery = 64

// context is what a statement may do where it stands.
type context struct {
	inLoop, inHandler bool
	inPartial         bool   // only an exception may leave
	exit              string // a label that it may go to
	variables         []string
}

func (g *thrower) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *thrower) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// exceptionPrograms gives a source file that is one of two units, as the macro UNIT says.
// Both have every function but the programs themselves, so link-once ones come twice.
func exceptionPrograms(first, count uint64, onlyC bool) string {
	var text strings.Builder
	text.WriteString("#include \"prelude.h\"\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n")
	if !onlyC {
		text.WriteString("LINK_ONCE struct held near_held(int x) { RETURN_HELD(risky(x)) }\n" +
			"LINK_ONCE __attribute__((noinline)) struct held far_held(int x) { RETURN_HELD(risky(x)) }\n")
	}
	var tables [2]string
	for seed := first; seed < first+count; seed++ {
		g := thrower{Rand: rand.New(rand.NewPCG(seed, 0)), onlyC: onlyC, counter: fmt.Sprint("counter", seed)}
		fmt.Fprintf(&text, "// Seed %d\nLINK_ONCE int %s = 1;\n", seed, g.counter)
		if seed%ladderEvery == 0 {
			text.WriteString(g.ladder(fmt.Sprint("ladder", seed)))
		}
		for i := range 2 + g.IntN(4) {
			text.WriteString(g.function(fmt.Sprintf("f%d_%d", seed, i)))
		}
		for unit := range tables {
			name := fmt.Sprintf("program%d_%d", seed, unit)
			callee := g.callees[len(g.callees)-1-unit]
			if seed%ladderEvery == 0 {
				callee = g.callees[0]
			}
			fmt.Fprintf(&text, "#if UNIT == %d\nstatic int %s(int a, int b) { %s = a; return %s(a, b); }\n#endif\n",
				unit, name, g.counter, callee)
			tables[unit] += name + ", "
		}
	}
	for unit, table := range tables {
		fmt.Fprintf(&text, "#if UNIT == %d\nextern int (*const programs%[1]d[])(int, int);\n", unit)
		fmt.Fprintf(&text, "int (*const programs%d[])(int, int) = {%s0};\n#endif\n", unit, table)
	}
	return text.String() + "#ifdef __cplusplus\n}\n#endif\n"
}

func (g *thrower) function(name string) string {
	g.budget, g.names, g.temporaries = 1+g.IntN(1+g.IntN(12)), 0, nil
	linkage := g.pick("static", "static inline", "LINK_ONCE", "LINK_ONCE", "LINK_ONCE __attribute__((noinline))",
		"static inline __attribute__((always_inline))", "extern inline __attribute__((always_inline, gnu_inline))")
	open, end := "{", "}"
	choice := g.IntN(16)
	switch {
	case g.onlyC:
	case choice == 0:
		open = "NOEXCEPT"
	case choice == 1:
		open, end = "THROW_ONLY_INT", "END_THROW_ONLY_INT"
	}
	in := context{variables: []string{"a", "b", "n"}}
	locals := "int n = 0; double d = b;"
	for range g.IntN(2) * g.IntN(9) {
		variable := g.name("v")
		locals += fmt.Sprintf(" int %s = a * %d ^ b;", variable, g.names)
		in.variables = append(in.variables, variable)
	}
	var body strings.Builder
	for g.budget > 0 {
		body.WriteString("\t" + g.statement(&in) + "\n")
	}
	for _, temporary := range g.temporaries {
		locals += " int " + temporary + ";"
	}
	g.callees = append(g.callees, name)
	return fmt.Sprintf("%s int %s(int a, int b) %s\n\t%s\n%s\treturn %s ^ (long)d;\n%s\n",
		linkage, name, open, locals, &body, strings.Join(in.variables, " ^ "), end)
}

// ladder writes a function with hundreds of cleanups in force at once, which is
// past the sizes at which lowering and the optimiser change their methods.
func (g *thrower) ladder(name string) string {
	const rungs = 300
	var text strings.Builder
	fmt.Fprintf(&text, "static int %s(int a, int b) { int n = 0, t[%d];\n", name, rungs)
	for i := range rungs {
		fmt.Fprintf(&text, "\tGUARD(g%d, count, calm(n)) if (g%[1]d & 1) n ^= g%[1]d;\n", i)
	}
	if !g.onlyC {
		text.WriteString("\tFULL((")
		for i := range rungs / 2 {
			fmt.Fprintf(&text, "calm(a) & 1 && TEMPORARY(t[%d], count, calm(b)), ", i)
		}
		text.WriteString("risky(n)));\n")
	}
	g.callees = append(g.callees, name)
	return text.String() + "\treturn risky(n);\n}\n"
}

func (g *thrower) block(in context) string {
	in.variables = in.variables[:len(in.variables):len(in.variables)]
	var statements []string
	for range 1 + g.IntN(3) {
		statements = append(statements, g.statement(&in))
	}
	if g.IntN(8) == 0 {
		statements = append(statements, g.jump(in))
	}
	return strings.Join(statements, " ")
}

func (g *thrower) release() string {
	return g.pick("nothing", "count", "count", "report", "report", "report", "report", "gamble")
}

func (g *thrower) statement(in *context) string {
	g.budget--
	variable, choice := g.pick(in.variables...), g.IntN(16)
	if g.budget < 0 {
		choice %= 8
	}
	switch choice {
	case 0, 1:
		guard := g.name("g")
		text := fmt.Sprintf("GUARD(%s, %s, %s)", guard, g.release(), g.call(*in))
		in.variables = append(in.variables, guard)
		return text
	case 2:
		return g.pick("d = risky_double(d);", "d += risky_extended(n);", "d += "+variable+";",
			"{ struct pair p = risky_pair(b); n ^= p.first; b ^= p.second; }", g.counter+" += n & 7;",
			"a ^= "+g.counter+";")
	case 4:
		if !g.onlyC {
			callee := g.pick("risky_held", "near_held", "far_held")
			return fmt.Sprintf("{ HELD(h, %s(%s)) n ^= h.value + (h.self == &h); }", callee, g.value(*in))
		}
	case 3:
		return fmt.Sprintf("if (%s %% 3 == 0) %s", g.value(*in), g.jump(*in))
	case 8:
		return fmt.Sprintf("if (%s) { %s } else { %s }", g.full(g.expression(*in, 2)+" & 1"),
			g.block(*in), g.block(*in))
	case 9, 10:
		return g.loop(*in)
	case 11:
		inner := *in
		inner.exit = g.name("out")
		return fmt.Sprintf("{ { %s } %s:; }", g.block(inner), inner.exit)
	case 12:
		return fmt.Sprintf("{ char room[(%s & 15) + 1]; n ^= touch(room); %s }", variable, g.block(*in))
	case 13, 14, 15:
		return g.try(*in)
	}
	return g.full(variable+" = "+g.expression(*in, g.IntN(3))) + ";"
}

func (g *thrower) loop(in context) string {
	in.inLoop = true
	i := g.name("i")
	if g.IntN(3) == 0 {
		return fmt.Sprintf("for (int %s = 0; %[1]s < 3 && risky(%[1]s) & 7; %[1]s++) { %s }", i, g.block(in))
	}
	return fmt.Sprintf("for (int %s = 0; %[1]s < %s; %[1]s++) { n ^= %[1]s * 3; %[3]s }",
		i, g.pick("2", "(b & 3)"), g.block(in))
}

func (g *thrower) try(in context) string {
	if g.onlyC {
		return "{ " + g.block(in) + " }"
	}
	text := "TRY " + g.block(in)
	in.inHandler = true
	handlers := []string{"CATCH(int, _ZTIi)", "CATCH(long, _ZTIl)", "CATCH(char, _ZTIc)"}
	typed := g.Perm(len(handlers))[:g.IntN(3)]
	for _, i := range typed {
		text += fmt.Sprintf(" %s n ^= *caught; %s", handlers[i], g.block(in))
	}
	if len(typed) == 0 || g.IntN(4) == 0 {
		text += " CATCH_ALL " + g.pick("", g.block(in))
	}
	return text + " END_TRY"
}

func (g *thrower) jump(in context) string {
	choice := g.IntN(6)
	switch {
	case choice < 2 && in.inLoop:
		return g.pick("break;", "continue;")
	case choice < 3 && in.exit != "":
		return "goto " + in.exit + ";"
	case choice < 4 && in.inHandler:
		return "RETHROW"
	case choice == 4:
		return "fail(" + g.value(in) + ");"
	}
	return "return " + g.full(g.expression(in, 1)) + ";"
}

func (g *thrower) value(in context) string {
	return fmt.Sprintf("((%s %s %s) & 255)", g.pick(in.variables...), g.pick("^", "|"), g.pick(in.variables...))
}

func (g *thrower) call(in context) string {
	choice := g.IntN(8)
	switch {
	case choice < 3 && len(g.callees) > 0:
		return fmt.Sprintf("%s(%s, %s)", g.pick(g.callees...), g.value(in), g.pick("5", g.value(in)))
	case choice == 3:
		return "note(" + g.value(in) + ")"
	case choice == 4:
		return g.value(in)
	case choice == 5:
		return fmt.Sprintf("risky_many(%s, 1, 2, 3, 4, 5, 6, 7, %s, 9)", g.value(in), g.value(in))
	}
	return "risky(" + g.value(in) + ")"
}

func (g *thrower) full(expression string) string {
	if g.onlyC {
		return "(" + expression + ")"
	}
	return "FULL(" + expression + ")"
}

func (g *thrower) temporary() string {
	g.temporaries = append(g.temporaries, g.name("t"))
	return g.temporaries[len(g.temporaries)-1]
}

func (g *thrower) expression(in context, depth int) string {
	if depth == 0 {
		return g.call(in)
	}
	inner := func() string { return g.expression(in, depth-1) }
	choice := g.IntN(12)
	if in.inPartial && choice == 4 {
		choice++
	}
	if g.onlyC {
		choice %= 5
	}
	switch choice {
	case 0, 1:
		return fmt.Sprintf("(%s & 1 ? %s : %s)", inner(), inner(), inner())
	case 2:
		return fmt.Sprintf("(%s & 1 %s %s)", inner(), g.pick("&&", "||", ","), inner())
	case 3:
		return "risky(" + inner() + " & 255)"
	case 4:
		label := g.name("in")
		in.inLoop = false // where a break leads from a loop's own head differs between the languages
		return fmt.Sprintf("(%s, ({ if (b & 1) goto %s; if (%s %% 3 == 0) %s %[2]s:; 1; }))",
			inner(), label, g.value(in), g.jump(in))
	case 5:
		temporary := g.temporary()
		number := g.names
		in.inPartial = true
		return fmt.Sprintf("PARTIAL(%s, %d, %s)", temporary, number, inner())
	case 6:
		if g.IntN(3) == 0 {
			return "MUST_NOT_THROW(" + g.call(in) + ")"
		}
	}
	return fmt.Sprintf("TEMPORARY(%s, %s, %s)", g.temporary(), g.release(), inner())
}
