package structure

import (
	goast "go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gob/compiler/ast"
	"gob/compiler/ir"
	"gob/compiler/token"
)

// What exists by the million is small, and has no pointers for the garbage collector to follow.
func TestFlatData(t *testing.T) {
	for typ, want := range map[reflect.Type]uintptr{
		reflect.TypeFor[token.Token](): 12,
		reflect.TypeFor[ast.Node]():    24,
		reflect.TypeFor[ir.Inst]():     16,
	} {
		if typ.Size() != want {
			t.Errorf("%v has %d bytes, want %d", typ, typ.Size(), want)
		}
		if !isPointerFree(typ) {
			t.Errorf("%v holds a pointer", typ)
		}
	}
}

func isPointerFree(typ reflect.Type) bool {
	switch typ.Kind() {
	case reflect.Array:
		return isPointerFree(typ.Elem())
	case reflect.Struct:
		return !slices.ContainsFunc(reflect.VisibleFields(typ), func(f reflect.StructField) bool {
			return !isPointerFree(f.Type)
		})
	}
	return typ.Kind() <= reflect.Complex128
}

const maxMethods = 100

// Small files can hide a type that does everything.
func TestNoTypeHasTooManyMethods(t *testing.T) {
	type receiver struct{ folder, name string }
	counts := map[receiver]int{}
	for _, f := range sources(t) {
		for _, declaration := range f.syntax.Decls {
			function, isFunction := declaration.(*goast.FuncDecl)
			if isFunction && function.Recv != nil {
				name, _, _ := strings.Cut(types.ExprString(function.Recv.List[0].Type), "[")
				counts[receiver{f.folder(), strings.TrimPrefix(name, "*")}]++
			}
		}
	}
	for r, count := range counts {
		if count > maxMethods {
			t.Errorf("%s in %s has %d methods, and the limit is %d", r.name, r.folder, count, maxMethods)
		}
	}
}
