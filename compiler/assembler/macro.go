package assembler

import (
	"slices"
	"strconv"
	"strings"
)

// macroProcessor obeys the directives that make or skip text: macros, repeats and conditionals.
type macroProcessor struct {
	*evaluator

	defined     map[string]*macro // by lower-case name
	invocations int               // what \@ stands for
	alternate   bool              // .altmacro is in force
	locals      int               // how many names LOCAL has made
}

type macro struct {
	parameters []parameter
	body       string
}

type parameter struct {
	name, value string // the default, or in an invocation the argument
	required    bool
	variadic    bool
}

// body reads the text up to the directive that ends the current block. Blocks
// that begin with one of openers nest.
func (a *macroProcessor) body(closer string, openers ...string) input {
	a.expectEnd()
	in, openedAt := a.top(), a.at
	body := input{at: in.at, pinned: in.pinned, macro: in.macro}
	start := in.next
	for depth := 0; in.next < len(in.text); {
		a.readStatement(in)
		name := a.leadingDirective()
		switch {
		case slices.Contains(openers, name):
			depth++
		case name == closer && depth > 0:
			depth--
		case name == closer:
			body.text = in.text[start:a.start]
			labels := strings.TrimSpace(a.text[:a.mark])
			if labels != "" {
				body.text += labels
			}
			return body
		}
	}
	a.failAt(openedAt, "%s without %s", openers[0], closer)
	return input{}
}

func (a *macroProcessor) repeatDirective(name string) bool {
	body := func() input { return a.body(".endr", name, ".rept", ".rep", ".irp", ".irep", ".irpc", ".irepc") }
	switch name {
	case ".rept", ".rep":
		count := a.constant()
		in := body()
		if count > 0 {
			a.at = in.at
			a.charge(len(in.text), count)
			in.repeats = count - 1
			a.push(in)
		}
	case ".irp", ".irep", ".irpc", ".irepc":
		variable := a.symbolName()
		a.accept(',')
		var values []string
		for !a.atEnd() {
			values = append(values, a.argument())
			a.accept(',')
		}
		if strings.HasSuffix(name, "c") {
			values = strings.Split(strings.Join(values, ""), "")
		}
		if len(values) == 0 {
			values = []string{""}
		}
		at := a.at
		in := body()
		var text []byte
		for _, value := range values {
			text = append(a.appendExpansion(text, in.text, []parameter{{name: variable, value: value}}), '\n')
		}
		in.text, in.at, in.pinned = string(text), at, true
		a.push(in)
	case ".endr":
		a.fail(".endr without .rept or .irp")
	default:
		return false
	}
	return true
}

func (a *macroProcessor) defineMacro() {
	a.markNext()
	name, at := strings.ToLower(a.symbolName()), a.at
	m := &macro{}
	for a.accept(','); !a.atEnd(); a.accept(',') {
		p := parameter{name: a.symbolName()}
		if a.accept(':') {
			a.markNext()
			qualifier := a.word()
			p.required, p.variadic = qualifier == "req", qualifier == "vararg"
			if !p.required && !p.variadic {
				a.fail("expected 'req' or 'vararg', found '%s'", qualifier)
			}
		}
		if a.accept('=') {
			p.value = a.argument()
		}
		m.parameters = append(m.parameters, p)
		if len(m.parameters) > maxNesting {
			a.fail("a macro can have %d parameters at most", maxNesting)
		}
	}
	m.body = a.body(".endm", ".macro").text
	if a.defined[name] != nil {
		a.failAt(at, "macro '%s' is already defined", name)
	}
	if a.defined == nil {
		a.defined = map[string]*macro{}
	}
	a.defined[name] = m
}

// invoke expands the macro with a name, if there is one.
func (a *macroProcessor) invoke(name string) bool {
	if len(a.defined) == 0 {
		return false
	}
	m := a.defined[strings.ToLower(name)]
	if m == nil {
		return false
	}
	text := a.appendExpansion(nil, m.body, a.arguments(name, m))
	a.invocations++
	a.push(input{text: string(text), at: a.at, pinned: true, macro: name, isMacro: true})
	return true
}

func (a *macroProcessor) arguments(name string, m *macro) []parameter {
	arguments := slices.Clone(m.parameters)
	nameAt := a.mark
	for next := 0; !a.atEnd(); a.accept(',') {
		a.markNext()
		i := findParameter(arguments, a.word())
		if i < 0 || !a.accept('=') || a.peek() == '=' {
			a.next, i = a.mark, next
			next++
		}
		if i >= len(arguments) {
			a.fail("too many arguments for macro '%s', which takes %d", name, len(arguments))
		}
		var value string
		if arguments[i].variadic {
			value = a.rest()
		} else {
			value = a.argument()
		}
		if value != "" {
			arguments[i].value = value
		}
	}
	a.mark = nameAt
	for _, p := range arguments {
		if p.required && p.value == "" {
			a.fail("macro '%s' needs a value for '%s'", name, p.name)
		}
	}
	return arguments
}

func findParameter(parameters []parameter, name string) int {
	return slices.IndexFunc(parameters, func(p parameter) bool { return p.name == name })
}

// argument reads one argument. It ends at any comma, or at blanks that are neither
// in brackets nor beside an operator. Quotes round it are dropped.
func (a *macroProcessor) argument() string {
	const operators = "+-*/&|^<>=!"
	if a.alternate {
		value, isSpecial := a.alternateArgument()
		if isSpecial {
			return value
		}
	}
	if a.peek() == '"' {
		start := a.next
		a.next = skipString(a.text, start)
		return strings.TrimSuffix(a.text[start+1:a.next], `"`)
	}
	start := a.next
	for depth := 0; a.next < len(a.text); {
		c := a.text[a.next]
		switch {
		case c == '"':
			a.next = skipString(a.text, a.next)
			continue
		case c == '\'':
			a.next = skipCharacter(a.text, a.next)
			continue
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth--
		case c == ',':
			return strings.TrimSpace(a.text[start:a.next])
		case depth > 0:
		case characters[c]&blank != 0:
			end := a.next
			following := a.peek()
			isSign := a.dialect.signedWords && following == '-' && a.next+1 < len(a.text) &&
				characters[a.text[a.next+1]]&blank == 0
			if following == 0 || following == ',' ||
				strings.IndexByte(operators, a.text[end-1]) < 0 &&
					(isSign || strings.IndexByte(operators, following) < 0) {
				return a.text[start:end]
			}
			continue
		}
		a.next++
	}
	return a.text[start:]
}

// appendExpansion appends body with \name, \@ and \() replaced.
func (a *macroProcessor) appendExpansion(out []byte, body string, arguments []parameter) []byte {
	a.charge(len(body), 1)
	if a.alternate {
		body, arguments = a.declareLocals(body, arguments)
		body = escapeParameters(body, arguments)
	}
	for {
		before, after, found := strings.Cut(body, `\`)
		out = append(out, before...)
		if !found {
			return out
		}
		length := 0
		for length < len(after) && characters[after[length]]&inName != 0 {
			length++
		}
		i := findParameter(arguments, after[:length])
		switch {
		case i >= 0:
			a.charge(len(arguments[i].value)-expansionFee, 1)
			out = append(out, arguments[i].value...)
			body = after[length:]
		case strings.HasPrefix(after, "@"):
			out = strconv.AppendInt(out, int64(a.invocations), 10)
			body = after[1:]
		case strings.HasPrefix(after, "()"):
			body = after[2:]
		default:
			out = append(out, '\\')
			body = after
		}
	}
}

func (a *macroProcessor) exitMacro() {
	for i, in := range slices.Backward(a.stack) {
		if in.isMacro {
			a.stack = a.stack[:i]
			a.conditions = a.conditions[:min(in.conditions, len(a.conditions))]
			return
		}
	}
	a.fail(".exitm outside a macro")
}
