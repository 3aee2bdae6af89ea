package script

import "strings"

// Region is an entry of MEMORY. A section that names no region goes to the first for which it has one of the
// attributes in Takes and none of those in Refuses. Each is a letter of "rwxal".
type Region struct {
	Position
	Name           string
	Takes, Refuses string
	Origin, Length *Expr
}

// RegionAlias is another name for a region.
type RegionAlias struct {
	Position
	Alias, Region string
}

// Segment is an entry of PHDRS.
type Segment struct {
	Position
	Name                       string
	Type                       uint32
	FileHeader, ProgramHeaders bool  // it holds them
	LoadAddress, Flags         *Expr // nil leaves them to its sections
}

func (p *parser) region() {
	if p.accept(",") || p.acceptInclude((*parser).region) {
		return
	}
	r := &Region{Position: p.position(), Name: p.word()}
	if p.accept("(") {
		p.regionAttributes(r)
	}
	p.use(expressions)
	p.expect(":")
	r.Origin = p.regionField("ORIGIN", "org", "o")
	p.accept(",")
	r.Length = p.regionField("LENGTH", "len", "l")
	p.script.Commands = append(p.script.Commands, r)
}

func (p *parser) regionAttributes(r *Region) {
	list, other := &r.Takes, &r.Refuses
	for p.before(")") {
		for _, letter := range strings.ReplaceAll(strings.ToLower(p.token), "i", "l") {
			switch {
			case letter == '!':
				list, other = other, list
			case !strings.ContainsRune("rwxal", letter):
				p.failf("%q is not an attribute of a memory region", letter)
			case !strings.ContainsRune(*list, letter):
				*list += string(letter)
			}
		}
		p.advance()
	}
}

func (p *parser) regionField(name, short, shortest string) *Expr {
	if !p.accept(short) && !p.accept(shortest) {
		p.expect(name)
	}
	p.expect("=")
	return p.expression()
}

func (p *parser) regionAlias(where Position) {
	names := p.arguments()
	if len(names) != 2 {
		p.fail(&Error{where, "REGION_ALIAS takes a new name and a region"})
		return
	}
	p.script.Aliases = append(p.script.Aliases, RegionAlias{where, names[0], names[1]})
}

func (p *parser) segment() {
	p.use(words)
	s := Segment{Position: p.position(), Name: p.word()}
	p.use(expressions)
	s.Type = p.namedNumber("a type of segment", map[string]uint32{
		"PT_NULL": 0, "PT_LOAD": 1, "PT_DYNAMIC": 2, "PT_INTERP": 3, "PT_NOTE": 4, "PT_SHLIB": 5, "PT_PHDR": 6,
		"PT_TLS": 7, "PT_GNU_EH_FRAME": 0x6474e550, "PT_GNU_STACK": 0x6474e551, "PT_GNU_RELRO": 0x6474e552,
		"PT_GNU_PROPERTY": 0x6474e553,
	})
	for p.before(";") {
		switch {
		case p.accept("FILEHDR"):
			s.FileHeader = true
		case p.accept("PHDRS"):
			s.ProgramHeaders = true
		case p.accept("AT"):
			s.LoadAddress = p.parenthesised()
		case p.accept("FLAGS"):
			s.Flags = p.parenthesised()
		default:
			p.expect(";")
		}
	}
	p.script.Segments = append(p.script.Segments, s)
}

// namedNumber reads a number of 32 bits, or one of the names that stand for some.
func (p *parser) namedNumber(what string, names map[string]uint32) uint32 {
	where, found := p.position(), p.describe()
	e := p.expression()
	n, isNamed := names[e.Name]
	switch {
	case e.Op == Number && e.Number>>32 == 0:
		return uint32(e.Number)
	case e.Op != Symbol || !isNamed:
		p.fail(&Error{where, "expected " + what + ", found " + found})
	}
	return n
}
