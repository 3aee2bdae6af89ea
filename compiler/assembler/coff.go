package assembler

import (
	"cmp"
	"math"
	"strings"

	"gob/compiler/seh"
	"gob/linker/coff"
	"gob/linker/object"
)

// coffState is what the directives of GNU as for Windows have open.
type coffState struct {
	described symbolID // between .def and .endef
	procedure *sehProcedure
}

// sehProcedure is a function between .seh_proc and .seh_endproc.
type sehProcedure struct {
	start   symbolID
	at      position
	steps   []seh.Step
	phases  seh.Phases
	handler value
	record  symbolID // once that has been written
}

// coffDirective handles those that only COFF has, or that mean something else there.
func (a *Assembler) coffDirective(name string) bool {
	rest, isSEH := strings.CutPrefix(name, ".seh_")
	switch {
	case isSEH:
		a.seh(rest)
	case a.coff.described != 0:
		a.describeSymbol(name)
	case name == ".def":
		a.coff.described = a.named(a.symbolName())
	case name == ".linkonce":
		a.linkOnce(a.chunk.section, a.word())
	case name == ".rva":
		a.addresses(object.ImageRel32, 4)
	case name == ".secrel32":
		a.addresses(object.SectionRel32, 4)
	case name == ".secidx":
		a.addresses(object.SectionNumber16, 2)
	case name == ".ident":
		a.inCOFFSection(".rdata$zzz", func() { a.strings(true) })
	default:
		return false
	}
	return true
}

// describeSymbol reads one directive after .def. Of the old debug information there, only a function's type is of use.
func (a *Assembler) describeSymbol(name string) {
	s := &a.symbols[a.coff.described]
	switch name {
	case ".endef":
		a.coff.described = 0
	case ".scl":
		if a.constant() == int64(coff.External) && s.state != undefined {
			s.binding = max(s.binding, object.Global)
		}
	case ".type":
		if a.constant()&0x30 == coff.FunctionType {
			s.kind = object.Function
		}
	default:
		a.fail("'%s' is not supported between .def and .endef", name)
	}
}

func (a *emitter) addresses(kind object.RelocKind, length int) {
	a.list(func() { a.addressField(a.expression(), kind, length) })
}

func (a *emitter) addressField(v value, kind object.RelocKind, length int) {
	a.addFixup(fixup{value: v, kind: kind, length: uint8(length), isData: true, forced: true}, len(a.chunk.data))
	a.appendInteger(0, length)
}

// linkOnce makes a section a COMDAT. Those whose names end alike belong to one function.
func (a *emitter) linkOnce(s *section, selection string) {
	switch selection {
	case "", "discard", "same_size", "same_contents", "associative":
	default:
		a.fail("gob does not support the COMDAT selection '%s'", selection)
	}
	_, suffix, _ := strings.Cut(s.Name, "$")
	s.Flags |= object.Comdat
	s.Group = cmp.Or(s.Group, suffix, s.Name)
}

// usualCOFFSection returns the attributes that a name implies.
func usualCOFFSection(name string) object.Section {
	base, _, _ := strings.Cut(name, "$")
	s := usualSection(base)
	s.Name = name
	family, _, _ := strings.Cut(strings.TrimPrefix(base, "."), ".")
	switch {
	case family == "rdata" || family == "xdata" || family == "pdata":
		s.Flags = object.Alloc
	case s.Flags == 0 && !coff.IsDebug(name):
		s.Flags = object.Alloc | object.Write
	}
	return s
}

// coffSectionDirective reads: name [, "flags" [, selection, symbol]], and ELF's @type in place of those last.
func (a *emitter) coffSectionDirective() {
	key := sectionKey{name: a.sectionName()}
	wanted, selection := usualCOFFSection(key.name), ""
	if a.accept(',') {
		a.coffSectionFlags(&wanted, a.quoted())
	}
	switch {
	case !a.accept(','):
	case a.peek() == '@':
		a.sectionKind()
	default:
		selection = a.word()
		a.expect(',')
		key.group = a.symbolName()
	}
	s, isNew := a.sectionFor(key)
	if isNew {
		wanted.Group = key.group
		s.Section = wanted
	}
	if selection != "" {
		a.linkOnce(s, selection)
	}
	a.enter(s, 0)
}

func (a *emitter) coffSectionFlags(s *object.Section, letters string) {
	for _, letter := range letters {
		switch letter {
		case 'x':
			s.Flags = s.Flags&^object.Write | object.Alloc | object.Exec
		case 'b':
			s.Kind = object.Zeros
		case 'r':
			s.Flags &^= object.Write
		case 'w':
			s.Flags |= object.Write
		case 's':
			s.Flags |= object.BetweenProcesses
		case 'n', 'e':
			s.Flags |= object.Exclude
		case 'D':
			s.Flags &^= object.Alloc
		case 'a', 'd', 'y':
		default:
			if letter < '0' || letter > '9' {
				a.fail("unknown section flag '%c'", letter)
			}
			s.Align = 1 << (letter - '0')
		}
	}
}

// inCOFFSection runs emit in a named section and comes back.
func (a *emitter) inCOFFSection(name string, emit func()) {
	current, previous := a.chunk, a.previous
	a.enterCOFF(name, nil)
	emit()
	a.chunk, a.previous = current, previous
}

// enterCOFF enters a section, which is linked together with another if that is given and is a COMDAT.
func (a *emitter) enterCOFF(name string, companion *section) {
	key := sectionKey{name: name}
	if companion != nil {
		key.group = companion.Group
	}
	s, isNew := a.sectionFor(key)
	if isNew {
		s.Section = usualCOFFSection(name)
		s.Group = key.group
	}
	if key.group != "" {
		s.Flags |= object.Comdat
	}
	a.enter(s, 0)
}

func (a *Assembler) seh(name string) {
	p := a.coff.procedure
	switch {
	case name == "proc" && p != nil:
		a.fail("the previous .seh_proc has no .seh_endproc")
	case name == "proc":
		a.symbolName()
		a.coff.procedure = &sehProcedure{start: a.labelHere(), at: a.at}
	case p == nil:
		a.fail(".seh_%s without .seh_proc", name)
	case name == "handler":
		a.sehHandler(p)
	case name == "handlerdata":
		a.writeRecord(p)
	case a.sectionOf(a.symbols[p.start].at) != a.chunk.section:
		a.fail(".seh_%s is not in the section of its .seh_proc", name)
	case name == "endproc":
		a.endSEHProcedure(p)
	default:
		step := a.sehStep(name)
		offset, known := a.distance(a.symbols[p.start].at, a.here())
		if !known {
			a.fail("a prologue that .seh_ directives describe cannot hold a jump or an alignment")
		}
		step.Offset = uint32(offset)
		p.steps = append(p.steps, step)
	}
}

func (a *Assembler) sehStep(name string) (step seh.Step) {
	multiple := func(what string, unit, most int64) uint32 {
		n := a.constantIn(what, 0, most)
		if n%unit != 0 {
			a.fail("%s must be a multiple of %d", what, unit)
		}
		return uint32(n)
	}
	withOffset := func(op seh.Op, unit, most int64) seh.Step {
		register := a.sehRegister()
		a.expect(',')
		return seh.Step{Op: op, Register: register, Value: multiple("the offset", unit, most)}
	}
	switch name {
	case "pushreg":
		return seh.Step{Op: seh.Push, Register: a.sehRegister()}
	case "stackalloc":
		return seh.Step{Op: seh.Allocate, Value: multiple("the size", 8, math.MaxUint32)}
	case "setframe":
		return withOffset(seh.SetFrame, 16, 240)
	case "savereg":
		return withOffset(seh.Save, 8, math.MaxUint32)
	case "savexmm":
		return withOffset(seh.SaveVector, 16, math.MaxUint32)
	case "pushframe":
		return seh.Step{Op: seh.MachineFrame, Value: uint32(min(len(a.rest()), 1))}
	case "endprologue":
	default:
		a.fail("unknown directive '.seh_%s'", name)
	}
	return seh.Step{Op: seh.EndPrologue}
}

// sehRegister reads a register's name, and gives its number in instructions.
func (a *Assembler) sehRegister() uint8 {
	const firstVector = 17
	number, ok := a.machine.dwarfRegister()
	switch {
	case !ok:
		return uint8(a.constantIn("a register's number", 0, 15))
	case number < 8:
		return [...]uint8{0, 2, 1, 3, 6, 7, 5, 4}[number]
	case number < 16:
		return uint8(number)
	case number < firstVector || number >= firstVector+16:
		a.fail("an unwind record cannot name this register")
	}
	return uint8(number - firstVector)
}

func (a *Assembler) sehHandler(p *sehProcedure) {
	p.handler = value{plus: a.named(a.symbolName())}
	for a.accept(',') {
		phase := a.typeName()
		switch phase {
		case "except":
			p.phases |= seh.Searching
		case "unwind":
			p.phases |= seh.Unwinding
		default:
			a.fail("expected @unwind or @except, found '%s'", phase)
		}
	}
	if p.phases == 0 {
		a.fail("a handler needs @unwind, @except or both")
	}
}

// enterTable enters the .xdata or .pdata that goes with a procedure's section.
func (a *Assembler) enterTable(name string, p *sehProcedure) {
	code := a.sectionOf(a.symbols[p.start].at)
	_, suffix, hasSuffix := strings.Cut(coff.NameOf(&code.Section), "$")
	if hasSuffix {
		name += "$" + suffix
	}
	a.enterCOFF(name, code)
	a.align(4, pattern{}, 0)
}

// writeRecord writes a procedure's unwind record, and stays in its section for the handler's data.
func (a *Assembler) writeRecord(p *sehProcedure) {
	if p.record != 0 {
		a.fail("this procedure has a .seh_handlerdata already")
	}
	record, err := seh.AppendRecord(nil, p.steps)
	if err != nil {
		a.fail("%v", err)
	}
	seh.SetHandler(record, p.phases)
	a.enterTable(".xdata", p)
	p.record = a.labelHere()
	a.chunk.data = append(a.chunk.data, record...)
	if p.phases != 0 {
		a.addressField(p.handler, object.ImageRel32, 4)
	}
}

func (a *Assembler) endSEHProcedure(p *sehProcedure) {
	end, current, previous := a.labelHere(), a.chunk, a.previous
	if p.record == 0 {
		a.writeRecord(p)
	}
	a.enterTable(".pdata", p)
	for _, label := range [...]symbolID{p.start, end, p.record} {
		a.addressField(value{plus: label}, object.ImageRel32, 4)
	}
	a.chunk, a.previous, a.coff.procedure = current, previous, nil
}
