// Package flow follows values through a function's typed tree, and warns of those that are used wrongly: unset,
// freed, null, dangling, or too small for what is put in them.
//
// It walks the tree once, in the order of execution, with a state of what is true on every path to that point. Where
// paths meet, it keeps what they agree on. On entering a loop it forgets what the loop may change, and at a label
// that a later jump can reach it forgets everything. So a fact is never a guess, and the cost is linear.
//
// A fact of only some paths is made in one case: an if or switch on a value that nothing has constrained, so that
// each arm can really run. It is reported only at a use that follows whichever arm did.
package flow

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Warnings are those that Check gives.
var Warnings = diag.SetOf(diag.Uninitialized, diag.MaybeUninitialized, diag.UseAfterFree, diag.FreeNonheapObject,
	diag.MismatchedNewDelete, diag.NullDereference, diag.DanglingPointer, diag.ArrayBounds,
	diag.StringopOverflow, diag.StringopOverread, diag.StringopTruncation, diag.FormatOverflow, diag.FormatTruncation,
	diag.InfiniteRecursion, diag.SequencePoint, diag.ImplicitFallthrough, diag.Alloca, diag.Terminate)

// Checker checks one function after another, and keeps its buffers. The zero value is ready.
type Checker struct {
	env   *sema.Env
	types *ctype.Table
	unit  *ast.Unit
	f     *ast.Func
	state

	locals   []local
	scopes   []ast.LocalID // the first local of each
	labels   []label
	waiting  []state // those that have jumped forward, or entered a switch
	accesses []access
	copies   []boundedCopy
	said     map[remark]bool

	progress
}

// progress is what the walk has met so far in one function.
type progress struct {
	pos       source.Pos // of the innermost node that has one
	statement ast.NodeID // the last that was run for its effects
	slots     uint8      // those in use
	missed    slotSet    // unset on the path that took no case of the switch just left
	loops     int
	jumps     int // counts whatever leaves a statement by another way than its end
	calls     int
	recursion source.Pos // the first call of the function itself
	exits     exitKinds
}

type exitKinds struct{ plain, recursed bool }

type local struct {
	next ast.LocalID // in its scope
	bit  slotSet     // its place in the sets of a state, while it is in scope and has one
}

type label struct {
	waiting int32 // one more than an index of Checker.waiting
	isCase  bool
	placed  bool
	unknown bool // a jump that has not been seen yet may come here
}

type remark struct {
	warning diag.Warning
	pos     source.Pos
}

// Begin starts a unit.
func (c *Checker) Begin() { clear(c.said) }

// Check looks at a function, unless it is a system header's or no warning is wanted.
func (c *Checker) Check(env *sema.Env, unit *ast.Unit, f *ast.Func) {
	if !env.WantsAny(&Warnings) || env.Failed || env.Reporter.HasErrors() || f.Pos == source.NoPos ||
		env.Positions.InSystemHeader(f.Pos) {
		return
	}
	c.env, c.types, c.unit, c.f = env, unit.Types, unit, f
	if !c.survey() {
		return
	}
	c.progress = progress{pos: f.Pos}
	c.state = state{live: true, certain: true}
	if unit.Symbol(f.Symbol).Is(ast.Internal | ast.Inline | ast.LinkOnce) {
		c.tested = everything // its callers may pass only some values
	}
	c.waiting, c.accesses, c.copies = c.waiting[:0], c.accesses[:0], c.copies[:0]
	c.run(f.Body)
	c.leave()
	for _, b := range c.copies {
		c.warnUnterminated(b)
	}
	if c.exits == (exitKinds{recursed: true}) {
		c.warnAt(diag.InfiniteRecursion, f.Pos, "this function calls itself on every path").
			Notef(c.recursion, "the first call is here")
	}
}

func resized[T any](list []T, length int) []T { return append(list[:0], make([]T, length)...) }

// survey prepares the tables. It reports false for a coroutine, whose control the tree does not show.
func (c *Checker) survey() bool {
	f := c.f
	c.locals, c.labels = resized(c.locals, len(f.Locals)), resized(c.labels, len(f.Labels))
	c.scopes = resized(c.scopes, len(f.Scopes))
	for id := len(f.Locals) - 1; id > 0; id-- {
		v := &f.Locals[id]
		if v.Name != 0 && !v.IsParam && int(v.Scope) < len(c.scopes) {
			c.locals[id].next, c.scopes[v.Scope] = c.scopes[v.Scope], ast.LocalID(id)
		}
	}
	for id := range f.Labels {
		c.labels[id].unknown = f.Labels[id].AddressTaken
	}
	for i := range f.Asms {
		for _, id := range f.Asms[i].Labels {
			c.labels[id].unknown = true
		}
	}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		switch {
		case n.Op == ast.Label:
			c.labels[n.A].placed = true
		case n.Op == ast.Goto && c.labels[n.A].placed:
			c.labels[n.A].unknown = true
		case n.Op == ast.Builtin && ast.BuiltinID(n.A) == ast.ResumeCoroutine:
			return false
		}
	}
	return true
}

// warn reports something about the node being run, if it can be reached.
func (c *Checker) warn(w diag.Warning, format string, args ...any) *diag.Report {
	if !c.live {
		return nil
	}
	return c.warnAt(w, c.pos, format, args...)
}

// warnAt says a thing once, though C++ may make many functions of one text.
func (c *Checker) warnAt(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report {
	if !c.env.Wants(w) || c.said[remark{w, pos}] {
		return nil
	}
	if c.said == nil {
		c.said = map[remark]bool{}
	}
	c.said[remark{w, pos}] = true
	return c.env.Warnf(w, pos, format, args...)
}

// enter makes n the node being run, and returns the position to go back to.
func (c *Checker) enter(n *ast.Node) source.Pos {
	outer := c.pos
	if n.Pos != source.NoPos {
		c.pos = n.Pos
	}
	return outer
}

func (c *Checker) nameOf(id ast.LocalID) string { return c.env.Spell(c.f.Locals[id].Name) }

func (c *Checker) isCXX() bool { return c.env.Options.Dialect.Language == token.CPlusPlus }
