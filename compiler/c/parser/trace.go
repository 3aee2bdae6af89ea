package parser

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/c/scope"
	"gob/compiler/ctype"
	"gob/compiler/internal/wire"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// A trace is a table of symbols, lists of numbers in that table, and a list of types. Handles differ from one compile
// to the next, so whatever is not the body's own goes by its name at file scope. It serves only the parsers that
// share its table of names.

// symbolForm says how a symbol is found again.
type symbolForm uint8

const (
	linkedSymbol  symbolForm = iota
	librarySymbol            // __builtin_f, for the library's f
	ownSymbol                // a string or a static local, which is made anew
)

// typeForm says how a type is.
type typeForm uint8

const (
	basicType typeForm = iota
	typedefType
	taggedType
	pointerType
	arrayType
	functionType
	// The rest are declared in the body, and made anew with all that describes them to a debugger.
	ownTypedef
	ownRecord
	ownEnum
	ownAgain // by its number among those
)

type traceWriter struct {
	*parts
	*wire.Coder
	body    *Body
	table   []ast.SymbolID
	numbers map[ast.SymbolID]int // from 1
	own     []ctype.Type
	failed  bool
}

func (w *traceWriter) write(used []ast.SymbolID, types []ctype.Type) bool {
	// Only a static name needs to be known as mentioned.
	var mentioned []ast.SymbolID
	for _, id := range w.body.mentioned {
		sym := w.tree.Symbol(id)
		if sym.Is(ast.Internal) && sym.Name != 0 && sym.Owner == 0 {
			mentioned = append(mentioned, id)
		}
	}
	lists := [...][]ast.SymbolID{distinct(mentioned), distinct(w.body.refs), w.body.statics, used}
	for _, list := range lists {
		for _, id := range list {
			w.number(id)
		}
	}
	for i := 0; i < len(w.table); i++ {
		for _, r := range w.ownRelocs(w.table[i]) {
			w.number(r.Symbol)
		}
	}
	w.Write(int64(len(w.table)))
	for _, id := range w.table {
		w.symbol(id)
	}
	for _, list := range lists {
		w.Write(int64(len(list)))
		for _, id := range list {
			w.Write(int64(w.numbers[id]))
		}
	}
	w.Write(int64(len(types)))
	for _, t := range types {
		w.typ(t)
	}
	return !w.failed
}

// distinct keeps the first of each.
func distinct(ids []ast.SymbolID) (kept []ast.SymbolID) {
	seen := map[ast.SymbolID]bool{}
	for _, id := range ids {
		if !seen[id] {
			seen[id] = true
			kept = append(kept, id)
		}
	}
	return kept
}

func (w *traceWriter) number(id ast.SymbolID) {
	_, known := w.numbers[id]
	if !known {
		w.table = append(w.table, id)
		w.numbers[id] = len(w.table)
	}
}

func (w *traceWriter) formOf(id ast.SymbolID) symbolForm {
	name := w.tree.Symbol(id).Name
	switch {
	case name != 0 && w.scopes.Peek(name).Linked == id:
		return linkedSymbol
	case w.builtins.IsLibrary(id):
		return librarySymbol
	}
	return ownSymbol
}

func (w *traceWriter) ownRelocs(id ast.SymbolID) []ast.Reloc {
	data := w.tree.Symbol(id).Data
	if data == nil || w.formOf(id) != ownSymbol {
		return nil
	}
	return data.Relocs
}

func (w *traceWriter) name(name token.Name) { w.Write(int64(name)) }

func (w *traceWriter) symbol(id ast.SymbolID) {
	form, sym := w.formOf(id), *w.tree.Symbol(id)
	w.Write(int64(form))
	w.name(sym.Name)
	if form != ownSymbol {
		return
	}
	attributes := sym.Attributes()
	plain := ast.Symbol{
		Name: sym.Name, Pos: sym.Pos, Type: sym.Type, Flags: sym.Flags, Align: sym.Align, Owner: sym.Owner,
		Kind: sym.Kind, Data: sym.Data, Extra: sym.Extra,
	}
	if id < w.body.first || sym.Data == nil || sym != plain || w.tree.Symbols[id].Facts != (attribute.Facts{}) ||
		attributes != (ast.Attributes{Label: attributes.Label, Scope: attributes.Scope}) ||
		sym.Owner != 0 && sym.Owner != w.body.Symbol {
		w.failed = true
		return
	}
	w.typ(sym.Type)
	data := *sym.Data
	data.Relocs = nil
	for _, r := range sym.Data.Relocs {
		w.failed = w.failed || r.Label != 0 && r.Symbol != w.body.Symbol
		r.Symbol = ast.SymbolID(w.numbers[r.Symbol])
		data.Relocs = append(data.Relocs, r)
	}
	codeOwnSymbol(w.Coder, &sym, &attributes, &data)
}

func codeOwnSymbol(c *wire.Coder, sym *ast.Symbol, attributes *ast.Attributes, data *ast.Data) {
	wire.Number(c, &sym.Flags)
	wire.Number(c, &sym.Align)
	wire.Number(c, &sym.Owner) // of which only whether it is zero lasts
	wire.Number(c, &sym.Kind)
	c.String(&attributes.Label)
	wire.Number(c, &attributes.Scope)
	wire.Number(c, &data.Size)
	c.Bytes(&data.Bytes)
	wire.List(c, &data.Relocs, func(r *ast.Reloc) {
		wire.Number(c, &r.Offset)
		wire.Number(c, &r.Addend)
		wire.Number(c, &r.Symbol)
		wire.Number(c, &r.Label)
		wire.Number(c, &r.Minus)
		wire.Number(c, &r.Size)
	})
}

func (w *traceWriter) typ(t ctype.Type) {
	types, bare := w.types, t.Unqualified()
	begin := func(form typeForm) {
		w.Write(int64(form))
		w.Write(int64(t.Qualifiers()))
	}
	kind := types.Kind(t)
	switch {
	case bare <= ctype.ConstCharPointer:
		begin(basicType)
		w.Write(int64(bare))
	case slices.Contains(w.own, bare):
		begin(ownAgain)
		w.Write(int64(slices.Index(w.own, bare)))
	case types.Typedef(t) != nil && w.isOwn(types.Typedef(t).Pos):
		begin(ownTypedef)
		w.ownTypedef(bare)
	case types.Typedef(t) == nil && kind.IsRecord() && w.isOwn(types.TagPos(t)):
		begin(ownRecord)
		w.ownRecord(bare)
	case types.Typedef(t) == nil && types.Enum(t) != nil && w.isOwn(types.TagPos(t)):
		begin(ownEnum)
		w.ownEnum(bare)
	case types.Typedef(t) != nil:
		begin(typedefType)
		name := types.Typedef(t).Name
		b := &w.scopes.Peek(name).Ordinary
		w.failed = w.failed || b.Kind != scope.Typedef || b.Type.Unqualified() != bare
		w.name(name)
	case kind.IsRecord() || types.Enum(t) != nil:
		begin(taggedType)
		var tag token.Name
		if kind.IsRecord() {
			tag = types.Record(t).Tag
		} else {
			tag = types.Enum(t).Tag
		}
		w.failed = w.failed || w.scopes.Peek(tag).Tag() != bare
		w.name(tag)
	case kind == ctype.KindPointer:
		begin(pointerType)
		w.typ(types.Elem(t))
	case kind == ctype.KindArray:
		begin(arrayType)
		w.typ(types.Elem(t))
		w.Write(types.Length(t))
	case kind == ctype.KindFunction:
		begin(functionType)
		// Each is described apart, so it must be one that its declarator has made.
		w.failed = w.failed || w.body.copiesTypes
		w.typ(types.Elem(t))
		codeSignature(w.Coder, new(types.Signature(t)))
		w.Write(int64(len(types.Params(t))))
		for _, param := range types.Params(t) {
			w.typ(param)
		}
	default:
		w.failed = true
	}
}

func codeSignature(c *wire.Coder, s *ctype.Signature) {
	c.Flags(&s.Variadic, &s.Prototyped, &s.OtherConvention, &s.NoReturn)
}

// trace is one that has been read into a unit. Its buffers serve one after another.
type trace struct {
	*parts
	*wire.Coder
	table, mentioned, refs, statics, used []ast.SymbolID
	usedTypes, own                        []ctype.Type
}

// read makes the own symbols of a function's body, and finds the others.
func (t *trace) read(p *parts, c *wire.Coder, function ast.SymbolID, pos source.Pos) {
	t.parts, t.Coder = p, c
	t.table, t.own = append(t.table[:0], 0), t.own[:0]
	var relocs [][]ast.Reloc
	for range t.Length(0) {
		var id ast.SymbolID
		form, name := symbolForm(t.Read()), t.name()
		switch form {
		case linkedSymbol:
			id = t.scopes.Global(name).Linked
		case librarySymbol:
			id = t.builtins.LibrarySymbol(name)
		default:
			id = t.ownSymbol(name, function, pos)
			relocs = append(relocs, t.tree.Symbol(id).Data.Relocs)
		}
		t.table = append(t.table, id)
	}
	for _, list := range relocs {
		for i := range list {
			list[i].Symbol = t.table[list[i].Symbol]
		}
	}
	for _, list := range [...]*[]ast.SymbolID{&t.mentioned, &t.refs, &t.statics, &t.used} {
		wire.List(c, list, func(id *ast.SymbolID) { *id = t.table[t.Read()] })
	}
	wire.List(c, &t.usedTypes, func(typ *ctype.Type) { *typ = t.typ() })
	for _, id := range t.mentioned {
		t.tree.Symbols[id].Mentioned = true
	}
}

func (t *trace) name() token.Name { return token.Name(t.Read()) }

func (t *trace) ownSymbol(name token.Name, function ast.SymbolID, pos source.Pos) ast.SymbolID {
	sym := ast.Symbol{Name: name, Pos: pos, Type: t.typ(), Data: new(ast.Data)}
	var attributes ast.Attributes
	codeOwnSymbol(t.Coder, &sym, &attributes, sym.Data)
	if sym.Owner != 0 {
		sym.Owner = function
	}
	if attributes != (ast.Attributes{}) {
		sym.Extra = new(attributes)
	}
	return t.tree.NewSymbol(sym)
}

func (t *trace) typ() (typ ctype.Type) {
	form, qualifiers := typeForm(t.Read()), ctype.Qualifiers(t.Read())
	switch form {
	case basicType:
		typ = ctype.Type(t.Read())
	case typedefType:
		typ = t.scopes.Global(t.name()).Ordinary.Type
	case taggedType:
		typ = t.scopes.Global(t.name()).Tag()
	case ownTypedef:
		typ = t.ownTypedef()
	case ownRecord:
		typ = t.ownRecord()
	case ownEnum:
		typ = t.ownEnum()
	case ownAgain:
		typ = t.own[t.Read()]
	case pointerType:
		typ = t.types.PointerTo(t.typ())
	case arrayType:
		typ = t.types.ArrayOf(t.typ(), t.Read())
	default:
		var signature ctype.Signature
		var params []ctype.Type
		result := t.typ()
		codeSignature(t.Coder, &signature)
		wire.List(t.Coder, &params, func(param *ctype.Type) { *param = t.typ() })
		typ = t.types.FunctionOf(result, params, signature)
	}
	return typ.Unqualified().With(qualifiers)
}
