package coff

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Definition is a module-definition (.def) file.
type Definition struct {
	Name      string // of the DLL or program
	IsLibrary bool
	Base      uint64
	Version   [2]uint16
	// Stack and Heap are the bytes to reserve, and to commit.
	Stack, Heap [2]uint64
	Exports     []Export
}

// Export is a name that an image offers.
type Export struct {
	Name    string
	Symbol  string // what it stands for, or DLL.NAME if it is forwarded
	Public  string // what the DLL's table calls it, if that is not Name
	Ordinal uint16 // 0 leaves the choice to the linker
	NoName  bool   // it is found only by Ordinal
	IsData  bool
	Private bool // it is left out of the import library
}

type definitionToken struct {
	text   string
	line   int
	quoted bool
}

type definitionParser struct {
	tokens []definitionToken
	line   int
	err    error
}

var definitionKeywords = []string{
	"NAME", "LIBRARY", "EXPORTS", "IMPORTS", "STACKSIZE", "HEAPSIZE", "VERSION", "DESCRIPTION", "SECTIONS", "SEGMENTS",
}

// ParseDefinition reads a .def file. An error starts with a line number.
func ParseDefinition(text string) (*Definition, error) {
	p, d := &definitionParser{}, &Definition{}
	p.scan(text)
	for len(p.tokens) > 0 {
		keyword := p.next()
		switch keyword {
		case "NAME", "LIBRARY":
			p.module(d, keyword == "LIBRARY")
		case "EXPORTS":
			for p.atName() {
				d.Exports = append(d.Exports, p.export())
			}
		case "STACKSIZE":
			d.Stack = p.sizes()
		case "HEAPSIZE":
			d.Heap = p.sizes()
		case "VERSION":
			major, minor, _ := strings.Cut(p.next(), ".")
			d.Version = [2]uint16{uint16(p.number(major, 16)), uint16(p.number(cmp.Or(minor, "0"), 16))}
		case "DESCRIPTION": // a comment, which only 16-bit files had a place for
			p.next()
		case "IMPORTS", "SECTIONS", "SEGMENTS":
			p.fail("gob does not support %s in a .def file", keyword)
		default:
			p.fail("expected LIBRARY, EXPORTS or another statement, and found %.40q", keyword)
		}
	}
	return d, p.err
}

func (p *definitionParser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("%d: %s", p.line, fmt.Sprintf(format, args...))
	}
	p.tokens = nil
}

func (p *definitionParser) scan(text string) {
	const spaces = " \t\r\n\f\x1a"
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		p.line++
		for {
			line = strings.TrimLeft(line, spaces)
			if line == "" || line[0] == ';' {
				break
			}
			token := definitionToken{line: p.line, quoted: line[0] == '"' || line[0] == '\''}
			length := strings.IndexAny(line, spaces+";=,")
			switch {
			case token.quoted:
				length = strings.IndexByte(line[1:], line[0]) + 2
			case strings.HasPrefix(line, "=="):
				length = 2
			case length == 0:
				length = 1
			case length < 0:
				length = len(line)
			}
			token.text, line = line[:length], line[length:]
			if token.quoted && length == 1 {
				p.fail("a quotation does not end")
				return
			} else if token.quoted {
				token.text = token.text[1 : length-1]
			}
			p.tokens = append(p.tokens, token)
		}
	}
}

func (p *definitionParser) next() string {
	if len(p.tokens) == 0 {
		p.fail("the file ends inside a statement")
		return ""
	}
	token := p.tokens[0]
	p.tokens, p.line = p.tokens[1:], token.line
	return token.text
}

func (p *definitionParser) accept(words ...string) bool {
	found := len(p.tokens) > 0 && !p.tokens[0].quoted && slices.Contains(words, p.tokens[0].text)
	if found {
		p.next()
	}
	return found
}

func (p *definitionParser) atName() bool {
	return len(p.tokens) > 0 && (p.tokens[0].quoted || !slices.Contains(definitionKeywords, p.tokens[0].text))
}

func (p *definitionParser) name() string {
	name := p.next()
	if name == "" || name == "=" || name == "==" || name == "," {
		p.fail("expected a name, and found %q", name)
	}
	return name
}

func (p *definitionParser) number(text string, bits int) uint64 {
	n, err := strconv.ParseUint(text, 0, bits)
	if err != nil {
		p.fail("%.40q is not a number of at most %d bits", text, bits)
	}
	return n
}

func (p *definitionParser) sizes() (sizes [2]uint64) {
	sizes[0] = p.number(p.next(), 64)
	if p.accept(",") {
		sizes[1] = p.number(p.next(), 64)
	}
	return sizes
}

func (p *definitionParser) module(d *Definition, isLibrary bool) {
	d.IsLibrary = isLibrary
	if p.atName() && p.tokens[0].text != "BASE" {
		d.Name = p.name()
		if !strings.Contains(d.Name, ".") && isLibrary {
			d.Name += ".dll"
		} else if !strings.Contains(d.Name, ".") {
			d.Name += ".exe"
		}
	}
	if p.accept("BASE") {
		p.accept("=")
		d.Base = p.number(p.next(), 64)
	}
}

func (p *definitionParser) export() Export {
	e := Export{Name: p.name()}
	e.Symbol = e.Name
	for len(p.tokens) > 0 {
		next := p.tokens[0]
		switch {
		case p.accept("="):
			e.Symbol = p.name()
		case p.accept("=="):
			e.Public = p.name()
		case p.accept("@"):
			e.Ordinal = uint16(p.number(p.next(), 16))
		case !next.quoted && next.line == p.line && next.text[0] == '@':
			e.Ordinal = uint16(p.number(p.next()[1:], 16))
		case p.accept("NONAME", "noname"):
			e.NoName = true
		case p.accept("DATA", "data"):
			e.IsData = true
		case p.accept("PRIVATE", "private"):
			e.Private = true
		case p.accept("CONSTANT", "constant"):
			p.fail("gob does not support CONSTANT; use DATA")
		case !p.accept(","):
			return e
		}
	}
	return e
}

// FormatDefinition writes a .def file that lists exports.
func FormatDefinition(exports []Export) []byte {
	quoted := func(name string) string {
		if strings.ContainsAny(name, " \t;=,") || slices.Contains(definitionKeywords, name) {
			return `"` + name + `"`
		}
		return name
	}
	text := []byte("EXPORTS\n")
	for _, e := range exports {
		text = append(append(text, "    "...), quoted(e.Name)...)
		if e.Symbol != e.Name {
			text = append(append(text, " = "...), quoted(e.Symbol)...)
		}
		text = fmt.Appendf(text, " @%d", e.Ordinal)
		for i, isSet := range [...]bool{e.NoName, e.IsData, e.Private} {
			if isSet {
				text = append(text, [...]string{" NONAME", " DATA", " PRIVATE"}[i]...)
			}
		}
		if e.Public != "" {
			text = append(append(text, " == "...), quoted(e.Public)...)
		}
		text = append(text, '\n')
	}
	return text
}
