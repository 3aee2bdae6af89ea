package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
)

// cleanups keeps track of scopes and full-expressions, and of what must be done on leaving them.
type cleanups struct {
	*Desugarer
	scopeEnd source.Pos
	// entered counts the cleanups that the open full-expressions must answer for.
	entered int
	// throwing counts the calls made so far that may throw. Where it has not moved, no exception can arise.
	throwing int
}

func (c *cleanups) reset() { *c = cleanups{Desugarer: c.Desugarer, scopeEnd: c.pos} }

// openScope is a scope being built.
type openScope struct {
	from     mark
	outerEnd source.Pos
}

func (c *cleanups) beginScope(end syntax.Index) openScope {
	open := openScope{c.mark(), c.scopeEnd}
	c.tree.Scopes = append(c.tree.Scopes, ast.Scope{Parent: c.shared.Scope, Entry: c.shared.Cleanup})
	c.shared.Scope = ast.ScopeID(len(c.tree.Scopes) - 1)
	if end != 0 {
		c.scopeEnd = c.unit.Pos(end)
	}
	return open
}

// endScope returns the Block of what has been emitted in the scope.
func (c *cleanups) endScope(open openScope) ast.NodeID {
	block := c.shared.PopList(ast.Block, ctype.Void, c.pos, ast.NodeID(c.shared.Scope), int(open.from))
	scope := &c.tree.Scopes[c.shared.Scope]
	scope.Exit = c.shared.Cleanup
	c.scopeEnd = open.outerEnd
	c.shared.Scope, c.shared.Cleanup = scope.Parent, scope.Entry
	return block
}

// fullExpression is one being built.
type fullExpression struct {
	from    mark
	entered int
}

func (c *cleanups) beginFull() fullExpression { return fullExpression{c.mark(), c.entered} }

// endFull makes one full-expression of what has been emitted in it.
func (c *cleanups) endFull(full fullExpression) {
	if c.entered != full.entered {
		c.entered = full.entered
		c.emit(c.add(ast.FullExpr, ctype.Void, c.collect(full.from), 0))
	}
}

// endFullWith is endFull for one that has a value.
func (c *cleanups) endFullWith(full fullExpression, value ast.NodeID) ast.NodeID {
	value = c.then(full.from, value)
	if c.entered == full.entered {
		return value
	}
	c.entered = full.entered
	return c.add(ast.FullExpr, c.typeOf(value).Unqualified(), value, 0)
}

func (c *cleanups) create(cleanup ast.Cleanup) ast.CleanupID {
	c.tree.Cleanups = append(c.tree.Cleanups, cleanup)
	return ast.CleanupID(len(c.tree.Cleanups) - 1)
}

// action returns what run emits, as the Call of a cleanup.
func (c *cleanups) action(run func()) ast.NodeID {
	from := c.mark()
	run()
	if from == c.mark() {
		return c.long(0)
	}
	return c.collect(from)
}

// push makes a cleanup the innermost of the scope, without emitting anything.
func (c *cleanups) push(call ast.NodeID, when ast.Occasion) ast.CleanupID {
	id := c.shared.AddCleanup(call)
	c.tree.Cleanups[id].When = when
	return id
}

// atScopeEnd emits the promise to do what run emits on leaving the scope.
func (c *cleanups) atScopeEnd(when ast.Occasion, run func()) ast.CleanupID {
	outer := c.pos
	c.pos = c.scopeEnd
	call := c.action(run)
	c.pos = outer
	id := c.push(call, when)
	c.emit(c.add(ast.EnterCleanup, ctype.Void, ast.NodeID(id), 0))
	return id
}

// atFullEnd emits the promise to do what run emits on leaving the full-expression.
func (c *cleanups) atFullEnd(run func()) {
	id := c.create(ast.Cleanup{Call: c.action(run), Temporary: true})
	c.emit(c.add(ast.EnterCleanup, ctype.Void, ast.NodeID(id), 0))
	c.entered++
}

// proposal is the start of a stretch of a full-expression in which an exception must undo something.
type proposal struct {
	entry    ast.NodeID
	throwing int
}

// propose emits a node that does nothing, for settle to replace if need be.
func (c *cleanups) propose() proposal {
	if !c.options.Exceptions {
		return proposal{}
	}
	entry := c.long(0)
	c.emit(entry)
	return proposal{entry, c.throwing}
}

// settle ends a proposal's stretch. If anything in it may throw, an exception there will do what undo emits.
func (c *cleanups) settle(p proposal, undo func()) {
	if c.throwing == p.throwing {
		return
	}
	throwing := c.throwing
	id := c.create(ast.Cleanup{Call: c.action(undo), When: ast.OnUnwind, Temporary: true})
	c.throwing = throwing // nothing gets out of a cleanup that an exception runs
	*c.node(p.entry) = ast.Node{Op: ast.EnterCleanup, Type: ctype.Void, Pos: c.node(p.entry).Pos, A: ast.NodeID(id)}
	c.emit(c.add(ast.LeaveCleanup, ctype.Void, ast.NodeID(id), 0))
	c.entered++
}
