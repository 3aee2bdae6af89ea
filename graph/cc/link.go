package cc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/compiler/runtime"
	"gob/linker"
)

func (d *driver) link() error {
	args := d.linkerArgs()
	if len(args) == 0 {
		return nil // there were only headers
	}
	if slices.Contains(args, "--version") || len(args) == 1 && args[0] == "-v" {
		fmt.Fprintf(d.Stdout, "gob ld %s (compatible with GNU ld)\n", d.Version)
		return nil
	}
	options, err := d.linkOptions(args)
	if err != nil {
		return err
	}
	if d.Verbose {
		d.describeLink(options)
	}
	answer, done := options.Answer(func() string { return d.Version })
	fmt.Fprint(d.Stdout, answer)
	if done {
		return nil
	}
	options.UseEnvironment(os.Getenv)
	host := linker.Host{
		Files: d.Files, Pool: d.Pool, Advise: advise,
		Supply: runtime.Supplier(d.platform.Libc, d.Session.CompileRuntime),
	}
	result, err := linker.Link(options, host)
	fmt.Fprint(d.Stdout, result.Report)
	for _, warning := range result.Warnings {
		fmt.Fprintln(d.Stderr, "gob cc: warning:", warning)
	}
	if failure, ok := errors.AsType[*linker.Error](err); ok {
		for _, problem := range failure.Problems {
			fmt.Fprintln(d.Stderr, "gob cc: error:", problem)
		}
		return errReported
	}
	return err
}

func advise(_, library string) string {
	if library == "" {
		return ""
	}
	return "add -l" + library
}

// linkerArgs returns the inputs in order, with each source's name standing for its object.
func (d *driver) linkerArgs() (args []string) {
	for i, in := range d.Inputs {
		switch s := d.sourceAt(i); {
		case s == nil:
			args = append(args, cmp.Or(in.LinkerArg, in.Path))
		case s.language != langHeader:
			args = append(args, s.path)
		}
	}
	return args
}

func (d *driver) sourceAt(input int) *sourceFile {
	if i, ok := slices.BinarySearchFunc(d.sources, input, func(s *sourceFile, input int) int { return s.input - input }); ok {
		return d.sources[i]
	}
	return nil
}

func (d *driver) linkOptions(args []string) (*linker.Options, error) {
	flags := &d.Linking
	o := &linker.Options{Arch: d.Arch, Output: cmp.Or(d.Output, "a.out"), Static: (flags.Static || flags.StaticPIE) && !flags.Shared}
	switch {
	case flags.Relocatable:
		o.Kind = linker.Relocatable
	case flags.Shared:
		o.Kind = linker.Shared
	case (flags.NoPIE || flags.Static) && !flags.StaticPIE:
		o.Kind = linker.Fixed
	}
	if o.Kind != linker.Relocatable {
		o.BuildID = "fast" // as the distributions' gcc asks for one
	}
	args, err := d.expand(args, d.Files.ReadFile)
	if err != nil {
		return nil, err
	}
	if err := o.Parse(args); err != nil {
		return nil, err
	}
	o.ResponseFiles = d.responseFiles
	objects := map[string][]byte{}
	for _, s := range d.sources {
		objects[s.path] = s.output
	}
	for i, in := range o.Inputs {
		o.Inputs[i].Data = objects[in.Path]
	}
	// gob's runtime stands in for these.
	o.Inputs = slices.DeleteFunc(o.Inputs, func(in linker.Input) bool {
		return slices.Contains([]string{"gcc", "gcc_eh", "atomic", "ssp", "ssp_nonshared"}, in.Library)
	})
	if d.rootErr != nil && !flags.Relocatable && (!flags.NoStartFiles || !flags.NoDefaultLibs) {
		return nil, d.rootErr
	}
	return o, o.AddSystem(linker.System{
		Libc: d.platform.Libc, Sysroot: d.root.Root, LibraryDirs: d.libraryDirs(),
		NoStartFiles: flags.NoStartFiles, NoDefaultLibs: flags.NoDefaultLibs,
	}, d.Files)
}

func (d *driver) libraryDirs() []string {
	return slices.Concat(d.Linking.StartDirs, pathList("LIBRARY_PATH"), d.root.Libraries)
}

// describeLink prints the link as a command, from which CMake learns the implicit folders and libraries.
func (d *driver) describeLink(o *linker.Options) {
	words := []string{" ld", "-o", o.Output}
	for _, dir := range o.LibraryDirs {
		words = append(words, "-L"+dir)
	}
	for _, in := range o.Inputs {
		words = append(words, cmp.Or(in.Path, "-l"+in.Library))
	}
	fmt.Fprintln(d.Stderr, strings.Join(words, " "))
}
