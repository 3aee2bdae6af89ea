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
	MOVZXB
	MOVZXW
	MOVSXB
	MOVSXW
	MOVSXL
	MOVSXD
	LEA
	ADD
	OR
	ADC
	SBB
	AND
	SUB
	XOR
	CMP
	CLR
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
	ENTER
	LEAVE
	RET
	CALL
	JMP
	JRCXZ
	JECXZ
	LOOP
	LOOPL
	LOOPE
	LOOPEL
	LOOPNE
	LOOPNEL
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
	IRET
	MOVS
	CMPS
	STOS
	LODS
	SCAS
	INS
	OUTS
	XLAT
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
	SYSCALL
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
	XSAVES
	XSAVES64
	XRSTORS
	XRSTORS64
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
	FIADD
	FIADDL
	FMUL
	FMULP
	FMULS
	FMULL
	FIMULS
	FIMUL
	FIMULL
	FSUB
	FSUBP
	FSUBS
	FSUBL
	FISUBS
	FISUB
	FISUBL
	FSUBR
	FSUBRP
	FSUBRS
	FSUBRL
	FISUBRS
	FISUBR
	FISUBRL
	FDIV
	FDIVP
	FDIVS
	FDIVL
	FIDIVS
	FIDIV
	FIDIVL
	FDIVR
	FDIVRP
	FDIVRS
	FDIVRL
	FIDIVRS
	FIDIVR
	FIDIVRL
	FLDS
	FLD
	FLDL
	FSTS
	FST
	FSTL
	FSTPS
	FSTP
	FSTPL
	FCOMS
	FCOM
	FCOML
	FCOMPS
	FCOMP
	FCOMPL
	FILDS
	FILD
	FILDL
	FISTTPS
	FISTTP
	FISTTPL
	FISTS
	FIST
	FISTL
	FISTPS
	FISTP
	FISTPL
	FICOMS
	FICOM
	FICOML
	FICOMPS
	FICOMP
	FICOMPL
	FLDT
	FSTPT
	FILDQ
	FISTPQ
	FISTTPQ
	FBLD
	FBSTP
	FLDCW
	FNSTCW
	FSTCW
	FNSTSW
	FSTSW
	FLDENV
	FLDENVS
	FNSTENV
	FNSTENVS
	FSTENV
	FSTENVS
	FRSTOR
	FRSTORS
	FNSAVE
	FNSAVES
	FSAVE
	FSAVES
	FXCH
	FFREE
	FFREEP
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
	FNENI
	FENI
	FNDISI
	FDISI
	FNSETPM
	FSETPM
	FRSTPM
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
	MASKMOVQ
	PSHUFW
	PMOVMSKB
	PEXTRW
	PINSRW
	PABSB
	PABSW
	PABSD
	CVTPI2PS
	CVTPI2PD
	CVTTPS2PI
	CVTTPD2PI
	CVTPS2PI
	CVTPD2PI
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
	VPABSB
	VPABSW
	VPABSD
	CVTPS2PD
	VCVTPS2PD
	CVTDQ2PD
	VCVTDQ2PD
	CVTPD2PS
	VCVTPD2PS
	CVTPD2DQ
	VCVTPD2DQ
	CVTTPD2DQ
	VCVTTPD2DQ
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
	GF2P8AFFINEQB
	VGF2P8AFFINEQB
	GF2P8AFFINEINVQB
	VGF2P8AFFINEINVQB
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
	VBROADCASTSD
	VBROADCASTF128
	VBROADCASTI128
	VCVTPH2PS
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
	VCMPFALSESS
	VCMPFALSESD
	VCMPFALSEPS
	VCMPFALSEPD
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
	VCMPTRUESS
	VCMPTRUESD
	VCMPTRUEPS
	VCMPTRUEPD
	VCMPEQ_OSSS
	VCMPEQ_OSSD
	VCMPEQ_OSPS
	VCMPEQ_OSPD
	VCMPLT_OQSS
	VCMPLT_OQSD
	VCMPLT_OQPS
	VCMPLT_OQPD
	VCMPLE_OQSS
	VCMPLE_OQSD
	VCMPLE_OQPS
	VCMPLE_OQPD
	VCMPUNORD_SSS
	VCMPUNORD_SSD
	VCMPUNORD_SPS
	VCMPUNORD_SPD
	VCMPNEQ_USSS
	VCMPNEQ_USSD
	VCMPNEQ_USPS
	VCMPNEQ_USPD
	VCMPNLT_UQSS
	VCMPNLT_UQSD
	VCMPNLT_UQPS
	VCMPNLT_UQPD
	VCMPNLE_UQSS
	VCMPNLE_UQSD
	VCMPNLE_UQPS
	VCMPNLE_UQPD
	VCMPORD_SSS
	VCMPORD_SSD
	VCMPORD_SPS
	VCMPORD_SPD
	VCMPEQ_USSS
	VCMPEQ_USSD
	VCMPEQ_USPS
	VCMPEQ_USPD
	VCMPNGE_UQSS
	VCMPNGE_UQSD
	VCMPNGE_UQPS
	VCMPNGE_UQPD
	VCMPNGT_UQSS
	VCMPNGT_UQSD
	VCMPNGT_UQPS
	VCMPNGT_UQPD
	VCMPFALSE_OSSS
	VCMPFALSE_OSSD
	VCMPFALSE_OSPS
	VCMPFALSE_OSPD
	VCMPNEQ_OSSS
	VCMPNEQ_OSSD
	VCMPNEQ_OSPS
	VCMPNEQ_OSPD
	VCMPGE_OQSS
	VCMPGE_OQSD
	VCMPGE_OQPS
	VCMPGE_OQPD
	VCMPGT_OQSS
	VCMPGT_OQSD
	VCMPGT_OQPS
	VCMPGT_OQPD
	VCMPTRUE_USSS
	VCMPTRUE_USSD
	VCMPTRUE_USPS
	VCMPTRUE_USPD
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
	KANDW
	KANDB
	KANDQ
	KANDD
	KANDNW
	KANDNB
	KANDNQ
	KANDND
	KORW
	KORB
	KORQ
	KORD
	KXNORW
	KXNORB
	KXNORQ
	KXNORD
	KXORW
	KXORB
	KXORQ
	KXORD
	KADDW
	KADDB
	KADDQ
	KADDD
	KNOTW
	KNOTB
	KNOTQ
	KNOTD
	KORTESTW
	KORTESTB
	KORTESTQ
	KORTESTD
	KTESTW
	KTESTB
	KTESTQ
	KTESTD
	KMOVB
	KMOVW
	KMOVD
	KMOVQ
	KUNPCKBW
	KUNPCKWD
	KUNPCKDQ
	KSHIFTRB
	KSHIFTRW
	KSHIFTRD
	KSHIFTRQ
	KSHIFTLB
	KSHIFTLW
	KSHIFTLD
	KSHIFTLQ
	VPMOVM2B
	VPMOVB2M
	VPMOVM2W
	VPMOVW2M
	VPMOVM2D
	VPMOVD2M
	VPMOVM2Q
	VPMOVQ2M
	VPBROADCASTMB2Q
	VPBROADCASTMW2D
	VMOVDQA32
	VMOVDQA64
	VMOVDQU32
	VMOVDQU64
	VMOVDQU8
	VMOVDQU16
	VMOVSH
	VMOVW
	VINSERTF32X4
	VEXTRACTF32X4
	VBROADCASTF32X4
	VINSERTF64X2
	VEXTRACTF64X2
	VBROADCASTF64X2
	VINSERTF32X8
	VEXTRACTF32X8
	VBROADCASTF32X8
	VINSERTF64X4
	VEXTRACTF64X4
	VBROADCASTF64X4
	VINSERTI32X4
	VEXTRACTI32X4
	VBROADCASTI32X4
	VINSERTI64X2
	VEXTRACTI64X2
	VBROADCASTI64X2
	VINSERTI32X8
	VEXTRACTI32X8
	VBROADCASTI32X8
	VINSERTI64X4
	VEXTRACTI64X4
	VBROADCASTI64X4
	VBROADCASTF32X2
	VBROADCASTI32X2
	VEXPANDPS
	VCOMPRESSPS
	VEXPANDPD
	VCOMPRESSPD
	VPEXPANDD
	VPCOMPRESSD
	VPEXPANDQ
	VPCOMPRESSQ
	VPEXPANDB
	VPCOMPRESSB
	VPEXPANDW
	VPCOMPRESSW
	VPSCATTERDD
	VPSCATTERDQ
	VPSCATTERQD
	VPSCATTERQQ
	VSCATTERDPS
	VSCATTERDPD
	VSCATTERQPS
	VSCATTERQPD
	VGATHERPF0DPS
	VGATHERPF0DPD
	VGATHERPF0QPS
	VGATHERPF0QPD
	VGATHERPF1DPS
	VGATHERPF1DPD
	VGATHERPF1QPS
	VGATHERPF1QPD
	VSCATTERPF0DPS
	VSCATTERPF0DPD
	VSCATTERPF0QPS
	VSCATTERPF0QPD
	VSCATTERPF1DPS
	VSCATTERPF1DPD
	VSCATTERPF1QPS
	VSCATTERPF1QPD
	VSHUFF32X4
	VSHUFF64X2
	VSHUFI32X4
	VSHUFI64X2
	VPMULTISHIFTQB
	VPERMB
	VPERMW
	VPERMI2B
	VPERMI2W
	VPERMT2B
	VPERMT2W
	VPBLENDMB
	VPBLENDMW
	VPERMI2D
	VPERMI2Q
	VPERMT2D
	VPERMT2Q
	VPBLENDMD
	VPBLENDMQ
	VPERMI2PS
	VPERMI2PD
	VPERMT2PS
	VPERMT2PD
	VBLENDMPS
	VBLENDMPD
	VALIGND
	VALIGNQ
	VPSHUFBITQMB
	VDBPSADBW
	VPMINSQ
	VPMINUQ
	VPMAXSQ
	VPMAXUQ
	VPMULLQ
	VPANDD
	VPANDQ
	VPANDND
	VPANDNQ
	VPORD
	VPORQ
	VPXORD
	VPXORQ
	VPTERNLOGD
	VPTERNLOGQ
	VPABSQ
	VPCONFLICTD
	VPCONFLICTQ
	VPLZCNTD
	VPLZCNTQ
	VPOPCNTD
	VPOPCNTQ
	VPOPCNTB
	VPOPCNTW
	VPSRAQ
	VPRORD
	VPRORQ
	VPROLD
	VPROLQ
	VPSRLVW
	VPSRAVW
	VPSLLVW
	VPSRAVQ
	VPRORVD
	VPRORVQ
	VPROLVD
	VPROLVQ
	VPSHLDVW
	VPSHRDVW
	VPSHLDW
	VPSHRDW
	VPSHLDVD
	VPSHLDVQ
	VPSHRDVD
	VPSHRDVQ
	VPSHLDD
	VPSHLDQ
	VPSHRDD
	VPSHRDQ
	VPTESTMB
	VPTESTMW
	VPTESTNMB
	VPTESTNMW
	VPTESTMD
	VPTESTMQ
	VPTESTNMD
	VPTESTNMQ
	VPCMPB
	VPCMPW
	VPCMPD
	VPCMPQ
	VPCMPLTB
	VPCMPLTW
	VPCMPLTD
	VPCMPLTQ
	VPCMPLEB
	VPCMPLEW
	VPCMPLED
	VPCMPLEQ
	VPCMPNEQB
	VPCMPNEQW
	VPCMPNEQD
	VPCMPNEQQ
	VPCMPNLTB
	VPCMPNLTW
	VPCMPNLTD
	VPCMPNLTQ
	VPCMPNLEB
	VPCMPNLEW
	VPCMPNLED
	VPCMPNLEQ
	VPCMPUB
	VPCMPUW
	VPCMPUD
	VPCMPUQ
	VPCMPEQUB
	VPCMPEQUW
	VPCMPEQUD
	VPCMPEQUQ
	VPCMPLTUB
	VPCMPLTUW
	VPCMPLTUD
	VPCMPLTUQ
	VPCMPLEUB
	VPCMPLEUW
	VPCMPLEUD
	VPCMPLEUQ
	VPCMPNEQUB
	VPCMPNEQUW
	VPCMPNEQUD
	VPCMPNEQUQ
	VPCMPNLTUB
	VPCMPNLTUW
	VPCMPNLTUD
	VPCMPNLTUQ
	VPCMPNLEUB
	VPCMPNLEUW
	VPCMPNLEUD
	VPCMPNLEUQ
	VP2INTERSECTD
	VP2INTERSECTQ
	VPMOVUSWB
	VPMOVSWB
	VPMOVWB
	VPMOVUSDB
	VPMOVSDB
	VPMOVDB
	VPMOVUSQB
	VPMOVSQB
	VPMOVQB
	VPMOVUSDW
	VPMOVSDW
	VPMOVDW
	VPMOVUSQW
	VPMOVSQW
	VPMOVQW
	VPMOVUSQD
	VPMOVSQD
	VPMOVQD
	VPDPBUSD
	VPDPBUSDS
	VPDPWSSD
	VPDPWSSDS
	VPMADD52LUQ
	VPMADD52HUQ
	VCVTNE2PS2BF16
	VDPBF16PS
	VCVTNEPS2BF16
	VPDPBUUD
	VPDPBUUDS
	VPDPBSUD
	VPDPBSUDS
	VPDPBSSD
	VPDPBSSDS
	VBCSTNEBF162PS
	VBCSTNESH2PS
	VCVTNEEBF162PS
	VCVTNEEPH2PS
	VCVTNEOBF162PS
	VCVTNEOPH2PS
	V4FMADDPS
	V4FMADDSS
	V4FNMADDPS
	V4FNMADDSS
	VP4DPWSSD
	VP4DPWSSDS
	VADDPH
	VADDSH
	VMULPH
	VMULSH
	VSUBPH
	VSUBSH
	VDIVPH
	VDIVSH
	VMINPH
	VMINSH
	VMAXPH
	VMAXSH
	VSQRTPH
	VSQRTSH
	VSCALEFPS
	VSCALEFPD
	VSCALEFSS
	VSCALEFSD
	VSCALEFPH
	VSCALEFSH
	VGETEXPPS
	VGETEXPPD
	VGETEXPSS
	VGETEXPSD
	VGETEXPPH
	VGETEXPSH
	VRCP14PS
	VRCP14PD
	VRCP14SS
	VRCP14SD
	VRSQRT14PS
	VRSQRT14PD
	VRSQRT14SS
	VRSQRT14SD
	VRCPPH
	VRCPSH
	VRSQRTPH
	VRSQRTSH
	VRCP28PS
	VRCP28PD
	VRSQRT28PS
	VRSQRT28PD
	VEXP2PS
	VEXP2PD
	VRCP28SS
	VRCP28SD
	VRSQRT28SS
	VRSQRT28SD
	VFMADD132PH
	VFMADD132SH
	VFMSUB132PH
	VFMSUB132SH
	VFNMADD132PH
	VFNMADD132SH
	VFNMSUB132PH
	VFNMSUB132SH
	VFMADDSUB132PH
	VFMSUBADD132PH
	VFMADD213PH
	VFMADD213SH
	VFMSUB213PH
	VFMSUB213SH
	VFNMADD213PH
	VFNMADD213SH
	VFNMSUB213PH
	VFNMSUB213SH
	VFMADDSUB213PH
	VFMSUBADD213PH
	VFMADD231PH
	VFMADD231SH
	VFMSUB231PH
	VFMSUB231SH
	VFNMADD231PH
	VFNMADD231SH
	VFNMSUB231PH
	VFNMSUB231SH
	VFMADDSUB231PH
	VFMSUBADD231PH
	VFMADDCPH
	VFMADDCSH
	VFCMADDCPH
	VFCMADDCSH
	VFMULCPH
	VFMULCSH
	VFCMULCPH
	VFCMULCSH
	VGETMANTPS
	VGETMANTPD
	VGETMANTSS
	VGETMANTSD
	VREDUCEPS
	VREDUCEPD
	VREDUCESS
	VREDUCESD
	VRANGEPS
	VRANGEPD
	VRANGESS
	VRANGESD
	VFIXUPIMMPS
	VFIXUPIMMPD
	VFIXUPIMMSS
	VFIXUPIMMSD
	VGETMANTPH
	VGETMANTSH
	VREDUCEPH
	VREDUCESH
	VRNDSCALEPH
	VRNDSCALESH
	VRNDSCALEPS
	VRNDSCALEPD
	VRNDSCALESS
	VRNDSCALESD
	VCMPPH
	VCMPSH
	VCMPEQPH
	VCMPEQSH
	VCMPLTPH
	VCMPLTSH
	VCMPLEPH
	VCMPLESH
	VCMPUNORDPH
	VCMPUNORDSH
	VCMPNEQPH
	VCMPNEQSH
	VCMPNLTPH
	VCMPNLTSH
	VCMPNLEPH
	VCMPNLESH
	VCMPORDPH
	VCMPORDSH
	VCMPEQ_UQPH
	VCMPEQ_UQSH
	VCMPNGEPH
	VCMPNGESH
	VCMPNGTPH
	VCMPNGTSH
	VCMPFALSEPH
	VCMPFALSESH
	VCMPNEQ_OQPH
	VCMPNEQ_OQSH
	VCMPGEPH
	VCMPGESH
	VCMPGTPH
	VCMPGTSH
	VCMPTRUEPH
	VCMPTRUESH
	VCMPEQ_OSPH
	VCMPEQ_OSSH
	VCMPLT_OQPH
	VCMPLT_OQSH
	VCMPLE_OQPH
	VCMPLE_OQSH
	VCMPUNORD_SPH
	VCMPUNORD_SSH
	VCMPNEQ_USPH
	VCMPNEQ_USSH
	VCMPNLT_UQPH
	VCMPNLT_UQSH
	VCMPNLE_UQPH
	VCMPNLE_UQSH
	VCMPORD_SPH
	VCMPORD_SSH
	VCMPEQ_USPH
	VCMPEQ_USSH
	VCMPNGE_UQPH
	VCMPNGE_UQSH
	VCMPNGT_UQPH
	VCMPNGT_UQSH
	VCMPFALSE_OSPH
	VCMPFALSE_OSSH
	VCMPNEQ_OSPH
	VCMPNEQ_OSSH
	VCMPGE_OQPH
	VCMPGE_OQSH
	VCMPGT_OQPH
	VCMPGT_OQSH
	VCMPTRUE_USPH
	VCMPTRUE_USSH
	VUCOMISH
	VCOMISH
	VFPCLASSPS
	VFPCLASSPD
	VFPCLASSPH
	VFPCLASSSS
	VFPCLASSSD
	VFPCLASSSH
	VCVTPS2UDQ
	VCVTTPS2UDQ
	VCVTPS2QQ
	VCVTTPS2QQ
	VCVTPS2UQQ
	VCVTTPS2UQQ
	VCVTPD2UDQ
	VCVTTPD2UDQ
	VCVTPD2QQ
	VCVTTPD2QQ
	VCVTPD2UQQ
	VCVTTPD2UQQ
	VCVTPH2W
	VCVTTPH2W
	VCVTPH2UW
	VCVTTPH2UW
	VCVTPH2DQ
	VCVTTPH2DQ
	VCVTPH2UDQ
	VCVTTPH2UDQ
	VCVTPH2QQ
	VCVTTPH2QQ
	VCVTPH2UQQ
	VCVTTPH2UQQ
	VCVTUDQ2PS
	VCVTQQ2PS
	VCVTUQQ2PS
	VCVTUDQ2PD
	VCVTQQ2PD
	VCVTUQQ2PD
	VCVTW2PH
	VCVTUW2PH
	VCVTDQ2PH
	VCVTUDQ2PH
	VCVTQQ2PH
	VCVTUQQ2PH
	VCVTPH2PSX
	VCVTPS2PHX
	VCVTPH2PD
	VCVTPD2PH
	VCVTSH2SS
	VCVTSS2SH
	VCVTSH2SD
	VCVTSD2SH
	VCVTSS2USI
	VCVTTSS2USI
	VCVTSD2USI
	VCVTTSD2USI
	VCVTSH2SI
	VCVTTSH2SI
	VCVTSH2USI
	VCVTTSH2USI
	VCVTSI2SH
	VCVTUSI2SS
	VCVTUSI2SH
	VCVTUSI2SD
	LLDT
	LTR
	VERR
	VERW
	LMSW
	SLDT
	STR
	SMSW
	LAR
	LSL
	LSS
	LFS
	LGS
	LCALL
	LJMP
	LRET
	SYSRET
	SYSEXIT
	SYSENTER
	INT1
	INVD
	WBNOINVD
	RSM
	GETSEC
	CLAC
	STAC
	PCONFIG
	WRMSRNS
	WRMSRLIST
	RDMSRLIST
	ENCLS
	ENCLU
	ENCLV
	XSUSLDTRK
	XRESLDTRK
	SETSSBSY
	UIRET
	TESTUI
	CLUI
	STUI
	UD0
	UD1
	SENDUIPI
	HRESET
	INVPCID
	PTWRITE
	CLRSSBSY
	CLDEMOTE
	PREFETCHWT1
	PREFETCHIT0
	PREFETCHIT1
	WRSSD
	WRSSQ
	WRUSSD
	WRUSSQ
	MONITORX
	MWAITX
	UMONITOR
	UMWAIT
	TPAUSE
	MOVDIRI
	MOVDIR64B
	ENQCMD
	ENQCMDS
	AADD
	AAND
	AOR
	AXOR
	CMPOXADD
	CMPNOXADD
	CMPBXADD
	CMPAEXADD
	CMPEXADD
	CMPNEXADD
	CMPBEXADD
	CMPAXADD
	CMPSXADD
	CMPNSXADD
	CMPPXADD
	CMPNPXADD
	CMPLXADD
	CMPGEXADD
	CMPLEXADD
	CMPGXADD
	VMCALL
	VMLAUNCH
	VMRESUME
	VMXOFF
	VMFUNC
	TDCALL
	SEAMRET
	SEAMOPS
	SEAMCALL
	VMPTRLD
	VMPTRST
	VMCLEAR
	VMXON
	VMREAD
	VMWRITE
	INVEPT
	INVVPID
	LOADIWKEY
	ENCODEKEY128
	ENCODEKEY256
	AESENC128KL
	AESENCWIDE128KL
	AESDEC128KL
	AESDECWIDE128KL
	AESENC256KL
	AESENCWIDE256KL
	AESDEC256KL
	AESDECWIDE256KL
	LDTILECFG
	STTILECFG
	TILERELEASE
	TILEZERO
	TILELOADD
	TILELOADDT1
	TILESTORED
	TDPBSSD
	TDPBSUD
	TDPBUSD
	TDPBUUD
	TDPBF16PS
	TDPFP16PS
	PI2FW
	PI2FD
	PF2IW
	PF2ID
	PFNACC
	PFPNACC
	PFCMPGE
	PFMIN
	PFRCP
	PFRSQRT
	PFSUB
	PFADD
	PFCMPGT
	PFMAX
	PFRCPIT1
	PFRSQIT1
	PFSUBR
	PFACC
	PFCMPEQ
	PFMUL
	PFRCPIT2
	PMULHRW
	PSWAPD
	PAVGUSB
	FEMMS
	MOVNTSS
	MOVNTSD
	EXTRQ
	INSERTQ
	VMRUN
	VMLOAD
	VMSAVE
	INVLPGA
	CLZERO
	INVLPGB
	PSMASH
	PVALIDATE
	VMMCALL
	VMGEXIT
	STGI
	CLGI
	SKINIT
	TLBSYNC
	RDPRU
	MCOMMIT
	RMPUPDATE
	RMPADJUST
	RMPQUERY
	VFMADDPS
	VFMADDPD
	VFMADDSS
	VFMADDSD
	VFMSUBPS
	VFMSUBPD
	VFMSUBSS
	VFMSUBSD
	VFNMADDPS
	VFNMADDPD
	VFNMADDSS
	VFNMADDSD
	VFNMSUBPS
	VFNMSUBPD
	VFNMSUBSS
	VFNMSUBSD
	VFMADDSUBPS
	VFMADDSUBPD
	VFMSUBADDPS
	VFMSUBADDPD
	VPMACSSWW
	VPMACSSWD
	VPMACSSDQL
	VPMACSSDD
	VPMACSSDQH
	VPMACSWW
	VPMACSWD
	VPMACSDQL
	VPMACSDD
	VPMACSDQH
	VPMADCSSWD
	VPMADCSWD
	VPCMOV
	VPPERM
	VPROTB
	VPROTW
	VPROTD
	VPROTQ
	VPSHLB
	VPSHLW
	VPSHLD
	VPSHLQ
	VPSHAB
	VPSHAW
	VPSHAD
	VPSHAQ
	VPHADDBW
	VPHADDBD
	VPHADDBQ
	VPHADDWD
	VPHADDWQ
	VPHADDDQ
	VPHSUBBW
	VPHSUBWD
	VPHSUBDQ
	VPHADDUBW
	VPHADDUBD
	VPHADDUBQ
	VPHADDUWD
	VPHADDUWQ
	VPHADDUDQ
	VFRCZPS
	VFRCZPD
	VFRCZSS
	VFRCZSD
	VPCOMB
	VPCOMLTB
	VPCOMLEB
	VPCOMGTB
	VPCOMGEB
	VPCOMEQB
	VPCOMNEQB
	VPCOMFALSEB
	VPCOMTRUEB
	VPCOMW
	VPCOMLTW
	VPCOMLEW
	VPCOMGTW
	VPCOMGEW
	VPCOMEQW
	VPCOMNEQW
	VPCOMFALSEW
	VPCOMTRUEW
	VPCOMD
	VPCOMLTD
	VPCOMLED
	VPCOMGTD
	VPCOMGED
	VPCOMEQD
	VPCOMNEQD
	VPCOMFALSED
	VPCOMTRUED
	VPCOMQ
	VPCOMLTQ
	VPCOMLEQ
	VPCOMGTQ
	VPCOMGEQ
	VPCOMEQQ
	VPCOMNEQQ
	VPCOMFALSEQ
	VPCOMTRUEQ
	VPCOMUB
	VPCOMLTUB
	VPCOMLEUB
	VPCOMGTUB
	VPCOMGEUB
	VPCOMEQUB
	VPCOMNEQUB
	VPCOMFALSEUB
	VPCOMTRUEUB
	VPCOMUW
	VPCOMLTUW
	VPCOMLEUW
	VPCOMGTUW
	VPCOMGEUW
	VPCOMEQUW
	VPCOMNEQUW
	VPCOMFALSEUW
	VPCOMTRUEUW
	VPCOMUD
	VPCOMLTUD
	VPCOMLEUD
	VPCOMGTUD
	VPCOMGEUD
	VPCOMEQUD
	VPCOMNEQUD
	VPCOMFALSEUD
	VPCOMTRUEUD
	VPCOMUQ
	VPCOMLTUQ
	VPCOMLEUQ
	VPCOMGTUQ
	VPCOMGEUQ
	VPCOMEQUQ
	VPCOMNEQUQ
	VPCOMFALSEUQ
	VPCOMTRUEUQ
	BLCFILL
	BLSFILL
	BLCS
	TZMSK
	BLCIC
	BLSIC
	T1MSKC
	BLCMSK
	BLCI
	LLWPCB
	SLWPCB
	LWPINS
	LWPVAL
	XSTORE
	XCRYPTECB
	XCRYPTCBC
	XCRYPTCTR
	XCRYPTCFB
	XCRYPTOFB
	MONTMUL
	XSHA1
	XSHA256
)

var forms = [...]form{
	{0, 15, 15, 0x0, 0, 0x89, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x8b, 0x0, sized, operationSize, 0, 0}, {2, 6, 6, 0x0, 0, 0xb8, 0x0, sized, 0, 0, 0}, {2, 1, 1, 0x0, 0, 0xb0, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0xc7, 0x0, sized, operationSize, 0, 0}, {4, 8, 8, 0x0, 0, 0xb8, 0x0, sized, 0, 0, 0}, {5, 6, 6, 0x0, 0, 0x8c, 0x0, sized, 0, 0, 0}, {6, 31, 8, 0x0, 0, 0x8c, 0x0, 0, 0, 0, 0}, {7, 31, 2, 0x0, 0, 0x8c, 0x0, 0, 2, 0, 0}, {8, 31, 2, 0x0, 0, 0x8e, 0x0, 0, 2, 0, 0}, {9, 31, 12, 0x0, 0, 0x8e, 0x0, 0, 0, 0, 0}, {10, 31, 8, 0x0, 1, 0x20, 0x0, 0, 0, 0, 0}, {11, 31, 8, 0x0, 1, 0x22, 0x0, 0, 0, 0, 0}, {12, 31, 8, 0x0, 1, 0x21, 0x0, 0, 0, 0, 0}, {13, 31, 8, 0x0, 1, 0x23, 0x0, 0, 0, 0, 0}, {14, 15, 15, 0x0, 0, 0xa1, 0x0, sized, operationSize, 0, 0}, {15, 15, 15, 0x0, 0, 0xa3, 0x0, sized, operationSize, 0, 0}, // mov
	{4, 8, 8, 0x0, 0, 0xb8, 0x0, sized, 0, 0, 0}, {14, 15, 15, 0x0, 0, 0xa1, 0x0, sized, operationSize, 0, 0}, {15, 15, 15, 0x0, 0, 0xa3, 0x0, sized, operationSize, 0, 0}, // movabs
	{16, 14, 14, 0x0, 1, 0xb6, 0x0, sized, 1, 0, 0},                                                                                                // movzb
	{17, 12, 12, 0x0, 1, 0xb7, 0x0, sized, 2, 0, 0},                                                                                                // movzw
	{16, 14, 14, 0x0, 1, 0xbe, 0x0, sized, 1, 0, 0},                                                                                                // movsb
	{17, 12, 12, 0x0, 1, 0xbf, 0x0, sized, 2, 0, 0},                                                                                                // movsw
	{18, 8, 8, 0x0, 0, 0x63, 0x0, sized, 4, 0, 0},                                                                                                  // movsl
	{16, 14, 14, 0x0, 1, 0xb6, 0x0, sized | unsuffixed, 1, 0, stated | assumed}, {17, 14, 14, 0x0, 1, 0xb7, 0x0, sized | unsuffixed, 2, 0, stated}, // movzx
	{16, 14, 14, 0x0, 1, 0xbe, 0x0, sized | unsuffixed, 1, 0, stated | assumed}, {17, 14, 14, 0x0, 1, 0xbf, 0x0, sized | unsuffixed, 2, 0, stated}, {18, 12, 12, 0x0, 0, 0x63, 0x0, sized | unsuffixed, 4, 0, stated}, // movsx
	{16, 14, 14, 0x0, 1, 0xb6, 0x0, sized | unsuffixed, 1, 0, 0},                                                                                                                                                                                                                                  // movzxb
	{17, 14, 14, 0x0, 1, 0xb7, 0x0, sized | unsuffixed, 2, 0, 0},                                                                                                                                                                                                                                  // movzxw
	{16, 14, 14, 0x0, 1, 0xbe, 0x0, sized | unsuffixed, 1, 0, 0},                                                                                                                                                                                                                                  // movsxb
	{17, 14, 14, 0x0, 1, 0xbf, 0x0, sized | unsuffixed, 2, 0, 0},                                                                                                                                                                                                                                  // movsxw
	{18, 12, 12, 0x0, 0, 0x63, 0x0, sized | unsuffixed, 4, 0, 0},                                                                                                                                                                                                                                  // movsxl
	{18, 14, 14, 0x0, 0, 0x63, 0x0, sized | unsuffixed, 4, 0, 0},                                                                                                                                                                                                                                  // movsxd
	{19, 14, 14, 0x0, 0, 0x8d, 0x0, sized, 0, 0, 0},                                                                                                                                                                                                                                               // lea
	{0, 15, 15, 0x0, 0, 0x1, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x3, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x0, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x5, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x0, sized, operationSize, 0, 0}, // add
	{0, 15, 15, 0x0, 0, 0x9, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0xb, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x1, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0xd, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x1, sized, operationSize, 0, 0}, // or
	{0, 15, 15, 0x0, 0, 0x11, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x13, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x2, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x15, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x2, sized, operationSize, 0, 0}, // adc
	{0, 15, 15, 0x0, 0, 0x19, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x1b, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x3, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x1d, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x3, sized, operationSize, 0, 0}, // sbb
	{0, 15, 15, 0x0, 0, 0x21, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x23, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x4, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x25, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x4, sized, operationSize, 0, 0}, // and
	{0, 15, 15, 0x0, 0, 0x29, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x2b, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x5, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x2d, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x5, sized, operationSize, 0, 0}, // sub
	{0, 15, 15, 0x0, 0, 0x31, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x33, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x6, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x35, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x6, sized, operationSize, 0, 0}, // xor
	{0, 15, 15, 0x0, 0, 0x39, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x3b, 0x0, sized, operationSize, 0, 0}, {20, 14, 14, 0x0, 0, 0x83, 0x7, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0x3d, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0x81, 0x7, sized, operationSize, 0, 0}, // cmp
	{22, 15, 15, 0x0, 0, 0x31, 0x0, sized, 0, 0, 0},                                                                                                                                                                                     // clr
	{0, 15, 15, 0x0, 0, 0x85, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x85, 0x0, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0xa9, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0xf7, 0x0, sized, operationSize, 0, 0}, // test
	{1, 14, 14, 0x0, 1, 0xaf, 0x0, sized, operationSize, 0, 0}, {23, 14, 14, 0x0, 0, 0x6b, 0x0, sized, operationSize, 0, 0}, {24, 14, 14, 0x0, 0, 0x69, 0x0, sized, operationSize, 0, 0}, {25, 14, 14, 0x0, 0, 0x6b, 0x0, sized, 0, 0, 0}, {26, 14, 14, 0x0, 0, 0x69, 0x0, sized, 0, 0, 0}, {27, 15, 15, 0x0, 0, 0xf7, 0x5, sized, operationSize, 0, 0}, // imul
	{27, 15, 15, 0x0, 0, 0xff, 0x0, sized, operationSize, 0, 0},                                                              // inc
	{27, 15, 15, 0x0, 0, 0xff, 0x1, sized, operationSize, 0, 0},                                                              // dec
	{27, 15, 15, 0x0, 0, 0xf7, 0x2, sized, operationSize, 0, 0},                                                              // not
	{27, 15, 15, 0x0, 0, 0xf7, 0x3, sized, operationSize, 0, 0},                                                              // neg
	{27, 15, 15, 0x0, 0, 0xf7, 0x4, sized, operationSize, 0, 0},                                                              // mul
	{27, 15, 15, 0x0, 0, 0xf7, 0x6, sized, operationSize, 0, 0}, {28, 15, 15, 0x0, 0, 0xf7, 0x6, sized, operationSize, 0, 0}, // div
	{27, 15, 15, 0x0, 0, 0xf7, 0x7, sized, operationSize, 0, 0}, {28, 15, 15, 0x0, 0, 0xf7, 0x7, sized, operationSize, 0, 0}, // idiv
	{29, 15, 15, 0x0, 0, 0xd1, 0x0, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x0, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x0, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x0, sized, operationSize, 0, 0}, // rol
	{29, 15, 15, 0x0, 0, 0xd1, 0x1, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x1, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x1, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x1, sized, operationSize, 0, 0}, // ror
	{29, 15, 15, 0x0, 0, 0xd1, 0x2, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x2, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x2, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x2, sized, operationSize, 0, 0}, // rcl
	{29, 15, 15, 0x0, 0, 0xd1, 0x3, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x3, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x3, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x3, sized, operationSize, 0, 0}, // rcr
	{29, 15, 15, 0x0, 0, 0xd1, 0x4, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x4, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x4, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x4, sized, operationSize, 0, 0}, // shl
	{29, 15, 15, 0x0, 0, 0xd1, 0x5, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x5, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x5, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x5, sized, operationSize, 0, 0}, // shr
	{29, 15, 15, 0x0, 0, 0xd1, 0x7, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xc1, 0x7, sized, operationSize, 0, 0}, {31, 15, 15, 0x0, 0, 0xd3, 0x7, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xd1, 0x7, sized, operationSize, 0, 0}, // sar
	{32, 14, 14, 0x0, 1, 0xa4, 0x0, sized, operationSize, 0, 0}, {33, 14, 14, 0x0, 1, 0xa5, 0x0, sized, operationSize, 0, 0}, {0, 14, 14, 0x0, 1, 0xa5, 0x0, sized, operationSize, 0, 0}, // shld
	{32, 14, 14, 0x0, 1, 0xac, 0x0, sized, operationSize, 0, 0}, {33, 14, 14, 0x0, 1, 0xad, 0x0, sized, operationSize, 0, 0}, {0, 14, 14, 0x0, 1, 0xad, 0x0, sized, operationSize, 0, 0}, // shrd
	{0, 14, 14, 0x0, 1, 0xa3, 0x0, sized, operationSize, 0, 0}, {30, 14, 14, 0x0, 1, 0xba, 0x4, sized, operationSize, 0, 0}, // bt
	{0, 14, 14, 0x0, 1, 0xab, 0x0, sized, operationSize, 0, 0}, {30, 14, 14, 0x0, 1, 0xba, 0x5, sized, operationSize, 0, 0}, // bts
	{0, 14, 14, 0x0, 1, 0xb3, 0x0, sized, operationSize, 0, 0}, {30, 14, 14, 0x0, 1, 0xba, 0x6, sized, operationSize, 0, 0}, // btr
	{0, 14, 14, 0x0, 1, 0xbb, 0x0, sized, operationSize, 0, 0}, {30, 14, 14, 0x0, 1, 0xba, 0x7, sized, operationSize, 0, 0}, // btc
	{1, 14, 14, 0x0, 1, 0xbc, 0x0, sized, operationSize, 0, 0},                                                               // bsf
	{1, 14, 14, 0x0, 1, 0xbd, 0x0, sized, operationSize, 0, 0},                                                               // bsr
	{1, 14, 14, 0xf3, 1, 0xbc, 0x0, sized, operationSize, 0, 0},                                                              // tzcnt
	{1, 14, 14, 0xf3, 1, 0xbd, 0x0, sized, operationSize, 0, 0},                                                              // lzcnt
	{1, 14, 14, 0xf3, 1, 0xb8, 0x0, sized, operationSize, 0, 0},                                                              // popcnt
	{1, 12, 12, 0x66, 2, 0xf6, 0x0, sized, operationSize, 0, 0},                                                              // adcx
	{1, 12, 12, 0xf3, 2, 0xf6, 0x0, sized, operationSize, 0, 0},                                                              // adox
	{34, 12, 12, 0x0, 1, 0xc8, 0x0, sized, 0, 0, 0},                                                                          // bswap
	{19, 14, 14, 0x0, 2, 0xf0, 0x0, sized, operationSize, 0, 0}, {35, 14, 14, 0x0, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, // movbe
	{35, 12, 12, 0x0, 1, 0xc3, 0x0, sized, operationSize, 0, 0},                                                                                                                               // movnti
	{36, 7, 7, 0xf2, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, {37, 8, 8, 0xf2, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, {37, 1, 1, 0xf2, 2, 0xf0, 0x0, sized | wide, operationSize, 0, 0}, // crc32
	{38, 14, 14, 0x0, 0, 0x90, 0x0, sized, 0, 0, 0}, {39, 14, 14, 0x0, 0, 0x90, 0x0, sized, 0, 0, 0}, {0, 15, 15, 0x0, 0, 0x87, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x87, 0x0, sized, operationSize, 0, 0}, // xchg
	{0, 15, 15, 0x0, 1, 0xc1, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // xadd
	{0, 15, 15, 0x0, 1, 0xb1, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // cmpxchg
	{40, 31, 8, 0x0, 1, 0xc7, 0x1, 0, 8, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // cmpxchg8b
	{40, 31, 0, 0x0, 1, 0xc7, 0x1, wide, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                               // cmpxchg16b
	{34, 2, 2, 0x0, 0, 0x50, 0x0, sized, 0, 0, 0}, {41, 31, 8, 0x0, 0, 0x50, 0x0, 0, 0, 0, 0}, {40, 2, 2, 0x0, 0, 0xff, 0x6, sized, operationSize, 0, 0}, {40, 31, 8, 0x0, 0, 0xff, 0x6, 0, 8, 0, 0}, {42, 31, 8, 0x0, 0, 0x6a, 0x0, 0, 0, 0, 0}, {43, 31, 8, 0x0, 0, 0x68, 0x0, 0, 0, 0, 0}, {42, 2, 2, 0x0, 0, 0x6a, 0x0, sized, 0, 0, 0}, {44, 2, 2, 0x0, 0, 0x68, 0x0, sized, 0, 0, 0}, {45, 31, 8, 0x0, 1, 0xa0, 0x0, 0, 0, 0, 0}, {46, 31, 8, 0x0, 1, 0xa8, 0x0, 0, 0, 0, 0}, {45, 2, 2, 0x0, 1, 0xa0, 0x0, sized, 0, 0, 0}, {46, 2, 2, 0x0, 1, 0xa8, 0x0, sized, 0, 0, 0}, // push
	{34, 2, 2, 0x0, 0, 0x58, 0x0, sized, 0, 0, 0}, {41, 31, 8, 0x0, 0, 0x58, 0x0, 0, 0, 0, 0}, {40, 2, 2, 0x0, 0, 0x8f, 0x0, sized, operationSize, 0, 0}, {40, 31, 8, 0x0, 0, 0x8f, 0x0, 0, 8, 0, 0}, {45, 31, 8, 0x0, 1, 0xa1, 0x0, 0, 0, 0, 0}, {46, 31, 8, 0x0, 1, 0xa9, 0x0, 0, 0, 0, 0}, {45, 2, 2, 0x0, 1, 0xa1, 0x0, sized, 0, 0, 0}, {46, 2, 2, 0x0, 1, 0xa9, 0x0, sized, 0, 0, 0}, // pop
	{47, 31, 8, 0x0, 0, 0x9c, 0x0, 0, 0, 0, 0}, {47, 2, 2, 0x0, 0, 0x9c, 0x0, sized, 0, 0, 0}, // pushf
	{47, 31, 8, 0x0, 0, 0x9d, 0x0, 0, 0, 0, 0}, {47, 2, 2, 0x0, 0, 0x9d, 0x0, sized, 0, 0, 0}, // popf
	{48, 31, 8, 0x0, 0, 0xc8, 0x0, 0, 0, 0, unreversed}, {48, 2, 2, 0x0, 0, 0xc8, 0x0, sized, 0, 0, unreversed}, // enter
	{47, 31, 8, 0x0, 0, 0xc9, 0x0, 0, 0, 0, 0}, {47, 2, 2, 0x0, 0, 0xc9, 0x0, sized, 0, 0, 0}, // leave
	{47, 31, 8, 0x0, 0, 0xc3, 0x0, 0, 0, 0, 0}, {47, 2, 2, 0x0, 0, 0xc3, 0x0, sized, 0, 0, 0}, {49, 31, 8, 0x0, 0, 0xc2, 0x0, 0, 0, 0, 0}, {49, 2, 2, 0x0, 0, 0xc2, 0x0, sized, 0, 0, 0}, // ret
	{50, 31, 8, 0x0, 0, 0xe8, 0x0, 0, 0, 0, 0}, {51, 31, 8, 0x0, 0, 0xff, 0x2, 0, 8, 0, 0}, {27, 2, 2, 0x0, 0, 0xff, 0x2, sized, operationSize, 0, 0}, {40, 31, 0, 0x0, 0, 0xff, 0x3, 0, 6, 0, stated}, {40, 31, 0, 0x0, 0, 0xff, 0x3, 0, 4, 0, stated | data16}, // call
	{50, 31, 0, 0x0, 0, 0xe9, 0x0, 0, 0, 0, 0}, {51, 31, 8, 0x0, 0, 0xff, 0x4, 0, 8, 0, 0}, {27, 2, 2, 0x0, 0, 0xff, 0x4, sized, operationSize, 0, 0}, {40, 31, 0, 0x0, 0, 0xff, 0x5, 0, 6, 0, stated}, {40, 31, 0, 0x0, 0, 0xff, 0x5, 0, 4, 0, stated | data16}, // jmp
	{52, 31, 0, 0x0, 0, 0xe3, 0x0, 0, 0, 0, 0},                                                  // jrcxz
	{52, 31, 0, 0x67, 0, 0xe3, 0x0, 0, 0, 0, 0},                                                 // jecxz
	{52, 31, 8, 0x0, 0, 0xe2, 0x0, 0, 0, 0, 0},                                                  // loop
	{52, 31, 0, 0x67, 0, 0xe2, 0x0, 0, 0, 0, 0},                                                 // loopl
	{52, 31, 8, 0x0, 0, 0xe1, 0x0, 0, 0, 0, 0},                                                  // loope
	{52, 31, 0, 0x67, 0, 0xe1, 0x0, 0, 0, 0, 0},                                                 // loopel
	{52, 31, 8, 0x0, 0, 0xe0, 0x0, 0, 0, 0, 0},                                                  // loopne
	{52, 31, 0, 0x67, 0, 0xe0, 0x0, 0, 0, 0, 0},                                                 // loopnel
	{50, 31, 0, 0x0, 1, 0x80, 0x0, 0, 0, 0, 0},                                                  // jo
	{50, 31, 0, 0x0, 1, 0x81, 0x0, 0, 0, 0, 0},                                                  // jno
	{50, 31, 0, 0x0, 1, 0x82, 0x0, 0, 0, 0, 0},                                                  // jb
	{50, 31, 0, 0x0, 1, 0x83, 0x0, 0, 0, 0, 0},                                                  // jae
	{50, 31, 0, 0x0, 1, 0x84, 0x0, 0, 0, 0, 0},                                                  // je
	{50, 31, 0, 0x0, 1, 0x85, 0x0, 0, 0, 0, 0},                                                  // jne
	{50, 31, 0, 0x0, 1, 0x86, 0x0, 0, 0, 0, 0},                                                  // jbe
	{50, 31, 0, 0x0, 1, 0x87, 0x0, 0, 0, 0, 0},                                                  // ja
	{50, 31, 0, 0x0, 1, 0x88, 0x0, 0, 0, 0, 0},                                                  // js
	{50, 31, 0, 0x0, 1, 0x89, 0x0, 0, 0, 0, 0},                                                  // jns
	{50, 31, 0, 0x0, 1, 0x8a, 0x0, 0, 0, 0, 0},                                                  // jp
	{50, 31, 0, 0x0, 1, 0x8b, 0x0, 0, 0, 0, 0},                                                  // jnp
	{50, 31, 0, 0x0, 1, 0x8c, 0x0, 0, 0, 0, 0},                                                  // jl
	{50, 31, 0, 0x0, 1, 0x8d, 0x0, 0, 0, 0, 0},                                                  // jge
	{50, 31, 0, 0x0, 1, 0x8e, 0x0, 0, 0, 0, 0},                                                  // jle
	{50, 31, 0, 0x0, 1, 0x8f, 0x0, 0, 0, 0, 0},                                                  // jg
	{53, 31, 1, 0x0, 1, 0x90, 0x0, 0, 1, 0, 0},                                                  // seto
	{53, 31, 1, 0x0, 1, 0x91, 0x0, 0, 1, 0, 0},                                                  // setno
	{53, 31, 1, 0x0, 1, 0x92, 0x0, 0, 1, 0, 0},                                                  // setb
	{53, 31, 1, 0x0, 1, 0x93, 0x0, 0, 1, 0, 0},                                                  // setae
	{53, 31, 1, 0x0, 1, 0x94, 0x0, 0, 1, 0, 0},                                                  // sete
	{53, 31, 1, 0x0, 1, 0x95, 0x0, 0, 1, 0, 0},                                                  // setne
	{53, 31, 1, 0x0, 1, 0x96, 0x0, 0, 1, 0, 0},                                                  // setbe
	{53, 31, 1, 0x0, 1, 0x97, 0x0, 0, 1, 0, 0},                                                  // seta
	{53, 31, 1, 0x0, 1, 0x98, 0x0, 0, 1, 0, 0},                                                  // sets
	{53, 31, 1, 0x0, 1, 0x99, 0x0, 0, 1, 0, 0},                                                  // setns
	{53, 31, 1, 0x0, 1, 0x9a, 0x0, 0, 1, 0, 0},                                                  // setp
	{53, 31, 1, 0x0, 1, 0x9b, 0x0, 0, 1, 0, 0},                                                  // setnp
	{53, 31, 1, 0x0, 1, 0x9c, 0x0, 0, 1, 0, 0},                                                  // setl
	{53, 31, 1, 0x0, 1, 0x9d, 0x0, 0, 1, 0, 0},                                                  // setge
	{53, 31, 1, 0x0, 1, 0x9e, 0x0, 0, 1, 0, 0},                                                  // setle
	{53, 31, 1, 0x0, 1, 0x9f, 0x0, 0, 1, 0, 0},                                                  // setg
	{1, 14, 14, 0x0, 1, 0x40, 0x0, sized, operationSize, 0, 0},                                  // cmovo
	{1, 14, 14, 0x0, 1, 0x41, 0x0, sized, operationSize, 0, 0},                                  // cmovno
	{1, 14, 14, 0x0, 1, 0x42, 0x0, sized, operationSize, 0, 0},                                  // cmovb
	{1, 14, 14, 0x0, 1, 0x43, 0x0, sized, operationSize, 0, 0},                                  // cmovae
	{1, 14, 14, 0x0, 1, 0x44, 0x0, sized, operationSize, 0, 0},                                  // cmove
	{1, 14, 14, 0x0, 1, 0x45, 0x0, sized, operationSize, 0, 0},                                  // cmovne
	{1, 14, 14, 0x0, 1, 0x46, 0x0, sized, operationSize, 0, 0},                                  // cmovbe
	{1, 14, 14, 0x0, 1, 0x47, 0x0, sized, operationSize, 0, 0},                                  // cmova
	{1, 14, 14, 0x0, 1, 0x48, 0x0, sized, operationSize, 0, 0},                                  // cmovs
	{1, 14, 14, 0x0, 1, 0x49, 0x0, sized, operationSize, 0, 0},                                  // cmovns
	{1, 14, 14, 0x0, 1, 0x4a, 0x0, sized, operationSize, 0, 0},                                  // cmovp
	{1, 14, 14, 0x0, 1, 0x4b, 0x0, sized, operationSize, 0, 0},                                  // cmovnp
	{1, 14, 14, 0x0, 1, 0x4c, 0x0, sized, operationSize, 0, 0},                                  // cmovl
	{1, 14, 14, 0x0, 1, 0x4d, 0x0, sized, operationSize, 0, 0},                                  // cmovge
	{1, 14, 14, 0x0, 1, 0x4e, 0x0, sized, operationSize, 0, 0},                                  // cmovle
	{1, 14, 14, 0x0, 1, 0x4f, 0x0, sized, operationSize, 0, 0},                                  // cmovg
	{47, 31, 4, 0x0, 0, 0xcf, 0x0, 0, 0, 0, 0}, {47, 10, 10, 0x0, 0, 0xcf, 0x0, sized, 0, 0, 0}, // iret
	{47, 15, 15, 0x0, 0, 0xa5, 0x0, sized, 0, 0, 0}, {54, 15, 15, 0x0, 0, 0xa5, 0x0, sized, operationSize, 0, 0}, // movs
	{47, 15, 15, 0x0, 0, 0xa7, 0x0, sized, 0, 0, 0}, {55, 15, 15, 0x0, 0, 0xa7, 0x0, sized, operationSize, 0, 0}, // cmps
	{47, 15, 15, 0x0, 0, 0xab, 0x0, sized, 0, 0, 0}, {56, 15, 15, 0x0, 0, 0xab, 0x0, sized, operationSize, 0, 0}, {59, 15, 15, 0x0, 0, 0xab, 0x0, sized, operationSize, 0, 0}, // stos
	{47, 15, 15, 0x0, 0, 0xad, 0x0, sized, 0, 0, 0}, {57, 15, 15, 0x0, 0, 0xad, 0x0, sized, operationSize, 0, 0}, {60, 15, 15, 0x0, 0, 0xad, 0x0, sized, operationSize, 0, 0}, // lods
	{47, 15, 15, 0x0, 0, 0xaf, 0x0, sized, 0, 0, 0}, {58, 15, 15, 0x0, 0, 0xaf, 0x0, sized, operationSize, 0, 0}, {59, 15, 15, 0x0, 0, 0xaf, 0x0, sized, operationSize, 0, 0}, // scas
	{47, 7, 7, 0x0, 0, 0x6d, 0x0, sized, 0, 0, 0}, {61, 7, 7, 0x0, 0, 0x6d, 0x0, sized, operationSize, 0, 0}, // ins
	{47, 7, 7, 0x0, 0, 0x6f, 0x0, sized, 0, 0, 0}, {62, 7, 7, 0x0, 0, 0x6f, 0x0, sized, operationSize, 0, 0}, // outs
	{63, 31, 1, 0x0, 0, 0xd7, 0x0, 0, 0, 0, 0}, {47, 31, 1, 0x0, 0, 0xd7, 0x0, 0, 0, 0, 0}, // xlat
	{64, 7, 7, 0x0, 0, 0xe5, 0x0, sized, 0, 0, 0}, {65, 7, 7, 0x0, 0, 0xed, 0x0, sized, 0, 0, 0}, {66, 7, 7, 0x0, 0, 0xe5, 0x0, sized, 0, 0, 0}, {67, 7, 7, 0x0, 0, 0xed, 0x0, sized, 0, 0, 0}, // in
	{64, 7, 7, 0x0, 0, 0xe7, 0x0, sized, 0, 0, 0}, {65, 7, 7, 0x0, 0, 0xef, 0x0, sized, 0, 0, 0}, {68, 7, 7, 0x0, 0, 0xe7, 0x0, sized, 0, 0, 0}, {69, 7, 7, 0x0, 0, 0xef, 0x0, sized, 0, 0, 0}, // out
	{47, 31, 0, 0x66, 0, 0x98, 0x0, 0, 0, 0, 0},                                                             // cbtw
	{47, 31, 0, 0x0, 0, 0x98, 0x0, 0, 0, 0, 0},                                                              // cwtl
	{47, 31, 0, 0x0, 0, 0x98, 0x0, wide, 0, 0, 0},                                                           // cltq
	{47, 31, 0, 0x66, 0, 0x99, 0x0, 0, 0, 0, 0},                                                             // cwtd
	{47, 31, 0, 0x0, 0, 0x99, 0x0, 0, 0, 0, 0},                                                              // cltd
	{47, 31, 0, 0x0, 0, 0x99, 0x0, wide, 0, 0, 0},                                                           // cqto
	{47, 31, 0, 0x0, 0, 0x90, 0x0, 0, 0, 0, 0}, {27, 14, 14, 0x0, 1, 0x1f, 0x0, sized, operationSize, 0, 0}, // nop
	{47, 31, 0, 0xf3, 0, 0x90, 0x0, 0, 0, 0, 0},                                                                                                                                         // pause
	{47, 31, 0, 0x0, 0, 0xf4, 0x0, 0, 0, 0, 0},                                                                                                                                          // hlt
	{47, 31, 0, 0x0, 0, 0xcc, 0x0, 0, 0, 0, 0},                                                                                                                                          // int3
	{47, 31, 0, 0x0, 1, 0xb, 0x0, 0, 0, 0, 0},                                                                                                                                           // ud2
	{47, 31, 0, 0x0, 0, 0xf8, 0x0, 0, 0, 0, 0},                                                                                                                                          // clc
	{47, 31, 0, 0x0, 0, 0xf9, 0x0, 0, 0, 0, 0},                                                                                                                                          // stc
	{47, 31, 0, 0x0, 0, 0xf5, 0x0, 0, 0, 0, 0},                                                                                                                                          // cmc
	{47, 31, 0, 0x0, 0, 0xfc, 0x0, 0, 0, 0, 0},                                                                                                                                          // cld
	{47, 31, 0, 0x0, 0, 0xfd, 0x0, 0, 0, 0, 0},                                                                                                                                          // std
	{47, 31, 0, 0x0, 0, 0xfa, 0x0, 0, 0, 0, 0},                                                                                                                                          // cli
	{47, 31, 0, 0x0, 0, 0xfb, 0x0, 0, 0, 0, 0},                                                                                                                                          // sti
	{47, 31, 0, 0x0, 0, 0x9f, 0x0, 0, 0, 0, 0},                                                                                                                                          // lahf
	{47, 31, 0, 0x0, 0, 0x9e, 0x0, 0, 0, 0, 0},                                                                                                                                          // sahf
	{47, 31, 0, 0x0, 1, 0x5, 0x0, 0, 0, 0, 0},                                                                                                                                           // syscall
	{47, 31, 0, 0x0, 1, 0xa2, 0x0, 0, 0, 0, 0},                                                                                                                                          // cpuid
	{47, 31, 0, 0x0, 1, 0x31, 0x0, 0, 0, 0, 0},                                                                                                                                          // rdtsc
	{47, 31, 0, 0x0, 1, 0x1, 0xf9, hasTail, 0, 0, 0},                                                                                                                                    // rdtscp
	{47, 31, 0, 0x0, 1, 0x33, 0x0, 0, 0, 0, 0},                                                                                                                                          // rdpmc
	{47, 31, 0, 0x0, 1, 0x32, 0x0, 0, 0, 0, 0},                                                                                                                                          // rdmsr
	{47, 31, 0, 0x0, 1, 0x30, 0x0, 0, 0, 0, 0},                                                                                                                                          // wrmsr
	{47, 31, 0, 0x0, 1, 0xae, 0xe8, hasTail, 0, 0, 0},                                                                                                                                   // lfence
	{47, 31, 0, 0x0, 1, 0xae, 0xf0, hasTail, 0, 0, 0},                                                                                                                                   // mfence
	{47, 31, 0, 0x0, 1, 0xae, 0xf8, hasTail, 0, 0, 0},                                                                                                                                   // sfence
	{47, 31, 0, 0x0, 1, 0x1, 0xd0, hasTail, 0, 0, 0},                                                                                                                                    // xgetbv
	{47, 31, 0, 0x0, 1, 0x1, 0xd1, hasTail, 0, 0, 0},                                                                                                                                    // xsetbv
	{47, 31, 0, 0x0, 1, 0x1, 0xd5, hasTail, 0, 0, 0},                                                                                                                                    // xend
	{47, 31, 0, 0x0, 1, 0x1, 0xd6, hasTail, 0, 0, 0},                                                                                                                                    // xtest
	{47, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, 0}, {232, 31, 12, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed}, {233, 31, 12, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed | addr32}, // monitor
	{47, 31, 0, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, 0}, {234, 31, 12, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, unreversed}, // mwait
	{47, 31, 0, 0x0, 1, 0x1, 0xf8, hasTail, 0, 0, 0},                                                                                       // swapgs
	{47, 31, 0, 0x0, 1, 0x9, 0x0, 0, 0, 0, 0},                                                                                              // wbinvd
	{47, 31, 0, 0x0, 1, 0x6, 0x0, 0, 0, 0, 0},                                                                                              // clts
	{47, 31, 0, 0x0, 1, 0x1, 0xee, hasTail, 0, 0, 0},                                                                                       // rdpkru
	{47, 31, 0, 0x0, 1, 0x1, 0xef, hasTail, 0, 0, 0},                                                                                       // wrpkru
	{47, 31, 0, 0x0, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                       // serialize
	{47, 31, 0, 0xf3, 1, 0x1e, 0xfa, hasTail, 0, 0, 0},                                                                                     // endbr64
	{47, 31, 0, 0xf3, 1, 0x1e, 0xfb, hasTail, 0, 0, 0},                                                                                     // endbr32
	{47, 31, 0, 0xf3, 1, 0x1, 0xea, hasTail, 0, 0, 0},                                                                                      // saveprevssp
	{47, 31, 0, 0x0, 1, 0x77, 0x0, 0, 0, 0, 0},                                                                                             // emms
	{47, 31, 0, 0x0, 1, 0x77, 0x0, vex, 0, 0, 0},                                                                                           // vzeroupper
	{47, 31, 0, 0x0, 1, 0x77, 0x0, vex | long, 0, 0, 0},                                                                                    // vzeroall
	{64, 31, 0, 0x0, 0, 0xcd, 0x0, 0, 0, 0, 0},                                                                                             // int
	{64, 31, 0, 0x0, 0, 0xc6, 0xf8, hasTail, 0, 0, 0},                                                                                      // xabort
	{50, 31, 0, 0x0, 0, 0xc7, 0xf8, hasTail, 0, 0, 0},                                                                                      // xbegin
	{70, 14, 14, 0x0, 1, 0xc7, 0x6, sized | unsuffixed, 0, 0, 0},                                                                           // rdrand
	{70, 14, 14, 0x0, 1, 0xc7, 0x7, sized | unsuffixed, 0, 0, 0},                                                                           // rdseed
	{71, 31, 0, 0xf3, 1, 0xc7, 0x7, 0, 0, 0, 0},                                                                                            // rdpid
	{70, 12, 12, 0xf3, 1, 0xae, 0x0, sized | unsuffixed, 0, 0, 0},                                                                          // rdfsbase
	{70, 12, 12, 0xf3, 1, 0xae, 0x1, sized | unsuffixed, 0, 0, 0},                                                                          // rdgsbase
	{70, 12, 12, 0xf3, 1, 0xae, 0x2, sized | unsuffixed, 0, 0, 0},                                                                          // wrfsbase
	{70, 12, 12, 0xf3, 1, 0xae, 0x3, sized | unsuffixed, 0, 0, 0},                                                                          // wrgsbase
	{72, 31, 0, 0xf3, 1, 0x1e, 0x1, 0, 0, 0, 0},                                                                                            // rdsspd
	{71, 31, 0, 0xf3, 1, 0x1e, 0x1, wide, 0, 0, 0},                                                                                         // rdsspq
	{72, 31, 0, 0xf3, 1, 0xae, 0x5, 0, 0, 0, 0},                                                                                            // incsspd
	{71, 31, 0, 0xf3, 1, 0xae, 0x5, wide, 0, 0, 0},                                                                                         // incsspq
	{40, 31, 0, 0x0, 1, 0x18, 0x0, 0, 0, 0, 0},                                                                                             // prefetchnta
	{40, 31, 0, 0x0, 1, 0x18, 0x1, 0, 0, 0, 0},                                                                                             // prefetcht0
	{40, 31, 0, 0x0, 1, 0x18, 0x2, 0, 0, 0, 0},                                                                                             // prefetcht1
	{40, 31, 0, 0x0, 1, 0x18, 0x3, 0, 0, 0, 0},                                                                                             // prefetcht2
	{40, 31, 0, 0x0, 1, 0xd, 0x0, 0, 0, 0, 0},                                                                                              // prefetch
	{40, 31, 0, 0x0, 1, 0xd, 0x1, 0, 0, 0, 0},                                                                                              // prefetchw
	{40, 31, 0, 0x0, 1, 0xae, 0x7, 0, 0, 0, 0},                                                                                             // clflush
	{40, 31, 0, 0x66, 1, 0xae, 0x7, 0, 0, 0, 0},                                                                                            // clflushopt
	{40, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, 0},                                                                                            // clwb
	{40, 31, 0, 0x0, 1, 0xae, 0x2, 0, 4, 0, 0},                                                                                             // ldmxcsr
	{40, 31, 0, 0x0, 1, 0xae, 0x3, 0, 4, 0, 0},                                                                                             // stmxcsr
	{40, 31, 0, 0x0, 1, 0xae, 0x2, vex, 4, 0, 0},                                                                                           // vldmxcsr
	{40, 31, 0, 0x0, 1, 0xae, 0x3, vex, 4, 0, 0},                                                                                           // vstmxcsr
	{40, 31, 0, 0x0, 1, 0xae, 0x0, 0, 0, 0, 0},                                                                                             // fxsave
	{40, 31, 0, 0x0, 1, 0xae, 0x1, 0, 0, 0, 0},                                                                                             // fxrstor
	{40, 31, 0, 0x0, 1, 0xae, 0x4, 0, 0, 0, 0},                                                                                             // xsave
	{40, 31, 0, 0x0, 1, 0xae, 0x5, 0, 0, 0, 0},                                                                                             // xrstor
	{40, 31, 0, 0x0, 1, 0xae, 0x6, 0, 0, 0, 0},                                                                                             // xsaveopt
	{40, 31, 0, 0x0, 1, 0xc7, 0x4, 0, 0, 0, 0},                                                                                             // xsavec
	{40, 31, 0, 0xf3, 1, 0x1, 0x5, 0, 0, 0, 0},                                                                                             // rstorssp
	{40, 31, 0, 0x0, 1, 0xae, 0x0, wide, 0, 0, 0},                                                                                          // fxsave64
	{40, 31, 0, 0x0, 1, 0xae, 0x1, wide, 0, 0, 0},                                                                                          // fxrstor64
	{40, 31, 0, 0x0, 1, 0xae, 0x4, wide, 0, 0, 0},                                                                                          // xsave64
	{40, 31, 0, 0x0, 1, 0xae, 0x5, wide, 0, 0, 0},                                                                                          // xrstor64
	{40, 31, 0, 0x0, 1, 0xae, 0x6, wide, 0, 0, 0},                                                                                          // xsaveopt64
	{40, 31, 0, 0x0, 1, 0xc7, 0x4, wide, 0, 0, 0},                                                                                          // xsavec64
	{40, 31, 0, 0x0, 1, 0xc7, 0x5, 0, 0, 0, 0},                                                                                             // xsaves
	{40, 31, 0, 0x0, 1, 0xc7, 0x5, wide, 0, 0, 0},                                                                                          // xsaves64
	{40, 31, 0, 0x0, 1, 0xc7, 0x3, 0, 0, 0, 0},                                                                                             // xrstors
	{40, 31, 0, 0x0, 1, 0xc7, 0x3, wide, 0, 0, 0},                                                                                          // xrstors64
	{40, 31, 8, 0x0, 1, 0x1, 0x0, 0, 0, 0, 0},                                                                                              // sgdt
	{40, 31, 8, 0x0, 1, 0x1, 0x1, 0, 0, 0, 0},                                                                                              // sidt
	{40, 31, 8, 0x0, 1, 0x1, 0x2, 0, 0, 0, 0},                                                                                              // lgdt
	{40, 31, 8, 0x0, 1, 0x1, 0x3, 0, 0, 0, 0},                                                                                              // lidt
	{40, 31, 0, 0x0, 1, 0x1, 0x7, 0, 0, 0, 0},                                                                                              // invlpg
	{73, 12, 12, 0x0, 2, 0xf2, 0x0, vex | sized, operationSize, 0, 0},                                                                      // andn
	{73, 12, 12, 0xf2, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                     // pdep
	{73, 12, 12, 0xf3, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                     // pext
	{73, 12, 12, 0xf2, 2, 0xf6, 0x0, vex | sized, operationSize, 0, 0},                                                                     // mulx
	{74, 12, 12, 0xf2, 3, 0xf0, 0x0, vex | sized, operationSize, 0, 0},                                                                     // rorx
	{75, 12, 12, 0x0, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0}, {258, 12, 12, 0x0, 10, 0x10, 0x0, vex | sized, operationSize, 0, 0}, // bextr
	{75, 12, 12, 0x0, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // bzhi
	{75, 12, 12, 0x66, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // shlx
	{75, 12, 12, 0xf2, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // shrx
	{75, 12, 12, 0xf3, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // sarx
	{76, 12, 12, 0x0, 2, 0xf3, 0x1, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsr
	{76, 12, 12, 0x0, 2, 0xf3, 0x2, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsmsk
	{76, 12, 12, 0x0, 2, 0xf3, 0x3, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsi
	{77, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 0, 0, 0}, {79, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail, 0, 0, 0}, {40, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 8, 0, stated}, // fadd
	{78, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, {79, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, // faddp
	{40, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 4, 0, 0},                                                                 // fadds
	{40, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 8, 0, 0},                                                                 // faddl
	{40, 31, 0, 0x0, 0, 0xde, 0x0, 0, 2, 0, 0},                                                                 // fiadds
	{40, 31, 0, 0x0, 0, 0xde, 0x0, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x0, 0, 4, 0, stated}, // fiadd
	{40, 31, 0, 0x0, 0, 0xda, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                                                        // fiaddl
	{77, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 0, 0, 0}, {79, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail, 0, 0, 0}, {40, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 8, 0, stated}, // fmul
	{78, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, {79, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, // fmulp
	{40, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 4, 0, 0},                                                                 // fmuls
	{40, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 8, 0, 0},                                                                 // fmull
	{40, 31, 0, 0x0, 0, 0xde, 0x1, 0, 2, 0, 0},                                                                 // fimuls
	{40, 31, 0, 0x0, 0, 0xde, 0x1, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x1, 0, 4, 0, stated}, // fimul
	{40, 31, 0, 0x0, 0, 0xda, 0x1, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fimull
	{77, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail, 0, 0, swapped}, {40, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 8, 0, stated}, // fsub
	{78, 31, 0, 0x0, 0, 0xde, 0x4, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xde, 0x4, 0, 0, 0, swapped}, {47, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail, 0, 0, swapped}, // fsubp
	{40, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 4, 0, 0},                                                                 // fsubs
	{40, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 8, 0, 0},                                                                 // fsubl
	{40, 31, 0, 0x0, 0, 0xde, 0x4, 0, 2, 0, 0},                                                                 // fisubs
	{40, 31, 0, 0x0, 0, 0xde, 0x4, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x4, 0, 4, 0, stated}, // fisub
	{40, 31, 0, 0x0, 0, 0xda, 0x4, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fisubl
	{77, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail, 0, 0, swapped}, {40, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 8, 0, stated}, // fsubr
	{78, 31, 0, 0x0, 0, 0xde, 0x5, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xde, 0x5, 0, 0, 0, swapped}, {47, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail, 0, 0, swapped}, // fsubrp
	{40, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 4, 0, 0},                                                                 // fsubrs
	{40, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 8, 0, 0},                                                                 // fsubrl
	{40, 31, 0, 0x0, 0, 0xde, 0x5, 0, 2, 0, 0},                                                                 // fisubrs
	{40, 31, 0, 0x0, 0, 0xde, 0x5, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x5, 0, 4, 0, stated}, // fisubr
	{40, 31, 0, 0x0, 0, 0xda, 0x5, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fisubrl
	{77, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail, 0, 0, swapped}, {40, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 8, 0, stated}, // fdiv
	{78, 31, 0, 0x0, 0, 0xde, 0x6, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xde, 0x6, 0, 0, 0, swapped}, {47, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail, 0, 0, swapped}, // fdivp
	{40, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 4, 0, 0},                                                                 // fdivs
	{40, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 8, 0, 0},                                                                 // fdivl
	{40, 31, 0, 0x0, 0, 0xde, 0x6, 0, 2, 0, 0},                                                                 // fidivs
	{40, 31, 0, 0x0, 0, 0xde, 0x6, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x6, 0, 4, 0, stated}, // fidiv
	{40, 31, 0, 0x0, 0, 0xda, 0x6, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fidivl
	{77, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail, 0, 0, swapped}, {40, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 8, 0, stated}, // fdivr
	{78, 31, 0, 0x0, 0, 0xde, 0x7, 0, 0, 0, swapped}, {79, 31, 0, 0x0, 0, 0xde, 0x7, 0, 0, 0, swapped}, {47, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail, 0, 0, swapped}, // fdivrp
	{40, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 4, 0, 0},                                                                 // fdivrs
	{40, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 8, 0, 0},                                                                 // fdivrl
	{40, 31, 0, 0x0, 0, 0xde, 0x7, 0, 2, 0, 0},                                                                 // fidivrs
	{40, 31, 0, 0x0, 0, 0xde, 0x7, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x7, 0, 4, 0, stated}, // fidivr
	{40, 31, 0, 0x0, 0, 0xda, 0x7, 0, 4, 0, 0},                                                                                                                                                               // fidivrl
	{40, 31, 0, 0x0, 0, 0xd9, 0x0, 0, 4, 0, 0},                                                                                                                                                               // flds
	{40, 31, 0, 0x0, 0, 0xd9, 0x0, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdd, 0x0, 0, 8, 0, stated}, {40, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 10, 0, stated}, {79, 31, 4, 0x0, 0, 0xd9, 0x0, 0, 0, 0, 0}, // fld
	{40, 31, 0, 0x0, 0, 0xdd, 0x0, 0, 8, 0, 0},                                                                                                             // fldl
	{40, 31, 0, 0x0, 0, 0xd9, 0x2, 0, 4, 0, 0},                                                                                                             // fsts
	{40, 31, 0, 0x0, 0, 0xd9, 0x2, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdd, 0x2, 0, 8, 0, stated}, {79, 31, 4, 0x0, 0, 0xdd, 0x2, 0, 0, 0, 0}, // fst
	{40, 31, 0, 0x0, 0, 0xdd, 0x2, 0, 8, 0, 0},                                                                                                                                                               // fstl
	{40, 31, 0, 0x0, 0, 0xd9, 0x3, 0, 4, 0, 0},                                                                                                                                                               // fstps
	{40, 31, 0, 0x0, 0, 0xd9, 0x3, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdd, 0x3, 0, 8, 0, stated}, {40, 31, 0, 0x0, 0, 0xdb, 0x7, 0, 10, 0, stated}, {79, 31, 4, 0x0, 0, 0xdd, 0x3, 0, 0, 0, 0}, // fstp
	{40, 31, 0, 0x0, 0, 0xdd, 0x3, 0, 8, 0, 0},                                                                                                                                                                // fstpl
	{40, 31, 0, 0x0, 0, 0xd8, 0x2, 0, 4, 0, 0},                                                                                                                                                                // fcoms
	{40, 31, 0, 0x0, 0, 0xd8, 0x2, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x2, 0, 8, 0, stated}, {79, 31, 4, 0x0, 0, 0xd8, 0x2, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xd8, 0xd1, hasTail, 0, 0, 0}, // fcom
	{40, 31, 0, 0x0, 0, 0xdc, 0x2, 0, 8, 0, 0},                                                                                                                                                                // fcoml
	{40, 31, 0, 0x0, 0, 0xd8, 0x3, 0, 4, 0, 0},                                                                                                                                                                // fcomps
	{40, 31, 0, 0x0, 0, 0xd8, 0x3, 0, 4, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdc, 0x3, 0, 8, 0, stated}, {79, 31, 4, 0x0, 0, 0xd8, 0x3, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xd8, 0xd9, hasTail, 0, 0, 0}, // fcomp
	{40, 31, 0, 0x0, 0, 0xdc, 0x3, 0, 8, 0, 0},                                                                                                                  // fcompl
	{40, 31, 0, 0x0, 0, 0xdf, 0x0, 0, 2, 0, 0},                                                                                                                  // filds
	{40, 31, 0, 0x0, 0, 0xdf, 0x0, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 4, 0, stated}, {40, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 8, 0, stated}, // fild
	{40, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 4, 0, 0},                                                                                                                  // fildl
	{40, 31, 0, 0x0, 0, 0xdf, 0x1, 0, 2, 0, 0},                                                                                                                  // fisttps
	{40, 31, 0, 0x0, 0, 0xdf, 0x1, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 4, 0, stated}, {40, 31, 0, 0x0, 0, 0xdd, 0x1, 0, 8, 0, stated}, // fisttp
	{40, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 4, 0, 0},                                                                 // fisttpl
	{40, 31, 0, 0x0, 0, 0xdf, 0x2, 0, 2, 0, 0},                                                                 // fists
	{40, 31, 0, 0x0, 0, 0xdf, 0x2, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 4, 0, stated}, // fist
	{40, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 4, 0, 0},                                                                                                                  // fistl
	{40, 31, 0, 0x0, 0, 0xdf, 0x3, 0, 2, 0, 0},                                                                                                                  // fistps
	{40, 31, 0, 0x0, 0, 0xdf, 0x3, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 4, 0, stated}, {40, 31, 0, 0x0, 0, 0xdf, 0x7, 0, 8, 0, stated}, // fistp
	{40, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 4, 0, 0},                                                                 // fistpl
	{40, 31, 0, 0x0, 0, 0xde, 0x2, 0, 2, 0, 0},                                                                 // ficoms
	{40, 31, 0, 0x0, 0, 0xde, 0x2, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x2, 0, 4, 0, stated}, // ficom
	{40, 31, 0, 0x0, 0, 0xda, 0x2, 0, 4, 0, 0},                                                                 // ficoml
	{40, 31, 0, 0x0, 0, 0xde, 0x3, 0, 2, 0, 0},                                                                 // ficomps
	{40, 31, 0, 0x0, 0, 0xde, 0x3, 0, 2, 0, stated | assumed}, {40, 31, 0, 0x0, 0, 0xda, 0x3, 0, 4, 0, stated}, // ficomp
	{40, 31, 0, 0x0, 0, 0xda, 0x3, 0, 4, 0, 0},                                                                                                       // ficompl
	{40, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 10, 0, 0},                                                                                                      // fldt
	{40, 31, 0, 0x0, 0, 0xdb, 0x7, 0, 10, 0, 0},                                                                                                      // fstpt
	{40, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 8, 0, 0},                                                                                                       // fildq
	{40, 31, 0, 0x0, 0, 0xdf, 0x7, 0, 8, 0, 0},                                                                                                       // fistpq
	{40, 31, 0, 0x0, 0, 0xdd, 0x1, 0, 8, 0, 0},                                                                                                       // fisttpq
	{40, 31, 0, 0x0, 0, 0xdf, 0x4, 0, 10, 0, 0},                                                                                                      // fbld
	{40, 31, 0, 0x0, 0, 0xdf, 0x6, 0, 10, 0, 0},                                                                                                      // fbstp
	{40, 31, 2, 0x0, 0, 0xd9, 0x5, 0, 2, 0, 0},                                                                                                       // fldcw
	{40, 31, 2, 0x0, 0, 0xd9, 0x7, 0, 2, 0, 0},                                                                                                       // fnstcw
	{40, 31, 2, 0x9b, 0, 0xd9, 0x7, 0, 2, 0, 0},                                                                                                      // fstcw
	{40, 31, 2, 0x0, 0, 0xdd, 0x7, 0, 2, 0, 0}, {80, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, // fnstsw
	{40, 31, 2, 0x9b, 0, 0xdd, 0x7, 0, 2, 0, 0}, {80, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, {47, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, // fstsw
	{40, 31, 4, 0x0, 0, 0xd9, 0x4, 0, 0, 0, 0},                                                    // fldenv
	{40, 31, 0, 0x0, 0, 0xd9, 0x4, 0, 0, 0, data16},                                               // fldenvs
	{40, 31, 4, 0x0, 0, 0xd9, 0x6, 0, 0, 0, 0},                                                    // fnstenv
	{40, 31, 0, 0x0, 0, 0xd9, 0x6, 0, 0, 0, data16},                                               // fnstenvs
	{40, 31, 4, 0x9b, 0, 0xd9, 0x6, 0, 0, 0, 0},                                                   // fstenv
	{40, 31, 0, 0x9b, 0, 0xd9, 0x6, 0, 0, 0, data16},                                              // fstenvs
	{40, 31, 4, 0x0, 0, 0xdd, 0x4, 0, 0, 0, 0},                                                    // frstor
	{40, 31, 0, 0x0, 0, 0xdd, 0x4, 0, 0, 0, data16},                                               // frstors
	{40, 31, 4, 0x0, 0, 0xdd, 0x6, 0, 0, 0, 0},                                                    // fnsave
	{40, 31, 0, 0x0, 0, 0xdd, 0x6, 0, 0, 0, data16},                                               // fnsaves
	{40, 31, 4, 0x9b, 0, 0xdd, 0x6, 0, 0, 0, 0},                                                   // fsave
	{40, 31, 0, 0x9b, 0, 0xdd, 0x6, 0, 0, 0, data16},                                              // fsaves
	{79, 31, 4, 0x0, 0, 0xd9, 0x1, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xd9, 0xc9, hasTail, 0, 0, 0}, // fxch
	{79, 31, 4, 0x0, 0, 0xdd, 0x0, 0, 0, 0, 0},                                                    // ffree
	{79, 31, 4, 0x0, 0, 0xdf, 0x0, 0, 0, 0, 0},                                                    // ffreep
	{79, 31, 4, 0x0, 0, 0xdd, 0x4, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdd, 0xe1, hasTail, 0, 0, 0}, // fucom
	{79, 31, 4, 0x0, 0, 0xdd, 0x5, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdd, 0xe9, hasTail, 0, 0, 0}, // fucomp
	{79, 31, 4, 0x0, 0, 0xdb, 0x6, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdb, 0x6, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdb, 0xf1, hasTail, 0, 0, 0}, // fcomi
	{79, 31, 4, 0x0, 0, 0xdf, 0x6, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdf, 0x6, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdf, 0xf1, hasTail, 0, 0, 0}, // fcomip
	{79, 31, 4, 0x0, 0, 0xdb, 0x5, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdb, 0xe9, hasTail, 0, 0, 0}, // fucomi
	{79, 31, 4, 0x0, 0, 0xdf, 0x5, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 0, 0, 0}, {47, 31, 0, 0x0, 0, 0xdf, 0xe9, hasTail, 0, 0, 0}, // fucomip
	{77, 31, 0, 0x0, 0, 0xda, 0x0, 0, 0, 0, 0},                                               // fcmovb
	{77, 31, 0, 0x0, 0, 0xda, 0x1, 0, 0, 0, 0},                                               // fcmove
	{77, 31, 0, 0x0, 0, 0xda, 0x2, 0, 0, 0, 0},                                               // fcmovbe
	{77, 31, 0, 0x0, 0, 0xda, 0x3, 0, 0, 0, 0},                                               // fcmovu
	{77, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 0, 0, 0},                                               // fcmovnb
	{77, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 0, 0, 0},                                               // fcmovne
	{77, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 0, 0, 0},                                               // fcmovnbe
	{77, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 0, 0, 0},                                               // fcmovnu
	{47, 31, 0, 0x0, 0, 0xde, 0xd9, hasTail, 0, 0, 0},                                        // fcompp
	{47, 31, 0, 0x0, 0, 0xda, 0xe9, hasTail, 0, 0, 0},                                        // fucompp
	{47, 31, 0, 0x0, 0, 0xd9, 0xe0, hasTail, 0, 0, 0},                                        // fchs
	{47, 31, 0, 0x0, 0, 0xd9, 0xe1, hasTail, 0, 0, 0},                                        // fabs
	{47, 31, 0, 0x0, 0, 0xd9, 0xe4, hasTail, 0, 0, 0},                                        // ftst
	{47, 31, 0, 0x0, 0, 0xd9, 0xe5, hasTail, 0, 0, 0},                                        // fxam
	{47, 31, 0, 0x0, 0, 0xd9, 0xd0, hasTail, 0, 0, 0},                                        // fnop
	{47, 31, 0, 0x0, 0, 0x9b, 0x0, 0, 0, 0, 0},                                               // fwait
	{47, 31, 0, 0x0, 0, 0xd9, 0xe8, hasTail, 0, 0, 0},                                        // fld1
	{47, 31, 0, 0x0, 0, 0xd9, 0xe9, hasTail, 0, 0, 0},                                        // fldl2t
	{47, 31, 0, 0x0, 0, 0xd9, 0xea, hasTail, 0, 0, 0},                                        // fldl2e
	{47, 31, 0, 0x0, 0, 0xd9, 0xeb, hasTail, 0, 0, 0},                                        // fldpi
	{47, 31, 0, 0x0, 0, 0xd9, 0xec, hasTail, 0, 0, 0},                                        // fldlg2
	{47, 31, 0, 0x0, 0, 0xd9, 0xed, hasTail, 0, 0, 0},                                        // fldln2
	{47, 31, 0, 0x0, 0, 0xd9, 0xee, hasTail, 0, 0, 0},                                        // fldz
	{47, 31, 0, 0x0, 0, 0xd9, 0xf0, hasTail, 0, 0, 0},                                        // f2xm1
	{47, 31, 0, 0x0, 0, 0xd9, 0xf1, hasTail, 0, 0, 0},                                        // fyl2x
	{47, 31, 0, 0x0, 0, 0xd9, 0xf2, hasTail, 0, 0, 0},                                        // fptan
	{47, 31, 0, 0x0, 0, 0xd9, 0xf3, hasTail, 0, 0, 0},                                        // fpatan
	{47, 31, 0, 0x0, 0, 0xd9, 0xf4, hasTail, 0, 0, 0},                                        // fxtract
	{47, 31, 0, 0x0, 0, 0xd9, 0xf5, hasTail, 0, 0, 0},                                        // fprem1
	{47, 31, 0, 0x0, 0, 0xd9, 0xf6, hasTail, 0, 0, 0},                                        // fdecstp
	{47, 31, 0, 0x0, 0, 0xd9, 0xf7, hasTail, 0, 0, 0},                                        // fincstp
	{47, 31, 0, 0x0, 0, 0xd9, 0xf8, hasTail, 0, 0, 0},                                        // fprem
	{47, 31, 0, 0x0, 0, 0xd9, 0xf9, hasTail, 0, 0, 0},                                        // fyl2xp1
	{47, 31, 0, 0x0, 0, 0xd9, 0xfa, hasTail, 0, 0, 0},                                        // fsqrt
	{47, 31, 0, 0x0, 0, 0xd9, 0xfb, hasTail, 0, 0, 0},                                        // fsincos
	{47, 31, 0, 0x0, 0, 0xd9, 0xfc, hasTail, 0, 0, 0},                                        // frndint
	{47, 31, 0, 0x0, 0, 0xd9, 0xfd, hasTail, 0, 0, 0},                                        // fscale
	{47, 31, 0, 0x0, 0, 0xd9, 0xfe, hasTail, 0, 0, 0},                                        // fsin
	{47, 31, 0, 0x0, 0, 0xd9, 0xff, hasTail, 0, 0, 0},                                        // fcos
	{47, 31, 0, 0x0, 0, 0xdb, 0xe0, hasTail, 0, 0, 0},                                        // fneni
	{47, 31, 0, 0x9b, 0, 0xdb, 0xe0, hasTail, 0, 0, 0},                                       // feni
	{47, 31, 0, 0x0, 0, 0xdb, 0xe1, hasTail, 0, 0, 0},                                        // fndisi
	{47, 31, 0, 0x9b, 0, 0xdb, 0xe1, hasTail, 0, 0, 0},                                       // fdisi
	{47, 31, 0, 0x0, 0, 0xdb, 0xe4, hasTail, 0, 0, 0},                                        // fnsetpm
	{47, 31, 0, 0x9b, 0, 0xdb, 0xe4, hasTail, 0, 0, 0},                                       // fsetpm
	{47, 31, 0, 0x0, 0, 0xdb, 0xe5, hasTail, 0, 0, 0},                                        // frstpm
	{47, 31, 0, 0x0, 0, 0xdb, 0xe2, hasTail, 0, 0, 0},                                        // fnclex
	{47, 31, 0, 0x9b, 0, 0xdb, 0xe2, hasTail, 0, 0, 0},                                       // fclex
	{47, 31, 0, 0x0, 0, 0xdb, 0xe3, hasTail, 0, 0, 0},                                        // fninit
	{47, 31, 0, 0x9b, 0, 0xdb, 0xe3, hasTail, 0, 0, 0},                                       // finit
	{81, 31, 0, 0x0, 1, 0x28, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x29, 0x0, 0, 16, 0, 0}, // movaps
	{81, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x29, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x0, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x28, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x28, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x0, 1, 0x28, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x0, 1, 0x29, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x0, 1, 0x29, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x0, 1, 0x29, 0x0, 0, 64, 0, evex | long512}, // vmovaps
	{81, 31, 0, 0x66, 1, 0x28, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x29, 0x0, 0, 16, 0, 0}, // movapd
	{81, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x29, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x28, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x28, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x28, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x29, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x29, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x29, 0x0, wide, 64, 0, evex | long512}, // vmovapd
	{81, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, 0}, // movups
	{81, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x11, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x0, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x10, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x0, 1, 0x10, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x0, 1, 0x11, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x0, 1, 0x11, 0x0, 0, 64, 0, evex | long512}, // vmovups
	{81, 31, 0, 0x66, 1, 0x10, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x11, 0x0, 0, 16, 0, 0}, // movupd
	{81, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x11, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x10, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x10, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x10, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x11, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x11, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x11, 0x0, wide, 64, 0, evex | long512}, // vmovupd
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqa
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqa
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqu
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqu
	{81, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, 0}, {82, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, 0}, // movss
	{85, 31, 0, 0xf3, 1, 0x10, 0x0, vex, 4, 0, 0}, {86, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 4, 0, 0}, {87, 31, 0, 0xf3, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {88, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 0, 0, 0}, {85, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, evex}, {86, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, evex}, {87, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 0, 0, evex}, {88, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 0, 0, evex}, // vmovss
	{81, 31, 0, 0xf2, 1, 0x10, 0x0, 0, 8, 0, 0}, {82, 31, 0, 0xf2, 1, 0x11, 0x0, 0, 8, 0, 0}, // movsd
	{85, 31, 0, 0xf2, 1, 0x10, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 8, 0, 0}, {87, 31, 0, 0xf2, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {88, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 0, 0, 0}, {85, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 8, 0, evex}, {86, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 8, 0, evex}, {87, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 0, 0, evex}, {88, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 0, 0, evex}, // vmovsd
	{89, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {85, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 8, 0, stated}, {86, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 8, 0, stated}, {93, 31, 0, 0x0, 1, 0x6e, 0x0, 0, 4, 0, 0}, {94, 31, 0, 0x0, 1, 0x7e, 0x0, 0, 4, 0, 0}, {95, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, // movd
	{89, 31, 0, 0x66, 1, 0x6e, 0x0, vex, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, vex, 4, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {89, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, evex | unmasked}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, evex | unmasked}, // vmovd
	{81, 31, 0, 0xf3, 1, 0x7e, 0x0, 0, 8, 0, 0}, {82, 31, 0, 0x66, 1, 0xd6, 0x0, 0, 8, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0x6f, 0x0, 0, 8, 0, 0}, {98, 31, 0, 0x0, 1, 0x7f, 0x0, 0, 8, 0, 0}, {95, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, // movq
	{81, 31, 0, 0xf3, 1, 0x7e, 0x0, vex | reversible, 8, 0, 0}, {82, 31, 0, 0x66, 1, 0xd6, 0x0, vex, 8, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {171, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 8, 0, evex | unmasked}, {172, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 8, 0, evex | unmasked}, {110, 31, 0, 0xf3, 1, 0x7e, 0x0, wide, 0, 0, evex | unmasked}, {173, 31, 0, 0x66, 1, 0xd6, 0x0, wide, 0, 0, evex | unmasked}, // vmovq
	{99, 31, 0, 0xf3, 1, 0xd6, 0x0, 0, 0, 0, 0},                                                 // movq2dq
	{100, 31, 0, 0xf2, 1, 0xd6, 0x0, 0, 0, 0, 0},                                                // movdq2q
	{101, 31, 0, 0x0, 1, 0xe7, 0x0, 0, 8, 0, 0},                                                 // movntq
	{102, 31, 0, 0x0, 1, 0xf7, 0x0, 0, 0, 0, 0},                                                 // maskmovq
	{103, 31, 0, 0x0, 1, 0x70, 0x0, 0, 8, 0, 0},                                                 // pshufw
	{104, 31, 12, 0x0, 1, 0xd7, 0x0, 0, 0, 0, 0}, {126, 31, 12, 0x66, 1, 0xd7, 0x0, 0, 0, 0, 0}, // pmovmskb
	{105, 31, 12, 0x0, 1, 0xc5, 0x0, 0, 0, 0, 0}, {121, 31, 12, 0x66, 1, 0xc5, 0x0, 0, 0, 0, 0}, {120, 31, 12, 0x66, 3, 0x15, 0x0, 0, 2, 0, 0}, // pextrw
	{106, 31, 12, 0x0, 1, 0xc4, 0x0, 0, 2, 0, 0}, {113, 31, 12, 0x66, 1, 0xc4, 0x0, 0, 2, 0, 0}, // pinsrw
	{97, 31, 0, 0x0, 2, 0x1c, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, 0}, // pabsb
	{97, 31, 0, 0x0, 2, 0x1d, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, 0}, // pabsw
	{97, 31, 0, 0x0, 2, 0x1e, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 0, 0}, // pabsd
	{107, 31, 0, 0x0, 1, 0x2a, 0x0, 0, 8, 0, 0},                                            // cvtpi2ps
	{107, 31, 0, 0x66, 1, 0x2a, 0x0, 0, 8, 0, 0},                                           // cvtpi2pd
	{108, 31, 0, 0x0, 1, 0x2c, 0x0, 0, 8, 0, 0},                                            // cvttps2pi
	{108, 31, 0, 0x66, 1, 0x2c, 0x0, 0, 16, 0, 0},                                          // cvttpd2pi
	{108, 31, 0, 0x0, 1, 0x2d, 0x0, 0, 8, 0, 0},                                            // cvtps2pi
	{108, 31, 0, 0x66, 1, 0x2d, 0x0, 0, 16, 0, 0},                                          // cvtpd2pi
	{85, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlps
	{109, 31, 0, 0x0, 1, 0x12, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x13, 0x0, vex, 8, 0, 0}, {109, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, evex | unmasked}, {86, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, evex | unmasked}, // vmovlps
	{85, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhps
	{109, 31, 0, 0x0, 1, 0x16, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x17, 0x0, vex, 8, 0, 0}, {109, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, evex | unmasked}, {86, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, evex | unmasked}, // vmovhps
	{85, 31, 0, 0x66, 1, 0x12, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlpd
	{109, 31, 0, 0x66, 1, 0x12, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x13, 0x0, vex, 8, 0, 0}, {109, 31, 0, 0x66, 1, 0x12, 0x0, wide, 8, 0, evex | unmasked}, {86, 31, 0, 0x66, 1, 0x13, 0x0, wide, 8, 0, evex | unmasked}, // vmovlpd
	{85, 31, 0, 0x66, 1, 0x16, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhpd
	{109, 31, 0, 0x66, 1, 0x16, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x17, 0x0, vex, 8, 0, 0}, {109, 31, 0, 0x66, 1, 0x16, 0x0, wide, 8, 0, evex | unmasked}, {86, 31, 0, 0x66, 1, 0x17, 0x0, wide, 8, 0, evex | unmasked}, // vmovhpd
	{110, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, 0},                                                            // movhlps
	{87, 31, 0, 0x0, 1, 0x12, 0x0, vex, 0, 0, 0}, {87, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, evex | unmasked}, // vmovhlps
	{110, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, 0},                                                            // movlhps
	{87, 31, 0, 0x0, 1, 0x16, 0x0, vex, 0, 0, 0}, {87, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, evex | unmasked}, // vmovlhps
	{111, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                             // cvtsi2ss
	{112, 12, 12, 0xf3, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {112, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2ss
	{111, 12, 12, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                      // cvtsi2sd
	{112, 12, 12, 0xf2, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {112, 4, 4, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked}, {112, 8, 8, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2sd
	{113, 31, 12, 0x66, 3, 0x20, 0x0, 0, 1, 0, 0},                                                                // pinsrb
	{114, 31, 12, 0x66, 3, 0x20, 0x0, vex, 1, 0, 0}, {114, 31, 12, 0x66, 3, 0x20, 0x0, 0, 1, 0, evex | unmasked}, // vpinsrb
	{114, 31, 12, 0x66, 1, 0xc4, 0x0, vex, 2, 0, 0}, {114, 31, 12, 0x66, 1, 0xc4, 0x0, 0, 2, 0, evex | unmasked}, // vpinsrw
	{115, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, 0},                                                               // pinsrd
	{116, 31, 0, 0x66, 3, 0x22, 0x0, vex, 4, 0, 0}, {116, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, evex | unmasked}, // vpinsrd
	{117, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, 0},                                                                      // pinsrq
	{118, 31, 0, 0x66, 3, 0x22, 0x0, vex | wide, 8, 0, 0}, {118, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, evex | unmasked}, // vpinsrq
	{119, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, 0},                                                                                 // cvtss2si
	{119, 12, 12, 0xf3, 1, 0x2d, 0x0, vex | sized, 4, 0, 0}, {119, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, evex | unmasked | rounds}, // vcvtss2si
	{119, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, 0},                                                                                 // cvtsd2si
	{119, 12, 12, 0xf2, 1, 0x2d, 0x0, vex | sized, 8, 0, 0}, {119, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, evex | unmasked | rounds}, // vcvtsd2si
	{119, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, 0},                                                                              // cvttss2si
	{119, 12, 12, 0xf3, 1, 0x2c, 0x0, vex | sized, 4, 0, 0}, {119, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, evex | unmasked | sae}, // vcvttss2si
	{119, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, 0},                                                                              // cvttsd2si
	{119, 12, 12, 0xf2, 1, 0x2c, 0x0, vex | sized, 8, 0, 0}, {119, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, evex | unmasked | sae}, // vcvttsd2si
	{120, 31, 12, 0x66, 3, 0x14, 0x0, 0, 1, 0, 0},                                                                // pextrb
	{120, 31, 12, 0x66, 3, 0x14, 0x0, vex, 1, 0, 0}, {120, 31, 12, 0x66, 3, 0x14, 0x0, 0, 1, 0, evex | unmasked}, // vpextrb
	{121, 31, 12, 0x66, 1, 0xc5, 0x0, vex, 0, 0, 0}, {120, 31, 12, 0x66, 3, 0x15, 0x0, vex, 2, 0, 0}, {121, 31, 12, 0x66, 1, 0xc5, 0x0, 0, 0, 0, evex | unmasked}, {120, 31, 12, 0x66, 3, 0x15, 0x0, 0, 2, 0, evex | unmasked}, // vpextrw
	{122, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, 0},                                                               // pextrd
	{122, 31, 0, 0x66, 3, 0x16, 0x0, vex, 4, 0, 0}, {122, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, evex | unmasked}, // vpextrd
	{123, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, 0},                                                                      // pextrq
	{123, 31, 0, 0x66, 3, 0x16, 0x0, vex | wide, 8, 0, 0}, {123, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, evex | unmasked}, // vpextrq
	{120, 31, 12, 0x66, 3, 0x17, 0x0, 0, 4, 0, 0},                                                                // extractps
	{120, 31, 12, 0x66, 3, 0x17, 0x0, vex, 4, 0, 0}, {120, 31, 12, 0x66, 3, 0x17, 0x0, 0, 4, 0, evex | unmasked}, // vextractps
	{110, 31, 0, 0x66, 1, 0xf7, 0x0, 0, 0, 0, 0},                                                                                                                                                                                                                                                         // maskmovdqu
	{110, 31, 0, 0x66, 1, 0xf7, 0x0, vex, 0, 0, 0},                                                                                                                                                                                                                                                       // vmaskmovdqu
	{86, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                          // movntps
	{86, 31, 0, 0x0, 1, 0x2b, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x0, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, evex | unmasked}, {124, 31, 0, 0x0, 1, 0x2b, 0x0, long, 32, 0, evex | unmasked}, {176, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntps
	{86, 31, 0, 0x66, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // movntpd
	{86, 31, 0, 0x66, 1, 0x2b, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x66, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 16, 0, evex | unmasked}, {124, 31, 0, 0x66, 1, 0x2b, 0x0, wide | long, 32, 0, evex | unmasked}, {176, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 64, 0, evex | unmasked | long512}, // vmovntpd
	{86, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdq
	{86, 31, 0, 0x66, 1, 0xe7, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x66, 1, 0xe7, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, evex | unmasked}, {124, 31, 0, 0x66, 1, 0xe7, 0x0, long, 32, 0, evex | unmasked}, {176, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdq
	{85, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdqa
	{85, 31, 0, 0x66, 2, 0x2a, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x66, 2, 0x2a, 0x0, vex | long, 32, 0, 0}, {85, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, evex | unmasked}, {125, 31, 0, 0x66, 2, 0x2a, 0x0, long, 32, 0, evex | unmasked}, {177, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdqa
	{85, 31, 0, 0xf2, 1, 0xf0, 0x0, 0, 16, 0, 0},                                                           // lddqu
	{85, 31, 0, 0xf2, 1, 0xf0, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0xf2, 1, 0xf0, 0x0, vex | long, 32, 0, 0}, // vlddqu
	{126, 31, 12, 0x0, 1, 0x50, 0x0, 0, 0, 0, 0},                                                          // movmskps
	{126, 31, 12, 0x0, 1, 0x50, 0x0, vex, 0, 0, 0}, {127, 31, 12, 0x0, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskps
	{126, 31, 12, 0x66, 1, 0x50, 0x0, 0, 0, 0, 0},                                                           // movmskpd
	{126, 31, 12, 0x66, 1, 0x50, 0x0, vex, 0, 0, 0}, {127, 31, 12, 0x66, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskpd
	{126, 31, 12, 0x66, 1, 0xd7, 0x0, vex, 0, 0, 0}, {127, 31, 12, 0x66, 1, 0xd7, 0x0, vex | long, 0, 0, 0}, // vpmovmskb
	{81, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, 0},                                                              // addss
	{128, 31, 0, 0xf3, 1, 0x58, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, evex | rounds}, // vaddss
	{81, 31, 0, 0xf2, 1, 0x58, 0x0, 0, 8, 0, 0},                                                                 // addsd
	{128, 31, 0, 0xf2, 1, 0x58, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x58, 0x0, wide, 8, 0, evex | rounds}, // vaddsd
	{81, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // addps
	{128, 31, 0, 0x0, 1, 0x58, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x58, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x58, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vaddps
	{81, 31, 0, 0x66, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // addpd
	{128, 31, 0, 0x66, 1, 0x58, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x58, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x58, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x58, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vaddpd
	{81, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, 0},                                                              // mulss
	{128, 31, 0, 0xf3, 1, 0x59, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, evex | rounds}, // vmulss
	{81, 31, 0, 0xf2, 1, 0x59, 0x0, 0, 8, 0, 0},                                                                 // mulsd
	{128, 31, 0, 0xf2, 1, 0x59, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x59, 0x0, wide, 8, 0, evex | rounds}, // vmulsd
	{81, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // mulps
	{128, 31, 0, 0x0, 1, 0x59, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x59, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x59, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vmulps
	{81, 31, 0, 0x66, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // mulpd
	{128, 31, 0, 0x66, 1, 0x59, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x59, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x59, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x59, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vmulpd
	{81, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, 0},                                                              // subss
	{128, 31, 0, 0xf3, 1, 0x5c, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, evex | rounds}, // vsubss
	{81, 31, 0, 0xf2, 1, 0x5c, 0x0, 0, 8, 0, 0},                                                                 // subsd
	{128, 31, 0, 0xf2, 1, 0x5c, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x5c, 0x0, wide, 8, 0, evex | rounds}, // vsubsd
	{81, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // subps
	{128, 31, 0, 0x0, 1, 0x5c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x5c, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsubps
	{81, 31, 0, 0x66, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // subpd
	{128, 31, 0, 0x66, 1, 0x5c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x5c, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsubpd
	{81, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, 0},                                                           // minss
	{128, 31, 0, 0xf3, 1, 0x5d, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, evex | sae}, // vminss
	{81, 31, 0, 0xf2, 1, 0x5d, 0x0, 0, 8, 0, 0},                                                              // minsd
	{128, 31, 0, 0xf2, 1, 0x5d, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x5d, 0x0, wide, 8, 0, evex | sae}, // vminsd
	{81, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // minps
	{128, 31, 0, 0x0, 1, 0x5d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x5d, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vminps
	{81, 31, 0, 0x66, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // minpd
	{128, 31, 0, 0x66, 1, 0x5d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x5d, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vminpd
	{81, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, 0},                                                              // divss
	{128, 31, 0, 0xf3, 1, 0x5e, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, evex | rounds}, // vdivss
	{81, 31, 0, 0xf2, 1, 0x5e, 0x0, 0, 8, 0, 0},                                                                 // divsd
	{128, 31, 0, 0xf2, 1, 0x5e, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x5e, 0x0, wide, 8, 0, evex | rounds}, // vdivsd
	{81, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // divps
	{128, 31, 0, 0x0, 1, 0x5e, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x5e, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vdivps
	{81, 31, 0, 0x66, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // divpd
	{128, 31, 0, 0x66, 1, 0x5e, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x5e, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vdivpd
	{81, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, 0},                                                           // maxss
	{128, 31, 0, 0xf3, 1, 0x5f, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, evex | sae}, // vmaxss
	{81, 31, 0, 0xf2, 1, 0x5f, 0x0, 0, 8, 0, 0},                                                              // maxsd
	{128, 31, 0, 0xf2, 1, 0x5f, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x5f, 0x0, wide, 8, 0, evex | sae}, // vmaxsd
	{81, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // maxps
	{128, 31, 0, 0x0, 1, 0x5f, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x5f, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vmaxps
	{81, 31, 0, 0x66, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // maxpd
	{128, 31, 0, 0x66, 1, 0x5f, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x5f, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vmaxpd
	{130, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, 0},                                                          // cmpss
	{131, 31, 0, 0xf3, 1, 0xc2, 0x0, vex, 4, 0, 0}, {214, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, evex | sae}, // vcmpss
	{130, 31, 0, 0xf2, 1, 0xc2, 0x0, 0, 8, 0, 0},                                                             // cmpsd
	{131, 31, 0, 0xf2, 1, 0xc2, 0x0, vex, 8, 0, 0}, {214, 31, 0, 0xf2, 1, 0xc2, 0x0, wide, 8, 0, evex | sae}, // vcmpsd
	{130, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cmpps
	{131, 31, 0, 0x0, 1, 0xc2, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x0, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {214, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 4, evex | broadcasts}, {215, 31, 0, 0x0, 1, 0xc2, 0x0, long, 32, 4, evex | broadcasts}, {216, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vcmpps
	{130, 31, 0, 0x66, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // cmppd
	{131, 31, 0, 0x66, 1, 0xc2, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {214, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 16, 8, evex | broadcasts}, {215, 31, 0, 0x66, 1, 0xc2, 0x0, wide | long, 32, 8, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vcmppd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, 0},                                                                     // cmpeqss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, evex | sae}, // vcmpeqss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail, 8, 0, 0},                                                                            // cmpeqsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | wide, 8, 0, evex | sae}, // vcmpeqsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpeqps
	{128, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeqps
	{81, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpeqpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeqpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, 0},                                                                     // cmpltss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, evex | sae}, // vcmpltss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail, 8, 0, 0},                                                                            // cmpltsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | wide, 8, 0, evex | sae}, // vcmpltsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpltps
	{128, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpltps
	{81, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpltpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpltpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, 0},                                                                     // cmpless
	{128, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, evex | sae}, // vcmpless
	{81, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail, 8, 0, 0},                                                                            // cmplesd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | wide, 8, 0, evex | sae}, // vcmplesd
	{81, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpleps
	{128, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpleps
	{81, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmplepd
	{128, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplepd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, 0},                                                                     // cmpunordss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, evex | sae}, // vcmpunordss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail, 8, 0, 0},                                                                            // cmpunordsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | wide, 8, 0, evex | sae}, // vcmpunordsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpunordps
	{128, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunordps
	{81, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpunordpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunordpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, 0},                                                                     // cmpneqss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, evex | sae}, // vcmpneqss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail, 8, 0, 0},                                                                            // cmpneqsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | wide, 8, 0, evex | sae}, // vcmpneqsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpneqps
	{128, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneqps
	{81, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpneqpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneqpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, 0},                                                                     // cmpnltss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, evex | sae}, // vcmpnltss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail, 8, 0, 0},                                                                            // cmpnltsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | wide, 8, 0, evex | sae}, // vcmpnltsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnltps
	{128, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnltps
	{81, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnltpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnltpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, 0},                                                                     // cmpnless
	{128, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, evex | sae}, // vcmpnless
	{81, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail, 8, 0, 0},                                                                            // cmpnlesd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | wide, 8, 0, evex | sae}, // vcmpnlesd
	{81, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnleps
	{128, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnleps
	{81, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnlepd
	{128, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlepd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, 0},                                                                     // cmpordss
	{128, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, evex | sae}, // vcmpordss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail, 8, 0, 0},                                                                            // cmpordsd
	{128, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | wide, 8, 0, evex | sae}, // vcmpordsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpordps
	{128, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpordps
	{81, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpordpd
	{128, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpordpd
	{81, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andps
	{128, 31, 0, 0x0, 1, 0x54, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x54, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandps
	{81, 31, 0, 0x66, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andpd
	{128, 31, 0, 0x66, 1, 0x54, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x54, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandpd
	{81, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andnps
	{128, 31, 0, 0x0, 1, 0x55, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandnps
	{81, 31, 0, 0x66, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andnpd
	{128, 31, 0, 0x66, 1, 0x55, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandnpd
	{81, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // orps
	{128, 31, 0, 0x0, 1, 0x56, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x56, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vorps
	{81, 31, 0, 0x66, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // orpd
	{128, 31, 0, 0x66, 1, 0x56, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x56, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vorpd
	{81, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // xorps
	{128, 31, 0, 0x0, 1, 0x57, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x57, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x57, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vxorps
	{81, 31, 0, 0x66, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // xorpd
	{128, 31, 0, 0x66, 1, 0x57, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x57, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x57, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x57, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vxorpd
	{81, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpcklps
	{128, 31, 0, 0x0, 1, 0x14, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpcklps
	{81, 31, 0, 0x66, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpcklpd
	{128, 31, 0, 0x66, 1, 0x14, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpcklpd
	{81, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpckhps
	{128, 31, 0, 0x0, 1, 0x15, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x0, 1, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpckhps
	{81, 31, 0, 0x66, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpckhpd
	{128, 31, 0, 0x66, 1, 0x15, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpckhpd
	{130, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                 // shufps
	{131, 31, 0, 0x0, 1, 0xc6, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x0, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x0, 1, 0xc6, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufps
	{130, 31, 0, 0x66, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                  // shufpd
	{131, 31, 0, 0x66, 1, 0xc6, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 1, 0xc6, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufpd
	{81, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, 0},                                                              // sqrtss
	{128, 31, 0, 0xf3, 1, 0x51, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, evex | rounds}, // vsqrtss
	{81, 31, 0, 0xf2, 1, 0x51, 0x0, 0, 8, 0, 0},                                                                 // sqrtsd
	{128, 31, 0, 0xf2, 1, 0x51, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x51, 0x0, wide, 8, 0, evex | rounds}, // vsqrtsd
	{81, 31, 0, 0xf3, 1, 0x52, 0x0, 0, 4, 0, 0},                                                           // rsqrtss
	{128, 31, 0, 0xf3, 1, 0x52, 0x0, vex, 4, 0, 0},                                                        // vrsqrtss
	{81, 31, 0, 0xf3, 1, 0x53, 0x0, 0, 4, 0, 0},                                                           // rcpss
	{128, 31, 0, 0xf3, 1, 0x53, 0x0, vex, 4, 0, 0},                                                        // vrcpss
	{81, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, 0},                                                           // cvtss2sd
	{128, 31, 0, 0xf3, 1, 0x5a, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, evex | sae}, // vcvtss2sd
	{81, 31, 0, 0xf2, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                 // cvtsd2ss
	{128, 31, 0, 0xf2, 1, 0x5a, 0x0, vex, 8, 0, 0}, {128, 31, 0, 0xf2, 1, 0x5a, 0x0, wide, 8, 0, evex | rounds}, // vcvtsd2ss
	{130, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, 0},                                                                // roundss
	{131, 31, 0, 0x66, 3, 0xa, 0x0, vex, 4, 0, 0},                                                              // vroundss
	{130, 31, 0, 0x66, 3, 0xb, 0x0, 0, 8, 0, 0},                                                                // roundsd
	{131, 31, 0, 0x66, 3, 0xb, 0x0, vex, 8, 0, 0},                                                              // vroundsd
	{130, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, 0},                                                               // insertps
	{131, 31, 0, 0x66, 3, 0x21, 0x0, vex, 4, 0, 0}, {131, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, evex | unmasked}, // vinsertps
	{130, 31, 0, 0x66, 3, 0x41, 0x0, 0, 16, 0, 0},                                                                // dppd
	{131, 31, 0, 0x66, 3, 0x41, 0x0, vex, 16, 0, 0},                                                              // vdppd
	{81, 31, 0, 0x0, 1, 0x2e, 0x0, 0, 4, 0, 0},                                                                   // ucomiss
	{81, 31, 0, 0x0, 1, 0x2e, 0x0, vex, 4, 0, 0}, {81, 31, 0, 0x0, 1, 0x2e, 0x0, 0, 4, 0, evex | unmasked | sae}, // vucomiss
	{81, 31, 0, 0x66, 1, 0x2e, 0x0, 0, 8, 0, 0},                                                                       // ucomisd
	{81, 31, 0, 0x66, 1, 0x2e, 0x0, vex, 8, 0, 0}, {81, 31, 0, 0x66, 1, 0x2e, 0x0, wide, 8, 0, evex | unmasked | sae}, // vucomisd
	{81, 31, 0, 0x0, 1, 0x2f, 0x0, 0, 4, 0, 0},                                                                   // comiss
	{81, 31, 0, 0x0, 1, 0x2f, 0x0, vex, 4, 0, 0}, {81, 31, 0, 0x0, 1, 0x2f, 0x0, 0, 4, 0, evex | unmasked | sae}, // vcomiss
	{81, 31, 0, 0x66, 1, 0x2f, 0x0, 0, 8, 0, 0},                                                                       // comisd
	{81, 31, 0, 0x66, 1, 0x2f, 0x0, vex, 8, 0, 0}, {81, 31, 0, 0x66, 1, 0x2f, 0x0, wide, 8, 0, evex | unmasked | sae}, // vcomisd
	{81, 31, 0, 0x66, 2, 0x41, 0x0, 0, 16, 0, 0},                                                    // phminposuw
	{81, 31, 0, 0x66, 2, 0x41, 0x0, vex, 16, 0, 0},                                                  // vphminposuw
	{81, 31, 0, 0x66, 2, 0xdb, 0x0, 0, 16, 0, 0},                                                    // aesimc
	{81, 31, 0, 0x66, 2, 0xdb, 0x0, vex, 16, 0, 0},                                                  // vaesimc
	{130, 31, 0, 0x66, 3, 0xdf, 0x0, 0, 16, 0, 0},                                                   // aeskeygenassist
	{130, 31, 0, 0x66, 3, 0xdf, 0x0, vex, 16, 0, 0},                                                 // vaeskeygenassist
	{130, 31, 4, 0x66, 3, 0x60, 0x0, 0, 16, 0, 0}, {130, 8, 8, 0x66, 3, 0x60, 0x0, sized, 16, 0, 0}, // pcmpestrm
	{130, 31, 4, 0x66, 3, 0x60, 0x0, vex, 16, 0, 0}, {130, 8, 8, 0x66, 3, 0x60, 0x0, vex | sized, 16, 0, 0}, // vpcmpestrm
	{130, 31, 4, 0x66, 3, 0x61, 0x0, 0, 16, 0, 0}, {130, 8, 8, 0x66, 3, 0x61, 0x0, sized, 16, 0, 0}, // pcmpestri
	{130, 31, 4, 0x66, 3, 0x61, 0x0, vex, 16, 0, 0}, {130, 8, 8, 0x66, 3, 0x61, 0x0, vex | sized, 16, 0, 0}, // vpcmpestri
	{130, 31, 0, 0x66, 3, 0x62, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistrm
	{130, 31, 0, 0x66, 3, 0x62, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistrm
	{130, 31, 0, 0x66, 3, 0x63, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistri
	{130, 31, 0, 0x66, 3, 0x63, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistri
	{81, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // sqrtps
	{81, 31, 0, 0x0, 1, 0x51, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x0, 1, 0x51, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsqrtps
	{81, 31, 0, 0x66, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // sqrtpd
	{81, 31, 0, 0x66, 1, 0x51, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x51, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x51, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x51, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsqrtpd
	{81, 31, 0, 0x0, 1, 0x52, 0x0, 0, 16, 0, 0},                                                         // rsqrtps
	{81, 31, 0, 0x0, 1, 0x52, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x52, 0x0, vex | long, 32, 0, 0}, // vrsqrtps
	{81, 31, 0, 0x0, 1, 0x53, 0x0, 0, 16, 0, 0},                                                         // rcpps
	{81, 31, 0, 0x0, 1, 0x53, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x53, 0x0, vex | long, 32, 0, 0}, // vrcpps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cvtdq2ps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ps
	{81, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // cvtps2dq
	{81, 31, 0, 0x66, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2dq
	{81, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // cvttps2dq
	{81, 31, 0, 0xf3, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2dq
	{81, 31, 0, 0xf2, 1, 0x12, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                       // movddup
	{81, 31, 0, 0xf2, 1, 0x12, 0x0, vex, 8, 0, 0}, {83, 31, 0, 0xf2, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 8, 0, evex}, {83, 31, 0, 0xf2, 1, 0x12, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 64, 0, evex | long512}, // vmovddup
	{81, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movsldup
	{81, 31, 0, 0xf3, 1, 0x12, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x12, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 64, 0, evex | long512}, // vmovsldup
	{81, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movshdup
	{81, 31, 0, 0xf3, 1, 0x16, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x16, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x16, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 64, 0, evex | long512}, // vmovshdup
	{130, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 0, 0},                                                          // roundps
	{130, 31, 0, 0x66, 3, 0x8, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x8, 0x0, vex | long, 32, 0, 0}, // vroundps
	{130, 31, 0, 0x66, 3, 0x9, 0x0, 0, 16, 0, 0},                                                          // roundpd
	{130, 31, 0, 0x66, 3, 0x9, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x9, 0x0, vex | long, 32, 0, 0}, // vroundpd
	{81, 31, 0, 0x66, 2, 0x17, 0x0, 0, 16, 0, 0},                                                          // ptest
	{81, 31, 0, 0x66, 2, 0x17, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x17, 0x0, vex | long, 32, 0, 0}, // vptest
	{130, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pshufd
	{130, 31, 0, 0x66, 1, 0x70, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0x70, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 1, 0x70, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshufd
	{130, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshufhw
	{130, 31, 0, 0xf3, 1, 0x70, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0xf3, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, evex}, {133, 31, 0, 0xf3, 1, 0x70, 0x0, long, 32, 0, evex}, {206, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshufhw
	{130, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshuflw
	{130, 31, 0, 0xf2, 1, 0x70, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0xf2, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, evex}, {133, 31, 0, 0xf2, 1, 0x70, 0x0, long, 32, 0, evex}, {206, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshuflw
	{81, 31, 0, 0x66, 2, 0x1c, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1c, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x1c, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 64, 0, evex | long512}, // vpabsb
	{81, 31, 0, 0x66, 2, 0x1d, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1d, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x1d, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 64, 0, evex | long512}, // vpabsw
	{81, 31, 0, 0x66, 2, 0x1e, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1e, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpabsd
	{81, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                     // cvtps2pd
	{81, 31, 0, 0x0, 1, 0x5a, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x0, 1, 0x5a, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0x0, 1, 0x5a, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 32, 4, evex | broadcasts | sae | long512}, // vcvtps2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                   // cvtdq2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0xf3, 1, 0xe6, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0xf3, 1, 0xe6, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtdq2pd
	{81, 31, 0, 0x66, 1, 0x5a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2ps
	{81, 31, 0, 0x66, 1, 0x5a, 0x0, vex, 16, 0, stated}, {135, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x66, 1, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtpd2ps
	{81, 31, 0, 0xf2, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2dq
	{81, 31, 0, 0xf2, 1, 0xe6, 0x0, vex, 16, 0, stated}, {135, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0xf2, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2dq
	{81, 31, 0, 0x66, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                   // cvttpd2dq
	{81, 31, 0, 0x66, 1, 0xe6, 0x0, vex, 16, 0, stated}, {135, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x66, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2dq
	{81, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxbw
	{81, 31, 0, 0x66, 2, 0x20, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x20, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x20, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovsxbw
	{81, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxbw
	{81, 31, 0, 0x66, 2, 0x30, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x30, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x30, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovzxbw
	{81, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxbd
	{81, 31, 0, 0x66, 2, 0x21, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x21, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x21, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsxbd
	{81, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxbd
	{81, 31, 0, 0x66, 2, 0x31, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x31, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x31, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovzxbd
	{81, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovsxbq
	{81, 31, 0, 0x66, 2, 0x22, 0x0, vex, 2, 0, 0}, {134, 31, 0, 0x66, 2, 0x22, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, evex}, {134, 31, 0, 0x66, 2, 0x22, 0x0, long, 4, 0, evex}, {182, 31, 0, 0x66, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsxbq
	{81, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovzxbq
	{81, 31, 0, 0x66, 2, 0x32, 0x0, vex, 2, 0, 0}, {134, 31, 0, 0x66, 2, 0x32, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, evex}, {134, 31, 0, 0x66, 2, 0x32, 0x0, long, 4, 0, evex}, {182, 31, 0, 0x66, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovzxbq
	{81, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxwd
	{81, 31, 0, 0x66, 2, 0x23, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x23, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x23, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsxwd
	{81, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxwd
	{81, 31, 0, 0x66, 2, 0x33, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x33, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x33, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovzxwd
	{81, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxwq
	{81, 31, 0, 0x66, 2, 0x24, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x24, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x24, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsxwq
	{81, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxwq
	{81, 31, 0, 0x66, 2, 0x34, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x34, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x34, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovzxwq
	{81, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxdq
	{81, 31, 0, 0x66, 2, 0x25, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x25, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x25, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsxdq
	{81, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxdq
	{81, 31, 0, 0x66, 2, 0x35, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x35, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x35, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovzxdq
	{81, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xfc, 0x0, 0, 8, 0, 0}, // paddb
	{128, 31, 0, 0x66, 1, 0xfc, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xfc, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xfc, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 64, 0, evex | long512}, // vpaddb
	{81, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xfd, 0x0, 0, 8, 0, 0}, // paddw
	{128, 31, 0, 0x66, 1, 0xfd, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xfd, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xfd, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 64, 0, evex | long512}, // vpaddw
	{81, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xfe, 0x0, 0, 8, 0, 0}, // paddd
	{128, 31, 0, 0x66, 1, 0xfe, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xfe, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xfe, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpaddd
	{81, 31, 0, 0x66, 1, 0xd4, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xd4, 0x0, 0, 8, 0, 0}, // paddq
	{128, 31, 0, 0x66, 1, 0xd4, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd4, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xd4, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpaddq
	{81, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xec, 0x0, 0, 8, 0, 0}, // paddsb
	{128, 31, 0, 0x66, 1, 0xec, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xec, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xec, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xec, 0x0, 0, 64, 0, evex | long512}, // vpaddsb
	{81, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xed, 0x0, 0, 8, 0, 0}, // paddsw
	{128, 31, 0, 0x66, 1, 0xed, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xed, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xed, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xed, 0x0, 0, 64, 0, evex | long512}, // vpaddsw
	{81, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xdc, 0x0, 0, 8, 0, 0}, // paddusb
	{128, 31, 0, 0x66, 1, 0xdc, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xdc, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xdc, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 64, 0, evex | long512}, // vpaddusb
	{81, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xdd, 0x0, 0, 8, 0, 0}, // paddusw
	{128, 31, 0, 0x66, 1, 0xdd, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xdd, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xdd, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 64, 0, evex | long512}, // vpaddusw
	{81, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xf8, 0x0, 0, 8, 0, 0}, // psubb
	{128, 31, 0, 0x66, 1, 0xf8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf8, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xf8, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 64, 0, evex | long512}, // vpsubb
	{81, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xf9, 0x0, 0, 8, 0, 0}, // psubw
	{128, 31, 0, 0x66, 1, 0xf9, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf9, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xf9, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 64, 0, evex | long512}, // vpsubw
	{81, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xfa, 0x0, 0, 8, 0, 0}, // psubd
	{128, 31, 0, 0x66, 1, 0xfa, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xfa, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xfa, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsubd
	{81, 31, 0, 0x66, 1, 0xfb, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xfb, 0x0, 0, 8, 0, 0}, // psubq
	{128, 31, 0, 0x66, 1, 0xfb, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xfb, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xfb, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsubq
	{81, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe8, 0x0, 0, 8, 0, 0}, // psubsb
	{128, 31, 0, 0x66, 1, 0xe8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe8, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe8, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 64, 0, evex | long512}, // vpsubsb
	{81, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe9, 0x0, 0, 8, 0, 0}, // psubsw
	{128, 31, 0, 0x66, 1, 0xe9, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe9, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe9, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 64, 0, evex | long512}, // vpsubsw
	{81, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xd8, 0x0, 0, 8, 0, 0}, // psubusb
	{128, 31, 0, 0x66, 1, 0xd8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd8, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xd8, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 64, 0, evex | long512}, // vpsubusb
	{81, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xd9, 0x0, 0, 8, 0, 0}, // psubusw
	{128, 31, 0, 0x66, 1, 0xd9, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd9, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xd9, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 64, 0, evex | long512}, // vpsubusw
	{81, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xd5, 0x0, 0, 8, 0, 0}, // pmullw
	{128, 31, 0, 0x66, 1, 0xd5, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd5, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xd5, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 64, 0, evex | long512}, // vpmullw
	{81, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe5, 0x0, 0, 8, 0, 0}, // pmulhw
	{128, 31, 0, 0x66, 1, 0xe5, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe5, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe5, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 64, 0, evex | long512}, // vpmulhw
	{81, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe4, 0x0, 0, 8, 0, 0}, // pmulhuw
	{128, 31, 0, 0x66, 1, 0xe4, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe4, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe4, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 64, 0, evex | long512}, // vpmulhuw
	{81, 31, 0, 0x66, 1, 0xf4, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xf4, 0x0, 0, 8, 0, 0}, // pmuludq
	{128, 31, 0, 0x66, 1, 0xf4, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf4, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xf4, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuludq
	{81, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xf5, 0x0, 0, 8, 0, 0}, // pmaddwd
	{128, 31, 0, 0x66, 1, 0xf5, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf5, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xf5, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 64, 0, evex | long512}, // vpmaddwd
	{81, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xf6, 0x0, 0, 8, 0, 0}, // psadbw
	{128, 31, 0, 0x66, 1, 0xf6, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf6, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 1, 0xf6, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpsadbw
	{81, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe0, 0x0, 0, 8, 0, 0}, // pavgb
	{128, 31, 0, 0x66, 1, 0xe0, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe0, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe0, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 64, 0, evex | long512}, // vpavgb
	{81, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xe3, 0x0, 0, 8, 0, 0}, // pavgw
	{128, 31, 0, 0x66, 1, 0xe3, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe3, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xe3, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 64, 0, evex | long512}, // vpavgw
	{81, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xdb, 0x0, 0, 8, 0, 0}, // pand
	{128, 31, 0, 0x66, 1, 0xdb, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xdb, 0x0, vex | long, 32, 0, 0}, // vpand
	{81, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xdf, 0x0, 0, 8, 0, 0}, // pandn
	{128, 31, 0, 0x66, 1, 0xdf, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xdf, 0x0, vex | long, 32, 0, 0}, // vpandn
	{81, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xeb, 0x0, 0, 8, 0, 0}, // por
	{128, 31, 0, 0x66, 1, 0xeb, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xeb, 0x0, vex | long, 32, 0, 0}, // vpor
	{81, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xef, 0x0, 0, 8, 0, 0}, // pxor
	{128, 31, 0, 0x66, 1, 0xef, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xef, 0x0, vex | long, 32, 0, 0}, // vpxor
	{81, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xda, 0x0, 0, 8, 0, 0}, // pminub
	{128, 31, 0, 0x66, 1, 0xda, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xda, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xda, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xda, 0x0, 0, 64, 0, evex | long512}, // vpminub
	{81, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xde, 0x0, 0, 8, 0, 0}, // pmaxub
	{128, 31, 0, 0x66, 1, 0xde, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xde, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xde, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xde, 0x0, 0, 64, 0, evex | long512}, // vpmaxub
	{81, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xea, 0x0, 0, 8, 0, 0}, // pminsw
	{128, 31, 0, 0x66, 1, 0xea, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xea, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xea, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xea, 0x0, 0, 64, 0, evex | long512}, // vpminsw
	{81, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0xee, 0x0, 0, 8, 0, 0}, // pmaxsw
	{128, 31, 0, 0x66, 1, 0xee, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xee, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0xee, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0xee, 0x0, 0, 64, 0, evex | long512}, // vpmaxsw
	{81, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x74, 0x0, 0, 8, 0, 0}, // pcmpeqb
	{128, 31, 0, 0x66, 1, 0x74, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x74, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 1, 0x74, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 1, 0x74, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqb
	{81, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x75, 0x0, 0, 8, 0, 0}, // pcmpeqw
	{128, 31, 0, 0x66, 1, 0x75, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x75, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 1, 0x75, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 1, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqw
	{81, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x76, 0x0, 0, 8, 0, 0}, // pcmpeqd
	{128, 31, 0, 0x66, 1, 0x76, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x76, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpeqd
	{81, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x64, 0x0, 0, 8, 0, 0}, // pcmpgtb
	{128, 31, 0, 0x66, 1, 0x64, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x64, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 1, 0x64, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 1, 0x64, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtb
	{81, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x65, 0x0, 0, 8, 0, 0}, // pcmpgtw
	{128, 31, 0, 0x66, 1, 0x65, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x65, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 1, 0x65, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 1, 0x65, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtw
	{81, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x66, 0x0, 0, 8, 0, 0}, // pcmpgtd
	{128, 31, 0, 0x66, 1, 0x66, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x66, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0x66, 0x0, long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0x66, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpgtd
	{81, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x60, 0x0, 0, 4, 0, 0}, // punpcklbw
	{128, 31, 0, 0x66, 1, 0x60, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x60, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x60, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x60, 0x0, 0, 64, 0, evex | long512}, // vpunpcklbw
	{81, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x61, 0x0, 0, 4, 0, 0}, // punpcklwd
	{128, 31, 0, 0x66, 1, 0x61, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x61, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x61, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x61, 0x0, 0, 64, 0, evex | long512}, // vpunpcklwd
	{81, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x62, 0x0, 0, 4, 0, 0}, // punpckldq
	{128, 31, 0, 0x66, 1, 0x62, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x62, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x62, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x62, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckldq
	{81, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x68, 0x0, 0, 8, 0, 0}, // punpckhbw
	{128, 31, 0, 0x66, 1, 0x68, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x68, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x68, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x68, 0x0, 0, 64, 0, evex | long512}, // vpunpckhbw
	{81, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x69, 0x0, 0, 8, 0, 0}, // punpckhwd
	{128, 31, 0, 0x66, 1, 0x69, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x69, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x69, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x69, 0x0, 0, 64, 0, evex | long512}, // vpunpckhwd
	{81, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x6a, 0x0, 0, 8, 0, 0}, // punpckhdq
	{128, 31, 0, 0x66, 1, 0x6a, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x6a, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x6a, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckhdq
	{81, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x63, 0x0, 0, 8, 0, 0}, // packsswb
	{128, 31, 0, 0x66, 1, 0x63, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x63, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x63, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x63, 0x0, 0, 64, 0, evex | long512}, // vpacksswb
	{81, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x67, 0x0, 0, 8, 0, 0}, // packuswb
	{128, 31, 0, 0x66, 1, 0x67, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x67, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 1, 0x67, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 1, 0x67, 0x0, 0, 64, 0, evex | long512}, // vpackuswb
	{81, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 1, 0x6b, 0x0, 0, 8, 0, 0}, // packssdw
	{128, 31, 0, 0x66, 1, 0x6b, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x6b, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x6b, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackssdw
	{81, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x0, 0x0, 0, 8, 0, 0}, // pshufb
	{128, 31, 0, 0x66, 2, 0x0, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x0, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x0, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x0, 0x0, 0, 64, 0, evex | long512}, // vpshufb
	{130, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, 0}, {103, 31, 0, 0x0, 3, 0xf, 0x0, 0, 8, 0, 0}, // palignr
	{131, 31, 0, 0x66, 3, 0xf, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xf, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, evex}, {132, 31, 0, 0x66, 3, 0xf, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 3, 0xf, 0x0, 0, 64, 0, evex | long512}, // vpalignr
	{81, 31, 0, 0x66, 2, 0x1, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x1, 0x0, 0, 8, 0, 0}, // phaddw
	{128, 31, 0, 0x66, 2, 0x1, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x1, 0x0, vex | long, 32, 0, 0}, // vphaddw
	{81, 31, 0, 0x66, 2, 0x2, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x2, 0x0, 0, 8, 0, 0}, // phaddd
	{128, 31, 0, 0x66, 2, 0x2, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x2, 0x0, vex | long, 32, 0, 0}, // vphaddd
	{81, 31, 0, 0x66, 2, 0x3, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x3, 0x0, 0, 8, 0, 0}, // phaddsw
	{128, 31, 0, 0x66, 2, 0x3, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3, 0x0, vex | long, 32, 0, 0}, // vphaddsw
	{81, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x4, 0x0, 0, 8, 0, 0}, // pmaddubsw
	{128, 31, 0, 0x66, 2, 0x4, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x4, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x4, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x4, 0x0, 0, 64, 0, evex | long512}, // vpmaddubsw
	{81, 31, 0, 0x66, 2, 0x5, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x5, 0x0, 0, 8, 0, 0}, // phsubw
	{128, 31, 0, 0x66, 2, 0x5, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x5, 0x0, vex | long, 32, 0, 0}, // vphsubw
	{81, 31, 0, 0x66, 2, 0x6, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x6, 0x0, 0, 8, 0, 0}, // phsubd
	{128, 31, 0, 0x66, 2, 0x6, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x6, 0x0, vex | long, 32, 0, 0}, // vphsubd
	{81, 31, 0, 0x66, 2, 0x7, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x7, 0x0, 0, 8, 0, 0}, // phsubsw
	{128, 31, 0, 0x66, 2, 0x7, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x7, 0x0, vex | long, 32, 0, 0}, // vphsubsw
	{81, 31, 0, 0x66, 2, 0x8, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x8, 0x0, 0, 8, 0, 0}, // psignb
	{128, 31, 0, 0x66, 2, 0x8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x8, 0x0, vex | long, 32, 0, 0}, // vpsignb
	{81, 31, 0, 0x66, 2, 0x9, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0x9, 0x0, 0, 8, 0, 0}, // psignw
	{128, 31, 0, 0x66, 2, 0x9, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9, 0x0, vex | long, 32, 0, 0}, // vpsignw
	{81, 31, 0, 0x66, 2, 0xa, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0xa, 0x0, 0, 8, 0, 0}, // psignd
	{128, 31, 0, 0x66, 2, 0xa, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa, 0x0, vex | long, 32, 0, 0}, // vpsignd
	{81, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, 0}, {97, 31, 0, 0x0, 2, 0xb, 0x0, 0, 8, 0, 0}, // pmulhrsw
	{128, 31, 0, 0x66, 2, 0xb, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0xb, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0xb, 0x0, 0, 64, 0, evex | long512}, // vpmulhrsw
	{81, 31, 0, 0x66, 1, 0x6c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpcklqdq
	{128, 31, 0, 0x66, 1, 0x6c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x6c, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x6c, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpcklqdq
	{81, 31, 0, 0x66, 1, 0x6d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpckhqdq
	{128, 31, 0, 0x66, 1, 0x6d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x6d, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0x6d, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpckhqdq
	{81, 31, 0, 0x66, 2, 0x28, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pmuldq
	{128, 31, 0, 0x66, 2, 0x28, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x28, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x28, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x28, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x28, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuldq
	{81, 31, 0, 0x66, 2, 0x29, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpeqq
	{128, 31, 0, 0x66, 2, 0x29, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x29, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 2, 0x29, 0x0, wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x29, 0x0, wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x29, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpeqq
	{81, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // packusdw
	{128, 31, 0, 0x66, 2, 0x2b, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x2b, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x2b, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackusdw
	{81, 31, 0, 0x66, 2, 0x37, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpgtq
	{128, 31, 0, 0x66, 2, 0x37, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x37, 0x0, vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 2, 0x37, 0x0, wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x37, 0x0, wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x37, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpgtq
	{81, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmulld
	{128, 31, 0, 0x66, 2, 0x40, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x40, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x40, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x40, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmulld
	{81, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminsb
	{128, 31, 0, 0x66, 2, 0x38, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x38, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x38, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x38, 0x0, 0, 64, 0, evex | long512}, // vpminsb
	{81, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminsd
	{128, 31, 0, 0x66, 2, 0x39, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x39, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x39, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x39, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminsd
	{81, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminuw
	{128, 31, 0, 0x66, 2, 0x3a, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3a, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x3a, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 64, 0, evex | long512}, // vpminuw
	{81, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminud
	{128, 31, 0, 0x66, 2, 0x3b, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3b, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3b, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminud
	{81, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxsb
	{128, 31, 0, 0x66, 2, 0x3c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3c, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x3c, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 64, 0, evex | long512}, // vpmaxsb
	{81, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxsd
	{128, 31, 0, 0x66, 2, 0x3d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3d, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3d, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxsd
	{81, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxuw
	{128, 31, 0, 0x66, 2, 0x3e, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3e, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x3e, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpmaxuw
	{81, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxud
	{128, 31, 0, 0x66, 2, 0x3f, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x3f, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3f, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxud
	{81, 31, 0, 0xf2, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubps
	{128, 31, 0, 0xf2, 1, 0xd0, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf2, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubps
	{81, 31, 0, 0x66, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubpd
	{128, 31, 0, 0x66, 1, 0xd0, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubpd
	{81, 31, 0, 0xf2, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddps
	{128, 31, 0, 0xf2, 1, 0x7c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf2, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddps
	{81, 31, 0, 0x66, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddpd
	{128, 31, 0, 0x66, 1, 0x7c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddpd
	{81, 31, 0, 0xf2, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubps
	{128, 31, 0, 0xf2, 1, 0x7d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf2, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubps
	{81, 31, 0, 0x66, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubpd
	{128, 31, 0, 0x66, 1, 0x7d, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubpd
	{130, 31, 0, 0x66, 3, 0xc, 0x0, 0, 16, 0, 0},                                                          // blendps
	{131, 31, 0, 0x66, 3, 0xc, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xc, 0x0, vex | long, 32, 0, 0}, // vblendps
	{130, 31, 0, 0x66, 3, 0xd, 0x0, 0, 16, 0, 0},                                                          // blendpd
	{131, 31, 0, 0x66, 3, 0xd, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xd, 0x0, vex | long, 32, 0, 0}, // vblendpd
	{130, 31, 0, 0x66, 3, 0xe, 0x0, 0, 16, 0, 0},                                                          // pblendw
	{131, 31, 0, 0x66, 3, 0xe, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xe, 0x0, vex | long, 32, 0, 0}, // vpblendw
	{130, 31, 0, 0x66, 3, 0x40, 0x0, 0, 16, 0, 0},                                                           // dpps
	{131, 31, 0, 0x66, 3, 0x40, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x40, 0x0, vex | long, 32, 0, 0}, // vdpps
	{130, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, 0},                                                           // mpsadbw
	{131, 31, 0, 0x66, 3, 0x42, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x42, 0x0, vex | long, 32, 0, 0}, // vmpsadbw
	{81, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenc
	{128, 31, 0, 0x66, 2, 0xdc, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xdc, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 2, 0xdc, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenc
	{81, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenclast
	{128, 31, 0, 0x66, 2, 0xdd, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xdd, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 2, 0xdd, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenclast
	{81, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdec
	{128, 31, 0, 0x66, 2, 0xde, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xde, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 2, 0xde, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 2, 0xde, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdec
	{81, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdeclast
	{128, 31, 0, 0x66, 2, 0xdf, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xdf, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 2, 0xdf, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdeclast
	{81, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // gf2p8mulb
	{128, 31, 0, 0x66, 2, 0xcf, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xcf, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0xcf, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 64, 0, evex | long512}, // vgf2p8mulb
	{130, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                               // pclmulqdq
	{131, 31, 0, 0x66, 3, 0x44, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x44, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, evex | unmasked}, {132, 31, 0, 0x66, 3, 0x44, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 3, 0x44, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpclmulqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmullqlqdq
	{128, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqlqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmulhqlqdq
	{128, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqlqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmullqhqdq
	{128, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqhqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmulhqhqdq
	{128, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, evex | unmasked}, {129, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqhqdq
	{136, 31, 0, 0x66, 1, 0x71, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x71, 0x2, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xd1, 0x0, 0, 8, 0, 0}, // psrlw
	{137, 31, 0, 0x66, 1, 0x71, 0x2, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x71, 0x2, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xd1, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xd1, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xd1, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x71, 0x2, 0, 16, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x2, long, 32, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x2, 0, 64, 0, evex | long512}, // vpsrlw
	{136, 31, 0, 0x66, 1, 0x72, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x72, 0x2, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xd2, 0x0, 0, 8, 0, 0}, // psrld
	{137, 31, 0, 0x66, 1, 0x72, 0x2, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x72, 0x2, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xd2, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xd2, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xd2, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x72, 0x2, 0, 16, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x2, long, 32, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x2, 0, 64, 4, evex | broadcasts | long512}, // vpsrld
	{136, 31, 0, 0x66, 1, 0x73, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd3, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x73, 0x2, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xd3, 0x0, 0, 8, 0, 0}, // psrlq
	{137, 31, 0, 0x66, 1, 0x73, 0x2, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x73, 0x2, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xd3, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xd3, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xd3, 0x0, wide | long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x73, 0x2, wide, 16, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x73, 0x2, wide | long, 32, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x73, 0x2, wide, 64, 8, evex | broadcasts | long512}, // vpsrlq
	{136, 31, 0, 0x66, 1, 0x71, 0x4, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x71, 0x4, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xe1, 0x0, 0, 8, 0, 0}, // psraw
	{137, 31, 0, 0x66, 1, 0x71, 0x4, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x71, 0x4, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xe1, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xe1, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xe1, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x71, 0x4, 0, 16, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x4, long, 32, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x4, 0, 64, 0, evex | long512}, // vpsraw
	{136, 31, 0, 0x66, 1, 0x72, 0x4, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x72, 0x4, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xe2, 0x0, 0, 8, 0, 0}, // psrad
	{137, 31, 0, 0x66, 1, 0x72, 0x4, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x72, 0x4, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xe2, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xe2, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xe2, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x72, 0x4, 0, 16, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x4, long, 32, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x4, 0, 64, 4, evex | broadcasts | long512}, // vpsrad
	{136, 31, 0, 0x66, 1, 0x71, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x71, 0x6, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xf1, 0x0, 0, 8, 0, 0}, // psllw
	{137, 31, 0, 0x66, 1, 0x71, 0x6, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x71, 0x6, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xf1, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xf1, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xf1, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x71, 0x6, 0, 16, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x6, long, 32, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x6, 0, 64, 0, evex | long512}, // vpsllw
	{136, 31, 0, 0x66, 1, 0x72, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x72, 0x6, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xf2, 0x0, 0, 8, 0, 0}, // pslld
	{137, 31, 0, 0x66, 1, 0x72, 0x6, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x72, 0x6, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xf2, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xf2, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xf2, 0x0, long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x72, 0x6, 0, 16, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x6, long, 32, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x6, 0, 64, 4, evex | broadcasts | long512}, // vpslld
	{136, 31, 0, 0x66, 1, 0x73, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf3, 0x0, 0, 16, 0, 0}, {140, 31, 0, 0x0, 1, 0x73, 0x6, 0, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0xf3, 0x0, 0, 8, 0, 0}, // psllq
	{137, 31, 0, 0x66, 1, 0x73, 0x6, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x73, 0x6, vex | long, 0, 0, 0}, {128, 31, 0, 0x66, 1, 0xf3, 0x0, vex, 16, 0, 0}, {139, 31, 0, 0x66, 1, 0xf3, 0x0, vex | long, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xf3, 0x0, wide | long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x73, 0x6, wide, 16, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x73, 0x6, wide | long, 32, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x73, 0x6, wide, 64, 8, evex | broadcasts | long512}, // vpsllq
	{136, 31, 0, 0x66, 1, 0x73, 0x3, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // psrldq
	{137, 31, 0, 0x66, 1, 0x73, 0x3, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x73, 0x3, vex | long, 0, 0, 0}, {211, 31, 0, 0x66, 1, 0x73, 0x3, 0, 16, 0, evex | unmasked}, {212, 31, 0, 0x66, 1, 0x73, 0x3, long, 32, 0, evex | unmasked}, {213, 31, 0, 0x66, 1, 0x73, 0x3, 0, 64, 0, evex | unmasked | long512}, // vpsrldq
	{136, 31, 0, 0x66, 1, 0x73, 0x7, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // pslldq
	{137, 31, 0, 0x66, 1, 0x73, 0x7, vex, 0, 0, 0}, {138, 31, 0, 0x66, 1, 0x73, 0x7, vex | long, 0, 0, 0}, {211, 31, 0, 0x66, 1, 0x73, 0x7, 0, 16, 0, evex | unmasked}, {212, 31, 0, 0x66, 1, 0x73, 0x7, long, 32, 0, evex | unmasked}, {213, 31, 0, 0x66, 1, 0x73, 0x7, 0, 64, 0, evex | unmasked | long512}, // vpslldq
	{141, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, // pblendvb
	{142, 31, 0, 0x66, 3, 0x4c, 0x0, vex, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x4c, 0x0, vex | long, 32, 0, 0}, // vpblendvb
	{141, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, // blendvps
	{142, 31, 0, 0x66, 3, 0x4a, 0x0, vex, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x4a, 0x0, vex | long, 32, 0, 0}, // vblendvps
	{141, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, // blendvpd
	{142, 31, 0, 0x66, 3, 0x4b, 0x0, vex, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x4b, 0x0, vex | long, 32, 0, 0}, // vblendvpd
	{141, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, // sha256rnds2
	{130, 31, 0, 0x66, 3, 0xce, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineqb
	{131, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0xce, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0xce, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0xce, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineqb
	{130, 31, 0, 0x66, 3, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineinvqb
	{131, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0xcf, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineinvqb
	{130, 31, 0, 0x0, 3, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                               // sha1rnds4
	{81, 31, 0, 0x0, 2, 0xc8, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1nexte
	{81, 31, 0, 0x0, 2, 0xc9, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg1
	{81, 31, 0, 0x0, 2, 0xca, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg2
	{81, 31, 0, 0x0, 2, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg1
	{81, 31, 0, 0x0, 2, 0xcd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg2
	{128, 31, 0, 0x66, 2, 0xc, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xc, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0x4, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x4, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xc, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xc, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xc, 0x0, 0, 64, 4, evex | broadcasts | long512}, {130, 31, 0, 0x66, 3, 0x4, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x4, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermilps
	{128, 31, 0, 0x66, 2, 0xd, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xd, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0x5, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x5, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xd, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xd, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xd, 0x0, wide, 64, 8, evex | broadcasts | long512}, {130, 31, 0, 0x66, 3, 0x5, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x5, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x5, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermilpd
	{131, 31, 0, 0x66, 3, 0x2, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x2, 0x0, vex | long, 32, 0, 0}, // vpblendd
	{128, 31, 0, 0x66, 2, 0x45, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x45, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x45, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x45, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x45, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsrlvd
	{128, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x45, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x45, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x45, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsrlvq
	{128, 31, 0, 0x66, 2, 0x46, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x46, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x46, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x46, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x46, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsravd
	{128, 31, 0, 0x66, 2, 0x47, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x47, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x47, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x47, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x47, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsllvd
	{128, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x47, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x47, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x47, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsllvq
	{81, 31, 0, 0x66, 2, 0xe, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0xe, 0x0, vex | long, 32, 0, 0}, // vtestps
	{81, 31, 0, 0x66, 2, 0xf, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0xf, 0x0, vex | long, 32, 0, 0}, // vtestpd
	{81, 31, 0, 0x66, 2, 0x18, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x18, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x18, 0x0, long, 4, 0, evex}, {182, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex | long512}, // vbroadcastss
	{81, 31, 0, 0x66, 2, 0x78, 0x0, vex, 1, 0, 0}, {134, 31, 0, 0x66, 2, 0x78, 0x0, vex | long, 1, 0, 0}, {81, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex}, {134, 31, 0, 0x66, 2, 0x78, 0x0, long, 1, 0, evex}, {182, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex | long512}, {183, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7a, 0x0, long, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastb
	{81, 31, 0, 0x66, 2, 0x79, 0x0, vex, 2, 0, 0}, {134, 31, 0, 0x66, 2, 0x79, 0x0, vex | long, 2, 0, 0}, {81, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex}, {134, 31, 0, 0x66, 2, 0x79, 0x0, long, 2, 0, evex}, {182, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex | long512}, {183, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7b, 0x0, long, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastw
	{81, 31, 0, 0x66, 2, 0x58, 0x0, vex, 4, 0, 0}, {134, 31, 0, 0x66, 2, 0x58, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex}, {134, 31, 0, 0x66, 2, 0x58, 0x0, long, 4, 0, evex}, {182, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex | long512}, {183, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7c, 0x0, long, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastd
	{81, 31, 0, 0x66, 2, 0x59, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x59, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x59, 0x0, wide | long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex | long512}, {91, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex}, {186, 31, 0, 0x66, 2, 0x7c, 0x0, wide | long, 0, 0, evex}, {187, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex | long512}, // vpbroadcastq
	{134, 31, 0, 0x66, 2, 0x19, 0x0, vex | long, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x19, 0x0, wide | long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x19, 0x0, wide, 8, 0, evex | long512}, // vbroadcastsd
	{125, 31, 0, 0x66, 2, 0x1a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcastf128
	{125, 31, 0, 0x66, 2, 0x5a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcasti128
	{81, 31, 0, 0x66, 2, 0x13, 0x0, vex, 8, 0, 0}, {134, 31, 0, 0x66, 2, 0x13, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x13, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x13, 0x0, long, 16, 0, evex}, {217, 31, 0, 0x66, 2, 0x13, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtph2ps
	{144, 31, 0, 0x66, 3, 0x1d, 0x0, vex, 8, 0, 0}, {145, 31, 0, 0x66, 3, 0x1d, 0x0, vex | long, 16, 0, 0}, {144, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 8, 0, evex}, {145, 31, 0, 0x66, 3, 0x1d, 0x0, long, 16, 0, evex}, {181, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtps2ph
	{146, 31, 0, 0x66, 3, 0x18, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinsertf128
	{146, 31, 0, 0x66, 3, 0x38, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinserti128
	{145, 31, 0, 0x66, 3, 0x19, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextractf128
	{145, 31, 0, 0x66, 3, 0x39, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextracti128
	{132, 31, 0, 0x66, 3, 0x6, 0x0, vex | long, 32, 0, 0},                                                                                                                                             // vperm2f128
	{132, 31, 0, 0x66, 3, 0x46, 0x0, vex | long, 32, 0, 0},                                                                                                                                            // vperm2i128
	{129, 31, 0, 0x66, 2, 0x36, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x36, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x36, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermd
	{129, 31, 0, 0x66, 2, 0x16, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x16, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x16, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermps
	{133, 31, 0, 0x66, 3, 0x0, 0x0, vex | wide | long, 32, 0, 0}, {133, 31, 0, 0x66, 3, 0x0, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x0, 0x0, wide, 64, 8, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x36, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x36, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermq
	{133, 31, 0, 0x66, 3, 0x1, 0x0, vex | wide | long, 32, 0, 0}, {133, 31, 0, 0x66, 3, 0x1, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x1, 0x0, wide, 64, 8, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x16, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x16, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermpd
	{109, 31, 0, 0x66, 2, 0x2c, 0x0, vex, 16, 0, 0}, {147, 31, 0, 0x66, 2, 0x2c, 0x0, vex | long, 32, 0, 0}, {148, 31, 0, 0x66, 2, 0x2e, 0x0, vex, 16, 0, 0}, {149, 31, 0, 0x66, 2, 0x2e, 0x0, vex | long, 32, 0, 0}, // vmaskmovps
	{109, 31, 0, 0x66, 2, 0x2d, 0x0, vex, 16, 0, 0}, {147, 31, 0, 0x66, 2, 0x2d, 0x0, vex | long, 32, 0, 0}, {148, 31, 0, 0x66, 2, 0x2f, 0x0, vex, 16, 0, 0}, {149, 31, 0, 0x66, 2, 0x2f, 0x0, vex | long, 32, 0, 0}, // vmaskmovpd
	{109, 31, 0, 0x66, 2, 0x8c, 0x0, vex, 16, 0, 0}, {147, 31, 0, 0x66, 2, 0x8c, 0x0, vex | long, 32, 0, 0}, {148, 31, 0, 0x66, 2, 0x8e, 0x0, vex, 16, 0, 0}, {149, 31, 0, 0x66, 2, 0x8e, 0x0, vex | long, 32, 0, 0}, // vpmaskmovd
	{109, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide, 16, 0, 0}, {147, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide | long, 32, 0, 0}, {148, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide, 16, 0, 0}, {149, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide | long, 32, 0, 0}, // vpmaskmovq
	{150, 31, 0, 0x66, 2, 0x90, 0x0, vex, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x90, 0x0, vex | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex}, {189, 31, 0, 0x66, 2, 0x90, 0x0, long, 0, 4, evex}, {190, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex | long512}, // vpgatherdd
	{150, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0x90, 0x0, wide | long, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex | long512}, // vpgatherdq
	{150, 31, 0, 0x66, 2, 0x91, 0x0, vex, 0, 0, 0}, {153, 31, 0, 0x66, 2, 0x91, 0x0, vex | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex}, {198, 31, 0, 0x66, 2, 0x91, 0x0, long, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex | long512}, // vpgatherqd
	{150, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex}, {189, 31, 0, 0x66, 2, 0x91, 0x0, wide | long, 0, 8, evex}, {190, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex | long512}, // vpgatherqq
	{150, 31, 0, 0x66, 2, 0x92, 0x0, vex, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x92, 0x0, vex | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex}, {189, 31, 0, 0x66, 2, 0x92, 0x0, long, 0, 4, evex}, {190, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex | long512}, // vgatherdps
	{150, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0x92, 0x0, wide | long, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex | long512}, // vgatherdpd
	{150, 31, 0, 0x66, 2, 0x93, 0x0, vex, 0, 0, 0}, {153, 31, 0, 0x66, 2, 0x93, 0x0, vex | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex}, {198, 31, 0, 0x66, 2, 0x93, 0x0, long, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex | long512}, // vgatherqps
	{150, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide | long, 0, 0, 0}, {188, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex}, {189, 31, 0, 0x66, 2, 0x93, 0x0, wide | long, 0, 8, evex}, {190, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex | long512}, // vgatherqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail, 4, 0, evex | sae}, // vcmpeq_uqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_uqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_uqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail, 4, 0, evex | sae}, // vcmpngess
	{128, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | wide, 8, 0, evex | sae}, // vcmpngesd
	{128, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngeps
	{128, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngepd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail, 4, 0, evex | sae}, // vcmpngtss
	{128, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | wide, 8, 0, evex | sae}, // vcmpngtsd
	{128, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngtps
	{128, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngtpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail, 4, 0, evex | sae}, // vcmpfalsess
	{128, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | wide, 8, 0, evex | sae}, // vcmpfalsesd
	{128, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalseps
	{128, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalsepd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail, 4, 0, evex | sae}, // vcmpneq_oqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_oqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_oqps
	{128, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_oqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail, 4, 0, evex | sae}, // vcmpgess
	{128, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | wide, 8, 0, evex | sae}, // vcmpgesd
	{128, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgeps
	{128, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgepd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail, 4, 0, evex | sae}, // vcmpgtss
	{128, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | wide, 8, 0, evex | sae}, // vcmpgtsd
	{128, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgtps
	{128, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgtpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail, 4, 0, evex | sae}, // vcmptruess
	{128, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | wide, 8, 0, evex | sae}, // vcmptruesd
	{128, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrueps
	{128, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptruepd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail, 4, 0, evex | sae}, // vcmpeq_osss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ossd
	{128, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_osps
	{128, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_ospd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail, 4, 0, evex | sae}, // vcmplt_oqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | wide, 8, 0, evex | sae}, // vcmplt_oqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmplt_oqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplt_oqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail, 4, 0, evex | sae}, // vcmple_oqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | wide, 8, 0, evex | sae}, // vcmple_oqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmple_oqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmple_oqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail, 4, 0, evex | sae}, // vcmpunord_sss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | wide, 8, 0, evex | sae}, // vcmpunord_ssd
	{128, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunord_sps
	{128, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunord_spd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail, 4, 0, evex | sae}, // vcmpneq_usss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ussd
	{128, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_usps
	{128, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_uspd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail, 4, 0, evex | sae}, // vcmpnlt_uqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | wide, 8, 0, evex | sae}, // vcmpnlt_uqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnlt_uqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlt_uqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail, 4, 0, evex | sae}, // vcmpnle_uqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | wide, 8, 0, evex | sae}, // vcmpnle_uqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnle_uqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnle_uqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail, 4, 0, evex | sae}, // vcmpord_sss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | wide, 8, 0, evex | sae}, // vcmpord_ssd
	{128, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpord_sps
	{128, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpord_spd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail, 4, 0, evex | sae}, // vcmpeq_usss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ussd
	{128, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_usps
	{128, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uspd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail, 4, 0, evex | sae}, // vcmpnge_uqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | wide, 8, 0, evex | sae}, // vcmpnge_uqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnge_uqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnge_uqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail, 4, 0, evex | sae}, // vcmpngt_uqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | wide, 8, 0, evex | sae}, // vcmpngt_uqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngt_uqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngt_uqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail, 4, 0, evex | sae}, // vcmpfalse_osss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | wide, 8, 0, evex | sae}, // vcmpfalse_ossd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalse_osps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalse_ospd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail, 4, 0, evex | sae}, // vcmpneq_osss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ossd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_osps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_ospd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail, 4, 0, evex | sae}, // vcmpge_oqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | wide, 8, 0, evex | sae}, // vcmpge_oqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpge_oqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpge_oqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail, 4, 0, evex | sae}, // vcmpgt_oqss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | wide, 8, 0, evex | sae}, // vcmpgt_oqsd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgt_oqps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgt_oqpd
	{128, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail | vex, 4, 0, 0}, {207, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail, 4, 0, evex | sae}, // vcmptrue_usss
	{128, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | vex, 8, 0, 0}, {207, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | wide, 8, 0, evex | sae}, // vcmptrue_ussd
	{128, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrue_usps
	{128, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {207, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptrue_uspd
	{128, 31, 0, 0x66, 2, 0x98, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x98, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x98, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x98, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x98, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd132ps
	{128, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x98, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x98, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x98, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd132pd
	{128, 31, 0, 0x66, 2, 0x99, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0x99, 0x0, 0, 4, 0, evex | rounds}, // vfmadd132ss
	{128, 31, 0, 0x66, 2, 0x99, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0x99, 0x0, wide, 8, 0, evex | rounds}, // vfmadd132sd
	{128, 31, 0, 0x66, 2, 0x9a, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub132ps
	{128, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub132pd
	{128, 31, 0, 0x66, 2, 0x9b, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0x9b, 0x0, 0, 4, 0, evex | rounds}, // vfmsub132ss
	{128, 31, 0, 0x66, 2, 0x9b, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0x9b, 0x0, wide, 8, 0, evex | rounds}, // vfmsub132sd
	{128, 31, 0, 0x66, 2, 0x9c, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd132ps
	{128, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd132pd
	{128, 31, 0, 0x66, 2, 0x9d, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0x9d, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd132ss
	{128, 31, 0, 0x66, 2, 0x9d, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0x9d, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd132sd
	{128, 31, 0, 0x66, 2, 0x9e, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub132ps
	{128, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub132pd
	{128, 31, 0, 0x66, 2, 0x9f, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0x9f, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub132ss
	{128, 31, 0, 0x66, 2, 0x9f, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0x9f, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub132sd
	{128, 31, 0, 0x66, 2, 0x96, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x96, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x96, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x96, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x96, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub132ps
	{128, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x96, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x96, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x96, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub132pd
	{128, 31, 0, 0x66, 2, 0x97, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x97, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x97, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x97, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x97, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd132ps
	{128, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x97, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x97, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x97, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd132pd
	{128, 31, 0, 0x66, 2, 0xa8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd213ps
	{128, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd213pd
	{128, 31, 0, 0x66, 2, 0xa9, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xa9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd213ss
	{128, 31, 0, 0x66, 2, 0xa9, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xa9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd213sd
	{128, 31, 0, 0x66, 2, 0xaa, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub213ps
	{128, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub213pd
	{128, 31, 0, 0x66, 2, 0xab, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xab, 0x0, 0, 4, 0, evex | rounds}, // vfmsub213ss
	{128, 31, 0, 0x66, 2, 0xab, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xab, 0x0, wide, 8, 0, evex | rounds}, // vfmsub213sd
	{128, 31, 0, 0x66, 2, 0xac, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xac, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xac, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xac, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xac, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd213ps
	{128, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xac, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xac, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xac, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd213pd
	{128, 31, 0, 0x66, 2, 0xad, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xad, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd213ss
	{128, 31, 0, 0x66, 2, 0xad, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xad, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd213sd
	{128, 31, 0, 0x66, 2, 0xae, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xae, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xae, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xae, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xae, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub213ps
	{128, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xae, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xae, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xae, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub213pd
	{128, 31, 0, 0x66, 2, 0xaf, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xaf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub213ss
	{128, 31, 0, 0x66, 2, 0xaf, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xaf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub213sd
	{128, 31, 0, 0x66, 2, 0xa6, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub213ps
	{128, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub213pd
	{128, 31, 0, 0x66, 2, 0xa7, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd213ps
	{128, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd213pd
	{128, 31, 0, 0x66, 2, 0xb8, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd231ps
	{128, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd231pd
	{128, 31, 0, 0x66, 2, 0xb9, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xb9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd231ss
	{128, 31, 0, 0x66, 2, 0xb9, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xb9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd231sd
	{128, 31, 0, 0x66, 2, 0xba, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xba, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xba, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xba, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xba, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub231ps
	{128, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xba, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xba, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xba, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub231pd
	{128, 31, 0, 0x66, 2, 0xbb, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xbb, 0x0, 0, 4, 0, evex | rounds}, // vfmsub231ss
	{128, 31, 0, 0x66, 2, 0xbb, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xbb, 0x0, wide, 8, 0, evex | rounds}, // vfmsub231sd
	{128, 31, 0, 0x66, 2, 0xbc, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd231ps
	{128, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd231pd
	{128, 31, 0, 0x66, 2, 0xbd, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xbd, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd231ss
	{128, 31, 0, 0x66, 2, 0xbd, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xbd, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd231sd
	{128, 31, 0, 0x66, 2, 0xbe, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub231ps
	{128, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub231pd
	{128, 31, 0, 0x66, 2, 0xbf, 0x0, vex, 4, 0, 0}, {128, 31, 0, 0x66, 2, 0xbf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub231ss
	{128, 31, 0, 0x66, 2, 0xbf, 0x0, vex | wide, 8, 0, 0}, {128, 31, 0, 0x66, 2, 0xbf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub231sd
	{128, 31, 0, 0x66, 2, 0xb6, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub231ps
	{128, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub231pd
	{128, 31, 0, 0x66, 2, 0xb7, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd231ps
	{128, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd231pd
	{154, 31, 0, 0x0, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandw
	{154, 31, 0, 0x66, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandb
	{154, 31, 0, 0x0, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandq
	{154, 31, 0, 0x66, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandd
	{154, 31, 0, 0x0, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandnw
	{154, 31, 0, 0x66, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandnb
	{154, 31, 0, 0x0, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandnq
	{154, 31, 0, 0x66, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandnd
	{154, 31, 0, 0x0, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // korw
	{154, 31, 0, 0x66, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // korb
	{154, 31, 0, 0x0, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // korq
	{154, 31, 0, 0x66, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kord
	{154, 31, 0, 0x0, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxnorw
	{154, 31, 0, 0x66, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxnorb
	{154, 31, 0, 0x0, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxnorq
	{154, 31, 0, 0x66, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxnord
	{154, 31, 0, 0x0, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxorw
	{154, 31, 0, 0x66, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxorb
	{154, 31, 0, 0x0, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxorq
	{154, 31, 0, 0x66, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxord
	{154, 31, 0, 0x0, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kaddw
	{154, 31, 0, 0x66, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kaddb
	{154, 31, 0, 0x0, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kaddq
	{154, 31, 0, 0x66, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kaddd
	{155, 31, 0, 0x0, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                  // knotw
	{155, 31, 0, 0x66, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                 // knotb
	{155, 31, 0, 0x0, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // knotq
	{155, 31, 0, 0x66, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // knotd
	{155, 31, 0, 0x0, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kortestw
	{155, 31, 0, 0x66, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                 // kortestb
	{155, 31, 0, 0x0, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kortestq
	{155, 31, 0, 0x66, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // kortestd
	{155, 31, 0, 0x0, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                  // ktestw
	{155, 31, 0, 0x66, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                 // ktestb
	{155, 31, 0, 0x0, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // ktestq
	{155, 31, 0, 0x66, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // ktestd
	{156, 31, 0, 0x66, 1, 0x90, 0x0, vex, 1, 0, 0}, {157, 31, 0, 0x66, 1, 0x91, 0x0, vex, 1, 0, 0}, {158, 31, 0, 0x66, 1, 0x92, 0x0, vex, 0, 0, 0}, {159, 31, 0, 0x66, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovb
	{156, 31, 0, 0x0, 1, 0x90, 0x0, vex, 2, 0, 0}, {157, 31, 0, 0x0, 1, 0x91, 0x0, vex, 2, 0, 0}, {158, 31, 0, 0x0, 1, 0x92, 0x0, vex, 0, 0, 0}, {159, 31, 0, 0x0, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovw
	{156, 31, 0, 0x66, 1, 0x90, 0x0, vex | wide, 4, 0, 0}, {157, 31, 0, 0x66, 1, 0x91, 0x0, vex | wide, 4, 0, 0}, {158, 31, 0, 0xf2, 1, 0x92, 0x0, vex, 0, 0, 0}, {159, 31, 0, 0xf2, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovd
	{156, 31, 0, 0x0, 1, 0x90, 0x0, vex | wide, 8, 0, 0}, {157, 31, 0, 0x0, 1, 0x91, 0x0, vex | wide, 8, 0, 0}, {160, 31, 0, 0xf2, 1, 0x92, 0x0, vex | wide, 0, 0, 0}, {161, 31, 0, 0xf2, 1, 0x93, 0x0, vex | wide, 0, 0, 0}, // kmovq
	{154, 31, 0, 0x66, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kunpckbw
	{154, 31, 0, 0x0, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                            // kunpckwd
	{154, 31, 0, 0x0, 1, 0x4b, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                     // kunpckdq
	{162, 31, 0, 0x66, 3, 0x30, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrb
	{162, 31, 0, 0x66, 3, 0x30, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrw
	{162, 31, 0, 0x66, 3, 0x31, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrd
	{162, 31, 0, 0x66, 3, 0x31, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrq
	{162, 31, 0, 0x66, 3, 0x32, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftlb
	{162, 31, 0, 0x66, 3, 0x32, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlw
	{162, 31, 0, 0x66, 3, 0x33, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftld
	{162, 31, 0, 0x66, 3, 0x33, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlq
	{163, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x28, 0x0, long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2b
	{166, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x29, 0x0, long, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovb2m
	{163, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x28, 0x0, wide | long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2w
	{166, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x29, 0x0, wide | long, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovw2m
	{163, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x38, 0x0, long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2d
	{166, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x39, 0x0, long, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovd2m
	{163, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x38, 0x0, wide | long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2q
	{166, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x39, 0x0, wide | long, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovq2m
	{163, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x2a, 0x0, wide | long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpbroadcastmb2q
	{163, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x3a, 0x0, long, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpbroadcastmw2d
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqa32
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqa64
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu32
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu64
	{81, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x6f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0xf2, 1, 0x7f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu8
	{81, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0xf2, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu16
	{85, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 2, 0, evex}, {86, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 2, 0, evex}, {87, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 0, 0, evex}, {88, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 0, 0, evex}, // vmovsh
	{174, 31, 12, 0x66, 5, 0x6e, 0x0, 0, 2, 0, evex | unmasked}, {175, 31, 12, 0x66, 5, 0x7e, 0x0, 0, 2, 0, evex | unmasked}, // vmovw
	{146, 31, 0, 0x66, 3, 0x18, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x18, 0x0, 0, 16, 0, evex | long512}, // vinsertf32x4
	{145, 31, 0, 0x66, 3, 0x19, 0x0, long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x19, 0x0, 0, 16, 0, evex | long512}, // vextractf32x4
	{125, 31, 0, 0x66, 2, 0x1a, 0x0, long, 16, 0, evex}, {177, 31, 0, 0x66, 2, 0x1a, 0x0, 0, 16, 0, evex | long512}, // vbroadcastf32x4
	{146, 31, 0, 0x66, 3, 0x18, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x18, 0x0, wide, 16, 0, evex | long512}, // vinsertf64x2
	{145, 31, 0, 0x66, 3, 0x19, 0x0, wide | long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x19, 0x0, wide, 16, 0, evex | long512}, // vextractf64x2
	{125, 31, 0, 0x66, 2, 0x1a, 0x0, wide | long, 16, 0, evex}, {177, 31, 0, 0x66, 2, 0x1a, 0x0, wide, 16, 0, evex | long512}, // vbroadcastf64x2
	{180, 31, 0, 0x66, 3, 0x1a, 0x0, 0, 32, 0, evex | long512},                                                      // vinsertf32x8
	{181, 31, 0, 0x66, 3, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vextractf32x8
	{177, 31, 0, 0x66, 2, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vbroadcastf32x8
	{180, 31, 0, 0x66, 3, 0x1a, 0x0, wide, 32, 0, evex | long512},                                                   // vinsertf64x4
	{181, 31, 0, 0x66, 3, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vextractf64x4
	{177, 31, 0, 0x66, 2, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vbroadcastf64x4
	{146, 31, 0, 0x66, 3, 0x38, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x38, 0x0, 0, 16, 0, evex | long512}, // vinserti32x4
	{145, 31, 0, 0x66, 3, 0x39, 0x0, long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x39, 0x0, 0, 16, 0, evex | long512}, // vextracti32x4
	{125, 31, 0, 0x66, 2, 0x5a, 0x0, long, 16, 0, evex}, {177, 31, 0, 0x66, 2, 0x5a, 0x0, 0, 16, 0, evex | long512}, // vbroadcasti32x4
	{146, 31, 0, 0x66, 3, 0x38, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x38, 0x0, wide, 16, 0, evex | long512}, // vinserti64x2
	{145, 31, 0, 0x66, 3, 0x39, 0x0, wide | long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x39, 0x0, wide, 16, 0, evex | long512}, // vextracti64x2
	{125, 31, 0, 0x66, 2, 0x5a, 0x0, wide | long, 16, 0, evex}, {177, 31, 0, 0x66, 2, 0x5a, 0x0, wide, 16, 0, evex | long512}, // vbroadcasti64x2
	{180, 31, 0, 0x66, 3, 0x3a, 0x0, 0, 32, 0, evex | long512},                                                    // vinserti32x8
	{181, 31, 0, 0x66, 3, 0x3b, 0x0, 0, 32, 0, evex | long512},                                                    // vextracti32x8
	{177, 31, 0, 0x66, 2, 0x5b, 0x0, 0, 32, 0, evex | long512},                                                    // vbroadcasti32x8
	{180, 31, 0, 0x66, 3, 0x3a, 0x0, wide, 32, 0, evex | long512},                                                 // vinserti64x4
	{181, 31, 0, 0x66, 3, 0x3b, 0x0, wide, 32, 0, evex | long512},                                                 // vextracti64x4
	{177, 31, 0, 0x66, 2, 0x5b, 0x0, wide, 32, 0, evex | long512},                                                 // vbroadcasti64x4
	{134, 31, 0, 0x66, 2, 0x19, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x19, 0x0, 0, 8, 0, evex | long512}, // vbroadcastf32x2
	{81, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex}, {134, 31, 0, 0x66, 2, 0x59, 0x0, long, 8, 0, evex}, {182, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex | long512}, // vbroadcasti32x2
	{81, 31, 0, 0x66, 2, 0x88, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x88, 0x0, long, 32, 4, evex}, {169, 31, 0, 0x66, 2, 0x88, 0x0, 0, 64, 4, evex | long512}, // vexpandps
	{82, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 16, 4, evex}, {84, 31, 0, 0x66, 2, 0x8a, 0x0, long, 32, 4, evex}, {170, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 64, 4, evex | long512}, // vcompressps
	{81, 31, 0, 0x66, 2, 0x88, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x88, 0x0, wide | long, 32, 8, evex}, {169, 31, 0, 0x66, 2, 0x88, 0x0, wide, 64, 8, evex | long512}, // vexpandpd
	{82, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 16, 8, evex}, {84, 31, 0, 0x66, 2, 0x8a, 0x0, wide | long, 32, 8, evex}, {170, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 64, 8, evex | long512}, // vcompresspd
	{81, 31, 0, 0x66, 2, 0x89, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x89, 0x0, long, 32, 4, evex}, {169, 31, 0, 0x66, 2, 0x89, 0x0, 0, 64, 4, evex | long512}, // vpexpandd
	{82, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 16, 4, evex}, {84, 31, 0, 0x66, 2, 0x8b, 0x0, long, 32, 4, evex}, {170, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 64, 4, evex | long512}, // vpcompressd
	{81, 31, 0, 0x66, 2, 0x89, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x89, 0x0, wide | long, 32, 8, evex}, {169, 31, 0, 0x66, 2, 0x89, 0x0, wide, 64, 8, evex | long512}, // vpexpandq
	{82, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 16, 8, evex}, {84, 31, 0, 0x66, 2, 0x8b, 0x0, wide | long, 32, 8, evex}, {170, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 64, 8, evex | long512}, // vpcompressq
	{81, 31, 0, 0x66, 2, 0x62, 0x0, 0, 16, 1, evex}, {83, 31, 0, 0x66, 2, 0x62, 0x0, long, 32, 1, evex}, {169, 31, 0, 0x66, 2, 0x62, 0x0, 0, 64, 1, evex | long512}, // vpexpandb
	{82, 31, 0, 0x66, 2, 0x63, 0x0, 0, 16, 1, evex}, {84, 31, 0, 0x66, 2, 0x63, 0x0, long, 32, 1, evex}, {170, 31, 0, 0x66, 2, 0x63, 0x0, 0, 64, 1, evex | long512}, // vpcompressb
	{81, 31, 0, 0x66, 2, 0x62, 0x0, wide, 16, 2, evex}, {83, 31, 0, 0x66, 2, 0x62, 0x0, wide | long, 32, 2, evex}, {169, 31, 0, 0x66, 2, 0x62, 0x0, wide, 64, 2, evex | long512}, // vpexpandw
	{82, 31, 0, 0x66, 2, 0x63, 0x0, wide, 16, 2, evex}, {84, 31, 0, 0x66, 2, 0x63, 0x0, wide | long, 32, 2, evex}, {170, 31, 0, 0x66, 2, 0x63, 0x0, wide, 64, 2, evex | long512}, // vpcompressw
	{191, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex}, {192, 31, 0, 0x66, 2, 0xa0, 0x0, long, 0, 4, evex}, {193, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex | long512}, // vpscatterdd
	{191, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0xa0, 0x0, wide | long, 0, 8, evex}, {197, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex | long512}, // vpscatterdq
	{191, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0xa1, 0x0, long, 0, 4, evex}, {201, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex | long512}, // vpscatterqd
	{191, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex}, {192, 31, 0, 0x66, 2, 0xa1, 0x0, wide | long, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex | long512}, // vpscatterqq
	{191, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex}, {192, 31, 0, 0x66, 2, 0xa2, 0x0, long, 0, 4, evex}, {193, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex | long512}, // vscatterdps
	{191, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0xa2, 0x0, wide | long, 0, 8, evex}, {197, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex | long512}, // vscatterdpd
	{191, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0xa3, 0x0, long, 0, 4, evex}, {201, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex | long512}, // vscatterqps
	{191, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex}, {192, 31, 0, 0x66, 2, 0xa3, 0x0, wide | long, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex | long512}, // vscatterqpd
	{202, 31, 0, 0x66, 2, 0xc6, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0dps
	{203, 31, 0, 0x66, 2, 0xc6, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0dpd
	{202, 31, 0, 0x66, 2, 0xc7, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0qps
	{202, 31, 0, 0x66, 2, 0xc7, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0qpd
	{202, 31, 0, 0x66, 2, 0xc6, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1dps
	{203, 31, 0, 0x66, 2, 0xc6, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1dpd
	{202, 31, 0, 0x66, 2, 0xc7, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1qps
	{202, 31, 0, 0x66, 2, 0xc7, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1qpd
	{202, 31, 0, 0x66, 2, 0xc6, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0dps
	{203, 31, 0, 0x66, 2, 0xc6, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0dpd
	{202, 31, 0, 0x66, 2, 0xc7, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0qps
	{202, 31, 0, 0x66, 2, 0xc7, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0qpd
	{202, 31, 0, 0x66, 2, 0xc6, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1dps
	{203, 31, 0, 0x66, 2, 0xc6, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1dpd
	{202, 31, 0, 0x66, 2, 0xc7, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1qps
	{202, 31, 0, 0x66, 2, 0xc7, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1qpd
	{132, 31, 0, 0x66, 3, 0x23, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x23, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshuff32x4
	{132, 31, 0, 0x66, 3, 0x23, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x23, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshuff64x2
	{132, 31, 0, 0x66, 3, 0x43, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x43, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufi32x4
	{132, 31, 0, 0x66, 3, 0x43, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x43, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufi64x2
	{128, 31, 0, 0x66, 2, 0x83, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x83, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x83, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmultishiftqb
	{128, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x8d, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 64, 0, evex | long512}, // vpermb
	{128, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x8d, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 64, 0, evex | long512}, // vpermw
	{128, 31, 0, 0x66, 2, 0x75, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x75, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpermi2b
	{128, 31, 0, 0x66, 2, 0x75, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x75, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x75, 0x0, wide, 64, 0, evex | long512}, // vpermi2w
	{128, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x7d, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 64, 0, evex | long512}, // vpermt2b
	{128, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x7d, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 64, 0, evex | long512}, // vpermt2w
	{128, 31, 0, 0x66, 2, 0x66, 0x0, 0, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x66, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x66, 0x0, 0, 64, 0, evex | long512}, // vpblendmb
	{128, 31, 0, 0x66, 2, 0x66, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x66, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x66, 0x0, wide, 64, 0, evex | long512}, // vpblendmw
	{128, 31, 0, 0x66, 2, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2d
	{128, 31, 0, 0x66, 2, 0x76, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x76, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x76, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2q
	{128, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x7e, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2d
	{128, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x7e, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2q
	{128, 31, 0, 0x66, 2, 0x64, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x64, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x64, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpblendmd
	{128, 31, 0, 0x66, 2, 0x64, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x64, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x64, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpblendmq
	{128, 31, 0, 0x66, 2, 0x77, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x77, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x77, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2ps
	{128, 31, 0, 0x66, 2, 0x77, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x77, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x77, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2pd
	{128, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x7f, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2ps
	{128, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x7f, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2pd
	{128, 31, 0, 0x66, 2, 0x65, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x65, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x65, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vblendmps
	{128, 31, 0, 0x66, 2, 0x65, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x65, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x65, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vblendmpd
	{131, 31, 0, 0x66, 3, 0x3, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x3, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x3, 0x0, 0, 64, 4, evex | broadcasts | long512}, // valignd
	{131, 31, 0, 0x66, 3, 0x3, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x3, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x3, 0x0, wide, 64, 8, evex | broadcasts | long512}, // valignq
	{207, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 2, 0x8f, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 64, 0, evex | long512}, // vpshufbitqmb
	{131, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, evex}, {132, 31, 0, 0x66, 3, 0x42, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 3, 0x42, 0x0, 0, 64, 0, evex | long512}, // vdbpsadbw
	{128, 31, 0, 0x66, 2, 0x39, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x39, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x39, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminsq
	{128, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3b, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminuq
	{128, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3d, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxsq
	{128, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x3f, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxuq
	{128, 31, 0, 0x66, 2, 0x40, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x40, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x40, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmullq
	{128, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xdb, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandd
	{128, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xdb, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandq
	{128, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xdf, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandnd
	{128, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xdf, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandnq
	{128, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xeb, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpord
	{128, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xeb, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vporq
	{128, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xef, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xef, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpxord
	{128, 31, 0, 0x66, 1, 0xef, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 1, 0xef, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xef, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpxorq
	{131, 31, 0, 0x66, 3, 0x25, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x25, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x25, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpternlogd
	{131, 31, 0, 0x66, 3, 0x25, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x25, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x25, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpternlogq
	{81, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpabsq
	{81, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0xc4, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpconflictd
	{81, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0xc4, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpconflictq
	{81, 31, 0, 0x66, 2, 0x44, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x44, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x44, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vplzcntd
	{81, 31, 0, 0x66, 2, 0x44, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x44, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x44, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vplzcntq
	{81, 31, 0, 0x66, 2, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpopcntd
	{81, 31, 0, 0x66, 2, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpopcntq
	{81, 31, 0, 0x66, 2, 0x54, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x54, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x66, 2, 0x54, 0x0, 0, 64, 0, evex | long512}, // vpopcntb
	{81, 31, 0, 0x66, 2, 0x54, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x54, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 2, 0x54, 0x0, wide, 64, 0, evex | long512}, // vpopcntw
	{128, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex}, {139, 31, 0, 0x66, 1, 0xe2, 0x0, wide | long, 16, 0, evex}, {210, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex | long512}, {211, 31, 0, 0x66, 1, 0x72, 0x4, wide, 16, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x4, wide | long, 32, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x4, wide, 64, 8, evex | broadcasts | long512}, // vpsraq
	{211, 31, 0, 0x66, 1, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprord
	{211, 31, 0, 0x66, 1, 0x72, 0x0, wide, 16, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x0, wide | long, 32, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorq
	{211, 31, 0, 0x66, 1, 0x72, 0x1, 0, 16, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x1, long, 32, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x1, 0, 64, 4, evex | broadcasts | long512}, // vprold
	{211, 31, 0, 0x66, 1, 0x72, 0x1, wide, 16, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x1, wide | long, 32, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x1, wide, 64, 8, evex | broadcasts | long512}, // vprolq
	{128, 31, 0, 0x66, 2, 0x10, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x10, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x10, 0x0, wide, 64, 0, evex | long512}, // vpsrlvw
	{128, 31, 0, 0x66, 2, 0x11, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x11, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x11, 0x0, wide, 64, 0, evex | long512}, // vpsravw
	{128, 31, 0, 0x66, 2, 0x12, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x12, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x12, 0x0, wide, 64, 0, evex | long512}, // vpsllvw
	{128, 31, 0, 0x66, 2, 0x46, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x46, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x46, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsravq
	{128, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprorvd
	{128, 31, 0, 0x66, 2, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorvq
	{128, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprolvd
	{128, 31, 0, 0x66, 2, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprolvq
	{128, 31, 0, 0x66, 2, 0x70, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x70, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldvw
	{128, 31, 0, 0x66, 2, 0x72, 0x0, wide, 16, 0, evex}, {129, 31, 0, 0x66, 2, 0x72, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 2, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdvw
	{131, 31, 0, 0x66, 3, 0x70, 0x0, wide, 16, 0, evex}, {132, 31, 0, 0x66, 3, 0x70, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 3, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldw
	{131, 31, 0, 0x66, 3, 0x72, 0x0, wide, 16, 0, evex}, {132, 31, 0, 0x66, 3, 0x72, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 3, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdw
	{128, 31, 0, 0x66, 2, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldvd
	{128, 31, 0, 0x66, 2, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldvq
	{128, 31, 0, 0x66, 2, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdvd
	{128, 31, 0, 0x66, 2, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdvq
	{131, 31, 0, 0x66, 3, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldd
	{131, 31, 0, 0x66, 3, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldq
	{131, 31, 0, 0x66, 3, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdd
	{131, 31, 0, 0x66, 3, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdq
	{207, 31, 0, 0x66, 2, 0x26, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0x66, 2, 0x26, 0x0, long, 32, 0, evex}, {209, 31, 0, 0x66, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestmb
	{207, 31, 0, 0x66, 2, 0x26, 0x0, wide, 16, 0, evex}, {208, 31, 0, 0x66, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestmw
	{207, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 16, 0, evex}, {208, 31, 0, 0xf3, 2, 0x26, 0x0, long, 32, 0, evex}, {209, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestnmb
	{207, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 16, 0, evex}, {208, 31, 0, 0xf3, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {209, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestnmw
	{207, 31, 0, 0x66, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestmd
	{207, 31, 0, 0x66, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestmq
	{207, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {208, 31, 0, 0xf3, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {209, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestnmd
	{207, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0xf3, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestnmq
	{214, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 16, 0, evex}, {215, 31, 0, 0x66, 3, 0x3f, 0x0, long, 32, 0, evex}, {216, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 64, 0, evex | long512}, // vpcmpb
	{214, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 16, 0, evex}, {215, 31, 0, 0x66, 3, 0x3f, 0x0, wide | long, 32, 0, evex}, {216, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 64, 0, evex | long512}, // vpcmpw
	{214, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 16, 4, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1f, 0x0, long, 32, 4, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpd
	{214, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpq
	{207, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltb
	{207, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltw
	{207, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltd
	{207, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltq
	{207, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleb
	{207, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmplew
	{207, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpled
	{207, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleq
	{207, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpneqb
	{207, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpneqw
	{207, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpneqd
	{207, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpneqq
	{207, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltb
	{207, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltw
	{207, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltd
	{207, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltq
	{207, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleb
	{207, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnlew
	{207, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnled
	{207, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleq
	{214, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 16, 0, evex}, {215, 31, 0, 0x66, 3, 0x3e, 0x0, long, 32, 0, evex}, {216, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpcmpub
	{214, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 16, 0, evex}, {215, 31, 0, 0x66, 3, 0x3e, 0x0, wide | long, 32, 0, evex}, {216, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 64, 0, evex | long512}, // vpcmpuw
	{214, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpud
	{214, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 16, 8, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1e, 0x0, wide | long, 32, 8, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpuq
	{207, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 64, 0, evex | long512}, // vpcmpequb
	{207, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 64, 0, evex | long512}, // vpcmpequw
	{207, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpequd
	{207, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpequq
	{207, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltub
	{207, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltuw
	{207, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltud
	{207, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltuq
	{207, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleub
	{207, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmpleuw
	{207, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpleud
	{207, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleuq
	{207, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpnequb
	{207, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpnequw
	{207, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnequd
	{207, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnequq
	{207, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltub
	{207, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltuw
	{207, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltud
	{207, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltuq
	{207, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleub
	{207, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 16, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide | long, 32, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnleuw
	{207, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 16, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnleud
	{207, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleuq
	{207, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 16, 4, evex | broadcasts | unmasked}, {208, 31, 0, 0xf2, 2, 0x68, 0x0, long, 32, 4, evex | broadcasts | unmasked}, {209, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 64, 4, evex | broadcasts | unmasked | long512}, // vp2intersectd
	{207, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 16, 8, evex | broadcasts | unmasked}, {208, 31, 0, 0xf2, 2, 0x68, 0x0, wide | long, 32, 8, evex | broadcasts | unmasked}, {209, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 64, 8, evex | broadcasts | unmasked | long512}, // vp2intersectq
	{82, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x10, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 32, 0, evex | long512}, // vpmovuswb
	{82, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x20, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovswb
	{82, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x30, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovwb
	{82, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x11, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 16, 0, evex | long512}, // vpmovusdb
	{82, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x21, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsdb
	{82, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x31, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovdb
	{82, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 2, 0, evex}, {218, 31, 0, 0xf3, 2, 0x12, 0x0, long, 4, 0, evex}, {220, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 8, 0, evex | long512}, // vpmovusqb
	{82, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 2, 0, evex}, {218, 31, 0, 0xf3, 2, 0x22, 0x0, long, 4, 0, evex}, {220, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsqb
	{82, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 2, 0, evex}, {218, 31, 0, 0xf3, 2, 0x32, 0x0, long, 4, 0, evex}, {220, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovqb
	{82, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x13, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 32, 0, evex | long512}, // vpmovusdw
	{82, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x23, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsdw
	{82, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x33, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovdw
	{82, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x14, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 16, 0, evex | long512}, // vpmovusqw
	{82, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x24, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsqw
	{82, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 4, 0, evex}, {218, 31, 0, 0xf3, 2, 0x34, 0x0, long, 8, 0, evex}, {220, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovqw
	{82, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x15, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 32, 0, evex | long512}, // vpmovusqd
	{82, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x25, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsqd
	{82, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 8, 0, evex}, {218, 31, 0, 0xf3, 2, 0x35, 0x0, long, 16, 0, evex}, {219, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovqd
	{128, 31, 0, 0x66, 2, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x50, 0x0, 0, 64, 4, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x50, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbusd
	{128, 31, 0, 0x66, 2, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x51, 0x0, 0, 64, 4, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x51, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbusds
	{128, 31, 0, 0x66, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x52, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x52, 0x0, vex | long, 32, 0, 0}, // vpdpwssd
	{128, 31, 0, 0x66, 2, 0x53, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x53, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x53, 0x0, 0, 64, 4, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x53, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0x53, 0x0, vex | long, 32, 0, 0}, // vpdpwssds
	{128, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb4, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 64, 8, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52luq
	{128, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0xb5, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 64, 8, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52huq
	{128, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf2, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vcvtne2ps2bf16
	{128, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf3, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vdpbf16ps
	{81, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts | stated}, {135, 31, 0, 0xf3, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts | stated}, {221, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, {81, 31, 0, 0xf3, 2, 0x72, 0x0, vex, 16, 0, stated}, {135, 31, 0, 0xf3, 2, 0x72, 0x0, vex | long, 32, 0, stated}, // vcvtneps2bf16
	{128, 31, 0, 0x0, 2, 0x50, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbuud
	{128, 31, 0, 0x0, 2, 0x51, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbuuds
	{128, 31, 0, 0xf3, 2, 0x50, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf3, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbsud
	{128, 31, 0, 0xf3, 2, 0x51, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf3, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbsuds
	{128, 31, 0, 0xf2, 2, 0x50, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf2, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbssd
	{128, 31, 0, 0xf2, 2, 0x51, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0xf2, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbssds
	{85, 31, 0, 0xf3, 2, 0xb1, 0x0, vex, 2, 0, 0}, {125, 31, 0, 0xf3, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnebf162ps
	{85, 31, 0, 0x66, 2, 0xb1, 0x0, vex, 2, 0, 0}, {125, 31, 0, 0x66, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnesh2ps
	{85, 31, 0, 0xf3, 2, 0xb0, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0xf3, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneebf162ps
	{85, 31, 0, 0x66, 2, 0xb0, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x66, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneeph2ps
	{85, 31, 0, 0xf2, 2, 0xb0, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0xf2, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneobf162ps
	{85, 31, 0, 0x0, 2, 0xb0, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x0, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneoph2ps
	{222, 31, 0, 0xf2, 2, 0x9a, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fmaddps
	{109, 31, 0, 0xf2, 2, 0x9b, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fmaddss
	{222, 31, 0, 0xf2, 2, 0xaa, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fnmaddps
	{109, 31, 0, 0xf2, 2, 0xab, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fnmaddss
	{222, 31, 0, 0xf2, 2, 0x52, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssd
	{222, 31, 0, 0xf2, 2, 0x53, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssds
	{128, 31, 0, 0x0, 5, 0x58, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x58, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x58, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vaddph
	{128, 31, 0, 0xf3, 5, 0x58, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vaddsh
	{128, 31, 0, 0x0, 5, 0x59, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x59, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x59, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vmulph
	{128, 31, 0, 0xf3, 5, 0x59, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vmulsh
	{128, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x5c, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsubph
	{128, 31, 0, 0xf3, 5, 0x5c, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vsubsh
	{128, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x5e, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vdivph
	{128, 31, 0, 0xf3, 5, 0x5e, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                    // vdivsh
	{128, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x5d, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vminph
	{128, 31, 0, 0xf3, 5, 0x5d, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                       // vminsh
	{128, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x0, 5, 0x5f, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vmaxph
	{128, 31, 0, 0xf3, 5, 0x5f, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vmaxsh
	{81, 31, 0, 0x0, 5, 0x51, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x51, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x0, 5, 0x51, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsqrtph
	{128, 31, 0, 0xf3, 5, 0x51, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vsqrtsh
	{128, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x2c, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vscalefps
	{128, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 16, 8, evex | broadcasts}, {129, 31, 0, 0x66, 2, 0x2c, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vscalefpd
	{128, 31, 0, 0x66, 2, 0x2d, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vscalefss
	{128, 31, 0, 0x66, 2, 0x2d, 0x0, wide, 8, 0, evex | rounds},                                                                                                                                                       // vscalefsd
	{128, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x2c, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vscalefph
	{128, 31, 0, 0x66, 6, 0x2d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                     // vscalefsh
	{81, 31, 0, 0x66, 2, 0x42, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x42, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x42, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetexpps
	{81, 31, 0, 0x66, 2, 0x42, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x42, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x42, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetexppd
	{128, 31, 0, 0x66, 2, 0x43, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vgetexpss
	{128, 31, 0, 0x66, 2, 0x43, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vgetexpsd
	{81, 31, 0, 0x66, 6, 0x42, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x42, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x66, 6, 0x42, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetexpph
	{128, 31, 0, 0x66, 6, 0x43, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                  // vgetexpsh
	{81, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4c, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrcp14ps
	{81, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4c, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrcp14pd
	{128, 31, 0, 0x66, 2, 0x4d, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrcp14ss
	{128, 31, 0, 0x66, 2, 0x4d, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrcp14sd
	{81, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4e, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrsqrt14ps
	{81, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4e, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrsqrt14pd
	{128, 31, 0, 0x66, 2, 0x4f, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrsqrt14ss
	{128, 31, 0, 0x66, 2, 0x4f, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrsqrt14sd
	{81, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x4c, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrcpph
	{128, 31, 0, 0x66, 6, 0x4d, 0x0, 0, 2, 0, evex},                                                                                                                                                        // vrcpsh
	{81, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x4e, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrsqrtph
	{128, 31, 0, 0x66, 6, 0x4f, 0x0, 0, 2, 0, evex},                                                                                                                                                                   // vrsqrtsh
	{169, 31, 0, 0x66, 2, 0xca, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrcp28ps
	{169, 31, 0, 0x66, 2, 0xca, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrcp28pd
	{169, 31, 0, 0x66, 2, 0xcc, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrsqrt28ps
	{169, 31, 0, 0x66, 2, 0xcc, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrsqrt28pd
	{169, 31, 0, 0x66, 2, 0xc8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vexp2ps
	{169, 31, 0, 0x66, 2, 0xc8, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vexp2pd
	{128, 31, 0, 0x66, 2, 0xcb, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrcp28ss
	{128, 31, 0, 0x66, 2, 0xcb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrcp28sd
	{128, 31, 0, 0x66, 2, 0xcd, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrsqrt28ss
	{128, 31, 0, 0x66, 2, 0xcd, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrsqrt28sd
	{128, 31, 0, 0x66, 6, 0x98, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x98, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x98, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd132ph
	{128, 31, 0, 0x66, 6, 0x99, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd132sh
	{128, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x9a, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub132ph
	{128, 31, 0, 0x66, 6, 0x9b, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub132sh
	{128, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x9c, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd132ph
	{128, 31, 0, 0x66, 6, 0x9d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd132sh
	{128, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x9e, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub132ph
	{128, 31, 0, 0x66, 6, 0x9f, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub132sh
	{128, 31, 0, 0x66, 6, 0x96, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x96, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x96, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub132ph
	{128, 31, 0, 0x66, 6, 0x97, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0x97, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0x97, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd132ph
	{128, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xa8, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd213ph
	{128, 31, 0, 0x66, 6, 0xa9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd213sh
	{128, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xaa, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub213ph
	{128, 31, 0, 0x66, 6, 0xab, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub213sh
	{128, 31, 0, 0x66, 6, 0xac, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xac, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xac, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd213ph
	{128, 31, 0, 0x66, 6, 0xad, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd213sh
	{128, 31, 0, 0x66, 6, 0xae, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xae, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xae, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub213ph
	{128, 31, 0, 0x66, 6, 0xaf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub213sh
	{128, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xa6, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub213ph
	{128, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xa7, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd213ph
	{128, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xb8, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd231ph
	{128, 31, 0, 0x66, 6, 0xb9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd231sh
	{128, 31, 0, 0x66, 6, 0xba, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xba, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xba, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub231ph
	{128, 31, 0, 0x66, 6, 0xbb, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub231sh
	{128, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xbc, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd231ph
	{128, 31, 0, 0x66, 6, 0xbd, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd231sh
	{128, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xbe, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub231ph
	{128, 31, 0, 0x66, 6, 0xbf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub231sh
	{128, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xb6, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub231ph
	{128, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 16, 2, evex | broadcasts}, {129, 31, 0, 0x66, 6, 0xb7, 0x0, long, 32, 2, evex | broadcasts}, {204, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd231ph
	{128, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf3, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddcph
	{128, 31, 0, 0xf3, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmaddcsh
	{128, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf2, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmaddcph
	{128, 31, 0, 0xf2, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfcmaddcsh
	{128, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf3, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmulcph
	{128, 31, 0, 0xf3, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmulcsh
	{128, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {129, 31, 0, 0xf2, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmulcph
	{128, 31, 0, 0xf2, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                       // vfcmulcsh
	{130, 31, 0, 0x66, 3, 0x26, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x26, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x26, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetmantps
	{130, 31, 0, 0x66, 3, 0x26, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x26, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x26, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetmantpd
	{131, 31, 0, 0x66, 3, 0x27, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vgetmantss
	{131, 31, 0, 0x66, 3, 0x27, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vgetmantsd
	{130, 31, 0, 0x66, 3, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x56, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vreduceps
	{130, 31, 0, 0x66, 3, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x56, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vreducepd
	{131, 31, 0, 0x66, 3, 0x57, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vreducess
	{131, 31, 0, 0x66, 3, 0x57, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vreducesd
	{131, 31, 0, 0x66, 3, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x50, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrangeps
	{131, 31, 0, 0x66, 3, 0x50, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x50, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x50, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrangepd
	{131, 31, 0, 0x66, 3, 0x51, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vrangess
	{131, 31, 0, 0x66, 3, 0x51, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vrangesd
	{131, 31, 0, 0x66, 3, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x54, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vfixupimmps
	{131, 31, 0, 0x66, 3, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x54, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vfixupimmpd
	{131, 31, 0, 0x66, 3, 0x55, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                       // vfixupimmss
	{131, 31, 0, 0x66, 3, 0x55, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                    // vfixupimmsd
	{130, 31, 0, 0x0, 3, 0x26, 0x0, 0, 16, 2, evex | broadcasts}, {133, 31, 0, 0x0, 3, 0x26, 0x0, long, 32, 2, evex | broadcasts}, {206, 31, 0, 0x0, 3, 0x26, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetmantph
	{131, 31, 0, 0x0, 3, 0x27, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vgetmantsh
	{130, 31, 0, 0x0, 3, 0x56, 0x0, 0, 16, 2, evex | broadcasts}, {133, 31, 0, 0x0, 3, 0x56, 0x0, long, 32, 2, evex | broadcasts}, {206, 31, 0, 0x0, 3, 0x56, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vreduceph
	{131, 31, 0, 0x0, 3, 0x57, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                     // vreducesh
	{130, 31, 0, 0x0, 3, 0x8, 0x0, 0, 16, 2, evex | broadcasts}, {133, 31, 0, 0x0, 3, 0x8, 0x0, long, 32, 2, evex | broadcasts}, {206, 31, 0, 0x0, 3, 0x8, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vrndscaleph
	{131, 31, 0, 0x0, 3, 0xa, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                         // vrndscalesh
	{130, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x8, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrndscaleps
	{130, 31, 0, 0x66, 3, 0x9, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x9, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x9, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrndscalepd
	{131, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vrndscaless
	{131, 31, 0, 0x66, 3, 0xb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vrndscalesd
	{214, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 16, 2, evex | broadcasts}, {215, 31, 0, 0x0, 3, 0xc2, 0x0, long, 32, 2, evex | broadcasts}, {216, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vcmpph
	{214, 31, 0, 0xf3, 3, 0xc2, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                                             // vcmpsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x0, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpltph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpltsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpleph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x2, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmplesh
	{207, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunordph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x3, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpunordsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x4, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnltph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x5, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnltsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnleph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x6, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnlesh
	{207, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpordph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x7, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpordsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_uqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x8, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeq_uqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngeph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x9, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngesh
	{207, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngtph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xa, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngtsh
	{207, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalseph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xb, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpfalsesh
	{207, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_oqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xc, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneq_oqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgeph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xd, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgesh
	{207, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgtph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xe, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgtsh
	{207, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrueph
	{207, 31, 0, 0xf3, 3, 0xc2, 0xf, hasTail, 2, 0, evex | sae},                                                                                                                                                                          // vcmptruesh
	{207, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_osph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x10, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ossh
	{207, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmplt_oqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x11, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmplt_oqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmple_oqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x12, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmple_oqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunord_sph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x13, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpunord_ssh
	{207, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_usph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x14, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ussh
	{207, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnlt_uqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x15, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnlt_uqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnle_uqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x16, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnle_uqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpord_sph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x17, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpord_ssh
	{207, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_usph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x18, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ussh
	{207, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnge_uqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x19, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnge_uqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngt_uqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1a, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpngt_uqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalse_osph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1b, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpfalse_ossh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_osph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1c, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ossh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpge_oqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1d, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpge_oqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgt_oqph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1e, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpgt_oqsh
	{207, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 16, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail | long, 32, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrue_usph
	{207, 31, 0, 0xf3, 3, 0xc2, 0x1f, hasTail, 2, 0, evex | sae},                                                                                                                                                                        // vcmptrue_ussh
	{81, 31, 0, 0x0, 5, 0x2e, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vucomish
	{81, 31, 0, 0x0, 5, 0x2f, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vcomish
	{223, 31, 0, 0x66, 3, 0x66, 0x0, 0, 16, 4, evex | broadcasts | stated}, {224, 31, 0, 0x66, 3, 0x66, 0x0, long, 32, 4, evex | broadcasts | stated}, {225, 31, 0, 0x66, 3, 0x66, 0x0, 0, 64, 4, evex | broadcasts | stated | long512}, // vfpclassps
	{223, 31, 0, 0x66, 3, 0x66, 0x0, wide, 16, 8, evex | broadcasts | stated}, {224, 31, 0, 0x66, 3, 0x66, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {225, 31, 0, 0x66, 3, 0x66, 0x0, wide, 64, 8, evex | broadcasts | stated | long512}, // vfpclasspd
	{223, 31, 0, 0x0, 3, 0x66, 0x0, 0, 16, 2, evex | broadcasts | stated}, {224, 31, 0, 0x0, 3, 0x66, 0x0, long, 32, 2, evex | broadcasts | stated}, {225, 31, 0, 0x0, 3, 0x66, 0x0, 0, 64, 2, evex | broadcasts | stated | long512}, // vfpclassph
	{223, 31, 0, 0x66, 3, 0x67, 0x0, 0, 4, 0, evex},                                                                                                                                                              // vfpclassss
	{223, 31, 0, 0x66, 3, 0x67, 0x0, wide, 8, 0, evex},                                                                                                                                                           // vfpclasssd
	{223, 31, 0, 0x0, 3, 0x67, 0x0, 0, 2, 0, evex},                                                                                                                                                               // vfpclasssh
	{81, 31, 0, 0x0, 1, 0x79, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x79, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x0, 1, 0x79, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2udq
	{81, 31, 0, 0x0, 1, 0x78, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x78, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0x0, 1, 0x78, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2udq
	{81, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0x66, 1, 0x7b, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2qq
	{81, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0x66, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2qq
	{81, 31, 0, 0x66, 1, 0x79, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0x66, 1, 0x79, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0x66, 1, 0x79, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2uqq
	{81, 31, 0, 0x66, 1, 0x78, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0x66, 1, 0x78, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0x66, 1, 0x78, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2uqq
	{81, 31, 0, 0x0, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x0, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0x0, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2udq
	{81, 31, 0, 0x0, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x0, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0x0, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2udq
	{81, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x7b, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2qq
	{81, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2qq
	{81, 31, 0, 0x66, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2uqq
	{81, 31, 0, 0x66, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0x66, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2uqq
	{81, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2w
	{81, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2w
	{81, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2uw
	{81, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2uw
	{81, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {134, 31, 0, 0x66, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {217, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2dq
	{81, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {134, 31, 0, 0xf3, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {217, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2dq
	{81, 31, 0, 0x0, 5, 0x79, 0x0, 0, 8, 2, evex | broadcasts}, {134, 31, 0, 0x0, 5, 0x79, 0x0, long, 16, 2, evex | broadcasts}, {217, 31, 0, 0x0, 5, 0x79, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2udq
	{81, 31, 0, 0x0, 5, 0x78, 0x0, 0, 8, 2, evex | broadcasts}, {134, 31, 0, 0x0, 5, 0x78, 0x0, long, 16, 2, evex | broadcasts}, {217, 31, 0, 0x0, 5, 0x78, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2udq
	{81, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 4, 2, evex | broadcasts}, {134, 31, 0, 0x66, 5, 0x7b, 0x0, long, 8, 2, evex | broadcasts}, {182, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2qq
	{81, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 4, 2, evex | broadcasts}, {134, 31, 0, 0x66, 5, 0x7a, 0x0, long, 8, 2, evex | broadcasts}, {182, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2qq
	{81, 31, 0, 0x66, 5, 0x79, 0x0, 0, 4, 2, evex | broadcasts}, {134, 31, 0, 0x66, 5, 0x79, 0x0, long, 8, 2, evex | broadcasts}, {182, 31, 0, 0x66, 5, 0x79, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2uqq
	{81, 31, 0, 0x66, 5, 0x78, 0x0, 0, 4, 2, evex | broadcasts}, {134, 31, 0, 0x66, 5, 0x78, 0x0, long, 8, 2, evex | broadcasts}, {182, 31, 0, 0x66, 5, 0x78, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2uqq
	{81, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0xf2, 1, 0x7a, 0x0, long, 32, 4, evex | broadcasts}, {169, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x0, 1, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2ps
	{81, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0xf2, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {221, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2ps
	{81, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {134, 31, 0, 0xf3, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {217, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtudq2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2pd
	{81, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {169, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2pd
	{81, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0xf3, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtw2ph
	{81, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0xf2, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {169, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtuw2ph
	{81, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 16, 4, evex | broadcasts | stated}, {135, 31, 0, 0x0, 5, 0x5b, 0x0, long, 32, 4, evex | broadcasts | stated}, {221, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ph
	{81, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 16, 4, evex | broadcasts | stated}, {135, 31, 0, 0xf2, 5, 0x7a, 0x0, long, 32, 4, evex | broadcasts | stated}, {221, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ph
	{81, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x0, 5, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {226, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtqq2ph
	{81, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0xf2, 5, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {226, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtuqq2ph
	{81, 31, 0, 0x66, 6, 0x13, 0x0, 0, 8, 2, evex | broadcasts}, {134, 31, 0, 0x66, 6, 0x13, 0x0, long, 16, 2, evex | broadcasts}, {217, 31, 0, 0x66, 6, 0x13, 0x0, 0, 32, 2, evex | broadcasts | sae | long512}, // vcvtph2psx
	{81, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 16, 4, evex | broadcasts | stated}, {135, 31, 0, 0x66, 5, 0x1d, 0x0, long, 32, 4, evex | broadcasts | stated}, {221, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtps2phx
	{81, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 4, 2, evex | broadcasts}, {134, 31, 0, 0x0, 5, 0x5a, 0x0, long, 8, 2, evex | broadcasts}, {182, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 16, 2, evex | broadcasts | sae | long512}, // vcvtph2pd
	{81, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {135, 31, 0, 0x66, 5, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {226, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtpd2ph
	{128, 31, 0, 0x0, 6, 0x13, 0x0, 0, 2, 0, evex | sae},                                                                                                          // vcvtsh2ss
	{128, 31, 0, 0x0, 5, 0x1d, 0x0, 0, 4, 0, evex | rounds},                                                                                                       // vcvtss2sh
	{128, 31, 0, 0xf3, 5, 0x5a, 0x0, 0, 2, 0, evex | sae},                                                                                                         // vcvtsh2sd
	{128, 31, 0, 0xf2, 5, 0x5a, 0x0, wide, 8, 0, evex | rounds},                                                                                                   // vcvtsd2sh
	{119, 12, 12, 0xf3, 1, 0x79, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | rounds},                                                                         // vcvtss2usi
	{119, 12, 12, 0xf3, 1, 0x78, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | sae},                                                                            // vcvttss2usi
	{119, 12, 12, 0xf2, 1, 0x79, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | rounds},                                                                         // vcvtsd2usi
	{119, 12, 12, 0xf2, 1, 0x78, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | sae},                                                                            // vcvttsd2usi
	{119, 12, 12, 0xf3, 5, 0x2d, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2si
	{119, 12, 12, 0xf3, 5, 0x2c, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2si
	{119, 12, 12, 0xf3, 5, 0x79, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2usi
	{119, 12, 12, 0xf3, 5, 0x78, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2usi
	{112, 12, 12, 0xf3, 5, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtsi2sh
	{112, 12, 12, 0xf3, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2ss
	{112, 12, 12, 0xf3, 5, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2sh
	{112, 4, 4, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked}, {112, 8, 8, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtusi2sd
	{227, 31, 2, 0x0, 1, 0x0, 0x2, 0, 2, 0, 0},                                                                                         // lldt
	{227, 31, 2, 0x0, 1, 0x0, 0x3, 0, 2, 0, 0},                                                                                         // ltr
	{227, 31, 2, 0x0, 1, 0x0, 0x4, 0, 2, 0, 0},                                                                                         // verr
	{227, 31, 2, 0x0, 1, 0x0, 0x5, 0, 2, 0, 0},                                                                                         // verw
	{227, 31, 2, 0x0, 1, 0x1, 0x6, 0, 2, 0, 0},                                                                                         // lmsw
	{70, 6, 6, 0x0, 1, 0x0, 0x0, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x0, 0x0, 0, 2, 0, 0}, {71, 31, 8, 0x0, 1, 0x0, 0x0, 0, 0, 0, 0}, // sldt
	{70, 6, 6, 0x0, 1, 0x0, 0x1, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x0, 0x1, 0, 2, 0, 0}, {71, 31, 8, 0x0, 1, 0x0, 0x1, 0, 0, 0, 0}, // str
	{70, 6, 6, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x1, 0x4, 0, 2, 0, 0}, {70, 8, 8, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, // smsw
	{17, 14, 14, 0x0, 1, 0x2, 0x0, sized, 2, 0, 0}, {228, 12, 12, 0x0, 1, 0x2, 0x0, sized, 0, 0, 0}, // lar
	{17, 14, 14, 0x0, 1, 0x3, 0x0, sized, 2, 0, 0}, {228, 12, 12, 0x0, 1, 0x3, 0x0, sized, 0, 0, 0}, // lsl
	{19, 6, 6, 0x0, 1, 0xb2, 0x0, sized, 0, 0, 0},                                             // lss
	{19, 6, 6, 0x0, 1, 0xb4, 0x0, sized, 0, 0, 0},                                             // lfs
	{19, 6, 6, 0x0, 1, 0xb5, 0x0, sized, 0, 0, 0},                                             // lgs
	{40, 31, 4, 0x0, 0, 0xff, 0x3, 0, 0, 0, 0}, {40, 2, 2, 0x0, 0, 0xff, 0x3, sized, 0, 0, 0}, // lcall
	{40, 31, 4, 0x0, 0, 0xff, 0x5, 0, 0, 0, 0}, {40, 2, 2, 0x0, 0, 0xff, 0x5, sized, 0, 0, 0}, // ljmp
	{47, 31, 4, 0x0, 0, 0xcb, 0x0, 0, 0, 0, 0}, {47, 10, 10, 0x0, 0, 0xcb, 0x0, sized, 0, 0, 0}, {49, 31, 4, 0x0, 0, 0xca, 0x0, 0, 0, 0, 0}, {49, 10, 10, 0x0, 0, 0xca, 0x0, sized, 0, 0, 0}, // lret
	{47, 31, 4, 0x0, 1, 0x7, 0x0, 0, 0, 0, 0}, {47, 8, 8, 0x0, 1, 0x7, 0x0, sized, 0, 0, 0}, // sysret
	{47, 31, 4, 0x0, 1, 0x35, 0x0, 0, 0, 0, 0}, {47, 8, 8, 0x0, 1, 0x35, 0x0, sized, 0, 0, 0}, // sysexit
	{47, 31, 0, 0x0, 1, 0x34, 0x0, 0, 0, 0, 0},                                                                                                                                          // sysenter
	{47, 31, 0, 0x0, 0, 0xf1, 0x0, 0, 0, 0, 0},                                                                                                                                          // int1
	{47, 31, 0, 0x0, 1, 0x8, 0x0, 0, 0, 0, 0},                                                                                                                                           // invd
	{47, 31, 0, 0xf3, 1, 0x9, 0x0, 0, 0, 0, 0},                                                                                                                                          // wbnoinvd
	{47, 31, 0, 0x0, 1, 0xaa, 0x0, 0, 0, 0, 0},                                                                                                                                          // rsm
	{47, 31, 0, 0x0, 1, 0x37, 0x0, 0, 0, 0, 0},                                                                                                                                          // getsec
	{47, 31, 0, 0x0, 1, 0x1, 0xca, hasTail, 0, 0, 0},                                                                                                                                    // clac
	{47, 31, 0, 0x0, 1, 0x1, 0xcb, hasTail, 0, 0, 0},                                                                                                                                    // stac
	{47, 31, 0, 0x0, 1, 0x1, 0xc5, hasTail, 0, 0, 0},                                                                                                                                    // pconfig
	{47, 31, 0, 0x0, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                    // wrmsrns
	{47, 31, 0, 0xf3, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                   // wrmsrlist
	{47, 31, 0, 0xf2, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                   // rdmsrlist
	{47, 31, 0, 0x0, 1, 0x1, 0xcf, hasTail, 0, 0, 0},                                                                                                                                    // encls
	{47, 31, 0, 0x0, 1, 0x1, 0xd7, hasTail, 0, 0, 0},                                                                                                                                    // enclu
	{47, 31, 0, 0x0, 1, 0x1, 0xc0, hasTail, 0, 0, 0},                                                                                                                                    // enclv
	{47, 31, 0, 0xf2, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                                                                   // xsusldtrk
	{47, 31, 0, 0xf2, 1, 0x1, 0xe9, hasTail, 0, 0, 0},                                                                                                                                   // xresldtrk
	{47, 31, 0, 0xf3, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                                                                   // setssbsy
	{47, 31, 0, 0xf3, 1, 0x1, 0xec, hasTail, 0, 0, 0},                                                                                                                                   // uiret
	{47, 31, 0, 0xf3, 1, 0x1, 0xed, hasTail, 0, 0, 0},                                                                                                                                   // testui
	{47, 31, 0, 0xf3, 1, 0x1, 0xee, hasTail, 0, 0, 0},                                                                                                                                   // clui
	{47, 31, 0, 0xf3, 1, 0x1, 0xef, hasTail, 0, 0, 0},                                                                                                                                   // stui
	{1, 14, 14, 0x0, 1, 0xff, 0x0, sized, operationSize, 0, 0},                                                                                                                          // ud0
	{1, 14, 14, 0x0, 1, 0xb9, 0x0, sized, operationSize, 0, 0},                                                                                                                          // ud1
	{71, 31, 0, 0xf3, 1, 0xc7, 0x6, 0, 0, 0, 0},                                                                                                                                         // senduipi
	{64, 31, 0, 0xf3, 3, 0xf0, 0xc0, hasTail, 0, 0, 0},                                                                                                                                  // hreset
	{229, 31, 0, 0x66, 2, 0x82, 0x0, 0, 0, 0, 0},                                                                                                                                        // invpcid
	{27, 12, 12, 0xf3, 1, 0xae, 0x4, sized, operationSize, 0, 0},                                                                                                                        // ptwrite
	{40, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 8, 0, 0},                                                                                                                                         // clrssbsy
	{40, 31, 0, 0x0, 1, 0x1c, 0x0, 0, 0, 0, 0},                                                                                                                                          // cldemote
	{40, 31, 0, 0x0, 1, 0xd, 0x2, 0, 0, 0, 0},                                                                                                                                           // prefetchwt1
	{40, 31, 0, 0x0, 1, 0x18, 0x7, 0, 0, 0, 0},                                                                                                                                          // prefetchit0
	{40, 31, 0, 0x0, 1, 0x18, 0x6, 0, 0, 0, 0},                                                                                                                                          // prefetchit1
	{230, 31, 0, 0x0, 2, 0xf6, 0x0, 0, 4, 0, 0},                                                                                                                                         // wrssd
	{231, 31, 0, 0x0, 2, 0xf6, 0x0, wide, 8, 0, 0},                                                                                                                                      // wrssq
	{230, 31, 0, 0x66, 2, 0xf5, 0x0, 0, 4, 0, 0},                                                                                                                                        // wrussd
	{231, 31, 0, 0x66, 2, 0xf5, 0x0, wide, 8, 0, 0},                                                                                                                                     // wrussq
	{47, 31, 0, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, 0}, {232, 31, 12, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed}, {233, 31, 12, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed | addr32}, // monitorx
	{47, 31, 0, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, 0}, {235, 31, 12, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, unreversed}, // mwaitx
	{71, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, 0}, {72, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, addr32}, // umonitor
	{236, 31, 12, 0xf2, 1, 0xae, 0x6, 0, 0, 0, 0}, {237, 31, 0, 0xf2, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // umwait
	{236, 31, 12, 0x66, 1, 0xae, 0x6, 0, 0, 0, 0}, {237, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // tpause
	{35, 12, 12, 0x0, 2, 0xf9, 0x0, sized, operationSize, 0, 0},                                     // movdiri
	{229, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, 0}, {238, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // movdir64b
	{229, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, 0}, {238, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmd
	{229, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, 0}, {238, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmds
	{35, 12, 12, 0x0, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                   // aadd
	{35, 12, 12, 0x66, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aand
	{35, 12, 12, 0xf2, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aor
	{35, 12, 12, 0xf3, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // axor
	{239, 12, 12, 0x66, 2, 0xe0, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpoxadd
	{239, 12, 12, 0x66, 2, 0xe1, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnoxadd
	{239, 12, 12, 0x66, 2, 0xe2, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbxadd
	{239, 12, 12, 0x66, 2, 0xe3, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaexadd
	{239, 12, 12, 0x66, 2, 0xe4, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpexadd
	{239, 12, 12, 0x66, 2, 0xe5, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnexadd
	{239, 12, 12, 0x66, 2, 0xe6, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbexadd
	{239, 12, 12, 0x66, 2, 0xe7, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaxadd
	{239, 12, 12, 0x66, 2, 0xe8, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpsxadd
	{239, 12, 12, 0x66, 2, 0xe9, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnsxadd
	{239, 12, 12, 0x66, 2, 0xea, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmppxadd
	{239, 12, 12, 0x66, 2, 0xeb, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnpxadd
	{239, 12, 12, 0x66, 2, 0xec, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplxadd
	{239, 12, 12, 0x66, 2, 0xed, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgexadd
	{239, 12, 12, 0x66, 2, 0xee, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplexadd
	{239, 12, 12, 0x66, 2, 0xef, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgxadd
	{47, 31, 0, 0x0, 1, 0x1, 0xc1, hasTail, 0, 0, 0},                                           // vmcall
	{47, 31, 0, 0x0, 1, 0x1, 0xc2, hasTail, 0, 0, 0},                                           // vmlaunch
	{47, 31, 0, 0x0, 1, 0x1, 0xc3, hasTail, 0, 0, 0},                                           // vmresume
	{47, 31, 0, 0x0, 1, 0x1, 0xc4, hasTail, 0, 0, 0},                                           // vmxoff
	{47, 31, 0, 0x0, 1, 0x1, 0xd4, hasTail, 0, 0, 0},                                           // vmfunc
	{47, 31, 0, 0x66, 1, 0x1, 0xcc, hasTail, 0, 0, 0},                                          // tdcall
	{47, 31, 0, 0x66, 1, 0x1, 0xcd, hasTail, 0, 0, 0},                                          // seamret
	{47, 31, 0, 0x66, 1, 0x1, 0xce, hasTail, 0, 0, 0},                                          // seamops
	{47, 31, 0, 0x66, 1, 0x1, 0xcf, hasTail, 0, 0, 0},                                          // seamcall
	{40, 31, 0, 0x0, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                 // vmptrld
	{40, 31, 0, 0x0, 1, 0xc7, 0x7, 0, 8, 0, 0},                                                 // vmptrst
	{40, 31, 0, 0x66, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                // vmclear
	{40, 31, 0, 0xf3, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                // vmxon
	{240, 31, 8, 0x0, 1, 0x78, 0x0, 0, 8, 0, 0},                                                // vmread
	{241, 31, 8, 0x0, 1, 0x79, 0x0, 0, 8, 0, 0},                                                // vmwrite
	{229, 31, 0, 0x66, 2, 0x80, 0x0, 0, 0, 0, 0},                                               // invept
	{229, 31, 0, 0x66, 2, 0x81, 0x0, 0, 0, 0, 0},                                               // invvpid
	{110, 31, 0, 0xf3, 2, 0xdc, 0x0, 0, 0, 0, 0},                                               // loadiwkey
	{242, 31, 0, 0xf3, 2, 0xfa, 0x0, 0, 0, 0, 0},                                               // encodekey128
	{242, 31, 0, 0xf3, 2, 0xfb, 0x0, 0, 0, 0, 0},                                               // encodekey256
	{85, 31, 0, 0xf3, 2, 0xdc, 0x0, 0, 0, 0, 0},                                                // aesenc128kl
	{40, 31, 0, 0xf3, 2, 0xd8, 0x0, 0, 0, 0, 0},                                                // aesencwide128kl
	{85, 31, 0, 0xf3, 2, 0xdd, 0x0, 0, 0, 0, 0},                                                // aesdec128kl
	{40, 31, 0, 0xf3, 2, 0xd8, 0x1, 0, 0, 0, 0},                                                // aesdecwide128kl
	{85, 31, 0, 0xf3, 2, 0xde, 0x0, 0, 0, 0, 0},                                                // aesenc256kl
	{40, 31, 0, 0xf3, 2, 0xd8, 0x2, 0, 0, 0, 0},                                                // aesencwide256kl
	{85, 31, 0, 0xf3, 2, 0xdf, 0x0, 0, 0, 0, 0},                                                // aesdec256kl
	{40, 31, 0, 0xf3, 2, 0xd8, 0x3, 0, 0, 0, 0},                                                // aesdecwide256kl
	{40, 31, 0, 0x0, 2, 0x49, 0x0, vex, 0, 0, 0},                                               // ldtilecfg
	{40, 31, 0, 0x66, 2, 0x49, 0x0, vex, 0, 0, 0},                                              // sttilecfg
	{47, 31, 0, 0x0, 2, 0x49, 0xc0, hasTail | vex, 0, 0, 0},                                    // tilerelease
	{243, 31, 0, 0xf2, 2, 0x49, 0x0, vex, 0, 0, 0},                                             // tilezero
	{244, 31, 0, 0xf2, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloadd
	{244, 31, 0, 0x66, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloaddt1
	{245, 31, 0, 0xf3, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tilestored
	{246, 31, 0, 0xf2, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbssd
	{246, 31, 0, 0xf3, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbsud
	{246, 31, 0, 0x66, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbusd
	{246, 31, 0, 0x0, 2, 0x5e, 0x0, vex, 0, 0, 0},                                              // tdpbuud
	{246, 31, 0, 0xf3, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpbf16ps
	{246, 31, 0, 0xf2, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpfp16ps
	{97, 31, 0, 0x0, 1, 0xf, 0xc, hasTail, 8, 0, 0},                                            // pi2fw
	{97, 31, 0, 0x0, 1, 0xf, 0xd, hasTail, 8, 0, 0},                                            // pi2fd
	{97, 31, 0, 0x0, 1, 0xf, 0x1c, hasTail, 8, 0, 0},                                           // pf2iw
	{97, 31, 0, 0x0, 1, 0xf, 0x1d, hasTail, 8, 0, 0},                                           // pf2id
	{97, 31, 0, 0x0, 1, 0xf, 0x8a, hasTail, 8, 0, 0},                                           // pfnacc
	{97, 31, 0, 0x0, 1, 0xf, 0x8e, hasTail, 8, 0, 0},                                           // pfpnacc
	{97, 31, 0, 0x0, 1, 0xf, 0x90, hasTail, 8, 0, 0},                                           // pfcmpge
	{97, 31, 0, 0x0, 1, 0xf, 0x94, hasTail, 8, 0, 0},                                           // pfmin
	{97, 31, 0, 0x0, 1, 0xf, 0x96, hasTail, 8, 0, 0},                                           // pfrcp
	{97, 31, 0, 0x0, 1, 0xf, 0x97, hasTail, 8, 0, 0},                                           // pfrsqrt
	{97, 31, 0, 0x0, 1, 0xf, 0x9a, hasTail, 8, 0, 0},                                           // pfsub
	{97, 31, 0, 0x0, 1, 0xf, 0x9e, hasTail, 8, 0, 0},                                           // pfadd
	{97, 31, 0, 0x0, 1, 0xf, 0xa0, hasTail, 8, 0, 0},                                           // pfcmpgt
	{97, 31, 0, 0x0, 1, 0xf, 0xa4, hasTail, 8, 0, 0},                                           // pfmax
	{97, 31, 0, 0x0, 1, 0xf, 0xa6, hasTail, 8, 0, 0},                                           // pfrcpit1
	{97, 31, 0, 0x0, 1, 0xf, 0xa7, hasTail, 8, 0, 0},                                           // pfrsqit1
	{97, 31, 0, 0x0, 1, 0xf, 0xaa, hasTail, 8, 0, 0},                                           // pfsubr
	{97, 31, 0, 0x0, 1, 0xf, 0xae, hasTail, 8, 0, 0},                                           // pfacc
	{97, 31, 0, 0x0, 1, 0xf, 0xb0, hasTail, 8, 0, 0},                                           // pfcmpeq
	{97, 31, 0, 0x0, 1, 0xf, 0xb4, hasTail, 8, 0, 0},                                           // pfmul
	{97, 31, 0, 0x0, 1, 0xf, 0xb6, hasTail, 8, 0, 0},                                           // pfrcpit2
	{97, 31, 0, 0x0, 1, 0xf, 0xb7, hasTail, 8, 0, 0},                                           // pmulhrw
	{97, 31, 0, 0x0, 1, 0xf, 0xbb, hasTail, 8, 0, 0},                                           // pswapd
	{97, 31, 0, 0x0, 1, 0xf, 0xbf, hasTail, 8, 0, 0},                                           // pavgusb
	{47, 31, 0, 0x0, 1, 0xe, 0x0, 0, 0, 0, 0},                                                  // femms
	{86, 31, 0, 0xf3, 1, 0x2b, 0x0, 0, 4, 0, 0},                                                // movntss
	{86, 31, 0, 0xf2, 1, 0x2b, 0x0, 0, 8, 0, 0},                                                // movntsd
	{247, 31, 0, 0x66, 1, 0x78, 0x0, 0, 0, 0, 0}, {110, 31, 0, 0x66, 1, 0x79, 0x0, 0, 0, 0, 0}, // extrq
	{248, 31, 0, 0xf2, 1, 0x78, 0x0, 0, 0, 0, 0}, {110, 31, 0, 0xf2, 1, 0x79, 0x0, 0, 0, 0, 0}, // insertq
	{47, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, 0}, {249, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed}, {250, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed | addr32}, // vmrun
	{47, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, 0}, {249, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed}, {250, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed | addr32}, // vmload
	{47, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, 0}, {249, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed}, {250, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed | addr32}, // vmsave
	{47, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, 0}, {251, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed}, {252, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed | addr32}, // invlpga
	{47, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, 0}, {249, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed}, {250, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed | addr32}, // clzero
	{47, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, 0}, {253, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed}, {254, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed | addr32}, // invlpgb
	{47, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {249, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {250, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // psmash
	{47, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {253, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {254, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // pvalidate
	{47, 31, 0, 0x0, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                    // vmmcall
	{47, 31, 0, 0xf3, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                   // vmgexit
	{47, 31, 0, 0x0, 1, 0x1, 0xdc, hasTail, 0, 0, 0},                                                    // stgi
	{47, 31, 0, 0x0, 1, 0x1, 0xdd, hasTail, 0, 0, 0},                                                    // clgi
	{47, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, // skinit
	{47, 31, 0, 0x0, 1, 0x1, 0xff, hasTail, 0, 0, 0},                                                                                                                                                                               // tlbsync
	{47, 31, 0, 0x0, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                               // rdpru
	{47, 31, 0, 0xf3, 1, 0x1, 0xfa, hasTail, 0, 0, 0},                                                                                                                                                                              // mcommit
	{47, 31, 0, 0xf2, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpupdate
	{47, 31, 0, 0xf3, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpadjust
	{47, 31, 0, 0xf3, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpquery
	{255, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x68, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x68, 0x0, vex | long, 32, 0, 0}, // vfmaddps
	{255, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x69, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x69, 0x0, vex | long, 32, 0, 0}, // vfmaddpd
	{255, 31, 0, 0x66, 3, 0x6a, 0x0, vex | wide, 4, 0, 0}, {142, 31, 0, 0x66, 3, 0x6a, 0x0, vex, 4, 0, 0}, // vfmaddss
	{255, 31, 0, 0x66, 3, 0x6b, 0x0, vex | wide, 8, 0, 0}, {142, 31, 0, 0x66, 3, 0x6b, 0x0, vex, 8, 0, 0}, // vfmaddsd
	{255, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x6c, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x6c, 0x0, vex | long, 32, 0, 0}, // vfmsubps
	{255, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x6d, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x6d, 0x0, vex | long, 32, 0, 0}, // vfmsubpd
	{255, 31, 0, 0x66, 3, 0x6e, 0x0, vex | wide, 4, 0, 0}, {142, 31, 0, 0x66, 3, 0x6e, 0x0, vex, 4, 0, 0}, // vfmsubss
	{255, 31, 0, 0x66, 3, 0x6f, 0x0, vex | wide, 8, 0, 0}, {142, 31, 0, 0x66, 3, 0x6f, 0x0, vex, 8, 0, 0}, // vfmsubsd
	{255, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x78, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x78, 0x0, vex | long, 32, 0, 0}, // vfnmaddps
	{255, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x79, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x79, 0x0, vex | long, 32, 0, 0}, // vfnmaddpd
	{255, 31, 0, 0x66, 3, 0x7a, 0x0, vex | wide, 4, 0, 0}, {142, 31, 0, 0x66, 3, 0x7a, 0x0, vex, 4, 0, 0}, // vfnmaddss
	{255, 31, 0, 0x66, 3, 0x7b, 0x0, vex | wide, 8, 0, 0}, {142, 31, 0, 0x66, 3, 0x7b, 0x0, vex, 8, 0, 0}, // vfnmaddsd
	{255, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x7c, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x7c, 0x0, vex | long, 32, 0, 0}, // vfnmsubps
	{255, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x7d, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x7d, 0x0, vex | long, 32, 0, 0}, // vfnmsubpd
	{255, 31, 0, 0x66, 3, 0x7e, 0x0, vex | wide, 4, 0, 0}, {142, 31, 0, 0x66, 3, 0x7e, 0x0, vex, 4, 0, 0}, // vfnmsubss
	{255, 31, 0, 0x66, 3, 0x7f, 0x0, vex | wide, 8, 0, 0}, {142, 31, 0, 0x66, 3, 0x7f, 0x0, vex, 8, 0, 0}, // vfnmsubsd
	{255, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x5c, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x5c, 0x0, vex | long, 32, 0, 0}, // vfmaddsubps
	{255, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x5d, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x5d, 0x0, vex | long, 32, 0, 0}, // vfmaddsubpd
	{255, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x5e, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x5e, 0x0, vex | long, 32, 0, 0}, // vfmsubaddps
	{255, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x5f, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide | long, 32, 0, 0}, {143, 31, 0, 0x66, 3, 0x5f, 0x0, vex | long, 32, 0, 0}, // vfmsubaddpd
	{142, 31, 0, 0x0, 8, 0x85, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssww
	{142, 31, 0, 0x0, 8, 0x86, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsswd
	{142, 31, 0, 0x0, 8, 0x87, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdql
	{142, 31, 0, 0x0, 8, 0x8e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdd
	{142, 31, 0, 0x0, 8, 0x8f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdqh
	{142, 31, 0, 0x0, 8, 0x95, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsww
	{142, 31, 0, 0x0, 8, 0x96, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacswd
	{142, 31, 0, 0x0, 8, 0x97, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdql
	{142, 31, 0, 0x0, 8, 0x9e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdd
	{142, 31, 0, 0x0, 8, 0x9f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdqh
	{142, 31, 0, 0x0, 8, 0xa6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcsswd
	{142, 31, 0, 0x0, 8, 0xb6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcswd
	{142, 31, 0, 0x0, 8, 0xa2, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x0, 8, 0xa2, 0x0, vex | long, 32, 0, 0}, {256, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide | long, 32, 0, 0}, // vpcmov
	{142, 31, 0, 0x0, 8, 0xa3, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x0, 8, 0xa3, 0x0, vex | wide, 16, 0, 0}, // vpperm
	{257, 31, 0, 0x0, 9, 0x90, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x90, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x0, 8, 0xc0, 0x0, vex, 16, 0, 0}, // vprotb
	{257, 31, 0, 0x0, 9, 0x91, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x91, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x0, 8, 0xc1, 0x0, vex, 16, 0, 0}, // vprotw
	{257, 31, 0, 0x0, 9, 0x92, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x92, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x0, 8, 0xc2, 0x0, vex, 16, 0, 0}, // vprotd
	{257, 31, 0, 0x0, 9, 0x93, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x93, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x0, 8, 0xc3, 0x0, vex, 16, 0, 0}, // vprotq
	{257, 31, 0, 0x0, 9, 0x94, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x94, 0x0, vex | wide, 16, 0, 0}, // vpshlb
	{257, 31, 0, 0x0, 9, 0x95, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x95, 0x0, vex | wide, 16, 0, 0}, // vpshlw
	{257, 31, 0, 0x0, 9, 0x96, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x96, 0x0, vex | wide, 16, 0, 0}, // vpshld
	{257, 31, 0, 0x0, 9, 0x97, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x97, 0x0, vex | wide, 16, 0, 0}, // vpshlq
	{257, 31, 0, 0x0, 9, 0x98, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x98, 0x0, vex | wide, 16, 0, 0}, // vpshab
	{257, 31, 0, 0x0, 9, 0x99, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x99, 0x0, vex | wide, 16, 0, 0}, // vpshaw
	{257, 31, 0, 0x0, 9, 0x9a, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x9a, 0x0, vex | wide, 16, 0, 0}, // vpshad
	{257, 31, 0, 0x0, 9, 0x9b, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 9, 0x9b, 0x0, vex | wide, 16, 0, 0}, // vpshaq
	{81, 31, 0, 0x0, 9, 0xc1, 0x0, vex, 16, 0, 0},                                                       // vphaddbw
	{81, 31, 0, 0x0, 9, 0xc2, 0x0, vex, 16, 0, 0},                                                       // vphaddbd
	{81, 31, 0, 0x0, 9, 0xc3, 0x0, vex, 16, 0, 0},                                                       // vphaddbq
	{81, 31, 0, 0x0, 9, 0xc6, 0x0, vex, 16, 0, 0},                                                       // vphaddwd
	{81, 31, 0, 0x0, 9, 0xc7, 0x0, vex, 16, 0, 0},                                                       // vphaddwq
	{81, 31, 0, 0x0, 9, 0xcb, 0x0, vex, 16, 0, 0},                                                       // vphadddq
	{81, 31, 0, 0x0, 9, 0xe1, 0x0, vex, 16, 0, 0},                                                       // vphsubbw
	{81, 31, 0, 0x0, 9, 0xe2, 0x0, vex, 16, 0, 0},                                                       // vphsubwd
	{81, 31, 0, 0x0, 9, 0xe3, 0x0, vex, 16, 0, 0},                                                       // vphsubdq
	{81, 31, 0, 0x0, 9, 0xd1, 0x0, vex, 16, 0, 0},                                                       // vphaddubw
	{81, 31, 0, 0x0, 9, 0xd2, 0x0, vex, 16, 0, 0},                                                       // vphaddubd
	{81, 31, 0, 0x0, 9, 0xd3, 0x0, vex, 16, 0, 0},                                                       // vphaddubq
	{81, 31, 0, 0x0, 9, 0xd6, 0x0, vex, 16, 0, 0},                                                       // vphadduwd
	{81, 31, 0, 0x0, 9, 0xd7, 0x0, vex, 16, 0, 0},                                                       // vphadduwq
	{81, 31, 0, 0x0, 9, 0xdb, 0x0, vex, 16, 0, 0},                                                       // vphaddudq
	{81, 31, 0, 0x0, 9, 0x80, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 9, 0x80, 0x0, vex | long, 32, 0, 0}, // vfrczps
	{81, 31, 0, 0x0, 9, 0x81, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 9, 0x81, 0x0, vex | long, 32, 0, 0}, // vfrczpd
	{81, 31, 0, 0x0, 9, 0x82, 0x0, vex, 4, 0, 0},                         // vfrczss
	{81, 31, 0, 0x0, 9, 0x83, 0x0, vex, 8, 0, 0},                         // vfrczsd
	{131, 31, 0, 0x0, 8, 0xcc, 0x0, vex, 16, 0, 0},                       // vpcomb
	{128, 31, 0, 0x0, 8, 0xcc, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltb
	{128, 31, 0, 0x0, 8, 0xcc, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleb
	{128, 31, 0, 0x0, 8, 0xcc, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtb
	{128, 31, 0, 0x0, 8, 0xcc, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeb
	{128, 31, 0, 0x0, 8, 0xcc, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqb
	{128, 31, 0, 0x0, 8, 0xcc, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqb
	{128, 31, 0, 0x0, 8, 0xcc, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseb
	{128, 31, 0, 0x0, 8, 0xcc, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueb
	{131, 31, 0, 0x0, 8, 0xcd, 0x0, vex, 16, 0, 0},                       // vpcomw
	{128, 31, 0, 0x0, 8, 0xcd, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltw
	{128, 31, 0, 0x0, 8, 0xcd, 0x1, hasTail | vex, 16, 0, 0},             // vpcomlew
	{128, 31, 0, 0x0, 8, 0xcd, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtw
	{128, 31, 0, 0x0, 8, 0xcd, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgew
	{128, 31, 0, 0x0, 8, 0xcd, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqw
	{128, 31, 0, 0x0, 8, 0xcd, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqw
	{128, 31, 0, 0x0, 8, 0xcd, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsew
	{128, 31, 0, 0x0, 8, 0xcd, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtruew
	{131, 31, 0, 0x0, 8, 0xce, 0x0, vex, 16, 0, 0},                       // vpcomd
	{128, 31, 0, 0x0, 8, 0xce, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltd
	{128, 31, 0, 0x0, 8, 0xce, 0x1, hasTail | vex, 16, 0, 0},             // vpcomled
	{128, 31, 0, 0x0, 8, 0xce, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtd
	{128, 31, 0, 0x0, 8, 0xce, 0x3, hasTail | vex, 16, 0, 0},             // vpcomged
	{128, 31, 0, 0x0, 8, 0xce, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqd
	{128, 31, 0, 0x0, 8, 0xce, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqd
	{128, 31, 0, 0x0, 8, 0xce, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsed
	{128, 31, 0, 0x0, 8, 0xce, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrued
	{131, 31, 0, 0x0, 8, 0xcf, 0x0, vex, 16, 0, 0},                       // vpcomq
	{128, 31, 0, 0x0, 8, 0xcf, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltq
	{128, 31, 0, 0x0, 8, 0xcf, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleq
	{128, 31, 0, 0x0, 8, 0xcf, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtq
	{128, 31, 0, 0x0, 8, 0xcf, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeq
	{128, 31, 0, 0x0, 8, 0xcf, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqq
	{128, 31, 0, 0x0, 8, 0xcf, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqq
	{128, 31, 0, 0x0, 8, 0xcf, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseq
	{128, 31, 0, 0x0, 8, 0xcf, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueq
	{131, 31, 0, 0x0, 8, 0xec, 0x0, vex, 16, 0, 0},                       // vpcomub
	{128, 31, 0, 0x0, 8, 0xec, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltub
	{128, 31, 0, 0x0, 8, 0xec, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleub
	{128, 31, 0, 0x0, 8, 0xec, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtub
	{128, 31, 0, 0x0, 8, 0xec, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeub
	{128, 31, 0, 0x0, 8, 0xec, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequb
	{128, 31, 0, 0x0, 8, 0xec, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequb
	{128, 31, 0, 0x0, 8, 0xec, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseub
	{128, 31, 0, 0x0, 8, 0xec, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueub
	{131, 31, 0, 0x0, 8, 0xed, 0x0, vex, 16, 0, 0},                       // vpcomuw
	{128, 31, 0, 0x0, 8, 0xed, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuw
	{128, 31, 0, 0x0, 8, 0xed, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuw
	{128, 31, 0, 0x0, 8, 0xed, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuw
	{128, 31, 0, 0x0, 8, 0xed, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuw
	{128, 31, 0, 0x0, 8, 0xed, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequw
	{128, 31, 0, 0x0, 8, 0xed, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequw
	{128, 31, 0, 0x0, 8, 0xed, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuw
	{128, 31, 0, 0x0, 8, 0xed, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuw
	{131, 31, 0, 0x0, 8, 0xee, 0x0, vex, 16, 0, 0},                       // vpcomud
	{128, 31, 0, 0x0, 8, 0xee, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltud
	{128, 31, 0, 0x0, 8, 0xee, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleud
	{128, 31, 0, 0x0, 8, 0xee, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtud
	{128, 31, 0, 0x0, 8, 0xee, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeud
	{128, 31, 0, 0x0, 8, 0xee, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequd
	{128, 31, 0, 0x0, 8, 0xee, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequd
	{128, 31, 0, 0x0, 8, 0xee, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseud
	{128, 31, 0, 0x0, 8, 0xee, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueud
	{131, 31, 0, 0x0, 8, 0xef, 0x0, vex, 16, 0, 0},                       // vpcomuq
	{128, 31, 0, 0x0, 8, 0xef, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuq
	{128, 31, 0, 0x0, 8, 0xef, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuq
	{128, 31, 0, 0x0, 8, 0xef, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuq
	{128, 31, 0, 0x0, 8, 0xef, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuq
	{128, 31, 0, 0x0, 8, 0xef, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequq
	{128, 31, 0, 0x0, 8, 0xef, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequq
	{128, 31, 0, 0x0, 8, 0xef, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuq
	{128, 31, 0, 0x0, 8, 0xef, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuq
	{76, 12, 12, 0x0, 9, 0x1, 0x1, vex | sized, operationSize, 0, 0},     // blcfill
	{76, 12, 12, 0x0, 9, 0x1, 0x2, vex | sized, operationSize, 0, 0},     // blsfill
	{76, 12, 12, 0x0, 9, 0x1, 0x3, vex | sized, operationSize, 0, 0},     // blcs
	{76, 12, 12, 0x0, 9, 0x1, 0x4, vex | sized, operationSize, 0, 0},     // tzmsk
	{76, 12, 12, 0x0, 9, 0x1, 0x5, vex | sized, operationSize, 0, 0},     // blcic
	{76, 12, 12, 0x0, 9, 0x1, 0x6, vex | sized, operationSize, 0, 0},     // blsic
	{76, 12, 12, 0x0, 9, 0x1, 0x7, vex | sized, operationSize, 0, 0},     // t1mskc
	{76, 12, 12, 0x0, 9, 0x2, 0x1, vex | sized, operationSize, 0, 0},     // blcmsk
	{76, 12, 12, 0x0, 9, 0x2, 0x6, vex | sized, operationSize, 0, 0},     // blci
	{70, 12, 12, 0x0, 9, 0x12, 0x0, vex | sized | unsuffixed, 0, 0, 0},   // llwpcb
	{70, 12, 12, 0x0, 9, 0x12, 0x1, vex | sized | unsuffixed, 0, 0, 0},   // slwpcb
	{259, 12, 12, 0x0, 10, 0x12, 0x0, vex | sized | unsuffixed, 4, 0, 0}, // lwpins
	{259, 12, 12, 0x0, 10, 0x12, 0x1, vex | sized | unsuffixed, 4, 0, 0}, // lwpval
	{47, 31, 0, 0x0, 1, 0xa7, 0xc0, hasTail, 0, 0, 0},                    // xstore
	{47, 31, 0, 0xf3, 1, 0xa7, 0xc8, hasTail, 0, 0, 0},                   // xcryptecb
	{47, 31, 0, 0xf3, 1, 0xa7, 0xd0, hasTail, 0, 0, 0},                   // xcryptcbc
	{47, 31, 0, 0xf3, 1, 0xa7, 0xd8, hasTail, 0, 0, 0},                   // xcryptctr
	{47, 31, 0, 0xf3, 1, 0xa7, 0xe0, hasTail, 0, 0, 0},                   // xcryptcfb
	{47, 31, 0, 0xf3, 1, 0xa7, 0xe8, hasTail, 0, 0, 0},                   // xcryptofb
	{47, 31, 0, 0xf3, 1, 0xa6, 0xc0, hasTail, 0, 0, 0},                   // montmul
	{47, 31, 0, 0xf3, 1, 0xa6, 0xc8, hasTail, 0, 0, 0},                   // xsha1
	{47, 31, 0, 0xf3, 1, 0xa6, 0xd0, hasTail, 0, 0, 0},                   // xsha256
}

var mnemonics = [...]mnemonic{
	{}, {"mov", 0, 17}, {"movabs", 17, 20}, {"movzb", 20, 21}, {"movzw", 21, 22}, {"movsb", 22, 23},
	{"movsw", 23, 24}, {"movsl", 24, 25}, {"movzx", 25, 27}, {"movsx", 27, 30}, {"movzxb", 30, 31},
	{"movzxw", 31, 32}, {"movsxb", 32, 33}, {"movsxw", 33, 34}, {"movsxl", 34, 35}, {"movsxd", 35, 36},
	{"lea", 36, 37}, {"add", 37, 42}, {"or", 42, 47}, {"adc", 47, 52}, {"sbb", 52, 57},
	{"and", 57, 62}, {"sub", 62, 67}, {"xor", 67, 72}, {"cmp", 72, 77}, {"clr", 77, 78},
	{"test", 78, 82}, {"imul", 82, 88}, {"inc", 88, 89}, {"dec", 89, 90}, {"not", 90, 91},
	{"neg", 91, 92}, {"mul", 92, 93}, {"div", 93, 95}, {"idiv", 95, 97}, {"rol", 97, 101},
	{"ror", 101, 105}, {"rcl", 105, 109}, {"rcr", 109, 113}, {"shl", 113, 117}, {"shr", 117, 121},
	{"sar", 121, 125}, {"shld", 125, 128}, {"shrd", 128, 131}, {"bt", 131, 133}, {"bts", 133, 135},
	{"btr", 135, 137}, {"btc", 137, 139}, {"bsf", 139, 140}, {"bsr", 140, 141}, {"tzcnt", 141, 142},
	{"lzcnt", 142, 143}, {"popcnt", 143, 144}, {"adcx", 144, 145}, {"adox", 145, 146}, {"bswap", 146, 147},
	{"movbe", 147, 149}, {"movnti", 149, 150}, {"crc32", 150, 153}, {"xchg", 153, 157}, {"xadd", 157, 158},
	{"cmpxchg", 158, 159}, {"cmpxchg8b", 159, 160}, {"cmpxchg16b", 160, 161}, {"push", 161, 173}, {"pop", 173, 181},
	{"pushf", 181, 183}, {"popf", 183, 185}, {"enter", 185, 187}, {"leave", 187, 189}, {"ret", 189, 193},
	{"call", 193, 198}, {"jmp", 198, 203}, {"jrcxz", 203, 204}, {"jecxz", 204, 205}, {"loop", 205, 206},
	{"loopl", 206, 207}, {"loope", 207, 208}, {"loopel", 208, 209}, {"loopne", 209, 210}, {"loopnel", 210, 211},
	{"jo", 211, 212}, {"jno", 212, 213}, {"jb", 213, 214}, {"jae", 214, 215}, {"je", 215, 216},
	{"jne", 216, 217}, {"jbe", 217, 218}, {"ja", 218, 219}, {"js", 219, 220}, {"jns", 220, 221},
	{"jp", 221, 222}, {"jnp", 222, 223}, {"jl", 223, 224}, {"jge", 224, 225}, {"jle", 225, 226},
	{"jg", 226, 227}, {"seto", 227, 228}, {"setno", 228, 229}, {"setb", 229, 230}, {"setae", 230, 231},
	{"sete", 231, 232}, {"setne", 232, 233}, {"setbe", 233, 234}, {"seta", 234, 235}, {"sets", 235, 236},
	{"setns", 236, 237}, {"setp", 237, 238}, {"setnp", 238, 239}, {"setl", 239, 240}, {"setge", 240, 241},
	{"setle", 241, 242}, {"setg", 242, 243}, {"cmovo", 243, 244}, {"cmovno", 244, 245}, {"cmovb", 245, 246},
	{"cmovae", 246, 247}, {"cmove", 247, 248}, {"cmovne", 248, 249}, {"cmovbe", 249, 250}, {"cmova", 250, 251},
	{"cmovs", 251, 252}, {"cmovns", 252, 253}, {"cmovp", 253, 254}, {"cmovnp", 254, 255}, {"cmovl", 255, 256},
	{"cmovge", 256, 257}, {"cmovle", 257, 258}, {"cmovg", 258, 259}, {"iret", 259, 261}, {"movs", 261, 263},
	{"cmps", 263, 265}, {"stos", 265, 268}, {"lods", 268, 271}, {"scas", 271, 274}, {"ins", 274, 276},
	{"outs", 276, 278}, {"xlat", 278, 280}, {"in", 280, 284}, {"out", 284, 288}, {"cbtw", 288, 289},
	{"cwtl", 289, 290}, {"cltq", 290, 291}, {"cwtd", 291, 292}, {"cltd", 292, 293}, {"cqto", 293, 294},
	{"nop", 294, 296}, {"pause", 296, 297}, {"hlt", 297, 298}, {"int3", 298, 299}, {"ud2", 299, 300},
	{"clc", 300, 301}, {"stc", 301, 302}, {"cmc", 302, 303}, {"cld", 303, 304}, {"std", 304, 305},
	{"cli", 305, 306}, {"sti", 306, 307}, {"lahf", 307, 308}, {"sahf", 308, 309}, {"syscall", 309, 310},
	{"cpuid", 310, 311}, {"rdtsc", 311, 312}, {"rdtscp", 312, 313}, {"rdpmc", 313, 314}, {"rdmsr", 314, 315},
	{"wrmsr", 315, 316}, {"lfence", 316, 317}, {"mfence", 317, 318}, {"sfence", 318, 319}, {"xgetbv", 319, 320},
	{"xsetbv", 320, 321}, {"xend", 321, 322}, {"xtest", 322, 323}, {"monitor", 323, 326}, {"mwait", 326, 328},
	{"swapgs", 328, 329}, {"wbinvd", 329, 330}, {"clts", 330, 331}, {"rdpkru", 331, 332}, {"wrpkru", 332, 333},
	{"serialize", 333, 334}, {"endbr64", 334, 335}, {"endbr32", 335, 336}, {"saveprevssp", 336, 337}, {"emms", 337, 338},
	{"vzeroupper", 338, 339}, {"vzeroall", 339, 340}, {"int", 340, 341}, {"xabort", 341, 342}, {"xbegin", 342, 343},
	{"rdrand", 343, 344}, {"rdseed", 344, 345}, {"rdpid", 345, 346}, {"rdfsbase", 346, 347}, {"rdgsbase", 347, 348},
	{"wrfsbase", 348, 349}, {"wrgsbase", 349, 350}, {"rdsspd", 350, 351}, {"rdsspq", 351, 352}, {"incsspd", 352, 353},
	{"incsspq", 353, 354}, {"prefetchnta", 354, 355}, {"prefetcht0", 355, 356}, {"prefetcht1", 356, 357}, {"prefetcht2", 357, 358},
	{"prefetch", 358, 359}, {"prefetchw", 359, 360}, {"clflush", 360, 361}, {"clflushopt", 361, 362}, {"clwb", 362, 363},
	{"ldmxcsr", 363, 364}, {"stmxcsr", 364, 365}, {"vldmxcsr", 365, 366}, {"vstmxcsr", 366, 367}, {"fxsave", 367, 368},
	{"fxrstor", 368, 369}, {"xsave", 369, 370}, {"xrstor", 370, 371}, {"xsaveopt", 371, 372}, {"xsavec", 372, 373},
	{"rstorssp", 373, 374}, {"fxsave64", 374, 375}, {"fxrstor64", 375, 376}, {"xsave64", 376, 377}, {"xrstor64", 377, 378},
	{"xsaveopt64", 378, 379}, {"xsavec64", 379, 380}, {"xsaves", 380, 381}, {"xsaves64", 381, 382}, {"xrstors", 382, 383},
	{"xrstors64", 383, 384}, {"sgdt", 384, 385}, {"sidt", 385, 386}, {"lgdt", 386, 387}, {"lidt", 387, 388},
	{"invlpg", 388, 389}, {"andn", 389, 390}, {"pdep", 390, 391}, {"pext", 391, 392}, {"mulx", 392, 393},
	{"rorx", 393, 394}, {"bextr", 394, 396}, {"bzhi", 396, 397}, {"shlx", 397, 398}, {"shrx", 398, 399},
	{"sarx", 399, 400}, {"blsr", 400, 401}, {"blsmsk", 401, 402}, {"blsi", 402, 403}, {"fadd", 403, 409},
	{"faddp", 409, 413}, {"fadds", 413, 414}, {"faddl", 414, 415}, {"fiadds", 415, 416}, {"fiadd", 416, 418},
	{"fiaddl", 418, 419}, {"fmul", 419, 425}, {"fmulp", 425, 429}, {"fmuls", 429, 430}, {"fmull", 430, 431},
	{"fimuls", 431, 432}, {"fimul", 432, 434}, {"fimull", 434, 435}, {"fsub", 435, 441}, {"fsubp", 441, 444},
	{"fsubs", 444, 445}, {"fsubl", 445, 446}, {"fisubs", 446, 447}, {"fisub", 447, 449}, {"fisubl", 449, 450},
	{"fsubr", 450, 456}, {"fsubrp", 456, 459}, {"fsubrs", 459, 460}, {"fsubrl", 460, 461}, {"fisubrs", 461, 462},
	{"fisubr", 462, 464}, {"fisubrl", 464, 465}, {"fdiv", 465, 471}, {"fdivp", 471, 474}, {"fdivs", 474, 475},
	{"fdivl", 475, 476}, {"fidivs", 476, 477}, {"fidiv", 477, 479}, {"fidivl", 479, 480}, {"fdivr", 480, 486},
	{"fdivrp", 486, 489}, {"fdivrs", 489, 490}, {"fdivrl", 490, 491}, {"fidivrs", 491, 492}, {"fidivr", 492, 494},
	{"fidivrl", 494, 495}, {"flds", 495, 496}, {"fld", 496, 500}, {"fldl", 500, 501}, {"fsts", 501, 502},
	{"fst", 502, 505}, {"fstl", 505, 506}, {"fstps", 506, 507}, {"fstp", 507, 511}, {"fstpl", 511, 512},
	{"fcoms", 512, 513}, {"fcom", 513, 517}, {"fcoml", 517, 518}, {"fcomps", 518, 519}, {"fcomp", 519, 523},
	{"fcompl", 523, 524}, {"filds", 524, 525}, {"fild", 525, 528}, {"fildl", 528, 529}, {"fisttps", 529, 530},
	{"fisttp", 530, 533}, {"fisttpl", 533, 534}, {"fists", 534, 535}, {"fist", 535, 537}, {"fistl", 537, 538},
	{"fistps", 538, 539}, {"fistp", 539, 542}, {"fistpl", 542, 543}, {"ficoms", 543, 544}, {"ficom", 544, 546},
	{"ficoml", 546, 547}, {"ficomps", 547, 548}, {"ficomp", 548, 550}, {"ficompl", 550, 551}, {"fldt", 551, 552},
	{"fstpt", 552, 553}, {"fildq", 553, 554}, {"fistpq", 554, 555}, {"fisttpq", 555, 556}, {"fbld", 556, 557},
	{"fbstp", 557, 558}, {"fldcw", 558, 559}, {"fnstcw", 559, 560}, {"fstcw", 560, 561}, {"fnstsw", 561, 564},
	{"fstsw", 564, 567}, {"fldenv", 567, 568}, {"fldenvs", 568, 569}, {"fnstenv", 569, 570}, {"fnstenvs", 570, 571},
	{"fstenv", 571, 572}, {"fstenvs", 572, 573}, {"frstor", 573, 574}, {"frstors", 574, 575}, {"fnsave", 575, 576},
	{"fnsaves", 576, 577}, {"fsave", 577, 578}, {"fsaves", 578, 579}, {"fxch", 579, 581}, {"ffree", 581, 582},
	{"ffreep", 582, 583}, {"fucom", 583, 585}, {"fucomp", 585, 587}, {"fcomi", 587, 590}, {"fcomip", 590, 593},
	{"fucomi", 593, 596}, {"fucomip", 596, 599}, {"fcmovb", 599, 600}, {"fcmove", 600, 601}, {"fcmovbe", 601, 602},
	{"fcmovu", 602, 603}, {"fcmovnb", 603, 604}, {"fcmovne", 604, 605}, {"fcmovnbe", 605, 606}, {"fcmovnu", 606, 607},
	{"fcompp", 607, 608}, {"fucompp", 608, 609}, {"fchs", 609, 610}, {"fabs", 610, 611}, {"ftst", 611, 612},
	{"fxam", 612, 613}, {"fnop", 613, 614}, {"fwait", 614, 615}, {"fld1", 615, 616}, {"fldl2t", 616, 617},
	{"fldl2e", 617, 618}, {"fldpi", 618, 619}, {"fldlg2", 619, 620}, {"fldln2", 620, 621}, {"fldz", 621, 622},
	{"f2xm1", 622, 623}, {"fyl2x", 623, 624}, {"fptan", 624, 625}, {"fpatan", 625, 626}, {"fxtract", 626, 627},
	{"fprem1", 627, 628}, {"fdecstp", 628, 629}, {"fincstp", 629, 630}, {"fprem", 630, 631}, {"fyl2xp1", 631, 632},
	{"fsqrt", 632, 633}, {"fsincos", 633, 634}, {"frndint", 634, 635}, {"fscale", 635, 636}, {"fsin", 636, 637},
	{"fcos", 637, 638}, {"fneni", 638, 639}, {"feni", 639, 640}, {"fndisi", 640, 641}, {"fdisi", 641, 642},
	{"fnsetpm", 642, 643}, {"fsetpm", 643, 644}, {"frstpm", 644, 645}, {"fnclex", 645, 646}, {"fclex", 646, 647},
	{"fninit", 647, 648}, {"finit", 648, 649}, {"movaps", 649, 651}, {"vmovaps", 651, 661}, {"movapd", 661, 663},
	{"vmovapd", 663, 673}, {"movups", 673, 675}, {"vmovups", 675, 685}, {"movupd", 685, 687}, {"vmovupd", 687, 697},
	{"movdqa", 697, 699}, {"vmovdqa", 699, 703}, {"movdqu", 703, 705}, {"vmovdqu", 705, 709}, {"movss", 709, 711},
	{"vmovss", 711, 719}, {"movsd", 719, 721}, {"vmovsd", 721, 729}, {"movd", 729, 739}, {"vmovd", 739, 745},
	{"movq", 745, 753}, {"vmovq", 753, 761}, {"movq2dq", 761, 762}, {"movdq2q", 762, 763}, {"movntq", 763, 764},
	{"maskmovq", 764, 765}, {"pshufw", 765, 766}, {"pmovmskb", 766, 768}, {"pextrw", 768, 771}, {"pinsrw", 771, 773},
	{"pabsb", 773, 775}, {"pabsw", 775, 777}, {"pabsd", 777, 779}, {"cvtpi2ps", 779, 780}, {"cvtpi2pd", 780, 781},
	{"cvttps2pi", 781, 782}, {"cvttpd2pi", 782, 783}, {"cvtps2pi", 783, 784}, {"cvtpd2pi", 784, 785}, {"movlps", 785, 787},
	{"vmovlps", 787, 791}, {"movhps", 791, 793}, {"vmovhps", 793, 797}, {"movlpd", 797, 799}, {"vmovlpd", 799, 803},
	{"movhpd", 803, 805}, {"vmovhpd", 805, 809}, {"movhlps", 809, 810}, {"vmovhlps", 810, 812}, {"movlhps", 812, 813},
	{"vmovlhps", 813, 815}, {"cvtsi2ss", 815, 816}, {"vcvtsi2ss", 816, 818}, {"cvtsi2sd", 818, 819}, {"vcvtsi2sd", 819, 822},
	{"pinsrb", 822, 823}, {"vpinsrb", 823, 825}, {"vpinsrw", 825, 827}, {"pinsrd", 827, 828}, {"vpinsrd", 828, 830},
	{"pinsrq", 830, 831}, {"vpinsrq", 831, 833}, {"cvtss2si", 833, 834}, {"vcvtss2si", 834, 836}, {"cvtsd2si", 836, 837},
	{"vcvtsd2si", 837, 839}, {"cvttss2si", 839, 840}, {"vcvttss2si", 840, 842}, {"cvttsd2si", 842, 843}, {"vcvttsd2si", 843, 845},
	{"pextrb", 845, 846}, {"vpextrb", 846, 848}, {"vpextrw", 848, 852}, {"pextrd", 852, 853}, {"vpextrd", 853, 855},
	{"pextrq", 855, 856}, {"vpextrq", 856, 858}, {"extractps", 858, 859}, {"vextractps", 859, 861}, {"maskmovdqu", 861, 862},
	{"vmaskmovdqu", 862, 863}, {"movntps", 863, 864}, {"vmovntps", 864, 869}, {"movntpd", 869, 870}, {"vmovntpd", 870, 875},
	{"movntdq", 875, 876}, {"vmovntdq", 876, 881}, {"movntdqa", 881, 882}, {"vmovntdqa", 882, 887}, {"lddqu", 887, 888},
	{"vlddqu", 888, 890}, {"movmskps", 890, 891}, {"vmovmskps", 891, 893}, {"movmskpd", 893, 894}, {"vmovmskpd", 894, 896},
	{"vpmovmskb", 896, 898}, {"addss", 898, 899}, {"vaddss", 899, 901}, {"addsd", 901, 902}, {"vaddsd", 902, 904},
	{"addps", 904, 905}, {"vaddps", 905, 910}, {"addpd", 910, 911}, {"vaddpd", 911, 916}, {"mulss", 916, 917},
	{"vmulss", 917, 919}, {"mulsd", 919, 920}, {"vmulsd", 920, 922}, {"mulps", 922, 923}, {"vmulps", 923, 928},
	{"mulpd", 928, 929}, {"vmulpd", 929, 934}, {"subss", 934, 935}, {"vsubss", 935, 937}, {"subsd", 937, 938},
	{"vsubsd", 938, 940}, {"subps", 940, 941}, {"vsubps", 941, 946}, {"subpd", 946, 947}, {"vsubpd", 947, 952},
	{"minss", 952, 953}, {"vminss", 953, 955}, {"minsd", 955, 956}, {"vminsd", 956, 958}, {"minps", 958, 959},
	{"vminps", 959, 964}, {"minpd", 964, 965}, {"vminpd", 965, 970}, {"divss", 970, 971}, {"vdivss", 971, 973},
	{"divsd", 973, 974}, {"vdivsd", 974, 976}, {"divps", 976, 977}, {"vdivps", 977, 982}, {"divpd", 982, 983},
	{"vdivpd", 983, 988}, {"maxss", 988, 989}, {"vmaxss", 989, 991}, {"maxsd", 991, 992}, {"vmaxsd", 992, 994},
	{"maxps", 994, 995}, {"vmaxps", 995, 1000}, {"maxpd", 1000, 1001}, {"vmaxpd", 1001, 1006}, {"cmpss", 1006, 1007},
	{"vcmpss", 1007, 1009}, {"cmpsd", 1009, 1010}, {"vcmpsd", 1010, 1012}, {"cmpps", 1012, 1013}, {"vcmpps", 1013, 1018},
	{"cmppd", 1018, 1019}, {"vcmppd", 1019, 1024}, {"cmpeqss", 1024, 1025}, {"vcmpeqss", 1025, 1027}, {"cmpeqsd", 1027, 1028},
	{"vcmpeqsd", 1028, 1030}, {"cmpeqps", 1030, 1031}, {"vcmpeqps", 1031, 1036}, {"cmpeqpd", 1036, 1037}, {"vcmpeqpd", 1037, 1042},
	{"cmpltss", 1042, 1043}, {"vcmpltss", 1043, 1045}, {"cmpltsd", 1045, 1046}, {"vcmpltsd", 1046, 1048}, {"cmpltps", 1048, 1049},
	{"vcmpltps", 1049, 1054}, {"cmpltpd", 1054, 1055}, {"vcmpltpd", 1055, 1060}, {"cmpless", 1060, 1061}, {"vcmpless", 1061, 1063},
	{"cmplesd", 1063, 1064}, {"vcmplesd", 1064, 1066}, {"cmpleps", 1066, 1067}, {"vcmpleps", 1067, 1072}, {"cmplepd", 1072, 1073},
	{"vcmplepd", 1073, 1078}, {"cmpunordss", 1078, 1079}, {"vcmpunordss", 1079, 1081}, {"cmpunordsd", 1081, 1082}, {"vcmpunordsd", 1082, 1084},
	{"cmpunordps", 1084, 1085}, {"vcmpunordps", 1085, 1090}, {"cmpunordpd", 1090, 1091}, {"vcmpunordpd", 1091, 1096}, {"cmpneqss", 1096, 1097},
	{"vcmpneqss", 1097, 1099}, {"cmpneqsd", 1099, 1100}, {"vcmpneqsd", 1100, 1102}, {"cmpneqps", 1102, 1103}, {"vcmpneqps", 1103, 1108},
	{"cmpneqpd", 1108, 1109}, {"vcmpneqpd", 1109, 1114}, {"cmpnltss", 1114, 1115}, {"vcmpnltss", 1115, 1117}, {"cmpnltsd", 1117, 1118},
	{"vcmpnltsd", 1118, 1120}, {"cmpnltps", 1120, 1121}, {"vcmpnltps", 1121, 1126}, {"cmpnltpd", 1126, 1127}, {"vcmpnltpd", 1127, 1132},
	{"cmpnless", 1132, 1133}, {"vcmpnless", 1133, 1135}, {"cmpnlesd", 1135, 1136}, {"vcmpnlesd", 1136, 1138}, {"cmpnleps", 1138, 1139},
	{"vcmpnleps", 1139, 1144}, {"cmpnlepd", 1144, 1145}, {"vcmpnlepd", 1145, 1150}, {"cmpordss", 1150, 1151}, {"vcmpordss", 1151, 1153},
	{"cmpordsd", 1153, 1154}, {"vcmpordsd", 1154, 1156}, {"cmpordps", 1156, 1157}, {"vcmpordps", 1157, 1162}, {"cmpordpd", 1162, 1163},
	{"vcmpordpd", 1163, 1168}, {"andps", 1168, 1169}, {"vandps", 1169, 1174}, {"andpd", 1174, 1175}, {"vandpd", 1175, 1180},
	{"andnps", 1180, 1181}, {"vandnps", 1181, 1186}, {"andnpd", 1186, 1187}, {"vandnpd", 1187, 1192}, {"orps", 1192, 1193},
	{"vorps", 1193, 1198}, {"orpd", 1198, 1199}, {"vorpd", 1199, 1204}, {"xorps", 1204, 1205}, {"vxorps", 1205, 1210},
	{"xorpd", 1210, 1211}, {"vxorpd", 1211, 1216}, {"unpcklps", 1216, 1217}, {"vunpcklps", 1217, 1222}, {"unpcklpd", 1222, 1223},
	{"vunpcklpd", 1223, 1228}, {"unpckhps", 1228, 1229}, {"vunpckhps", 1229, 1234}, {"unpckhpd", 1234, 1235}, {"vunpckhpd", 1235, 1240},
	{"shufps", 1240, 1241}, {"vshufps", 1241, 1246}, {"shufpd", 1246, 1247}, {"vshufpd", 1247, 1252}, {"sqrtss", 1252, 1253},
	{"vsqrtss", 1253, 1255}, {"sqrtsd", 1255, 1256}, {"vsqrtsd", 1256, 1258}, {"rsqrtss", 1258, 1259}, {"vrsqrtss", 1259, 1260},
	{"rcpss", 1260, 1261}, {"vrcpss", 1261, 1262}, {"cvtss2sd", 1262, 1263}, {"vcvtss2sd", 1263, 1265}, {"cvtsd2ss", 1265, 1266},
	{"vcvtsd2ss", 1266, 1268}, {"roundss", 1268, 1269}, {"vroundss", 1269, 1270}, {"roundsd", 1270, 1271}, {"vroundsd", 1271, 1272},
	{"insertps", 1272, 1273}, {"vinsertps", 1273, 1275}, {"dppd", 1275, 1276}, {"vdppd", 1276, 1277}, {"ucomiss", 1277, 1278},
	{"vucomiss", 1278, 1280}, {"ucomisd", 1280, 1281}, {"vucomisd", 1281, 1283}, {"comiss", 1283, 1284}, {"vcomiss", 1284, 1286},
	{"comisd", 1286, 1287}, {"vcomisd", 1287, 1289}, {"phminposuw", 1289, 1290}, {"vphminposuw", 1290, 1291}, {"aesimc", 1291, 1292},
	{"vaesimc", 1292, 1293}, {"aeskeygenassist", 1293, 1294}, {"vaeskeygenassist", 1294, 1295}, {"pcmpestrm", 1295, 1297}, {"vpcmpestrm", 1297, 1299},
	{"pcmpestri", 1299, 1301}, {"vpcmpestri", 1301, 1303}, {"pcmpistrm", 1303, 1304}, {"vpcmpistrm", 1304, 1305}, {"pcmpistri", 1305, 1306},
	{"vpcmpistri", 1306, 1307}, {"sqrtps", 1307, 1308}, {"vsqrtps", 1308, 1313}, {"sqrtpd", 1313, 1314}, {"vsqrtpd", 1314, 1319},
	{"rsqrtps", 1319, 1320}, {"vrsqrtps", 1320, 1322}, {"rcpps", 1322, 1323}, {"vrcpps", 1323, 1325}, {"cvtdq2ps", 1325, 1326},
	{"vcvtdq2ps", 1326, 1331}, {"cvtps2dq", 1331, 1332}, {"vcvtps2dq", 1332, 1337}, {"cvttps2dq", 1337, 1338}, {"vcvttps2dq", 1338, 1343},
	{"movddup", 1343, 1344}, {"vmovddup", 1344, 1349}, {"movsldup", 1349, 1350}, {"vmovsldup", 1350, 1355}, {"movshdup", 1355, 1356},
	{"vmovshdup", 1356, 1361}, {"roundps", 1361, 1362}, {"vroundps", 1362, 1364}, {"roundpd", 1364, 1365}, {"vroundpd", 1365, 1367},
	{"ptest", 1367, 1368}, {"vptest", 1368, 1370}, {"pshufd", 1370, 1371}, {"vpshufd", 1371, 1376}, {"pshufhw", 1376, 1377},
	{"vpshufhw", 1377, 1382}, {"pshuflw", 1382, 1383}, {"vpshuflw", 1383, 1388}, {"vpabsb", 1388, 1393}, {"vpabsw", 1393, 1398},
	{"vpabsd", 1398, 1403}, {"cvtps2pd", 1403, 1404}, {"vcvtps2pd", 1404, 1409}, {"cvtdq2pd", 1409, 1410}, {"vcvtdq2pd", 1410, 1415},
	{"cvtpd2ps", 1415, 1416}, {"vcvtpd2ps", 1416, 1421}, {"cvtpd2dq", 1421, 1422}, {"vcvtpd2dq", 1422, 1427}, {"cvttpd2dq", 1427, 1428},
	{"vcvttpd2dq", 1428, 1433}, {"pmovsxbw", 1433, 1434}, {"vpmovsxbw", 1434, 1439}, {"pmovzxbw", 1439, 1440}, {"vpmovzxbw", 1440, 1445},
	{"pmovsxbd", 1445, 1446}, {"vpmovsxbd", 1446, 1451}, {"pmovzxbd", 1451, 1452}, {"vpmovzxbd", 1452, 1457}, {"pmovsxbq", 1457, 1458},
	{"vpmovsxbq", 1458, 1463}, {"pmovzxbq", 1463, 1464}, {"vpmovzxbq", 1464, 1469}, {"pmovsxwd", 1469, 1470}, {"vpmovsxwd", 1470, 1475},
	{"pmovzxwd", 1475, 1476}, {"vpmovzxwd", 1476, 1481}, {"pmovsxwq", 1481, 1482}, {"vpmovsxwq", 1482, 1487}, {"pmovzxwq", 1487, 1488},
	{"vpmovzxwq", 1488, 1493}, {"pmovsxdq", 1493, 1494}, {"vpmovsxdq", 1494, 1499}, {"pmovzxdq", 1499, 1500}, {"vpmovzxdq", 1500, 1505},
	{"paddb", 1505, 1507}, {"vpaddb", 1507, 1512}, {"paddw", 1512, 1514}, {"vpaddw", 1514, 1519}, {"paddd", 1519, 1521},
	{"vpaddd", 1521, 1526}, {"paddq", 1526, 1528}, {"vpaddq", 1528, 1533}, {"paddsb", 1533, 1535}, {"vpaddsb", 1535, 1540},
	{"paddsw", 1540, 1542}, {"vpaddsw", 1542, 1547}, {"paddusb", 1547, 1549}, {"vpaddusb", 1549, 1554}, {"paddusw", 1554, 1556},
	{"vpaddusw", 1556, 1561}, {"psubb", 1561, 1563}, {"vpsubb", 1563, 1568}, {"psubw", 1568, 1570}, {"vpsubw", 1570, 1575},
	{"psubd", 1575, 1577}, {"vpsubd", 1577, 1582}, {"psubq", 1582, 1584}, {"vpsubq", 1584, 1589}, {"psubsb", 1589, 1591},
	{"vpsubsb", 1591, 1596}, {"psubsw", 1596, 1598}, {"vpsubsw", 1598, 1603}, {"psubusb", 1603, 1605}, {"vpsubusb", 1605, 1610},
	{"psubusw", 1610, 1612}, {"vpsubusw", 1612, 1617}, {"pmullw", 1617, 1619}, {"vpmullw", 1619, 1624}, {"pmulhw", 1624, 1626},
	{"vpmulhw", 1626, 1631}, {"pmulhuw", 1631, 1633}, {"vpmulhuw", 1633, 1638}, {"pmuludq", 1638, 1640}, {"vpmuludq", 1640, 1645},
	{"pmaddwd", 1645, 1647}, {"vpmaddwd", 1647, 1652}, {"psadbw", 1652, 1654}, {"vpsadbw", 1654, 1659}, {"pavgb", 1659, 1661},
	{"vpavgb", 1661, 1666}, {"pavgw", 1666, 1668}, {"vpavgw", 1668, 1673}, {"pand", 1673, 1675}, {"vpand", 1675, 1677},
	{"pandn", 1677, 1679}, {"vpandn", 1679, 1681}, {"por", 1681, 1683}, {"vpor", 1683, 1685}, {"pxor", 1685, 1687},
	{"vpxor", 1687, 1689}, {"pminub", 1689, 1691}, {"vpminub", 1691, 1696}, {"pmaxub", 1696, 1698}, {"vpmaxub", 1698, 1703},
	{"pminsw", 1703, 1705}, {"vpminsw", 1705, 1710}, {"pmaxsw", 1710, 1712}, {"vpmaxsw", 1712, 1717}, {"pcmpeqb", 1717, 1719},
	{"vpcmpeqb", 1719, 1724}, {"pcmpeqw", 1724, 1726}, {"vpcmpeqw", 1726, 1731}, {"pcmpeqd", 1731, 1733}, {"vpcmpeqd", 1733, 1738},
	{"pcmpgtb", 1738, 1740}, {"vpcmpgtb", 1740, 1745}, {"pcmpgtw", 1745, 1747}, {"vpcmpgtw", 1747, 1752}, {"pcmpgtd", 1752, 1754},
	{"vpcmpgtd", 1754, 1759}, {"punpcklbw", 1759, 1761}, {"vpunpcklbw", 1761, 1766}, {"punpcklwd", 1766, 1768}, {"vpunpcklwd", 1768, 1773},
	{"punpckldq", 1773, 1775}, {"vpunpckldq", 1775, 1780}, {"punpckhbw", 1780, 1782}, {"vpunpckhbw", 1782, 1787}, {"punpckhwd", 1787, 1789},
	{"vpunpckhwd", 1789, 1794}, {"punpckhdq", 1794, 1796}, {"vpunpckhdq", 1796, 1801}, {"packsswb", 1801, 1803}, {"vpacksswb", 1803, 1808},
	{"packuswb", 1808, 1810}, {"vpackuswb", 1810, 1815}, {"packssdw", 1815, 1817}, {"vpackssdw", 1817, 1822}, {"pshufb", 1822, 1824},
	{"vpshufb", 1824, 1829}, {"palignr", 1829, 1831}, {"vpalignr", 1831, 1836}, {"phaddw", 1836, 1838}, {"vphaddw", 1838, 1840},
	{"phaddd", 1840, 1842}, {"vphaddd", 1842, 1844}, {"phaddsw", 1844, 1846}, {"vphaddsw", 1846, 1848}, {"pmaddubsw", 1848, 1850},
	{"vpmaddubsw", 1850, 1855}, {"phsubw", 1855, 1857}, {"vphsubw", 1857, 1859}, {"phsubd", 1859, 1861}, {"vphsubd", 1861, 1863},
	{"phsubsw", 1863, 1865}, {"vphsubsw", 1865, 1867}, {"psignb", 1867, 1869}, {"vpsignb", 1869, 1871}, {"psignw", 1871, 1873},
	{"vpsignw", 1873, 1875}, {"psignd", 1875, 1877}, {"vpsignd", 1877, 1879}, {"pmulhrsw", 1879, 1881}, {"vpmulhrsw", 1881, 1886},
	{"punpcklqdq", 1886, 1887}, {"vpunpcklqdq", 1887, 1892}, {"punpckhqdq", 1892, 1893}, {"vpunpckhqdq", 1893, 1898}, {"pmuldq", 1898, 1899},
	{"vpmuldq", 1899, 1904}, {"pcmpeqq", 1904, 1905}, {"vpcmpeqq", 1905, 1910}, {"packusdw", 1910, 1911}, {"vpackusdw", 1911, 1916},
	{"pcmpgtq", 1916, 1917}, {"vpcmpgtq", 1917, 1922}, {"pmulld", 1922, 1923}, {"vpmulld", 1923, 1928}, {"pminsb", 1928, 1929},
	{"vpminsb", 1929, 1934}, {"pminsd", 1934, 1935}, {"vpminsd", 1935, 1940}, {"pminuw", 1940, 1941}, {"vpminuw", 1941, 1946},
	{"pminud", 1946, 1947}, {"vpminud", 1947, 1952}, {"pmaxsb", 1952, 1953}, {"vpmaxsb", 1953, 1958}, {"pmaxsd", 1958, 1959},
	{"vpmaxsd", 1959, 1964}, {"pmaxuw", 1964, 1965}, {"vpmaxuw", 1965, 1970}, {"pmaxud", 1970, 1971}, {"vpmaxud", 1971, 1976},
	{"addsubps", 1976, 1977}, {"vaddsubps", 1977, 1979}, {"addsubpd", 1979, 1980}, {"vaddsubpd", 1980, 1982}, {"haddps", 1982, 1983},
	{"vhaddps", 1983, 1985}, {"haddpd", 1985, 1986}, {"vhaddpd", 1986, 1988}, {"hsubps", 1988, 1989}, {"vhsubps", 1989, 1991},
	{"hsubpd", 1991, 1992}, {"vhsubpd", 1992, 1994}, {"blendps", 1994, 1995}, {"vblendps", 1995, 1997}, {"blendpd", 1997, 1998},
	{"vblendpd", 1998, 2000}, {"pblendw", 2000, 2001}, {"vpblendw", 2001, 2003}, {"dpps", 2003, 2004}, {"vdpps", 2004, 2006},
	{"mpsadbw", 2006, 2007}, {"vmpsadbw", 2007, 2009}, {"aesenc", 2009, 2010}, {"vaesenc", 2010, 2015}, {"aesenclast", 2015, 2016},
	{"vaesenclast", 2016, 2021}, {"aesdec", 2021, 2022}, {"vaesdec", 2022, 2027}, {"aesdeclast", 2027, 2028}, {"vaesdeclast", 2028, 2033},
	{"gf2p8mulb", 2033, 2034}, {"vgf2p8mulb", 2034, 2039}, {"pclmulqdq", 2039, 2040}, {"vpclmulqdq", 2040, 2045}, {"pclmullqlqdq", 2045, 2046},
	{"vpclmullqlqdq", 2046, 2051}, {"pclmulhqlqdq", 2051, 2052}, {"vpclmulhqlqdq", 2052, 2057}, {"pclmullqhqdq", 2057, 2058}, {"vpclmullqhqdq", 2058, 2063},
	{"pclmulhqhqdq", 2063, 2064}, {"vpclmulhqhqdq", 2064, 2069}, {"psrlw", 2069, 2073}, {"vpsrlw", 2073, 2083}, {"psrld", 2083, 2087},
	{"vpsrld", 2087, 2097}, {"psrlq", 2097, 2101}, {"vpsrlq", 2101, 2111}, {"psraw", 2111, 2115}, {"vpsraw", 2115, 2125},
	{"psrad", 2125, 2129}, {"vpsrad", 2129, 2139}, {"psllw", 2139, 2143}, {"vpsllw", 2143, 2153}, {"pslld", 2153, 2157},
	{"vpslld", 2157, 2167}, {"psllq", 2167, 2171}, {"vpsllq", 2171, 2181}, {"psrldq", 2181, 2182}, {"vpsrldq", 2182, 2187},
	{"pslldq", 2187, 2188}, {"vpslldq", 2188, 2193}, {"pblendvb", 2193, 2195}, {"vpblendvb", 2195, 2197}, {"blendvps", 2197, 2199},
	{"vblendvps", 2199, 2201}, {"blendvpd", 2201, 2203}, {"vblendvpd", 2203, 2205}, {"sha256rnds2", 2205, 2207}, {"gf2p8affineqb", 2207, 2208},
	{"vgf2p8affineqb", 2208, 2213}, {"gf2p8affineinvqb", 2213, 2214}, {"vgf2p8affineinvqb", 2214, 2219}, {"sha1rnds4", 2219, 2220}, {"sha1nexte", 2220, 2221},
	{"sha1msg1", 2221, 2222}, {"sha1msg2", 2222, 2223}, {"sha256msg1", 2223, 2224}, {"sha256msg2", 2224, 2225}, {"vpermilps", 2225, 2235},
	{"vpermilpd", 2235, 2245}, {"vpblendd", 2245, 2247}, {"vpsrlvd", 2247, 2252}, {"vpsrlvq", 2252, 2257}, {"vpsravd", 2257, 2262},
	{"vpsllvd", 2262, 2267}, {"vpsllvq", 2267, 2272}, {"vtestps", 2272, 2274}, {"vtestpd", 2274, 2276}, {"vbroadcastss", 2276, 2281},
	{"vpbroadcastb", 2281, 2289}, {"vpbroadcastw", 2289, 2297}, {"vpbroadcastd", 2297, 2305}, {"vpbroadcastq", 2305, 2313}, {"vbroadcastsd", 2313, 2316},
	{"vbroadcastf128", 2316, 2317}, {"vbroadcasti128", 2317, 2318}, {"vcvtph2ps", 2318, 2323}, {"vcvtps2ph", 2323, 2328}, {"vinsertf128", 2328, 2329},
	{"vinserti128", 2329, 2330}, {"vextractf128", 2330, 2331}, {"vextracti128", 2331, 2332}, {"vperm2f128", 2332, 2333}, {"vperm2i128", 2333, 2334},
	{"vpermd", 2334, 2337}, {"vpermps", 2337, 2340}, {"vpermq", 2340, 2345}, {"vpermpd", 2345, 2350}, {"vmaskmovps", 2350, 2354},
	{"vmaskmovpd", 2354, 2358}, {"vpmaskmovd", 2358, 2362}, {"vpmaskmovq", 2362, 2366}, {"vpgatherdd", 2366, 2371}, {"vpgatherdq", 2371, 2376},
	{"vpgatherqd", 2376, 2381}, {"vpgatherqq", 2381, 2386}, {"vgatherdps", 2386, 2391}, {"vgatherdpd", 2391, 2396}, {"vgatherqps", 2396, 2401},
	{"vgatherqpd", 2401, 2406}, {"vcmpeq_uqss", 2406, 2408}, {"vcmpeq_uqsd", 2408, 2410}, {"vcmpeq_uqps", 2410, 2415}, {"vcmpeq_uqpd", 2415, 2420},
	{"vcmpngess", 2420, 2422}, {"vcmpngesd", 2422, 2424}, {"vcmpngeps", 2424, 2429}, {"vcmpngepd", 2429, 2434}, {"vcmpngtss", 2434, 2436},
	{"vcmpngtsd", 2436, 2438}, {"vcmpngtps", 2438, 2443}, {"vcmpngtpd", 2443, 2448}, {"vcmpfalsess", 2448, 2450}, {"vcmpfalsesd", 2450, 2452},
	{"vcmpfalseps", 2452, 2457}, {"vcmpfalsepd", 2457, 2462}, {"vcmpneq_oqss", 2462, 2464}, {"vcmpneq_oqsd", 2464, 2466}, {"vcmpneq_oqps", 2466, 2471},
	{"vcmpneq_oqpd", 2471, 2476}, {"vcmpgess", 2476, 2478}, {"vcmpgesd", 2478, 2480}, {"vcmpgeps", 2480, 2485}, {"vcmpgepd", 2485, 2490},
	{"vcmpgtss", 2490, 2492}, {"vcmpgtsd", 2492, 2494}, {"vcmpgtps", 2494, 2499}, {"vcmpgtpd", 2499, 2504}, {"vcmptruess", 2504, 2506},
	{"vcmptruesd", 2506, 2508}, {"vcmptrueps", 2508, 2513}, {"vcmptruepd", 2513, 2518}, {"vcmpeq_osss", 2518, 2520}, {"vcmpeq_ossd", 2520, 2522},
	{"vcmpeq_osps", 2522, 2527}, {"vcmpeq_ospd", 2527, 2532}, {"vcmplt_oqss", 2532, 2534}, {"vcmplt_oqsd", 2534, 2536}, {"vcmplt_oqps", 2536, 2541},
	{"vcmplt_oqpd", 2541, 2546}, {"vcmple_oqss", 2546, 2548}, {"vcmple_oqsd", 2548, 2550}, {"vcmple_oqps", 2550, 2555}, {"vcmple_oqpd", 2555, 2560},
	{"vcmpunord_sss", 2560, 2562}, {"vcmpunord_ssd", 2562, 2564}, {"vcmpunord_sps", 2564, 2569}, {"vcmpunord_spd", 2569, 2574}, {"vcmpneq_usss", 2574, 2576},
	{"vcmpneq_ussd", 2576, 2578}, {"vcmpneq_usps", 2578, 2583}, {"vcmpneq_uspd", 2583, 2588}, {"vcmpnlt_uqss", 2588, 2590}, {"vcmpnlt_uqsd", 2590, 2592},
	{"vcmpnlt_uqps", 2592, 2597}, {"vcmpnlt_uqpd", 2597, 2602}, {"vcmpnle_uqss", 2602, 2604}, {"vcmpnle_uqsd", 2604, 2606}, {"vcmpnle_uqps", 2606, 2611},
	{"vcmpnle_uqpd", 2611, 2616}, {"vcmpord_sss", 2616, 2618}, {"vcmpord_ssd", 2618, 2620}, {"vcmpord_sps", 2620, 2625}, {"vcmpord_spd", 2625, 2630},
	{"vcmpeq_usss", 2630, 2632}, {"vcmpeq_ussd", 2632, 2634}, {"vcmpeq_usps", 2634, 2639}, {"vcmpeq_uspd", 2639, 2644}, {"vcmpnge_uqss", 2644, 2646},
	{"vcmpnge_uqsd", 2646, 2648}, {"vcmpnge_uqps", 2648, 2653}, {"vcmpnge_uqpd", 2653, 2658}, {"vcmpngt_uqss", 2658, 2660}, {"vcmpngt_uqsd", 2660, 2662},
	{"vcmpngt_uqps", 2662, 2667}, {"vcmpngt_uqpd", 2667, 2672}, {"vcmpfalse_osss", 2672, 2674}, {"vcmpfalse_ossd", 2674, 2676}, {"vcmpfalse_osps", 2676, 2681},
	{"vcmpfalse_ospd", 2681, 2686}, {"vcmpneq_osss", 2686, 2688}, {"vcmpneq_ossd", 2688, 2690}, {"vcmpneq_osps", 2690, 2695}, {"vcmpneq_ospd", 2695, 2700},
	{"vcmpge_oqss", 2700, 2702}, {"vcmpge_oqsd", 2702, 2704}, {"vcmpge_oqps", 2704, 2709}, {"vcmpge_oqpd", 2709, 2714}, {"vcmpgt_oqss", 2714, 2716},
	{"vcmpgt_oqsd", 2716, 2718}, {"vcmpgt_oqps", 2718, 2723}, {"vcmpgt_oqpd", 2723, 2728}, {"vcmptrue_usss", 2728, 2730}, {"vcmptrue_ussd", 2730, 2732},
	{"vcmptrue_usps", 2732, 2737}, {"vcmptrue_uspd", 2737, 2742}, {"vfmadd132ps", 2742, 2747}, {"vfmadd132pd", 2747, 2752}, {"vfmadd132ss", 2752, 2754},
	{"vfmadd132sd", 2754, 2756}, {"vfmsub132ps", 2756, 2761}, {"vfmsub132pd", 2761, 2766}, {"vfmsub132ss", 2766, 2768}, {"vfmsub132sd", 2768, 2770},
	{"vfnmadd132ps", 2770, 2775}, {"vfnmadd132pd", 2775, 2780}, {"vfnmadd132ss", 2780, 2782}, {"vfnmadd132sd", 2782, 2784}, {"vfnmsub132ps", 2784, 2789},
	{"vfnmsub132pd", 2789, 2794}, {"vfnmsub132ss", 2794, 2796}, {"vfnmsub132sd", 2796, 2798}, {"vfmaddsub132ps", 2798, 2803}, {"vfmaddsub132pd", 2803, 2808},
	{"vfmsubadd132ps", 2808, 2813}, {"vfmsubadd132pd", 2813, 2818}, {"vfmadd213ps", 2818, 2823}, {"vfmadd213pd", 2823, 2828}, {"vfmadd213ss", 2828, 2830},
	{"vfmadd213sd", 2830, 2832}, {"vfmsub213ps", 2832, 2837}, {"vfmsub213pd", 2837, 2842}, {"vfmsub213ss", 2842, 2844}, {"vfmsub213sd", 2844, 2846},
	{"vfnmadd213ps", 2846, 2851}, {"vfnmadd213pd", 2851, 2856}, {"vfnmadd213ss", 2856, 2858}, {"vfnmadd213sd", 2858, 2860}, {"vfnmsub213ps", 2860, 2865},
	{"vfnmsub213pd", 2865, 2870}, {"vfnmsub213ss", 2870, 2872}, {"vfnmsub213sd", 2872, 2874}, {"vfmaddsub213ps", 2874, 2879}, {"vfmaddsub213pd", 2879, 2884},
	{"vfmsubadd213ps", 2884, 2889}, {"vfmsubadd213pd", 2889, 2894}, {"vfmadd231ps", 2894, 2899}, {"vfmadd231pd", 2899, 2904}, {"vfmadd231ss", 2904, 2906},
	{"vfmadd231sd", 2906, 2908}, {"vfmsub231ps", 2908, 2913}, {"vfmsub231pd", 2913, 2918}, {"vfmsub231ss", 2918, 2920}, {"vfmsub231sd", 2920, 2922},
	{"vfnmadd231ps", 2922, 2927}, {"vfnmadd231pd", 2927, 2932}, {"vfnmadd231ss", 2932, 2934}, {"vfnmadd231sd", 2934, 2936}, {"vfnmsub231ps", 2936, 2941},
	{"vfnmsub231pd", 2941, 2946}, {"vfnmsub231ss", 2946, 2948}, {"vfnmsub231sd", 2948, 2950}, {"vfmaddsub231ps", 2950, 2955}, {"vfmaddsub231pd", 2955, 2960},
	{"vfmsubadd231ps", 2960, 2965}, {"vfmsubadd231pd", 2965, 2970}, {"kandw", 2970, 2971}, {"kandb", 2971, 2972}, {"kandq", 2972, 2973},
	{"kandd", 2973, 2974}, {"kandnw", 2974, 2975}, {"kandnb", 2975, 2976}, {"kandnq", 2976, 2977}, {"kandnd", 2977, 2978},
	{"korw", 2978, 2979}, {"korb", 2979, 2980}, {"korq", 2980, 2981}, {"kord", 2981, 2982}, {"kxnorw", 2982, 2983},
	{"kxnorb", 2983, 2984}, {"kxnorq", 2984, 2985}, {"kxnord", 2985, 2986}, {"kxorw", 2986, 2987}, {"kxorb", 2987, 2988},
	{"kxorq", 2988, 2989}, {"kxord", 2989, 2990}, {"kaddw", 2990, 2991}, {"kaddb", 2991, 2992}, {"kaddq", 2992, 2993},
	{"kaddd", 2993, 2994}, {"knotw", 2994, 2995}, {"knotb", 2995, 2996}, {"knotq", 2996, 2997}, {"knotd", 2997, 2998},
	{"kortestw", 2998, 2999}, {"kortestb", 2999, 3000}, {"kortestq", 3000, 3001}, {"kortestd", 3001, 3002}, {"ktestw", 3002, 3003},
	{"ktestb", 3003, 3004}, {"ktestq", 3004, 3005}, {"ktestd", 3005, 3006}, {"kmovb", 3006, 3010}, {"kmovw", 3010, 3014},
	{"kmovd", 3014, 3018}, {"kmovq", 3018, 3022}, {"kunpckbw", 3022, 3023}, {"kunpckwd", 3023, 3024}, {"kunpckdq", 3024, 3025},
	{"kshiftrb", 3025, 3026}, {"kshiftrw", 3026, 3027}, {"kshiftrd", 3027, 3028}, {"kshiftrq", 3028, 3029}, {"kshiftlb", 3029, 3030},
	{"kshiftlw", 3030, 3031}, {"kshiftld", 3031, 3032}, {"kshiftlq", 3032, 3033}, {"vpmovm2b", 3033, 3036}, {"vpmovb2m", 3036, 3039},
	{"vpmovm2w", 3039, 3042}, {"vpmovw2m", 3042, 3045}, {"vpmovm2d", 3045, 3048}, {"vpmovd2m", 3048, 3051}, {"vpmovm2q", 3051, 3054},
	{"vpmovq2m", 3054, 3057}, {"vpbroadcastmb2q", 3057, 3060}, {"vpbroadcastmw2d", 3060, 3063}, {"vmovdqa32", 3063, 3069}, {"vmovdqa64", 3069, 3075},
	{"vmovdqu32", 3075, 3081}, {"vmovdqu64", 3081, 3087}, {"vmovdqu8", 3087, 3093}, {"vmovdqu16", 3093, 3099}, {"vmovsh", 3099, 3103},
	{"vmovw", 3103, 3105}, {"vinsertf32x4", 3105, 3107}, {"vextractf32x4", 3107, 3109}, {"vbroadcastf32x4", 3109, 3111}, {"vinsertf64x2", 3111, 3113},
	{"vextractf64x2", 3113, 3115}, {"vbroadcastf64x2", 3115, 3117}, {"vinsertf32x8", 3117, 3118}, {"vextractf32x8", 3118, 3119}, {"vbroadcastf32x8", 3119, 3120},
	{"vinsertf64x4", 3120, 3121}, {"vextractf64x4", 3121, 3122}, {"vbroadcastf64x4", 3122, 3123}, {"vinserti32x4", 3123, 3125}, {"vextracti32x4", 3125, 3127},
	{"vbroadcasti32x4", 3127, 3129}, {"vinserti64x2", 3129, 3131}, {"vextracti64x2", 3131, 3133}, {"vbroadcasti64x2", 3133, 3135}, {"vinserti32x8", 3135, 3136},
	{"vextracti32x8", 3136, 3137}, {"vbroadcasti32x8", 3137, 3138}, {"vinserti64x4", 3138, 3139}, {"vextracti64x4", 3139, 3140}, {"vbroadcasti64x4", 3140, 3141},
	{"vbroadcastf32x2", 3141, 3143}, {"vbroadcasti32x2", 3143, 3146}, {"vexpandps", 3146, 3149}, {"vcompressps", 3149, 3152}, {"vexpandpd", 3152, 3155},
	{"vcompresspd", 3155, 3158}, {"vpexpandd", 3158, 3161}, {"vpcompressd", 3161, 3164}, {"vpexpandq", 3164, 3167}, {"vpcompressq", 3167, 3170},
	{"vpexpandb", 3170, 3173}, {"vpcompressb", 3173, 3176}, {"vpexpandw", 3176, 3179}, {"vpcompressw", 3179, 3182}, {"vpscatterdd", 3182, 3185},
	{"vpscatterdq", 3185, 3188}, {"vpscatterqd", 3188, 3191}, {"vpscatterqq", 3191, 3194}, {"vscatterdps", 3194, 3197}, {"vscatterdpd", 3197, 3200},
	{"vscatterqps", 3200, 3203}, {"vscatterqpd", 3203, 3206}, {"vgatherpf0dps", 3206, 3207}, {"vgatherpf0dpd", 3207, 3208}, {"vgatherpf0qps", 3208, 3209},
	{"vgatherpf0qpd", 3209, 3210}, {"vgatherpf1dps", 3210, 3211}, {"vgatherpf1dpd", 3211, 3212}, {"vgatherpf1qps", 3212, 3213}, {"vgatherpf1qpd", 3213, 3214},
	{"vscatterpf0dps", 3214, 3215}, {"vscatterpf0dpd", 3215, 3216}, {"vscatterpf0qps", 3216, 3217}, {"vscatterpf0qpd", 3217, 3218}, {"vscatterpf1dps", 3218, 3219},
	{"vscatterpf1dpd", 3219, 3220}, {"vscatterpf1qps", 3220, 3221}, {"vscatterpf1qpd", 3221, 3222}, {"vshuff32x4", 3222, 3224}, {"vshuff64x2", 3224, 3226},
	{"vshufi32x4", 3226, 3228}, {"vshufi64x2", 3228, 3230}, {"vpmultishiftqb", 3230, 3233}, {"vpermb", 3233, 3236}, {"vpermw", 3236, 3239},
	{"vpermi2b", 3239, 3242}, {"vpermi2w", 3242, 3245}, {"vpermt2b", 3245, 3248}, {"vpermt2w", 3248, 3251}, {"vpblendmb", 3251, 3254},
	{"vpblendmw", 3254, 3257}, {"vpermi2d", 3257, 3260}, {"vpermi2q", 3260, 3263}, {"vpermt2d", 3263, 3266}, {"vpermt2q", 3266, 3269},
	{"vpblendmd", 3269, 3272}, {"vpblendmq", 3272, 3275}, {"vpermi2ps", 3275, 3278}, {"vpermi2pd", 3278, 3281}, {"vpermt2ps", 3281, 3284},
	{"vpermt2pd", 3284, 3287}, {"vblendmps", 3287, 3290}, {"vblendmpd", 3290, 3293}, {"valignd", 3293, 3296}, {"valignq", 3296, 3299},
	{"vpshufbitqmb", 3299, 3302}, {"vdbpsadbw", 3302, 3305}, {"vpminsq", 3305, 3308}, {"vpminuq", 3308, 3311}, {"vpmaxsq", 3311, 3314},
	{"vpmaxuq", 3314, 3317}, {"vpmullq", 3317, 3320}, {"vpandd", 3320, 3323}, {"vpandq", 3323, 3326}, {"vpandnd", 3326, 3329},
	{"vpandnq", 3329, 3332}, {"vpord", 3332, 3335}, {"vporq", 3335, 3338}, {"vpxord", 3338, 3341}, {"vpxorq", 3341, 3344},
	{"vpternlogd", 3344, 3347}, {"vpternlogq", 3347, 3350}, {"vpabsq", 3350, 3353}, {"vpconflictd", 3353, 3356}, {"vpconflictq", 3356, 3359},
	{"vplzcntd", 3359, 3362}, {"vplzcntq", 3362, 3365}, {"vpopcntd", 3365, 3368}, {"vpopcntq", 3368, 3371}, {"vpopcntb", 3371, 3374},
	{"vpopcntw", 3374, 3377}, {"vpsraq", 3377, 3383}, {"vprord", 3383, 3386}, {"vprorq", 3386, 3389}, {"vprold", 3389, 3392},
	{"vprolq", 3392, 3395}, {"vpsrlvw", 3395, 3398}, {"vpsravw", 3398, 3401}, {"vpsllvw", 3401, 3404}, {"vpsravq", 3404, 3407},
	{"vprorvd", 3407, 3410}, {"vprorvq", 3410, 3413}, {"vprolvd", 3413, 3416}, {"vprolvq", 3416, 3419}, {"vpshldvw", 3419, 3422},
	{"vpshrdvw", 3422, 3425}, {"vpshldw", 3425, 3428}, {"vpshrdw", 3428, 3431}, {"vpshldvd", 3431, 3434}, {"vpshldvq", 3434, 3437},
	{"vpshrdvd", 3437, 3440}, {"vpshrdvq", 3440, 3443}, {"vpshldd", 3443, 3446}, {"vpshldq", 3446, 3449}, {"vpshrdd", 3449, 3452},
	{"vpshrdq", 3452, 3455}, {"vptestmb", 3455, 3458}, {"vptestmw", 3458, 3461}, {"vptestnmb", 3461, 3464}, {"vptestnmw", 3464, 3467},
	{"vptestmd", 3467, 3470}, {"vptestmq", 3470, 3473}, {"vptestnmd", 3473, 3476}, {"vptestnmq", 3476, 3479}, {"vpcmpb", 3479, 3482},
	{"vpcmpw", 3482, 3485}, {"vpcmpd", 3485, 3488}, {"vpcmpq", 3488, 3491}, {"vpcmpltb", 3491, 3494}, {"vpcmpltw", 3494, 3497},
	{"vpcmpltd", 3497, 3500}, {"vpcmpltq", 3500, 3503}, {"vpcmpleb", 3503, 3506}, {"vpcmplew", 3506, 3509}, {"vpcmpled", 3509, 3512},
	{"vpcmpleq", 3512, 3515}, {"vpcmpneqb", 3515, 3518}, {"vpcmpneqw", 3518, 3521}, {"vpcmpneqd", 3521, 3524}, {"vpcmpneqq", 3524, 3527},
	{"vpcmpnltb", 3527, 3530}, {"vpcmpnltw", 3530, 3533}, {"vpcmpnltd", 3533, 3536}, {"vpcmpnltq", 3536, 3539}, {"vpcmpnleb", 3539, 3542},
	{"vpcmpnlew", 3542, 3545}, {"vpcmpnled", 3545, 3548}, {"vpcmpnleq", 3548, 3551}, {"vpcmpub", 3551, 3554}, {"vpcmpuw", 3554, 3557},
	{"vpcmpud", 3557, 3560}, {"vpcmpuq", 3560, 3563}, {"vpcmpequb", 3563, 3566}, {"vpcmpequw", 3566, 3569}, {"vpcmpequd", 3569, 3572},
	{"vpcmpequq", 3572, 3575}, {"vpcmpltub", 3575, 3578}, {"vpcmpltuw", 3578, 3581}, {"vpcmpltud", 3581, 3584}, {"vpcmpltuq", 3584, 3587},
	{"vpcmpleub", 3587, 3590}, {"vpcmpleuw", 3590, 3593}, {"vpcmpleud", 3593, 3596}, {"vpcmpleuq", 3596, 3599}, {"vpcmpnequb", 3599, 3602},
	{"vpcmpnequw", 3602, 3605}, {"vpcmpnequd", 3605, 3608}, {"vpcmpnequq", 3608, 3611}, {"vpcmpnltub", 3611, 3614}, {"vpcmpnltuw", 3614, 3617},
	{"vpcmpnltud", 3617, 3620}, {"vpcmpnltuq", 3620, 3623}, {"vpcmpnleub", 3623, 3626}, {"vpcmpnleuw", 3626, 3629}, {"vpcmpnleud", 3629, 3632},
	{"vpcmpnleuq", 3632, 3635}, {"vp2intersectd", 3635, 3638}, {"vp2intersectq", 3638, 3641}, {"vpmovuswb", 3641, 3644}, {"vpmovswb", 3644, 3647},
	{"vpmovwb", 3647, 3650}, {"vpmovusdb", 3650, 3653}, {"vpmovsdb", 3653, 3656}, {"vpmovdb", 3656, 3659}, {"vpmovusqb", 3659, 3662},
	{"vpmovsqb", 3662, 3665}, {"vpmovqb", 3665, 3668}, {"vpmovusdw", 3668, 3671}, {"vpmovsdw", 3671, 3674}, {"vpmovdw", 3674, 3677},
	{"vpmovusqw", 3677, 3680}, {"vpmovsqw", 3680, 3683}, {"vpmovqw", 3683, 3686}, {"vpmovusqd", 3686, 3689}, {"vpmovsqd", 3689, 3692},
	{"vpmovqd", 3692, 3695}, {"vpdpbusd", 3695, 3700}, {"vpdpbusds", 3700, 3705}, {"vpdpwssd", 3705, 3710}, {"vpdpwssds", 3710, 3715},
	{"vpmadd52luq", 3715, 3720}, {"vpmadd52huq", 3720, 3725}, {"vcvtne2ps2bf16", 3725, 3728}, {"vdpbf16ps", 3728, 3731}, {"vcvtneps2bf16", 3731, 3736},
	{"vpdpbuud", 3736, 3738}, {"vpdpbuuds", 3738, 3740}, {"vpdpbsud", 3740, 3742}, {"vpdpbsuds", 3742, 3744}, {"vpdpbssd", 3744, 3746},
	{"vpdpbssds", 3746, 3748}, {"vbcstnebf162ps", 3748, 3750}, {"vbcstnesh2ps", 3750, 3752}, {"vcvtneebf162ps", 3752, 3754}, {"vcvtneeph2ps", 3754, 3756},
	{"vcvtneobf162ps", 3756, 3758}, {"vcvtneoph2ps", 3758, 3760}, {"v4fmaddps", 3760, 3761}, {"v4fmaddss", 3761, 3762}, {"v4fnmaddps", 3762, 3763},
	{"v4fnmaddss", 3763, 3764}, {"vp4dpwssd", 3764, 3765}, {"vp4dpwssds", 3765, 3766}, {"vaddph", 3766, 3769}, {"vaddsh", 3769, 3770},
	{"vmulph", 3770, 3773}, {"vmulsh", 3773, 3774}, {"vsubph", 3774, 3777}, {"vsubsh", 3777, 3778}, {"vdivph", 3778, 3781},
	{"vdivsh", 3781, 3782}, {"vminph", 3782, 3785}, {"vminsh", 3785, 3786}, {"vmaxph", 3786, 3789}, {"vmaxsh", 3789, 3790},
	{"vsqrtph", 3790, 3793}, {"vsqrtsh", 3793, 3794}, {"vscalefps", 3794, 3797}, {"vscalefpd", 3797, 3800}, {"vscalefss", 3800, 3801},
	{"vscalefsd", 3801, 3802}, {"vscalefph", 3802, 3805}, {"vscalefsh", 3805, 3806}, {"vgetexpps", 3806, 3809}, {"vgetexppd", 3809, 3812},
	{"vgetexpss", 3812, 3813}, {"vgetexpsd", 3813, 3814}, {"vgetexpph", 3814, 3817}, {"vgetexpsh", 3817, 3818}, {"vrcp14ps", 3818, 3821},
	{"vrcp14pd", 3821, 3824}, {"vrcp14ss", 3824, 3825}, {"vrcp14sd", 3825, 3826}, {"vrsqrt14ps", 3826, 3829}, {"vrsqrt14pd", 3829, 3832},
	{"vrsqrt14ss", 3832, 3833}, {"vrsqrt14sd", 3833, 3834}, {"vrcpph", 3834, 3837}, {"vrcpsh", 3837, 3838}, {"vrsqrtph", 3838, 3841},
	{"vrsqrtsh", 3841, 3842}, {"vrcp28ps", 3842, 3843}, {"vrcp28pd", 3843, 3844}, {"vrsqrt28ps", 3844, 3845}, {"vrsqrt28pd", 3845, 3846},
	{"vexp2ps", 3846, 3847}, {"vexp2pd", 3847, 3848}, {"vrcp28ss", 3848, 3849}, {"vrcp28sd", 3849, 3850}, {"vrsqrt28ss", 3850, 3851},
	{"vrsqrt28sd", 3851, 3852}, {"vfmadd132ph", 3852, 3855}, {"vfmadd132sh", 3855, 3856}, {"vfmsub132ph", 3856, 3859}, {"vfmsub132sh", 3859, 3860},
	{"vfnmadd132ph", 3860, 3863}, {"vfnmadd132sh", 3863, 3864}, {"vfnmsub132ph", 3864, 3867}, {"vfnmsub132sh", 3867, 3868}, {"vfmaddsub132ph", 3868, 3871},
	{"vfmsubadd132ph", 3871, 3874}, {"vfmadd213ph", 3874, 3877}, {"vfmadd213sh", 3877, 3878}, {"vfmsub213ph", 3878, 3881}, {"vfmsub213sh", 3881, 3882},
	{"vfnmadd213ph", 3882, 3885}, {"vfnmadd213sh", 3885, 3886}, {"vfnmsub213ph", 3886, 3889}, {"vfnmsub213sh", 3889, 3890}, {"vfmaddsub213ph", 3890, 3893},
	{"vfmsubadd213ph", 3893, 3896}, {"vfmadd231ph", 3896, 3899}, {"vfmadd231sh", 3899, 3900}, {"vfmsub231ph", 3900, 3903}, {"vfmsub231sh", 3903, 3904},
	{"vfnmadd231ph", 3904, 3907}, {"vfnmadd231sh", 3907, 3908}, {"vfnmsub231ph", 3908, 3911}, {"vfnmsub231sh", 3911, 3912}, {"vfmaddsub231ph", 3912, 3915},
	{"vfmsubadd231ph", 3915, 3918}, {"vfmaddcph", 3918, 3921}, {"vfmaddcsh", 3921, 3922}, {"vfcmaddcph", 3922, 3925}, {"vfcmaddcsh", 3925, 3926},
	{"vfmulcph", 3926, 3929}, {"vfmulcsh", 3929, 3930}, {"vfcmulcph", 3930, 3933}, {"vfcmulcsh", 3933, 3934}, {"vgetmantps", 3934, 3937},
	{"vgetmantpd", 3937, 3940}, {"vgetmantss", 3940, 3941}, {"vgetmantsd", 3941, 3942}, {"vreduceps", 3942, 3945}, {"vreducepd", 3945, 3948},
	{"vreducess", 3948, 3949}, {"vreducesd", 3949, 3950}, {"vrangeps", 3950, 3953}, {"vrangepd", 3953, 3956}, {"vrangess", 3956, 3957},
	{"vrangesd", 3957, 3958}, {"vfixupimmps", 3958, 3961}, {"vfixupimmpd", 3961, 3964}, {"vfixupimmss", 3964, 3965}, {"vfixupimmsd", 3965, 3966},
	{"vgetmantph", 3966, 3969}, {"vgetmantsh", 3969, 3970}, {"vreduceph", 3970, 3973}, {"vreducesh", 3973, 3974}, {"vrndscaleph", 3974, 3977},
	{"vrndscalesh", 3977, 3978}, {"vrndscaleps", 3978, 3981}, {"vrndscalepd", 3981, 3984}, {"vrndscaless", 3984, 3985}, {"vrndscalesd", 3985, 3986},
	{"vcmpph", 3986, 3989}, {"vcmpsh", 3989, 3990}, {"vcmpeqph", 3990, 3993}, {"vcmpeqsh", 3993, 3994}, {"vcmpltph", 3994, 3997},
	{"vcmpltsh", 3997, 3998}, {"vcmpleph", 3998, 4001}, {"vcmplesh", 4001, 4002}, {"vcmpunordph", 4002, 4005}, {"vcmpunordsh", 4005, 4006},
	{"vcmpneqph", 4006, 4009}, {"vcmpneqsh", 4009, 4010}, {"vcmpnltph", 4010, 4013}, {"vcmpnltsh", 4013, 4014}, {"vcmpnleph", 4014, 4017},
	{"vcmpnlesh", 4017, 4018}, {"vcmpordph", 4018, 4021}, {"vcmpordsh", 4021, 4022}, {"vcmpeq_uqph", 4022, 4025}, {"vcmpeq_uqsh", 4025, 4026},
	{"vcmpngeph", 4026, 4029}, {"vcmpngesh", 4029, 4030}, {"vcmpngtph", 4030, 4033}, {"vcmpngtsh", 4033, 4034}, {"vcmpfalseph", 4034, 4037},
	{"vcmpfalsesh", 4037, 4038}, {"vcmpneq_oqph", 4038, 4041}, {"vcmpneq_oqsh", 4041, 4042}, {"vcmpgeph", 4042, 4045}, {"vcmpgesh", 4045, 4046},
	{"vcmpgtph", 4046, 4049}, {"vcmpgtsh", 4049, 4050}, {"vcmptrueph", 4050, 4053}, {"vcmptruesh", 4053, 4054}, {"vcmpeq_osph", 4054, 4057},
	{"vcmpeq_ossh", 4057, 4058}, {"vcmplt_oqph", 4058, 4061}, {"vcmplt_oqsh", 4061, 4062}, {"vcmple_oqph", 4062, 4065}, {"vcmple_oqsh", 4065, 4066},
	{"vcmpunord_sph", 4066, 4069}, {"vcmpunord_ssh", 4069, 4070}, {"vcmpneq_usph", 4070, 4073}, {"vcmpneq_ussh", 4073, 4074}, {"vcmpnlt_uqph", 4074, 4077},
	{"vcmpnlt_uqsh", 4077, 4078}, {"vcmpnle_uqph", 4078, 4081}, {"vcmpnle_uqsh", 4081, 4082}, {"vcmpord_sph", 4082, 4085}, {"vcmpord_ssh", 4085, 4086},
	{"vcmpeq_usph", 4086, 4089}, {"vcmpeq_ussh", 4089, 4090}, {"vcmpnge_uqph", 4090, 4093}, {"vcmpnge_uqsh", 4093, 4094}, {"vcmpngt_uqph", 4094, 4097},
	{"vcmpngt_uqsh", 4097, 4098}, {"vcmpfalse_osph", 4098, 4101}, {"vcmpfalse_ossh", 4101, 4102}, {"vcmpneq_osph", 4102, 4105}, {"vcmpneq_ossh", 4105, 4106},
	{"vcmpge_oqph", 4106, 4109}, {"vcmpge_oqsh", 4109, 4110}, {"vcmpgt_oqph", 4110, 4113}, {"vcmpgt_oqsh", 4113, 4114}, {"vcmptrue_usph", 4114, 4117},
	{"vcmptrue_ussh", 4117, 4118}, {"vucomish", 4118, 4119}, {"vcomish", 4119, 4120}, {"vfpclassps", 4120, 4123}, {"vfpclasspd", 4123, 4126},
	{"vfpclassph", 4126, 4129}, {"vfpclassss", 4129, 4130}, {"vfpclasssd", 4130, 4131}, {"vfpclasssh", 4131, 4132}, {"vcvtps2udq", 4132, 4135},
	{"vcvttps2udq", 4135, 4138}, {"vcvtps2qq", 4138, 4141}, {"vcvttps2qq", 4141, 4144}, {"vcvtps2uqq", 4144, 4147}, {"vcvttps2uqq", 4147, 4150},
	{"vcvtpd2udq", 4150, 4153}, {"vcvttpd2udq", 4153, 4156}, {"vcvtpd2qq", 4156, 4159}, {"vcvttpd2qq", 4159, 4162}, {"vcvtpd2uqq", 4162, 4165},
	{"vcvttpd2uqq", 4165, 4168}, {"vcvtph2w", 4168, 4171}, {"vcvttph2w", 4171, 4174}, {"vcvtph2uw", 4174, 4177}, {"vcvttph2uw", 4177, 4180},
	{"vcvtph2dq", 4180, 4183}, {"vcvttph2dq", 4183, 4186}, {"vcvtph2udq", 4186, 4189}, {"vcvttph2udq", 4189, 4192}, {"vcvtph2qq", 4192, 4195},
	{"vcvttph2qq", 4195, 4198}, {"vcvtph2uqq", 4198, 4201}, {"vcvttph2uqq", 4201, 4204}, {"vcvtudq2ps", 4204, 4207}, {"vcvtqq2ps", 4207, 4210},
	{"vcvtuqq2ps", 4210, 4213}, {"vcvtudq2pd", 4213, 4216}, {"vcvtqq2pd", 4216, 4219}, {"vcvtuqq2pd", 4219, 4222}, {"vcvtw2ph", 4222, 4225},
	{"vcvtuw2ph", 4225, 4228}, {"vcvtdq2ph", 4228, 4231}, {"vcvtudq2ph", 4231, 4234}, {"vcvtqq2ph", 4234, 4237}, {"vcvtuqq2ph", 4237, 4240},
	{"vcvtph2psx", 4240, 4243}, {"vcvtps2phx", 4243, 4246}, {"vcvtph2pd", 4246, 4249}, {"vcvtpd2ph", 4249, 4252}, {"vcvtsh2ss", 4252, 4253},
	{"vcvtss2sh", 4253, 4254}, {"vcvtsh2sd", 4254, 4255}, {"vcvtsd2sh", 4255, 4256}, {"vcvtss2usi", 4256, 4257}, {"vcvttss2usi", 4257, 4258},
	{"vcvtsd2usi", 4258, 4259}, {"vcvttsd2usi", 4259, 4260}, {"vcvtsh2si", 4260, 4261}, {"vcvttsh2si", 4261, 4262}, {"vcvtsh2usi", 4262, 4263},
	{"vcvttsh2usi", 4263, 4264}, {"vcvtsi2sh", 4264, 4265}, {"vcvtusi2ss", 4265, 4266}, {"vcvtusi2sh", 4266, 4267}, {"vcvtusi2sd", 4267, 4269},
	{"lldt", 4269, 4270}, {"ltr", 4270, 4271}, {"verr", 4271, 4272}, {"verw", 4272, 4273}, {"lmsw", 4273, 4274},
	{"sldt", 4274, 4277}, {"str", 4277, 4280}, {"smsw", 4280, 4283}, {"lar", 4283, 4285}, {"lsl", 4285, 4287},
	{"lss", 4287, 4288}, {"lfs", 4288, 4289}, {"lgs", 4289, 4290}, {"lcall", 4290, 4292}, {"ljmp", 4292, 4294},
	{"lret", 4294, 4298}, {"sysret", 4298, 4300}, {"sysexit", 4300, 4302}, {"sysenter", 4302, 4303}, {"int1", 4303, 4304},
	{"invd", 4304, 4305}, {"wbnoinvd", 4305, 4306}, {"rsm", 4306, 4307}, {"getsec", 4307, 4308}, {"clac", 4308, 4309},
	{"stac", 4309, 4310}, {"pconfig", 4310, 4311}, {"wrmsrns", 4311, 4312}, {"wrmsrlist", 4312, 4313}, {"rdmsrlist", 4313, 4314},
	{"encls", 4314, 4315}, {"enclu", 4315, 4316}, {"enclv", 4316, 4317}, {"xsusldtrk", 4317, 4318}, {"xresldtrk", 4318, 4319},
	{"setssbsy", 4319, 4320}, {"uiret", 4320, 4321}, {"testui", 4321, 4322}, {"clui", 4322, 4323}, {"stui", 4323, 4324},
	{"ud0", 4324, 4325}, {"ud1", 4325, 4326}, {"senduipi", 4326, 4327}, {"hreset", 4327, 4328}, {"invpcid", 4328, 4329},
	{"ptwrite", 4329, 4330}, {"clrssbsy", 4330, 4331}, {"cldemote", 4331, 4332}, {"prefetchwt1", 4332, 4333}, {"prefetchit0", 4333, 4334},
	{"prefetchit1", 4334, 4335}, {"wrssd", 4335, 4336}, {"wrssq", 4336, 4337}, {"wrussd", 4337, 4338}, {"wrussq", 4338, 4339},
	{"monitorx", 4339, 4342}, {"mwaitx", 4342, 4344}, {"umonitor", 4344, 4346}, {"umwait", 4346, 4348}, {"tpause", 4348, 4350},
	{"movdiri", 4350, 4351}, {"movdir64b", 4351, 4353}, {"enqcmd", 4353, 4355}, {"enqcmds", 4355, 4357}, {"aadd", 4357, 4358},
	{"aand", 4358, 4359}, {"aor", 4359, 4360}, {"axor", 4360, 4361}, {"cmpoxadd", 4361, 4362}, {"cmpnoxadd", 4362, 4363},
	{"cmpbxadd", 4363, 4364}, {"cmpaexadd", 4364, 4365}, {"cmpexadd", 4365, 4366}, {"cmpnexadd", 4366, 4367}, {"cmpbexadd", 4367, 4368},
	{"cmpaxadd", 4368, 4369}, {"cmpsxadd", 4369, 4370}, {"cmpnsxadd", 4370, 4371}, {"cmppxadd", 4371, 4372}, {"cmpnpxadd", 4372, 4373},
	{"cmplxadd", 4373, 4374}, {"cmpgexadd", 4374, 4375}, {"cmplexadd", 4375, 4376}, {"cmpgxadd", 4376, 4377}, {"vmcall", 4377, 4378},
	{"vmlaunch", 4378, 4379}, {"vmresume", 4379, 4380}, {"vmxoff", 4380, 4381}, {"vmfunc", 4381, 4382}, {"tdcall", 4382, 4383},
	{"seamret", 4383, 4384}, {"seamops", 4384, 4385}, {"seamcall", 4385, 4386}, {"vmptrld", 4386, 4387}, {"vmptrst", 4387, 4388},
	{"vmclear", 4388, 4389}, {"vmxon", 4389, 4390}, {"vmread", 4390, 4391}, {"vmwrite", 4391, 4392}, {"invept", 4392, 4393},
	{"invvpid", 4393, 4394}, {"loadiwkey", 4394, 4395}, {"encodekey128", 4395, 4396}, {"encodekey256", 4396, 4397}, {"aesenc128kl", 4397, 4398},
	{"aesencwide128kl", 4398, 4399}, {"aesdec128kl", 4399, 4400}, {"aesdecwide128kl", 4400, 4401}, {"aesenc256kl", 4401, 4402}, {"aesencwide256kl", 4402, 4403},
	{"aesdec256kl", 4403, 4404}, {"aesdecwide256kl", 4404, 4405}, {"ldtilecfg", 4405, 4406}, {"sttilecfg", 4406, 4407}, {"tilerelease", 4407, 4408},
	{"tilezero", 4408, 4409}, {"tileloadd", 4409, 4410}, {"tileloaddt1", 4410, 4411}, {"tilestored", 4411, 4412}, {"tdpbssd", 4412, 4413},
	{"tdpbsud", 4413, 4414}, {"tdpbusd", 4414, 4415}, {"tdpbuud", 4415, 4416}, {"tdpbf16ps", 4416, 4417}, {"tdpfp16ps", 4417, 4418},
	{"pi2fw", 4418, 4419}, {"pi2fd", 4419, 4420}, {"pf2iw", 4420, 4421}, {"pf2id", 4421, 4422}, {"pfnacc", 4422, 4423},
	{"pfpnacc", 4423, 4424}, {"pfcmpge", 4424, 4425}, {"pfmin", 4425, 4426}, {"pfrcp", 4426, 4427}, {"pfrsqrt", 4427, 4428},
	{"pfsub", 4428, 4429}, {"pfadd", 4429, 4430}, {"pfcmpgt", 4430, 4431}, {"pfmax", 4431, 4432}, {"pfrcpit1", 4432, 4433},
	{"pfrsqit1", 4433, 4434}, {"pfsubr", 4434, 4435}, {"pfacc", 4435, 4436}, {"pfcmpeq", 4436, 4437}, {"pfmul", 4437, 4438},
	{"pfrcpit2", 4438, 4439}, {"pmulhrw", 4439, 4440}, {"pswapd", 4440, 4441}, {"pavgusb", 4441, 4442}, {"femms", 4442, 4443},
	{"movntss", 4443, 4444}, {"movntsd", 4444, 4445}, {"extrq", 4445, 4447}, {"insertq", 4447, 4449}, {"vmrun", 4449, 4452},
	{"vmload", 4452, 4455}, {"vmsave", 4455, 4458}, {"invlpga", 4458, 4461}, {"clzero", 4461, 4464}, {"invlpgb", 4464, 4467},
	{"psmash", 4467, 4470}, {"pvalidate", 4470, 4473}, {"vmmcall", 4473, 4474}, {"vmgexit", 4474, 4475}, {"stgi", 4475, 4476},
	{"clgi", 4476, 4477}, {"skinit", 4477, 4479}, {"tlbsync", 4479, 4480}, {"rdpru", 4480, 4481}, {"mcommit", 4481, 4482},
	{"rmpupdate", 4482, 4483}, {"rmpadjust", 4483, 4484}, {"rmpquery", 4484, 4485}, {"vfmaddps", 4485, 4489}, {"vfmaddpd", 4489, 4493},
	{"vfmaddss", 4493, 4495}, {"vfmaddsd", 4495, 4497}, {"vfmsubps", 4497, 4501}, {"vfmsubpd", 4501, 4505}, {"vfmsubss", 4505, 4507},
	{"vfmsubsd", 4507, 4509}, {"vfnmaddps", 4509, 4513}, {"vfnmaddpd", 4513, 4517}, {"vfnmaddss", 4517, 4519}, {"vfnmaddsd", 4519, 4521},
	{"vfnmsubps", 4521, 4525}, {"vfnmsubpd", 4525, 4529}, {"vfnmsubss", 4529, 4531}, {"vfnmsubsd", 4531, 4533}, {"vfmaddsubps", 4533, 4537},
	{"vfmaddsubpd", 4537, 4541}, {"vfmsubaddps", 4541, 4545}, {"vfmsubaddpd", 4545, 4549}, {"vpmacssww", 4549, 4550}, {"vpmacsswd", 4550, 4551},
	{"vpmacssdql", 4551, 4552}, {"vpmacssdd", 4552, 4553}, {"vpmacssdqh", 4553, 4554}, {"vpmacsww", 4554, 4555}, {"vpmacswd", 4555, 4556},
	{"vpmacsdql", 4556, 4557}, {"vpmacsdd", 4557, 4558}, {"vpmacsdqh", 4558, 4559}, {"vpmadcsswd", 4559, 4560}, {"vpmadcswd", 4560, 4561},
	{"vpcmov", 4561, 4565}, {"vpperm", 4565, 4567}, {"vprotb", 4567, 4570}, {"vprotw", 4570, 4573}, {"vprotd", 4573, 4576},
	{"vprotq", 4576, 4579}, {"vpshlb", 4579, 4581}, {"vpshlw", 4581, 4583}, {"vpshld", 4583, 4585}, {"vpshlq", 4585, 4587},
	{"vpshab", 4587, 4589}, {"vpshaw", 4589, 4591}, {"vpshad", 4591, 4593}, {"vpshaq", 4593, 4595}, {"vphaddbw", 4595, 4596},
	{"vphaddbd", 4596, 4597}, {"vphaddbq", 4597, 4598}, {"vphaddwd", 4598, 4599}, {"vphaddwq", 4599, 4600}, {"vphadddq", 4600, 4601},
	{"vphsubbw", 4601, 4602}, {"vphsubwd", 4602, 4603}, {"vphsubdq", 4603, 4604}, {"vphaddubw", 4604, 4605}, {"vphaddubd", 4605, 4606},
	{"vphaddubq", 4606, 4607}, {"vphadduwd", 4607, 4608}, {"vphadduwq", 4608, 4609}, {"vphaddudq", 4609, 4610}, {"vfrczps", 4610, 4612},
	{"vfrczpd", 4612, 4614}, {"vfrczss", 4614, 4615}, {"vfrczsd", 4615, 4616}, {"vpcomb", 4616, 4617}, {"vpcomltb", 4617, 4618},
	{"vpcomleb", 4618, 4619}, {"vpcomgtb", 4619, 4620}, {"vpcomgeb", 4620, 4621}, {"vpcomeqb", 4621, 4622}, {"vpcomneqb", 4622, 4623},
	{"vpcomfalseb", 4623, 4624}, {"vpcomtrueb", 4624, 4625}, {"vpcomw", 4625, 4626}, {"vpcomltw", 4626, 4627}, {"vpcomlew", 4627, 4628},
	{"vpcomgtw", 4628, 4629}, {"vpcomgew", 4629, 4630}, {"vpcomeqw", 4630, 4631}, {"vpcomneqw", 4631, 4632}, {"vpcomfalsew", 4632, 4633},
	{"vpcomtruew", 4633, 4634}, {"vpcomd", 4634, 4635}, {"vpcomltd", 4635, 4636}, {"vpcomled", 4636, 4637}, {"vpcomgtd", 4637, 4638},
	{"vpcomged", 4638, 4639}, {"vpcomeqd", 4639, 4640}, {"vpcomneqd", 4640, 4641}, {"vpcomfalsed", 4641, 4642}, {"vpcomtrued", 4642, 4643},
	{"vpcomq", 4643, 4644}, {"vpcomltq", 4644, 4645}, {"vpcomleq", 4645, 4646}, {"vpcomgtq", 4646, 4647}, {"vpcomgeq", 4647, 4648},
	{"vpcomeqq", 4648, 4649}, {"vpcomneqq", 4649, 4650}, {"vpcomfalseq", 4650, 4651}, {"vpcomtrueq", 4651, 4652}, {"vpcomub", 4652, 4653},
	{"vpcomltub", 4653, 4654}, {"vpcomleub", 4654, 4655}, {"vpcomgtub", 4655, 4656}, {"vpcomgeub", 4656, 4657}, {"vpcomequb", 4657, 4658},
	{"vpcomnequb", 4658, 4659}, {"vpcomfalseub", 4659, 4660}, {"vpcomtrueub", 4660, 4661}, {"vpcomuw", 4661, 4662}, {"vpcomltuw", 4662, 4663},
	{"vpcomleuw", 4663, 4664}, {"vpcomgtuw", 4664, 4665}, {"vpcomgeuw", 4665, 4666}, {"vpcomequw", 4666, 4667}, {"vpcomnequw", 4667, 4668},
	{"vpcomfalseuw", 4668, 4669}, {"vpcomtrueuw", 4669, 4670}, {"vpcomud", 4670, 4671}, {"vpcomltud", 4671, 4672}, {"vpcomleud", 4672, 4673},
	{"vpcomgtud", 4673, 4674}, {"vpcomgeud", 4674, 4675}, {"vpcomequd", 4675, 4676}, {"vpcomnequd", 4676, 4677}, {"vpcomfalseud", 4677, 4678},
	{"vpcomtrueud", 4678, 4679}, {"vpcomuq", 4679, 4680}, {"vpcomltuq", 4680, 4681}, {"vpcomleuq", 4681, 4682}, {"vpcomgtuq", 4682, 4683},
	{"vpcomgeuq", 4683, 4684}, {"vpcomequq", 4684, 4685}, {"vpcomnequq", 4685, 4686}, {"vpcomfalseuq", 4686, 4687}, {"vpcomtrueuq", 4687, 4688},
	{"blcfill", 4688, 4689}, {"blsfill", 4689, 4690}, {"blcs", 4690, 4691}, {"tzmsk", 4691, 4692}, {"blcic", 4692, 4693},
	{"blsic", 4693, 4694}, {"t1mskc", 4694, 4695}, {"blcmsk", 4695, 4696}, {"blci", 4696, 4697}, {"llwpcb", 4697, 4698},
	{"slwpcb", 4698, 4699}, {"lwpins", 4699, 4700}, {"lwpval", 4700, 4701}, {"xstore", 4701, 4702}, {"xcryptecb", 4702, 4703},
	{"xcryptcbc", 4703, 4704}, {"xcryptctr", 4704, 4705}, {"xcryptcfb", 4705, 4706}, {"xcryptofb", 4706, 4707}, {"montmul", 4707, 4708},
	{"xsha1", 4708, 4709}, {"xsha256", 4709, 4710},
}

var spellings = [...]spelling{
	{"aadd", AADD}, {"aand", AAND}, {"adc", ADC}, {"adcx", ADCX}, {"add", ADD},
	{"addpd", ADDPD}, {"addps", ADDPS}, {"addsd", ADDSD}, {"addss", ADDSS}, {"addsubpd", ADDSUBPD},
	{"addsubps", ADDSUBPS}, {"adox", ADOX}, {"aesdec", AESDEC}, {"aesdec128kl", AESDEC128KL}, {"aesdec256kl", AESDEC256KL},
	{"aesdeclast", AESDECLAST}, {"aesdecwide128kl", AESDECWIDE128KL}, {"aesdecwide256kl", AESDECWIDE256KL}, {"aesenc", AESENC}, {"aesenc128kl", AESENC128KL},
	{"aesenc256kl", AESENC256KL}, {"aesenclast", AESENCLAST}, {"aesencwide128kl", AESENCWIDE128KL}, {"aesencwide256kl", AESENCWIDE256KL}, {"aesimc", AESIMC},
	{"aeskeygenassist", AESKEYGENASSIST}, {"and", AND}, {"andn", ANDN}, {"andnpd", ANDNPD}, {"andnps", ANDNPS},
	{"andpd", ANDPD}, {"andps", ANDPS}, {"aor", AOR}, {"axor", AXOR}, {"bextr", BEXTR},
	{"blcfill", BLCFILL}, {"blci", BLCI}, {"blcic", BLCIC}, {"blcmsk", BLCMSK}, {"blcs", BLCS},
	{"blendpd", BLENDPD}, {"blendps", BLENDPS}, {"blendvpd", BLENDVPD}, {"blendvps", BLENDVPS}, {"blsfill", BLSFILL},
	{"blsi", BLSI}, {"blsic", BLSIC}, {"blsmsk", BLSMSK}, {"blsr", BLSR}, {"bsf", BSF},
	{"bsr", BSR}, {"bswap", BSWAP}, {"bt", BT}, {"btc", BTC}, {"btr", BTR},
	{"bts", BTS}, {"bzhi", BZHI}, {"call", CALL}, {"cbtw", CBTW}, {"cbw", CBTW},
	{"cdq", CLTD}, {"cdqe", CLTQ}, {"clac", CLAC}, {"clc", CLC}, {"cld", CLD},
	{"cldemote", CLDEMOTE}, {"clflush", CLFLUSH}, {"clflushopt", CLFLUSHOPT}, {"clgi", CLGI}, {"cli", CLI},
	{"clr", CLR}, {"clrssbsy", CLRSSBSY}, {"cltd", CLTD}, {"cltq", CLTQ}, {"clts", CLTS},
	{"clui", CLUI}, {"clwb", CLWB}, {"clzero", CLZERO}, {"cmc", CMC}, {"cmova", CMOVA},
	{"cmovae", CMOVAE}, {"cmovb", CMOVB}, {"cmovbe", CMOVBE}, {"cmovc", CMOVB}, {"cmove", CMOVE},
	{"cmovg", CMOVG}, {"cmovge", CMOVGE}, {"cmovl", CMOVL}, {"cmovle", CMOVLE}, {"cmovna", CMOVBE},
	{"cmovnae", CMOVB}, {"cmovnb", CMOVAE}, {"cmovnbe", CMOVA}, {"cmovnc", CMOVAE}, {"cmovne", CMOVNE},
	{"cmovng", CMOVLE}, {"cmovnge", CMOVL}, {"cmovnl", CMOVGE}, {"cmovnle", CMOVG}, {"cmovno", CMOVNO},
	{"cmovnp", CMOVNP}, {"cmovns", CMOVNS}, {"cmovnz", CMOVNE}, {"cmovo", CMOVO}, {"cmovp", CMOVP},
	{"cmovpe", CMOVP}, {"cmovpo", CMOVNP}, {"cmovs", CMOVS}, {"cmovz", CMOVE}, {"cmp", CMP},
	{"cmpaexadd", CMPAEXADD}, {"cmpaxadd", CMPAXADD}, {"cmpbexadd", CMPBEXADD}, {"cmpbxadd", CMPBXADD}, {"cmpcxadd", CMPBXADD},
	{"cmpeqpd", CMPEQPD}, {"cmpeqps", CMPEQPS}, {"cmpeqsd", CMPEQSD}, {"cmpeqss", CMPEQSS}, {"cmpexadd", CMPEXADD},
	{"cmpgexadd", CMPGEXADD}, {"cmpgxadd", CMPGXADD}, {"cmplepd", CMPLEPD}, {"cmpleps", CMPLEPS}, {"cmplesd", CMPLESD},
	{"cmpless", CMPLESS}, {"cmplexadd", CMPLEXADD}, {"cmpltpd", CMPLTPD}, {"cmpltps", CMPLTPS}, {"cmpltsd", CMPLTSD},
	{"cmpltss", CMPLTSS}, {"cmplxadd", CMPLXADD}, {"cmpnaexadd", CMPBXADD}, {"cmpnaxadd", CMPBEXADD}, {"cmpnbexadd", CMPAXADD},
	{"cmpnbxadd", CMPAEXADD}, {"cmpncxadd", CMPAEXADD}, {"cmpneqpd", CMPNEQPD}, {"cmpneqps", CMPNEQPS}, {"cmpneqsd", CMPNEQSD},
	{"cmpneqss", CMPNEQSS}, {"cmpnexadd", CMPNEXADD}, {"cmpngexadd", CMPLXADD}, {"cmpngxadd", CMPLEXADD}, {"cmpnlepd", CMPNLEPD},
	{"cmpnleps", CMPNLEPS}, {"cmpnlesd", CMPNLESD}, {"cmpnless", CMPNLESS}, {"cmpnlexadd", CMPGXADD}, {"cmpnltpd", CMPNLTPD},
	{"cmpnltps", CMPNLTPS}, {"cmpnltsd", CMPNLTSD}, {"cmpnltss", CMPNLTSS}, {"cmpnlxadd", CMPGEXADD}, {"cmpnoxadd", CMPNOXADD},
	{"cmpnpxadd", CMPNPXADD}, {"cmpnsxadd", CMPNSXADD}, {"cmpnzxadd", CMPNEXADD}, {"cmpordpd", CMPORDPD}, {"cmpordps", CMPORDPS},
	{"cmpordsd", CMPORDSD}, {"cmpordss", CMPORDSS}, {"cmpoxadd", CMPOXADD}, {"cmppd", CMPPD}, {"cmppexadd", CMPPXADD},
	{"cmppoxadd", CMPNPXADD}, {"cmpps", CMPPS}, {"cmppxadd", CMPPXADD}, {"cmps", CMPS}, {"cmpsd", CMPSD},
	{"cmpss", CMPSS}, {"cmpsxadd", CMPSXADD}, {"cmpunordpd", CMPUNORDPD}, {"cmpunordps", CMPUNORDPS}, {"cmpunordsd", CMPUNORDSD},
	{"cmpunordss", CMPUNORDSS}, {"cmpxchg", CMPXCHG}, {"cmpxchg16b", CMPXCHG16B}, {"cmpxchg8b", CMPXCHG8B}, {"cmpzxadd", CMPEXADD},
	{"comisd", COMISD}, {"comiss", COMISS}, {"cpuid", CPUID}, {"cqo", CQTO}, {"cqto", CQTO},
	{"crc32", CRC32}, {"cvtdq2pd", CVTDQ2PD}, {"cvtdq2ps", CVTDQ2PS}, {"cvtpd2dq", CVTPD2DQ}, {"cvtpd2pi", CVTPD2PI},
	{"cvtpd2ps", CVTPD2PS}, {"cvtpi2pd", CVTPI2PD}, {"cvtpi2ps", CVTPI2PS}, {"cvtps2dq", CVTPS2DQ}, {"cvtps2pd", CVTPS2PD},
	{"cvtps2pi", CVTPS2PI}, {"cvtsd2si", CVTSD2SI}, {"cvtsd2ss", CVTSD2SS}, {"cvtsi2sd", CVTSI2SD}, {"cvtsi2ss", CVTSI2SS},
	{"cvtss2sd", CVTSS2SD}, {"cvtss2si", CVTSS2SI}, {"cvttpd2dq", CVTTPD2DQ}, {"cvttpd2pi", CVTTPD2PI}, {"cvttps2dq", CVTTPS2DQ},
	{"cvttps2pi", CVTTPS2PI}, {"cvttsd2si", CVTTSD2SI}, {"cvttss2si", CVTTSS2SI}, {"cwd", CWTD}, {"cwde", CWTL},
	{"cwtd", CWTD}, {"cwtl", CWTL}, {"dec", DEC}, {"div", DIV}, {"divpd", DIVPD},
	{"divps", DIVPS}, {"divsd", DIVSD}, {"divss", DIVSS}, {"dppd", DPPD}, {"dpps", DPPS},
	{"emms", EMMS}, {"encls", ENCLS}, {"enclu", ENCLU}, {"enclv", ENCLV}, {"encodekey128", ENCODEKEY128},
	{"encodekey256", ENCODEKEY256}, {"endbr32", ENDBR32}, {"endbr64", ENDBR64}, {"enqcmd", ENQCMD}, {"enqcmds", ENQCMDS},
	{"enter", ENTER}, {"extractps", EXTRACTPS}, {"extrq", EXTRQ}, {"f2xm1", F2XM1}, {"fabs", FABS},
	{"fadd", FADD}, {"faddl", FADDL}, {"faddp", FADDP}, {"fadds", FADDS}, {"fbld", FBLD},
	{"fbstp", FBSTP}, {"fchs", FCHS}, {"fclex", FCLEX}, {"fcmova", FCMOVNBE}, {"fcmovae", FCMOVNB},
	{"fcmovb", FCMOVB}, {"fcmovbe", FCMOVBE}, {"fcmove", FCMOVE}, {"fcmovna", FCMOVBE}, {"fcmovnae", FCMOVB},
	{"fcmovnb", FCMOVNB}, {"fcmovnbe", FCMOVNBE}, {"fcmovne", FCMOVNE}, {"fcmovnu", FCMOVNU}, {"fcmovu", FCMOVU},
	{"fcom", FCOM}, {"fcomi", FCOMI}, {"fcomip", FCOMIP}, {"fcoml", FCOML}, {"fcomp", FCOMP},
	{"fcompi", FCOMIP}, {"fcompl", FCOMPL}, {"fcompp", FCOMPP}, {"fcomps", FCOMPS}, {"fcoms", FCOMS},
	{"fcos", FCOS}, {"fdecstp", FDECSTP}, {"fdisi", FDISI}, {"fdiv", FDIV}, {"fdivl", FDIVL},
	{"fdivp", FDIVP}, {"fdivr", FDIVR}, {"fdivrl", FDIVRL}, {"fdivrp", FDIVRP}, {"fdivrs", FDIVRS},
	{"fdivs", FDIVS}, {"femms", FEMMS}, {"feni", FENI}, {"ffree", FFREE}, {"ffreep", FFREEP},
	{"fiadd", FIADD}, {"fiaddl", FIADDL}, {"fiadds", FIADDS}, {"ficom", FICOM}, {"ficoml", FICOML},
	{"ficomp", FICOMP}, {"ficompl", FICOMPL}, {"ficomps", FICOMPS}, {"ficoms", FICOMS}, {"fidiv", FIDIV},
	{"fidivl", FIDIVL}, {"fidivr", FIDIVR}, {"fidivrl", FIDIVRL}, {"fidivrs", FIDIVRS}, {"fidivs", FIDIVS},
	{"fild", FILD}, {"fildl", FILDL}, {"fildll", FILDQ}, {"fildq", FILDQ}, {"filds", FILDS},
	{"fimul", FIMUL}, {"fimull", FIMULL}, {"fimuls", FIMULS}, {"fincstp", FINCSTP}, {"finit", FINIT},
	{"fist", FIST}, {"fistl", FISTL}, {"fistp", FISTP}, {"fistpl", FISTPL}, {"fistpll", FISTPQ},
	{"fistpq", FISTPQ}, {"fistps", FISTPS}, {"fists", FISTS}, {"fisttp", FISTTP}, {"fisttpl", FISTTPL},
	{"fisttpll", FISTTPQ}, {"fisttpq", FISTTPQ}, {"fisttps", FISTTPS}, {"fisub", FISUB}, {"fisubl", FISUBL},
	{"fisubr", FISUBR}, {"fisubrl", FISUBRL}, {"fisubrs", FISUBRS}, {"fisubs", FISUBS}, {"fld", FLD},
	{"fld1", FLD1}, {"fldcw", FLDCW}, {"fldenv", FLDENV}, {"fldenvs", FLDENVS}, {"fldenvw", FLDENVS},
	{"fldl", FLDL}, {"fldl2e", FLDL2E}, {"fldl2t", FLDL2T}, {"fldlg2", FLDLG2}, {"fldln2", FLDLN2},
	{"fldpi", FLDPI}, {"flds", FLDS}, {"fldt", FLDT}, {"fldz", FLDZ}, {"fmul", FMUL},
	{"fmull", FMULL}, {"fmulp", FMULP}, {"fmuls", FMULS}, {"fnclex", FNCLEX}, {"fndisi", FNDISI},
	{"fneni", FNENI}, {"fninit", FNINIT}, {"fnop", FNOP}, {"fnsave", FNSAVE}, {"fnsaves", FNSAVES},
	{"fnsavew", FNSAVES}, {"fnsetpm", FNSETPM}, {"fnstcw", FNSTCW}, {"fnstenv", FNSTENV}, {"fnstenvs", FNSTENVS},
	{"fnstenvw", FNSTENVS}, {"fnstsw", FNSTSW}, {"fpatan", FPATAN}, {"fprem", FPREM}, {"fprem1", FPREM1},
	{"fptan", FPTAN}, {"frndint", FRNDINT}, {"frstor", FRSTOR}, {"frstors", FRSTORS}, {"frstorw", FRSTORS},
	{"frstpm", FRSTPM}, {"fsave", FSAVE}, {"fsaves", FSAVES}, {"fsavew", FSAVES}, {"fscale", FSCALE},
	{"fsetpm", FSETPM}, {"fsin", FSIN}, {"fsincos", FSINCOS}, {"fsqrt", FSQRT}, {"fst", FST},
	{"fstcw", FSTCW}, {"fstenv", FSTENV}, {"fstenvs", FSTENVS}, {"fstenvw", FSTENVS}, {"fstl", FSTL},
	{"fstp", FSTP}, {"fstpl", FSTPL}, {"fstps", FSTPS}, {"fstpt", FSTPT}, {"fsts", FSTS},
	{"fstsw", FSTSW}, {"fsub", FSUB}, {"fsubl", FSUBL}, {"fsubp", FSUBP}, {"fsubr", FSUBR},
	{"fsubrl", FSUBRL}, {"fsubrp", FSUBRP}, {"fsubrs", FSUBRS}, {"fsubs", FSUBS}, {"ftst", FTST},
	{"fucom", FUCOM}, {"fucomi", FUCOMI}, {"fucomip", FUCOMIP}, {"fucomp", FUCOMP}, {"fucompi", FUCOMIP},
	{"fucompp", FUCOMPP}, {"fwait", FWAIT}, {"fxam", FXAM}, {"fxch", FXCH}, {"fxrstor", FXRSTOR},
	{"fxrstor64", FXRSTOR64}, {"fxrstorq", FXRSTOR64}, {"fxsave", FXSAVE}, {"fxsave64", FXSAVE64}, {"fxsaveq", FXSAVE64},
	{"fxtract", FXTRACT}, {"fyl2x", FYL2X}, {"fyl2xp1", FYL2XP1}, {"getsec", GETSEC}, {"gf2p8affineinvqb", GF2P8AFFINEINVQB},
	{"gf2p8affineqb", GF2P8AFFINEQB}, {"gf2p8mulb", GF2P8MULB}, {"haddpd", HADDPD}, {"haddps", HADDPS}, {"hlt", HLT},
	{"hreset", HRESET}, {"hsubpd", HSUBPD}, {"hsubps", HSUBPS}, {"idiv", IDIV}, {"imul", IMUL},
	{"in", IN}, {"inc", INC}, {"incsspd", INCSSPD}, {"incsspq", INCSSPQ}, {"ins", INS},
	{"insertps", INSERTPS}, {"insertq", INSERTQ}, {"int", INT}, {"int1", INT1}, {"int3", INT3},
	{"invd", INVD}, {"invept", INVEPT}, {"invlpg", INVLPG}, {"invlpga", INVLPGA}, {"invlpgb", INVLPGB},
	{"invpcid", INVPCID}, {"invvpid", INVVPID}, {"iret", IRET}, {"ja", JA}, {"jae", JAE},
	{"jb", JB}, {"jbe", JBE}, {"jc", JB}, {"je", JE}, {"jecxz", JECXZ},
	{"jg", JG}, {"jge", JGE}, {"jl", JL}, {"jle", JLE}, {"jmp", JMP},
	{"jna", JBE}, {"jnae", JB}, {"jnb", JAE}, {"jnbe", JA}, {"jnc", JAE},
	{"jne", JNE}, {"jng", JLE}, {"jnge", JL}, {"jnl", JGE}, {"jnle", JG},
	{"jno", JNO}, {"jnp", JNP}, {"jns", JNS}, {"jnz", JNE}, {"jo", JO},
	{"jp", JP}, {"jpe", JP}, {"jpo", JNP}, {"jrcxz", JRCXZ}, {"js", JS},
	{"jz", JE}, {"kaddb", KADDB}, {"kaddd", KADDD}, {"kaddq", KADDQ}, {"kaddw", KADDW},
	{"kandb", KANDB}, {"kandd", KANDD}, {"kandnb", KANDNB}, {"kandnd", KANDND}, {"kandnq", KANDNQ},
	{"kandnw", KANDNW}, {"kandq", KANDQ}, {"kandw", KANDW}, {"kmovb", KMOVB}, {"kmovd", KMOVD},
	{"kmovq", KMOVQ}, {"kmovw", KMOVW}, {"knotb", KNOTB}, {"knotd", KNOTD}, {"knotq", KNOTQ},
	{"knotw", KNOTW}, {"korb", KORB}, {"kord", KORD}, {"korq", KORQ}, {"kortestb", KORTESTB},
	{"kortestd", KORTESTD}, {"kortestq", KORTESTQ}, {"kortestw", KORTESTW}, {"korw", KORW}, {"kshiftlb", KSHIFTLB},
	{"kshiftld", KSHIFTLD}, {"kshiftlq", KSHIFTLQ}, {"kshiftlw", KSHIFTLW}, {"kshiftrb", KSHIFTRB}, {"kshiftrd", KSHIFTRD},
	{"kshiftrq", KSHIFTRQ}, {"kshiftrw", KSHIFTRW}, {"ktestb", KTESTB}, {"ktestd", KTESTD}, {"ktestq", KTESTQ},
	{"ktestw", KTESTW}, {"kunpckbw", KUNPCKBW}, {"kunpckdq", KUNPCKDQ}, {"kunpckwd", KUNPCKWD}, {"kxnorb", KXNORB},
	{"kxnord", KXNORD}, {"kxnorq", KXNORQ}, {"kxnorw", KXNORW}, {"kxorb", KXORB}, {"kxord", KXORD},
	{"kxorq", KXORQ}, {"kxorw", KXORW}, {"lahf", LAHF}, {"lar", LAR}, {"lcall", LCALL},
	{"lddqu", LDDQU}, {"ldmxcsr", LDMXCSR}, {"ldtilecfg", LDTILECFG}, {"lea", LEA}, {"leave", LEAVE},
	{"lfence", LFENCE}, {"lfs", LFS}, {"lgdt", LGDT}, {"lgs", LGS}, {"lidt", LIDT},
	{"ljmp", LJMP}, {"lldt", LLDT}, {"llwpcb", LLWPCB}, {"lmsw", LMSW}, {"loadiwkey", LOADIWKEY},
	{"lods", LODS}, {"loop", LOOP}, {"loope", LOOPE}, {"loopel", LOOPEL}, {"loopl", LOOPL},
	{"loopne", LOOPNE}, {"loopnel", LOOPNEL}, {"loopnz", LOOPNE}, {"loopz", LOOPE}, {"lret", LRET},
	{"lsl", LSL}, {"lss", LSS}, {"ltr", LTR}, {"lwpins", LWPINS}, {"lwpval", LWPVAL},
	{"lzcnt", LZCNT}, {"maskmovdqu", MASKMOVDQU}, {"maskmovq", MASKMOVQ}, {"maxpd", MAXPD}, {"maxps", MAXPS},
	{"maxsd", MAXSD}, {"maxss", MAXSS}, {"mcommit", MCOMMIT}, {"mfence", MFENCE}, {"minpd", MINPD},
	{"minps", MINPS}, {"minsd", MINSD}, {"minss", MINSS}, {"monitor", MONITOR}, {"monitorx", MONITORX},
	{"montmul", MONTMUL}, {"mov", MOV}, {"movabs", MOVABS}, {"movapd", MOVAPD}, {"movaps", MOVAPS},
	{"movbe", MOVBE}, {"movd", MOVD}, {"movddup", MOVDDUP}, {"movdir64b", MOVDIR64B}, {"movdiri", MOVDIRI},
	{"movdq2q", MOVDQ2Q}, {"movdqa", MOVDQA}, {"movdqu", MOVDQU}, {"movhlps", MOVHLPS}, {"movhpd", MOVHPD},
	{"movhps", MOVHPS}, {"movlhps", MOVLHPS}, {"movlpd", MOVLPD}, {"movlps", MOVLPS}, {"movmskpd", MOVMSKPD},
	{"movmskps", MOVMSKPS}, {"movntdq", MOVNTDQ}, {"movntdqa", MOVNTDQA}, {"movnti", MOVNTI}, {"movntpd", MOVNTPD},
	{"movntps", MOVNTPS}, {"movntq", MOVNTQ}, {"movntsd", MOVNTSD}, {"movntss", MOVNTSS}, {"movq", MOVQ},
	{"movq2dq", MOVQ2DQ}, {"movs", MOVS}, {"movsb", MOVSB}, {"movsd", MOVSD}, {"movshdup", MOVSHDUP},
	{"movsl", MOVSL}, {"movsldup", MOVSLDUP}, {"movss", MOVSS}, {"movsw", MOVSW}, {"movsx", MOVSX},
	{"movsxb", MOVSXB}, {"movsxd", MOVSXD}, {"movsxl", MOVSXL}, {"movsxw", MOVSXW}, {"movupd", MOVUPD},
	{"movups", MOVUPS}, {"movzb", MOVZB}, {"movzw", MOVZW}, {"movzx", MOVZX}, {"movzxb", MOVZXB},
	{"movzxw", MOVZXW}, {"mpsadbw", MPSADBW}, {"mul", MUL}, {"mulpd", MULPD}, {"mulps", MULPS},
	{"mulsd", MULSD}, {"mulss", MULSS}, {"mulx", MULX}, {"mwait", MWAIT}, {"mwaitx", MWAITX},
	{"neg", NEG}, {"nop", NOP}, {"not", NOT}, {"or", OR}, {"orpd", ORPD},
	{"orps", ORPS}, {"out", OUT}, {"outs", OUTS}, {"pabsb", PABSB}, {"pabsd", PABSD},
	{"pabsw", PABSW}, {"packssdw", PACKSSDW}, {"packsswb", PACKSSWB}, {"packusdw", PACKUSDW}, {"packuswb", PACKUSWB},
	{"paddb", PADDB}, {"paddd", PADDD}, {"paddq", PADDQ}, {"paddsb", PADDSB}, {"paddsw", PADDSW},
	{"paddusb", PADDUSB}, {"paddusw", PADDUSW}, {"paddw", PADDW}, {"palignr", PALIGNR}, {"pand", PAND},
	{"pandn", PANDN}, {"pause", PAUSE}, {"pavgb", PAVGB}, {"pavgusb", PAVGUSB}, {"pavgw", PAVGW},
	{"pblendvb", PBLENDVB}, {"pblendw", PBLENDW}, {"pclmulhqhqdq", PCLMULHQHQDQ}, {"pclmulhqlqdq", PCLMULHQLQDQ}, {"pclmullqhqdq", PCLMULLQHQDQ},
	{"pclmullqlqdq", PCLMULLQLQDQ}, {"pclmulqdq", PCLMULQDQ}, {"pcmpeqb", PCMPEQB}, {"pcmpeqd", PCMPEQD}, {"pcmpeqq", PCMPEQQ},
	{"pcmpeqw", PCMPEQW}, {"pcmpestri", PCMPESTRI}, {"pcmpestrm", PCMPESTRM}, {"pcmpgtb", PCMPGTB}, {"pcmpgtd", PCMPGTD},
	{"pcmpgtq", PCMPGTQ}, {"pcmpgtw", PCMPGTW}, {"pcmpistri", PCMPISTRI}, {"pcmpistrm", PCMPISTRM}, {"pconfig", PCONFIG},
	{"pdep", PDEP}, {"pext", PEXT}, {"pextrb", PEXTRB}, {"pextrd", PEXTRD}, {"pextrq", PEXTRQ},
	{"pextrw", PEXTRW}, {"pf2id", PF2ID}, {"pf2iw", PF2IW}, {"pfacc", PFACC}, {"pfadd", PFADD},
	{"pfcmpeq", PFCMPEQ}, {"pfcmpge", PFCMPGE}, {"pfcmpgt", PFCMPGT}, {"pfmax", PFMAX}, {"pfmin", PFMIN},
	{"pfmul", PFMUL}, {"pfnacc", PFNACC}, {"pfpnacc", PFPNACC}, {"pfrcp", PFRCP}, {"pfrcpit1", PFRCPIT1},
	{"pfrcpit2", PFRCPIT2}, {"pfrsqit1", PFRSQIT1}, {"pfrsqrt", PFRSQRT}, {"pfsub", PFSUB}, {"pfsubr", PFSUBR},
	{"phaddd", PHADDD}, {"phaddsw", PHADDSW}, {"phaddw", PHADDW}, {"phminposuw", PHMINPOSUW}, {"phsubd", PHSUBD},
	{"phsubsw", PHSUBSW}, {"phsubw", PHSUBW}, {"pi2fd", PI2FD}, {"pi2fw", PI2FW}, {"pinsrb", PINSRB},
	{"pinsrd", PINSRD}, {"pinsrq", PINSRQ}, {"pinsrw", PINSRW}, {"pmaddubsw", PMADDUBSW}, {"pmaddwd", PMADDWD},
	{"pmaxsb", PMAXSB}, {"pmaxsd", PMAXSD}, {"pmaxsw", PMAXSW}, {"pmaxub", PMAXUB}, {"pmaxud", PMAXUD},
	{"pmaxuw", PMAXUW}, {"pminsb", PMINSB}, {"pminsd", PMINSD}, {"pminsw", PMINSW}, {"pminub", PMINUB},
	{"pminud", PMINUD}, {"pminuw", PMINUW}, {"pmovmskb", PMOVMSKB}, {"pmovsxbd", PMOVSXBD}, {"pmovsxbq", PMOVSXBQ},
	{"pmovsxbw", PMOVSXBW}, {"pmovsxdq", PMOVSXDQ}, {"pmovsxwd", PMOVSXWD}, {"pmovsxwq", PMOVSXWQ}, {"pmovzxbd", PMOVZXBD},
	{"pmovzxbq", PMOVZXBQ}, {"pmovzxbw", PMOVZXBW}, {"pmovzxdq", PMOVZXDQ}, {"pmovzxwd", PMOVZXWD}, {"pmovzxwq", PMOVZXWQ},
	{"pmuldq", PMULDQ}, {"pmulhrsw", PMULHRSW}, {"pmulhrw", PMULHRW}, {"pmulhuw", PMULHUW}, {"pmulhw", PMULHW},
	{"pmulld", PMULLD}, {"pmullw", PMULLW}, {"pmuludq", PMULUDQ}, {"pop", POP}, {"popcnt", POPCNT},
	{"popf", POPF}, {"por", POR}, {"prefetch", PREFETCH}, {"prefetchit0", PREFETCHIT0}, {"prefetchit1", PREFETCHIT1},
	{"prefetchnta", PREFETCHNTA}, {"prefetcht0", PREFETCHT0}, {"prefetcht1", PREFETCHT1}, {"prefetcht2", PREFETCHT2}, {"prefetchw", PREFETCHW},
	{"prefetchwt1", PREFETCHWT1}, {"psadbw", PSADBW}, {"pshufb", PSHUFB}, {"pshufd", PSHUFD}, {"pshufhw", PSHUFHW},
	{"pshuflw", PSHUFLW}, {"pshufw", PSHUFW}, {"psignb", PSIGNB}, {"psignd", PSIGND}, {"psignw", PSIGNW},
	{"pslld", PSLLD}, {"pslldq", PSLLDQ}, {"psllq", PSLLQ}, {"psllw", PSLLW}, {"psmash", PSMASH},
	{"psrad", PSRAD}, {"psraw", PSRAW}, {"psrld", PSRLD}, {"psrldq", PSRLDQ}, {"psrlq", PSRLQ},
	{"psrlw", PSRLW}, {"psubb", PSUBB}, {"psubd", PSUBD}, {"psubq", PSUBQ}, {"psubsb", PSUBSB},
	{"psubsw", PSUBSW}, {"psubusb", PSUBUSB}, {"psubusw", PSUBUSW}, {"psubw", PSUBW}, {"pswapd", PSWAPD},
	{"ptest", PTEST}, {"ptwrite", PTWRITE}, {"punpckhbw", PUNPCKHBW}, {"punpckhdq", PUNPCKHDQ}, {"punpckhqdq", PUNPCKHQDQ},
	{"punpckhwd", PUNPCKHWD}, {"punpcklbw", PUNPCKLBW}, {"punpckldq", PUNPCKLDQ}, {"punpcklqdq", PUNPCKLQDQ}, {"punpcklwd", PUNPCKLWD},
	{"push", PUSH}, {"pushf", PUSHF}, {"pvalidate", PVALIDATE}, {"pxor", PXOR}, {"rcl", RCL},
	{"rcpps", RCPPS}, {"rcpss", RCPSS}, {"rcr", RCR}, {"rdfsbase", RDFSBASE}, {"rdgsbase", RDGSBASE},
	{"rdmsr", RDMSR}, {"rdmsrlist", RDMSRLIST}, {"rdpid", RDPID}, {"rdpkru", RDPKRU}, {"rdpmc", RDPMC},
	{"rdpru", RDPRU}, {"rdrand", RDRAND}, {"rdseed", RDSEED}, {"rdsspd", RDSSPD}, {"rdsspq", RDSSPQ},
	{"rdtsc", RDTSC}, {"rdtscp", RDTSCP}, {"ret", RET}, {"retf", LRET}, {"retn", RET},
	{"rmpadjust", RMPADJUST}, {"rmpquery", RMPQUERY}, {"rmpupdate", RMPUPDATE}, {"rol", ROL}, {"ror", ROR},
	{"rorx", RORX}, {"roundpd", ROUNDPD}, {"roundps", ROUNDPS}, {"roundsd", ROUNDSD}, {"roundss", ROUNDSS},
	{"rsm", RSM}, {"rsqrtps", RSQRTPS}, {"rsqrtss", RSQRTSS}, {"rstorssp", RSTORSSP}, {"sahf", SAHF},
	{"sal", SHL}, {"sar", SAR}, {"sarx", SARX}, {"saveprevssp", SAVEPREVSSP}, {"sbb", SBB},
	{"scas", SCAS}, {"scmp", CMPS}, {"seamcall", SEAMCALL}, {"seamops", SEAMOPS}, {"seamret", SEAMRET},
	{"senduipi", SENDUIPI}, {"serialize", SERIALIZE}, {"seta", SETA}, {"setae", SETAE}, {"setb", SETB},
	{"setbe", SETBE}, {"setc", SETB}, {"sete", SETE}, {"setg", SETG}, {"setge", SETGE},
	{"setl", SETL}, {"setle", SETLE}, {"setna", SETBE}, {"setnae", SETB}, {"setnb", SETAE},
	{"setnbe", SETA}, {"setnc", SETAE}, {"setne", SETNE}, {"setng", SETLE}, {"setnge", SETL},
	{"setnl", SETGE}, {"setnle", SETG}, {"setno", SETNO}, {"setnp", SETNP}, {"setns", SETNS},
	{"setnz", SETNE}, {"seto", SETO}, {"setp", SETP}, {"setpe", SETP}, {"setpo", SETNP},
	{"sets", SETS}, {"setssbsy", SETSSBSY}, {"setz", SETE}, {"sfence", SFENCE}, {"sgdt", SGDT},
	{"sha1msg1", SHA1MSG1}, {"sha1msg2", SHA1MSG2}, {"sha1nexte", SHA1NEXTE}, {"sha1rnds4", SHA1RNDS4}, {"sha256msg1", SHA256MSG1},
	{"sha256msg2", SHA256MSG2}, {"sha256rnds2", SHA256RNDS2}, {"shl", SHL}, {"shld", SHLD}, {"shlx", SHLX},
	{"shr", SHR}, {"shrd", SHRD}, {"shrx", SHRX}, {"shufpd", SHUFPD}, {"shufps", SHUFPS},
	{"sidt", SIDT}, {"skinit", SKINIT}, {"sldt", SLDT}, {"slod", LODS}, {"slwpcb", SLWPCB},
	{"smov", MOVS}, {"smsw", SMSW}, {"sqrtpd", SQRTPD}, {"sqrtps", SQRTPS}, {"sqrtsd", SQRTSD},
	{"sqrtss", SQRTSS}, {"ssca", SCAS}, {"ssto", STOS}, {"stac", STAC}, {"stc", STC},
	{"std", STD}, {"stgi", STGI}, {"sti", STI}, {"stmxcsr", STMXCSR}, {"stos", STOS},
	{"str", STR}, {"sttilecfg", STTILECFG}, {"stui", STUI}, {"sub", SUB}, {"subpd", SUBPD},
	{"subps", SUBPS}, {"subsd", SUBSD}, {"subss", SUBSS}, {"swapgs", SWAPGS}, {"syscall", SYSCALL},
	{"sysenter", SYSENTER}, {"sysexit", SYSEXIT}, {"sysret", SYSRET}, {"t1mskc", T1MSKC}, {"tdcall", TDCALL},
	{"tdpbf16ps", TDPBF16PS}, {"tdpbssd", TDPBSSD}, {"tdpbsud", TDPBSUD}, {"tdpbusd", TDPBUSD}, {"tdpbuud", TDPBUUD},
	{"tdpfp16ps", TDPFP16PS}, {"test", TEST}, {"testui", TESTUI}, {"tileloadd", TILELOADD}, {"tileloaddt1", TILELOADDT1},
	{"tilerelease", TILERELEASE}, {"tilestored", TILESTORED}, {"tilezero", TILEZERO}, {"tlbsync", TLBSYNC}, {"tpause", TPAUSE},
	{"tzcnt", TZCNT}, {"tzmsk", TZMSK}, {"ucomisd", UCOMISD}, {"ucomiss", UCOMISS}, {"ud0", UD0},
	{"ud1", UD1}, {"ud2", UD2}, {"ud2a", UD2}, {"ud2b", UD1}, {"uiret", UIRET},
	{"umonitor", UMONITOR}, {"umwait", UMWAIT}, {"unpckhpd", UNPCKHPD}, {"unpckhps", UNPCKHPS}, {"unpcklpd", UNPCKLPD},
	{"unpcklps", UNPCKLPS}, {"v4fmaddps", V4FMADDPS}, {"v4fmaddss", V4FMADDSS}, {"v4fnmaddps", V4FNMADDPS}, {"v4fnmaddss", V4FNMADDSS},
	{"vaddpd", VADDPD}, {"vaddph", VADDPH}, {"vaddps", VADDPS}, {"vaddsd", VADDSD}, {"vaddsh", VADDSH},
	{"vaddss", VADDSS}, {"vaddsubpd", VADDSUBPD}, {"vaddsubps", VADDSUBPS}, {"vaesdec", VAESDEC}, {"vaesdeclast", VAESDECLAST},
	{"vaesenc", VAESENC}, {"vaesenclast", VAESENCLAST}, {"vaesimc", VAESIMC}, {"vaeskeygenassist", VAESKEYGENASSIST}, {"valignd", VALIGND},
	{"valignq", VALIGNQ}, {"vandnpd", VANDNPD}, {"vandnps", VANDNPS}, {"vandpd", VANDPD}, {"vandps", VANDPS},
	{"vbcstnebf162ps", VBCSTNEBF162PS}, {"vbcstnesh2ps", VBCSTNESH2PS}, {"vblendmpd", VBLENDMPD}, {"vblendmps", VBLENDMPS}, {"vblendpd", VBLENDPD},
	{"vblendps", VBLENDPS}, {"vblendvpd", VBLENDVPD}, {"vblendvps", VBLENDVPS}, {"vbroadcastf128", VBROADCASTF128}, {"vbroadcastf32x2", VBROADCASTF32X2},
	{"vbroadcastf32x4", VBROADCASTF32X4}, {"vbroadcastf32x8", VBROADCASTF32X8}, {"vbroadcastf64x2", VBROADCASTF64X2}, {"vbroadcastf64x4", VBROADCASTF64X4}, {"vbroadcasti128", VBROADCASTI128},
	{"vbroadcasti32x2", VBROADCASTI32X2}, {"vbroadcasti32x4", VBROADCASTI32X4}, {"vbroadcasti32x8", VBROADCASTI32X8}, {"vbroadcasti64x2", VBROADCASTI64X2}, {"vbroadcasti64x4", VBROADCASTI64X4},
	{"vbroadcastsd", VBROADCASTSD}, {"vbroadcastss", VBROADCASTSS}, {"vcmpeq_oqpd", VCMPEQPD}, {"vcmpeq_oqph", VCMPEQPH}, {"vcmpeq_oqps", VCMPEQPS},
	{"vcmpeq_oqsd", VCMPEQSD}, {"vcmpeq_oqsh", VCMPEQSH}, {"vcmpeq_oqss", VCMPEQSS}, {"vcmpeq_ospd", VCMPEQ_OSPD}, {"vcmpeq_osph", VCMPEQ_OSPH},
	{"vcmpeq_osps", VCMPEQ_OSPS}, {"vcmpeq_ossd", VCMPEQ_OSSD}, {"vcmpeq_ossh", VCMPEQ_OSSH}, {"vcmpeq_osss", VCMPEQ_OSSS}, {"vcmpeq_uqpd", VCMPEQ_UQPD},
	{"vcmpeq_uqph", VCMPEQ_UQPH}, {"vcmpeq_uqps", VCMPEQ_UQPS}, {"vcmpeq_uqsd", VCMPEQ_UQSD}, {"vcmpeq_uqsh", VCMPEQ_UQSH}, {"vcmpeq_uqss", VCMPEQ_UQSS},
	{"vcmpeq_uspd", VCMPEQ_USPD}, {"vcmpeq_usph", VCMPEQ_USPH}, {"vcmpeq_usps", VCMPEQ_USPS}, {"vcmpeq_ussd", VCMPEQ_USSD}, {"vcmpeq_ussh", VCMPEQ_USSH},
	{"vcmpeq_usss", VCMPEQ_USSS}, {"vcmpeqpd", VCMPEQPD}, {"vcmpeqph", VCMPEQPH}, {"vcmpeqps", VCMPEQPS}, {"vcmpeqsd", VCMPEQSD},
	{"vcmpeqsh", VCMPEQSH}, {"vcmpeqss", VCMPEQSS}, {"vcmpfalse_oqpd", VCMPFALSEPD}, {"vcmpfalse_oqph", VCMPFALSEPH}, {"vcmpfalse_oqps", VCMPFALSEPS},
	{"vcmpfalse_oqsd", VCMPFALSESD}, {"vcmpfalse_oqsh", VCMPFALSESH}, {"vcmpfalse_oqss", VCMPFALSESS}, {"vcmpfalse_ospd", VCMPFALSE_OSPD}, {"vcmpfalse_osph", VCMPFALSE_OSPH},
	{"vcmpfalse_osps", VCMPFALSE_OSPS}, {"vcmpfalse_ossd", VCMPFALSE_OSSD}, {"vcmpfalse_ossh", VCMPFALSE_OSSH}, {"vcmpfalse_osss", VCMPFALSE_OSSS}, {"vcmpfalsepd", VCMPFALSEPD},
	{"vcmpfalseph", VCMPFALSEPH}, {"vcmpfalseps", VCMPFALSEPS}, {"vcmpfalsesd", VCMPFALSESD}, {"vcmpfalsesh", VCMPFALSESH}, {"vcmpfalsess", VCMPFALSESS},
	{"vcmpge_oqpd", VCMPGE_OQPD}, {"vcmpge_oqph", VCMPGE_OQPH}, {"vcmpge_oqps", VCMPGE_OQPS}, {"vcmpge_oqsd", VCMPGE_OQSD}, {"vcmpge_oqsh", VCMPGE_OQSH},
	{"vcmpge_oqss", VCMPGE_OQSS}, {"vcmpge_ospd", VCMPGEPD}, {"vcmpge_osph", VCMPGEPH}, {"vcmpge_osps", VCMPGEPS}, {"vcmpge_ossd", VCMPGESD},
	{"vcmpge_ossh", VCMPGESH}, {"vcmpge_osss", VCMPGESS}, {"vcmpgepd", VCMPGEPD}, {"vcmpgeph", VCMPGEPH}, {"vcmpgeps", VCMPGEPS},
	{"vcmpgesd", VCMPGESD}, {"vcmpgesh", VCMPGESH}, {"vcmpgess", VCMPGESS}, {"vcmpgt_oqpd", VCMPGT_OQPD}, {"vcmpgt_oqph", VCMPGT_OQPH},
	{"vcmpgt_oqps", VCMPGT_OQPS}, {"vcmpgt_oqsd", VCMPGT_OQSD}, {"vcmpgt_oqsh", VCMPGT_OQSH}, {"vcmpgt_oqss", VCMPGT_OQSS}, {"vcmpgt_ospd", VCMPGTPD},
	{"vcmpgt_osph", VCMPGTPH}, {"vcmpgt_osps", VCMPGTPS}, {"vcmpgt_ossd", VCMPGTSD}, {"vcmpgt_ossh", VCMPGTSH}, {"vcmpgt_osss", VCMPGTSS},
	{"vcmpgtpd", VCMPGTPD}, {"vcmpgtph", VCMPGTPH}, {"vcmpgtps", VCMPGTPS}, {"vcmpgtsd", VCMPGTSD}, {"vcmpgtsh", VCMPGTSH},
	{"vcmpgtss", VCMPGTSS}, {"vcmple_oqpd", VCMPLE_OQPD}, {"vcmple_oqph", VCMPLE_OQPH}, {"vcmple_oqps", VCMPLE_OQPS}, {"vcmple_oqsd", VCMPLE_OQSD},
	{"vcmple_oqsh", VCMPLE_OQSH}, {"vcmple_oqss", VCMPLE_OQSS}, {"vcmple_ospd", VCMPLEPD}, {"vcmple_osph", VCMPLEPH}, {"vcmple_osps", VCMPLEPS},
	{"vcmple_ossd", VCMPLESD}, {"vcmple_ossh", VCMPLESH}, {"vcmple_osss", VCMPLESS}, {"vcmplepd", VCMPLEPD}, {"vcmpleph", VCMPLEPH},
	{"vcmpleps", VCMPLEPS}, {"vcmplesd", VCMPLESD}, {"vcmplesh", VCMPLESH}, {"vcmpless", VCMPLESS}, {"vcmplt_oqpd", VCMPLT_OQPD},
	{"vcmplt_oqph", VCMPLT_OQPH}, {"vcmplt_oqps", VCMPLT_OQPS}, {"vcmplt_oqsd", VCMPLT_OQSD}, {"vcmplt_oqsh", VCMPLT_OQSH}, {"vcmplt_oqss", VCMPLT_OQSS},
	{"vcmplt_ospd", VCMPLTPD}, {"vcmplt_osph", VCMPLTPH}, {"vcmplt_osps", VCMPLTPS}, {"vcmplt_ossd", VCMPLTSD}, {"vcmplt_ossh", VCMPLTSH},
	{"vcmplt_osss", VCMPLTSS}, {"vcmpltpd", VCMPLTPD}, {"vcmpltph", VCMPLTPH}, {"vcmpltps", VCMPLTPS}, {"vcmpltsd", VCMPLTSD},
	{"vcmpltsh", VCMPLTSH}, {"vcmpltss", VCMPLTSS}, {"vcmpneq_oqpd", VCMPNEQ_OQPD}, {"vcmpneq_oqph", VCMPNEQ_OQPH}, {"vcmpneq_oqps", VCMPNEQ_OQPS},
	{"vcmpneq_oqsd", VCMPNEQ_OQSD}, {"vcmpneq_oqsh", VCMPNEQ_OQSH}, {"vcmpneq_oqss", VCMPNEQ_OQSS}, {"vcmpneq_ospd", VCMPNEQ_OSPD}, {"vcmpneq_osph", VCMPNEQ_OSPH},
	{"vcmpneq_osps", VCMPNEQ_OSPS}, {"vcmpneq_ossd", VCMPNEQ_OSSD}, {"vcmpneq_ossh", VCMPNEQ_OSSH}, {"vcmpneq_osss", VCMPNEQ_OSSS}, {"vcmpneq_uqpd", VCMPNEQPD},
	{"vcmpneq_uqph", VCMPNEQPH}, {"vcmpneq_uqps", VCMPNEQPS}, {"vcmpneq_uqsd", VCMPNEQSD}, {"vcmpneq_uqsh", VCMPNEQSH}, {"vcmpneq_uqss", VCMPNEQSS},
	{"vcmpneq_uspd", VCMPNEQ_USPD}, {"vcmpneq_usph", VCMPNEQ_USPH}, {"vcmpneq_usps", VCMPNEQ_USPS}, {"vcmpneq_ussd", VCMPNEQ_USSD}, {"vcmpneq_ussh", VCMPNEQ_USSH},
	{"vcmpneq_usss", VCMPNEQ_USSS}, {"vcmpneqpd", VCMPNEQPD}, {"vcmpneqph", VCMPNEQPH}, {"vcmpneqps", VCMPNEQPS}, {"vcmpneqsd", VCMPNEQSD},
	{"vcmpneqsh", VCMPNEQSH}, {"vcmpneqss", VCMPNEQSS}, {"vcmpnge_uqpd", VCMPNGE_UQPD}, {"vcmpnge_uqph", VCMPNGE_UQPH}, {"vcmpnge_uqps", VCMPNGE_UQPS},
	{"vcmpnge_uqsd", VCMPNGE_UQSD}, {"vcmpnge_uqsh", VCMPNGE_UQSH}, {"vcmpnge_uqss", VCMPNGE_UQSS}, {"vcmpnge_uspd", VCMPNGEPD}, {"vcmpnge_usph", VCMPNGEPH},
	{"vcmpnge_usps", VCMPNGEPS}, {"vcmpnge_ussd", VCMPNGESD}, {"vcmpnge_ussh", VCMPNGESH}, {"vcmpnge_usss", VCMPNGESS}, {"vcmpngepd", VCMPNGEPD},
	{"vcmpngeph", VCMPNGEPH}, {"vcmpngeps", VCMPNGEPS}, {"vcmpngesd", VCMPNGESD}, {"vcmpngesh", VCMPNGESH}, {"vcmpngess", VCMPNGESS},
	{"vcmpngt_uqpd", VCMPNGT_UQPD}, {"vcmpngt_uqph", VCMPNGT_UQPH}, {"vcmpngt_uqps", VCMPNGT_UQPS}, {"vcmpngt_uqsd", VCMPNGT_UQSD}, {"vcmpngt_uqsh", VCMPNGT_UQSH},
	{"vcmpngt_uqss", VCMPNGT_UQSS}, {"vcmpngt_uspd", VCMPNGTPD}, {"vcmpngt_usph", VCMPNGTPH}, {"vcmpngt_usps", VCMPNGTPS}, {"vcmpngt_ussd", VCMPNGTSD},
	{"vcmpngt_ussh", VCMPNGTSH}, {"vcmpngt_usss", VCMPNGTSS}, {"vcmpngtpd", VCMPNGTPD}, {"vcmpngtph", VCMPNGTPH}, {"vcmpngtps", VCMPNGTPS},
	{"vcmpngtsd", VCMPNGTSD}, {"vcmpngtsh", VCMPNGTSH}, {"vcmpngtss", VCMPNGTSS}, {"vcmpnle_uqpd", VCMPNLE_UQPD}, {"vcmpnle_uqph", VCMPNLE_UQPH},
	{"vcmpnle_uqps", VCMPNLE_UQPS}, {"vcmpnle_uqsd", VCMPNLE_UQSD}, {"vcmpnle_uqsh", VCMPNLE_UQSH}, {"vcmpnle_uqss", VCMPNLE_UQSS}, {"vcmpnle_uspd", VCMPNLEPD},
	{"vcmpnle_usph", VCMPNLEPH}, {"vcmpnle_usps", VCMPNLEPS}, {"vcmpnle_ussd", VCMPNLESD}, {"vcmpnle_ussh", VCMPNLESH}, {"vcmpnle_usss", VCMPNLESS},
	{"vcmpnlepd", VCMPNLEPD}, {"vcmpnleph", VCMPNLEPH}, {"vcmpnleps", VCMPNLEPS}, {"vcmpnlesd", VCMPNLESD}, {"vcmpnlesh", VCMPNLESH},
	{"vcmpnless", VCMPNLESS}, {"vcmpnlt_uqpd", VCMPNLT_UQPD}, {"vcmpnlt_uqph", VCMPNLT_UQPH}, {"vcmpnlt_uqps", VCMPNLT_UQPS}, {"vcmpnlt_uqsd", VCMPNLT_UQSD},
	{"vcmpnlt_uqsh", VCMPNLT_UQSH}, {"vcmpnlt_uqss", VCMPNLT_UQSS}, {"vcmpnlt_uspd", VCMPNLTPD}, {"vcmpnlt_usph", VCMPNLTPH}, {"vcmpnlt_usps", VCMPNLTPS},
	{"vcmpnlt_ussd", VCMPNLTSD}, {"vcmpnlt_ussh", VCMPNLTSH}, {"vcmpnlt_usss", VCMPNLTSS}, {"vcmpnltpd", VCMPNLTPD}, {"vcmpnltph", VCMPNLTPH},
	{"vcmpnltps", VCMPNLTPS}, {"vcmpnltsd", VCMPNLTSD}, {"vcmpnltsh", VCMPNLTSH}, {"vcmpnltss", VCMPNLTSS}, {"vcmpord_qpd", VCMPORDPD},
	{"vcmpord_qph", VCMPORDPH}, {"vcmpord_qps", VCMPORDPS}, {"vcmpord_qsd", VCMPORDSD}, {"vcmpord_qsh", VCMPORDSH}, {"vcmpord_qss", VCMPORDSS},
	{"vcmpord_spd", VCMPORD_SPD}, {"vcmpord_sph", VCMPORD_SPH}, {"vcmpord_sps", VCMPORD_SPS}, {"vcmpord_ssd", VCMPORD_SSD}, {"vcmpord_ssh", VCMPORD_SSH},
	{"vcmpord_sss", VCMPORD_SSS}, {"vcmpordpd", VCMPORDPD}, {"vcmpordph", VCMPORDPH}, {"vcmpordps", VCMPORDPS}, {"vcmpordsd", VCMPORDSD},
	{"vcmpordsh", VCMPORDSH}, {"vcmpordss", VCMPORDSS}, {"vcmppd", VCMPPD}, {"vcmpph", VCMPPH}, {"vcmpps", VCMPPS},
	{"vcmpsd", VCMPSD}, {"vcmpsh", VCMPSH}, {"vcmpss", VCMPSS}, {"vcmptrue_uqpd", VCMPTRUEPD}, {"vcmptrue_uqph", VCMPTRUEPH},
	{"vcmptrue_uqps", VCMPTRUEPS}, {"vcmptrue_uqsd", VCMPTRUESD}, {"vcmptrue_uqsh", VCMPTRUESH}, {"vcmptrue_uqss", VCMPTRUESS}, {"vcmptrue_uspd", VCMPTRUE_USPD},
	{"vcmptrue_usph", VCMPTRUE_USPH}, {"vcmptrue_usps", VCMPTRUE_USPS}, {"vcmptrue_ussd", VCMPTRUE_USSD}, {"vcmptrue_ussh", VCMPTRUE_USSH}, {"vcmptrue_usss", VCMPTRUE_USSS},
	{"vcmptruepd", VCMPTRUEPD}, {"vcmptrueph", VCMPTRUEPH}, {"vcmptrueps", VCMPTRUEPS}, {"vcmptruesd", VCMPTRUESD}, {"vcmptruesh", VCMPTRUESH},
	{"vcmptruess", VCMPTRUESS}, {"vcmpunord_qpd", VCMPUNORDPD}, {"vcmpunord_qph", VCMPUNORDPH}, {"vcmpunord_qps", VCMPUNORDPS}, {"vcmpunord_qsd", VCMPUNORDSD},
	{"vcmpunord_qsh", VCMPUNORDSH}, {"vcmpunord_qss", VCMPUNORDSS}, {"vcmpunord_spd", VCMPUNORD_SPD}, {"vcmpunord_sph", VCMPUNORD_SPH}, {"vcmpunord_sps", VCMPUNORD_SPS},
	{"vcmpunord_ssd", VCMPUNORD_SSD}, {"vcmpunord_ssh", VCMPUNORD_SSH}, {"vcmpunord_sss", VCMPUNORD_SSS}, {"vcmpunordpd", VCMPUNORDPD}, {"vcmpunordph", VCMPUNORDPH},
	{"vcmpunordps", VCMPUNORDPS}, {"vcmpunordsd", VCMPUNORDSD}, {"vcmpunordsh", VCMPUNORDSH}, {"vcmpunordss", VCMPUNORDSS}, {"vcomisd", VCOMISD},
	{"vcomish", VCOMISH}, {"vcomiss", VCOMISS}, {"vcompresspd", VCOMPRESSPD}, {"vcompressps", VCOMPRESSPS}, {"vcvtdq2pd", VCVTDQ2PD},
	{"vcvtdq2ph", VCVTDQ2PH}, {"vcvtdq2ps", VCVTDQ2PS}, {"vcvtne2ps2bf16", VCVTNE2PS2BF16}, {"vcvtneebf162ps", VCVTNEEBF162PS}, {"vcvtneeph2ps", VCVTNEEPH2PS},
	{"vcvtneobf162ps", VCVTNEOBF162PS}, {"vcvtneoph2ps", VCVTNEOPH2PS}, {"vcvtneps2bf16", VCVTNEPS2BF16}, {"vcvtpd2dq", VCVTPD2DQ}, {"vcvtpd2ph", VCVTPD2PH},
	{"vcvtpd2ps", VCVTPD2PS}, {"vcvtpd2qq", VCVTPD2QQ}, {"vcvtpd2udq", VCVTPD2UDQ}, {"vcvtpd2uqq", VCVTPD2UQQ}, {"vcvtph2dq", VCVTPH2DQ},
	{"vcvtph2pd", VCVTPH2PD}, {"vcvtph2ps", VCVTPH2PS}, {"vcvtph2psx", VCVTPH2PSX}, {"vcvtph2qq", VCVTPH2QQ}, {"vcvtph2udq", VCVTPH2UDQ},
	{"vcvtph2uqq", VCVTPH2UQQ}, {"vcvtph2uw", VCVTPH2UW}, {"vcvtph2w", VCVTPH2W}, {"vcvtps2dq", VCVTPS2DQ}, {"vcvtps2pd", VCVTPS2PD},
	{"vcvtps2ph", VCVTPS2PH}, {"vcvtps2phx", VCVTPS2PHX}, {"vcvtps2qq", VCVTPS2QQ}, {"vcvtps2udq", VCVTPS2UDQ}, {"vcvtps2uqq", VCVTPS2UQQ},
	{"vcvtqq2pd", VCVTQQ2PD}, {"vcvtqq2ph", VCVTQQ2PH}, {"vcvtqq2ps", VCVTQQ2PS}, {"vcvtsd2sh", VCVTSD2SH}, {"vcvtsd2si", VCVTSD2SI},
	{"vcvtsd2ss", VCVTSD2SS}, {"vcvtsd2usi", VCVTSD2USI}, {"vcvtsh2sd", VCVTSH2SD}, {"vcvtsh2si", VCVTSH2SI}, {"vcvtsh2ss", VCVTSH2SS},
	{"vcvtsh2usi", VCVTSH2USI}, {"vcvtsi2sd", VCVTSI2SD}, {"vcvtsi2sh", VCVTSI2SH}, {"vcvtsi2ss", VCVTSI2SS}, {"vcvtss2sd", VCVTSS2SD},
	{"vcvtss2sh", VCVTSS2SH}, {"vcvtss2si", VCVTSS2SI}, {"vcvtss2usi", VCVTSS2USI}, {"vcvttpd2dq", VCVTTPD2DQ}, {"vcvttpd2qq", VCVTTPD2QQ},
	{"vcvttpd2udq", VCVTTPD2UDQ}, {"vcvttpd2uqq", VCVTTPD2UQQ}, {"vcvttph2dq", VCVTTPH2DQ}, {"vcvttph2qq", VCVTTPH2QQ}, {"vcvttph2udq", VCVTTPH2UDQ},
	{"vcvttph2uqq", VCVTTPH2UQQ}, {"vcvttph2uw", VCVTTPH2UW}, {"vcvttph2w", VCVTTPH2W}, {"vcvttps2dq", VCVTTPS2DQ}, {"vcvttps2qq", VCVTTPS2QQ},
	{"vcvttps2udq", VCVTTPS2UDQ}, {"vcvttps2uqq", VCVTTPS2UQQ}, {"vcvttsd2si", VCVTTSD2SI}, {"vcvttsd2usi", VCVTTSD2USI}, {"vcvttsh2si", VCVTTSH2SI},
	{"vcvttsh2usi", VCVTTSH2USI}, {"vcvttss2si", VCVTTSS2SI}, {"vcvttss2usi", VCVTTSS2USI}, {"vcvtudq2pd", VCVTUDQ2PD}, {"vcvtudq2ph", VCVTUDQ2PH},
	{"vcvtudq2ps", VCVTUDQ2PS}, {"vcvtuqq2pd", VCVTUQQ2PD}, {"vcvtuqq2ph", VCVTUQQ2PH}, {"vcvtuqq2ps", VCVTUQQ2PS}, {"vcvtusi2sd", VCVTUSI2SD},
	{"vcvtusi2sh", VCVTUSI2SH}, {"vcvtusi2ss", VCVTUSI2SS}, {"vcvtuw2ph", VCVTUW2PH}, {"vcvtw2ph", VCVTW2PH}, {"vdbpsadbw", VDBPSADBW},
	{"vdivpd", VDIVPD}, {"vdivph", VDIVPH}, {"vdivps", VDIVPS}, {"vdivsd", VDIVSD}, {"vdivsh", VDIVSH},
	{"vdivss", VDIVSS}, {"vdpbf16ps", VDPBF16PS}, {"vdppd", VDPPD}, {"vdpps", VDPPS}, {"verr", VERR},
	{"verw", VERW}, {"vexp2pd", VEXP2PD}, {"vexp2ps", VEXP2PS}, {"vexpandpd", VEXPANDPD}, {"vexpandps", VEXPANDPS},
	{"vextractf128", VEXTRACTF128}, {"vextractf32x4", VEXTRACTF32X4}, {"vextractf32x8", VEXTRACTF32X8}, {"vextractf64x2", VEXTRACTF64X2}, {"vextractf64x4", VEXTRACTF64X4},
	{"vextracti128", VEXTRACTI128}, {"vextracti32x4", VEXTRACTI32X4}, {"vextracti32x8", VEXTRACTI32X8}, {"vextracti64x2", VEXTRACTI64X2}, {"vextracti64x4", VEXTRACTI64X4},
	{"vextractps", VEXTRACTPS}, {"vfcmaddcph", VFCMADDCPH}, {"vfcmaddcsh", VFCMADDCSH}, {"vfcmulcph", VFCMULCPH}, {"vfcmulcsh", VFCMULCSH},
	{"vfixupimmpd", VFIXUPIMMPD}, {"vfixupimmps", VFIXUPIMMPS}, {"vfixupimmsd", VFIXUPIMMSD}, {"vfixupimmss", VFIXUPIMMSS}, {"vfmadd132pd", VFMADD132PD},
	{"vfmadd132ph", VFMADD132PH}, {"vfmadd132ps", VFMADD132PS}, {"vfmadd132sd", VFMADD132SD}, {"vfmadd132sh", VFMADD132SH}, {"vfmadd132ss", VFMADD132SS},
	{"vfmadd213pd", VFMADD213PD}, {"vfmadd213ph", VFMADD213PH}, {"vfmadd213ps", VFMADD213PS}, {"vfmadd213sd", VFMADD213SD}, {"vfmadd213sh", VFMADD213SH},
	{"vfmadd213ss", VFMADD213SS}, {"vfmadd231pd", VFMADD231PD}, {"vfmadd231ph", VFMADD231PH}, {"vfmadd231ps", VFMADD231PS}, {"vfmadd231sd", VFMADD231SD},
	{"vfmadd231sh", VFMADD231SH}, {"vfmadd231ss", VFMADD231SS}, {"vfmaddcph", VFMADDCPH}, {"vfmaddcsh", VFMADDCSH}, {"vfmaddpd", VFMADDPD},
	{"vfmaddps", VFMADDPS}, {"vfmaddsd", VFMADDSD}, {"vfmaddss", VFMADDSS}, {"vfmaddsub132pd", VFMADDSUB132PD}, {"vfmaddsub132ph", VFMADDSUB132PH},
	{"vfmaddsub132ps", VFMADDSUB132PS}, {"vfmaddsub213pd", VFMADDSUB213PD}, {"vfmaddsub213ph", VFMADDSUB213PH}, {"vfmaddsub213ps", VFMADDSUB213PS}, {"vfmaddsub231pd", VFMADDSUB231PD},
	{"vfmaddsub231ph", VFMADDSUB231PH}, {"vfmaddsub231ps", VFMADDSUB231PS}, {"vfmaddsubpd", VFMADDSUBPD}, {"vfmaddsubps", VFMADDSUBPS}, {"vfmsub132pd", VFMSUB132PD},
	{"vfmsub132ph", VFMSUB132PH}, {"vfmsub132ps", VFMSUB132PS}, {"vfmsub132sd", VFMSUB132SD}, {"vfmsub132sh", VFMSUB132SH}, {"vfmsub132ss", VFMSUB132SS},
	{"vfmsub213pd", VFMSUB213PD}, {"vfmsub213ph", VFMSUB213PH}, {"vfmsub213ps", VFMSUB213PS}, {"vfmsub213sd", VFMSUB213SD}, {"vfmsub213sh", VFMSUB213SH},
	{"vfmsub213ss", VFMSUB213SS}, {"vfmsub231pd", VFMSUB231PD}, {"vfmsub231ph", VFMSUB231PH}, {"vfmsub231ps", VFMSUB231PS}, {"vfmsub231sd", VFMSUB231SD},
	{"vfmsub231sh", VFMSUB231SH}, {"vfmsub231ss", VFMSUB231SS}, {"vfmsubadd132pd", VFMSUBADD132PD}, {"vfmsubadd132ph", VFMSUBADD132PH}, {"vfmsubadd132ps", VFMSUBADD132PS},
	{"vfmsubadd213pd", VFMSUBADD213PD}, {"vfmsubadd213ph", VFMSUBADD213PH}, {"vfmsubadd213ps", VFMSUBADD213PS}, {"vfmsubadd231pd", VFMSUBADD231PD}, {"vfmsubadd231ph", VFMSUBADD231PH},
	{"vfmsubadd231ps", VFMSUBADD231PS}, {"vfmsubaddpd", VFMSUBADDPD}, {"vfmsubaddps", VFMSUBADDPS}, {"vfmsubpd", VFMSUBPD}, {"vfmsubps", VFMSUBPS},
	{"vfmsubsd", VFMSUBSD}, {"vfmsubss", VFMSUBSS}, {"vfmulcph", VFMULCPH}, {"vfmulcsh", VFMULCSH}, {"vfnmadd132pd", VFNMADD132PD},
	{"vfnmadd132ph", VFNMADD132PH}, {"vfnmadd132ps", VFNMADD132PS}, {"vfnmadd132sd", VFNMADD132SD}, {"vfnmadd132sh", VFNMADD132SH}, {"vfnmadd132ss", VFNMADD132SS},
	{"vfnmadd213pd", VFNMADD213PD}, {"vfnmadd213ph", VFNMADD213PH}, {"vfnmadd213ps", VFNMADD213PS}, {"vfnmadd213sd", VFNMADD213SD}, {"vfnmadd213sh", VFNMADD213SH},
	{"vfnmadd213ss", VFNMADD213SS}, {"vfnmadd231pd", VFNMADD231PD}, {"vfnmadd231ph", VFNMADD231PH}, {"vfnmadd231ps", VFNMADD231PS}, {"vfnmadd231sd", VFNMADD231SD},
	{"vfnmadd231sh", VFNMADD231SH}, {"vfnmadd231ss", VFNMADD231SS}, {"vfnmaddpd", VFNMADDPD}, {"vfnmaddps", VFNMADDPS}, {"vfnmaddsd", VFNMADDSD},
	{"vfnmaddss", VFNMADDSS}, {"vfnmsub132pd", VFNMSUB132PD}, {"vfnmsub132ph", VFNMSUB132PH}, {"vfnmsub132ps", VFNMSUB132PS}, {"vfnmsub132sd", VFNMSUB132SD},
	{"vfnmsub132sh", VFNMSUB132SH}, {"vfnmsub132ss", VFNMSUB132SS}, {"vfnmsub213pd", VFNMSUB213PD}, {"vfnmsub213ph", VFNMSUB213PH}, {"vfnmsub213ps", VFNMSUB213PS},
	{"vfnmsub213sd", VFNMSUB213SD}, {"vfnmsub213sh", VFNMSUB213SH}, {"vfnmsub213ss", VFNMSUB213SS}, {"vfnmsub231pd", VFNMSUB231PD}, {"vfnmsub231ph", VFNMSUB231PH},
	{"vfnmsub231ps", VFNMSUB231PS}, {"vfnmsub231sd", VFNMSUB231SD}, {"vfnmsub231sh", VFNMSUB231SH}, {"vfnmsub231ss", VFNMSUB231SS}, {"vfnmsubpd", VFNMSUBPD},
	{"vfnmsubps", VFNMSUBPS}, {"vfnmsubsd", VFNMSUBSD}, {"vfnmsubss", VFNMSUBSS}, {"vfpclasspd", VFPCLASSPD}, {"vfpclassph", VFPCLASSPH},
	{"vfpclassps", VFPCLASSPS}, {"vfpclasssd", VFPCLASSSD}, {"vfpclasssh", VFPCLASSSH}, {"vfpclassss", VFPCLASSSS}, {"vfrczpd", VFRCZPD},
	{"vfrczps", VFRCZPS}, {"vfrczsd", VFRCZSD}, {"vfrczss", VFRCZSS}, {"vgatherdpd", VGATHERDPD}, {"vgatherdps", VGATHERDPS},
	{"vgatherpf0dpd", VGATHERPF0DPD}, {"vgatherpf0dps", VGATHERPF0DPS}, {"vgatherpf0qpd", VGATHERPF0QPD}, {"vgatherpf0qps", VGATHERPF0QPS}, {"vgatherpf1dpd", VGATHERPF1DPD},
	{"vgatherpf1dps", VGATHERPF1DPS}, {"vgatherpf1qpd", VGATHERPF1QPD}, {"vgatherpf1qps", VGATHERPF1QPS}, {"vgatherqpd", VGATHERQPD}, {"vgatherqps", VGATHERQPS},
	{"vgetexppd", VGETEXPPD}, {"vgetexpph", VGETEXPPH}, {"vgetexpps", VGETEXPPS}, {"vgetexpsd", VGETEXPSD}, {"vgetexpsh", VGETEXPSH},
	{"vgetexpss", VGETEXPSS}, {"vgetmantpd", VGETMANTPD}, {"vgetmantph", VGETMANTPH}, {"vgetmantps", VGETMANTPS}, {"vgetmantsd", VGETMANTSD},
	{"vgetmantsh", VGETMANTSH}, {"vgetmantss", VGETMANTSS}, {"vgf2p8affineinvqb", VGF2P8AFFINEINVQB}, {"vgf2p8affineqb", VGF2P8AFFINEQB}, {"vgf2p8mulb", VGF2P8MULB},
	{"vhaddpd", VHADDPD}, {"vhaddps", VHADDPS}, {"vhsubpd", VHSUBPD}, {"vhsubps", VHSUBPS}, {"vinsertf128", VINSERTF128},
	{"vinsertf32x4", VINSERTF32X4}, {"vinsertf32x8", VINSERTF32X8}, {"vinsertf64x2", VINSERTF64X2}, {"vinsertf64x4", VINSERTF64X4}, {"vinserti128", VINSERTI128},
	{"vinserti32x4", VINSERTI32X4}, {"vinserti32x8", VINSERTI32X8}, {"vinserti64x2", VINSERTI64X2}, {"vinserti64x4", VINSERTI64X4}, {"vinsertps", VINSERTPS},
	{"vlddqu", VLDDQU}, {"vldmxcsr", VLDMXCSR}, {"vmaskmovdqu", VMASKMOVDQU}, {"vmaskmovpd", VMASKMOVPD}, {"vmaskmovps", VMASKMOVPS},
	{"vmaxpd", VMAXPD}, {"vmaxph", VMAXPH}, {"vmaxps", VMAXPS}, {"vmaxsd", VMAXSD}, {"vmaxsh", VMAXSH},
	{"vmaxss", VMAXSS}, {"vmcall", VMCALL}, {"vmclear", VMCLEAR}, {"vmfunc", VMFUNC}, {"vmgexit", VMGEXIT},
	{"vminpd", VMINPD}, {"vminph", VMINPH}, {"vminps", VMINPS}, {"vminsd", VMINSD}, {"vminsh", VMINSH},
	{"vminss", VMINSS}, {"vmlaunch", VMLAUNCH}, {"vmload", VMLOAD}, {"vmmcall", VMMCALL}, {"vmovapd", VMOVAPD},
	{"vmovaps", VMOVAPS}, {"vmovd", VMOVD}, {"vmovddup", VMOVDDUP}, {"vmovdqa", VMOVDQA}, {"vmovdqa32", VMOVDQA32},
	{"vmovdqa64", VMOVDQA64}, {"vmovdqu", VMOVDQU}, {"vmovdqu16", VMOVDQU16}, {"vmovdqu32", VMOVDQU32}, {"vmovdqu64", VMOVDQU64},
	{"vmovdqu8", VMOVDQU8}, {"vmovhlps", VMOVHLPS}, {"vmovhpd", VMOVHPD}, {"vmovhps", VMOVHPS}, {"vmovlhps", VMOVLHPS},
	{"vmovlpd", VMOVLPD}, {"vmovlps", VMOVLPS}, {"vmovmskpd", VMOVMSKPD}, {"vmovmskps", VMOVMSKPS}, {"vmovntdq", VMOVNTDQ},
	{"vmovntdqa", VMOVNTDQA}, {"vmovntpd", VMOVNTPD}, {"vmovntps", VMOVNTPS}, {"vmovq", VMOVQ}, {"vmovsd", VMOVSD},
	{"vmovsh", VMOVSH}, {"vmovshdup", VMOVSHDUP}, {"vmovsldup", VMOVSLDUP}, {"vmovss", VMOVSS}, {"vmovupd", VMOVUPD},
	{"vmovups", VMOVUPS}, {"vmovw", VMOVW}, {"vmpsadbw", VMPSADBW}, {"vmptrld", VMPTRLD}, {"vmptrst", VMPTRST},
	{"vmread", VMREAD}, {"vmresume", VMRESUME}, {"vmrun", VMRUN}, {"vmsave", VMSAVE}, {"vmulpd", VMULPD},
	{"vmulph", VMULPH}, {"vmulps", VMULPS}, {"vmulsd", VMULSD}, {"vmulsh", VMULSH}, {"vmulss", VMULSS},
	{"vmwrite", VMWRITE}, {"vmxoff", VMXOFF}, {"vmxon", VMXON}, {"vorpd", VORPD}, {"vorps", VORPS},
	{"vp2intersectd", VP2INTERSECTD}, {"vp2intersectq", VP2INTERSECTQ}, {"vp4dpwssd", VP4DPWSSD}, {"vp4dpwssds", VP4DPWSSDS}, {"vpabsb", VPABSB},
	{"vpabsd", VPABSD}, {"vpabsq", VPABSQ}, {"vpabsw", VPABSW}, {"vpackssdw", VPACKSSDW}, {"vpacksswb", VPACKSSWB},
	{"vpackusdw", VPACKUSDW}, {"vpackuswb", VPACKUSWB}, {"vpaddb", VPADDB}, {"vpaddd", VPADDD}, {"vpaddq", VPADDQ},
	{"vpaddsb", VPADDSB}, {"vpaddsw", VPADDSW}, {"vpaddusb", VPADDUSB}, {"vpaddusw", VPADDUSW}, {"vpaddw", VPADDW},
	{"vpalignr", VPALIGNR}, {"vpand", VPAND}, {"vpandd", VPANDD}, {"vpandn", VPANDN}, {"vpandnd", VPANDND},
	{"vpandnq", VPANDNQ}, {"vpandq", VPANDQ}, {"vpavgb", VPAVGB}, {"vpavgw", VPAVGW}, {"vpblendd", VPBLENDD},
	{"vpblendmb", VPBLENDMB}, {"vpblendmd", VPBLENDMD}, {"vpblendmq", VPBLENDMQ}, {"vpblendmw", VPBLENDMW}, {"vpblendvb", VPBLENDVB},
	{"vpblendw", VPBLENDW}, {"vpbroadcastb", VPBROADCASTB}, {"vpbroadcastd", VPBROADCASTD}, {"vpbroadcastmb2q", VPBROADCASTMB2Q}, {"vpbroadcastmw2d", VPBROADCASTMW2D},
	{"vpbroadcastq", VPBROADCASTQ}, {"vpbroadcastw", VPBROADCASTW}, {"vpclmulhqhqdq", VPCLMULHQHQDQ}, {"vpclmulhqlqdq", VPCLMULHQLQDQ}, {"vpclmullqhqdq", VPCLMULLQHQDQ},
	{"vpclmullqlqdq", VPCLMULLQLQDQ}, {"vpclmulqdq", VPCLMULQDQ}, {"vpcmov", VPCMOV}, {"vpcmpb", VPCMPB}, {"vpcmpd", VPCMPD},
	{"vpcmpeqb", VPCMPEQB}, {"vpcmpeqd", VPCMPEQD}, {"vpcmpeqq", VPCMPEQQ}, {"vpcmpequb", VPCMPEQUB}, {"vpcmpequd", VPCMPEQUD},
	{"vpcmpequq", VPCMPEQUQ}, {"vpcmpequw", VPCMPEQUW}, {"vpcmpeqw", VPCMPEQW}, {"vpcmpestri", VPCMPESTRI}, {"vpcmpestrm", VPCMPESTRM},
	{"vpcmpgtb", VPCMPGTB}, {"vpcmpgtd", VPCMPGTD}, {"vpcmpgtq", VPCMPGTQ}, {"vpcmpgtw", VPCMPGTW}, {"vpcmpistri", VPCMPISTRI},
	{"vpcmpistrm", VPCMPISTRM}, {"vpcmpleb", VPCMPLEB}, {"vpcmpled", VPCMPLED}, {"vpcmpleq", VPCMPLEQ}, {"vpcmpleub", VPCMPLEUB},
	{"vpcmpleud", VPCMPLEUD}, {"vpcmpleuq", VPCMPLEUQ}, {"vpcmpleuw", VPCMPLEUW}, {"vpcmplew", VPCMPLEW}, {"vpcmpltb", VPCMPLTB},
	{"vpcmpltd", VPCMPLTD}, {"vpcmpltq", VPCMPLTQ}, {"vpcmpltub", VPCMPLTUB}, {"vpcmpltud", VPCMPLTUD}, {"vpcmpltuq", VPCMPLTUQ},
	{"vpcmpltuw", VPCMPLTUW}, {"vpcmpltw", VPCMPLTW}, {"vpcmpneqb", VPCMPNEQB}, {"vpcmpneqd", VPCMPNEQD}, {"vpcmpneqq", VPCMPNEQQ},
	{"vpcmpnequb", VPCMPNEQUB}, {"vpcmpnequd", VPCMPNEQUD}, {"vpcmpnequq", VPCMPNEQUQ}, {"vpcmpnequw", VPCMPNEQUW}, {"vpcmpneqw", VPCMPNEQW},
	{"vpcmpnleb", VPCMPNLEB}, {"vpcmpnled", VPCMPNLED}, {"vpcmpnleq", VPCMPNLEQ}, {"vpcmpnleub", VPCMPNLEUB}, {"vpcmpnleud", VPCMPNLEUD},
	{"vpcmpnleuq", VPCMPNLEUQ}, {"vpcmpnleuw", VPCMPNLEUW}, {"vpcmpnlew", VPCMPNLEW}, {"vpcmpnltb", VPCMPNLTB}, {"vpcmpnltd", VPCMPNLTD},
	{"vpcmpnltq", VPCMPNLTQ}, {"vpcmpnltub", VPCMPNLTUB}, {"vpcmpnltud", VPCMPNLTUD}, {"vpcmpnltuq", VPCMPNLTUQ}, {"vpcmpnltuw", VPCMPNLTUW},
	{"vpcmpnltw", VPCMPNLTW}, {"vpcmpq", VPCMPQ}, {"vpcmpub", VPCMPUB}, {"vpcmpud", VPCMPUD}, {"vpcmpuq", VPCMPUQ},
	{"vpcmpuw", VPCMPUW}, {"vpcmpw", VPCMPW}, {"vpcomb", VPCOMB}, {"vpcomd", VPCOMD}, {"vpcomeqb", VPCOMEQB},
	{"vpcomeqd", VPCOMEQD}, {"vpcomeqq", VPCOMEQQ}, {"vpcomequb", VPCOMEQUB}, {"vpcomequd", VPCOMEQUD}, {"vpcomequq", VPCOMEQUQ},
	{"vpcomequw", VPCOMEQUW}, {"vpcomeqw", VPCOMEQW}, {"vpcomfalseb", VPCOMFALSEB}, {"vpcomfalsed", VPCOMFALSED}, {"vpcomfalseq", VPCOMFALSEQ},
	{"vpcomfalseub", VPCOMFALSEUB}, {"vpcomfalseud", VPCOMFALSEUD}, {"vpcomfalseuq", VPCOMFALSEUQ}, {"vpcomfalseuw", VPCOMFALSEUW}, {"vpcomfalsew", VPCOMFALSEW},
	{"vpcomgeb", VPCOMGEB}, {"vpcomged", VPCOMGED}, {"vpcomgeq", VPCOMGEQ}, {"vpcomgeub", VPCOMGEUB}, {"vpcomgeud", VPCOMGEUD},
	{"vpcomgeuq", VPCOMGEUQ}, {"vpcomgeuw", VPCOMGEUW}, {"vpcomgew", VPCOMGEW}, {"vpcomgtb", VPCOMGTB}, {"vpcomgtd", VPCOMGTD},
	{"vpcomgtq", VPCOMGTQ}, {"vpcomgtub", VPCOMGTUB}, {"vpcomgtud", VPCOMGTUD}, {"vpcomgtuq", VPCOMGTUQ}, {"vpcomgtuw", VPCOMGTUW},
	{"vpcomgtw", VPCOMGTW}, {"vpcomleb", VPCOMLEB}, {"vpcomled", VPCOMLED}, {"vpcomleq", VPCOMLEQ}, {"vpcomleub", VPCOMLEUB},
	{"vpcomleud", VPCOMLEUD}, {"vpcomleuq", VPCOMLEUQ}, {"vpcomleuw", VPCOMLEUW}, {"vpcomlew", VPCOMLEW}, {"vpcomltb", VPCOMLTB},
	{"vpcomltd", VPCOMLTD}, {"vpcomltq", VPCOMLTQ}, {"vpcomltub", VPCOMLTUB}, {"vpcomltud", VPCOMLTUD}, {"vpcomltuq", VPCOMLTUQ},
	{"vpcomltuw", VPCOMLTUW}, {"vpcomltw", VPCOMLTW}, {"vpcomneqb", VPCOMNEQB}, {"vpcomneqd", VPCOMNEQD}, {"vpcomneqq", VPCOMNEQQ},
	{"vpcomnequb", VPCOMNEQUB}, {"vpcomnequd", VPCOMNEQUD}, {"vpcomnequq", VPCOMNEQUQ}, {"vpcomnequw", VPCOMNEQUW}, {"vpcomneqw", VPCOMNEQW},
	{"vpcompressb", VPCOMPRESSB}, {"vpcompressd", VPCOMPRESSD}, {"vpcompressq", VPCOMPRESSQ}, {"vpcompressw", VPCOMPRESSW}, {"vpcomq", VPCOMQ},
	{"vpcomtrueb", VPCOMTRUEB}, {"vpcomtrued", VPCOMTRUED}, {"vpcomtrueq", VPCOMTRUEQ}, {"vpcomtrueub", VPCOMTRUEUB}, {"vpcomtrueud", VPCOMTRUEUD},
	{"vpcomtrueuq", VPCOMTRUEUQ}, {"vpcomtrueuw", VPCOMTRUEUW}, {"vpcomtruew", VPCOMTRUEW}, {"vpcomub", VPCOMUB}, {"vpcomud", VPCOMUD},
	{"vpcomuq", VPCOMUQ}, {"vpcomuw", VPCOMUW}, {"vpcomw", VPCOMW}, {"vpconflictd", VPCONFLICTD}, {"vpconflictq", VPCONFLICTQ},
	{"vpdpbssd", VPDPBSSD}, {"vpdpbssds", VPDPBSSDS}, {"vpdpbsud", VPDPBSUD}, {"vpdpbsuds", VPDPBSUDS}, {"vpdpbusd", VPDPBUSD},
	{"vpdpbusds", VPDPBUSDS}, {"vpdpbuud", VPDPBUUD}, {"vpdpbuuds", VPDPBUUDS}, {"vpdpwssd", VPDPWSSD}, {"vpdpwssds", VPDPWSSDS},
	{"vperm2f128", VPERM2F128}, {"vperm2i128", VPERM2I128}, {"vpermb", VPERMB}, {"vpermd", VPERMD}, {"vpermi2b", VPERMI2B},
	{"vpermi2d", VPERMI2D}, {"vpermi2pd", VPERMI2PD}, {"vpermi2ps", VPERMI2PS}, {"vpermi2q", VPERMI2Q}, {"vpermi2w", VPERMI2W},
	{"vpermilpd", VPERMILPD}, {"vpermilps", VPERMILPS}, {"vpermpd", VPERMPD}, {"vpermps", VPERMPS}, {"vpermq", VPERMQ},
	{"vpermt2b", VPERMT2B}, {"vpermt2d", VPERMT2D}, {"vpermt2pd", VPERMT2PD}, {"vpermt2ps", VPERMT2PS}, {"vpermt2q", VPERMT2Q},
	{"vpermt2w", VPERMT2W}, {"vpermw", VPERMW}, {"vpexpandb", VPEXPANDB}, {"vpexpandd", VPEXPANDD}, {"vpexpandq", VPEXPANDQ},
	{"vpexpandw", VPEXPANDW}, {"vpextrb", VPEXTRB}, {"vpextrd", VPEXTRD}, {"vpextrq", VPEXTRQ}, {"vpextrw", VPEXTRW},
	{"vpgatherdd", VPGATHERDD}, {"vpgatherdq", VPGATHERDQ}, {"vpgatherqd", VPGATHERQD}, {"vpgatherqq", VPGATHERQQ}, {"vphaddbd", VPHADDBD},
	{"vphaddbq", VPHADDBQ}, {"vphaddbw", VPHADDBW}, {"vphaddd", VPHADDD}, {"vphadddq", VPHADDDQ}, {"vphaddsw", VPHADDSW},
	{"vphaddubd", VPHADDUBD}, {"vphaddubq", VPHADDUBQ}, {"vphaddubw", VPHADDUBW}, {"vphaddudq", VPHADDUDQ}, {"vphadduwd", VPHADDUWD},
	{"vphadduwq", VPHADDUWQ}, {"vphaddw", VPHADDW}, {"vphaddwd", VPHADDWD}, {"vphaddwq", VPHADDWQ}, {"vphminposuw", VPHMINPOSUW},
	{"vphsubbw", VPHSUBBW}, {"vphsubd", VPHSUBD}, {"vphsubdq", VPHSUBDQ}, {"vphsubsw", VPHSUBSW}, {"vphsubw", VPHSUBW},
	{"vphsubwd", VPHSUBWD}, {"vpinsrb", VPINSRB}, {"vpinsrd", VPINSRD}, {"vpinsrq", VPINSRQ}, {"vpinsrw", VPINSRW},
	{"vplzcntd", VPLZCNTD}, {"vplzcntq", VPLZCNTQ}, {"vpmacsdd", VPMACSDD}, {"vpmacsdqh", VPMACSDQH}, {"vpmacsdql", VPMACSDQL},
	{"vpmacssdd", VPMACSSDD}, {"vpmacssdqh", VPMACSSDQH}, {"vpmacssdql", VPMACSSDQL}, {"vpmacsswd", VPMACSSWD}, {"vpmacssww", VPMACSSWW},
	{"vpmacswd", VPMACSWD}, {"vpmacsww", VPMACSWW}, {"vpmadcsswd", VPMADCSSWD}, {"vpmadcswd", VPMADCSWD}, {"vpmadd52huq", VPMADD52HUQ},
	{"vpmadd52luq", VPMADD52LUQ}, {"vpmaddubsw", VPMADDUBSW}, {"vpmaddwd", VPMADDWD}, {"vpmaskmovd", VPMASKMOVD}, {"vpmaskmovq", VPMASKMOVQ},
	{"vpmaxsb", VPMAXSB}, {"vpmaxsd", VPMAXSD}, {"vpmaxsq", VPMAXSQ}, {"vpmaxsw", VPMAXSW}, {"vpmaxub", VPMAXUB},
	{"vpmaxud", VPMAXUD}, {"vpmaxuq", VPMAXUQ}, {"vpmaxuw", VPMAXUW}, {"vpminsb", VPMINSB}, {"vpminsd", VPMINSD},
	{"vpminsq", VPMINSQ}, {"vpminsw", VPMINSW}, {"vpminub", VPMINUB}, {"vpminud", VPMINUD}, {"vpminuq", VPMINUQ},
	{"vpminuw", VPMINUW}, {"vpmovb2m", VPMOVB2M}, {"vpmovd2m", VPMOVD2M}, {"vpmovdb", VPMOVDB}, {"vpmovdw", VPMOVDW},
	{"vpmovm2b", VPMOVM2B}, {"vpmovm2d", VPMOVM2D}, {"vpmovm2q", VPMOVM2Q}, {"vpmovm2w", VPMOVM2W}, {"vpmovmskb", VPMOVMSKB},
	{"vpmovq2m", VPMOVQ2M}, {"vpmovqb", VPMOVQB}, {"vpmovqd", VPMOVQD}, {"vpmovqw", VPMOVQW}, {"vpmovsdb", VPMOVSDB},
	{"vpmovsdw", VPMOVSDW}, {"vpmovsqb", VPMOVSQB}, {"vpmovsqd", VPMOVSQD}, {"vpmovsqw", VPMOVSQW}, {"vpmovswb", VPMOVSWB},
	{"vpmovsxbd", VPMOVSXBD}, {"vpmovsxbq", VPMOVSXBQ}, {"vpmovsxbw", VPMOVSXBW}, {"vpmovsxdq", VPMOVSXDQ}, {"vpmovsxwd", VPMOVSXWD},
	{"vpmovsxwq", VPMOVSXWQ}, {"vpmovusdb", VPMOVUSDB}, {"vpmovusdw", VPMOVUSDW}, {"vpmovusqb", VPMOVUSQB}, {"vpmovusqd", VPMOVUSQD},
	{"vpmovusqw", VPMOVUSQW}, {"vpmovuswb", VPMOVUSWB}, {"vpmovw2m", VPMOVW2M}, {"vpmovwb", VPMOVWB}, {"vpmovzxbd", VPMOVZXBD},
	{"vpmovzxbq", VPMOVZXBQ}, {"vpmovzxbw", VPMOVZXBW}, {"vpmovzxdq", VPMOVZXDQ}, {"vpmovzxwd", VPMOVZXWD}, {"vpmovzxwq", VPMOVZXWQ},
	{"vpmuldq", VPMULDQ}, {"vpmulhrsw", VPMULHRSW}, {"vpmulhuw", VPMULHUW}, {"vpmulhw", VPMULHW}, {"vpmulld", VPMULLD},
	{"vpmullq", VPMULLQ}, {"vpmullw", VPMULLW}, {"vpmultishiftqb", VPMULTISHIFTQB}, {"vpmuludq", VPMULUDQ}, {"vpopcntb", VPOPCNTB},
	{"vpopcntd", VPOPCNTD}, {"vpopcntq", VPOPCNTQ}, {"vpopcntw", VPOPCNTW}, {"vpor", VPOR}, {"vpord", VPORD},
	{"vporq", VPORQ}, {"vpperm", VPPERM}, {"vprold", VPROLD}, {"vprolq", VPROLQ}, {"vprolvd", VPROLVD},
	{"vprolvq", VPROLVQ}, {"vprord", VPRORD}, {"vprorq", VPRORQ}, {"vprorvd", VPRORVD}, {"vprorvq", VPRORVQ},
	{"vprotb", VPROTB}, {"vprotd", VPROTD}, {"vprotq", VPROTQ}, {"vprotw", VPROTW}, {"vpsadbw", VPSADBW},
	{"vpscatterdd", VPSCATTERDD}, {"vpscatterdq", VPSCATTERDQ}, {"vpscatterqd", VPSCATTERQD}, {"vpscatterqq", VPSCATTERQQ}, {"vpshab", VPSHAB},
	{"vpshad", VPSHAD}, {"vpshaq", VPSHAQ}, {"vpshaw", VPSHAW}, {"vpshlb", VPSHLB}, {"vpshld", VPSHLD},
	{"vpshldd", VPSHLDD}, {"vpshldq", VPSHLDQ}, {"vpshldvd", VPSHLDVD}, {"vpshldvq", VPSHLDVQ}, {"vpshldvw", VPSHLDVW},
	{"vpshldw", VPSHLDW}, {"vpshlq", VPSHLQ}, {"vpshlw", VPSHLW}, {"vpshrdd", VPSHRDD}, {"vpshrdq", VPSHRDQ},
	{"vpshrdvd", VPSHRDVD}, {"vpshrdvq", VPSHRDVQ}, {"vpshrdvw", VPSHRDVW}, {"vpshrdw", VPSHRDW}, {"vpshufb", VPSHUFB},
	{"vpshufbitqmb", VPSHUFBITQMB}, {"vpshufd", VPSHUFD}, {"vpshufhw", VPSHUFHW}, {"vpshuflw", VPSHUFLW}, {"vpsignb", VPSIGNB},
	{"vpsignd", VPSIGND}, {"vpsignw", VPSIGNW}, {"vpslld", VPSLLD}, {"vpslldq", VPSLLDQ}, {"vpsllq", VPSLLQ},
	{"vpsllvd", VPSLLVD}, {"vpsllvq", VPSLLVQ}, {"vpsllvw", VPSLLVW}, {"vpsllw", VPSLLW}, {"vpsrad", VPSRAD},
	{"vpsraq", VPSRAQ}, {"vpsravd", VPSRAVD}, {"vpsravq", VPSRAVQ}, {"vpsravw", VPSRAVW}, {"vpsraw", VPSRAW},
	{"vpsrld", VPSRLD}, {"vpsrldq", VPSRLDQ}, {"vpsrlq", VPSRLQ}, {"vpsrlvd", VPSRLVD}, {"vpsrlvq", VPSRLVQ},
	{"vpsrlvw", VPSRLVW}, {"vpsrlw", VPSRLW}, {"vpsubb", VPSUBB}, {"vpsubd", VPSUBD}, {"vpsubq", VPSUBQ},
	{"vpsubsb", VPSUBSB}, {"vpsubsw", VPSUBSW}, {"vpsubusb", VPSUBUSB}, {"vpsubusw", VPSUBUSW}, {"vpsubw", VPSUBW},
	{"vpternlogd", VPTERNLOGD}, {"vpternlogq", VPTERNLOGQ}, {"vptest", VPTEST}, {"vptestmb", VPTESTMB}, {"vptestmd", VPTESTMD},
	{"vptestmq", VPTESTMQ}, {"vptestmw", VPTESTMW}, {"vptestnmb", VPTESTNMB}, {"vptestnmd", VPTESTNMD}, {"vptestnmq", VPTESTNMQ},
	{"vptestnmw", VPTESTNMW}, {"vpunpckhbw", VPUNPCKHBW}, {"vpunpckhdq", VPUNPCKHDQ}, {"vpunpckhqdq", VPUNPCKHQDQ}, {"vpunpckhwd", VPUNPCKHWD},
	{"vpunpcklbw", VPUNPCKLBW}, {"vpunpckldq", VPUNPCKLDQ}, {"vpunpcklqdq", VPUNPCKLQDQ}, {"vpunpcklwd", VPUNPCKLWD}, {"vpxor", VPXOR},
	{"vpxord", VPXORD}, {"vpxorq", VPXORQ}, {"vrangepd", VRANGEPD}, {"vrangeps", VRANGEPS}, {"vrangesd", VRANGESD},
	{"vrangess", VRANGESS}, {"vrcp14pd", VRCP14PD}, {"vrcp14ps", VRCP14PS}, {"vrcp14sd", VRCP14SD}, {"vrcp14ss", VRCP14SS},
	{"vrcp28pd", VRCP28PD}, {"vrcp28ps", VRCP28PS}, {"vrcp28sd", VRCP28SD}, {"vrcp28ss", VRCP28SS}, {"vrcpph", VRCPPH},
	{"vrcpps", VRCPPS}, {"vrcpsh", VRCPSH}, {"vrcpss", VRCPSS}, {"vreducepd", VREDUCEPD}, {"vreduceph", VREDUCEPH},
	{"vreduceps", VREDUCEPS}, {"vreducesd", VREDUCESD}, {"vreducesh", VREDUCESH}, {"vreducess", VREDUCESS}, {"vrndscalepd", VRNDSCALEPD},
	{"vrndscaleph", VRNDSCALEPH}, {"vrndscaleps", VRNDSCALEPS}, {"vrndscalesd", VRNDSCALESD}, {"vrndscalesh", VRNDSCALESH}, {"vrndscaless", VRNDSCALESS},
	{"vroundpd", VROUNDPD}, {"vroundps", VROUNDPS}, {"vroundsd", VROUNDSD}, {"vroundss", VROUNDSS}, {"vrsqrt14pd", VRSQRT14PD},
	{"vrsqrt14ps", VRSQRT14PS}, {"vrsqrt14sd", VRSQRT14SD}, {"vrsqrt14ss", VRSQRT14SS}, {"vrsqrt28pd", VRSQRT28PD}, {"vrsqrt28ps", VRSQRT28PS},
	{"vrsqrt28sd", VRSQRT28SD}, {"vrsqrt28ss", VRSQRT28SS}, {"vrsqrtph", VRSQRTPH}, {"vrsqrtps", VRSQRTPS}, {"vrsqrtsh", VRSQRTSH},
	{"vrsqrtss", VRSQRTSS}, {"vscalefpd", VSCALEFPD}, {"vscalefph", VSCALEFPH}, {"vscalefps", VSCALEFPS}, {"vscalefsd", VSCALEFSD},
	{"vscalefsh", VSCALEFSH}, {"vscalefss", VSCALEFSS}, {"vscatterdpd", VSCATTERDPD}, {"vscatterdps", VSCATTERDPS}, {"vscatterpf0dpd", VSCATTERPF0DPD},
	{"vscatterpf0dps", VSCATTERPF0DPS}, {"vscatterpf0qpd", VSCATTERPF0QPD}, {"vscatterpf0qps", VSCATTERPF0QPS}, {"vscatterpf1dpd", VSCATTERPF1DPD}, {"vscatterpf1dps", VSCATTERPF1DPS},
	{"vscatterpf1qpd", VSCATTERPF1QPD}, {"vscatterpf1qps", VSCATTERPF1QPS}, {"vscatterqpd", VSCATTERQPD}, {"vscatterqps", VSCATTERQPS}, {"vshuff32x4", VSHUFF32X4},
	{"vshuff64x2", VSHUFF64X2}, {"vshufi32x4", VSHUFI32X4}, {"vshufi64x2", VSHUFI64X2}, {"vshufpd", VSHUFPD}, {"vshufps", VSHUFPS},
	{"vsqrtpd", VSQRTPD}, {"vsqrtph", VSQRTPH}, {"vsqrtps", VSQRTPS}, {"vsqrtsd", VSQRTSD}, {"vsqrtsh", VSQRTSH},
	{"vsqrtss", VSQRTSS}, {"vstmxcsr", VSTMXCSR}, {"vsubpd", VSUBPD}, {"vsubph", VSUBPH}, {"vsubps", VSUBPS},
	{"vsubsd", VSUBSD}, {"vsubsh", VSUBSH}, {"vsubss", VSUBSS}, {"vtestpd", VTESTPD}, {"vtestps", VTESTPS},
	{"vucomisd", VUCOMISD}, {"vucomish", VUCOMISH}, {"vucomiss", VUCOMISS}, {"vunpckhpd", VUNPCKHPD}, {"vunpckhps", VUNPCKHPS},
	{"vunpcklpd", VUNPCKLPD}, {"vunpcklps", VUNPCKLPS}, {"vxorpd", VXORPD}, {"vxorps", VXORPS}, {"vzeroall", VZEROALL},
	{"vzeroupper", VZEROUPPER}, {"wait", FWAIT}, {"wbinvd", WBINVD}, {"wbnoinvd", WBNOINVD}, {"wrfsbase", WRFSBASE},
	{"wrgsbase", WRGSBASE}, {"wrmsr", WRMSR}, {"wrmsrlist", WRMSRLIST}, {"wrmsrns", WRMSRNS}, {"wrpkru", WRPKRU},
	{"wrssd", WRSSD}, {"wrssq", WRSSQ}, {"wrussd", WRUSSD}, {"wrussq", WRUSSQ}, {"xabort", XABORT},
	{"xadd", XADD}, {"xbegin", XBEGIN}, {"xchg", XCHG}, {"xcryptcbc", XCRYPTCBC}, {"xcryptcfb", XCRYPTCFB},
	{"xcryptctr", XCRYPTCTR}, {"xcryptecb", XCRYPTECB}, {"xcryptofb", XCRYPTOFB}, {"xend", XEND}, {"xgetbv", XGETBV},
	{"xlat", XLAT}, {"xor", XOR}, {"xorpd", XORPD}, {"xorps", XORPS}, {"xresldtrk", XRESLDTRK},
	{"xrstor", XRSTOR}, {"xrstor64", XRSTOR64}, {"xrstorq", XRSTOR64}, {"xrstors", XRSTORS}, {"xrstors64", XRSTORS64},
	{"xsave", XSAVE}, {"xsave64", XSAVE64}, {"xsavec", XSAVEC}, {"xsavec64", XSAVEC64}, {"xsaveopt", XSAVEOPT},
	{"xsaveopt64", XSAVEOPT64}, {"xsaveoptq", XSAVEOPT64}, {"xsaveq", XSAVE64}, {"xsaves", XSAVES}, {"xsaves64", XSAVES64},
	{"xsetbv", XSETBV}, {"xsha1", XSHA1}, {"xsha256", XSHA256}, {"xstore", XSTORE}, {"xstorerng", XSTORE},
	{"xsusldtrk", XSUSLDTRK}, {"xtest", XTEST},
}

var signatures = [...]signature{
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}, {inImmediate, wOp}}, 4, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, wOp}}, 4, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32|isImm64)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOpcode, wOp}, {inImmediate, w64}}, 4, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isSegment)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isSegment)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isSegment)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isSegment)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w16}}, 0, 1, 4, 4},
	{(isSegment)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wControl}}, 1, 0, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wControl}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wDebug}}, 1, 0, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wDebug}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inOffset, wAny}}, 4, 1, 4, 4},
	{(isMem)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{inOffset, wAny}, {implied, wOp}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w8}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w16}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isAcc)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inImmediate, wOp}}, 4, 4, 4, 1},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRegAndRM, wOp}}, 0, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, wOp}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isOne|isImm8)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRegAndRM, wOp}, {inImmediate, w8}}, 0, 0, 4, 1},
	{(isAcc|isGPR)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRegAndRM, wOp}, {inImmediate, wOp}}, 0, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}}, 4, 0, 4, 4},
	{(isAcc)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inRM, wOp}}, 4, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {implied, wAny}}, 4, 0, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inImmediate, w8}}, 4, 0, 4, 1},
	{(isAcc|isGPR|isMem)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wOp}, {impliedCX, w8}}, 4, 0, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{inRM, wOp}, {inReg, wOp}, {impliedCX, w8}}, 1, 0, 4, 4},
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
	{(isOne|isImm8|isImm32)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, wOp}}, 4, 4, 4, 0},
	{(isSegment)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedFS, wAny}}, 4, 4, 4, 4},
	{(isSegment)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedGS, wAny}}, 4, 4, 4, 4},
	{isNone<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w16}, {inImmediate, w8}}, 4, 4, 4, 1},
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
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDI, wAny}}, 4, 4, 4, 4},
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedSI, wAny}}, 4, 4, 4, 4},
	{(isMem)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDI, wAny}, {impliedDX, w16}}, 4, 4, 4, 4},
	{(isGPR)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDX, w16}, {impliedSI, wAny}}, 4, 4, 4, 4},
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedTable, wAny}}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}}, 4, 4, 4, 0},
	{(isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDX, w16}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isOne|isImm8|isImm32)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {inImmediate, w8}}, 4, 4, 4, 1},
	{(isAcc)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wOp}, {impliedDX, w16}}, 4, 4, 4, 4},
	{(isOne|isImm8|isImm32)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{inImmediate, w8}, {implied, wOp}}, 4, 4, 4, 0},
	{(isGPR)<<0 | (isAcc)<<16 | isNone<<32 | isNone<<48, [4]slot{{impliedDX, w16}, {implied, wOp}}, 4, 4, 4, 4},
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
	{(isXMM|isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isYMM)<<0 | (isYMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isYMM|isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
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
	{(isMMX|isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMMX)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isMMX|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isMMX)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wLong}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isMMX)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isMMX|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isXMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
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
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inVEX, wMask}, {inRM, wMask}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wMask}}, 1, 0, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, w32}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w32}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w64}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wMask}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isYMM)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wMask}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wZMM}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wZMM}}, 0, 1, 4, 4},
	{(isSpecial|isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wZMM}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wLong}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wLong}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isSpecial)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isXMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isXMM|isMem)<<0 | (isSpecial)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wZMM}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isYMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isYMM|isMem)<<0 | (isSpecial)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wZMM}, {inImmediate, w8}}, 1, 0, 4, 2},
	{(isSpecial)<<0 | (isXMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w32}}, 0, 1, 4, 4},
	{(isYMM)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w32}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, w32}}, 0, 1, 4, 4},
	{(isYMM)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, w64}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, w64}}, 0, 1, 4, 4},
	{(isXMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexX}}, 0, 1, 4, 4},
	{(isYMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexY}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wIndexZ}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexX}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexY}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexZ}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isYMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexX}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wIndexY}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexX}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexY}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexY}}, 0, 1, 4, 4},
	{(isYMM)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wIndexZ}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexY}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexZ}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexZ}}, 4, 0, 4, 4},
	{(isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wIndexY}}, 4, 0, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial|isMem)<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wZMM}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wZMM}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isSpecial)<<0 | (isSpecial|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wZMM}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isSpecial)<<0 | (isXMM)<<16 | (isXMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isYMM)<<16 | (isYMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inVEX, wAny}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial|isMem)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inVEX, wZMM}, {inRM, wZMM}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isXMM|isMem)<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isXMM)<<0 | (isXMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 4, 1, 0, 2},
	{(isYMM)<<0 | (isYMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 4, 1, 0, 2},
	{(isSpecial)<<0 | (isSpecial|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wZMM}, {inRM, wZMM}, {inImmediate, w8}}, 4, 1, 0, 2},
	{(isSpecial)<<0 | (isXMM)<<16 | (isXMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wMask}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isSpecial)<<0 | (isYMM)<<16 | (isYMM|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wMask}, {inVEX, wAny}, {inRM, wAny}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial|isMem)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wMask}, {inVEX, wZMM}, {inRM, wZMM}, {inImmediate, w8}}, 0, 2, 1, 3},
	{(isSpecial)<<0 | (isYMM|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isXMM|isMem)<<0 | (isYMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isYMM|isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isXMM|isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wZMM}}, 1, 0, 4, 4},
	{(isYMM)<<0 | (isSpecial|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wZMM}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isMem)<<32 | isNone<<48, [4]slot{{inReg, wZMM}, {inVEX, wZMM}, {inRM, wAny}}, 0, 2, 1, 4},
	{(isSpecial)<<0 | (isXMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isSpecial)<<0 | (isYMM|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wAny}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isSpecial)<<0 | (isSpecial|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wMask}, {inRM, wZMM}, {inImmediate, w8}}, 0, 1, 4, 2},
	{(isXMM)<<0 | (isSpecial|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wZMM}}, 0, 1, 4, 4},
	{(isAcc|isGPR|isMem)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w16}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w64}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, w32}}, 1, 0, 4, 4},
	{(isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, w64}}, 1, 0, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{implied, w64}, {impliedCX, wLong}, {impliedDX, wLong}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{implied, w32}, {impliedCX, wLong}, {impliedDX, wLong}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, wLong}, {impliedCX, wLong}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{implied, wLong}, {impliedCX, wLong}, {impliedBX, wLong}}, 4, 4, 4, 4},
	{(isAcc|isGPR)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wLong}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isGPR)<<16 | (isAcc)<<32 | isNone<<48, [4]slot{{inRM, w32}, {impliedDX, w32}, {implied, w32}}, 4, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w32}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isAcc|isGPR)<<16 | (isAcc|isGPR)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wOp}, {inVEX, wOp}}, 1, 0, 2, 4},
	{(isAcc|isGPR|isMem)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, w64}, {inReg, w64}}, 1, 0, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w64}, {inRM, w64}}, 0, 1, 4, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, w32}, {inRM, w32}}, 0, 1, 4, 4},
	{(isSpecial)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wTile}}, 0, 4, 4, 4},
	{(isSpecial)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wTile}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isSpecial)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wTile}}, 1, 0, 4, 4},
	{(isSpecial)<<0 | (isSpecial)<<16 | (isSpecial)<<32 | isNone<<48, [4]slot{{inReg, wTile}, {inRM, wTile}, {inVEX, wTile}}, 0, 1, 2, 4},
	{(isXMM)<<0 | (isOne|isImm8|isImm32)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inImmediate, w8}, {inImmediate, w8}}, 4, 0, 4, 2},
	{(isXMM)<<0 | (isXMM)<<16 | (isOne|isImm8|isImm32)<<32 | (isOne|isImm8|isImm32)<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inImmediate, w8}, {inImmediate, w8}}, 0, 1, 4, 3},
	{(isAcc)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, w64}}, 4, 4, 4, 4},
	{(isAcc)<<0 | isNone<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, w32}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, w64}, {impliedCX, w32}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | isNone<<32 | isNone<<48, [4]slot{{implied, w32}, {impliedCX, w32}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{implied, w64}, {impliedCX, w32}, {impliedDX, w32}}, 4, 4, 4, 4},
	{(isAcc)<<0 | (isGPR)<<16 | (isGPR)<<32 | isNone<<48, [4]slot{{implied, w32}, {impliedCX, w32}, {impliedDX, w32}}, 4, 4, 4, 4},
	{(isXMM)<<0 | (isXMM)<<16 | (isXMM)<<32 | (isXMM|isMem)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inImmediate, wAny}, {inRM, wAny}}, 0, 3, 1, 2},
	{(isYMM)<<0 | (isYMM)<<16 | (isYMM)<<32 | (isYMM|isMem)<<48, [4]slot{{inReg, wAny}, {inVEX, wAny}, {inImmediate, wAny}, {inRM, wAny}}, 0, 3, 1, 2},
	{(isXMM)<<0 | (isXMM|isMem)<<16 | (isXMM)<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}, {inVEX, wAny}}, 0, 1, 2, 4},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inReg, wOp}, {inRM, wOp}, {inImmediate, w32}}, 0, 1, 4, 2},
	{(isAcc|isGPR)<<0 | (isAcc|isGPR|isMem)<<16 | (isOne|isImm8|isImm32)<<32 | isNone<<48, [4]slot{{inVEX, wOp}, {inRM, w32}, {inImmediate, w32}}, 4, 1, 0, 2},
}
