package program

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// To print a line with puts, the optimiser needs the string without its newline. Functions are optimised apart and
// cached, so they can add no symbols. A module therefore has a shorter twin of each string that might be wanted so,
// which is dropped like any other data that no code uses.

// line pairs a string that ends in a newline with its twin.
type line struct{ whole, shortened ir.SymbolID }

// textOf gives the characters of a string literal, before its terminator.
func textOf(s *ir.Symbol) (text []byte, ok bool) {
	if s.Definition != ir.Data || s.CharSize != 1 || !s.ReadOnly || s.Binding != object.Local {
		return nil, false
	}
	text, _, _ = bytes.Cut(s.Bytes, []byte{0})
	return text, true
}

// shortenLines adds the twins, if the unit might call printf.
func (m *Module) shortenLines() {
	if !slices.ContainsFunc(m.Unit.Symbols, func(s ir.Symbol) bool { return strings.Contains(s.Name, "printf") }) {
		return
	}
	for id := range ir.SymbolID(len(m.Unit.Symbols)) {
		twin := m.Unit.Symbols[id]
		text, _ := textOf(&twin)
		text, isLine := bytes.CutSuffix(text, []byte{'\n'})
		if !isLine || twin.Name != "" || twin.Group != "" || bytes.ContainsRune(text, '%') {
			continue
		}
		twin.Bytes = text
		twin.Size = uint64(len(text) + 1)
		twin.Keep = false
		m.lines = append(m.lines, line{id, ir.SymbolID(len(m.Unit.Symbols))})
		m.Unit.Symbols = append(m.Unit.Symbols, twin)
	}
}

// literal describes an entity, if it is a string literal.
func (r *run) literal(id entityID) (literal ssa.Literal, ok bool) {
	e := &r.entities[id]
	text, ok := textOf(e.Symbol)
	literal.Text = string(text)
	twin := r.twin(id)
	if twin != noEntity {
		literal.IsLine = true
		literal.WithoutNewline = ir.Ref{ID: twin, Reach: ir.Near}
	}
	return literal, ok
}

// twin gives a line without its newline, or noEntity.
func (r *run) twin(id entityID) entityID {
	unit := r.entities[id].unit
	lines, first := r.Units[unit].Module.lines, r.firsts[unit]
	at, found := slices.BinarySearchFunc(lines, id-first, func(l line, id ir.SymbolID) int {
		return cmp.Compare(l.whole, id)
	})
	if !found {
		return noEntity
	}
	return first + lines[at].shortened
}
