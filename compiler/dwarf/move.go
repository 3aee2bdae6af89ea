package dwarf

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Sections are the contents of one unit's debug sections, as AddTo wrote them.
type Sections struct{ Line, Info, Abbrev []byte }

// MoveLines changes the lines of some files in place, to what AddTo would have written for their new numbers, which
// move gives. It fails, perhaps halfway, if move gives 0, if anything would change its length, or if the sections hold
// something that it does not know.
func (s Sections) MoveLines(paths []string, move func(path string, line int) int) bool {
	m := mover{paths: paths, move: move}
	program := &reader{data: s.Line}
	if !m.readFiles(program) {
		return false
	}
	if len(m.files) == 0 {
		return true
	}
	return m.moveRows(program) && m.moveEntries(&reader{data: s.Info}, readAbbreviations(&reader{data: s.Abbrev}))
}

// reader fails for good at the end of its data.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.data) > 0 }

func (r *reader) fail() {
	r.data = nil
	r.failed = true
}

func (r *reader) take(n uint64) []byte {
	if n > uint64(len(r.data)) {
		r.fail()
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

// fixed reads a little-endian number.
func (r *reader) fixed(size uint64) (value uint64) {
	for i, b := range r.take(size) {
		value |= uint64(b) << (8 * i)
	}
	return value
}

// leb takes the bytes of a LEB128 number.
func (r *reader) leb() []byte {
	length := 0
	for length < len(r.data) && r.data[length] >= 0x80 {
		length++
	}
	return r.take(uint64(length + 1))
}

func (r *reader) uleb() uint64 {
	value, _ := binary.Uvarint(r.leb())
	return value
}

func decodeSLEB(encoded []byte) int {
	value, _ := binary.Uvarint(encoded)
	unused := max(0, 64-7*len(encoded))
	return int(int64(value<<unused) >> unused)
}

func (r *reader) text() []byte {
	text, rest, found := bytes.Cut(r.data, []byte{0})
	r.data = rest
	if !found {
		r.fail()
	}
	return text
}

// beginUnit checks that a section is one unit of the version that this package writes.
func (r *reader) beginUnit() bool { return r.fixed(4) == uint64(len(r.data)) && r.fixed(2) == version }

type mover struct {
	paths    []string
	move     func(path string, line int) int
	files    map[File]string // those of paths
	operands []byte          // how many each standard opcode has
}

// newLine gives a negative number for a line that has none.
func (m *mover) newLine(file File, line int) int {
	path, moves := m.files[file]
	if !moves {
		return line
	}
	line = m.move(path, line)
	if line == 0 {
		return -1
	}
	return line
}

// readFiles reads the header that LineSection writes (DWARF 5, 6.2.4).
func (m *mover) readFiles(r *reader) bool {
	if !r.beginUnit() {
		return false
	}
	r.take(2)
	header := &reader{data: r.take(r.fixed(4))}
	if !bytes.Equal(header.take(6), []byte{1, 1, 1, lineBase & 0xFF, lineRange, opcodeBase}) {
		return false
	}
	m.operands = header.take(opcodeBase - 1)
	header.take(4) // the format of folders, and their number
	header.text()
	header.take(5) // the format of files
	m.files = map[File]string{}
	for file := range header.uleb() {
		path := header.text()
		header.take(1)
		if header.failed {
			return false
		}
		index := slices.IndexFunc(m.paths, func(moved string) bool { return moved == string(path) })
		if index >= 0 {
			m.files[File(file)] = m.paths[index]
		}
	}
	return !header.failed && !header.more()
}

// moveRows follows the line program. Sequence.Add gives a step that no special opcode can take an operand to itself,
// and only such a step can change.
func (m *mover) moveRows(r *reader) bool {
	file, line, moved := MainFile, 1, 1
	var operand []byte
	for r.more() {
		opcode := r.take(1)[0]
		switch {
		case opcode >= opcodeBase:
			step := int(opcode-opcodeBase)%lineRange + lineBase + decodeSLEB(operand)
			line += step
			target := m.newLine(file, line)
			if target < 0 || target-moved != step && !replaceStep(operand, target-moved) {
				return false
			}
			moved = target
			operand = nil
		case opcode == lineExtended:
			if bytes.Equal(r.take(r.uleb()), []byte{extendedEndSequence}) {
				file, line, moved = MainFile, 1, 1
			}
		case opcode == lineAdvanceLine && operand == nil:
			operand = r.leb()
		case opcode == lineSetFile:
			file = File(r.uleb())
		case opcode == lineAdvancePC, opcode == lineSetColumn, opcode == lineNegateStmt, opcode == linePrologueEnd,
			opcode == lineEpilogueBegin:
			for range m.operands[opcode-1] {
				r.leb()
			}
		default:
			return false
		}
	}
	return !r.failed
}

func replaceStep(operand []byte, step int) bool {
	return (step < lineBase || step >= lineBase+lineRange) && replace(operand, AppendSLEB(nil, int64(step)))
}

func replace(old, new []byte) bool {
	copy(old, new)
	return len(old) == len(new)
}

// specification is one attribute of an abbreviation (DWARF 5, 7.5.3).
type specification struct{ attribute, form uint64 }

// readAbbreviations gives each code's attributes, which end in a zero pair.
func readAbbreviations(r *reader) (table [][]specification) {
	const maxCode = 1 << 12
	for code := r.uleb(); code != 0 && code < maxCode; code = r.uleb() {
		r.leb()   // the tag
		r.take(1) // whether it has children
		table = append(table, make([][]specification, max(0, int(code)+1-len(table)))...)
		for done := false; !done; {
			next := specification{r.uleb(), r.uleb()}
			table[code] = append(table[code], next)
			done = next == specification{}
		}
	}
	return table
}

// moveEntries changes the coordinates of declarations and calls (DWARF 5, 2.14 and 3.3.8.2).
func (m *mover) moveEntries(r *reader, table [][]specification) bool {
	const callFile, callLine = 0x58, 0x59
	if !r.beginUnit() {
		return false
	}
	r.take(6) // the unit's type, the size of an address, and where its abbreviations are
	for r.more() {
		code := r.uleb()
		if code == 0 {
			continue
		}
		if code >= uint64(len(table)) || table[code] == nil {
			return false
		}
		file := File(0)
		for _, s := range table[code] {
			switch s.attribute {
			case 0:
			case attrDeclFile, callFile:
				if s.form == formUdata {
					file = File(r.uleb())
				} else {
					r.fail()
				}
			case attrDeclLine, callLine:
				if s.form != formUdata || file == 0 || !m.moveLine(file, r.leb()) {
					return false
				}
			default:
				r.skipValue(s.form)
			}
		}
	}
	return !r.failed
}

func (m *mover) moveLine(file File, encoded []byte) bool {
	line, _ := binary.Uvarint(encoded)
	moved := m.newLine(file, int(line))
	return moved == int(line) || moved >= 0 && replace(encoded, AppendULEB(nil, uint64(moved)))
}

func (r *reader) skipValue(form uint64) {
	switch form {
	case formFlagPresent:
	case formData1, formFlag:
		r.take(1)
	case formData2:
		r.take(2)
	case formRef4, formSecOffset:
		r.take(4)
	case formAddr:
		r.take(8)
	case formUdata, formSdata:
		r.leb()
	case formString:
		r.text()
	case formExprloc:
		r.take(r.uleb())
	default:
		r.fail()
	}
}
