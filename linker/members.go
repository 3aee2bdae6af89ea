package linker

import (
	"errors"
	"fmt"

	"gob/linker/archive"
	"gob/linker/elf"
)

// memberRef names an archive's member.
type memberRef struct {
	archive *archiveFile
	offset  uint64
}

// take marks the member as part of the link, and reports whether that is news.
func (m memberRef) take() bool {
	if m.archive.taken[m.offset] {
		return false
	}
	m.archive.taken[m.offset] = true
	return true
}

func (l *link) takeAll(a *archiveFile, members []memberRef) []memberRef {
	_, offsets, err := a.Members()
	if err != nil {
		l.log.errorf("%s: %v", a.path, err)
	}
	for _, offset := range offsets {
		if m := (memberRef{a, offset}); m.take() {
			members = append(members, m)
		}
	}
	return members
}

func (l *link) readMember(ref memberRef) (archive.Member, error) {
	m, _, err := ref.archive.At(ref.offset)
	if err == nil && ref.archive.Thin {
		in := Input{Path: archive.MemberPath(ref.archive.path, m.Name)}
		err = l.read(&in)
		m.Name, m.Data = in.Path, in.Data
	}
	if err != nil {
		return m, fmt.Errorf("%s: %w", ref.archive.path, err)
	}
	return m, nil
}

// parseMember returns neither object nor error for a member that is no object,
// as the metadata in some archives is not.
func (l *link) parseMember(ref memberRef) (*objectFile, error) {
	if ref.archive.lone != nil {
		return ref.archive.lone, nil
	}
	m, err := l.readMember(ref)
	if err != nil {
		return nil, err
	}
	f := &objectFile{path: ref.archive.path, member: m.Name, position: position{ref.archive.position, ref.offset}}
	switch f.File, err = l.openELF(m.Data); {
	case isBitcode(m.Data):
		err = errBitcode
	case !elf.Is(m.Data):
		return nil, nil
	case err != nil:
	case f.Header.Type != elf.Relocatable:
		err = errors.New("it is not a relocatable object")
	default:
		err = l.parseObject(f)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f, err)
	}
	return f, nil
}

// loadMembers parses members in parallel, adds them to the link's objects and
// returns them.
func (l *link) loadMembers(members []memberRef) []*objectFile {
	files := make([]*objectFile, len(members))
	l.team.idle = len(members) < parallelInputs
	l.team.each(len(members), func(_, i int) {
		var err error
		if files[i], err = l.parseMember(members[i]); err != nil {
			l.log.errorf("%v", err)
		}
	})
	before := len(l.inputs.objects)
	for _, f := range files {
		if f == nil {
			continue
		}
		if l.inputs.objects = append(l.inputs.objects, f); l.Trace {
			l.log.printf("trace: %s\n", f)
		}
	}
	return l.inputs.objects[before:]
}

// offerings is the union of the archives' symbol indexes.
type offerings struct {
	index    hashIndex
	list     []offering
	archives int // how many have been entered
}

// offering says that a member defines a name.
type offering struct {
	name   string
	member memberRef
	next   uint32 // a later offering of the same name, or 0
	last   uint32 // in the first offering: the end of that chain
}

// indexArchives enters the archives that have arrived since it last ran.
func (l *link) indexArchives() {
	o := &l.search.offerings
	fresh := l.inputs.archives[o.archives:]
	o.archives = len(l.inputs.archives)
	total := 0
	for _, a := range fresh {
		if a.lone == nil {
			total += max(a.IndexSize(), 0)
		}
	}
	o.index.reserve(total)
	o.list = append(make([]offering, 0, len(o.list)+total), o.list...)
	for _, a := range fresh {
		switch {
		case a.lone != nil:
			archive.EachDefinition(a.lone.Data, func(name string) { l.offer(name, memberRef{a, 0}) })
		case a.IndexSize() >= 0:
			for name, offset := range a.Index() {
				l.offer(name, memberRef{a, offset})
			}
		default:
			l.indexMembers(a)
		}
	}
}

// indexMembers does ranlib's work for an archive that has no index.
func (l *link) indexMembers(a *archiveFile) {
	_, offsets, err := a.Members()
	if err != nil {
		l.log.errorf("%s: %v", a.path, err)
	}
	for _, offset := range offsets {
		m, err := l.readMember(memberRef{a, offset})
		if err != nil {
			l.log.errorf("%v", err)
		}
		archive.EachDefinition(m.Data, func(name string) { l.offer(name, memberRef{a, offset}) })
	}
}

func (l *link) offer(name string, member memberRef) {
	o := &l.search.offerings
	name = withoutDefaultVersion(name)
	hash, n := l.symbols.ofString(name), uint32(len(o.list))
	o.index.reserve(1)
	if slot := o.slot(name, hash); slot.item == 0 {
		o.index.fill(slot, hash, len(o.list))
	} else {
		first := &o.list[slot.item-1]
		o.list[first.last].next, first.last = n, n
	}
	o.list = append(o.list, offering{name: name, member: member, last: n})
}

func (o *offerings) slot(name string, hash uint32) *hashSlot {
	return o.index.find(hash, func(i uint32) bool { return o.list[i].name == name })
}

// offeringFor finds the first member that would settle a symbol. A COMMON symbol
// is settled only by initialised data.
func (l *link) offeringFor(s *symbol) *offering {
	o := &l.search.offerings
	slot := o.slot(s.name, l.symbols.ofString(s.name))
	if slot.item == 0 {
		return nil
	}
	offer := &o.list[slot.item-1]
	for s.origin == fromCommon && !l.initialises(offer.member, s.name) {
		if offer.next == 0 {
			return nil
		}
		offer = &o.list[offer.next]
	}
	return offer
}

func (l *link) initialises(member memberRef, name string) bool {
	names, known := l.search.initialised[member]
	if !known {
		names = map[string]bool{}
		// A member that cannot be read is reported if it is ever taken.
		if f, _ := l.parseMember(member); f != nil {
			for i := f.firstGlobal; int(i) < len(f.syms); i++ {
				sym := &f.syms[i]
				names[f.symName(i)] = sym.Defined() && !sym.Common() && sym.Binding() != elf.Weak && typeTraits(sym.Type())&isFunction == 0
			}
		}
		l.search.initialised[member] = names
	}
	return names[name]
}
