package expr

import (
	"fmt"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Value prepares an expression for use as an operand: arrays and functions decay.
func (ch *Checker) Value(id ast.NodeID) ast.NodeID {
	n := &ch.tree.Func.Nodes[id]
	if n.Op > ast.Literal || n.Op <= ast.Const {
		return id
	}
	kind := ch.types.Kind(n.Type)
	switch {
	case kind == ctype.KindFunction:
		return ch.pointerTo(id, ch.types.PointerTo(n.Type), n.Pos)
	case kind > ctype.KindUnion:
		return ch.pointerTo(id, ch.types.PointerTo(ch.types.Elem(n.Type)), n.Pos)
	case !ch.env.IsComplete(n.Type) && kind != ctype.KindVoid:
		ch.env.Errorf(n.Pos, "this value has the incomplete type %s", ch.env.Quote(n.Type))
		return tree.Bad
	case n.Op == ast.Local:
		if !ch.tree.Locals[n.A].Assigned && kind.IsScalar() {
			ch.tree.NoteEarlyRead(n)
		}
	case n.Flags&ast.Constexpr != 0:
		return ch.static.Evaluate(id)
	}
	return id
}

// Scalar checks that a value can be tested.
func (ch *Checker) Scalar(n ast.NodeID) ast.NodeID {
	kind := ch.tree.Kind(n)
	if !kind.IsScalar() && n != tree.Bad {
		ch.env.Errorf(ch.tree.FirstPos(n), "a condition must be a scalar, not %s",
			ch.env.Quote(ch.tree.TypeOf(n))).Range(ch.tree.Span(n))
		return tree.Bad
	}
	return ch.tree.Unrounded(n)
}

// Condition prepares an expression whose truth is tested.
func (ch *Checker) Condition(n ast.NodeID) ast.NodeID {
	n = ch.Value(n)
	op := ch.tree.Node(n).Op
	if op == ast.Assign || op == ast.Addr {
		ch.warnOddCondition(n)
	}
	return ch.Scalar(n)
}

// Cast converts the value n as (to) does.
func (ch *Checker) Cast(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	tt, from := ch.types, ch.tree.TypeOf(n)
	to = to.Unqualified()
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	valid := toKind == ctype.KindVoid
	switch {
	case n == tree.Bad || toKind == ctype.KindInvalid:
		return tree.Bad
	case valid, !ch.env.IsComplete(to):
	case tt.Canonical(to) == ctype.NullPointer:
		valid = ch.tree.IsNullConstant(n)
	case toKind.IsArithmetic() && fromKind.IsArithmetic():
		valid = true
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		valid = true
		if !ch.tree.IsNullConstant(n) {
			ch.checkPointerKinds(from, to, pos)
		}
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		valid = true
		if tt.Size(from) < tt.Target.PointerSize && !ch.tree.IsConstant(n) &&
			fromKind == ctype.KindInteger && tt.Enum(from) == nil {
			ch.env.Warnf(diag.IntToPointerCast, pos, "cast to %s from the smaller integer type %s",
				ch.env.Quote(to), ch.env.Quote(from))
		}
	case toKind.IsInteger() && fromKind == ctype.KindPointer:
		valid = true
		if tt.Size(to) < tt.Target.PointerSize && toKind == ctype.KindInteger && tt.Enum(to) == nil &&
			!ch.tree.IsConstant(n) {
			ch.env.Warnf(diag.PointerToIntCast, pos, "cast from %s to the smaller integer type %s",
				ch.env.Quote(from), ch.env.Quote(to))
		}
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		ch.env.Extension(pos, "a cast to a structure or union")
		return ch.tree.Rvalue(n, to)
	case toKind == ctype.KindUnion:
		ch.env.Extension(pos, "a cast to a structure or union")
		union := ch.castToUnion(n, to, pos)
		if union != tree.Bad {
			return union
		}
	case toKind == ctype.KindVector && (fromKind == ctype.KindVector || fromKind == ctype.KindInteger),
		fromKind == ctype.KindVector && toKind == ctype.KindInteger:
		if tt.Size(from) == tt.Size(to) {
			return ch.tree.Add(ast.Bitcast, to, pos, n, 0)
		}
	}
	if !valid {
		ch.env.Errorf(pos, "cannot cast %s to %s", ch.env.Quote(from), ch.env.Quote(to)).Range(pos, ch.tree.LastPos(n))
		return tree.Bad
	}
	n = ch.tree.Retype(n, to, pos)
	ch.tree.Node(n).Flags |= ast.Explicit
	if fromKind == ctype.KindPointer {
		ch.tree.Node(n).Flags |= ast.Recast
	}
	return n
}

func (ch *Checker) castToUnion(n ast.NodeID, union ctype.Type, pos source.Pos) ast.NodeID {
	for _, f := range ch.types.Fields(union) {
		if ch.types.CompatibleUnqualified(f.Type, ch.tree.TypeOf(n)) && !f.IsBitField {
			ch.tree.Func.Inits = append(ch.tree.Func.Inits, ast.InitItem{Value: n})
			init := ch.tree.Add3(ast.Init, ctype.Void, pos, ast.NodeID(ch.tree.NewLocal(union, pos)),
				ast.NodeID(len(ch.tree.Func.Inits)-1), 1)
			ch.tree.Node(init).Flags = ast.ZeroFill
			return ch.tree.Rvalue(ch.tree.Add(ast.Literal, union, pos, init, 0), union)
		}
	}
	return tree.Bad
}

// Use says where a value is converted as if by assignment.
type Use struct {
	Kind     UseKind
	Argument int32
	Callee   ast.SymbolID
}

type UseKind uint8

const (
	Assigning UseKind = iota
	Initializing
	Passing
	Returning
)

// describeConversion starts a message about converting n to the type to.
func (ch *Checker) describeConversion(n ast.NodeID, to ctype.Type, u Use) string {
	given := ch.env.Quote(ch.tree.TypeOf(n).Unqualified())
	wanted := ch.env.Quote(to.Unqualified())
	switch u.Kind {
	case Assigning:
		return fmt.Sprintf("assigning %s to %s", given, wanted)
	case Initializing:
		return fmt.Sprintf("initializing %s with %s", wanted, given)
	case Passing:
		of := ""
		if u.Callee != 0 {
			of = " of '" + ch.env.Spell(ch.tree.Symbol(u.Callee).Name) + "'"
		}
		return fmt.Sprintf("passing %s as argument %d%s, which takes %s,", given, u.Argument, of, wanted)
	}
	return fmt.Sprintf("returning %s from a function that returns %s", given, wanted)
}

// complain warns about converting n to the type to.
func (ch *Checker) complain(w diag.Warning, n ast.NodeID, to ctype.Type, u Use, problem string) {
	if ch.env.Wants(w) {
		ch.env.Warnf(w, ch.tree.FirstPos(n), "%s %s", ch.describeConversion(n, to, u), problem).Range(ch.tree.Span(n))
	}
}

// Assignable converts the value n to the type to, as if by assignment.
func (ch *Checker) Assignable(n ast.NodeID, to ctype.Type, u Use) ast.NodeID {
	tt, from := ch.types, ch.tree.TypeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	switch {
	case tt.Canonical(from) == tt.Canonical(to) && fromKind != ctype.KindVoid:
		return n
	case n == tree.Bad || toKind == ctype.KindInvalid:
		return tree.Bad
	case !ch.env.IsComplete(to):
	case toKind.IsArithmetic() && fromKind.IsArithmetic():
		converted := ch.tree.Convert(n, to)
		if toKind == ctype.KindInteger && ch.tree.IsConstant(n) && fromKind == ctype.KindInteger {
			ch.warnTruncation(n, converted)
		}
		return converted
	case toKind == ctype.KindPointer && ch.tree.IsNullConstant(n),
		toKind == ctype.KindBool && fromKind == ctype.KindPointer:
		return ch.tree.Convert(n, to)
	case tt.Canonical(to) == ctype.NullPointer:
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		w, problem := ch.pointerProblem(tt.Elem(from), tt.Elem(to))
		if problem != "" {
			ch.complain(w, n, to, u, problem)
		} else {
			ch.checkPointerKinds(from, to, ch.tree.Pos(n))
			x, y := tt.Elem(from), tt.Elem(to)
			if x.Qualifiers() != y.Qualifiers() && tt.Kind(x).IsArray() && tt.Kind(y).IsArray() {
				ch.env.Since(token.C23, ch.tree.Pos(n), "mixing pointers to arrays with different qualifiers")
			}
		}
		return n
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		ch.complain(diag.IntConversion, n, to, u, "makes a pointer from an integer without a cast")
		return ch.tree.Convert(n, to)
	case toKind.IsInteger() && fromKind == ctype.KindPointer && tt.Canonical(from) != ctype.NullPointer:
		ch.complain(diag.IntConversion, n, to, u, "makes an integer from a pointer without a cast")
		return ch.tree.Convert(n, to)
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		return n
	case toKind == ctype.KindVector && fromKind == ctype.KindVector && ch.vectorsMix(from, to):
		return ch.tree.Add(ast.Bitcast, to.Unqualified(), ch.tree.Pos(n), n, 0)
	case u.Kind == Passing && tt.IsTransparent(to):
		for _, f := range tt.Fields(to) {
			if tt.CompatibleUnqualified(f.Type, from) ||
				tt.Kind(f.Type) == ctype.KindPointer && ch.suitsPointer(n, f.Type) {
				return ch.tree.Convert(n, f.Type)
			}
		}
		return ch.Assignable(n, tt.Fields(to)[0].Type, u)
	}
	ch.env.Errorf(ch.tree.FirstPos(n), "%s is not possible: the types are incompatible",
		ch.describeConversion(n, to, u)).Range(ch.tree.Span(n))
	return tree.Bad
}

func (ch *Checker) suitsPointer(n ast.NodeID, to ctype.Type) bool {
	if ch.tree.Kind(n) != ctype.KindPointer {
		return ch.tree.IsNullConstant(n)
	}
	_, problem := ch.pointerProblem(ch.types.Elem(ch.tree.TypeOf(n)), ch.types.Elem(to))
	return problem == ""
}

// pointerProblem says what is wrong with turning a pointer to from into a pointer to to.
func (ch *Checker) pointerProblem(from, to ctype.Type) (diag.Warning, string) {
	tt := ch.types
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	related := fromKind <= ctype.KindVoid || toKind <= ctype.KindVoid || tt.Interchangeable(from, to)
	signOnly := !related && fromKind == ctype.KindInteger && toKind == ctype.KindInteger &&
		tt.Unsigned(from) == tt.Unsigned(to) &&
		from.Has(ctype.Atomic) == to.Has(ctype.Atomic)
	lost := from.Qualifiers() &^ to.Qualifiers() &^ ctype.Atomic
	switch {
	case !related && !signOnly:
		return diag.IncompatiblePointerTypes, "mixes incompatible pointer types"
	case lost != 0 && fromKind != ctype.KindFunction:
		return diag.DiscardedQualifiers, "discards '" + lost.String() + "'"
	case signOnly:
		return diag.PointerSign, "mixes pointers to integers of different signs"
	}
	return 0, ""
}

// vectorsMix reports whether two vector types differ at most in the names and
// signs of their elements.
func (ch *Checker) vectorsMix(a, b ctype.Type) bool {
	tt := ch.types
	lax := ch.env.Options.LaxVectors && tt.Kind(tt.Elem(a)).IsInteger()
	return tt.Size(a) == tt.Size(b) && (lax || tt.Length(a) == tt.Length(b)) &&
		tt.Kind(tt.Elem(a)) == tt.Kind(tt.Elem(b))
}
