package riscv64

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	"gob/linker/elf"
	"gob/linker/elflink/psabi"
)

// shortening is a plan for a section, made from its start onward.
type shortening struct {
	*psabi.ShortenContext
	psabi.Shortening
	removed uint64 // so far
	settled uint64 // the offset below which nothing more may change
}

// shorten makes the psABI's relaxations of calls and of local-exec TLS, where R_RISCV_RELAX allows them, and then
// leaves of each run of padding only what R_RISCV_ALIGN needs. Nothing is made relative to gp.
func shorten(c *psabi.ShortenContext) (psabi.Shortening, error) {
	s := shortening{ShortenContext: c}
	for i := range c.Relocs {
		rel := &c.Relocs[i]
		mayRelax := c.Optional && i+1 < len(c.Relocs) && c.Relocs[i+1].Kind == elf.R_RISCV_RELAX &&
			c.Relocs[i+1].Offset == rel.Offset
		switch {
		case rel.Kind == elf.R_RISCV_ALIGN:
			err := s.align(i)
			if err != nil {
				return psabi.Shortening{}, err
			}
		case !mayRelax:
		case rel.Kind == elf.R_RISCV_CALL || rel.Kind == elf.R_RISCV_CALL_PLT:
			s.call(i)
		case rel.Kind >= elf.R_RISCV_TPREL_HI20 && rel.Kind <= elf.R_RISCV_TPREL_ADD:
			s.threadAccess(i)
		}
	}
	return s.Shortening, nil
}

// claim reports whether so many bytes at a relocation exist, and are no other change's.
func (s *shortening) claim(rel *elf.Rela, size uint64) bool {
	length := uint64(len(s.Code))
	if rel.Offset < s.settled || rel.Offset > length || size > length-rel.Offset {
		return false
	}
	s.settled = rel.Offset + size
	return true
}

// replace puts code in the place of the bytes just claimed.
func (s *shortening) replace(reloc int, kind elf.RelocType, code []byte) {
	s.Edits = append(s.Edits, psabi.Replacement{Reloc: reloc, Kind: kind, Code: code})
	end := s.Relocs[reloc].Offset + uint64(len(code))
	if end < s.settled {
		s.Cuts = append(s.Cuts, psabi.Cut{At: end, Size: s.settled - end})
		s.removed += s.settled - end
	}
}

// align takes the addend for the bytes of padding, which are the most that the next power of two could need.
func (s *shortening) align(reloc int) error {
	rel := &s.Relocs[reloc]
	room := uint64(rel.Addend)
	if room == 0 {
		return nil
	}
	needed := -(rel.Offset - s.removed) & (1<<bits.Len64(room) - 1)
	if !s.claim(rel, room) || needed > room || needed%2 != 0 {
		return fmt.Errorf("the %d bytes of padding at %#x cannot give their alignment", rel.Addend, rel.Offset)
	}
	padding := []byte(shortNop)[:needed%4]
	for range needed / 4 {
		padding = binary.LittleEndian.AppendUint32(padding, nop)
	}
	s.replace(reloc, elf.NoReloc, padding)
	return nil
}

func (s *shortening) call(reloc int) {
	const shortJump, shortReach = "\x01\xA0", 1 << 11
	rel := &s.Relocs[reloc]
	distance, isOwn, ok := s.Distance(rel)
	if !ok || distance >= safeReach || !s.claim(rel, 8) {
		return
	}
	link := binary.LittleEndian.Uint32(s.Code[rel.Offset+4:]) & (31 << 7)
	through := binary.LittleEndian.Uint32(s.Code[rel.Offset:]) >> 7 & 31
	switch {
	case isOwn && link == 0 && distance < shortReach && s.Flags&flagCompressed != 0:
		s.replace(reloc, elf.R_RISCV_RVC_JUMP, []byte(shortJump))
	case isOwn || through == t1 || through == ra: // a thunk would change t1, as the PLT could
		s.replace(reloc, elf.R_RISCV_JAL, binary.LittleEndian.AppendUint32(nil, jal|link))
	}
}

// threadAccess drops the lui and the addition of tp, if the low part is all the offset. Each instruction of a
// sequence has the same symbol, so they all decide alike.
func (s *shortening) threadAccess(reloc int) {
	rel := &s.Relocs[reloc]
	offset, ok := s.ThreadOffset(rel)
	if !ok || offset >= roundUp || !s.claim(rel, 4) {
		return
	}
	if rel.Kind == elf.R_RISCV_TPREL_HI20 || rel.Kind == elf.R_RISCV_TPREL_ADD {
		s.replace(reloc, elf.NoReloc, nil)
		return
	}
	word := binary.LittleEndian.Uint32(s.Code[rel.Offset:])&^(31<<15) | tp<<15
	s.replace(reloc, rel.Kind, binary.LittleEndian.AppendUint32(nil, word))
}
