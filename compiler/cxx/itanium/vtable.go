package itanium

import (
	"slices"

	"gob/compiler/cxx/model"
)

// VTable is a virtual table group (ABI 2.5), or a construction group (ABI 2.6). Each entry is the size of a pointer.
type VTable struct {
	Symbol  string
	Entries []Entry
}

// EntryKind says what an entry of a virtual table holds. Its comment says which fields of Entry it uses.
type EntryKind uint8

// The kinds of entry.
const (
	OffsetEntry   EntryKind = iota // the integer Offset, which is also 0 for a pointer that nothing will use
	RTTIEntry                      // the address of Class's type_info
	FunctionEntry                  // the address of Function's Variant, or of Thunk if that is set
	PureEntry                      // the address of __cxa_pure_virtual
	DeletedEntry                   // the address of __cxa_deleted_virtual
)

// Entry is one word of a virtual table.
type Entry struct {
	Kind     EntryKind
	Variant  Variant
	Offset   int64
	Class    *model.Class
	Function *model.Function
	Thunk    *Thunk
}

// Thunk adjusts this, calls a variant of a function directly, and adjusts the result unless that is null.
// It has the linkage and visibility of its function. Equal thunks are the same pointer.
type Thunk struct {
	Symbol   string
	Function *model.Function
	Variant  Variant
	// This takes its Fixed step first, and Result its Virtual one.
	This, Result Adjustment
}

// Adjustment moves a pointer by Fixed; and unless Virtual is zero, by the offset that lies Virtual bytes from the
// address point of the object that it then points to.
type Adjustment struct {
	Fixed, Virtual int64
}

// object is a subobject seen as the most derived one, as it is while its constructor runs.
type object struct {
	abi   *ABI
	top   *subobject
	graph []*subobject
}

func (a *ABI) completeObject(c *model.Class) object {
	h := a.hierarchyOf(c)
	return object{a, h.root, h.all}
}

// finalOverrider returns that of the function that s declares with the given signature, and its subobject.
func (o object) finalOverrider(s *subobject, key signature) (*model.Function, *subobject) {
	function, where := o.abi.tablesOf(s.class).declared[key], s
	consider := func(candidate *subobject) {
		f := o.abi.tablesOf(candidate.class).declared[key]
		if f != nil {
			function, where = f, candidate
		}
	}
	for s != o.top && s.parent != nil {
		s = s.parent
		consider(s)
	}
	if s == o.top {
		return function, where
	}
	// Every class that has the virtual base s may override. The final overrider's is derived from all the others
	// ([class.virtual]), and so is the deepest.
	for _, other := range o.graph {
		if other.layout.depth > where.layout.depth && hasVirtualBase(other, s) {
			consider(other)
		}
	}
	return function, where
}

func hasVirtualBase(s, base *subobject) bool {
	return len(s.class.VirtualBases) > 0 && s.layout.hierarchy.virtuals[base.class] != nil
}

// FinalOverrider returns the function that a virtual call of f reaches, in a complete object of class c, when made
// on the subobject at path, which is of f's class. It also returns the path to the overrider's own subobject. In both
// paths only the first step can be virtual.
func (a *ABI) FinalOverrider(c *model.Class, path []*model.Base, f *model.Function) (*model.Function, []*model.Base) {
	h := a.hierarchyOf(c)
	overrider, where := a.completeObject(c).finalOverrider(h.follow(path), a.signatureOf(f))
	return overrider, h.pathTo(where)
}

// entry fills one slot of the table of s.
func (o object) entry(s *subobject, index int) Entry {
	a := o.abi
	slot := a.tablesOf(s.class).slots[index]
	// A caller converts to the class that declares the function. If that lies elsewhere, so does the table it uses.
	unused := false
	for ; a.tablesOf(s.class).declared[slot.signature] == nil; s = s.primary {
		unused = unused || o.hasLostPrimary(s)
	}
	f, where := o.finalOverrider(s, slot.signature)
	thunk := Thunk{Function: f, Variant: slot.variant, Result: a.resultAdjustment(f, slot.owner)}
	if thunk.Result != (Adjustment{}) {
		// Classes that adjust the result have slots of their own, so the caller has some base of theirs.
		if s.class == f.Owner() {
			s = s.primary
		}
		for ; a.adjustsResult(s.class, index); s = s.primary {
			unused = unused || o.hasLostPrimary(s)
		}
	}
	switch {
	case unused:
		return Entry{}
	case f.Is(model.Pure):
		return Entry{Kind: PureEntry}
	case f.Is(model.Deleted):
		return Entry{Kind: DeletedEntry}
	}
	anchor := s.anchor()
	if anchor == where.anchor() {
		thunk.This.Fixed = where.offset - s.offset
	} else {
		thunk.This = Adjustment{anchor.offset - s.offset, a.vcallSlot(anchor.class, slot.signature)}
	}
	return Entry{Kind: FunctionEntry, Function: f, Variant: slot.variant, Thunk: a.internThunk(thunk)}
}

// hasLostPrimary reports whether s has done so both here and in a complete object of the top class.
func (o object) hasLostPrimary(s *subobject) bool {
	return s.lostPrimary() && o.abi.hierarchyOf(o.top.class).all[slices.Index(o.graph, s)].lostPrimary()
}

// adjustsResult reports whether a slot of c's own primary table does so.
func (a *ABI) adjustsResult(c *model.Class, index int) bool {
	slot := a.tablesOf(c).slots[index]
	o := a.completeObject(c)
	s := o.top
	for s.class != slot.owner.Owner() {
		s = s.primary
	}
	f, _ := o.finalOverrider(s, slot.signature)
	return a.resultAdjustment(f, slot.owner) != Adjustment{}
}

// internThunk returns nil for one that adjusts nothing.
func (a *ABI) internThunk(key Thunk) *Thunk {
	if key.This == (Adjustment{}) && key.Result == (Adjustment{}) {
		return nil
	}
	thunk := a.thunks[key]
	if thunk == nil {
		thunk = new(key)
		thunk.Symbol = a.thunkName(thunk)
		a.thunks[key] = thunk
	}
	return thunk
}

// Thunks returns those that a unit defines along with a variant of a virtual function, for other units' tables
// to use. A table may need others too, which only a function with a covariant result can have; these are LinkOnce.
func (a *ABI) Thunks(f *model.Function, variant Variant) []*Thunk {
	c := f.Owner()
	if !f.Is(model.Virtual) || len(c.Bases) == 0 {
		return nil
	}
	t := a.tablesOf(c)
	if t.thunks == nil {
		t.thunks = a.listThunks(c)
	}
	var own []*Thunk
	for _, thunk := range t.thunks {
		if thunk.Function == f && thunk.Variant == variant && !slices.Contains(own, thunk) {
			own = append(own, thunk)
		}
	}
	return own
}

// listThunks includes the tables of primary virtual bases, which a derived class may put elsewhere.
func (a *ABI) listThunks(c *model.Class) []*Thunk {
	thunks := []*Thunk{}
	o := a.completeObject(c)
	declared := a.tablesOf(c).declared
	for _, s := range o.graph {
		if s.isNonVirtualPrimary() || !s.class.Polymorphic {
			continue
		}
		for i, slot := range a.tablesOf(s.class).slots {
			if declared[slot.signature] == nil {
				continue
			}
			thunk := o.entry(s, i).Thunk
			if thunk == nil {
				continue
			}
			thunks = append(thunks, thunk)
			if thunk.Result != (Adjustment{}) {
				// g++ adjusts the result in a thunk of its own.
				inner := Thunk{Function: thunk.Function, Result: thunk.Result}
				thunks = append(thunks, a.internThunk(inner))
			}
		}
	}
	return thunks
}

// group is a VTable with its address points.
type group struct {
	VTable
	object
	isConstruction bool
	points         map[int64]int64 // by the offset of the virtual table pointer in the complete object
}

// VTable returns the group of a dynamic class.
func (a *ABI) VTable(c *model.Class) *VTable { return &a.groupOf(c).VTable }

func (a *ABI) groupOf(c *model.Class) *group {
	t := a.tablesOf(c)
	if t.group == nil {
		t.group = newGroup(a.completeObject(c), a.VTableName(c), false)
	}
	return t.group
}

func newGroup(o object, symbol string, isConstruction bool) *group {
	g := &group{VTable: VTable{Symbol: symbol}, object: o, isConstruction: isConstruction, points: map[int64]int64{}}
	g.addTable(o.top)
	g.addSecondaryTables(o.top, false)
	for _, s := range o.graph[1:] {
		if s.virtual && s.class.IsDynamic() && !slices.Contains(o.graph, s.sharer) {
			g.addTable(s)
			g.addSecondaryTables(s, true)
		}
	}
	// Nothing may destroy an object that is abstract or under construction, and g++ leaves those entries null.
	if isConstruction || slices.ContainsFunc(g.Entries, func(e Entry) bool { return e.Kind == PureEntry }) {
		for i, e := range g.Entries {
			if e.Kind == FunctionEntry && e.Function.Kind == model.Destructor {
				g.Entries[i] = Entry{}
			}
		}
	}
	return g
}

func (g *group) addSecondaryTables(s *subobject, inVirtualBase bool) {
	for _, inner := range s.bases {
		// A base that has nothing to do with virtual bases is constructed with the ordinary group (ABI 2.6.4).
		usesOrdinary := g.isConstruction && !inVirtualBase && len(inner.class.VirtualBases) == 0
		if inner.virtual || !inner.class.IsDynamic() || usesOrdinary {
			continue
		}
		if inner != s.primary {
			g.addTable(inner)
		}
		g.addSecondaryTables(inner, inVirtualBase)
	}
}

func (g *group) addTable(s *subobject) {
	a := g.abi
	for _, slot := range slices.Backward(a.listOffsets(s, s.virtual && s != g.top)) {
		to := slot.at
		if slot.isCall {
			_, to = g.finalOverrider(slot.at, slot.signature)
		}
		g.Entries = append(g.Entries, Entry{Offset: to.offset - s.offset})
	}
	typeInfo := Entry{Kind: RTTIEntry, Class: g.top.class}
	if a.options.NoRTTI {
		typeInfo = Entry{}
	}
	g.Entries = append(g.Entries, Entry{Offset: g.top.offset - s.offset}, typeInfo)
	g.points[s.offset] = int64(len(g.Entries)) * a.pointerSize
	for i := range a.tablesOf(s.class).slots {
		g.Entries = append(g.Entries, g.entry(s, i))
	}
}

// KeyFunction returns the function in whose unit a dynamic class's tables are defined, or nil (ABI 5.2.3).
func (a *ABI) KeyFunction(c *model.Class) *model.Function {
	if c.Specialisation.Instantiated() {
		return nil
	}
	for _, f := range c.Virtuals {
		if !f.Is(model.Pure | model.InlineInClass | model.Implicit | model.Defaulted | model.Deleted) {
			return f
		}
	}
	return nil
}

// DefinesVTable reports whether this unit must define a dynamic class's tables if it uses them, and whether it must
// do so even if it does not. Ask only once the whole unit has been read.
func (a *ABI) DefinesVTable(c *model.Class) (ifUsed, always bool) {
	switch {
	case a.Linkage(c) == Internal:
		return true, false
	case c.Specialisation == model.ExternInstantiation:
		return false, false
	case c.Specialisation == model.ExplicitInstantiation:
		return true, true
	}
	key := a.KeyFunction(c)
	if key == nil {
		return true, false
	}
	defined := a.unit.Analyser.Define(key)
	return defined, defined && !key.Is(model.Inline)
}
