package initializer

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

// list is what the warnings need to know of the elements in one pair of braces.
type list struct {
	count int
	seen  map[int64]bool // the members or elements that designators have named
}

// noteElement looks at the place of an element that is about to be parsed, in the list at levels[root].
func (rd *Reader) noteElement(l *list, root int, designated bool) {
	l.count++
	top := rd.top()
	kind := rd.types.Kind(top.typ)
	switch {
	case !designated && kind == ctype.KindStruct && rd.types.Record(top.typ).Designated:
		rd.env.Warnf(diag.DesignatedInit, rd.in.Tok.Pos, "the members of %s must be initialized by name",
			rd.env.Quote(top.typ))
	case designated && len(rd.levels) == root+1 && kind != ctype.KindUnion && rd.env.Wants(diag.OverrideInit):
		if l.seen[top.index] {
			rd.env.Warnf(diag.OverrideInit, rd.in.Tok.Pos, "this replaces an earlier initializer")
		}
		if l.seen == nil {
			l.seen = map[int64]bool{}
		}
		l.seen[top.index] = true
	}
}

// warnMissing looks at the end of the list at levels[root]. As with gcc, {0} and {} stand for any zeroed object.
func (rd *Reader) warnMissing(init *State, l *list, root int, pos source.Pos) {
	whole := &rd.levels[root]
	next := whole.index
	if len(rd.levels) > root+1 {
		next++
	}
	if init.designated || l.count == 0 || l.count == 1 && !init.endsNonzero || next >= whole.count ||
		rd.types.Kind(whole.typ) != ctype.KindStruct || !rd.env.Wants(diag.MissingFieldInitializers) {
		return
	}
	field := &rd.types.Fields(whole.typ)[next]
	if field.Name != 0 && rd.types.Size(field.Type) > 0 {
		rd.env.Warnf(diag.MissingFieldInitializers, pos, "the member '%s' of %s has no initializer",
			rd.env.Spell(field.Name), rd.env.Quote(whole.typ.Unqualified()))
	}
}
