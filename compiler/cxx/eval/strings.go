package eval

import (
	"cmp"
	"math"

	"gob/compiler/cxx/model"
)

// stringFunction describes a function of <cstring> or <cwchar> that only reads.
type stringFunction struct {
	operation  stringOperation
	arguments  int
	terminated bool // it stops at a null character; if not, its last argument is a count
	wide       bool
}

type stringOperation uint8

const (
	measuring stringOperation = iota + 1
	comparing
	findingFirst
	findingLast
)

var stringFunctions = map[string]stringFunction{
	"strlen":      {measuring, 1, true, false},
	"wcslen":      {measuring, 1, true, true},
	"strcmp":      {comparing, 2, true, false},
	"wcscmp":      {comparing, 2, true, true},
	"strncmp":     {comparing, 3, true, false},
	"wcsncmp":     {comparing, 3, true, true},
	"memcmp":      {comparing, 3, false, false},
	"bcmp":        {comparing, 3, false, false},
	"wmemcmp":     {comparing, 3, false, true},
	"strchr":      {findingFirst, 2, true, false},
	"wcschr":      {findingFirst, 2, true, true},
	"strrchr":     {findingLast, 2, true, false},
	"wcsrchr":     {findingLast, 2, true, true},
	"memchr":      {findingFirst, 3, false, false},
	"char_memchr": {findingFirst, 3, false, false},
	"wmemchr":     {findingFirst, 3, false, true},
}

func (m *machine) stringBuiltin(e *model.Expr, name string) (result scalar, known bool) {
	f := stringFunctions[name]
	if f.operation == 0 || len(e.List) != f.arguments {
		return scalar{}, false
	}
	values := m.scalars(e)
	limit := uint64(math.MaxUint64)
	if f.arguments == 3 {
		limit = values[2].bits.Low
	}
	for i := int64(0); uint64(i) < limit; i++ {
		p := m.advance(values[0], i)
		c := m.character(p, f.wide)
		ends := f.terminated && c == 0
		switch {
		case f.operation == measuring:
			result = integer(i)
		case f.operation == comparing:
			result = integer(int64(cmp.Compare(c, m.character(m.advance(values[1], i), f.wide))))
			ends = ends || result != scalar{}
		case c == characterValue(values[1], f.wide):
			result = p
			ends = ends || f.operation == findingFirst
		}
		if ends {
			break
		}
	}
	return result, true
}

func characterValue(v scalar, wide bool) int64 {
	if wide {
		return v.index()
	}
	return int64(uint8(v.bits.Low))
}

func (m *machine) character(p scalar, wide bool) int64 {
	m.requireTyped(p)
	t := p.pointee()
	if !t.IsIntegralOrEnum() || !wide && m.abi.Size(t) != 1 {
		m.failType("it reads the bytes of an object of type %s", t)
	}
	if m.mode == Fold {
		m.step()
	}
	if p.ref.state == unknown {
		m.load(p.ref)
	}
	return characterValue(m.read(p), wide)
}
