package compiler

import (
	"errors"
	"fmt"
	"slices"

	"gob/compiler/arch/amd64"
	"gob/compiler/arch/arm64"
	"gob/compiler/arch/riscv64"
	"gob/compiler/codegen"
	"gob/compiler/debuginfo"
	"gob/compiler/diag"
	"gob/compiler/ir"
	"gob/compiler/ir/irtext"
	"gob/compiler/optimiser"
	"gob/compiler/target"
	"gob/internal/parallel"
	"gob/linker/coff"
	"gob/linker/elf"
	"gob/linker/object"
)

var asmDialects = target.PerArch[func() *ir.AsmDialect]{
	target.AMD64:   amd64.AsmDialect,
	target.ARM64:   arm64.AsmDialect,
	target.RISCV64: riscv64.AsmDialect,
}

var codegenTargets = target.PerArch[func() codegen.Target]{
	target.AMD64:   amd64.NewTarget,
	target.ARM64:   arm64.NewTarget,
	target.RISCV64: riscv64.NewTarget,
}

var windowsTargets = target.PerArch[func() codegen.Target]{target.AMD64: amd64.NewWindowsTarget}

// backEnd is one worker's buffers for getting from IR to machine code.
type backEnd struct {
	generators map[*target.Target]*codegen.Generator
	describer  debuginfo.Describer
	writer     elf.ObjectWriter
	inliner    optimiser.Optimiser
	inlined    optimiser.Func
}

func (b *backEnd) generator(t *target.Target) *codegen.Generator {
	if b.generators == nil {
		b.generators = map[*target.Target]*codegen.Generator{}
	}
	if b.generators[t] == nil {
		targets := codegenTargets
		if t.OS == target.Windows {
			targets = windowsTargets
		}
		b.generators[t] = codegen.NewGenerator(targets.Of(t.Arch)())
	}
	return b.generators[t]
}

// writeObject encodes an object in a target's format.
func writeObject(t *target.Target, file *object.File, writer *elf.ObjectWriter) ([]byte, error) {
	if t.Format == target.COFF {
		return coff.WriteObject(file)
	}
	return writer.Write(file), nil
}

// generated is one function's code, or the reason that there is none.
type generated struct {
	code       debuginfo.Function
	complaints []complaint
	err        error
}

// generate compiles one function. It may run on any goroutine.
func (j *job) generate(back *backEnd, f *ir.Func) (out generated) {
	defer func() {
		fault := recover()
		if fault != nil {
			*back = backEnd{}
			out.err = internalError(f.Name(), fmt.Sprint(fault))
		}
	}()
	generator := back.generator(j.Options.Target)
	piece, err := generator.Generate(f, j.Options.forCodegen(j.Emit))
	if err != nil {
		return generated{err: err}
	}
	if j.hasMarkedCalls.Load() {
		out.complaints = complaintsOf(f, markedCalls(f))
	}
	out.code.Function = generator.Bind(piece, f)
	if j.Options.describesVariables() {
		out.code.Scopes, out.code.Variables = slices.Clone(f.Scopes), slices.Clone(f.Variables)
	}
	return out
}

// join makes the object from the unit's unoptimised functions, in order. Variables and
// types are described only if there is a source.
func (j *job) join(back *backEnd, unit *ir.Unit, source *debuginfo.Source, functions []generated) {
	described := make([]debuginfo.Function, len(functions))
	isWhole := true
	for i := range functions {
		described[i], isWhole = functions[i].code, isWhole && functions[i].err == nil
	}
	if j.Pool != nil && isWhole && debuginfo.CanDescribeAhead(described, source) {
		generator := back.generator(j.Options.Target)
		j.joinDescribed(back, unit, functions, describing{
			beside: func() { back.describer.DescribeAhead(generator, unit, described, source) },
			after: func(joined *codegen.Object, placed []codegen.Function) {
				back.describer.Settle(joined, unit, placed)
			},
		})
		return
	}
	j.joinDescribed(back, unit, functions, describing{after: func(joined *codegen.Object, placed []codegen.Function) {
		for i := range described {
			described[i].Function = placed[i]
		}
		back.describer.Describe(joined, unit, described, source)
	}})
}

// describing adds the entries of an object's debug information.
type describing struct {
	beside func() // if set, runs while the object is joined
	after  func(joined *codegen.Object, placed []codegen.Function)
}

// joinDescribed makes the object.
func (j *job) joinDescribed(back *backEnd, unit *ir.Unit, functions []generated, describe describing) {
	input := codegen.Input{Unit: unit, Options: j.Options.forCodegen(j.Emit), Reader: j.Data}
	input.IncludeDirs = slices.Concat(j.Options.IncludeDirs, j.Options.Assembler.IncludeDirs)
	input.Defines = j.Options.Assembler.Defines
	input.Functions = make([]codegen.Function, len(functions))
	for i, f := range functions {
		input.Functions[i] = f.code.Function
		j.report(f.err)
		for _, c := range f.complaints {
			j.complain(unit, c)
		}
	}
	if j.Emit.Has(IR) {
		j.result.Text[IR] = append(irtext.AppendUnit(nil, unit), j.result.Text[IR]...)
	}
	if j.result.Failed {
		return
	}
	var joined codegen.Object
	var err error
	generator := back.generator(j.Options.Target)
	steps := []func(){func() { joined, err = generator.Join(input) }}
	if describe.beside != nil {
		steps = append(steps, describe.beside)
	}
	parallel.For(j.Pool, len(steps), func(i int) { steps[i]() })
	j.report(err)
	if err != nil {
		return
	}
	if joined.Debug != nil {
		describe.after(&joined, input.Functions)
		joined.Debug.Directory = j.Options.debugPath(j.Options.Directory)
		joined.Debug.AddTo(joined.File)
	}
	j.result.Object, err = writeObject(j.Options.Target, joined.File, &back.writer)
	j.report(err)
	j.result.Text[Assembly] = joined.Text
	if j.Options.StackUsage {
		j.result.StackUsage = stackUsage(unit, input.Functions)
	}
}

// stackUsage has a line for each function. The column is always 0, since code generation knows only lines.
func stackUsage(unit *ir.Unit, functions []codegen.Function) []byte {
	text := []byte{}
	for _, f := range functions {
		kind := "static"
		if f.Piece.DynamicStack {
			kind = "dynamic"
		}
		name := unit.Symbols[f.Symbols[0]].Name
		text = fmt.Appendf(text, "%s:%d:0:%s\t%d\t%s\n", f.Files[0], f.Line, name, f.Piece.StackBytes, kind)
	}
	return text
}

func (j *job) report(err error) {
	if errors.As(err, new(internalFault)) {
		j.result.Faulted = true
	}
	located, ok := errors.AsType[*codegen.Error](err)
	if ok && located.File != "" {
		j.result.fail(diag.Location{Path: located.File, Line: int(located.Line)}, located.Message)
	} else if err != nil {
		j.result.fail(diag.Location{Path: j.Path}, err.Error())
	}
}
