package program

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"gob/compiler/ir"
	"gob/compiler/optimiser/inline"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// entityID numbers the symbols of all the units, one unit after another. It is
// what a Ref holds while its function is being optimised.
type entityID = ir.SymbolID

const noEntity = ssa.NoAnchor - 1

// entity is one unit's symbol.
type entity struct {
	*ir.Symbol
	symbolNames
	unit     int
	function *function
	// canonical stands for all the symbols that certainly mean the same.
	canonical entityID
	// definition is what a use of it keeps alive. That is itself, unless it
	// only declares, or has a body only for inlining.
	definition  entityID
	owner       entityID // of a BlockName, the function
	nextInGroup entityID // round a ring of the members of its COMDAT group
	copiers     int32    // an index into resolution.copiers
	facts
	live bool
}

// facts are what resolution finds out about an entity. A Memory compares them, so whatever an answer to a function
// depends on belongs here, in the symbol, or in a function's standing.
type facts struct {
	defined  bool
	emitted  bool // it is defined, and not in a library's member
	local    bool
	variable bool // it is defined as data
	points   bool // it is data with relocations
	linkOnce bool // it is, or was, a link-once definition
	replaced bool // by another unit's copy, which serves for inlining too
	shared   bool // it has replaced such a copy
	// pinned says that more than C goes into the meaning of a global name, so only its own unit knows it
	// as this entity. To other units, a pinned definition is like one in an object that gob has not made.
	pinned bool

	// The rest is kept for canonical entities.
	usage
	settled bool // it is defined, and no other definition can take its place
	aliased bool
	rivals  bool // several units define it
	needed  bool
}

// function is a source with its state in this run.
type function struct {
	*source
	id      entityID
	unit    int
	targets []entityID // the canonical entity of each use
	standing
	rank   int // it may ask only about candidates of lower rank
	queued bool

	simplifyOnce, finishOnce sync.Once
	simple, final            *product

	// These are for a run that has a Memory.
	earlierSimple, earlierFinal *product // until the present ones are made
	wasFinished                 bool
	sameSimple                  bool // no caller could tell simple from the earlier one
	sameFinal                   bool
}

// standing is what resolution finds out about a function.
type standing struct {
	summary   ssa.Summary // without effects
	candidate bool        // callers may ask about its simplified form
	recursive bool
	mayThrow  bool // once findThrowing has run
}

// resolution is what the symbols of a program mean.
type resolution struct {
	entities  []entity
	functions [][]function    // by unit
	firsts    []entityID      // by unit, its first entity; and last their number
	names     [][]symbolNames // by unit
	settings  []digest        // by unit
	copiers   [][]int         // for each shared entity, the units that had a copy, in order; the first list is empty

	// floatsMatter says that the program changes the rounding mode or reads the floating-point flags.
	floatsMatter  bool
	unprotects    bool // the program calls mprotect
	knowsThrowing bool
}

func (r *run) canonical(unit int, id ir.SymbolID) entityID {
	return r.entities[r.firsts[unit]+id].canonical
}

func isDefined(s *ir.Symbol) bool { return s.Definition > ir.External }

func (r *run) isEmitted(id entityID) bool { return r.entities[id].emitted }

// library gives what a function of the C library means in a unit.
func (r *run) library(unit int, f ssa.LibraryFunction) entityID {
	return r.entities[r.firsts[unit+1]-entityID(ssa.LibraryFunctionCount-f)].canonical
}

// isRoot includes global data that no code uses, such as a version string, which is there for other tools.
func (r *run) isRoot(id entityID) bool {
	e := &r.entities[id]
	kept := e.variable && e.group == 0 && (!e.local || e.name != 0 && r.Units[e.unit].KeepStatics)
	return (e.needed || kept) && e.emitted
}

// eachMentioned visits what an alias or a piece of data names.
func (r *run) eachMentioned(e *entity, visit func(entityID)) {
	if e.variable && !e.points {
		return
	}
	if e.Definition == ir.Alias {
		visit(r.canonical(e.unit, e.Target))
	}
	for _, reloc := range e.Relocs {
		visit(r.canonical(e.unit, reloc.Target))
		if reloc.Difference {
			visit(r.canonical(e.unit, reloc.Minus))
		}
	}
}

// enterUnits numbers the units' symbols and their names. The earlier run, if any, has done so for most.
func (r *run) enterUnits(earlier *run) {
	r.firsts = make([]entityID, len(r.Units)+1)
	r.names, r.settings = make([][]symbolNames, len(r.Units)), make([]digest, len(r.Units))
	for i := range r.Units {
		r.firsts[i+1] = r.firsts[i] + entityID(len(r.Units[i].Module.Unit.Symbols))
	}
	r.nameTable = new(nameTable)
	if r.Memory != nil {
		r.nameTable = &r.Memory.names
	}
	if earlier == nil {
		*r.nameTable = nameTable{ids: make(map[string]nameID, r.firsts[len(r.Units)]/4), outlives: r.Memory != nil}
	}
	for i := range r.Units {
		u := &r.Units[i]
		if earlier != nil && earlier.Units[i].Module == u.Module {
			r.names[i], r.settings[i] = earlier.names[i], earlier.settings[i]
			continue
		}
		r.names[i] = r.nameTable.enter(u.Module)
		r.settings[i] = digestOf(fmt.Appendf(nil, "%q %q %v", u.Module.Unit.Source, u.Settings, u.Options))
	}
}

// resolve works out what each symbol means, and how it is used.
func (r *run) resolve() {
	r.entities = make([]entity, r.firsts[len(r.Units)])
	r.functions = make([][]function, len(r.Units))
	r.globals, r.firstCopies = r.nameTable.newIndex(), r.nameTable.newIndex()
	r.copiers, r.droppedGroups = make([][]int, 1), map[groupIn]bool{}
	for unit := range r.Units {
		r.declare(unit)
	}
	r.linkGroups()
	own := r.nameTable.newIndex()
	for unit := range r.Units {
		r.bind(unit, own)
	}
	opaque := slices.ContainsFunc(r.Units, func(u Unit) bool { return u.Module.assembly.opaque })
	for id := range r.entities {
		e := &r.entities[id]
		e.needed = e.needed || opaque && e.Binding != object.Local
		f := e.function
		if f != nil {
			r.countUses(f)
		}
		if f != nil || !e.defined {
			continue
		}
		if e.canonical != entityID(id) && e.Definition == ir.Alias {
			continue // its uses count as those of its target
		}
		r.eachMentioned(e, func(target entityID) {
			t := &r.entities[r.entities[target].definition]
			t.escapes = true
			t.aliased = t.aliased || e.Definition == ir.Alias
			// Nothing shows which members of a library the link will take.
			t.needed = t.needed || r.Units[e.unit].Imported
		})
	}
}

// declare makes a unit's entities, and enters its global definitions.
func (r *run) declare(unit int) {
	u, first := &r.Units[unit], r.firsts[unit]
	for i := range u.Module.Unit.Symbols {
		s, id := &u.Module.Unit.Symbols[i], first+entityID(i)
		e := &r.entities[id]
		*e = entity{Symbol: s, unit: unit, canonical: id, definition: id, owner: id, nextInGroup: id}
		e.symbolNames, e.local = r.names[unit][i], s.Binding == object.Local
		isGlobal := s.Definition != ir.Absent && s.Binding != object.Local
		if isGlobal {
			e.pinned = u.Separate || s.Section != "" || u.Module.assembly.has(s.Name) || r.link.Rebinds(s.Name)
		}
		if !isDefined(s) || isGlobal && s.Group != "" && !r.keepOnce(id) {
			continue
		}
		e.defined, e.emitted = true, !u.Imported
		e.points = len(s.Relocs) > 0
		e.variable = s.Definition == ir.Data || s.Definition == ir.Common
		e.settled = s.Definition != ir.Common
		e.needed = s.Keep || e.pinned || isGlobal && r.link.Uses(s.Name)
		if e.linkOnce {
			// Whoever else uses it has a copy.
			e.needed = s.Keep || u.Module.assembly.has(s.Name)
		}
		if !isGlobal {
			continue
		}
		e.settled = e.settled && s.Binding == object.Global && (!u.Interposable || s.Visibility != object.Default) &&
			(!u.Imported || !r.link.Defines(s.Name))
		rival := r.globals[e.name]
		if rival == noEntity {
			r.globals[e.name] = id
			continue
		}
		// The linker chooses, or complains. Only a library's member cannot beat a strong definition.
		other := &r.entities[rival]
		if e.linkOnce && other.linkOnce {
			if !u.Imported && !e.pinned { // the copy that others are replaced by
				r.globals[e.name] = id
			}
			continue
		}
		other.rivals, other.needed, e.rivals, e.needed = true, true, true, true
		other.settled, e.settled = other.settled && !r.Units[other.unit].Imported, e.settled && !u.Imported
	}
	functions := make([]function, len(u.Module.functions))
	r.functions[unit] = functions
	for i := range functions {
		f := &functions[i]
		f.source = &u.Module.functions[i]
		f.unit = unit
		f.rank = math.MaxInt
		f.id = first + f.uses[0].symbol
		e := &r.entities[f.id]
		if e.replaced {
			continue
		}
		e.function = f
		// What is in a section of the program's own may be found by walking it.
		if f.placed && e.Binding != object.Local && !e.linkOnce {
			e.pinned, e.needed = true, true
		}
	}
}

// bind finds what a unit's external symbols mean. own has the latest definition of each name, since an asm label can
// give a declaration the name of a static.
func (r *run) bind(unit int, own []entityID) {
	u, first := &r.Units[unit], r.firsts[unit]
	for id := first; id < r.firsts[unit+1]; id++ {
		e := &r.entities[id]
		if e.defined && e.name != 0 {
			own[e.name] = id
		}
	}
	lookUp := func(name nameID) (id entityID, known bool) {
		id = own[name]
		if id == noEntity || id < first {
			id = r.globals[name]
		}
		return id, id != noEntity
	}
	for _, word := range u.Module.assembly.words {
		name, isName := r.nameTable.ids[word]
		id, known := lookUp(name)
		if isName && known {
			r.entities[id].needed = true
		}
	}
	r.floatsMatter = r.floatsMatter || u.Module.assembly.controlsFloats
	for i := range u.Module.Unit.Symbols {
		id := first + entityID(i)
		e := &r.entities[id]
		if e.defined || e.Definition != ir.External {
			continue
		}
		r.floatsMatter = r.floatsMatter || isFloatEnvironmentFunction(e.Name)
		r.unprotects = r.unprotects || e.Name == "mprotect"
		meant, known := lookUp(e.name)
		if known && e.Implicit && r.entities[meant].Binding == object.Local {
			meant = r.globals[e.name]
			known = meant != noEntity
		}
		// A weak reference takes no member from a library, and may be null.
		apart := e.function != nil || e.Binding == object.Weak && (!known || !r.isEmitted(meant))
		if !known || r.entities[meant].unit != unit {
			apart = apart || e.pinned || known && r.entities[meant].pinned
		}
		switch {
		case known && apart:
			e.definition = meant
		case known:
			e.canonical, e.definition = r.entities[meant].canonical, meant
		case !apart:
			r.globals[e.name] = id
		}
	}
}

// isFloatEnvironmentFunction knows those of <fenv.h> (C17 7.6), with their GNU and C23 kin.
func isFloatEnvironmentFunction(name string) bool {
	return strings.HasPrefix(name, "fe") && slices.ContainsFunc([]string{"round", "except", "env", "mode"},
		func(part string) bool { return strings.Contains(name, part) })
}

func (r *run) countUses(f *function) {
	f.targets = r.targets.Make(len(f.uses))
	for i, u := range f.uses {
		f.targets[i] = r.canonical(f.unit, u.symbol)
		e := &r.entities[f.targets[i]]
		if f.inlining == ir.AlwaysInline && u.calls > 0 {
			u.calls = 2
		}
		e.add(u.usage)
		if e.function == nil && e.defined && !e.variable && e.Definition == ir.BlockName {
			e.owner = f.id
		}
		defined := &r.entities[e.definition]
		defined.escapes = defined.escapes || defined != e
		defined.needed = defined.needed || r.Units[f.unit].Imported
	}
}

// rankCandidates picks the functions that are worth asking about, and ranks
// them so that, cycles aside, each comes after those that it refers to.
func (r *run) rankCandidates() {
	var candidates [bits.UintSize + 1][]*function // by the length of their cost
	for id := range r.entities {
		e := &r.entities[id]
		f := e.function
		if f == nil {
			continue
		}
		f.summary = ssa.Summary{
			Inlining: f.inlining, OneCaller: e.calls == 1 && !e.escapes && !e.needed && r.isEmitted(f.id),
			Hot: f.hot,
		}
		// As in gcc, "inline" promises that any definition that takes its place does the same.
		known := e.settled || e.isLinkOnce() || !e.defined || f.inlining == ir.AlwaysInline ||
			f.inlining == ir.ShouldInline && e.Binding == object.Global && !e.rivals
		f.candidate = known && (e.calls > 0 || e.escapes) && inline.IsWorthAsking(f.cost, f.summary)
		if f.candidate {
			size := bits.Len(uint(f.cost))
			candidates[size] = append(candidates[size], f)
		}
	}
	next := 0
	var visit func(f *function)
	visit = func(f *function) {
		if f == nil || !f.candidate || f.rank != math.MaxInt {
			return
		}
		f.rank--
		for _, target := range f.targets {
			visit(r.entities[target].function)
		}
		f.rank, next = next, next+1
	}
	// Starting from the largest, it is mostly the calls of large ones that close cycles.
	for _, ofOneSize := range slices.Backward(candidates[:]) {
		for _, f := range ofOneSize {
			visit(f)
		}
	}
}

// traits describes an entity to a function.
func (r *run) traits(id entityID, asker *function) ssa.Traits {
	e, unit := &r.entities[id], asker.unit
	t := ssa.Traits{
		NotNull: e.Definition == ir.Code || e.Definition == ir.Data || e.Definition == ir.BlockName,
		Distinct: !e.aliased && !e.rivals && e.Definition != ir.Alias && (e.Binding != object.Weak || e.linkOnce) &&
			e.definition == id,
		Library: e.Binding != object.Local && (e.unit != unit || e.Definition == ir.External ||
			e.Binding == object.Weak) && (e.function == nil || e.Definition != ir.External),
		Cold: e.function != nil && e.function.cold,
	}
	t.Foreign = r.isForeign(id, asker)
	t.Recursive = id == asker.id && asker.recursive
	if e.Definition == ir.Data && (e.settled || e.isLinkOnce()) {
		t.Size = e.Size
		t.Unseen = e.settled && !e.escapes && !e.needed && e.Section == "" && r.isEmitted(id)
		// A debugger may set a global that no code does.
		// Nor is another file's constant beyond a program that changes the protection of its pages.
		isConstant := e.ReadOnly && (e.unit == unit || !r.unprotects)
		t.ReadOnly = isConstant || t.Unseen && !e.written && e.Binding == object.Local
	}
	return t
}

// contents reads, for code in a unit, from data that never changes.
func (r *run) contents(unit int, id entityID, offset int64, size uint32) (ssa.Contents, bool) {
	e := &r.entities[id]
	start := uint64(offset)
	end := uint64(offset) + uint64(size)
	if offset < 0 || end > e.Size || e.Definition != ir.Data {
		return ssa.Contents{}, false
	}
	const mostRelocs = 4096
	if len(e.Relocs) > mostRelocs {
		return ssa.Contents{}, false
	}
	for _, reloc := range e.Relocs {
		if reloc.Offset >= end || reloc.Offset+uint64(reloc.Size) <= start {
			continue
		}
		target := r.canonical(e.unit, reloc.Target)
		t := &r.entities[target]
		isWholeAddress := reloc.Offset == start && size == 8 && reloc.Size == 8 && !reloc.Difference
		if !isWholeAddress || t.Definition == ir.BlockName || !r.canName(unit, target) {
			return ssa.Contents{}, false
		}
		ref := ir.Ref{ID: target, Name: t.Name, Reach: ir.Far}
		if t.settled && t.Definition != ir.Alias {
			ref.Reach = ir.Near
		}
		return ssa.Contents{IsAddress: true, Target: ref, Bits: reloc.Addend}, true
	}
	var word [8]byte
	copy(word[:size], e.Bytes[min(start, uint64(len(e.Bytes))):])
	return ssa.Contents{Bits: int64(binary.LittleEndian.Uint64(word[:]))}, true
}

// canName reports whether code in a unit can be given a name that means an entity.
func (r *run) canName(unit int, id entityID) bool {
	e := &r.entities[id]
	switch {
	case e.unit == unit:
		return true
	case e.Binding == object.Local:
		return r.isEmitted(id) && e.Definition != ir.Alias && e.Group == ""
	case e.linkOnce && !e.Keep && !r.isEmitted(e.definition):
		return false // the object of its library may have done without it
	}
	return !e.pinned && !r.Units[unit].Module.assembly.has(e.Name)
}
