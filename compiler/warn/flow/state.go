package flow

import (
	"gob/compiler/ast"
	"gob/compiler/source"
)

// value is what is known of a scalar. The zero value says nothing.
type value struct {
	kind    valueKind
	storage storage
	inexact bool // number is not the offset
	maybe   bool // it is freed only on some paths
	// object is the LocalID or SymbolID that a pointer is into, or the LocalID that this is a copy of.
	object uint32
	pos    source.Pos // where it was allocated or freed
	// room is the bytes left in the member array that a pointer is into, if part is the size of that.
	room, part int32
	number     int64 // an integer, or a pointer's offset
	size       int64 // of the object; zero if it is not known
}

type valueKind uint8

const (
	unknown valueKind = iota
	integer           // or a null pointer
	pointer
	freed
	dangling
	copied // from a variable that still has this value
)

// storage says where an object comes from.
type storage uint8

const (
	anywhere storage = iota
	onStack
	static
	fromMalloc
	fromNew
	fromNewArray
)

func number(n int64) value { return value{kind: integer, number: n} }

func (v value) isNull() bool { return v.kind == integer && v.number == 0 }

// advanced moves a pointer by some bytes.
func (v value) advanced(by value) value {
	switch {
	case v.kind == freed || v.kind == dangling:
	case v.kind != pointer:
		return value{}
	case by.kind != integer || by.number != int64(int32(by.number)):
		v.inexact, v.part = true, 0
	default:
		v.number += by.number
		v.room -= int32(by.number)
	}
	return v
}

// slotSet is a set of the variables in scope.
type slotSet uint64

// testSet is a set of values: a bit for each of the first locals, and one for all the rest and for memory.
type testSet uint64

const (
	memory     testSet = 1
	everything         = ^testSet(0)
)

func testBit(id ast.LocalID) testSet {
	if id >= 64 {
		return memory
	}
	return 1 << id
}

const maxFacts = 8

type fact struct {
	local ast.LocalID
	value value
}

// state is what holds at a point of the function.
type state struct {
	live     bool
	certain  bool // every call of the function gets here
	recursed bool // it has called itself
	count    uint8
	unset    slotSet
	maybe    slotSet // unset on some path that can really run
	sure     slotSet // those of maybe for which that path surely leads here
	tested   testSet // the values that something is known about, or could be
	facts    [maxFacts]fact
}

func (s *state) get(id ast.LocalID) value {
	for i := range s.facts[:s.count] {
		if s.facts[i].local == id {
			return s.facts[i].value
		}
	}
	return value{}
}

// set records a fact, in place of the oldest if there is no room.
func (s *state) set(id ast.LocalID, v value) {
	s.keep(func(f *fact) bool { return f.local != id })
	if v.kind == unknown {
		return
	}
	if s.count == maxFacts {
		copy(s.facts[:], s.facts[1:])
		s.count--
	}
	s.facts[s.count] = fact{id, v}
	s.count++
}

func (s *state) keep(holds func(*fact) bool) {
	kept := uint8(0)
	for i := range s.count {
		if !holds(&s.facts[i]) {
			continue
		}
		if kept != i {
			s.facts[kept] = s.facts[i]
		}
		kept++
	}
	s.count = kept
}

// forget leaves no facts.
func (s *state) forget() { *s = state{live: s.live, tested: everything} }

// fork prepares for code that runs only sometimes.
func (s *state) fork() {
	s.certain, s.sure = false, 0
	s.keep(func(f *fact) bool { return !f.value.maybe })
}

// meet adds the paths of another state.
func (s *state) meet(other *state) {
	switch {
	case !other.live:
	case !s.live:
		*s = *other
	default:
		s.recursed = s.recursed && other.recursed
		s.certain, s.sure = false, 0
		s.maybe = (s.maybe | s.unset) & (other.maybe | other.unset)
		s.unset &= other.unset
		s.tested |= other.tested
		s.keep(func(f *fact) bool { return other.get(f.local) == f.value })
	}
}
