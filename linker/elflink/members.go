package elflink

import (
	"errors"
	"fmt"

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
