package config

import (
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// This file gives HCL's standard layout. The hclwrite package does too, and the tests compare with
// it, but importing it adds half a millisecond to every start of gob.

// An atom is a token, or a whole string or heredoc.
type atom struct {
	kind hclsyntax.TokenType
	text string
}

// nesting is 1 for an opening bracket and -1 for a closing one.
func (a atom) nesting() int {
	switch a.kind {
	case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen:
		return 1
	case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen:
		return -1
	}
	return 0
}

func (a atom) endsValue() bool {
	isWord := a.kind == hclsyntax.TokenIdent && a.text != "in" && a.text != "if"
	return isWord || a.kind == hclsyntax.TokenNumberLit || a.kind == hclsyntax.TokenOQuote || a.nesting() < 0
}

func atomsByLine(source []byte) (lines [][]atom) {
	tokens, _ := hclsyntax.LexConfig(source, "", hcl.InitialPos)
	var line []atom
	for i := 0; i < len(tokens); i++ {
		first := tokens[i]
		for depth := 0; ; i++ {
			switch tokens[i].Type {
			case hclsyntax.TokenOQuote, hclsyntax.TokenOHeredoc:
				depth++
			case hclsyntax.TokenCQuote, hclsyntax.TokenCHeredoc:
				depth--
			}
			if depth == 0 {
				break
			}
		}
		text := string(source[first.Range.Start.Byte:tokens[i].Range.End.Byte])
		trimmed := strings.TrimRight(text, " \t\n")
		if trimmed != "" {
			line = append(line, atom{first.Type, trimmed})
		}
		if strings.HasSuffix(text, "\n") || first.Type == hclsyntax.TokenEOF && len(line) > 0 {
			lines = append(lines, line)
			line = nil
		}
	}
	return lines
}

func spaced(atoms []atom) string {
	var text strings.Builder
	for i, next := range atoms {
		if i > 0 {
			last := atoms[i-1]
			sign := last.kind == hclsyntax.TokenBang ||
				last.kind == hclsyntax.TokenMinus && (i == 1 || !atoms[i-2].endsValue())
			braces := last.kind == hclsyntax.TokenOBrace || next.kind == hclsyntax.TokenCBrace
			switch {
			case next.kind == hclsyntax.TokenComment, braces && last.text+next.text != "{}":
				text.WriteByte(' ')
			case next.text == ",", next.text == "...", next.text == ".", last.text == ".", sign:
			case last.text == ",":
				text.WriteByte(' ')
			case last.nesting() > 0, next.nesting() < 0, (next.text == "[" || next.text == "(") && last.endsValue():
			default:
				text.WriteByte(' ')
			}
		}
		text.WriteString(next.text)
	}
	return text.String()
}

// layOut indents by open brackets, and aligns the "=" and the comments of neighbouring lines.
func layOut(source []byte) string {
	type row struct{ text, assignment, comment string }
	var rows []row
	var open []int // how many brackets each level of indentation has yet to close
	for _, atoms := range atomsByLine(source) {
		var r row
		n := len(atoms)
		if n > 1 && atoms[n-1].kind == hclsyntax.TokenComment {
			r.comment, atoms = atoms[n-1].text, atoms[:n-1]
		}
		net, equals, netAtEquals := 0, 0, 0
		for i, a := range atoms {
			net += a.nesting()
			if a.kind == hclsyntax.TokenEqual && equals == 0 {
				equals, netAtEquals = i, net
			}
		}
		if equals > 0 && net == netAtEquals {
			r.assignment, atoms = spaced(atoms[equals:]), atoms[:equals]
		}
		for closed := -net; closed > 0 && len(open) > 0; {
			last := len(open) - 1
			closed, open[last] = closed-open[last], open[last]-closed
			if open[last] <= 0 {
				open = open[:last]
			}
		}
		if len(atoms) > 0 {
			r.text = strings.Repeat("  ", len(open)) + spaced(atoms)
		}
		rows = append(rows, r)
		if net > 0 {
			open = append(open, net)
		}
	}
	for _, cell := range []func(row) string{func(r row) string {
		return r.assignment
	}, func(r row) string { return r.comment }} {
		for start := 0; start < len(rows); start++ {
			end, width := start, 0
			for ; end < len(rows) && cell(rows[end]) != ""; end++ {
				width = max(width, utf8.RuneCountInString(rows[end].text))
			}
			for ; start < end; start++ {
				rows[start].text += strings.Repeat(" ", width+1-utf8.RuneCountInString(rows[start].text)) +
					cell(rows[start])
			}
		}
	}
	return strings.Join(Mapped(rows, func(r row) string { return r.text + "\n" }), "")
}
