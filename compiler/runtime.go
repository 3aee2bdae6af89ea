package compiler

import (
	"errors"
	"io/fs"
	"path"

	"gob/compiler/codegen/mir"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/linker/object"
)

// CompileRuntime compiles one source of gob's runtime for a link. It is a runtime.Compile.
func (s *Session) CompileRuntime(t *target.Target, name string, source []byte) ([]byte, error) {
	options := &Options{Visibility: object.Hidden}
	options.Target = t
	options.UnsignedChar = options.Target.UnsignedChar
	options.Optimize = true
	options.PIC = 2
	options.Freestanding = true
	options.Warnings.Silent = true
	// One unmarked object would unmark the program. The unwinder must, since it does not unwind a shadow stack.
	if path.Base(name) != "unwind.c" && t.Format == target.ELF {
		options.Code = mir.Policy{ProtectBranches: true, ProtectReturns: mir.ProtectSavedReturns}
	}
	result := s.Compile(Request{Path: name, Options: options, Files: loneFile{name, source}})
	if result.Failed {
		return nil, errors.New("internal error in gob's runtime:\n" + diag.Render(result.Diagnostics, false))
	}
	return result.Object, nil
}

// loneFile is a file system of one file.
type loneFile struct {
	path string
	data []byte
}

func (f loneFile) ReadFile(path string) ([]byte, error) {
	if path != f.path {
		return nil, fs.ErrNotExist
	}
	return f.data, nil
}
