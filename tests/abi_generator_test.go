package tests

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// cType is a C type, with the scalars inside it as paths such as ".m1[2]".
type cType struct {
	name   string
	leaves []leaf
}

type leaf struct {
	path string
	kind *scalarKind
	bits int // of a bit-field, or zero
}

type scalarKind struct {
	name     string
	integer  int  // its bits, or zero for a floating type
	promoted bool // it cannot be a variadic argument
	lanes    int  // of a vector
}

var scalarKinds = []scalarKind{
	{name: "signed char", integer: 8, promoted: true}, {name: "unsigned char", integer: 8, promoted: true},
	{name: "short", integer: 16, promoted: true}, {name: "unsigned short", integer: 16, promoted: true},
	{name: "int", integer: 32}, {name: "unsigned", integer: 32}, {name: "long long", integer: 64},
	{name: "__int128", integer: 128},
	{name: "float", promoted: true}, {name: "float", promoted: true}, {name: "double"}, {name: "double"},
	{name: "long double"}, {name: "_Float128"}, {name: "float _Complex"}, {name: "double _Complex"},
	{name: "long double _Complex"},
	{name: "floats", lanes: 4}, {name: "shorts", lanes: 4},
}

// abiProgram is a caller and a callee, in two files, that check every scalar they exchange.
type abiProgram struct {
	random                       *rand.Rand
	header, caller, callee, main strings.Builder
	records                      int
}

func generateABIProgram(seed uint64, functions int) (caller, callee string) {
	p := &abiProgram{random: rand.New(rand.NewPCG(seed, 0))}
	p.header.WriteString("#include <stdarg.h>\n#include \"check.h\"\n" +
		"typedef float floats __attribute__((vector_size(16)));\n" +
		"typedef short shorts __attribute__((vector_size(8)));\n")
	for i := range functions {
		p.function(i)
	}
	return p.header.String() + p.caller.String() + "int main(void) {\n" + p.main.String() + "}\n",
		p.header.String() + p.callee.String()
}

func (p *abiProgram) oneIn(n int) bool { return p.random.IntN(n) == 0 }

func (p *abiProgram) scalar() *scalarKind { return &scalarKinds[p.random.IntN(len(scalarKinds))] }

// anyType favours one scalar, so that homogeneous aggregates are common.
func (p *abiProgram) anyType(depth int, favourite *scalarKind) cType {
	if depth > 0 && p.random.IntN(3) < depth {
		return p.record(depth-1, favourite)
	}
	if p.oneIn(3) {
		favourite = p.scalar()
	}
	t := cType{name: favourite.name}
	for lane := range favourite.lanes {
		t.leaves = append(t.leaves, leaf{path: fmt.Sprintf("[%d]", lane), kind: &scalarKinds[0]})
	}
	if favourite.lanes == 0 {
		t.leaves = []leaf{{kind: favourite}}
	}
	return t
}

func (p *abiProgram) record(depth int, favourite *scalarKind) cType {
	keyword, attribute := "struct", ""
	if p.oneIn(5) {
		keyword = "union"
	}
	if p.oneIn(10) {
		attribute = []string{"__attribute__((packed))", "__attribute__((aligned(16)))"}[p.random.IntN(2)]
	}
	var body strings.Builder
	var members [][]leaf
	for i := range 1 + p.random.IntN(4) {
		members = append(members, p.member(&body, fmt.Sprintf("m%d", i), depth, favourite))
	}
	if keyword == "union" {
		members = members[p.random.IntN(len(members)):][:1]
	}
	p.records++
	t := cType{name: fmt.Sprintf("%s r%d", keyword, p.records)}
	for _, leaves := range members {
		t.leaves = append(t.leaves, leaves...)
	}
	fmt.Fprintf(&p.header, "%s {%s } %s;\n", t.name, &body, attribute)
	return t
}

func (p *abiProgram) member(body *strings.Builder, name string, depth int, favourite *scalarKind) (leaves []leaf) {
	kind := p.scalar()
	if kind.integer != 0 && kind.integer <= 64 && p.oneIn(3) {
		bits := 1 + p.random.IntN(kind.integer)
		fmt.Fprintf(body, " %s %s : %d;", kind.name, name, bits)
		return []leaf{{"." + name, kind, bits}}
	}
	t, indexes := p.anyType(depth, favourite), []string{""}
	fmt.Fprintf(body, " %s %s", t.name, name)
	if p.oneIn(5) {
		indexes = []string{"[0]", "[1]", "[2]"}[:1+p.random.IntN(3)]
		fmt.Fprintf(body, "[%d]", len(indexes))
	}
	body.WriteString(";")
	for _, index := range indexes {
		for _, inner := range t.leaves {
			leaves = append(leaves, leaf{"." + name + index + inner.path, inner.kind, inner.bits})
		}
	}
	return leaves
}

func (p *abiProgram) value(l leaf) string {
	switch {
	case l.bits != 0:
		return fmt.Sprintf("%dll", p.random.Uint64()>>(65-l.bits))
	case l.kind.integer == 128:
		return fmt.Sprintf("((__int128)%d << 64 | %dull)", p.random.Int32(), p.random.Uint64())
	case l.kind.integer != 0:
		return fmt.Sprintf("(%s)%dull", l.kind.name, p.random.Uint64())
	case strings.HasSuffix(l.kind.name, "_Complex"):
		return fmt.Sprintf("(%d.5 + %d.25i)", p.random.IntN(1000), p.random.IntN(1000))
	}
	return fmt.Sprintf("%d.125", p.random.IntN(2000)-1000)
}

// exchange has one side fill a variable and the other check it.
func (p *abiProgram) exchange(t cType, name string, filler, checker *strings.Builder) {
	fmt.Fprintf(filler, "\t%s %s;\n", t.name, name)
	for _, l := range t.leaves {
		value := p.value(l)
		fmt.Fprintf(filler, "\t%s%s = %s;\n", name, l.path, value)
		fmt.Fprintf(checker, "\tCHECK(%s%s == %s);\n", name, l.path, value)
	}
}

func (p *abiProgram) function(number int) {
	count := 1 + p.random.IntN(12)
	named := count
	if p.oneIn(3) {
		named = 1 + p.random.IntN(count)
	}
	var call, body, after strings.Builder
	var parameters, arguments []string
	for i := range count {
		t, name := p.anyType(2, p.scalar()), fmt.Sprintf("a%d", i)
		if named < count && i >= named-1 && t.leaves[0].path == "" && t.leaves[0].kind.promoted {
			t = p.record(0, p.scalar())
		}
		if i == named {
			fmt.Fprintf(&body, "\tva_list list;\n\tva_start(list, a%d);\n", i-1)
			parameters = append(parameters, "...")
		}
		arguments = append(arguments, name)
		if i < named {
			parameters = append(parameters, t.name+" "+name)
		} else {
			fmt.Fprintf(&body, "\t%s %s = va_arg(list, %[1]s);\n", t.name, name)
		}
		p.exchange(t, name, &call, &body)
	}
	result := p.anyType(2, p.scalar())
	p.exchange(result, "result", &body, &after)
	prototype := fmt.Sprintf("%s f%d(%s)", result.name, number, strings.Join(parameters, ", "))
	fmt.Fprintf(&p.header, "%s;\n", prototype)
	fmt.Fprintf(&p.callee, "%s {\n%s\treturn result;\n}\n", prototype, &body)
	fmt.Fprintf(&p.caller, "static void call%d(void) {\n%s\t%s result = f%[1]d(%[4]s);\n%s}\n",
		number, &call, result.name, strings.Join(arguments, ", "), &after)
	fmt.Fprintf(&p.main, "\tcall%d();\n", number)
}
