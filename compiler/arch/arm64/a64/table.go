// Code generated from forms.txt by ./gen. DO NOT EDIT.

package a64

import "gob/compiler/internal/formtable/spelling"

// mnemonic names a run of forms.
type mnemonic struct {
	name       string
	first, end uint16
}

// Lookup returns the mnemonic with the given lower-case name, or 0.
func Lookup(name string) Op { return spelling.Find(spellings[:], name) }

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
	AT
	TLBI
	SYS
	SYSL
	PSB
	TSB
	WFET
	WFIT
	DRPS
	DCPS1
	DCPS2
	DCPS3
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
	{0x0b000000, 0}, {0x8b000000, 1}, {0x11000000, 2}, {0x91000000, 3}, {0x51000000, 4}, {0xd1000000, 5}, {0x0b200000, 6}, {0x8b200000, 7}, {0x8b200000, 8}, {0x0e208400, 253}, {0x4e208400, 254}, {0x0e608400, 255}, {0x4e608400, 256}, {0x0ea08400, 257}, {0x4ea08400, 258}, {0x4ee08400, 259}, {0x5ee08400, 197}, // add
	{0x2b000000, 0}, {0xab000000, 1}, {0x31000000, 9}, {0xb1000000, 10}, {0x71000000, 11}, {0xf1000000, 12}, {0x2b200000, 13}, {0xab200000, 14}, {0xab200000, 15}, // adds
	{0x4b000000, 0}, {0xcb000000, 1}, {0x51000000, 2}, {0xd1000000, 3}, {0x11000000, 4}, {0x91000000, 5}, {0x4b200000, 6}, {0xcb200000, 7}, {0xcb200000, 8}, {0x2e208400, 253}, {0x6e208400, 254}, {0x2e608400, 255}, {0x6e608400, 256}, {0x2ea08400, 257}, {0x6ea08400, 258}, {0x6ee08400, 259}, {0x7ee08400, 197}, // sub
	{0x6b000000, 0}, {0xeb000000, 1}, {0x71000000, 9}, {0xf1000000, 10}, {0x31000000, 11}, {0xb1000000, 12}, {0x6b200000, 13}, {0xeb200000, 14}, {0xeb200000, 15}, // subs
	{0x6b00001f, 16}, {0xeb00001f, 17}, {0x7100001f, 18}, {0xf100001f, 19}, {0x3100001f, 20}, {0xb100001f, 21}, {0x6b20001f, 22}, {0xeb20001f, 23}, {0xeb20001f, 24}, // cmp
	{0x2b00001f, 16}, {0xab00001f, 17}, {0x3100001f, 18}, {0xb100001f, 19}, {0x7100001f, 20}, {0xf100001f, 21}, {0x2b20001f, 22}, {0xab20001f, 23}, {0xab20001f, 24}, // cmn
	{0x4b0003e0, 25}, {0xcb0003e0, 26}, {0x2e20b800, 261}, {0x6e20b800, 262}, {0x2e60b800, 263}, {0x6e60b800, 264}, {0x2ea0b800, 265}, {0x6ea0b800, 266}, {0x6ee0b800, 267}, {0x7ee0b800, 200}, // neg
	{0x6b0003e0, 25}, {0xeb0003e0, 26}, // negs
	{0x0a000000, 27}, {0x8a000000, 28}, {0x12000000, 29}, {0x92000000, 30}, {0x0e201c00, 253}, {0x4e201c00, 254}, // and
	{0x0a200000, 27}, {0x8a200000, 28}, {0x12000000, 33}, {0x92000000, 34}, {0x0e601c00, 253}, {0x4e601c00, 254}, {0x2f001400, 434}, {0x6f001400, 435}, {0x2f009400, 436}, {0x6f009400, 437}, // bic
	{0x2a000000, 27}, {0xaa000000, 28}, {0x32000000, 29}, {0xb2000000, 30}, {0x0ea01c00, 253}, {0x4ea01c00, 254}, {0x0f001400, 434}, {0x4f001400, 435}, {0x0f009400, 436}, {0x4f009400, 437}, // orr
	{0x2a200000, 27}, {0xaa200000, 28}, {0x0ee01c00, 253}, {0x4ee01c00, 254}, // orn
	{0x4a000000, 27}, {0xca000000, 28}, {0x52000000, 29}, {0xd2000000, 30}, {0x2e201c00, 253}, {0x6e201c00, 254}, // eor
	{0x4a200000, 27}, {0xca200000, 28}, // eon
	{0x6a000000, 27}, {0xea000000, 28}, {0x72000000, 31}, {0xf2000000, 32}, // ands
	{0x6a200000, 27}, {0xea200000, 28}, // bics
	{0x6a00001f, 35}, {0xea00001f, 36}, {0x7200001f, 37}, {0xf200001f, 38}, // tst
	{0x2a2003e0, 39}, {0xaa2003e0, 40}, {0x2e205800, 261}, {0x6e205800, 262}, // mvn
	{0x2a0003e0, 39}, {0xaa0003e0, 40}, {0x11000000, 41}, {0x91000000, 42}, {0x52800000, 43}, {0xd2800000, 44}, {0x12800000, 45}, {0x92800000, 46}, {0x320003e0, 47}, {0xb20003e0, 48}, {0x6e010400, 405}, {0x6e020400, 406}, {0x6e040400, 407}, {0x6e080400, 408}, {0x4e011c00, 409}, {0x4e021c00, 410}, {0x4e041c00, 411}, {0x4e081c00, 412}, {0x5e010400, 413}, {0x5e020400, 414}, {0x5e040400, 415}, {0x5e080400, 416}, {0x0e043c00, 419}, {0x4e083c00, 420}, {0x0ea01c00, 424}, {0x4ea01c00, 425}, // mov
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
	{0x1b007c00, 53}, {0x9b007c00, 54}, {0x0e209c00, 253}, {0x4e209c00, 254}, {0x0e609c00, 255}, {0x4e609c00, 256}, {0x0ea09c00, 257}, {0x4ea09c00, 258}, {0x0f408000, 373}, {0x4f408000, 374}, {0x0f808000, 375}, {0x4f808000, 376}, // mul
	{0x1b00fc00, 53}, {0x9b00fc00, 54}, // mneg
	{0x1ac02000, 53}, {0x9ac02000, 54}, {0x53000000, 72}, {0xd3400000, 73}, // lsl
	{0x1ac02400, 53}, {0x9ac02400, 54}, {0x53007c00, 74}, {0xd340fc00, 75}, // lsr
	{0x1ac02800, 53}, {0x9ac02800, 54}, {0x13007c00, 74}, {0x9340fc00, 75}, // asr
	{0x1ac02c00, 53}, {0x9ac02c00, 54}, {0x13800000, 76}, {0x93c00000, 77}, // ror
	{0x5a0003e0, 55}, {0xda0003e0, 56}, // ngc
	{0x7a0003e0, 55}, {0xfa0003e0, 56}, // ngcs
	{0x5ac00000, 57}, {0xdac00000, 58}, {0x2e605800, 261}, {0x6e605800, 262}, // rbit
	{0x5ac00400, 57}, {0xdac00400, 58}, {0x0e201800, 261}, {0x4e201800, 262}, // rev16
	{0x5ac01000, 57}, {0xdac01000, 58}, {0x2e204800, 261}, {0x6e204800, 262}, {0x2e604800, 263}, {0x6e604800, 264}, {0x2ea04800, 265}, {0x6ea04800, 266}, // clz
	{0x5ac01400, 57}, {0xdac01400, 58}, {0x0e204800, 261}, {0x4e204800, 262}, {0x0e604800, 263}, {0x4e604800, 264}, {0x0ea04800, 265}, {0x4ea04800, 266}, // cls
	{0x5ac00800, 57}, {0xdac00c00, 58}, // rev
	{0xdac00800, 58}, {0x2e200800, 261}, {0x6e200800, 262}, {0x2e600800, 263}, {0x6e600800, 264}, // rev32
	{0xdac00c00, 58}, {0x0e200800, 261}, {0x4e200800, 262}, {0x0e600800, 263}, {0x4e600800, 264}, {0x0ea00800, 265}, {0x4ea00800, 266}, // rev64
	{0x1b000000, 59}, {0x9b000000, 60}, // madd
	{0x1b008000, 59}, {0x9b008000, 60}, // msub
	{0x9b200000, 61},                                                                                                // smaddl
	{0x9b208000, 61},                                                                                                // smsubl
	{0x9b207c00, 62}, {0x0e20c000, 300}, {0x0e60c000, 301}, {0x0ea0c000, 302}, {0x0f40a000, 381}, {0x0f80a000, 382}, // smull
	{0x9b20fc00, 62},                                                                                                // smnegl
	{0x9b407c00, 54},                                                                                                // smulh
	{0x9ba00000, 61},                                                                                                // umaddl
	{0x9ba08000, 61},                                                                                                // umsubl
	{0x9ba07c00, 62}, {0x2e20c000, 300}, {0x2e60c000, 301}, {0x2ea0c000, 302}, {0x2f40a000, 381}, {0x2f80a000, 382}, // umull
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
	{0xd5200000, 108},                                       // mrs
	{0xd5000000, 109}, {0xd500401f, 110}, {0xd500401f, 111}, // msr
	{0xd5080000, 112},                    // dc
	{0xd5080000, 113}, {0xd508001f, 114}, // ic
	{0xd5080000, 115},                    // at
	{0xd5080000, 116}, {0xd508001f, 117}, // tlbi
	{0xd5080000, 118}, {0xd508001f, 119}, // sys
	{0xd5280000, 120},                    // sysl
	{0xd503223f, 121},                    // psb
	{0xd503225f, 121},                    // tsb
	{0xd5031000, 122},                    // wfet
	{0xd5031020, 122},                    // wfit
	{0xd6bf03e0, 100},                    // drps
	{0xd4a00001, 100}, {0xd4a00001, 103}, // dcps1
	{0xd4a00002, 100}, {0xd4a00002, 103}, // dcps2
	{0xd4a00003, 100}, {0xd4a00003, 103}, // dcps3
	{0xdac143e0, 122},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // xpaci
	{0xdac10000, 123},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // pacia
	{0xdac10400, 123},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // pacib
	{0xdac11000, 123},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // autia
	{0xdac11400, 123},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                 // autib
	{0xf9400000, 124}, {0xf8400000, 125}, {0xf8400000, 126}, {0xf8600800, 127}, {0xb9400000, 128}, {0xb8400000, 129}, {0xb8400000, 130}, {0xb8600800, 131}, {0xfd400000, 132}, {0xfc400000, 133}, {0xfc400000, 134}, {0xfc600800, 135}, {0xbd400000, 136}, {0xbc400000, 137}, {0xbc400000, 138}, {0xbc600800, 139}, {0x3dc00000, 140}, {0x3cc00000, 141}, {0x3cc00000, 142}, {0x3ce00800, 143}, {0x7d400000, 144}, {0x7c400000, 145}, {0x7c400000, 146}, {0x7c600800, 147}, {0x3d400000, 148}, {0x3c400000, 149}, {0x3c400000, 150}, {0x3c600800, 151}, {0x18000000, 162}, {0x58000000, 163}, {0x1c000000, 164}, {0x5c000000, 165}, {0x9c000000, 166}, // ldr
	{0xf8400000, 125}, {0xb8400000, 129}, {0xfc400000, 133}, {0xbc400000, 137}, {0x3cc00000, 141}, {0x7c400000, 145}, {0x3c400000, 149}, // ldur
	{0xf9000000, 124}, {0xf8000000, 125}, {0xf8000000, 126}, {0xf8200800, 127}, {0xb9000000, 128}, {0xb8000000, 129}, {0xb8000000, 130}, {0xb8200800, 131}, {0xfd000000, 132}, {0xfc000000, 133}, {0xfc000000, 134}, {0xfc200800, 135}, {0xbd000000, 136}, {0xbc000000, 137}, {0xbc000000, 138}, {0xbc200800, 139}, {0x3d800000, 140}, {0x3c800000, 141}, {0x3c800000, 142}, {0x3ca00800, 143}, {0x7d000000, 144}, {0x7c000000, 145}, {0x7c000000, 146}, {0x7c200800, 147}, {0x3d000000, 148}, {0x3c000000, 149}, {0x3c000000, 150}, {0x3c200800, 151}, // str
	{0xf8000000, 125}, {0xb8000000, 129}, {0xfc000000, 133}, {0xbc000000, 137}, {0x3c800000, 141}, {0x7c000000, 145}, {0x3c000000, 149}, // stur
	{0x39400000, 152}, {0x38400000, 129}, {0x38400000, 130}, {0x38600800, 153}, // ldrb
	{0x38400000, 129},                                                          // ldurb
	{0x79400000, 154}, {0x78400000, 129}, {0x78400000, 130}, {0x78600800, 155}, // ldrh
	{0x78400000, 129},                                                          // ldurh
	{0x39000000, 152}, {0x38000000, 129}, {0x38000000, 130}, {0x38200800, 153}, // strb
	{0x38000000, 129},                                                          // sturb
	{0x79000000, 154}, {0x78000000, 129}, {0x78000000, 130}, {0x78200800, 155}, // strh
	{0x78000000, 129},                                                                                                                                      // sturh
	{0x39c00000, 152}, {0x38c00000, 129}, {0x38c00000, 130}, {0x38e00800, 153}, {0x39800000, 156}, {0x38800000, 125}, {0x38800000, 126}, {0x38a00800, 157}, // ldrsb
	{0x38c00000, 129}, {0x38800000, 125}, // ldursb
	{0x79c00000, 154}, {0x78c00000, 129}, {0x78c00000, 130}, {0x78e00800, 155}, {0x79800000, 158}, {0x78800000, 125}, {0x78800000, 126}, {0x78a00800, 159}, // ldrsh
	{0x78c00000, 129}, {0x78800000, 125}, // ldursh
	{0xb9800000, 160}, {0xb8800000, 125}, {0xb8800000, 126}, {0xb8a00800, 161}, {0x98000000, 163}, // ldrsw
	{0xb8800000, 125},                                                                                                // ldursw
	{0xf9800000, 167}, {0xf8800000, 168}, {0xf8a00800, 169}, {0xf9800000, 170}, {0xf8800000, 171}, {0xf8a00800, 172}, // prfm
	{0xf8800000, 168}, {0xf8800000, 171}, // prfum
	{0xa8400000, 173}, {0x28400000, 175}, {0x6c400000, 177}, {0x2c400000, 179}, {0xac400000, 181}, // ldp
	{0xa8000000, 173}, {0x28000000, 175}, {0x6c000000, 177}, {0x2c000000, 179}, {0xac000000, 181}, // stp
	{0xa8400000, 174}, {0x28400000, 176}, {0x6c400000, 178}, {0x2c400000, 180}, {0xac400000, 182}, // ldnp
	{0xa8000000, 174}, {0x28000000, 176}, {0x6c000000, 178}, {0x2c000000, 180}, {0xac000000, 182}, // stnp
	{0x68400000, 183},                    // ldpsw
	{0x885f7c00, 184}, {0xc85f7c00, 185}, // ldxr
	{0x085f7c00, 184},                    // ldxrb
	{0x485f7c00, 184},                    // ldxrh
	{0x885ffc00, 184}, {0xc85ffc00, 185}, // ldaxr
	{0x085ffc00, 184},                    // ldaxrb
	{0x485ffc00, 184},                    // ldaxrh
	{0x88007c00, 186}, {0xc8007c00, 187}, // stxr
	{0x08007c00, 186},                    // stxrb
	{0x48007c00, 186},                    // stxrh
	{0x8800fc00, 186}, {0xc800fc00, 187}, // stlxr
	{0x0800fc00, 186},                    // stlxrb
	{0x4800fc00, 186},                    // stlxrh
	{0x88dffc00, 184}, {0xc8dffc00, 185}, // ldar
	{0x08dffc00, 184},                    // ldarb
	{0x48dffc00, 184},                    // ldarh
	{0x889ffc00, 184}, {0xc89ffc00, 185}, // stlr
	{0x089ffc00, 184},                    // stlrb
	{0x489ffc00, 184},                    // stlrh
	{0xb8bfc000, 184}, {0xf8bfc000, 185}, // ldapr
	{0x38bfc000, 184},                    // ldaprb
	{0x78bfc000, 184},                    // ldaprh
	{0x88a07c00, 186}, {0xc8a07c00, 188}, // cas
	{0x08a07c00, 186},                    // casb
	{0x48a07c00, 186},                    // cash
	{0x88e07c00, 186}, {0xc8e07c00, 188}, // casa
	{0x08e07c00, 186},                    // casab
	{0x48e07c00, 186},                    // casah
	{0x88a0fc00, 186}, {0xc8a0fc00, 188}, // casl
	{0x08a0fc00, 186},                    // caslb
	{0x48a0fc00, 186},                    // caslh
	{0x88e0fc00, 186}, {0xc8e0fc00, 188}, // casal
	{0x08e0fc00, 186},                    // casalb
	{0x48e0fc00, 186},                    // casalh
	{0x887f0000, 189}, {0xc87f0000, 190}, // ldxp
	{0x887f8000, 189}, {0xc87f8000, 190}, // ldaxp
	{0x88200000, 191}, {0xc8200000, 192}, // stxp
	{0x88208000, 191}, {0xc8208000, 192}, // stlxp
	{0x08207c00, 193}, {0x48207c00, 194}, // casp
	{0x08607c00, 193}, {0x48607c00, 194}, // caspa
	{0x0820fc00, 193}, {0x4820fc00, 194}, // caspl
	{0x0860fc00, 193}, {0x4860fc00, 194}, // caspal
	{0xb8200000, 186}, {0xf8200000, 188}, // ldadd
	{0x38200000, 186},                    // ldaddb
	{0x78200000, 186},                    // ldaddh
	{0xb8a00000, 186}, {0xf8a00000, 188}, // ldadda
	{0x38a00000, 186},                    // ldaddab
	{0x78a00000, 186},                    // ldaddah
	{0xb8600000, 186}, {0xf8600000, 188}, // ldaddl
	{0x38600000, 186},                    // ldaddlb
	{0x78600000, 186},                    // ldaddlh
	{0xb8e00000, 186}, {0xf8e00000, 188}, // ldaddal
	{0x38e00000, 186},                    // ldaddalb
	{0x78e00000, 186},                    // ldaddalh
	{0xb820001f, 195}, {0xf820001f, 196}, // stadd
	{0x3820001f, 195},                    // staddb
	{0x7820001f, 195},                    // staddh
	{0xb860001f, 195}, {0xf860001f, 196}, // staddl
	{0x3860001f, 195},                    // staddlb
	{0x7860001f, 195},                    // staddlh
	{0xb8201000, 186}, {0xf8201000, 188}, // ldclr
	{0x38201000, 186},                    // ldclrb
	{0x78201000, 186},                    // ldclrh
	{0xb8a01000, 186}, {0xf8a01000, 188}, // ldclra
	{0x38a01000, 186},                    // ldclrab
	{0x78a01000, 186},                    // ldclrah
	{0xb8601000, 186}, {0xf8601000, 188}, // ldclrl
	{0x38601000, 186},                    // ldclrlb
	{0x78601000, 186},                    // ldclrlh
	{0xb8e01000, 186}, {0xf8e01000, 188}, // ldclral
	{0x38e01000, 186},                    // ldclralb
	{0x78e01000, 186},                    // ldclralh
	{0xb820101f, 195}, {0xf820101f, 196}, // stclr
	{0x3820101f, 195},                    // stclrb
	{0x7820101f, 195},                    // stclrh
	{0xb860101f, 195}, {0xf860101f, 196}, // stclrl
	{0x3860101f, 195},                    // stclrlb
	{0x7860101f, 195},                    // stclrlh
	{0xb8202000, 186}, {0xf8202000, 188}, // ldeor
	{0x38202000, 186},                    // ldeorb
	{0x78202000, 186},                    // ldeorh
	{0xb8a02000, 186}, {0xf8a02000, 188}, // ldeora
	{0x38a02000, 186},                    // ldeorab
	{0x78a02000, 186},                    // ldeorah
	{0xb8602000, 186}, {0xf8602000, 188}, // ldeorl
	{0x38602000, 186},                    // ldeorlb
	{0x78602000, 186},                    // ldeorlh
	{0xb8e02000, 186}, {0xf8e02000, 188}, // ldeoral
	{0x38e02000, 186},                    // ldeoralb
	{0x78e02000, 186},                    // ldeoralh
	{0xb820201f, 195}, {0xf820201f, 196}, // steor
	{0x3820201f, 195},                    // steorb
	{0x7820201f, 195},                    // steorh
	{0xb860201f, 195}, {0xf860201f, 196}, // steorl
	{0x3860201f, 195},                    // steorlb
	{0x7860201f, 195},                    // steorlh
	{0xb8203000, 186}, {0xf8203000, 188}, // ldset
	{0x38203000, 186},                    // ldsetb
	{0x78203000, 186},                    // ldseth
	{0xb8a03000, 186}, {0xf8a03000, 188}, // ldseta
	{0x38a03000, 186},                    // ldsetab
	{0x78a03000, 186},                    // ldsetah
	{0xb8603000, 186}, {0xf8603000, 188}, // ldsetl
	{0x38603000, 186},                    // ldsetlb
	{0x78603000, 186},                    // ldsetlh
	{0xb8e03000, 186}, {0xf8e03000, 188}, // ldsetal
	{0x38e03000, 186},                    // ldsetalb
	{0x78e03000, 186},                    // ldsetalh
	{0xb820301f, 195}, {0xf820301f, 196}, // stset
	{0x3820301f, 195},                    // stsetb
	{0x7820301f, 195},                    // stseth
	{0xb860301f, 195}, {0xf860301f, 196}, // stsetl
	{0x3860301f, 195},                    // stsetlb
	{0x7860301f, 195},                    // stsetlh
	{0xb8204000, 186}, {0xf8204000, 188}, // ldsmax
	{0x38204000, 186},                    // ldsmaxb
	{0x78204000, 186},                    // ldsmaxh
	{0xb8a04000, 186}, {0xf8a04000, 188}, // ldsmaxa
	{0x38a04000, 186},                    // ldsmaxab
	{0x78a04000, 186},                    // ldsmaxah
	{0xb8604000, 186}, {0xf8604000, 188}, // ldsmaxl
	{0x38604000, 186},                    // ldsmaxlb
	{0x78604000, 186},                    // ldsmaxlh
	{0xb8e04000, 186}, {0xf8e04000, 188}, // ldsmaxal
	{0x38e04000, 186},                    // ldsmaxalb
	{0x78e04000, 186},                    // ldsmaxalh
	{0xb820401f, 195}, {0xf820401f, 196}, // stsmax
	{0x3820401f, 195},                    // stsmaxb
	{0x7820401f, 195},                    // stsmaxh
	{0xb860401f, 195}, {0xf860401f, 196}, // stsmaxl
	{0x3860401f, 195},                    // stsmaxlb
	{0x7860401f, 195},                    // stsmaxlh
	{0xb8205000, 186}, {0xf8205000, 188}, // ldsmin
	{0x38205000, 186},                    // ldsminb
	{0x78205000, 186},                    // ldsminh
	{0xb8a05000, 186}, {0xf8a05000, 188}, // ldsmina
	{0x38a05000, 186},                    // ldsminab
	{0x78a05000, 186},                    // ldsminah
	{0xb8605000, 186}, {0xf8605000, 188}, // ldsminl
	{0x38605000, 186},                    // ldsminlb
	{0x78605000, 186},                    // ldsminlh
	{0xb8e05000, 186}, {0xf8e05000, 188}, // ldsminal
	{0x38e05000, 186},                    // ldsminalb
	{0x78e05000, 186},                    // ldsminalh
	{0xb820501f, 195}, {0xf820501f, 196}, // stsmin
	{0x3820501f, 195},                    // stsminb
	{0x7820501f, 195},                    // stsminh
	{0xb860501f, 195}, {0xf860501f, 196}, // stsminl
	{0x3860501f, 195},                    // stsminlb
	{0x7860501f, 195},                    // stsminlh
	{0xb8206000, 186}, {0xf8206000, 188}, // ldumax
	{0x38206000, 186},                    // ldumaxb
	{0x78206000, 186},                    // ldumaxh
	{0xb8a06000, 186}, {0xf8a06000, 188}, // ldumaxa
	{0x38a06000, 186},                    // ldumaxab
	{0x78a06000, 186},                    // ldumaxah
	{0xb8606000, 186}, {0xf8606000, 188}, // ldumaxl
	{0x38606000, 186},                    // ldumaxlb
	{0x78606000, 186},                    // ldumaxlh
	{0xb8e06000, 186}, {0xf8e06000, 188}, // ldumaxal
	{0x38e06000, 186},                    // ldumaxalb
	{0x78e06000, 186},                    // ldumaxalh
	{0xb820601f, 195}, {0xf820601f, 196}, // stumax
	{0x3820601f, 195},                    // stumaxb
	{0x7820601f, 195},                    // stumaxh
	{0xb860601f, 195}, {0xf860601f, 196}, // stumaxl
	{0x3860601f, 195},                    // stumaxlb
	{0x7860601f, 195},                    // stumaxlh
	{0xb8207000, 186}, {0xf8207000, 188}, // ldumin
	{0x38207000, 186},                    // lduminb
	{0x78207000, 186},                    // lduminh
	{0xb8a07000, 186}, {0xf8a07000, 188}, // ldumina
	{0x38a07000, 186},                    // lduminab
	{0x78a07000, 186},                    // lduminah
	{0xb8607000, 186}, {0xf8607000, 188}, // lduminl
	{0x38607000, 186},                    // lduminlb
	{0x78607000, 186},                    // lduminlh
	{0xb8e07000, 186}, {0xf8e07000, 188}, // lduminal
	{0x38e07000, 186},                    // lduminalb
	{0x78e07000, 186},                    // lduminalh
	{0xb820701f, 195}, {0xf820701f, 196}, // stumin
	{0x3820701f, 195},                    // stuminb
	{0x7820701f, 195},                    // stuminh
	{0xb860701f, 195}, {0xf860701f, 196}, // stuminl
	{0x3860701f, 195},                    // stuminlb
	{0x7860701f, 195},                    // stuminlh
	{0xb8208000, 186}, {0xf8208000, 188}, // swp
	{0x38208000, 186},                    // swpb
	{0x78208000, 186},                    // swph
	{0xb8a08000, 186}, {0xf8a08000, 188}, // swpa
	{0x38a08000, 186},                    // swpab
	{0x78a08000, 186},                    // swpah
	{0xb8608000, 186}, {0xf8608000, 188}, // swpl
	{0x38608000, 186},                    // swplb
	{0x78608000, 186},                    // swplh
	{0xb8e08000, 186}, {0xf8e08000, 188}, // swpal
	{0x38e08000, 186},                                                                                                                                                                                                                                                                                              // swpalb
	{0x78e08000, 186},                                                                                                                                                                                                                                                                                              // swpalh
	{0x1e600800, 197}, {0x1e200800, 198}, {0x1ee00800, 199}, {0x2e20dc00, 257}, {0x6e20dc00, 258}, {0x6e60dc00, 259}, {0x0f809000, 375}, {0x4f809000, 376}, {0x4fc09000, 379}, {0x5f809000, 378}, {0x5fc09000, 380}, {0x2e401c00, 255}, {0x6e401c00, 256}, {0x0f009000, 373}, {0x4f009000, 374}, {0x5f009000, 377}, // fmul
	{0x1e601800, 197}, {0x1e201800, 198}, {0x1ee01800, 199}, {0x2e20fc00, 257}, {0x6e20fc00, 258}, {0x6e60fc00, 259}, {0x2e403c00, 255}, {0x6e403c00, 256}, // fdiv
	{0x1e602800, 197}, {0x1e202800, 198}, {0x1ee02800, 199}, {0x0e20d400, 257}, {0x4e20d400, 258}, {0x4e60d400, 259}, {0x0e401400, 255}, {0x4e401400, 256}, // fadd
	{0x1e603800, 197}, {0x1e203800, 198}, {0x1ee03800, 199}, {0x0ea0d400, 257}, {0x4ea0d400, 258}, {0x4ee0d400, 259}, {0x0ec01400, 255}, {0x4ec01400, 256}, // fsub
	{0x1e604800, 197}, {0x1e204800, 198}, {0x1ee04800, 199}, {0x0e20f400, 257}, {0x4e20f400, 258}, {0x4e60f400, 259}, {0x0e403400, 255}, {0x4e403400, 256}, // fmax
	{0x1e605800, 197}, {0x1e205800, 198}, {0x1ee05800, 199}, {0x0ea0f400, 257}, {0x4ea0f400, 258}, {0x4ee0f400, 259}, {0x0ec03400, 255}, {0x4ec03400, 256}, // fmin
	{0x1e606800, 197}, {0x1e206800, 198}, {0x1ee06800, 199}, {0x0e20c400, 257}, {0x4e20c400, 258}, {0x4e60c400, 259}, {0x0e400400, 255}, {0x4e400400, 256}, // fmaxnm
	{0x1e607800, 197}, {0x1e207800, 198}, {0x1ee07800, 199}, {0x0ea0c400, 257}, {0x4ea0c400, 258}, {0x4ee0c400, 259}, {0x0ec00400, 255}, {0x4ec00400, 256}, // fminnm
	{0x1e608800, 197}, {0x1e208800, 198}, {0x1ee08800, 199}, // fnmul
	{0x1e604000, 200}, {0x1e204000, 201}, {0x1ee04000, 202}, {0x1e601000, 218}, {0x1e201000, 219}, {0x1ee01000, 220}, {0x1e260000, 227}, {0x1ee60000, 228}, {0x1e270000, 229}, {0x1ee70000, 230}, {0x9e660000, 231}, {0x9ee60000, 232}, {0x9e670000, 233}, {0x9ee70000, 234}, {0x9eae0000, 235}, {0x9eaf0000, 236}, {0x0f00f400, 440}, {0x4f00f400, 441}, {0x6f00f400, 442}, {0x0f00fc00, 530}, {0x4f00fc00, 531}, // fmov
	{0x1e60c000, 200}, {0x1e20c000, 201}, {0x1ee0c000, 202}, {0x0ea0f800, 265}, {0x4ea0f800, 266}, {0x4ee0f800, 267}, {0x0ef8f800, 263}, {0x4ef8f800, 264}, // fabs
	{0x1e614000, 200}, {0x1e214000, 201}, {0x1ee14000, 202}, {0x2ea0f800, 265}, {0x6ea0f800, 266}, {0x6ee0f800, 267}, {0x2ef8f800, 263}, {0x6ef8f800, 264}, // fneg
	{0x1e61c000, 200}, {0x1e21c000, 201}, {0x1ee1c000, 202}, {0x2ea1f800, 265}, {0x6ea1f800, 266}, {0x6ee1f800, 267}, {0x2ef9f800, 263}, {0x6ef9f800, 264}, // fsqrt
	{0x1e644000, 200}, {0x1e244000, 201}, {0x1ee44000, 202}, {0x0e218800, 265}, {0x4e218800, 266}, {0x4e618800, 267}, {0x0e798800, 263}, {0x4e798800, 264}, // frintn
	{0x1e64c000, 200}, {0x1e24c000, 201}, {0x1ee4c000, 202}, {0x0ea18800, 265}, {0x4ea18800, 266}, {0x4ee18800, 267}, {0x0ef98800, 263}, {0x4ef98800, 264}, // frintp
	{0x1e654000, 200}, {0x1e254000, 201}, {0x1ee54000, 202}, {0x0e219800, 265}, {0x4e219800, 266}, {0x4e619800, 267}, {0x0e799800, 263}, {0x4e799800, 264}, // frintm
	{0x1e65c000, 200}, {0x1e25c000, 201}, {0x1ee5c000, 202}, {0x0ea19800, 265}, {0x4ea19800, 266}, {0x4ee19800, 267}, {0x0ef99800, 263}, {0x4ef99800, 264}, // frintz
	{0x1e664000, 200}, {0x1e264000, 201}, {0x1ee64000, 202}, {0x2e218800, 265}, {0x6e218800, 266}, {0x6e618800, 267}, {0x2e798800, 263}, {0x6e798800, 264}, // frinta
	{0x1e674000, 200}, {0x1e274000, 201}, {0x1ee74000, 202}, {0x2e219800, 265}, {0x6e219800, 266}, {0x6e619800, 267}, {0x2e799800, 263}, {0x6e799800, 264}, // frintx
	{0x1e67c000, 200}, {0x1e27c000, 201}, {0x1ee7c000, 202}, {0x2ea19800, 265}, {0x6ea19800, 266}, {0x6ee19800, 267}, {0x2ef99800, 263}, {0x6ef99800, 264}, // frinti
	{0x1f400000, 203}, {0x1f000000, 204}, {0x1fc00000, 205}, // fmadd
	{0x1f408000, 203}, {0x1f008000, 204}, {0x1fc08000, 205}, // fmsub
	{0x1f600000, 203}, {0x1f200000, 204}, {0x1fe00000, 205}, // fnmadd
	{0x1f608000, 203}, {0x1f208000, 204}, {0x1fe08000, 205}, // fnmsub
	{0x1e602000, 206}, {0x1e202000, 207}, {0x1ee02000, 208}, {0x1e602008, 209}, {0x1e202008, 210}, {0x1ee02008, 211}, // fcmp
	{0x1e602010, 206}, {0x1e202010, 207}, {0x1ee02010, 208}, {0x1e602018, 209}, {0x1e202018, 210}, {0x1ee02018, 211}, // fcmpe
	{0x1e600400, 212}, {0x1e200400, 213}, {0x1ee00400, 214}, // fccmp
	{0x1e600410, 212}, {0x1e200410, 213}, {0x1ee00410, 214}, // fccmpe
	{0x1e600c00, 215}, {0x1e200c00, 216}, {0x1ee00c00, 217}, // fcsel
	{0x1e624000, 221}, {0x1ee24000, 222}, {0x1e22c000, 223}, {0x1ee2c000, 224}, {0x1e63c000, 225}, {0x1e23c000, 226}, // fcvt
	{0x1e780000, 237}, {0x1e380000, 227}, {0x1ef80000, 228}, {0x9e780000, 231}, {0x9e380000, 238}, {0x9ef80000, 232}, {0x1e580000, 247}, {0x1e180000, 248}, {0x1ed80000, 249}, {0x9e580000, 250}, {0x9e180000, 251}, {0x9ed80000, 252}, {0x0ea1b800, 265}, {0x4ea1b800, 266}, {0x4ee1b800, 267}, {0x5ea1b800, 201}, {0x5ee1b800, 200}, {0x0f20fc00, 341}, {0x4f20fc00, 342}, {0x4f40fc00, 343}, {0x5f20fc00, 345}, {0x5f40fc00, 344}, {0x0ef9b800, 263}, {0x4ef9b800, 264}, {0x5ef9b800, 202}, {0x0f10fc00, 339}, {0x4f10fc00, 340}, {0x5f10fc00, 529}, // fcvtzs
	{0x1e790000, 237}, {0x1e390000, 227}, {0x1ef90000, 228}, {0x9e790000, 231}, {0x9e390000, 238}, {0x9ef90000, 232}, {0x1e590000, 247}, {0x1e190000, 248}, {0x1ed90000, 249}, {0x9e590000, 250}, {0x9e190000, 251}, {0x9ed90000, 252}, {0x2ea1b800, 265}, {0x6ea1b800, 266}, {0x6ee1b800, 267}, {0x7ea1b800, 201}, {0x7ee1b800, 200}, {0x2f20fc00, 341}, {0x6f20fc00, 342}, {0x6f40fc00, 343}, {0x7f20fc00, 345}, {0x7f40fc00, 344}, {0x2ef9b800, 263}, {0x6ef9b800, 264}, {0x7ef9b800, 202}, {0x2f10fc00, 339}, {0x6f10fc00, 340}, {0x7f10fc00, 529}, // fcvtzu
	{0x1e600000, 237}, {0x1e200000, 227}, {0x1ee00000, 228}, {0x9e600000, 231}, {0x9e200000, 238}, {0x9ee00000, 232}, {0x0e21a800, 265}, {0x4e21a800, 266}, {0x4e61a800, 267}, {0x5e21a800, 201}, {0x5e61a800, 200}, {0x0e79a800, 263}, {0x4e79a800, 264}, {0x5e79a800, 202}, // fcvtns
	{0x1e610000, 237}, {0x1e210000, 227}, {0x1ee10000, 228}, {0x9e610000, 231}, {0x9e210000, 238}, {0x9ee10000, 232}, {0x2e21a800, 265}, {0x6e21a800, 266}, {0x6e61a800, 267}, {0x7e21a800, 201}, {0x7e61a800, 200}, {0x2e79a800, 263}, {0x6e79a800, 264}, {0x7e79a800, 202}, // fcvtnu
	{0x1e680000, 237}, {0x1e280000, 227}, {0x1ee80000, 228}, {0x9e680000, 231}, {0x9e280000, 238}, {0x9ee80000, 232}, {0x0ea1a800, 265}, {0x4ea1a800, 266}, {0x4ee1a800, 267}, {0x5ea1a800, 201}, {0x5ee1a800, 200}, {0x0ef9a800, 263}, {0x4ef9a800, 264}, {0x5ef9a800, 202}, // fcvtps
	{0x1e690000, 237}, {0x1e290000, 227}, {0x1ee90000, 228}, {0x9e690000, 231}, {0x9e290000, 238}, {0x9ee90000, 232}, {0x2ea1a800, 265}, {0x6ea1a800, 266}, {0x6ee1a800, 267}, {0x7ea1a800, 201}, {0x7ee1a800, 200}, {0x2ef9a800, 263}, {0x6ef9a800, 264}, {0x7ef9a800, 202}, // fcvtpu
	{0x1e700000, 237}, {0x1e300000, 227}, {0x1ef00000, 228}, {0x9e700000, 231}, {0x9e300000, 238}, {0x9ef00000, 232}, {0x0e21b800, 265}, {0x4e21b800, 266}, {0x4e61b800, 267}, {0x5e21b800, 201}, {0x5e61b800, 200}, {0x0e79b800, 263}, {0x4e79b800, 264}, {0x5e79b800, 202}, // fcvtms
	{0x1e710000, 237}, {0x1e310000, 227}, {0x1ef10000, 228}, {0x9e710000, 231}, {0x9e310000, 238}, {0x9ef10000, 232}, {0x2e21b800, 265}, {0x6e21b800, 266}, {0x6e61b800, 267}, {0x7e21b800, 201}, {0x7e61b800, 200}, {0x2e79b800, 263}, {0x6e79b800, 264}, {0x7e79b800, 202}, // fcvtmu
	{0x1e640000, 237}, {0x1e240000, 227}, {0x1ee40000, 228}, {0x9e640000, 231}, {0x9e240000, 238}, {0x9ee40000, 232}, {0x0e21c800, 265}, {0x4e21c800, 266}, {0x4e61c800, 267}, {0x5e21c800, 201}, {0x5e61c800, 200}, {0x0e79c800, 263}, {0x4e79c800, 264}, {0x5e79c800, 202}, // fcvtas
	{0x1e650000, 237}, {0x1e250000, 227}, {0x1ee50000, 228}, {0x9e650000, 231}, {0x9e250000, 238}, {0x9ee50000, 232}, {0x2e21c800, 265}, {0x6e21c800, 266}, {0x6e61c800, 267}, {0x7e21c800, 201}, {0x7e61c800, 200}, {0x2e79c800, 263}, {0x6e79c800, 264}, {0x7e79c800, 202}, // fcvtau
	{0x1e620000, 239}, {0x1e220000, 229}, {0x1ee20000, 230}, {0x9e620000, 233}, {0x9e220000, 240}, {0x9ee20000, 234}, {0x1e420000, 241}, {0x1e020000, 242}, {0x1ec20000, 243}, {0x9e420000, 244}, {0x9e020000, 245}, {0x9ec20000, 246}, {0x0e21d800, 265}, {0x4e21d800, 266}, {0x4e61d800, 267}, {0x5e21d800, 201}, {0x5e61d800, 200}, {0x0f20e400, 341}, {0x4f20e400, 342}, {0x4f40e400, 343}, {0x5f20e400, 345}, {0x5f40e400, 344}, {0x0e79d800, 263}, {0x4e79d800, 264}, {0x5e79d800, 202}, {0x0f10e400, 339}, {0x4f10e400, 340}, {0x5f10e400, 529}, // scvtf
	{0x1e630000, 239}, {0x1e230000, 229}, {0x1ee30000, 230}, {0x9e630000, 233}, {0x9e230000, 240}, {0x9ee30000, 234}, {0x1e430000, 241}, {0x1e030000, 242}, {0x1ec30000, 243}, {0x9e430000, 244}, {0x9e030000, 245}, {0x9ec30000, 246}, {0x2e21d800, 265}, {0x6e21d800, 266}, {0x6e61d800, 267}, {0x7e21d800, 201}, {0x7e61d800, 200}, {0x2f20e400, 341}, {0x6f20e400, 342}, {0x6f40e400, 343}, {0x7f20e400, 345}, {0x7f40e400, 344}, {0x2e79d800, 263}, {0x6e79d800, 264}, {0x7e79d800, 202}, {0x2f10e400, 339}, {0x6f10e400, 340}, {0x7f10e400, 529}, // ucvtf
	{0x2e209c00, 253}, {0x6e209c00, 254}, // pmul
	{0x0e209400, 253}, {0x4e209400, 254}, {0x0e609400, 255}, {0x4e609400, 256}, {0x0ea09400, 257}, {0x4ea09400, 258}, {0x2f400000, 373}, {0x6f400000, 374}, {0x2f800000, 375}, {0x6f800000, 376}, // mla
	{0x2e209400, 253}, {0x6e209400, 254}, {0x2e609400, 255}, {0x6e609400, 256}, {0x2ea09400, 257}, {0x6ea09400, 258}, {0x2f404000, 373}, {0x6f404000, 374}, {0x2f804000, 375}, {0x6f804000, 376}, // mls
	{0x2e208c00, 253}, {0x6e208c00, 254}, {0x2e608c00, 255}, {0x6e608c00, 256}, {0x2ea08c00, 257}, {0x6ea08c00, 258}, {0x6ee08c00, 259}, {0x7ee08c00, 197}, {0x0e209800, 269}, {0x4e209800, 270}, {0x0e609800, 271}, {0x4e609800, 272}, {0x0ea09800, 273}, {0x4ea09800, 274}, {0x4ee09800, 275}, {0x5ee09800, 276}, // cmeq
	{0x0e208c00, 253}, {0x4e208c00, 254}, {0x0e608c00, 255}, {0x4e608c00, 256}, {0x0ea08c00, 257}, {0x4ea08c00, 258}, {0x4ee08c00, 259}, {0x5ee08c00, 197}, // cmtst
	{0x0e203400, 253}, {0x4e203400, 254}, {0x0e603400, 255}, {0x4e603400, 256}, {0x0ea03400, 257}, {0x4ea03400, 258}, {0x4ee03400, 259}, {0x5ee03400, 197}, {0x0e208800, 269}, {0x4e208800, 270}, {0x0e608800, 271}, {0x4e608800, 272}, {0x0ea08800, 273}, {0x4ea08800, 274}, {0x4ee08800, 275}, {0x5ee08800, 276}, // cmgt
	{0x0e203c00, 253}, {0x4e203c00, 254}, {0x0e603c00, 255}, {0x4e603c00, 256}, {0x0ea03c00, 257}, {0x4ea03c00, 258}, {0x4ee03c00, 259}, {0x5ee03c00, 197}, {0x2e208800, 269}, {0x6e208800, 270}, {0x2e608800, 271}, {0x6e608800, 272}, {0x2ea08800, 273}, {0x6ea08800, 274}, {0x6ee08800, 275}, {0x7ee08800, 276}, // cmge
	{0x2e203400, 253}, {0x6e203400, 254}, {0x2e603400, 255}, {0x6e603400, 256}, {0x2ea03400, 257}, {0x6ea03400, 258}, {0x6ee03400, 259}, {0x7ee03400, 197}, // cmhi
	{0x2e203c00, 253}, {0x6e203c00, 254}, {0x2e603c00, 255}, {0x6e603c00, 256}, {0x2ea03c00, 257}, {0x6ea03c00, 258}, {0x6ee03c00, 259}, {0x7ee03c00, 197}, // cmhs
	{0x0e20bc00, 253}, {0x4e20bc00, 254}, {0x0e60bc00, 255}, {0x4e60bc00, 256}, {0x0ea0bc00, 257}, {0x4ea0bc00, 258}, {0x4ee0bc00, 259}, {0x5ef1b800, 298}, // addp
	{0x0e60b400, 255}, {0x4e60b400, 256}, {0x0ea0b400, 257}, {0x4ea0b400, 258}, {0x5e60b400, 199}, {0x5ea0b400, 198}, {0x0f40c000, 373}, {0x4f40c000, 374}, {0x0f80c000, 375}, {0x4f80c000, 376}, {0x5f40c000, 377}, {0x5f80c000, 378}, // sqdmulh
	{0x2e60b400, 255}, {0x6e60b400, 256}, {0x2ea0b400, 257}, {0x6ea0b400, 258}, {0x7e60b400, 199}, {0x7ea0b400, 198}, {0x0f40d000, 373}, {0x4f40d000, 374}, {0x0f80d000, 375}, {0x4f80d000, 376}, {0x5f40d000, 377}, {0x5f80d000, 378}, // sqrdmulh
	{0x2e408400, 255}, {0x6e408400, 256}, {0x2e808400, 257}, {0x6e808400, 258}, {0x7e408400, 199}, {0x7e808400, 198}, {0x2f40d000, 373}, {0x6f40d000, 374}, {0x2f80d000, 375}, {0x6f80d000, 376}, {0x7f40d000, 377}, {0x7f80d000, 378}, // sqrdmlah
	{0x2e408c00, 255}, {0x6e408c00, 256}, {0x2e808c00, 257}, {0x6e808c00, 258}, {0x7e408c00, 199}, {0x7e808c00, 198}, {0x2f40f000, 373}, {0x6f40f000, 374}, {0x2f80f000, 375}, {0x6f80f000, 376}, {0x7f40f000, 377}, {0x7f80f000, 378}, // sqrdmlsh
	{0x0e200400, 253}, {0x4e200400, 254}, {0x0e600400, 255}, {0x4e600400, 256}, {0x0ea00400, 257}, {0x4ea00400, 258}, // shadd
	{0x2e200400, 253}, {0x6e200400, 254}, {0x2e600400, 255}, {0x6e600400, 256}, {0x2ea00400, 257}, {0x6ea00400, 258}, // uhadd
	{0x0e200c00, 253}, {0x4e200c00, 254}, {0x0e600c00, 255}, {0x4e600c00, 256}, {0x0ea00c00, 257}, {0x4ea00c00, 258}, {0x4ee00c00, 259}, {0x5e200c00, 260}, {0x5e600c00, 199}, {0x5ea00c00, 198}, {0x5ee00c00, 197}, // sqadd
	{0x2e200c00, 253}, {0x6e200c00, 254}, {0x2e600c00, 255}, {0x6e600c00, 256}, {0x2ea00c00, 257}, {0x6ea00c00, 258}, {0x6ee00c00, 259}, {0x7e200c00, 260}, {0x7e600c00, 199}, {0x7ea00c00, 198}, {0x7ee00c00, 197}, // uqadd
	{0x0e201400, 253}, {0x4e201400, 254}, {0x0e601400, 255}, {0x4e601400, 256}, {0x0ea01400, 257}, {0x4ea01400, 258}, // srhadd
	{0x2e201400, 253}, {0x6e201400, 254}, {0x2e601400, 255}, {0x6e601400, 256}, {0x2ea01400, 257}, {0x6ea01400, 258}, // urhadd
	{0x0e202400, 253}, {0x4e202400, 254}, {0x0e602400, 255}, {0x4e602400, 256}, {0x0ea02400, 257}, {0x4ea02400, 258}, // shsub
	{0x2e202400, 253}, {0x6e202400, 254}, {0x2e602400, 255}, {0x6e602400, 256}, {0x2ea02400, 257}, {0x6ea02400, 258}, // uhsub
	{0x0e202c00, 253}, {0x4e202c00, 254}, {0x0e602c00, 255}, {0x4e602c00, 256}, {0x0ea02c00, 257}, {0x4ea02c00, 258}, {0x4ee02c00, 259}, {0x5e202c00, 260}, {0x5e602c00, 199}, {0x5ea02c00, 198}, {0x5ee02c00, 197}, // sqsub
	{0x2e202c00, 253}, {0x6e202c00, 254}, {0x2e602c00, 255}, {0x6e602c00, 256}, {0x2ea02c00, 257}, {0x6ea02c00, 258}, {0x6ee02c00, 259}, {0x7e202c00, 260}, {0x7e602c00, 199}, {0x7ea02c00, 198}, {0x7ee02c00, 197}, // uqsub
	{0x0e204400, 253}, {0x4e204400, 254}, {0x0e604400, 255}, {0x4e604400, 256}, {0x0ea04400, 257}, {0x4ea04400, 258}, {0x4ee04400, 259}, {0x5ee04400, 197}, // sshl
	{0x2e204400, 253}, {0x6e204400, 254}, {0x2e604400, 255}, {0x6e604400, 256}, {0x2ea04400, 257}, {0x6ea04400, 258}, {0x6ee04400, 259}, {0x7ee04400, 197}, // ushl
	{0x0e204c00, 253}, {0x4e204c00, 254}, {0x0e604c00, 255}, {0x4e604c00, 256}, {0x0ea04c00, 257}, {0x4ea04c00, 258}, {0x4ee04c00, 259}, {0x5e204c00, 260}, {0x5e604c00, 199}, {0x5ea04c00, 198}, {0x5ee04c00, 197}, {0x0f087400, 346}, {0x4f087400, 347}, {0x0f107400, 348}, {0x4f107400, 349}, {0x0f207400, 350}, {0x4f207400, 351}, {0x4f407400, 352}, {0x5f087400, 353}, {0x5f107400, 354}, {0x5f207400, 355}, {0x5f407400, 356}, // sqshl
	{0x2e204c00, 253}, {0x6e204c00, 254}, {0x2e604c00, 255}, {0x6e604c00, 256}, {0x2ea04c00, 257}, {0x6ea04c00, 258}, {0x6ee04c00, 259}, {0x7e204c00, 260}, {0x7e604c00, 199}, {0x7ea04c00, 198}, {0x7ee04c00, 197}, {0x2f087400, 346}, {0x6f087400, 347}, {0x2f107400, 348}, {0x6f107400, 349}, {0x2f207400, 350}, {0x6f207400, 351}, {0x6f407400, 352}, {0x7f087400, 353}, {0x7f107400, 354}, {0x7f207400, 355}, {0x7f407400, 356}, // uqshl
	{0x0e205400, 253}, {0x4e205400, 254}, {0x0e605400, 255}, {0x4e605400, 256}, {0x0ea05400, 257}, {0x4ea05400, 258}, {0x4ee05400, 259}, {0x5ee05400, 197}, // srshl
	{0x2e205400, 253}, {0x6e205400, 254}, {0x2e605400, 255}, {0x6e605400, 256}, {0x2ea05400, 257}, {0x6ea05400, 258}, {0x6ee05400, 259}, {0x7ee05400, 197}, // urshl
	{0x0e205c00, 253}, {0x4e205c00, 254}, {0x0e605c00, 255}, {0x4e605c00, 256}, {0x0ea05c00, 257}, {0x4ea05c00, 258}, {0x4ee05c00, 259}, {0x5e205c00, 260}, {0x5e605c00, 199}, {0x5ea05c00, 198}, {0x5ee05c00, 197}, // sqrshl
	{0x2e205c00, 253}, {0x6e205c00, 254}, {0x2e605c00, 255}, {0x6e605c00, 256}, {0x2ea05c00, 257}, {0x6ea05c00, 258}, {0x6ee05c00, 259}, {0x7e205c00, 260}, {0x7e605c00, 199}, {0x7ea05c00, 198}, {0x7ee05c00, 197}, // uqrshl
	{0x0e206400, 253}, {0x4e206400, 254}, {0x0e606400, 255}, {0x4e606400, 256}, {0x0ea06400, 257}, {0x4ea06400, 258}, // smax
	{0x2e206400, 253}, {0x6e206400, 254}, {0x2e606400, 255}, {0x6e606400, 256}, {0x2ea06400, 257}, {0x6ea06400, 258}, // umax
	{0x0e206c00, 253}, {0x4e206c00, 254}, {0x0e606c00, 255}, {0x4e606c00, 256}, {0x0ea06c00, 257}, {0x4ea06c00, 258}, // smin
	{0x2e206c00, 253}, {0x6e206c00, 254}, {0x2e606c00, 255}, {0x6e606c00, 256}, {0x2ea06c00, 257}, {0x6ea06c00, 258}, // umin
	{0x0e207400, 253}, {0x4e207400, 254}, {0x0e607400, 255}, {0x4e607400, 256}, {0x0ea07400, 257}, {0x4ea07400, 258}, // sabd
	{0x2e207400, 253}, {0x6e207400, 254}, {0x2e607400, 255}, {0x6e607400, 256}, {0x2ea07400, 257}, {0x6ea07400, 258}, // uabd
	{0x0e207c00, 253}, {0x4e207c00, 254}, {0x0e607c00, 255}, {0x4e607c00, 256}, {0x0ea07c00, 257}, {0x4ea07c00, 258}, // saba
	{0x2e207c00, 253}, {0x6e207c00, 254}, {0x2e607c00, 255}, {0x6e607c00, 256}, {0x2ea07c00, 257}, {0x6ea07c00, 258}, // uaba
	{0x0e20a400, 253}, {0x4e20a400, 254}, {0x0e60a400, 255}, {0x4e60a400, 256}, {0x0ea0a400, 257}, {0x4ea0a400, 258}, // smaxp
	{0x2e20a400, 253}, {0x6e20a400, 254}, {0x2e60a400, 255}, {0x6e60a400, 256}, {0x2ea0a400, 257}, {0x6ea0a400, 258}, // umaxp
	{0x0e20ac00, 253}, {0x4e20ac00, 254}, {0x0e60ac00, 255}, {0x4e60ac00, 256}, {0x0ea0ac00, 257}, {0x4ea0ac00, 258}, // sminp
	{0x2e20ac00, 253}, {0x6e20ac00, 254}, {0x2e60ac00, 255}, {0x6e60ac00, 256}, {0x2ea0ac00, 257}, {0x6ea0ac00, 258}, // uminp
	{0x2e601c00, 253}, {0x6e601c00, 254}, // bsl
	{0x2ea01c00, 253}, {0x6ea01c00, 254}, // bit
	{0x2ee01c00, 253}, {0x6ee01c00, 254}, // bif
	{0x0e001800, 253}, {0x4e001800, 254}, {0x0e401800, 255}, {0x4e401800, 256}, {0x0e801800, 257}, {0x4e801800, 258}, {0x4ec01800, 259}, // uzp1
	{0x0e002800, 253}, {0x4e002800, 254}, {0x0e402800, 255}, {0x4e402800, 256}, {0x0e802800, 257}, {0x4e802800, 258}, {0x4ec02800, 259}, // trn1
	{0x0e003800, 253}, {0x4e003800, 254}, {0x0e403800, 255}, {0x4e403800, 256}, {0x0e803800, 257}, {0x4e803800, 258}, {0x4ec03800, 259}, // zip1
	{0x0e005800, 253}, {0x4e005800, 254}, {0x0e405800, 255}, {0x4e405800, 256}, {0x0e805800, 257}, {0x4e805800, 258}, {0x4ec05800, 259}, // uzp2
	{0x0e006800, 253}, {0x4e006800, 254}, {0x0e406800, 255}, {0x4e406800, 256}, {0x0e806800, 257}, {0x4e806800, 258}, {0x4ec06800, 259}, // trn2
	{0x0e007800, 253}, {0x4e007800, 254}, {0x0e407800, 255}, {0x4e407800, 256}, {0x0e807800, 257}, {0x4e807800, 258}, {0x4ec07800, 259}, // zip2
	{0x0e20cc00, 257}, {0x4e20cc00, 258}, {0x4e60cc00, 259}, {0x0f801000, 375}, {0x4f801000, 376}, {0x4fc01000, 379}, {0x5f801000, 378}, {0x5fc01000, 380}, {0x0e400c00, 255}, {0x4e400c00, 256}, {0x0f001000, 373}, {0x4f001000, 374}, {0x5f001000, 377}, // fmla
	{0x0e20dc00, 257}, {0x4e20dc00, 258}, {0x4e60dc00, 259}, {0x5e20dc00, 198}, {0x5e60dc00, 197}, {0x2f809000, 375}, {0x6f809000, 376}, {0x6fc09000, 379}, {0x7f809000, 378}, {0x7fc09000, 380}, {0x0e401c00, 255}, {0x4e401c00, 256}, {0x5e401c00, 199}, {0x2f009000, 373}, {0x6f009000, 374}, {0x7f009000, 377}, // fmulx
	{0x0e20e400, 257}, {0x4e20e400, 258}, {0x4e60e400, 259}, {0x5e20e400, 198}, {0x5e60e400, 197}, {0x0ea0d800, 277}, {0x4ea0d800, 278}, {0x4ee0d800, 279}, {0x5ea0d800, 280}, {0x5ee0d800, 281}, {0x0e402400, 255}, {0x4e402400, 256}, {0x5e402400, 199}, {0x0ef8d800, 526}, {0x4ef8d800, 527}, {0x5ef8d800, 528}, // fcmeq
	{0x0e20fc00, 257}, {0x4e20fc00, 258}, {0x4e60fc00, 259}, {0x5e20fc00, 198}, {0x5e60fc00, 197}, {0x0e403c00, 255}, {0x4e403c00, 256}, {0x5e403c00, 199}, // frecps
	{0x0ea0cc00, 257}, {0x4ea0cc00, 258}, {0x4ee0cc00, 259}, {0x0f805000, 375}, {0x4f805000, 376}, {0x4fc05000, 379}, {0x5f805000, 378}, {0x5fc05000, 380}, {0x0ec00c00, 255}, {0x4ec00c00, 256}, {0x0f005000, 373}, {0x4f005000, 374}, {0x5f005000, 377}, // fmls
	{0x0ea0fc00, 257}, {0x4ea0fc00, 258}, {0x4ee0fc00, 259}, {0x5ea0fc00, 198}, {0x5ee0fc00, 197}, {0x0ec03c00, 255}, {0x4ec03c00, 256}, {0x5ec03c00, 199}, // frsqrts
	{0x2e20c400, 257}, {0x6e20c400, 258}, {0x6e60c400, 259}, {0x7e30c800, 299}, {0x7e70c800, 298}, {0x2e400400, 255}, {0x6e400400, 256}, // fmaxnmp
	{0x2e20d400, 257}, {0x6e20d400, 258}, {0x6e60d400, 259}, {0x7e30d800, 299}, {0x7e70d800, 298}, {0x2e401400, 255}, {0x6e401400, 256}, // faddp
	{0x2e20e400, 257}, {0x6e20e400, 258}, {0x6e60e400, 259}, {0x7e20e400, 198}, {0x7e60e400, 197}, {0x2ea0c800, 277}, {0x6ea0c800, 278}, {0x6ee0c800, 279}, {0x7ea0c800, 280}, {0x7ee0c800, 281}, {0x2e402400, 255}, {0x6e402400, 256}, {0x7e402400, 199}, {0x2ef8c800, 526}, {0x6ef8c800, 527}, {0x7ef8c800, 528}, // fcmge
	{0x2e20ec00, 257}, {0x6e20ec00, 258}, {0x6e60ec00, 259}, {0x7e20ec00, 198}, {0x7e60ec00, 197}, {0x2e402c00, 255}, {0x6e402c00, 256}, {0x7e402c00, 199}, // facge
	{0x2e20f400, 257}, {0x6e20f400, 258}, {0x6e60f400, 259}, {0x7e30f800, 299}, {0x7e70f800, 298}, {0x2e403400, 255}, {0x6e403400, 256}, // fmaxp
	{0x2ea0c400, 257}, {0x6ea0c400, 258}, {0x6ee0c400, 259}, {0x7eb0c800, 299}, {0x7ef0c800, 298}, {0x2ec00400, 255}, {0x6ec00400, 256}, // fminnmp
	{0x2ea0d400, 257}, {0x6ea0d400, 258}, {0x6ee0d400, 259}, {0x7ea0d400, 198}, {0x7ee0d400, 197}, {0x2ec01400, 255}, {0x6ec01400, 256}, {0x7ec01400, 199}, // fabd
	{0x2ea0e400, 257}, {0x6ea0e400, 258}, {0x6ee0e400, 259}, {0x7ea0e400, 198}, {0x7ee0e400, 197}, {0x0ea0c800, 277}, {0x4ea0c800, 278}, {0x4ee0c800, 279}, {0x5ea0c800, 280}, {0x5ee0c800, 281}, {0x2ec02400, 255}, {0x6ec02400, 256}, {0x7ec02400, 199}, {0x0ef8c800, 526}, {0x4ef8c800, 527}, {0x5ef8c800, 528}, // fcmgt
	{0x2ea0ec00, 257}, {0x6ea0ec00, 258}, {0x6ee0ec00, 259}, {0x7ea0ec00, 198}, {0x7ee0ec00, 197}, {0x2ec02c00, 255}, {0x6ec02c00, 256}, {0x7ec02c00, 199}, // facgt
	{0x2ea0f400, 257}, {0x6ea0f400, 258}, {0x6ee0f400, 259}, {0x7eb0f800, 299}, {0x7ef0f800, 298}, {0x2ec03400, 255}, {0x6ec03400, 256}, // fminp
	{0x0e205800, 261}, {0x4e205800, 262}, // cnt
	{0x0e20b800, 261}, {0x4e20b800, 262}, {0x0e60b800, 263}, {0x4e60b800, 264}, {0x0ea0b800, 265}, {0x4ea0b800, 266}, {0x4ee0b800, 267}, {0x5ee0b800, 200}, // abs
	{0x0e207800, 261}, {0x4e207800, 262}, {0x0e607800, 263}, {0x4e607800, 264}, {0x0ea07800, 265}, {0x4ea07800, 266}, {0x4ee07800, 267}, {0x5e207800, 268}, {0x5e607800, 202}, {0x5ea07800, 201}, {0x5ee07800, 200}, // sqabs
	{0x2e207800, 261}, {0x6e207800, 262}, {0x2e607800, 263}, {0x6e607800, 264}, {0x2ea07800, 265}, {0x6ea07800, 266}, {0x6ee07800, 267}, {0x7e207800, 268}, {0x7e607800, 202}, {0x7ea07800, 201}, {0x7ee07800, 200}, // sqneg
	{0x0e203800, 261}, {0x4e203800, 262}, {0x0e603800, 263}, {0x4e603800, 264}, {0x0ea03800, 265}, {0x4ea03800, 266}, {0x4ee03800, 267}, {0x5e203800, 268}, {0x5e603800, 202}, {0x5ea03800, 201}, {0x5ee03800, 200}, // suqadd
	{0x2e203800, 261}, {0x6e203800, 262}, {0x2e603800, 263}, {0x6e603800, 264}, {0x2ea03800, 265}, {0x6ea03800, 266}, {0x6ee03800, 267}, {0x7e203800, 268}, {0x7e603800, 202}, {0x7ea03800, 201}, {0x7ee03800, 200}, // usqadd
	{0x0ea1c800, 265}, {0x4ea1c800, 266}, // urecpe
	{0x2ea1c800, 265}, {0x6ea1c800, 266}, // ursqrte
	{0x0e20a800, 269}, {0x4e20a800, 270}, {0x0e60a800, 271}, {0x4e60a800, 272}, {0x0ea0a800, 273}, {0x4ea0a800, 274}, {0x4ee0a800, 275}, {0x5ee0a800, 276}, // cmlt
	{0x2e209800, 269}, {0x6e209800, 270}, {0x2e609800, 271}, {0x6e609800, 272}, {0x2ea09800, 273}, {0x6ea09800, 274}, {0x6ee09800, 275}, {0x7ee09800, 276}, // cmle
	{0x0ea1d800, 265}, {0x4ea1d800, 266}, {0x4ee1d800, 267}, {0x5ea1d800, 201}, {0x5ee1d800, 200}, {0x0ef9d800, 263}, {0x4ef9d800, 264}, {0x5ef9d800, 202}, // frecpe
	{0x2ea1d800, 265}, {0x6ea1d800, 266}, {0x6ee1d800, 267}, {0x7ea1d800, 201}, {0x7ee1d800, 200}, {0x2ef9d800, 263}, {0x6ef9d800, 264}, {0x7ef9d800, 202}, // frsqrte
	{0x0ea0e800, 277}, {0x4ea0e800, 278}, {0x4ee0e800, 279}, {0x5ea0e800, 280}, {0x5ee0e800, 281}, {0x0ef8e800, 526}, {0x4ef8e800, 527}, {0x5ef8e800, 528}, // fcmlt
	{0x2ea0d800, 277}, {0x6ea0d800, 278}, {0x6ee0d800, 279}, {0x7ea0d800, 280}, {0x7ee0d800, 281}, {0x2ef8d800, 526}, {0x6ef8d800, 527}, {0x7ef8d800, 528}, // fcmle
	{0x5ea1f800, 201}, {0x5ee1f800, 200}, {0x5ef9f800, 202}, // frecpx
	{0x0e202800, 282}, {0x4e202800, 283}, {0x0e602800, 284}, {0x4e602800, 285}, {0x0ea02800, 286}, {0x4ea02800, 287}, // saddlp
	{0x2e202800, 282}, {0x6e202800, 283}, {0x2e602800, 284}, {0x6e602800, 285}, {0x2ea02800, 286}, {0x6ea02800, 287}, // uaddlp
	{0x0e206800, 282}, {0x4e206800, 283}, {0x0e606800, 284}, {0x4e606800, 285}, {0x0ea06800, 286}, {0x4ea06800, 287}, // sadalp
	{0x2e206800, 282}, {0x6e206800, 283}, {0x2e606800, 284}, {0x6e606800, 285}, {0x2ea06800, 286}, {0x6ea06800, 287}, // uadalp
	{0x0e31b800, 288}, {0x4e31b800, 289}, {0x0e71b800, 290}, {0x4e71b800, 291}, {0x4eb1b800, 292}, // addv
	{0x0e30a800, 288}, {0x4e30a800, 289}, {0x0e70a800, 290}, {0x4e70a800, 291}, {0x4eb0a800, 292}, // smaxv
	{0x2e30a800, 288}, {0x6e30a800, 289}, {0x2e70a800, 290}, {0x6e70a800, 291}, {0x6eb0a800, 292}, // umaxv
	{0x0e31a800, 288}, {0x4e31a800, 289}, {0x0e71a800, 290}, {0x4e71a800, 291}, {0x4eb1a800, 292}, // sminv
	{0x2e31a800, 288}, {0x6e31a800, 289}, {0x2e71a800, 290}, {0x6e71a800, 291}, {0x6eb1a800, 292}, // uminv
	{0x0e303800, 293}, {0x4e303800, 294}, {0x0e703800, 295}, {0x4e703800, 296}, {0x4eb03800, 297}, // saddlv
	{0x2e303800, 293}, {0x6e303800, 294}, {0x2e703800, 295}, {0x6e703800, 296}, {0x6eb03800, 297}, // uaddlv
	{0x6e30c800, 292}, {0x0e30c800, 290}, {0x4e30c800, 291}, // fmaxnmv
	{0x6e30f800, 292}, {0x0e30f800, 290}, {0x4e30f800, 291}, // fmaxv
	{0x6eb0c800, 292}, {0x0eb0c800, 290}, {0x4eb0c800, 291}, // fminnmv
	{0x6eb0f800, 292}, {0x0eb0f800, 290}, {0x4eb0f800, 291}, // fminv
	{0x0e200000, 300}, {0x0e600000, 301}, {0x0ea00000, 302}, // saddl
	{0x4e200000, 303}, {0x4e600000, 304}, {0x4ea00000, 305}, // saddl2
	{0x2e200000, 300}, {0x2e600000, 301}, {0x2ea00000, 302}, // uaddl
	{0x6e200000, 303}, {0x6e600000, 304}, {0x6ea00000, 305}, // uaddl2
	{0x0e202000, 300}, {0x0e602000, 301}, {0x0ea02000, 302}, // ssubl
	{0x4e202000, 303}, {0x4e602000, 304}, {0x4ea02000, 305}, // ssubl2
	{0x2e202000, 300}, {0x2e602000, 301}, {0x2ea02000, 302}, // usubl
	{0x6e202000, 303}, {0x6e602000, 304}, {0x6ea02000, 305}, // usubl2
	{0x0e205000, 300}, {0x0e605000, 301}, {0x0ea05000, 302}, // sabal
	{0x4e205000, 303}, {0x4e605000, 304}, {0x4ea05000, 305}, // sabal2
	{0x2e205000, 300}, {0x2e605000, 301}, {0x2ea05000, 302}, // uabal
	{0x6e205000, 303}, {0x6e605000, 304}, {0x6ea05000, 305}, // uabal2
	{0x0e207000, 300}, {0x0e607000, 301}, {0x0ea07000, 302}, // sabdl
	{0x4e207000, 303}, {0x4e607000, 304}, {0x4ea07000, 305}, // sabdl2
	{0x2e207000, 300}, {0x2e607000, 301}, {0x2ea07000, 302}, // uabdl
	{0x6e207000, 303}, {0x6e607000, 304}, {0x6ea07000, 305}, // uabdl2
	{0x0e208000, 300}, {0x0e608000, 301}, {0x0ea08000, 302}, {0x0f402000, 381}, {0x0f802000, 382}, // smlal
	{0x4e208000, 303}, {0x4e608000, 304}, {0x4ea08000, 305}, {0x4f402000, 383}, {0x4f802000, 384}, // smlal2
	{0x2e208000, 300}, {0x2e608000, 301}, {0x2ea08000, 302}, {0x2f402000, 381}, {0x2f802000, 382}, // umlal
	{0x6e208000, 303}, {0x6e608000, 304}, {0x6ea08000, 305}, {0x6f402000, 383}, {0x6f802000, 384}, // umlal2
	{0x0e20a000, 300}, {0x0e60a000, 301}, {0x0ea0a000, 302}, {0x0f406000, 381}, {0x0f806000, 382}, // smlsl
	{0x4e20a000, 303}, {0x4e60a000, 304}, {0x4ea0a000, 305}, {0x4f406000, 383}, {0x4f806000, 384}, // smlsl2
	{0x2e20a000, 300}, {0x2e60a000, 301}, {0x2ea0a000, 302}, {0x2f406000, 381}, {0x2f806000, 382}, // umlsl
	{0x6e20a000, 303}, {0x6e60a000, 304}, {0x6ea0a000, 305}, {0x6f406000, 383}, {0x6f806000, 384}, // umlsl2
	{0x4e20c000, 303}, {0x4e60c000, 304}, {0x4ea0c000, 305}, {0x4f40a000, 383}, {0x4f80a000, 384}, // smull2
	{0x6e20c000, 303}, {0x6e60c000, 304}, {0x6ea0c000, 305}, {0x6f40a000, 383}, {0x6f80a000, 384}, // umull2
	{0x0e201000, 306}, {0x0e601000, 307}, {0x0ea01000, 308}, // saddw
	{0x4e201000, 309}, {0x4e601000, 310}, {0x4ea01000, 311}, // saddw2
	{0x2e201000, 306}, {0x2e601000, 307}, {0x2ea01000, 308}, // uaddw
	{0x6e201000, 309}, {0x6e601000, 310}, {0x6ea01000, 311}, // uaddw2
	{0x0e203000, 306}, {0x0e603000, 307}, {0x0ea03000, 308}, // ssubw
	{0x4e203000, 309}, {0x4e603000, 310}, {0x4ea03000, 311}, // ssubw2
	{0x2e203000, 306}, {0x2e603000, 307}, {0x2ea03000, 308}, // usubw
	{0x6e203000, 309}, {0x6e603000, 310}, {0x6ea03000, 311}, // usubw2
	{0x0e609000, 301}, {0x0ea09000, 302}, {0x5e609000, 312}, {0x5ea09000, 313}, {0x0f403000, 381}, {0x0f803000, 382}, {0x5f403000, 385}, {0x5f803000, 386}, // sqdmlal
	{0x4e609000, 304}, {0x4ea09000, 305}, {0x4f403000, 383}, {0x4f803000, 384}, // sqdmlal2
	{0x0e60b000, 301}, {0x0ea0b000, 302}, {0x5e60b000, 312}, {0x5ea0b000, 313}, {0x0f407000, 381}, {0x0f807000, 382}, {0x5f407000, 385}, {0x5f807000, 386}, // sqdmlsl
	{0x4e60b000, 304}, {0x4ea0b000, 305}, {0x4f407000, 383}, {0x4f807000, 384}, // sqdmlsl2
	{0x0e60d000, 301}, {0x0ea0d000, 302}, {0x5e60d000, 312}, {0x5ea0d000, 313}, {0x0f40b000, 381}, {0x0f80b000, 382}, {0x5f40b000, 385}, {0x5f80b000, 386}, // sqdmull
	{0x4e60d000, 304}, {0x4ea0d000, 305}, {0x4f40b000, 383}, {0x4f80b000, 384}, // sqdmull2
	{0x0e20e000, 300}, {0x0ee0e000, 314}, // pmull
	{0x4e20e000, 303}, {0x4ee0e000, 315}, // pmull2
	{0x0e204000, 316}, {0x0e604000, 317}, {0x0ea04000, 318}, // addhn
	{0x4e204000, 319}, {0x4e604000, 320}, {0x4ea04000, 321}, // addhn2
	{0x2e204000, 316}, {0x2e604000, 317}, {0x2ea04000, 318}, // raddhn
	{0x6e204000, 319}, {0x6e604000, 320}, {0x6ea04000, 321}, // raddhn2
	{0x0e206000, 316}, {0x0e606000, 317}, {0x0ea06000, 318}, // subhn
	{0x4e206000, 319}, {0x4e606000, 320}, {0x4ea06000, 321}, // subhn2
	{0x2e206000, 316}, {0x2e606000, 317}, {0x2ea06000, 318}, // rsubhn
	{0x6e206000, 319}, {0x6e606000, 320}, {0x6ea06000, 321}, // rsubhn2
	{0x0e212800, 322}, {0x0e612800, 323}, {0x0ea12800, 324}, // xtn
	{0x4e212800, 325}, {0x4e612800, 326}, {0x4ea12800, 327}, // xtn2
	{0x0e214800, 322}, {0x0e614800, 323}, {0x0ea14800, 324}, {0x5e214800, 328}, {0x5e614800, 226}, {0x5ea14800, 221}, // sqxtn
	{0x4e214800, 325}, {0x4e614800, 326}, {0x4ea14800, 327}, // sqxtn2
	{0x2e214800, 322}, {0x2e614800, 323}, {0x2ea14800, 324}, {0x7e214800, 328}, {0x7e614800, 226}, {0x7ea14800, 221}, // uqxtn
	{0x6e214800, 325}, {0x6e614800, 326}, {0x6ea14800, 327}, // uqxtn2
	{0x2e212800, 322}, {0x2e612800, 323}, {0x2ea12800, 324}, {0x7e212800, 328}, {0x7e612800, 226}, {0x7ea12800, 221}, // sqxtun
	{0x6e212800, 325}, {0x6e612800, 326}, {0x6ea12800, 327}, // sqxtun2
	{0x0e216800, 323}, {0x0e616800, 324}, // fcvtn
	{0x4e216800, 326}, {0x4e616800, 327}, // fcvtn2
	{0x2e616800, 324}, {0x7e616800, 221}, // fcvtxn
	{0x6e616800, 327},                    // fcvtxn2
	{0x0e217800, 329}, {0x0e617800, 330}, // fcvtl
	{0x4e217800, 285}, {0x4e617800, 287}, // fcvtl2
	{0x2e213800, 331}, {0x2e613800, 332}, {0x2ea13800, 333}, // shll
	{0x6e213800, 334}, {0x6e613800, 335}, {0x6ea13800, 336}, // shll2
	{0x0f080400, 337}, {0x4f080400, 338}, {0x0f100400, 339}, {0x4f100400, 340}, {0x0f200400, 341}, {0x4f200400, 342}, {0x4f400400, 343}, {0x5f400400, 344}, // sshr
	{0x2f080400, 337}, {0x6f080400, 338}, {0x2f100400, 339}, {0x6f100400, 340}, {0x2f200400, 341}, {0x6f200400, 342}, {0x6f400400, 343}, {0x7f400400, 344}, // ushr
	{0x0f081400, 337}, {0x4f081400, 338}, {0x0f101400, 339}, {0x4f101400, 340}, {0x0f201400, 341}, {0x4f201400, 342}, {0x4f401400, 343}, {0x5f401400, 344}, // ssra
	{0x2f081400, 337}, {0x6f081400, 338}, {0x2f101400, 339}, {0x6f101400, 340}, {0x2f201400, 341}, {0x6f201400, 342}, {0x6f401400, 343}, {0x7f401400, 344}, // usra
	{0x0f082400, 337}, {0x4f082400, 338}, {0x0f102400, 339}, {0x4f102400, 340}, {0x0f202400, 341}, {0x4f202400, 342}, {0x4f402400, 343}, {0x5f402400, 344}, // srshr
	{0x2f082400, 337}, {0x6f082400, 338}, {0x2f102400, 339}, {0x6f102400, 340}, {0x2f202400, 341}, {0x6f202400, 342}, {0x6f402400, 343}, {0x7f402400, 344}, // urshr
	{0x0f083400, 337}, {0x4f083400, 338}, {0x0f103400, 339}, {0x4f103400, 340}, {0x0f203400, 341}, {0x4f203400, 342}, {0x4f403400, 343}, {0x5f403400, 344}, // srsra
	{0x2f083400, 337}, {0x6f083400, 338}, {0x2f103400, 339}, {0x6f103400, 340}, {0x2f203400, 341}, {0x6f203400, 342}, {0x6f403400, 343}, {0x7f403400, 344}, // ursra
	{0x0f089400, 357}, {0x0f109400, 358}, {0x0f209400, 359}, {0x5f089400, 363}, {0x5f109400, 364}, {0x5f209400, 365}, // sqshrn
	{0x4f089400, 360}, {0x4f109400, 361}, {0x4f209400, 362}, // sqshrn2
	{0x2f089400, 357}, {0x2f109400, 358}, {0x2f209400, 359}, {0x7f089400, 363}, {0x7f109400, 364}, {0x7f209400, 365}, // uqshrn
	{0x6f089400, 360}, {0x6f109400, 361}, {0x6f209400, 362}, // uqshrn2
	{0x0f089c00, 357}, {0x0f109c00, 358}, {0x0f209c00, 359}, {0x5f089c00, 363}, {0x5f109c00, 364}, {0x5f209c00, 365}, // sqrshrn
	{0x4f089c00, 360}, {0x4f109c00, 361}, {0x4f209c00, 362}, // sqrshrn2
	{0x2f089c00, 357}, {0x2f109c00, 358}, {0x2f209c00, 359}, {0x7f089c00, 363}, {0x7f109c00, 364}, {0x7f209c00, 365}, // uqrshrn
	{0x6f089c00, 360}, {0x6f109c00, 361}, {0x6f209c00, 362}, // uqrshrn2
	{0x0f08a400, 366}, {0x0f10a400, 367}, {0x0f20a400, 368}, // sshll
	{0x4f08a400, 369}, {0x4f10a400, 370}, {0x4f20a400, 371}, // sshll2
	{0x2f08a400, 366}, {0x2f10a400, 367}, {0x2f20a400, 368}, // ushll
	{0x6f08a400, 369}, {0x6f10a400, 370}, {0x6f20a400, 371}, // ushll2
	{0x0f08a400, 372}, {0x0f10a400, 329}, {0x0f20a400, 330}, // sxtl
	{0x4f08a400, 283}, {0x4f10a400, 285}, {0x4f20a400, 287}, // sxtl2
	{0x2f08a400, 372}, {0x2f10a400, 329}, {0x2f20a400, 330}, // uxtl
	{0x6f08a400, 283}, {0x6f10a400, 285}, {0x6f20a400, 287}, // uxtl2
	{0x2f084400, 337}, {0x6f084400, 338}, {0x2f104400, 339}, {0x6f104400, 340}, {0x2f204400, 341}, {0x6f204400, 342}, {0x6f404400, 343}, {0x7f404400, 344}, // sri
	{0x0f085400, 346}, {0x4f085400, 347}, {0x0f105400, 348}, {0x4f105400, 349}, {0x0f205400, 350}, {0x4f205400, 351}, {0x4f405400, 352}, {0x5f405400, 356}, // shl
	{0x2f085400, 346}, {0x6f085400, 347}, {0x2f105400, 348}, {0x6f105400, 349}, {0x2f205400, 350}, {0x6f205400, 351}, {0x6f405400, 352}, {0x7f405400, 356}, // sli
	{0x2f086400, 346}, {0x6f086400, 347}, {0x2f106400, 348}, {0x6f106400, 349}, {0x2f206400, 350}, {0x6f206400, 351}, {0x6f406400, 352}, {0x7f086400, 353}, {0x7f106400, 354}, {0x7f206400, 355}, {0x7f406400, 356}, // sqshlu
	{0x0f088400, 357}, {0x0f108400, 358}, {0x0f208400, 359}, // shrn
	{0x4f088400, 360}, {0x4f108400, 361}, {0x4f208400, 362}, // shrn2
	{0x0f088c00, 357}, {0x0f108c00, 358}, {0x0f208c00, 359}, // rshrn
	{0x4f088c00, 360}, {0x4f108c00, 361}, {0x4f208c00, 362}, // rshrn2
	{0x2f088400, 357}, {0x2f108400, 358}, {0x2f208400, 359}, {0x7f088400, 363}, {0x7f108400, 364}, {0x7f208400, 365}, // sqshrun
	{0x6f088400, 360}, {0x6f108400, 361}, {0x6f208400, 362}, // sqshrun2
	{0x2f088c00, 357}, {0x2f108c00, 358}, {0x2f208c00, 359}, {0x7f088c00, 363}, {0x7f108c00, 364}, {0x7f208c00, 365}, // sqrshrun
	{0x6f088c00, 360}, {0x6f108c00, 361}, {0x6f208c00, 362}, // sqrshrun2
	{0x0e809400, 387}, {0x4e809400, 388}, {0x0f80e000, 389}, {0x4f80e000, 390}, // sdot
	{0x2e809400, 387}, {0x6e809400, 388}, {0x2f80e000, 389}, {0x6f80e000, 390}, // udot
	{0x0e010400, 391}, {0x4e010400, 392}, {0x0e020400, 393}, {0x4e020400, 394}, {0x0e040400, 395}, {0x4e040400, 396}, {0x4e080400, 397}, {0x0e010c00, 398}, {0x4e010c00, 399}, {0x0e020c00, 400}, {0x4e020c00, 401}, {0x0e040c00, 402}, {0x4e040c00, 403}, {0x4e080c00, 404}, {0x5e010400, 413}, {0x5e020400, 414}, {0x5e040400, 415}, {0x5e080400, 416}, // dup
	{0x6e010400, 405}, {0x6e020400, 406}, {0x6e040400, 407}, {0x6e080400, 408}, {0x4e011c00, 409}, {0x4e021c00, 410}, {0x4e041c00, 411}, {0x4e081c00, 412}, // ins
	{0x0e013c00, 417}, {0x0e023c00, 418}, {0x0e043c00, 419}, {0x4e083c00, 420}, // umov
	{0x0e012c00, 417}, {0x0e022c00, 418}, {0x4e012c00, 421}, {0x4e022c00, 422}, {0x4e042c00, 423}, // smov
	{0x2e000000, 426}, {0x6e000000, 427}, // ext
	{0x0e000000, 428}, {0x4e000000, 429}, // tbl
	{0x0e001000, 428}, {0x4e001000, 429}, // tbx
	{0x0f00e400, 430}, {0x4f00e400, 431}, {0x2f00e400, 432}, {0x6f00e400, 433}, {0x0f000400, 434}, {0x4f000400, 435}, {0x0f008400, 436}, {0x4f008400, 437}, {0x0f00c400, 438}, {0x4f00c400, 439}, // movi
	{0x2f000400, 434}, {0x6f000400, 435}, {0x2f008400, 436}, {0x6f008400, 437}, {0x2f00c400, 438}, {0x6f00c400, 439}, // mvni
	{0x0c400000, 443}, {0x4c400000, 444}, {0x0c400400, 445}, {0x4c400400, 446}, {0x0c400800, 447}, {0x4c400800, 448}, {0x0c400c00, 449}, {0x4c400c00, 450}, {0x0d400000, 451}, {0x0d400000, 452}, {0x0d400000, 453}, {0x0d400000, 454}, // ld1
	{0x0c000000, 443}, {0x4c000000, 444}, {0x0c000400, 445}, {0x4c000400, 446}, {0x0c000800, 447}, {0x4c000800, 448}, {0x0c000c00, 449}, {0x4c000c00, 450}, {0x0d000000, 451}, {0x0d000000, 452}, {0x0d000000, 453}, {0x0d000000, 454}, // st1
	{0x0d40c000, 455}, {0x4d40c000, 456}, {0x0d40c400, 457}, {0x4d40c400, 458}, {0x0d40c800, 459}, {0x4d40c800, 460}, {0x0d40cc00, 461}, {0x4d40cc00, 462}, // ld1r
	{0x0c408000, 463}, {0x4c408000, 464}, {0x0c408400, 465}, {0x4c408400, 466}, {0x0c408800, 467}, {0x4c408800, 468}, {0x4c408c00, 469}, {0x0d600000, 470}, {0x0d600000, 471}, {0x0d600000, 472}, {0x0d600000, 473}, // ld2
	{0x0c008000, 463}, {0x4c008000, 464}, {0x0c008400, 465}, {0x4c008400, 466}, {0x0c008800, 467}, {0x4c008800, 468}, {0x4c008c00, 469}, {0x0d200000, 470}, {0x0d200000, 471}, {0x0d200000, 472}, {0x0d200000, 473}, // st2
	{0x0d60c000, 474}, {0x4d60c000, 475}, {0x0d60c400, 476}, {0x4d60c400, 477}, {0x0d60c800, 478}, {0x4d60c800, 479}, {0x0d60cc00, 480}, {0x4d60cc00, 481}, // ld2r
	{0x0c404000, 482}, {0x4c404000, 483}, {0x0c404400, 484}, {0x4c404400, 485}, {0x0c404800, 486}, {0x4c404800, 487}, {0x4c404c00, 488}, {0x0d402000, 489}, {0x0d402000, 490}, {0x0d402000, 491}, {0x0d402000, 492}, // ld3
	{0x0c004000, 482}, {0x4c004000, 483}, {0x0c004400, 484}, {0x4c004400, 485}, {0x0c004800, 486}, {0x4c004800, 487}, {0x4c004c00, 488}, {0x0d002000, 489}, {0x0d002000, 490}, {0x0d002000, 491}, {0x0d002000, 492}, // st3
	{0x0d40e000, 493}, {0x4d40e000, 494}, {0x0d40e400, 495}, {0x4d40e400, 496}, {0x0d40e800, 497}, {0x4d40e800, 498}, {0x0d40ec00, 499}, {0x4d40ec00, 500}, // ld3r
	{0x0c400000, 501}, {0x4c400000, 502}, {0x0c400400, 503}, {0x4c400400, 504}, {0x0c400800, 505}, {0x4c400800, 506}, {0x4c400c00, 507}, {0x0d602000, 508}, {0x0d602000, 509}, {0x0d602000, 510}, {0x0d602000, 511}, // ld4
	{0x0c000000, 501}, {0x4c000000, 502}, {0x0c000400, 503}, {0x4c000400, 504}, {0x0c000800, 505}, {0x4c000800, 506}, {0x4c000c00, 507}, {0x0d202000, 508}, {0x0d202000, 509}, {0x0d202000, 510}, {0x0d202000, 511}, // st4
	{0x0d60e000, 512}, {0x4d60e000, 513}, {0x0d60e400, 514}, {0x4d60e400, 515}, {0x0d60e800, 516}, {0x4d60e800, 517}, {0x0d60ec00, 518}, {0x4d60ec00, 519}, // ld4r
	{0x4e284800, 262},                                                          // aese
	{0x4e285800, 262},                                                          // aesd
	{0x4e286800, 262},                                                          // aesmc
	{0x4e287800, 262},                                                          // aesimc
	{0x5e280800, 201},                                                          // sha1h
	{0x5e281800, 266},                                                          // sha1su1
	{0x5e282800, 266},                                                          // sha256su0
	{0xcec08000, 267},                                                          // sha512su0
	{0x5e000000, 520},                                                          // sha1c
	{0x5e001000, 520},                                                          // sha1p
	{0x5e002000, 520},                                                          // sha1m
	{0x5e003000, 258},                                                          // sha1su0
	{0x5e004000, 521},                                                          // sha256h
	{0x5e005000, 521},                                                          // sha256h2
	{0x5e006000, 258},                                                          // sha256su1
	{0xce608000, 522},                                                          // sha512h
	{0xce608400, 522},                                                          // sha512h2
	{0xce608800, 259},                                                          // sha512su1
	{0xce608c00, 259},                                                          // rax1
	{0xce000000, 523},                                                          // eor3
	{0xce200000, 523},                                                          // bcax
	{0xce800000, 524},                                                          // xar
	{0xcec08400, 266},                                                          // sm4e
	{0xce60c000, 258},                                                          // sm3partw1
	{0xce60c400, 258},                                                          // sm3partw2
	{0xce60c800, 258},                                                          // sm4ekey
	{0xce400000, 525},                                                          // sm3ss1
	{0x0e809c00, 387}, {0x4e809c00, 388}, {0x0f80f000, 389}, {0x4f80f000, 390}, // usdot
	{0x0f00f000, 389}, {0x4f00f000, 390}, // sudot
	{0x4e80a400, 388},                    // smmla
	{0x6e80a400, 388},                    // ummla
	{0x4e80ac00, 388},                    // usmmla
	{0x6e40ec00, 304},                    // bfmmla
	{0x2ec0fc00, 304}, {0x0fc0f000, 533}, // bfmlalb
	{0x6ec0fc00, 304}, {0x4fc0f000, 533}, // bfmlalt
	{0x2e40fc00, 532}, {0x6e40fc00, 304}, // bfdot
	{0x1e634000, 226},                                                                             // bfcvt
	{0x0ea16800, 323},                                                                             // bfcvtn
	{0x4ea16800, 326},                                                                             // bfcvtn2
	{0x1e7e0000, 237},                                                                             // fjcvtzs
	{0x1e684000, 200}, {0x1e284000, 201}, {0x0e21e800, 265}, {0x4e21e800, 266}, {0x4e61e800, 267}, // frint32z
	{0x1e68c000, 200}, {0x1e28c000, 201}, {0x2e21e800, 265}, {0x6e21e800, 266}, {0x6e61e800, 267}, // frint32x
	{0x1e694000, 200}, {0x1e294000, 201}, {0x0e21f800, 265}, {0x4e21f800, 266}, {0x4e61f800, 267}, // frint64z
	{0x1e69c000, 200}, {0x1e29c000, 201}, {0x2e21f800, 265}, {0x6e21f800, 266}, {0x6e61f800, 267}, // frint64x
	{0xb8400800, 129}, {0xf8400800, 125}, // ldtr
	{0x38400800, 129},                    // ldtrb
	{0x78400800, 129},                    // ldtrh
	{0x38800800, 125}, {0x38c00800, 129}, // ldtrsb
	{0x78800800, 125}, {0x78c00800, 129}, // ldtrsh
	{0xb8800800, 125},                    // ldtrsw
	{0xb8000800, 129}, {0xf8000800, 125}, // sttr
	{0x38000800, 129},                    // sttrb
	{0x78000800, 129},                    // sttrh
	{0x99400000, 129}, {0xd9400000, 125}, // ldapur
	{0x19400000, 129},                    // ldapurb
	{0x59400000, 129},                    // ldapurh
	{0x19800000, 125}, {0x19c00000, 129}, // ldapursb
	{0x59800000, 125}, {0x59c00000, 129}, // ldapursh
	{0x99800000, 125},                    // ldapursw
	{0x99000000, 129}, {0xd9000000, 125}, // stlur
	{0x19000000, 129},                    // stlurb
	{0x59000000, 129},                    // stlurh
	{0x88df7c00, 184}, {0xc8df7c00, 185}, // ldlar
	{0x08df7c00, 184},                    // ldlarb
	{0x48df7c00, 184},                    // ldlarh
	{0x889f7c00, 184}, {0xc89f7c00, 185}, // stllr
	{0x089f7c00, 184}, // stllrb
	{0x489f7c00, 184}, // stllrh
	{0xdac10800, 123}, // pacda
	{0xdac10c00, 123}, // pacdb
	{0xdac11800, 123}, // autda
	{0xdac11c00, 123}, // autdb
	{0xdac123e0, 122}, // paciza
	{0xdac127e0, 122}, // pacizb
	{0xdac12be0, 122}, // pacdza
	{0xdac12fe0, 122}, // pacdzb
	{0xdac133e0, 122}, // autiza
	{0xdac137e0, 122}, // autizb
	{0xdac13be0, 122}, // autdza
	{0xdac13fe0, 122}, // autdzb
	{0xdac147e0, 122}, // xpacd
	{0xd71f0800, 534}, // braa
	{0xd61f081f, 99},  // braaz
	{0xd71f0c00, 534}, // brab
	{0xd61f0c1f, 99},  // brabz
	{0xd73f0800, 534}, // blraa
	{0xd63f081f, 99},  // blraaz
	{0xd73f0c00, 534}, // blrab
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
	{"dsb", 410, 412}, {"mrs", 412, 413}, {"msr", 413, 416}, {"dc", 416, 417}, {"ic", 417, 419},
	{"at", 419, 420}, {"tlbi", 420, 422}, {"sys", 422, 424}, {"sysl", 424, 425}, {"psb", 425, 426},
	{"tsb", 426, 427}, {"wfet", 427, 428}, {"wfit", 428, 429}, {"drps", 429, 430}, {"dcps1", 430, 432},
	{"dcps2", 432, 434}, {"dcps3", 434, 436}, {"xpaci", 436, 437}, {"pacia", 437, 438}, {"pacib", 438, 439},
	{"autia", 439, 440}, {"autib", 440, 441}, {"ldr", 441, 474}, {"ldur", 474, 481}, {"str", 481, 509},
	{"stur", 509, 516}, {"ldrb", 516, 520}, {"ldurb", 520, 521}, {"ldrh", 521, 525}, {"ldurh", 525, 526},
	{"strb", 526, 530}, {"sturb", 530, 531}, {"strh", 531, 535}, {"sturh", 535, 536}, {"ldrsb", 536, 544},
	{"ldursb", 544, 546}, {"ldrsh", 546, 554}, {"ldursh", 554, 556}, {"ldrsw", 556, 561}, {"ldursw", 561, 562},
	{"prfm", 562, 568}, {"prfum", 568, 570}, {"ldp", 570, 575}, {"stp", 575, 580}, {"ldnp", 580, 585},
	{"stnp", 585, 590}, {"ldpsw", 590, 591}, {"ldxr", 591, 593}, {"ldxrb", 593, 594}, {"ldxrh", 594, 595},
	{"ldaxr", 595, 597}, {"ldaxrb", 597, 598}, {"ldaxrh", 598, 599}, {"stxr", 599, 601}, {"stxrb", 601, 602},
	{"stxrh", 602, 603}, {"stlxr", 603, 605}, {"stlxrb", 605, 606}, {"stlxrh", 606, 607}, {"ldar", 607, 609},
	{"ldarb", 609, 610}, {"ldarh", 610, 611}, {"stlr", 611, 613}, {"stlrb", 613, 614}, {"stlrh", 614, 615},
	{"ldapr", 615, 617}, {"ldaprb", 617, 618}, {"ldaprh", 618, 619}, {"cas", 619, 621}, {"casb", 621, 622},
	{"cash", 622, 623}, {"casa", 623, 625}, {"casab", 625, 626}, {"casah", 626, 627}, {"casl", 627, 629},
	{"caslb", 629, 630}, {"caslh", 630, 631}, {"casal", 631, 633}, {"casalb", 633, 634}, {"casalh", 634, 635},
	{"ldxp", 635, 637}, {"ldaxp", 637, 639}, {"stxp", 639, 641}, {"stlxp", 641, 643}, {"casp", 643, 645},
	{"caspa", 645, 647}, {"caspl", 647, 649}, {"caspal", 649, 651}, {"ldadd", 651, 653}, {"ldaddb", 653, 654},
	{"ldaddh", 654, 655}, {"ldadda", 655, 657}, {"ldaddab", 657, 658}, {"ldaddah", 658, 659}, {"ldaddl", 659, 661},
	{"ldaddlb", 661, 662}, {"ldaddlh", 662, 663}, {"ldaddal", 663, 665}, {"ldaddalb", 665, 666}, {"ldaddalh", 666, 667},
	{"stadd", 667, 669}, {"staddb", 669, 670}, {"staddh", 670, 671}, {"staddl", 671, 673}, {"staddlb", 673, 674},
	{"staddlh", 674, 675}, {"ldclr", 675, 677}, {"ldclrb", 677, 678}, {"ldclrh", 678, 679}, {"ldclra", 679, 681},
	{"ldclrab", 681, 682}, {"ldclrah", 682, 683}, {"ldclrl", 683, 685}, {"ldclrlb", 685, 686}, {"ldclrlh", 686, 687},
	{"ldclral", 687, 689}, {"ldclralb", 689, 690}, {"ldclralh", 690, 691}, {"stclr", 691, 693}, {"stclrb", 693, 694},
	{"stclrh", 694, 695}, {"stclrl", 695, 697}, {"stclrlb", 697, 698}, {"stclrlh", 698, 699}, {"ldeor", 699, 701},
	{"ldeorb", 701, 702}, {"ldeorh", 702, 703}, {"ldeora", 703, 705}, {"ldeorab", 705, 706}, {"ldeorah", 706, 707},
	{"ldeorl", 707, 709}, {"ldeorlb", 709, 710}, {"ldeorlh", 710, 711}, {"ldeoral", 711, 713}, {"ldeoralb", 713, 714},
	{"ldeoralh", 714, 715}, {"steor", 715, 717}, {"steorb", 717, 718}, {"steorh", 718, 719}, {"steorl", 719, 721},
	{"steorlb", 721, 722}, {"steorlh", 722, 723}, {"ldset", 723, 725}, {"ldsetb", 725, 726}, {"ldseth", 726, 727},
	{"ldseta", 727, 729}, {"ldsetab", 729, 730}, {"ldsetah", 730, 731}, {"ldsetl", 731, 733}, {"ldsetlb", 733, 734},
	{"ldsetlh", 734, 735}, {"ldsetal", 735, 737}, {"ldsetalb", 737, 738}, {"ldsetalh", 738, 739}, {"stset", 739, 741},
	{"stsetb", 741, 742}, {"stseth", 742, 743}, {"stsetl", 743, 745}, {"stsetlb", 745, 746}, {"stsetlh", 746, 747},
	{"ldsmax", 747, 749}, {"ldsmaxb", 749, 750}, {"ldsmaxh", 750, 751}, {"ldsmaxa", 751, 753}, {"ldsmaxab", 753, 754},
	{"ldsmaxah", 754, 755}, {"ldsmaxl", 755, 757}, {"ldsmaxlb", 757, 758}, {"ldsmaxlh", 758, 759}, {"ldsmaxal", 759, 761},
	{"ldsmaxalb", 761, 762}, {"ldsmaxalh", 762, 763}, {"stsmax", 763, 765}, {"stsmaxb", 765, 766}, {"stsmaxh", 766, 767},
	{"stsmaxl", 767, 769}, {"stsmaxlb", 769, 770}, {"stsmaxlh", 770, 771}, {"ldsmin", 771, 773}, {"ldsminb", 773, 774},
	{"ldsminh", 774, 775}, {"ldsmina", 775, 777}, {"ldsminab", 777, 778}, {"ldsminah", 778, 779}, {"ldsminl", 779, 781},
	{"ldsminlb", 781, 782}, {"ldsminlh", 782, 783}, {"ldsminal", 783, 785}, {"ldsminalb", 785, 786}, {"ldsminalh", 786, 787},
	{"stsmin", 787, 789}, {"stsminb", 789, 790}, {"stsminh", 790, 791}, {"stsminl", 791, 793}, {"stsminlb", 793, 794},
	{"stsminlh", 794, 795}, {"ldumax", 795, 797}, {"ldumaxb", 797, 798}, {"ldumaxh", 798, 799}, {"ldumaxa", 799, 801},
	{"ldumaxab", 801, 802}, {"ldumaxah", 802, 803}, {"ldumaxl", 803, 805}, {"ldumaxlb", 805, 806}, {"ldumaxlh", 806, 807},
	{"ldumaxal", 807, 809}, {"ldumaxalb", 809, 810}, {"ldumaxalh", 810, 811}, {"stumax", 811, 813}, {"stumaxb", 813, 814},
	{"stumaxh", 814, 815}, {"stumaxl", 815, 817}, {"stumaxlb", 817, 818}, {"stumaxlh", 818, 819}, {"ldumin", 819, 821},
	{"lduminb", 821, 822}, {"lduminh", 822, 823}, {"ldumina", 823, 825}, {"lduminab", 825, 826}, {"lduminah", 826, 827},
	{"lduminl", 827, 829}, {"lduminlb", 829, 830}, {"lduminlh", 830, 831}, {"lduminal", 831, 833}, {"lduminalb", 833, 834},
	{"lduminalh", 834, 835}, {"stumin", 835, 837}, {"stuminb", 837, 838}, {"stuminh", 838, 839}, {"stuminl", 839, 841},
	{"stuminlb", 841, 842}, {"stuminlh", 842, 843}, {"swp", 843, 845}, {"swpb", 845, 846}, {"swph", 846, 847},
	{"swpa", 847, 849}, {"swpab", 849, 850}, {"swpah", 850, 851}, {"swpl", 851, 853}, {"swplb", 853, 854},
	{"swplh", 854, 855}, {"swpal", 855, 857}, {"swpalb", 857, 858}, {"swpalh", 858, 859}, {"fmul", 859, 875},
	{"fdiv", 875, 883}, {"fadd", 883, 891}, {"fsub", 891, 899}, {"fmax", 899, 907}, {"fmin", 907, 915},
	{"fmaxnm", 915, 923}, {"fminnm", 923, 931}, {"fnmul", 931, 934}, {"fmov", 934, 955}, {"fabs", 955, 963},
	{"fneg", 963, 971}, {"fsqrt", 971, 979}, {"frintn", 979, 987}, {"frintp", 987, 995}, {"frintm", 995, 1003},
	{"frintz", 1003, 1011}, {"frinta", 1011, 1019}, {"frintx", 1019, 1027}, {"frinti", 1027, 1035}, {"fmadd", 1035, 1038},
	{"fmsub", 1038, 1041}, {"fnmadd", 1041, 1044}, {"fnmsub", 1044, 1047}, {"fcmp", 1047, 1053}, {"fcmpe", 1053, 1059},
	{"fccmp", 1059, 1062}, {"fccmpe", 1062, 1065}, {"fcsel", 1065, 1068}, {"fcvt", 1068, 1074}, {"fcvtzs", 1074, 1102},
	{"fcvtzu", 1102, 1130}, {"fcvtns", 1130, 1144}, {"fcvtnu", 1144, 1158}, {"fcvtps", 1158, 1172}, {"fcvtpu", 1172, 1186},
	{"fcvtms", 1186, 1200}, {"fcvtmu", 1200, 1214}, {"fcvtas", 1214, 1228}, {"fcvtau", 1228, 1242}, {"scvtf", 1242, 1270},
	{"ucvtf", 1270, 1298}, {"pmul", 1298, 1300}, {"mla", 1300, 1310}, {"mls", 1310, 1320}, {"cmeq", 1320, 1336},
	{"cmtst", 1336, 1344}, {"cmgt", 1344, 1360}, {"cmge", 1360, 1376}, {"cmhi", 1376, 1384}, {"cmhs", 1384, 1392},
	{"addp", 1392, 1400}, {"sqdmulh", 1400, 1412}, {"sqrdmulh", 1412, 1424}, {"sqrdmlah", 1424, 1436}, {"sqrdmlsh", 1436, 1448},
	{"shadd", 1448, 1454}, {"uhadd", 1454, 1460}, {"sqadd", 1460, 1471}, {"uqadd", 1471, 1482}, {"srhadd", 1482, 1488},
	{"urhadd", 1488, 1494}, {"shsub", 1494, 1500}, {"uhsub", 1500, 1506}, {"sqsub", 1506, 1517}, {"uqsub", 1517, 1528},
	{"sshl", 1528, 1536}, {"ushl", 1536, 1544}, {"sqshl", 1544, 1566}, {"uqshl", 1566, 1588}, {"srshl", 1588, 1596},
	{"urshl", 1596, 1604}, {"sqrshl", 1604, 1615}, {"uqrshl", 1615, 1626}, {"smax", 1626, 1632}, {"umax", 1632, 1638},
	{"smin", 1638, 1644}, {"umin", 1644, 1650}, {"sabd", 1650, 1656}, {"uabd", 1656, 1662}, {"saba", 1662, 1668},
	{"uaba", 1668, 1674}, {"smaxp", 1674, 1680}, {"umaxp", 1680, 1686}, {"sminp", 1686, 1692}, {"uminp", 1692, 1698},
	{"bsl", 1698, 1700}, {"bit", 1700, 1702}, {"bif", 1702, 1704}, {"uzp1", 1704, 1711}, {"trn1", 1711, 1718},
	{"zip1", 1718, 1725}, {"uzp2", 1725, 1732}, {"trn2", 1732, 1739}, {"zip2", 1739, 1746}, {"fmla", 1746, 1759},
	{"fmulx", 1759, 1775}, {"fcmeq", 1775, 1791}, {"frecps", 1791, 1799}, {"fmls", 1799, 1812}, {"frsqrts", 1812, 1820},
	{"fmaxnmp", 1820, 1827}, {"faddp", 1827, 1834}, {"fcmge", 1834, 1850}, {"facge", 1850, 1858}, {"fmaxp", 1858, 1865},
	{"fminnmp", 1865, 1872}, {"fabd", 1872, 1880}, {"fcmgt", 1880, 1896}, {"facgt", 1896, 1904}, {"fminp", 1904, 1911},
	{"cnt", 1911, 1913}, {"abs", 1913, 1921}, {"sqabs", 1921, 1932}, {"sqneg", 1932, 1943}, {"suqadd", 1943, 1954},
	{"usqadd", 1954, 1965}, {"urecpe", 1965, 1967}, {"ursqrte", 1967, 1969}, {"cmlt", 1969, 1977}, {"cmle", 1977, 1985},
	{"frecpe", 1985, 1993}, {"frsqrte", 1993, 2001}, {"fcmlt", 2001, 2009}, {"fcmle", 2009, 2017}, {"frecpx", 2017, 2020},
	{"saddlp", 2020, 2026}, {"uaddlp", 2026, 2032}, {"sadalp", 2032, 2038}, {"uadalp", 2038, 2044}, {"addv", 2044, 2049},
	{"smaxv", 2049, 2054}, {"umaxv", 2054, 2059}, {"sminv", 2059, 2064}, {"uminv", 2064, 2069}, {"saddlv", 2069, 2074},
	{"uaddlv", 2074, 2079}, {"fmaxnmv", 2079, 2082}, {"fmaxv", 2082, 2085}, {"fminnmv", 2085, 2088}, {"fminv", 2088, 2091},
	{"saddl", 2091, 2094}, {"saddl2", 2094, 2097}, {"uaddl", 2097, 2100}, {"uaddl2", 2100, 2103}, {"ssubl", 2103, 2106},
	{"ssubl2", 2106, 2109}, {"usubl", 2109, 2112}, {"usubl2", 2112, 2115}, {"sabal", 2115, 2118}, {"sabal2", 2118, 2121},
	{"uabal", 2121, 2124}, {"uabal2", 2124, 2127}, {"sabdl", 2127, 2130}, {"sabdl2", 2130, 2133}, {"uabdl", 2133, 2136},
	{"uabdl2", 2136, 2139}, {"smlal", 2139, 2144}, {"smlal2", 2144, 2149}, {"umlal", 2149, 2154}, {"umlal2", 2154, 2159},
	{"smlsl", 2159, 2164}, {"smlsl2", 2164, 2169}, {"umlsl", 2169, 2174}, {"umlsl2", 2174, 2179}, {"smull2", 2179, 2184},
	{"umull2", 2184, 2189}, {"saddw", 2189, 2192}, {"saddw2", 2192, 2195}, {"uaddw", 2195, 2198}, {"uaddw2", 2198, 2201},
	{"ssubw", 2201, 2204}, {"ssubw2", 2204, 2207}, {"usubw", 2207, 2210}, {"usubw2", 2210, 2213}, {"sqdmlal", 2213, 2221},
	{"sqdmlal2", 2221, 2225}, {"sqdmlsl", 2225, 2233}, {"sqdmlsl2", 2233, 2237}, {"sqdmull", 2237, 2245}, {"sqdmull2", 2245, 2249},
	{"pmull", 2249, 2251}, {"pmull2", 2251, 2253}, {"addhn", 2253, 2256}, {"addhn2", 2256, 2259}, {"raddhn", 2259, 2262},
	{"raddhn2", 2262, 2265}, {"subhn", 2265, 2268}, {"subhn2", 2268, 2271}, {"rsubhn", 2271, 2274}, {"rsubhn2", 2274, 2277},
	{"xtn", 2277, 2280}, {"xtn2", 2280, 2283}, {"sqxtn", 2283, 2289}, {"sqxtn2", 2289, 2292}, {"uqxtn", 2292, 2298},
	{"uqxtn2", 2298, 2301}, {"sqxtun", 2301, 2307}, {"sqxtun2", 2307, 2310}, {"fcvtn", 2310, 2312}, {"fcvtn2", 2312, 2314},
	{"fcvtxn", 2314, 2316}, {"fcvtxn2", 2316, 2317}, {"fcvtl", 2317, 2319}, {"fcvtl2", 2319, 2321}, {"shll", 2321, 2324},
	{"shll2", 2324, 2327}, {"sshr", 2327, 2335}, {"ushr", 2335, 2343}, {"ssra", 2343, 2351}, {"usra", 2351, 2359},
	{"srshr", 2359, 2367}, {"urshr", 2367, 2375}, {"srsra", 2375, 2383}, {"ursra", 2383, 2391}, {"sqshrn", 2391, 2397},
	{"sqshrn2", 2397, 2400}, {"uqshrn", 2400, 2406}, {"uqshrn2", 2406, 2409}, {"sqrshrn", 2409, 2415}, {"sqrshrn2", 2415, 2418},
	{"uqrshrn", 2418, 2424}, {"uqrshrn2", 2424, 2427}, {"sshll", 2427, 2430}, {"sshll2", 2430, 2433}, {"ushll", 2433, 2436},
	{"ushll2", 2436, 2439}, {"sxtl", 2439, 2442}, {"sxtl2", 2442, 2445}, {"uxtl", 2445, 2448}, {"uxtl2", 2448, 2451},
	{"sri", 2451, 2459}, {"shl", 2459, 2467}, {"sli", 2467, 2475}, {"sqshlu", 2475, 2486}, {"shrn", 2486, 2489},
	{"shrn2", 2489, 2492}, {"rshrn", 2492, 2495}, {"rshrn2", 2495, 2498}, {"sqshrun", 2498, 2504}, {"sqshrun2", 2504, 2507},
	{"sqrshrun", 2507, 2513}, {"sqrshrun2", 2513, 2516}, {"sdot", 2516, 2520}, {"udot", 2520, 2524}, {"dup", 2524, 2542},
	{"ins", 2542, 2550}, {"umov", 2550, 2554}, {"smov", 2554, 2559}, {"ext", 2559, 2561}, {"tbl", 2561, 2563},
	{"tbx", 2563, 2565}, {"movi", 2565, 2575}, {"mvni", 2575, 2581}, {"ld1", 2581, 2593}, {"st1", 2593, 2605},
	{"ld1r", 2605, 2613}, {"ld2", 2613, 2624}, {"st2", 2624, 2635}, {"ld2r", 2635, 2643}, {"ld3", 2643, 2654},
	{"st3", 2654, 2665}, {"ld3r", 2665, 2673}, {"ld4", 2673, 2684}, {"st4", 2684, 2695}, {"ld4r", 2695, 2703},
	{"aese", 2703, 2704}, {"aesd", 2704, 2705}, {"aesmc", 2705, 2706}, {"aesimc", 2706, 2707}, {"sha1h", 2707, 2708},
	{"sha1su1", 2708, 2709}, {"sha256su0", 2709, 2710}, {"sha512su0", 2710, 2711}, {"sha1c", 2711, 2712}, {"sha1p", 2712, 2713},
	{"sha1m", 2713, 2714}, {"sha1su0", 2714, 2715}, {"sha256h", 2715, 2716}, {"sha256h2", 2716, 2717}, {"sha256su1", 2717, 2718},
	{"sha512h", 2718, 2719}, {"sha512h2", 2719, 2720}, {"sha512su1", 2720, 2721}, {"rax1", 2721, 2722}, {"eor3", 2722, 2723},
	{"bcax", 2723, 2724}, {"xar", 2724, 2725}, {"sm4e", 2725, 2726}, {"sm3partw1", 2726, 2727}, {"sm3partw2", 2727, 2728},
	{"sm4ekey", 2728, 2729}, {"sm3ss1", 2729, 2730}, {"usdot", 2730, 2734}, {"sudot", 2734, 2736}, {"smmla", 2736, 2737},
	{"ummla", 2737, 2738}, {"usmmla", 2738, 2739}, {"bfmmla", 2739, 2740}, {"bfmlalb", 2740, 2742}, {"bfmlalt", 2742, 2744},
	{"bfdot", 2744, 2746}, {"bfcvt", 2746, 2747}, {"bfcvtn", 2747, 2748}, {"bfcvtn2", 2748, 2749}, {"fjcvtzs", 2749, 2750},
	{"frint32z", 2750, 2755}, {"frint32x", 2755, 2760}, {"frint64z", 2760, 2765}, {"frint64x", 2765, 2770}, {"ldtr", 2770, 2772},
	{"ldtrb", 2772, 2773}, {"ldtrh", 2773, 2774}, {"ldtrsb", 2774, 2776}, {"ldtrsh", 2776, 2778}, {"ldtrsw", 2778, 2779},
	{"sttr", 2779, 2781}, {"sttrb", 2781, 2782}, {"sttrh", 2782, 2783}, {"ldapur", 2783, 2785}, {"ldapurb", 2785, 2786},
	{"ldapurh", 2786, 2787}, {"ldapursb", 2787, 2789}, {"ldapursh", 2789, 2791}, {"ldapursw", 2791, 2792}, {"stlur", 2792, 2794},
	{"stlurb", 2794, 2795}, {"stlurh", 2795, 2796}, {"ldlar", 2796, 2798}, {"ldlarb", 2798, 2799}, {"ldlarh", 2799, 2800},
	{"stllr", 2800, 2802}, {"stllrb", 2802, 2803}, {"stllrh", 2803, 2804}, {"pacda", 2804, 2805}, {"pacdb", 2805, 2806},
	{"autda", 2806, 2807}, {"autdb", 2807, 2808}, {"paciza", 2808, 2809}, {"pacizb", 2809, 2810}, {"pacdza", 2810, 2811},
	{"pacdzb", 2811, 2812}, {"autiza", 2812, 2813}, {"autizb", 2813, 2814}, {"autdza", 2814, 2815}, {"autdzb", 2815, 2816},
	{"xpacd", 2816, 2817}, {"braa", 2817, 2818}, {"braaz", 2818, 2819}, {"brab", 2819, 2820}, {"brabz", 2820, 2821},
	{"blraa", 2821, 2822}, {"blraaz", 2822, 2823}, {"blrab", 2823, 2824}, {"blrabz", 2824, 2825}, {"pacibz", 2825, 2826},
	{"autibz", 2826, 2827}, {"eretaa", 2827, 2828}, {"eretab", 2828, 2829}, {"esb", 2829, 2830}, {"dgh", 2830, 2831},
	{"ssbb", 2831, 2832}, {"pssbb", 2832, 2833}, {"cfinv", 2833, 2834}, {"xaflag", 2834, 2835}, {"axflag", 2835, 2836},
}

var spellings = [...]spelling.Entry[Op]{
	{Name: "abs", Op: ABS}, {Name: "adc", Op: ADC}, {Name: "adcs", Op: ADCS}, {Name: "add", Op: ADD}, {Name: "addhn", Op: ADDHN},
	{Name: "addhn2", Op: ADDHN2}, {Name: "addp", Op: ADDP}, {Name: "adds", Op: ADDS}, {Name: "addv", Op: ADDV}, {Name: "adr", Op: ADR},
	{Name: "adrp", Op: ADRP}, {Name: "aesd", Op: AESD}, {Name: "aese", Op: AESE}, {Name: "aesimc", Op: AESIMC}, {Name: "aesmc", Op: AESMC},
	{Name: "and", Op: AND}, {Name: "ands", Op: ANDS}, {Name: "asr", Op: ASR}, {Name: "asrv", Op: ASR}, {Name: "at", Op: AT},
	{Name: "autda", Op: AUTDA}, {Name: "autdb", Op: AUTDB}, {Name: "autdza", Op: AUTDZA}, {Name: "autdzb", Op: AUTDZB}, {Name: "autia", Op: AUTIA},
	{Name: "autia1716", Op: AUTIA1716}, {Name: "autiasp", Op: AUTIASP}, {Name: "autiaz", Op: AUTIAZ}, {Name: "autib", Op: AUTIB}, {Name: "autib1716", Op: AUTIB1716},
	{Name: "autibsp", Op: AUTIBSP}, {Name: "autibz", Op: AUTIBZ}, {Name: "autiza", Op: AUTIZA}, {Name: "autizb", Op: AUTIZB}, {Name: "axflag", Op: AXFLAG},
	{Name: "b", Op: B}, {Name: "b.al", Op: BAL}, {Name: "b.cc", Op: BCC}, {Name: "b.cs", Op: BCS}, {Name: "b.eq", Op: BEQ},
	{Name: "b.ge", Op: BGE}, {Name: "b.gt", Op: BGT}, {Name: "b.hi", Op: BHI}, {Name: "b.hs", Op: BCS}, {Name: "b.le", Op: BLE},
	{Name: "b.lo", Op: BCC}, {Name: "b.ls", Op: BLS}, {Name: "b.lt", Op: BLT}, {Name: "b.mi", Op: BMI}, {Name: "b.ne", Op: BNE},
	{Name: "b.pl", Op: BPL}, {Name: "b.vc", Op: BVC}, {Name: "b.vs", Op: BVS}, {Name: "bcax", Op: BCAX}, {Name: "bcc", Op: BCC},
	{Name: "bcs", Op: BCS}, {Name: "beq", Op: BEQ}, {Name: "bfc", Op: BFC}, {Name: "bfcvt", Op: BFCVT}, {Name: "bfcvtn", Op: BFCVTN},
	{Name: "bfcvtn2", Op: BFCVTN2}, {Name: "bfdot", Op: BFDOT}, {Name: "bfi", Op: BFI}, {Name: "bfm", Op: BFM}, {Name: "bfmlalb", Op: BFMLALB},
	{Name: "bfmlalt", Op: BFMLALT}, {Name: "bfmmla", Op: BFMMLA}, {Name: "bfxil", Op: BFXIL}, {Name: "bge", Op: BGE}, {Name: "bgt", Op: BGT},
	{Name: "bhi", Op: BHI}, {Name: "bhs", Op: BCS}, {Name: "bic", Op: BIC}, {Name: "bics", Op: BICS}, {Name: "bif", Op: BIF},
	{Name: "bit", Op: BIT}, {Name: "bl", Op: BL}, {Name: "ble", Op: BLE}, {Name: "blo", Op: BCC}, {Name: "blr", Op: BLR},
	{Name: "blraa", Op: BLRAA}, {Name: "blraaz", Op: BLRAAZ}, {Name: "blrab", Op: BLRAB}, {Name: "blrabz", Op: BLRABZ}, {Name: "bls", Op: BLS},
	{Name: "blt", Op: BLT}, {Name: "bmi", Op: BMI}, {Name: "bne", Op: BNE}, {Name: "bpl", Op: BPL}, {Name: "br", Op: BR},
	{Name: "braa", Op: BRAA}, {Name: "braaz", Op: BRAAZ}, {Name: "brab", Op: BRAB}, {Name: "brabz", Op: BRABZ}, {Name: "brk", Op: BRK},
	{Name: "bsl", Op: BSL}, {Name: "bti", Op: BTI}, {Name: "bvc", Op: BVC}, {Name: "bvs", Op: BVS}, {Name: "cas", Op: CAS},
	{Name: "casa", Op: CASA}, {Name: "casab", Op: CASAB}, {Name: "casah", Op: CASAH}, {Name: "casal", Op: CASAL}, {Name: "casalb", Op: CASALB},
	{Name: "casalh", Op: CASALH}, {Name: "casb", Op: CASB}, {Name: "cash", Op: CASH}, {Name: "casl", Op: CASL}, {Name: "caslb", Op: CASLB},
	{Name: "caslh", Op: CASLH}, {Name: "casp", Op: CASP}, {Name: "caspa", Op: CASPA}, {Name: "caspal", Op: CASPAL}, {Name: "caspl", Op: CASPL},
	{Name: "cbnz", Op: CBNZ}, {Name: "cbz", Op: CBZ}, {Name: "ccmn", Op: CCMN}, {Name: "ccmp", Op: CCMP}, {Name: "cfinv", Op: CFINV},
	{Name: "cinc", Op: CINC}, {Name: "cinv", Op: CINV}, {Name: "clrex", Op: CLREX}, {Name: "cls", Op: CLS}, {Name: "clz", Op: CLZ},
	{Name: "cmeq", Op: CMEQ}, {Name: "cmge", Op: CMGE}, {Name: "cmgt", Op: CMGT}, {Name: "cmhi", Op: CMHI}, {Name: "cmhs", Op: CMHS},
	{Name: "cmle", Op: CMLE}, {Name: "cmlt", Op: CMLT}, {Name: "cmn", Op: CMN}, {Name: "cmp", Op: CMP}, {Name: "cmtst", Op: CMTST},
	{Name: "cneg", Op: CNEG}, {Name: "cnt", Op: CNT}, {Name: "crc32b", Op: CRC32B}, {Name: "crc32cb", Op: CRC32CB}, {Name: "crc32ch", Op: CRC32CH},
	{Name: "crc32cw", Op: CRC32CW}, {Name: "crc32cx", Op: CRC32CX}, {Name: "crc32h", Op: CRC32H}, {Name: "crc32w", Op: CRC32W}, {Name: "crc32x", Op: CRC32X},
	{Name: "csdb", Op: CSDB}, {Name: "csel", Op: CSEL}, {Name: "cset", Op: CSET}, {Name: "csetm", Op: CSETM}, {Name: "csinc", Op: CSINC},
	{Name: "csinv", Op: CSINV}, {Name: "csneg", Op: CSNEG}, {Name: "dc", Op: DC}, {Name: "dcps1", Op: DCPS1}, {Name: "dcps2", Op: DCPS2},
	{Name: "dcps3", Op: DCPS3}, {Name: "dgh", Op: DGH}, {Name: "dmb", Op: DMB}, {Name: "drps", Op: DRPS}, {Name: "dsb", Op: DSB},
	{Name: "dup", Op: DUP}, {Name: "eon", Op: EON}, {Name: "eor", Op: EOR}, {Name: "eor3", Op: EOR3}, {Name: "eret", Op: ERET},
	{Name: "eretaa", Op: ERETAA}, {Name: "eretab", Op: ERETAB}, {Name: "esb", Op: ESB}, {Name: "ext", Op: EXT}, {Name: "extr", Op: EXTR},
	{Name: "fabd", Op: FABD}, {Name: "fabs", Op: FABS}, {Name: "facge", Op: FACGE}, {Name: "facgt", Op: FACGT}, {Name: "fadd", Op: FADD},
	{Name: "faddp", Op: FADDP}, {Name: "fccmp", Op: FCCMP}, {Name: "fccmpe", Op: FCCMPE}, {Name: "fcmeq", Op: FCMEQ}, {Name: "fcmge", Op: FCMGE},
	{Name: "fcmgt", Op: FCMGT}, {Name: "fcmle", Op: FCMLE}, {Name: "fcmlt", Op: FCMLT}, {Name: "fcmp", Op: FCMP}, {Name: "fcmpe", Op: FCMPE},
	{Name: "fcsel", Op: FCSEL}, {Name: "fcvt", Op: FCVT}, {Name: "fcvtas", Op: FCVTAS}, {Name: "fcvtau", Op: FCVTAU}, {Name: "fcvtl", Op: FCVTL},
	{Name: "fcvtl2", Op: FCVTL2}, {Name: "fcvtms", Op: FCVTMS}, {Name: "fcvtmu", Op: FCVTMU}, {Name: "fcvtn", Op: FCVTN}, {Name: "fcvtn2", Op: FCVTN2},
	{Name: "fcvtns", Op: FCVTNS}, {Name: "fcvtnu", Op: FCVTNU}, {Name: "fcvtps", Op: FCVTPS}, {Name: "fcvtpu", Op: FCVTPU}, {Name: "fcvtxn", Op: FCVTXN},
	{Name: "fcvtxn2", Op: FCVTXN2}, {Name: "fcvtzs", Op: FCVTZS}, {Name: "fcvtzu", Op: FCVTZU}, {Name: "fdiv", Op: FDIV}, {Name: "fjcvtzs", Op: FJCVTZS},
	{Name: "fmadd", Op: FMADD}, {Name: "fmax", Op: FMAX}, {Name: "fmaxnm", Op: FMAXNM}, {Name: "fmaxnmp", Op: FMAXNMP}, {Name: "fmaxnmv", Op: FMAXNMV},
	{Name: "fmaxp", Op: FMAXP}, {Name: "fmaxv", Op: FMAXV}, {Name: "fmin", Op: FMIN}, {Name: "fminnm", Op: FMINNM}, {Name: "fminnmp", Op: FMINNMP},
	{Name: "fminnmv", Op: FMINNMV}, {Name: "fminp", Op: FMINP}, {Name: "fminv", Op: FMINV}, {Name: "fmla", Op: FMLA}, {Name: "fmls", Op: FMLS},
	{Name: "fmov", Op: FMOV}, {Name: "fmsub", Op: FMSUB}, {Name: "fmul", Op: FMUL}, {Name: "fmulx", Op: FMULX}, {Name: "fneg", Op: FNEG},
	{Name: "fnmadd", Op: FNMADD}, {Name: "fnmsub", Op: FNMSUB}, {Name: "fnmul", Op: FNMUL}, {Name: "frecpe", Op: FRECPE}, {Name: "frecps", Op: FRECPS},
	{Name: "frecpx", Op: FRECPX}, {Name: "frint32x", Op: FRINT32X}, {Name: "frint32z", Op: FRINT32Z}, {Name: "frint64x", Op: FRINT64X}, {Name: "frint64z", Op: FRINT64Z},
	{Name: "frinta", Op: FRINTA}, {Name: "frinti", Op: FRINTI}, {Name: "frintm", Op: FRINTM}, {Name: "frintn", Op: FRINTN}, {Name: "frintp", Op: FRINTP},
	{Name: "frintx", Op: FRINTX}, {Name: "frintz", Op: FRINTZ}, {Name: "frsqrte", Op: FRSQRTE}, {Name: "frsqrts", Op: FRSQRTS}, {Name: "fsqrt", Op: FSQRT},
	{Name: "fsub", Op: FSUB}, {Name: "hint", Op: HINT}, {Name: "hlt", Op: HLT}, {Name: "hvc", Op: HVC}, {Name: "ic", Op: IC},
	{Name: "ins", Op: INS}, {Name: "isb", Op: ISB}, {Name: "ld1", Op: LD1}, {Name: "ld1r", Op: LD1R}, {Name: "ld2", Op: LD2},
	{Name: "ld2r", Op: LD2R}, {Name: "ld3", Op: LD3}, {Name: "ld3r", Op: LD3R}, {Name: "ld4", Op: LD4}, {Name: "ld4r", Op: LD4R},
	{Name: "ldadd", Op: LDADD}, {Name: "ldadda", Op: LDADDA}, {Name: "ldaddab", Op: LDADDAB}, {Name: "ldaddah", Op: LDADDAH}, {Name: "ldaddal", Op: LDADDAL},
	{Name: "ldaddalb", Op: LDADDALB}, {Name: "ldaddalh", Op: LDADDALH}, {Name: "ldaddb", Op: LDADDB}, {Name: "ldaddh", Op: LDADDH}, {Name: "ldaddl", Op: LDADDL},
	{Name: "ldaddlb", Op: LDADDLB}, {Name: "ldaddlh", Op: LDADDLH}, {Name: "ldapr", Op: LDAPR}, {Name: "ldaprb", Op: LDAPRB}, {Name: "ldaprh", Op: LDAPRH},
	{Name: "ldapur", Op: LDAPUR}, {Name: "ldapurb", Op: LDAPURB}, {Name: "ldapurh", Op: LDAPURH}, {Name: "ldapursb", Op: LDAPURSB}, {Name: "ldapursh", Op: LDAPURSH},
	{Name: "ldapursw", Op: LDAPURSW}, {Name: "ldar", Op: LDAR}, {Name: "ldarb", Op: LDARB}, {Name: "ldarh", Op: LDARH}, {Name: "ldaxp", Op: LDAXP},
	{Name: "ldaxr", Op: LDAXR}, {Name: "ldaxrb", Op: LDAXRB}, {Name: "ldaxrh", Op: LDAXRH}, {Name: "ldclr", Op: LDCLR}, {Name: "ldclra", Op: LDCLRA},
	{Name: "ldclrab", Op: LDCLRAB}, {Name: "ldclrah", Op: LDCLRAH}, {Name: "ldclral", Op: LDCLRAL}, {Name: "ldclralb", Op: LDCLRALB}, {Name: "ldclralh", Op: LDCLRALH},
	{Name: "ldclrb", Op: LDCLRB}, {Name: "ldclrh", Op: LDCLRH}, {Name: "ldclrl", Op: LDCLRL}, {Name: "ldclrlb", Op: LDCLRLB}, {Name: "ldclrlh", Op: LDCLRLH},
	{Name: "ldeor", Op: LDEOR}, {Name: "ldeora", Op: LDEORA}, {Name: "ldeorab", Op: LDEORAB}, {Name: "ldeorah", Op: LDEORAH}, {Name: "ldeoral", Op: LDEORAL},
	{Name: "ldeoralb", Op: LDEORALB}, {Name: "ldeoralh", Op: LDEORALH}, {Name: "ldeorb", Op: LDEORB}, {Name: "ldeorh", Op: LDEORH}, {Name: "ldeorl", Op: LDEORL},
	{Name: "ldeorlb", Op: LDEORLB}, {Name: "ldeorlh", Op: LDEORLH}, {Name: "ldlar", Op: LDLAR}, {Name: "ldlarb", Op: LDLARB}, {Name: "ldlarh", Op: LDLARH},
	{Name: "ldnp", Op: LDNP}, {Name: "ldp", Op: LDP}, {Name: "ldpsw", Op: LDPSW}, {Name: "ldr", Op: LDR}, {Name: "ldrb", Op: LDRB},
	{Name: "ldrh", Op: LDRH}, {Name: "ldrsb", Op: LDRSB}, {Name: "ldrsh", Op: LDRSH}, {Name: "ldrsw", Op: LDRSW}, {Name: "ldset", Op: LDSET},
	{Name: "ldseta", Op: LDSETA}, {Name: "ldsetab", Op: LDSETAB}, {Name: "ldsetah", Op: LDSETAH}, {Name: "ldsetal", Op: LDSETAL}, {Name: "ldsetalb", Op: LDSETALB},
	{Name: "ldsetalh", Op: LDSETALH}, {Name: "ldsetb", Op: LDSETB}, {Name: "ldseth", Op: LDSETH}, {Name: "ldsetl", Op: LDSETL}, {Name: "ldsetlb", Op: LDSETLB},
	{Name: "ldsetlh", Op: LDSETLH}, {Name: "ldsmax", Op: LDSMAX}, {Name: "ldsmaxa", Op: LDSMAXA}, {Name: "ldsmaxab", Op: LDSMAXAB}, {Name: "ldsmaxah", Op: LDSMAXAH},
	{Name: "ldsmaxal", Op: LDSMAXAL}, {Name: "ldsmaxalb", Op: LDSMAXALB}, {Name: "ldsmaxalh", Op: LDSMAXALH}, {Name: "ldsmaxb", Op: LDSMAXB}, {Name: "ldsmaxh", Op: LDSMAXH},
	{Name: "ldsmaxl", Op: LDSMAXL}, {Name: "ldsmaxlb", Op: LDSMAXLB}, {Name: "ldsmaxlh", Op: LDSMAXLH}, {Name: "ldsmin", Op: LDSMIN}, {Name: "ldsmina", Op: LDSMINA},
	{Name: "ldsminab", Op: LDSMINAB}, {Name: "ldsminah", Op: LDSMINAH}, {Name: "ldsminal", Op: LDSMINAL}, {Name: "ldsminalb", Op: LDSMINALB}, {Name: "ldsminalh", Op: LDSMINALH},
	{Name: "ldsminb", Op: LDSMINB}, {Name: "ldsminh", Op: LDSMINH}, {Name: "ldsminl", Op: LDSMINL}, {Name: "ldsminlb", Op: LDSMINLB}, {Name: "ldsminlh", Op: LDSMINLH},
	{Name: "ldtr", Op: LDTR}, {Name: "ldtrb", Op: LDTRB}, {Name: "ldtrh", Op: LDTRH}, {Name: "ldtrsb", Op: LDTRSB}, {Name: "ldtrsh", Op: LDTRSH},
	{Name: "ldtrsw", Op: LDTRSW}, {Name: "ldumax", Op: LDUMAX}, {Name: "ldumaxa", Op: LDUMAXA}, {Name: "ldumaxab", Op: LDUMAXAB}, {Name: "ldumaxah", Op: LDUMAXAH},
	{Name: "ldumaxal", Op: LDUMAXAL}, {Name: "ldumaxalb", Op: LDUMAXALB}, {Name: "ldumaxalh", Op: LDUMAXALH}, {Name: "ldumaxb", Op: LDUMAXB}, {Name: "ldumaxh", Op: LDUMAXH},
	{Name: "ldumaxl", Op: LDUMAXL}, {Name: "ldumaxlb", Op: LDUMAXLB}, {Name: "ldumaxlh", Op: LDUMAXLH}, {Name: "ldumin", Op: LDUMIN}, {Name: "ldumina", Op: LDUMINA},
	{Name: "lduminab", Op: LDUMINAB}, {Name: "lduminah", Op: LDUMINAH}, {Name: "lduminal", Op: LDUMINAL}, {Name: "lduminalb", Op: LDUMINALB}, {Name: "lduminalh", Op: LDUMINALH},
	{Name: "lduminb", Op: LDUMINB}, {Name: "lduminh", Op: LDUMINH}, {Name: "lduminl", Op: LDUMINL}, {Name: "lduminlb", Op: LDUMINLB}, {Name: "lduminlh", Op: LDUMINLH},
	{Name: "ldur", Op: LDUR}, {Name: "ldurb", Op: LDURB}, {Name: "ldurh", Op: LDURH}, {Name: "ldursb", Op: LDURSB}, {Name: "ldursh", Op: LDURSH},
	{Name: "ldursw", Op: LDURSW}, {Name: "ldxp", Op: LDXP}, {Name: "ldxr", Op: LDXR}, {Name: "ldxrb", Op: LDXRB}, {Name: "ldxrh", Op: LDXRH},
	{Name: "lsl", Op: LSL}, {Name: "lslv", Op: LSL}, {Name: "lsr", Op: LSR}, {Name: "lsrv", Op: LSR}, {Name: "madd", Op: MADD},
	{Name: "mla", Op: MLA}, {Name: "mls", Op: MLS}, {Name: "mneg", Op: MNEG}, {Name: "mov", Op: MOV}, {Name: "movi", Op: MOVI},
	{Name: "movk", Op: MOVK}, {Name: "movn", Op: MOVN}, {Name: "movz", Op: MOVZ}, {Name: "mrs", Op: MRS}, {Name: "msr", Op: MSR},
	{Name: "msub", Op: MSUB}, {Name: "mul", Op: MUL}, {Name: "mvn", Op: MVN}, {Name: "mvni", Op: MVNI}, {Name: "neg", Op: NEG},
	{Name: "negs", Op: NEGS}, {Name: "ngc", Op: NGC}, {Name: "ngcs", Op: NGCS}, {Name: "nop", Op: NOP}, {Name: "not", Op: MVN},
	{Name: "orn", Op: ORN}, {Name: "orr", Op: ORR}, {Name: "pacda", Op: PACDA}, {Name: "pacdb", Op: PACDB}, {Name: "pacdza", Op: PACDZA},
	{Name: "pacdzb", Op: PACDZB}, {Name: "pacia", Op: PACIA}, {Name: "pacia1716", Op: PACIA1716}, {Name: "paciasp", Op: PACIASP}, {Name: "paciaz", Op: PACIAZ},
	{Name: "pacib", Op: PACIB}, {Name: "pacib1716", Op: PACIB1716}, {Name: "pacibsp", Op: PACIBSP}, {Name: "pacibz", Op: PACIBZ}, {Name: "paciza", Op: PACIZA},
	{Name: "pacizb", Op: PACIZB}, {Name: "pmul", Op: PMUL}, {Name: "pmull", Op: PMULL}, {Name: "pmull2", Op: PMULL2}, {Name: "prfm", Op: PRFM},
	{Name: "prfum", Op: PRFUM}, {Name: "psb", Op: PSB}, {Name: "pssbb", Op: PSSBB}, {Name: "raddhn", Op: RADDHN}, {Name: "raddhn2", Op: RADDHN2},
	{Name: "rax1", Op: RAX1}, {Name: "rbit", Op: RBIT}, {Name: "ret", Op: RET}, {Name: "retaa", Op: RETAA}, {Name: "retab", Op: RETAB},
	{Name: "rev", Op: REV}, {Name: "rev16", Op: REV16}, {Name: "rev32", Op: REV32}, {Name: "rev64", Op: REV64}, {Name: "ror", Op: ROR},
	{Name: "rorv", Op: ROR}, {Name: "rshrn", Op: RSHRN}, {Name: "rshrn2", Op: RSHRN2}, {Name: "rsubhn", Op: RSUBHN}, {Name: "rsubhn2", Op: RSUBHN2},
	{Name: "saba", Op: SABA}, {Name: "sabal", Op: SABAL}, {Name: "sabal2", Op: SABAL2}, {Name: "sabd", Op: SABD}, {Name: "sabdl", Op: SABDL},
	{Name: "sabdl2", Op: SABDL2}, {Name: "sadalp", Op: SADALP}, {Name: "saddl", Op: SADDL}, {Name: "saddl2", Op: SADDL2}, {Name: "saddlp", Op: SADDLP},
	{Name: "saddlv", Op: SADDLV}, {Name: "saddw", Op: SADDW}, {Name: "saddw2", Op: SADDW2}, {Name: "sb", Op: SB}, {Name: "sbc", Op: SBC},
	{Name: "sbcs", Op: SBCS}, {Name: "sbfiz", Op: SBFIZ}, {Name: "sbfm", Op: SBFM}, {Name: "sbfx", Op: SBFX}, {Name: "scvtf", Op: SCVTF},
	{Name: "sdiv", Op: SDIV}, {Name: "sdot", Op: SDOT}, {Name: "sev", Op: SEV}, {Name: "sevl", Op: SEVL}, {Name: "sha1c", Op: SHA1C},
	{Name: "sha1h", Op: SHA1H}, {Name: "sha1m", Op: SHA1M}, {Name: "sha1p", Op: SHA1P}, {Name: "sha1su0", Op: SHA1SU0}, {Name: "sha1su1", Op: SHA1SU1},
	{Name: "sha256h", Op: SHA256H}, {Name: "sha256h2", Op: SHA256H2}, {Name: "sha256su0", Op: SHA256SU0}, {Name: "sha256su1", Op: SHA256SU1}, {Name: "sha512h", Op: SHA512H},
	{Name: "sha512h2", Op: SHA512H2}, {Name: "sha512su0", Op: SHA512SU0}, {Name: "sha512su1", Op: SHA512SU1}, {Name: "shadd", Op: SHADD}, {Name: "shl", Op: SHL},
	{Name: "shll", Op: SHLL}, {Name: "shll2", Op: SHLL2}, {Name: "shrn", Op: SHRN}, {Name: "shrn2", Op: SHRN2}, {Name: "shsub", Op: SHSUB},
	{Name: "sli", Op: SLI}, {Name: "sm3partw1", Op: SM3PARTW1}, {Name: "sm3partw2", Op: SM3PARTW2}, {Name: "sm3ss1", Op: SM3SS1}, {Name: "sm4e", Op: SM4E},
	{Name: "sm4ekey", Op: SM4EKEY}, {Name: "smaddl", Op: SMADDL}, {Name: "smax", Op: SMAX}, {Name: "smaxp", Op: SMAXP}, {Name: "smaxv", Op: SMAXV},
	{Name: "smc", Op: SMC}, {Name: "smin", Op: SMIN}, {Name: "sminp", Op: SMINP}, {Name: "sminv", Op: SMINV}, {Name: "smlal", Op: SMLAL},
	{Name: "smlal2", Op: SMLAL2}, {Name: "smlsl", Op: SMLSL}, {Name: "smlsl2", Op: SMLSL2}, {Name: "smmla", Op: SMMLA}, {Name: "smnegl", Op: SMNEGL},
	{Name: "smov", Op: SMOV}, {Name: "smsubl", Op: SMSUBL}, {Name: "smulh", Op: SMULH}, {Name: "smull", Op: SMULL}, {Name: "smull2", Op: SMULL2},
	{Name: "sqabs", Op: SQABS}, {Name: "sqadd", Op: SQADD}, {Name: "sqdmlal", Op: SQDMLAL}, {Name: "sqdmlal2", Op: SQDMLAL2}, {Name: "sqdmlsl", Op: SQDMLSL},
	{Name: "sqdmlsl2", Op: SQDMLSL2}, {Name: "sqdmulh", Op: SQDMULH}, {Name: "sqdmull", Op: SQDMULL}, {Name: "sqdmull2", Op: SQDMULL2}, {Name: "sqneg", Op: SQNEG},
	{Name: "sqrdmlah", Op: SQRDMLAH}, {Name: "sqrdmlsh", Op: SQRDMLSH}, {Name: "sqrdmulh", Op: SQRDMULH}, {Name: "sqrshl", Op: SQRSHL}, {Name: "sqrshrn", Op: SQRSHRN},
	{Name: "sqrshrn2", Op: SQRSHRN2}, {Name: "sqrshrun", Op: SQRSHRUN}, {Name: "sqrshrun2", Op: SQRSHRUN2}, {Name: "sqshl", Op: SQSHL}, {Name: "sqshlu", Op: SQSHLU},
	{Name: "sqshrn", Op: SQSHRN}, {Name: "sqshrn2", Op: SQSHRN2}, {Name: "sqshrun", Op: SQSHRUN}, {Name: "sqshrun2", Op: SQSHRUN2}, {Name: "sqsub", Op: SQSUB},
	{Name: "sqxtn", Op: SQXTN}, {Name: "sqxtn2", Op: SQXTN2}, {Name: "sqxtun", Op: SQXTUN}, {Name: "sqxtun2", Op: SQXTUN2}, {Name: "srhadd", Op: SRHADD},
	{Name: "sri", Op: SRI}, {Name: "srshl", Op: SRSHL}, {Name: "srshr", Op: SRSHR}, {Name: "srsra", Op: SRSRA}, {Name: "ssbb", Op: SSBB},
	{Name: "sshl", Op: SSHL}, {Name: "sshll", Op: SSHLL}, {Name: "sshll2", Op: SSHLL2}, {Name: "sshr", Op: SSHR}, {Name: "ssra", Op: SSRA},
	{Name: "ssubl", Op: SSUBL}, {Name: "ssubl2", Op: SSUBL2}, {Name: "ssubw", Op: SSUBW}, {Name: "ssubw2", Op: SSUBW2}, {Name: "st1", Op: ST1},
	{Name: "st2", Op: ST2}, {Name: "st3", Op: ST3}, {Name: "st4", Op: ST4}, {Name: "stadd", Op: STADD}, {Name: "staddb", Op: STADDB},
	{Name: "staddh", Op: STADDH}, {Name: "staddl", Op: STADDL}, {Name: "staddlb", Op: STADDLB}, {Name: "staddlh", Op: STADDLH}, {Name: "stclr", Op: STCLR},
	{Name: "stclrb", Op: STCLRB}, {Name: "stclrh", Op: STCLRH}, {Name: "stclrl", Op: STCLRL}, {Name: "stclrlb", Op: STCLRLB}, {Name: "stclrlh", Op: STCLRLH},
	{Name: "steor", Op: STEOR}, {Name: "steorb", Op: STEORB}, {Name: "steorh", Op: STEORH}, {Name: "steorl", Op: STEORL}, {Name: "steorlb", Op: STEORLB},
	{Name: "steorlh", Op: STEORLH}, {Name: "stllr", Op: STLLR}, {Name: "stllrb", Op: STLLRB}, {Name: "stllrh", Op: STLLRH}, {Name: "stlr", Op: STLR},
	{Name: "stlrb", Op: STLRB}, {Name: "stlrh", Op: STLRH}, {Name: "stlur", Op: STLUR}, {Name: "stlurb", Op: STLURB}, {Name: "stlurh", Op: STLURH},
	{Name: "stlxp", Op: STLXP}, {Name: "stlxr", Op: STLXR}, {Name: "stlxrb", Op: STLXRB}, {Name: "stlxrh", Op: STLXRH}, {Name: "stnp", Op: STNP},
	{Name: "stp", Op: STP}, {Name: "str", Op: STR}, {Name: "strb", Op: STRB}, {Name: "strh", Op: STRH}, {Name: "stset", Op: STSET},
	{Name: "stsetb", Op: STSETB}, {Name: "stseth", Op: STSETH}, {Name: "stsetl", Op: STSETL}, {Name: "stsetlb", Op: STSETLB}, {Name: "stsetlh", Op: STSETLH},
	{Name: "stsmax", Op: STSMAX}, {Name: "stsmaxb", Op: STSMAXB}, {Name: "stsmaxh", Op: STSMAXH}, {Name: "stsmaxl", Op: STSMAXL}, {Name: "stsmaxlb", Op: STSMAXLB},
	{Name: "stsmaxlh", Op: STSMAXLH}, {Name: "stsmin", Op: STSMIN}, {Name: "stsminb", Op: STSMINB}, {Name: "stsminh", Op: STSMINH}, {Name: "stsminl", Op: STSMINL},
	{Name: "stsminlb", Op: STSMINLB}, {Name: "stsminlh", Op: STSMINLH}, {Name: "sttr", Op: STTR}, {Name: "sttrb", Op: STTRB}, {Name: "sttrh", Op: STTRH},
	{Name: "stumax", Op: STUMAX}, {Name: "stumaxb", Op: STUMAXB}, {Name: "stumaxh", Op: STUMAXH}, {Name: "stumaxl", Op: STUMAXL}, {Name: "stumaxlb", Op: STUMAXLB},
	{Name: "stumaxlh", Op: STUMAXLH}, {Name: "stumin", Op: STUMIN}, {Name: "stuminb", Op: STUMINB}, {Name: "stuminh", Op: STUMINH}, {Name: "stuminl", Op: STUMINL},
	{Name: "stuminlb", Op: STUMINLB}, {Name: "stuminlh", Op: STUMINLH}, {Name: "stur", Op: STUR}, {Name: "sturb", Op: STURB}, {Name: "sturh", Op: STURH},
	{Name: "stxp", Op: STXP}, {Name: "stxr", Op: STXR}, {Name: "stxrb", Op: STXRB}, {Name: "stxrh", Op: STXRH}, {Name: "sub", Op: SUB},
	{Name: "subhn", Op: SUBHN}, {Name: "subhn2", Op: SUBHN2}, {Name: "subs", Op: SUBS}, {Name: "sudot", Op: SUDOT}, {Name: "suqadd", Op: SUQADD},
	{Name: "svc", Op: SVC}, {Name: "swp", Op: SWP}, {Name: "swpa", Op: SWPA}, {Name: "swpab", Op: SWPAB}, {Name: "swpah", Op: SWPAH},
	{Name: "swpal", Op: SWPAL}, {Name: "swpalb", Op: SWPALB}, {Name: "swpalh", Op: SWPALH}, {Name: "swpb", Op: SWPB}, {Name: "swph", Op: SWPH},
	{Name: "swpl", Op: SWPL}, {Name: "swplb", Op: SWPLB}, {Name: "swplh", Op: SWPLH}, {Name: "sxtb", Op: SXTB}, {Name: "sxth", Op: SXTH},
	{Name: "sxtl", Op: SXTL}, {Name: "sxtl2", Op: SXTL2}, {Name: "sxtw", Op: SXTW}, {Name: "sys", Op: SYS}, {Name: "sysl", Op: SYSL},
	{Name: "tbl", Op: TBL}, {Name: "tbnz", Op: TBNZ}, {Name: "tbx", Op: TBX}, {Name: "tbz", Op: TBZ}, {Name: "tlbi", Op: TLBI},
	{Name: "trn1", Op: TRN1}, {Name: "trn2", Op: TRN2}, {Name: "tsb", Op: TSB}, {Name: "tst", Op: TST}, {Name: "uaba", Op: UABA},
	{Name: "uabal", Op: UABAL}, {Name: "uabal2", Op: UABAL2}, {Name: "uabd", Op: UABD}, {Name: "uabdl", Op: UABDL}, {Name: "uabdl2", Op: UABDL2},
	{Name: "uadalp", Op: UADALP}, {Name: "uaddl", Op: UADDL}, {Name: "uaddl2", Op: UADDL2}, {Name: "uaddlp", Op: UADDLP}, {Name: "uaddlv", Op: UADDLV},
	{Name: "uaddw", Op: UADDW}, {Name: "uaddw2", Op: UADDW2}, {Name: "ubfiz", Op: UBFIZ}, {Name: "ubfm", Op: UBFM}, {Name: "ubfx", Op: UBFX},
	{Name: "ucvtf", Op: UCVTF}, {Name: "udf", Op: UDF}, {Name: "udiv", Op: UDIV}, {Name: "udot", Op: UDOT}, {Name: "uhadd", Op: UHADD},
	{Name: "uhsub", Op: UHSUB}, {Name: "umaddl", Op: UMADDL}, {Name: "umax", Op: UMAX}, {Name: "umaxp", Op: UMAXP}, {Name: "umaxv", Op: UMAXV},
	{Name: "umin", Op: UMIN}, {Name: "uminp", Op: UMINP}, {Name: "uminv", Op: UMINV}, {Name: "umlal", Op: UMLAL}, {Name: "umlal2", Op: UMLAL2},
	{Name: "umlsl", Op: UMLSL}, {Name: "umlsl2", Op: UMLSL2}, {Name: "ummla", Op: UMMLA}, {Name: "umnegl", Op: UMNEGL}, {Name: "umov", Op: UMOV},
	{Name: "umsubl", Op: UMSUBL}, {Name: "umulh", Op: UMULH}, {Name: "umull", Op: UMULL}, {Name: "umull2", Op: UMULL2}, {Name: "uqadd", Op: UQADD},
	{Name: "uqrshl", Op: UQRSHL}, {Name: "uqrshrn", Op: UQRSHRN}, {Name: "uqrshrn2", Op: UQRSHRN2}, {Name: "uqshl", Op: UQSHL}, {Name: "uqshrn", Op: UQSHRN},
	{Name: "uqshrn2", Op: UQSHRN2}, {Name: "uqsub", Op: UQSUB}, {Name: "uqxtn", Op: UQXTN}, {Name: "uqxtn2", Op: UQXTN2}, {Name: "urecpe", Op: URECPE},
	{Name: "urhadd", Op: URHADD}, {Name: "urshl", Op: URSHL}, {Name: "urshr", Op: URSHR}, {Name: "ursqrte", Op: URSQRTE}, {Name: "ursra", Op: URSRA},
	{Name: "usdot", Op: USDOT}, {Name: "ushl", Op: USHL}, {Name: "ushll", Op: USHLL}, {Name: "ushll2", Op: USHLL2}, {Name: "ushr", Op: USHR},
	{Name: "usmmla", Op: USMMLA}, {Name: "usqadd", Op: USQADD}, {Name: "usra", Op: USRA}, {Name: "usubl", Op: USUBL}, {Name: "usubl2", Op: USUBL2},
	{Name: "usubw", Op: USUBW}, {Name: "usubw2", Op: USUBW2}, {Name: "uxtb", Op: UXTB}, {Name: "uxth", Op: UXTH}, {Name: "uxtl", Op: UXTL},
	{Name: "uxtl2", Op: UXTL2}, {Name: "uxtw", Op: UXTW}, {Name: "uzp1", Op: UZP1}, {Name: "uzp2", Op: UZP2}, {Name: "wfe", Op: WFE},
	{Name: "wfet", Op: WFET}, {Name: "wfi", Op: WFI}, {Name: "wfit", Op: WFIT}, {Name: "xaflag", Op: XAFLAG}, {Name: "xar", Op: XAR},
	{Name: "xpacd", Op: XPACD}, {Name: "xpaci", Op: XPACI}, {Name: "xpaclri", Op: XPACLRI}, {Name: "xtn", Op: XTN}, {Name: "xtn2", Op: XTN2},
	{Name: "yield", Op: YIELD}, {Name: "zip1", Op: ZIP1}, {Name: "zip2", Op: ZIP2},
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
	{shapes{shapeSystem, shapeImm}, slots{{inStateBit, 0}, {inOneBit, 8}}},
	{shapes{shapeState, shapeImm}, slots{{inName, 5}, {inNibble, 8}}},
	{shapes{shapeDataCache, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeCodeCache, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeWholeCodeCache}, slots{{inName, 5}}},
	{shapes{shapeTranslation, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeInvalidation, shapeX}, slots{{inName, 5}, {inD, 0}}},
	{shapes{shapeWholeInvalidation}, slots{{inName, 5}}},
	{shapes{shapeImm, shapeControl, shapeControl, shapeImm, shapeX}, slots{{inThreeBits, 16}, {inName, 12}, {inName, 8}, {inThreeBits, 5}, {inD, 0}}},
	{shapes{shapeImm, shapeControl, shapeControl, shapeImm}, slots{{inThreeBits, 16}, {inName, 12}, {inName, 8}, {inThreeBits, 5}}},
	{shapes{shapeX, shapeImm, shapeControl, shapeControl, shapeImm}, slots{{inD, 0}, {inThreeBits, 16}, {inName, 12}, {inName, 8}, {inThreeBits, 5}}},
	{shapes{shapeSync}, slots{{inName, 0}}},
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
