package elflink

import (
	"cmp"
	"slices"

	"gob/linker/elf"
)

// headSize is the size of the file header and the program headers, whose number
// does not depend on addresses.
func (pl *placer) headSize() uint64 {
	return elf.HeaderSize + elf.SegmentSize*uint64(len(pl.segments()))
}

func (o *outputSection) segment(kind elf.SegmentType, flags uint32) elf.Segment {
	s := elf.Segment{Type: kind, Flags: flags, Offset: o.Offset, Addr: o.Addr, Align: o.Align}
	o.extend(&s)
	return s
}

// extend makes a segment end with the section.
func (o *outputSection) extend(s *elf.Segment) {
	if o.Type != elf.Nobits {
		s.FileSize = o.Offset + o.Size - s.Offset
	} else if o.Flags&elf.TLS != 0 {
		return
	}
	s.MemSize = o.Addr + o.Size - s.Addr
}

// segments makes the program headers (gABI, "Program Header"): one to load each class of section, and those that
// point the loader at particular parts.
func (pl *placer) segments() []elf.Segment {
	const read, write, exec = elf.MayRead, elf.MayWrite, elf.MayExec
	lay := pl.layout
	list := append(make([]elf.Segment, 0, 16), elf.Segment{
		Type: elf.SegmentHeaders, Flags: read, Offset: elf.HeaderSize, Addr: lay.base + elf.HeaderSize, Align: 8,
	})
	single := func(name string, kind elf.SegmentType, flags uint32) {
		o := lay.find(name)
		if o != nil && o.Size > 0 {
			list = append(list, o.segment(kind, flags))
		}
	}
	single(".interp", elf.SegmentInterp, read)

	firstLoad, protected := len(list), 0
	list = append(list, elf.Segment{
		Type: elf.SegmentLoad, Flags: read, Addr: lay.base, Align: lay.segmentAlign[readOnly],
	})
	var notes []elf.Segment
	previous := &outputSection{class: readOnly}
	for _, o := range lay.outputs {
		if o.class == unloaded || o.Size == 0 {
			continue
		}
		if o.class != previous.class || o.pinned {
			flags := [...]uint32{
				readOnly: read, executable: read | exec, writableCode: read | write | exec,
				relro: read | write, writable: read | write,
			}
			list = append(list, o.segment(elf.SegmentLoad, flags[o.class]))
			list[len(list)-1].Align = lay.segmentAlign[o.class]
		}
		o.extend(&list[len(list)-1])
		if o == lay.padding {
			protected = len(list) - 1
		}
		if o.Type == elf.Note && previous.Type == elf.Note && o.Align == previous.Align &&
			o.class == previous.class && !o.pinned {
			o.extend(&notes[len(notes)-1])
		} else if o.Type == elf.Note {
			notes = append(notes, o.segment(elf.SegmentNote, read))
		}
		previous = o
	}

	loads := len(list) - firstLoad
	single(".dynamic", elf.SegmentDynamic, read|write)
	list = append(list, notes...)
	tls := lay.tls
	if tls.Align != 0 {
		tls.Type, tls.Flags = elf.SegmentTLS, read
		list = append(list, tls)
	}
	single(".note.gnu.property", elf.SegmentProperty, read)
	single(".eh_frame_hdr", elf.SegmentEHFrame, read)
	stack := elf.Segment{Type: elf.SegmentStack, Flags: read | write, MemSize: pl.StackSize, Align: 16}
	if pl.notes.execStack {
		stack.Flags |= exec
	}
	list = append(list, stack)
	if protected != 0 {
		s := list[protected]
		s.Type, s.Flags, s.Align = elf.SegmentRelro, read, 1
		list = append(list, s)
	}

	size := elf.SegmentSize * uint64(len(list))
	list[0].FileSize, list[0].MemSize = size, size
	first := &list[firstLoad]
	first.FileSize = max(first.FileSize, elf.HeaderSize+size)
	first.MemSize = first.FileSize
	slices.SortStableFunc(list[firstLoad:][:loads], func(a, b elf.Segment) int { return cmp.Compare(a.Addr, b.Addr) })
	for i := range list {
		list[i].PhysAddr = list[i].Addr
	}
	return list
}
