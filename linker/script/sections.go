package script

import (
	"encoding/hex"
	"strings"
)

// Discard is the name of the output section whose inputs are left out.
const Discard = "/DISCARD/"

// Constraint makes an output section depend on its inputs.
type Constraint uint8

// Constraints.
const (
	Always Constraint = iota
	OnlyIfReadOnly
	OnlyIfWritable
)

// OutputSection describes a section of the output. Any of its expressions may be nil.
type OutputSection struct {
	Position
	Name                 string
	Address, LoadAddress *Expr
	Align, InputAlign    *Expr // ALIGN and SUBALIGN
	AlignWithInput       bool
	NoLoad               bool // it takes memory, and no room in the file
	NoAlloc              bool // INFO, COPY or DSECT
	ReadOnly             bool
	Type                 uint32 // of TYPE =, or 0
	Constraint           Constraint
	Commands             []Command
	Region, LoadRegion   string
	Segments             []string
	Fill                 *Fill
	Overlay              []*OutputSection // all the sections of its OVERLAY, which share their address
}

// Data is BYTE, SHORT, LONG, QUAD or SQUAD.
type Data struct {
	Position
	Size  uint64
	Value *Expr
}

// Fill is the pattern for the gaps in a section: Bytes, or else the four bytes of Value, most significant first.
type Fill struct {
	Position
	Bytes []byte
	Value *Expr
}

func (p *parser) sectionsCommand() {
	s := p.script
	switch {
	case p.accept(";"), p.acceptAssignment(&s.Commands), p.acceptInclude((*parser).sectionsCommand):
	case p.accept("ENTRY"):
		s.Entry = p.arguments()[0]
	case p.accept("OVERLAY"):
		p.overlay()
	default:
		s.Commands = append(s.Commands, p.outputSection())
	}
}

func (p *parser) outputSection() *OutputSection {
	o := &OutputSection{Position: p.position(), Name: p.word()}
	p.use(expressions)
	if !p.is(":") && !p.atSectionType() {
		o.Address = p.expression()
	}
	if p.atSectionType() {
		p.sectionType(o)
	}
	p.expect(":")
	for !p.done && !p.is("{") {
		p.sectionAttribute(o)
	}
	p.sectionBody(o)
	p.sectionTrailer(o)
	return o
}

func (p *parser) atSectionType() bool {
	if !p.is("(") {
		return false
	}
	switch p.peek() {
	case "NOLOAD", "INFO", "COPY", "DSECT", "OVERLAY", "READONLY", "TYPE", ")":
		return true
	}
	return false
}

func (p *parser) sectionType(o *OutputSection) {
	p.expect("(")
	switch {
	case p.accept("NOLOAD"):
		o.NoLoad = true
	case p.accept("INFO") || p.accept("COPY") || p.accept("DSECT") || p.accept("OVERLAY"):
		o.NoAlloc = true
	case !o.ReadOnly && p.accept("READONLY"):
		o.ReadOnly = true
		if p.is("(") {
			p.sectionType(o)
		}
	case p.accept("TYPE"):
		p.expect("=")
		o.Type = p.namedNumber("a type of section", map[string]uint32{
			"SHT_PROGBITS": 1, "SHT_STRTAB": 3, "SHT_NOTE": 7, "SHT_NOBITS": 8, "SHT_INIT_ARRAY": 14,
			"SHT_FINI_ARRAY": 15, "SHT_PREINIT_ARRAY": 16,
		})
	}
	p.expect(")")
}

func (p *parser) sectionAttribute(o *OutputSection) {
	switch {
	case p.accept("AT"):
		o.LoadAddress = p.parenthesised()
	case p.accept("ALIGN"):
		o.Align = p.parenthesised()
	case p.accept("SUBALIGN"):
		o.InputAlign = p.parenthesised()
	case p.accept("ALIGN_WITH_INPUT"):
		o.AlignWithInput = true
	case p.accept("ONLY_IF_RO"):
		o.Constraint = OnlyIfReadOnly
	case p.accept("ONLY_IF_RW"):
		o.Constraint = OnlyIfWritable
	default:
		p.expect("{")
	}
}

func (p *parser) sectionBody(o *OutputSection) {
	p.block(func(p *parser) { p.bodyCommand(o) })
}

func (p *parser) bodyCommand(o *OutputSection) {
	if p.accept(";") || p.acceptAssignment(&o.Commands) || p.acceptInclude(func(p *parser) { p.bodyCommand(o) }) {
		return
	}
	where := p.position()
	switch {
	case p.accept("BYTE"):
		o.Commands = append(o.Commands, &Data{where, 1, p.parenthesised()})
	case p.accept("SHORT"):
		o.Commands = append(o.Commands, &Data{where, 2, p.parenthesised()})
	case p.accept("LONG"):
		o.Commands = append(o.Commands, &Data{where, 4, p.parenthesised()})
	case p.accept("QUAD") || p.accept("SQUAD"):
		o.Commands = append(o.Commands, &Data{where, 8, p.parenthesised()})
	case p.accept("FILL"):
		p.expect("(")
		o.Commands = append(o.Commands, p.fill())
		p.expect(")")
	case p.accept("CONSTRUCTORS"): // it means nothing in ELF
	case p.is("CREATE_OBJECT_SYMBOLS"):
		p.failf("gob does not support %s in a linker script", p.token)
	default:
		o.Commands = append(o.Commands, p.inputSections())
	}
}

// fill reads a pattern. A hexadecimal number by itself may be of any length, and its leading zeros count.
func (p *parser) fill() *Fill {
	p.use(expressions)
	f := &Fill{Position: p.position()}
	digits, isHex := strings.CutPrefix(strings.ToLower(p.token), "0x")
	pattern, err := hex.DecodeString("0"[:len(digits)%2] + digits)
	next := p.peek()
	if isHex && err == nil && digits != "" && precedence(next) == 0 && next != "?" {
		f.Bytes = pattern
		p.advance()
	} else {
		f.Value = p.expression()
	}
	return f
}

// sectionTrailer reads what may follow a section's closing brace.
func (p *parser) sectionTrailer(o *OutputSection) {
	name := func() string {
		p.use(words)
		defer p.use(expressions)
		return p.word()
	}
	p.use(expressions)
	if p.accept(">") {
		o.Region = name()
	}
	if p.is("AT") && p.peek() == ">" {
		p.advance()
		p.advance()
		if o.LoadAddress != nil {
			p.failf("section %s has both a load address and a load region", o.Name)
		}
		o.LoadRegion = name()
	}
	for p.accept(":") {
		o.Segments = append(o.Segments, name())
	}
	if p.accept("=") {
		o.Fill = p.fill()
	}
	p.accept(",")
}

// overlay reads sections that run at one address, and are loaded one after another.
func (p *parser) overlay() {
	shared := OutputSection{Position: p.position(), Name: "OVERLAY"}
	p.use(expressions)
	if !p.is(":") {
		shared.Address = p.expression()
	}
	p.expect(":")
	separation := Separation{Position: shared.Position}
	isSeparated := p.accept("NOCROSSREFS")
	for p.is("AT") || p.is("SUBALIGN") {
		p.sectionAttribute(&shared)
	}
	var sections []*OutputSection
	p.block(func(p *parser) {
		p.use(words)
		o := &OutputSection{Position: p.position(), Name: p.word(), InputAlign: shared.InputAlign}
		p.sectionBody(o)
		p.sectionTrailer(o)
		sections = append(sections, o)
		separation.Sections = append(separation.Sections, o.Name)
	})
	p.sectionTrailer(&shared)
	for i, o := range sections {
		o.Overlay, o.Region, o.LoadRegion = sections, shared.Region, shared.LoadRegion
		o.Address = &Expr{Op: "ADDR", Name: sections[0].Name}
		if i == 0 {
			o.Address, o.LoadAddress = shared.Address, shared.LoadAddress
		}
		if o.Fill == nil {
			o.Fill = shared.Fill
		}
		if o.Segments == nil {
			o.Segments = shared.Segments
		}
		p.script.Commands = append(append(p.script.Commands, o), loadBounds(o)...)
	}
	if isSeparated {
		p.script.Separations = append(p.script.Separations, separation)
	}
}

// loadBounds provides __load_start_NAME and __load_stop_NAME for a section of an overlay.
func loadBounds(o *OutputSection) []Command {
	name := strings.Map(func(r rune) rune {
		if r >= 0x80 || r == '.' || r == '$' || !isSymbolByte(byte(r)) {
			return -1
		}
		return r
	}, o.Name)
	start := &Expr{Op: "LOADADDR", Name: o.Name}
	stop := &Expr{Op: "+", Args: []*Expr{start, {Op: "SIZEOF", Name: o.Name}}}
	return []Command{
		&Assignment{Position: o.Position, Name: "__load_start_" + name, Value: start, Provide: true},
		&Assignment{Position: o.Position, Name: "__load_stop_" + name, Value: stop, Provide: true},
	}
}
