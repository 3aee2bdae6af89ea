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
	i, found := slices.BinarySearchFunc(spellings[:], name, func(s spelling, name string) int { return strings.Compare(s.name, name) })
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
	{0xd503201f, 100},                    // nop
	{0xd503203f, 100},                    // yield
	{0xd503205f, 100},                    // wfe
	{0xd503207f, 100},                    // wfi
	{0xd503209f, 100},                    // sev
	{0xd50320bf, 100},                    // sevl
	{0xd503229f, 100},                    // csdb
	{0xd50330ff, 100},                    // sb
	{0xd5033fdf, 100}, {0xd5033fdf, 107}, // isb
	{0xd5033f5f, 100},                    // clrex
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
	{0x38e08000, 177},                                                                                                                                                                                               // swpalb
	{0x78e08000, 177},                                                                                                                                                                                               // swpalh
	{0x1e600800, 188}, {0x1e200800, 189}, {0x1ee00800, 190}, {0x2e20dc00, 248}, {0x6e20dc00, 249}, {0x6e60dc00, 250}, {0x0f809000, 366}, {0x4f809000, 367}, {0x4fc09000, 370}, {0x5f809000, 369}, {0x5fc09000, 371}, // fmul
	{0x1e601800, 188}, {0x1e201800, 189}, {0x1ee01800, 190}, {0x2e20fc00, 248}, {0x6e20fc00, 249}, {0x6e60fc00, 250}, // fdiv
	{0x1e602800, 188}, {0x1e202800, 189}, {0x1ee02800, 190}, {0x0e20d400, 248}, {0x4e20d400, 249}, {0x4e60d400, 250}, // fadd
	{0x1e603800, 188}, {0x1e203800, 189}, {0x1ee03800, 190}, {0x0ea0d400, 248}, {0x4ea0d400, 249}, {0x4ee0d400, 250}, // fsub
	{0x1e604800, 188}, {0x1e204800, 189}, {0x1ee04800, 190}, {0x0e20f400, 248}, {0x4e20f400, 249}, {0x4e60f400, 250}, // fmax
	{0x1e605800, 188}, {0x1e205800, 189}, {0x1ee05800, 190}, {0x0ea0f400, 248}, {0x4ea0f400, 249}, {0x4ee0f400, 250}, // fmin
	{0x1e606800, 188}, {0x1e206800, 189}, {0x1ee06800, 190}, {0x0e20c400, 248}, {0x4e20c400, 249}, {0x4e60c400, 250}, // fmaxnm
	{0x1e607800, 188}, {0x1e207800, 189}, {0x1ee07800, 190}, {0x0ea0c400, 248}, {0x4ea0c400, 249}, {0x4ee0c400, 250}, // fminnm
	{0x1e608800, 188}, {0x1e208800, 189}, {0x1ee08800, 190}, // fnmul
	{0x1e604000, 191}, {0x1e204000, 192}, {0x1ee04000, 193}, {0x1e601000, 209}, {0x1e201000, 210}, {0x1ee01000, 211}, {0x1e260000, 218}, {0x1ee60000, 219}, {0x1e270000, 220}, {0x1ee70000, 221}, {0x9e660000, 222}, {0x9ee60000, 223}, {0x9e670000, 224}, {0x9ee70000, 225}, {0x9eae0000, 226}, {0x9eaf0000, 227}, {0x0f00f400, 431}, {0x4f00f400, 432}, {0x6f00f400, 433}, // fmov
	{0x1e60c000, 191}, {0x1e20c000, 192}, {0x1ee0c000, 193}, {0x0ea0f800, 256}, {0x4ea0f800, 257}, {0x4ee0f800, 258}, // fabs
	{0x1e614000, 191}, {0x1e214000, 192}, {0x1ee14000, 193}, {0x2ea0f800, 256}, {0x6ea0f800, 257}, {0x6ee0f800, 258}, // fneg
	{0x1e61c000, 191}, {0x1e21c000, 192}, {0x1ee1c000, 193}, {0x2ea1f800, 256}, {0x6ea1f800, 257}, {0x6ee1f800, 258}, // fsqrt
	{0x1e644000, 191}, {0x1e244000, 192}, {0x1ee44000, 193}, {0x0e218800, 256}, {0x4e218800, 257}, {0x4e618800, 258}, // frintn
	{0x1e64c000, 191}, {0x1e24c000, 192}, {0x1ee4c000, 193}, {0x0ea18800, 256}, {0x4ea18800, 257}, {0x4ee18800, 258}, // frintp
	{0x1e654000, 191}, {0x1e254000, 192}, {0x1ee54000, 193}, {0x0e219800, 256}, {0x4e219800, 257}, {0x4e619800, 258}, // frintm
	{0x1e65c000, 191}, {0x1e25c000, 192}, {0x1ee5c000, 193}, {0x0ea19800, 256}, {0x4ea19800, 257}, {0x4ee19800, 258}, // frintz
	{0x1e664000, 191}, {0x1e264000, 192}, {0x1ee64000, 193}, {0x2e218800, 256}, {0x6e218800, 257}, {0x6e618800, 258}, // frinta
	{0x1e674000, 191}, {0x1e274000, 192}, {0x1ee74000, 193}, {0x2e219800, 256}, {0x6e219800, 257}, {0x6e619800, 258}, // frintx
	{0x1e67c000, 191}, {0x1e27c000, 192}, {0x1ee7c000, 193}, {0x2ea19800, 256}, {0x6ea19800, 257}, {0x6ee19800, 258}, // frinti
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
	{0x1e780000, 228}, {0x1e380000, 218}, {0x1ef80000, 219}, {0x9e780000, 222}, {0x9e380000, 229}, {0x9ef80000, 223}, {0x1e580000, 238}, {0x1e180000, 239}, {0x1ed80000, 240}, {0x9e580000, 241}, {0x9e180000, 242}, {0x9ed80000, 243}, {0x0ea1b800, 256}, {0x4ea1b800, 257}, {0x4ee1b800, 258}, {0x5ea1b800, 192}, {0x5ee1b800, 191}, {0x0f20fc00, 332}, {0x4f20fc00, 333}, {0x4f40fc00, 334}, {0x5f20fc00, 336}, {0x5f40fc00, 335}, // fcvtzs
	{0x1e790000, 228}, {0x1e390000, 218}, {0x1ef90000, 219}, {0x9e790000, 222}, {0x9e390000, 229}, {0x9ef90000, 223}, {0x1e590000, 238}, {0x1e190000, 239}, {0x1ed90000, 240}, {0x9e590000, 241}, {0x9e190000, 242}, {0x9ed90000, 243}, {0x2ea1b800, 256}, {0x6ea1b800, 257}, {0x6ee1b800, 258}, {0x7ea1b800, 192}, {0x7ee1b800, 191}, {0x2f20fc00, 332}, {0x6f20fc00, 333}, {0x6f40fc00, 334}, {0x7f20fc00, 336}, {0x7f40fc00, 335}, // fcvtzu
	{0x1e600000, 228}, {0x1e200000, 218}, {0x1ee00000, 219}, {0x9e600000, 222}, {0x9e200000, 229}, {0x9ee00000, 223}, {0x0e21a800, 256}, {0x4e21a800, 257}, {0x4e61a800, 258}, {0x5e21a800, 192}, {0x5e61a800, 191}, // fcvtns
	{0x1e610000, 228}, {0x1e210000, 218}, {0x1ee10000, 219}, {0x9e610000, 222}, {0x9e210000, 229}, {0x9ee10000, 223}, {0x2e21a800, 256}, {0x6e21a800, 257}, {0x6e61a800, 258}, {0x7e21a800, 192}, {0x7e61a800, 191}, // fcvtnu
	{0x1e680000, 228}, {0x1e280000, 218}, {0x1ee80000, 219}, {0x9e680000, 222}, {0x9e280000, 229}, {0x9ee80000, 223}, {0x0ea1a800, 256}, {0x4ea1a800, 257}, {0x4ee1a800, 258}, {0x5ea1a800, 192}, {0x5ee1a800, 191}, // fcvtps
	{0x1e690000, 228}, {0x1e290000, 218}, {0x1ee90000, 219}, {0x9e690000, 222}, {0x9e290000, 229}, {0x9ee90000, 223}, {0x2ea1a800, 256}, {0x6ea1a800, 257}, {0x6ee1a800, 258}, {0x7ea1a800, 192}, {0x7ee1a800, 191}, // fcvtpu
	{0x1e700000, 228}, {0x1e300000, 218}, {0x1ef00000, 219}, {0x9e700000, 222}, {0x9e300000, 229}, {0x9ef00000, 223}, {0x0e21b800, 256}, {0x4e21b800, 257}, {0x4e61b800, 258}, {0x5e21b800, 192}, {0x5e61b800, 191}, // fcvtms
	{0x1e710000, 228}, {0x1e310000, 218}, {0x1ef10000, 219}, {0x9e710000, 222}, {0x9e310000, 229}, {0x9ef10000, 223}, {0x2e21b800, 256}, {0x6e21b800, 257}, {0x6e61b800, 258}, {0x7e21b800, 192}, {0x7e61b800, 191}, // fcvtmu
	{0x1e640000, 228}, {0x1e240000, 218}, {0x1ee40000, 219}, {0x9e640000, 222}, {0x9e240000, 229}, {0x9ee40000, 223}, {0x0e21c800, 256}, {0x4e21c800, 257}, {0x4e61c800, 258}, {0x5e21c800, 192}, {0x5e61c800, 191}, // fcvtas
	{0x1e650000, 228}, {0x1e250000, 218}, {0x1ee50000, 219}, {0x9e650000, 222}, {0x9e250000, 229}, {0x9ee50000, 223}, {0x2e21c800, 256}, {0x6e21c800, 257}, {0x6e61c800, 258}, {0x7e21c800, 192}, {0x7e61c800, 191}, // fcvtau
	{0x1e620000, 230}, {0x1e220000, 220}, {0x1ee20000, 221}, {0x9e620000, 224}, {0x9e220000, 231}, {0x9ee20000, 225}, {0x1e420000, 232}, {0x1e020000, 233}, {0x1ec20000, 234}, {0x9e420000, 235}, {0x9e020000, 236}, {0x9ec20000, 237}, {0x0e21d800, 256}, {0x4e21d800, 257}, {0x4e61d800, 258}, {0x5e21d800, 192}, {0x5e61d800, 191}, {0x0f20e400, 332}, {0x4f20e400, 333}, {0x4f40e400, 334}, {0x5f20e400, 336}, {0x5f40e400, 335}, // scvtf
	{0x1e630000, 230}, {0x1e230000, 220}, {0x1ee30000, 221}, {0x9e630000, 224}, {0x9e230000, 231}, {0x9ee30000, 225}, {0x1e430000, 232}, {0x1e030000, 233}, {0x1ec30000, 234}, {0x9e430000, 235}, {0x9e030000, 236}, {0x9ec30000, 237}, {0x2e21d800, 256}, {0x6e21d800, 257}, {0x6e61d800, 258}, {0x7e21d800, 192}, {0x7e61d800, 191}, {0x2f20e400, 332}, {0x6f20e400, 333}, {0x6f40e400, 334}, {0x7f20e400, 336}, {0x7f40e400, 335}, // ucvtf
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
	{0x2e408400, 246}, {0x6e408400, 247}, {0x2e808400, 248}, {0x6e808400, 249}, {0x7e408400, 190}, {0x7e808400, 189}, // sqrdmlah
	{0x2e408c00, 246}, {0x6e408c00, 247}, {0x2e808c00, 248}, {0x6e808c00, 249}, {0x7e408c00, 190}, {0x7e808c00, 189}, // sqrdmlsh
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
	{0x0e20cc00, 248}, {0x4e20cc00, 249}, {0x4e60cc00, 250}, {0x0f801000, 366}, {0x4f801000, 367}, {0x4fc01000, 370}, {0x5f801000, 369}, {0x5fc01000, 371}, // fmla
	{0x0e20dc00, 248}, {0x4e20dc00, 249}, {0x4e60dc00, 250}, {0x5e20dc00, 189}, {0x5e60dc00, 188}, {0x2f809000, 366}, {0x6f809000, 367}, {0x6fc09000, 370}, {0x7f809000, 369}, {0x7fc09000, 371}, // fmulx
	{0x0e20e400, 248}, {0x4e20e400, 249}, {0x4e60e400, 250}, {0x5e20e400, 189}, {0x5e60e400, 188}, {0x0ea0d800, 268}, {0x4ea0d800, 269}, {0x4ee0d800, 270}, {0x5ea0d800, 271}, {0x5ee0d800, 272}, // fcmeq
	{0x0e20fc00, 248}, {0x4e20fc00, 249}, {0x4e60fc00, 250}, {0x5e20fc00, 189}, {0x5e60fc00, 188}, // frecps
	{0x0ea0cc00, 248}, {0x4ea0cc00, 249}, {0x4ee0cc00, 250}, {0x0f805000, 366}, {0x4f805000, 367}, {0x4fc05000, 370}, {0x5f805000, 369}, {0x5fc05000, 371}, // fmls
	{0x0ea0fc00, 248}, {0x4ea0fc00, 249}, {0x4ee0fc00, 250}, {0x5ea0fc00, 189}, {0x5ee0fc00, 188}, // frsqrts
	{0x2e20c400, 248}, {0x6e20c400, 249}, {0x6e60c400, 250}, {0x7e30c800, 290}, {0x7e70c800, 289}, // fmaxnmp
	{0x2e20d400, 248}, {0x6e20d400, 249}, {0x6e60d400, 250}, {0x7e30d800, 290}, {0x7e70d800, 289}, // faddp
	{0x2e20e400, 248}, {0x6e20e400, 249}, {0x6e60e400, 250}, {0x7e20e400, 189}, {0x7e60e400, 188}, {0x2ea0c800, 268}, {0x6ea0c800, 269}, {0x6ee0c800, 270}, {0x7ea0c800, 271}, {0x7ee0c800, 272}, // fcmge
	{0x2e20ec00, 248}, {0x6e20ec00, 249}, {0x6e60ec00, 250}, {0x7e20ec00, 189}, {0x7e60ec00, 188}, // facge
	{0x2e20f400, 248}, {0x6e20f400, 249}, {0x6e60f400, 250}, {0x7e30f800, 290}, {0x7e70f800, 289}, // fmaxp
	{0x2ea0c400, 248}, {0x6ea0c400, 249}, {0x6ee0c400, 250}, {0x7eb0c800, 290}, {0x7ef0c800, 289}, // fminnmp
	{0x2ea0d400, 248}, {0x6ea0d400, 249}, {0x6ee0d400, 250}, {0x7ea0d400, 189}, {0x7ee0d400, 188}, // fabd
	{0x2ea0e400, 248}, {0x6ea0e400, 249}, {0x6ee0e400, 250}, {0x7ea0e400, 189}, {0x7ee0e400, 188}, {0x0ea0c800, 268}, {0x4ea0c800, 269}, {0x4ee0c800, 270}, {0x5ea0c800, 271}, {0x5ee0c800, 272}, // fcmgt
	{0x2ea0ec00, 248}, {0x6ea0ec00, 249}, {0x6ee0ec00, 250}, {0x7ea0ec00, 189}, {0x7ee0ec00, 188}, // facgt
	{0x2ea0f400, 248}, {0x6ea0f400, 249}, {0x6ee0f400, 250}, {0x7eb0f800, 290}, {0x7ef0f800, 289}, // fminp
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
	{0x0ea1d800, 256}, {0x4ea1d800, 257}, {0x4ee1d800, 258}, {0x5ea1d800, 192}, {0x5ee1d800, 191}, // frecpe
	{0x2ea1d800, 256}, {0x6ea1d800, 257}, {0x6ee1d800, 258}, {0x7ea1d800, 192}, {0x7ee1d800, 191}, // frsqrte
	{0x0ea0e800, 268}, {0x4ea0e800, 269}, {0x4ee0e800, 270}, {0x5ea0e800, 271}, {0x5ee0e800, 272}, // fcmlt
	{0x2ea0d800, 268}, {0x6ea0d800, 269}, {0x6ee0d800, 270}, {0x7ea0d800, 271}, {0x7ee0d800, 272}, // fcmle
	{0x5ea1f800, 192}, {0x5ee1f800, 191}, // frecpx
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
	{0x6e30c800, 283},                                       // fmaxnmv
	{0x6e30f800, 283},                                       // fmaxv
	{0x6eb0c800, 283},                                       // fminnmv
	{0x6eb0f800, 283},                                       // fminv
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
	{0x4e284800, 253}, // aese
	{0x4e285800, 253}, // aesd
	{0x4e286800, 253}, // aesmc
	{0x4e287800, 253}, // aesimc
	{0x5e280800, 192}, // sha1h
	{0x5e281800, 257}, // sha1su1
	{0x5e282800, 257}, // sha256su0
	{0xcec08000, 258}, // sha512su0
	{0x5e000000, 511}, // sha1c
	{0x5e001000, 511}, // sha1p
	{0x5e002000, 511}, // sha1m
	{0x5e003000, 249}, // sha1su0
	{0x5e004000, 512}, // sha256h
	{0x5e005000, 512}, // sha256h2
	{0x5e006000, 249}, // sha256su1
	{0xce608000, 513}, // sha512h
	{0xce608400, 513}, // sha512h2
	{0xce608800, 250}, // sha512su1
	{0xce608c00, 250}, // rax1
	{0xce000000, 514}, // eor3
	{0xce200000, 514}, // bcax
	{0xce800000, 515}, // xar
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
	{"isb", 380, 382}, {"clrex", 382, 383}, {"eret", 383, 384}, {"bti", 384, 386}, {"xpaclri", 386, 387},
	{"retaa", 387, 388}, {"retab", 388, 389}, {"paciasp", 389, 390}, {"pacibsp", 390, 391}, {"autiasp", 391, 392},
	{"autibsp", 392, 393}, {"paciaz", 393, 394}, {"autiaz", 394, 395}, {"pacia1716", 395, 396}, {"pacib1716", 396, 397},
	{"autia1716", 397, 398}, {"autib1716", 398, 399}, {"hint", 399, 400}, {"svc", 400, 401}, {"hvc", 401, 402},
	{"smc", 402, 403}, {"brk", 403, 404}, {"hlt", 404, 405}, {"udf", 405, 406}, {"dmb", 406, 408},
	{"dsb", 408, 410}, {"mrs", 410, 411}, {"msr", 411, 413}, {"dc", 413, 414}, {"ic", 414, 415},
	{"xpaci", 415, 416}, {"pacia", 416, 417}, {"pacib", 417, 418}, {"autia", 418, 419}, {"autib", 419, 420},
	{"ldr", 420, 453}, {"ldur", 453, 460}, {"str", 460, 488}, {"stur", 488, 495}, {"ldrb", 495, 499},
	{"ldurb", 499, 500}, {"ldrh", 500, 504}, {"ldurh", 504, 505}, {"strb", 505, 509}, {"sturb", 509, 510},
	{"strh", 510, 514}, {"sturh", 514, 515}, {"ldrsb", 515, 523}, {"ldursb", 523, 525}, {"ldrsh", 525, 533},
	{"ldursh", 533, 535}, {"ldrsw", 535, 540}, {"ldursw", 540, 541}, {"prfm", 541, 547}, {"prfum", 547, 549},
	{"ldp", 549, 554}, {"stp", 554, 559}, {"ldnp", 559, 564}, {"stnp", 564, 569}, {"ldpsw", 569, 570},
	{"ldxr", 570, 572}, {"ldxrb", 572, 573}, {"ldxrh", 573, 574}, {"ldaxr", 574, 576}, {"ldaxrb", 576, 577},
	{"ldaxrh", 577, 578}, {"stxr", 578, 580}, {"stxrb", 580, 581}, {"stxrh", 581, 582}, {"stlxr", 582, 584},
	{"stlxrb", 584, 585}, {"stlxrh", 585, 586}, {"ldar", 586, 588}, {"ldarb", 588, 589}, {"ldarh", 589, 590},
	{"stlr", 590, 592}, {"stlrb", 592, 593}, {"stlrh", 593, 594}, {"ldapr", 594, 596}, {"ldaprb", 596, 597},
	{"ldaprh", 597, 598}, {"cas", 598, 600}, {"casb", 600, 601}, {"cash", 601, 602}, {"casa", 602, 604},
	{"casab", 604, 605}, {"casah", 605, 606}, {"casl", 606, 608}, {"caslb", 608, 609}, {"caslh", 609, 610},
	{"casal", 610, 612}, {"casalb", 612, 613}, {"casalh", 613, 614}, {"ldxp", 614, 616}, {"ldaxp", 616, 618},
	{"stxp", 618, 620}, {"stlxp", 620, 622}, {"casp", 622, 624}, {"caspa", 624, 626}, {"caspl", 626, 628},
	{"caspal", 628, 630}, {"ldadd", 630, 632}, {"ldaddb", 632, 633}, {"ldaddh", 633, 634}, {"ldadda", 634, 636},
	{"ldaddab", 636, 637}, {"ldaddah", 637, 638}, {"ldaddl", 638, 640}, {"ldaddlb", 640, 641}, {"ldaddlh", 641, 642},
	{"ldaddal", 642, 644}, {"ldaddalb", 644, 645}, {"ldaddalh", 645, 646}, {"stadd", 646, 648}, {"staddb", 648, 649},
	{"staddh", 649, 650}, {"staddl", 650, 652}, {"staddlb", 652, 653}, {"staddlh", 653, 654}, {"ldclr", 654, 656},
	{"ldclrb", 656, 657}, {"ldclrh", 657, 658}, {"ldclra", 658, 660}, {"ldclrab", 660, 661}, {"ldclrah", 661, 662},
	{"ldclrl", 662, 664}, {"ldclrlb", 664, 665}, {"ldclrlh", 665, 666}, {"ldclral", 666, 668}, {"ldclralb", 668, 669},
	{"ldclralh", 669, 670}, {"stclr", 670, 672}, {"stclrb", 672, 673}, {"stclrh", 673, 674}, {"stclrl", 674, 676},
	{"stclrlb", 676, 677}, {"stclrlh", 677, 678}, {"ldeor", 678, 680}, {"ldeorb", 680, 681}, {"ldeorh", 681, 682},
	{"ldeora", 682, 684}, {"ldeorab", 684, 685}, {"ldeorah", 685, 686}, {"ldeorl", 686, 688}, {"ldeorlb", 688, 689},
	{"ldeorlh", 689, 690}, {"ldeoral", 690, 692}, {"ldeoralb", 692, 693}, {"ldeoralh", 693, 694}, {"steor", 694, 696},
	{"steorb", 696, 697}, {"steorh", 697, 698}, {"steorl", 698, 700}, {"steorlb", 700, 701}, {"steorlh", 701, 702},
	{"ldset", 702, 704}, {"ldsetb", 704, 705}, {"ldseth", 705, 706}, {"ldseta", 706, 708}, {"ldsetab", 708, 709},
	{"ldsetah", 709, 710}, {"ldsetl", 710, 712}, {"ldsetlb", 712, 713}, {"ldsetlh", 713, 714}, {"ldsetal", 714, 716},
	{"ldsetalb", 716, 717}, {"ldsetalh", 717, 718}, {"stset", 718, 720}, {"stsetb", 720, 721}, {"stseth", 721, 722},
	{"stsetl", 722, 724}, {"stsetlb", 724, 725}, {"stsetlh", 725, 726}, {"ldsmax", 726, 728}, {"ldsmaxb", 728, 729},
	{"ldsmaxh", 729, 730}, {"ldsmaxa", 730, 732}, {"ldsmaxab", 732, 733}, {"ldsmaxah", 733, 734}, {"ldsmaxl", 734, 736},
	{"ldsmaxlb", 736, 737}, {"ldsmaxlh", 737, 738}, {"ldsmaxal", 738, 740}, {"ldsmaxalb", 740, 741}, {"ldsmaxalh", 741, 742},
	{"stsmax", 742, 744}, {"stsmaxb", 744, 745}, {"stsmaxh", 745, 746}, {"stsmaxl", 746, 748}, {"stsmaxlb", 748, 749},
	{"stsmaxlh", 749, 750}, {"ldsmin", 750, 752}, {"ldsminb", 752, 753}, {"ldsminh", 753, 754}, {"ldsmina", 754, 756},
	{"ldsminab", 756, 757}, {"ldsminah", 757, 758}, {"ldsminl", 758, 760}, {"ldsminlb", 760, 761}, {"ldsminlh", 761, 762},
	{"ldsminal", 762, 764}, {"ldsminalb", 764, 765}, {"ldsminalh", 765, 766}, {"stsmin", 766, 768}, {"stsminb", 768, 769},
	{"stsminh", 769, 770}, {"stsminl", 770, 772}, {"stsminlb", 772, 773}, {"stsminlh", 773, 774}, {"ldumax", 774, 776},
	{"ldumaxb", 776, 777}, {"ldumaxh", 777, 778}, {"ldumaxa", 778, 780}, {"ldumaxab", 780, 781}, {"ldumaxah", 781, 782},
	{"ldumaxl", 782, 784}, {"ldumaxlb", 784, 785}, {"ldumaxlh", 785, 786}, {"ldumaxal", 786, 788}, {"ldumaxalb", 788, 789},
	{"ldumaxalh", 789, 790}, {"stumax", 790, 792}, {"stumaxb", 792, 793}, {"stumaxh", 793, 794}, {"stumaxl", 794, 796},
	{"stumaxlb", 796, 797}, {"stumaxlh", 797, 798}, {"ldumin", 798, 800}, {"lduminb", 800, 801}, {"lduminh", 801, 802},
	{"ldumina", 802, 804}, {"lduminab", 804, 805}, {"lduminah", 805, 806}, {"lduminl", 806, 808}, {"lduminlb", 808, 809},
	{"lduminlh", 809, 810}, {"lduminal", 810, 812}, {"lduminalb", 812, 813}, {"lduminalh", 813, 814}, {"stumin", 814, 816},
	{"stuminb", 816, 817}, {"stuminh", 817, 818}, {"stuminl", 818, 820}, {"stuminlb", 820, 821}, {"stuminlh", 821, 822},
	{"swp", 822, 824}, {"swpb", 824, 825}, {"swph", 825, 826}, {"swpa", 826, 828}, {"swpab", 828, 829},
	{"swpah", 829, 830}, {"swpl", 830, 832}, {"swplb", 832, 833}, {"swplh", 833, 834}, {"swpal", 834, 836},
	{"swpalb", 836, 837}, {"swpalh", 837, 838}, {"fmul", 838, 849}, {"fdiv", 849, 855}, {"fadd", 855, 861},
	{"fsub", 861, 867}, {"fmax", 867, 873}, {"fmin", 873, 879}, {"fmaxnm", 879, 885}, {"fminnm", 885, 891},
	{"fnmul", 891, 894}, {"fmov", 894, 913}, {"fabs", 913, 919}, {"fneg", 919, 925}, {"fsqrt", 925, 931},
	{"frintn", 931, 937}, {"frintp", 937, 943}, {"frintm", 943, 949}, {"frintz", 949, 955}, {"frinta", 955, 961},
	{"frintx", 961, 967}, {"frinti", 967, 973}, {"fmadd", 973, 976}, {"fmsub", 976, 979}, {"fnmadd", 979, 982},
	{"fnmsub", 982, 985}, {"fcmp", 985, 991}, {"fcmpe", 991, 997}, {"fccmp", 997, 1000}, {"fccmpe", 1000, 1003},
	{"fcsel", 1003, 1006}, {"fcvt", 1006, 1012}, {"fcvtzs", 1012, 1034}, {"fcvtzu", 1034, 1056}, {"fcvtns", 1056, 1067},
	{"fcvtnu", 1067, 1078}, {"fcvtps", 1078, 1089}, {"fcvtpu", 1089, 1100}, {"fcvtms", 1100, 1111}, {"fcvtmu", 1111, 1122},
	{"fcvtas", 1122, 1133}, {"fcvtau", 1133, 1144}, {"scvtf", 1144, 1166}, {"ucvtf", 1166, 1188}, {"pmul", 1188, 1190},
	{"mla", 1190, 1200}, {"mls", 1200, 1210}, {"cmeq", 1210, 1226}, {"cmtst", 1226, 1234}, {"cmgt", 1234, 1250},
	{"cmge", 1250, 1266}, {"cmhi", 1266, 1274}, {"cmhs", 1274, 1282}, {"addp", 1282, 1290}, {"sqdmulh", 1290, 1302},
	{"sqrdmulh", 1302, 1314}, {"sqrdmlah", 1314, 1320}, {"sqrdmlsh", 1320, 1326}, {"shadd", 1326, 1332}, {"uhadd", 1332, 1338},
	{"sqadd", 1338, 1349}, {"uqadd", 1349, 1360}, {"srhadd", 1360, 1366}, {"urhadd", 1366, 1372}, {"shsub", 1372, 1378},
	{"uhsub", 1378, 1384}, {"sqsub", 1384, 1395}, {"uqsub", 1395, 1406}, {"sshl", 1406, 1414}, {"ushl", 1414, 1422},
	{"sqshl", 1422, 1444}, {"uqshl", 1444, 1466}, {"srshl", 1466, 1474}, {"urshl", 1474, 1482}, {"sqrshl", 1482, 1493},
	{"uqrshl", 1493, 1504}, {"smax", 1504, 1510}, {"umax", 1510, 1516}, {"smin", 1516, 1522}, {"umin", 1522, 1528},
	{"sabd", 1528, 1534}, {"uabd", 1534, 1540}, {"saba", 1540, 1546}, {"uaba", 1546, 1552}, {"smaxp", 1552, 1558},
	{"umaxp", 1558, 1564}, {"sminp", 1564, 1570}, {"uminp", 1570, 1576}, {"bsl", 1576, 1578}, {"bit", 1578, 1580},
	{"bif", 1580, 1582}, {"uzp1", 1582, 1589}, {"trn1", 1589, 1596}, {"zip1", 1596, 1603}, {"uzp2", 1603, 1610},
	{"trn2", 1610, 1617}, {"zip2", 1617, 1624}, {"fmla", 1624, 1632}, {"fmulx", 1632, 1642}, {"fcmeq", 1642, 1652},
	{"frecps", 1652, 1657}, {"fmls", 1657, 1665}, {"frsqrts", 1665, 1670}, {"fmaxnmp", 1670, 1675}, {"faddp", 1675, 1680},
	{"fcmge", 1680, 1690}, {"facge", 1690, 1695}, {"fmaxp", 1695, 1700}, {"fminnmp", 1700, 1705}, {"fabd", 1705, 1710},
	{"fcmgt", 1710, 1720}, {"facgt", 1720, 1725}, {"fminp", 1725, 1730}, {"cnt", 1730, 1732}, {"abs", 1732, 1740},
	{"sqabs", 1740, 1751}, {"sqneg", 1751, 1762}, {"suqadd", 1762, 1773}, {"usqadd", 1773, 1784}, {"urecpe", 1784, 1786},
	{"ursqrte", 1786, 1788}, {"cmlt", 1788, 1796}, {"cmle", 1796, 1804}, {"frecpe", 1804, 1809}, {"frsqrte", 1809, 1814},
	{"fcmlt", 1814, 1819}, {"fcmle", 1819, 1824}, {"frecpx", 1824, 1826}, {"saddlp", 1826, 1832}, {"uaddlp", 1832, 1838},
	{"sadalp", 1838, 1844}, {"uadalp", 1844, 1850}, {"addv", 1850, 1855}, {"smaxv", 1855, 1860}, {"umaxv", 1860, 1865},
	{"sminv", 1865, 1870}, {"uminv", 1870, 1875}, {"saddlv", 1875, 1880}, {"uaddlv", 1880, 1885}, {"fmaxnmv", 1885, 1886},
	{"fmaxv", 1886, 1887}, {"fminnmv", 1887, 1888}, {"fminv", 1888, 1889}, {"saddl", 1889, 1892}, {"saddl2", 1892, 1895},
	{"uaddl", 1895, 1898}, {"uaddl2", 1898, 1901}, {"ssubl", 1901, 1904}, {"ssubl2", 1904, 1907}, {"usubl", 1907, 1910},
	{"usubl2", 1910, 1913}, {"sabal", 1913, 1916}, {"sabal2", 1916, 1919}, {"uabal", 1919, 1922}, {"uabal2", 1922, 1925},
	{"sabdl", 1925, 1928}, {"sabdl2", 1928, 1931}, {"uabdl", 1931, 1934}, {"uabdl2", 1934, 1937}, {"smlal", 1937, 1942},
	{"smlal2", 1942, 1947}, {"umlal", 1947, 1952}, {"umlal2", 1952, 1957}, {"smlsl", 1957, 1962}, {"smlsl2", 1962, 1967},
	{"umlsl", 1967, 1972}, {"umlsl2", 1972, 1977}, {"smull2", 1977, 1982}, {"umull2", 1982, 1987}, {"saddw", 1987, 1990},
	{"saddw2", 1990, 1993}, {"uaddw", 1993, 1996}, {"uaddw2", 1996, 1999}, {"ssubw", 1999, 2002}, {"ssubw2", 2002, 2005},
	{"usubw", 2005, 2008}, {"usubw2", 2008, 2011}, {"sqdmlal", 2011, 2019}, {"sqdmlal2", 2019, 2023}, {"sqdmlsl", 2023, 2031},
	{"sqdmlsl2", 2031, 2035}, {"sqdmull", 2035, 2043}, {"sqdmull2", 2043, 2047}, {"pmull", 2047, 2049}, {"pmull2", 2049, 2051},
	{"addhn", 2051, 2054}, {"addhn2", 2054, 2057}, {"raddhn", 2057, 2060}, {"raddhn2", 2060, 2063}, {"subhn", 2063, 2066},
	{"subhn2", 2066, 2069}, {"rsubhn", 2069, 2072}, {"rsubhn2", 2072, 2075}, {"xtn", 2075, 2078}, {"xtn2", 2078, 2081},
	{"sqxtn", 2081, 2087}, {"sqxtn2", 2087, 2090}, {"uqxtn", 2090, 2096}, {"uqxtn2", 2096, 2099}, {"sqxtun", 2099, 2105},
	{"sqxtun2", 2105, 2108}, {"fcvtn", 2108, 2110}, {"fcvtn2", 2110, 2112}, {"fcvtxn", 2112, 2114}, {"fcvtxn2", 2114, 2115},
	{"fcvtl", 2115, 2117}, {"fcvtl2", 2117, 2119}, {"shll", 2119, 2122}, {"shll2", 2122, 2125}, {"sshr", 2125, 2133},
	{"ushr", 2133, 2141}, {"ssra", 2141, 2149}, {"usra", 2149, 2157}, {"srshr", 2157, 2165}, {"urshr", 2165, 2173},
	{"srsra", 2173, 2181}, {"ursra", 2181, 2189}, {"sqshrn", 2189, 2195}, {"sqshrn2", 2195, 2198}, {"uqshrn", 2198, 2204},
	{"uqshrn2", 2204, 2207}, {"sqrshrn", 2207, 2213}, {"sqrshrn2", 2213, 2216}, {"uqrshrn", 2216, 2222}, {"uqrshrn2", 2222, 2225},
	{"sshll", 2225, 2228}, {"sshll2", 2228, 2231}, {"ushll", 2231, 2234}, {"ushll2", 2234, 2237}, {"sxtl", 2237, 2240},
	{"sxtl2", 2240, 2243}, {"uxtl", 2243, 2246}, {"uxtl2", 2246, 2249}, {"sri", 2249, 2257}, {"shl", 2257, 2265},
	{"sli", 2265, 2273}, {"sqshlu", 2273, 2284}, {"shrn", 2284, 2287}, {"shrn2", 2287, 2290}, {"rshrn", 2290, 2293},
	{"rshrn2", 2293, 2296}, {"sqshrun", 2296, 2302}, {"sqshrun2", 2302, 2305}, {"sqrshrun", 2305, 2311}, {"sqrshrun2", 2311, 2314},
	{"sdot", 2314, 2318}, {"udot", 2318, 2322}, {"dup", 2322, 2340}, {"ins", 2340, 2348}, {"umov", 2348, 2352},
	{"smov", 2352, 2357}, {"ext", 2357, 2359}, {"tbl", 2359, 2361}, {"tbx", 2361, 2363}, {"movi", 2363, 2373},
	{"mvni", 2373, 2379}, {"ld1", 2379, 2391}, {"st1", 2391, 2403}, {"ld1r", 2403, 2411}, {"ld2", 2411, 2422},
	{"st2", 2422, 2433}, {"ld2r", 2433, 2441}, {"ld3", 2441, 2452}, {"st3", 2452, 2463}, {"ld3r", 2463, 2471},
	{"ld4", 2471, 2482}, {"st4", 2482, 2493}, {"ld4r", 2493, 2501}, {"aese", 2501, 2502}, {"aesd", 2502, 2503},
	{"aesmc", 2503, 2504}, {"aesimc", 2504, 2505}, {"sha1h", 2505, 2506}, {"sha1su1", 2506, 2507}, {"sha256su0", 2507, 2508},
	{"sha512su0", 2508, 2509}, {"sha1c", 2509, 2510}, {"sha1p", 2510, 2511}, {"sha1m", 2511, 2512}, {"sha1su0", 2512, 2513},
	{"sha256h", 2513, 2514}, {"sha256h2", 2514, 2515}, {"sha256su1", 2515, 2516}, {"sha512h", 2516, 2517}, {"sha512h2", 2517, 2518},
	{"sha512su1", 2518, 2519}, {"rax1", 2519, 2520}, {"eor3", 2520, 2521}, {"bcax", 2521, 2522}, {"xar", 2522, 2523},
}

var spellings = [...]spelling{
	{"abs", ABS}, {"adc", ADC}, {"adcs", ADCS}, {"add", ADD}, {"addhn", ADDHN},
	{"addhn2", ADDHN2}, {"addp", ADDP}, {"adds", ADDS}, {"addv", ADDV}, {"adr", ADR},
	{"adrp", ADRP}, {"aesd", AESD}, {"aese", AESE}, {"aesimc", AESIMC}, {"aesmc", AESMC},
	{"and", AND}, {"ands", ANDS}, {"asr", ASR}, {"asrv", ASR}, {"autia", AUTIA},
	{"autia1716", AUTIA1716}, {"autiasp", AUTIASP}, {"autiaz", AUTIAZ}, {"autib", AUTIB}, {"autib1716", AUTIB1716},
	{"autibsp", AUTIBSP}, {"b", B}, {"b.al", BAL}, {"b.cc", BCC}, {"b.cs", BCS},
	{"b.eq", BEQ}, {"b.ge", BGE}, {"b.gt", BGT}, {"b.hi", BHI}, {"b.hs", BCS},
	{"b.le", BLE}, {"b.lo", BCC}, {"b.ls", BLS}, {"b.lt", BLT}, {"b.mi", BMI},
	{"b.ne", BNE}, {"b.pl", BPL}, {"b.vc", BVC}, {"b.vs", BVS}, {"bcax", BCAX},
	{"bcc", BCC}, {"bcs", BCS}, {"beq", BEQ}, {"bfc", BFC}, {"bfi", BFI},
	{"bfm", BFM}, {"bfxil", BFXIL}, {"bge", BGE}, {"bgt", BGT}, {"bhi", BHI},
	{"bhs", BCS}, {"bic", BIC}, {"bics", BICS}, {"bif", BIF}, {"bit", BIT},
	{"bl", BL}, {"ble", BLE}, {"blo", BCC}, {"blr", BLR}, {"bls", BLS},
	{"blt", BLT}, {"bmi", BMI}, {"bne", BNE}, {"bpl", BPL}, {"br", BR},
	{"brk", BRK}, {"bsl", BSL}, {"bti", BTI}, {"bvc", BVC}, {"bvs", BVS},
	{"cas", CAS}, {"casa", CASA}, {"casab", CASAB}, {"casah", CASAH}, {"casal", CASAL},
	{"casalb", CASALB}, {"casalh", CASALH}, {"casb", CASB}, {"cash", CASH}, {"casl", CASL},
	{"caslb", CASLB}, {"caslh", CASLH}, {"casp", CASP}, {"caspa", CASPA}, {"caspal", CASPAL},
	{"caspl", CASPL}, {"cbnz", CBNZ}, {"cbz", CBZ}, {"ccmn", CCMN}, {"ccmp", CCMP},
	{"cinc", CINC}, {"cinv", CINV}, {"clrex", CLREX}, {"cls", CLS}, {"clz", CLZ},
	{"cmeq", CMEQ}, {"cmge", CMGE}, {"cmgt", CMGT}, {"cmhi", CMHI}, {"cmhs", CMHS},
	{"cmle", CMLE}, {"cmlt", CMLT}, {"cmn", CMN}, {"cmp", CMP}, {"cmtst", CMTST},
	{"cneg", CNEG}, {"cnt", CNT}, {"crc32b", CRC32B}, {"crc32cb", CRC32CB}, {"crc32ch", CRC32CH},
	{"crc32cw", CRC32CW}, {"crc32cx", CRC32CX}, {"crc32h", CRC32H}, {"crc32w", CRC32W}, {"crc32x", CRC32X},
	{"csdb", CSDB}, {"csel", CSEL}, {"cset", CSET}, {"csetm", CSETM}, {"csinc", CSINC},
	{"csinv", CSINV}, {"csneg", CSNEG}, {"dc", DC}, {"dmb", DMB}, {"dsb", DSB},
	{"dup", DUP}, {"eon", EON}, {"eor", EOR}, {"eor3", EOR3}, {"eret", ERET},
	{"ext", EXT}, {"extr", EXTR}, {"fabd", FABD}, {"fabs", FABS}, {"facge", FACGE},
	{"facgt", FACGT}, {"fadd", FADD}, {"faddp", FADDP}, {"fccmp", FCCMP}, {"fccmpe", FCCMPE},
	{"fcmeq", FCMEQ}, {"fcmge", FCMGE}, {"fcmgt", FCMGT}, {"fcmle", FCMLE}, {"fcmlt", FCMLT},
	{"fcmp", FCMP}, {"fcmpe", FCMPE}, {"fcsel", FCSEL}, {"fcvt", FCVT}, {"fcvtas", FCVTAS},
	{"fcvtau", FCVTAU}, {"fcvtl", FCVTL}, {"fcvtl2", FCVTL2}, {"fcvtms", FCVTMS}, {"fcvtmu", FCVTMU},
	{"fcvtn", FCVTN}, {"fcvtn2", FCVTN2}, {"fcvtns", FCVTNS}, {"fcvtnu", FCVTNU}, {"fcvtps", FCVTPS},
	{"fcvtpu", FCVTPU}, {"fcvtxn", FCVTXN}, {"fcvtxn2", FCVTXN2}, {"fcvtzs", FCVTZS}, {"fcvtzu", FCVTZU},
	{"fdiv", FDIV}, {"fmadd", FMADD}, {"fmax", FMAX}, {"fmaxnm", FMAXNM}, {"fmaxnmp", FMAXNMP},
	{"fmaxnmv", FMAXNMV}, {"fmaxp", FMAXP}, {"fmaxv", FMAXV}, {"fmin", FMIN}, {"fminnm", FMINNM},
	{"fminnmp", FMINNMP}, {"fminnmv", FMINNMV}, {"fminp", FMINP}, {"fminv", FMINV}, {"fmla", FMLA},
	{"fmls", FMLS}, {"fmov", FMOV}, {"fmsub", FMSUB}, {"fmul", FMUL}, {"fmulx", FMULX},
	{"fneg", FNEG}, {"fnmadd", FNMADD}, {"fnmsub", FNMSUB}, {"fnmul", FNMUL}, {"frecpe", FRECPE},
	{"frecps", FRECPS}, {"frecpx", FRECPX}, {"frinta", FRINTA}, {"frinti", FRINTI}, {"frintm", FRINTM},
	{"frintn", FRINTN}, {"frintp", FRINTP}, {"frintx", FRINTX}, {"frintz", FRINTZ}, {"frsqrte", FRSQRTE},
	{"frsqrts", FRSQRTS}, {"fsqrt", FSQRT}, {"fsub", FSUB}, {"hint", HINT}, {"hlt", HLT},
	{"hvc", HVC}, {"ic", IC}, {"ins", INS}, {"isb", ISB}, {"ld1", LD1},
	{"ld1r", LD1R}, {"ld2", LD2}, {"ld2r", LD2R}, {"ld3", LD3}, {"ld3r", LD3R},
	{"ld4", LD4}, {"ld4r", LD4R}, {"ldadd", LDADD}, {"ldadda", LDADDA}, {"ldaddab", LDADDAB},
	{"ldaddah", LDADDAH}, {"ldaddal", LDADDAL}, {"ldaddalb", LDADDALB}, {"ldaddalh", LDADDALH}, {"ldaddb", LDADDB},
	{"ldaddh", LDADDH}, {"ldaddl", LDADDL}, {"ldaddlb", LDADDLB}, {"ldaddlh", LDADDLH}, {"ldapr", LDAPR},
	{"ldaprb", LDAPRB}, {"ldaprh", LDAPRH}, {"ldar", LDAR}, {"ldarb", LDARB}, {"ldarh", LDARH},
	{"ldaxp", LDAXP}, {"ldaxr", LDAXR}, {"ldaxrb", LDAXRB}, {"ldaxrh", LDAXRH}, {"ldclr", LDCLR},
	{"ldclra", LDCLRA}, {"ldclrab", LDCLRAB}, {"ldclrah", LDCLRAH}, {"ldclral", LDCLRAL}, {"ldclralb", LDCLRALB},
	{"ldclralh", LDCLRALH}, {"ldclrb", LDCLRB}, {"ldclrh", LDCLRH}, {"ldclrl", LDCLRL}, {"ldclrlb", LDCLRLB},
	{"ldclrlh", LDCLRLH}, {"ldeor", LDEOR}, {"ldeora", LDEORA}, {"ldeorab", LDEORAB}, {"ldeorah", LDEORAH},
	{"ldeoral", LDEORAL}, {"ldeoralb", LDEORALB}, {"ldeoralh", LDEORALH}, {"ldeorb", LDEORB}, {"ldeorh", LDEORH},
	{"ldeorl", LDEORL}, {"ldeorlb", LDEORLB}, {"ldeorlh", LDEORLH}, {"ldnp", LDNP}, {"ldp", LDP},
	{"ldpsw", LDPSW}, {"ldr", LDR}, {"ldrb", LDRB}, {"ldrh", LDRH}, {"ldrsb", LDRSB},
	{"ldrsh", LDRSH}, {"ldrsw", LDRSW}, {"ldset", LDSET}, {"ldseta", LDSETA}, {"ldsetab", LDSETAB},
	{"ldsetah", LDSETAH}, {"ldsetal", LDSETAL}, {"ldsetalb", LDSETALB}, {"ldsetalh", LDSETALH}, {"ldsetb", LDSETB},
	{"ldseth", LDSETH}, {"ldsetl", LDSETL}, {"ldsetlb", LDSETLB}, {"ldsetlh", LDSETLH}, {"ldsmax", LDSMAX},
	{"ldsmaxa", LDSMAXA}, {"ldsmaxab", LDSMAXAB}, {"ldsmaxah", LDSMAXAH}, {"ldsmaxal", LDSMAXAL}, {"ldsmaxalb", LDSMAXALB},
	{"ldsmaxalh", LDSMAXALH}, {"ldsmaxb", LDSMAXB}, {"ldsmaxh", LDSMAXH}, {"ldsmaxl", LDSMAXL}, {"ldsmaxlb", LDSMAXLB},
	{"ldsmaxlh", LDSMAXLH}, {"ldsmin", LDSMIN}, {"ldsmina", LDSMINA}, {"ldsminab", LDSMINAB}, {"ldsminah", LDSMINAH},
	{"ldsminal", LDSMINAL}, {"ldsminalb", LDSMINALB}, {"ldsminalh", LDSMINALH}, {"ldsminb", LDSMINB}, {"ldsminh", LDSMINH},
	{"ldsminl", LDSMINL}, {"ldsminlb", LDSMINLB}, {"ldsminlh", LDSMINLH}, {"ldumax", LDUMAX}, {"ldumaxa", LDUMAXA},
	{"ldumaxab", LDUMAXAB}, {"ldumaxah", LDUMAXAH}, {"ldumaxal", LDUMAXAL}, {"ldumaxalb", LDUMAXALB}, {"ldumaxalh", LDUMAXALH},
	{"ldumaxb", LDUMAXB}, {"ldumaxh", LDUMAXH}, {"ldumaxl", LDUMAXL}, {"ldumaxlb", LDUMAXLB}, {"ldumaxlh", LDUMAXLH},
	{"ldumin", LDUMIN}, {"ldumina", LDUMINA}, {"lduminab", LDUMINAB}, {"lduminah", LDUMINAH}, {"lduminal", LDUMINAL},
	{"lduminalb", LDUMINALB}, {"lduminalh", LDUMINALH}, {"lduminb", LDUMINB}, {"lduminh", LDUMINH}, {"lduminl", LDUMINL},
	{"lduminlb", LDUMINLB}, {"lduminlh", LDUMINLH}, {"ldur", LDUR}, {"ldurb", LDURB}, {"ldurh", LDURH},
	{"ldursb", LDURSB}, {"ldursh", LDURSH}, {"ldursw", LDURSW}, {"ldxp", LDXP}, {"ldxr", LDXR},
	{"ldxrb", LDXRB}, {"ldxrh", LDXRH}, {"lsl", LSL}, {"lslv", LSL}, {"lsr", LSR},
	{"lsrv", LSR}, {"madd", MADD}, {"mla", MLA}, {"mls", MLS}, {"mneg", MNEG},
	{"mov", MOV}, {"movi", MOVI}, {"movk", MOVK}, {"movn", MOVN}, {"movz", MOVZ},
	{"mrs", MRS}, {"msr", MSR}, {"msub", MSUB}, {"mul", MUL}, {"mvn", MVN},
	{"mvni", MVNI}, {"neg", NEG}, {"negs", NEGS}, {"ngc", NGC}, {"ngcs", NGCS},
	{"nop", NOP}, {"not", MVN}, {"orn", ORN}, {"orr", ORR}, {"pacia", PACIA},
	{"pacia1716", PACIA1716}, {"paciasp", PACIASP}, {"paciaz", PACIAZ}, {"pacib", PACIB}, {"pacib1716", PACIB1716},
	{"pacibsp", PACIBSP}, {"pmul", PMUL}, {"pmull", PMULL}, {"pmull2", PMULL2}, {"prfm", PRFM},
	{"prfum", PRFUM}, {"raddhn", RADDHN}, {"raddhn2", RADDHN2}, {"rax1", RAX1}, {"rbit", RBIT},
	{"ret", RET}, {"retaa", RETAA}, {"retab", RETAB}, {"rev", REV}, {"rev16", REV16},
	{"rev32", REV32}, {"rev64", REV64}, {"ror", ROR}, {"rorv", ROR}, {"rshrn", RSHRN},
	{"rshrn2", RSHRN2}, {"rsubhn", RSUBHN}, {"rsubhn2", RSUBHN2}, {"saba", SABA}, {"sabal", SABAL},
	{"sabal2", SABAL2}, {"sabd", SABD}, {"sabdl", SABDL}, {"sabdl2", SABDL2}, {"sadalp", SADALP},
	{"saddl", SADDL}, {"saddl2", SADDL2}, {"saddlp", SADDLP}, {"saddlv", SADDLV}, {"saddw", SADDW},
	{"saddw2", SADDW2}, {"sb", SB}, {"sbc", SBC}, {"sbcs", SBCS}, {"sbfiz", SBFIZ},
	{"sbfm", SBFM}, {"sbfx", SBFX}, {"scvtf", SCVTF}, {"sdiv", SDIV}, {"sdot", SDOT},
	{"sev", SEV}, {"sevl", SEVL}, {"sha1c", SHA1C}, {"sha1h", SHA1H}, {"sha1m", SHA1M},
	{"sha1p", SHA1P}, {"sha1su0", SHA1SU0}, {"sha1su1", SHA1SU1}, {"sha256h", SHA256H}, {"sha256h2", SHA256H2},
	{"sha256su0", SHA256SU0}, {"sha256su1", SHA256SU1}, {"sha512h", SHA512H}, {"sha512h2", SHA512H2}, {"sha512su0", SHA512SU0},
	{"sha512su1", SHA512SU1}, {"shadd", SHADD}, {"shl", SHL}, {"shll", SHLL}, {"shll2", SHLL2},
	{"shrn", SHRN}, {"shrn2", SHRN2}, {"shsub", SHSUB}, {"sli", SLI}, {"smaddl", SMADDL},
	{"smax", SMAX}, {"smaxp", SMAXP}, {"smaxv", SMAXV}, {"smc", SMC}, {"smin", SMIN},
	{"sminp", SMINP}, {"sminv", SMINV}, {"smlal", SMLAL}, {"smlal2", SMLAL2}, {"smlsl", SMLSL},
	{"smlsl2", SMLSL2}, {"smnegl", SMNEGL}, {"smov", SMOV}, {"smsubl", SMSUBL}, {"smulh", SMULH},
	{"smull", SMULL}, {"smull2", SMULL2}, {"sqabs", SQABS}, {"sqadd", SQADD}, {"sqdmlal", SQDMLAL},
	{"sqdmlal2", SQDMLAL2}, {"sqdmlsl", SQDMLSL}, {"sqdmlsl2", SQDMLSL2}, {"sqdmulh", SQDMULH}, {"sqdmull", SQDMULL},
	{"sqdmull2", SQDMULL2}, {"sqneg", SQNEG}, {"sqrdmlah", SQRDMLAH}, {"sqrdmlsh", SQRDMLSH}, {"sqrdmulh", SQRDMULH},
	{"sqrshl", SQRSHL}, {"sqrshrn", SQRSHRN}, {"sqrshrn2", SQRSHRN2}, {"sqrshrun", SQRSHRUN}, {"sqrshrun2", SQRSHRUN2},
	{"sqshl", SQSHL}, {"sqshlu", SQSHLU}, {"sqshrn", SQSHRN}, {"sqshrn2", SQSHRN2}, {"sqshrun", SQSHRUN},
	{"sqshrun2", SQSHRUN2}, {"sqsub", SQSUB}, {"sqxtn", SQXTN}, {"sqxtn2", SQXTN2}, {"sqxtun", SQXTUN},
	{"sqxtun2", SQXTUN2}, {"srhadd", SRHADD}, {"sri", SRI}, {"srshl", SRSHL}, {"srshr", SRSHR},
	{"srsra", SRSRA}, {"sshl", SSHL}, {"sshll", SSHLL}, {"sshll2", SSHLL2}, {"sshr", SSHR},
	{"ssra", SSRA}, {"ssubl", SSUBL}, {"ssubl2", SSUBL2}, {"ssubw", SSUBW}, {"ssubw2", SSUBW2},
	{"st1", ST1}, {"st2", ST2}, {"st3", ST3}, {"st4", ST4}, {"stadd", STADD},
	{"staddb", STADDB}, {"staddh", STADDH}, {"staddl", STADDL}, {"staddlb", STADDLB}, {"staddlh", STADDLH},
	{"stclr", STCLR}, {"stclrb", STCLRB}, {"stclrh", STCLRH}, {"stclrl", STCLRL}, {"stclrlb", STCLRLB},
	{"stclrlh", STCLRLH}, {"steor", STEOR}, {"steorb", STEORB}, {"steorh", STEORH}, {"steorl", STEORL},
	{"steorlb", STEORLB}, {"steorlh", STEORLH}, {"stlr", STLR}, {"stlrb", STLRB}, {"stlrh", STLRH},
	{"stlxp", STLXP}, {"stlxr", STLXR}, {"stlxrb", STLXRB}, {"stlxrh", STLXRH}, {"stnp", STNP},
	{"stp", STP}, {"str", STR}, {"strb", STRB}, {"strh", STRH}, {"stset", STSET},
	{"stsetb", STSETB}, {"stseth", STSETH}, {"stsetl", STSETL}, {"stsetlb", STSETLB}, {"stsetlh", STSETLH},
	{"stsmax", STSMAX}, {"stsmaxb", STSMAXB}, {"stsmaxh", STSMAXH}, {"stsmaxl", STSMAXL}, {"stsmaxlb", STSMAXLB},
	{"stsmaxlh", STSMAXLH}, {"stsmin", STSMIN}, {"stsminb", STSMINB}, {"stsminh", STSMINH}, {"stsminl", STSMINL},
	{"stsminlb", STSMINLB}, {"stsminlh", STSMINLH}, {"stumax", STUMAX}, {"stumaxb", STUMAXB}, {"stumaxh", STUMAXH},
	{"stumaxl", STUMAXL}, {"stumaxlb", STUMAXLB}, {"stumaxlh", STUMAXLH}, {"stumin", STUMIN}, {"stuminb", STUMINB},
	{"stuminh", STUMINH}, {"stuminl", STUMINL}, {"stuminlb", STUMINLB}, {"stuminlh", STUMINLH}, {"stur", STUR},
	{"sturb", STURB}, {"sturh", STURH}, {"stxp", STXP}, {"stxr", STXR}, {"stxrb", STXRB},
	{"stxrh", STXRH}, {"sub", SUB}, {"subhn", SUBHN}, {"subhn2", SUBHN2}, {"subs", SUBS},
	{"suqadd", SUQADD}, {"svc", SVC}, {"swp", SWP}, {"swpa", SWPA}, {"swpab", SWPAB},
	{"swpah", SWPAH}, {"swpal", SWPAL}, {"swpalb", SWPALB}, {"swpalh", SWPALH}, {"swpb", SWPB},
	{"swph", SWPH}, {"swpl", SWPL}, {"swplb", SWPLB}, {"swplh", SWPLH}, {"sxtb", SXTB},
	{"sxth", SXTH}, {"sxtl", SXTL}, {"sxtl2", SXTL2}, {"sxtw", SXTW}, {"tbl", TBL},
	{"tbnz", TBNZ}, {"tbx", TBX}, {"tbz", TBZ}, {"trn1", TRN1}, {"trn2", TRN2},
	{"tst", TST}, {"uaba", UABA}, {"uabal", UABAL}, {"uabal2", UABAL2}, {"uabd", UABD},
	{"uabdl", UABDL}, {"uabdl2", UABDL2}, {"uadalp", UADALP}, {"uaddl", UADDL}, {"uaddl2", UADDL2},
	{"uaddlp", UADDLP}, {"uaddlv", UADDLV}, {"uaddw", UADDW}, {"uaddw2", UADDW2}, {"ubfiz", UBFIZ},
	{"ubfm", UBFM}, {"ubfx", UBFX}, {"ucvtf", UCVTF}, {"udf", UDF}, {"udiv", UDIV},
	{"udot", UDOT}, {"uhadd", UHADD}, {"uhsub", UHSUB}, {"umaddl", UMADDL}, {"umax", UMAX},
	{"umaxp", UMAXP}, {"umaxv", UMAXV}, {"umin", UMIN}, {"uminp", UMINP}, {"uminv", UMINV},
	{"umlal", UMLAL}, {"umlal2", UMLAL2}, {"umlsl", UMLSL}, {"umlsl2", UMLSL2}, {"umnegl", UMNEGL},
	{"umov", UMOV}, {"umsubl", UMSUBL}, {"umulh", UMULH}, {"umull", UMULL}, {"umull2", UMULL2},
	{"uqadd", UQADD}, {"uqrshl", UQRSHL}, {"uqrshrn", UQRSHRN}, {"uqrshrn2", UQRSHRN2}, {"uqshl", UQSHL},
	{"uqshrn", UQSHRN}, {"uqshrn2", UQSHRN2}, {"uqsub", UQSUB}, {"uqxtn", UQXTN}, {"uqxtn2", UQXTN2},
	{"urecpe", URECPE}, {"urhadd", URHADD}, {"urshl", URSHL}, {"urshr", URSHR}, {"ursqrte", URSQRTE},
	{"ursra", URSRA}, {"ushl", USHL}, {"ushll", USHLL}, {"ushll2", USHLL2}, {"ushr", USHR},
	{"usqadd", USQADD}, {"usra", USRA}, {"usubl", USUBL}, {"usubl2", USUBL2}, {"usubw", USUBW},
	{"usubw2", USUBW2}, {"uxtb", UXTB}, {"uxth", UXTH}, {"uxtl", UXTL}, {"uxtl2", UXTL2},
	{"uxtw", UXTW}, {"uzp1", UZP1}, {"uzp2", UZP2}, {"wfe", WFE}, {"wfi", WFI},
	{"xar", XAR}, {"xpaci", XPACI}, {"xpaclri", XPACLRI}, {"xtn", XTN}, {"xtn2", XTN2},
	{"yield", YIELD}, {"zip1", ZIP1}, {"zip2", ZIP2},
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
}
