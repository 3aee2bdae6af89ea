package parser

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// pragmas is what #pragma lines have asked for so far.
type pragmas struct {
	pragmaState
	packs        []savedPack
	visibilities []pragmaState
	pushed       []pragmaState
	requests     map[token.Name][]nameRequest
	weakAliases  []nameRequest
}

// pragmaState is the part that applies to the declarations that follow.
type pragmaState struct {
	pack                int64
	target              token.Name
	optimize            ast.SymbolFlags
	options             ast.FunctionOptions
	accessesEnvironment bool // STDC FENV_ACCESS
	bigEndian           bool
	visibility          object.Visibility
	hasVisibility       bool
}

type savedPack struct {
	label token.Name
	pack  int64
}

// nameRequest is #pragma weak or redefine_extname, which may come before or
// after the declaration of name.
type nameRequest struct {
	name, other token.Name
	pos         source.Pos
	weak        bool
}

func (p *Parser) pragma() {
	p.cannotDefer()
	pos := p.take()
	switch word := p.pragmaWord(); word {
	case "pack":
		p.pragmaPack(pos)
	case "weak", "redefine_extname":
		r := nameRequest{name: p.pragmaName(), pos: pos, weak: word == "weak"}
		if !r.weak || p.accept(token.Assign) {
			r.other = p.pragmaName()
		}
		if r.name == 0 || !r.weak && r.other == 0 {
			p.errorf(pos, "malformed '#pragma %s'", word)
			break
		}
		if p.requests == nil {
			p.requests = map[token.Name][]nameRequest{}
		}
		if p.requests[r.name] = append(p.requests[r.name], r); r.weak && r.other != 0 {
			p.weakAliases = append(p.weakAliases, r)
		}
		if id := p.global(r.name).linked; id != 0 {
			p.applyRequest(id, r)
		}
	case "scalar_storage_order":
		order := p.pragmaWord()
		if order != "big" && order != "little" && order != "default" {
			p.warnf(diag.Pragmas, pos, "'#pragma scalar_storage_order' needs big-endian, little-endian or default")
			break
		}
		p.bigEndian = order == "big"
	case "STDC":
		p.pragmaEnvironment(pos)
	case "GCC":
		p.pragmaGCC(pos)
	}
	for p.until(token.PragmaEnd) {
		p.next()
	}
}

func (p *Parser) pragmaName() token.Name {
	if !p.tok.Kind.IsName() {
		return 0
	}
	name := p.tok.Name()
	p.next()
	return name
}

func (p *Parser) pragmaWord() string { return p.spell(p.pragmaName()) }

func (p *Parser) pragmaPack(pos source.Pos) {
	valid := p.accept(token.LParen)
	action, label, size := p.pragmaWord(), token.Name(0), int64(-1)
	for more := action == "" || p.accept(token.Comma); more; more = p.accept(token.Comma) {
		if p.tok.Kind != token.Number {
			label = p.pragmaName()
		} else if n := p.number(); p.isConstant(n) {
			size = int64(p.bits(n).Low)
		}
	}
	valid = valid && p.accept(token.RParen) && size <= 16 && (size <= 0 || size&(size-1) == 0)
	switch {
	case !valid, action != "" && action != "push" && action != "pop":
		p.warnf(diag.Pragmas, pos, "malformed '#pragma pack' is ignored")
		return
	case action == "push":
		p.packs = append(p.packs, savedPack{label, p.pack})
	case action == "":
		p.pack = p.in.Options.PackStruct
	case len(p.packs) == 0:
		p.warnf(diag.Pragmas, pos, "'#pragma pack(pop)' has no matching push")
	default:
		top := len(p.packs) - 1
		for i, saved := range slices.Backward(p.packs) {
			if label != 0 && saved.label == label {
				top = i
				break
			}
		}
		p.pack, p.packs = p.packs[top].pack, p.packs[:top]
	}
	if size >= 0 {
		p.pack = size
	}
}

func (p *Parser) pragmaGCC(pos source.Pos) {
	switch p.pragmaWord() {
	case "visibility":
		if action := p.pragmaWord(); action == "push" && p.accept(token.LParen) {
			p.visibilities = append(p.visibilities, p.pragmaState)
			p.visibility, p.hasVisibility = p.visibilityNamed(p.pragmaWord(), pos), true
		} else if n := len(p.visibilities) - 1; action == "pop" && n >= 0 {
			p.visibility, p.hasVisibility = p.visibilities[n].visibility, p.visibilities[n].hasVisibility
			p.visibilities = p.visibilities[:n]
		} else {
			p.warnf(diag.Pragmas, pos, "'#pragma GCC visibility' needs push(...), or pop after a push")
		}
	case "target":
		p.accept(token.LParen)
		if p.tok.Kind == token.String {
			p.target = p.targetArguments(p.target)
		}
	case "optimize":
		p.accept(token.LParen)
		p.optimizeArguments(&p.optimize, &p.options)
	case "reset_options":
		p.target, p.optimize, p.options = 0, 0, 0
	case "push_options":
		p.pushed = append(p.pushed, p.pragmaState)
	case "pop_options":
		top := len(p.pushed) - 1
		if top < 0 {
			p.warnf(diag.Pragmas, pos, "'#pragma GCC pop_options' has no matching push")
			break
		}
		p.target, p.optimize, p.options = p.pushed[top].target, p.pushed[top].optimize, p.pushed[top].options
		p.pushed = p.pushed[:top]
	}
}

// pragmaEnvironment obeys STDC FENV_ACCESS (C17 7.6.1). In a block, ON holds for the rest of the function.
func (p *Parser) pragmaEnvironment(pos source.Pos) {
	p.next()
	setting := p.pragmaWord()
	switch {
	case setting != "ON" && setting != "OFF" && setting != "DEFAULT":
		p.warnf(diag.Pragmas, pos, "'#pragma STDC FENV_ACCESS' needs ON, OFF or DEFAULT")
	case !p.inBody:
		p.accessesEnvironment = setting == "ON"
	case setting == "ON":
		p.symbol(p.tree.Symbol).Options |= ast.RoundingMath
	}
}

func (p *Parser) applyRequest(id ast.SymbolID, r nameRequest) {
	sym := p.symbol(id)
	label := sym.Attributes().Label
	switch {
	case r.weak:
		sym.Flags |= ast.Weak
	case label == "":
		extra(sym).Label = p.spell(r.other)
	case label != p.spell(r.other):
		p.warnf(diag.Pragmas, r.pos, "'#pragma redefine_extname' is ignored: '%s' is already renamed", p.spell(r.name))
	}
}
