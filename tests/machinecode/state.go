package machinecode

type valueKind uint8

const (
	unknown    valueKind = iota
	original             // what the register of this number held on entry
	inFrame              // the CFA plus number
	constant             // number
	atMost               // number
	tableIndex           // an offset into a table of so many entries, from the address number
	tableEntry           // base plus a shifted entry of the table at number
)

// value is what is known of a register on every path so far.
type value struct {
	kind        valueKind
	size, shift uint8
	signed      bool
	entries     int32 // or zero if nothing bounds the index
	number      int64
	base        int64
}

// state is what is known before an instruction.
type state struct {
	registers [registerCount]value
	saved     [registerCount]int32 // where each original value is, from the CFA, or zero
	compared  effect               // the last instruction, if it compared with a constant

	// The last register put in the frame, since a switch's index may be tested there and reloaded.
	spilled    register
	spillPlace value
	spillValue value
}

func (a *architecture) entryState() *state {
	s := &state{saved: a.entryRules().saved, spilled: none}
	for r := range none {
		s.registers[r] = value{kind: original, number: int64(r)}
	}
	s.registers[a.stackPointer] = value{kind: inFrame, number: -a.pushed}
	return s
}

func (s *state) holdsOriginal(r register) bool {
	return s.registers[r] == value{kind: original, number: int64(r)}
}

// merge keeps what another path agrees with, and reports whether that is less.
func (s *state) merge(other *state) bool {
	before := *s
	for r := range s.registers {
		if s.registers[r] != other.registers[r] {
			s.registers[r] = value{}
		}
		if s.saved[r] != other.saved[r] {
			s.saved[r] = 0
		}
	}
	if s.compared != other.compared {
		s.compared = effect{}
	}
	if s.spilled != other.spilled || s.spillPlace != other.spillPlace || s.spillValue != other.spillValue {
		s.spilled, s.spillPlace, s.spillValue = none, value{}, value{}
	}
	return *s != before
}

func (s *state) read(r register) value {
	switch r {
	case none:
		return value{kind: constant}
	case untracked:
		return value{}
	}
	return s.registers[r]
}

func (s *state) write(r register, v value) {
	if r < none {
		s.registers[r] = v
	}
	if r == s.spilled {
		s.spilled = none
	}
}

func (s *state) clobber(set registerSet) {
	for r := register(0); set>>r != 0; r++ {
		if set.has(r) {
			s.write(r, value{})
		}
	}
}

// bound notes that the register last compared is no greater than the constant.
func (s *state) bound(test effect) {
	if test.op != compare || test.from >= none || s.registers[test.from].kind == inFrame {
		return
	}
	s.registers[test.from] = value{kind: atMost, number: test.number}
	if s.spilled == test.from {
		s.spillValue = s.registers[test.from]
	}
}

func (s *state) apply(inst *instruction) {
	s.compared = effect{}
	for _, e := range inst.effects {
		from := s.read(e.from)
		switch e.op {
		case addImmediate:
			s.write(e.to, from.plus(e.number))
		case addRegister:
			s.write(e.to, sum(from, s.read(e.index), e.shift))
		case subtract:
			amount := s.read(e.index)
			if amount.kind != constant {
				from = value{}
			}
			s.write(e.to, from.plus(-amount.number))
		case narrow:
			s.write(e.to, from.narrowed(e.signed))
		case insertHalf:
			if from.kind != constant {
				from = value{}
			}
			s.write(e.to, from.plus(e.number<<e.shift-from.number&(0xffff<<e.shift)))
		case loadValue:
			s.write(e.to, s.load(e))
		case storeValue:
			s.store(e)
		case compare:
			s.compared = e
		case compareRegister:
			limit := s.read(e.index)
			if limit.kind == constant {
				s.compared = effect{op: compare, from: e.from, number: limit.number}
			}
		case shiftLeft:
			s.write(e.to, from.scaled(e.shift))
		}
	}
	s.clobber(inst.clobbers)
}

func (v value) plus(amount int64) value {
	if v.kind != inFrame && v.kind != constant && v.kind != tableIndex && amount != 0 {
		return value{}
	}
	v.number += amount
	return v
}

// scaled takes any shifted number but a constant for an index, which counts only if it is added to an address.
func (v value) scaled(shift uint8) value {
	switch v.kind {
	case constant:
		return value{kind: constant, number: v.number << shift}
	case atMost:
		return value{kind: tableIndex, entries: int32(v.number + 1)}
	}
	return value{kind: tableIndex}
}

func (v value) narrowed(signed bool) value {
	switch {
	case v.kind == tableEntry && v.size <= 4:
		v.signed = v.signed || signed
	case v.kind != atMost:
		return value{}
	}
	return v
}

func sum(a, b value, shift uint8) value {
	switch {
	case a.kind == constant && b.kind == tableEntry:
		b.base, b.shift = a.number, shift
		return b
	case b.kind == constant && a.kind == tableEntry:
		a.base = b.number
		return a
	case b.kind == constant:
		return a.plus(b.number << shift)
	case a.kind == constant && shift == 0:
		return b.plus(a.number)
	}
	return value{}
}

func (s *state) load(e effect) value {
	place, index := s.read(e.from).plus(e.number), s.read(e.index)
	switch {
	case e.index != none && place.kind == constant:
		entry := value{kind: tableEntry, number: place.number, size: e.size, signed: e.signed}
		if index.kind == atMost {
			entry.entries = int32(index.number + 1)
		}
		return entry
	case place.kind == tableIndex && place.number > 0:
		return value{kind: tableEntry, number: place.number, size: e.size, signed: e.signed, entries: place.entries}
	case e.index != none || place.kind != inFrame:
		return value{}
	}
	for r, at := range s.saved {
		if at != 0 && int64(at) == place.number && e.size == 8 {
			return value{kind: original, number: int64(r)}
		}
	}
	if place == s.spillPlace {
		return s.spillValue
	}
	return value{}
}

func (s *state) store(e effect) {
	place, v := s.read(e.from).plus(e.number), s.read(e.to)
	if e.index != none || place.kind != inFrame {
		return
	}
	for r, at := range s.saved {
		if int64(at) < place.number+int64(e.size) && place.number < int64(at)+8 {
			s.saved[r] = 0
		}
	}
	if v.kind == original && e.size == 8 && s.saved[v.number] == 0 {
		s.saved[v.number] = int32(place.number)
	}
	s.spilled, s.spillPlace, s.spillValue = e.to, place, value{}
}
