package ctype

import (
	"fmt"
	"strings"

	"gob/compiler/token"
)

// BasicName returns the C name of one of the types from Void to NullPointer.
func BasicName(t Type) string {
	return [...]string{
		"<error>", "void", "_Bool", "char", "signed char", "unsigned char", "short", "unsigned short",
		"int", "unsigned int", "long", "unsigned long", "long long", "unsigned long long",
		"__int128", "unsigned __int128", "__fp16", "_Float16", "float", "_Float32", "_Float32x", "double",
		"_Float64", "_Float64x", "long double", "_Float128", "nullptr_t",
	}[t.Index()]
}

func (q Qualifiers) String() string {
	var words []string
	for i, word := range [...]string{"const", "volatile", "restrict", "_Atomic"} {
		if q&(1<<i) != 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// Printer spells types as C does.
type Printer struct {
	Types  *Table
	Names  *token.Table
	Expand bool // look through typedefs
	left   *int // how many more parts may be spelled
}

// String spells t, or as much of a huge type as anyone would read.
func (p Printer) String(t Type) string {
	if p.left == nil {
		p.left = new(200)
	}
	return p.declare(t, "")
}

func join(a, b string) string {
	if a == "" || b == "" || b[0] == '[' {
		return a + b
	}
	return a + " " + b
}

// declare spells a declaration of type t around the declarator inner.
func (p Printer) declare(t Type, inner string) string {
	*p.left--
	if *p.left < 0 {
		return join("…", inner)
	}
	tt, q := p.Types, t.Qualifiers()
	d := tt.Typedef(t)
	if d != nil {
		if p.Expand || d.Name == 0 {
			return p.declare(d.Target.With(q), inner)
		}
		return join((q &^ d.Target.Qualifiers()).String(), join(p.Names.Text(d.Name), inner))
	}
	kind := tt.Kind(t)
	if (kind.IsArray() || kind == KindFunction) && strings.HasPrefix(inner, "*") {
		inner = "(" + inner + ")"
	}
	switch {
	case kind == KindPointer && t.Unqualified() != NullPointer:
		return p.declare(tt.Elem(t), "*"+join(q.String(), inner))
	case kind == KindVLA:
		return p.declare(tt.Elem(t), inner+"[*]")
	case kind == KindArray && tt.Length(t) < 0:
		return p.declare(tt.Elem(t), inner+"[]")
	case kind == KindArray:
		return p.declare(tt.Elem(t), fmt.Sprintf("%s[%d]", inner, tt.Length(t)))
	case kind == KindFunction:
		inner += "(" + p.params(t) + ")"
		if tt.Signature(t).OtherConvention {
			inner += " __attribute__((" + tt.Target.OtherConvention.Attribute() + "))"
		}
		return p.declare(tt.Elem(t), inner)
	}
	return join(q.String(), join(p.specifier(t.Unqualified()), inner))
}

func (p Printer) params(t Type) string {
	var params []string
	for _, param := range p.Types.Params(t) {
		params = append(params, p.String(param))
		if *p.left < 0 {
			break
		}
	}
	s := p.Types.Signature(t)
	if s.Variadic {
		params = append(params, "...")
	} else if s.Prototyped && params == nil {
		return "void"
	}
	return strings.Join(params, ", ")
}

func (p Printer) specifier(t Type) string {
	tt := p.Types
	e := tt.Enum(t)
	if e != nil {
		return p.tagged("enum", e.Tag)
	}
	switch tt.Kind(t) {
	case KindStruct:
		return p.tagged("struct", tt.Record(t).Tag)
	case KindUnion:
		return p.tagged("union", tt.Record(t).Tag)
	case KindComplex:
		return "_Complex " + p.String(tt.Elem(t))
	case KindVector:
		return fmt.Sprintf("%s __attribute__((vector_size(%d)))", p.String(tt.Elem(t)), tt.Size(t))
	case KindBitInteger:
		if tt.IsSigned(t) {
			return fmt.Sprintf("_BitInt(%d)", tt.Width(t))
		}
		return fmt.Sprintf("unsigned _BitInt(%d)", tt.Width(t))
	}
	return BasicName(t)
}

func (p Printer) tagged(keyword string, tag token.Name) string {
	if tag == 0 {
		return keyword + " (unnamed)"
	}
	return keyword + " " + p.Names.Text(tag)
}
