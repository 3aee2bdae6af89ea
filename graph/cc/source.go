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
	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/config"
	"gob/graph/driver"
	"gob/internal/disk"
	"gob/internal/makerule"
	"gob/linker"
)

// sourceFile is an input that is not for the linker as it stands.
type sourceFile struct {
	*driver.Step
	files   preprocessor.FileReader
	result  driver.Result
	err     error
	headers []byte                // what -H prints
	clash   atomic.Pointer[error] // set by a dataGuard
}

// openInputs checks the inputs against the output, and reads those that are streams.
func (j *job) openInputs() error {
	isSource := map[string]bool{}
	for _, s := range j.sources {
		isSource[s.Source] = true
	}
	for _, in := range j.Inputs {
		if !isFile(in) || in.Path == "-" {
			continue
		}
		if j.Output != "" && disk.Same(in.Path, j.Output) {
			return fmt.Errorf("the input file '%s' is also the output file", in.Path)
		}
		if isSource[in.Path] {
			continue
		}
		_, err := os.Stat(in.Path)
		if err != nil {
			return err
		}
		if j.Mode != gccflags.Link {
			fmt.Fprintf(j.Stderr, "gob cc: warning: %s: linker input is unused, as nothing is linked\n", in.Path)
		}
	}
	if j.Output != "" && len(j.sources) > 1 && j.Mode != gccflags.Link && j.Mode != gccflags.SyntaxOnly {
		return errors.New("-o cannot be used with -c, -S or -E and several files")
	}
	for _, s := range j.sources {
		err := j.readStream(s)
		if err != nil {
			return err
		}
	}
	return nil
}

// readStream reads a source that can be read only once.
func (j *job) readStream(s *sourceFile) (err error) {
	stream := oneFile{path: s.Source, rest: j.Files}
	switch {
	case s.Source == driver.StdinName && j.Stdin != nil:
		stream.data, err = io.ReadAll(j.Stdin)
	case strings.HasPrefix(s.Source, "/dev/"):
		stream.data, err = os.ReadFile(s.Source)
	default:
		return nil
	}
	s.files = stream
	return err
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

func (j *job) compile(s *sourceFile) {
	runner := j.runner
	runner.Files = s.files
	_, isStream := s.files.(oneFile)
	if isStream {
		runner.Times = 1 // its name says nothing of its text
	}
	if len(j.replaced) > 0 {
		runner.Data = dataGuard{j, s.files, &s.clash}
	}
	if j.ListHeaders && s.Type.Language != config.Assembly {
		s.headers = j.listHeaders(s)
	}
	if j.Coverage || j.Profile.Use {
		s.CountsFile, s.err = j.countsFile(s)
		if s.err != nil {
			return
		}
	}
	if j.IsEdited != nil && !isStream {
		runner.Recall = func() bool {
			_, err := s.files.ReadFile(s.Source)
			return err == nil && j.IsEdited(s.Source)
		}
	}
	if j.Translate != nil && len(j.sources) == 1 && !isStream {
		s.result, s.err = j.Translate(&runner, s.Step)
		return
	}
	s.result, s.err = runner.Run(s.Step)
}

// countsFile is beside the object. In a folder of counts, its name is that whole path with # for /, as with gcc.
func (j *job) countsFile(s *sourceFile) (string, error) {
	beside, err := filepath.Abs(j.auxiliaryStem(s) + ".gcda")
	switch {
	case err != nil || j.ProfilePath == "":
		return beside, err
	case j.Profile.Use && strings.HasSuffix(j.ProfilePath, ".gcda"):
		return j.ProfilePath, nil
	}
	return filepath.Abs(filepath.Join(j.ProfilePath, strings.ReplaceAll(beside, "/", "#")))
}

// finish prints a source's diagnostics and writes its outputs.
func (j *job) finish(s *sourceFile) error {
	if s.err != nil {
		return s.err
	}
	if len(s.headers) > 0 {
		fmt.Fprintf(j.Stderr, "%s", s.headers)
	}
	if j.SaveTemps != gccflags.NoTemps {
		err := j.saveTemps(s)
		if err != nil {
			return err
		}
	}
	err := j.report(s)
	if err != nil {
		return err
	}
	if s.result.Failed {
		if j.Mode == gccflags.Preprocess && j.Output == "" && !j.Dependencies.Only {
			return errors.Join(errReported, j.write("-", s.result.Output))
		}
		return errReported
	}
	err = j.protectSources(s)
	if err != nil {
		return err
	}
	if s.result.StackUsage != nil {
		err := j.write(j.auxiliaryStem(s)+".su", s.result.StackUsage)
		if err != nil {
			return err
		}
	}
	if s.result.Notes != nil && j.CoverageNotes {
		err := j.write(j.auxiliaryStem(s)+".gcno", s.result.Notes)
		if err != nil {
			return err
		}
	}
	if j.Dependencies.Wanted && s.Type.Language != config.Assembly {
		err := j.writeDependencies(s)
		if err != nil {
			return err
		}
	}
	switch {
	case j.Dependencies.Only, j.Mode == gccflags.SyntaxOnly:
		return nil
	case j.Mode == gccflags.Preprocess:
		return j.write(cmp.Or(j.Output, "-"), s.result.Output)
	case s.Type.Header:
		return j.writePrecompiled(s, cmp.Or(j.Output, s.Source+".gch"))
	case j.Mode == gccflags.Assembly && s.Type.Language == config.Assembly:
		return nil
	case j.Mode == gccflags.Assembly:
		return j.write(cmp.Or(j.Output, s.stem()+".s"), s.result.Output)
	case j.Mode == gccflags.Compile:
		return j.write(cmp.Or(j.Output, j.objectName(s)), s.result.Output)
	}
	return nil
}

// auxiliaryStem is how gcc starts the name of a file that it writes beside the output.
func (j *job) auxiliaryStem(s *sourceFile) string {
	stem := s.stem()
	switch {
	case j.Mode == gccflags.Link:
		stem = withoutExtension(cmp.Or(j.Output, "a.out")) + "-" + stem
	case j.Output != "" && j.Output != "-" && !strings.HasPrefix(j.Output, "/dev/"):
		stem = withoutExtension(j.Output)
	}
	if j.SaveTemps == gccflags.TempsInWorkingFolder {
		stem = filepath.Base(stem)
	}
	return stem
}

// saveTemps writes the forms that a source passed through, under the names that gcc gives them.
func (j *job) saveTemps(s *sourceFile) error {
	stem := j.auxiliaryStem(s)
	save := func(stage compiler.Stage, path string) error {
		isInput := func(in gccflags.Input) bool { return disk.Same(in.Path, path) }
		if s.result.Text[stage] == nil || slices.ContainsFunc(j.Inputs, isInput) {
			return nil
		}
		return j.write(path, s.result.Text[stage])
	}
	preprocessed := stem + ".i"
	if s.Type.Language == config.CPlusPlus {
		preprocessed += "i"
	}
	switch {
	case s.Type.Header, s.Type.Language == config.Assembly:
		return nil
	case s.Type.Preprocessed, s.Type.Language == config.PreprocessedAssembly:
		return save(compiler.Assembly, stem+".s")
	}
	return errors.Join(save(compiler.Preprocessed, preprocessed), save(compiler.Assembly, stem+".s"))
}

// stem is the name that default outputs take.
func (s *sourceFile) stem() string {
	if s.Source == driver.StdinName {
		return "-"
	}
	return withoutExtension(filepath.Base(s.Source))
}

func (j *job) objectName(s *sourceFile) string {
	return j.platform.Target().Files.Object.Name(s.stem())
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// write replaces a regular file rather than rewriting it, since another process may have it mapped.
func (j *job) write(path string, data []byte) error {
	if path == "-" {
		_, err := j.Stdout.Write(data)
		return err
	}
	info, err := os.Lstat(path)
	regular := err != nil || info.Mode().IsRegular()
	if err == nil && regular {
		return linker.PublishBytes(path, data)
	}
	err = os.WriteFile(path, data, 0o666)
	if err != nil && regular {
		os.Remove(path)
	}
	return err
}

func (j *job) writeDependencies(s *sourceFile) error {
	flags := &j.Dependencies
	object := j.objectName(s)
	file := s.stem() + ".d"
	if j.Output != "" && j.Output != "-" {
		file = withoutExtension(j.Output) + ".d"
		if j.Mode != gccflags.Preprocess {
			object = j.Output
		}
	}
	if flags.Only {
		file = cmp.Or(j.Output, "-")
	}
	const usualPath = 64
	rule, phony := make([]byte, 0, usualPath*len(s.result.Dependencies)), []byte{'\n'}
	rule = append(rule, cmp.Or(strings.Join(flags.Targets, " "), makerule.Quote(object))...)
	rule = append(rule, ':')
	for i, dependency := range s.result.Dependencies {
		if dependency.System && flags.UserOnly || dependency.Path == driver.StdinName {
			continue
		}
		name := makerule.Quote(trimDotSlash(dependency.Path))
		if i > 0 {
			rule = append(rule, " \\\n"...)
		}
		rule = append(rule, ' ')
		rule = append(rule, name...)
		if i > 0 && flags.Phony {
			phony = append(phony, name...)
			phony = append(phony, ":\n"...)
		}
	}
	file = cmp.Or(flags.File, file)
	rule = append(rule, phony...)
	if j.Divert != nil && j.Divert(file, rule) {
		return nil
	}
	return j.write(file, rule)
}

// trimDotSlash spells a path as make does, to which "./x.h" is "x.h".
func trimDotSlash(path string) string {
	for strings.HasPrefix(path, "./") {
		path = strings.TrimLeft(path[1:], "/")
	}
	return path
}
