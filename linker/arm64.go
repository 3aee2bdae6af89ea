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

		absolute: elf.R_AARCH64_ABS64, absolute32: elf.R_AARCH64_ABS32, relative: elf.R_AARCH64_RELATIVE, globalData: elf.R_AARCH64_GLOB_DAT,
		jumpSlot: elf.R_AARCH64_JUMP_SLOT, copy: elf.R_AARCH64_COPY, indirect: elf.R_AARCH64_IRELATIVE,
		tlsModule: elf.R_AARCH64_TLS_DTPMOD64, tlsOffset: elf.R_AARCH64_TLS_DTPREL64,
		tpOffset: elf.R_AARCH64_TLS_TPREL64, tlsDescriptor: elf.R_AARCH64_TLSDESC,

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
	elf.NoReloc:                               {quantity: nothing},
	elf.R_AARCH64_ABS64:                       {quantity: address, size: 8},
	elf.R_AARCH64_ABS32:                       {quantity: address, size: 4, bits: 32, sign: eitherSign},
	elf.R_AARCH64_ABS16:                       {quantity: address, size: 2, bits: 16, sign: eitherSign},
	elf.R_AARCH64_PREL64:                      {quantity: address, anchor: fromPlace, size: 8},
	elf.R_AARCH64_PREL32:                      {quantity: address, anchor: fromPlace, size: 4, bits: 32, sign: eitherSign},
	elf.R_AARCH64_PREL16:                      {quantity: address, anchor: fromPlace, size: 2, bits: 16, sign: eitherSign},
	elf.R_AARCH64_MOVW_UABS_G0:                {quantity: address, field: field16, size: 4, bits: 16, sign: unsigned},
	elf.R_AARCH64_MOVW_UABS_G0_NC:             {quantity: address, field: field16, size: 4},
	elf.R_AARCH64_MOVW_UABS_G1:                {quantity: address, field: field16, size: 4, shift: 16, bits: 32, sign: unsigned},
	elf.R_AARCH64_MOVW_UABS_G1_NC:             {quantity: address, field: field16, size: 4, shift: 16},
	elf.R_AARCH64_MOVW_UABS_G2:                {quantity: address, field: field16, size: 4, shift: 32, bits: 48, sign: unsigned},
	elf.R_AARCH64_MOVW_UABS_G2_NC:             {quantity: address, field: field16, size: 4, shift: 32},
	elf.R_AARCH64_MOVW_UABS_G3:                {quantity: address, field: field16, size: 4, shift: 48},
	elf.R_AARCH64_LD_PREL_LO19:                {quantity: address, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	elf.R_AARCH64_ADR_PREL_LO21:               {quantity: address, anchor: fromPlace, field: fieldADR, size: 4, bits: 21},
	elf.R_AARCH64_ADR_PREL_PG_HI21:            {quantity: address, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	elf.R_AARCH64_ADR_PREL_PG_HI21_NC:         {quantity: address, anchor: fromPage, field: fieldADR, size: 4, shift: 12},
	elf.R_AARCH64_ADD_ABS_LO12_NC:             {quantity: address, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_LDST8_ABS_LO12_NC:           {quantity: address, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_LDST16_ABS_LO12_NC:          {quantity: address, anchor: inPage, field: field12, size: 4, shift: 1},
	elf.R_AARCH64_LDST32_ABS_LO12_NC:          {quantity: address, anchor: inPage, field: field12, size: 4, shift: 2},
	elf.R_AARCH64_LDST64_ABS_LO12_NC:          {quantity: address, anchor: inPage, field: field12, size: 4, shift: 3},
	elf.R_AARCH64_LDST128_ABS_LO12_NC:         {quantity: address, anchor: inPage, field: field12, size: 4, shift: 4},
	elf.R_AARCH64_TSTBR14:                     {quantity: callTarget, anchor: fromPlace, field: field14, size: 4, shift: 2, bits: 16},
	elf.R_AARCH64_CONDBR19:                    {quantity: callTarget, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	elf.R_AARCH64_JUMP26:                      {quantity: callTarget, anchor: fromPlace, field: field26, size: 4, shift: 2, bits: 28},
	elf.R_AARCH64_CALL26:                      {quantity: callTarget, anchor: fromPlace, field: field26, size: 4, shift: 2, bits: 28},
	elf.R_AARCH64_PLT32:                       {quantity: callTarget, anchor: fromPlace, size: 4, bits: 32},
	elf.R_AARCH64_GOTPCREL32:                  {quantity: gotEntry, anchor: fromPlace, size: 4, bits: 32},
	elf.R_AARCH64_GOT_LD_PREL19:               {quantity: gotEntry, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	elf.R_AARCH64_ADR_GOT_PAGE:                {quantity: gotEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33, relaxable: true},
	elf.R_AARCH64_LD64_GOT_LO12_NC:            {quantity: gotEntry, anchor: inPage, field: field12, size: 4, shift: 3, relaxable: true},
	elf.R_AARCH64_LD64_GOTPAGE_LO15:           {quantity: gotEntry, anchor: fromGOTPage, field: field12, size: 4, shift: 3, bits: 15, sign: unsigned},
	elf.R_AARCH64_TLSGD_ADR_PAGE21:            {quantity: pairEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	elf.R_AARCH64_TLSGD_ADD_LO12_NC:           {quantity: pairEntry, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_TLSLD_ADR_PAGE21:            {quantity: moduleEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	elf.R_AARCH64_TLSLD_ADD_LO12_NC:           {quantity: moduleEntry, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_HI12:       {quantity: moduleOffset, field: field12, size: 4, shift: 12, bits: 24, sign: unsigned},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_LO12:       {quantity: moduleOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLD_ADD_DTPREL_LO12_NC:    {quantity: moduleOffset, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_TLSLE_ADD_TPREL_HI12:        {quantity: tpOffset, field: field12, size: 4, shift: 12, bits: 24, sign: unsigned},
	elf.R_AARCH64_TLSLE_ADD_TPREL_LO12:        {quantity: tpOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_ADD_TPREL_LO12_NC:     {quantity: tpOffset, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G2:         {quantity: tpOffset, field: field16, size: 4, shift: 32, bits: 48, sign: unsigned},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G1:         {quantity: tpOffset, field: field16, size: 4, shift: 16, bits: 32, sign: unsigned},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G1_NC:      {quantity: tpOffset, field: field16, size: 4, shift: 16},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G0:         {quantity: tpOffset, field: field16, size: 4, bits: 16, sign: unsigned},
	elf.R_AARCH64_TLSLE_MOVW_TPREL_G0_NC:      {quantity: tpOffset, field: field16, size: 4},
	elf.R_AARCH64_TLSLE_LDST8_TPREL_LO12:      {quantity: tpOffset, field: field12, size: 4, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_LDST8_TPREL_LO12_NC:   {quantity: tpOffset, anchor: inPage, field: field12, size: 4},
	elf.R_AARCH64_TLSLE_LDST16_TPREL_LO12:     {quantity: tpOffset, field: field12, size: 4, shift: 1, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_LDST16_TPREL_LO12_NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 1},
	elf.R_AARCH64_TLSLE_LDST32_TPREL_LO12:     {quantity: tpOffset, field: field12, size: 4, shift: 2, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_LDST32_TPREL_LO12_NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 2},
	elf.R_AARCH64_TLSLE_LDST64_TPREL_LO12:     {quantity: tpOffset, field: field12, size: 4, shift: 3, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_LDST64_TPREL_LO12_NC:  {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 3},
	elf.R_AARCH64_TLSLE_LDST128_TPREL_LO12:    {quantity: tpOffset, field: field12, size: 4, shift: 4, bits: 12, sign: unsigned},
	elf.R_AARCH64_TLSLE_LDST128_TPREL_LO12_NC: {quantity: tpOffset, anchor: inPage, field: field12, size: 4, shift: 4},
	elf.R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21:   {quantity: tpEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33},
	elf.R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC: {quantity: tpEntry, anchor: inPage, field: field12, size: 4, shift: 3},
	elf.R_AARCH64_TLSIE_LD_GOTTPREL_PREL19:    {quantity: tpEntry, anchor: fromPlace, field: field19, size: 4, shift: 2, bits: 21},
	elf.R_AARCH64_TLSDESC_ADR_PAGE21:          {quantity: descriptorEntry, anchor: fromPage, field: fieldADR, size: 4, shift: 12, bits: 33, relaxable: true},
	elf.R_AARCH64_TLSDESC_LD64_LO12_NC:        {quantity: descriptorEntry, anchor: inPage, field: field12, size: 4, shift: 3, relaxable: true},
	elf.R_AARCH64_TLSDESC_ADD_LO12_NC:         {quantity: descriptorEntry, anchor: inPage, field: field12, size: 4, relaxable: true},
	elf.R_AARCH64_TLSDESC_CALL:                {quantity: nothing, relaxable: true},
	elf.R_AARCH64_TLS_DTPREL64:                {quantity: moduleOffset, size: 8},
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
			if rel.Kind != elf.R_AARCH64_LD64_GOT_LO12_NC {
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
	case kind == elf.R_AARCH64_ADR_GOT_PAGE:
		allowed, rel.Kind = c.direct, elf.R_AARCH64_ADR_PREL_PG_HI21
	case kind == elf.R_AARCH64_LD64_GOT_LO12_NC:
		allowed, rel.Kind, word = c.direct, elf.R_AARCH64_ADD_ABS_LO12_NC, addImmediate|word&registerMask
	case kind == elf.R_AARCH64_TLSDESC_ADD_LO12_NC && c.imported:
		rel.Kind, word = elf.R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21, adrp
	case kind == elf.R_AARCH64_TLSDESC_CALL && c.imported:
		rel.Kind, word = elf.R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC, loadPointer
	case kind == elf.R_AARCH64_TLSDESC_ADD_LO12_NC:
		rel.Kind, word = elf.R_AARCH64_TLSLE_MOVW_TPREL_G1, moveHigh
	case kind == elf.R_AARCH64_TLSDESC_CALL:
		rel.Kind, word = elf.R_AARCH64_TLSLE_MOVW_TPREL_G0_NC, keepLow
	default:
		rel.Kind, word = elf.NoReloc, nop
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
