package assembler

import (
	"strings"

	"gob/linker/object"
)

// symbolID indexes symbolTable.symbols. Zero is no symbol.
type symbolID uint32

type symbolState uint8

const (
	undefined symbolState = iota
	label
	equated
	common
	view // a row's number among those at its address, which definition holds after layout
)

type symbol struct {
	name       string // empty for numeric labels, "." and parts of expressions
	at         place  // of a label
	definition uint32 // of an equated or common symbol
	out        uint32 // one more than its index in the object, once it is there
	state      symbolState
	kind       object.SymbolKind
	binding    object.Binding
	visibility object.Visibility

	declaredLocal bool // by .local, so that .comm allocates it here
	superseded    bool // a later .set made a new symbol of the same name
	used          bool // an expression names it
	variantPCS    bool
	weakTarget    bool // a .weakref names it
}

// definition is what a symbol equals: left, or left op right. For a common
// symbol, left is the size and right the alignment.
type definition struct {
	left, right value
	op          operator
	at          position

	visiting bool
	epoch    uint32 // when result was worked out
	result   value
}

// numericLabel holds the labels that "1b" and "1f" mean at the moment.
type numericLabel struct {
	previous, next symbolID
	wantedAt       position // of the first use of next
}

type symbolTable struct {
	symbols     []symbol
	names       nameTable
	numerics    map[uint64]numericLabel
	definitions []definition
	sizes       []symbolSize
	versions    []symbolVersion
	formulas    map[symbolID]string // from .eqv
	epoch       uint32
	settled     bool // layout is over, so every result stays true
}

func (t *symbolTable) reset(isFragment bool, textLength int) {
	clear(t.numerics)
	*t = symbolTable{symbols: append(t.symbols[:0], symbol{}), numerics: t.numerics, definitions: t.definitions[:0]}
	if !isFragment {
		const bytesPerSymbol = 128 // in a compiler's output
		t.names = newNameTable(textLength)
		t.symbols = append(make([]symbol, 0, 8+textLength/bytesPerSymbol), symbol{})
	}
}

func (t *symbolTable) newSymbol(name string) symbolID {
	t.symbols = add(t.symbols, symbol{name: name})
	return symbolID(len(t.symbols) - 1)
}

// named returns the symbol with a name, making it if need be.
func (a *evaluator) named(name string) symbolID {
	a.leaveFragment()
	id := a.names.find(name)
	if id == 0 {
		id = a.newSymbol(name)
		a.names.bind(name, id)
	}
	return id
}

func (s *symbol) isTemporary() bool { return s.name == "" || strings.HasPrefix(s.name, ".L") }

// valueOf returns what a name in an expression stands for.
func (a *evaluator) valueOf(name string, depth int) value {
	if name == "." {
		return value{plus: a.labelHere()}
	}
	id := a.named(name)
	s := &a.symbols[id]
	s.used = true
	if s.state == equated {
		if a.formulas[id] != "" {
			return a.evaluate(a.formulas[id], depth+1)
		}
		d := &a.definitions[s.definition]
		if d.op == noOperator && d.left.isConstant() {
			return d.left
		}
	}
	return value{plus: id}
}

func (a *evaluator) labelHere() symbolID {
	id := a.newSymbol("")
	a.defineLabel(id)
	return id
}

func (a *evaluator) defineLabel(id symbolID) {
	s := &a.symbols[id]
	if s.state != undefined {
		a.fail("'%s' is already defined", s.name)
	}
	s.state, s.at = label, a.here()
}

func (a *evaluator) numericLabel() {
	a.mark = a.next
	word := a.word()
	number, rest, fits := parseDigits(word, 10)
	if !fits || rest != "" || !a.accept(':') {
		a.fail("expected an instruction, a directive or a label, found '%s'", word)
	}
	id := a.numeric(number, true)
	a.defineLabel(id)
	a.numerics[number] = numericLabel{previous: id}
}

func (a *evaluator) numeric(number uint64, forward bool) symbolID {
	n := a.numerics[number]
	if !forward {
		if n.previous == 0 {
			a.fail("no label '%d:' comes before this", number)
		}
		return n.previous
	}
	if n.next == 0 {
		if a.numerics == nil {
			a.numerics = map[uint64]numericLabel{}
		}
		n.next, n.wantedAt = a.newSymbol(""), a.at
		a.numerics[number] = n
	}
	return n.next
}

func (a *evaluator) checkNumericLabels() {
	var first numericLabel
	var firstNumber uint64
	for number, n := range a.numerics {
		if n.next != 0 && (first.next == 0 || n.next < first.next) {
			first, firstNumber = n, number
		}
	}
	if first.next != 0 {
		a.failAt(first.wantedAt, "no label '%d:' comes after this", firstNumber)
	}
}

func (a *evaluator) equate(id symbolID, d definition) {
	d.at = a.at
	a.symbols[id].state = equated
	a.symbols[id].definition = uint32(len(a.definitions))
	a.definitions = add(a.definitions, d)
}

// assign reads the expression that a name is set to.
func (a *emitter) assign(name string) {
	a.leaveFragment()
	if name == "." {
		a.origin()
		return
	}
	if a.machine.assignRegister(name) {
		return
	}
	nameAt := a.mark
	v := a.expression()
	id := a.named(name)
	old := a.symbols[id]
	switch old.state {
	case undefined:
	case equated:
		previous := &a.definitions[old.definition]
		// keeps a counter from growing a chain
		if v.plus == id && v.minus == 0 && v.ref == 0 && previous.op == noOperator {
			n := v.n
			v = previous.left
			v.n += n
		}
		// Earlier uses keep the earlier value.
		a.symbols[id].superseded, a.symbols[id].binding = true, object.Local
		id = a.newSymbol(name)
		a.symbols[id] = old
		a.names.bind(name, id)
	default:
		a.mark = nameAt
		a.fail("'%s' is already defined", name)
	}
	a.equate(id, definition{left: v})
}

// assignLazily is assign for a name whose expression is worked out afresh at each use.
func (a *emitter) assignLazily(name string) {
	a.leaveFragment()
	if a.isDefined(name) {
		a.fail("'%s' is already defined", name)
	}
	formula := a.text[a.next:]
	a.assign(name)
	if a.formulas == nil {
		a.formulas = map[symbolID]string{}
	}
	a.formulas[a.names.find(name)] = formula
}

// evaluate reads an expression that is not part of the current statement.
func (a *evaluator) evaluate(text string, depth int) value {
	a.charge(len(text), 1)
	statement := a.scanner
	a.scanner = scanner{text: text}
	v := a.binary(0, depth)
	a.scanner = statement
	return v
}

// maxChain bounds the recursion through symbols that are defined by symbols.
const maxChain = 10000

// reduce restates a value in terms of labels and undefined symbols, as far as
// what is known of the layout allows.
func (a *evaluator) reduce(v value) value {
	if !a.settled {
		a.epoch++
	}
	return a.substitute(v, 0)
}

func (a *evaluator) substitute(v value, depth int) value {
	state := a.symbols[v.plus].state
	if v.minus == 0 && state != equated && state != view {
		return v
	}
	if v.minus == 0 && v.ref == 0 {
		sum := a.expand(v.plus, depth)
		sum.n += v.n
		return sum
	}
	difference, ok := a.apply(opSubtract, a.expand(v.plus, depth), a.expand(v.minus, depth))
	if !ok || v.ref != 0 && difference.ref != 0 {
		return v
	}
	difference.n += v.n
	difference.ref |= v.ref
	return difference
}

func (a *evaluator) expand(id symbolID, depth int) value {
	s := &a.symbols[id]
	if s.state == view && a.laidOut {
		return value{n: int64(s.definition)}
	}
	if s.state != equated {
		return value{plus: id}
	}
	d := &a.definitions[s.definition]
	if d.epoch == a.epoch {
		if d.visiting {
			a.failAt(d.at, "a symbol is defined in terms of itself")
		}
		return d.result
	}
	if depth > maxChain {
		a.failAt(d.at, "symbols are defined through more than %d others", maxChain)
	}
	d.epoch, d.visiting = a.epoch, true
	d.result = a.substitute(d.left, depth+1)
	if d.op != noOperator {
		var ok bool
		d.result, ok = a.apply(d.op, d.result, a.substitute(d.right, depth+1))
		if !ok {
			d.result = value{plus: id}
		}
	}
	d.visiting = false
	return d.result
}

// finalConstant works out, after layout, a value that the linker cannot supply.
func (a *evaluator) finalConstant(v value, at position, what string) int64 {
	a.at = at
	v = a.reduce(v)
	if !v.isConstant() {
		a.fail("%s is not a constant%s", what, a.whyUnknown(v))
	}
	return v.n
}

// whyUnknown names an undefined symbol that keeps a value from being known.
func (a *evaluator) whyUnknown(v value) string {
	for range maxChain {
		for _, id := range [...]symbolID{v.plus, v.minus} {
			s := &a.symbols[id]
			if id != 0 && s.state == undefined {
				return ": '" + s.name + "' is not defined"
			}
		}
		s := &a.symbols[v.plus]
		if s.state != equated {
			break
		}
		d := &a.definitions[s.definition]
		v = a.reduce(d.left)
		if v.isConstant() {
			v = a.reduce(d.right)
		}
	}
	return ""
}
