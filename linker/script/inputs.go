package script

import (
	"path"
	"strings"
)

// InputSections selects sections of the inputs for an output section.
type InputSections struct {
	Position
	Files                 FilePattern
	Except                []FilePattern
	SortFiles             bool
	Sections              []SectionPattern
	WithFlags, WithoutAny uint64 // of INPUT_SECTION_FLAGS, as ELF numbers them
	Keep                  bool   // they are roots for --gc-sections
}

// Order is a key by which sections are sorted.
type Order uint8

// Orders.
const (
	Unspecified Order = iota // --sort-section decides
	Unsorted
	ByName
	ByAlignment
	ByPriority
)

// SectionPattern selects sections by name.
type SectionPattern struct {
	Glob
	Except []FilePattern
	Orders [2]Order // the second settles ties
}

// Glob is a pattern of the shell, in which a slash is not special.
type Glob struct {
	Text  string
	fixed int    // the length of the prefix with no wildcard
	rest  string // what follows it, for path.Match
}

// noSlashes hides from path.Match the one byte that it takes for a separator.
func noSlashes(text string) string { return strings.ReplaceAll(text, "/", "\x00") }

// Literal is a pattern that matches only one name.
func Literal(name string) Glob { return Glob{Text: name, fixed: len(name)} }

func (p *parser) glob(text string) Glob {
	fixed := strings.IndexAny(text, "*?[")
	if fixed < 0 {
		return Literal(text)
	}
	g := Glob{text, fixed, noSlashes(strings.ReplaceAll(text[fixed:], "[!", "[^"))}
	_, err := path.Match(g.rest, "")
	if err != nil {
		p.failf("%s is not a valid pattern", quote(text))
	}
	return g
}

// IsLiteral reports whether the pattern has no wildcard.
func (g *Glob) IsLiteral() bool { return g.rest == "" }

// Matches reports whether the pattern covers all of a name.
func (g *Glob) Matches(name string) bool {
	rest, ok := strings.CutPrefix(name, g.Text[:g.fixed])
	switch {
	case !ok || g.rest == "*":
		return ok
	case g.IsLiteral():
		return rest == ""
	}
	ok, _ = path.Match(g.rest, noSlashes(rest)) // the parser has checked the pattern
	return ok
}

// FilePattern is FILE, ARCHIVE:MEMBER, ARCHIVE: or :FILE.
type FilePattern struct {
	Archive, File Glob
	HasColon      bool
}

// Matches takes the path of a file, or that of an archive and the name of its member.
func (f *FilePattern) Matches(path, member string) bool {
	switch {
	case member == "":
		return f.Archive.Text == "" && f.File.Matches(path)
	case f.HasColon:
		return f.Archive.Matches(path) && (f.File.Text == "" || f.File.Matches(member))
	}
	return f.File.Matches(member) || f.File.Text == path
}

// Excludes is Matches for EXCLUDE_FILE, in which a pattern for an archive stands for its members.
func (f *FilePattern) Excludes(path, member string) bool {
	return f.Matches(path, member) || !f.HasColon && f.File.Matches(path)
}

func (p *parser) filePattern() FilePattern {
	text := p.word()
	archive, member, hasColon := strings.Cut(text, ":")
	if hasColon {
		return FilePattern{Archive: p.glob(archive), File: p.glob(member), HasColon: true}
	}
	return FilePattern{File: p.glob(text)}
}

func (p *parser) inputSections() *InputSections {
	p.use(patterns)
	in := &InputSections{Position: p.position()}
	in.Keep = p.accept("KEEP")
	if in.Keep {
		p.expect("(")
	}
	if p.accept("INPUT_SECTION_FLAGS") {
		p.sectionFlags(in)
	}
	order := p.acceptOrder()
	if order != Unspecified && order != Unsorted && order != ByName {
		p.failf("files can be sorted only by name")
	}
	in.SortFiles, in.Except, in.Files = order == ByName, p.exclusions(), p.filePattern()
	if order != Unspecified {
		p.expect(")")
	}
	if p.accept("(") {
		for p.before(")") {
			if !p.accept(",") {
				in.Sections = append(in.Sections, p.sectionPattern())
			}
		}
	} else if in.Files.File.Text != "CONSTRUCTORS" {
		in.Sections = []SectionPattern{{Glob: p.glob("*")}}
	}
	if in.Keep {
		p.expect(")")
	}
	return in
}

// acceptOrder reads the name of a way to sort and its opening parenthesis, if they come next.
func (p *parser) acceptOrder() (order Order) {
	switch {
	case p.accept("SORT") || p.accept("SORT_BY_NAME"):
		order = ByName
	case p.accept("SORT_BY_ALIGNMENT"):
		order = ByAlignment
	case p.accept("SORT_BY_INIT_PRIORITY"):
		order = ByPriority
	case p.accept("SORT_NONE"):
		order = Unsorted
	default:
		return Unspecified
	}
	p.expect("(")
	return order
}

func (p *parser) exclusions() (files []FilePattern) {
	if p.accept("EXCLUDE_FILE") {
		for p.expect("("); p.before(")"); {
			files = append(files, p.filePattern())
		}
	}
	return files
}

func (p *parser) sectionPattern() SectionPattern {
	s := SectionPattern{Except: p.exclusions()}
	s.Orders = [2]Order{p.acceptOrder(), p.acceptOrder()}
	s.Except = append(s.Except, p.exclusions()...)
	s.Glob = p.glob(p.word())
	for _, order := range s.Orders {
		if order != Unspecified {
			p.expect(")")
		}
	}
	return s
}

func (p *parser) sectionFlags(in *InputSections) {
	flags := map[string]uint64{
		"SHF_WRITE": 0x1, "SHF_ALLOC": 0x2, "SHF_EXECINSTR": 0x4, "SHF_MERGE": 0x10, "SHF_STRINGS": 0x20,
		"SHF_INFO_LINK": 0x40, "SHF_LINK_ORDER": 0x80, "SHF_OS_NONCONFORMING": 0x100, "SHF_GROUP": 0x200,
		"SHF_TLS": 0x400, "SHF_GNU_RETAIN": 0x200000, "SHF_EXCLUDE": 0x80000000,
	}
	p.use(expressions)
	p.expect("(")
	for more := true; more; more = p.accept("&") {
		set := &in.WithFlags
		if p.accept("!") {
			set = &in.WithoutAny
		}
		if flags[p.token] == 0 {
			p.failf("expected a flag of a section, found %s", p.describe())
		}
		*set |= flags[p.word()]
	}
	p.expect(")")
	p.use(patterns)
}
