package program

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// A reference does more than name something. It brings an archive's member into the link, with its
// constructors and overrides, or keeps a shared library that is linked as needed. So a unit must still make
// the references that it would make if optimised alone, even where sight of the others has removed them;
// and no more than those. Few are ever in doubt. For these, the unit is tried alone, and then only
// the functions that lead to one.

// references is what the output refers to outside the emitted units.
type references struct {
	*run
	named   []bool // by nameID
	members []bool // by unit, the imported ones that the link will take
}

func (r *run) newReferences() *references {
	refs := &references{run: r, named: make([]bool, r.nameTable.count()), members: make([]bool, len(r.Units))}
	for unit := range r.outlines {
		for _, id := range r.outlines[unit].outside {
			refs.add(id)
		}
	}
	for id := range r.entities {
		e := &r.entities[id]
		if e.live && e.function == nil {
			r.eachMentioned(e, refs.add)
		}
	}
	return refs
}

func (refs *references) add(id entityID) {
	e := &refs.entities[id]
	if refs.isEmitted(e.definition) || e.Binding == object.Weak && !e.defined {
		return
	}
	refs.named[e.name] = true
	defined := &refs.entities[e.definition]
	if defined.settled {
		refs.members[defined.unit] = true
	}
}

// isLost reports whether the output lacks a reference to a unit's symbol, and that may change the link.
func (refs *references) isLost(id entityID) bool {
	e := &refs.entities[id]
	if e.defined || refs.named[e.name] || refs.isEmitted(e.definition) || e.Definition != ir.External ||
		e.Binding == object.Weak {
		return false
	}
	defined := &refs.entities[e.definition]
	if isDefined(defined.Symbol) {
		return !defined.settled || !refs.members[defined.unit]
	}
	return refs.link.Supplies(e.Name)
}

// loss is a symbol of a unit that is lost, with the library's member that a reference to it would bring in.
type loss struct {
	symbol ir.SymbolID
	member int // or -1
}

// trialMemory is a unit's last trial, whose outcome follows from the module and its losses.
type trialMemory struct {
	Memory
	module   *Module
	losses   []loss
	restored []ir.SymbolID
}

func (refs *references) findLosses(unit int) (losses []loss) {
	first := refs.firsts[unit]
	for id := first; id < refs.firsts[unit+1]-entityID(ssa.LibraryFunctionCount); id++ {
		if !refs.isLost(id) {
			continue
		}
		lost, defined := loss{id - first, -1}, &refs.entities[refs.entities[id].definition]
		if defined.settled {
			lost.member = defined.unit
		}
		losses = append(losses, lost)
	}
	return losses
}

// restore gives the symbols of a unit that its object must name after all.
func (refs *references) restore(unit int) []ir.SymbolID {
	losses, module := refs.findLosses(unit), refs.Units[unit].Module
	last := new(trialMemory)
	if refs.Memory != nil {
		last = &refs.Memory.trials[unit]
	}
	if last.module == module && slices.Equal(last.losses, losses) {
		for _, id := range last.restored {
			refs.add(refs.firsts[unit] + id)
		}
		return last.restored
	}
	last.module, last.losses, last.restored = module, losses, nil
	if losses != nil {
		last.restored = refs.try(unit, refs.findLeads(unit, losses))
	}
	if refs.Context != nil && refs.Context.Err() != nil {
		last.module = nil
	}
	return last.restored
}

// trialOf gives the run of a unit alone.
func (r *run) trialOf(unit int) *run {
	if r.trials[unit] == nil {
		alone := Program{
			Units: r.Units[unit : unit+1], Context: r.Context, Cache: r.Cache, Buffers: r.Buffers,
		}
		if r.Memory != nil {
			alone.Memory = &r.Memory.trials[unit].Memory
		}
		r.trials[unit] = newRun(&alone)
		r.trials[unit].trial = true
	}
	return r.trials[unit]
}

// foreseeTrials queues what the trials of edited units are likely to need, so that it overlaps the real work.
func (r *run) foreseeTrials() {
	for unit := range r.Units {
		last := &r.Memory.trials[unit]
		if last.losses == nil || last.module == r.Units[unit].Module {
			continue
		}
		r.queue = append(r.queue, func() {
			trial := r.trialOf(unit)
			for i := range trial.functions[0] {
				f := &trial.functions[0][i]
				if f.wasFinished {
					trial.finished(f)
				}
			}
		})
	}
}

// try finds the lost symbols that a unit would refer to if it were optimised alone.
func (refs *references) try(unit int, leads []bool) (restored []ir.SymbolID) {
	first, trial := refs.firsts[unit], refs.trialOf(unit)
	var visit func(id entityID)
	visit = func(id entityID) {
		if !leads[id] {
			return
		}
		leads[id] = false
		e := &trial.entities[id]
		switch {
		case refs.isLost(first + id):
			refs.add(first + id)
			restored = append(restored, id)
		case e.Definition == ir.Code && refs.leadsToLost(unit, e.function.source, leads):
			for _, ref := range trial.finished(e.function).refs {
				visit(ref.id)
			}
		default:
			trial.eachMentioned(e, visit)
		}
	}
	for id := range entityID(len(leads)) {
		if trial.isRoot(id) {
			visit(id)
		}
	}
	return restored
}

// leadsToLost reports whether a function's source has a lost symbol, or a static that may lead to one.
func (refs *references) leadsToLost(unit int, f *source, leads []bool) bool {
	return slices.ContainsFunc(f.uses, func(u use) bool {
		id := refs.firsts[unit] + u.symbol
		e := &refs.entities[id]
		isInlineOnly := !isDefined(e.Symbol) && e.function != nil
		return refs.isLost(id) || leads[u.symbol] && (e.Binding == object.Local || e.linkOnce || isInlineOnly)
	})
}

// findLeads marks the lost symbols of a unit and those that lead to them.
func (refs *references) findLeads(unit int, losses []loss) []bool {
	module := refs.Units[unit].Module
	symbols := module.Unit.Symbols
	var pending []ir.SymbolID
	for _, lost := range losses {
		pending = append(pending, lost.symbol)
	}
	users := make([][]ir.SymbolID, len(symbols))
	for i := range module.functions {
		uses := module.functions[i].uses
		for _, u := range uses[1:] {
			users[u.symbol] = append(users[u.symbol], uses[0].symbol)
		}
	}
	for id := range ir.SymbolID(len(symbols)) {
		for _, reloc := range symbols[id].Relocs {
			users[reloc.Target] = append(users[reloc.Target], id)
		}
		if symbols[id].Definition == ir.Alias {
			users[symbols[id].Target] = append(users[symbols[id].Target], id)
		}
	}
	leads := make([]bool, len(symbols))
	for ; len(pending) > 0; pending = pending[1:] {
		id := pending[0]
		// A global definition is emitted anyway, and so speaks for itself.
		if !leads[id] && (symbols[id].Binding == object.Local || symbols[id].Group != "" || !isDefined(&symbols[id])) {
			pending = append(pending, users[id]...)
		}
		leads[id] = true
	}
	return leads
}
