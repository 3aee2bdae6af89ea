package model

import (
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
	"gob/internal/slab"
)

// Table interns types, template arguments and terms. It builds whatever it is asked for; the analyser checks
// that it is allowed.
type Table struct {
	fundamentals [syntax.NumFundamentals]*Type

	count      uint32
	types      map[typeKey]*Type
	functions  HashTable[uint64, *Type]
	args       map[argKey]*Arg
	aggregates map[*Type][]*Arg
	lists      HashTable[uint64, *ArgList]
	terms      map[Term]*Term

	arena         *slab.Arena
	typeSlab      slab.Slab[Type]
	typeListSlab  slab.Slab[*Type]
	signatureSlab slab.Slab[Signature]
	argSlab       slab.Slab[Arg]
	argListSlab   slab.Slab[*Arg]
	listSlab      slab.Slab[ArgList]
}

type typeKey struct {
	kind        TypeKind
	param       Placeholder
	name        token.Name
	length      int64
	elem, owner *Type
	template    *Template
	args        *ArgList
	bound       *Arg
	term        *Term
}

type argKey struct {
	bits     constant.Bits
	of       uint32 // the ID of the type or the pattern
	kind     ArgKind
	template *Template
	term     *Term
}

// NewTable returns a table that holds the fundamental types.
func NewTable(arena *slab.Arena) *Table {
	t := &Table{
		arena:      arena,
		types:      map[typeKey]*Type{},
		args:       make(map[argKey]*Arg, 256),
		aggregates: map[*Type][]*Arg{},
		terms:      map[Term]*Term{},
	}
	for f := syntax.Void; f < syntax.NumFundamentals; f++ {
		t.fundamentals[f] = t.newType(Type{Kind: FundamentalType, Fundamental: f})
	}
	return t
}

func (t *Table) newType(from Type) *Type {
	made := t.typeSlab.PutIn(t.arena, from)
	made.ID = t.nextID()
	if made.Unqualified == nil {
		made.Unqualified = made
	}
	return made
}

func (t *Table) nextID() uint32 {
	t.count++
	return t.count
}

// Fundamental returns a fundamental type.
func (t *Table) Fundamental(f syntax.Fundamental) *Type { return t.fundamentals[f] }

// DeclareClass gives a new class its type.
func (t *Table) DeclareClass(c *Class) {
	c.Type = t.newType(Type{Kind: ClassType, Class: c, Dependent: c.Dependent})
}

// DeclareEnum gives a new enumeration its type.
func (t *Table) DeclareEnum(e *Enum, dependent bool) {
	e.Type = t.newType(Type{Kind: EnumType, Enum: e, Dependent: dependent})
}

// Qualified adds qualifiers to a type. They have no effect on a function, nor but for restrict on a reference.
func (t *Table) Qualified(of *Type, q syntax.Qualifiers) *Type {
	if q&^of.Qualifiers == 0 {
		return of
	}
	return t.WithQualifiers(of, of.Qualifiers|q)
}

// WithQualifiers returns a type with exactly the qualifiers q.
func (t *Table) WithQualifiers(of *Type, q syntax.Qualifiers) *Type {
	switch {
	case q == of.Qualifiers || of.IsFunction() || of.IsReference():
		return of
	case q == 0:
		return of.Unqualified
	case of.IsArray():
		return t.array(t.WithQualifiers(of.Elem, q), of.Length, of.Bound)
	}
	plain := of.Unqualified
	for variant := plain.qualified; variant != nil; variant = variant.nextQualified {
		if variant.Qualifiers == q {
			return variant
		}
	}
	variant := t.newType(*plain)
	variant.Qualifiers = q
	variant.qualified, variant.pointer, variant.lvalue, variant.rvalue, variant.arg = nil, nil, nil, nil, nil
	variant.nextQualified = plain.qualified
	plain.qualified = variant
	return variant
}

func (t *Table) derive(kind TypeKind, elem *Type) *Type {
	return t.newType(Type{Kind: kind, Elem: elem, Dependent: elem.Dependent, Undeduced: elem.Undeduced})
}

// Pointer returns a pointer to elem.
func (t *Table) Pointer(elem *Type) *Type {
	if elem.pointer == nil {
		elem.pointer = t.derive(PointerType, elem)
	}
	return elem.pointer
}

// LValueRef returns elem&, collapsing references ([dcl.ref]).
func (t *Table) LValueRef(elem *Type) *Type {
	elem = elem.Referent()
	if elem.lvalue == nil {
		elem.lvalue = t.derive(LValueReference, elem)
	}
	return elem.lvalue
}

// RValueRef returns elem&&, collapsing references.
func (t *Table) RValueRef(elem *Type) *Type {
	if elem.IsReference() {
		return elem
	}
	if elem.rvalue == nil {
		elem.rvalue = t.derive(RValueReference, elem)
	}
	return elem.rvalue
}

// Array returns an array of a constant, unknown or variable length.
func (t *Table) Array(elem *Type, length int64) *Type { return t.array(elem, length, nil) }

// DependentArray returns an array whose length is dependent.
func (t *Table) DependentArray(elem *Type, bound *Arg) *Type { return t.array(elem, 0, bound) }

func (t *Table) array(elem *Type, length int64, bound *Arg) *Type {
	made := t.Intern(Type{Kind: ArrayType, Elem: elem, Length: length, Bound: bound})
	if elem.Qualifiers != made.Qualifiers {
		made.Qualifiers = elem.Qualifiers
		made.Unqualified = t.array(elem.Unqualified, length, bound)
	}
	return made
}

// MemberPointer returns a pointer to a member of the class owner.
func (t *Table) MemberPointer(owner, elem *Type) *Type {
	return t.Intern(Type{Kind: MemberPointerType, Owner: owner.Unqualified, Elem: elem})
}

// Intern returns the unqualified type that has the Kind and operands of shape. It serves for the kinds that have
// no method of their own.
func (t *Table) Intern(shape Type) *Type {
	key := typeKey{
		shape.Kind, shape.Param, shape.Name, shape.Length, shape.Elem, shape.Owner,
		shape.Template, shape.Args, shape.Bound, shape.Term,
	}
	found := t.types[key]
	if found != nil {
		return found
	}
	shape.Dependent = shape.Kind >= ParamType && shape.Kind <= ExpansionType || shape.Bound != nil ||
		shape.Elem != nil && shape.Elem.Dependent || shape.Owner != nil && shape.Owner.Dependent ||
		shape.Kind == DeducedClassType && shape.Template.Kind >= ParamTemplate
	shape.Undeduced = shape.Kind >= AutoType || shape.Elem != nil && shape.Elem.Undeduced
	found = t.newType(shape)
	t.types[key] = found
	return found
}

const goldenRatio = 0x9e3779b97f4a7c15

func mix(hash uint64, id uint32) uint64 { return (hash ^ uint64(id)) * goldenRatio >> 1 }

// Function returns a function type. It copies the parameters if it keeps them.
func (t *Table) Function(s Signature) *Type {
	hash := mix(1, s.Result.ID)
	dependent := s.Result.Dependent || s.NoexceptIf != nil
	for _, param := range s.Params {
		hash = mix(hash, param.ID)
		dependent = dependent || param.Dependent
	}
	first, _ := t.functions.Get(hash)
	for other := first; other != nil; other = other.Signature.next {
		o := other.Signature
		if o.Result == s.Result && o.Variadic == s.Variadic && o.Qualifiers == s.Qualifiers && o.Ref == s.Ref &&
			o.Noexcept == s.Noexcept && o.NoexceptIf == s.NoexceptIf && slices.Equal(o.Params, s.Params) {
			return other
		}
	}
	kept := t.signatureSlab.PutIn(t.arena, Signature{
		s.Result, t.typeListSlab.CloneIn(t.arena, s.Params), s.Variadic, s.Qualifiers, s.Ref, s.Noexcept, s.NoexceptIf,
		first,
	})
	made := t.newType(Type{Kind: FunctionType, Signature: kept, Dependent: dependent, Undeduced: s.Result.Undeduced})
	t.functions.Set(hash, made)
	return made
}

func (t *Table) newArg(from Arg) *Arg {
	made := t.argSlab.PutIn(t.arena, from)
	made.ID = t.nextID()
	return made
}

func (t *Table) internArg(key argKey, shape Arg) *Arg {
	key.kind = shape.Kind
	found := t.args[key]
	if found == nil {
		found = t.newArg(shape)
		t.args[key] = found
	}
	return found
}

// TypeArg returns a type as an argument.
func (t *Table) TypeArg(of *Type) *Arg {
	if of.arg == nil {
		of.arg = t.newArg(Arg{Kind: TypeArg, Type: of, Dependent: of.Dependent})
	}
	return of.arg
}

// ValueArg returns a constant as the argument for a parameter of the given type.
func (t *Table) ValueArg(of *Type, v *Value) *Arg {
	shape := Arg{Kind: ValueArg, Type: of, Value: v}
	if v.Kind == IntegerValue {
		return t.internArg(argKey{of: of.ID, bits: v.Bits}, shape)
	}
	for _, other := range t.aggregates[of] {
		if other.Value.Equivalent(v) {
			return other
		}
	}
	made := t.newArg(shape)
	t.aggregates[of] = append(t.aggregates[of], made)
	return made
}

// TemplateArg returns a template as an argument.
func (t *Table) TemplateArg(template *Template) *Arg {
	dependent := template.Kind == ParamTemplate || template.Kind == MemberTemplate || template.InDependentScope
	return t.internArg(argKey{template: template}, Arg{Kind: TemplateArg, Template: template, Dependent: dependent})
}

// PackArg returns the arguments of one pack as one argument.
func (t *Table) PackArg(elements []*Arg) *Arg {
	list := t.List(elements)
	if list.pack == nil {
		list.pack = t.newArg(Arg{Kind: PackArg, Pack: list, Dependent: list.Dependent})
	}
	return list.pack
}

// ExpansionArg returns "pattern...".
func (t *Table) ExpansionArg(pattern *Arg) *Arg {
	return t.internArg(argKey{of: pattern.ID}, Arg{Kind: ExpansionArg, Pattern: pattern, Dependent: true})
}

// TermArg interns a term and returns it as an argument. The caller sets Dependent only where the term is so by
// itself; that of its operands is added.
func (t *Table) TermArg(shape Term) *Arg {
	shape.Dependent = shape.Dependent || shape.Owner != nil && shape.Owner.Dependent ||
		shape.Args != nil && shape.Args.Dependent || shape.Operands != nil && shape.Operands.Dependent
	term := t.terms[shape]
	if term == nil {
		term = new(Term)
		*term = shape
		t.terms[shape] = term
	}
	return t.internArg(argKey{term: term}, Arg{Kind: TermArg, Term: term, Dependent: term.Dependent})
}

// List interns a list of arguments, which it copies.
func (t *Table) List(args []*Arg) *ArgList {
	hash := uint64(1)
	dependent := false
	for _, arg := range args {
		hash = mix(hash, arg.ID)
		dependent = dependent || arg.Dependent
	}
	first, _ := t.lists.Get(hash)
	for list := first; list != nil; list = list.next {
		if slices.Equal(list.List, args) {
			return list
		}
	}
	list := t.listSlab.PutIn(t.arena, ArgList{
		List: t.argListSlab.CloneIn(t.arena, args), Dependent: dependent, ID: t.nextID(), next: first,
	})
	t.lists.Set(hash, list)
	return list
}
