package parser

import (
	"fmt"
	"slices"
	"strconv"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/compiler/token"
)

// savedBody lets an inline function be parsed again when it turns out to be
// needed, which is cheaper than keeping the trees of the many that are not.
type savedBody struct {
	toks   []token.Token // from its parameter list to its closing brace
	after  int           // the token after its declarator
	pos    source.Pos
	pack   int64
	extern bool // it was defined `extern inline`

	forwards  bool // it uses __builtin_va_arg_pack
	isVariant bool
	packed    []ctype.Type // what a variant has for its ellipsis
}

// save returns a copy of toks that ends in EOF. Earlier copies stay where they are, so a full block is not moved.
func (p *funcParser) save(toks []token.Token) []token.Token {
	const largestBlock = 1 << 18
	if len(toks) >= cap(p.saved)-len(p.saved) {
		p.saved = make([]token.Token, 0, len(toks)+1+min(2*cap(p.saved), largestBlock))
	}
	first := len(p.saved)
	p.saved = append(append(p.saved, toks...), token.Token{})
	return p.saved[first:]
}

// keepInline saves the body of an inline function, and reports whether it must be handed over now.
func (p *funcParser) keepInline(id ast.SymbolID, body savedBody) bool {
	p.state(id).body = &body
	p.anyForwards = p.anyForwards || body.forwards
	return p.classifyInline(id)
}

// classifyInline decides whether an inline function's body is only for inlining (6.7.4p7, or the opposite rule of
// GNU C89), and reports whether it must be handed over now.
func (p *funcParser) classifyInline(id ast.SymbolID) bool {
	sym := p.tree.Symbol(id)
	info := &p.tree.Symbols[id]
	state := p.state(id)
	external := state.externalByC99
	if info.Has(attribute.GNUInline) || p.env.Options.GNUInline || p.env.Std < token.C99 {
		external = state.externalByGNU || !state.body.extern
	}
	if !external && !sym.Is(ast.Internal) {
		sym.Flags = sym.Flags&^ast.Defined | ast.InlineOnly
		return info.Needed && !state.handedOver && !state.body.forwards &&
			(sym.Is(ast.AlwaysInline) || p.env.Options.Optimize)
	}
	if sym.Is(ast.InlineOnly) {
		sym.Flags = sym.Flags&^ast.InlineOnly | ast.Defined
		state.handedOver = false
	}
	return !state.handedOver &&
		(info.Needed || !sym.Is(ast.Internal) || sym.Is(ast.Used|ast.Constructor|ast.Destructor))
}

// reconsiderInline parses an inline function again and hands it over, if it has
// become necessary.
func (p *funcParser) reconsiderInline(id ast.SymbolID) {
	if !p.scopes.AtFileScope() || !p.classifyInline(id) || p.env.Reporter.HasErrors() {
		return
	}
	// Each function on the way here holds buffers and stack. Only one that may be inlined at once must come before
	// its caller.
	if p.in.Nesting > maxEagerDepth && !p.tree.Symbol(id).Is(ast.AlwaysInline) {
		p.postponed = append(p.postponed, id)
		return
	}
	p.in.Nest()
	if !p.env.Failed {
		p.parseInline(id)
	}
	for p.in.Unnest(); p.in.Nesting == 0 && len(p.postponed) > 0; {
		next := p.postponed[0]
		p.postponed = p.postponed[1:]
		p.in.Nesting++
		p.reconsiderInline(next)
		p.in.Nesting--
	}
}

const maxEagerDepth = 100

// noteNeeded is told of each symbol when something that is emitted first refers to it.
func (p *funcParser) noteNeeded(id ast.SymbolID) {
	if p.state(id).body != nil {
		p.reconsiderInline(id)
	}
}

// parseInline parses a saved body and hands it over, on the way to handing over another function.
func (p *funcParser) parseInline(id ast.SymbolID) {
	body := p.state(id).body
	var buffers functionState
	if len(p.spare) > 0 {
		buffers = p.spare[len(p.spare)-1]
		p.spare = p.spare[:len(p.spare)-1]
	}
	back := p.beginDetour(body.toks)
	caller := p.swapFunction(buffers)
	pack := p.pragmas.state.Pack
	p.pragmas.state.Pack = body.pack

	if body.isVariant {
		p.nameVariant(id)
	}
	p.functionBody(id, body.pos, 0, body.after)
	p.handOver(id, back.refs)

	p.pragmas.state.Pack = pack
	p.spare = append(p.spare, p.swapFunction(caller))
	p.endDetour(&back)
}

// isInlineDefinition reports whether the function being parsed is one to which C17 6.7.4p3 applies.
func (p *funcParser) isInlineDefinition() bool {
	sym := p.tree.Symbol(p.tree.Func.Symbol)
	info := &p.tree.Symbols[p.tree.Func.Symbol]
	state := p.state(p.tree.Func.Symbol)
	gnu := info.Has(attribute.GNUInline) || p.env.Options.GNUInline || p.env.Std < token.C99
	return p.tree.InBody && sym.Is(ast.Inline) && !sym.Is(ast.Internal) && !state.externalByC99 && !gnu
}

// checkInlineReference reports a use of a static name from an inline definition.
func (p *funcParser) checkInlineReference(id ast.SymbolID, pos source.Pos) {
	sym := p.tree.Symbol(id)
	if sym.Is(ast.Internal) && sym.Owner == 0 && p.isInlineDefinition() {
		p.env.Extension(pos, "an inline function that is not static to use the static '"+p.env.Spell(sym.Name)+"'")
	}
}

// receivePack gives a variant its parameters.
func (p *funcParser) receivePack(types []ctype.Type) {
	p.exprs.argPack.resolved = true
	p.tree.Func.Variadic = false
	for _, t := range types {
		id := p.tree.NewLocal(t, p.tree.Func.Pos)
		p.tree.Func.Locals[id].IsParam = true
		p.tree.Func.Params = append(p.tree.Func.Params, id)
		p.exprs.argPack.params = append(p.exprs.argPack.params, id)
	}
}

// redirectToVariant has n, if it is a call of callee and that forwards its arguments, call a variant instead.
func (p *funcParser) redirectToVariant(n, callee ast.NodeID) {
	call := *p.tree.Node(n)
	id := p.tree.CalledSymbol(callee)
	body := p.state(id).body
	if call.Op != ast.Call || call.A != callee || body == nil || !body.forwards {
		return
	}
	args := p.tree.Func.List(&call)
	named := len(p.types.Params(p.types.Elem(p.tree.TypeOf(callee))))
	if len(args) >= named {
		variant := p.variantFor(id, args[named:], call.Pos)
		p.tree.Node(n).A = variant
	}
}

// variantFor returns the callee that stands for the function id, given the arguments for its ellipsis.
func (p *funcParser) variantFor(id ast.SymbolID, args []ast.NodeID, pos source.Pos) ast.NodeID {
	body := *p.state(id).body
	body.forwards = false
	body.isVariant = true
	for _, arg := range args {
		t := p.types.Underlying(p.tree.TypeOf(arg))
		if p.types.Kind(t) == ctype.KindPointer {
			t = ctype.VoidPointer
		}
		body.packed = append(body.packed, t)
	}
	key := fmt.Sprint(id, body.packed)
	if p.variants[key] == 0 {
		variant := p.tree.NewSymbol(*p.tree.Symbol(id))
		p.variants[key] = variant
		info := &p.tree.Symbols[variant]
		*info = p.tree.Symbols[id]
		info.Needed = false
		info.Mentioned = true
		state := p.state(variant)
		*state = *p.state(id)
		state.body = &body
	}
	// The call no longer needs the function itself.
	for i, ref := range slices.Backward(p.tree.Refs) {
		if ref == id && !p.tree.Symbols[id].Needed {
			p.tree.Refs = slices.Delete(p.tree.Refs, i, i+1)
			break
		}
	}
	// Its parameters are all named, and a convention may pass those in other places than unnamed ones.
	written := p.tree.Symbol(id).Type
	signature := p.types.Signature(written)
	signature.Variadic = false
	t := p.types.FunctionOf(p.types.Elem(written), slices.Concat(p.types.Params(written), body.packed), signature)
	return p.check.Value(p.tree.SymbolNode(p.variants[key], t, pos))
}

// nameVariant gives a variant that has code of its own a name of its own.
func (p *funcParser) nameVariant(id ast.SymbolID) {
	sym := p.tree.Symbol(id)
	if sym.Is(ast.Defined) {
		attributes := sym.Attributes()
		attributes.Label = p.env.Spell(sym.Name) + "." + strconv.Itoa(len(p.tree.Unit.Defined))
		sym.Extra = &attributes
		sym.Flags = sym.Flags | ast.Internal
		p.symbols.List(id)
	}
}
