package parser

import (
	"cmp"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// symbolInfo is what only the parser needs to know of a symbol.
type symbolInfo struct {
	body    *savedBody // of an inline function
	nonnull uint32
	traits  traits
	format  formatSpec
	library libraryRole

	mentioned   bool // by any expression
	needed      bool // by something that is emitted
	listed      bool // in Unit.Defined
	handedOver  bool
	implicit    bool // declared only by a call
	predeclared bool // and given the type of the library function of that name
	constexpr   bool
	// Whether the declarations so far make an inline definition an external one,
	// under each set of rules.
	externalByC99, externalByGNU bool
}

func (s *symbolInfo) has(t traits) bool { return s.traits&t != 0 }

// pendingAlias is an alias, weakref or ifunc, resolved at the end of the unit.
type pendingAlias struct {
	symbol ast.SymbolID
	target token.Name
	pos    source.Pos
}

// symbol returns a pointer that is good until the next symbol is made.
func (p *Parser) symbol(id ast.SymbolID) *ast.Symbol { return &p.unit.Symbols[id] }

func (p *Parser) newSymbol(s ast.Symbol) ast.SymbolID {
	p.unit.Symbols = append(roomy(p.unit.Symbols), s)
	p.symbols = append(roomy(p.symbols), symbolInfo{})
	return ast.SymbolID(len(p.symbols) - 1)
}

// extra returns the rarer properties of s, for writing.
func extra(s *ast.Symbol) *ast.Attributes {
	if s.Extra == nil {
		s.Extra = &ast.Attributes{}
	}
	return s.Extra
}

// declareLinked declares a function or variable with linkage, merging it with
// any earlier declaration of that name.
func (p *Parser) declareLinked(s *specifiers, d *declarator, kind ast.SymbolKind) ast.SymbolID {
	if old := p.lookupHere(d.name); old.kind != unbound && (old.kind != bindSymbol || p.symbol(ast.SymbolID(old.id)).Owner != 0) && old.typ != ctype.Invalid {
		p.redeclared(old, bindSymbol, d.pos)
	}
	var requests []nameRequest
	id := p.global(d.name).linked
	if id == 0 || !p.redeclare(id, s, d, kind) {
		id = p.newSymbol(ast.Symbol{Name: d.name, Pos: d.pos, Type: d.typ, Kind: kind})
		p.ownGlobal(d.name).linked = id
		if s.threadLocal {
			p.symbol(id).Flags |= ast.ThreadLocal
		}
		requests = p.requests[d.name]
	}
	sym := p.symbol(id)
	if s.storage == token.KwStatic && !d.attrs.has(isWeakRef) {
		sym.Flags |= ast.Internal
	}
	if sym.Is(ast.Internal) && !s.inline || !p.atFileScope() {
		p.cannotDefer()
	}
	if p.hasVisibility && !sym.Is(ast.HasVisibility) && d.attrs.flags&ast.HasVisibility == 0 {
		sym.Flags, sym.Visibility = sym.Flags|ast.HasVisibility, p.visibility
	}
	if kind == ast.Function {
		d.attrs.target, d.attrs.flags = cmp.Or(d.attrs.target, p.target), d.attrs.flags|p.optimize
		d.attrs.options |= p.options
		if p.accessesEnvironment {
			d.attrs.options |= ast.RoundingMath
		}
	}
	if p.symbols[id].handedOver && sym.Is(ast.Defined) {
		p.checkLateAttributes(sym, d)
	}
	p.applyAttributes(id, &d.attrs, d.pos)
	for _, r := range requests {
		p.applyRequest(id, r)
	}
	p.bind(binding{
		name: d.name, pos: d.pos, kind: bindSymbol, typ: sym.Type, id: uint32(id),
		standing: p.symbols[id].traits.standing(),
	})
	return id
}

// checkLateAttributes reports those that would have changed the code of a function, which has been made already.
func (p *Parser) checkLateAttributes(sym *ast.Symbol, d *declarator) {
	const ofCode = ast.NoInline | ast.NoStackProtector | ast.StackProtect | ast.RealignStack | ast.Naked
	name := p.spell(d.name)
	switch {
	case d.attrs.section != 0 && sym.Attributes().Section == "":
		p.errorf(d.pos, "attribute 'section' is not supported after the definition of '%s'", name)
	case d.attrs.flags&^(sym.Flags|p.optimize)&ofCode != 0, d.attrs.align > sym.Align,
		d.attrs.options&^(sym.Options|p.options|ast.RoundingMath) != 0:
		p.warnf(diag.Attributes, d.pos,
			"attributes that change the code of '%s' are ignored after its definition", name)
	}
}

// redeclare merges d into the symbol id, or reports why it cannot.
func (p *Parser) redeclare(id ast.SymbolID, s *specifiers, d *declarator, kind ast.SymbolKind) bool {
	sym, info, name := p.symbol(id), &p.symbols[id], p.spell(d.name)
	var report *diag.Report
	switch {
	case sym.Type == ctype.Invalid || d.typ == ctype.Invalid:
	case sym.Kind != kind:
		report = p.errorf(d.pos, "'%s' is redeclared as a different kind of symbol", name)
	case info.implicit && (info.predeclared || p.types.Kind(p.types.Elem(d.typ)) == ctype.KindVoid) && !p.types.Compatible(sym.Type, d.typ):
		if !info.predeclared {
			notePrevious(p.warnf(diag.General, d.pos, "conflicting types for '%s', which a call declared implicitly", name), sym.Pos)
		}
		sym.Type, info.implicit, info.library = d.typ, false, unclassified
		return true
	case !p.types.Compatible(sym.Type, d.typ):
		report = p.errorf(d.pos, "conflicting types for '%s': %s, but it was %s", name, p.quote(d.typ), p.quote(sym.Type))
	case s.storage == token.KwStatic && !sym.Is(ast.Internal|ast.InlineOnly) && !info.has(isWeakRef):
		report = p.errorf(d.pos, "static declaration of '%s' follows a non-static one", name)
	case s.storage == 0 && kind == ast.Variable && sym.Is(ast.Internal):
		report = p.errorf(d.pos, "non-static declaration of '%s' follows a static one", name)
	case s.threadLocal != sym.Is(ast.ThreadLocal):
		report = p.errorf(d.pos, "'%s' is thread-local in one declaration but not in another", name)
	default:
		sym.Type, info.implicit = p.types.Composite(sym.Type, d.typ), false
		return true
	}
	notePrevious(report, sym.Pos)
	return false
}

func (p *Parser) applyAttributes(id ast.SymbolID, a *attributes, pos source.Pos) {
	sym, info := p.symbol(id), &p.symbols[id]
	if a.flags&ast.HasVisibility != 0 {
		if sym.Is(ast.HasVisibility) && sym.Visibility != a.visibility {
			p.warnf(diag.Attributes, pos, "'%s' keeps the visibility of its earlier declaration", p.spell(sym.Name))
		} else {
			sym.Visibility = a.visibility
		}
	}
	const callbacks = ast.Constructor | ast.Destructor
	if a.flags&callbacks != 0 && sym.Kind != ast.Function {
		p.warnf(diag.Attributes, pos, "'constructor' and 'destructor' apply only to functions")
		a.flags &^= callbacks
	}
	sym.Flags |= a.flags
	sym.Options |= a.options
	sym.SizeParams = cmp.Or(sym.SizeParams, a.sizeParams)
	sym.Align = max(sym.Align, a.align)
	info.traits |= a.traits
	info.nonnull |= a.nonnull
	if a.format != (formatSpec{}) {
		info.format = a.format
	}
	texts := a.label | a.section | a.alias | a.tlsModel | a.target | a.versions
	if texts != 0 || a.flags&(ast.Weak|callbacks) != 0 || a.has(hasErrorText|hasWarningText) {
		p.applyRareAttributes(id, a, pos)
	}
}

func (p *Parser) applyRareAttributes(id ast.SymbolID, a *attributes, pos source.Pos) {
	sym := p.symbol(id)
	e, name := extra(sym), p.spell(sym.Name)
	if label := p.spell(a.label); label != "" && e.Label != "" && e.Label != label && sym.Owner == 0 {
		p.warnf(diag.General, pos, "'%s' keeps the asm label of its earlier declaration", name)
	} else if label != "" {
		e.Label = label
	}
	if section := p.spell(a.section); section != "" && e.Section != "" && e.Section != section {
		p.errorf(pos, "the section of '%s' conflicts with its earlier declaration", name)
	} else if section != "" {
		e.Section = section
	}
	if a.tlsModel != 0 {
		e.TLSModel = p.spell(a.tlsModel)
	}
	if a.target != 0 {
		e.Target = p.spell(a.target)
	}
	for version := range strings.FieldsSeq(p.spell(a.versions)) {
		p.cannotDefer()
		p.versions = append(p.versions, pendingVersion{id, version, pos})
	}
	if a.has(hasErrorText | hasWarningText) {
		e.Complaint, e.Complains, e.Forbidden = p.spell(a.complaint), true, e.Forbidden || a.has(hasErrorText)
	}
	if a.flags&ast.Constructor != 0 {
		e.ConstructorPriority = a.priorities[0]
	}
	if a.flags&ast.Destructor != 0 {
		e.DestructorPriority = a.priorities[1]
	}
	if a.flags&ast.Weak != 0 && sym.Is(ast.Internal) {
		p.errorf(pos, "'%s' is static, so it cannot be weak", name)
	}
	if a.alias == 0 {
		return
	}
	p.cannotDefer()
	p.aliases = append(p.aliases, pendingAlias{id, a.alias, pos})
	switch {
	case a.has(isWeakRef):
		sym.Flags, e.Label = sym.Flags|ast.Weak, p.spell(a.alias)
	case sym.Is(ast.Defined) && !sym.Is(ast.Tentative):
		notePrevious(p.errorf(pos, "redefinition of '%s'", name), sym.Pos)
	default:
		sym.Flags, e.Indirect = sym.Flags&^ast.Tentative|ast.Defined, a.has(isIndirect)
	}
}

// list adds a symbol to those that the object file defines, with what its data needs.
func (p *Parser) list(id ast.SymbolID) {
	sym := p.symbol(id)
	if !p.symbols[id].listed {
		p.symbols[id].listed = true
		p.unit.Defined = append(p.unit.Defined, id)
		if !sym.Is(ast.HasVisibility | ast.Internal) {
			sym.Visibility = p.in.Options.Visibility
		}
	}
	if sym.Data != nil {
		for _, r := range sym.Data.Relocs {
			if r.Label == 0 {
				p.need(r.Symbol)
			}
		}
	}
}

// need notes that something emitted refers to a symbol. Strings, literals and
// inline functions are emitted only then.
func (p *Parser) need(id ast.SymbolID) {
	info := &p.symbols[id]
	if info.needed {
		return
	}
	info.needed = true
	if sym := p.symbol(id); sym.Name == 0 && sym.Owner == 0 {
		p.list(id)
	} else if info.body != nil {
		p.reconsiderInline(id)
	}
}

// zeroFill gives a static object with no initialiser its contents.
func (p *Parser) zeroFill(id ast.SymbolID) {
	sym := p.symbol(id)
	if !p.isComplete(sym.Type) {
		p.errorf(sym.Pos, "variable '%s' has the incomplete type %s", p.spell(sym.Name), p.quote(sym.Type))
	}
	p.setData(id, &ast.Data{Size: p.types.Size(sym.Type)})
}

func (p *Parser) setData(id ast.SymbolID, data *ast.Data) {
	sym := p.symbol(id)
	if sym.Data = data; sym.Type.Has(ctype.Const) && !sym.Type.Has(ctype.Volatile|ctype.Atomic) && !sym.Is(ast.ThreadLocal) {
		sym.Flags |= ast.ReadOnly
	}
}

// finish settles what had to wait for the end of the unit.
func (p *Parser) finish() {
	p.failed = false
	for _, r := range p.weakAliases {
		p.declareWeakAlias(r)
	}
	p.resolveAliases()
	for _, id := range p.unit.Defined {
		if p.symbol(id).Is(ast.Tentative) {
			p.completeTentative(id)
		}
	}
	p.checkOrdered()
	if len(p.versions) > 0 {
		p.resolveVersions()
	}
	p.warnUnusedSymbols()
	for id := range p.unit.Symbols {
		// A static function that is never defined is left for the linker to find, as with GCC.
		if sym := &p.unit.Symbols[id]; !sym.Is(ast.Defined) {
			sym.Flags &^= ast.Internal
		}
	}
}

// checkOrdered refuses no_reorder where it would fail: definitions keep their order, but not against top-level asm.
func (p *Parser) checkOrdered() {
	if len(p.unit.Asm) == 0 {
		return
	}
	if p.in.Options.SourceOrder && len(p.unit.Defined) > 0 {
		p.errorf(p.unit.Asm[0].Pos, "'-fno-toplevel-reorder' is not supported in a file with top-level asm")
	}
	for _, id := range p.unit.Defined {
		if p.symbols[id].has(isOrdered) {
			p.errorf(p.symbol(id).Pos, "attribute 'no_reorder' is not supported in a file with top-level asm")
		}
	}
}

func (p *Parser) completeTentative(id ast.SymbolID) {
	sym, info := p.symbol(id), &p.symbols[id]
	if p.types.Kind(sym.Type) == ctype.KindArray && !p.isComplete(sym.Type) {
		p.warnf(diag.General, sym.Pos, "array '%s' is assumed to have one element", p.spell(sym.Name))
		sym.Type = p.types.ArrayOf(p.types.Elem(sym.Type), 1)
	}
	p.zeroFill(id)
	if (p.in.Options.Common || info.has(isCommon)) && !info.has(isNoCommon) &&
		!sym.Is(ast.Internal|ast.Weak|ast.ThreadLocal|ast.Retain) && sym.Attributes().Section == "" {
		sym.Flags = sym.Flags&^ast.ReadOnly | ast.Common
	}
}

// declareWeakAlias carries out #pragma weak name = other.
func (p *Parser) declareWeakAlias(r nameRequest) {
	id := p.global(r.name).linked
	if id == 0 {
		target := *p.symbol(p.global(r.other).linked)
		id = p.newSymbol(ast.Symbol{Name: r.name, Pos: r.pos, Type: target.Type, Kind: target.Kind})
	}
	p.applyRareAttributes(id, &attributes{alias: r.other}, r.pos)
	p.symbol(id).Flags |= ast.Weak
}

func (p *Parser) resolveAliases() {
	if len(p.aliases) == 0 {
		return
	}
	p.parseAllQueued()
	defined := map[string]ast.SymbolID{}
	for id := range p.unit.Symbols {
		if sym := &p.unit.Symbols[id]; sym.Is(ast.Defined) {
			defined[p.unit.LinkName(sym)] = ast.SymbolID(id)
		}
	}
	for _, a := range p.aliases {
		sym, target := p.symbol(a.symbol), defined[p.spell(a.target)]
		if weakRef := p.symbols[a.symbol].has(isWeakRef); target != 0 && weakRef {
			sym.Flags, sym.Extra.Label = sym.Flags&^ast.Weak|ast.Internal|ast.Defined, ""
		} else if target == 0 && !weakRef {
			p.errorf(a.pos, "'%s' is an alias of '%s', which this file does not define", p.spell(sym.Name), p.spell(a.target))
		}
		sym.Extra.Alias = target
	}
	for _, a := range p.aliases {
		e := p.symbol(a.symbol).Extra
		if !p.shortenAlias(e) {
			p.errorf(a.pos, "'%s' is an alias of itself", p.spell(p.symbol(a.symbol).Name))
			return
		}
		if e.Alias != 0 {
			p.symbols[e.Alias].mentioned = true
			p.need(e.Alias)
			p.symbol(e.Alias).Flags |= ast.Used
			p.symbols[e.Alias].traits |= isNoCommon
			p.list(a.symbol)
		}
	}
}

// shortenAlias points an alias, and those on its way, at what they finally name. It reports false for a cycle.
func (p *Parser) shortenAlias(e *ast.Attributes) bool {
	var way []*ast.Attributes
	for ; !e.Indirect && p.symbol(e.Alias).Attributes().Alias != 0; e = p.symbol(e.Alias).Extra {
		if way = append(way, e); len(way) > len(p.aliases) {
			return false
		}
	}
	for _, earlier := range way {
		earlier.Alias, earlier.Indirect = e.Alias, e.Indirect
	}
	return true
}
