package script

import (
	"strings"

	"gob/internal/saved"
)

// Limits on INCLUDE.
const (
	maxIncludeDepth = 10
	maxIncludes     = 1000
)

// Script is what a linker script adds to a link.
type Script struct {
	Format     string // of OUTPUT_FORMAT
	Entry      string
	Startup    string // the file that is linked first
	Inputs     []Input
	SearchDirs []string
	Externs    []string
	Versions   []Version
	Included   []string // the paths that INCLUDE read

	Commands     []Command // those inside SECTIONS and those around it, in order
	LaysOut      bool      // it has SECTIONS
	Segments     []Segment
	Aliases      []RegionAlias
	Separations  []Separation
	DefineCommon bool // FORCE_COMMON_ALLOCATION
}

// Input is a file name or a -l option in INPUT or GROUP.
type Input struct {
	Name     string
	AsNeeded bool
}

// Command is an *Assignment, *Region, *Insertion or *OutputSection, or inside the last an *Assignment,
// *InputSections, *Data or *Fill.
type Command interface{ Where() Position }

// Where is the line on which a command starts.
func (p Position) Where() Position { return p }

// Assignment gives a value to a symbol or to the location counter, ".". An ASSERT by itself has no Name.
type Assignment struct {
	Position
	Name    string
	Value   *Expr
	Provide bool // only if something wants it and nothing else defines it
	Hidden  bool
}

// Insertion moves the commands before it into the default script, beside an output section.
type Insertion struct {
	Position
	Section string
	After   bool
}

// Separation forbids references between output sections: NOCROSSREFS, or if OneWay, those to the first.
type Separation struct {
	Position
	Sections []string
	OneWay   bool
}

// Includer finds and reads the file that INCLUDE names. dirs are the script's own search folders.
type Includer func(name string, dirs []string) (path string, text []byte, err error)

// source is what the parsers of a script and of the files that it includes share.
type source struct {
	script  *Script
	include Includer
	depth   int
}

// Parse reads a linker script that includes no other.
func Parse(text string) (*Script, error) { return ParseFile("", text, nil) }

// ParseFile reads a linker script. Its errors are of type *Error.
func ParseFile(path, text string, include Includer) (*Script, error) {
	src := &source{script: &Script{}, include: include}
	return src.script, src.parse(path, text, (*parser).command)
}

// parse reads a file that is a list of items.
func (src *source) parse(path, text string, item func(*parser)) error {
	p := &parser{text: saved.Text(text), file: path, source: src}
	p.advance()
	for !p.done {
		item(p)
	}
	return p.err
}

// acceptInclude reads the items of another file, if INCLUDE comes next.
func (p *parser) acceptInclude(item func(*parser)) bool {
	p.use(words)
	if !p.accept("INCLUDE") {
		return false
	}
	switch {
	case !p.atWord():
	case p.include == nil:
		p.failf("INCLUDE cannot be used here")
	case p.depth == maxIncludeDepth:
		p.failf("INCLUDE is nested more than %d deep", maxIncludeDepth)
	case len(p.script.Included) == maxIncludes:
		p.failf("the script includes more than %d files", maxIncludes)
	default:
		p.includeFile(item)
	}
	p.word()
	return true
}

func (p *parser) includeFile(item func(*parser)) {
	path, text, err := p.include(p.token, p.script.SearchDirs)
	if err != nil {
		p.failf("%v", err)
		return
	}
	p.script.Included = append(p.script.Included, path)
	p.depth++
	err = p.parse(path, string(text), item)
	p.depth--
	if err != nil {
		p.fail(err)
	}
}

// block reads items between braces.
func (p *parser) block(item func(*parser)) {
	for p.expect("{"); p.before("}"); {
		item(p)
	}
}

func (p *parser) command() {
	s := p.script
	if p.accept(";") || p.acceptAssignment(&s.Commands) || p.acceptInclude((*parser).command) {
		return
	}
	where, name := p.position(), p.word()
	switch name {
	case "INPUT", "GROUP":
		p.inputs(s, false)
	case "STARTUP":
		s.Startup = p.arguments()[0]
	case "OUTPUT_FORMAT":
		// Of three names, the last is for little-endian output.
		names := p.arguments()
		s.Format = names[len(names)-1]
	case "OUTPUT_ARCH", "TARGET":
		p.arguments()
	case "ENTRY":
		s.Entry = p.arguments()[0]
	case "SEARCH_DIR":
		s.SearchDirs = append(s.SearchDirs, p.arguments()...)
	case "EXTERN":
		s.Externs = append(s.Externs, p.arguments()...)
	case "VERSION":
		p.block(func(p *parser) { s.Versions = append(s.Versions, p.version()) })
	case "SECTIONS":
		s.LaysOut = true
		p.block((*parser).sectionsCommand)
	case "MEMORY":
		p.block((*parser).region)
	case "PHDRS":
		p.block((*parser).segment)
	case "REGION_ALIAS":
		p.regionAlias(where)
	case "NOCROSSREFS", "NOCROSSREFS_TO":
		s.Separations = append(s.Separations, Separation{where, p.arguments(), strings.HasSuffix(name, "_TO")})
	case "FORCE_COMMON_ALLOCATION":
		s.DefineCommon = true
	case "INSERT":
		after := p.accept("AFTER")
		if !after {
			p.expect("BEFORE")
		}
		s.Commands = append(s.Commands, &Insertion{where, p.word(), after})
	case "OUTPUT", "INHIBIT_COMMON_ALLOCATION", "FORCE_GROUP_ALLOCATION", "LD_FEATURE", "MAP":
		p.fail(&Error{where, "gob does not support " + name + " in a linker script"})
	default:
		p.fail(&Error{where, quote(name) + " is not a linker script command"})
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

// acceptAssignment reads an assignment or an ASSERT, if one comes next.
func (p *parser) acceptAssignment(list *[]Command) bool {
	p.use(expressions)
	if !p.atWord() {
		return false
	}
	a, keyword, next := &Assignment{Position: p.position()}, p.token, p.peek()
	switch {
	case p.is("ASSERT") && next == "(":
		p.operands = 0
		a.Value = p.operand()
	case (p.is("PROVIDE") || p.is("PROVIDE_HIDDEN") || p.is("HIDDEN")) && next == "(":
		a.Provide, a.Hidden = keyword != "HIDDEN", keyword != "PROVIDE"
		p.advance()
		p.advance()
		if p.is(".") {
			p.failf("%s cannot be used with the location counter", keyword)
		}
		p.assignment(a)
		p.expect(")")
	case isAssignmentOperator(next):
		p.assignment(a)
		if !p.accept(",") {
			p.expect(";")
		}
	default:
		return false
	}
	*list = append(*list, a)
	return true
}

func isAssignmentOperator(token string) bool {
	switch token {
	case "=", "+=", "-=", "*=", "/=", "<<=", ">>=", "&=", "|=", "^=":
		return true
	}
	return false
}

func (p *parser) assignment(a *Assignment) {
	a.Name = p.word()
	operator := p.token
	if !isAssignmentOperator(operator) {
		p.expect("=")
	}
	p.advance()
	a.Value = p.expression()
	if len(operator) > 1 {
		a.Value = &Expr{Op: Op(strings.TrimSuffix(operator, "=")), Args: []*Expr{named(a.Name), a.Value}}
	}
}

// ParseAssignment reads the argument of --defsym, NAME=EXPRESSION.
func ParseAssignment(text string) (*Assignment, error) {
	name, value, _ := strings.Cut(text, "=")
	p := &parser{text: value, file: "--defsym", mode: expressions}
	p.advance()
	a := &Assignment{Position: p.position(), Name: strings.TrimSpace(name), Value: p.expression()}
	if !p.done || a.Name == "" || a.Name == "." {
		p.failf("expected NAME=EXPRESSION")
	}
	return a, p.err
}
