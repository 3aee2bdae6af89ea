package assembler

import (
	"fmt"
	"strconv"
	"strings"
)

// This file holds what .altmacro adds to macros (the GNU as manual, section 7.4).

// alternateArgument reads %expression, <text>, or a string with its quotes, if one comes next.
func (a *macroProcessor) alternateArgument() (value string, found bool) {
	switch a.peek() {
	case '%':
		a.next++
		return strconv.FormatInt(a.constant(), 10), true
	case '<':
		return a.bracketedText(), true
	case '"':
		start := a.next
		a.next = skipString(a.text, start)
		return a.text[start:a.next], true
	}
	return "", false
}

// bracketedText reads <text>, in which brackets nest and ! escapes a character.
func (a *macroProcessor) bracketedText() string {
	a.markNext()
	var text []byte
	depth := 0
	for a.next++; a.next < len(a.text); a.next++ {
		c := a.text[a.next]
		switch {
		case c == '!' && a.next+1 < len(a.text):
			a.next++
		case c == '<':
			depth++
		case c == '>' && depth == 0:
			a.next++
			return string(text)
		case c == '>':
			depth--
		}
		text = append(text, a.text[a.next])
	}
	a.fail("the '<' has no '>'")
	return ""
}

// declareLocals blanks the body's LOCAL lines, and adds an argument with a new label for each name on them.
func (a *macroProcessor) declareLocals(body string, arguments []parameter) (string, []parameter) {
	var kept strings.Builder
	for line := range strings.Lines(body) {
		s := scanner{text: strings.TrimSuffix(line, "\n")}
		if !strings.EqualFold(s.word(), "local") || characters[s.peek()]&inName == 0 {
			kept.WriteString(line)
			continue
		}
		for more := true; more; more = s.accept(',') {
			a.locals++
			arguments = append(arguments, parameter{name: s.word(), value: fmt.Sprintf(".LL%04x", a.locals)})
			if len(arguments) > maxNesting {
				a.fail("a macro can have %d parameters and LOCAL names at most", maxNesting)
			}
		}
		kept.WriteByte('\n')
	}
	return kept.String(), arguments
}

// escapeParameters rewrites a body in the usual syntax. Here a parameter needs no backslash,
// and an & may mark where its name begins or ends.
func escapeParameters(body string, parameters []parameter) string {
	var out []byte
	for i := 0; i < len(body); {
		start, c := i, body[i]
		if c == '\\' || c == '&' {
			start++
		}
		end := start
		for end < len(body) && characters[body[end]]&inName != 0 {
			end++
		}
		name := body[start:end]
		if name == "" || findParameter(parameters, name) < 0 {
			end = max(end, i+1)
			out = append(out, body[i:end]...)
			i = end
			continue
		}
		out = append(append(append(out, '\\'), name...), `\()`...)
		i = end
		if c != '\\' && strings.HasPrefix(body[i:], "&") {
			i++
		}
	}
	return string(out)
}
