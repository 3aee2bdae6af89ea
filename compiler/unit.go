package compiler

import "gob/compiler/preprocessor"

type frontEnd struct{}
type backEnd struct{}

func features() preprocessor.Features { return preprocessor.Features{} }

// Compile compiles one C source.
func (s *Session) Compile(request Request) Result { return Result{Failed: true} }
