package cxx

import (
	"fmt"

	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/sema"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

var visibilities = map[object.Visibility]model.Visibility{
	object.Hidden: model.HiddenVisibility, object.Protected: model.ProtectedVisibility,
	object.Internal: model.InternalVisibility,
}

func analyse(parser *syntax.Parser, names *token.Table, in *Input, revisableFrom syntax.Index) sema.Analysis {
	o := &in.Options
	var instantiating func(*model.Unit, *model.Request)
	var declaring func(source.Pos)
	if in.Instances != nil {
		instantiating = in.listInstance
	} else if in.Instantiating != nil {
		current := source.NoPos
		declaring = func(pos source.Pos) { current = pos }
		instantiating = func(unit *model.Unit, request *model.Request) {
			in.Instantiating(current) // an alias template's requests start in its own text
			for ; request != nil; request = request.Parent {
				in.Instantiating(unit.Pos(request.At))
			}
		}
	}
	return sema.Analyse(parser, sema.Options{
		Instantiating: instantiating, Declaring: declaring, RevisableFrom: revisableFrom,

		Target: o.Target, Dialect: o.Dialect, Names: names, Positions: in.Positions,
		ABI: itanium.Options{
			UnsignedChar: o.UnsignedChar, NoRTTI: o.NoRTTI, BitFields: o.BitFields,
			Visibility: visibilities[o.Visibility], InlinesHidden: o.InlinesHidden,
		},
		Limits:        eval.Limits{Depth: int(o.ConstexprDepth), Loop: o.ConstexprLoop, Steps: o.ConstexprSteps},
		TemplateDepth: int(o.TemplateDepth),
		PackStruct:    o.PackStruct,

		UnsignedChar:      o.UnsignedChar,
		Sanitized:         o.Sanitize != 0,
		Exceptions:        o.Exceptions,
		RTTI:              !o.NoRTTI,
		Permissive:        o.Permissive,
		NoAccessControl:   o.NoAccessControl,
		SizedDeallocation: o.SizedDeallocation,
		AlignedNew:        o.AlignedNew,
		CheckNew:          o.CheckNew,
		ShortEnums:        o.ShortEnums,
		Optimize:          o.Optimize,
	}, in.Reporter)
}

// listInstance says where an instantiation was asked for, and for the sake of which other.
func (in *Input) listInstance(unit *model.Unit, request *model.Request) {
	path, line := in.Positions.Line(unit.Pos(request.At))
	text := fmt.Appendf(*in.Instances, "%s:%d: %s", path, line, unit.EntityString(request.Entity))
	if request.Parent != nil {
		text = append(text, ", for "+unit.EntityString(request.Parent.Entity)...)
	}
	*in.Instances = append(text, '\n')
}
