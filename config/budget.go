package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// A budget holds the for expressions, templates and calls of one pass to the limits.
//
// Counting what has been done would refuse a huge loop only after the time that the limit allows. So the budget also
// multiplies: nested for expressions say at least how often their body will run, and work that does not depend on
// their variables will be the same each time. A loop that must pass a limit is then refused in its first iteration.
type budget struct {
	depth      int // of for expressions
	iterations int // since the outermost began
	// certain is how often, at least, the expression being evaluated will be; 0 counts as 1.
	certain int
	// loopReads counts the uses of the variables of for expressions.
	loopReads int
	handled   int // the size of the calls' arguments and results since the outermost for began
	textMade  int
	// spent is the mistake of having passed a limit, after which nothing more is repeated.
	spent hcl.Diagnostics
}

// charge accounts for a value that a call or a template has made.
func (b *budget) charge(v cty.Value, readsBefore int, at hcl.Range) hcl.Diagnostics {
	room := roomAfter(v, maxValueSize)
	if room < 0 {
		return b.spend(tooLarge(at))
	}
	b.handle(maxValueSize-room, readsBefore, at)
	if v.Type() == cty.String && maxValueSize-room > 1<<10 { // short text is bounded by the iterations
		b.textMade += maxValueSize - room
	}
	if b.textMade > maxTextMade {
		return b.spend(failure(at, "the build files make more than %d MiB of text in all", maxTextMade>>20))
	}
	return b.spent
}

// handle accounts for an argument or result of a call within a for. One that has read no variable of a for since
// loopReads was readsBefore is the same in every iteration, so it shows what is to come.
func (b *budget) handle(size, readsBefore int, at hcl.Range) {
	if b.depth == 0 {
		return
	}
	b.handled += size
	if b.loopReads == readsBefore {
		size *= b.certain
	}
	if max(b.handled, size) > maxHandled {
		_ = b.spend(failure(at, "the calls within this for handle more than %d MiB", maxHandled>>20))
	}
}

// enterConditional is called before an expression that a condition may skip, and the result after it.
func (b *budget) enterConditional() (after func()) {
	certain := b.certain
	b.certain = 1
	return func() { b.certain = certain }
}

func (b *budget) spend(mistake hcl.Diagnostics) hcl.Diagnostics {
	if b.spent == nil {
		b.spent = slices.Clip(mistake)
	}
	return b.spent
}

// measured is an expression whose values together must fit in room.
type measured struct {
	hclsyntax.Expression
	budget *budget
	room   *int
	// failed, if set, ends a for at its first mistake, which the other iterations would repeat.
	failed *bool
	whole  hcl.Range
}

func (m measured) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	if m.budget.spent != nil {
		return cty.DynamicVal, m.budget.spent
	}
	if m.failed != nil && *m.failed {
		return cty.DynamicVal, nil
	}
	v, diags := m.Expression.Value(ctx)
	if m.failed != nil {
		*m.failed = diags.HasErrors()
	} else if v.Type() == cty.Number && v.IsKnown() && !v.IsNull() {
		v = cty.StringVal(numberText(v)) // for a template
	}
	*m.room = roomAfter(v, *m.room)
	if *m.room < 0 {
		return cty.DynamicVal, m.budget.spend(tooLarge(m.whole))
	}
	return v, diags
}

func (b *budget) evaluateFor(e *hclsyntax.ForExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	readsBefore := b.loopReads
	collection, diags := e.CollExpr.Value(ctx)
	if diags.HasErrors() {
		return collection, diags
	}
	if b.depth == 0 {
		b.iterations = 0
		b.handled = 0
	}
	iterations := 0
	if isList(collection) || isMap(collection) {
		iterations = collection.LengthInt()
	}
	b.iterations += iterations
	// A collection that is the same in every turn of those around it shows what is to come.
	if b.loopReads == readsBefore {
		iterations *= max(1, b.certain)
	}
	if max(b.iterations, iterations) > maxIterations {
		_ = b.spend(failure(e.Range(), "this for, with those around it, goes round more than %d times", maxIterations))
	}
	if roomAfter(collection, maxValueSize) < 0 {
		_ = b.spend(tooLarge(e.CollExpr.Range()))
	}
	if b.spent != nil {
		return cty.NilVal, b.spent
	}
	room := maxValueSize
	failed := false
	evaluated := *e
	evaluated.CollExpr = literal(collection, e.CollExpr)
	evaluated.ValExpr = measured{e.ValExpr, b, &room, &failed, e.Range()}
	if e.KeyExpr != nil {
		evaluated.KeyExpr = measured{e.KeyExpr, b, &room, &failed, e.Range()}
	}
	defer b.enterConditional()()
	if e.CondExpr == nil {
		b.certain = iterations
	}
	b.depth++
	v, diags := evaluated.Value(ctx)
	b.depth--
	if len(diags) > 1 {
		diags = Unique(diags)
	}
	return v, diags[:min(len(diags), maxReported)]
}

func (b *budget) evaluateTemplate(e *hclsyntax.TemplateExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	readsBefore := b.loopReads
	room := maxValueSize
	evaluated := *e
	evaluated.Parts = Mapped(e.Parts, func(part hclsyntax.Expression) hclsyntax.Expression {
		return measured{part, b, &room, nil, e.Range()}
	})
	v, diags := evaluated.Value(ctx)
	if diags.HasErrors() {
		return v, Unique(diags)
	}
	return v, b.charge(v, readsBefore, e.Range())
}
