package desugar

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/source"
	elf "gob/linker/object"
)

// startup makes the code that initialises variables with static or thread storage, and has them destroyed.
type startup struct {
	*Desugarer
	seen        int            // how many of the unit's Variables have been dealt with
	threadInit  ast.SymbolID   // initialises all the unit's non-local thread_local variables, once a thread
	threadParts []ast.SymbolID // the functions that it calls
	guards      map[*model.Variable]ast.SymbolID
}

// needsCode reports whether a defined variable must be initialised or destroyed at run time.
func (s *startup) needsCode(v *model.Variable) bool {
	return isDynamic(v) || !v.Constexpr && s.types.destructor(v.Type) != nil
}

func isDynamic(v *model.Variable) bool {
	return v.Constant == nil && v.Init != nil && v.Init.Kind != model.Uninitialised && v.Init.Kind != model.Zero
}

// threadTurn sorts thread_local variables apart from those of any priority.
const threadTurn = ast.DefaultPriority + 1

func turnOf(v *model.Variable) int {
	if v.Storage == model.ThreadStorage {
		return threadTurn
	}
	return int(cmp.Or(v.Attrs().Priority, ast.DefaultPriority))
}

// initializeMore makes the code for the variables that have been defined since it last did, and reports whether
// there were any. That code may instantiate more.
func (s *startup) initializeMore() bool {
	first := s.seen
	var pending []*model.Variable
	for ; s.seen < len(s.unit.Variables); s.seen++ {
		v := s.unit.Variables[s.seen]
		if v.ExtendedBy == nil && s.symbols.definesVariable(v) && s.needsCode(v) {
			pending = append(pending, v)
		}
	}
	slices.SortStableFunc(pending, func(a, b *model.Variable) int { return turnOf(a) - turnOf(b) })
	for len(pending) > 0 {
		count := 1
		for count < len(pending) && turnOf(pending[count]) == turnOf(pending[0]) {
			count++
		}
		s.initializeTogether(pending[:count])
		pending = pending[count:]
	}
	return s.seen > first
}

func (s *startup) initializeTogether(variables []*model.Variable) {
	s.moveTo(variables[0].At)
	id, turn := s.symbols.helper("__static_initialization", s.pos), turnOf(variables[0])
	if turn == threadTurn {
		s.threadParts = append(s.threadParts, id)
	} else {
		s.symbols.get(id).Flags |= ast.Constructor
		s.symbols.extra(id).ConstructorPriority = uint16(turn)
	}
	body := s.frame.begin(id)
	for _, v := range variables {
		s.moveTo(v.At)
		s.nonLocal(v)
	}
	s.tree.End = s.pos
	s.frame.finish(body)
}

func (s *startup) nonLocal(v *model.Variable) {
	if v.Storage == model.ThreadStorage {
		s.exportThreadInit(v)
	}
	if !s.symbols.get(s.symbols.variable(v)).Is(ast.LinkOnce | ast.Weak) {
		s.construct(v)
		return
	}
	// Every unit that has the variable has this code. Only one thread runs it.
	flag, from := s.guardByte(s.guard(v)), s.mark()
	s.store(flag, s.integer(1, ctype.UnsignedChar))
	s.construct(v)
	s.emit(s.add(ast.If, ctype.Void, s.isClear(flag), s.collect(from)))
}

// construct emits the full-expression that initialises a variable and registers its destructor.
func (s *startup) construct(v *model.Variable) {
	full := s.cleanups.beginFull()
	whole := s.storage(v)
	if isDynamic(v) {
		s.objects.initialize(whole, v.Init)
	}
	s.destroyAtExit(v)
	s.cleanups.endFull(full)
}

func (s *startup) storage(v *model.Variable) object {
	return object{at: s.global(s.symbols.variable(v)), typ: v.Type}
}

// extended emits the initialisation of a temporary that lasts as long as a variable that is not automatic.
func (s *startup) extended(v *model.Variable, init *model.Expr) ast.NodeID {
	whole := s.storage(v)
	if v.Constant == nil {
		s.objects.initialize(whole, init)
	}
	s.destroyAtExit(v)
	return whole.at
}

// destroyAtExit emits the registration of a variable's destructor (ABI 3.3.6).
func (s *startup) destroyAtExit(v *model.Variable) {
	destructor := s.types.destructor(v.Type)
	if destructor == nil || v.Constexpr {
		return
	}
	var callee ast.SymbolID
	if v.Type.IsArray() {
		callee = s.arrayDestructor(v)
	} else {
		callee = s.symbols.function(destructor, itanium.CompleteObject)
	}
	register := atExit
	if v.Storage == model.ThreadStorage {
		register = atThreadExit
	}
	module := ast.Symbol{Kind: ast.Variable, Type: ctype.VoidPointer, Visibility: elf.Hidden}
	handle := s.symbolAddress(s.symbols.declare("__dso_handle", module))
	s.emit(s.calls.routine(register, s.symbolAddress(callee), s.addr(s.storage(v).at), handle))
}

func (s *startup) arrayDestructor(v *model.Variable) ast.SymbolID {
	id := s.symbols.helper("__array_destruction", s.pos)
	s.later(id, func() {
		s.moveTo(v.At)
		body := s.frame.begin(id)
		array := s.frame.hiddenParameter(fixedPointer)
		s.objects.destroy(object{at: s.deref(array, s.types.of(v.Type)), typ: v.Type})
		s.frame.finish(body)
	})
	return id
}

func (s *startup) guard(v *model.Variable) ast.SymbolID {
	if s.guards[v] != 0 {
		return s.guards[v]
	}
	symbol := s.symbols.boundAsVariable(v, true)
	symbol.Type = wordType
	symbol.Flags |= symbolFlags(v.Attrs()) & ast.Weak
	id := s.symbols.declare(s.abi.GuardName(v), symbol)
	s.symbols.setData(id, &ast.Data{Size: wordSize})
	if s.guards == nil {
		s.guards = map[*model.Variable]ast.SymbolID{}
	}
	s.guards[v] = id
	return id
}

func (s *startup) guardByte(guard ast.SymbolID) ast.NodeID {
	return s.deref(s.symbolAddress(guard), ctype.UnsignedChar)
}

// isClear tests the first byte of a guard.
func (s *startup) isClear(flag ast.NodeID) ast.NodeID {
	mask := s.unit.Target.CXX.GuardMask
	flag = s.convert(flag, ctype.Int)
	if mask != 0xff {
		flag = s.operateWith(ast.And, flag, int64(mask))
	}
	return s.compareWith(ast.Eq, flag, 0)
}

// local emits what happens when control passes the declaration of a static or thread_local variable.
func (s *startup) local(v *model.Variable) {
	if !isLocal(&v.Declaration) || !s.symbols.definesVariable(v) {
		return
	}
	needsCode := s.needsCode(v)
	id := s.symbols.variable(v)
	if s.symbols.start(id) {
		s.data.defineVariable(id, v)
		s.symbols.get(id).Owner = s.tree.Symbol
		s.symbols.extra(id).Scope = s.shared.Scope
		s.tree.Statics = append(s.tree.Statics, id)
		if s.options.Describe {
			s.declarations.Of[id] = s.describer.Type(v.Type)
		}
	}
	switch {
	case !needsCode:
	case v.Storage == model.ThreadStorage || s.options.NoThreadSafeStatics:
		flag, from := s.guardByte(s.guard(v)), s.mark()
		s.construct(v)
		s.store(flag, s.integer(1, ctype.UnsignedChar))
		s.emit(s.add(ast.If, ctype.Void, s.isClear(flag), s.collect(from)))
	default:
		s.constructOnce(v)
	}
}

// constructOnce initialises a local variable that several threads may reach (ABI 3.3.3).
func (s *startup) constructOnce(v *model.Variable) {
	guard := s.symbolAddress(s.guard(v))
	flag := s.primitive(ast.AtomicLoad, ctype.UnsignedChar, guard, s.integer(int64(ast.Acquire), ctype.Int))
	unlikely := s.primitive(ast.Expect, wordType, s.convert(s.isClear(flag), wordType), s.long(0))
	test := s.add(ast.LogAnd, ctype.Bool, unlikely, s.calls.routine(guardAcquire, guard))

	from := s.mark()
	full := s.cleanups.beginFull()
	undo := s.cleanups.propose()
	s.construct(v)
	s.cleanups.settle(undo, func() { s.emit(s.calls.routine(guardAbort, guard)) })
	s.cleanups.endFull(full)
	s.emit(s.calls.routine(guardRelease, guard))
	s.emit(s.add(ast.If, ctype.Void, test, s.collect(from)))
}

// reachThreadLocal emits what g++ puts in the wrapper of a thread_local variable: the call that initialises it for
// this thread. Each unit that wants a wrapper has its own, so only the name of the function called is shared.
func (s *startup) reachThreadLocal(v *model.Variable) {
	if v.GNUThread || isLocal(&v.Declaration) || v.ExtendedBy != nil {
		return
	}
	if s.symbols.definesVariable(v) {
		if s.needsCode(v) {
			s.emit(s.calls.direct(s.threadInitializer(), ctype.Void))
		}
		return
	}
	if v.Constinit && s.types.destructor(v.Type) == nil {
		return
	}
	symbol := ast.Symbol{Kind: ast.Function, Type: s.symbols.plainFunction(), Flags: ast.Weak}
	id, from := s.symbols.declare(s.abi.ThreadInitName(v), symbol), s.mark()
	s.emit(s.calls.direct(id, ctype.Void))
	s.onlyIf(s.symbolAddress(id), from)
}

func (s *startup) threadInitializer() ast.SymbolID {
	if s.threadInit == 0 {
		s.threadInit = s.symbols.helper("__tls_init", s.pos)
	}
	return s.threadInit
}

// exportThreadInit lets other units initialise a thread_local variable of this one.
func (s *startup) exportThreadInit(v *model.Variable) {
	target := s.threadInitializer()
	symbol := s.symbols.bound(v, true)
	if symbol.Is(ast.Internal) {
		return
	}
	if symbol.Is(ast.LinkOnce) {
		symbol.Flags = ast.Defined | ast.Weak
	}
	symbol.Kind, symbol.Type = ast.Function, s.symbols.get(target).Type
	id := s.symbols.declare(s.abi.ThreadInitName(v), symbol)
	s.symbols.extra(id).Alias = target
	s.out.Defined = append(s.out.Defined, id)
}

// finish defines the function that initialises the thread_local variables, now that all are known.
func (s *startup) finish() {
	if s.threadInit == 0 {
		return
	}
	s.pos = s.symbols.get(s.threadInit).Pos
	symbol := ast.Symbol{Pos: source.NoPos, Kind: ast.Variable, Type: ctype.Bool}
	symbol.Flags = ast.Internal | ast.Defined | ast.ThreadLocal
	done := s.symbols.declare("__tls_guard", symbol)
	s.symbols.setData(done, &ast.Data{Size: 1})

	body := s.frame.begin(s.threadInit)
	from := s.mark()
	s.store(s.global(done), s.integer(1, ctype.Bool))
	for _, part := range s.threadParts {
		s.emit(s.calls.direct(part, ctype.Void))
	}
	s.emit(s.add3(ast.If, ctype.Void, s.global(done), 0, s.collect(from)))
	s.frame.finish(body)
}
