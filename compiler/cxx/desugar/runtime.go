package desugar

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
)

// routine is a function of the C++ or C library that generated code calls.
type routine uint8

const (
	allocateException routine = iota
	freeException
	throwException
	rethrowException
	exceptionPointer
	beginCatch
	endCatch
	callUnexpected
	badCast
	badTypeid
	badArrayLength
	dynamicCast
	guardAcquire
	guardRelease
	guardAbort
	atExit
	atThreadExit
	pureVirtual
	deletedVirtual
	setBytes
	routineCount
)

var routines = [routineCount]struct {
	name   string
	result ctype.Type
	flags  ast.SymbolFlags
}{
	allocateException: {"__cxa_allocate_exception", ctype.VoidPointer, ast.NoThrow},
	freeException:     {"__cxa_free_exception", ctype.Void, ast.NoThrow},
	throwException:    {"__cxa_throw", ctype.Void, ast.NoReturn | ast.Cold},
	rethrowException:  {"__cxa_rethrow", ctype.Void, ast.NoReturn | ast.Cold},
	exceptionPointer:  {"__cxa_get_exception_ptr", ctype.VoidPointer, ast.NoThrow},
	beginCatch:        {"__cxa_begin_catch", ctype.VoidPointer, ast.NoThrow},
	endCatch:          {"__cxa_end_catch", ctype.Void, 0},
	callUnexpected:    {"__cxa_call_unexpected", ctype.Void, ast.NoReturn | ast.Cold},
	badCast:           {"__cxa_bad_cast", ctype.Void, ast.NoReturn | ast.Cold},
	badTypeid:         {"__cxa_bad_typeid", ctype.Void, ast.NoReturn | ast.Cold},
	badArrayLength:    {"__cxa_throw_bad_array_new_length", ctype.Void, ast.NoReturn | ast.Cold},
	dynamicCast:       {"__dynamic_cast", ctype.VoidPointer, ast.NoThrow | ast.PureFunction},
	guardAcquire:      {"__cxa_guard_acquire", ctype.Int, 0}, // it throws if the initialiser is entered recursively
	guardRelease:      {"__cxa_guard_release", ctype.Void, ast.NoThrow},
	guardAbort:        {"__cxa_guard_abort", ctype.Void, ast.NoThrow},
	atExit:            {"__cxa_atexit", ctype.Int, ast.NoThrow},
	atThreadExit:      {"__cxa_thread_atexit", ctype.Int, ast.NoThrow},
	pureVirtual:       {"__cxa_pure_virtual", ctype.Void, ast.NoReturn},
	deletedVirtual:    {"__cxa_deleted_virtual", ctype.Void, ast.NoReturn},
	setBytes:          {"memset", ctype.VoidPointer, ast.NoThrow},
}

func (s *symbols) routine(r routine) ast.SymbolID {
	if s.routines[r] == 0 {
		t := s.ctypes.FunctionOf(routines[r].result, nil, ctype.Signature{Prototyped: true})
		s.routines[r] = s.declare(routines[r].name, ast.Symbol{Kind: ast.Function, Type: t, Flags: routines[r].flags})
	}
	return s.routines[r]
}

// routine returns a call of a function of the library.
func (c *calls) routine(r routine, args ...ast.NodeID) ast.NodeID {
	callee := c.symbolAddress(c.symbols.routine(r))
	return c.through(callee, routines[r].result, routines[r].flags&ast.NoThrow != 0, args)
}
