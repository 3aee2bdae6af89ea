package sema

import (
	"fmt"
	"iter"

	"gob/compiler/abi"
	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// vaListLayout is the va_list of one calling convention.
type vaListLayout struct {
	tag     string
	fields  []vaListField
	isArray bool // of one such structure, so that it is passed by its address
}

type vaListField struct {
	name string
	typ  ctype.Type
}

var vaLists = [...]vaListLayout{
	target.SysV: {"__va_list_tag", []vaListField{
		{"gp_offset", ctype.UnsignedInt}, {"fp_offset", ctype.UnsignedInt},
		{"overflow_arg_area", ctype.VoidPointer}, {"reg_save_area", ctype.VoidPointer},
	}, true},
	target.AAPCS64: {"__va_list", []vaListField{
		{"__stack", ctype.VoidPointer}, {"__gr_top", ctype.VoidPointer}, {"__vr_top", ctype.VoidPointer},
		{"__gr_offs", ctype.Int}, {"__vr_offs", ctype.Int},
	}, false},
}

func (env *Env) defineVaList() {
	if abi.ConventionOf(env.Options.Target).PointerList {
		env.VaList, env.VaRecord = ctype.VoidPointer, ctype.VoidPointer
		return
	}
	if env.Options.Target.Convention == target.Microsoft {
		env.VaList, env.VaRecord = ctype.CharPointer, ctype.Char
		return
	}
	layout := &vaLists[env.Options.Target.Convention]
	if layout.tag == "" {
		panic(fmt.Sprintf("sema: no va_list for %v", env.Options.Target))
	}
	fields := make([]ctype.Field, 0, 8)
	for _, f := range layout.fields {
		fields = append(fields, ctype.Field{Name: env.Names.Intern(f.name), Type: f.typ})
	}
	env.VaRecord = env.Types.NewRecord(ctype.KindStruct, env.Names.Intern(layout.tag), source.NoPos)
	env.Types.DefineRecord(env.VaRecord, fields, ctype.Layout{})
	env.VaList = env.VaRecord
	if layout.isArray {
		env.VaList = env.Types.ArrayOf(env.VaRecord, 1)
	}
}

// VaListDecays reports whether a va_list is an array, so that a parameter of that type is a pointer.
func (env *Env) VaListDecays() bool { return env.VaList != env.VaRecord }

// HasMicrosoftABI reports whether a function may have that convention, as on amd64.
func (env *Env) HasMicrosoftABI() bool { return env.Options.Target.OtherConvention != 0 }

// PredeclaredTypes gives the typedef names that need no header. Call it once for a unit.
func (env *Env) PredeclaredTypes() iter.Seq2[token.Name, ctype.Type] {
	return func(yield func(token.Name, ctype.Type) bool) {
		more := true
		declare := func(name string, t ctype.Type) {
			more = more && yield(env.Names.Intern(name), t)
		}
		declare("__builtin_va_list", env.VaList)
		for _, named := range env.Extensions.Types {
			t := named.Type
			if named.Lanes != 0 {
				t = env.Types.VectorOf(t, named.Lanes)
			} else if t == ctype.Invalid {
				t = env.Types.NewRecord(ctype.KindStruct, env.Names.Intern(named.Name), source.NoPos)
			}
			declare(named.Name, t)
		}
		if env.HasMicrosoftABI() {
			declare("__builtin_ms_va_list", ctype.CharPointer)
		}
		declare("__int128_t", ctype.Int128)
		declare("__uint128_t", ctype.UnsignedInt128)
	}
}

// CharacterType returns the type of the elements of a string literal (6.4.5p6).
func (env *Env) CharacterType(e token.Encoding) ctype.Type {
	switch {
	case e == token.Plain, e == token.UTF8 && env.Std < token.C23:
		return ctype.Char
	case e == token.Wide, e == token.ShortWide:
		return env.Types.WcharT
	}
	return env.Types.IntegerOfSize(int64(e.Size()), false)
}
