package record

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// memberKey names a member in the index that is kept for wide records. The
// entry with no name says that a record has been indexed.
type memberKey struct {
	first ctype.FieldID
	name  token.Name
}

// wideRecord is the number of fields beyond which hashing beats searching.
const wideRecord = 96

// findField returns the field of the record t that is called name, or else the
// anonymous one that holds it.
func (ms *Members) findField(t ctype.Type, name token.Name) (ctype.FieldID, bool) {
	first := ms.types.Record(t).First
	fields := ms.types.Fields(t)
	if len(fields) > wideRecord {
		_, indexed := ms.wide[memberKey{first, 0}]
		if !indexed {
			ms.wide[memberKey{first, 0}] = 0
			for i := range fields {
				ms.eachMember(fields[i:i+1], func(name token.Name) {
					ms.wide[memberKey{first, name}] = first + ctype.FieldID(i)
				})
			}
		}
		id, ok := ms.wide[memberKey{first, name}]
		return id, ok
	}
	for i := range fields {
		f := &fields[i]
		found := f.Name == name
		if f.IsAnonymous() {
			_, found = ms.findField(f.Type, name)
		}
		if found {
			return first + ctype.FieldID(i), true
		}
	}
	return 0, false
}

// eachMember visits the names that fields make visible.
func (ms *Members) eachMember(fields []ctype.Field, visit func(token.Name)) {
	for i := range fields {
		f := &fields[i]
		if f.IsAnonymous() {
			ms.eachMember(ms.types.Fields(f.Type), visit)
		} else if f.Name != 0 {
			visit(f.Name)
		}
	}
}

// RequireField returns the field of the record t that is called name, or else the anonymous one that holds it. It
// reports an error if there is none.
func (ms *Members) RequireField(t ctype.Type, name token.Name, pos source.Pos) (ctype.FieldID, bool) {
	if name == 0 {
		return 0, false
	}
	id, ok := ms.findField(t, name)
	if !ok {
		ms.env.Errorf(pos, "%s has no member named '%s'", ms.env.Quote(t.Unqualified()), ms.env.Spell(name)).
			Suggest(diag.Closest(ms.env.Spell(name), func(yield func(string) bool) {
				more := true
				ms.eachMember(ms.types.Fields(t), func(name token.Name) { more = more && yield(ms.env.Spell(name)) })
			}))
	}
	return id, ok
}
