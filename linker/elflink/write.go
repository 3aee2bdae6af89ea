package elflink

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"gob/linker/elf"
	"gob/linker/outfile"
)

// writer makes the bytes of the output once its layout is fixed.
type writer struct {
	*session
	layout    *layout
	notes     *notes
	relocator *relocator
}

// fileSection is an output section as package outfile sees it.
type fileSection struct {
	*outputSection
	relocator *relocator
}

func (s fileSection) Pieces() int { return len(s.pieces) }

func (s fileSection) Extent(piece int) (start, end uint64) {
	p := &s.pieces[piece]
	return s.Offset + p.offset, s.Offset + p.offset + p.size
}

func (s fileSection) Fill(piece int, padding, out []byte) {
	p := &s.pieces[piece]
	// Under a script, whole instructions leave no gap to fall through, and images have zeros there as GNU ld's do.
	if s.Flags&elf.Exec != 0 && p.offset > 0 && (!s.relocator.laysOut || len(s.relocator.machine.Nop) == 1) {
		// Execution falls from one piece of .init into the next.
		nop, start := s.relocator.machine.Nop, int(s.Offset+p.offset)-len(padding)
		for i := range padding {
			padding[i] = nop[(start+i)&(len(nop)-1)]
		}
	} else {
		clear(padding)
	}
	if p.fill == nil {
		s.relocator.writeSection(p.input, out)
		return
	}
	clear(out)
	p.fill(out)
}

var errRelocation = errors.New("a relocation failed")

// write makes the output. Relocations that overflow are found only now.
func (wr *writer) write(w io.WriterAt) error {
	head := &outputSection{}
	head.addData(wr.layout.head, 1)
	sections := []outfile.Section{fileSection{head, wr.relocator}}
	outputs := wr.layout.outputs
	if wr.laysOut {
		byOffset := func(a, b *outputSection) int { return cmp.Compare(a.Offset, b.Offset) }
		outputs = slices.SortedStableFunc(slices.Values(outputs), byOffset)
	}
	for _, o := range outputs {
		if o.Type != elf.Nobits && o.Size > 0 {
			sections = append(sections, fileSection{o, wr.relocator})
		}
	}
	id, err := outfile.Write(w, sections, wr.loop(), wr.notes.digest)
	switch {
	case err != nil:
		return err
	case wr.log.Failed():
		return errRelocation
	case wr.notes.digest == nil || wr.notes.buildID.host != nil && wr.notes.buildID.host.Type == elf.Nobits:
		return nil
	}
	note := wr.notes.buildID
	_, err = w.WriteAt(id[:note.Size-noteHeaderSize], int64(note.Offset+noteHeaderSize))
	return err
}
