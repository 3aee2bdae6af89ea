package eval

import (
	"fmt"
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// state says what may be done with an object.
type state uint8

const (
	alive         state = iota
	indeterminate       // a scalar that is alive, but has no value
	dead                // outside its lifetime, as a union's inactive member is
	unknown             // it exists outside the evaluation, and its value has not been found to be constant
)

// phase says how far a constructor or destructor has got.
type phase uint8

const (
	settled phase = iota
	inBases       // its bases are being constructed or destroyed, so they are not yet, or no longer, of its type
	inBody
)

// object is an object, a reference or a function.
type object struct {
	t       *model.Type
	storage *storage
	parent  *object
	value   scalar
	// parts are the elements; or the bases, the fields, and last the virtual bases. One that is nil or beyond the end
	// has not been touched: it has the value that source gives it, or with no source is uninitialised.
	parts  []*object
	source *model.Value

	index    int32 // in parent.parts
	active   int32 // a union's member, or -1
	state    state
	phase    phase
	width    uint8 // of a bit-field
	isBase   bool
	readOnly bool
	escaped  bool // something may point to it
	expired  bool // its storage is gone
}

// storage says where a complete object came from. At most one of the pointers that describe it is set.
type storage struct {
	// owner is the evaluation within which its life began, and which alone may change it.
	owner    *memory
	variable *model.Variable
	function *model.Function
	literal  *model.Expr
	// isReferent says that it is whatever the reference variable, or with none this, refers to at run time (P2280).
	isReferent  bool
	allocation  allocationKind
	allocatedAt syntax.Index
}

// isComposite reports whether values of type t are held in objects with parts.
func isComposite(t *model.Type) bool { return t.Kind >= model.ComplexType && t.Kind <= model.ArrayType }

func (ev *Evaluator) allocate() *object {
	last := len(ev.spare) - 1
	if last >= 0 {
		o := ev.spare[last]
		ev.spare = ev.spare[:last]
		return o
	}
	if len(ev.slab) == 0 {
		ev.slab = make([]object, 64)
	}
	o := &ev.slab[0]
	ev.slab = ev.slab[1:]
	return o
}

// newObject makes an uninitialised local or temporary.
func (m *memory) newObject(t *model.Type) *object {
	o := m.allocate()
	o.t, o.storage, o.active, o.state = t, &m.automatic, -1, indeterminate
	o.readOnly = t.IsConst()
	if isComposite(t) {
		o.state, o.escaped = alive, true
	}
	return o
}

// outsideObject makes one that exists outside any evaluation.
func (ev *Evaluator) outsideObject(t *model.Type, s storage) *object {
	return &object{t: t, storage: &s, active: -1, state: unknown, readOnly: t.IsConst(), escaped: true}
}

func (ev *Evaluator) variableObject(v *model.Variable) *object {
	o := ev.variables[v]
	if o == nil {
		o = ev.outsideObject(v.Type, storage{variable: v})
		ev.variables[v] = o
	}
	// An array's length may come with a later declaration.
	o.t = v.Type
	return o
}

func (ev *Evaluator) functionObject(f *model.Function) *object {
	o := ev.functions[f]
	if o == nil {
		o = ev.outsideObject(f.Type, storage{function: f})
		ev.functions[f] = o
	}
	return o
}

// literalObject returns that of a String, a LabelAddress, or the Typeid of a type.
func (ev *Evaluator) literalObject(e *model.Expr) *object {
	if e.Kind == model.Typeid {
		t := e.Operand.Referent().Unqualified
		if ev.typeInfos[t] == nil {
			ev.typeInfos[t] = ev.outsideObject(e.Type, storage{literal: e})
		}
		return ev.typeInfos[t]
	}
	o := ev.literals[e]
	if o == nil {
		o = ev.outsideObject(e.Type, storage{literal: e})
		ev.literals[e] = o
	}
	return o
}

func (o *object) complete() *object {
	for o.parent != nil {
		o = o.parent
	}
	return o
}

func (o *object) isUnion() bool { return o.t.Kind == model.ClassType && o.t.Class.IsUnion() }

// length returns the number of elements of an array, vector or complex number, or less than 0 if it is unknown.
func (o *object) length() int64 { return lengthOf(o.t) }

func lengthOf(t *model.Type) int64 {
	if t.Kind == model.ComplexType {
		return 2
	}
	return t.Length
}

// stepOf describes a part of a class or array.
func stepOf(t *model.Type, i int) model.Step {
	if !t.IsClass() {
		return model.Step{Index: int64(i)}
	}
	c := t.Class
	switch {
	case i < len(c.Bases):
		return model.Step{Base: c.Bases[i]}
	case i < len(c.Bases)+len(c.Fields):
		return model.Step{Field: c.Fields[i-len(c.Bases)]}
	}
	return model.Step{Base: c.VirtualBases[i-len(c.Bases)-len(c.Fields)]}
}

func partType(t *model.Type, step model.Step) *model.Type {
	switch {
	case step.Base != nil:
		return step.Base.Class.Type
	case step.Field != nil:
		return step.Field.Type
	}
	return t.Elem
}

// maxParts bounds the elements of one array that an evaluation can touch.
const maxParts = 1 << 24

func (m *memory) part(o *object, i int64) *object {
	if i < int64(len(o.parts)) && o.parts[i] != nil {
		return o.parts[i]
	}
	if i >= maxParts {
		m.raise(&Failure{format: fmt.Sprintf("it uses more than %d elements of an array", maxParts)})
	}
	if i >= int64(len(o.parts)) {
		count := int(i) + 1
		if o.t.IsClass() {
			count = max(count, len(o.t.Class.Bases)+len(o.t.Class.Fields))
		}
		o.parts = slices.Grow(o.parts, count-len(o.parts))[:count]
	}
	step := stepOf(o.t, int(i))
	p := m.allocate()
	*p = object{
		t: partType(o.t, step), storage: o.storage, parent: o, index: int32(i), active: -1,
		isBase: step.Base != nil, escaped: true,
	}
	p.readOnly = p.t.IsConst() || o.readOnly && (step.Field == nil || !step.Field.Mutable)
	if step.Field != nil && step.Field.BitField {
		p.width = uint8(min(step.Field.Width, int64(m.abi.Width(p.t))))
	}
	o.parts[i] = p
	m.refresh(p)
	return p
}

func (m *memory) field(o *object, f *model.Field) *object {
	if o.t.Class != f.Owner() {
		m.failAbout("the object has no member %s", f)
	}
	return m.part(o, int64(len(o.t.Class.Bases))+int64(f.Index))
}

func (m *memory) base(o *object, b *model.Base) *object {
	if !b.Virtual {
		return m.part(o, int64(b.Index))
	}
	for o.isBase {
		o = o.parent
	}
	if o.storage.isReferent {
		m.fail("it converts an object of unknown type to a virtual base")
	}
	c := o.t.Class
	i := slices.IndexFunc(c.VirtualBases, func(other *model.Base) bool { return other.Class == b.Class })
	return m.part(o, int64(len(c.Bases)+len(c.Fields)+i))
}

// refresh gives a part the state and value that an untouched one has.
func (m *memory) refresh(p *object) {
	o := p.parent
	switch {
	case o.state != alive:
		p.become(o.state)
	case o.isUnion() && o.active != p.index:
		p.become(dead)
	case o.storage.owner == nil && p.isMutable():
		p.become(unknown)
	case o.source == nil:
		m.assign(p, nil)
	case o.isUnion():
		m.assign(p, o.source.Element(0))
	default:
		m.assign(p, o.source.Element(int(p.index)))
	}
}

func (o *object) isMutable() bool {
	f := stepOf(o.parent.t, int(o.index)).Field
	return f != nil && f.Mutable
}

// become makes o and all its parts dead or unknown.
func (o *object) become(s state) {
	o.state, o.source, o.active, o.phase = s, nil, -1, settled
	for _, p := range o.parts {
		if p != nil {
			p.become(s)
		}
	}
}

// assign gives o a value, or with nil makes it alive and uninitialised.
func (m *memory) assign(o *object, v *model.Value) {
	if v != nil && v.Kind == model.Indeterminate {
		v = nil
	}
	if !isComposite(o.t) {
		o.state = indeterminate
		if v != nil {
			o.value, o.state = m.thaw(o.t, v), alive
		}
		return
	}
	o.state, o.source, o.active = alive, v, -1
	if v != nil && v.Field != nil {
		o.active = v.Field.Index
	}
	for _, p := range o.parts {
		if p != nil {
			m.refresh(p)
		}
	}
}

// activate makes p the active member of its union, if it is in one.
func (m *memory) activate(p *object) {
	union := p.parent
	if !union.isUnion() || union.active == p.index {
		return
	}
	if union.active >= 0 {
		m.part(union, int64(union.active)).become(dead)
	}
	union.active, union.source = p.index, nil
	m.assign(p, nil)
}

// load looks for the constant value of the complete object that o is part of.
func (m *memory) load(o *object) {
	o = o.complete()
	v, literal := o.storage.variable, o.storage.literal
	switch {
	case o.state != unknown || o.storage.isReferent:
	case literal != nil && literal.Kind == model.String:
		m.assign(o, m.stringValue(o.t, literal.Text))
	case v != nil && v.ParamObject != nil:
		m.assign(o, v.ParamObject.Value)
	case v != nil:
		// A const member may be defined as constexpr outside its class.
		mayBeUsable := v.Constexpr || v.Type.IsReference() ||
			v.Type.IsConst() && (v.Type.IsIntegralOrEnum() || v.Owner() != nil)
		if v.Constant == nil && mayBeUsable && v.Storage != model.Automatic {
			m.unit.Analyser.Initialize(v)
		}
		if v.Constant != nil && v.Usable {
			o.t = v.Type
			m.assign(o, v.Constant)
		}
	}
}

// requireAlive checks that this evaluation may look at o.
func (m *memory) requireAlive(o *object) {
	if o.state == unknown {
		m.load(o)
	}
	s := o.storage
	switch {
	case s.owner != nil && s.owner != m:
		m.failAbout("the value of %s depends on itself", s.variable)
	case o.state == dead:
		m.failDead(o)
	case o.state != unknown:
	case o.complete().state != unknown:
		m.failAbout("it reads a mutable member of %s", s.variable)
	case s.variable == nil:
		m.fail("it uses an object that is not known until run time")
	case s.variable.IsParam:
		m.failAbout("the parameter %s is not a constant", s.variable)
	default:
		m.failAbout("the value of %s is not usable in a constant expression", s.variable)
	}
}

// outermostDead returns the largest dead object that the dead o is part of.
func (o *object) outermostDead() *object {
	for o.parent != nil && o.parent.state == dead {
		o = o.parent
	}
	return o
}

func (m *memory) failDead(o *object) {
	o = o.outermostDead()
	switch {
	case o.parent != nil && o.parent.isUnion() && o.parent.active != o.index:
		m.failAbout("%s is not the active member of its union", o.parent.t.Class.Fields[o.index])
	case o.expired && o.storage.allocation != 0:
		m.fail("it uses storage that has been freed")
	}
	m.fail("it uses an object outside its lifetime")
}

// get returns the value of a scalar or reference.
func (m *memory) get(o *object) scalar {
	if o.state != alive || o.storage.owner != m {
		m.requireAlive(o)
		if o.state == indeterminate && !o.t.Is(syntax.NullptrT) {
			m.fail("it reads an object that has not been initialised")
		}
	}
	return o.value
}

// set stores in a scalar or reference, with no check.
func (m *memory) set(o *object, v scalar) {
	if o.width != 0 {
		v.bits = v.bits.Truncate(int(o.width), m.abi.IsSigned(o.t))
	}
	o.value, o.state = v, alive
}

func (m *memory) requireOwn(o *object) {
	switch {
	case o.storage.owner == m:
	case o.storage.variable != nil:
		m.failAbout("it changes %s, whose life began outside the constant expression", o.storage.variable)
	default:
		m.fail("it changes an object whose life began outside the constant expression")
	}
}

// requireWritable checks that o may be assigned to, which may make it part of a union's active member.
func (m *memory) requireWritable(o *object) {
	m.requireOwn(o)
	if o.state == dead {
		m.switchUnions(o)
	}
	if o.state == dead {
		m.failDead(o)
	}
	for p := o; p != nil && p.readOnly; p = p.parent {
		// An object is not const while it is being constructed or destroyed ([class.ctor.general]).
		if p.phase != settled {
			return
		}
	}
	if o.readOnly {
		m.fail("it changes a const object")
	}
}

// switchUnions activates each member of a union that o is in ([class.union.general]).
func (m *memory) switchUnions(o *object) {
	for o.state == dead {
		member := o.outermostDead()
		union := member.parent
		if union == nil || !union.isUnion() {
			return
		}
		if m.unit.Dialect.Std() < token.CXX20 && union.active >= 0 {
			m.fail("changing the active member of a union needs C++20")
		}
		m.activate(member)
		m.assign(member, nil)
	}
}

// copyObject makes a trivial copy.
func (m *memory) copyObject(to, from *object) {
	if holdsNothing(from.t) {
		to.state = alive
		return
	}
	m.requireAlive(from)
	if from.storage.owner == nil && hasMutable(from.t) {
		m.failType("it copies a mutable member of %s", from.t)
	}
	if to != from {
		m.copyParts(to, from)
	}
}

// holdsNothing reports whether t is a class that has no scalar in it, and no virtual table.
func holdsNothing(t *model.Type) bool {
	c := t.Class
	return c != nil && !c.IsDynamic() &&
		!slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return !holdsNothing(b.Class.Type) }) &&
		!slices.ContainsFunc(c.Fields, func(f *model.Field) bool { return !isPadding(f) && !holdsNothing(f.Type) })
}

func (m *memory) copyParts(to, from *object) {
	to.state, to.value, to.source, to.active = from.state, from.value, from.source, from.active
	for i := range max(len(to.parts), len(from.parts)) {
		switch {
		case i < len(from.parts) && from.parts[i] != nil:
			m.step()
			m.copyParts(m.part(to, int64(i)), from.parts[i])
		case i < len(to.parts) && to.parts[i] != nil:
			m.refresh(to.parts[i])
		}
	}
}

func hasMutable(t *model.Type) bool {
	c := t.Innermost().Class
	if c == nil {
		return false
	}
	return slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return hasMutable(b.Class.Type) }) ||
		slices.ContainsFunc(c.Fields, func(f *model.Field) bool { return f.Mutable || hasMutable(f.Type) })
}
