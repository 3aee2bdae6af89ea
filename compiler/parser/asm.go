package parser

import (
	"strconv"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

func (p *Parser) fileAsm() {
	pos := p.take()
	p.accept(token.KwVolatile)
	p.expect(token.LParen)
	p.unit.Asm = append(p.unit.Asm, ast.FileAsm{Text: p.plainString(), Pos: pos})
	p.expect(token.RParen)
	p.endWithSemicolon("asm")
}

func (p *Parser) asmStatement() {
	pos := p.take()
	var s ast.AsmStatement
	jumps := false
	for ; p.tok.Kind == token.KwVolatile || p.tok.Kind == token.KwInline || p.tok.Kind == token.KwGoto; p.next() {
		s.Volatile, jumps = s.Volatile || p.tok.Kind == token.KwVolatile, jumps || p.tok.Kind == token.KwGoto
	}
	p.expect(token.LParen)
	s.Template = p.plainString()
	s.Basic = p.tok.Kind == token.RParen
	for section := 0; p.tok.Kind == token.Colon || p.tok.Kind == token.ColonColon; {
		if section++; p.tok.Kind == token.ColonColon {
			section++
		}
		if section > 4 || section == 4 && !jumps {
			break
		}
		p.next()
		for more := p.tok.Kind != token.Colon && p.tok.Kind != token.ColonColon && p.tok.Kind != token.RParen; more; more = p.accept(token.Comma) {
			switch section {
			case 1:
				s.Outputs = append(s.Outputs, p.asmOperand(true))
			case 2:
				s.Inputs = append(s.Inputs, p.asmOperand(false))
			case 3:
				s.Clobbers = append(s.Clobbers, clobberName(p.types.Arch, p.plainString()))
			default:
				id := p.useLabel()
				s.Labels = append(s.Labels, id)
				p.jumps = append(p.jumps, jump{label: id, guard: p.guard, cleanup: p.cleanup, pos: pos, fromAsm: true})
			}
		}
	}
	p.expect(token.RParen)
	p.endWithSemicolon("asm")
	s.Volatile = s.Volatile || jumps || len(s.Outputs) == 0
	p.emit(p.asmNode(s, pos))
}

// clobberName names the register that a clobber gives by gcc's own number for it. Any other clobber stays as it is.
func clobberName(arch object.Arch, clobber string) string {
	parsed, err := strconv.ParseUint(clobber, 10, 8)
	n := int64(parsed)
	switch {
	case err != nil:
	case arch == object.ARM64 && n < 31:
		return "x" + clobber
	case arch == object.ARM64 && n >= 32 && n < 64:
		return "v" + decimal(n-32)
	case arch == object.ARM64:
	case n < 8:
		return [...]string{"rax", "rdx", "rcx", "rbx", "rsi", "rdi", "rbp", "rsp"}[n]
	case n < 16:
		return "st(" + decimal(n-8) + ")"
	case n >= 20 && n < 28:
		return "xmm" + decimal(n-20)
	case n >= 28 && n < 36:
		return "mm" + decimal(n-28)
	case n >= 36 && n < 44:
		return "r" + decimal(n-28)
	case n >= 44 && n < 52:
		return "xmm" + decimal(n-36)
	}
	return clobber
}

func (p *Parser) asmNode(s ast.AsmStatement, pos source.Pos) ast.NodeID {
	p.tree.Asms = append(p.tree.Asms, s)
	return p.add(ast.Asm, ctype.Void, pos, ast.NodeID(len(p.tree.Asms)-1), 0)
}

func (p *Parser) asmOperand(output bool) ast.AsmOperand {
	var o ast.AsmOperand
	if p.accept(token.LBracket) {
		name, _ := p.identifier()
		o.Name = p.spell(name)
		p.expect(token.RBracket)
	}
	pos := p.tok.Pos
	o.Constraint = p.plainString()
	p.expect(token.LParen)
	n := p.expression()
	p.expect(token.RParen)
	if written := strings.ContainsAny(o.Constraint, "=+"); output && !written {
		p.errorf(pos, "the constraint of an output must have '=' or '+'")
	} else if !output && written {
		p.errorf(pos, "the constraint of an input cannot have '=' or '+'")
	}
	letters := strings.Trim(o.Constraint, "=+&%,")
	memory := letters != "" && strings.Trim(letters, "moVQ<>,") == "" && (letters != "Q" || p.types.Arch == object.ARM64)
	if output {
		// A cast that changes nothing is accepted, as old code expects.
		for node := p.node(n); node.Op == ast.Convert && p.types.Size(node.Type) == p.types.Size(p.typeOf(node.A)); node = p.node(n) {
			n = node.A
		}
		if !p.isLvalue(n) && n != bad {
			p.errorf(p.first(n), "an asm output must be an lvalue")
		} else if !memory {
			p.checkModifiable(n, p.first(n))
		}
		p.noteAssigned(n)
	}
	switch {
	case memory && p.isLvalue(n):
		p.takeAddress(n, pos)
	case !output:
		n = p.value(n)
	}
	if p.kind(n) == ctype.KindVoid && !memory {
		p.errorf(p.first(n), "an asm operand cannot have type 'void'")
	}
	o.Value = n
	return o
}
