package cc

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/linker"
)

// language is a value of -x.
type language string

const (
	langC            language = "c"
	langHeader       language = "c-header"
	langPreprocessed language = "cpp-output"
	langAssembly     language = "assembler"
	langAssemblyCpp  language = "assembler-with-cpp"
	langCXX          language = "c++"
)

// languageOf returns "" for a file that goes to the linker.
func languageOf(in gccflags.Input) (language, error) {
	switch l := language(in.Language); l {
	case langC, langHeader, langPreprocessed, langAssembly, langAssemblyCpp, langCXX:
		return l, nil
	case "c++-header":
		return langCXX, nil
	case "":
	default:
		return "", fmt.Errorf("gob does not know the language '%s'", l)
	}
	switch filepath.Ext(in.Path) {
	case ".c":
		return langC, nil
	case ".h":
		return langHeader, nil
	case ".i":
		return langPreprocessed, nil
	case ".s":
		return langAssembly, nil
	case ".S", ".sx":
		return langAssemblyCpp, nil
	case ".cc", ".cpp", ".cxx", ".c++", ".C", ".hh", ".hpp", ".hxx":
		return langCXX, nil
	}
	return "", nil
}

// sourceFile is an input that is not for the linker as it stands.
type sourceFile struct {
	input    int // its index in Inputs
	path     string
	language language
	files    preprocessor.FileReader
	result   compiler.Result
	output   []byte                // what the mode asks for
	headers  []byte                // what -H prints
	clash    atomic.Pointer[error] // set by a dataGuard
}

const stdinName = "<stdin>"

func (d *driver) findSources() error {
	for i, in := range d.Inputs {
		if !isFile(in) {
			continue
		}
		if d.Output != "" && sameRegularFile(in.Path, d.Output) {
			return fmt.Errorf("the input file '%s' is also the output file", in.Path)
		}
		l, err := languageOf(in)
		if err != nil {
			return err
		}
		if in.Path == "-" && l == "" {
			if l = langC; d.Mode != gccflags.Preprocess {
				return errors.New("standard input needs -E or -x")
			}
		}
		if l != "" {
			err = d.addSource(i, in.Path, l)
		} else if _, err = os.Stat(in.Path); err == nil && d.Mode != gccflags.Link {
			fmt.Fprintf(d.Stderr, "gob cc: warning: %s: linker input is unused, as nothing is linked\n", in.Path)
		}
		if err != nil {
			return err
		}
	}
	if d.Output != "" && len(d.sources) > 1 && d.Mode != gccflags.Link && d.Mode != gccflags.SyntaxOnly {
		return errors.New("-o cannot be used with -c, -S or -E and several files")
	}
	return nil
}

func sameRegularFile(a, b string) bool {
	infoB, err := os.Stat(b)
	if err != nil || !infoB.Mode().IsRegular() {
		return false
	}
	infoA, err := os.Stat(a)
	return err == nil && os.SameFile(infoA, infoB)
}

func (d *driver) addSource(input int, path string, l language) (err error) {
	s := &sourceFile{input: input, path: path, language: l, files: d.Files}
	d.sources = append(d.sources, s)
	// A stream can be read only once, and only here.
	stream := oneFile{path: path, rest: d.Files}
	switch {
	case path == "-" && d.Stdin != nil:
		s.path, stream.path = stdinName, stdinName
		stream.data, err = io.ReadAll(d.Stdin)
	case strings.HasPrefix(path, "/dev/"):
		stream.data, err = os.ReadFile(path)
	default:
		return nil
	}
	s.files = stream
	return err
}

func (s *sourceFile) isStream() bool {
	_, is := s.files.(oneFile)
	return is
}

// oneFile adds a file in memory to a reader.
type oneFile struct {
	path string
	data []byte
	rest preprocessor.FileReader
}

func (f oneFile) ReadFile(path string) ([]byte, error) {
	if path == f.path {
		return f.data, nil
	}
	return f.rest.ReadFile(path)
}

func (d *driver) compile(s *sourceFile) {
	options := d.Options
	switch s.language {
	case langPreprocessed:
		options.Preprocessed = true
	case langAssemblyCpp:
		options.Dialect = token.Dialect{Language: token.Assembly, Dollars: options.Dialect.Dollars}
	case langCXX:
		options.Dialect, _ = gccflags.ParseStandard(cmp.Or(d.CXXStd, "gnu++17"))
		options.StandardDirs = slices.Concat(d.cxxIncludes(), options.StandardDirs)
	}
	request := compiler.Request{
		Path: s.path, Options: &options, Files: s.files, Pool: d.Pool, Context: d.Context, Cache: d.Cache,
		SyntaxOnly: d.Mode == gccflags.SyntaxOnly || s.language == langHeader,
	}
	if len(d.replaced) > 0 {
		request.Data = dataGuard{d, s.files, &s.clash}
	}
	if d.Mode == gccflags.Assembly {
		request.Emit = request.Emit.With(compiler.Assembly)
	}
	if d.SaveTemps != gccflags.NoTemps {
		request.Emit = request.Emit.With(compiler.Preprocessed).With(compiler.Assembly)
	}
	if d.ListHeaders && s.language != langAssembly {
		s.headers = d.listHeaders(s, &options.Options)
	}
	switch {
	case d.Mode == gccflags.Preprocess:
		if s.language != langAssembly {
			d.preprocess(s, &options.Options)
		}
		return
	case s.language == langAssembly || s.language == langAssemblyCpp:
		s.result = d.Session.Assemble(request)
	case d.Times > 1 && d.Mode == gccflags.Compile && s.language == langC && !s.isStream() && request.Emit == 0:
		s.result = d.Repeats.compile(request, d.Times)
	default:
		s.result = d.Session.Compile(request)
	}
	if s.output = s.result.Object; d.Mode == gccflags.Assembly {
		s.output = s.result.Text[compiler.Assembly]
	}
}

func (d *driver) preprocess(s *sourceFile, options *preprocessor.Options) {
	unit := d.Session.Preprocessor.Open(s.path, options, s.files)
	defer unit.Close()
	s.output = unit.Text(d.Text)
	s.result = compiler.Result{Failed: unit.Reporter.HasErrors(), Diagnostics: unit.Reporter.Diagnostics(), Dependencies: unit.Dependencies()}
	if unit.Reporter.WantsTrace() {
		options.Trace = true
		d.preprocess(s, options)
	}
}

// cxxIncludes finds the headers of the newest libstdc++ beside the C library's.
func (d *driver) cxxIncludes() (dirs []string) {
	for _, base := range d.root.Includes {
		entries, _ := os.ReadDir(base + "/c++")
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.Name()[0]-'0' >= 10 })
		if len(entries) == 0 {
			continue
		}
		version := slices.MaxFunc(entries, func(a, b os.DirEntry) int {
			return cmp.Or(cmp.Compare(len(a.Name()), len(b.Name())), cmp.Compare(a.Name(), b.Name()))
		}).Name()
		dir := base + "/c++/" + version
		dirs = append(dirs, dir, dir+"/"+d.platform.Triple(), dir+"/backward")
	}
	return dirs
}

// finish prints a source's diagnostics and writes its outputs.
func (d *driver) finish(s *sourceFile) error {
	if len(s.headers) > 0 {
		fmt.Fprintf(d.Stderr, "%s", s.headers)
	}
	if d.SaveTemps != gccflags.NoTemps {
		err := d.saveTemps(s)
		if err != nil {
			return err
		}
	}
	if d.JSONDiagnostics {
		d.printJSON(s.result.Diagnostics)
	} else if len(s.result.Diagnostics) > 0 {
		fmt.Fprint(d.Stderr, diag.Render(s.result.Diagnostics, d.Host.Colour))
	}
	if s.result.Failed {
		if d.Mode == gccflags.Preprocess && d.Output == "" && !d.Dependencies.Only {
			return errors.Join(errReported, d.write("-", s.output))
		}
		return errReported
	}
	err := d.protectSources(s)
	if err != nil {
		return err
	}
	if d.Dependencies.Wanted && s.language != langAssembly {
		if err := d.writeDependencies(s); err != nil {
			return err
		}
	}
	switch {
	case d.Dependencies.Only, d.Mode == gccflags.SyntaxOnly:
		return nil
	case d.Mode == gccflags.Preprocess:
		return d.write(cmp.Or(d.Output, "-"), s.output)
	case s.language == langHeader:
		return d.writePrecompiled(s, cmp.Or(d.Output, s.path+".gch"))
	case d.Mode == gccflags.Assembly && s.language == langAssembly:
		return nil
	case d.Mode == gccflags.Assembly:
		return d.write(cmp.Or(d.Output, s.stem()+".s"), s.output)
	case d.Mode == gccflags.Compile:
		return d.write(cmp.Or(d.Output, s.stem()+".o"), s.output)
	}
	return nil
}

// saveTemps writes the forms that a source passed through, under the names that gcc gives them.
func (d *driver) saveTemps(s *sourceFile) error {
	stem := s.stem()
	switch {
	case d.Mode == gccflags.Link:
		stem = withoutExtension(cmp.Or(d.Output, "a.out")) + "-" + stem
	case d.Output != "" && d.Output != "-" && !strings.HasPrefix(d.Output, "/dev/"):
		stem = withoutExtension(d.Output)
	}
	if d.SaveTemps == gccflags.TempsInWorkingFolder {
		stem = filepath.Base(stem)
	}
	save := func(stage compiler.Stage, path string) error {
		isInput := func(in gccflags.Input) bool { return sameRegularFile(in.Path, path) }
		if s.result.Text[stage] == nil || slices.ContainsFunc(d.Inputs, isInput) {
			return nil
		}
		return d.write(path, s.result.Text[stage])
	}
	switch s.language {
	case langC:
		return errors.Join(save(compiler.Preprocessed, stem+".i"), save(compiler.Assembly, stem+".s"))
	case langPreprocessed, langAssemblyCpp:
		return save(compiler.Assembly, stem+".s")
	}
	return nil
}

// stem is the name that default outputs take.
func (s *sourceFile) stem() string {
	if s.path == stdinName {
		return "-"
	}
	return withoutExtension(filepath.Base(s.path))
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// write replaces a regular file rather than rewriting it, since another process may have it mapped.
func (d *driver) write(path string, data []byte) error {
	if path == "-" {
		_, err := d.Stdout.Write(data)
		return err
	}
	info, err := os.Lstat(path)
	regular := err != nil || info.Mode().IsRegular()
	if err == nil && regular {
		return linker.PublishBytes(path, data)
	}
	if err = os.WriteFile(path, data, 0o666); err != nil && regular {
		os.Remove(path)
	}
	return err
}

func (d *driver) writeDependencies(s *sourceFile) error {
	flags := &d.Dependencies
	object, file := s.stem()+".o", s.stem()+".d"
	if d.Output != "" && d.Output != "-" {
		file = withoutExtension(d.Output) + ".d"
		if d.Mode != gccflags.Preprocess {
			object = d.Output
		}
	}
	if flags.Only {
		file = cmp.Or(d.Output, "-")
	}
	const usualPath = 64
	rule, phony := make([]byte, 0, usualPath*len(s.result.Dependencies)), []byte{'\n'}
	rule = append(append(rule, cmp.Or(strings.Join(flags.Targets, " "), gccflags.QuoteForMake(object))...), ':')
	for i, dependency := range s.result.Dependencies {
		if dependency.System && flags.UserOnly || dependency.Path == stdinName {
			continue
		}
		name := gccflags.QuoteForMake(trimDotSlash(dependency.Path))
		if i > 0 {
			rule = append(rule, " \\\n"...)
		}
		rule = append(append(rule, ' '), name...)
		if i > 0 && flags.Phony {
			phony = append(append(phony, name...), ":\n"...)
		}
	}
	if file, rule = cmp.Or(flags.File, file), append(rule, phony...); d.Divert != nil && d.Divert(file, rule) {
		return nil
	}
	return d.write(file, rule)
}

// trimDotSlash spells a path as make does, to which "./x.h" is "x.h".
func trimDotSlash(path string) string {
	for strings.HasPrefix(path, "./") {
		path = strings.TrimLeft(path[1:], "/")
	}
	return path
}
