// Package coverage sums the counts of a project's tests by source line, and writes them as a table, as an lcov
// tracefile and as HTML.
package coverage

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	counted "gob/compiler/instrument/coverage"
)

// Report holds the files by their paths.
type Report map[string]*File

// File is the coverage of one source file.
type File struct {
	Lines     map[int32]*Line
	Functions map[string]*Function
}

// Line is a line that has code. Branches counts each way on from its choices.
type Line struct {
	Runs     uint64
	Branches []uint64
}

// Function is one that a file defines.
type Function struct {
	Line  int32
	Calls uint64
}

// Add takes in a unit, but only the files that wanted accepts. What several units compile, such as a header's inline
// function, is summed.
func (r Report) Add(unit *counted.Unit, wanted func(path string) (name string, ok bool)) {
	fileOf := func(path string) *File {
		name, ok := wanted(path)
		if ok && r[name] == nil {
			r[name] = &File{map[int32]*Line{}, map[string]*Function{}}
		}
		return r[name]
	}
	for i := range unit.Functions {
		f := &unit.Functions[i]
		flows := f.Solve(unit.Counters[i])
		file := fileOf(f.File)
		if file != nil {
			file.Functions[f.Name] = cmp.Or(file.Functions[f.Name], &Function{Line: f.Line})
			file.Functions[f.Name].Calls += flows[0].Runs
		}
		for at, line := range linesOf(f, flows) {
			file := fileOf(at.File)
			if file != nil {
				file.add(at.Number, line)
			}
		}
	}
}

// linesOf gives each line of a function the count of its busiest part.
func linesOf(f *counted.Function, flows []counted.Flow) map[counted.Line]*Line {
	lines := map[counted.Line]*Line{}
	for id, node := range f.Nodes {
		for i, at := range node.Lines {
			line := cmp.Or(lines[at], &Line{})
			lines[at], line.Runs = line, max(line.Runs, flows[id].Runs)
			if i == len(node.Lines)-1 {
				line.Branches = append(line.Branches, flows[id].Branches...)
			}
		}
	}
	return lines
}

func (f *File) add(number int32, more *Line) {
	line := cmp.Or(f.Lines[number], &Line{})
	f.Lines[number] = line
	line.Runs += more.Runs
	for i, taken := range more.Branches {
		if i == len(line.Branches) {
			line.Branches = append(line.Branches, 0)
		}
		line.Branches[i] += taken
	}
}

// Ratio is how many of some things were reached.
type Ratio struct{ Hit, Total int }

func (r *Ratio) count(runs uint64) {
	r.Total++
	if runs > 0 {
		r.Hit++
	}
}

// Percent is rounded down, so that 100 means all.
func (r Ratio) Percent() string {
	if r.Total == 0 {
		return "-"
	}
	tenths := 1000 * r.Hit / r.Total
	return fmt.Sprintf("%d.%d%%", tenths/10, tenths%10)
}

// Summary has the ratios of some files.
type Summary struct{ Lines, Branches, Functions Ratio }

func summarise(files ...*File) (s Summary) {
	for _, f := range files {
		for _, line := range f.Lines {
			s.Lines.count(line.Runs)
			for _, taken := range line.Branches {
				s.Branches.count(taken)
			}
		}
		for _, function := range f.Functions {
			s.Functions.count(function.Calls)
		}
	}
	return s
}

func (r Report) paths() []string { return slices.Sorted(maps.Keys(r)) }

func (r Report) total() Summary { return summarise(slices.Collect(maps.Values(r))...) }

// Table has a row for each file, and one for all.
func (r Report) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(table, "lines\t\tbranches\t\tfunctions\t\t\n")
	row := func(name string, s Summary) {
		for _, ratio := range [...]Ratio{s.Lines, s.Branches, s.Functions} {
			fmt.Fprintf(table, "%s\t%d/%d\t", ratio.Percent(), ratio.Hit, ratio.Total)
		}
		fmt.Fprintf(table, "  %s\n", oneLine(name))
	}
	for _, path := range r.paths() {
		row(path, summarise(r[path]))
	}
	row("total", r.total())
	_ = table.Flush()
	return text.String()
}

// oneLine keeps a name from ending its record, since lcov's format has no escapes.
func oneLine(name string) string {
	return strings.NewReplacer("\n", "?", "\r", "?", "\t", "?").Replace(name)
}

// Tracefile is in the format of geninfo(1).
func (r Report) Tracefile() []byte {
	var out bytes.Buffer
	for _, path := range r.paths() {
		file, s := r[path], summarise(r[path])
		fmt.Fprintf(&out, "TN:\nSF:%s\n", oneLine(path))
		names := slices.Sorted(maps.Keys(file.Functions))
		for _, name := range names {
			fmt.Fprintf(&out, "FN:%d,%s\n", file.Functions[name].Line, oneLine(name))
		}
		for _, name := range names {
			fmt.Fprintf(&out, "FNDA:%d,%s\n", file.Functions[name].Calls, oneLine(name))
		}
		fmt.Fprintf(&out, "FNF:%d\nFNH:%d\n", s.Functions.Total, s.Functions.Hit)
		numbers := slices.Sorted(maps.Keys(file.Lines))
		for _, number := range numbers {
			for i, taken := range file.Lines[number].Branches {
				count := fmt.Sprint(taken)
				if file.Lines[number].Runs == 0 {
					count = "-"
				}
				fmt.Fprintf(&out, "BRDA:%d,0,%d,%s\n", number, i, count)
			}
		}
		fmt.Fprintf(&out, "BRF:%d\nBRH:%d\n", s.Branches.Total, s.Branches.Hit)
		for _, number := range numbers {
			fmt.Fprintf(&out, "DA:%d,%d\n", number, file.Lines[number].Runs)
		}
		fmt.Fprintf(&out, "LF:%d\nLH:%d\nend_of_record\n", s.Lines.Total, s.Lines.Hit)
	}
	return out.Bytes()
}
