package elflink

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

// An .eh_frame section is a list of records. Each FDE describes one function, which its first relocation names, and
// points back to a CIE that holds what functions have in common. The output has the FDEs of the functions that it
// keeps, one copy of each CIE, and in .eh_frame_hdr a sorted table of the FDEs. The Linux Standard Base gives both
// formats, under "Exception Frames".

type unwindTables struct {
	*session
	inputs    *inputSet
	layout    *layout
	relocator *relocator

	frames *outputSection
	count  int // of FDEs
}

// unwindInput is one input .eh_frame.
type unwindInput struct {
	section uint32
	data    []byte
	relocs  []elf.Rela // sorted by offset
	isEnded bool       // it has a terminator
	records []unwindRecord
}

type unwindRecord struct {
	offset, size         uint32
	firstReloc, endReloc uint32
	cie                  int32  // an index into records, or -1 in a CIE
	function             uint32 // the section that an FDE describes
	outOffset            uint32 // for a CIE, that of the copy which the output has
	used, written        bool
}

func (r unwindRecord) compareOffset(offset uint32) int { return cmp.Compare(r.offset, offset) }

func (r unwindRecord) isCIE() bool { return r.cie < 0 }

func (in *unwindInput) relocsOf(r unwindRecord) []elf.Rela { return in.relocs[r.firstReloc:r.endReloc] }

// operandsOf leaves out the relocation that names an FDE's function. That one means
// the file's own code, even where another definition of the symbol wins.
func (in *unwindInput) operandsOf(r unwindRecord) []elf.Rela {
	if r.function != 0 {
		return in.relocsOf(r)[1:]
	}
	return in.relocsOf(r)
}

func (f *objectFile) readUnwind(index uint32) error {
	in := unwindInput{section: index, data: f.contents(index), relocs: f.relocs(index)}
	if !slices.IsSortedFunc(in.relocs, byOffset) {
		in.relocs = slices.SortedStableFunc(slices.Values(in.relocs), byOffset)
	}
	if len(in.data) > math.MaxInt32 {
		return errors.New("it is larger than 2 GiB")
	}
	in.records = make([]unwindRecord, 0, len(in.relocs)+1)
	for at, reloc := 0, uint32(0); at+4 <= len(in.data); {
		size := 4 + int(binary.LittleEndian.Uint32(in.data[at:]))
		if size == 4 { // a terminator; the output gets its own
			at, in.isEnded = at+size, true
			continue
		}
		if size < 12 || size > len(in.data)-at {
			return fmt.Errorf("corrupt file: the record at offset %d has an impossible length", at)
		}
		r := unwindRecord{offset: uint32(at), size: uint32(size), firstReloc: reloc, cie: -1}
		for ; int(reloc) < len(in.relocs) && in.relocs[reloc].Offset < uint64(at+size); reloc++ {
			rel := &in.relocs[reloc]
			if rel.Offset < uint64(at) || int(rel.Symbol) >= len(f.syms) {
				return fmt.Errorf("corrupt file: the record at offset %d has a bad relocation", at)
			}
		}
		r.endReloc = reloc
		back := binary.LittleEndian.Uint32(in.data[at+4:])
		if back != 0 {
			cie, found := slices.BinarySearchFunc(in.records, r.offset+4-back, unwindRecord.compareOffset)
			if !found || !in.records[cie].isCIE() {
				return fmt.Errorf("corrupt file: the FDE at offset %d has no CIE", at)
			}
			r.cie = int32(cie)
			relocs := in.relocsOf(r)
			if len(relocs) > 0 && relocs[0].Offset == uint64(at+8) {
				r.function = f.sectionOf(relocs[0].Symbol)
			}
		}
		in.records = append(in.records, r)
		at += size
	}
	f.unwindInputs = append(f.unwindInputs, in)
	return nil
}

// chooseRecords marks the FDEs of the functions that are kept, and their CIEs.
func (f *objectFile) chooseRecords(in *unwindInput) {
	for i := range in.records {
		r := &in.records[i]
		if !r.isCIE() && f.sections[r.function].live() && f.sections[in.section].live() {
			r.used, in.records[r.cie].used = true, true
		}
	}
}

// cieKey tells CIEs apart. One has at most a personality routine to relocate.
type cieKey struct {
	contents    string
	personality *symbol
	addend      int64
}

func (eh *unwindTables) planUnwindTables() {
	o := eh.layout.add(".eh_frame", elf.Progbits, elf.Alloc, 8)
	eh.frames = o
	seen := map[cieKey]uint32{}
	isEnded := !eh.laysOut // a script may end the table itself
	for _, f := range eh.inputs.objects {
		for n := range f.unwindInputs {
			in, size := &f.unwindInputs[n], uint64(0)
			for i := range in.records {
				r := &in.records[i]
				if !r.used {
					continue
				}
				r.outOffset = uint32(o.Size + size)
				if !r.isCIE() {
					eh.count++
				} else {
					key, ok := f.keyOf(in, *r)
					if ok {
						offset, repeated := seen[key]
						if repeated {
							r.outOffset = offset
							continue
						}
						seen[key] = r.outOffset
					}
				}
				r.written, size = true, size+uint64(r.size)
			}
			ref := (sectionRef{f, in.section})
			if ref.state().live() {
				start := o.Size
				isEnded = isEnded || in.isEnded
				o.addInputAs(ref, size, 1, func(out []byte) { eh.writeRecords(f, in, start, out) })
			}
		}
	}
	if len(o.pieces) == 0 {
		return
	}
	if isEnded {
		o.addPiece(4, 1, func([]byte) {})
	}
	if o.Size > math.MaxInt32 {
		eh.log.Errorf("the unwind tables are larger than 2 GiB")
	}
	if !eh.NoEHFrameHeader && (!eh.laysOut || !eh.EHFrameHeaderOnRequest || eh.EHFrameHeaderRequested) {
		header := eh.layout.add(".eh_frame_hdr", elf.Progbits, elf.Alloc, 4)
		header.addPiece(12+8*uint64(eh.count), 4, func(out []byte) { eh.writeUnwindHeader(header.Addr, out) })
	}
}

func (f *objectFile) keyOf(in *unwindInput, cie unwindRecord) (key cieKey, comparable bool) {
	key.contents = string(in.data[cie.offset : cie.offset+cie.size])
	relocs := in.relocsOf(cie)
	if len(relocs) == 1 && relocs[0].Symbol >= f.firstGlobal {
		key.personality = f.globals[relocs[0].Symbol-f.firstGlobal]
		key.addend = relocs[0].Addend
		return key, true
	}
	return key, len(relocs) == 0
}

// writeRecords fills the part of .eh_frame that begins at start.
func (eh *unwindTables) writeRecords(f *objectFile, in *unwindInput, start uint64, out []byte) {
	for _, r := range in.records {
		if !r.written {
			continue
		}
		record := out[uint64(r.outOffset)-start:][:r.size]
		copy(record, in.data[r.offset:])
		w := window{sectionRef{f, in.section}, record, uint64(r.offset), eh.frames.Addr + uint64(r.outOffset)}
		if !r.isCIE() {
			binary.LittleEndian.PutUint32(record[4:], r.outOffset+4-in.records[r.cie].outOffset)
			rel := &in.relocs[r.firstReloc]
			h := eh.howtoFor(w.sectionRef, rel)
			if h != nil && h.Quantity != psabi.Nothing {
				eh.relocator.patch(&w, rel, h, f.ownAddress(rel.Symbol, rel.Addend))
			}
		}
		eh.relocator.relocate(&w, in.operandsOf(r))
	}
}

func (eh *unwindTables) writeUnwindHeader(addr uint64, out []byte) {
	const version, pcRelative32, unsigned32, tableRelative32 = 1, 0x1b, 0x03, 0x3b
	copy(out, []byte{version, pcRelative32, unsigned32, tableRelative32})
	binary.LittleEndian.PutUint32(out[4:], uint32(eh.frames.Addr-addr-4))
	binary.LittleEndian.PutUint32(out[8:], uint32(eh.count))
	type entry struct{ function, fde int32 }
	table := elf.View[entry](out[12:])[:0]
	for _, f := range eh.inputs.objects {
		for n := range f.unwindInputs {
			in := &f.unwindInputs[n]
			for _, r := range in.records {
				if !r.written || r.isCIE() {
					continue
				}
				rel := &in.relocs[r.firstReloc]
				distance := int64(f.ownAddress(rel.Symbol, rel.Addend) - addr)
				if distance != int64(int32(distance)) {
					eh.log.Errorf("%s: its code is more than 2 GiB from the unwind tables", f)
				}
				table = append(table, entry{int32(distance), int32(eh.frames.Addr + uint64(r.outOffset) - addr)})
			}
		}
	}
	slices.SortFunc(table, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.function, b.function), cmp.Compare(a.fde, b.fde))
	})
}
