package preprocessor

import (
	"strings"

	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// pragmaOperator obeys _Pragma, and returns false where it must wait for a later scan.
func (u *Unit) pragmaOperator(operator token.Token) bool {
	if u.argumentDepth > 0 || u.inDirective {
		return false
	}
	operands, ok := u.parenthesized(operator)
	if !ok {
		return true
	}
	if len(operands) != 1 || operands[0].Kind != token.String {
		u.errorf(operator.Pos, "_Pragma takes one string literal")
		return true
	}
	literal := u.Names.Spelling(operands[0])
	u.spendOfUnit(pragmaCost+len(literal), operator.Pos)
	literal = literal[strings.IndexByte(literal, '"')+1 : strings.LastIndexByte(literal, '"')]
	text := make([]byte, 0, len(literal))
	for i := 0; i < len(literal); i++ {
		if literal[i] == '\\' && i+1 < len(literal) && (literal[i+1] == '\\' || literal[i+1] == '"') {
			i++
		}
		text = append(text, literal[i])
	}
	u.scratch.Reset(u.mode.rules, text, source.NoPos)
	toks := u.scratch.Line(nil)
	u.macros.cover(u.Names.NumNames())
	for i := range toks {
		u.session.noteSynthesized(toks[i])
		toks[i].Pos = operator.Pos
		toks[i].Flags = toks[i].Flags &^ token.LineStart
	}
	pos := operator.Pos
	if len(toks) > 1 && u.Names.Spelling(toks[1]) == "diagnostic" {
		for _, t := range u.out[min(u.workPos, len(u.out)):] {
			u.Reporter.Pin(t.Pos)
		}
		// For what follows the invocation, its pragmas all stand at its start.
		u.workPos = len(u.out)
		pos = u.invokedAt
	}
	u.pragma(pos, toks)
	u.pending = operator.Flags & spacing
	return true
}

// pragma obeys the pragmas that concern the preprocessor, and hands on the others.
func (u *Unit) pragma(pos source.Pos, toks []token.Token) {
	var name string
	operands := toks
	if len(toks) > 0 {
		name = u.Names.Spelling(toks[0])
		operands = toks[1:]
	}
	if (name == "GCC" || name == "STDC") && len(operands) > 0 {
		name = name + " " + u.Names.Spelling(operands[0])
		operands = operands[1:]
	}
	if name != "once" {
		u.summariser.notePragma(toks)
	}
	forParser := false
	switch name {
	case "once":
		u.once.mark(u.top)
		return
	case "push_macro", "pop_macro":
		u.pushOrPopMacro(pos, name, operands)
		return
	case "GCC poison":
		u.poison(operands)
		return
	case "GCC system_header":
		mark := u.Positions.MarkAt(pos)
		if len(u.frames) > 1 && !mark.System {
			mark.System = true
			u.mark(u.top, mark, sameFileChange)
		}
		return
	case "GCC warning":
		u.warnf(diag.General, pos, "%s", u.pragmaText(operands))
		return
	case "GCC error":
		u.errorf(pos, "%s", u.pragmaText(operands))
		return
	case "GCC diagnostic":
		u.diagnosticPragma(pos, operands)
	case "message":
		toks = append(toks[:1:1], u.expandOperands(operands)...)
		if u.printer == nil {
			u.Reporter.Notef(pos, "#pragma message: %s", u.pragmaText(toks[1:]))
		}
	case "redefine_extname":
		toks = append(toks[:1:1], u.expandOperands(operands)...)
		forParser = true
	case "GCC target", "GCC optimize":
		toks = append(toks[:2:2], u.expandOperands(operands)...)
		forParser = true
		if name == "GCC target" {
			u.defineTargetMacros(toks[2:], pos)
		}
	case "GCC push_options":
		u.target.push()
		forParser = true
	case "GCC pop_options":
		u.target.pop(u.bind)
		forParser = true
	case "GCC reset_options":
		u.target.reset(nil, u.bind)
		forParser = true
	case "pack", "weak", "scalar_storage_order", "STDC FENV_ACCESS", "GCC visibility":
		forParser = true
	case "", "GCC unroll", "GCC ivdep", "GCC novector", "GCC dependency",
		"STDC FP_CONTRACT", "STDC CX_LIMITED_RANGE":
	default:
		if u.printer == nil {
			u.warnf(diag.UnknownPragmas, pos, "ignoring '#pragma %s'", name)
		}
	}
	if forParser || u.printer != nil {
		u.out = append(u.out, token.Token{Kind: token.Pragma, Pos: pos})
		u.out = append(append(u.out, toks...), token.Token{Kind: token.PragmaEnd, Pos: pos})
	}
}

// pragmaText joins the string literals among toks.
func (u *Unit) pragmaText(toks []token.Token) string {
	var text []byte
	for i, t := range toks {
		if t.Kind == token.String {
			text, _ = u.Names.AppendString(text, toks[i:i+1], u.options.LiteralRules(), u.Reporter)
		}
	}
	return string(text)
}

func (u *Unit) diagnosticPragma(pos source.Pos, operands []token.Token) {
	flag := strings.TrimPrefix(u.pragmaText(operands), "-W")
	if len(operands) == 0 || !u.Reporter.Pragma(pos, u.Names.Spelling(operands[0]), flag) {
		u.warnf(diag.Pragmas, pos,
			"expected 'error', 'warning', 'ignored', 'push' or 'pop' after '#pragma GCC diagnostic'")
	}
}

func (u *Unit) pushOrPopMacro(pos source.Pos, action string, operands []token.Token) {
	text := u.pragmaText(operands)
	if closingParen(operands, 0) != 2 || text == "" {
		u.errorf(pos, `expected '#pragma %s("NAME")'`, action)
		return
	}
	name := u.Names.Intern(text)
	u.macros.cover(u.Names.NumNames())
	if u.pushed == nil {
		u.pushed = map[token.Name][]*macro{}
	}
	stack := u.pushed[name]
	if action == "push_macro" {
		u.pushed[name] = append(stack, u.lookup(name))
	} else if len(stack) > 0 {
		top := len(stack) - 1
		u.bind(name, stack[top])
		u.pushed[name] = stack[:top]
	}
}

func (u *Unit) poison(names []token.Token) {
	for _, t := range names {
		if !t.Kind.IsName() {
			u.errorf(t.Pos, "only identifiers can be poisoned")
			return
		}
		u.bind(t.Name(), nil)
		u.macros.mark(t.Name(), isPoisoned)
		u.poisoned = true
	}
}

func (u *Unit) checkPoison(toks []token.Token) {
	for _, t := range toks {
		if t.Kind.IsName() && u.macros.state[t.Name()]&isPoisoned != 0 {
			u.errorf(t.Pos, "attempt to use poisoned '%s'", u.Names.Spelling(t))
		}
	}
}
