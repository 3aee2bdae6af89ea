package elf

import (
	"bytes"
	stdelf "debug/elf"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unsafe"

	"gob/compiler/target"
)

// File is an ELF file read in place. Every section's contents are known to lie
// within Data; what they say has not been checked.
type File struct {
	Data     []byte
	Header   *Header
	Arch     target.Arch
	Sections []Section
	names    []byte
}

// MachineError reports an ELF file for a machine that gob does not know.
type MachineError struct{ Machine string }

func (e *MachineError) Error() string { return "it is built for " + e.Machine }

// Is reports whether data claims to be ELF.
func Is(data []byte) bool { return len(data) >= len(Magic) && string(data[:len(Magic)]) == Magic }

// Open checks the header and the section table of data.
func Open(data []byte) (File, error) {
	if !Is(data) {
		return File{}, errors.New("not an ELF file")
	}
	if len(data) < HeaderSize {
		return File{}, errors.New("truncated file: it ends inside the ELF header")
	}
	f := File{Data: data, Header: &View[Header](data)[0]}
	h := f.Header
	switch {
	case h.Ident[identData] != 1:
		return f, &MachineError{"a big-endian machine"}
	case h.Ident[identClass] != 2:
		return f, &MachineError{"32-bit " + machineName(h.Machine)}
	}
	platform := target.Find(func(t *target.Target) bool { return t.Format == target.ELF && t.ELFMachine == h.Machine })
	if platform == nil {
		return f, &MachineError{machineName(h.Machine)}
	}
	f.Arch = platform.Arch
	if h.SectionOffset == 0 || h.SectionSize != SectionSize {
		return f, errors.New("it has no usable section table")
	}
	table := View[Section](data[min(h.SectionOffset, uint64(len(data))):])
	count, names := uint64(h.SectionCount), uint32(h.NamesIndex)
	if count == 0 && len(table) > 0 {
		count = table[0].Size
	}
	if count == 0 || count > uint64(len(table)) {
		return f, errors.New("truncated file: it ends before its section table does")
	}
	f.Sections = table[:count]
	if names == IndexExtended {
		names = table[0].Link
	}
	for i := range f.Sections {
		s := &f.Sections[i]
		if s.Type != Nobits && s.Type != Null &&
			(s.Offset > uint64(len(data)) || s.Size > uint64(len(data))-s.Offset) {
			return f, fmt.Errorf("truncated file: it ends before section %d does", i)
		}
	}
	if uint64(names) >= count {
		return f, errors.New("corrupt file: the section names are missing")
	}
	f.names = f.Contents(&f.Sections[names])
	return f, nil
}

func machineName(machine uint16) string {
	return strings.ToLower(strings.TrimPrefix(stdelf.Machine(machine).String(), "EM_"))
}

// Contents is what the file holds for one of its sections.
func (f *File) Contents(s *Section) []byte {
	if s.Type == Nobits || s.Type == Null {
		return nil
	}
	return f.Data[s.Offset : s.Offset+s.Size : s.Offset+s.Size]
}

// Linked is the contents of the section that s names in its link field.
func (f *File) Linked(s *Section) []byte {
	if uint64(s.Link) >= uint64(len(f.Sections)) {
		return nil
	}
	return f.Contents(&f.Sections[s.Link])
}

// Name is the name of one of the file's sections.
func (f *File) Name(s *Section) string { return String(f.names, s.Name) }

// Find is the first section of a type, or nil.
func (f *File) Find(kind SectionType) *Section {
	for i := range f.Sections {
		if f.Sections[i].Type == kind {
			return &f.Sections[i]
		}
	}
	return nil
}

// String is the zero-terminated string at an offset in a table, or "" if there
// is none. It shares the table's memory.
func String(table []byte, offset uint32) string {
	if uint64(offset) >= uint64(len(table)) {
		return ""
	}
	n := bytes.IndexByte(table[offset:], 0)
	if n <= 0 {
		return ""
	}
	return unsafe.String(&table[offset], n)
}

// Globals yields the symbols of an object that are not local, and nothing if data
// is not an object that can be read.
func Globals(data []byte) iter.Seq2[string, *Sym] {
	return func(yield func(string, *Sym) bool) {
		f, err := Open(data)
		table := f.Find(Symtab)
		if err != nil || table == nil {
			return
		}
		names, syms := f.Linked(table), View[Sym](f.Contents(table))
		for i := min(int(table.Info), len(syms)); i < len(syms); i++ {
			if !yield(String(names, syms[i].Name), &syms[i]) {
				return
			}
		}
	}
}
