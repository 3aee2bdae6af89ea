package itanium

import (
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
)

// Layout is that of a class (ABI 2.4).
type Layout struct {
	Size, Align int64
	DataSize    int64
	// NonVirtualSize and NonVirtualAlign are those of the class as a base. An empty class has no data, and so
	// a constructor must not zero it.
	NonVirtualSize, NonVirtualAlign int64
	// Primary is the base that shares the virtual table pointer, which is at offset 0 of every dynamic class.
	Primary          *model.Class
	PrimaryIsVirtual bool
	Empty            bool
	// HasMemberPointer says that it holds, at some depth, a pointer to a data member, whose null value is -1.
	HasMemberPointer bool
	Fields           []FieldLayout // by Field.Index
	Bases            []int64       // the offsets in a complete object, by Base.Index
	VirtualBases     []int64       // likewise, in the order of Class.VirtualBases

	nearlyEmpty bool // it is dynamic, and as a base has only its virtual table pointer
	// displacedEmpty says that some empty base, which is not in a virtual one, lies at an offset other than 0.
	displacedEmpty bool
	packed         bool
	asksAlignment  bool  // some attribute does, outside its virtual bases
	depth          int32 // the length of its longest chain of bases
	largestEmpty   int64 // the size of the largest empty class that it is or holds, or 0
	overlapSize    int64 // what it takes as a [[no_unique_address]] member
	hierarchy      *hierarchy
}

var undefinedLayout = Layout{Size: 1, Align: 1, NonVirtualAlign: 1, Empty: true}

// Layout returns that of a class, completing it if need be. One with no definition is laid out as if empty.
func (a *ABI) Layout(c *model.Class) *Layout {
	info := a.info(c)
	if info.layout != nil {
		return info.layout
	}
	if !c.Complete && !a.unit.Analyser.Complete(c) || !c.Complete {
		return &undefinedLayout
	}
	if info.layout == nil {
		b := layoutBuilder{abi: a, class: c, Layout: &Layout{Align: 1}, lastEmpty: -1}
		b.build()
		info.layout = b.Layout
	}
	return info.layout
}

// IsEmpty reports whether a class has no data (ABI 1.1).
func (a *ABI) IsEmpty(c *model.Class) bool { return a.Layout(c).Empty }

// FieldOffset returns that of a field in its class.
func (a *ABI) FieldOffset(f *model.Field) int64 { return a.Layout(f.Owner()).Fields[f.Index].Offset }

// BaseOffset returns that of a base in its Derived class. For a virtual one it holds only in a complete object.
func (a *ABI) BaseOffset(b *model.Base) int64 {
	if b.Virtual {
		return a.VirtualBaseOffset(b.Derived, b.Class)
	}
	return a.Layout(b.Derived).Bases[b.Index]
}

// PathOffset returns the sum of the offsets of the bases of a path that are not virtual.
func (a *ABI) PathOffset(path []*model.Base) int64 {
	var offset int64
	for _, b := range path {
		if !b.Virtual {
			offset += a.BaseOffset(b)
		}
	}
	return offset
}

// VirtualBaseOffset returns the offset of a virtual base in a complete object of class c.
func (a *ABI) VirtualBaseOffset(c, base *model.Class) int64 {
	return a.hierarchyOf(c).virtuals[base].offset
}

// layoutBuilder lays out one class. Size and DataSize are the ABI's sizeof(C) and dsize(C) so far.
type layoutBuilder struct {
	*Layout
	abi   *ABI
	class *model.Class
	// spareBits counts the unused bits of the last byte of data, which a further bit-field may take.
	spareBits int64
	run       ctype.MicrosoftRun
	// owedBits are the unused ones of the last unit of Microsoft's rules. g++ skips them again before a virtual base.
	owedBits  int64
	lastEmpty int64 // the greatest offset in abi.empties, or -1
}

func (b *layoutBuilder) build() {
	c := b.class
	// From here on no other class is laid out, so abi.empties is this one's.
	b.survey()
	if len(c.VirtualBases) > 0 {
		b.hierarchy = b.abi.newHierarchy(c)
	}
	b.choosePrimary()
	b.placeNonVirtualBases()
	b.Fields = make([]FieldLayout, len(c.Fields))
	for i, f := range c.Fields {
		b.Fields[i] = b.placeField(f)
	}
	b.owedBits = b.endRun()
	b.Align = max(b.Align, c.Attrs().Align)
	b.NonVirtualSize, b.NonVirtualAlign = b.Size, b.Align
	b.nearlyEmpty = b.nearlyEmpty && !b.displacedEmpty
	if b.hierarchy != nil {
		b.placeVirtualBases()
	}
	if b.lastEmpty >= 0 {
		clear(b.abi.empties)
	}
	b.finish()
}

// survey lays out the classes of the bases and members, and notes what follows from them alone.
func (b *layoutBuilder) survey() {
	c := b.class
	b.packed = c.Attrs().Has(model.Packed)
	b.asksAlignment = c.Attrs().Align != 0
	hasData := false
	dynamicBases := 0
	for _, base := range c.Bases {
		inner := b.abi.Layout(base.Class)
		b.absorb(inner)
		b.asksAlignment = b.asksAlignment || inner.asksAlignment && !base.Virtual
		b.depth = max(b.depth, inner.depth+1)
		if !base.Virtual && !inner.Empty {
			hasData = hasData || !inner.nearlyEmpty
			dynamicBases++
		}
	}
	for _, f := range c.Fields {
		t := f.Type.Innermost()
		if t.IsClass() {
			b.absorb(b.abi.Layout(t.Class))
		}
		b.asksAlignment = b.asksAlignment || f.Attrs().Align != 0 || t.IsClass() && b.abi.Layout(t.Class).asksAlignment
		if t.Kind == model.MemberPointerType && !t.Elem.IsFunction() {
			b.HasMemberPointer = true
		}
		if b.packed && !b.abi.canPack(t) {
			b.packed = false
		}
		takesNoRoom := f.BitField && f.Width == 0 || b.mayOverlap(f) && b.abi.IsEmpty(t.Class)
		hasData = hasData || !takesNoRoom
	}
	b.Empty = !hasData && !c.IsDynamic()
	b.nearlyEmpty = !hasData && c.IsDynamic() && dynamicBases <= 1
}

func (b *layoutBuilder) absorb(inner *Layout) {
	b.largestEmpty = max(b.largestEmpty, inner.largestEmpty)
	b.HasMemberPointer = b.HasMemberPointer || inner.HasMemberPointer
}

// choosePrimary follows ABI 2.4 I.2.
func (b *layoutBuilder) choosePrimary() {
	for _, base := range b.class.Bases {
		if !base.Virtual && base.Class.IsDynamic() {
			b.Primary = base.Class
			break
		}
	}
	h := b.hierarchy
	if h == nil {
		return
	}
	if b.Primary == nil {
		var chosen *subobject
		for _, s := range h.all {
			isCandidate := s.virtual && s.layout.nearlyEmpty
			if isCandidate && (chosen == nil || chosen.sharer != nil && s.sharer == nil) {
				chosen = s
			}
		}
		if chosen != nil {
			b.Primary, b.PrimaryIsVirtual = chosen.class, true
		}
	}
	h.adoptRoot(b.Layout)
}

func (b *layoutBuilder) placeNonVirtualBases() {
	c := b.class
	b.Bases = make([]int64, len(c.Bases))
	switch {
	case b.PrimaryIsVirtual:
		b.placeBase(b.Primary, b.hierarchy.root.primary)
	case b.Primary == nil && c.IsDynamic():
		b.extendData(b.abi.pointerSize)
		if !b.packed {
			b.Align = b.capped(b.abi.pointerSize)
		}
	}
	for _, wantPrimary := range [...]bool{true, false} {
		for i, base := range c.Bases {
			if base.Virtual || wantPrimary != (base.Class == b.Primary && !b.PrimaryIsVirtual) {
				continue
			}
			var s *subobject
			if b.hierarchy != nil {
				s = b.hierarchy.root.bases[i]
			}
			b.Bases[i] = b.placeBase(base.Class, s)
			inner := b.abi.Layout(base.Class)
			b.displacedEmpty = b.displacedEmpty || inner.Empty && (b.Bases[i] != 0 || inner.displacedEmpty)
		}
	}
}

// placeVirtualBases follows ABI 2.4 III.
func (b *layoutBuilder) placeVirtualBases() {
	h := b.hierarchy
	b.spareBits = 0
	for _, s := range h.all {
		if s.virtual && s.sharer == nil {
			b.overlapSize = max(b.overlapSize, b.placeBase(s.class, s)+s.layout.baseExtent())
		}
	}
	b.VirtualBases = make([]int64, len(b.class.VirtualBases))
	for i, base := range b.class.VirtualBases {
		b.VirtualBases[i] = h.virtuals[base.Class].offset
	}
	for i, s := range h.root.bases {
		b.Bases[i] = s.offset
	}
}

// placeBase follows ABI 2.4 II.2 and II.3. The subobject s is nil unless the class being built has virtual bases.
func (b *layoutBuilder) placeBase(class *model.Class, s *subobject) int64 {
	inner := b.abi.Layout(class)
	part := component{t: class.Type, isBase: true, subobject: s}
	var offset int64
	if inner.Empty {
		offset = b.placeEmpty(part, inner.NonVirtualAlign)
	} else {
		if b.owedBits != 0 {
			b.extendBits(8*b.DataSize + b.owedBits)
			b.owedBits = 0
		}
		offset = b.placeData(part, inner.NonVirtualSize, b.capped(inner.NonVirtualAlign), inner.NonVirtualAlign)
	}
	if s != nil {
		s.moveTo(offset)
	}
	return offset
}

// placeEmpty puts an empty class at offset 0 if it can. If not, it may share the last byte of a bit-field.
func (b *layoutBuilder) placeEmpty(part component, align int64) int64 {
	var offset int64
	if b.conflicts(part, 0) {
		offset = roundUp((8*b.DataSize-b.spareBits)/8, b.abi.Align(part.t))
		for b.conflicts(part, offset) {
			offset += align
		}
	}
	b.Size = max(b.Size, offset+b.abi.Size(part.t))
	b.Align = max(b.Align, align)
	b.noteEmpties(part, offset)
	return offset
}

// placeData puts something after the data so far. On a conflict it moves on by the alignment that packing ignored.
func (b *layoutBuilder) placeData(part component, size, align, natural int64) int64 {
	var offset int64
	if !b.class.IsUnion() {
		offset = b.DataSize
		for b.conflicts(part, roundUp(offset, align)) {
			offset += natural
		}
		offset = roundUp(offset, align)
	}
	b.extendData(offset + size)
	b.Align = max(b.Align, align)
	b.noteEmpties(part, offset)
	return offset
}

func (b *layoutBuilder) extendData(end int64) {
	b.DataSize = min(max(b.DataSize, end), tooLarge)
	b.Size = max(b.Size, b.DataSize)
	b.spareBits = 0
}

// capped applies #pragma pack.
func (b *layoutBuilder) capped(align int64) int64 {
	if b.class.MaxAlign != 0 {
		return min(align, b.class.MaxAlign)
	}
	return align
}

// baseExtent is NonVirtualSize, except that an empty class reaches as far as its own bases and members do.
func (l *Layout) baseExtent() int64 {
	if l.Empty {
		return l.overlapSize
	}
	return l.NonVirtualSize
}

// finish follows ABI 2.4 IV. As in C, a class whose only members are arrays of no length has no size.
func (b *layoutBuilder) finish() {
	if b.Empty {
		b.overlapSize = b.Size
		b.Size = roundUp(max(b.Size, 1), b.Align)
		b.DataSize, b.NonVirtualSize = 0, 0
		b.largestEmpty = b.Size
		return
	}
	b.Size = roundUp(b.Size, b.Align)
	if b.Size != b.DataSize && b.abi.unit.Analyser.IsLayoutPOD(b.class) {
		b.DataSize, b.NonVirtualSize = b.Size, b.Size
	}
	b.overlapSize = max(b.overlapSize, b.DataSize, b.NonVirtualSize)
	// g++ uses the whole class as a base if its virtual bases add no size, unless only they ask for alignment.
	if b.Size == b.NonVirtualSize && b.asksAlignment {
		b.NonVirtualAlign = b.Align
	}
}
