package object

// RelocKind is a way of patching an address into bytes. The numbers are no file format's: each format's writer maps
// the kinds that it can express to its own.
type RelocKind uint32

// Kinds of relocation. S is the symbol, A the addend and P the patched place. NC means that overflow is not checked.
const (
	NoReloc RelocKind = iota // patches nothing

	// On any architecture, S+A in a field of so many bits. Abs32 may be zero-extended.
	Abs8
	Abs16
	Abs32
	Abs64
	// On any architecture, S+A-P.
	PC8
	PC16
	PC32
	PC64
	// In COFF, S+A less the start of the image, the same less the start of its section, and that section's number.
	ImageRel32
	SectionRel32
	SectionNumber16

	AMD64GOT32
	AMD64PLT32    // a call or jump
	AMD64GOTPCRel // sym@GOTPCREL(%rip), never relaxed
	AMD64Abs32S   // sign-extended
	AMD64GOTOff64
	AMD64GOTPC32
	AMD64GOT64
	AMD64GOTPCRel64
	AMD64GOTPC64
	AMD64GOTPLT64
	AMD64PLTOff64
	AMD64Size32
	AMD64Size64
	AMD64GOTPCRelX    // relaxable, in an instruction without a REX prefix
	AMD64RexGOTPCRelX // relaxable, in an instruction with one

	ARM64MovwG0 // :abs_g0:
	ARM64MovwG0NC
	ARM64MovwG1
	ARM64MovwG1NC
	ARM64MovwG2
	ARM64MovwG2NC
	ARM64MovwG3
	ARM64MovwSignedG0 // :abs_g0_s:
	ARM64MovwSignedG1
	ARM64MovwSignedG2
	ARM64LoadLiteral19 // ldr x0, sym
	ARM64Adr21         // adr x0, sym
	ARM64Page21        // adrp x0, sym
	ARM64AddLo12       // add x0, x0, :lo12:sym
	ARM64Load8Lo12     // loads and stores, by size
	ARM64TestBranch14
	ARM64CondBranch19
	ARM64Jump26
	ARM64Call26
	ARM64Load16Lo12
	ARM64Load32Lo12
	ARM64Load64Lo12
	ARM64Load128Lo12
	ARM64GOTLiteral19 // ldr x0, :got:sym
	ARM64GOTPage21    // adrp x0, :got:sym
	ARM64GOTLo12      // ldr x0, [x0, :got_lo12:sym]
	ARM64GOTPageLo15  // ldr x0, [x0, :gotpage_lo15:sym]

	RISCVBranch
	RISCVJump
	RISCVShortBranch // c.beqz and c.bnez
	RISCVShortJump
	RISCVCall // an auipc and a jalr
	RISCVHigh // %hi(sym)
	RISCVLowI // %lo(sym), by the instruction's format
	RISCVLowS
	RISCVRelativeHigh // %pcrel_hi(sym)
	RISCVRelativeLowI // %pcrel_lo(label), where the label is that of the high part
	RISCVRelativeLowS
	RISCVGOTHigh // %got_pcrel_hi(sym)
	// A pair is an auipc and the next instruction, which takes the low part and so needs no label.
	RISCVLoadPair
	RISCVStorePair
	RISCVGOTPair

	firstThreadLocal // the kinds from here on concern thread-local symbols

	AMD64DTPOff64
	AMD64TPOff64
	AMD64TLSGD
	AMD64TLSLD
	AMD64DTPOff32
	AMD64GOTTPOff    // initial exec
	AMD64TPOff32     // local exec
	AMD64GOTTLSDesc  // lea sym@TLSDESC(%rip), %rax
	AMD64TLSDescCall // call *sym@TLSCALL(%rax)

	ARM64TLSGDPage21 // adrp x0, :tlsgd:sym
	ARM64TLSGDAddLo12
	ARM64DTPRelAddHi12
	ARM64DTPRelAddLo12
	ARM64DTPRelAddLo12NC
	ARM64GOTTPRelPage21 // adrp x0, :gottprel:sym
	ARM64GOTTPRelLo12   // ldr x0, [x0, :gottprel_lo12:sym]
	ARM64GOTTPRelLiteral19
	ARM64TPRelMovwG2
	ARM64TPRelMovwG1
	ARM64TPRelMovwG1NC
	ARM64TPRelMovwG0
	ARM64TPRelMovwG0NC
	ARM64TPRelAddHi12 // add x0, x0, :tprel_hi12:sym, lsl 12
	ARM64TPRelAddLo12
	ARM64TPRelAddLo12NC // add x0, x0, :tprel_lo12_nc:sym
	ARM64TPRelLoad8Lo12
	ARM64TPRelLoad8Lo12NC
	ARM64TPRelLoad16Lo12
	ARM64TPRelLoad16Lo12NC
	ARM64TPRelLoad32Lo12
	ARM64TPRelLoad32Lo12NC
	ARM64TPRelLoad64Lo12
	ARM64TPRelLoad64Lo12NC
	ARM64TLSDescPage21   // adrp x0, :tlsdesc:sym
	ARM64TLSDescLoadLo12 // ldr x1, [x0, :tlsdesc_lo12:sym]
	ARM64TLSDescAddLo12  // add x0, x0, :tlsdesc_lo12:sym
	ARM64TLSDescCall     // .tlsdesccall sym; blr x1

	RISCVThreadHigh // %tprel_hi(sym)
	RISCVThreadLowI
	RISCVThreadLowS
	RISCVThreadAdd
	RISCVInitialExecHigh    // %tls_ie_pcrel_hi(sym)
	RISCVGeneralDynamicHigh // %tls_gd_pcrel_hi(sym)
	RISCVInitialExecPair
	RISCVGeneralDynamicPair
	RISCVModuleOffset32 // .dtprelword
	RISCVModuleOffset64

	// RelocLimit is the length of an array that any of these kinds may index.
	RelocLimit
)

// A native kind carries a number of the output's own format past the model. Only the assembler's .reloc makes one,
// for a relocation that has no kind above.
const (
	native            RelocKind = 1 << 31
	nativeThreadLocal RelocKind = 1 << 30
)

// NativeReloc wraps a format's own number for a relocation.
func NativeReloc(number uint16, threadLocal bool) RelocKind {
	if threadLocal {
		return native | nativeThreadLocal | RelocKind(number)
	}
	return native | RelocKind(number)
}

// Native returns the number that NativeReloc wrapped, if it made k.
func (k RelocKind) Native() (number uint16, ok bool) { return uint16(k), k&native != 0 }

// ThreadLocal reports whether the relocation's symbol must be a thread-local variable.
func (k RelocKind) ThreadLocal() bool {
	return k > firstThreadLocal && k < RelocLimit || k&nativeThreadLocal != 0
}

// DataReloc is the relocation that stores an address, or its distance from the field, in 1, 2, 4 or 8 bytes.
func DataReloc(length int, relative bool) RelocKind {
	if relative {
		return [...]RelocKind{1: PC8, 2: PC16, 4: PC32, 8: PC64}[length]
	}
	return [...]RelocKind{1: Abs8, 2: Abs16, 4: Abs32, 8: Abs64}[length]
}
