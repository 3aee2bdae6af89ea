package parser

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// pragmaParser obeys #pragma lines, and keeps what they have asked for so far.
type pragmaParser struct {
	parts
	state        attribute.Pragmas
	packs        []savedPack
	visibilities []attribute.Pragmas
	pushed       []attribute.Pragmas
	requests     map[token.Name][]nameRequest
	weakAliases  []nameRequest
}

func (p *pragmaParser) begin() {
	*p = pragmaParser{parts: p.parts, state: attribute.Pragmas{Pack: p.env.Options.PackStruct}}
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

func (p *pragmaParser) pragma() {
	p.env.CannotDefer()
	pos := p.in.Take()
	word := p.pragmaWord()
	switch word {
	case "pack":
		p.pragmaPack(pos)
	case "weak", "redefine_extname":
		r := nameRequest{name: p.pragmaName(), pos: pos, weak: word == "weak"}
		if !r.weak || p.in.Accept(token.Assign) {
			r.other = p.pragmaName()
		}
		if r.name == 0 || !r.weak && r.other == 0 {
			p.env.Errorf(pos, "malformed '#pragma %s'", word)
			break
		}
		if p.requests == nil {
			p.requests = map[token.Name][]nameRequest{}
		}
		p.requests[r.name] = append(p.requests[r.name], r)
		if r.weak && r.other != 0 {
			p.weakAliases = append(p.weakAliases, r)
		}
		id := p.scopes.Global(r.name).Linked
		if id != 0 {
			p.applyRequest(id, r)
		}
	case "scalar_storage_order":
		order := p.pragmaWord()
		if order != "big" && order != "little" && order != "default" {
			p.env.Warnf(diag.Pragmas, pos, "'#pragma scalar_storage_order' needs big-endian, little-endian or default")
			break
		}
		p.state.BigEndian = order == "big"
	case "STDC":
		p.pragmaEnvironment(pos)
	case "GCC":
		p.pragmaGCC(pos)
	}
	for p.in.Until(token.PragmaEnd) {
		p.in.Next()
	}
}

func (p *pragmaParser) pragmaName() token.Name {
	if !p.in.Tok.Kind.IsName() {
		return 0
	}
	name := p.in.Tok.Name()
	p.in.Next()
	return name
}

func (p *pragmaParser) pragmaWord() string { return p.env.Spell(p.pragmaName()) }

func (p *pragmaParser) pragmaPack(pos source.Pos) {
	valid := p.in.Accept(token.LParen)
	action := p.pragmaWord()
	label := token.Name(0)
	size := int64(-1)
	for more := action == "" || p.in.Accept(token.Comma); more; more = p.in.Accept(token.Comma) {
		if p.in.Tok.Kind != token.Number {
			label = p.pragmaName()
		} else {
			n := p.exprs.number()
			if p.tree.IsConstant(n) {
				size = int64(p.tree.Bits(n).Low)
			}
		}
	}
	valid = valid && p.in.Accept(token.RParen) && size <= 16 && (size <= 0 || size&(size-1) == 0)
	switch {
	case !valid, action != "" && action != "push" && action != "pop":
		p.env.Warnf(diag.Pragmas, pos, "malformed '#pragma pack' is ignored")
		return
	case action == "push":
		p.packs = append(p.packs, savedPack{label, p.state.Pack})
	case action == "":
		p.state.Pack = p.env.Options.PackStruct
	case len(p.packs) == 0:
		p.env.Warnf(diag.Pragmas, pos, "'#pragma pack(pop)' has no matching push")
	default:
		top := len(p.packs) - 1
		for i, saved := range slices.Backward(p.packs) {
			if label != 0 && saved.label == label {
				top = i
				break
			}
		}
		p.state.Pack = p.packs[top].pack
		p.packs = p.packs[:top]
	}
	if size >= 0 {
		p.state.Pack = size
	}
}

func (p *pragmaParser) pragmaGCC(pos source.Pos) {
	switch p.pragmaWord() {
	case "visibility":
		action := p.pragmaWord()
		if action == "push" && p.in.Accept(token.LParen) {
			p.visibilities = append(p.visibilities, p.state)
			p.state.Visibility = p.attrs.VisibilityNamed(p.pragmaWord(), pos)
			p.state.HasVisibility = true
		} else {
			n := len(p.visibilities) - 1
			if action == "pop" && n >= 0 {
				p.state.Visibility = p.visibilities[n].Visibility
				p.state.HasVisibility = p.visibilities[n].HasVisibility
				p.visibilities = p.visibilities[:n]
			} else {
				p.env.Warnf(diag.Pragmas, pos, "'#pragma GCC visibility' needs push(...), or pop after a push")
			}
		}
	case "target":
		p.in.Accept(token.LParen)
		if p.in.Tok.Kind == token.String {
			p.state.Target = p.attrs.Target(p.attrSyntax, p.state.Target)
		}
	case "optimize":
		p.in.Accept(token.LParen)
		p.attrs.Optimize(p.attrSyntax, &p.state.Flags, &p.state.Options)
	case "reset_options":
		p.state.Target = 0
		p.state.Flags = 0
		p.state.Options = 0
	case "push_options":
		p.pushed = append(p.pushed, p.state)
	case "pop_options":
		top := len(p.pushed) - 1
		if top < 0 {
			p.env.Warnf(diag.Pragmas, pos, "'#pragma GCC pop_options' has no matching push")
			break
		}
		p.state.Target = p.pushed[top].Target
		p.state.Flags = p.pushed[top].Flags
		p.state.Options = p.pushed[top].Options
		p.pushed = p.pushed[:top]
	}
}

// pragmaEnvironment obeys STDC FENV_ACCESS (C17 7.6.1). In a block, ON holds for the rest of the function.
func (p *pragmaParser) pragmaEnvironment(pos source.Pos) {
	p.in.Next()
	setting := p.pragmaWord()
	switch {
	case setting != "ON" && setting != "OFF" && setting != "DEFAULT":
		p.env.Warnf(diag.Pragmas, pos, "'#pragma STDC FENV_ACCESS' needs ON, OFF or DEFAULT")
	case !p.tree.InBody:
		p.state.AccessesEnvironment = setting == "ON"
	case setting == "ON":
		p.tree.Symbol(p.tree.Func.Symbol).Options |= ast.RoundingMath
	}
}

func (p *pragmaParser) applyRequest(id ast.SymbolID, r nameRequest) {
	sym := p.tree.Symbol(id)
	label := sym.Attributes().Label
	switch {
	case r.weak:
		sym.Flags |= ast.Weak
	case label == "":
		tree.Extra(sym).Label = p.env.Spell(r.other)
	case label != p.env.Spell(r.other):
		p.env.Warnf(diag.Pragmas, r.pos, "'#pragma redefine_extname' is ignored: '%s' is already renamed",
			p.env.Spell(r.name))
	}
}

// declareWeakAlias carries out #pragma weak name = other.
func (p *pragmaParser) declareWeakAlias(r nameRequest) {
	id := p.scopes.Global(r.name).Linked
	if id == 0 {
		target := *p.tree.Symbol(p.scopes.Global(r.other).Linked)
		id = p.tree.NewSymbol(ast.Symbol{Name: r.name, Pos: r.pos, Type: target.Type, Kind: target.Kind})
	}
	p.symbols.ApplyRareAttributes(id, &attribute.Set{Alias: r.other}, r.pos)
	p.tree.Symbol(id).Flags |= ast.Weak
}
