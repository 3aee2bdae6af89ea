package elflink

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"gob/compiler/target"
	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/script"
	"gob/linker/search"
)

// Inputs are read and parsed in parallel, then entered one at a time in the order of the command line. An object
// joins the link at once. An archive only lends its index, and a shared library its hash table, to the resolver.

// inputSet is the files of the link, each kind in command-line order.
type inputSet struct {
	*session

	finder      search.Finder
	objects     []*objectFile
	libraries   []*library
	archives    []*search.Archive
	byPath      map[string]*search.Archive
	lazy        search.LazySymbols
	lazyObjects map[*search.Archive]*objectFile // those after --start-lib
	absent      map[string]*library             // dependencies that were not found, and who needs each
	script      script.Script                   // all of them together
	inserted    []script.Command                // those of its commands that INSERT moved
	versions    []script.Version
	files       []string // each that was named, by the path that it was found at
	count       int      // of positions handed out
	headerFlags uint32   // the output's e_flags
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
	// isFormerHome marks a view of libc.so.6 under the name of another of glibc's libraries, which may be here too.
	isFormerHome bool
}

// loaded is one file that an input turned out to be, or that its script named.
type loaded struct {
	search.File
	object  *objectFile
	library *library
}

const (
	// parallelInputs is the number of files from which reading them is shared out.
	parallelInputs = 32
	// parallelBytes is the size of objects from which the other passes are.
	parallelBytes = 512 << 10
)

func (set *inputSet) loadInputs() {
	if len(set.Inputs) == 0 {
		set.log.Errorf("no input files")
	}
	if set.RetainSymbolsFile != "" && (set.Kind == options.Relocatable || set.EmitRelocs) {
		set.log.Errorf("--retain-symbols-file cannot be used with -r or --emit-relocs, whose relocations need symbols")
	}
	for _, word := range set.UnknownKeywords {
		set.log.Warnf("-z %s is unknown, and ignored", word)
	}
	set.openInputs()
}

func (set *inputSet) openInputs() {
	set.finder = search.Finder{
		Options: &set.Options, Host: &set.host, Format: search.Format{Is: elf.Is, Arch: archOf},
	}
	set.byPath = map[string]*search.Archive{}
	set.tooNew = map[string]options.GlibcRelease{}
	set.lazyObjects = map[*search.Archive]*objectFile{}
	set.lazy.Hasher = set.hasher
	if set.Arch == 0 {
		set.Arch = set.finder.InferArch()
	}
	set.machine = machines.Of(set.Arch)
	set.settleAmbiguousPaths()
	set.prepareScripts()
	set.addInputs(set.Inputs)
	set.finishScripts()
	set.adoptDependencies()
}

func archOf(data []byte) (arch target.Arch, foreign bool) {
	f, err := elf.Open(data)
	_, foreign = errors.AsType[*elf.MachineError](err)
	return f.Arch, foreign
}

// addInputs reads inputs in parallel and enters them in order. It returns the
// objects among them.
func (set *inputSet) addInputs(inputs []options.Input) []*objectFile {
	inputs = search.WithoutRepeatedLibraries(inputs)
	files := make([][]loaded, len(inputs))
	set.isSmall = len(inputs) < parallelInputs
	set.loop().Run(len(inputs), func(_, i int) {
		var err error
		files[i], err = set.load(inputs[i])
		if err != nil {
			set.log.Errorf("%v", err)
		}
	})
	before := len(set.objects)
	var whole []search.Member
	for _, list := range files {
		for i := range list {
			whole = set.enter(&list[i], whole)
		}
	}
	set.loadMembers(whole)
	added := set.objects[before:]
	slices.SortFunc(added, func(a, b *objectFile) int { return a.position.Compare(b.position) })
	return added
}

func (set *inputSet) enter(file *loaded, whole []search.Member) []search.Member {
	set.count++
	set.files = append(set.files, file.Path)
	if set.Trace {
		set.log.Printf("trace: %s\n", file.Path)
	}
	switch {
	case file.object != nil && file.Lazy && !file.WholeArchive:
		file.object.position.Input = set.count
		a := search.NewArchive(&file.File, set.count)
		set.archives = append(set.archives, a)
		set.lazyObjects[a] = file.object
	case file.object != nil:
		file.object.position.Input = set.count
		set.objects = append(set.objects, file.object)
	case file.library != nil:
		set.enterLibrary(file.library)
	case file.Archive != nil:
		a := set.byPath[file.Path]
		if a == nil {
			a = search.NewArchive(&file.File, set.count)
			set.archives = append(set.archives, a)
			set.byPath[file.Path] = a
		}
		if file.WholeArchive {
			whole = set.takeAll(a, whole)
		}
	case file.Script != nil:
		set.enterScript(&file.File)
	}
	return whole
}

// enterLibrary returns the first library with the same soname, or nil if there are too many.
func (set *inputSet) enterLibrary(lib *library) *library {
	i := slices.IndexFunc(set.libraries, func(other *library) bool {
		return other.Soname == lib.Soname && !other.isFormerHome
	})
	if i >= 0 {
		first := set.libraries[i]
		first.asNeeded = first.asNeeded && lib.asNeeded
		first.indirect = first.indirect && lib.indirect
		first.copyNeeded = first.copyNeeded || lib.copyNeeded
		return first
	}
	if len(set.libraries) >= math.MaxUint16 {
		set.log.Errorf("%s: a link can use at most %d shared libraries", lib.path, math.MaxUint16)
		return nil
	}
	lib.position = set.count
	set.libraries = append(set.libraries, lib)
	if set.OldestGlibc != 0 {
		set.narrowToOldGlibc(lib)
	}
	return lib
}

// load reads and parses an input, and all that it names if it is a script.
func (set *inputSet) load(in options.Input) (files []loaded, err error) {
	err = set.finder.Expand(in, func(found search.File) error {
		file := loaded{File: found}
		err := set.convert(&file.Input)
		if err == nil && file.Archive == nil && file.Script == nil {
			err = set.loadELF(&file)
		}
		if err == nil {
			files = append(files, file)
		}
		return err
	})
	return files, err
}

// openELF opens a file of the link's architecture.
func (set *inputSet) openELF(data []byte) (elf.File, error) {
	f, err := elf.Open(data)
	if err == nil && f.Arch != set.Arch {
		err = &elf.MachineError{Machine: f.Arch.String()}
	}
	_, foreign := errors.AsType[*elf.MachineError](err)
	if foreign {
		err = fmt.Errorf("%w, but this link is for %s", err, set.Arch)
	}
	return f, err
}

func (file *loaded) setObject(f *objectFile) {
	file.object, f.path = f, file.Path
	f.scriptPath, f.scriptMember = namesInScripts(&file.Input)
}

func (set *inputSet) loadELF(file *loaded) error {
	kept := set.memory.recall(&file.Input)
	if kept != nil && kept.Arch == set.Arch {
		file.setObject(kept)
		return nil
	}
	f, err := set.openELF(file.Data)
	if err != nil {
		return err
	}
	if f.Header.Type == elf.Relocatable {
		file.setObject(&objectFile{File: f})
		err = set.parseObject(file.object)
		if err == nil {
			set.memory.keep(&file.Input, file.object)
		}
		return err
	}
	lib, err := elf.OpenLibrary(f)
	switch {
	case err != nil:
		return err
	case f.Header.Type != elf.Shared || lib.IsPIE:
		return errors.New("it is an executable, which cannot be linked into another file")
	case set.Static || set.Kind == options.Relocatable:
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

func (lib *library) String() string { return lib.path }

func (set *inputSet) eachObject(do func(*objectFile)) {
	objects := set.objects
	set.loop().Run(len(objects), func(_, i int) { do(objects[i]) })
}

// inputFiles lists the files that the command line names, directly or through scripts and thin archives.
func (set *inputSet) inputFiles() []string {
	paths := slices.Clone(set.files)
	for _, f := range set.objects {
		if f.member != "" && set.byPath[f.path].Thin {
			paths = append(paths, f.member)
		}
	}
	return paths
}
