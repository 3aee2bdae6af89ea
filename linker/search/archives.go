package search

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"gob/linker/archive"
	"gob/linker/intern"
	"gob/linker/options"
)

// Position orders files as the command line does. Members join a link as they are wanted, but where several files
// could decide something, the one with the lowest position does.
type Position struct {
	Input  int
	Offset uint64 // within an archive
}

// Compare is as cmp.Compare.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Input, q.Input), cmp.Compare(p.Offset, q.Offset))
}

// Archive is an archive in a link, or one object that --start-lib makes optional.
type Archive struct {
	*archive.Archive // nil for such an object
	Path             string
	Position         int
	object           []byte
	taken            map[uint64]bool // by member offset
}

// NewArchive enters a file, of which nothing has been taken, at a position among the inputs.
func NewArchive(file *File, position int) *Archive {
	a := &Archive{Archive: file.Archive, Path: file.Path, Position: position, taken: map[uint64]bool{}}
	if file.Archive == nil {
		a.object = file.Data
	}
	return a
}

func (a *Archive) String() string { return a.Path }

// All lists the members. With an error, it lists those before the fault.
func (a *Archive) All() (members []Member, err error) {
	if a.Archive == nil {
		return []Member{{Archive: a}}, nil
	}
	_, offsets, err := a.Members()
	if err != nil {
		err = fmt.Errorf("%s: %w", a.Path, err)
	}
	for _, offset := range offsets {
		members = append(members, Member{a, offset})
	}
	return members, err
}

// Member names an archive's member.
type Member struct {
	Archive *Archive
	Offset  uint64
}

// Position is the member's place on the command line.
func (m Member) Position() Position { return Position{m.Archive.Position, m.Offset} }

// Take marks the member as part of the link, and reports whether that is news.
func (m Member) Take() bool {
	if m.Archive.taken[m.Offset] {
		return false
	}
	m.Archive.taken[m.Offset] = true
	return true
}

// ReadMember returns a member's name and contents. A thin archive's member is named by its path.
func (f *Finder) ReadMember(member Member) (archive.Member, error) {
	a := member.Archive
	if a.Archive == nil {
		return archive.Member{Data: a.object}, nil
	}
	m, _, err := a.At(member.Offset)
	if err == nil && a.Thin {
		in := options.Input{Path: archive.MemberPath(a.Path, m.Name)}
		err = f.Read(&in)
		m.Name, m.Data = in.Path, in.Data
	}
	if err != nil {
		return m, fmt.Errorf("%s: %w", a.Path, err)
	}
	return m, nil
}

// LazySymbols is the union of a link's archive indexes: which members would define a name, if they were taken. All
// archives are in view at once, so a name may be used before or after the archive that defines it.
type LazySymbols struct {
	Hasher   intern.Hasher
	index    intern.Index // of the first entry for each name
	list     []lazySymbol
	archives int // how many have been entered
}

type lazySymbol struct {
	name   string
	member Member
	next   uint32 // a later entry for the same name, or 0
	last   uint32 // in the first entry: the end of that chain
}

// Update enters those of a growing list of archives that it has not seen. It returns all that it could not read.
func (l *LazySymbols) Update(archives []*Archive, finder *Finder) (failures []error) {
	fresh := archives[l.archives:]
	l.archives = len(archives)
	total := 0
	for _, a := range fresh {
		if a.Archive != nil {
			total += max(a.IndexSize(), 0)
		}
	}
	l.index.Reserve(total)
	l.list = append(make([]lazySymbol, 0, len(l.list)+total), l.list...)
	for _, a := range fresh {
		if a.Archive == nil || a.IndexSize() < 0 {
			failures = append(failures, l.addMembers(a, finder)...)
			continue
		}
		for name, offset := range a.Index() {
			l.add(name, Member{a, offset})
		}
	}
	return failures
}

// addMembers does ranlib's work for an archive that has no index.
func (l *LazySymbols) addMembers(a *Archive, finder *Finder) (failures []error) {
	members, err := a.All()
	if err != nil {
		failures = append(failures, err)
	}
	for _, member := range members {
		m, err := finder.ReadMember(member)
		if err != nil {
			failures = append(failures, err)
		}
		archive.EachDefinition(m.Data, func(name string) { l.add(name, member) })
	}
	return failures
}

func (l *LazySymbols) add(name string, member Member) {
	name, _, _ = strings.Cut(name, "@@") // a default version answers to the bare name
	hash, n := l.Hasher.OfString(name), uint32(len(l.list))
	l.index.Reserve(1)
	slot := l.slot(name, hash)
	if slot.Item == 0 {
		l.index.Fill(slot, hash, len(l.list))
	} else {
		first := &l.list[slot.Item-1]
		l.list[first.last].next, first.last = n, n
	}
	l.list = append(l.list, lazySymbol{name: name, member: member, last: n})
}

func (l *LazySymbols) slot(name string, hash uint32) *intern.Slot {
	return l.index.Find(hash, func(i uint32) bool { return l.list[i].name == name })
}

// First returns the first member on the command line that defines a name and is suitable, or nil.
func (l *LazySymbols) First(name string, suitable func(Member) bool) *Member {
	slot := l.slot(name, l.Hasher.OfString(name))
	if slot.Item == 0 {
		return nil
	}
	entry := &l.list[slot.Item-1]
	for !suitable(entry.member) {
		if entry.next == 0 {
			return nil
		}
		entry = &l.list[entry.next]
	}
	return &entry.member
}

// All yields every name with a member that defines it.
func (l *LazySymbols) All() iter.Seq2[string, Member] {
	return func(yield func(string, Member) bool) {
		for _, entry := range l.list {
			if !yield(entry.name, entry.member) {
				return
			}
		}
	}
}
