package sema

import (
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/token"
)

// Most of what a unit instantiates is reached from the code that it emits. A variable with a dynamic initialiser
// also matters when no such code names it: a class registers itself, as in Boost.Serialization and cereal, by taking
// the address of a static member in a constant expression, or that of a function that leads to one. That is an
// odr-use ([basic.def.odr]), so the definition is instantiated ([temp.inst]) and its initialiser runs.

// noteAddresses finds the instantiations that a constant expression names and its evaluation did not need.
func (a constants) noteAddresses(e *model.Expr) {
	if e == nil {
		return
	}
	switch e.Kind {
	case model.VariableRef:
		if mayRunCode(e.Variable) {
			a.followVariable(e.Variable)
		}
	case model.FunctionRef:
		if e.Function.Specialisation.Instantiated() {
			a.followFunction(e.Function)
		}
	}
	a.noteAddresses(e.X)
	a.noteAddresses(e.Y)
	a.noteAddresses(e.Z)
	for _, element := range e.List {
		a.noteAddresses(element)
	}
}

// mayRunCode reports whether a variable is an instantiation that may have a dynamic initialiser.
func mayRunCode(v *model.Variable) bool {
	return v.Specialisation.Instantiated() && !v.Constexpr && v.InClass.Decl == nil
}

func (a *analyser) followVariable(v *model.Variable) {
	if v.Initializing == model.NotStarted && a.isFirst(v, &v.Followed) {
		a.enqueue(&a.followed, v)
	}
}

func (a *analyser) followFunction(f *model.Function) {
	if f.Defining == model.NotStarted && !f.Is(model.Trivial) && a.isFirst(f, &f.Followed) {
		a.enqueue(&a.followed, f)
	}
}

// mayRegister reports whether a function that may never be emitted is worth following: a macro or the main file
// defines it inline. Following every header's would instantiate much that nothing needs.
func (a functions) mayRegister(f *model.Function) bool {
	if !f.Is(model.Inline|model.Static) || f.Specialisation.Instantiated() || a.inSystemHeader(f.At) {
		return false
	}
	pos := a.unit.Pos(f.At)
	return pos.InMacro() || a.options.Positions.InMainFile(pos)
}

// queueVirtuals has the virtual functions of one of the project's templates instantiated with a constructor, as g++
// and clang do, whether or not its table is emitted.
func (a functions) queueVirtuals(c *model.Class) {
	if !c.Specialisation.Instantiated() || c.System {
		return
	}
	for _, f := range c.Virtuals {
		if !f.Is(model.Pure | model.Deleted | model.Defaulted) {
			a.use(f, c.At)
		}
	}
}

// instantiateNeeded empties both queues. What is followed goes first, and what it uses is followed too, even in
// system headers.
func (a *analyser) instantiateNeeded() {
	for !a.stopped && (a.unfollowed < len(a.followed) || a.dequeued < len(a.queue)) {
		a.following = a.unfollowed < len(a.followed)
		queue, taken := a.queue, &a.dequeued
		if a.following {
			queue, taken = a.followed, &a.unfollowed
		}
		next := queue[*taken]
		*taken++
		switch entity := next.(type) {
		case *model.Function:
			if a.functions.define(entity) && a.following && entity.Attrs().Has(model.Used) {
				a.addRoot(entity)
			}
		case *model.Variable:
			a.variables.initialize(entity)
		}
	}
	a.following = false
}

// Members are declared when they are looked up, but some have an effect that does not wait for that.

// noteEffects records whether the member that has just been outlined is one: it is attributed, it is or has an inline
// variable, or it is a type that takes the address of a static member.
func (a classes) noteEffects(body *model.ClassBody, index int32) {
	o := body.Members[index].Outline
	if o.Heads > 0 || len(o.Declared) == 0 {
		return
	}
	effective := o.Attributed
	role := o.Declared[0].Role
	switch {
	case role == syntax.ClassRole:
		effective = a.mayHaveInlineVariable(o.At, o.End)
	case role == syntax.TypedefRole || role == syntax.EnumRole || role == syntax.EnumeratorRole:
		effective = len(body.Statics) > 0 && a.namesAny(o, body.Statics)
	case o.Flags&(syntax.Static|syntax.Constexpr) == syntax.Static:
		isInline := role == syntax.ObjectRole && o.Flags&syntax.Inline != 0
		effective = effective || isInline
		if isInline || role == syntax.FunctionRole || !o.Defines {
			for _, d := range o.Declared {
				body.Statics = append(body.Statics, d.Key)
			}
		}
	}
	if effective {
		body.Effective = append(body.Effective, index)
	}
}

// namesAny reports whether a declaration has one of the names other than as what is called.
func (a classes) namesAny(o *syntax.Outline, names []token.Name) bool {
	tokens := a.parser.Tokens[o.At:o.End]
	for i := 1; i < len(tokens); i++ {
		t, next := &tokens[i-1], tokens[i].Kind
		if t.Kind == token.Ident && next != token.LParen && next != token.Less && slices.Contains(names, t.Name()) {
			return true
		}
	}
	return false
}

// mayHaveInlineVariable looks for "static inline" that is not constexpr, in either order.
func (a *analyser) mayHaveInlineVariable(from, to syntax.Index) bool {
	tokens := a.parser.Tokens[from:to]
	for i := range tokens {
		if tokens[i].Kind != token.KwInline {
			continue
		}
		near := tokens[max(i-2, 0):min(i+3, len(tokens))]
		has := func(kind token.Kind) bool {
			return slices.ContainsFunc(near, func(t token.Token) bool { return t.Kind == kind })
		}
		if has(token.KwStatic) && !has(token.KwConstexpr) {
			return true
		}
	}
	return false
}
