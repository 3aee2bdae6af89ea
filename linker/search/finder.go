// Package search finds a link's inputs, whatever their format: libraries along the search path, the files that
// linker scripts name, and the archive members that define wanted symbols.
package search

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker/archive"
	"gob/linker/options"
	"gob/linker/script"
)

// Format is what the search must know of an object format.
type Format struct {
	// Is reports whether data claims to be an object or a library of the format.
	Is func(data []byte) bool
	// Arch is the architecture of such a file. foreign is true of one that gob does not link for; neither result
	// is set if the file does not say.
	Arch func(data []byte) (arch target.Arch, foreign bool)
	// LibraryNames, if set, lists the files that -l NAME may mean in a folder, in place of the target's usual two.
	LibraryNames func(dir, name string, static bool) []string
}

// Finder reads the files that inputs name. It is safe for concurrent use while its options do not change.
type Finder struct {
	Options *options.Options
	Host    *options.Host
	Format  Format
}

// Read fills in the Data of an input that is given by its path.
func (f *Finder) Read(in *options.Input) (err error) {
	if in.Data != nil {
		return nil
	}
	in.Data, err = f.Host.Files.ReadFile(in.Path)
	if err == nil {
		return nil
	}
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot open %s: %w", in.Path, err)
}

// FindLibrary turns a -l name into a path and its contents. Each folder is tried for a shared library and then an
// archive, and a file for another architecture is passed over.
func (f *Finder) FindLibrary(in *options.Input) error { return f.findLibrary(in, nil) }

func (f *Finder) findLibrary(in *options.Input, from *scriptFrame) error {
	o := f.Options
	files := &o.Target().Files
	names := []string{files.Shared.Name(in.Library), files.Static.Name(in.Library)}
	exact, isExact := strings.CutPrefix(in.Library, ":")
	if isExact {
		names = []string{exact}
	} else if in.Static || o.Static || o.Kind == options.Relocatable {
		names = names[1:]
	}
	dirs := o.LibraryDirs
	for ; from != nil; from = from.outer {
		dirs = slices.Concat(dirs, from.dirs)
	}
	if o.SearchSystem {
		dirs = slices.Concat(dirs, o.SystemDirs())
	}
	var passedOver string
	for _, dir := range dirs {
		if f.Format.LibraryNames != nil && !isExact {
			names = f.Format.LibraryNames(dir, in.Library, in.Static || o.Static)
		}
		for _, name := range names {
			candidate := options.Input{Path: strings.TrimSuffix(o.InSysroot(dir), "/") + "/" + name}
			err := f.Read(&candidate)
			if errors.Is(err, fs.ErrNotExist) {
				continue
			} else if err != nil {
				return err
			}
			arch, foreign := f.archOf(candidate.Data)
			if foreign || arch != 0 && arch != o.Arch {
				passedOver += fmt.Sprintf("\n  %s is not for %s", candidate.Path, o.Target().Name())
				continue
			}
			in.Path, in.Data = candidate.Path, candidate.Data
			return nil
		}
	}
	if f.Host.AdviseOnLibrary != nil {
		advice := f.Host.AdviseOnLibrary(in.Library)
		if advice != "" {
			passedOver += "\n  " + advice
		}
	}
	return fmt.Errorf("library not found: -l%s\n  looked for %s in %s%s", in.Library, strings.Join(names, " and "),
		cmp.Or(strings.Join(dirs, ", "), "no folder, since -L names none"), passedOver)
}

// InferArch takes the architecture of the first input that shows one, or else the host's.
func (f *Finder) InferArch() target.Arch {
	for _, in := range f.Options.Inputs {
		if in.Library != "" || in.Format == options.RawBytes || f.Read(&in) != nil {
			continue
		}
		arch, _ := f.archOf(in.Data)
		if arch == 0 && !f.Format.Is(in.Data) && !archive.Is(in.Data) {
			arch = f.archNamedBy(in)
		}
		if arch != 0 {
			return arch
		}
	}
	return target.Host().Arch
}

// archNamedBy is the architecture of the first file that a script names, or 0.
func (f *Finder) archNamedBy(in options.Input) target.Arch {
	s, err := script.Parse(string(in.Data))
	if err != nil || len(s.Inputs) == 0 {
		return 0
	}
	var first options.Input
	f.locate(&first, s.Inputs[0].Name, in.Path)
	if first.Library != "" || f.Read(&first) != nil {
		return 0
	}
	arch, _ := f.archOf(first.Data)
	return arch
}

// archOf is Format.Arch for any kind of input.
func (f *Finder) archOf(data []byte) (arch target.Arch, foreign bool) {
	if f.Format.Is(data) {
		return f.Format.Arch(data)
	}
	if archive.Is(data) {
		a, err := archive.Open(data)
		if err != nil {
			return 0, false
		}
		return f.Format.Arch(a.First().Data)
	}
	s, err := script.Parse(string(data))
	if err != nil || s.Format == "" {
		return 0, false
	}
	named := target.Find(func(t *target.Target) bool { return t.BFD == s.Format })
	if named == nil {
		return 0, true
	}
	return named.Arch, false
}

// WithoutRepeatedLibraries drops the repeats that gcc makes for linkers that
// search archives in order.
func WithoutRepeatedLibraries(inputs []options.Input) []options.Input {
	type key struct {
		name                                string
		whole, asNeeded, static, copyNeeded bool
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(slices.Clone(inputs), func(in options.Input) bool {
		if in.Library == "" {
			return false
		}
		k := key{in.Library, in.WholeArchive, in.AsNeeded, in.Static, in.CopyNeeded}
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}
