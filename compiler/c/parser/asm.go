package parser

import (
	"gob/compiler/ast"
	"gob/compiler/sema/inlineasm"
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

func (p *stmtParser) asmStatement() {
	pos := p.in.Take()
	var s ast.AsmStatement
	jumps := false
	for ; p.in.Tok.Kind == token.KwVolatile || p.in.Tok.Kind == token.KwInline ||
		p.in.Tok.Kind == token.KwGoto; p.in.Next() {
		s.Volatile = s.Volatile || p.in.Tok.Kind == token.KwVolatile
		jumps = jumps || p.in.Tok.Kind == token.KwGoto
	}
	p.in.Expect(token.LParen)
	s.Template = p.in.PlainString()
	s.Basic = p.in.Tok.Kind == token.RParen
	for section := 0; p.in.Tok.Kind == token.Colon || p.in.Tok.Kind == token.ColonColon; {
		section++
		if p.in.Tok.Kind == token.ColonColon {
			section++
		}
		if section > 4 || section == 4 && !jumps {
			break
		}
		p.in.Next()
		for more := p.in.Tok.Kind != token.Colon && p.in.Tok.Kind != token.ColonColon &&
			p.in.Tok.Kind != token.RParen; more; more = p.in.Accept(token.Comma) {
			switch section {
			case 1:
				s.Outputs = append(s.Outputs, p.asmOperand(true))
			case 2:
				s.Inputs = append(s.Inputs, p.asmOperand(false))
			case 3:
				s.Clobbers = append(s.Clobbers, inlineasm.Clobber(p.env.Extensions, p.in.PlainString()))
			default:
				id := p.useLabel()
				s.Labels = append(s.Labels, id)
				p.jumps = append(p.jumps, jump{
					label: id, guard: p.guard, cleanup: p.tree.Cleanup, pos: pos, fromAsm: true,
				})
			}
		}
	}
	p.in.Expect(token.RParen)
	p.in.EndWithSemicolon("asm")
	s.Volatile = s.Volatile || jumps || len(s.Outputs) == 0
	p.tree.Emit(p.tree.Asm(s, pos))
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
