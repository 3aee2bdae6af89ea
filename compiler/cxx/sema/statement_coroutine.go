package sema

import (
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// await analyses co_await and co_yield.
func (a stmts) await(e *syntax.Expr, _ site) *model.Expr {
	a.fail(e.At, "coroutines are not supported")
	return nil
}

func (a stmts) coReturn(s *syntax.Stmt, _ *model.Scope) *model.Stmt {
	a.fail(s.At, "coroutines are not supported")
	return nil
}
