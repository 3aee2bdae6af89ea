package dwarf

import "gob/linker/object"

// The shape of special opcodes, which advance the address and the line at once.
const (
	lineBase   = -5
	lineRange  = 14
	opcodeBase = 13
)

// Line program opcodes.
const (
	lineExtended      = 0
	lineAdvancePC     = 2
	lineAdvanceLine   = 3
	lineSetFile       = 4
	lineSetColumn     = 5
	lineNegateStmt    = 6
	linePrologueEnd   = 10
	lineEpilogueBegin = 11

	extendedEndSequence   = 1
	extendedSetAddress    = 2
	extendedDiscriminator = 4
)

// File is a file's number in a unit's line table.
type File uint32

// MainFile is the number of the first file that a unit names.
const MainFile File = 1

// Sequence encodes the source lines of one run of code. The zero value is
// ready. Rows must come in order of offset.
type Sequence struct {
	Program []byte

	// The state of the reader's machine, as differences from its initial state.
	offset       uint32
	file         File
	line         int32
	column       uint32
	notStatement bool
}

// Reset starts another sequence, reusing Program's memory.
func (s *Sequence) Reset() { *s = Sequence{Program: s.Program[:0]} }

// Add says that the code from offset on belongs to a line.
func (s *Sequence) Add(offset uint32, file File, line int32) {
	if s.file != file-MainFile {
		s.file = file - MainFile
		s.Program = AppendULEB(append(s.Program, lineSetFile), uint64(file))
	}
	lines, advance := int64(line-1)-int64(s.line), uint64(offset-s.offset)
	s.line, s.offset = line-1, offset
	if lines < lineBase || lines >= lineBase+lineRange {
		s.Program = AppendSLEB(append(s.Program, lineAdvanceLine), lines)
		lines = 0
	}
	special := uint64(lines - lineBase + opcodeBase)
	if special+advance*lineRange > 255 {
		s.Program = AppendULEB(append(s.Program, lineAdvancePC), advance)
		advance = 0
	}
	s.Program = append(s.Program, byte(special+advance*lineRange))
}

// Details is what a row can say beyond its line.
type Details struct {
	Column        uint32
	Discriminator uint32
	NotStatement  bool // a poor place for a breakpoint
	PrologueEnd   bool // where a breakpoint on the function belongs
	EpilogueBegin bool
}

// Describe gives details of the next row. Column and NotStatement hold until
// the next call.
func (s *Sequence) Describe(d Details) {
	if d.Column != s.column {
		s.column = d.Column
		s.Program = AppendULEB(append(s.Program, lineSetColumn), uint64(d.Column))
	}
	if d.NotStatement != s.notStatement {
		s.notStatement = d.NotStatement
		s.Program = append(s.Program, lineNegateStmt)
	}
	if d.Discriminator != 0 {
		lengthAt := len(s.Program) + 1
		s.Program = AppendULEB(append(s.Program, lineExtended, 0, extendedDiscriminator), uint64(d.Discriminator))
		s.Program[lengthAt] = byte(len(s.Program) - lengthAt - 1)
	}
	if d.PrologueEnd {
		s.Program = append(s.Program, linePrologueEnd)
	}
	if d.EpilogueBegin {
		s.Program = append(s.Program, lineEpilogueBegin)
	}
}

// End closes the sequence at the end of its code, and returns Program.
func (s *Sequence) End(length uint32) []byte {
	if length != s.offset {
		s.Program = AppendULEB(append(s.Program, lineAdvancePC), uint64(length-s.offset))
	}
	s.Program = append(s.Program, lineExtended, 1, extendedEndSequence)
	return s.Program
}

// File returns the number of a path, adding it to Files if it is new.
func (u *Unit) File(path string) File {
	number, known := u.numbers[path]
	if !known {
		if u.numbers == nil {
			u.numbers = map[string]File{}
		}
		u.Files = append(u.Files, path)
		number = File(len(u.Files))
		u.numbers[path] = number
	}
	return number
}

// AddLines adds a finished Sequence's program for the code at start.
func (u *Unit) AddLines(start Address, program []byte) {
	u.lines.bytes(lineExtended, 9, extendedSetAddress)
	u.lines.address(start, 8, false)
	u.lines.bytes(program...)
}

// LineSection returns .debug_line, for a file that has a unit of its own to
// point at it. Others use AddTo.
func (u *Unit) LineSection() object.Section {
	const contentPath, contentDirectory = 1, 2
	w := u.section(lineSection, 48*len(u.Files)+len(u.lines.data))
	table := w.reserveLength()
	w.bytes(version, 0, 8, 0) // then the sizes of an address and a segment
	header := w.reserveLength()
	w.bytes(1, 1, 1, lineBase&0xFF, lineRange, opcodeBase) // byte-sized steps, one operation each, is_stmt
	w.bytes(0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1)            // operand counts of the standard opcodes
	w.bytes(1, contentPath, formString, 1)
	w.text(u.directory())
	w.bytes(2, contentPath, formString, contentDirectory, formData1)
	w.uleb(uint64(1 + len(u.Files)))
	w.text(u.Name)
	w.bytes(0)
	for _, path := range u.Files {
		w.text(path)
		w.bytes(0)
	}
	w.fillLength(header)
	w.include(&u.lines)
	w.fillLength(table)
	return w.section(".debug_line")
}
