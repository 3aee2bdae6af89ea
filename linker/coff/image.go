package coff

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// Directory names one of the tables that an image's header points to.
type Directory int

// Directories.
const (
	ExportDirectory    Directory = 0
	ImportDirectory    Directory = 1
	ResourceDirectory  Directory = 2
	ExceptionDirectory Directory = 3
	BaseRelocDirectory Directory = 5
	DebugDirectory     Directory = 6
	TLSDirectory       Directory = 9
	ConfigDirectory    Directory = 10
	AddressDirectory   Directory = 12 // the import address table
	DirectoryCount               = 16
)

// The layout of an image's headers.
const (
	OptionalHeaderSize = DirectoriesAt + 8*DirectoryCount
	DirectoriesAt      = 112 // in the optional header
	OptionalMagic      = 0x20b
	DLLFlag            = 0x2000 // among the file header's characteristics
	ExportHeaderSize   = 40
)

// imageHeader is the file from its COFF header on, or nil if it has none.
func imageHeader(data []byte) []byte {
	const pointerAt = 0x3c
	if len(data) < pointerAt+4 {
		return nil
	}
	at := uint64(le.Uint32(data[pointerAt:]))
	header, ok := window(data, at, 4+HeaderSize)
	if !ok || string(header[:4]) != "PE\x00\x00" {
		return nil
	}
	return data[at+4:]
}

// ImageFile is a program or a DLL.
type ImageFile struct {
	data, header, optional []byte
	sections               []imageSection
}

type imageSection struct {
	header        []byte
	address, size uint32
	data          []byte
}

func (s *imageSection) flags() SectionFlags { return SectionFlags(le.Uint32(s.header[36:])) }

// OpenImage reads an image's headers.
func OpenImage(data []byte) (*ImageFile, error) {
	if KindOf(data) != Image {
		return nil, errors.New("it is not a Windows program or DLL")
	}
	err := checkMachine(data)
	if err != nil {
		return nil, err
	}
	f := &ImageFile{data: data, header: imageHeader(data)}
	size := uint64(le.Uint16(f.header[16:]))
	table, ok := window(f.header, HeaderSize+size, SectionSize*uint64(le.Uint16(f.header[2:])))
	if !ok || size < DirectoriesAt {
		return nil, errTruncated
	}
	f.optional = f.header[HeaderSize:][:size]
	for header := range slices.Chunk(table, SectionSize) {
		s := imageSection{header: header, address: le.Uint32(header[12:]), size: le.Uint32(header[8:])}
		s.data, ok = window(data, uint64(le.Uint32(header[20:])), uint64(le.Uint32(header[16:])))
		if !ok {
			return nil, fmt.Errorf("truncated file: it ends inside section %s", cString(header[:8]))
		}
		f.sections = append(f.sections, s)
	}
	return f, nil
}

// IsDLL tells a library from a program.
func (f *ImageFile) IsDLL() bool { return le.Uint16(f.header[18:])&DLLFlag != 0 }

func (f *ImageFile) directory(d Directory) (address, size uint32) {
	entry, ok := window(f.optional, uint64(DirectoriesAt+8*d), 8)
	if !ok {
		return 0, 0
	}
	return le.Uint32(entry), le.Uint32(entry[4:])
}

func (f *ImageFile) sectionAt(address uint32) *imageSection {
	for i := range f.sections {
		s := &f.sections[i]
		if address-s.address < max(s.size, uint32(len(s.data))) {
			return s
		}
	}
	return nil
}

// from is what the file holds from an address to the end of its section.
func (f *ImageFile) from(address uint32) []byte {
	s := f.sectionAt(address)
	if s == nil || int(address-s.address) > len(s.data) {
		return nil
	}
	return s.data[address-s.address:]
}

// Exports lists what an image exports by name. Their DLL is its own name for itself.
func (f *ImageFile) Exports() ([]Import, error) {
	at, size := f.directory(ExportDirectory)
	if size == 0 {
		return nil, nil
	}
	header := f.from(at)
	if len(header) < ExportHeaderSize {
		return nil, corrupt("its export directory is not in the file")
	}
	word := func(offset int) uint32 { return le.Uint32(header[offset:]) }
	addresses, hasAddresses := window(f.from(word(28)), 0, 4*uint64(word(20)))
	names, hasNames := window(f.from(word(32)), 0, 4*uint64(word(24)))
	ordinals, hasOrdinals := window(f.from(word(36)), 0, 2*uint64(word(24)))
	if !hasAddresses || !hasNames || !hasOrdinals {
		return nil, corrupt("its export tables are not in the file")
	}
	dll := cString(f.from(word(12)))
	exports := make([]Import, len(names)/4)
	for i := range exports {
		name, index := cString(f.from(le.Uint32(names[4*i:]))), int(le.Uint16(ordinals[2*i:]))
		if name == "" || 4*index >= len(addresses) {
			return nil, corrupt("export %d lacks a name or an address", i)
		}
		address := le.Uint32(addresses[4*index:])
		section, isForwarded := f.sectionAt(address), address-at < size
		isCode := isForwarded || section != nil && section.flags()&Execute != 0
		exports[i] = Import{DLL: dll, Symbol: name, Name: name, Ordinal: uint16(i), IsData: !isCode}
	}
	return exports, nil
}

// Needs lists the DLLs that an image imports from.
func (f *ImageFile) Needs() (dlls []string) {
	at, _ := f.directory(ImportDirectory)
	for table := f.from(at); len(table) >= ImportDescriptorSize; table = table[ImportDescriptorSize:] {
		name := cString(f.from(le.Uint32(table[12:])))
		if name == "" {
			break
		}
		dlls = append(dlls, name)
	}
	return dlls
}

// isDebug goes by the name too: only debug sections have long ones.
func (s imageSection) isDebug() bool { return s.header[0] == '/' && s.flags()&Discardable != 0 }

// HasDebug reports whether the image holds debug information.
func (f *ImageFile) HasDebug() bool { return slices.ContainsFunc(f.sections, imageSection.isDebug) }

// Strip returns an image that gob linked without its symbols and debug sections. In their place it names debugName as
// the file that has them, with the checksum of the whole image, which is to be that file.
func (f *ImageFile) Strip(debugName string) ([]byte, error) {
	kept := slices.IndexFunc(f.sections, imageSection.isDebug) // those come last
	hasDebug := kept >= 0
	if !hasDebug {
		kept = len(f.sections)
	}
	if slices.ContainsFunc(f.sections[kept:], func(s imageSection) bool { return s.flags()&Discardable == 0 }) {
		return nil, errors.New("cannot strip a file whose loaded sections do not come first")
	}
	end := le.Uint32(f.optional[60:])
	for _, s := range f.sections[:kept] {
		end = max(end, le.Uint32(s.header[20:])+uint32(len(s.data)))
	}
	stripped := slices.Clone(f.data[:end])
	header := imageHeader(stripped)
	optional, table := header[HeaderSize:], header[HeaderSize+len(f.optional):]
	clear(header[8:16])
	if !hasDebug {
		return stripped, nil
	}
	link := append([]byte(debugName), make([]byte, 4-len(debugName)%4)...)
	link = le.AppendUint32(link, crc32.ChecksumIEEE(f.data))
	size := AlignUp(uint32(len(link)), le.Uint32(optional[36:]))
	var names StringTable
	entry := table[kept*SectionSize:][:SectionSize]
	clear(entry[:8])
	clear(table[(kept+1)*SectionSize : len(f.sections)*SectionSize])
	names.PutSectionName(entry, ".gnu_debuglink")
	le.PutUint32(entry[8:], uint32(len(link)))
	le.PutUint32(entry[16:], size)
	le.PutUint32(entry[20:], end)
	le.PutUint16(header[2:], uint16(kept+1))
	le.PutUint32(header[8:], end+size)
	le.PutUint32(optional[56:], f.sections[kept].address+AlignUp(size, le.Uint32(optional[32:])))
	return slices.Concat(stripped, link, make([]byte, int(size)-len(link)), names.Finish()), nil
}
