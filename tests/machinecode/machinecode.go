// Package machinecode checks the branch targets and unwind rows of a linked ELF file.
//
// It follows every path of each function that has an entry in .eh_frame, those of exceptions too, and shares
// no code with the compiler.
// It reports:
//   - a branch or jump-table entry that misses the instructions of its function, unless it is a tail call;
//   - a return or tail call that leaves the stack pointer or a callee-saved register changed;
//   - paths that meet at different stack depths, unless a frame pointer makes that harmless;
//   - a row whose CFA or saved registers are not where the instructions have put them;
//   - call sites that are out of order, and landing pads that are no instructions;
//   - DW_CFA_remember_state and DW_CFA_restore_state that do not pair.
//
// It does not follow a function that starts inside a frame or whose rows use DWARF expressions.
package machinecode

import (
	"debug/elf"
	"fmt"
	"slices"
)

// Fault is something wrong at an address.
type Fault struct {
	Function string
	Address  uint64
	Text     string
}

func (f Fault) String() string { return fmt.Sprintf("%s at %#x: %s", f.Function, f.Address, f.Text) }

// Report is what Check found, and how much it looked at.
type Report struct {
	Faults       []Fault // at most two a function: one of its rows, and one of its paths
	Functions    int
	Instructions int // of those functions
	Reached      int // instructions on some path
	TableEntries int
}

// Check reads an executable or shared library.
func Check(path string) (Report, error) {
	file, err := elf.Open(path)
	if err != nil {
		return Report{}, fmt.Errorf("%s: %w", path, err)
	}
	defer file.Close()
	im, err := load(file)
	if err != nil {
		return Report{}, fmt.Errorf("%s: %w", path, err)
	}
	var report Report
	for _, f := range im.functions {
		if f.unpaired != "" {
			report.Faults = append(report.Faults, Fault{f.name, f.start, f.unpaired})
		}
		if !im.canFollow(f) {
			continue
		}
		w := walk{image: im, function: f, report: &report, joins: map[int]*state{}, reached: make([]bool, len(f.code))}
		w.run()
		report.Functions++
		report.Instructions += len(f.code)
		report.Reached += len(slices.DeleteFunc(w.reached, func(reached bool) bool { return !reached }))
	}
	return report, nil
}
