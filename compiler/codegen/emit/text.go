package emit

import (
	"bytes"
	"strconv"

	"gob/linker/object"
)

// Hole is a gap in a function's text for something that only its unit knows. In
// the text it is a zero byte, the Hole, a decimal number and a semicolon.
type Hole byte

// Holes, and what their numbers are.
const (
	SymbolHole  Hole = 'S' // the name of a symbol, numbered as in relocations
	LineHole    Hole = 'L' // a directive that gives the line of an ir.PositionID to the line table
	OriginHole  Hole = 'O' // one that gives it to the assembler's errors
	PointerHole Hole = 'P' // the name of a pointer to the symbol of an ir.RefID
	SerialHole  Hole = 'N' // the function's number in its unit
)

func appendHole(text []byte, hole Hole, number uint32) []byte {
	return append(strconv.AppendUint(append(text, 0, byte(hole)), uint64(number), 10), ';')
}

// SymbolText stands for a symbol's name in a function's text.
func SymbolText(symbol object.SymbolID) string {
	return string(appendHole(nil, SymbolHole, uint32(symbol)))
}

// AppendLabel adds a label's name.
func AppendLabel(text []byte, label Label) []byte {
	return strconv.AppendUint(append(appendHole(append(text, ".L"...), SerialHole, 0), '_'), uint64(label), 10)
}

// AppendFilled adds a function's text to out, with fill adding what belongs in each hole.
func AppendFilled(out, text []byte, fill func(out []byte, hole Hole, number uint32) []byte) []byte {
	for {
		before, rest, found := bytes.Cut(text, []byte{0})
		out = append(out, before...)
		if !found {
			return out
		}
		var number uint32
		end := 1
		for ; rest[end] != ';'; end++ {
			number = 10*number + uint32(rest[end]-'0')
		}
		out, text = fill(out, Hole(rest[0]), number), rest[end+1:]
	}
}

// AppendBytes adds directives that assemble to data.
func AppendBytes(text, data []byte) []byte {
	const perLine = 64
	for len(data) > 0 {
		line := data[:min(len(data), perLine)]
		text, data = append(AppendQuoted(append(text, "\t.ascii "...), string(line)), '\n'), data[len(line):]
	}
	return text
}

// AppendQuoted adds a string literal that the assembler reads as exactly s.
func AppendQuoted(text []byte, s string) []byte {
	text = append(text, '"')
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = append(text, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		} else {
			text = append(text, c)
		}
	}
	return append(text, '"')
}

// dataText gives the directives for the function's constants and jump tables.
func (b *Buffer) dataText(text []byte) []byte {
	done := 0
	for id, table := range b.F.Tables {
		start := int(b.tables[id])
		text = AppendBytes(text, b.data[done:start])
		for _, entry := range b.F.Entries[table.First:table.End] {
			text = AppendLabel(append(text, "\t.long "...), b.entryLabel(table, entry))
			text = appendHole(append(text, '-'), SymbolHole, uint32(OwnData))
			text = append(strconv.AppendInt(append(text, '-'), int64(start), 10), '\n')
		}
		done = start + 4*int(table.End-table.First)
	}
	return AppendBytes(text, b.data[done:])
}
