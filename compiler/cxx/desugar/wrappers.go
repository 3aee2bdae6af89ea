package desugar

import (
	"slices"

	"gob/compiler/cxx/model"
)

// wrappers replaces calls of a library's smallest functions, such as std::move and a vector's end, with what they
// compute. A program makes thousands of those, and then neither the build nor a debug run pays for them.
//
// A wrapper is an inline function in a system header. It does nothing, or returns a pure expression of its parameters,
// or is a constructor that stores one such value. Putting the arguments in place of the parameters changes when and
// how often they are evaluated, so each must be pure. One that is not may stand alone, if it is used exactly once: all
// that the wrapper reads then depends on it, and so comes after it. At most one store is made, after all the reads.
type wrappers struct {
	*Desugarer
	known    map[*model.Function]*wrapper // nil for a function that is none
	depth    int                          // of the wrappers being examined
	tooDeep  bool                         // the examination was cut short, so its result is not kept
	examined *wrapper                     // the innermost of those
}

// wrapper is what a function computes, with the wrappers that it calls already replaced.
type wrapper struct {
	function *model.Function
	result   *model.Expr // nil if it does nothing
	uses     []int       // of each parameter, and last of this; one that is conditional counts as two
	size     int
	stores   int
	depth    int
}

const (
	maxWrapperDepth = 12
	maxWrapperSize  = 40

	harmless = model.AlwaysInline | model.NoDiscard | model.Deprecated | model.NoThrow | model.ConstFunction |
		model.PureFunction | model.Unused
)

func (w *wrappers) of(f *model.Function) *wrapper {
	found, isKnown := w.known[f]
	if !isKnown && w.depth == maxWrapperDepth {
		w.tooDeep = true
	} else if !isKnown {
		outer := w.examined
		w.depth++
		found = w.examine(f)
		w.depth--
		w.examined = outer
		if !w.tooDeep || w.depth == 0 {
			w.known[f], w.tooDeep = found, false
		}
	}
	if found != nil && w.examined != nil {
		w.examined.depth = max(w.examined.depth, found.depth+1)
	}
	return found
}

func (w *wrappers) examine(f *model.Function) *wrapper {
	if f.Kind == model.Destructor || !w.isEligible(f) || !w.analyser.Define(f) || f.Coroutine != nil {
		return nil
	}
	made := &wrapper{function: f, uses: make([]int, len(f.Params)+1)}
	w.examined = made
	statements := f.Body.List
	switch {
	case f.Kind == model.Constructor && len(statements) == 0:
		made.result = w.constructed(f)
		if made.result == nil {
			return nil
		}
	case len(statements) == 1 && statements[0].Kind == model.Return && statements[0].Expr != nil:
		made.result = statements[0].Expr
	case len(statements) > 0 || !f.Signature().Result.IsVoid():
		return nil
	}
	if made.result != nil {
		made.result = w.flatten(made.result, maxWrapperSize)
		if made.result == nil || made.result.Type.IsVoid() || !w.measure(made, made.result, 1) {
			return nil
		}
	}
	if made.stores > 1 || made.size > maxWrapperSize || made.depth >= maxWrapperDepth {
		return nil
	}
	return made
}

func (w *wrappers) isEligible(f *model.Function) bool {
	attributes := f.Attrs()
	isPlain := attributes.Flags&^harmless == 0 && attributes.Target == "" && attributes.Optimize == ""
	return isPlain && f.Is(model.Inline) && !f.Is(model.ExplicitObject) && !f.Signature().Variadic &&
		f.Specialisation != model.ExplicitSpecialisation && w.in.Positions.InSystemHeader(w.unit.Pos(f.At))
}

// isIdle reports whether a library's destructor does nothing, like an allocator's. It instantiates nothing, since the
// unit may never destroy such an object.
func (w *wrappers) isIdle(destructor *model.Function) bool {
	c, written := destructor.Owner(), destructor.Definition.Declarator
	isEmpty := destructor.Is(model.Defaulted) ||
		written != nil && written.Body != nil && written.Body.Block.End-written.Body.Block.At == 2
	return isEmpty && !c.IsDynamic() && w.isEligible(destructor) &&
		!slices.ContainsFunc(c.Bases, func(b *model.Base) bool { return w.types.destructor(b.Class.Type) != nil }) &&
		!slices.ContainsFunc(c.Fields, func(f *model.Field) bool { return w.types.destructor(f.Type) != nil })
}

// constructed gives a constructor's initialisers as an aggregate's, or nil.
func (w *wrappers) constructed(f *model.Function) *model.Expr {
	c := f.Owner()
	if c.IsDynamic() || c.IsUnion() {
		return nil
	}
	made := &model.Expr{Kind: model.Aggregate, Type: c.Type, List: make([]*model.Expr, len(c.Bases)+len(c.Fields))}
	for _, init := range f.Inits {
		switch {
		case init.Base != nil:
			made.List[init.Base.Index] = init.Init
		case len(init.Field) == 1:
			made.List[len(c.Bases)+int(init.Field[0].Index)] = init.Init
		default:
			return nil
		}
	}
	return made
}

// flatten returns a pure expression with no calls that means the same as e, or nil. It looks only so deep.
func (w *wrappers) flatten(e *model.Expr, depth int) *model.Expr {
	if e.Kind == model.Call || e.Kind == model.Construct {
		return w.replace(e, depth, true)
	}
	if depth == 0 || !w.isPureStep(e) {
		return nil
	}
	made := e
	for i := range operandCount(e) {
		operand := *operandOf(e, i)
		if operand == nil {
			continue
		}
		flat := w.flatten(operand, depth-1)
		if flat == nil {
			return nil
		}
		if flat != operand && made == e {
			made = copyOf(e)
		}
		if flat != operand {
			*operandOf(made, i) = flat
		}
	}
	return made
}

func operandCount(e *model.Expr) int { return 3 + len(e.List) }

func operandOf(e *model.Expr, i int) **model.Expr {
	if i < 3 {
		return [...]**model.Expr{&e.X, &e.Y, &e.Z}[i]
	}
	return &e.List[i-3]
}

func copyOf(e *model.Expr) *model.Expr {
	made := *e
	made.List = slices.Clone(e.List)
	return &made
}

// isPureStep reports whether a node, apart from its operands, has no effect and needs no cleanup.
func (w *wrappers) isPureStep(e *model.Expr) bool {
	t := e.Type
	isObject := !e.IsGLValue() && (t.IsClass() || t.IsArray())
	if t.IsVolatile() || t.Kind == model.VectorType || isObject && (t.IsArray() || w.types.destructor(t) != nil) {
		return false
	}
	switch e.Kind {
	case model.VariableRef:
		return e.Variable.Storage != model.ThreadStorage
	case model.Materialize:
		return e.Variable == nil
	case model.Aggregate:
		return t.IsClass() && !t.Class.IsUnion()
	case model.Builtin:
		return e.Text == "__builtin_is_constant_evaluated"
	case model.Constant, model.String, model.FunctionRef, model.This, model.Member, model.ToBase, model.ToDerived,
		model.Dereference, model.Retype, model.Load, model.AddressOf, model.Convert, model.Unary, model.Binary,
		model.PointerAdd, model.PointerDifference, model.Compare, model.Logical, model.Conditional, model.Zero,
		model.Uninitialised:
		return true
	}
	return false
}

// measure counts what a flat expression uses and stores. It reports whether that is only a wrapper's own operands.
func (w *wrappers) measure(made *wrapper, e *model.Expr, weight int) bool {
	f := made.function
	made.size++
	named := e
	if e.Kind == model.Load && e.X.Kind == model.VariableRef && e.X.Variable.Type.IsScalar() {
		named = e.X // a parameter that is passed by value may only be read
	}
	switch named.Kind {
	case model.VariableRef:
		index := slices.Index(f.Params, named.Variable)
		if index >= 0 {
			made.uses[index] += weight
		}
		return index >= 0 && (named != e || named.Variable.Type.IsReference())
	case model.This:
		made.uses[len(f.Params)] += weight
		return f.Kind != model.Constructor
	case model.Constant:
		return e.Value.Kind == model.IntegerValue && !e.Type.IsPointer() || e.Value.Kind == model.NullValue
	case model.Convert:
		if e.Type.IsPointer() && e.X.Type.IsIntegralOrEnum() {
			return false // what it points to would depend on no operand
		}
	case model.Logical, model.Conditional:
		weight = 2
	}
	for i := range operandCount(e) {
		operand := *operandOf(e, i)
		if operand == nil {
			continue
		}
		if e.Kind == model.Aggregate && operand.Kind != model.Aggregate && operand.Kind != model.Uninitialised {
			made.stores++
		}
		if made.size > maxWrapperSize || !w.measure(made, operand, weight) {
			return false
		}
	}
	return true
}

// nothing is what replaces the call of a wrapper that does nothing.
var nothing = &model.Expr{Kind: model.Uninitialised}

// instead returns what a Call or Construct computes, or nil if it has to be made.
func (w *wrappers) instead(call *model.Expr) *model.Expr {
	if call.Kind != model.Call && call.Kind != model.Construct {
		return nil
	}
	return w.replace(call, maxWrapperSize, false)
}

func (w *wrappers) replace(call *model.Expr, depth int, onlyPure bool) *model.Expr {
	f := call.Function
	isDirect := !call.Is(model.Dispatch) || !f.Is(model.Virtual)
	isSimple := (call.X == nil || f.Is(model.Method)) && !call.Is(model.ZeroFirst) && !call.Type.IsArray()
	if depth == 0 || !isDirect || !isSimple {
		return nil
	}
	found := w.of(f)
	if found == nil || onlyPure && found.result == nil {
		return nil
	}
	operands := append(slices.Clone(call.List), call.X)
	impure, variable := 0, 0
	for i, operand := range operands {
		if operand == nil || operand.Kind == model.Constant && !operand.IsGLValue() && operand.Type.IsArithmetic() {
			continue
		}
		variable++
		flat := w.flatten(operand, depth-1)
		switch {
		case flat != nil && (found.uses[i] <= 1 || isQuiet(flat)):
			operands[i] = flat
		case onlyPure || found.uses[i] != 1:
			return nil
		default:
			impure++
		}
	}
	switch {
	case impure > 0 && variable > 1:
		return nil
	case found.result == nil:
		return nothing
	}
	return as(call, substitute(found.result, found.function, operands, call))
}

// substitute copies a wrapper's result with operands in place of its parameters, and at the place of the call.
func substitute(e *model.Expr, f *model.Function, operands []*model.Expr, call *model.Expr) *model.Expr {
	switch {
	case e.Kind == model.This:
		return &model.Expr{Kind: model.AddressOf, Type: e.Type, At: call.At, X: operands[len(f.Params)]}
	case e.Kind == model.VariableRef:
		return as(e, operands[slices.Index(f.Params, e.Variable)])
	case e.Kind == model.Load && e.X.Kind == model.VariableRef && !e.X.Variable.Type.IsReference():
		return operands[slices.Index(f.Params, e.X.Variable)]
	}
	made := copyOf(e)
	made.At = call.At
	for i := range operandCount(made) {
		operand := operandOf(made, i)
		if *operand != nil {
			*operand = substitute(*operand, f, operands, call)
		}
	}
	cancels := made.Kind == model.Dereference && made.X.Kind == model.AddressOf
	if cancels && made.X.X.Type.Unqualified == e.Type.Unqualified {
		return made.X.X
	}
	return made
}

// as gives a glvalue the type of the one that it stands for.
func as(original, e *model.Expr) *model.Expr {
	if !e.IsGLValue() || e.Type.Unqualified == original.Type.Unqualified {
		return e
	}
	return &model.Expr{Kind: model.Retype, Type: original.Type, Category: original.Category, At: e.At, X: e}
}
