// Package builtin makes calls: of GCC's builtins, of the library functions whose
// meaning the compiler knows, and of any other function.
//
// A front end asks Find about a name that nothing declares. It supplies the operands
// that the Syntax asks for, as nodes that it has built, and Expand turns the Use into
// nodes. For __builtin_f where f is a library function, it asks Library instead.
package builtin

import (
	"slices"
	"strings"

	"gob/compiler/arch/lang"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/expr"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Expander makes calls in the function that its Checker is building.
type Expander struct {
	env     *sema.Env
	types   *ctype.Table
	tree    *tree.Builder
	check   *expr.Checker
	library map[token.Name]ast.SymbolID // the library builtins used so far
}

// New returns an Expander.
func New(check *expr.Checker) *Expander {
	tb := check.Builder()
	return &Expander{env: &tb.Env, types: &tb.Types, tree: tb, check: check, library: map[token.Name]ast.SymbolID{}}
}

// Begin starts a unit.
func (ex *Expander) Begin() { clear(ex.library) }

// Use is one use of a builtin that is not a library function.
type Use struct {
	Name string // as written
	Pos  source.Pos
	Args []ast.NodeID
	// Type is the operand of a builtin whose Syntax has one, and TypePos its place.
	Type    ctype.Type
	TypePos source.Pos

	spec spec
	stem string     // the name without its prefix or a suffix that gives a type
	typ  ctype.Type // what the suffix says, or Invalid
	size int64      // of the object, if the name of an atomic builtin says
}

// Syntax says what stands between the parentheses of a builtin.
type Syntax uint8

// The forms that Expand takes. A value has been through Checker.Value, and a list is a va_list that has not.
const (
	Values         Syntax = iota // any number of values
	List                         // va_end
	ListAndIgnored               // va_start; what follows the list is left out of Args
	TwoLists                     // va_copy
	ListAndType                  // va_arg
	ValueAndType                 // convertvector
	TypeAndValues                // gob_lanes
	Unevaluated                  // classify_type: a value that never runs
	Query                        // constant_p: a value that runs only if the result is not constant
	QueryAndValue                // object_size

	// A front end expands these itself.

	OffsetOf
	TypesCompatible
	ChooseExpr
	ArgumentPack       // va_arg_pack
	ArgumentPackLength // va_arg_pack_len
)

// Syntax says what operands c needs.
func (c *Use) Syntax() Syntax { return c.spec.syntax }

// spec says how to parse and expand a builtin.
type spec struct {
	expand      expansion
	least, most int // bound the number of Values
	syntax      Syntax
}

type expansion func(*Expander, *Use) ast.NodeID

const many = 1 << 16

func takes(least, most int, expand expansion) spec {
	return spec{expand: expand, least: least, most: most}
}

func (s spec) exists() bool { return s.expand != nil || s.syntax != Values }

// Find starts a use of the builtin called name, or returns nil if there is none.
func (ex *Expander) Find(name string, pos source.Pos) *Use {
	c := &Use{Name: name, Pos: pos}
	c.spec = find(c, ex.env.Options.Target, ex.env.Extensions)
	if !c.spec.exists() {
		return nil
	}
	return c
}

// Exists answers __has_builtin.
func Exists(t *target.Target, name string) bool {
	return find(&Use{Name: name}, t, lang.Of(t)).exists() ||
		librarySignature(strings.TrimPrefix(name, "__builtin_")) != ""
}

// Expand returns the nodes that c stands for, or tree.Bad after an error. It may change c.Args.
func (ex *Expander) Expand(c *Use) ast.NodeID {
	if c.spec.syntax != Values {
		return ex.expand(c)
	}
	if !ex.CheckCount(c) || slices.Contains(c.Args, tree.Bad) {
		return tree.Bad
	}
	n := ex.expand(c)
	ex.tree.Node(n).Flags |= ast.Explicit
	return n
}

// CheckCount reports whether c has a fit number of values, with an error if not.
func (ex *Expander) CheckCount(c *Use) bool {
	if len(c.Args) < c.spec.least || len(c.Args) > c.spec.most {
		ex.env.Errorf(c.Pos, "'%s' cannot take %d arguments", c.Name, len(c.Args))
		return false
	}
	return true
}

// argument converts an argument to its parameter's type.
func (ex *Expander) argument(c *Use, i int, t ctype.Type) ast.NodeID {
	return ex.check.Assignable(c.Args[i], t, expr.Use{Kind: expr.Passing, Argument: int32(i + 1)})
}

// constantArgument returns an argument that must be a constant from 0 to most.
func (ex *Expander) constantArgument(c *Use, i int, most int64) int64 {
	n := c.Args[i]
	if ex.tree.IsConstant(n) && ex.tree.Kind(n).IsInteger() {
		value := ex.tree.Saturated(n)
		if value >= 0 && value <= most {
			return value
		}
	}
	ex.env.Errorf(ex.tree.FirstPos(n), "argument %d of '%s' must be a constant from 0 to %d", i+1, c.Name, most)
	return 0
}

func (ex *Expander) wrongArgument(c *Use, i int, wanted string) ast.NodeID {
	n := c.Args[i]
	given := ex.tree.QuoteTypeOf(n)
	ex.tree.ErrorAt(n, "argument %d of '%s' must be %s, not %s", i+1, c.Name, wanted, given)
	return tree.Bad
}

// runtimeSymbol refers to a function or variable of the compiler's runtime library.
func (ex *Expander) runtimeSymbol(name string, t ctype.Type, c *Use) ast.NodeID {
	kind := ast.Variable
	if ex.types.Kind(t) == ctype.KindFunction {
		kind = ast.Function
	}
	id := ex.tree.NewSymbol(ast.Symbol{Name: ex.env.Names.Intern(name), Pos: c.Pos, Type: t, Kind: kind})
	return ex.check.Value(ex.tree.SymbolNode(id, t, c.Pos))
}
