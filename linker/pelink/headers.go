package pelink

import (
	"cmp"
	"encoding/binary"

	"gob/linker/coff"
	"gob/linker/options"
)

// optionalHeader is the PE32+ header, which only objects may lack.
type optionalHeader struct {
	Magic                                        uint16
	LinkerVersion                                [2]uint8
	CodeSize, InitialisedSize, UninitialisedSize uint32
	Entry, CodeStart                             uint32
	ImageBase                                    uint64
	SectionAlign, FileAlign                      uint32
	SystemVersion, ImageVersion                  [2]uint16
	SubsystemVersion                             [2]uint16
	_                                            uint32
	ImageSize, HeadersSize, Checksum             uint32
	Subsystem                                    options.Subsystem
	Protections                                  options.Protections
	Stack, Heap                                  [2]uint64
	_                                            uint32
	DirectoryCount                               uint32
	Directories                                  [coff.DirectoryCount]extent
}

type extent struct{ Address, Size uint32 }

// dosProgram is the header of a DOS program that exits with status 1, and then its code.
const dosProgram = "MZ\x80\x00\x01\x00\x00\x00\x04\x00\x10\x00\xff\xff\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x40"

func (wr *writer) writeSectionTable() {
	for i, o := range wr.layout.outputs {
		header := wr.headers[sectionTableAt+coff.SectionSize*i:]
		name := o.name
		if o.flags&coff.Discardable == 0 { // the loader does not map the string table
			name = name[:min(len(name), 8)]
		}
		wr.sectionNames.PutSectionName(header, name)
		le.PutUint32(header[8:], o.size)
		le.PutUint32(header[12:], o.address)
		if !o.isZeros() {
			le.PutUint32(header[16:], wr.layout.sizeInFile(o))
			le.PutUint32(header[20:], o.offset)
		}
		le.PutUint32(header[36:], uint32(o.flags))
	}
}

func (wr *writer) writeHeaders() {
	const (
		relocationsStripped, executable, largeAddresses = 0x1, 0x2, 0x20
		exit                                            = "\xb8\x01\x4c\xcd\x21" // mov $0x4c01, %ax; int $0x21
	)
	copy(wr.headers, dosProgram)
	le.PutUint32(wr.headers[0x3c:], signatureAt)
	copy(wr.headers[0x40:], exit)
	copy(wr.headers[signatureAt:], "PE")

	flags := uint16(executable | largeAddresses)
	if wr.isDLL() {
		flags |= coff.DLLFlag
	}
	if wr.Windows.NoBaseRelocations {
		flags |= relocationsStripped
	}
	header := wr.headers[coffHeaderAt:]
	le.PutUint16(header, uint16(coff.MachineAMD64))
	le.PutUint16(header[2:], uint16(len(wr.layout.outputs)))
	if wr.size > uint64(wr.layout.fileSize) {
		le.PutUint32(header[8:], wr.layout.fileSize)
		le.PutUint32(header[12:], wr.symbolCount)
	}
	le.PutUint16(header[16:], coff.OptionalHeaderSize)
	le.PutUint16(header[18:], flags)
	_, err := binary.Encode(wr.headers[optionalAt:], le, wr.optionalHeader())
	if err != nil {
		panic(err)
	}
}

func (wr *writer) optionalHeader() *optionalHeader {
	chosen := &wr.Windows
	sizes := func(asked [2]uint64, reserve uint64) [2]uint64 {
		return [2]uint64{cmp.Or(asked[0], reserve), cmp.Or(asked[1], pageSize)}
	}
	h := &optionalHeader{
		Magic: coff.OptionalMagic, LinkerVersion: [2]uint8{14, 0}, ImageBase: wr.imageBase(),
		SectionAlign: wr.sectionAlign(), FileAlign: wr.fileAlign(),
		SystemVersion:    cmp.Or(chosen.SystemVersion, [2]uint16{6, 0}),
		ImageVersion:     chosen.ImageVersion,
		SubsystemVersion: cmp.Or(chosen.SubsystemVersion, [2]uint16{6, 0}),
		ImageSize:        wr.layout.imageSize, HeadersSize: wr.layout.headersSize,
		Subsystem:   cmp.Or(chosen.Subsystem, options.ConsoleSubsystem),
		Protections: (options.DefaultProtections | chosen.Enabled) &^ chosen.Disabled,
		Stack:       sizes(chosen.Stack, 2<<20), Heap: sizes(chosen.Heap, 1<<20),
		DirectoryCount: coff.DirectoryCount,
	}
	if wr.symbols.entry.section != nil {
		h.Entry = wr.symbols.entry.address()
	}
	whole := map[string]coff.Directory{
		".edata": coff.ExportDirectory, ".rsrc": coff.ResourceDirectory, ".pdata": coff.ExceptionDirectory,
		".reloc": coff.BaseRelocDirectory,
	}
	for _, o := range wr.layout.outputs {
		switch {
		case o.flags&coff.Code != 0:
			h.CodeSize += wr.layout.sizeInFile(o)
			h.CodeStart = cmp.Or(h.CodeStart, o.address)
		case o.isZeros():
			h.UninitialisedSize += coff.AlignUp(o.size, wr.fileAlign())
		case !coff.IsDebug(o.name):
			h.InitialisedSize += wr.layout.sizeInFile(o)
		}
		directory, isTable := whole[o.name]
		if isTable {
			h.Directories[directory] = extent{o.address, o.size}
		}
	}
	h.Directories[coff.ImportDirectory] = wr.importGroups("2", "3")
	h.Directories[coff.AddressDirectory] = wr.importGroups("5", "5")
	if wr.tables.buildID != nil {
		h.Directories[coff.DebugDirectory] = extent{wr.tables.buildID.address, debugEntrySize}
	}
	const tlsDirectorySize = 40
	tls, config := wr.symbols.lookup(tlsDirectory), wr.symbols.lookup(configDirectory)
	if tls != nil && tls.section != nil {
		h.Directories[coff.TLSDirectory] = extent{tls.address(), tlsDirectorySize}
	}
	if config != nil && config.section != nil && config.value+4 <= uint64(len(config.section.Data)) {
		h.Directories[coff.ConfigDirectory] = extent{config.address(), le.Uint32(config.section.Data[config.value:])}
	}
	return h
}

// importGroups is the part of .idata from one suffix to another.
func (wr *writer) importGroups(from, to string) extent {
	imports := wr.layout.byName[".idata"]
	if imports == nil {
		return extent{}
	}
	start, end := imports.groups[groupKey{ordinary, from}], imports.groups[groupKey{ordinary, to}]
	if len(start) == 0 || len(end) == 0 {
		return extent{}
	}
	final := end[len(end)-1]
	return extent{start[0].address, final.address + final.Size - start[0].address}
}
