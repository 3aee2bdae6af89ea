package random

import (
	"fmt"
	"slices"
	"strings"
)

// name is a variable of type u32, or a function from u32 to u32, with any number of definitions.
// A function uses only earlier names, so there is no recursion however they bind.
type name struct {
	text        string
	isFunction  bool
	threadLocal bool
}

// binding is how a unit knows a name.
type binding int

const (
	external binding = iota
	private
	strong
	weak
	common
	assembled // a local label of top-level assembly
)

func (b binding) isGlobal() bool { return b == strong || b == weak || b == common }

// declarator is what follows the storage class.
func (n name) declarator(text string) string {
	switch {
	case n.isFunction:
		return "u32 " + text + "(u32 x)"
	case n.threadLocal:
		return "__thread u32 " + text
	}
	return "u32 " + text
}

// use gives statements that work the name's value into h.
func (n name) use(p *program) string {
	template := p.choose("MIX(N);", "MIX(N); N += #;", "N ^= h & 255; MIX(N);")
	if n.isFunction {
		template = p.choose("{ u32 r = N(#); MIX(r); }", "{ u32 r = N(h); MIX(r); }",
			"{ u32 (*volatile f)(u32) = N; u32 r = f(#); MIX(r); }")
	}
	return strings.ReplaceAll(template, "N", n.text)
}

// addName gives every unit a definition of a name, or a declaration if the link will find a definition.
func (l *linkage) addName(n name) {
	bindings := make([]binding, len(l.units))
	defined, hasStrong := map[module]bool{}, map[module]bool{}
	for _, i := range l.Perm(len(l.units)) {
		u := l.units[i]
		b := pick(l.program, external, external, private, private, strong, strong, strong, weak)
		switch {
		case b == strong && hasStrong[u.module]:
			b = external
		case n.threadLocal:
		case b != private && !n.isFunction && slices.Contains(commonFiles, u.path) && l.oneIn(2):
			b = common
		case b == private && u.path == assemblyFile:
			b = assembled
		}
		bindings[i] = b
		hasStrong[u.module] = hasStrong[u.module] || b == strong
		defined[u.module] = defined[u.module] || b.isGlobal()
	}
	visibility := map[module]string{
		app:    pick(l.program, "", "", "", "hidden"),
		open:   pick(l.program, "", "", "hidden"),
		closed: pick(l.program, "", "default"),
	}
	if n.isFunction && l.oneIn(6) {
		visibility[open] = "protected"
	}
	exported := defined[open] && visibility[open] != "hidden" || defined[closed] && visibility[closed] == "default"
	for i, u := range l.units {
		if bindings[i] == external && !defined[u.module] && (u.module != app || !exported) {
			continue
		}
		if bindings[i] == common && exported { // GNU ld cannot always merge it with a shared library's definition
			bindings[i] = weak
		}
		attributes := ""
		if bindings[i].isGlobal() && visibility[u.module] != "" {
			attributes = fmt.Sprintf("__attribute__((visibility(%q))) ", visibility[u.module])
		}
		l.line(u.path, attributes+l.declare(u, n, bindings[i]))
		u.names = append(u.names, n)
	}
}

func (l *linkage) declare(u *unit, n name, b binding) string {
	declarator := n.declarator(n.text)
	switch b {
	case external:
		return "extern " + declarator + ";"
	case common:
		return declarator + ";"
	case assembled:
		if n.isFunction {
			return l.fill(`IN(".text", "` + n.text + `: " RETURN(#)); LOCAL ` + declarator + ";")
		}
		return l.fill(`IN(".data", "` + n.text + `: .long #"); LOCAL ` + declarator + ";")
	}
	class := map[binding]string{private: "static ", weak: "__attribute__((weak)) "}[b]
	value := l.fill(" = #;")
	if n.isFunction {
		value = l.body(u)
	}
	switch {
	case !n.threadLocal && l.oneIn(6):
		if b != private && !n.isFunction {
			class += "extern "
		}
		// The aliased object is used by that name alone, since gcc may take two names for two objects.
		real := "real_" + n.text
		return fmt.Sprintf("%s%s __attribute__((alias(%q)));\nstatic %s%s",
			class, declarator, real, n.declarator(real), value)
	case n.isFunction && (b == private || b == strong && u.module == app) && l.oneIn(5):
		// In a shared library, gcc inlines such a function even though another module may replace it.
		class = map[binding]string{private: "static inline ", strong: "extern inline "}[b]
	case n.isFunction && l.oneIn(4):
		class += "NOINLINE "
	}
	return class + declarator + value
}

// body is small enough to invite inlining, and differs from that of every other definition.
func (l *linkage) body(u *unit) string {
	text := l.choose(" {", " {", " {", " { static u32 count = #; x += count++;")
	for _, n := range u.names {
		if l.oneIn(3) {
			continue
		}
		template := l.choose(" x += N;", " N += x;", " x ^= N++;")
		if n.isFunction {
			template = " x = N(x);"
		}
		text += strings.ReplaceAll(template, "N", n.text)
	}
	return text + l.fill(" return x * # + #; }")
}
