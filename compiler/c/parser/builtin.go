package parser

import (
	"slices"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema/builtin"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
)

// builtin parses the rest of a use of an undeclared name, if it is a builtin.
func (p *exprParser) builtin(name token.Name, pos source.Pos) (n ast.NodeID, ok bool) {
	c := p.builtins.Find(p.env.Spell(name), pos)
	if c == nil {
		return p.libraryBuiltin(name, pos)
	}
	if !p.in.Accept(token.LParen) {
		p.env.Errorf(pos, "the builtin '%s' must be called", c.Name)
		return tree.Bad, true
	}
	switch c.Syntax() {
	case builtin.Values, builtin.ArgumentPack, builtin.ArgumentPackLength:
		return p.builtinOnValues(c), true
	case builtin.OffsetOf:
		n = p.offsetof(c)
	case builtin.TypesCompatible:
		n = p.typesCompatible(c)
	case builtin.ChooseExpr:
		n = p.chooseExpr()
	case builtin.Query, builtin.QueryAndValue:
		n = p.query(c)
	default:
		sizes := p.builtinOperands(c)
		n = p.tree.After(sizes, p.builtins.Expand(c))
	}
	p.in.Expect(token.RParen)
	return n, true
}

// libraryBuiltin takes __builtin_f for the library's f.
func (p *exprParser) libraryBuiltin(name token.Name, pos source.Pos) (n ast.NodeID, ok bool) {
	if !strings.HasPrefix(p.env.Spell(name), "__builtin_") {
		return tree.Bad, false
	}
	n, known := p.builtins.Library(name, pos)
	if !known {
		p.env.Errorf(pos, "the builtin '%s' is not supported", p.env.Spell(name))
		if p.in.Tok.Kind == token.LParen {
			p.in.SkipBalanced()
		}
	}
	return n, true
}

// builtinOnValues parses ordinary arguments, through the closing parenthesis.
func (p *exprParser) builtinOnValues(c *builtin.Use) ast.NodeID {
	first := len(p.tree.Stack)
	p.arguments()
	c.Args = slices.Clip(p.tree.Stack[first:])
	n := tree.Bad
	if c.Syntax() == builtin.Values {
		n = p.builtins.Expand(c)
	} else if p.builtins.CheckCount(c) {
		n = p.vaArgPack(c)
		p.tree.Node(n).Flags |= ast.Explicit
	}
	p.tree.Stack = p.tree.Stack[:first]
	return n
}

// builtinOperands parses operands that are not all values. sizes, if not zero, must run before c.Type is used.
func (p *exprParser) builtinOperands(c *builtin.Use) (sizes ast.NodeID) {
	syntax := c.Syntax()
	switch syntax {
	case builtin.TypeAndValues:
		c.TypePos = p.in.Tok.Pos
		c.Type, sizes = p.typing.typeName()
		for p.in.Accept(token.Comma) {
			c.Args = append(c.Args, p.check.Value(p.Assignment()))
		}
	case builtin.Unevaluated:
		c.Args = append(c.Args, p.conditionalOperand(assigns, true))
	case builtin.ValueAndType:
		c.Args = append(c.Args, p.check.Value(p.Assignment()))
	default:
		c.Args = append(c.Args, p.Assignment())
	}
	switch syntax {
	case builtin.ListAndIgnored:
		for p.in.Accept(token.Comma) {
			p.Skip()
		}
	case builtin.TwoLists:
		p.in.Expect(token.Comma)
		c.Args = append(c.Args, p.Assignment())
	case builtin.ListAndType, builtin.ValueAndType:
		p.in.Expect(token.Comma)
		c.TypePos = p.in.Tok.Pos
		c.Type, sizes = p.typing.typeName()
	}
	return sizes
}

// query parses __builtin_constant_p or an object size builtin, whose operand runs only if the optimiser is to answer.
func (p *exprParser) query(c *builtin.Use) ast.NodeID {
	refs := p.tree.BeginUnevaluated()
	c.Args = append(c.Args, p.conditionalOperand(assigns, false))
	if c.Syntax() == builtin.QueryAndValue {
		p.in.Expect(token.Comma)
		c.Args = append(c.Args, p.check.Value(p.Assignment()))
	}
	answer := p.builtins.Expand(c)
	p.tree.EndUnevaluated(refs, !p.tree.IsConstant(answer))
	return answer
}

func (p *exprParser) offsetof(c *builtin.Use) ast.NodeID {
	t, _ := p.typing.typeName()
	p.in.Expect(token.Comma)
	name, pos := p.in.Identifier()
	n := tree.Bad
	if p.types.Kind(t).IsRecord() && p.env.IsComplete(t) {
		n = p.check.MemberNamed(p.check.Dereference(p.tree.Zero(p.types.PointerTo(t), c.Pos), c.Pos), name, pos)
	} else if t != ctype.Invalid {
		p.env.Errorf(c.Pos, "offsetof needs a complete structure or union, not %s", p.env.Quote(t))
	}
	return p.tree.Convert(p.check.AddressOf(p.postfix(n), c.Pos), p.types.SizeT)
}

func (p *exprParser) typesCompatible(c *builtin.Use) ast.NodeID {
	a, _ := p.typing.typeName()
	p.in.Expect(token.Comma)
	b, _ := p.typing.typeName()
	return p.tree.Boolean(p.types.CompatibleUnqualified(a, b), c.Pos)
}

func (p *exprParser) chooseExpr() ast.NodeID {
	cond := p.constantExpression("the condition of '__builtin_choose_expr'")
	truth, _ := p.tree.Truth(cond)
	var chosen ast.NodeID
	for _, live := range [...]bool{truth, !truth} {
		p.in.Expect(token.Comma)
		if !live {
			p.conditionalOperand(assigns, true)
		} else {
			n := p.Assignment()
			if cond != tree.Bad {
				chosen = n
			}
		}
	}
	return chosen
}
