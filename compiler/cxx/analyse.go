package cxx

import (
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/source"
	"gob/compiler/token"
)

func analyse(_ *syntax.Parser, _ *token.Table, in *Input) (*model.Unit, *itanium.ABI) {
	in.Reporter.Fatalf(source.NoPos, "this gob has no analyser for C++")
	return nil, nil
}
