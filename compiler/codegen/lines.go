package codegen

import (
	"slices"
	"strconv"

	"gob/compiler/codegen/emit"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/linker/object"
)

func (j *joiner) addLines(f *Function) {
	j.files = j.files[:0]
	for _, path := range f.Files {
		j.files = append(j.files, j.Debug.File(path))
	}
	j.lines.Reset()
	lastFile, lastLine, inBody := ^uint32(0), int32(0), false
	wasAside := false
	for i, row := range f.Piece.rows {
		file, line := f.Place(row.Where)
		details := dwarf.Details{NotStatement: f.Positions[row.Where].Aside}
		// What stores the parameters has the function's own position, even if the body shares its line.
		if i > 0 && !inBody && row.Offset >= f.Piece.bodyStart && row.Where != 0 {
			inBody = true
			details = dwarf.Details{PrologueEnd: true}
		} else if file == lastFile && line == lastLine && (details.NotStatement || !wasAside) {
			continue
		}
		j.lines.Describe(details)
		wasAside = details.NotStatement
		j.lines.Add(row.Offset, j.files[file], line)
		lastFile, lastLine = file, line
	}
	j.Debug.AddLines(f.Start, j.lines.End(uint32(len(f.Piece.Code))))
}

// A function that goes through the assembler has a label for each row of its line table.
// Their values then let it be described like any other.

// rowLabels are those labels: a run of the object's symbols.
type rowLabels struct {
	first object.SymbolID
	rows  []labelledRow
}

type labelledRow struct {
	function int
	where    ir.PositionID
}

// labelRow makes the label of a function's next row, and gives its name.
func (j *joiner) labelRow(function int, where ir.PositionID) string {
	name := ".Lrow." + strconv.Itoa(len(j.labels.rows))
	id := j.add(object.Symbol{Name: name, Section: object.Undefined})
	if len(j.labels.rows) == 0 {
		j.labels.first = id
	}
	j.labels.rows = append(j.labels.rows, labelledRow{function, where})
	return name
}

// describeAssembled gives each function that the assembler made a piece with its code, rows and scopes.
func (j *joiner) describeAssembled() {
	labels := j.takeRowLabels()
	for rows := j.labels.rows; len(rows) > 0; {
		index := rows[0].function
		count := slices.IndexFunc(rows, func(r labelledRow) bool { return r.function != index })
		if count < 0 {
			count = len(rows)
		}
		j.describeFunction(&j.Functions[index], rows[:count], labels[:count])
		rows, labels = rows[count:], labels[count:]
	}
}

func (j *joiner) describeFunction(f *Function, rows []labelledRow, labels []object.Symbol) {
	start, end, piece := labels[0], labels[len(labels)-1], *f.Piece
	if start.Section < 0 || end.Section != start.Section || end.Value <= start.Value {
		return // its assembly has left the section, so there is no one run of code
	}
	piece.Code = j.File.Sections[start.Section].Data[start.Value:end.Value]
	reached := start.Value
	for i, label := range labels {
		if label.Section != start.Section || label.Value < reached || label.Value >= end.Value {
			continue
		}
		if len(piece.rows) > 1 && label.Value == reached {
			piece.rows = piece.rows[:len(piece.rows)-1]
		}
		reached = label.Value
		piece.rows = append(piece.rows, emit.Row{Offset: uint32(reached - start.Value), Where: rows[i].where})
	}
	piece.Scopes = appendScopeRanges(nil, piece.rows, f.Positions, j.Options.Release)
	section := j.add(object.Symbol{Section: start.Section, Kind: object.SectionStart})
	f.Piece, f.Start = &piece, dwarf.Address{Symbol: section, Offset: int64(start.Value)}
	j.Debug.AddCode(f.Start, uint64(len(piece.Code)))
	if len(f.Files) > 0 {
		j.addLines(f)
	}
}

// takeRowLabels removes the labels from the object. Only the assembler's own symbols come after them.
func (j *joiner) takeRowLabels() []object.Symbol {
	first, count := j.labels.first, object.SymbolID(len(j.labels.rows))
	labels := slices.Clone(j.File.Symbols[first : first+count])
	j.File.Symbols = slices.Delete(j.File.Symbols, int(first), int(first+count))
	for _, section := range j.File.Sections {
		for i := range section.Relocs {
			r := &section.Relocs[i]
			if r.Symbol >= first+count {
				r.Symbol -= count
			}
		}
	}
	return labels
}

func appendScopeRanges(ranges []ScopeRange, rows []emit.Row, positions []ir.Position, release bool) []ScopeRange {
	for _, row := range rows {
		scope := positions[row.Where].Scope
		if release {
			scope = ir.ScopeID(positions[row.Where].Region)
		}
		if len(ranges) == 0 || ranges[len(ranges)-1].Scope != scope {
			ranges = append(ranges, ScopeRange{row.Offset, scope})
		}
	}
	return ranges
}
