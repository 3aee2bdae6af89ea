// Code generated from forms.txt by ./gen. DO NOT EDIT.

package a64

import (
	"slices"
	"strings"
)

// mnemonic names a run of forms.
type mnemonic struct {
	name       string
	first, end uint16
}

// spelling is an entry in the sorted index of mnemonics and their aliases.
type spelling struct {
	name string
	op   Op
}

// Lookup returns the mnemonic with the given lower-case name, or 0.
func Lookup(name string) Op {
	i, found := slices.BinarySearchFunc(spellings[:], name, func(s spelling, name string) int {
		return strings.Compare(s.name, name)
	})
	if !found {
		return 0
	}
	return spellings[i].op
}

// The mnemonics.
const (
	_ Op = iota
	ADD
	ADDS
	SUB
	SUBS
	CMP
	CMN
	NEG
	NEGS
	AND
	BIC
	ORR
	ORN
	EOR
	EON
	ANDS
	BICS
	TST
	MVN
	MOV
	MOVN
	MOVZ
	MOVK
	ADR
	ADRP
	ADC
	ADCS
	SBC
	SBCS
	UDIV
	SDIV
	MUL
	MNEG
	LSL
	LSR
	ASR
	ROR
	NGC
	NGCS
	RBIT
	REV16
	CLZ
	CLS
	REV
	REV32
	REV64
	MADD
	MSUB
	SMADDL
	SMSUBL
	SMULL
	SMNEGL
	SMULH
	UMADDL
	UMSUBL
	UMULL
	UMNEGL
	UMULH
	CRC32B
	CRC32CB
	CRC32H
	CRC32CH
	CRC32W
	CRC32CW
	CRC32X
	CRC32CX
	SBFM
	SBFIZ
	SBFX
	BFM
	BFI
	BFXIL
	UBFM
	UBFIZ
	UBFX
	BFC
	EXTR
	SXTB
	SXTH
	SXTW
	UXTB
	UXTH
	UXTW
	CSEL
	CSINC
	CSINV
	CSNEG
	CINC
	CINV
	CNEG
	CSET
	CSETM
	CCMN
	CCMP
	B
	BL
	BEQ
	BNE
	BCS
	BCC
	BMI
	BPL
	BVS
	BVC
	BHI
	BLS
	BGE
	BLT
	BGT
	BLE
	BAL
	CBZ
	CBNZ
	TBZ
	TBNZ
	BR
	BLR
	RET
	NOP
	YIELD
	WFE
	WFI
	SEV
	SEVL
	CSDB
	SB
	ISB
	CLREX
	ERET
	BTI
	XPACLRI
	RETAA
	RETAB
	PACIASP
	PACIBSP
	AUTIASP
	AUTIBSP
	PACIAZ
	AUTIAZ
	PACIA1716
	PACIB1716
	AUTIA1716
	AUTIB1716
	HINT
	SVC
	HVC
	SMC
	BRK
	HLT
	UDF
	DMB
	DSB
	MRS
	MSR
	DC
	IC
	XPACI
	PACIA
	PACIB
	AUTIA
	AUTIB
	LDR
	LDUR
	STR
	STUR
	LDRB
	LDURB
	LDRH
	LDURH
	STRB
	STURB
	STRH
	STURH
	LDRSB
	LDURSB
	LDRSH
	LDURSH
	LDRSW
	LDURSW
	PRFM
	PRFUM
	LDP
	STP
	LDNP
	STNP
	LDPSW
	LDXR
	LDXRB
	LDXRH
	LDAXR
	LDAXRB
	LDAXRH
	STXR
	STXRB
	STXRH
	STLXR
	STLXRB
	STLXRH
	LDAR
	LDARB
	LDARH
	STLR
	STLRB
	STLRH
	LDAPR
	LDAPRB
	LDAPRH
	CAS
	CASB
	CASH
	CASA
	CASAB
	CASAH
	CASL
	CASLB
	CASLH
	CASAL
	CASALB
	CASALH
	LDXP
	LDAXP
	STXP
	STLXP
	CASP
	CASPA
	CASPL
	CASPAL
	LDADD
	LDADDB
	LDADDH
	LDADDA
	LDADDAB
	LDADDAH
	LDADDL
	LDADDLB
	LDADDLH
	LDADDAL
	LDADDALB
	LDADDALH
	STADD
	STADDB
	STADDH
	STADDL
	STADDLB
	STADDLH
	LDCLR
	LDCLRB
	LDCLRH
	LDCLRA
	LDCLRAB
	LDCLRAH
	LDCLRL
	LDCLRLB
	LDCLRLH
	LDCLRAL
	LDCLRALB
	LDCLRALH
	STCLR
	STCLRB
	STCLRH
	STCLRL
	STCLRLB
	STCLRLH
	LDEOR
	LDEORB
	LDEORH
	LDEORA
	LDEORAB
	LDEORAH
	LDEORL
	LDEORLB
	LDEORLH
	LDEORAL
	LDEORALB
	LDEORALH
	STEOR
	STEORB
	STEORH
	STEORL
	STEORLB
	STEORLH
	LDSET
	LDSETB
	LDSETH
	LDSETA
	LDSETAB
	LDSETAH
	LDSETL
	LDSETLB
	LDSETLH
	LDSETAL
	LDSETALB
	LDSETALH
	STSET
	STSETB
	STSETH
	STSETL
	STSETLB
	STSETLH
	LDSMAX
	LDSMAXB
	LDSMAXH
	LDSMAXA
	LDSMAXAB
	LDSMAXAH
	LDSMAXL
	LDSMAXLB
	LDSMAXLH
	LDSMAXAL
	LDSMAXALB
	LDSMAXALH
	STSMAX
	STSMAXB
	STSMAXH
	STSMAXL
	STSMAXLB
	STSMAXLH
	LDSMIN
	LDSMINB
	LDSMINH
	LDSMINA
	LDSMINAB
	LDSMINAH
	LDSMINL
	LDSMINLB
	LDSMINLH
	LDSMINAL
	LDSMINALB
	LDSMINALH
	STSMIN
	STSMINB
	STSMINH
	STSMINL
	STSMINLB
	STSMINLH
	LDUMAX
	LDUMAXB
	LDUMAXH
	LDUMAXA
	LDUMAXAB
	LDUMAXAH
	LDUMAXL
	LDUMAXLB
	LDUMAXLH
	LDUMAXAL
	LDUMAXALB
	LDUMAXALH
	STUMAX
	STUMAXB
	STUMAXH
	STUMAXL
	STUMAXLB
	STUMAXLH
	LDUMIN
	LDUMINB
	LDUMINH
	LDUMINA
	LDUMINAB
	LDUMINAH
	LDUMINL
	LDUMINLB
	LDUMINLH
	LDUMINAL
	LDUMINALB
	LDUMINALH
	STUMIN
	STUMINB
	STUMINH
	STUMINL
	STUMINLB
	STUMINLH
	SWP
	SWPB
	SWPH
	SWPA
	SWPAB
	SWPAH
	SWPL
	SWPLB
	SWPLH
	SWPAL
	SWPALB
	SWPALH
	FMUL
	FDIV
	FADD
	FSUB
	FMAX
	FMIN
	FMAXNM
	FMINNM
	FNMUL
	FMOV
	FABS
	FNEG
	FSQRT
	FRINTN
	FRINTP
	FRINTM
	FRINTZ
	FRINTA
	FRINTX
	FRINTI
	FMADD
	FMSUB
	FNMADD
	FNMSUB
	FCMP
	FCMPE
	FCCMP
	FCCMPE
	FCSEL
	FCVT
	FCVTZS
	FCVTZU
	FCVTNS
	FCVTNU
	FCVTPS
	FCVTPU
	FCVTMS
	FCVTMU
	FCVTAS
	FCVTAU
	SCVTF
	UCVTF
	PMUL
	MLA
	MLS
	CMEQ
	CMTST
	CMGT
	CMGE
	CMHI
	CMHS
	ADDP
	SQDMULH
	SQRDMULH
	SQRDMLAH
	SQRDMLSH
	SHADD
	UHADD
	SQADD
	UQADD
	SRHADD
	URHADD
	SHSUB
	UHSUB
	SQSUB
	UQSUB
	SSHL
	USHL
	SQSHL
	UQSHL
	SRSHL
	URSHL
	SQRSHL
	UQRSHL
	SMAX
	UMAX
	SMIN
	UMIN
	SABD
	UABD
	SABA
	UABA
	SMAXP
	UMAXP
	SMINP
	UMINP
	BSL
	BIT
	BIF
	UZP1
	TRN1
	ZIP1
	UZP2
	TRN2
	ZIP2
	FMLA
	FMULX
	FCMEQ
	FRECPS
	FMLS
	FRSQRTS
	FMAXNMP
	FADDP
	FCMGE
	FACGE
	FMAXP
	FMINNMP
	FABD
	FCMGT
	FACGT
	FMINP
	CNT
	ABS
	SQABS
	SQNEG
	SUQADD
	USQADD
	URECPE
	URSQRTE
	CMLT
	CMLE
	FRECPE
	FRSQRTE
	FCMLT
	FCMLE
	FRECPX
	SADDLP
	UADDLP
	SADALP
	UADALP
	ADDV
	SMAXV
	UMAXV
	SMINV
	UMINV
	SADDLV
	UADDLV
	FMAXNMV
	FMAXV
	FMINNMV
	FMINV
	SADDL
	SADDL2
	UADDL
	UADDL2
	SSUBL
	SSUBL2
	USUBL
	USUBL2
	SABAL
	SABAL2
	UABAL
	UABAL2
	SABDL
	SABDL2
	UABDL
	UABDL2
	SMLAL
	SMLAL2
	UMLAL
	UMLAL2
	SMLSL
	SMLSL2
	UMLSL
	UMLSL2
	SMULL2
	UMULL2
	SADDW
	SADDW2
	UADDW
	UADDW2
	SSUBW
	SSUBW2
	USUBW
	USUBW2
	SQDMLAL
	SQDMLAL2
	SQDMLSL
	SQDMLSL2
	SQDMULL
	SQDMULL2
	PMULL
	PMULL2
	ADDHN
	ADDHN2
	RADDHN
	RADDHN2
	SUBHN
	SUBHN2
	RSUBHN
	RSUBHN2
	XTN
	XTN2
	SQXTN
	SQXTN2
	UQXTN
	UQXTN2
	SQXTUN
	SQXTUN2
	FCVTN
	FCVTN2
	FCVTXN
	FCVTXN2
	FCVTL
	FCVTL2
	SHLL
	SHLL2
	SSHR
	USHR
	SSRA
	USRA
	SRSHR
	URSHR
	SRSRA
	URSRA
	SQSHRN
	SQSHRN2
	UQSHRN
	UQSHRN2
	SQRSHRN
	SQRSHRN2
	UQRSHRN
	UQRSHRN2
	SSHLL
	SSHLL2
	USHLL
	USHLL2
	SXTL
	SXTL2
	UXTL
	UXTL2
	SRI
	SHL
	SLI
	SQSHLU
	SHRN
	SHRN2
	RSHRN
	RSHRN2
	SQSHRUN
	SQSHRUN2
	SQRSHRUN
	SQRSHRUN2
	SDOT
	UDOT
	DUP
	INS
	UMOV
	SMOV
	EXT
	TBL
	TBX
	MOVI
	MVNI
	LD1
	ST1
	LD1R
	LD2
	ST2
	LD2R
	LD3
	ST3
	LD3R
	LD4
	ST4
	LD4R
	AESE
	AESD
	AESMC
	AESIMC
	SHA1H
	SHA1SU1
	SHA256SU0
	SHA512SU0
	SHA1C
	SHA1P
	SHA1M
	SHA1SU0
	SHA256H
	SHA256H2
	SHA256SU1
	SHA512H
	SHA512H2
	SHA512SU1
	RAX1
	EOR3
	BCAX
	XAR
	SM4E
	SM3PARTW1
	SM3PARTW2
	SM4EKEY
	SM3SS1
	USDOT
	SUDOT
	SMMLA
	UMMLA
	USMMLA
	BFMMLA
	BFMLALB
	BFMLALT
	BFDOT
	BFCVT
	BFCVTN
	BFCVTN2
	FJCVTZS
	FRINT32Z
	FRINT32X
	FRINT64Z
	FRINT64X
	LDTR
	LDTRB
	LDTRH
	LDTRSB
	LDTRSH
	LDTRSW
	STTR
	STTRB
	STTRH
	LDAPUR
	LDAPURB
	LDAPURH
	LDAPURSB
	LDAPURSH
	LDAPURSW
	STLUR
	STLURB
	STLURH
	LDLAR
	LDLARB
	LDLARH
	STLLR
	STLLRB
	STLLRH
	PACDA
	PACDB
	AUTDA
	AUTDB
	PACIZA
	PACIZB
	PACDZA
	PACDZB
	AUTIZA
	AUTIZB
	AUTDZA
	AUTDZB
	XPACD
	BRAA
	BRAAZ
	BRAB
	BRABZ
	BLRAA
	BLRAAZ
	BLRAB
	BLRABZ
	PACIBZ
	AUTIBZ
	ERETAA
	ERETAB
	ESB
	DGH
	SSBB
	PSSBB
	CFINV
	XAFLAG
	AXFLAG
)

var forms = [...]form{
	{0x0b000000, 0}, {0x8b000000, 1}, {0x11000000, 2}, {0x91000000, 3}, {0x51000000, 4}, {0xd1000000, 5}, {0x0b200000, 6}, {0x8b200000, 7}, {0x8b200000, 8}, {0x0e208400, 244}, {0x4e208400, 245}, {0x0e608400, 246}, {0x4e608400, 247}, {0x0ea08400, 248}, {0x4ea08400, 249}, {0x4ee08400, 250}, {0x5ee08400, 188}, // add
	{0x2b000000, 0}, {0xab000000, 1}, {0x31000000, 9}, {0xb1000000, 10}, {0x71000000, 11}, {0xf1000000, 12}, {0x2b200000, 13}, {0xab200000, 14}, {0xab200000, 15}, // adds
	{0x4b000000, 0}, {0xcb000000, 1}, {0x51000000, 2}, {0xd1000000, 3}, {0x11000000, 4}, {0x91000000, 5}, {0x4b200000, 6}, {0xcb200000, 7}, {0xcb200000, 8}, {0x2e208400, 244}, {0x6e208400, 245}, {0x2e608400, 246}, {0x6e608400, 247}, {0x2ea08400, 248}, {0x6ea08400, 249}, {0x6ee08400, 250}, {0x7ee08400, 188}, // sub
	{0x6b000000, 0}, {0xeb000000, 1}, {0x71000000, 9}, {0xf1000000, 10}, {0x31000000, 11}, {0xb1000000, 12}, {0x6b200000, 13}, {0xeb200000, 14}, {0xeb200000, 15}, // subs
	{0x6b00001f, 16}, {0xeb00001f, 17}, {0x7100001f, 18}, {0xf100001f, 19}, {0x3100001f, 20}, {0xb100001f, 21}, {0x6b20001f, 22}, {0xeb20001f, 23}, {0xeb20001f, 24}, // cmp
	{0x2b00001f, 16}, {0xab00001f, 17}, {0x3100001f, 18}, {0xb100001f, 19}, {0x7100001f, 20}, {0xf100001f, 21}, {0x2b20001f, 22}, {0xab20001f, 23}, {0xab20001f, 24}, // cmn
	{0x4b0003e0, 25}, {0xcb0003e0, 26}, {0x2e20b800, 252}, {0x6e20b800, 253}, {0x2e60b800, 254}, {0x6e60b800, 255}, {0x2ea0b800, 256}, {0x6ea0b800, 257}, {0x6ee0b800, 258}, {0x7ee0b800, 191}, // neg
	{0x6b0003e0, 25}, {0xeb0003e0, 26}, // negs
	{0x0a000000, 27}, {0x8a000000, 28}, {0x12000000, 29}, {0x92000000, 30}, {0x0e201c00, 244}, {0x4e201c00, 245}, // and
	{0x0a200000, 27}, {0x8a200000, 28}, {0x12000000, 33}, {0x92000000, 34}, {0x0e601c00, 244}, {0x4e601c00, 245}, {0x2f001400, 425}, {0x6f001400, 426}, {0x2f009400, 427}, {0x6f009400, 428}, // bic
	{0x2a000000, 27}, {0xaa000000, 28}, {0x32000000, 29}, {0xb2000000, 30}, {0x0ea01c00, 244}, {0x4ea01c00, 245}, {0x0f001400, 425}, {0x4f001400, 426}, {0x0f009400, 427}, {0x4f009400, 428}, // orr
	{0x2a200000, 27}, {0xaa200000, 28}, {0x0ee01c00, 244}, {0x4ee01c00, 245}, // orn
	{0x4a000000, 27}, {0xca000000, 28}, {0x52000000, 29}, {0xd2000000, 30}, {0x2e201c00, 244}, {0x6e201c00, 245}, // eor
	{0x4a200000, 27}, {0xca200000, 28}, // eon
	{0x6a000000, 27}, {0xea000000, 28}, {0x72000000, 31}, {0xf2000000, 32}, // ands
	{0x6a200000, 27}, {0xea200000, 28}, // bics
	{0x6a00001f, 35}, {0xea00001f, 36}, {0x7200001f, 37}, {0xf200001f, 38}, // tst
	{0x2a2003e0, 39}, {0xaa2003e0, 40}, {0x2e205800, 252}, {0x6e205800, 253}, // mvn
	{0x2a0003e0, 39}, {0xaa0003e0, 40}, {0x11000000, 41}, {0x91000000, 42}, {0x52800000, 43}, {0xd2800000, 44}, {0x12800000, 45}, {0x92800000, 46}, {0x320003e0, 47}, {0xb20003e0, 48}, {0x6e010400, 396}, {0x6e020400, 397}, {0x6e040400, 398}, {0x6e080400, 399}, {0x4e011c00, 400}, {0x4e021c00, 401}, {0x4e041c00, 402}, {0x4e081c00, 403}, {0x5e010400, 404}, {0x5e020400, 405}, {0x5e040400, 406}, {0x5e080400, 407}, {0x0e043c00, 410}, {0x4e083c00, 411}, {0x0ea01c00, 415}, {0x4ea01c00, 416}, // mov
	{0x12800000, 49}, {0x92800000, 50}, // movn
	{0x52800000, 49}, {0xd2800000, 50}, // movz
	{0x72800000, 49}, {0xf2800000, 50}, // movk
	{0x10000000, 51},                   // adr
	{0x90000000, 52},                   // adrp
	{0x1a000000, 53}, {0x9a000000, 54}, // adc
	{0x3a000000, 53}, {0xba000000, 54}, // adcs
	{0x5a000000, 53}, {0xda000000, 54}, // sbc
	{0x7a000000, 53}, {0xfa000000, 54}, // sbcs
	{0x1ac00800, 53}, {0x9ac00800, 54}, // udiv
	{0x1ac00c00, 53}, {0x9ac00c00, 54}, // sdiv
	{0x1b007c00, 53}, {0x9b007c00, 54}, {0x0e209c00, 244}, {0x4e209c00, 245}, {0x0e609c00, 246}, {0x4e609c00, 247}, {0x0ea09c00, 248}, {0x4ea09c00, 249}, {0x0f408000, 364}, {0x4f408000, 365}, {0x0f808000, 366}, {0x4f808000, 367}, // mul
	{0x1b00fc00, 53}, {0x9b00fc00, 54}, // mneg
	{0x1ac02000, 53}, {0x9ac02000, 54}, {0x53000000, 72}, {0xd3400000, 73}, // lsl
	{0x1ac02400, 53}, {0x9ac02400, 54}, {0x53007c00, 74}, {0xd340fc00, 75}, // lsr
	{0x1ac02800, 53}, {0x9ac02800, 54}, {0x13007c00, 74}, {0x9340fc00, 75}, // asr
	{0x1ac02c00, 53}, {0x9ac02c00, 54}, {0x13800000, 76}, {0x93c00000, 77}, // ror
	{0x5a0003e0, 55}, {0xda0003e0, 56}, // ngc
	{0x7a0003e0, 55}, {0xfa0003e0, 56}, // ngcs
	{0x5ac00000, 57}, {0xdac00000, 58}, {0x2e605800, 252}, {0x6e605800, 253}, // rbit
	{0x5ac00400, 57}, {0xdac00400, 58}, {0x0e201800, 252}, {0x4e201800, 253}, // rev16
	{0x5ac01000, 57}, {0xdac01000, 58}, {0x2e204800, 252}, {0x6e204800, 253}, {0x2e604800, 254}, {0x6e604800, 255}, {0x2ea04800, 256}, {0x6ea04800, 257}, // clz
	{0x5ac01400, 57}, {0xdac01400, 58}, {0x0e204800, 252}, {0x4e204800, 253}, {0x0e604800, 254}, {0x4e604800, 255}, {0x0ea04800, 256}, {0x4ea04800, 257}, // cls
	{0x5ac00800, 57}, {0xdac00c00, 58}, // rev
	{0xdac00800, 58}, {0x2e200800, 252}, {0x6e200800, 253}, {0x2e600800, 254}, {0x6e600800, 255}, // rev32
	{0xdac00c00, 58}, {0x0e200800, 252}, {0x4e200800, 253}, {0x0e600800, 254}, {0x4e600800, 255}, {0x0ea00800, 256}, {0x4ea00800, 257}, // rev64
	{0x1b000000, 59}, {0x9b000000, 60}, // madd
	{0x1b008000, 59}, {0x9b008000, 60}, // msub
	{0x9b200000, 61},                                                                                                // smaddl
	{0x9b208000, 61},                                                                                                // smsubl
	{0x9b207c00, 62}, {0x0e20c000, 291}, {0x0e60c000, 292}, {0x0ea0c000, 293}, {0x0f40a000, 372}, {0x0f80a000, 373}, // smull
	{0x9b20fc00, 62},                                                                                                // smnegl
	{0x9b407c00, 54},                                                                                                // smulh
	{0x9ba00000, 61},                                                                                                // umaddl
	{0x9ba08000, 61},                                                                                                // umsubl
	{0x9ba07c00, 62}, {0x2e20c000, 291}, {0x2e60c000, 292}, {0x2ea0c000, 293}, {0x2f40a000, 372}, {0x2f80a000, 373}, // umull
	{0x9ba0fc00, 62},                   // umnegl
	{0x9bc07c00, 54},                   // umulh
	{0x1ac04000, 53},                   // crc32b
	{0x1ac05000, 53},                   // crc32cb
	{0x1ac04400, 53},                   // crc32h
	{0x1ac05400, 53},                   // crc32ch
	{0x1ac04800, 53},                   // crc32w
	{0x1ac05800, 53},                   // crc32cw
	{0x9ac04c00, 63},                   // crc32x
	{0x9ac05c00, 63},                   // crc32cx
	{0x13000000, 64}, {0x93400000, 65}, // sbfm
	{0x13000000, 66}, {0x93400000, 67}, // sbfiz
	{0x13000000, 68}, {0x93400000, 69}, // sbfx
	{0x33000000, 64}, {0xb3400000, 65}, // bfm
	{0x33000000, 66}, {0xb3400000, 67}, // bfi
	{0x33000000, 68}, {0xb3400000, 69}, // bfxil
	{0x53000000, 64}, {0xd3400000, 65}, // ubfm
	{0x53000000, 66}, {0xd3400000, 67}, // ubfiz
	{0x53000000, 68}, {0xd3400000, 69}, // ubfx
	{0x330003e0, 70}, {0xb34003e0, 71}, // bfc
	{0x13800000, 78}, {0x93c00000, 79}, // extr
	{0x13001c00, 57}, {0x93401c00, 80}, // sxtb
	{0x13003c00, 57}, {0x93403c00, 80}, // sxth
	{0x93407c00, 80},                   // sxtw
	{0x53001c00, 57}, {0x53001c00, 80}, // uxtb
	{0x53003c00, 57}, {0x53003c00, 80}, // uxth
	{0x2a0003e0, 55}, {0x2a0003e0, 81}, // uxtw
	{0x1a800000, 82}, {0x9a800000, 83}, // csel
	{0x1a800400, 82}, {0x9a800400, 83}, // csinc
	{0x5a800000, 82}, {0xda800000, 83}, // csinv
	{0x5a800400, 82}, {0xda800400, 83}, // csneg
	{0x1a800400, 84}, {0x9a800400, 85}, // cinc
	{0x5a800000, 84}, {0xda800000, 85}, // cinv
	{0x5a800400, 84}, {0xda800400, 85}, // cneg
	{0x1a9f07e0, 86}, {0x9a9f07e0, 87}, // cset
	{0x5a9f03e0, 86}, {0xda9f03e0, 87}, // csetm
	{0x3a400000, 88}, {0xba400000, 89}, {0x3a400800, 90}, {0xba400800, 91}, // ccmn
	{0x7a400000, 88}, {0xfa400000, 89}, {0x7a400800, 90}, {0xfa400800, 91}, // ccmp
	{0x14000000, 92},                   // b
	{0x94000000, 93},                   // bl
	{0x54000000, 94},                   // b.eq
	{0x54000001, 94},                   // b.ne
	{0x54000002, 94},                   // b.cs
	{0x54000003, 94},                   // b.cc
	{0x54000004, 94},                   // b.mi
	{0x54000005, 94},                   // b.pl
	{0x54000006, 94},                   // b.vs
	{0x54000007, 94},                   // b.vc
	{0x54000008, 94},                   // b.hi
	{0x54000009, 94},                   // b.ls
	{0x5400000a, 94},                   // b.ge
	{0x5400000b, 94},                   // b.lt
	{0x5400000c, 94},                   // b.gt
	{0x5400000d, 94},                   // b.le
	{0x5400000e, 94},                   // b.al
	{0x34000000, 95}, {0xb4000000, 96}, // cbz
	{0x35000000, 95}, {0xb5000000, 96}, // cbnz
	{0x36000000, 97}, {0x36000000, 98}, // tbz
	{0x37000000, 97}, {0x37000000, 98}, // tbnz
	{0xd61f0000, 99},                    // br
	{0xd63f0000, 99},                    // blr
	{0xd65f03c0, 100}, {0xd65f0000, 99}, // ret
	{0xd503201f, 100},                                       // nop
	{0xd503203f, 100},                                       // yield
	{0xd503205f, 100},                                       // wfe
	{0xd503207f, 100},                                       // wfi
	{0xd503209f, 100},                                       // sev
	{0xd50320bf, 100},                                       // sevl
	{0xd503229f, 100},                                       // csdb
	{0xd50330ff, 100},                                       // sb
	{0xd5033fdf, 100}, {0xd5033fdf, 107}, {0xd50330df, 106}, // isb
	{0xd5033f5f, 100}, {0xd503305f, 106}, // clrex
	{0xd69f03e0, 100},                    // eret
	{0xd503241f, 100}, {0xd503241f, 101}, // bti
	{0xd50320ff, 100},                    // xpaclri
	{0xd65f0bff, 100},                    // retaa
	{0xd65f0fff, 100},                    // retab
	{0xd503233f, 100},                    // paciasp
	{0xd503237f, 100},                    // pacibsp
	{0xd50323bf, 100},                    // autiasp
	{0xd50323ff, 100},                    // autibsp
	{0xd503231f, 100},                    // paciaz
	{0xd503239f, 100},                    // autiaz
	{0xd503211f, 100},                    // pacia1716
	{0xd503215f, 100},                    // pacib1716
	{0xd503219f, 100},                    // autia1716
	{0xd50321df, 100},                    // autib1716
	{0xd503201f, 102},                    // hint
	{0xd4000001, 103},                    // svc
	{0xd4000002, 103},                    // hvc
	{0xd4000003, 103},                    // smc
	{0xd4200000, 103},                    // brk
	{0xd4400000, 103},                    // hlt
	{0x00000000, 104},                    // udf
	{0xd50330bf, 105}, {0xd50330bf, 106}, // dmb
	{0xd503309f, 105}, {0xd503309f, 106}, // dsb
	{0xd5300000, 108},                    // mrs
	{0xd5100000, 109}, {0xd500401f, 110}, // msr
	{0xd5080000, 111},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // dc
	{0xd5080000, 112},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // ic
	{0xdac143e0, 113},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // xpaci
	{0xdac10000, 114},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // pacia
	{0xdac10400, 114},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // pacib
	{0xdac11000, 114},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // autia
	{0xdac11400, 114},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // autib
	{0xf9400000, 115}, {0xf8400000, 116}, {0xf8400000, 117}, {0xf8600800, 118}, {0xb9400000, 119}, {0xb8400000, 120}, {0xb8400000, 121}, {0xb8600800, 122}, {0xfd400000, 123}, {0xfc400000, 124}, {0xfc400000, 125}, {0xfc600800, 126}, {0xbd400000, 127}, {0xbc400000, 128}, {0xbc400000, 129}, {0xbc600800, 130}, {0x3dc00000, 131}, {0x3cc00000, 132}, {0x3cc00000, 133}, {0x3ce00800, 134}, {0x7d400000, 135}, {0x7c400000, 136}, {0x7c400000, 137}, {0x7c600800, 138}, {0x3d400000, 139}, {0x3c400000, 140}, {0x3c400000, 141}, {0x3c600800, 142}, {0x18000000, 153}, {0x58000000, 154}, {0x1c000000, 155}, {0x5c000000, 156}, {0x9c000000, 157}, // ldr
	{0xf8400000, 116}, {0xb8400000, 120}, {0xfc400000, 124}, {0xbc400000, 128}, {0x3cc00000, 132}, {0x7c400000, 136}, {0x3c400000, 140}, // ldur
	{0xf9000000, 115}, {0xf8000000, 116}, {0xf8000000, 117}, {0xf8200800, 118}, {0xb9000000, 119}, {0xb8000000, 120}, {0xb8000000, 121}, {0xb8200800, 122}, {0xfd000000, 123}, {0xfc000000, 124}, {0xfc000000, 125}, {0xfc200800, 126}, {0xbd000000, 127}, {0xbc000000, 128}, {0xbc000000, 129}, {0xbc200800, 130}, {0x3d800000, 131}, {0x3c800000, 132}, {0x3c800000, 133}, {0x3ca00800, 134}, {0x7d000000, 135}, {0x7c000000, 136}, {0x7c000000, 137}, {0x7c200800, 138}, {0x3d000000, 139}, {0x3c000000, 140}, {0x3c000000, 141}, {0x3c200800, 142}, // str
	{0xf8000000, 116}, {0xb8000000, 120}, {0xfc000000, 124}, {0xbc000000, 128}, {0x3c800000, 132}, {0x7c000000, 136}, {0x3c000000, 140}, // stur
	{0x39400000, 143}, {0x38400000, 120}, {0x38400000, 121}, {0x38600800, 144}, // ldrb
	{0x38400000, 120},                                                          // ldurb
	{0x79400000, 145}, {0x78400000, 120}, {0x78400000, 121}, {0x78600800, 146}, // ldrh
	{0x78400000, 120},                                                          // ldurh
	{0x39000000, 143}, {0x38000000, 120}, {0x38000000, 121}, {0x38200800, 144}, // strb
	{0x38000000, 120},                                                          // sturb
	{0x79000000, 145}, {0x78000000, 120}, {0x78000000, 121}, {0x78200800, 146}, // strh
	{0x78000000, 120},                                                                                                                                      // sturh
	{0x39c00000, 143}, {0x38c00000, 120}, {0x38c00000, 121}, {0x38e00800, 144}, {0x39800000, 147}, {0x38800000, 116}, {0x38800000, 117}, {0x38a00800, 148}, // ldrsb
	{0x38c00000, 120}, {0x38800000, 116}, // ldursb
	{0x79c00000, 145}, {0x78c00000, 120}, {0x78c00000, 121}, {0x78e00800, 146}, {0x79800000, 149}, {0x78800000, 116}, {0x78800000, 117}, {0x78a00800, 150}, // ldrsh
	{0x78c00000, 120}, {0x78800000, 116}, // ldursh
	{0xb9800000, 151}, {0xb8800000, 116}, {0xb8800000, 117}, {0xb8a00800, 152}, {0x98000000, 154}, // ldrsw
	{0xb8800000, 116},                                                                                                // ldursw
	{0xf9800000, 158}, {0xf8800000, 159}, {0xf8a00800, 160}, {0xf9800000, 161}, {0xf8800000, 162}, {0xf8a00800, 163}, // prfm
	{0xf8800000, 159}, {0xf8800000, 162}, // prfum
	{0xa8400000, 164}, {0x28400000, 166}, {0x6c400000, 168}, {0x2c400000, 170}, {0xac400000, 172}, // ldp
	{0xa8000000, 164}, {0x28000000, 166}, {0x6c000000, 168}, {0x2c000000, 170}, {0xac000000, 172}, // stp
	{0xa8400000, 165}, {0x28400000, 167}, {0x6c400000, 169}, {0x2c400000, 171}, {0xac400000, 173}, // ldnp
	{0xa8000000, 165}, {0x28000000, 167}, {0x6c000000, 169}, {0x2c000000, 171}, {0xac000000, 173}, // stnp
	{0x68400000, 174},                    // ldpsw
	{0x885f7c00, 175}, {0xc85f7c00, 176}, // ldxr
	{0x085f7c00, 175},                    // ldxrb
	{0x485f7c00, 175},                    // ldxrh
	{0x885ffc00, 175}, {0xc85ffc00, 176}, // ldaxr
	{0x085ffc00, 175},                    // ldaxrb
	{0x485ffc00, 175},                    // ldaxrh
	{0x88007c00, 177}, {0xc8007c00, 178}, // stxr
	{0x08007c00, 177},                    // stxrb
	{0x48007c00, 177},                    // stxrh
	{0x8800fc00, 177}, {0xc800fc00, 178}, // stlxr
	{0x0800fc00, 177},                    // stlxrb
	{0x4800fc00, 177},                    // stlxrh
	{0x88dffc00, 175}, {0xc8dffc00, 176}, // ldar
	{0x08dffc00, 175},                    // ldarb
	{0x48dffc00, 175},                    // ldarh
	{0x889ffc00, 175}, {0xc89ffc00, 176}, // stlr
	{0x089ffc00, 175},                    // stlrb
	{0x489ffc00, 175},                    // stlrh
	{0xb8bfc000, 175}, {0xf8bfc000, 176}, // ldapr
	{0x38bfc000, 175},                    // ldaprb
	{0x78bfc000, 175},                    // ldaprh
	{0x88a07c00, 177}, {0xc8a07c00, 179}, // cas
	{0x08a07c00, 177},                    // casb
	{0x48a07c00, 177},                    // cash
	{0x88e07c00, 177}, {0xc8e07c00, 179}, // casa
	{0x08e07c00, 177},                    // casab
	{0x48e07c00, 177},                    // casah
	{0x88a0fc00, 177}, {0xc8a0fc00, 179}, // casl
	{0x08a0fc00, 177},                    // caslb
	{0x48a0fc00, 177},                    // caslh
	{0x88e0fc00, 177}, {0xc8e0fc00, 179}, // casal
	{0x08e0fc00, 177},                    // casalb
	{0x48e0fc00, 177},                    // casalh
	{0x887f0000, 180}, {0xc87f0000, 181}, // ldxp
	{0x887f8000, 180}, {0xc87f8000, 181}, // ldaxp
	{0x88200000, 182}, {0xc8200000, 183}, // stxp
	{0x88208000, 182}, {0xc8208000, 183}, // stlxp
	{0x08207c00, 184}, {0x48207c00, 185}, // casp
	{0x08607c00, 184}, {0x48607c00, 185}, // caspa
	{0x0820fc00, 184}, {0x4820fc00, 185}, // caspl
	{0x0860fc00, 184}, {0x4860fc00, 185}, // caspal
	{0xb8200000, 177}, {0xf8200000, 179}, // ldadd
	{0x38200000, 177},                    // ldaddb
	{0x78200000, 177},                    // ldaddh
	{0xb8a00000, 177}, {0xf8a00000, 179}, // ldadda
	{0x38a00000, 177},                    // ldaddab
	{0x78a00000, 177},                    // ldaddah
	{0xb8600000, 177}, {0xf8600000, 179}, // ldaddl
	{0x38600000, 177},                    // ldaddlb
	{0x78600000, 177},                    // ldaddlh
	{0xb8e00000, 177}, {0xf8e00000, 179}, // ldaddal
	{0x38e00000, 177},                    // ldaddalb
	{0x78e00000, 177},                    // ldaddalh
	{0xb820001f, 186}, {0xf820001f, 187}, // stadd
	{0x3820001f, 186},                    // staddb
	{0x7820001f, 186},                    // staddh
	{0xb860001f, 186}, {0xf860001f, 187}, // staddl
	{0x3860001f, 186},                    // staddlb
	{0x7860001f, 186},                    // staddlh
	{0xb8201000, 177}, {0xf8201000, 179}, // ldclr
	{0x38201000, 177},                    // ldclrb
	{0x78201000, 177},                    // ldclrh
	{0xb8a01000, 177}, {0xf8a01000, 179}, // ldclra
	{0x38a01000, 177},                    // ldclrab
	{0x78a01000, 177},                    // ldclrah
	{0xb8601000, 177}, {0xf8601000, 179}, // ldclrl
	{0x38601000, 177},                    // ldclrlb
	{0x78601000, 177},                    // ldclrlh
	{0xb8e01000, 177}, {0xf8e01000, 179}, // ldclral
	{0x38e01000, 177},                    // ldclralb
	{0x78e01000, 177},                    // ldclralh
	{0xb820101f, 186}, {0xf820101f, 187}, // stclr
	{0x3820101f, 186},                    // stclrb
	{0x7820101f, 186},                    // stclrh
	{0xb860101f, 186}, {0xf860101f, 187}, // stclrl
	{0x3860101f, 186},                    // stclrlb
	{0x7860101f, 186},                    // stclrlh
	{0xb8202000, 177}, {0xf8202000, 179}, // ldeor
	{0x38202000, 177},                    // ldeorb
	{0x78202000, 177},                    // ldeorh
	{0xb8a02000, 177}, {0xf8a02000, 179}, // ldeora
	{0x38a02000, 177},                    // ldeorab
	{0x78a02000, 177},                    // ldeorah
	{0xb8602000, 177}, {0xf8602000, 179}, // ldeorl
	{0x38602000, 177},                    // ldeorlb
	{0x78602000, 177},                    // ldeorlh
	{0xb8e02000, 177}, {0xf8e02000, 179}, // ldeoral
	{0x38e02000, 177},                    // ldeoralb
	{0x78e02000, 177},                    // ldeoralh
	{0xb820201f, 186}, {0xf820201f, 187}, // steor
	{0x3820201f, 186},                    // steorb
	{0x7820201f, 186},                    // steorh
	{0xb860201f, 186}, {0xf860201f, 187}, // steorl
	{0x3860201f, 186},                    // steorlb
	{0x7860201f, 186},                    // steorlh
	{0xb8203000, 177}, {0xf8203000, 179}, // ldset
	{0x38203000, 177},                    // ldsetb
	{0x78203000, 177},                    // ldseth
	{0xb8a03000, 177}, {0xf8a03000, 179}, // ldseta
	{0x38a03000, 177},                    // ldsetab
	{0x78a03000, 177},                    // ldsetah
	{0xb8603000, 177}, {0xf8603000, 179}, // ldsetl
	{0x38603000, 177},                    // ldsetlb
	{0x78603000, 177},                    // ldsetlh
	{0xb8e03000, 177}, {0xf8e03000, 179}, // ldsetal
	{0x38e03000, 177},                    // ldsetalb
	{0x78e03000, 177},                    // ldsetalh
	{0xb820301f, 186}, {0xf820301f, 187}, // stset
	{0x3820301f, 186},                    // stsetb
	{0x7820301f, 186},                    // stseth
	{0xb860301f, 186}, {0xf860301f, 187}, // stsetl
	{0x3860301f, 186},                    // stsetlb
	{0x7860301f, 186},                    // stsetlh
	{0xb8204000, 177}, {0xf8204000, 179}, // ldsmax
	{0x38204000, 177},                    // ldsmaxb
	{0x78204000, 177},                    // ldsmaxh
	{0xb8a04000, 177}, {0xf8a04000, 179}, // ldsmaxa
	{0x38a04000, 177},                    // ldsmaxab
	{0x78a04000, 177},                    // ldsmaxah
	{0xb8604000, 177}, {0xf8604000, 179}, // ldsmaxl
	{0x38604000, 177},                    // ldsmaxlb
	{0x78604000, 177},                    // ldsmaxlh
	{0xb8e04000, 177}, {0xf8e04000, 179}, // ldsmaxal
	{0x38e04000, 177},                    // ldsmaxalb
	{0x78e04000, 177},                    // ldsmaxalh
	{0xb820401f, 186}, {0xf820401f, 187}, // stsmax
	{0x3820401f, 186},                    // stsmaxb
	{0x7820401f, 186},                    // stsmaxh
	{0xb860401f, 186}, {0xf860401f, 187}, // stsmaxl
	{0x3860401f, 186},                    // stsmaxlb
	{0x7860401f, 186},                    // stsmaxlh
	{0xb8205000, 177}, {0xf8205000, 179}, // ldsmin
	{0x38205000, 177},                    // ldsminb
	{0x78205000, 177},                    // ldsminh
	{0xb8a05000, 177}, {0xf8a05000, 179}, // ldsmina
	{0x38a05000, 177},                    // ldsminab
	{0x78a05000, 177},                    // ldsminah
	{0xb8605000, 177}, {0xf8605000, 179}, // ldsminl
	{0x38605000, 177},                    // ldsminlb
	{0x78605000, 177},                    // ldsminlh
	{0xb8e05000, 177}, {0xf8e05000, 179}, // ldsminal
	{0x38e05000, 177},                    // ldsminalb
	{0x78e05000, 177},                    // ldsminalh
	{0xb820501f, 186}, {0xf820501f, 187}, // stsmin
	{0x3820501f, 186},                    // stsminb
	{0x7820501f, 186},                    // stsminh
	{0xb860501f, 186}, {0xf860501f, 187}, // stsminl
	{0x3860501f, 186},                    // stsminlb
	{0x7860501f, 186},                    // stsminlh
	{0xb8206000, 177}, {0xf8206000, 179}, // ldumax
	{0x38206000, 177},                    // ldumaxb
	{0x78206000, 177},                    // ldumaxh
	{0xb8a06000, 177}, {0xf8a06000, 179}, // ldumaxa
	{0x38a06000, 177},                    // ldumaxab
	{0x78a06000, 177},                    // ldumaxah
	{0xb8606000, 177}, {0xf8606000, 179}, // ldumaxl
	{0x38606000, 177},                    // ldumaxlb
	{0x78606000, 177},                    // ldumaxlh
	{0xb8e06000, 177}, {0xf8e06000, 179}, // ldumaxal
	{0x38e06000, 177},                    // ldumaxalb
	{0x78e06000, 177},                    // ldumaxalh
	{0xb820601f, 186}, {0xf820601f, 187}, // stumax
	{0x3820601f, 186},                    // stumaxb
	{0x7820601f, 186},                    // stumaxh
	{0xb860601f, 186}, {0xf860601f, 187}, // stumaxl
	{0x3860601f, 186},                    // stumaxlb
	{0x7860601f, 186},                    // stumaxlh
	{0xb8207000, 177}, {0xf8207000, 179}, // ldumin
	{0x38207000, 177},                    // lduminb
	{0x78207000, 177},                    // lduminh
	{0xb8a07000, 177}, {0xf8a07000, 179}, // ldumina
	{0x38a07000, 177},                    // lduminab
	{0x78a07000, 177},                    // lduminah
	{0xb8607000, 177}, {0xf8607000, 179}, // lduminl
	{0x38607000, 177},                    // lduminlb
	{0x78607000, 177},                    // lduminlh
	{0xb8e07000, 177}, {0xf8e07000, 179}, // lduminal
	{0x38e07000, 177},                    // lduminalb
	{0x78e07000, 177},                    // lduminalh
	{0xb820701f, 186}, {0xf820701f, 187}, // stumin
	{0x3820701f, 186},                    // stuminb
	{0x7820701f, 186},                    // stuminh
	{0xb860701f, 186}, {0xf860701f, 187}, // stuminl
	{0x3860701f, 186},                    // stuminlb
	{0x7860701f, 186},                    // stuminlh
	{0xb8208000, 177}, {0xf8208000, 179}, // swp
	{0x38208000, 177},                    // swpb
	{0x78208000, 177},                    // swph
	{0xb8a08000, 177}, {0xf8a08000, 179}, // swpa
	{0x38a08000, 177},                    // swpab
	{0x78a08000, 177},                    // swpah
	{0xb8608000, 177}, {0xf8608000, 179}, // swpl
	{0x38608000, 177},                    // swplb
	{0x78608000, 177},                    // swplh
	{0xb8e08000, 177}, {0xf8e08000, 179}, // swpal
	{0x38e08000, 177},                                                                                                                                                                                                                                                                                              // swpalb
	{0x78e08000, 177},                                                                                                                                                                                                                                                                                              // swpalh
	{0x1e600800, 188}, {0x1e200800, 189}, {0x1ee00800, 190}, {0x2e20dc00, 248}, {0x6e20dc00, 249}, {0x6e60dc00, 250}, {0x0f809000, 366}, {0x4f809000, 367}, {0x4fc09000, 370}, {0x5f809000, 369}, {0x5fc09000, 371}, {0x2e401c00, 246}, {0x6e401c00, 247}, {0x0f009000, 364}, {0x4f009000, 365}, {0x5f009000, 368}, // fmul
	{0x1e601800, 188}, {0x1e201800, 189}, {0x1ee01800, 190}, {0x2e20fc00, 248}, {0x6e20fc00, 249}, {0x6e60fc00, 250}, {0x2e403c00, 246}, {0x6e403c00, 247}, // fdiv
	{0x1e602800, 188}, {0x1e202800, 189}, {0x1ee02800, 190}, {0x0e20d400, 248}, {0x4e20d400, 249}, {0x4e60d400, 250}, {0x0e401400, 246}, {0x4e401400, 247}, // fadd
	{0x1e603800, 188}, {0x1e203800, 189}, {0x1ee03800, 190}, {0x0ea0d400, 248}, {0x4ea0d400, 249}, {0x4ee0d400, 250}, {0x0ec01400, 246}, {0x4ec01400, 247}, // fsub
	{0x1e604800, 188}, {0x1e204800, 189}, {0x1ee04800, 190}, {0x0e20f400, 248}, {0x4e20f400, 249}, {0x4e60f400, 250}, {0x0e403400, 246}, {0x4e403400, 247}, // fmax
	{0x1e605800, 188}, {0x1e205800, 189}, {0x1ee05800, 190}, {0x0ea0f400, 248}, {0x4ea0f400, 249}, {0x4ee0f400, 250}, {0x0ec03400, 246}, {0x4ec03400, 247}, // fmin
	{0x1e606800, 188}, {0x1e206800, 189}, {0x1ee06800, 190}, {0x0e20c400, 248}, {0x4e20c400, 249}, {0x4e60c400, 250}, {0x0e400400, 246}, {0x4e400400, 247}, // fmaxnm
	{0x1e607800, 188}, {0x1e207800, 189}, {0x1ee07800, 190}, {0x0ea0c400, 248}, {0x4ea0c400, 249}, {0x4ee0c400, 250}, {0x0ec00400, 246}, {0x4ec00400, 247}, // fminnm
	{0x1e608800, 188}, {0x1e208800, 189}, {0x1ee08800, 190}, // fnmul
	{0x1e604000, 191}, {0x1e204000, 192}, {0x1ee04000, 193}, {0x1e601000, 209}, {0x1e201000, 210}, {0x1ee01000, 211}, {0x1e260000, 218}, {0x1ee60000, 219}, {0x1e270000, 220}, {0x1ee70000, 221}, {0x9e660000, 222}, {0x9ee60000, 223}, {0x9e670000, 224}, {0x9ee70000, 225}, {0x9eae0000, 226}, {0x9eaf0000, 227}, {0x0f00f400, 431}, {0x4f00f400, 432}, {0x6f00f400, 433}, {0x0f00fc00, 521}, {0x4f00fc00, 522}, // fmov
	{0x1e60c000, 191}, {0x1e20c000, 192}, {0x1ee0c000, 193}, {0x0ea0f800, 256}, {0x4ea0f800, 257}, {0x4ee0f800, 258}, {0x0ef8f800, 254}, {0x4ef8f800, 255}, // fabs
	{0x1e614000, 191}, {0x1e214000, 192}, {0x1ee14000, 193}, {0x2ea0f800, 256}, {0x6ea0f800, 257}, {0x6ee0f800, 258}, {0x2ef8f800, 254}, {0x6ef8f800, 255}, // fneg
	{0x1e61c000, 191}, {0x1e21c000, 192}, {0x1ee1c000, 193}, {0x2ea1f800, 256}, {0x6ea1f800, 257}, {0x6ee1f800, 258}, {0x2ef9f800, 254}, {0x6ef9f800, 255}, // fsqrt
	{0x1e644000, 191}, {0x1e244000, 192}, {0x1ee44000, 193}, {0x0e218800, 256}, {0x4e218800, 257}, {0x4e618800, 258}, {0x0e798800, 254}, {0x4e798800, 255}, // frintn
	{0x1e64c000, 191}, {0x1e24c000, 192}, {0x1ee4c000, 193}, {0x0ea18800, 256}, {0x4ea18800, 257}, {0x4ee18800, 258}, {0x0ef98800, 254}, {0x4ef98800, 255}, // frintp
	{0x1e654000, 191}, {0x1e254000, 192}, {0x1ee54000, 193}, {0x0e219800, 256}, {0x4e219800, 257}, {0x4e619800, 258}, {0x0e799800, 254}, {0x4e799800, 255}, // frintm
	{0x1e65c000, 191}, {0x1e25c000, 192}, {0x1ee5c000, 193}, {0x0ea19800, 256}, {0x4ea19800, 257}, {0x4ee19800, 258}, {0x0ef99800, 254}, {0x4ef99800, 255}, // frintz
	{0x1e664000, 191}, {0x1e264000, 192}, {0x1ee64000, 193}, {0x2e218800, 256}, {0x6e218800, 257}, {0x6e618800, 258}, {0x2e798800, 254}, {0x6e798800, 255}, // frinta
	{0x1e674000, 191}, {0x1e274000, 192}, {0x1ee74000, 193}, {0x2e219800, 256}, {0x6e219800, 257}, {0x6e619800, 258}, {0x2e799800, 254}, {0x6e799800, 255}, // frintx
	{0x1e67c000, 191}, {0x1e27c000, 192}, {0x1ee7c000, 193}, {0x2ea19800, 256}, {0x6ea19800, 257}, {0x6ee19800, 258}, {0x2ef99800, 254}, {0x6ef99800, 255}, // frinti
	{0x1f400000, 194}, {0x1f000000, 195}, {0x1fc00000, 196}, // fmadd
	{0x1f408000, 194}, {0x1f008000, 195}, {0x1fc08000, 196}, // fmsub
	{0x1f600000, 194}, {0x1f200000, 195}, {0x1fe00000, 196}, // fnmadd
	{0x1f608000, 194}, {0x1f208000, 195}, {0x1fe08000, 196}, // fnmsub
	{0x1e602000, 197}, {0x1e202000, 198}, {0x1ee02000, 199}, {0x1e602008, 200}, {0x1e202008, 201}, {0x1ee02008, 202}, // fcmp
	{0x1e602010, 197}, {0x1e202010, 198}, {0x1ee02010, 199}, {0x1e602018, 200}, {0x1e202018, 201}, {0x1ee02018, 202}, // fcmpe
	{0x1e600400, 203}, {0x1e200400, 204}, {0x1ee00400, 205}, // fccmp
	{0x1e600410, 203}, {0x1e200410, 204}, {0x1ee00410, 205}, // fccmpe
	{0x1e600c00, 206}, {0x1e200c00, 207}, {0x1ee00c00, 208}, // fcsel
	{0x1e624000, 212}, {0x1ee24000, 213}, {0x1e22c000, 214}, {0x1ee2c000, 215}, {0x1e63c000, 216}, {0x1e23c000, 217}, // fcvt
	{0x1e780000, 228}, {0x1e380000, 218}, {0x1ef80000, 219}, {0x9e780000, 222}, {0x9e380000, 229}, {0x9ef80000, 223}, {0x1e580000, 238}, {0x1e180000, 239}, {0x1ed80000, 240}, {0x9e580000, 241}, {0x9e180000, 242}, {0x9ed80000, 243}, {0x0ea1b800, 256}, {0x4ea1b800, 257}, {0x4ee1b800, 258}, {0x5ea1b800, 192}, {0x5ee1b800, 191}, {0x0f20fc00, 332}, {0x4f20fc00, 333}, {0x4f40fc00, 334}, {0x5f20fc00, 336}, {0x5f40fc00, 335}, {0x0ef9b800, 254}, {0x4ef9b800, 255}, {0x5ef9b800, 193}, {0x0f10fc00, 330}, {0x4f10fc00, 331}, {0x5f10fc00, 520}, // fcvtzs
	{0x1e790000, 228}, {0x1e390000, 218}, {0x1ef90000, 219}, {0x9e790000, 222}, {0x9e390000, 229}, {0x9ef90000, 223}, {0x1e590000, 238}, {0x1e190000, 239}, {0x1ed90000, 240}, {0x9e590000, 241}, {0x9e190000, 242}, {0x9ed90000, 243}, {0x2ea1b800, 256}, {0x6ea1b800, 257}, {0x6ee1b800, 258}, {0x7ea1b800, 192}, {0x7ee1b800, 191}, {0x2f20fc00, 332}, {0x6f20fc00, 333}, {0x6f40fc00, 334}, {0x7f20fc00, 336}, {0x7f40fc00, 335}, {0x2ef9b800, 254}, {0x6ef9b800, 255}, {0x7ef9b800, 193}, {0x2f10fc00, 330}, {0x6f10fc00, 331}, {0x7f10fc00, 520}, // fcvtzu
	{0x1e600000, 228}, {0x1e200000, 218}, {0x1ee00000, 219}, {0x9e600000, 222}, {0x9e200000, 229}, {0x9ee00000, 223}, {0x0e21a800, 256}, {0x4e21a800, 257}, {0x4e61a800, 258}, {0x5e21a800, 192}, {0x5e61a800, 191}, {0x0e79a800, 254}, {0x4e79a800, 255}, {0x5e79a800, 193}, // fcvtns
	{0x1e610000, 228}, {0x1e210000, 218}, {0x1ee10000, 219}, {0x9e610000, 222}, {0x9e210000, 229}, {0x9ee10000, 223}, {0x2e21a800, 256}, {0x6e21a800, 257}, {0x6e61a800, 258}, {0x7e21a800, 192}, {0x7e61a800, 191}, {0x2e79a800, 254}, {0x6e79a800, 255}, {0x7e79a800, 193}, // fcvtnu
	{0x1e680000, 228}, {0x1e280000, 218}, {0x1ee80000, 219}, {0x9e680000, 222}, {0x9e280000, 229}, {0x9ee80000, 223}, {0x0ea1a800, 256}, {0x4ea1a800, 257}, {0x4ee1a800, 258}, {0x5ea1a800, 192}, {0x5ee1a800, 191}, {0x0ef9a800, 254}, {0x4ef9a800, 255}, {0x5ef9a800, 193}, // fcvtps
	{0x1e690000, 228}, {0x1e290000, 218}, {0x1ee90000, 219}, {0x9e690000, 222}, {0x9e290000, 229}, {0x9ee90000, 223}, {0x2ea1a800, 256}, {0x6ea1a800, 257}, {0x6ee1a800, 258}, {0x7ea1a800, 192}, {0x7ee1a800, 191}, {0x2ef9a800, 254}, {0x6ef9a800, 255}, {0x7ef9a800, 193}, // fcvtpu
	{0x1e700000, 228}, {0x1e300000, 218}, {0x1ef00000, 219}, {0x9e700000, 222}, {0x9e300000, 229}, {0x9ef00000, 223}, {0x0e21b800, 256}, {0x4e21b800, 257}, {0x4e61b800, 258}, {0x5e21b800, 192}, {0x5e61b800, 191}, {0x0e79b800, 254}, {0x4e79b800, 255}, {0x5e79b800, 193}, // fcvtms
	{0x1e710000, 228}, {0x1e310000, 218}, {0x1ef10000, 219}, {0x9e710000, 222}, {0x9e310000, 229}, {0x9ef10000, 223}, {0x2e21b800, 256}, {0x6e21b800, 257}, {0x6e61b800, 258}, {0x7e21b800, 192}, {0x7e61b800, 191}, {0x2e79b800, 254}, {0x6e79b800, 255}, {0x7e79b800, 193}, // fcvtmu
	{0x1e640000, 228}, {0x1e240000, 218}, {0x1ee40000, 219}, {0x9e640000, 222}, {0x9e240000, 229}, {0x9ee40000, 223}, {0x0e21c800, 256}, {0x4e21c800, 257}, {0x4e61c800, 258}, {0x5e21c800, 192}, {0x5e61c800, 191}, {0x0e79c800, 254}, {0x4e79c800, 255}, {0x5e79c800, 193}, // fcvtas
	{0x1e650000, 228}, {0x1e250000, 218}, {0x1ee50000, 219}, {0x9e650000, 222}, {0x9e250000, 229}, {0x9ee50000, 223}, {0x2e21c800, 256}, {0x6e21c800, 257}, {0x6e61c800, 258}, {0x7e21c800, 192}, {0x7e61c800, 191}, {0x2e79c800, 254}, {0x6e79c800, 255}, {0x7e79c800, 193}, // fcvtau
	{0x1e620000, 230}, {0x1e220000, 220}, {0x1ee20000, 221}, {0x9e620000, 224}, {0x9e220000, 231}, {0x9ee20000, 225}, {0x1e420000, 232}, {0x1e020000, 233}, {0x1ec20000, 234}, {0x9e420000, 235}, {0x9e020000, 236}, {0x9ec20000, 237}, {0x0e21d800, 256}, {0x4e21d800, 257}, {0x4e61d800, 258}, {0x5e21d800, 192}, {0x5e61d800, 191}, {0x0f20e400, 332}, {0x4f20e400, 333}, {0x4f40e400, 334}, {0x5f20e400, 336}, {0x5f40e400, 335}, {0x0e79d800, 254}, {0x4e79d800, 255}, {0x5e79d800, 193}, {0x0f10e400, 330}, {0x4f10e400, 331}, {0x5f10e400, 520}, // scvtf
	{0x1e630000, 230}, {0x1e230000, 220}, {0x1ee30000, 221}, {0x9e630000, 224}, {0x9e230000, 231}, {0x9ee30000, 225}, {0x1e430000, 232}, {0x1e030000, 233}, {0x1ec30000, 234}, {0x9e430000, 235}, {0x9e030000, 236}, {0x9ec30000, 237}, {0x2e21d800, 256}, {0x6e21d800, 257}, {0x6e61d800, 258}, {0x7e21d800, 192}, {0x7e61d800, 191}, {0x2f20e400, 332}, {0x6f20e400, 333}, {0x6f40e400, 334}, {0x7f20e400, 336}, {0x7f40e400, 335}, {0x2e79d800, 254}, {0x6e79d800, 255}, {0x7e79d800, 193}, {0x2f10e400, 330}, {0x6f10e400, 331}, {0x7f10e400, 520}, // ucvtf
	{0x2e209c00, 244}, {0x6e209c00, 245}, // pmul
	{0x0e209400, 244}, {0x4e209400, 245}, {0x0e609400, 246}, {0x4e609400, 247}, {0x0ea09400, 248}, {0x4ea09400, 249}, {0x2f400000, 364}, {0x6f400000, 365}, {0x2f800000, 366}, {0x6f800000, 367}, // mla
	{0x2e209400, 244}, {0x6e209400, 245}, {0x2e609400, 246}, {0x6e609400, 247}, {0x2ea09400, 248}, {0x6ea09400, 249}, {0x2f404000, 364}, {0x6f404000, 365}, {0x2f804000, 366}, {0x6f804000, 367}, // mls
	{0x2e208c00, 244}, {0x6e208c00, 245}, {0x2e608c00, 246}, {0x6e608c00, 247}, {0x2ea08c00, 248}, {0x6ea08c00, 249}, {0x6ee08c00, 250}, {0x7ee08c00, 188}, {0x0e209800, 260}, {0x4e209800, 261}, {0x0e609800, 262}, {0x4e609800, 263}, {0x0ea09800, 264}, {0x4ea09800, 265}, {0x4ee09800, 266}, {0x5ee09800, 267}, // cmeq
	{0x0e208c00, 244}, {0x4e208c00, 245}, {0x0e608c00, 246}, {0x4e608c00, 247}, {0x0ea08c00, 248}, {0x4ea08c00, 249}, {0x4ee08c00, 250}, {0x5ee08c00, 188}, // cmtst
	{0x0e203400, 244}, {0x4e203400, 245}, {0x0e603400, 246}, {0x4e603400, 247}, {0x0ea03400, 248}, {0x4ea03400, 249}, {0x4ee03400, 250}, {0x5ee03400, 188}, {0x0e208800, 260}, {0x4e208800, 261}, {0x0e608800, 262}, {0x4e608800, 263}, {0x0ea08800, 264}, {0x4ea08800, 265}, {0x4ee08800, 266}, {0x5ee08800, 267}, // cmgt
	{0x0e203c00, 244}, {0x4e203c00, 245}, {0x0e603c00, 246}, {0x4e603c00, 247}, {0x0ea03c00, 248}, {0x4ea03c00, 249}, {0x4ee03c00, 250}, {0x5ee03c00, 188}, {0x2e208800, 260}, {0x6e208800, 261}, {0x2e608800, 262}, {0x6e608800, 263}, {0x2ea08800, 264}, {0x6ea08800, 265}, {0x6ee08800, 266}, {0x7ee08800, 267}, // cmge
	{0x2e203400, 244}, {0x6e203400, 245}, {0x2e603400, 246}, {0x6e603400, 247}, {0x2ea03400, 248}, {0x6ea03400, 249}, {0x6ee03400, 250}, {0x7ee03400, 188}, // cmhi
	{0x2e203c00, 244}, {0x6e203c00, 245}, {0x2e603c00, 246}, {0x6e603c00, 247}, {0x2ea03c00, 248}, {0x6ea03c00, 249}, {0x6ee03c00, 250}, {0x7ee03c00, 188}, // cmhs
	{0x0e20bc00, 244}, {0x4e20bc00, 245}, {0x0e60bc00, 246}, {0x4e60bc00, 247}, {0x0ea0bc00, 248}, {0x4ea0bc00, 249}, {0x4ee0bc00, 250}, {0x5ef1b800, 289}, // addp
	{0x0e60b400, 246}, {0x4e60b400, 247}, {0x0ea0b400, 248}, {0x4ea0b400, 249}, {0x5e60b400, 190}, {0x5ea0b400, 189}, {0x0f40c000, 364}, {0x4f40c000, 365}, {0x0f80c000, 366}, {0x4f80c000, 367}, {0x5f40c000, 368}, {0x5f80c000, 369}, // sqdmulh
	{0x2e60b400, 246}, {0x6e60b400, 247}, {0x2ea0b400, 248}, {0x6ea0b400, 249}, {0x7e60b400, 190}, {0x7ea0b400, 189}, {0x0f40d000, 364}, {0x4f40d000, 365}, {0x0f80d000, 366}, {0x4f80d000, 367}, {0x5f40d000, 368}, {0x5f80d000, 369}, // sqrdmulh
	{0x2e408400, 246}, {0x6e408400, 247}, {0x2e808400, 248}, {0x6e808400, 249}, {0x7e408400, 190}, {0x7e808400, 189}, {0x2f40d000, 364}, {0x6f40d000, 365}, {0x2f80d000, 366}, {0x6f80d000, 367}, {0x7f40d000, 368}, {0x7f80d000, 369}, // sqrdmlah
	{0x2e408c00, 246}, {0x6e408c00, 247}, {0x2e808c00, 248}, {0x6e808c00, 249}, {0x7e408c00, 190}, {0x7e808c00, 189}, {0x2f40f000, 364}, {0x6f40f000, 365}, {0x2f80f000, 366}, {0x6f80f000, 367}, {0x7f40f000, 368}, {0x7f80f000, 369}, // sqrdmlsh
	{0x0e200400, 244}, {0x4e200400, 245}, {0x0e600400, 246}, {0x4e600400, 247}, {0x0ea00400, 248}, {0x4ea00400, 249}, // shadd
	{0x2e200400, 244}, {0x6e200400, 245}, {0x2e600400, 246}, {0x6e600400, 247}, {0x2ea00400, 248}, {0x6ea00400, 249}, // uhadd
	{0x0e200c00, 244}, {0x4e200c00, 245}, {0x0e600c00, 246}, {0x4e600c00, 247}, {0x0ea00c00, 248}, {0x4ea00c00, 249}, {0x4ee00c00, 250}, {0x5e200c00, 251}, {0x5e600c00, 190}, {0x5ea00c00, 189}, {0x5ee00c00, 188}, // sqadd
	{0x2e200c00, 244}, {0x6e200c00, 245}, {0x2e600c00, 246}, {0x6e600c00, 247}, {0x2ea00c00, 248}, {0x6ea00c00, 249}, {0x6ee00c00, 250}, {0x7e200c00, 251}, {0x7e600c00, 190}, {0x7ea00c00, 189}, {0x7ee00c00, 188}, // uqadd
	{0x0e201400, 244}, {0x4e201400, 245}, {0x0e601400, 246}, {0x4e601400, 247}, {0x0ea01400, 248}, {0x4ea01400, 249}, // srhadd
	{0x2e201400, 244}, {0x6e201400, 245}, {0x2e601400, 246}, {0x6e601400, 247}, {0x2ea01400, 248}, {0x6ea01400, 249}, // urhadd
	{0x0e202400, 244}, {0x4e202400, 245}, {0x0e602400, 246}, {0x4e602400, 247}, {0x0ea02400, 248}, {0x4ea02400, 249}, // shsub
	{0x2e202400, 244}, {0x6e202400, 245}, {0x2e602400, 246}, {0x6e602400, 247}, {0x2ea02400, 248}, {0x6ea02400, 249}, // uhsub
	{0x0e202c00, 244}, {0x4e202c00, 245}, {0x0e602c00, 246}, {0x4e602c00, 247}, {0x0ea02c00, 248}, {0x4ea02c00, 249}, {0x4ee02c00, 250}, {0x5e202c00, 251}, {0x5e602c00, 190}, {0x5ea02c00, 189}, {0x5ee02c00, 188}, // sqsub
	{0x2e202c00, 244}, {0x6e202c00, 245}, {0x2e602c00, 246}, {0x6e602c00, 247}, {0x2ea02c00, 248}, {0x6ea02c00, 249}, {0x6ee02c00, 250}, {0x7e202c00, 251}, {0x7e602c00, 190}, {0x7ea02c00, 189}, {0x7ee02c00, 188}, // uqsub
	{0x0e204400, 244}, {0x4e204400, 245}, {0x0e604400, 246}, {0x4e604400, 247}, {0x0ea04400, 248}, {0x4ea04400, 249}, {0x4ee04400, 250}, {0x5ee04400, 188}, // sshl
	{0x2e204400, 244}, {0x6e204400, 245}, {0x2e604400, 246}, {0x6e604400, 247}, {0x2ea04400, 248}, {0x6ea04400, 249}, {0x6ee04400, 250}, {0x7ee04400, 188}, // ushl
	{0x0e204c00, 244}, {0x4e204c00, 245}, {0x0e604c00, 246}, {0x4e604c00, 247}, {0x0ea04c00, 248}, {0x4ea04c00, 249}, {0x4ee04c00, 250}, {0x5e204c00, 251}, {0x5e604c00, 190}, {0x5ea04c00, 189}, {0x5ee04c00, 188}, {0x0f087400, 337}, {0x4f087400, 338}, {0x0f107400, 339}, {0x4f107400, 340}, {0x0f207400, 341}, {0x4f207400, 342}, {0x4f407400, 343}, {0x5f087400, 344}, {0x5f107400, 345}, {0x5f207400, 346}, {0x5f407400, 347}, // sqshl
	{0x2e204c00, 244}, {0x6e204c00, 245}, {0x2e604c00, 246}, {0x6e604c00, 247}, {0x2ea04c00, 248}, {0x6ea04c00, 249}, {0x6ee04c00, 250}, {0x7e204c00, 251}, {0x7e604c00, 190}, {0x7ea04c00, 189}, {0x7ee04c00, 188}, {0x2f087400, 337}, {0x6f087400, 338}, {0x2f107400, 339}, {0x6f107400, 340}, {0x2f207400, 341}, {0x6f207400, 342}, {0x6f407400, 343}, {0x7f087400, 344}, {0x7f107400, 345}, {0x7f207400, 346}, {0x7f407400, 347}, // uqshl
	{0x0e205400, 244}, {0x4e205400, 245}, {0x0e605400, 246}, {0x4e605400, 247}, {0x0ea05400, 248}, {0x4ea05400, 249}, {0x4ee05400, 250}, {0x5ee05400, 188}, // srshl
	{0x2e205400, 244}, {0x6e205400, 245}, {0x2e605400, 246}, {0x6e605400, 247}, {0x2ea05400, 248}, {0x6ea05400, 249}, {0x6ee05400, 250}, {0x7ee05400, 188}, // urshl
	{0x0e205c00, 244}, {0x4e205c00, 245}, {0x0e605c00, 246}, {0x4e605c00, 247}, {0x0ea05c00, 248}, {0x4ea05c00, 249}, {0x4ee05c00, 250}, {0x5e205c00, 251}, {0x5e605c00, 190}, {0x5ea05c00, 189}, {0x5ee05c00, 188}, // sqrshl
	{0x2e205c00, 244}, {0x6e205c00, 245}, {0x2e605c00, 246}, {0x6e605c00, 247}, {0x2ea05c00, 248}, {0x6ea05c00, 249}, {0x6ee05c00, 250}, {0x7e205c00, 251}, {0x7e605c00, 190}, {0x7ea05c00, 189}, {0x7ee05c00, 188}, // uqrshl
	{0x0e206400, 244}, {0x4e206400, 245}, {0x0e606400, 246}, {0x4e606400, 247}, {0x0ea06400, 248}, {0x4ea06400, 249}, // smax
	{0x2e206400, 244}, {0x6e206400, 245}, {0x2e606400, 246}, {0x6e606400, 247}, {0x2ea06400, 248}, {0x6ea06400, 249}, // umax
	{0x0e206c00, 244}, {0x4e206c00, 245}, {0x0e606c00, 246}, {0x4e606c00, 247}, {0x0ea06c00, 248}, {0x4ea06c00, 249}, // smin
	{0x2e206c00, 244}, {0x6e206c00, 245}, {0x2e606c00, 246}, {0x6e606c00, 247}, {0x2ea06c00, 248}, {0x6ea06c00, 249}, // umin
	{0x0e207400, 244}, {0x4e207400, 245}, {0x0e607400, 246}, {0x4e607400, 247}, {0x0ea07400, 248}, {0x4ea07400, 249}, // sabd
	{0x2e207400, 244}, {0x6e207400, 245}, {0x2e607400, 246}, {0x6e607400, 247}, {0x2ea07400, 248}, {0x6ea07400, 249}, // uabd
	{0x0e207c00, 244}, {0x4e207c00, 245}, {0x0e607c00, 246}, {0x4e607c00, 247}, {0x0ea07c00, 248}, {0x4ea07c00, 249}, // saba
	{0x2e207c00, 244}, {0x6e207c00, 245}, {0x2e607c00, 246}, {0x6e607c00, 247}, {0x2ea07c00, 248}, {0x6ea07c00, 249}, // uaba
	{0x0e20a400, 244}, {0x4e20a400, 245}, {0x0e60a400, 246}, {0x4e60a400, 247}, {0x0ea0a400, 248}, {0x4ea0a400, 249}, // smaxp
	{0x2e20a400, 244}, {0x6e20a400, 245}, {0x2e60a400, 246}, {0x6e60a400, 247}, {0x2ea0a400, 248}, {0x6ea0a400, 249}, // umaxp
	{0x0e20ac00, 244}, {0x4e20ac00, 245}, {0x0e60ac00, 246}, {0x4e60ac00, 247}, {0x0ea0ac00, 248}, {0x4ea0ac00, 249}, // sminp
	{0x2e20ac00, 244}, {0x6e20ac00, 245}, {0x2e60ac00, 246}, {0x6e60ac00, 247}, {0x2ea0ac00, 248}, {0x6ea0ac00, 249}, // uminp
	{0x2e601c00, 244}, {0x6e601c00, 245}, // bsl
	{0x2ea01c00, 244}, {0x6ea01c00, 245}, // bit
	{0x2ee01c00, 244}, {0x6ee01c00, 245}, // bif
	{0x0e001800, 244}, {0x4e001800, 245}, {0x0e401800, 246}, {0x4e401800, 247}, {0x0e801800, 248}, {0x4e801800, 249}, {0x4ec01800, 250}, // uzp1
	{0x0e002800, 244}, {0x4e002800, 245}, {0x0e402800, 246}, {0x4e402800, 247}, {0x0e802800, 248}, {0x4e802800, 249}, {0x4ec02800, 250}, // trn1
	{0x0e003800, 244}, {0x4e003800, 245}, {0x0e403800, 246}, {0x4e403800, 247}, {0x0e803800, 248}, {0x4e803800, 249}, {0x4ec03800, 250}, // zip1
	{0x0e005800, 244}, {0x4e005800, 245}, {0x0e405800, 246}, {0x4e405800, 247}, {0x0e805800, 248}, {0x4e805800, 249}, {0x4ec05800, 250}, // uzp2
	{0x0e006800, 244}, {0x4e006800, 245}, {0x0e406800, 246}, {0x4e406800, 247}, {0x0e806800, 248}, {0x4e806800, 249}, {0x4ec06800, 250}, // trn2
	{0x0e007800, 244}, {0x4e007800, 245}, {0x0e407800, 246}, {0x4e407800, 247}, {0x0e807800, 248}, {0x4e807800, 249}, {0x4ec07800, 250}, // zip2
	{0x0e20cc00, 248}, {0x4e20cc00, 249}, {0x4e60cc00, 250}, {0x0f801000, 366}, {0x4f801000, 367}, {0x4fc01000, 370}, {0x5f801000, 369}, {0x5fc01000, 371}, {0x0e400c00, 246}, {0x4e400c00, 247}, {0x0f001000, 364}, {0x4f001000, 365}, {0x5f001000, 368}, // fmla
	{0x0e20dc00, 248}, {0x4e20dc00, 249}, {0x4e60dc00, 250}, {0x5e20dc00, 189}, {0x5e60dc00, 188}, {0x2f809000, 366}, {0x6f809000, 367}, {0x6fc09000, 370}, {0x7f809000, 369}, {0x7fc09000, 371}, {0x0e401c00, 246}, {0x4e401c00, 247}, {0x5e401c00, 190}, {0x2f009000, 364}, {0x6f009000, 365}, {0x7f009000, 368}, // fmulx
	{0x0e20e400, 248}, {0x4e20e400, 249}, {0x4e60e400, 250}, {0x5e20e400, 189}, {0x5e60e400, 188}, {0x0ea0d800, 268}, {0x4ea0d800, 269}, {0x4ee0d800, 270}, {0x5ea0d800, 271}, {0x5ee0d800, 272}, {0x0e402400, 246}, {0x4e402400, 247}, {0x5e402400, 190}, {0x0ef8d800, 517}, {0x4ef8d800, 518}, {0x5ef8d800, 519}, // fcmeq
	{0x0e20fc00, 248}, {0x4e20fc00, 249}, {0x4e60fc00, 250}, {0x5e20fc00, 189}, {0x5e60fc00, 188}, {0x0e403c00, 246}, {0x4e403c00, 247}, {0x5e403c00, 190}, // frecps
	{0x0ea0cc00, 248}, {0x4ea0cc00, 249}, {0x4ee0cc00, 250}, {0x0f805000, 366}, {0x4f805000, 367}, {0x4fc05000, 370}, {0x5f805000, 369}, {0x5fc05000, 371}, {0x0ec00c00, 246}, {0x4ec00c00, 247}, {0x0f005000, 364}, {0x4f005000, 365}, {0x5f005000, 368}, // fmls
	{0x0ea0fc00, 248}, {0x4ea0fc00, 249}, {0x4ee0fc00, 250}, {0x5ea0fc00, 189}, {0x5ee0fc00, 188}, {0x0ec03c00, 246}, {0x4ec03c00, 247}, {0x5ec03c00, 190}, // frsqrts
	{0x2e20c400, 248}, {0x6e20c400, 249}, {0x6e60c400, 250}, {0x7e30c800, 290}, {0x7e70c800, 289}, {0x2e400400, 246}, {0x6e400400, 247}, // fmaxnmp
	{0x2e20d400, 248}, {0x6e20d400, 249}, {0x6e60d400, 250}, {0x7e30d800, 290}, {0x7e70d800, 289}, {0x2e401400, 246}, {0x6e401400, 247}, // faddp
	{0x2e20e400, 248}, {0x6e20e400, 249}, {0x6e60e400, 250}, {0x7e20e400, 189}, {0x7e60e400, 188}, {0x2ea0c800, 268}, {0x6ea0c800, 269}, {0x6ee0c800, 270}, {0x7ea0c800, 271}, {0x7ee0c800, 272}, {0x2e402400, 246}, {0x6e402400, 247}, {0x7e402400, 190}, {0x2ef8c800, 517}, {0x6ef8c800, 518}, {0x7ef8c800, 519}, // fcmge
	{0x2e20ec00, 248}, {0x6e20ec00, 249}, {0x6e60ec00, 250}, {0x7e20ec00, 189}, {0x7e60ec00, 188}, {0x2e402c00, 246}, {0x6e402c00, 247}, {0x7e402c00, 190}, // facge
	{0x2e20f400, 248}, {0x6e20f400, 249}, {0x6e60f400, 250}, {0x7e30f800, 290}, {0x7e70f800, 289}, {0x2e403400, 246}, {0x6e403400, 247}, // fmaxp
	{0x2ea0c400, 248}, {0x6ea0c400, 249}, {0x6ee0c400, 250}, {0x7eb0c800, 290}, {0x7ef0c800, 289}, {0x2ec00400, 246}, {0x6ec00400, 247}, // fminnmp
	{0x2ea0d400, 248}, {0x6ea0d400, 249}, {0x6ee0d400, 250}, {0x7ea0d400, 189}, {0x7ee0d400, 188}, {0x2ec01400, 246}, {0x6ec01400, 247}, {0x7ec01400, 190}, // fabd
	{0x2ea0e400, 248}, {0x6ea0e400, 249}, {0x6ee0e400, 250}, {0x7ea0e400, 189}, {0x7ee0e400, 188}, {0x0ea0c800, 268}, {0x4ea0c800, 269}, {0x4ee0c800, 270}, {0x5ea0c800, 271}, {0x5ee0c800, 272}, {0x2ec02400, 246}, {0x6ec02400, 247}, {0x7ec02400, 190}, {0x0ef8c800, 517}, {0x4ef8c800, 518}, {0x5ef8c800, 519}, // fcmgt
	{0x2ea0ec00, 248}, {0x6ea0ec00, 249}, {0x6ee0ec00, 250}, {0x7ea0ec00, 189}, {0x7ee0ec00, 188}, {0x2ec02c00, 246}, {0x6ec02c00, 247}, {0x7ec02c00, 190}, // facgt
	{0x2ea0f400, 248}, {0x6ea0f400, 249}, {0x6ee0f400, 250}, {0x7eb0f800, 290}, {0x7ef0f800, 289}, {0x2ec03400, 246}, {0x6ec03400, 247}, // fminp
	{0x0e205800, 252}, {0x4e205800, 253}, // cnt
	{0x0e20b800, 252}, {0x4e20b800, 253}, {0x0e60b800, 254}, {0x4e60b800, 255}, {0x0ea0b800, 256}, {0x4ea0b800, 257}, {0x4ee0b800, 258}, {0x5ee0b800, 191}, // abs
	{0x0e207800, 252}, {0x4e207800, 253}, {0x0e607800, 254}, {0x4e607800, 255}, {0x0ea07800, 256}, {0x4ea07800, 257}, {0x4ee07800, 258}, {0x5e207800, 259}, {0x5e607800, 193}, {0x5ea07800, 192}, {0x5ee07800, 191}, // sqabs
	{0x2e207800, 252}, {0x6e207800, 253}, {0x2e607800, 254}, {0x6e607800, 255}, {0x2ea07800, 256}, {0x6ea07800, 257}, {0x6ee07800, 258}, {0x7e207800, 259}, {0x7e607800, 193}, {0x7ea07800, 192}, {0x7ee07800, 191}, // sqneg
	{0x0e203800, 252}, {0x4e203800, 253}, {0x0e603800, 254}, {0x4e603800, 255}, {0x0ea03800, 256}, {0x4ea03800, 257}, {0x4ee03800, 258}, {0x5e203800, 259}, {0x5e603800, 193}, {0x5ea03800, 192}, {0x5ee03800, 191}, // suqadd
	{0x2e203800, 252}, {0x6e203800, 253}, {0x2e603800, 254}, {0x6e603800, 255}, {0x2ea03800, 256}, {0x6ea03800, 257}, {0x6ee03800, 258}, {0x7e203800, 259}, {0x7e603800, 193}, {0x7ea03800, 192}, {0x7ee03800, 191}, // usqadd
	{0x0ea1c800, 256}, {0x4ea1c800, 257}, // urecpe
	{0x2ea1c800, 256}, {0x6ea1c800, 257}, // ursqrte
	{0x0e20a800, 260}, {0x4e20a800, 261}, {0x0e60a800, 262}, {0x4e60a800, 263}, {0x0ea0a800, 264}, {0x4ea0a800, 265}, {0x4ee0a800, 266}, {0x5ee0a800, 267}, // cmlt
	{0x2e209800, 260}, {0x6e209800, 261}, {0x2e609800, 262}, {0x6e609800, 263}, {0x2ea09800, 264}, {0x6ea09800, 265}, {0x6ee09800, 266}, {0x7ee09800, 267}, // cmle
	{0x0ea1d800, 256}, {0x4ea1d800, 257}, {0x4ee1d800, 258}, {0x5ea1d800, 192}, {0x5ee1d800, 191}, {0x0ef9d800, 254}, {0x4ef9d800, 255}, {0x5ef9d800, 193}, // frecpe
	{0x2ea1d800, 256}, {0x6ea1d800, 257}, {0x6ee1d800, 258}, {0x7ea1d800, 192}, {0x7ee1d800, 191}, {0x2ef9d800, 254}, {0x6ef9d800, 255}, {0x7ef9d800, 193}, // frsqrte
	{0x0ea0e800, 268}, {0x4ea0e800, 269}, {0x4ee0e800, 270}, {0x5ea0e800, 271}, {0x5ee0e800, 272}, {0x0ef8e800, 517}, {0x4ef8e800, 518}, {0x5ef8e800, 519}, // fcmlt
	{0x2ea0d800, 268}, {0x6ea0d800, 269}, {0x6ee0d800, 270}, {0x7ea0d800, 271}, {0x7ee0d800, 272}, {0x2ef8d800, 517}, {0x6ef8d800, 518}, {0x7ef8d800, 519}, // fcmle
	{0x5ea1f800, 192}, {0x5ee1f800, 191}, {0x5ef9f800, 193}, // frecpx
	{0x0e202800, 273}, {0x4e202800, 274}, {0x0e602800, 275}, {0x4e602800, 276}, {0x0ea02800, 277}, {0x4ea02800, 278}, // saddlp
	{0x2e202800, 273}, {0x6e202800, 274}, {0x2e602800, 275}, {0x6e602800, 276}, {0x2ea02800, 277}, {0x6ea02800, 278}, // uaddlp
	{0x0e206800, 273}, {0x4e206800, 274}, {0x0e606800, 275}, {0x4e606800, 276}, {0x0ea06800, 277}, {0x4ea06800, 278}, // sadalp
	{0x2e206800, 273}, {0x6e206800, 274}, {0x2e606800, 275}, {0x6e606800, 276}, {0x2ea06800, 277}, {0x6ea06800, 278}, // uadalp
	{0x0e31b800, 279}, {0x4e31b800, 280}, {0x0e71b800, 281}, {0x4e71b800, 282}, {0x4eb1b800, 283}, // addv
	{0x0e30a800, 279}, {0x4e30a800, 280}, {0x0e70a800, 281}, {0x4e70a800, 282}, {0x4eb0a800, 283}, // smaxv
	{0x2e30a800, 279}, {0x6e30a800, 280}, {0x2e70a800, 281}, {0x6e70a800, 282}, {0x6eb0a800, 283}, // umaxv
	{0x0e31a800, 279}, {0x4e31a800, 280}, {0x0e71a800, 281}, {0x4e71a800, 282}, {0x4eb1a800, 283}, // sminv
	{0x2e31a800, 279}, {0x6e31a800, 280}, {0x2e71a800, 281}, {0x6e71a800, 282}, {0x6eb1a800, 283}, // uminv
	{0x0e303800, 284}, {0x4e303800, 285}, {0x0e703800, 286}, {0x4e703800, 287}, {0x4eb03800, 288}, // saddlv
	{0x2e303800, 284}, {0x6e303800, 285}, {0x2e703800, 286}, {0x6e703800, 287}, {0x6eb03800, 288}, // uaddlv
	{0x6e30c800, 283}, {0x0e30c800, 281}, {0x4e30c800, 282}, // fmaxnmv
	{0x6e30f800, 283}, {0x0e30f800, 281}, {0x4e30f800, 282}, // fmaxv
	{0x6eb0c800, 283}, {0x0eb0c800, 281}, {0x4eb0c800, 282}, // fminnmv
	{0x6eb0f800, 283}, {0x0eb0f800, 281}, {0x4eb0f800, 282}, // fminv
	{0x0e200000, 291}, {0x0e600000, 292}, {0x0ea00000, 293}, // saddl
	{0x4e200000, 294}, {0x4e600000, 295}, {0x4ea00000, 296}, // saddl2
	{0x2e200000, 291}, {0x2e600000, 292}, {0x2ea00000, 293}, // uaddl
	{0x6e200000, 294}, {0x6e600000, 295}, {0x6ea00000, 296}, // uaddl2
	{0x0e202000, 291}, {0x0e602000, 292}, {0x0ea02000, 293}, // ssubl
	{0x4e202000, 294}, {0x4e602000, 295}, {0x4ea02000, 296}, // ssubl2
	{0x2e202000, 291}, {0x2e602000, 292}, {0x2ea02000, 293}, // usubl
	{0x6e202000, 294}, {0x6e602000, 295}, {0x6ea02000, 296}, // usubl2
	{0x0e205000, 291}, {0x0e605000, 292}, {0x0ea05000, 293}, // sabal
	{0x4e205000, 294}, {0x4e605000, 295}, {0x4ea05000, 296}, // sabal2
	{0x2e205000, 291}, {0x2e605000, 292}, {0x2ea05000, 293}, // uabal
	{0x6e205000, 294}, {0x6e605000, 295}, {0x6ea05000, 296}, // uabal2
	{0x0e207000, 291}, {0x0e607000, 292}, {0x0ea07000, 293}, // sabdl
	{0x4e207000, 294}, {0x4e607000, 295}, {0x4ea07000, 296}, // sabdl2
	{0x2e207000, 291}, {0x2e607000, 292}, {0x2ea07000, 293}, // uabdl
	{0x6e207000, 294}, {0x6e607000, 295}, {0x6ea07000, 296}, // uabdl2
	{0x0e208000, 291}, {0x0e608000, 292}, {0x0ea08000, 293}, {0x0f402000, 372}, {0x0f802000, 373}, // smlal
	{0x4e208000, 294}, {0x4e608000, 295}, {0x4ea08000, 296}, {0x4f402000, 374}, {0x4f802000, 375}, // smlal2
	{0x2e208000, 291}, {0x2e608000, 292}, {0x2ea08000, 293}, {0x2f402000, 372}, {0x2f802000, 373}, // umlal
	{0x6e208000, 294}, {0x6e608000, 295}, {0x6ea08000, 296}, {0x6f402000, 374}, {0x6f802000, 375}, // umlal2
	{0x0e20a000, 291}, {0x0e60a000, 292}, {0x0ea0a000, 293}, {0x0f406000, 372}, {0x0f806000, 373}, // smlsl
	{0x4e20a000, 294}, {0x4e60a000, 295}, {0x4ea0a000, 296}, {0x4f406000, 374}, {0x4f806000, 375}, // smlsl2
	{0x2e20a000, 291}, {0x2e60a000, 292}, {0x2ea0a000, 293}, {0x2f406000, 372}, {0x2f806000, 373}, // umlsl
	{0x6e20a000, 294}, {0x6e60a000, 295}, {0x6ea0a000, 296}, {0x6f406000, 374}, {0x6f806000, 375}, // umlsl2
	{0x4e20c000, 294}, {0x4e60c000, 295}, {0x4ea0c000, 296}, {0x4f40a000, 374}, {0x4f80a000, 375}, // smull2
	{0x6e20c000, 294}, {0x6e60c000, 295}, {0x6ea0c000, 296}, {0x6f40a000, 374}, {0x6f80a000, 375}, // umull2
	{0x0e201000, 297}, {0x0e601000, 298}, {0x0ea01000, 299}, // saddw
	{0x4e201000, 300}, {0x4e601000, 301}, {0x4ea01000, 302}, // saddw2
	{0x2e201000, 297}, {0x2e601000, 298}, {0x2ea01000, 299}, // uaddw
	{0x6e201000, 300}, {0x6e601000, 301}, {0x6ea01000, 302}, // uaddw2
	{0x0e203000, 297}, {0x0e603000, 298}, {0x0ea03000, 299}, // ssubw
	{0x4e203000, 300}, {0x4e603000, 301}, {0x4ea03000, 302}, // ssubw2
	{0x2e203000, 297}, {0x2e603000, 298}, {0x2ea03000, 299}, // usubw
	{0x6e203000, 300}, {0x6e603000, 301}, {0x6ea03000, 302}, // usubw2
	{0x0e609000, 292}, {0x0ea09000, 293}, {0x5e609000, 303}, {0x5ea09000, 304}, {0x0f403000, 372}, {0x0f803000, 373}, {0x5f403000, 376}, {0x5f803000, 377}, // sqdmlal
	{0x4e609000, 295}, {0x4ea09000, 296}, {0x4f403000, 374}, {0x4f803000, 375}, // sqdmlal2
	{0x0e60b000, 292}, {0x0ea0b000, 293}, {0x5e60b000, 303}, {0x5ea0b000, 304}, {0x0f407000, 372}, {0x0f807000, 373}, {0x5f407000, 376}, {0x5f807000, 377}, // sqdmlsl
	{0x4e60b000, 295}, {0x4ea0b000, 296}, {0x4f407000, 374}, {0x4f807000, 375}, // sqdmlsl2
	{0x0e60d000, 292}, {0x0ea0d000, 293}, {0x5e60d000, 303}, {0x5ea0d000, 304}, {0x0f40b000, 372}, {0x0f80b000, 373}, {0x5f40b000, 376}, {0x5f80b000, 377}, // sqdmull
	{0x4e60d000, 295}, {0x4ea0d000, 296}, {0x4f40b000, 374}, {0x4f80b000, 375}, // sqdmull2
	{0x0e20e000, 291}, {0x0ee0e000, 305}, // pmull
	{0x4e20e000, 294}, {0x4ee0e000, 306}, // pmull2
	{0x0e204000, 307}, {0x0e604000, 308}, {0x0ea04000, 309}, // addhn
	{0x4e204000, 310}, {0x4e604000, 311}, {0x4ea04000, 312}, // addhn2
	{0x2e204000, 307}, {0x2e604000, 308}, {0x2ea04000, 309}, // raddhn
	{0x6e204000, 310}, {0x6e604000, 311}, {0x6ea04000, 312}, // raddhn2
	{0x0e206000, 307}, {0x0e606000, 308}, {0x0ea06000, 309}, // subhn
	{0x4e206000, 310}, {0x4e606000, 311}, {0x4ea06000, 312}, // subhn2
	{0x2e206000, 307}, {0x2e606000, 308}, {0x2ea06000, 309}, // rsubhn
	{0x6e206000, 310}, {0x6e606000, 311}, {0x6ea06000, 312}, // rsubhn2
	{0x0e212800, 313}, {0x0e612800, 314}, {0x0ea12800, 315}, // xtn
	{0x4e212800, 316}, {0x4e612800, 317}, {0x4ea12800, 318}, // xtn2
	{0x0e214800, 313}, {0x0e614800, 314}, {0x0ea14800, 315}, {0x5e214800, 319}, {0x5e614800, 217}, {0x5ea14800, 212}, // sqxtn
	{0x4e214800, 316}, {0x4e614800, 317}, {0x4ea14800, 318}, // sqxtn2
	{0x2e214800, 313}, {0x2e614800, 314}, {0x2ea14800, 315}, {0x7e214800, 319}, {0x7e614800, 217}, {0x7ea14800, 212}, // uqxtn
	{0x6e214800, 316}, {0x6e614800, 317}, {0x6ea14800, 318}, // uqxtn2
	{0x2e212800, 313}, {0x2e612800, 314}, {0x2ea12800, 315}, {0x7e212800, 319}, {0x7e612800, 217}, {0x7ea12800, 212}, // sqxtun
	{0x6e212800, 316}, {0x6e612800, 317}, {0x6ea12800, 318}, // sqxtun2
	{0x0e216800, 314}, {0x0e616800, 315}, // fcvtn
	{0x4e216800, 317}, {0x4e616800, 318}, // fcvtn2
	{0x2e616800, 315}, {0x7e616800, 212}, // fcvtxn
	{0x6e616800, 318},                    // fcvtxn2
	{0x0e217800, 320}, {0x0e617800, 321}, // fcvtl
	{0x4e217800, 276}, {0x4e617800, 278}, // fcvtl2
	{0x2e213800, 322}, {0x2e613800, 323}, {0x2ea13800, 324}, // shll
	{0x6e213800, 325}, {0x6e613800, 326}, {0x6ea13800, 327}, // shll2
	{0x0f080400, 328}, {0x4f080400, 329}, {0x0f100400, 330}, {0x4f100400, 331}, {0x0f200400, 332}, {0x4f200400, 333}, {0x4f400400, 334}, {0x5f400400, 335}, // sshr
	{0x2f080400, 328}, {0x6f080400, 329}, {0x2f100400, 330}, {0x6f100400, 331}, {0x2f200400, 332}, {0x6f200400, 333}, {0x6f400400, 334}, {0x7f400400, 335}, // ushr
	{0x0f081400, 328}, {0x4f081400, 329}, {0x0f101400, 330}, {0x4f101400, 331}, {0x0f201400, 332}, {0x4f201400, 333}, {0x4f401400, 334}, {0x5f401400, 335}, // ssra
	{0x2f081400, 328}, {0x6f081400, 329}, {0x2f101400, 330}, {0x6f101400, 331}, {0x2f201400, 332}, {0x6f201400, 333}, {0x6f401400, 334}, {0x7f401400, 335}, // usra
	{0x0f082400, 328}, {0x4f082400, 329}, {0x0f102400, 330}, {0x4f102400, 331}, {0x0f202400, 332}, {0x4f202400, 333}, {0x4f402400, 334}, {0x5f402400, 335}, // srshr
	{0x2f082400, 328}, {0x6f082400, 329}, {0x2f102400, 330}, {0x6f102400, 331}, {0x2f202400, 332}, {0x6f202400, 333}, {0x6f402400, 334}, {0x7f402400, 335}, // urshr
	{0x0f083400, 328}, {0x4f083400, 329}, {0x0f103400, 330}, {0x4f103400, 331}, {0x0f203400, 332}, {0x4f203400, 333}, {0x4f403400, 334}, {0x5f403400, 335}, // srsra
	{0x2f083400, 328}, {0x6f083400, 329}, {0x2f103400, 330}, {0x6f103400, 331}, {0x2f203400, 332}, {0x6f203400, 333}, {0x6f403400, 334}, {0x7f403400, 335}, // ursra
	{0x0f089400, 348}, {0x0f109400, 349}, {0x0f209400, 350}, {0x5f089400, 354}, {0x5f109400, 355}, {0x5f209400, 356}, // sqshrn
	{0x4f089400, 351}, {0x4f109400, 352}, {0x4f209400, 353}, // sqshrn2
	{0x2f089400, 348}, {0x2f109400, 349}, {0x2f209400, 350}, {0x7f089400, 354}, {0x7f109400, 355}, {0x7f209400, 356}, // uqshrn
	{0x6f089400, 351}, {0x6f109400, 352}, {0x6f209400, 353}, // uqshrn2
	{0x0f089c00, 348}, {0x0f109c00, 349}, {0x0f209c00, 350}, {0x5f089c00, 354}, {0x5f109c00, 355}, {0x5f209c00, 356}, // sqrshrn
	{0x4f089c00, 351}, {0x4f109c00, 352}, {0x4f209c00, 353}, // sqrshrn2
	{0x2f089c00, 348}, {0x2f109c00, 349}, {0x2f209c00, 350}, {0x7f089c00, 354}, {0x7f109c00, 355}, {0x7f209c00, 356}, // uqrshrn
	{0x6f089c00, 351}, {0x6f109c00, 352}, {0x6f209c00, 353}, // uqrshrn2
	{0x0f08a400, 357}, {0x0f10a400, 358}, {0x0f20a400, 359}, // sshll
	{0x4f08a400, 360}, {0x4f10a400, 361}, {0x4f20a400, 362}, // sshll2
	{0x2f08a400, 357}, {0x2f10a400, 358}, {0x2f20a400, 359}, // ushll
	{0x6f08a400, 360}, {0x6f10a400, 361}, {0x6f20a400, 362}, // ushll2
	{0x0f08a400, 363}, {0x0f10a400, 320}, {0x0f20a400, 321}, // sxtl
	{0x4f08a400, 274}, {0x4f10a400, 276}, {0x4f20a400, 278}, // sxtl2
	{0x2f08a400, 363}, {0x2f10a400, 320}, {0x2f20a400, 321}, // uxtl
	{0x6f08a400, 274}, {0x6f10a400, 276}, {0x6f20a400, 278}, // uxtl2
	{0x2f084400, 328}, {0x6f084400, 329}, {0x2f104400, 330}, {0x6f104400, 331}, {0x2f204400, 332}, {0x6f204400, 333}, {0x6f404400, 334}, {0x7f404400, 335}, // sri
	{0x0f085400, 337}, {0x4f085400, 338}, {0x0f105400, 339}, {0x4f105400, 340}, {0x0f205400, 341}, {0x4f205400, 342}, {0x4f405400, 343}, {0x5f405400, 347}, // shl
	{0x2f085400, 337}, {0x6f085400, 338}, {0x2f105400, 339}, {0x6f105400, 340}, {0x2f205400, 341}, {0x6f205400, 342}, {0x6f405400, 343}, {0x7f405400, 347}, // sli
	{0x2f086400, 337}, {0x6f086400, 338}, {0x2f106400, 339}, {0x6f106400, 340}, {0x2f206400, 341}, {0x6f206400, 342}, {0x6f406400, 343}, {0x7f086400, 344}, {0x7f106400, 345}, {0x7f206400, 346}, {0x7f406400, 347}, // sqshlu
	{0x0f088400, 348}, {0x0f108400, 349}, {0x0f208400, 350}, // shrn
	{0x4f088400, 351}, {0x4f108400, 352}, {0x4f208400, 353}, // shrn2
	{0x0f088c00, 348}, {0x0f108c00, 349}, {0x0f208c00, 350}, // rshrn
	{0x4f088c00, 351}, {0x4f108c00, 352}, {0x4f208c00, 353}, // rshrn2
	{0x2f088400, 348}, {0x2f108400, 349}, {0x2f208400, 350}, {0x7f088400, 354}, {0x7f108400, 355}, {0x7f208400, 356}, // sqshrun
	{0x6f088400, 351}, {0x6f108400, 352}, {0x6f208400, 353}, // sqshrun2
	{0x2f088c00, 348}, {0x2f108c00, 349}, {0x2f208c00, 350}, {0x7f088c00, 354}, {0x7f108c00, 355}, {0x7f208c00, 356}, // sqrshrun
	{0x6f088c00, 351}, {0x6f108c00, 352}, {0x6f208c00, 353}, // sqrshrun2
	{0x0e809400, 378}, {0x4e809400, 379}, {0x0f80e000, 380}, {0x4f80e000, 381}, // sdot
	{0x2e809400, 378}, {0x6e809400, 379}, {0x2f80e000, 380}, {0x6f80e000, 381}, // udot
	{0x0e010400, 382}, {0x4e010400, 383}, {0x0e020400, 384}, {0x4e020400, 385}, {0x0e040400, 386}, {0x4e040400, 387}, {0x4e080400, 388}, {0x0e010c00, 389}, {0x4e010c00, 390}, {0x0e020c00, 391}, {0x4e020c00, 392}, {0x0e040c00, 393}, {0x4e040c00, 394}, {0x4e080c00, 395}, {0x5e010400, 404}, {0x5e020400, 405}, {0x5e040400, 406}, {0x5e080400, 407}, // dup
	{0x6e010400, 396}, {0x6e020400, 397}, {0x6e040400, 398}, {0x6e080400, 399}, {0x4e011c00, 400}, {0x4e021c00, 401}, {0x4e041c00, 402}, {0x4e081c00, 403}, // ins
	{0x0e013c00, 408}, {0x0e023c00, 409}, {0x0e043c00, 410}, {0x4e083c00, 411}, // umov
	{0x0e012c00, 408}, {0x0e022c00, 409}, {0x4e012c00, 412}, {0x4e022c00, 413}, {0x4e042c00, 414}, // smov
	{0x2e000000, 417}, {0x6e000000, 418}, // ext
	{0x0e000000, 419}, {0x4e000000, 420}, // tbl
	{0x0e001000, 419}, {0x4e001000, 420}, // tbx
	{0x0f00e400, 421}, {0x4f00e400, 422}, {0x2f00e400, 423}, {0x6f00e400, 424}, {0x0f000400, 425}, {0x4f000400, 426}, {0x0f008400, 427}, {0x4f008400, 428}, {0x0f00c400, 429}, {0x4f00c400, 430}, // movi
	{0x2f000400, 425}, {0x6f000400, 426}, {0x2f008400, 427}, {0x6f008400, 428}, {0x2f00c400, 429}, {0x6f00c400, 430}, // mvni
	{0x0c400000, 434}, {0x4c400000, 435}, {0x0c400400, 436}, {0x4c400400, 437}, {0x0c400800, 438}, {0x4c400800, 439}, {0x0c400c00, 440}, {0x4c400c00, 441}, {0x0d400000, 442}, {0x0d400000, 443}, {0x0d400000, 444}, {0x0d400000, 445}, // ld1
	{0x0c000000, 434}, {0x4c000000, 435}, {0x0c000400, 436}, {0x4c000400, 437}, {0x0c000800, 438}, {0x4c000800, 439}, {0x0c000c00, 440}, {0x4c000c00, 441}, {0x0d000000, 442}, {0x0d000000, 443}, {0x0d000000, 444}, {0x0d000000, 445}, // st1
	{0x0d40c000, 446}, {0x4d40c000, 447}, {0x0d40c400, 448}, {0x4d40c400, 449}, {0x0d40c800, 450}, {0x4d40c800, 451}, {0x0d40cc00, 452}, {0x4d40cc00, 453}, // ld1r
	{0x0c408000, 454}, {0x4c408000, 455}, {0x0c408400, 456}, {0x4c408400, 457}, {0x0c408800, 458}, {0x4c408800, 459}, {0x4c408c00, 460}, {0x0d600000, 461}, {0x0d600000, 462}, {0x0d600000, 463}, {0x0d600000, 464}, // ld2
	{0x0c008000, 454}, {0x4c008000, 455}, {0x0c008400, 456}, {0x4c008400, 457}, {0x0c008800, 458}, {0x4c008800, 459}, {0x4c008c00, 460}, {0x0d200000, 461}, {0x0d200000, 462}, {0x0d200000, 463}, {0x0d200000, 464}, // st2
	{0x0d60c000, 465}, {0x4d60c000, 466}, {0x0d60c400, 467}, {0x4d60c400, 468}, {0x0d60c800, 469}, {0x4d60c800, 470}, {0x0d60cc00, 471}, {0x4d60cc00, 472}, // ld2r
	{0x0c404000, 473}, {0x4c404000, 474}, {0x0c404400, 475}, {0x4c404400, 476}, {0x0c404800, 477}, {0x4c404800, 478}, {0x4c404c00, 479}, {0x0d402000, 480}, {0x0d402000, 481}, {0x0d402000, 482}, {0x0d402000, 483}, // ld3
	{0x0c004000, 473}, {0x4c004000, 474}, {0x0c004400, 475}, {0x4c004400, 476}, {0x0c004800, 477}, {0x4c004800, 478}, {0x4c004c00, 479}, {0x0d002000, 480}, {0x0d002000, 481}, {0x0d002000, 482}, {0x0d002000, 483}, // st3
	{0x0d40e000, 484}, {0x4d40e000, 485}, {0x0d40e400, 486}, {0x4d40e400, 487}, {0x0d40e800, 488}, {0x4d40e800, 489}, {0x0d40ec00, 490}, {0x4d40ec00, 491}, // ld3r
	{0x0c400000, 492}, {0x4c400000, 493}, {0x0c400400, 494}, {0x4c400400, 495}, {0x0c400800, 496}, {0x4c400800, 497}, {0x4c400c00, 498}, {0x0d602000, 499}, {0x0d602000, 500}, {0x0d602000, 501}, {0x0d602000, 502}, // ld4
	{0x0c000000, 492}, {0x4c000000, 493}, {0x0c000400, 494}, {0x4c000400, 495}, {0x0c000800, 496}, {0x4c000800, 497}, {0x4c000c00, 498}, {0x0d202000, 499}, {0x0d202000, 500}, {0x0d202000, 501}, {0x0d202000, 502}, // st4
	{0x0d60e000, 503}, {0x4d60e000, 504}, {0x0d60e400, 505}, {0x4d60e400, 506}, {0x0d60e800, 507}, {0x4d60e800, 508}, {0x0d60ec00, 509}, {0x4d60ec00, 510}, // ld4r
	{0x4e284800, 253},                                                          // aese
	{0x4e285800, 253},                                                          // aesd
	{0x4e286800, 253},                                                          // aesmc
	{0x4e287800, 253},                                                          // aesimc
	{0x5e280800, 192},                                                          // sha1h
	{0x5e281800, 257},                                                          // sha1su1
	{0x5e282800, 257},                                                          // sha256su0
	{0xcec08000, 258},                                                          // sha512su0
	{0x5e000000, 511},                                                          // sha1c
	{0x5e001000, 511},                                                          // sha1p
	{0x5e002000, 511},                                                          // sha1m
	{0x5e003000, 249},                                                          // sha1su0
	{0x5e004000, 512},                                                          // sha256h
	{0x5e005000, 512},                                                          // sha256h2
	{0x5e006000, 249},                                                          // sha256su1
	{0xce608000, 513},                                                          // sha512h
	{0xce608400, 513},                                                          // sha512h2
	{0xce608800, 250},                                                          // sha512su1
	{0xce608c00, 250},                                                          // rax1
	{0xce000000, 514},                                                          // eor3
	{0xce200000, 514},                                                          // bcax
	{0xce800000, 515},                                                          // xar
	{0xcec08400, 257},                                                          // sm4e
	{0xce60c000, 249},                                                          // sm3partw1
	{0xce60c400, 249},                                                          // sm3partw2
	{0xce60c800, 249},                                                          // sm4ekey
	{0xce400000, 516},                                                          // sm3ss1
	{0x0e809c00, 378}, {0x4e809c00, 379}, {0x0f80f000, 380}, {0x4f80f000, 381}, // usdot
	{0x0f00f000, 380}, {0x4f00f000, 381}, // sudot
	{0x4e80a400, 379},                    // smmla
	{0x6e80a400, 379},                    // ummla
	{0x4e80ac00, 379},                    // usmmla
	{0x6e40ec00, 295},                    // bfmmla
	{0x2ec0fc00, 295}, {0x0fc0f000, 524}, // bfmlalb
	{0x6ec0fc00, 295}, {0x4fc0f000, 524}, // bfmlalt
	{0x2e40fc00, 523}, {0x6e40fc00, 295}, // bfdot
	{0x1e634000, 217},                                                                             // bfcvt
	{0x0ea16800, 314},                                                                             // bfcvtn
	{0x4ea16800, 317},                                                                             // bfcvtn2
	{0x1e7e0000, 228},                                                                             // fjcvtzs
	{0x1e684000, 191}, {0x1e284000, 192}, {0x0e21e800, 256}, {0x4e21e800, 257}, {0x4e61e800, 258}, // frint32z
	{0x1e68c000, 191}, {0x1e28c000, 192}, {0x2e21e800, 256}, {0x6e21e800, 257}, {0x6e61e800, 258}, // frint32x
	{0x1e694000, 191}, {0x1e294000, 192}, {0x0e21f800, 256}, {0x4e21f800, 257}, {0x4e61f800, 258}, // frint64z
	{0x1e69c000, 191}, {0x1e29c000, 192}, {0x2e21f800, 256}, {0x6e21f800, 257}, {0x6e61f800, 258}, // frint64x
	{0xb8400800, 120}, {0xf8400800, 116}, // ldtr
	{0x38400800, 120},                    // ldtrb
	{0x78400800, 120},                    // ldtrh
	{0x38800800, 116}, {0x38c00800, 120}, // ldtrsb
	{0x78800800, 116}, {0x78c00800, 120}, // ldtrsh
	{0xb8800800, 116},                    // ldtrsw
	{0xb8000800, 120}, {0xf8000800, 116}, // sttr
	{0x38000800, 120},                    // sttrb
	{0x78000800, 120},                    // sttrh
	{0x99400000, 120}, {0xd9400000, 116}, // ldapur
	{0x19400000, 120},                    // ldapurb
	{0x59400000, 120},                    // ldapurh
	{0x19800000, 116}, {0x19c00000, 120}, // ldapursb
	{0x59800000, 116}, {0x59c00000, 120}, // ldapursh
	{0x99800000, 116},                    // ldapursw
	{0x99000000, 120}, {0xd9000000, 116}, // stlur
	{0x19000000, 120},                    // stlurb
	{0x59000000, 120},                    // stlurh
	{0x88df7c00, 175}, {0xc8df7c00, 176}, // ldlar
	{0x08df7c00, 175},                    // ldlarb
	{0x48df7c00, 175},                    // ldlarh
	{0x889f7c00, 175}, {0xc89f7c00, 176}, // stllr
	{0x089f7c00, 175}, // stllrb
	{0x489f7c00, 175}, // stllrh
	{0xdac10800, 114}, // pacda
	{0xdac10c00, 114}, // pacdb
	{0xdac11800, 114}, // autda
	{0xdac11c00, 114}, // autdb
	{0xdac123e0, 113}, // paciza
	{0xdac127e0, 113}, // pacizb
	{0xdac12be0, 113}, // pacdza
	{0xdac12fe0, 113}, // pacdzb
	{0xdac133e0, 113}, // autiza
	{0xdac137e0, 113}, // autizb
	{0xdac13be0, 113}, // autdza
	{0xdac13fe0, 113}, // autdzb
	{0xdac147e0, 113}, // xpacd
	{0xd71f0800, 525}, // braa
	{0xd61f081f, 99},  // braaz
	{0xd71f0c00, 525}, // brab
	{0xd61f0c1f, 99},  // brabz
	{0xd73f0800, 525}, // blraa
	{0xd63f081f, 99},  // blraaz
	{0xd73f0c00, 525}, // blrab
	{0xd63f0c1f, 99},  // blrabz
	{0xd503235f, 100}, // pacibz
	{0xd50323df, 100}, // autibz
	{0xd69f0bff, 100}, // eretaa
	{0xd69f0fff, 100}, // eretab
	{0xd503221f, 100}, // esb
	{0xd50320df, 100}, // dgh
	{0xd503309f, 100}, // ssbb
	{0xd503349f, 100}, // pssbb
	{0xd500401f, 100}, // cfinv
	{0xd500403f, 100}, // xaflag
	{0xd500405f, 100}, // axflag
}

var mnemonics = [...]mnemonic{
	{}, {"add", 0, 17}, {"adds", 17, 26}, {"sub", 26, 43}, {"subs", 43, 52}, {"cmp", 52, 61},
	{"cmn", 61, 70}, {"neg", 70, 80}, {"negs", 80, 82}, {"and", 82, 88}, {"bic", 88, 98},
	{"orr", 98, 108}, {"orn", 108, 112}, {"eor", 112, 118}, {"eon", 118, 120}, {"ands", 120, 124},
	{"bics", 124, 126}, {"tst", 126, 130}, {"mvn", 130, 134}, {"mov", 134, 160}, {"movn", 160, 162},
	{"movz", 162, 164}, {"movk", 164, 166}, {"adr", 166, 167}, {"adrp", 167, 168}, {"adc", 168, 170},
	{"adcs", 170, 172}, {"sbc", 172, 174}, {"sbcs", 174, 176}, {"udiv", 176, 178}, {"sdiv", 178, 180},
	{"mul", 180, 192}, {"mneg", 192, 194}, {"lsl", 194, 198}, {"lsr", 198, 202}, {"asr", 202, 206},
	{"ror", 206, 210}, {"ngc", 210, 212}, {"ngcs", 212, 214}, {"rbit", 214, 218}, {"rev16", 218, 222},
	{"clz", 222, 230}, {"cls", 230, 238}, {"rev", 238, 240}, {"rev32", 240, 245}, {"rev64", 245, 252},
	{"madd", 252, 254}, {"msub", 254, 256}, {"smaddl", 256, 257}, {"smsubl", 257, 258}, {"smull", 258, 264},
	{"smnegl", 264, 265}, {"smulh", 265, 266}, {"umaddl", 266, 267}, {"umsubl", 267, 268}, {"umull", 268, 274},
	{"umnegl", 274, 275}, {"umulh", 275, 276}, {"crc32b", 276, 277}, {"crc32cb", 277, 278}, {"crc32h", 278, 279},
	{"crc32ch", 279, 280}, {"crc32w", 280, 281}, {"crc32cw", 281, 282}, {"crc32x", 282, 283}, {"crc32cx", 283, 284},
	{"sbfm", 284, 286}, {"sbfiz", 286, 288}, {"sbfx", 288, 290}, {"bfm", 290, 292}, {"bfi", 292, 294},
	{"bfxil", 294, 296}, {"ubfm", 296, 298}, {"ubfiz", 298, 300}, {"ubfx", 300, 302}, {"bfc", 302, 304},
	{"extr", 304, 306}, {"sxtb", 306, 308}, {"sxth", 308, 310}, {"sxtw", 310, 311}, {"uxtb", 311, 313},
	{"uxth", 313, 315}, {"uxtw", 315, 317}, {"csel", 317, 319}, {"csinc", 319, 321}, {"csinv", 321, 323},
	{"csneg", 323, 325}, {"cinc", 325, 327}, {"cinv", 327, 329}, {"cneg", 329, 331}, {"cset", 331, 333},
	{"csetm", 333, 335}, {"ccmn", 335, 339}, {"ccmp", 339, 343}, {"b", 343, 344}, {"bl", 344, 345},
	{"b.eq", 345, 346}, {"b.ne", 346, 347}, {"b.cs", 347, 348}, {"b.cc", 348, 349}, {"b.mi", 349, 350},
	{"b.pl", 350, 351}, {"b.vs", 351, 352}, {"b.vc", 352, 353}, {"b.hi", 353, 354}, {"b.ls", 354, 355},
	{"b.ge", 355, 356}, {"b.lt", 356, 357}, {"b.gt", 357, 358}, {"b.le", 358, 359}, {"b.al", 359, 360},
	{"cbz", 360, 362}, {"cbnz", 362, 364}, {"tbz", 364, 366}, {"tbnz", 366, 368}, {"br", 368, 369},
	{"blr", 369, 370}, {"ret", 370, 372}, {"nop", 372, 373}, {"yield", 373, 374}, {"wfe", 374, 375},
	{"wfi", 375, 376}, {"sev", 376, 377}, {"sevl", 377, 378}, {"csdb", 378, 379}, {"sb", 379, 380},
	{"isb", 380, 383}, {"clrex", 383, 385}, {"eret", 385, 386}, {"bti", 386, 388}, {"xpaclri", 388, 389},
	{"retaa", 389, 390}, {"retab", 390, 391}, {"paciasp", 391, 392}, {"pacibsp", 392, 393}, {"autiasp", 393, 394},
	{"autibsp", 394, 395}, {"paciaz", 395, 396}, {"autiaz", 396, 397}, {"pacia1716", 397, 398}, {"pacib1716", 398, 399},
	{"autia1716", 399, 400}, {"autib1716", 400, 401}, {"hint", 401, 402}, {"svc", 402, 403}, {"hvc", 403, 404},
	{"smc", 404, 405}, {"brk", 405, 406}, {"hlt", 406, 407}, {"udf", 407, 408}, {"dmb", 408, 410},
	{"dsb", 410, 412}, {"mrs", 412, 413}, {"msr", 413, 415}, {"dc", 415, 416}, {"ic", 416, 417},
	{"xpaci", 417, 418}, {"pacia", 418, 419}, {"pacib", 419, 420}, {"autia", 420, 421}, {"autib", 421, 422},
	{"ldr", 422, 455}, {"ldur", 455, 462}, {"str", 462, 490}, {"stur", 490, 497}, {"ldrb", 497, 501},
	{"ldurb", 501, 502}, {"ldrh", 502, 506}, {"ldurh", 506, 507}, {"strb", 507, 511}, {"sturb", 511, 512},
	{"strh", 512, 516}, {"sturh", 516, 517}, {"ldrsb", 517, 525}, {"ldursb", 525, 527}, {"ldrsh", 527, 535},
	{"ldursh", 535, 537}, {"ldrsw", 537, 542}, {"ldursw", 542, 543}, {"prfm", 543, 549}, {"prfum", 549, 551},
	{"ldp", 551, 556}, {"stp", 556, 561}, {"ldnp", 561, 566}, {"stnp", 566, 571}, {"ldpsw", 571, 572},
	{"ldxr", 572, 574}, {"ldxrb", 574, 575}, {"ldxrh", 575, 576}, {"ldaxr", 576, 578}, {"ldaxrb", 578, 579},
	{"ldaxrh", 579, 580}, {"stxr", 580, 582}, {"stxrb", 582, 583}, {"stxrh", 583, 584}, {"stlxr", 584, 586},
	{"stlxrb", 586, 587}, {"stlxrh", 587, 588}, {"ldar", 588, 590}, {"ldarb", 590, 591}, {"ldarh", 591, 592},
	{"stlr", 592, 594}, {"stlrb", 594, 595}, {"stlrh", 595, 596}, {"ldapr", 596, 598}, {"ldaprb", 598, 599},
	{"ldaprh", 599, 600}, {"cas", 600, 602}, {"casb", 602, 603}, {"cash", 603, 604}, {"casa", 604, 606},
	{"casab", 606, 607}, {"casah", 607, 608}, {"casl", 608, 610}, {"caslb", 610, 611}, {"caslh", 611, 612},
	{"casal", 612, 614}, {"casalb", 614, 615}, {"casalh", 615, 616}, {"ldxp", 616, 618}, {"ldaxp", 618, 620},
	{"stxp", 620, 622}, {"stlxp", 622, 624}, {"casp", 624, 626}, {"caspa", 626, 628}, {"caspl", 628, 630},
	{"caspal", 630, 632}, {"ldadd", 632, 634}, {"ldaddb", 634, 635}, {"ldaddh", 635, 636}, {"ldadda", 636, 638},
	{"ldaddab", 638, 639}, {"ldaddah", 639, 640}, {"ldaddl", 640, 642}, {"ldaddlb", 642, 643}, {"ldaddlh", 643, 644},
	{"ldaddal", 644, 646}, {"ldaddalb", 646, 647}, {"ldaddalh", 647, 648}, {"stadd", 648, 650}, {"staddb", 650, 651},
	{"staddh", 651, 652}, {"staddl", 652, 654}, {"staddlb", 654, 655}, {"staddlh", 655, 656}, {"ldclr", 656, 658},
	{"ldclrb", 658, 659}, {"ldclrh", 659, 660}, {"ldclra", 660, 662}, {"ldclrab", 662, 663}, {"ldclrah", 663, 664},
	{"ldclrl", 664, 666}, {"ldclrlb", 666, 667}, {"ldclrlh", 667, 668}, {"ldclral", 668, 670}, {"ldclralb", 670, 671},
	{"ldclralh", 671, 672}, {"stclr", 672, 674}, {"stclrb", 674, 675}, {"stclrh", 675, 676}, {"stclrl", 676, 678},
	{"stclrlb", 678, 679}, {"stclrlh", 679, 680}, {"ldeor", 680, 682}, {"ldeorb", 682, 683}, {"ldeorh", 683, 684},
	{"ldeora", 684, 686}, {"ldeorab", 686, 687}, {"ldeorah", 687, 688}, {"ldeorl", 688, 690}, {"ldeorlb", 690, 691},
	{"ldeorlh", 691, 692}, {"ldeoral", 692, 694}, {"ldeoralb", 694, 695}, {"ldeoralh", 695, 696}, {"steor", 696, 698},
	{"steorb", 698, 699}, {"steorh", 699, 700}, {"steorl", 700, 702}, {"steorlb", 702, 703}, {"steorlh", 703, 704},
	{"ldset", 704, 706}, {"ldsetb", 706, 707}, {"ldseth", 707, 708}, {"ldseta", 708, 710}, {"ldsetab", 710, 711},
	{"ldsetah", 711, 712}, {"ldsetl", 712, 714}, {"ldsetlb", 714, 715}, {"ldsetlh", 715, 716}, {"ldsetal", 716, 718},
	{"ldsetalb", 718, 719}, {"ldsetalh", 719, 720}, {"stset", 720, 722}, {"stsetb", 722, 723}, {"stseth", 723, 724},
	{"stsetl", 724, 726}, {"stsetlb", 726, 727}, {"stsetlh", 727, 728}, {"ldsmax", 728, 730}, {"ldsmaxb", 730, 731},
	{"ldsmaxh", 731, 732}, {"ldsmaxa", 732, 734}, {"ldsmaxab", 734, 735}, {"ldsmaxah", 735, 736}, {"ldsmaxl", 736, 738},
	{"ldsmaxlb", 738, 739}, {"ldsmaxlh", 739, 740}, {"ldsmaxal", 740, 742}, {"ldsmaxalb", 742, 743}, {"ldsmaxalh", 743, 744},
	{"stsmax", 744, 746}, {"stsmaxb", 746, 747}, {"stsmaxh", 747, 748}, {"stsmaxl", 748, 750}, {"stsmaxlb", 750, 751},
	{"stsmaxlh", 751, 752}, {"ldsmin", 752, 754}, {"ldsminb", 754, 755}, {"ldsminh", 755, 756}, {"ldsmina", 756, 758},
	{"ldsminab", 758, 759}, {"ldsminah", 759, 760}, {"ldsminl", 760, 762}, {"ldsminlb", 762, 763}, {"ldsminlh", 763, 764},
	{"ldsminal", 764, 766}, {"ldsminalb", 766, 767}, {"ldsminalh", 767, 768}, {"stsmin", 768, 770}, {"stsminb", 770, 771},
	{"stsminh", 771, 772}, {"stsminl", 772, 774}, {"stsminlb", 774, 775}, {"stsminlh", 775, 776}, {"ldumax", 776, 778},
	{"ldumaxb", 778, 779}, {"ldumaxh", 779, 780}, {"ldumaxa", 780, 782}, {"ldumaxab", 782, 783}, {"ldumaxah", 783, 784},
	{"ldumaxl", 784, 786}, {"ldumaxlb", 786, 787}, {"ldumaxlh", 787, 788}, {"ldumaxal", 788, 790}, {"ldumaxalb", 790, 791},
	{"ldumaxalh", 791, 792}, {"stumax", 792, 794}, {"stumaxb", 794, 795}, {"stumaxh", 795, 796}, {"stumaxl", 796, 798},
	{"stumaxlb", 798, 799}, {"stumaxlh", 799, 800}, {"ldumin", 800, 802}, {"lduminb", 802, 803}, {"lduminh", 803, 804},
	{"ldumina", 804, 806}, {"lduminab", 806, 807}, {"lduminah", 807, 808}, {"lduminl", 808, 810}, {"lduminlb", 810, 811},
	{"lduminlh", 811, 812}, {"lduminal", 812, 814}, {"lduminalb", 814, 815}, {"lduminalh", 815, 816}, {"stumin", 816, 818},
	{"stuminb", 818, 819}, {"stuminh", 819, 820}, {"stuminl", 820, 822}, {"stuminlb", 822, 823}, {"stuminlh", 823, 824},
	{"swp", 824, 826}, {"swpb", 826, 827}, {"swph", 827, 828}, {"swpa", 828, 830}, {"swpab", 830, 831},
	{"swpah", 831, 832}, {"swpl", 832, 834}, {"swplb", 834, 835}, {"swplh", 835, 836}, {"swpal", 836, 838},
	{"swpalb", 838, 839}, {"swpalh", 839, 840}, {"fmul", 840, 856}, {"fdiv", 856, 864}, {"fadd", 864, 872},
	{"fsub", 872, 880}, {"fmax", 880, 888}, {"fmin", 888, 896}, {"fmaxnm", 896, 904}, {"fminnm", 904, 912},
	{"fnmul", 912, 915}, {"fmov", 915, 936}, {"fabs", 936, 944}, {"fneg", 944, 952}, {"fsqrt", 952, 960},
	{"frintn", 960, 968}, {"frintp", 968, 976}, {"frintm", 976, 984}, {"frintz", 984, 992}, {"frinta", 992, 1000},
	{"frintx", 1000, 1008}, {"frinti", 1008, 1016}, {"fmadd", 1016, 1019}, {"fmsub", 1019, 1022}, {"fnmadd", 1022, 1025},
	{"fnmsub", 1025, 1028}, {"fcmp", 1028, 1034}, {"fcmpe", 1034, 1040}, {"fccmp", 1040, 1043}, {"fccmpe", 1043, 1046},
	{"fcsel", 1046, 1049}, {"fcvt", 1049, 1055}, {"fcvtzs", 1055, 1083}, {"fcvtzu", 1083, 1111}, {"fcvtns", 1111, 1125},
	{"fcvtnu", 1125, 1139}, {"fcvtps", 1139, 1153}, {"fcvtpu", 1153, 1167}, {"fcvtms", 1167, 1181}, {"fcvtmu", 1181, 1195},
	{"fcvtas", 1195, 1209}, {"fcvtau", 1209, 1223}, {"scvtf", 1223, 1251}, {"ucvtf", 1251, 1279}, {"pmul", 1279, 1281},
	{"mla", 1281, 1291}, {"mls", 1291, 1301}, {"cmeq", 1301, 1317}, {"cmtst", 1317, 1325}, {"cmgt", 1325, 1341},
	{"cmge", 1341, 1357}, {"cmhi", 1357, 1365}, {"cmhs", 1365, 1373}, {"addp", 1373, 1381}, {"sqdmulh", 1381, 1393},
	{"sqrdmulh", 1393, 1405}, {"sqrdmlah", 1405, 1417}, {"sqrdmlsh", 1417, 1429}, {"shadd", 1429, 1435}, {"uhadd", 1435, 1441},
	{"sqadd", 1441, 1452}, {"uqadd", 1452, 1463}, {"srhadd", 1463, 1469}, {"urhadd", 1469, 1475}, {"shsub", 1475, 1481},
	{"uhsub", 1481, 1487}, {"sqsub", 1487, 1498}, {"uqsub", 1498, 1509}, {"sshl", 1509, 1517}, {"ushl", 1517, 1525},
	{"sqshl", 1525, 1547}, {"uqshl", 1547, 1569}, {"srshl", 1569, 1577}, {"urshl", 1577, 1585}, {"sqrshl", 1585, 1596},
	{"uqrshl", 1596, 1607}, {"smax", 1607, 1613}, {"umax", 1613, 1619}, {"smin", 1619, 1625}, {"umin", 1625, 1631},
	{"sabd", 1631, 1637}, {"uabd", 1637, 1643}, {"saba", 1643, 1649}, {"uaba", 1649, 1655}, {"smaxp", 1655, 1661},
	{"umaxp", 1661, 1667}, {"sminp", 1667, 1673}, {"uminp", 1673, 1679}, {"bsl", 1679, 1681}, {"bit", 1681, 1683},
	{"bif", 1683, 1685}, {"uzp1", 1685, 1692}, {"trn1", 1692, 1699}, {"zip1", 1699, 1706}, {"uzp2", 1706, 1713},
	{"trn2", 1713, 1720}, {"zip2", 1720, 1727}, {"fmla", 1727, 1740}, {"fmulx", 1740, 1756}, {"fcmeq", 1756, 1772},
	{"frecps", 1772, 1780}, {"fmls", 1780, 1793}, {"frsqrts", 1793, 1801}, {"fmaxnmp", 1801, 1808}, {"faddp", 1808, 1815},
	{"fcmge", 1815, 1831}, {"facge", 1831, 1839}, {"fmaxp", 1839, 1846}, {"fminnmp", 1846, 1853}, {"fabd", 1853, 1861},
	{"fcmgt", 1861, 1877}, {"facgt", 1877, 1885}, {"fminp", 1885, 1892}, {"cnt", 1892, 1894}, {"abs", 1894, 1902},
	{"sqabs", 1902, 1913}, {"sqneg", 1913, 1924}, {"suqadd", 1924, 1935}, {"usqadd", 1935, 1946}, {"urecpe", 1946, 1948},
	{"ursqrte", 1948, 1950}, {"cmlt", 1950, 1958}, {"cmle", 1958, 1966}, {"frecpe", 1966, 1974}, {"frsqrte", 1974, 1982},
	{"fcmlt", 1982, 1990}, {"fcmle", 1990, 1998}, {"frecpx", 1998, 2001}, {"saddlp", 2001, 2007}, {"uaddlp", 2007, 2013},
	{"sadalp", 2013, 2019}, {"uadalp", 2019, 2025}, {"addv", 2025, 2030}, {"smaxv", 2030, 2035}, {"umaxv", 2035, 2040},
	{"sminv", 2040, 2045}, {"uminv", 2045, 2050}, {"saddlv", 2050, 2055}, {"uaddlv", 2055, 2060}, {"fmaxnmv", 2060, 2063},
	{"fmaxv", 2063, 2066}, {"fminnmv", 2066, 2069}, {"fminv", 2069, 2072}, {"saddl", 2072, 2075}, {"saddl2", 2075, 2078},
	{"uaddl", 2078, 2081}, {"uaddl2", 2081, 2084}, {"ssubl", 2084, 2087}, {"ssubl2", 2087, 2090}, {"usubl", 2090, 2093},
	{"usubl2", 2093, 2096}, {"sabal", 2096, 2099}, {"sabal2", 2099, 2102}, {"uabal", 2102, 2105}, {"uabal2", 2105, 2108},
	{"sabdl", 2108, 2111}, {"sabdl2", 2111, 2114}, {"uabdl", 2114, 2117}, {"uabdl2", 2117, 2120}, {"smlal", 2120, 2125},
	{"smlal2", 2125, 2130}, {"umlal", 2130, 2135}, {"umlal2", 2135, 2140}, {"smlsl", 2140, 2145}, {"smlsl2", 2145, 2150},
	{"umlsl", 2150, 2155}, {"umlsl2", 2155, 2160}, {"smull2", 2160, 2165}, {"umull2", 2165, 2170}, {"saddw", 2170, 2173},
	{"saddw2", 2173, 2176}, {"uaddw", 2176, 2179}, {"uaddw2", 2179, 2182}, {"ssubw", 2182, 2185}, {"ssubw2", 2185, 2188},
	{"usubw", 2188, 2191}, {"usubw2", 2191, 2194}, {"sqdmlal", 2194, 2202}, {"sqdmlal2", 2202, 2206}, {"sqdmlsl", 2206, 2214},
	{"sqdmlsl2", 2214, 2218}, {"sqdmull", 2218, 2226}, {"sqdmull2", 2226, 2230}, {"pmull", 2230, 2232}, {"pmull2", 2232, 2234},
	{"addhn", 2234, 2237}, {"addhn2", 2237, 2240}, {"raddhn", 2240, 2243}, {"raddhn2", 2243, 2246}, {"subhn", 2246, 2249},
	{"subhn2", 2249, 2252}, {"rsubhn", 2252, 2255}, {"rsubhn2", 2255, 2258}, {"xtn", 2258, 2261}, {"xtn2", 2261, 2264},
	{"sqxtn", 2264, 2270}, {"sqxtn2", 2270, 2273}, {"uqxtn", 2273, 2279}, {"uqxtn2", 2279, 2282}, {"sqxtun", 2282, 2288},
	{"sqxtun2", 2288, 2291}, {"fcvtn", 2291, 2293}, {"fcvtn2", 2293, 2295}, {"fcvtxn", 2295, 2297}, {"fcvtxn2", 2297, 2298},
	{"fcvtl", 2298, 2300}, {"fcvtl2", 2300, 2302}, {"shll", 2302, 2305}, {"shll2", 2305, 2308}, {"sshr", 2308, 2316},
	{"ushr", 2316, 2324}, {"ssra", 2324, 2332}, {"usra", 2332, 2340}, {"srshr", 2340, 2348}, {"urshr", 2348, 2356},
	{"srsra", 2356, 2364}, {"ursra", 2364, 2372}, {"sqshrn", 2372, 2378}, {"sqshrn2", 2378, 2381}, {"uqshrn", 2381, 2387},
	{"uqshrn2", 2387, 2390}, {"sqrshrn", 2390, 2396}, {"sqrshrn2", 2396, 2399}, {"uqrshrn", 2399, 2405}, {"uqrshrn2", 2405, 2408},
	{"sshll", 2408, 2411}, {"sshll2", 2411, 2414}, {"ushll", 2414, 2417}, {"ushll2", 2417, 2420}, {"sxtl", 2420, 2423},
	{"sxtl2", 2423, 2426}, {"uxtl", 2426, 2429}, {"uxtl2", 2429, 2432}, {"sri", 2432, 2440}, {"shl", 2440, 2448},
	{"sli", 2448, 2456}, {"sqshlu", 2456, 2467}, {"shrn", 2467, 2470}, {"shrn2", 2470, 2473}, {"rshrn", 2473, 2476},
	{"rshrn2", 2476, 2479}, {"sqshrun", 2479, 2485}, {"sqshrun2", 2485, 2488}, {"sqrshrun", 2488, 2494}, {"sqrshrun2", 2494, 2497},
	{"sdot", 2497, 2501}, {"udot", 2501, 2505}, {"dup", 2505, 2523}, {"ins", 2523, 2531}, {"umov", 2531, 2535},
	{"smov", 2535, 2540}, {"ext", 2540, 2542}, {"tbl", 2542, 2544}, {"tbx", 2544, 2546}, {"movi", 2546, 2556},
	{"mvni", 2556, 2562}, {"ld1", 2562, 2574}, {"st1", 2574, 2586}, {"ld1r", 2586, 2594}, {"ld2", 2594, 2605},
	{"st2", 2605, 2616}, {"ld2r", 2616, 2624}, {"ld3", 2624, 2635}, {"st3", 2635, 2646}, {"ld3r", 2646, 2654},
	{"ld4", 2654, 2665}, {"st4", 2665, 2676}, {"ld4r", 2676, 2684}, {"aese", 2684, 2685}, {"aesd", 2685, 2686},
	{"aesmc", 2686, 2687}, {"aesimc", 2687, 2688}, {"sha1h", 2688, 2689}, {"sha1su1", 2689, 2690}, {"sha256su0", 2690, 2691},
	{"sha512su0", 2691, 2692}, {"sha1c", 2692, 2693}, {"sha1p", 2693, 2694}, {"sha1m", 2694, 2695}, {"sha1su0", 2695, 2696},
	{"sha256h", 2696, 2697}, {"sha256h2", 2697, 2698}, {"sha256su1", 2698, 2699}, {"sha512h", 2699, 2700}, {"sha512h2", 2700, 2701},
	{"sha512su1", 2701, 2702}, {"rax1", 2702, 2703}, {"eor3", 2703, 2704}, {"bcax", 2704, 2705}, {"xar", 2705, 2706},
	{"sm4e", 2706, 2707}, {"sm3partw1", 2707, 2708}, {"sm3partw2", 2708, 2709}, {"sm4ekey", 2709, 2710}, {"sm3ss1", 2710, 2711},
	{"usdot", 2711, 2715}, {"sudot", 2715, 2717}, {"smmla", 2717, 2718}, {"ummla", 2718, 2719}, {"usmmla", 2719, 2720},
	{"bfmmla", 2720, 2721}, {"bfmlalb", 2721, 2723}, {"bfmlalt", 2723, 2725}, {"bfdot", 2725, 2727}, {"bfcvt", 2727, 2728},
	{"bfcvtn", 2728, 2729}, {"bfcvtn2", 2729, 2730}, {"fjcvtzs", 2730, 2731}, {"frint32z", 2731, 2736}, {"frint32x", 2736, 2741},
	{"frint64z", 2741, 2746}, {"frint64x", 2746, 2751}, {"ldtr", 2751, 2753}, {"ldtrb", 2753, 2754}, {"ldtrh", 2754, 2755},
	{"ldtrsb", 2755, 2757}, {"ldtrsh", 2757, 2759}, {"ldtrsw", 2759, 2760}, {"sttr", 2760, 2762}, {"sttrb", 2762, 2763},
	{"sttrh", 2763, 2764}, {"ldapur", 2764, 2766}, {"ldapurb", 2766, 2767}, {"ldapurh", 2767, 2768}, {"ldapursb", 2768, 2770},
	{"ldapursh", 2770, 2772}, {"ldapursw", 2772, 2773}, {"stlur", 2773, 2775}, {"stlurb", 2775, 2776}, {"stlurh", 2776, 2777},
	{"ldlar", 2777, 2779}, {"ldlarb", 2779, 2780}, {"ldlarh", 2780, 2781}, {"stllr", 2781, 2783}, {"stllrb", 2783, 2784},
	{"stllrh", 2784, 2785}, {"pacda", 2785, 2786}, {"pacdb", 2786, 2787}, {"autda", 2787, 2788}, {"autdb", 2788, 2789},
	{"paciza", 2789, 2790}, {"pacizb", 2790, 2791}, {"pacdza", 2791, 2792}, {"pacdzb", 2792, 2793}, {"autiza", 2793, 2794},
	{"autizb", 2794, 2795}, {"autdza", 2795, 2796}, {"autdzb", 2796, 2797}, {"xpacd", 2797, 2798}, {"braa", 2798, 2799},
	{"braaz", 2799, 2800}, {"brab", 2800, 2801}, {"brabz", 2801, 2802}, {"blraa", 2802, 2803}, {"blraaz", 2803, 2804},
	{"blrab", 2804, 2805}, {"blrabz", 2805, 2806}, {"pacibz", 2806, 2807}, {"autibz", 2807, 2808}, {"eretaa", 2808, 2809},
	{"eretab", 2809, 2810}, {"esb", 2810, 2811}, {"dgh", 2811, 2812}, {"ssbb", 2812, 2813}, {"pssbb", 2813, 2814},
	{"cfinv", 2814, 2815}, {"xaflag", 2815, 2816}, {"axflag", 2816, 2817},
}

var spellings = [...]spelling{
	{"abs", ABS}, {"adc", ADC}, {"adcs", ADCS}, {"add", ADD}, {"addhn", ADDHN},
	{"addhn2", ADDHN2}, {"addp", ADDP}, {"adds", ADDS}, {"addv", ADDV}, {"adr", ADR},
	{"adrp", ADRP}, {"aesd", AESD}, {"aese", AESE}, {"aesimc", AESIMC}, {"aesmc", AESMC},
	{"and", AND}, {"ands", ANDS}, {"asr", ASR}, {"asrv", ASR}, {"autda", AUTDA},
	{"autdb", AUTDB}, {"autdza", AUTDZA}, {"autdzb", AUTDZB}, {"autia", AUTIA}, {"autia1716", AUTIA1716},
	{"autiasp", AUTIASP}, {"autiaz", AUTIAZ}, {"autib", AUTIB}, {"autib1716", AUTIB1716}, {"autibsp", AUTIBSP},
	{"autibz", AUTIBZ}, {"autiza", AUTIZA}, {"autizb", AUTIZB}, {"axflag", AXFLAG}, {"b", B},
	{"b.al", BAL}, {"b.cc", BCC}, {"b.cs", BCS}, {"b.eq", BEQ}, {"b.ge", BGE},
	{"b.gt", BGT}, {"b.hi", BHI}, {"b.hs", BCS}, {"b.le", BLE}, {"b.lo", BCC},
	{"b.ls", BLS}, {"b.lt", BLT}, {"b.mi", BMI}, {"b.ne", BNE}, {"b.pl", BPL},
	{"b.vc", BVC}, {"b.vs", BVS}, {"bcax", BCAX}, {"bcc", BCC}, {"bcs", BCS},
	{"beq", BEQ}, {"bfc", BFC}, {"bfcvt", BFCVT}, {"bfcvtn", BFCVTN}, {"bfcvtn2", BFCVTN2},
	{"bfdot", BFDOT}, {"bfi", BFI}, {"bfm", BFM}, {"bfmlalb", BFMLALB}, {"bfmlalt", BFMLALT},
	{"bfmmla", BFMMLA}, {"bfxil", BFXIL}, {"bge", BGE}, {"bgt", BGT}, {"bhi", BHI},
	{"bhs", BCS}, {"bic", BIC}, {"bics", BICS}, {"bif", BIF}, {"bit", BIT},
	{"bl", BL}, {"ble", BLE}, {"blo", BCC}, {"blr", BLR}, {"blraa", BLRAA},
	{"blraaz", BLRAAZ}, {"blrab", BLRAB}, {"blrabz", BLRABZ}, {"bls", BLS}, {"blt", BLT},
	{"bmi", BMI}, {"bne", BNE}, {"bpl", BPL}, {"br", BR}, {"braa", BRAA},
	{"braaz", BRAAZ}, {"brab", BRAB}, {"brabz", BRABZ}, {"brk", BRK}, {"bsl", BSL},
	{"bti", BTI}, {"bvc", BVC}, {"bvs", BVS}, {"cas", CAS}, {"casa", CASA},
	{"casab", CASAB}, {"casah", CASAH}, {"casal", CASAL}, {"casalb", CASALB}, {"casalh", CASALH},
	{"casb", CASB}, {"cash", CASH}, {"casl", CASL}, {"caslb", CASLB}, {"caslh", CASLH},
	{"casp", CASP}, {"caspa", CASPA}, {"caspal", CASPAL}, {"caspl", CASPL}, {"cbnz", CBNZ},
	{"cbz", CBZ}, {"ccmn", CCMN}, {"ccmp", CCMP}, {"cfinv", CFINV}, {"cinc", CINC},
	{"cinv", CINV}, {"clrex", CLREX}, {"cls", CLS}, {"clz", CLZ}, {"cmeq", CMEQ},
	{"cmge", CMGE}, {"cmgt", CMGT}, {"cmhi", CMHI}, {"cmhs", CMHS}, {"cmle", CMLE},
	{"cmlt", CMLT}, {"cmn", CMN}, {"cmp", CMP}, {"cmtst", CMTST}, {"cneg", CNEG},
	{"cnt", CNT}, {"crc32b", CRC32B}, {"crc32cb", CRC32CB}, {"crc32ch", CRC32CH}, {"crc32cw", CRC32CW},
	{"crc32cx", CRC32CX}, {"crc32h", CRC32H}, {"crc32w", CRC32W}, {"crc32x", CRC32X}, {"csdb", CSDB},
	{"csel", CSEL}, {"cset", CSET}, {"csetm", CSETM}, {"csinc", CSINC}, {"csinv", CSINV},
	{"csneg", CSNEG}, {"dc", DC}, {"dgh", DGH}, {"dmb", DMB}, {"dsb", DSB},
	{"dup", DUP}, {"eon", EON}, {"eor", EOR}, {"eor3", EOR3}, {"eret", ERET},
	{"eretaa", ERETAA}, {"eretab", ERETAB}, {"esb", ESB}, {"ext", EXT}, {"extr", EXTR},
	{"fabd", FABD}, {"fabs", FABS}, {"facge", FACGE}, {"facgt", FACGT}, {"fadd", FADD},
	{"faddp", FADDP}, {"fccmp", FCCMP}, {"fccmpe", FCCMPE}, {"fcmeq", FCMEQ}, {"fcmge", FCMGE},
	{"fcmgt", FCMGT}, {"fcmle", FCMLE}, {"fcmlt", FCMLT}, {"fcmp", FCMP}, {"fcmpe", FCMPE},
	{"fcsel", FCSEL}, {"fcvt", FCVT}, {"fcvtas", FCVTAS}, {"fcvtau", FCVTAU}, {"fcvtl", FCVTL},
	{"fcvtl2", FCVTL2}, {"fcvtms", FCVTMS}, {"fcvtmu", FCVTMU}, {"fcvtn", FCVTN}, {"fcvtn2", FCVTN2},
	{"fcvtns", FCVTNS}, {"fcvtnu", FCVTNU}, {"fcvtps", FCVTPS}, {"fcvtpu", FCVTPU}, {"fcvtxn", FCVTXN},
	{"fcvtxn2", FCVTXN2}, {"fcvtzs", FCVTZS}, {"fcvtzu", FCVTZU}, {"fdiv", FDIV}, {"fjcvtzs", FJCVTZS},
	{"fmadd", FMADD}, {"fmax", FMAX}, {"fmaxnm", FMAXNM}, {"fmaxnmp", FMAXNMP}, {"fmaxnmv", FMAXNMV},
	{"fmaxp", FMAXP}, {"fmaxv", FMAXV}, {"fmin", FMIN}, {"fminnm", FMINNM}, {"fminnmp", FMINNMP},
	{"fminnmv", FMINNMV}, {"fminp", FMINP}, {"fminv", FMINV}, {"fmla", FMLA}, {"fmls", FMLS},
	{"fmov", FMOV}, {"fmsub", FMSUB}, {"fmul", FMUL}, {"fmulx", FMULX}, {"fneg", FNEG},
	{"fnmadd", FNMADD}, {"fnmsub", FNMSUB}, {"fnmul", FNMUL}, {"frecpe", FRECPE}, {"frecps", FRECPS},
	{"frecpx", FRECPX}, {"frint32x", FRINT32X}, {"frint32z", FRINT32Z}, {"frint64x", FRINT64X}, {"frint64z", FRINT64Z},
	{"frinta", FRINTA}, {"frinti", FRINTI}, {"frintm", FRINTM}, {"frintn", FRINTN}, {"frintp", FRINTP},
	{"frintx", FRINTX}, {"frintz", FRINTZ}, {"frsqrte", FRSQRTE}, {"frsqrts", FRSQRTS}, {"fsqrt", FSQRT},
	{"fsub", FSUB}, {"hint", HINT}, {"hlt", HLT}, {"hvc", HVC}, {"ic", IC},
	{"ins", INS}, {"isb", ISB}, {"ld1", LD1}, {"ld1r", LD1R}, {"ld2", LD2},
	{"ld2r", LD2R}, {"ld3", LD3}, {"ld3r", LD3R}, {"ld4", LD4}, {"ld4r", LD4R},
	{"ldadd", LDADD}, {"ldadda", LDADDA}, {"ldaddab", LDADDAB}, {"ldaddah", LDADDAH}, {"ldaddal", LDADDAL},
	{"ldaddalb", LDADDALB}, {"ldaddalh", LDADDALH}, {"ldaddb", LDADDB}, {"ldaddh", LDADDH}, {"ldaddl", LDADDL},
	{"ldaddlb", LDADDLB}, {"ldaddlh", LDADDLH}, {"ldapr", LDAPR}, {"ldaprb", LDAPRB}, {"ldaprh", LDAPRH},
	{"ldapur", LDAPUR}, {"ldapurb", LDAPURB}, {"ldapurh", LDAPURH}, {"ldapursb", LDAPURSB}, {"ldapursh", LDAPURSH},
	{"ldapursw", LDAPURSW}, {"ldar", LDAR}, {"ldarb", LDARB}, {"ldarh", LDARH}, {"ldaxp", LDAXP},
	{"ldaxr", LDAXR}, {"ldaxrb", LDAXRB}, {"ldaxrh", LDAXRH}, {"ldclr", LDCLR}, {"ldclra", LDCLRA},
	{"ldclrab", LDCLRAB}, {"ldclrah", LDCLRAH}, {"ldclral", LDCLRAL}, {"ldclralb", LDCLRALB}, {"ldclralh", LDCLRALH},
	{"ldclrb", LDCLRB}, {"ldclrh", LDCLRH}, {"ldclrl", LDCLRL}, {"ldclrlb", LDCLRLB}, {"ldclrlh", LDCLRLH},
	{"ldeor", LDEOR}, {"ldeora", LDEORA}, {"ldeorab", LDEORAB}, {"ldeorah", LDEORAH}, {"ldeoral", LDEORAL},
	{"ldeoralb", LDEORALB}, {"ldeoralh", LDEORALH}, {"ldeorb", LDEORB}, {"ldeorh", LDEORH}, {"ldeorl", LDEORL},
	{"ldeorlb", LDEORLB}, {"ldeorlh", LDEORLH}, {"ldlar", LDLAR}, {"ldlarb", LDLARB}, {"ldlarh", LDLARH},
	{"ldnp", LDNP}, {"ldp", LDP}, {"ldpsw", LDPSW}, {"ldr", LDR}, {"ldrb", LDRB},
	{"ldrh", LDRH}, {"ldrsb", LDRSB}, {"ldrsh", LDRSH}, {"ldrsw", LDRSW}, {"ldset", LDSET},
	{"ldseta", LDSETA}, {"ldsetab", LDSETAB}, {"ldsetah", LDSETAH}, {"ldsetal", LDSETAL}, {"ldsetalb", LDSETALB},
	{"ldsetalh", LDSETALH}, {"ldsetb", LDSETB}, {"ldseth", LDSETH}, {"ldsetl", LDSETL}, {"ldsetlb", LDSETLB},
	{"ldsetlh", LDSETLH}, {"ldsmax", LDSMAX}, {"ldsmaxa", LDSMAXA}, {"ldsmaxab", LDSMAXAB}, {"ldsmaxah", LDSMAXAH},
	{"ldsmaxal", LDSMAXAL}, {"ldsmaxalb", LDSMAXALB}, {"ldsmaxalh", LDSMAXALH}, {"ldsmaxb", LDSMAXB}, {"ldsmaxh", LDSMAXH},
	{"ldsmaxl", LDSMAXL}, {"ldsmaxlb", LDSMAXLB}, {"ldsmaxlh", LDSMAXLH}, {"ldsmin", LDSMIN}, {"ldsmina", LDSMINA},
	{"ldsminab", LDSMINAB}, {"ldsminah", LDSMINAH}, {"ldsminal", LDSMINAL}, {"ldsminalb", LDSMINALB}, {"ldsminalh", LDSMINALH},
	{"ldsminb", LDSMINB}, {"ldsminh", LDSMINH}, {"ldsminl", LDSMINL}, {"ldsminlb", LDSMINLB}, {"ldsminlh", LDSMINLH},
	{"ldtr", LDTR}, {"ldtrb", LDTRB}, {"ldtrh", LDTRH}, {"ldtrsb", LDTRSB}, {"ldtrsh", LDTRSH},
	{"ldtrsw", LDTRSW}, {"ldumax", LDUMAX}, {"ldumaxa", LDUMAXA}, {"ldumaxab", LDUMAXAB}, {"ldumaxah", LDUMAXAH},
	{"ldumaxal", LDUMAXAL}, {"ldumaxalb", LDUMAXALB}, {"ldumaxalh", LDUMAXALH}, {"ldumaxb", LDUMAXB}, {"ldumaxh", LDUMAXH},
	{"ldumaxl", LDUMAXL}, {"ldumaxlb", LDUMAXLB}, {"ldumaxlh", LDUMAXLH}, {"ldumin", LDUMIN}, {"ldumina", LDUMINA},
	{"lduminab", LDUMINAB}, {"lduminah", LDUMINAH}, {"lduminal", LDUMINAL}, {"lduminalb", LDUMINALB}, {"lduminalh", LDUMINALH},
	{"lduminb", LDUMINB}, {"lduminh", LDUMINH}, {"lduminl", LDUMINL}, {"lduminlb", LDUMINLB}, {"lduminlh", LDUMINLH},
	{"ldur", LDUR}, {"ldurb", LDURB}, {"ldurh", LDURH}, {"ldursb", LDURSB}, {"ldursh", LDURSH},
	{"ldursw", LDURSW}, {"ldxp", LDXP}, {"ldxr", LDXR}, {"ldxrb", LDXRB}, {"ldxrh", LDXRH},
	{"lsl", LSL}, {"lslv", LSL}, {"lsr", LSR}, {"lsrv", LSR}, {"madd", MADD},
	{"mla", MLA}, {"mls", MLS}, {"mneg", MNEG}, {"mov", MOV}, {"movi", MOVI},
	{"movk", MOVK}, {"movn", MOVN}, {"movz", MOVZ}, {"mrs", MRS}, {"msr", MSR},
	{"msub", MSUB}, {"mul", MUL}, {"mvn", MVN}, {"mvni", MVNI}, {"neg", NEG},
	{"negs", NEGS}, {"ngc", NGC}, {"ngcs", NGCS}, {"nop", NOP}, {"not", MVN},
	{"orn", ORN}, {"orr", ORR}, {"pacda", PACDA}, {"pacdb", PACDB}, {"pacdza", PACDZA},
	{"pacdzb", PACDZB}, {"pacia", PACIA}, {"pacia1716", PACIA1716}, {"paciasp", PACIASP}, {"paciaz", PACIAZ},
	{"pacib", PACIB}, {"pacib1716", PACIB1716}, {"pacibsp", PACIBSP}, {"pacibz", PACIBZ}, {"paciza", PACIZA},
	{"pacizb", PACIZB}, {"pmul", PMUL}, {"pmull", PMULL}, {"pmull2", PMULL2}, {"prfm", PRFM},
	{"prfum", PRFUM}, {"pssbb", PSSBB}, {"raddhn", RADDHN}, {"raddhn2", RADDHN2}, {"rax1", RAX1},
	{"rbit", RBIT}, {"ret", RET}, {"retaa", RETAA}, {"retab", RETAB}, {"rev", REV},
	{"rev16", REV16}, {"rev32", REV32}, {"rev64", REV64}, {"ror", ROR}, {"rorv", ROR},
	{"rshrn", RSHRN}, {"rshrn2", RSHRN2}, {"rsubhn", RSUBHN}, {"rsubhn2", RSUBHN2}, {"saba", SABA},
	{"sabal", SABAL}, {"sabal2", SABAL2}, {"sabd", SABD}, {"sabdl", SABDL}, {"sabdl2", SABDL2},
	{"sadalp", SADALP}, {"saddl", SADDL}, {"saddl2", SADDL2}, {"saddlp", SADDLP}, {"saddlv", SADDLV},
	{"saddw", SADDW}, {"saddw2", SADDW2}, {"sb", SB}, {"sbc", SBC}, {"sbcs", SBCS},
	{"sbfiz", SBFIZ}, {"sbfm", SBFM}, {"sbfx", SBFX}, {"scvtf", SCVTF}, {"sdiv", SDIV},
	{"sdot", SDOT}, {"sev", SEV}, {"sevl", SEVL}, {"sha1c", SHA1C}, {"sha1h", SHA1H},
	{"sha1m", SHA1M}, {"sha1p", SHA1P}, {"sha1su0", SHA1SU0}, {"sha1su1", SHA1SU1}, {"sha256h", SHA256H},
	{"sha256h2", SHA256H2}, {"sha256su0", SHA256SU0}, {"sha256su1", SHA256SU1}, {"sha512h", SHA512H}, {"sha512h2", SHA512H2},
	{"sha512su0", SHA512SU0}, {"sha512su1", SHA512SU1}, {"shadd", SHADD}, {"shl", SHL}, {"shll", SHLL},
	{"shll2", SHLL2}, {"shrn", SHRN}, {"shrn2", SHRN2}, {"shsub", SHSUB}, {"sli", SLI},
	{"sm3partw1", SM3PARTW1}, {"sm3partw2", SM3PARTW2}, {"sm3ss1", SM3SS1}, {"sm4e", SM4E}, {"sm4ekey", SM4EKEY},
	{"smaddl", SMADDL}, {"smax", SMAX}, {"smaxp", SMAXP}, {"smaxv", SMAXV}, {"smc", SMC},
	{"smin", SMIN}, {"sminp", SMINP}, {"sminv", SMINV}, {"smlal", SMLAL}, {"smlal2", SMLAL2},
	{"smlsl", SMLSL}, {"smlsl2", SMLSL2}, {"smmla", SMMLA}, {"smnegl", SMNEGL}, {"smov", SMOV},
	{"smsubl", SMSUBL}, {"smulh", SMULH}, {"smull", SMULL}, {"smull2", SMULL2}, {"sqabs", SQABS},
	{"sqadd", SQADD}, {"sqdmlal", SQDMLAL}, {"sqdmlal2", SQDMLAL2}, {"sqdmlsl", SQDMLSL}, {"sqdmlsl2", SQDMLSL2},
	{"sqdmulh", SQDMULH}, {"sqdmull", SQDMULL}, {"sqdmull2", SQDMULL2}, {"sqneg", SQNEG}, {"sqrdmlah", SQRDMLAH},
	{"sqrdmlsh", SQRDMLSH}, {"sqrdmulh", SQRDMULH}, {"sqrshl", SQRSHL}, {"sqrshrn", SQRSHRN}, {"sqrshrn2", SQRSHRN2},
	{"sqrshrun", SQRSHRUN}, {"sqrshrun2", SQRSHRUN2}, {"sqshl", SQSHL}, {"sqshlu", SQSHLU}, {"sqshrn", SQSHRN},
	{"sqshrn2", SQSHRN2}, {"sqshrun", SQSHRUN}, {"sqshrun2", SQSHRUN2}, {"sqsub", SQSUB}, {"sqxtn", SQXTN},
	{"sqxtn2", SQXTN2}, {"sqxtun", SQXTUN}, {"sqxtun2", SQXTUN2}, {"srhadd", SRHADD}, {"sri", SRI},
	{"srshl", SRSHL}, {"srshr", SRSHR}, {"srsra", SRSRA}, {"ssbb", SSBB}, {"sshl", SSHL},
	{"sshll", SSHLL}, {"sshll2", SSHLL2}, {"sshr", SSHR}, {"ssra", SSRA}, {"ssubl", SSUBL},
	{"ssubl2", SSUBL2}, {"ssubw", SSUBW}, {"ssubw2", SSUBW2}, {"st1", ST1}, {"st2", ST2},
	{"st3", ST3}, {"st4", ST4}, {"stadd", STADD}, {"staddb", STADDB}, {"staddh", STADDH},
	{"staddl", STADDL}, {"staddlb", STADDLB}, {"staddlh", STADDLH}, {"stclr", STCLR}, {"stclrb", STCLRB},
	{"stclrh", STCLRH}, {"stclrl", STCLRL}, {"stclrlb", STCLRLB}, {"stclrlh", STCLRLH}, {"steor", STEOR},
	{"steorb", STEORB}, {"steorh", STEORH}, {"steorl", STEORL}, {"steorlb", STEORLB}, {"steorlh", STEORLH},
	{"stllr", STLLR}, {"stllrb", STLLRB}, {"stllrh", STLLRH}, {"stlr", STLR}, {"stlrb", STLRB},
	{"stlrh", STLRH}, {"stlur", STLUR}, {"stlurb", STLURB}, {"stlurh", STLURH}, {"stlxp", STLXP},
	{"stlxr", STLXR}, {"stlxrb", STLXRB}, {"stlxrh", STLXRH}, {"stnp", STNP}, {"stp", STP},
	{"str", STR}, {"strb", STRB}, {"strh", STRH}, {"stset", STSET}, {"stsetb", STSETB},
	{"stseth", STSETH}, {"stsetl", STSETL}, {"stsetlb", STSETLB}, {"stsetlh", STSETLH}, {"stsmax", STSMAX},
	{"stsmaxb", STSMAXB}, {"stsmaxh", STSMAXH}, {"stsmaxl", STSMAXL}, {"stsmaxlb", STSMAXLB}, {"stsmaxlh", STSMAXLH},
	{"stsmin", STSMIN}, {"stsminb", STSMINB}, {"stsminh", STSMINH}, {"stsminl", STSMINL}, {"stsminlb", STSMINLB},
	{"stsminlh", STSMINLH}, {"sttr", STTR}, {"sttrb", STTRB}, {"sttrh", STTRH}, {"stumax", STUMAX},
	{"stumaxb", STUMAXB}, {"stumaxh", STUMAXH}, {"stumaxl", STUMAXL}, {"stumaxlb", STUMAXLB}, {"stumaxlh", STUMAXLH},
	{"stumin", STUMIN}, {"stuminb", STUMINB}, {"stuminh", STUMINH}, {"stuminl", STUMINL}, {"stuminlb", STUMINLB},
	{"stuminlh", STUMINLH}, {"stur", STUR}, {"sturb", STURB}, {"sturh", STURH}, {"stxp", STXP},
	{"stxr", STXR}, {"stxrb", STXRB}, {"stxrh", STXRH}, {"sub", SUB}, {"subhn", SUBHN},
	{"subhn2", SUBHN2}, {"subs", SUBS}, {"sudot", SUDOT}, {"suqadd", SUQADD}, {"svc", SVC},
	{"swp", SWP}, {"swpa", SWPA}, {"swpab", SWPAB}, {"swpah", SWPAH}, {"swpal", SWPAL},
	{"swpalb", SWPALB}, {"swpalh", SWPALH}, {"swpb", SWPB}, {"swph", SWPH}, {"swpl", SWPL},
	{"swplb", SWPLB}, {"swplh", SWPLH}, {"sxtb", SXTB}, {"sxth", SXTH}, {"sxtl", SXTL},
	{"sxtl2", SXTL2}, {"sxtw", SXTW}, {"tbl", TBL}, {"tbnz", TBNZ}, {"tbx", TBX},
	{"tbz", TBZ}, {"trn1", TRN1}, {"trn2", TRN2}, {"tst", TST}, {"uaba", UABA},
	{"uabal", UABAL}, {"uabal2", UABAL2}, {"uabd", UABD}, {"uabdl", UABDL}, {"uabdl2", UABDL2},
	{"uadalp", UADALP}, {"uaddl", UADDL}, {"uaddl2", UADDL2}, {"uaddlp", UADDLP}, {"uaddlv", UADDLV},
	{"uaddw", UADDW}, {"uaddw2", UADDW2}, {"ubfiz", UBFIZ}, {"ubfm", UBFM}, {"ubfx", UBFX},
	{"ucvtf", UCVTF}, {"udf", UDF}, {"udiv", UDIV}, {"udot", UDOT}, {"uhadd", UHADD},
	{"uhsub", UHSUB}, {"umaddl", UMADDL}, {"umax", UMAX}, {"umaxp", UMAXP}, {"umaxv", UMAXV},
	{"umin", UMIN}, {"uminp", UMINP}, {"uminv", UMINV}, {"umlal", UMLAL}, {"umlal2", UMLAL2},
	{"umlsl", UMLSL}, {"umlsl2", UMLSL2}, {"ummla", UMMLA}, {"umnegl", UMNEGL}, {"umov", UMOV},
	{"umsubl", UMSUBL}, {"umulh", UMULH}, {"umull", UMULL}, {"umull2", UMULL2}, {"uqadd", UQADD},
	{"uqrshl", UQRSHL}, {"uqrshrn", UQRSHRN}, {"uqrshrn2", UQRSHRN2}, {"uqshl", UQSHL}, {"uqshrn", UQSHRN},
	{"uqshrn2", UQSHRN2}, {"uqsub", UQSUB}, {"uqxtn", UQXTN}, {"uqxtn2", UQXTN2}, {"urecpe", URECPE},
	{"urhadd", URHADD}, {"urshl", URSHL}, {"urshr", URSHR}, {"ursqrte", URSQRTE}, {"ursra", URSRA},
	{"usdot", USDOT}, {"ushl", USHL}, {"ushll", USHLL}, {"ushll2", USHLL2}, {"ushr", USHR},
	{"usmmla", USMMLA}, {"usqadd", USQADD}, {"usra", USRA}, {"usubl", USUBL}, {"usubl2", USUBL2},
	{"usubw", USUBW}, {"usubw2", USUBW2}, {"uxtb", UXTB}, {"uxth", UXTH}, {"uxtl", UXTL},
	{"uxtl2", UXTL2}, {"uxtw", UXTW}, {"uzp1", UZP1}, {"uzp2", UZP2}, {"wfe", WFE},
	{"wfi", WFI}, {"xaflag", XAFLAG}, {"xar", XAR}, {"xpacd", XPACD}, {"xpaci", XPACI},
	{"xpaclri", XPACLRI}, {"xtn", XTN}, {"xtn2", XTN2}, {"yield", YIELD}, {"zip1", ZIP1},
	{"zip2", ZIP2},
}

var signatures = [...]signature{
	{shapes{shapeW, shapeW, shapeW}, slots{{inD, 0}, {inN, 0}, {inShifted, 0}}},
	{shapes{shapeX, shapeX, shapeX}, slots{{inD, 0}, {inN, 0}, {inShifted, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inDSP, 0}, {inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inDSP, 0}, {inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inDSP, 0}, {inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inDSP, 0}, {inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeW, shapeW, shapeW}, slots{{inDSP, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeX, shapeW}, slots{{inDSP, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeX, shapeX}, slots{{inDSP, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeW, shapeW, shapeW}, slots{{inD, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeX, shapeW}, slots{{inD, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeX, shapeX}, slots{{inD, 0}, {inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeW, shapeW}, slots{{inN, 0}, {inShifted, 0}}},
	{shapes{shapeX, shapeX}, slots{{inN, 0}, {inShifted, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inNSP, 0}, {inAddImm, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inNSP, 0}, {inNegatedImm, 0}}},
	{shapes{shapeW, shapeW}, slots{{inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeW}, slots{{inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeX, shapeX}, slots{{inNSP, 0}, {inExtended, 0}}},
	{shapes{shapeW, shapeW}, slots{{inD, 0}, {inShifted, 0}}},
	{shapes{shapeX, shapeX}, slots{{inD, 0}, {inShifted, 0}}},
	{shapes{shapeW, shapeW, shapeW}, slots{{inD, 0}, {inN, 0}, {inRotated, 0}}},
	{shapes{shapeX, shapeX, shapeX}, slots{{inD, 0}, {inN, 0}, {inRotated, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inDSP, 0}, {inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inDSP, 0}, {inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inDSP, 0}, {inN, 0}, {inInvertedImm, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inDSP, 0}, {inN, 0}, {inInvertedImm, 0}}},
	{shapes{shapeW, shapeW}, slots{{inN, 0}, {inRotated, 0}}},
	{shapes{shapeX, shapeX}, slots{{inN, 0}, {inRotated, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inN, 0}, {inLogicalImm, 0}}},
	{shapes{shapeW, shapeW}, slots{{inD, 0}, {inRotated, 0}}},
	{shapes{shapeX, shapeX}, slots{{inD, 0}, {inRotated, 0}}},
	{shapes{shapeW, shapeW}, slots{{inDSP, 0}, {inNSP, 0}}},
	{shapes{shapeX, shapeX}, slots{{inDSP, 0}, {inNSP, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inD, 0}, {inMoveImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inD, 0}, {inMoveImm, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inD, 0}, {inMoveInverted, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inD, 0}, {inMoveInverted, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inDSP, 0}, {inLogicalImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inDSP, 0}, {inLogicalImm, 0}}},
	{shapes{shapeW, shapeImm}, slots{{inD, 0}, {inWideImm, 0}}},
	{shapes{shapeX, shapeImm}, slots{{inD, 0}, {inWideImm, 0}}},
	{shapes{shapeX, shapeTarget}, slots{{inD, 0}, {inAdr, 0}}},
	{shapes{shapeX, shapeTarget}, slots{{inD, 0}, {inPage, 0}}},
	{shapes{shapeW, shapeW, shapeW}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeX, shapeX, shapeX}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeW, shapeW}, slots{{inD, 0}, {inM, 0}}},
	{shapes{shapeX, shapeX}, slots{{inD, 0}, {inM, 0}}},
	{shapes{shapeW, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, shapeX}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeW, shapeW, shapeW, shapeW}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeX, shapeX, shapeX, shapeX}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeX, shapeW, shapeW, shapeX}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeX, shapeW, shapeW}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeW, shapeW, shapeX}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeW, shapeW, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}, {inPosition, 10}}},
	{shapes{shapeX, shapeX, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}, {inPosition, 10}}},
	{shapes{shapeW, shapeW, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inInsertAt, 0}, {inInsertWidth, 0}}},
	{shapes{shapeX, shapeX, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inInsertAt, 0}, {inInsertWidth, 0}}},
	{shapes{shapeW, shapeW, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}, {inExtractWidth, 0}}},
	{shapes{shapeX, shapeX, shapeImm, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}, {inExtractWidth, 0}}},
	{shapes{shapeW, shapeImm, shapeImm}, slots{{inD, 0}, {inInsertAt, 0}, {inInsertWidth, 0}}},
	{shapes{shapeX, shapeImm, shapeImm}, slots{{inD, 0}, {inInsertAt, 0}, {inInsertWidth, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inLeftShift, 0}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inLeftShift, 0}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inPosition, 16}}},
	{shapes{shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inNAndM, 0}, {inPosition, 10}}},
	{shapes{shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inNAndM, 0}, {inPosition, 10}}},
	{shapes{shapeW, shapeW, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inPosition, 10}}},
	{shapes{shapeX, shapeX, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inPosition, 10}}},
	{shapes{shapeX, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, shapeW}, slots{{inD, 0}, {inM, 0}}},
	{shapes{shapeW, shapeW, shapeW, shapeCond}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inName, 12}}},
	{shapes{shapeX, shapeX, shapeX, shapeCond}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inName, 12}}},
	{shapes{shapeW, shapeW, shapeCond}, slots{{inD, 0}, {inNAndM, 0}, {inOpposite, 0}}},
	{shapes{shapeX, shapeX, shapeCond}, slots{{inD, 0}, {inNAndM, 0}, {inOpposite, 0}}},
	{shapes{shapeW, shapeCond}, slots{{inD, 0}, {inOpposite, 0}}},
	{shapes{shapeX, shapeCond}, slots{{inD, 0}, {inOpposite, 0}}},
	{shapes{shapeW, shapeW, shapeImm, shapeCond}, slots{{inN, 0}, {inM, 0}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeX, shapeX, shapeImm, shapeCond}, slots{{inN, 0}, {inM, 0}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeW, shapeImm, shapeImm, shapeCond}, slots{{inN, 0}, {inFiveBits, 16}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeX, shapeImm, shapeImm, shapeCond}, slots{{inN, 0}, {inFiveBits, 16}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeTarget}, slots{{inJump, 0}}},
	{shapes{shapeTarget}, slots{{inCall, 0}}},
	{shapes{shapeTarget}, slots{{inBranch, 0}}},
	{shapes{shapeW, shapeTarget}, slots{{inD, 0}, {inBranch, 0}}},
	{shapes{shapeX, shapeTarget}, slots{{inD, 0}, {inBranch, 0}}},
	{shapes{shapeW, shapeImm, shapeTarget}, slots{{inD, 0}, {inBit, 0}, {inTestBranch, 0}}},
	{shapes{shapeX, shapeImm, shapeTarget}, slots{{inD, 0}, {inBit, 0}, {inTestBranch, 0}}},
	{shapes{shapeX}, slots{{inN, 0}}},
	{shapes{}, slots{}},
	{shapes{shapeLanding}, slots{{inName, 6}}},
	{shapes{shapeImm}, slots{{inHint, 0}}},
	{shapes{shapeImm}, slots{{inHalfword, 5}}},
	{shapes{shapeImm}, slots{{inHalfword, 0}}},
	{shapes{shapeBarrier}, slots{{inName, 8}}},
	{shapes{shapeImm}, slots{{inNibble, 8}}},
	{shapes{shapeBarrier}, slots{{inFullBarrier, 0}}},
	{shapes{shapeX, shapeSystem}, slots{{inD, 0}, {inName, 5}}},
	{shapes{shapeSystem, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeState, shapeImm}, slots{{inName, 5}, {inNibble, 8}}},
	{shapes{shapeDataCache, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeCodeCache, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeX}, slots{{inD, 0}}},
	{shapes{shapeX, shapeX}, slots{{inD, 0}, {inNSP, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inScaled, 3}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inIndexed, 3}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inScaled, 2}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inIndexed, 2}}},
	{shapes{shapeD, shapeMem}, slots{{inD, 0}, {inScaled, 3}}},
	{shapes{shapeD, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeD, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeD, shapeMem}, slots{{inD, 0}, {inIndexed, 3}}},
	{shapes{shapeS, shapeMem}, slots{{inD, 0}, {inScaled, 2}}},
	{shapes{shapeS, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeS, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeS, shapeMem}, slots{{inD, 0}, {inIndexed, 2}}},
	{shapes{shapeQ, shapeMem}, slots{{inD, 0}, {inScaled, 4}}},
	{shapes{shapeQ, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeQ, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeQ, shapeMem}, slots{{inD, 0}, {inIndexed, 4}}},
	{shapes{shapeH, shapeMem}, slots{{inD, 0}, {inScaled, 1}}},
	{shapes{shapeH, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeH, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeH, shapeMem}, slots{{inD, 0}, {inIndexed, 1}}},
	{shapes{shapeB, shapeMem}, slots{{inD, 0}, {inScaled, 0}}},
	{shapes{shapeB, shapeMem}, slots{{inD, 0}, {inUnscaled, 0}}},
	{shapes{shapeB, shapeMem}, slots{{inD, 0}, {inWriteback, 0}}},
	{shapes{shapeB, shapeMem}, slots{{inD, 0}, {inIndexed, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inScaled, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inIndexed, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inScaled, 1}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inIndexed, 1}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inScaled, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inIndexed, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inScaled, 1}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inIndexed, 1}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inScaled, 2}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inIndexed, 2}}},
	{shapes{shapeW, shapeTarget}, slots{{inD, 0}, {inLiteral, 0}}},
	{shapes{shapeX, shapeTarget}, slots{{inD, 0}, {inLiteral, 0}}},
	{shapes{shapeS, shapeTarget}, slots{{inD, 0}, {inLiteral, 0}}},
	{shapes{shapeD, shapeTarget}, slots{{inD, 0}, {inLiteral, 0}}},
	{shapes{shapeQ, shapeTarget}, slots{{inD, 0}, {inLiteral, 0}}},
	{shapes{shapePrefetch, shapeMem}, slots{{inName, 0}, {inScaled, 3}}},
	{shapes{shapePrefetch, shapeMem}, slots{{inName, 0}, {inUnscaled, 0}}},
	{shapes{shapePrefetch, shapeMem}, slots{{inName, 0}, {inIndexed, 3}}},
	{shapes{shapeImm, shapeMem}, slots{{inFiveBits, 0}, {inScaled, 3}}},
	{shapes{shapeImm, shapeMem}, slots{{inFiveBits, 0}, {inUnscaled, 0}}},
	{shapes{shapeImm, shapeMem}, slots{{inFiveBits, 0}, {inIndexed, 3}}},
	{shapes{shapeX, shapeX, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 3}}},
	{shapes{shapeX, shapeX, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPairOffset, 3}}},
	{shapes{shapeW, shapeW, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 2}}},
	{shapes{shapeW, shapeW, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPairOffset, 2}}},
	{shapes{shapeD, shapeD, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 3}}},
	{shapes{shapeD, shapeD, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPairOffset, 3}}},
	{shapes{shapeS, shapeS, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 2}}},
	{shapes{shapeS, shapeS, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPairOffset, 2}}},
	{shapes{shapeQ, shapeQ, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 4}}},
	{shapes{shapeQ, shapeQ, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPairOffset, 4}}},
	{shapes{shapeX, shapeX, shapeMem}, slots{{inD, 0}, {inA, 0}, {inPair, 2}}},
	{shapes{shapeW, shapeMem}, slots{{inD, 0}, {inBase, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inD, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeW, shapeMem}, slots{{inM, 0}, {inD, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeX, shapeMem}, slots{{inM, 0}, {inD, 0}, {inBase, 0}}},
	{shapes{shapeX, shapeX, shapeMem}, slots{{inM, 0}, {inD, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeW, shapeMem}, slots{{inD, 0}, {inA, 0}, {inBase, 0}}},
	{shapes{shapeX, shapeX, shapeMem}, slots{{inD, 0}, {inA, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeW, shapeW, shapeMem}, slots{{inM, 0}, {inD, 0}, {inA, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeX, shapeX, shapeMem}, slots{{inM, 0}, {inD, 0}, {inA, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeW, shapeW, shapeW, shapeMem}, slots{{inM, 0}, {inPartner, 0}, {inD, 0}, {inPartner, 0}, {inBase, 0}}},
	{shapes{shapeX, shapeX, shapeX, shapeX, shapeMem}, slots{{inM, 0}, {inPartner, 0}, {inD, 0}, {inPartner, 0}, {inBase, 0}}},
	{shapes{shapeW, shapeMem}, slots{{inM, 0}, {inBase, 0}}},
	{shapes{shapeX, shapeMem}, slots{{inM, 0}, {inBase, 0}}},
	{shapes{shapeD, shapeD, shapeD}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeS, shapeS, shapeS}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeH, shapeH, shapeH}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeD, shapeD}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, shapeS}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeD, shapeD, shapeD}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeS, shapeS, shapeS, shapeS}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeH, shapeH, shapeH, shapeH}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{shapeD, shapeD}, slots{{inN, 0}, {inM, 0}}},
	{shapes{shapeS, shapeS}, slots{{inN, 0}, {inM, 0}}},
	{shapes{shapeH, shapeH}, slots{{inN, 0}, {inM, 0}}},
	{shapes{shapeD, shapeImm}, slots{{inN, 0}, {inZero, 3}}},
	{shapes{shapeS, shapeImm}, slots{{inN, 0}, {inZero, 2}}},
	{shapes{shapeH, shapeImm}, slots{{inN, 0}, {inZero, 1}}},
	{shapes{shapeD, shapeD, shapeImm, shapeCond}, slots{{inN, 0}, {inM, 0}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeS, shapeS, shapeImm, shapeCond}, slots{{inN, 0}, {inM, 0}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeH, shapeH, shapeImm, shapeCond}, slots{{inN, 0}, {inM, 0}, {inNibble, 0}, {inName, 12}}},
	{shapes{shapeD, shapeD, shapeD, shapeCond}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inName, 12}}},
	{shapes{shapeS, shapeS, shapeS, shapeCond}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inName, 12}}},
	{shapes{shapeH, shapeH, shapeH, shapeCond}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inName, 12}}},
	{shapes{shapeD, shapeImm}, slots{{inD, 0}, {inFloat, 3}}},
	{shapes{shapeS, shapeImm}, slots{{inD, 0}, {inFloat, 2}}},
	{shapes{shapeH, shapeImm}, slots{{inD, 0}, {inFloat, 1}}},
	{shapes{shapeS, shapeD}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeS}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, shapeD}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, shapeS}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeW, shapeS}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeW, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, shapeD}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeX}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, shapeX}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, laneD}, slots{{inD, 0}, {inUpper, 5}}},
	{shapes{laneD, shapeX}, slots{{inUpper, 0}, {inN, 0}}},
	{shapes{shapeW, shapeD}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeX, shapeS}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, shapeX}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeS, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeH, shapeW, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeD, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeS, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeH, shapeX, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 1}}},
	{shapes{shapeW, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{shapeW, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{shapeW, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{shapeX, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{shapeX, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{shapeX, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inFraction, 0}}},
	{shapes{B8, B8, B8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B16, B16, B16}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H4, H4, H4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H8, H8, H8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S2, S2, S2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, S4, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{D2, D2, D2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeB, shapeB, shapeB}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B8, B8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{B16, B16}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H4, H4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S2, S2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S4, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{D2, D2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeB, shapeB}, slots{{inD, 0}, {inN, 0}}},
	{shapes{B8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 0}}},
	{shapes{B16, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 0}}},
	{shapes{H4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 1}}},
	{shapes{H8, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 1}}},
	{shapes{S2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 2}}},
	{shapes{S4, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 2}}},
	{shapes{D2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 3}}},
	{shapes{shapeD, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inIntegerZero, 3}}},
	{shapes{S2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 2}}},
	{shapes{S4, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 2}}},
	{shapes{D2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 3}}},
	{shapes{shapeS, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 2}}},
	{shapes{shapeD, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 3}}},
	{shapes{H4, B8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, B16}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S2, H4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S4, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{D1, S2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{D2, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeB, B8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeB, B16}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, H4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, B8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeH, B16}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, H4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeD, D2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeS, S2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, B8, B8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, H4, H4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{D2, S2, S2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H8, B16, B16}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, H8, H8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{D2, S4, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H8, H8, B8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, S4, H4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{D2, D2, S2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H8, H8, B16}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, S4, H8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{D2, D2, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeS, shapeH, shapeH}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeD, shapeS, shapeS}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{Q1, D1, D1}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{Q1, D2, D2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B8, H8, H8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H4, S4, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S2, D2, D2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B16, H8, H8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{H8, S4, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, D2, D2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B8, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H4, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S2, D2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{B16, H8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, S4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S4, D2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{shapeB, shapeH}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S4, H4}, slots{{inD, 0}, {inN, 0}}},
	{shapes{D2, S2}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 0}}},
	{shapes{S4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 1}}},
	{shapes{D2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 2}}},
	{shapes{H8, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 0}}},
	{shapes{S4, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 1}}},
	{shapes{D2, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementBits, 2}}},
	{shapes{B8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 0}}},
	{shapes{B16, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 0}}},
	{shapes{H4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{H8, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{S2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{S4, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{D2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 3}}},
	{shapes{shapeD, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 3}}},
	{shapes{shapeS, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{B8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 0}}},
	{shapes{B16, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 0}}},
	{shapes{H4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 1}}},
	{shapes{H8, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 1}}},
	{shapes{S2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 2}}},
	{shapes{S4, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 2}}},
	{shapes{D2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 3}}},
	{shapes{shapeB, shapeB, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 0}}},
	{shapes{shapeH, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 1}}},
	{shapes{shapeS, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 2}}},
	{shapes{shapeD, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 3}}},
	{shapes{B8, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 0}}},
	{shapes{H4, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{S2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{B16, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 0}}},
	{shapes{H8, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{S4, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{shapeB, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 0}}},
	{shapes{shapeH, shapeS, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{shapeS, shapeD, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 2}}},
	{shapes{H8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 0}}},
	{shapes{S4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 1}}},
	{shapes{D2, S2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 2}}},
	{shapes{H8, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 0}}},
	{shapes{S4, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 1}}},
	{shapes{D2, S4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inElementShift, 2}}},
	{shapes{H8, B8}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H4, H4, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{H8, H8, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{S2, S2, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{S4, S4, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{shapeH, shapeH, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{shapeS, shapeS, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{D2, D2, laneD}, slots{{inD, 0}, {inN, 0}, {inElement, 3}}},
	{shapes{shapeD, shapeD, laneD}, slots{{inD, 0}, {inN, 0}, {inElement, 3}}},
	{shapes{S4, H4, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{D2, S2, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{S4, H8, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{D2, S4, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{shapeS, shapeH, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 1}}},
	{shapes{shapeD, shapeS, laneS}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{S2, B8, B8}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, B16, B16}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S2, B8, lane4B}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{S4, B16, lane4B}, slots{{inD, 0}, {inN, 0}, {inElement, 2}}},
	{shapes{B8, laneB}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{B16, laneB}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{H4, laneH}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{H8, laneH}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{S2, laneS}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{S4, laneS}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{D2, laneD}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{B8, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{B16, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H4, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{H8, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S2, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{S4, shapeW}, slots{{inD, 0}, {inN, 0}}},
	{shapes{D2, shapeX}, slots{{inD, 0}, {inN, 0}}},
	{shapes{laneB, laneB}, slots{{inLane, 0}, {inSourceLane, 0}}},
	{shapes{laneH, laneH}, slots{{inLane, 0}, {inSourceLane, 1}}},
	{shapes{laneS, laneS}, slots{{inLane, 0}, {inSourceLane, 2}}},
	{shapes{laneD, laneD}, slots{{inLane, 0}, {inSourceLane, 3}}},
	{shapes{laneB, shapeW}, slots{{inLane, 0}, {inN, 0}}},
	{shapes{laneH, shapeW}, slots{{inLane, 0}, {inN, 0}}},
	{shapes{laneS, shapeW}, slots{{inLane, 0}, {inN, 0}}},
	{shapes{laneD, shapeX}, slots{{inLane, 0}, {inN, 0}}},
	{shapes{shapeB, laneB}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeH, laneH}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeS, laneS}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeD, laneD}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeW, laneB}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeW, laneH}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeW, laneS}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeX, laneD}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeX, laneB}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeX, laneH}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{shapeX, laneS}, slots{{inD, 0}, {inLane, 5}}},
	{shapes{B8, B8}, slots{{inD, 0}, {inNAndM, 0}}},
	{shapes{B16, B16}, slots{{inD, 0}, {inNAndM, 0}}},
	{shapes{B8, B8, B8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inByteIndex, 0}}},
	{shapes{B16, B16, B16, shapeImm}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inByteIndex, 0}}},
	{shapes{B8, B16 | isList, B8}, slots{{inD, 0}, {inTable, 0}, {inM, 0}}},
	{shapes{B16, B16 | isList, B16}, slots{{inD, 0}, {inTable, 0}, {inM, 0}}},
	{shapes{B8, shapeImm}, slots{{inD, 0}, {inVectorByte, 0}}},
	{shapes{B16, shapeImm}, slots{{inD, 0}, {inVectorByte, 0}}},
	{shapes{shapeD, shapeImm}, slots{{inD, 0}, {inByteMask, 0}}},
	{shapes{D2, shapeImm}, slots{{inD, 0}, {inByteMask, 0}}},
	{shapes{S2, shapeImm}, slots{{inD, 0}, {inVectorByte, 2}}},
	{shapes{S4, shapeImm}, slots{{inD, 0}, {inVectorByte, 2}}},
	{shapes{H4, shapeImm}, slots{{inD, 0}, {inVectorByte, 1}}},
	{shapes{H8, shapeImm}, slots{{inD, 0}, {inVectorByte, 1}}},
	{shapes{S2, shapeImm}, slots{{inD, 0}, {inOnesShifted, 2}}},
	{shapes{S4, shapeImm}, slots{{inD, 0}, {inOnesShifted, 2}}},
	{shapes{S2, shapeImm}, slots{{inD, 0}, {inVectorFloat, 2}}},
	{shapes{S4, shapeImm}, slots{{inD, 0}, {inVectorFloat, 2}}},
	{shapes{D2, shapeImm}, slots{{inD, 0}, {inVectorFloat, 0}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 2}}},
	{shapes{D1 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 3}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 0}, {inStructure, 3}}},
	{shapes{laneB | isList, shapeMem}, slots{{inLaneList, 1}, {inStructure, 0}}},
	{shapes{laneH | isList, shapeMem}, slots{{inLaneList, 1}, {inStructure, 1}}},
	{shapes{laneS | isList, shapeMem}, slots{{inLaneList, 1}, {inStructure, 2}}},
	{shapes{laneD | isList, shapeMem}, slots{{inLaneList, 1}, {inStructure, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 2}}},
	{shapes{D1 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 3}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 1}, {inReplicated, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 2}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 2}, {inStructure, 3}}},
	{shapes{laneB | isList, shapeMem}, slots{{inLaneList, 2}, {inStructure, 0}}},
	{shapes{laneH | isList, shapeMem}, slots{{inLaneList, 2}, {inStructure, 1}}},
	{shapes{laneS | isList, shapeMem}, slots{{inLaneList, 2}, {inStructure, 2}}},
	{shapes{laneD | isList, shapeMem}, slots{{inLaneList, 2}, {inStructure, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 2}}},
	{shapes{D1 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 3}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 2}, {inReplicated, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 2}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 3}, {inStructure, 3}}},
	{shapes{laneB | isList, shapeMem}, slots{{inLaneList, 3}, {inStructure, 0}}},
	{shapes{laneH | isList, shapeMem}, slots{{inLaneList, 3}, {inStructure, 1}}},
	{shapes{laneS | isList, shapeMem}, slots{{inLaneList, 3}, {inStructure, 2}}},
	{shapes{laneD | isList, shapeMem}, slots{{inLaneList, 3}, {inStructure, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 2}}},
	{shapes{D1 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 3}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 3}, {inReplicated, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 2}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 4}, {inStructure, 3}}},
	{shapes{laneB | isList, shapeMem}, slots{{inLaneList, 4}, {inStructure, 0}}},
	{shapes{laneH | isList, shapeMem}, slots{{inLaneList, 4}, {inStructure, 1}}},
	{shapes{laneS | isList, shapeMem}, slots{{inLaneList, 4}, {inStructure, 2}}},
	{shapes{laneD | isList, shapeMem}, slots{{inLaneList, 4}, {inStructure, 3}}},
	{shapes{B8 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 0}}},
	{shapes{B16 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 0}}},
	{shapes{H4 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 1}}},
	{shapes{H8 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 1}}},
	{shapes{S2 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 2}}},
	{shapes{S4 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 2}}},
	{shapes{D1 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 3}}},
	{shapes{D2 | isList, shapeMem}, slots{{inList, 4}, {inReplicated, 3}}},
	{shapes{shapeQ, shapeS, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeQ, shapeQ, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{shapeQ, shapeQ, D2}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{B16, B16, B16, B16}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{D2, D2, D2, shapeImm}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inPosition, 10}}},
	{shapes{S4, S4, S4, S4}, slots{{inD, 0}, {inN, 0}, {inM, 0}, {inA, 0}}},
	{shapes{H4, H4, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 1}}},
	{shapes{H8, H8, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 1}}},
	{shapes{shapeH, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inZero, 1}}},
	{shapes{shapeH, shapeH, shapeImm}, slots{{inD, 0}, {inN, 0}, {inRightShift, 1}}},
	{shapes{H4, shapeImm}, slots{{inD, 0}, {inVectorFloat, 1}}},
	{shapes{H8, shapeImm}, slots{{inD, 0}, {inVectorFloat, 1}}},
	{shapes{S2, H4, H4}, slots{{inD, 0}, {inN, 0}, {inM, 0}}},
	{shapes{S4, H8, laneH}, slots{{inD, 0}, {inN, 0}, {inElement, 0}}},
	{shapes{shapeX, shapeX}, slots{{inN, 0}, {inDSP, 0}}},
}
