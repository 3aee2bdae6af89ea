package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// A budget holds the for expressions, templates and calls of one pass to the limits.
type budget struct {
	depth    int // of for expressions
	turns    int // since the outermost began
	textMade int
	// spent is the mistake of having passed a limit, after which nothing more is repeated.
	spent hcl.Diagnostics
}

// charge accounts for a value that a call or a template has made.
func (b *budget) charge(v cty.Value, at hcl.Range) hcl.Diagnostics {
	room := roomAfter(v, maxValueSize)
	if room < 0 {
		return b.spend(tooLarge(at))
	}
	if v.Type() == cty.String && maxValueSize-room > 1<<10 { // short text is bounded by the turns
		b.textMade += maxValueSize - room
	}
	if b.textMade > maxTextMade {
		return b.spend(failure(at, "the build files make more than %d MiB of text in all", maxTextMade>>20))
	}
	return nil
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
	whole  hcl.Range
}

func (m measured) Value(ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	if m.budget.spent != nil {
		return cty.DynamicVal, m.budget.spent
	}
	v, diags := m.Expression.Value(ctx)
	*m.room = roomAfter(v, *m.room)
	if *m.room < 0 {
		return cty.DynamicVal, m.budget.spend(tooLarge(m.whole))
	}
	return v, diags
}

func (b *budget) evaluateFor(e *hclsyntax.ForExpr, ctx *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	collection, diags := e.CollExpr.Value(ctx)
	if diags.HasErrors() {
		return collection, diags
	}
	if b.depth == 0 {
		b.turns = 0
	}
	if isList(collection) || isMap(collection) {
		b.turns += collection.LengthInt()
	}
	if b.turns > maxTurns {
		b.spend(failure(e.Range(), "this for, with those around it, goes round more than %d times", maxTurns))
	}
	if roomAfter(collection, maxValueSize) < 0 {
		b.spend(tooLarge(e.CollExpr.Range()))
	}
	if b.spent != nil {
		return cty.NilVal, b.spent
	}
	room := maxValueSize
	evaluated := *e
	evaluated.CollExpr = literal(collection, e.CollExpr)
	evaluated.ValExpr = measured{e.ValExpr, b, &room, e.Range()}
	if e.KeyExpr != nil {
		evaluated.KeyExpr = measured{e.KeyExpr, b, &room, e.Range()}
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
	room := maxValueSize
	evaluated := *e
	evaluated.Parts = Mapped(e.Parts, func(part hclsyntax.Expression) hclsyntax.Expression {
		return measured{part, b, &room, e.Range()}
	})
	v, diags := evaluated.Value(ctx)
	if diags.HasErrors() {
		return v, Unique(diags)
	}
	return v, b.charge(v, e.Range())
}
