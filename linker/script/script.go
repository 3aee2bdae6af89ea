package script

import (
	"fmt"
	"strconv"
	"strings"
)

// Script is what a linker script adds to a link.
type Script struct {
	Format      string // of OUTPUT_FORMAT
	Entry       string
	Inputs      []Input
	SearchDirs  []string
	Externs     []string
	Assignments []Assignment
	Versions    []Version
}

// Input is a file name or a -l option in INPUT or GROUP.
type Input struct {
	Name     string
	AsNeeded bool
}

// Assignment defines a symbol as Base+Offset. Base is a symbol, or "" for zero.
type Assignment struct {
	Name, Base string
	Offset     uint64
	Provide    bool // only if something wants it and nothing else defines it
	Hidden     bool
}

// Parse reads a linker script.
func Parse(text string) (*Script, error) {
	p, s := newParser(text), &Script{}
	for !p.done {
		if !p.accept(";") {
			p.command(s)
		}
	}
	return s, p.err
}

func (p *parser) command(s *Script) {
	switch p.token {
	case "SECTIONS", "MEMORY", "PHDRS", "INCLUDE", "INSERT":
		p.failf("gob does not support %s in a linker script", p.token)
		return
	}
	name := p.word()
	switch name {
	case "INPUT", "GROUP":
		p.inputs(s, false)
	case "OUTPUT_FORMAT":
		s.Format = p.arguments()[0]
	case "OUTPUT_ARCH", "TARGET":
		p.arguments()
	case "ENTRY":
		s.Entry = p.arguments()[0]
	case "SEARCH_DIR":
		s.SearchDirs = append(s.SearchDirs, p.arguments()...)
	case "EXTERN":
		s.Externs = append(s.Externs, p.arguments()...)
	case "VERSION":
		for p.expect("{"); p.before("}"); {
			s.Versions = append(s.Versions, p.version())
		}
	case "PROVIDE", "PROVIDE_HIDDEN", "HIDDEN":
		p.expect("(")
		a := p.assignment(p.word(), ")")
		a.Provide, a.Hidden = name != "HIDDEN", name != "PROVIDE"
		s.Assignments = append(s.Assignments, a)
	default:
		if p.token != "=" {
			p.failf("%.40q is not a linker script command", name)
		}
		s.Assignments = append(s.Assignments, p.assignment(name, ";"))
	}
}

// arguments reads one or more words in parentheses.
func (p *parser) arguments() []string {
	p.expect("(")
	words := []string{p.path()}
	for p.before(")") {
		if !p.accept(",") && !p.accept(":") {
			words = append(words, p.path())
		}
	}
	return words
}

// path reads a word that may start with "=", which stands for the sysroot.
func (p *parser) path() string {
	if p.accept("=") {
		return "=" + p.word()
	}
	return p.word()
}

func (p *parser) inputs(s *Script, asNeeded bool) {
	for p.expect("("); p.before(")"); {
		switch {
		case p.accept(","):
		case !asNeeded && p.accept("AS_NEEDED"):
			p.inputs(s, true)
		default:
			s.Inputs = append(s.Inputs, Input{Name: p.path(), AsNeeded: asNeeded})
		}
	}
}

func (p *parser) assignment(name, closer string) Assignment {
	p.expect("=")
	var expression strings.Builder
	for p.atWord() {
		expression.WriteString(p.word() + " ")
	}
	a, err := ParseAssignment(name + "=" + expression.String())
	if err != nil {
		p.failf("%v", err)
	}
	p.expect(closer)
	return a
}

// ParseAssignment reads NAME=EXPRESSION, where the expression adds and
// subtracts numbers and at most one symbol.
func ParseAssignment(text string) (Assignment, error) {
	name, rest, _ := strings.Cut(text, "=")
	a := Assignment{Name: strings.TrimSpace(name)}
	rest = strings.TrimSpace(rest)
	if !strings.HasPrefix(rest, "-") {
		rest = "+" + rest
	}
	for rest != "" {
		end := 1 + strings.IndexAny(rest[1:]+"+", "+-")
		negative, term := rest[0] == '-', strings.TrimSpace(rest[1:end])
		n, err := strconv.ParseUint(term, 0, 64)
		switch {
		case err == nil && negative:
			a.Offset -= n
		case err == nil:
			a.Offset += n
		case negative || a.Base != "" || term == "" || term == "." || strings.ContainsAny(term, space+"*/&|<>()"):
			return a, fmt.Errorf("cannot read %.60q: expected NAME=NUMBER, NAME=SYMBOL or NAME=SYMBOL+NUMBER", text)
		default:
			a.Base = term
		}
		rest = rest[end:]
	}
	return a, nil
}
