package dwarf

import (
	"cmp"
	"slices"

	"gob/linker/object"
)

// Language is the language that a unit is written in.
type Language uint16

// Languages.
const (
	C         Language = 0x1D // C11, the newest that DWARF 5 names
	CPlusPlus Language = 0x21 // C++14, likewise
	Assembly  Language = 0x8001
)

// Unit gathers the debug information of one object.
type Unit struct {
	// ThreadOffset is the relocation for the offset of a variable in its module's thread storage, if there is one.
	ThreadOffset object.RelocKind

	Language  Language
	Name      string   // the source file
	Directory string   // what relative paths start from; "." if empty
	Files     []string // Files[0] is MainFile

	numbers                   map[string]File
	lines                     writer
	ranges                    writer
	entries                   entries
	rangeLists, locationLists writer // that entries refer to
	exports                   []export
	sections                  [sectionCount]writer
}

// Reset starts another unit in u's memory. The sections of the last one must be done with.
func (u *Unit) Reset(language Language, name string) {
	clear(u.numbers)
	*u = Unit{
		Language: language,
		Name:     name,
		Files:    u.Files[:0],
		numbers:  u.numbers,
		lines:    u.lines.emptied(),
		ranges:   u.ranges.emptied(),
		entries: entries{
			writer: u.entries.emptied(), typeOffsets: u.entries.typeOffsets[:0], typeUses: u.entries.typeUses[:0],
		},
		rangeLists:    u.rangeLists.emptied(),
		locationLists: u.locationLists.emptied(),
		sections:      u.sections,
	}
}

// TakeEntries gives u, which has none, the entries and range lists of a unit with the same files. place says what each
// of that one's symbols stands for.
func (u *Unit) TakeEntries(from *Unit, place func(object.SymbolID) Address) {
	if !slices.Equal(u.Files, from.Files) {
		panic("dwarf: the entries number their files in another order")
	}
	u.entries, from.entries = from.entries, u.entries
	u.rangeLists, from.rangeLists = from.rangeLists, u.rangeLists
	for _, relocs := range [...][]object.Reloc{u.entries.relocs, u.rangeLists.relocs} {
		for i := range relocs {
			r := &relocs[i]
			if r.Symbol != inRangeLists {
				to := place(r.Symbol)
				r.Symbol, r.Addend = to.Symbol, r.Addend+to.Offset
			}
		}
	}
}

// section returns an empty writer for one of the unit's sections, with room for a header and size more bytes.
func (u *Unit) section(which int, size int) *writer {
	w := &u.sections[which]
	*w = w.emptied()
	w.data = slices.Grow(w.data, 128+size)
	return w
}

// The sections of a unit.
const (
	lineSection = iota
	abbrevSection
	rangesSection
	locationsSection
	infoSection
	sectionCount
)

func (u *Unit) directory() string { return cmp.Or(u.Directory, ".") }

// AddCode says that the unit covers length bytes at start. Call it once for
// each section that has lines.
func (u *Unit) AddCode(start Address, length uint64) {
	u.ranges.bytes(rangeStartLength)
	u.ranges.address(start, 8, false)
	u.ranges.uleb(length)
}

// listsHeader starts a section of lists, and gives what fillLength needs.
func (w *writer) listsHeader() int {
	length := w.reserveLength()
	w.bytes(version, 0, 8, 0) // then the sizes of an address and a segment
	w.word(0)                 // no table of offsets
	return length
}

// AddTo appends the unit's sections to f, with the symbols that tie them together.
func (u *Unit) AddTo(f *object.File) {
	f.Sections, f.Symbols = slices.Grow(f.Sections, sectionCount), slices.Grow(f.Symbols, sectionCount)
	add := func(s object.Section) Address {
		f.Symbols = append(f.Symbols, object.Symbol{
			Kind: object.SectionStart, Section: object.SectionID(len(f.Sections)),
		})
		f.Sections = append(f.Sections, s)
		return Address{Symbol: object.SymbolID(len(f.Symbols) - 1)}
	}
	lines := add(u.LineSection())
	u.entries.used[shapeUnit.code(false)] = true
	abbrev := add(object.Section{
		Name: ".debug_abbrev", Align: 1,
		Data: abbreviations(u.section(abbrevSection, 0), &u.entries.used),
	})

	w := u.section(rangesSection, len(u.rangeLists.data))
	length := w.listsHeader()
	firstRange := len(w.data)
	w.include(&u.rangeLists)
	ownRanges := len(w.data)
	w.include(&u.ranges)
	w.bytes(endOfList)
	w.fillLength(length)
	ranges := add(w.section(".debug_rnglists"))
	u.entries.rebase(inRangeLists, Address{ranges.Symbol, int64(firstRange)})
	ranges.Offset = int64(ownRanges)

	if len(u.locationLists.data) > 0 {
		w = u.section(locationsSection, len(u.locationLists.data))
		length = w.listsHeader()
		firstLocation := len(w.data)
		w.include(&u.locationLists)
		w.fillLength(length)
		u.entries.rebase(inLocationLists, Address{add(w.section(".debug_loclists")).Symbol, int64(firstLocation)})
	}

	const unitTypeCompile = 1
	w = u.section(infoSection, len(u.Name)+len(u.entries.data))
	length = w.reserveLength()
	w.bytes(version, 0, unitTypeCompile, 8)
	w.address(abbrev, 4, false)
	w.uleb(uint64(shapeUnit.code(false)))
	w.text("gob")
	w.bytes(byte(u.Language), byte(u.Language>>8))
	w.text(u.Name)
	w.text(u.directory())
	w.bytes(make([]byte, 8)...) // the base address of ranges
	w.address(ranges, 4, false)
	w.address(lines, 4, false)
	u.entries.resolve(len(w.data))
	for _, named := range u.exports {
		f.Symbols = append(f.Symbols, object.Symbol{
			Name: named.name, Value: uint64(len(w.data) + named.offset), Section: object.SectionID(len(f.Sections)),
			Kind: object.Untyped, Binding: object.Global, Visibility: object.Hidden,
		})
	}
	w.include(&u.entries.writer)
	w.bytes(0)
	w.fillLength(length)
	f.Sections = append(f.Sections, w.section(".debug_info"))
}
