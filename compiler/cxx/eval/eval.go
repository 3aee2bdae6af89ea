// Package eval evaluates the checked trees of C++ at compile time ([expr.const]).
//
// It is an interpreter over typed objects, not bytes, so it sees whatever a constant expression may not do. An object
// is a tree whose parts are made only when they are touched; until then an immutable model.Value stands for them, so
// reading a large constant or zeroing a large array costs nothing. Scalars travel by value and allocate nothing.
//
// Each evaluation has a machine of its own, since one may ask the analyser for a definition, and the analyser may
// then start another. A machine that meets something that is not constant panics, and its entry point recovers.
package eval

import (
	"cmp"

	"gob/compiler/constant"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// Limits bound one evaluation. Zero stands for g++'s default.
type Limits struct {
	Depth int   // -fconstexpr-depth: 512
	Loop  int64 // -fconstexpr-loop-limit: 262144
	Steps int64 // -fconstexpr-ops-limit: 33554432 statements, calls and elements
}

// Mode says why a value is wanted.
type Mode uint8

// The modes.
const (
	// Required is for what is manifestly constant-evaluated.
	Required Mode = iota
	// Fold is for what could as well be left to run time. It gives up after a few steps, and at anything that asks
	// whether it is being evaluated at compile time.
	Fold
)

const foldSteps = 1000

// Evaluator evaluates the expressions of one unit. The analyser may call it while it is calling the analyser.
type Evaluator struct {
	// Swayed counts the times that an outcome may have depended on earlier evaluations: a call's result was
	// remembered, which spares the limits, or one of those was passed.
	Swayed int

	unit   *model.Unit
	abi    *itanium.ABI
	limits Limits
	idle   []*machine

	// These hold the objects that exist outside any evaluation.
	variables map[*model.Variable]*object
	functions map[*model.Function]*object
	literals  map[*model.Expr]*object
	typeInfos map[*model.Type]*object

	results  map[callKey]constant.Bits
	zeros    map[*model.Type]*model.Value
	integers [smallIntegers]*model.Value
	slab     []object
	spare    []*object // scalars that nothing can point to any more
}

// New returns an evaluator.
func New(unit *model.Unit, abi *itanium.ABI, limits Limits) *Evaluator {
	return &Evaluator{
		unit:      unit,
		abi:       abi,
		limits:    Limits{cmp.Or(limits.Depth, 512), cmp.Or(limits.Loop, 1<<18), cmp.Or(limits.Steps, 1<<25)},
		variables: map[*model.Variable]*object{},
		functions: map[*model.Function]*object{},
		literals:  map[*model.Expr]*object{},
		typeInfos: map[*model.Type]*object{},
		results:   map[callKey]constant.Bits{},
		zeros:     map[*model.Type]*model.Value{},
	}
}

// progress is how far an evaluation has got, and why it stopped. It is the lowest of a machine's layers, each of which
// calls only those that it embeds.
type progress struct {
	*Evaluator
	mode      Mode
	at        syntax.Index // what is being done
	calls     []Call
	stepsLeft int64
	failure   *Failure
}

// memory reads and writes an evaluation's objects, follows pointers to them, and turns them into values and back.
type memory struct {
	progress
	automatic storage // of all its locals and temporaries
	// lenient allows the casts of pointers that a linker can do, though a constant expression may not.
	lenient bool
}

// operators computes with scalars.
type operators struct{ memory }

// machine walks the expressions and statements of one evaluation.
type machine struct {
	operators

	frame
	locals      []binding
	temporaries []*object
	seeking     *model.Label // the case that a switch is jumping to

	allocations []*object // those not yet freed
	// statics are the variable being initialised, if any, and then the temporaries whose lives it extends.
	statics      []*object
	staticsNamed int // how often one of them has been named
}

func (ev *Evaluator) start(mode Mode, at syntax.Index) *machine {
	var m *machine
	if len(ev.idle) == 0 {
		m = new(machine)
		m.Evaluator, m.automatic.owner = ev, &m.memory
	} else {
		m = ev.idle[len(ev.idle)-1]
		ev.idle = ev.idle[:len(ev.idle)-1]
	}
	m.mode, m.lenient, m.at, m.stepsLeft = mode, mode == Fold, at, ev.limits.Steps
	if mode == Fold {
		m.stepsLeft = foldSteps
	}
	return m
}

// stop is deferred by each entry point. It lets any panic but the machine's own go by.
func (m *machine) stop(failure **Failure) {
	if m.failure != nil {
		_ = recover()
		*failure = m.failure
	}
	for _, o := range m.statics {
		o.storage.owner = nil
		o.become(unknown)
	}
	m.failure, m.seeking, m.frame = nil, nil, frame{}
	m.calls, m.locals, m.temporaries = m.calls[:0], m.locals[:0], m.temporaries[:0]
	m.allocations, m.statics = m.allocations[:0], m.statics[:0]
	m.idle = append(m.idle, m)
}

// Value returns the value of a prvalue, or the address of a glvalue. That of a void expression is Indeterminate.
func (ev *Evaluator) Value(e *model.Expr, mode Mode) (value *model.Value, failure *Failure) {
	if e.Kind == model.Constant {
		return e.Value, nil
	}
	m := ev.start(mode, e.At)
	defer m.stop(&failure)
	if !e.IsGLValue() && isComposite(e.Type) {
		result := m.newObject(e.Type)
		m.initialise(result, e)
		m.finishExpression(e.At)
		return m.freeze(result), nil
	}
	result := m.eval(e)
	m.finishExpression(e.At)
	if e.IsGLValue() {
		return m.freezePointer(result), nil
	}
	return m.freezeScalar(e.Type, result), nil
}

func (m *machine) finishExpression(at syntax.Index) {
	m.endTemporaries(0)
	m.at = at
	if len(m.allocations) > 0 {
		m.at = m.allocations[0].storage.allocatedAt
		m.fail("this allocation is never freed")
	}
}

// Initialize evaluates v.Init in place, as Required, and returns what the caller should make v.Constant. On success it
// sets the Constant of each temporary whose life v extends. A constexpr variable must also have constant destruction.
func (ev *Evaluator) Initialize(v *model.Variable) (value *model.Value, failure *Failure) {
	doesNothing := v.Init == nil || v.Init.Kind == model.Uninitialised
	switch {
	case doesNothing && v.Storage != model.Automatic && !v.Constexpr:
		return ev.zero(v.Type), nil
	case !doesNothing && v.Init.Kind == model.Constant && !isComposite(v.Type):
		return v.Init.Value, nil
	}
	m := ev.start(Required, v.At)
	defer m.stop(&failure)
	m.lenient = !v.Constexpr && v.Storage != model.Automatic
	o := m.adopt(v)
	if v.Init != nil {
		m.initialise(o, v.Init)
	}
	m.finishExpression(v.At)
	result := m.freeze(o)
	extended := m.statics[1:]
	values := make([]*model.Value, len(extended))
	for i, temporary := range extended {
		values[i] = m.freeze(temporary)
	}
	if v.Constexpr {
		m.destroy(o)
		m.finishExpression(v.At)
	}
	for i, temporary := range extended {
		hidden := temporary.storage.variable
		hidden.Constant = values[i]
		hidden.Usable = hidden.Type.IsConst() && (v.Constexpr || v.Type.IsReference())
	}
	return result, nil
}

// adopt starts the life of a variable's object within this evaluation.
func (m *machine) adopt(v *model.Variable) *object {
	o := m.variableObject(v)
	if o.storage.owner != nil {
		m.failAbout("the value of %s depends on itself", v)
	}
	o.t, o.storage.owner = v.Type, &m.memory
	m.assign(o, nil)
	m.statics = append(m.statics, o)
	return o
}

// step counts one unit of work.
func (m *progress) step() {
	m.stepsLeft--
	if m.stepsLeft < 0 {
		m.failLimit("it takes more than %d steps; -fconstexpr-ops-limit=N allows more", m.limits.Steps)
	}
}
