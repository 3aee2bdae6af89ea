package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema"
)

// statements emits statements.
type statements struct {
	*Desugarer
	labels             map[*model.Label]ast.LabelID
	breakTo, repeatsAt exit
	hasNamedLabel      bool // so far
}

// exit is where break or continue goes. Its label is made at first need.
type exit struct {
	label   ast.LabelID
	cleanup ast.CleanupID
}

func (s *statements) reset() { *s = statements{Desugarer: s.Desugarer} }

// inline emits a block's statements in the current scope.
func (s *statements) inline(stmt *model.Stmt) {
	if stmt == nil || stmt.Kind != model.Block {
		s.statement(stmt)
		return
	}
	for _, inner := range stmt.List {
		s.statement(inner)
	}
}

// nested returns a statement that is part of another.
func (s *statements) nested(stmt *model.Stmt) ast.NodeID {
	if stmt == nil {
		return 0
	}
	outer := s.moveTo(stmt.At)
	scope := s.cleanups.beginScope(stmt.End)
	s.inline(stmt)
	s.pos = outer
	return s.cleanups.endScope(scope)
}

func (s *statements) statement(stmt *model.Stmt) {
	if stmt == nil {
		return
	}
	s.moveTo(stmt.At)
	switch stmt.Kind {
	case model.Block:
		s.emit(s.nested(stmt))
	case model.Evaluate:
		s.evaluate(stmt.Expr)
	case model.Declare:
		s.declare(stmt.Variable)
	case model.If:
		s.emit(s.add3(ast.If, ctype.Void, s.fullValue(stmt.Expr), s.nested(stmt.Body), s.nested(stmt.Else)))
	case model.IfConsteval:
		s.emit(s.nested(stmt.Else))
	case model.Loop:
		s.loop(stmt)
	case model.Switch:
		s.switchOn(stmt)
	case model.Place:
		s.place(stmt.Label)
	case model.Break:
		s.leaveBy(&s.breakTo)
	case model.Continue:
		s.leaveBy(&s.repeatsAt)
	case model.Goto:
		if stmt.Expr != nil {
			s.emit(s.add(ast.GotoIndirect, ctype.Void, s.fullValue(stmt.Expr), 0))
		} else {
			s.jump(s.label(stmt.Label))
		}
	case model.Return:
		s.returnFrom(stmt.Expr)
	case model.Try:
		s.exceptions.try(s.nested(stmt.Body), stmt.Handlers, false)
	case model.Asm:
		s.builtins.asm(stmt.Asm)
	default:
		panic("desugar: unknown statement")
	}
}

// evaluate emits a full-expression whose value is not wanted.
func (s *statements) evaluate(e *model.Expr) {
	full := s.cleanups.beginFull()
	s.values.discard(e)
	s.cleanups.endFull(full)
}

// fullValue returns a full-expression that has a position, as a place for a debugger to stop.
func (s *statements) fullValue(e *model.Expr) ast.NodeID {
	outer := s.moveTo(e.At)
	full := s.cleanups.beginFull()
	n := s.cleanups.endFullWith(full, s.values.of(e))
	if s.node(n).Pos != s.pos && s.node(n).Op != ast.Const && s.ctypes.Kind(s.typeOf(n)).IsScalar() {
		n = s.add(ast.Convert, s.typeOf(n).Unqualified(), n, 0)
	}
	s.pos = outer
	return n
}

func (s *statements) declare(v *model.Variable) {
	switch {
	case v.Storage != model.Automatic:
		s.startup.local(v)
	case v.Type.IsArray() && v.Type.Length == model.VariableLength:
		s.variableArray(v)
	case s.frame.buildsResultInPlace() && v == s.frame.function.ResultVariable:
		s.resultVariable(v)
	default:
		whole := s.frame.allocate(v)
		full := s.cleanups.beginFull()
		s.initialize(whole, v)
		s.objects.destroyAtScopeEnd(whole)
		s.cleanups.endFull(full)
		s.cleanupAttribute(whole.at, v)
	}
}

func (s *statements) initialize(whole object, v *model.Variable) {
	isSet := v.Type.IsReference() || v.Type.IsScalar() && v.Init != nil && v.Init.Kind != model.Uninitialised
	if s.options.PatternLocals && !isSet && !v.Type.Is(syntax.Bool) {
		s.fillWithPattern(s.addr(whole.at), s.long(s.abi.Size(v.Type)))
	} else if s.options.ZeroLocals && !isSet {
		s.zeroBytes(s.addr(whole.at), s.abi.Size(v.Type))
	}
	switch {
	case v.Constant != nil:
		s.objects.constant(whole, v.Constant)
	case v.Init != nil:
		s.objects.initialize(whole, v.Init)
	}
}

func (s *statements) fillWithPattern(start, bytes ast.NodeID) {
	s.emit(s.calls.routine(setBytes, start, s.integer(sema.PatternByte, ctype.Int), bytes))
}

func (s *statements) cleanupAttribute(lvalue ast.NodeID, v *model.Variable) {
	function := v.Attrs().Cleanup
	if function != nil {
		s.cleanups.atScopeEnd(ast.Always, func() { s.emit(s.calls.plain(function, s.addr(lvalue))) })
	}
}

// resultVariable builds a variable in the place of the function's result.
func (s *statements) resultVariable(v *model.Variable) {
	pointer := s.newLocal(s.ctypes.PointerTo(s.types.sized(v.Type)).With(ctype.Const))
	s.frame.name(pointer, v)
	s.frame.bindThrough(v, pointer, true)
	s.store(pointer, s.frame.resultAddress())
	whole := object{at: s.frame.lookup(v), typ: v.Type}
	full := s.cleanups.beginFull()
	s.initialize(whole, v)
	switch {
	case s.types.destructor(v.Type) == nil:
	case s.shared.Scope == ast.FunctionScope && !s.hasNamedLabel:
		// Only a return or an exception leaves its scope.
		s.cleanups.atScopeEnd(ast.OnUnwind, func() { s.objects.destroy(whole) })
	default:
		returned := s.newLocal(ctype.Bool)
		s.frame.returned = returned
		s.store(returned, s.integer(0, ctype.Bool))
		s.cleanups.atScopeEnd(ast.OnUnwind, func() { s.destroyIf(returned, whole) })
		s.cleanups.atScopeEnd(ast.Always, func() { s.destroyIf(s.add(ast.Not, ctype.Bool, returned, 0), whole) })
	}
	s.cleanups.endFull(full)
}

func (s *statements) destroyIf(test ast.NodeID, whole object) {
	from := s.mark()
	s.objects.destroy(whole)
	s.emit(s.add(ast.If, ctype.Void, test, s.collect(from)))
}

func (s *statements) variableArray(v *model.Variable) {
	element := v.Type.Elem
	length, size := s.newLocal(s.ctypes.SizeT.With(ctype.Const)), s.newLocal(s.ctypes.SizeT.With(ctype.Const))
	s.store(length, s.convert(s.checks.length(s.fullValue(v.Length)), s.ctypes.SizeT))
	s.store(size, s.scale(length, s.abi.Size(element)))
	dimensions := ctype.VLA{LengthLocal: uint32(s.node(length).A), SizeLocal: uint32(s.node(size).A)}
	array := s.newLocal(s.ctypes.VLAOf(s.types.sized(element), dimensions))
	s.frame.name(array, v)
	s.frame.bind(v, array)
	s.emit(s.add(ast.AllocVLA, ctype.Void, s.node(array).A, ast.NodeID(s.cleanups.push(0, ast.Always))))

	elements := run{first: s.addr(array), count: s.convert(length, wordType), element: element}
	full := s.cleanups.beginFull()
	if s.options.PatternLocals {
		s.fillWithPattern(elements.first, s.arrays.bytes(elements))
	} else if s.options.ZeroLocals {
		s.arrays.zero(elements)
	}
	if v.Init != nil {
		s.arrays.initialize(elements, v.Init)
	}
	if s.types.destructor(element) != nil {
		s.cleanups.atScopeEnd(ast.Always, func() { s.arrays.destroy(elements) })
	}
	s.cleanups.endFull(full)
	s.cleanupAttribute(array, v)
}

func (s *statements) returnFrom(e *model.Expr) {
	function := s.frame.function
	result := function.Signature().Result
	var value ast.NodeID
	switch {
	case e == nil && s.frame.returned != 0:
		s.store(s.frame.returned, s.integer(1, ctype.Bool))
	case e == nil && function.ResultVariable != nil && !s.frame.buildsResultInPlace():
		value = s.frame.lookup(function.ResultVariable)
	case e == nil:
	case result.IsVoid():
		s.evaluate(e)
	case result.IsReference():
		full := s.cleanups.beginFull()
		value = s.cleanups.endFullWith(full, s.checks.address(e, sanitize.ReferenceBinding))
	case s.frame.buildsResultInPlace():
		full := s.cleanups.beginFull()
		at := s.deref(s.keep(s.frame.resultAddress()), s.tree.Result)
		s.objects.initialize(object{at: at, typ: result}, e)
		s.cleanups.endFull(full)
	default:
		value = s.fullValue(e)
	}
	s.frame.leave(value)
}

func (s *statements) newLabel(info ast.LabelInfo) ast.LabelID {
	s.tree.Labels = append(s.tree.Labels, info)
	return ast.LabelID(len(s.tree.Labels) - 1)
}

func (s *statements) label(l *model.Label) ast.LabelID {
	if s.labels == nil {
		s.labels = map[*model.Label]ast.LabelID{}
	}
	id := s.labels[l]
	if id == 0 {
		id = s.newLabel(ast.LabelInfo{
			Name: l.Name, Pos: s.unit.Pos(l.At), AddressTaken: l.AddressTaken, Announced: l.Announced,
		})
		s.labels[l] = id
	}
	return id
}

// takenLabel returns a label whose address is wanted.
func (s *statements) takenLabel(l *model.Label) ast.LabelID {
	id := s.label(l)
	s.tree.Labels[id].AddressTaken = true
	return id
}

func (s *statements) place(l *model.Label) {
	id := s.label(l)
	s.tree.Labels[id].Cleanup = s.shared.Cleanup
	s.hasNamedLabel = s.hasNamedLabel || l.Name != 0
	placed := s.add(ast.Label, ctype.Void, ast.NodeID(id), 0)
	s.node(placed).Flags = ast.Stated
	s.emit(placed)
}

func (s *statements) jump(to ast.LabelID) {
	s.emit(s.add(ast.Goto, ctype.Void, ast.NodeID(to), ast.NodeID(s.shared.Cleanup)))
}

func (s *statements) leaveBy(e *exit) {
	if e.label == 0 {
		e.label = s.newLabel(ast.LabelInfo{Pos: s.pos, Cleanup: e.cleanup})
	}
	s.jump(e.label)
}

// enter starts a statement that has an exit, and returns the enclosing one's.
func (s *statements) enter(e *exit) exit {
	outer := *e
	*e = exit{cleanup: s.shared.Cleanup}
	return outer
}

// land emits an exit's label if anything goes there, and restores the enclosing one.
func (s *statements) land(e *exit, outer exit) {
	if e.label != 0 {
		s.emit(s.add(ast.Label, ctype.Void, ast.NodeID(e.label), 0))
	}
	*e = outer
}

func (s *statements) loop(stmt *model.Stmt) {
	if len(stmt.List) > 0 {
		s.declaringLoop(stmt)
		return
	}
	var test ast.NodeID
	if stmt.Expr != nil {
		test = s.fullValue(stmt.Expr)
	}
	outer, from := s.enter(&s.breakTo), s.mark()
	s.loopBody(stmt.Body)
	body := s.collect(from)
	s.step(stmt.Step)
	n := s.add3(ast.Loop, ctype.Void, test, body, s.collect(from))
	if stmt.PostTest {
		s.node(n).Flags = ast.PostTest
	}
	s.emit(n)
	s.land(&s.breakTo, outer)
}

// declaringLoop emits one whose condition declares a variable, which is made anew on each turn.
func (s *statements) declaringLoop(stmt *model.Stmt) {
	outer := s.enter(&s.breakTo)
	scope := s.cleanups.beginScope(stmt.End)
	for _, declaration := range stmt.List {
		s.statement(declaration)
	}
	if stmt.Expr != nil {
		test, from := s.fullValue(stmt.Expr), s.mark()
		s.leaveBy(&s.breakTo)
		s.emit(s.add3(ast.If, ctype.Void, test, 0, s.collect(from)))
	}
	s.loopBody(stmt.Body)
	s.step(stmt.Step)
	s.emit(s.add(ast.Loop, ctype.Void, 0, s.cleanups.endScope(scope)))
	s.land(&s.breakTo, outer)
}

func (s *statements) loopBody(body *model.Stmt) {
	outer := s.enter(&s.repeatsAt)
	s.emit(s.nested(body))
	s.land(&s.repeatsAt, outer)
}

func (s *statements) step(e *model.Expr) {
	if e != nil {
		outer := s.moveTo(e.At)
		s.evaluate(e)
		s.pos = outer
	}
}

func (s *statements) switchOn(stmt *model.Stmt) {
	value := s.fullValue(stmt.Expr)
	table := ast.SwitchTable{Cases: make([]ast.Case, 0, len(stmt.Cases))}
	for _, l := range stmt.Cases {
		if l.Default {
			table.Default = s.label(l)
		} else {
			table.Cases = append(table.Cases, ast.Case{
				Low: l.Low.Bits.Low, High: highOf(l).Bits.Low, Label: s.label(l),
			})
		}
	}
	size := s.ctypes.Size(s.typeOf(value))
	switch {
	case size < 4:
		value = s.convert(value, ctype.Int)
	case size > 8:
		value = s.caseNumber(value, stmt.Cases, table.Cases)
	}
	s.tree.Switches = append(s.tree.Switches, table)
	index := ast.NodeID(len(s.tree.Switches) - 1)
	outer := s.enter(&s.breakTo)
	s.emit(s.add3(ast.Switch, ctype.Void, value, s.nested(stmt.Body), index))
	s.land(&s.breakTo, outer)
}

func highOf(l *model.Label) *model.Value {
	if l.High != nil {
		return l.High
	}
	return l.Low
}

// caseNumber renumbers the cases of a value too wide for a Switch, and returns the number of the one that it matches.
func (s *statements) caseNumber(value ast.NodeID, labels []*model.Label, cases []ast.Case) ast.NodeID {
	from := s.mark()
	value = s.keep(value)
	t, number := s.typeOf(value).Unqualified(), s.long(-1)
	for i := range slices.Backward(cases) {
		above := s.compare(ast.Ge, value, s.literal(labels[i].Low.Bits, t))
		below := s.compare(ast.Le, value, s.literal(highOf(labels[i]).Bits, t))
		number = s.choose(s.add(ast.LogAnd, ctype.Bool, above, below), s.long(int64(i)), number)
		cases[i].Low, cases[i].High = uint64(i), uint64(i)
	}
	return s.then(from, number)
}

// expression emits a statement expression, and has last emit what it does with its final expression.
func (s *statements) expression(e *model.Expr, last func(*model.Expr)) {
	outer := s.pos
	scope := s.cleanups.beginScope(e.Body.End)
	s.inline(e.Body)
	if e.X != nil {
		s.moveTo(e.X.At)
		full := s.cleanups.beginFull()
		last(e.X)
		s.cleanups.endFull(full)
	}
	s.pos = outer
	s.emit(s.add(ast.StmtExpr, ctype.Void, s.cleanups.endScope(scope), 0))
}
