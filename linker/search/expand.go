package search

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/archive"
	"gob/linker/coff"
	"gob/linker/options"
	"gob/linker/script"
)

// maxScriptFiles bounds the files that one input's scripts name, directly or not.
const maxScriptFiles = 100_000

// File is an input that has been read. At most one of Archive and Script is set; with neither, the contents are the
// format's to make sense of.
type File struct {
	options.Input
	Archive *archive.Archive
	Script  *script.Script
}

// ErrBitcode is what is wrong with a file of which IsBitcode is true.
var ErrBitcode = errors.New("it holds LLVM's LTO bitcode and no machine code; compile it without -flto")

// IsBitcode recognises what clang -flto writes in place of an object.
func IsBitcode(data []byte) bool { return bytes.HasPrefix(data, []byte("BC\xc0\xde")) }

// scriptFrame is a script whose inputs are being loaded.
type scriptFrame struct {
	path  string
	dirs  []string
	outer *scriptFrame
}

// expansion is the state of one call of Expand.
type expansion struct {
	*Finder
	visit func(File) error
	count int
}

// Expand reads an input and, if it is a linker script, all that it names in turn. It visits each file in the order
// of the link, a script before its inputs, and stops at the first error.
func (f *Finder) Expand(in options.Input, visit func(File) error) error {
	e := expansion{Finder: f, visit: visit}
	return e.input(in, nil)
}

func (e *expansion) input(in options.Input, from *scriptFrame) (err error) {
	if in.Library != "" {
		err = e.findLibrary(&in, from)
	} else if in.IsScript {
		err = e.ReadNear(&in, nil)
	} else {
		err = e.Read(&in)
	}
	if err != nil {
		return err
	}
	file, data := File{Input: in}, in.Data
	switch {
	case in.Format != options.ByContents || e.Format.Is(data):
	case archive.Is(data):
		file.Archive, err = archive.Open(data)
	case len(data) == 0 && strings.HasSuffix(in.Path, ".o"):
		err = errors.New("truncated file: it is empty")
	case IsBitcode(data):
		err = ErrBitcode
	case coff.MachineOf(data) == coff.MachineAMD64:
		err = errors.New("it is a COFF file, for Windows, but this link is for Linux")
	case bytes.IndexByte(data[:min(len(data), 4096)], 0) >= 0:
		err = errors.New("it is not an object, an archive, a shared library or a linker script")
	default:
		return e.script(file, from)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", in.Path, err)
	}
	return e.found(file)
}

func (e *expansion) found(file File) error {
	e.count++
	err := e.visit(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Path, err)
	}
	return nil
}

func (e *expansion) script(file File, from *scriptFrame) (err error) {
	for outer := from; outer != nil; outer = outer.outer {
		if filepath.Clean(outer.path) == filepath.Clean(file.Path) {
			return fmt.Errorf("%s: the linker script names itself as an input", file.Path)
		}
	}
	if e.count > maxScriptFiles {
		return fmt.Errorf("%s: linker scripts name more than %d files", file.Path, maxScriptFiles)
	}
	file.Script, err = e.parse(file.Input)
	if err != nil && file.IsScript {
		return err
	} else if err != nil {
		const why = "it is read as a linker script, since it is not an object, an archive or a shared library"
		return fmt.Errorf("%w\n  %s", err, why)
	}
	err = e.found(file)
	if err != nil {
		return err
	}
	frame := &scriptFrame{path: file.Path, dirs: file.Script.SearchDirs, outer: from}
	for _, named := range file.Script.Inputs {
		in := options.Input{
			WholeArchive: file.WholeArchive,
			AsNeeded:     file.AsNeeded || named.AsNeeded,
			Static:       file.Static,
			CopyNeeded:   file.CopyNeeded,
		}
		e.locate(&in, named.Name, file.Path)
		err := e.input(in, frame)
		if err != nil {
			return fmt.Errorf("%w\n  named by %s", err, file.Path)
		}
	}
	return nil
}

// ReadNear is Read for a file that may also be in a folder of -L, or in one of some others.
func (f *Finder) ReadNear(in *options.Input, others []string) error {
	err := f.Read(in)
	if !errors.Is(err, fs.ErrNotExist) || filepath.IsAbs(in.Path) {
		return err
	}
	for _, dir := range slices.Concat(f.Options.LibraryDirs, others) {
		near := options.Input{Path: filepath.Join(f.Options.InSysroot(dir), in.Path)}
		if f.Read(&near) == nil {
			in.Path, in.Data = near.Path, near.Data
			return nil
		}
	}
	return err
}

// parse reads a script. What it includes may also lie beside it.
func (f *Finder) parse(in options.Input) (*script.Script, error) {
	return script.ParseFile(in.Path, string(in.Data), func(name string, dirs []string) (string, []byte, error) {
		included := options.Input{Path: name}
		err := f.ReadNear(&included, append(slices.Clip(dirs), filepath.Dir(in.Path)))
		return included.Path, included.Data, err
	})
}

// Preview returns as much of a script as can be read. Expand reports what is wrong with the rest.
func (f *Finder) Preview(in options.Input) *script.Script {
	_ = f.ReadNear(&in, nil)
	s, _ := f.parse(in)
	return s
}

// locate decides which file a script means by a name, by the rules of GNU ld's INPUT command.
func (f *Finder) locate(in *options.Input, name, scriptPath string) {
	library, isLibrary := strings.CutPrefix(name, "-l")
	if isLibrary {
		in.Library = library
		return
	}
	in.Path = f.Options.InSysroot(name)
	if in.Path != name {
		return
	}
	if filepath.IsAbs(name) {
		if f.Options.Sysroot != "" && isUnder(scriptPath, f.Options.Sysroot) {
			root := strings.TrimSuffix(f.Options.Sysroot, "/")
			in.Path = root + name
			// Unpacked packages lack the link from /lib to /usr/lib, which their scripts count on.
			merged := options.Input{Path: root + "/usr" + name}
			if strings.HasPrefix(name, "/lib") && errors.Is(f.Read(in), fs.ErrNotExist) && f.Read(&merged) == nil {
				in.Path = merged.Path
			}
		}
		return
	}
	for _, in.Path = range [...]string{archive.MemberPath(scriptPath, name), name} {
		if f.Read(in) == nil {
			return
		}
	}
	in.Library = ":" + name
}

func isUnder(path, dir string) bool {
	path, _ = filepath.Abs(path)
	dir, _ = filepath.Abs(dir)
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
