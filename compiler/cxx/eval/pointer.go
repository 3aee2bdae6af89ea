package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gob/compiler/constant"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// A pointer to an element has the array in ref and the index in bits.Low, so stepping along an array touches none of
// its elements. Any other pointer has its object in ref, and in bits.Low 1 if it is past the end. bits.High holds
// these flags. With no ref, bits is the integer that the pointer was made from.
const (
	elementFlag = 1 << iota
	punnedFlag  // it has been cast to a type that its object does not have, and is good for nothing but its address
)

func elementPointer(array *object, i int64) scalar {
	return scalar{constant.Bits{Low: uint64(i), High: elementFlag}, array}
}

func pointerTo(o *object) scalar {
	if o.parent != nil && !o.parent.t.IsClass() {
		return elementPointer(o.parent, int64(o.index))
	}
	return scalar{ref: o}
}

func (p scalar) isElement() bool { return p.bits.High&elementFlag != 0 }

func (p scalar) index() int64 { return int64(p.bits.Low) }

// count returns the number of objects that p can step over, or less than 0 if that is unknown.
func (p scalar) count() int64 {
	if p.isElement() {
		return p.ref.length()
	}
	return 1
}

func (p scalar) pointee() *model.Type {
	if p.isElement() {
		return p.ref.t.Elem
	}
	return p.ref.t
}

func (m *memory) requireTyped(p scalar) {
	switch {
	case p.ref == nil:
		m.fail("it uses a null pointer")
	case p.bits.High&punnedFlag != 0:
		m.failType("it uses an object of type %s as if it had another", p.pointee())
	}
}

// resolve returns the object that p points to.
func (m *memory) resolve(p scalar) *object {
	if p.bits.IsZero() && p.ref != nil {
		return p.ref
	}
	m.requireTyped(p)
	if p.index() == p.count() {
		m.fail("it uses the object after the end of an array")
	}
	return m.part(p.ref, p.index())
}

// read returns the value of the scalar that p points to.
func (m *memory) read(p scalar) scalar {
	array, i := p.ref, p.index()
	if p.bits.High == elementFlag && array != nil && array.source != nil && len(array.parts) == 0 &&
		i < array.length() {
		v := array.source.Element(int(i))
		if v != nil && v.Kind == model.IntegerValue && array.storage.owner == nil {
			return scalar{bits: v.Bits}
		}
	}
	return m.get(m.resolve(p))
}

// isSimilar reports whether two types differ only in qualifiers, bounds and noexcept ([conv.qual]).
func isSimilar(a, b *model.Type) bool {
	switch {
	case a.Unqualified == b.Unqualified:
		return true
	case a.Kind != b.Kind || a.Owner != b.Owner:
		return false
	case a.IsFunction():
		return a.Signature.Result == b.Signature.Result && slices.Equal(a.Signature.Params, b.Signature.Params)
	case a.IsArray() && a.Length >= 0 && b.Length >= 0 && a.Length != b.Length:
		return false
	}
	return a.Elem != nil && isSimilar(a.Elem, b.Elem)
}

// retyped returns p as a pointer to a t.
func (m *memory) retyped(p scalar, t *model.Type) scalar {
	if p.ref == nil {
		return p
	}
	p.bits.High &^= punnedFlag
	if !t.IsVoid() && !isSimilar(p.pointee(), t) {
		p.bits.High |= punnedFlag
	}
	return p
}

// castPointer is retyped for a cast that a program asks for.
func (m *memory) castPointer(p scalar, t *model.Type) scalar {
	p = m.retyped(p, t)
	if p.ref != nil && p.bits.High&punnedFlag != 0 && !m.lenient {
		m.failType("it reinterprets an object of type %s", p.pointee())
	}
	return p
}

// advance follows [expr.add].
func (m *memory) advance(p scalar, n int64) scalar {
	if n == 0 {
		return p
	}
	m.requireTyped(p)
	i, count := p.index()+n, p.count()
	if i < 0 || i > count && count >= 0 {
		m.fail(fmt.Sprintf("the index %d is outside an array of %d", i, max(count, 0)))
	}
	p.bits.Low = uint64(i)
	return p
}

func (m *memory) pointerAdd(p scalar, op syntax.OperatorKind, n scalar) scalar {
	if op == syntax.OpMinus {
		return m.advance(p, -n.index())
	}
	return m.advance(p, n.index())
}

func (m *memory) difference(p, q scalar) scalar {
	if p == q {
		return scalar{}
	}
	m.requireTyped(p)
	if p.ref != q.ref || p.bits.High != q.bits.High {
		m.fail("it subtracts pointers that are not into one array")
	}
	return integer(p.index() - q.index())
}

// offset returns the distance of p from the start of its complete object.
func (m *memory) offset(p scalar) int64 {
	var offset int64
	if p.index() != 0 {
		offset = p.index() * m.abi.Size(p.pointee())
	}
	for o := p.ref; o.parent != nil; o = o.parent {
		offset += m.stepOffset(o.parent.t, stepOf(o.parent.t, int(o.index)))
	}
	return offset
}

func (m *memory) stepOffset(t *model.Type, step model.Step) int64 {
	switch {
	case step.Base != nil:
		return m.abi.BaseOffset(step.Base)
	case step.Field != nil:
		return m.abi.FieldOffset(step.Field)
	}
	return step.Index * m.abi.Size(t.Elem)
}

// declaration returns that of the variable or function that s holds, or nil.
func (s *storage) declaration() *model.Declaration {
	switch {
	case s.variable != nil:
		return &s.variable.Declaration
	case s.function != nil:
		return &s.function.Declaration
	}
	return nil
}

// isNull reports whether a pointer or a member pointer is.
func (m *memory) isNull(p scalar) bool {
	if p.ref == nil {
		return p.bits.IsZero()
	}
	if p.ref.storage != nil {
		d := p.ref.storage.declaration()
		if d != nil && (d.Attrs().Has(model.Weak) || d.Attrs().Alias != "") {
			m.fail("the address of a weak symbol or an alias is not known until the program is linked")
		}
	}
	return false
}

// comparePointers returns -1, 0 or 1. Pointers to unrelated objects can be compared only for equality.
func (m *memory) comparePointers(p, q scalar, equality bool) int {
	switch {
	case p.ref == q.ref && p.bits.High == q.bits.High:
		return cmp.Compare(p.bits.Low, q.bits.Low)
	case p.ref != nil && q.ref != nil && p.ref.complete() == q.ref.complete():
		return cmp.Compare(m.offset(p), m.offset(q))
	case !equality:
		m.fail("it orders pointers to unrelated objects")
	}
	pIsNull, qIsNull := m.isNull(p), m.isNull(q)
	if !pIsNull && !qIsNull && (m.mayCoincide(p, q) || m.mayCoincide(q, p)) {
		m.fail("whether these pointers are equal is not known until run time")
	}
	return 1
}

// mayCoincide reports whether p could equal q, which is into another complete object.
func (m *memory) mayCoincide(p, q scalar) bool {
	if p.ref == nil || q.ref == nil || p.ref.storage.isReferent {
		return true
	}
	a, b := p.ref.storage.literal, q.ref.storage.literal
	pOffset, qOffset := m.offset(p), m.offset(q)
	if a != nil && b != nil && a.Kind == model.String && b.Kind == model.String {
		// Literals may overlap ([lex.string]).
		return strings.HasSuffix(a.Text, b.Text) && int64(len(a.Text))-pOffset == int64(len(b.Text))-qOffset
	}
	return pOffset != 0 && pOffset == m.abi.Size(p.ref.complete().t) && qOffset == 0
}

func (m *memory) toBase(p scalar, path []*model.Base) scalar {
	o := m.resolve(p)
	for _, base := range path {
		o = m.base(o, base)
	}
	return scalar{ref: o}
}

func (m *memory) toDerived(p scalar, path []*model.Base) scalar {
	o := m.resolve(p)
	for _, base := range slices.Backward(path) {
		if !o.isBase || o.parent.t.Class != base.Derived || o.index != base.Index {
			m.failType("the object is not part of a %s", base.Derived.Type)
		}
		o = o.parent
	}
	return pointerTo(o)
}

// mostDerived returns the object whose type is the dynamic type of o ([class.cdtor]).
func (m *memory) mostDerived(o *object) *object {
	m.requireAlive(o)
	for o.isBase && o.parent.phase != inBases {
		o = o.parent
	}
	return o
}

// pathFrom returns the bases that lead from top to o.
func pathFrom(top, o *object) []*model.Base {
	var path []*model.Base
	for ; o != top; o = o.parent {
		path = append(path, stepOf(o.parent.t, int(o.index)).Base)
	}
	slices.Reverse(path)
	return path
}

func isPublicBase(top, o *object) bool {
	return !slices.ContainsFunc(pathFrom(top, o), func(b *model.Base) bool { return b.Access > syntax.Public })
}

// dynamicCast follows [expr.dynamic.cast]. It returns nil if the cast fails.
func (m *memory) dynamicCast(o *object, to *model.Type) *object {
	top := m.mostDerived(o)
	if to.IsVoid() {
		return top
	}
	for derived := o; derived != top.parent; derived = derived.parent {
		if derived.t.Class == to.Class && isPublicBase(derived, o) {
			return derived
		}
	}
	found := m.appendBases(nil, top, to.Class)
	if len(found) == 1 && isPublicBase(top, o) && isPublicBase(top, found[0]) {
		return found[0]
	}
	return nil
}

func (m *memory) appendBases(found []*object, o *object, c *model.Class) []*object {
	if o.t.Class == c {
		return append(found, o)
	}
	for _, base := range o.t.Class.Bases {
		found = m.appendBases(found, m.base(o, base), c)
	}
	return found
}

// memberObject returns the subobject of p that has the member that pointer points to.
func (m *memory) memberObject(p, pointer scalar) (scalar, model.Entity) {
	if pointer.ref == nil {
		m.fail("it uses a null member pointer")
	}
	v := pointer.ref.source
	switch {
	case len(v.Path) == 0:
	case v.Reverse:
		p = m.toDerived(p, v.Path)
	default:
		p = m.toBase(p, v.Path)
	}
	return p, v.Member
}

// indirectField is field for one that may be in an anonymous union or struct.
func (m *memory) indirectField(o *object, f *model.Field) *object {
	outer := f.Owner().AnonymousField()
	if outer != nil && o.t.Class != f.Owner() {
		o = m.indirectField(o, outer)
	}
	return m.field(o, f)
}

// convertMemberPointer joins the pointer's path with that of the conversion, cancelling what one undoes of the other.
func (m *memory) convertMemberPointer(pointer scalar, path []*model.Base, toBase bool) scalar {
	if pointer.ref == nil {
		return pointer
	}
	v := *pointer.ref.source
	old := v.Path
	common := min(len(old), len(path))
	switch {
	case len(old) == 0 || toBase == v.Reverse:
		v.Path, v.Reverse = slices.Concat(path, old), toBase
		if toBase {
			v.Path = slices.Concat(old, path)
		}
	case toBase && slices.Equal(old[:common], path[:common]):
		v.Path, v.Reverse = slices.Concat(old[common:], path[common:]), len(path) > common
	case !toBase && slices.Equal(old[len(old)-common:], path[len(path)-common:]):
		v.Path, v.Reverse = slices.Concat(old[:len(old)-common], path[:len(path)-common]), len(old) > common
	default:
		m.fail("it converts a member pointer to a class that is unrelated to its member")
	}
	return scalar{ref: &object{source: &v}}
}

func (m *memory) equalMemberPointers(t *model.Type, p, q scalar) bool {
	if p.ref == nil || q.ref == nil {
		return p.ref == q.ref
	}
	return m.abi.MemberPointer(p.ref.source, t) == m.abi.MemberPointer(q.ref.source, t)
}
