package preprocessor

import (
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Macro replacement (C17 6.10.3).
//
// The standard rescans a macro's replacement together with the rest of the file, and forbids a macro
// to expand within its own replacement. Here each replacement is a context on a stack, read in place of
// the file, and its macro is marked as expanding until the context has been read to its end. A name that
// is met while its macro is so marked gets the flag NoExpand, which it keeps for good (6.10.3.4p2).
// That costs a bit for each macro and each token, where the textbook gives each token a set of names.
//
// An argument is expanded by itself, once, and only if the body uses it without # or ## (6.10.3.1).
// Most tokens name no macro, so runs of them are copied whole.

// Limits on one outermost invocation, so that an exponential macro is refused in about a second.
const (
	maxExpansionTokens = 1 << 23
	maxExpansionWork   = 1 << 26 // in tokens copied
	invocationCost     = 8
	maxArgumentDepth   = 2000
)

// Limits on a unit, for expansions and repeated includes that are each within bounds.
const (
	maxAddedTokens = 1 << 25 // beyond one for each byte of its files
	maxUnitWork    = 1 << 28 // in tokens copied, and words of text read again
	workPerByte    = 8       // that its files add to that
	pragmaCost     = 256     // of a _Pragma, which the reporter may have to remember
)

const spacing = token.SpaceBefore | token.LineStart

// context is a list of tokens being read in place of the file. The innermost one's remainder is Unit.rest.
type context struct {
	below  []token.Token // the remainder of the context beneath
	macro  token.Name    // which cannot expand meanwhile; 0 for a list that ends in EOF
	buffer []token.Token // kept for the next context at this depth
}

// push returns a new innermost context. The caller sets u.rest.
func (u *Unit) push(name token.Name) *context {
	n := len(u.contexts)
	if n == cap(u.contexts) {
		u.contexts = append(u.contexts, context{})
	}
	u.contexts = u.contexts[:n+1]
	c := &u.contexts[n]
	c.below, c.macro = u.rest, name
	u.macros.state[name] |= isExpanding
	return c
}

func (u *Unit) pop() {
	c := &u.contexts[len(u.contexts)-1]
	u.rest = c.below
	u.macros.state[c.macro] &^= isExpanding
	u.contexts = u.contexts[:len(u.contexts)-1]
}

// popFinished leaves expansions that have been read to their end, and reports whether tokens remain.
func (u *Unit) popFinished() bool {
	for len(u.rest) == 0 {
		n := len(u.contexts)
		if n == 0 || u.contexts[n-1].macro == 0 {
			return false
		}
		u.pop()
	}
	return true
}

// more reports whether there is a token to read, going on into the file as far as limit allows.
func (u *Unit) more(limit reach) bool {
	return u.popFinished() || len(u.contexts) == 0 && u.refill(limit)
}

// next returns the next token unexpanded, or EOF.
func (u *Unit) next() token.Token {
	for u.more(untilFileEnd) && u.rest[0].Kind == token.Comment {
		u.rest = u.rest[1:]
	}
	if len(u.rest) == 0 {
		return token.Token{}
	}
	t := u.rest[0]
	u.rest = u.rest[1:]
	t.Flags |= u.pending
	u.pending = 0
	return t
}

// nextExpanded returns the next token that is not a macro's invocation, or EOF.
func (u *Unit) nextExpanded() token.Token {
	for {
		t := u.next()
		if !t.Kind.IsName() || !u.expand(&t) {
			return t
		}
	}
}

// expandRest expands the current batch of the file, or the current list, onto dst.
func (u *Unit) expandRest(dst *[]token.Token) {
	for u.popFinished() {
		rest := u.rest
		n := u.inertPrefix(rest)
		if n > 0 {
			start := len(*dst)
			*dst = append(reserve(*dst, n+1), rest[:n]...)
			(*dst)[start].Flags |= u.pending
			u.pending, rest = 0, rest[n:]
			if len(rest) == 0 {
				u.rest = nil
				continue
			}
		}
		t := rest[0]
		t.Flags |= u.pending
		u.rest, u.pending = rest[1:], 0
		if len(u.contexts) == 0 {
			u.work = 0
			u.workPos = len(*dst)
			u.invokedAt = t.Pos
			if len(*dst) > min(maxExpansionTokens/4, u.outLimit) {
				u.checkBulk(dst, t.Pos)
			}
		} else if len(*dst) > maxExpansionTokens && (dst != &u.out || len(*dst)-u.workPos > maxExpansionTokens) {
			u.tooLarge(t.Pos)
		}
		if !u.expand(&t) {
			*dst = append(*dst, t)
		}
	}
}

// checkBulk enforces the unit's limit on a large output. It makes room for all that is allowed in one step, which
// touches no more memory than is used.
func (u *Unit) checkBulk(out *[]token.Token, pos source.Pos) {
	if len(*out) > u.outLimit {
		u.tooMuchAdded(pos)
	}
	if cap(*out) < maxAddedTokens {
		*out = withCapacity(*out, maxAddedTokens+maxExpansionTokens)
	}
}

// inertPrefix counts the leading tokens that name no macro.
func (u *Unit) inertPrefix(toks []token.Token) int {
	state := u.macros.state
	r := &u.recorder
	if r.active {
		for i := range toks {
			t := &toks[i]
			if t.Kind.IsName() {
				if state[t.Value] != 0 {
					return i
				}
				r.read(t.Name(), nil)
			}
		}
		return len(toks)
	}
	for i := range toks {
		if state[nameOrZero(&toks[i])]&isDefined != 0 {
			return i
		}
	}
	return len(toks)
}

// nameOrZero gives other tokens the unused name 0. It has no branch on the kind, which would be unpredictable.
func nameOrZero(t *token.Token) token.Name {
	isName := uint32((int32(token.Ident) - 1 - int32(t.Kind)) >> 31)
	return token.Name(t.Value & isName)
}

// expand starts the expansion of the name t, which has just been read, if it invokes a macro.
func (u *Unit) expand(t *token.Token) bool {
	name := t.Name()
	m := u.lookup(name)
	switch {
	case m == nil || t.Flags&token.NoExpand != 0:
		return false
	case u.macros.state[name]&isExpanding != 0:
		t.Flags |= token.NoExpand
		return false
	case m.builtin != notBuiltin:
		return u.expandBuiltin(m.builtin, t)
	}
	var call *invocation
	if m.function {
		if !u.atArguments() {
			return false
		}
		call = u.collectArguments(m, *t)
		if call == nil {
			return false
		}
		if !m.plain {
			u.expandArguments(m, call, t.Pos)
		}
	}
	c := u.push(name)
	s := substitution{Unit: u, macro: m, name: *t, call: call}
	c.buffer = s.replacement(c.buffer[:0])
	if call != nil {
		u.invocations = u.invocations[:len(u.invocations)-1]
	}
	u.rest = c.buffer
	u.pending = t.Flags & spacing
	u.spend(invocationCost+len(c.buffer), t.Pos)
	return true
}

// atArguments reports whether a parenthesis comes next. Comments before one are dropped.
func (u *Unit) atArguments() bool {
	var comments []token.Token
	for u.more(untilDirective) && u.rest[0].Kind == token.Comment {
		comments = append(comments, u.rest[0])
		u.rest = u.rest[1:]
	}
	found := len(u.rest) > 0 && u.rest[0].Kind == token.LParen
	if !found && comments != nil {
		u.rest = append(comments, u.rest...)
	}
	return found
}

func (u *Unit) spend(work int, pos source.Pos) {
	u.work += work
	if u.work > maxExpansionWork {
		u.tooLarge(pos)
	}
	u.spendOfUnit(work, pos)
}

func (u *Unit) spendOfUnit(work int, pos source.Pos) {
	u.unitWork += work
	if u.unitWork > maxUnitWork {
		u.tooMuchAdded(pos)
	}
}

func (u *Unit) tooMuchAdded(pos source.Pos) {
	u.exhausted = true
	u.fatalf(u.Positions.Written(pos),
		"macros and repeated includes add too much to this source: "+
			"the limit is %d tokens, or %d counting intermediate ones",
		maxAddedTokens, maxUnitWork)
}

func (u *Unit) tooLarge(pos source.Pos) {
	u.fatalf(u.Positions.Written(pos),
		"this macro's expansion is too large: the limit is %d tokens, or %d counting intermediate ones",
		maxExpansionTokens, maxExpansionWork)
}

// invocation holds the arguments of a function-like macro.
type invocation struct {
	raw       []token.Token
	expanded  []token.Token
	arguments []argument
	omitted   bool // there is no variable argument, not even an empty one
}

type argument struct {
	start, end                 int32 // in raw
	expandedStart, expandedEnd int32
	state                      argumentState
}

type argumentState uint8

const (
	argumentUnexamined argumentState = iota
	argumentInert                    // expansion would not change it
	argumentExpanded
)

func (c *invocation) rawArgument(i int) []token.Token {
	return c.raw[c.arguments[i].start:c.arguments[i].end]
}

func (c *invocation) expandedArgument(i int) []token.Token {
	a := &c.arguments[i]
	if a.state == argumentExpanded {
		return c.expanded[a.expandedStart:a.expandedEnd]
	}
	return c.rawArgument(i)
}

func (u *Unit) pushInvocation() *invocation {
	n := len(u.invocations)
	if n == cap(u.invocations) || u.invocations[:n+1][n] == nil {
		u.invocations = append(u.invocations, &invocation{})
	}
	u.invocations = u.invocations[:n+1]
	c := u.invocations[n]
	c.raw = c.raw[:0]
	c.expanded = c.expanded[:0]
	c.arguments = c.arguments[:0]
	c.omitted = false
	return c
}

// collectArguments reads from the opening parenthesis to the closing one. On a fault it returns nil.
func (u *Unit) collectArguments(m *macro, name token.Token) *invocation {
	c := u.pushInvocation()
	u.rest = u.rest[1:]
	u.collecting++
	closed := u.splitArguments(m, c)
	u.collecting--
	u.spend(len(c.raw), name.Pos)
	u.landmarks.addArguments(u, c.raw)
	given, want := len(c.arguments), len(m.params)
	switch {
	case !closed:
		u.errorf(name.Pos, "unterminated argument list invoking macro '%s'", u.Names.Spelling(name))
	case given == want:
		c.omitted = m.variadic && want == 1 && len(c.raw) == 0 && !u.options.Dialect.Strict
		return c
	case want == 0 && given == 1 && len(c.raw) == 0:
		return c
	case m.variadic && given == want-1:
		if u.Reporter.Enabled(diag.Pedantic) && u.Positions.InSystemHeader(m.pos) {
			u.recorder.invalidate() // an equal macro may be the user's
		} else {
			u.since(token.C23, name.Pos, "leaving out the arguments for a macro's '...'")
		}
		c.arguments = append(c.arguments, argument{})
		c.omitted = true
		return c
	default:
		quantity := "few"
		if given > want {
			quantity = "many"
		}
		u.errorf(name.Pos, "too %s arguments to macro '%s': it takes %d, but is given %d",
			quantity, u.Names.Spelling(name), want, given).
			Notef(m.pos, "the macro is defined here")
	}
	u.invocations = u.invocations[:len(u.invocations)-1]
	return nil
}

func (u *Unit) splitArguments(m *macro, c *invocation) (closed bool) {
	depth, start := 0, 0
	for u.more(untilFileEnd) {
		raw, state := c.raw, u.macros.state
		for i, t := range u.rest {
			switch {
			case t.Kind.IsName():
				if state[t.Value]&isExpanding != 0 {
					t.Flags |= token.NoExpand
				}
			case t.Kind == token.Comment:
				continue
			case t.Kind == token.LParen:
				depth++
			case t.Kind == token.RParen && depth > 0:
				depth--
			case t.Kind == token.RParen:
				c.arguments = append(c.arguments, argument{start: int32(start), end: int32(len(raw))})
				c.raw, u.rest = raw, u.rest[i+1:]
				return true
			case t.Kind == token.Comma && depth == 0 && (!m.variadic || len(c.arguments) < len(m.params)-1):
				c.arguments = append(c.arguments, argument{start: int32(start), end: int32(len(raw))})
				start = len(raw)
				continue
			}
			t.Flags &^= token.LineStart
			raw = append(raw, t)
		}
		c.raw, u.rest = raw, nil
	}
	return false
}

// expandArguments expands the arguments that m's body uses other than with # and ##, in the order of use.
func (u *Unit) expandArguments(m *macro, c *invocation, pos source.Pos) {
	pasted := false
	for _, t := range m.body {
		if t.Kind == token.VAOpt {
			u.expandArgument(c, len(m.params)-1, pos)
			pasted = false
			continue
		}
		if t.Kind == token.Param && !pasted && t.Flags&(token.PasteLeft|token.Stringify) == 0 {
			u.expandArgument(c, int(t.Value), pos)
		}
		pasted = t.Flags&token.PasteLeft != 0
	}
}

func (u *Unit) expandArgument(c *invocation, i int, pos source.Pos) {
	a := &c.arguments[i]
	if a.state != argumentUnexamined {
		return
	}
	raw := c.rawArgument(i)
	inert := u.inertPrefix(raw)
	if inert == len(raw) {
		a.state = argumentInert
		return
	}
	u.argumentDepth++
	if u.argumentDepth > maxArgumentDepth {
		u.fatalf(u.Positions.Written(pos), "macro invocations are nested more than %d deep", maxArgumentDepth)
	}
	a.state = argumentExpanded
	a.expandedStart = int32(len(c.expanded))
	c.expanded = append(c.expanded, raw[:inert]...)
	u.expandList(&c.expanded, raw[inert:])
	a.expandedEnd = int32(len(c.expanded))
	u.argumentDepth--
}

// expandList expands toks onto dst as if nothing followed them.
func (u *Unit) expandList(dst *[]token.Token, toks []token.Token) {
	u.push(0)
	u.rest, u.pending = toks, 0
	u.expandRest(dst)
	u.pop()
	u.pending = 0
}

// expandOperands expands the rest of a directive. The result is valid until the next directive.
func (u *Unit) expandOperands(toks []token.Token) []token.Token {
	u.operands = u.operands[:0]
	u.inDirective = true
	u.expandList(&u.operands, toks)
	u.inDirective = false
	return u.operands
}
