package linker

import (
	"encoding/binary"

	"gob/linker/elf"
	"gob/linker/object"
)

// On arm64 an address takes two instructions: adrp finds its 4 KiB page within
// 4 GiB, and an add, load or store supplies the low 12 bits. The compiler may
// schedule the two apart, so each is relaxed by itself, on grounds that hold for
// both. Calls reach 128 MiB, beyond which they go through a thunk; x16 and x17
// are the linker's to use. The executable's TLS block follows the two words at
// the thread pointer.

func arm64() *machine {
	return &machine{
		howtos: arm64Howtos[:], relax: relaxARM64, canRelaxGOT: loadsOnlyPointers,

		absolute: object.ARM64Abs64, absolute32: object.ARM64Abs32, relative: object.ARM64Relative, globalData: object.ARM64GlobDat,
		jumpSlot: object.ARM64JumpSlot, copy: object.ARM64Copy, indirect: object.ARM64IRelative,
		tlsModule: object.ARM64DTPMod64, tlsOffset: object.ARM64DTPRel64,
		tpOffset: object.ARM64TPRel64, tlsDescriptor: object.ARM64TLSDesc,

		pageSize: 65536, nop: "\x1f\x20\x03\xd5", featureProperty: 0xc0000000,
		threadPointer: func(tls elf.Segment) uint64 { return tls.Addr - max(16, tls.Align) },
		plt:           arm64PLT,
		tailCall: func(callee, argument object.SymbolID) ([]byte, []object.Reloc) {
			return elf.Bytes([]uint32{btiC, adrp, addImmediate, branch}), []object.Reloc{
				{Offset: 4, Kind: object.ARM64Page21, Symbol: argument},
				{Offset: 8, Kind: object.ARM64AddLo12, Symbol: argument},
				{Offset: 12, Kind: object.ARM64Jump26, Symbol: callee},
			}
		},
		writeThunk: func(out []byte, from, to uint64) {
			copy(out, elf.Bytes([]uint32{pageToX16(from, to), addToX16(to), branchRegister | 16<<5}))
		},
	}
}

var arm64Howtos = [...]howto{
	object.NoReloc:                 {quantity: nothing},
	object.ARM64Abs64:              {quantity: address, size: 8},
	object.ARM64Abs32:              {quantity: address, size: 4, bits: 32, sign: eitherSign},
	object.ARM64Abs16:              {quantity: address, size: 2, bits: 16, sign: eitherSign},
	object.ARM64PRel64:             {quantity: address, anchor: fromPlace, size: 8},
	object.ARM64PRel32:             {quantity: address, anchor: fromPlace, size: 4, bits: 32, sign: eitherSign},
	object.ARM64PRel16:             {quantity: address, anchor: fromPlace, size: 2, bits: 16, sign: eitherSign},
	object.ARM64MovwG0:             {quantity: address, field: field16, size: 4, bits: 16, sign: unsigned},
	object.ARM64MovwG0NC:           {quantity: address, field: field16, size: 4},
	object.ARM64MovwG1:             {quantity: address, field: field16, size: 4, shift: 16, bits: 32, sign: unsigned},
	object.ARM64MovwG1NC:           {quantity: address, field: field16, size: 4, shift: 16},
	object.ARM64MovwG2:             {quantity: address, field: field16, size: 4, shift: 32, bits: 48, sign: unsigned},
	object.ARM64MovwG2NC:           {quantity: address, field: field16, size: 4, shift: 32},
	object.ARM64MovwG3:             {quantity: address, field: field16, size: 4, shift: 48},
	object.ARM64LoadLiteral19:      {quantity: address, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	object.ARM64Adr21:              {quantity: address, anchor: fromPlace, field: fieldADR, size: 4, bits: 21},
	object.ARM64Page21:             {quantity: address, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	object.ARM64Page21NC:           {quantity: address, anchor: fromPage, field: fieldADR, size: 4, shift: 12},
	object.ARM64AddLo12:            {quantity: address, anchor: inPage, field: field12, size: 4},
	object.ARM64Load8Lo12:          {quantity: address, anchor: inPage, field: field12, size: 4},
	object.ARM64Load16Lo12:         {quantity: address, anchor: inPage, field: field12, size: 4, shift: 1},
	object.ARM64Load32Lo12:         {quantity: address, anchor: inPage, field: field12, size: 4, shift: 2},
	object.ARM64Load64Lo12:         {quantity: address, anchor: inPage, field: field12, size: 4, shift: 3},
	object.ARM64Load128Lo12:        {quantity: address, anchor: inPage, field: field12, size: 4, shift: 4},
	object.ARM64TestBranch14:       {quantity: callTarget, anchor: fromPlace, field: field14, size: 4, shift: 2, bits: 16},
	object.ARM64CondBranch19:       {quantity: callTarget, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	object.ARM64Jump26:             {quantity: callTarget, anchor: fromPlace, field: field26, size: 4, shift: 2, bits: 28},
	object.ARM64Call26:             {quantity: callTarget, anchor: fromPlace, field: field26, size: 4, shift: 2, bits: 28},
	object.ARM64PLT32:              {quantity: callTarget, anchor: fromPlace, size: 4, bits: 32},
	object.ARM64GOTPCRel32:         {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32},
	object.ARM64GOTLiteral19:       {quantity: gotEntry, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	object.ARM64GOTPage21:          {quantity: gotEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33, relaxable: true},
	object.ARM64GOTLo12:            {quantity: gotEntry, anchor: inPage, field: field12, size: 4, shift: 3, relaxable: true},
	object.ARM64GOTPageLo15:        {quantity: gotEntry, anchor: fromGOTPage, field: field12, size: 4, shift: 3, bits: 15, sign: unsigned},
	object.ARM64TLSGDPage21:        {quantity: pairEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	object.ARM64TLSGDAddLo12:       {quantity: pairEntry, anchor: inPage, field: field12, size: 4},
	object.ARM64TLSLDPage21:        {quantity: moduleEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	object.ARM64TLSLDAddLo12:       {quantity: moduleEntry, anchor: inPage, field: field12, size: 4},
	object.ARM64DTPRelAddHi12:      {quantity: moduleOffset, field: field12, size: 4, shift: 12, bits: 24, sign: unsigned},
	object.ARM64DTPRelAddLo12:      {quantity: moduleOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	object.ARM64DTPRelAddLo12NC:    {quantity: moduleOffset, anchor: inPage, field: field12, size: 4},
	object.ARM64TPRelAddHi12:       {quantity: tpOffset, field: field12, size: 4, shift: 12, bits: 24, sign: unsigned},
	object.ARM64TPRelAddLo12:       {quantity: tpOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	object.ARM64TPRelAddLo12NC:     {quantity: tpOffset, anchor: inPage, field: field12, size: 4},
	object.ARM64TPRelMovwG2:        {quantity: tpOffset, field: field16, size: 4, shift: 32, bits: 48, sign: unsigned},
	object.ARM64TPRelMovwG1:        {quantity: tpOffset, field: field16, size: 4, shift: 16, bits: 32, sign: unsigned},
	object.ARM64TPRelMovwG1NC:      {quantity: tpOffset, field: field16, size: 4, shift: 16},
	object.ARM64TPRelMovwG0:        {quantity: tpOffset, field: field16, size: 4, bits: 16, sign: unsigned},
	object.ARM64TPRelMovwG0NC:      {quantity: tpOffset, field: field16, size: 4},
	object.ARM64TPRelLoad8Lo12:     {quantity: tpOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	object.ARM64TPRelLoad8Lo12NC:   {quantity: tpOffset, anchor: inPage, field: field12, size: 4},
	object.ARM64TPRelLoad16Lo12:    {quantity: tpOffset, field: field12, size: 4, shift: 1, bits: 12, sign: unsigned},
	object.ARM64TPRelLoad16Lo12NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 1},
	object.ARM64TPRelLoad32Lo12:    {quantity: tpOffset, field: field12, size: 4, shift: 2, bits: 12, sign: unsigned},
	object.ARM64TPRelLoad32Lo12NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 2},
	object.ARM64TPRelLoad64Lo12:    {quantity: tpOffset, field: field12, size: 4, shift: 3, bits: 12, sign: unsigned},
	object.ARM64TPRelLoad64Lo12NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 3},
	object.ARM64TPRelLoad128Lo12:   {quantity: tpOffset, field: field12, size: 4, shift: 4, bits: 12, sign: unsigned},
	object.ARM64TPRelLoad128Lo12NC: {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 4},
	object.ARM64GOTTPRelPage21:     {quantity: tpEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	object.ARM64GOTTPRelLo12:       {quantity: tpEntry, anchor: inPage, field: field12, size: 4, shift: 3},
	object.ARM64GOTTPRelLiteral19:  {quantity: tpEntry, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	object.ARM64TLSDescPage21:      {quantity: descriptorEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33, relaxable: true},
	object.ARM64TLSDescLoadLo12:    {quantity: descriptorEntry, anchor: inPage, field: field12, size: 4, shift: 3, relaxable: true},
	object.ARM64TLSDescAddLo12:     {quantity: descriptorEntry, anchor: inPage, field: field12, size: 4, relaxable: true},
	object.ARM64TLSDescCall:        {quantity: nothing, relaxable: true},
	object.ARM64DTPRel64:           {quantity: moduleOffset, size: 8},
}

// Instructions, with x0 for every register and zero for every immediate.
const (
	adrp           = 0x90000000
	addImmediate   = 0x91000000
	loadPointer    = 0xf9400000
	moveHigh       = 0xd2a00000 // movz x0, #0, lsl 16
	keepLow        = 0xf2800000 // movk x0, #0
	branch         = 0x14000000
	branchRegister = 0xd61f0000
	nop            = 0xd503201f
	btiC           = 0xd503245f
	saveX16AndLink = 0xa9bf7bf0 // stp x16, x30, [sp, #-16]!

	opcodeMask   = 0xffc00000
	registerMask = 0x3ff
)

// loadsOnlyPointers checks that every load from the GOT is into an integer
// register, and so can become an add. Its adrp cannot be told from the others.
func loadsOnlyPointers(f *objectFile) bool {
	for i := range uint32(len(f.sections)) {
		if f.Sections[i].Flags&elf.Exec == 0 {
			continue
		}
		code := f.contents(i)
		for _, rel := range f.relocs(i) {
			if rel.Kind != object.ARM64GOTLo12 {
				continue
			}
			if word, ok := instructionAt(code, rel.Offset); !ok || word&opcodeMask != loadPointer {
				return false
			}
		}
	}
	return true
}

func instructionAt(code []byte, offset uint64) (word uint32, ok bool) {
	if !within(code, offset, 4) {
		return 0, false
	}
	return binary.LittleEndian.Uint32(code[offset:]), true
}

func relaxARM64(c relaxContext, relocs []elf.Rela) (edit, bool) {
	rel := relocs[0]
	word, ok := instructionAt(c.code, rel.Offset)
	allowed := c.program
	// The four instructions that call a TLS descriptor leave the offset in x0.
	switch kind := rel.Kind; {
	case kind == object.ARM64GOTPage21:
		allowed, rel.Kind = c.direct, object.ARM64Page21
	case kind == object.ARM64GOTLo12:
		allowed, rel.Kind, word = c.direct, object.ARM64AddLo12, addImmediate|word&registerMask
	case kind == object.ARM64TLSDescAddLo12 && c.imported:
		rel.Kind, word = object.ARM64GOTTPRelPage21, adrp
	case kind == object.ARM64TLSDescCall && c.imported:
		rel.Kind, word = object.ARM64GOTTPRelLo12, loadPointer
	case kind == object.ARM64TLSDescAddLo12:
		rel.Kind, word = object.ARM64TPRelMovwG1, moveHigh
	case kind == object.ARM64TLSDescCall:
		rel.Kind, word = object.ARM64TPRelMovwG0NC, keepLow
	default:
		rel.Kind, word = object.NoReloc, nop
	}
	e := edit{at: rel.Offset, size: 4, reloc: rel}
	binary.LittleEndian.PutUint32(e.code[:], word)
	return e, ok && allowed
}

func pageToX16(from, to uint64) uint32 { return fieldADR.insert(adrp|16, to>>12-from>>12) }

func addToX16(target uint64) uint32 { return field12.insert(addImmediate|16<<5|16, target&0xfff) }

func arm64PLT(guarded bool) pltFormat {
	// write fills out with a prologue and a jump through a slot, whose address it leaves in x16.
	write := func(out []byte, at, slot uint64, prologue ...uint32) {
		words := elf.View[uint32](out)[:0]
		if guarded {
			words = append(words, btiC)
		}
		words = append(words, prologue...)
		words = append(words, pageToX16(at+4*uint64(len(words)), slot),
			field12.insert(loadPointer|16<<5|17, slot&0xfff>>3), addToX16(slot), branchRegister|17<<5)
		for len(words) < cap(words) {
			words = append(words, nop)
		}
	}
	format := pltFormat{
		headerSize: 32, entrySize: 16,
		writeHeader: func(out []byte, plt, gotPLT uint64) { write(out, plt, gotPLT+16, saveX16AndLink) },
		writeEntry:  func(out []byte, _, entry, slot uint64, _ uint32) { write(out, entry, slot) },
		unbound:     func(plt, _ uint64) uint64 { return plt },
	}
	if guarded {
		format.entrySize = 24
	}
	return format
}
