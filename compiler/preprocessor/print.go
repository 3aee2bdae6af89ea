package preprocessor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/headers"
	"gob/compiler/source"
	"gob/compiler/token"
)

// TextOptions shapes the output of Text.
type TextOptions struct {
	NoLineMarkers bool // -P
	Definitions   bool // -dD
	OnlyMacros    bool // -dM
	Comments      bool // -C
}

// fileChange is the Value of a FileChange token: the first flag of its linemarker.
type fileChange uint32

const (
	sameFileChange fileChange = iota
	enteredFile
	leftFile
	includingFile // no marker, but a reader takes the current line for that of the #include
)

// maxBlankLines is the longest gap that is filled with newlines rather than bridged by a linemarker.
const maxBlankLines = 8

// typicalSpelling is a generous estimate of the bytes that a token takes, with its spacing.
const typicalSpelling = 8

// printer writes tokens as text that gives the same tokens on the same lines.
type printer struct {
	TextOptions
	*Unit
	text       []byte
	path       string
	line       int
	lineStart  int // the offset in text of the current line
	last       token.Token
	lastStart  int // the offset in text of last's spelling
	repeated   int // the bytes that have come from macros
	inPragma   bool
	commentEnd int // the line on which last ends, if it is a comment
}

func (u *Unit) noteFileChange(pos source.Pos, change fileChange) {
	if u.printer != nil {
		u.out = append(u.out, token.Token{Kind: token.FileChange, Value: uint32(change), Pos: pos})
	}
}

// keepsComments may be asked of nil.
func (p *printer) keepsComments() bool { return p != nil && p.Comments }

// noteDefinition gives -dD its line, as a pragma whose Value is the whole text.
func (u *Unit) noteDefinition(pos source.Pos, name token.Name) {
	if u.printer != nil && u.printer.Definitions {
		text := u.Names.Literal(u.printer.appendDefinition(nil, name))
		u.out = append(u.out, token.Token{Kind: token.Pragma, Value: text, Pos: pos},
			token.Token{Kind: token.PragmaEnd, Pos: pos})
	}
}

// Text preprocesses the whole unit as -E does. Use it instead of Next.
func (u *Unit) Text(options TextOptions) []byte {
	p := &printer{TextOptions: options, Unit: u}
	u.printer = p
	p.marker(u.path, 1, "")
	for !u.finished {
		u.produce()
		if !p.OnlyMacros && !u.exhausted {
			p.text = reserve(p.text, typicalSpelling*len(u.out))
			p.tokens(u.out)
		}
		u.out, u.outLimit = u.out[:0], u.outLimit-len(u.out)
	}
	if p.OnlyMacros {
		return p.macroListing()
	}
	p.endLine()
	return p.text
}

func (p *printer) tokens(toks []token.Token) {
	for _, t := range toks {
		before := len(p.text)
		p.token(t)
		if !t.Pos.InMacro() {
			continue
		}
		p.repeated += len(p.text) - before
		if p.repeated > token.MaxRepeatedText {
			p.Reporter.Fatalf(p.Positions.Written(t.Pos), token.TooMuchText, token.MaxRepeatedText>>20)
			p.finished = true
			return
		}
	}
}

func (p *printer) token(t token.Token) {
	switch t.Kind {
	case token.FileChange:
		if fileChange(t.Value) != includingFile {
			p.markerAt(t.Pos, [...]string{enteredFile: " 1", leftFile: " 2"}[t.Value])
		} else if t.Pos != source.NoPos {
			p.moveTo(t.Pos)
		}
		return
	case token.Pragma:
		p.moveTo(t.Pos)
		p.inPragma = true
		if t.Value == 0 {
			p.text = append(p.text, "#pragma "...)
		} else {
			p.text = p.Names.AppendSpelling(p.text, token.Token{Kind: token.Other, Value: t.Value})
		}
		p.last = token.Token{}
		return
	case token.Embed:
		for _, b := range p.Names.Embedded(t) {
			p.text = append(strconv.AppendUint(reserve(p.text, typicalSpelling), uint64(b), 10), ',')
		}
		p.text = p.text[:len(p.text)-1]
		p.last = token.Token{}
		return
	case token.PragmaEnd:
		p.inPragma = false
		p.endLine()
		return
	}
	if p.last.Kind == token.Comment && t.Kind != token.Hash {
		// A comment leaves its line's first token to come.
		_, line := p.Positions.Line(t.Pos)
		if line == p.commentEnd {
			t.Flags &^= token.LineStart
		}
	}
	if !p.inPragma && (t.Flags&token.LineStart != 0 || len(p.text) == p.lineStart) {
		p.startLine(t)
	} else if t.Flags&token.SpaceBefore != 0 && p.last.Kind != token.EOF {
		p.text = append(p.text, ' ')
		p.last.Kind = token.EOF
	}
	start := len(p.text)
	p.text = p.Names.AppendSpelling(p.text, t)
	adjacent := !t.Pos.InMacro() && t.Pos == p.last.Pos+source.Pos(start-p.lastStart) || p.isSecondDot(t)
	if p.last.Kind != token.EOF && p.last.Kind != token.Comment && !adjacent &&
		p.mode.rules.Merges(p.text[p.lastStart:], start-p.lastStart) {
		p.text = slices.Insert(p.text, start, ' ')
		start++
	}
	if t.Kind == token.String || t.Kind == token.Comment {
		p.line += strings.Count(p.Names.Spelling(t), "\n")
	}
	p.last, p.lastStart = t, start
	if t.Kind == token.Comment {
		_, p.commentEnd = p.Positions.Line(t.Pos + source.Pos(len(p.text)-start-1))
		if p.text[start+1] != '*' {
			p.endLine()
		}
	}
}

// isSecondDot reports whether t, from a macro, makes two dots but no ellipsis. Linker scripts and assembly have
// names such as .data..percpu, which must stay whole.
func (p *printer) isSecondDot(t token.Token) bool {
	return t.Kind == token.Dot && p.last.Kind == token.Dot && t.Pos.InMacro() && p.last.Pos.InMacro() &&
		(p.lastStart == 0 || p.text[p.lastStart-1] != '.')
}

// startLine moves to t's line and indents as the source does.
func (p *printer) startLine(t token.Token) {
	p.moveTo(t.Pos)
	file := p.Positions.File(t.Pos)
	offset := int(p.Positions.Written(t.Pos) - file.Base)
	indent := 0
	for indent < offset && (file.Text[offset-indent-1] == ' ' || file.Text[offset-indent-1] == '\t') {
		indent++
	}
	if t.Kind == token.Hash && p.options.Dialect.Language != token.Assembly {
		indent = max(indent, 1) // or gcc would take it for a directive
	}
	for range indent {
		p.text = append(p.text, ' ')
	}
}

func (p *printer) endLine() {
	if len(p.text) > p.lineStart {
		p.text = append(p.text, '\n')
		p.lineStart = len(p.text)
		p.line++
	}
	p.last = token.Token{}
}

func (p *printer) moveTo(pos source.Pos) {
	p.endLine()
	if p.NoLineMarkers {
		return
	}
	path, line := p.Positions.Line(pos)
	if path != p.path || line < p.line || line > p.line+maxBlankLines {
		p.markerAt(pos, "")
	}
	for ; p.line < line; p.line++ {
		p.text = append(p.text, '\n')
	}
	p.lineStart = len(p.text)
}

func (p *printer) markerAt(pos source.Pos, flags string) {
	path, line := p.Positions.Line(pos)
	if p.Positions.InSystemHeader(pos) {
		flags += " 3"
		if p.options.Dialect.Language != token.CPlusPlus {
			flags += " 4"
		}
	}
	p.marker(path, line, flags)
}

func (p *printer) marker(path string, line int, flags string) {
	p.endLine()
	if !p.NoLineMarkers {
		p.text = strconv.AppendInt(append(p.text, "# "...), int64(line), 10)
		p.text = append(appendEscaped(append(p.text, ` "`...), markerName(path)), '"')
		p.text = append(append(p.text, flags...), '\n')
		p.path = path
		p.line = line
		p.lineStart = len(p.text)
	}
}

// markerName hides the paths of gob's own headers. Builds make prerequisites of every name in a linemarker but a few.
func markerName(path string) string {
	if strings.HasPrefix(path, headers.Folder+"/") {
		return "<built-in>"
	}
	return path
}

// macroListing returns the definitions in force, sorted.
func (p *printer) macroListing() []byte {
	var lines []string
	for name := range p.macros.state {
		m := p.macros.get(token.Name(name))
		if m != nil && m.builtin == notBuiltin {
			lines = append(lines, string(p.appendDefinition(nil, token.Name(name)))+"\n")
		}
	}
	slices.Sort(lines)
	return []byte(strings.Join(lines, ""))
}

// appendDefinition spells the directive that gives name its present meaning.
func (p *printer) appendDefinition(dst []byte, name token.Name) []byte {
	m := p.macros.get(name)
	if m == nil {
		return append(dst, "#undef "+p.Names.Text(name)...)
	}
	dst = append(dst, "#define "+p.Names.Text(name)...)
	if m.function {
		params := make([]string, len(m.params))
		for i, param := range m.params {
			params[i] = p.Names.Text(param)
		}
		last := len(params) - 1
		if m.variadic {
			params[last] = strings.TrimPrefix(params[last], "__VA_ARGS__") + "..."
		}
		dst = append(dst, "("+strings.Join(params, ",")+")"...)
	}
	return p.appendBody(append(dst, ' '), m, m.body)
}

func (p *printer) appendBody(dst []byte, m *macro, body []token.Token) []byte {
	for i := 0; i < len(body); i++ {
		t := body[i]
		if t.Flags&token.SpaceBefore != 0 {
			dst = append(dst, ' ')
		}
		if t.Flags&token.Stringify != 0 {
			dst = append(dst, '#')
		}
		switch t.Kind {
		case token.Param:
			dst = append(dst, p.Names.Text(m.params[t.Value])...)
		case token.VAOpt:
			dst = append(p.appendBody(append(dst, "__VA_OPT__("...), m, body[i+1:i+1+int(t.Value)]), ')')
			i += int(t.Value)
		default:
			dst = p.Names.AppendSpelling(dst, t)
		}
		if t.Flags&token.PasteLeft != 0 {
			dst = append(dst, " ##"...)
		}
	}
	return dst
}

// Listing preprocesses the whole unit and lists its tokens, one a line. Use it instead of Next.
func (u *Unit) Listing() []byte {
	var text []byte
	for chunk := u.Next(); chunk != nil; chunk = u.Next() {
		for _, t := range chunk[:len(chunk)-1] {
			path, line := u.Positions.Line(t.Pos)
			text = fmt.Appendf(text, "%s:%d\t%s\t%s\n", path, line, category(t.Kind), u.Names.Spelling(t))
		}
	}
	return text
}

func category(k token.Kind) string {
	switch {
	case k.IsKeyword():
		return "keyword"
	case k.IsPunctuator():
		return "punctuator"
	case k == token.Pragma || k == token.PragmaEnd:
		return "pragma"
	}
	word, _, _ := strings.Cut(k.String(), " ")
	return word
}
