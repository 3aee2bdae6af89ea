package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
	"gob/compiler/token"
)

// commonTypes are the types that the language itself needs.
type commonTypes struct {
	void, bool, char, int, double, nullptr *model.Type
	size, ptrdiff, voidPointer, vaList     *model.Type
	auto, decltypeAuto                     *model.Type
	// unknown is that of an overload set or a braced list.
	unknown *model.Type
	// alignment is std::align_val_t, if new heeds alignment.
	alignment *model.Type
	std       *model.Namespace
}

// commonNames are the identifiers that mean something to the language.
type commonNames struct {
	main, begin, end, get, initializerList, integerPack, pack token.Name
}

var fundamentalOf = [...]syntax.Fundamental{
	target.UnsignedShort: syntax.UnsignedShort, target.Int: syntax.Int, target.UnsignedInt: syntax.UnsignedInt,
	target.Long: syntax.Long, target.UnsignedLong: syntax.UnsignedLong,
	target.LongLong: syntax.LongLong, target.UnsignedLongLong: syntax.UnsignedLongLong,
}

// predeclare makes the global namespace, with what every unit has in it.
func (a *analyser) predeclare() {
	f := a.table.Fundamental
	size := fundamentalOf[a.options.Target.SizeType]
	a.common = commonTypes{
		void: f(syntax.Void), bool: f(syntax.Bool), char: f(syntax.Char), int: f(syntax.Int),
		double: f(syntax.Double), nullptr: f(syntax.NullptrT), size: f(size), ptrdiff: f(size - 1),
		voidPointer:  a.table.Pointer(f(syntax.Void)),
		auto:         a.table.Intern(model.Type{Kind: model.AutoType}),
		decltypeAuto: a.table.Intern(model.Type{Kind: model.DecltypeAutoType}),
		unknown:      &model.Type{Kind: model.DeducedClassType + 1},
	}
	a.common.unknown.Unqualified = a.common.unknown
	a.words = commonNames{
		a.intern("main"), a.intern("begin"), a.intern("end"), a.intern("get"),
		a.intern("initializer_list"), a.intern("__integer_pack"), a.intern("__pack"),
	}
	global := a.namespaces.create(nil, 0, 0, false)
	a.unit.Global = global
	a.common.std = a.namespaces.create(global, a.intern("std"), 0, false)
	a.common.vaList = a.builtins.vaListType()
	typedef := func(name string, t *model.Type) {
		declaration := model.Declaration{Name: a.intern(name), Parent: global}
		a.scopes.declare(global.Scope, &model.Typedef{Declaration: declaration, Type: t})
	}
	typedef("__builtin_va_list", a.common.vaList)
	typedef("__int128_t", f(syntax.Int128))
	typedef("__uint128_t", f(syntax.UnsignedInt128))
	if a.options.Target.LongDouble != target.Binary128 {
		typedef("__float128", f(syntax.Float128))
		typedef("__float80", f(syntax.LongDouble))
	}
	a.allocations.predeclare()
}

// newRecord makes a complete class that has no syntax, with the given fields.
func (a *analyser) newRecord(ns *model.Namespace, name string, fields []string, of []*model.Type) *model.Class {
	c := a.classes.create(a.intern(name), 0, syntax.Struct, ns.Scope)
	a.classes.startWithoutSyntax(c, ns.Scope)
	for i, field := range fields {
		a.scopes.declare(c.Scope, a.classes.addField(c, a.intern(field), 0, of[i], syntax.Public))
	}
	c.Stage, c.Complete = model.Completed, true
	return c
}
