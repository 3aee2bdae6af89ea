package ctype

import "cmp"

// Compatible reports whether a and b are compatible types (C17 6.2.7p1), qualifiers included.
func (tt *Table) Compatible(a, b Type) bool {
	return a.Qualifiers() == b.Qualifiers() && tt.CompatibleUnqualified(a, b)
}

// Interchangeable is Compatible, but for the outermost const, volatile and restrict.
func (tt *Table) Interchangeable(a, b Type) bool {
	return a.Has(Atomic) == b.Has(Atomic) && tt.CompatibleUnqualified(a, b)
}

// CompatibleUnqualified is Compatible, but for the outermost qualifiers.
func (tt *Table) CompatibleUnqualified(a, b Type) bool {
	x, y := tt.at(a), tt.at(b)
	switch {
	case x.canonical == y.canonical:
		return true
	case x.kind.IsArray() && y.kind.IsArray():
		m, n := tt.knownLength(a), tt.knownLength(b)
		if m != n && m >= 0 && n >= 0 {
			return false
		}
		return tt.CompatibleUnqualified(x.elem, y.elem)
	case x.kind != y.kind:
		return false
	}
	switch x.kind {
	case KindBool, KindInteger:
		e, f := tt.Enum(a), tt.Enum(b)
		if e != nil && f != nil {
			return e.SameAs != Invalid && e.SameAs == f.SameAs
		}
		return (x.flags^y.flags)&flagEnum != 0 && tt.Underlying(a) == tt.Underlying(b)
	case KindPointer:
		return x.canonical != NullPointer && y.canonical != NullPointer && tt.Compatible(x.elem, y.elem)
	case KindFunction:
		return tt.Interchangeable(x.elem, y.elem) && tt.IsMicrosoft(a) == tt.IsMicrosoft(b) &&
			tt.compatibleParams(a, b)
	case KindStruct, KindUnion:
		r, s := tt.Record(a), tt.Record(b)
		return r.SameAs != Invalid && r.SameAs == s.SameAs
	}
	return false
}

// knownLength returns the length of any array, or -1 if it is not a constant.
func (tt *Table) knownLength(t Type) int64 {
	if tt.Kind(t) == KindVLA {
		return cmp.Or(tt.VLA(t).FixedLength, -1)
	}
	return tt.Length(t)
}

func (tt *Table) compatibleParams(a, b Type) bool {
	x, y := tt.Signature(a), tt.Signature(b)
	if !x.Prototyped {
		a, b, x, y = b, a, y, x
	}
	if !y.Prototyped {
		for _, p := range tt.Params(a) {
			if !tt.CompatibleUnqualified(p, tt.PromoteArgument(p)) {
				return false
			}
		}
		return !x.Variadic
	}
	if x.Variadic != y.Variadic || x.count != y.count {
		return false
	}
	others := tt.Params(b)
	for i, p := range tt.Params(a) {
		q := others[i]
		if !tt.Interchangeable(p, q) && !tt.standsFor(p, q) && !tt.standsFor(q, p) {
			return false
		}
	}
	return true
}

// standsFor reports whether t is the type of a member of a transparent union.
func (tt *Table) standsFor(union, t Type) bool {
	if tt.IsTransparent(union) {
		for _, f := range tt.Fields(union) {
			if tt.CompatibleUnqualified(f.Type, t) {
				return true
			}
		}
	}
	return false
}

// Composite merges what two compatible types say (C17 6.2.7p3), preferring a's spelling.
func (tt *Table) Composite(a, b Type) Type {
	x, y := *tt.at(a), *tt.at(b)
	if x.canonical == y.canonical || x.kind != y.kind && !x.kind.IsArray() {
		return a
	}
	switch x.kind {
	case KindPointer:
		elem := tt.Composite(x.elem, y.elem)
		if elem != x.elem {
			return tt.PointerTo(elem).With(a.Qualifiers())
		}
	case KindArray, KindVLA:
		if x.flags&flagIncomplete != 0 && y.flags&flagIncomplete == 0 ||
			x.kind == KindVLA && y.kind == KindArray && y.flags&flagIncomplete == 0 {
			a, x, y = b, y, x
		}
		elem := tt.Composite(x.elem, y.elem)
		if elem != x.elem && x.kind == KindArray && tt.Kind(elem) != KindVLA {
			return tt.ArrayOf(elem, tt.Length(a)).With(a.Qualifiers())
		}
	case KindFunction:
		return tt.compositeFunction(a, b)
	}
	return a
}

func (tt *Table) compositeFunction(a, b Type) Type {
	if !tt.Signature(a).Prototyped {
		a, b = b, a
	}
	result := tt.Composite(tt.Elem(a), tt.Elem(b))
	params := tt.Params(a)
	changed := result != tt.Elem(a)
	var merged []Type
	for i, q := range tt.Params(b) {
		p := tt.Composite(params[i], q)
		if p != params[i] {
			if merged == nil {
				merged = append(merged, params...)
				params, changed = merged, true
			}
			params[i] = p
		}
	}
	if !changed {
		return a
	}
	return tt.FunctionOf(result, params, tt.Signature(a))
}

// Promote applies the integer promotions to t, or that of __fp16 in the ACLE, and drops its qualifiers.
func (tt *Table) Promote(t Type) Type {
	e := tt.at(t)
	switch {
	case e.canonical == FP16:
		return Float
	case e.kind != KindInteger && e.kind != KindBool:
	case e.size < 4:
		return Int
	case e.flags&flagEnum != 0:
		return e.elem
	}
	return t.Unqualified()
}

// PromoteArgument applies the default argument promotions (C17 6.5.2.2p6) to t.
func (tt *Table) PromoteArgument(t Type) Type {
	t = tt.Promote(t)
	if tt.Canonical(t) == Float {
		return Double
	}
	return t
}

// Unsigned returns the unsigned counterpart of an integer type.
func (tt *Table) Unsigned(t Type) Type {
	t = tt.Underlying(t)
	switch {
	case t == Char:
		return UnsignedChar
	case !tt.IsSigned(t):
		return t
	case tt.Kind(t) == KindBitInteger:
		return tt.BitInt(tt.Width(t), false)
	}
	return t + 1<<qualifierBits
}

// Common returns the real type that the usual arithmetic conversions choose for
// two promoted real types (C17 6.3.1.8).
func (tt *Table) Common(a, b Type) Type {
	x, y := tt.at(a), tt.at(b)
	if x.canonical == y.canonical {
		return a
	}
	if tt.rank(x) < tt.rank(y) {
		a, x, y = b, y, x
	}
	if x.kind != KindFloat && x.flags&flagSigned != 0 && y.flags&flagSigned == 0 && x.width == y.width {
		return tt.Unsigned(a)
	}
	return a
}

// rank orders real types: floating above integer, then by width, with standard
// integers above _BitInt and _FloatN above standard types of the same format.
func (tt *Table) rank(e *entry) int {
	order := e.canonical.Index()
	switch {
	case e.kind == KindBitInteger:
		order = 0
	case e.canonical == Float64x || e.canonical == Float32x:
		return 1<<20 | int(e.width)<<8
	case e.kind == KindFloat:
		order |= 1 << 20
	}
	return int(e.width)<<8 | order
}
