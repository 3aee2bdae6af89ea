package eval

import (
	"slices"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// scalar is a number, a pointer, a member pointer, or what a glvalue designates.
//
// A number is bits. A pointer that is not null has an object in ref: see pointer.go. A member pointer that is not
// null has an object whose source is its value.
type scalar struct {
	bits constant.Bits
	ref  *object
}

func integer(n int64) scalar { return scalar{bits: constant.Int(n)} }

func truth(b bool) scalar {
	if b {
		return integer(1)
	}
	return scalar{}
}

const smallIntegers = 512

var (
	nullValue = &model.Value{Kind: model.NullValue}
	voidValue = &model.Value{}
)

func (ev *Evaluator) integerValue(bits constant.Bits) *model.Value {
	shifted := bits.Add(constant.Int(128))
	if shifted.High != 0 || shifted.Low >= smallIntegers {
		return model.Integer(bits)
	}
	if ev.integers[shifted.Low] == nil {
		ev.integers[shifted.Low] = model.Integer(bits)
	}
	return ev.integers[shifted.Low]
}

// zero returns the value of a zero-initialised object ([dcl.init.general]).
func (ev *Evaluator) zero(t *model.Type) *model.Value {
	switch {
	case t.IsIntegralOrEnum():
		return ev.integerValue(constant.Bits{})
	case !isComposite(t) && !t.IsFloating():
		return nullValue
	}
	v := ev.zeros[t.Unqualified]
	if v != nil {
		return v
	}
	v = &model.Value{Kind: model.AggregateValue}
	switch {
	case t.IsFloating():
		v.Kind = model.FloatValue
	case t.IsClass():
		ev.zeroMembers(t.Class, v)
	default:
		v.Filler = ev.zero(t.Elem)
	}
	ev.zeros[t.Unqualified] = v
	return v
}

func isPadding(f *model.Field) bool { return f != nil && f.BitField && f.Name == 0 }

func (ev *Evaluator) zeroMembers(c *model.Class, v *model.Value) {
	ev.unit.Analyser.Complete(c)
	for _, base := range c.Bases {
		v.Elements = append(v.Elements, ev.zero(base.Class.Type))
	}
	for _, f := range c.Fields {
		switch {
		case isPadding(f) && c.IsUnion():
		case isPadding(f):
			v.Elements = append(v.Elements, nil)
		case c.IsUnion():
			v.Field, v.Elements = f, []*model.Value{ev.zero(f.Type)}
			return
		default:
			v.Elements = append(v.Elements, ev.zero(f.Type))
		}
	}
}

// stringValue returns an array of type t that starts with the given bytes.
func (ev *Evaluator) stringValue(t *model.Type, text string) *model.Value {
	size, signed := int(ev.abi.Size(t.Elem)), ev.abi.IsSigned(t.Elem)
	count := len(text) / size
	if t.Length >= 0 {
		count = int(min(int64(count), t.Length))
	}
	v := &model.Value{Kind: model.AggregateValue, Elements: make([]*model.Value, count), Filler: ev.zero(t.Elem)}
	for i := range v.Elements {
		v.Elements[i] = ev.integerValue(constant.Load([]byte(text[i*size:][:size])).Truncate(8*size, signed))
	}
	return v
}

// thaw turns a constant of the scalar or reference type t into a scalar.
func (m *memory) thaw(t *model.Type, v *model.Value) scalar {
	switch v.Kind {
	case model.AddressValue:
		return m.retyped(m.thawAddress(v.Address), t.Elem)
	case model.MemberValue:
		return scalar{ref: &object{source: v}}
	}
	return scalar{bits: v.Bits}
}

func (m *memory) thawAddress(a *model.Address) scalar {
	var p scalar
	switch {
	case a.Variable != nil:
		p.ref = m.variableObject(a.Variable)
	case a.Function != nil:
		p.ref = m.functionObject(a.Function)
	default:
		p.ref = m.literalObject(a.Literal)
	}
	for _, step := range a.Path {
		o := m.resolve(p)
		switch {
		case step.Base != nil:
			p = scalar{ref: m.base(o, step.Base)}
		case step.Field != nil:
			p = scalar{ref: m.field(o, step.Field)}
		default:
			p = elementPointer(o, step.Index)
		}
	}
	if a.PastEnd {
		p.bits.Low++
	}
	return p
}

func (m *memory) freezeScalar(t *model.Type, v scalar) *model.Value {
	switch {
	case t.IsIntegralOrEnum():
		return m.integerValue(v.bits)
	case t.IsFloating():
		return &model.Value{Kind: model.FloatValue, Bits: v.bits}
	case t.IsVoid():
		return voidValue
	case t.Kind == model.MemberPointerType && v.ref != nil:
		return v.ref.source
	}
	return m.freezePointer(v)
}

// freezePointer checks that p is a permitted result of a constant expression ([expr.const]).
func (m *memory) freezePointer(p scalar) *model.Value {
	switch {
	case p == scalar{}:
		return nullValue
	case p.ref == nil:
		return &model.Value{Kind: model.NullValue, Bits: p.bits}
	}
	s := p.ref.storage
	switch {
	case s.allocation != 0:
		m.fail("its result points to storage that was allocated during evaluation")
	case s.isReferent && s.variable != nil:
		m.failAbout("what %s refers to is not known until run time", s.variable)
	case s.isReferent:
		m.fail("'this' is not known until run time")
	case s.variable != nil && s.variable.Storage != model.StaticStorage:
		m.failAbout("the address of %s is not a constant, since it is not static", s.variable)
	case s.function != nil && s.function.Is(model.Consteval):
		m.failAbout("its result points to the consteval function %s", s.function)
	case s.variable == nil && s.function == nil && s.literal == nil:
		m.fail("its result points to a temporary or a local variable")
	}
	a := &model.Address{Variable: s.variable, Function: s.function, Literal: s.literal, Offset: m.offset(p)}
	for o := p.ref; o.parent != nil; o = o.parent {
		a.Path = append(a.Path, stepOf(o.parent.t, int(o.index)))
	}
	slices.Reverse(a.Path)
	if p.isElement() {
		a.Path = append(a.Path, model.Step{Index: p.index()})
	} else {
		a.PastEnd = p.index() != 0
	}
	return &model.Value{Kind: model.AddressValue, Address: a}
}

// freeze returns the value of an object, every part of which must have one.
func (m *memory) freeze(o *object) *model.Value {
	switch {
	case o.state == dead:
		m.fail("part of its result has been destroyed")
	case o.state == indeterminate && !o.t.Is(syntax.NullptrT):
		m.failUninitialised(o)
	case !isComposite(o.t):
		return m.freezeScalar(o.t, o.value)
	case len(o.parts) == 0 && o.source != nil:
		return o.source
	}
	v := &model.Value{Kind: model.AggregateValue}
	switch {
	case o.isUnion():
		if o.active >= 0 {
			v.Field = o.t.Class.Fields[o.active]
			v.Elements = []*model.Value{m.freeze(m.part(o, int64(o.active)))}
		}
	case o.t.IsClass():
		if len(o.t.Class.VirtualBases) > 0 {
			m.failType("%s has a virtual base", o.t)
		}
		v.Elements = make([]*model.Value, len(o.t.Class.Bases)+len(o.t.Class.Fields))
		for i := range v.Elements {
			if !isPadding(stepOf(o.t, i).Field) {
				v.Elements[i] = m.freezePart(o, i)
			}
		}
	default:
		count := len(o.parts)
		if o.source != nil {
			count = max(count, len(o.source.Elements))
		}
		v.Elements = make([]*model.Value, count)
		for i := range v.Elements {
			v.Elements[i] = m.freezePart(o, i)
		}
		if int64(count) < o.length() {
			v.Filler = m.freezePart(o, count)
		}
	}
	return v
}

func (m *memory) freezePart(o *object, i int) *model.Value {
	untouched := i >= len(o.parts) || o.parts[i] == nil
	if untouched && o.source != nil && o.source.Element(i) != nil {
		return o.source.Element(i)
	}
	return m.freeze(m.part(o, int64(i)))
}

func (m *memory) failUninitialised(o *object) {
	for ; o.parent != nil; o = o.parent {
		f := stepOf(o.parent.t, int(o.index)).Field
		if f != nil {
			m.failAbout("the member %s is left uninitialised", f)
		}
	}
	m.fail("its result is not fully initialised")
}

// isShareable reports whether o has a whole value that points to nothing of this evaluation's.
func (m *memory) isShareable(o *object) bool {
	if !isComposite(o.t) {
		target := o.value.ref
		return o.state == alive && (target == nil || target.storage == nil || target.storage.literal != nil)
	}
	count := o.length()
	switch {
	case o.state != alive:
		return false
	case o.isUnion():
		return o.active < 0 || m.isShareable(m.part(o, int64(o.active)))
	case o.source != nil:
		return !slices.ContainsFunc(o.parts, func(p *object) bool { return p != nil && !m.isShareable(p) })
	case o.t.IsClass():
		count = int64(len(o.t.Class.Bases) + len(o.t.Class.Fields))
	}
	for i := range count {
		if !isPadding(stepOf(o.t, int(i)).Field) && !m.isShareable(m.part(o, i)) {
			return false
		}
	}
	return true
}
