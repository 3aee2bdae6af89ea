package sema

import (
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// This file has the builtins that take types, or that only the analyser can answer.

// special checks an Offsetof, or a TraitExpr whose operands are not all types.
func (a builtins) special(e *syntax.Expr, s site) *model.Expr {
	if e.Kind == syntax.Offsetof {
		return a.offsetOf(e, s)
	}
	name := a.text(e.Name.Key)
	switch name {
	case "__builtin_va_arg", "__builtin_bit_cast", "__builtin_convertvector":
		if len(e.Args) != 2 {
			a.fail(e.At, "'%s' cannot take %d arguments", name, len(e.Args))
		}
	case "__builtin_gob_lanes":
		return a.lanes(e, s)
	case "__integer_pack":
		a.fail(e.At, "'__integer_pack' must be a template argument, with '...' after it")
	default:
		return a.traits.value(e, s)
	}
	if name == "__builtin_bit_cast" {
		return a.bitCast(a.types.of(e.Args[0].Type, s.scope).Unqualified, a.exprs.of(e.Args[1].Expr, s.scope), s)
	}
	operand, t := a.exprs.of(e.Args[0].Expr, s.scope), a.types.of(e.Args[1].Type, s.scope).Unqualified
	if name == "__builtin_va_arg" {
		return a.vaArg(operand, t, s)
	}
	if operand.Type.Kind != model.VectorType || t.Kind != model.VectorType || operand.Type.Length != t.Length {
		a.fail(e.At, "'%s' needs vectors of the same length, not '%s' and '%s'", name, operand.Type, t)
	}
	return a.node(name, t, []*model.Expr{a.exprs.value(operand)}, s)
}

func (a builtins) lanes(e *syntax.Expr, s site) *model.Expr {
	if len(e.Args) == 0 {
		a.fail(e.At, "'%s' needs a type", e.Name)
	}
	var args []*model.Expr
	for _, arg := range e.Args[1:] {
		args = append(args, a.folded(a.argument('*', a.exprs.of(arg.Expr, s.scope), nil, s)))
	}
	return a.node(a.text(e.Name.Key), a.types.of(e.Args[0].Type, s.scope).Unqualified, args, s)
}

func (a builtins) vaArg(list *model.Expr, t *model.Type, s site) *model.Expr {
	if t.IsReference() || t.IsArray() {
		a.fail(s.at, "an argument for '...' cannot have the type '%s'", t)
	}
	a.types.requireObject(t, s.at)
	args := []*model.Expr{a.listAddress(list)}
	if !t.IsClass() || a.traits.fact(t.Class, trivialForCalls) {
		return a.node("__builtin_va_arg", t, args, s)
	}
	// Such a class is passed by the address of a temporary (Itanium C++ ABI 3.1.2.3).
	return a.exprs.dereference(a.node("__builtin_va_arg", a.table.Pointer(t), args, s))
}

// bitCast is [bit.cast].
func (a builtins) bitCast(to *model.Type, from *model.Expr, s site) *model.Expr {
	for _, t := range [...]*model.Type{to, from.Type} {
		a.types.requireComplete(t, s.at)
		if !a.traits.has(t, triviallyCopyable) {
			a.fail(s.at, "'%s' is not trivially copyable", t)
		}
	}
	if to.IsArray() || a.abi.Size(to) != a.abi.Size(from.Type) {
		a.fail(s.at, "the bits of '%s' cannot be cast to '%s'", from.Type, to)
	}
	if !from.Type.IsScalar() {
		from = a.exprs.materialize(from, s)
	}
	return a.exprs.over(model.BitCast, to, model.PRValue, from)
}

// offsetOf is [support.types.layout]. GNU lets a subscript be any integer.
func (a builtins) offsetOf(e *syntax.Expr, s site) *model.Expr {
	offset, _ := a.designate(a.types.of(e.Type, s.scope), e.X, s)
	return a.folded(offset)
}

// designate returns the offset and the type of what a member-designator names in an object.
func (a builtins) designate(t *model.Type, designator *syntax.Expr, s site) (*model.Expr, *model.Type) {
	size := func(n int64) *model.Expr { return a.exprs.integer(n, a.common.size, s.at) }
	offset := size(0)
	switch {
	case designator.Kind == syntax.Subscript && len(designator.List) == 1:
		offset, t = a.designate(t, designator.X, s)
		if !t.IsArray() {
			a.fail(designator.At, "'%s' is not an array", t)
		}
		index := a.exprs.convert(a.conversions.toIntegral(a.exprs.of(designator.List[0], s.scope), s), a.common.size)
		distance := a.operators.binary(syntax.OpStar, index, size(a.abi.Size(t.Elem)), s)
		return a.operators.binary(syntax.OpPlus, offset, distance, s), t.Elem
	case designator.Kind == syntax.Member:
		offset, t = a.designate(t, designator.X, s)
		if designator.Op == syntax.OpArrow && t.IsArray() {
			t = t.Elem
		}
	case designator.Kind != syntax.ID:
		a.fail(designator.At, "this does not designate a member")
	}
	within, field := a.memberOffset(t, designator.Name, s)
	return a.operators.binary(syntax.OpPlus, offset, size(within), s), field.Type
}

func (a builtins) memberOffset(t *model.Type, name *syntax.Name, s site) (int64, *model.Field) {
	a.types.requireComplete(t, name.At)
	owner := qualifier{typ: t.Unqualified}
	result := a.lookups.within(owner, query{name.Key, name.At, anything})
	a.lookups.accept(result, name, s.scope)
	var fields []*model.Field
	switch member := result.entity.(type) {
	case nil:
		a.lookups.failUndeclared(name, owner, "member")
	case *model.Field:
		fields = []*model.Field{member}
	case *model.IndirectField:
		fields = member.Path
	default:
		a.fail(name.At, "'%s' is not a non-static data member", name)
	}
	var offset int64
	if fields[0].Owner() != t.Class {
		path := a.access.path(s, t.Class, fields[0].Owner(), false)
		if path[0].Virtual {
			a.fail(name.At, "'%s' is in a virtual base, and so has no fixed offset", name)
		}
		offset = a.abi.PathOffset(path)
	}
	for _, field := range fields {
		offset += a.abi.FieldOffset(field)
	}
	last := fields[len(fields)-1]
	if last.BitField {
		a.fail(name.At, "the bit-field '%s' has no offset in bytes", name)
	}
	return offset, last
}

func (a builtins) addressOf(call *syntax.Expr, s site) *model.Expr {
	object := a.exactly(1, call, s)[0]
	if object.Category != model.LValue || bitFieldOf(object) != nil {
		a.fail(object.At, "this has no address")
	}
	return a.exprs.addressOf(object)
}

func (a builtins) launder(call *syntax.Expr, s site) *model.Expr {
	pointer := a.argument('*', a.exactly(1, call, s)[0], nil, s)
	if !pointer.Type.IsPointer() {
		a.fail(pointer.At, "this must be a pointer, and is '%s'", pointer.Type)
	}
	return a.node("__builtin_launder", pointer.Type, []*model.Expr{pointer}, s)
}

func (a builtins) isConstantEvaluated(call *syntax.Expr, s site) *model.Expr {
	return a.node("__builtin_is_constant_evaluated", a.common.bool, a.exactly(0, call, s), s)
}

// allocator calls the global operator new or operator delete.
func (a builtins) allocator(call *syntax.Expr, s site) *model.Expr {
	op := syntax.OpNew
	if a.text(call.X.Name.Key) == "__builtin_operator_delete" {
		op = syntax.OpDelete
	}
	global := &syntax.Name{Kind: syntax.Global, At: call.X.At}
	name := &syntax.Name{Qualifier: global, Kind: syntax.Operator, Op: op, Key: a.keys.Operators[op], At: call.X.At}
	rewritten := *call
	rewritten.X = &syntax.Expr{Kind: syntax.ID, Name: name, At: call.X.At, End: call.X.End}
	return a.exprs.of(&rewritten, s.scope)
}

// choose is C's __builtin_choose_expr, which gob's own headers of intrinsics use.
func (a builtins) choose(call *syntax.Expr, s site) *model.Expr {
	switch {
	case len(call.List) != 3:
		a.fail(s.at, "'%s' cannot take %d arguments", call.X.Name, len(call.List))
	case a.constants.condition(call.List[0], s.scope):
		return a.exprs.of(call.List[1], s.scope)
	}
	return a.exprs.of(call.List[2], s.scope)
}

// classifyType gives gcc's number for the kind of a type.
func (a builtins) classifyType(call *syntax.Expr, s site) *model.Expr {
	t := a.types.decay(a.exactly(1, call, s)[0].Type)
	class := int64(-1)
	switch {
	case t.IsIntegralOrEnum():
		class = 1
	case t.IsPointer():
		class = 5
	case t.Kind == model.MemberPointerType && !t.Elem.IsFunction():
		class = 7
	case t.IsFloating():
		class = 8
	case t.Kind == model.ComplexType:
		class = 9
	case t.IsClass() && t.Class.IsUnion():
		class = 13
	case t.IsClass() || t.IsMemberFunctionPointer():
		class = 12
	}
	return a.exprs.integer(class, a.common.int, s.at)
}

// location is a place in the source, as a program may ask for it.
type location struct {
	file         string
	line, column int
	written      string // the path of the file that has that column, whatever #line says
	function     *model.Function
}

// locate returns the place of a call, or of the one whose default argument it is in ([support.srcloc.cons]).
func (a builtins) locate(s site) location {
	if a.caller.at != 0 {
		s = a.caller
	}
	if a.history != nil && s.at >= a.history.from {
		a.history.located++
	}
	var where location
	pos := a.unit.Pos(s.at)
	where.file, where.line = a.options.Positions.Line(pos)
	file := a.fileOf(s.at)
	if file != nil {
		_, offset := file.LineText(a.options.Positions.Written(pos))
		where.column, where.written = offset+1, file.Path
	}
	if s.scope.Body != nil {
		where.function = s.scope.Body.Function
	}
	return where
}

func (a builtins) place(call *syntax.Expr, s site) *model.Expr {
	a.exactly(0, call, s)
	where := a.locate(s)
	switch a.text(call.X.Name.Key) {
	case "__builtin_LINE":
		return a.exprs.integer(int64(where.line), a.common.int, s.at)
	case "__builtin_COLUMN":
		return a.column(where, s)
	case "__builtin_FILE":
		return a.characters(where.file, s)
	}
	if where.function == nil {
		return a.characters("", s)
	}
	return a.characters(a.names.plainName(where.function), s)
}

func (a builtins) column(where location, s site) *model.Expr {
	a.options.Positions.ShowColumn(where.written)
	return a.exprs.integer(int64(where.column), a.common.int, s.at)
}

// characters returns a pointer to a string literal.
func (a builtins) characters(text string, s site) *model.Expr {
	t := a.table.Array(a.table.Qualified(a.common.char, syntax.Const), int64(len(text)+1))
	literal := a.exprs.new(model.String, t, model.LValue, s.at)
	literal.Rare = &model.Rare{Text: text + "\x00"}
	return a.exprs.value(literal)
}

// sourceLocation returns the address of a constant of the library's type std::source_location::__impl.
func (a builtins) sourceLocation(call *syntax.Expr, s site) *model.Expr {
	a.exactly(0, call, s)
	owner := qualifier{typ: a.lookups.stdType("source_location", "source_location", s.at)}
	t := typeOf(a.lookups.within(owner, query{a.intern("__impl"), everywhere, typesOnly}).entity)
	if t == nil || !t.IsClass() || !a.types.isComplete(t, s.at) {
		a.fail(s.at, "'std::source_location' has no complete class '__impl'")
	}
	where := a.locate(s)
	init := a.exprs.new(model.Aggregate, t, model.PRValue, s.at)
	for _, field := range t.Class.Fields {
		init.List = append(init.List, a.inits.copy(field.Type, a.locationField(field, where, s), s))
	}
	key := numberingKey{parent: t.Class, name: call.X.Name.Key}
	name := a.intern("__source_location_" + strconv.Itoa(int(a.scopes.number(key))))
	v := &model.Variable{
		Declaration: model.Declaration{Name: name, At: s.at, Parent: a.unit.Global},
		Type:        a.table.Qualified(t, syntax.Const), Init: init,
		Storage: model.StaticStorage, Static: true, Constexpr: true, Defined: true,
	}
	v.Initializing = model.Finished
	a.constants.initialize(v)
	push(a.analyser, &a.unit.Variables, v)
	return a.exprs.addressOf(a.names.reference(v, s.at))
}

func (a builtins) locationField(field *model.Field, where location, s site) *model.Expr {
	switch a.text(field.Name) {
	case "_M_file_name":
		return a.characters(where.file, s)
	case "_M_function_name":
		if where.function == nil {
			return a.characters("", s)
		}
		return a.characters(a.unit.PrettyFunction(where.function), s)
	case "_M_line":
		return a.exprs.integer(int64(where.line), a.common.int, s.at)
	case "_M_column":
		return a.column(where, s)
	}
	a.failAbout(field, s.at, "'%s' is not a member that the compiler can fill in", field)
	return nil
}

// memberPointers returns the arguments of a call that takes so many pointers to members.
func (a builtins) memberPointers(count int, call *syntax.Expr, s site) []*model.Expr {
	args := a.exactly(count, call, s)
	for _, arg := range args {
		if arg.Type.Kind != model.MemberPointerType {
			a.fail(arg.At, "this must be a pointer to a member, and is '%s'", arg.Type)
		}
		a.types.requireComplete(arg.Type.Owner, arg.At)
	}
	return args
}

// pointsTo returns the test of whether a pointer to a member is one to a given field.
func (a builtins) pointsTo(pointer *model.Expr, field *model.Field, s site) *model.Expr {
	t := pointer.Type.Unqualified
	if field.BitField || field.Type.Unqualified != t.Elem.Unqualified {
		return a.exprs.boolean(false, s.at)
	}
	member := a.exprs.constant(&model.Value{Kind: model.MemberValue, Member: field}, t, s.at)
	if field.Owner() != t.Owner.Class {
		member.Value.Path = pathsTo(t.Owner.Class, field.Owner())[0]
	}
	return a.operators.binary(syntax.OpEq, pointer, member, s)
}

// isInterconvertibleMember is std::is_pointer_interconvertible_with_class ([meta.member]).
func (a builtins) isInterconvertibleMember(call *syntax.Expr, s site) *model.Expr {
	pointer := a.memberPointers(1, call, s)[0]
	c := pointer.Type.Owner.Class
	result := a.exprs.boolean(false, s.at)
	if !a.traits.fact(c, standardLayout) {
		return result
	}
	for _, field := range dataMembers(c) {
		if a.abi.FieldOffset(field) == 0 {
			result = a.operators.binary(syntax.OpOrOr, result, a.pointsTo(pointer, field, s), s)
		}
	}
	return result
}

// isCorrespondingMember is [meta.member].
func (a builtins) isCorrespondingMember(call *syntax.Expr, s site) *model.Expr {
	args := a.memberPointers(2, call, s)
	c, d := args[0].Type.Owner.Class, args[1].Type.Owner.Class
	result := a.exprs.boolean(false, s.at)
	if c.IsUnion() || d.IsUnion() || !a.traits.fact(c, standardLayout) || !a.traits.fact(d, standardLayout) {
		return result
	}
	x, y := dataMembers(c), dataMembers(d)
	for i := range a.traits.commonInitialSequence(x, y) {
		both := a.operators.binary(syntax.OpAndAnd, a.pointsTo(args[0], x[i], s), a.pointsTo(args[1], y[i], s), s)
		result = a.operators.binary(syntax.OpOrOr, result, both, s)
	}
	return result
}
