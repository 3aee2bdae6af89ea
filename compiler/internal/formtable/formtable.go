// Package formtable reads the text in which each architecture lists its
// instruction forms, for the generators that turn it into Go data.
//
// A line is a row of blank-separated fields, and "# " starts a comment. Rows
// that differ only in a few fields are written once, as a family:
//
//	family unary
//	  $0 rm F7 /$1
//	end
//	unary not:2 neg:3
//
// Each field after a family's name is one instance, whose colon-separated
// parts replace $0, $1 and so on. A family may use other families.
package formtable

import (
	"fmt"
	"strings"
)

// Row is one line of a table, after families have been expanded.
type Row struct {
	Line   int
	Fields []string
}

// Errorf describes a fault in the row.
func (r Row) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d (%s): %s", r.Line, strings.Join(r.Fields, " "), fmt.Sprintf(format, args...))
}

// nextFile is the line between the files of a table.
const nextFile = "\f"

// Read returns the rows of a table in order.
func Read(text string) []Row {
	t := table{families: map[string][]string{}}
	open, number := "", 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if line == nextFile {
			number = 0
		}
		line, _, _ = strings.Cut(line+" ", "# ")
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0:
		case fields[0] == "family":
			open = fields[1]
		case fields[0] == "end":
			open = ""
		case open != "":
			t.families[open] = append(t.families[open], line)
		default:
			t.expand(number, fields)
		}
	}
	return t.rows
}

type table struct {
	families map[string][]string
	rows     []Row
}

func (t *table) expand(line int, fields []string) {
	body, isFamily := t.families[fields[0]]
	if !isFamily {
		t.rows = append(t.rows, Row{line, fields})
		return
	}
	for _, instance := range fields[1:] {
		var parts [10]string
		copy(parts[:], strings.Split(instance, ":"))
		var pairs []string
		for i, part := range parts {
			pairs = append(pairs, fmt.Sprint("$", i), part)
		}
		replacer := strings.NewReplacer(pairs...)
		for _, template := range body {
			t.expand(line, strings.Fields(replacer.Replace(template)))
		}
	}
}
