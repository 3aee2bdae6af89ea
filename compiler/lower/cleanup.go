package lower

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// cleanups keeps the stack of what is in force where code is being emitted, as
// package ast describes it. Each ordinary way out gets its own copy of the cleanups
// that it runs. Exceptions share one copy: see unwinder.
type cleanups struct {
	*Lowerer
	stack       []region
	expression  fullExpression
	statements  []statementExpression // those that are open, if anything was in force when they began
	stackMarks  []ir.Value            // by ast.CleanupID: the slot that holds the stack pointer to go back to
	copiesMade  int
	abandoning  bool // the jump being made has ast.Abandons
	unwinder    unwinder
	labelWithin map[placedLabel]bool
}

// region is an entry of the stack: a cleanup, a try, or with neither, a way to redirect exceptions.
type region struct {
	cleanup ast.CleanupID
	try     *ast.TryTable
	lasting ast.CleanupID // the innermost cleanup that is not temporary, counting this one
	scope   ir.ScopeID
	flag    place // if it has a base, a byte that says whether the cleanup was entered
	left    bool  // it is no longer in force, but those above it are

	depth  int      // exceptions that get past it go on to the regions stack[:depth]
	target targetID // where one thrown just within it goes, once that is known
}

// fullExpression is the innermost ast.FullExpr, unless a block has begun since.
type fullExpression struct {
	forks    int      // the branches that the function had at its start
	reserved ir.Value // the first of its flagChunks Nops, which become what clears its flags; None outside one
	flags    ir.Value
	count    int64
}

type statementExpression struct {
	block ast.NodeID
	depth int // of the stack at its start
}

type placedLabel struct {
	block ast.NodeID
	label ast.LabelID
}

// maxCleanupCopies bounds what would otherwise give far more code than there is source.
const maxCleanupCopies = 1 << 18

func (c *cleanups) start(l *Lowerer) {
	c.Lowerer = l
	c.expression = fullExpression{}
	c.copiesMade = 0
	c.labelWithin = nil
	c.stack, c.statements = c.stack[:0], c.statements[:0]
	c.stackMarks = cleared(c.stackMarks, len(l.tree.Cleanups))
	c.unwinder.start(c)
}

func (c *cleanups) innermostLasting() ast.CleanupID {
	if len(c.stack) == 0 {
		return 0
	}
	return c.stack[len(c.stack)-1].lasting
}

func (c *cleanups) push(r region) {
	r.lasting = c.innermostLasting()
	r.scope = c.scope
	r.depth = len(c.stack)
	if r.cleanup != 0 && !c.isTemporary(&r) {
		r.lasting = r.cleanup
	}
	c.stack = append(c.stack, r)
}

func (c *cleanups) isTemporary(r *region) bool { return c.tree.Cleanups[r.cleanup].Temporary }

// enter puts a cleanup in force. If its expression has branched, control may come
// to the expression's end without passing here, so a flag says whether it did.
func (c *cleanups) enter(id ast.CleanupID) {
	if !c.reachable && c.expression.reserved != ir.None {
		return // an arm that is never taken
	}
	r := region{cleanup: id}
	if c.expression.reserved != ir.None && c.expression.forks != c.forks {
		r.flag = c.newFlag()
		c.store(r.flag, scalar(c.constant(ir.I32, 1)))
	}
	c.push(r)
}

// flagChunks is how many instructions a full expression reserves for clearing its flags.
func (c *cleanups) flagChunks() int { return min(1+len(c.tree.Cleanups)/ir.MaxInlineCopy, 16) }

// newFlag gives a byte that is cleared at the start of the full expression.
func (c *cleanups) newFlag() place {
	e := &c.expression
	limit := c.flagChunks() * ir.MaxInlineCopy
	if e.count == int64(limit) {
		c.exceeds("the temporaries that one expression may or may not make", limit)
		e.count = 0
	}
	offset := e.count % ir.MaxInlineCopy
	if offset == 0 {
		slot := ir.Slot{Align: 1}
		if c.options.StrictAlign {
			slot.Align = 8 // the optimiser may clear several flags with one store
		}
		e.flags = c.newSlot(slot)
	}
	c.fn.Slots[c.fn.Insts[e.flags].Slot()].Size++
	clearing := e.reserved + ir.Value(e.count/ir.MaxInlineCopy)
	c.fn.Insts[clearing] = ir.Inst{Op: ir.Zero, A: e.flags, C: ir.Value(offset + 1)}
	e.count++
	return place{base: e.flags, offset: offset, typ: ctype.UnsignedChar}
}

// catchUp enters the cleanups of the chain id that were skipped as dead code, since a jump may pass them by.
func (c *cleanups) catchUp(id ast.CleanupID) {
	if c.frame.skipped && id > c.innermostLasting() {
		c.catchUp(c.tree.Cleanups[id].Parent)
		c.push(region{cleanup: id})
	}
}

// leave takes a cleanup out of force without running it.
func (c *cleanups) leave(id ast.CleanupID) {
	for i := len(c.stack) - 1; i >= 0 && c.reachable; i-- {
		if c.stack[i].cleanup == id && !c.stack[i].left {
			c.dismiss(i)
			return
		}
	}
}

func (c *cleanups) dismiss(index int) {
	c.stack[index].left = true
	for i := index; i < len(c.stack); i++ {
		c.stack[i].target = unknownTarget
	}
}

// discardRegion is dismiss for a region that the construct now ending put on the stack.
func (c *cleanups) discardRegion(index int) {
	c.dismiss(index)
	if index == len(c.stack)-1 {
		c.stack = c.stack[:index]
	}
}

// runOnExit emits a copy of the cleanup at an index of the stack, for a way out that is no exception.
func (c *cleanups) runOnExit(index int) {
	r := c.stack[index]
	c.copiesMade++
	if c.copiesMade > maxCleanupCopies {
		c.exceeds("the cleanups that one function's jumps run", maxCleanupCopies)
		c.terminate(ir.Inst{Op: ir.Unreachable})
	}
	if r.cleanup == 0 || r.left || c.tree.Cleanups[r.cleanup].When == ast.OnUnwind && !c.abandoning || !c.reachable {
		return
	}
	top, abandoning := len(c.stack), c.abandoning
	c.abandoning = false
	c.push(region{})
	c.stack[top].depth = index // if it throws, only those below it run
	c.run(&r)
	c.stack, c.abandoning = c.stack[:top], abandoning
}

// run emits a cleanup's code.
func (c *cleanups) run(r *region) {
	cleanup := &c.tree.Cleanups[r.cleanup]
	if cleanup.Call == 0 {
		if !cleanup.KeepsStack {
			c.restoreStack(c.loadWord(ir.I64, c.stackMark(r.cleanup), 0))
		}
		return
	}
	if r.flag.base == ir.None {
		c.discard(cleanup.Call)
		return
	}
	entered, done := c.newBlock(), c.newBlock()
	c.branch(c.load(r.flag).lo, entered, done, 0)
	c.land(entered)
	c.discard(cleanup.Call)
	c.land(done)
}

func (c *cleanups) stackMark(id ast.CleanupID) ir.Value {
	if c.stackMarks[id] == ir.None {
		c.stackMarks[id] = c.wordSlot()
	}
	return c.stackMarks[id]
}

// runDownTo runs the cleanups above a depth, and leaves them in force for the code that follows a jump.
func (c *cleanups) runDownTo(depth int) {
	for i := len(c.stack) - 1; i >= depth && c.reachable; i-- {
		c.runOnExit(i)
	}
}

// anyInForce reports whether leaving the function may run something.
func (c *cleanups) anyInForce() bool {
	return slices.ContainsFunc(c.stack, func(r region) bool { return r.cleanup != 0 })
}

// scopeMark is what the end of a block needs to know of its start.
type scopeMark struct {
	depth      int
	expression fullExpression
}

func (c *cleanups) beginScope(scope *ast.Scope) scopeMark {
	c.catchUp(scope.Entry)
	mark := scopeMark{len(c.stack), c.expression}
	c.expression.reserved = ir.None
	return mark
}

func (c *cleanups) endScope(mark scopeMark) {
	c.runDownTo(mark.depth)
	c.stack, c.expression = c.stack[:mark.depth], mark.expression
}

// runBeforeJump runs the cleanups that are not in force at a label.
func (c *cleanups) runBeforeJump(label ast.LabelID) {
	kept, floor := c.tree.Labels[label].Cleanup, c.depthAround(label)
	for i := len(c.stack) - 1; i >= floor && c.reachable; i-- {
		r := &c.stack[i]
		if r.cleanup != 0 && !c.isTemporary(r) {
			for ; kept > r.cleanup; kept = c.tree.Cleanups[kept].Parent {
				c.copiesMade++ // the search must be bounded too
			}
			if kept == r.cleanup {
				return
			}
		}
		c.runOnExit(i)
	}
}

// depthAround gives the depth of the stack at the start of the innermost open statement expression
// that holds a label. A jump there does not end the temporaries of the expressions around that.
func (c *cleanups) depthAround(label ast.LabelID) int {
	for _, open := range slices.Backward(c.statements) {
		if c.labelWithin[placedLabel{open.block, label}] {
			return open.depth
		}
	}
	return 0
}

// statementExpr lowers an ast.StmtExpr.
func (c *cleanups) statementExpr(n *ast.Node) value {
	if !slices.ContainsFunc(c.stack, func(r region) bool { return c.isTemporary(&r) }) {
		return c.block(c.tree.Node(n.A), n.B)
	}
	if c.labelWithin == nil {
		c.labelWithin = map[placedLabel]bool{}
	}
	c.findLabels(n.A, n.A)
	c.statements = append(c.statements, statementExpression{n.A, len(c.stack)})
	v := c.block(c.tree.Node(n.A), n.B)
	c.statements = c.statements[:len(c.statements)-1]
	return v
}

// findLabels notes the labels among the statements of id as being within a block.
func (c *cleanups) findLabels(block, id ast.NodeID) {
	n := c.tree.Node(id)
	switch n.Op {
	case ast.Label:
		c.labelWithin[placedLabel{block, ast.LabelID(n.A)}] = true
	case ast.Block:
		for _, statement := range c.tree.List(n) {
			c.findLabels(block, statement)
		}
	case ast.If, ast.Loop:
		c.findLabels(block, n.B)
		c.findLabels(block, n.C)
	case ast.Switch:
		c.findLabels(block, n.B)
	case ast.Try:
		c.findLabels(block, n.A)
		for _, handler := range c.tree.Tries[n.B].Handlers {
			c.findLabels(block, handler.Body)
		}
	}
}

// operand evaluates the A of a FullExpr or a MustNotThrow, for its value if that is wanted.
func (c *cleanups) operand(n *ast.Node, wanted bool) value {
	if wanted && !c.isVoid(n.Type) {
		return c.expr(n.A)
	}
	c.discard(n.A)
	return value{}
}

// fullExpr lowers an ast.FullExpr.
func (c *cleanups) fullExpr(n *ast.Node, wanted bool) value {
	outer, depth := c.expression, len(c.stack)
	c.expression = fullExpression{forks: c.forks, reserved: ir.Value(len(c.fn.Insts))}
	for range c.flagChunks() {
		c.fn.Append(ir.Inst{}, c.where)
	}
	zones := c.frame.zones
	if zones != nil {
		defer zones.endTemporaries(len(zones.temporaries))
	}
	v := c.operand(n, wanted)
	c.expression = outer
	if (len(c.stack) > depth || zones != nil) && v.lo != ir.None && c.inMemory(n.Type) {
		v = scalar(c.snapshot(v, n.Type).base) // it may lie in a temporary
	}
	for i := len(c.stack) - 1; i >= depth; i-- {
		if c.isTemporary(&c.stack[i]) {
			c.endTemporary(i)
		}
	}
	lasting := c.stack[depth:]
	c.stack = c.stack[:depth]
	for _, r := range lasting {
		if !r.left {
			c.push(region{cleanup: r.cleanup, flag: r.flag})
		}
	}
	return v
}

// endTemporary runs a temporary's cleanup. Variables that were built after it stay in force meanwhile.
func (c *cleanups) endTemporary(index int) {
	r := c.stack[index]
	c.discardRegion(index)
	if !r.left && c.tree.Cleanups[r.cleanup].When != ast.OnUnwind && c.reachable {
		c.run(&r)
	}
}

// mustNotThrow lowers an ast.MustNotThrow.
func (c *cleanups) mustNotThrow(n *ast.Node, wanted bool) value {
	if c.unwinder.personality != ir.CxxPersonality {
		return c.operand(n, wanted)
	}
	index := len(c.stack)
	c.push(region{target: terminate})
	v := c.operand(n, wanted)
	c.discardRegion(index)
	return v
}
