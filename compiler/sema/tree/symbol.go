package tree

import (
	"bytes"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/source"
)

// Symbol returns a pointer that is good until the next symbol is made.
func (tb *Builder) Symbol(id ast.SymbolID) *ast.Symbol { return &tb.Unit.Symbols[id] }

// NewSymbol adds a symbol to the unit.
func (tb *Builder) NewSymbol(s ast.Symbol) ast.SymbolID {
	tb.Unit.Symbols = append(sema.Roomy(tb.Unit.Symbols), s)
	tb.Symbols = append(sema.Roomy(tb.Symbols), SymbolInfo{})
	return ast.SymbolID(len(tb.Symbols) - 1)
}

// Extra returns the rarer properties of s, for writing.
func Extra(s *ast.Symbol) *ast.Attributes {
	if s.Extra == nil {
		s.Extra = &ast.Attributes{}
	}
	return s.Extra
}

// SymbolNode refers to a symbol from the definition being parsed.
func (tb *Builder) SymbolNode(id ast.SymbolID, t ctype.Type, pos source.Pos) ast.NodeID {
	info := &tb.Symbols[id]
	info.Mentioned = true
	if tb.Tracing {
		tb.Mentions = append(tb.Mentions, id)
	}
	if !info.Needed || tb.Tracing {
		tb.Refs = append(tb.Refs, id)
	}
	sym := tb.Symbol(id)
	if tb.Recording && sym.Is(ast.Internal) && !sym.Is(ast.Inline) && !sym.Type.Has(ctype.Const) &&
		sym.Name != 0 && sym.Owner == 0 {
		tb.CannotDefer() // or it would seem unused
	}
	n := tb.Add(ast.Global, t, pos, ast.NodeID(id), 0)
	if info.Constexpr {
		tb.Node(n).Flags = ast.Constexpr
	}
	return n
}

// Reference is SymbolNode with the symbol's own type.
func (tb *Builder) Reference(id ast.SymbolID, pos source.Pos) ast.NodeID {
	return tb.SymbolNode(id, tb.Symbol(id).Type, pos)
}

// BeginUnevaluated starts an operand that may never run.
func (tb *Builder) BeginUnevaluated() (refs int) {
	tb.Unevaluated++
	return len(tb.Refs)
}

// EndUnevaluated ends that operand. Unless it runs after all, it has no claim on the symbols that it names.
func (tb *Builder) EndUnevaluated(refs int, runsAfterAll bool) {
	tb.Unevaluated--
	if !runsAfterAll {
		tb.Refs = tb.Refs[:refs]
	}
}

// CalledSymbol returns the function that a callee names directly, or zero.
func (tb *Builder) CalledSymbol(callee ast.NodeID) ast.SymbolID {
	n := tb.Node(callee)
	if n.Op == ast.Addr && tb.Node(n.A).Op == ast.Global {
		return ast.SymbolID(tb.Node(n.A).A)
	}
	return 0
}

// TextRoom returns an empty slice in which to build a string for NewString.
func (tb *Builder) TextRoom() []byte {
	const block, usual = 8 << 10, 128
	if cap(tb.text) < usual {
		tb.text = make([]byte, 0, block)
	}
	return tb.text
}

// NewString adds a string literal of the given elements. The text includes its terminator.
func (tb *Builder) NewString(text []byte, elem ctype.Type, pos source.Pos) ast.SymbolID {
	size := len(text)
	if size <= cap(tb.text) {
		tb.text = tb.text[size:size]
	}
	return tb.NewSymbol(ast.Symbol{
		Pos: pos, Type: tb.Types.ArrayOf(elem, int64(size)/tb.Types.Size(elem)), Kind: ast.String,
		Flags: ast.Internal | ast.Defined | ast.ReadOnly, Data: &ast.Data{Size: int64(size), Bytes: text[:size:size]},
	})
}

// ConstString adds a constant string with the given text.
func (tb *Builder) ConstString(text string, pos source.Pos) ast.SymbolID {
	terminated := append(append(tb.TextRoom(), text...), 0)
	return tb.NewString(terminated, ctype.Char.With(ctype.Const), pos)
}

// FunctionName returns __func__ (6.4.2.2).
func (tb *Builder) FunctionName(pos source.Pos) ast.NodeID {
	if tb.NameString == 0 {
		if !tb.InBody {
			tb.Warnf(diag.General, pos, "the name of the function is empty outside a function")
		}
		tb.NameString = tb.ConstString(tb.Spell(tb.Symbol(tb.Func.Symbol).Name), pos)
	}
	return tb.Reference(tb.NameString, pos)
}

// StringAt returns the text of the narrow string literal that n points to, up to
// its first zero, or nil.
func (tb *Builder) StringAt(id ast.NodeID) []byte {
	n := tb.Node(id)
	for n.Op == ast.Convert && tb.Types.Kind(n.Type) == ctype.KindPointer {
		n = tb.Node(n.A)
	}
	if n.Op != ast.Addr || tb.Node(n.A).Op != ast.Global {
		return nil
	}
	sym := tb.Symbol(ast.SymbolID(tb.Node(n.A).A))
	if sym.Kind != ast.String || tb.Types.Size(tb.Types.Elem(sym.Type)) != 1 {
		return nil
	}
	return sym.Data.Bytes[:bytes.IndexByte(sym.Data.Bytes, 0)]
}

func (tb *Builder) isStringAddress(n ast.NodeID) bool {
	if tb.Node(n).Op != ast.Addr {
		return false
	}
	object := tb.Node(tb.Node(n).A)
	return object.Op == ast.Global && tb.Symbol(ast.SymbolID(object.A)).Kind == ast.String
}
