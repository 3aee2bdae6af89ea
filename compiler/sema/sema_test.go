package sema_test

import (
	"strings"
	"testing"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// frontEnd is the least that one needs in order to build a function. It has no parser and no text.
type frontEnd struct {
	*tree.Builder
	check    *expr.Checker
	builtins *builtin.Expander
}

func newFrontEnd(t *target.Target) frontEnd {
	builder := tree.New(token.NewTable())
	check := expr.New(builder)
	positions := source.NewMap(&source.Set{}, false)
	builder.Begin(sema.Options{Target: t}, positions, diag.NewReporter(positions, diag.Options{}))
	builder.InBody = true
	function := builder.Types.FunctionOf(ctype.Void, nil, ctype.Signature{Prototyped: true, Variadic: true})
	builder.Func.Symbol = builder.NewSymbol(ast.Symbol{Kind: ast.Function, Type: function})
	builder.Func.Variadic = true
	return frontEnd{builder, check, builtin.New(check)}
}

func (f frontEnd) variable(t ctype.Type) ast.NodeID {
	return f.Local(f.NewLocal(t, source.NoPos), source.NoPos)
}

func (f frontEnd) number(v int64) ast.NodeID { return f.Integer(v, ctype.Int, source.NoPos) }

func (f frontEnd) expand(name string, args ...ast.NodeID) ast.NodeID {
	use := f.builtins.Find(name, source.NoPos)
	use.Args = args
	return f.builtins.Expand(use)
}

// builtinOf returns the operation of a Builtin node, or zero for any other.
func (f frontEnd) builtinOf(n ast.NodeID) ast.BuiltinID {
	if f.Node(n).Op != ast.Builtin {
		return 0
	}
	return ast.BuiltinID(f.Node(n).A)
}

func TestBuiltinsNeedNoParser(t *testing.T) {
	for _, platform := range target.All() {
		f := newFrontEnd(platform)
		sum := f.check.Binary(ast.Add, f.number(0xf0), f.number(0x0f), source.NoPos)
		count := f.expand("__builtin_popcount", sum)
		if !f.IsConstant(count) || f.Saturated(count) != 8 {
			t.Errorf("%v: the bits of 0xff were not counted", platform)
		}

		counter := f.check.AddressOf(f.variable(ctype.UnsignedInt), source.NoPos)
		old := f.expand("__atomic_fetch_add", counter, f.number(1), f.number(int64(ast.Relaxed)))
		if f.builtinOf(old) != ast.AtomicFetchAdd || f.TypeOf(old) != ctype.UnsignedInt {
			t.Errorf("%v: an atomic addition became %v", platform, f.Node(old).Op)
		}

		use := f.builtins.Find("__builtin_va_arg", source.NoPos)
		use.Args = []ast.NodeID{f.variable(f.VaList)}
		use.Type = ctype.Double
		next := f.builtins.Expand(use)
		if f.builtinOf(next) != ast.VaArg || f.TypeOf(next) != ctype.Double {
			t.Errorf("%v: va_arg became %v", platform, f.Node(next).Op)
		}

		text := f.check.Value(f.Reference(f.ConstString("four", source.NoPos), source.NoPos))
		length := f.builtins.CallLibrary("strlen", source.NoPos, text)
		if !f.IsConstant(length) || f.Saturated(length) != 4 {
			t.Errorf("%v: strlen of a literal was not folded", platform)
		}
		if f.Reporter.Count() != 0 {
			t.Errorf("%v: %v", platform, f.Reporter.Diagnostics())
		}
	}
}

func TestWrongArgumentsAreReported(t *testing.T) {
	f := newFrontEnd(target.Host())
	n := f.expand("__builtin_isnan", f.number(1))
	list := f.Reporter.Diagnostics()
	if n != tree.Bad || len(list) != 1 || !strings.Contains(list[0].Message, "must be a real floating value") {
		t.Errorf("got node %d and %v", n, list)
	}
}
