package pelink

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker/archive"
	"gob/linker/coff"
	"gob/linker/elf"
	"gob/linker/options"
	"gob/linker/search"
)

// Inputs are read and parsed in parallel, then entered one at a time in the order of the command line. A DLL is turned
// into an archive of short imports, and such a member, once it is wanted, into an object of GNU's form. So the rest of
// the link knows one kind of import.

// inputSet is the files of the link.
type inputSet struct {
	*session
	finder       search.Finder
	objects      []*objectFile
	archives     []*search.Archive
	whole        []search.Member // of the archives that are linked whole
	lazy         search.LazySymbols
	resources    []resourceFile
	exports      []coff.Export // that .def files list
	module       string        // the name that they give the output
	imported     map[string]coff.ImportSet
	paths        []string
	sectionNames map[string]bool // of the outputs, once something asks
	count        int             // of positions handed out
}

type resourceFile struct {
	path      string
	resources []coff.Resource
}

// loaded is one file that an input turned out to be.
type loaded struct {
	search.File
	object     *objectFile
	resources  []coff.Resource
	definition *coff.Definition
}

// parallelInputs is the number of files from which work on them is shared out.
const parallelInputs = 32

func newInputSet(sn *session) *inputSet {
	set := &inputSet{session: sn, imported: map[string]coff.ImportSet{}}
	set.lazy.Hasher = sn.hasher
	set.finder = search.Finder{Options: &sn.Options, Host: &sn.host, Format: search.Format{
		Is:           func(data []byte) bool { return coff.KindOf(data) != coff.Other || elf.Is(data) },
		Arch:         set.archOf,
		LibraryNames: set.libraryNames,
	}}
	return set
}

func (set *inputSet) archOf(data []byte) (arch target.Arch, foreign bool) {
	machine := coff.MachineOf(data)
	if machine == coff.MachineAMD64 {
		return set.Arch, false
	}
	return 0, machine != 0 || elf.Is(data)
}

// libraryNames are GNU ld's, in its order. In the system's folders an archive comes first, since Windows itself does
// not have the DLLs that are there.
func (set *inputSet) libraryNames(dir, name string, static bool) []string {
	archives := []string{"lib" + name + ".a", name + ".lib"}
	imports := []string{"lib" + name + ".dll.a", name + ".dll.a"}
	dlls := []string{"lib" + name + ".dll", name + ".dll"}
	switch {
	case static:
		return archives
	case slices.Contains(set.Windows.SystemDirs, dir):
		return slices.Concat(archives, imports, dlls)
	}
	return slices.Concat(imports, archives, dlls)
}

func (set *inputSet) loadInputs() {
	if len(set.Inputs) == 0 {
		set.log.Errorf("no input files")
	}
	set.add(set.Inputs)
}

// each calls do with the numbers below count, in parallel if there are enough.
func (sn *session) each(count int, do func(i int)) {
	loop := sn.loop
	if count < parallelInputs {
		loop.Workers = 1
	}
	loop.Batch = 1 + count/256
	loop.Run(count, func(_, i int) { do(i) })
}

func (set *inputSet) eachObject(do func(*objectFile)) {
	set.each(len(set.objects), func(i int) { do(set.objects[i]) })
}

// add reads inputs and enters them. It returns the objects among them.
func (set *inputSet) add(inputs []options.Input) []*objectFile {
	inputs = search.WithoutRepeatedLibraries(inputs)
	files := make([][]loaded, len(inputs))
	set.each(len(inputs), func(i int) {
		var err error
		files[i], err = set.load(inputs[i])
		if err != nil {
			set.log.Errorf("%v", err)
		}
	})
	before := len(set.objects)
	for _, file := range slices.Concat(files...) {
		set.enter(&file)
	}
	for _, err := range set.lazy.Update(set.archives, &set.finder) {
		set.log.Errorf("%v", err)
	}
	return set.objects[before:]
}

func (set *inputSet) load(in options.Input) (files []loaded, err error) {
	if strings.EqualFold(filepath.Ext(in.Path), ".def") {
		file := loaded{File: search.File{Input: in}}
		err := set.finder.Read(&file.Input)
		if err != nil {
			return nil, err
		}
		file.definition, err = coff.ParseDefinition(string(file.Data))
		if err != nil {
			return nil, fmt.Errorf("%s:%w", in.Path, err)
		}
		return []loaded{file}, nil
	}
	err = set.finder.Expand(in, func(found search.File) error {
		file := loaded{File: found}
		err := set.decode(&file)
		if err == nil {
			files = append(files, file)
		}
		return err
	})
	return files, err
}

var errELF = errors.New("it is an ELF file, for Linux, but this link is for Windows")

func (set *inputSet) decode(file *loaded) (err error) {
	kind := coff.KindOf(file.Data)
	switch {
	case file.Script != nil:
		return errors.New("it is not an object, an archive or a DLL, and gob reads no linker script for Windows")
	case file.Archive != nil:
	case elf.Is(file.Data):
		return errELF
	case kind == coff.Resources:
		file.resources, err = coff.ReadResources(file.Data)
	case kind == coff.Image:
		file.WholeArchive = false
		file.Archive, err = importsOf(file.Data, filepath.Base(file.Path))
	case !file.Lazy || file.WholeArchive:
		file.object = &objectFile{path: file.Path}
		err = set.parse(file.object, file.Data)
	default:
		_, err = coff.Open(file.Data)
	}
	return err
}

// ImportLibraryOf makes the import library of a DLL, whichever linker wrote that.
func ImportLibraryOf(dll []byte, fileName string) ([]byte, error) {
	exports, err := exportsOf(dll)
	if err != nil {
		return nil, err
	}
	return WriteImportLibrary(fileName, exports)
}

func exportsOf(dll []byte) ([]coff.Import, error) {
	image, err := coff.OpenImage(dll)
	if err != nil {
		return nil, err
	}
	exports, err := image.Exports()
	if err != nil {
		return nil, err
	}
	if len(exports) == 0 && !image.IsDLL() {
		return nil, errors.New("it is a program that exports nothing, which cannot be linked into another file")
	}
	return exports, nil
}

// importsOf makes an archive of short imports for a DLL.
func importsOf(dll []byte, fileName string) (*archive.Archive, error) {
	exports, err := exportsOf(dll)
	if err != nil {
		return nil, err
	}
	members := make([]archive.Member, len(exports))
	for i, exported := range exports {
		exported.DLL = cmp.Or(exported.DLL, fileName)
		members[i] = archive.Member{Name: "import", Data: coff.ShortImportOf(exported)}
	}
	data, err := archive.Write(members)
	if err != nil {
		return nil, err
	}
	return archive.Open(data)
}

func (set *inputSet) enter(file *loaded) {
	set.count++
	set.paths = append(set.paths, file.Path)
	if set.Trace {
		set.log.Printf("trace: %s\n", file.Path)
	}
	switch {
	case file.object != nil:
		file.object.position.Input = set.count
		set.objects = append(set.objects, file.object)
	case file.definition != nil:
		set.obey(file.definition)
	case coff.KindOf(file.Data) == coff.Resources:
		set.resources = append(set.resources, resourceFile{file.Path, file.resources})
	default:
		a := search.NewArchive(&file.File, set.count)
		set.archives = append(set.archives, a)
		if file.WholeArchive {
			members, err := a.All()
			if err != nil {
				set.log.Errorf("%v", err)
			}
			set.whole = append(set.whole, members...)
		}
	}
}

// obey applies a .def file. The command line has the last word.
func (set *inputSet) obey(d *coff.Definition) {
	set.exports = append(set.exports, d.Exports...)
	set.module = cmp.Or(d.Name, set.module)
	set.ImageBase = cmp.Or(set.ImageBase, d.Base)
	set.Windows.Stack = cmp.Or(set.Windows.Stack, d.Stack)
	set.Windows.Heap = cmp.Or(set.Windows.Heap, d.Heap)
	set.Windows.ImageVersion = cmp.Or(set.Windows.ImageVersion, d.Version)
	if d.IsLibrary {
		set.Kind = options.Shared
	}
}

// take adds a member to the link, unless it is there already, and returns the objects that this brings.
func (set *inputSet) take(ref search.Member) []*objectFile {
	if !ref.Take() {
		return nil
	}
	m, err := set.finder.ReadMember(ref)
	if err != nil {
		set.log.Errorf("%v", err)
		return nil
	}
	if ref.Archive.Archive != nil && ref.Archive.Thin {
		set.paths = append(set.paths, m.Name)
	}
	before := len(set.objects)
	f := &objectFile{path: ref.Archive.Path, member: m.Name, position: ref.Position()}
	kind := coff.KindOf(m.Data)
	switch {
	case elf.Is(m.Data):
		err = errELF
	case search.IsBitcode(m.Data):
		err = search.ErrBitcode
	case kind == coff.ShortImport:
		err = set.addImport(f, m.Data)
	case kind == coff.Object:
		err = set.addObject(f, m.Data)
	}
	if err != nil {
		set.log.Errorf("%s: %v", f, err)
	}
	return set.objects[before:]
}

func (set *inputSet) addObject(f *objectFile, data []byte) error {
	err := set.parse(f, data)
	if err == nil {
		set.objects = append(set.objects, f)
	}
	if set.Trace {
		set.log.Printf("trace: %s\n", f)
	}
	return err
}

// addImport adds the object for a short import, and before a DLL's first one the head and tail of its tables.
func (set *inputSet) addImport(f *objectFile, member []byte) error {
	imported, err := coff.ReadShortImport(member)
	if err != nil {
		return err
	}
	key := strings.ToLower(imported.DLL)
	dll, known := set.imported[key]
	part := func(name string) *objectFile {
		return &objectFile{path: dll.DLL, member: name, position: f.position, isSupplied: true}
	}
	if !known {
		dll = coff.ImportSet{DLL: imported.DLL, Tag: "<" + key + ">"}
		set.imported[key] = dll
		err = errors.Join(set.addObject(part("head"), dll.Head()), set.addObject(part("tail"), dll.Tail()))
	}
	return errors.Join(err, set.addObject(part("import"), dll.Member(imported)))
}
