// Code generated from forms.txt by ./gen. DO NOT EDIT.

package rv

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
	AND
	ANDI
	OR
	ORI
	XOR
	XORI
	SLT
	SLTI
	SLTU
	SLTIU
	ADDW
	ADDIW
	ADD
	ADDI
	SUB
	SUBW
	SLL
	SLLI
	SRL
	SRLI
	SRA
	SRAI
	SLLW
	SLLIW
	SRLW
	SRLIW
	SRAW
	SRAIW
	LUI
	AUIPC
	LB
	LH
	LW
	LD
	LBU
	LHU
	LWU
	SB
	SH
	SW
	SD
	LLA
	LA
	LGA
	LATLSIE
	LATLSGD
	BEQ
	BNE
	BLT
	BGT
	BGE
	BLE
	BLTU
	BGTU
	BGEU
	BLEU
	BEQZ
	BNEZ
	BLTZ
	BGEZ
	BGTZ
	BLEZ
	JAL
	J
	JALR
	JR
	RET
	CALL
	TAIL
	JUMP
	MV
	MOVE
	NOT
	NEG
	NEGW
	SEXTW
	ZEXTB
	SEQZ
	SNEZ
	SLTZ
	SGTZ
	SGT
	SGTU
	NOP
	ECALL
	SCALL
	EBREAK
	SBREAK
	UNIMP
	FENCE
	FENCEI
	FENCETSO
	PAUSE
	MUL
	MULH
	MULHSU
	MULHU
	DIV
	DIVU
	REM
	REMU
	MULW
	DIVW
	DIVUW
	REMW
	REMUW
	LRW
	LRWRL
	LRWAQ
	LRWAQRL
	AMOADDW
	AMOADDWRL
	AMOADDWAQ
	AMOADDWAQRL
	AMOXORW
	AMOXORWRL
	AMOXORWAQ
	AMOXORWAQRL
	AMOORW
	AMOORWRL
	AMOORWAQ
	AMOORWAQRL
	AMOANDW
	AMOANDWRL
	AMOANDWAQ
	AMOANDWAQRL
	AMOMINW
	AMOMINWRL
	AMOMINWAQ
	AMOMINWAQRL
	AMOMAXW
	AMOMAXWRL
	AMOMAXWAQ
	AMOMAXWAQRL
	AMOMINUW
	AMOMINUWRL
	AMOMINUWAQ
	AMOMINUWAQRL
	AMOMAXUW
	AMOMAXUWRL
	AMOMAXUWAQ
	AMOMAXUWAQRL
	SCW
	SCWRL
	SCWAQ
	SCWAQRL
	AMOSWAPW
	AMOSWAPWRL
	AMOSWAPWAQ
	AMOSWAPWAQRL
	LRD
	LRDRL
	LRDAQ
	LRDAQRL
	AMOADDD
	AMOADDDRL
	AMOADDDAQ
	AMOADDDAQRL
	AMOXORD
	AMOXORDRL
	AMOXORDAQ
	AMOXORDAQRL
	AMOORD
	AMOORDRL
	AMOORDAQ
	AMOORDAQRL
	AMOANDD
	AMOANDDRL
	AMOANDDAQ
	AMOANDDAQRL
	AMOMIND
	AMOMINDRL
	AMOMINDAQ
	AMOMINDAQRL
	AMOMAXD
	AMOMAXDRL
	AMOMAXDAQ
	AMOMAXDAQRL
	AMOMINUD
	AMOMINUDRL
	AMOMINUDAQ
	AMOMINUDAQRL
	AMOMAXUD
	AMOMAXUDRL
	AMOMAXUDAQ
	AMOMAXUDAQRL
	SCD
	SCDRL
	SCDAQ
	SCDAQRL
	AMOSWAPD
	AMOSWAPDRL
	AMOSWAPDAQ
	AMOSWAPDAQRL
	FLW
	FLD
	FSW
	FSD
	FADDS
	FSUBS
	FMULS
	FDIVS
	FSQRTS
	FMADDS
	FMSUBS
	FNMSUBS
	FNMADDS
	FCVTWS
	FCVTWUS
	FCVTLS
	FCVTLUS
	FCVTSL
	FCVTSLU
	FSGNJS
	FSGNJNS
	FSGNJXS
	FMVS
	FNEGS
	FABSS
	FMINS
	FMAXS
	FLES
	FLTS
	FEQS
	FGES
	FGTS
	FCLASSS
	FMVXW
	FMVWX
	FADDD
	FSUBD
	FMULD
	FDIVD
	FSQRTD
	FMADDD
	FMSUBD
	FNMSUBD
	FNMADDD
	FCVTWD
	FCVTWUD
	FCVTLD
	FCVTLUD
	FCVTDL
	FCVTDLU
	FSGNJD
	FSGNJND
	FSGNJXD
	FMVD
	FNEGD
	FABSD
	FMIND
	FMAXD
	FLED
	FLTD
	FEQD
	FGED
	FGTD
	FCLASSD
	FMVXD
	FMVDX
	FCVTSW
	FCVTSWU
	FCVTSD
	FCVTDW
	FCVTDWU
	FCVTDS
	CSRRW
	CSRRWI
	CSRW
	CSRWI
	CSRRS
	CSRRSI
	CSRS
	CSRSI
	CSRRC
	CSRRCI
	CSRC
	CSRCI
	CSRR
	FRFLAGS
	FSFLAGS
	FRRM
	FSRM
	FRCSR
	FSCSR
	FRSR
	FSSR
	FSFLAGSI
	FSRMI
	RDCYCLE
	RDTIME
	RDINSTRET
	SRET
	MRET
	WFI
	SFENCEVMA
	SH1ADD
	SH2ADD
	SH3ADD
	ADDUW
	SH1ADDUW
	SH2ADDUW
	SH3ADDUW
	SLLIUW
	ANDN
	ORN
	XNOR
	MIN
	MINU
	MAX
	MAXU
	ROL
	ROLW
	ROR
	RORI
	RORW
	RORIW
	CLZ
	CTZ
	CPOP
	CLZW
	CTZW
	CPOPW
	ORCB
	REV8
	BCLR
	BCLRI
	BSET
	BSETI
	BINV
	BINVI
	BEXT
	BEXTI
	CADDI
	CADDIW
	CADDI16SP
	CADDI4SPN
	CANDI
	CLI
	CLUI
	CMV
	CSLLI
	CSRLI
	CSRAI
	CADD
	CSUB
	CADDW
	CSUBW
	CAND
	COR
	CXOR
	CLW
	CLD
	CFLD
	CSW
	CSD
	CFSD
	CJ
	CBEQZ
	CBNEZ
	CJR
	CJALR
	CNOP
	CEBREAK
	CUNIMP
)

var forms = [...]form{
	{0x00007033, 0, plain}, {0x00007013, 1, plain}, // and
	{0x00007013, 1, plain},                         // andi
	{0x00006033, 0, plain}, {0x00006013, 1, plain}, // or
	{0x00006013, 1, plain},                         // ori
	{0x00004033, 0, plain}, {0x00004013, 1, plain}, // xor
	{0x00004013, 1, plain},                         // xori
	{0x00002033, 0, plain}, {0x00002013, 1, plain}, // slt
	{0x00002013, 1, plain},                         // slti
	{0x00003033, 0, plain}, {0x00003013, 1, plain}, // sltu
	{0x00003013, 1, plain},                         // sltiu
	{0x0000003b, 0, plain}, {0x0000001b, 1, plain}, // addw
	{0x0000001b, 1, plain},                                                 // addiw
	{0x00000033, 0, plain}, {0x00000033, 2, plain}, {0x00000013, 1, plain}, // add
	{0x00000013, 1, plain},                         // addi
	{0x40000033, 0, plain},                         // sub
	{0x4000003b, 0, plain},                         // subw
	{0x00001033, 0, plain}, {0x00001013, 3, plain}, // sll
	{0x00001013, 3, plain},                         // slli
	{0x00005033, 0, plain}, {0x00005013, 3, plain}, // srl
	{0x00005013, 3, plain},                         // srli
	{0x40005033, 0, plain}, {0x40005013, 3, plain}, // sra
	{0x40005013, 3, plain},                         // srai
	{0x0000103b, 0, plain}, {0x0000101b, 4, plain}, // sllw
	{0x0000101b, 4, plain},                         // slliw
	{0x0000503b, 0, plain}, {0x0000501b, 4, plain}, // srlw
	{0x0000501b, 4, plain},                         // srliw
	{0x4000503b, 0, plain}, {0x4000501b, 4, plain}, // sraw
	{0x4000501b, 4, plain},                            // sraiw
	{0x00000037, 5, plain},                            // lui
	{0x00000017, 5, plain},                            // auipc
	{0x00000003, 6, plain}, {0x00000003, 7, loadPair}, // lb
	{0x00001003, 6, plain}, {0x00001003, 7, loadPair}, // lh
	{0x00002003, 6, plain}, {0x00002003, 7, loadPair}, // lw
	{0x00003003, 6, plain}, {0x00003003, 7, loadPair}, // ld
	{0x00004003, 6, plain}, {0x00004003, 7, loadPair}, // lbu
	{0x00005003, 6, plain}, {0x00005003, 7, loadPair}, // lhu
	{0x00006003, 6, plain}, {0x00006003, 7, loadPair}, // lwu
	{0x00000023, 8, plain}, {0x00000023, 9, storePair}, // sb
	{0x00001023, 8, plain}, {0x00001023, 9, storePair}, // sh
	{0x00002023, 8, plain}, {0x00002023, 9, storePair}, // sw
	{0x00003023, 8, plain}, {0x00003023, 9, storePair}, // sd
	{0x00000013, 7, loadPair},                        // lla
	{0x00003003, 7, gotPair},                         // la
	{0x00003003, 7, gotPair},                         // lga
	{0x00003003, 7, initialExecPair},                 // la.tls.ie
	{0x00000013, 7, generalDynamicPair},              // la.tls.gd
	{0x00000063, 10, plain},                          // beq
	{0x00001063, 10, plain},                          // bne
	{0x00004063, 10, plain},                          // blt
	{0x00004063, 11, plain},                          // bgt
	{0x00005063, 10, plain},                          // bge
	{0x00005063, 11, plain},                          // ble
	{0x00006063, 10, plain},                          // bltu
	{0x00006063, 11, plain},                          // bgtu
	{0x00007063, 10, plain},                          // bgeu
	{0x00007063, 11, plain},                          // bleu
	{0x00000063, 12, plain},                          // beqz
	{0x00001063, 12, plain},                          // bnez
	{0x00004063, 12, plain},                          // bltz
	{0x00005063, 12, plain},                          // bgez
	{0x00004063, 13, plain},                          // bgtz
	{0x00005063, 13, plain},                          // blez
	{0x0000006f, 14, plain}, {0x000000ef, 15, plain}, // jal
	{0x0000006f, 15, plain},                                                                                                                            // j
	{0x000000e7, 16, plain}, {0x00000067, 17, plain}, {0x00000067, 1, plain}, {0x00000067, 6, plain}, {0x000000e7, 18, plain}, {0x000000e7, 19, plain}, // jalr
	{0x00000067, 16, plain}, {0x00000067, 18, plain}, {0x00000067, 19, plain}, // jr
	{0x00008067, 20, plain},                                // ret
	{0x00030067, 21, callPair}, {0x000080e7, 22, callPair}, // call
	{0x00030067, 22, callPair},                       // tail
	{0x00000067, 23, callPair},                       // jump
	{0x00000013, 17, plain},                          // mv
	{0x00000013, 17, plain},                          // move
	{0xfff04013, 17, plain},                          // not
	{0x40000033, 24, plain},                          // neg
	{0x4000003b, 24, plain},                          // negw
	{0x0000001b, 17, plain},                          // sext.w
	{0x0ff07013, 17, plain},                          // zext.b
	{0x00103013, 17, plain},                          // seqz
	{0x00003033, 24, plain},                          // snez
	{0x00002033, 17, plain},                          // sltz
	{0x00002033, 24, plain},                          // sgtz
	{0x00002033, 25, plain},                          // sgt
	{0x00003033, 25, plain},                          // sgtu
	{0x00000013, 20, plain},                          // nop
	{0x00000073, 20, plain},                          // ecall
	{0x00000073, 20, plain},                          // scall
	{0x00100073, 20, plain},                          // ebreak
	{0x00100073, 20, plain},                          // sbreak
	{0xc0001073, 20, plain},                          // unimp
	{0x0ff0000f, 20, plain}, {0x0000000f, 26, plain}, // fence
	{0x0000100f, 20, plain},                             // fence.i
	{0x8330000f, 20, plain},                             // fence.tso
	{0x0100000f, 20, plain},                             // pause
	{0x02000033, 0, plain},                              // mul
	{0x02001033, 0, plain},                              // mulh
	{0x02002033, 0, plain},                              // mulhsu
	{0x02003033, 0, plain},                              // mulhu
	{0x02004033, 0, plain},                              // div
	{0x02005033, 0, plain},                              // divu
	{0x02006033, 0, plain},                              // rem
	{0x02007033, 0, plain},                              // remu
	{0x0200003b, 0, plain},                              // mulw
	{0x0200403b, 0, plain},                              // divw
	{0x0200503b, 0, plain},                              // divuw
	{0x0200603b, 0, plain},                              // remw
	{0x0200703b, 0, plain},                              // remuw
	{0x1000202f, 27, plain},                             // lr.w
	{0x1200202f, 27, plain},                             // lr.w.rl
	{0x1400202f, 27, plain},                             // lr.w.aq
	{0x1600202f, 27, plain},                             // lr.w.aqrl
	{0x0000202f, 28, plain},                             // amoadd.w
	{0x0200202f, 28, plain},                             // amoadd.w.rl
	{0x0400202f, 28, plain},                             // amoadd.w.aq
	{0x0600202f, 28, plain},                             // amoadd.w.aqrl
	{0x2000202f, 28, plain},                             // amoxor.w
	{0x2200202f, 28, plain},                             // amoxor.w.rl
	{0x2400202f, 28, plain},                             // amoxor.w.aq
	{0x2600202f, 28, plain},                             // amoxor.w.aqrl
	{0x4000202f, 28, plain},                             // amoor.w
	{0x4200202f, 28, plain},                             // amoor.w.rl
	{0x4400202f, 28, plain},                             // amoor.w.aq
	{0x4600202f, 28, plain},                             // amoor.w.aqrl
	{0x6000202f, 28, plain},                             // amoand.w
	{0x6200202f, 28, plain},                             // amoand.w.rl
	{0x6400202f, 28, plain},                             // amoand.w.aq
	{0x6600202f, 28, plain},                             // amoand.w.aqrl
	{0x8000202f, 28, plain},                             // amomin.w
	{0x8200202f, 28, plain},                             // amomin.w.rl
	{0x8400202f, 28, plain},                             // amomin.w.aq
	{0x8600202f, 28, plain},                             // amomin.w.aqrl
	{0xa000202f, 28, plain},                             // amomax.w
	{0xa200202f, 28, plain},                             // amomax.w.rl
	{0xa400202f, 28, plain},                             // amomax.w.aq
	{0xa600202f, 28, plain},                             // amomax.w.aqrl
	{0xc000202f, 28, plain},                             // amominu.w
	{0xc200202f, 28, plain},                             // amominu.w.rl
	{0xc400202f, 28, plain},                             // amominu.w.aq
	{0xc600202f, 28, plain},                             // amominu.w.aqrl
	{0xe000202f, 28, plain},                             // amomaxu.w
	{0xe200202f, 28, plain},                             // amomaxu.w.rl
	{0xe400202f, 28, plain},                             // amomaxu.w.aq
	{0xe600202f, 28, plain},                             // amomaxu.w.aqrl
	{0x1800202f, 28, plain},                             // sc.w
	{0x1a00202f, 28, plain},                             // sc.w.rl
	{0x1c00202f, 28, plain},                             // sc.w.aq
	{0x1e00202f, 28, plain},                             // sc.w.aqrl
	{0x0800202f, 28, plain},                             // amoswap.w
	{0x0a00202f, 28, plain},                             // amoswap.w.rl
	{0x0c00202f, 28, plain},                             // amoswap.w.aq
	{0x0e00202f, 28, plain},                             // amoswap.w.aqrl
	{0x1000302f, 27, plain},                             // lr.d
	{0x1200302f, 27, plain},                             // lr.d.rl
	{0x1400302f, 27, plain},                             // lr.d.aq
	{0x1600302f, 27, plain},                             // lr.d.aqrl
	{0x0000302f, 28, plain},                             // amoadd.d
	{0x0200302f, 28, plain},                             // amoadd.d.rl
	{0x0400302f, 28, plain},                             // amoadd.d.aq
	{0x0600302f, 28, plain},                             // amoadd.d.aqrl
	{0x2000302f, 28, plain},                             // amoxor.d
	{0x2200302f, 28, plain},                             // amoxor.d.rl
	{0x2400302f, 28, plain},                             // amoxor.d.aq
	{0x2600302f, 28, plain},                             // amoxor.d.aqrl
	{0x4000302f, 28, plain},                             // amoor.d
	{0x4200302f, 28, plain},                             // amoor.d.rl
	{0x4400302f, 28, plain},                             // amoor.d.aq
	{0x4600302f, 28, plain},                             // amoor.d.aqrl
	{0x6000302f, 28, plain},                             // amoand.d
	{0x6200302f, 28, plain},                             // amoand.d.rl
	{0x6400302f, 28, plain},                             // amoand.d.aq
	{0x6600302f, 28, plain},                             // amoand.d.aqrl
	{0x8000302f, 28, plain},                             // amomin.d
	{0x8200302f, 28, plain},                             // amomin.d.rl
	{0x8400302f, 28, plain},                             // amomin.d.aq
	{0x8600302f, 28, plain},                             // amomin.d.aqrl
	{0xa000302f, 28, plain},                             // amomax.d
	{0xa200302f, 28, plain},                             // amomax.d.rl
	{0xa400302f, 28, plain},                             // amomax.d.aq
	{0xa600302f, 28, plain},                             // amomax.d.aqrl
	{0xc000302f, 28, plain},                             // amominu.d
	{0xc200302f, 28, plain},                             // amominu.d.rl
	{0xc400302f, 28, plain},                             // amominu.d.aq
	{0xc600302f, 28, plain},                             // amominu.d.aqrl
	{0xe000302f, 28, plain},                             // amomaxu.d
	{0xe200302f, 28, plain},                             // amomaxu.d.rl
	{0xe400302f, 28, plain},                             // amomaxu.d.aq
	{0xe600302f, 28, plain},                             // amomaxu.d.aqrl
	{0x1800302f, 28, plain},                             // sc.d
	{0x1a00302f, 28, plain},                             // sc.d.rl
	{0x1c00302f, 28, plain},                             // sc.d.aq
	{0x1e00302f, 28, plain},                             // sc.d.aqrl
	{0x0800302f, 28, plain},                             // amoswap.d
	{0x0a00302f, 28, plain},                             // amoswap.d.rl
	{0x0c00302f, 28, plain},                             // amoswap.d.aq
	{0x0e00302f, 28, plain},                             // amoswap.d.aqrl
	{0x00002007, 29, plain}, {0x00002007, 30, loadPair}, // flw
	{0x00003007, 29, plain}, {0x00003007, 30, loadPair}, // fld
	{0x00002027, 31, plain}, {0x00002027, 32, storePair}, // fsw
	{0x00003027, 31, plain}, {0x00003027, 32, storePair}, // fsd
	{0x00007053, 33, plain}, {0x00000053, 34, plain}, // fadd.s
	{0x08007053, 33, plain}, {0x08000053, 34, plain}, // fsub.s
	{0x10007053, 33, plain}, {0x10000053, 34, plain}, // fmul.s
	{0x18007053, 33, plain}, {0x18000053, 34, plain}, // fdiv.s
	{0x58007053, 35, plain}, {0x58000053, 36, plain}, // fsqrt.s
	{0x00007043, 37, plain}, {0x00000043, 38, plain}, // fmadd.s
	{0x00007047, 37, plain}, {0x00000047, 38, plain}, // fmsub.s
	{0x0000704b, 37, plain}, {0x0000004b, 38, plain}, // fnmsub.s
	{0x0000704f, 37, plain}, {0x0000004f, 38, plain}, // fnmadd.s
	{0xc0007053, 39, plain}, {0xc0000053, 40, plain}, // fcvt.w.s
	{0xc0107053, 39, plain}, {0xc0100053, 40, plain}, // fcvt.wu.s
	{0xc0207053, 39, plain}, {0xc0200053, 40, plain}, // fcvt.l.s
	{0xc0307053, 39, plain}, {0xc0300053, 40, plain}, // fcvt.lu.s
	{0xd0207053, 41, plain}, {0xd0200053, 42, plain}, // fcvt.s.l
	{0xd0307053, 41, plain}, {0xd0300053, 42, plain}, // fcvt.s.lu
	{0x20000053, 33, plain},                          // fsgnj.s
	{0x20001053, 33, plain},                          // fsgnjn.s
	{0x20002053, 33, plain},                          // fsgnjx.s
	{0x20000053, 43, plain},                          // fmv.s
	{0x20001053, 43, plain},                          // fneg.s
	{0x20002053, 43, plain},                          // fabs.s
	{0x28000053, 33, plain},                          // fmin.s
	{0x28001053, 33, plain},                          // fmax.s
	{0xa0000053, 44, plain},                          // fle.s
	{0xa0001053, 44, plain},                          // flt.s
	{0xa0002053, 44, plain},                          // feq.s
	{0xa0000053, 45, plain},                          // fge.s
	{0xa0001053, 45, plain},                          // fgt.s
	{0xe0001053, 39, plain},                          // fclass.s
	{0xe0000053, 39, plain},                          // fmv.x.w
	{0xf0000053, 41, plain},                          // fmv.w.x
	{0x02007053, 33, plain}, {0x02000053, 34, plain}, // fadd.d
	{0x0a007053, 33, plain}, {0x0a000053, 34, plain}, // fsub.d
	{0x12007053, 33, plain}, {0x12000053, 34, plain}, // fmul.d
	{0x1a007053, 33, plain}, {0x1a000053, 34, plain}, // fdiv.d
	{0x5a007053, 35, plain}, {0x5a000053, 36, plain}, // fsqrt.d
	{0x02007043, 37, plain}, {0x02000043, 38, plain}, // fmadd.d
	{0x02007047, 37, plain}, {0x02000047, 38, plain}, // fmsub.d
	{0x0200704b, 37, plain}, {0x0200004b, 38, plain}, // fnmsub.d
	{0x0200704f, 37, plain}, {0x0200004f, 38, plain}, // fnmadd.d
	{0xc2007053, 39, plain}, {0xc2000053, 40, plain}, // fcvt.w.d
	{0xc2107053, 39, plain}, {0xc2100053, 40, plain}, // fcvt.wu.d
	{0xc2207053, 39, plain}, {0xc2200053, 40, plain}, // fcvt.l.d
	{0xc2307053, 39, plain}, {0xc2300053, 40, plain}, // fcvt.lu.d
	{0xd2207053, 41, plain}, {0xd2200053, 42, plain}, // fcvt.d.l
	{0xd2307053, 41, plain}, {0xd2300053, 42, plain}, // fcvt.d.lu
	{0x22000053, 33, plain},                          // fsgnj.d
	{0x22001053, 33, plain},                          // fsgnjn.d
	{0x22002053, 33, plain},                          // fsgnjx.d
	{0x22000053, 43, plain},                          // fmv.d
	{0x22001053, 43, plain},                          // fneg.d
	{0x22002053, 43, plain},                          // fabs.d
	{0x2a000053, 33, plain},                          // fmin.d
	{0x2a001053, 33, plain},                          // fmax.d
	{0xa2000053, 44, plain},                          // fle.d
	{0xa2001053, 44, plain},                          // flt.d
	{0xa2002053, 44, plain},                          // feq.d
	{0xa2000053, 45, plain},                          // fge.d
	{0xa2001053, 45, plain},                          // fgt.d
	{0xe2001053, 39, plain},                          // fclass.d
	{0xe2000053, 39, plain},                          // fmv.x.d
	{0xf2000053, 41, plain},                          // fmv.d.x
	{0xd0007053, 41, plain}, {0xd0000053, 42, plain}, // fcvt.s.w
	{0xd0107053, 41, plain}, {0xd0100053, 42, plain}, // fcvt.s.wu
	{0x40107053, 35, plain}, {0x40100053, 36, plain}, // fcvt.s.d
	{0xd2000053, 41, plain},                          // fcvt.d.w
	{0xd2100053, 41, plain},                          // fcvt.d.wu
	{0x42000053, 35, plain},                          // fcvt.d.s
	{0x00001073, 46, plain}, {0x00005073, 47, plain}, // csrrw
	{0x00005073, 47, plain},                          // csrrwi
	{0x00001073, 48, plain}, {0x00005073, 49, plain}, // csrw
	{0x00005073, 49, plain},                          // csrwi
	{0x00002073, 46, plain}, {0x00006073, 47, plain}, // csrrs
	{0x00006073, 47, plain},                          // csrrsi
	{0x00002073, 48, plain}, {0x00006073, 49, plain}, // csrs
	{0x00006073, 49, plain},                          // csrsi
	{0x00003073, 46, plain}, {0x00007073, 47, plain}, // csrrc
	{0x00007073, 47, plain},                          // csrrci
	{0x00003073, 48, plain}, {0x00007073, 49, plain}, // csrc
	{0x00007073, 49, plain},                          // csrci
	{0x00002073, 50, plain},                          // csrr
	{0x00102073, 51, plain},                          // frflags
	{0x00101073, 16, plain}, {0x00101073, 17, plain}, // fsflags
	{0x00202073, 51, plain},                          // frrm
	{0x00201073, 16, plain}, {0x00201073, 17, plain}, // fsrm
	{0x00302073, 51, plain},                          // frcsr
	{0x00301073, 16, plain}, {0x00301073, 17, plain}, // fscsr
	{0x00302073, 51, plain},                          // frsr
	{0x00301073, 16, plain}, {0x00301073, 17, plain}, // fssr
	{0x00105073, 52, plain}, {0x00105073, 53, plain}, // fsflagsi
	{0x00205073, 52, plain}, {0x00205073, 53, plain}, // fsrmi
	{0xc0002073, 51, plain},                                                   // rdcycle
	{0xc0102073, 51, plain},                                                   // rdtime
	{0xc0202073, 51, plain},                                                   // rdinstret
	{0x10200073, 20, plain},                                                   // sret
	{0x30200073, 20, plain},                                                   // mret
	{0x10500073, 20, plain},                                                   // wfi
	{0x12000073, 20, plain}, {0x12000073, 16, plain}, {0x12000073, 54, plain}, // sfence.vma
	{0x20002033, 0, plain},                         // sh1add
	{0x20004033, 0, plain},                         // sh2add
	{0x20006033, 0, plain},                         // sh3add
	{0x0800003b, 0, plain},                         // add.uw
	{0x2000203b, 0, plain},                         // sh1add.uw
	{0x2000403b, 0, plain},                         // sh2add.uw
	{0x2000603b, 0, plain},                         // sh3add.uw
	{0x0800101b, 3, plain},                         // slli.uw
	{0x40007033, 0, plain},                         // andn
	{0x40006033, 0, plain},                         // orn
	{0x40004033, 0, plain},                         // xnor
	{0x0a004033, 0, plain},                         // min
	{0x0a005033, 0, plain},                         // minu
	{0x0a006033, 0, plain},                         // max
	{0x0a007033, 0, plain},                         // maxu
	{0x60001033, 0, plain},                         // rol
	{0x6000103b, 0, plain},                         // rolw
	{0x60005033, 0, plain}, {0x60005013, 3, plain}, // ror
	{0x60005013, 3, plain},                         // rori
	{0x6000503b, 0, plain}, {0x6000501b, 4, plain}, // rorw
	{0x6000501b, 4, plain},                         // roriw
	{0x60001013, 17, plain},                        // clz
	{0x60101013, 17, plain},                        // ctz
	{0x60201013, 17, plain},                        // cpop
	{0x6000101b, 17, plain},                        // clzw
	{0x6010101b, 17, plain},                        // ctzw
	{0x6020101b, 17, plain},                        // cpopw
	{0x28705013, 17, plain},                        // orc.b
	{0x6b805013, 17, plain},                        // rev8
	{0x48001033, 0, plain}, {0x48001013, 3, plain}, // bclr
	{0x48001013, 3, plain},                         // bclri
	{0x28001033, 0, plain}, {0x28001013, 3, plain}, // bset
	{0x28001013, 3, plain},                         // bseti
	{0x68001033, 0, plain}, {0x68001013, 3, plain}, // binv
	{0x68001013, 3, plain},                         // binvi
	{0x48005033, 0, plain}, {0x48005013, 3, plain}, // bext
	{0x48005013, 3, plain},       // bexti
	{0x00000013, 55, compressed}, // c.addi
	{0x0000001b, 55, compressed}, // c.addiw
	{0x00000013, 55, compressed}, // c.addi16sp
	{0x00000013, 1, compressed},  // c.addi4spn
	{0x00007013, 55, compressed}, // c.andi
	{0x00000013, 56, compressed}, // c.li
	{0x00000037, 5, compressed},  // c.lui
	{0x00000033, 24, compressed}, // c.mv
	{0x00001013, 57, compressed}, // c.slli
	{0x00005013, 57, compressed}, // c.srli
	{0x40005013, 57, compressed}, // c.srai
	{0x00000033, 58, compressed}, // c.add
	{0x40000033, 58, compressed}, // c.sub
	{0x0000003b, 58, compressed}, // c.addw
	{0x4000003b, 58, compressed}, // c.subw
	{0x00007033, 58, compressed}, // c.and
	{0x00006033, 58, compressed}, // c.or
	{0x00004033, 58, compressed}, // c.xor
	{0x00002003, 6, compressed},  // c.lw
	{0x00003003, 6, compressed},  // c.ld
	{0x00003007, 29, compressed}, // c.fld
	{0x00002023, 8, compressed},  // c.sw
	{0x00003023, 8, compressed},  // c.sd
	{0x00003027, 31, compressed}, // c.fsd
	{0x0000006f, 15, compressed}, // c.j
	{0x00000063, 12, compressed}, // c.beqz
	{0x00001063, 12, compressed}, // c.bnez
	{0x00000067, 16, compressed}, // c.jr
	{0x000000e7, 16, compressed}, // c.jalr
	{0x00000013, 20, compressed}, // c.nop
	{0x00100073, 20, compressed}, // c.ebreak
	{0xc0001073, 20, compressed}, // c.unimp
}

var mnemonics = [...]mnemonic{
	{}, {"and", 0, 2}, {"andi", 2, 3}, {"or", 3, 5}, {"ori", 5, 6}, {"xor", 6, 8},
	{"xori", 8, 9}, {"slt", 9, 11}, {"slti", 11, 12}, {"sltu", 12, 14}, {"sltiu", 14, 15},
	{"addw", 15, 17}, {"addiw", 17, 18}, {"add", 18, 21}, {"addi", 21, 22}, {"sub", 22, 23},
	{"subw", 23, 24}, {"sll", 24, 26}, {"slli", 26, 27}, {"srl", 27, 29}, {"srli", 29, 30},
	{"sra", 30, 32}, {"srai", 32, 33}, {"sllw", 33, 35}, {"slliw", 35, 36}, {"srlw", 36, 38},
	{"srliw", 38, 39}, {"sraw", 39, 41}, {"sraiw", 41, 42}, {"lui", 42, 43}, {"auipc", 43, 44},
	{"lb", 44, 46}, {"lh", 46, 48}, {"lw", 48, 50}, {"ld", 50, 52}, {"lbu", 52, 54},
	{"lhu", 54, 56}, {"lwu", 56, 58}, {"sb", 58, 60}, {"sh", 60, 62}, {"sw", 62, 64},
	{"sd", 64, 66}, {"lla", 66, 67}, {"la", 67, 68}, {"lga", 68, 69}, {"la.tls.ie", 69, 70},
	{"la.tls.gd", 70, 71}, {"beq", 71, 72}, {"bne", 72, 73}, {"blt", 73, 74}, {"bgt", 74, 75},
	{"bge", 75, 76}, {"ble", 76, 77}, {"bltu", 77, 78}, {"bgtu", 78, 79}, {"bgeu", 79, 80},
	{"bleu", 80, 81}, {"beqz", 81, 82}, {"bnez", 82, 83}, {"bltz", 83, 84}, {"bgez", 84, 85},
	{"bgtz", 85, 86}, {"blez", 86, 87}, {"jal", 87, 89}, {"j", 89, 90}, {"jalr", 90, 96},
	{"jr", 96, 99}, {"ret", 99, 100}, {"call", 100, 102}, {"tail", 102, 103}, {"jump", 103, 104},
	{"mv", 104, 105}, {"move", 105, 106}, {"not", 106, 107}, {"neg", 107, 108}, {"negw", 108, 109},
	{"sext.w", 109, 110}, {"zext.b", 110, 111}, {"seqz", 111, 112}, {"snez", 112, 113}, {"sltz", 113, 114},
	{"sgtz", 114, 115}, {"sgt", 115, 116}, {"sgtu", 116, 117}, {"nop", 117, 118}, {"ecall", 118, 119},
	{"scall", 119, 120}, {"ebreak", 120, 121}, {"sbreak", 121, 122}, {"unimp", 122, 123}, {"fence", 123, 125},
	{"fence.i", 125, 126}, {"fence.tso", 126, 127}, {"pause", 127, 128}, {"mul", 128, 129}, {"mulh", 129, 130},
	{"mulhsu", 130, 131}, {"mulhu", 131, 132}, {"div", 132, 133}, {"divu", 133, 134}, {"rem", 134, 135},
	{"remu", 135, 136}, {"mulw", 136, 137}, {"divw", 137, 138}, {"divuw", 138, 139}, {"remw", 139, 140},
	{"remuw", 140, 141}, {"lr.w", 141, 142}, {"lr.w.rl", 142, 143}, {"lr.w.aq", 143, 144}, {"lr.w.aqrl", 144, 145},
	{"amoadd.w", 145, 146}, {"amoadd.w.rl", 146, 147}, {"amoadd.w.aq", 147, 148}, {"amoadd.w.aqrl", 148, 149}, {"amoxor.w", 149, 150},
	{"amoxor.w.rl", 150, 151}, {"amoxor.w.aq", 151, 152}, {"amoxor.w.aqrl", 152, 153}, {"amoor.w", 153, 154}, {"amoor.w.rl", 154, 155},
	{"amoor.w.aq", 155, 156}, {"amoor.w.aqrl", 156, 157}, {"amoand.w", 157, 158}, {"amoand.w.rl", 158, 159}, {"amoand.w.aq", 159, 160},
	{"amoand.w.aqrl", 160, 161}, {"amomin.w", 161, 162}, {"amomin.w.rl", 162, 163}, {"amomin.w.aq", 163, 164}, {"amomin.w.aqrl", 164, 165},
	{"amomax.w", 165, 166}, {"amomax.w.rl", 166, 167}, {"amomax.w.aq", 167, 168}, {"amomax.w.aqrl", 168, 169}, {"amominu.w", 169, 170},
	{"amominu.w.rl", 170, 171}, {"amominu.w.aq", 171, 172}, {"amominu.w.aqrl", 172, 173}, {"amomaxu.w", 173, 174}, {"amomaxu.w.rl", 174, 175},
	{"amomaxu.w.aq", 175, 176}, {"amomaxu.w.aqrl", 176, 177}, {"sc.w", 177, 178}, {"sc.w.rl", 178, 179}, {"sc.w.aq", 179, 180},
	{"sc.w.aqrl", 180, 181}, {"amoswap.w", 181, 182}, {"amoswap.w.rl", 182, 183}, {"amoswap.w.aq", 183, 184}, {"amoswap.w.aqrl", 184, 185},
	{"lr.d", 185, 186}, {"lr.d.rl", 186, 187}, {"lr.d.aq", 187, 188}, {"lr.d.aqrl", 188, 189}, {"amoadd.d", 189, 190},
	{"amoadd.d.rl", 190, 191}, {"amoadd.d.aq", 191, 192}, {"amoadd.d.aqrl", 192, 193}, {"amoxor.d", 193, 194}, {"amoxor.d.rl", 194, 195},
	{"amoxor.d.aq", 195, 196}, {"amoxor.d.aqrl", 196, 197}, {"amoor.d", 197, 198}, {"amoor.d.rl", 198, 199}, {"amoor.d.aq", 199, 200},
	{"amoor.d.aqrl", 200, 201}, {"amoand.d", 201, 202}, {"amoand.d.rl", 202, 203}, {"amoand.d.aq", 203, 204}, {"amoand.d.aqrl", 204, 205},
	{"amomin.d", 205, 206}, {"amomin.d.rl", 206, 207}, {"amomin.d.aq", 207, 208}, {"amomin.d.aqrl", 208, 209}, {"amomax.d", 209, 210},
	{"amomax.d.rl", 210, 211}, {"amomax.d.aq", 211, 212}, {"amomax.d.aqrl", 212, 213}, {"amominu.d", 213, 214}, {"amominu.d.rl", 214, 215},
	{"amominu.d.aq", 215, 216}, {"amominu.d.aqrl", 216, 217}, {"amomaxu.d", 217, 218}, {"amomaxu.d.rl", 218, 219}, {"amomaxu.d.aq", 219, 220},
	{"amomaxu.d.aqrl", 220, 221}, {"sc.d", 221, 222}, {"sc.d.rl", 222, 223}, {"sc.d.aq", 223, 224}, {"sc.d.aqrl", 224, 225},
	{"amoswap.d", 225, 226}, {"amoswap.d.rl", 226, 227}, {"amoswap.d.aq", 227, 228}, {"amoswap.d.aqrl", 228, 229}, {"flw", 229, 231},
	{"fld", 231, 233}, {"fsw", 233, 235}, {"fsd", 235, 237}, {"fadd.s", 237, 239}, {"fsub.s", 239, 241},
	{"fmul.s", 241, 243}, {"fdiv.s", 243, 245}, {"fsqrt.s", 245, 247}, {"fmadd.s", 247, 249}, {"fmsub.s", 249, 251},
	{"fnmsub.s", 251, 253}, {"fnmadd.s", 253, 255}, {"fcvt.w.s", 255, 257}, {"fcvt.wu.s", 257, 259}, {"fcvt.l.s", 259, 261},
	{"fcvt.lu.s", 261, 263}, {"fcvt.s.l", 263, 265}, {"fcvt.s.lu", 265, 267}, {"fsgnj.s", 267, 268}, {"fsgnjn.s", 268, 269},
	{"fsgnjx.s", 269, 270}, {"fmv.s", 270, 271}, {"fneg.s", 271, 272}, {"fabs.s", 272, 273}, {"fmin.s", 273, 274},
	{"fmax.s", 274, 275}, {"fle.s", 275, 276}, {"flt.s", 276, 277}, {"feq.s", 277, 278}, {"fge.s", 278, 279},
	{"fgt.s", 279, 280}, {"fclass.s", 280, 281}, {"fmv.x.w", 281, 282}, {"fmv.w.x", 282, 283}, {"fadd.d", 283, 285},
	{"fsub.d", 285, 287}, {"fmul.d", 287, 289}, {"fdiv.d", 289, 291}, {"fsqrt.d", 291, 293}, {"fmadd.d", 293, 295},
	{"fmsub.d", 295, 297}, {"fnmsub.d", 297, 299}, {"fnmadd.d", 299, 301}, {"fcvt.w.d", 301, 303}, {"fcvt.wu.d", 303, 305},
	{"fcvt.l.d", 305, 307}, {"fcvt.lu.d", 307, 309}, {"fcvt.d.l", 309, 311}, {"fcvt.d.lu", 311, 313}, {"fsgnj.d", 313, 314},
	{"fsgnjn.d", 314, 315}, {"fsgnjx.d", 315, 316}, {"fmv.d", 316, 317}, {"fneg.d", 317, 318}, {"fabs.d", 318, 319},
	{"fmin.d", 319, 320}, {"fmax.d", 320, 321}, {"fle.d", 321, 322}, {"flt.d", 322, 323}, {"feq.d", 323, 324},
	{"fge.d", 324, 325}, {"fgt.d", 325, 326}, {"fclass.d", 326, 327}, {"fmv.x.d", 327, 328}, {"fmv.d.x", 328, 329},
	{"fcvt.s.w", 329, 331}, {"fcvt.s.wu", 331, 333}, {"fcvt.s.d", 333, 335}, {"fcvt.d.w", 335, 336}, {"fcvt.d.wu", 336, 337},
	{"fcvt.d.s", 337, 338}, {"csrrw", 338, 340}, {"csrrwi", 340, 341}, {"csrw", 341, 343}, {"csrwi", 343, 344},
	{"csrrs", 344, 346}, {"csrrsi", 346, 347}, {"csrs", 347, 349}, {"csrsi", 349, 350}, {"csrrc", 350, 352},
	{"csrrci", 352, 353}, {"csrc", 353, 355}, {"csrci", 355, 356}, {"csrr", 356, 357}, {"frflags", 357, 358},
	{"fsflags", 358, 360}, {"frrm", 360, 361}, {"fsrm", 361, 363}, {"frcsr", 363, 364}, {"fscsr", 364, 366},
	{"frsr", 366, 367}, {"fssr", 367, 369}, {"fsflagsi", 369, 371}, {"fsrmi", 371, 373}, {"rdcycle", 373, 374},
	{"rdtime", 374, 375}, {"rdinstret", 375, 376}, {"sret", 376, 377}, {"mret", 377, 378}, {"wfi", 378, 379},
	{"sfence.vma", 379, 382}, {"sh1add", 382, 383}, {"sh2add", 383, 384}, {"sh3add", 384, 385}, {"add.uw", 385, 386},
	{"sh1add.uw", 386, 387}, {"sh2add.uw", 387, 388}, {"sh3add.uw", 388, 389}, {"slli.uw", 389, 390}, {"andn", 390, 391},
	{"orn", 391, 392}, {"xnor", 392, 393}, {"min", 393, 394}, {"minu", 394, 395}, {"max", 395, 396},
	{"maxu", 396, 397}, {"rol", 397, 398}, {"rolw", 398, 399}, {"ror", 399, 401}, {"rori", 401, 402},
	{"rorw", 402, 404}, {"roriw", 404, 405}, {"clz", 405, 406}, {"ctz", 406, 407}, {"cpop", 407, 408},
	{"clzw", 408, 409}, {"ctzw", 409, 410}, {"cpopw", 410, 411}, {"orc.b", 411, 412}, {"rev8", 412, 413},
	{"bclr", 413, 415}, {"bclri", 415, 416}, {"bset", 416, 418}, {"bseti", 418, 419}, {"binv", 419, 421},
	{"binvi", 421, 422}, {"bext", 422, 424}, {"bexti", 424, 425}, {"c.addi", 425, 426}, {"c.addiw", 426, 427},
	{"c.addi16sp", 427, 428}, {"c.addi4spn", 428, 429}, {"c.andi", 429, 430}, {"c.li", 430, 431}, {"c.lui", 431, 432},
	{"c.mv", 432, 433}, {"c.slli", 433, 434}, {"c.srli", 434, 435}, {"c.srai", 435, 436}, {"c.add", 436, 437},
	{"c.sub", 437, 438}, {"c.addw", 438, 439}, {"c.subw", 439, 440}, {"c.and", 440, 441}, {"c.or", 441, 442},
	{"c.xor", 442, 443}, {"c.lw", 443, 444}, {"c.ld", 444, 445}, {"c.fld", 445, 446}, {"c.sw", 446, 447},
	{"c.sd", 447, 448}, {"c.fsd", 448, 449}, {"c.j", 449, 450}, {"c.beqz", 450, 451}, {"c.bnez", 451, 452},
	{"c.jr", 452, 453}, {"c.jalr", 453, 454}, {"c.nop", 454, 455}, {"c.ebreak", 455, 456}, {"c.unimp", 456, 457},
}

var spellings = [...]spelling.Entry[Op]{
	{Name: "add", Op: ADD}, {Name: "add.uw", Op: ADDUW}, {Name: "addi", Op: ADDI}, {Name: "addiw", Op: ADDIW}, {Name: "addw", Op: ADDW},
	{Name: "amoadd.d", Op: AMOADDD}, {Name: "amoadd.d.aq", Op: AMOADDDAQ}, {Name: "amoadd.d.aqrl", Op: AMOADDDAQRL}, {Name: "amoadd.d.rl", Op: AMOADDDRL}, {Name: "amoadd.w", Op: AMOADDW},
	{Name: "amoadd.w.aq", Op: AMOADDWAQ}, {Name: "amoadd.w.aqrl", Op: AMOADDWAQRL}, {Name: "amoadd.w.rl", Op: AMOADDWRL}, {Name: "amoand.d", Op: AMOANDD}, {Name: "amoand.d.aq", Op: AMOANDDAQ},
	{Name: "amoand.d.aqrl", Op: AMOANDDAQRL}, {Name: "amoand.d.rl", Op: AMOANDDRL}, {Name: "amoand.w", Op: AMOANDW}, {Name: "amoand.w.aq", Op: AMOANDWAQ}, {Name: "amoand.w.aqrl", Op: AMOANDWAQRL},
	{Name: "amoand.w.rl", Op: AMOANDWRL}, {Name: "amomax.d", Op: AMOMAXD}, {Name: "amomax.d.aq", Op: AMOMAXDAQ}, {Name: "amomax.d.aqrl", Op: AMOMAXDAQRL}, {Name: "amomax.d.rl", Op: AMOMAXDRL},
	{Name: "amomax.w", Op: AMOMAXW}, {Name: "amomax.w.aq", Op: AMOMAXWAQ}, {Name: "amomax.w.aqrl", Op: AMOMAXWAQRL}, {Name: "amomax.w.rl", Op: AMOMAXWRL}, {Name: "amomaxu.d", Op: AMOMAXUD},
	{Name: "amomaxu.d.aq", Op: AMOMAXUDAQ}, {Name: "amomaxu.d.aqrl", Op: AMOMAXUDAQRL}, {Name: "amomaxu.d.rl", Op: AMOMAXUDRL}, {Name: "amomaxu.w", Op: AMOMAXUW}, {Name: "amomaxu.w.aq", Op: AMOMAXUWAQ},
	{Name: "amomaxu.w.aqrl", Op: AMOMAXUWAQRL}, {Name: "amomaxu.w.rl", Op: AMOMAXUWRL}, {Name: "amomin.d", Op: AMOMIND}, {Name: "amomin.d.aq", Op: AMOMINDAQ}, {Name: "amomin.d.aqrl", Op: AMOMINDAQRL},
	{Name: "amomin.d.rl", Op: AMOMINDRL}, {Name: "amomin.w", Op: AMOMINW}, {Name: "amomin.w.aq", Op: AMOMINWAQ}, {Name: "amomin.w.aqrl", Op: AMOMINWAQRL}, {Name: "amomin.w.rl", Op: AMOMINWRL},
	{Name: "amominu.d", Op: AMOMINUD}, {Name: "amominu.d.aq", Op: AMOMINUDAQ}, {Name: "amominu.d.aqrl", Op: AMOMINUDAQRL}, {Name: "amominu.d.rl", Op: AMOMINUDRL}, {Name: "amominu.w", Op: AMOMINUW},
	{Name: "amominu.w.aq", Op: AMOMINUWAQ}, {Name: "amominu.w.aqrl", Op: AMOMINUWAQRL}, {Name: "amominu.w.rl", Op: AMOMINUWRL}, {Name: "amoor.d", Op: AMOORD}, {Name: "amoor.d.aq", Op: AMOORDAQ},
	{Name: "amoor.d.aqrl", Op: AMOORDAQRL}, {Name: "amoor.d.rl", Op: AMOORDRL}, {Name: "amoor.w", Op: AMOORW}, {Name: "amoor.w.aq", Op: AMOORWAQ}, {Name: "amoor.w.aqrl", Op: AMOORWAQRL},
	{Name: "amoor.w.rl", Op: AMOORWRL}, {Name: "amoswap.d", Op: AMOSWAPD}, {Name: "amoswap.d.aq", Op: AMOSWAPDAQ}, {Name: "amoswap.d.aqrl", Op: AMOSWAPDAQRL}, {Name: "amoswap.d.rl", Op: AMOSWAPDRL},
	{Name: "amoswap.w", Op: AMOSWAPW}, {Name: "amoswap.w.aq", Op: AMOSWAPWAQ}, {Name: "amoswap.w.aqrl", Op: AMOSWAPWAQRL}, {Name: "amoswap.w.rl", Op: AMOSWAPWRL}, {Name: "amoxor.d", Op: AMOXORD},
	{Name: "amoxor.d.aq", Op: AMOXORDAQ}, {Name: "amoxor.d.aqrl", Op: AMOXORDAQRL}, {Name: "amoxor.d.rl", Op: AMOXORDRL}, {Name: "amoxor.w", Op: AMOXORW}, {Name: "amoxor.w.aq", Op: AMOXORWAQ},
	{Name: "amoxor.w.aqrl", Op: AMOXORWAQRL}, {Name: "amoxor.w.rl", Op: AMOXORWRL}, {Name: "and", Op: AND}, {Name: "andi", Op: ANDI}, {Name: "andn", Op: ANDN},
	{Name: "auipc", Op: AUIPC}, {Name: "bclr", Op: BCLR}, {Name: "bclri", Op: BCLRI}, {Name: "beq", Op: BEQ}, {Name: "beqz", Op: BEQZ},
	{Name: "bext", Op: BEXT}, {Name: "bexti", Op: BEXTI}, {Name: "bge", Op: BGE}, {Name: "bgeu", Op: BGEU}, {Name: "bgez", Op: BGEZ},
	{Name: "bgt", Op: BGT}, {Name: "bgtu", Op: BGTU}, {Name: "bgtz", Op: BGTZ}, {Name: "binv", Op: BINV}, {Name: "binvi", Op: BINVI},
	{Name: "ble", Op: BLE}, {Name: "bleu", Op: BLEU}, {Name: "blez", Op: BLEZ}, {Name: "blt", Op: BLT}, {Name: "bltu", Op: BLTU},
	{Name: "bltz", Op: BLTZ}, {Name: "bne", Op: BNE}, {Name: "bnez", Op: BNEZ}, {Name: "bset", Op: BSET}, {Name: "bseti", Op: BSETI},
	{Name: "c.add", Op: CADD}, {Name: "c.addi", Op: CADDI}, {Name: "c.addi16sp", Op: CADDI16SP}, {Name: "c.addi4spn", Op: CADDI4SPN}, {Name: "c.addiw", Op: CADDIW},
	{Name: "c.addw", Op: CADDW}, {Name: "c.and", Op: CAND}, {Name: "c.andi", Op: CANDI}, {Name: "c.beqz", Op: CBEQZ}, {Name: "c.bnez", Op: CBNEZ},
	{Name: "c.ebreak", Op: CEBREAK}, {Name: "c.fld", Op: CFLD}, {Name: "c.fldsp", Op: CFLD}, {Name: "c.fsd", Op: CFSD}, {Name: "c.fsdsp", Op: CFSD},
	{Name: "c.j", Op: CJ}, {Name: "c.jalr", Op: CJALR}, {Name: "c.jr", Op: CJR}, {Name: "c.ld", Op: CLD}, {Name: "c.ldsp", Op: CLD},
	{Name: "c.li", Op: CLI}, {Name: "c.lui", Op: CLUI}, {Name: "c.lw", Op: CLW}, {Name: "c.lwsp", Op: CLW}, {Name: "c.mv", Op: CMV},
	{Name: "c.nop", Op: CNOP}, {Name: "c.or", Op: COR}, {Name: "c.sd", Op: CSD}, {Name: "c.sdsp", Op: CSD}, {Name: "c.slli", Op: CSLLI},
	{Name: "c.srai", Op: CSRAI}, {Name: "c.srli", Op: CSRLI}, {Name: "c.sub", Op: CSUB}, {Name: "c.subw", Op: CSUBW}, {Name: "c.sw", Op: CSW},
	{Name: "c.swsp", Op: CSW}, {Name: "c.unimp", Op: CUNIMP}, {Name: "c.xor", Op: CXOR}, {Name: "call", Op: CALL}, {Name: "clz", Op: CLZ},
	{Name: "clzw", Op: CLZW}, {Name: "cpop", Op: CPOP}, {Name: "cpopw", Op: CPOPW}, {Name: "csrc", Op: CSRC}, {Name: "csrci", Op: CSRCI},
	{Name: "csrr", Op: CSRR}, {Name: "csrrc", Op: CSRRC}, {Name: "csrrci", Op: CSRRCI}, {Name: "csrrs", Op: CSRRS}, {Name: "csrrsi", Op: CSRRSI},
	{Name: "csrrw", Op: CSRRW}, {Name: "csrrwi", Op: CSRRWI}, {Name: "csrs", Op: CSRS}, {Name: "csrsi", Op: CSRSI}, {Name: "csrw", Op: CSRW},
	{Name: "csrwi", Op: CSRWI}, {Name: "ctz", Op: CTZ}, {Name: "ctzw", Op: CTZW}, {Name: "div", Op: DIV}, {Name: "divu", Op: DIVU},
	{Name: "divuw", Op: DIVUW}, {Name: "divw", Op: DIVW}, {Name: "ebreak", Op: EBREAK}, {Name: "ecall", Op: ECALL}, {Name: "fabs.d", Op: FABSD},
	{Name: "fabs.s", Op: FABSS}, {Name: "fadd.d", Op: FADDD}, {Name: "fadd.s", Op: FADDS}, {Name: "fclass.d", Op: FCLASSD}, {Name: "fclass.s", Op: FCLASSS},
	{Name: "fcvt.d.l", Op: FCVTDL}, {Name: "fcvt.d.lu", Op: FCVTDLU}, {Name: "fcvt.d.s", Op: FCVTDS}, {Name: "fcvt.d.w", Op: FCVTDW}, {Name: "fcvt.d.wu", Op: FCVTDWU},
	{Name: "fcvt.l.d", Op: FCVTLD}, {Name: "fcvt.l.s", Op: FCVTLS}, {Name: "fcvt.lu.d", Op: FCVTLUD}, {Name: "fcvt.lu.s", Op: FCVTLUS}, {Name: "fcvt.s.d", Op: FCVTSD},
	{Name: "fcvt.s.l", Op: FCVTSL}, {Name: "fcvt.s.lu", Op: FCVTSLU}, {Name: "fcvt.s.w", Op: FCVTSW}, {Name: "fcvt.s.wu", Op: FCVTSWU}, {Name: "fcvt.w.d", Op: FCVTWD},
	{Name: "fcvt.w.s", Op: FCVTWS}, {Name: "fcvt.wu.d", Op: FCVTWUD}, {Name: "fcvt.wu.s", Op: FCVTWUS}, {Name: "fdiv.d", Op: FDIVD}, {Name: "fdiv.s", Op: FDIVS},
	{Name: "fence", Op: FENCE}, {Name: "fence.i", Op: FENCEI}, {Name: "fence.tso", Op: FENCETSO}, {Name: "feq.d", Op: FEQD}, {Name: "feq.s", Op: FEQS},
	{Name: "fge.d", Op: FGED}, {Name: "fge.s", Op: FGES}, {Name: "fgt.d", Op: FGTD}, {Name: "fgt.s", Op: FGTS}, {Name: "fld", Op: FLD},
	{Name: "fle.d", Op: FLED}, {Name: "fle.s", Op: FLES}, {Name: "flt.d", Op: FLTD}, {Name: "flt.s", Op: FLTS}, {Name: "flw", Op: FLW},
	{Name: "fmadd.d", Op: FMADDD}, {Name: "fmadd.s", Op: FMADDS}, {Name: "fmax.d", Op: FMAXD}, {Name: "fmax.s", Op: FMAXS}, {Name: "fmin.d", Op: FMIND},
	{Name: "fmin.s", Op: FMINS}, {Name: "fmsub.d", Op: FMSUBD}, {Name: "fmsub.s", Op: FMSUBS}, {Name: "fmul.d", Op: FMULD}, {Name: "fmul.s", Op: FMULS},
	{Name: "fmv.d", Op: FMVD}, {Name: "fmv.d.x", Op: FMVDX}, {Name: "fmv.s", Op: FMVS}, {Name: "fmv.s.x", Op: FMVWX}, {Name: "fmv.w.x", Op: FMVWX},
	{Name: "fmv.x.d", Op: FMVXD}, {Name: "fmv.x.s", Op: FMVXW}, {Name: "fmv.x.w", Op: FMVXW}, {Name: "fneg.d", Op: FNEGD}, {Name: "fneg.s", Op: FNEGS},
	{Name: "fnmadd.d", Op: FNMADDD}, {Name: "fnmadd.s", Op: FNMADDS}, {Name: "fnmsub.d", Op: FNMSUBD}, {Name: "fnmsub.s", Op: FNMSUBS}, {Name: "frcsr", Op: FRCSR},
	{Name: "frflags", Op: FRFLAGS}, {Name: "frrm", Op: FRRM}, {Name: "frsr", Op: FRSR}, {Name: "fscsr", Op: FSCSR}, {Name: "fsd", Op: FSD},
	{Name: "fsflags", Op: FSFLAGS}, {Name: "fsflagsi", Op: FSFLAGSI}, {Name: "fsgnj.d", Op: FSGNJD}, {Name: "fsgnj.s", Op: FSGNJS}, {Name: "fsgnjn.d", Op: FSGNJND},
	{Name: "fsgnjn.s", Op: FSGNJNS}, {Name: "fsgnjx.d", Op: FSGNJXD}, {Name: "fsgnjx.s", Op: FSGNJXS}, {Name: "fsqrt.d", Op: FSQRTD}, {Name: "fsqrt.s", Op: FSQRTS},
	{Name: "fsrm", Op: FSRM}, {Name: "fsrmi", Op: FSRMI}, {Name: "fssr", Op: FSSR}, {Name: "fsub.d", Op: FSUBD}, {Name: "fsub.s", Op: FSUBS},
	{Name: "fsw", Op: FSW}, {Name: "j", Op: J}, {Name: "jal", Op: JAL}, {Name: "jalr", Op: JALR}, {Name: "jr", Op: JR},
	{Name: "jump", Op: JUMP}, {Name: "la", Op: LA}, {Name: "la.tls.gd", Op: LATLSGD}, {Name: "la.tls.ie", Op: LATLSIE}, {Name: "lb", Op: LB},
	{Name: "lbu", Op: LBU}, {Name: "ld", Op: LD}, {Name: "lga", Op: LGA}, {Name: "lh", Op: LH}, {Name: "lhu", Op: LHU},
	{Name: "lla", Op: LLA}, {Name: "lr.d", Op: LRD}, {Name: "lr.d.aq", Op: LRDAQ}, {Name: "lr.d.aqrl", Op: LRDAQRL}, {Name: "lr.d.rl", Op: LRDRL},
	{Name: "lr.w", Op: LRW}, {Name: "lr.w.aq", Op: LRWAQ}, {Name: "lr.w.aqrl", Op: LRWAQRL}, {Name: "lr.w.rl", Op: LRWRL}, {Name: "lui", Op: LUI},
	{Name: "lw", Op: LW}, {Name: "lwu", Op: LWU}, {Name: "max", Op: MAX}, {Name: "maxu", Op: MAXU}, {Name: "min", Op: MIN},
	{Name: "minu", Op: MINU}, {Name: "move", Op: MOVE}, {Name: "mret", Op: MRET}, {Name: "mul", Op: MUL}, {Name: "mulh", Op: MULH},
	{Name: "mulhsu", Op: MULHSU}, {Name: "mulhu", Op: MULHU}, {Name: "mulw", Op: MULW}, {Name: "mv", Op: MV}, {Name: "neg", Op: NEG},
	{Name: "negw", Op: NEGW}, {Name: "nop", Op: NOP}, {Name: "not", Op: NOT}, {Name: "or", Op: OR}, {Name: "orc.b", Op: ORCB},
	{Name: "ori", Op: ORI}, {Name: "orn", Op: ORN}, {Name: "pause", Op: PAUSE}, {Name: "rdcycle", Op: RDCYCLE}, {Name: "rdinstret", Op: RDINSTRET},
	{Name: "rdtime", Op: RDTIME}, {Name: "rem", Op: REM}, {Name: "remu", Op: REMU}, {Name: "remuw", Op: REMUW}, {Name: "remw", Op: REMW},
	{Name: "ret", Op: RET}, {Name: "rev8", Op: REV8}, {Name: "rol", Op: ROL}, {Name: "rolw", Op: ROLW}, {Name: "ror", Op: ROR},
	{Name: "rori", Op: RORI}, {Name: "roriw", Op: RORIW}, {Name: "rorw", Op: RORW}, {Name: "sb", Op: SB}, {Name: "sbreak", Op: SBREAK},
	{Name: "sc.d", Op: SCD}, {Name: "sc.d.aq", Op: SCDAQ}, {Name: "sc.d.aqrl", Op: SCDAQRL}, {Name: "sc.d.rl", Op: SCDRL}, {Name: "sc.w", Op: SCW},
	{Name: "sc.w.aq", Op: SCWAQ}, {Name: "sc.w.aqrl", Op: SCWAQRL}, {Name: "sc.w.rl", Op: SCWRL}, {Name: "scall", Op: SCALL}, {Name: "sd", Op: SD},
	{Name: "seqz", Op: SEQZ}, {Name: "sext.w", Op: SEXTW}, {Name: "sfence.vma", Op: SFENCEVMA}, {Name: "sgt", Op: SGT}, {Name: "sgtu", Op: SGTU},
	{Name: "sgtz", Op: SGTZ}, {Name: "sh", Op: SH}, {Name: "sh1add", Op: SH1ADD}, {Name: "sh1add.uw", Op: SH1ADDUW}, {Name: "sh2add", Op: SH2ADD},
	{Name: "sh2add.uw", Op: SH2ADDUW}, {Name: "sh3add", Op: SH3ADD}, {Name: "sh3add.uw", Op: SH3ADDUW}, {Name: "sll", Op: SLL}, {Name: "slli", Op: SLLI},
	{Name: "slli.uw", Op: SLLIUW}, {Name: "slliw", Op: SLLIW}, {Name: "sllw", Op: SLLW}, {Name: "slt", Op: SLT}, {Name: "slti", Op: SLTI},
	{Name: "sltiu", Op: SLTIU}, {Name: "sltu", Op: SLTU}, {Name: "sltz", Op: SLTZ}, {Name: "snez", Op: SNEZ}, {Name: "sra", Op: SRA},
	{Name: "srai", Op: SRAI}, {Name: "sraiw", Op: SRAIW}, {Name: "sraw", Op: SRAW}, {Name: "sret", Op: SRET}, {Name: "srl", Op: SRL},
	{Name: "srli", Op: SRLI}, {Name: "srliw", Op: SRLIW}, {Name: "srlw", Op: SRLW}, {Name: "sub", Op: SUB}, {Name: "subw", Op: SUBW},
	{Name: "sw", Op: SW}, {Name: "tail", Op: TAIL}, {Name: "unimp", Op: UNIMP}, {Name: "wfi", Op: WFI}, {Name: "xnor", Op: XNOR},
	{Name: "xor", Op: XOR}, {Name: "xori", Op: XORI}, {Name: "zext.b", Op: ZEXTB},
}

var signatures = [...]signature{
	{InRD, InRS1, InRS2},
	{InRD, InRS1, InImm},
	{InRD, InRS1, InRS2, InMark},
	{InRD, InRS1, InShift},
	{InRD, InRS1, InShiftW},
	{InRD, InUpper},
	{InRD, InLoad},
	{InRDS1, InSymbol},
	{InRS2, InStore},
	{InRS2, InSymbol, InRS1},
	{InRS1, InRS2, InBranch},
	{InRS2, InRS1, InBranch},
	{InRS1, InBranch},
	{InRS2, InBranch},
	{InRD, InJump},
	{InJump},
	{InRS1},
	{InRD, InRS1},
	{InRS1, InImm},
	{InLoad},
	{},
	{InRD, InSymbol},
	{InSymbol},
	{InSymbol, InRS1},
	{InRD, InRS2},
	{InRD, InRS2, InRS1},
	{InBefore, InAfter},
	{InRD, InBase},
	{InRD, InRS2, InBase},
	{InFD, InLoad},
	{InFD, InSymbol, InRS1},
	{InFS2, InStore},
	{InFS2, InSymbol, InRS1},
	{InFD, InFS1, InFS2},
	{InFD, InFS1, InFS2, InRounding},
	{InFD, InFS1},
	{InFD, InFS1, InRounding},
	{InFD, InFS1, InFS2, InFS3},
	{InFD, InFS1, InFS2, InFS3, InRounding},
	{InRD, InFS1},
	{InRD, InFS1, InRounding},
	{InFD, InRS1},
	{InFD, InRS1, InRounding},
	{InFD, InFS12},
	{InRD, InFS1, InFS2},
	{InRD, InFS2, InFS1},
	{InRD, InCSR, InRS1},
	{InRD, InCSR, InSmall},
	{InCSR, InRS1},
	{InCSR, InSmall},
	{InRD, InCSR},
	{InRD},
	{InRD, InSmall},
	{InSmall},
	{InRS1, InRS2},
	{InRDS1, InImm},
	{InRD, InImm},
	{InRDS1, InShift},
	{InRDS1, InRS2},
}
