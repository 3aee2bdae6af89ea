package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/compiler/gccflags"
	"gob/compiler/gccflags/option"
	"gob/compiler/runtime"
	"gob/compiler/target"
	"gob/config/sysroot"
	"gob/linker"
)

// ParseLink reads a Link step's flags. The options lack its Output and Objects, and all that the system adds.
func (s *Step) ParseLink(files FileReader) (*linker.Options, error) {
	return s.parseLink("", files)
}

func (s *Step) parseLink(output string, files FileReader) (*linker.Options, error) {
	flags, err := s.Invocation.Flags()
	if err != nil {
		return nil, err
	}
	shape := &flags.Linking
	o := &linker.Options{Output: output, Static: (shape.Static || shape.StaticPIE) && !shape.Shared}
	o.Arch, o.OS = s.Invocation.System.Platform.Arch, s.Invocation.System.Platform.Libc.OS()
	switch {
	case shape.Relocatable:
		o.Kind = linker.Relocatable
	case shape.Shared:
		o.Kind = linker.Shared
	case (shape.NoPIE || shape.Static) && !shape.StaticPIE:
		o.Kind = linker.Fixed
	}
	if o.Kind != linker.Relocatable {
		o.BuildID = "fast" // as the distributions' gcc asks for one
	}
	operands, err := gccflags.ExpandResponseFiles(s.Operands, func(path string) ([]byte, error) {
		o.ResponseFiles = append(o.ResponseFiles, path)
		return files.ReadFile(path)
	})
	if err != nil {
		return nil, err
	}
	o.ResponseFiles = append(o.ResponseFiles, s.Invocation.ResponseFiles...)
	return o, asFlagError(o.Parse(operands))
}

// isInRuntime reports whether an input is one of gcc's libraries for which gob's runtime stands in.
func isInRuntime(input linker.Input) bool {
	return slices.Contains([]string{"gcc", "gcc_eh", "atomic", "ssp", "ssp_nonshared", "gcov"}, input.Library)
}

// gather gives all of a link but the C library, and a description of that.
func (s *Step) gather(files FileReader) (*linker.Options, linker.System, error) {
	o, err := s.parseLink(s.Output, files)
	if err != nil {
		return nil, linker.System{}, err
	}
	v := s.Invocation
	shape, libc := &v.flags.Linking, v.System.Platform.Libc
	for i, input := range o.Inputs {
		o.Inputs[i].Data = s.Compiled[input.Path]
	}
	o.Inputs = slices.Concat(s.Objects, slices.DeleteFunc(o.Inputs, isInRuntime))
	if v.glibc != 0 && !o.Static && o.Kind != linker.Relocatable {
		shape = s.linkForOldGlibc(o)
	}
	if o.Kind != linker.Relocatable && !shape.NoDefaultLibs {
		runtimes, err := sanitizerLibraries(v, o.Static)
		if err != nil {
			return nil, linker.System{}, err
		}
		o.Inputs = append(runtimes, o.Inputs...)
	}
	if s.WithCXX && !shape.NoDefaultLibs && o.Kind != linker.Relocatable && libc != sysroot.NoLibc {
		o.Inputs = append(o.Inputs, cxxLibraries(shape, o.Static, libc)...)
	}
	if s.VersionScript != "" {
		o.VersionScripts = append(o.VersionScripts, linker.Input{Path: "exports", Data: []byte(s.VersionScript)})
	}
	if s.Trial {
		o.MapFile = ""
	}
	o.UseEnvironment(func(name string) string { return v.Environment.Linker[name] })
	return o, linker.System{
		Libc: libc, Sysroot: v.System.Root, LibraryDirs: v.LibraryDirs(),
		NoStartFiles: shape.NoStartFiles, NoDefaultLibs: shape.NoDefaultLibs, GUI: shape.GUI, Unicode: shape.Unicode,
	}, nil
}

// linkForOldGlibc returns the shape of a link whose output must run on an older system, where gcc's shared libraries
// are older too.
func (s *Step) linkForOldGlibc(o *linker.Options) *gccflags.Linking {
	shape := s.Invocation.flags.Linking
	shape.StaticLibstdcxx, shape.StaticLibgcc = true, true
	o.OldestGlibc = s.Invocation.glibc
	for i, input := range o.Inputs {
		if input.Library == "stdc++" {
			o.Inputs[i].Static = true
		}
	}
	if s.WithCXX && !shape.NoDefaultLibs {
		o.Undefined = append(o.Undefined, runtime.PrepareUnwinder)
	}
	return &shape
}

// sanitizerLibraries are the runtimes, which must be loaded before all else in order to replace malloc and its kin.
func sanitizerLibraries(v *Invocation, static bool) (inputs []linker.Input, err error) {
	for _, library := range v.flags.Sanitize.Libraries() {
		if static || v.System.Platform.Libc != sysroot.Glibc {
			return nil, option.Invalid("-fsanitize", "gob supports sanitizers only in dynamic links against glibc")
		}
		inputs = append(inputs, linker.Input{Library: ":" + library.File})
	}
	return inputs, nil
}

// LinkOptions is all that the linker is told for a Link step.
func (s *Step) LinkOptions(files FileReader) (*linker.Options, error) {
	options, system, err := s.gather(files)
	if err != nil {
		return nil, err
	}
	return options, options.AddSystem(system, files)
}

// Mentions finds out, without linking, what a Link step's inputs do with each name.
// exportsAll says that the output keeps every global name, wanted or not.
func (s *Step) Mentions(files FileReader) (mentions linker.Mentions, exportsAll bool, err error) {
	options, system, err := s.gather(files)
	if err != nil {
		return nil, false, err
	}
	keepsAll := options.ExportDynamic || options.ListData || options.KeepExported
	exportsAll = keepsAll || options.Kind == linker.Shared || options.Kind == linker.Relocatable
	if options.Kind == linker.Shared {
		options.Kind, system.NoStartFiles = linker.PIE, true
	}
	err = options.AddSystem(system, files)
	if err != nil {
		return nil, false, err
	}
	mentions, err = linker.FindMentions(options, linker.Host{Files: files, Workers: 1})
	return mentions, exportsAll, err
}

func (r *Runner) link(step *Step) (result Result, err error) {
	options, err := step.LinkOptions(r.Files)
	if err != nil {
		return result, err
	}
	answer, done := options.Answer(r.Version)
	host := linker.Host{
		Files: r.Files, Pool: r.Pool, Workers: r.Workers, Advise: r.Advise, AdviseOnLibrary: r.adviseOnLibrary(step),
		Supply: runtime.Supplier(step.Invocation.System.Platform.Libc, r.compileRuntime),
	}
	if options.OldestGlibc != 0 {
		host.Supply = runtime.OldGlibcSupplier(r.compileRuntime)
	}
	switch {
	case done:
	case step.Publish:
		result.Linker, err = linker.Link(options, host)
	default:
		result.Output, result.Linker, err = linker.Relink(options, host, r.Links)
	}
	result.Linker.Report = answer + result.Linker.Report
	return result, err
}

// adviseOnLibrary adds to the runner's advice where a sanitizer's runtime comes from.
func (r *Runner) adviseOnLibrary(step *Step) func(string) string {
	return func(name string) string {
		for _, library := range step.Invocation.flags.Sanitize.Libraries() {
			if strings.HasSuffix(name, library.File) {
				return "install the package " + library.Package + " (Debian, Ubuntu)"
			}
		}
		if r.AdviseOnLibrary == nil {
			return ""
		}
		return r.AdviseOnLibrary(name)
	}
}

// compileRuntime compiles a part of gob's runtime that a link needs, and keeps it in the cache.
func (r *Runner) compileRuntime(t *target.Target, name string, source []byte) ([]byte, error) {
	if r.Cache == nil {
		return r.Session.CompileRuntime(t, name, source)
	}
	key := xxh3.Hash128(fmt.Appendf(nil, "runtime %s %s %s", t.Triple, name, source)).Bytes()
	compiled, found := r.Cache.Get(key)
	if found {
		return compiled, nil
	}
	compiled, err := r.Session.CompileRuntime(t, name, source)
	if err == nil {
		r.Cache.Put(key, compiled)
	}
	return compiled, err
}
