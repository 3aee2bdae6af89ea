package machinecode

import (
	"cmp"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// image is a linked file, decoded.
type image struct {
	*architecture
	sections  []section
	functions []*function     // by address
	taken     map[uint64]bool // addresses that code computes or data holds
	fixed     bool            // it is loaded at the addresses that it gives
}

type section struct {
	*elf.Section
	data []byte
}

// function is the extent of one frame description entry.
type function struct {
	name       string
	start, end uint64
	rows       []row
	unpaired   string // what is wrong with its remembered rows
	opaque     bool   // a row has a rule that cannot be checked
	code       []instruction
	lsda       uint64 // the address of its exception tables, or zero
	sites      []callSite
}

func load(file *elf.File) (*image, error) {
	im := &image{architecture: architectures[file.Machine], taken: map[uint64]bool{}}
	im.fixed = file.Type == elf.ET_EXEC
	switch {
	case im.architecture == nil:
		return nil, fmt.Errorf("the architecture is %v, not amd64, arm64 or riscv64", file.Machine)
	case file.Type == elf.ET_REL:
		return nil, errors.New("an object's branches have no targets yet: link it first")
	case file.Section(".eh_frame") == nil:
		return nil, errors.New("there is no .eh_frame section")
	}
	isInPlace := im.fixed || file.Section(".relr.dyn") != nil
	for _, s := range file.Sections {
		if s.Flags&elf.SHF_ALLOC == 0 || s.Type == elf.SHT_NOBITS {
			continue
		}
		data, err := s.Data()
		if err != nil {
			return nil, err
		}
		im.sections = append(im.sections, section{s, data})
		if s.Name == ".eh_frame" {
			im.functions, err = readFrames(data, s.Addr)
			if err != nil {
				return nil, err
			}
		}
		// Labels are in relocations' addends, or in the data itself.
		holdsAddresses := s.Type == elf.SHT_RELA || isInPlace && s.Flags&elf.SHF_WRITE != 0
		for at := 0; at+8 <= len(data) && holdsAddresses; at += 8 {
			im.taken[binary.LittleEndian.Uint64(data[at:])] = true
		}
	}
	slices.SortFunc(im.functions, func(a, b *function) int { return cmp.Compare(a.start, b.start) })
	im.nameFunctions(file)
	for _, f := range im.functions {
		im.decodeFunction(f)
		if f.lsda == 0 {
			continue
		}
		err := im.readCallSites(f)
		if err != nil {
			return nil, err
		}
	}
	return im, nil
}

func (im *image) nameFunctions(file *elf.File) {
	names := map[uint64]string{}
	symbols, _ := file.Symbols() // a stripped file has none
	dynamic, _ := file.DynamicSymbols()
	for _, s := range slices.Concat(dynamic, symbols) {
		if elf.ST_TYPE(s.Info) == elf.STT_FUNC {
			names[s.Value] = s.Name
		}
	}
	for _, f := range im.functions {
		f.name = cmp.Or(names[f.start], fmt.Sprintf("the function at %#x", f.start))
	}
}

// decodeFunction also notes the addresses that the function computes, as far as straight-line code shows.
func (im *image) decodeFunction(f *function) {
	var s state
	var isAddress [registerCount]bool // in a file that can be loaded anywhere, a plain number is none
	for address := f.start; address < f.end; {
		inst := im.decode(im, address)
		inst.address = address
		f.code = append(f.code, inst)
		address += inst.size
		s.apply(&inst)
		for _, e := range inst.effects {
			if e.op != addImmediate {
				continue
			}
			isAddress[e.to] = im.fixed || inst.isRelative || e.from < none && isAddress[e.from]
			if isAddress[e.to] && s.registers[e.to].kind == constant && !inst.isPage {
				im.taken[uint64(s.registers[e.to].number)] = true
			}
		}
	}
}

func (im *image) sectionAt(address uint64) *section {
	for i := range im.sections {
		s := &im.sections[i]
		if address-s.Addr < uint64(len(s.data)) {
			return s
		}
	}
	return nil
}

// bytesAt gives the rest of the section.
func (im *image) bytesAt(address uint64) []byte {
	s := im.sectionAt(address)
	if s == nil {
		return nil
	}
	return s.data[address-s.Addr:]
}

func (im *image) functionAt(address uint64) *function {
	at, exact := slices.BinarySearchFunc(im.functions, address, func(f *function, address uint64) int {
		return cmp.Compare(f.start, address)
	})
	if !exact {
		at--
	}
	if at < 0 || address >= im.functions[at].end {
		return nil
	}
	return im.functions[at]
}

// canFollow reports whether a function starts as a call leaves it. Stubs and gcc's cold parts do not.
func (im *image) canFollow(f *function) bool {
	return !f.opaque && len(f.code) > 0 && f.rows[0].rules == im.entryRules() && !strings.Contains(f.name, ".cold") &&
		!strings.Contains(im.sectionAt(f.start).Name, "plt")
}

// indexOf finds the instruction that starts at an address.
func (f *function) indexOf(address uint64) (int, bool) {
	return slices.BinarySearchFunc(f.code, address, func(inst instruction, address uint64) int {
		return cmp.Compare(inst.address, address)
	})
}

func (f *function) rulesAt(address uint64) *rules {
	at, _ := slices.BinarySearchFunc(f.rows, address+1, func(r row, address uint64) int {
		return cmp.Compare(r.start, address)
	})
	return &f.rows[at-1].rules
}
