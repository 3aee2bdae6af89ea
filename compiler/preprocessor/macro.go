package preprocessor

import (
	"slices"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

const maxParameters = 4096

// macro is an immutable definition. In its body, # and ## have become flags on their operands.
type macro struct {
	body     []token.Token
	params   []token.Name
	pos      source.Pos
	function bool
	variadic bool
	plain    bool // the body needs no substitution or pasting
	builtin  builtin
}

// equal reports whether two definitions are the same, as a redefinition must be.
func (m *macro) equal(other *macro) bool {
	return m.function == other.function && m.variadic == other.variadic && m.builtin == other.builtin &&
		slices.Equal(m.params, other.params) &&
		slices.EqualFunc(m.body, other.body, func(a, b token.Token) bool {
			a.Pos = b.Pos
			return a == b
		})
}

// macroTable is indexed by Name. Most names are no macro, which one byte of state tells.
type macroTable struct {
	state       []macroState
	definitions []*macro                    // stale unless the state says isDefined
	used        []bool                      // by block of names, so that a unit need not clear the whole build's
	keywords    [len(token.Keywords{})]bool // those that have ever been defined
}

const macroBlock = 2048

type macroState uint8

const (
	isDefined macroState = 1 << iota
	isExpanding
	isPoisoned
)

// cover makes room for every name below count.
func (t *macroTable) cover(count int) {
	if count > len(t.state) {
		t.grow((2*count/macroBlock + 1) * macroBlock)
	}
}

func (t *macroTable) grow(size int) {
	state, definitions := make([]macroState, size), make([]*macro, size)
	copy(state, t.state)
	copy(definitions, t.definitions)
	t.state = state
	t.definitions = definitions
	t.used = append(t.used, make([]bool, size/macroBlock-len(t.used))...)
}

func (t *macroTable) mark(name token.Name, state macroState) {
	t.state[name] |= state
	t.used[name/macroBlock] = true
}

func (t *macroTable) clear() {
	for block, used := range t.used {
		if used {
			clear(t.state[block*macroBlock:][:macroBlock])
		}
	}
	clear(t.used)
	clear(t.keywords[:])
}

func (t *macroTable) get(name token.Name) *macro {
	if t.state[name]&isDefined == 0 {
		return nil
	}
	return t.definitions[name]
}

// all yields the macros that are defined, in no order.
func (t *macroTable) all(yield func(token.Name, *macro) bool) {
	for block, used := range t.used {
		if !used {
			continue
		}
		for i, state := range t.state[block*macroBlock:][:macroBlock] {
			name := token.Name(block*macroBlock + i)
			if state&isDefined != 0 && !yield(name, t.definitions[name]) {
				return
			}
		}
	}
}

func (t *macroTable) set(name token.Name, m *macro) {
	if m == nil {
		t.state[name] &^= isDefined
		return
	}
	t.mark(name, isDefined)
	t.definitions[name] = m
	if int(name) < len(t.keywords) {
		t.keywords[name] = true
	}
}

// macroName checks the first operand of a directive.
func (u *Unit) macroName(directive token.Token, operands []token.Token) (token.Name, bool) {
	switch {
	case len(operands) == 0:
		u.errorf(directive.Pos, "no macro name given in #%s directive", u.Names.Spelling(directive))
	case !operands[0].Kind.IsName():
		u.errorf(operands[0].Pos, "macro names must be identifiers")
	default:
		return operands[0].Name(), true
	}
	return 0, false
}

// definableName is macroName for #define and #undef.
func (u *Unit) definableName(directive token.Token, operands []token.Token) (token.Name, bool) {
	name, ok := u.macroName(directive, operands)
	if ok && name == u.session.words.defined {
		u.errorf(operands[0].Pos, "'defined' cannot be used as a macro name")
		return 0, false
	}
	return name, ok && !u.options.Preprocessed
}

func (u *Unit) define(directive token.Token, operands []token.Token) {
	name, ok := u.definableName(directive, operands)
	if !ok {
		return
	}
	m := macro{pos: operands[0].Pos, plain: true}
	body := operands[1:]
	if len(body) > 0 && body[0].Kind == token.LParen && body[0].Flags&token.SpaceBefore == 0 {
		body, ok = u.parseParameters(&m, body)
		if !ok {
			return
		}
	}
	if name == u.session.words.vaArgs {
		u.warnf(diag.Nonconforming, m.pos, "'__VA_ARGS__' cannot be the name of a macro")
	}
	if len(body) > 0 {
		if !m.function && body[0].Flags&token.SpaceBefore == 0 && u.options.Dialect.Language == token.C {
			u.warnf(diag.Pedantic, body[0].Pos, "ISO C needs a space after the name of a macro")
		}
		body[0].Flags &^= token.SpaceBefore
		body, ok = u.parseBody(&m, body, false)
		if !ok {
			return
		}
		m.body = u.tokenSlab.Clone(body)
	}
	// A system header may redefine anything in silence, so its runs need not depend on what was there.
	if !u.top.file.System || u.options.Warnings.SystemHeaders {
		u.checkRedefinition(name, &m)
	}
	u.bind(name, &u.macroSlab.Clone([]macro{m})[0])
	u.noteDefinition(directive.Pos, name)
	u.landmarks.addMacro(u, directive.Pos, name)
}

func (u *Unit) checkRedefinition(name token.Name, m *macro) {
	old := u.lookup(name)
	switch {
	case old == nil || old.equal(m):
	case old.builtin != notBuiltin:
		u.warnf(diag.BuiltinMacroRedefined, m.pos, "redefining built-in macro '%s'", u.Names.Text(name))
	default:
		u.warnf(diag.MacroRedefined, m.pos, "'%s' macro redefined", u.Names.Text(name)).Notef(old.pos,
			"previous definition is here")
	}
}

func (u *Unit) undefine(directive token.Token, operands []token.Token) {
	name, ok := u.definableName(directive, operands)
	if ok {
		u.checkEnd(directive, operands[1:])
		u.bind(name, nil)
		u.noteDefinition(directive.Pos, name)
		u.landmarks.addMacro(u, directive.Pos, name)
	}
}

// parseParameters reads the list that toks opens, and returns what follows it.
func (u *Unit) parseParameters(m *macro, toks []token.Token) ([]token.Token, bool) {
	m.function = true
	at := func(i int) token.Token {
		if i < len(toks) {
			return toks[i]
		}
		return token.Token{Pos: toks[len(toks)-1].Pos}
	}
	if at(1).Kind == token.RParen {
		return toks[2:], true
	}
	params := make([]token.Name, 0, 16)
	for i := 1; ; i++ {
		t := at(i)
		switch {
		case t.Kind == token.Ellipsis:
			d := u.options.Dialect
			if d.Language == token.C && d.Std() < token.C99 {
				u.warnf(diag.VariadicMacros, t.Pos, "ISO C does not allow variadic macros before C99")
			}
			params = append(params, u.session.words.vaArgs)
			m.variadic = true
		case !t.Kind.IsName():
			u.errorf(t.Pos, "expected a parameter name")
			return nil, false
		case slices.Contains(params, t.Name()):
			u.errorf(t.Pos, "duplicate macro parameter '%s'", u.Names.Spelling(t))
			return nil, false
		case len(params) == maxParameters:
			u.errorf(t.Pos, "a macro can have at most %d parameters", maxParameters)
			return nil, false
		default:
			params = append(params, t.Name())
			m.variadic = at(i+1).Kind == token.Ellipsis
			if m.variadic {
				u.warnf(diag.VariadicMacros, t.Pos, "ISO C does not allow a name for a macro's '...'")
				i++
			}
		}
		i++
		switch {
		case at(i).Kind == token.RParen:
			m.params = u.nameSlab.Clone(params)
			return toks[i+1:], true
		case at(i).Kind != token.Comma || m.variadic:
			u.errorf(at(i).Pos, "expected ')' to end the macro's parameters")
			return nil, false
		}
	}
}

// parseBody rewrites a replacement list, or the contents of __VA_OPT__, in place.
func (u *Unit) parseBody(m *macro, toks []token.Token, inOption bool) ([]token.Token, bool) {
	body := toks[:0]
	last := -1 // the index in body of the last operand
	for i := 0; i < len(toks); i++ {
		t := toks[i]
		if t.Kind == token.HashHash {
			if last < 0 || i == len(toks)-1 {
				u.errorf(t.Pos, "'##' cannot appear at either end of a macro expansion")
				return nil, false
			}
			body[last].Flags |= token.PasteLeft
			m.plain = false
			continue
		}
		if t.Kind == token.Hash && m.function {
			if i+1 < len(toks) && u.operand(m, toks[i+1]).Kind != toks[i+1].Kind {
				i++
				t.Kind = toks[i].Kind
				t.Value = toks[i].Value
				t.Flags = t.Flags&token.SpaceBefore | token.Stringify
			} else if u.options.Dialect.Language != token.Assembly {
				u.errorf(t.Pos, "'#' is not followed by a macro parameter")
				return nil, false
			}
		}
		t = u.operand(m, t)
		last, body = len(body), append(body, t)
		m.plain = m.plain && t.Kind != token.Param && t.Kind != token.VAOpt
		if t.Kind == token.VAOpt {
			end := closingParen(toks, i+1)
			if end < 0 || inOption {
				u.errorf(t.Pos, "__VA_OPT__ needs parentheses round its tokens, and cannot be nested")
				return nil, false
			}
			contents, ok := u.parseBody(m, toks[i+2:end], true)
			if !ok {
				return nil, false
			}
			body[last].Value = uint32(len(contents))
			body, i = append(body, contents...), end
		}
	}
	return body, true
}

// operand turns a parameter's name or __VA_OPT__ into its own kind of token.
func (u *Unit) operand(m *macro, t token.Token) token.Token {
	if !t.Kind.IsName() {
		return t
	}
	i := slices.Index(m.params, t.Name())
	if i >= 0 {
		t.Kind = token.Param
		t.Value = uint32(i)
	} else if m.variadic && t.Name() == u.session.words.vaOpt {
		t.Kind = token.VAOpt
		u.since(token.C23, t.Pos, "'__VA_OPT__'")
	} else if t.Name() == u.session.words.vaArgs {
		u.warnf(diag.Pedantic, t.Pos, "ISO C does not allow '__VA_ARGS__' outside a macro with '...'")
	}
	return t
}

// closingParen returns the index of the parenthesis that closes toks[open], or -1.
func closingParen(toks []token.Token, open int) int {
	if open >= len(toks) || toks[open].Kind != token.LParen {
		return -1
	}
	depth := 0
	for i := open; i < len(toks); i++ {
		switch toks[i].Kind {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}
