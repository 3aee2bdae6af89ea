package elflink

import (
	"math"

	"gob/linker/elf"
	"gob/linker/options"
)

// A section that --section-start pins to an address opens a segment there, and the
// sections after it follow on.

// pinSections marks the pinned sections, and lowers the image if they leave it no room.
func (pl *placer) pinSections() {
	if len(pl.SectionStarts) == 0 {
		return
	}
	lay := pl.layout
	lowest, room := uint64(math.MaxUint64), 2*pl.PageSize
	previous, sawTLS := readOnly, false
	for _, o := range lay.outputs {
		if o.class == unloaded || o.Size == 0 {
			continue
		}
		addr, pinned := pl.SectionStarts[o.name]
		align, isTLS := o.Align, o.Flags&elf.TLS != 0
		if isTLS {
			align = lay.tls.Align
		}
		o.pinned = pinned
		switch {
		case pinned && isTLS && sawTLS:
			pl.log.Errorf("section %s cannot be given an address: it must follow the other thread-local data", o.name)
		case pinned && addr%align != 0:
			pl.log.Errorf("section %s cannot start at %#x, which is not a multiple of %d", o.name, addr, align)
		case pinned:
			lowest = min(lowest, addr)
		case lowest == math.MaxUint64:
			room += o.Size + o.Align
			if o.class != previous {
				room += 2 * lay.segmentAlign[o.class]
			}
		}
		previous, sawTLS = o.class, sawTLS || isTLS
	}
	// Linux maps nothing below this address unless it is told to.
	const lowestMapping = 64 << 10
	align := lay.segmentAlign[readOnly]
	if pl.Kind == options.Fixed && pl.ImageBase == 0 && lowest < lay.base+room && lowest >= room+align+lowestMapping {
		lay.base = (lowest - room) &^ (align - 1)
	}
}

// checkOverlaps takes the program headers, in which the loaded segments are sorted.
func (pl *placer) checkOverlaps(segments []elf.Segment) {
	var previous *elf.Segment
	for i := range segments {
		s := &segments[i]
		if s.Type != elf.SegmentLoad || s.MemSize == 0 {
			continue
		}
		if previous != nil && (previous.Addr+previous.MemSize-1)/pl.PageSize >= s.Addr/pl.PageSize {
			pl.log.Errorf("the addresses given to sections put the segments at %#x-%#x and %#x-%#x on the same page",
				previous.Addr, previous.Addr+previous.MemSize, s.Addr, s.Addr+s.MemSize)
		}
		previous = s
	}
}
