package parser

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

type bindingKind uint8

const (
	unbound        bindingKind = iota
	bindTypedef                // typ
	bindTag                    // typ
	bindLocal                  // id is a LocalID, or zero in a prototype
	bindSymbol                 // id is a SymbolID
	bindEnumerator             // id indexes Parser.constants
	bindUndeclared             // already reported
)

// binding is what a name means in one scope.
type binding struct {
	name     token.Name
	typ      ctype.Type
	id       uint32
	pos      source.Pos
	shadowed uint32 // in a block, the binding that this one hides
	kind     bindingKind
	standing standing
}

// global is what a name means at file scope.
type global struct {
	name     token.Name
	ordinary binding
	tag      ctype.Type
	linked   ast.SymbolID // the symbol with linkage, even if only a block declared it

	meaning    meaning
	head, tail uint32 // its queue in deferral.links
	parsed     bool   // a declaration of it has been
}

// slot leads from a Name to its meanings. Zero indexes mean none.
type slot struct {
	block, blockTag uint32 // index scopes.blocks
	global          uint32 // indexes scopes.globals
	label           ast.LabelID
	mark            uint32 // equals scopes.mark if the record being checked has this member
	read            uint32 // equals deferral.draftMark if the memo being made has read it
	attribute       attributeID
}

// scopes is the symbol table. Bindings in blocks form a stack above file scope.
type scopes struct {
	slots   []slot
	globals []global
	blocks  []binding
	start   uint32 // of the innermost scope in blocks; zero at file scope
	floor   uint32 // bindings up to here are hidden from a queued declaration
	mark    uint32
}

func (p *Parser) resetScopes() {
	for i := range p.globals {
		p.slots[p.globals[i].name].global = 0
	}
	p.growSlots()
	p.globals = append(p.globals[:0], global{})
	p.blocks = append(p.blocks[:0], binding{})
	p.start, p.floor = 0, 0
}

func (p *Parser) growSlots() {
	if n := p.names.NumNames(); n > len(p.slots) {
		p.slots = slices.Grow(p.slots, n-len(p.slots))[:n]
	}
}

// roomy makes room for one more element. It doubles a full slice, where append
// would copy a large one many times over.
func roomy[T any](s []T) []T {
	if len(s) == cap(s) {
		return slices.Grow(s, len(s)+4)
	}
	return s
}

func (p *Parser) atFileScope() bool { return p.start == 0 }

// openScope starts a scope, and returns what closeScope needs.
func (p *Parser) openScope() (outer uint32) {
	outer, p.start = p.start, uint32(len(p.blocks))
	return outer
}

func (p *Parser) closeScope(outer uint32) {
	for i := len(p.blocks) - 1; i >= int(p.start); i-- {
		b := &p.blocks[i]
		if b.kind == bindTag {
			p.slots[b.name].blockTag = b.shadowed
		} else {
			p.slots[b.name].block = b.shadowed
		}
	}
	p.blocks, p.start = p.blocks[:p.start], outer
}

// The pointers that these return are good until the next declaration.

// global returns the file-scope meanings of name, for reading.
func (p *Parser) global(name token.Name) *global {
	i := p.slots[name].global
	if p.globals[i].head != 0 || p.recording {
		p.prepareGlobal(name)
	}
	return &p.globals[i]
}

// ownGlobal is global, for writing.
func (p *Parser) ownGlobal(name token.Name) *global {
	p.global(name)
	g := p.entry(name)
	g.parsed = true
	if p.recording {
		g.meaning = beingDeclared
	} else if p.horizon == noHorizon {
		g.meaning = private
	}
	return g
}

// entry returns name's element of p.globals as it stands, adding it if need be.
func (p *Parser) entry(name token.Name) *global {
	s := &p.slots[name]
	if s.global == 0 {
		s.global = uint32(len(p.globals))
		p.globals = append(roomy(p.globals), global{name: name})
	}
	return &p.globals[s.global]
}

// lookup returns the visible meaning of an ordinary identifier.
func (p *Parser) lookup(name token.Name) *binding {
	if i := p.slots[name].block; i > p.floor {
		return &p.blocks[i]
	}
	return &p.global(name).ordinary
}

// lookupHere returns the meaning of an ordinary identifier in the innermost scope.
func (p *Parser) lookupHere(name token.Name) *binding {
	if p.atFileScope() {
		return &p.global(name).ordinary
	}
	if i := p.slots[name].block; i >= p.start {
		return &p.blocks[i]
	}
	return &p.blocks[0]
}

// lookupTag returns the visible type with this tag, or Invalid, and whether the
// innermost scope declared it.
func (p *Parser) lookupTag(name token.Name) (t ctype.Type, here bool) {
	if i := p.slots[name].blockTag; i > p.floor {
		return p.blocks[i].typ, i >= p.start
	}
	t = p.global(name).tag
	return t, t != ctype.Invalid && p.atFileScope()
}

// bind declares b in the innermost scope.
func (p *Parser) bind(b binding) {
	switch {
	case b.name == 0:
	case !p.atFileScope():
		head := &p.slots[b.name].block
		if b.kind == bindTag {
			head = &p.slots[b.name].blockTag
		}
		b.shadowed, *head = *head, uint32(len(p.blocks))
		p.blocks = append(p.blocks, b)
	case b.kind == bindTag:
		p.ownGlobal(b.name).tag = b.typ
	default:
		if old := p.global(b.name).ordinary; old.kind != unbound && (b.kind != bindSymbol || old.kind != b.kind || old.id != b.id) {
			// What is queued must still see the meaning that this replaces.
			p.cannotDefer()
			p.parseAllQueued()
		}
		p.ownGlobal(b.name).ordinary = b
	}
}

// bindNew is bind for what may be declared only once in a scope.
func (p *Parser) bindNew(b binding) {
	if old := p.lookupHere(b.name); old.kind != unbound {
		p.redeclared(old, b.kind, b.pos)
	}
	p.bind(b)
}

func (p *Parser) redeclared(old *binding, kind bindingKind, pos source.Pos) {
	var report *diag.Report
	switch old.kind {
	case bindUndeclared:
	case kind:
		report = p.errorf(pos, "redefinition of '%s'", p.spell(old.name))
	default:
		report = p.errorf(pos, "'%s' is redeclared as a different kind of symbol", p.spell(old.name))
	}
	notePrevious(report, old.pos)
}

func notePrevious(report *diag.Report, pos source.Pos) {
	if pos != source.NoPos {
		report.Notef(pos, "the previous declaration is here")
	}
}

func (p *Parser) isTypedefName(tok token.Token) bool {
	if tok.Kind != token.Ident {
		return false
	}
	kind := p.lookup(tok.Name()).kind
	if kind == unbound && !p.inBody {
		p.cannotDefer()
	}
	return kind == bindTypedef
}

// closestName returns the visible typedef, or other ordinary identifier, that
// name most likely misspells.
func (p *Parser) closestName(name token.Name, typedef bool) string {
	if p.spent.suggestions++; p.spent.suggestions > maxSuggestions {
		return ""
	}
	p.parseAllQueued()
	fits := func(b *binding) bool {
		return b.kind != unbound && b.kind != bindTag && b.kind != bindUndeclared && (b.kind == bindTypedef) == typedef
	}
	return diag.Closest(p.spell(name), func(yield func(string) bool) {
		for i := range p.blocks {
			if b := &p.blocks[i]; fits(b) && !yield(p.spell(b.name)) {
				return
			}
		}
		for i := range p.globals {
			if b := &p.globals[i].ordinary; fits(b) && !yield(p.spell(b.name)) {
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
