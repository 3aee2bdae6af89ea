package sema

import (
	"strings"

	"gob/compiler/cxx/eval"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/sema/builtin"
	"gob/compiler/target"
	"gob/compiler/token"
)

// builtins checks calls of the compiler's own functions. Those that C has too are only given their types here:
// package desugar hands them to the code that C uses, which checks the rest.
type builtins struct{ *analyser }

// ownBuiltin returns the code for a builtin that does not reach a checked tree as it is written, or nil.
func ownBuiltin(name string) func(builtins, *syntax.Expr, site) *model.Expr {
	switch strings.TrimPrefix(name, "__builtin_") {
	case "addressof":
		return builtins.addressOf
	case "coro_done", "coro_resume", "coro_destroy", "coro_promise":
		return builtins.coroutine
	case "clzg", "ctzg", "popcountg":
		return builtins.countBits
	case "launder":
		return builtins.launder
	case "is_constant_evaluated":
		return builtins.isConstantEvaluated
	case "operator_new", "operator_delete":
		return builtins.allocator
	case "LINE", "COLUMN", "FILE", "FUNCTION":
		return builtins.place
	case "source_location":
		return builtins.sourceLocation
	case "clear_padding":
		return builtins.clearPadding
	case "choose_expr":
		return builtins.choose
	case "classify_type":
		return builtins.classifyType
	case "is_corresponding_member":
		return builtins.isCorrespondingMember
	case "is_pointer_interconvertible_with_class":
		return builtins.isInterconvertibleMember
	}
	return nil
}

// exists reports whether a name is that of a builtin function.
func (a builtins) exists(name token.Name) bool {
	text := a.text(name)
	if strings.HasPrefix(text, "__builtin_") && ownBuiltin(text) != nil {
		return true
	}
	return strings.HasPrefix(text, "__") && builtin.Prototype(a.options.Target, text) != ""
}

// call checks a call of a builtin that exists.
func (a builtins) call(name token.Name, call *syntax.Expr, s site) *model.Expr {
	text := a.text(name)
	own := ownBuiltin(text)
	if own != nil {
		return own(a, call, s)
	}
	letters, variadic := strings.CutSuffix(builtin.Prototype(a.options.Target, text), ".")
	params := letters[1:]
	list := call.List
	if text == "__builtin_va_start" && len(list) == 2 {
		list = list[:1] // the last parameter is not evaluated, whatever its type
	}
	args := a.exprs.list(list, s.scope)
	if len(args) < len(params) || len(args) > len(params) && !variadic {
		a.fail(s.at, "'%s' cannot take %d arguments", name, len(args))
	}
	for i, arg := range args {
		letter := byte('.')
		if i < len(params) {
			letter = params[i]
		}
		args[i] = a.folded(a.argument(letter, arg, args, s))
	}
	if letters[0] == '?' {
		return a.node(text, a.composedType(text, args, s), args, s)
	}
	return a.node(text, a.typeOfLetter(letters[0], args, s), args, s)
}

func (a builtins) node(name string, result *model.Type, args []*model.Expr, s site) *model.Expr {
	e := a.exprs.new(model.Builtin, result, model.PRValue, s.at)
	e.Rare, e.List = &model.Rare{Text: name}, args
	return e
}

// exactly returns the arguments of a call that must have so many.
func (a builtins) exactly(count int, call *syntax.Expr, s site) []*model.Expr {
	args := a.exprs.list(call.List, s.scope)
	for i, arg := range args {
		args[i] = a.exprs.resolved(arg, s)
	}
	if len(args) != count {
		a.fail(s.at, "'%s' cannot take %d arguments", call.X.Name, len(args))
	}
	return args
}

// argument converts one for a parameter that a letter of builtin.Prototype describes.
func (a builtins) argument(letter byte, e *model.Expr, all []*model.Expr, s site) *model.Expr {
	switch {
	case e.Type.IsVoid():
		a.fail(e.At, "an argument cannot have the type 'void'")
	case letter == 'a' && a.common.vaList.IsPointer():
		return a.inits.copy(a.common.vaList, e, s)
	case letter == 'A' || letter == 'a':
		return a.listAddress(e)
	case letter == '*' || letter == 'e' && !e.Type.IsClass():
		e = a.exprs.resolved(e, s)
		return a.inits.copy(a.types.decay(e.Type), e, s)
	case letter == '.':
		return a.calls.forEllipsis(e, s)
	case letter == 'i' && e.Type.Kind == model.EnumType:
		return a.exprs.convert(a.exprs.value(e), a.common.int) // std::memory_order is scoped
	}
	return a.inits.copy(a.typeOfLetter(letter, all, s), e, s)
}

// folded makes a constant of an integer that is one, since many builtins ask.
func (a builtins) folded(e *model.Expr) *model.Expr {
	if e.Kind == model.Constant || !e.Type.IsIntegralOrEnum() || a.unevaluated {
		return e
	}
	value, _ := a.eval.Value(e, eval.Fold)
	if value == nil {
		return e
	}
	return a.exprs.constant(value, e.Type, e.At)
}

var fundamentalLetters = map[byte]syntax.Fundamental{
	'v': syntax.Void, 'N': syntax.Void, 'b': syntax.Bool, 'c': syntax.UnsignedChar, 'h': syntax.UnsignedShort,
	'i': syntax.Int, 'u': syntax.UnsignedInt, 'l': syntax.Long, 'U': syntax.UnsignedLong,
	'L': syntax.LongLong, 'W': syntax.UnsignedLongLong, 'o': syntax.UnsignedInt128,
	'H': syntax.Float16, 'f': syntax.Float, 'd': syntax.Double, 'D': syntax.LongDouble, 'q': syntax.Float128,
}

func (a builtins) typeOfLetter(letter byte, args []*model.Expr, s site) *model.Type {
	switch letter {
	case 'z':
		return a.common.size
	case 'p':
		return a.common.voidPointer
	case 'P':
		return a.pointerToConst(a.common.void)
	case 's':
		return a.table.Pointer(a.common.char)
	case 'S':
		return a.pointerToConst(a.common.char)
	case 'x', 'y', 'Y', 'Q':
		part := a.typeOfLetter("fdDq"[strings.IndexByte("xyYQ", letter)], args, s)
		return a.table.Intern(model.Type{Kind: model.ComplexType, Elem: part})
	case '0':
		return args[0].Type
	case 'e':
		if !args[0].Type.IsPointer() || !args[0].Type.Elem.IsScalar() {
			a.fail(args[0].At, "this must be a pointer to an integer or a pointer, and is '%s'", args[0].Type)
		}
		return args[0].Type.Elem.Unqualified
	}
	return a.table.Fundamental(fundamentalLetters[letter])
}

func (a builtins) pointerToConst(t *model.Type) *model.Type {
	return a.table.Pointer(a.table.Qualified(t, syntax.Const))
}

// composedType is that of __builtin_complex or __builtin_shufflevector.
func (a builtins) composedType(name string, args []*model.Expr, s site) *model.Type {
	first := args[0].Type
	switch {
	case name == "__builtin_complex" && first.IsFloating():
		return a.table.Intern(model.Type{Kind: model.ComplexType, Elem: first})
	case name == "__builtin_shufflevector" && first.Kind == model.VectorType:
		return a.table.Intern(model.Type{Kind: model.VectorType, Elem: first.Elem, Length: int64(len(args) - 2)})
	}
	a.fail(s.at, "'%s' cannot take '%s'", name, first)
	return nil
}

// vaListType makes __builtin_va_list, as the target's ABI has it.
func (a builtins) vaListType() *model.Type {
	pointer, unsigned := a.common.voidPointer, a.table.Fundamental(syntax.UnsignedInt)
	switch a.options.Target.Convention {
	case target.SysV:
		fields := []string{"gp_offset", "fp_offset", "overflow_arg_area", "reg_save_area"}
		record := a.newRecord(a.unit.Global, "__va_list_tag", fields,
			[]*model.Type{unsigned, unsigned, pointer, pointer})
		return a.table.Array(record.Type, 1)
	case target.AAPCS64:
		fields := []string{"__stack", "__gr_top", "__vr_top", "__gr_offs", "__vr_offs"}
		of := []*model.Type{pointer, pointer, pointer, a.common.int, a.common.int}
		return a.newRecord(a.common.std, "__va_list", fields, of).Type
	case target.Microsoft:
		return a.table.Pointer(a.table.Fundamental(syntax.Char))
	}
	return pointer
}

// listAddress returns the address of a va_list, which as a parameter may have decayed to that already.
func (a builtins) listAddress(e *model.Expr) *model.Expr {
	list := a.common.vaList
	switch {
	case list.IsArray() && a.types.decay(e.Type) == a.table.Pointer(list.Elem):
		return a.exprs.value(e)
	case e.Type.Unqualified == list && e.IsGLValue():
		return a.exprs.addressOf(e)
	}
	a.fail(e.At, "this must be a 'va_list', and is '%s'", e.Type)
	return nil
}
