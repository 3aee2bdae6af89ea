package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// unwinder emits the paths that exceptions take.
//
// When a call may throw, the regions in force are turned into a chain of targets,
// each of which runs a cleanup or tries some handlers, and goes on to the next one
// out. A region remembers its target, so calls share as much of the chain as they
// have regions in common. A target that a call leads to directly also has a landing
// pad, which puts the exception in two slots. Handlers are emitted where they stand
// in the source; pads and cleanups wait for the function's end.
type unwinder struct {
	*cleanups
	personality ir.Personality
	targets     []unwindTarget // by targetID
	waiting     []targetID     // those with a pad or a cleanup still to emit
	cleanupOnly ir.ClauseID

	exception, selector ir.Value   // slots
	resuming            ir.BlockID // the block of toCaller, once there is one
}

// targetID says where an exception goes.
type targetID uint32

const (
	unknownTarget targetID = iota
	toCaller
	terminate
	firstTarget
)

type unwindTarget struct {
	region
	outer      targetID
	clauses    ir.ClauseID // for a call that leads here; a try's own come first, in descending order
	hasCleanup bool        // among those clauses
	hasHandler bool        // likewise

	block, pad           ir.BlockID // ir.Entry until something leads there
	blockDone, padIsDone bool
}

func (u *unwinder) start(c *cleanups) {
	*u = unwinder{
		cleanups: c, personality: ir.Personality(c.tree.Personality), targets: u.targets[:0], waiting: u.waiting[:0],
	}
	if u.personality == ir.NoPersonality && c.options.Exceptions {
		u.personality = ir.CPersonality
	}
	if u.personality == ir.CxxPersonality && c.tree.Noexcept {
		c.push(region{target: terminate})
	}
}

// targetAt gives where an exception goes while the regions stack[:depth] are in force.
func (u *unwinder) targetAt(depth int) targetID {
	if depth == 0 {
		return toCaller
	}
	r := &u.stack[depth-1]
	switch {
	case r.target != unknownTarget:
	case r.left || r.cleanup == 0 && r.try == nil:
		r.target = u.targetAt(r.depth)
	case r.try != nil:
		r.target = u.tryTarget(r)
	default:
		r.target = u.cleanupTarget(r)
	}
	return r.target
}

// around starts a target that leads on to outer.
func (u *unwinder) around(r *region, outer targetID) unwindTarget {
	t := unwindTarget{region: *r, outer: outer}
	if outer == terminate {
		t.clauses, t.hasCleanup = u.addClause(ir.Clause{Kind: ir.TerminateClause}), true
	} else if outer >= firstTarget {
		next := u.target(outer)
		t.clauses = next.clauses
		t.hasCleanup = next.hasCleanup
		t.hasHandler = next.hasHandler
	}
	return t
}

func (u *unwinder) target(id targetID) *unwindTarget { return &u.targets[id-firstTarget] }

func (u *unwinder) addTarget(t unwindTarget) targetID {
	u.targets = append(u.targets, t)
	return firstTarget + targetID(len(u.targets)-1)
}

func (u *unwinder) addClause(clause ir.Clause) ir.ClauseID {
	if len(u.fn.Clauses) == ir.MaxClauses {
		u.exceeds("the handlers of one function", ir.MaxClauses)
		return ir.MaxClauses
	}
	u.fn.Clauses, u.fn.Personality = append(u.fn.Clauses, clause), u.personality
	return ir.ClauseID(len(u.fn.Clauses))
}

func (u *unwinder) cleanupTarget(r *region) targetID {
	cleanup, outer := &u.tree.Cleanups[r.cleanup], u.targetAt(r.depth)
	if cleanup.When == ast.OnExit || outer == terminate { // [except.terminate] lets the stack stay
		return outer
	}
	t := u.around(r, outer)
	switch {
	case cleanup.Call == 0 && !t.hasHandler:
		return outer // the stack pointer matters only if the function goes on
	case cleanup.Call == 0 || t.hasCleanup:
	case t.clauses != 0:
		t.clauses, t.hasCleanup = u.addClause(ir.Clause{Kind: ir.CleanupClause, Next: t.clauses}), true
	default:
		if u.cleanupOnly == 0 {
			u.cleanupOnly = u.addClause(ir.Clause{Kind: ir.CleanupClause})
		}
		t.clauses, t.hasCleanup = u.cleanupOnly, true
	}
	return u.addTarget(t)
}

var clauseKinds = [...]ir.ClauseKind{
	ast.Catch: ir.CatchClause, ast.CatchAll: ir.CatchAllClause, ast.Filter: ir.FilterClause,
}

func (u *unwinder) tryTarget(r *region) targetID {
	handlers, outer := r.try.Handlers, toCaller
	if handlers[len(handlers)-1].Kind != ast.CatchAll {
		outer = u.targetAt(r.depth)
	}
	t := u.around(r, outer)
	for _, handler := range slices.Backward(handlers) {
		clause := ir.Clause{Kind: clauseKinds[handler.Kind], Next: t.clauses}
		for _, id := range handler.Types {
			clause.Types = append(clause.Types, u.ref(u.symbol(id)))
		}
		t.clauses = u.addClause(clause)
	}
	t.hasHandler, t.block, t.blockDone = true, u.newBlock(), true
	return u.addTarget(t)
}

// route gives a call that is about to be made its landing pad, if it needs one, and completes its flags.
func (u *unwinder) route(site *callSite, flags ir.Aux) ir.Aux {
	if u.personality == ir.NoPersonality || flags.Unwinding() != ir.Propagates || !u.reachable {
		return flags
	}
	id := u.targetAt(len(u.stack))
	switch id {
	case toCaller:
		return flags
	case terminate:
		u.fn.Personality = u.personality
		return flags.With(ir.Terminates)
	}
	t := u.target(id)
	if t.pad == ir.Entry {
		t.pad, u.waiting = u.newBlock(), append(u.waiting, id)
	}
	site.pad, site.clauses = t.pad, t.clauses
	return flags
}

func (u *unwinder) exceptionSlot() ir.Value {
	if u.exception == ir.None {
		u.exception = u.wordSlot()
	}
	return u.exception
}

// keepsSelector reports whether any handler may ask for the selector: its own, or after inlining a caller's.
func (u *unwinder) keepsSelector() bool {
	return len(u.tree.Tries) > 0 || u.options.Optimize || u.fn.InlineOnly || u.fn.Inlining == ir.AlwaysInline
}

func (u *unwinder) selectorSlot() ir.Value {
	if u.selector == ir.None {
		u.selector = u.newSlot(ir.Slot{Size: 4, Align: 4})
	}
	return u.selector
}

// try lowers an ast.Try.
func (u *unwinder) try(n *ast.Node) {
	table, body := &u.tree.Tries[n.B], u.tree.Node(n.A)
	if u.personality != ir.CxxPersonality || len(table.Handlers) == 0 {
		u.statement(n.A)
		return
	}
	if body.Op == ast.Block && body.A != 0 {
		u.catchUp(u.tree.Scopes[body.A].Entry)
	}
	depth := len(u.stack)
	u.push(region{try: table})
	u.statement(n.A)
	id := u.stack[depth].target
	u.stack = u.stack[:depth]
	if id == unknownTarget {
		return // nothing there can throw
	}
	done := u.newBlock()
	u.jump(done)
	u.handlers(*u.target(id), done)
	u.land(done)
}

// handlers emits the choice among a try's handlers, and their bodies.
func (u *unwinder) handlers(t unwindTarget, done ir.BlockID) {
	u.open(t.block)
	u.at(u.tree.Node(t.try.Handlers[0].Body).Pos)
	if t.try.Exception != 0 {
		u.storeWord(u.localSlot(t.try.Exception), 0, u.loadWord(ir.I64, u.exceptionSlot(), 0))
	}
	clause := t.clauses
	for _, handler := range t.try.Handlers {
		taken, next := u.newBlock(), u.newBlock()
		if handler.Kind != ast.CatchAll {
			selector := u.loadWord(ir.I32, u.selectorSlot(), 0)
			u.terminate(ir.Inst{Op: ir.Catch, Aux: ir.Aux(clause), A: selector, B: u.edgeTo(taken), C: u.edgeTo(next)})
			u.land(taken)
		}
		u.statement(handler.Body)
		u.jump(done)
		u.land(next)
		clause = u.fn.Clause(clause).Next
	}
	u.passOn(t.outer)
}

// passOn sends the exception in the slots to a target.
func (u *unwinder) passOn(id targetID) {
	switch {
	case !u.reachable:
	case id == terminate:
		u.resume(ir.Terminates)
	case id == toCaller:
		if u.resuming == ir.Entry {
			u.resuming = u.newBlock()
		}
		u.jump(u.resuming)
	default:
		t := u.target(id)
		if t.block == ir.Entry {
			t.block, u.waiting = u.newBlock(), append(u.waiting, id)
		}
		u.jump(t.block)
	}
}

// resume goes on unwinding. Where the call Terminates, the personality routine sees to that.
func (u *unwinder) resume(unwinding ir.Unwinding) {
	var site callSite
	u.beginCall(&site, ctype.Void)
	u.passArgument(&site, scalar(u.loadWord(ir.I64, u.exceptionSlot(), 0)), ctype.VoidPointer)
	if unwinding == ir.Resumes && u.keepsSelector() {
		u.passArgument(&site, scalar(u.loadWord(ir.I32, u.selectorSlot(), 0)), ctype.Int)
	}
	u.finishCall(&site, u.refAddress(u.runtimeSymbol(ir.ResumeFunction)), ir.NoReturn.With(unwinding))
}

// finish emits the pads and the cleanups that exceptions run. Doing so may call for more of them.
func (u *unwinder) finish() {
	for len(u.waiting) > 0 {
		last := len(u.waiting) - 1
		id := u.waiting[last]
		u.waiting = u.waiting[:last]
		u.emitTarget(id)
	}
	if u.resuming != ir.Entry {
		u.scope = 0
		u.at(u.tree.End)
		u.open(u.resuming)
		if u.frame.zones != nil {
			u.frame.zones.leave()
		}
		u.resume(ir.Resumes)
	}
}

func (u *unwinder) emitTarget(id targetID) {
	t := u.target(id)
	u.scope = t.scope
	u.at(u.tree.End)
	if t.pad != ir.Entry && !t.padIsDone {
		t.padIsDone = true
		u.open(t.pad)
		u.storeWord(u.exceptionSlot(), 0, u.emit(ir.Inst{Op: ir.Exception, Type: ir.I64}))
		if u.keepsSelector() {
			u.storeWord(u.selectorSlot(), 0, u.emit(ir.Inst{Op: ir.Selector, Type: ir.I32}))
		}
		u.passOn(id)
	}
	if t.blockDone {
		return
	}
	t.blockDone = true
	own := *t
	u.open(own.block)
	// In C, an exception out of the cleanup replaces the first. In C++ it is fatal ([except.terminate]).
	thrown := own.outer
	if u.personality == ir.CxxPersonality {
		thrown = terminate
	}
	u.stack = u.stack[:0]
	u.push(region{target: thrown})
	u.run(&own.region)
	u.passOn(own.outer)
}
