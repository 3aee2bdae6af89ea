package parser

import (
	"slices"

	"gob/compiler/ctype"
	"gob/compiler/internal/wire"
	"gob/compiler/source"
)

// The types that a body declares are needed after it only to describe its variables, and to place its static ones.

func (w *traceWriter) isOwn(declared source.Pos) bool {
	// That puts what is written on a par with what a macro gives there.
	return declared.Expanded() > w.body.Open.Expanded() && declared.Expanded() < w.body.Close.Expanded()
}

func (w *traceWriter) ownTypedef(t ctype.Type) {
	typedef := *w.types.Typedef(t)
	w.typ(typedef.Target)
	// One of a structure that points to itself by that name has been met on the way.
	met := slices.Index(w.own, t)
	w.Write(int64(met))
	if met >= 0 {
		return
	}
	w.own = append(w.own, t)
	w.name(typedef.Name)
	w.Write(typedef.Align)
}

func (t *trace) ownTypedef() ctype.Type {
	target, met := t.typ(), t.Read()
	if met >= 0 {
		return t.own[met]
	}
	typ := t.types.NewTypedef(ctype.Typedef{Target: target, Name: t.name(), Align: t.Read()})
	t.own = append(t.own, typ)
	return typ
}

func codeField(c *wire.Coder, f *ctype.Field) {
	wire.Number(c, &f.Offset)
	wire.Number(c, &f.Name)
	wire.Number(c, &f.Bits.Shift)
	wire.Number(c, &f.Bits.Width)
	wire.Number(c, &f.Bits.Bytes)
	c.Flags(&f.IsBitField, &f.Bits.Swapped)
}

func (w *traceWriter) ownRecord(t ctype.Type) {
	w.own = append(w.own, t)
	w.Write(int64(w.types.Kind(t)))
	w.name(w.types.Record(t).Tag)
	isComplete := w.types.IsComplete(t)
	w.Flags(&isComplete)
	if !isComplete {
		return
	}
	w.Write(int64(len(w.types.Fields(t))))
	w.Write(w.types.Size(t))
	w.Write(w.types.Align(t))
	for _, field := range w.types.Fields(t) {
		codeField(w.Coder, &field)
		w.typ(field.Type)
	}
}

// ownRecord gives it its size before its fields their types, which may be derived from it.
func (t *trace) ownRecord() ctype.Type {
	typ := t.types.NewRecord(ctype.Kind(t.Read()), t.name(), source.NoPos)
	t.own = append(t.own, typ)
	var isComplete bool
	t.Flags(&isComplete)
	if !isComplete {
		return typ
	}
	fields := slices.Repeat([]ctype.Field{{Type: ctype.Char}}, int(t.Read()))
	t.types.DefineGivenRecord(typ, fields, ctype.GivenLayout{Size: t.Read(), Align: t.Read()})
	for i := range fields {
		codeField(t.Coder, &fields[i])
		fields[i].Type = t.typ()
	}
	copy(t.types.Fields(typ), fields)
	return typ
}

func codeEnumerators(c *wire.Coder, list *[]ctype.Enumerator) {
	wire.List(c, list, func(e *ctype.Enumerator) {
		wire.Number(c, &e.Name)
		wire.Number(c, &e.Value)
	})
}

func (w *traceWriter) ownEnum(t ctype.Type) {
	w.own = append(w.own, t)
	underlying := w.types.Underlying(t)
	w.failed = w.failed || !w.types.Enum(t).Defined || w.types.Align(t) != w.types.Align(underlying)
	w.name(w.types.Enum(t).Tag)
	w.typ(underlying)
	codeEnumerators(w.Coder, new(w.types.Enumerators(t)))
}

func (t *trace) ownEnum() ctype.Type {
	typ := t.types.NewEnum(t.name(), source.NoPos)
	t.own = append(t.own, typ)
	t.types.SetUnderlying(typ, t.typ())
	var enumerators []ctype.Enumerator
	codeEnumerators(t.Coder, &enumerators)
	t.types.DefineEnum(typ, enumerators)
	return typ
}
