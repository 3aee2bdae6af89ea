package itanium

import (
	"gob/compiler/cxx/model"
)

// VTT is the array of address points of a class with virtual bases (ABI 2.6.2). It and its construction groups are
// defined where the class's own group is, with the same linkage.
type VTT struct {
	Symbol       string
	Entries      []AddressPoint
	Construction []*VTable
}

// AddressPoint is an address Point bytes into a group.
type AddressPoint struct {
	Table *VTable
	Point int64
}

type vttBuilder struct {
	VTT
	abi      *ABI
	root     *subobject
	subVTTs  map[*subobject]int
	pointers map[*subobject]int // the entries that the class's own constructors use
}

// VTT returns that of a class with virtual bases.
func (a *ABI) VTT(c *model.Class) *VTT { return &a.vttOf(c).VTT }

// SubVTTIndex returns the entry of its Derived class's VTT whose address is passed to the BaseObject variants of a
// base that has virtual bases.
func (a *ABI) SubVTTIndex(b *model.Base) int {
	return a.vttOf(b.Derived).subVTTs[a.hierarchyOf(b.Derived).follow([]*model.Base{b})]
}

func (a *ABI) vttOf(c *model.Class) *vttBuilder {
	t := a.tablesOf(c)
	if t.vtt != nil {
		return t.vtt
	}
	own := a.groupOf(c)
	b := &vttBuilder{abi: a, root: own.top, subVTTs: map[*subobject]int{}, pointers: map[*subobject]int{}}
	b.Symbol = a.typeSymbol("_ZTT", c.Type)
	b.add(own)
	for _, s := range own.graph {
		if s.virtual {
			b.addSubVTT(s)
		}
	}
	t.vtt = b
	return b
}

func (b *vttBuilder) addSubVTT(s *subobject) {
	if len(s.class.VirtualBases) == 0 {
		return
	}
	b.subVTTs[s] = len(b.Entries)
	g := newGroup(object{b.abi, s, s.graph()}, b.abi.constructionName(b.root.class, s), true)
	b.Construction = append(b.Construction, &g.VTable)
	b.add(g)
}

func (b *vttBuilder) add(g *group) {
	b.addPointer(g, g.top)
	for _, s := range g.top.bases {
		if !s.virtual {
			b.addSubVTT(s)
		}
	}
	for _, s := range g.graph[1:] {
		inVirtualBase := s.anchor() != g.top.anchor()
		if s.class.IsDynamic() && !s.isNonVirtualPrimary() && (inVirtualBase || len(s.class.VirtualBases) > 0) {
			b.addPointer(g, s)
		}
	}
}

func (b *vttBuilder) addPointer(g *group, s *subobject) {
	if !g.isConstruction {
		b.pointers[s] = len(b.Entries)
	}
	b.Entries = append(b.Entries, AddressPoint{&g.VTable, g.points[s.offset]})
}

// VTablePointer is one that a constructor or destructor must set.
type VTablePointer struct {
	// It lies Offset bytes into the virtual base Within, or into the class itself if that is nil.
	Within *model.Class
	Offset int64
	// Point is the distance of its address point from the start of the class's own group.
	Point int64
	// VTTIndex is where a variant that takes a VTT finds it instead, or -1 if even that uses Point.
	VTTIndex int
}

// VTablePointers lists those of a dynamic class.
func (a *ABI) VTablePointers(c *model.Class) []VTablePointer {
	t := a.tablesOf(c)
	if t.pointers != nil {
		return t.pointers
	}
	g := a.groupOf(c)
	var inVTT map[*subobject]int
	if len(c.VirtualBases) > 0 {
		inVTT = a.vttOf(c).pointers
	}
	for _, s := range g.graph {
		if !s.class.IsDynamic() || s.isNonVirtualPrimary() {
			continue
		}
		anchor := s.anchor()
		pointer := VTablePointer{Offset: s.offset - anchor.offset, Point: g.points[s.offset], VTTIndex: -1}
		if anchor.virtual {
			pointer.Within = anchor.class
		}
		index, found := inVTT[s]
		if found {
			pointer.VTTIndex = index
		}
		t.pointers = append(t.pointers, pointer)
	}
	return t.pointers
}
