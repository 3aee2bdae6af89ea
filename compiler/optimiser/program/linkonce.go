package program

import (
	"gob/compiler/ir"
	"gob/linker/object"
)

// Many units may define a link-once symbol, all alike. The first that is emitted keeps its
// definition, and in the others it becomes a declaration, so the whole link optimises and generates
// one copy. Those others still inline it as freely as their own, since it is their own code too.
// A unit with other settings keeps its body, but only for inlining. No copy is emitted unless
// something that is emitted needs it, or another member of its group.

// isLinkOnce reports whether e is a link-once definition, and no ordinary one competes with it.
func (e *entity) isLinkOnce() bool { return e.linkOnce && !e.rivals }

// copyIn names an entity of which a unit had an equal copy.
type copyIn struct {
	unit int
	kept entityID
}

// keepOnce decides the fate of a link-once definition, and reports whether it stays one.
func (r *run) keepOnce(id entityID) bool {
	e := &r.entities[id]
	u := &r.Units[e.unit]
	e.linkOnce = true
	if u.Imported || e.pinned {
		return true
	}
	first, taken := r.firstCopies[e.Name]
	if !taken {
		r.firstCopies[e.Name] = id
		return true
	}
	kept := &r.entities[first]
	kept.needed = kept.needed || e.Keep
	owner := &r.Units[kept.unit]
	if owner.Features == u.Features && owner.Options == u.Options {
		kept.shared, r.copies[copyIn{e.unit, first}] = true, true
		e.replaced = true
	}
	r.droppedGroups[groupIn{e.unit, e.Group}] = true
	e.Symbol = &ir.Symbol{
		Name: e.Name, Definition: ir.External, Kind: threadKind(e.Kind), Binding: object.Global,
		Visibility: e.Visibility,
	}
	return false
}

// groupIn names one unit's copy of a COMDAT group.
type groupIn struct {
	unit int
	key  string
}

// linkGroups joins the members of each group in a ring, and makes a link-once alias mean its target.
func (r *run) linkGroups() {
	rings := map[groupIn]entityID{}
	for i := range r.entities {
		id, e := entityID(i), &r.entities[i]
		if e.Group == "" || !isDefined(e.Symbol) {
			continue
		}
		group := groupIn{e.unit, e.Group}
		if e.Binding == object.Local && r.droppedGroups[group] {
			e.needed = false // such as its entry in .init_array
			continue
		}
		first, known := rings[group]
		if known {
			e.nextInGroup, r.entities[first].nextInGroup = r.entities[first].nextInGroup, id
		} else {
			rings[group] = id
		}
		target := r.firsts[e.unit] + e.Target
		if e.Definition == ir.Alias && e.Kind == object.Function && e.isLinkOnce() &&
			r.entities[target].Group == e.Group {
			e.canonical = target
		}
	}
}

// isForeign reports whether, to a function, an entity belongs to another file.
func (r *run) isForeign(id entityID, asker *function) bool {
	e := &r.entities[id]
	switch {
	case !isDefined(e.Symbol) && e.function == nil:
		return false
	case e.unit != asker.unit:
		return !e.shared || !r.copies[copyIn{asker.unit, id}]
	}
	// A shared function stands for its copies too, whose files do not see what only this one defines.
	return r.entities[asker.id].shared && e.Binding != object.Local && isDefined(e.Symbol) && !e.linkOnce
}
