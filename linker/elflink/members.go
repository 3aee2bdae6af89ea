package elflink

import (
	"errors"
	"fmt"
	"slices"

	"gob/linker/elf"
	"gob/linker/search"
)

// takeAll appends the members of an archive that have not been taken yet.
func (set *inputSet) takeAll(a *search.Archive, taken []search.Member) []search.Member {
	members, err := a.All()
	if err != nil {
		set.log.Errorf("%v", err)
	}
	for _, m := range members {
		if m.Take() {
			taken = append(taken, m)
		}
	}
	return taken
}

// indexArchives enters the symbols of the archives that have arrived since it last ran.
func (set *inputSet) indexArchives() {
	for _, err := range set.lazy.Update(set.archives, &set.finder) {
		set.log.Errorf("%v", err)
	}
}

// parseMember returns neither object nor error for a member that is no object,
// as the metadata in some archives is not.
func (set *inputSet) parseMember(ref search.Member) (*objectFile, error) {
	if ref.Archive.Archive == nil {
		return set.lazyObjects[ref.Archive], nil
	}
	m, err := set.finder.ReadMember(ref)
	if err != nil {
		return nil, err
	}
	f := &objectFile{path: ref.Archive.Path, member: m.Name, position: ref.Position()}
	f.scriptPath, f.scriptMember = f.path, f.member
	f.File, err = set.openELF(m.Data)
	switch {
	case search.IsBitcode(m.Data):
		err = search.ErrBitcode
	case !elf.Is(m.Data):
		return nil, nil
	case err != nil:
	case f.Header.Type != elf.Relocatable:
		err = errors.New("it is not a relocatable object")
	default:
		err = set.parseObject(f)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f, err)
	}
	return f, nil
}

// loadMembers parses members in parallel, adds them to the link's objects and
// returns them.
func (set *inputSet) loadMembers(members []search.Member) []*objectFile {
	files := make([]*objectFile, len(members))
	set.isSmall = len(members) < parallelInputs
	set.loop().Run(len(members), func(_, i int) {
		var err error
		files[i], err = set.parseMember(members[i])
		if err != nil {
			set.log.Errorf("%v", err)
		}
	})
	before := len(set.objects)
	for _, f := range files {
		if f == nil {
			continue
		}
		set.objects = append(set.objects, f)
		if set.Trace {
			set.log.Printf("trace: %s\n", f)
		}
	}
	return set.objects[before:]
}

// demand replays the search of a linker that reads the command line from left to right.
type demand struct {
	wanted, defined map[*symbol]bool
	ordered         []*objectFile
}

func (d *demand) add(f *objectFile) {
	d.ordered = append(d.ordered, f)
	for i, s := range f.globals {
		sym := &f.syms[int(f.firstGlobal)+i]
		if sym.Defined() {
			d.defined[s] = true
		} else if sym.Binding() != elf.Weak {
			d.wanted[s] = true
		}
	}
}

// search goes over an archive's members until it finds no more that are wanted, and returns the rest.
func (d *demand) search(members []*objectFile) []*objectFile {
	for before := -1; before != len(members); {
		before = len(members)
		members = slices.DeleteFunc(members, func(f *objectFile) bool {
			for i, s := range f.globals {
				if f.syms[int(f.firstGlobal)+i].Defined() && d.wanted[s] && !d.defined[s] {
					d.add(f)
					return true
				}
			}
			return false
		})
	}
	return members
}

// orderByDemand puts the members that were taken into the order in which GNU ld would take them, were the archives
// one group. Under a script, addresses then agree with that linker's.
func (res *resolver) orderByDemand() {
	d := demand{wanted: map[*symbol]bool{}, defined: map[*symbol]bool{}}
	for _, name := range res.rootNames() {
		d.wanted[res.symbols.lookup(name)] = true
	}
	for _, s := range res.assigned.used {
		d.wanted[s] = true
	}
	files := res.inputs.objects
	var archives [][]*objectFile // what is left of each
	for slices.ContainsFunc(files, func(f *objectFile) bool { return f.isWanted }) {
		for ; !files[0].isWanted; files = files[1:] {
			d.add(files[0])
		}
		n := 1
		for n < len(files) && files[n].isWanted && files[n].position.Input == files[0].position.Input {
			n++
		}
		archives, files = append(archives, d.search(slices.Clone(files[:n]))), files[n:]
	}
	for before := -1; before != len(d.ordered); {
		before = len(d.ordered)
		for i := range archives {
			archives[i] = d.search(archives[i])
		}
	}
	res.inputs.objects = slices.Concat(d.ordered, slices.Concat(archives...), files)
}
