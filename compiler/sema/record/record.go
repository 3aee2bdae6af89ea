// Package record checks the members of structures and unions (6.7.2.1), and finds them
// by name. ctype.Table.DefineRecord places them, by the target's rules for bit-fields.
package record

import (
	"gob/compiler/ctype"
	"gob/compiler/sema"
)

// Members serves the records of one unit after another.
type Members struct {
	env   *sema.Env
	types *ctype.Table
	wide  map[memberKey]ctype.FieldID
}

// New returns a Members.
func New(env *sema.Env) *Members {
	return &Members{env: env, types: &env.Types, wide: map[memberKey]ctype.FieldID{}}
}

// Begin starts a unit.
func (ms *Members) Begin() { clear(ms.wide) }

// Check completes f with the width of a bit-field, if it may be a member (6.7.2.1p3-5).
// If not, Check reports why, and leaves a field that causes no further errors.
func (ms *Members) Check(f *ctype.Field, width int64) {
	problem := ms.problem(f, width)
	if problem != "" && f.Name == 0 {
		ms.env.Errorf(f.Pos, "this bit-field %s", problem)
	} else if problem != "" {
		ms.env.Errorf(f.Pos, "member '%s' %s", ms.env.Spell(f.Name), problem)
	}
	if problem != "" || ms.types.Kind(f.Type) == ctype.KindInvalid {
		f.Type = ctype.Invalid
		f.IsBitField = f.Name == 0
		return
	}
	f.Bits.Width = uint8(width)
}

func (ms *Members) problem(f *ctype.Field, width int64) string {
	kind := ms.types.Kind(f.Type)
	switch {
	case kind == ctype.KindInvalid:
	case kind == ctype.KindFunction:
		return "cannot be a function"
	case kind == ctype.KindVLA || kind == ctype.KindArray && ms.types.Kind(ms.types.Elem(f.Type)) == ctype.KindVLA:
		return "is a variable-length array, which is not supported"
	case !ms.env.IsComplete(f.Type) && kind != ctype.KindArray:
		return "has the incomplete type " + ms.env.Quote(f.Type).String()
	case !f.IsBitField:
	case !kind.IsInteger() || f.Type.Has(ctype.Atomic):
		return "cannot be a bit-field of type " + ms.env.Quote(f.Type).String()
	case width < 0:
		return "has a negative width"
	case width > int64(ms.types.Width(f.Type)):
		return "is wider than its type"
	case width == 0 && f.Name != 0:
		return "has a name, so its width cannot be zero"
	}
	return ""
}
