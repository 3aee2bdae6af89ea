// Code generated from forms.txt by ./gen. DO NOT EDIT.

package x86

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
	MOV
	MOVABS
	MOVZB
	MOVZW
	MOVSB
	MOVSW
	MOVSL
	MOVZX
	MOVSX
	LEA
	ADD
	OR
	ADC
	SBB
	AND
	SUB
	XOR
	CMP
	TEST
	IMUL
	INC
	DEC
	NOT
	NEG
	MUL
	DIV
	IDIV
	ROL
	ROR
	RCL
	RCR
	SHL
	SHR
	SAR
	SHLD
	SHRD
	BT
	BTS
	BTR
	BTC
	BSF
	BSR
	TZCNT
	LZCNT
	POPCNT
	ADCX
	ADOX
	BSWAP
	MOVBE
	MOVNTI
	CRC32
	XCHG
	XADD
	CMPXCHG
	CMPXCHG8B
	CMPXCHG16B
	PUSH
	POP
	PUSHF
	POPF
	LEAVE
	RET
	CALL
	JMP
	JRCXZ
	JECXZ
	LOOP
	LOOPE
	LOOPNE
	JO
	JNO
	JB
	JAE
	JE
	JNE
	JBE
	JA
	JS
	JNS
	JP
	JNP
	JL
	JGE
	JLE
	JG
	SETO
	SETNO
	SETB
	SETAE
	SETE
	SETNE
	SETBE
	SETA
	SETS
	SETNS
	SETP
	SETNP
	SETL
	SETGE
	SETLE
	SETG
	CMOVO
	CMOVNO
	CMOVB
	CMOVAE
	CMOVE
	CMOVNE
	CMOVBE
	CMOVA
	CMOVS
	CMOVNS
	CMOVP
	CMOVNP
	CMOVL
	CMOVGE
	CMOVLE
	CMOVG
	MOVS
	CMPS
	STOS
	LODS
	SCAS
	INS
	OUTS
	IRET
	IN
	OUT
	CBTW
	CWTL
	CLTQ
	CWTD
	CLTD
	CQTO
	NOP
	PAUSE
	HLT
	INT3
	UD2
	CLC
	STC
	CMC
	CLD
	STD
	CLI
	STI
	LAHF
	SAHF
	XLAT
	SYSCALL
	SYSRETQ
	CPUID
	RDTSC
	RDTSCP
	RDPMC
	RDMSR
	WRMSR
	LFENCE
	MFENCE
	SFENCE
	XGETBV
	XSETBV
	XEND
	XTEST
	MONITOR
	MWAIT
	SWAPGS
	WBINVD
	CLTS
	RDPKRU
	WRPKRU
	SERIALIZE
	ENDBR64
	ENDBR32
	SAVEPREVSSP
	EMMS
	VZEROUPPER
	VZEROALL
	INT
	XABORT
	XBEGIN
	RDRAND
	RDSEED
	RDPID
	RDFSBASE
	RDGSBASE
	WRFSBASE
	WRGSBASE
	RDSSPD
	RDSSPQ
	INCSSPD
	INCSSPQ
	PREFETCHNTA
	PREFETCHT0
	PREFETCHT1
	PREFETCHT2
	PREFETCH
	PREFETCHW
	CLFLUSH
	CLFLUSHOPT
	CLWB
	LDMXCSR
	STMXCSR
	VLDMXCSR
	VSTMXCSR
	FXSAVE
	FXRSTOR
	XSAVE
	XRSTOR
	XSAVEOPT
	XSAVEC
	RSTORSSP
	FXSAVE64
	FXRSTOR64
	XSAVE64
	XRSTOR64
	XSAVEOPT64
	XSAVEC64
	SGDT
	SIDT
	LGDT
	LIDT
	INVLPG
	ANDN
	PDEP
	PEXT
	MULX
	RORX
	BEXTR
	BZHI
	SHLX
	SHRX
	SARX
	BLSR
	BLSMSK
	BLSI
	FADD
	FADDP
	FADDS
	FADDL
	FIADDS
	FIADDL
	FMUL
	FMULP
	FMULS
	FMULL
	FIMULS
	FIMULL
	FSUB
	FSUBP
	FSUBS
	FSUBL
	FISUBS
	FISUBL
	FSUBR
	FSUBRP
	FSUBRS
	FSUBRL
	FISUBRS
	FISUBRL
	FDIV
	FDIVP
	FDIVS
	FDIVL
	FIDIVS
	FIDIVL
	FDIVR
	FDIVRP
	FDIVRS
	FDIVRL
	FIDIVRS
	FIDIVRL
	FLDS
	FLDL
	FLDT
	FSTS
	FSTL
	FSTPS
	FSTPL
	FSTPT
	FILDS
	FILDL
	FILDQ
	FISTS
	FISTL
	FISTPS
	FISTPL
	FISTPQ
	FISTTPS
	FISTTPL
	FISTTPQ
	FBLD
	FBSTP
	FCOMS
	FCOML
	FCOMPS
	FCOMPL
	FICOMS
	FICOML
	FICOMPS
	FICOMPL
	FLDCW
	FNSTCW
	FSTCW
	FNSTSW
	FSTSW
	FLDENV
	FNSTENV
	FSTENV
	FRSTOR
	FNSAVE
	FSAVE
	FLD
	FST
	FSTP
	FXCH
	FFREE
	FFREEP
	FCOM
	FCOMP
	FUCOM
	FUCOMP
	FCOMI
	FCOMIP
	FUCOMI
	FUCOMIP
	FCMOVB
	FCMOVE
	FCMOVBE
	FCMOVU
	FCMOVNB
	FCMOVNE
	FCMOVNBE
	FCMOVNU
	FCOMPP
	FUCOMPP
	FCHS
	FABS
	FTST
	FXAM
	FNOP
	FWAIT
	FLD1
	FLDL2T
	FLDL2E
	FLDPI
	FLDLG2
	FLDLN2
	FLDZ
	F2XM1
	FYL2X
	FPTAN
	FPATAN
	FXTRACT
	FPREM1
	FDECSTP
	FINCSTP
	FPREM
	FYL2XP1
	FSQRT
	FSINCOS
	FRNDINT
	FSCALE
	FSIN
	FCOS
	FNCLEX
	FCLEX
	FNINIT
	FINIT
	MOVAPS
	VMOVAPS
	MOVAPD
	VMOVAPD
	MOVUPS
	VMOVUPS
	MOVUPD
	VMOVUPD
	MOVDQA
	VMOVDQA
	MOVDQU
	VMOVDQU
	MOVSS
	VMOVSS
	MOVSD
	VMOVSD
	MOVD
	VMOVD
	MOVQ
	VMOVQ
	MOVQ2DQ
	MOVDQ2Q
	MOVNTQ
	PSHUFW
	PMOVMSKB
	PEXTRW
	PINSRW
	MOVLPS
	VMOVLPS
	MOVHPS
	VMOVHPS
	MOVLPD
	VMOVLPD
	MOVHPD
	VMOVHPD
	MOVHLPS
	VMOVHLPS
	MOVLHPS
	VMOVLHPS
	CVTSI2SS
	VCVTSI2SS
	CVTSI2SD
	VCVTSI2SD
	PINSRB
	VPINSRB
	VPINSRW
	PINSRD
	VPINSRD
	PINSRQ
	VPINSRQ
	CVTSS2SI
	VCVTSS2SI
	CVTSD2SI
	VCVTSD2SI
	CVTTSS2SI
	VCVTTSS2SI
	CVTTSD2SI
	VCVTTSD2SI
	PEXTRB
	VPEXTRB
	VPEXTRW
	PEXTRD
	VPEXTRD
	PEXTRQ
	VPEXTRQ
	EXTRACTPS
	VEXTRACTPS
	MASKMOVDQU
	VMASKMOVDQU
	MOVNTPS
	VMOVNTPS
	MOVNTPD
	VMOVNTPD
	MOVNTDQ
	VMOVNTDQ
	MOVNTDQA
	VMOVNTDQA
	LDDQU
	VLDDQU
	MOVMSKPS
	VMOVMSKPS
	MOVMSKPD
	VMOVMSKPD
	VPMOVMSKB
	ADDSS
	VADDSS
	ADDSD
	VADDSD
	ADDPS
	VADDPS
	ADDPD
	VADDPD
	MULSS
	VMULSS
	MULSD
	VMULSD
	MULPS
	VMULPS
	MULPD
	VMULPD
	SUBSS
	VSUBSS
	SUBSD
	VSUBSD
	SUBPS
	VSUBPS
	SUBPD
	VSUBPD
	MINSS
	VMINSS
	MINSD
	VMINSD
	MINPS
	VMINPS
	MINPD
	VMINPD
	DIVSS
	VDIVSS
	DIVSD
	VDIVSD
	DIVPS
	VDIVPS
	DIVPD
	VDIVPD
	MAXSS
	VMAXSS
	MAXSD
	VMAXSD
	MAXPS
	VMAXPS
	MAXPD
	VMAXPD
	CMPSS
	VCMPSS
	CMPSD
	VCMPSD
	CMPPS
	VCMPPS
	CMPPD
	VCMPPD
	CMPEQSS
	VCMPEQSS
	CMPEQSD
	VCMPEQSD
	CMPEQPS
	VCMPEQPS
	CMPEQPD
	VCMPEQPD
	CMPLTSS
	VCMPLTSS
	CMPLTSD
	VCMPLTSD
	CMPLTPS
	VCMPLTPS
	CMPLTPD
	VCMPLTPD
	CMPLESS
	VCMPLESS
	CMPLESD
	VCMPLESD
	CMPLEPS
	VCMPLEPS
	CMPLEPD
	VCMPLEPD
	CMPUNORDSS
	VCMPUNORDSS
	CMPUNORDSD
	VCMPUNORDSD
	CMPUNORDPS
	VCMPUNORDPS
	CMPUNORDPD
	VCMPUNORDPD
	CMPNEQSS
	VCMPNEQSS
	CMPNEQSD
	VCMPNEQSD
	CMPNEQPS
	VCMPNEQPS
	CMPNEQPD
	VCMPNEQPD
	CMPNLTSS
	VCMPNLTSS
	CMPNLTSD
	VCMPNLTSD
	CMPNLTPS
	VCMPNLTPS
	CMPNLTPD
	VCMPNLTPD
	CMPNLESS
	VCMPNLESS
	CMPNLESD
	VCMPNLESD
	CMPNLEPS
	VCMPNLEPS
	CMPNLEPD
	VCMPNLEPD
	CMPORDSS
	VCMPORDSS
	CMPORDSD
	VCMPORDSD
	CMPORDPS
	VCMPORDPS
	CMPORDPD
	VCMPORDPD
	ANDPS
	VANDPS
	ANDPD
	VANDPD
	ANDNPS
	VANDNPS
	ANDNPD
	VANDNPD
	ORPS
	VORPS
	ORPD
	VORPD
	XORPS
	VXORPS
	XORPD
	VXORPD
	UNPCKLPS
	VUNPCKLPS
	UNPCKLPD
	VUNPCKLPD
	UNPCKHPS
	VUNPCKHPS
	UNPCKHPD
	VUNPCKHPD
	SHUFPS
	VSHUFPS
	SHUFPD
	VSHUFPD
	SQRTSS
	VSQRTSS
	SQRTSD
	VSQRTSD
	RSQRTSS
	VRSQRTSS
	RCPSS
	VRCPSS
	CVTSS2SD
	VCVTSS2SD
	CVTSD2SS
	VCVTSD2SS
	ROUNDSS
	VROUNDSS
	ROUNDSD
	VROUNDSD
	INSERTPS
	VINSERTPS
	DPPD
	VDPPD
	UCOMISS
	VUCOMISS
	UCOMISD
	VUCOMISD
	COMISS
	VCOMISS
	COMISD
	VCOMISD
	PHMINPOSUW
	VPHMINPOSUW
	AESIMC
	VAESIMC
	AESKEYGENASSIST
	VAESKEYGENASSIST
	PCMPESTRM
	VPCMPESTRM
	PCMPESTRI
	VPCMPESTRI
	PCMPISTRM
	VPCMPISTRM
	PCMPISTRI
	VPCMPISTRI
	SQRTPS
	VSQRTPS
	SQRTPD
	VSQRTPD
	RSQRTPS
	VRSQRTPS
	RCPPS
	VRCPPS
	CVTDQ2PS
	VCVTDQ2PS
	CVTPS2DQ
	VCVTPS2DQ
	CVTTPS2DQ
	VCVTTPS2DQ
	MOVDDUP
	VMOVDDUP
	MOVSLDUP
	VMOVSLDUP
	MOVSHDUP
	VMOVSHDUP
	ROUNDPS
	VROUNDPS
	ROUNDPD
	VROUNDPD
	PTEST
	VPTEST
	PSHUFD
	VPSHUFD
	PSHUFHW
	VPSHUFHW
	PSHUFLW
	VPSHUFLW
	PABSB
	VPABSB
	PABSW
	VPABSW
	PABSD
	VPABSD
	CVTPS2PD
	VCVTPS2PD
	CVTDQ2PD
	VCVTDQ2PD
	CVTPD2PS
	VCVTPD2PS
	VCVTPD2PSX
	VCVTPD2PSY
	CVTPD2DQ
	VCVTPD2DQ
	VCVTPD2DQX
	VCVTPD2DQY
	CVTTPD2DQ
	VCVTTPD2DQ
	VCVTTPD2DQX
	VCVTTPD2DQY
	PMOVSXBW
	VPMOVSXBW
	PMOVZXBW
	VPMOVZXBW
	PMOVSXBD
	VPMOVSXBD
	PMOVZXBD
	VPMOVZXBD
	PMOVSXBQ
	VPMOVSXBQ
	PMOVZXBQ
	VPMOVZXBQ
	PMOVSXWD
	VPMOVSXWD
	PMOVZXWD
	VPMOVZXWD
	PMOVSXWQ
	VPMOVSXWQ
	PMOVZXWQ
	VPMOVZXWQ
	PMOVSXDQ
	VPMOVSXDQ
	PMOVZXDQ
	VPMOVZXDQ
	PADDB
	VPADDB
	PADDW
	VPADDW
	PADDD
	VPADDD
	PADDQ
	VPADDQ
	PADDSB
	VPADDSB
	PADDSW
	VPADDSW
	PADDUSB
	VPADDUSB
	PADDUSW
	VPADDUSW
	PSUBB
	VPSUBB
	PSUBW
	VPSUBW
	PSUBD
	VPSUBD
	PSUBQ
	VPSUBQ
	PSUBSB
	VPSUBSB
	PSUBSW
	VPSUBSW
	PSUBUSB
	VPSUBUSB
	PSUBUSW
	VPSUBUSW
	PMULLW
	VPMULLW
	PMULHW
	VPMULHW
	PMULHUW
	VPMULHUW
	PMULUDQ
	VPMULUDQ
	PMADDWD
	VPMADDWD
	PSADBW
	VPSADBW
	PAVGB
	VPAVGB
	PAVGW
	VPAVGW
	PAND
	VPAND
	PANDN
	VPANDN
	POR
	VPOR
	PXOR
	VPXOR
	PMINUB
	VPMINUB
	PMAXUB
	VPMAXUB
	PMINSW
	VPMINSW
	PMAXSW
	VPMAXSW
	PCMPEQB
	VPCMPEQB
	PCMPEQW
	VPCMPEQW
	PCMPEQD
	VPCMPEQD
	PCMPGTB
	VPCMPGTB
	PCMPGTW
	VPCMPGTW
	PCMPGTD
	VPCMPGTD
	PUNPCKLBW
	VPUNPCKLBW
	PUNPCKLWD
	VPUNPCKLWD
	PUNPCKLDQ
	VPUNPCKLDQ
	PUNPCKHBW
	VPUNPCKHBW
	PUNPCKHWD
	VPUNPCKHWD
	PUNPCKHDQ
	VPUNPCKHDQ
	PACKSSWB
	VPACKSSWB
	PACKUSWB
	VPACKUSWB
	PACKSSDW
	VPACKSSDW
	PSHUFB
	VPSHUFB
	PALIGNR
	VPALIGNR
	PHADDW
	VPHADDW
	PHADDD
	VPHADDD
	PHADDSW
	VPHADDSW
	PMADDUBSW
	VPMADDUBSW
	PHSUBW
	VPHSUBW
	PHSUBD
	VPHSUBD
	PHSUBSW
	VPHSUBSW
	PSIGNB
	VPSIGNB
	PSIGNW
	VPSIGNW
	PSIGND
	VPSIGND
	PMULHRSW
	VPMULHRSW
	PUNPCKLQDQ
	VPUNPCKLQDQ
	PUNPCKHQDQ
	VPUNPCKHQDQ
	PMULDQ
	VPMULDQ
	PCMPEQQ
	VPCMPEQQ
	PACKUSDW
	VPACKUSDW
	PCMPGTQ
	VPCMPGTQ
	PMULLD
	VPMULLD
	PMINSB
	VPMINSB
	PMINSD
	VPMINSD
	PMINUW
	VPMINUW
	PMINUD
	VPMINUD
	PMAXSB
	VPMAXSB
	PMAXSD
	VPMAXSD
	PMAXUW
	VPMAXUW
	PMAXUD
	VPMAXUD
	ADDSUBPS
	VADDSUBPS
	ADDSUBPD
	VADDSUBPD
	HADDPS
	VHADDPS
	HADDPD
	VHADDPD
	HSUBPS
	VHSUBPS
	HSUBPD
	VHSUBPD
	BLENDPS
	VBLENDPS
	BLENDPD
	VBLENDPD
	PBLENDW
	VPBLENDW
	DPPS
	VDPPS
	MPSADBW
	VMPSADBW
	AESENC
	VAESENC
	AESENCLAST
	VAESENCLAST
	AESDEC
	VAESDEC
	AESDECLAST
	VAESDECLAST
	GF2P8MULB
	VGF2P8MULB
	PCLMULQDQ
	VPCLMULQDQ
	PCLMULLQLQDQ
	VPCLMULLQLQDQ
	PCLMULHQLQDQ
	VPCLMULHQLQDQ
	PCLMULLQHQDQ
	VPCLMULLQHQDQ
	PCLMULHQHQDQ
	VPCLMULHQHQDQ
	PSRLW
	VPSRLW
	PSRLD
	VPSRLD
	PSRLQ
	VPSRLQ
	PSRAW
	VPSRAW
	PSRAD
	VPSRAD
	PSLLW
	VPSLLW
	PSLLD
	VPSLLD
	PSLLQ
	VPSLLQ
	PSRLDQ
	VPSRLDQ
	PSLLDQ
	VPSLLDQ
	PBLENDVB
	VPBLENDVB
	BLENDVPS
	VBLENDVPS
	BLENDVPD
	VBLENDVPD
	SHA256RNDS2
	SHA1RNDS4
	SHA1NEXTE
	SHA1MSG1
	SHA1MSG2
	SHA256MSG1
	SHA256MSG2
	VPERMILPS
	VPERMILPD
	VPBLENDD
	VPSRLVD
	VPSRLVQ
	VPSRAVD
	VPSLLVD
	VPSLLVQ
	VTESTPS
	VTESTPD
	VBROADCASTSS
	VPBROADCASTB
	VPBROADCASTW
	VPBROADCASTD
	VPBROADCASTQ
	VCVTPH2PS
	VBROADCASTSD
	VBROADCASTF128
	VBROADCASTI128
	VCVTPS2PH
	VINSERTF128
	VINSERTI128
	VEXTRACTF128
	VEXTRACTI128
	VPERM2F128
	VPERM2I128
	VPERMD
	VPERMPS
	VPERMQ
	VPERMPD
	VMASKMOVPS
	VMASKMOVPD
	VPMASKMOVD
	VPMASKMOVQ
	VPGATHERDD
	VPGATHERDQ
	VPGATHERQD
	VPGATHERQQ
	VGATHERDPS
	VGATHERDPD
	VGATHERQPS
	VGATHERQPD
	VCMPEQ_UQSS
	VCMPEQ_UQSD
	VCMPEQ_UQPS
	VCMPEQ_UQPD
	VCMPNGESS
	VCMPNGESD
	VCMPNGEPS
	VCMPNGEPD
	VCMPNGTSS
	VCMPNGTSD
	VCMPNGTPS
	VCMPNGTPD
	VCMPNEQ_OQSS
	VCMPNEQ_OQSD
	VCMPNEQ_OQPS
	VCMPNEQ_OQPD
	VCMPGESS
	VCMPGESD
	VCMPGEPS
	VCMPGEPD
	VCMPGTSS
	VCMPGTSD
	VCMPGTPS
	VCMPGTPD
	VCMPLT_OQSS
	VCMPLT_OQSD
	VCMPLT_OQPS
	VCMPLT_OQPD
	VCMPLE_OQSS
	VCMPLE_OQSD
	VCMPLE_OQPS
	VCMPLE_OQPD
	VCMPGE_OQSS
	VCMPGE_OQSD
	VCMPGE_OQPS
	VCMPGE_OQPD
	VCMPGT_OQSS
	VCMPGT_OQSD
	VCMPGT_OQPS
	VCMPGT_OQPD
	VFMADD132PS
	VFMADD132PD
	VFMADD132SS
	VFMADD132SD
	VFMSUB132PS
	VFMSUB132PD
	VFMSUB132SS
	VFMSUB132SD
	VFNMADD132PS
	VFNMADD132PD
	VFNMADD132SS
	VFNMADD132SD
	VFNMSUB132PS
	VFNMSUB132PD
	VFNMSUB132SS
	VFNMSUB132SD
	VFMADDSUB132PS
	VFMADDSUB132PD
	VFMSUBADD132PS
	VFMSUBADD132PD
	VFMADD213PS
	VFMADD213PD
	VFMADD213SS
	VFMADD213SD
	VFMSUB213PS
	VFMSUB213PD
	VFMSUB213SS
	VFMSUB213SD
	VFNMADD213PS
	VFNMADD213PD
	VFNMADD213SS
	VFNMADD213SD
	VFNMSUB213PS
	VFNMSUB213PD
	VFNMSUB213SS
	VFNMSUB213SD
	VFMADDSUB213PS
	VFMADDSUB213PD
	VFMSUBADD213PS
	VFMSUBADD213PD
	VFMADD231PS
	VFMADD231PD
	VFMADD231SS
	VFMADD231SD
	VFMSUB231PS
	VFMSUB231PD
	VFMSUB231SS
	VFMSUB231SD
	VFNMADD231PS
	VFNMADD231PD
	VFNMADD231SS
	VFNMADD231SD
	VFNMSUB231PS
	VFNMSUB231PD
	VFNMSUB231SS
	VFNMSUB231SD
	VFMADDSUB231PS
	VFMADDSUB231PD
	VFMSUBADD231PS
	VFMSUBADD231PD
)

var forms = [...]form{
	{0, 15, 15, 0x0, 0, 0x89, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x8b, 0x0, sized}, {2, 6, 6, 0x0, 0, 0xb8, 0x0, sized}, {2, 1, 1, 0x0, 0, 0xb0, 0x0, sized}, {3, 15, 15, 0x0, 0, 0xc7, 0x0, sized}, {4, 8, 8, 0x0, 0, 0xb8, 0x0, sized}, {5, 6, 6, 0x0, 0, 0x8c, 0x0, sized}, {6, 31, 2, 0x0, 0, 0x8c, 0x0, 0}, {7, 31, 2, 0x0, 0, 0x8e, 0x0, 0}, {8, 31, 12, 0x0, 0, 0x8e, 0x0, 0}, {9, 31, 8, 0x0, 1, 0x20, 0x0, 0}, {10, 31, 8, 0x0, 1, 0x22, 0x0, 0}, // mov
	{4, 8, 8, 0x0, 0, 0xb8, 0x0, sized}, {11, 15, 15, 0x0, 0, 0xa1, 0x0, sized}, {12, 15, 15, 0x0, 0, 0xa3, 0x0, sized}, // movabs
	{13, 14, 14, 0x0, 1, 0xb6, 0x0, sized},                                                                   // movzb
	{14, 12, 12, 0x0, 1, 0xb7, 0x0, sized},                                                                   // movzw
	{13, 14, 14, 0x0, 1, 0xbe, 0x0, sized},                                                                   // movsb
	{14, 12, 12, 0x0, 1, 0xbf, 0x0, sized},                                                                   // movsw
	{15, 8, 8, 0x0, 0, 0x63, 0x0, sized},                                                                     // movsl
	{13, 14, 14, 0x0, 1, 0xb6, 0x0, sized | unsuffixed}, {16, 12, 12, 0x0, 1, 0xb7, 0x0, sized | unsuffixed}, // movzx
	{13, 14, 14, 0x0, 1, 0xbe, 0x0, sized | unsuffixed}, {16, 12, 12, 0x0, 1, 0xbf, 0x0, sized | unsuffixed}, {17, 8, 8, 0x0, 0, 0x63, 0x0, sized | unsuffixed}, // movsx
	{1, 14, 14, 0x0, 0, 0x8d, 0x0, sized},                                                                                                                                                            // lea
	{0, 15, 15, 0x0, 0, 0x1, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x3, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x0, sized}, {19, 15, 15, 0x0, 0, 0x5, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x0, sized}, // add
	{0, 15, 15, 0x0, 0, 0x9, 0x0, sized}, {1, 15, 15, 0x0, 0, 0xb, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x1, sized}, {19, 15, 15, 0x0, 0, 0xd, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x1, sized}, // or
	{0, 15, 15, 0x0, 0, 0x11, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x13, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x2, sized}, {19, 15, 15, 0x0, 0, 0x15, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x2, sized}, // adc
	{0, 15, 15, 0x0, 0, 0x19, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x1b, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x3, sized}, {19, 15, 15, 0x0, 0, 0x1d, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x3, sized}, // sbb
	{0, 15, 15, 0x0, 0, 0x21, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x23, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x4, sized}, {19, 15, 15, 0x0, 0, 0x25, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x4, sized}, // and
	{0, 15, 15, 0x0, 0, 0x29, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x2b, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x5, sized}, {19, 15, 15, 0x0, 0, 0x2d, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x5, sized}, // sub
	{0, 15, 15, 0x0, 0, 0x31, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x33, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x6, sized}, {19, 15, 15, 0x0, 0, 0x35, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x6, sized}, // xor
	{0, 15, 15, 0x0, 0, 0x39, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x3b, 0x0, sized}, {18, 14, 14, 0x0, 0, 0x83, 0x7, sized}, {19, 15, 15, 0x0, 0, 0x3d, 0x0, sized}, {3, 15, 15, 0x0, 0, 0x81, 0x7, sized}, // cmp
	{0, 15, 15, 0x0, 0, 0x85, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x85, 0x0, sized}, {19, 15, 15, 0x0, 0, 0xa9, 0x0, sized}, {3, 15, 15, 0x0, 0, 0xf7, 0x0, sized}, // test
	{20, 14, 14, 0x0, 1, 0xaf, 0x0, sized}, {21, 14, 14, 0x0, 0, 0x6b, 0x0, sized}, {22, 14, 14, 0x0, 0, 0x69, 0x0, sized}, {23, 14, 14, 0x0, 0, 0x6b, 0x0, sized}, {24, 14, 14, 0x0, 0, 0x69, 0x0, sized}, {25, 15, 15, 0x0, 0, 0xf7, 0x5, sized}, // imul
	{25, 15, 15, 0x0, 0, 0xff, 0x0, sized},                                         // inc
	{25, 15, 15, 0x0, 0, 0xff, 0x1, sized},                                         // dec
	{25, 15, 15, 0x0, 0, 0xf7, 0x2, sized},                                         // not
	{25, 15, 15, 0x0, 0, 0xf7, 0x3, sized},                                         // neg
	{25, 15, 15, 0x0, 0, 0xf7, 0x4, sized},                                         // mul
	{25, 15, 15, 0x0, 0, 0xf7, 0x6, sized}, {26, 15, 15, 0x0, 0, 0xf7, 0x6, sized}, // div
	{25, 15, 15, 0x0, 0, 0xf7, 0x7, sized}, {26, 15, 15, 0x0, 0, 0xf7, 0x7, sized}, // idiv
	{27, 15, 15, 0x0, 0, 0xd1, 0x0, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x0, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x0, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x0, sized}, // rol
	{27, 15, 15, 0x0, 0, 0xd1, 0x1, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x1, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x1, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x1, sized}, // ror
	{27, 15, 15, 0x0, 0, 0xd1, 0x2, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x2, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x2, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x2, sized}, // rcl
	{27, 15, 15, 0x0, 0, 0xd1, 0x3, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x3, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x3, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x3, sized}, // rcr
	{27, 15, 15, 0x0, 0, 0xd1, 0x4, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x4, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x4, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x4, sized}, // shl
	{27, 15, 15, 0x0, 0, 0xd1, 0x5, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x5, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x5, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x5, sized}, // shr
	{27, 15, 15, 0x0, 0, 0xd1, 0x7, sized}, {28, 15, 15, 0x0, 0, 0xc1, 0x7, sized}, {29, 15, 15, 0x0, 0, 0xd3, 0x7, sized}, {25, 15, 15, 0x0, 0, 0xd1, 0x7, sized}, // sar
	{30, 14, 14, 0x0, 1, 0xa4, 0x0, sized}, {31, 14, 14, 0x0, 1, 0xa5, 0x0, sized}, {0, 14, 14, 0x0, 1, 0xa5, 0x0, sized}, // shld
	{30, 14, 14, 0x0, 1, 0xac, 0x0, sized}, {31, 14, 14, 0x0, 1, 0xad, 0x0, sized}, {0, 14, 14, 0x0, 1, 0xad, 0x0, sized}, // shrd
	{0, 14, 14, 0x0, 1, 0xa3, 0x0, sized}, {28, 14, 14, 0x0, 1, 0xba, 0x4, sized}, // bt
	{0, 14, 14, 0x0, 1, 0xab, 0x0, sized}, {28, 14, 14, 0x0, 1, 0xba, 0x5, sized}, // bts
	{0, 14, 14, 0x0, 1, 0xb3, 0x0, sized}, {28, 14, 14, 0x0, 1, 0xba, 0x6, sized}, // btr
	{0, 14, 14, 0x0, 1, 0xbb, 0x0, sized}, {28, 14, 14, 0x0, 1, 0xba, 0x7, sized}, // btc
	{20, 14, 14, 0x0, 1, 0xbc, 0x0, sized},                                        // bsf
	{20, 14, 14, 0x0, 1, 0xbd, 0x0, sized},                                        // bsr
	{20, 14, 14, 0xf3, 1, 0xbc, 0x0, sized},                                       // tzcnt
	{20, 14, 14, 0xf3, 1, 0xbd, 0x0, sized},                                       // lzcnt
	{20, 14, 14, 0xf3, 1, 0xb8, 0x0, sized},                                       // popcnt
	{20, 12, 12, 0x66, 2, 0xf6, 0x0, sized},                                       // adcx
	{20, 12, 12, 0xf3, 2, 0xf6, 0x0, sized},                                       // adox
	{32, 12, 12, 0x0, 1, 0xc8, 0x0, sized},                                        // bswap
	{1, 14, 14, 0x0, 2, 0xf0, 0x0, sized}, {33, 14, 14, 0x0, 2, 0xf1, 0x0, sized}, // movbe
	{33, 12, 12, 0x0, 1, 0xc3, 0x0, sized},                                                                                     // movnti
	{34, 7, 7, 0xf2, 2, 0xf1, 0x0, sized}, {35, 8, 8, 0xf2, 2, 0xf1, 0x0, sized}, {35, 1, 1, 0xf2, 2, 0xf0, 0x0, sized | wide}, // crc32
	{36, 14, 14, 0x0, 0, 0x90, 0x0, sized}, {37, 14, 14, 0x0, 0, 0x90, 0x0, sized}, {0, 15, 15, 0x0, 0, 0x87, 0x0, sized}, {1, 15, 15, 0x0, 0, 0x87, 0x0, sized}, // xchg
	{0, 15, 15, 0x0, 1, 0xc1, 0x0, sized},                                                                                                                                                                                  // xadd
	{0, 15, 15, 0x0, 1, 0xb1, 0x0, sized},                                                                                                                                                                                  // cmpxchg
	{38, 31, 8, 0x0, 1, 0xc7, 0x1, 0},                                                                                                                                                                                      // cmpxchg8b
	{38, 31, 0, 0x0, 1, 0xc7, 0x1, wide},                                                                                                                                                                                   // cmpxchg16b
	{32, 2, 2, 0x0, 0, 0x50, 0x0, sized}, {39, 31, 8, 0x0, 0, 0x50, 0x0, 0}, {38, 2, 2, 0x0, 0, 0xff, 0x6, sized}, {38, 31, 8, 0x0, 0, 0xff, 0x6, 0}, {40, 31, 8, 0x0, 0, 0x6a, 0x0, 0}, {41, 31, 8, 0x0, 0, 0x68, 0x0, 0}, // push
	{32, 2, 2, 0x0, 0, 0x58, 0x0, sized}, {39, 31, 8, 0x0, 0, 0x58, 0x0, 0}, {38, 2, 2, 0x0, 0, 0x8f, 0x0, sized}, {38, 31, 8, 0x0, 0, 0x8f, 0x0, 0}, // pop
	{42, 31, 8, 0x0, 0, 0x9c, 0x0, 0},                                    // pushf
	{42, 31, 8, 0x0, 0, 0x9d, 0x0, 0},                                    // popf
	{42, 31, 8, 0x0, 0, 0xc9, 0x0, 0},                                    // leave
	{42, 31, 8, 0x0, 0, 0xc3, 0x0, 0}, {43, 31, 8, 0x0, 0, 0xc2, 0x0, 0}, // ret
	{44, 31, 8, 0x0, 0, 0xe8, 0x0, 0}, {45, 31, 8, 0x0, 0, 0xff, 0x2, 0}, // call
	{44, 31, 0, 0x0, 0, 0xe9, 0x0, 0}, {45, 31, 8, 0x0, 0, 0xff, 0x4, 0}, // jmp
	{46, 31, 0, 0x0, 0, 0xe3, 0x0, 0},                                              // jrcxz
	{46, 31, 0, 0x67, 0, 0xe3, 0x0, 0},                                             // jecxz
	{46, 31, 0, 0x0, 0, 0xe2, 0x0, 0},                                              // loop
	{46, 31, 0, 0x0, 0, 0xe1, 0x0, 0},                                              // loope
	{46, 31, 0, 0x0, 0, 0xe0, 0x0, 0},                                              // loopne
	{44, 31, 0, 0x0, 1, 0x80, 0x0, 0},                                              // jo
	{44, 31, 0, 0x0, 1, 0x81, 0x0, 0},                                              // jno
	{44, 31, 0, 0x0, 1, 0x82, 0x0, 0},                                              // jb
	{44, 31, 0, 0x0, 1, 0x83, 0x0, 0},                                              // jae
	{44, 31, 0, 0x0, 1, 0x84, 0x0, 0},                                              // je
	{44, 31, 0, 0x0, 1, 0x85, 0x0, 0},                                              // jne
	{44, 31, 0, 0x0, 1, 0x86, 0x0, 0},                                              // jbe
	{44, 31, 0, 0x0, 1, 0x87, 0x0, 0},                                              // ja
	{44, 31, 0, 0x0, 1, 0x88, 0x0, 0},                                              // js
	{44, 31, 0, 0x0, 1, 0x89, 0x0, 0},                                              // jns
	{44, 31, 0, 0x0, 1, 0x8a, 0x0, 0},                                              // jp
	{44, 31, 0, 0x0, 1, 0x8b, 0x0, 0},                                              // jnp
	{44, 31, 0, 0x0, 1, 0x8c, 0x0, 0},                                              // jl
	{44, 31, 0, 0x0, 1, 0x8d, 0x0, 0},                                              // jge
	{44, 31, 0, 0x0, 1, 0x8e, 0x0, 0},                                              // jle
	{44, 31, 0, 0x0, 1, 0x8f, 0x0, 0},                                              // jg
	{47, 31, 1, 0x0, 1, 0x90, 0x0, 0},                                              // seto
	{47, 31, 1, 0x0, 1, 0x91, 0x0, 0},                                              // setno
	{47, 31, 1, 0x0, 1, 0x92, 0x0, 0},                                              // setb
	{47, 31, 1, 0x0, 1, 0x93, 0x0, 0},                                              // setae
	{47, 31, 1, 0x0, 1, 0x94, 0x0, 0},                                              // sete
	{47, 31, 1, 0x0, 1, 0x95, 0x0, 0},                                              // setne
	{47, 31, 1, 0x0, 1, 0x96, 0x0, 0},                                              // setbe
	{47, 31, 1, 0x0, 1, 0x97, 0x0, 0},                                              // seta
	{47, 31, 1, 0x0, 1, 0x98, 0x0, 0},                                              // sets
	{47, 31, 1, 0x0, 1, 0x99, 0x0, 0},                                              // setns
	{47, 31, 1, 0x0, 1, 0x9a, 0x0, 0},                                              // setp
	{47, 31, 1, 0x0, 1, 0x9b, 0x0, 0},                                              // setnp
	{47, 31, 1, 0x0, 1, 0x9c, 0x0, 0},                                              // setl
	{47, 31, 1, 0x0, 1, 0x9d, 0x0, 0},                                              // setge
	{47, 31, 1, 0x0, 1, 0x9e, 0x0, 0},                                              // setle
	{47, 31, 1, 0x0, 1, 0x9f, 0x0, 0},                                              // setg
	{20, 14, 14, 0x0, 1, 0x40, 0x0, sized},                                         // cmovo
	{20, 14, 14, 0x0, 1, 0x41, 0x0, sized},                                         // cmovno
	{20, 14, 14, 0x0, 1, 0x42, 0x0, sized},                                         // cmovb
	{20, 14, 14, 0x0, 1, 0x43, 0x0, sized},                                         // cmovae
	{20, 14, 14, 0x0, 1, 0x44, 0x0, sized},                                         // cmove
	{20, 14, 14, 0x0, 1, 0x45, 0x0, sized},                                         // cmovne
	{20, 14, 14, 0x0, 1, 0x46, 0x0, sized},                                         // cmovbe
	{20, 14, 14, 0x0, 1, 0x47, 0x0, sized},                                         // cmova
	{20, 14, 14, 0x0, 1, 0x48, 0x0, sized},                                         // cmovs
	{20, 14, 14, 0x0, 1, 0x49, 0x0, sized},                                         // cmovns
	{20, 14, 14, 0x0, 1, 0x4a, 0x0, sized},                                         // cmovp
	{20, 14, 14, 0x0, 1, 0x4b, 0x0, sized},                                         // cmovnp
	{20, 14, 14, 0x0, 1, 0x4c, 0x0, sized},                                         // cmovl
	{20, 14, 14, 0x0, 1, 0x4d, 0x0, sized},                                         // cmovge
	{20, 14, 14, 0x0, 1, 0x4e, 0x0, sized},                                         // cmovle
	{20, 14, 14, 0x0, 1, 0x4f, 0x0, sized},                                         // cmovg
	{42, 15, 15, 0x0, 0, 0xa5, 0x0, sized}, {48, 15, 15, 0x0, 0, 0xa5, 0x0, sized}, // movs
	{42, 15, 15, 0x0, 0, 0xa7, 0x0, sized}, {49, 15, 15, 0x0, 0, 0xa7, 0x0, sized}, // cmps
	{42, 15, 15, 0x0, 0, 0xab, 0x0, sized}, {50, 15, 15, 0x0, 0, 0xab, 0x0, sized}, // stos
	{42, 15, 15, 0x0, 0, 0xad, 0x0, sized}, {51, 15, 15, 0x0, 0, 0xad, 0x0, sized}, // lods
	{42, 15, 15, 0x0, 0, 0xaf, 0x0, sized}, {52, 15, 15, 0x0, 0, 0xaf, 0x0, sized}, // scas
	{42, 7, 7, 0x0, 0, 0x6d, 0x0, sized},                                       // ins
	{42, 7, 7, 0x0, 0, 0x6f, 0x0, sized},                                       // outs
	{42, 14, 14, 0x0, 0, 0xcf, 0x0, sized},                                     // iret
	{53, 7, 7, 0x0, 0, 0xe5, 0x0, sized}, {54, 7, 7, 0x0, 0, 0xed, 0x0, sized}, // in
	{55, 7, 7, 0x0, 0, 0xe7, 0x0, sized}, {56, 7, 7, 0x0, 0, 0xef, 0x0, sized}, // out
	{42, 31, 0, 0x66, 0, 0x98, 0x0, 0},                                        // cbtw
	{42, 31, 0, 0x0, 0, 0x98, 0x0, 0},                                         // cwtl
	{42, 31, 0, 0x0, 0, 0x98, 0x0, wide},                                      // cltq
	{42, 31, 0, 0x66, 0, 0x99, 0x0, 0},                                        // cwtd
	{42, 31, 0, 0x0, 0, 0x99, 0x0, 0},                                         // cltd
	{42, 31, 0, 0x0, 0, 0x99, 0x0, wide},                                      // cqto
	{42, 31, 0, 0x0, 0, 0x90, 0x0, 0}, {25, 14, 14, 0x0, 1, 0x1f, 0x0, sized}, // nop
	{42, 31, 0, 0xf3, 0, 0x90, 0x0, 0},                                                                      // pause
	{42, 31, 0, 0x0, 0, 0xf4, 0x0, 0},                                                                       // hlt
	{42, 31, 0, 0x0, 0, 0xcc, 0x0, 0},                                                                       // int3
	{42, 31, 0, 0x0, 1, 0xb, 0x0, 0},                                                                        // ud2
	{42, 31, 0, 0x0, 0, 0xf8, 0x0, 0},                                                                       // clc
	{42, 31, 0, 0x0, 0, 0xf9, 0x0, 0},                                                                       // stc
	{42, 31, 0, 0x0, 0, 0xf5, 0x0, 0},                                                                       // cmc
	{42, 31, 0, 0x0, 0, 0xfc, 0x0, 0},                                                                       // cld
	{42, 31, 0, 0x0, 0, 0xfd, 0x0, 0},                                                                       // std
	{42, 31, 0, 0x0, 0, 0xfa, 0x0, 0},                                                                       // cli
	{42, 31, 0, 0x0, 0, 0xfb, 0x0, 0},                                                                       // sti
	{42, 31, 0, 0x0, 0, 0x9f, 0x0, 0},                                                                       // lahf
	{42, 31, 0, 0x0, 0, 0x9e, 0x0, 0},                                                                       // sahf
	{42, 31, 1, 0x0, 0, 0xd7, 0x0, 0},                                                                       // xlat
	{42, 31, 0, 0x0, 1, 0x5, 0x0, 0},                                                                        // syscall
	{42, 31, 0, 0x0, 1, 0x7, 0x0, wide},                                                                     // sysretq
	{42, 31, 0, 0x0, 1, 0xa2, 0x0, 0},                                                                       // cpuid
	{42, 31, 0, 0x0, 1, 0x31, 0x0, 0},                                                                       // rdtsc
	{42, 31, 0, 0x0, 1, 0x1, 0xf9, hasTail},                                                                 // rdtscp
	{42, 31, 0, 0x0, 1, 0x33, 0x0, 0},                                                                       // rdpmc
	{42, 31, 0, 0x0, 1, 0x32, 0x0, 0},                                                                       // rdmsr
	{42, 31, 0, 0x0, 1, 0x30, 0x0, 0},                                                                       // wrmsr
	{42, 31, 0, 0x0, 1, 0xae, 0xe8, hasTail},                                                                // lfence
	{42, 31, 0, 0x0, 1, 0xae, 0xf0, hasTail},                                                                // mfence
	{42, 31, 0, 0x0, 1, 0xae, 0xf8, hasTail},                                                                // sfence
	{42, 31, 0, 0x0, 1, 0x1, 0xd0, hasTail},                                                                 // xgetbv
	{42, 31, 0, 0x0, 1, 0x1, 0xd1, hasTail},                                                                 // xsetbv
	{42, 31, 0, 0x0, 1, 0x1, 0xd5, hasTail},                                                                 // xend
	{42, 31, 0, 0x0, 1, 0x1, 0xd6, hasTail},                                                                 // xtest
	{42, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail},                                                                 // monitor
	{42, 31, 0, 0x0, 1, 0x1, 0xc9, hasTail},                                                                 // mwait
	{42, 31, 0, 0x0, 1, 0x1, 0xf8, hasTail},                                                                 // swapgs
	{42, 31, 0, 0x0, 1, 0x9, 0x0, 0},                                                                        // wbinvd
	{42, 31, 0, 0x0, 1, 0x6, 0x0, 0},                                                                        // clts
	{42, 31, 0, 0x0, 1, 0x1, 0xee, hasTail},                                                                 // rdpkru
	{42, 31, 0, 0x0, 1, 0x1, 0xef, hasTail},                                                                 // wrpkru
	{42, 31, 0, 0x0, 1, 0x1, 0xe8, hasTail},                                                                 // serialize
	{42, 31, 0, 0xf3, 1, 0x1e, 0xfa, hasTail},                                                               // endbr64
	{42, 31, 0, 0xf3, 1, 0x1e, 0xfb, hasTail},                                                               // endbr32
	{42, 31, 0, 0xf3, 1, 0x1, 0xea, hasTail},                                                                // saveprevssp
	{42, 31, 0, 0x0, 1, 0x77, 0x0, 0},                                                                       // emms
	{42, 31, 0, 0x0, 1, 0x77, 0x0, vex},                                                                     // vzeroupper
	{42, 31, 0, 0x0, 1, 0x77, 0x0, vex | long},                                                              // vzeroall
	{57, 31, 0, 0x0, 0, 0xcd, 0x0, 0},                                                                       // int
	{57, 31, 0, 0x0, 0, 0xc6, 0xf8, hasTail},                                                                // xabort
	{44, 31, 0, 0x0, 0, 0xc7, 0xf8, hasTail},                                                                // xbegin
	{58, 14, 14, 0x0, 1, 0xc7, 0x6, sized | unsuffixed},                                                     // rdrand
	{58, 14, 14, 0x0, 1, 0xc7, 0x7, sized | unsuffixed},                                                     // rdseed
	{59, 31, 0, 0xf3, 1, 0xc7, 0x7, 0},                                                                      // rdpid
	{58, 12, 12, 0xf3, 1, 0xae, 0x0, sized | unsuffixed},                                                    // rdfsbase
	{58, 12, 12, 0xf3, 1, 0xae, 0x1, sized | unsuffixed},                                                    // rdgsbase
	{58, 12, 12, 0xf3, 1, 0xae, 0x2, sized | unsuffixed},                                                    // wrfsbase
	{58, 12, 12, 0xf3, 1, 0xae, 0x3, sized | unsuffixed},                                                    // wrgsbase
	{60, 31, 0, 0xf3, 1, 0x1e, 0x1, 0},                                                                      // rdsspd
	{59, 31, 0, 0xf3, 1, 0x1e, 0x1, wide},                                                                   // rdsspq
	{60, 31, 0, 0xf3, 1, 0xae, 0x5, 0},                                                                      // incsspd
	{59, 31, 0, 0xf3, 1, 0xae, 0x5, wide},                                                                   // incsspq
	{38, 31, 0, 0x0, 1, 0x18, 0x0, 0},                                                                       // prefetchnta
	{38, 31, 0, 0x0, 1, 0x18, 0x1, 0},                                                                       // prefetcht0
	{38, 31, 0, 0x0, 1, 0x18, 0x2, 0},                                                                       // prefetcht1
	{38, 31, 0, 0x0, 1, 0x18, 0x3, 0},                                                                       // prefetcht2
	{38, 31, 0, 0x0, 1, 0xd, 0x0, 0},                                                                        // prefetch
	{38, 31, 0, 0x0, 1, 0xd, 0x1, 0},                                                                        // prefetchw
	{38, 31, 0, 0x0, 1, 0xae, 0x7, 0},                                                                       // clflush
	{38, 31, 0, 0x66, 1, 0xae, 0x7, 0},                                                                      // clflushopt
	{38, 31, 0, 0x66, 1, 0xae, 0x6, 0},                                                                      // clwb
	{38, 31, 0, 0x0, 1, 0xae, 0x2, 0},                                                                       // ldmxcsr
	{38, 31, 0, 0x0, 1, 0xae, 0x3, 0},                                                                       // stmxcsr
	{38, 31, 0, 0x0, 1, 0xae, 0x2, vex},                                                                     // vldmxcsr
	{38, 31, 0, 0x0, 1, 0xae, 0x3, vex},                                                                     // vstmxcsr
	{38, 31, 0, 0x0, 1, 0xae, 0x0, 0},                                                                       // fxsave
	{38, 31, 0, 0x0, 1, 0xae, 0x1, 0},                                                                       // fxrstor
	{38, 31, 0, 0x0, 1, 0xae, 0x4, 0},                                                                       // xsave
	{38, 31, 0, 0x0, 1, 0xae, 0x5, 0},                                                                       // xrstor
	{38, 31, 0, 0x0, 1, 0xae, 0x6, 0},                                                                       // xsaveopt
	{38, 31, 0, 0x0, 1, 0xc7, 0x4, 0},                                                                       // xsavec
	{38, 31, 0, 0xf3, 1, 0x1, 0x5, 0},                                                                       // rstorssp
	{38, 31, 0, 0x0, 1, 0xae, 0x0, wide},                                                                    // fxsave64
	{38, 31, 0, 0x0, 1, 0xae, 0x1, wide},                                                                    // fxrstor64
	{38, 31, 0, 0x0, 1, 0xae, 0x4, wide},                                                                    // xsave64
	{38, 31, 0, 0x0, 1, 0xae, 0x5, wide},                                                                    // xrstor64
	{38, 31, 0, 0x0, 1, 0xae, 0x6, wide},                                                                    // xsaveopt64
	{38, 31, 0, 0x0, 1, 0xc7, 0x4, wide},                                                                    // xsavec64
	{38, 31, 0, 0x0, 1, 0x1, 0x0, 0},                                                                        // sgdt
	{38, 31, 0, 0x0, 1, 0x1, 0x1, 0},                                                                        // sidt
	{38, 31, 0, 0x0, 1, 0x1, 0x2, 0},                                                                        // lgdt
	{38, 31, 0, 0x0, 1, 0x1, 0x3, 0},                                                                        // lidt
	{38, 31, 0, 0x0, 1, 0x1, 0x7, 0},                                                                        // invlpg
	{61, 12, 12, 0x0, 2, 0xf2, 0x0, vex | sized},                                                            // andn
	{61, 12, 12, 0xf2, 2, 0xf5, 0x0, vex | sized},                                                           // pdep
	{61, 12, 12, 0xf3, 2, 0xf5, 0x0, vex | sized},                                                           // pext
	{61, 12, 12, 0xf2, 2, 0xf6, 0x0, vex | sized},                                                           // mulx
	{62, 12, 12, 0xf2, 3, 0xf0, 0x0, vex | sized},                                                           // rorx
	{63, 12, 12, 0x0, 2, 0xf7, 0x0, vex | sized},                                                            // bextr
	{63, 12, 12, 0x0, 2, 0xf5, 0x0, vex | sized},                                                            // bzhi
	{63, 12, 12, 0x66, 2, 0xf7, 0x0, vex | sized},                                                           // shlx
	{63, 12, 12, 0xf2, 2, 0xf7, 0x0, vex | sized},                                                           // shrx
	{63, 12, 12, 0xf3, 2, 0xf7, 0x0, vex | sized},                                                           // sarx
	{64, 12, 12, 0x0, 2, 0xf3, 0x1, vex | sized},                                                            // blsr
	{64, 12, 12, 0x0, 2, 0xf3, 0x2, vex | sized},                                                            // blsmsk
	{64, 12, 12, 0x0, 2, 0xf3, 0x3, vex | sized},                                                            // blsi
	{65, 31, 0, 0x0, 0, 0xd8, 0x0, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x0, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x0, 0}, // fadd
	{66, 31, 0, 0x0, 0, 0xde, 0x0, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x0, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail}, // faddp
	{38, 31, 0, 0x0, 0, 0xd8, 0x0, 0},                                                                       // fadds
	{38, 31, 0, 0x0, 0, 0xdc, 0x0, 0},                                                                       // faddl
	{38, 31, 0, 0x0, 0, 0xde, 0x0, 0},                                                                       // fiadds
	{38, 31, 0, 0x0, 0, 0xda, 0x0, 0},                                                                       // fiaddl
	{65, 31, 0, 0x0, 0, 0xd8, 0x1, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x1, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x1, 0}, // fmul
	{66, 31, 0, 0x0, 0, 0xde, 0x1, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x1, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail}, // fmulp
	{38, 31, 0, 0x0, 0, 0xd8, 0x1, 0},                                                                       // fmuls
	{38, 31, 0, 0x0, 0, 0xdc, 0x1, 0},                                                                       // fmull
	{38, 31, 0, 0x0, 0, 0xde, 0x1, 0},                                                                       // fimuls
	{38, 31, 0, 0x0, 0, 0xda, 0x1, 0},                                                                       // fimull
	{65, 31, 0, 0x0, 0, 0xd8, 0x4, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x4, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x4, 0}, // fsub
	{66, 31, 0, 0x0, 0, 0xde, 0x4, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x4, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail}, // fsubp
	{38, 31, 0, 0x0, 0, 0xd8, 0x4, 0},                                                                       // fsubs
	{38, 31, 0, 0x0, 0, 0xdc, 0x4, 0},                                                                       // fsubl
	{38, 31, 0, 0x0, 0, 0xde, 0x4, 0},                                                                       // fisubs
	{38, 31, 0, 0x0, 0, 0xda, 0x4, 0},                                                                       // fisubl
	{65, 31, 0, 0x0, 0, 0xd8, 0x5, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x5, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x5, 0}, // fsubr
	{66, 31, 0, 0x0, 0, 0xde, 0x5, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail}, // fsubrp
	{38, 31, 0, 0x0, 0, 0xd8, 0x5, 0},                                                                       // fsubrs
	{38, 31, 0, 0x0, 0, 0xdc, 0x5, 0},                                                                       // fsubrl
	{38, 31, 0, 0x0, 0, 0xde, 0x5, 0},                                                                       // fisubrs
	{38, 31, 0, 0x0, 0, 0xda, 0x5, 0},                                                                       // fisubrl
	{65, 31, 0, 0x0, 0, 0xd8, 0x6, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x6, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x6, 0}, // fdiv
	{66, 31, 0, 0x0, 0, 0xde, 0x6, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail}, // fdivp
	{38, 31, 0, 0x0, 0, 0xd8, 0x6, 0},                                                                       // fdivs
	{38, 31, 0, 0x0, 0, 0xdc, 0x6, 0},                                                                       // fdivl
	{38, 31, 0, 0x0, 0, 0xde, 0x6, 0},                                                                       // fidivs
	{38, 31, 0, 0x0, 0, 0xda, 0x6, 0},                                                                       // fidivl
	{65, 31, 0, 0x0, 0, 0xd8, 0x7, 0}, {66, 31, 0, 0x0, 0, 0xdc, 0x7, 0}, {67, 31, 0, 0x0, 0, 0xd8, 0x7, 0}, // fdivr
	{66, 31, 0, 0x0, 0, 0xde, 0x7, 0}, {67, 31, 0, 0x0, 0, 0xde, 0x7, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail}, // fdivrp
	{38, 31, 0, 0x0, 0, 0xd8, 0x7, 0},                                                                                     // fdivrs
	{38, 31, 0, 0x0, 0, 0xdc, 0x7, 0},                                                                                     // fdivrl
	{38, 31, 0, 0x0, 0, 0xde, 0x7, 0},                                                                                     // fidivrs
	{38, 31, 0, 0x0, 0, 0xda, 0x7, 0},                                                                                     // fidivrl
	{38, 31, 0, 0x0, 0, 0xd9, 0x0, 0},                                                                                     // flds
	{38, 31, 0, 0x0, 0, 0xdd, 0x0, 0},                                                                                     // fldl
	{38, 31, 0, 0x0, 0, 0xdb, 0x5, 0},                                                                                     // fldt
	{38, 31, 0, 0x0, 0, 0xd9, 0x2, 0},                                                                                     // fsts
	{38, 31, 0, 0x0, 0, 0xdd, 0x2, 0},                                                                                     // fstl
	{38, 31, 0, 0x0, 0, 0xd9, 0x3, 0},                                                                                     // fstps
	{38, 31, 0, 0x0, 0, 0xdd, 0x3, 0},                                                                                     // fstpl
	{38, 31, 0, 0x0, 0, 0xdb, 0x7, 0},                                                                                     // fstpt
	{38, 31, 0, 0x0, 0, 0xdf, 0x0, 0},                                                                                     // filds
	{38, 31, 0, 0x0, 0, 0xdb, 0x0, 0},                                                                                     // fildl
	{38, 31, 0, 0x0, 0, 0xdf, 0x5, 0},                                                                                     // fildq
	{38, 31, 0, 0x0, 0, 0xdf, 0x2, 0},                                                                                     // fists
	{38, 31, 0, 0x0, 0, 0xdb, 0x2, 0},                                                                                     // fistl
	{38, 31, 0, 0x0, 0, 0xdf, 0x3, 0},                                                                                     // fistps
	{38, 31, 0, 0x0, 0, 0xdb, 0x3, 0},                                                                                     // fistpl
	{38, 31, 0, 0x0, 0, 0xdf, 0x7, 0},                                                                                     // fistpq
	{38, 31, 0, 0x0, 0, 0xdf, 0x1, 0},                                                                                     // fisttps
	{38, 31, 0, 0x0, 0, 0xdb, 0x1, 0},                                                                                     // fisttpl
	{38, 31, 0, 0x0, 0, 0xdd, 0x1, 0},                                                                                     // fisttpq
	{38, 31, 0, 0x0, 0, 0xdf, 0x4, 0},                                                                                     // fbld
	{38, 31, 0, 0x0, 0, 0xdf, 0x6, 0},                                                                                     // fbstp
	{38, 31, 0, 0x0, 0, 0xd8, 0x2, 0},                                                                                     // fcoms
	{38, 31, 0, 0x0, 0, 0xdc, 0x2, 0},                                                                                     // fcoml
	{38, 31, 0, 0x0, 0, 0xd8, 0x3, 0},                                                                                     // fcomps
	{38, 31, 0, 0x0, 0, 0xdc, 0x3, 0},                                                                                     // fcompl
	{38, 31, 0, 0x0, 0, 0xde, 0x2, 0},                                                                                     // ficoms
	{38, 31, 0, 0x0, 0, 0xda, 0x2, 0},                                                                                     // ficoml
	{38, 31, 0, 0x0, 0, 0xde, 0x3, 0},                                                                                     // ficomps
	{38, 31, 0, 0x0, 0, 0xda, 0x3, 0},                                                                                     // ficompl
	{38, 31, 2, 0x0, 0, 0xd9, 0x5, 0},                                                                                     // fldcw
	{38, 31, 2, 0x0, 0, 0xd9, 0x7, 0},                                                                                     // fnstcw
	{38, 31, 2, 0x9b, 0, 0xd9, 0x7, 0},                                                                                    // fstcw
	{38, 31, 2, 0x0, 0, 0xdd, 0x7, 0}, {68, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail}, {42, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail}, // fnstsw
	{38, 31, 2, 0x9b, 0, 0xdd, 0x7, 0}, {68, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail}, {42, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail}, // fstsw
	{38, 31, 0, 0x0, 0, 0xd9, 0x4, 0},                                           // fldenv
	{38, 31, 0, 0x0, 0, 0xd9, 0x6, 0},                                           // fnstenv
	{38, 31, 0, 0x9b, 0, 0xd9, 0x6, 0},                                          // fstenv
	{38, 31, 0, 0x0, 0, 0xdd, 0x4, 0},                                           // frstor
	{38, 31, 0, 0x0, 0, 0xdd, 0x6, 0},                                           // fnsave
	{38, 31, 0, 0x9b, 0, 0xdd, 0x6, 0},                                          // fsave
	{67, 31, 0, 0x0, 0, 0xd9, 0x0, 0},                                           // fld
	{67, 31, 0, 0x0, 0, 0xdd, 0x2, 0},                                           // fst
	{67, 31, 0, 0x0, 0, 0xdd, 0x3, 0},                                           // fstp
	{67, 31, 0, 0x0, 0, 0xd9, 0x1, 0}, {42, 31, 0, 0x0, 0, 0xd9, 0xc9, hasTail}, // fxch
	{67, 31, 0, 0x0, 0, 0xdd, 0x0, 0},                                           // ffree
	{67, 31, 0, 0x0, 0, 0xdf, 0x0, 0},                                           // ffreep
	{67, 31, 0, 0x0, 0, 0xd8, 0x2, 0}, {42, 31, 0, 0x0, 0, 0xd8, 0xd1, hasTail}, // fcom
	{67, 31, 0, 0x0, 0, 0xd8, 0x3, 0}, {42, 31, 0, 0x0, 0, 0xd8, 0xd9, hasTail}, // fcomp
	{67, 31, 0, 0x0, 0, 0xdd, 0x4, 0}, {42, 31, 0, 0x0, 0, 0xdd, 0xe1, hasTail}, // fucom
	{67, 31, 0, 0x0, 0, 0xdd, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdd, 0xe9, hasTail}, // fucomp
	{67, 31, 0, 0x0, 0, 0xdb, 0x6, 0}, {65, 31, 0, 0x0, 0, 0xdb, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xdb, 0xf1, hasTail}, // fcomi
	{67, 31, 0, 0x0, 0, 0xdf, 0x6, 0}, {65, 31, 0, 0x0, 0, 0xdf, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xdf, 0xf1, hasTail}, // fcomip
	{67, 31, 0, 0x0, 0, 0xdb, 0x5, 0}, {65, 31, 0, 0x0, 0, 0xdb, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdb, 0xe9, hasTail}, // fucomi
	{67, 31, 0, 0x0, 0, 0xdf, 0x5, 0}, {65, 31, 0, 0x0, 0, 0xdf, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdf, 0xe9, hasTail}, // fucomip
	{65, 31, 0, 0x0, 0, 0xda, 0x0, 0},                                    // fcmovb
	{65, 31, 0, 0x0, 0, 0xda, 0x1, 0},                                    // fcmove
	{65, 31, 0, 0x0, 0, 0xda, 0x2, 0},                                    // fcmovbe
	{65, 31, 0, 0x0, 0, 0xda, 0x3, 0},                                    // fcmovu
	{65, 31, 0, 0x0, 0, 0xdb, 0x0, 0},                                    // fcmovnb
	{65, 31, 0, 0x0, 0, 0xdb, 0x1, 0},                                    // fcmovne
	{65, 31, 0, 0x0, 0, 0xdb, 0x2, 0},                                    // fcmovnbe
	{65, 31, 0, 0x0, 0, 0xdb, 0x3, 0},                                    // fcmovnu
	{42, 31, 0, 0x0, 0, 0xde, 0xd9, hasTail},                             // fcompp
	{42, 31, 0, 0x0, 0, 0xda, 0xe9, hasTail},                             // fucompp
	{42, 31, 0, 0x0, 0, 0xd9, 0xe0, hasTail},                             // fchs
	{42, 31, 0, 0x0, 0, 0xd9, 0xe1, hasTail},                             // fabs
	{42, 31, 0, 0x0, 0, 0xd9, 0xe4, hasTail},                             // ftst
	{42, 31, 0, 0x0, 0, 0xd9, 0xe5, hasTail},                             // fxam
	{42, 31, 0, 0x0, 0, 0xd9, 0xd0, hasTail},                             // fnop
	{42, 31, 0, 0x0, 0, 0x9b, 0x0, 0},                                    // fwait
	{42, 31, 0, 0x0, 0, 0xd9, 0xe8, hasTail},                             // fld1
	{42, 31, 0, 0x0, 0, 0xd9, 0xe9, hasTail},                             // fldl2t
	{42, 31, 0, 0x0, 0, 0xd9, 0xea, hasTail},                             // fldl2e
	{42, 31, 0, 0x0, 0, 0xd9, 0xeb, hasTail},                             // fldpi
	{42, 31, 0, 0x0, 0, 0xd9, 0xec, hasTail},                             // fldlg2
	{42, 31, 0, 0x0, 0, 0xd9, 0xed, hasTail},                             // fldln2
	{42, 31, 0, 0x0, 0, 0xd9, 0xee, hasTail},                             // fldz
	{42, 31, 0, 0x0, 0, 0xd9, 0xf0, hasTail},                             // f2xm1
	{42, 31, 0, 0x0, 0, 0xd9, 0xf1, hasTail},                             // fyl2x
	{42, 31, 0, 0x0, 0, 0xd9, 0xf2, hasTail},                             // fptan
	{42, 31, 0, 0x0, 0, 0xd9, 0xf3, hasTail},                             // fpatan
	{42, 31, 0, 0x0, 0, 0xd9, 0xf4, hasTail},                             // fxtract
	{42, 31, 0, 0x0, 0, 0xd9, 0xf5, hasTail},                             // fprem1
	{42, 31, 0, 0x0, 0, 0xd9, 0xf6, hasTail},                             // fdecstp
	{42, 31, 0, 0x0, 0, 0xd9, 0xf7, hasTail},                             // fincstp
	{42, 31, 0, 0x0, 0, 0xd9, 0xf8, hasTail},                             // fprem
	{42, 31, 0, 0x0, 0, 0xd9, 0xf9, hasTail},                             // fyl2xp1
	{42, 31, 0, 0x0, 0, 0xd9, 0xfa, hasTail},                             // fsqrt
	{42, 31, 0, 0x0, 0, 0xd9, 0xfb, hasTail},                             // fsincos
	{42, 31, 0, 0x0, 0, 0xd9, 0xfc, hasTail},                             // frndint
	{42, 31, 0, 0x0, 0, 0xd9, 0xfd, hasTail},                             // fscale
	{42, 31, 0, 0x0, 0, 0xd9, 0xfe, hasTail},                             // fsin
	{42, 31, 0, 0x0, 0, 0xd9, 0xff, hasTail},                             // fcos
	{42, 31, 0, 0x0, 0, 0xdb, 0xe2, hasTail},                             // fnclex
	{42, 31, 0, 0x9b, 0, 0xdb, 0xe2, hasTail},                            // fclex
	{42, 31, 0, 0x0, 0, 0xdb, 0xe3, hasTail},                             // fninit
	{42, 31, 0, 0x9b, 0, 0xdb, 0xe3, hasTail},                            // finit
	{69, 31, 0, 0x0, 1, 0x28, 0x0, 0}, {70, 31, 0, 0x0, 1, 0x29, 0x0, 0}, // movaps
	{69, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible}, {71, 31, 0, 0x0, 1, 0x29, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible | long}, {73, 31, 0, 0x0, 1, 0x29, 0x0, vex | long}, // vmovaps
	{69, 31, 0, 0x66, 1, 0x28, 0x0, 0}, {70, 31, 0, 0x66, 1, 0x29, 0x0, 0}, // movapd
	{69, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible}, {71, 31, 0, 0x66, 1, 0x29, 0x0, vex}, {72, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible | long}, {73, 31, 0, 0x66, 1, 0x29, 0x0, vex | long}, // vmovapd
	{69, 31, 0, 0x0, 1, 0x10, 0x0, 0}, {70, 31, 0, 0x0, 1, 0x11, 0x0, 0}, // movups
	{69, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible}, {71, 31, 0, 0x0, 1, 0x11, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible | long}, {73, 31, 0, 0x0, 1, 0x11, 0x0, vex | long}, // vmovups
	{69, 31, 0, 0x66, 1, 0x10, 0x0, 0}, {70, 31, 0, 0x66, 1, 0x11, 0x0, 0}, // movupd
	{69, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible}, {71, 31, 0, 0x66, 1, 0x11, 0x0, vex}, {72, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible | long}, {73, 31, 0, 0x66, 1, 0x11, 0x0, vex | long}, // vmovupd
	{69, 31, 0, 0x66, 1, 0x6f, 0x0, 0}, {70, 31, 0, 0x66, 1, 0x7f, 0x0, 0}, // movdqa
	{69, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible}, {71, 31, 0, 0x66, 1, 0x7f, 0x0, vex}, {72, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible | long}, {73, 31, 0, 0x66, 1, 0x7f, 0x0, vex | long}, // vmovdqa
	{69, 31, 0, 0xf3, 1, 0x6f, 0x0, 0}, {70, 31, 0, 0xf3, 1, 0x7f, 0x0, 0}, // movdqu
	{69, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible}, {71, 31, 0, 0xf3, 1, 0x7f, 0x0, vex}, {72, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible | long}, {73, 31, 0, 0xf3, 1, 0x7f, 0x0, vex | long}, // vmovdqu
	{69, 31, 0, 0xf3, 1, 0x10, 0x0, 0}, {70, 31, 0, 0xf3, 1, 0x11, 0x0, 0}, // movss
	{74, 31, 0, 0xf3, 1, 0x10, 0x0, vex}, {70, 31, 0, 0xf3, 1, 0x11, 0x0, vex}, {75, 31, 0, 0xf3, 1, 0x10, 0x0, vex | reversible}, {76, 31, 0, 0xf3, 1, 0x11, 0x0, vex}, // vmovss
	{69, 31, 0, 0xf2, 1, 0x10, 0x0, 0}, {70, 31, 0, 0xf2, 1, 0x11, 0x0, 0}, // movsd
	{74, 31, 0, 0xf2, 1, 0x10, 0x0, vex}, {70, 31, 0, 0xf2, 1, 0x11, 0x0, vex}, {75, 31, 0, 0xf2, 1, 0x10, 0x0, vex | reversible}, {76, 31, 0, 0xf2, 1, 0x11, 0x0, vex}, // vmovsd
	{77, 31, 0, 0x66, 1, 0x6e, 0x0, 0}, {78, 31, 0, 0x66, 1, 0x7e, 0x0, 0}, {79, 31, 0, 0x66, 1, 0x6e, 0x0, wide}, {80, 31, 0, 0x66, 1, 0x7e, 0x0, wide}, {81, 31, 0, 0x0, 1, 0x6e, 0x0, 0}, {82, 31, 0, 0x0, 1, 0x7e, 0x0, 0}, {83, 31, 0, 0x0, 1, 0x6e, 0x0, wide}, {84, 31, 0, 0x0, 1, 0x7e, 0x0, wide}, // movd
	{77, 31, 0, 0x66, 1, 0x6e, 0x0, vex}, {78, 31, 0, 0x66, 1, 0x7e, 0x0, vex}, {79, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide}, {80, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide}, // vmovd
	{69, 31, 0, 0xf3, 1, 0x7e, 0x0, 0}, {70, 31, 0, 0x66, 1, 0xd6, 0x0, 0}, {79, 31, 0, 0x66, 1, 0x6e, 0x0, wide}, {80, 31, 0, 0x66, 1, 0x7e, 0x0, wide}, {85, 31, 0, 0x0, 1, 0x6f, 0x0, 0}, {86, 31, 0, 0x0, 1, 0x7f, 0x0, 0}, {83, 31, 0, 0x0, 1, 0x6e, 0x0, wide}, {84, 31, 0, 0x0, 1, 0x7e, 0x0, wide}, // movq
	{69, 31, 0, 0xf3, 1, 0x7e, 0x0, vex | reversible}, {71, 31, 0, 0x66, 1, 0xd6, 0x0, vex}, {79, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide}, {80, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide}, // vmovq
	{87, 31, 0, 0xf3, 1, 0xd6, 0x0, 0},                                     // movq2dq
	{88, 31, 0, 0xf2, 1, 0xd6, 0x0, 0},                                     // movdq2q
	{86, 31, 0, 0x0, 1, 0xe7, 0x0, 0},                                      // movntq
	{89, 31, 0, 0x0, 1, 0x70, 0x0, 0},                                      // pshufw
	{90, 31, 0, 0x0, 1, 0xd7, 0x0, 0}, {111, 31, 0, 0x66, 1, 0xd7, 0x0, 0}, // pmovmskb
	{91, 31, 0, 0x0, 1, 0xc5, 0x0, 0}, {105, 31, 0, 0x66, 1, 0xc5, 0x0, 0}, {106, 31, 0, 0x66, 3, 0x15, 0x0, 0}, // pextrw
	{92, 31, 0, 0x0, 1, 0xc4, 0x0, 0}, {97, 31, 0, 0x66, 1, 0xc4, 0x0, 0}, // pinsrw
	{74, 31, 0, 0x0, 1, 0x12, 0x0, 0}, {70, 31, 0, 0x0, 1, 0x13, 0x0, 0}, // movlps
	{93, 31, 0, 0x0, 1, 0x12, 0x0, vex}, {70, 31, 0, 0x0, 1, 0x13, 0x0, vex}, // vmovlps
	{74, 31, 0, 0x0, 1, 0x16, 0x0, 0}, {70, 31, 0, 0x0, 1, 0x17, 0x0, 0}, // movhps
	{93, 31, 0, 0x0, 1, 0x16, 0x0, vex}, {70, 31, 0, 0x0, 1, 0x17, 0x0, vex}, // vmovhps
	{74, 31, 0, 0x66, 1, 0x12, 0x0, 0}, {70, 31, 0, 0x66, 1, 0x13, 0x0, 0}, // movlpd
	{93, 31, 0, 0x66, 1, 0x12, 0x0, vex}, {70, 31, 0, 0x66, 1, 0x13, 0x0, vex}, // vmovlpd
	{74, 31, 0, 0x66, 1, 0x16, 0x0, 0}, {70, 31, 0, 0x66, 1, 0x17, 0x0, 0}, // movhpd
	{93, 31, 0, 0x66, 1, 0x16, 0x0, vex}, {70, 31, 0, 0x66, 1, 0x17, 0x0, vex}, // vmovhpd
	{94, 31, 0, 0x0, 1, 0x12, 0x0, 0},                                            // movhlps
	{75, 31, 0, 0x0, 1, 0x12, 0x0, vex},                                          // vmovhlps
	{94, 31, 0, 0x0, 1, 0x16, 0x0, 0},                                            // movlhps
	{75, 31, 0, 0x0, 1, 0x16, 0x0, vex},                                          // vmovlhps
	{95, 12, 12, 0xf3, 1, 0x2a, 0x0, sized},                                      // cvtsi2ss
	{96, 12, 12, 0xf3, 1, 0x2a, 0x0, vex | sized},                                // vcvtsi2ss
	{95, 12, 12, 0xf2, 1, 0x2a, 0x0, sized},                                      // cvtsi2sd
	{96, 12, 12, 0xf2, 1, 0x2a, 0x0, vex | sized},                                // vcvtsi2sd
	{97, 31, 0, 0x66, 3, 0x20, 0x0, 0},                                           // pinsrb
	{98, 31, 0, 0x66, 3, 0x20, 0x0, vex},                                         // vpinsrb
	{98, 31, 0, 0x66, 1, 0xc4, 0x0, vex},                                         // vpinsrw
	{99, 31, 0, 0x66, 3, 0x22, 0x0, 0},                                           // pinsrd
	{100, 31, 0, 0x66, 3, 0x22, 0x0, vex},                                        // vpinsrd
	{101, 31, 0, 0x66, 3, 0x22, 0x0, wide},                                       // pinsrq
	{102, 31, 0, 0x66, 3, 0x22, 0x0, vex | wide},                                 // vpinsrq
	{103, 12, 12, 0xf3, 1, 0x2d, 0x0, sized},                                     // cvtss2si
	{103, 12, 12, 0xf3, 1, 0x2d, 0x0, vex | sized},                               // vcvtss2si
	{103, 12, 12, 0xf2, 1, 0x2d, 0x0, sized},                                     // cvtsd2si
	{103, 12, 12, 0xf2, 1, 0x2d, 0x0, vex | sized},                               // vcvtsd2si
	{103, 12, 12, 0xf3, 1, 0x2c, 0x0, sized},                                     // cvttss2si
	{103, 12, 12, 0xf3, 1, 0x2c, 0x0, vex | sized},                               // vcvttss2si
	{103, 12, 12, 0xf2, 1, 0x2c, 0x0, sized},                                     // cvttsd2si
	{103, 12, 12, 0xf2, 1, 0x2c, 0x0, vex | sized},                               // vcvttsd2si
	{104, 31, 0, 0x66, 3, 0x14, 0x0, 0},                                          // pextrb
	{104, 31, 0, 0x66, 3, 0x14, 0x0, vex},                                        // vpextrb
	{105, 31, 0, 0x66, 1, 0xc5, 0x0, vex}, {106, 31, 0, 0x66, 3, 0x15, 0x0, vex}, // vpextrw
	{107, 31, 0, 0x66, 3, 0x16, 0x0, 0},                                              // pextrd
	{107, 31, 0, 0x66, 3, 0x16, 0x0, vex},                                            // vpextrd
	{108, 31, 0, 0x66, 3, 0x16, 0x0, wide},                                           // pextrq
	{108, 31, 0, 0x66, 3, 0x16, 0x0, vex | wide},                                     // vpextrq
	{104, 31, 0, 0x66, 3, 0x17, 0x0, 0},                                              // extractps
	{104, 31, 0, 0x66, 3, 0x17, 0x0, vex},                                            // vextractps
	{94, 31, 0, 0x66, 1, 0xf7, 0x0, 0},                                               // maskmovdqu
	{94, 31, 0, 0x66, 1, 0xf7, 0x0, vex},                                             // vmaskmovdqu
	{70, 31, 0, 0x0, 1, 0x2b, 0x0, 0},                                                // movntps
	{70, 31, 0, 0x0, 1, 0x2b, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x2b, 0x0, vex | long}, // vmovntps
	{70, 31, 0, 0x66, 1, 0x2b, 0x0, 0},                                                 // movntpd
	{70, 31, 0, 0x66, 1, 0x2b, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x2b, 0x0, vex | long}, // vmovntpd
	{70, 31, 0, 0x66, 1, 0xe7, 0x0, 0},                                                 // movntdq
	{70, 31, 0, 0x66, 1, 0xe7, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe7, 0x0, vex | long}, // vmovntdq
	{74, 31, 0, 0x66, 2, 0x2a, 0x0, 0},                                                 // movntdqa
	{74, 31, 0, 0x66, 2, 0x2a, 0x0, vex}, {110, 31, 0, 0x66, 2, 0x2a, 0x0, vex | long}, // vmovntdqa
	{74, 31, 0, 0xf2, 1, 0xf0, 0x0, 0},                                                 // lddqu
	{74, 31, 0, 0xf2, 1, 0xf0, 0x0, vex}, {110, 31, 0, 0xf2, 1, 0xf0, 0x0, vex | long}, // vlddqu
	{111, 31, 0, 0x0, 1, 0x50, 0x0, 0},                                                // movmskps
	{111, 31, 0, 0x0, 1, 0x50, 0x0, vex}, {112, 31, 0, 0x0, 1, 0x50, 0x0, vex | long}, // vmovmskps
	{111, 31, 0, 0x66, 1, 0x50, 0x0, 0},                                                 // movmskpd
	{111, 31, 0, 0x66, 1, 0x50, 0x0, vex}, {112, 31, 0, 0x66, 1, 0x50, 0x0, vex | long}, // vmovmskpd
	{111, 31, 0, 0x66, 1, 0xd7, 0x0, vex}, {112, 31, 0, 0x66, 1, 0xd7, 0x0, vex | long}, // vpmovmskb
	{69, 31, 0, 0xf3, 1, 0x58, 0x0, 0},                                                // addss
	{113, 31, 0, 0xf3, 1, 0x58, 0x0, vex},                                             // vaddss
	{69, 31, 0, 0xf2, 1, 0x58, 0x0, 0},                                                // addsd
	{113, 31, 0, 0xf2, 1, 0x58, 0x0, vex},                                             // vaddsd
	{69, 31, 0, 0x0, 1, 0x58, 0x0, 0},                                                 // addps
	{113, 31, 0, 0x0, 1, 0x58, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x58, 0x0, vex | long}, // vaddps
	{69, 31, 0, 0x66, 1, 0x58, 0x0, 0},                                                  // addpd
	{113, 31, 0, 0x66, 1, 0x58, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x58, 0x0, vex | long}, // vaddpd
	{69, 31, 0, 0xf3, 1, 0x59, 0x0, 0},                                                // mulss
	{113, 31, 0, 0xf3, 1, 0x59, 0x0, vex},                                             // vmulss
	{69, 31, 0, 0xf2, 1, 0x59, 0x0, 0},                                                // mulsd
	{113, 31, 0, 0xf2, 1, 0x59, 0x0, vex},                                             // vmulsd
	{69, 31, 0, 0x0, 1, 0x59, 0x0, 0},                                                 // mulps
	{113, 31, 0, 0x0, 1, 0x59, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x59, 0x0, vex | long}, // vmulps
	{69, 31, 0, 0x66, 1, 0x59, 0x0, 0},                                                  // mulpd
	{113, 31, 0, 0x66, 1, 0x59, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x59, 0x0, vex | long}, // vmulpd
	{69, 31, 0, 0xf3, 1, 0x5c, 0x0, 0},                                                // subss
	{113, 31, 0, 0xf3, 1, 0x5c, 0x0, vex},                                             // vsubss
	{69, 31, 0, 0xf2, 1, 0x5c, 0x0, 0},                                                // subsd
	{113, 31, 0, 0xf2, 1, 0x5c, 0x0, vex},                                             // vsubsd
	{69, 31, 0, 0x0, 1, 0x5c, 0x0, 0},                                                 // subps
	{113, 31, 0, 0x0, 1, 0x5c, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x5c, 0x0, vex | long}, // vsubps
	{69, 31, 0, 0x66, 1, 0x5c, 0x0, 0},                                                  // subpd
	{113, 31, 0, 0x66, 1, 0x5c, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x5c, 0x0, vex | long}, // vsubpd
	{69, 31, 0, 0xf3, 1, 0x5d, 0x0, 0},                                                // minss
	{113, 31, 0, 0xf3, 1, 0x5d, 0x0, vex},                                             // vminss
	{69, 31, 0, 0xf2, 1, 0x5d, 0x0, 0},                                                // minsd
	{113, 31, 0, 0xf2, 1, 0x5d, 0x0, vex},                                             // vminsd
	{69, 31, 0, 0x0, 1, 0x5d, 0x0, 0},                                                 // minps
	{113, 31, 0, 0x0, 1, 0x5d, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x5d, 0x0, vex | long}, // vminps
	{69, 31, 0, 0x66, 1, 0x5d, 0x0, 0},                                                  // minpd
	{113, 31, 0, 0x66, 1, 0x5d, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x5d, 0x0, vex | long}, // vminpd
	{69, 31, 0, 0xf3, 1, 0x5e, 0x0, 0},                                                // divss
	{113, 31, 0, 0xf3, 1, 0x5e, 0x0, vex},                                             // vdivss
	{69, 31, 0, 0xf2, 1, 0x5e, 0x0, 0},                                                // divsd
	{113, 31, 0, 0xf2, 1, 0x5e, 0x0, vex},                                             // vdivsd
	{69, 31, 0, 0x0, 1, 0x5e, 0x0, 0},                                                 // divps
	{113, 31, 0, 0x0, 1, 0x5e, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x5e, 0x0, vex | long}, // vdivps
	{69, 31, 0, 0x66, 1, 0x5e, 0x0, 0},                                                  // divpd
	{113, 31, 0, 0x66, 1, 0x5e, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x5e, 0x0, vex | long}, // vdivpd
	{69, 31, 0, 0xf3, 1, 0x5f, 0x0, 0},                                                // maxss
	{113, 31, 0, 0xf3, 1, 0x5f, 0x0, vex},                                             // vmaxss
	{69, 31, 0, 0xf2, 1, 0x5f, 0x0, 0},                                                // maxsd
	{113, 31, 0, 0xf2, 1, 0x5f, 0x0, vex},                                             // vmaxsd
	{69, 31, 0, 0x0, 1, 0x5f, 0x0, 0},                                                 // maxps
	{113, 31, 0, 0x0, 1, 0x5f, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x5f, 0x0, vex | long}, // vmaxps
	{69, 31, 0, 0x66, 1, 0x5f, 0x0, 0},                                                  // maxpd
	{113, 31, 0, 0x66, 1, 0x5f, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x5f, 0x0, vex | long}, // vmaxpd
	{115, 31, 0, 0xf3, 1, 0xc2, 0x0, 0},                                               // cmpss
	{116, 31, 0, 0xf3, 1, 0xc2, 0x0, vex},                                             // vcmpss
	{115, 31, 0, 0xf2, 1, 0xc2, 0x0, 0},                                               // cmpsd
	{116, 31, 0, 0xf2, 1, 0xc2, 0x0, vex},                                             // vcmpsd
	{115, 31, 0, 0x0, 1, 0xc2, 0x0, 0},                                                // cmpps
	{116, 31, 0, 0x0, 1, 0xc2, 0x0, vex}, {117, 31, 0, 0x0, 1, 0xc2, 0x0, vex | long}, // vcmpps
	{115, 31, 0, 0x66, 1, 0xc2, 0x0, 0},                                                 // cmppd
	{116, 31, 0, 0x66, 1, 0xc2, 0x0, vex}, {117, 31, 0, 0x66, 1, 0xc2, 0x0, vex | long}, // vcmppd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail},                                                              // cmpeqss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail | vex},                                                       // vcmpeqss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail},                                                              // cmpeqsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | vex},                                                       // vcmpeqsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail},                                                               // cmpeqps
	{113, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex | long}, // vcmpeqps
	{69, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail},                                                                // cmpeqpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex | long}, // vcmpeqpd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail},                                                              // cmpltss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail | vex},                                                       // vcmpltss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail},                                                              // cmpltsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | vex},                                                       // vcmpltsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail},                                                               // cmpltps
	{113, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex | long}, // vcmpltps
	{69, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail},                                                                // cmpltpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex | long}, // vcmpltpd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail},                                                              // cmpless
	{113, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail | vex},                                                       // vcmpless
	{69, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail},                                                              // cmplesd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | vex},                                                       // vcmplesd
	{69, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail},                                                               // cmpleps
	{113, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex | long}, // vcmpleps
	{69, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail},                                                                // cmplepd
	{113, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex | long}, // vcmplepd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail},                                                              // cmpunordss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail | vex},                                                       // vcmpunordss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail},                                                              // cmpunordsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | vex},                                                       // vcmpunordsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail},                                                               // cmpunordps
	{113, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex | long}, // vcmpunordps
	{69, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail},                                                                // cmpunordpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex | long}, // vcmpunordpd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail},                                                              // cmpneqss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail | vex},                                                       // vcmpneqss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail},                                                              // cmpneqsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | vex},                                                       // vcmpneqsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail},                                                               // cmpneqps
	{113, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex | long}, // vcmpneqps
	{69, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail},                                                                // cmpneqpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex | long}, // vcmpneqpd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail},                                                              // cmpnltss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail | vex},                                                       // vcmpnltss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail},                                                              // cmpnltsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | vex},                                                       // vcmpnltsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail},                                                               // cmpnltps
	{113, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex | long}, // vcmpnltps
	{69, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail},                                                                // cmpnltpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex | long}, // vcmpnltpd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail},                                                              // cmpnless
	{113, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail | vex},                                                       // vcmpnless
	{69, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail},                                                              // cmpnlesd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | vex},                                                       // vcmpnlesd
	{69, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail},                                                               // cmpnleps
	{113, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex | long}, // vcmpnleps
	{69, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail},                                                                // cmpnlepd
	{113, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex | long}, // vcmpnlepd
	{69, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail},                                                              // cmpordss
	{113, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail | vex},                                                       // vcmpordss
	{69, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail},                                                              // cmpordsd
	{113, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | vex},                                                       // vcmpordsd
	{69, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail},                                                               // cmpordps
	{113, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex | long}, // vcmpordps
	{69, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail},                                                                // cmpordpd
	{113, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex | long}, // vcmpordpd
	{69, 31, 0, 0x0, 1, 0x54, 0x0, 0},                                                 // andps
	{113, 31, 0, 0x0, 1, 0x54, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x54, 0x0, vex | long}, // vandps
	{69, 31, 0, 0x66, 1, 0x54, 0x0, 0},                                                  // andpd
	{113, 31, 0, 0x66, 1, 0x54, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x54, 0x0, vex | long}, // vandpd
	{69, 31, 0, 0x0, 1, 0x55, 0x0, 0},                                                 // andnps
	{113, 31, 0, 0x0, 1, 0x55, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x55, 0x0, vex | long}, // vandnps
	{69, 31, 0, 0x66, 1, 0x55, 0x0, 0},                                                  // andnpd
	{113, 31, 0, 0x66, 1, 0x55, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x55, 0x0, vex | long}, // vandnpd
	{69, 31, 0, 0x0, 1, 0x56, 0x0, 0},                                                 // orps
	{113, 31, 0, 0x0, 1, 0x56, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x56, 0x0, vex | long}, // vorps
	{69, 31, 0, 0x66, 1, 0x56, 0x0, 0},                                                  // orpd
	{113, 31, 0, 0x66, 1, 0x56, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x56, 0x0, vex | long}, // vorpd
	{69, 31, 0, 0x0, 1, 0x57, 0x0, 0},                                                 // xorps
	{113, 31, 0, 0x0, 1, 0x57, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x57, 0x0, vex | long}, // vxorps
	{69, 31, 0, 0x66, 1, 0x57, 0x0, 0},                                                  // xorpd
	{113, 31, 0, 0x66, 1, 0x57, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x57, 0x0, vex | long}, // vxorpd
	{69, 31, 0, 0x0, 1, 0x14, 0x0, 0},                                                 // unpcklps
	{113, 31, 0, 0x0, 1, 0x14, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x14, 0x0, vex | long}, // vunpcklps
	{69, 31, 0, 0x66, 1, 0x14, 0x0, 0},                                                  // unpcklpd
	{113, 31, 0, 0x66, 1, 0x14, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x14, 0x0, vex | long}, // vunpcklpd
	{69, 31, 0, 0x0, 1, 0x15, 0x0, 0},                                                 // unpckhps
	{113, 31, 0, 0x0, 1, 0x15, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x15, 0x0, vex | long}, // vunpckhps
	{69, 31, 0, 0x66, 1, 0x15, 0x0, 0},                                                  // unpckhpd
	{113, 31, 0, 0x66, 1, 0x15, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x15, 0x0, vex | long}, // vunpckhpd
	{115, 31, 0, 0x0, 1, 0xc6, 0x0, 0},                                                // shufps
	{116, 31, 0, 0x0, 1, 0xc6, 0x0, vex}, {117, 31, 0, 0x0, 1, 0xc6, 0x0, vex | long}, // vshufps
	{115, 31, 0, 0x66, 1, 0xc6, 0x0, 0},                                                 // shufpd
	{116, 31, 0, 0x66, 1, 0xc6, 0x0, vex}, {117, 31, 0, 0x66, 1, 0xc6, 0x0, vex | long}, // vshufpd
	{69, 31, 0, 0xf3, 1, 0x51, 0x0, 0},                                              // sqrtss
	{113, 31, 0, 0xf3, 1, 0x51, 0x0, vex},                                           // vsqrtss
	{69, 31, 0, 0xf2, 1, 0x51, 0x0, 0},                                              // sqrtsd
	{113, 31, 0, 0xf2, 1, 0x51, 0x0, vex},                                           // vsqrtsd
	{69, 31, 0, 0xf3, 1, 0x52, 0x0, 0},                                              // rsqrtss
	{113, 31, 0, 0xf3, 1, 0x52, 0x0, vex},                                           // vrsqrtss
	{69, 31, 0, 0xf3, 1, 0x53, 0x0, 0},                                              // rcpss
	{113, 31, 0, 0xf3, 1, 0x53, 0x0, vex},                                           // vrcpss
	{69, 31, 0, 0xf3, 1, 0x5a, 0x0, 0},                                              // cvtss2sd
	{113, 31, 0, 0xf3, 1, 0x5a, 0x0, vex},                                           // vcvtss2sd
	{69, 31, 0, 0xf2, 1, 0x5a, 0x0, 0},                                              // cvtsd2ss
	{113, 31, 0, 0xf2, 1, 0x5a, 0x0, vex},                                           // vcvtsd2ss
	{115, 31, 0, 0x66, 3, 0xa, 0x0, 0},                                              // roundss
	{116, 31, 0, 0x66, 3, 0xa, 0x0, vex},                                            // vroundss
	{115, 31, 0, 0x66, 3, 0xb, 0x0, 0},                                              // roundsd
	{116, 31, 0, 0x66, 3, 0xb, 0x0, vex},                                            // vroundsd
	{115, 31, 0, 0x66, 3, 0x21, 0x0, 0},                                             // insertps
	{116, 31, 0, 0x66, 3, 0x21, 0x0, vex},                                           // vinsertps
	{115, 31, 0, 0x66, 3, 0x41, 0x0, 0},                                             // dppd
	{116, 31, 0, 0x66, 3, 0x41, 0x0, vex},                                           // vdppd
	{69, 31, 0, 0x0, 1, 0x2e, 0x0, 0},                                               // ucomiss
	{69, 31, 0, 0x0, 1, 0x2e, 0x0, vex},                                             // vucomiss
	{69, 31, 0, 0x66, 1, 0x2e, 0x0, 0},                                              // ucomisd
	{69, 31, 0, 0x66, 1, 0x2e, 0x0, vex},                                            // vucomisd
	{69, 31, 0, 0x0, 1, 0x2f, 0x0, 0},                                               // comiss
	{69, 31, 0, 0x0, 1, 0x2f, 0x0, vex},                                             // vcomiss
	{69, 31, 0, 0x66, 1, 0x2f, 0x0, 0},                                              // comisd
	{69, 31, 0, 0x66, 1, 0x2f, 0x0, vex},                                            // vcomisd
	{69, 31, 0, 0x66, 2, 0x41, 0x0, 0},                                              // phminposuw
	{69, 31, 0, 0x66, 2, 0x41, 0x0, vex},                                            // vphminposuw
	{69, 31, 0, 0x66, 2, 0xdb, 0x0, 0},                                              // aesimc
	{69, 31, 0, 0x66, 2, 0xdb, 0x0, vex},                                            // vaesimc
	{115, 31, 0, 0x66, 3, 0xdf, 0x0, 0},                                             // aeskeygenassist
	{115, 31, 0, 0x66, 3, 0xdf, 0x0, vex},                                           // vaeskeygenassist
	{115, 31, 0, 0x66, 3, 0x60, 0x0, 0},                                             // pcmpestrm
	{115, 31, 0, 0x66, 3, 0x60, 0x0, vex},                                           // vpcmpestrm
	{115, 31, 0, 0x66, 3, 0x61, 0x0, 0},                                             // pcmpestri
	{115, 31, 0, 0x66, 3, 0x61, 0x0, vex},                                           // vpcmpestri
	{115, 31, 0, 0x66, 3, 0x62, 0x0, 0},                                             // pcmpistrm
	{115, 31, 0, 0x66, 3, 0x62, 0x0, vex},                                           // vpcmpistrm
	{115, 31, 0, 0x66, 3, 0x63, 0x0, 0},                                             // pcmpistri
	{115, 31, 0, 0x66, 3, 0x63, 0x0, vex},                                           // vpcmpistri
	{69, 31, 0, 0x0, 1, 0x51, 0x0, 0},                                               // sqrtps
	{69, 31, 0, 0x0, 1, 0x51, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x51, 0x0, vex | long}, // vsqrtps
	{69, 31, 0, 0x66, 1, 0x51, 0x0, 0},                                                // sqrtpd
	{69, 31, 0, 0x66, 1, 0x51, 0x0, vex}, {72, 31, 0, 0x66, 1, 0x51, 0x0, vex | long}, // vsqrtpd
	{69, 31, 0, 0x0, 1, 0x52, 0x0, 0},                                               // rsqrtps
	{69, 31, 0, 0x0, 1, 0x52, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x52, 0x0, vex | long}, // vrsqrtps
	{69, 31, 0, 0x0, 1, 0x53, 0x0, 0},                                               // rcpps
	{69, 31, 0, 0x0, 1, 0x53, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x53, 0x0, vex | long}, // vrcpps
	{69, 31, 0, 0x0, 1, 0x5b, 0x0, 0},                                               // cvtdq2ps
	{69, 31, 0, 0x0, 1, 0x5b, 0x0, vex}, {72, 31, 0, 0x0, 1, 0x5b, 0x0, vex | long}, // vcvtdq2ps
	{69, 31, 0, 0x66, 1, 0x5b, 0x0, 0},                                                // cvtps2dq
	{69, 31, 0, 0x66, 1, 0x5b, 0x0, vex}, {72, 31, 0, 0x66, 1, 0x5b, 0x0, vex | long}, // vcvtps2dq
	{69, 31, 0, 0xf3, 1, 0x5b, 0x0, 0},                                                // cvttps2dq
	{69, 31, 0, 0xf3, 1, 0x5b, 0x0, vex}, {72, 31, 0, 0xf3, 1, 0x5b, 0x0, vex | long}, // vcvttps2dq
	{69, 31, 0, 0xf2, 1, 0x12, 0x0, 0},                                                // movddup
	{69, 31, 0, 0xf2, 1, 0x12, 0x0, vex}, {72, 31, 0, 0xf2, 1, 0x12, 0x0, vex | long}, // vmovddup
	{69, 31, 0, 0xf3, 1, 0x12, 0x0, 0},                                                // movsldup
	{69, 31, 0, 0xf3, 1, 0x12, 0x0, vex}, {72, 31, 0, 0xf3, 1, 0x12, 0x0, vex | long}, // vmovsldup
	{69, 31, 0, 0xf3, 1, 0x16, 0x0, 0},                                                // movshdup
	{69, 31, 0, 0xf3, 1, 0x16, 0x0, vex}, {72, 31, 0, 0xf3, 1, 0x16, 0x0, vex | long}, // vmovshdup
	{115, 31, 0, 0x66, 3, 0x8, 0x0, 0},                                                // roundps
	{115, 31, 0, 0x66, 3, 0x8, 0x0, vex}, {118, 31, 0, 0x66, 3, 0x8, 0x0, vex | long}, // vroundps
	{115, 31, 0, 0x66, 3, 0x9, 0x0, 0},                                                // roundpd
	{115, 31, 0, 0x66, 3, 0x9, 0x0, vex}, {118, 31, 0, 0x66, 3, 0x9, 0x0, vex | long}, // vroundpd
	{69, 31, 0, 0x66, 2, 0x17, 0x0, 0},                                                // ptest
	{69, 31, 0, 0x66, 2, 0x17, 0x0, vex}, {72, 31, 0, 0x66, 2, 0x17, 0x0, vex | long}, // vptest
	{115, 31, 0, 0x66, 1, 0x70, 0x0, 0},                                                 // pshufd
	{115, 31, 0, 0x66, 1, 0x70, 0x0, vex}, {118, 31, 0, 0x66, 1, 0x70, 0x0, vex | long}, // vpshufd
	{115, 31, 0, 0xf3, 1, 0x70, 0x0, 0},                                                 // pshufhw
	{115, 31, 0, 0xf3, 1, 0x70, 0x0, vex}, {118, 31, 0, 0xf3, 1, 0x70, 0x0, vex | long}, // vpshufhw
	{115, 31, 0, 0xf2, 1, 0x70, 0x0, 0},                                                 // pshuflw
	{115, 31, 0, 0xf2, 1, 0x70, 0x0, vex}, {118, 31, 0, 0xf2, 1, 0x70, 0x0, vex | long}, // vpshuflw
	{69, 31, 0, 0x66, 2, 0x1c, 0x0, 0},                                                // pabsb
	{69, 31, 0, 0x66, 2, 0x1c, 0x0, vex}, {72, 31, 0, 0x66, 2, 0x1c, 0x0, vex | long}, // vpabsb
	{69, 31, 0, 0x66, 2, 0x1d, 0x0, 0},                                                // pabsw
	{69, 31, 0, 0x66, 2, 0x1d, 0x0, vex}, {72, 31, 0, 0x66, 2, 0x1d, 0x0, vex | long}, // vpabsw
	{69, 31, 0, 0x66, 2, 0x1e, 0x0, 0},                                                // pabsd
	{69, 31, 0, 0x66, 2, 0x1e, 0x0, vex}, {72, 31, 0, 0x66, 2, 0x1e, 0x0, vex | long}, // vpabsd
	{69, 31, 0, 0x0, 1, 0x5a, 0x0, 0},                                                // cvtps2pd
	{69, 31, 0, 0x0, 1, 0x5a, 0x0, vex}, {119, 31, 0, 0x0, 1, 0x5a, 0x0, vex | long}, // vcvtps2pd
	{69, 31, 0, 0xf3, 1, 0xe6, 0x0, 0},                                                 // cvtdq2pd
	{69, 31, 0, 0xf3, 1, 0xe6, 0x0, vex}, {119, 31, 0, 0xf3, 1, 0xe6, 0x0, vex | long}, // vcvtdq2pd
	{69, 31, 0, 0x66, 1, 0x5a, 0x0, 0},                                                 // cvtpd2ps
	{94, 31, 0, 0x66, 1, 0x5a, 0x0, vex}, {120, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long}, // vcvtpd2ps
	{69, 31, 0, 0x66, 1, 0x5a, 0x0, vex},                                               // vcvtpd2psx
	{121, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long},                                       // vcvtpd2psy
	{69, 31, 0, 0xf2, 1, 0xe6, 0x0, 0},                                                 // cvtpd2dq
	{94, 31, 0, 0xf2, 1, 0xe6, 0x0, vex}, {120, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long}, // vcvtpd2dq
	{69, 31, 0, 0xf2, 1, 0xe6, 0x0, vex},                                               // vcvtpd2dqx
	{121, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long},                                       // vcvtpd2dqy
	{69, 31, 0, 0x66, 1, 0xe6, 0x0, 0},                                                 // cvttpd2dq
	{94, 31, 0, 0x66, 1, 0xe6, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long}, // vcvttpd2dq
	{69, 31, 0, 0x66, 1, 0xe6, 0x0, vex},                                               // vcvttpd2dqx
	{121, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long},                                       // vcvttpd2dqy
	{69, 31, 0, 0x66, 2, 0x20, 0x0, 0},                                                 // pmovsxbw
	{69, 31, 0, 0x66, 2, 0x20, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x20, 0x0, vex | long}, // vpmovsxbw
	{69, 31, 0, 0x66, 2, 0x30, 0x0, 0},                                                 // pmovzxbw
	{69, 31, 0, 0x66, 2, 0x30, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x30, 0x0, vex | long}, // vpmovzxbw
	{69, 31, 0, 0x66, 2, 0x21, 0x0, 0},                                                 // pmovsxbd
	{69, 31, 0, 0x66, 2, 0x21, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x21, 0x0, vex | long}, // vpmovsxbd
	{69, 31, 0, 0x66, 2, 0x31, 0x0, 0},                                                 // pmovzxbd
	{69, 31, 0, 0x66, 2, 0x31, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x31, 0x0, vex | long}, // vpmovzxbd
	{69, 31, 0, 0x66, 2, 0x22, 0x0, 0},                                                 // pmovsxbq
	{69, 31, 0, 0x66, 2, 0x22, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x22, 0x0, vex | long}, // vpmovsxbq
	{69, 31, 0, 0x66, 2, 0x32, 0x0, 0},                                                 // pmovzxbq
	{69, 31, 0, 0x66, 2, 0x32, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x32, 0x0, vex | long}, // vpmovzxbq
	{69, 31, 0, 0x66, 2, 0x23, 0x0, 0},                                                 // pmovsxwd
	{69, 31, 0, 0x66, 2, 0x23, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x23, 0x0, vex | long}, // vpmovsxwd
	{69, 31, 0, 0x66, 2, 0x33, 0x0, 0},                                                 // pmovzxwd
	{69, 31, 0, 0x66, 2, 0x33, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x33, 0x0, vex | long}, // vpmovzxwd
	{69, 31, 0, 0x66, 2, 0x24, 0x0, 0},                                                 // pmovsxwq
	{69, 31, 0, 0x66, 2, 0x24, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x24, 0x0, vex | long}, // vpmovsxwq
	{69, 31, 0, 0x66, 2, 0x34, 0x0, 0},                                                 // pmovzxwq
	{69, 31, 0, 0x66, 2, 0x34, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x34, 0x0, vex | long}, // vpmovzxwq
	{69, 31, 0, 0x66, 2, 0x25, 0x0, 0},                                                 // pmovsxdq
	{69, 31, 0, 0x66, 2, 0x25, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x25, 0x0, vex | long}, // vpmovsxdq
	{69, 31, 0, 0x66, 2, 0x35, 0x0, 0},                                                 // pmovzxdq
	{69, 31, 0, 0x66, 2, 0x35, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x35, 0x0, vex | long}, // vpmovzxdq
	{69, 31, 0, 0x66, 1, 0xfc, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xfc, 0x0, 0}, // paddb
	{113, 31, 0, 0x66, 1, 0xfc, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xfc, 0x0, vex | long}, // vpaddb
	{69, 31, 0, 0x66, 1, 0xfd, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xfd, 0x0, 0}, // paddw
	{113, 31, 0, 0x66, 1, 0xfd, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xfd, 0x0, vex | long}, // vpaddw
	{69, 31, 0, 0x66, 1, 0xfe, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xfe, 0x0, 0}, // paddd
	{113, 31, 0, 0x66, 1, 0xfe, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xfe, 0x0, vex | long}, // vpaddd
	{69, 31, 0, 0x66, 1, 0xd4, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xd4, 0x0, 0}, // paddq
	{113, 31, 0, 0x66, 1, 0xd4, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xd4, 0x0, vex | long}, // vpaddq
	{69, 31, 0, 0x66, 1, 0xec, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xec, 0x0, 0}, // paddsb
	{113, 31, 0, 0x66, 1, 0xec, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xec, 0x0, vex | long}, // vpaddsb
	{69, 31, 0, 0x66, 1, 0xed, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xed, 0x0, 0}, // paddsw
	{113, 31, 0, 0x66, 1, 0xed, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xed, 0x0, vex | long}, // vpaddsw
	{69, 31, 0, 0x66, 1, 0xdc, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xdc, 0x0, 0}, // paddusb
	{113, 31, 0, 0x66, 1, 0xdc, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xdc, 0x0, vex | long}, // vpaddusb
	{69, 31, 0, 0x66, 1, 0xdd, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xdd, 0x0, 0}, // paddusw
	{113, 31, 0, 0x66, 1, 0xdd, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xdd, 0x0, vex | long}, // vpaddusw
	{69, 31, 0, 0x66, 1, 0xf8, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xf8, 0x0, 0}, // psubb
	{113, 31, 0, 0x66, 1, 0xf8, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xf8, 0x0, vex | long}, // vpsubb
	{69, 31, 0, 0x66, 1, 0xf9, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xf9, 0x0, 0}, // psubw
	{113, 31, 0, 0x66, 1, 0xf9, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xf9, 0x0, vex | long}, // vpsubw
	{69, 31, 0, 0x66, 1, 0xfa, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xfa, 0x0, 0}, // psubd
	{113, 31, 0, 0x66, 1, 0xfa, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xfa, 0x0, vex | long}, // vpsubd
	{69, 31, 0, 0x66, 1, 0xfb, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xfb, 0x0, 0}, // psubq
	{113, 31, 0, 0x66, 1, 0xfb, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xfb, 0x0, vex | long}, // vpsubq
	{69, 31, 0, 0x66, 1, 0xe8, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe8, 0x0, 0}, // psubsb
	{113, 31, 0, 0x66, 1, 0xe8, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe8, 0x0, vex | long}, // vpsubsb
	{69, 31, 0, 0x66, 1, 0xe9, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe9, 0x0, 0}, // psubsw
	{113, 31, 0, 0x66, 1, 0xe9, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe9, 0x0, vex | long}, // vpsubsw
	{69, 31, 0, 0x66, 1, 0xd8, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xd8, 0x0, 0}, // psubusb
	{113, 31, 0, 0x66, 1, 0xd8, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xd8, 0x0, vex | long}, // vpsubusb
	{69, 31, 0, 0x66, 1, 0xd9, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xd9, 0x0, 0}, // psubusw
	{113, 31, 0, 0x66, 1, 0xd9, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xd9, 0x0, vex | long}, // vpsubusw
	{69, 31, 0, 0x66, 1, 0xd5, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xd5, 0x0, 0}, // pmullw
	{113, 31, 0, 0x66, 1, 0xd5, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xd5, 0x0, vex | long}, // vpmullw
	{69, 31, 0, 0x66, 1, 0xe5, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe5, 0x0, 0}, // pmulhw
	{113, 31, 0, 0x66, 1, 0xe5, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe5, 0x0, vex | long}, // vpmulhw
	{69, 31, 0, 0x66, 1, 0xe4, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe4, 0x0, 0}, // pmulhuw
	{113, 31, 0, 0x66, 1, 0xe4, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe4, 0x0, vex | long}, // vpmulhuw
	{69, 31, 0, 0x66, 1, 0xf4, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xf4, 0x0, 0}, // pmuludq
	{113, 31, 0, 0x66, 1, 0xf4, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xf4, 0x0, vex | long}, // vpmuludq
	{69, 31, 0, 0x66, 1, 0xf5, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xf5, 0x0, 0}, // pmaddwd
	{113, 31, 0, 0x66, 1, 0xf5, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xf5, 0x0, vex | long}, // vpmaddwd
	{69, 31, 0, 0x66, 1, 0xf6, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xf6, 0x0, 0}, // psadbw
	{113, 31, 0, 0x66, 1, 0xf6, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xf6, 0x0, vex | long}, // vpsadbw
	{69, 31, 0, 0x66, 1, 0xe0, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe0, 0x0, 0}, // pavgb
	{113, 31, 0, 0x66, 1, 0xe0, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe0, 0x0, vex | long}, // vpavgb
	{69, 31, 0, 0x66, 1, 0xe3, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xe3, 0x0, 0}, // pavgw
	{113, 31, 0, 0x66, 1, 0xe3, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xe3, 0x0, vex | long}, // vpavgw
	{69, 31, 0, 0x66, 1, 0xdb, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xdb, 0x0, 0}, // pand
	{113, 31, 0, 0x66, 1, 0xdb, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xdb, 0x0, vex | long}, // vpand
	{69, 31, 0, 0x66, 1, 0xdf, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xdf, 0x0, 0}, // pandn
	{113, 31, 0, 0x66, 1, 0xdf, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xdf, 0x0, vex | long}, // vpandn
	{69, 31, 0, 0x66, 1, 0xeb, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xeb, 0x0, 0}, // por
	{113, 31, 0, 0x66, 1, 0xeb, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xeb, 0x0, vex | long}, // vpor
	{69, 31, 0, 0x66, 1, 0xef, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xef, 0x0, 0}, // pxor
	{113, 31, 0, 0x66, 1, 0xef, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xef, 0x0, vex | long}, // vpxor
	{69, 31, 0, 0x66, 1, 0xda, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xda, 0x0, 0}, // pminub
	{113, 31, 0, 0x66, 1, 0xda, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xda, 0x0, vex | long}, // vpminub
	{69, 31, 0, 0x66, 1, 0xde, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xde, 0x0, 0}, // pmaxub
	{113, 31, 0, 0x66, 1, 0xde, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xde, 0x0, vex | long}, // vpmaxub
	{69, 31, 0, 0x66, 1, 0xea, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xea, 0x0, 0}, // pminsw
	{113, 31, 0, 0x66, 1, 0xea, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xea, 0x0, vex | long}, // vpminsw
	{69, 31, 0, 0x66, 1, 0xee, 0x0, 0}, {85, 31, 0, 0x0, 1, 0xee, 0x0, 0}, // pmaxsw
	{113, 31, 0, 0x66, 1, 0xee, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xee, 0x0, vex | long}, // vpmaxsw
	{69, 31, 0, 0x66, 1, 0x74, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x74, 0x0, 0}, // pcmpeqb
	{113, 31, 0, 0x66, 1, 0x74, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x74, 0x0, vex | long}, // vpcmpeqb
	{69, 31, 0, 0x66, 1, 0x75, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x75, 0x0, 0}, // pcmpeqw
	{113, 31, 0, 0x66, 1, 0x75, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x75, 0x0, vex | long}, // vpcmpeqw
	{69, 31, 0, 0x66, 1, 0x76, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x76, 0x0, 0}, // pcmpeqd
	{113, 31, 0, 0x66, 1, 0x76, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x76, 0x0, vex | long}, // vpcmpeqd
	{69, 31, 0, 0x66, 1, 0x64, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x64, 0x0, 0}, // pcmpgtb
	{113, 31, 0, 0x66, 1, 0x64, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x64, 0x0, vex | long}, // vpcmpgtb
	{69, 31, 0, 0x66, 1, 0x65, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x65, 0x0, 0}, // pcmpgtw
	{113, 31, 0, 0x66, 1, 0x65, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x65, 0x0, vex | long}, // vpcmpgtw
	{69, 31, 0, 0x66, 1, 0x66, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x66, 0x0, 0}, // pcmpgtd
	{113, 31, 0, 0x66, 1, 0x66, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x66, 0x0, vex | long}, // vpcmpgtd
	{69, 31, 0, 0x66, 1, 0x60, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x60, 0x0, 0}, // punpcklbw
	{113, 31, 0, 0x66, 1, 0x60, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x60, 0x0, vex | long}, // vpunpcklbw
	{69, 31, 0, 0x66, 1, 0x61, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x61, 0x0, 0}, // punpcklwd
	{113, 31, 0, 0x66, 1, 0x61, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x61, 0x0, vex | long}, // vpunpcklwd
	{69, 31, 0, 0x66, 1, 0x62, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x62, 0x0, 0}, // punpckldq
	{113, 31, 0, 0x66, 1, 0x62, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x62, 0x0, vex | long}, // vpunpckldq
	{69, 31, 0, 0x66, 1, 0x68, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x68, 0x0, 0}, // punpckhbw
	{113, 31, 0, 0x66, 1, 0x68, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x68, 0x0, vex | long}, // vpunpckhbw
	{69, 31, 0, 0x66, 1, 0x69, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x69, 0x0, 0}, // punpckhwd
	{113, 31, 0, 0x66, 1, 0x69, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x69, 0x0, vex | long}, // vpunpckhwd
	{69, 31, 0, 0x66, 1, 0x6a, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x6a, 0x0, 0}, // punpckhdq
	{113, 31, 0, 0x66, 1, 0x6a, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x6a, 0x0, vex | long}, // vpunpckhdq
	{69, 31, 0, 0x66, 1, 0x63, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x63, 0x0, 0}, // packsswb
	{113, 31, 0, 0x66, 1, 0x63, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x63, 0x0, vex | long}, // vpacksswb
	{69, 31, 0, 0x66, 1, 0x67, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x67, 0x0, 0}, // packuswb
	{113, 31, 0, 0x66, 1, 0x67, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x67, 0x0, vex | long}, // vpackuswb
	{69, 31, 0, 0x66, 1, 0x6b, 0x0, 0}, {85, 31, 0, 0x0, 1, 0x6b, 0x0, 0}, // packssdw
	{113, 31, 0, 0x66, 1, 0x6b, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x6b, 0x0, vex | long}, // vpackssdw
	{69, 31, 0, 0x66, 2, 0x0, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x0, 0x0, 0}, // pshufb
	{113, 31, 0, 0x66, 2, 0x0, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x0, 0x0, vex | long}, // vpshufb
	{115, 31, 0, 0x66, 3, 0xf, 0x0, 0}, {89, 31, 0, 0x0, 3, 0xf, 0x0, 0}, // palignr
	{116, 31, 0, 0x66, 3, 0xf, 0x0, vex}, {117, 31, 0, 0x66, 3, 0xf, 0x0, vex | long}, // vpalignr
	{69, 31, 0, 0x66, 2, 0x1, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x1, 0x0, 0}, // phaddw
	{113, 31, 0, 0x66, 2, 0x1, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x1, 0x0, vex | long}, // vphaddw
	{69, 31, 0, 0x66, 2, 0x2, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x2, 0x0, 0}, // phaddd
	{113, 31, 0, 0x66, 2, 0x2, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x2, 0x0, vex | long}, // vphaddd
	{69, 31, 0, 0x66, 2, 0x3, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x3, 0x0, 0}, // phaddsw
	{113, 31, 0, 0x66, 2, 0x3, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3, 0x0, vex | long}, // vphaddsw
	{69, 31, 0, 0x66, 2, 0x4, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x4, 0x0, 0}, // pmaddubsw
	{113, 31, 0, 0x66, 2, 0x4, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x4, 0x0, vex | long}, // vpmaddubsw
	{69, 31, 0, 0x66, 2, 0x5, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x5, 0x0, 0}, // phsubw
	{113, 31, 0, 0x66, 2, 0x5, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x5, 0x0, vex | long}, // vphsubw
	{69, 31, 0, 0x66, 2, 0x6, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x6, 0x0, 0}, // phsubd
	{113, 31, 0, 0x66, 2, 0x6, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x6, 0x0, vex | long}, // vphsubd
	{69, 31, 0, 0x66, 2, 0x7, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x7, 0x0, 0}, // phsubsw
	{113, 31, 0, 0x66, 2, 0x7, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x7, 0x0, vex | long}, // vphsubsw
	{69, 31, 0, 0x66, 2, 0x8, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x8, 0x0, 0}, // psignb
	{113, 31, 0, 0x66, 2, 0x8, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x8, 0x0, vex | long}, // vpsignb
	{69, 31, 0, 0x66, 2, 0x9, 0x0, 0}, {85, 31, 0, 0x0, 2, 0x9, 0x0, 0}, // psignw
	{113, 31, 0, 0x66, 2, 0x9, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x9, 0x0, vex | long}, // vpsignw
	{69, 31, 0, 0x66, 2, 0xa, 0x0, 0}, {85, 31, 0, 0x0, 2, 0xa, 0x0, 0}, // psignd
	{113, 31, 0, 0x66, 2, 0xa, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xa, 0x0, vex | long}, // vpsignd
	{69, 31, 0, 0x66, 2, 0xb, 0x0, 0}, {85, 31, 0, 0x0, 2, 0xb, 0x0, 0}, // pmulhrsw
	{113, 31, 0, 0x66, 2, 0xb, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xb, 0x0, vex | long}, // vpmulhrsw
	{69, 31, 0, 0x66, 1, 0x6c, 0x0, 0},                                                  // punpcklqdq
	{113, 31, 0, 0x66, 1, 0x6c, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x6c, 0x0, vex | long}, // vpunpcklqdq
	{69, 31, 0, 0x66, 1, 0x6d, 0x0, 0},                                                  // punpckhqdq
	{113, 31, 0, 0x66, 1, 0x6d, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x6d, 0x0, vex | long}, // vpunpckhqdq
	{69, 31, 0, 0x66, 2, 0x28, 0x0, 0},                                                  // pmuldq
	{113, 31, 0, 0x66, 2, 0x28, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x28, 0x0, vex | long}, // vpmuldq
	{69, 31, 0, 0x66, 2, 0x29, 0x0, 0},                                                  // pcmpeqq
	{113, 31, 0, 0x66, 2, 0x29, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x29, 0x0, vex | long}, // vpcmpeqq
	{69, 31, 0, 0x66, 2, 0x2b, 0x0, 0},                                                  // packusdw
	{113, 31, 0, 0x66, 2, 0x2b, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x2b, 0x0, vex | long}, // vpackusdw
	{69, 31, 0, 0x66, 2, 0x37, 0x0, 0},                                                  // pcmpgtq
	{113, 31, 0, 0x66, 2, 0x37, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x37, 0x0, vex | long}, // vpcmpgtq
	{69, 31, 0, 0x66, 2, 0x40, 0x0, 0},                                                  // pmulld
	{113, 31, 0, 0x66, 2, 0x40, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x40, 0x0, vex | long}, // vpmulld
	{69, 31, 0, 0x66, 2, 0x38, 0x0, 0},                                                  // pminsb
	{113, 31, 0, 0x66, 2, 0x38, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x38, 0x0, vex | long}, // vpminsb
	{69, 31, 0, 0x66, 2, 0x39, 0x0, 0},                                                  // pminsd
	{113, 31, 0, 0x66, 2, 0x39, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x39, 0x0, vex | long}, // vpminsd
	{69, 31, 0, 0x66, 2, 0x3a, 0x0, 0},                                                  // pminuw
	{113, 31, 0, 0x66, 2, 0x3a, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3a, 0x0, vex | long}, // vpminuw
	{69, 31, 0, 0x66, 2, 0x3b, 0x0, 0},                                                  // pminud
	{113, 31, 0, 0x66, 2, 0x3b, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3b, 0x0, vex | long}, // vpminud
	{69, 31, 0, 0x66, 2, 0x3c, 0x0, 0},                                                  // pmaxsb
	{113, 31, 0, 0x66, 2, 0x3c, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3c, 0x0, vex | long}, // vpmaxsb
	{69, 31, 0, 0x66, 2, 0x3d, 0x0, 0},                                                  // pmaxsd
	{113, 31, 0, 0x66, 2, 0x3d, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3d, 0x0, vex | long}, // vpmaxsd
	{69, 31, 0, 0x66, 2, 0x3e, 0x0, 0},                                                  // pmaxuw
	{113, 31, 0, 0x66, 2, 0x3e, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3e, 0x0, vex | long}, // vpmaxuw
	{69, 31, 0, 0x66, 2, 0x3f, 0x0, 0},                                                  // pmaxud
	{113, 31, 0, 0x66, 2, 0x3f, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x3f, 0x0, vex | long}, // vpmaxud
	{69, 31, 0, 0xf2, 1, 0xd0, 0x0, 0},                                                  // addsubps
	{113, 31, 0, 0xf2, 1, 0xd0, 0x0, vex}, {114, 31, 0, 0xf2, 1, 0xd0, 0x0, vex | long}, // vaddsubps
	{69, 31, 0, 0x66, 1, 0xd0, 0x0, 0},                                                  // addsubpd
	{113, 31, 0, 0x66, 1, 0xd0, 0x0, vex}, {114, 31, 0, 0x66, 1, 0xd0, 0x0, vex | long}, // vaddsubpd
	{69, 31, 0, 0xf2, 1, 0x7c, 0x0, 0},                                                  // haddps
	{113, 31, 0, 0xf2, 1, 0x7c, 0x0, vex}, {114, 31, 0, 0xf2, 1, 0x7c, 0x0, vex | long}, // vhaddps
	{69, 31, 0, 0x66, 1, 0x7c, 0x0, 0},                                                  // haddpd
	{113, 31, 0, 0x66, 1, 0x7c, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x7c, 0x0, vex | long}, // vhaddpd
	{69, 31, 0, 0xf2, 1, 0x7d, 0x0, 0},                                                  // hsubps
	{113, 31, 0, 0xf2, 1, 0x7d, 0x0, vex}, {114, 31, 0, 0xf2, 1, 0x7d, 0x0, vex | long}, // vhsubps
	{69, 31, 0, 0x66, 1, 0x7d, 0x0, 0},                                                  // hsubpd
	{113, 31, 0, 0x66, 1, 0x7d, 0x0, vex}, {114, 31, 0, 0x66, 1, 0x7d, 0x0, vex | long}, // vhsubpd
	{115, 31, 0, 0x66, 3, 0xc, 0x0, 0},                                                // blendps
	{116, 31, 0, 0x66, 3, 0xc, 0x0, vex}, {117, 31, 0, 0x66, 3, 0xc, 0x0, vex | long}, // vblendps
	{115, 31, 0, 0x66, 3, 0xd, 0x0, 0},                                                // blendpd
	{116, 31, 0, 0x66, 3, 0xd, 0x0, vex}, {117, 31, 0, 0x66, 3, 0xd, 0x0, vex | long}, // vblendpd
	{115, 31, 0, 0x66, 3, 0xe, 0x0, 0},                                                // pblendw
	{116, 31, 0, 0x66, 3, 0xe, 0x0, vex}, {117, 31, 0, 0x66, 3, 0xe, 0x0, vex | long}, // vpblendw
	{115, 31, 0, 0x66, 3, 0x40, 0x0, 0},                                                 // dpps
	{116, 31, 0, 0x66, 3, 0x40, 0x0, vex}, {117, 31, 0, 0x66, 3, 0x40, 0x0, vex | long}, // vdpps
	{115, 31, 0, 0x66, 3, 0x42, 0x0, 0},                                                 // mpsadbw
	{116, 31, 0, 0x66, 3, 0x42, 0x0, vex}, {117, 31, 0, 0x66, 3, 0x42, 0x0, vex | long}, // vmpsadbw
	{69, 31, 0, 0x66, 2, 0xdc, 0x0, 0},                                                  // aesenc
	{113, 31, 0, 0x66, 2, 0xdc, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xdc, 0x0, vex | long}, // vaesenc
	{69, 31, 0, 0x66, 2, 0xdd, 0x0, 0},                                                  // aesenclast
	{113, 31, 0, 0x66, 2, 0xdd, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xdd, 0x0, vex | long}, // vaesenclast
	{69, 31, 0, 0x66, 2, 0xde, 0x0, 0},                                                  // aesdec
	{113, 31, 0, 0x66, 2, 0xde, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xde, 0x0, vex | long}, // vaesdec
	{69, 31, 0, 0x66, 2, 0xdf, 0x0, 0},                                                  // aesdeclast
	{113, 31, 0, 0x66, 2, 0xdf, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xdf, 0x0, vex | long}, // vaesdeclast
	{69, 31, 0, 0x66, 2, 0xcf, 0x0, 0},                                                  // gf2p8mulb
	{113, 31, 0, 0x66, 2, 0xcf, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xcf, 0x0, vex | long}, // vgf2p8mulb
	{115, 31, 0, 0x66, 3, 0x44, 0x0, 0},                                                 // pclmulqdq
	{116, 31, 0, 0x66, 3, 0x44, 0x0, vex}, {117, 31, 0, 0x66, 3, 0x44, 0x0, vex | long}, // vpclmulqdq
	{69, 31, 0, 0x66, 3, 0x44, 0x0, hasTail},                                                                // pclmullqlqdq
	{113, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex}, {114, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex | long}, // vpclmullqlqdq
	{69, 31, 0, 0x66, 3, 0x44, 0x1, hasTail},                                                                // pclmulhqlqdq
	{113, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex}, {114, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex | long}, // vpclmulhqlqdq
	{69, 31, 0, 0x66, 3, 0x44, 0x10, hasTail},                                                                 // pclmullqhqdq
	{113, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex}, {114, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex | long}, // vpclmullqhqdq
	{69, 31, 0, 0x66, 3, 0x44, 0x11, hasTail},                                                                 // pclmulhqhqdq
	{113, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex}, {114, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex | long}, // vpclmulhqhqdq
	{122, 31, 0, 0x66, 1, 0x71, 0x2, 0}, {69, 31, 0, 0x66, 1, 0xd1, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x71, 0x2, 0}, {85, 31, 0, 0x0, 1, 0xd1, 0x0, 0}, // psrlw
	{123, 31, 0, 0x66, 1, 0x71, 0x2, vex}, {124, 31, 0, 0x66, 1, 0x71, 0x2, vex | long}, {113, 31, 0, 0x66, 1, 0xd1, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xd1, 0x0, vex | long}, // vpsrlw
	{122, 31, 0, 0x66, 1, 0x72, 0x2, 0}, {69, 31, 0, 0x66, 1, 0xd2, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x72, 0x2, 0}, {85, 31, 0, 0x0, 1, 0xd2, 0x0, 0}, // psrld
	{123, 31, 0, 0x66, 1, 0x72, 0x2, vex}, {124, 31, 0, 0x66, 1, 0x72, 0x2, vex | long}, {113, 31, 0, 0x66, 1, 0xd2, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xd2, 0x0, vex | long}, // vpsrld
	{122, 31, 0, 0x66, 1, 0x73, 0x2, 0}, {69, 31, 0, 0x66, 1, 0xd3, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x73, 0x2, 0}, {85, 31, 0, 0x0, 1, 0xd3, 0x0, 0}, // psrlq
	{123, 31, 0, 0x66, 1, 0x73, 0x2, vex}, {124, 31, 0, 0x66, 1, 0x73, 0x2, vex | long}, {113, 31, 0, 0x66, 1, 0xd3, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xd3, 0x0, vex | long}, // vpsrlq
	{122, 31, 0, 0x66, 1, 0x71, 0x4, 0}, {69, 31, 0, 0x66, 1, 0xe1, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x71, 0x4, 0}, {85, 31, 0, 0x0, 1, 0xe1, 0x0, 0}, // psraw
	{123, 31, 0, 0x66, 1, 0x71, 0x4, vex}, {124, 31, 0, 0x66, 1, 0x71, 0x4, vex | long}, {113, 31, 0, 0x66, 1, 0xe1, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xe1, 0x0, vex | long}, // vpsraw
	{122, 31, 0, 0x66, 1, 0x72, 0x4, 0}, {69, 31, 0, 0x66, 1, 0xe2, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x72, 0x4, 0}, {85, 31, 0, 0x0, 1, 0xe2, 0x0, 0}, // psrad
	{123, 31, 0, 0x66, 1, 0x72, 0x4, vex}, {124, 31, 0, 0x66, 1, 0x72, 0x4, vex | long}, {113, 31, 0, 0x66, 1, 0xe2, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xe2, 0x0, vex | long}, // vpsrad
	{122, 31, 0, 0x66, 1, 0x71, 0x6, 0}, {69, 31, 0, 0x66, 1, 0xf1, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x71, 0x6, 0}, {85, 31, 0, 0x0, 1, 0xf1, 0x0, 0}, // psllw
	{123, 31, 0, 0x66, 1, 0x71, 0x6, vex}, {124, 31, 0, 0x66, 1, 0x71, 0x6, vex | long}, {113, 31, 0, 0x66, 1, 0xf1, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xf1, 0x0, vex | long}, // vpsllw
	{122, 31, 0, 0x66, 1, 0x72, 0x6, 0}, {69, 31, 0, 0x66, 1, 0xf2, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x72, 0x6, 0}, {85, 31, 0, 0x0, 1, 0xf2, 0x0, 0}, // pslld
	{123, 31, 0, 0x66, 1, 0x72, 0x6, vex}, {124, 31, 0, 0x66, 1, 0x72, 0x6, vex | long}, {113, 31, 0, 0x66, 1, 0xf2, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xf2, 0x0, vex | long}, // vpslld
	{122, 31, 0, 0x66, 1, 0x73, 0x6, 0}, {69, 31, 0, 0x66, 1, 0xf3, 0x0, 0}, {126, 31, 0, 0x0, 1, 0x73, 0x6, 0}, {85, 31, 0, 0x0, 1, 0xf3, 0x0, 0}, // psllq
	{123, 31, 0, 0x66, 1, 0x73, 0x6, vex}, {124, 31, 0, 0x66, 1, 0x73, 0x6, vex | long}, {113, 31, 0, 0x66, 1, 0xf3, 0x0, vex}, {125, 31, 0, 0x66, 1, 0xf3, 0x0, vex | long}, // vpsllq
	{122, 31, 0, 0x66, 1, 0x73, 0x3, 0},                                                 // psrldq
	{123, 31, 0, 0x66, 1, 0x73, 0x3, vex}, {124, 31, 0, 0x66, 1, 0x73, 0x3, vex | long}, // vpsrldq
	{122, 31, 0, 0x66, 1, 0x73, 0x7, 0},                                                 // pslldq
	{123, 31, 0, 0x66, 1, 0x73, 0x7, vex}, {124, 31, 0, 0x66, 1, 0x73, 0x7, vex | long}, // vpslldq
	{127, 31, 0, 0x66, 2, 0x10, 0x0, 0}, {69, 31, 0, 0x66, 2, 0x10, 0x0, 0}, // pblendvb
	{128, 31, 0, 0x66, 3, 0x4c, 0x0, vex}, {129, 31, 0, 0x66, 3, 0x4c, 0x0, vex | long}, // vpblendvb
	{127, 31, 0, 0x66, 2, 0x14, 0x0, 0}, {69, 31, 0, 0x66, 2, 0x14, 0x0, 0}, // blendvps
	{128, 31, 0, 0x66, 3, 0x4a, 0x0, vex}, {129, 31, 0, 0x66, 3, 0x4a, 0x0, vex | long}, // vblendvps
	{127, 31, 0, 0x66, 2, 0x15, 0x0, 0}, {69, 31, 0, 0x66, 2, 0x15, 0x0, 0}, // blendvpd
	{128, 31, 0, 0x66, 3, 0x4b, 0x0, vex}, {129, 31, 0, 0x66, 3, 0x4b, 0x0, vex | long}, // vblendvpd
	{127, 31, 0, 0x0, 2, 0xcb, 0x0, 0}, {69, 31, 0, 0x0, 2, 0xcb, 0x0, 0}, // sha256rnds2
	{115, 31, 0, 0x0, 3, 0xcc, 0x0, 0},                                                                                                                                   // sha1rnds4
	{69, 31, 0, 0x0, 2, 0xc8, 0x0, 0},                                                                                                                                    // sha1nexte
	{69, 31, 0, 0x0, 2, 0xc9, 0x0, 0},                                                                                                                                    // sha1msg1
	{69, 31, 0, 0x0, 2, 0xca, 0x0, 0},                                                                                                                                    // sha1msg2
	{69, 31, 0, 0x0, 2, 0xcc, 0x0, 0},                                                                                                                                    // sha256msg1
	{69, 31, 0, 0x0, 2, 0xcd, 0x0, 0},                                                                                                                                    // sha256msg2
	{113, 31, 0, 0x66, 2, 0xc, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xc, 0x0, vex | long}, {115, 31, 0, 0x66, 3, 0x4, 0x0, vex}, {118, 31, 0, 0x66, 3, 0x4, 0x0, vex | long}, // vpermilps
	{113, 31, 0, 0x66, 2, 0xd, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xd, 0x0, vex | long}, {115, 31, 0, 0x66, 3, 0x5, 0x0, vex}, {118, 31, 0, 0x66, 3, 0x5, 0x0, vex | long}, // vpermilpd
	{116, 31, 0, 0x66, 3, 0x2, 0x0, vex}, {117, 31, 0, 0x66, 3, 0x2, 0x0, vex | long}, // vpblendd
	{113, 31, 0, 0x66, 2, 0x45, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x45, 0x0, vex | long}, // vpsrlvd
	{113, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide | long}, // vpsrlvq
	{113, 31, 0, 0x66, 2, 0x46, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x46, 0x0, vex | long}, // vpsravd
	{113, 31, 0, 0x66, 2, 0x47, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x47, 0x0, vex | long}, // vpsllvd
	{113, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide | long}, // vpsllvq
	{69, 31, 0, 0x66, 2, 0xe, 0x0, vex}, {72, 31, 0, 0x66, 2, 0xe, 0x0, vex | long}, // vtestps
	{69, 31, 0, 0x66, 2, 0xf, 0x0, vex}, {72, 31, 0, 0x66, 2, 0xf, 0x0, vex | long}, // vtestpd
	{69, 31, 0, 0x66, 2, 0x18, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x18, 0x0, vex | long}, // vbroadcastss
	{69, 31, 0, 0x66, 2, 0x78, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x78, 0x0, vex | long}, // vpbroadcastb
	{69, 31, 0, 0x66, 2, 0x79, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x79, 0x0, vex | long}, // vpbroadcastw
	{69, 31, 0, 0x66, 2, 0x58, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x58, 0x0, vex | long}, // vpbroadcastd
	{69, 31, 0, 0x66, 2, 0x59, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x59, 0x0, vex | long}, // vpbroadcastq
	{69, 31, 0, 0x66, 2, 0x13, 0x0, vex}, {119, 31, 0, 0x66, 2, 0x13, 0x0, vex | long}, // vcvtph2ps
	{119, 31, 0, 0x66, 2, 0x19, 0x0, vex | long},                                        // vbroadcastsd
	{110, 31, 0, 0x66, 2, 0x1a, 0x0, vex | long},                                        // vbroadcastf128
	{110, 31, 0, 0x66, 2, 0x5a, 0x0, vex | long},                                        // vbroadcasti128
	{130, 31, 0, 0x66, 3, 0x1d, 0x0, vex}, {131, 31, 0, 0x66, 3, 0x1d, 0x0, vex | long}, // vcvtps2ph
	{132, 31, 0, 0x66, 3, 0x18, 0x0, vex | long},                                                                                                                            // vinsertf128
	{132, 31, 0, 0x66, 3, 0x38, 0x0, vex | long},                                                                                                                            // vinserti128
	{131, 31, 0, 0x66, 3, 0x19, 0x0, vex | long},                                                                                                                            // vextractf128
	{131, 31, 0, 0x66, 3, 0x39, 0x0, vex | long},                                                                                                                            // vextracti128
	{117, 31, 0, 0x66, 3, 0x6, 0x0, vex | long},                                                                                                                             // vperm2f128
	{117, 31, 0, 0x66, 3, 0x46, 0x0, vex | long},                                                                                                                            // vperm2i128
	{114, 31, 0, 0x66, 2, 0x36, 0x0, vex | long},                                                                                                                            // vpermd
	{114, 31, 0, 0x66, 2, 0x16, 0x0, vex | long},                                                                                                                            // vpermps
	{118, 31, 0, 0x66, 3, 0x0, 0x0, vex | wide | long},                                                                                                                      // vpermq
	{118, 31, 0, 0x66, 3, 0x1, 0x0, vex | wide | long},                                                                                                                      // vpermpd
	{93, 31, 0, 0x66, 2, 0x2c, 0x0, vex}, {133, 31, 0, 0x66, 2, 0x2c, 0x0, vex | long}, {134, 31, 0, 0x66, 2, 0x2e, 0x0, vex}, {135, 31, 0, 0x66, 2, 0x2e, 0x0, vex | long}, // vmaskmovps
	{93, 31, 0, 0x66, 2, 0x2d, 0x0, vex}, {133, 31, 0, 0x66, 2, 0x2d, 0x0, vex | long}, {134, 31, 0, 0x66, 2, 0x2f, 0x0, vex}, {135, 31, 0, 0x66, 2, 0x2f, 0x0, vex | long}, // vmaskmovpd
	{93, 31, 0, 0x66, 2, 0x8c, 0x0, vex}, {133, 31, 0, 0x66, 2, 0x8c, 0x0, vex | long}, {134, 31, 0, 0x66, 2, 0x8e, 0x0, vex}, {135, 31, 0, 0x66, 2, 0x8e, 0x0, vex | long}, // vpmaskmovd
	{93, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide}, {133, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide | long}, {134, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide}, {135, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide | long}, // vpmaskmovq
	{136, 31, 0, 0x66, 2, 0x90, 0x0, vex}, {137, 31, 0, 0x66, 2, 0x90, 0x0, vex | long}, // vpgatherdd
	{136, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide}, {138, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide | long}, // vpgatherdq
	{136, 31, 0, 0x66, 2, 0x91, 0x0, vex}, {139, 31, 0, 0x66, 2, 0x91, 0x0, vex | long}, // vpgatherqd
	{136, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide}, {137, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide | long}, // vpgatherqq
	{136, 31, 0, 0x66, 2, 0x92, 0x0, vex}, {137, 31, 0, 0x66, 2, 0x92, 0x0, vex | long}, // vgatherdps
	{136, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide}, {138, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide | long}, // vgatherdpd
	{136, 31, 0, 0x66, 2, 0x93, 0x0, vex}, {139, 31, 0, 0x66, 2, 0x93, 0x0, vex | long}, // vgatherqps
	{136, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide}, {137, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide | long}, // vgatherqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail | vex},                                                       // vcmpeq_uqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | vex},                                                       // vcmpeq_uqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex | long}, // vcmpeq_uqps
	{113, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex | long}, // vcmpeq_uqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail | vex},                                                       // vcmpngess
	{113, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | vex},                                                       // vcmpngesd
	{113, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex | long}, // vcmpngeps
	{113, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex | long}, // vcmpngepd
	{113, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail | vex},                                                       // vcmpngtss
	{113, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | vex},                                                       // vcmpngtsd
	{113, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex | long}, // vcmpngtps
	{113, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex | long}, // vcmpngtpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail | vex},                                                       // vcmpneq_oqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | vex},                                                       // vcmpneq_oqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex | long}, // vcmpneq_oqps
	{113, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex | long}, // vcmpneq_oqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail | vex},                                                       // vcmpgess
	{113, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | vex},                                                       // vcmpgesd
	{113, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex | long}, // vcmpgeps
	{113, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex | long}, // vcmpgepd
	{113, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail | vex},                                                       // vcmpgtss
	{113, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | vex},                                                       // vcmpgtsd
	{113, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex | long}, // vcmpgtps
	{113, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex | long}, // vcmpgtpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail | vex},                                                        // vcmplt_oqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | vex},                                                        // vcmplt_oqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex | long}, // vcmplt_oqps
	{113, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex | long}, // vcmplt_oqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail | vex},                                                        // vcmple_oqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | vex},                                                        // vcmple_oqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex | long}, // vcmple_oqps
	{113, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex | long}, // vcmple_oqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail | vex},                                                        // vcmpge_oqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | vex},                                                        // vcmpge_oqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex | long}, // vcmpge_oqps
	{113, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex | long}, // vcmpge_oqpd
	{113, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail | vex},                                                        // vcmpgt_oqss
	{113, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | vex},                                                        // vcmpgt_oqsd
	{113, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex}, {114, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex | long}, // vcmpgt_oqps
	{113, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex}, {114, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex | long}, // vcmpgt_oqpd
	{113, 31, 0, 0x66, 2, 0x98, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x98, 0x0, vex | long}, // vfmadd132ps
	{113, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide | long}, // vfmadd132pd
	{113, 31, 0, 0x66, 2, 0x99, 0x0, vex},                                               // vfmadd132ss
	{113, 31, 0, 0x66, 2, 0x99, 0x0, vex | wide},                                        // vfmadd132sd
	{113, 31, 0, 0x66, 2, 0x9a, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x9a, 0x0, vex | long}, // vfmsub132ps
	{113, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide | long}, // vfmsub132pd
	{113, 31, 0, 0x66, 2, 0x9b, 0x0, vex},                                               // vfmsub132ss
	{113, 31, 0, 0x66, 2, 0x9b, 0x0, vex | wide},                                        // vfmsub132sd
	{113, 31, 0, 0x66, 2, 0x9c, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x9c, 0x0, vex | long}, // vfnmadd132ps
	{113, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide | long}, // vfnmadd132pd
	{113, 31, 0, 0x66, 2, 0x9d, 0x0, vex},                                               // vfnmadd132ss
	{113, 31, 0, 0x66, 2, 0x9d, 0x0, vex | wide},                                        // vfnmadd132sd
	{113, 31, 0, 0x66, 2, 0x9e, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x9e, 0x0, vex | long}, // vfnmsub132ps
	{113, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide | long}, // vfnmsub132pd
	{113, 31, 0, 0x66, 2, 0x9f, 0x0, vex},                                               // vfnmsub132ss
	{113, 31, 0, 0x66, 2, 0x9f, 0x0, vex | wide},                                        // vfnmsub132sd
	{113, 31, 0, 0x66, 2, 0x96, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x96, 0x0, vex | long}, // vfmaddsub132ps
	{113, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide | long}, // vfmaddsub132pd
	{113, 31, 0, 0x66, 2, 0x97, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x97, 0x0, vex | long}, // vfmsubadd132ps
	{113, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide | long}, // vfmsubadd132pd
	{113, 31, 0, 0x66, 2, 0xa8, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xa8, 0x0, vex | long}, // vfmadd213ps
	{113, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide | long}, // vfmadd213pd
	{113, 31, 0, 0x66, 2, 0xa9, 0x0, vex},                                               // vfmadd213ss
	{113, 31, 0, 0x66, 2, 0xa9, 0x0, vex | wide},                                        // vfmadd213sd
	{113, 31, 0, 0x66, 2, 0xaa, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xaa, 0x0, vex | long}, // vfmsub213ps
	{113, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide | long}, // vfmsub213pd
	{113, 31, 0, 0x66, 2, 0xab, 0x0, vex},                                               // vfmsub213ss
	{113, 31, 0, 0x66, 2, 0xab, 0x0, vex | wide},                                        // vfmsub213sd
	{113, 31, 0, 0x66, 2, 0xac, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xac, 0x0, vex | long}, // vfnmadd213ps
	{113, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide | long}, // vfnmadd213pd
	{113, 31, 0, 0x66, 2, 0xad, 0x0, vex},                                               // vfnmadd213ss
	{113, 31, 0, 0x66, 2, 0xad, 0x0, vex | wide},                                        // vfnmadd213sd
	{113, 31, 0, 0x66, 2, 0xae, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xae, 0x0, vex | long}, // vfnmsub213ps
	{113, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide | long}, // vfnmsub213pd
	{113, 31, 0, 0x66, 2, 0xaf, 0x0, vex},                                               // vfnmsub213ss
	{113, 31, 0, 0x66, 2, 0xaf, 0x0, vex | wide},                                        // vfnmsub213sd
	{113, 31, 0, 0x66, 2, 0xa6, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xa6, 0x0, vex | long}, // vfmaddsub213ps
	{113, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide | long}, // vfmaddsub213pd
	{113, 31, 0, 0x66, 2, 0xa7, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xa7, 0x0, vex | long}, // vfmsubadd213ps
	{113, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide | long}, // vfmsubadd213pd
	{113, 31, 0, 0x66, 2, 0xb8, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xb8, 0x0, vex | long}, // vfmadd231ps
	{113, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide | long}, // vfmadd231pd
	{113, 31, 0, 0x66, 2, 0xb9, 0x0, vex},                                               // vfmadd231ss
	{113, 31, 0, 0x66, 2, 0xb9, 0x0, vex | wide},                                        // vfmadd231sd
	{113, 31, 0, 0x66, 2, 0xba, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xba, 0x0, vex | long}, // vfmsub231ps
	{113, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide | long}, // vfmsub231pd
	{113, 31, 0, 0x66, 2, 0xbb, 0x0, vex},                                               // vfmsub231ss
	{113, 31, 0, 0x66, 2, 0xbb, 0x0, vex | wide},                                        // vfmsub231sd
	{113, 31, 0, 0x66, 2, 0xbc, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xbc, 0x0, vex | long}, // vfnmadd231ps
	{113, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide | long}, // vfnmadd231pd
	{113, 31, 0, 0x66, 2, 0xbd, 0x0, vex},                                               // vfnmadd231ss
	{113, 31, 0, 0x66, 2, 0xbd, 0x0, vex | wide},                                        // vfnmadd231sd
	{113, 31, 0, 0x66, 2, 0xbe, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xbe, 0x0, vex | long}, // vfnmsub231ps
	{113, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide | long}, // vfnmsub231pd
	{113, 31, 0, 0x66, 2, 0xbf, 0x0, vex},                                               // vfnmsub231ss
	{113, 31, 0, 0x66, 2, 0xbf, 0x0, vex | wide},                                        // vfnmsub231sd
	{113, 31, 0, 0x66, 2, 0xb6, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xb6, 0x0, vex | long}, // vfmaddsub231ps
	{113, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide | long}, // vfmaddsub231pd
	{113, 31, 0, 0x66, 2, 0xb7, 0x0, vex}, {114, 31, 0, 0x66, 2, 0xb7, 0x0, vex | long}, // vfmsubadd231ps
	{113, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide}, {114, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide | long}, // vfmsubadd231pd
}

var mnemonics = [...]mnemonic{
	{}, {"mov", 0, 12}, {"movabs", 12, 15}, {"movzb", 15, 16}, {"movzw", 16, 17}, {"movsb", 17, 18},
	{"movsw", 18, 19}, {"movsl", 19, 20}, {"movzx", 20, 22}, {"movsx", 22, 25}, {"lea", 25, 26},
	{"add", 26, 31}, {"or", 31, 36}, {"adc", 36, 41}, {"sbb", 41, 46}, {"and", 46, 51},
	{"sub", 51, 56}, {"xor", 56, 61}, {"cmp", 61, 66}, {"test", 66, 70}, {"imul", 70, 76},
	{"inc", 76, 77}, {"dec", 77, 78}, {"not", 78, 79}, {"neg", 79, 80}, {"mul", 80, 81},
	{"div", 81, 83}, {"idiv", 83, 85}, {"rol", 85, 89}, {"ror", 89, 93}, {"rcl", 93, 97},
	{"rcr", 97, 101}, {"shl", 101, 105}, {"shr", 105, 109}, {"sar", 109, 113}, {"shld", 113, 116},
	{"shrd", 116, 119}, {"bt", 119, 121}, {"bts", 121, 123}, {"btr", 123, 125}, {"btc", 125, 127},
	{"bsf", 127, 128}, {"bsr", 128, 129}, {"tzcnt", 129, 130}, {"lzcnt", 130, 131}, {"popcnt", 131, 132},
	{"adcx", 132, 133}, {"adox", 133, 134}, {"bswap", 134, 135}, {"movbe", 135, 137}, {"movnti", 137, 138},
	{"crc32", 138, 141}, {"xchg", 141, 145}, {"xadd", 145, 146}, {"cmpxchg", 146, 147}, {"cmpxchg8b", 147, 148},
	{"cmpxchg16b", 148, 149}, {"push", 149, 155}, {"pop", 155, 159}, {"pushf", 159, 160}, {"popf", 160, 161},
	{"leave", 161, 162}, {"ret", 162, 164}, {"call", 164, 166}, {"jmp", 166, 168}, {"jrcxz", 168, 169},
	{"jecxz", 169, 170}, {"loop", 170, 171}, {"loope", 171, 172}, {"loopne", 172, 173}, {"jo", 173, 174},
	{"jno", 174, 175}, {"jb", 175, 176}, {"jae", 176, 177}, {"je", 177, 178}, {"jne", 178, 179},
	{"jbe", 179, 180}, {"ja", 180, 181}, {"js", 181, 182}, {"jns", 182, 183}, {"jp", 183, 184},
	{"jnp", 184, 185}, {"jl", 185, 186}, {"jge", 186, 187}, {"jle", 187, 188}, {"jg", 188, 189},
	{"seto", 189, 190}, {"setno", 190, 191}, {"setb", 191, 192}, {"setae", 192, 193}, {"sete", 193, 194},
	{"setne", 194, 195}, {"setbe", 195, 196}, {"seta", 196, 197}, {"sets", 197, 198}, {"setns", 198, 199},
	{"setp", 199, 200}, {"setnp", 200, 201}, {"setl", 201, 202}, {"setge", 202, 203}, {"setle", 203, 204},
	{"setg", 204, 205}, {"cmovo", 205, 206}, {"cmovno", 206, 207}, {"cmovb", 207, 208}, {"cmovae", 208, 209},
	{"cmove", 209, 210}, {"cmovne", 210, 211}, {"cmovbe", 211, 212}, {"cmova", 212, 213}, {"cmovs", 213, 214},
	{"cmovns", 214, 215}, {"cmovp", 215, 216}, {"cmovnp", 216, 217}, {"cmovl", 217, 218}, {"cmovge", 218, 219},
	{"cmovle", 219, 220}, {"cmovg", 220, 221}, {"movs", 221, 223}, {"cmps", 223, 225}, {"stos", 225, 227},
	{"lods", 227, 229}, {"scas", 229, 231}, {"ins", 231, 232}, {"outs", 232, 233}, {"iret", 233, 234},
	{"in", 234, 236}, {"out", 236, 238}, {"cbtw", 238, 239}, {"cwtl", 239, 240}, {"cltq", 240, 241},
	{"cwtd", 241, 242}, {"cltd", 242, 243}, {"cqto", 243, 244}, {"nop", 244, 246}, {"pause", 246, 247},
	{"hlt", 247, 248}, {"int3", 248, 249}, {"ud2", 249, 250}, {"clc", 250, 251}, {"stc", 251, 252},
	{"cmc", 252, 253}, {"cld", 253, 254}, {"std", 254, 255}, {"cli", 255, 256}, {"sti", 256, 257},
	{"lahf", 257, 258}, {"sahf", 258, 259}, {"xlat", 259, 260}, {"syscall", 260, 261}, {"sysretq", 261, 262},
	{"cpuid", 262, 263}, {"rdtsc", 263, 264}, {"rdtscp", 264, 265}, {"rdpmc", 265, 266}, {"rdmsr", 266, 267},
	{"wrmsr", 267, 268}, {"lfence", 268, 269}, {"mfence", 269, 270}, {"sfence", 270, 271}, {"xgetbv", 271, 272},
	{"xsetbv", 272, 273}, {"xend", 273, 274}, {"xtest", 274, 275}, {"monitor", 275, 276}, {"mwait", 276, 277},
	{"swapgs", 277, 278}, {"wbinvd", 278, 279}, {"clts", 279, 280}, {"rdpkru", 280, 281}, {"wrpkru", 281, 282},
	{"serialize", 282, 283}, {"endbr64", 283, 284}, {"endbr32", 284, 285}, {"saveprevssp", 285, 286}, {"emms", 286, 287},
	{"vzeroupper", 287, 288}, {"vzeroall", 288, 289}, {"int", 289, 290}, {"xabort", 290, 291}, {"xbegin", 291, 292},
	{"rdrand", 292, 293}, {"rdseed", 293, 294}, {"rdpid", 294, 295}, {"rdfsbase", 295, 296}, {"rdgsbase", 296, 297},
	{"wrfsbase", 297, 298}, {"wrgsbase", 298, 299}, {"rdsspd", 299, 300}, {"rdsspq", 300, 301}, {"incsspd", 301, 302},
	{"incsspq", 302, 303}, {"prefetchnta", 303, 304}, {"prefetcht0", 304, 305}, {"prefetcht1", 305, 306}, {"prefetcht2", 306, 307},
	{"prefetch", 307, 308}, {"prefetchw", 308, 309}, {"clflush", 309, 310}, {"clflushopt", 310, 311}, {"clwb", 311, 312},
	{"ldmxcsr", 312, 313}, {"stmxcsr", 313, 314}, {"vldmxcsr", 314, 315}, {"vstmxcsr", 315, 316}, {"fxsave", 316, 317},
	{"fxrstor", 317, 318}, {"xsave", 318, 319}, {"xrstor", 319, 320}, {"xsaveopt", 320, 321}, {"xsavec", 321, 322},
	{"rstorssp", 322, 323}, {"fxsave64", 323, 324}, {"fxrstor64", 324, 325}, {"xsave64", 325, 326}, {"xrstor64", 326, 327},
	{"xsaveopt64", 327, 328}, {"xsavec64", 328, 329}, {"sgdt", 329, 330}, {"sidt", 330, 331}, {"lgdt", 331, 332},
	{"lidt", 332, 333}, {"invlpg", 333, 334}, {"andn", 334, 335}, {"pdep", 335, 336}, {"pext", 336, 337},
	{"mulx", 337, 338}, {"rorx", 338, 339}, {"bextr", 339, 340}, {"bzhi", 340, 341}, {"shlx", 341, 342},
	{"shrx", 342, 343}, {"sarx", 343, 344}, {"blsr", 344, 345}, {"blsmsk", 345, 346}, {"blsi", 346, 347},
	{"fadd", 347, 350}, {"faddp", 350, 353}, {"fadds", 353, 354}, {"faddl", 354, 355}, {"fiadds", 355, 356},
	{"fiaddl", 356, 357}, {"fmul", 357, 360}, {"fmulp", 360, 363}, {"fmuls", 363, 364}, {"fmull", 364, 365},
	{"fimuls", 365, 366}, {"fimull", 366, 367}, {"fsub", 367, 370}, {"fsubp", 370, 373}, {"fsubs", 373, 374},
	{"fsubl", 374, 375}, {"fisubs", 375, 376}, {"fisubl", 376, 377}, {"fsubr", 377, 380}, {"fsubrp", 380, 383},
	{"fsubrs", 383, 384}, {"fsubrl", 384, 385}, {"fisubrs", 385, 386}, {"fisubrl", 386, 387}, {"fdiv", 387, 390},
	{"fdivp", 390, 393}, {"fdivs", 393, 394}, {"fdivl", 394, 395}, {"fidivs", 395, 396}, {"fidivl", 396, 397},
	{"fdivr", 397, 400}, {"fdivrp", 400, 403}, {"fdivrs", 403, 404}, {"fdivrl", 404, 405}, {"fidivrs", 405, 406},
	{"fidivrl", 406, 407}, {"flds", 407, 408}, {"fldl", 408, 409}, {"fldt", 409, 410}, {"fsts", 410, 411},
	{"fstl", 411, 412}, {"fstps", 412, 413}, {"fstpl", 413, 414}, {"fstpt", 414, 415}, {"filds", 415, 416},
	{"fildl", 416, 417}, {"fildq", 417, 418}, {"fists", 418, 419}, {"fistl", 419, 420}, {"fistps", 420, 421},
	{"fistpl", 421, 422}, {"fistpq", 422, 423}, {"fisttps", 423, 424}, {"fisttpl", 424, 425}, {"fisttpq", 425, 426},
	{"fbld", 426, 427}, {"fbstp", 427, 428}, {"fcoms", 428, 429}, {"fcoml", 429, 430}, {"fcomps", 430, 431},
	{"fcompl", 431, 432}, {"ficoms", 432, 433}, {"ficoml", 433, 434}, {"ficomps", 434, 435}, {"ficompl", 435, 436},
	{"fldcw", 436, 437}, {"fnstcw", 437, 438}, {"fstcw", 438, 439}, {"fnstsw", 439, 442}, {"fstsw", 442, 445},
	{"fldenv", 445, 446}, {"fnstenv", 446, 447}, {"fstenv", 447, 448}, {"frstor", 448, 449}, {"fnsave", 449, 450},
	{"fsave", 450, 451}, {"fld", 451, 452}, {"fst", 452, 453}, {"fstp", 453, 454}, {"fxch", 454, 456},
	{"ffree", 456, 457}, {"ffreep", 457, 458}, {"fcom", 458, 460}, {"fcomp", 460, 462}, {"fucom", 462, 464},
	{"fucomp", 464, 466}, {"fcomi", 466, 469}, {"fcomip", 469, 472}, {"fucomi", 472, 475}, {"fucomip", 475, 478},
	{"fcmovb", 478, 479}, {"fcmove", 479, 480}, {"fcmovbe", 480, 481}, {"fcmovu", 481, 482}, {"fcmovnb", 482, 483},
	{"fcmovne", 483, 484}, {"fcmovnbe", 484, 485}, {"fcmovnu", 485, 486}, {"fcompp", 486, 487}, {"fucompp", 487, 488},
	{"fchs", 488, 489}, {"fabs", 489, 490}, {"ftst", 490, 491}, {"fxam", 491, 492}, {"fnop", 492, 493},
	{"fwait", 493, 494}, {"fld1", 494, 495}, {"fldl2t", 495, 496}, {"fldl2e", 496, 497}, {"fldpi", 497, 498},
	{"fldlg2", 498, 499}, {"fldln2", 499, 500}, {"fldz", 500, 501}, {"f2xm1", 501, 502}, {"fyl2x", 502, 503},
	{"fptan", 503, 504}, {"fpatan", 504, 505}, {"fxtract", 505, 506}, {"fprem1", 506, 507}, {"fdecstp", 507, 508},
	{"fincstp", 508, 509}, {"fprem", 509, 510}, {"fyl2xp1", 510, 511}, {"fsqrt", 511, 512}, {"fsincos", 512, 513},
	{"frndint", 513, 514}, {"fscale", 514, 515}, {"fsin", 515, 516}, {"fcos", 516, 517}, {"fnclex", 517, 518},
	{"fclex", 518, 519}, {"fninit", 519, 520}, {"finit", 520, 521}, {"movaps", 521, 523}, {"vmovaps", 523, 527},
	{"movapd", 527, 529}, {"vmovapd", 529, 533}, {"movups", 533, 535}, {"vmovups", 535, 539}, {"movupd", 539, 541},
	{"vmovupd", 541, 545}, {"movdqa", 545, 547}, {"vmovdqa", 547, 551}, {"movdqu", 551, 553}, {"vmovdqu", 553, 557},
	{"movss", 557, 559}, {"vmovss", 559, 563}, {"movsd", 563, 565}, {"vmovsd", 565, 569}, {"movd", 569, 577},
	{"vmovd", 577, 581}, {"movq", 581, 589}, {"vmovq", 589, 593}, {"movq2dq", 593, 594}, {"movdq2q", 594, 595},
	{"movntq", 595, 596}, {"pshufw", 596, 597}, {"pmovmskb", 597, 599}, {"pextrw", 599, 602}, {"pinsrw", 602, 604},
	{"movlps", 604, 606}, {"vmovlps", 606, 608}, {"movhps", 608, 610}, {"vmovhps", 610, 612}, {"movlpd", 612, 614},
	{"vmovlpd", 614, 616}, {"movhpd", 616, 618}, {"vmovhpd", 618, 620}, {"movhlps", 620, 621}, {"vmovhlps", 621, 622},
	{"movlhps", 622, 623}, {"vmovlhps", 623, 624}, {"cvtsi2ss", 624, 625}, {"vcvtsi2ss", 625, 626}, {"cvtsi2sd", 626, 627},
	{"vcvtsi2sd", 627, 628}, {"pinsrb", 628, 629}, {"vpinsrb", 629, 630}, {"vpinsrw", 630, 631}, {"pinsrd", 631, 632},
	{"vpinsrd", 632, 633}, {"pinsrq", 633, 634}, {"vpinsrq", 634, 635}, {"cvtss2si", 635, 636}, {"vcvtss2si", 636, 637},
	{"cvtsd2si", 637, 638}, {"vcvtsd2si", 638, 639}, {"cvttss2si", 639, 640}, {"vcvttss2si", 640, 641}, {"cvttsd2si", 641, 642},
	{"vcvttsd2si", 642, 643}, {"pextrb", 643, 644}, {"vpextrb", 644, 645}, {"vpextrw", 645, 647}, {"pextrd", 647, 648},
	{"vpextrd", 648, 649}, {"pextrq", 649, 650}, {"vpextrq", 650, 651}, {"extractps", 651, 652}, {"vextractps", 652, 653},
	{"maskmovdqu", 653, 654}, {"vmaskmovdqu", 654, 655}, {"movntps", 655, 656}, {"vmovntps", 656, 658}, {"movntpd", 658, 659},
	{"vmovntpd", 659, 661}, {"movntdq", 661, 662}, {"vmovntdq", 662, 664}, {"movntdqa", 664, 665}, {"vmovntdqa", 665, 667},
	{"lddqu", 667, 668}, {"vlddqu", 668, 670}, {"movmskps", 670, 671}, {"vmovmskps", 671, 673}, {"movmskpd", 673, 674},
	{"vmovmskpd", 674, 676}, {"vpmovmskb", 676, 678}, {"addss", 678, 679}, {"vaddss", 679, 680}, {"addsd", 680, 681},
	{"vaddsd", 681, 682}, {"addps", 682, 683}, {"vaddps", 683, 685}, {"addpd", 685, 686}, {"vaddpd", 686, 688},
	{"mulss", 688, 689}, {"vmulss", 689, 690}, {"mulsd", 690, 691}, {"vmulsd", 691, 692}, {"mulps", 692, 693},
	{"vmulps", 693, 695}, {"mulpd", 695, 696}, {"vmulpd", 696, 698}, {"subss", 698, 699}, {"vsubss", 699, 700},
	{"subsd", 700, 701}, {"vsubsd", 701, 702}, {"subps", 702, 703}, {"vsubps", 703, 705}, {"subpd", 705, 706},
	{"vsubpd", 706, 708}, {"minss", 708, 709}, {"vminss", 709, 710}, {"minsd", 710, 711}, {"vminsd", 711, 712},
	{"minps", 712, 713}, {"vminps", 713, 715}, {"minpd", 715, 716}, {"vminpd", 716, 718}, {"divss", 718, 719},
	{"vdivss", 719, 720}, {"divsd", 720, 721}, {"vdivsd", 721, 722}, {"divps", 722, 723}, {"vdivps", 723, 725},
	{"divpd", 725, 726}, {"vdivpd", 726, 728}, {"maxss", 728, 729}, {"vmaxss", 729, 730}, {"maxsd", 730, 731},
	{"vmaxsd", 731, 732}, {"maxps", 732, 733}, {"vmaxps", 733, 735}, {"maxpd", 735, 736}, {"vmaxpd", 736, 738},
	{"cmpss", 738, 739}, {"vcmpss", 739, 740}, {"cmpsd", 740, 741}, {"vcmpsd", 741, 742}, {"cmpps", 742, 743},
	{"vcmpps", 743, 745}, {"cmppd", 745, 746}, {"vcmppd", 746, 748}, {"cmpeqss", 748, 749}, {"vcmpeqss", 749, 750},
	{"cmpeqsd", 750, 751}, {"vcmpeqsd", 751, 752}, {"cmpeqps", 752, 753}, {"vcmpeqps", 753, 755}, {"cmpeqpd", 755, 756},
	{"vcmpeqpd", 756, 758}, {"cmpltss", 758, 759}, {"vcmpltss", 759, 760}, {"cmpltsd", 760, 761}, {"vcmpltsd", 761, 762},
	{"cmpltps", 762, 763}, {"vcmpltps", 763, 765}, {"cmpltpd", 765, 766}, {"vcmpltpd", 766, 768}, {"cmpless", 768, 769},
	{"vcmpless", 769, 770}, {"cmplesd", 770, 771}, {"vcmplesd", 771, 772}, {"cmpleps", 772, 773}, {"vcmpleps", 773, 775},
	{"cmplepd", 775, 776}, {"vcmplepd", 776, 778}, {"cmpunordss", 778, 779}, {"vcmpunordss", 779, 780}, {"cmpunordsd", 780, 781},
	{"vcmpunordsd", 781, 782}, {"cmpunordps", 782, 783}, {"vcmpunordps", 783, 785}, {"cmpunordpd", 785, 786}, {"vcmpunordpd", 786, 788},
	{"cmpneqss", 788, 789}, {"vcmpneqss", 789, 790}, {"cmpneqsd", 790, 791}, {"vcmpneqsd", 791, 792}, {"cmpneqps", 792, 793},
	{"vcmpneqps", 793, 795}, {"cmpneqpd", 795, 796}, {"vcmpneqpd", 796, 798}, {"cmpnltss", 798, 799}, {"vcmpnltss", 799, 800},
	{"cmpnltsd", 800, 801}, {"vcmpnltsd", 801, 802}, {"cmpnltps", 802, 803}, {"vcmpnltps", 803, 805}, {"cmpnltpd", 805, 806},
	{"vcmpnltpd", 806, 808}, {"cmpnless", 808, 809}, {"vcmpnless", 809, 810}, {"cmpnlesd", 810, 811}, {"vcmpnlesd", 811, 812},
	{"cmpnleps", 812, 813}, {"vcmpnleps", 813, 815}, {"cmpnlepd", 815, 816}, {"vcmpnlepd", 816, 818}, {"cmpordss", 818, 819},
	{"vcmpordss", 819, 820}, {"cmpordsd", 820, 821}, {"vcmpordsd", 821, 822}, {"cmpordps", 822, 823}, {"vcmpordps", 823, 825},
	{"cmpordpd", 825, 826}, {"vcmpordpd", 826, 828}, {"andps", 828, 829}, {"vandps", 829, 831}, {"andpd", 831, 832},
	{"vandpd", 832, 834}, {"andnps", 834, 835}, {"vandnps", 835, 837}, {"andnpd", 837, 838}, {"vandnpd", 838, 840},
	{"orps", 840, 841}, {"vorps", 841, 843}, {"orpd", 843, 844}, {"vorpd", 844, 846}, {"xorps", 846, 847},
	{"vxorps", 847, 849}, {"xorpd", 849, 850}, {"vxorpd", 850, 852}, {"unpcklps", 852, 853}, {"vunpcklps", 853, 855},
	{"unpcklpd", 855, 856}, {"vunpcklpd", 856, 858}, {"unpckhps", 858, 859}, {"vunpckhps", 859, 861}, {"unpckhpd", 861, 862},
	{"vunpckhpd", 862, 864}, {"shufps", 864, 865}, {"vshufps", 865, 867}, {"shufpd", 867, 868}, {"vshufpd", 868, 870},
	{"sqrtss", 870, 871}, {"vsqrtss", 871, 872}, {"sqrtsd", 872, 873}, {"vsqrtsd", 873, 874}, {"rsqrtss", 874, 875},
	{"vrsqrtss", 875, 876}, {"rcpss", 876, 877}, {"vrcpss", 877, 878}, {"cvtss2sd", 878, 879}, {"vcvtss2sd", 879, 880},
	{"cvtsd2ss", 880, 881}, {"vcvtsd2ss", 881, 882}, {"roundss", 882, 883}, {"vroundss", 883, 884}, {"roundsd", 884, 885},
	{"vroundsd", 885, 886}, {"insertps", 886, 887}, {"vinsertps", 887, 888}, {"dppd", 888, 889}, {"vdppd", 889, 890},
	{"ucomiss", 890, 891}, {"vucomiss", 891, 892}, {"ucomisd", 892, 893}, {"vucomisd", 893, 894}, {"comiss", 894, 895},
	{"vcomiss", 895, 896}, {"comisd", 896, 897}, {"vcomisd", 897, 898}, {"phminposuw", 898, 899}, {"vphminposuw", 899, 900},
	{"aesimc", 900, 901}, {"vaesimc", 901, 902}, {"aeskeygenassist", 902, 903}, {"vaeskeygenassist", 903, 904}, {"pcmpestrm", 904, 905},
	{"vpcmpestrm", 905, 906}, {"pcmpestri", 906, 907}, {"vpcmpestri", 907, 908}, {"pcmpistrm", 908, 909}, {"vpcmpistrm", 909, 910},
	{"pcmpistri", 910, 911}, {"vpcmpistri", 911, 912}, {"sqrtps", 912, 913}, {"vsqrtps", 913, 915}, {"sqrtpd", 915, 916},
	{"vsqrtpd", 916, 918}, {"rsqrtps", 918, 919}, {"vrsqrtps", 919, 921}, {"rcpps", 921, 922}, {"vrcpps", 922, 924},
	{"cvtdq2ps", 924, 925}, {"vcvtdq2ps", 925, 927}, {"cvtps2dq", 927, 928}, {"vcvtps2dq", 928, 930}, {"cvttps2dq", 930, 931},
	{"vcvttps2dq", 931, 933}, {"movddup", 933, 934}, {"vmovddup", 934, 936}, {"movsldup", 936, 937}, {"vmovsldup", 937, 939},
	{"movshdup", 939, 940}, {"vmovshdup", 940, 942}, {"roundps", 942, 943}, {"vroundps", 943, 945}, {"roundpd", 945, 946},
	{"vroundpd", 946, 948}, {"ptest", 948, 949}, {"vptest", 949, 951}, {"pshufd", 951, 952}, {"vpshufd", 952, 954},
	{"pshufhw", 954, 955}, {"vpshufhw", 955, 957}, {"pshuflw", 957, 958}, {"vpshuflw", 958, 960}, {"pabsb", 960, 961},
	{"vpabsb", 961, 963}, {"pabsw", 963, 964}, {"vpabsw", 964, 966}, {"pabsd", 966, 967}, {"vpabsd", 967, 969},
	{"cvtps2pd", 969, 970}, {"vcvtps2pd", 970, 972}, {"cvtdq2pd", 972, 973}, {"vcvtdq2pd", 973, 975}, {"cvtpd2ps", 975, 976},
	{"vcvtpd2ps", 976, 978}, {"vcvtpd2psx", 978, 979}, {"vcvtpd2psy", 979, 980}, {"cvtpd2dq", 980, 981}, {"vcvtpd2dq", 981, 983},
	{"vcvtpd2dqx", 983, 984}, {"vcvtpd2dqy", 984, 985}, {"cvttpd2dq", 985, 986}, {"vcvttpd2dq", 986, 988}, {"vcvttpd2dqx", 988, 989},
	{"vcvttpd2dqy", 989, 990}, {"pmovsxbw", 990, 991}, {"vpmovsxbw", 991, 993}, {"pmovzxbw", 993, 994}, {"vpmovzxbw", 994, 996},
	{"pmovsxbd", 996, 997}, {"vpmovsxbd", 997, 999}, {"pmovzxbd", 999, 1000}, {"vpmovzxbd", 1000, 1002}, {"pmovsxbq", 1002, 1003},
	{"vpmovsxbq", 1003, 1005}, {"pmovzxbq", 1005, 1006}, {"vpmovzxbq", 1006, 1008}, {"pmovsxwd", 1008, 1009}, {"vpmovsxwd", 1009, 1011},
	{"pmovzxwd", 1011, 1012}, {"vpmovzxwd", 1012, 1014}, {"pmovsxwq", 1014, 1015}, {"vpmovsxwq", 1015, 1017}, {"pmovzxwq", 1017, 1018},
	{"vpmovzxwq", 1018, 1020}, {"pmovsxdq", 1020, 1021}, {"vpmovsxdq", 1021, 1023}, {"pmovzxdq", 1023, 1024}, {"vpmovzxdq", 1024, 1026},
	{"paddb", 1026, 1028}, {"vpaddb", 1028, 1030}, {"paddw", 1030, 1032}, {"vpaddw", 1032, 1034}, {"paddd", 1034, 1036},
	{"vpaddd", 1036, 1038}, {"paddq", 1038, 1040}, {"vpaddq", 1040, 1042}, {"paddsb", 1042, 1044}, {"vpaddsb", 1044, 1046},
	{"paddsw", 1046, 1048}, {"vpaddsw", 1048, 1050}, {"paddusb", 1050, 1052}, {"vpaddusb", 1052, 1054}, {"paddusw", 1054, 1056},
	{"vpaddusw", 1056, 1058}, {"psubb", 1058, 1060}, {"vpsubb", 1060, 1062}, {"psubw", 1062, 1064}, {"vpsubw", 1064, 1066},
	{"psubd", 1066, 1068}, {"vpsubd", 1068, 1070}, {"psubq", 1070, 1072}, {"vpsubq", 1072, 1074}, {"psubsb", 1074, 1076},
	{"vpsubsb", 1076, 1078}, {"psubsw", 1078, 1080}, {"vpsubsw", 1080, 1082}, {"psubusb", 1082, 1084}, {"vpsubusb", 1084, 1086},
	{"psubusw", 1086, 1088}, {"vpsubusw", 1088, 1090}, {"pmullw", 1090, 1092}, {"vpmullw", 1092, 1094}, {"pmulhw", 1094, 1096},
	{"vpmulhw", 1096, 1098}, {"pmulhuw", 1098, 1100}, {"vpmulhuw", 1100, 1102}, {"pmuludq", 1102, 1104}, {"vpmuludq", 1104, 1106},
	{"pmaddwd", 1106, 1108}, {"vpmaddwd", 1108, 1110}, {"psadbw", 1110, 1112}, {"vpsadbw", 1112, 1114}, {"pavgb", 1114, 1116},
	{"vpavgb", 1116, 1118}, {"pavgw", 1118, 1120}, {"vpavgw", 1120, 1122}, {"pand", 1122, 1124}, {"vpand", 1124, 1126},
	{"pandn", 1126, 1128}, {"vpandn", 1128, 1130}, {"por", 1130, 1132}, {"vpor", 1132, 1134}, {"pxor", 1134, 1136},
	{"vpxor", 1136, 1138}, {"pminub", 1138, 1140}, {"vpminub", 1140, 1142}, {"pmaxub", 1142, 1144}, {"vpmaxub", 1144, 1146},
	{"pminsw", 1146, 1148}, {"vpminsw", 1148, 1150}, {"pmaxsw", 1150, 1152}, {"vpmaxsw", 1152, 1154}, {"pcmpeqb", 1154, 1156},
	{"vpcmpeqb", 1156, 1158}, {"pcmpeqw", 1158, 1160}, {"vpcmpeqw", 1160, 1162}, {"pcmpeqd", 1162, 1164}, {"vpcmpeqd", 1164, 1166},
	{"pcmpgtb", 1166, 1168}, {"vpcmpgtb", 1168, 1170}, {"pcmpgtw", 1170, 1172}, {"vpcmpgtw", 1172, 1174}, {"pcmpgtd", 1174, 1176},
	{"vpcmpgtd", 1176, 1178}, {"punpcklbw", 1178, 1180}, {"vpunpcklbw", 1180, 1182}, {"punpcklwd", 1182, 1184}, {"vpunpcklwd", 1184, 1186},
	{"punpckldq", 1186, 1188}, {"vpunpckldq", 1188, 1190}, {"punpckhbw", 1190, 1192}, {"vpunpckhbw", 1192, 1194}, {"punpckhwd", 1194, 1196},
	{"vpunpckhwd", 1196, 1198}, {"punpckhdq", 1198, 1200}, {"vpunpckhdq", 1200, 1202}, {"packsswb", 1202, 1204}, {"vpacksswb", 1204, 1206},
	{"packuswb", 1206, 1208}, {"vpackuswb", 1208, 1210}, {"packssdw", 1210, 1212}, {"vpackssdw", 1212, 1214}, {"pshufb", 1214, 1216},
	{"vpshufb", 1216, 1218}, {"palignr", 1218, 1220}, {"vpalignr", 1220, 1222}, {"phaddw", 1222, 1224}, {"vphaddw", 1224, 1226},
	{"phaddd", 1226, 1228}, {"vphaddd", 1228, 1230}, {"phaddsw", 1230, 1232}, {"vphaddsw", 1232, 1234}, {"pmaddubsw", 1234, 1236},
	{"vpmaddubsw", 1236, 1238}, {"phsubw", 1238, 1240}, {"vphsubw", 1240, 1242}, {"phsubd", 1242, 1244}, {"vphsubd", 1244, 1246},
	{"phsubsw", 1246, 1248}, {"vphsubsw", 1248, 1250}, {"psignb", 1250, 1252}, {"vpsignb", 1252, 1254}, {"psignw", 1254, 1256},
	{"vpsignw", 1256, 1258}, {"psignd", 1258, 1260}, {"vpsignd", 1260, 1262}, {"pmulhrsw", 1262, 1264}, {"vpmulhrsw", 1264, 1266},
	{"punpcklqdq", 1266, 1267}, {"vpunpcklqdq", 1267, 1269}, {"punpckhqdq", 1269, 1270}, {"vpunpckhqdq", 1270, 1272}, {"pmuldq", 1272, 1273},
	{"vpmuldq", 1273, 1275}, {"pcmpeqq", 1275, 1276}, {"vpcmpeqq", 1276, 1278}, {"packusdw", 1278, 1279}, {"vpackusdw", 1279, 1281},
	{"pcmpgtq", 1281, 1282}, {"vpcmpgtq", 1282, 1284}, {"pmulld", 1284, 1285}, {"vpmulld", 1285, 1287}, {"pminsb", 1287, 1288},
	{"vpminsb", 1288, 1290}, {"pminsd", 1290, 1291}, {"vpminsd", 1291, 1293}, {"pminuw", 1293, 1294}, {"vpminuw", 1294, 1296},
	{"pminud", 1296, 1297}, {"vpminud", 1297, 1299}, {"pmaxsb", 1299, 1300}, {"vpmaxsb", 1300, 1302}, {"pmaxsd", 1302, 1303},
	{"vpmaxsd", 1303, 1305}, {"pmaxuw", 1305, 1306}, {"vpmaxuw", 1306, 1308}, {"pmaxud", 1308, 1309}, {"vpmaxud", 1309, 1311},
	{"addsubps", 1311, 1312}, {"vaddsubps", 1312, 1314}, {"addsubpd", 1314, 1315}, {"vaddsubpd", 1315, 1317}, {"haddps", 1317, 1318},
	{"vhaddps", 1318, 1320}, {"haddpd", 1320, 1321}, {"vhaddpd", 1321, 1323}, {"hsubps", 1323, 1324}, {"vhsubps", 1324, 1326},
	{"hsubpd", 1326, 1327}, {"vhsubpd", 1327, 1329}, {"blendps", 1329, 1330}, {"vblendps", 1330, 1332}, {"blendpd", 1332, 1333},
	{"vblendpd", 1333, 1335}, {"pblendw", 1335, 1336}, {"vpblendw", 1336, 1338}, {"dpps", 1338, 1339}, {"vdpps", 1339, 1341},
	{"mpsadbw", 1341, 1342}, {"vmpsadbw", 1342, 1344}, {"aesenc", 1344, 1345}, {"vaesenc", 1345, 1347}, {"aesenclast", 1347, 1348},
	{"vaesenclast", 1348, 1350}, {"aesdec", 1350, 1351}, {"vaesdec", 1351, 1353}, {"aesdeclast", 1353, 1354}, {"vaesdeclast", 1354, 1356},
	{"gf2p8mulb", 1356, 1357}, {"vgf2p8mulb", 1357, 1359}, {"pclmulqdq", 1359, 1360}, {"vpclmulqdq", 1360, 1362}, {"pclmullqlqdq", 1362, 1363},
	{"vpclmullqlqdq", 1363, 1365}, {"pclmulhqlqdq", 1365, 1366}, {"vpclmulhqlqdq", 1366, 1368}, {"pclmullqhqdq", 1368, 1369}, {"vpclmullqhqdq", 1369, 1371},
	{"pclmulhqhqdq", 1371, 1372}, {"vpclmulhqhqdq", 1372, 1374}, {"psrlw", 1374, 1378}, {"vpsrlw", 1378, 1382}, {"psrld", 1382, 1386},
	{"vpsrld", 1386, 1390}, {"psrlq", 1390, 1394}, {"vpsrlq", 1394, 1398}, {"psraw", 1398, 1402}, {"vpsraw", 1402, 1406},
	{"psrad", 1406, 1410}, {"vpsrad", 1410, 1414}, {"psllw", 1414, 1418}, {"vpsllw", 1418, 1422}, {"pslld", 1422, 1426},
	{"vpslld", 1426, 1430}, {"psllq", 1430, 1434}, {"vpsllq", 1434, 1438}, {"psrldq", 1438, 1439}, {"vpsrldq", 1439, 1441},
	{"pslldq", 1441, 1442}, {"vpslldq", 1442, 1444}, {"pblendvb", 1444, 1446}, {"vpblendvb", 1446, 1448}, {"blendvps", 1448, 1450},
	{"vblendvps", 1450, 1452}, {"blendvpd", 1452, 1454}, {"vblendvpd", 1454, 1456}, {"sha256rnds2", 1456, 1458}, {"sha1rnds4", 1458, 1459},
	{"sha1nexte", 1459, 1460}, {"sha1msg1", 1460, 1461}, {"sha1msg2", 1461, 1462}, {"sha256msg1", 1462, 1463}, {"sha256msg2", 1463, 1464},
	{"vpermilps", 1464, 1468}, {"vpermilpd", 1468, 1472}, {"vpblendd", 1472, 1474}, {"vpsrlvd", 1474, 1476}, {"vpsrlvq", 1476, 1478},
	{"vpsravd", 1478, 1480}, {"vpsllvd", 1480, 1482}, {"vpsllvq", 1482, 1484}, {"vtestps", 1484, 1486}, {"vtestpd", 1486, 1488},
	{"vbroadcastss", 1488, 1490}, {"vpbroadcastb", 1490, 1492}, {"vpbroadcastw", 1492, 1494}, {"vpbroadcastd", 1494, 1496}, {"vpbroadcastq", 1496, 1498},
	{"vcvtph2ps", 1498, 1500}, {"vbroadcastsd", 1500, 1501}, {"vbroadcastf128", 1501, 1502}, {"vbroadcasti128", 1502, 1503}, {"vcvtps2ph", 1503, 1505},
	{"vinsertf128", 1505, 1506}, {"vinserti128", 1506, 1507}, {"vextractf128", 1507, 1508}, {"vextracti128", 1508, 1509}, {"vperm2f128", 1509, 1510},
	{"vperm2i128", 1510, 1511}, {"vpermd", 1511, 1512}, {"vpermps", 1512, 1513}, {"vpermq", 1513, 1514}, {"vpermpd", 1514, 1515},
	{"vmaskmovps", 1515, 1519}, {"vmaskmovpd", 1519, 1523}, {"vpmaskmovd", 1523, 1527}, {"vpmaskmovq", 1527, 1531}, {"vpgatherdd", 1531, 1533},
	{"vpgatherdq", 1533, 1535}, {"vpgatherqd", 1535, 1537}, {"vpgatherqq", 1537, 1539}, {"vgatherdps", 1539, 1541}, {"vgatherdpd", 1541, 1543},
	{"vgatherqps", 1543, 1545}, {"vgatherqpd", 1545, 1547}, {"vcmpeq_uqss", 1547, 1548}, {"vcmpeq_uqsd", 1548, 1549}, {"vcmpeq_uqps", 1549, 1551},
	{"vcmpeq_uqpd", 1551, 1553}, {"vcmpngess", 1553, 1554}, {"vcmpngesd", 1554, 1555}, {"vcmpngeps", 1555, 1557}, {"vcmpngepd", 1557, 1559},
	{"vcmpngtss", 1559, 1560}, {"vcmpngtsd", 1560, 1561}, {"vcmpngtps", 1561, 1563}, {"vcmpngtpd", 1563, 1565}, {"vcmpneq_oqss", 1565, 1566},
	{"vcmpneq_oqsd", 1566, 1567}, {"vcmpneq_oqps", 1567, 1569}, {"vcmpneq_oqpd", 1569, 1571}, {"vcmpgess", 1571, 1572}, {"vcmpgesd", 1572, 1573},
	{"vcmpgeps", 1573, 1575}, {"vcmpgepd", 1575, 1577}, {"vcmpgtss", 1577, 1578}, {"vcmpgtsd", 1578, 1579}, {"vcmpgtps", 1579, 1581},
	{"vcmpgtpd", 1581, 1583}, {"vcmplt_oqss", 1583, 1584}, {"vcmplt_oqsd", 1584, 1585}, {"vcmplt_oqps", 1585, 1587}, {"vcmplt_oqpd", 1587, 1589},
	{"vcmple_oqss", 1589, 1590}, {"vcmple_oqsd", 1590, 1591}, {"vcmple_oqps", 1591, 1593}, {"vcmple_oqpd", 1593, 1595}, {"vcmpge_oqss", 1595, 1596},
	{"vcmpge_oqsd", 1596, 1597}, {"vcmpge_oqps", 1597, 1599}, {"vcmpge_oqpd", 1599, 1601}, {"vcmpgt_oqss", 1601, 1602}, {"vcmpgt_oqsd", 1602, 1603},
	{"vcmpgt_oqps", 1603, 1605}, {"vcmpgt_oqpd", 1605, 1607}, {"vfmadd132ps", 1607, 1609}, {"vfmadd132pd", 1609, 1611}, {"vfmadd132ss", 1611, 1612},
	{"vfmadd132sd", 1612, 1613}, {"vfmsub132ps", 1613, 1615}, {"vfmsub132pd", 1615, 1617}, {"vfmsub132ss", 1617, 1618}, {"vfmsub132sd", 1618, 1619},
	{"vfnmadd132ps", 1619, 1621}, {"vfnmadd132pd", 1621, 1623}, {"vfnmadd132ss", 1623, 1624}, {"vfnmadd132sd", 1624, 1625}, {"vfnmsub132ps", 1625, 1627},
	{"vfnmsub132pd", 1627, 1629}, {"vfnmsub132ss", 1629, 1630}, {"vfnmsub132sd", 1630, 1631}, {"vfmaddsub132ps", 1631, 1633}, {"vfmaddsub132pd", 1633, 1635},
	{"vfmsubadd132ps", 1635, 1637}, {"vfmsubadd132pd", 1637, 1639}, {"vfmadd213ps", 1639, 1641}, {"vfmadd213pd", 1641, 1643}, {"vfmadd213ss", 1643, 1644},
	{"vfmadd213sd", 1644, 1645}, {"vfmsub213ps", 1645, 1647}, {"vfmsub213pd", 1647, 1649}, {"vfmsub213ss", 1649, 1650}, {"vfmsub213sd", 1650, 1651},
	{"vfnmadd213ps", 1651, 1653}, {"vfnmadd213pd", 1653, 1655}, {"vfnmadd213ss", 1655, 1656}, {"vfnmadd213sd", 1656, 1657}, {"vfnmsub213ps", 1657, 1659},
	{"vfnmsub213pd", 1659, 1661}, {"vfnmsub213ss", 1661, 1662}, {"vfnmsub213sd", 1662, 1663}, {"vfmaddsub213ps", 1663, 1665}, {"vfmaddsub213pd", 1665, 1667},
	{"vfmsubadd213ps", 1667, 1669}, {"vfmsubadd213pd", 1669, 1671}, {"vfmadd231ps", 1671, 1673}, {"vfmadd231pd", 1673, 1675}, {"vfmadd231ss", 1675, 1676},
	{"vfmadd231sd", 1676, 1677}, {"vfmsub231ps", 1677, 1679}, {"vfmsub231pd", 1679, 1681}, {"vfmsub231ss", 1681, 1682}, {"vfmsub231sd", 1682, 1683},
	{"vfnmadd231ps", 1683, 1685}, {"vfnmadd231pd", 1685, 1687}, {"vfnmadd231ss", 1687, 1688}, {"vfnmadd231sd", 1688, 1689}, {"vfnmsub231ps", 1689, 1691},
	{"vfnmsub231pd", 1691, 1693}, {"vfnmsub231ss", 1693, 1694}, {"vfnmsub231sd", 1694, 1695}, {"vfmaddsub231ps", 1695, 1697}, {"vfmaddsub231pd", 1697, 1699},
	{"vfmsubadd231ps", 1699, 1701}, {"vfmsubadd231pd", 1701, 1703},
}

var spellings = [...]spelling{
	{"adc", ADC}, {"adcx", ADCX}, {"add", ADD}, {"addpd", ADDPD}, {"addps", ADDPS},
	{"addsd", ADDSD}, {"addss", ADDSS}, {"addsubpd", ADDSUBPD}, {"addsubps", ADDSUBPS}, {"adox", ADOX},
	{"aesdec", AESDEC}, {"aesdeclast", AESDECLAST}, {"aesenc", AESENC}, {"aesenclast", AESENCLAST}, {"aesimc", AESIMC},
	{"aeskeygenassist", AESKEYGENASSIST}, {"and", AND}, {"andn", ANDN}, {"andnpd", ANDNPD}, {"andnps", ANDNPS},
	{"andpd", ANDPD}, {"andps", ANDPS}, {"bextr", BEXTR}, {"blendpd", BLENDPD}, {"blendps", BLENDPS},
	{"blendvpd", BLENDVPD}, {"blendvps", BLENDVPS}, {"blsi", BLSI}, {"blsmsk", BLSMSK}, {"blsr", BLSR},
	{"bsf", BSF}, {"bsr", BSR}, {"bswap", BSWAP}, {"bt", BT}, {"btc", BTC},
	{"btr", BTR}, {"bts", BTS}, {"bzhi", BZHI}, {"call", CALL}, {"cbtw", CBTW},
	{"cbw", CBTW}, {"cdq", CLTD}, {"cdqe", CLTQ}, {"clc", CLC}, {"cld", CLD},
	{"clflush", CLFLUSH}, {"clflushopt", CLFLUSHOPT}, {"cli", CLI}, {"cltd", CLTD}, {"cltq", CLTQ},
	{"clts", CLTS}, {"clwb", CLWB}, {"cmc", CMC}, {"cmova", CMOVA}, {"cmovae", CMOVAE},
	{"cmovb", CMOVB}, {"cmovbe", CMOVBE}, {"cmovc", CMOVB}, {"cmove", CMOVE}, {"cmovg", CMOVG},
	{"cmovge", CMOVGE}, {"cmovl", CMOVL}, {"cmovle", CMOVLE}, {"cmovna", CMOVBE}, {"cmovnae", CMOVB},
	{"cmovnb", CMOVAE}, {"cmovnbe", CMOVA}, {"cmovnc", CMOVAE}, {"cmovne", CMOVNE}, {"cmovng", CMOVLE},
	{"cmovnge", CMOVL}, {"cmovnl", CMOVGE}, {"cmovnle", CMOVG}, {"cmovno", CMOVNO}, {"cmovnp", CMOVNP},
	{"cmovns", CMOVNS}, {"cmovnz", CMOVNE}, {"cmovo", CMOVO}, {"cmovp", CMOVP}, {"cmovpe", CMOVP},
	{"cmovpo", CMOVNP}, {"cmovs", CMOVS}, {"cmovz", CMOVE}, {"cmp", CMP}, {"cmpeqpd", CMPEQPD},
	{"cmpeqps", CMPEQPS}, {"cmpeqsd", CMPEQSD}, {"cmpeqss", CMPEQSS}, {"cmplepd", CMPLEPD}, {"cmpleps", CMPLEPS},
	{"cmplesd", CMPLESD}, {"cmpless", CMPLESS}, {"cmpltpd", CMPLTPD}, {"cmpltps", CMPLTPS}, {"cmpltsd", CMPLTSD},
	{"cmpltss", CMPLTSS}, {"cmpneqpd", CMPNEQPD}, {"cmpneqps", CMPNEQPS}, {"cmpneqsd", CMPNEQSD}, {"cmpneqss", CMPNEQSS},
	{"cmpnlepd", CMPNLEPD}, {"cmpnleps", CMPNLEPS}, {"cmpnlesd", CMPNLESD}, {"cmpnless", CMPNLESS}, {"cmpnltpd", CMPNLTPD},
	{"cmpnltps", CMPNLTPS}, {"cmpnltsd", CMPNLTSD}, {"cmpnltss", CMPNLTSS}, {"cmpordpd", CMPORDPD}, {"cmpordps", CMPORDPS},
	{"cmpordsd", CMPORDSD}, {"cmpordss", CMPORDSS}, {"cmppd", CMPPD}, {"cmpps", CMPPS}, {"cmps", CMPS},
	{"cmpsd", CMPSD}, {"cmpss", CMPSS}, {"cmpunordpd", CMPUNORDPD}, {"cmpunordps", CMPUNORDPS}, {"cmpunordsd", CMPUNORDSD},
	{"cmpunordss", CMPUNORDSS}, {"cmpxchg", CMPXCHG}, {"cmpxchg16b", CMPXCHG16B}, {"cmpxchg8b", CMPXCHG8B}, {"comisd", COMISD},
	{"comiss", COMISS}, {"cpuid", CPUID}, {"cqo", CQTO}, {"cqto", CQTO}, {"crc32", CRC32},
	{"cvtdq2pd", CVTDQ2PD}, {"cvtdq2ps", CVTDQ2PS}, {"cvtpd2dq", CVTPD2DQ}, {"cvtpd2ps", CVTPD2PS}, {"cvtps2dq", CVTPS2DQ},
	{"cvtps2pd", CVTPS2PD}, {"cvtsd2si", CVTSD2SI}, {"cvtsd2ss", CVTSD2SS}, {"cvtsi2sd", CVTSI2SD}, {"cvtsi2ss", CVTSI2SS},
	{"cvtss2sd", CVTSS2SD}, {"cvtss2si", CVTSS2SI}, {"cvttpd2dq", CVTTPD2DQ}, {"cvttps2dq", CVTTPS2DQ}, {"cvttsd2si", CVTTSD2SI},
	{"cvttss2si", CVTTSS2SI}, {"cwd", CWTD}, {"cwde", CWTL}, {"cwtd", CWTD}, {"cwtl", CWTL},
	{"dec", DEC}, {"div", DIV}, {"divpd", DIVPD}, {"divps", DIVPS}, {"divsd", DIVSD},
	{"divss", DIVSS}, {"dppd", DPPD}, {"dpps", DPPS}, {"emms", EMMS}, {"endbr32", ENDBR32},
	{"endbr64", ENDBR64}, {"extractps", EXTRACTPS}, {"f2xm1", F2XM1}, {"fabs", FABS}, {"fadd", FADD},
	{"faddl", FADDL}, {"faddp", FADDP}, {"fadds", FADDS}, {"fbld", FBLD}, {"fbstp", FBSTP},
	{"fchs", FCHS}, {"fclex", FCLEX}, {"fcmovb", FCMOVB}, {"fcmovbe", FCMOVBE}, {"fcmove", FCMOVE},
	{"fcmovnb", FCMOVNB}, {"fcmovnbe", FCMOVNBE}, {"fcmovne", FCMOVNE}, {"fcmovnu", FCMOVNU}, {"fcmovu", FCMOVU},
	{"fcom", FCOM}, {"fcomi", FCOMI}, {"fcomip", FCOMIP}, {"fcoml", FCOML}, {"fcomp", FCOMP},
	{"fcompi", FCOMIP}, {"fcompl", FCOMPL}, {"fcompp", FCOMPP}, {"fcomps", FCOMPS}, {"fcoms", FCOMS},
	{"fcos", FCOS}, {"fdecstp", FDECSTP}, {"fdiv", FDIV}, {"fdivl", FDIVL}, {"fdivp", FDIVP},
	{"fdivr", FDIVR}, {"fdivrl", FDIVRL}, {"fdivrp", FDIVRP}, {"fdivrs", FDIVRS}, {"fdivs", FDIVS},
	{"ffree", FFREE}, {"ffreep", FFREEP}, {"fiaddl", FIADDL}, {"fiadds", FIADDS}, {"ficoml", FICOML},
	{"ficompl", FICOMPL}, {"ficomps", FICOMPS}, {"ficoms", FICOMS}, {"fidivl", FIDIVL}, {"fidivrl", FIDIVRL},
	{"fidivrs", FIDIVRS}, {"fidivs", FIDIVS}, {"fildl", FILDL}, {"fildll", FILDQ}, {"fildq", FILDQ},
	{"filds", FILDS}, {"fimull", FIMULL}, {"fimuls", FIMULS}, {"fincstp", FINCSTP}, {"finit", FINIT},
	{"fistl", FISTL}, {"fistpl", FISTPL}, {"fistpll", FISTPQ}, {"fistpq", FISTPQ}, {"fistps", FISTPS},
	{"fists", FISTS}, {"fisttpl", FISTTPL}, {"fisttpll", FISTTPQ}, {"fisttpq", FISTTPQ}, {"fisttps", FISTTPS},
	{"fisubl", FISUBL}, {"fisubrl", FISUBRL}, {"fisubrs", FISUBRS}, {"fisubs", FISUBS}, {"fld", FLD},
	{"fld1", FLD1}, {"fldcw", FLDCW}, {"fldenv", FLDENV}, {"fldl", FLDL}, {"fldl2e", FLDL2E},
	{"fldl2t", FLDL2T}, {"fldlg2", FLDLG2}, {"fldln2", FLDLN2}, {"fldpi", FLDPI}, {"flds", FLDS},
	{"fldt", FLDT}, {"fldz", FLDZ}, {"fmul", FMUL}, {"fmull", FMULL}, {"fmulp", FMULP},
	{"fmuls", FMULS}, {"fnclex", FNCLEX}, {"fninit", FNINIT}, {"fnop", FNOP}, {"fnsave", FNSAVE},
	{"fnstcw", FNSTCW}, {"fnstenv", FNSTENV}, {"fnstsw", FNSTSW}, {"fpatan", FPATAN}, {"fprem", FPREM},
	{"fprem1", FPREM1}, {"fptan", FPTAN}, {"frndint", FRNDINT}, {"frstor", FRSTOR}, {"fsave", FSAVE},
	{"fscale", FSCALE}, {"fsin", FSIN}, {"fsincos", FSINCOS}, {"fsqrt", FSQRT}, {"fst", FST},
	{"fstcw", FSTCW}, {"fstenv", FSTENV}, {"fstl", FSTL}, {"fstp", FSTP}, {"fstpl", FSTPL},
	{"fstps", FSTPS}, {"fstpt", FSTPT}, {"fsts", FSTS}, {"fstsw", FSTSW}, {"fsub", FSUB},
	{"fsubl", FSUBL}, {"fsubp", FSUBP}, {"fsubr", FSUBR}, {"fsubrl", FSUBRL}, {"fsubrp", FSUBRP},
	{"fsubrs", FSUBRS}, {"fsubs", FSUBS}, {"ftst", FTST}, {"fucom", FUCOM}, {"fucomi", FUCOMI},
	{"fucomip", FUCOMIP}, {"fucomp", FUCOMP}, {"fucompi", FUCOMIP}, {"fucompp", FUCOMPP}, {"fwait", FWAIT},
	{"fxam", FXAM}, {"fxch", FXCH}, {"fxrstor", FXRSTOR}, {"fxrstor64", FXRSTOR64}, {"fxsave", FXSAVE},
	{"fxsave64", FXSAVE64}, {"fxtract", FXTRACT}, {"fyl2x", FYL2X}, {"fyl2xp1", FYL2XP1}, {"gf2p8mulb", GF2P8MULB},
	{"haddpd", HADDPD}, {"haddps", HADDPS}, {"hlt", HLT}, {"hsubpd", HSUBPD}, {"hsubps", HSUBPS},
	{"idiv", IDIV}, {"imul", IMUL}, {"in", IN}, {"inc", INC}, {"incsspd", INCSSPD},
	{"incsspq", INCSSPQ}, {"ins", INS}, {"insertps", INSERTPS}, {"int", INT}, {"int3", INT3},
	{"invlpg", INVLPG}, {"iret", IRET}, {"ja", JA}, {"jae", JAE}, {"jb", JB},
	{"jbe", JBE}, {"jc", JB}, {"je", JE}, {"jecxz", JECXZ}, {"jg", JG},
	{"jge", JGE}, {"jl", JL}, {"jle", JLE}, {"jmp", JMP}, {"jna", JBE},
	{"jnae", JB}, {"jnb", JAE}, {"jnbe", JA}, {"jnc", JAE}, {"jne", JNE},
	{"jng", JLE}, {"jnge", JL}, {"jnl", JGE}, {"jnle", JG}, {"jno", JNO},
	{"jnp", JNP}, {"jns", JNS}, {"jnz", JNE}, {"jo", JO}, {"jp", JP},
	{"jpe", JP}, {"jpo", JNP}, {"jrcxz", JRCXZ}, {"js", JS}, {"jz", JE},
	{"lahf", LAHF}, {"lddqu", LDDQU}, {"ldmxcsr", LDMXCSR}, {"lea", LEA}, {"leave", LEAVE},
	{"lfence", LFENCE}, {"lgdt", LGDT}, {"lidt", LIDT}, {"lods", LODS}, {"loop", LOOP},
	{"loope", LOOPE}, {"loopne", LOOPNE}, {"loopnz", LOOPNE}, {"loopz", LOOPE}, {"lzcnt", LZCNT},
	{"maskmovdqu", MASKMOVDQU}, {"maxpd", MAXPD}, {"maxps", MAXPS}, {"maxsd", MAXSD}, {"maxss", MAXSS},
	{"mfence", MFENCE}, {"minpd", MINPD}, {"minps", MINPS}, {"minsd", MINSD}, {"minss", MINSS},
	{"monitor", MONITOR}, {"mov", MOV}, {"movabs", MOVABS}, {"movapd", MOVAPD}, {"movaps", MOVAPS},
	{"movbe", MOVBE}, {"movd", MOVD}, {"movddup", MOVDDUP}, {"movdq2q", MOVDQ2Q}, {"movdqa", MOVDQA},
	{"movdqu", MOVDQU}, {"movhlps", MOVHLPS}, {"movhpd", MOVHPD}, {"movhps", MOVHPS}, {"movlhps", MOVLHPS},
	{"movlpd", MOVLPD}, {"movlps", MOVLPS}, {"movmskpd", MOVMSKPD}, {"movmskps", MOVMSKPS}, {"movntdq", MOVNTDQ},
	{"movntdqa", MOVNTDQA}, {"movnti", MOVNTI}, {"movntpd", MOVNTPD}, {"movntps", MOVNTPS}, {"movntq", MOVNTQ},
	{"movq", MOVQ}, {"movq2dq", MOVQ2DQ}, {"movs", MOVS}, {"movsb", MOVSB}, {"movsd", MOVSD},
	{"movshdup", MOVSHDUP}, {"movsl", MOVSL}, {"movsldup", MOVSLDUP}, {"movss", MOVSS}, {"movsw", MOVSW},
	{"movsx", MOVSX}, {"movsxd", MOVSL}, {"movupd", MOVUPD}, {"movups", MOVUPS}, {"movzb", MOVZB},
	{"movzw", MOVZW}, {"movzx", MOVZX}, {"mpsadbw", MPSADBW}, {"mul", MUL}, {"mulpd", MULPD},
	{"mulps", MULPS}, {"mulsd", MULSD}, {"mulss", MULSS}, {"mulx", MULX}, {"mwait", MWAIT},
	{"neg", NEG}, {"nop", NOP}, {"not", NOT}, {"or", OR}, {"orpd", ORPD},
	{"orps", ORPS}, {"out", OUT}, {"outs", OUTS}, {"pabsb", PABSB}, {"pabsd", PABSD},
	{"pabsw", PABSW}, {"packssdw", PACKSSDW}, {"packsswb", PACKSSWB}, {"packusdw", PACKUSDW}, {"packuswb", PACKUSWB},
	{"paddb", PADDB}, {"paddd", PADDD}, {"paddq", PADDQ}, {"paddsb", PADDSB}, {"paddsw", PADDSW},
	{"paddusb", PADDUSB}, {"paddusw", PADDUSW}, {"paddw", PADDW}, {"palignr", PALIGNR}, {"pand", PAND},
	{"pandn", PANDN}, {"pause", PAUSE}, {"pavgb", PAVGB}, {"pavgw", PAVGW}, {"pblendvb", PBLENDVB},
	{"pblendw", PBLENDW}, {"pclmulhqhqdq", PCLMULHQHQDQ}, {"pclmulhqlqdq", PCLMULHQLQDQ}, {"pclmullqhqdq", PCLMULLQHQDQ}, {"pclmullqlqdq", PCLMULLQLQDQ},
	{"pclmulqdq", PCLMULQDQ}, {"pcmpeqb", PCMPEQB}, {"pcmpeqd", PCMPEQD}, {"pcmpeqq", PCMPEQQ}, {"pcmpeqw", PCMPEQW},
	{"pcmpestri", PCMPESTRI}, {"pcmpestrm", PCMPESTRM}, {"pcmpgtb", PCMPGTB}, {"pcmpgtd", PCMPGTD}, {"pcmpgtq", PCMPGTQ},
	{"pcmpgtw", PCMPGTW}, {"pcmpistri", PCMPISTRI}, {"pcmpistrm", PCMPISTRM}, {"pdep", PDEP}, {"pext", PEXT},
	{"pextrb", PEXTRB}, {"pextrd", PEXTRD}, {"pextrq", PEXTRQ}, {"pextrw", PEXTRW}, {"phaddd", PHADDD},
	{"phaddsw", PHADDSW}, {"phaddw", PHADDW}, {"phminposuw", PHMINPOSUW}, {"phsubd", PHSUBD}, {"phsubsw", PHSUBSW},
	{"phsubw", PHSUBW}, {"pinsrb", PINSRB}, {"pinsrd", PINSRD}, {"pinsrq", PINSRQ}, {"pinsrw", PINSRW},
	{"pmaddubsw", PMADDUBSW}, {"pmaddwd", PMADDWD}, {"pmaxsb", PMAXSB}, {"pmaxsd", PMAXSD}, {"pmaxsw", PMAXSW},
	{"pmaxub", PMAXUB}, {"pmaxud", PMAXUD}, {"pmaxuw", PMAXUW}, {"pminsb", PMINSB}, {"pminsd", PMINSD},
	{"pminsw", PMINSW}, {"pminub", PMINUB}, {"pminud", PMINUD}, {"pminuw", PMINUW}, {"pmovmskb", PMOVMSKB},
	{"pmovsxbd", PMOVSXBD}, {"pmovsxbq", PMOVSXBQ}, {"pmovsxbw", PMOVSXBW}, {"pmovsxdq", PMOVSXDQ}, {"pmovsxwd", PMOVSXWD},
	{"pmovsxwq", PMOVSXWQ}, {"pmovzxbd", PMOVZXBD}, {"pmovzxbq", PMOVZXBQ}, {"pmovzxbw", PMOVZXBW}, {"pmovzxdq", PMOVZXDQ},
	{"pmovzxwd", PMOVZXWD}, {"pmovzxwq", PMOVZXWQ}, {"pmuldq", PMULDQ}, {"pmulhrsw", PMULHRSW}, {"pmulhuw", PMULHUW},
	{"pmulhw", PMULHW}, {"pmulld", PMULLD}, {"pmullw", PMULLW}, {"pmuludq", PMULUDQ}, {"pop", POP},
	{"popcnt", POPCNT}, {"popf", POPF}, {"por", POR}, {"prefetch", PREFETCH}, {"prefetchnta", PREFETCHNTA},
	{"prefetcht0", PREFETCHT0}, {"prefetcht1", PREFETCHT1}, {"prefetcht2", PREFETCHT2}, {"prefetchw", PREFETCHW}, {"psadbw", PSADBW},
	{"pshufb", PSHUFB}, {"pshufd", PSHUFD}, {"pshufhw", PSHUFHW}, {"pshuflw", PSHUFLW}, {"pshufw", PSHUFW},
	{"psignb", PSIGNB}, {"psignd", PSIGND}, {"psignw", PSIGNW}, {"pslld", PSLLD}, {"pslldq", PSLLDQ},
	{"psllq", PSLLQ}, {"psllw", PSLLW}, {"psrad", PSRAD}, {"psraw", PSRAW}, {"psrld", PSRLD},
	{"psrldq", PSRLDQ}, {"psrlq", PSRLQ}, {"psrlw", PSRLW}, {"psubb", PSUBB}, {"psubd", PSUBD},
	{"psubq", PSUBQ}, {"psubsb", PSUBSB}, {"psubsw", PSUBSW}, {"psubusb", PSUBUSB}, {"psubusw", PSUBUSW},
	{"psubw", PSUBW}, {"ptest", PTEST}, {"punpckhbw", PUNPCKHBW}, {"punpckhdq", PUNPCKHDQ}, {"punpckhqdq", PUNPCKHQDQ},
	{"punpckhwd", PUNPCKHWD}, {"punpcklbw", PUNPCKLBW}, {"punpckldq", PUNPCKLDQ}, {"punpcklqdq", PUNPCKLQDQ}, {"punpcklwd", PUNPCKLWD},
	{"push", PUSH}, {"pushf", PUSHF}, {"pxor", PXOR}, {"rcl", RCL}, {"rcpps", RCPPS},
	{"rcpss", RCPSS}, {"rcr", RCR}, {"rdfsbase", RDFSBASE}, {"rdgsbase", RDGSBASE}, {"rdmsr", RDMSR},
	{"rdpid", RDPID}, {"rdpkru", RDPKRU}, {"rdpmc", RDPMC}, {"rdrand", RDRAND}, {"rdseed", RDSEED},
	{"rdsspd", RDSSPD}, {"rdsspq", RDSSPQ}, {"rdtsc", RDTSC}, {"rdtscp", RDTSCP}, {"ret", RET},
	{"rol", ROL}, {"ror", ROR}, {"rorx", RORX}, {"roundpd", ROUNDPD}, {"roundps", ROUNDPS},
	{"roundsd", ROUNDSD}, {"roundss", ROUNDSS}, {"rsqrtps", RSQRTPS}, {"rsqrtss", RSQRTSS}, {"rstorssp", RSTORSSP},
	{"sahf", SAHF}, {"sal", SHL}, {"sar", SAR}, {"sarx", SARX}, {"saveprevssp", SAVEPREVSSP},
	{"sbb", SBB}, {"scas", SCAS}, {"serialize", SERIALIZE}, {"seta", SETA}, {"setae", SETAE},
	{"setb", SETB}, {"setbe", SETBE}, {"setc", SETB}, {"sete", SETE}, {"setg", SETG},
	{"setge", SETGE}, {"setl", SETL}, {"setle", SETLE}, {"setna", SETBE}, {"setnae", SETB},
	{"setnb", SETAE}, {"setnbe", SETA}, {"setnc", SETAE}, {"setne", SETNE}, {"setng", SETLE},
	{"setnge", SETL}, {"setnl", SETGE}, {"setnle", SETG}, {"setno", SETNO}, {"setnp", SETNP},
	{"setns", SETNS}, {"setnz", SETNE}, {"seto", SETO}, {"setp", SETP}, {"setpe", SETP},
	{"setpo", SETNP}, {"sets", SETS}, {"setz", SETE}, {"sfence", SFENCE}, {"sgdt", SGDT},
	{"sha1msg1", SHA1MSG1}, {"sha1msg2", SHA1MSG2}, {"sha1nexte", SHA1NEXTE}, {"sha1rnds4", SHA1RNDS4}, {"sha256msg1", SHA256MSG1},
	{"sha256msg2", SHA256MSG2}, {"sha256rnds2", SHA256RNDS2}, {"shl", SHL}, {"shld", SHLD}, {"shlx", SHLX},
	{"shr", SHR}, {"shrd", SHRD}, {"shrx", SHRX}, {"shufpd", SHUFPD}, {"shufps", SHUFPS},
	{"sidt", SIDT}, {"sqrtpd", SQRTPD}, {"sqrtps", SQRTPS}, {"sqrtsd", SQRTSD}, {"sqrtss", SQRTSS},
	{"stc", STC}, {"std", STD}, {"sti", STI}, {"stmxcsr", STMXCSR}, {"stos", STOS},
	{"sub", SUB}, {"subpd", SUBPD}, {"subps", SUBPS}, {"subsd", SUBSD}, {"subss", SUBSS},
	{"swapgs", SWAPGS}, {"syscall", SYSCALL}, {"sysretq", SYSRETQ}, {"test", TEST}, {"tzcnt", TZCNT},
	{"ucomisd", UCOMISD}, {"ucomiss", UCOMISS}, {"ud2", UD2}, {"ud2a", UD2}, {"unpckhpd", UNPCKHPD},
	{"unpckhps", UNPCKHPS}, {"unpcklpd", UNPCKLPD}, {"unpcklps", UNPCKLPS}, {"vaddpd", VADDPD}, {"vaddps", VADDPS},
	{"vaddsd", VADDSD}, {"vaddss", VADDSS}, {"vaddsubpd", VADDSUBPD}, {"vaddsubps", VADDSUBPS}, {"vaesdec", VAESDEC},
	{"vaesdeclast", VAESDECLAST}, {"vaesenc", VAESENC}, {"vaesenclast", VAESENCLAST}, {"vaesimc", VAESIMC}, {"vaeskeygenassist", VAESKEYGENASSIST},
	{"vandnpd", VANDNPD}, {"vandnps", VANDNPS}, {"vandpd", VANDPD}, {"vandps", VANDPS}, {"vblendpd", VBLENDPD},
	{"vblendps", VBLENDPS}, {"vblendvpd", VBLENDVPD}, {"vblendvps", VBLENDVPS}, {"vbroadcastf128", VBROADCASTF128}, {"vbroadcasti128", VBROADCASTI128},
	{"vbroadcastsd", VBROADCASTSD}, {"vbroadcastss", VBROADCASTSS}, {"vcmpeq_uqpd", VCMPEQ_UQPD}, {"vcmpeq_uqps", VCMPEQ_UQPS}, {"vcmpeq_uqsd", VCMPEQ_UQSD},
	{"vcmpeq_uqss", VCMPEQ_UQSS}, {"vcmpeqpd", VCMPEQPD}, {"vcmpeqps", VCMPEQPS}, {"vcmpeqsd", VCMPEQSD}, {"vcmpeqss", VCMPEQSS},
	{"vcmpge_oqpd", VCMPGE_OQPD}, {"vcmpge_oqps", VCMPGE_OQPS}, {"vcmpge_oqsd", VCMPGE_OQSD}, {"vcmpge_oqss", VCMPGE_OQSS}, {"vcmpgepd", VCMPGEPD},
	{"vcmpgeps", VCMPGEPS}, {"vcmpgesd", VCMPGESD}, {"vcmpgess", VCMPGESS}, {"vcmpgt_oqpd", VCMPGT_OQPD}, {"vcmpgt_oqps", VCMPGT_OQPS},
	{"vcmpgt_oqsd", VCMPGT_OQSD}, {"vcmpgt_oqss", VCMPGT_OQSS}, {"vcmpgtpd", VCMPGTPD}, {"vcmpgtps", VCMPGTPS}, {"vcmpgtsd", VCMPGTSD},
	{"vcmpgtss", VCMPGTSS}, {"vcmple_oqpd", VCMPLE_OQPD}, {"vcmple_oqps", VCMPLE_OQPS}, {"vcmple_oqsd", VCMPLE_OQSD}, {"vcmple_oqss", VCMPLE_OQSS},
	{"vcmplepd", VCMPLEPD}, {"vcmpleps", VCMPLEPS}, {"vcmplesd", VCMPLESD}, {"vcmpless", VCMPLESS}, {"vcmplt_oqpd", VCMPLT_OQPD},
	{"vcmplt_oqps", VCMPLT_OQPS}, {"vcmplt_oqsd", VCMPLT_OQSD}, {"vcmplt_oqss", VCMPLT_OQSS}, {"vcmpltpd", VCMPLTPD}, {"vcmpltps", VCMPLTPS},
	{"vcmpltsd", VCMPLTSD}, {"vcmpltss", VCMPLTSS}, {"vcmpneq_oqpd", VCMPNEQ_OQPD}, {"vcmpneq_oqps", VCMPNEQ_OQPS}, {"vcmpneq_oqsd", VCMPNEQ_OQSD},
	{"vcmpneq_oqss", VCMPNEQ_OQSS}, {"vcmpneqpd", VCMPNEQPD}, {"vcmpneqps", VCMPNEQPS}, {"vcmpneqsd", VCMPNEQSD}, {"vcmpneqss", VCMPNEQSS},
	{"vcmpngepd", VCMPNGEPD}, {"vcmpngeps", VCMPNGEPS}, {"vcmpngesd", VCMPNGESD}, {"vcmpngess", VCMPNGESS}, {"vcmpngtpd", VCMPNGTPD},
	{"vcmpngtps", VCMPNGTPS}, {"vcmpngtsd", VCMPNGTSD}, {"vcmpngtss", VCMPNGTSS}, {"vcmpnlepd", VCMPNLEPD}, {"vcmpnleps", VCMPNLEPS},
	{"vcmpnlesd", VCMPNLESD}, {"vcmpnless", VCMPNLESS}, {"vcmpnltpd", VCMPNLTPD}, {"vcmpnltps", VCMPNLTPS}, {"vcmpnltsd", VCMPNLTSD},
	{"vcmpnltss", VCMPNLTSS}, {"vcmpordpd", VCMPORDPD}, {"vcmpordps", VCMPORDPS}, {"vcmpordsd", VCMPORDSD}, {"vcmpordss", VCMPORDSS},
	{"vcmppd", VCMPPD}, {"vcmpps", VCMPPS}, {"vcmpsd", VCMPSD}, {"vcmpss", VCMPSS}, {"vcmpunordpd", VCMPUNORDPD},
	{"vcmpunordps", VCMPUNORDPS}, {"vcmpunordsd", VCMPUNORDSD}, {"vcmpunordss", VCMPUNORDSS}, {"vcomisd", VCOMISD}, {"vcomiss", VCOMISS},
	{"vcvtdq2pd", VCVTDQ2PD}, {"vcvtdq2ps", VCVTDQ2PS}, {"vcvtpd2dq", VCVTPD2DQ}, {"vcvtpd2dqx", VCVTPD2DQX}, {"vcvtpd2dqy", VCVTPD2DQY},
	{"vcvtpd2ps", VCVTPD2PS}, {"vcvtpd2psx", VCVTPD2PSX}, {"vcvtpd2psy", VCVTPD2PSY}, {"vcvtph2ps", VCVTPH2PS}, {"vcvtps2dq", VCVTPS2DQ},
	{"vcvtps2pd", VCVTPS2PD}, {"vcvtps2ph", VCVTPS2PH}, {"vcvtsd2si", VCVTSD2SI}, {"vcvtsd2ss", VCVTSD2SS}, {"vcvtsi2sd", VCVTSI2SD},
	{"vcvtsi2ss", VCVTSI2SS}, {"vcvtss2sd", VCVTSS2SD}, {"vcvtss2si", VCVTSS2SI}, {"vcvttpd2dq", VCVTTPD2DQ}, {"vcvttpd2dqx", VCVTTPD2DQX},
	{"vcvttpd2dqy", VCVTTPD2DQY}, {"vcvttps2dq", VCVTTPS2DQ}, {"vcvttsd2si", VCVTTSD2SI}, {"vcvttss2si", VCVTTSS2SI}, {"vdivpd", VDIVPD},
	{"vdivps", VDIVPS}, {"vdivsd", VDIVSD}, {"vdivss", VDIVSS}, {"vdppd", VDPPD}, {"vdpps", VDPPS},
	{"vextractf128", VEXTRACTF128}, {"vextracti128", VEXTRACTI128}, {"vextractps", VEXTRACTPS}, {"vfmadd132pd", VFMADD132PD}, {"vfmadd132ps", VFMADD132PS},
	{"vfmadd132sd", VFMADD132SD}, {"vfmadd132ss", VFMADD132SS}, {"vfmadd213pd", VFMADD213PD}, {"vfmadd213ps", VFMADD213PS}, {"vfmadd213sd", VFMADD213SD},
	{"vfmadd213ss", VFMADD213SS}, {"vfmadd231pd", VFMADD231PD}, {"vfmadd231ps", VFMADD231PS}, {"vfmadd231sd", VFMADD231SD}, {"vfmadd231ss", VFMADD231SS},
	{"vfmaddsub132pd", VFMADDSUB132PD}, {"vfmaddsub132ps", VFMADDSUB132PS}, {"vfmaddsub213pd", VFMADDSUB213PD}, {"vfmaddsub213ps", VFMADDSUB213PS}, {"vfmaddsub231pd", VFMADDSUB231PD},
	{"vfmaddsub231ps", VFMADDSUB231PS}, {"vfmsub132pd", VFMSUB132PD}, {"vfmsub132ps", VFMSUB132PS}, {"vfmsub132sd", VFMSUB132SD}, {"vfmsub132ss", VFMSUB132SS},
	{"vfmsub213pd", VFMSUB213PD}, {"vfmsub213ps", VFMSUB213PS}, {"vfmsub213sd", VFMSUB213SD}, {"vfmsub213ss", VFMSUB213SS}, {"vfmsub231pd", VFMSUB231PD},
	{"vfmsub231ps", VFMSUB231PS}, {"vfmsub231sd", VFMSUB231SD}, {"vfmsub231ss", VFMSUB231SS}, {"vfmsubadd132pd", VFMSUBADD132PD}, {"vfmsubadd132ps", VFMSUBADD132PS},
	{"vfmsubadd213pd", VFMSUBADD213PD}, {"vfmsubadd213ps", VFMSUBADD213PS}, {"vfmsubadd231pd", VFMSUBADD231PD}, {"vfmsubadd231ps", VFMSUBADD231PS}, {"vfnmadd132pd", VFNMADD132PD},
	{"vfnmadd132ps", VFNMADD132PS}, {"vfnmadd132sd", VFNMADD132SD}, {"vfnmadd132ss", VFNMADD132SS}, {"vfnmadd213pd", VFNMADD213PD}, {"vfnmadd213ps", VFNMADD213PS},
	{"vfnmadd213sd", VFNMADD213SD}, {"vfnmadd213ss", VFNMADD213SS}, {"vfnmadd231pd", VFNMADD231PD}, {"vfnmadd231ps", VFNMADD231PS}, {"vfnmadd231sd", VFNMADD231SD},
	{"vfnmadd231ss", VFNMADD231SS}, {"vfnmsub132pd", VFNMSUB132PD}, {"vfnmsub132ps", VFNMSUB132PS}, {"vfnmsub132sd", VFNMSUB132SD}, {"vfnmsub132ss", VFNMSUB132SS},
	{"vfnmsub213pd", VFNMSUB213PD}, {"vfnmsub213ps", VFNMSUB213PS}, {"vfnmsub213sd", VFNMSUB213SD}, {"vfnmsub213ss", VFNMSUB213SS}, {"vfnmsub231pd", VFNMSUB231PD},
	{"vfnmsub231ps", VFNMSUB231PS}, {"vfnmsub231sd", VFNMSUB231SD}, {"vfnmsub231ss", VFNMSUB231SS}, {"vgatherdpd", VGATHERDPD}, {"vgatherdps", VGATHERDPS},
	{"vgatherqpd", VGATHERQPD}, {"vgatherqps", VGATHERQPS}, {"vgf2p8mulb", VGF2P8MULB}, {"vhaddpd", VHADDPD}, {"vhaddps", VHADDPS},
	{"vhsubpd", VHSUBPD}, {"vhsubps", VHSUBPS}, {"vinsertf128", VINSERTF128}, {"vinserti128", VINSERTI128}, {"vinsertps", VINSERTPS},
	{"vlddqu", VLDDQU}, {"vldmxcsr", VLDMXCSR}, {"vmaskmovdqu", VMASKMOVDQU}, {"vmaskmovpd", VMASKMOVPD}, {"vmaskmovps", VMASKMOVPS},
	{"vmaxpd", VMAXPD}, {"vmaxps", VMAXPS}, {"vmaxsd", VMAXSD}, {"vmaxss", VMAXSS}, {"vminpd", VMINPD},
	{"vminps", VMINPS}, {"vminsd", VMINSD}, {"vminss", VMINSS}, {"vmovapd", VMOVAPD}, {"vmovaps", VMOVAPS},
	{"vmovd", VMOVD}, {"vmovddup", VMOVDDUP}, {"vmovdqa", VMOVDQA}, {"vmovdqu", VMOVDQU}, {"vmovhlps", VMOVHLPS},
	{"vmovhpd", VMOVHPD}, {"vmovhps", VMOVHPS}, {"vmovlhps", VMOVLHPS}, {"vmovlpd", VMOVLPD}, {"vmovlps", VMOVLPS},
	{"vmovmskpd", VMOVMSKPD}, {"vmovmskps", VMOVMSKPS}, {"vmovntdq", VMOVNTDQ}, {"vmovntdqa", VMOVNTDQA}, {"vmovntpd", VMOVNTPD},
	{"vmovntps", VMOVNTPS}, {"vmovq", VMOVQ}, {"vmovsd", VMOVSD}, {"vmovshdup", VMOVSHDUP}, {"vmovsldup", VMOVSLDUP},
	{"vmovss", VMOVSS}, {"vmovupd", VMOVUPD}, {"vmovups", VMOVUPS}, {"vmpsadbw", VMPSADBW}, {"vmulpd", VMULPD},
	{"vmulps", VMULPS}, {"vmulsd", VMULSD}, {"vmulss", VMULSS}, {"vorpd", VORPD}, {"vorps", VORPS},
	{"vpabsb", VPABSB}, {"vpabsd", VPABSD}, {"vpabsw", VPABSW}, {"vpackssdw", VPACKSSDW}, {"vpacksswb", VPACKSSWB},
	{"vpackusdw", VPACKUSDW}, {"vpackuswb", VPACKUSWB}, {"vpaddb", VPADDB}, {"vpaddd", VPADDD}, {"vpaddq", VPADDQ},
	{"vpaddsb", VPADDSB}, {"vpaddsw", VPADDSW}, {"vpaddusb", VPADDUSB}, {"vpaddusw", VPADDUSW}, {"vpaddw", VPADDW},
	{"vpalignr", VPALIGNR}, {"vpand", VPAND}, {"vpandn", VPANDN}, {"vpavgb", VPAVGB}, {"vpavgw", VPAVGW},
	{"vpblendd", VPBLENDD}, {"vpblendvb", VPBLENDVB}, {"vpblendw", VPBLENDW}, {"vpbroadcastb", VPBROADCASTB}, {"vpbroadcastd", VPBROADCASTD},
	{"vpbroadcastq", VPBROADCASTQ}, {"vpbroadcastw", VPBROADCASTW}, {"vpclmulhqhqdq", VPCLMULHQHQDQ}, {"vpclmulhqlqdq", VPCLMULHQLQDQ}, {"vpclmullqhqdq", VPCLMULLQHQDQ},
	{"vpclmullqlqdq", VPCLMULLQLQDQ}, {"vpclmulqdq", VPCLMULQDQ}, {"vpcmpeqb", VPCMPEQB}, {"vpcmpeqd", VPCMPEQD}, {"vpcmpeqq", VPCMPEQQ},
	{"vpcmpeqw", VPCMPEQW}, {"vpcmpestri", VPCMPESTRI}, {"vpcmpestrm", VPCMPESTRM}, {"vpcmpgtb", VPCMPGTB}, {"vpcmpgtd", VPCMPGTD},
	{"vpcmpgtq", VPCMPGTQ}, {"vpcmpgtw", VPCMPGTW}, {"vpcmpistri", VPCMPISTRI}, {"vpcmpistrm", VPCMPISTRM}, {"vperm2f128", VPERM2F128},
	{"vperm2i128", VPERM2I128}, {"vpermd", VPERMD}, {"vpermilpd", VPERMILPD}, {"vpermilps", VPERMILPS}, {"vpermpd", VPERMPD},
	{"vpermps", VPERMPS}, {"vpermq", VPERMQ}, {"vpextrb", VPEXTRB}, {"vpextrd", VPEXTRD}, {"vpextrq", VPEXTRQ},
	{"vpextrw", VPEXTRW}, {"vpgatherdd", VPGATHERDD}, {"vpgatherdq", VPGATHERDQ}, {"vpgatherqd", VPGATHERQD}, {"vpgatherqq", VPGATHERQQ},
	{"vphaddd", VPHADDD}, {"vphaddsw", VPHADDSW}, {"vphaddw", VPHADDW}, {"vphminposuw", VPHMINPOSUW}, {"vphsubd", VPHSUBD},
	{"vphsubsw", VPHSUBSW}, {"vphsubw", VPHSUBW}, {"vpinsrb", VPINSRB}, {"vpinsrd", VPINSRD}, {"vpinsrq", VPINSRQ},
	{"vpinsrw", VPINSRW}, {"vpmaddubsw", VPMADDUBSW}, {"vpmaddwd", VPMADDWD}, {"vpmaskmovd", VPMASKMOVD}, {"vpmaskmovq", VPMASKMOVQ},
	{"vpmaxsb", VPMAXSB}, {"vpmaxsd", VPMAXSD}, {"vpmaxsw", VPMAXSW}, {"vpmaxub", VPMAXUB}, {"vpmaxud", VPMAXUD},
	{"vpmaxuw", VPMAXUW}, {"vpminsb", VPMINSB}, {"vpminsd", VPMINSD}, {"vpminsw", VPMINSW}, {"vpminub", VPMINUB},
	{"vpminud", VPMINUD}, {"vpminuw", VPMINUW}, {"vpmovmskb", VPMOVMSKB}, {"vpmovsxbd", VPMOVSXBD}, {"vpmovsxbq", VPMOVSXBQ},
	{"vpmovsxbw", VPMOVSXBW}, {"vpmovsxdq", VPMOVSXDQ}, {"vpmovsxwd", VPMOVSXWD}, {"vpmovsxwq", VPMOVSXWQ}, {"vpmovzxbd", VPMOVZXBD},
	{"vpmovzxbq", VPMOVZXBQ}, {"vpmovzxbw", VPMOVZXBW}, {"vpmovzxdq", VPMOVZXDQ}, {"vpmovzxwd", VPMOVZXWD}, {"vpmovzxwq", VPMOVZXWQ},
	{"vpmuldq", VPMULDQ}, {"vpmulhrsw", VPMULHRSW}, {"vpmulhuw", VPMULHUW}, {"vpmulhw", VPMULHW}, {"vpmulld", VPMULLD},
	{"vpmullw", VPMULLW}, {"vpmuludq", VPMULUDQ}, {"vpor", VPOR}, {"vpsadbw", VPSADBW}, {"vpshufb", VPSHUFB},
	{"vpshufd", VPSHUFD}, {"vpshufhw", VPSHUFHW}, {"vpshuflw", VPSHUFLW}, {"vpsignb", VPSIGNB}, {"vpsignd", VPSIGND},
	{"vpsignw", VPSIGNW}, {"vpslld", VPSLLD}, {"vpslldq", VPSLLDQ}, {"vpsllq", VPSLLQ}, {"vpsllvd", VPSLLVD},
	{"vpsllvq", VPSLLVQ}, {"vpsllw", VPSLLW}, {"vpsrad", VPSRAD}, {"vpsravd", VPSRAVD}, {"vpsraw", VPSRAW},
	{"vpsrld", VPSRLD}, {"vpsrldq", VPSRLDQ}, {"vpsrlq", VPSRLQ}, {"vpsrlvd", VPSRLVD}, {"vpsrlvq", VPSRLVQ},
	{"vpsrlw", VPSRLW}, {"vpsubb", VPSUBB}, {"vpsubd", VPSUBD}, {"vpsubq", VPSUBQ}, {"vpsubsb", VPSUBSB},
	{"vpsubsw", VPSUBSW}, {"vpsubusb", VPSUBUSB}, {"vpsubusw", VPSUBUSW}, {"vpsubw", VPSUBW}, {"vptest", VPTEST},
	{"vpunpckhbw", VPUNPCKHBW}, {"vpunpckhdq", VPUNPCKHDQ}, {"vpunpckhqdq", VPUNPCKHQDQ}, {"vpunpckhwd", VPUNPCKHWD}, {"vpunpcklbw", VPUNPCKLBW},
	{"vpunpckldq", VPUNPCKLDQ}, {"vpunpcklqdq", VPUNPCKLQDQ}, {"vpunpcklwd", VPUNPCKLWD}, {"vpxor", VPXOR}, {"vrcpps", VRCPPS},
	{"vrcpss", VRCPSS}, {"vroundpd", VROUNDPD}, {"vroundps", VROUNDPS}, {"vroundsd", VROUNDSD}, {"vroundss", VROUNDSS},
	{"vrsqrtps", VRSQRTPS}, {"vrsqrtss", VRSQRTSS}, {"vshufpd", VSHUFPD}, {"vshufps", VSHUFPS}, {"vsqrtpd", VSQRTPD},
	{"vsqrtps", VSQRTPS}, {"vsqrtsd", VSQRTSD}, {"vsqrtss", VSQRTSS}, {"vstmxcsr", VSTMXCSR}, {"vsubpd", VSUBPD},
	{"vsubps", VSUBPS}, {"vsubsd", VSUBSD}, {"vsubss", VSUBSS}, {"vtestpd", VTESTPD}, {"vtestps", VTESTPS},
	{"vucomisd", VUCOMISD}, {"vucomiss", VUCOMISS}, {"vunpckhpd", VUNPCKHPD}, {"vunpckhps", VUNPCKHPS}, {"vunpcklpd", VUNPCKLPD},
	{"vunpcklps", VUNPCKLPS}, {"vxorpd", VXORPD}, {"vxorps", VXORPS}, {"vzeroall", VZEROALL}, {"vzeroupper", VZEROUPPER},
	{"wait", FWAIT}, {"wbinvd", WBINVD}, {"wrfsbase", WRFSBASE}, {"wrgsbase", WRGSBASE}, {"wrmsr", WRMSR},
	{"wrpkru", WRPKRU}, {"xabort", XABORT}, {"xadd", XADD}, {"xbegin", XBEGIN}, {"xchg", XCHG},
	{"xend", XEND}, {"xgetbv", XGETBV}, {"xlat", XLAT}, {"xor", XOR}, {"xorpd", XORPD},
	{"xorps", XORPS}, {"xrstor", XRSTOR}, {"xrstor64", XRSTOR64}, {"xsave", XSAVE}, {"xsave64", XSAVE64},
	{"xsavec", XSAVEC}, {"xsavec64", XSAVEC64}, {"xsaveopt", XSAVEOPT}, {"xsaveopt64", XSAVEOPT64}, {"xsetbv", XSETBV},
	{"xtest", XTEST},
}

var signatures = [...]signature{
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}, {inImmediate, wOp}}, 4, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, wOp}}, 4, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32|isImm64)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}, {inImmediate, w64}}, 4, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isSegment)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isSegment)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isSegment)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w16}}, 0, 1, 4, 4},
	{(isSegment)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isControl)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isControl)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inOffset, wAny}}, 4, 1, 4, 4},
	{(isMem)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOffset, wAny}, {implied, wOp}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w8}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w16}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w16}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isAcc)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inImmediate, wOp}}, 4, 4, 4, 1},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, wOp}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isOne|isImm8)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRegAndRM, wOp}, {inImmediate, w8}}, 0, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRegAndRM, wOp}, {inImmediate, wOp}}, 0, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}}, 4, 0, 4, 4},
	{(isAcc)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inRM, wOp}}, 4, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {implied, wAny}}, 4, 0, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {impliedCL, w8}}, 4, 0, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}, {impliedCL, w8}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}}, 4, 0, 4, 4},
	{(isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wOp}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w32}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w64}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}, {implied, wOp}}, 4, 0, 4, 4},
	{(isAcc)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inOpcode, wOp}}, 4, 1, 4, 4},
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, w64}}, 4, 0, 4, 4},
	{(isOne|isImm8)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}}, 4, 4, 4, 0},
	{(isOne|isImm8|isImm32)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w32}}, 4, 4, 4, 0},
	{isNone<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w16}}, 4, 4, 4, 0},
	{(isTarget)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w32}}, 4, 4, 4, 0},
	{(isAcc|isGPR|isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}}, 4, 0, 4, 4},
	{(isTarget)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}}, 4, 4, 4, 0},
	{(isAcc|isGPR|isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w8}}, 4, 0, 4, 4},
	{(isMem)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDI, wAny}, {impliedSI, wAny}}, 4, 4, 4, 4},
	{(isMem)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedSI, wAny}, {impliedDI, wAny}}, 4, 4, 4, 4},
	{(isMem)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDI, wAny}, {implied, wOp}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {impliedSI, wAny}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {impliedDI, wAny}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inImmediate, w8}}, 4, 4, 4, 1},
	{(isAcc)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {impliedDX, w16}}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}, {implied, wOp}}, 4, 4, 4, 0},
	{(isGPR)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDX, w16}, {implied, wOp}}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}}, 4, 4, 4, 0},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w32}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR)<<16 | (isAcc|isGPR|isMem)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inVEX, wOp}, {inRM, wOp}}, 0, 2, 1, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isAcc|isGPR)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inVEX, wOp}}, 0, 1, 2, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inVEX, wOp}, {inRM, wOp}}, 4, 1, 0, 4},
	{(isST0)<<0 | (isST0|isST)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wAny}, {inRM, wAny}}, 4, 1, 4, 4},
	{(isST0|isST)<<0 | (isST0)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {implied, wAny}}, 4, 0, 4, 4},
	{(isST0|isST)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}}, 4, 0, 4, 4},
	{(isAcc)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, w16}}, 4, 4, 4, 4},
	{(isXMM)<<0 | (isXMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM|isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isYMM)<<0 | (isYMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isYMM|isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inVEX, wAny}, {inReg, wAny}}, 2, 0, 1, 4},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w32}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMMX)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w32}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMMX)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMMX)<<0 | (isMMX|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isMMX|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isMMX)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isMMX)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isXMM)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isAcc|isGPR|isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wOp}}, 0, 2, 1, 4},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isAcc|isGPR|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wLong}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w32}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isAcc|isGPR|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, w32}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isAcc|isGPR|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, w64}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isAcc|isGPR)<<0 | (isXMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wLong}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isAcc|isGPR)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isMem)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, w32}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isYMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isYMM)<<0 | (isYMM)<<16 | (isYMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isXMM)<<0 | (isXMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isYMM)<<0 | (isYMM)<<16 | (isYMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isYMM)<<0 | (isYMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isYMM)<<0 | (isXMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isYMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isXMM)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 4, 1, 0, 2},
	{(isYMM)<<0 | (isYMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 4, 1, 0, 2},
	{(isYMM)<<0 | (isYMM)<<16 | (isXMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isMMX)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isXMM)<<0 | (isXMM|isMem)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {impliedXMM0, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM|isMem)<<32 | (isXMM)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, wAny}}, 0, 2, 1, 3},
	{(isYMM)<<0 | (isYMM)<<16 | (isYMM|isMem)<<32 | (isYMM)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, wAny}}, 0, 2, 1, 3},
	{(isXMM|isMem)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isXMM|isMem)<<0 | (isYMM)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isYMM)<<0 | (isYMM)<<16 | (isXMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isYMM)<<0 | (isYMM)<<16 | (isMem)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isMem)<<0 | (isXMM)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inVEX, wAny}, {inReg, wAny}}, 2, 0, 1, 4},
	{(isMem)<<0 | (isYMM)<<16 | (isYMM)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inVEX, wAny}, {inReg, wAny}}, 2, 0, 1, 4},
	{(isXMM)<<0 | (isMem)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexX}, {inVEX, wAny}}, 0, 1, 2, 4},
	{(isYMM)<<0 | (isMem)<<16 | (isYMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexY}, {inVEX, wAny}}, 0, 1, 2, 4},
	{(isYMM)<<0 | (isMem)<<16 | (isYMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexX}, {inVEX, wAny}}, 0, 1, 2, 4},
	{(isXMM)<<0 | (isMem)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexY}, {inVEX, wAny}}, 0, 1, 2, 4},
}
