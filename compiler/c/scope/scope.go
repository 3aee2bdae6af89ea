package scope

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Kind says what sort of thing a name stands for.
type Kind uint8

// The kinds, with the fields of a Binding that each uses.
const (
	Unbound    Kind = iota
	Typedef         // Type
	Tag             // Type
	Local           // ID is a LocalID, or zero in a prototype
	Symbol          // ID is a SymbolID
	Enumerator      // ID indexes the parser's values
	Undeclared      // already reported
)

// Binding is what a name means in one scope.
type Binding struct {
	Name     token.Name
	Type     ctype.Type
	ID       uint32
	Pos      source.Pos
	shadowed uint32 // in a block, the binding that this one hides
	Kind     Kind
	Standing attribute.Standing
}

// Global is what a name means at file scope.
type Global struct {
	name     token.Name
	Ordinary Binding
	tag      ctype.Type
	Linked   ast.SymbolID // the symbol with linkage, even if only a block declared it

	meaning    meaning
	head, tail uint32 // its queue in deferral.links
	parsed     bool   // a declaration of it has been
}

// slot leads from a Name to its meanings. Zero indexes mean none.
type slot struct {
	block, blockTag uint32 // index Table.blocks
	global          uint32 // indexes Table.globals
	label           ast.LabelID
	mark            uint32 // equals Table.mark if the name is marked
	read            uint32 // equals deferral.draftMark if the memo being made has read it
}

func (sc *Table) growSlots() {
	n := sc.env.Names.NumNames()
	if n > len(sc.slots) {
		sc.slots = slices.Grow(sc.slots, n-len(sc.slots))[:n]
	}
}

// AtFileScope reports whether no block or prototype is open.
func (sc *Table) AtFileScope() bool { return sc.start == 0 }

// Open starts a scope, and returns what Close needs.
func (sc *Table) Open() (outer uint32) {
	outer = sc.start
	sc.start = uint32(len(sc.blocks))
	return outer
}

// Close ends the innermost scope, so that the bindings which it hid are visible again.
func (sc *Table) Close(outer uint32) {
	for i := len(sc.blocks) - 1; i >= int(sc.start); i-- {
		b := &sc.blocks[i]
		if b.Kind == Tag {
			sc.slots[b.Name].blockTag = b.shadowed
		} else {
			sc.slots[b.Name].block = b.shadowed
		}
	}
	sc.blocks = sc.blocks[:sc.start]
	sc.start = outer
}

// The pointers that these return are good until the next declaration.

// Global returns the file-scope meanings of name, for reading.
func (sc *Table) Global(name token.Name) *Global {
	i := sc.slots[name].global
	if sc.globals[i].head != 0 || sc.env.Recording {
		sc.prepareGlobal(name)
	}
	return &sc.globals[i]
}

// Peek is Global, as far as the name's declarations have been parsed.
func (sc *Table) Peek(name token.Name) *Global {
	if int(name) >= len(sc.slots) {
		return &sc.globals[0]
	}
	return &sc.globals[sc.slots[name].global]
}

// Tag returns the type with that tag, or Invalid.
func (g *Global) Tag() ctype.Type { return g.tag }

// OwnGlobal is Global, for writing.
func (sc *Table) OwnGlobal(name token.Name) *Global {
	sc.Global(name)
	g := sc.entry(name)
	g.parsed = true
	if !sc.IsParsingQueued() {
		sc.Oldest = min(sc.Oldest, name)
	}
	if sc.env.Recording {
		g.meaning = beingDeclared
	} else if sc.horizon == noHorizon {
		g.meaning = private
	}
	return g
}

// entry returns name's element of globals as it stands, adding it if need be.
func (sc *Table) entry(name token.Name) *Global {
	s := &sc.slots[name]
	if s.global == 0 {
		s.global = uint32(len(sc.globals))
		sc.globals = append(sema.Roomy(sc.globals), Global{name: name})
	}
	return &sc.globals[s.global]
}

// Lookup returns the visible meaning of an ordinary identifier.
func (sc *Table) Lookup(name token.Name) *Binding {
	i := sc.slots[name].block
	if i > sc.floor {
		return &sc.blocks[i]
	}
	return &sc.Global(name).Ordinary
}

// LookupHere returns the meaning of an ordinary identifier in the innermost scope.
func (sc *Table) LookupHere(name token.Name) *Binding {
	if sc.AtFileScope() {
		return &sc.Global(name).Ordinary
	}
	i := sc.slots[name].block
	if i >= sc.start {
		return &sc.blocks[i]
	}
	return &sc.blocks[0]
}

// LookupTag returns the visible type with this tag, or Invalid, and whether the
// innermost scope declared it.
func (sc *Table) LookupTag(name token.Name) (t ctype.Type, here bool) {
	i := sc.slots[name].blockTag
	if i > sc.floor {
		return sc.blocks[i].Type, i >= sc.start
	}
	t = sc.Global(name).tag
	return t, t != ctype.Invalid && sc.AtFileScope()
}

// Bind declares b in the innermost scope.
func (sc *Table) Bind(b Binding) {
	switch {
	case b.Name == 0:
	case !sc.AtFileScope():
		head := &sc.slots[b.Name].block
		if b.Kind == Tag {
			head = &sc.slots[b.Name].blockTag
		}
		b.shadowed, *head = *head, uint32(len(sc.blocks))
		sc.blocks = append(sc.blocks, b)
	case b.Kind == Tag:
		sc.OwnGlobal(b.Name).tag = b.Type
	default:
		old := sc.Global(b.Name).Ordinary
		if old.Kind != Unbound && (b.Kind != Symbol || old.Kind != b.Kind || old.ID != b.ID) {
			// What is queued must still see the meaning that this replaces.
			sc.env.CannotDefer()
			sc.ParseAllQueued()
		}
		sc.OwnGlobal(b.Name).Ordinary = b
	}
}

// BindNew is Bind for what may be declared only once in a scope.
func (sc *Table) BindNew(b Binding) {
	old := sc.LookupHere(b.Name)
	if old.Kind != Unbound {
		sc.Redeclared(old, b.Kind, b.Pos)
	}
	sc.Bind(b)
}

// Redeclared reports a second declaration, of the given kind, of a name in one scope (6.7p3).
func (sc *Table) Redeclared(old *Binding, kind Kind, pos source.Pos) {
	var report *diag.Report
	switch old.Kind {
	case Undeclared:
	case kind:
		report = sc.env.Errorf(pos, "redefinition of '%s'", sc.env.Spell(old.Name))
	default:
		report = sc.env.Errorf(pos, "'%s' is redeclared as a different kind of symbol", sc.env.Spell(old.Name))
	}
	sema.NotePrevious(report, old.Pos)
}

// IsTypedefName reports whether tok is an identifier that names a type here (6.7.8).
func (sc *Table) IsTypedefName(tok token.Token) bool {
	if tok.Kind != token.Ident {
		return false
	}
	kind := sc.Lookup(tok.Name()).Kind
	if kind == Unbound && !sc.tree.InBody {
		sc.env.CannotDefer()
	}
	return kind == Typedef
}

// ClosestName returns the visible typedef, or other ordinary identifier, that
// name most likely misspells.
func (sc *Table) ClosestName(name token.Name, typedef bool) string {
	sc.suggestions++
	if sc.suggestions > maxSuggestions {
		return ""
	}
	sc.ParseAllQueued()
	fits := func(b *Binding) bool {
		return b.Kind != Unbound && b.Kind != Tag && b.Kind != Undeclared && (b.Kind == Typedef) == typedef
	}
	return diag.Closest(sc.env.Spell(name), func(yield func(string) bool) {
		for i := range sc.blocks {
			b := &sc.blocks[i]
			if fits(b) && !yield(sc.env.Spell(b.Name)) {
				return
			}
		}
		for i := range sc.globals {
			b := &sc.globals[i].Ordinary
			if fits(b) && !yield(sc.env.Spell(b.Name)) {
				return
			}
		}
		for kind := token.KwVoid; typedef && kind <= token.KwInline; kind++ {
			if !yield(kind.String()) {
				return
			}
		}
	})
}

// HiddenType returns the complete type of t's kind that its tag hides, or Invalid.
func (sc *Table) HiddenType(t ctype.Type, tag token.Name) ctype.Type {
	if sc.AtFileScope() {
		return ctype.Invalid
	}
	outer := sc.Global(tag).tag
	i := sc.blocks[sc.slots[tag].blockTag].shadowed
	if i > sc.floor {
		outer = sc.blocks[i].Type
	}
	if sc.types.Kind(outer) != sc.types.Kind(t) || !sc.env.IsComplete(outer) {
		return ctype.Invalid
	}
	return outer
}

// WarnDeprecated reports the use at pos of a name whose standing is not Current.
func (sc *Table) WarnDeprecated(b *Binding, pos source.Pos) {
	if b.Standing == attribute.Unavailable {
		sc.env.Errorf(pos, "'%s' is unavailable", sc.env.Spell(b.Name)).Notef(b.Pos, "it is declared here")
		return
	}
	sc.env.Warnf(diag.DeprecatedDeclarations, pos, "'%s' is deprecated", sc.env.Spell(b.Name)).Notef(b.Pos,
		"it is declared here")
}
