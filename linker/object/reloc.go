package object

import "debug/elf"

// NoReloc patches nothing, on every architecture.
const NoReloc RelocKind = 0

// Relocations on amd64. S is the symbol, A the addend and P the patched place.
const (
	AMD64Abs64        RelocKind = 1 // S+A
	AMD64PC32         RelocKind = 2 // S+A-P
	AMD64GOT32        RelocKind = 3
	AMD64PLT32        RelocKind = 4 // a call or jump
	AMD64Copy         RelocKind = 5
	AMD64GlobDat      RelocKind = 6
	AMD64JumpSlot     RelocKind = 7
	AMD64Relative     RelocKind = 8
	AMD64GOTPCRel     RelocKind = 9  // sym@GOTPCREL(%rip), never relaxed
	AMD64Abs32        RelocKind = 10 // zero-extended
	AMD64Abs32S       RelocKind = 11 // sign-extended
	AMD64Abs16        RelocKind = 12
	AMD64PC16         RelocKind = 13
	AMD64Abs8         RelocKind = 14
	AMD64PC8          RelocKind = 15
	AMD64DTPMod64     RelocKind = 16
	AMD64DTPOff64     RelocKind = 17
	AMD64TPOff64      RelocKind = 18
	AMD64TLSGD        RelocKind = 19
	AMD64TLSLD        RelocKind = 20
	AMD64DTPOff32     RelocKind = 21
	AMD64GOTTPOff     RelocKind = 22 // initial exec
	AMD64TPOff32      RelocKind = 23 // local exec
	AMD64PC64         RelocKind = 24
	AMD64GOTOff64     RelocKind = 25
	AMD64GOTPC32      RelocKind = 26
	AMD64GOT64        RelocKind = 27
	AMD64GOTPCRel64   RelocKind = 28
	AMD64GOTPC64      RelocKind = 29
	AMD64GOTPLT64     RelocKind = 30
	AMD64PLTOff64     RelocKind = 31
	AMD64Size32       RelocKind = 32
	AMD64Size64       RelocKind = 33
	AMD64GOTTLSDesc   RelocKind = 34 // lea sym@TLSDESC(%rip), %rax
	AMD64TLSDescCall  RelocKind = 35 // call *sym@TLSCALL(%rax)
	AMD64TLSDesc      RelocKind = 36
	AMD64IRelative    RelocKind = 37
	AMD64GOTPCRelX    RelocKind = 41 // relaxable, in an instruction without a REX prefix
	AMD64RexGOTPCRelX RelocKind = 42 // relaxable, in an instruction with one

	// APX's prefixes put the displacement four, five or six bytes into the instruction.
	AMD64Code4GOTPCRelX  RelocKind = 43
	AMD64Code4GOTTPOff   RelocKind = 44
	AMD64Code4GOTTLSDesc RelocKind = 45
	AMD64Code5GOTPCRelX  RelocKind = 46
	AMD64Code5GOTTPOff   RelocKind = 47
	AMD64Code6GOTPCRelX  RelocKind = 49
	AMD64Code6GOTTPOff   RelocKind = 50
)

// Relocations on arm64. NC means that overflow is not checked.
const (
	ARM64Abs64              RelocKind = 257
	ARM64Abs32              RelocKind = 258
	ARM64Abs16              RelocKind = 259
	ARM64PRel64             RelocKind = 260
	ARM64PRel32             RelocKind = 261
	ARM64PRel16             RelocKind = 262
	ARM64MovwG0             RelocKind = 263 // :abs_g0:
	ARM64MovwG0NC           RelocKind = 264
	ARM64MovwG1             RelocKind = 265
	ARM64MovwG1NC           RelocKind = 266
	ARM64MovwG2             RelocKind = 267
	ARM64MovwG2NC           RelocKind = 268
	ARM64MovwG3             RelocKind = 269
	ARM64LoadLiteral19      RelocKind = 273 // ldr x0, sym
	ARM64Adr21              RelocKind = 274 // adr x0, sym
	ARM64Page21             RelocKind = 275 // adrp x0, sym
	ARM64Page21NC           RelocKind = 276
	ARM64AddLo12            RelocKind = 277 // add x0, x0, :lo12:sym
	ARM64Load8Lo12          RelocKind = 278 // loads and stores, by size
	ARM64TestBranch14       RelocKind = 279
	ARM64CondBranch19       RelocKind = 280
	ARM64Jump26             RelocKind = 282
	ARM64Call26             RelocKind = 283
	ARM64Load16Lo12         RelocKind = 284
	ARM64Load32Lo12         RelocKind = 285
	ARM64Load64Lo12         RelocKind = 286
	ARM64Load128Lo12        RelocKind = 299
	ARM64GOTLiteral19       RelocKind = 309 // ldr x0, :got:sym
	ARM64GOTPage21          RelocKind = 311 // adrp x0, :got:sym
	ARM64GOTLo12            RelocKind = 312 // ldr x0, [x0, :got_lo12:sym]
	ARM64GOTPageLo15        RelocKind = 313 // ldr x0, [x0, :gotpage_lo15:sym]
	ARM64PLT32              RelocKind = 314
	ARM64GOTPCRel32         RelocKind = 315
	ARM64TLSGDPage21        RelocKind = 513 // adrp x0, :tlsgd:sym
	ARM64TLSGDAddLo12       RelocKind = 514
	ARM64TLSLDPage21        RelocKind = 518
	ARM64TLSLDAddLo12       RelocKind = 519
	ARM64DTPRelAddHi12      RelocKind = 528
	ARM64DTPRelAddLo12      RelocKind = 529
	ARM64DTPRelAddLo12NC    RelocKind = 530
	ARM64GOTTPRelPage21     RelocKind = 541 // adrp x0, :gottprel:sym
	ARM64GOTTPRelLo12       RelocKind = 542 // ldr x0, [x0, :gottprel_lo12:sym]
	ARM64GOTTPRelLiteral19  RelocKind = 543
	ARM64TPRelMovwG2        RelocKind = 544
	ARM64TPRelMovwG1        RelocKind = 545
	ARM64TPRelMovwG1NC      RelocKind = 546
	ARM64TPRelMovwG0        RelocKind = 547
	ARM64TPRelMovwG0NC      RelocKind = 548
	ARM64TPRelAddHi12       RelocKind = 549 // add x0, x0, :tprel_hi12:sym, lsl 12
	ARM64TPRelAddLo12       RelocKind = 550
	ARM64TPRelAddLo12NC     RelocKind = 551 // add x0, x0, :tprel_lo12_nc:sym
	ARM64TPRelLoad8Lo12     RelocKind = 552
	ARM64TPRelLoad8Lo12NC   RelocKind = 553
	ARM64TPRelLoad16Lo12    RelocKind = 554
	ARM64TPRelLoad16Lo12NC  RelocKind = 555
	ARM64TPRelLoad32Lo12    RelocKind = 556
	ARM64TPRelLoad32Lo12NC  RelocKind = 557
	ARM64TPRelLoad64Lo12    RelocKind = 558
	ARM64TPRelLoad64Lo12NC  RelocKind = 559
	ARM64TLSDescPage21      RelocKind = 562 // adrp x0, :tlsdesc:sym
	ARM64TLSDescLoadLo12    RelocKind = 563 // ldr x1, [x0, :tlsdesc_lo12:sym]
	ARM64TLSDescAddLo12     RelocKind = 564 // add x0, x0, :tlsdesc_lo12:sym
	ARM64TLSDescCall        RelocKind = 569 // .tlsdesccall sym; blr x1
	ARM64TPRelLoad128Lo12   RelocKind = 570
	ARM64TPRelLoad128Lo12NC RelocKind = 571
	ARM64Copy               RelocKind = 1024
	ARM64GlobDat            RelocKind = 1025
	ARM64JumpSlot           RelocKind = 1026
	ARM64Relative           RelocKind = 1027
	ARM64DTPMod64           RelocKind = 1028
	ARM64DTPRel64           RelocKind = 1029
	ARM64TPRel64            RelocKind = 1030
	ARM64TLSDesc            RelocKind = 1031
	ARM64IRelative          RelocKind = 1032
)

// Name is what the architecture's processor supplement calls the relocation.
func (k RelocKind) Name(arch Arch) string {
	if arch == ARM64 {
		return elf.R_AARCH64(k).String()
	}
	return elf.R_X86_64(k).String()
}
