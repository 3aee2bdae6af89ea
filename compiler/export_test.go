package compiler

import "gob/compiler/ast"

// EditTrees has edit see each function before it is lowered.
func (s *Session) EditTrees(edit func(*ast.Unit, *ast.Func)) { s.editTree = edit }
