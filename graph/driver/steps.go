package driver

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/config"
)

// StdinName is the Source of a step that reads standard input.
const StdinName = "<stdin>"

// Steps returns what a whole command line asks for: a step for each source and then the link, if there is one.
// The link's Compiled is for the caller to fill in.
func (v *Invocation) Steps(machine Machine) ([]*Step, error) {
	flags, err := v.Flags()
	if err != nil {
		return nil, err
	}
	var steps []*Step
	link := &Step{Kind: Link, Invocation: v}
	link.Output, link.Publish = v.linkOutput(), true
	for _, input := range flags.Inputs {
		source, err := v.typeOf(input)
		if err != nil {
			return nil, err
		}
		operand := cmp.Or(input.LinkerArg, input.Path)
		if source.Name != "" {
			if operand == "-" {
				operand = StdinName
			}
			steps = append(steps, v.stepForMode(operand, source))
		}
		if !source.Header {
			link.Operands = append(link.Operands, operand)
		}
	}

	hasCXX := slices.ContainsFunc(steps, func(s *Step) bool { return s.Type.Language == config.CPlusPlus })
	if hasCXX {
		err = v.FindCXXIncludes(machine)
		if err != nil && flags.Mode != gccflags.Preprocess { // text that includes nothing needs no library
			return nil, err
		}
	}
	if flags.Mode == gccflags.Link && len(link.Operands) > 0 {
		link.WithCXX = v.AsCXX || hasCXX
		steps = append(steps, link)
	}
	return steps, nil
}

// linkOutput is the file that a link writes. For Windows gcc adds .exe to a name with no extension.
func (v *Invocation) linkOutput() string {
	if !v.System.Platform.IsWindows() {
		return cmp.Or(v.flags.Output, "a.out")
	}
	name := cmp.Or(v.flags.Output, "a")
	if path.Ext(name) == "" && name != os.DevNull {
		return v.System.Platform.Target().Files.Program.Name(name)
	}
	return name
}

// typeOf returns the zero type for what goes to the linker as it stands.
func (v *Invocation) typeOf(input gccflags.Input) (config.SourceType, error) {
	switch {
	case input.Path == "":
		return config.SourceType{}, nil
	case input.Language != "":
		named, known := config.SourceTypeNamed(input.Language)
		if !known {
			return named, fmt.Errorf("gob does not know the language '%s'", input.Language)
		}
		return named, nil
	case input.Path == "-" && v.flags.Mode != gccflags.Preprocess:
		return config.SourceType{}, errors.New("standard input needs -E or -x")
	case input.Path == "-":
		return config.C.SourceType(), nil
	}
	source := config.SourceTypeOf(input.Path)
	if v.AsCXX && source.Language == config.C {
		return source.In(config.CPlusPlus), nil
	}
	return source, nil
}

// stepForMode takes a source as far as -E, -S, -c and their kin say.
func (v *Invocation) stepForMode(path string, source config.SourceType) *Step {
	step := v.Translate(path, source)
	switch v.flags.Mode {
	case gccflags.Preprocess:
		step.Kind = Preprocess
	case gccflags.SyntaxOnly:
		step.SyntaxOnly = true
	case gccflags.Assembly:
		step.Emit = step.Emit.With(compiler.Assembly)
	}
	if v.flags.SaveTemps != gccflags.NoTemps {
		step.Emit = step.Emit.With(compiler.Preprocessed).With(compiler.Assembly)
	}
	return step
}

// Translate returns the step in which gob makes an object of one source.
func (v *Invocation) Translate(path string, source config.SourceType) *Step {
	step := &Step{Kind: KindOfTranslation(source.Language), Invocation: v}
	step.Translation = Translation{Source: path, Type: source, SyntaxOnly: source.Header}
	return step
}

// KindOfTranslation is the kind of step that makes an object of a language.
func KindOfTranslation(language config.Language) Kind {
	if language.IsAssembly() {
		return Assemble
	}
	return Compile
}

// Link returns the step in which gob links the files that the arguments name, after any Objects that the caller adds.
func (v *Invocation) Link(output string) (*Step, error) {
	flags, err := v.Flags()
	if err != nil {
		return nil, err
	}
	step := &Step{Kind: Link, Invocation: v}
	step.Output = output
	for _, input := range flags.Inputs {
		step.Operands = append(step.Operands, cmp.Or(input.LinkerArg, input.Path))
	}
	return step, nil
}
