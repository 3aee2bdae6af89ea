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
	{16, 14, 14, 0x0, 1, 0xbe, 0x0, sized | unsuffixed, 1, 0, stated | assumed}, {17, 14, 14, 0x0, 1, 0xbf, 0x0, sized | unsuffixed, 2, 0, stated}, {18, 8, 8, 0x0, 0, 0x63, 0x0, sized | unsuffixed, 4, 0, stated}, // movsx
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
	{0, 15, 15, 0x0, 0, 0x85, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x85, 0x0, sized, operationSize, 0, 0}, {21, 15, 15, 0x0, 0, 0xa9, 0x0, sized, 0, 0, 0}, {3, 15, 15, 0x0, 0, 0xf7, 0x0, sized, operationSize, 0, 0}, // test
	{1, 14, 14, 0x0, 1, 0xaf, 0x0, sized, operationSize, 0, 0}, {22, 14, 14, 0x0, 0, 0x6b, 0x0, sized, operationSize, 0, 0}, {23, 14, 14, 0x0, 0, 0x69, 0x0, sized, operationSize, 0, 0}, {24, 14, 14, 0x0, 0, 0x6b, 0x0, sized, 0, 0, 0}, {25, 14, 14, 0x0, 0, 0x69, 0x0, sized, 0, 0, 0}, {26, 15, 15, 0x0, 0, 0xf7, 0x5, sized, operationSize, 0, 0}, // imul
	{26, 15, 15, 0x0, 0, 0xff, 0x0, sized, operationSize, 0, 0},                                                              // inc
	{26, 15, 15, 0x0, 0, 0xff, 0x1, sized, operationSize, 0, 0},                                                              // dec
	{26, 15, 15, 0x0, 0, 0xf7, 0x2, sized, operationSize, 0, 0},                                                              // not
	{26, 15, 15, 0x0, 0, 0xf7, 0x3, sized, operationSize, 0, 0},                                                              // neg
	{26, 15, 15, 0x0, 0, 0xf7, 0x4, sized, operationSize, 0, 0},                                                              // mul
	{26, 15, 15, 0x0, 0, 0xf7, 0x6, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xf7, 0x6, sized, operationSize, 0, 0}, // div
	{26, 15, 15, 0x0, 0, 0xf7, 0x7, sized, operationSize, 0, 0}, {27, 15, 15, 0x0, 0, 0xf7, 0x7, sized, operationSize, 0, 0}, // idiv
	{28, 15, 15, 0x0, 0, 0xd1, 0x0, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x0, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x0, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x0, sized, operationSize, 0, 0}, // rol
	{28, 15, 15, 0x0, 0, 0xd1, 0x1, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x1, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x1, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x1, sized, operationSize, 0, 0}, // ror
	{28, 15, 15, 0x0, 0, 0xd1, 0x2, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x2, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x2, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x2, sized, operationSize, 0, 0}, // rcl
	{28, 15, 15, 0x0, 0, 0xd1, 0x3, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x3, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x3, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x3, sized, operationSize, 0, 0}, // rcr
	{28, 15, 15, 0x0, 0, 0xd1, 0x4, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x4, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x4, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x4, sized, operationSize, 0, 0}, // shl
	{28, 15, 15, 0x0, 0, 0xd1, 0x5, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x5, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x5, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x5, sized, operationSize, 0, 0}, // shr
	{28, 15, 15, 0x0, 0, 0xd1, 0x7, sized, operationSize, 0, 0}, {29, 15, 15, 0x0, 0, 0xc1, 0x7, sized, operationSize, 0, 0}, {30, 15, 15, 0x0, 0, 0xd3, 0x7, sized, operationSize, 0, 0}, {26, 15, 15, 0x0, 0, 0xd1, 0x7, sized, operationSize, 0, 0}, // sar
	{31, 14, 14, 0x0, 1, 0xa4, 0x0, sized, operationSize, 0, 0}, {32, 14, 14, 0x0, 1, 0xa5, 0x0, sized, operationSize, 0, 0}, {0, 14, 14, 0x0, 1, 0xa5, 0x0, sized, operationSize, 0, 0}, // shld
	{31, 14, 14, 0x0, 1, 0xac, 0x0, sized, operationSize, 0, 0}, {32, 14, 14, 0x0, 1, 0xad, 0x0, sized, operationSize, 0, 0}, {0, 14, 14, 0x0, 1, 0xad, 0x0, sized, operationSize, 0, 0}, // shrd
	{0, 14, 14, 0x0, 1, 0xa3, 0x0, sized, operationSize, 0, 0}, {29, 14, 14, 0x0, 1, 0xba, 0x4, sized, operationSize, 0, 0}, // bt
	{0, 14, 14, 0x0, 1, 0xab, 0x0, sized, operationSize, 0, 0}, {29, 14, 14, 0x0, 1, 0xba, 0x5, sized, operationSize, 0, 0}, // bts
	{0, 14, 14, 0x0, 1, 0xb3, 0x0, sized, operationSize, 0, 0}, {29, 14, 14, 0x0, 1, 0xba, 0x6, sized, operationSize, 0, 0}, // btr
	{0, 14, 14, 0x0, 1, 0xbb, 0x0, sized, operationSize, 0, 0}, {29, 14, 14, 0x0, 1, 0xba, 0x7, sized, operationSize, 0, 0}, // btc
	{1, 14, 14, 0x0, 1, 0xbc, 0x0, sized, operationSize, 0, 0},                                                               // bsf
	{1, 14, 14, 0x0, 1, 0xbd, 0x0, sized, operationSize, 0, 0},                                                               // bsr
	{1, 14, 14, 0xf3, 1, 0xbc, 0x0, sized, operationSize, 0, 0},                                                              // tzcnt
	{1, 14, 14, 0xf3, 1, 0xbd, 0x0, sized, operationSize, 0, 0},                                                              // lzcnt
	{1, 14, 14, 0xf3, 1, 0xb8, 0x0, sized, operationSize, 0, 0},                                                              // popcnt
	{1, 12, 12, 0x66, 2, 0xf6, 0x0, sized, operationSize, 0, 0},                                                              // adcx
	{1, 12, 12, 0xf3, 2, 0xf6, 0x0, sized, operationSize, 0, 0},                                                              // adox
	{33, 12, 12, 0x0, 1, 0xc8, 0x0, sized, 0, 0, 0},                                                                          // bswap
	{19, 14, 14, 0x0, 2, 0xf0, 0x0, sized, operationSize, 0, 0}, {34, 14, 14, 0x0, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, // movbe
	{34, 12, 12, 0x0, 1, 0xc3, 0x0, sized, operationSize, 0, 0},                                                                                                                               // movnti
	{35, 7, 7, 0xf2, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, {36, 8, 8, 0xf2, 2, 0xf1, 0x0, sized, operationSize, 0, 0}, {36, 1, 1, 0xf2, 2, 0xf0, 0x0, sized | wide, operationSize, 0, 0}, // crc32
	{37, 14, 14, 0x0, 0, 0x90, 0x0, sized, 0, 0, 0}, {38, 14, 14, 0x0, 0, 0x90, 0x0, sized, 0, 0, 0}, {0, 15, 15, 0x0, 0, 0x87, 0x0, sized, operationSize, 0, 0}, {1, 15, 15, 0x0, 0, 0x87, 0x0, sized, operationSize, 0, 0}, // xchg
	{0, 15, 15, 0x0, 1, 0xc1, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // xadd
	{0, 15, 15, 0x0, 1, 0xb1, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // cmpxchg
	{39, 31, 8, 0x0, 1, 0xc7, 0x1, 0, 8, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                   // cmpxchg8b
	{39, 31, 0, 0x0, 1, 0xc7, 0x1, wide, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                               // cmpxchg16b
	{33, 2, 2, 0x0, 0, 0x50, 0x0, sized, 0, 0, 0}, {40, 31, 8, 0x0, 0, 0x50, 0x0, 0, 0, 0, 0}, {39, 2, 2, 0x0, 0, 0xff, 0x6, sized, operationSize, 0, 0}, {39, 31, 8, 0x0, 0, 0xff, 0x6, 0, 8, 0, 0}, {41, 31, 8, 0x0, 0, 0x6a, 0x0, 0, 0, 0, 0}, {42, 31, 8, 0x0, 0, 0x68, 0x0, 0, 0, 0, 0}, {41, 2, 2, 0x0, 0, 0x6a, 0x0, sized, 0, 0, 0}, {43, 2, 2, 0x0, 0, 0x68, 0x0, sized, 0, 0, 0}, {44, 31, 8, 0x0, 1, 0xa0, 0x0, 0, 0, 0, 0}, {45, 31, 8, 0x0, 1, 0xa8, 0x0, 0, 0, 0, 0}, {44, 2, 2, 0x0, 1, 0xa0, 0x0, sized, 0, 0, 0}, {45, 2, 2, 0x0, 1, 0xa8, 0x0, sized, 0, 0, 0}, // push
	{33, 2, 2, 0x0, 0, 0x58, 0x0, sized, 0, 0, 0}, {40, 31, 8, 0x0, 0, 0x58, 0x0, 0, 0, 0, 0}, {39, 2, 2, 0x0, 0, 0x8f, 0x0, sized, operationSize, 0, 0}, {39, 31, 8, 0x0, 0, 0x8f, 0x0, 0, 8, 0, 0}, {44, 31, 8, 0x0, 1, 0xa1, 0x0, 0, 0, 0, 0}, {45, 31, 8, 0x0, 1, 0xa9, 0x0, 0, 0, 0, 0}, {44, 2, 2, 0x0, 1, 0xa1, 0x0, sized, 0, 0, 0}, {45, 2, 2, 0x0, 1, 0xa9, 0x0, sized, 0, 0, 0}, // pop
	{46, 31, 8, 0x0, 0, 0x9c, 0x0, 0, 0, 0, 0}, {46, 2, 2, 0x0, 0, 0x9c, 0x0, sized, 0, 0, 0}, // pushf
	{46, 31, 8, 0x0, 0, 0x9d, 0x0, 0, 0, 0, 0}, {46, 2, 2, 0x0, 0, 0x9d, 0x0, sized, 0, 0, 0}, // popf
	{47, 31, 8, 0x0, 0, 0xc8, 0x0, 0, 0, 0, unreversed}, {47, 2, 2, 0x0, 0, 0xc8, 0x0, sized, 0, 0, unreversed}, // enter
	{46, 31, 8, 0x0, 0, 0xc9, 0x0, 0, 0, 0, 0}, {46, 2, 2, 0x0, 0, 0xc9, 0x0, sized, 0, 0, 0}, // leave
	{46, 31, 8, 0x0, 0, 0xc3, 0x0, 0, 0, 0, 0}, {46, 2, 2, 0x0, 0, 0xc3, 0x0, sized, 0, 0, 0}, {48, 31, 8, 0x0, 0, 0xc2, 0x0, 0, 0, 0, 0}, {48, 2, 2, 0x0, 0, 0xc2, 0x0, sized, 0, 0, 0}, // ret
	{49, 31, 8, 0x0, 0, 0xe8, 0x0, 0, 0, 0, 0}, {50, 31, 8, 0x0, 0, 0xff, 0x2, 0, 8, 0, 0}, {26, 2, 2, 0x0, 0, 0xff, 0x2, sized, operationSize, 0, 0}, {39, 31, 0, 0x0, 0, 0xff, 0x3, 0, 6, 0, stated}, {39, 31, 0, 0x0, 0, 0xff, 0x3, 0, 4, 0, stated | data16}, // call
	{49, 31, 0, 0x0, 0, 0xe9, 0x0, 0, 0, 0, 0}, {50, 31, 8, 0x0, 0, 0xff, 0x4, 0, 8, 0, 0}, {26, 2, 2, 0x0, 0, 0xff, 0x4, sized, operationSize, 0, 0}, {39, 31, 0, 0x0, 0, 0xff, 0x5, 0, 6, 0, stated}, {39, 31, 0, 0x0, 0, 0xff, 0x5, 0, 4, 0, stated | data16}, // jmp
	{51, 31, 0, 0x0, 0, 0xe3, 0x0, 0, 0, 0, 0},                                                  // jrcxz
	{51, 31, 0, 0x67, 0, 0xe3, 0x0, 0, 0, 0, 0},                                                 // jecxz
	{51, 31, 8, 0x0, 0, 0xe2, 0x0, 0, 0, 0, 0},                                                  // loop
	{51, 31, 0, 0x67, 0, 0xe2, 0x0, 0, 0, 0, 0},                                                 // loopl
	{51, 31, 8, 0x0, 0, 0xe1, 0x0, 0, 0, 0, 0},                                                  // loope
	{51, 31, 0, 0x67, 0, 0xe1, 0x0, 0, 0, 0, 0},                                                 // loopel
	{51, 31, 8, 0x0, 0, 0xe0, 0x0, 0, 0, 0, 0},                                                  // loopne
	{51, 31, 0, 0x67, 0, 0xe0, 0x0, 0, 0, 0, 0},                                                 // loopnel
	{49, 31, 0, 0x0, 1, 0x80, 0x0, 0, 0, 0, 0},                                                  // jo
	{49, 31, 0, 0x0, 1, 0x81, 0x0, 0, 0, 0, 0},                                                  // jno
	{49, 31, 0, 0x0, 1, 0x82, 0x0, 0, 0, 0, 0},                                                  // jb
	{49, 31, 0, 0x0, 1, 0x83, 0x0, 0, 0, 0, 0},                                                  // jae
	{49, 31, 0, 0x0, 1, 0x84, 0x0, 0, 0, 0, 0},                                                  // je
	{49, 31, 0, 0x0, 1, 0x85, 0x0, 0, 0, 0, 0},                                                  // jne
	{49, 31, 0, 0x0, 1, 0x86, 0x0, 0, 0, 0, 0},                                                  // jbe
	{49, 31, 0, 0x0, 1, 0x87, 0x0, 0, 0, 0, 0},                                                  // ja
	{49, 31, 0, 0x0, 1, 0x88, 0x0, 0, 0, 0, 0},                                                  // js
	{49, 31, 0, 0x0, 1, 0x89, 0x0, 0, 0, 0, 0},                                                  // jns
	{49, 31, 0, 0x0, 1, 0x8a, 0x0, 0, 0, 0, 0},                                                  // jp
	{49, 31, 0, 0x0, 1, 0x8b, 0x0, 0, 0, 0, 0},                                                  // jnp
	{49, 31, 0, 0x0, 1, 0x8c, 0x0, 0, 0, 0, 0},                                                  // jl
	{49, 31, 0, 0x0, 1, 0x8d, 0x0, 0, 0, 0, 0},                                                  // jge
	{49, 31, 0, 0x0, 1, 0x8e, 0x0, 0, 0, 0, 0},                                                  // jle
	{49, 31, 0, 0x0, 1, 0x8f, 0x0, 0, 0, 0, 0},                                                  // jg
	{52, 31, 1, 0x0, 1, 0x90, 0x0, 0, 1, 0, 0},                                                  // seto
	{52, 31, 1, 0x0, 1, 0x91, 0x0, 0, 1, 0, 0},                                                  // setno
	{52, 31, 1, 0x0, 1, 0x92, 0x0, 0, 1, 0, 0},                                                  // setb
	{52, 31, 1, 0x0, 1, 0x93, 0x0, 0, 1, 0, 0},                                                  // setae
	{52, 31, 1, 0x0, 1, 0x94, 0x0, 0, 1, 0, 0},                                                  // sete
	{52, 31, 1, 0x0, 1, 0x95, 0x0, 0, 1, 0, 0},                                                  // setne
	{52, 31, 1, 0x0, 1, 0x96, 0x0, 0, 1, 0, 0},                                                  // setbe
	{52, 31, 1, 0x0, 1, 0x97, 0x0, 0, 1, 0, 0},                                                  // seta
	{52, 31, 1, 0x0, 1, 0x98, 0x0, 0, 1, 0, 0},                                                  // sets
	{52, 31, 1, 0x0, 1, 0x99, 0x0, 0, 1, 0, 0},                                                  // setns
	{52, 31, 1, 0x0, 1, 0x9a, 0x0, 0, 1, 0, 0},                                                  // setp
	{52, 31, 1, 0x0, 1, 0x9b, 0x0, 0, 1, 0, 0},                                                  // setnp
	{52, 31, 1, 0x0, 1, 0x9c, 0x0, 0, 1, 0, 0},                                                  // setl
	{52, 31, 1, 0x0, 1, 0x9d, 0x0, 0, 1, 0, 0},                                                  // setge
	{52, 31, 1, 0x0, 1, 0x9e, 0x0, 0, 1, 0, 0},                                                  // setle
	{52, 31, 1, 0x0, 1, 0x9f, 0x0, 0, 1, 0, 0},                                                  // setg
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
	{46, 31, 4, 0x0, 0, 0xcf, 0x0, 0, 0, 0, 0}, {46, 10, 10, 0x0, 0, 0xcf, 0x0, sized, 0, 0, 0}, // iret
	{46, 15, 15, 0x0, 0, 0xa5, 0x0, sized, 0, 0, 0}, {53, 15, 15, 0x0, 0, 0xa5, 0x0, sized, operationSize, 0, 0}, // movs
	{46, 15, 15, 0x0, 0, 0xa7, 0x0, sized, 0, 0, 0}, {54, 15, 15, 0x0, 0, 0xa7, 0x0, sized, operationSize, 0, 0}, // cmps
	{46, 15, 15, 0x0, 0, 0xab, 0x0, sized, 0, 0, 0}, {55, 15, 15, 0x0, 0, 0xab, 0x0, sized, operationSize, 0, 0}, {58, 15, 15, 0x0, 0, 0xab, 0x0, sized, operationSize, 0, 0}, // stos
	{46, 15, 15, 0x0, 0, 0xad, 0x0, sized, 0, 0, 0}, {56, 15, 15, 0x0, 0, 0xad, 0x0, sized, operationSize, 0, 0}, {59, 15, 15, 0x0, 0, 0xad, 0x0, sized, operationSize, 0, 0}, // lods
	{46, 15, 15, 0x0, 0, 0xaf, 0x0, sized, 0, 0, 0}, {57, 15, 15, 0x0, 0, 0xaf, 0x0, sized, operationSize, 0, 0}, {58, 15, 15, 0x0, 0, 0xaf, 0x0, sized, operationSize, 0, 0}, // scas
	{46, 7, 7, 0x0, 0, 0x6d, 0x0, sized, 0, 0, 0}, {60, 7, 7, 0x0, 0, 0x6d, 0x0, sized, operationSize, 0, 0}, // ins
	{46, 7, 7, 0x0, 0, 0x6f, 0x0, sized, 0, 0, 0}, {61, 7, 7, 0x0, 0, 0x6f, 0x0, sized, operationSize, 0, 0}, // outs
	{62, 31, 1, 0x0, 0, 0xd7, 0x0, 0, 0, 0, 0}, {46, 31, 1, 0x0, 0, 0xd7, 0x0, 0, 0, 0, 0}, // xlat
	{63, 7, 7, 0x0, 0, 0xe5, 0x0, sized, 0, 0, 0}, {64, 7, 7, 0x0, 0, 0xed, 0x0, sized, 0, 0, 0}, {65, 7, 7, 0x0, 0, 0xe5, 0x0, sized, 0, 0, 0}, {66, 7, 7, 0x0, 0, 0xed, 0x0, sized, 0, 0, 0}, // in
	{63, 7, 7, 0x0, 0, 0xe7, 0x0, sized, 0, 0, 0}, {64, 7, 7, 0x0, 0, 0xef, 0x0, sized, 0, 0, 0}, {67, 7, 7, 0x0, 0, 0xe7, 0x0, sized, 0, 0, 0}, {68, 7, 7, 0x0, 0, 0xef, 0x0, sized, 0, 0, 0}, // out
	{46, 31, 0, 0x66, 0, 0x98, 0x0, 0, 0, 0, 0},                                                             // cbtw
	{46, 31, 0, 0x0, 0, 0x98, 0x0, 0, 0, 0, 0},                                                              // cwtl
	{46, 31, 0, 0x0, 0, 0x98, 0x0, wide, 0, 0, 0},                                                           // cltq
	{46, 31, 0, 0x66, 0, 0x99, 0x0, 0, 0, 0, 0},                                                             // cwtd
	{46, 31, 0, 0x0, 0, 0x99, 0x0, 0, 0, 0, 0},                                                              // cltd
	{46, 31, 0, 0x0, 0, 0x99, 0x0, wide, 0, 0, 0},                                                           // cqto
	{46, 31, 0, 0x0, 0, 0x90, 0x0, 0, 0, 0, 0}, {26, 14, 14, 0x0, 1, 0x1f, 0x0, sized, operationSize, 0, 0}, // nop
	{46, 31, 0, 0xf3, 0, 0x90, 0x0, 0, 0, 0, 0},                                                                                                                                       // pause
	{46, 31, 0, 0x0, 0, 0xf4, 0x0, 0, 0, 0, 0},                                                                                                                                        // hlt
	{46, 31, 0, 0x0, 0, 0xcc, 0x0, 0, 0, 0, 0},                                                                                                                                        // int3
	{46, 31, 0, 0x0, 1, 0xb, 0x0, 0, 0, 0, 0},                                                                                                                                         // ud2
	{46, 31, 0, 0x0, 0, 0xf8, 0x0, 0, 0, 0, 0},                                                                                                                                        // clc
	{46, 31, 0, 0x0, 0, 0xf9, 0x0, 0, 0, 0, 0},                                                                                                                                        // stc
	{46, 31, 0, 0x0, 0, 0xf5, 0x0, 0, 0, 0, 0},                                                                                                                                        // cmc
	{46, 31, 0, 0x0, 0, 0xfc, 0x0, 0, 0, 0, 0},                                                                                                                                        // cld
	{46, 31, 0, 0x0, 0, 0xfd, 0x0, 0, 0, 0, 0},                                                                                                                                        // std
	{46, 31, 0, 0x0, 0, 0xfa, 0x0, 0, 0, 0, 0},                                                                                                                                        // cli
	{46, 31, 0, 0x0, 0, 0xfb, 0x0, 0, 0, 0, 0},                                                                                                                                        // sti
	{46, 31, 0, 0x0, 0, 0x9f, 0x0, 0, 0, 0, 0},                                                                                                                                        // lahf
	{46, 31, 0, 0x0, 0, 0x9e, 0x0, 0, 0, 0, 0},                                                                                                                                        // sahf
	{46, 31, 0, 0x0, 1, 0x5, 0x0, 0, 0, 0, 0},                                                                                                                                         // syscall
	{46, 31, 0, 0x0, 1, 0xa2, 0x0, 0, 0, 0, 0},                                                                                                                                        // cpuid
	{46, 31, 0, 0x0, 1, 0x31, 0x0, 0, 0, 0, 0},                                                                                                                                        // rdtsc
	{46, 31, 0, 0x0, 1, 0x1, 0xf9, hasTail, 0, 0, 0},                                                                                                                                  // rdtscp
	{46, 31, 0, 0x0, 1, 0x33, 0x0, 0, 0, 0, 0},                                                                                                                                        // rdpmc
	{46, 31, 0, 0x0, 1, 0x32, 0x0, 0, 0, 0, 0},                                                                                                                                        // rdmsr
	{46, 31, 0, 0x0, 1, 0x30, 0x0, 0, 0, 0, 0},                                                                                                                                        // wrmsr
	{46, 31, 0, 0x0, 1, 0xae, 0xe8, hasTail, 0, 0, 0},                                                                                                                                 // lfence
	{46, 31, 0, 0x0, 1, 0xae, 0xf0, hasTail, 0, 0, 0},                                                                                                                                 // mfence
	{46, 31, 0, 0x0, 1, 0xae, 0xf8, hasTail, 0, 0, 0},                                                                                                                                 // sfence
	{46, 31, 0, 0x0, 1, 0x1, 0xd0, hasTail, 0, 0, 0},                                                                                                                                  // xgetbv
	{46, 31, 0, 0x0, 1, 0x1, 0xd1, hasTail, 0, 0, 0},                                                                                                                                  // xsetbv
	{46, 31, 0, 0x0, 1, 0x1, 0xd5, hasTail, 0, 0, 0},                                                                                                                                  // xend
	{46, 31, 0, 0x0, 1, 0x1, 0xd6, hasTail, 0, 0, 0},                                                                                                                                  // xtest
	{46, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, 0}, {231, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed}, {232, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed | addr32}, // monitor
	{46, 31, 0, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, 0}, {233, 31, 0, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, unreversed}, // mwait
	{46, 31, 0, 0x0, 1, 0x1, 0xf8, hasTail, 0, 0, 0},                                                                                       // swapgs
	{46, 31, 0, 0x0, 1, 0x9, 0x0, 0, 0, 0, 0},                                                                                              // wbinvd
	{46, 31, 0, 0x0, 1, 0x6, 0x0, 0, 0, 0, 0},                                                                                              // clts
	{46, 31, 0, 0x0, 1, 0x1, 0xee, hasTail, 0, 0, 0},                                                                                       // rdpkru
	{46, 31, 0, 0x0, 1, 0x1, 0xef, hasTail, 0, 0, 0},                                                                                       // wrpkru
	{46, 31, 0, 0x0, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                       // serialize
	{46, 31, 0, 0xf3, 1, 0x1e, 0xfa, hasTail, 0, 0, 0},                                                                                     // endbr64
	{46, 31, 0, 0xf3, 1, 0x1e, 0xfb, hasTail, 0, 0, 0},                                                                                     // endbr32
	{46, 31, 0, 0xf3, 1, 0x1, 0xea, hasTail, 0, 0, 0},                                                                                      // saveprevssp
	{46, 31, 0, 0x0, 1, 0x77, 0x0, 0, 0, 0, 0},                                                                                             // emms
	{46, 31, 0, 0x0, 1, 0x77, 0x0, vex, 0, 0, 0},                                                                                           // vzeroupper
	{46, 31, 0, 0x0, 1, 0x77, 0x0, vex | long, 0, 0, 0},                                                                                    // vzeroall
	{63, 31, 0, 0x0, 0, 0xcd, 0x0, 0, 0, 0, 0},                                                                                             // int
	{63, 31, 0, 0x0, 0, 0xc6, 0xf8, hasTail, 0, 0, 0},                                                                                      // xabort
	{49, 31, 0, 0x0, 0, 0xc7, 0xf8, hasTail, 0, 0, 0},                                                                                      // xbegin
	{69, 14, 14, 0x0, 1, 0xc7, 0x6, sized | unsuffixed, 0, 0, 0},                                                                           // rdrand
	{69, 14, 14, 0x0, 1, 0xc7, 0x7, sized | unsuffixed, 0, 0, 0},                                                                           // rdseed
	{70, 31, 0, 0xf3, 1, 0xc7, 0x7, 0, 0, 0, 0},                                                                                            // rdpid
	{69, 12, 12, 0xf3, 1, 0xae, 0x0, sized | unsuffixed, 0, 0, 0},                                                                          // rdfsbase
	{69, 12, 12, 0xf3, 1, 0xae, 0x1, sized | unsuffixed, 0, 0, 0},                                                                          // rdgsbase
	{69, 12, 12, 0xf3, 1, 0xae, 0x2, sized | unsuffixed, 0, 0, 0},                                                                          // wrfsbase
	{69, 12, 12, 0xf3, 1, 0xae, 0x3, sized | unsuffixed, 0, 0, 0},                                                                          // wrgsbase
	{71, 31, 0, 0xf3, 1, 0x1e, 0x1, 0, 0, 0, 0},                                                                                            // rdsspd
	{70, 31, 0, 0xf3, 1, 0x1e, 0x1, wide, 0, 0, 0},                                                                                         // rdsspq
	{71, 31, 0, 0xf3, 1, 0xae, 0x5, 0, 0, 0, 0},                                                                                            // incsspd
	{70, 31, 0, 0xf3, 1, 0xae, 0x5, wide, 0, 0, 0},                                                                                         // incsspq
	{39, 31, 0, 0x0, 1, 0x18, 0x0, 0, 0, 0, 0},                                                                                             // prefetchnta
	{39, 31, 0, 0x0, 1, 0x18, 0x1, 0, 0, 0, 0},                                                                                             // prefetcht0
	{39, 31, 0, 0x0, 1, 0x18, 0x2, 0, 0, 0, 0},                                                                                             // prefetcht1
	{39, 31, 0, 0x0, 1, 0x18, 0x3, 0, 0, 0, 0},                                                                                             // prefetcht2
	{39, 31, 0, 0x0, 1, 0xd, 0x0, 0, 0, 0, 0},                                                                                              // prefetch
	{39, 31, 0, 0x0, 1, 0xd, 0x1, 0, 0, 0, 0},                                                                                              // prefetchw
	{39, 31, 0, 0x0, 1, 0xae, 0x7, 0, 0, 0, 0},                                                                                             // clflush
	{39, 31, 0, 0x66, 1, 0xae, 0x7, 0, 0, 0, 0},                                                                                            // clflushopt
	{39, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, 0},                                                                                            // clwb
	{39, 31, 0, 0x0, 1, 0xae, 0x2, 0, 4, 0, 0},                                                                                             // ldmxcsr
	{39, 31, 0, 0x0, 1, 0xae, 0x3, 0, 4, 0, 0},                                                                                             // stmxcsr
	{39, 31, 0, 0x0, 1, 0xae, 0x2, vex, 4, 0, 0},                                                                                           // vldmxcsr
	{39, 31, 0, 0x0, 1, 0xae, 0x3, vex, 4, 0, 0},                                                                                           // vstmxcsr
	{39, 31, 0, 0x0, 1, 0xae, 0x0, 0, 0, 0, 0},                                                                                             // fxsave
	{39, 31, 0, 0x0, 1, 0xae, 0x1, 0, 0, 0, 0},                                                                                             // fxrstor
	{39, 31, 0, 0x0, 1, 0xae, 0x4, 0, 0, 0, 0},                                                                                             // xsave
	{39, 31, 0, 0x0, 1, 0xae, 0x5, 0, 0, 0, 0},                                                                                             // xrstor
	{39, 31, 0, 0x0, 1, 0xae, 0x6, 0, 0, 0, 0},                                                                                             // xsaveopt
	{39, 31, 0, 0x0, 1, 0xc7, 0x4, 0, 0, 0, 0},                                                                                             // xsavec
	{39, 31, 0, 0xf3, 1, 0x1, 0x5, 0, 0, 0, 0},                                                                                             // rstorssp
	{39, 31, 0, 0x0, 1, 0xae, 0x0, wide, 0, 0, 0},                                                                                          // fxsave64
	{39, 31, 0, 0x0, 1, 0xae, 0x1, wide, 0, 0, 0},                                                                                          // fxrstor64
	{39, 31, 0, 0x0, 1, 0xae, 0x4, wide, 0, 0, 0},                                                                                          // xsave64
	{39, 31, 0, 0x0, 1, 0xae, 0x5, wide, 0, 0, 0},                                                                                          // xrstor64
	{39, 31, 0, 0x0, 1, 0xae, 0x6, wide, 0, 0, 0},                                                                                          // xsaveopt64
	{39, 31, 0, 0x0, 1, 0xc7, 0x4, wide, 0, 0, 0},                                                                                          // xsavec64
	{39, 31, 0, 0x0, 1, 0xc7, 0x5, 0, 0, 0, 0},                                                                                             // xsaves
	{39, 31, 0, 0x0, 1, 0xc7, 0x5, wide, 0, 0, 0},                                                                                          // xsaves64
	{39, 31, 0, 0x0, 1, 0xc7, 0x3, 0, 0, 0, 0},                                                                                             // xrstors
	{39, 31, 0, 0x0, 1, 0xc7, 0x3, wide, 0, 0, 0},                                                                                          // xrstors64
	{39, 31, 8, 0x0, 1, 0x1, 0x0, 0, 0, 0, 0},                                                                                              // sgdt
	{39, 31, 8, 0x0, 1, 0x1, 0x1, 0, 0, 0, 0},                                                                                              // sidt
	{39, 31, 8, 0x0, 1, 0x1, 0x2, 0, 0, 0, 0},                                                                                              // lgdt
	{39, 31, 8, 0x0, 1, 0x1, 0x3, 0, 0, 0, 0},                                                                                              // lidt
	{39, 31, 0, 0x0, 1, 0x1, 0x7, 0, 0, 0, 0},                                                                                              // invlpg
	{72, 12, 12, 0x0, 2, 0xf2, 0x0, vex | sized, operationSize, 0, 0},                                                                      // andn
	{72, 12, 12, 0xf2, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                     // pdep
	{72, 12, 12, 0xf3, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                     // pext
	{72, 12, 12, 0xf2, 2, 0xf6, 0x0, vex | sized, operationSize, 0, 0},                                                                     // mulx
	{73, 12, 12, 0xf2, 3, 0xf0, 0x0, vex | sized, operationSize, 0, 0},                                                                     // rorx
	{74, 12, 12, 0x0, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0}, {257, 12, 12, 0x0, 10, 0x10, 0x0, vex | sized, operationSize, 0, 0}, // bextr
	{74, 12, 12, 0x0, 2, 0xf5, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // bzhi
	{74, 12, 12, 0x66, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // shlx
	{74, 12, 12, 0xf2, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // shrx
	{74, 12, 12, 0xf3, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                // sarx
	{75, 12, 12, 0x0, 2, 0xf3, 0x1, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsr
	{75, 12, 12, 0x0, 2, 0xf3, 0x2, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsmsk
	{75, 12, 12, 0x0, 2, 0xf3, 0x3, vex | sized, operationSize, 0, 0},                                                                                                                                                                                                                                 // blsi
	{76, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail, 0, 0, 0}, {39, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 8, 0, stated}, // fadd
	{77, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xde, 0x0, 0, 0, 0, 0}, // faddp
	{39, 31, 0, 0x0, 0, 0xd8, 0x0, 0, 4, 0, 0},                                                                 // fadds
	{39, 31, 0, 0x0, 0, 0xdc, 0x0, 0, 8, 0, 0},                                                                 // faddl
	{39, 31, 0, 0x0, 0, 0xde, 0x0, 0, 2, 0, 0},                                                                 // fiadds
	{39, 31, 0, 0x0, 0, 0xde, 0x0, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x0, 0, 4, 0, stated}, // fiadd
	{39, 31, 0, 0x0, 0, 0xda, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                                                        // fiaddl
	{76, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail, 0, 0, 0}, {39, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 8, 0, stated}, // fmul
	{77, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, {78, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xde, 0x1, 0, 0, 0, 0}, // fmulp
	{39, 31, 0, 0x0, 0, 0xd8, 0x1, 0, 4, 0, 0},                                                                 // fmuls
	{39, 31, 0, 0x0, 0, 0xdc, 0x1, 0, 8, 0, 0},                                                                 // fmull
	{39, 31, 0, 0x0, 0, 0xde, 0x1, 0, 2, 0, 0},                                                                 // fimuls
	{39, 31, 0, 0x0, 0, 0xde, 0x1, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x1, 0, 4, 0, stated}, // fimul
	{39, 31, 0, 0x0, 0, 0xda, 0x1, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fimull
	{76, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail, 0, 0, swapped}, {39, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 8, 0, stated}, // fsub
	{77, 31, 0, 0x0, 0, 0xde, 0x4, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xde, 0x4, 0, 0, 0, swapped}, {46, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail, 0, 0, swapped}, // fsubp
	{39, 31, 0, 0x0, 0, 0xd8, 0x4, 0, 4, 0, 0},                                                                 // fsubs
	{39, 31, 0, 0x0, 0, 0xdc, 0x4, 0, 8, 0, 0},                                                                 // fsubl
	{39, 31, 0, 0x0, 0, 0xde, 0x4, 0, 2, 0, 0},                                                                 // fisubs
	{39, 31, 0, 0x0, 0, 0xde, 0x4, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x4, 0, 4, 0, stated}, // fisub
	{39, 31, 0, 0x0, 0, 0xda, 0x4, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fisubl
	{76, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail, 0, 0, swapped}, {39, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 8, 0, stated}, // fsubr
	{77, 31, 0, 0x0, 0, 0xde, 0x5, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xde, 0x5, 0, 0, 0, swapped}, {46, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail, 0, 0, swapped}, // fsubrp
	{39, 31, 0, 0x0, 0, 0xd8, 0x5, 0, 4, 0, 0},                                                                 // fsubrs
	{39, 31, 0, 0x0, 0, 0xdc, 0x5, 0, 8, 0, 0},                                                                 // fsubrl
	{39, 31, 0, 0x0, 0, 0xde, 0x5, 0, 2, 0, 0},                                                                 // fisubrs
	{39, 31, 0, 0x0, 0, 0xde, 0x5, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x5, 0, 4, 0, stated}, // fisubr
	{39, 31, 0, 0x0, 0, 0xda, 0x5, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fisubrl
	{76, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail, 0, 0, swapped}, {39, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 8, 0, stated}, // fdiv
	{77, 31, 0, 0x0, 0, 0xde, 0x6, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xde, 0x6, 0, 0, 0, swapped}, {46, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail, 0, 0, swapped}, // fdivp
	{39, 31, 0, 0x0, 0, 0xd8, 0x6, 0, 4, 0, 0},                                                                 // fdivs
	{39, 31, 0, 0x0, 0, 0xdc, 0x6, 0, 8, 0, 0},                                                                 // fdivl
	{39, 31, 0, 0x0, 0, 0xde, 0x6, 0, 2, 0, 0},                                                                 // fidivs
	{39, 31, 0, 0x0, 0, 0xde, 0x6, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x6, 0, 4, 0, stated}, // fidiv
	{39, 31, 0, 0x0, 0, 0xda, 0x6, 0, 4, 0, 0},                                                                                                                                                                                                                                                                    // fidivl
	{76, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 0, 0, 0}, {77, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail, 0, 0, swapped}, {39, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 8, 0, stated}, // fdivr
	{77, 31, 0, 0x0, 0, 0xde, 0x7, 0, 0, 0, swapped}, {78, 31, 0, 0x0, 0, 0xde, 0x7, 0, 0, 0, swapped}, {46, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail, 0, 0, swapped}, // fdivrp
	{39, 31, 0, 0x0, 0, 0xd8, 0x7, 0, 4, 0, 0},                                                                 // fdivrs
	{39, 31, 0, 0x0, 0, 0xdc, 0x7, 0, 8, 0, 0},                                                                 // fdivrl
	{39, 31, 0, 0x0, 0, 0xde, 0x7, 0, 2, 0, 0},                                                                 // fidivrs
	{39, 31, 0, 0x0, 0, 0xde, 0x7, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x7, 0, 4, 0, stated}, // fidivr
	{39, 31, 0, 0x0, 0, 0xda, 0x7, 0, 4, 0, 0},                                                                                                                                                               // fidivrl
	{39, 31, 0, 0x0, 0, 0xd9, 0x0, 0, 4, 0, 0},                                                                                                                                                               // flds
	{39, 31, 0, 0x0, 0, 0xd9, 0x0, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdd, 0x0, 0, 8, 0, stated}, {39, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 10, 0, stated}, {78, 31, 0, 0x0, 0, 0xd9, 0x0, 0, 0, 0, 0}, // fld
	{39, 31, 0, 0x0, 0, 0xdd, 0x0, 0, 8, 0, 0},                                                                                                             // fldl
	{39, 31, 0, 0x0, 0, 0xd9, 0x2, 0, 4, 0, 0},                                                                                                             // fsts
	{39, 31, 0, 0x0, 0, 0xd9, 0x2, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdd, 0x2, 0, 8, 0, stated}, {78, 31, 0, 0x0, 0, 0xdd, 0x2, 0, 0, 0, 0}, // fst
	{39, 31, 0, 0x0, 0, 0xdd, 0x2, 0, 8, 0, 0},                                                                                                                                                               // fstl
	{39, 31, 0, 0x0, 0, 0xd9, 0x3, 0, 4, 0, 0},                                                                                                                                                               // fstps
	{39, 31, 0, 0x0, 0, 0xd9, 0x3, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdd, 0x3, 0, 8, 0, stated}, {39, 31, 0, 0x0, 0, 0xdb, 0x7, 0, 10, 0, stated}, {78, 31, 0, 0x0, 0, 0xdd, 0x3, 0, 0, 0, 0}, // fstp
	{39, 31, 0, 0x0, 0, 0xdd, 0x3, 0, 8, 0, 0},                                                                                                                                                                // fstpl
	{39, 31, 0, 0x0, 0, 0xd8, 0x2, 0, 4, 0, 0},                                                                                                                                                                // fcoms
	{39, 31, 0, 0x0, 0, 0xd8, 0x2, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x2, 0, 8, 0, stated}, {78, 31, 0, 0x0, 0, 0xd8, 0x2, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xd8, 0xd1, hasTail, 0, 0, 0}, // fcom
	{39, 31, 0, 0x0, 0, 0xdc, 0x2, 0, 8, 0, 0},                                                                                                                                                                // fcoml
	{39, 31, 0, 0x0, 0, 0xd8, 0x3, 0, 4, 0, 0},                                                                                                                                                                // fcomps
	{39, 31, 0, 0x0, 0, 0xd8, 0x3, 0, 4, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdc, 0x3, 0, 8, 0, stated}, {78, 31, 0, 0x0, 0, 0xd8, 0x3, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xd8, 0xd9, hasTail, 0, 0, 0}, // fcomp
	{39, 31, 0, 0x0, 0, 0xdc, 0x3, 0, 8, 0, 0},                                                                                                                  // fcompl
	{39, 31, 0, 0x0, 0, 0xdf, 0x0, 0, 2, 0, 0},                                                                                                                  // filds
	{39, 31, 0, 0x0, 0, 0xdf, 0x0, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 4, 0, stated}, {39, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 8, 0, stated}, // fild
	{39, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 4, 0, 0},                                                                                                                  // fildl
	{39, 31, 0, 0x0, 0, 0xdf, 0x1, 0, 2, 0, 0},                                                                                                                  // fisttps
	{39, 31, 0, 0x0, 0, 0xdf, 0x1, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 4, 0, stated}, {39, 31, 0, 0x0, 0, 0xdd, 0x1, 0, 8, 0, stated}, // fisttp
	{39, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 4, 0, 0},                                                                 // fisttpl
	{39, 31, 0, 0x0, 0, 0xdf, 0x2, 0, 2, 0, 0},                                                                 // fists
	{39, 31, 0, 0x0, 0, 0xdf, 0x2, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 4, 0, stated}, // fist
	{39, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 4, 0, 0},                                                                                                                  // fistl
	{39, 31, 0, 0x0, 0, 0xdf, 0x3, 0, 2, 0, 0},                                                                                                                  // fistps
	{39, 31, 0, 0x0, 0, 0xdf, 0x3, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 4, 0, stated}, {39, 31, 0, 0x0, 0, 0xdf, 0x7, 0, 8, 0, stated}, // fistp
	{39, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 4, 0, 0},                                                                 // fistpl
	{39, 31, 0, 0x0, 0, 0xde, 0x2, 0, 2, 0, 0},                                                                 // ficoms
	{39, 31, 0, 0x0, 0, 0xde, 0x2, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x2, 0, 4, 0, stated}, // ficom
	{39, 31, 0, 0x0, 0, 0xda, 0x2, 0, 4, 0, 0},                                                                 // ficoml
	{39, 31, 0, 0x0, 0, 0xde, 0x3, 0, 2, 0, 0},                                                                 // ficomps
	{39, 31, 0, 0x0, 0, 0xde, 0x3, 0, 2, 0, stated | assumed}, {39, 31, 0, 0x0, 0, 0xda, 0x3, 0, 4, 0, stated}, // ficomp
	{39, 31, 0, 0x0, 0, 0xda, 0x3, 0, 4, 0, 0},                                                                                                       // ficompl
	{39, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 10, 0, 0},                                                                                                      // fldt
	{39, 31, 0, 0x0, 0, 0xdb, 0x7, 0, 10, 0, 0},                                                                                                      // fstpt
	{39, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 8, 0, 0},                                                                                                       // fildq
	{39, 31, 0, 0x0, 0, 0xdf, 0x7, 0, 8, 0, 0},                                                                                                       // fistpq
	{39, 31, 0, 0x0, 0, 0xdd, 0x1, 0, 8, 0, 0},                                                                                                       // fisttpq
	{39, 31, 0, 0x0, 0, 0xdf, 0x4, 0, 10, 0, 0},                                                                                                      // fbld
	{39, 31, 0, 0x0, 0, 0xdf, 0x6, 0, 10, 0, 0},                                                                                                      // fbstp
	{39, 31, 2, 0x0, 0, 0xd9, 0x5, 0, 2, 0, 0},                                                                                                       // fldcw
	{39, 31, 2, 0x0, 0, 0xd9, 0x7, 0, 2, 0, 0},                                                                                                       // fnstcw
	{39, 31, 2, 0x9b, 0, 0xd9, 0x7, 0, 2, 0, 0},                                                                                                      // fstcw
	{39, 31, 2, 0x0, 0, 0xdd, 0x7, 0, 2, 0, 0}, {79, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, // fnstsw
	{39, 31, 2, 0x9b, 0, 0xdd, 0x7, 0, 2, 0, 0}, {79, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, {46, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail, 0, 0, 0}, // fstsw
	{39, 31, 4, 0x0, 0, 0xd9, 0x4, 0, 0, 0, 0},                                                    // fldenv
	{39, 31, 0, 0x0, 0, 0xd9, 0x4, 0, 0, 0, data16},                                               // fldenvs
	{39, 31, 4, 0x0, 0, 0xd9, 0x6, 0, 0, 0, 0},                                                    // fnstenv
	{39, 31, 0, 0x0, 0, 0xd9, 0x6, 0, 0, 0, data16},                                               // fnstenvs
	{39, 31, 4, 0x9b, 0, 0xd9, 0x6, 0, 0, 0, 0},                                                   // fstenv
	{39, 31, 0, 0x9b, 0, 0xd9, 0x6, 0, 0, 0, data16},                                              // fstenvs
	{39, 31, 4, 0x0, 0, 0xdd, 0x4, 0, 0, 0, 0},                                                    // frstor
	{39, 31, 0, 0x0, 0, 0xdd, 0x4, 0, 0, 0, data16},                                               // frstors
	{39, 31, 4, 0x0, 0, 0xdd, 0x6, 0, 0, 0, 0},                                                    // fnsave
	{39, 31, 0, 0x0, 0, 0xdd, 0x6, 0, 0, 0, data16},                                               // fnsaves
	{39, 31, 4, 0x9b, 0, 0xdd, 0x6, 0, 0, 0, 0},                                                   // fsave
	{39, 31, 0, 0x9b, 0, 0xdd, 0x6, 0, 0, 0, data16},                                              // fsaves
	{78, 31, 0, 0x0, 0, 0xd9, 0x1, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xd9, 0xc9, hasTail, 0, 0, 0}, // fxch
	{78, 31, 0, 0x0, 0, 0xdd, 0x0, 0, 0, 0, 0},                                                    // ffree
	{78, 31, 0, 0x0, 0, 0xdf, 0x0, 0, 0, 0, 0},                                                    // ffreep
	{78, 31, 0, 0x0, 0, 0xdd, 0x4, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdd, 0xe1, hasTail, 0, 0, 0}, // fucom
	{78, 31, 0, 0x0, 0, 0xdd, 0x5, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdd, 0xe9, hasTail, 0, 0, 0}, // fucomp
	{78, 31, 0, 0x0, 0, 0xdb, 0x6, 0, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xdb, 0x6, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdb, 0xf1, hasTail, 0, 0, 0}, // fcomi
	{78, 31, 0, 0x0, 0, 0xdf, 0x6, 0, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xdf, 0x6, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdf, 0xf1, hasTail, 0, 0, 0}, // fcomip
	{78, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xdb, 0x5, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdb, 0xe9, hasTail, 0, 0, 0}, // fucomi
	{78, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 0, 0, 0}, {76, 31, 0, 0x0, 0, 0xdf, 0x5, 0, 0, 0, 0}, {46, 31, 0, 0x0, 0, 0xdf, 0xe9, hasTail, 0, 0, 0}, // fucomip
	{76, 31, 0, 0x0, 0, 0xda, 0x0, 0, 0, 0, 0},                                               // fcmovb
	{76, 31, 0, 0x0, 0, 0xda, 0x1, 0, 0, 0, 0},                                               // fcmove
	{76, 31, 0, 0x0, 0, 0xda, 0x2, 0, 0, 0, 0},                                               // fcmovbe
	{76, 31, 0, 0x0, 0, 0xda, 0x3, 0, 0, 0, 0},                                               // fcmovu
	{76, 31, 0, 0x0, 0, 0xdb, 0x0, 0, 0, 0, 0},                                               // fcmovnb
	{76, 31, 0, 0x0, 0, 0xdb, 0x1, 0, 0, 0, 0},                                               // fcmovne
	{76, 31, 0, 0x0, 0, 0xdb, 0x2, 0, 0, 0, 0},                                               // fcmovnbe
	{76, 31, 0, 0x0, 0, 0xdb, 0x3, 0, 0, 0, 0},                                               // fcmovnu
	{46, 31, 0, 0x0, 0, 0xde, 0xd9, hasTail, 0, 0, 0},                                        // fcompp
	{46, 31, 0, 0x0, 0, 0xda, 0xe9, hasTail, 0, 0, 0},                                        // fucompp
	{46, 31, 0, 0x0, 0, 0xd9, 0xe0, hasTail, 0, 0, 0},                                        // fchs
	{46, 31, 0, 0x0, 0, 0xd9, 0xe1, hasTail, 0, 0, 0},                                        // fabs
	{46, 31, 0, 0x0, 0, 0xd9, 0xe4, hasTail, 0, 0, 0},                                        // ftst
	{46, 31, 0, 0x0, 0, 0xd9, 0xe5, hasTail, 0, 0, 0},                                        // fxam
	{46, 31, 0, 0x0, 0, 0xd9, 0xd0, hasTail, 0, 0, 0},                                        // fnop
	{46, 31, 0, 0x0, 0, 0x9b, 0x0, 0, 0, 0, 0},                                               // fwait
	{46, 31, 0, 0x0, 0, 0xd9, 0xe8, hasTail, 0, 0, 0},                                        // fld1
	{46, 31, 0, 0x0, 0, 0xd9, 0xe9, hasTail, 0, 0, 0},                                        // fldl2t
	{46, 31, 0, 0x0, 0, 0xd9, 0xea, hasTail, 0, 0, 0},                                        // fldl2e
	{46, 31, 0, 0x0, 0, 0xd9, 0xeb, hasTail, 0, 0, 0},                                        // fldpi
	{46, 31, 0, 0x0, 0, 0xd9, 0xec, hasTail, 0, 0, 0},                                        // fldlg2
	{46, 31, 0, 0x0, 0, 0xd9, 0xed, hasTail, 0, 0, 0},                                        // fldln2
	{46, 31, 0, 0x0, 0, 0xd9, 0xee, hasTail, 0, 0, 0},                                        // fldz
	{46, 31, 0, 0x0, 0, 0xd9, 0xf0, hasTail, 0, 0, 0},                                        // f2xm1
	{46, 31, 0, 0x0, 0, 0xd9, 0xf1, hasTail, 0, 0, 0},                                        // fyl2x
	{46, 31, 0, 0x0, 0, 0xd9, 0xf2, hasTail, 0, 0, 0},                                        // fptan
	{46, 31, 0, 0x0, 0, 0xd9, 0xf3, hasTail, 0, 0, 0},                                        // fpatan
	{46, 31, 0, 0x0, 0, 0xd9, 0xf4, hasTail, 0, 0, 0},                                        // fxtract
	{46, 31, 0, 0x0, 0, 0xd9, 0xf5, hasTail, 0, 0, 0},                                        // fprem1
	{46, 31, 0, 0x0, 0, 0xd9, 0xf6, hasTail, 0, 0, 0},                                        // fdecstp
	{46, 31, 0, 0x0, 0, 0xd9, 0xf7, hasTail, 0, 0, 0},                                        // fincstp
	{46, 31, 0, 0x0, 0, 0xd9, 0xf8, hasTail, 0, 0, 0},                                        // fprem
	{46, 31, 0, 0x0, 0, 0xd9, 0xf9, hasTail, 0, 0, 0},                                        // fyl2xp1
	{46, 31, 0, 0x0, 0, 0xd9, 0xfa, hasTail, 0, 0, 0},                                        // fsqrt
	{46, 31, 0, 0x0, 0, 0xd9, 0xfb, hasTail, 0, 0, 0},                                        // fsincos
	{46, 31, 0, 0x0, 0, 0xd9, 0xfc, hasTail, 0, 0, 0},                                        // frndint
	{46, 31, 0, 0x0, 0, 0xd9, 0xfd, hasTail, 0, 0, 0},                                        // fscale
	{46, 31, 0, 0x0, 0, 0xd9, 0xfe, hasTail, 0, 0, 0},                                        // fsin
	{46, 31, 0, 0x0, 0, 0xd9, 0xff, hasTail, 0, 0, 0},                                        // fcos
	{46, 31, 0, 0x0, 0, 0xdb, 0xe0, hasTail, 0, 0, 0},                                        // fneni
	{46, 31, 0, 0x9b, 0, 0xdb, 0xe0, hasTail, 0, 0, 0},                                       // feni
	{46, 31, 0, 0x0, 0, 0xdb, 0xe1, hasTail, 0, 0, 0},                                        // fndisi
	{46, 31, 0, 0x9b, 0, 0xdb, 0xe1, hasTail, 0, 0, 0},                                       // fdisi
	{46, 31, 0, 0x0, 0, 0xdb, 0xe4, hasTail, 0, 0, 0},                                        // fnsetpm
	{46, 31, 0, 0x9b, 0, 0xdb, 0xe4, hasTail, 0, 0, 0},                                       // fsetpm
	{46, 31, 0, 0x0, 0, 0xdb, 0xe5, hasTail, 0, 0, 0},                                        // frstpm
	{46, 31, 0, 0x0, 0, 0xdb, 0xe2, hasTail, 0, 0, 0},                                        // fnclex
	{46, 31, 0, 0x9b, 0, 0xdb, 0xe2, hasTail, 0, 0, 0},                                       // fclex
	{46, 31, 0, 0x0, 0, 0xdb, 0xe3, hasTail, 0, 0, 0},                                        // fninit
	{46, 31, 0, 0x9b, 0, 0xdb, 0xe3, hasTail, 0, 0, 0},                                       // finit
	{80, 31, 0, 0x0, 1, 0x28, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x29, 0x0, 0, 16, 0, 0}, // movaps
	{80, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x29, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0x0, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x0, 1, 0x28, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x0, 1, 0x28, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x0, 1, 0x28, 0x0, 0, 64, 0, evex | long512}, {81, 31, 0, 0x0, 1, 0x29, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x29, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x0, 1, 0x29, 0x0, 0, 64, 0, evex | long512}, // vmovaps
	{80, 31, 0, 0x66, 1, 0x28, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x29, 0x0, 0, 16, 0, 0}, // movapd
	{80, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x29, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0x66, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 1, 0x28, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0x66, 1, 0x28, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0x66, 1, 0x28, 0x0, wide, 64, 0, evex | long512}, {81, 31, 0, 0x66, 1, 0x29, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x29, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x29, 0x0, wide, 64, 0, evex | long512}, // vmovapd
	{80, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, 0}, // movups
	{80, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x11, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0x0, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x0, 1, 0x10, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x0, 1, 0x10, 0x0, 0, 64, 0, evex | long512}, {81, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x11, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x0, 1, 0x11, 0x0, 0, 64, 0, evex | long512}, // vmovups
	{80, 31, 0, 0x66, 1, 0x10, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x11, 0x0, 0, 16, 0, 0}, // movupd
	{80, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x11, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0x66, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 1, 0x10, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0x66, 1, 0x10, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0x66, 1, 0x10, 0x0, wide, 64, 0, evex | long512}, {81, 31, 0, 0x66, 1, 0x11, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x11, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x11, 0x0, wide, 64, 0, evex | long512}, // vmovupd
	{80, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqa
	{80, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0x66, 1, 0x7f, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0x66, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqa
	{80, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqu
	{80, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {81, 31, 0, 0xf3, 1, 0x7f, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {83, 31, 0, 0xf3, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqu
	{80, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, 0}, {81, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, 0}, // movss
	{84, 31, 0, 0xf3, 1, 0x10, 0x0, vex, 4, 0, 0}, {85, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 4, 0, 0}, {86, 31, 0, 0xf3, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {87, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 0, 0, 0}, {84, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, evex}, {85, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, evex}, {86, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 0, 0, evex}, {87, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 0, 0, evex}, // vmovss
	{80, 31, 0, 0xf2, 1, 0x10, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0xf2, 1, 0x11, 0x0, 0, 8, 0, 0}, // movsd
	{84, 31, 0, 0xf2, 1, 0x10, 0x0, vex, 8, 0, 0}, {85, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0xf2, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {87, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 0, 0, 0}, {84, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 8, 0, evex}, {85, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 8, 0, evex}, {86, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 0, 0, evex}, {87, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 0, 0, evex}, // vmovsd
	{88, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, 0}, {89, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {91, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {92, 31, 0, 0x0, 1, 0x6e, 0x0, 0, 4, 0, 0}, {93, 31, 0, 0x0, 1, 0x7e, 0x0, 0, 4, 0, 0}, {94, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {95, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, // movd
	{88, 31, 0, 0x66, 1, 0x6e, 0x0, vex, 4, 0, 0}, {89, 31, 0, 0x66, 1, 0x7e, 0x0, vex, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {91, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {88, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, evex | unmasked}, {89, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, evex | unmasked}, // vmovd
	{80, 31, 0, 0xf3, 1, 0x7e, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 1, 0xd6, 0x0, 0, 8, 0, 0}, {90, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {91, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0x6f, 0x0, 0, 8, 0, 0}, {97, 31, 0, 0x0, 1, 0x7f, 0x0, 0, 8, 0, 0}, {94, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {95, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, // movq
	{80, 31, 0, 0xf3, 1, 0x7e, 0x0, vex | reversible, 8, 0, 0}, {81, 31, 0, 0x66, 1, 0xd6, 0x0, vex, 8, 0, 0}, {90, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {91, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {170, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 8, 0, evex | unmasked}, {171, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 8, 0, evex | unmasked}, {109, 31, 0, 0xf3, 1, 0x7e, 0x0, wide, 0, 0, evex | unmasked}, {172, 31, 0, 0x66, 1, 0xd6, 0x0, wide, 0, 0, evex | unmasked}, // vmovq
	{98, 31, 0, 0xf3, 1, 0xd6, 0x0, 0, 0, 0, 0},                                               // movq2dq
	{99, 31, 0, 0xf2, 1, 0xd6, 0x0, 0, 0, 0, 0},                                               // movdq2q
	{100, 31, 0, 0x0, 1, 0xe7, 0x0, 0, 8, 0, 0},                                               // movntq
	{101, 31, 0, 0x0, 1, 0xf7, 0x0, 0, 0, 0, 0},                                               // maskmovq
	{102, 31, 0, 0x0, 1, 0x70, 0x0, 0, 8, 0, 0},                                               // pshufw
	{103, 31, 0, 0x0, 1, 0xd7, 0x0, 0, 0, 0, 0}, {125, 31, 0, 0x66, 1, 0xd7, 0x0, 0, 0, 0, 0}, // pmovmskb
	{104, 31, 0, 0x0, 1, 0xc5, 0x0, 0, 0, 0, 0}, {120, 31, 0, 0x66, 1, 0xc5, 0x0, 0, 0, 0, 0}, {119, 31, 0, 0x66, 3, 0x15, 0x0, 0, 2, 0, 0}, // pextrw
	{105, 31, 0, 0x0, 1, 0xc4, 0x0, 0, 2, 0, 0}, {112, 31, 0, 0x66, 1, 0xc4, 0x0, 0, 2, 0, 0}, // pinsrw
	{96, 31, 0, 0x0, 2, 0x1c, 0x0, 0, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, 0}, // pabsb
	{96, 31, 0, 0x0, 2, 0x1d, 0x0, 0, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, 0}, // pabsw
	{96, 31, 0, 0x0, 2, 0x1e, 0x0, 0, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 0, 0}, // pabsd
	{106, 31, 0, 0x0, 1, 0x2a, 0x0, 0, 8, 0, 0},                                            // cvtpi2ps
	{106, 31, 0, 0x66, 1, 0x2a, 0x0, 0, 8, 0, 0},                                           // cvtpi2pd
	{107, 31, 0, 0x0, 1, 0x2c, 0x0, 0, 8, 0, 0},                                            // cvttps2pi
	{107, 31, 0, 0x66, 1, 0x2c, 0x0, 0, 16, 0, 0},                                          // cvttpd2pi
	{107, 31, 0, 0x0, 1, 0x2d, 0x0, 0, 8, 0, 0},                                            // cvtps2pi
	{107, 31, 0, 0x66, 1, 0x2d, 0x0, 0, 16, 0, 0},                                          // cvtpd2pi
	{84, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, 0}, {85, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlps
	{108, 31, 0, 0x0, 1, 0x12, 0x0, vex, 8, 0, 0}, {85, 31, 0, 0x0, 1, 0x13, 0x0, vex, 8, 0, 0}, {108, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, evex | unmasked}, {85, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, evex | unmasked}, // vmovlps
	{84, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, 0}, {85, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhps
	{108, 31, 0, 0x0, 1, 0x16, 0x0, vex, 8, 0, 0}, {85, 31, 0, 0x0, 1, 0x17, 0x0, vex, 8, 0, 0}, {108, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, evex | unmasked}, {85, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, evex | unmasked}, // vmovhps
	{84, 31, 0, 0x66, 1, 0x12, 0x0, 0, 8, 0, 0}, {85, 31, 0, 0x66, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlpd
	{108, 31, 0, 0x66, 1, 0x12, 0x0, vex, 8, 0, 0}, {85, 31, 0, 0x66, 1, 0x13, 0x0, vex, 8, 0, 0}, {108, 31, 0, 0x66, 1, 0x12, 0x0, wide, 8, 0, evex | unmasked}, {85, 31, 0, 0x66, 1, 0x13, 0x0, wide, 8, 0, evex | unmasked}, // vmovlpd
	{84, 31, 0, 0x66, 1, 0x16, 0x0, 0, 8, 0, 0}, {85, 31, 0, 0x66, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhpd
	{108, 31, 0, 0x66, 1, 0x16, 0x0, vex, 8, 0, 0}, {85, 31, 0, 0x66, 1, 0x17, 0x0, vex, 8, 0, 0}, {108, 31, 0, 0x66, 1, 0x16, 0x0, wide, 8, 0, evex | unmasked}, {85, 31, 0, 0x66, 1, 0x17, 0x0, wide, 8, 0, evex | unmasked}, // vmovhpd
	{109, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, 0},                                                            // movhlps
	{86, 31, 0, 0x0, 1, 0x12, 0x0, vex, 0, 0, 0}, {86, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, evex | unmasked}, // vmovhlps
	{109, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, 0},                                                            // movlhps
	{86, 31, 0, 0x0, 1, 0x16, 0x0, vex, 0, 0, 0}, {86, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, evex | unmasked}, // vmovlhps
	{110, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                             // cvtsi2ss
	{111, 12, 12, 0xf3, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {111, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2ss
	{110, 12, 12, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                      // cvtsi2sd
	{111, 12, 12, 0xf2, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {111, 4, 4, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked}, {111, 8, 8, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2sd
	{112, 31, 0, 0x66, 3, 0x20, 0x0, 0, 1, 0, 0},                                                               // pinsrb
	{113, 31, 0, 0x66, 3, 0x20, 0x0, vex, 1, 0, 0}, {113, 31, 0, 0x66, 3, 0x20, 0x0, 0, 1, 0, evex | unmasked}, // vpinsrb
	{113, 31, 0, 0x66, 1, 0xc4, 0x0, vex, 2, 0, 0}, {113, 31, 0, 0x66, 1, 0xc4, 0x0, 0, 2, 0, evex | unmasked}, // vpinsrw
	{114, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, 0},                                                               // pinsrd
	{115, 31, 0, 0x66, 3, 0x22, 0x0, vex, 4, 0, 0}, {115, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, evex | unmasked}, // vpinsrd
	{116, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, 0},                                                                      // pinsrq
	{117, 31, 0, 0x66, 3, 0x22, 0x0, vex | wide, 8, 0, 0}, {117, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, evex | unmasked}, // vpinsrq
	{118, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, 0},                                                                                 // cvtss2si
	{118, 12, 12, 0xf3, 1, 0x2d, 0x0, vex | sized, 4, 0, 0}, {118, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, evex | unmasked | rounds}, // vcvtss2si
	{118, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, 0},                                                                                 // cvtsd2si
	{118, 12, 12, 0xf2, 1, 0x2d, 0x0, vex | sized, 8, 0, 0}, {118, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, evex | unmasked | rounds}, // vcvtsd2si
	{118, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, 0},                                                                              // cvttss2si
	{118, 12, 12, 0xf3, 1, 0x2c, 0x0, vex | sized, 4, 0, 0}, {118, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, evex | unmasked | sae}, // vcvttss2si
	{118, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, 0},                                                                              // cvttsd2si
	{118, 12, 12, 0xf2, 1, 0x2c, 0x0, vex | sized, 8, 0, 0}, {118, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, evex | unmasked | sae}, // vcvttsd2si
	{119, 31, 0, 0x66, 3, 0x14, 0x0, 0, 1, 0, 0},                                                               // pextrb
	{119, 31, 0, 0x66, 3, 0x14, 0x0, vex, 1, 0, 0}, {119, 31, 0, 0x66, 3, 0x14, 0x0, 0, 1, 0, evex | unmasked}, // vpextrb
	{120, 31, 0, 0x66, 1, 0xc5, 0x0, vex, 0, 0, 0}, {119, 31, 0, 0x66, 3, 0x15, 0x0, vex, 2, 0, 0}, {120, 31, 0, 0x66, 1, 0xc5, 0x0, 0, 0, 0, evex | unmasked}, {119, 31, 0, 0x66, 3, 0x15, 0x0, 0, 2, 0, evex | unmasked}, // vpextrw
	{121, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, 0},                                                               // pextrd
	{121, 31, 0, 0x66, 3, 0x16, 0x0, vex, 4, 0, 0}, {121, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, evex | unmasked}, // vpextrd
	{122, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, 0},                                                                      // pextrq
	{122, 31, 0, 0x66, 3, 0x16, 0x0, vex | wide, 8, 0, 0}, {122, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, evex | unmasked}, // vpextrq
	{119, 31, 0, 0x66, 3, 0x17, 0x0, 0, 4, 0, 0},                                                               // extractps
	{119, 31, 0, 0x66, 3, 0x17, 0x0, vex, 4, 0, 0}, {119, 31, 0, 0x66, 3, 0x17, 0x0, 0, 4, 0, evex | unmasked}, // vextractps
	{109, 31, 0, 0x66, 1, 0xf7, 0x0, 0, 0, 0, 0},                                                                                                                                                                                                                                                         // maskmovdqu
	{109, 31, 0, 0x66, 1, 0xf7, 0x0, vex, 0, 0, 0},                                                                                                                                                                                                                                                       // vmaskmovdqu
	{85, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                          // movntps
	{85, 31, 0, 0x0, 1, 0x2b, 0x0, vex, 16, 0, 0}, {123, 31, 0, 0x0, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {85, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, evex | unmasked}, {123, 31, 0, 0x0, 1, 0x2b, 0x0, long, 32, 0, evex | unmasked}, {175, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntps
	{85, 31, 0, 0x66, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // movntpd
	{85, 31, 0, 0x66, 1, 0x2b, 0x0, vex, 16, 0, 0}, {123, 31, 0, 0x66, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {85, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 16, 0, evex | unmasked}, {123, 31, 0, 0x66, 1, 0x2b, 0x0, wide | long, 32, 0, evex | unmasked}, {175, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 64, 0, evex | unmasked | long512}, // vmovntpd
	{85, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdq
	{85, 31, 0, 0x66, 1, 0xe7, 0x0, vex, 16, 0, 0}, {123, 31, 0, 0x66, 1, 0xe7, 0x0, vex | long, 32, 0, 0}, {85, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, evex | unmasked}, {123, 31, 0, 0x66, 1, 0xe7, 0x0, long, 32, 0, evex | unmasked}, {175, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdq
	{84, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdqa
	{84, 31, 0, 0x66, 2, 0x2a, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x66, 2, 0x2a, 0x0, vex | long, 32, 0, 0}, {84, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, evex | unmasked}, {124, 31, 0, 0x66, 2, 0x2a, 0x0, long, 32, 0, evex | unmasked}, {176, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdqa
	{84, 31, 0, 0xf2, 1, 0xf0, 0x0, 0, 16, 0, 0},                                                           // lddqu
	{84, 31, 0, 0xf2, 1, 0xf0, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0xf2, 1, 0xf0, 0x0, vex | long, 32, 0, 0}, // vlddqu
	{125, 31, 0, 0x0, 1, 0x50, 0x0, 0, 0, 0, 0},                                                         // movmskps
	{125, 31, 0, 0x0, 1, 0x50, 0x0, vex, 0, 0, 0}, {126, 31, 0, 0x0, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskps
	{125, 31, 0, 0x66, 1, 0x50, 0x0, 0, 0, 0, 0},                                                          // movmskpd
	{125, 31, 0, 0x66, 1, 0x50, 0x0, vex, 0, 0, 0}, {126, 31, 0, 0x66, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskpd
	{125, 31, 0, 0x66, 1, 0xd7, 0x0, vex, 0, 0, 0}, {126, 31, 0, 0x66, 1, 0xd7, 0x0, vex | long, 0, 0, 0}, // vpmovmskb
	{80, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, 0},                                                              // addss
	{127, 31, 0, 0xf3, 1, 0x58, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, evex | rounds}, // vaddss
	{80, 31, 0, 0xf2, 1, 0x58, 0x0, 0, 8, 0, 0},                                                                 // addsd
	{127, 31, 0, 0xf2, 1, 0x58, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x58, 0x0, wide, 8, 0, evex | rounds}, // vaddsd
	{80, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // addps
	{127, 31, 0, 0x0, 1, 0x58, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x58, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x58, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vaddps
	{80, 31, 0, 0x66, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // addpd
	{127, 31, 0, 0x66, 1, 0x58, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x58, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x58, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x58, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vaddpd
	{80, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, 0},                                                              // mulss
	{127, 31, 0, 0xf3, 1, 0x59, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, evex | rounds}, // vmulss
	{80, 31, 0, 0xf2, 1, 0x59, 0x0, 0, 8, 0, 0},                                                                 // mulsd
	{127, 31, 0, 0xf2, 1, 0x59, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x59, 0x0, wide, 8, 0, evex | rounds}, // vmulsd
	{80, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // mulps
	{127, 31, 0, 0x0, 1, 0x59, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x59, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x59, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vmulps
	{80, 31, 0, 0x66, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // mulpd
	{127, 31, 0, 0x66, 1, 0x59, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x59, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x59, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x59, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vmulpd
	{80, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, 0},                                                              // subss
	{127, 31, 0, 0xf3, 1, 0x5c, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, evex | rounds}, // vsubss
	{80, 31, 0, 0xf2, 1, 0x5c, 0x0, 0, 8, 0, 0},                                                                 // subsd
	{127, 31, 0, 0xf2, 1, 0x5c, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x5c, 0x0, wide, 8, 0, evex | rounds}, // vsubsd
	{80, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // subps
	{127, 31, 0, 0x0, 1, 0x5c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x5c, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsubps
	{80, 31, 0, 0x66, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // subpd
	{127, 31, 0, 0x66, 1, 0x5c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x5c, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsubpd
	{80, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, 0},                                                           // minss
	{127, 31, 0, 0xf3, 1, 0x5d, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, evex | sae}, // vminss
	{80, 31, 0, 0xf2, 1, 0x5d, 0x0, 0, 8, 0, 0},                                                              // minsd
	{127, 31, 0, 0xf2, 1, 0x5d, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x5d, 0x0, wide, 8, 0, evex | sae}, // vminsd
	{80, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // minps
	{127, 31, 0, 0x0, 1, 0x5d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x5d, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vminps
	{80, 31, 0, 0x66, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // minpd
	{127, 31, 0, 0x66, 1, 0x5d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x5d, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vminpd
	{80, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, 0},                                                              // divss
	{127, 31, 0, 0xf3, 1, 0x5e, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, evex | rounds}, // vdivss
	{80, 31, 0, 0xf2, 1, 0x5e, 0x0, 0, 8, 0, 0},                                                                 // divsd
	{127, 31, 0, 0xf2, 1, 0x5e, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x5e, 0x0, wide, 8, 0, evex | rounds}, // vdivsd
	{80, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // divps
	{127, 31, 0, 0x0, 1, 0x5e, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x5e, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vdivps
	{80, 31, 0, 0x66, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // divpd
	{127, 31, 0, 0x66, 1, 0x5e, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x5e, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vdivpd
	{80, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, 0},                                                           // maxss
	{127, 31, 0, 0xf3, 1, 0x5f, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, evex | sae}, // vmaxss
	{80, 31, 0, 0xf2, 1, 0x5f, 0x0, 0, 8, 0, 0},                                                              // maxsd
	{127, 31, 0, 0xf2, 1, 0x5f, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x5f, 0x0, wide, 8, 0, evex | sae}, // vmaxsd
	{80, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // maxps
	{127, 31, 0, 0x0, 1, 0x5f, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x5f, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vmaxps
	{80, 31, 0, 0x66, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // maxpd
	{127, 31, 0, 0x66, 1, 0x5f, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x5f, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vmaxpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, 0},                                                          // cmpss
	{130, 31, 0, 0xf3, 1, 0xc2, 0x0, vex, 4, 0, 0}, {213, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, evex | sae}, // vcmpss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x0, 0, 8, 0, 0},                                                             // cmpsd
	{130, 31, 0, 0xf2, 1, 0xc2, 0x0, vex, 8, 0, 0}, {213, 31, 0, 0xf2, 1, 0xc2, 0x0, wide, 8, 0, evex | sae}, // vcmpsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cmpps
	{130, 31, 0, 0x0, 1, 0xc2, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x0, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {213, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 4, evex | broadcasts}, {214, 31, 0, 0x0, 1, 0xc2, 0x0, long, 32, 4, evex | broadcasts}, {215, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vcmpps
	{129, 31, 0, 0x66, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // cmppd
	{130, 31, 0, 0x66, 1, 0xc2, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {213, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 16, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0xc2, 0x0, wide | long, 32, 8, evex | broadcasts}, {215, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vcmppd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, 0},                                                                     // cmpeqss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, evex | sae}, // vcmpeqss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail, 8, 0, 0},                                                                            // cmpeqsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | wide, 8, 0, evex | sae}, // vcmpeqsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpeqps
	{127, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeqps
	{80, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpeqpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeqpd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, 0},                                                                     // cmpltss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, evex | sae}, // vcmpltss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail, 8, 0, 0},                                                                            // cmpltsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | wide, 8, 0, evex | sae}, // vcmpltsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpltps
	{127, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpltps
	{80, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpltpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpltpd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, 0},                                                                     // cmpless
	{127, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, evex | sae}, // vcmpless
	{80, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail, 8, 0, 0},                                                                            // cmplesd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | wide, 8, 0, evex | sae}, // vcmplesd
	{80, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpleps
	{127, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpleps
	{80, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmplepd
	{127, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplepd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, 0},                                                                     // cmpunordss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, evex | sae}, // vcmpunordss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail, 8, 0, 0},                                                                            // cmpunordsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | wide, 8, 0, evex | sae}, // vcmpunordsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpunordps
	{127, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunordps
	{80, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpunordpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunordpd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, 0},                                                                     // cmpneqss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, evex | sae}, // vcmpneqss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail, 8, 0, 0},                                                                            // cmpneqsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | wide, 8, 0, evex | sae}, // vcmpneqsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpneqps
	{127, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneqps
	{80, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpneqpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneqpd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, 0},                                                                     // cmpnltss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, evex | sae}, // vcmpnltss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail, 8, 0, 0},                                                                            // cmpnltsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | wide, 8, 0, evex | sae}, // vcmpnltsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnltps
	{127, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnltps
	{80, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnltpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnltpd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, 0},                                                                     // cmpnless
	{127, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, evex | sae}, // vcmpnless
	{80, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail, 8, 0, 0},                                                                            // cmpnlesd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | wide, 8, 0, evex | sae}, // vcmpnlesd
	{80, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnleps
	{127, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnleps
	{80, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnlepd
	{127, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlepd
	{80, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, 0},                                                                     // cmpordss
	{127, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, evex | sae}, // vcmpordss
	{80, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail, 8, 0, 0},                                                                            // cmpordsd
	{127, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | wide, 8, 0, evex | sae}, // vcmpordsd
	{80, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpordps
	{127, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpordps
	{80, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpordpd
	{127, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpordpd
	{80, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andps
	{127, 31, 0, 0x0, 1, 0x54, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x54, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandps
	{80, 31, 0, 0x66, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andpd
	{127, 31, 0, 0x66, 1, 0x54, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x54, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandpd
	{80, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andnps
	{127, 31, 0, 0x0, 1, 0x55, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandnps
	{80, 31, 0, 0x66, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andnpd
	{127, 31, 0, 0x66, 1, 0x55, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandnpd
	{80, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // orps
	{127, 31, 0, 0x0, 1, 0x56, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x56, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vorps
	{80, 31, 0, 0x66, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // orpd
	{127, 31, 0, 0x66, 1, 0x56, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x56, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vorpd
	{80, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // xorps
	{127, 31, 0, 0x0, 1, 0x57, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x57, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x57, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vxorps
	{80, 31, 0, 0x66, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // xorpd
	{127, 31, 0, 0x66, 1, 0x57, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x57, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x57, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x57, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vxorpd
	{80, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpcklps
	{127, 31, 0, 0x0, 1, 0x14, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpcklps
	{80, 31, 0, 0x66, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpcklpd
	{127, 31, 0, 0x66, 1, 0x14, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpcklpd
	{80, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpckhps
	{127, 31, 0, 0x0, 1, 0x15, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x0, 1, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x0, 1, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpckhps
	{80, 31, 0, 0x66, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpckhpd
	{127, 31, 0, 0x66, 1, 0x15, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpckhpd
	{129, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                 // shufps
	{130, 31, 0, 0x0, 1, 0xc6, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x0, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x0, 1, 0xc6, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufps
	{129, 31, 0, 0x66, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                  // shufpd
	{130, 31, 0, 0x66, 1, 0xc6, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 1, 0xc6, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufpd
	{80, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, 0},                                                              // sqrtss
	{127, 31, 0, 0xf3, 1, 0x51, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, evex | rounds}, // vsqrtss
	{80, 31, 0, 0xf2, 1, 0x51, 0x0, 0, 8, 0, 0},                                                                 // sqrtsd
	{127, 31, 0, 0xf2, 1, 0x51, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x51, 0x0, wide, 8, 0, evex | rounds}, // vsqrtsd
	{80, 31, 0, 0xf3, 1, 0x52, 0x0, 0, 4, 0, 0},                                                           // rsqrtss
	{127, 31, 0, 0xf3, 1, 0x52, 0x0, vex, 4, 0, 0},                                                        // vrsqrtss
	{80, 31, 0, 0xf3, 1, 0x53, 0x0, 0, 4, 0, 0},                                                           // rcpss
	{127, 31, 0, 0xf3, 1, 0x53, 0x0, vex, 4, 0, 0},                                                        // vrcpss
	{80, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, 0},                                                           // cvtss2sd
	{127, 31, 0, 0xf3, 1, 0x5a, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, evex | sae}, // vcvtss2sd
	{80, 31, 0, 0xf2, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                 // cvtsd2ss
	{127, 31, 0, 0xf2, 1, 0x5a, 0x0, vex, 8, 0, 0}, {127, 31, 0, 0xf2, 1, 0x5a, 0x0, wide, 8, 0, evex | rounds}, // vcvtsd2ss
	{129, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, 0},                                                                // roundss
	{130, 31, 0, 0x66, 3, 0xa, 0x0, vex, 4, 0, 0},                                                              // vroundss
	{129, 31, 0, 0x66, 3, 0xb, 0x0, 0, 8, 0, 0},                                                                // roundsd
	{130, 31, 0, 0x66, 3, 0xb, 0x0, vex, 8, 0, 0},                                                              // vroundsd
	{129, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, 0},                                                               // insertps
	{130, 31, 0, 0x66, 3, 0x21, 0x0, vex, 4, 0, 0}, {130, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, evex | unmasked}, // vinsertps
	{129, 31, 0, 0x66, 3, 0x41, 0x0, 0, 16, 0, 0},                                                                // dppd
	{130, 31, 0, 0x66, 3, 0x41, 0x0, vex, 16, 0, 0},                                                              // vdppd
	{80, 31, 0, 0x0, 1, 0x2e, 0x0, 0, 4, 0, 0},                                                                   // ucomiss
	{80, 31, 0, 0x0, 1, 0x2e, 0x0, vex, 4, 0, 0}, {80, 31, 0, 0x0, 1, 0x2e, 0x0, 0, 4, 0, evex | unmasked | sae}, // vucomiss
	{80, 31, 0, 0x66, 1, 0x2e, 0x0, 0, 8, 0, 0},                                                                       // ucomisd
	{80, 31, 0, 0x66, 1, 0x2e, 0x0, vex, 8, 0, 0}, {80, 31, 0, 0x66, 1, 0x2e, 0x0, wide, 8, 0, evex | unmasked | sae}, // vucomisd
	{80, 31, 0, 0x0, 1, 0x2f, 0x0, 0, 4, 0, 0},                                                                   // comiss
	{80, 31, 0, 0x0, 1, 0x2f, 0x0, vex, 4, 0, 0}, {80, 31, 0, 0x0, 1, 0x2f, 0x0, 0, 4, 0, evex | unmasked | sae}, // vcomiss
	{80, 31, 0, 0x66, 1, 0x2f, 0x0, 0, 8, 0, 0},                                                                       // comisd
	{80, 31, 0, 0x66, 1, 0x2f, 0x0, vex, 8, 0, 0}, {80, 31, 0, 0x66, 1, 0x2f, 0x0, wide, 8, 0, evex | unmasked | sae}, // vcomisd
	{80, 31, 0, 0x66, 2, 0x41, 0x0, 0, 16, 0, 0},                                                    // phminposuw
	{80, 31, 0, 0x66, 2, 0x41, 0x0, vex, 16, 0, 0},                                                  // vphminposuw
	{80, 31, 0, 0x66, 2, 0xdb, 0x0, 0, 16, 0, 0},                                                    // aesimc
	{80, 31, 0, 0x66, 2, 0xdb, 0x0, vex, 16, 0, 0},                                                  // vaesimc
	{129, 31, 0, 0x66, 3, 0xdf, 0x0, 0, 16, 0, 0},                                                   // aeskeygenassist
	{129, 31, 0, 0x66, 3, 0xdf, 0x0, vex, 16, 0, 0},                                                 // vaeskeygenassist
	{129, 31, 4, 0x66, 3, 0x60, 0x0, 0, 16, 0, 0}, {129, 8, 8, 0x66, 3, 0x60, 0x0, sized, 16, 0, 0}, // pcmpestrm
	{129, 31, 4, 0x66, 3, 0x60, 0x0, vex, 16, 0, 0}, {129, 8, 8, 0x66, 3, 0x60, 0x0, vex | sized, 16, 0, 0}, // vpcmpestrm
	{129, 31, 4, 0x66, 3, 0x61, 0x0, 0, 16, 0, 0}, {129, 8, 8, 0x66, 3, 0x61, 0x0, sized, 16, 0, 0}, // pcmpestri
	{129, 31, 4, 0x66, 3, 0x61, 0x0, vex, 16, 0, 0}, {129, 8, 8, 0x66, 3, 0x61, 0x0, vex | sized, 16, 0, 0}, // vpcmpestri
	{129, 31, 0, 0x66, 3, 0x62, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistrm
	{129, 31, 0, 0x66, 3, 0x62, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistrm
	{129, 31, 0, 0x66, 3, 0x63, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistri
	{129, 31, 0, 0x66, 3, 0x63, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistri
	{80, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // sqrtps
	{80, 31, 0, 0x0, 1, 0x51, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x0, 1, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x0, 1, 0x51, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsqrtps
	{80, 31, 0, 0x66, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // sqrtpd
	{80, 31, 0, 0x66, 1, 0x51, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 1, 0x51, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x51, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x51, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsqrtpd
	{80, 31, 0, 0x0, 1, 0x52, 0x0, 0, 16, 0, 0},                                                         // rsqrtps
	{80, 31, 0, 0x0, 1, 0x52, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x52, 0x0, vex | long, 32, 0, 0}, // vrsqrtps
	{80, 31, 0, 0x0, 1, 0x53, 0x0, 0, 16, 0, 0},                                                         // rcpps
	{80, 31, 0, 0x0, 1, 0x53, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x53, 0x0, vex | long, 32, 0, 0}, // vrcpps
	{80, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cvtdq2ps
	{80, 31, 0, 0x0, 1, 0x5b, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x0, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ps
	{80, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // cvtps2dq
	{80, 31, 0, 0x66, 1, 0x5b, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2dq
	{80, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // cvttps2dq
	{80, 31, 0, 0xf3, 1, 0x5b, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0xf3, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2dq
	{80, 31, 0, 0xf2, 1, 0x12, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                       // movddup
	{80, 31, 0, 0xf2, 1, 0x12, 0x0, vex, 8, 0, 0}, {82, 31, 0, 0xf2, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 8, 0, evex}, {82, 31, 0, 0xf2, 1, 0x12, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 64, 0, evex | long512}, // vmovddup
	{80, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movsldup
	{80, 31, 0, 0xf3, 1, 0x12, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0xf3, 1, 0x12, 0x0, long, 32, 0, evex}, {168, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 64, 0, evex | long512}, // vmovsldup
	{80, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movshdup
	{80, 31, 0, 0xf3, 1, 0x16, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x16, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0xf3, 1, 0x16, 0x0, long, 32, 0, evex}, {168, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 64, 0, evex | long512}, // vmovshdup
	{129, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 0, 0},                                                          // roundps
	{129, 31, 0, 0x66, 3, 0x8, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x8, 0x0, vex | long, 32, 0, 0}, // vroundps
	{129, 31, 0, 0x66, 3, 0x9, 0x0, 0, 16, 0, 0},                                                          // roundpd
	{129, 31, 0, 0x66, 3, 0x9, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x9, 0x0, vex | long, 32, 0, 0}, // vroundpd
	{80, 31, 0, 0x66, 2, 0x17, 0x0, 0, 16, 0, 0},                                                          // ptest
	{80, 31, 0, 0x66, 2, 0x17, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0x17, 0x0, vex | long, 32, 0, 0}, // vptest
	{129, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pshufd
	{129, 31, 0, 0x66, 1, 0x70, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 1, 0x70, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x70, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshufd
	{129, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshufhw
	{129, 31, 0, 0xf3, 1, 0x70, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0xf3, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, evex}, {132, 31, 0, 0xf3, 1, 0x70, 0x0, long, 32, 0, evex}, {205, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshufhw
	{129, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshuflw
	{129, 31, 0, 0xf2, 1, 0x70, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0xf2, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, evex}, {132, 31, 0, 0xf2, 1, 0x70, 0x0, long, 32, 0, evex}, {205, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshuflw
	{80, 31, 0, 0x66, 2, 0x1c, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0x1c, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x66, 2, 0x1c, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 64, 0, evex | long512}, // vpabsb
	{80, 31, 0, 0x66, 2, 0x1d, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0x1d, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x66, 2, 0x1d, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 64, 0, evex | long512}, // vpabsw
	{80, 31, 0, 0x66, 2, 0x1e, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0x1e, 0x0, vex | long, 32, 0, 0}, {80, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpabsd
	{80, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                     // cvtps2pd
	{80, 31, 0, 0x0, 1, 0x5a, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x0, 1, 0x5a, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0x0, 1, 0x5a, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 32, 4, evex | broadcasts | sae | long512}, // vcvtps2pd
	{80, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                   // cvtdq2pd
	{80, 31, 0, 0xf3, 1, 0xe6, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0xf3, 1, 0xe6, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0xf3, 1, 0xe6, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtdq2pd
	{80, 31, 0, 0x66, 1, 0x5a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2ps
	{80, 31, 0, 0x66, 1, 0x5a, 0x0, vex, 16, 0, stated}, {134, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long, 32, 0, stated}, {80, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x66, 1, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtpd2ps
	{80, 31, 0, 0xf2, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2dq
	{80, 31, 0, 0xf2, 1, 0xe6, 0x0, vex, 16, 0, stated}, {134, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {80, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0xf2, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2dq
	{80, 31, 0, 0x66, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                   // cvttpd2dq
	{80, 31, 0, 0x66, 1, 0xe6, 0x0, vex, 16, 0, stated}, {134, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {80, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x66, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2dq
	{80, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxbw
	{80, 31, 0, 0x66, 2, 0x20, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x20, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x20, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovsxbw
	{80, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxbw
	{80, 31, 0, 0x66, 2, 0x30, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x30, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x30, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovzxbw
	{80, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxbd
	{80, 31, 0, 0x66, 2, 0x21, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x21, 0x0, vex | long, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x21, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsxbd
	{80, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxbd
	{80, 31, 0, 0x66, 2, 0x31, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x31, 0x0, vex | long, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x31, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovzxbd
	{80, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovsxbq
	{80, 31, 0, 0x66, 2, 0x22, 0x0, vex, 2, 0, 0}, {133, 31, 0, 0x66, 2, 0x22, 0x0, vex | long, 4, 0, 0}, {80, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, evex}, {133, 31, 0, 0x66, 2, 0x22, 0x0, long, 4, 0, evex}, {181, 31, 0, 0x66, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsxbq
	{80, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovzxbq
	{80, 31, 0, 0x66, 2, 0x32, 0x0, vex, 2, 0, 0}, {133, 31, 0, 0x66, 2, 0x32, 0x0, vex | long, 4, 0, 0}, {80, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, evex}, {133, 31, 0, 0x66, 2, 0x32, 0x0, long, 4, 0, evex}, {181, 31, 0, 0x66, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovzxbq
	{80, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxwd
	{80, 31, 0, 0x66, 2, 0x23, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x23, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x23, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsxwd
	{80, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxwd
	{80, 31, 0, 0x66, 2, 0x33, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x33, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x33, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovzxwd
	{80, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxwq
	{80, 31, 0, 0x66, 2, 0x24, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x24, 0x0, vex | long, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x24, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsxwq
	{80, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxwq
	{80, 31, 0, 0x66, 2, 0x34, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x34, 0x0, vex | long, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x34, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovzxwq
	{80, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxdq
	{80, 31, 0, 0x66, 2, 0x25, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x25, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x25, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsxdq
	{80, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxdq
	{80, 31, 0, 0x66, 2, 0x35, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x35, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x35, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovzxdq
	{80, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xfc, 0x0, 0, 8, 0, 0}, // paddb
	{127, 31, 0, 0x66, 1, 0xfc, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xfc, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xfc, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 64, 0, evex | long512}, // vpaddb
	{80, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xfd, 0x0, 0, 8, 0, 0}, // paddw
	{127, 31, 0, 0x66, 1, 0xfd, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xfd, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xfd, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 64, 0, evex | long512}, // vpaddw
	{80, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xfe, 0x0, 0, 8, 0, 0}, // paddd
	{127, 31, 0, 0x66, 1, 0xfe, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xfe, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xfe, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpaddd
	{80, 31, 0, 0x66, 1, 0xd4, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xd4, 0x0, 0, 8, 0, 0}, // paddq
	{127, 31, 0, 0x66, 1, 0xd4, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd4, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xd4, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpaddq
	{80, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xec, 0x0, 0, 8, 0, 0}, // paddsb
	{127, 31, 0, 0x66, 1, 0xec, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xec, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xec, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xec, 0x0, 0, 64, 0, evex | long512}, // vpaddsb
	{80, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xed, 0x0, 0, 8, 0, 0}, // paddsw
	{127, 31, 0, 0x66, 1, 0xed, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xed, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xed, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xed, 0x0, 0, 64, 0, evex | long512}, // vpaddsw
	{80, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xdc, 0x0, 0, 8, 0, 0}, // paddusb
	{127, 31, 0, 0x66, 1, 0xdc, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xdc, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xdc, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 64, 0, evex | long512}, // vpaddusb
	{80, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xdd, 0x0, 0, 8, 0, 0}, // paddusw
	{127, 31, 0, 0x66, 1, 0xdd, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xdd, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xdd, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 64, 0, evex | long512}, // vpaddusw
	{80, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xf8, 0x0, 0, 8, 0, 0}, // psubb
	{127, 31, 0, 0x66, 1, 0xf8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf8, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xf8, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 64, 0, evex | long512}, // vpsubb
	{80, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xf9, 0x0, 0, 8, 0, 0}, // psubw
	{127, 31, 0, 0x66, 1, 0xf9, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf9, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xf9, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 64, 0, evex | long512}, // vpsubw
	{80, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xfa, 0x0, 0, 8, 0, 0}, // psubd
	{127, 31, 0, 0x66, 1, 0xfa, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xfa, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xfa, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsubd
	{80, 31, 0, 0x66, 1, 0xfb, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xfb, 0x0, 0, 8, 0, 0}, // psubq
	{127, 31, 0, 0x66, 1, 0xfb, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xfb, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xfb, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsubq
	{80, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe8, 0x0, 0, 8, 0, 0}, // psubsb
	{127, 31, 0, 0x66, 1, 0xe8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe8, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe8, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 64, 0, evex | long512}, // vpsubsb
	{80, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe9, 0x0, 0, 8, 0, 0}, // psubsw
	{127, 31, 0, 0x66, 1, 0xe9, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe9, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe9, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 64, 0, evex | long512}, // vpsubsw
	{80, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xd8, 0x0, 0, 8, 0, 0}, // psubusb
	{127, 31, 0, 0x66, 1, 0xd8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd8, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xd8, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 64, 0, evex | long512}, // vpsubusb
	{80, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xd9, 0x0, 0, 8, 0, 0}, // psubusw
	{127, 31, 0, 0x66, 1, 0xd9, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd9, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xd9, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 64, 0, evex | long512}, // vpsubusw
	{80, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xd5, 0x0, 0, 8, 0, 0}, // pmullw
	{127, 31, 0, 0x66, 1, 0xd5, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd5, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xd5, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 64, 0, evex | long512}, // vpmullw
	{80, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe5, 0x0, 0, 8, 0, 0}, // pmulhw
	{127, 31, 0, 0x66, 1, 0xe5, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe5, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe5, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 64, 0, evex | long512}, // vpmulhw
	{80, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe4, 0x0, 0, 8, 0, 0}, // pmulhuw
	{127, 31, 0, 0x66, 1, 0xe4, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe4, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe4, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 64, 0, evex | long512}, // vpmulhuw
	{80, 31, 0, 0x66, 1, 0xf4, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xf4, 0x0, 0, 8, 0, 0}, // pmuludq
	{127, 31, 0, 0x66, 1, 0xf4, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf4, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xf4, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuludq
	{80, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xf5, 0x0, 0, 8, 0, 0}, // pmaddwd
	{127, 31, 0, 0x66, 1, 0xf5, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf5, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xf5, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 64, 0, evex | long512}, // vpmaddwd
	{80, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xf6, 0x0, 0, 8, 0, 0}, // psadbw
	{127, 31, 0, 0x66, 1, 0xf6, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xf6, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 1, 0xf6, 0x0, long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpsadbw
	{80, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe0, 0x0, 0, 8, 0, 0}, // pavgb
	{127, 31, 0, 0x66, 1, 0xe0, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe0, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe0, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 64, 0, evex | long512}, // vpavgb
	{80, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xe3, 0x0, 0, 8, 0, 0}, // pavgw
	{127, 31, 0, 0x66, 1, 0xe3, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xe3, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xe3, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 64, 0, evex | long512}, // vpavgw
	{80, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xdb, 0x0, 0, 8, 0, 0}, // pand
	{127, 31, 0, 0x66, 1, 0xdb, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xdb, 0x0, vex | long, 32, 0, 0}, // vpand
	{80, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xdf, 0x0, 0, 8, 0, 0}, // pandn
	{127, 31, 0, 0x66, 1, 0xdf, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xdf, 0x0, vex | long, 32, 0, 0}, // vpandn
	{80, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xeb, 0x0, 0, 8, 0, 0}, // por
	{127, 31, 0, 0x66, 1, 0xeb, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xeb, 0x0, vex | long, 32, 0, 0}, // vpor
	{80, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xef, 0x0, 0, 8, 0, 0}, // pxor
	{127, 31, 0, 0x66, 1, 0xef, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xef, 0x0, vex | long, 32, 0, 0}, // vpxor
	{80, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xda, 0x0, 0, 8, 0, 0}, // pminub
	{127, 31, 0, 0x66, 1, 0xda, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xda, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xda, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xda, 0x0, 0, 64, 0, evex | long512}, // vpminub
	{80, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xde, 0x0, 0, 8, 0, 0}, // pmaxub
	{127, 31, 0, 0x66, 1, 0xde, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xde, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xde, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xde, 0x0, 0, 64, 0, evex | long512}, // vpmaxub
	{80, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xea, 0x0, 0, 8, 0, 0}, // pminsw
	{127, 31, 0, 0x66, 1, 0xea, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xea, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xea, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xea, 0x0, 0, 64, 0, evex | long512}, // vpminsw
	{80, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0xee, 0x0, 0, 8, 0, 0}, // pmaxsw
	{127, 31, 0, 0x66, 1, 0xee, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xee, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0xee, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0xee, 0x0, 0, 64, 0, evex | long512}, // vpmaxsw
	{80, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x74, 0x0, 0, 8, 0, 0}, // pcmpeqb
	{127, 31, 0, 0x66, 1, 0x74, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x74, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 1, 0x74, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 1, 0x74, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqb
	{80, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x75, 0x0, 0, 8, 0, 0}, // pcmpeqw
	{127, 31, 0, 0x66, 1, 0x75, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x75, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 1, 0x75, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 1, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqw
	{80, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x76, 0x0, 0, 8, 0, 0}, // pcmpeqd
	{127, 31, 0, 0x66, 1, 0x76, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x76, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpeqd
	{80, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x64, 0x0, 0, 8, 0, 0}, // pcmpgtb
	{127, 31, 0, 0x66, 1, 0x64, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x64, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 1, 0x64, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 1, 0x64, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtb
	{80, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x65, 0x0, 0, 8, 0, 0}, // pcmpgtw
	{127, 31, 0, 0x66, 1, 0x65, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x65, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 1, 0x65, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 1, 0x65, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtw
	{80, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x66, 0x0, 0, 8, 0, 0}, // pcmpgtd
	{127, 31, 0, 0x66, 1, 0x66, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x66, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0x66, 0x0, long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0x66, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpgtd
	{80, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x60, 0x0, 0, 4, 0, 0}, // punpcklbw
	{127, 31, 0, 0x66, 1, 0x60, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x60, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x60, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x60, 0x0, 0, 64, 0, evex | long512}, // vpunpcklbw
	{80, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x61, 0x0, 0, 4, 0, 0}, // punpcklwd
	{127, 31, 0, 0x66, 1, 0x61, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x61, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x61, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x61, 0x0, 0, 64, 0, evex | long512}, // vpunpcklwd
	{80, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x62, 0x0, 0, 4, 0, 0}, // punpckldq
	{127, 31, 0, 0x66, 1, 0x62, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x62, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x62, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x62, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckldq
	{80, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x68, 0x0, 0, 8, 0, 0}, // punpckhbw
	{127, 31, 0, 0x66, 1, 0x68, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x68, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x68, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x68, 0x0, 0, 64, 0, evex | long512}, // vpunpckhbw
	{80, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x69, 0x0, 0, 8, 0, 0}, // punpckhwd
	{127, 31, 0, 0x66, 1, 0x69, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x69, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x69, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x69, 0x0, 0, 64, 0, evex | long512}, // vpunpckhwd
	{80, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x6a, 0x0, 0, 8, 0, 0}, // punpckhdq
	{127, 31, 0, 0x66, 1, 0x6a, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x6a, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x6a, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckhdq
	{80, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x63, 0x0, 0, 8, 0, 0}, // packsswb
	{127, 31, 0, 0x66, 1, 0x63, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x63, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x63, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x63, 0x0, 0, 64, 0, evex | long512}, // vpacksswb
	{80, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x67, 0x0, 0, 8, 0, 0}, // packuswb
	{127, 31, 0, 0x66, 1, 0x67, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x67, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 1, 0x67, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 1, 0x67, 0x0, 0, 64, 0, evex | long512}, // vpackuswb
	{80, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 1, 0x6b, 0x0, 0, 8, 0, 0}, // packssdw
	{127, 31, 0, 0x66, 1, 0x6b, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x6b, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x6b, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackssdw
	{80, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x0, 0x0, 0, 8, 0, 0}, // pshufb
	{127, 31, 0, 0x66, 2, 0x0, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x0, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x0, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x0, 0x0, 0, 64, 0, evex | long512}, // vpshufb
	{129, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, 0}, {102, 31, 0, 0x0, 3, 0xf, 0x0, 0, 8, 0, 0}, // palignr
	{130, 31, 0, 0x66, 3, 0xf, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xf, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, evex}, {131, 31, 0, 0x66, 3, 0xf, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 3, 0xf, 0x0, 0, 64, 0, evex | long512}, // vpalignr
	{80, 31, 0, 0x66, 2, 0x1, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x1, 0x0, 0, 8, 0, 0}, // phaddw
	{127, 31, 0, 0x66, 2, 0x1, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x1, 0x0, vex | long, 32, 0, 0}, // vphaddw
	{80, 31, 0, 0x66, 2, 0x2, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x2, 0x0, 0, 8, 0, 0}, // phaddd
	{127, 31, 0, 0x66, 2, 0x2, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x2, 0x0, vex | long, 32, 0, 0}, // vphaddd
	{80, 31, 0, 0x66, 2, 0x3, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x3, 0x0, 0, 8, 0, 0}, // phaddsw
	{127, 31, 0, 0x66, 2, 0x3, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3, 0x0, vex | long, 32, 0, 0}, // vphaddsw
	{80, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x4, 0x0, 0, 8, 0, 0}, // pmaddubsw
	{127, 31, 0, 0x66, 2, 0x4, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x4, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x4, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x4, 0x0, 0, 64, 0, evex | long512}, // vpmaddubsw
	{80, 31, 0, 0x66, 2, 0x5, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x5, 0x0, 0, 8, 0, 0}, // phsubw
	{127, 31, 0, 0x66, 2, 0x5, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x5, 0x0, vex | long, 32, 0, 0}, // vphsubw
	{80, 31, 0, 0x66, 2, 0x6, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x6, 0x0, 0, 8, 0, 0}, // phsubd
	{127, 31, 0, 0x66, 2, 0x6, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x6, 0x0, vex | long, 32, 0, 0}, // vphsubd
	{80, 31, 0, 0x66, 2, 0x7, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x7, 0x0, 0, 8, 0, 0}, // phsubsw
	{127, 31, 0, 0x66, 2, 0x7, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x7, 0x0, vex | long, 32, 0, 0}, // vphsubsw
	{80, 31, 0, 0x66, 2, 0x8, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x8, 0x0, 0, 8, 0, 0}, // psignb
	{127, 31, 0, 0x66, 2, 0x8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x8, 0x0, vex | long, 32, 0, 0}, // vpsignb
	{80, 31, 0, 0x66, 2, 0x9, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0x9, 0x0, 0, 8, 0, 0}, // psignw
	{127, 31, 0, 0x66, 2, 0x9, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9, 0x0, vex | long, 32, 0, 0}, // vpsignw
	{80, 31, 0, 0x66, 2, 0xa, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0xa, 0x0, 0, 8, 0, 0}, // psignd
	{127, 31, 0, 0x66, 2, 0xa, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa, 0x0, vex | long, 32, 0, 0}, // vpsignd
	{80, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, 0}, {96, 31, 0, 0x0, 2, 0xb, 0x0, 0, 8, 0, 0}, // pmulhrsw
	{127, 31, 0, 0x66, 2, 0xb, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0xb, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0xb, 0x0, 0, 64, 0, evex | long512}, // vpmulhrsw
	{80, 31, 0, 0x66, 1, 0x6c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpcklqdq
	{127, 31, 0, 0x66, 1, 0x6c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x6c, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x6c, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpcklqdq
	{80, 31, 0, 0x66, 1, 0x6d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpckhqdq
	{127, 31, 0, 0x66, 1, 0x6d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x6d, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0x6d, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpckhqdq
	{80, 31, 0, 0x66, 2, 0x28, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pmuldq
	{127, 31, 0, 0x66, 2, 0x28, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x28, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x28, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x28, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x28, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuldq
	{80, 31, 0, 0x66, 2, 0x29, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpeqq
	{127, 31, 0, 0x66, 2, 0x29, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x29, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 2, 0x29, 0x0, wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 2, 0x29, 0x0, wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x29, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpeqq
	{80, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // packusdw
	{127, 31, 0, 0x66, 2, 0x2b, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x2b, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x2b, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackusdw
	{80, 31, 0, 0x66, 2, 0x37, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpgtq
	{127, 31, 0, 0x66, 2, 0x37, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x37, 0x0, vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 2, 0x37, 0x0, wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 2, 0x37, 0x0, wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x37, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpgtq
	{80, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmulld
	{127, 31, 0, 0x66, 2, 0x40, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x40, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x40, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x40, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmulld
	{80, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminsb
	{127, 31, 0, 0x66, 2, 0x38, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x38, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x38, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x38, 0x0, 0, 64, 0, evex | long512}, // vpminsb
	{80, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminsd
	{127, 31, 0, 0x66, 2, 0x39, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x39, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x39, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x39, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminsd
	{80, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminuw
	{127, 31, 0, 0x66, 2, 0x3a, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3a, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x3a, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 64, 0, evex | long512}, // vpminuw
	{80, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminud
	{127, 31, 0, 0x66, 2, 0x3b, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3b, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3b, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminud
	{80, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxsb
	{127, 31, 0, 0x66, 2, 0x3c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3c, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x3c, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 64, 0, evex | long512}, // vpmaxsb
	{80, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxsd
	{127, 31, 0, 0x66, 2, 0x3d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3d, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3d, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxsd
	{80, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxuw
	{127, 31, 0, 0x66, 2, 0x3e, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3e, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x3e, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpmaxuw
	{80, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxud
	{127, 31, 0, 0x66, 2, 0x3f, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x3f, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3f, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxud
	{80, 31, 0, 0xf2, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubps
	{127, 31, 0, 0xf2, 1, 0xd0, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf2, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubps
	{80, 31, 0, 0x66, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubpd
	{127, 31, 0, 0x66, 1, 0xd0, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubpd
	{80, 31, 0, 0xf2, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddps
	{127, 31, 0, 0xf2, 1, 0x7c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf2, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddps
	{80, 31, 0, 0x66, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddpd
	{127, 31, 0, 0x66, 1, 0x7c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddpd
	{80, 31, 0, 0xf2, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubps
	{127, 31, 0, 0xf2, 1, 0x7d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf2, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubps
	{80, 31, 0, 0x66, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubpd
	{127, 31, 0, 0x66, 1, 0x7d, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubpd
	{129, 31, 0, 0x66, 3, 0xc, 0x0, 0, 16, 0, 0},                                                          // blendps
	{130, 31, 0, 0x66, 3, 0xc, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xc, 0x0, vex | long, 32, 0, 0}, // vblendps
	{129, 31, 0, 0x66, 3, 0xd, 0x0, 0, 16, 0, 0},                                                          // blendpd
	{130, 31, 0, 0x66, 3, 0xd, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xd, 0x0, vex | long, 32, 0, 0}, // vblendpd
	{129, 31, 0, 0x66, 3, 0xe, 0x0, 0, 16, 0, 0},                                                          // pblendw
	{130, 31, 0, 0x66, 3, 0xe, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xe, 0x0, vex | long, 32, 0, 0}, // vpblendw
	{129, 31, 0, 0x66, 3, 0x40, 0x0, 0, 16, 0, 0},                                                           // dpps
	{130, 31, 0, 0x66, 3, 0x40, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0x40, 0x0, vex | long, 32, 0, 0}, // vdpps
	{129, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, 0},                                                           // mpsadbw
	{130, 31, 0, 0x66, 3, 0x42, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0x42, 0x0, vex | long, 32, 0, 0}, // vmpsadbw
	{80, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenc
	{127, 31, 0, 0x66, 2, 0xdc, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xdc, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 2, 0xdc, 0x0, long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenc
	{80, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenclast
	{127, 31, 0, 0x66, 2, 0xdd, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xdd, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 2, 0xdd, 0x0, long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenclast
	{80, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdec
	{127, 31, 0, 0x66, 2, 0xde, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xde, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 2, 0xde, 0x0, long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 2, 0xde, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdec
	{80, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdeclast
	{127, 31, 0, 0x66, 2, 0xdf, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xdf, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 2, 0xdf, 0x0, long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdeclast
	{80, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // gf2p8mulb
	{127, 31, 0, 0x66, 2, 0xcf, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xcf, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0xcf, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 64, 0, evex | long512}, // vgf2p8mulb
	{129, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                               // pclmulqdq
	{130, 31, 0, 0x66, 3, 0x44, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0x44, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, evex | unmasked}, {131, 31, 0, 0x66, 3, 0x44, 0x0, long, 32, 0, evex | unmasked}, {204, 31, 0, 0x66, 3, 0x44, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpclmulqdq
	{80, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmullqlqdq
	{127, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqlqdq
	{80, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmulhqlqdq
	{127, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqlqdq
	{80, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmullqhqdq
	{127, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqhqdq
	{80, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmulhqhqdq
	{127, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, evex | unmasked}, {128, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | long, 32, 0, evex | unmasked}, {203, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqhqdq
	{135, 31, 0, 0x66, 1, 0x71, 0x2, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x71, 0x2, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xd1, 0x0, 0, 8, 0, 0}, // psrlw
	{136, 31, 0, 0x66, 1, 0x71, 0x2, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x71, 0x2, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xd1, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xd1, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xd1, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x71, 0x2, 0, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0x71, 0x2, long, 32, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x2, 0, 64, 0, evex | long512}, // vpsrlw
	{135, 31, 0, 0x66, 1, 0x72, 0x2, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x72, 0x2, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xd2, 0x0, 0, 8, 0, 0}, // psrld
	{136, 31, 0, 0x66, 1, 0x72, 0x2, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x72, 0x2, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xd2, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xd2, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xd2, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x72, 0x2, 0, 16, 4, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x2, long, 32, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x2, 0, 64, 4, evex | broadcasts | long512}, // vpsrld
	{135, 31, 0, 0x66, 1, 0x73, 0x2, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xd3, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x73, 0x2, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xd3, 0x0, 0, 8, 0, 0}, // psrlq
	{136, 31, 0, 0x66, 1, 0x73, 0x2, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x73, 0x2, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xd3, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xd3, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xd3, 0x0, wide | long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x73, 0x2, wide, 16, 8, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x73, 0x2, wide | long, 32, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x73, 0x2, wide, 64, 8, evex | broadcasts | long512}, // vpsrlq
	{135, 31, 0, 0x66, 1, 0x71, 0x4, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x71, 0x4, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xe1, 0x0, 0, 8, 0, 0}, // psraw
	{136, 31, 0, 0x66, 1, 0x71, 0x4, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x71, 0x4, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xe1, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xe1, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xe1, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x71, 0x4, 0, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0x71, 0x4, long, 32, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x4, 0, 64, 0, evex | long512}, // vpsraw
	{135, 31, 0, 0x66, 1, 0x72, 0x4, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x72, 0x4, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xe2, 0x0, 0, 8, 0, 0}, // psrad
	{136, 31, 0, 0x66, 1, 0x72, 0x4, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x72, 0x4, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xe2, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xe2, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xe2, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x72, 0x4, 0, 16, 4, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x4, long, 32, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x4, 0, 64, 4, evex | broadcasts | long512}, // vpsrad
	{135, 31, 0, 0x66, 1, 0x71, 0x6, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x71, 0x6, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xf1, 0x0, 0, 8, 0, 0}, // psllw
	{136, 31, 0, 0x66, 1, 0x71, 0x6, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x71, 0x6, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xf1, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xf1, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xf1, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x71, 0x6, 0, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0x71, 0x6, long, 32, 0, evex}, {212, 31, 0, 0x66, 1, 0x71, 0x6, 0, 64, 0, evex | long512}, // vpsllw
	{135, 31, 0, 0x66, 1, 0x72, 0x6, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x72, 0x6, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xf2, 0x0, 0, 8, 0, 0}, // pslld
	{136, 31, 0, 0x66, 1, 0x72, 0x6, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x72, 0x6, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xf2, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xf2, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xf2, 0x0, long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x72, 0x6, 0, 16, 4, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x6, long, 32, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x6, 0, 64, 4, evex | broadcasts | long512}, // vpslld
	{135, 31, 0, 0x66, 1, 0x73, 0x6, 0, 0, 0, 0}, {80, 31, 0, 0x66, 1, 0xf3, 0x0, 0, 16, 0, 0}, {139, 31, 0, 0x0, 1, 0x73, 0x6, 0, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0xf3, 0x0, 0, 8, 0, 0}, // psllq
	{136, 31, 0, 0x66, 1, 0x73, 0x6, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x73, 0x6, vex | long, 0, 0, 0}, {127, 31, 0, 0x66, 1, 0xf3, 0x0, vex, 16, 0, 0}, {138, 31, 0, 0x66, 1, 0xf3, 0x0, vex | long, 16, 0, 0}, {127, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xf3, 0x0, wide | long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x73, 0x6, wide, 16, 8, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x73, 0x6, wide | long, 32, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x73, 0x6, wide, 64, 8, evex | broadcasts | long512}, // vpsllq
	{135, 31, 0, 0x66, 1, 0x73, 0x3, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // psrldq
	{136, 31, 0, 0x66, 1, 0x73, 0x3, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x73, 0x3, vex | long, 0, 0, 0}, {210, 31, 0, 0x66, 1, 0x73, 0x3, 0, 16, 0, evex | unmasked}, {211, 31, 0, 0x66, 1, 0x73, 0x3, long, 32, 0, evex | unmasked}, {212, 31, 0, 0x66, 1, 0x73, 0x3, 0, 64, 0, evex | unmasked | long512}, // vpsrldq
	{135, 31, 0, 0x66, 1, 0x73, 0x7, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // pslldq
	{136, 31, 0, 0x66, 1, 0x73, 0x7, vex, 0, 0, 0}, {137, 31, 0, 0x66, 1, 0x73, 0x7, vex | long, 0, 0, 0}, {210, 31, 0, 0x66, 1, 0x73, 0x7, 0, 16, 0, evex | unmasked}, {211, 31, 0, 0x66, 1, 0x73, 0x7, long, 32, 0, evex | unmasked}, {212, 31, 0, 0x66, 1, 0x73, 0x7, 0, 64, 0, evex | unmasked | long512}, // vpslldq
	{140, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, // pblendvb
	{141, 31, 0, 0x66, 3, 0x4c, 0x0, vex, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x4c, 0x0, vex | long, 32, 0, 0}, // vpblendvb
	{140, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, // blendvps
	{141, 31, 0, 0x66, 3, 0x4a, 0x0, vex, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x4a, 0x0, vex | long, 32, 0, 0}, // vblendvps
	{140, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, // blendvpd
	{141, 31, 0, 0x66, 3, 0x4b, 0x0, vex, 16, 0, 0}, {142, 31, 0, 0x66, 3, 0x4b, 0x0, vex | long, 32, 0, 0}, // vblendvpd
	{140, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, {80, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, // sha256rnds2
	{129, 31, 0, 0x66, 3, 0xce, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineqb
	{130, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0xce, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0xce, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0xce, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineqb
	{129, 31, 0, 0x66, 3, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineinvqb
	{130, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide | long, 32, 0, 0}, {130, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0xcf, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineinvqb
	{129, 31, 0, 0x0, 3, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                               // sha1rnds4
	{80, 31, 0, 0x0, 2, 0xc8, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1nexte
	{80, 31, 0, 0x0, 2, 0xc9, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg1
	{80, 31, 0, 0x0, 2, 0xca, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg2
	{80, 31, 0, 0x0, 2, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg1
	{80, 31, 0, 0x0, 2, 0xcd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg2
	{127, 31, 0, 0x66, 2, 0xc, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xc, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x4, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x4, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xc, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xc, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xc, 0x0, 0, 64, 4, evex | broadcasts | long512}, {129, 31, 0, 0x66, 3, 0x4, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x4, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermilps
	{127, 31, 0, 0x66, 2, 0xd, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xd, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x5, 0x0, vex, 16, 0, 0}, {132, 31, 0, 0x66, 3, 0x5, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xd, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xd, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xd, 0x0, wide, 64, 8, evex | broadcasts | long512}, {129, 31, 0, 0x66, 3, 0x5, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x5, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x5, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermilpd
	{130, 31, 0, 0x66, 3, 0x2, 0x0, vex, 16, 0, 0}, {131, 31, 0, 0x66, 3, 0x2, 0x0, vex | long, 32, 0, 0}, // vpblendd
	{127, 31, 0, 0x66, 2, 0x45, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x45, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x45, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x45, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x45, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsrlvd
	{127, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x45, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x45, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x45, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsrlvq
	{127, 31, 0, 0x66, 2, 0x46, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x46, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x46, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x46, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x46, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsravd
	{127, 31, 0, 0x66, 2, 0x47, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x47, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x47, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x47, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x47, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsllvd
	{127, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x47, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x47, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x47, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsllvq
	{80, 31, 0, 0x66, 2, 0xe, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0xe, 0x0, vex | long, 32, 0, 0}, // vtestps
	{80, 31, 0, 0x66, 2, 0xf, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x66, 2, 0xf, 0x0, vex | long, 32, 0, 0}, // vtestpd
	{80, 31, 0, 0x66, 2, 0x18, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x18, 0x0, vex | long, 4, 0, 0}, {80, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x18, 0x0, long, 4, 0, evex}, {181, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex | long512}, // vbroadcastss
	{80, 31, 0, 0x66, 2, 0x78, 0x0, vex, 1, 0, 0}, {133, 31, 0, 0x66, 2, 0x78, 0x0, vex | long, 1, 0, 0}, {80, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex}, {133, 31, 0, 0x66, 2, 0x78, 0x0, long, 1, 0, evex}, {181, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex | long512}, {182, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex}, {183, 31, 0, 0x66, 2, 0x7a, 0x0, long, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastb
	{80, 31, 0, 0x66, 2, 0x79, 0x0, vex, 2, 0, 0}, {133, 31, 0, 0x66, 2, 0x79, 0x0, vex | long, 2, 0, 0}, {80, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex}, {133, 31, 0, 0x66, 2, 0x79, 0x0, long, 2, 0, evex}, {181, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex | long512}, {182, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex}, {183, 31, 0, 0x66, 2, 0x7b, 0x0, long, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastw
	{80, 31, 0, 0x66, 2, 0x58, 0x0, vex, 4, 0, 0}, {133, 31, 0, 0x66, 2, 0x58, 0x0, vex | long, 4, 0, 0}, {80, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex}, {133, 31, 0, 0x66, 2, 0x58, 0x0, long, 4, 0, evex}, {181, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex | long512}, {182, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex}, {183, 31, 0, 0x66, 2, 0x7c, 0x0, long, 0, 0, evex}, {184, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastd
	{80, 31, 0, 0x66, 2, 0x59, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x59, 0x0, vex | long, 8, 0, 0}, {80, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x59, 0x0, wide | long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex | long512}, {90, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7c, 0x0, wide | long, 0, 0, evex}, {186, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex | long512}, // vpbroadcastq
	{133, 31, 0, 0x66, 2, 0x19, 0x0, vex | long, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x19, 0x0, wide | long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x19, 0x0, wide, 8, 0, evex | long512}, // vbroadcastsd
	{124, 31, 0, 0x66, 2, 0x1a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcastf128
	{124, 31, 0, 0x66, 2, 0x5a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcasti128
	{80, 31, 0, 0x66, 2, 0x13, 0x0, vex, 8, 0, 0}, {133, 31, 0, 0x66, 2, 0x13, 0x0, vex | long, 16, 0, 0}, {80, 31, 0, 0x66, 2, 0x13, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x13, 0x0, long, 16, 0, evex}, {216, 31, 0, 0x66, 2, 0x13, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtph2ps
	{143, 31, 0, 0x66, 3, 0x1d, 0x0, vex, 8, 0, 0}, {144, 31, 0, 0x66, 3, 0x1d, 0x0, vex | long, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 8, 0, evex}, {144, 31, 0, 0x66, 3, 0x1d, 0x0, long, 16, 0, evex}, {180, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtps2ph
	{145, 31, 0, 0x66, 3, 0x18, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinsertf128
	{145, 31, 0, 0x66, 3, 0x38, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinserti128
	{144, 31, 0, 0x66, 3, 0x19, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextractf128
	{144, 31, 0, 0x66, 3, 0x39, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextracti128
	{131, 31, 0, 0x66, 3, 0x6, 0x0, vex | long, 32, 0, 0},                                                                                                                                             // vperm2f128
	{131, 31, 0, 0x66, 3, 0x46, 0x0, vex | long, 32, 0, 0},                                                                                                                                            // vperm2i128
	{128, 31, 0, 0x66, 2, 0x36, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x36, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x36, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermd
	{128, 31, 0, 0x66, 2, 0x16, 0x0, vex | long, 32, 0, 0}, {128, 31, 0, 0x66, 2, 0x16, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x16, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermps
	{132, 31, 0, 0x66, 3, 0x0, 0x0, vex | wide | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0x0, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x0, 0x0, wide, 64, 8, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x36, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x36, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermq
	{132, 31, 0, 0x66, 3, 0x1, 0x0, vex | wide | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0x1, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x1, 0x0, wide, 64, 8, evex | broadcasts | long512}, {128, 31, 0, 0x66, 2, 0x16, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x16, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermpd
	{108, 31, 0, 0x66, 2, 0x2c, 0x0, vex, 16, 0, 0}, {146, 31, 0, 0x66, 2, 0x2c, 0x0, vex | long, 32, 0, 0}, {147, 31, 0, 0x66, 2, 0x2e, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x2e, 0x0, vex | long, 32, 0, 0}, // vmaskmovps
	{108, 31, 0, 0x66, 2, 0x2d, 0x0, vex, 16, 0, 0}, {146, 31, 0, 0x66, 2, 0x2d, 0x0, vex | long, 32, 0, 0}, {147, 31, 0, 0x66, 2, 0x2f, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x2f, 0x0, vex | long, 32, 0, 0}, // vmaskmovpd
	{108, 31, 0, 0x66, 2, 0x8c, 0x0, vex, 16, 0, 0}, {146, 31, 0, 0x66, 2, 0x8c, 0x0, vex | long, 32, 0, 0}, {147, 31, 0, 0x66, 2, 0x8e, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x8e, 0x0, vex | long, 32, 0, 0}, // vpmaskmovd
	{108, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide, 16, 0, 0}, {146, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide | long, 32, 0, 0}, {147, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide | long, 32, 0, 0}, // vpmaskmovq
	{149, 31, 0, 0x66, 2, 0x90, 0x0, vex, 0, 0, 0}, {150, 31, 0, 0x66, 2, 0x90, 0x0, vex | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex}, {188, 31, 0, 0x66, 2, 0x90, 0x0, long, 0, 4, evex}, {189, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex | long512}, // vpgatherdd
	{149, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0x90, 0x0, wide | long, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex | long512}, // vpgatherdq
	{149, 31, 0, 0x66, 2, 0x91, 0x0, vex, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x91, 0x0, vex | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex}, {197, 31, 0, 0x66, 2, 0x91, 0x0, long, 0, 4, evex}, {198, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex | long512}, // vpgatherqd
	{149, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide, 0, 0, 0}, {150, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex}, {188, 31, 0, 0x66, 2, 0x91, 0x0, wide | long, 0, 8, evex}, {189, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex | long512}, // vpgatherqq
	{149, 31, 0, 0x66, 2, 0x92, 0x0, vex, 0, 0, 0}, {150, 31, 0, 0x66, 2, 0x92, 0x0, vex | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex}, {188, 31, 0, 0x66, 2, 0x92, 0x0, long, 0, 4, evex}, {189, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex | long512}, // vgatherdps
	{149, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide, 0, 0, 0}, {151, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0x92, 0x0, wide | long, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex | long512}, // vgatherdpd
	{149, 31, 0, 0x66, 2, 0x93, 0x0, vex, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x93, 0x0, vex | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex}, {197, 31, 0, 0x66, 2, 0x93, 0x0, long, 0, 4, evex}, {198, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex | long512}, // vgatherqps
	{149, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide, 0, 0, 0}, {150, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide | long, 0, 0, 0}, {187, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex}, {188, 31, 0, 0x66, 2, 0x93, 0x0, wide | long, 0, 8, evex}, {189, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex | long512}, // vgatherqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail, 4, 0, evex | sae}, // vcmpeq_uqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_uqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_uqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail, 4, 0, evex | sae}, // vcmpngess
	{127, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | wide, 8, 0, evex | sae}, // vcmpngesd
	{127, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngeps
	{127, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngepd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail, 4, 0, evex | sae}, // vcmpngtss
	{127, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | wide, 8, 0, evex | sae}, // vcmpngtsd
	{127, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngtps
	{127, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngtpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail, 4, 0, evex | sae}, // vcmpfalsess
	{127, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | wide, 8, 0, evex | sae}, // vcmpfalsesd
	{127, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalseps
	{127, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalsepd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail, 4, 0, evex | sae}, // vcmpneq_oqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_oqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_oqps
	{127, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_oqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail, 4, 0, evex | sae}, // vcmpgess
	{127, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | wide, 8, 0, evex | sae}, // vcmpgesd
	{127, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgeps
	{127, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgepd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail, 4, 0, evex | sae}, // vcmpgtss
	{127, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | wide, 8, 0, evex | sae}, // vcmpgtsd
	{127, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgtps
	{127, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgtpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail, 4, 0, evex | sae}, // vcmptruess
	{127, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | wide, 8, 0, evex | sae}, // vcmptruesd
	{127, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrueps
	{127, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptruepd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail, 4, 0, evex | sae}, // vcmpeq_osss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ossd
	{127, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_osps
	{127, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_ospd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail, 4, 0, evex | sae}, // vcmplt_oqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | wide, 8, 0, evex | sae}, // vcmplt_oqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmplt_oqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplt_oqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail, 4, 0, evex | sae}, // vcmple_oqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | wide, 8, 0, evex | sae}, // vcmple_oqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmple_oqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmple_oqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail, 4, 0, evex | sae}, // vcmpunord_sss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | wide, 8, 0, evex | sae}, // vcmpunord_ssd
	{127, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunord_sps
	{127, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunord_spd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail, 4, 0, evex | sae}, // vcmpneq_usss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ussd
	{127, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_usps
	{127, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_uspd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail, 4, 0, evex | sae}, // vcmpnlt_uqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | wide, 8, 0, evex | sae}, // vcmpnlt_uqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnlt_uqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlt_uqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail, 4, 0, evex | sae}, // vcmpnle_uqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | wide, 8, 0, evex | sae}, // vcmpnle_uqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnle_uqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnle_uqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail, 4, 0, evex | sae}, // vcmpord_sss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | wide, 8, 0, evex | sae}, // vcmpord_ssd
	{127, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpord_sps
	{127, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpord_spd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail, 4, 0, evex | sae}, // vcmpeq_usss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ussd
	{127, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_usps
	{127, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uspd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail, 4, 0, evex | sae}, // vcmpnge_uqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | wide, 8, 0, evex | sae}, // vcmpnge_uqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnge_uqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnge_uqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail, 4, 0, evex | sae}, // vcmpngt_uqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | wide, 8, 0, evex | sae}, // vcmpngt_uqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngt_uqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngt_uqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail, 4, 0, evex | sae}, // vcmpfalse_osss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | wide, 8, 0, evex | sae}, // vcmpfalse_ossd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalse_osps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalse_ospd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail, 4, 0, evex | sae}, // vcmpneq_osss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ossd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_osps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_ospd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail, 4, 0, evex | sae}, // vcmpge_oqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | wide, 8, 0, evex | sae}, // vcmpge_oqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpge_oqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpge_oqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail, 4, 0, evex | sae}, // vcmpgt_oqss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | wide, 8, 0, evex | sae}, // vcmpgt_oqsd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgt_oqps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgt_oqpd
	{127, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail | vex, 4, 0, 0}, {206, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail, 4, 0, evex | sae}, // vcmptrue_usss
	{127, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | vex, 8, 0, 0}, {206, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | wide, 8, 0, evex | sae}, // vcmptrue_ussd
	{127, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrue_usps
	{127, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {128, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {206, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptrue_uspd
	{127, 31, 0, 0x66, 2, 0x98, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x98, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x98, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x98, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x98, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd132ps
	{127, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x98, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x98, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x98, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd132pd
	{127, 31, 0, 0x66, 2, 0x99, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0x99, 0x0, 0, 4, 0, evex | rounds}, // vfmadd132ss
	{127, 31, 0, 0x66, 2, 0x99, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0x99, 0x0, wide, 8, 0, evex | rounds}, // vfmadd132sd
	{127, 31, 0, 0x66, 2, 0x9a, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub132ps
	{127, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9a, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub132pd
	{127, 31, 0, 0x66, 2, 0x9b, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0x9b, 0x0, 0, 4, 0, evex | rounds}, // vfmsub132ss
	{127, 31, 0, 0x66, 2, 0x9b, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0x9b, 0x0, wide, 8, 0, evex | rounds}, // vfmsub132sd
	{127, 31, 0, 0x66, 2, 0x9c, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd132ps
	{127, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9c, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd132pd
	{127, 31, 0, 0x66, 2, 0x9d, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0x9d, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd132ss
	{127, 31, 0, 0x66, 2, 0x9d, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0x9d, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd132sd
	{127, 31, 0, 0x66, 2, 0x9e, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub132ps
	{127, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x9e, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub132pd
	{127, 31, 0, 0x66, 2, 0x9f, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0x9f, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub132ss
	{127, 31, 0, 0x66, 2, 0x9f, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0x9f, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub132sd
	{127, 31, 0, 0x66, 2, 0x96, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x96, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x96, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x96, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x96, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub132ps
	{127, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x96, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x96, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x96, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub132pd
	{127, 31, 0, 0x66, 2, 0x97, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x97, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x97, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x97, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x97, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd132ps
	{127, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0x97, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x97, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x97, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd132pd
	{127, 31, 0, 0x66, 2, 0xa8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd213ps
	{127, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa8, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd213pd
	{127, 31, 0, 0x66, 2, 0xa9, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xa9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd213ss
	{127, 31, 0, 0x66, 2, 0xa9, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xa9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd213sd
	{127, 31, 0, 0x66, 2, 0xaa, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub213ps
	{127, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xaa, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub213pd
	{127, 31, 0, 0x66, 2, 0xab, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xab, 0x0, 0, 4, 0, evex | rounds}, // vfmsub213ss
	{127, 31, 0, 0x66, 2, 0xab, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xab, 0x0, wide, 8, 0, evex | rounds}, // vfmsub213sd
	{127, 31, 0, 0x66, 2, 0xac, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xac, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xac, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xac, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xac, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd213ps
	{127, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xac, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xac, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xac, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd213pd
	{127, 31, 0, 0x66, 2, 0xad, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xad, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd213ss
	{127, 31, 0, 0x66, 2, 0xad, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xad, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd213sd
	{127, 31, 0, 0x66, 2, 0xae, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xae, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xae, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xae, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xae, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub213ps
	{127, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xae, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xae, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xae, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub213pd
	{127, 31, 0, 0x66, 2, 0xaf, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xaf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub213ss
	{127, 31, 0, 0x66, 2, 0xaf, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xaf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub213sd
	{127, 31, 0, 0x66, 2, 0xa6, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub213ps
	{127, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa6, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub213pd
	{127, 31, 0, 0x66, 2, 0xa7, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd213ps
	{127, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xa7, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd213pd
	{127, 31, 0, 0x66, 2, 0xb8, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd231ps
	{127, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb8, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd231pd
	{127, 31, 0, 0x66, 2, 0xb9, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xb9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd231ss
	{127, 31, 0, 0x66, 2, 0xb9, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xb9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd231sd
	{127, 31, 0, 0x66, 2, 0xba, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xba, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xba, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xba, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xba, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub231ps
	{127, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xba, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xba, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xba, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub231pd
	{127, 31, 0, 0x66, 2, 0xbb, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xbb, 0x0, 0, 4, 0, evex | rounds}, // vfmsub231ss
	{127, 31, 0, 0x66, 2, 0xbb, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xbb, 0x0, wide, 8, 0, evex | rounds}, // vfmsub231sd
	{127, 31, 0, 0x66, 2, 0xbc, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd231ps
	{127, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xbc, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd231pd
	{127, 31, 0, 0x66, 2, 0xbd, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xbd, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd231ss
	{127, 31, 0, 0x66, 2, 0xbd, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xbd, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd231sd
	{127, 31, 0, 0x66, 2, 0xbe, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub231ps
	{127, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xbe, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub231pd
	{127, 31, 0, 0x66, 2, 0xbf, 0x0, vex, 4, 0, 0}, {127, 31, 0, 0x66, 2, 0xbf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub231ss
	{127, 31, 0, 0x66, 2, 0xbf, 0x0, vex | wide, 8, 0, 0}, {127, 31, 0, 0x66, 2, 0xbf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub231sd
	{127, 31, 0, 0x66, 2, 0xb6, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub231ps
	{127, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb6, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub231pd
	{127, 31, 0, 0x66, 2, 0xb7, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, vex | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd231ps
	{127, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide | long, 32, 0, 0}, {127, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb7, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd231pd
	{153, 31, 0, 0x0, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandw
	{153, 31, 0, 0x66, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandb
	{153, 31, 0, 0x0, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandq
	{153, 31, 0, 0x66, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandd
	{153, 31, 0, 0x0, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandnw
	{153, 31, 0, 0x66, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandnb
	{153, 31, 0, 0x0, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandnq
	{153, 31, 0, 0x66, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandnd
	{153, 31, 0, 0x0, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // korw
	{153, 31, 0, 0x66, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // korb
	{153, 31, 0, 0x0, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // korq
	{153, 31, 0, 0x66, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kord
	{153, 31, 0, 0x0, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxnorw
	{153, 31, 0, 0x66, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxnorb
	{153, 31, 0, 0x0, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxnorq
	{153, 31, 0, 0x66, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxnord
	{153, 31, 0, 0x0, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxorw
	{153, 31, 0, 0x66, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxorb
	{153, 31, 0, 0x0, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxorq
	{153, 31, 0, 0x66, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxord
	{153, 31, 0, 0x0, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kaddw
	{153, 31, 0, 0x66, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kaddb
	{153, 31, 0, 0x0, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kaddq
	{153, 31, 0, 0x66, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kaddd
	{154, 31, 0, 0x0, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                  // knotw
	{154, 31, 0, 0x66, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                 // knotb
	{154, 31, 0, 0x0, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // knotq
	{154, 31, 0, 0x66, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // knotd
	{154, 31, 0, 0x0, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kortestw
	{154, 31, 0, 0x66, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                 // kortestb
	{154, 31, 0, 0x0, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kortestq
	{154, 31, 0, 0x66, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // kortestd
	{154, 31, 0, 0x0, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                  // ktestw
	{154, 31, 0, 0x66, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                 // ktestb
	{154, 31, 0, 0x0, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // ktestq
	{154, 31, 0, 0x66, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // ktestd
	{155, 31, 0, 0x66, 1, 0x90, 0x0, vex, 1, 0, 0}, {156, 31, 0, 0x66, 1, 0x91, 0x0, vex, 1, 0, 0}, {157, 31, 0, 0x66, 1, 0x92, 0x0, vex, 0, 0, 0}, {158, 31, 0, 0x66, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovb
	{155, 31, 0, 0x0, 1, 0x90, 0x0, vex, 2, 0, 0}, {156, 31, 0, 0x0, 1, 0x91, 0x0, vex, 2, 0, 0}, {157, 31, 0, 0x0, 1, 0x92, 0x0, vex, 0, 0, 0}, {158, 31, 0, 0x0, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovw
	{155, 31, 0, 0x66, 1, 0x90, 0x0, vex | wide, 4, 0, 0}, {156, 31, 0, 0x66, 1, 0x91, 0x0, vex | wide, 4, 0, 0}, {157, 31, 0, 0xf2, 1, 0x92, 0x0, vex, 0, 0, 0}, {158, 31, 0, 0xf2, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovd
	{155, 31, 0, 0x0, 1, 0x90, 0x0, vex | wide, 8, 0, 0}, {156, 31, 0, 0x0, 1, 0x91, 0x0, vex | wide, 8, 0, 0}, {159, 31, 0, 0xf2, 1, 0x92, 0x0, vex | wide, 0, 0, 0}, {160, 31, 0, 0xf2, 1, 0x93, 0x0, vex | wide, 0, 0, 0}, // kmovq
	{153, 31, 0, 0x66, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kunpckbw
	{153, 31, 0, 0x0, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                            // kunpckwd
	{153, 31, 0, 0x0, 1, 0x4b, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                     // kunpckdq
	{161, 31, 0, 0x66, 3, 0x30, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrb
	{161, 31, 0, 0x66, 3, 0x30, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrw
	{161, 31, 0, 0x66, 3, 0x31, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrd
	{161, 31, 0, 0x66, 3, 0x31, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrq
	{161, 31, 0, 0x66, 3, 0x32, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftlb
	{161, 31, 0, 0x66, 3, 0x32, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlw
	{161, 31, 0, 0x66, 3, 0x33, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftld
	{161, 31, 0, 0x66, 3, 0x33, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlq
	{162, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x28, 0x0, long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2b
	{165, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x29, 0x0, long, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovb2m
	{162, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x28, 0x0, wide | long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2w
	{165, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x29, 0x0, wide | long, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovw2m
	{162, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x38, 0x0, long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2d
	{165, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x39, 0x0, long, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovd2m
	{162, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x38, 0x0, wide | long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2q
	{165, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x39, 0x0, wide | long, 0, 0, evex | unmasked}, {167, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovq2m
	{162, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x2a, 0x0, wide | long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpbroadcastmb2q
	{162, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked}, {163, 31, 0, 0xf3, 2, 0x3a, 0x0, long, 0, 0, evex | unmasked}, {164, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpbroadcastmw2d
	{80, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x66, 1, 0x6f, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {81, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x7f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqa32
	{80, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0x66, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {81, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqa64
	{80, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0xf3, 1, 0x6f, 0x0, long, 32, 0, evex}, {168, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {81, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x7f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu32
	{80, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0xf3, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {81, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu64
	{80, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0xf2, 1, 0x6f, 0x0, long, 32, 0, evex}, {168, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {81, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x7f, 0x0, long, 32, 0, evex}, {169, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu8
	{80, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0xf2, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {81, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {169, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu16
	{84, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 2, 0, evex}, {85, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 2, 0, evex}, {86, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 0, 0, evex}, {87, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 0, 0, evex}, // vmovsh
	{173, 31, 0, 0x66, 5, 0x6e, 0x0, 0, 2, 0, evex | unmasked}, {174, 31, 0, 0x66, 5, 0x7e, 0x0, 0, 2, 0, evex | unmasked}, // vmovw
	{145, 31, 0, 0x66, 3, 0x18, 0x0, long, 16, 0, evex}, {177, 31, 0, 0x66, 3, 0x18, 0x0, 0, 16, 0, evex | long512}, // vinsertf32x4
	{144, 31, 0, 0x66, 3, 0x19, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x19, 0x0, 0, 16, 0, evex | long512}, // vextractf32x4
	{124, 31, 0, 0x66, 2, 0x1a, 0x0, long, 16, 0, evex}, {176, 31, 0, 0x66, 2, 0x1a, 0x0, 0, 16, 0, evex | long512}, // vbroadcastf32x4
	{145, 31, 0, 0x66, 3, 0x18, 0x0, wide | long, 16, 0, evex}, {177, 31, 0, 0x66, 3, 0x18, 0x0, wide, 16, 0, evex | long512}, // vinsertf64x2
	{144, 31, 0, 0x66, 3, 0x19, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x19, 0x0, wide, 16, 0, evex | long512}, // vextractf64x2
	{124, 31, 0, 0x66, 2, 0x1a, 0x0, wide | long, 16, 0, evex}, {176, 31, 0, 0x66, 2, 0x1a, 0x0, wide, 16, 0, evex | long512}, // vbroadcastf64x2
	{179, 31, 0, 0x66, 3, 0x1a, 0x0, 0, 32, 0, evex | long512},                                                      // vinsertf32x8
	{180, 31, 0, 0x66, 3, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vextractf32x8
	{176, 31, 0, 0x66, 2, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vbroadcastf32x8
	{179, 31, 0, 0x66, 3, 0x1a, 0x0, wide, 32, 0, evex | long512},                                                   // vinsertf64x4
	{180, 31, 0, 0x66, 3, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vextractf64x4
	{176, 31, 0, 0x66, 2, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vbroadcastf64x4
	{145, 31, 0, 0x66, 3, 0x38, 0x0, long, 16, 0, evex}, {177, 31, 0, 0x66, 3, 0x38, 0x0, 0, 16, 0, evex | long512}, // vinserti32x4
	{144, 31, 0, 0x66, 3, 0x39, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x39, 0x0, 0, 16, 0, evex | long512}, // vextracti32x4
	{124, 31, 0, 0x66, 2, 0x5a, 0x0, long, 16, 0, evex}, {176, 31, 0, 0x66, 2, 0x5a, 0x0, 0, 16, 0, evex | long512}, // vbroadcasti32x4
	{145, 31, 0, 0x66, 3, 0x38, 0x0, wide | long, 16, 0, evex}, {177, 31, 0, 0x66, 3, 0x38, 0x0, wide, 16, 0, evex | long512}, // vinserti64x2
	{144, 31, 0, 0x66, 3, 0x39, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 3, 0x39, 0x0, wide, 16, 0, evex | long512}, // vextracti64x2
	{124, 31, 0, 0x66, 2, 0x5a, 0x0, wide | long, 16, 0, evex}, {176, 31, 0, 0x66, 2, 0x5a, 0x0, wide, 16, 0, evex | long512}, // vbroadcasti64x2
	{179, 31, 0, 0x66, 3, 0x3a, 0x0, 0, 32, 0, evex | long512},                                                    // vinserti32x8
	{180, 31, 0, 0x66, 3, 0x3b, 0x0, 0, 32, 0, evex | long512},                                                    // vextracti32x8
	{176, 31, 0, 0x66, 2, 0x5b, 0x0, 0, 32, 0, evex | long512},                                                    // vbroadcasti32x8
	{179, 31, 0, 0x66, 3, 0x3a, 0x0, wide, 32, 0, evex | long512},                                                 // vinserti64x4
	{180, 31, 0, 0x66, 3, 0x3b, 0x0, wide, 32, 0, evex | long512},                                                 // vextracti64x4
	{176, 31, 0, 0x66, 2, 0x5b, 0x0, wide, 32, 0, evex | long512},                                                 // vbroadcasti64x4
	{133, 31, 0, 0x66, 2, 0x19, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x19, 0x0, 0, 8, 0, evex | long512}, // vbroadcastf32x2
	{80, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex}, {133, 31, 0, 0x66, 2, 0x59, 0x0, long, 8, 0, evex}, {181, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex | long512}, // vbroadcasti32x2
	{80, 31, 0, 0x66, 2, 0x88, 0x0, 0, 16, 4, evex}, {82, 31, 0, 0x66, 2, 0x88, 0x0, long, 32, 4, evex}, {168, 31, 0, 0x66, 2, 0x88, 0x0, 0, 64, 4, evex | long512}, // vexpandps
	{81, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x8a, 0x0, long, 32, 4, evex}, {169, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 64, 4, evex | long512}, // vcompressps
	{80, 31, 0, 0x66, 2, 0x88, 0x0, wide, 16, 8, evex}, {82, 31, 0, 0x66, 2, 0x88, 0x0, wide | long, 32, 8, evex}, {168, 31, 0, 0x66, 2, 0x88, 0x0, wide, 64, 8, evex | long512}, // vexpandpd
	{81, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x8a, 0x0, wide | long, 32, 8, evex}, {169, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 64, 8, evex | long512}, // vcompresspd
	{80, 31, 0, 0x66, 2, 0x89, 0x0, 0, 16, 4, evex}, {82, 31, 0, 0x66, 2, 0x89, 0x0, long, 32, 4, evex}, {168, 31, 0, 0x66, 2, 0x89, 0x0, 0, 64, 4, evex | long512}, // vpexpandd
	{81, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x8b, 0x0, long, 32, 4, evex}, {169, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 64, 4, evex | long512}, // vpcompressd
	{80, 31, 0, 0x66, 2, 0x89, 0x0, wide, 16, 8, evex}, {82, 31, 0, 0x66, 2, 0x89, 0x0, wide | long, 32, 8, evex}, {168, 31, 0, 0x66, 2, 0x89, 0x0, wide, 64, 8, evex | long512}, // vpexpandq
	{81, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x8b, 0x0, wide | long, 32, 8, evex}, {169, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 64, 8, evex | long512}, // vpcompressq
	{80, 31, 0, 0x66, 2, 0x62, 0x0, 0, 16, 1, evex}, {82, 31, 0, 0x66, 2, 0x62, 0x0, long, 32, 1, evex}, {168, 31, 0, 0x66, 2, 0x62, 0x0, 0, 64, 1, evex | long512}, // vpexpandb
	{81, 31, 0, 0x66, 2, 0x63, 0x0, 0, 16, 1, evex}, {83, 31, 0, 0x66, 2, 0x63, 0x0, long, 32, 1, evex}, {169, 31, 0, 0x66, 2, 0x63, 0x0, 0, 64, 1, evex | long512}, // vpcompressb
	{80, 31, 0, 0x66, 2, 0x62, 0x0, wide, 16, 2, evex}, {82, 31, 0, 0x66, 2, 0x62, 0x0, wide | long, 32, 2, evex}, {168, 31, 0, 0x66, 2, 0x62, 0x0, wide, 64, 2, evex | long512}, // vpexpandw
	{81, 31, 0, 0x66, 2, 0x63, 0x0, wide, 16, 2, evex}, {83, 31, 0, 0x66, 2, 0x63, 0x0, wide | long, 32, 2, evex}, {169, 31, 0, 0x66, 2, 0x63, 0x0, wide, 64, 2, evex | long512}, // vpcompressw
	{190, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex}, {191, 31, 0, 0x66, 2, 0xa0, 0x0, long, 0, 4, evex}, {192, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex | long512}, // vpscatterdd
	{190, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0xa0, 0x0, wide | long, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex | long512}, // vpscatterdq
	{190, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0xa1, 0x0, long, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex | long512}, // vpscatterqd
	{190, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex}, {191, 31, 0, 0x66, 2, 0xa1, 0x0, wide | long, 0, 8, evex}, {192, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex | long512}, // vpscatterqq
	{190, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex}, {191, 31, 0, 0x66, 2, 0xa2, 0x0, long, 0, 4, evex}, {192, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex | long512}, // vscatterdps
	{190, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0xa2, 0x0, wide | long, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex | long512}, // vscatterdpd
	{190, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0xa3, 0x0, long, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex | long512}, // vscatterqps
	{190, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex}, {191, 31, 0, 0x66, 2, 0xa3, 0x0, wide | long, 0, 8, evex}, {192, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex | long512}, // vscatterqpd
	{201, 31, 0, 0x66, 2, 0xc6, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0dps
	{202, 31, 0, 0x66, 2, 0xc6, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0dpd
	{201, 31, 0, 0x66, 2, 0xc7, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0qps
	{201, 31, 0, 0x66, 2, 0xc7, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0qpd
	{201, 31, 0, 0x66, 2, 0xc6, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1dps
	{202, 31, 0, 0x66, 2, 0xc6, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1dpd
	{201, 31, 0, 0x66, 2, 0xc7, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1qps
	{201, 31, 0, 0x66, 2, 0xc7, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1qpd
	{201, 31, 0, 0x66, 2, 0xc6, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0dps
	{202, 31, 0, 0x66, 2, 0xc6, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0dpd
	{201, 31, 0, 0x66, 2, 0xc7, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0qps
	{201, 31, 0, 0x66, 2, 0xc7, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0qpd
	{201, 31, 0, 0x66, 2, 0xc6, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1dps
	{202, 31, 0, 0x66, 2, 0xc6, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1dpd
	{201, 31, 0, 0x66, 2, 0xc7, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1qps
	{201, 31, 0, 0x66, 2, 0xc7, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1qpd
	{131, 31, 0, 0x66, 3, 0x23, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x23, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshuff32x4
	{131, 31, 0, 0x66, 3, 0x23, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x23, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshuff64x2
	{131, 31, 0, 0x66, 3, 0x43, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x43, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufi32x4
	{131, 31, 0, 0x66, 3, 0x43, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x43, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufi64x2
	{127, 31, 0, 0x66, 2, 0x83, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x83, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x83, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmultishiftqb
	{127, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x8d, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 64, 0, evex | long512}, // vpermb
	{127, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x8d, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 64, 0, evex | long512}, // vpermw
	{127, 31, 0, 0x66, 2, 0x75, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x75, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpermi2b
	{127, 31, 0, 0x66, 2, 0x75, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x75, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x75, 0x0, wide, 64, 0, evex | long512}, // vpermi2w
	{127, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x7d, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 64, 0, evex | long512}, // vpermt2b
	{127, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x7d, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 64, 0, evex | long512}, // vpermt2w
	{127, 31, 0, 0x66, 2, 0x66, 0x0, 0, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x66, 0x0, long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x66, 0x0, 0, 64, 0, evex | long512}, // vpblendmb
	{127, 31, 0, 0x66, 2, 0x66, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x66, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x66, 0x0, wide, 64, 0, evex | long512}, // vpblendmw
	{127, 31, 0, 0x66, 2, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2d
	{127, 31, 0, 0x66, 2, 0x76, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x76, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x76, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2q
	{127, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x7e, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2d
	{127, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x7e, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2q
	{127, 31, 0, 0x66, 2, 0x64, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x64, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x64, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpblendmd
	{127, 31, 0, 0x66, 2, 0x64, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x64, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x64, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpblendmq
	{127, 31, 0, 0x66, 2, 0x77, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x77, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x77, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2ps
	{127, 31, 0, 0x66, 2, 0x77, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x77, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x77, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2pd
	{127, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x7f, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2ps
	{127, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x7f, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2pd
	{127, 31, 0, 0x66, 2, 0x65, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x65, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x65, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vblendmps
	{127, 31, 0, 0x66, 2, 0x65, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x65, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x65, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vblendmpd
	{130, 31, 0, 0x66, 3, 0x3, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x3, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x3, 0x0, 0, 64, 4, evex | broadcasts | long512}, // valignd
	{130, 31, 0, 0x66, 3, 0x3, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x3, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x3, 0x0, wide, 64, 8, evex | broadcasts | long512}, // valignq
	{206, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 2, 0x8f, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 64, 0, evex | long512}, // vpshufbitqmb
	{130, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, evex}, {131, 31, 0, 0x66, 3, 0x42, 0x0, long, 32, 0, evex}, {204, 31, 0, 0x66, 3, 0x42, 0x0, 0, 64, 0, evex | long512}, // vdbpsadbw
	{127, 31, 0, 0x66, 2, 0x39, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x39, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x39, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminsq
	{127, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3b, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminuq
	{127, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3d, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxsq
	{127, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x3f, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxuq
	{127, 31, 0, 0x66, 2, 0x40, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x40, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x40, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmullq
	{127, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xdb, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandd
	{127, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xdb, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandq
	{127, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xdf, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandnd
	{127, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xdf, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandnq
	{127, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xeb, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpord
	{127, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xeb, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vporq
	{127, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xef, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xef, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpxord
	{127, 31, 0, 0x66, 1, 0xef, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 1, 0xef, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 1, 0xef, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpxorq
	{130, 31, 0, 0x66, 3, 0x25, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x25, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x25, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpternlogd
	{130, 31, 0, 0x66, 3, 0x25, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x25, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x25, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpternlogq
	{80, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpabsq
	{80, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0xc4, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpconflictd
	{80, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0xc4, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpconflictq
	{80, 31, 0, 0x66, 2, 0x44, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x44, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x44, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vplzcntd
	{80, 31, 0, 0x66, 2, 0x44, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x44, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x44, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vplzcntq
	{80, 31, 0, 0x66, 2, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpopcntd
	{80, 31, 0, 0x66, 2, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpopcntq
	{80, 31, 0, 0x66, 2, 0x54, 0x0, 0, 16, 0, evex}, {82, 31, 0, 0x66, 2, 0x54, 0x0, long, 32, 0, evex}, {168, 31, 0, 0x66, 2, 0x54, 0x0, 0, 64, 0, evex | long512}, // vpopcntb
	{80, 31, 0, 0x66, 2, 0x54, 0x0, wide, 16, 0, evex}, {82, 31, 0, 0x66, 2, 0x54, 0x0, wide | long, 32, 0, evex}, {168, 31, 0, 0x66, 2, 0x54, 0x0, wide, 64, 0, evex | long512}, // vpopcntw
	{127, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex}, {138, 31, 0, 0x66, 1, 0xe2, 0x0, wide | long, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex | long512}, {210, 31, 0, 0x66, 1, 0x72, 0x4, wide, 16, 8, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x4, wide | long, 32, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x4, wide, 64, 8, evex | broadcasts | long512}, // vpsraq
	{210, 31, 0, 0x66, 1, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprord
	{210, 31, 0, 0x66, 1, 0x72, 0x0, wide, 16, 8, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x0, wide | long, 32, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorq
	{210, 31, 0, 0x66, 1, 0x72, 0x1, 0, 16, 4, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x1, long, 32, 4, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x1, 0, 64, 4, evex | broadcasts | long512}, // vprold
	{210, 31, 0, 0x66, 1, 0x72, 0x1, wide, 16, 8, evex | broadcasts}, {211, 31, 0, 0x66, 1, 0x72, 0x1, wide | long, 32, 8, evex | broadcasts}, {212, 31, 0, 0x66, 1, 0x72, 0x1, wide, 64, 8, evex | broadcasts | long512}, // vprolq
	{127, 31, 0, 0x66, 2, 0x10, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x10, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x10, 0x0, wide, 64, 0, evex | long512}, // vpsrlvw
	{127, 31, 0, 0x66, 2, 0x11, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x11, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x11, 0x0, wide, 64, 0, evex | long512}, // vpsravw
	{127, 31, 0, 0x66, 2, 0x12, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x12, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x12, 0x0, wide, 64, 0, evex | long512}, // vpsllvw
	{127, 31, 0, 0x66, 2, 0x46, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x46, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x46, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsravq
	{127, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprorvd
	{127, 31, 0, 0x66, 2, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorvq
	{127, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprolvd
	{127, 31, 0, 0x66, 2, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprolvq
	{127, 31, 0, 0x66, 2, 0x70, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x70, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldvw
	{127, 31, 0, 0x66, 2, 0x72, 0x0, wide, 16, 0, evex}, {128, 31, 0, 0x66, 2, 0x72, 0x0, wide | long, 32, 0, evex}, {203, 31, 0, 0x66, 2, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdvw
	{130, 31, 0, 0x66, 3, 0x70, 0x0, wide, 16, 0, evex}, {131, 31, 0, 0x66, 3, 0x70, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 3, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldw
	{130, 31, 0, 0x66, 3, 0x72, 0x0, wide, 16, 0, evex}, {131, 31, 0, 0x66, 3, 0x72, 0x0, wide | long, 32, 0, evex}, {204, 31, 0, 0x66, 3, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdw
	{127, 31, 0, 0x66, 2, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldvd
	{127, 31, 0, 0x66, 2, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldvq
	{127, 31, 0, 0x66, 2, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdvd
	{127, 31, 0, 0x66, 2, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdvq
	{130, 31, 0, 0x66, 3, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldd
	{130, 31, 0, 0x66, 3, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldq
	{130, 31, 0, 0x66, 3, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdd
	{130, 31, 0, 0x66, 3, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdq
	{206, 31, 0, 0x66, 2, 0x26, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0x66, 2, 0x26, 0x0, long, 32, 0, evex}, {208, 31, 0, 0x66, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestmb
	{206, 31, 0, 0x66, 2, 0x26, 0x0, wide, 16, 0, evex}, {207, 31, 0, 0x66, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestmw
	{206, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 16, 0, evex}, {207, 31, 0, 0xf3, 2, 0x26, 0x0, long, 32, 0, evex}, {208, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestnmb
	{206, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 16, 0, evex}, {207, 31, 0, 0xf3, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {208, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestnmw
	{206, 31, 0, 0x66, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestmd
	{206, 31, 0, 0x66, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestmq
	{206, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {207, 31, 0, 0xf3, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {208, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestnmd
	{206, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0xf3, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestnmq
	{213, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 16, 0, evex}, {214, 31, 0, 0x66, 3, 0x3f, 0x0, long, 32, 0, evex}, {215, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 64, 0, evex | long512}, // vpcmpb
	{213, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 16, 0, evex}, {214, 31, 0, 0x66, 3, 0x3f, 0x0, wide | long, 32, 0, evex}, {215, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 64, 0, evex | long512}, // vpcmpw
	{213, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 16, 4, evex | broadcasts}, {214, 31, 0, 0x66, 3, 0x1f, 0x0, long, 32, 4, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpd
	{213, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {214, 31, 0, 0x66, 3, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpq
	{206, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltb
	{206, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltw
	{206, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltd
	{206, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltq
	{206, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleb
	{206, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmplew
	{206, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpled
	{206, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleq
	{206, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpneqb
	{206, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpneqw
	{206, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpneqd
	{206, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpneqq
	{206, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltb
	{206, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltw
	{206, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltd
	{206, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltq
	{206, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleb
	{206, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnlew
	{206, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnled
	{206, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleq
	{213, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 16, 0, evex}, {214, 31, 0, 0x66, 3, 0x3e, 0x0, long, 32, 0, evex}, {215, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpcmpub
	{213, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 16, 0, evex}, {214, 31, 0, 0x66, 3, 0x3e, 0x0, wide | long, 32, 0, evex}, {215, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 64, 0, evex | long512}, // vpcmpuw
	{213, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {214, 31, 0, 0x66, 3, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpud
	{213, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 16, 8, evex | broadcasts}, {214, 31, 0, 0x66, 3, 0x1e, 0x0, wide | long, 32, 8, evex | broadcasts}, {215, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpuq
	{206, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 64, 0, evex | long512}, // vpcmpequb
	{206, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 64, 0, evex | long512}, // vpcmpequw
	{206, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpequd
	{206, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpequq
	{206, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltub
	{206, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltuw
	{206, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltud
	{206, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltuq
	{206, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleub
	{206, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmpleuw
	{206, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpleud
	{206, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleuq
	{206, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpnequb
	{206, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpnequw
	{206, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnequd
	{206, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnequq
	{206, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltub
	{206, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltuw
	{206, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltud
	{206, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltuq
	{206, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleub
	{206, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 16, 0, evex}, {207, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide | long, 32, 0, evex}, {208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnleuw
	{206, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 16, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnleud
	{206, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleuq
	{206, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 16, 4, evex | broadcasts | unmasked}, {207, 31, 0, 0xf2, 2, 0x68, 0x0, long, 32, 4, evex | broadcasts | unmasked}, {208, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 64, 4, evex | broadcasts | unmasked | long512}, // vp2intersectd
	{206, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 16, 8, evex | broadcasts | unmasked}, {207, 31, 0, 0xf2, 2, 0x68, 0x0, wide | long, 32, 8, evex | broadcasts | unmasked}, {208, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 64, 8, evex | broadcasts | unmasked | long512}, // vp2intersectq
	{81, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x10, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 32, 0, evex | long512}, // vpmovuswb
	{81, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x20, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovswb
	{81, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x30, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovwb
	{81, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x11, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 16, 0, evex | long512}, // vpmovusdb
	{81, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x21, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsdb
	{81, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x31, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovdb
	{81, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 2, 0, evex}, {217, 31, 0, 0xf3, 2, 0x12, 0x0, long, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 8, 0, evex | long512}, // vpmovusqb
	{81, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 2, 0, evex}, {217, 31, 0, 0xf3, 2, 0x22, 0x0, long, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsqb
	{81, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 2, 0, evex}, {217, 31, 0, 0xf3, 2, 0x32, 0x0, long, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovqb
	{81, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x13, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 32, 0, evex | long512}, // vpmovusdw
	{81, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x23, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsdw
	{81, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x33, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovdw
	{81, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x14, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 16, 0, evex | long512}, // vpmovusqw
	{81, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x24, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsqw
	{81, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 4, 0, evex}, {217, 31, 0, 0xf3, 2, 0x34, 0x0, long, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovqw
	{81, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x15, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 32, 0, evex | long512}, // vpmovusqd
	{81, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x25, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsqd
	{81, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 8, 0, evex}, {217, 31, 0, 0xf3, 2, 0x35, 0x0, long, 16, 0, evex}, {218, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovqd
	{127, 31, 0, 0x66, 2, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x50, 0x0, 0, 64, 4, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0x50, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbusd
	{127, 31, 0, 0x66, 2, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x51, 0x0, 0, 64, 4, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0x51, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbusds
	{127, 31, 0, 0x66, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0x52, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x52, 0x0, vex | long, 32, 0, 0}, // vpdpwssd
	{127, 31, 0, 0x66, 2, 0x53, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x53, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x53, 0x0, 0, 64, 4, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0x53, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0x53, 0x0, vex | long, 32, 0, 0}, // vpdpwssds
	{127, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb4, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 64, 8, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52luq
	{127, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0xb5, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 64, 8, evex | broadcasts | long512}, {127, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide, 16, 0, 0}, {128, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52huq
	{127, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf2, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vcvtne2ps2bf16
	{127, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf3, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vdpbf16ps
	{80, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts | stated}, {134, 31, 0, 0xf3, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts | stated}, {220, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, {80, 31, 0, 0xf3, 2, 0x72, 0x0, vex, 16, 0, stated}, {134, 31, 0, 0xf3, 2, 0x72, 0x0, vex | long, 32, 0, stated}, // vcvtneps2bf16
	{127, 31, 0, 0x0, 2, 0x50, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbuud
	{127, 31, 0, 0x0, 2, 0x51, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0x0, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbuuds
	{127, 31, 0, 0xf3, 2, 0x50, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf3, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbsud
	{127, 31, 0, 0xf3, 2, 0x51, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf3, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbsuds
	{127, 31, 0, 0xf2, 2, 0x50, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf2, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbssd
	{127, 31, 0, 0xf2, 2, 0x51, 0x0, vex, 16, 0, 0}, {128, 31, 0, 0xf2, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbssds
	{84, 31, 0, 0xf3, 2, 0xb1, 0x0, vex, 2, 0, 0}, {124, 31, 0, 0xf3, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnebf162ps
	{84, 31, 0, 0x66, 2, 0xb1, 0x0, vex, 2, 0, 0}, {124, 31, 0, 0x66, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnesh2ps
	{84, 31, 0, 0xf3, 2, 0xb0, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0xf3, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneebf162ps
	{84, 31, 0, 0x66, 2, 0xb0, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x66, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneeph2ps
	{84, 31, 0, 0xf2, 2, 0xb0, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0xf2, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneobf162ps
	{84, 31, 0, 0x0, 2, 0xb0, 0x0, vex, 16, 0, 0}, {124, 31, 0, 0x0, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneoph2ps
	{221, 31, 0, 0xf2, 2, 0x9a, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fmaddps
	{108, 31, 0, 0xf2, 2, 0x9b, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fmaddss
	{221, 31, 0, 0xf2, 2, 0xaa, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fnmaddps
	{108, 31, 0, 0xf2, 2, 0xab, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fnmaddss
	{221, 31, 0, 0xf2, 2, 0x52, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssd
	{221, 31, 0, 0xf2, 2, 0x53, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssds
	{127, 31, 0, 0x0, 5, 0x58, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x58, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x58, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vaddph
	{127, 31, 0, 0xf3, 5, 0x58, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vaddsh
	{127, 31, 0, 0x0, 5, 0x59, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x59, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x59, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vmulph
	{127, 31, 0, 0xf3, 5, 0x59, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vmulsh
	{127, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x5c, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsubph
	{127, 31, 0, 0xf3, 5, 0x5c, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vsubsh
	{127, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x5e, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vdivph
	{127, 31, 0, 0xf3, 5, 0x5e, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                    // vdivsh
	{127, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x5d, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vminph
	{127, 31, 0, 0xf3, 5, 0x5d, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                       // vminsh
	{127, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x0, 5, 0x5f, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vmaxph
	{127, 31, 0, 0xf3, 5, 0x5f, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vmaxsh
	{80, 31, 0, 0x0, 5, 0x51, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x0, 5, 0x51, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x0, 5, 0x51, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsqrtph
	{127, 31, 0, 0xf3, 5, 0x51, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vsqrtsh
	{127, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x2c, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vscalefps
	{127, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 16, 8, evex | broadcasts}, {128, 31, 0, 0x66, 2, 0x2c, 0x0, wide | long, 32, 8, evex | broadcasts}, {203, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vscalefpd
	{127, 31, 0, 0x66, 2, 0x2d, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vscalefss
	{127, 31, 0, 0x66, 2, 0x2d, 0x0, wide, 8, 0, evex | rounds},                                                                                                                                                       // vscalefsd
	{127, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x2c, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vscalefph
	{127, 31, 0, 0x66, 6, 0x2d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                     // vscalefsh
	{80, 31, 0, 0x66, 2, 0x42, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x42, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x42, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetexpps
	{80, 31, 0, 0x66, 2, 0x42, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x42, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x42, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetexppd
	{127, 31, 0, 0x66, 2, 0x43, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vgetexpss
	{127, 31, 0, 0x66, 2, 0x43, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vgetexpsd
	{80, 31, 0, 0x66, 6, 0x42, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x66, 6, 0x42, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x66, 6, 0x42, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetexpph
	{127, 31, 0, 0x66, 6, 0x43, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                  // vgetexpsh
	{80, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x4c, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrcp14ps
	{80, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x4c, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrcp14pd
	{127, 31, 0, 0x66, 2, 0x4d, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrcp14ss
	{127, 31, 0, 0x66, 2, 0x4d, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrcp14sd
	{80, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x4e, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrsqrt14ps
	{80, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 2, 0x4e, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrsqrt14pd
	{127, 31, 0, 0x66, 2, 0x4f, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrsqrt14ss
	{127, 31, 0, 0x66, 2, 0x4f, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrsqrt14sd
	{80, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x66, 6, 0x4c, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrcpph
	{127, 31, 0, 0x66, 6, 0x4d, 0x0, 0, 2, 0, evex},                                                                                                                                                        // vrcpsh
	{80, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x66, 6, 0x4e, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrsqrtph
	{127, 31, 0, 0x66, 6, 0x4f, 0x0, 0, 2, 0, evex},                                                                                                                                                                   // vrsqrtsh
	{168, 31, 0, 0x66, 2, 0xca, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrcp28ps
	{168, 31, 0, 0x66, 2, 0xca, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrcp28pd
	{168, 31, 0, 0x66, 2, 0xcc, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrsqrt28ps
	{168, 31, 0, 0x66, 2, 0xcc, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrsqrt28pd
	{168, 31, 0, 0x66, 2, 0xc8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vexp2ps
	{168, 31, 0, 0x66, 2, 0xc8, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vexp2pd
	{127, 31, 0, 0x66, 2, 0xcb, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrcp28ss
	{127, 31, 0, 0x66, 2, 0xcb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrcp28sd
	{127, 31, 0, 0x66, 2, 0xcd, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrsqrt28ss
	{127, 31, 0, 0x66, 2, 0xcd, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrsqrt28sd
	{127, 31, 0, 0x66, 6, 0x98, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x98, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x98, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd132ph
	{127, 31, 0, 0x66, 6, 0x99, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd132sh
	{127, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x9a, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub132ph
	{127, 31, 0, 0x66, 6, 0x9b, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub132sh
	{127, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x9c, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd132ph
	{127, 31, 0, 0x66, 6, 0x9d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd132sh
	{127, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x9e, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub132ph
	{127, 31, 0, 0x66, 6, 0x9f, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub132sh
	{127, 31, 0, 0x66, 6, 0x96, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x96, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x96, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub132ph
	{127, 31, 0, 0x66, 6, 0x97, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0x97, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0x97, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd132ph
	{127, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xa8, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd213ph
	{127, 31, 0, 0x66, 6, 0xa9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd213sh
	{127, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xaa, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub213ph
	{127, 31, 0, 0x66, 6, 0xab, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub213sh
	{127, 31, 0, 0x66, 6, 0xac, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xac, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xac, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd213ph
	{127, 31, 0, 0x66, 6, 0xad, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd213sh
	{127, 31, 0, 0x66, 6, 0xae, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xae, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xae, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub213ph
	{127, 31, 0, 0x66, 6, 0xaf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub213sh
	{127, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xa6, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub213ph
	{127, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xa7, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd213ph
	{127, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xb8, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd231ph
	{127, 31, 0, 0x66, 6, 0xb9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd231sh
	{127, 31, 0, 0x66, 6, 0xba, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xba, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xba, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub231ph
	{127, 31, 0, 0x66, 6, 0xbb, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub231sh
	{127, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xbc, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd231ph
	{127, 31, 0, 0x66, 6, 0xbd, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd231sh
	{127, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xbe, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub231ph
	{127, 31, 0, 0x66, 6, 0xbf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub231sh
	{127, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xb6, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub231ph
	{127, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 16, 2, evex | broadcasts}, {128, 31, 0, 0x66, 6, 0xb7, 0x0, long, 32, 2, evex | broadcasts}, {203, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd231ph
	{127, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf3, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddcph
	{127, 31, 0, 0xf3, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmaddcsh
	{127, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf2, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmaddcph
	{127, 31, 0, 0xf2, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfcmaddcsh
	{127, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf3, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmulcph
	{127, 31, 0, 0xf3, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmulcsh
	{127, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {128, 31, 0, 0xf2, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {203, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmulcph
	{127, 31, 0, 0xf2, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                       // vfcmulcsh
	{129, 31, 0, 0x66, 3, 0x26, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x26, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x26, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetmantps
	{129, 31, 0, 0x66, 3, 0x26, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x26, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x26, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetmantpd
	{130, 31, 0, 0x66, 3, 0x27, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vgetmantss
	{130, 31, 0, 0x66, 3, 0x27, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vgetmantsd
	{129, 31, 0, 0x66, 3, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x56, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vreduceps
	{129, 31, 0, 0x66, 3, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x56, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vreducepd
	{130, 31, 0, 0x66, 3, 0x57, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vreducess
	{130, 31, 0, 0x66, 3, 0x57, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vreducesd
	{130, 31, 0, 0x66, 3, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x50, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrangeps
	{130, 31, 0, 0x66, 3, 0x50, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x50, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x50, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrangepd
	{130, 31, 0, 0x66, 3, 0x51, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vrangess
	{130, 31, 0, 0x66, 3, 0x51, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vrangesd
	{130, 31, 0, 0x66, 3, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x54, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vfixupimmps
	{130, 31, 0, 0x66, 3, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {131, 31, 0, 0x66, 3, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {204, 31, 0, 0x66, 3, 0x54, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vfixupimmpd
	{130, 31, 0, 0x66, 3, 0x55, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                       // vfixupimmss
	{130, 31, 0, 0x66, 3, 0x55, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                    // vfixupimmsd
	{129, 31, 0, 0x0, 3, 0x26, 0x0, 0, 16, 2, evex | broadcasts}, {132, 31, 0, 0x0, 3, 0x26, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 3, 0x26, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetmantph
	{130, 31, 0, 0x0, 3, 0x27, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vgetmantsh
	{129, 31, 0, 0x0, 3, 0x56, 0x0, 0, 16, 2, evex | broadcasts}, {132, 31, 0, 0x0, 3, 0x56, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 3, 0x56, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vreduceph
	{130, 31, 0, 0x0, 3, 0x57, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                     // vreducesh
	{129, 31, 0, 0x0, 3, 0x8, 0x0, 0, 16, 2, evex | broadcasts}, {132, 31, 0, 0x0, 3, 0x8, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 3, 0x8, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vrndscaleph
	{130, 31, 0, 0x0, 3, 0xa, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                         // vrndscalesh
	{129, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 4, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x8, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrndscaleps
	{129, 31, 0, 0x66, 3, 0x9, 0x0, wide, 16, 8, evex | broadcasts}, {132, 31, 0, 0x66, 3, 0x9, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 3, 0x9, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrndscalepd
	{130, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vrndscaless
	{130, 31, 0, 0x66, 3, 0xb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vrndscalesd
	{213, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 16, 2, evex | broadcasts}, {214, 31, 0, 0x0, 3, 0xc2, 0x0, long, 32, 2, evex | broadcasts}, {215, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vcmpph
	{213, 31, 0, 0xf3, 3, 0xc2, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                                             // vcmpsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x0, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpltph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpltsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpleph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x2, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmplesh
	{206, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunordph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x3, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpunordsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x4, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnltph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x5, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnltsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnleph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x6, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnlesh
	{206, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpordph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x7, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpordsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_uqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x8, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeq_uqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngeph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x9, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngesh
	{206, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngtph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xa, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngtsh
	{206, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalseph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xb, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpfalsesh
	{206, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_oqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xc, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneq_oqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgeph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xd, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgesh
	{206, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgtph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xe, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgtsh
	{206, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrueph
	{206, 31, 0, 0xf3, 3, 0xc2, 0xf, hasTail, 2, 0, evex | sae},                                                                                                                                                                          // vcmptruesh
	{206, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_osph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x10, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ossh
	{206, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmplt_oqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x11, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmplt_oqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmple_oqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x12, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmple_oqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunord_sph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x13, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpunord_ssh
	{206, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_usph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x14, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ussh
	{206, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnlt_uqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x15, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnlt_uqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnle_uqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x16, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnle_uqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpord_sph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x17, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpord_ssh
	{206, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_usph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x18, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ussh
	{206, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnge_uqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x19, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnge_uqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngt_uqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1a, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpngt_uqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalse_osph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1b, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpfalse_ossh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_osph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1c, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ossh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpge_oqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1d, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpge_oqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgt_oqph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1e, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpgt_oqsh
	{206, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 16, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail | long, 32, 2, evex | broadcasts}, {208, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrue_usph
	{206, 31, 0, 0xf3, 3, 0xc2, 0x1f, hasTail, 2, 0, evex | sae},                                                                                                                                                                        // vcmptrue_ussh
	{80, 31, 0, 0x0, 5, 0x2e, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vucomish
	{80, 31, 0, 0x0, 5, 0x2f, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vcomish
	{222, 31, 0, 0x66, 3, 0x66, 0x0, 0, 16, 4, evex | broadcasts | stated}, {223, 31, 0, 0x66, 3, 0x66, 0x0, long, 32, 4, evex | broadcasts | stated}, {224, 31, 0, 0x66, 3, 0x66, 0x0, 0, 64, 4, evex | broadcasts | stated | long512}, // vfpclassps
	{222, 31, 0, 0x66, 3, 0x66, 0x0, wide, 16, 8, evex | broadcasts | stated}, {223, 31, 0, 0x66, 3, 0x66, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {224, 31, 0, 0x66, 3, 0x66, 0x0, wide, 64, 8, evex | broadcasts | stated | long512}, // vfpclasspd
	{222, 31, 0, 0x0, 3, 0x66, 0x0, 0, 16, 2, evex | broadcasts | stated}, {223, 31, 0, 0x0, 3, 0x66, 0x0, long, 32, 2, evex | broadcasts | stated}, {224, 31, 0, 0x0, 3, 0x66, 0x0, 0, 64, 2, evex | broadcasts | stated | long512}, // vfpclassph
	{222, 31, 0, 0x66, 3, 0x67, 0x0, 0, 4, 0, evex},                                                                                                                                                              // vfpclassss
	{222, 31, 0, 0x66, 3, 0x67, 0x0, wide, 8, 0, evex},                                                                                                                                                           // vfpclasssd
	{222, 31, 0, 0x0, 3, 0x67, 0x0, 0, 2, 0, evex},                                                                                                                                                               // vfpclasssh
	{80, 31, 0, 0x0, 1, 0x79, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x0, 1, 0x79, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x0, 1, 0x79, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2udq
	{80, 31, 0, 0x0, 1, 0x78, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0x0, 1, 0x78, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0x0, 1, 0x78, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2udq
	{80, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0x7b, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2qq
	{80, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2qq
	{80, 31, 0, 0x66, 1, 0x79, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0x79, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0x79, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2uqq
	{80, 31, 0, 0x66, 1, 0x78, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0x78, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0x78, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2uqq
	{80, 31, 0, 0x0, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x0, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0x0, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2udq
	{80, 31, 0, 0x0, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x0, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0x0, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2udq
	{80, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x7b, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2qq
	{80, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2qq
	{80, 31, 0, 0x66, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2uqq
	{80, 31, 0, 0x66, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0x66, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0x66, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2uqq
	{80, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x66, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2w
	{80, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x66, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2w
	{80, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x0, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2uw
	{80, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0x0, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2uw
	{80, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {133, 31, 0, 0x66, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {216, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2dq
	{80, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {133, 31, 0, 0xf3, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {216, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2dq
	{80, 31, 0, 0x0, 5, 0x79, 0x0, 0, 8, 2, evex | broadcasts}, {133, 31, 0, 0x0, 5, 0x79, 0x0, long, 16, 2, evex | broadcasts}, {216, 31, 0, 0x0, 5, 0x79, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2udq
	{80, 31, 0, 0x0, 5, 0x78, 0x0, 0, 8, 2, evex | broadcasts}, {133, 31, 0, 0x0, 5, 0x78, 0x0, long, 16, 2, evex | broadcasts}, {216, 31, 0, 0x0, 5, 0x78, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2udq
	{80, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 4, 2, evex | broadcasts}, {133, 31, 0, 0x66, 5, 0x7b, 0x0, long, 8, 2, evex | broadcasts}, {181, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2qq
	{80, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 4, 2, evex | broadcasts}, {133, 31, 0, 0x66, 5, 0x7a, 0x0, long, 8, 2, evex | broadcasts}, {181, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2qq
	{80, 31, 0, 0x66, 5, 0x79, 0x0, 0, 4, 2, evex | broadcasts}, {133, 31, 0, 0x66, 5, 0x79, 0x0, long, 8, 2, evex | broadcasts}, {181, 31, 0, 0x66, 5, 0x79, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2uqq
	{80, 31, 0, 0x66, 5, 0x78, 0x0, 0, 4, 2, evex | broadcasts}, {133, 31, 0, 0x66, 5, 0x78, 0x0, long, 8, 2, evex | broadcasts}, {181, 31, 0, 0x66, 5, 0x78, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2uqq
	{80, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 16, 4, evex | broadcasts}, {82, 31, 0, 0xf2, 1, 0x7a, 0x0, long, 32, 4, evex | broadcasts}, {168, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ps
	{80, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x0, 1, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2ps
	{80, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0xf2, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {220, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2ps
	{80, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {133, 31, 0, 0xf3, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {216, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtudq2pd
	{80, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0xf3, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2pd
	{80, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {82, 31, 0, 0xf3, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {168, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2pd
	{80, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0xf3, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtw2ph
	{80, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {82, 31, 0, 0xf2, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {168, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtuw2ph
	{80, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 16, 4, evex | broadcasts | stated}, {134, 31, 0, 0x0, 5, 0x5b, 0x0, long, 32, 4, evex | broadcasts | stated}, {220, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ph
	{80, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 16, 4, evex | broadcasts | stated}, {134, 31, 0, 0xf2, 5, 0x7a, 0x0, long, 32, 4, evex | broadcasts | stated}, {220, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ph
	{80, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x0, 5, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {225, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtqq2ph
	{80, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0xf2, 5, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {225, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtuqq2ph
	{80, 31, 0, 0x66, 6, 0x13, 0x0, 0, 8, 2, evex | broadcasts}, {133, 31, 0, 0x66, 6, 0x13, 0x0, long, 16, 2, evex | broadcasts}, {216, 31, 0, 0x66, 6, 0x13, 0x0, 0, 32, 2, evex | broadcasts | sae | long512}, // vcvtph2psx
	{80, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 16, 4, evex | broadcasts | stated}, {134, 31, 0, 0x66, 5, 0x1d, 0x0, long, 32, 4, evex | broadcasts | stated}, {220, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtps2phx
	{80, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 4, 2, evex | broadcasts}, {133, 31, 0, 0x0, 5, 0x5a, 0x0, long, 8, 2, evex | broadcasts}, {181, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 16, 2, evex | broadcasts | sae | long512}, // vcvtph2pd
	{80, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {134, 31, 0, 0x66, 5, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {225, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtpd2ph
	{127, 31, 0, 0x0, 6, 0x13, 0x0, 0, 2, 0, evex | sae},                                                                                                          // vcvtsh2ss
	{127, 31, 0, 0x0, 5, 0x1d, 0x0, 0, 4, 0, evex | rounds},                                                                                                       // vcvtss2sh
	{127, 31, 0, 0xf3, 5, 0x5a, 0x0, 0, 2, 0, evex | sae},                                                                                                         // vcvtsh2sd
	{127, 31, 0, 0xf2, 5, 0x5a, 0x0, wide, 8, 0, evex | rounds},                                                                                                   // vcvtsd2sh
	{118, 12, 12, 0xf3, 1, 0x79, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | rounds},                                                                         // vcvtss2usi
	{118, 12, 12, 0xf3, 1, 0x78, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | sae},                                                                            // vcvttss2usi
	{118, 12, 12, 0xf2, 1, 0x79, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | rounds},                                                                         // vcvtsd2usi
	{118, 12, 12, 0xf2, 1, 0x78, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | sae},                                                                            // vcvttsd2usi
	{118, 12, 12, 0xf3, 5, 0x2d, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2si
	{118, 12, 12, 0xf3, 5, 0x2c, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2si
	{118, 12, 12, 0xf3, 5, 0x79, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2usi
	{118, 12, 12, 0xf3, 5, 0x78, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2usi
	{111, 12, 12, 0xf3, 5, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtsi2sh
	{111, 12, 12, 0xf3, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2ss
	{111, 12, 12, 0xf3, 5, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2sh
	{111, 4, 4, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked}, {111, 8, 8, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtusi2sd
	{226, 31, 2, 0x0, 1, 0x0, 0x2, 0, 2, 0, 0},                                                                                         // lldt
	{226, 31, 2, 0x0, 1, 0x0, 0x3, 0, 2, 0, 0},                                                                                         // ltr
	{226, 31, 2, 0x0, 1, 0x0, 0x4, 0, 2, 0, 0},                                                                                         // verr
	{226, 31, 2, 0x0, 1, 0x0, 0x5, 0, 2, 0, 0},                                                                                         // verw
	{226, 31, 2, 0x0, 1, 0x1, 0x6, 0, 2, 0, 0},                                                                                         // lmsw
	{69, 6, 6, 0x0, 1, 0x0, 0x0, sized, 0, 0, 0}, {39, 31, 2, 0x0, 1, 0x0, 0x0, 0, 2, 0, 0}, {70, 31, 8, 0x0, 1, 0x0, 0x0, 0, 0, 0, 0}, // sldt
	{69, 6, 6, 0x0, 1, 0x0, 0x1, sized, 0, 0, 0}, {39, 31, 2, 0x0, 1, 0x0, 0x1, 0, 2, 0, 0}, {70, 31, 8, 0x0, 1, 0x0, 0x1, 0, 0, 0, 0}, // str
	{69, 6, 6, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, {39, 31, 2, 0x0, 1, 0x1, 0x4, 0, 2, 0, 0}, {69, 8, 8, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, // smsw
	{17, 14, 14, 0x0, 1, 0x2, 0x0, sized, 2, 0, 0}, {227, 12, 12, 0x0, 1, 0x2, 0x0, sized, 0, 0, 0}, // lar
	{17, 14, 14, 0x0, 1, 0x3, 0x0, sized, 2, 0, 0}, {227, 12, 12, 0x0, 1, 0x3, 0x0, sized, 0, 0, 0}, // lsl
	{19, 6, 6, 0x0, 1, 0xb2, 0x0, sized, 0, 0, 0},                                             // lss
	{19, 6, 6, 0x0, 1, 0xb4, 0x0, sized, 0, 0, 0},                                             // lfs
	{19, 6, 6, 0x0, 1, 0xb5, 0x0, sized, 0, 0, 0},                                             // lgs
	{39, 31, 4, 0x0, 0, 0xff, 0x3, 0, 0, 0, 0}, {39, 2, 2, 0x0, 0, 0xff, 0x3, sized, 0, 0, 0}, // lcall
	{39, 31, 4, 0x0, 0, 0xff, 0x5, 0, 0, 0, 0}, {39, 2, 2, 0x0, 0, 0xff, 0x5, sized, 0, 0, 0}, // ljmp
	{46, 31, 4, 0x0, 0, 0xcb, 0x0, 0, 0, 0, 0}, {46, 10, 10, 0x0, 0, 0xcb, 0x0, sized, 0, 0, 0}, {48, 31, 4, 0x0, 0, 0xca, 0x0, 0, 0, 0, 0}, {48, 10, 10, 0x0, 0, 0xca, 0x0, sized, 0, 0, 0}, // lret
	{46, 31, 4, 0x0, 1, 0x7, 0x0, 0, 0, 0, 0}, {46, 8, 8, 0x0, 1, 0x7, 0x0, sized, 0, 0, 0}, // sysret
	{46, 31, 4, 0x0, 1, 0x35, 0x0, 0, 0, 0, 0}, {46, 8, 8, 0x0, 1, 0x35, 0x0, sized, 0, 0, 0}, // sysexit
	{46, 31, 0, 0x0, 1, 0x34, 0x0, 0, 0, 0, 0},                                                                                                                                        // sysenter
	{46, 31, 0, 0x0, 0, 0xf1, 0x0, 0, 0, 0, 0},                                                                                                                                        // int1
	{46, 31, 0, 0x0, 1, 0x8, 0x0, 0, 0, 0, 0},                                                                                                                                         // invd
	{46, 31, 0, 0xf3, 1, 0x9, 0x0, 0, 0, 0, 0},                                                                                                                                        // wbnoinvd
	{46, 31, 0, 0x0, 1, 0xaa, 0x0, 0, 0, 0, 0},                                                                                                                                        // rsm
	{46, 31, 0, 0x0, 1, 0x37, 0x0, 0, 0, 0, 0},                                                                                                                                        // getsec
	{46, 31, 0, 0x0, 1, 0x1, 0xca, hasTail, 0, 0, 0},                                                                                                                                  // clac
	{46, 31, 0, 0x0, 1, 0x1, 0xcb, hasTail, 0, 0, 0},                                                                                                                                  // stac
	{46, 31, 0, 0x0, 1, 0x1, 0xc5, hasTail, 0, 0, 0},                                                                                                                                  // pconfig
	{46, 31, 0, 0x0, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                  // wrmsrns
	{46, 31, 0, 0xf3, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                 // wrmsrlist
	{46, 31, 0, 0xf2, 1, 0x1, 0xc6, hasTail, 0, 0, 0},                                                                                                                                 // rdmsrlist
	{46, 31, 0, 0x0, 1, 0x1, 0xcf, hasTail, 0, 0, 0},                                                                                                                                  // encls
	{46, 31, 0, 0x0, 1, 0x1, 0xd7, hasTail, 0, 0, 0},                                                                                                                                  // enclu
	{46, 31, 0, 0x0, 1, 0x1, 0xc0, hasTail, 0, 0, 0},                                                                                                                                  // enclv
	{46, 31, 0, 0xf2, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                                                                 // xsusldtrk
	{46, 31, 0, 0xf2, 1, 0x1, 0xe9, hasTail, 0, 0, 0},                                                                                                                                 // xresldtrk
	{46, 31, 0, 0xf3, 1, 0x1, 0xe8, hasTail, 0, 0, 0},                                                                                                                                 // setssbsy
	{46, 31, 0, 0xf3, 1, 0x1, 0xec, hasTail, 0, 0, 0},                                                                                                                                 // uiret
	{46, 31, 0, 0xf3, 1, 0x1, 0xed, hasTail, 0, 0, 0},                                                                                                                                 // testui
	{46, 31, 0, 0xf3, 1, 0x1, 0xee, hasTail, 0, 0, 0},                                                                                                                                 // clui
	{46, 31, 0, 0xf3, 1, 0x1, 0xef, hasTail, 0, 0, 0},                                                                                                                                 // stui
	{1, 14, 14, 0x0, 1, 0xff, 0x0, sized, operationSize, 0, 0},                                                                                                                        // ud0
	{1, 14, 14, 0x0, 1, 0xb9, 0x0, sized, operationSize, 0, 0},                                                                                                                        // ud1
	{70, 31, 0, 0xf3, 1, 0xc7, 0x6, 0, 0, 0, 0},                                                                                                                                       // senduipi
	{63, 31, 0, 0xf3, 3, 0xf0, 0xc0, hasTail, 0, 0, 0},                                                                                                                                // hreset
	{228, 31, 0, 0x66, 2, 0x82, 0x0, 0, 0, 0, 0},                                                                                                                                      // invpcid
	{26, 12, 12, 0xf3, 1, 0xae, 0x4, sized, operationSize, 0, 0},                                                                                                                      // ptwrite
	{39, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 8, 0, 0},                                                                                                                                       // clrssbsy
	{39, 31, 0, 0x0, 1, 0x1c, 0x0, 0, 0, 0, 0},                                                                                                                                        // cldemote
	{39, 31, 0, 0x0, 1, 0xd, 0x2, 0, 0, 0, 0},                                                                                                                                         // prefetchwt1
	{39, 31, 0, 0x0, 1, 0x18, 0x7, 0, 0, 0, 0},                                                                                                                                        // prefetchit0
	{39, 31, 0, 0x0, 1, 0x18, 0x6, 0, 0, 0, 0},                                                                                                                                        // prefetchit1
	{229, 31, 0, 0x0, 2, 0xf6, 0x0, 0, 4, 0, 0},                                                                                                                                       // wrssd
	{230, 31, 0, 0x0, 2, 0xf6, 0x0, wide, 8, 0, 0},                                                                                                                                    // wrssq
	{229, 31, 0, 0x66, 2, 0xf5, 0x0, 0, 4, 0, 0},                                                                                                                                      // wrussd
	{230, 31, 0, 0x66, 2, 0xf5, 0x0, wide, 8, 0, 0},                                                                                                                                   // wrussq
	{46, 31, 0, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, 0}, {231, 31, 0, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed}, {232, 31, 0, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed | addr32}, // monitorx
	{46, 31, 0, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, 0}, {234, 31, 0, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, unreversed}, // mwaitx
	{70, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, 0}, {71, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, addr32}, // umonitor
	{235, 31, 0, 0xf2, 1, 0xae, 0x6, 0, 0, 0, 0}, {236, 31, 0, 0xf2, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // umwait
	{235, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, 0}, {236, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // tpause
	{34, 12, 12, 0x0, 2, 0xf9, 0x0, sized, operationSize, 0, 0},                                     // movdiri
	{228, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, 0}, {237, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // movdir64b
	{228, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, 0}, {237, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmd
	{228, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, 0}, {237, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmds
	{34, 12, 12, 0x0, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                   // aadd
	{34, 12, 12, 0x66, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aand
	{34, 12, 12, 0xf2, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aor
	{34, 12, 12, 0xf3, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // axor
	{238, 12, 12, 0x66, 2, 0xe0, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpoxadd
	{238, 12, 12, 0x66, 2, 0xe1, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnoxadd
	{238, 12, 12, 0x66, 2, 0xe2, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbxadd
	{238, 12, 12, 0x66, 2, 0xe3, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaexadd
	{238, 12, 12, 0x66, 2, 0xe4, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpexadd
	{238, 12, 12, 0x66, 2, 0xe5, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnexadd
	{238, 12, 12, 0x66, 2, 0xe6, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbexadd
	{238, 12, 12, 0x66, 2, 0xe7, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaxadd
	{238, 12, 12, 0x66, 2, 0xe8, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpsxadd
	{238, 12, 12, 0x66, 2, 0xe9, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnsxadd
	{238, 12, 12, 0x66, 2, 0xea, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmppxadd
	{238, 12, 12, 0x66, 2, 0xeb, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnpxadd
	{238, 12, 12, 0x66, 2, 0xec, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplxadd
	{238, 12, 12, 0x66, 2, 0xed, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgexadd
	{238, 12, 12, 0x66, 2, 0xee, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplexadd
	{238, 12, 12, 0x66, 2, 0xef, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgxadd
	{46, 31, 0, 0x0, 1, 0x1, 0xc1, hasTail, 0, 0, 0},                                           // vmcall
	{46, 31, 0, 0x0, 1, 0x1, 0xc2, hasTail, 0, 0, 0},                                           // vmlaunch
	{46, 31, 0, 0x0, 1, 0x1, 0xc3, hasTail, 0, 0, 0},                                           // vmresume
	{46, 31, 0, 0x0, 1, 0x1, 0xc4, hasTail, 0, 0, 0},                                           // vmxoff
	{46, 31, 0, 0x0, 1, 0x1, 0xd4, hasTail, 0, 0, 0},                                           // vmfunc
	{46, 31, 0, 0x66, 1, 0x1, 0xcc, hasTail, 0, 0, 0},                                          // tdcall
	{46, 31, 0, 0x66, 1, 0x1, 0xcd, hasTail, 0, 0, 0},                                          // seamret
	{46, 31, 0, 0x66, 1, 0x1, 0xce, hasTail, 0, 0, 0},                                          // seamops
	{46, 31, 0, 0x66, 1, 0x1, 0xcf, hasTail, 0, 0, 0},                                          // seamcall
	{39, 31, 0, 0x0, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                 // vmptrld
	{39, 31, 0, 0x0, 1, 0xc7, 0x7, 0, 8, 0, 0},                                                 // vmptrst
	{39, 31, 0, 0x66, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                // vmclear
	{39, 31, 0, 0xf3, 1, 0xc7, 0x6, 0, 8, 0, 0},                                                // vmxon
	{239, 31, 8, 0x0, 1, 0x78, 0x0, 0, 8, 0, 0},                                                // vmread
	{240, 31, 8, 0x0, 1, 0x79, 0x0, 0, 8, 0, 0},                                                // vmwrite
	{228, 31, 0, 0x66, 2, 0x80, 0x0, 0, 0, 0, 0},                                               // invept
	{228, 31, 0, 0x66, 2, 0x81, 0x0, 0, 0, 0, 0},                                               // invvpid
	{109, 31, 0, 0xf3, 2, 0xdc, 0x0, 0, 0, 0, 0},                                               // loadiwkey
	{241, 31, 0, 0xf3, 2, 0xfa, 0x0, 0, 0, 0, 0},                                               // encodekey128
	{241, 31, 0, 0xf3, 2, 0xfb, 0x0, 0, 0, 0, 0},                                               // encodekey256
	{84, 31, 0, 0xf3, 2, 0xdc, 0x0, 0, 0, 0, 0},                                                // aesenc128kl
	{39, 31, 0, 0xf3, 2, 0xd8, 0x0, 0, 0, 0, 0},                                                // aesencwide128kl
	{84, 31, 0, 0xf3, 2, 0xdd, 0x0, 0, 0, 0, 0},                                                // aesdec128kl
	{39, 31, 0, 0xf3, 2, 0xd8, 0x1, 0, 0, 0, 0},                                                // aesdecwide128kl
	{84, 31, 0, 0xf3, 2, 0xde, 0x0, 0, 0, 0, 0},                                                // aesenc256kl
	{39, 31, 0, 0xf3, 2, 0xd8, 0x2, 0, 0, 0, 0},                                                // aesencwide256kl
	{84, 31, 0, 0xf3, 2, 0xdf, 0x0, 0, 0, 0, 0},                                                // aesdec256kl
	{39, 31, 0, 0xf3, 2, 0xd8, 0x3, 0, 0, 0, 0},                                                // aesdecwide256kl
	{39, 31, 0, 0x0, 2, 0x49, 0x0, vex, 0, 0, 0},                                               // ldtilecfg
	{39, 31, 0, 0x66, 2, 0x49, 0x0, vex, 0, 0, 0},                                              // sttilecfg
	{46, 31, 0, 0x0, 2, 0x49, 0xc0, hasTail | vex, 0, 0, 0},                                    // tilerelease
	{242, 31, 0, 0xf2, 2, 0x49, 0x0, vex, 0, 0, 0},                                             // tilezero
	{243, 31, 0, 0xf2, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloadd
	{243, 31, 0, 0x66, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloaddt1
	{244, 31, 0, 0xf3, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tilestored
	{245, 31, 0, 0xf2, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbssd
	{245, 31, 0, 0xf3, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbsud
	{245, 31, 0, 0x66, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbusd
	{245, 31, 0, 0x0, 2, 0x5e, 0x0, vex, 0, 0, 0},                                              // tdpbuud
	{245, 31, 0, 0xf3, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpbf16ps
	{245, 31, 0, 0xf2, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpfp16ps
	{96, 31, 0, 0x0, 1, 0xf, 0xc, hasTail, 8, 0, 0},                                            // pi2fw
	{96, 31, 0, 0x0, 1, 0xf, 0xd, hasTail, 8, 0, 0},                                            // pi2fd
	{96, 31, 0, 0x0, 1, 0xf, 0x1c, hasTail, 8, 0, 0},                                           // pf2iw
	{96, 31, 0, 0x0, 1, 0xf, 0x1d, hasTail, 8, 0, 0},                                           // pf2id
	{96, 31, 0, 0x0, 1, 0xf, 0x8a, hasTail, 8, 0, 0},                                           // pfnacc
	{96, 31, 0, 0x0, 1, 0xf, 0x8e, hasTail, 8, 0, 0},                                           // pfpnacc
	{96, 31, 0, 0x0, 1, 0xf, 0x90, hasTail, 8, 0, 0},                                           // pfcmpge
	{96, 31, 0, 0x0, 1, 0xf, 0x94, hasTail, 8, 0, 0},                                           // pfmin
	{96, 31, 0, 0x0, 1, 0xf, 0x96, hasTail, 8, 0, 0},                                           // pfrcp
	{96, 31, 0, 0x0, 1, 0xf, 0x97, hasTail, 8, 0, 0},                                           // pfrsqrt
	{96, 31, 0, 0x0, 1, 0xf, 0x9a, hasTail, 8, 0, 0},                                           // pfsub
	{96, 31, 0, 0x0, 1, 0xf, 0x9e, hasTail, 8, 0, 0},                                           // pfadd
	{96, 31, 0, 0x0, 1, 0xf, 0xa0, hasTail, 8, 0, 0},                                           // pfcmpgt
	{96, 31, 0, 0x0, 1, 0xf, 0xa4, hasTail, 8, 0, 0},                                           // pfmax
	{96, 31, 0, 0x0, 1, 0xf, 0xa6, hasTail, 8, 0, 0},                                           // pfrcpit1
	{96, 31, 0, 0x0, 1, 0xf, 0xa7, hasTail, 8, 0, 0},                                           // pfrsqit1
	{96, 31, 0, 0x0, 1, 0xf, 0xaa, hasTail, 8, 0, 0},                                           // pfsubr
	{96, 31, 0, 0x0, 1, 0xf, 0xae, hasTail, 8, 0, 0},                                           // pfacc
	{96, 31, 0, 0x0, 1, 0xf, 0xb0, hasTail, 8, 0, 0},                                           // pfcmpeq
	{96, 31, 0, 0x0, 1, 0xf, 0xb4, hasTail, 8, 0, 0},                                           // pfmul
	{96, 31, 0, 0x0, 1, 0xf, 0xb6, hasTail, 8, 0, 0},                                           // pfrcpit2
	{96, 31, 0, 0x0, 1, 0xf, 0xb7, hasTail, 8, 0, 0},                                           // pmulhrw
	{96, 31, 0, 0x0, 1, 0xf, 0xbb, hasTail, 8, 0, 0},                                           // pswapd
	{96, 31, 0, 0x0, 1, 0xf, 0xbf, hasTail, 8, 0, 0},                                           // pavgusb
	{46, 31, 0, 0x0, 1, 0xe, 0x0, 0, 0, 0, 0},                                                  // femms
	{85, 31, 0, 0xf3, 1, 0x2b, 0x0, 0, 4, 0, 0},                                                // movntss
	{85, 31, 0, 0xf2, 1, 0x2b, 0x0, 0, 8, 0, 0},                                                // movntsd
	{246, 31, 0, 0x66, 1, 0x78, 0x0, 0, 0, 0, 0}, {109, 31, 0, 0x66, 1, 0x79, 0x0, 0, 0, 0, 0}, // extrq
	{247, 31, 0, 0xf2, 1, 0x78, 0x0, 0, 0, 0, 0}, {109, 31, 0, 0xf2, 1, 0x79, 0x0, 0, 0, 0, 0}, // insertq
	{46, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, 0}, {248, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed}, {249, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed | addr32}, // vmrun
	{46, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, 0}, {248, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed}, {249, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed | addr32}, // vmload
	{46, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, 0}, {248, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed}, {249, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed | addr32}, // vmsave
	{46, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed}, {251, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed | addr32}, // invlpga
	{46, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, 0}, {248, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed}, {249, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed | addr32}, // clzero
	{46, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, 0}, {252, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed}, {253, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed | addr32}, // invlpgb
	{46, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {248, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {249, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // psmash
	{46, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {252, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {253, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // pvalidate
	{46, 31, 0, 0x0, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                    // vmmcall
	{46, 31, 0, 0xf3, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                   // vmgexit
	{46, 31, 0, 0x0, 1, 0x1, 0xdc, hasTail, 0, 0, 0},                                                    // stgi
	{46, 31, 0, 0x0, 1, 0x1, 0xdd, hasTail, 0, 0, 0},                                                    // clgi
	{46, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, {249, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, // skinit
	{46, 31, 0, 0x0, 1, 0x1, 0xff, hasTail, 0, 0, 0},                                                                                                                                                                               // tlbsync
	{46, 31, 0, 0x0, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                               // rdpru
	{46, 31, 0, 0xf3, 1, 0x1, 0xfa, hasTail, 0, 0, 0},                                                                                                                                                                              // mcommit
	{46, 31, 0, 0xf2, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpupdate
	{46, 31, 0, 0xf3, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpadjust
	{46, 31, 0, 0xf3, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpquery
	{254, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x68, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x68, 0x0, vex | long, 32, 0, 0}, // vfmaddps
	{254, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x69, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x69, 0x0, vex | long, 32, 0, 0}, // vfmaddpd
	{254, 31, 0, 0x66, 3, 0x6a, 0x0, vex | wide, 4, 0, 0}, {141, 31, 0, 0x66, 3, 0x6a, 0x0, vex, 4, 0, 0}, // vfmaddss
	{254, 31, 0, 0x66, 3, 0x6b, 0x0, vex | wide, 8, 0, 0}, {141, 31, 0, 0x66, 3, 0x6b, 0x0, vex, 8, 0, 0}, // vfmaddsd
	{254, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x6c, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x6c, 0x0, vex | long, 32, 0, 0}, // vfmsubps
	{254, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x6d, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x6d, 0x0, vex | long, 32, 0, 0}, // vfmsubpd
	{254, 31, 0, 0x66, 3, 0x6e, 0x0, vex | wide, 4, 0, 0}, {141, 31, 0, 0x66, 3, 0x6e, 0x0, vex, 4, 0, 0}, // vfmsubss
	{254, 31, 0, 0x66, 3, 0x6f, 0x0, vex | wide, 8, 0, 0}, {141, 31, 0, 0x66, 3, 0x6f, 0x0, vex, 8, 0, 0}, // vfmsubsd
	{254, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x78, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x78, 0x0, vex | long, 32, 0, 0}, // vfnmaddps
	{254, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x79, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x79, 0x0, vex | long, 32, 0, 0}, // vfnmaddpd
	{254, 31, 0, 0x66, 3, 0x7a, 0x0, vex | wide, 4, 0, 0}, {141, 31, 0, 0x66, 3, 0x7a, 0x0, vex, 4, 0, 0}, // vfnmaddss
	{254, 31, 0, 0x66, 3, 0x7b, 0x0, vex | wide, 8, 0, 0}, {141, 31, 0, 0x66, 3, 0x7b, 0x0, vex, 8, 0, 0}, // vfnmaddsd
	{254, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x7c, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x7c, 0x0, vex | long, 32, 0, 0}, // vfnmsubps
	{254, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x7d, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x7d, 0x0, vex | long, 32, 0, 0}, // vfnmsubpd
	{254, 31, 0, 0x66, 3, 0x7e, 0x0, vex | wide, 4, 0, 0}, {141, 31, 0, 0x66, 3, 0x7e, 0x0, vex, 4, 0, 0}, // vfnmsubss
	{254, 31, 0, 0x66, 3, 0x7f, 0x0, vex | wide, 8, 0, 0}, {141, 31, 0, 0x66, 3, 0x7f, 0x0, vex, 8, 0, 0}, // vfnmsubsd
	{254, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x5c, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x5c, 0x0, vex | long, 32, 0, 0}, // vfmaddsubps
	{254, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x5d, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x5d, 0x0, vex | long, 32, 0, 0}, // vfmaddsubpd
	{254, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x5e, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x5e, 0x0, vex | long, 32, 0, 0}, // vfmsubaddps
	{254, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide, 16, 0, 0}, {141, 31, 0, 0x66, 3, 0x5f, 0x0, vex, 16, 0, 0}, {255, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide | long, 32, 0, 0}, {142, 31, 0, 0x66, 3, 0x5f, 0x0, vex | long, 32, 0, 0}, // vfmsubaddpd
	{141, 31, 0, 0x0, 8, 0x85, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssww
	{141, 31, 0, 0x0, 8, 0x86, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsswd
	{141, 31, 0, 0x0, 8, 0x87, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdql
	{141, 31, 0, 0x0, 8, 0x8e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdd
	{141, 31, 0, 0x0, 8, 0x8f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdqh
	{141, 31, 0, 0x0, 8, 0x95, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsww
	{141, 31, 0, 0x0, 8, 0x96, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacswd
	{141, 31, 0, 0x0, 8, 0x97, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdql
	{141, 31, 0, 0x0, 8, 0x9e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdd
	{141, 31, 0, 0x0, 8, 0x9f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdqh
	{141, 31, 0, 0x0, 8, 0xa6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcsswd
	{141, 31, 0, 0x0, 8, 0xb6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcswd
	{141, 31, 0, 0x0, 8, 0xa2, 0x0, vex, 16, 0, 0}, {254, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide, 16, 0, 0}, {142, 31, 0, 0x0, 8, 0xa2, 0x0, vex | long, 32, 0, 0}, {255, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide | long, 32, 0, 0}, // vpcmov
	{141, 31, 0, 0x0, 8, 0xa3, 0x0, vex, 16, 0, 0}, {254, 31, 0, 0x0, 8, 0xa3, 0x0, vex | wide, 16, 0, 0}, // vpperm
	{256, 31, 0, 0x0, 9, 0x90, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x90, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x0, 8, 0xc0, 0x0, vex, 16, 0, 0}, // vprotb
	{256, 31, 0, 0x0, 9, 0x91, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x91, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x0, 8, 0xc1, 0x0, vex, 16, 0, 0}, // vprotw
	{256, 31, 0, 0x0, 9, 0x92, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x92, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x0, 8, 0xc2, 0x0, vex, 16, 0, 0}, // vprotd
	{256, 31, 0, 0x0, 9, 0x93, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x93, 0x0, vex | wide, 16, 0, 0}, {129, 31, 0, 0x0, 8, 0xc3, 0x0, vex, 16, 0, 0}, // vprotq
	{256, 31, 0, 0x0, 9, 0x94, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x94, 0x0, vex | wide, 16, 0, 0}, // vpshlb
	{256, 31, 0, 0x0, 9, 0x95, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x95, 0x0, vex | wide, 16, 0, 0}, // vpshlw
	{256, 31, 0, 0x0, 9, 0x96, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x96, 0x0, vex | wide, 16, 0, 0}, // vpshld
	{256, 31, 0, 0x0, 9, 0x97, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x97, 0x0, vex | wide, 16, 0, 0}, // vpshlq
	{256, 31, 0, 0x0, 9, 0x98, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x98, 0x0, vex | wide, 16, 0, 0}, // vpshab
	{256, 31, 0, 0x0, 9, 0x99, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x99, 0x0, vex | wide, 16, 0, 0}, // vpshaw
	{256, 31, 0, 0x0, 9, 0x9a, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x9a, 0x0, vex | wide, 16, 0, 0}, // vpshad
	{256, 31, 0, 0x0, 9, 0x9b, 0x0, vex, 16, 0, 0}, {127, 31, 0, 0x0, 9, 0x9b, 0x0, vex | wide, 16, 0, 0}, // vpshaq
	{80, 31, 0, 0x0, 9, 0xc1, 0x0, vex, 16, 0, 0},                                                       // vphaddbw
	{80, 31, 0, 0x0, 9, 0xc2, 0x0, vex, 16, 0, 0},                                                       // vphaddbd
	{80, 31, 0, 0x0, 9, 0xc3, 0x0, vex, 16, 0, 0},                                                       // vphaddbq
	{80, 31, 0, 0x0, 9, 0xc6, 0x0, vex, 16, 0, 0},                                                       // vphaddwd
	{80, 31, 0, 0x0, 9, 0xc7, 0x0, vex, 16, 0, 0},                                                       // vphaddwq
	{80, 31, 0, 0x0, 9, 0xcb, 0x0, vex, 16, 0, 0},                                                       // vphadddq
	{80, 31, 0, 0x0, 9, 0xe1, 0x0, vex, 16, 0, 0},                                                       // vphsubbw
	{80, 31, 0, 0x0, 9, 0xe2, 0x0, vex, 16, 0, 0},                                                       // vphsubwd
	{80, 31, 0, 0x0, 9, 0xe3, 0x0, vex, 16, 0, 0},                                                       // vphsubdq
	{80, 31, 0, 0x0, 9, 0xd1, 0x0, vex, 16, 0, 0},                                                       // vphaddubw
	{80, 31, 0, 0x0, 9, 0xd2, 0x0, vex, 16, 0, 0},                                                       // vphaddubd
	{80, 31, 0, 0x0, 9, 0xd3, 0x0, vex, 16, 0, 0},                                                       // vphaddubq
	{80, 31, 0, 0x0, 9, 0xd6, 0x0, vex, 16, 0, 0},                                                       // vphadduwd
	{80, 31, 0, 0x0, 9, 0xd7, 0x0, vex, 16, 0, 0},                                                       // vphadduwq
	{80, 31, 0, 0x0, 9, 0xdb, 0x0, vex, 16, 0, 0},                                                       // vphaddudq
	{80, 31, 0, 0x0, 9, 0x80, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 9, 0x80, 0x0, vex | long, 32, 0, 0}, // vfrczps
	{80, 31, 0, 0x0, 9, 0x81, 0x0, vex, 16, 0, 0}, {82, 31, 0, 0x0, 9, 0x81, 0x0, vex | long, 32, 0, 0}, // vfrczpd
	{80, 31, 0, 0x0, 9, 0x82, 0x0, vex, 4, 0, 0},                         // vfrczss
	{80, 31, 0, 0x0, 9, 0x83, 0x0, vex, 8, 0, 0},                         // vfrczsd
	{130, 31, 0, 0x0, 8, 0xcc, 0x0, vex, 16, 0, 0},                       // vpcomb
	{127, 31, 0, 0x0, 8, 0xcc, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltb
	{127, 31, 0, 0x0, 8, 0xcc, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleb
	{127, 31, 0, 0x0, 8, 0xcc, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtb
	{127, 31, 0, 0x0, 8, 0xcc, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeb
	{127, 31, 0, 0x0, 8, 0xcc, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqb
	{127, 31, 0, 0x0, 8, 0xcc, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqb
	{127, 31, 0, 0x0, 8, 0xcc, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseb
	{127, 31, 0, 0x0, 8, 0xcc, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueb
	{130, 31, 0, 0x0, 8, 0xcd, 0x0, vex, 16, 0, 0},                       // vpcomw
	{127, 31, 0, 0x0, 8, 0xcd, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltw
	{127, 31, 0, 0x0, 8, 0xcd, 0x1, hasTail | vex, 16, 0, 0},             // vpcomlew
	{127, 31, 0, 0x0, 8, 0xcd, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtw
	{127, 31, 0, 0x0, 8, 0xcd, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgew
	{127, 31, 0, 0x0, 8, 0xcd, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqw
	{127, 31, 0, 0x0, 8, 0xcd, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqw
	{127, 31, 0, 0x0, 8, 0xcd, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsew
	{127, 31, 0, 0x0, 8, 0xcd, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtruew
	{130, 31, 0, 0x0, 8, 0xce, 0x0, vex, 16, 0, 0},                       // vpcomd
	{127, 31, 0, 0x0, 8, 0xce, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltd
	{127, 31, 0, 0x0, 8, 0xce, 0x1, hasTail | vex, 16, 0, 0},             // vpcomled
	{127, 31, 0, 0x0, 8, 0xce, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtd
	{127, 31, 0, 0x0, 8, 0xce, 0x3, hasTail | vex, 16, 0, 0},             // vpcomged
	{127, 31, 0, 0x0, 8, 0xce, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqd
	{127, 31, 0, 0x0, 8, 0xce, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqd
	{127, 31, 0, 0x0, 8, 0xce, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsed
	{127, 31, 0, 0x0, 8, 0xce, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrued
	{130, 31, 0, 0x0, 8, 0xcf, 0x0, vex, 16, 0, 0},                       // vpcomq
	{127, 31, 0, 0x0, 8, 0xcf, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltq
	{127, 31, 0, 0x0, 8, 0xcf, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleq
	{127, 31, 0, 0x0, 8, 0xcf, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtq
	{127, 31, 0, 0x0, 8, 0xcf, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeq
	{127, 31, 0, 0x0, 8, 0xcf, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqq
	{127, 31, 0, 0x0, 8, 0xcf, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqq
	{127, 31, 0, 0x0, 8, 0xcf, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseq
	{127, 31, 0, 0x0, 8, 0xcf, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueq
	{130, 31, 0, 0x0, 8, 0xec, 0x0, vex, 16, 0, 0},                       // vpcomub
	{127, 31, 0, 0x0, 8, 0xec, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltub
	{127, 31, 0, 0x0, 8, 0xec, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleub
	{127, 31, 0, 0x0, 8, 0xec, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtub
	{127, 31, 0, 0x0, 8, 0xec, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeub
	{127, 31, 0, 0x0, 8, 0xec, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequb
	{127, 31, 0, 0x0, 8, 0xec, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequb
	{127, 31, 0, 0x0, 8, 0xec, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseub
	{127, 31, 0, 0x0, 8, 0xec, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueub
	{130, 31, 0, 0x0, 8, 0xed, 0x0, vex, 16, 0, 0},                       // vpcomuw
	{127, 31, 0, 0x0, 8, 0xed, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuw
	{127, 31, 0, 0x0, 8, 0xed, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuw
	{127, 31, 0, 0x0, 8, 0xed, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuw
	{127, 31, 0, 0x0, 8, 0xed, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuw
	{127, 31, 0, 0x0, 8, 0xed, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequw
	{127, 31, 0, 0x0, 8, 0xed, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequw
	{127, 31, 0, 0x0, 8, 0xed, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuw
	{127, 31, 0, 0x0, 8, 0xed, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuw
	{130, 31, 0, 0x0, 8, 0xee, 0x0, vex, 16, 0, 0},                       // vpcomud
	{127, 31, 0, 0x0, 8, 0xee, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltud
	{127, 31, 0, 0x0, 8, 0xee, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleud
	{127, 31, 0, 0x0, 8, 0xee, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtud
	{127, 31, 0, 0x0, 8, 0xee, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeud
	{127, 31, 0, 0x0, 8, 0xee, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequd
	{127, 31, 0, 0x0, 8, 0xee, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequd
	{127, 31, 0, 0x0, 8, 0xee, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseud
	{127, 31, 0, 0x0, 8, 0xee, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueud
	{130, 31, 0, 0x0, 8, 0xef, 0x0, vex, 16, 0, 0},                       // vpcomuq
	{127, 31, 0, 0x0, 8, 0xef, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuq
	{127, 31, 0, 0x0, 8, 0xef, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuq
	{127, 31, 0, 0x0, 8, 0xef, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuq
	{127, 31, 0, 0x0, 8, 0xef, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuq
	{127, 31, 0, 0x0, 8, 0xef, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequq
	{127, 31, 0, 0x0, 8, 0xef, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequq
	{127, 31, 0, 0x0, 8, 0xef, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuq
	{127, 31, 0, 0x0, 8, 0xef, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuq
	{75, 12, 12, 0x0, 9, 0x1, 0x1, vex | sized, operationSize, 0, 0},     // blcfill
	{75, 12, 12, 0x0, 9, 0x1, 0x2, vex | sized, operationSize, 0, 0},     // blsfill
	{75, 12, 12, 0x0, 9, 0x1, 0x3, vex | sized, operationSize, 0, 0},     // blcs
	{75, 12, 12, 0x0, 9, 0x1, 0x4, vex | sized, operationSize, 0, 0},     // tzmsk
	{75, 12, 12, 0x0, 9, 0x1, 0x5, vex | sized, operationSize, 0, 0},     // blcic
	{75, 12, 12, 0x0, 9, 0x1, 0x6, vex | sized, operationSize, 0, 0},     // blsic
	{75, 12, 12, 0x0, 9, 0x1, 0x7, vex | sized, operationSize, 0, 0},     // t1mskc
	{75, 12, 12, 0x0, 9, 0x2, 0x1, vex | sized, operationSize, 0, 0},     // blcmsk
	{75, 12, 12, 0x0, 9, 0x2, 0x6, vex | sized, operationSize, 0, 0},     // blci
	{69, 12, 12, 0x0, 9, 0x12, 0x0, vex | sized | unsuffixed, 0, 0, 0},   // llwpcb
	{69, 12, 12, 0x0, 9, 0x12, 0x1, vex | sized | unsuffixed, 0, 0, 0},   // slwpcb
	{258, 12, 12, 0x0, 10, 0x12, 0x0, vex | sized | unsuffixed, 4, 0, 0}, // lwpins
	{258, 12, 12, 0x0, 10, 0x12, 0x1, vex | sized | unsuffixed, 4, 0, 0}, // lwpval
	{46, 31, 0, 0x0, 1, 0xa7, 0xc0, hasTail, 0, 0, 0},                    // xstore
	{46, 31, 0, 0xf3, 1, 0xa7, 0xc8, hasTail, 0, 0, 0},                   // xcryptecb
	{46, 31, 0, 0xf3, 1, 0xa7, 0xd0, hasTail, 0, 0, 0},                   // xcryptcbc
	{46, 31, 0, 0xf3, 1, 0xa7, 0xd8, hasTail, 0, 0, 0},                   // xcryptctr
	{46, 31, 0, 0xf3, 1, 0xa7, 0xe0, hasTail, 0, 0, 0},                   // xcryptcfb
	{46, 31, 0, 0xf3, 1, 0xa7, 0xe8, hasTail, 0, 0, 0},                   // xcryptofb
	{46, 31, 0, 0xf3, 1, 0xa6, 0xc0, hasTail, 0, 0, 0},                   // montmul
	{46, 31, 0, 0xf3, 1, 0xa6, 0xc8, hasTail, 0, 0, 0},                   // xsha1
	{46, 31, 0, 0xf3, 1, 0xa6, 0xd0, hasTail, 0, 0, 0},                   // xsha256
}

var mnemonics = [...]mnemonic{
	{}, {"mov", 0, 17}, {"movabs", 17, 20}, {"movzb", 20, 21}, {"movzw", 21, 22}, {"movsb", 22, 23},
	{"movsw", 23, 24}, {"movsl", 24, 25}, {"movzx", 25, 27}, {"movsx", 27, 30}, {"movsxd", 30, 31},
	{"lea", 31, 32}, {"add", 32, 37}, {"or", 37, 42}, {"adc", 42, 47}, {"sbb", 47, 52},
	{"and", 52, 57}, {"sub", 57, 62}, {"xor", 62, 67}, {"cmp", 67, 72}, {"test", 72, 76},
	{"imul", 76, 82}, {"inc", 82, 83}, {"dec", 83, 84}, {"not", 84, 85}, {"neg", 85, 86},
	{"mul", 86, 87}, {"div", 87, 89}, {"idiv", 89, 91}, {"rol", 91, 95}, {"ror", 95, 99},
	{"rcl", 99, 103}, {"rcr", 103, 107}, {"shl", 107, 111}, {"shr", 111, 115}, {"sar", 115, 119},
	{"shld", 119, 122}, {"shrd", 122, 125}, {"bt", 125, 127}, {"bts", 127, 129}, {"btr", 129, 131},
	{"btc", 131, 133}, {"bsf", 133, 134}, {"bsr", 134, 135}, {"tzcnt", 135, 136}, {"lzcnt", 136, 137},
	{"popcnt", 137, 138}, {"adcx", 138, 139}, {"adox", 139, 140}, {"bswap", 140, 141}, {"movbe", 141, 143},
	{"movnti", 143, 144}, {"crc32", 144, 147}, {"xchg", 147, 151}, {"xadd", 151, 152}, {"cmpxchg", 152, 153},
	{"cmpxchg8b", 153, 154}, {"cmpxchg16b", 154, 155}, {"push", 155, 167}, {"pop", 167, 175}, {"pushf", 175, 177},
	{"popf", 177, 179}, {"enter", 179, 181}, {"leave", 181, 183}, {"ret", 183, 187}, {"call", 187, 192},
	{"jmp", 192, 197}, {"jrcxz", 197, 198}, {"jecxz", 198, 199}, {"loop", 199, 200}, {"loopl", 200, 201},
	{"loope", 201, 202}, {"loopel", 202, 203}, {"loopne", 203, 204}, {"loopnel", 204, 205}, {"jo", 205, 206},
	{"jno", 206, 207}, {"jb", 207, 208}, {"jae", 208, 209}, {"je", 209, 210}, {"jne", 210, 211},
	{"jbe", 211, 212}, {"ja", 212, 213}, {"js", 213, 214}, {"jns", 214, 215}, {"jp", 215, 216},
	{"jnp", 216, 217}, {"jl", 217, 218}, {"jge", 218, 219}, {"jle", 219, 220}, {"jg", 220, 221},
	{"seto", 221, 222}, {"setno", 222, 223}, {"setb", 223, 224}, {"setae", 224, 225}, {"sete", 225, 226},
	{"setne", 226, 227}, {"setbe", 227, 228}, {"seta", 228, 229}, {"sets", 229, 230}, {"setns", 230, 231},
	{"setp", 231, 232}, {"setnp", 232, 233}, {"setl", 233, 234}, {"setge", 234, 235}, {"setle", 235, 236},
	{"setg", 236, 237}, {"cmovo", 237, 238}, {"cmovno", 238, 239}, {"cmovb", 239, 240}, {"cmovae", 240, 241},
	{"cmove", 241, 242}, {"cmovne", 242, 243}, {"cmovbe", 243, 244}, {"cmova", 244, 245}, {"cmovs", 245, 246},
	{"cmovns", 246, 247}, {"cmovp", 247, 248}, {"cmovnp", 248, 249}, {"cmovl", 249, 250}, {"cmovge", 250, 251},
	{"cmovle", 251, 252}, {"cmovg", 252, 253}, {"iret", 253, 255}, {"movs", 255, 257}, {"cmps", 257, 259},
	{"stos", 259, 262}, {"lods", 262, 265}, {"scas", 265, 268}, {"ins", 268, 270}, {"outs", 270, 272},
	{"xlat", 272, 274}, {"in", 274, 278}, {"out", 278, 282}, {"cbtw", 282, 283}, {"cwtl", 283, 284},
	{"cltq", 284, 285}, {"cwtd", 285, 286}, {"cltd", 286, 287}, {"cqto", 287, 288}, {"nop", 288, 290},
	{"pause", 290, 291}, {"hlt", 291, 292}, {"int3", 292, 293}, {"ud2", 293, 294}, {"clc", 294, 295},
	{"stc", 295, 296}, {"cmc", 296, 297}, {"cld", 297, 298}, {"std", 298, 299}, {"cli", 299, 300},
	{"sti", 300, 301}, {"lahf", 301, 302}, {"sahf", 302, 303}, {"syscall", 303, 304}, {"cpuid", 304, 305},
	{"rdtsc", 305, 306}, {"rdtscp", 306, 307}, {"rdpmc", 307, 308}, {"rdmsr", 308, 309}, {"wrmsr", 309, 310},
	{"lfence", 310, 311}, {"mfence", 311, 312}, {"sfence", 312, 313}, {"xgetbv", 313, 314}, {"xsetbv", 314, 315},
	{"xend", 315, 316}, {"xtest", 316, 317}, {"monitor", 317, 320}, {"mwait", 320, 322}, {"swapgs", 322, 323},
	{"wbinvd", 323, 324}, {"clts", 324, 325}, {"rdpkru", 325, 326}, {"wrpkru", 326, 327}, {"serialize", 327, 328},
	{"endbr64", 328, 329}, {"endbr32", 329, 330}, {"saveprevssp", 330, 331}, {"emms", 331, 332}, {"vzeroupper", 332, 333},
	{"vzeroall", 333, 334}, {"int", 334, 335}, {"xabort", 335, 336}, {"xbegin", 336, 337}, {"rdrand", 337, 338},
	{"rdseed", 338, 339}, {"rdpid", 339, 340}, {"rdfsbase", 340, 341}, {"rdgsbase", 341, 342}, {"wrfsbase", 342, 343},
	{"wrgsbase", 343, 344}, {"rdsspd", 344, 345}, {"rdsspq", 345, 346}, {"incsspd", 346, 347}, {"incsspq", 347, 348},
	{"prefetchnta", 348, 349}, {"prefetcht0", 349, 350}, {"prefetcht1", 350, 351}, {"prefetcht2", 351, 352}, {"prefetch", 352, 353},
	{"prefetchw", 353, 354}, {"clflush", 354, 355}, {"clflushopt", 355, 356}, {"clwb", 356, 357}, {"ldmxcsr", 357, 358},
	{"stmxcsr", 358, 359}, {"vldmxcsr", 359, 360}, {"vstmxcsr", 360, 361}, {"fxsave", 361, 362}, {"fxrstor", 362, 363},
	{"xsave", 363, 364}, {"xrstor", 364, 365}, {"xsaveopt", 365, 366}, {"xsavec", 366, 367}, {"rstorssp", 367, 368},
	{"fxsave64", 368, 369}, {"fxrstor64", 369, 370}, {"xsave64", 370, 371}, {"xrstor64", 371, 372}, {"xsaveopt64", 372, 373},
	{"xsavec64", 373, 374}, {"xsaves", 374, 375}, {"xsaves64", 375, 376}, {"xrstors", 376, 377}, {"xrstors64", 377, 378},
	{"sgdt", 378, 379}, {"sidt", 379, 380}, {"lgdt", 380, 381}, {"lidt", 381, 382}, {"invlpg", 382, 383},
	{"andn", 383, 384}, {"pdep", 384, 385}, {"pext", 385, 386}, {"mulx", 386, 387}, {"rorx", 387, 388},
	{"bextr", 388, 390}, {"bzhi", 390, 391}, {"shlx", 391, 392}, {"shrx", 392, 393}, {"sarx", 393, 394},
	{"blsr", 394, 395}, {"blsmsk", 395, 396}, {"blsi", 396, 397}, {"fadd", 397, 403}, {"faddp", 403, 407},
	{"fadds", 407, 408}, {"faddl", 408, 409}, {"fiadds", 409, 410}, {"fiadd", 410, 412}, {"fiaddl", 412, 413},
	{"fmul", 413, 419}, {"fmulp", 419, 423}, {"fmuls", 423, 424}, {"fmull", 424, 425}, {"fimuls", 425, 426},
	{"fimul", 426, 428}, {"fimull", 428, 429}, {"fsub", 429, 435}, {"fsubp", 435, 438}, {"fsubs", 438, 439},
	{"fsubl", 439, 440}, {"fisubs", 440, 441}, {"fisub", 441, 443}, {"fisubl", 443, 444}, {"fsubr", 444, 450},
	{"fsubrp", 450, 453}, {"fsubrs", 453, 454}, {"fsubrl", 454, 455}, {"fisubrs", 455, 456}, {"fisubr", 456, 458},
	{"fisubrl", 458, 459}, {"fdiv", 459, 465}, {"fdivp", 465, 468}, {"fdivs", 468, 469}, {"fdivl", 469, 470},
	{"fidivs", 470, 471}, {"fidiv", 471, 473}, {"fidivl", 473, 474}, {"fdivr", 474, 480}, {"fdivrp", 480, 483},
	{"fdivrs", 483, 484}, {"fdivrl", 484, 485}, {"fidivrs", 485, 486}, {"fidivr", 486, 488}, {"fidivrl", 488, 489},
	{"flds", 489, 490}, {"fld", 490, 494}, {"fldl", 494, 495}, {"fsts", 495, 496}, {"fst", 496, 499},
	{"fstl", 499, 500}, {"fstps", 500, 501}, {"fstp", 501, 505}, {"fstpl", 505, 506}, {"fcoms", 506, 507},
	{"fcom", 507, 511}, {"fcoml", 511, 512}, {"fcomps", 512, 513}, {"fcomp", 513, 517}, {"fcompl", 517, 518},
	{"filds", 518, 519}, {"fild", 519, 522}, {"fildl", 522, 523}, {"fisttps", 523, 524}, {"fisttp", 524, 527},
	{"fisttpl", 527, 528}, {"fists", 528, 529}, {"fist", 529, 531}, {"fistl", 531, 532}, {"fistps", 532, 533},
	{"fistp", 533, 536}, {"fistpl", 536, 537}, {"ficoms", 537, 538}, {"ficom", 538, 540}, {"ficoml", 540, 541},
	{"ficomps", 541, 542}, {"ficomp", 542, 544}, {"ficompl", 544, 545}, {"fldt", 545, 546}, {"fstpt", 546, 547},
	{"fildq", 547, 548}, {"fistpq", 548, 549}, {"fisttpq", 549, 550}, {"fbld", 550, 551}, {"fbstp", 551, 552},
	{"fldcw", 552, 553}, {"fnstcw", 553, 554}, {"fstcw", 554, 555}, {"fnstsw", 555, 558}, {"fstsw", 558, 561},
	{"fldenv", 561, 562}, {"fldenvs", 562, 563}, {"fnstenv", 563, 564}, {"fnstenvs", 564, 565}, {"fstenv", 565, 566},
	{"fstenvs", 566, 567}, {"frstor", 567, 568}, {"frstors", 568, 569}, {"fnsave", 569, 570}, {"fnsaves", 570, 571},
	{"fsave", 571, 572}, {"fsaves", 572, 573}, {"fxch", 573, 575}, {"ffree", 575, 576}, {"ffreep", 576, 577},
	{"fucom", 577, 579}, {"fucomp", 579, 581}, {"fcomi", 581, 584}, {"fcomip", 584, 587}, {"fucomi", 587, 590},
	{"fucomip", 590, 593}, {"fcmovb", 593, 594}, {"fcmove", 594, 595}, {"fcmovbe", 595, 596}, {"fcmovu", 596, 597},
	{"fcmovnb", 597, 598}, {"fcmovne", 598, 599}, {"fcmovnbe", 599, 600}, {"fcmovnu", 600, 601}, {"fcompp", 601, 602},
	{"fucompp", 602, 603}, {"fchs", 603, 604}, {"fabs", 604, 605}, {"ftst", 605, 606}, {"fxam", 606, 607},
	{"fnop", 607, 608}, {"fwait", 608, 609}, {"fld1", 609, 610}, {"fldl2t", 610, 611}, {"fldl2e", 611, 612},
	{"fldpi", 612, 613}, {"fldlg2", 613, 614}, {"fldln2", 614, 615}, {"fldz", 615, 616}, {"f2xm1", 616, 617},
	{"fyl2x", 617, 618}, {"fptan", 618, 619}, {"fpatan", 619, 620}, {"fxtract", 620, 621}, {"fprem1", 621, 622},
	{"fdecstp", 622, 623}, {"fincstp", 623, 624}, {"fprem", 624, 625}, {"fyl2xp1", 625, 626}, {"fsqrt", 626, 627},
	{"fsincos", 627, 628}, {"frndint", 628, 629}, {"fscale", 629, 630}, {"fsin", 630, 631}, {"fcos", 631, 632},
	{"fneni", 632, 633}, {"feni", 633, 634}, {"fndisi", 634, 635}, {"fdisi", 635, 636}, {"fnsetpm", 636, 637},
	{"fsetpm", 637, 638}, {"frstpm", 638, 639}, {"fnclex", 639, 640}, {"fclex", 640, 641}, {"fninit", 641, 642},
	{"finit", 642, 643}, {"movaps", 643, 645}, {"vmovaps", 645, 655}, {"movapd", 655, 657}, {"vmovapd", 657, 667},
	{"movups", 667, 669}, {"vmovups", 669, 679}, {"movupd", 679, 681}, {"vmovupd", 681, 691}, {"movdqa", 691, 693},
	{"vmovdqa", 693, 697}, {"movdqu", 697, 699}, {"vmovdqu", 699, 703}, {"movss", 703, 705}, {"vmovss", 705, 713},
	{"movsd", 713, 715}, {"vmovsd", 715, 723}, {"movd", 723, 731}, {"vmovd", 731, 737}, {"movq", 737, 745},
	{"vmovq", 745, 753}, {"movq2dq", 753, 754}, {"movdq2q", 754, 755}, {"movntq", 755, 756}, {"maskmovq", 756, 757},
	{"pshufw", 757, 758}, {"pmovmskb", 758, 760}, {"pextrw", 760, 763}, {"pinsrw", 763, 765}, {"pabsb", 765, 767},
	{"pabsw", 767, 769}, {"pabsd", 769, 771}, {"cvtpi2ps", 771, 772}, {"cvtpi2pd", 772, 773}, {"cvttps2pi", 773, 774},
	{"cvttpd2pi", 774, 775}, {"cvtps2pi", 775, 776}, {"cvtpd2pi", 776, 777}, {"movlps", 777, 779}, {"vmovlps", 779, 783},
	{"movhps", 783, 785}, {"vmovhps", 785, 789}, {"movlpd", 789, 791}, {"vmovlpd", 791, 795}, {"movhpd", 795, 797},
	{"vmovhpd", 797, 801}, {"movhlps", 801, 802}, {"vmovhlps", 802, 804}, {"movlhps", 804, 805}, {"vmovlhps", 805, 807},
	{"cvtsi2ss", 807, 808}, {"vcvtsi2ss", 808, 810}, {"cvtsi2sd", 810, 811}, {"vcvtsi2sd", 811, 814}, {"pinsrb", 814, 815},
	{"vpinsrb", 815, 817}, {"vpinsrw", 817, 819}, {"pinsrd", 819, 820}, {"vpinsrd", 820, 822}, {"pinsrq", 822, 823},
	{"vpinsrq", 823, 825}, {"cvtss2si", 825, 826}, {"vcvtss2si", 826, 828}, {"cvtsd2si", 828, 829}, {"vcvtsd2si", 829, 831},
	{"cvttss2si", 831, 832}, {"vcvttss2si", 832, 834}, {"cvttsd2si", 834, 835}, {"vcvttsd2si", 835, 837}, {"pextrb", 837, 838},
	{"vpextrb", 838, 840}, {"vpextrw", 840, 844}, {"pextrd", 844, 845}, {"vpextrd", 845, 847}, {"pextrq", 847, 848},
	{"vpextrq", 848, 850}, {"extractps", 850, 851}, {"vextractps", 851, 853}, {"maskmovdqu", 853, 854}, {"vmaskmovdqu", 854, 855},
	{"movntps", 855, 856}, {"vmovntps", 856, 861}, {"movntpd", 861, 862}, {"vmovntpd", 862, 867}, {"movntdq", 867, 868},
	{"vmovntdq", 868, 873}, {"movntdqa", 873, 874}, {"vmovntdqa", 874, 879}, {"lddqu", 879, 880}, {"vlddqu", 880, 882},
	{"movmskps", 882, 883}, {"vmovmskps", 883, 885}, {"movmskpd", 885, 886}, {"vmovmskpd", 886, 888}, {"vpmovmskb", 888, 890},
	{"addss", 890, 891}, {"vaddss", 891, 893}, {"addsd", 893, 894}, {"vaddsd", 894, 896}, {"addps", 896, 897},
	{"vaddps", 897, 902}, {"addpd", 902, 903}, {"vaddpd", 903, 908}, {"mulss", 908, 909}, {"vmulss", 909, 911},
	{"mulsd", 911, 912}, {"vmulsd", 912, 914}, {"mulps", 914, 915}, {"vmulps", 915, 920}, {"mulpd", 920, 921},
	{"vmulpd", 921, 926}, {"subss", 926, 927}, {"vsubss", 927, 929}, {"subsd", 929, 930}, {"vsubsd", 930, 932},
	{"subps", 932, 933}, {"vsubps", 933, 938}, {"subpd", 938, 939}, {"vsubpd", 939, 944}, {"minss", 944, 945},
	{"vminss", 945, 947}, {"minsd", 947, 948}, {"vminsd", 948, 950}, {"minps", 950, 951}, {"vminps", 951, 956},
	{"minpd", 956, 957}, {"vminpd", 957, 962}, {"divss", 962, 963}, {"vdivss", 963, 965}, {"divsd", 965, 966},
	{"vdivsd", 966, 968}, {"divps", 968, 969}, {"vdivps", 969, 974}, {"divpd", 974, 975}, {"vdivpd", 975, 980},
	{"maxss", 980, 981}, {"vmaxss", 981, 983}, {"maxsd", 983, 984}, {"vmaxsd", 984, 986}, {"maxps", 986, 987},
	{"vmaxps", 987, 992}, {"maxpd", 992, 993}, {"vmaxpd", 993, 998}, {"cmpss", 998, 999}, {"vcmpss", 999, 1001},
	{"cmpsd", 1001, 1002}, {"vcmpsd", 1002, 1004}, {"cmpps", 1004, 1005}, {"vcmpps", 1005, 1010}, {"cmppd", 1010, 1011},
	{"vcmppd", 1011, 1016}, {"cmpeqss", 1016, 1017}, {"vcmpeqss", 1017, 1019}, {"cmpeqsd", 1019, 1020}, {"vcmpeqsd", 1020, 1022},
	{"cmpeqps", 1022, 1023}, {"vcmpeqps", 1023, 1028}, {"cmpeqpd", 1028, 1029}, {"vcmpeqpd", 1029, 1034}, {"cmpltss", 1034, 1035},
	{"vcmpltss", 1035, 1037}, {"cmpltsd", 1037, 1038}, {"vcmpltsd", 1038, 1040}, {"cmpltps", 1040, 1041}, {"vcmpltps", 1041, 1046},
	{"cmpltpd", 1046, 1047}, {"vcmpltpd", 1047, 1052}, {"cmpless", 1052, 1053}, {"vcmpless", 1053, 1055}, {"cmplesd", 1055, 1056},
	{"vcmplesd", 1056, 1058}, {"cmpleps", 1058, 1059}, {"vcmpleps", 1059, 1064}, {"cmplepd", 1064, 1065}, {"vcmplepd", 1065, 1070},
	{"cmpunordss", 1070, 1071}, {"vcmpunordss", 1071, 1073}, {"cmpunordsd", 1073, 1074}, {"vcmpunordsd", 1074, 1076}, {"cmpunordps", 1076, 1077},
	{"vcmpunordps", 1077, 1082}, {"cmpunordpd", 1082, 1083}, {"vcmpunordpd", 1083, 1088}, {"cmpneqss", 1088, 1089}, {"vcmpneqss", 1089, 1091},
	{"cmpneqsd", 1091, 1092}, {"vcmpneqsd", 1092, 1094}, {"cmpneqps", 1094, 1095}, {"vcmpneqps", 1095, 1100}, {"cmpneqpd", 1100, 1101},
	{"vcmpneqpd", 1101, 1106}, {"cmpnltss", 1106, 1107}, {"vcmpnltss", 1107, 1109}, {"cmpnltsd", 1109, 1110}, {"vcmpnltsd", 1110, 1112},
	{"cmpnltps", 1112, 1113}, {"vcmpnltps", 1113, 1118}, {"cmpnltpd", 1118, 1119}, {"vcmpnltpd", 1119, 1124}, {"cmpnless", 1124, 1125},
	{"vcmpnless", 1125, 1127}, {"cmpnlesd", 1127, 1128}, {"vcmpnlesd", 1128, 1130}, {"cmpnleps", 1130, 1131}, {"vcmpnleps", 1131, 1136},
	{"cmpnlepd", 1136, 1137}, {"vcmpnlepd", 1137, 1142}, {"cmpordss", 1142, 1143}, {"vcmpordss", 1143, 1145}, {"cmpordsd", 1145, 1146},
	{"vcmpordsd", 1146, 1148}, {"cmpordps", 1148, 1149}, {"vcmpordps", 1149, 1154}, {"cmpordpd", 1154, 1155}, {"vcmpordpd", 1155, 1160},
	{"andps", 1160, 1161}, {"vandps", 1161, 1166}, {"andpd", 1166, 1167}, {"vandpd", 1167, 1172}, {"andnps", 1172, 1173},
	{"vandnps", 1173, 1178}, {"andnpd", 1178, 1179}, {"vandnpd", 1179, 1184}, {"orps", 1184, 1185}, {"vorps", 1185, 1190},
	{"orpd", 1190, 1191}, {"vorpd", 1191, 1196}, {"xorps", 1196, 1197}, {"vxorps", 1197, 1202}, {"xorpd", 1202, 1203},
	{"vxorpd", 1203, 1208}, {"unpcklps", 1208, 1209}, {"vunpcklps", 1209, 1214}, {"unpcklpd", 1214, 1215}, {"vunpcklpd", 1215, 1220},
	{"unpckhps", 1220, 1221}, {"vunpckhps", 1221, 1226}, {"unpckhpd", 1226, 1227}, {"vunpckhpd", 1227, 1232}, {"shufps", 1232, 1233},
	{"vshufps", 1233, 1238}, {"shufpd", 1238, 1239}, {"vshufpd", 1239, 1244}, {"sqrtss", 1244, 1245}, {"vsqrtss", 1245, 1247},
	{"sqrtsd", 1247, 1248}, {"vsqrtsd", 1248, 1250}, {"rsqrtss", 1250, 1251}, {"vrsqrtss", 1251, 1252}, {"rcpss", 1252, 1253},
	{"vrcpss", 1253, 1254}, {"cvtss2sd", 1254, 1255}, {"vcvtss2sd", 1255, 1257}, {"cvtsd2ss", 1257, 1258}, {"vcvtsd2ss", 1258, 1260},
	{"roundss", 1260, 1261}, {"vroundss", 1261, 1262}, {"roundsd", 1262, 1263}, {"vroundsd", 1263, 1264}, {"insertps", 1264, 1265},
	{"vinsertps", 1265, 1267}, {"dppd", 1267, 1268}, {"vdppd", 1268, 1269}, {"ucomiss", 1269, 1270}, {"vucomiss", 1270, 1272},
	{"ucomisd", 1272, 1273}, {"vucomisd", 1273, 1275}, {"comiss", 1275, 1276}, {"vcomiss", 1276, 1278}, {"comisd", 1278, 1279},
	{"vcomisd", 1279, 1281}, {"phminposuw", 1281, 1282}, {"vphminposuw", 1282, 1283}, {"aesimc", 1283, 1284}, {"vaesimc", 1284, 1285},
	{"aeskeygenassist", 1285, 1286}, {"vaeskeygenassist", 1286, 1287}, {"pcmpestrm", 1287, 1289}, {"vpcmpestrm", 1289, 1291}, {"pcmpestri", 1291, 1293},
	{"vpcmpestri", 1293, 1295}, {"pcmpistrm", 1295, 1296}, {"vpcmpistrm", 1296, 1297}, {"pcmpistri", 1297, 1298}, {"vpcmpistri", 1298, 1299},
	{"sqrtps", 1299, 1300}, {"vsqrtps", 1300, 1305}, {"sqrtpd", 1305, 1306}, {"vsqrtpd", 1306, 1311}, {"rsqrtps", 1311, 1312},
	{"vrsqrtps", 1312, 1314}, {"rcpps", 1314, 1315}, {"vrcpps", 1315, 1317}, {"cvtdq2ps", 1317, 1318}, {"vcvtdq2ps", 1318, 1323},
	{"cvtps2dq", 1323, 1324}, {"vcvtps2dq", 1324, 1329}, {"cvttps2dq", 1329, 1330}, {"vcvttps2dq", 1330, 1335}, {"movddup", 1335, 1336},
	{"vmovddup", 1336, 1341}, {"movsldup", 1341, 1342}, {"vmovsldup", 1342, 1347}, {"movshdup", 1347, 1348}, {"vmovshdup", 1348, 1353},
	{"roundps", 1353, 1354}, {"vroundps", 1354, 1356}, {"roundpd", 1356, 1357}, {"vroundpd", 1357, 1359}, {"ptest", 1359, 1360},
	{"vptest", 1360, 1362}, {"pshufd", 1362, 1363}, {"vpshufd", 1363, 1368}, {"pshufhw", 1368, 1369}, {"vpshufhw", 1369, 1374},
	{"pshuflw", 1374, 1375}, {"vpshuflw", 1375, 1380}, {"vpabsb", 1380, 1385}, {"vpabsw", 1385, 1390}, {"vpabsd", 1390, 1395},
	{"cvtps2pd", 1395, 1396}, {"vcvtps2pd", 1396, 1401}, {"cvtdq2pd", 1401, 1402}, {"vcvtdq2pd", 1402, 1407}, {"cvtpd2ps", 1407, 1408},
	{"vcvtpd2ps", 1408, 1413}, {"cvtpd2dq", 1413, 1414}, {"vcvtpd2dq", 1414, 1419}, {"cvttpd2dq", 1419, 1420}, {"vcvttpd2dq", 1420, 1425},
	{"pmovsxbw", 1425, 1426}, {"vpmovsxbw", 1426, 1431}, {"pmovzxbw", 1431, 1432}, {"vpmovzxbw", 1432, 1437}, {"pmovsxbd", 1437, 1438},
	{"vpmovsxbd", 1438, 1443}, {"pmovzxbd", 1443, 1444}, {"vpmovzxbd", 1444, 1449}, {"pmovsxbq", 1449, 1450}, {"vpmovsxbq", 1450, 1455},
	{"pmovzxbq", 1455, 1456}, {"vpmovzxbq", 1456, 1461}, {"pmovsxwd", 1461, 1462}, {"vpmovsxwd", 1462, 1467}, {"pmovzxwd", 1467, 1468},
	{"vpmovzxwd", 1468, 1473}, {"pmovsxwq", 1473, 1474}, {"vpmovsxwq", 1474, 1479}, {"pmovzxwq", 1479, 1480}, {"vpmovzxwq", 1480, 1485},
	{"pmovsxdq", 1485, 1486}, {"vpmovsxdq", 1486, 1491}, {"pmovzxdq", 1491, 1492}, {"vpmovzxdq", 1492, 1497}, {"paddb", 1497, 1499},
	{"vpaddb", 1499, 1504}, {"paddw", 1504, 1506}, {"vpaddw", 1506, 1511}, {"paddd", 1511, 1513}, {"vpaddd", 1513, 1518},
	{"paddq", 1518, 1520}, {"vpaddq", 1520, 1525}, {"paddsb", 1525, 1527}, {"vpaddsb", 1527, 1532}, {"paddsw", 1532, 1534},
	{"vpaddsw", 1534, 1539}, {"paddusb", 1539, 1541}, {"vpaddusb", 1541, 1546}, {"paddusw", 1546, 1548}, {"vpaddusw", 1548, 1553},
	{"psubb", 1553, 1555}, {"vpsubb", 1555, 1560}, {"psubw", 1560, 1562}, {"vpsubw", 1562, 1567}, {"psubd", 1567, 1569},
	{"vpsubd", 1569, 1574}, {"psubq", 1574, 1576}, {"vpsubq", 1576, 1581}, {"psubsb", 1581, 1583}, {"vpsubsb", 1583, 1588},
	{"psubsw", 1588, 1590}, {"vpsubsw", 1590, 1595}, {"psubusb", 1595, 1597}, {"vpsubusb", 1597, 1602}, {"psubusw", 1602, 1604},
	{"vpsubusw", 1604, 1609}, {"pmullw", 1609, 1611}, {"vpmullw", 1611, 1616}, {"pmulhw", 1616, 1618}, {"vpmulhw", 1618, 1623},
	{"pmulhuw", 1623, 1625}, {"vpmulhuw", 1625, 1630}, {"pmuludq", 1630, 1632}, {"vpmuludq", 1632, 1637}, {"pmaddwd", 1637, 1639},
	{"vpmaddwd", 1639, 1644}, {"psadbw", 1644, 1646}, {"vpsadbw", 1646, 1651}, {"pavgb", 1651, 1653}, {"vpavgb", 1653, 1658},
	{"pavgw", 1658, 1660}, {"vpavgw", 1660, 1665}, {"pand", 1665, 1667}, {"vpand", 1667, 1669}, {"pandn", 1669, 1671},
	{"vpandn", 1671, 1673}, {"por", 1673, 1675}, {"vpor", 1675, 1677}, {"pxor", 1677, 1679}, {"vpxor", 1679, 1681},
	{"pminub", 1681, 1683}, {"vpminub", 1683, 1688}, {"pmaxub", 1688, 1690}, {"vpmaxub", 1690, 1695}, {"pminsw", 1695, 1697},
	{"vpminsw", 1697, 1702}, {"pmaxsw", 1702, 1704}, {"vpmaxsw", 1704, 1709}, {"pcmpeqb", 1709, 1711}, {"vpcmpeqb", 1711, 1716},
	{"pcmpeqw", 1716, 1718}, {"vpcmpeqw", 1718, 1723}, {"pcmpeqd", 1723, 1725}, {"vpcmpeqd", 1725, 1730}, {"pcmpgtb", 1730, 1732},
	{"vpcmpgtb", 1732, 1737}, {"pcmpgtw", 1737, 1739}, {"vpcmpgtw", 1739, 1744}, {"pcmpgtd", 1744, 1746}, {"vpcmpgtd", 1746, 1751},
	{"punpcklbw", 1751, 1753}, {"vpunpcklbw", 1753, 1758}, {"punpcklwd", 1758, 1760}, {"vpunpcklwd", 1760, 1765}, {"punpckldq", 1765, 1767},
	{"vpunpckldq", 1767, 1772}, {"punpckhbw", 1772, 1774}, {"vpunpckhbw", 1774, 1779}, {"punpckhwd", 1779, 1781}, {"vpunpckhwd", 1781, 1786},
	{"punpckhdq", 1786, 1788}, {"vpunpckhdq", 1788, 1793}, {"packsswb", 1793, 1795}, {"vpacksswb", 1795, 1800}, {"packuswb", 1800, 1802},
	{"vpackuswb", 1802, 1807}, {"packssdw", 1807, 1809}, {"vpackssdw", 1809, 1814}, {"pshufb", 1814, 1816}, {"vpshufb", 1816, 1821},
	{"palignr", 1821, 1823}, {"vpalignr", 1823, 1828}, {"phaddw", 1828, 1830}, {"vphaddw", 1830, 1832}, {"phaddd", 1832, 1834},
	{"vphaddd", 1834, 1836}, {"phaddsw", 1836, 1838}, {"vphaddsw", 1838, 1840}, {"pmaddubsw", 1840, 1842}, {"vpmaddubsw", 1842, 1847},
	{"phsubw", 1847, 1849}, {"vphsubw", 1849, 1851}, {"phsubd", 1851, 1853}, {"vphsubd", 1853, 1855}, {"phsubsw", 1855, 1857},
	{"vphsubsw", 1857, 1859}, {"psignb", 1859, 1861}, {"vpsignb", 1861, 1863}, {"psignw", 1863, 1865}, {"vpsignw", 1865, 1867},
	{"psignd", 1867, 1869}, {"vpsignd", 1869, 1871}, {"pmulhrsw", 1871, 1873}, {"vpmulhrsw", 1873, 1878}, {"punpcklqdq", 1878, 1879},
	{"vpunpcklqdq", 1879, 1884}, {"punpckhqdq", 1884, 1885}, {"vpunpckhqdq", 1885, 1890}, {"pmuldq", 1890, 1891}, {"vpmuldq", 1891, 1896},
	{"pcmpeqq", 1896, 1897}, {"vpcmpeqq", 1897, 1902}, {"packusdw", 1902, 1903}, {"vpackusdw", 1903, 1908}, {"pcmpgtq", 1908, 1909},
	{"vpcmpgtq", 1909, 1914}, {"pmulld", 1914, 1915}, {"vpmulld", 1915, 1920}, {"pminsb", 1920, 1921}, {"vpminsb", 1921, 1926},
	{"pminsd", 1926, 1927}, {"vpminsd", 1927, 1932}, {"pminuw", 1932, 1933}, {"vpminuw", 1933, 1938}, {"pminud", 1938, 1939},
	{"vpminud", 1939, 1944}, {"pmaxsb", 1944, 1945}, {"vpmaxsb", 1945, 1950}, {"pmaxsd", 1950, 1951}, {"vpmaxsd", 1951, 1956},
	{"pmaxuw", 1956, 1957}, {"vpmaxuw", 1957, 1962}, {"pmaxud", 1962, 1963}, {"vpmaxud", 1963, 1968}, {"addsubps", 1968, 1969},
	{"vaddsubps", 1969, 1971}, {"addsubpd", 1971, 1972}, {"vaddsubpd", 1972, 1974}, {"haddps", 1974, 1975}, {"vhaddps", 1975, 1977},
	{"haddpd", 1977, 1978}, {"vhaddpd", 1978, 1980}, {"hsubps", 1980, 1981}, {"vhsubps", 1981, 1983}, {"hsubpd", 1983, 1984},
	{"vhsubpd", 1984, 1986}, {"blendps", 1986, 1987}, {"vblendps", 1987, 1989}, {"blendpd", 1989, 1990}, {"vblendpd", 1990, 1992},
	{"pblendw", 1992, 1993}, {"vpblendw", 1993, 1995}, {"dpps", 1995, 1996}, {"vdpps", 1996, 1998}, {"mpsadbw", 1998, 1999},
	{"vmpsadbw", 1999, 2001}, {"aesenc", 2001, 2002}, {"vaesenc", 2002, 2007}, {"aesenclast", 2007, 2008}, {"vaesenclast", 2008, 2013},
	{"aesdec", 2013, 2014}, {"vaesdec", 2014, 2019}, {"aesdeclast", 2019, 2020}, {"vaesdeclast", 2020, 2025}, {"gf2p8mulb", 2025, 2026},
	{"vgf2p8mulb", 2026, 2031}, {"pclmulqdq", 2031, 2032}, {"vpclmulqdq", 2032, 2037}, {"pclmullqlqdq", 2037, 2038}, {"vpclmullqlqdq", 2038, 2043},
	{"pclmulhqlqdq", 2043, 2044}, {"vpclmulhqlqdq", 2044, 2049}, {"pclmullqhqdq", 2049, 2050}, {"vpclmullqhqdq", 2050, 2055}, {"pclmulhqhqdq", 2055, 2056},
	{"vpclmulhqhqdq", 2056, 2061}, {"psrlw", 2061, 2065}, {"vpsrlw", 2065, 2075}, {"psrld", 2075, 2079}, {"vpsrld", 2079, 2089},
	{"psrlq", 2089, 2093}, {"vpsrlq", 2093, 2103}, {"psraw", 2103, 2107}, {"vpsraw", 2107, 2117}, {"psrad", 2117, 2121},
	{"vpsrad", 2121, 2131}, {"psllw", 2131, 2135}, {"vpsllw", 2135, 2145}, {"pslld", 2145, 2149}, {"vpslld", 2149, 2159},
	{"psllq", 2159, 2163}, {"vpsllq", 2163, 2173}, {"psrldq", 2173, 2174}, {"vpsrldq", 2174, 2179}, {"pslldq", 2179, 2180},
	{"vpslldq", 2180, 2185}, {"pblendvb", 2185, 2187}, {"vpblendvb", 2187, 2189}, {"blendvps", 2189, 2191}, {"vblendvps", 2191, 2193},
	{"blendvpd", 2193, 2195}, {"vblendvpd", 2195, 2197}, {"sha256rnds2", 2197, 2199}, {"gf2p8affineqb", 2199, 2200}, {"vgf2p8affineqb", 2200, 2205},
	{"gf2p8affineinvqb", 2205, 2206}, {"vgf2p8affineinvqb", 2206, 2211}, {"sha1rnds4", 2211, 2212}, {"sha1nexte", 2212, 2213}, {"sha1msg1", 2213, 2214},
	{"sha1msg2", 2214, 2215}, {"sha256msg1", 2215, 2216}, {"sha256msg2", 2216, 2217}, {"vpermilps", 2217, 2227}, {"vpermilpd", 2227, 2237},
	{"vpblendd", 2237, 2239}, {"vpsrlvd", 2239, 2244}, {"vpsrlvq", 2244, 2249}, {"vpsravd", 2249, 2254}, {"vpsllvd", 2254, 2259},
	{"vpsllvq", 2259, 2264}, {"vtestps", 2264, 2266}, {"vtestpd", 2266, 2268}, {"vbroadcastss", 2268, 2273}, {"vpbroadcastb", 2273, 2281},
	{"vpbroadcastw", 2281, 2289}, {"vpbroadcastd", 2289, 2297}, {"vpbroadcastq", 2297, 2305}, {"vbroadcastsd", 2305, 2308}, {"vbroadcastf128", 2308, 2309},
	{"vbroadcasti128", 2309, 2310}, {"vcvtph2ps", 2310, 2315}, {"vcvtps2ph", 2315, 2320}, {"vinsertf128", 2320, 2321}, {"vinserti128", 2321, 2322},
	{"vextractf128", 2322, 2323}, {"vextracti128", 2323, 2324}, {"vperm2f128", 2324, 2325}, {"vperm2i128", 2325, 2326}, {"vpermd", 2326, 2329},
	{"vpermps", 2329, 2332}, {"vpermq", 2332, 2337}, {"vpermpd", 2337, 2342}, {"vmaskmovps", 2342, 2346}, {"vmaskmovpd", 2346, 2350},
	{"vpmaskmovd", 2350, 2354}, {"vpmaskmovq", 2354, 2358}, {"vpgatherdd", 2358, 2363}, {"vpgatherdq", 2363, 2368}, {"vpgatherqd", 2368, 2373},
	{"vpgatherqq", 2373, 2378}, {"vgatherdps", 2378, 2383}, {"vgatherdpd", 2383, 2388}, {"vgatherqps", 2388, 2393}, {"vgatherqpd", 2393, 2398},
	{"vcmpeq_uqss", 2398, 2400}, {"vcmpeq_uqsd", 2400, 2402}, {"vcmpeq_uqps", 2402, 2407}, {"vcmpeq_uqpd", 2407, 2412}, {"vcmpngess", 2412, 2414},
	{"vcmpngesd", 2414, 2416}, {"vcmpngeps", 2416, 2421}, {"vcmpngepd", 2421, 2426}, {"vcmpngtss", 2426, 2428}, {"vcmpngtsd", 2428, 2430},
	{"vcmpngtps", 2430, 2435}, {"vcmpngtpd", 2435, 2440}, {"vcmpfalsess", 2440, 2442}, {"vcmpfalsesd", 2442, 2444}, {"vcmpfalseps", 2444, 2449},
	{"vcmpfalsepd", 2449, 2454}, {"vcmpneq_oqss", 2454, 2456}, {"vcmpneq_oqsd", 2456, 2458}, {"vcmpneq_oqps", 2458, 2463}, {"vcmpneq_oqpd", 2463, 2468},
	{"vcmpgess", 2468, 2470}, {"vcmpgesd", 2470, 2472}, {"vcmpgeps", 2472, 2477}, {"vcmpgepd", 2477, 2482}, {"vcmpgtss", 2482, 2484},
	{"vcmpgtsd", 2484, 2486}, {"vcmpgtps", 2486, 2491}, {"vcmpgtpd", 2491, 2496}, {"vcmptruess", 2496, 2498}, {"vcmptruesd", 2498, 2500},
	{"vcmptrueps", 2500, 2505}, {"vcmptruepd", 2505, 2510}, {"vcmpeq_osss", 2510, 2512}, {"vcmpeq_ossd", 2512, 2514}, {"vcmpeq_osps", 2514, 2519},
	{"vcmpeq_ospd", 2519, 2524}, {"vcmplt_oqss", 2524, 2526}, {"vcmplt_oqsd", 2526, 2528}, {"vcmplt_oqps", 2528, 2533}, {"vcmplt_oqpd", 2533, 2538},
	{"vcmple_oqss", 2538, 2540}, {"vcmple_oqsd", 2540, 2542}, {"vcmple_oqps", 2542, 2547}, {"vcmple_oqpd", 2547, 2552}, {"vcmpunord_sss", 2552, 2554},
	{"vcmpunord_ssd", 2554, 2556}, {"vcmpunord_sps", 2556, 2561}, {"vcmpunord_spd", 2561, 2566}, {"vcmpneq_usss", 2566, 2568}, {"vcmpneq_ussd", 2568, 2570},
	{"vcmpneq_usps", 2570, 2575}, {"vcmpneq_uspd", 2575, 2580}, {"vcmpnlt_uqss", 2580, 2582}, {"vcmpnlt_uqsd", 2582, 2584}, {"vcmpnlt_uqps", 2584, 2589},
	{"vcmpnlt_uqpd", 2589, 2594}, {"vcmpnle_uqss", 2594, 2596}, {"vcmpnle_uqsd", 2596, 2598}, {"vcmpnle_uqps", 2598, 2603}, {"vcmpnle_uqpd", 2603, 2608},
	{"vcmpord_sss", 2608, 2610}, {"vcmpord_ssd", 2610, 2612}, {"vcmpord_sps", 2612, 2617}, {"vcmpord_spd", 2617, 2622}, {"vcmpeq_usss", 2622, 2624},
	{"vcmpeq_ussd", 2624, 2626}, {"vcmpeq_usps", 2626, 2631}, {"vcmpeq_uspd", 2631, 2636}, {"vcmpnge_uqss", 2636, 2638}, {"vcmpnge_uqsd", 2638, 2640},
	{"vcmpnge_uqps", 2640, 2645}, {"vcmpnge_uqpd", 2645, 2650}, {"vcmpngt_uqss", 2650, 2652}, {"vcmpngt_uqsd", 2652, 2654}, {"vcmpngt_uqps", 2654, 2659},
	{"vcmpngt_uqpd", 2659, 2664}, {"vcmpfalse_osss", 2664, 2666}, {"vcmpfalse_ossd", 2666, 2668}, {"vcmpfalse_osps", 2668, 2673}, {"vcmpfalse_ospd", 2673, 2678},
	{"vcmpneq_osss", 2678, 2680}, {"vcmpneq_ossd", 2680, 2682}, {"vcmpneq_osps", 2682, 2687}, {"vcmpneq_ospd", 2687, 2692}, {"vcmpge_oqss", 2692, 2694},
	{"vcmpge_oqsd", 2694, 2696}, {"vcmpge_oqps", 2696, 2701}, {"vcmpge_oqpd", 2701, 2706}, {"vcmpgt_oqss", 2706, 2708}, {"vcmpgt_oqsd", 2708, 2710},
	{"vcmpgt_oqps", 2710, 2715}, {"vcmpgt_oqpd", 2715, 2720}, {"vcmptrue_usss", 2720, 2722}, {"vcmptrue_ussd", 2722, 2724}, {"vcmptrue_usps", 2724, 2729},
	{"vcmptrue_uspd", 2729, 2734}, {"vfmadd132ps", 2734, 2739}, {"vfmadd132pd", 2739, 2744}, {"vfmadd132ss", 2744, 2746}, {"vfmadd132sd", 2746, 2748},
	{"vfmsub132ps", 2748, 2753}, {"vfmsub132pd", 2753, 2758}, {"vfmsub132ss", 2758, 2760}, {"vfmsub132sd", 2760, 2762}, {"vfnmadd132ps", 2762, 2767},
	{"vfnmadd132pd", 2767, 2772}, {"vfnmadd132ss", 2772, 2774}, {"vfnmadd132sd", 2774, 2776}, {"vfnmsub132ps", 2776, 2781}, {"vfnmsub132pd", 2781, 2786},
	{"vfnmsub132ss", 2786, 2788}, {"vfnmsub132sd", 2788, 2790}, {"vfmaddsub132ps", 2790, 2795}, {"vfmaddsub132pd", 2795, 2800}, {"vfmsubadd132ps", 2800, 2805},
	{"vfmsubadd132pd", 2805, 2810}, {"vfmadd213ps", 2810, 2815}, {"vfmadd213pd", 2815, 2820}, {"vfmadd213ss", 2820, 2822}, {"vfmadd213sd", 2822, 2824},
	{"vfmsub213ps", 2824, 2829}, {"vfmsub213pd", 2829, 2834}, {"vfmsub213ss", 2834, 2836}, {"vfmsub213sd", 2836, 2838}, {"vfnmadd213ps", 2838, 2843},
	{"vfnmadd213pd", 2843, 2848}, {"vfnmadd213ss", 2848, 2850}, {"vfnmadd213sd", 2850, 2852}, {"vfnmsub213ps", 2852, 2857}, {"vfnmsub213pd", 2857, 2862},
	{"vfnmsub213ss", 2862, 2864}, {"vfnmsub213sd", 2864, 2866}, {"vfmaddsub213ps", 2866, 2871}, {"vfmaddsub213pd", 2871, 2876}, {"vfmsubadd213ps", 2876, 2881},
	{"vfmsubadd213pd", 2881, 2886}, {"vfmadd231ps", 2886, 2891}, {"vfmadd231pd", 2891, 2896}, {"vfmadd231ss", 2896, 2898}, {"vfmadd231sd", 2898, 2900},
	{"vfmsub231ps", 2900, 2905}, {"vfmsub231pd", 2905, 2910}, {"vfmsub231ss", 2910, 2912}, {"vfmsub231sd", 2912, 2914}, {"vfnmadd231ps", 2914, 2919},
	{"vfnmadd231pd", 2919, 2924}, {"vfnmadd231ss", 2924, 2926}, {"vfnmadd231sd", 2926, 2928}, {"vfnmsub231ps", 2928, 2933}, {"vfnmsub231pd", 2933, 2938},
	{"vfnmsub231ss", 2938, 2940}, {"vfnmsub231sd", 2940, 2942}, {"vfmaddsub231ps", 2942, 2947}, {"vfmaddsub231pd", 2947, 2952}, {"vfmsubadd231ps", 2952, 2957},
	{"vfmsubadd231pd", 2957, 2962}, {"kandw", 2962, 2963}, {"kandb", 2963, 2964}, {"kandq", 2964, 2965}, {"kandd", 2965, 2966},
	{"kandnw", 2966, 2967}, {"kandnb", 2967, 2968}, {"kandnq", 2968, 2969}, {"kandnd", 2969, 2970}, {"korw", 2970, 2971},
	{"korb", 2971, 2972}, {"korq", 2972, 2973}, {"kord", 2973, 2974}, {"kxnorw", 2974, 2975}, {"kxnorb", 2975, 2976},
	{"kxnorq", 2976, 2977}, {"kxnord", 2977, 2978}, {"kxorw", 2978, 2979}, {"kxorb", 2979, 2980}, {"kxorq", 2980, 2981},
	{"kxord", 2981, 2982}, {"kaddw", 2982, 2983}, {"kaddb", 2983, 2984}, {"kaddq", 2984, 2985}, {"kaddd", 2985, 2986},
	{"knotw", 2986, 2987}, {"knotb", 2987, 2988}, {"knotq", 2988, 2989}, {"knotd", 2989, 2990}, {"kortestw", 2990, 2991},
	{"kortestb", 2991, 2992}, {"kortestq", 2992, 2993}, {"kortestd", 2993, 2994}, {"ktestw", 2994, 2995}, {"ktestb", 2995, 2996},
	{"ktestq", 2996, 2997}, {"ktestd", 2997, 2998}, {"kmovb", 2998, 3002}, {"kmovw", 3002, 3006}, {"kmovd", 3006, 3010},
	{"kmovq", 3010, 3014}, {"kunpckbw", 3014, 3015}, {"kunpckwd", 3015, 3016}, {"kunpckdq", 3016, 3017}, {"kshiftrb", 3017, 3018},
	{"kshiftrw", 3018, 3019}, {"kshiftrd", 3019, 3020}, {"kshiftrq", 3020, 3021}, {"kshiftlb", 3021, 3022}, {"kshiftlw", 3022, 3023},
	{"kshiftld", 3023, 3024}, {"kshiftlq", 3024, 3025}, {"vpmovm2b", 3025, 3028}, {"vpmovb2m", 3028, 3031}, {"vpmovm2w", 3031, 3034},
	{"vpmovw2m", 3034, 3037}, {"vpmovm2d", 3037, 3040}, {"vpmovd2m", 3040, 3043}, {"vpmovm2q", 3043, 3046}, {"vpmovq2m", 3046, 3049},
	{"vpbroadcastmb2q", 3049, 3052}, {"vpbroadcastmw2d", 3052, 3055}, {"vmovdqa32", 3055, 3061}, {"vmovdqa64", 3061, 3067}, {"vmovdqu32", 3067, 3073},
	{"vmovdqu64", 3073, 3079}, {"vmovdqu8", 3079, 3085}, {"vmovdqu16", 3085, 3091}, {"vmovsh", 3091, 3095}, {"vmovw", 3095, 3097},
	{"vinsertf32x4", 3097, 3099}, {"vextractf32x4", 3099, 3101}, {"vbroadcastf32x4", 3101, 3103}, {"vinsertf64x2", 3103, 3105}, {"vextractf64x2", 3105, 3107},
	{"vbroadcastf64x2", 3107, 3109}, {"vinsertf32x8", 3109, 3110}, {"vextractf32x8", 3110, 3111}, {"vbroadcastf32x8", 3111, 3112}, {"vinsertf64x4", 3112, 3113},
	{"vextractf64x4", 3113, 3114}, {"vbroadcastf64x4", 3114, 3115}, {"vinserti32x4", 3115, 3117}, {"vextracti32x4", 3117, 3119}, {"vbroadcasti32x4", 3119, 3121},
	{"vinserti64x2", 3121, 3123}, {"vextracti64x2", 3123, 3125}, {"vbroadcasti64x2", 3125, 3127}, {"vinserti32x8", 3127, 3128}, {"vextracti32x8", 3128, 3129},
	{"vbroadcasti32x8", 3129, 3130}, {"vinserti64x4", 3130, 3131}, {"vextracti64x4", 3131, 3132}, {"vbroadcasti64x4", 3132, 3133}, {"vbroadcastf32x2", 3133, 3135},
	{"vbroadcasti32x2", 3135, 3138}, {"vexpandps", 3138, 3141}, {"vcompressps", 3141, 3144}, {"vexpandpd", 3144, 3147}, {"vcompresspd", 3147, 3150},
	{"vpexpandd", 3150, 3153}, {"vpcompressd", 3153, 3156}, {"vpexpandq", 3156, 3159}, {"vpcompressq", 3159, 3162}, {"vpexpandb", 3162, 3165},
	{"vpcompressb", 3165, 3168}, {"vpexpandw", 3168, 3171}, {"vpcompressw", 3171, 3174}, {"vpscatterdd", 3174, 3177}, {"vpscatterdq", 3177, 3180},
	{"vpscatterqd", 3180, 3183}, {"vpscatterqq", 3183, 3186}, {"vscatterdps", 3186, 3189}, {"vscatterdpd", 3189, 3192}, {"vscatterqps", 3192, 3195},
	{"vscatterqpd", 3195, 3198}, {"vgatherpf0dps", 3198, 3199}, {"vgatherpf0dpd", 3199, 3200}, {"vgatherpf0qps", 3200, 3201}, {"vgatherpf0qpd", 3201, 3202},
	{"vgatherpf1dps", 3202, 3203}, {"vgatherpf1dpd", 3203, 3204}, {"vgatherpf1qps", 3204, 3205}, {"vgatherpf1qpd", 3205, 3206}, {"vscatterpf0dps", 3206, 3207},
	{"vscatterpf0dpd", 3207, 3208}, {"vscatterpf0qps", 3208, 3209}, {"vscatterpf0qpd", 3209, 3210}, {"vscatterpf1dps", 3210, 3211}, {"vscatterpf1dpd", 3211, 3212},
	{"vscatterpf1qps", 3212, 3213}, {"vscatterpf1qpd", 3213, 3214}, {"vshuff32x4", 3214, 3216}, {"vshuff64x2", 3216, 3218}, {"vshufi32x4", 3218, 3220},
	{"vshufi64x2", 3220, 3222}, {"vpmultishiftqb", 3222, 3225}, {"vpermb", 3225, 3228}, {"vpermw", 3228, 3231}, {"vpermi2b", 3231, 3234},
	{"vpermi2w", 3234, 3237}, {"vpermt2b", 3237, 3240}, {"vpermt2w", 3240, 3243}, {"vpblendmb", 3243, 3246}, {"vpblendmw", 3246, 3249},
	{"vpermi2d", 3249, 3252}, {"vpermi2q", 3252, 3255}, {"vpermt2d", 3255, 3258}, {"vpermt2q", 3258, 3261}, {"vpblendmd", 3261, 3264},
	{"vpblendmq", 3264, 3267}, {"vpermi2ps", 3267, 3270}, {"vpermi2pd", 3270, 3273}, {"vpermt2ps", 3273, 3276}, {"vpermt2pd", 3276, 3279},
	{"vblendmps", 3279, 3282}, {"vblendmpd", 3282, 3285}, {"valignd", 3285, 3288}, {"valignq", 3288, 3291}, {"vpshufbitqmb", 3291, 3294},
	{"vdbpsadbw", 3294, 3297}, {"vpminsq", 3297, 3300}, {"vpminuq", 3300, 3303}, {"vpmaxsq", 3303, 3306}, {"vpmaxuq", 3306, 3309},
	{"vpmullq", 3309, 3312}, {"vpandd", 3312, 3315}, {"vpandq", 3315, 3318}, {"vpandnd", 3318, 3321}, {"vpandnq", 3321, 3324},
	{"vpord", 3324, 3327}, {"vporq", 3327, 3330}, {"vpxord", 3330, 3333}, {"vpxorq", 3333, 3336}, {"vpternlogd", 3336, 3339},
	{"vpternlogq", 3339, 3342}, {"vpabsq", 3342, 3345}, {"vpconflictd", 3345, 3348}, {"vpconflictq", 3348, 3351}, {"vplzcntd", 3351, 3354},
	{"vplzcntq", 3354, 3357}, {"vpopcntd", 3357, 3360}, {"vpopcntq", 3360, 3363}, {"vpopcntb", 3363, 3366}, {"vpopcntw", 3366, 3369},
	{"vpsraq", 3369, 3375}, {"vprord", 3375, 3378}, {"vprorq", 3378, 3381}, {"vprold", 3381, 3384}, {"vprolq", 3384, 3387},
	{"vpsrlvw", 3387, 3390}, {"vpsravw", 3390, 3393}, {"vpsllvw", 3393, 3396}, {"vpsravq", 3396, 3399}, {"vprorvd", 3399, 3402},
	{"vprorvq", 3402, 3405}, {"vprolvd", 3405, 3408}, {"vprolvq", 3408, 3411}, {"vpshldvw", 3411, 3414}, {"vpshrdvw", 3414, 3417},
	{"vpshldw", 3417, 3420}, {"vpshrdw", 3420, 3423}, {"vpshldvd", 3423, 3426}, {"vpshldvq", 3426, 3429}, {"vpshrdvd", 3429, 3432},
	{"vpshrdvq", 3432, 3435}, {"vpshldd", 3435, 3438}, {"vpshldq", 3438, 3441}, {"vpshrdd", 3441, 3444}, {"vpshrdq", 3444, 3447},
	{"vptestmb", 3447, 3450}, {"vptestmw", 3450, 3453}, {"vptestnmb", 3453, 3456}, {"vptestnmw", 3456, 3459}, {"vptestmd", 3459, 3462},
	{"vptestmq", 3462, 3465}, {"vptestnmd", 3465, 3468}, {"vptestnmq", 3468, 3471}, {"vpcmpb", 3471, 3474}, {"vpcmpw", 3474, 3477},
	{"vpcmpd", 3477, 3480}, {"vpcmpq", 3480, 3483}, {"vpcmpltb", 3483, 3486}, {"vpcmpltw", 3486, 3489}, {"vpcmpltd", 3489, 3492},
	{"vpcmpltq", 3492, 3495}, {"vpcmpleb", 3495, 3498}, {"vpcmplew", 3498, 3501}, {"vpcmpled", 3501, 3504}, {"vpcmpleq", 3504, 3507},
	{"vpcmpneqb", 3507, 3510}, {"vpcmpneqw", 3510, 3513}, {"vpcmpneqd", 3513, 3516}, {"vpcmpneqq", 3516, 3519}, {"vpcmpnltb", 3519, 3522},
	{"vpcmpnltw", 3522, 3525}, {"vpcmpnltd", 3525, 3528}, {"vpcmpnltq", 3528, 3531}, {"vpcmpnleb", 3531, 3534}, {"vpcmpnlew", 3534, 3537},
	{"vpcmpnled", 3537, 3540}, {"vpcmpnleq", 3540, 3543}, {"vpcmpub", 3543, 3546}, {"vpcmpuw", 3546, 3549}, {"vpcmpud", 3549, 3552},
	{"vpcmpuq", 3552, 3555}, {"vpcmpequb", 3555, 3558}, {"vpcmpequw", 3558, 3561}, {"vpcmpequd", 3561, 3564}, {"vpcmpequq", 3564, 3567},
	{"vpcmpltub", 3567, 3570}, {"vpcmpltuw", 3570, 3573}, {"vpcmpltud", 3573, 3576}, {"vpcmpltuq", 3576, 3579}, {"vpcmpleub", 3579, 3582},
	{"vpcmpleuw", 3582, 3585}, {"vpcmpleud", 3585, 3588}, {"vpcmpleuq", 3588, 3591}, {"vpcmpnequb", 3591, 3594}, {"vpcmpnequw", 3594, 3597},
	{"vpcmpnequd", 3597, 3600}, {"vpcmpnequq", 3600, 3603}, {"vpcmpnltub", 3603, 3606}, {"vpcmpnltuw", 3606, 3609}, {"vpcmpnltud", 3609, 3612},
	{"vpcmpnltuq", 3612, 3615}, {"vpcmpnleub", 3615, 3618}, {"vpcmpnleuw", 3618, 3621}, {"vpcmpnleud", 3621, 3624}, {"vpcmpnleuq", 3624, 3627},
	{"vp2intersectd", 3627, 3630}, {"vp2intersectq", 3630, 3633}, {"vpmovuswb", 3633, 3636}, {"vpmovswb", 3636, 3639}, {"vpmovwb", 3639, 3642},
	{"vpmovusdb", 3642, 3645}, {"vpmovsdb", 3645, 3648}, {"vpmovdb", 3648, 3651}, {"vpmovusqb", 3651, 3654}, {"vpmovsqb", 3654, 3657},
	{"vpmovqb", 3657, 3660}, {"vpmovusdw", 3660, 3663}, {"vpmovsdw", 3663, 3666}, {"vpmovdw", 3666, 3669}, {"vpmovusqw", 3669, 3672},
	{"vpmovsqw", 3672, 3675}, {"vpmovqw", 3675, 3678}, {"vpmovusqd", 3678, 3681}, {"vpmovsqd", 3681, 3684}, {"vpmovqd", 3684, 3687},
	{"vpdpbusd", 3687, 3692}, {"vpdpbusds", 3692, 3697}, {"vpdpwssd", 3697, 3702}, {"vpdpwssds", 3702, 3707}, {"vpmadd52luq", 3707, 3712},
	{"vpmadd52huq", 3712, 3717}, {"vcvtne2ps2bf16", 3717, 3720}, {"vdpbf16ps", 3720, 3723}, {"vcvtneps2bf16", 3723, 3728}, {"vpdpbuud", 3728, 3730},
	{"vpdpbuuds", 3730, 3732}, {"vpdpbsud", 3732, 3734}, {"vpdpbsuds", 3734, 3736}, {"vpdpbssd", 3736, 3738}, {"vpdpbssds", 3738, 3740},
	{"vbcstnebf162ps", 3740, 3742}, {"vbcstnesh2ps", 3742, 3744}, {"vcvtneebf162ps", 3744, 3746}, {"vcvtneeph2ps", 3746, 3748}, {"vcvtneobf162ps", 3748, 3750},
	{"vcvtneoph2ps", 3750, 3752}, {"v4fmaddps", 3752, 3753}, {"v4fmaddss", 3753, 3754}, {"v4fnmaddps", 3754, 3755}, {"v4fnmaddss", 3755, 3756},
	{"vp4dpwssd", 3756, 3757}, {"vp4dpwssds", 3757, 3758}, {"vaddph", 3758, 3761}, {"vaddsh", 3761, 3762}, {"vmulph", 3762, 3765},
	{"vmulsh", 3765, 3766}, {"vsubph", 3766, 3769}, {"vsubsh", 3769, 3770}, {"vdivph", 3770, 3773}, {"vdivsh", 3773, 3774},
	{"vminph", 3774, 3777}, {"vminsh", 3777, 3778}, {"vmaxph", 3778, 3781}, {"vmaxsh", 3781, 3782}, {"vsqrtph", 3782, 3785},
	{"vsqrtsh", 3785, 3786}, {"vscalefps", 3786, 3789}, {"vscalefpd", 3789, 3792}, {"vscalefss", 3792, 3793}, {"vscalefsd", 3793, 3794},
	{"vscalefph", 3794, 3797}, {"vscalefsh", 3797, 3798}, {"vgetexpps", 3798, 3801}, {"vgetexppd", 3801, 3804}, {"vgetexpss", 3804, 3805},
	{"vgetexpsd", 3805, 3806}, {"vgetexpph", 3806, 3809}, {"vgetexpsh", 3809, 3810}, {"vrcp14ps", 3810, 3813}, {"vrcp14pd", 3813, 3816},
	{"vrcp14ss", 3816, 3817}, {"vrcp14sd", 3817, 3818}, {"vrsqrt14ps", 3818, 3821}, {"vrsqrt14pd", 3821, 3824}, {"vrsqrt14ss", 3824, 3825},
	{"vrsqrt14sd", 3825, 3826}, {"vrcpph", 3826, 3829}, {"vrcpsh", 3829, 3830}, {"vrsqrtph", 3830, 3833}, {"vrsqrtsh", 3833, 3834},
	{"vrcp28ps", 3834, 3835}, {"vrcp28pd", 3835, 3836}, {"vrsqrt28ps", 3836, 3837}, {"vrsqrt28pd", 3837, 3838}, {"vexp2ps", 3838, 3839},
	{"vexp2pd", 3839, 3840}, {"vrcp28ss", 3840, 3841}, {"vrcp28sd", 3841, 3842}, {"vrsqrt28ss", 3842, 3843}, {"vrsqrt28sd", 3843, 3844},
	{"vfmadd132ph", 3844, 3847}, {"vfmadd132sh", 3847, 3848}, {"vfmsub132ph", 3848, 3851}, {"vfmsub132sh", 3851, 3852}, {"vfnmadd132ph", 3852, 3855},
	{"vfnmadd132sh", 3855, 3856}, {"vfnmsub132ph", 3856, 3859}, {"vfnmsub132sh", 3859, 3860}, {"vfmaddsub132ph", 3860, 3863}, {"vfmsubadd132ph", 3863, 3866},
	{"vfmadd213ph", 3866, 3869}, {"vfmadd213sh", 3869, 3870}, {"vfmsub213ph", 3870, 3873}, {"vfmsub213sh", 3873, 3874}, {"vfnmadd213ph", 3874, 3877},
	{"vfnmadd213sh", 3877, 3878}, {"vfnmsub213ph", 3878, 3881}, {"vfnmsub213sh", 3881, 3882}, {"vfmaddsub213ph", 3882, 3885}, {"vfmsubadd213ph", 3885, 3888},
	{"vfmadd231ph", 3888, 3891}, {"vfmadd231sh", 3891, 3892}, {"vfmsub231ph", 3892, 3895}, {"vfmsub231sh", 3895, 3896}, {"vfnmadd231ph", 3896, 3899},
	{"vfnmadd231sh", 3899, 3900}, {"vfnmsub231ph", 3900, 3903}, {"vfnmsub231sh", 3903, 3904}, {"vfmaddsub231ph", 3904, 3907}, {"vfmsubadd231ph", 3907, 3910},
	{"vfmaddcph", 3910, 3913}, {"vfmaddcsh", 3913, 3914}, {"vfcmaddcph", 3914, 3917}, {"vfcmaddcsh", 3917, 3918}, {"vfmulcph", 3918, 3921},
	{"vfmulcsh", 3921, 3922}, {"vfcmulcph", 3922, 3925}, {"vfcmulcsh", 3925, 3926}, {"vgetmantps", 3926, 3929}, {"vgetmantpd", 3929, 3932},
	{"vgetmantss", 3932, 3933}, {"vgetmantsd", 3933, 3934}, {"vreduceps", 3934, 3937}, {"vreducepd", 3937, 3940}, {"vreducess", 3940, 3941},
	{"vreducesd", 3941, 3942}, {"vrangeps", 3942, 3945}, {"vrangepd", 3945, 3948}, {"vrangess", 3948, 3949}, {"vrangesd", 3949, 3950},
	{"vfixupimmps", 3950, 3953}, {"vfixupimmpd", 3953, 3956}, {"vfixupimmss", 3956, 3957}, {"vfixupimmsd", 3957, 3958}, {"vgetmantph", 3958, 3961},
	{"vgetmantsh", 3961, 3962}, {"vreduceph", 3962, 3965}, {"vreducesh", 3965, 3966}, {"vrndscaleph", 3966, 3969}, {"vrndscalesh", 3969, 3970},
	{"vrndscaleps", 3970, 3973}, {"vrndscalepd", 3973, 3976}, {"vrndscaless", 3976, 3977}, {"vrndscalesd", 3977, 3978}, {"vcmpph", 3978, 3981},
	{"vcmpsh", 3981, 3982}, {"vcmpeqph", 3982, 3985}, {"vcmpeqsh", 3985, 3986}, {"vcmpltph", 3986, 3989}, {"vcmpltsh", 3989, 3990},
	{"vcmpleph", 3990, 3993}, {"vcmplesh", 3993, 3994}, {"vcmpunordph", 3994, 3997}, {"vcmpunordsh", 3997, 3998}, {"vcmpneqph", 3998, 4001},
	{"vcmpneqsh", 4001, 4002}, {"vcmpnltph", 4002, 4005}, {"vcmpnltsh", 4005, 4006}, {"vcmpnleph", 4006, 4009}, {"vcmpnlesh", 4009, 4010},
	{"vcmpordph", 4010, 4013}, {"vcmpordsh", 4013, 4014}, {"vcmpeq_uqph", 4014, 4017}, {"vcmpeq_uqsh", 4017, 4018}, {"vcmpngeph", 4018, 4021},
	{"vcmpngesh", 4021, 4022}, {"vcmpngtph", 4022, 4025}, {"vcmpngtsh", 4025, 4026}, {"vcmpfalseph", 4026, 4029}, {"vcmpfalsesh", 4029, 4030},
	{"vcmpneq_oqph", 4030, 4033}, {"vcmpneq_oqsh", 4033, 4034}, {"vcmpgeph", 4034, 4037}, {"vcmpgesh", 4037, 4038}, {"vcmpgtph", 4038, 4041},
	{"vcmpgtsh", 4041, 4042}, {"vcmptrueph", 4042, 4045}, {"vcmptruesh", 4045, 4046}, {"vcmpeq_osph", 4046, 4049}, {"vcmpeq_ossh", 4049, 4050},
	{"vcmplt_oqph", 4050, 4053}, {"vcmplt_oqsh", 4053, 4054}, {"vcmple_oqph", 4054, 4057}, {"vcmple_oqsh", 4057, 4058}, {"vcmpunord_sph", 4058, 4061},
	{"vcmpunord_ssh", 4061, 4062}, {"vcmpneq_usph", 4062, 4065}, {"vcmpneq_ussh", 4065, 4066}, {"vcmpnlt_uqph", 4066, 4069}, {"vcmpnlt_uqsh", 4069, 4070},
	{"vcmpnle_uqph", 4070, 4073}, {"vcmpnle_uqsh", 4073, 4074}, {"vcmpord_sph", 4074, 4077}, {"vcmpord_ssh", 4077, 4078}, {"vcmpeq_usph", 4078, 4081},
	{"vcmpeq_ussh", 4081, 4082}, {"vcmpnge_uqph", 4082, 4085}, {"vcmpnge_uqsh", 4085, 4086}, {"vcmpngt_uqph", 4086, 4089}, {"vcmpngt_uqsh", 4089, 4090},
	{"vcmpfalse_osph", 4090, 4093}, {"vcmpfalse_ossh", 4093, 4094}, {"vcmpneq_osph", 4094, 4097}, {"vcmpneq_ossh", 4097, 4098}, {"vcmpge_oqph", 4098, 4101},
	{"vcmpge_oqsh", 4101, 4102}, {"vcmpgt_oqph", 4102, 4105}, {"vcmpgt_oqsh", 4105, 4106}, {"vcmptrue_usph", 4106, 4109}, {"vcmptrue_ussh", 4109, 4110},
	{"vucomish", 4110, 4111}, {"vcomish", 4111, 4112}, {"vfpclassps", 4112, 4115}, {"vfpclasspd", 4115, 4118}, {"vfpclassph", 4118, 4121},
	{"vfpclassss", 4121, 4122}, {"vfpclasssd", 4122, 4123}, {"vfpclasssh", 4123, 4124}, {"vcvtps2udq", 4124, 4127}, {"vcvttps2udq", 4127, 4130},
	{"vcvtps2qq", 4130, 4133}, {"vcvttps2qq", 4133, 4136}, {"vcvtps2uqq", 4136, 4139}, {"vcvttps2uqq", 4139, 4142}, {"vcvtpd2udq", 4142, 4145},
	{"vcvttpd2udq", 4145, 4148}, {"vcvtpd2qq", 4148, 4151}, {"vcvttpd2qq", 4151, 4154}, {"vcvtpd2uqq", 4154, 4157}, {"vcvttpd2uqq", 4157, 4160},
	{"vcvtph2w", 4160, 4163}, {"vcvttph2w", 4163, 4166}, {"vcvtph2uw", 4166, 4169}, {"vcvttph2uw", 4169, 4172}, {"vcvtph2dq", 4172, 4175},
	{"vcvttph2dq", 4175, 4178}, {"vcvtph2udq", 4178, 4181}, {"vcvttph2udq", 4181, 4184}, {"vcvtph2qq", 4184, 4187}, {"vcvttph2qq", 4187, 4190},
	{"vcvtph2uqq", 4190, 4193}, {"vcvttph2uqq", 4193, 4196}, {"vcvtudq2ps", 4196, 4199}, {"vcvtqq2ps", 4199, 4202}, {"vcvtuqq2ps", 4202, 4205},
	{"vcvtudq2pd", 4205, 4208}, {"vcvtqq2pd", 4208, 4211}, {"vcvtuqq2pd", 4211, 4214}, {"vcvtw2ph", 4214, 4217}, {"vcvtuw2ph", 4217, 4220},
	{"vcvtdq2ph", 4220, 4223}, {"vcvtudq2ph", 4223, 4226}, {"vcvtqq2ph", 4226, 4229}, {"vcvtuqq2ph", 4229, 4232}, {"vcvtph2psx", 4232, 4235},
	{"vcvtps2phx", 4235, 4238}, {"vcvtph2pd", 4238, 4241}, {"vcvtpd2ph", 4241, 4244}, {"vcvtsh2ss", 4244, 4245}, {"vcvtss2sh", 4245, 4246},
	{"vcvtsh2sd", 4246, 4247}, {"vcvtsd2sh", 4247, 4248}, {"vcvtss2usi", 4248, 4249}, {"vcvttss2usi", 4249, 4250}, {"vcvtsd2usi", 4250, 4251},
	{"vcvttsd2usi", 4251, 4252}, {"vcvtsh2si", 4252, 4253}, {"vcvttsh2si", 4253, 4254}, {"vcvtsh2usi", 4254, 4255}, {"vcvttsh2usi", 4255, 4256},
	{"vcvtsi2sh", 4256, 4257}, {"vcvtusi2ss", 4257, 4258}, {"vcvtusi2sh", 4258, 4259}, {"vcvtusi2sd", 4259, 4261}, {"lldt", 4261, 4262},
	{"ltr", 4262, 4263}, {"verr", 4263, 4264}, {"verw", 4264, 4265}, {"lmsw", 4265, 4266}, {"sldt", 4266, 4269},
	{"str", 4269, 4272}, {"smsw", 4272, 4275}, {"lar", 4275, 4277}, {"lsl", 4277, 4279}, {"lss", 4279, 4280},
	{"lfs", 4280, 4281}, {"lgs", 4281, 4282}, {"lcall", 4282, 4284}, {"ljmp", 4284, 4286}, {"lret", 4286, 4290},
	{"sysret", 4290, 4292}, {"sysexit", 4292, 4294}, {"sysenter", 4294, 4295}, {"int1", 4295, 4296}, {"invd", 4296, 4297},
	{"wbnoinvd", 4297, 4298}, {"rsm", 4298, 4299}, {"getsec", 4299, 4300}, {"clac", 4300, 4301}, {"stac", 4301, 4302},
	{"pconfig", 4302, 4303}, {"wrmsrns", 4303, 4304}, {"wrmsrlist", 4304, 4305}, {"rdmsrlist", 4305, 4306}, {"encls", 4306, 4307},
	{"enclu", 4307, 4308}, {"enclv", 4308, 4309}, {"xsusldtrk", 4309, 4310}, {"xresldtrk", 4310, 4311}, {"setssbsy", 4311, 4312},
	{"uiret", 4312, 4313}, {"testui", 4313, 4314}, {"clui", 4314, 4315}, {"stui", 4315, 4316}, {"ud0", 4316, 4317},
	{"ud1", 4317, 4318}, {"senduipi", 4318, 4319}, {"hreset", 4319, 4320}, {"invpcid", 4320, 4321}, {"ptwrite", 4321, 4322},
	{"clrssbsy", 4322, 4323}, {"cldemote", 4323, 4324}, {"prefetchwt1", 4324, 4325}, {"prefetchit0", 4325, 4326}, {"prefetchit1", 4326, 4327},
	{"wrssd", 4327, 4328}, {"wrssq", 4328, 4329}, {"wrussd", 4329, 4330}, {"wrussq", 4330, 4331}, {"monitorx", 4331, 4334},
	{"mwaitx", 4334, 4336}, {"umonitor", 4336, 4338}, {"umwait", 4338, 4340}, {"tpause", 4340, 4342}, {"movdiri", 4342, 4343},
	{"movdir64b", 4343, 4345}, {"enqcmd", 4345, 4347}, {"enqcmds", 4347, 4349}, {"aadd", 4349, 4350}, {"aand", 4350, 4351},
	{"aor", 4351, 4352}, {"axor", 4352, 4353}, {"cmpoxadd", 4353, 4354}, {"cmpnoxadd", 4354, 4355}, {"cmpbxadd", 4355, 4356},
	{"cmpaexadd", 4356, 4357}, {"cmpexadd", 4357, 4358}, {"cmpnexadd", 4358, 4359}, {"cmpbexadd", 4359, 4360}, {"cmpaxadd", 4360, 4361},
	{"cmpsxadd", 4361, 4362}, {"cmpnsxadd", 4362, 4363}, {"cmppxadd", 4363, 4364}, {"cmpnpxadd", 4364, 4365}, {"cmplxadd", 4365, 4366},
	{"cmpgexadd", 4366, 4367}, {"cmplexadd", 4367, 4368}, {"cmpgxadd", 4368, 4369}, {"vmcall", 4369, 4370}, {"vmlaunch", 4370, 4371},
	{"vmresume", 4371, 4372}, {"vmxoff", 4372, 4373}, {"vmfunc", 4373, 4374}, {"tdcall", 4374, 4375}, {"seamret", 4375, 4376},
	{"seamops", 4376, 4377}, {"seamcall", 4377, 4378}, {"vmptrld", 4378, 4379}, {"vmptrst", 4379, 4380}, {"vmclear", 4380, 4381},
	{"vmxon", 4381, 4382}, {"vmread", 4382, 4383}, {"vmwrite", 4383, 4384}, {"invept", 4384, 4385}, {"invvpid", 4385, 4386},
	{"loadiwkey", 4386, 4387}, {"encodekey128", 4387, 4388}, {"encodekey256", 4388, 4389}, {"aesenc128kl", 4389, 4390}, {"aesencwide128kl", 4390, 4391},
	{"aesdec128kl", 4391, 4392}, {"aesdecwide128kl", 4392, 4393}, {"aesenc256kl", 4393, 4394}, {"aesencwide256kl", 4394, 4395}, {"aesdec256kl", 4395, 4396},
	{"aesdecwide256kl", 4396, 4397}, {"ldtilecfg", 4397, 4398}, {"sttilecfg", 4398, 4399}, {"tilerelease", 4399, 4400}, {"tilezero", 4400, 4401},
	{"tileloadd", 4401, 4402}, {"tileloaddt1", 4402, 4403}, {"tilestored", 4403, 4404}, {"tdpbssd", 4404, 4405}, {"tdpbsud", 4405, 4406},
	{"tdpbusd", 4406, 4407}, {"tdpbuud", 4407, 4408}, {"tdpbf16ps", 4408, 4409}, {"tdpfp16ps", 4409, 4410}, {"pi2fw", 4410, 4411},
	{"pi2fd", 4411, 4412}, {"pf2iw", 4412, 4413}, {"pf2id", 4413, 4414}, {"pfnacc", 4414, 4415}, {"pfpnacc", 4415, 4416},
	{"pfcmpge", 4416, 4417}, {"pfmin", 4417, 4418}, {"pfrcp", 4418, 4419}, {"pfrsqrt", 4419, 4420}, {"pfsub", 4420, 4421},
	{"pfadd", 4421, 4422}, {"pfcmpgt", 4422, 4423}, {"pfmax", 4423, 4424}, {"pfrcpit1", 4424, 4425}, {"pfrsqit1", 4425, 4426},
	{"pfsubr", 4426, 4427}, {"pfacc", 4427, 4428}, {"pfcmpeq", 4428, 4429}, {"pfmul", 4429, 4430}, {"pfrcpit2", 4430, 4431},
	{"pmulhrw", 4431, 4432}, {"pswapd", 4432, 4433}, {"pavgusb", 4433, 4434}, {"femms", 4434, 4435}, {"movntss", 4435, 4436},
	{"movntsd", 4436, 4437}, {"extrq", 4437, 4439}, {"insertq", 4439, 4441}, {"vmrun", 4441, 4444}, {"vmload", 4444, 4447},
	{"vmsave", 4447, 4450}, {"invlpga", 4450, 4453}, {"clzero", 4453, 4456}, {"invlpgb", 4456, 4459}, {"psmash", 4459, 4462},
	{"pvalidate", 4462, 4465}, {"vmmcall", 4465, 4466}, {"vmgexit", 4466, 4467}, {"stgi", 4467, 4468}, {"clgi", 4468, 4469},
	{"skinit", 4469, 4471}, {"tlbsync", 4471, 4472}, {"rdpru", 4472, 4473}, {"mcommit", 4473, 4474}, {"rmpupdate", 4474, 4475},
	{"rmpadjust", 4475, 4476}, {"rmpquery", 4476, 4477}, {"vfmaddps", 4477, 4481}, {"vfmaddpd", 4481, 4485}, {"vfmaddss", 4485, 4487},
	{"vfmaddsd", 4487, 4489}, {"vfmsubps", 4489, 4493}, {"vfmsubpd", 4493, 4497}, {"vfmsubss", 4497, 4499}, {"vfmsubsd", 4499, 4501},
	{"vfnmaddps", 4501, 4505}, {"vfnmaddpd", 4505, 4509}, {"vfnmaddss", 4509, 4511}, {"vfnmaddsd", 4511, 4513}, {"vfnmsubps", 4513, 4517},
	{"vfnmsubpd", 4517, 4521}, {"vfnmsubss", 4521, 4523}, {"vfnmsubsd", 4523, 4525}, {"vfmaddsubps", 4525, 4529}, {"vfmaddsubpd", 4529, 4533},
	{"vfmsubaddps", 4533, 4537}, {"vfmsubaddpd", 4537, 4541}, {"vpmacssww", 4541, 4542}, {"vpmacsswd", 4542, 4543}, {"vpmacssdql", 4543, 4544},
	{"vpmacssdd", 4544, 4545}, {"vpmacssdqh", 4545, 4546}, {"vpmacsww", 4546, 4547}, {"vpmacswd", 4547, 4548}, {"vpmacsdql", 4548, 4549},
	{"vpmacsdd", 4549, 4550}, {"vpmacsdqh", 4550, 4551}, {"vpmadcsswd", 4551, 4552}, {"vpmadcswd", 4552, 4553}, {"vpcmov", 4553, 4557},
	{"vpperm", 4557, 4559}, {"vprotb", 4559, 4562}, {"vprotw", 4562, 4565}, {"vprotd", 4565, 4568}, {"vprotq", 4568, 4571},
	{"vpshlb", 4571, 4573}, {"vpshlw", 4573, 4575}, {"vpshld", 4575, 4577}, {"vpshlq", 4577, 4579}, {"vpshab", 4579, 4581},
	{"vpshaw", 4581, 4583}, {"vpshad", 4583, 4585}, {"vpshaq", 4585, 4587}, {"vphaddbw", 4587, 4588}, {"vphaddbd", 4588, 4589},
	{"vphaddbq", 4589, 4590}, {"vphaddwd", 4590, 4591}, {"vphaddwq", 4591, 4592}, {"vphadddq", 4592, 4593}, {"vphsubbw", 4593, 4594},
	{"vphsubwd", 4594, 4595}, {"vphsubdq", 4595, 4596}, {"vphaddubw", 4596, 4597}, {"vphaddubd", 4597, 4598}, {"vphaddubq", 4598, 4599},
	{"vphadduwd", 4599, 4600}, {"vphadduwq", 4600, 4601}, {"vphaddudq", 4601, 4602}, {"vfrczps", 4602, 4604}, {"vfrczpd", 4604, 4606},
	{"vfrczss", 4606, 4607}, {"vfrczsd", 4607, 4608}, {"vpcomb", 4608, 4609}, {"vpcomltb", 4609, 4610}, {"vpcomleb", 4610, 4611},
	{"vpcomgtb", 4611, 4612}, {"vpcomgeb", 4612, 4613}, {"vpcomeqb", 4613, 4614}, {"vpcomneqb", 4614, 4615}, {"vpcomfalseb", 4615, 4616},
	{"vpcomtrueb", 4616, 4617}, {"vpcomw", 4617, 4618}, {"vpcomltw", 4618, 4619}, {"vpcomlew", 4619, 4620}, {"vpcomgtw", 4620, 4621},
	{"vpcomgew", 4621, 4622}, {"vpcomeqw", 4622, 4623}, {"vpcomneqw", 4623, 4624}, {"vpcomfalsew", 4624, 4625}, {"vpcomtruew", 4625, 4626},
	{"vpcomd", 4626, 4627}, {"vpcomltd", 4627, 4628}, {"vpcomled", 4628, 4629}, {"vpcomgtd", 4629, 4630}, {"vpcomged", 4630, 4631},
	{"vpcomeqd", 4631, 4632}, {"vpcomneqd", 4632, 4633}, {"vpcomfalsed", 4633, 4634}, {"vpcomtrued", 4634, 4635}, {"vpcomq", 4635, 4636},
	{"vpcomltq", 4636, 4637}, {"vpcomleq", 4637, 4638}, {"vpcomgtq", 4638, 4639}, {"vpcomgeq", 4639, 4640}, {"vpcomeqq", 4640, 4641},
	{"vpcomneqq", 4641, 4642}, {"vpcomfalseq", 4642, 4643}, {"vpcomtrueq", 4643, 4644}, {"vpcomub", 4644, 4645}, {"vpcomltub", 4645, 4646},
	{"vpcomleub", 4646, 4647}, {"vpcomgtub", 4647, 4648}, {"vpcomgeub", 4648, 4649}, {"vpcomequb", 4649, 4650}, {"vpcomnequb", 4650, 4651},
	{"vpcomfalseub", 4651, 4652}, {"vpcomtrueub", 4652, 4653}, {"vpcomuw", 4653, 4654}, {"vpcomltuw", 4654, 4655}, {"vpcomleuw", 4655, 4656},
	{"vpcomgtuw", 4656, 4657}, {"vpcomgeuw", 4657, 4658}, {"vpcomequw", 4658, 4659}, {"vpcomnequw", 4659, 4660}, {"vpcomfalseuw", 4660, 4661},
	{"vpcomtrueuw", 4661, 4662}, {"vpcomud", 4662, 4663}, {"vpcomltud", 4663, 4664}, {"vpcomleud", 4664, 4665}, {"vpcomgtud", 4665, 4666},
	{"vpcomgeud", 4666, 4667}, {"vpcomequd", 4667, 4668}, {"vpcomnequd", 4668, 4669}, {"vpcomfalseud", 4669, 4670}, {"vpcomtrueud", 4670, 4671},
	{"vpcomuq", 4671, 4672}, {"vpcomltuq", 4672, 4673}, {"vpcomleuq", 4673, 4674}, {"vpcomgtuq", 4674, 4675}, {"vpcomgeuq", 4675, 4676},
	{"vpcomequq", 4676, 4677}, {"vpcomnequq", 4677, 4678}, {"vpcomfalseuq", 4678, 4679}, {"vpcomtrueuq", 4679, 4680}, {"blcfill", 4680, 4681},
	{"blsfill", 4681, 4682}, {"blcs", 4682, 4683}, {"tzmsk", 4683, 4684}, {"blcic", 4684, 4685}, {"blsic", 4685, 4686},
	{"t1mskc", 4686, 4687}, {"blcmsk", 4687, 4688}, {"blci", 4688, 4689}, {"llwpcb", 4689, 4690}, {"slwpcb", 4690, 4691},
	{"lwpins", 4691, 4692}, {"lwpval", 4692, 4693}, {"xstore", 4693, 4694}, {"xcryptecb", 4694, 4695}, {"xcryptcbc", 4695, 4696},
	{"xcryptctr", 4696, 4697}, {"xcryptcfb", 4697, 4698}, {"xcryptofb", 4698, 4699}, {"montmul", 4699, 4700}, {"xsha1", 4700, 4701},
	{"xsha256", 4701, 4702},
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
	{"clrssbsy", CLRSSBSY}, {"cltd", CLTD}, {"cltq", CLTQ}, {"clts", CLTS}, {"clui", CLUI},
	{"clwb", CLWB}, {"clzero", CLZERO}, {"cmc", CMC}, {"cmova", CMOVA}, {"cmovae", CMOVAE},
	{"cmovb", CMOVB}, {"cmovbe", CMOVBE}, {"cmovc", CMOVB}, {"cmove", CMOVE}, {"cmovg", CMOVG},
	{"cmovge", CMOVGE}, {"cmovl", CMOVL}, {"cmovle", CMOVLE}, {"cmovna", CMOVBE}, {"cmovnae", CMOVB},
	{"cmovnb", CMOVAE}, {"cmovnbe", CMOVA}, {"cmovnc", CMOVAE}, {"cmovne", CMOVNE}, {"cmovng", CMOVLE},
	{"cmovnge", CMOVL}, {"cmovnl", CMOVGE}, {"cmovnle", CMOVG}, {"cmovno", CMOVNO}, {"cmovnp", CMOVNP},
	{"cmovns", CMOVNS}, {"cmovnz", CMOVNE}, {"cmovo", CMOVO}, {"cmovp", CMOVP}, {"cmovpe", CMOVP},
	{"cmovpo", CMOVNP}, {"cmovs", CMOVS}, {"cmovz", CMOVE}, {"cmp", CMP}, {"cmpaexadd", CMPAEXADD},
	{"cmpaxadd", CMPAXADD}, {"cmpbexadd", CMPBEXADD}, {"cmpbxadd", CMPBXADD}, {"cmpcxadd", CMPBXADD}, {"cmpeqpd", CMPEQPD},
	{"cmpeqps", CMPEQPS}, {"cmpeqsd", CMPEQSD}, {"cmpeqss", CMPEQSS}, {"cmpexadd", CMPEXADD}, {"cmpgexadd", CMPGEXADD},
	{"cmpgxadd", CMPGXADD}, {"cmplepd", CMPLEPD}, {"cmpleps", CMPLEPS}, {"cmplesd", CMPLESD}, {"cmpless", CMPLESS},
	{"cmplexadd", CMPLEXADD}, {"cmpltpd", CMPLTPD}, {"cmpltps", CMPLTPS}, {"cmpltsd", CMPLTSD}, {"cmpltss", CMPLTSS},
	{"cmplxadd", CMPLXADD}, {"cmpnaexadd", CMPBXADD}, {"cmpnaxadd", CMPBEXADD}, {"cmpnbexadd", CMPAXADD}, {"cmpnbxadd", CMPAEXADD},
	{"cmpncxadd", CMPAEXADD}, {"cmpneqpd", CMPNEQPD}, {"cmpneqps", CMPNEQPS}, {"cmpneqsd", CMPNEQSD}, {"cmpneqss", CMPNEQSS},
	{"cmpnexadd", CMPNEXADD}, {"cmpngexadd", CMPLXADD}, {"cmpngxadd", CMPLEXADD}, {"cmpnlepd", CMPNLEPD}, {"cmpnleps", CMPNLEPS},
	{"cmpnlesd", CMPNLESD}, {"cmpnless", CMPNLESS}, {"cmpnlexadd", CMPGXADD}, {"cmpnltpd", CMPNLTPD}, {"cmpnltps", CMPNLTPS},
	{"cmpnltsd", CMPNLTSD}, {"cmpnltss", CMPNLTSS}, {"cmpnlxadd", CMPGEXADD}, {"cmpnoxadd", CMPNOXADD}, {"cmpnpxadd", CMPNPXADD},
	{"cmpnsxadd", CMPNSXADD}, {"cmpnzxadd", CMPNEXADD}, {"cmpordpd", CMPORDPD}, {"cmpordps", CMPORDPS}, {"cmpordsd", CMPORDSD},
	{"cmpordss", CMPORDSS}, {"cmpoxadd", CMPOXADD}, {"cmppd", CMPPD}, {"cmppexadd", CMPPXADD}, {"cmppoxadd", CMPNPXADD},
	{"cmpps", CMPPS}, {"cmppxadd", CMPPXADD}, {"cmps", CMPS}, {"cmpsd", CMPSD}, {"cmpss", CMPSS},
	{"cmpsxadd", CMPSXADD}, {"cmpunordpd", CMPUNORDPD}, {"cmpunordps", CMPUNORDPS}, {"cmpunordsd", CMPUNORDSD}, {"cmpunordss", CMPUNORDSS},
	{"cmpxchg", CMPXCHG}, {"cmpxchg16b", CMPXCHG16B}, {"cmpxchg8b", CMPXCHG8B}, {"cmpzxadd", CMPEXADD}, {"comisd", COMISD},
	{"comiss", COMISS}, {"cpuid", CPUID}, {"cqo", CQTO}, {"cqto", CQTO}, {"crc32", CRC32},
	{"cvtdq2pd", CVTDQ2PD}, {"cvtdq2ps", CVTDQ2PS}, {"cvtpd2dq", CVTPD2DQ}, {"cvtpd2pi", CVTPD2PI}, {"cvtpd2ps", CVTPD2PS},
	{"cvtpi2pd", CVTPI2PD}, {"cvtpi2ps", CVTPI2PS}, {"cvtps2dq", CVTPS2DQ}, {"cvtps2pd", CVTPS2PD}, {"cvtps2pi", CVTPS2PI},
	{"cvtsd2si", CVTSD2SI}, {"cvtsd2ss", CVTSD2SS}, {"cvtsi2sd", CVTSI2SD}, {"cvtsi2ss", CVTSI2SS}, {"cvtss2sd", CVTSS2SD},
	{"cvtss2si", CVTSS2SI}, {"cvttpd2dq", CVTTPD2DQ}, {"cvttpd2pi", CVTTPD2PI}, {"cvttps2dq", CVTTPS2DQ}, {"cvttps2pi", CVTTPS2PI},
	{"cvttsd2si", CVTTSD2SI}, {"cvttss2si", CVTTSS2SI}, {"cwd", CWTD}, {"cwde", CWTL}, {"cwtd", CWTD},
	{"cwtl", CWTL}, {"dec", DEC}, {"div", DIV}, {"divpd", DIVPD}, {"divps", DIVPS},
	{"divsd", DIVSD}, {"divss", DIVSS}, {"dppd", DPPD}, {"dpps", DPPS}, {"emms", EMMS},
	{"encls", ENCLS}, {"enclu", ENCLU}, {"enclv", ENCLV}, {"encodekey128", ENCODEKEY128}, {"encodekey256", ENCODEKEY256},
	{"endbr32", ENDBR32}, {"endbr64", ENDBR64}, {"enqcmd", ENQCMD}, {"enqcmds", ENQCMDS}, {"enter", ENTER},
	{"extractps", EXTRACTPS}, {"extrq", EXTRQ}, {"f2xm1", F2XM1}, {"fabs", FABS}, {"fadd", FADD},
	{"faddl", FADDL}, {"faddp", FADDP}, {"fadds", FADDS}, {"fbld", FBLD}, {"fbstp", FBSTP},
	{"fchs", FCHS}, {"fclex", FCLEX}, {"fcmova", FCMOVNBE}, {"fcmovae", FCMOVNB}, {"fcmovb", FCMOVB},
	{"fcmovbe", FCMOVBE}, {"fcmove", FCMOVE}, {"fcmovna", FCMOVBE}, {"fcmovnae", FCMOVB}, {"fcmovnb", FCMOVNB},
	{"fcmovnbe", FCMOVNBE}, {"fcmovne", FCMOVNE}, {"fcmovnu", FCMOVNU}, {"fcmovu", FCMOVU}, {"fcom", FCOM},
	{"fcomi", FCOMI}, {"fcomip", FCOMIP}, {"fcoml", FCOML}, {"fcomp", FCOMP}, {"fcompi", FCOMIP},
	{"fcompl", FCOMPL}, {"fcompp", FCOMPP}, {"fcomps", FCOMPS}, {"fcoms", FCOMS}, {"fcos", FCOS},
	{"fdecstp", FDECSTP}, {"fdisi", FDISI}, {"fdiv", FDIV}, {"fdivl", FDIVL}, {"fdivp", FDIVP},
	{"fdivr", FDIVR}, {"fdivrl", FDIVRL}, {"fdivrp", FDIVRP}, {"fdivrs", FDIVRS}, {"fdivs", FDIVS},
	{"femms", FEMMS}, {"feni", FENI}, {"ffree", FFREE}, {"ffreep", FFREEP}, {"fiadd", FIADD},
	{"fiaddl", FIADDL}, {"fiadds", FIADDS}, {"ficom", FICOM}, {"ficoml", FICOML}, {"ficomp", FICOMP},
	{"ficompl", FICOMPL}, {"ficomps", FICOMPS}, {"ficoms", FICOMS}, {"fidiv", FIDIV}, {"fidivl", FIDIVL},
	{"fidivr", FIDIVR}, {"fidivrl", FIDIVRL}, {"fidivrs", FIDIVRS}, {"fidivs", FIDIVS}, {"fild", FILD},
	{"fildl", FILDL}, {"fildll", FILDQ}, {"fildq", FILDQ}, {"filds", FILDS}, {"fimul", FIMUL},
	{"fimull", FIMULL}, {"fimuls", FIMULS}, {"fincstp", FINCSTP}, {"finit", FINIT}, {"fist", FIST},
	{"fistl", FISTL}, {"fistp", FISTP}, {"fistpl", FISTPL}, {"fistpll", FISTPQ}, {"fistpq", FISTPQ},
	{"fistps", FISTPS}, {"fists", FISTS}, {"fisttp", FISTTP}, {"fisttpl", FISTTPL}, {"fisttpll", FISTTPQ},
	{"fisttpq", FISTTPQ}, {"fisttps", FISTTPS}, {"fisub", FISUB}, {"fisubl", FISUBL}, {"fisubr", FISUBR},
	{"fisubrl", FISUBRL}, {"fisubrs", FISUBRS}, {"fisubs", FISUBS}, {"fld", FLD}, {"fld1", FLD1},
	{"fldcw", FLDCW}, {"fldenv", FLDENV}, {"fldenvs", FLDENVS}, {"fldenvw", FLDENVS}, {"fldl", FLDL},
	{"fldl2e", FLDL2E}, {"fldl2t", FLDL2T}, {"fldlg2", FLDLG2}, {"fldln2", FLDLN2}, {"fldpi", FLDPI},
	{"flds", FLDS}, {"fldt", FLDT}, {"fldz", FLDZ}, {"fmul", FMUL}, {"fmull", FMULL},
	{"fmulp", FMULP}, {"fmuls", FMULS}, {"fnclex", FNCLEX}, {"fndisi", FNDISI}, {"fneni", FNENI},
	{"fninit", FNINIT}, {"fnop", FNOP}, {"fnsave", FNSAVE}, {"fnsaves", FNSAVES}, {"fnsavew", FNSAVES},
	{"fnsetpm", FNSETPM}, {"fnstcw", FNSTCW}, {"fnstenv", FNSTENV}, {"fnstenvs", FNSTENVS}, {"fnstenvw", FNSTENVS},
	{"fnstsw", FNSTSW}, {"fpatan", FPATAN}, {"fprem", FPREM}, {"fprem1", FPREM1}, {"fptan", FPTAN},
	{"frndint", FRNDINT}, {"frstor", FRSTOR}, {"frstors", FRSTORS}, {"frstorw", FRSTORS}, {"frstpm", FRSTPM},
	{"fsave", FSAVE}, {"fsaves", FSAVES}, {"fsavew", FSAVES}, {"fscale", FSCALE}, {"fsetpm", FSETPM},
	{"fsin", FSIN}, {"fsincos", FSINCOS}, {"fsqrt", FSQRT}, {"fst", FST}, {"fstcw", FSTCW},
	{"fstenv", FSTENV}, {"fstenvs", FSTENVS}, {"fstenvw", FSTENVS}, {"fstl", FSTL}, {"fstp", FSTP},
	{"fstpl", FSTPL}, {"fstps", FSTPS}, {"fstpt", FSTPT}, {"fsts", FSTS}, {"fstsw", FSTSW},
	{"fsub", FSUB}, {"fsubl", FSUBL}, {"fsubp", FSUBP}, {"fsubr", FSUBR}, {"fsubrl", FSUBRL},
	{"fsubrp", FSUBRP}, {"fsubrs", FSUBRS}, {"fsubs", FSUBS}, {"ftst", FTST}, {"fucom", FUCOM},
	{"fucomi", FUCOMI}, {"fucomip", FUCOMIP}, {"fucomp", FUCOMP}, {"fucompi", FUCOMIP}, {"fucompp", FUCOMPP},
	{"fwait", FWAIT}, {"fxam", FXAM}, {"fxch", FXCH}, {"fxrstor", FXRSTOR}, {"fxrstor64", FXRSTOR64},
	{"fxrstorq", FXRSTOR64}, {"fxsave", FXSAVE}, {"fxsave64", FXSAVE64}, {"fxsaveq", FXSAVE64}, {"fxtract", FXTRACT},
	{"fyl2x", FYL2X}, {"fyl2xp1", FYL2XP1}, {"getsec", GETSEC}, {"gf2p8affineinvqb", GF2P8AFFINEINVQB}, {"gf2p8affineqb", GF2P8AFFINEQB},
	{"gf2p8mulb", GF2P8MULB}, {"haddpd", HADDPD}, {"haddps", HADDPS}, {"hlt", HLT}, {"hreset", HRESET},
	{"hsubpd", HSUBPD}, {"hsubps", HSUBPS}, {"idiv", IDIV}, {"imul", IMUL}, {"in", IN},
	{"inc", INC}, {"incsspd", INCSSPD}, {"incsspq", INCSSPQ}, {"ins", INS}, {"insertps", INSERTPS},
	{"insertq", INSERTQ}, {"int", INT}, {"int1", INT1}, {"int3", INT3}, {"invd", INVD},
	{"invept", INVEPT}, {"invlpg", INVLPG}, {"invlpga", INVLPGA}, {"invlpgb", INVLPGB}, {"invpcid", INVPCID},
	{"invvpid", INVVPID}, {"iret", IRET}, {"ja", JA}, {"jae", JAE}, {"jb", JB},
	{"jbe", JBE}, {"jc", JB}, {"je", JE}, {"jecxz", JECXZ}, {"jg", JG},
	{"jge", JGE}, {"jl", JL}, {"jle", JLE}, {"jmp", JMP}, {"jna", JBE},
	{"jnae", JB}, {"jnb", JAE}, {"jnbe", JA}, {"jnc", JAE}, {"jne", JNE},
	{"jng", JLE}, {"jnge", JL}, {"jnl", JGE}, {"jnle", JG}, {"jno", JNO},
	{"jnp", JNP}, {"jns", JNS}, {"jnz", JNE}, {"jo", JO}, {"jp", JP},
	{"jpe", JP}, {"jpo", JNP}, {"jrcxz", JRCXZ}, {"js", JS}, {"jz", JE},
	{"kaddb", KADDB}, {"kaddd", KADDD}, {"kaddq", KADDQ}, {"kaddw", KADDW}, {"kandb", KANDB},
	{"kandd", KANDD}, {"kandnb", KANDNB}, {"kandnd", KANDND}, {"kandnq", KANDNQ}, {"kandnw", KANDNW},
	{"kandq", KANDQ}, {"kandw", KANDW}, {"kmovb", KMOVB}, {"kmovd", KMOVD}, {"kmovq", KMOVQ},
	{"kmovw", KMOVW}, {"knotb", KNOTB}, {"knotd", KNOTD}, {"knotq", KNOTQ}, {"knotw", KNOTW},
	{"korb", KORB}, {"kord", KORD}, {"korq", KORQ}, {"kortestb", KORTESTB}, {"kortestd", KORTESTD},
	{"kortestq", KORTESTQ}, {"kortestw", KORTESTW}, {"korw", KORW}, {"kshiftlb", KSHIFTLB}, {"kshiftld", KSHIFTLD},
	{"kshiftlq", KSHIFTLQ}, {"kshiftlw", KSHIFTLW}, {"kshiftrb", KSHIFTRB}, {"kshiftrd", KSHIFTRD}, {"kshiftrq", KSHIFTRQ},
	{"kshiftrw", KSHIFTRW}, {"ktestb", KTESTB}, {"ktestd", KTESTD}, {"ktestq", KTESTQ}, {"ktestw", KTESTW},
	{"kunpckbw", KUNPCKBW}, {"kunpckdq", KUNPCKDQ}, {"kunpckwd", KUNPCKWD}, {"kxnorb", KXNORB}, {"kxnord", KXNORD},
	{"kxnorq", KXNORQ}, {"kxnorw", KXNORW}, {"kxorb", KXORB}, {"kxord", KXORD}, {"kxorq", KXORQ},
	{"kxorw", KXORW}, {"lahf", LAHF}, {"lar", LAR}, {"lcall", LCALL}, {"lddqu", LDDQU},
	{"ldmxcsr", LDMXCSR}, {"ldtilecfg", LDTILECFG}, {"lea", LEA}, {"leave", LEAVE}, {"lfence", LFENCE},
	{"lfs", LFS}, {"lgdt", LGDT}, {"lgs", LGS}, {"lidt", LIDT}, {"ljmp", LJMP},
	{"lldt", LLDT}, {"llwpcb", LLWPCB}, {"lmsw", LMSW}, {"loadiwkey", LOADIWKEY}, {"lods", LODS},
	{"loop", LOOP}, {"loope", LOOPE}, {"loopel", LOOPEL}, {"loopl", LOOPL}, {"loopne", LOOPNE},
	{"loopnel", LOOPNEL}, {"loopnz", LOOPNE}, {"loopz", LOOPE}, {"lret", LRET}, {"lsl", LSL},
	{"lss", LSS}, {"ltr", LTR}, {"lwpins", LWPINS}, {"lwpval", LWPVAL}, {"lzcnt", LZCNT},
	{"maskmovdqu", MASKMOVDQU}, {"maskmovq", MASKMOVQ}, {"maxpd", MAXPD}, {"maxps", MAXPS}, {"maxsd", MAXSD},
	{"maxss", MAXSS}, {"mcommit", MCOMMIT}, {"mfence", MFENCE}, {"minpd", MINPD}, {"minps", MINPS},
	{"minsd", MINSD}, {"minss", MINSS}, {"monitor", MONITOR}, {"monitorx", MONITORX}, {"montmul", MONTMUL},
	{"mov", MOV}, {"movabs", MOVABS}, {"movapd", MOVAPD}, {"movaps", MOVAPS}, {"movbe", MOVBE},
	{"movd", MOVD}, {"movddup", MOVDDUP}, {"movdir64b", MOVDIR64B}, {"movdiri", MOVDIRI}, {"movdq2q", MOVDQ2Q},
	{"movdqa", MOVDQA}, {"movdqu", MOVDQU}, {"movhlps", MOVHLPS}, {"movhpd", MOVHPD}, {"movhps", MOVHPS},
	{"movlhps", MOVLHPS}, {"movlpd", MOVLPD}, {"movlps", MOVLPS}, {"movmskpd", MOVMSKPD}, {"movmskps", MOVMSKPS},
	{"movntdq", MOVNTDQ}, {"movntdqa", MOVNTDQA}, {"movnti", MOVNTI}, {"movntpd", MOVNTPD}, {"movntps", MOVNTPS},
	{"movntq", MOVNTQ}, {"movntsd", MOVNTSD}, {"movntss", MOVNTSS}, {"movq", MOVQ}, {"movq2dq", MOVQ2DQ},
	{"movs", MOVS}, {"movsb", MOVSB}, {"movsd", MOVSD}, {"movshdup", MOVSHDUP}, {"movsl", MOVSL},
	{"movsldup", MOVSLDUP}, {"movss", MOVSS}, {"movsw", MOVSW}, {"movsx", MOVSX}, {"movsxd", MOVSXD},
	{"movupd", MOVUPD}, {"movups", MOVUPS}, {"movzb", MOVZB}, {"movzw", MOVZW}, {"movzx", MOVZX},
	{"mpsadbw", MPSADBW}, {"mul", MUL}, {"mulpd", MULPD}, {"mulps", MULPS}, {"mulsd", MULSD},
	{"mulss", MULSS}, {"mulx", MULX}, {"mwait", MWAIT}, {"mwaitx", MWAITX}, {"neg", NEG},
	{"nop", NOP}, {"not", NOT}, {"or", OR}, {"orpd", ORPD}, {"orps", ORPS},
	{"out", OUT}, {"outs", OUTS}, {"pabsb", PABSB}, {"pabsd", PABSD}, {"pabsw", PABSW},
	{"packssdw", PACKSSDW}, {"packsswb", PACKSSWB}, {"packusdw", PACKUSDW}, {"packuswb", PACKUSWB}, {"paddb", PADDB},
	{"paddd", PADDD}, {"paddq", PADDQ}, {"paddsb", PADDSB}, {"paddsw", PADDSW}, {"paddusb", PADDUSB},
	{"paddusw", PADDUSW}, {"paddw", PADDW}, {"palignr", PALIGNR}, {"pand", PAND}, {"pandn", PANDN},
	{"pause", PAUSE}, {"pavgb", PAVGB}, {"pavgusb", PAVGUSB}, {"pavgw", PAVGW}, {"pblendvb", PBLENDVB},
	{"pblendw", PBLENDW}, {"pclmulhqhqdq", PCLMULHQHQDQ}, {"pclmulhqlqdq", PCLMULHQLQDQ}, {"pclmullqhqdq", PCLMULLQHQDQ}, {"pclmullqlqdq", PCLMULLQLQDQ},
	{"pclmulqdq", PCLMULQDQ}, {"pcmpeqb", PCMPEQB}, {"pcmpeqd", PCMPEQD}, {"pcmpeqq", PCMPEQQ}, {"pcmpeqw", PCMPEQW},
	{"pcmpestri", PCMPESTRI}, {"pcmpestrm", PCMPESTRM}, {"pcmpgtb", PCMPGTB}, {"pcmpgtd", PCMPGTD}, {"pcmpgtq", PCMPGTQ},
	{"pcmpgtw", PCMPGTW}, {"pcmpistri", PCMPISTRI}, {"pcmpistrm", PCMPISTRM}, {"pconfig", PCONFIG}, {"pdep", PDEP},
	{"pext", PEXT}, {"pextrb", PEXTRB}, {"pextrd", PEXTRD}, {"pextrq", PEXTRQ}, {"pextrw", PEXTRW},
	{"pf2id", PF2ID}, {"pf2iw", PF2IW}, {"pfacc", PFACC}, {"pfadd", PFADD}, {"pfcmpeq", PFCMPEQ},
	{"pfcmpge", PFCMPGE}, {"pfcmpgt", PFCMPGT}, {"pfmax", PFMAX}, {"pfmin", PFMIN}, {"pfmul", PFMUL},
	{"pfnacc", PFNACC}, {"pfpnacc", PFPNACC}, {"pfrcp", PFRCP}, {"pfrcpit1", PFRCPIT1}, {"pfrcpit2", PFRCPIT2},
	{"pfrsqit1", PFRSQIT1}, {"pfrsqrt", PFRSQRT}, {"pfsub", PFSUB}, {"pfsubr", PFSUBR}, {"phaddd", PHADDD},
	{"phaddsw", PHADDSW}, {"phaddw", PHADDW}, {"phminposuw", PHMINPOSUW}, {"phsubd", PHSUBD}, {"phsubsw", PHSUBSW},
	{"phsubw", PHSUBW}, {"pi2fd", PI2FD}, {"pi2fw", PI2FW}, {"pinsrb", PINSRB}, {"pinsrd", PINSRD},
	{"pinsrq", PINSRQ}, {"pinsrw", PINSRW}, {"pmaddubsw", PMADDUBSW}, {"pmaddwd", PMADDWD}, {"pmaxsb", PMAXSB},
	{"pmaxsd", PMAXSD}, {"pmaxsw", PMAXSW}, {"pmaxub", PMAXUB}, {"pmaxud", PMAXUD}, {"pmaxuw", PMAXUW},
	{"pminsb", PMINSB}, {"pminsd", PMINSD}, {"pminsw", PMINSW}, {"pminub", PMINUB}, {"pminud", PMINUD},
	{"pminuw", PMINUW}, {"pmovmskb", PMOVMSKB}, {"pmovsxbd", PMOVSXBD}, {"pmovsxbq", PMOVSXBQ}, {"pmovsxbw", PMOVSXBW},
	{"pmovsxdq", PMOVSXDQ}, {"pmovsxwd", PMOVSXWD}, {"pmovsxwq", PMOVSXWQ}, {"pmovzxbd", PMOVZXBD}, {"pmovzxbq", PMOVZXBQ},
	{"pmovzxbw", PMOVZXBW}, {"pmovzxdq", PMOVZXDQ}, {"pmovzxwd", PMOVZXWD}, {"pmovzxwq", PMOVZXWQ}, {"pmuldq", PMULDQ},
	{"pmulhrsw", PMULHRSW}, {"pmulhrw", PMULHRW}, {"pmulhuw", PMULHUW}, {"pmulhw", PMULHW}, {"pmulld", PMULLD},
	{"pmullw", PMULLW}, {"pmuludq", PMULUDQ}, {"pop", POP}, {"popcnt", POPCNT}, {"popf", POPF},
	{"por", POR}, {"prefetch", PREFETCH}, {"prefetchit0", PREFETCHIT0}, {"prefetchit1", PREFETCHIT1}, {"prefetchnta", PREFETCHNTA},
	{"prefetcht0", PREFETCHT0}, {"prefetcht1", PREFETCHT1}, {"prefetcht2", PREFETCHT2}, {"prefetchw", PREFETCHW}, {"prefetchwt1", PREFETCHWT1},
	{"psadbw", PSADBW}, {"pshufb", PSHUFB}, {"pshufd", PSHUFD}, {"pshufhw", PSHUFHW}, {"pshuflw", PSHUFLW},
	{"pshufw", PSHUFW}, {"psignb", PSIGNB}, {"psignd", PSIGND}, {"psignw", PSIGNW}, {"pslld", PSLLD},
	{"pslldq", PSLLDQ}, {"psllq", PSLLQ}, {"psllw", PSLLW}, {"psmash", PSMASH}, {"psrad", PSRAD},
	{"psraw", PSRAW}, {"psrld", PSRLD}, {"psrldq", PSRLDQ}, {"psrlq", PSRLQ}, {"psrlw", PSRLW},
	{"psubb", PSUBB}, {"psubd", PSUBD}, {"psubq", PSUBQ}, {"psubsb", PSUBSB}, {"psubsw", PSUBSW},
	{"psubusb", PSUBUSB}, {"psubusw", PSUBUSW}, {"psubw", PSUBW}, {"pswapd", PSWAPD}, {"ptest", PTEST},
	{"ptwrite", PTWRITE}, {"punpckhbw", PUNPCKHBW}, {"punpckhdq", PUNPCKHDQ}, {"punpckhqdq", PUNPCKHQDQ}, {"punpckhwd", PUNPCKHWD},
	{"punpcklbw", PUNPCKLBW}, {"punpckldq", PUNPCKLDQ}, {"punpcklqdq", PUNPCKLQDQ}, {"punpcklwd", PUNPCKLWD}, {"push", PUSH},
	{"pushf", PUSHF}, {"pvalidate", PVALIDATE}, {"pxor", PXOR}, {"rcl", RCL}, {"rcpps", RCPPS},
	{"rcpss", RCPSS}, {"rcr", RCR}, {"rdfsbase", RDFSBASE}, {"rdgsbase", RDGSBASE}, {"rdmsr", RDMSR},
	{"rdmsrlist", RDMSRLIST}, {"rdpid", RDPID}, {"rdpkru", RDPKRU}, {"rdpmc", RDPMC}, {"rdpru", RDPRU},
	{"rdrand", RDRAND}, {"rdseed", RDSEED}, {"rdsspd", RDSSPD}, {"rdsspq", RDSSPQ}, {"rdtsc", RDTSC},
	{"rdtscp", RDTSCP}, {"ret", RET}, {"retf", LRET}, {"retn", RET}, {"rmpadjust", RMPADJUST},
	{"rmpquery", RMPQUERY}, {"rmpupdate", RMPUPDATE}, {"rol", ROL}, {"ror", ROR}, {"rorx", RORX},
	{"roundpd", ROUNDPD}, {"roundps", ROUNDPS}, {"roundsd", ROUNDSD}, {"roundss", ROUNDSS}, {"rsm", RSM},
	{"rsqrtps", RSQRTPS}, {"rsqrtss", RSQRTSS}, {"rstorssp", RSTORSSP}, {"sahf", SAHF}, {"sal", SHL},
	{"sar", SAR}, {"sarx", SARX}, {"saveprevssp", SAVEPREVSSP}, {"sbb", SBB}, {"scas", SCAS},
	{"seamcall", SEAMCALL}, {"seamops", SEAMOPS}, {"seamret", SEAMRET}, {"senduipi", SENDUIPI}, {"serialize", SERIALIZE},
	{"seta", SETA}, {"setae", SETAE}, {"setb", SETB}, {"setbe", SETBE}, {"setc", SETB},
	{"sete", SETE}, {"setg", SETG}, {"setge", SETGE}, {"setl", SETL}, {"setle", SETLE},
	{"setna", SETBE}, {"setnae", SETB}, {"setnb", SETAE}, {"setnbe", SETA}, {"setnc", SETAE},
	{"setne", SETNE}, {"setng", SETLE}, {"setnge", SETL}, {"setnl", SETGE}, {"setnle", SETG},
	{"setno", SETNO}, {"setnp", SETNP}, {"setns", SETNS}, {"setnz", SETNE}, {"seto", SETO},
	{"setp", SETP}, {"setpe", SETP}, {"setpo", SETNP}, {"sets", SETS}, {"setssbsy", SETSSBSY},
	{"setz", SETE}, {"sfence", SFENCE}, {"sgdt", SGDT}, {"sha1msg1", SHA1MSG1}, {"sha1msg2", SHA1MSG2},
	{"sha1nexte", SHA1NEXTE}, {"sha1rnds4", SHA1RNDS4}, {"sha256msg1", SHA256MSG1}, {"sha256msg2", SHA256MSG2}, {"sha256rnds2", SHA256RNDS2},
	{"shl", SHL}, {"shld", SHLD}, {"shlx", SHLX}, {"shr", SHR}, {"shrd", SHRD},
	{"shrx", SHRX}, {"shufpd", SHUFPD}, {"shufps", SHUFPS}, {"sidt", SIDT}, {"skinit", SKINIT},
	{"sldt", SLDT}, {"slwpcb", SLWPCB}, {"smsw", SMSW}, {"sqrtpd", SQRTPD}, {"sqrtps", SQRTPS},
	{"sqrtsd", SQRTSD}, {"sqrtss", SQRTSS}, {"stac", STAC}, {"stc", STC}, {"std", STD},
	{"stgi", STGI}, {"sti", STI}, {"stmxcsr", STMXCSR}, {"stos", STOS}, {"str", STR},
	{"sttilecfg", STTILECFG}, {"stui", STUI}, {"sub", SUB}, {"subpd", SUBPD}, {"subps", SUBPS},
	{"subsd", SUBSD}, {"subss", SUBSS}, {"swapgs", SWAPGS}, {"syscall", SYSCALL}, {"sysenter", SYSENTER},
	{"sysexit", SYSEXIT}, {"sysret", SYSRET}, {"t1mskc", T1MSKC}, {"tdcall", TDCALL}, {"tdpbf16ps", TDPBF16PS},
	{"tdpbssd", TDPBSSD}, {"tdpbsud", TDPBSUD}, {"tdpbusd", TDPBUSD}, {"tdpbuud", TDPBUUD}, {"tdpfp16ps", TDPFP16PS},
	{"test", TEST}, {"testui", TESTUI}, {"tileloadd", TILELOADD}, {"tileloaddt1", TILELOADDT1}, {"tilerelease", TILERELEASE},
	{"tilestored", TILESTORED}, {"tilezero", TILEZERO}, {"tlbsync", TLBSYNC}, {"tpause", TPAUSE}, {"tzcnt", TZCNT},
	{"tzmsk", TZMSK}, {"ucomisd", UCOMISD}, {"ucomiss", UCOMISS}, {"ud0", UD0}, {"ud1", UD1},
	{"ud2", UD2}, {"ud2a", UD2}, {"ud2b", UD1}, {"uiret", UIRET}, {"umonitor", UMONITOR},
	{"umwait", UMWAIT}, {"unpckhpd", UNPCKHPD}, {"unpckhps", UNPCKHPS}, {"unpcklpd", UNPCKLPD}, {"unpcklps", UNPCKLPS},
	{"v4fmaddps", V4FMADDPS}, {"v4fmaddss", V4FMADDSS}, {"v4fnmaddps", V4FNMADDPS}, {"v4fnmaddss", V4FNMADDSS}, {"vaddpd", VADDPD},
	{"vaddph", VADDPH}, {"vaddps", VADDPS}, {"vaddsd", VADDSD}, {"vaddsh", VADDSH}, {"vaddss", VADDSS},
	{"vaddsubpd", VADDSUBPD}, {"vaddsubps", VADDSUBPS}, {"vaesdec", VAESDEC}, {"vaesdeclast", VAESDECLAST}, {"vaesenc", VAESENC},
	{"vaesenclast", VAESENCLAST}, {"vaesimc", VAESIMC}, {"vaeskeygenassist", VAESKEYGENASSIST}, {"valignd", VALIGND}, {"valignq", VALIGNQ},
	{"vandnpd", VANDNPD}, {"vandnps", VANDNPS}, {"vandpd", VANDPD}, {"vandps", VANDPS}, {"vbcstnebf162ps", VBCSTNEBF162PS},
	{"vbcstnesh2ps", VBCSTNESH2PS}, {"vblendmpd", VBLENDMPD}, {"vblendmps", VBLENDMPS}, {"vblendpd", VBLENDPD}, {"vblendps", VBLENDPS},
	{"vblendvpd", VBLENDVPD}, {"vblendvps", VBLENDVPS}, {"vbroadcastf128", VBROADCASTF128}, {"vbroadcastf32x2", VBROADCASTF32X2}, {"vbroadcastf32x4", VBROADCASTF32X4},
	{"vbroadcastf32x8", VBROADCASTF32X8}, {"vbroadcastf64x2", VBROADCASTF64X2}, {"vbroadcastf64x4", VBROADCASTF64X4}, {"vbroadcasti128", VBROADCASTI128}, {"vbroadcasti32x2", VBROADCASTI32X2},
	{"vbroadcasti32x4", VBROADCASTI32X4}, {"vbroadcasti32x8", VBROADCASTI32X8}, {"vbroadcasti64x2", VBROADCASTI64X2}, {"vbroadcasti64x4", VBROADCASTI64X4}, {"vbroadcastsd", VBROADCASTSD},
	{"vbroadcastss", VBROADCASTSS}, {"vcmpeq_oqpd", VCMPEQPD}, {"vcmpeq_oqph", VCMPEQPH}, {"vcmpeq_oqps", VCMPEQPS}, {"vcmpeq_oqsd", VCMPEQSD},
	{"vcmpeq_oqsh", VCMPEQSH}, {"vcmpeq_oqss", VCMPEQSS}, {"vcmpeq_ospd", VCMPEQ_OSPD}, {"vcmpeq_osph", VCMPEQ_OSPH}, {"vcmpeq_osps", VCMPEQ_OSPS},
	{"vcmpeq_ossd", VCMPEQ_OSSD}, {"vcmpeq_ossh", VCMPEQ_OSSH}, {"vcmpeq_osss", VCMPEQ_OSSS}, {"vcmpeq_uqpd", VCMPEQ_UQPD}, {"vcmpeq_uqph", VCMPEQ_UQPH},
	{"vcmpeq_uqps", VCMPEQ_UQPS}, {"vcmpeq_uqsd", VCMPEQ_UQSD}, {"vcmpeq_uqsh", VCMPEQ_UQSH}, {"vcmpeq_uqss", VCMPEQ_UQSS}, {"vcmpeq_uspd", VCMPEQ_USPD},
	{"vcmpeq_usph", VCMPEQ_USPH}, {"vcmpeq_usps", VCMPEQ_USPS}, {"vcmpeq_ussd", VCMPEQ_USSD}, {"vcmpeq_ussh", VCMPEQ_USSH}, {"vcmpeq_usss", VCMPEQ_USSS},
	{"vcmpeqpd", VCMPEQPD}, {"vcmpeqph", VCMPEQPH}, {"vcmpeqps", VCMPEQPS}, {"vcmpeqsd", VCMPEQSD}, {"vcmpeqsh", VCMPEQSH},
	{"vcmpeqss", VCMPEQSS}, {"vcmpfalse_oqpd", VCMPFALSEPD}, {"vcmpfalse_oqph", VCMPFALSEPH}, {"vcmpfalse_oqps", VCMPFALSEPS}, {"vcmpfalse_oqsd", VCMPFALSESD},
	{"vcmpfalse_oqsh", VCMPFALSESH}, {"vcmpfalse_oqss", VCMPFALSESS}, {"vcmpfalse_ospd", VCMPFALSE_OSPD}, {"vcmpfalse_osph", VCMPFALSE_OSPH}, {"vcmpfalse_osps", VCMPFALSE_OSPS},
	{"vcmpfalse_ossd", VCMPFALSE_OSSD}, {"vcmpfalse_ossh", VCMPFALSE_OSSH}, {"vcmpfalse_osss", VCMPFALSE_OSSS}, {"vcmpfalsepd", VCMPFALSEPD}, {"vcmpfalseph", VCMPFALSEPH},
	{"vcmpfalseps", VCMPFALSEPS}, {"vcmpfalsesd", VCMPFALSESD}, {"vcmpfalsesh", VCMPFALSESH}, {"vcmpfalsess", VCMPFALSESS}, {"vcmpge_oqpd", VCMPGE_OQPD},
	{"vcmpge_oqph", VCMPGE_OQPH}, {"vcmpge_oqps", VCMPGE_OQPS}, {"vcmpge_oqsd", VCMPGE_OQSD}, {"vcmpge_oqsh", VCMPGE_OQSH}, {"vcmpge_oqss", VCMPGE_OQSS},
	{"vcmpge_ospd", VCMPGEPD}, {"vcmpge_osph", VCMPGEPH}, {"vcmpge_osps", VCMPGEPS}, {"vcmpge_ossd", VCMPGESD}, {"vcmpge_ossh", VCMPGESH},
	{"vcmpge_osss", VCMPGESS}, {"vcmpgepd", VCMPGEPD}, {"vcmpgeph", VCMPGEPH}, {"vcmpgeps", VCMPGEPS}, {"vcmpgesd", VCMPGESD},
	{"vcmpgesh", VCMPGESH}, {"vcmpgess", VCMPGESS}, {"vcmpgt_oqpd", VCMPGT_OQPD}, {"vcmpgt_oqph", VCMPGT_OQPH}, {"vcmpgt_oqps", VCMPGT_OQPS},
	{"vcmpgt_oqsd", VCMPGT_OQSD}, {"vcmpgt_oqsh", VCMPGT_OQSH}, {"vcmpgt_oqss", VCMPGT_OQSS}, {"vcmpgt_ospd", VCMPGTPD}, {"vcmpgt_osph", VCMPGTPH},
	{"vcmpgt_osps", VCMPGTPS}, {"vcmpgt_ossd", VCMPGTSD}, {"vcmpgt_ossh", VCMPGTSH}, {"vcmpgt_osss", VCMPGTSS}, {"vcmpgtpd", VCMPGTPD},
	{"vcmpgtph", VCMPGTPH}, {"vcmpgtps", VCMPGTPS}, {"vcmpgtsd", VCMPGTSD}, {"vcmpgtsh", VCMPGTSH}, {"vcmpgtss", VCMPGTSS},
	{"vcmple_oqpd", VCMPLE_OQPD}, {"vcmple_oqph", VCMPLE_OQPH}, {"vcmple_oqps", VCMPLE_OQPS}, {"vcmple_oqsd", VCMPLE_OQSD}, {"vcmple_oqsh", VCMPLE_OQSH},
	{"vcmple_oqss", VCMPLE_OQSS}, {"vcmple_ospd", VCMPLEPD}, {"vcmple_osph", VCMPLEPH}, {"vcmple_osps", VCMPLEPS}, {"vcmple_ossd", VCMPLESD},
	{"vcmple_ossh", VCMPLESH}, {"vcmple_osss", VCMPLESS}, {"vcmplepd", VCMPLEPD}, {"vcmpleph", VCMPLEPH}, {"vcmpleps", VCMPLEPS},
	{"vcmplesd", VCMPLESD}, {"vcmplesh", VCMPLESH}, {"vcmpless", VCMPLESS}, {"vcmplt_oqpd", VCMPLT_OQPD}, {"vcmplt_oqph", VCMPLT_OQPH},
	{"vcmplt_oqps", VCMPLT_OQPS}, {"vcmplt_oqsd", VCMPLT_OQSD}, {"vcmplt_oqsh", VCMPLT_OQSH}, {"vcmplt_oqss", VCMPLT_OQSS}, {"vcmplt_ospd", VCMPLTPD},
	{"vcmplt_osph", VCMPLTPH}, {"vcmplt_osps", VCMPLTPS}, {"vcmplt_ossd", VCMPLTSD}, {"vcmplt_ossh", VCMPLTSH}, {"vcmplt_osss", VCMPLTSS},
	{"vcmpltpd", VCMPLTPD}, {"vcmpltph", VCMPLTPH}, {"vcmpltps", VCMPLTPS}, {"vcmpltsd", VCMPLTSD}, {"vcmpltsh", VCMPLTSH},
	{"vcmpltss", VCMPLTSS}, {"vcmpneq_oqpd", VCMPNEQ_OQPD}, {"vcmpneq_oqph", VCMPNEQ_OQPH}, {"vcmpneq_oqps", VCMPNEQ_OQPS}, {"vcmpneq_oqsd", VCMPNEQ_OQSD},
	{"vcmpneq_oqsh", VCMPNEQ_OQSH}, {"vcmpneq_oqss", VCMPNEQ_OQSS}, {"vcmpneq_ospd", VCMPNEQ_OSPD}, {"vcmpneq_osph", VCMPNEQ_OSPH}, {"vcmpneq_osps", VCMPNEQ_OSPS},
	{"vcmpneq_ossd", VCMPNEQ_OSSD}, {"vcmpneq_ossh", VCMPNEQ_OSSH}, {"vcmpneq_osss", VCMPNEQ_OSSS}, {"vcmpneq_uqpd", VCMPNEQPD}, {"vcmpneq_uqph", VCMPNEQPH},
	{"vcmpneq_uqps", VCMPNEQPS}, {"vcmpneq_uqsd", VCMPNEQSD}, {"vcmpneq_uqsh", VCMPNEQSH}, {"vcmpneq_uqss", VCMPNEQSS}, {"vcmpneq_uspd", VCMPNEQ_USPD},
	{"vcmpneq_usph", VCMPNEQ_USPH}, {"vcmpneq_usps", VCMPNEQ_USPS}, {"vcmpneq_ussd", VCMPNEQ_USSD}, {"vcmpneq_ussh", VCMPNEQ_USSH}, {"vcmpneq_usss", VCMPNEQ_USSS},
	{"vcmpneqpd", VCMPNEQPD}, {"vcmpneqph", VCMPNEQPH}, {"vcmpneqps", VCMPNEQPS}, {"vcmpneqsd", VCMPNEQSD}, {"vcmpneqsh", VCMPNEQSH},
	{"vcmpneqss", VCMPNEQSS}, {"vcmpnge_uqpd", VCMPNGE_UQPD}, {"vcmpnge_uqph", VCMPNGE_UQPH}, {"vcmpnge_uqps", VCMPNGE_UQPS}, {"vcmpnge_uqsd", VCMPNGE_UQSD},
	{"vcmpnge_uqsh", VCMPNGE_UQSH}, {"vcmpnge_uqss", VCMPNGE_UQSS}, {"vcmpnge_uspd", VCMPNGEPD}, {"vcmpnge_usph", VCMPNGEPH}, {"vcmpnge_usps", VCMPNGEPS},
	{"vcmpnge_ussd", VCMPNGESD}, {"vcmpnge_ussh", VCMPNGESH}, {"vcmpnge_usss", VCMPNGESS}, {"vcmpngepd", VCMPNGEPD}, {"vcmpngeph", VCMPNGEPH},
	{"vcmpngeps", VCMPNGEPS}, {"vcmpngesd", VCMPNGESD}, {"vcmpngesh", VCMPNGESH}, {"vcmpngess", VCMPNGESS}, {"vcmpngt_uqpd", VCMPNGT_UQPD},
	{"vcmpngt_uqph", VCMPNGT_UQPH}, {"vcmpngt_uqps", VCMPNGT_UQPS}, {"vcmpngt_uqsd", VCMPNGT_UQSD}, {"vcmpngt_uqsh", VCMPNGT_UQSH}, {"vcmpngt_uqss", VCMPNGT_UQSS},
	{"vcmpngt_uspd", VCMPNGTPD}, {"vcmpngt_usph", VCMPNGTPH}, {"vcmpngt_usps", VCMPNGTPS}, {"vcmpngt_ussd", VCMPNGTSD}, {"vcmpngt_ussh", VCMPNGTSH},
	{"vcmpngt_usss", VCMPNGTSS}, {"vcmpngtpd", VCMPNGTPD}, {"vcmpngtph", VCMPNGTPH}, {"vcmpngtps", VCMPNGTPS}, {"vcmpngtsd", VCMPNGTSD},
	{"vcmpngtsh", VCMPNGTSH}, {"vcmpngtss", VCMPNGTSS}, {"vcmpnle_uqpd", VCMPNLE_UQPD}, {"vcmpnle_uqph", VCMPNLE_UQPH}, {"vcmpnle_uqps", VCMPNLE_UQPS},
	{"vcmpnle_uqsd", VCMPNLE_UQSD}, {"vcmpnle_uqsh", VCMPNLE_UQSH}, {"vcmpnle_uqss", VCMPNLE_UQSS}, {"vcmpnle_uspd", VCMPNLEPD}, {"vcmpnle_usph", VCMPNLEPH},
	{"vcmpnle_usps", VCMPNLEPS}, {"vcmpnle_ussd", VCMPNLESD}, {"vcmpnle_ussh", VCMPNLESH}, {"vcmpnle_usss", VCMPNLESS}, {"vcmpnlepd", VCMPNLEPD},
	{"vcmpnleph", VCMPNLEPH}, {"vcmpnleps", VCMPNLEPS}, {"vcmpnlesd", VCMPNLESD}, {"vcmpnlesh", VCMPNLESH}, {"vcmpnless", VCMPNLESS},
	{"vcmpnlt_uqpd", VCMPNLT_UQPD}, {"vcmpnlt_uqph", VCMPNLT_UQPH}, {"vcmpnlt_uqps", VCMPNLT_UQPS}, {"vcmpnlt_uqsd", VCMPNLT_UQSD}, {"vcmpnlt_uqsh", VCMPNLT_UQSH},
	{"vcmpnlt_uqss", VCMPNLT_UQSS}, {"vcmpnlt_uspd", VCMPNLTPD}, {"vcmpnlt_usph", VCMPNLTPH}, {"vcmpnlt_usps", VCMPNLTPS}, {"vcmpnlt_ussd", VCMPNLTSD},
	{"vcmpnlt_ussh", VCMPNLTSH}, {"vcmpnlt_usss", VCMPNLTSS}, {"vcmpnltpd", VCMPNLTPD}, {"vcmpnltph", VCMPNLTPH}, {"vcmpnltps", VCMPNLTPS},
	{"vcmpnltsd", VCMPNLTSD}, {"vcmpnltsh", VCMPNLTSH}, {"vcmpnltss", VCMPNLTSS}, {"vcmpord_qpd", VCMPORDPD}, {"vcmpord_qph", VCMPORDPH},
	{"vcmpord_qps", VCMPORDPS}, {"vcmpord_qsd", VCMPORDSD}, {"vcmpord_qsh", VCMPORDSH}, {"vcmpord_qss", VCMPORDSS}, {"vcmpord_spd", VCMPORD_SPD},
	{"vcmpord_sph", VCMPORD_SPH}, {"vcmpord_sps", VCMPORD_SPS}, {"vcmpord_ssd", VCMPORD_SSD}, {"vcmpord_ssh", VCMPORD_SSH}, {"vcmpord_sss", VCMPORD_SSS},
	{"vcmpordpd", VCMPORDPD}, {"vcmpordph", VCMPORDPH}, {"vcmpordps", VCMPORDPS}, {"vcmpordsd", VCMPORDSD}, {"vcmpordsh", VCMPORDSH},
	{"vcmpordss", VCMPORDSS}, {"vcmppd", VCMPPD}, {"vcmpph", VCMPPH}, {"vcmpps", VCMPPS}, {"vcmpsd", VCMPSD},
	{"vcmpsh", VCMPSH}, {"vcmpss", VCMPSS}, {"vcmptrue_uqpd", VCMPTRUEPD}, {"vcmptrue_uqph", VCMPTRUEPH}, {"vcmptrue_uqps", VCMPTRUEPS},
	{"vcmptrue_uqsd", VCMPTRUESD}, {"vcmptrue_uqsh", VCMPTRUESH}, {"vcmptrue_uqss", VCMPTRUESS}, {"vcmptrue_uspd", VCMPTRUE_USPD}, {"vcmptrue_usph", VCMPTRUE_USPH},
	{"vcmptrue_usps", VCMPTRUE_USPS}, {"vcmptrue_ussd", VCMPTRUE_USSD}, {"vcmptrue_ussh", VCMPTRUE_USSH}, {"vcmptrue_usss", VCMPTRUE_USSS}, {"vcmptruepd", VCMPTRUEPD},
	{"vcmptrueph", VCMPTRUEPH}, {"vcmptrueps", VCMPTRUEPS}, {"vcmptruesd", VCMPTRUESD}, {"vcmptruesh", VCMPTRUESH}, {"vcmptruess", VCMPTRUESS},
	{"vcmpunord_qpd", VCMPUNORDPD}, {"vcmpunord_qph", VCMPUNORDPH}, {"vcmpunord_qps", VCMPUNORDPS}, {"vcmpunord_qsd", VCMPUNORDSD}, {"vcmpunord_qsh", VCMPUNORDSH},
	{"vcmpunord_qss", VCMPUNORDSS}, {"vcmpunord_spd", VCMPUNORD_SPD}, {"vcmpunord_sph", VCMPUNORD_SPH}, {"vcmpunord_sps", VCMPUNORD_SPS}, {"vcmpunord_ssd", VCMPUNORD_SSD},
	{"vcmpunord_ssh", VCMPUNORD_SSH}, {"vcmpunord_sss", VCMPUNORD_SSS}, {"vcmpunordpd", VCMPUNORDPD}, {"vcmpunordph", VCMPUNORDPH}, {"vcmpunordps", VCMPUNORDPS},
	{"vcmpunordsd", VCMPUNORDSD}, {"vcmpunordsh", VCMPUNORDSH}, {"vcmpunordss", VCMPUNORDSS}, {"vcomisd", VCOMISD}, {"vcomish", VCOMISH},
	{"vcomiss", VCOMISS}, {"vcompresspd", VCOMPRESSPD}, {"vcompressps", VCOMPRESSPS}, {"vcvtdq2pd", VCVTDQ2PD}, {"vcvtdq2ph", VCVTDQ2PH},
	{"vcvtdq2ps", VCVTDQ2PS}, {"vcvtne2ps2bf16", VCVTNE2PS2BF16}, {"vcvtneebf162ps", VCVTNEEBF162PS}, {"vcvtneeph2ps", VCVTNEEPH2PS}, {"vcvtneobf162ps", VCVTNEOBF162PS},
	{"vcvtneoph2ps", VCVTNEOPH2PS}, {"vcvtneps2bf16", VCVTNEPS2BF16}, {"vcvtpd2dq", VCVTPD2DQ}, {"vcvtpd2ph", VCVTPD2PH}, {"vcvtpd2ps", VCVTPD2PS},
	{"vcvtpd2qq", VCVTPD2QQ}, {"vcvtpd2udq", VCVTPD2UDQ}, {"vcvtpd2uqq", VCVTPD2UQQ}, {"vcvtph2dq", VCVTPH2DQ}, {"vcvtph2pd", VCVTPH2PD},
	{"vcvtph2ps", VCVTPH2PS}, {"vcvtph2psx", VCVTPH2PSX}, {"vcvtph2qq", VCVTPH2QQ}, {"vcvtph2udq", VCVTPH2UDQ}, {"vcvtph2uqq", VCVTPH2UQQ},
	{"vcvtph2uw", VCVTPH2UW}, {"vcvtph2w", VCVTPH2W}, {"vcvtps2dq", VCVTPS2DQ}, {"vcvtps2pd", VCVTPS2PD}, {"vcvtps2ph", VCVTPS2PH},
	{"vcvtps2phx", VCVTPS2PHX}, {"vcvtps2qq", VCVTPS2QQ}, {"vcvtps2udq", VCVTPS2UDQ}, {"vcvtps2uqq", VCVTPS2UQQ}, {"vcvtqq2pd", VCVTQQ2PD},
	{"vcvtqq2ph", VCVTQQ2PH}, {"vcvtqq2ps", VCVTQQ2PS}, {"vcvtsd2sh", VCVTSD2SH}, {"vcvtsd2si", VCVTSD2SI}, {"vcvtsd2ss", VCVTSD2SS},
	{"vcvtsd2usi", VCVTSD2USI}, {"vcvtsh2sd", VCVTSH2SD}, {"vcvtsh2si", VCVTSH2SI}, {"vcvtsh2ss", VCVTSH2SS}, {"vcvtsh2usi", VCVTSH2USI},
	{"vcvtsi2sd", VCVTSI2SD}, {"vcvtsi2sh", VCVTSI2SH}, {"vcvtsi2ss", VCVTSI2SS}, {"vcvtss2sd", VCVTSS2SD}, {"vcvtss2sh", VCVTSS2SH},
	{"vcvtss2si", VCVTSS2SI}, {"vcvtss2usi", VCVTSS2USI}, {"vcvttpd2dq", VCVTTPD2DQ}, {"vcvttpd2qq", VCVTTPD2QQ}, {"vcvttpd2udq", VCVTTPD2UDQ},
	{"vcvttpd2uqq", VCVTTPD2UQQ}, {"vcvttph2dq", VCVTTPH2DQ}, {"vcvttph2qq", VCVTTPH2QQ}, {"vcvttph2udq", VCVTTPH2UDQ}, {"vcvttph2uqq", VCVTTPH2UQQ},
	{"vcvttph2uw", VCVTTPH2UW}, {"vcvttph2w", VCVTTPH2W}, {"vcvttps2dq", VCVTTPS2DQ}, {"vcvttps2qq", VCVTTPS2QQ}, {"vcvttps2udq", VCVTTPS2UDQ},
	{"vcvttps2uqq", VCVTTPS2UQQ}, {"vcvttsd2si", VCVTTSD2SI}, {"vcvttsd2usi", VCVTTSD2USI}, {"vcvttsh2si", VCVTTSH2SI}, {"vcvttsh2usi", VCVTTSH2USI},
	{"vcvttss2si", VCVTTSS2SI}, {"vcvttss2usi", VCVTTSS2USI}, {"vcvtudq2pd", VCVTUDQ2PD}, {"vcvtudq2ph", VCVTUDQ2PH}, {"vcvtudq2ps", VCVTUDQ2PS},
	{"vcvtuqq2pd", VCVTUQQ2PD}, {"vcvtuqq2ph", VCVTUQQ2PH}, {"vcvtuqq2ps", VCVTUQQ2PS}, {"vcvtusi2sd", VCVTUSI2SD}, {"vcvtusi2sh", VCVTUSI2SH},
	{"vcvtusi2ss", VCVTUSI2SS}, {"vcvtuw2ph", VCVTUW2PH}, {"vcvtw2ph", VCVTW2PH}, {"vdbpsadbw", VDBPSADBW}, {"vdivpd", VDIVPD},
	{"vdivph", VDIVPH}, {"vdivps", VDIVPS}, {"vdivsd", VDIVSD}, {"vdivsh", VDIVSH}, {"vdivss", VDIVSS},
	{"vdpbf16ps", VDPBF16PS}, {"vdppd", VDPPD}, {"vdpps", VDPPS}, {"verr", VERR}, {"verw", VERW},
	{"vexp2pd", VEXP2PD}, {"vexp2ps", VEXP2PS}, {"vexpandpd", VEXPANDPD}, {"vexpandps", VEXPANDPS}, {"vextractf128", VEXTRACTF128},
	{"vextractf32x4", VEXTRACTF32X4}, {"vextractf32x8", VEXTRACTF32X8}, {"vextractf64x2", VEXTRACTF64X2}, {"vextractf64x4", VEXTRACTF64X4}, {"vextracti128", VEXTRACTI128},
	{"vextracti32x4", VEXTRACTI32X4}, {"vextracti32x8", VEXTRACTI32X8}, {"vextracti64x2", VEXTRACTI64X2}, {"vextracti64x4", VEXTRACTI64X4}, {"vextractps", VEXTRACTPS},
	{"vfcmaddcph", VFCMADDCPH}, {"vfcmaddcsh", VFCMADDCSH}, {"vfcmulcph", VFCMULCPH}, {"vfcmulcsh", VFCMULCSH}, {"vfixupimmpd", VFIXUPIMMPD},
	{"vfixupimmps", VFIXUPIMMPS}, {"vfixupimmsd", VFIXUPIMMSD}, {"vfixupimmss", VFIXUPIMMSS}, {"vfmadd132pd", VFMADD132PD}, {"vfmadd132ph", VFMADD132PH},
	{"vfmadd132ps", VFMADD132PS}, {"vfmadd132sd", VFMADD132SD}, {"vfmadd132sh", VFMADD132SH}, {"vfmadd132ss", VFMADD132SS}, {"vfmadd213pd", VFMADD213PD},
	{"vfmadd213ph", VFMADD213PH}, {"vfmadd213ps", VFMADD213PS}, {"vfmadd213sd", VFMADD213SD}, {"vfmadd213sh", VFMADD213SH}, {"vfmadd213ss", VFMADD213SS},
	{"vfmadd231pd", VFMADD231PD}, {"vfmadd231ph", VFMADD231PH}, {"vfmadd231ps", VFMADD231PS}, {"vfmadd231sd", VFMADD231SD}, {"vfmadd231sh", VFMADD231SH},
	{"vfmadd231ss", VFMADD231SS}, {"vfmaddcph", VFMADDCPH}, {"vfmaddcsh", VFMADDCSH}, {"vfmaddpd", VFMADDPD}, {"vfmaddps", VFMADDPS},
	{"vfmaddsd", VFMADDSD}, {"vfmaddss", VFMADDSS}, {"vfmaddsub132pd", VFMADDSUB132PD}, {"vfmaddsub132ph", VFMADDSUB132PH}, {"vfmaddsub132ps", VFMADDSUB132PS},
	{"vfmaddsub213pd", VFMADDSUB213PD}, {"vfmaddsub213ph", VFMADDSUB213PH}, {"vfmaddsub213ps", VFMADDSUB213PS}, {"vfmaddsub231pd", VFMADDSUB231PD}, {"vfmaddsub231ph", VFMADDSUB231PH},
	{"vfmaddsub231ps", VFMADDSUB231PS}, {"vfmaddsubpd", VFMADDSUBPD}, {"vfmaddsubps", VFMADDSUBPS}, {"vfmsub132pd", VFMSUB132PD}, {"vfmsub132ph", VFMSUB132PH},
	{"vfmsub132ps", VFMSUB132PS}, {"vfmsub132sd", VFMSUB132SD}, {"vfmsub132sh", VFMSUB132SH}, {"vfmsub132ss", VFMSUB132SS}, {"vfmsub213pd", VFMSUB213PD},
	{"vfmsub213ph", VFMSUB213PH}, {"vfmsub213ps", VFMSUB213PS}, {"vfmsub213sd", VFMSUB213SD}, {"vfmsub213sh", VFMSUB213SH}, {"vfmsub213ss", VFMSUB213SS},
	{"vfmsub231pd", VFMSUB231PD}, {"vfmsub231ph", VFMSUB231PH}, {"vfmsub231ps", VFMSUB231PS}, {"vfmsub231sd", VFMSUB231SD}, {"vfmsub231sh", VFMSUB231SH},
	{"vfmsub231ss", VFMSUB231SS}, {"vfmsubadd132pd", VFMSUBADD132PD}, {"vfmsubadd132ph", VFMSUBADD132PH}, {"vfmsubadd132ps", VFMSUBADD132PS}, {"vfmsubadd213pd", VFMSUBADD213PD},
	{"vfmsubadd213ph", VFMSUBADD213PH}, {"vfmsubadd213ps", VFMSUBADD213PS}, {"vfmsubadd231pd", VFMSUBADD231PD}, {"vfmsubadd231ph", VFMSUBADD231PH}, {"vfmsubadd231ps", VFMSUBADD231PS},
	{"vfmsubaddpd", VFMSUBADDPD}, {"vfmsubaddps", VFMSUBADDPS}, {"vfmsubpd", VFMSUBPD}, {"vfmsubps", VFMSUBPS}, {"vfmsubsd", VFMSUBSD},
	{"vfmsubss", VFMSUBSS}, {"vfmulcph", VFMULCPH}, {"vfmulcsh", VFMULCSH}, {"vfnmadd132pd", VFNMADD132PD}, {"vfnmadd132ph", VFNMADD132PH},
	{"vfnmadd132ps", VFNMADD132PS}, {"vfnmadd132sd", VFNMADD132SD}, {"vfnmadd132sh", VFNMADD132SH}, {"vfnmadd132ss", VFNMADD132SS}, {"vfnmadd213pd", VFNMADD213PD},
	{"vfnmadd213ph", VFNMADD213PH}, {"vfnmadd213ps", VFNMADD213PS}, {"vfnmadd213sd", VFNMADD213SD}, {"vfnmadd213sh", VFNMADD213SH}, {"vfnmadd213ss", VFNMADD213SS},
	{"vfnmadd231pd", VFNMADD231PD}, {"vfnmadd231ph", VFNMADD231PH}, {"vfnmadd231ps", VFNMADD231PS}, {"vfnmadd231sd", VFNMADD231SD}, {"vfnmadd231sh", VFNMADD231SH},
	{"vfnmadd231ss", VFNMADD231SS}, {"vfnmaddpd", VFNMADDPD}, {"vfnmaddps", VFNMADDPS}, {"vfnmaddsd", VFNMADDSD}, {"vfnmaddss", VFNMADDSS},
	{"vfnmsub132pd", VFNMSUB132PD}, {"vfnmsub132ph", VFNMSUB132PH}, {"vfnmsub132ps", VFNMSUB132PS}, {"vfnmsub132sd", VFNMSUB132SD}, {"vfnmsub132sh", VFNMSUB132SH},
	{"vfnmsub132ss", VFNMSUB132SS}, {"vfnmsub213pd", VFNMSUB213PD}, {"vfnmsub213ph", VFNMSUB213PH}, {"vfnmsub213ps", VFNMSUB213PS}, {"vfnmsub213sd", VFNMSUB213SD},
	{"vfnmsub213sh", VFNMSUB213SH}, {"vfnmsub213ss", VFNMSUB213SS}, {"vfnmsub231pd", VFNMSUB231PD}, {"vfnmsub231ph", VFNMSUB231PH}, {"vfnmsub231ps", VFNMSUB231PS},
	{"vfnmsub231sd", VFNMSUB231SD}, {"vfnmsub231sh", VFNMSUB231SH}, {"vfnmsub231ss", VFNMSUB231SS}, {"vfnmsubpd", VFNMSUBPD}, {"vfnmsubps", VFNMSUBPS},
	{"vfnmsubsd", VFNMSUBSD}, {"vfnmsubss", VFNMSUBSS}, {"vfpclasspd", VFPCLASSPD}, {"vfpclassph", VFPCLASSPH}, {"vfpclassps", VFPCLASSPS},
	{"vfpclasssd", VFPCLASSSD}, {"vfpclasssh", VFPCLASSSH}, {"vfpclassss", VFPCLASSSS}, {"vfrczpd", VFRCZPD}, {"vfrczps", VFRCZPS},
	{"vfrczsd", VFRCZSD}, {"vfrczss", VFRCZSS}, {"vgatherdpd", VGATHERDPD}, {"vgatherdps", VGATHERDPS}, {"vgatherpf0dpd", VGATHERPF0DPD},
	{"vgatherpf0dps", VGATHERPF0DPS}, {"vgatherpf0qpd", VGATHERPF0QPD}, {"vgatherpf0qps", VGATHERPF0QPS}, {"vgatherpf1dpd", VGATHERPF1DPD}, {"vgatherpf1dps", VGATHERPF1DPS},
	{"vgatherpf1qpd", VGATHERPF1QPD}, {"vgatherpf1qps", VGATHERPF1QPS}, {"vgatherqpd", VGATHERQPD}, {"vgatherqps", VGATHERQPS}, {"vgetexppd", VGETEXPPD},
	{"vgetexpph", VGETEXPPH}, {"vgetexpps", VGETEXPPS}, {"vgetexpsd", VGETEXPSD}, {"vgetexpsh", VGETEXPSH}, {"vgetexpss", VGETEXPSS},
	{"vgetmantpd", VGETMANTPD}, {"vgetmantph", VGETMANTPH}, {"vgetmantps", VGETMANTPS}, {"vgetmantsd", VGETMANTSD}, {"vgetmantsh", VGETMANTSH},
	{"vgetmantss", VGETMANTSS}, {"vgf2p8affineinvqb", VGF2P8AFFINEINVQB}, {"vgf2p8affineqb", VGF2P8AFFINEQB}, {"vgf2p8mulb", VGF2P8MULB}, {"vhaddpd", VHADDPD},
	{"vhaddps", VHADDPS}, {"vhsubpd", VHSUBPD}, {"vhsubps", VHSUBPS}, {"vinsertf128", VINSERTF128}, {"vinsertf32x4", VINSERTF32X4},
	{"vinsertf32x8", VINSERTF32X8}, {"vinsertf64x2", VINSERTF64X2}, {"vinsertf64x4", VINSERTF64X4}, {"vinserti128", VINSERTI128}, {"vinserti32x4", VINSERTI32X4},
	{"vinserti32x8", VINSERTI32X8}, {"vinserti64x2", VINSERTI64X2}, {"vinserti64x4", VINSERTI64X4}, {"vinsertps", VINSERTPS}, {"vlddqu", VLDDQU},
	{"vldmxcsr", VLDMXCSR}, {"vmaskmovdqu", VMASKMOVDQU}, {"vmaskmovpd", VMASKMOVPD}, {"vmaskmovps", VMASKMOVPS}, {"vmaxpd", VMAXPD},
	{"vmaxph", VMAXPH}, {"vmaxps", VMAXPS}, {"vmaxsd", VMAXSD}, {"vmaxsh", VMAXSH}, {"vmaxss", VMAXSS},
	{"vmcall", VMCALL}, {"vmclear", VMCLEAR}, {"vmfunc", VMFUNC}, {"vmgexit", VMGEXIT}, {"vminpd", VMINPD},
	{"vminph", VMINPH}, {"vminps", VMINPS}, {"vminsd", VMINSD}, {"vminsh", VMINSH}, {"vminss", VMINSS},
	{"vmlaunch", VMLAUNCH}, {"vmload", VMLOAD}, {"vmmcall", VMMCALL}, {"vmovapd", VMOVAPD}, {"vmovaps", VMOVAPS},
	{"vmovd", VMOVD}, {"vmovddup", VMOVDDUP}, {"vmovdqa", VMOVDQA}, {"vmovdqa32", VMOVDQA32}, {"vmovdqa64", VMOVDQA64},
	{"vmovdqu", VMOVDQU}, {"vmovdqu16", VMOVDQU16}, {"vmovdqu32", VMOVDQU32}, {"vmovdqu64", VMOVDQU64}, {"vmovdqu8", VMOVDQU8},
	{"vmovhlps", VMOVHLPS}, {"vmovhpd", VMOVHPD}, {"vmovhps", VMOVHPS}, {"vmovlhps", VMOVLHPS}, {"vmovlpd", VMOVLPD},
	{"vmovlps", VMOVLPS}, {"vmovmskpd", VMOVMSKPD}, {"vmovmskps", VMOVMSKPS}, {"vmovntdq", VMOVNTDQ}, {"vmovntdqa", VMOVNTDQA},
	{"vmovntpd", VMOVNTPD}, {"vmovntps", VMOVNTPS}, {"vmovq", VMOVQ}, {"vmovsd", VMOVSD}, {"vmovsh", VMOVSH},
	{"vmovshdup", VMOVSHDUP}, {"vmovsldup", VMOVSLDUP}, {"vmovss", VMOVSS}, {"vmovupd", VMOVUPD}, {"vmovups", VMOVUPS},
	{"vmovw", VMOVW}, {"vmpsadbw", VMPSADBW}, {"vmptrld", VMPTRLD}, {"vmptrst", VMPTRST}, {"vmread", VMREAD},
	{"vmresume", VMRESUME}, {"vmrun", VMRUN}, {"vmsave", VMSAVE}, {"vmulpd", VMULPD}, {"vmulph", VMULPH},
	{"vmulps", VMULPS}, {"vmulsd", VMULSD}, {"vmulsh", VMULSH}, {"vmulss", VMULSS}, {"vmwrite", VMWRITE},
	{"vmxoff", VMXOFF}, {"vmxon", VMXON}, {"vorpd", VORPD}, {"vorps", VORPS}, {"vp2intersectd", VP2INTERSECTD},
	{"vp2intersectq", VP2INTERSECTQ}, {"vp4dpwssd", VP4DPWSSD}, {"vp4dpwssds", VP4DPWSSDS}, {"vpabsb", VPABSB}, {"vpabsd", VPABSD},
	{"vpabsq", VPABSQ}, {"vpabsw", VPABSW}, {"vpackssdw", VPACKSSDW}, {"vpacksswb", VPACKSSWB}, {"vpackusdw", VPACKUSDW},
	{"vpackuswb", VPACKUSWB}, {"vpaddb", VPADDB}, {"vpaddd", VPADDD}, {"vpaddq", VPADDQ}, {"vpaddsb", VPADDSB},
	{"vpaddsw", VPADDSW}, {"vpaddusb", VPADDUSB}, {"vpaddusw", VPADDUSW}, {"vpaddw", VPADDW}, {"vpalignr", VPALIGNR},
	{"vpand", VPAND}, {"vpandd", VPANDD}, {"vpandn", VPANDN}, {"vpandnd", VPANDND}, {"vpandnq", VPANDNQ},
	{"vpandq", VPANDQ}, {"vpavgb", VPAVGB}, {"vpavgw", VPAVGW}, {"vpblendd", VPBLENDD}, {"vpblendmb", VPBLENDMB},
	{"vpblendmd", VPBLENDMD}, {"vpblendmq", VPBLENDMQ}, {"vpblendmw", VPBLENDMW}, {"vpblendvb", VPBLENDVB}, {"vpblendw", VPBLENDW},
	{"vpbroadcastb", VPBROADCASTB}, {"vpbroadcastd", VPBROADCASTD}, {"vpbroadcastmb2q", VPBROADCASTMB2Q}, {"vpbroadcastmw2d", VPBROADCASTMW2D}, {"vpbroadcastq", VPBROADCASTQ},
	{"vpbroadcastw", VPBROADCASTW}, {"vpclmulhqhqdq", VPCLMULHQHQDQ}, {"vpclmulhqlqdq", VPCLMULHQLQDQ}, {"vpclmullqhqdq", VPCLMULLQHQDQ}, {"vpclmullqlqdq", VPCLMULLQLQDQ},
	{"vpclmulqdq", VPCLMULQDQ}, {"vpcmov", VPCMOV}, {"vpcmpb", VPCMPB}, {"vpcmpd", VPCMPD}, {"vpcmpeqb", VPCMPEQB},
	{"vpcmpeqd", VPCMPEQD}, {"vpcmpeqq", VPCMPEQQ}, {"vpcmpequb", VPCMPEQUB}, {"vpcmpequd", VPCMPEQUD}, {"vpcmpequq", VPCMPEQUQ},
	{"vpcmpequw", VPCMPEQUW}, {"vpcmpeqw", VPCMPEQW}, {"vpcmpestri", VPCMPESTRI}, {"vpcmpestrm", VPCMPESTRM}, {"vpcmpgtb", VPCMPGTB},
	{"vpcmpgtd", VPCMPGTD}, {"vpcmpgtq", VPCMPGTQ}, {"vpcmpgtw", VPCMPGTW}, {"vpcmpistri", VPCMPISTRI}, {"vpcmpistrm", VPCMPISTRM},
	{"vpcmpleb", VPCMPLEB}, {"vpcmpled", VPCMPLED}, {"vpcmpleq", VPCMPLEQ}, {"vpcmpleub", VPCMPLEUB}, {"vpcmpleud", VPCMPLEUD},
	{"vpcmpleuq", VPCMPLEUQ}, {"vpcmpleuw", VPCMPLEUW}, {"vpcmplew", VPCMPLEW}, {"vpcmpltb", VPCMPLTB}, {"vpcmpltd", VPCMPLTD},
	{"vpcmpltq", VPCMPLTQ}, {"vpcmpltub", VPCMPLTUB}, {"vpcmpltud", VPCMPLTUD}, {"vpcmpltuq", VPCMPLTUQ}, {"vpcmpltuw", VPCMPLTUW},
	{"vpcmpltw", VPCMPLTW}, {"vpcmpneqb", VPCMPNEQB}, {"vpcmpneqd", VPCMPNEQD}, {"vpcmpneqq", VPCMPNEQQ}, {"vpcmpnequb", VPCMPNEQUB},
	{"vpcmpnequd", VPCMPNEQUD}, {"vpcmpnequq", VPCMPNEQUQ}, {"vpcmpnequw", VPCMPNEQUW}, {"vpcmpneqw", VPCMPNEQW}, {"vpcmpnleb", VPCMPNLEB},
	{"vpcmpnled", VPCMPNLED}, {"vpcmpnleq", VPCMPNLEQ}, {"vpcmpnleub", VPCMPNLEUB}, {"vpcmpnleud", VPCMPNLEUD}, {"vpcmpnleuq", VPCMPNLEUQ},
	{"vpcmpnleuw", VPCMPNLEUW}, {"vpcmpnlew", VPCMPNLEW}, {"vpcmpnltb", VPCMPNLTB}, {"vpcmpnltd", VPCMPNLTD}, {"vpcmpnltq", VPCMPNLTQ},
	{"vpcmpnltub", VPCMPNLTUB}, {"vpcmpnltud", VPCMPNLTUD}, {"vpcmpnltuq", VPCMPNLTUQ}, {"vpcmpnltuw", VPCMPNLTUW}, {"vpcmpnltw", VPCMPNLTW},
	{"vpcmpq", VPCMPQ}, {"vpcmpub", VPCMPUB}, {"vpcmpud", VPCMPUD}, {"vpcmpuq", VPCMPUQ}, {"vpcmpuw", VPCMPUW},
	{"vpcmpw", VPCMPW}, {"vpcomb", VPCOMB}, {"vpcomd", VPCOMD}, {"vpcomeqb", VPCOMEQB}, {"vpcomeqd", VPCOMEQD},
	{"vpcomeqq", VPCOMEQQ}, {"vpcomequb", VPCOMEQUB}, {"vpcomequd", VPCOMEQUD}, {"vpcomequq", VPCOMEQUQ}, {"vpcomequw", VPCOMEQUW},
	{"vpcomeqw", VPCOMEQW}, {"vpcomfalseb", VPCOMFALSEB}, {"vpcomfalsed", VPCOMFALSED}, {"vpcomfalseq", VPCOMFALSEQ}, {"vpcomfalseub", VPCOMFALSEUB},
	{"vpcomfalseud", VPCOMFALSEUD}, {"vpcomfalseuq", VPCOMFALSEUQ}, {"vpcomfalseuw", VPCOMFALSEUW}, {"vpcomfalsew", VPCOMFALSEW}, {"vpcomgeb", VPCOMGEB},
	{"vpcomged", VPCOMGED}, {"vpcomgeq", VPCOMGEQ}, {"vpcomgeub", VPCOMGEUB}, {"vpcomgeud", VPCOMGEUD}, {"vpcomgeuq", VPCOMGEUQ},
	{"vpcomgeuw", VPCOMGEUW}, {"vpcomgew", VPCOMGEW}, {"vpcomgtb", VPCOMGTB}, {"vpcomgtd", VPCOMGTD}, {"vpcomgtq", VPCOMGTQ},
	{"vpcomgtub", VPCOMGTUB}, {"vpcomgtud", VPCOMGTUD}, {"vpcomgtuq", VPCOMGTUQ}, {"vpcomgtuw", VPCOMGTUW}, {"vpcomgtw", VPCOMGTW},
	{"vpcomleb", VPCOMLEB}, {"vpcomled", VPCOMLED}, {"vpcomleq", VPCOMLEQ}, {"vpcomleub", VPCOMLEUB}, {"vpcomleud", VPCOMLEUD},
	{"vpcomleuq", VPCOMLEUQ}, {"vpcomleuw", VPCOMLEUW}, {"vpcomlew", VPCOMLEW}, {"vpcomltb", VPCOMLTB}, {"vpcomltd", VPCOMLTD},
	{"vpcomltq", VPCOMLTQ}, {"vpcomltub", VPCOMLTUB}, {"vpcomltud", VPCOMLTUD}, {"vpcomltuq", VPCOMLTUQ}, {"vpcomltuw", VPCOMLTUW},
	{"vpcomltw", VPCOMLTW}, {"vpcomneqb", VPCOMNEQB}, {"vpcomneqd", VPCOMNEQD}, {"vpcomneqq", VPCOMNEQQ}, {"vpcomnequb", VPCOMNEQUB},
	{"vpcomnequd", VPCOMNEQUD}, {"vpcomnequq", VPCOMNEQUQ}, {"vpcomnequw", VPCOMNEQUW}, {"vpcomneqw", VPCOMNEQW}, {"vpcompressb", VPCOMPRESSB},
	{"vpcompressd", VPCOMPRESSD}, {"vpcompressq", VPCOMPRESSQ}, {"vpcompressw", VPCOMPRESSW}, {"vpcomq", VPCOMQ}, {"vpcomtrueb", VPCOMTRUEB},
	{"vpcomtrued", VPCOMTRUED}, {"vpcomtrueq", VPCOMTRUEQ}, {"vpcomtrueub", VPCOMTRUEUB}, {"vpcomtrueud", VPCOMTRUEUD}, {"vpcomtrueuq", VPCOMTRUEUQ},
	{"vpcomtrueuw", VPCOMTRUEUW}, {"vpcomtruew", VPCOMTRUEW}, {"vpcomub", VPCOMUB}, {"vpcomud", VPCOMUD}, {"vpcomuq", VPCOMUQ},
	{"vpcomuw", VPCOMUW}, {"vpcomw", VPCOMW}, {"vpconflictd", VPCONFLICTD}, {"vpconflictq", VPCONFLICTQ}, {"vpdpbssd", VPDPBSSD},
	{"vpdpbssds", VPDPBSSDS}, {"vpdpbsud", VPDPBSUD}, {"vpdpbsuds", VPDPBSUDS}, {"vpdpbusd", VPDPBUSD}, {"vpdpbusds", VPDPBUSDS},
	{"vpdpbuud", VPDPBUUD}, {"vpdpbuuds", VPDPBUUDS}, {"vpdpwssd", VPDPWSSD}, {"vpdpwssds", VPDPWSSDS}, {"vperm2f128", VPERM2F128},
	{"vperm2i128", VPERM2I128}, {"vpermb", VPERMB}, {"vpermd", VPERMD}, {"vpermi2b", VPERMI2B}, {"vpermi2d", VPERMI2D},
	{"vpermi2pd", VPERMI2PD}, {"vpermi2ps", VPERMI2PS}, {"vpermi2q", VPERMI2Q}, {"vpermi2w", VPERMI2W}, {"vpermilpd", VPERMILPD},
	{"vpermilps", VPERMILPS}, {"vpermpd", VPERMPD}, {"vpermps", VPERMPS}, {"vpermq", VPERMQ}, {"vpermt2b", VPERMT2B},
	{"vpermt2d", VPERMT2D}, {"vpermt2pd", VPERMT2PD}, {"vpermt2ps", VPERMT2PS}, {"vpermt2q", VPERMT2Q}, {"vpermt2w", VPERMT2W},
	{"vpermw", VPERMW}, {"vpexpandb", VPEXPANDB}, {"vpexpandd", VPEXPANDD}, {"vpexpandq", VPEXPANDQ}, {"vpexpandw", VPEXPANDW},
	{"vpextrb", VPEXTRB}, {"vpextrd", VPEXTRD}, {"vpextrq", VPEXTRQ}, {"vpextrw", VPEXTRW}, {"vpgatherdd", VPGATHERDD},
	{"vpgatherdq", VPGATHERDQ}, {"vpgatherqd", VPGATHERQD}, {"vpgatherqq", VPGATHERQQ}, {"vphaddbd", VPHADDBD}, {"vphaddbq", VPHADDBQ},
	{"vphaddbw", VPHADDBW}, {"vphaddd", VPHADDD}, {"vphadddq", VPHADDDQ}, {"vphaddsw", VPHADDSW}, {"vphaddubd", VPHADDUBD},
	{"vphaddubq", VPHADDUBQ}, {"vphaddubw", VPHADDUBW}, {"vphaddudq", VPHADDUDQ}, {"vphadduwd", VPHADDUWD}, {"vphadduwq", VPHADDUWQ},
	{"vphaddw", VPHADDW}, {"vphaddwd", VPHADDWD}, {"vphaddwq", VPHADDWQ}, {"vphminposuw", VPHMINPOSUW}, {"vphsubbw", VPHSUBBW},
	{"vphsubd", VPHSUBD}, {"vphsubdq", VPHSUBDQ}, {"vphsubsw", VPHSUBSW}, {"vphsubw", VPHSUBW}, {"vphsubwd", VPHSUBWD},
	{"vpinsrb", VPINSRB}, {"vpinsrd", VPINSRD}, {"vpinsrq", VPINSRQ}, {"vpinsrw", VPINSRW}, {"vplzcntd", VPLZCNTD},
	{"vplzcntq", VPLZCNTQ}, {"vpmacsdd", VPMACSDD}, {"vpmacsdqh", VPMACSDQH}, {"vpmacsdql", VPMACSDQL}, {"vpmacssdd", VPMACSSDD},
	{"vpmacssdqh", VPMACSSDQH}, {"vpmacssdql", VPMACSSDQL}, {"vpmacsswd", VPMACSSWD}, {"vpmacssww", VPMACSSWW}, {"vpmacswd", VPMACSWD},
	{"vpmacsww", VPMACSWW}, {"vpmadcsswd", VPMADCSSWD}, {"vpmadcswd", VPMADCSWD}, {"vpmadd52huq", VPMADD52HUQ}, {"vpmadd52luq", VPMADD52LUQ},
	{"vpmaddubsw", VPMADDUBSW}, {"vpmaddwd", VPMADDWD}, {"vpmaskmovd", VPMASKMOVD}, {"vpmaskmovq", VPMASKMOVQ}, {"vpmaxsb", VPMAXSB},
	{"vpmaxsd", VPMAXSD}, {"vpmaxsq", VPMAXSQ}, {"vpmaxsw", VPMAXSW}, {"vpmaxub", VPMAXUB}, {"vpmaxud", VPMAXUD},
	{"vpmaxuq", VPMAXUQ}, {"vpmaxuw", VPMAXUW}, {"vpminsb", VPMINSB}, {"vpminsd", VPMINSD}, {"vpminsq", VPMINSQ},
	{"vpminsw", VPMINSW}, {"vpminub", VPMINUB}, {"vpminud", VPMINUD}, {"vpminuq", VPMINUQ}, {"vpminuw", VPMINUW},
	{"vpmovb2m", VPMOVB2M}, {"vpmovd2m", VPMOVD2M}, {"vpmovdb", VPMOVDB}, {"vpmovdw", VPMOVDW}, {"vpmovm2b", VPMOVM2B},
	{"vpmovm2d", VPMOVM2D}, {"vpmovm2q", VPMOVM2Q}, {"vpmovm2w", VPMOVM2W}, {"vpmovmskb", VPMOVMSKB}, {"vpmovq2m", VPMOVQ2M},
	{"vpmovqb", VPMOVQB}, {"vpmovqd", VPMOVQD}, {"vpmovqw", VPMOVQW}, {"vpmovsdb", VPMOVSDB}, {"vpmovsdw", VPMOVSDW},
	{"vpmovsqb", VPMOVSQB}, {"vpmovsqd", VPMOVSQD}, {"vpmovsqw", VPMOVSQW}, {"vpmovswb", VPMOVSWB}, {"vpmovsxbd", VPMOVSXBD},
	{"vpmovsxbq", VPMOVSXBQ}, {"vpmovsxbw", VPMOVSXBW}, {"vpmovsxdq", VPMOVSXDQ}, {"vpmovsxwd", VPMOVSXWD}, {"vpmovsxwq", VPMOVSXWQ},
	{"vpmovusdb", VPMOVUSDB}, {"vpmovusdw", VPMOVUSDW}, {"vpmovusqb", VPMOVUSQB}, {"vpmovusqd", VPMOVUSQD}, {"vpmovusqw", VPMOVUSQW},
	{"vpmovuswb", VPMOVUSWB}, {"vpmovw2m", VPMOVW2M}, {"vpmovwb", VPMOVWB}, {"vpmovzxbd", VPMOVZXBD}, {"vpmovzxbq", VPMOVZXBQ},
	{"vpmovzxbw", VPMOVZXBW}, {"vpmovzxdq", VPMOVZXDQ}, {"vpmovzxwd", VPMOVZXWD}, {"vpmovzxwq", VPMOVZXWQ}, {"vpmuldq", VPMULDQ},
	{"vpmulhrsw", VPMULHRSW}, {"vpmulhuw", VPMULHUW}, {"vpmulhw", VPMULHW}, {"vpmulld", VPMULLD}, {"vpmullq", VPMULLQ},
	{"vpmullw", VPMULLW}, {"vpmultishiftqb", VPMULTISHIFTQB}, {"vpmuludq", VPMULUDQ}, {"vpopcntb", VPOPCNTB}, {"vpopcntd", VPOPCNTD},
	{"vpopcntq", VPOPCNTQ}, {"vpopcntw", VPOPCNTW}, {"vpor", VPOR}, {"vpord", VPORD}, {"vporq", VPORQ},
	{"vpperm", VPPERM}, {"vprold", VPROLD}, {"vprolq", VPROLQ}, {"vprolvd", VPROLVD}, {"vprolvq", VPROLVQ},
	{"vprord", VPRORD}, {"vprorq", VPRORQ}, {"vprorvd", VPRORVD}, {"vprorvq", VPRORVQ}, {"vprotb", VPROTB},
	{"vprotd", VPROTD}, {"vprotq", VPROTQ}, {"vprotw", VPROTW}, {"vpsadbw", VPSADBW}, {"vpscatterdd", VPSCATTERDD},
	{"vpscatterdq", VPSCATTERDQ}, {"vpscatterqd", VPSCATTERQD}, {"vpscatterqq", VPSCATTERQQ}, {"vpshab", VPSHAB}, {"vpshad", VPSHAD},
	{"vpshaq", VPSHAQ}, {"vpshaw", VPSHAW}, {"vpshlb", VPSHLB}, {"vpshld", VPSHLD}, {"vpshldd", VPSHLDD},
	{"vpshldq", VPSHLDQ}, {"vpshldvd", VPSHLDVD}, {"vpshldvq", VPSHLDVQ}, {"vpshldvw", VPSHLDVW}, {"vpshldw", VPSHLDW},
	{"vpshlq", VPSHLQ}, {"vpshlw", VPSHLW}, {"vpshrdd", VPSHRDD}, {"vpshrdq", VPSHRDQ}, {"vpshrdvd", VPSHRDVD},
	{"vpshrdvq", VPSHRDVQ}, {"vpshrdvw", VPSHRDVW}, {"vpshrdw", VPSHRDW}, {"vpshufb", VPSHUFB}, {"vpshufbitqmb", VPSHUFBITQMB},
	{"vpshufd", VPSHUFD}, {"vpshufhw", VPSHUFHW}, {"vpshuflw", VPSHUFLW}, {"vpsignb", VPSIGNB}, {"vpsignd", VPSIGND},
	{"vpsignw", VPSIGNW}, {"vpslld", VPSLLD}, {"vpslldq", VPSLLDQ}, {"vpsllq", VPSLLQ}, {"vpsllvd", VPSLLVD},
	{"vpsllvq", VPSLLVQ}, {"vpsllvw", VPSLLVW}, {"vpsllw", VPSLLW}, {"vpsrad", VPSRAD}, {"vpsraq", VPSRAQ},
	{"vpsravd", VPSRAVD}, {"vpsravq", VPSRAVQ}, {"vpsravw", VPSRAVW}, {"vpsraw", VPSRAW}, {"vpsrld", VPSRLD},
	{"vpsrldq", VPSRLDQ}, {"vpsrlq", VPSRLQ}, {"vpsrlvd", VPSRLVD}, {"vpsrlvq", VPSRLVQ}, {"vpsrlvw", VPSRLVW},
	{"vpsrlw", VPSRLW}, {"vpsubb", VPSUBB}, {"vpsubd", VPSUBD}, {"vpsubq", VPSUBQ}, {"vpsubsb", VPSUBSB},
	{"vpsubsw", VPSUBSW}, {"vpsubusb", VPSUBUSB}, {"vpsubusw", VPSUBUSW}, {"vpsubw", VPSUBW}, {"vpternlogd", VPTERNLOGD},
	{"vpternlogq", VPTERNLOGQ}, {"vptest", VPTEST}, {"vptestmb", VPTESTMB}, {"vptestmd", VPTESTMD}, {"vptestmq", VPTESTMQ},
	{"vptestmw", VPTESTMW}, {"vptestnmb", VPTESTNMB}, {"vptestnmd", VPTESTNMD}, {"vptestnmq", VPTESTNMQ}, {"vptestnmw", VPTESTNMW},
	{"vpunpckhbw", VPUNPCKHBW}, {"vpunpckhdq", VPUNPCKHDQ}, {"vpunpckhqdq", VPUNPCKHQDQ}, {"vpunpckhwd", VPUNPCKHWD}, {"vpunpcklbw", VPUNPCKLBW},
	{"vpunpckldq", VPUNPCKLDQ}, {"vpunpcklqdq", VPUNPCKLQDQ}, {"vpunpcklwd", VPUNPCKLWD}, {"vpxor", VPXOR}, {"vpxord", VPXORD},
	{"vpxorq", VPXORQ}, {"vrangepd", VRANGEPD}, {"vrangeps", VRANGEPS}, {"vrangesd", VRANGESD}, {"vrangess", VRANGESS},
	{"vrcp14pd", VRCP14PD}, {"vrcp14ps", VRCP14PS}, {"vrcp14sd", VRCP14SD}, {"vrcp14ss", VRCP14SS}, {"vrcp28pd", VRCP28PD},
	{"vrcp28ps", VRCP28PS}, {"vrcp28sd", VRCP28SD}, {"vrcp28ss", VRCP28SS}, {"vrcpph", VRCPPH}, {"vrcpps", VRCPPS},
	{"vrcpsh", VRCPSH}, {"vrcpss", VRCPSS}, {"vreducepd", VREDUCEPD}, {"vreduceph", VREDUCEPH}, {"vreduceps", VREDUCEPS},
	{"vreducesd", VREDUCESD}, {"vreducesh", VREDUCESH}, {"vreducess", VREDUCESS}, {"vrndscalepd", VRNDSCALEPD}, {"vrndscaleph", VRNDSCALEPH},
	{"vrndscaleps", VRNDSCALEPS}, {"vrndscalesd", VRNDSCALESD}, {"vrndscalesh", VRNDSCALESH}, {"vrndscaless", VRNDSCALESS}, {"vroundpd", VROUNDPD},
	{"vroundps", VROUNDPS}, {"vroundsd", VROUNDSD}, {"vroundss", VROUNDSS}, {"vrsqrt14pd", VRSQRT14PD}, {"vrsqrt14ps", VRSQRT14PS},
	{"vrsqrt14sd", VRSQRT14SD}, {"vrsqrt14ss", VRSQRT14SS}, {"vrsqrt28pd", VRSQRT28PD}, {"vrsqrt28ps", VRSQRT28PS}, {"vrsqrt28sd", VRSQRT28SD},
	{"vrsqrt28ss", VRSQRT28SS}, {"vrsqrtph", VRSQRTPH}, {"vrsqrtps", VRSQRTPS}, {"vrsqrtsh", VRSQRTSH}, {"vrsqrtss", VRSQRTSS},
	{"vscalefpd", VSCALEFPD}, {"vscalefph", VSCALEFPH}, {"vscalefps", VSCALEFPS}, {"vscalefsd", VSCALEFSD}, {"vscalefsh", VSCALEFSH},
	{"vscalefss", VSCALEFSS}, {"vscatterdpd", VSCATTERDPD}, {"vscatterdps", VSCATTERDPS}, {"vscatterpf0dpd", VSCATTERPF0DPD}, {"vscatterpf0dps", VSCATTERPF0DPS},
	{"vscatterpf0qpd", VSCATTERPF0QPD}, {"vscatterpf0qps", VSCATTERPF0QPS}, {"vscatterpf1dpd", VSCATTERPF1DPD}, {"vscatterpf1dps", VSCATTERPF1DPS}, {"vscatterpf1qpd", VSCATTERPF1QPD},
	{"vscatterpf1qps", VSCATTERPF1QPS}, {"vscatterqpd", VSCATTERQPD}, {"vscatterqps", VSCATTERQPS}, {"vshuff32x4", VSHUFF32X4}, {"vshuff64x2", VSHUFF64X2},
	{"vshufi32x4", VSHUFI32X4}, {"vshufi64x2", VSHUFI64X2}, {"vshufpd", VSHUFPD}, {"vshufps", VSHUFPS}, {"vsqrtpd", VSQRTPD},
	{"vsqrtph", VSQRTPH}, {"vsqrtps", VSQRTPS}, {"vsqrtsd", VSQRTSD}, {"vsqrtsh", VSQRTSH}, {"vsqrtss", VSQRTSS},
	{"vstmxcsr", VSTMXCSR}, {"vsubpd", VSUBPD}, {"vsubph", VSUBPH}, {"vsubps", VSUBPS}, {"vsubsd", VSUBSD},
	{"vsubsh", VSUBSH}, {"vsubss", VSUBSS}, {"vtestpd", VTESTPD}, {"vtestps", VTESTPS}, {"vucomisd", VUCOMISD},
	{"vucomish", VUCOMISH}, {"vucomiss", VUCOMISS}, {"vunpckhpd", VUNPCKHPD}, {"vunpckhps", VUNPCKHPS}, {"vunpcklpd", VUNPCKLPD},
	{"vunpcklps", VUNPCKLPS}, {"vxorpd", VXORPD}, {"vxorps", VXORPS}, {"vzeroall", VZEROALL}, {"vzeroupper", VZEROUPPER},
	{"wait", FWAIT}, {"wbinvd", WBINVD}, {"wbnoinvd", WBNOINVD}, {"wrfsbase", WRFSBASE}, {"wrgsbase", WRGSBASE},
	{"wrmsr", WRMSR}, {"wrmsrlist", WRMSRLIST}, {"wrmsrns", WRMSRNS}, {"wrpkru", WRPKRU}, {"wrssd", WRSSD},
	{"wrssq", WRSSQ}, {"wrussd", WRUSSD}, {"wrussq", WRUSSQ}, {"xabort", XABORT}, {"xadd", XADD},
	{"xbegin", XBEGIN}, {"xchg", XCHG}, {"xcryptcbc", XCRYPTCBC}, {"xcryptcfb", XCRYPTCFB}, {"xcryptctr", XCRYPTCTR},
	{"xcryptecb", XCRYPTECB}, {"xcryptofb", XCRYPTOFB}, {"xend", XEND}, {"xgetbv", XGETBV}, {"xlat", XLAT},
	{"xor", XOR}, {"xorpd", XORPD}, {"xorps", XORPS}, {"xresldtrk", XRESLDTRK}, {"xrstor", XRSTOR},
	{"xrstor64", XRSTOR64}, {"xrstorq", XRSTOR64}, {"xrstors", XRSTORS}, {"xrstors64", XRSTORS64}, {"xsave", XSAVE},
	{"xsave64", XSAVE64}, {"xsavec", XSAVEC}, {"xsavec64", XSAVEC64}, {"xsaveopt", XSAVEOPT}, {"xsaveopt64", XSAVEOPT64},
	{"xsaveoptq", XSAVEOPT64}, {"xsaveq", XSAVE64}, {"xsaves", XSAVES}, {"xsaves64", XSAVES64}, {"xsetbv", XSETBV},
	{"xsha1", XSHA1}, {"xsha256", XSHA256}, {"xstore", XSTORE}, {"xstorerng", XSTORE}, {"xsusldtrk", XSUSLDTRK},
	{"xtest", XTEST},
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
