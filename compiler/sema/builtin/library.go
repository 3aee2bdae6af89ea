package builtin

import (
	"bytes"
	"math"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/format"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
)

// CallLibrary calls one of the functions that librarySignature knows.
func (ex *Expander) CallLibrary(name string, pos source.Pos, args ...ast.NodeID) ast.NodeID {
	function, _ := ex.Library(ex.env.Names.Intern("__builtin_"+name), pos)
	return ex.CallWith(ex.check.Value(function), pos, args...)
}

// The roles say what a call to a function means beyond a call.
const (
	unclassified tree.Role = iota
	plainCall
	returnsTwice
	neverReturns
	allocates
	measuresString
	comparesStrings
	takesAbsolute
	takesRoot
	testsDigit
	computes      // a function of <math.h> that constant.Call may know
	checksSize    // its last argument is the size of the destination
	actsAsBuiltin // like the floating builtin of the same name
)

// classifyCallee settles what is known of a function by its name.
func (ex *Expander) classifyCallee(id ast.SymbolID) {
	sym := ex.tree.Symbol(id)
	info := &ex.tree.Symbols[id]
	name, prefixed := strings.CutPrefix(ex.env.Spell(sym.Name), "__builtin_")
	standard := !sym.Is(ast.Internal) && (prefixed || !ex.env.Options.NoBuiltin)
	if standard && info.Format == (attribute.Format{}) {
		info.Format = format.Standard(name)
	}
	info.Role = ex.roleOf(sym, name, standard && (prefixed || sym.Extra == nil))
}

// HasOutgrownRole reports whether a function's first call would mean something else if it came now.
func (ex *Expander) HasOutgrownRole(id ast.SymbolID) bool {
	info := &ex.tree.Symbols[id]
	if info.Role == unclassified {
		return false
	}
	before := *info
	ex.classifyCallee(id)
	role := info.Role
	*info = before
	return role != before.Role
}

func (ex *Expander) roleOf(sym *ast.Symbol, name string, standard bool) tree.Role {
	switch strings.TrimLeft(name, "_") {
	case "setjmp", "sigsetjmp", "vfork", "getcontext", "savectx":
		return returnsTwice
	}
	if !standard {
		return plainCall
	}
	role := plainCall
	switch name {
	case "abort", "exit", "_exit", "_Exit":
		return neverReturns
	case "alloca":
		role = allocates
	case "strlen":
		role = measuresString
	case "strcmp", "strncmp", "memcmp":
		role = comparesStrings
	case "abs", "labs", "llabs", "imaxabs":
		role = takesAbsolute
	case "isdigit":
		role = testsDigit
	case "sqrt", "sqrtf":
		role = takesRoot
	case "fabs", "fabsf", "fabsl", "copysign", "copysignf", "copysignl",
		"creal", "crealf", "creall", "cimag", "cimagf", "cimagl", "conj", "conjf", "conjl":
		role = actsAsBuiltin
	default:
		letters := mathSignature(strings.TrimSuffix(name, "f"))
		if strings.HasPrefix(letters, "dd") && !strings.Contains(letters, "p") {
			role = computes
		}
	}
	if strings.HasSuffix(name, "_chk") && !strings.Contains(name, "printf") {
		role = checksSize
	}
	var expected ast.Symbol
	if role == plainCall || !ex.LibraryFunction(name, &expected) || !ex.types.Compatible(sym.Type, expected.Type) {
		return plainCall
	}
	return role
}

// specialCall notes what calling id implies. It returns what replaces the call, or Bad.
func (ex *Expander) specialCall(id ast.SymbolID, args []ast.NodeID, result ctype.Type, pos source.Pos) ast.NodeID {
	sym := ex.tree.Symbol(id)
	info := &ex.tree.Symbols[id]
	if sym.Is(ast.NoReturn) || info.Role == neverReturns {
		ex.tree.Reachable = false
	}
	if sym.Is(ast.ReturnsTwice) || info.Role == returnsTwice {
		sym.Flags = sym.Flags | ast.ReturnsTwice
		ex.tree.Func.CallsReturnsTwice = true
	}
	if info.Role < allocates || len(args) == 0 || args[0] == tree.Bad || sym.Is(ast.Defined) {
		return tree.Bad
	}
	c := &Use{Name: "__builtin_" + strings.TrimPrefix(ex.env.Spell(sym.Name), "__builtin_"), Pos: pos, Args: args}
	text := ex.tree.StringAt(args[0])
	switch info.Role {
	case measuresString:
		if text != nil {
			return ex.tree.Integer(int64(len(text)), result, pos)
		}
	case comparesStrings:
		return ex.foldComparison(c, result)
	case takesAbsolute:
		var before ast.NodeID
		n := ex.tree.Once(&before,
			ex.check.Assignable(args[0], result, expr.Use{Kind: expr.Passing, Argument: 1, Callee: id}))
		return ex.tree.After(before, ex.check.Choose(ex.check.Binary(ast.Lt, n, ex.tree.Zero(result, pos), pos),
			ex.tree.Negate(ast.Neg, n, pos), n, pos))
	case testsDigit: // no locale changes the digits, so programs without a C library count on this
		n := ex.check.Assignable(args[0], result, expr.Use{Kind: expr.Passing, Argument: 1, Callee: id})
		unsigned := func(value int64) ast.NodeID { return ex.tree.Integer(value, ctype.UnsignedInt, pos) }
		digit := ex.check.Binary(ast.Sub, ex.tree.Convert(n, ctype.UnsignedInt), unsigned('0'), pos)
		return ex.check.Binary(ast.Lt, digit, unsigned(10), pos)
	case checksSize:
		size := args[len(args)-1]
		if ex.tree.IsConstant(size) && ex.tree.Bits(size).Low == math.MaxUint64 {
			return ex.CallLibrary(strings.TrimSuffix(c.Name[len("__builtin___"):], "_chk"), pos, args[:len(args)-1]...)
		}
	case computes:
		return ex.foldMathCall(c, result)
	case takesRoot:
		return ex.squareRoot(id, args[0], result, pos)
	default:
		c.spec = find(c, ex.env.Options.Target, ex.env.Extensions)
		if len(args) == c.spec.least {
			return c.spec.expand(ex, c)
		}
	}
	return tree.Bad
}

// foldComparison gives the value of strcmp, strncmp or memcmp on string literals, or Bad.
func (ex *Expander) foldComparison(c *Use, t ctype.Type) ast.NodeID {
	if len(c.Args) < 2 {
		return tree.Bad
	}
	a, b := ex.tree.StringAt(c.Args[0]), ex.tree.StringAt(c.Args[1])
	if a == nil || b == nil || len(c.Args) > 2 && !ex.tree.IsConstant(c.Args[2]) {
		return tree.Bad
	}
	if len(c.Args) > 2 {
		length := ex.tree.Saturated(c.Args[2])
		if c.Name == "__builtin_memcmp" && length > int64(min(len(a), len(b)))+1 {
			return tree.Bad // it would read past a zero
		}
		a = a[:min(int64(len(a)), length)]
		b = b[:min(int64(len(b)), length)]
	}
	return ex.tree.Integer(int64(bytes.Compare(a, b)), t, c.Pos)
}

// foldMathCall gives the value of a call on constants, or Bad.
func (ex *Expander) foldMathCall(c *Use, t ctype.Type) ast.NodeID {
	var args []constant.Float
	for _, arg := range c.Args {
		if !ex.tree.IsConstant(arg) || !ex.tree.Kind(arg).IsReal() || ex.tree.RoundsAtRunTime() {
			return tree.Bad
		}
		args = append(args, ex.tree.Float(ex.tree.Convert(arg, ctype.Double)))
	}
	name := strings.TrimSuffix(strings.TrimPrefix(c.Name, "__builtin_"), "f")
	if len(args) != len(mathSignature(name))-1 {
		return tree.Bad
	}
	value, ok := constant.Call(name, ex.types.Format(t), args, ex.tree.InStatic)
	if ok {
		return ex.tree.Constant(value.Bits, t, c.Pos)
	}
	return tree.Bad
}

// squareRoot computes in line what it can of a call to sqrt or sqrtf, and leaves
// to the library only the cases that set errno.
func (ex *Expander) squareRoot(id ast.SymbolID, n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	tb := ex.tree
	if ex.types.Canonical(tb.TypeOf(n)) != ex.types.Canonical(t) {
		return tree.Bad
	}
	if tb.IsConstant(n) && !tb.Float(n).IsNegative() && !tb.RoundsAtRunTime() {
		// Rounding a square root to double and then to float does no harm.
		root := math.Sqrt(math.Float64frombits(tb.Bits(tb.Convert(n, ctype.Double)).Low))
		return tb.Convert(tb.Constant(constant.Uint(math.Float64bits(root)), ctype.Double, pos), t)
	}
	if !tb.Options.Optimize {
		return tree.Bad
	}
	var before ast.NodeID
	n = tb.Stash(&before, n)
	callee := ex.check.Value(tb.Reference(id, pos))
	tb.Stack = append(tb.Stack, n)
	call := tb.PopList(ast.Call, t, pos, callee, len(tb.Stack)-1)
	isNegative := tb.Convert(ex.check.Binary(ast.Lt, n, tb.Zero(t, pos), pos), ctype.Long)
	seldom := tb.Builtin(ast.Expect, ctype.Long, pos, isNegative, tb.Zero(ctype.Long, pos))
	return tb.Sequence(before, ex.check.Choose(seldom, call, tb.Builtin(ast.Sqrt, t, pos, n), pos))
}
