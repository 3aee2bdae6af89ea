package assembler

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"

	"gob/compiler/dwarf"
	"gob/linker/object"
)

// lineTable gathers the .file and .loc directives.
type lineTable struct {
	sourceName string // from .file without a number
	unit       dwarf.Unit
	numbered   bool // the text names its own files, so its own lines are not wanted
	rows       []lineRow
	last       lineRow
	pending    bool // last waits for an instruction
	hasViews   bool

	lastPosition position // of the latest row made for the text's own lines
}

type lineRow struct {
	place   place
	file    dwarf.File
	line    int32
	details dwarf.Details
	// A view tells apart the rows at one address, by counting them.
	view       symbolID
	resetsView bool
}

const maxFileNumber = 1 << 20

// file reads: "name", or: number ["folder"] "name" [md5 value].
func (a *Assembler) file() {
	t := &a.lines
	if a.peek() == '"' {
		t.sourceName = a.quoted()
		return
	}
	if !t.numbered {
		t.numbered, t.rows, t.unit = true, nil, dwarf.Unit{}
	}
	number := int(a.constantIn("a file's number", 0, maxFileNumber))
	folder, name := "", a.quoted()
	if a.peek() == '"' {
		folder, name = name, a.quoted()
	}
	a.rest()
	if number == 0 {
		t.unit.Directory, t.unit.Name = folder, name
		return
	}
	if folder != "" && !filepath.IsAbs(name) {
		name = folder + "/" + name
	}
	for len(t.unit.Files) < number {
		t.unit.Files = append(t.unit.Files, "")
	}
	old := t.unit.Files[number-1]
	if old != "" && old != name {
		a.fail("file %d is already '%s'", number, old)
	}
	t.unit.Files[number-1] = name
}

// loc reads: file line [column] [options].
func (a *Assembler) loc() {
	t := &a.lines
	a.flushRow()
	row := lineRow{file: dwarf.File(a.locNumber()), details: dwarf.Details{NotStatement: t.last.details.NotStatement}}
	if !t.numbered || int(row.file) > len(t.unit.Files) || row.file > 0 && t.unit.Files[row.file-1] == "" {
		a.fail("no .file directive has the number %d", row.file)
	}
	row.line = int32(a.locNumber())
	if isDigit(a.peek()) {
		row.details.Column = a.locNumber()
	}
	for !a.atEnd() {
		a.markNext()
		option := a.word()
		switch option {
		case "is_stmt":
			row.details.NotStatement = a.locNumber() == 0
		case "discriminator":
			row.details.Discriminator = a.locNumber()
		case "prologue_end":
			row.details.PrologueEnd = true
		case "epilogue_begin":
			row.details.EpilogueBegin = true
		case "basic_block":
		case "isa":
			a.locNumber()
		case "view":
			a.view(&row)
		default:
			a.next = a.mark
			a.expected("an option of .loc")
		}
	}
	t.last, t.pending = row, true
	if row.view != 0 || row.resetsView {
		a.flushRow()
	}
}

func (a *Assembler) locNumber() uint32 {
	a.markNext()
	if !isDigit(a.peek()) {
		a.expected("a number")
	}
	v := a.number()
	if !v.isConstant() || uint64(v.n) > math.MaxInt32 {
		a.fail("the number is too large for .loc")
	}
	return uint32(v.n)
}

func (a *Assembler) view(row *lineRow) {
	if a.accept('-') || isDigit(a.peek()) {
		a.locNumber()
		row.resetsView = true
		return
	}
	a.markNext()
	row.view = a.named(a.symbolName())
	s := &a.symbols[row.view]
	if s.state != undefined {
		a.fail("'%s' is already defined", s.name)
	}
	a.symbols[row.view].state, a.lines.hasViews = view, true
}

func (a *emitter) flushRow() {
	t := &a.lines
	if t.pending {
		t.pending, t.last.place = false, a.here()
		t.rows = add(t.rows, t.last)
	}
}

// noteInstruction is called before each instruction.
func (a *emitter) noteInstruction() {
	t := &a.lines
	if a.source.DebugLines && !t.numbered && (len(t.rows) == 0 || a.at != t.lastPosition) {
		t.lastPosition = a.at
		t.last = lineRow{file: t.unit.File(a.paths[a.at.path]), line: a.at.line}
		t.pending = true
	}
	a.flushRow()
}

// numberViews gives each view its number.
func (a *objectBuilder) numberViews() {
	if !a.lines.hasViews {
		return
	}
	type counter struct{ offset, next int64 }
	counters := make([]counter, len(a.sections))
	for i := range a.lines.rows {
		row := &a.lines.rows[i]
		c := &counters[a.sectionOf(row.place).id]
		offset := a.offset(row.place)
		if offset != c.offset || row.resetsView {
			*c = counter{offset, 0}
		}
		if row.view != 0 {
			a.symbols[row.view].definition = uint32(c.next)
		}
		c.next++
	}
}

func (a *objectBuilder) addLineTable() {
	t := &a.lines
	info, lines := a.sectionsByKey[sectionKey{name: ".debug_info"}], a.sectionsByKey[sectionKey{name: ".debug_line"}]
	ownsLines := lines != nil && lines.length > 0
	if len(t.rows) == 0 && (info == nil || !t.numbered || ownsLines) || ownsLines && !t.numbered {
		return
	}
	if ownsLines {
		a.failAt(lines.at, ".debug_line is written both here and by .loc directives")
	}
	t.unit.Language = dwarf.Assembly
	t.unit.Directory = cmp.Or(t.unit.Directory, a.source.Directory)
	rewrite := a.source.DebugPath
	if rewrite != nil {
		for i, path := range t.unit.Files {
			t.unit.Files[i] = rewrite(path)
		}
	}
	if len(t.unit.Files) > 0 {
		t.unit.Name = cmp.Or(t.unit.Name, t.unit.Files[0])
	}
	a.addSequences()
	switch {
	case info == nil || info.length == 0:
		for _, s := range a.out.Symbols {
			if s.Kind == object.Function && s.Section >= 0 && s.Size > 0 {
				start := a.placeAddress(place{chunk: a.sections[s.Section].chunks[0].id})
				start.Offset = int64(s.Value)
				t.unit.AddFunction(s.Name, s.Binding != object.Local, start, s.Size)
			}
		}
		t.unit.AddTo(a.out)
	default:
		a.addToSection(t.unit.LineSection())
	}
}

// addSequences makes one sequence of the rows in each section.
func (a *objectBuilder) addSequences() {
	t := &a.lines
	byChunk := make([][]int32, len(a.chunks))
	for i := range t.rows {
		id := t.rows[i].place.chunk
		byChunk[id] = append(byChunk[id], int32(i))
	}
	var sequence dwarf.Sequence
	for _, s := range a.sections {
		if s.Flags&object.Exec == 0 || !slices.ContainsFunc(s.chunks, func(c *chunk) bool {
			return byChunk[c.id] != nil
		}) {
			continue
		}
		sequence.Reset()
		for _, c := range s.chunks {
			for _, i := range byChunk[c.id] {
				row := &t.rows[i]
				sequence.Describe(row.details)
				sequence.Add(uint32(a.offset(row.place)), row.file, row.line)
			}
		}
		start := a.placeAddress(place{chunk: s.chunks[0].id})
		t.unit.AddLines(start, sequence.End(uint32(s.length)))
		t.unit.AddCode(start, uint64(s.length))
	}
}
