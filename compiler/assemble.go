package compiler

import (
	"fmt"
	"slices"

	"gob/compiler/assembler"
	"gob/compiler/diag"
	"gob/compiler/preprocessor"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/elf"
)

// Assemble assembles one source. It is preprocessed first if the options'
// dialect is token.Assembly.
func (s *Session) Assemble(request Request) (result Result) {
	defer func() {
		fault := recover()
		if fault != nil {
			cause := internalFault(fmt.Sprint("internal error in the assembler: ", fault))
			s.failInternally(&result, request.Path, cause)
		}
	}()
	options, own := request.Options, &request.Options.Assembler
	source := assembler.Source{
		Path: request.Path, Files: request.Data, IncludeDirs: slices.Concat(options.IncludeDirs, own.IncludeDirs),
		Defines: own.Defines, KeepLocals: own.KeepLocals, DebugLines: options.Debug != NoDebug || own.DebugLines,
		Directory: options.debugPath(options.Directory), DebugPath: options.debugPath,
		IsCOFF: options.Target.Format == target.COFF,
	}
	if request.Data == nil {
		source.Files = request.Files
	}
	if options.Dialect.Language == token.Assembly {
		source.Text = s.preprocessAssembly(request, &result)
	} else {
		var err error
		source.Text, err = source.Files.ReadFile(request.Path)
		if err != nil {
			result.fail(diag.Location{Path: request.Path}, err.Error())
		}
		result.Dependencies = []preprocessor.Dependency{{Path: request.Path}}
	}
	if result.Failed {
		return result
	}
	for _, stage := range [...]Stage{Preprocessed, Assembly} {
		if request.Emit.Has(stage) {
			result.Text[stage] = source.Text
		}
	}
	file, diagnostics := assembler.New(options.Target.Arch).Assemble(source)
	if own.Silent {
		isWarning := func(d diag.Diagnostic) bool { return d.Severity == diag.SeverityWarning }
		diagnostics = slices.DeleteFunc(diagnostics, isWarning)
	}
	result.Diagnostics = append(result.Diagnostics, diagnostics...)
	result.Failed = file == nil || own.FatalWarnings && len(diagnostics) > 0
	if !result.Failed && !request.SyntaxOnly {
		var err error
		result.Object, err = writeObject(options.Target, file, new(elf.ObjectWriter))
		if err != nil {
			result.fail(diag.Location{Path: request.Path}, err.Error())
		}
	}
	return result
}

func (s *Session) preprocessAssembly(request Request, result *Result) []byte {
	options := request.Options.Options
	unit := s.open(&request, &options)
	defer unit.Close()
	text := unit.Text(preprocessor.TextOptions{})
	result.Diagnostics = unit.Reporter.Diagnostics()
	result.Failed = unit.Reporter.HasErrors()
	result.Dependencies = unit.Dependencies()
	return text
}
