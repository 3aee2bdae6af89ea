package report

import (
	"debug/dwarf"
	"fmt"
	"strings"
)

// Lines maps an object's code to its source, for messages.
type Lines []lineRange

type lineRange struct {
	start, end uint64
	file       string
	line       int
}

// Find returns FILE:LINE, or "".
func (l Lines) Find(addr uint64) string {
	for _, r := range l {
		if r.start <= addr && addr < r.end {
			return fmt.Sprintf("%s:%d", r.file, r.line)
		}
	}
	return ""
}

// ReadLines reads an object's DWARF line tables. relocated returns a section by name, with its addresses filled in.
// Debug information that cannot be read only makes a message less exact.
func ReadLines(relocated func(name string) []byte) (ranges Lines) {
	// debug/dwarf is not hardened against corrupt input.
	defer func() { _ = recover() }()
	section := func(name string) []byte { return relocated(".debug_" + name) }
	data, err := dwarf.New(section("abbrev"), nil, nil, section("info"), section("line"), nil, nil, section("str"))
	if err != nil {
		return nil
	}
	for _, name := range [...]string{"line_str", "str_offsets", "addr"} {
		if data.AddSection(".debug_"+name, section(name)) != nil {
			return nil
		}
	}
	for units := data.Reader(); ; units.SkipChildren() {
		unit, err := units.Next()
		if err != nil || unit == nil || unit.Tag == 0 {
			return ranges
		}
		lines, err := data.LineReader(unit)
		if err != nil || lines == nil {
			continue
		}
		dir, _ := unit.Val(dwarf.AttrCompDir).(string)
		var previous, row dwarf.LineEntry
		for ; lines.Next(&row) == nil; previous = row {
			if previous.File != nil && !previous.EndSequence {
				file := strings.TrimPrefix(previous.File.Name, dir+"/")
				ranges = append(ranges, lineRange{previous.Address, row.Address, file, previous.Line})
			}
		}
	}
}
