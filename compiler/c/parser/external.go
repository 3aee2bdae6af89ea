package parser

import (
	"gob/compiler/sema/attribute"
	"gob/compiler/token"
)

// ExternalDeclaration parses one thing at file scope (6.9), and recovers from any syntax error in it.
func (p *declParser) ExternalDeclaration() {
	start := p.in.At
	p.in.BeginDeclaration()
	p.env.Excused = false
	p.in.AcceptExtensions()
	kind := p.in.Tok.Kind
	switch {
	case kind == token.Semicolon:
		p.env.Extension(p.in.Take(), "an extra ';' outside a function")
	case kind == token.Pragma:
		p.pragmas.pragma()
	case kind == token.KwAsm:
		p.env.CannotDefer()
		p.stmts.fileAsm()
	case kind == token.RBrace:
		p.env.Errorf(p.in.Tok.Pos, "extraneous closing brace")
		p.in.Next()
	case p.typing.startsDeclaration(), kind == token.Ident, kind == token.Star, kind == token.LParen:
		p.declaration()
	default:
		p.in.Expected("a declaration")
	}
	if p.env.Failed {
		p.recoverAtFileScope(start)
	}
	p.tree.Refs = p.tree.Refs[:0]
	p.tree.Stack = p.tree.Stack[:0]
	if len(p.tree.Func.Nodes) > 1 {
		p.funcs.resetFunction()
	}
}

func (p *declParser) recoverAtFileScope(start int) {
	if !p.in.Continued {
		p.in.Recover(start)
		if p.in.At == start || p.in.Tok.Kind == token.RBrace {
			p.in.Next()
		}
	}
	lastInChunk := p.in.Tokens[max(len(p.in.Tokens)-2, 0)]
	if p.env.Failed && (p.in.Continued || lastInChunk.Kind == token.Comma) {
		p.env.Reporter.Stop() // the declaration's ends are in different chunks
	}
}

// QueuedDeclaration parses a declaration at file scope, wherever the parser is now.
func (p *declParser) QueuedDeclaration(tokens []token.Token, pragmas attribute.Pragmas) {
	back := p.beginDetour(tokens)
	outerPragmas, nesting := p.pragmas.state, p.in.Nesting
	p.pragmas.state = pragmas
	p.in.Nesting = 0

	p.in.AcceptExtensions()
	p.declaration()

	p.pragmas.state = outerPragmas
	p.in.Nesting = nesting
	p.endDetour(&back)
}
