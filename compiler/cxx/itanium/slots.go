package itanium

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Variant is one of the functions that a constructor or destructor becomes.
type Variant uint8

// The variants. Any other function has only the first.
const (
	CompleteObject Variant = iota
	BaseObject             // leaves out virtual bases, and takes a VTT after this if the class has any
	Deleting
	unified // g++'s name for all at once, in the names of local entities
)

// The distances from any address point to the two entries before it, in pointers.
const (
	OffsetToTopEntry = -2
	TypeInfoEntry    = -1
)

// signature is what a virtual function has in common with those that override it.
type signature struct {
	name token.Name
	t    *model.Type
}

func (a *ABI) signatureOf(f *model.Function) signature {
	if f.Kind == model.Destructor {
		return signature{}
	}
	s := *f.Signature()
	s.Noexcept = false
	if f.Kind != model.ConversionFunction {
		s.Result = a.unit.Types.Fundamental(syntax.Void)
	}
	return signature{f.Name, a.unit.Types.Function(s)}
}

// slot is a function's entry in a primary virtual table. Calls of owner go through it, and owner is the last
// function along the chain of primary bases for which that is so.
type slot struct {
	owner     *model.Function
	signature signature
	variant   Variant
}

// tables holds what has been worked out about the virtual tables of a class.
type tables struct {
	declared map[signature]*model.Function
	slots    []slot
	index    map[*model.Function]int // of the first slot of each function that it declares
	// offsets are the entries before its offset to top, nearest first, when it is a virtual base.
	offsets  []offsetSlot
	group    *group
	thunks   []*Thunk // of the functions that it declares; not nil once known
	vtt      *vttBuilder
	pointers []VTablePointer
}

// tablesOf assigns the slots of a class (ABI 2.5.2).
func (a *ABI) tablesOf(c *model.Class) *tables {
	info := a.info(c)
	if info.tables != nil {
		return info.tables
	}
	t := &tables{}
	primary := a.Layout(c).Primary
	if primary != nil {
		t.slots = slices.Clone(a.tablesOf(primary).slots)
	}
	if len(c.Virtuals) > 0 {
		t.declared = make(map[signature]*model.Function, len(c.Virtuals))
		t.index = make(map[*model.Function]int, len(c.Virtuals))
	}
	for _, f := range c.Virtuals {
		s := a.signatureOf(f)
		t.declared[s] = f
		if f.Is(model.Consteval) {
			continue
		}
		i, found := a.inheritedSlot(primary, s, f)
		if !found {
			i = len(t.slots)
			t.slots = append(t.slots, slot{signature: s})
			if f.Kind == model.Destructor {
				t.slots = append(t.slots, slot{signature: s, variant: Deleting})
			}
		}
		t.index[f] = i
		t.slots[i].owner = f
		if f.Kind == model.Destructor {
			t.slots[i+1].owner = f
		}
	}
	info.tables = t
	return t
}

// inheritedSlot finds that of the nearest function in the primary bases that f overrides. It is of no use if the
// result would need adjusting.
func (a *ABI) inheritedSlot(primary *model.Class, s signature, f *model.Function) (index int, found bool) {
	for ; primary != nil; primary = a.Layout(primary).Primary {
		t := a.tablesOf(primary)
		overridden := t.declared[s]
		if overridden != nil {
			anchor, offset := a.resultBase(f, overridden)
			return t.index[overridden], anchor == nil && offset == 0
		}
	}
	return 0, false
}

// resultBase finds the result of overridden within that of overrider: at an offset from a virtual base, if there is
// one on the way.
func (a *ABI) resultBase(overrider, overridden *model.Function) (virtualBase *model.Class, offset int64) {
	from, to := overrider.Signature().Result, overridden.Signature().Result
	if from == to || from.Elem == nil || to.Elem == nil || from.Elem.Class == to.Elem.Class {
		return nil, 0
	}
	for _, s := range a.hierarchyOf(from.Elem.Class).all {
		if s.class != to.Elem.Class {
			continue
		}
		anchor := s.anchor()
		if anchor.virtual {
			virtualBase = anchor.class
		}
		return virtualBase, s.offset - anchor.offset
	}
	return nil, 0
}

// resultAdjustment converts the result of overrider to that of overridden.
func (a *ABI) resultAdjustment(overrider, overridden *model.Function) Adjustment {
	virtualBase, offset := a.resultBase(overrider, overridden)
	if virtualBase == nil {
		return Adjustment{Fixed: offset}
	}
	return Adjustment{Fixed: offset, Virtual: a.VirtualBaseSlot(overrider.Signature().Result.Elem.Class, virtualBase)}
}

// VirtualSlot returns the distance from an address point of f's own class to its entry for the virtual function f.
// A destructor has entries for CompleteObject and Deleting.
func (a *ABI) VirtualSlot(f *model.Function, variant Variant) int64 {
	i := a.tablesOf(f.Owner()).index[f]
	if variant == Deleting {
		i++
	}
	return int64(i) * a.pointerSize
}

// offsetSlot is a virtual base offset, which leads to at; or a vcall offset, which leads to the final overrider of
// the function that at declares with that signature.
type offsetSlot struct {
	at        *subobject
	isCall    bool
	signature signature
}

// offsetLister lists the entries before the offset to top of one table, nearest first (ABI 2.5.3).
type offsetLister struct {
	abi   *ABI
	slots []offsetSlot
	bases map[*subobject]bool
	calls map[signature]bool
}

func (a *ABI) listOffsets(s *subobject, withCalls bool) []offsetSlot {
	if !withCalls && len(s.class.VirtualBases) == 0 {
		return nil
	}
	l := offsetLister{abi: a, bases: map[*subobject]bool{}, calls: map[signature]bool{}}
	l.add(s, withCalls)
	return l.slots
}

func (l *offsetLister) add(s *subobject, withCalls bool) {
	if s.primary != nil {
		l.add(s.primary, s.primary.virtual)
	}
	l.addBases(s)
	if withCalls {
		l.addCalls(s)
	}
}

func (l *offsetLister) addBases(s *subobject) {
	for _, inner := range s.bases {
		if l.bases[inner] {
			continue
		}
		if inner.virtual {
			l.bases[inner] = true
			l.slots = append(l.slots, offsetSlot{at: inner})
		}
		l.addBases(inner)
	}
}

func (l *offsetLister) addCalls(s *subobject) {
	if s.primary != nil && !s.primary.virtual {
		l.addCalls(s.primary)
	}
	for _, f := range s.class.Virtuals {
		key := l.abi.signatureOf(f)
		if !l.calls[key] && !f.Is(model.Consteval) {
			l.calls[key] = true
			l.slots = append(l.slots, offsetSlot{s, true, key})
		}
	}
	for _, inner := range s.bases {
		if !inner.virtual && inner != s.primary {
			l.addCalls(inner)
		}
	}
}

// findOffset returns the distance from an address point of c to the first offset entry that matches.
func (a *ABI) findOffset(c *model.Class, matches func(offsetSlot) bool) int64 {
	t := a.tablesOf(c)
	if t.offsets == nil {
		t.offsets = a.listOffsets(a.hierarchyOf(c).root, true)
	}
	return int64(OffsetToTopEntry-1-slices.IndexFunc(t.offsets, matches)) * a.pointerSize
}

// VirtualBaseSlot returns the distance, which is negative, from an address point of class c to the entry that holds
// the offset of its virtual base.
func (a *ABI) VirtualBaseSlot(c, base *model.Class) int64 {
	return a.findOffset(c, func(s offsetSlot) bool { return !s.isCall && s.at.class == base })
}

func (a *ABI) vcallSlot(c *model.Class, key signature) int64 {
	return a.findOffset(c, func(s offsetSlot) bool { return s.isCall && s.signature == key })
}

// MemberPointer is the representation of a constant pointer to a member (ABI 2.3).
type MemberPointer struct {
	// Function, if set, is the function whose address is the first word. Otherwise Pointer is that word.
	Function *model.Function
	Pointer  int64
	// Adjustment is the second word, which only a pointer to a function has.
	Adjustment int64
}

// MemberPointer encodes v, which is a MemberValue or a NullValue of the type t.
func (a *ABI) MemberPointer(v *model.Value, t *model.Type) MemberPointer {
	offset := a.PathOffset(v.Path)
	if v.Reverse {
		offset = -offset
	}
	switch member := v.Member.(type) {
	case *model.Field:
		for ; member != nil; member = member.Owner().AnonymousField() {
			offset += a.FieldOffset(member)
		}
		return MemberPointer{Pointer: offset}
	case *model.Function:
		encoded := MemberPointer{Function: member, Adjustment: offset}
		var virtualBit int64
		if member.Is(model.Virtual) {
			encoded.Function, encoded.Pointer = nil, a.VirtualSlot(member, CompleteObject)
			virtualBit = 1
		}
		switch a.unit.Target.CXX.MethodPointers {
		case target.VirtualBitInPointer:
			encoded.Pointer += virtualBit
		case target.VirtualBitInAdjustment:
			encoded.Adjustment = 2*offset + virtualBit
		}
		return encoded
	}
	if t.Elem.IsFunction() {
		return MemberPointer{}
	}
	return MemberPointer{Pointer: -1}
}
