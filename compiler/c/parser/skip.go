package parser

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/internal/wire"
	"gob/compiler/source"
	"gob/compiler/token"
)

// A function's body leaves little behind but its code: some symbols of its own, and claims on others. Those are
// written down by name (see trace.go), so that a later compile of the same declarations can do without its text.

// Bodies follows the definitions of functions, and stands in for some of their bodies.
type Bodies interface {
	// Skipped gives what WriteTrace wrote of the body that opens at pos, if that is not to be parsed, and
	// where it closes. Most of its tokens may be missing.
	Skipped(pos source.Pos) (trace *wire.Coder, end source.Pos)
	// Replay is called for such a body in place of Input.Function, with the lists that WriteTrace was given.
	Replay(unit *ast.Unit, pos source.Pos, symbols []ast.SymbolID, types []ctype.Type)
	// Parsed is told of every other.
	Parsed(body Body)
	// Declared is told of each thing at file scope, after any body, with the least name that it declares. That is zero
	// if it may do more, or if some of its tokens are missing.
	Declared(tokens []token.Token, oldest token.Name)
}

// Body is that of a function, as it was parsed.
type Body struct {
	Symbol      ast.SymbolID
	Open, Close source.Pos
	// Declares says that it has a pragma or declares something with linkage, which matters to the rest of the unit.
	Declares bool
	Inline   bool
	// PassesLines says that each token with token.FromLine has become a node with ast.LineNumber.
	PassesLines bool

	portable                 bool         // nothing in it is beyond a trace, unless its symbols or types are
	copiesTypes              bool         // it may have types that it has not spelled
	first                    ast.SymbolID // of those that were made while it was parsed
	refs, mentioned, statics []ast.SymbolID
}

// bodyTracer is the parser's side of Bodies.
type bodyTracer struct {
	bodies    Bodies
	declares  bool // as in Body
	readsLine bool
	// entangled says that a declaration depends on its line, or some code on whether a function was called before its
	// second declaration.
	entangled bool
	resolved  trace
}

// followTopLevel parses one thing at file scope, for a unit with Bodies.
func (p *funcParser) followTopLevel() {
	tokens := p.in.Tokens[p.in.At:]
	start, passed := p.in.At, p.in.Passed
	first := tokens[0]
	p.scopes.Oldest, p.declares = ^token.Name(0), false
	p.scopes.TopLevel(nil)
	switch {
	case p.in.Passed != passed || p.in.At <= start:
		p.bodies.Declared([]token.Token{{Pos: first.Pos}}, 0)
	case p.declares:
		p.bodies.Declared(tokens[:p.in.At-start], 0)
	default:
		p.bodies.Declared(tokens[:p.in.At-start], p.scopes.Oldest)
	}
}

// skipBody replays the body at the cursor if it is not to be parsed, and reports whether it was.
func (p *funcParser) skipBody(id ast.SymbolID, pos source.Pos) bool {
	recorded, end := p.bodies.Skipped(p.in.Tok.Pos)
	if recorded != nil {
		for p.in.Tok.Pos != end && p.in.Tok.Kind != token.EOF {
			p.in.Next()
		}
		p.in.Expect(token.RBrace)
		p.replayBody(id, pos, recorded)
	}
	return recorded != nil
}

// followBody is functionBody, for a unit with Bodies.
func (p *funcParser) followBody(id ast.SymbolID, d *declarator) {
	start, reports := p.in.At, p.env.Reporter.Count()
	body := Body{Symbol: id, Open: p.in.Tok.Pos, first: ast.SymbolID(len(p.tree.Symbols))}
	p.declares, p.readsLine = false, false
	p.tree.Mentions = p.tree.Mentions[:0]
	p.functionBody(id, d.pos, d.params, start)
	if p.env.Failed {
		return
	}
	p.entangled = p.entangled || p.declares && p.readsLine
	sym := p.tree.Symbol(id)
	body.Close = p.in.Previous()
	body.Declares = p.declares
	body.Inline = sym.Is(ast.Inline | ast.AlwaysInline)
	body.portable = !body.Inline && !p.declares && !p.readsLine && sym.Options == 0 &&
		p.in.Tokens[start].Kind == token.LBrace && p.env.Reporter.Count() == reports
	for _, t := range p.in.Tokens[d.params:p.in.At] {
		switch t.Kind {
		case token.KwTypeof, token.KwTypeofUnqual, token.KwAutoType, token.KwAuto:
			body.copiesTypes = true
		case token.KwAsm: // which may bring in a file
			body.portable = false
		case token.Pragma:
			body.Declares, body.portable = true, false
		}
	}
	_, body.PassesLines = p.lineTokens(p.in.Tokens[d.params:p.in.At])
	if body.portable {
		body.refs = slices.Clone(p.tree.Refs)
		body.mentioned = slices.Clone(p.tree.Mentions)
		body.statics = slices.Clone(p.tree.Func.Statics)
	}
	p.bodies.Parsed(body)
}

// noteBuiltin is told of the name of each builtin.
func (p *funcParser) noteBuiltin(name string) {
	if name == "__builtin_LINE" {
		p.readsLine = true
		p.entangled = p.entangled || !p.tree.InBody
	}
}

// lineTokens picks from the tokens of the function just parsed those that __LINE__ has given, and reports whether
// markLines has marked them all.
func (p *funcParser) lineTokens(toks []token.Token) (lines []token.Token, passed bool) {
	for _, t := range toks {
		if t.Flags&token.FromLine != 0 {
			lines = append(lines, t)
		}
	}
	unmarked := len(lines)
	for i := 0; i < len(p.tree.Func.Nodes) && unmarked > 0; i++ {
		if p.tree.Func.Nodes[i].Flags&ast.LineNumber != 0 {
			unmarked--
		}
	}
	return lines, unmarked == 0
}

// markLines marks those of a call's arguments that have a bit in lines, if their values can matter only to the callee.
func (p *funcParser) markLines(n, callee ast.NodeID, count int, lines uint64) {
	call := p.tree.Node(n)
	if p.scopes.IsParsingQueued() || call.Op != ast.Call || call.A != callee {
		return
	}
	args := p.tree.Func.List(call)
	for i, id := range args {
		arg := p.tree.Node(id)
		t := arg.Type
		if lines>>i&1 != 0 && len(args) == count && arg.Op == ast.Const && p.builtins.OnlyPasses(callee, i) &&
			p.types.Kind(t) == ctype.KindInteger && p.types.Size(t) == 4 && p.types.Enum(t) == nil {
			arg.Flags |= ast.LineNumber
		}
	}
}

// replayBody does to the unit what parsing a body and handing it over did.
func (p *funcParser) replayBody(id ast.SymbolID, pos source.Pos, recorded *wire.Coder) {
	p.resetFunction()
	t := &p.resolved
	t.read(&p.parts, recorded, id, pos)
	p.state(id).handedOver = true
	for _, ref := range t.refs {
		p.symbols.Need(ref)
	}
	p.symbols.List(id)
	for _, static := range t.statics {
		p.symbols.List(static)
	}
	if !p.env.Reporter.HasErrors() {
		p.bodies.Replay(&p.tree.Unit, pos, t.used, t.usedTypes)
	}
}

// BodiesStandAlone reports whether the code of each function in the last unit would be the same whatever the bodies
// of the others were, apart from those that are inline or have Body.Declares.
func (p *Parser) BodiesStandAlone() bool {
	return !p.funcs.entangled && !p.symbols.HasAliases() && len(p.tree.Unit.Registers) == 0
}

// WriteTrace writes what a body of the last unit did to it, and two lists of the caller's, in which a symbol may be
// zero. It fails if something there cannot be found again by name.
func (p *Parser) WriteTrace(c *wire.Coder, body *Body, symbols []ast.SymbolID, types []ctype.Type) bool {
	w := traceWriter{parts: &p.parts, Coder: c, body: body, numbers: map[ast.SymbolID]int{0: 0}}
	return body.portable && w.write(symbols, types)
}
