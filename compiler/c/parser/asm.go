package parser

import (
	"gob/compiler/ast"
	"gob/compiler/sema/inlineasm"
	"gob/compiler/source"
	"gob/compiler/token"
)

func (p *stmtParser) fileAsm() {
	pos := p.in.Take()
	p.in.Accept(token.KwVolatile)
	p.in.Expect(token.LParen)
	p.tree.Unit.Asm = append(p.tree.Unit.Asm, ast.FileAsm{Text: p.in.PlainString(), Pos: pos})
	p.in.Expect(token.RParen)
	p.in.EndWithSemicolon("asm")
}

// The lists of an asm statement, by the number of colons before them.
const (
	asmOutputs = iota + 1
	asmInputs
	asmClobbers
	asmLabels
)

func (p *stmtParser) asmStatement() {
	pos := p.in.Take()
	volatile, jumps := p.asmQualifiers()
	p.in.Expect(token.LParen)
	s := ast.AsmStatement{Template: p.in.PlainString()}
	s.Basic = p.in.Tok.Kind == token.RParen
	for list := 0; p.atColons(); {
		list++
		if p.in.Tok.Kind == token.ColonColon {
			list++
		}
		if list > asmLabels || list == asmLabels && !jumps {
			break
		}
		p.in.Next()
		for more := !p.atColons() && p.in.Tok.Kind != token.RParen; more; more = p.in.Accept(token.Comma) {
			p.asmItem(&s, list, pos)
		}
	}
	p.in.Expect(token.RParen)
	p.in.EndWithSemicolon("asm")
	s.Volatile = volatile || jumps || len(s.Outputs) == 0
	p.tree.Emit(p.tree.Asm(s, pos))
}

func (p *stmtParser) asmQualifiers() (volatile, jumps bool) {
	for {
		switch p.in.Tok.Kind {
		case token.KwVolatile:
			volatile = true
		case token.KwGoto:
			jumps = true
		case token.KwInline:
		default:
			return volatile, jumps
		}
		p.in.Next()
	}
}

func (p *stmtParser) atColons() bool {
	return p.in.Tok.Kind == token.Colon || p.in.Tok.Kind == token.ColonColon
}

// asmItem parses one item of a list of the statement at pos.
func (p *stmtParser) asmItem(s *ast.AsmStatement, list int, pos source.Pos) {
	switch list {
	case asmOutputs:
		s.Outputs = append(s.Outputs, p.asmOperand(true))
	case asmInputs:
		s.Inputs = append(s.Inputs, p.asmOperand(false))
	case asmClobbers:
		s.Clobbers = append(s.Clobbers, inlineasm.Clobber(p.env.Extensions, p.in.PlainString()))
	default:
		id := p.useLabel()
		s.Labels = append(s.Labels, id)
		p.jumps = append(p.jumps, jump{
			label: id, protected: p.protected, cleanup: p.tree.Cleanup, pos: pos, fromAsm: true,
		})
	}
}

func (p *stmtParser) asmOperand(output bool) ast.AsmOperand {
	var o ast.AsmOperand
	if p.in.Accept(token.LBracket) {
		name, _ := p.in.Identifier()
		o.Name = p.env.Spell(name)
		p.in.Expect(token.RBracket)
	}
	pos := p.in.Tok.Pos
	o.Constraint = p.in.PlainString()
	p.in.Expect(token.LParen)
	n := p.exprs.expression()
	p.in.Expect(token.RParen)
	if output {
		o.Value = inlineasm.Output(p.check, o.Constraint, n, pos)
	} else {
		o.Value = inlineasm.Input(p.check, o.Constraint, n, pos)
	}
	return o
}
