package random

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Hierarchies writes classes with multiple and virtual bases. Every subobject notes its place, its virtual calls and
// its casts, both when the object is whole and while it is being constructed and destroyed.
var Hierarchies = CXXGenerator{Name: "hierarchies", prelude: hierarchiesPrelude, write: writeHierarchies}

const hierarchiesPrelude = `#include <typeinfo>
inline u64 h;
inline const char *origin;
inline void place(const void *p) { MIX(p ? (const char *)p - origin : -1); }
inline void spell(const char *text) { while (*text) MIX(*text++); }
struct R0 { int r = 1; }; struct Pad { long p = 2; };
struct R1 : Pad, R0 {}; struct R2 : virtual R1 { int q = 3; };
inline R2 result;
`

type class struct {
	name         string
	bases        []*class
	virtualBases map[*class]bool // direct or not
	nonVirtual   map[*class]int  // how many subobjects of each class it has outside its virtual bases, itself included
	// functions holds those that it declares or inherits, with the number of the class that "covariant" returns.
	functions map[string]int
}

func (c *class) subobjects(of *class) int {
	count := c.nonVirtual[of]
	for base := range c.virtualBases {
		count += base.nonVirtual[of]
	}
	return count
}

type hierarchy struct {
	*program
	classes []*class
}

func writeHierarchies(p *program) {
	h := hierarchy{program: p}
	count := p.between(4, 7)
	for i := range count {
		h.addClass(fmt.Sprint("C", i))
	}
	for _, c := range h.classes {
		h.writeVisit(c)
	}
	p.line(clientPart, "u64 run$() {\n  h = 0;")
	for _, c := range h.classes {
		p.linef(clientPart, "  { MIX(sizeof(%s)); MIX(alignof(%[1]s)); %[1]s object; visit(&object); }", c.name)
		p.linef(clientPart, "  try { raise%s(); }", c.name)
		for _, i := range p.Perm(count)[:2] {
			p.linef(clientPart, "  catch (%s *caught) { MIX(%d); visit(caught); }", h.classes[i].name, i)
		}
		p.linef(clientPart, "  catch (...) { MIX(99); }\n  delete last%s;", c.name)
	}
	p.line(clientPart, "  return h;\n}")
}

// withBase returns c with one more base, or nil if some direct base would then be ambiguous.
func (c class) withBase(base *class, virtual bool) *class {
	c.bases = append(slices.Clip(c.bases), base)
	c.virtualBases, c.nonVirtual = maps.Clone(c.virtualBases), maps.Clone(c.nonVirtual)
	maps.Copy(c.virtualBases, base.virtualBases)
	if virtual {
		c.virtualBases[base] = true
	} else {
		for inner, count := range base.nonVirtual {
			c.nonVirtual[inner] += count
		}
	}
	if slices.ContainsFunc(c.bases, func(direct *class) bool { return c.subobjects(direct) > 1 }) {
		return nil
	}
	return &c
}

func (h *hierarchy) addClass(name string) {
	c := &class{name: name, virtualBases: map[*class]bool{}, nonVirtual: map[*class]int{}, functions: map[string]int{}}
	var clauses []string
	for _, i := range h.Perm(len(h.classes))[:min(h.IntN(4), len(h.classes))] {
		keyword := pick(h.program, "", "virtual ")
		extended := c.withBase(h.classes[i], keyword != "")
		if extended != nil {
			c, clauses = extended, append(clauses, keyword+h.classes[i].name)
		}
	}
	c.nonVirtual[c] = 1
	h.classes = append(h.classes, c)
	if len(clauses) > 0 {
		clauses[0] = " : " + clauses[0]
	}
	h.linef(sharedPart, "struct %s%s {\n  %[1]s();", name, strings.Join(clauses, ", "))
	h.line(sharedPart,
		"  "+pick(h.program, "", "", "char own = 5;", "long own = 6;", "int own : 7 = 7; char tail = 1;"))
	h.writeFunctions(c)
	h.linef(sharedPart, "};\nvoid visit(%s *);\nvoid raise%[1]s();\ninline %[1]s *last%[1]s;", name)
	h.linef(h.anyPart(), "%s::%[1]s() { origin = (char *)this; visit(this); }", name)
	h.linef(h.anyPart(), "void raise%s() { throw last%[1]s = new %[1]s; }", name)
}

func (h *hierarchy) anyPart() string { return pick(h.program, libraryPart, clientPart) }

func (h *hierarchy) writeFunctions(c *class) {
	for _, name := range []string{"f", "g", "covariant", "~"} {
		inherited := 0
		for _, base := range c.bases {
			rank, has := base.functions[name]
			if has {
				inherited++
				c.functions[name] = max(c.functions[name], rank)
			}
		}
		// Overriding keeps both the name and the final overrider unambiguous.
		if inherited < 2 && !h.oneIn(3) {
			continue
		}
		c.functions[name] = min(c.functions[name]+h.IntN(2), 2)
		result, body := "void ", h.fill("MIX(#); place(this);")
		switch name {
		case "~":
			result, name, body = "", "~"+c.name, "origin = (char *)this; visit(this);"
		case "covariant":
			result, body = fmt.Sprintf("R%d *", c.functions[name]), body+" return &result;"
		}
		h.linef(sharedPart, "  virtual %s%s();", result, name)
		h.linef(h.anyPart(), "%s%s::%s() { %s }", result, c.name, name, body)
	}
}

func (h *hierarchy) writeVisit(c *class) {
	statements := []string{"place(p);", "spell(typeid(*p).name());"}
	for _, name := range slices.Sorted(maps.Keys(c.functions)) {
		switch name {
		case "covariant":
			statements = append(statements, "MIX((char *)p->covariant() - (char *)&result);")
		case "f":
			statements = append(statements, "p->f();")
		case "g":
			statements = append(statements, "auto g = &"+c.name+"::g; (p->*g)();")
		}
	}
	for _, other := range h.classes {
		if len(c.functions) > 0 && c.subobjects(other) == 0 {
			statements = append(statements, "place(dynamic_cast<"+other.name+" *>(p));")
		}
	}
	if len(c.functions) > 0 {
		statements = append(statements, "place(dynamic_cast<void *>(p));")
	}
	for _, base := range c.bases {
		statements = append(statements, "visit(static_cast<"+base.name+" *>(p));")
	}
	h.linef(h.anyPart(), "void visit(%s *p) {\n  %s\n}", c.name, strings.Join(statements, "\n  "))
}
