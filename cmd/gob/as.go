package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"gob/compiler/assembler"
	"gob/compiler/diag"
	"gob/compiler/gccflags"
	"gob/compiler/target"
	"gob/config/sysroot"
	"gob/internal/disk"
	"gob/linker"
	"gob/linker/coff"
	"gob/linker/elf"
)

type asOptions struct {
	source        assembler.Source
	output        string
	target        string
	quiet, strict bool
	version       bool
	read          linker.MappedFiles // response files and included ones
}

// runAs stands in for GNU as.
func runAs(args []string) int {
	var o asOptions
	flags := o.flags()
	args, err := gccflags.ExpandResponseFiles(args, o.read.ReadFile)
	if err == nil {
		err = flags.Parse(asArguments(args))
	}
	switch {
	case errors.Is(err, pflag.ErrHelp):
		fmt.Printf("Usage: gob as [flags] [file]\n\nAssembles a file in GNU syntax, or standard input.\n\n%s",
			flags.FlagUsages())
		return 0
	case err != nil:
	case o.version:
		fmt.Println("gob as (compatible with GNU assembler 2.40)")
		return 0
	case flags.NArg() > 1:
		err = errors.New("give one file at a time")
	default:
		err = o.assemble(flags.Arg(0))
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, exitFailed) {
		fmt.Fprintln(os.Stderr, "gob as:", err)
	}
	return 1
}

func (o *asOptions) flags() *pflag.FlagSet {
	platform := sysroot.OfProgram(filepath.Base(os.Args[0]))
	flags := pflag.NewFlagSet("as", pflag.ContinueOnError)
	flags.Usage = func() {}
	flags.StringVarP(&o.output, "output", "o", "a.out", "the object `file` to write")
	flags.StringVar(&o.target, "target", platform.String(), archChoices())
	flags.StringArrayVarP(&o.source.IncludeDirs, "include", "I", nil, "a `folder` to search for .include and .incbin")
	flags.StringArrayVar(&o.source.Defines, "defsym", nil, "define a symbol, as `NAME=VALUE`")
	flags.BoolVarP(&o.source.DebugLines, "gen-debug", "g", false, "write a line table for the assembly itself")
	flags.BoolVarP(&o.source.KeepLocals, "keep-locals", "L", false, "keep .L labels in the symbol table")
	flags.BoolVarP(&o.quiet, "no-warn", "W", false, "hide warnings")
	flags.BoolVar(&o.strict, "fatal-warnings", false, "fail on a warning")
	flags.BoolVar(&o.version, "version", false, "print the version")
	return flags
}

func archChoices() string {
	names, _ := sysroot.ArchNames()
	return strings.Join(names, " or ")
}

// asArguments rewrites the spellings that compiler drivers pass to GNU as, and
// drops those that ask for what gob does anyway.
func asArguments(args []string) (out []string) {
	for _, arg := range args {
		name, _, _ := strings.Cut(arg, "=")
		chosen := target.Find(func(t *target.Target) bool { return t.AssemblerFlag == arg })
		switch {
		case chosen != nil:
			out = append(out, "--target="+chosen.Arch.String())
		case strings.HasPrefix(arg, "--gdwarf"):
			out = append(out, "-g")
		case !slices.Contains([]string{
			"--noexecstack", "-EL", "-Qy", "-v", "-march", "-mcpu", "-mtune", "--nocompress-debug-sections",
		}, name):
			out = append(out, arg)
		}
	}
	return out
}

func (o *asOptions) assemble(path string) (err error) {
	platform, err := sysroot.ParsePlatform(o.target)
	if err != nil {
		return fmt.Errorf("unknown target %q: choose %s", o.target, archChoices())
	}
	if path == "" || path == "-" {
		o.source.Path = "<stdin>"
		o.source.Text, err = io.ReadAll(os.Stdin)
	} else {
		o.source.Path = path
		o.source.Text, err = os.ReadFile(path)
	}
	if err != nil {
		return err
	}
	if disk.Same(path, o.output) {
		return fmt.Errorf("the output %s is the input", o.output)
	}
	o.source.Files, o.source.IsCOFF = &o.read, platform.IsWindows()
	file, diagnostics := assembler.New(platform.Arch).Assemble(o.source)
	if o.quiet {
		diagnostics = slices.DeleteFunc(diagnostics, func(d diag.Diagnostic) bool {
			return d.Severity == diag.SeverityWarning
		})
	}
	fmt.Fprint(os.Stderr, diag.Render(diagnostics, false))
	if file == nil || o.strict && len(diagnostics) > 0 {
		return exitFailed
	}
	if o.read.HasRead(o.output) {
		return fmt.Errorf("the output %s is an input", o.output)
	}
	if !o.source.IsCOFF {
		return linker.PublishBytes(o.output, elf.WriteObject(file))
	}
	encoded, err := coff.WriteObject(file)
	if err != nil {
		return err
	}
	return linker.PublishBytes(o.output, encoded)
}
