package linker

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/archive"
	"gob/linker/elf"
	"gob/linker/object"
	"gob/linker/script"
)

// inputSet is the files of the link, each kind in command-line order.
type inputSet struct {
	objects     []*objectFile
	libraries   []*library
	archives    []*archiveFile
	byPath      map[string]*archiveFile
	absent      map[string]*library // dependencies that were not found, and who needs each
	assignments []script.Assignment
	versions    []script.Version
	files       []string // each that was named, by the path that it was found at
	count       int      // of positions handed out
}

// library is a shared library that the output may depend on.
type library struct {
	*elf.Library
	path       string
	position   int
	asNeeded   bool
	needed     bool // the output names it
	loaded     bool // it is there at run time: needed, or needed by one that is
	copyNeeded bool
	indirect   bool // it is not an input, only a dependency of one
}

// archiveFile is an archive, or one object that --start-lib makes optional.
type archiveFile struct {
	*archive.Archive
	path     string
	position int
	lone     *objectFile
	taken    map[uint64]bool // by member offset
}

// loaded is one file that an input turned out to be, or that its script named.
type loaded struct {
	Input
	object  *objectFile
	library *library
	archive *archive.Archive
	script  *script.Script
}

const (
	// parallelInputs is the number of files from which reading them is shared out.
	parallelInputs = 32
	// parallelBytes is the size of objects from which the other passes are.
	parallelBytes = 512 << 10
	// maxScriptFiles bounds the files that one input's scripts name, directly or not.
	maxScriptFiles = 100_000
)

func (l *link) loadInputs() {
	if len(l.Inputs) == 0 {
		l.log.errorf("no input files")
	}
	if l.RetainSymbolsFile != "" && (l.Kind == Relocatable || l.EmitRelocs) {
		l.log.errorf("--retain-symbols-file cannot be used with -r or --emit-relocs, whose relocations need symbols")
	}
	for _, word := range l.UnknownKeywords {
		l.log.warnf("-z %s is unknown, and ignored", word)
	}
	l.openInputs()
}

func (l *link) openInputs() {
	l.symbols.seed, l.inputs.byPath = maphash.MakeSeed(), map[string]*archiveFile{}
	if l.Arch == 0 {
		l.Arch = l.inferArch()
	}
	l.machine = machineFor(l.Arch)
	l.settleAmbiguousPaths()
	l.addInputs(l.Inputs)
	l.adoptDependencies()
	for _, text := range l.Defsyms {
		a, err := script.ParseAssignment(text)
		if err != nil {
			l.log.errorf("--defsym: %v", err)
		}
		l.inputs.assignments = append(l.inputs.assignments, a)
	}
}

// inferArch takes the architecture of the first file that shows one.
func (l *link) inferArch() object.Arch {
	for _, in := range l.Inputs {
		if in.Library != "" || in.Format == RawBytes || l.read(&in) != nil {
			continue
		}
		arch, _ := archOf(in.Data)
		if arch == 0 && !elf.Is(in.Data) && !archive.Is(in.Data) {
			arch = l.archNamedBy(in)
		}
		if arch != 0 {
			return arch
		}
	}
	return object.HostArch()
}

// archNamedBy is the architecture of the first file that a script names, or 0.
func (l *link) archNamedBy(in Input) object.Arch {
	s, err := script.Parse(string(in.Data))
	if err != nil || len(s.Inputs) == 0 {
		return 0
	}
	var first Input
	if l.locate(&first, s.Inputs[0].Name, in.Path); first.Library != "" || l.read(&first) != nil {
		return 0
	}
	arch, _ := archOf(first.Data)
	return arch
}

// archOf finds the architecture of any kind of input. foreign is true of one
// that gob does not link for; neither result is set if the input does not say.
func archOf(data []byte) (arch object.Arch, foreign bool) {
	switch {
	case elf.Is(data):
		f, err := elf.Open(data)
		_, foreign = errors.AsType[*elf.MachineError](err)
		return f.Arch, foreign
	case archive.Is(data):
		if a, err := archive.Open(data); err == nil {
			if first := a.First().Data; elf.Is(first) {
				return archOf(first)
			}
		}
	default:
		if s, err := script.Parse(string(data)); err == nil && s.Format != "" {
			arch = map[string]object.Arch{"elf64-x86-64": object.AMD64, "elf64-littleaarch64": object.ARM64}[s.Format]
			return arch, arch == 0
		}
	}
	return 0, false
}

// addInputs reads inputs in parallel and enters them in order. It returns the
// objects among them.
func (l *link) addInputs(inputs []Input) []*objectFile {
	inputs = l.withoutRepeatedLibraries(inputs)
	files := make([][]loaded, len(inputs))
	l.team.idle = len(inputs) < parallelInputs
	l.team.each(len(inputs), func(_, i int) {
		if err := l.load(inputs[i], nil, &files[i]); err != nil {
			l.log.errorf("%v", err)
		}
	})
	before := len(l.inputs.objects)
	var whole []memberRef
	for _, list := range files {
		for i := range list {
			whole = l.enter(&list[i], whole)
		}
	}
	l.loadMembers(whole)
	added := l.inputs.objects[before:]
	slices.SortFunc(added, func(a, b *objectFile) int { return a.position.compare(b.position) })
	return added
}

// withoutRepeatedLibraries drops the repeats that gcc makes for linkers that
// search archives in order.
func (l *link) withoutRepeatedLibraries(inputs []Input) []Input {
	type key struct {
		name                                string
		whole, asNeeded, static, copyNeeded bool
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(slices.Clone(inputs), func(in Input) bool {
		if in.Library == "" {
			return false
		}
		k := key{in.Library, in.WholeArchive, in.AsNeeded, in.Static, in.CopyNeeded}
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}

func (l *link) enter(file *loaded, whole []memberRef) []memberRef {
	set := &l.inputs
	set.count++
	set.files = append(set.files, file.Path)
	if l.Trace {
		l.log.printf("trace: %s\n", file.Path)
	}
	switch {
	case file.object != nil && file.Lazy && !file.WholeArchive:
		file.object.position.input = set.count
		set.archives = append(set.archives, &archiveFile{path: file.Path, position: set.count, lone: file.object, taken: map[uint64]bool{}})
	case file.object != nil:
		file.object.position.input = set.count
		set.objects = append(set.objects, file.object)
	case file.library != nil:
		l.enterLibrary(file.library)
	case file.archive != nil:
		a := set.byPath[file.Path]
		if a == nil {
			a = &archiveFile{Archive: file.archive, path: file.Path, position: set.count, taken: map[uint64]bool{}}
			set.archives, set.byPath[file.Path] = append(set.archives, a), a
		}
		if file.WholeArchive {
			whole = l.takeAll(a, whole)
		}
	case file.script != nil:
		set.assignments = append(set.assignments, file.script.Assignments...)
		set.versions = append(set.versions, file.script.Versions...)
		l.Undefined = slices.Concat(l.Undefined, file.script.Externs)
		l.Entry = cmp.Or(l.Entry, file.script.Entry)
	}
	return whole
}

// enterLibrary returns the first library with the same soname, or nil if there are too many.
func (l *link) enterLibrary(lib *library) *library {
	set := &l.inputs
	if i := slices.IndexFunc(set.libraries, func(other *library) bool { return other.Soname == lib.Soname }); i >= 0 {
		first := set.libraries[i]
		first.asNeeded, first.indirect = first.asNeeded && lib.asNeeded, first.indirect && lib.indirect
		first.copyNeeded = first.copyNeeded || lib.copyNeeded
		return first
	}
	if len(set.libraries) == math.MaxUint16 {
		l.log.errorf("%s: a link can use at most %d shared libraries", lib.path, math.MaxUint16)
		return nil
	}
	lib.position, set.libraries = set.count, append(set.libraries, lib)
	return lib
}

// read fills in the Data of an input that is given by its path.
func (l *link) read(in *Input) (err error) {
	if in.Data != nil {
		return nil
	}
	if in.Data, err = l.host.Files.ReadFile(in.Path); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return fmt.Errorf("cannot open %s: %w", in.Path, err)
	}
	return nil
}

// scriptFrame is a script whose inputs are being loaded.
type scriptFrame struct {
	path  string
	dirs  []string
	outer *scriptFrame
}

func (l *link) load(in Input, from *scriptFrame, files *[]loaded) (err error) {
	if in.Library != "" {
		err = l.findLibrary(&in, from)
	} else {
		err = l.read(&in)
	}
	if err != nil {
		return err
	}
	err = l.convert(&in)
	file := loaded{Input: in}
	switch data := in.Data; {
	case err != nil:
	case elf.Is(data):
		err = l.loadELF(&file)
	case archive.Is(data):
		file.archive, err = archive.Open(data)
	case len(data) == 0 && strings.HasSuffix(in.Path, ".o"):
		err = errors.New("truncated file: it is empty")
	case isBitcode(data):
		err = errBitcode
	case bytes.IndexByte(data[:min(len(data), 4096)], 0) >= 0:
		err = errors.New("it is not an object, an archive, a shared library or a linker script")
	default:
		return l.loadScript(file, from, files)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", in.Path, err)
	}
	*files = append(*files, file)
	return nil
}

var errBitcode = errors.New("it holds LLVM's LTO bitcode and no machine code; compile it without -flto")

func isBitcode(data []byte) bool { return bytes.HasPrefix(data, []byte("BC\xc0\xde")) }

// openELF opens a file of the link's architecture.
func (l *link) openELF(data []byte) (elf.File, error) {
	f, err := elf.Open(data)
	if err == nil && f.Arch != l.Arch {
		err = &elf.MachineError{Machine: f.Arch.String()}
	}
	if _, foreign := errors.AsType[*elf.MachineError](err); foreign {
		err = fmt.Errorf("%w, but this link is for %s", err, l.Arch)
	}
	return f, err
}

func (l *link) loadELF(file *loaded) error {
	f, err := l.openELF(file.Data)
	if err != nil {
		return err
	}
	if f.Header.Type == elf.Relocatable {
		file.object = &objectFile{File: f, path: file.Path}
		return l.parseObject(file.object)
	}
	lib, err := elf.OpenLibrary(f)
	switch {
	case err != nil:
		return err
	case f.Header.Type != elf.Shared || lib.IsPIE:
		return errors.New("it is an executable, which cannot be linked into another file")
	case l.Static || l.Kind == Relocatable:
		return errors.New("it is a shared library, which a static link cannot use")
	case lib.Soname != "":
	case file.Library != "":
		lib.Soname = filepath.Base(file.Path)
	default:
		lib.Soname = file.Path
	}
	file.library = &library{Library: lib, path: file.Path, asNeeded: file.AsNeeded, copyNeeded: file.CopyNeeded}
	return nil
}

func (l *link) loadScript(file loaded, from *scriptFrame, files *[]loaded) (err error) {
	for outer := from; outer != nil; outer = outer.outer {
		if filepath.Clean(outer.path) == filepath.Clean(file.Path) {
			return fmt.Errorf("%s: the linker script names itself as an input", file.Path)
		}
	}
	if len(*files) > maxScriptFiles {
		return fmt.Errorf("%s: linker scripts name more than %d files", file.Path, maxScriptFiles)
	}
	if file.script, err = script.Parse(string(file.Data)); err != nil {
		return fmt.Errorf("%s:%w\n  it is read as a linker script, since it is not an object, an archive or a shared library", file.Path, err)
	}
	*files = append(*files, file)
	frame := &scriptFrame{path: file.Path, dirs: file.script.SearchDirs, outer: from}
	for _, named := range file.script.Inputs {
		in := Input{WholeArchive: file.WholeArchive, Static: file.Static, AsNeeded: file.AsNeeded || named.AsNeeded}
		in.CopyNeeded = file.CopyNeeded
		l.locate(&in, named.Name, file.Path)
		if err := l.load(in, frame, files); err != nil {
			return fmt.Errorf("%w\n  named by %s", err, file.Path)
		}
	}
	return nil
}
