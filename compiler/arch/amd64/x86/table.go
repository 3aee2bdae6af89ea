// Code generated from forms.txt by ./gen. DO NOT EDIT.

package x86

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
	{47, 31, 0, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, 0}, {233, 31, 12, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed}, {234, 31, 12, 0x0, 1, 0x1, 0xc8, hasTail, 0, 0, unreversed | addr32}, // monitor
	{47, 31, 0, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, 0}, {235, 31, 12, 0x0, 1, 0x1, 0xc9, hasTail, 0, 0, unreversed}, // mwait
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
	{75, 12, 12, 0x0, 2, 0xf7, 0x0, vex | sized, operationSize, 0, 0}, {259, 12, 12, 0x0, 10, 0x10, 0x0, vex | sized, operationSize, 0, 0}, // bextr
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
	{81, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x29, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x0, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x28, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x28, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x0, 1, 0x28, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x0, 1, 0x29, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x0, 1, 0x29, 0x0, long, 32, 0, evex}, {171, 31, 0, 0x0, 1, 0x29, 0x0, 0, 64, 0, evex | long512}, // vmovaps
	{81, 31, 0, 0x66, 1, 0x28, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x29, 0x0, 0, 16, 0, 0}, // movapd
	{81, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x29, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x29, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x28, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x28, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x28, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x29, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x29, 0x0, wide | long, 32, 0, evex}, {171, 31, 0, 0x66, 1, 0x29, 0x0, wide, 64, 0, evex | long512}, // vmovapd
	{81, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, 0}, // movups
	{81, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x0, 1, 0x11, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x0, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x10, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x0, 1, 0x10, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x0, 1, 0x10, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x0, 1, 0x11, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x0, 1, 0x11, 0x0, long, 32, 0, evex}, {171, 31, 0, 0x0, 1, 0x11, 0x0, 0, 64, 0, evex | long512}, // vmovups
	{81, 31, 0, 0x66, 1, 0x10, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x11, 0x0, 0, 16, 0, 0}, // movupd
	{81, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x11, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x11, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x10, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x10, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x10, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x11, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x11, 0x0, wide | long, 32, 0, evex}, {171, 31, 0, 0x66, 1, 0x11, 0x0, wide, 64, 0, evex | long512}, // vmovupd
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqa
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqa
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, 0}, // movdqu
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible, 16, 0, 0}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible | long, 32, 0, 0}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, vex | long, 32, 0, 0}, // vmovdqu
	{81, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, 0}, {82, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, 0}, // movss
	{85, 31, 0, 0xf3, 1, 0x10, 0x0, vex, 4, 0, 0}, {86, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 4, 0, 0}, {87, 31, 0, 0xf3, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {88, 31, 0, 0xf3, 1, 0x11, 0x0, vex, 0, 0, 0}, {85, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 4, 0, evex}, {86, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 4, 0, evex}, {87, 31, 0, 0xf3, 1, 0x10, 0x0, 0, 0, 0, evex}, {88, 31, 0, 0xf3, 1, 0x11, 0x0, 0, 0, 0, evex}, // vmovss
	{81, 31, 0, 0xf2, 1, 0x10, 0x0, 0, 8, 0, 0}, {82, 31, 0, 0xf2, 1, 0x11, 0x0, 0, 8, 0, 0}, // movsd
	{85, 31, 0, 0xf2, 1, 0x10, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 8, 0, 0}, {87, 31, 0, 0xf2, 1, 0x10, 0x0, vex | reversible, 0, 0, 0}, {88, 31, 0, 0xf2, 1, 0x11, 0x0, vex, 0, 0, 0}, {85, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 8, 0, evex}, {86, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 8, 0, evex}, {87, 31, 0, 0xf2, 1, 0x10, 0x0, wide, 0, 0, evex}, {88, 31, 0, 0xf2, 1, 0x11, 0x0, wide, 0, 0, evex}, // vmovsd
	{89, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {85, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 8, 0, stated}, {86, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 8, 0, stated}, {93, 31, 0, 0x0, 1, 0x6e, 0x0, 0, 4, 0, 0}, {94, 31, 0, 0x0, 1, 0x7e, 0x0, 0, 4, 0, 0}, {95, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, {97, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 8, 0, stated}, {98, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 8, 0, stated}, // movd
	{89, 31, 0, 0x66, 1, 0x6e, 0x0, vex, 4, 0, 0}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, vex, 4, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {89, 31, 0, 0x66, 1, 0x6e, 0x0, 0, 4, 0, evex | unmasked}, {90, 31, 0, 0x66, 1, 0x7e, 0x0, 0, 4, 0, evex | unmasked}, // vmovd
	{81, 31, 0, 0xf3, 1, 0x7e, 0x0, 0, 8, 0, 0}, {82, 31, 0, 0x66, 1, 0xd6, 0x0, 0, 8, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0x6f, 0x0, 0, 8, 0, 0}, {100, 31, 0, 0x0, 1, 0x7f, 0x0, 0, 8, 0, 0}, {95, 31, 0, 0x0, 1, 0x6e, 0x0, wide, 0, 0, 0}, {96, 31, 0, 0x0, 1, 0x7e, 0x0, wide, 0, 0, 0}, // movq
	{81, 31, 0, 0xf3, 1, 0x7e, 0x0, vex | reversible, 8, 0, 0}, {82, 31, 0, 0x66, 1, 0xd6, 0x0, vex, 8, 0, 0}, {91, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide, 0, 0, 0}, {92, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide, 0, 0, 0}, {172, 31, 0, 0x66, 1, 0x6e, 0x0, wide, 8, 0, evex | unmasked}, {173, 31, 0, 0x66, 1, 0x7e, 0x0, wide, 8, 0, evex | unmasked}, {111, 31, 0, 0xf3, 1, 0x7e, 0x0, wide, 0, 0, evex | unmasked}, {174, 31, 0, 0x66, 1, 0xd6, 0x0, wide, 0, 0, evex | unmasked}, // vmovq
	{101, 31, 0, 0xf3, 1, 0xd6, 0x0, 0, 0, 0, 0},                                                // movq2dq
	{102, 31, 0, 0xf2, 1, 0xd6, 0x0, 0, 0, 0, 0},                                                // movdq2q
	{98, 31, 0, 0x0, 1, 0xe7, 0x0, 0, 8, 0, 0},                                                  // movntq
	{103, 31, 0, 0x0, 1, 0xf7, 0x0, 0, 0, 0, 0},                                                 // maskmovq
	{104, 31, 0, 0x0, 1, 0x70, 0x0, 0, 8, 0, 0},                                                 // pshufw
	{105, 31, 12, 0x0, 1, 0xd7, 0x0, 0, 0, 0, 0}, {127, 31, 12, 0x66, 1, 0xd7, 0x0, 0, 0, 0, 0}, // pmovmskb
	{106, 31, 12, 0x0, 1, 0xc5, 0x0, 0, 0, 0, 0}, {122, 31, 12, 0x66, 1, 0xc5, 0x0, 0, 0, 0, 0}, {121, 31, 12, 0x66, 3, 0x15, 0x0, 0, 2, 0, 0}, // pextrw
	{107, 31, 12, 0x0, 1, 0xc4, 0x0, 0, 2, 0, 0}, {114, 31, 12, 0x66, 1, 0xc4, 0x0, 0, 2, 0, 0}, // pinsrw
	{99, 31, 0, 0x0, 2, 0x1c, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, 0}, // pabsb
	{99, 31, 0, 0x0, 2, 0x1d, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, 0}, // pabsw
	{99, 31, 0, 0x0, 2, 0x1e, 0x0, 0, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 0, 0}, // pabsd
	{108, 31, 0, 0x0, 1, 0x2a, 0x0, 0, 8, 0, 0},                                            // cvtpi2ps
	{108, 31, 0, 0x66, 1, 0x2a, 0x0, 0, 8, 0, 0},                                           // cvtpi2pd
	{109, 31, 0, 0x0, 1, 0x2c, 0x0, 0, 8, 0, 0},                                            // cvttps2pi
	{109, 31, 0, 0x66, 1, 0x2c, 0x0, 0, 16, 0, 0},                                          // cvttpd2pi
	{109, 31, 0, 0x0, 1, 0x2d, 0x0, 0, 8, 0, 0},                                            // cvtps2pi
	{109, 31, 0, 0x66, 1, 0x2d, 0x0, 0, 16, 0, 0},                                          // cvtpd2pi
	{85, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlps
	{110, 31, 0, 0x0, 1, 0x12, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x13, 0x0, vex, 8, 0, 0}, {110, 31, 0, 0x0, 1, 0x12, 0x0, 0, 8, 0, evex | unmasked}, {86, 31, 0, 0x0, 1, 0x13, 0x0, 0, 8, 0, evex | unmasked}, // vmovlps
	{85, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhps
	{110, 31, 0, 0x0, 1, 0x16, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x0, 1, 0x17, 0x0, vex, 8, 0, 0}, {110, 31, 0, 0x0, 1, 0x16, 0x0, 0, 8, 0, evex | unmasked}, {86, 31, 0, 0x0, 1, 0x17, 0x0, 0, 8, 0, evex | unmasked}, // vmovhps
	{85, 31, 0, 0x66, 1, 0x12, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x13, 0x0, 0, 8, 0, 0}, // movlpd
	{110, 31, 0, 0x66, 1, 0x12, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x13, 0x0, vex, 8, 0, 0}, {110, 31, 0, 0x66, 1, 0x12, 0x0, wide, 8, 0, evex | unmasked}, {86, 31, 0, 0x66, 1, 0x13, 0x0, wide, 8, 0, evex | unmasked}, // vmovlpd
	{85, 31, 0, 0x66, 1, 0x16, 0x0, 0, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x17, 0x0, 0, 8, 0, 0}, // movhpd
	{110, 31, 0, 0x66, 1, 0x16, 0x0, vex, 8, 0, 0}, {86, 31, 0, 0x66, 1, 0x17, 0x0, vex, 8, 0, 0}, {110, 31, 0, 0x66, 1, 0x16, 0x0, wide, 8, 0, evex | unmasked}, {86, 31, 0, 0x66, 1, 0x17, 0x0, wide, 8, 0, evex | unmasked}, // vmovhpd
	{111, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, 0},                                                            // movhlps
	{87, 31, 0, 0x0, 1, 0x12, 0x0, vex, 0, 0, 0}, {87, 31, 0, 0x0, 1, 0x12, 0x0, 0, 0, 0, evex | unmasked}, // vmovhlps
	{111, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, 0},                                                            // movlhps
	{87, 31, 0, 0x0, 1, 0x16, 0x0, vex, 0, 0, 0}, {87, 31, 0, 0x0, 1, 0x16, 0x0, 0, 0, 0, evex | unmasked}, // vmovlhps
	{112, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                             // cvtsi2ss
	{113, 12, 12, 0xf3, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {113, 12, 12, 0xf3, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2ss
	{112, 12, 12, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, 0},                                                                                                                                                                      // cvtsi2sd
	{113, 12, 12, 0xf2, 1, 0x2a, 0x0, vex | sized, operationSize, 0, 0}, {113, 4, 4, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked}, {113, 8, 8, 0xf2, 1, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtsi2sd
	{114, 31, 12, 0x66, 3, 0x20, 0x0, 0, 1, 0, 0},                                                                // pinsrb
	{115, 31, 12, 0x66, 3, 0x20, 0x0, vex, 1, 0, 0}, {115, 31, 12, 0x66, 3, 0x20, 0x0, 0, 1, 0, evex | unmasked}, // vpinsrb
	{115, 31, 12, 0x66, 1, 0xc4, 0x0, vex, 2, 0, 0}, {115, 31, 12, 0x66, 1, 0xc4, 0x0, 0, 2, 0, evex | unmasked}, // vpinsrw
	{116, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, 0},                                                               // pinsrd
	{117, 31, 0, 0x66, 3, 0x22, 0x0, vex, 4, 0, 0}, {117, 31, 0, 0x66, 3, 0x22, 0x0, 0, 4, 0, evex | unmasked}, // vpinsrd
	{118, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, 0},                                                                      // pinsrq
	{119, 31, 0, 0x66, 3, 0x22, 0x0, vex | wide, 8, 0, 0}, {119, 31, 0, 0x66, 3, 0x22, 0x0, wide, 8, 0, evex | unmasked}, // vpinsrq
	{120, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, 0},                                                                                 // cvtss2si
	{120, 12, 12, 0xf3, 1, 0x2d, 0x0, vex | sized, 4, 0, 0}, {120, 12, 12, 0xf3, 1, 0x2d, 0x0, sized, 4, 0, evex | unmasked | rounds}, // vcvtss2si
	{120, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, 0},                                                                                 // cvtsd2si
	{120, 12, 12, 0xf2, 1, 0x2d, 0x0, vex | sized, 8, 0, 0}, {120, 12, 12, 0xf2, 1, 0x2d, 0x0, sized, 8, 0, evex | unmasked | rounds}, // vcvtsd2si
	{120, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, 0},                                                                              // cvttss2si
	{120, 12, 12, 0xf3, 1, 0x2c, 0x0, vex | sized, 4, 0, 0}, {120, 12, 12, 0xf3, 1, 0x2c, 0x0, sized, 4, 0, evex | unmasked | sae}, // vcvttss2si
	{120, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, 0},                                                                              // cvttsd2si
	{120, 12, 12, 0xf2, 1, 0x2c, 0x0, vex | sized, 8, 0, 0}, {120, 12, 12, 0xf2, 1, 0x2c, 0x0, sized, 8, 0, evex | unmasked | sae}, // vcvttsd2si
	{121, 31, 12, 0x66, 3, 0x14, 0x0, 0, 1, 0, 0},                                                                // pextrb
	{121, 31, 12, 0x66, 3, 0x14, 0x0, vex, 1, 0, 0}, {121, 31, 12, 0x66, 3, 0x14, 0x0, 0, 1, 0, evex | unmasked}, // vpextrb
	{122, 31, 12, 0x66, 1, 0xc5, 0x0, vex, 0, 0, 0}, {121, 31, 12, 0x66, 3, 0x15, 0x0, vex, 2, 0, 0}, {122, 31, 12, 0x66, 1, 0xc5, 0x0, 0, 0, 0, evex | unmasked}, {121, 31, 12, 0x66, 3, 0x15, 0x0, 0, 2, 0, evex | unmasked}, // vpextrw
	{123, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, 0},                                                               // pextrd
	{123, 31, 0, 0x66, 3, 0x16, 0x0, vex, 4, 0, 0}, {123, 31, 0, 0x66, 3, 0x16, 0x0, 0, 4, 0, evex | unmasked}, // vpextrd
	{124, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, 0},                                                                      // pextrq
	{124, 31, 0, 0x66, 3, 0x16, 0x0, vex | wide, 8, 0, 0}, {124, 31, 0, 0x66, 3, 0x16, 0x0, wide, 8, 0, evex | unmasked}, // vpextrq
	{121, 31, 12, 0x66, 3, 0x17, 0x0, 0, 4, 0, 0},                                                                // extractps
	{121, 31, 12, 0x66, 3, 0x17, 0x0, vex, 4, 0, 0}, {121, 31, 12, 0x66, 3, 0x17, 0x0, 0, 4, 0, evex | unmasked}, // vextractps
	{111, 31, 0, 0x66, 1, 0xf7, 0x0, 0, 0, 0, 0},                                                                                                                                                                                                                                                         // maskmovdqu
	{111, 31, 0, 0x66, 1, 0xf7, 0x0, vex, 0, 0, 0},                                                                                                                                                                                                                                                       // vmaskmovdqu
	{86, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                          // movntps
	{86, 31, 0, 0x0, 1, 0x2b, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x0, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 16, 0, evex | unmasked}, {125, 31, 0, 0x0, 1, 0x2b, 0x0, long, 32, 0, evex | unmasked}, {177, 31, 0, 0x0, 1, 0x2b, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntps
	{86, 31, 0, 0x66, 1, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // movntpd
	{86, 31, 0, 0x66, 1, 0x2b, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x66, 1, 0x2b, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 16, 0, evex | unmasked}, {125, 31, 0, 0x66, 1, 0x2b, 0x0, wide | long, 32, 0, evex | unmasked}, {177, 31, 0, 0x66, 1, 0x2b, 0x0, wide, 64, 0, evex | unmasked | long512}, // vmovntpd
	{86, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdq
	{86, 31, 0, 0x66, 1, 0xe7, 0x0, vex, 16, 0, 0}, {125, 31, 0, 0x66, 1, 0xe7, 0x0, vex | long, 32, 0, 0}, {86, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 16, 0, evex | unmasked}, {125, 31, 0, 0x66, 1, 0xe7, 0x0, long, 32, 0, evex | unmasked}, {177, 31, 0, 0x66, 1, 0xe7, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdq
	{85, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                              // movntdqa
	{85, 31, 0, 0x66, 2, 0x2a, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0x66, 2, 0x2a, 0x0, vex | long, 32, 0, 0}, {85, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 16, 0, evex | unmasked}, {126, 31, 0, 0x66, 2, 0x2a, 0x0, long, 32, 0, evex | unmasked}, {178, 31, 0, 0x66, 2, 0x2a, 0x0, 0, 64, 0, evex | unmasked | long512}, // vmovntdqa
	{85, 31, 0, 0xf2, 1, 0xf0, 0x0, 0, 16, 0, 0},                                                           // lddqu
	{85, 31, 0, 0xf2, 1, 0xf0, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0xf2, 1, 0xf0, 0x0, vex | long, 32, 0, 0}, // vlddqu
	{127, 31, 12, 0x0, 1, 0x50, 0x0, 0, 0, 0, 0},                                                          // movmskps
	{127, 31, 12, 0x0, 1, 0x50, 0x0, vex, 0, 0, 0}, {128, 31, 12, 0x0, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskps
	{127, 31, 12, 0x66, 1, 0x50, 0x0, 0, 0, 0, 0},                                                           // movmskpd
	{127, 31, 12, 0x66, 1, 0x50, 0x0, vex, 0, 0, 0}, {128, 31, 12, 0x66, 1, 0x50, 0x0, vex | long, 0, 0, 0}, // vmovmskpd
	{127, 31, 12, 0x66, 1, 0xd7, 0x0, vex, 0, 0, 0}, {128, 31, 12, 0x66, 1, 0xd7, 0x0, vex | long, 0, 0, 0}, // vpmovmskb
	{81, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, 0},                                                              // addss
	{129, 31, 0, 0xf3, 1, 0x58, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x58, 0x0, 0, 4, 0, evex | rounds}, // vaddss
	{81, 31, 0, 0xf2, 1, 0x58, 0x0, 0, 8, 0, 0},                                                                 // addsd
	{129, 31, 0, 0xf2, 1, 0x58, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x58, 0x0, wide, 8, 0, evex | rounds}, // vaddsd
	{81, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // addps
	{129, 31, 0, 0x0, 1, 0x58, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x58, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x58, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x58, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vaddps
	{81, 31, 0, 0x66, 1, 0x58, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // addpd
	{129, 31, 0, 0x66, 1, 0x58, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x58, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x58, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x58, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x58, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vaddpd
	{81, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, 0},                                                              // mulss
	{129, 31, 0, 0xf3, 1, 0x59, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x59, 0x0, 0, 4, 0, evex | rounds}, // vmulss
	{81, 31, 0, 0xf2, 1, 0x59, 0x0, 0, 8, 0, 0},                                                                 // mulsd
	{129, 31, 0, 0xf2, 1, 0x59, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x59, 0x0, wide, 8, 0, evex | rounds}, // vmulsd
	{81, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // mulps
	{129, 31, 0, 0x0, 1, 0x59, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x59, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x59, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x59, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vmulps
	{81, 31, 0, 0x66, 1, 0x59, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // mulpd
	{129, 31, 0, 0x66, 1, 0x59, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x59, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x59, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x59, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x59, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vmulpd
	{81, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, 0},                                                              // subss
	{129, 31, 0, 0xf3, 1, 0x5c, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x5c, 0x0, 0, 4, 0, evex | rounds}, // vsubss
	{81, 31, 0, 0xf2, 1, 0x5c, 0x0, 0, 8, 0, 0},                                                                 // subsd
	{129, 31, 0, 0xf2, 1, 0x5c, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x5c, 0x0, wide, 8, 0, evex | rounds}, // vsubsd
	{81, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // subps
	{129, 31, 0, 0x0, 1, 0x5c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x5c, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x5c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsubps
	{81, 31, 0, 0x66, 1, 0x5c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // subpd
	{129, 31, 0, 0x66, 1, 0x5c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x5c, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x5c, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x5c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsubpd
	{81, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, 0},                                                           // minss
	{129, 31, 0, 0xf3, 1, 0x5d, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x5d, 0x0, 0, 4, 0, evex | sae}, // vminss
	{81, 31, 0, 0xf2, 1, 0x5d, 0x0, 0, 8, 0, 0},                                                              // minsd
	{129, 31, 0, 0xf2, 1, 0x5d, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x5d, 0x0, wide, 8, 0, evex | sae}, // vminsd
	{81, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // minps
	{129, 31, 0, 0x0, 1, 0x5d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x5d, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x5d, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vminps
	{81, 31, 0, 0x66, 1, 0x5d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // minpd
	{129, 31, 0, 0x66, 1, 0x5d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x5d, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x5d, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x5d, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vminpd
	{81, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, 0},                                                              // divss
	{129, 31, 0, 0xf3, 1, 0x5e, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x5e, 0x0, 0, 4, 0, evex | rounds}, // vdivss
	{81, 31, 0, 0xf2, 1, 0x5e, 0x0, 0, 8, 0, 0},                                                                 // divsd
	{129, 31, 0, 0xf2, 1, 0x5e, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x5e, 0x0, wide, 8, 0, evex | rounds}, // vdivsd
	{81, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // divps
	{129, 31, 0, 0x0, 1, 0x5e, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x5e, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x5e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vdivps
	{81, 31, 0, 0x66, 1, 0x5e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                            // divpd
	{129, 31, 0, 0x66, 1, 0x5e, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x5e, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x5e, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x5e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vdivpd
	{81, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, 0},                                                           // maxss
	{129, 31, 0, 0xf3, 1, 0x5f, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x5f, 0x0, 0, 4, 0, evex | sae}, // vmaxss
	{81, 31, 0, 0xf2, 1, 0x5f, 0x0, 0, 8, 0, 0},                                                              // maxsd
	{129, 31, 0, 0xf2, 1, 0x5f, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x5f, 0x0, wide, 8, 0, evex | sae}, // vmaxsd
	{81, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // maxps
	{129, 31, 0, 0x0, 1, 0x5f, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x5f, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x5f, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vmaxps
	{81, 31, 0, 0x66, 1, 0x5f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                         // maxpd
	{129, 31, 0, 0x66, 1, 0x5f, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x5f, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x5f, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x5f, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vmaxpd
	{131, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, 0},                                                          // cmpss
	{132, 31, 0, 0xf3, 1, 0xc2, 0x0, vex, 4, 0, 0}, {215, 31, 0, 0xf3, 1, 0xc2, 0x0, 0, 4, 0, evex | sae}, // vcmpss
	{131, 31, 0, 0xf2, 1, 0xc2, 0x0, 0, 8, 0, 0},                                                             // cmpsd
	{132, 31, 0, 0xf2, 1, 0xc2, 0x0, vex, 8, 0, 0}, {215, 31, 0, 0xf2, 1, 0xc2, 0x0, wide, 8, 0, evex | sae}, // vcmpsd
	{131, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cmpps
	{132, 31, 0, 0x0, 1, 0xc2, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x0, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {215, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 16, 4, evex | broadcasts}, {216, 31, 0, 0x0, 1, 0xc2, 0x0, long, 32, 4, evex | broadcasts}, {217, 31, 0, 0x0, 1, 0xc2, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vcmpps
	{131, 31, 0, 0x66, 1, 0xc2, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // cmppd
	{132, 31, 0, 0x66, 1, 0xc2, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 1, 0xc2, 0x0, vex | long, 32, 0, 0}, {215, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 16, 8, evex | broadcasts}, {216, 31, 0, 0x66, 1, 0xc2, 0x0, wide | long, 32, 8, evex | broadcasts}, {217, 31, 0, 0x66, 1, 0xc2, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vcmppd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, 0},                                                                     // cmpeqss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail, 4, 0, evex | sae}, // vcmpeqss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail, 8, 0, 0},                                                                            // cmpeqsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | wide, 8, 0, evex | sae}, // vcmpeqsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpeqps
	{129, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeqps
	{81, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpeqpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeqpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, 0},                                                                     // cmpltss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail, 4, 0, evex | sae}, // vcmpltss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail, 8, 0, 0},                                                                            // cmpltsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | wide, 8, 0, evex | sae}, // vcmpltsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpltps
	{129, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpltps
	{81, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpltpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpltpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, 0},                                                                     // cmpless
	{129, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail, 4, 0, evex | sae}, // vcmpless
	{81, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail, 8, 0, 0},                                                                            // cmplesd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | wide, 8, 0, evex | sae}, // vcmplesd
	{81, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpleps
	{129, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpleps
	{81, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmplepd
	{129, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplepd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, 0},                                                                     // cmpunordss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail, 4, 0, evex | sae}, // vcmpunordss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail, 8, 0, 0},                                                                            // cmpunordsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | wide, 8, 0, evex | sae}, // vcmpunordsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpunordps
	{129, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunordps
	{81, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpunordpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunordpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, 0},                                                                     // cmpneqss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail, 4, 0, evex | sae}, // vcmpneqss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail, 8, 0, 0},                                                                            // cmpneqsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | wide, 8, 0, evex | sae}, // vcmpneqsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpneqps
	{129, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneqps
	{81, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpneqpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneqpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, 0},                                                                     // cmpnltss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail, 4, 0, evex | sae}, // vcmpnltss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail, 8, 0, 0},                                                                            // cmpnltsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | wide, 8, 0, evex | sae}, // vcmpnltsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnltps
	{129, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnltps
	{81, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnltpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnltpd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, 0},                                                                     // cmpnless
	{129, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail, 4, 0, evex | sae}, // vcmpnless
	{81, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail, 8, 0, 0},                                                                            // cmpnlesd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | wide, 8, 0, evex | sae}, // vcmpnlesd
	{81, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpnleps
	{129, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnleps
	{81, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpnlepd
	{129, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlepd
	{81, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, 0},                                                                     // cmpordss
	{129, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail, 4, 0, evex | sae}, // vcmpordss
	{81, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail, 8, 0, 0},                                                                            // cmpordsd
	{129, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | wide, 8, 0, evex | sae}, // vcmpordsd
	{81, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                            // cmpordps
	{129, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpordps
	{81, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                     // cmpordpd
	{129, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpordpd
	{81, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andps
	{129, 31, 0, 0x0, 1, 0x54, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x54, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandps
	{81, 31, 0, 0x66, 1, 0x54, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andpd
	{129, 31, 0, 0x66, 1, 0x54, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x54, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x54, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandpd
	{81, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // andnps
	{129, 31, 0, 0x0, 1, 0x55, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vandnps
	{81, 31, 0, 0x66, 1, 0x55, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // andnpd
	{129, 31, 0, 0x66, 1, 0x55, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x55, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vandnpd
	{81, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // orps
	{129, 31, 0, 0x0, 1, 0x56, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x56, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vorps
	{81, 31, 0, 0x66, 1, 0x56, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // orpd
	{129, 31, 0, 0x66, 1, 0x56, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x56, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x56, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vorpd
	{81, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // xorps
	{129, 31, 0, 0x0, 1, 0x57, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x57, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x57, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x57, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vxorps
	{81, 31, 0, 0x66, 1, 0x57, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // xorpd
	{129, 31, 0, 0x66, 1, 0x57, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x57, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x57, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x57, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x57, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vxorpd
	{81, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpcklps
	{129, 31, 0, 0x0, 1, 0x14, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpcklps
	{81, 31, 0, 0x66, 1, 0x14, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpcklpd
	{129, 31, 0, 0x66, 1, 0x14, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x14, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpcklpd
	{81, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                  // unpckhps
	{129, 31, 0, 0x0, 1, 0x15, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x0, 1, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x0, 1, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x0, 1, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vunpckhps
	{81, 31, 0, 0x66, 1, 0x15, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // unpckhpd
	{129, 31, 0, 0x66, 1, 0x15, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x15, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vunpckhpd
	{131, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                 // shufps
	{132, 31, 0, 0x0, 1, 0xc6, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x0, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {132, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x0, 1, 0xc6, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x0, 1, 0xc6, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufps
	{131, 31, 0, 0x66, 1, 0xc6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                  // shufpd
	{132, 31, 0, 0x66, 1, 0xc6, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 1, 0xc6, 0x0, vex | long, 32, 0, 0}, {132, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 1, 0xc6, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 1, 0xc6, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufpd
	{81, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, 0},                                                              // sqrtss
	{129, 31, 0, 0xf3, 1, 0x51, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x51, 0x0, 0, 4, 0, evex | rounds}, // vsqrtss
	{81, 31, 0, 0xf2, 1, 0x51, 0x0, 0, 8, 0, 0},                                                                 // sqrtsd
	{129, 31, 0, 0xf2, 1, 0x51, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x51, 0x0, wide, 8, 0, evex | rounds}, // vsqrtsd
	{81, 31, 0, 0xf3, 1, 0x52, 0x0, 0, 4, 0, 0},                                                           // rsqrtss
	{129, 31, 0, 0xf3, 1, 0x52, 0x0, vex, 4, 0, 0},                                                        // vrsqrtss
	{81, 31, 0, 0xf3, 1, 0x53, 0x0, 0, 4, 0, 0},                                                           // rcpss
	{129, 31, 0, 0xf3, 1, 0x53, 0x0, vex, 4, 0, 0},                                                        // vrcpss
	{81, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, 0},                                                           // cvtss2sd
	{129, 31, 0, 0xf3, 1, 0x5a, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0xf3, 1, 0x5a, 0x0, 0, 4, 0, evex | sae}, // vcvtss2sd
	{81, 31, 0, 0xf2, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                 // cvtsd2ss
	{129, 31, 0, 0xf2, 1, 0x5a, 0x0, vex, 8, 0, 0}, {129, 31, 0, 0xf2, 1, 0x5a, 0x0, wide, 8, 0, evex | rounds}, // vcvtsd2ss
	{131, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, 0},                                                                // roundss
	{132, 31, 0, 0x66, 3, 0xa, 0x0, vex, 4, 0, 0},                                                              // vroundss
	{131, 31, 0, 0x66, 3, 0xb, 0x0, 0, 8, 0, 0},                                                                // roundsd
	{132, 31, 0, 0x66, 3, 0xb, 0x0, vex, 8, 0, 0},                                                              // vroundsd
	{131, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, 0},                                                               // insertps
	{132, 31, 0, 0x66, 3, 0x21, 0x0, vex, 4, 0, 0}, {132, 31, 0, 0x66, 3, 0x21, 0x0, 0, 4, 0, evex | unmasked}, // vinsertps
	{131, 31, 0, 0x66, 3, 0x41, 0x0, 0, 16, 0, 0},                                                                // dppd
	{132, 31, 0, 0x66, 3, 0x41, 0x0, vex, 16, 0, 0},                                                              // vdppd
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
	{131, 31, 0, 0x66, 3, 0xdf, 0x0, 0, 16, 0, 0},                                                   // aeskeygenassist
	{131, 31, 0, 0x66, 3, 0xdf, 0x0, vex, 16, 0, 0},                                                 // vaeskeygenassist
	{131, 31, 4, 0x66, 3, 0x60, 0x0, 0, 16, 0, 0}, {131, 8, 8, 0x66, 3, 0x60, 0x0, sized, 16, 0, 0}, // pcmpestrm
	{131, 31, 4, 0x66, 3, 0x60, 0x0, vex, 16, 0, 0}, {131, 8, 8, 0x66, 3, 0x60, 0x0, vex | sized, 16, 0, 0}, // vpcmpestrm
	{131, 31, 4, 0x66, 3, 0x61, 0x0, 0, 16, 0, 0}, {131, 8, 8, 0x66, 3, 0x61, 0x0, sized, 16, 0, 0}, // pcmpestri
	{131, 31, 4, 0x66, 3, 0x61, 0x0, vex, 16, 0, 0}, {131, 8, 8, 0x66, 3, 0x61, 0x0, vex | sized, 16, 0, 0}, // vpcmpestri
	{131, 31, 0, 0x66, 3, 0x62, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistrm
	{131, 31, 0, 0x66, 3, 0x62, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistrm
	{131, 31, 0, 0x66, 3, 0x63, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pcmpistri
	{131, 31, 0, 0x66, 3, 0x63, 0x0, vex, 16, 0, 0},                                                                                                                                                                                                                                                                   // vpcmpistri
	{81, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // sqrtps
	{81, 31, 0, 0x0, 1, 0x51, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x0, 1, 0x51, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vsqrtps
	{81, 31, 0, 0x66, 1, 0x51, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                        // sqrtpd
	{81, 31, 0, 0x66, 1, 0x51, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x51, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x51, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x51, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x51, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vsqrtpd
	{81, 31, 0, 0x0, 1, 0x52, 0x0, 0, 16, 0, 0},                                                         // rsqrtps
	{81, 31, 0, 0x0, 1, 0x52, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x52, 0x0, vex | long, 32, 0, 0}, // vrsqrtps
	{81, 31, 0, 0x0, 1, 0x53, 0x0, 0, 16, 0, 0},                                                         // rcpps
	{81, 31, 0, 0x0, 1, 0x53, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x53, 0x0, vex | long, 32, 0, 0}, // vrcpps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                       // cvtdq2ps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x0, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x0, 1, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ps
	{81, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                           // cvtps2dq
	{81, 31, 0, 0x66, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x5b, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2dq
	{81, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                        // cvttps2dq
	{81, 31, 0, 0xf3, 1, 0x5b, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x5b, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0x5b, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0xf3, 1, 0x5b, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2dq
	{81, 31, 0, 0xf2, 1, 0x12, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                       // movddup
	{81, 31, 0, 0xf2, 1, 0x12, 0x0, vex, 8, 0, 0}, {83, 31, 0, 0xf2, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 8, 0, evex}, {83, 31, 0, 0xf2, 1, 0x12, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0xf2, 1, 0x12, 0x0, wide, 64, 0, evex | long512}, // vmovddup
	{81, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movsldup
	{81, 31, 0, 0xf3, 1, 0x12, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x12, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x12, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x12, 0x0, 0, 64, 0, evex | long512}, // vmovsldup
	{81, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                           // movshdup
	{81, 31, 0, 0xf3, 1, 0x16, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0xf3, 1, 0x16, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x16, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x16, 0x0, 0, 64, 0, evex | long512}, // vmovshdup
	{131, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 0, 0},                                                          // roundps
	{131, 31, 0, 0x66, 3, 0x8, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0x66, 3, 0x8, 0x0, vex | long, 32, 0, 0}, // vroundps
	{131, 31, 0, 0x66, 3, 0x9, 0x0, 0, 16, 0, 0},                                                          // roundpd
	{131, 31, 0, 0x66, 3, 0x9, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0x66, 3, 0x9, 0x0, vex | long, 32, 0, 0}, // vroundpd
	{81, 31, 0, 0x66, 2, 0x17, 0x0, 0, 16, 0, 0},                                                          // ptest
	{81, 31, 0, 0x66, 2, 0x17, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x17, 0x0, vex | long, 32, 0, 0}, // vptest
	{131, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                     // pshufd
	{131, 31, 0, 0x66, 1, 0x70, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0x66, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 1, 0x70, 0x0, 0, 16, 4, evex | broadcasts}, {134, 31, 0, 0x66, 1, 0x70, 0x0, long, 32, 4, evex | broadcasts}, {207, 31, 0, 0x66, 1, 0x70, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshufd
	{131, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshufhw
	{131, 31, 0, 0xf3, 1, 0x70, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0xf3, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 16, 0, evex}, {134, 31, 0, 0xf3, 1, 0x70, 0x0, long, 32, 0, evex}, {207, 31, 0, 0xf3, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshufhw
	{131, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                              // pshuflw
	{131, 31, 0, 0xf2, 1, 0x70, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0xf2, 1, 0x70, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 16, 0, evex}, {134, 31, 0, 0xf2, 1, 0x70, 0x0, long, 32, 0, evex}, {207, 31, 0, 0xf2, 1, 0x70, 0x0, 0, 64, 0, evex | long512}, // vpshuflw
	{81, 31, 0, 0x66, 2, 0x1c, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1c, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x1c, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x66, 2, 0x1c, 0x0, 0, 64, 0, evex | long512}, // vpabsb
	{81, 31, 0, 0x66, 2, 0x1d, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1d, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x1d, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x66, 2, 0x1d, 0x0, 0, 64, 0, evex | long512}, // vpabsw
	{81, 31, 0, 0x66, 2, 0x1e, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0x1e, 0x0, vex | long, 32, 0, 0}, {81, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpabsd
	{81, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                     // cvtps2pd
	{81, 31, 0, 0x0, 1, 0x5a, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x0, 1, 0x5a, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0x0, 1, 0x5a, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0x0, 1, 0x5a, 0x0, 0, 32, 4, evex | broadcasts | sae | long512}, // vcvtps2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                                                                   // cvtdq2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0xf3, 1, 0xe6, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0xf3, 1, 0xe6, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0xf3, 1, 0xe6, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtdq2pd
	{81, 31, 0, 0x66, 1, 0x5a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2ps
	{81, 31, 0, 0x66, 1, 0x5a, 0x0, vex, 16, 0, stated}, {136, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x66, 1, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0x66, 1, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtpd2ps
	{81, 31, 0, 0xf2, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                      // cvtpd2dq
	{81, 31, 0, 0xf2, 1, 0xe6, 0x0, vex, 16, 0, stated}, {136, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0xf2, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0xf2, 1, 0xe6, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2dq
	{81, 31, 0, 0x66, 1, 0xe6, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                   // cvttpd2dq
	{81, 31, 0, 0x66, 1, 0xe6, 0x0, vex, 16, 0, stated}, {136, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long, 32, 0, stated}, {81, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x66, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0x66, 1, 0xe6, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2dq
	{81, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxbw
	{81, 31, 0, 0x66, 2, 0x20, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x20, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x20, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x20, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovsxbw
	{81, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxbw
	{81, 31, 0, 0x66, 2, 0x30, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x30, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x30, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x30, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovzxbw
	{81, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxbd
	{81, 31, 0, 0x66, 2, 0x21, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x21, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x21, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x21, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsxbd
	{81, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxbd
	{81, 31, 0, 0x66, 2, 0x31, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x31, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x31, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x31, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovzxbd
	{81, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovsxbq
	{81, 31, 0, 0x66, 2, 0x22, 0x0, vex, 2, 0, 0}, {135, 31, 0, 0x66, 2, 0x22, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x22, 0x0, 0, 2, 0, evex}, {135, 31, 0, 0x66, 2, 0x22, 0x0, long, 4, 0, evex}, {183, 31, 0, 0x66, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsxbq
	{81, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, 0},                                                                                                                                                                                                                         // pmovzxbq
	{81, 31, 0, 0x66, 2, 0x32, 0x0, vex, 2, 0, 0}, {135, 31, 0, 0x66, 2, 0x32, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x32, 0x0, 0, 2, 0, evex}, {135, 31, 0, 0x66, 2, 0x32, 0x0, long, 4, 0, evex}, {183, 31, 0, 0x66, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovzxbq
	{81, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxwd
	{81, 31, 0, 0x66, 2, 0x23, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x23, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x23, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x23, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsxwd
	{81, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxwd
	{81, 31, 0, 0x66, 2, 0x33, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x33, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x33, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x33, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovzxwd
	{81, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovsxwq
	{81, 31, 0, 0x66, 2, 0x24, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x24, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x24, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x24, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsxwq
	{81, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, 0},                                                                                                                                                                                                                          // pmovzxwq
	{81, 31, 0, 0x66, 2, 0x34, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x34, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x34, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x34, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovzxwq
	{81, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovsxdq
	{81, 31, 0, 0x66, 2, 0x25, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x25, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x25, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x25, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsxdq
	{81, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, 0},                                                                                                                                                                                                                            // pmovzxdq
	{81, 31, 0, 0x66, 2, 0x35, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x35, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x35, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x35, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovzxdq
	{81, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xfc, 0x0, 0, 8, 0, 0}, // paddb
	{129, 31, 0, 0x66, 1, 0xfc, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xfc, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xfc, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xfc, 0x0, 0, 64, 0, evex | long512}, // vpaddb
	{81, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xfd, 0x0, 0, 8, 0, 0}, // paddw
	{129, 31, 0, 0x66, 1, 0xfd, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xfd, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xfd, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xfd, 0x0, 0, 64, 0, evex | long512}, // vpaddw
	{81, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xfe, 0x0, 0, 8, 0, 0}, // paddd
	{129, 31, 0, 0x66, 1, 0xfe, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xfe, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xfe, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xfe, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpaddd
	{81, 31, 0, 0x66, 1, 0xd4, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xd4, 0x0, 0, 8, 0, 0}, // paddq
	{129, 31, 0, 0x66, 1, 0xd4, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xd4, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xd4, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xd4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpaddq
	{81, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xec, 0x0, 0, 8, 0, 0}, // paddsb
	{129, 31, 0, 0x66, 1, 0xec, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xec, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xec, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xec, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xec, 0x0, 0, 64, 0, evex | long512}, // vpaddsb
	{81, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xed, 0x0, 0, 8, 0, 0}, // paddsw
	{129, 31, 0, 0x66, 1, 0xed, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xed, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xed, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xed, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xed, 0x0, 0, 64, 0, evex | long512}, // vpaddsw
	{81, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xdc, 0x0, 0, 8, 0, 0}, // paddusb
	{129, 31, 0, 0x66, 1, 0xdc, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xdc, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xdc, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xdc, 0x0, 0, 64, 0, evex | long512}, // vpaddusb
	{81, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xdd, 0x0, 0, 8, 0, 0}, // paddusw
	{129, 31, 0, 0x66, 1, 0xdd, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xdd, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xdd, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xdd, 0x0, 0, 64, 0, evex | long512}, // vpaddusw
	{81, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xf8, 0x0, 0, 8, 0, 0}, // psubb
	{129, 31, 0, 0x66, 1, 0xf8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xf8, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xf8, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xf8, 0x0, 0, 64, 0, evex | long512}, // vpsubb
	{81, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xf9, 0x0, 0, 8, 0, 0}, // psubw
	{129, 31, 0, 0x66, 1, 0xf9, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xf9, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xf9, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xf9, 0x0, 0, 64, 0, evex | long512}, // vpsubw
	{81, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xfa, 0x0, 0, 8, 0, 0}, // psubd
	{129, 31, 0, 0x66, 1, 0xfa, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xfa, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xfa, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xfa, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsubd
	{81, 31, 0, 0x66, 1, 0xfb, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xfb, 0x0, 0, 8, 0, 0}, // psubq
	{129, 31, 0, 0x66, 1, 0xfb, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xfb, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xfb, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xfb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsubq
	{81, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe8, 0x0, 0, 8, 0, 0}, // psubsb
	{129, 31, 0, 0x66, 1, 0xe8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe8, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe8, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe8, 0x0, 0, 64, 0, evex | long512}, // vpsubsb
	{81, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe9, 0x0, 0, 8, 0, 0}, // psubsw
	{129, 31, 0, 0x66, 1, 0xe9, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe9, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe9, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe9, 0x0, 0, 64, 0, evex | long512}, // vpsubsw
	{81, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xd8, 0x0, 0, 8, 0, 0}, // psubusb
	{129, 31, 0, 0x66, 1, 0xd8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xd8, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xd8, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xd8, 0x0, 0, 64, 0, evex | long512}, // vpsubusb
	{81, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xd9, 0x0, 0, 8, 0, 0}, // psubusw
	{129, 31, 0, 0x66, 1, 0xd9, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xd9, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xd9, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xd9, 0x0, 0, 64, 0, evex | long512}, // vpsubusw
	{81, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xd5, 0x0, 0, 8, 0, 0}, // pmullw
	{129, 31, 0, 0x66, 1, 0xd5, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xd5, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xd5, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xd5, 0x0, 0, 64, 0, evex | long512}, // vpmullw
	{81, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe5, 0x0, 0, 8, 0, 0}, // pmulhw
	{129, 31, 0, 0x66, 1, 0xe5, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe5, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe5, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe5, 0x0, 0, 64, 0, evex | long512}, // vpmulhw
	{81, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe4, 0x0, 0, 8, 0, 0}, // pmulhuw
	{129, 31, 0, 0x66, 1, 0xe4, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe4, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe4, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe4, 0x0, 0, 64, 0, evex | long512}, // vpmulhuw
	{81, 31, 0, 0x66, 1, 0xf4, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xf4, 0x0, 0, 8, 0, 0}, // pmuludq
	{129, 31, 0, 0x66, 1, 0xf4, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xf4, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xf4, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xf4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuludq
	{81, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xf5, 0x0, 0, 8, 0, 0}, // pmaddwd
	{129, 31, 0, 0x66, 1, 0xf5, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xf5, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xf5, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xf5, 0x0, 0, 64, 0, evex | long512}, // vpmaddwd
	{81, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xf6, 0x0, 0, 8, 0, 0}, // psadbw
	{129, 31, 0, 0x66, 1, 0xf6, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xf6, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 1, 0xf6, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 1, 0xf6, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpsadbw
	{81, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe0, 0x0, 0, 8, 0, 0}, // pavgb
	{129, 31, 0, 0x66, 1, 0xe0, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe0, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe0, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe0, 0x0, 0, 64, 0, evex | long512}, // vpavgb
	{81, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xe3, 0x0, 0, 8, 0, 0}, // pavgw
	{129, 31, 0, 0x66, 1, 0xe3, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xe3, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xe3, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xe3, 0x0, 0, 64, 0, evex | long512}, // vpavgw
	{81, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xdb, 0x0, 0, 8, 0, 0}, // pand
	{129, 31, 0, 0x66, 1, 0xdb, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xdb, 0x0, vex | long, 32, 0, 0}, // vpand
	{81, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xdf, 0x0, 0, 8, 0, 0}, // pandn
	{129, 31, 0, 0x66, 1, 0xdf, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xdf, 0x0, vex | long, 32, 0, 0}, // vpandn
	{81, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xeb, 0x0, 0, 8, 0, 0}, // por
	{129, 31, 0, 0x66, 1, 0xeb, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xeb, 0x0, vex | long, 32, 0, 0}, // vpor
	{81, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xef, 0x0, 0, 8, 0, 0}, // pxor
	{129, 31, 0, 0x66, 1, 0xef, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xef, 0x0, vex | long, 32, 0, 0}, // vpxor
	{81, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xda, 0x0, 0, 8, 0, 0}, // pminub
	{129, 31, 0, 0x66, 1, 0xda, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xda, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xda, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xda, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xda, 0x0, 0, 64, 0, evex | long512}, // vpminub
	{81, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xde, 0x0, 0, 8, 0, 0}, // pmaxub
	{129, 31, 0, 0x66, 1, 0xde, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xde, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xde, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xde, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xde, 0x0, 0, 64, 0, evex | long512}, // vpmaxub
	{81, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xea, 0x0, 0, 8, 0, 0}, // pminsw
	{129, 31, 0, 0x66, 1, 0xea, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xea, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xea, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xea, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xea, 0x0, 0, 64, 0, evex | long512}, // vpminsw
	{81, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0xee, 0x0, 0, 8, 0, 0}, // pmaxsw
	{129, 31, 0, 0x66, 1, 0xee, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xee, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0xee, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0xee, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0xee, 0x0, 0, 64, 0, evex | long512}, // vpmaxsw
	{81, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x74, 0x0, 0, 8, 0, 0}, // pcmpeqb
	{129, 31, 0, 0x66, 1, 0x74, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x74, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x74, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0x74, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 1, 0x74, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqb
	{81, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x75, 0x0, 0, 8, 0, 0}, // pcmpeqw
	{129, 31, 0, 0x66, 1, 0x75, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x75, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x75, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0x75, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 1, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpcmpeqw
	{81, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x76, 0x0, 0, 8, 0, 0}, // pcmpeqd
	{129, 31, 0, 0x66, 1, 0x76, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x76, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpeqd
	{81, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x64, 0x0, 0, 8, 0, 0}, // pcmpgtb
	{129, 31, 0, 0x66, 1, 0x64, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x64, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x64, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0x64, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 1, 0x64, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtb
	{81, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x65, 0x0, 0, 8, 0, 0}, // pcmpgtw
	{129, 31, 0, 0x66, 1, 0x65, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x65, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x65, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 1, 0x65, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 1, 0x65, 0x0, 0, 64, 0, evex | long512}, // vpcmpgtw
	{81, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x66, 0x0, 0, 8, 0, 0}, // pcmpgtd
	{129, 31, 0, 0x66, 1, 0x66, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x66, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0x66, 0x0, 0, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0x66, 0x0, long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0x66, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpgtd
	{81, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x60, 0x0, 0, 4, 0, 0}, // punpcklbw
	{129, 31, 0, 0x66, 1, 0x60, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x60, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x60, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x60, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x60, 0x0, 0, 64, 0, evex | long512}, // vpunpcklbw
	{81, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x61, 0x0, 0, 4, 0, 0}, // punpcklwd
	{129, 31, 0, 0x66, 1, 0x61, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x61, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x61, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x61, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x61, 0x0, 0, 64, 0, evex | long512}, // vpunpcklwd
	{81, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x62, 0x0, 0, 4, 0, 0}, // punpckldq
	{129, 31, 0, 0x66, 1, 0x62, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x62, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x62, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x62, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x62, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckldq
	{81, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x68, 0x0, 0, 8, 0, 0}, // punpckhbw
	{129, 31, 0, 0x66, 1, 0x68, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x68, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x68, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x68, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x68, 0x0, 0, 64, 0, evex | long512}, // vpunpckhbw
	{81, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x69, 0x0, 0, 8, 0, 0}, // punpckhwd
	{129, 31, 0, 0x66, 1, 0x69, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x69, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x69, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x69, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x69, 0x0, 0, 64, 0, evex | long512}, // vpunpckhwd
	{81, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x6a, 0x0, 0, 8, 0, 0}, // punpckhdq
	{129, 31, 0, 0x66, 1, 0x6a, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x6a, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x6a, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x6a, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpunpckhdq
	{81, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x63, 0x0, 0, 8, 0, 0}, // packsswb
	{129, 31, 0, 0x66, 1, 0x63, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x63, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x63, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x63, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x63, 0x0, 0, 64, 0, evex | long512}, // vpacksswb
	{81, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x67, 0x0, 0, 8, 0, 0}, // packuswb
	{129, 31, 0, 0x66, 1, 0x67, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x67, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x67, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 1, 0x67, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 1, 0x67, 0x0, 0, 64, 0, evex | long512}, // vpackuswb
	{81, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 1, 0x6b, 0x0, 0, 8, 0, 0}, // packssdw
	{129, 31, 0, 0x66, 1, 0x6b, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x6b, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x6b, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x6b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackssdw
	{81, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x0, 0x0, 0, 8, 0, 0}, // pshufb
	{129, 31, 0, 0x66, 2, 0x0, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x0, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x0, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x0, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x0, 0x0, 0, 64, 0, evex | long512}, // vpshufb
	{131, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, 0}, {104, 31, 0, 0x0, 3, 0xf, 0x0, 0, 8, 0, 0}, // palignr
	{132, 31, 0, 0x66, 3, 0xf, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xf, 0x0, vex | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0xf, 0x0, 0, 16, 0, evex}, {133, 31, 0, 0x66, 3, 0xf, 0x0, long, 32, 0, evex}, {206, 31, 0, 0x66, 3, 0xf, 0x0, 0, 64, 0, evex | long512}, // vpalignr
	{81, 31, 0, 0x66, 2, 0x1, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x1, 0x0, 0, 8, 0, 0}, // phaddw
	{129, 31, 0, 0x66, 2, 0x1, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x1, 0x0, vex | long, 32, 0, 0}, // vphaddw
	{81, 31, 0, 0x66, 2, 0x2, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x2, 0x0, 0, 8, 0, 0}, // phaddd
	{129, 31, 0, 0x66, 2, 0x2, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x2, 0x0, vex | long, 32, 0, 0}, // vphaddd
	{81, 31, 0, 0x66, 2, 0x3, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x3, 0x0, 0, 8, 0, 0}, // phaddsw
	{129, 31, 0, 0x66, 2, 0x3, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3, 0x0, vex | long, 32, 0, 0}, // vphaddsw
	{81, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x4, 0x0, 0, 8, 0, 0}, // pmaddubsw
	{129, 31, 0, 0x66, 2, 0x4, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x4, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x4, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x4, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x4, 0x0, 0, 64, 0, evex | long512}, // vpmaddubsw
	{81, 31, 0, 0x66, 2, 0x5, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x5, 0x0, 0, 8, 0, 0}, // phsubw
	{129, 31, 0, 0x66, 2, 0x5, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x5, 0x0, vex | long, 32, 0, 0}, // vphsubw
	{81, 31, 0, 0x66, 2, 0x6, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x6, 0x0, 0, 8, 0, 0}, // phsubd
	{129, 31, 0, 0x66, 2, 0x6, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x6, 0x0, vex | long, 32, 0, 0}, // vphsubd
	{81, 31, 0, 0x66, 2, 0x7, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x7, 0x0, 0, 8, 0, 0}, // phsubsw
	{129, 31, 0, 0x66, 2, 0x7, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x7, 0x0, vex | long, 32, 0, 0}, // vphsubsw
	{81, 31, 0, 0x66, 2, 0x8, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x8, 0x0, 0, 8, 0, 0}, // psignb
	{129, 31, 0, 0x66, 2, 0x8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x8, 0x0, vex | long, 32, 0, 0}, // vpsignb
	{81, 31, 0, 0x66, 2, 0x9, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0x9, 0x0, 0, 8, 0, 0}, // psignw
	{129, 31, 0, 0x66, 2, 0x9, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9, 0x0, vex | long, 32, 0, 0}, // vpsignw
	{81, 31, 0, 0x66, 2, 0xa, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0xa, 0x0, 0, 8, 0, 0}, // psignd
	{129, 31, 0, 0x66, 2, 0xa, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa, 0x0, vex | long, 32, 0, 0}, // vpsignd
	{81, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, 0}, {99, 31, 0, 0x0, 2, 0xb, 0x0, 0, 8, 0, 0}, // pmulhrsw
	{129, 31, 0, 0x66, 2, 0xb, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0xb, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0xb, 0x0, 0, 64, 0, evex | long512}, // vpmulhrsw
	{81, 31, 0, 0x66, 1, 0x6c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpcklqdq
	{129, 31, 0, 0x66, 1, 0x6c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x6c, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x6c, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x6c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpcklqdq
	{81, 31, 0, 0x66, 1, 0x6d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // punpckhqdq
	{129, 31, 0, 0x66, 1, 0x6d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x6d, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0x6d, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0x6d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpunpckhqdq
	{81, 31, 0, 0x66, 2, 0x28, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pmuldq
	{129, 31, 0, 0x66, 2, 0x28, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x28, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x28, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x28, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x28, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmuldq
	{81, 31, 0, 0x66, 2, 0x29, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpeqq
	{129, 31, 0, 0x66, 2, 0x29, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x29, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 2, 0x29, 0x0, wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x29, 0x0, wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 2, 0x29, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpeqq
	{81, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // packusdw
	{129, 31, 0, 0x66, 2, 0x2b, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x2b, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x2b, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x2b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpackusdw
	{81, 31, 0, 0x66, 2, 0x37, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                   // pcmpgtq
	{129, 31, 0, 0x66, 2, 0x37, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x37, 0x0, vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 2, 0x37, 0x0, wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x37, 0x0, wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 2, 0x37, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpgtq
	{81, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmulld
	{129, 31, 0, 0x66, 2, 0x40, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x40, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x40, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x40, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x40, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmulld
	{81, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminsb
	{129, 31, 0, 0x66, 2, 0x38, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x38, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x38, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x38, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x38, 0x0, 0, 64, 0, evex | long512}, // vpminsb
	{81, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminsd
	{129, 31, 0, 0x66, 2, 0x39, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x39, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x39, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x39, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x39, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminsd
	{81, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pminuw
	{129, 31, 0, 0x66, 2, 0x3a, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3a, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x3a, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x3a, 0x0, 0, 64, 0, evex | long512}, // vpminuw
	{81, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pminud
	{129, 31, 0, 0x66, 2, 0x3b, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3b, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3b, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3b, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpminud
	{81, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxsb
	{129, 31, 0, 0x66, 2, 0x3c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3c, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x3c, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x3c, 0x0, 0, 64, 0, evex | long512}, // vpmaxsb
	{81, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxsd
	{129, 31, 0, 0x66, 2, 0x3d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3d, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3d, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3d, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxsd
	{81, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // pmaxuw
	{129, 31, 0, 0x66, 2, 0x3e, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3e, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x3e, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpmaxuw
	{81, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                      // pmaxud
	{129, 31, 0, 0x66, 2, 0x3f, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x3f, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3f, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpmaxud
	{81, 31, 0, 0xf2, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubps
	{129, 31, 0, 0xf2, 1, 0xd0, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf2, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubps
	{81, 31, 0, 0x66, 1, 0xd0, 0x0, 0, 16, 0, 0},                                                            // addsubpd
	{129, 31, 0, 0x66, 1, 0xd0, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xd0, 0x0, vex | long, 32, 0, 0}, // vaddsubpd
	{81, 31, 0, 0xf2, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddps
	{129, 31, 0, 0xf2, 1, 0x7c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf2, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddps
	{81, 31, 0, 0x66, 1, 0x7c, 0x0, 0, 16, 0, 0},                                                            // haddpd
	{129, 31, 0, 0x66, 1, 0x7c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x7c, 0x0, vex | long, 32, 0, 0}, // vhaddpd
	{81, 31, 0, 0xf2, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubps
	{129, 31, 0, 0xf2, 1, 0x7d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf2, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubps
	{81, 31, 0, 0x66, 1, 0x7d, 0x0, 0, 16, 0, 0},                                                            // hsubpd
	{129, 31, 0, 0x66, 1, 0x7d, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0x7d, 0x0, vex | long, 32, 0, 0}, // vhsubpd
	{131, 31, 0, 0x66, 3, 0xc, 0x0, 0, 16, 0, 0},                                                          // blendps
	{132, 31, 0, 0x66, 3, 0xc, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xc, 0x0, vex | long, 32, 0, 0}, // vblendps
	{131, 31, 0, 0x66, 3, 0xd, 0x0, 0, 16, 0, 0},                                                          // blendpd
	{132, 31, 0, 0x66, 3, 0xd, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xd, 0x0, vex | long, 32, 0, 0}, // vblendpd
	{131, 31, 0, 0x66, 3, 0xe, 0x0, 0, 16, 0, 0},                                                          // pblendw
	{132, 31, 0, 0x66, 3, 0xe, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xe, 0x0, vex | long, 32, 0, 0}, // vpblendw
	{131, 31, 0, 0x66, 3, 0x40, 0x0, 0, 16, 0, 0},                                                           // dpps
	{132, 31, 0, 0x66, 3, 0x40, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x40, 0x0, vex | long, 32, 0, 0}, // vdpps
	{131, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, 0},                                                           // mpsadbw
	{132, 31, 0, 0x66, 3, 0x42, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x42, 0x0, vex | long, 32, 0, 0}, // vmpsadbw
	{81, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenc
	{129, 31, 0, 0x66, 2, 0xdc, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xdc, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 2, 0xdc, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 2, 0xdc, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenc
	{81, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesenclast
	{129, 31, 0, 0x66, 2, 0xdd, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xdd, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 2, 0xdd, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 2, 0xdd, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesenclast
	{81, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdec
	{129, 31, 0, 0x66, 2, 0xde, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xde, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xde, 0x0, 0, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 2, 0xde, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 2, 0xde, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdec
	{81, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                // aesdeclast
	{129, 31, 0, 0x66, 2, 0xdf, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xdf, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 2, 0xdf, 0x0, long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 2, 0xdf, 0x0, 0, 64, 0, evex | unmasked | long512}, // vaesdeclast
	{81, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                               // gf2p8mulb
	{129, 31, 0, 0x66, 2, 0xcf, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xcf, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0xcf, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0xcf, 0x0, 0, 64, 0, evex | long512}, // vgf2p8mulb
	{131, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                               // pclmulqdq
	{132, 31, 0, 0x66, 3, 0x44, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x44, 0x0, vex | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0x44, 0x0, 0, 16, 0, evex | unmasked}, {133, 31, 0, 0x66, 3, 0x44, 0x0, long, 32, 0, evex | unmasked}, {206, 31, 0, 0x66, 3, 0x44, 0x0, 0, 64, 0, evex | unmasked | long512}, // vpclmulqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmullqlqdq
	{129, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 3, 0x44, 0x0, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqlqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                    // pclmulhqlqdq
	{129, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 3, 0x44, 0x1, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqlqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmullqhqdq
	{129, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 3, 0x44, 0x10, hasTail, 64, 0, evex | unmasked | long512}, // vpclmullqhqdq
	{81, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, 0},                                                                                                                                                                                                                                                                                                        // pclmulhqhqdq
	{129, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 16, 0, evex | unmasked}, {130, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | long, 32, 0, evex | unmasked}, {205, 31, 0, 0x66, 3, 0x44, 0x11, hasTail, 64, 0, evex | unmasked | long512}, // vpclmulhqhqdq
	{137, 31, 0, 0x66, 1, 0x71, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x71, 0x2, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xd1, 0x0, 0, 8, 0, 0}, // psrlw
	{138, 31, 0, 0x66, 1, 0x71, 0x2, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x71, 0x2, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xd1, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xd1, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xd1, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xd1, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x71, 0x2, 0, 16, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x2, long, 32, 0, evex}, {214, 31, 0, 0x66, 1, 0x71, 0x2, 0, 64, 0, evex | long512}, // vpsrlw
	{137, 31, 0, 0x66, 1, 0x72, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x72, 0x2, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xd2, 0x0, 0, 8, 0, 0}, // psrld
	{138, 31, 0, 0x66, 1, 0x72, 0x2, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x72, 0x2, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xd2, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xd2, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xd2, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xd2, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x72, 0x2, 0, 16, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x2, long, 32, 4, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x2, 0, 64, 4, evex | broadcasts | long512}, // vpsrld
	{137, 31, 0, 0x66, 1, 0x73, 0x2, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xd3, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x73, 0x2, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xd3, 0x0, 0, 8, 0, 0}, // psrlq
	{138, 31, 0, 0x66, 1, 0x73, 0x2, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x73, 0x2, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xd3, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xd3, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xd3, 0x0, wide | long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xd3, 0x0, wide, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x73, 0x2, wide, 16, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x73, 0x2, wide | long, 32, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x73, 0x2, wide, 64, 8, evex | broadcasts | long512}, // vpsrlq
	{137, 31, 0, 0x66, 1, 0x71, 0x4, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x71, 0x4, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xe1, 0x0, 0, 8, 0, 0}, // psraw
	{138, 31, 0, 0x66, 1, 0x71, 0x4, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x71, 0x4, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xe1, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xe1, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xe1, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xe1, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x71, 0x4, 0, 16, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x4, long, 32, 0, evex}, {214, 31, 0, 0x66, 1, 0x71, 0x4, 0, 64, 0, evex | long512}, // vpsraw
	{137, 31, 0, 0x66, 1, 0x72, 0x4, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x72, 0x4, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xe2, 0x0, 0, 8, 0, 0}, // psrad
	{138, 31, 0, 0x66, 1, 0x72, 0x4, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x72, 0x4, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xe2, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xe2, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xe2, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xe2, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x72, 0x4, 0, 16, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x4, long, 32, 4, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x4, 0, 64, 4, evex | broadcasts | long512}, // vpsrad
	{137, 31, 0, 0x66, 1, 0x71, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x71, 0x6, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xf1, 0x0, 0, 8, 0, 0}, // psllw
	{138, 31, 0, 0x66, 1, 0x71, 0x6, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x71, 0x6, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xf1, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xf1, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xf1, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xf1, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x71, 0x6, 0, 16, 0, evex}, {213, 31, 0, 0x66, 1, 0x71, 0x6, long, 32, 0, evex}, {214, 31, 0, 0x66, 1, 0x71, 0x6, 0, 64, 0, evex | long512}, // vpsllw
	{137, 31, 0, 0x66, 1, 0x72, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x72, 0x6, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xf2, 0x0, 0, 8, 0, 0}, // pslld
	{138, 31, 0, 0x66, 1, 0x72, 0x6, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x72, 0x6, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xf2, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xf2, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xf2, 0x0, long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xf2, 0x0, 0, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x72, 0x6, 0, 16, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x6, long, 32, 4, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x6, 0, 64, 4, evex | broadcasts | long512}, // vpslld
	{137, 31, 0, 0x66, 1, 0x73, 0x6, 0, 0, 0, 0}, {81, 31, 0, 0x66, 1, 0xf3, 0x0, 0, 16, 0, 0}, {141, 31, 0, 0x0, 1, 0x73, 0x6, 0, 0, 0, 0}, {99, 31, 0, 0x0, 1, 0xf3, 0x0, 0, 8, 0, 0}, // psllq
	{138, 31, 0, 0x66, 1, 0x73, 0x6, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x73, 0x6, vex | long, 0, 0, 0}, {129, 31, 0, 0x66, 1, 0xf3, 0x0, vex, 16, 0, 0}, {140, 31, 0, 0x66, 1, 0xf3, 0x0, vex | long, 16, 0, 0}, {129, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xf3, 0x0, wide | long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xf3, 0x0, wide, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x73, 0x6, wide, 16, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x73, 0x6, wide | long, 32, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x73, 0x6, wide, 64, 8, evex | broadcasts | long512}, // vpsllq
	{137, 31, 0, 0x66, 1, 0x73, 0x3, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // psrldq
	{138, 31, 0, 0x66, 1, 0x73, 0x3, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x73, 0x3, vex | long, 0, 0, 0}, {212, 31, 0, 0x66, 1, 0x73, 0x3, 0, 16, 0, evex | unmasked}, {213, 31, 0, 0x66, 1, 0x73, 0x3, long, 32, 0, evex | unmasked}, {214, 31, 0, 0x66, 1, 0x73, 0x3, 0, 64, 0, evex | unmasked | long512}, // vpsrldq
	{137, 31, 0, 0x66, 1, 0x73, 0x7, 0, 0, 0, 0},                                                                                                                                                                                                                                                              // pslldq
	{138, 31, 0, 0x66, 1, 0x73, 0x7, vex, 0, 0, 0}, {139, 31, 0, 0x66, 1, 0x73, 0x7, vex | long, 0, 0, 0}, {212, 31, 0, 0x66, 1, 0x73, 0x7, 0, 16, 0, evex | unmasked}, {213, 31, 0, 0x66, 1, 0x73, 0x7, long, 32, 0, evex | unmasked}, {214, 31, 0, 0x66, 1, 0x73, 0x7, 0, 64, 0, evex | unmasked | long512}, // vpslldq
	{142, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x10, 0x0, 0, 16, 0, 0}, // pblendvb
	{143, 31, 0, 0x66, 3, 0x4c, 0x0, vex, 16, 0, 0}, {144, 31, 0, 0x66, 3, 0x4c, 0x0, vex | long, 32, 0, 0}, // vpblendvb
	{142, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 0, 0}, // blendvps
	{143, 31, 0, 0x66, 3, 0x4a, 0x0, vex, 16, 0, 0}, {144, 31, 0, 0x66, 3, 0x4a, 0x0, vex | long, 32, 0, 0}, // vblendvps
	{142, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 0, 0}, // blendvpd
	{143, 31, 0, 0x66, 3, 0x4b, 0x0, vex, 16, 0, 0}, {144, 31, 0, 0x66, 3, 0x4b, 0x0, vex | long, 32, 0, 0}, // vblendvpd
	{142, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, {81, 31, 0, 0x0, 2, 0xcb, 0x0, 0, 16, 0, 0}, // sha256rnds2
	{131, 31, 0, 0x66, 3, 0xce, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineqb
	{132, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xce, 0x0, vex | wide | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0xce, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0xce, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0xce, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineqb
	{131, 31, 0, 0x66, 3, 0xcf, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                // gf2p8affineinvqb
	{132, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0xcf, 0x0, vex | wide | long, 32, 0, 0}, {132, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0xcf, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0xcf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vgf2p8affineinvqb
	{131, 31, 0, 0x0, 3, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                               // sha1rnds4
	{81, 31, 0, 0x0, 2, 0xc8, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1nexte
	{81, 31, 0, 0x0, 2, 0xc9, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg1
	{81, 31, 0, 0x0, 2, 0xca, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha1msg2
	{81, 31, 0, 0x0, 2, 0xcc, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg1
	{81, 31, 0, 0x0, 2, 0xcd, 0x0, 0, 16, 0, 0},                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                // sha256msg2
	{129, 31, 0, 0x66, 2, 0xc, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xc, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0x4, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0x66, 3, 0x4, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xc, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xc, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xc, 0x0, 0, 64, 4, evex | broadcasts | long512}, {131, 31, 0, 0x66, 3, 0x4, 0x0, 0, 16, 4, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x4, 0x0, long, 32, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermilps
	{129, 31, 0, 0x66, 2, 0xd, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xd, 0x0, vex | long, 32, 0, 0}, {131, 31, 0, 0x66, 3, 0x5, 0x0, vex, 16, 0, 0}, {134, 31, 0, 0x66, 3, 0x5, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xd, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xd, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xd, 0x0, wide, 64, 8, evex | broadcasts | long512}, {131, 31, 0, 0x66, 3, 0x5, 0x0, wide, 16, 8, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x5, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x5, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermilpd
	{132, 31, 0, 0x66, 3, 0x2, 0x0, vex, 16, 0, 0}, {133, 31, 0, 0x66, 3, 0x2, 0x0, vex | long, 32, 0, 0}, // vpblendd
	{129, 31, 0, 0x66, 2, 0x45, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x45, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x45, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x45, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x45, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsrlvd
	{129, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x45, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x45, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x45, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsrlvq
	{129, 31, 0, 0x66, 2, 0x46, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x46, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x46, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x46, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x46, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsravd
	{129, 31, 0, 0x66, 2, 0x47, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x47, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x47, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x47, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x47, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpsllvd
	{129, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x47, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x47, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x47, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsllvq
	{81, 31, 0, 0x66, 2, 0xe, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0xe, 0x0, vex | long, 32, 0, 0}, // vtestps
	{81, 31, 0, 0x66, 2, 0xf, 0x0, vex, 16, 0, 0}, {83, 31, 0, 0x66, 2, 0xf, 0x0, vex | long, 32, 0, 0}, // vtestpd
	{81, 31, 0, 0x66, 2, 0x18, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x18, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x18, 0x0, long, 4, 0, evex}, {183, 31, 0, 0x66, 2, 0x18, 0x0, 0, 4, 0, evex | long512}, // vbroadcastss
	{81, 31, 0, 0x66, 2, 0x78, 0x0, vex, 1, 0, 0}, {135, 31, 0, 0x66, 2, 0x78, 0x0, vex | long, 1, 0, 0}, {81, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex}, {135, 31, 0, 0x66, 2, 0x78, 0x0, long, 1, 0, evex}, {183, 31, 0, 0x66, 2, 0x78, 0x0, 0, 1, 0, evex | long512}, {184, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7a, 0x0, long, 0, 0, evex}, {186, 31, 0, 0x66, 2, 0x7a, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastb
	{81, 31, 0, 0x66, 2, 0x79, 0x0, vex, 2, 0, 0}, {135, 31, 0, 0x66, 2, 0x79, 0x0, vex | long, 2, 0, 0}, {81, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex}, {135, 31, 0, 0x66, 2, 0x79, 0x0, long, 2, 0, evex}, {183, 31, 0, 0x66, 2, 0x79, 0x0, 0, 2, 0, evex | long512}, {184, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7b, 0x0, long, 0, 0, evex}, {186, 31, 0, 0x66, 2, 0x7b, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastw
	{81, 31, 0, 0x66, 2, 0x58, 0x0, vex, 4, 0, 0}, {135, 31, 0, 0x66, 2, 0x58, 0x0, vex | long, 4, 0, 0}, {81, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex}, {135, 31, 0, 0x66, 2, 0x58, 0x0, long, 4, 0, evex}, {183, 31, 0, 0x66, 2, 0x58, 0x0, 0, 4, 0, evex | long512}, {184, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex}, {185, 31, 0, 0x66, 2, 0x7c, 0x0, long, 0, 0, evex}, {186, 31, 0, 0x66, 2, 0x7c, 0x0, 0, 0, 0, evex | long512}, // vpbroadcastd
	{81, 31, 0, 0x66, 2, 0x59, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x59, 0x0, vex | long, 8, 0, 0}, {81, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x59, 0x0, wide | long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x59, 0x0, wide, 8, 0, evex | long512}, {91, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex}, {187, 31, 0, 0x66, 2, 0x7c, 0x0, wide | long, 0, 0, evex}, {188, 31, 0, 0x66, 2, 0x7c, 0x0, wide, 0, 0, evex | long512}, // vpbroadcastq
	{135, 31, 0, 0x66, 2, 0x19, 0x0, vex | long, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x19, 0x0, wide | long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x19, 0x0, wide, 8, 0, evex | long512}, // vbroadcastsd
	{126, 31, 0, 0x66, 2, 0x1a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcastf128
	{126, 31, 0, 0x66, 2, 0x5a, 0x0, vex | long, 16, 0, 0},                                                                                                                                                                                                                       // vbroadcasti128
	{81, 31, 0, 0x66, 2, 0x13, 0x0, vex, 8, 0, 0}, {135, 31, 0, 0x66, 2, 0x13, 0x0, vex | long, 16, 0, 0}, {81, 31, 0, 0x66, 2, 0x13, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x13, 0x0, long, 16, 0, evex}, {218, 31, 0, 0x66, 2, 0x13, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtph2ps
	{145, 31, 0, 0x66, 3, 0x1d, 0x0, vex, 8, 0, 0}, {146, 31, 0, 0x66, 3, 0x1d, 0x0, vex | long, 16, 0, 0}, {145, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 8, 0, evex}, {146, 31, 0, 0x66, 3, 0x1d, 0x0, long, 16, 0, evex}, {182, 31, 0, 0x66, 3, 0x1d, 0x0, 0, 32, 0, evex | sae | long512}, // vcvtps2ph
	{147, 31, 0, 0x66, 3, 0x18, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinsertf128
	{147, 31, 0, 0x66, 3, 0x38, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vinserti128
	{146, 31, 0, 0x66, 3, 0x19, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextractf128
	{146, 31, 0, 0x66, 3, 0x39, 0x0, vex | long, 16, 0, 0},                                                                                                                                            // vextracti128
	{133, 31, 0, 0x66, 3, 0x6, 0x0, vex | long, 32, 0, 0},                                                                                                                                             // vperm2f128
	{133, 31, 0, 0x66, 3, 0x46, 0x0, vex | long, 32, 0, 0},                                                                                                                                            // vperm2i128
	{130, 31, 0, 0x66, 2, 0x36, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 2, 0x36, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x36, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermd
	{130, 31, 0, 0x66, 2, 0x16, 0x0, vex | long, 32, 0, 0}, {130, 31, 0, 0x66, 2, 0x16, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x16, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermps
	{134, 31, 0, 0x66, 3, 0x0, 0x0, vex | wide | long, 32, 0, 0}, {134, 31, 0, 0x66, 3, 0x0, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x0, 0x0, wide, 64, 8, evex | broadcasts | long512}, {130, 31, 0, 0x66, 2, 0x36, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x36, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermq
	{134, 31, 0, 0x66, 3, 0x1, 0x0, vex | wide | long, 32, 0, 0}, {134, 31, 0, 0x66, 3, 0x1, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x1, 0x0, wide, 64, 8, evex | broadcasts | long512}, {130, 31, 0, 0x66, 2, 0x16, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x16, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermpd
	{110, 31, 0, 0x66, 2, 0x2c, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x2c, 0x0, vex | long, 32, 0, 0}, {149, 31, 0, 0x66, 2, 0x2e, 0x0, vex, 16, 0, 0}, {150, 31, 0, 0x66, 2, 0x2e, 0x0, vex | long, 32, 0, 0}, // vmaskmovps
	{110, 31, 0, 0x66, 2, 0x2d, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x2d, 0x0, vex | long, 32, 0, 0}, {149, 31, 0, 0x66, 2, 0x2f, 0x0, vex, 16, 0, 0}, {150, 31, 0, 0x66, 2, 0x2f, 0x0, vex | long, 32, 0, 0}, // vmaskmovpd
	{110, 31, 0, 0x66, 2, 0x8c, 0x0, vex, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x8c, 0x0, vex | long, 32, 0, 0}, {149, 31, 0, 0x66, 2, 0x8e, 0x0, vex, 16, 0, 0}, {150, 31, 0, 0x66, 2, 0x8e, 0x0, vex | long, 32, 0, 0}, // vpmaskmovd
	{110, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide, 16, 0, 0}, {148, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide | long, 32, 0, 0}, {149, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide, 16, 0, 0}, {150, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide | long, 32, 0, 0}, // vpmaskmovq
	{151, 31, 0, 0x66, 2, 0x90, 0x0, vex, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x90, 0x0, vex | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex}, {190, 31, 0, 0x66, 2, 0x90, 0x0, long, 0, 4, evex}, {191, 31, 0, 0x66, 2, 0x90, 0x0, 0, 0, 4, evex | long512}, // vpgatherdd
	{151, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide, 0, 0, 0}, {153, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0x90, 0x0, wide | long, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0x90, 0x0, wide, 0, 8, evex | long512}, // vpgatherdq
	{151, 31, 0, 0x66, 2, 0x91, 0x0, vex, 0, 0, 0}, {154, 31, 0, 0x66, 2, 0x91, 0x0, vex | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0x91, 0x0, long, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0x91, 0x0, 0, 0, 4, evex | long512}, // vpgatherqd
	{151, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex}, {190, 31, 0, 0x66, 2, 0x91, 0x0, wide | long, 0, 8, evex}, {191, 31, 0, 0x66, 2, 0x91, 0x0, wide, 0, 8, evex | long512}, // vpgatherqq
	{151, 31, 0, 0x66, 2, 0x92, 0x0, vex, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x92, 0x0, vex | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex}, {190, 31, 0, 0x66, 2, 0x92, 0x0, long, 0, 4, evex}, {191, 31, 0, 0x66, 2, 0x92, 0x0, 0, 0, 4, evex | long512}, // vgatherdps
	{151, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide, 0, 0, 0}, {153, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex}, {195, 31, 0, 0x66, 2, 0x92, 0x0, wide | long, 0, 8, evex}, {196, 31, 0, 0x66, 2, 0x92, 0x0, wide, 0, 8, evex | long512}, // vgatherdpd
	{151, 31, 0, 0x66, 2, 0x93, 0x0, vex, 0, 0, 0}, {154, 31, 0, 0x66, 2, 0x93, 0x0, vex | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex}, {199, 31, 0, 0x66, 2, 0x93, 0x0, long, 0, 4, evex}, {200, 31, 0, 0x66, 2, 0x93, 0x0, 0, 0, 4, evex | long512}, // vgatherqps
	{151, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide, 0, 0, 0}, {152, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide | long, 0, 0, 0}, {189, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex}, {190, 31, 0, 0x66, 2, 0x93, 0x0, wide | long, 0, 8, evex}, {191, 31, 0, 0x66, 2, 0x93, 0x0, wide, 0, 8, evex | long512}, // vgatherqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail, 4, 0, evex | sae}, // vcmpeq_uqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_uqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_uqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail, 4, 0, evex | sae}, // vcmpngess
	{129, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | wide, 8, 0, evex | sae}, // vcmpngesd
	{129, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngeps
	{129, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngepd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail, 4, 0, evex | sae}, // vcmpngtss
	{129, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | wide, 8, 0, evex | sae}, // vcmpngtsd
	{129, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngtps
	{129, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngtpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xb, hasTail, 4, 0, evex | sae}, // vcmpfalsess
	{129, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xb, hasTail | wide, 8, 0, evex | sae}, // vcmpfalsesd
	{129, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xb, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalseps
	{129, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xb, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalsepd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail, 4, 0, evex | sae}, // vcmpneq_oqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_oqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_oqps
	{129, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_oqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail, 4, 0, evex | sae}, // vcmpgess
	{129, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | wide, 8, 0, evex | sae}, // vcmpgesd
	{129, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgeps
	{129, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgepd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail, 4, 0, evex | sae}, // vcmpgtss
	{129, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | wide, 8, 0, evex | sae}, // vcmpgtsd
	{129, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgtps
	{129, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgtpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0xf, hasTail, 4, 0, evex | sae}, // vcmptruess
	{129, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0xf, hasTail | wide, 8, 0, evex | sae}, // vcmptruesd
	{129, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0xf, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrueps
	{129, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0xf, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptruepd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x10, hasTail, 4, 0, evex | sae}, // vcmpeq_osss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x10, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ossd
	{129, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x10, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_osps
	{129, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x10, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_ospd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail, 4, 0, evex | sae}, // vcmplt_oqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | wide, 8, 0, evex | sae}, // vcmplt_oqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmplt_oqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmplt_oqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail, 4, 0, evex | sae}, // vcmple_oqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | wide, 8, 0, evex | sae}, // vcmple_oqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmple_oqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmple_oqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x13, hasTail, 4, 0, evex | sae}, // vcmpunord_sss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x13, hasTail | wide, 8, 0, evex | sae}, // vcmpunord_ssd
	{129, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x13, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpunord_sps
	{129, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x13, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpunord_spd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x14, hasTail, 4, 0, evex | sae}, // vcmpneq_usss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x14, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ussd
	{129, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x14, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_usps
	{129, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x14, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_uspd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x15, hasTail, 4, 0, evex | sae}, // vcmpnlt_uqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x15, hasTail | wide, 8, 0, evex | sae}, // vcmpnlt_uqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x15, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnlt_uqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x15, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnlt_uqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x16, hasTail, 4, 0, evex | sae}, // vcmpnle_uqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x16, hasTail | wide, 8, 0, evex | sae}, // vcmpnle_uqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x16, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnle_uqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x16, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnle_uqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x17, hasTail, 4, 0, evex | sae}, // vcmpord_sss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x17, hasTail | wide, 8, 0, evex | sae}, // vcmpord_ssd
	{129, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x17, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpord_sps
	{129, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x17, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpord_spd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x18, hasTail, 4, 0, evex | sae}, // vcmpeq_usss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x18, hasTail | wide, 8, 0, evex | sae}, // vcmpeq_ussd
	{129, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x18, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpeq_usps
	{129, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x18, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpeq_uspd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x19, hasTail, 4, 0, evex | sae}, // vcmpnge_uqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x19, hasTail | wide, 8, 0, evex | sae}, // vcmpnge_uqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x19, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpnge_uqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x19, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpnge_uqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1a, hasTail, 4, 0, evex | sae}, // vcmpngt_uqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1a, hasTail | wide, 8, 0, evex | sae}, // vcmpngt_uqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1a, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpngt_uqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1a, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpngt_uqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1b, hasTail, 4, 0, evex | sae}, // vcmpfalse_osss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1b, hasTail | wide, 8, 0, evex | sae}, // vcmpfalse_ossd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1b, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpfalse_osps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1b, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpfalse_ospd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1c, hasTail, 4, 0, evex | sae}, // vcmpneq_osss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1c, hasTail | wide, 8, 0, evex | sae}, // vcmpneq_ossd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1c, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpneq_osps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1c, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpneq_ospd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail, 4, 0, evex | sae}, // vcmpge_oqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | wide, 8, 0, evex | sae}, // vcmpge_oqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpge_oqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpge_oqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail, 4, 0, evex | sae}, // vcmpgt_oqss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | wide, 8, 0, evex | sae}, // vcmpgt_oqsd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmpgt_oqps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmpgt_oqpd
	{129, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail | vex, 4, 0, 0}, {208, 31, 0, 0xf3, 1, 0xc2, 0x1f, hasTail, 4, 0, evex | sae}, // vcmptrue_usss
	{129, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | vex, 8, 0, 0}, {208, 31, 0, 0xf2, 1, 0xc2, 0x1f, hasTail | wide, 8, 0, evex | sae}, // vcmptrue_ussd
	{129, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x0, 1, 0xc2, 0x1f, hasTail, 64, 4, evex | broadcasts | sae | long512}, // vcmptrue_usps
	{129, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex, 16, 0, 0}, {130, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | vex | long, 32, 0, 0}, {208, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 1, 0xc2, 0x1f, hasTail | wide, 64, 8, evex | broadcasts | sae | long512}, // vcmptrue_uspd
	{129, 31, 0, 0x66, 2, 0x98, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x98, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x98, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x98, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x98, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd132ps
	{129, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x98, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x98, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x98, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd132pd
	{129, 31, 0, 0x66, 2, 0x99, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0x99, 0x0, 0, 4, 0, evex | rounds}, // vfmadd132ss
	{129, 31, 0, 0x66, 2, 0x99, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0x99, 0x0, wide, 8, 0, evex | rounds}, // vfmadd132sd
	{129, 31, 0, 0x66, 2, 0x9a, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9a, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9a, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub132ps
	{129, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9a, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub132pd
	{129, 31, 0, 0x66, 2, 0x9b, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0x9b, 0x0, 0, 4, 0, evex | rounds}, // vfmsub132ss
	{129, 31, 0, 0x66, 2, 0x9b, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0x9b, 0x0, wide, 8, 0, evex | rounds}, // vfmsub132sd
	{129, 31, 0, 0x66, 2, 0x9c, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9c, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9c, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd132ps
	{129, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9c, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd132pd
	{129, 31, 0, 0x66, 2, 0x9d, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0x9d, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd132ss
	{129, 31, 0, 0x66, 2, 0x9d, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0x9d, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd132sd
	{129, 31, 0, 0x66, 2, 0x9e, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9e, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9e, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9e, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub132ps
	{129, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x9e, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x9e, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub132pd
	{129, 31, 0, 0x66, 2, 0x9f, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0x9f, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub132ss
	{129, 31, 0, 0x66, 2, 0x9f, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0x9f, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub132sd
	{129, 31, 0, 0x66, 2, 0x96, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x96, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x96, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x96, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x96, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub132ps
	{129, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x96, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x96, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x96, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub132pd
	{129, 31, 0, 0x66, 2, 0x97, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x97, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x97, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x97, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x97, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd132ps
	{129, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0x97, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x97, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x97, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd132pd
	{129, 31, 0, 0x66, 2, 0xa8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa8, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa8, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd213ps
	{129, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa8, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd213pd
	{129, 31, 0, 0x66, 2, 0xa9, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xa9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd213ss
	{129, 31, 0, 0x66, 2, 0xa9, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xa9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd213sd
	{129, 31, 0, 0x66, 2, 0xaa, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xaa, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xaa, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xaa, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub213ps
	{129, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xaa, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xaa, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub213pd
	{129, 31, 0, 0x66, 2, 0xab, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xab, 0x0, 0, 4, 0, evex | rounds}, // vfmsub213ss
	{129, 31, 0, 0x66, 2, 0xab, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xab, 0x0, wide, 8, 0, evex | rounds}, // vfmsub213sd
	{129, 31, 0, 0x66, 2, 0xac, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xac, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xac, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xac, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xac, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd213ps
	{129, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xac, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xac, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xac, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd213pd
	{129, 31, 0, 0x66, 2, 0xad, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xad, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd213ss
	{129, 31, 0, 0x66, 2, 0xad, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xad, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd213sd
	{129, 31, 0, 0x66, 2, 0xae, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xae, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xae, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xae, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xae, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub213ps
	{129, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xae, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xae, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xae, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub213pd
	{129, 31, 0, 0x66, 2, 0xaf, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xaf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub213ss
	{129, 31, 0, 0x66, 2, 0xaf, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xaf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub213sd
	{129, 31, 0, 0x66, 2, 0xa6, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa6, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa6, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub213ps
	{129, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa6, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub213pd
	{129, 31, 0, 0x66, 2, 0xa7, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa7, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa7, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd213ps
	{129, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xa7, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xa7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd213pd
	{129, 31, 0, 0x66, 2, 0xb8, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb8, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb8, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb8, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmadd231ps
	{129, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb8, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb8, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmadd231pd
	{129, 31, 0, 0x66, 2, 0xb9, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xb9, 0x0, 0, 4, 0, evex | rounds}, // vfmadd231ss
	{129, 31, 0, 0x66, 2, 0xb9, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xb9, 0x0, wide, 8, 0, evex | rounds}, // vfmadd231sd
	{129, 31, 0, 0x66, 2, 0xba, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xba, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xba, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xba, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xba, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsub231ps
	{129, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xba, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xba, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xba, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsub231pd
	{129, 31, 0, 0x66, 2, 0xbb, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xbb, 0x0, 0, 4, 0, evex | rounds}, // vfmsub231ss
	{129, 31, 0, 0x66, 2, 0xbb, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xbb, 0x0, wide, 8, 0, evex | rounds}, // vfmsub231sd
	{129, 31, 0, 0x66, 2, 0xbc, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xbc, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xbc, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xbc, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmadd231ps
	{129, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xbc, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xbc, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmadd231pd
	{129, 31, 0, 0x66, 2, 0xbd, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xbd, 0x0, 0, 4, 0, evex | rounds}, // vfnmadd231ss
	{129, 31, 0, 0x66, 2, 0xbd, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xbd, 0x0, wide, 8, 0, evex | rounds}, // vfnmadd231sd
	{129, 31, 0, 0x66, 2, 0xbe, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xbe, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xbe, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xbe, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfnmsub231ps
	{129, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xbe, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xbe, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfnmsub231pd
	{129, 31, 0, 0x66, 2, 0xbf, 0x0, vex, 4, 0, 0}, {129, 31, 0, 0x66, 2, 0xbf, 0x0, 0, 4, 0, evex | rounds}, // vfnmsub231ss
	{129, 31, 0, 0x66, 2, 0xbf, 0x0, vex | wide, 8, 0, 0}, {129, 31, 0, 0x66, 2, 0xbf, 0x0, wide, 8, 0, evex | rounds}, // vfnmsub231sd
	{129, 31, 0, 0x66, 2, 0xb6, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb6, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb6, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddsub231ps
	{129, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb6, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmaddsub231pd
	{129, 31, 0, 0x66, 2, 0xb7, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb7, 0x0, vex | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb7, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb7, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmsubadd231ps
	{129, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide | long, 32, 0, 0}, {129, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb7, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb7, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vfmsubadd231pd
	{155, 31, 0, 0x0, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandw
	{155, 31, 0, 0x66, 1, 0x41, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandb
	{155, 31, 0, 0x0, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandq
	{155, 31, 0, 0x66, 1, 0x41, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandd
	{155, 31, 0, 0x0, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kandnw
	{155, 31, 0, 0x66, 1, 0x42, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kandnb
	{155, 31, 0, 0x0, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kandnq
	{155, 31, 0, 0x66, 1, 0x42, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kandnd
	{155, 31, 0, 0x0, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // korw
	{155, 31, 0, 0x66, 1, 0x45, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // korb
	{155, 31, 0, 0x0, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // korq
	{155, 31, 0, 0x66, 1, 0x45, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kord
	{155, 31, 0, 0x0, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxnorw
	{155, 31, 0, 0x66, 1, 0x46, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxnorb
	{155, 31, 0, 0x0, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxnorq
	{155, 31, 0, 0x66, 1, 0x46, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxnord
	{155, 31, 0, 0x0, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kxorw
	{155, 31, 0, 0x66, 1, 0x47, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kxorb
	{155, 31, 0, 0x0, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kxorq
	{155, 31, 0, 0x66, 1, 0x47, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kxord
	{155, 31, 0, 0x0, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kaddw
	{155, 31, 0, 0x66, 1, 0x4a, 0x0, vex | long, 0, 0, 0},                                                                                                                                          // kaddb
	{155, 31, 0, 0x0, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                    // kaddq
	{155, 31, 0, 0x66, 1, 0x4a, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                   // kaddd
	{156, 31, 0, 0x0, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                  // knotw
	{156, 31, 0, 0x66, 1, 0x44, 0x0, vex, 0, 0, 0},                                                                                                                                                 // knotb
	{156, 31, 0, 0x0, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // knotq
	{156, 31, 0, 0x66, 1, 0x44, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // knotd
	{156, 31, 0, 0x0, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kortestw
	{156, 31, 0, 0x66, 1, 0x98, 0x0, vex, 0, 0, 0},                                                                                                                                                 // kortestb
	{156, 31, 0, 0x0, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kortestq
	{156, 31, 0, 0x66, 1, 0x98, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // kortestd
	{156, 31, 0, 0x0, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                  // ktestw
	{156, 31, 0, 0x66, 1, 0x99, 0x0, vex, 0, 0, 0},                                                                                                                                                 // ktestb
	{156, 31, 0, 0x0, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // ktestq
	{156, 31, 0, 0x66, 1, 0x99, 0x0, vex | wide, 0, 0, 0},                                                                                                                                          // ktestd
	{157, 31, 0, 0x66, 1, 0x90, 0x0, vex, 1, 0, 0}, {158, 31, 0, 0x66, 1, 0x91, 0x0, vex, 1, 0, 0}, {159, 31, 0, 0x66, 1, 0x92, 0x0, vex, 0, 0, 0}, {160, 31, 0, 0x66, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovb
	{157, 31, 0, 0x0, 1, 0x90, 0x0, vex, 2, 0, 0}, {158, 31, 0, 0x0, 1, 0x91, 0x0, vex, 2, 0, 0}, {159, 31, 0, 0x0, 1, 0x92, 0x0, vex, 0, 0, 0}, {160, 31, 0, 0x0, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovw
	{157, 31, 0, 0x66, 1, 0x90, 0x0, vex | wide, 4, 0, 0}, {158, 31, 0, 0x66, 1, 0x91, 0x0, vex | wide, 4, 0, 0}, {159, 31, 0, 0xf2, 1, 0x92, 0x0, vex, 0, 0, 0}, {160, 31, 0, 0xf2, 1, 0x93, 0x0, vex, 0, 0, 0}, // kmovd
	{157, 31, 0, 0x0, 1, 0x90, 0x0, vex | wide, 8, 0, 0}, {158, 31, 0, 0x0, 1, 0x91, 0x0, vex | wide, 8, 0, 0}, {161, 31, 0, 0xf2, 1, 0x92, 0x0, vex | wide, 0, 0, 0}, {162, 31, 0, 0xf2, 1, 0x93, 0x0, vex | wide, 0, 0, 0}, // kmovq
	{155, 31, 0, 0x66, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                           // kunpckbw
	{155, 31, 0, 0x0, 1, 0x4b, 0x0, vex | long, 0, 0, 0},                                                                                                                                            // kunpckwd
	{155, 31, 0, 0x0, 1, 0x4b, 0x0, vex | wide | long, 0, 0, 0},                                                                                                                                     // kunpckdq
	{163, 31, 0, 0x66, 3, 0x30, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrb
	{163, 31, 0, 0x66, 3, 0x30, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrw
	{163, 31, 0, 0x66, 3, 0x31, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftrd
	{163, 31, 0, 0x66, 3, 0x31, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftrq
	{163, 31, 0, 0x66, 3, 0x32, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftlb
	{163, 31, 0, 0x66, 3, 0x32, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlw
	{163, 31, 0, 0x66, 3, 0x33, 0x0, vex, 0, 0, 0},                                                                                                                                                  // kshiftld
	{163, 31, 0, 0x66, 3, 0x33, 0x0, vex | wide, 0, 0, 0},                                                                                                                                           // kshiftlq
	{164, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x28, 0x0, long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x28, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2b
	{167, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x29, 0x0, long, 0, 0, evex | unmasked}, {169, 31, 0, 0xf3, 2, 0x29, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovb2m
	{164, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x28, 0x0, wide | long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x28, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2w
	{167, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x29, 0x0, wide | long, 0, 0, evex | unmasked}, {169, 31, 0, 0xf3, 2, 0x29, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovw2m
	{164, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x38, 0x0, long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x38, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovm2d
	{167, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x39, 0x0, long, 0, 0, evex | unmasked}, {169, 31, 0, 0xf3, 2, 0x39, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpmovd2m
	{164, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x38, 0x0, wide | long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x38, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovm2q
	{167, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked}, {168, 31, 0, 0xf3, 2, 0x39, 0x0, wide | long, 0, 0, evex | unmasked}, {169, 31, 0, 0xf3, 2, 0x39, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpmovq2m
	{164, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x2a, 0x0, wide | long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x2a, 0x0, wide, 0, 0, evex | unmasked | long512}, // vpbroadcastmb2q
	{164, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked}, {165, 31, 0, 0xf3, 2, 0x3a, 0x0, long, 0, 0, evex | unmasked}, {166, 31, 0, 0xf3, 2, 0x3a, 0x0, 0, 0, 0, evex | unmasked | long512}, // vpbroadcastmw2d
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, long, 32, 0, evex}, {171, 31, 0, 0x66, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqa32
	{81, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0x66, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {171, 31, 0, 0x66, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqa64
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, long, 32, 0, evex}, {171, 31, 0, 0xf3, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu32
	{81, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf3, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0xf3, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0xf3, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {171, 31, 0, 0xf3, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu64
	{81, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x6f, 0x0, long, 32, 0, evex}, {170, 31, 0, 0xf2, 1, 0x6f, 0x0, 0, 64, 0, evex | long512}, {82, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 16, 0, evex}, {84, 31, 0, 0xf2, 1, 0x7f, 0x0, long, 32, 0, evex}, {171, 31, 0, 0xf2, 1, 0x7f, 0x0, 0, 64, 0, evex | long512}, // vmovdqu8
	{81, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0xf2, 1, 0x6f, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0xf2, 1, 0x6f, 0x0, wide, 64, 0, evex | long512}, {82, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 16, 0, evex}, {84, 31, 0, 0xf2, 1, 0x7f, 0x0, wide | long, 32, 0, evex}, {171, 31, 0, 0xf2, 1, 0x7f, 0x0, wide, 64, 0, evex | long512}, // vmovdqu16
	{85, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 2, 0, evex}, {86, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 2, 0, evex}, {87, 31, 0, 0xf3, 5, 0x10, 0x0, 0, 0, 0, evex}, {88, 31, 0, 0xf3, 5, 0x11, 0x0, 0, 0, 0, evex}, // vmovsh
	{175, 31, 12, 0x66, 5, 0x6e, 0x0, 0, 2, 0, evex | unmasked}, {176, 31, 12, 0x66, 5, 0x7e, 0x0, 0, 2, 0, evex | unmasked}, // vmovw
	{147, 31, 0, 0x66, 3, 0x18, 0x0, long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x18, 0x0, 0, 16, 0, evex | long512}, // vinsertf32x4
	{146, 31, 0, 0x66, 3, 0x19, 0x0, long, 16, 0, evex}, {180, 31, 0, 0x66, 3, 0x19, 0x0, 0, 16, 0, evex | long512}, // vextractf32x4
	{126, 31, 0, 0x66, 2, 0x1a, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 2, 0x1a, 0x0, 0, 16, 0, evex | long512}, // vbroadcastf32x4
	{147, 31, 0, 0x66, 3, 0x18, 0x0, wide | long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x18, 0x0, wide, 16, 0, evex | long512}, // vinsertf64x2
	{146, 31, 0, 0x66, 3, 0x19, 0x0, wide | long, 16, 0, evex}, {180, 31, 0, 0x66, 3, 0x19, 0x0, wide, 16, 0, evex | long512}, // vextractf64x2
	{126, 31, 0, 0x66, 2, 0x1a, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 2, 0x1a, 0x0, wide, 16, 0, evex | long512}, // vbroadcastf64x2
	{181, 31, 0, 0x66, 3, 0x1a, 0x0, 0, 32, 0, evex | long512},                                                      // vinsertf32x8
	{182, 31, 0, 0x66, 3, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vextractf32x8
	{178, 31, 0, 0x66, 2, 0x1b, 0x0, 0, 32, 0, evex | long512},                                                      // vbroadcastf32x8
	{181, 31, 0, 0x66, 3, 0x1a, 0x0, wide, 32, 0, evex | long512},                                                   // vinsertf64x4
	{182, 31, 0, 0x66, 3, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vextractf64x4
	{178, 31, 0, 0x66, 2, 0x1b, 0x0, wide, 32, 0, evex | long512},                                                   // vbroadcastf64x4
	{147, 31, 0, 0x66, 3, 0x38, 0x0, long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x38, 0x0, 0, 16, 0, evex | long512}, // vinserti32x4
	{146, 31, 0, 0x66, 3, 0x39, 0x0, long, 16, 0, evex}, {180, 31, 0, 0x66, 3, 0x39, 0x0, 0, 16, 0, evex | long512}, // vextracti32x4
	{126, 31, 0, 0x66, 2, 0x5a, 0x0, long, 16, 0, evex}, {178, 31, 0, 0x66, 2, 0x5a, 0x0, 0, 16, 0, evex | long512}, // vbroadcasti32x4
	{147, 31, 0, 0x66, 3, 0x38, 0x0, wide | long, 16, 0, evex}, {179, 31, 0, 0x66, 3, 0x38, 0x0, wide, 16, 0, evex | long512}, // vinserti64x2
	{146, 31, 0, 0x66, 3, 0x39, 0x0, wide | long, 16, 0, evex}, {180, 31, 0, 0x66, 3, 0x39, 0x0, wide, 16, 0, evex | long512}, // vextracti64x2
	{126, 31, 0, 0x66, 2, 0x5a, 0x0, wide | long, 16, 0, evex}, {178, 31, 0, 0x66, 2, 0x5a, 0x0, wide, 16, 0, evex | long512}, // vbroadcasti64x2
	{181, 31, 0, 0x66, 3, 0x3a, 0x0, 0, 32, 0, evex | long512},                                                    // vinserti32x8
	{182, 31, 0, 0x66, 3, 0x3b, 0x0, 0, 32, 0, evex | long512},                                                    // vextracti32x8
	{178, 31, 0, 0x66, 2, 0x5b, 0x0, 0, 32, 0, evex | long512},                                                    // vbroadcasti32x8
	{181, 31, 0, 0x66, 3, 0x3a, 0x0, wide, 32, 0, evex | long512},                                                 // vinserti64x4
	{182, 31, 0, 0x66, 3, 0x3b, 0x0, wide, 32, 0, evex | long512},                                                 // vextracti64x4
	{178, 31, 0, 0x66, 2, 0x5b, 0x0, wide, 32, 0, evex | long512},                                                 // vbroadcasti64x4
	{135, 31, 0, 0x66, 2, 0x19, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x19, 0x0, 0, 8, 0, evex | long512}, // vbroadcastf32x2
	{81, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex}, {135, 31, 0, 0x66, 2, 0x59, 0x0, long, 8, 0, evex}, {183, 31, 0, 0x66, 2, 0x59, 0x0, 0, 8, 0, evex | long512}, // vbroadcasti32x2
	{81, 31, 0, 0x66, 2, 0x88, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x88, 0x0, long, 32, 4, evex}, {170, 31, 0, 0x66, 2, 0x88, 0x0, 0, 64, 4, evex | long512}, // vexpandps
	{82, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 16, 4, evex}, {84, 31, 0, 0x66, 2, 0x8a, 0x0, long, 32, 4, evex}, {171, 31, 0, 0x66, 2, 0x8a, 0x0, 0, 64, 4, evex | long512}, // vcompressps
	{81, 31, 0, 0x66, 2, 0x88, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x88, 0x0, wide | long, 32, 8, evex}, {170, 31, 0, 0x66, 2, 0x88, 0x0, wide, 64, 8, evex | long512}, // vexpandpd
	{82, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 16, 8, evex}, {84, 31, 0, 0x66, 2, 0x8a, 0x0, wide | long, 32, 8, evex}, {171, 31, 0, 0x66, 2, 0x8a, 0x0, wide, 64, 8, evex | long512}, // vcompresspd
	{81, 31, 0, 0x66, 2, 0x89, 0x0, 0, 16, 4, evex}, {83, 31, 0, 0x66, 2, 0x89, 0x0, long, 32, 4, evex}, {170, 31, 0, 0x66, 2, 0x89, 0x0, 0, 64, 4, evex | long512}, // vpexpandd
	{82, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 16, 4, evex}, {84, 31, 0, 0x66, 2, 0x8b, 0x0, long, 32, 4, evex}, {171, 31, 0, 0x66, 2, 0x8b, 0x0, 0, 64, 4, evex | long512}, // vpcompressd
	{81, 31, 0, 0x66, 2, 0x89, 0x0, wide, 16, 8, evex}, {83, 31, 0, 0x66, 2, 0x89, 0x0, wide | long, 32, 8, evex}, {170, 31, 0, 0x66, 2, 0x89, 0x0, wide, 64, 8, evex | long512}, // vpexpandq
	{82, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 16, 8, evex}, {84, 31, 0, 0x66, 2, 0x8b, 0x0, wide | long, 32, 8, evex}, {171, 31, 0, 0x66, 2, 0x8b, 0x0, wide, 64, 8, evex | long512}, // vpcompressq
	{81, 31, 0, 0x66, 2, 0x62, 0x0, 0, 16, 1, evex}, {83, 31, 0, 0x66, 2, 0x62, 0x0, long, 32, 1, evex}, {170, 31, 0, 0x66, 2, 0x62, 0x0, 0, 64, 1, evex | long512}, // vpexpandb
	{82, 31, 0, 0x66, 2, 0x63, 0x0, 0, 16, 1, evex}, {84, 31, 0, 0x66, 2, 0x63, 0x0, long, 32, 1, evex}, {171, 31, 0, 0x66, 2, 0x63, 0x0, 0, 64, 1, evex | long512}, // vpcompressb
	{81, 31, 0, 0x66, 2, 0x62, 0x0, wide, 16, 2, evex}, {83, 31, 0, 0x66, 2, 0x62, 0x0, wide | long, 32, 2, evex}, {170, 31, 0, 0x66, 2, 0x62, 0x0, wide, 64, 2, evex | long512}, // vpexpandw
	{82, 31, 0, 0x66, 2, 0x63, 0x0, wide, 16, 2, evex}, {84, 31, 0, 0x66, 2, 0x63, 0x0, wide | long, 32, 2, evex}, {171, 31, 0, 0x66, 2, 0x63, 0x0, wide, 64, 2, evex | long512}, // vpcompressw
	{192, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex}, {193, 31, 0, 0x66, 2, 0xa0, 0x0, long, 0, 4, evex}, {194, 31, 0, 0x66, 2, 0xa0, 0x0, 0, 0, 4, evex | long512}, // vpscatterdd
	{192, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex}, {197, 31, 0, 0x66, 2, 0xa0, 0x0, wide | long, 0, 8, evex}, {198, 31, 0, 0x66, 2, 0xa0, 0x0, wide, 0, 8, evex | long512}, // vpscatterdq
	{192, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex}, {201, 31, 0, 0x66, 2, 0xa1, 0x0, long, 0, 4, evex}, {202, 31, 0, 0x66, 2, 0xa1, 0x0, 0, 0, 4, evex | long512}, // vpscatterqd
	{192, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0xa1, 0x0, wide | long, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0xa1, 0x0, wide, 0, 8, evex | long512}, // vpscatterqq
	{192, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex}, {193, 31, 0, 0x66, 2, 0xa2, 0x0, long, 0, 4, evex}, {194, 31, 0, 0x66, 2, 0xa2, 0x0, 0, 0, 4, evex | long512}, // vscatterdps
	{192, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex}, {197, 31, 0, 0x66, 2, 0xa2, 0x0, wide | long, 0, 8, evex}, {198, 31, 0, 0x66, 2, 0xa2, 0x0, wide, 0, 8, evex | long512}, // vscatterdpd
	{192, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex}, {201, 31, 0, 0x66, 2, 0xa3, 0x0, long, 0, 4, evex}, {202, 31, 0, 0x66, 2, 0xa3, 0x0, 0, 0, 4, evex | long512}, // vscatterqps
	{192, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex}, {193, 31, 0, 0x66, 2, 0xa3, 0x0, wide | long, 0, 8, evex}, {194, 31, 0, 0x66, 2, 0xa3, 0x0, wide, 0, 8, evex | long512}, // vscatterqpd
	{203, 31, 0, 0x66, 2, 0xc6, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0dps
	{204, 31, 0, 0x66, 2, 0xc6, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0dpd
	{203, 31, 0, 0x66, 2, 0xc7, 0x1, 0, 0, 4, evex | long512},                                                                                 // vgatherpf0qps
	{203, 31, 0, 0x66, 2, 0xc7, 0x1, wide, 0, 8, evex | long512},                                                                              // vgatherpf0qpd
	{203, 31, 0, 0x66, 2, 0xc6, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1dps
	{204, 31, 0, 0x66, 2, 0xc6, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1dpd
	{203, 31, 0, 0x66, 2, 0xc7, 0x2, 0, 0, 4, evex | long512},                                                                                 // vgatherpf1qps
	{203, 31, 0, 0x66, 2, 0xc7, 0x2, wide, 0, 8, evex | long512},                                                                              // vgatherpf1qpd
	{203, 31, 0, 0x66, 2, 0xc6, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0dps
	{204, 31, 0, 0x66, 2, 0xc6, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0dpd
	{203, 31, 0, 0x66, 2, 0xc7, 0x5, 0, 0, 4, evex | long512},                                                                                 // vscatterpf0qps
	{203, 31, 0, 0x66, 2, 0xc7, 0x5, wide, 0, 8, evex | long512},                                                                              // vscatterpf0qpd
	{203, 31, 0, 0x66, 2, 0xc6, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1dps
	{204, 31, 0, 0x66, 2, 0xc6, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1dpd
	{203, 31, 0, 0x66, 2, 0xc7, 0x6, 0, 0, 4, evex | long512},                                                                                 // vscatterpf1qps
	{203, 31, 0, 0x66, 2, 0xc7, 0x6, wide, 0, 8, evex | long512},                                                                              // vscatterpf1qpd
	{133, 31, 0, 0x66, 3, 0x23, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x23, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshuff32x4
	{133, 31, 0, 0x66, 3, 0x23, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x23, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshuff64x2
	{133, 31, 0, 0x66, 3, 0x43, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x43, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vshufi32x4
	{133, 31, 0, 0x66, 3, 0x43, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x43, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vshufi64x2
	{129, 31, 0, 0x66, 2, 0x83, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x83, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x83, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmultishiftqb
	{129, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x8d, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x8d, 0x0, 0, 64, 0, evex | long512}, // vpermb
	{129, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x8d, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x8d, 0x0, wide, 64, 0, evex | long512}, // vpermw
	{129, 31, 0, 0x66, 2, 0x75, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x75, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x75, 0x0, 0, 64, 0, evex | long512}, // vpermi2b
	{129, 31, 0, 0x66, 2, 0x75, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x75, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x75, 0x0, wide, 64, 0, evex | long512}, // vpermi2w
	{129, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x7d, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x7d, 0x0, 0, 64, 0, evex | long512}, // vpermt2b
	{129, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x7d, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x7d, 0x0, wide, 64, 0, evex | long512}, // vpermt2w
	{129, 31, 0, 0x66, 2, 0x66, 0x0, 0, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x66, 0x0, long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x66, 0x0, 0, 64, 0, evex | long512}, // vpblendmb
	{129, 31, 0, 0x66, 2, 0x66, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x66, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x66, 0x0, wide, 64, 0, evex | long512}, // vpblendmw
	{129, 31, 0, 0x66, 2, 0x76, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x76, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x76, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2d
	{129, 31, 0, 0x66, 2, 0x76, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x76, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x76, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2q
	{129, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x7e, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x7e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2d
	{129, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x7e, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x7e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2q
	{129, 31, 0, 0x66, 2, 0x64, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x64, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x64, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpblendmd
	{129, 31, 0, 0x66, 2, 0x64, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x64, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x64, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpblendmq
	{129, 31, 0, 0x66, 2, 0x77, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x77, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x77, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermi2ps
	{129, 31, 0, 0x66, 2, 0x77, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x77, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x77, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermi2pd
	{129, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x7f, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x7f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpermt2ps
	{129, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x7f, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x7f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpermt2pd
	{129, 31, 0, 0x66, 2, 0x65, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x65, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x65, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vblendmps
	{129, 31, 0, 0x66, 2, 0x65, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x65, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x65, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vblendmpd
	{132, 31, 0, 0x66, 3, 0x3, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x3, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x3, 0x0, 0, 64, 4, evex | broadcasts | long512}, // valignd
	{132, 31, 0, 0x66, 3, 0x3, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x3, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x3, 0x0, wide, 64, 8, evex | broadcasts | long512}, // valignq
	{208, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 2, 0x8f, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 2, 0x8f, 0x0, 0, 64, 0, evex | long512}, // vpshufbitqmb
	{132, 31, 0, 0x66, 3, 0x42, 0x0, 0, 16, 0, evex}, {133, 31, 0, 0x66, 3, 0x42, 0x0, long, 32, 0, evex}, {206, 31, 0, 0x66, 3, 0x42, 0x0, 0, 64, 0, evex | long512}, // vdbpsadbw
	{129, 31, 0, 0x66, 2, 0x39, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x39, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x39, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminsq
	{129, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3b, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3b, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpminuq
	{129, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3d, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3d, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxsq
	{129, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x3f, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x3f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmaxuq
	{129, 31, 0, 0x66, 2, 0x40, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x40, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x40, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpmullq
	{129, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xdb, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xdb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandd
	{129, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xdb, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xdb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandq
	{129, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xdf, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xdf, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpandnd
	{129, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xdf, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xdf, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpandnq
	{129, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xeb, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xeb, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpord
	{129, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xeb, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xeb, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vporq
	{129, 31, 0, 0x66, 1, 0xef, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xef, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xef, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpxord
	{129, 31, 0, 0x66, 1, 0xef, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 1, 0xef, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 1, 0xef, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpxorq
	{132, 31, 0, 0x66, 3, 0x25, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x25, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x25, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpternlogd
	{132, 31, 0, 0x66, 3, 0x25, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x25, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x25, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpternlogq
	{81, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpabsq
	{81, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0xc4, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0xc4, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpconflictd
	{81, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0xc4, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0xc4, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpconflictq
	{81, 31, 0, 0x66, 2, 0x44, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x44, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x44, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vplzcntd
	{81, 31, 0, 0x66, 2, 0x44, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x44, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x44, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vplzcntq
	{81, 31, 0, 0x66, 2, 0x55, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x55, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x55, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpopcntd
	{81, 31, 0, 0x66, 2, 0x55, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x55, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x55, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpopcntq
	{81, 31, 0, 0x66, 2, 0x54, 0x0, 0, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x54, 0x0, long, 32, 0, evex}, {170, 31, 0, 0x66, 2, 0x54, 0x0, 0, 64, 0, evex | long512}, // vpopcntb
	{81, 31, 0, 0x66, 2, 0x54, 0x0, wide, 16, 0, evex}, {83, 31, 0, 0x66, 2, 0x54, 0x0, wide | long, 32, 0, evex}, {170, 31, 0, 0x66, 2, 0x54, 0x0, wide, 64, 0, evex | long512}, // vpopcntw
	{129, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex}, {140, 31, 0, 0x66, 1, 0xe2, 0x0, wide | long, 16, 0, evex}, {211, 31, 0, 0x66, 1, 0xe2, 0x0, wide, 16, 0, evex | long512}, {212, 31, 0, 0x66, 1, 0x72, 0x4, wide, 16, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x4, wide | long, 32, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x4, wide, 64, 8, evex | broadcasts | long512}, // vpsraq
	{212, 31, 0, 0x66, 1, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprord
	{212, 31, 0, 0x66, 1, 0x72, 0x0, wide, 16, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x0, wide | long, 32, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorq
	{212, 31, 0, 0x66, 1, 0x72, 0x1, 0, 16, 4, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x1, long, 32, 4, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x1, 0, 64, 4, evex | broadcasts | long512}, // vprold
	{212, 31, 0, 0x66, 1, 0x72, 0x1, wide, 16, 8, evex | broadcasts}, {213, 31, 0, 0x66, 1, 0x72, 0x1, wide | long, 32, 8, evex | broadcasts}, {214, 31, 0, 0x66, 1, 0x72, 0x1, wide, 64, 8, evex | broadcasts | long512}, // vprolq
	{129, 31, 0, 0x66, 2, 0x10, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x10, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x10, 0x0, wide, 64, 0, evex | long512}, // vpsrlvw
	{129, 31, 0, 0x66, 2, 0x11, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x11, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x11, 0x0, wide, 64, 0, evex | long512}, // vpsravw
	{129, 31, 0, 0x66, 2, 0x12, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x12, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x12, 0x0, wide, 64, 0, evex | long512}, // vpsllvw
	{129, 31, 0, 0x66, 2, 0x46, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x46, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x46, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpsravq
	{129, 31, 0, 0x66, 2, 0x14, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x14, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x14, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprorvd
	{129, 31, 0, 0x66, 2, 0x14, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x14, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x14, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprorvq
	{129, 31, 0, 0x66, 2, 0x15, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x15, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x15, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vprolvd
	{129, 31, 0, 0x66, 2, 0x15, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x15, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x15, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vprolvq
	{129, 31, 0, 0x66, 2, 0x70, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x70, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldvw
	{129, 31, 0, 0x66, 2, 0x72, 0x0, wide, 16, 0, evex}, {130, 31, 0, 0x66, 2, 0x72, 0x0, wide | long, 32, 0, evex}, {205, 31, 0, 0x66, 2, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdvw
	{132, 31, 0, 0x66, 3, 0x70, 0x0, wide, 16, 0, evex}, {133, 31, 0, 0x66, 3, 0x70, 0x0, wide | long, 32, 0, evex}, {206, 31, 0, 0x66, 3, 0x70, 0x0, wide, 64, 0, evex | long512}, // vpshldw
	{132, 31, 0, 0x66, 3, 0x72, 0x0, wide, 16, 0, evex}, {133, 31, 0, 0x66, 3, 0x72, 0x0, wide | long, 32, 0, evex}, {206, 31, 0, 0x66, 3, 0x72, 0x0, wide, 64, 0, evex | long512}, // vpshrdw
	{129, 31, 0, 0x66, 2, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldvd
	{129, 31, 0, 0x66, 2, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldvq
	{129, 31, 0, 0x66, 2, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdvd
	{129, 31, 0, 0x66, 2, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdvq
	{132, 31, 0, 0x66, 3, 0x71, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x71, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x71, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshldd
	{132, 31, 0, 0x66, 3, 0x71, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x71, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x71, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshldq
	{132, 31, 0, 0x66, 3, 0x73, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x73, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x73, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpshrdd
	{132, 31, 0, 0x66, 3, 0x73, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x73, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x73, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpshrdq
	{208, 31, 0, 0x66, 2, 0x26, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0x66, 2, 0x26, 0x0, long, 32, 0, evex}, {210, 31, 0, 0x66, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestmb
	{208, 31, 0, 0x66, 2, 0x26, 0x0, wide, 16, 0, evex}, {209, 31, 0, 0x66, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestmw
	{208, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 16, 0, evex}, {209, 31, 0, 0xf3, 2, 0x26, 0x0, long, 32, 0, evex}, {210, 31, 0, 0xf3, 2, 0x26, 0x0, 0, 64, 0, evex | long512}, // vptestnmb
	{208, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 16, 0, evex}, {209, 31, 0, 0xf3, 2, 0x26, 0x0, wide | long, 32, 0, evex}, {210, 31, 0, 0xf3, 2, 0x26, 0x0, wide, 64, 0, evex | long512}, // vptestnmw
	{208, 31, 0, 0x66, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestmd
	{208, 31, 0, 0x66, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestmq
	{208, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 16, 4, evex | broadcasts}, {209, 31, 0, 0xf3, 2, 0x27, 0x0, long, 32, 4, evex | broadcasts}, {210, 31, 0, 0xf3, 2, 0x27, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vptestnmd
	{208, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0xf3, 2, 0x27, 0x0, wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0xf3, 2, 0x27, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vptestnmq
	{215, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 16, 0, evex}, {216, 31, 0, 0x66, 3, 0x3f, 0x0, long, 32, 0, evex}, {217, 31, 0, 0x66, 3, 0x3f, 0x0, 0, 64, 0, evex | long512}, // vpcmpb
	{215, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 16, 0, evex}, {216, 31, 0, 0x66, 3, 0x3f, 0x0, wide | long, 32, 0, evex}, {217, 31, 0, 0x66, 3, 0x3f, 0x0, wide, 64, 0, evex | long512}, // vpcmpw
	{215, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1f, 0x0, long, 32, 4, evex | broadcasts}, {217, 31, 0, 0x66, 3, 0x1f, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpd
	{215, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 16, 8, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1f, 0x0, wide | long, 32, 8, evex | broadcasts}, {217, 31, 0, 0x66, 3, 0x1f, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpq
	{208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltb
	{208, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltw
	{208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltd
	{208, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltq
	{208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleb
	{208, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmplew
	{208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpled
	{208, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleq
	{208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpneqb
	{208, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpneqw
	{208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpneqd
	{208, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpneqq
	{208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltb
	{208, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltw
	{208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltd
	{208, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltq
	{208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleb
	{208, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3f, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnlew
	{208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnled
	{208, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1f, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleq
	{215, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 16, 0, evex}, {216, 31, 0, 0x66, 3, 0x3e, 0x0, long, 32, 0, evex}, {217, 31, 0, 0x66, 3, 0x3e, 0x0, 0, 64, 0, evex | long512}, // vpcmpub
	{215, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 16, 0, evex}, {216, 31, 0, 0x66, 3, 0x3e, 0x0, wide | long, 32, 0, evex}, {217, 31, 0, 0x66, 3, 0x3e, 0x0, wide, 64, 0, evex | long512}, // vpcmpuw
	{215, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 16, 4, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1e, 0x0, long, 32, 4, evex | broadcasts}, {217, 31, 0, 0x66, 3, 0x1e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vpcmpud
	{215, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 16, 8, evex | broadcasts}, {216, 31, 0, 0x66, 3, 0x1e, 0x0, wide | long, 32, 8, evex | broadcasts}, {217, 31, 0, 0x66, 3, 0x1e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vpcmpuq
	{208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail, 64, 0, evex | long512}, // vpcmpequb
	{208, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x0, hasTail | wide, 64, 0, evex | long512}, // vpcmpequw
	{208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpequd
	{208, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x0, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpequq
	{208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail, 64, 0, evex | long512}, // vpcmpltub
	{208, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x1, hasTail | wide, 64, 0, evex | long512}, // vpcmpltuw
	{208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpltud
	{208, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x1, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpltuq
	{208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail, 64, 0, evex | long512}, // vpcmpleub
	{208, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x2, hasTail | wide, 64, 0, evex | long512}, // vpcmpleuw
	{208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpleud
	{208, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x2, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpleuq
	{208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail, 64, 0, evex | long512}, // vpcmpnequb
	{208, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x4, hasTail | wide, 64, 0, evex | long512}, // vpcmpnequw
	{208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnequd
	{208, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x4, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnequq
	{208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail, 64, 0, evex | long512}, // vpcmpnltub
	{208, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x5, hasTail | wide, 64, 0, evex | long512}, // vpcmpnltuw
	{208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnltud
	{208, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x5, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnltuq
	{208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail, 64, 0, evex | long512}, // vpcmpnleub
	{208, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 16, 0, evex}, {209, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide | long, 32, 0, evex}, {210, 31, 0, 0x66, 3, 0x3e, 0x6, hasTail | wide, 64, 0, evex | long512}, // vpcmpnleuw
	{208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 16, 4, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | long, 32, 4, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail, 64, 4, evex | broadcasts | long512}, // vpcmpnleud
	{208, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 16, 8, evex | broadcasts}, {209, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide | long, 32, 8, evex | broadcasts}, {210, 31, 0, 0x66, 3, 0x1e, 0x6, hasTail | wide, 64, 8, evex | broadcasts | long512}, // vpcmpnleuq
	{208, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 16, 4, evex | broadcasts | unmasked}, {209, 31, 0, 0xf2, 2, 0x68, 0x0, long, 32, 4, evex | broadcasts | unmasked}, {210, 31, 0, 0xf2, 2, 0x68, 0x0, 0, 64, 4, evex | broadcasts | unmasked | long512}, // vp2intersectd
	{208, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 16, 8, evex | broadcasts | unmasked}, {209, 31, 0, 0xf2, 2, 0x68, 0x0, wide | long, 32, 8, evex | broadcasts | unmasked}, {210, 31, 0, 0xf2, 2, 0x68, 0x0, wide, 64, 8, evex | broadcasts | unmasked | long512}, // vp2intersectq
	{82, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x10, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x10, 0x0, 0, 32, 0, evex | long512}, // vpmovuswb
	{82, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x20, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x20, 0x0, 0, 32, 0, evex | long512}, // vpmovswb
	{82, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x30, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x30, 0x0, 0, 32, 0, evex | long512}, // vpmovwb
	{82, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x11, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x11, 0x0, 0, 16, 0, evex | long512}, // vpmovusdb
	{82, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x21, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x21, 0x0, 0, 16, 0, evex | long512}, // vpmovsdb
	{82, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x31, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x31, 0x0, 0, 16, 0, evex | long512}, // vpmovdb
	{82, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 2, 0, evex}, {219, 31, 0, 0xf3, 2, 0x12, 0x0, long, 4, 0, evex}, {221, 31, 0, 0xf3, 2, 0x12, 0x0, 0, 8, 0, evex | long512}, // vpmovusqb
	{82, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 2, 0, evex}, {219, 31, 0, 0xf3, 2, 0x22, 0x0, long, 4, 0, evex}, {221, 31, 0, 0xf3, 2, 0x22, 0x0, 0, 8, 0, evex | long512}, // vpmovsqb
	{82, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 2, 0, evex}, {219, 31, 0, 0xf3, 2, 0x32, 0x0, long, 4, 0, evex}, {221, 31, 0, 0xf3, 2, 0x32, 0x0, 0, 8, 0, evex | long512}, // vpmovqb
	{82, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x13, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x13, 0x0, 0, 32, 0, evex | long512}, // vpmovusdw
	{82, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x23, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x23, 0x0, 0, 32, 0, evex | long512}, // vpmovsdw
	{82, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x33, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x33, 0x0, 0, 32, 0, evex | long512}, // vpmovdw
	{82, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x14, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x14, 0x0, 0, 16, 0, evex | long512}, // vpmovusqw
	{82, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x24, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x24, 0x0, 0, 16, 0, evex | long512}, // vpmovsqw
	{82, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 4, 0, evex}, {219, 31, 0, 0xf3, 2, 0x34, 0x0, long, 8, 0, evex}, {221, 31, 0, 0xf3, 2, 0x34, 0x0, 0, 16, 0, evex | long512}, // vpmovqw
	{82, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x15, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x15, 0x0, 0, 32, 0, evex | long512}, // vpmovusqd
	{82, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x25, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x25, 0x0, 0, 32, 0, evex | long512}, // vpmovsqd
	{82, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 8, 0, evex}, {219, 31, 0, 0xf3, 2, 0x35, 0x0, long, 16, 0, evex}, {220, 31, 0, 0xf3, 2, 0x35, 0x0, 0, 32, 0, evex | long512}, // vpmovqd
	{129, 31, 0, 0x66, 2, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x50, 0x0, 0, 64, 4, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x50, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbusd
	{129, 31, 0, 0x66, 2, 0x51, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x51, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x51, 0x0, 0, 64, 4, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x51, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbusds
	{129, 31, 0, 0x66, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x52, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x52, 0x0, vex | long, 32, 0, 0}, // vpdpwssd
	{129, 31, 0, 0x66, 2, 0x53, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x53, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x53, 0x0, 0, 64, 4, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0x53, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0x53, 0x0, vex | long, 32, 0, 0}, // vpdpwssds
	{129, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb4, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb4, 0x0, wide, 64, 8, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb4, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52luq
	{129, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0xb5, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0xb5, 0x0, wide, 64, 8, evex | broadcasts | long512}, {129, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide, 16, 0, 0}, {130, 31, 0, 0x66, 2, 0xb5, 0x0, vex | wide | long, 32, 0, 0}, // vpmadd52huq
	{129, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf2, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf2, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vcvtne2ps2bf16
	{129, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf3, 2, 0x52, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf3, 2, 0x52, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vdpbf16ps
	{81, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 16, 4, evex | broadcasts | stated}, {136, 31, 0, 0xf3, 2, 0x72, 0x0, long, 32, 4, evex | broadcasts | stated}, {222, 31, 0, 0xf3, 2, 0x72, 0x0, 0, 64, 4, evex | broadcasts | long512}, {81, 31, 0, 0xf3, 2, 0x72, 0x0, vex, 16, 0, stated}, {136, 31, 0, 0xf3, 2, 0x72, 0x0, vex | long, 32, 0, stated}, // vcvtneps2bf16
	{129, 31, 0, 0x0, 2, 0x50, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbuud
	{129, 31, 0, 0x0, 2, 0x51, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0x0, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbuuds
	{129, 31, 0, 0xf3, 2, 0x50, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf3, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbsud
	{129, 31, 0, 0xf3, 2, 0x51, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf3, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbsuds
	{129, 31, 0, 0xf2, 2, 0x50, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf2, 2, 0x50, 0x0, vex | long, 32, 0, 0}, // vpdpbssd
	{129, 31, 0, 0xf2, 2, 0x51, 0x0, vex, 16, 0, 0}, {130, 31, 0, 0xf2, 2, 0x51, 0x0, vex | long, 32, 0, 0}, // vpdpbssds
	{85, 31, 0, 0xf3, 2, 0xb1, 0x0, vex, 2, 0, 0}, {126, 31, 0, 0xf3, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnebf162ps
	{85, 31, 0, 0x66, 2, 0xb1, 0x0, vex, 2, 0, 0}, {126, 31, 0, 0x66, 2, 0xb1, 0x0, vex | long, 2, 0, 0}, // vbcstnesh2ps
	{85, 31, 0, 0xf3, 2, 0xb0, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0xf3, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneebf162ps
	{85, 31, 0, 0x66, 2, 0xb0, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0x66, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneeph2ps
	{85, 31, 0, 0xf2, 2, 0xb0, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0xf2, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneobf162ps
	{85, 31, 0, 0x0, 2, 0xb0, 0x0, vex, 16, 0, 0}, {126, 31, 0, 0x0, 2, 0xb0, 0x0, vex | long, 32, 0, 0}, // vcvtneoph2ps
	{223, 31, 0, 0xf2, 2, 0x9a, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fmaddps
	{110, 31, 0, 0xf2, 2, 0x9b, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fmaddss
	{223, 31, 0, 0xf2, 2, 0xaa, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // v4fnmaddps
	{110, 31, 0, 0xf2, 2, 0xab, 0x0, 0, 16, 0, evex},                                                                                                                                                               // v4fnmaddss
	{223, 31, 0, 0xf2, 2, 0x52, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssd
	{223, 31, 0, 0xf2, 2, 0x53, 0x0, 0, 16, 0, evex | long512},                                                                                                                                                     // vp4dpwssds
	{129, 31, 0, 0x0, 5, 0x58, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x58, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x58, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vaddph
	{129, 31, 0, 0xf3, 5, 0x58, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vaddsh
	{129, 31, 0, 0x0, 5, 0x59, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x59, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x59, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vmulph
	{129, 31, 0, 0xf3, 5, 0x59, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vmulsh
	{129, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x5c, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x5c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsubph
	{129, 31, 0, 0xf3, 5, 0x5c, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                       // vsubsh
	{129, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x5e, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x5e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vdivph
	{129, 31, 0, 0xf3, 5, 0x5e, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                    // vdivsh
	{129, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x5d, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x5d, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vminph
	{129, 31, 0, 0xf3, 5, 0x5d, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                       // vminsh
	{129, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x0, 5, 0x5f, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x0, 5, 0x5f, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vmaxph
	{129, 31, 0, 0xf3, 5, 0x5f, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vmaxsh
	{81, 31, 0, 0x0, 5, 0x51, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x51, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x0, 5, 0x51, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vsqrtph
	{129, 31, 0, 0xf3, 5, 0x51, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vsqrtsh
	{129, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x2c, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x2c, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vscalefps
	{129, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 16, 8, evex | broadcasts}, {130, 31, 0, 0x66, 2, 0x2c, 0x0, wide | long, 32, 8, evex | broadcasts}, {205, 31, 0, 0x66, 2, 0x2c, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vscalefpd
	{129, 31, 0, 0x66, 2, 0x2d, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vscalefss
	{129, 31, 0, 0x66, 2, 0x2d, 0x0, wide, 8, 0, evex | rounds},                                                                                                                                                       // vscalefsd
	{129, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x2c, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x2c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vscalefph
	{129, 31, 0, 0x66, 6, 0x2d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                     // vscalefsh
	{81, 31, 0, 0x66, 2, 0x42, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x42, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x42, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetexpps
	{81, 31, 0, 0x66, 2, 0x42, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x42, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x42, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetexppd
	{129, 31, 0, 0x66, 2, 0x43, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vgetexpss
	{129, 31, 0, 0x66, 2, 0x43, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vgetexpsd
	{81, 31, 0, 0x66, 6, 0x42, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x42, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x66, 6, 0x42, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetexpph
	{129, 31, 0, 0x66, 6, 0x43, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                  // vgetexpsh
	{81, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4c, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x4c, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrcp14ps
	{81, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4c, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x4c, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrcp14pd
	{129, 31, 0, 0x66, 2, 0x4d, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrcp14ss
	{129, 31, 0, 0x66, 2, 0x4d, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrcp14sd
	{81, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4e, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x4e, 0x0, 0, 64, 4, evex | broadcasts | long512}, // vrsqrt14ps
	{81, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 2, 0x4e, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 2, 0x4e, 0x0, wide, 64, 8, evex | broadcasts | long512}, // vrsqrt14pd
	{129, 31, 0, 0x66, 2, 0x4f, 0x0, 0, 4, 0, evex},                                                                                                                                                        // vrsqrt14ss
	{129, 31, 0, 0x66, 2, 0x4f, 0x0, wide, 8, 0, evex},                                                                                                                                                     // vrsqrt14sd
	{81, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x4c, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x66, 6, 0x4c, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrcpph
	{129, 31, 0, 0x66, 6, 0x4d, 0x0, 0, 2, 0, evex},                                                                                                                                                        // vrcpsh
	{81, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 6, 0x4e, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x66, 6, 0x4e, 0x0, 0, 64, 2, evex | broadcasts | long512}, // vrsqrtph
	{129, 31, 0, 0x66, 6, 0x4f, 0x0, 0, 2, 0, evex},                                                                                                                                                                   // vrsqrtsh
	{170, 31, 0, 0x66, 2, 0xca, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrcp28ps
	{170, 31, 0, 0x66, 2, 0xca, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrcp28pd
	{170, 31, 0, 0x66, 2, 0xcc, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vrsqrt28ps
	{170, 31, 0, 0x66, 2, 0xcc, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vrsqrt28pd
	{170, 31, 0, 0x66, 2, 0xc8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512},                                                                                                                                     // vexp2ps
	{170, 31, 0, 0x66, 2, 0xc8, 0x0, wide, 64, 8, evex | broadcasts | sae | long512},                                                                                                                                  // vexp2pd
	{129, 31, 0, 0x66, 2, 0xcb, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrcp28ss
	{129, 31, 0, 0x66, 2, 0xcb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrcp28sd
	{129, 31, 0, 0x66, 2, 0xcd, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                             // vrsqrt28ss
	{129, 31, 0, 0x66, 2, 0xcd, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                          // vrsqrt28sd
	{129, 31, 0, 0x66, 6, 0x98, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x98, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x98, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd132ph
	{129, 31, 0, 0x66, 6, 0x99, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd132sh
	{129, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x9a, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x9a, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub132ph
	{129, 31, 0, 0x66, 6, 0x9b, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub132sh
	{129, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x9c, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x9c, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd132ph
	{129, 31, 0, 0x66, 6, 0x9d, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd132sh
	{129, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x9e, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x9e, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub132ph
	{129, 31, 0, 0x66, 6, 0x9f, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub132sh
	{129, 31, 0, 0x66, 6, 0x96, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x96, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x96, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub132ph
	{129, 31, 0, 0x66, 6, 0x97, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0x97, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0x97, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd132ph
	{129, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xa8, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xa8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd213ph
	{129, 31, 0, 0x66, 6, 0xa9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd213sh
	{129, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xaa, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xaa, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub213ph
	{129, 31, 0, 0x66, 6, 0xab, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub213sh
	{129, 31, 0, 0x66, 6, 0xac, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xac, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xac, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd213ph
	{129, 31, 0, 0x66, 6, 0xad, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd213sh
	{129, 31, 0, 0x66, 6, 0xae, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xae, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xae, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub213ph
	{129, 31, 0, 0x66, 6, 0xaf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub213sh
	{129, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xa6, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xa6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub213ph
	{129, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xa7, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xa7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd213ph
	{129, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xb8, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xb8, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmadd231ph
	{129, 31, 0, 0x66, 6, 0xb9, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmadd231sh
	{129, 31, 0, 0x66, 6, 0xba, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xba, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xba, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsub231ph
	{129, 31, 0, 0x66, 6, 0xbb, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfmsub231sh
	{129, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xbc, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xbc, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmadd231ph
	{129, 31, 0, 0x66, 6, 0xbd, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmadd231sh
	{129, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xbe, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xbe, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfnmsub231ph
	{129, 31, 0, 0x66, 6, 0xbf, 0x0, 0, 2, 0, evex | rounds},                                                                                                                                                          // vfnmsub231sh
	{129, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xb6, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xb6, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmaddsub231ph
	{129, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 16, 2, evex | broadcasts}, {130, 31, 0, 0x66, 6, 0xb7, 0x0, long, 32, 2, evex | broadcasts}, {205, 31, 0, 0x66, 6, 0xb7, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vfmsubadd231ph
	{129, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf3, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf3, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmaddcph
	{129, 31, 0, 0xf3, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmaddcsh
	{129, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf2, 6, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf2, 6, 0x56, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmaddcph
	{129, 31, 0, 0xf2, 6, 0x57, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfcmaddcsh
	{129, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf3, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf3, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfmulcph
	{129, 31, 0, 0xf3, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                          // vfmulcsh
	{129, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 16, 4, evex | broadcasts}, {130, 31, 0, 0xf2, 6, 0xd6, 0x0, long, 32, 4, evex | broadcasts}, {205, 31, 0, 0xf2, 6, 0xd6, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vfcmulcph
	{129, 31, 0, 0xf2, 6, 0xd7, 0x0, 0, 4, 0, evex | rounds},                                                                                                                                                       // vfcmulcsh
	{131, 31, 0, 0x66, 3, 0x26, 0x0, 0, 16, 4, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x26, 0x0, long, 32, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x26, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vgetmantps
	{131, 31, 0, 0x66, 3, 0x26, 0x0, wide, 16, 8, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x26, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x26, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vgetmantpd
	{132, 31, 0, 0x66, 3, 0x27, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vgetmantss
	{132, 31, 0, 0x66, 3, 0x27, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vgetmantsd
	{131, 31, 0, 0x66, 3, 0x56, 0x0, 0, 16, 4, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x56, 0x0, long, 32, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x56, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vreduceps
	{131, 31, 0, 0x66, 3, 0x56, 0x0, wide, 16, 8, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x56, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x56, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vreducepd
	{132, 31, 0, 0x66, 3, 0x57, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vreducess
	{132, 31, 0, 0x66, 3, 0x57, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vreducesd
	{132, 31, 0, 0x66, 3, 0x50, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x50, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x50, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrangeps
	{132, 31, 0, 0x66, 3, 0x50, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x50, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x50, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrangepd
	{132, 31, 0, 0x66, 3, 0x51, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                          // vrangess
	{132, 31, 0, 0x66, 3, 0x51, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                       // vrangesd
	{132, 31, 0, 0x66, 3, 0x54, 0x0, 0, 16, 4, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x54, 0x0, long, 32, 4, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x54, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vfixupimmps
	{132, 31, 0, 0x66, 3, 0x54, 0x0, wide, 16, 8, evex | broadcasts}, {133, 31, 0, 0x66, 3, 0x54, 0x0, wide | long, 32, 8, evex | broadcasts}, {206, 31, 0, 0x66, 3, 0x54, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vfixupimmpd
	{132, 31, 0, 0x66, 3, 0x55, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                       // vfixupimmss
	{132, 31, 0, 0x66, 3, 0x55, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                    // vfixupimmsd
	{131, 31, 0, 0x0, 3, 0x26, 0x0, 0, 16, 2, evex | broadcasts}, {134, 31, 0, 0x0, 3, 0x26, 0x0, long, 32, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0x26, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vgetmantph
	{132, 31, 0, 0x0, 3, 0x27, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                        // vgetmantsh
	{131, 31, 0, 0x0, 3, 0x56, 0x0, 0, 16, 2, evex | broadcasts}, {134, 31, 0, 0x0, 3, 0x56, 0x0, long, 32, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0x56, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vreduceph
	{132, 31, 0, 0x0, 3, 0x57, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                     // vreducesh
	{131, 31, 0, 0x0, 3, 0x8, 0x0, 0, 16, 2, evex | broadcasts}, {134, 31, 0, 0x0, 3, 0x8, 0x0, long, 32, 2, evex | broadcasts}, {207, 31, 0, 0x0, 3, 0x8, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vrndscaleph
	{132, 31, 0, 0x0, 3, 0xa, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                         // vrndscalesh
	{131, 31, 0, 0x66, 3, 0x8, 0x0, 0, 16, 4, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x8, 0x0, long, 32, 4, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x8, 0x0, 0, 64, 4, evex | broadcasts | sae | long512}, // vrndscaleps
	{131, 31, 0, 0x66, 3, 0x9, 0x0, wide, 16, 8, evex | broadcasts}, {134, 31, 0, 0x66, 3, 0x9, 0x0, wide | long, 32, 8, evex | broadcasts}, {207, 31, 0, 0x66, 3, 0x9, 0x0, wide, 64, 8, evex | broadcasts | sae | long512}, // vrndscalepd
	{132, 31, 0, 0x66, 3, 0xa, 0x0, 0, 4, 0, evex | sae},                                                                                                                                                        // vrndscaless
	{132, 31, 0, 0x66, 3, 0xb, 0x0, wide, 8, 0, evex | sae},                                                                                                                                                     // vrndscalesd
	{215, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 16, 2, evex | broadcasts}, {216, 31, 0, 0x0, 3, 0xc2, 0x0, long, 32, 2, evex | broadcasts}, {217, 31, 0, 0x0, 3, 0xc2, 0x0, 0, 64, 2, evex | broadcasts | sae | long512}, // vcmpph
	{215, 31, 0, 0xf3, 3, 0xc2, 0x0, 0, 2, 0, evex | sae},                                                                                                                                                                             // vcmpsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x0, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x0, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpltph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpltsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x2, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpleph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x2, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmplesh
	{208, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x3, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunordph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x3, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpunordsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x4, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x4, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x5, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnltph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x5, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnltsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x6, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnleph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x6, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpnlesh
	{208, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x7, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpordph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x7, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpordsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x8, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_uqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x8, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpeq_uqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x9, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngeph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x9, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngesh
	{208, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xa, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngtph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xa, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpngtsh
	{208, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xb, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalseph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xb, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpfalsesh
	{208, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xc, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_oqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xc, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpneq_oqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xd, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgeph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xd, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgesh
	{208, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xe, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgtph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xe, hasTail, 2, 0, evex | sae},                                                                                                                                                                       // vcmpgtsh
	{208, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0xf, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrueph
	{208, 31, 0, 0xf3, 3, 0xc2, 0xf, hasTail, 2, 0, evex | sae},                                                                                                                                                                          // vcmptruesh
	{208, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x10, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_osph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x10, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ossh
	{208, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x11, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmplt_oqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x11, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmplt_oqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x12, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmple_oqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x12, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmple_oqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x13, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpunord_sph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x13, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpunord_ssh
	{208, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x14, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_usph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x14, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ussh
	{208, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x15, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnlt_uqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x15, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnlt_uqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x16, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnle_uqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x16, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnle_uqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x17, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpord_sph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x17, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpord_ssh
	{208, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x18, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpeq_usph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x18, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpeq_ussh
	{208, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x19, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpnge_uqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x19, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpnge_uqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1a, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpngt_uqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1a, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpngt_uqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1b, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpfalse_osph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1b, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpfalse_ossh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1c, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpneq_osph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1c, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpneq_ossh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1d, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpge_oqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1d, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpge_oqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1e, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmpgt_oqph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1e, hasTail, 2, 0, evex | sae},                                                                                                                                                                         // vcmpgt_oqsh
	{208, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 16, 2, evex | broadcasts}, {209, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail | long, 32, 2, evex | broadcasts}, {210, 31, 0, 0x0, 3, 0xc2, 0x1f, hasTail, 64, 2, evex | broadcasts | sae | long512}, // vcmptrue_usph
	{208, 31, 0, 0xf3, 3, 0xc2, 0x1f, hasTail, 2, 0, evex | sae},                                                                                                                                                                        // vcmptrue_ussh
	{81, 31, 0, 0x0, 5, 0x2e, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vucomish
	{81, 31, 0, 0x0, 5, 0x2f, 0x0, 0, 2, 0, evex | unmasked | sae},                                                                                                                                                                      // vcomish
	{224, 31, 0, 0x66, 3, 0x66, 0x0, 0, 16, 4, evex | broadcasts | stated}, {225, 31, 0, 0x66, 3, 0x66, 0x0, long, 32, 4, evex | broadcasts | stated}, {226, 31, 0, 0x66, 3, 0x66, 0x0, 0, 64, 4, evex | broadcasts | stated | long512}, // vfpclassps
	{224, 31, 0, 0x66, 3, 0x66, 0x0, wide, 16, 8, evex | broadcasts | stated}, {225, 31, 0, 0x66, 3, 0x66, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {226, 31, 0, 0x66, 3, 0x66, 0x0, wide, 64, 8, evex | broadcasts | stated | long512}, // vfpclasspd
	{224, 31, 0, 0x0, 3, 0x66, 0x0, 0, 16, 2, evex | broadcasts | stated}, {225, 31, 0, 0x0, 3, 0x66, 0x0, long, 32, 2, evex | broadcasts | stated}, {226, 31, 0, 0x0, 3, 0x66, 0x0, 0, 64, 2, evex | broadcasts | stated | long512}, // vfpclassph
	{224, 31, 0, 0x66, 3, 0x67, 0x0, 0, 4, 0, evex},                                                                                                                                                              // vfpclassss
	{224, 31, 0, 0x66, 3, 0x67, 0x0, wide, 8, 0, evex},                                                                                                                                                           // vfpclasssd
	{224, 31, 0, 0x0, 3, 0x67, 0x0, 0, 2, 0, evex},                                                                                                                                                               // vfpclasssh
	{81, 31, 0, 0x0, 1, 0x79, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x79, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x0, 1, 0x79, 0x0, 0, 64, 4, evex | rounds | broadcasts | long512}, // vcvtps2udq
	{81, 31, 0, 0x0, 1, 0x78, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0x0, 1, 0x78, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0x0, 1, 0x78, 0x0, 0, 64, 4, evex | sae | broadcasts | long512}, // vcvttps2udq
	{81, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0x66, 1, 0x7b, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0x66, 1, 0x7b, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2qq
	{81, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0x66, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0x66, 1, 0x7a, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2qq
	{81, 31, 0, 0x66, 1, 0x79, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0x66, 1, 0x79, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0x66, 1, 0x79, 0x0, 0, 32, 4, evex | rounds | broadcasts | long512}, // vcvtps2uqq
	{81, 31, 0, 0x66, 1, 0x78, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0x66, 1, 0x78, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0x66, 1, 0x78, 0x0, 0, 32, 4, evex | sae | broadcasts | long512}, // vcvttps2uqq
	{81, 31, 0, 0x0, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x0, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0x0, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2udq
	{81, 31, 0, 0x0, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x0, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0x0, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2udq
	{81, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x7b, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x7b, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2qq
	{81, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x7a, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2qq
	{81, 31, 0, 0x66, 1, 0x79, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x79, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x79, 0x0, wide, 64, 8, evex | rounds | broadcasts | long512}, // vcvtpd2uqq
	{81, 31, 0, 0x66, 1, 0x78, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0x66, 1, 0x78, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0x66, 1, 0x78, 0x0, wide, 64, 8, evex | sae | broadcasts | long512}, // vcvttpd2uqq
	{81, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x66, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2w
	{81, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x66, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x66, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2w
	{81, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x0, 5, 0x7d, 0x0, 0, 64, 2, evex | rounds | broadcasts | long512}, // vcvtph2uw
	{81, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0x0, 5, 0x7c, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0x0, 5, 0x7c, 0x0, 0, 64, 2, evex | sae | broadcasts | long512}, // vcvttph2uw
	{81, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {135, 31, 0, 0x66, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {218, 31, 0, 0x66, 5, 0x5b, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2dq
	{81, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 8, 2, evex | broadcasts}, {135, 31, 0, 0xf3, 5, 0x5b, 0x0, long, 16, 2, evex | broadcasts}, {218, 31, 0, 0xf3, 5, 0x5b, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2dq
	{81, 31, 0, 0x0, 5, 0x79, 0x0, 0, 8, 2, evex | broadcasts}, {135, 31, 0, 0x0, 5, 0x79, 0x0, long, 16, 2, evex | broadcasts}, {218, 31, 0, 0x0, 5, 0x79, 0x0, 0, 32, 2, evex | rounds | broadcasts | long512}, // vcvtph2udq
	{81, 31, 0, 0x0, 5, 0x78, 0x0, 0, 8, 2, evex | broadcasts}, {135, 31, 0, 0x0, 5, 0x78, 0x0, long, 16, 2, evex | broadcasts}, {218, 31, 0, 0x0, 5, 0x78, 0x0, 0, 32, 2, evex | sae | broadcasts | long512}, // vcvttph2udq
	{81, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 4, 2, evex | broadcasts}, {135, 31, 0, 0x66, 5, 0x7b, 0x0, long, 8, 2, evex | broadcasts}, {183, 31, 0, 0x66, 5, 0x7b, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2qq
	{81, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 4, 2, evex | broadcasts}, {135, 31, 0, 0x66, 5, 0x7a, 0x0, long, 8, 2, evex | broadcasts}, {183, 31, 0, 0x66, 5, 0x7a, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2qq
	{81, 31, 0, 0x66, 5, 0x79, 0x0, 0, 4, 2, evex | broadcasts}, {135, 31, 0, 0x66, 5, 0x79, 0x0, long, 8, 2, evex | broadcasts}, {183, 31, 0, 0x66, 5, 0x79, 0x0, 0, 16, 2, evex | rounds | broadcasts | long512}, // vcvtph2uqq
	{81, 31, 0, 0x66, 5, 0x78, 0x0, 0, 4, 2, evex | broadcasts}, {135, 31, 0, 0x66, 5, 0x78, 0x0, long, 8, 2, evex | broadcasts}, {183, 31, 0, 0x66, 5, 0x78, 0x0, 0, 16, 2, evex | sae | broadcasts | long512}, // vcvttph2uqq
	{81, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 16, 4, evex | broadcasts}, {83, 31, 0, 0xf2, 1, 0x7a, 0x0, long, 32, 4, evex | broadcasts}, {170, 31, 0, 0xf2, 1, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ps
	{81, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x0, 1, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0x0, 1, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2ps
	{81, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0xf2, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {222, 31, 0, 0xf2, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2ps
	{81, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 8, 4, evex | broadcasts}, {135, 31, 0, 0xf3, 1, 0x7a, 0x0, long, 16, 4, evex | broadcasts}, {218, 31, 0, 0xf3, 1, 0x7a, 0x0, 0, 32, 4, evex | broadcasts | long512}, // vcvtudq2pd
	{81, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0xe6, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0xf3, 1, 0xe6, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtqq2pd
	{81, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 16, 8, evex | broadcasts}, {83, 31, 0, 0xf3, 1, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts}, {170, 31, 0, 0xf3, 1, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | long512}, // vcvtuqq2pd
	{81, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0xf3, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0xf3, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtw2ph
	{81, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 16, 2, evex | broadcasts}, {83, 31, 0, 0xf2, 5, 0x7d, 0x0, long, 32, 2, evex | broadcasts}, {170, 31, 0, 0xf2, 5, 0x7d, 0x0, 0, 64, 2, evex | broadcasts | rounds | long512}, // vcvtuw2ph
	{81, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 16, 4, evex | broadcasts | stated}, {136, 31, 0, 0x0, 5, 0x5b, 0x0, long, 32, 4, evex | broadcasts | stated}, {222, 31, 0, 0x0, 5, 0x5b, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtdq2ph
	{81, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 16, 4, evex | broadcasts | stated}, {136, 31, 0, 0xf2, 5, 0x7a, 0x0, long, 32, 4, evex | broadcasts | stated}, {222, 31, 0, 0xf2, 5, 0x7a, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtudq2ph
	{81, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x0, 5, 0x5b, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {227, 31, 0, 0x0, 5, 0x5b, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtqq2ph
	{81, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0xf2, 5, 0x7a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {227, 31, 0, 0xf2, 5, 0x7a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtuqq2ph
	{81, 31, 0, 0x66, 6, 0x13, 0x0, 0, 8, 2, evex | broadcasts}, {135, 31, 0, 0x66, 6, 0x13, 0x0, long, 16, 2, evex | broadcasts}, {218, 31, 0, 0x66, 6, 0x13, 0x0, 0, 32, 2, evex | broadcasts | sae | long512}, // vcvtph2psx
	{81, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 16, 4, evex | broadcasts | stated}, {136, 31, 0, 0x66, 5, 0x1d, 0x0, long, 32, 4, evex | broadcasts | stated}, {222, 31, 0, 0x66, 5, 0x1d, 0x0, 0, 64, 4, evex | broadcasts | rounds | long512}, // vcvtps2phx
	{81, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 4, 2, evex | broadcasts}, {135, 31, 0, 0x0, 5, 0x5a, 0x0, long, 8, 2, evex | broadcasts}, {183, 31, 0, 0x0, 5, 0x5a, 0x0, 0, 16, 2, evex | broadcasts | sae | long512}, // vcvtph2pd
	{81, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 16, 8, evex | broadcasts | stated}, {136, 31, 0, 0x66, 5, 0x5a, 0x0, wide | long, 32, 8, evex | broadcasts | stated}, {227, 31, 0, 0x66, 5, 0x5a, 0x0, wide, 64, 8, evex | broadcasts | rounds | stated | long512}, // vcvtpd2ph
	{129, 31, 0, 0x0, 6, 0x13, 0x0, 0, 2, 0, evex | sae},                                                                                                          // vcvtsh2ss
	{129, 31, 0, 0x0, 5, 0x1d, 0x0, 0, 4, 0, evex | rounds},                                                                                                       // vcvtss2sh
	{129, 31, 0, 0xf3, 5, 0x5a, 0x0, 0, 2, 0, evex | sae},                                                                                                         // vcvtsh2sd
	{129, 31, 0, 0xf2, 5, 0x5a, 0x0, wide, 8, 0, evex | rounds},                                                                                                   // vcvtsd2sh
	{120, 12, 12, 0xf3, 1, 0x79, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | rounds},                                                                         // vcvtss2usi
	{120, 12, 12, 0xf3, 1, 0x78, 0x0, sized | unsuffixed, 4, 0, evex | unmasked | sae},                                                                            // vcvttss2usi
	{120, 12, 12, 0xf2, 1, 0x79, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | rounds},                                                                         // vcvtsd2usi
	{120, 12, 12, 0xf2, 1, 0x78, 0x0, sized | unsuffixed, 8, 0, evex | unmasked | sae},                                                                            // vcvttsd2usi
	{120, 12, 12, 0xf3, 5, 0x2d, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2si
	{120, 12, 12, 0xf3, 5, 0x2c, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2si
	{120, 12, 12, 0xf3, 5, 0x79, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | rounds},                                                                         // vcvtsh2usi
	{120, 12, 12, 0xf3, 5, 0x78, 0x0, sized | unsuffixed, 2, 0, evex | unmasked | sae},                                                                            // vcvttsh2usi
	{113, 12, 12, 0xf3, 5, 0x2a, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtsi2sh
	{113, 12, 12, 0xf3, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2ss
	{113, 12, 12, 0xf3, 5, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds},                                                                          // vcvtusi2sh
	{113, 4, 4, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked}, {113, 8, 8, 0xf2, 1, 0x7b, 0x0, sized, operationSize, 0, evex | unmasked | rounds}, // vcvtusi2sd
	{228, 31, 2, 0x0, 1, 0x0, 0x2, 0, 2, 0, 0},                                                                                         // lldt
	{228, 31, 2, 0x0, 1, 0x0, 0x3, 0, 2, 0, 0},                                                                                         // ltr
	{228, 31, 2, 0x0, 1, 0x0, 0x4, 0, 2, 0, 0},                                                                                         // verr
	{228, 31, 2, 0x0, 1, 0x0, 0x5, 0, 2, 0, 0},                                                                                         // verw
	{228, 31, 2, 0x0, 1, 0x1, 0x6, 0, 2, 0, 0},                                                                                         // lmsw
	{70, 6, 6, 0x0, 1, 0x0, 0x0, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x0, 0x0, 0, 2, 0, 0}, {71, 31, 8, 0x0, 1, 0x0, 0x0, 0, 0, 0, 0}, // sldt
	{70, 6, 6, 0x0, 1, 0x0, 0x1, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x0, 0x1, 0, 2, 0, 0}, {71, 31, 8, 0x0, 1, 0x0, 0x1, 0, 0, 0, 0}, // str
	{70, 6, 6, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, {40, 31, 2, 0x0, 1, 0x1, 0x4, 0, 2, 0, 0}, {70, 8, 8, 0x0, 1, 0x1, 0x4, sized, 0, 0, 0}, // smsw
	{17, 14, 14, 0x0, 1, 0x2, 0x0, sized, 2, 0, 0}, {229, 12, 12, 0x0, 1, 0x2, 0x0, sized, 0, 0, 0}, // lar
	{17, 14, 14, 0x0, 1, 0x3, 0x0, sized, 2, 0, 0}, {229, 12, 12, 0x0, 1, 0x3, 0x0, sized, 0, 0, 0}, // lsl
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
	{230, 31, 0, 0x66, 2, 0x82, 0x0, 0, 0, 0, 0},                                                                                                                                        // invpcid
	{27, 12, 12, 0xf3, 1, 0xae, 0x4, sized, operationSize, 0, 0},                                                                                                                        // ptwrite
	{40, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 8, 0, 0},                                                                                                                                         // clrssbsy
	{40, 31, 0, 0x0, 1, 0x1c, 0x0, 0, 0, 0, 0},                                                                                                                                          // cldemote
	{40, 31, 0, 0x0, 1, 0xd, 0x2, 0, 0, 0, 0},                                                                                                                                           // prefetchwt1
	{40, 31, 0, 0x0, 1, 0x18, 0x7, 0, 0, 0, 0},                                                                                                                                          // prefetchit0
	{40, 31, 0, 0x0, 1, 0x18, 0x6, 0, 0, 0, 0},                                                                                                                                          // prefetchit1
	{231, 31, 0, 0x0, 2, 0xf6, 0x0, 0, 4, 0, 0},                                                                                                                                         // wrssd
	{232, 31, 0, 0x0, 2, 0xf6, 0x0, wide, 8, 0, 0},                                                                                                                                      // wrssq
	{231, 31, 0, 0x66, 2, 0xf5, 0x0, 0, 4, 0, 0},                                                                                                                                        // wrussd
	{232, 31, 0, 0x66, 2, 0xf5, 0x0, wide, 8, 0, 0},                                                                                                                                     // wrussq
	{47, 31, 0, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, 0}, {233, 31, 12, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed}, {234, 31, 12, 0x0, 1, 0x1, 0xfa, hasTail, 0, 0, unreversed | addr32}, // monitorx
	{47, 31, 0, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, 0}, {236, 31, 12, 0x0, 1, 0x1, 0xfb, hasTail, 0, 0, unreversed}, // mwaitx
	{71, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, 0}, {72, 31, 0, 0xf3, 1, 0xae, 0x6, 0, 0, 0, addr32}, // umonitor
	{237, 31, 12, 0xf2, 1, 0xae, 0x6, 0, 0, 0, 0}, {238, 31, 0, 0xf2, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // umwait
	{237, 31, 12, 0x66, 1, 0xae, 0x6, 0, 0, 0, 0}, {238, 31, 0, 0x66, 1, 0xae, 0x6, 0, 0, 0, unreversed}, // tpause
	{35, 12, 12, 0x0, 2, 0xf9, 0x0, sized, operationSize, 0, 0},                                     // movdiri
	{230, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, 0}, {239, 31, 0, 0x66, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // movdir64b
	{230, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, 0}, {239, 31, 0, 0xf2, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmd
	{230, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, 0}, {239, 31, 0, 0xf3, 2, 0xf8, 0x0, 0, 0, 0, addr32}, // enqcmds
	{35, 12, 12, 0x0, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                   // aadd
	{35, 12, 12, 0x66, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aand
	{35, 12, 12, 0xf2, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // aor
	{35, 12, 12, 0xf3, 2, 0xfc, 0x0, sized | unsuffixed, operationSize, 0, 0},                  // axor
	{240, 12, 12, 0x66, 2, 0xe0, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpoxadd
	{240, 12, 12, 0x66, 2, 0xe1, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnoxadd
	{240, 12, 12, 0x66, 2, 0xe2, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbxadd
	{240, 12, 12, 0x66, 2, 0xe3, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaexadd
	{240, 12, 12, 0x66, 2, 0xe4, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpexadd
	{240, 12, 12, 0x66, 2, 0xe5, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnexadd
	{240, 12, 12, 0x66, 2, 0xe6, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpbexadd
	{240, 12, 12, 0x66, 2, 0xe7, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpaxadd
	{240, 12, 12, 0x66, 2, 0xe8, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpsxadd
	{240, 12, 12, 0x66, 2, 0xe9, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnsxadd
	{240, 12, 12, 0x66, 2, 0xea, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmppxadd
	{240, 12, 12, 0x66, 2, 0xeb, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpnpxadd
	{240, 12, 12, 0x66, 2, 0xec, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplxadd
	{240, 12, 12, 0x66, 2, 0xed, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgexadd
	{240, 12, 12, 0x66, 2, 0xee, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmplexadd
	{240, 12, 12, 0x66, 2, 0xef, 0x0, vex | sized | unsuffixed, operationSize, 0, 0},           // cmpgxadd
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
	{241, 31, 8, 0x0, 1, 0x78, 0x0, 0, 8, 0, 0},                                                // vmread
	{242, 31, 8, 0x0, 1, 0x79, 0x0, 0, 8, 0, 0},                                                // vmwrite
	{230, 31, 0, 0x66, 2, 0x80, 0x0, 0, 0, 0, 0},                                               // invept
	{230, 31, 0, 0x66, 2, 0x81, 0x0, 0, 0, 0, 0},                                               // invvpid
	{111, 31, 0, 0xf3, 2, 0xdc, 0x0, 0, 0, 0, 0},                                               // loadiwkey
	{243, 31, 0, 0xf3, 2, 0xfa, 0x0, 0, 0, 0, 0},                                               // encodekey128
	{243, 31, 0, 0xf3, 2, 0xfb, 0x0, 0, 0, 0, 0},                                               // encodekey256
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
	{244, 31, 0, 0xf2, 2, 0x49, 0x0, vex, 0, 0, 0},                                             // tilezero
	{245, 31, 0, 0xf2, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloadd
	{245, 31, 0, 0x66, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tileloaddt1
	{246, 31, 0, 0xf3, 2, 0x4b, 0x0, vex, 0, 0, sib},                                           // tilestored
	{247, 31, 0, 0xf2, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbssd
	{247, 31, 0, 0xf3, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbsud
	{247, 31, 0, 0x66, 2, 0x5e, 0x0, vex, 0, 0, 0},                                             // tdpbusd
	{247, 31, 0, 0x0, 2, 0x5e, 0x0, vex, 0, 0, 0},                                              // tdpbuud
	{247, 31, 0, 0xf3, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpbf16ps
	{247, 31, 0, 0xf2, 2, 0x5c, 0x0, vex, 0, 0, 0},                                             // tdpfp16ps
	{99, 31, 0, 0x0, 1, 0xf, 0xc, hasTail, 8, 0, 0},                                            // pi2fw
	{99, 31, 0, 0x0, 1, 0xf, 0xd, hasTail, 8, 0, 0},                                            // pi2fd
	{99, 31, 0, 0x0, 1, 0xf, 0x1c, hasTail, 8, 0, 0},                                           // pf2iw
	{99, 31, 0, 0x0, 1, 0xf, 0x1d, hasTail, 8, 0, 0},                                           // pf2id
	{99, 31, 0, 0x0, 1, 0xf, 0x8a, hasTail, 8, 0, 0},                                           // pfnacc
	{99, 31, 0, 0x0, 1, 0xf, 0x8e, hasTail, 8, 0, 0},                                           // pfpnacc
	{99, 31, 0, 0x0, 1, 0xf, 0x90, hasTail, 8, 0, 0},                                           // pfcmpge
	{99, 31, 0, 0x0, 1, 0xf, 0x94, hasTail, 8, 0, 0},                                           // pfmin
	{99, 31, 0, 0x0, 1, 0xf, 0x96, hasTail, 8, 0, 0},                                           // pfrcp
	{99, 31, 0, 0x0, 1, 0xf, 0x97, hasTail, 8, 0, 0},                                           // pfrsqrt
	{99, 31, 0, 0x0, 1, 0xf, 0x9a, hasTail, 8, 0, 0},                                           // pfsub
	{99, 31, 0, 0x0, 1, 0xf, 0x9e, hasTail, 8, 0, 0},                                           // pfadd
	{99, 31, 0, 0x0, 1, 0xf, 0xa0, hasTail, 8, 0, 0},                                           // pfcmpgt
	{99, 31, 0, 0x0, 1, 0xf, 0xa4, hasTail, 8, 0, 0},                                           // pfmax
	{99, 31, 0, 0x0, 1, 0xf, 0xa6, hasTail, 8, 0, 0},                                           // pfrcpit1
	{99, 31, 0, 0x0, 1, 0xf, 0xa7, hasTail, 8, 0, 0},                                           // pfrsqit1
	{99, 31, 0, 0x0, 1, 0xf, 0xaa, hasTail, 8, 0, 0},                                           // pfsubr
	{99, 31, 0, 0x0, 1, 0xf, 0xae, hasTail, 8, 0, 0},                                           // pfacc
	{99, 31, 0, 0x0, 1, 0xf, 0xb0, hasTail, 8, 0, 0},                                           // pfcmpeq
	{99, 31, 0, 0x0, 1, 0xf, 0xb4, hasTail, 8, 0, 0},                                           // pfmul
	{99, 31, 0, 0x0, 1, 0xf, 0xb6, hasTail, 8, 0, 0},                                           // pfrcpit2
	{99, 31, 0, 0x0, 1, 0xf, 0xb7, hasTail, 8, 0, 0},                                           // pmulhrw
	{99, 31, 0, 0x0, 1, 0xf, 0xbb, hasTail, 8, 0, 0},                                           // pswapd
	{99, 31, 0, 0x0, 1, 0xf, 0xbf, hasTail, 8, 0, 0},                                           // pavgusb
	{47, 31, 0, 0x0, 1, 0xe, 0x0, 0, 0, 0, 0},                                                  // femms
	{86, 31, 0, 0xf3, 1, 0x2b, 0x0, 0, 4, 0, 0},                                                // movntss
	{86, 31, 0, 0xf2, 1, 0x2b, 0x0, 0, 8, 0, 0},                                                // movntsd
	{248, 31, 0, 0x66, 1, 0x78, 0x0, 0, 0, 0, 0}, {111, 31, 0, 0x66, 1, 0x79, 0x0, 0, 0, 0, 0}, // extrq
	{249, 31, 0, 0xf2, 1, 0x78, 0x0, 0, 0, 0, 0}, {111, 31, 0, 0xf2, 1, 0x79, 0x0, 0, 0, 0, 0}, // insertq
	{47, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed}, {251, 31, 0, 0x0, 1, 0x1, 0xd8, hasTail, 0, 0, unreversed | addr32}, // vmrun
	{47, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed}, {251, 31, 0, 0x0, 1, 0x1, 0xda, hasTail, 0, 0, unreversed | addr32}, // vmload
	{47, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed}, {251, 31, 0, 0x0, 1, 0x1, 0xdb, hasTail, 0, 0, unreversed | addr32}, // vmsave
	{47, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, 0}, {252, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed}, {253, 31, 0, 0x0, 1, 0x1, 0xdf, hasTail, 0, 0, unreversed | addr32}, // invlpga
	{47, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, 0}, {250, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed}, {251, 31, 0, 0x0, 1, 0x1, 0xfc, hasTail, 0, 0, unreversed | addr32}, // clzero
	{47, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, 0}, {254, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed}, {255, 31, 0, 0x0, 1, 0x1, 0xfe, hasTail, 0, 0, unreversed | addr32}, // invlpgb
	{47, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {250, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {251, 31, 0, 0xf3, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // psmash
	{47, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, 0}, {254, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed}, {255, 31, 0, 0xf2, 1, 0x1, 0xff, hasTail, 0, 0, unreversed | addr32}, // pvalidate
	{47, 31, 0, 0x0, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                    // vmmcall
	{47, 31, 0, 0xf3, 1, 0x1, 0xd9, hasTail, 0, 0, 0},                                                   // vmgexit
	{47, 31, 0, 0x0, 1, 0x1, 0xdc, hasTail, 0, 0, 0},                                                    // stgi
	{47, 31, 0, 0x0, 1, 0x1, 0xdd, hasTail, 0, 0, 0},                                                    // clgi
	{47, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, {251, 31, 0, 0x0, 1, 0x1, 0xde, hasTail, 0, 0, 0}, // skinit
	{47, 31, 0, 0x0, 1, 0x1, 0xff, hasTail, 0, 0, 0},                                                                                                                                                                               // tlbsync
	{47, 31, 0, 0x0, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                               // rdpru
	{47, 31, 0, 0xf3, 1, 0x1, 0xfa, hasTail, 0, 0, 0},                                                                                                                                                                              // mcommit
	{47, 31, 0, 0xf2, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpupdate
	{47, 31, 0, 0xf3, 1, 0x1, 0xfe, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpadjust
	{47, 31, 0, 0xf3, 1, 0x1, 0xfd, hasTail, 0, 0, 0},                                                                                                                                                                              // rmpquery
	{256, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x68, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x68, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x68, 0x0, vex | long, 32, 0, 0}, // vfmaddps
	{256, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x69, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x69, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x69, 0x0, vex | long, 32, 0, 0}, // vfmaddpd
	{256, 31, 0, 0x66, 3, 0x6a, 0x0, vex | wide, 4, 0, 0}, {143, 31, 0, 0x66, 3, 0x6a, 0x0, vex, 4, 0, 0}, // vfmaddss
	{256, 31, 0, 0x66, 3, 0x6b, 0x0, vex | wide, 8, 0, 0}, {143, 31, 0, 0x66, 3, 0x6b, 0x0, vex, 8, 0, 0}, // vfmaddsd
	{256, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x6c, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x6c, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x6c, 0x0, vex | long, 32, 0, 0}, // vfmsubps
	{256, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x6d, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x6d, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x6d, 0x0, vex | long, 32, 0, 0}, // vfmsubpd
	{256, 31, 0, 0x66, 3, 0x6e, 0x0, vex | wide, 4, 0, 0}, {143, 31, 0, 0x66, 3, 0x6e, 0x0, vex, 4, 0, 0}, // vfmsubss
	{256, 31, 0, 0x66, 3, 0x6f, 0x0, vex | wide, 8, 0, 0}, {143, 31, 0, 0x66, 3, 0x6f, 0x0, vex, 8, 0, 0}, // vfmsubsd
	{256, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x78, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x78, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x78, 0x0, vex | long, 32, 0, 0}, // vfnmaddps
	{256, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x79, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x79, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x79, 0x0, vex | long, 32, 0, 0}, // vfnmaddpd
	{256, 31, 0, 0x66, 3, 0x7a, 0x0, vex | wide, 4, 0, 0}, {143, 31, 0, 0x66, 3, 0x7a, 0x0, vex, 4, 0, 0}, // vfnmaddss
	{256, 31, 0, 0x66, 3, 0x7b, 0x0, vex | wide, 8, 0, 0}, {143, 31, 0, 0x66, 3, 0x7b, 0x0, vex, 8, 0, 0}, // vfnmaddsd
	{256, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x7c, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x7c, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x7c, 0x0, vex | long, 32, 0, 0}, // vfnmsubps
	{256, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x7d, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x7d, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x7d, 0x0, vex | long, 32, 0, 0}, // vfnmsubpd
	{256, 31, 0, 0x66, 3, 0x7e, 0x0, vex | wide, 4, 0, 0}, {143, 31, 0, 0x66, 3, 0x7e, 0x0, vex, 4, 0, 0}, // vfnmsubss
	{256, 31, 0, 0x66, 3, 0x7f, 0x0, vex | wide, 8, 0, 0}, {143, 31, 0, 0x66, 3, 0x7f, 0x0, vex, 8, 0, 0}, // vfnmsubsd
	{256, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x5c, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x5c, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x5c, 0x0, vex | long, 32, 0, 0}, // vfmaddsubps
	{256, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x5d, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x5d, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x5d, 0x0, vex | long, 32, 0, 0}, // vfmaddsubpd
	{256, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x5e, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x5e, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x5e, 0x0, vex | long, 32, 0, 0}, // vfmsubaddps
	{256, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide, 16, 0, 0}, {143, 31, 0, 0x66, 3, 0x5f, 0x0, vex, 16, 0, 0}, {257, 31, 0, 0x66, 3, 0x5f, 0x0, vex | wide | long, 32, 0, 0}, {144, 31, 0, 0x66, 3, 0x5f, 0x0, vex | long, 32, 0, 0}, // vfmsubaddpd
	{143, 31, 0, 0x0, 8, 0x85, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssww
	{143, 31, 0, 0x0, 8, 0x86, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsswd
	{143, 31, 0, 0x0, 8, 0x87, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdql
	{143, 31, 0, 0x0, 8, 0x8e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdd
	{143, 31, 0, 0x0, 8, 0x8f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacssdqh
	{143, 31, 0, 0x0, 8, 0x95, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsww
	{143, 31, 0, 0x0, 8, 0x96, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacswd
	{143, 31, 0, 0x0, 8, 0x97, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdql
	{143, 31, 0, 0x0, 8, 0x9e, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdd
	{143, 31, 0, 0x0, 8, 0x9f, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmacsdqh
	{143, 31, 0, 0x0, 8, 0xa6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcsswd
	{143, 31, 0, 0x0, 8, 0xb6, 0x0, vex, 16, 0, 0},                                                                                                                                                                             // vpmadcswd
	{143, 31, 0, 0x0, 8, 0xa2, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide, 16, 0, 0}, {144, 31, 0, 0x0, 8, 0xa2, 0x0, vex | long, 32, 0, 0}, {257, 31, 0, 0x0, 8, 0xa2, 0x0, vex | wide | long, 32, 0, 0}, // vpcmov
	{143, 31, 0, 0x0, 8, 0xa3, 0x0, vex, 16, 0, 0}, {256, 31, 0, 0x0, 8, 0xa3, 0x0, vex | wide, 16, 0, 0}, // vpperm
	{258, 31, 0, 0x0, 9, 0x90, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x90, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x0, 8, 0xc0, 0x0, vex, 16, 0, 0}, // vprotb
	{258, 31, 0, 0x0, 9, 0x91, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x91, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x0, 8, 0xc1, 0x0, vex, 16, 0, 0}, // vprotw
	{258, 31, 0, 0x0, 9, 0x92, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x92, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x0, 8, 0xc2, 0x0, vex, 16, 0, 0}, // vprotd
	{258, 31, 0, 0x0, 9, 0x93, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x93, 0x0, vex | wide, 16, 0, 0}, {131, 31, 0, 0x0, 8, 0xc3, 0x0, vex, 16, 0, 0}, // vprotq
	{258, 31, 0, 0x0, 9, 0x94, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x94, 0x0, vex | wide, 16, 0, 0}, // vpshlb
	{258, 31, 0, 0x0, 9, 0x95, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x95, 0x0, vex | wide, 16, 0, 0}, // vpshlw
	{258, 31, 0, 0x0, 9, 0x96, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x96, 0x0, vex | wide, 16, 0, 0}, // vpshld
	{258, 31, 0, 0x0, 9, 0x97, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x97, 0x0, vex | wide, 16, 0, 0}, // vpshlq
	{258, 31, 0, 0x0, 9, 0x98, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x98, 0x0, vex | wide, 16, 0, 0}, // vpshab
	{258, 31, 0, 0x0, 9, 0x99, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x99, 0x0, vex | wide, 16, 0, 0}, // vpshaw
	{258, 31, 0, 0x0, 9, 0x9a, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x9a, 0x0, vex | wide, 16, 0, 0}, // vpshad
	{258, 31, 0, 0x0, 9, 0x9b, 0x0, vex, 16, 0, 0}, {129, 31, 0, 0x0, 9, 0x9b, 0x0, vex | wide, 16, 0, 0}, // vpshaq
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
	{132, 31, 0, 0x0, 8, 0xcc, 0x0, vex, 16, 0, 0},                       // vpcomb
	{129, 31, 0, 0x0, 8, 0xcc, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltb
	{129, 31, 0, 0x0, 8, 0xcc, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleb
	{129, 31, 0, 0x0, 8, 0xcc, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtb
	{129, 31, 0, 0x0, 8, 0xcc, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeb
	{129, 31, 0, 0x0, 8, 0xcc, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqb
	{129, 31, 0, 0x0, 8, 0xcc, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqb
	{129, 31, 0, 0x0, 8, 0xcc, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseb
	{129, 31, 0, 0x0, 8, 0xcc, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueb
	{132, 31, 0, 0x0, 8, 0xcd, 0x0, vex, 16, 0, 0},                       // vpcomw
	{129, 31, 0, 0x0, 8, 0xcd, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltw
	{129, 31, 0, 0x0, 8, 0xcd, 0x1, hasTail | vex, 16, 0, 0},             // vpcomlew
	{129, 31, 0, 0x0, 8, 0xcd, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtw
	{129, 31, 0, 0x0, 8, 0xcd, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgew
	{129, 31, 0, 0x0, 8, 0xcd, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqw
	{129, 31, 0, 0x0, 8, 0xcd, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqw
	{129, 31, 0, 0x0, 8, 0xcd, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsew
	{129, 31, 0, 0x0, 8, 0xcd, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtruew
	{132, 31, 0, 0x0, 8, 0xce, 0x0, vex, 16, 0, 0},                       // vpcomd
	{129, 31, 0, 0x0, 8, 0xce, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltd
	{129, 31, 0, 0x0, 8, 0xce, 0x1, hasTail | vex, 16, 0, 0},             // vpcomled
	{129, 31, 0, 0x0, 8, 0xce, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtd
	{129, 31, 0, 0x0, 8, 0xce, 0x3, hasTail | vex, 16, 0, 0},             // vpcomged
	{129, 31, 0, 0x0, 8, 0xce, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqd
	{129, 31, 0, 0x0, 8, 0xce, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqd
	{129, 31, 0, 0x0, 8, 0xce, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalsed
	{129, 31, 0, 0x0, 8, 0xce, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrued
	{132, 31, 0, 0x0, 8, 0xcf, 0x0, vex, 16, 0, 0},                       // vpcomq
	{129, 31, 0, 0x0, 8, 0xcf, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltq
	{129, 31, 0, 0x0, 8, 0xcf, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleq
	{129, 31, 0, 0x0, 8, 0xcf, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtq
	{129, 31, 0, 0x0, 8, 0xcf, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeq
	{129, 31, 0, 0x0, 8, 0xcf, 0x4, hasTail | vex, 16, 0, 0},             // vpcomeqq
	{129, 31, 0, 0x0, 8, 0xcf, 0x5, hasTail | vex, 16, 0, 0},             // vpcomneqq
	{129, 31, 0, 0x0, 8, 0xcf, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseq
	{129, 31, 0, 0x0, 8, 0xcf, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueq
	{132, 31, 0, 0x0, 8, 0xec, 0x0, vex, 16, 0, 0},                       // vpcomub
	{129, 31, 0, 0x0, 8, 0xec, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltub
	{129, 31, 0, 0x0, 8, 0xec, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleub
	{129, 31, 0, 0x0, 8, 0xec, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtub
	{129, 31, 0, 0x0, 8, 0xec, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeub
	{129, 31, 0, 0x0, 8, 0xec, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequb
	{129, 31, 0, 0x0, 8, 0xec, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequb
	{129, 31, 0, 0x0, 8, 0xec, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseub
	{129, 31, 0, 0x0, 8, 0xec, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueub
	{132, 31, 0, 0x0, 8, 0xed, 0x0, vex, 16, 0, 0},                       // vpcomuw
	{129, 31, 0, 0x0, 8, 0xed, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuw
	{129, 31, 0, 0x0, 8, 0xed, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuw
	{129, 31, 0, 0x0, 8, 0xed, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuw
	{129, 31, 0, 0x0, 8, 0xed, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuw
	{129, 31, 0, 0x0, 8, 0xed, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequw
	{129, 31, 0, 0x0, 8, 0xed, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequw
	{129, 31, 0, 0x0, 8, 0xed, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuw
	{129, 31, 0, 0x0, 8, 0xed, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuw
	{132, 31, 0, 0x0, 8, 0xee, 0x0, vex, 16, 0, 0},                       // vpcomud
	{129, 31, 0, 0x0, 8, 0xee, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltud
	{129, 31, 0, 0x0, 8, 0xee, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleud
	{129, 31, 0, 0x0, 8, 0xee, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtud
	{129, 31, 0, 0x0, 8, 0xee, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeud
	{129, 31, 0, 0x0, 8, 0xee, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequd
	{129, 31, 0, 0x0, 8, 0xee, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequd
	{129, 31, 0, 0x0, 8, 0xee, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseud
	{129, 31, 0, 0x0, 8, 0xee, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueud
	{132, 31, 0, 0x0, 8, 0xef, 0x0, vex, 16, 0, 0},                       // vpcomuq
	{129, 31, 0, 0x0, 8, 0xef, 0x0, hasTail | vex, 16, 0, 0},             // vpcomltuq
	{129, 31, 0, 0x0, 8, 0xef, 0x1, hasTail | vex, 16, 0, 0},             // vpcomleuq
	{129, 31, 0, 0x0, 8, 0xef, 0x2, hasTail | vex, 16, 0, 0},             // vpcomgtuq
	{129, 31, 0, 0x0, 8, 0xef, 0x3, hasTail | vex, 16, 0, 0},             // vpcomgeuq
	{129, 31, 0, 0x0, 8, 0xef, 0x4, hasTail | vex, 16, 0, 0},             // vpcomequq
	{129, 31, 0, 0x0, 8, 0xef, 0x5, hasTail | vex, 16, 0, 0},             // vpcomnequq
	{129, 31, 0, 0x0, 8, 0xef, 0x6, hasTail | vex, 16, 0, 0},             // vpcomfalseuq
	{129, 31, 0, 0x0, 8, 0xef, 0x7, hasTail | vex, 16, 0, 0},             // vpcomtrueuq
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
	{260, 12, 12, 0x0, 10, 0x12, 0x0, vex | sized | unsuffixed, 4, 0, 0}, // lwpins
	{260, 12, 12, 0x0, 10, 0x12, 0x1, vex | sized | unsuffixed, 4, 0, 0}, // lwpval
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
	{"vmovss", 711, 719}, {"movsd", 719, 721}, {"vmovsd", 721, 729}, {"movd", 729, 741}, {"vmovd", 741, 747},
	{"movq", 747, 755}, {"vmovq", 755, 763}, {"movq2dq", 763, 764}, {"movdq2q", 764, 765}, {"movntq", 765, 766},
	{"maskmovq", 766, 767}, {"pshufw", 767, 768}, {"pmovmskb", 768, 770}, {"pextrw", 770, 773}, {"pinsrw", 773, 775},
	{"pabsb", 775, 777}, {"pabsw", 777, 779}, {"pabsd", 779, 781}, {"cvtpi2ps", 781, 782}, {"cvtpi2pd", 782, 783},
	{"cvttps2pi", 783, 784}, {"cvttpd2pi", 784, 785}, {"cvtps2pi", 785, 786}, {"cvtpd2pi", 786, 787}, {"movlps", 787, 789},
	{"vmovlps", 789, 793}, {"movhps", 793, 795}, {"vmovhps", 795, 799}, {"movlpd", 799, 801}, {"vmovlpd", 801, 805},
	{"movhpd", 805, 807}, {"vmovhpd", 807, 811}, {"movhlps", 811, 812}, {"vmovhlps", 812, 814}, {"movlhps", 814, 815},
	{"vmovlhps", 815, 817}, {"cvtsi2ss", 817, 818}, {"vcvtsi2ss", 818, 820}, {"cvtsi2sd", 820, 821}, {"vcvtsi2sd", 821, 824},
	{"pinsrb", 824, 825}, {"vpinsrb", 825, 827}, {"vpinsrw", 827, 829}, {"pinsrd", 829, 830}, {"vpinsrd", 830, 832},
	{"pinsrq", 832, 833}, {"vpinsrq", 833, 835}, {"cvtss2si", 835, 836}, {"vcvtss2si", 836, 838}, {"cvtsd2si", 838, 839},
	{"vcvtsd2si", 839, 841}, {"cvttss2si", 841, 842}, {"vcvttss2si", 842, 844}, {"cvttsd2si", 844, 845}, {"vcvttsd2si", 845, 847},
	{"pextrb", 847, 848}, {"vpextrb", 848, 850}, {"vpextrw", 850, 854}, {"pextrd", 854, 855}, {"vpextrd", 855, 857},
	{"pextrq", 857, 858}, {"vpextrq", 858, 860}, {"extractps", 860, 861}, {"vextractps", 861, 863}, {"maskmovdqu", 863, 864},
	{"vmaskmovdqu", 864, 865}, {"movntps", 865, 866}, {"vmovntps", 866, 871}, {"movntpd", 871, 872}, {"vmovntpd", 872, 877},
	{"movntdq", 877, 878}, {"vmovntdq", 878, 883}, {"movntdqa", 883, 884}, {"vmovntdqa", 884, 889}, {"lddqu", 889, 890},
	{"vlddqu", 890, 892}, {"movmskps", 892, 893}, {"vmovmskps", 893, 895}, {"movmskpd", 895, 896}, {"vmovmskpd", 896, 898},
	{"vpmovmskb", 898, 900}, {"addss", 900, 901}, {"vaddss", 901, 903}, {"addsd", 903, 904}, {"vaddsd", 904, 906},
	{"addps", 906, 907}, {"vaddps", 907, 912}, {"addpd", 912, 913}, {"vaddpd", 913, 918}, {"mulss", 918, 919},
	{"vmulss", 919, 921}, {"mulsd", 921, 922}, {"vmulsd", 922, 924}, {"mulps", 924, 925}, {"vmulps", 925, 930},
	{"mulpd", 930, 931}, {"vmulpd", 931, 936}, {"subss", 936, 937}, {"vsubss", 937, 939}, {"subsd", 939, 940},
	{"vsubsd", 940, 942}, {"subps", 942, 943}, {"vsubps", 943, 948}, {"subpd", 948, 949}, {"vsubpd", 949, 954},
	{"minss", 954, 955}, {"vminss", 955, 957}, {"minsd", 957, 958}, {"vminsd", 958, 960}, {"minps", 960, 961},
	{"vminps", 961, 966}, {"minpd", 966, 967}, {"vminpd", 967, 972}, {"divss", 972, 973}, {"vdivss", 973, 975},
	{"divsd", 975, 976}, {"vdivsd", 976, 978}, {"divps", 978, 979}, {"vdivps", 979, 984}, {"divpd", 984, 985},
	{"vdivpd", 985, 990}, {"maxss", 990, 991}, {"vmaxss", 991, 993}, {"maxsd", 993, 994}, {"vmaxsd", 994, 996},
	{"maxps", 996, 997}, {"vmaxps", 997, 1002}, {"maxpd", 1002, 1003}, {"vmaxpd", 1003, 1008}, {"cmpss", 1008, 1009},
	{"vcmpss", 1009, 1011}, {"cmpsd", 1011, 1012}, {"vcmpsd", 1012, 1014}, {"cmpps", 1014, 1015}, {"vcmpps", 1015, 1020},
	{"cmppd", 1020, 1021}, {"vcmppd", 1021, 1026}, {"cmpeqss", 1026, 1027}, {"vcmpeqss", 1027, 1029}, {"cmpeqsd", 1029, 1030},
	{"vcmpeqsd", 1030, 1032}, {"cmpeqps", 1032, 1033}, {"vcmpeqps", 1033, 1038}, {"cmpeqpd", 1038, 1039}, {"vcmpeqpd", 1039, 1044},
	{"cmpltss", 1044, 1045}, {"vcmpltss", 1045, 1047}, {"cmpltsd", 1047, 1048}, {"vcmpltsd", 1048, 1050}, {"cmpltps", 1050, 1051},
	{"vcmpltps", 1051, 1056}, {"cmpltpd", 1056, 1057}, {"vcmpltpd", 1057, 1062}, {"cmpless", 1062, 1063}, {"vcmpless", 1063, 1065},
	{"cmplesd", 1065, 1066}, {"vcmplesd", 1066, 1068}, {"cmpleps", 1068, 1069}, {"vcmpleps", 1069, 1074}, {"cmplepd", 1074, 1075},
	{"vcmplepd", 1075, 1080}, {"cmpunordss", 1080, 1081}, {"vcmpunordss", 1081, 1083}, {"cmpunordsd", 1083, 1084}, {"vcmpunordsd", 1084, 1086},
	{"cmpunordps", 1086, 1087}, {"vcmpunordps", 1087, 1092}, {"cmpunordpd", 1092, 1093}, {"vcmpunordpd", 1093, 1098}, {"cmpneqss", 1098, 1099},
	{"vcmpneqss", 1099, 1101}, {"cmpneqsd", 1101, 1102}, {"vcmpneqsd", 1102, 1104}, {"cmpneqps", 1104, 1105}, {"vcmpneqps", 1105, 1110},
	{"cmpneqpd", 1110, 1111}, {"vcmpneqpd", 1111, 1116}, {"cmpnltss", 1116, 1117}, {"vcmpnltss", 1117, 1119}, {"cmpnltsd", 1119, 1120},
	{"vcmpnltsd", 1120, 1122}, {"cmpnltps", 1122, 1123}, {"vcmpnltps", 1123, 1128}, {"cmpnltpd", 1128, 1129}, {"vcmpnltpd", 1129, 1134},
	{"cmpnless", 1134, 1135}, {"vcmpnless", 1135, 1137}, {"cmpnlesd", 1137, 1138}, {"vcmpnlesd", 1138, 1140}, {"cmpnleps", 1140, 1141},
	{"vcmpnleps", 1141, 1146}, {"cmpnlepd", 1146, 1147}, {"vcmpnlepd", 1147, 1152}, {"cmpordss", 1152, 1153}, {"vcmpordss", 1153, 1155},
	{"cmpordsd", 1155, 1156}, {"vcmpordsd", 1156, 1158}, {"cmpordps", 1158, 1159}, {"vcmpordps", 1159, 1164}, {"cmpordpd", 1164, 1165},
	{"vcmpordpd", 1165, 1170}, {"andps", 1170, 1171}, {"vandps", 1171, 1176}, {"andpd", 1176, 1177}, {"vandpd", 1177, 1182},
	{"andnps", 1182, 1183}, {"vandnps", 1183, 1188}, {"andnpd", 1188, 1189}, {"vandnpd", 1189, 1194}, {"orps", 1194, 1195},
	{"vorps", 1195, 1200}, {"orpd", 1200, 1201}, {"vorpd", 1201, 1206}, {"xorps", 1206, 1207}, {"vxorps", 1207, 1212},
	{"xorpd", 1212, 1213}, {"vxorpd", 1213, 1218}, {"unpcklps", 1218, 1219}, {"vunpcklps", 1219, 1224}, {"unpcklpd", 1224, 1225},
	{"vunpcklpd", 1225, 1230}, {"unpckhps", 1230, 1231}, {"vunpckhps", 1231, 1236}, {"unpckhpd", 1236, 1237}, {"vunpckhpd", 1237, 1242},
	{"shufps", 1242, 1243}, {"vshufps", 1243, 1248}, {"shufpd", 1248, 1249}, {"vshufpd", 1249, 1254}, {"sqrtss", 1254, 1255},
	{"vsqrtss", 1255, 1257}, {"sqrtsd", 1257, 1258}, {"vsqrtsd", 1258, 1260}, {"rsqrtss", 1260, 1261}, {"vrsqrtss", 1261, 1262},
	{"rcpss", 1262, 1263}, {"vrcpss", 1263, 1264}, {"cvtss2sd", 1264, 1265}, {"vcvtss2sd", 1265, 1267}, {"cvtsd2ss", 1267, 1268},
	{"vcvtsd2ss", 1268, 1270}, {"roundss", 1270, 1271}, {"vroundss", 1271, 1272}, {"roundsd", 1272, 1273}, {"vroundsd", 1273, 1274},
	{"insertps", 1274, 1275}, {"vinsertps", 1275, 1277}, {"dppd", 1277, 1278}, {"vdppd", 1278, 1279}, {"ucomiss", 1279, 1280},
	{"vucomiss", 1280, 1282}, {"ucomisd", 1282, 1283}, {"vucomisd", 1283, 1285}, {"comiss", 1285, 1286}, {"vcomiss", 1286, 1288},
	{"comisd", 1288, 1289}, {"vcomisd", 1289, 1291}, {"phminposuw", 1291, 1292}, {"vphminposuw", 1292, 1293}, {"aesimc", 1293, 1294},
	{"vaesimc", 1294, 1295}, {"aeskeygenassist", 1295, 1296}, {"vaeskeygenassist", 1296, 1297}, {"pcmpestrm", 1297, 1299}, {"vpcmpestrm", 1299, 1301},
	{"pcmpestri", 1301, 1303}, {"vpcmpestri", 1303, 1305}, {"pcmpistrm", 1305, 1306}, {"vpcmpistrm", 1306, 1307}, {"pcmpistri", 1307, 1308},
	{"vpcmpistri", 1308, 1309}, {"sqrtps", 1309, 1310}, {"vsqrtps", 1310, 1315}, {"sqrtpd", 1315, 1316}, {"vsqrtpd", 1316, 1321},
	{"rsqrtps", 1321, 1322}, {"vrsqrtps", 1322, 1324}, {"rcpps", 1324, 1325}, {"vrcpps", 1325, 1327}, {"cvtdq2ps", 1327, 1328},
	{"vcvtdq2ps", 1328, 1333}, {"cvtps2dq", 1333, 1334}, {"vcvtps2dq", 1334, 1339}, {"cvttps2dq", 1339, 1340}, {"vcvttps2dq", 1340, 1345},
	{"movddup", 1345, 1346}, {"vmovddup", 1346, 1351}, {"movsldup", 1351, 1352}, {"vmovsldup", 1352, 1357}, {"movshdup", 1357, 1358},
	{"vmovshdup", 1358, 1363}, {"roundps", 1363, 1364}, {"vroundps", 1364, 1366}, {"roundpd", 1366, 1367}, {"vroundpd", 1367, 1369},
	{"ptest", 1369, 1370}, {"vptest", 1370, 1372}, {"pshufd", 1372, 1373}, {"vpshufd", 1373, 1378}, {"pshufhw", 1378, 1379},
	{"vpshufhw", 1379, 1384}, {"pshuflw", 1384, 1385}, {"vpshuflw", 1385, 1390}, {"vpabsb", 1390, 1395}, {"vpabsw", 1395, 1400},
	{"vpabsd", 1400, 1405}, {"cvtps2pd", 1405, 1406}, {"vcvtps2pd", 1406, 1411}, {"cvtdq2pd", 1411, 1412}, {"vcvtdq2pd", 1412, 1417},
	{"cvtpd2ps", 1417, 1418}, {"vcvtpd2ps", 1418, 1423}, {"cvtpd2dq", 1423, 1424}, {"vcvtpd2dq", 1424, 1429}, {"cvttpd2dq", 1429, 1430},
	{"vcvttpd2dq", 1430, 1435}, {"pmovsxbw", 1435, 1436}, {"vpmovsxbw", 1436, 1441}, {"pmovzxbw", 1441, 1442}, {"vpmovzxbw", 1442, 1447},
	{"pmovsxbd", 1447, 1448}, {"vpmovsxbd", 1448, 1453}, {"pmovzxbd", 1453, 1454}, {"vpmovzxbd", 1454, 1459}, {"pmovsxbq", 1459, 1460},
	{"vpmovsxbq", 1460, 1465}, {"pmovzxbq", 1465, 1466}, {"vpmovzxbq", 1466, 1471}, {"pmovsxwd", 1471, 1472}, {"vpmovsxwd", 1472, 1477},
	{"pmovzxwd", 1477, 1478}, {"vpmovzxwd", 1478, 1483}, {"pmovsxwq", 1483, 1484}, {"vpmovsxwq", 1484, 1489}, {"pmovzxwq", 1489, 1490},
	{"vpmovzxwq", 1490, 1495}, {"pmovsxdq", 1495, 1496}, {"vpmovsxdq", 1496, 1501}, {"pmovzxdq", 1501, 1502}, {"vpmovzxdq", 1502, 1507},
	{"paddb", 1507, 1509}, {"vpaddb", 1509, 1514}, {"paddw", 1514, 1516}, {"vpaddw", 1516, 1521}, {"paddd", 1521, 1523},
	{"vpaddd", 1523, 1528}, {"paddq", 1528, 1530}, {"vpaddq", 1530, 1535}, {"paddsb", 1535, 1537}, {"vpaddsb", 1537, 1542},
	{"paddsw", 1542, 1544}, {"vpaddsw", 1544, 1549}, {"paddusb", 1549, 1551}, {"vpaddusb", 1551, 1556}, {"paddusw", 1556, 1558},
	{"vpaddusw", 1558, 1563}, {"psubb", 1563, 1565}, {"vpsubb", 1565, 1570}, {"psubw", 1570, 1572}, {"vpsubw", 1572, 1577},
	{"psubd", 1577, 1579}, {"vpsubd", 1579, 1584}, {"psubq", 1584, 1586}, {"vpsubq", 1586, 1591}, {"psubsb", 1591, 1593},
	{"vpsubsb", 1593, 1598}, {"psubsw", 1598, 1600}, {"vpsubsw", 1600, 1605}, {"psubusb", 1605, 1607}, {"vpsubusb", 1607, 1612},
	{"psubusw", 1612, 1614}, {"vpsubusw", 1614, 1619}, {"pmullw", 1619, 1621}, {"vpmullw", 1621, 1626}, {"pmulhw", 1626, 1628},
	{"vpmulhw", 1628, 1633}, {"pmulhuw", 1633, 1635}, {"vpmulhuw", 1635, 1640}, {"pmuludq", 1640, 1642}, {"vpmuludq", 1642, 1647},
	{"pmaddwd", 1647, 1649}, {"vpmaddwd", 1649, 1654}, {"psadbw", 1654, 1656}, {"vpsadbw", 1656, 1661}, {"pavgb", 1661, 1663},
	{"vpavgb", 1663, 1668}, {"pavgw", 1668, 1670}, {"vpavgw", 1670, 1675}, {"pand", 1675, 1677}, {"vpand", 1677, 1679},
	{"pandn", 1679, 1681}, {"vpandn", 1681, 1683}, {"por", 1683, 1685}, {"vpor", 1685, 1687}, {"pxor", 1687, 1689},
	{"vpxor", 1689, 1691}, {"pminub", 1691, 1693}, {"vpminub", 1693, 1698}, {"pmaxub", 1698, 1700}, {"vpmaxub", 1700, 1705},
	{"pminsw", 1705, 1707}, {"vpminsw", 1707, 1712}, {"pmaxsw", 1712, 1714}, {"vpmaxsw", 1714, 1719}, {"pcmpeqb", 1719, 1721},
	{"vpcmpeqb", 1721, 1726}, {"pcmpeqw", 1726, 1728}, {"vpcmpeqw", 1728, 1733}, {"pcmpeqd", 1733, 1735}, {"vpcmpeqd", 1735, 1740},
	{"pcmpgtb", 1740, 1742}, {"vpcmpgtb", 1742, 1747}, {"pcmpgtw", 1747, 1749}, {"vpcmpgtw", 1749, 1754}, {"pcmpgtd", 1754, 1756},
	{"vpcmpgtd", 1756, 1761}, {"punpcklbw", 1761, 1763}, {"vpunpcklbw", 1763, 1768}, {"punpcklwd", 1768, 1770}, {"vpunpcklwd", 1770, 1775},
	{"punpckldq", 1775, 1777}, {"vpunpckldq", 1777, 1782}, {"punpckhbw", 1782, 1784}, {"vpunpckhbw", 1784, 1789}, {"punpckhwd", 1789, 1791},
	{"vpunpckhwd", 1791, 1796}, {"punpckhdq", 1796, 1798}, {"vpunpckhdq", 1798, 1803}, {"packsswb", 1803, 1805}, {"vpacksswb", 1805, 1810},
	{"packuswb", 1810, 1812}, {"vpackuswb", 1812, 1817}, {"packssdw", 1817, 1819}, {"vpackssdw", 1819, 1824}, {"pshufb", 1824, 1826},
	{"vpshufb", 1826, 1831}, {"palignr", 1831, 1833}, {"vpalignr", 1833, 1838}, {"phaddw", 1838, 1840}, {"vphaddw", 1840, 1842},
	{"phaddd", 1842, 1844}, {"vphaddd", 1844, 1846}, {"phaddsw", 1846, 1848}, {"vphaddsw", 1848, 1850}, {"pmaddubsw", 1850, 1852},
	{"vpmaddubsw", 1852, 1857}, {"phsubw", 1857, 1859}, {"vphsubw", 1859, 1861}, {"phsubd", 1861, 1863}, {"vphsubd", 1863, 1865},
	{"phsubsw", 1865, 1867}, {"vphsubsw", 1867, 1869}, {"psignb", 1869, 1871}, {"vpsignb", 1871, 1873}, {"psignw", 1873, 1875},
	{"vpsignw", 1875, 1877}, {"psignd", 1877, 1879}, {"vpsignd", 1879, 1881}, {"pmulhrsw", 1881, 1883}, {"vpmulhrsw", 1883, 1888},
	{"punpcklqdq", 1888, 1889}, {"vpunpcklqdq", 1889, 1894}, {"punpckhqdq", 1894, 1895}, {"vpunpckhqdq", 1895, 1900}, {"pmuldq", 1900, 1901},
	{"vpmuldq", 1901, 1906}, {"pcmpeqq", 1906, 1907}, {"vpcmpeqq", 1907, 1912}, {"packusdw", 1912, 1913}, {"vpackusdw", 1913, 1918},
	{"pcmpgtq", 1918, 1919}, {"vpcmpgtq", 1919, 1924}, {"pmulld", 1924, 1925}, {"vpmulld", 1925, 1930}, {"pminsb", 1930, 1931},
	{"vpminsb", 1931, 1936}, {"pminsd", 1936, 1937}, {"vpminsd", 1937, 1942}, {"pminuw", 1942, 1943}, {"vpminuw", 1943, 1948},
	{"pminud", 1948, 1949}, {"vpminud", 1949, 1954}, {"pmaxsb", 1954, 1955}, {"vpmaxsb", 1955, 1960}, {"pmaxsd", 1960, 1961},
	{"vpmaxsd", 1961, 1966}, {"pmaxuw", 1966, 1967}, {"vpmaxuw", 1967, 1972}, {"pmaxud", 1972, 1973}, {"vpmaxud", 1973, 1978},
	{"addsubps", 1978, 1979}, {"vaddsubps", 1979, 1981}, {"addsubpd", 1981, 1982}, {"vaddsubpd", 1982, 1984}, {"haddps", 1984, 1985},
	{"vhaddps", 1985, 1987}, {"haddpd", 1987, 1988}, {"vhaddpd", 1988, 1990}, {"hsubps", 1990, 1991}, {"vhsubps", 1991, 1993},
	{"hsubpd", 1993, 1994}, {"vhsubpd", 1994, 1996}, {"blendps", 1996, 1997}, {"vblendps", 1997, 1999}, {"blendpd", 1999, 2000},
	{"vblendpd", 2000, 2002}, {"pblendw", 2002, 2003}, {"vpblendw", 2003, 2005}, {"dpps", 2005, 2006}, {"vdpps", 2006, 2008},
	{"mpsadbw", 2008, 2009}, {"vmpsadbw", 2009, 2011}, {"aesenc", 2011, 2012}, {"vaesenc", 2012, 2017}, {"aesenclast", 2017, 2018},
	{"vaesenclast", 2018, 2023}, {"aesdec", 2023, 2024}, {"vaesdec", 2024, 2029}, {"aesdeclast", 2029, 2030}, {"vaesdeclast", 2030, 2035},
	{"gf2p8mulb", 2035, 2036}, {"vgf2p8mulb", 2036, 2041}, {"pclmulqdq", 2041, 2042}, {"vpclmulqdq", 2042, 2047}, {"pclmullqlqdq", 2047, 2048},
	{"vpclmullqlqdq", 2048, 2053}, {"pclmulhqlqdq", 2053, 2054}, {"vpclmulhqlqdq", 2054, 2059}, {"pclmullqhqdq", 2059, 2060}, {"vpclmullqhqdq", 2060, 2065},
	{"pclmulhqhqdq", 2065, 2066}, {"vpclmulhqhqdq", 2066, 2071}, {"psrlw", 2071, 2075}, {"vpsrlw", 2075, 2085}, {"psrld", 2085, 2089},
	{"vpsrld", 2089, 2099}, {"psrlq", 2099, 2103}, {"vpsrlq", 2103, 2113}, {"psraw", 2113, 2117}, {"vpsraw", 2117, 2127},
	{"psrad", 2127, 2131}, {"vpsrad", 2131, 2141}, {"psllw", 2141, 2145}, {"vpsllw", 2145, 2155}, {"pslld", 2155, 2159},
	{"vpslld", 2159, 2169}, {"psllq", 2169, 2173}, {"vpsllq", 2173, 2183}, {"psrldq", 2183, 2184}, {"vpsrldq", 2184, 2189},
	{"pslldq", 2189, 2190}, {"vpslldq", 2190, 2195}, {"pblendvb", 2195, 2197}, {"vpblendvb", 2197, 2199}, {"blendvps", 2199, 2201},
	{"vblendvps", 2201, 2203}, {"blendvpd", 2203, 2205}, {"vblendvpd", 2205, 2207}, {"sha256rnds2", 2207, 2209}, {"gf2p8affineqb", 2209, 2210},
	{"vgf2p8affineqb", 2210, 2215}, {"gf2p8affineinvqb", 2215, 2216}, {"vgf2p8affineinvqb", 2216, 2221}, {"sha1rnds4", 2221, 2222}, {"sha1nexte", 2222, 2223},
	{"sha1msg1", 2223, 2224}, {"sha1msg2", 2224, 2225}, {"sha256msg1", 2225, 2226}, {"sha256msg2", 2226, 2227}, {"vpermilps", 2227, 2237},
	{"vpermilpd", 2237, 2247}, {"vpblendd", 2247, 2249}, {"vpsrlvd", 2249, 2254}, {"vpsrlvq", 2254, 2259}, {"vpsravd", 2259, 2264},
	{"vpsllvd", 2264, 2269}, {"vpsllvq", 2269, 2274}, {"vtestps", 2274, 2276}, {"vtestpd", 2276, 2278}, {"vbroadcastss", 2278, 2283},
	{"vpbroadcastb", 2283, 2291}, {"vpbroadcastw", 2291, 2299}, {"vpbroadcastd", 2299, 2307}, {"vpbroadcastq", 2307, 2315}, {"vbroadcastsd", 2315, 2318},
	{"vbroadcastf128", 2318, 2319}, {"vbroadcasti128", 2319, 2320}, {"vcvtph2ps", 2320, 2325}, {"vcvtps2ph", 2325, 2330}, {"vinsertf128", 2330, 2331},
	{"vinserti128", 2331, 2332}, {"vextractf128", 2332, 2333}, {"vextracti128", 2333, 2334}, {"vperm2f128", 2334, 2335}, {"vperm2i128", 2335, 2336},
	{"vpermd", 2336, 2339}, {"vpermps", 2339, 2342}, {"vpermq", 2342, 2347}, {"vpermpd", 2347, 2352}, {"vmaskmovps", 2352, 2356},
	{"vmaskmovpd", 2356, 2360}, {"vpmaskmovd", 2360, 2364}, {"vpmaskmovq", 2364, 2368}, {"vpgatherdd", 2368, 2373}, {"vpgatherdq", 2373, 2378},
	{"vpgatherqd", 2378, 2383}, {"vpgatherqq", 2383, 2388}, {"vgatherdps", 2388, 2393}, {"vgatherdpd", 2393, 2398}, {"vgatherqps", 2398, 2403},
	{"vgatherqpd", 2403, 2408}, {"vcmpeq_uqss", 2408, 2410}, {"vcmpeq_uqsd", 2410, 2412}, {"vcmpeq_uqps", 2412, 2417}, {"vcmpeq_uqpd", 2417, 2422},
	{"vcmpngess", 2422, 2424}, {"vcmpngesd", 2424, 2426}, {"vcmpngeps", 2426, 2431}, {"vcmpngepd", 2431, 2436}, {"vcmpngtss", 2436, 2438},
	{"vcmpngtsd", 2438, 2440}, {"vcmpngtps", 2440, 2445}, {"vcmpngtpd", 2445, 2450}, {"vcmpfalsess", 2450, 2452}, {"vcmpfalsesd", 2452, 2454},
	{"vcmpfalseps", 2454, 2459}, {"vcmpfalsepd", 2459, 2464}, {"vcmpneq_oqss", 2464, 2466}, {"vcmpneq_oqsd", 2466, 2468}, {"vcmpneq_oqps", 2468, 2473},
	{"vcmpneq_oqpd", 2473, 2478}, {"vcmpgess", 2478, 2480}, {"vcmpgesd", 2480, 2482}, {"vcmpgeps", 2482, 2487}, {"vcmpgepd", 2487, 2492},
	{"vcmpgtss", 2492, 2494}, {"vcmpgtsd", 2494, 2496}, {"vcmpgtps", 2496, 2501}, {"vcmpgtpd", 2501, 2506}, {"vcmptruess", 2506, 2508},
	{"vcmptruesd", 2508, 2510}, {"vcmptrueps", 2510, 2515}, {"vcmptruepd", 2515, 2520}, {"vcmpeq_osss", 2520, 2522}, {"vcmpeq_ossd", 2522, 2524},
	{"vcmpeq_osps", 2524, 2529}, {"vcmpeq_ospd", 2529, 2534}, {"vcmplt_oqss", 2534, 2536}, {"vcmplt_oqsd", 2536, 2538}, {"vcmplt_oqps", 2538, 2543},
	{"vcmplt_oqpd", 2543, 2548}, {"vcmple_oqss", 2548, 2550}, {"vcmple_oqsd", 2550, 2552}, {"vcmple_oqps", 2552, 2557}, {"vcmple_oqpd", 2557, 2562},
	{"vcmpunord_sss", 2562, 2564}, {"vcmpunord_ssd", 2564, 2566}, {"vcmpunord_sps", 2566, 2571}, {"vcmpunord_spd", 2571, 2576}, {"vcmpneq_usss", 2576, 2578},
	{"vcmpneq_ussd", 2578, 2580}, {"vcmpneq_usps", 2580, 2585}, {"vcmpneq_uspd", 2585, 2590}, {"vcmpnlt_uqss", 2590, 2592}, {"vcmpnlt_uqsd", 2592, 2594},
	{"vcmpnlt_uqps", 2594, 2599}, {"vcmpnlt_uqpd", 2599, 2604}, {"vcmpnle_uqss", 2604, 2606}, {"vcmpnle_uqsd", 2606, 2608}, {"vcmpnle_uqps", 2608, 2613},
	{"vcmpnle_uqpd", 2613, 2618}, {"vcmpord_sss", 2618, 2620}, {"vcmpord_ssd", 2620, 2622}, {"vcmpord_sps", 2622, 2627}, {"vcmpord_spd", 2627, 2632},
	{"vcmpeq_usss", 2632, 2634}, {"vcmpeq_ussd", 2634, 2636}, {"vcmpeq_usps", 2636, 2641}, {"vcmpeq_uspd", 2641, 2646}, {"vcmpnge_uqss", 2646, 2648},
	{"vcmpnge_uqsd", 2648, 2650}, {"vcmpnge_uqps", 2650, 2655}, {"vcmpnge_uqpd", 2655, 2660}, {"vcmpngt_uqss", 2660, 2662}, {"vcmpngt_uqsd", 2662, 2664},
	{"vcmpngt_uqps", 2664, 2669}, {"vcmpngt_uqpd", 2669, 2674}, {"vcmpfalse_osss", 2674, 2676}, {"vcmpfalse_ossd", 2676, 2678}, {"vcmpfalse_osps", 2678, 2683},
	{"vcmpfalse_ospd", 2683, 2688}, {"vcmpneq_osss", 2688, 2690}, {"vcmpneq_ossd", 2690, 2692}, {"vcmpneq_osps", 2692, 2697}, {"vcmpneq_ospd", 2697, 2702},
	{"vcmpge_oqss", 2702, 2704}, {"vcmpge_oqsd", 2704, 2706}, {"vcmpge_oqps", 2706, 2711}, {"vcmpge_oqpd", 2711, 2716}, {"vcmpgt_oqss", 2716, 2718},
	{"vcmpgt_oqsd", 2718, 2720}, {"vcmpgt_oqps", 2720, 2725}, {"vcmpgt_oqpd", 2725, 2730}, {"vcmptrue_usss", 2730, 2732}, {"vcmptrue_ussd", 2732, 2734},
	{"vcmptrue_usps", 2734, 2739}, {"vcmptrue_uspd", 2739, 2744}, {"vfmadd132ps", 2744, 2749}, {"vfmadd132pd", 2749, 2754}, {"vfmadd132ss", 2754, 2756},
	{"vfmadd132sd", 2756, 2758}, {"vfmsub132ps", 2758, 2763}, {"vfmsub132pd", 2763, 2768}, {"vfmsub132ss", 2768, 2770}, {"vfmsub132sd", 2770, 2772},
	{"vfnmadd132ps", 2772, 2777}, {"vfnmadd132pd", 2777, 2782}, {"vfnmadd132ss", 2782, 2784}, {"vfnmadd132sd", 2784, 2786}, {"vfnmsub132ps", 2786, 2791},
	{"vfnmsub132pd", 2791, 2796}, {"vfnmsub132ss", 2796, 2798}, {"vfnmsub132sd", 2798, 2800}, {"vfmaddsub132ps", 2800, 2805}, {"vfmaddsub132pd", 2805, 2810},
	{"vfmsubadd132ps", 2810, 2815}, {"vfmsubadd132pd", 2815, 2820}, {"vfmadd213ps", 2820, 2825}, {"vfmadd213pd", 2825, 2830}, {"vfmadd213ss", 2830, 2832},
	{"vfmadd213sd", 2832, 2834}, {"vfmsub213ps", 2834, 2839}, {"vfmsub213pd", 2839, 2844}, {"vfmsub213ss", 2844, 2846}, {"vfmsub213sd", 2846, 2848},
	{"vfnmadd213ps", 2848, 2853}, {"vfnmadd213pd", 2853, 2858}, {"vfnmadd213ss", 2858, 2860}, {"vfnmadd213sd", 2860, 2862}, {"vfnmsub213ps", 2862, 2867},
	{"vfnmsub213pd", 2867, 2872}, {"vfnmsub213ss", 2872, 2874}, {"vfnmsub213sd", 2874, 2876}, {"vfmaddsub213ps", 2876, 2881}, {"vfmaddsub213pd", 2881, 2886},
	{"vfmsubadd213ps", 2886, 2891}, {"vfmsubadd213pd", 2891, 2896}, {"vfmadd231ps", 2896, 2901}, {"vfmadd231pd", 2901, 2906}, {"vfmadd231ss", 2906, 2908},
	{"vfmadd231sd", 2908, 2910}, {"vfmsub231ps", 2910, 2915}, {"vfmsub231pd", 2915, 2920}, {"vfmsub231ss", 2920, 2922}, {"vfmsub231sd", 2922, 2924},
	{"vfnmadd231ps", 2924, 2929}, {"vfnmadd231pd", 2929, 2934}, {"vfnmadd231ss", 2934, 2936}, {"vfnmadd231sd", 2936, 2938}, {"vfnmsub231ps", 2938, 2943},
	{"vfnmsub231pd", 2943, 2948}, {"vfnmsub231ss", 2948, 2950}, {"vfnmsub231sd", 2950, 2952}, {"vfmaddsub231ps", 2952, 2957}, {"vfmaddsub231pd", 2957, 2962},
	{"vfmsubadd231ps", 2962, 2967}, {"vfmsubadd231pd", 2967, 2972}, {"kandw", 2972, 2973}, {"kandb", 2973, 2974}, {"kandq", 2974, 2975},
	{"kandd", 2975, 2976}, {"kandnw", 2976, 2977}, {"kandnb", 2977, 2978}, {"kandnq", 2978, 2979}, {"kandnd", 2979, 2980},
	{"korw", 2980, 2981}, {"korb", 2981, 2982}, {"korq", 2982, 2983}, {"kord", 2983, 2984}, {"kxnorw", 2984, 2985},
	{"kxnorb", 2985, 2986}, {"kxnorq", 2986, 2987}, {"kxnord", 2987, 2988}, {"kxorw", 2988, 2989}, {"kxorb", 2989, 2990},
	{"kxorq", 2990, 2991}, {"kxord", 2991, 2992}, {"kaddw", 2992, 2993}, {"kaddb", 2993, 2994}, {"kaddq", 2994, 2995},
	{"kaddd", 2995, 2996}, {"knotw", 2996, 2997}, {"knotb", 2997, 2998}, {"knotq", 2998, 2999}, {"knotd", 2999, 3000},
	{"kortestw", 3000, 3001}, {"kortestb", 3001, 3002}, {"kortestq", 3002, 3003}, {"kortestd", 3003, 3004}, {"ktestw", 3004, 3005},
	{"ktestb", 3005, 3006}, {"ktestq", 3006, 3007}, {"ktestd", 3007, 3008}, {"kmovb", 3008, 3012}, {"kmovw", 3012, 3016},
	{"kmovd", 3016, 3020}, {"kmovq", 3020, 3024}, {"kunpckbw", 3024, 3025}, {"kunpckwd", 3025, 3026}, {"kunpckdq", 3026, 3027},
	{"kshiftrb", 3027, 3028}, {"kshiftrw", 3028, 3029}, {"kshiftrd", 3029, 3030}, {"kshiftrq", 3030, 3031}, {"kshiftlb", 3031, 3032},
	{"kshiftlw", 3032, 3033}, {"kshiftld", 3033, 3034}, {"kshiftlq", 3034, 3035}, {"vpmovm2b", 3035, 3038}, {"vpmovb2m", 3038, 3041},
	{"vpmovm2w", 3041, 3044}, {"vpmovw2m", 3044, 3047}, {"vpmovm2d", 3047, 3050}, {"vpmovd2m", 3050, 3053}, {"vpmovm2q", 3053, 3056},
	{"vpmovq2m", 3056, 3059}, {"vpbroadcastmb2q", 3059, 3062}, {"vpbroadcastmw2d", 3062, 3065}, {"vmovdqa32", 3065, 3071}, {"vmovdqa64", 3071, 3077},
	{"vmovdqu32", 3077, 3083}, {"vmovdqu64", 3083, 3089}, {"vmovdqu8", 3089, 3095}, {"vmovdqu16", 3095, 3101}, {"vmovsh", 3101, 3105},
	{"vmovw", 3105, 3107}, {"vinsertf32x4", 3107, 3109}, {"vextractf32x4", 3109, 3111}, {"vbroadcastf32x4", 3111, 3113}, {"vinsertf64x2", 3113, 3115},
	{"vextractf64x2", 3115, 3117}, {"vbroadcastf64x2", 3117, 3119}, {"vinsertf32x8", 3119, 3120}, {"vextractf32x8", 3120, 3121}, {"vbroadcastf32x8", 3121, 3122},
	{"vinsertf64x4", 3122, 3123}, {"vextractf64x4", 3123, 3124}, {"vbroadcastf64x4", 3124, 3125}, {"vinserti32x4", 3125, 3127}, {"vextracti32x4", 3127, 3129},
	{"vbroadcasti32x4", 3129, 3131}, {"vinserti64x2", 3131, 3133}, {"vextracti64x2", 3133, 3135}, {"vbroadcasti64x2", 3135, 3137}, {"vinserti32x8", 3137, 3138},
	{"vextracti32x8", 3138, 3139}, {"vbroadcasti32x8", 3139, 3140}, {"vinserti64x4", 3140, 3141}, {"vextracti64x4", 3141, 3142}, {"vbroadcasti64x4", 3142, 3143},
	{"vbroadcastf32x2", 3143, 3145}, {"vbroadcasti32x2", 3145, 3148}, {"vexpandps", 3148, 3151}, {"vcompressps", 3151, 3154}, {"vexpandpd", 3154, 3157},
	{"vcompresspd", 3157, 3160}, {"vpexpandd", 3160, 3163}, {"vpcompressd", 3163, 3166}, {"vpexpandq", 3166, 3169}, {"vpcompressq", 3169, 3172},
	{"vpexpandb", 3172, 3175}, {"vpcompressb", 3175, 3178}, {"vpexpandw", 3178, 3181}, {"vpcompressw", 3181, 3184}, {"vpscatterdd", 3184, 3187},
	{"vpscatterdq", 3187, 3190}, {"vpscatterqd", 3190, 3193}, {"vpscatterqq", 3193, 3196}, {"vscatterdps", 3196, 3199}, {"vscatterdpd", 3199, 3202},
	{"vscatterqps", 3202, 3205}, {"vscatterqpd", 3205, 3208}, {"vgatherpf0dps", 3208, 3209}, {"vgatherpf0dpd", 3209, 3210}, {"vgatherpf0qps", 3210, 3211},
	{"vgatherpf0qpd", 3211, 3212}, {"vgatherpf1dps", 3212, 3213}, {"vgatherpf1dpd", 3213, 3214}, {"vgatherpf1qps", 3214, 3215}, {"vgatherpf1qpd", 3215, 3216},
	{"vscatterpf0dps", 3216, 3217}, {"vscatterpf0dpd", 3217, 3218}, {"vscatterpf0qps", 3218, 3219}, {"vscatterpf0qpd", 3219, 3220}, {"vscatterpf1dps", 3220, 3221},
	{"vscatterpf1dpd", 3221, 3222}, {"vscatterpf1qps", 3222, 3223}, {"vscatterpf1qpd", 3223, 3224}, {"vshuff32x4", 3224, 3226}, {"vshuff64x2", 3226, 3228},
	{"vshufi32x4", 3228, 3230}, {"vshufi64x2", 3230, 3232}, {"vpmultishiftqb", 3232, 3235}, {"vpermb", 3235, 3238}, {"vpermw", 3238, 3241},
	{"vpermi2b", 3241, 3244}, {"vpermi2w", 3244, 3247}, {"vpermt2b", 3247, 3250}, {"vpermt2w", 3250, 3253}, {"vpblendmb", 3253, 3256},
	{"vpblendmw", 3256, 3259}, {"vpermi2d", 3259, 3262}, {"vpermi2q", 3262, 3265}, {"vpermt2d", 3265, 3268}, {"vpermt2q", 3268, 3271},
	{"vpblendmd", 3271, 3274}, {"vpblendmq", 3274, 3277}, {"vpermi2ps", 3277, 3280}, {"vpermi2pd", 3280, 3283}, {"vpermt2ps", 3283, 3286},
	{"vpermt2pd", 3286, 3289}, {"vblendmps", 3289, 3292}, {"vblendmpd", 3292, 3295}, {"valignd", 3295, 3298}, {"valignq", 3298, 3301},
	{"vpshufbitqmb", 3301, 3304}, {"vdbpsadbw", 3304, 3307}, {"vpminsq", 3307, 3310}, {"vpminuq", 3310, 3313}, {"vpmaxsq", 3313, 3316},
	{"vpmaxuq", 3316, 3319}, {"vpmullq", 3319, 3322}, {"vpandd", 3322, 3325}, {"vpandq", 3325, 3328}, {"vpandnd", 3328, 3331},
	{"vpandnq", 3331, 3334}, {"vpord", 3334, 3337}, {"vporq", 3337, 3340}, {"vpxord", 3340, 3343}, {"vpxorq", 3343, 3346},
	{"vpternlogd", 3346, 3349}, {"vpternlogq", 3349, 3352}, {"vpabsq", 3352, 3355}, {"vpconflictd", 3355, 3358}, {"vpconflictq", 3358, 3361},
	{"vplzcntd", 3361, 3364}, {"vplzcntq", 3364, 3367}, {"vpopcntd", 3367, 3370}, {"vpopcntq", 3370, 3373}, {"vpopcntb", 3373, 3376},
	{"vpopcntw", 3376, 3379}, {"vpsraq", 3379, 3385}, {"vprord", 3385, 3388}, {"vprorq", 3388, 3391}, {"vprold", 3391, 3394},
	{"vprolq", 3394, 3397}, {"vpsrlvw", 3397, 3400}, {"vpsravw", 3400, 3403}, {"vpsllvw", 3403, 3406}, {"vpsravq", 3406, 3409},
	{"vprorvd", 3409, 3412}, {"vprorvq", 3412, 3415}, {"vprolvd", 3415, 3418}, {"vprolvq", 3418, 3421}, {"vpshldvw", 3421, 3424},
	{"vpshrdvw", 3424, 3427}, {"vpshldw", 3427, 3430}, {"vpshrdw", 3430, 3433}, {"vpshldvd", 3433, 3436}, {"vpshldvq", 3436, 3439},
	{"vpshrdvd", 3439, 3442}, {"vpshrdvq", 3442, 3445}, {"vpshldd", 3445, 3448}, {"vpshldq", 3448, 3451}, {"vpshrdd", 3451, 3454},
	{"vpshrdq", 3454, 3457}, {"vptestmb", 3457, 3460}, {"vptestmw", 3460, 3463}, {"vptestnmb", 3463, 3466}, {"vptestnmw", 3466, 3469},
	{"vptestmd", 3469, 3472}, {"vptestmq", 3472, 3475}, {"vptestnmd", 3475, 3478}, {"vptestnmq", 3478, 3481}, {"vpcmpb", 3481, 3484},
	{"vpcmpw", 3484, 3487}, {"vpcmpd", 3487, 3490}, {"vpcmpq", 3490, 3493}, {"vpcmpltb", 3493, 3496}, {"vpcmpltw", 3496, 3499},
	{"vpcmpltd", 3499, 3502}, {"vpcmpltq", 3502, 3505}, {"vpcmpleb", 3505, 3508}, {"vpcmplew", 3508, 3511}, {"vpcmpled", 3511, 3514},
	{"vpcmpleq", 3514, 3517}, {"vpcmpneqb", 3517, 3520}, {"vpcmpneqw", 3520, 3523}, {"vpcmpneqd", 3523, 3526}, {"vpcmpneqq", 3526, 3529},
	{"vpcmpnltb", 3529, 3532}, {"vpcmpnltw", 3532, 3535}, {"vpcmpnltd", 3535, 3538}, {"vpcmpnltq", 3538, 3541}, {"vpcmpnleb", 3541, 3544},
	{"vpcmpnlew", 3544, 3547}, {"vpcmpnled", 3547, 3550}, {"vpcmpnleq", 3550, 3553}, {"vpcmpub", 3553, 3556}, {"vpcmpuw", 3556, 3559},
	{"vpcmpud", 3559, 3562}, {"vpcmpuq", 3562, 3565}, {"vpcmpequb", 3565, 3568}, {"vpcmpequw", 3568, 3571}, {"vpcmpequd", 3571, 3574},
	{"vpcmpequq", 3574, 3577}, {"vpcmpltub", 3577, 3580}, {"vpcmpltuw", 3580, 3583}, {"vpcmpltud", 3583, 3586}, {"vpcmpltuq", 3586, 3589},
	{"vpcmpleub", 3589, 3592}, {"vpcmpleuw", 3592, 3595}, {"vpcmpleud", 3595, 3598}, {"vpcmpleuq", 3598, 3601}, {"vpcmpnequb", 3601, 3604},
	{"vpcmpnequw", 3604, 3607}, {"vpcmpnequd", 3607, 3610}, {"vpcmpnequq", 3610, 3613}, {"vpcmpnltub", 3613, 3616}, {"vpcmpnltuw", 3616, 3619},
	{"vpcmpnltud", 3619, 3622}, {"vpcmpnltuq", 3622, 3625}, {"vpcmpnleub", 3625, 3628}, {"vpcmpnleuw", 3628, 3631}, {"vpcmpnleud", 3631, 3634},
	{"vpcmpnleuq", 3634, 3637}, {"vp2intersectd", 3637, 3640}, {"vp2intersectq", 3640, 3643}, {"vpmovuswb", 3643, 3646}, {"vpmovswb", 3646, 3649},
	{"vpmovwb", 3649, 3652}, {"vpmovusdb", 3652, 3655}, {"vpmovsdb", 3655, 3658}, {"vpmovdb", 3658, 3661}, {"vpmovusqb", 3661, 3664},
	{"vpmovsqb", 3664, 3667}, {"vpmovqb", 3667, 3670}, {"vpmovusdw", 3670, 3673}, {"vpmovsdw", 3673, 3676}, {"vpmovdw", 3676, 3679},
	{"vpmovusqw", 3679, 3682}, {"vpmovsqw", 3682, 3685}, {"vpmovqw", 3685, 3688}, {"vpmovusqd", 3688, 3691}, {"vpmovsqd", 3691, 3694},
	{"vpmovqd", 3694, 3697}, {"vpdpbusd", 3697, 3702}, {"vpdpbusds", 3702, 3707}, {"vpdpwssd", 3707, 3712}, {"vpdpwssds", 3712, 3717},
	{"vpmadd52luq", 3717, 3722}, {"vpmadd52huq", 3722, 3727}, {"vcvtne2ps2bf16", 3727, 3730}, {"vdpbf16ps", 3730, 3733}, {"vcvtneps2bf16", 3733, 3738},
	{"vpdpbuud", 3738, 3740}, {"vpdpbuuds", 3740, 3742}, {"vpdpbsud", 3742, 3744}, {"vpdpbsuds", 3744, 3746}, {"vpdpbssd", 3746, 3748},
	{"vpdpbssds", 3748, 3750}, {"vbcstnebf162ps", 3750, 3752}, {"vbcstnesh2ps", 3752, 3754}, {"vcvtneebf162ps", 3754, 3756}, {"vcvtneeph2ps", 3756, 3758},
	{"vcvtneobf162ps", 3758, 3760}, {"vcvtneoph2ps", 3760, 3762}, {"v4fmaddps", 3762, 3763}, {"v4fmaddss", 3763, 3764}, {"v4fnmaddps", 3764, 3765},
	{"v4fnmaddss", 3765, 3766}, {"vp4dpwssd", 3766, 3767}, {"vp4dpwssds", 3767, 3768}, {"vaddph", 3768, 3771}, {"vaddsh", 3771, 3772},
	{"vmulph", 3772, 3775}, {"vmulsh", 3775, 3776}, {"vsubph", 3776, 3779}, {"vsubsh", 3779, 3780}, {"vdivph", 3780, 3783},
	{"vdivsh", 3783, 3784}, {"vminph", 3784, 3787}, {"vminsh", 3787, 3788}, {"vmaxph", 3788, 3791}, {"vmaxsh", 3791, 3792},
	{"vsqrtph", 3792, 3795}, {"vsqrtsh", 3795, 3796}, {"vscalefps", 3796, 3799}, {"vscalefpd", 3799, 3802}, {"vscalefss", 3802, 3803},
	{"vscalefsd", 3803, 3804}, {"vscalefph", 3804, 3807}, {"vscalefsh", 3807, 3808}, {"vgetexpps", 3808, 3811}, {"vgetexppd", 3811, 3814},
	{"vgetexpss", 3814, 3815}, {"vgetexpsd", 3815, 3816}, {"vgetexpph", 3816, 3819}, {"vgetexpsh", 3819, 3820}, {"vrcp14ps", 3820, 3823},
	{"vrcp14pd", 3823, 3826}, {"vrcp14ss", 3826, 3827}, {"vrcp14sd", 3827, 3828}, {"vrsqrt14ps", 3828, 3831}, {"vrsqrt14pd", 3831, 3834},
	{"vrsqrt14ss", 3834, 3835}, {"vrsqrt14sd", 3835, 3836}, {"vrcpph", 3836, 3839}, {"vrcpsh", 3839, 3840}, {"vrsqrtph", 3840, 3843},
	{"vrsqrtsh", 3843, 3844}, {"vrcp28ps", 3844, 3845}, {"vrcp28pd", 3845, 3846}, {"vrsqrt28ps", 3846, 3847}, {"vrsqrt28pd", 3847, 3848},
	{"vexp2ps", 3848, 3849}, {"vexp2pd", 3849, 3850}, {"vrcp28ss", 3850, 3851}, {"vrcp28sd", 3851, 3852}, {"vrsqrt28ss", 3852, 3853},
	{"vrsqrt28sd", 3853, 3854}, {"vfmadd132ph", 3854, 3857}, {"vfmadd132sh", 3857, 3858}, {"vfmsub132ph", 3858, 3861}, {"vfmsub132sh", 3861, 3862},
	{"vfnmadd132ph", 3862, 3865}, {"vfnmadd132sh", 3865, 3866}, {"vfnmsub132ph", 3866, 3869}, {"vfnmsub132sh", 3869, 3870}, {"vfmaddsub132ph", 3870, 3873},
	{"vfmsubadd132ph", 3873, 3876}, {"vfmadd213ph", 3876, 3879}, {"vfmadd213sh", 3879, 3880}, {"vfmsub213ph", 3880, 3883}, {"vfmsub213sh", 3883, 3884},
	{"vfnmadd213ph", 3884, 3887}, {"vfnmadd213sh", 3887, 3888}, {"vfnmsub213ph", 3888, 3891}, {"vfnmsub213sh", 3891, 3892}, {"vfmaddsub213ph", 3892, 3895},
	{"vfmsubadd213ph", 3895, 3898}, {"vfmadd231ph", 3898, 3901}, {"vfmadd231sh", 3901, 3902}, {"vfmsub231ph", 3902, 3905}, {"vfmsub231sh", 3905, 3906},
	{"vfnmadd231ph", 3906, 3909}, {"vfnmadd231sh", 3909, 3910}, {"vfnmsub231ph", 3910, 3913}, {"vfnmsub231sh", 3913, 3914}, {"vfmaddsub231ph", 3914, 3917},
	{"vfmsubadd231ph", 3917, 3920}, {"vfmaddcph", 3920, 3923}, {"vfmaddcsh", 3923, 3924}, {"vfcmaddcph", 3924, 3927}, {"vfcmaddcsh", 3927, 3928},
	{"vfmulcph", 3928, 3931}, {"vfmulcsh", 3931, 3932}, {"vfcmulcph", 3932, 3935}, {"vfcmulcsh", 3935, 3936}, {"vgetmantps", 3936, 3939},
	{"vgetmantpd", 3939, 3942}, {"vgetmantss", 3942, 3943}, {"vgetmantsd", 3943, 3944}, {"vreduceps", 3944, 3947}, {"vreducepd", 3947, 3950},
	{"vreducess", 3950, 3951}, {"vreducesd", 3951, 3952}, {"vrangeps", 3952, 3955}, {"vrangepd", 3955, 3958}, {"vrangess", 3958, 3959},
	{"vrangesd", 3959, 3960}, {"vfixupimmps", 3960, 3963}, {"vfixupimmpd", 3963, 3966}, {"vfixupimmss", 3966, 3967}, {"vfixupimmsd", 3967, 3968},
	{"vgetmantph", 3968, 3971}, {"vgetmantsh", 3971, 3972}, {"vreduceph", 3972, 3975}, {"vreducesh", 3975, 3976}, {"vrndscaleph", 3976, 3979},
	{"vrndscalesh", 3979, 3980}, {"vrndscaleps", 3980, 3983}, {"vrndscalepd", 3983, 3986}, {"vrndscaless", 3986, 3987}, {"vrndscalesd", 3987, 3988},
	{"vcmpph", 3988, 3991}, {"vcmpsh", 3991, 3992}, {"vcmpeqph", 3992, 3995}, {"vcmpeqsh", 3995, 3996}, {"vcmpltph", 3996, 3999},
	{"vcmpltsh", 3999, 4000}, {"vcmpleph", 4000, 4003}, {"vcmplesh", 4003, 4004}, {"vcmpunordph", 4004, 4007}, {"vcmpunordsh", 4007, 4008},
	{"vcmpneqph", 4008, 4011}, {"vcmpneqsh", 4011, 4012}, {"vcmpnltph", 4012, 4015}, {"vcmpnltsh", 4015, 4016}, {"vcmpnleph", 4016, 4019},
	{"vcmpnlesh", 4019, 4020}, {"vcmpordph", 4020, 4023}, {"vcmpordsh", 4023, 4024}, {"vcmpeq_uqph", 4024, 4027}, {"vcmpeq_uqsh", 4027, 4028},
	{"vcmpngeph", 4028, 4031}, {"vcmpngesh", 4031, 4032}, {"vcmpngtph", 4032, 4035}, {"vcmpngtsh", 4035, 4036}, {"vcmpfalseph", 4036, 4039},
	{"vcmpfalsesh", 4039, 4040}, {"vcmpneq_oqph", 4040, 4043}, {"vcmpneq_oqsh", 4043, 4044}, {"vcmpgeph", 4044, 4047}, {"vcmpgesh", 4047, 4048},
	{"vcmpgtph", 4048, 4051}, {"vcmpgtsh", 4051, 4052}, {"vcmptrueph", 4052, 4055}, {"vcmptruesh", 4055, 4056}, {"vcmpeq_osph", 4056, 4059},
	{"vcmpeq_ossh", 4059, 4060}, {"vcmplt_oqph", 4060, 4063}, {"vcmplt_oqsh", 4063, 4064}, {"vcmple_oqph", 4064, 4067}, {"vcmple_oqsh", 4067, 4068},
	{"vcmpunord_sph", 4068, 4071}, {"vcmpunord_ssh", 4071, 4072}, {"vcmpneq_usph", 4072, 4075}, {"vcmpneq_ussh", 4075, 4076}, {"vcmpnlt_uqph", 4076, 4079},
	{"vcmpnlt_uqsh", 4079, 4080}, {"vcmpnle_uqph", 4080, 4083}, {"vcmpnle_uqsh", 4083, 4084}, {"vcmpord_sph", 4084, 4087}, {"vcmpord_ssh", 4087, 4088},
	{"vcmpeq_usph", 4088, 4091}, {"vcmpeq_ussh", 4091, 4092}, {"vcmpnge_uqph", 4092, 4095}, {"vcmpnge_uqsh", 4095, 4096}, {"vcmpngt_uqph", 4096, 4099},
	{"vcmpngt_uqsh", 4099, 4100}, {"vcmpfalse_osph", 4100, 4103}, {"vcmpfalse_ossh", 4103, 4104}, {"vcmpneq_osph", 4104, 4107}, {"vcmpneq_ossh", 4107, 4108},
	{"vcmpge_oqph", 4108, 4111}, {"vcmpge_oqsh", 4111, 4112}, {"vcmpgt_oqph", 4112, 4115}, {"vcmpgt_oqsh", 4115, 4116}, {"vcmptrue_usph", 4116, 4119},
	{"vcmptrue_ussh", 4119, 4120}, {"vucomish", 4120, 4121}, {"vcomish", 4121, 4122}, {"vfpclassps", 4122, 4125}, {"vfpclasspd", 4125, 4128},
	{"vfpclassph", 4128, 4131}, {"vfpclassss", 4131, 4132}, {"vfpclasssd", 4132, 4133}, {"vfpclasssh", 4133, 4134}, {"vcvtps2udq", 4134, 4137},
	{"vcvttps2udq", 4137, 4140}, {"vcvtps2qq", 4140, 4143}, {"vcvttps2qq", 4143, 4146}, {"vcvtps2uqq", 4146, 4149}, {"vcvttps2uqq", 4149, 4152},
	{"vcvtpd2udq", 4152, 4155}, {"vcvttpd2udq", 4155, 4158}, {"vcvtpd2qq", 4158, 4161}, {"vcvttpd2qq", 4161, 4164}, {"vcvtpd2uqq", 4164, 4167},
	{"vcvttpd2uqq", 4167, 4170}, {"vcvtph2w", 4170, 4173}, {"vcvttph2w", 4173, 4176}, {"vcvtph2uw", 4176, 4179}, {"vcvttph2uw", 4179, 4182},
	{"vcvtph2dq", 4182, 4185}, {"vcvttph2dq", 4185, 4188}, {"vcvtph2udq", 4188, 4191}, {"vcvttph2udq", 4191, 4194}, {"vcvtph2qq", 4194, 4197},
	{"vcvttph2qq", 4197, 4200}, {"vcvtph2uqq", 4200, 4203}, {"vcvttph2uqq", 4203, 4206}, {"vcvtudq2ps", 4206, 4209}, {"vcvtqq2ps", 4209, 4212},
	{"vcvtuqq2ps", 4212, 4215}, {"vcvtudq2pd", 4215, 4218}, {"vcvtqq2pd", 4218, 4221}, {"vcvtuqq2pd", 4221, 4224}, {"vcvtw2ph", 4224, 4227},
	{"vcvtuw2ph", 4227, 4230}, {"vcvtdq2ph", 4230, 4233}, {"vcvtudq2ph", 4233, 4236}, {"vcvtqq2ph", 4236, 4239}, {"vcvtuqq2ph", 4239, 4242},
	{"vcvtph2psx", 4242, 4245}, {"vcvtps2phx", 4245, 4248}, {"vcvtph2pd", 4248, 4251}, {"vcvtpd2ph", 4251, 4254}, {"vcvtsh2ss", 4254, 4255},
	{"vcvtss2sh", 4255, 4256}, {"vcvtsh2sd", 4256, 4257}, {"vcvtsd2sh", 4257, 4258}, {"vcvtss2usi", 4258, 4259}, {"vcvttss2usi", 4259, 4260},
	{"vcvtsd2usi", 4260, 4261}, {"vcvttsd2usi", 4261, 4262}, {"vcvtsh2si", 4262, 4263}, {"vcvttsh2si", 4263, 4264}, {"vcvtsh2usi", 4264, 4265},
	{"vcvttsh2usi", 4265, 4266}, {"vcvtsi2sh", 4266, 4267}, {"vcvtusi2ss", 4267, 4268}, {"vcvtusi2sh", 4268, 4269}, {"vcvtusi2sd", 4269, 4271},
	{"lldt", 4271, 4272}, {"ltr", 4272, 4273}, {"verr", 4273, 4274}, {"verw", 4274, 4275}, {"lmsw", 4275, 4276},
	{"sldt", 4276, 4279}, {"str", 4279, 4282}, {"smsw", 4282, 4285}, {"lar", 4285, 4287}, {"lsl", 4287, 4289},
	{"lss", 4289, 4290}, {"lfs", 4290, 4291}, {"lgs", 4291, 4292}, {"lcall", 4292, 4294}, {"ljmp", 4294, 4296},
	{"lret", 4296, 4300}, {"sysret", 4300, 4302}, {"sysexit", 4302, 4304}, {"sysenter", 4304, 4305}, {"int1", 4305, 4306},
	{"invd", 4306, 4307}, {"wbnoinvd", 4307, 4308}, {"rsm", 4308, 4309}, {"getsec", 4309, 4310}, {"clac", 4310, 4311},
	{"stac", 4311, 4312}, {"pconfig", 4312, 4313}, {"wrmsrns", 4313, 4314}, {"wrmsrlist", 4314, 4315}, {"rdmsrlist", 4315, 4316},
	{"encls", 4316, 4317}, {"enclu", 4317, 4318}, {"enclv", 4318, 4319}, {"xsusldtrk", 4319, 4320}, {"xresldtrk", 4320, 4321},
	{"setssbsy", 4321, 4322}, {"uiret", 4322, 4323}, {"testui", 4323, 4324}, {"clui", 4324, 4325}, {"stui", 4325, 4326},
	{"ud0", 4326, 4327}, {"ud1", 4327, 4328}, {"senduipi", 4328, 4329}, {"hreset", 4329, 4330}, {"invpcid", 4330, 4331},
	{"ptwrite", 4331, 4332}, {"clrssbsy", 4332, 4333}, {"cldemote", 4333, 4334}, {"prefetchwt1", 4334, 4335}, {"prefetchit0", 4335, 4336},
	{"prefetchit1", 4336, 4337}, {"wrssd", 4337, 4338}, {"wrssq", 4338, 4339}, {"wrussd", 4339, 4340}, {"wrussq", 4340, 4341},
	{"monitorx", 4341, 4344}, {"mwaitx", 4344, 4346}, {"umonitor", 4346, 4348}, {"umwait", 4348, 4350}, {"tpause", 4350, 4352},
	{"movdiri", 4352, 4353}, {"movdir64b", 4353, 4355}, {"enqcmd", 4355, 4357}, {"enqcmds", 4357, 4359}, {"aadd", 4359, 4360},
	{"aand", 4360, 4361}, {"aor", 4361, 4362}, {"axor", 4362, 4363}, {"cmpoxadd", 4363, 4364}, {"cmpnoxadd", 4364, 4365},
	{"cmpbxadd", 4365, 4366}, {"cmpaexadd", 4366, 4367}, {"cmpexadd", 4367, 4368}, {"cmpnexadd", 4368, 4369}, {"cmpbexadd", 4369, 4370},
	{"cmpaxadd", 4370, 4371}, {"cmpsxadd", 4371, 4372}, {"cmpnsxadd", 4372, 4373}, {"cmppxadd", 4373, 4374}, {"cmpnpxadd", 4374, 4375},
	{"cmplxadd", 4375, 4376}, {"cmpgexadd", 4376, 4377}, {"cmplexadd", 4377, 4378}, {"cmpgxadd", 4378, 4379}, {"vmcall", 4379, 4380},
	{"vmlaunch", 4380, 4381}, {"vmresume", 4381, 4382}, {"vmxoff", 4382, 4383}, {"vmfunc", 4383, 4384}, {"tdcall", 4384, 4385},
	{"seamret", 4385, 4386}, {"seamops", 4386, 4387}, {"seamcall", 4387, 4388}, {"vmptrld", 4388, 4389}, {"vmptrst", 4389, 4390},
	{"vmclear", 4390, 4391}, {"vmxon", 4391, 4392}, {"vmread", 4392, 4393}, {"vmwrite", 4393, 4394}, {"invept", 4394, 4395},
	{"invvpid", 4395, 4396}, {"loadiwkey", 4396, 4397}, {"encodekey128", 4397, 4398}, {"encodekey256", 4398, 4399}, {"aesenc128kl", 4399, 4400},
	{"aesencwide128kl", 4400, 4401}, {"aesdec128kl", 4401, 4402}, {"aesdecwide128kl", 4402, 4403}, {"aesenc256kl", 4403, 4404}, {"aesencwide256kl", 4404, 4405},
	{"aesdec256kl", 4405, 4406}, {"aesdecwide256kl", 4406, 4407}, {"ldtilecfg", 4407, 4408}, {"sttilecfg", 4408, 4409}, {"tilerelease", 4409, 4410},
	{"tilezero", 4410, 4411}, {"tileloadd", 4411, 4412}, {"tileloaddt1", 4412, 4413}, {"tilestored", 4413, 4414}, {"tdpbssd", 4414, 4415},
	{"tdpbsud", 4415, 4416}, {"tdpbusd", 4416, 4417}, {"tdpbuud", 4417, 4418}, {"tdpbf16ps", 4418, 4419}, {"tdpfp16ps", 4419, 4420},
	{"pi2fw", 4420, 4421}, {"pi2fd", 4421, 4422}, {"pf2iw", 4422, 4423}, {"pf2id", 4423, 4424}, {"pfnacc", 4424, 4425},
	{"pfpnacc", 4425, 4426}, {"pfcmpge", 4426, 4427}, {"pfmin", 4427, 4428}, {"pfrcp", 4428, 4429}, {"pfrsqrt", 4429, 4430},
	{"pfsub", 4430, 4431}, {"pfadd", 4431, 4432}, {"pfcmpgt", 4432, 4433}, {"pfmax", 4433, 4434}, {"pfrcpit1", 4434, 4435},
	{"pfrsqit1", 4435, 4436}, {"pfsubr", 4436, 4437}, {"pfacc", 4437, 4438}, {"pfcmpeq", 4438, 4439}, {"pfmul", 4439, 4440},
	{"pfrcpit2", 4440, 4441}, {"pmulhrw", 4441, 4442}, {"pswapd", 4442, 4443}, {"pavgusb", 4443, 4444}, {"femms", 4444, 4445},
	{"movntss", 4445, 4446}, {"movntsd", 4446, 4447}, {"extrq", 4447, 4449}, {"insertq", 4449, 4451}, {"vmrun", 4451, 4454},
	{"vmload", 4454, 4457}, {"vmsave", 4457, 4460}, {"invlpga", 4460, 4463}, {"clzero", 4463, 4466}, {"invlpgb", 4466, 4469},
	{"psmash", 4469, 4472}, {"pvalidate", 4472, 4475}, {"vmmcall", 4475, 4476}, {"vmgexit", 4476, 4477}, {"stgi", 4477, 4478},
	{"clgi", 4478, 4479}, {"skinit", 4479, 4481}, {"tlbsync", 4481, 4482}, {"rdpru", 4482, 4483}, {"mcommit", 4483, 4484},
	{"rmpupdate", 4484, 4485}, {"rmpadjust", 4485, 4486}, {"rmpquery", 4486, 4487}, {"vfmaddps", 4487, 4491}, {"vfmaddpd", 4491, 4495},
	{"vfmaddss", 4495, 4497}, {"vfmaddsd", 4497, 4499}, {"vfmsubps", 4499, 4503}, {"vfmsubpd", 4503, 4507}, {"vfmsubss", 4507, 4509},
	{"vfmsubsd", 4509, 4511}, {"vfnmaddps", 4511, 4515}, {"vfnmaddpd", 4515, 4519}, {"vfnmaddss", 4519, 4521}, {"vfnmaddsd", 4521, 4523},
	{"vfnmsubps", 4523, 4527}, {"vfnmsubpd", 4527, 4531}, {"vfnmsubss", 4531, 4533}, {"vfnmsubsd", 4533, 4535}, {"vfmaddsubps", 4535, 4539},
	{"vfmaddsubpd", 4539, 4543}, {"vfmsubaddps", 4543, 4547}, {"vfmsubaddpd", 4547, 4551}, {"vpmacssww", 4551, 4552}, {"vpmacsswd", 4552, 4553},
	{"vpmacssdql", 4553, 4554}, {"vpmacssdd", 4554, 4555}, {"vpmacssdqh", 4555, 4556}, {"vpmacsww", 4556, 4557}, {"vpmacswd", 4557, 4558},
	{"vpmacsdql", 4558, 4559}, {"vpmacsdd", 4559, 4560}, {"vpmacsdqh", 4560, 4561}, {"vpmadcsswd", 4561, 4562}, {"vpmadcswd", 4562, 4563},
	{"vpcmov", 4563, 4567}, {"vpperm", 4567, 4569}, {"vprotb", 4569, 4572}, {"vprotw", 4572, 4575}, {"vprotd", 4575, 4578},
	{"vprotq", 4578, 4581}, {"vpshlb", 4581, 4583}, {"vpshlw", 4583, 4585}, {"vpshld", 4585, 4587}, {"vpshlq", 4587, 4589},
	{"vpshab", 4589, 4591}, {"vpshaw", 4591, 4593}, {"vpshad", 4593, 4595}, {"vpshaq", 4595, 4597}, {"vphaddbw", 4597, 4598},
	{"vphaddbd", 4598, 4599}, {"vphaddbq", 4599, 4600}, {"vphaddwd", 4600, 4601}, {"vphaddwq", 4601, 4602}, {"vphadddq", 4602, 4603},
	{"vphsubbw", 4603, 4604}, {"vphsubwd", 4604, 4605}, {"vphsubdq", 4605, 4606}, {"vphaddubw", 4606, 4607}, {"vphaddubd", 4607, 4608},
	{"vphaddubq", 4608, 4609}, {"vphadduwd", 4609, 4610}, {"vphadduwq", 4610, 4611}, {"vphaddudq", 4611, 4612}, {"vfrczps", 4612, 4614},
	{"vfrczpd", 4614, 4616}, {"vfrczss", 4616, 4617}, {"vfrczsd", 4617, 4618}, {"vpcomb", 4618, 4619}, {"vpcomltb", 4619, 4620},
	{"vpcomleb", 4620, 4621}, {"vpcomgtb", 4621, 4622}, {"vpcomgeb", 4622, 4623}, {"vpcomeqb", 4623, 4624}, {"vpcomneqb", 4624, 4625},
	{"vpcomfalseb", 4625, 4626}, {"vpcomtrueb", 4626, 4627}, {"vpcomw", 4627, 4628}, {"vpcomltw", 4628, 4629}, {"vpcomlew", 4629, 4630},
	{"vpcomgtw", 4630, 4631}, {"vpcomgew", 4631, 4632}, {"vpcomeqw", 4632, 4633}, {"vpcomneqw", 4633, 4634}, {"vpcomfalsew", 4634, 4635},
	{"vpcomtruew", 4635, 4636}, {"vpcomd", 4636, 4637}, {"vpcomltd", 4637, 4638}, {"vpcomled", 4638, 4639}, {"vpcomgtd", 4639, 4640},
	{"vpcomged", 4640, 4641}, {"vpcomeqd", 4641, 4642}, {"vpcomneqd", 4642, 4643}, {"vpcomfalsed", 4643, 4644}, {"vpcomtrued", 4644, 4645},
	{"vpcomq", 4645, 4646}, {"vpcomltq", 4646, 4647}, {"vpcomleq", 4647, 4648}, {"vpcomgtq", 4648, 4649}, {"vpcomgeq", 4649, 4650},
	{"vpcomeqq", 4650, 4651}, {"vpcomneqq", 4651, 4652}, {"vpcomfalseq", 4652, 4653}, {"vpcomtrueq", 4653, 4654}, {"vpcomub", 4654, 4655},
	{"vpcomltub", 4655, 4656}, {"vpcomleub", 4656, 4657}, {"vpcomgtub", 4657, 4658}, {"vpcomgeub", 4658, 4659}, {"vpcomequb", 4659, 4660},
	{"vpcomnequb", 4660, 4661}, {"vpcomfalseub", 4661, 4662}, {"vpcomtrueub", 4662, 4663}, {"vpcomuw", 4663, 4664}, {"vpcomltuw", 4664, 4665},
	{"vpcomleuw", 4665, 4666}, {"vpcomgtuw", 4666, 4667}, {"vpcomgeuw", 4667, 4668}, {"vpcomequw", 4668, 4669}, {"vpcomnequw", 4669, 4670},
	{"vpcomfalseuw", 4670, 4671}, {"vpcomtrueuw", 4671, 4672}, {"vpcomud", 4672, 4673}, {"vpcomltud", 4673, 4674}, {"vpcomleud", 4674, 4675},
	{"vpcomgtud", 4675, 4676}, {"vpcomgeud", 4676, 4677}, {"vpcomequd", 4677, 4678}, {"vpcomnequd", 4678, 4679}, {"vpcomfalseud", 4679, 4680},
	{"vpcomtrueud", 4680, 4681}, {"vpcomuq", 4681, 4682}, {"vpcomltuq", 4682, 4683}, {"vpcomleuq", 4683, 4684}, {"vpcomgtuq", 4684, 4685},
	{"vpcomgeuq", 4685, 4686}, {"vpcomequq", 4686, 4687}, {"vpcomnequq", 4687, 4688}, {"vpcomfalseuq", 4688, 4689}, {"vpcomtrueuq", 4689, 4690},
	{"blcfill", 4690, 4691}, {"blsfill", 4691, 4692}, {"blcs", 4692, 4693}, {"tzmsk", 4693, 4694}, {"blcic", 4694, 4695},
	{"blsic", 4695, 4696}, {"t1mskc", 4696, 4697}, {"blcmsk", 4697, 4698}, {"blci", 4698, 4699}, {"llwpcb", 4699, 4700},
	{"slwpcb", 4700, 4701}, {"lwpins", 4701, 4702}, {"lwpval", 4702, 4703}, {"xstore", 4703, 4704}, {"xcryptecb", 4704, 4705},
	{"xcryptcbc", 4705, 4706}, {"xcryptctr", 4706, 4707}, {"xcryptcfb", 4707, 4708}, {"xcryptofb", 4708, 4709}, {"montmul", 4709, 4710},
	{"xsha1", 4710, 4711}, {"xsha256", 4711, 4712},
}

var spellings = [...]spelling.Entry[Op]{
	{Name: "aadd", Op: AADD}, {Name: "aand", Op: AAND}, {Name: "adc", Op: ADC}, {Name: "adcx", Op: ADCX}, {Name: "add", Op: ADD},
	{Name: "addpd", Op: ADDPD}, {Name: "addps", Op: ADDPS}, {Name: "addsd", Op: ADDSD}, {Name: "addss", Op: ADDSS}, {Name: "addsubpd", Op: ADDSUBPD},
	{Name: "addsubps", Op: ADDSUBPS}, {Name: "adox", Op: ADOX}, {Name: "aesdec", Op: AESDEC}, {Name: "aesdec128kl", Op: AESDEC128KL}, {Name: "aesdec256kl", Op: AESDEC256KL},
	{Name: "aesdeclast", Op: AESDECLAST}, {Name: "aesdecwide128kl", Op: AESDECWIDE128KL}, {Name: "aesdecwide256kl", Op: AESDECWIDE256KL}, {Name: "aesenc", Op: AESENC}, {Name: "aesenc128kl", Op: AESENC128KL},
	{Name: "aesenc256kl", Op: AESENC256KL}, {Name: "aesenclast", Op: AESENCLAST}, {Name: "aesencwide128kl", Op: AESENCWIDE128KL}, {Name: "aesencwide256kl", Op: AESENCWIDE256KL}, {Name: "aesimc", Op: AESIMC},
	{Name: "aeskeygenassist", Op: AESKEYGENASSIST}, {Name: "and", Op: AND}, {Name: "andn", Op: ANDN}, {Name: "andnpd", Op: ANDNPD}, {Name: "andnps", Op: ANDNPS},
	{Name: "andpd", Op: ANDPD}, {Name: "andps", Op: ANDPS}, {Name: "aor", Op: AOR}, {Name: "axor", Op: AXOR}, {Name: "bextr", Op: BEXTR},
	{Name: "blcfill", Op: BLCFILL}, {Name: "blci", Op: BLCI}, {Name: "blcic", Op: BLCIC}, {Name: "blcmsk", Op: BLCMSK}, {Name: "blcs", Op: BLCS},
	{Name: "blendpd", Op: BLENDPD}, {Name: "blendps", Op: BLENDPS}, {Name: "blendvpd", Op: BLENDVPD}, {Name: "blendvps", Op: BLENDVPS}, {Name: "blsfill", Op: BLSFILL},
	{Name: "blsi", Op: BLSI}, {Name: "blsic", Op: BLSIC}, {Name: "blsmsk", Op: BLSMSK}, {Name: "blsr", Op: BLSR}, {Name: "bsf", Op: BSF},
	{Name: "bsr", Op: BSR}, {Name: "bswap", Op: BSWAP}, {Name: "bt", Op: BT}, {Name: "btc", Op: BTC}, {Name: "btr", Op: BTR},
	{Name: "bts", Op: BTS}, {Name: "bzhi", Op: BZHI}, {Name: "call", Op: CALL}, {Name: "cbtw", Op: CBTW}, {Name: "cbw", Op: CBTW},
	{Name: "cdq", Op: CLTD}, {Name: "cdqe", Op: CLTQ}, {Name: "clac", Op: CLAC}, {Name: "clc", Op: CLC}, {Name: "cld", Op: CLD},
	{Name: "cldemote", Op: CLDEMOTE}, {Name: "clflush", Op: CLFLUSH}, {Name: "clflushopt", Op: CLFLUSHOPT}, {Name: "clgi", Op: CLGI}, {Name: "cli", Op: CLI},
	{Name: "clr", Op: CLR}, {Name: "clrssbsy", Op: CLRSSBSY}, {Name: "cltd", Op: CLTD}, {Name: "cltq", Op: CLTQ}, {Name: "clts", Op: CLTS},
	{Name: "clui", Op: CLUI}, {Name: "clwb", Op: CLWB}, {Name: "clzero", Op: CLZERO}, {Name: "cmc", Op: CMC}, {Name: "cmova", Op: CMOVA},
	{Name: "cmovae", Op: CMOVAE}, {Name: "cmovb", Op: CMOVB}, {Name: "cmovbe", Op: CMOVBE}, {Name: "cmovc", Op: CMOVB}, {Name: "cmove", Op: CMOVE},
	{Name: "cmovg", Op: CMOVG}, {Name: "cmovge", Op: CMOVGE}, {Name: "cmovl", Op: CMOVL}, {Name: "cmovle", Op: CMOVLE}, {Name: "cmovna", Op: CMOVBE},
	{Name: "cmovnae", Op: CMOVB}, {Name: "cmovnb", Op: CMOVAE}, {Name: "cmovnbe", Op: CMOVA}, {Name: "cmovnc", Op: CMOVAE}, {Name: "cmovne", Op: CMOVNE},
	{Name: "cmovng", Op: CMOVLE}, {Name: "cmovnge", Op: CMOVL}, {Name: "cmovnl", Op: CMOVGE}, {Name: "cmovnle", Op: CMOVG}, {Name: "cmovno", Op: CMOVNO},
	{Name: "cmovnp", Op: CMOVNP}, {Name: "cmovns", Op: CMOVNS}, {Name: "cmovnz", Op: CMOVNE}, {Name: "cmovo", Op: CMOVO}, {Name: "cmovp", Op: CMOVP},
	{Name: "cmovpe", Op: CMOVP}, {Name: "cmovpo", Op: CMOVNP}, {Name: "cmovs", Op: CMOVS}, {Name: "cmovz", Op: CMOVE}, {Name: "cmp", Op: CMP},
	{Name: "cmpaexadd", Op: CMPAEXADD}, {Name: "cmpaxadd", Op: CMPAXADD}, {Name: "cmpbexadd", Op: CMPBEXADD}, {Name: "cmpbxadd", Op: CMPBXADD}, {Name: "cmpcxadd", Op: CMPBXADD},
	{Name: "cmpeqpd", Op: CMPEQPD}, {Name: "cmpeqps", Op: CMPEQPS}, {Name: "cmpeqsd", Op: CMPEQSD}, {Name: "cmpeqss", Op: CMPEQSS}, {Name: "cmpexadd", Op: CMPEXADD},
	{Name: "cmpgexadd", Op: CMPGEXADD}, {Name: "cmpgxadd", Op: CMPGXADD}, {Name: "cmplepd", Op: CMPLEPD}, {Name: "cmpleps", Op: CMPLEPS}, {Name: "cmplesd", Op: CMPLESD},
	{Name: "cmpless", Op: CMPLESS}, {Name: "cmplexadd", Op: CMPLEXADD}, {Name: "cmpltpd", Op: CMPLTPD}, {Name: "cmpltps", Op: CMPLTPS}, {Name: "cmpltsd", Op: CMPLTSD},
	{Name: "cmpltss", Op: CMPLTSS}, {Name: "cmplxadd", Op: CMPLXADD}, {Name: "cmpnaexadd", Op: CMPBXADD}, {Name: "cmpnaxadd", Op: CMPBEXADD}, {Name: "cmpnbexadd", Op: CMPAXADD},
	{Name: "cmpnbxadd", Op: CMPAEXADD}, {Name: "cmpncxadd", Op: CMPAEXADD}, {Name: "cmpneqpd", Op: CMPNEQPD}, {Name: "cmpneqps", Op: CMPNEQPS}, {Name: "cmpneqsd", Op: CMPNEQSD},
	{Name: "cmpneqss", Op: CMPNEQSS}, {Name: "cmpnexadd", Op: CMPNEXADD}, {Name: "cmpngexadd", Op: CMPLXADD}, {Name: "cmpngxadd", Op: CMPLEXADD}, {Name: "cmpnlepd", Op: CMPNLEPD},
	{Name: "cmpnleps", Op: CMPNLEPS}, {Name: "cmpnlesd", Op: CMPNLESD}, {Name: "cmpnless", Op: CMPNLESS}, {Name: "cmpnlexadd", Op: CMPGXADD}, {Name: "cmpnltpd", Op: CMPNLTPD},
	{Name: "cmpnltps", Op: CMPNLTPS}, {Name: "cmpnltsd", Op: CMPNLTSD}, {Name: "cmpnltss", Op: CMPNLTSS}, {Name: "cmpnlxadd", Op: CMPGEXADD}, {Name: "cmpnoxadd", Op: CMPNOXADD},
	{Name: "cmpnpxadd", Op: CMPNPXADD}, {Name: "cmpnsxadd", Op: CMPNSXADD}, {Name: "cmpnzxadd", Op: CMPNEXADD}, {Name: "cmpordpd", Op: CMPORDPD}, {Name: "cmpordps", Op: CMPORDPS},
	{Name: "cmpordsd", Op: CMPORDSD}, {Name: "cmpordss", Op: CMPORDSS}, {Name: "cmpoxadd", Op: CMPOXADD}, {Name: "cmppd", Op: CMPPD}, {Name: "cmppexadd", Op: CMPPXADD},
	{Name: "cmppoxadd", Op: CMPNPXADD}, {Name: "cmpps", Op: CMPPS}, {Name: "cmppxadd", Op: CMPPXADD}, {Name: "cmps", Op: CMPS}, {Name: "cmpsd", Op: CMPSD},
	{Name: "cmpss", Op: CMPSS}, {Name: "cmpsxadd", Op: CMPSXADD}, {Name: "cmpunordpd", Op: CMPUNORDPD}, {Name: "cmpunordps", Op: CMPUNORDPS}, {Name: "cmpunordsd", Op: CMPUNORDSD},
	{Name: "cmpunordss", Op: CMPUNORDSS}, {Name: "cmpxchg", Op: CMPXCHG}, {Name: "cmpxchg16b", Op: CMPXCHG16B}, {Name: "cmpxchg8b", Op: CMPXCHG8B}, {Name: "cmpzxadd", Op: CMPEXADD},
	{Name: "comisd", Op: COMISD}, {Name: "comiss", Op: COMISS}, {Name: "cpuid", Op: CPUID}, {Name: "cqo", Op: CQTO}, {Name: "cqto", Op: CQTO},
	{Name: "crc32", Op: CRC32}, {Name: "cvtdq2pd", Op: CVTDQ2PD}, {Name: "cvtdq2ps", Op: CVTDQ2PS}, {Name: "cvtpd2dq", Op: CVTPD2DQ}, {Name: "cvtpd2pi", Op: CVTPD2PI},
	{Name: "cvtpd2ps", Op: CVTPD2PS}, {Name: "cvtpi2pd", Op: CVTPI2PD}, {Name: "cvtpi2ps", Op: CVTPI2PS}, {Name: "cvtps2dq", Op: CVTPS2DQ}, {Name: "cvtps2pd", Op: CVTPS2PD},
	{Name: "cvtps2pi", Op: CVTPS2PI}, {Name: "cvtsd2si", Op: CVTSD2SI}, {Name: "cvtsd2ss", Op: CVTSD2SS}, {Name: "cvtsi2sd", Op: CVTSI2SD}, {Name: "cvtsi2ss", Op: CVTSI2SS},
	{Name: "cvtss2sd", Op: CVTSS2SD}, {Name: "cvtss2si", Op: CVTSS2SI}, {Name: "cvttpd2dq", Op: CVTTPD2DQ}, {Name: "cvttpd2pi", Op: CVTTPD2PI}, {Name: "cvttps2dq", Op: CVTTPS2DQ},
	{Name: "cvttps2pi", Op: CVTTPS2PI}, {Name: "cvttsd2si", Op: CVTTSD2SI}, {Name: "cvttss2si", Op: CVTTSS2SI}, {Name: "cwd", Op: CWTD}, {Name: "cwde", Op: CWTL},
	{Name: "cwtd", Op: CWTD}, {Name: "cwtl", Op: CWTL}, {Name: "dec", Op: DEC}, {Name: "div", Op: DIV}, {Name: "divpd", Op: DIVPD},
	{Name: "divps", Op: DIVPS}, {Name: "divsd", Op: DIVSD}, {Name: "divss", Op: DIVSS}, {Name: "dppd", Op: DPPD}, {Name: "dpps", Op: DPPS},
	{Name: "emms", Op: EMMS}, {Name: "encls", Op: ENCLS}, {Name: "enclu", Op: ENCLU}, {Name: "enclv", Op: ENCLV}, {Name: "encodekey128", Op: ENCODEKEY128},
	{Name: "encodekey256", Op: ENCODEKEY256}, {Name: "endbr32", Op: ENDBR32}, {Name: "endbr64", Op: ENDBR64}, {Name: "enqcmd", Op: ENQCMD}, {Name: "enqcmds", Op: ENQCMDS},
	{Name: "enter", Op: ENTER}, {Name: "extractps", Op: EXTRACTPS}, {Name: "extrq", Op: EXTRQ}, {Name: "f2xm1", Op: F2XM1}, {Name: "fabs", Op: FABS},
	{Name: "fadd", Op: FADD}, {Name: "faddl", Op: FADDL}, {Name: "faddp", Op: FADDP}, {Name: "fadds", Op: FADDS}, {Name: "fbld", Op: FBLD},
	{Name: "fbstp", Op: FBSTP}, {Name: "fchs", Op: FCHS}, {Name: "fclex", Op: FCLEX}, {Name: "fcmova", Op: FCMOVNBE}, {Name: "fcmovae", Op: FCMOVNB},
	{Name: "fcmovb", Op: FCMOVB}, {Name: "fcmovbe", Op: FCMOVBE}, {Name: "fcmove", Op: FCMOVE}, {Name: "fcmovna", Op: FCMOVBE}, {Name: "fcmovnae", Op: FCMOVB},
	{Name: "fcmovnb", Op: FCMOVNB}, {Name: "fcmovnbe", Op: FCMOVNBE}, {Name: "fcmovne", Op: FCMOVNE}, {Name: "fcmovnu", Op: FCMOVNU}, {Name: "fcmovu", Op: FCMOVU},
	{Name: "fcom", Op: FCOM}, {Name: "fcomi", Op: FCOMI}, {Name: "fcomip", Op: FCOMIP}, {Name: "fcoml", Op: FCOML}, {Name: "fcomp", Op: FCOMP},
	{Name: "fcompi", Op: FCOMIP}, {Name: "fcompl", Op: FCOMPL}, {Name: "fcompp", Op: FCOMPP}, {Name: "fcomps", Op: FCOMPS}, {Name: "fcoms", Op: FCOMS},
	{Name: "fcos", Op: FCOS}, {Name: "fdecstp", Op: FDECSTP}, {Name: "fdisi", Op: FDISI}, {Name: "fdiv", Op: FDIV}, {Name: "fdivl", Op: FDIVL},
	{Name: "fdivp", Op: FDIVP}, {Name: "fdivr", Op: FDIVR}, {Name: "fdivrl", Op: FDIVRL}, {Name: "fdivrp", Op: FDIVRP}, {Name: "fdivrs", Op: FDIVRS},
	{Name: "fdivs", Op: FDIVS}, {Name: "femms", Op: FEMMS}, {Name: "feni", Op: FENI}, {Name: "ffree", Op: FFREE}, {Name: "ffreep", Op: FFREEP},
	{Name: "fiadd", Op: FIADD}, {Name: "fiaddl", Op: FIADDL}, {Name: "fiadds", Op: FIADDS}, {Name: "ficom", Op: FICOM}, {Name: "ficoml", Op: FICOML},
	{Name: "ficomp", Op: FICOMP}, {Name: "ficompl", Op: FICOMPL}, {Name: "ficomps", Op: FICOMPS}, {Name: "ficoms", Op: FICOMS}, {Name: "fidiv", Op: FIDIV},
	{Name: "fidivl", Op: FIDIVL}, {Name: "fidivr", Op: FIDIVR}, {Name: "fidivrl", Op: FIDIVRL}, {Name: "fidivrs", Op: FIDIVRS}, {Name: "fidivs", Op: FIDIVS},
	{Name: "fild", Op: FILD}, {Name: "fildl", Op: FILDL}, {Name: "fildll", Op: FILDQ}, {Name: "fildq", Op: FILDQ}, {Name: "filds", Op: FILDS},
	{Name: "fimul", Op: FIMUL}, {Name: "fimull", Op: FIMULL}, {Name: "fimuls", Op: FIMULS}, {Name: "fincstp", Op: FINCSTP}, {Name: "finit", Op: FINIT},
	{Name: "fist", Op: FIST}, {Name: "fistl", Op: FISTL}, {Name: "fistp", Op: FISTP}, {Name: "fistpl", Op: FISTPL}, {Name: "fistpll", Op: FISTPQ},
	{Name: "fistpq", Op: FISTPQ}, {Name: "fistps", Op: FISTPS}, {Name: "fists", Op: FISTS}, {Name: "fisttp", Op: FISTTP}, {Name: "fisttpl", Op: FISTTPL},
	{Name: "fisttpll", Op: FISTTPQ}, {Name: "fisttpq", Op: FISTTPQ}, {Name: "fisttps", Op: FISTTPS}, {Name: "fisub", Op: FISUB}, {Name: "fisubl", Op: FISUBL},
	{Name: "fisubr", Op: FISUBR}, {Name: "fisubrl", Op: FISUBRL}, {Name: "fisubrs", Op: FISUBRS}, {Name: "fisubs", Op: FISUBS}, {Name: "fld", Op: FLD},
	{Name: "fld1", Op: FLD1}, {Name: "fldcw", Op: FLDCW}, {Name: "fldenv", Op: FLDENV}, {Name: "fldenvs", Op: FLDENVS}, {Name: "fldenvw", Op: FLDENVS},
	{Name: "fldl", Op: FLDL}, {Name: "fldl2e", Op: FLDL2E}, {Name: "fldl2t", Op: FLDL2T}, {Name: "fldlg2", Op: FLDLG2}, {Name: "fldln2", Op: FLDLN2},
	{Name: "fldpi", Op: FLDPI}, {Name: "flds", Op: FLDS}, {Name: "fldt", Op: FLDT}, {Name: "fldz", Op: FLDZ}, {Name: "fmul", Op: FMUL},
	{Name: "fmull", Op: FMULL}, {Name: "fmulp", Op: FMULP}, {Name: "fmuls", Op: FMULS}, {Name: "fnclex", Op: FNCLEX}, {Name: "fndisi", Op: FNDISI},
	{Name: "fneni", Op: FNENI}, {Name: "fninit", Op: FNINIT}, {Name: "fnop", Op: FNOP}, {Name: "fnsave", Op: FNSAVE}, {Name: "fnsaves", Op: FNSAVES},
	{Name: "fnsavew", Op: FNSAVES}, {Name: "fnsetpm", Op: FNSETPM}, {Name: "fnstcw", Op: FNSTCW}, {Name: "fnstenv", Op: FNSTENV}, {Name: "fnstenvs", Op: FNSTENVS},
	{Name: "fnstenvw", Op: FNSTENVS}, {Name: "fnstsw", Op: FNSTSW}, {Name: "fpatan", Op: FPATAN}, {Name: "fprem", Op: FPREM}, {Name: "fprem1", Op: FPREM1},
	{Name: "fptan", Op: FPTAN}, {Name: "frndint", Op: FRNDINT}, {Name: "frstor", Op: FRSTOR}, {Name: "frstors", Op: FRSTORS}, {Name: "frstorw", Op: FRSTORS},
	{Name: "frstpm", Op: FRSTPM}, {Name: "fsave", Op: FSAVE}, {Name: "fsaves", Op: FSAVES}, {Name: "fsavew", Op: FSAVES}, {Name: "fscale", Op: FSCALE},
	{Name: "fsetpm", Op: FSETPM}, {Name: "fsin", Op: FSIN}, {Name: "fsincos", Op: FSINCOS}, {Name: "fsqrt", Op: FSQRT}, {Name: "fst", Op: FST},
	{Name: "fstcw", Op: FSTCW}, {Name: "fstenv", Op: FSTENV}, {Name: "fstenvs", Op: FSTENVS}, {Name: "fstenvw", Op: FSTENVS}, {Name: "fstl", Op: FSTL},
	{Name: "fstp", Op: FSTP}, {Name: "fstpl", Op: FSTPL}, {Name: "fstps", Op: FSTPS}, {Name: "fstpt", Op: FSTPT}, {Name: "fsts", Op: FSTS},
	{Name: "fstsw", Op: FSTSW}, {Name: "fsub", Op: FSUB}, {Name: "fsubl", Op: FSUBL}, {Name: "fsubp", Op: FSUBP}, {Name: "fsubr", Op: FSUBR},
	{Name: "fsubrl", Op: FSUBRL}, {Name: "fsubrp", Op: FSUBRP}, {Name: "fsubrs", Op: FSUBRS}, {Name: "fsubs", Op: FSUBS}, {Name: "ftst", Op: FTST},
	{Name: "fucom", Op: FUCOM}, {Name: "fucomi", Op: FUCOMI}, {Name: "fucomip", Op: FUCOMIP}, {Name: "fucomp", Op: FUCOMP}, {Name: "fucompi", Op: FUCOMIP},
	{Name: "fucompp", Op: FUCOMPP}, {Name: "fwait", Op: FWAIT}, {Name: "fxam", Op: FXAM}, {Name: "fxch", Op: FXCH}, {Name: "fxrstor", Op: FXRSTOR},
	{Name: "fxrstor64", Op: FXRSTOR64}, {Name: "fxrstorq", Op: FXRSTOR64}, {Name: "fxsave", Op: FXSAVE}, {Name: "fxsave64", Op: FXSAVE64}, {Name: "fxsaveq", Op: FXSAVE64},
	{Name: "fxtract", Op: FXTRACT}, {Name: "fyl2x", Op: FYL2X}, {Name: "fyl2xp1", Op: FYL2XP1}, {Name: "getsec", Op: GETSEC}, {Name: "gf2p8affineinvqb", Op: GF2P8AFFINEINVQB},
	{Name: "gf2p8affineqb", Op: GF2P8AFFINEQB}, {Name: "gf2p8mulb", Op: GF2P8MULB}, {Name: "haddpd", Op: HADDPD}, {Name: "haddps", Op: HADDPS}, {Name: "hlt", Op: HLT},
	{Name: "hreset", Op: HRESET}, {Name: "hsubpd", Op: HSUBPD}, {Name: "hsubps", Op: HSUBPS}, {Name: "idiv", Op: IDIV}, {Name: "imul", Op: IMUL},
	{Name: "in", Op: IN}, {Name: "inc", Op: INC}, {Name: "incsspd", Op: INCSSPD}, {Name: "incsspq", Op: INCSSPQ}, {Name: "ins", Op: INS},
	{Name: "insertps", Op: INSERTPS}, {Name: "insertq", Op: INSERTQ}, {Name: "int", Op: INT}, {Name: "int1", Op: INT1}, {Name: "int3", Op: INT3},
	{Name: "invd", Op: INVD}, {Name: "invept", Op: INVEPT}, {Name: "invlpg", Op: INVLPG}, {Name: "invlpga", Op: INVLPGA}, {Name: "invlpgb", Op: INVLPGB},
	{Name: "invpcid", Op: INVPCID}, {Name: "invvpid", Op: INVVPID}, {Name: "iret", Op: IRET}, {Name: "ja", Op: JA}, {Name: "jae", Op: JAE},
	{Name: "jb", Op: JB}, {Name: "jbe", Op: JBE}, {Name: "jc", Op: JB}, {Name: "je", Op: JE}, {Name: "jecxz", Op: JECXZ},
	{Name: "jg", Op: JG}, {Name: "jge", Op: JGE}, {Name: "jl", Op: JL}, {Name: "jle", Op: JLE}, {Name: "jmp", Op: JMP},
	{Name: "jna", Op: JBE}, {Name: "jnae", Op: JB}, {Name: "jnb", Op: JAE}, {Name: "jnbe", Op: JA}, {Name: "jnc", Op: JAE},
	{Name: "jne", Op: JNE}, {Name: "jng", Op: JLE}, {Name: "jnge", Op: JL}, {Name: "jnl", Op: JGE}, {Name: "jnle", Op: JG},
	{Name: "jno", Op: JNO}, {Name: "jnp", Op: JNP}, {Name: "jns", Op: JNS}, {Name: "jnz", Op: JNE}, {Name: "jo", Op: JO},
	{Name: "jp", Op: JP}, {Name: "jpe", Op: JP}, {Name: "jpo", Op: JNP}, {Name: "jrcxz", Op: JRCXZ}, {Name: "js", Op: JS},
	{Name: "jz", Op: JE}, {Name: "kaddb", Op: KADDB}, {Name: "kaddd", Op: KADDD}, {Name: "kaddq", Op: KADDQ}, {Name: "kaddw", Op: KADDW},
	{Name: "kandb", Op: KANDB}, {Name: "kandd", Op: KANDD}, {Name: "kandnb", Op: KANDNB}, {Name: "kandnd", Op: KANDND}, {Name: "kandnq", Op: KANDNQ},
	{Name: "kandnw", Op: KANDNW}, {Name: "kandq", Op: KANDQ}, {Name: "kandw", Op: KANDW}, {Name: "kmovb", Op: KMOVB}, {Name: "kmovd", Op: KMOVD},
	{Name: "kmovq", Op: KMOVQ}, {Name: "kmovw", Op: KMOVW}, {Name: "knotb", Op: KNOTB}, {Name: "knotd", Op: KNOTD}, {Name: "knotq", Op: KNOTQ},
	{Name: "knotw", Op: KNOTW}, {Name: "korb", Op: KORB}, {Name: "kord", Op: KORD}, {Name: "korq", Op: KORQ}, {Name: "kortestb", Op: KORTESTB},
	{Name: "kortestd", Op: KORTESTD}, {Name: "kortestq", Op: KORTESTQ}, {Name: "kortestw", Op: KORTESTW}, {Name: "korw", Op: KORW}, {Name: "kshiftlb", Op: KSHIFTLB},
	{Name: "kshiftld", Op: KSHIFTLD}, {Name: "kshiftlq", Op: KSHIFTLQ}, {Name: "kshiftlw", Op: KSHIFTLW}, {Name: "kshiftrb", Op: KSHIFTRB}, {Name: "kshiftrd", Op: KSHIFTRD},
	{Name: "kshiftrq", Op: KSHIFTRQ}, {Name: "kshiftrw", Op: KSHIFTRW}, {Name: "ktestb", Op: KTESTB}, {Name: "ktestd", Op: KTESTD}, {Name: "ktestq", Op: KTESTQ},
	{Name: "ktestw", Op: KTESTW}, {Name: "kunpckbw", Op: KUNPCKBW}, {Name: "kunpckdq", Op: KUNPCKDQ}, {Name: "kunpckwd", Op: KUNPCKWD}, {Name: "kxnorb", Op: KXNORB},
	{Name: "kxnord", Op: KXNORD}, {Name: "kxnorq", Op: KXNORQ}, {Name: "kxnorw", Op: KXNORW}, {Name: "kxorb", Op: KXORB}, {Name: "kxord", Op: KXORD},
	{Name: "kxorq", Op: KXORQ}, {Name: "kxorw", Op: KXORW}, {Name: "lahf", Op: LAHF}, {Name: "lar", Op: LAR}, {Name: "lcall", Op: LCALL},
	{Name: "lddqu", Op: LDDQU}, {Name: "ldmxcsr", Op: LDMXCSR}, {Name: "ldtilecfg", Op: LDTILECFG}, {Name: "lea", Op: LEA}, {Name: "leave", Op: LEAVE},
	{Name: "lfence", Op: LFENCE}, {Name: "lfs", Op: LFS}, {Name: "lgdt", Op: LGDT}, {Name: "lgs", Op: LGS}, {Name: "lidt", Op: LIDT},
	{Name: "ljmp", Op: LJMP}, {Name: "lldt", Op: LLDT}, {Name: "llwpcb", Op: LLWPCB}, {Name: "lmsw", Op: LMSW}, {Name: "loadiwkey", Op: LOADIWKEY},
	{Name: "lods", Op: LODS}, {Name: "loop", Op: LOOP}, {Name: "loope", Op: LOOPE}, {Name: "loopel", Op: LOOPEL}, {Name: "loopl", Op: LOOPL},
	{Name: "loopne", Op: LOOPNE}, {Name: "loopnel", Op: LOOPNEL}, {Name: "loopnz", Op: LOOPNE}, {Name: "loopz", Op: LOOPE}, {Name: "lret", Op: LRET},
	{Name: "lsl", Op: LSL}, {Name: "lss", Op: LSS}, {Name: "ltr", Op: LTR}, {Name: "lwpins", Op: LWPINS}, {Name: "lwpval", Op: LWPVAL},
	{Name: "lzcnt", Op: LZCNT}, {Name: "maskmovdqu", Op: MASKMOVDQU}, {Name: "maskmovq", Op: MASKMOVQ}, {Name: "maxpd", Op: MAXPD}, {Name: "maxps", Op: MAXPS},
	{Name: "maxsd", Op: MAXSD}, {Name: "maxss", Op: MAXSS}, {Name: "mcommit", Op: MCOMMIT}, {Name: "mfence", Op: MFENCE}, {Name: "minpd", Op: MINPD},
	{Name: "minps", Op: MINPS}, {Name: "minsd", Op: MINSD}, {Name: "minss", Op: MINSS}, {Name: "monitor", Op: MONITOR}, {Name: "monitorx", Op: MONITORX},
	{Name: "montmul", Op: MONTMUL}, {Name: "mov", Op: MOV}, {Name: "movabs", Op: MOVABS}, {Name: "movapd", Op: MOVAPD}, {Name: "movaps", Op: MOVAPS},
	{Name: "movbe", Op: MOVBE}, {Name: "movd", Op: MOVD}, {Name: "movddup", Op: MOVDDUP}, {Name: "movdir64b", Op: MOVDIR64B}, {Name: "movdiri", Op: MOVDIRI},
	{Name: "movdq2q", Op: MOVDQ2Q}, {Name: "movdqa", Op: MOVDQA}, {Name: "movdqu", Op: MOVDQU}, {Name: "movhlps", Op: MOVHLPS}, {Name: "movhpd", Op: MOVHPD},
	{Name: "movhps", Op: MOVHPS}, {Name: "movlhps", Op: MOVLHPS}, {Name: "movlpd", Op: MOVLPD}, {Name: "movlps", Op: MOVLPS}, {Name: "movmskpd", Op: MOVMSKPD},
	{Name: "movmskps", Op: MOVMSKPS}, {Name: "movntdq", Op: MOVNTDQ}, {Name: "movntdqa", Op: MOVNTDQA}, {Name: "movnti", Op: MOVNTI}, {Name: "movntpd", Op: MOVNTPD},
	{Name: "movntps", Op: MOVNTPS}, {Name: "movntq", Op: MOVNTQ}, {Name: "movntsd", Op: MOVNTSD}, {Name: "movntss", Op: MOVNTSS}, {Name: "movq", Op: MOVQ},
	{Name: "movq2dq", Op: MOVQ2DQ}, {Name: "movs", Op: MOVS}, {Name: "movsb", Op: MOVSB}, {Name: "movsd", Op: MOVSD}, {Name: "movshdup", Op: MOVSHDUP},
	{Name: "movsl", Op: MOVSL}, {Name: "movsldup", Op: MOVSLDUP}, {Name: "movss", Op: MOVSS}, {Name: "movsw", Op: MOVSW}, {Name: "movsx", Op: MOVSX},
	{Name: "movsxb", Op: MOVSXB}, {Name: "movsxd", Op: MOVSXD}, {Name: "movsxl", Op: MOVSXL}, {Name: "movsxw", Op: MOVSXW}, {Name: "movupd", Op: MOVUPD},
	{Name: "movups", Op: MOVUPS}, {Name: "movzb", Op: MOVZB}, {Name: "movzw", Op: MOVZW}, {Name: "movzx", Op: MOVZX}, {Name: "movzxb", Op: MOVZXB},
	{Name: "movzxw", Op: MOVZXW}, {Name: "mpsadbw", Op: MPSADBW}, {Name: "mul", Op: MUL}, {Name: "mulpd", Op: MULPD}, {Name: "mulps", Op: MULPS},
	{Name: "mulsd", Op: MULSD}, {Name: "mulss", Op: MULSS}, {Name: "mulx", Op: MULX}, {Name: "mwait", Op: MWAIT}, {Name: "mwaitx", Op: MWAITX},
	{Name: "neg", Op: NEG}, {Name: "nop", Op: NOP}, {Name: "not", Op: NOT}, {Name: "or", Op: OR}, {Name: "orpd", Op: ORPD},
	{Name: "orps", Op: ORPS}, {Name: "out", Op: OUT}, {Name: "outs", Op: OUTS}, {Name: "pabsb", Op: PABSB}, {Name: "pabsd", Op: PABSD},
	{Name: "pabsw", Op: PABSW}, {Name: "packssdw", Op: PACKSSDW}, {Name: "packsswb", Op: PACKSSWB}, {Name: "packusdw", Op: PACKUSDW}, {Name: "packuswb", Op: PACKUSWB},
	{Name: "paddb", Op: PADDB}, {Name: "paddd", Op: PADDD}, {Name: "paddq", Op: PADDQ}, {Name: "paddsb", Op: PADDSB}, {Name: "paddsw", Op: PADDSW},
	{Name: "paddusb", Op: PADDUSB}, {Name: "paddusw", Op: PADDUSW}, {Name: "paddw", Op: PADDW}, {Name: "palignr", Op: PALIGNR}, {Name: "pand", Op: PAND},
	{Name: "pandn", Op: PANDN}, {Name: "pause", Op: PAUSE}, {Name: "pavgb", Op: PAVGB}, {Name: "pavgusb", Op: PAVGUSB}, {Name: "pavgw", Op: PAVGW},
	{Name: "pblendvb", Op: PBLENDVB}, {Name: "pblendw", Op: PBLENDW}, {Name: "pclmulhqhqdq", Op: PCLMULHQHQDQ}, {Name: "pclmulhqlqdq", Op: PCLMULHQLQDQ}, {Name: "pclmullqhqdq", Op: PCLMULLQHQDQ},
	{Name: "pclmullqlqdq", Op: PCLMULLQLQDQ}, {Name: "pclmulqdq", Op: PCLMULQDQ}, {Name: "pcmpeqb", Op: PCMPEQB}, {Name: "pcmpeqd", Op: PCMPEQD}, {Name: "pcmpeqq", Op: PCMPEQQ},
	{Name: "pcmpeqw", Op: PCMPEQW}, {Name: "pcmpestri", Op: PCMPESTRI}, {Name: "pcmpestrm", Op: PCMPESTRM}, {Name: "pcmpgtb", Op: PCMPGTB}, {Name: "pcmpgtd", Op: PCMPGTD},
	{Name: "pcmpgtq", Op: PCMPGTQ}, {Name: "pcmpgtw", Op: PCMPGTW}, {Name: "pcmpistri", Op: PCMPISTRI}, {Name: "pcmpistrm", Op: PCMPISTRM}, {Name: "pconfig", Op: PCONFIG},
	{Name: "pdep", Op: PDEP}, {Name: "pext", Op: PEXT}, {Name: "pextrb", Op: PEXTRB}, {Name: "pextrd", Op: PEXTRD}, {Name: "pextrq", Op: PEXTRQ},
	{Name: "pextrw", Op: PEXTRW}, {Name: "pf2id", Op: PF2ID}, {Name: "pf2iw", Op: PF2IW}, {Name: "pfacc", Op: PFACC}, {Name: "pfadd", Op: PFADD},
	{Name: "pfcmpeq", Op: PFCMPEQ}, {Name: "pfcmpge", Op: PFCMPGE}, {Name: "pfcmpgt", Op: PFCMPGT}, {Name: "pfmax", Op: PFMAX}, {Name: "pfmin", Op: PFMIN},
	{Name: "pfmul", Op: PFMUL}, {Name: "pfnacc", Op: PFNACC}, {Name: "pfpnacc", Op: PFPNACC}, {Name: "pfrcp", Op: PFRCP}, {Name: "pfrcpit1", Op: PFRCPIT1},
	{Name: "pfrcpit2", Op: PFRCPIT2}, {Name: "pfrsqit1", Op: PFRSQIT1}, {Name: "pfrsqrt", Op: PFRSQRT}, {Name: "pfsub", Op: PFSUB}, {Name: "pfsubr", Op: PFSUBR},
	{Name: "phaddd", Op: PHADDD}, {Name: "phaddsw", Op: PHADDSW}, {Name: "phaddw", Op: PHADDW}, {Name: "phminposuw", Op: PHMINPOSUW}, {Name: "phsubd", Op: PHSUBD},
	{Name: "phsubsw", Op: PHSUBSW}, {Name: "phsubw", Op: PHSUBW}, {Name: "pi2fd", Op: PI2FD}, {Name: "pi2fw", Op: PI2FW}, {Name: "pinsrb", Op: PINSRB},
	{Name: "pinsrd", Op: PINSRD}, {Name: "pinsrq", Op: PINSRQ}, {Name: "pinsrw", Op: PINSRW}, {Name: "pmaddubsw", Op: PMADDUBSW}, {Name: "pmaddwd", Op: PMADDWD},
	{Name: "pmaxsb", Op: PMAXSB}, {Name: "pmaxsd", Op: PMAXSD}, {Name: "pmaxsw", Op: PMAXSW}, {Name: "pmaxub", Op: PMAXUB}, {Name: "pmaxud", Op: PMAXUD},
	{Name: "pmaxuw", Op: PMAXUW}, {Name: "pminsb", Op: PMINSB}, {Name: "pminsd", Op: PMINSD}, {Name: "pminsw", Op: PMINSW}, {Name: "pminub", Op: PMINUB},
	{Name: "pminud", Op: PMINUD}, {Name: "pminuw", Op: PMINUW}, {Name: "pmovmskb", Op: PMOVMSKB}, {Name: "pmovsxbd", Op: PMOVSXBD}, {Name: "pmovsxbq", Op: PMOVSXBQ},
	{Name: "pmovsxbw", Op: PMOVSXBW}, {Name: "pmovsxdq", Op: PMOVSXDQ}, {Name: "pmovsxwd", Op: PMOVSXWD}, {Name: "pmovsxwq", Op: PMOVSXWQ}, {Name: "pmovzxbd", Op: PMOVZXBD},
	{Name: "pmovzxbq", Op: PMOVZXBQ}, {Name: "pmovzxbw", Op: PMOVZXBW}, {Name: "pmovzxdq", Op: PMOVZXDQ}, {Name: "pmovzxwd", Op: PMOVZXWD}, {Name: "pmovzxwq", Op: PMOVZXWQ},
	{Name: "pmuldq", Op: PMULDQ}, {Name: "pmulhrsw", Op: PMULHRSW}, {Name: "pmulhrw", Op: PMULHRW}, {Name: "pmulhuw", Op: PMULHUW}, {Name: "pmulhw", Op: PMULHW},
	{Name: "pmulld", Op: PMULLD}, {Name: "pmullw", Op: PMULLW}, {Name: "pmuludq", Op: PMULUDQ}, {Name: "pop", Op: POP}, {Name: "popcnt", Op: POPCNT},
	{Name: "popf", Op: POPF}, {Name: "por", Op: POR}, {Name: "prefetch", Op: PREFETCH}, {Name: "prefetchit0", Op: PREFETCHIT0}, {Name: "prefetchit1", Op: PREFETCHIT1},
	{Name: "prefetchnta", Op: PREFETCHNTA}, {Name: "prefetcht0", Op: PREFETCHT0}, {Name: "prefetcht1", Op: PREFETCHT1}, {Name: "prefetcht2", Op: PREFETCHT2}, {Name: "prefetchw", Op: PREFETCHW},
	{Name: "prefetchwt1", Op: PREFETCHWT1}, {Name: "psadbw", Op: PSADBW}, {Name: "pshufb", Op: PSHUFB}, {Name: "pshufd", Op: PSHUFD}, {Name: "pshufhw", Op: PSHUFHW},
	{Name: "pshuflw", Op: PSHUFLW}, {Name: "pshufw", Op: PSHUFW}, {Name: "psignb", Op: PSIGNB}, {Name: "psignd", Op: PSIGND}, {Name: "psignw", Op: PSIGNW},
	{Name: "pslld", Op: PSLLD}, {Name: "pslldq", Op: PSLLDQ}, {Name: "psllq", Op: PSLLQ}, {Name: "psllw", Op: PSLLW}, {Name: "psmash", Op: PSMASH},
	{Name: "psrad", Op: PSRAD}, {Name: "psraw", Op: PSRAW}, {Name: "psrld", Op: PSRLD}, {Name: "psrldq", Op: PSRLDQ}, {Name: "psrlq", Op: PSRLQ},
	{Name: "psrlw", Op: PSRLW}, {Name: "psubb", Op: PSUBB}, {Name: "psubd", Op: PSUBD}, {Name: "psubq", Op: PSUBQ}, {Name: "psubsb", Op: PSUBSB},
	{Name: "psubsw", Op: PSUBSW}, {Name: "psubusb", Op: PSUBUSB}, {Name: "psubusw", Op: PSUBUSW}, {Name: "psubw", Op: PSUBW}, {Name: "pswapd", Op: PSWAPD},
	{Name: "ptest", Op: PTEST}, {Name: "ptwrite", Op: PTWRITE}, {Name: "punpckhbw", Op: PUNPCKHBW}, {Name: "punpckhdq", Op: PUNPCKHDQ}, {Name: "punpckhqdq", Op: PUNPCKHQDQ},
	{Name: "punpckhwd", Op: PUNPCKHWD}, {Name: "punpcklbw", Op: PUNPCKLBW}, {Name: "punpckldq", Op: PUNPCKLDQ}, {Name: "punpcklqdq", Op: PUNPCKLQDQ}, {Name: "punpcklwd", Op: PUNPCKLWD},
	{Name: "push", Op: PUSH}, {Name: "pushf", Op: PUSHF}, {Name: "pvalidate", Op: PVALIDATE}, {Name: "pxor", Op: PXOR}, {Name: "rcl", Op: RCL},
	{Name: "rcpps", Op: RCPPS}, {Name: "rcpss", Op: RCPSS}, {Name: "rcr", Op: RCR}, {Name: "rdfsbase", Op: RDFSBASE}, {Name: "rdgsbase", Op: RDGSBASE},
	{Name: "rdmsr", Op: RDMSR}, {Name: "rdmsrlist", Op: RDMSRLIST}, {Name: "rdpid", Op: RDPID}, {Name: "rdpkru", Op: RDPKRU}, {Name: "rdpmc", Op: RDPMC},
	{Name: "rdpru", Op: RDPRU}, {Name: "rdrand", Op: RDRAND}, {Name: "rdseed", Op: RDSEED}, {Name: "rdsspd", Op: RDSSPD}, {Name: "rdsspq", Op: RDSSPQ},
	{Name: "rdtsc", Op: RDTSC}, {Name: "rdtscp", Op: RDTSCP}, {Name: "ret", Op: RET}, {Name: "retf", Op: LRET}, {Name: "retn", Op: RET},
	{Name: "rmpadjust", Op: RMPADJUST}, {Name: "rmpquery", Op: RMPQUERY}, {Name: "rmpupdate", Op: RMPUPDATE}, {Name: "rol", Op: ROL}, {Name: "ror", Op: ROR},
	{Name: "rorx", Op: RORX}, {Name: "roundpd", Op: ROUNDPD}, {Name: "roundps", Op: ROUNDPS}, {Name: "roundsd", Op: ROUNDSD}, {Name: "roundss", Op: ROUNDSS},
	{Name: "rsm", Op: RSM}, {Name: "rsqrtps", Op: RSQRTPS}, {Name: "rsqrtss", Op: RSQRTSS}, {Name: "rstorssp", Op: RSTORSSP}, {Name: "sahf", Op: SAHF},
	{Name: "sal", Op: SHL}, {Name: "sar", Op: SAR}, {Name: "sarx", Op: SARX}, {Name: "saveprevssp", Op: SAVEPREVSSP}, {Name: "sbb", Op: SBB},
	{Name: "scas", Op: SCAS}, {Name: "scmp", Op: CMPS}, {Name: "seamcall", Op: SEAMCALL}, {Name: "seamops", Op: SEAMOPS}, {Name: "seamret", Op: SEAMRET},
	{Name: "senduipi", Op: SENDUIPI}, {Name: "serialize", Op: SERIALIZE}, {Name: "seta", Op: SETA}, {Name: "setae", Op: SETAE}, {Name: "setb", Op: SETB},
	{Name: "setbe", Op: SETBE}, {Name: "setc", Op: SETB}, {Name: "sete", Op: SETE}, {Name: "setg", Op: SETG}, {Name: "setge", Op: SETGE},
	{Name: "setl", Op: SETL}, {Name: "setle", Op: SETLE}, {Name: "setna", Op: SETBE}, {Name: "setnae", Op: SETB}, {Name: "setnb", Op: SETAE},
	{Name: "setnbe", Op: SETA}, {Name: "setnc", Op: SETAE}, {Name: "setne", Op: SETNE}, {Name: "setng", Op: SETLE}, {Name: "setnge", Op: SETL},
	{Name: "setnl", Op: SETGE}, {Name: "setnle", Op: SETG}, {Name: "setno", Op: SETNO}, {Name: "setnp", Op: SETNP}, {Name: "setns", Op: SETNS},
	{Name: "setnz", Op: SETNE}, {Name: "seto", Op: SETO}, {Name: "setp", Op: SETP}, {Name: "setpe", Op: SETP}, {Name: "setpo", Op: SETNP},
	{Name: "sets", Op: SETS}, {Name: "setssbsy", Op: SETSSBSY}, {Name: "setz", Op: SETE}, {Name: "sfence", Op: SFENCE}, {Name: "sgdt", Op: SGDT},
	{Name: "sha1msg1", Op: SHA1MSG1}, {Name: "sha1msg2", Op: SHA1MSG2}, {Name: "sha1nexte", Op: SHA1NEXTE}, {Name: "sha1rnds4", Op: SHA1RNDS4}, {Name: "sha256msg1", Op: SHA256MSG1},
	{Name: "sha256msg2", Op: SHA256MSG2}, {Name: "sha256rnds2", Op: SHA256RNDS2}, {Name: "shl", Op: SHL}, {Name: "shld", Op: SHLD}, {Name: "shlx", Op: SHLX},
	{Name: "shr", Op: SHR}, {Name: "shrd", Op: SHRD}, {Name: "shrx", Op: SHRX}, {Name: "shufpd", Op: SHUFPD}, {Name: "shufps", Op: SHUFPS},
	{Name: "sidt", Op: SIDT}, {Name: "skinit", Op: SKINIT}, {Name: "sldt", Op: SLDT}, {Name: "slod", Op: LODS}, {Name: "slwpcb", Op: SLWPCB},
	{Name: "smov", Op: MOVS}, {Name: "smsw", Op: SMSW}, {Name: "sqrtpd", Op: SQRTPD}, {Name: "sqrtps", Op: SQRTPS}, {Name: "sqrtsd", Op: SQRTSD},
	{Name: "sqrtss", Op: SQRTSS}, {Name: "ssca", Op: SCAS}, {Name: "ssto", Op: STOS}, {Name: "stac", Op: STAC}, {Name: "stc", Op: STC},
	{Name: "std", Op: STD}, {Name: "stgi", Op: STGI}, {Name: "sti", Op: STI}, {Name: "stmxcsr", Op: STMXCSR}, {Name: "stos", Op: STOS},
	{Name: "str", Op: STR}, {Name: "sttilecfg", Op: STTILECFG}, {Name: "stui", Op: STUI}, {Name: "sub", Op: SUB}, {Name: "subpd", Op: SUBPD},
	{Name: "subps", Op: SUBPS}, {Name: "subsd", Op: SUBSD}, {Name: "subss", Op: SUBSS}, {Name: "swapgs", Op: SWAPGS}, {Name: "syscall", Op: SYSCALL},
	{Name: "sysenter", Op: SYSENTER}, {Name: "sysexit", Op: SYSEXIT}, {Name: "sysret", Op: SYSRET}, {Name: "t1mskc", Op: T1MSKC}, {Name: "tdcall", Op: TDCALL},
	{Name: "tdpbf16ps", Op: TDPBF16PS}, {Name: "tdpbssd", Op: TDPBSSD}, {Name: "tdpbsud", Op: TDPBSUD}, {Name: "tdpbusd", Op: TDPBUSD}, {Name: "tdpbuud", Op: TDPBUUD},
	{Name: "tdpfp16ps", Op: TDPFP16PS}, {Name: "test", Op: TEST}, {Name: "testui", Op: TESTUI}, {Name: "tileloadd", Op: TILELOADD}, {Name: "tileloaddt1", Op: TILELOADDT1},
	{Name: "tilerelease", Op: TILERELEASE}, {Name: "tilestored", Op: TILESTORED}, {Name: "tilezero", Op: TILEZERO}, {Name: "tlbsync", Op: TLBSYNC}, {Name: "tpause", Op: TPAUSE},
	{Name: "tzcnt", Op: TZCNT}, {Name: "tzmsk", Op: TZMSK}, {Name: "ucomisd", Op: UCOMISD}, {Name: "ucomiss", Op: UCOMISS}, {Name: "ud0", Op: UD0},
	{Name: "ud1", Op: UD1}, {Name: "ud2", Op: UD2}, {Name: "ud2a", Op: UD2}, {Name: "ud2b", Op: UD1}, {Name: "uiret", Op: UIRET},
	{Name: "umonitor", Op: UMONITOR}, {Name: "umwait", Op: UMWAIT}, {Name: "unpckhpd", Op: UNPCKHPD}, {Name: "unpckhps", Op: UNPCKHPS}, {Name: "unpcklpd", Op: UNPCKLPD},
	{Name: "unpcklps", Op: UNPCKLPS}, {Name: "v4fmaddps", Op: V4FMADDPS}, {Name: "v4fmaddss", Op: V4FMADDSS}, {Name: "v4fnmaddps", Op: V4FNMADDPS}, {Name: "v4fnmaddss", Op: V4FNMADDSS},
	{Name: "vaddpd", Op: VADDPD}, {Name: "vaddph", Op: VADDPH}, {Name: "vaddps", Op: VADDPS}, {Name: "vaddsd", Op: VADDSD}, {Name: "vaddsh", Op: VADDSH},
	{Name: "vaddss", Op: VADDSS}, {Name: "vaddsubpd", Op: VADDSUBPD}, {Name: "vaddsubps", Op: VADDSUBPS}, {Name: "vaesdec", Op: VAESDEC}, {Name: "vaesdeclast", Op: VAESDECLAST},
	{Name: "vaesenc", Op: VAESENC}, {Name: "vaesenclast", Op: VAESENCLAST}, {Name: "vaesimc", Op: VAESIMC}, {Name: "vaeskeygenassist", Op: VAESKEYGENASSIST}, {Name: "valignd", Op: VALIGND},
	{Name: "valignq", Op: VALIGNQ}, {Name: "vandnpd", Op: VANDNPD}, {Name: "vandnps", Op: VANDNPS}, {Name: "vandpd", Op: VANDPD}, {Name: "vandps", Op: VANDPS},
	{Name: "vbcstnebf162ps", Op: VBCSTNEBF162PS}, {Name: "vbcstnesh2ps", Op: VBCSTNESH2PS}, {Name: "vblendmpd", Op: VBLENDMPD}, {Name: "vblendmps", Op: VBLENDMPS}, {Name: "vblendpd", Op: VBLENDPD},
	{Name: "vblendps", Op: VBLENDPS}, {Name: "vblendvpd", Op: VBLENDVPD}, {Name: "vblendvps", Op: VBLENDVPS}, {Name: "vbroadcastf128", Op: VBROADCASTF128}, {Name: "vbroadcastf32x2", Op: VBROADCASTF32X2},
	{Name: "vbroadcastf32x4", Op: VBROADCASTF32X4}, {Name: "vbroadcastf32x8", Op: VBROADCASTF32X8}, {Name: "vbroadcastf64x2", Op: VBROADCASTF64X2}, {Name: "vbroadcastf64x4", Op: VBROADCASTF64X4}, {Name: "vbroadcasti128", Op: VBROADCASTI128},
	{Name: "vbroadcasti32x2", Op: VBROADCASTI32X2}, {Name: "vbroadcasti32x4", Op: VBROADCASTI32X4}, {Name: "vbroadcasti32x8", Op: VBROADCASTI32X8}, {Name: "vbroadcasti64x2", Op: VBROADCASTI64X2}, {Name: "vbroadcasti64x4", Op: VBROADCASTI64X4},
	{Name: "vbroadcastsd", Op: VBROADCASTSD}, {Name: "vbroadcastss", Op: VBROADCASTSS}, {Name: "vcmpeq_oqpd", Op: VCMPEQPD}, {Name: "vcmpeq_oqph", Op: VCMPEQPH}, {Name: "vcmpeq_oqps", Op: VCMPEQPS},
	{Name: "vcmpeq_oqsd", Op: VCMPEQSD}, {Name: "vcmpeq_oqsh", Op: VCMPEQSH}, {Name: "vcmpeq_oqss", Op: VCMPEQSS}, {Name: "vcmpeq_ospd", Op: VCMPEQ_OSPD}, {Name: "vcmpeq_osph", Op: VCMPEQ_OSPH},
	{Name: "vcmpeq_osps", Op: VCMPEQ_OSPS}, {Name: "vcmpeq_ossd", Op: VCMPEQ_OSSD}, {Name: "vcmpeq_ossh", Op: VCMPEQ_OSSH}, {Name: "vcmpeq_osss", Op: VCMPEQ_OSSS}, {Name: "vcmpeq_uqpd", Op: VCMPEQ_UQPD},
	{Name: "vcmpeq_uqph", Op: VCMPEQ_UQPH}, {Name: "vcmpeq_uqps", Op: VCMPEQ_UQPS}, {Name: "vcmpeq_uqsd", Op: VCMPEQ_UQSD}, {Name: "vcmpeq_uqsh", Op: VCMPEQ_UQSH}, {Name: "vcmpeq_uqss", Op: VCMPEQ_UQSS},
	{Name: "vcmpeq_uspd", Op: VCMPEQ_USPD}, {Name: "vcmpeq_usph", Op: VCMPEQ_USPH}, {Name: "vcmpeq_usps", Op: VCMPEQ_USPS}, {Name: "vcmpeq_ussd", Op: VCMPEQ_USSD}, {Name: "vcmpeq_ussh", Op: VCMPEQ_USSH},
	{Name: "vcmpeq_usss", Op: VCMPEQ_USSS}, {Name: "vcmpeqpd", Op: VCMPEQPD}, {Name: "vcmpeqph", Op: VCMPEQPH}, {Name: "vcmpeqps", Op: VCMPEQPS}, {Name: "vcmpeqsd", Op: VCMPEQSD},
	{Name: "vcmpeqsh", Op: VCMPEQSH}, {Name: "vcmpeqss", Op: VCMPEQSS}, {Name: "vcmpfalse_oqpd", Op: VCMPFALSEPD}, {Name: "vcmpfalse_oqph", Op: VCMPFALSEPH}, {Name: "vcmpfalse_oqps", Op: VCMPFALSEPS},
	{Name: "vcmpfalse_oqsd", Op: VCMPFALSESD}, {Name: "vcmpfalse_oqsh", Op: VCMPFALSESH}, {Name: "vcmpfalse_oqss", Op: VCMPFALSESS}, {Name: "vcmpfalse_ospd", Op: VCMPFALSE_OSPD}, {Name: "vcmpfalse_osph", Op: VCMPFALSE_OSPH},
	{Name: "vcmpfalse_osps", Op: VCMPFALSE_OSPS}, {Name: "vcmpfalse_ossd", Op: VCMPFALSE_OSSD}, {Name: "vcmpfalse_ossh", Op: VCMPFALSE_OSSH}, {Name: "vcmpfalse_osss", Op: VCMPFALSE_OSSS}, {Name: "vcmpfalsepd", Op: VCMPFALSEPD},
	{Name: "vcmpfalseph", Op: VCMPFALSEPH}, {Name: "vcmpfalseps", Op: VCMPFALSEPS}, {Name: "vcmpfalsesd", Op: VCMPFALSESD}, {Name: "vcmpfalsesh", Op: VCMPFALSESH}, {Name: "vcmpfalsess", Op: VCMPFALSESS},
	{Name: "vcmpge_oqpd", Op: VCMPGE_OQPD}, {Name: "vcmpge_oqph", Op: VCMPGE_OQPH}, {Name: "vcmpge_oqps", Op: VCMPGE_OQPS}, {Name: "vcmpge_oqsd", Op: VCMPGE_OQSD}, {Name: "vcmpge_oqsh", Op: VCMPGE_OQSH},
	{Name: "vcmpge_oqss", Op: VCMPGE_OQSS}, {Name: "vcmpge_ospd", Op: VCMPGEPD}, {Name: "vcmpge_osph", Op: VCMPGEPH}, {Name: "vcmpge_osps", Op: VCMPGEPS}, {Name: "vcmpge_ossd", Op: VCMPGESD},
	{Name: "vcmpge_ossh", Op: VCMPGESH}, {Name: "vcmpge_osss", Op: VCMPGESS}, {Name: "vcmpgepd", Op: VCMPGEPD}, {Name: "vcmpgeph", Op: VCMPGEPH}, {Name: "vcmpgeps", Op: VCMPGEPS},
	{Name: "vcmpgesd", Op: VCMPGESD}, {Name: "vcmpgesh", Op: VCMPGESH}, {Name: "vcmpgess", Op: VCMPGESS}, {Name: "vcmpgt_oqpd", Op: VCMPGT_OQPD}, {Name: "vcmpgt_oqph", Op: VCMPGT_OQPH},
	{Name: "vcmpgt_oqps", Op: VCMPGT_OQPS}, {Name: "vcmpgt_oqsd", Op: VCMPGT_OQSD}, {Name: "vcmpgt_oqsh", Op: VCMPGT_OQSH}, {Name: "vcmpgt_oqss", Op: VCMPGT_OQSS}, {Name: "vcmpgt_ospd", Op: VCMPGTPD},
	{Name: "vcmpgt_osph", Op: VCMPGTPH}, {Name: "vcmpgt_osps", Op: VCMPGTPS}, {Name: "vcmpgt_ossd", Op: VCMPGTSD}, {Name: "vcmpgt_ossh", Op: VCMPGTSH}, {Name: "vcmpgt_osss", Op: VCMPGTSS},
	{Name: "vcmpgtpd", Op: VCMPGTPD}, {Name: "vcmpgtph", Op: VCMPGTPH}, {Name: "vcmpgtps", Op: VCMPGTPS}, {Name: "vcmpgtsd", Op: VCMPGTSD}, {Name: "vcmpgtsh", Op: VCMPGTSH},
	{Name: "vcmpgtss", Op: VCMPGTSS}, {Name: "vcmple_oqpd", Op: VCMPLE_OQPD}, {Name: "vcmple_oqph", Op: VCMPLE_OQPH}, {Name: "vcmple_oqps", Op: VCMPLE_OQPS}, {Name: "vcmple_oqsd", Op: VCMPLE_OQSD},
	{Name: "vcmple_oqsh", Op: VCMPLE_OQSH}, {Name: "vcmple_oqss", Op: VCMPLE_OQSS}, {Name: "vcmple_ospd", Op: VCMPLEPD}, {Name: "vcmple_osph", Op: VCMPLEPH}, {Name: "vcmple_osps", Op: VCMPLEPS},
	{Name: "vcmple_ossd", Op: VCMPLESD}, {Name: "vcmple_ossh", Op: VCMPLESH}, {Name: "vcmple_osss", Op: VCMPLESS}, {Name: "vcmplepd", Op: VCMPLEPD}, {Name: "vcmpleph", Op: VCMPLEPH},
	{Name: "vcmpleps", Op: VCMPLEPS}, {Name: "vcmplesd", Op: VCMPLESD}, {Name: "vcmplesh", Op: VCMPLESH}, {Name: "vcmpless", Op: VCMPLESS}, {Name: "vcmplt_oqpd", Op: VCMPLT_OQPD},
	{Name: "vcmplt_oqph", Op: VCMPLT_OQPH}, {Name: "vcmplt_oqps", Op: VCMPLT_OQPS}, {Name: "vcmplt_oqsd", Op: VCMPLT_OQSD}, {Name: "vcmplt_oqsh", Op: VCMPLT_OQSH}, {Name: "vcmplt_oqss", Op: VCMPLT_OQSS},
	{Name: "vcmplt_ospd", Op: VCMPLTPD}, {Name: "vcmplt_osph", Op: VCMPLTPH}, {Name: "vcmplt_osps", Op: VCMPLTPS}, {Name: "vcmplt_ossd", Op: VCMPLTSD}, {Name: "vcmplt_ossh", Op: VCMPLTSH},
	{Name: "vcmplt_osss", Op: VCMPLTSS}, {Name: "vcmpltpd", Op: VCMPLTPD}, {Name: "vcmpltph", Op: VCMPLTPH}, {Name: "vcmpltps", Op: VCMPLTPS}, {Name: "vcmpltsd", Op: VCMPLTSD},
	{Name: "vcmpltsh", Op: VCMPLTSH}, {Name: "vcmpltss", Op: VCMPLTSS}, {Name: "vcmpneq_oqpd", Op: VCMPNEQ_OQPD}, {Name: "vcmpneq_oqph", Op: VCMPNEQ_OQPH}, {Name: "vcmpneq_oqps", Op: VCMPNEQ_OQPS},
	{Name: "vcmpneq_oqsd", Op: VCMPNEQ_OQSD}, {Name: "vcmpneq_oqsh", Op: VCMPNEQ_OQSH}, {Name: "vcmpneq_oqss", Op: VCMPNEQ_OQSS}, {Name: "vcmpneq_ospd", Op: VCMPNEQ_OSPD}, {Name: "vcmpneq_osph", Op: VCMPNEQ_OSPH},
	{Name: "vcmpneq_osps", Op: VCMPNEQ_OSPS}, {Name: "vcmpneq_ossd", Op: VCMPNEQ_OSSD}, {Name: "vcmpneq_ossh", Op: VCMPNEQ_OSSH}, {Name: "vcmpneq_osss", Op: VCMPNEQ_OSSS}, {Name: "vcmpneq_uqpd", Op: VCMPNEQPD},
	{Name: "vcmpneq_uqph", Op: VCMPNEQPH}, {Name: "vcmpneq_uqps", Op: VCMPNEQPS}, {Name: "vcmpneq_uqsd", Op: VCMPNEQSD}, {Name: "vcmpneq_uqsh", Op: VCMPNEQSH}, {Name: "vcmpneq_uqss", Op: VCMPNEQSS},
	{Name: "vcmpneq_uspd", Op: VCMPNEQ_USPD}, {Name: "vcmpneq_usph", Op: VCMPNEQ_USPH}, {Name: "vcmpneq_usps", Op: VCMPNEQ_USPS}, {Name: "vcmpneq_ussd", Op: VCMPNEQ_USSD}, {Name: "vcmpneq_ussh", Op: VCMPNEQ_USSH},
	{Name: "vcmpneq_usss", Op: VCMPNEQ_USSS}, {Name: "vcmpneqpd", Op: VCMPNEQPD}, {Name: "vcmpneqph", Op: VCMPNEQPH}, {Name: "vcmpneqps", Op: VCMPNEQPS}, {Name: "vcmpneqsd", Op: VCMPNEQSD},
	{Name: "vcmpneqsh", Op: VCMPNEQSH}, {Name: "vcmpneqss", Op: VCMPNEQSS}, {Name: "vcmpnge_uqpd", Op: VCMPNGE_UQPD}, {Name: "vcmpnge_uqph", Op: VCMPNGE_UQPH}, {Name: "vcmpnge_uqps", Op: VCMPNGE_UQPS},
	{Name: "vcmpnge_uqsd", Op: VCMPNGE_UQSD}, {Name: "vcmpnge_uqsh", Op: VCMPNGE_UQSH}, {Name: "vcmpnge_uqss", Op: VCMPNGE_UQSS}, {Name: "vcmpnge_uspd", Op: VCMPNGEPD}, {Name: "vcmpnge_usph", Op: VCMPNGEPH},
	{Name: "vcmpnge_usps", Op: VCMPNGEPS}, {Name: "vcmpnge_ussd", Op: VCMPNGESD}, {Name: "vcmpnge_ussh", Op: VCMPNGESH}, {Name: "vcmpnge_usss", Op: VCMPNGESS}, {Name: "vcmpngepd", Op: VCMPNGEPD},
	{Name: "vcmpngeph", Op: VCMPNGEPH}, {Name: "vcmpngeps", Op: VCMPNGEPS}, {Name: "vcmpngesd", Op: VCMPNGESD}, {Name: "vcmpngesh", Op: VCMPNGESH}, {Name: "vcmpngess", Op: VCMPNGESS},
	{Name: "vcmpngt_uqpd", Op: VCMPNGT_UQPD}, {Name: "vcmpngt_uqph", Op: VCMPNGT_UQPH}, {Name: "vcmpngt_uqps", Op: VCMPNGT_UQPS}, {Name: "vcmpngt_uqsd", Op: VCMPNGT_UQSD}, {Name: "vcmpngt_uqsh", Op: VCMPNGT_UQSH},
	{Name: "vcmpngt_uqss", Op: VCMPNGT_UQSS}, {Name: "vcmpngt_uspd", Op: VCMPNGTPD}, {Name: "vcmpngt_usph", Op: VCMPNGTPH}, {Name: "vcmpngt_usps", Op: VCMPNGTPS}, {Name: "vcmpngt_ussd", Op: VCMPNGTSD},
	{Name: "vcmpngt_ussh", Op: VCMPNGTSH}, {Name: "vcmpngt_usss", Op: VCMPNGTSS}, {Name: "vcmpngtpd", Op: VCMPNGTPD}, {Name: "vcmpngtph", Op: VCMPNGTPH}, {Name: "vcmpngtps", Op: VCMPNGTPS},
	{Name: "vcmpngtsd", Op: VCMPNGTSD}, {Name: "vcmpngtsh", Op: VCMPNGTSH}, {Name: "vcmpngtss", Op: VCMPNGTSS}, {Name: "vcmpnle_uqpd", Op: VCMPNLE_UQPD}, {Name: "vcmpnle_uqph", Op: VCMPNLE_UQPH},
	{Name: "vcmpnle_uqps", Op: VCMPNLE_UQPS}, {Name: "vcmpnle_uqsd", Op: VCMPNLE_UQSD}, {Name: "vcmpnle_uqsh", Op: VCMPNLE_UQSH}, {Name: "vcmpnle_uqss", Op: VCMPNLE_UQSS}, {Name: "vcmpnle_uspd", Op: VCMPNLEPD},
	{Name: "vcmpnle_usph", Op: VCMPNLEPH}, {Name: "vcmpnle_usps", Op: VCMPNLEPS}, {Name: "vcmpnle_ussd", Op: VCMPNLESD}, {Name: "vcmpnle_ussh", Op: VCMPNLESH}, {Name: "vcmpnle_usss", Op: VCMPNLESS},
	{Name: "vcmpnlepd", Op: VCMPNLEPD}, {Name: "vcmpnleph", Op: VCMPNLEPH}, {Name: "vcmpnleps", Op: VCMPNLEPS}, {Name: "vcmpnlesd", Op: VCMPNLESD}, {Name: "vcmpnlesh", Op: VCMPNLESH},
	{Name: "vcmpnless", Op: VCMPNLESS}, {Name: "vcmpnlt_uqpd", Op: VCMPNLT_UQPD}, {Name: "vcmpnlt_uqph", Op: VCMPNLT_UQPH}, {Name: "vcmpnlt_uqps", Op: VCMPNLT_UQPS}, {Name: "vcmpnlt_uqsd", Op: VCMPNLT_UQSD},
	{Name: "vcmpnlt_uqsh", Op: VCMPNLT_UQSH}, {Name: "vcmpnlt_uqss", Op: VCMPNLT_UQSS}, {Name: "vcmpnlt_uspd", Op: VCMPNLTPD}, {Name: "vcmpnlt_usph", Op: VCMPNLTPH}, {Name: "vcmpnlt_usps", Op: VCMPNLTPS},
	{Name: "vcmpnlt_ussd", Op: VCMPNLTSD}, {Name: "vcmpnlt_ussh", Op: VCMPNLTSH}, {Name: "vcmpnlt_usss", Op: VCMPNLTSS}, {Name: "vcmpnltpd", Op: VCMPNLTPD}, {Name: "vcmpnltph", Op: VCMPNLTPH},
	{Name: "vcmpnltps", Op: VCMPNLTPS}, {Name: "vcmpnltsd", Op: VCMPNLTSD}, {Name: "vcmpnltsh", Op: VCMPNLTSH}, {Name: "vcmpnltss", Op: VCMPNLTSS}, {Name: "vcmpord_qpd", Op: VCMPORDPD},
	{Name: "vcmpord_qph", Op: VCMPORDPH}, {Name: "vcmpord_qps", Op: VCMPORDPS}, {Name: "vcmpord_qsd", Op: VCMPORDSD}, {Name: "vcmpord_qsh", Op: VCMPORDSH}, {Name: "vcmpord_qss", Op: VCMPORDSS},
	{Name: "vcmpord_spd", Op: VCMPORD_SPD}, {Name: "vcmpord_sph", Op: VCMPORD_SPH}, {Name: "vcmpord_sps", Op: VCMPORD_SPS}, {Name: "vcmpord_ssd", Op: VCMPORD_SSD}, {Name: "vcmpord_ssh", Op: VCMPORD_SSH},
	{Name: "vcmpord_sss", Op: VCMPORD_SSS}, {Name: "vcmpordpd", Op: VCMPORDPD}, {Name: "vcmpordph", Op: VCMPORDPH}, {Name: "vcmpordps", Op: VCMPORDPS}, {Name: "vcmpordsd", Op: VCMPORDSD},
	{Name: "vcmpordsh", Op: VCMPORDSH}, {Name: "vcmpordss", Op: VCMPORDSS}, {Name: "vcmppd", Op: VCMPPD}, {Name: "vcmpph", Op: VCMPPH}, {Name: "vcmpps", Op: VCMPPS},
	{Name: "vcmpsd", Op: VCMPSD}, {Name: "vcmpsh", Op: VCMPSH}, {Name: "vcmpss", Op: VCMPSS}, {Name: "vcmptrue_uqpd", Op: VCMPTRUEPD}, {Name: "vcmptrue_uqph", Op: VCMPTRUEPH},
	{Name: "vcmptrue_uqps", Op: VCMPTRUEPS}, {Name: "vcmptrue_uqsd", Op: VCMPTRUESD}, {Name: "vcmptrue_uqsh", Op: VCMPTRUESH}, {Name: "vcmptrue_uqss", Op: VCMPTRUESS}, {Name: "vcmptrue_uspd", Op: VCMPTRUE_USPD},
	{Name: "vcmptrue_usph", Op: VCMPTRUE_USPH}, {Name: "vcmptrue_usps", Op: VCMPTRUE_USPS}, {Name: "vcmptrue_ussd", Op: VCMPTRUE_USSD}, {Name: "vcmptrue_ussh", Op: VCMPTRUE_USSH}, {Name: "vcmptrue_usss", Op: VCMPTRUE_USSS},
	{Name: "vcmptruepd", Op: VCMPTRUEPD}, {Name: "vcmptrueph", Op: VCMPTRUEPH}, {Name: "vcmptrueps", Op: VCMPTRUEPS}, {Name: "vcmptruesd", Op: VCMPTRUESD}, {Name: "vcmptruesh", Op: VCMPTRUESH},
	{Name: "vcmptruess", Op: VCMPTRUESS}, {Name: "vcmpunord_qpd", Op: VCMPUNORDPD}, {Name: "vcmpunord_qph", Op: VCMPUNORDPH}, {Name: "vcmpunord_qps", Op: VCMPUNORDPS}, {Name: "vcmpunord_qsd", Op: VCMPUNORDSD},
	{Name: "vcmpunord_qsh", Op: VCMPUNORDSH}, {Name: "vcmpunord_qss", Op: VCMPUNORDSS}, {Name: "vcmpunord_spd", Op: VCMPUNORD_SPD}, {Name: "vcmpunord_sph", Op: VCMPUNORD_SPH}, {Name: "vcmpunord_sps", Op: VCMPUNORD_SPS},
	{Name: "vcmpunord_ssd", Op: VCMPUNORD_SSD}, {Name: "vcmpunord_ssh", Op: VCMPUNORD_SSH}, {Name: "vcmpunord_sss", Op: VCMPUNORD_SSS}, {Name: "vcmpunordpd", Op: VCMPUNORDPD}, {Name: "vcmpunordph", Op: VCMPUNORDPH},
	{Name: "vcmpunordps", Op: VCMPUNORDPS}, {Name: "vcmpunordsd", Op: VCMPUNORDSD}, {Name: "vcmpunordsh", Op: VCMPUNORDSH}, {Name: "vcmpunordss", Op: VCMPUNORDSS}, {Name: "vcomisd", Op: VCOMISD},
	{Name: "vcomish", Op: VCOMISH}, {Name: "vcomiss", Op: VCOMISS}, {Name: "vcompresspd", Op: VCOMPRESSPD}, {Name: "vcompressps", Op: VCOMPRESSPS}, {Name: "vcvtdq2pd", Op: VCVTDQ2PD},
	{Name: "vcvtdq2ph", Op: VCVTDQ2PH}, {Name: "vcvtdq2ps", Op: VCVTDQ2PS}, {Name: "vcvtne2ps2bf16", Op: VCVTNE2PS2BF16}, {Name: "vcvtneebf162ps", Op: VCVTNEEBF162PS}, {Name: "vcvtneeph2ps", Op: VCVTNEEPH2PS},
	{Name: "vcvtneobf162ps", Op: VCVTNEOBF162PS}, {Name: "vcvtneoph2ps", Op: VCVTNEOPH2PS}, {Name: "vcvtneps2bf16", Op: VCVTNEPS2BF16}, {Name: "vcvtpd2dq", Op: VCVTPD2DQ}, {Name: "vcvtpd2ph", Op: VCVTPD2PH},
	{Name: "vcvtpd2ps", Op: VCVTPD2PS}, {Name: "vcvtpd2qq", Op: VCVTPD2QQ}, {Name: "vcvtpd2udq", Op: VCVTPD2UDQ}, {Name: "vcvtpd2uqq", Op: VCVTPD2UQQ}, {Name: "vcvtph2dq", Op: VCVTPH2DQ},
	{Name: "vcvtph2pd", Op: VCVTPH2PD}, {Name: "vcvtph2ps", Op: VCVTPH2PS}, {Name: "vcvtph2psx", Op: VCVTPH2PSX}, {Name: "vcvtph2qq", Op: VCVTPH2QQ}, {Name: "vcvtph2udq", Op: VCVTPH2UDQ},
	{Name: "vcvtph2uqq", Op: VCVTPH2UQQ}, {Name: "vcvtph2uw", Op: VCVTPH2UW}, {Name: "vcvtph2w", Op: VCVTPH2W}, {Name: "vcvtps2dq", Op: VCVTPS2DQ}, {Name: "vcvtps2pd", Op: VCVTPS2PD},
	{Name: "vcvtps2ph", Op: VCVTPS2PH}, {Name: "vcvtps2phx", Op: VCVTPS2PHX}, {Name: "vcvtps2qq", Op: VCVTPS2QQ}, {Name: "vcvtps2udq", Op: VCVTPS2UDQ}, {Name: "vcvtps2uqq", Op: VCVTPS2UQQ},
	{Name: "vcvtqq2pd", Op: VCVTQQ2PD}, {Name: "vcvtqq2ph", Op: VCVTQQ2PH}, {Name: "vcvtqq2ps", Op: VCVTQQ2PS}, {Name: "vcvtsd2sh", Op: VCVTSD2SH}, {Name: "vcvtsd2si", Op: VCVTSD2SI},
	{Name: "vcvtsd2ss", Op: VCVTSD2SS}, {Name: "vcvtsd2usi", Op: VCVTSD2USI}, {Name: "vcvtsh2sd", Op: VCVTSH2SD}, {Name: "vcvtsh2si", Op: VCVTSH2SI}, {Name: "vcvtsh2ss", Op: VCVTSH2SS},
	{Name: "vcvtsh2usi", Op: VCVTSH2USI}, {Name: "vcvtsi2sd", Op: VCVTSI2SD}, {Name: "vcvtsi2sh", Op: VCVTSI2SH}, {Name: "vcvtsi2ss", Op: VCVTSI2SS}, {Name: "vcvtss2sd", Op: VCVTSS2SD},
	{Name: "vcvtss2sh", Op: VCVTSS2SH}, {Name: "vcvtss2si", Op: VCVTSS2SI}, {Name: "vcvtss2usi", Op: VCVTSS2USI}, {Name: "vcvttpd2dq", Op: VCVTTPD2DQ}, {Name: "vcvttpd2qq", Op: VCVTTPD2QQ},
	{Name: "vcvttpd2udq", Op: VCVTTPD2UDQ}, {Name: "vcvttpd2uqq", Op: VCVTTPD2UQQ}, {Name: "vcvttph2dq", Op: VCVTTPH2DQ}, {Name: "vcvttph2qq", Op: VCVTTPH2QQ}, {Name: "vcvttph2udq", Op: VCVTTPH2UDQ},
	{Name: "vcvttph2uqq", Op: VCVTTPH2UQQ}, {Name: "vcvttph2uw", Op: VCVTTPH2UW}, {Name: "vcvttph2w", Op: VCVTTPH2W}, {Name: "vcvttps2dq", Op: VCVTTPS2DQ}, {Name: "vcvttps2qq", Op: VCVTTPS2QQ},
	{Name: "vcvttps2udq", Op: VCVTTPS2UDQ}, {Name: "vcvttps2uqq", Op: VCVTTPS2UQQ}, {Name: "vcvttsd2si", Op: VCVTTSD2SI}, {Name: "vcvttsd2usi", Op: VCVTTSD2USI}, {Name: "vcvttsh2si", Op: VCVTTSH2SI},
	{Name: "vcvttsh2usi", Op: VCVTTSH2USI}, {Name: "vcvttss2si", Op: VCVTTSS2SI}, {Name: "vcvttss2usi", Op: VCVTTSS2USI}, {Name: "vcvtudq2pd", Op: VCVTUDQ2PD}, {Name: "vcvtudq2ph", Op: VCVTUDQ2PH},
	{Name: "vcvtudq2ps", Op: VCVTUDQ2PS}, {Name: "vcvtuqq2pd", Op: VCVTUQQ2PD}, {Name: "vcvtuqq2ph", Op: VCVTUQQ2PH}, {Name: "vcvtuqq2ps", Op: VCVTUQQ2PS}, {Name: "vcvtusi2sd", Op: VCVTUSI2SD},
	{Name: "vcvtusi2sh", Op: VCVTUSI2SH}, {Name: "vcvtusi2ss", Op: VCVTUSI2SS}, {Name: "vcvtuw2ph", Op: VCVTUW2PH}, {Name: "vcvtw2ph", Op: VCVTW2PH}, {Name: "vdbpsadbw", Op: VDBPSADBW},
	{Name: "vdivpd", Op: VDIVPD}, {Name: "vdivph", Op: VDIVPH}, {Name: "vdivps", Op: VDIVPS}, {Name: "vdivsd", Op: VDIVSD}, {Name: "vdivsh", Op: VDIVSH},
	{Name: "vdivss", Op: VDIVSS}, {Name: "vdpbf16ps", Op: VDPBF16PS}, {Name: "vdppd", Op: VDPPD}, {Name: "vdpps", Op: VDPPS}, {Name: "verr", Op: VERR},
	{Name: "verw", Op: VERW}, {Name: "vexp2pd", Op: VEXP2PD}, {Name: "vexp2ps", Op: VEXP2PS}, {Name: "vexpandpd", Op: VEXPANDPD}, {Name: "vexpandps", Op: VEXPANDPS},
	{Name: "vextractf128", Op: VEXTRACTF128}, {Name: "vextractf32x4", Op: VEXTRACTF32X4}, {Name: "vextractf32x8", Op: VEXTRACTF32X8}, {Name: "vextractf64x2", Op: VEXTRACTF64X2}, {Name: "vextractf64x4", Op: VEXTRACTF64X4},
	{Name: "vextracti128", Op: VEXTRACTI128}, {Name: "vextracti32x4", Op: VEXTRACTI32X4}, {Name: "vextracti32x8", Op: VEXTRACTI32X8}, {Name: "vextracti64x2", Op: VEXTRACTI64X2}, {Name: "vextracti64x4", Op: VEXTRACTI64X4},
	{Name: "vextractps", Op: VEXTRACTPS}, {Name: "vfcmaddcph", Op: VFCMADDCPH}, {Name: "vfcmaddcsh", Op: VFCMADDCSH}, {Name: "vfcmulcph", Op: VFCMULCPH}, {Name: "vfcmulcsh", Op: VFCMULCSH},
	{Name: "vfixupimmpd", Op: VFIXUPIMMPD}, {Name: "vfixupimmps", Op: VFIXUPIMMPS}, {Name: "vfixupimmsd", Op: VFIXUPIMMSD}, {Name: "vfixupimmss", Op: VFIXUPIMMSS}, {Name: "vfmadd132pd", Op: VFMADD132PD},
	{Name: "vfmadd132ph", Op: VFMADD132PH}, {Name: "vfmadd132ps", Op: VFMADD132PS}, {Name: "vfmadd132sd", Op: VFMADD132SD}, {Name: "vfmadd132sh", Op: VFMADD132SH}, {Name: "vfmadd132ss", Op: VFMADD132SS},
	{Name: "vfmadd213pd", Op: VFMADD213PD}, {Name: "vfmadd213ph", Op: VFMADD213PH}, {Name: "vfmadd213ps", Op: VFMADD213PS}, {Name: "vfmadd213sd", Op: VFMADD213SD}, {Name: "vfmadd213sh", Op: VFMADD213SH},
	{Name: "vfmadd213ss", Op: VFMADD213SS}, {Name: "vfmadd231pd", Op: VFMADD231PD}, {Name: "vfmadd231ph", Op: VFMADD231PH}, {Name: "vfmadd231ps", Op: VFMADD231PS}, {Name: "vfmadd231sd", Op: VFMADD231SD},
	{Name: "vfmadd231sh", Op: VFMADD231SH}, {Name: "vfmadd231ss", Op: VFMADD231SS}, {Name: "vfmaddcph", Op: VFMADDCPH}, {Name: "vfmaddcsh", Op: VFMADDCSH}, {Name: "vfmaddpd", Op: VFMADDPD},
	{Name: "vfmaddps", Op: VFMADDPS}, {Name: "vfmaddsd", Op: VFMADDSD}, {Name: "vfmaddss", Op: VFMADDSS}, {Name: "vfmaddsub132pd", Op: VFMADDSUB132PD}, {Name: "vfmaddsub132ph", Op: VFMADDSUB132PH},
	{Name: "vfmaddsub132ps", Op: VFMADDSUB132PS}, {Name: "vfmaddsub213pd", Op: VFMADDSUB213PD}, {Name: "vfmaddsub213ph", Op: VFMADDSUB213PH}, {Name: "vfmaddsub213ps", Op: VFMADDSUB213PS}, {Name: "vfmaddsub231pd", Op: VFMADDSUB231PD},
	{Name: "vfmaddsub231ph", Op: VFMADDSUB231PH}, {Name: "vfmaddsub231ps", Op: VFMADDSUB231PS}, {Name: "vfmaddsubpd", Op: VFMADDSUBPD}, {Name: "vfmaddsubps", Op: VFMADDSUBPS}, {Name: "vfmsub132pd", Op: VFMSUB132PD},
	{Name: "vfmsub132ph", Op: VFMSUB132PH}, {Name: "vfmsub132ps", Op: VFMSUB132PS}, {Name: "vfmsub132sd", Op: VFMSUB132SD}, {Name: "vfmsub132sh", Op: VFMSUB132SH}, {Name: "vfmsub132ss", Op: VFMSUB132SS},
	{Name: "vfmsub213pd", Op: VFMSUB213PD}, {Name: "vfmsub213ph", Op: VFMSUB213PH}, {Name: "vfmsub213ps", Op: VFMSUB213PS}, {Name: "vfmsub213sd", Op: VFMSUB213SD}, {Name: "vfmsub213sh", Op: VFMSUB213SH},
	{Name: "vfmsub213ss", Op: VFMSUB213SS}, {Name: "vfmsub231pd", Op: VFMSUB231PD}, {Name: "vfmsub231ph", Op: VFMSUB231PH}, {Name: "vfmsub231ps", Op: VFMSUB231PS}, {Name: "vfmsub231sd", Op: VFMSUB231SD},
	{Name: "vfmsub231sh", Op: VFMSUB231SH}, {Name: "vfmsub231ss", Op: VFMSUB231SS}, {Name: "vfmsubadd132pd", Op: VFMSUBADD132PD}, {Name: "vfmsubadd132ph", Op: VFMSUBADD132PH}, {Name: "vfmsubadd132ps", Op: VFMSUBADD132PS},
	{Name: "vfmsubadd213pd", Op: VFMSUBADD213PD}, {Name: "vfmsubadd213ph", Op: VFMSUBADD213PH}, {Name: "vfmsubadd213ps", Op: VFMSUBADD213PS}, {Name: "vfmsubadd231pd", Op: VFMSUBADD231PD}, {Name: "vfmsubadd231ph", Op: VFMSUBADD231PH},
	{Name: "vfmsubadd231ps", Op: VFMSUBADD231PS}, {Name: "vfmsubaddpd", Op: VFMSUBADDPD}, {Name: "vfmsubaddps", Op: VFMSUBADDPS}, {Name: "vfmsubpd", Op: VFMSUBPD}, {Name: "vfmsubps", Op: VFMSUBPS},
	{Name: "vfmsubsd", Op: VFMSUBSD}, {Name: "vfmsubss", Op: VFMSUBSS}, {Name: "vfmulcph", Op: VFMULCPH}, {Name: "vfmulcsh", Op: VFMULCSH}, {Name: "vfnmadd132pd", Op: VFNMADD132PD},
	{Name: "vfnmadd132ph", Op: VFNMADD132PH}, {Name: "vfnmadd132ps", Op: VFNMADD132PS}, {Name: "vfnmadd132sd", Op: VFNMADD132SD}, {Name: "vfnmadd132sh", Op: VFNMADD132SH}, {Name: "vfnmadd132ss", Op: VFNMADD132SS},
	{Name: "vfnmadd213pd", Op: VFNMADD213PD}, {Name: "vfnmadd213ph", Op: VFNMADD213PH}, {Name: "vfnmadd213ps", Op: VFNMADD213PS}, {Name: "vfnmadd213sd", Op: VFNMADD213SD}, {Name: "vfnmadd213sh", Op: VFNMADD213SH},
	{Name: "vfnmadd213ss", Op: VFNMADD213SS}, {Name: "vfnmadd231pd", Op: VFNMADD231PD}, {Name: "vfnmadd231ph", Op: VFNMADD231PH}, {Name: "vfnmadd231ps", Op: VFNMADD231PS}, {Name: "vfnmadd231sd", Op: VFNMADD231SD},
	{Name: "vfnmadd231sh", Op: VFNMADD231SH}, {Name: "vfnmadd231ss", Op: VFNMADD231SS}, {Name: "vfnmaddpd", Op: VFNMADDPD}, {Name: "vfnmaddps", Op: VFNMADDPS}, {Name: "vfnmaddsd", Op: VFNMADDSD},
	{Name: "vfnmaddss", Op: VFNMADDSS}, {Name: "vfnmsub132pd", Op: VFNMSUB132PD}, {Name: "vfnmsub132ph", Op: VFNMSUB132PH}, {Name: "vfnmsub132ps", Op: VFNMSUB132PS}, {Name: "vfnmsub132sd", Op: VFNMSUB132SD},
	{Name: "vfnmsub132sh", Op: VFNMSUB132SH}, {Name: "vfnmsub132ss", Op: VFNMSUB132SS}, {Name: "vfnmsub213pd", Op: VFNMSUB213PD}, {Name: "vfnmsub213ph", Op: VFNMSUB213PH}, {Name: "vfnmsub213ps", Op: VFNMSUB213PS},
	{Name: "vfnmsub213sd", Op: VFNMSUB213SD}, {Name: "vfnmsub213sh", Op: VFNMSUB213SH}, {Name: "vfnmsub213ss", Op: VFNMSUB213SS}, {Name: "vfnmsub231pd", Op: VFNMSUB231PD}, {Name: "vfnmsub231ph", Op: VFNMSUB231PH},
	{Name: "vfnmsub231ps", Op: VFNMSUB231PS}, {Name: "vfnmsub231sd", Op: VFNMSUB231SD}, {Name: "vfnmsub231sh", Op: VFNMSUB231SH}, {Name: "vfnmsub231ss", Op: VFNMSUB231SS}, {Name: "vfnmsubpd", Op: VFNMSUBPD},
	{Name: "vfnmsubps", Op: VFNMSUBPS}, {Name: "vfnmsubsd", Op: VFNMSUBSD}, {Name: "vfnmsubss", Op: VFNMSUBSS}, {Name: "vfpclasspd", Op: VFPCLASSPD}, {Name: "vfpclassph", Op: VFPCLASSPH},
	{Name: "vfpclassps", Op: VFPCLASSPS}, {Name: "vfpclasssd", Op: VFPCLASSSD}, {Name: "vfpclasssh", Op: VFPCLASSSH}, {Name: "vfpclassss", Op: VFPCLASSSS}, {Name: "vfrczpd", Op: VFRCZPD},
	{Name: "vfrczps", Op: VFRCZPS}, {Name: "vfrczsd", Op: VFRCZSD}, {Name: "vfrczss", Op: VFRCZSS}, {Name: "vgatherdpd", Op: VGATHERDPD}, {Name: "vgatherdps", Op: VGATHERDPS},
	{Name: "vgatherpf0dpd", Op: VGATHERPF0DPD}, {Name: "vgatherpf0dps", Op: VGATHERPF0DPS}, {Name: "vgatherpf0qpd", Op: VGATHERPF0QPD}, {Name: "vgatherpf0qps", Op: VGATHERPF0QPS}, {Name: "vgatherpf1dpd", Op: VGATHERPF1DPD},
	{Name: "vgatherpf1dps", Op: VGATHERPF1DPS}, {Name: "vgatherpf1qpd", Op: VGATHERPF1QPD}, {Name: "vgatherpf1qps", Op: VGATHERPF1QPS}, {Name: "vgatherqpd", Op: VGATHERQPD}, {Name: "vgatherqps", Op: VGATHERQPS},
	{Name: "vgetexppd", Op: VGETEXPPD}, {Name: "vgetexpph", Op: VGETEXPPH}, {Name: "vgetexpps", Op: VGETEXPPS}, {Name: "vgetexpsd", Op: VGETEXPSD}, {Name: "vgetexpsh", Op: VGETEXPSH},
	{Name: "vgetexpss", Op: VGETEXPSS}, {Name: "vgetmantpd", Op: VGETMANTPD}, {Name: "vgetmantph", Op: VGETMANTPH}, {Name: "vgetmantps", Op: VGETMANTPS}, {Name: "vgetmantsd", Op: VGETMANTSD},
	{Name: "vgetmantsh", Op: VGETMANTSH}, {Name: "vgetmantss", Op: VGETMANTSS}, {Name: "vgf2p8affineinvqb", Op: VGF2P8AFFINEINVQB}, {Name: "vgf2p8affineqb", Op: VGF2P8AFFINEQB}, {Name: "vgf2p8mulb", Op: VGF2P8MULB},
	{Name: "vhaddpd", Op: VHADDPD}, {Name: "vhaddps", Op: VHADDPS}, {Name: "vhsubpd", Op: VHSUBPD}, {Name: "vhsubps", Op: VHSUBPS}, {Name: "vinsertf128", Op: VINSERTF128},
	{Name: "vinsertf32x4", Op: VINSERTF32X4}, {Name: "vinsertf32x8", Op: VINSERTF32X8}, {Name: "vinsertf64x2", Op: VINSERTF64X2}, {Name: "vinsertf64x4", Op: VINSERTF64X4}, {Name: "vinserti128", Op: VINSERTI128},
	{Name: "vinserti32x4", Op: VINSERTI32X4}, {Name: "vinserti32x8", Op: VINSERTI32X8}, {Name: "vinserti64x2", Op: VINSERTI64X2}, {Name: "vinserti64x4", Op: VINSERTI64X4}, {Name: "vinsertps", Op: VINSERTPS},
	{Name: "vlddqu", Op: VLDDQU}, {Name: "vldmxcsr", Op: VLDMXCSR}, {Name: "vmaskmovdqu", Op: VMASKMOVDQU}, {Name: "vmaskmovpd", Op: VMASKMOVPD}, {Name: "vmaskmovps", Op: VMASKMOVPS},
	{Name: "vmaxpd", Op: VMAXPD}, {Name: "vmaxph", Op: VMAXPH}, {Name: "vmaxps", Op: VMAXPS}, {Name: "vmaxsd", Op: VMAXSD}, {Name: "vmaxsh", Op: VMAXSH},
	{Name: "vmaxss", Op: VMAXSS}, {Name: "vmcall", Op: VMCALL}, {Name: "vmclear", Op: VMCLEAR}, {Name: "vmfunc", Op: VMFUNC}, {Name: "vmgexit", Op: VMGEXIT},
	{Name: "vminpd", Op: VMINPD}, {Name: "vminph", Op: VMINPH}, {Name: "vminps", Op: VMINPS}, {Name: "vminsd", Op: VMINSD}, {Name: "vminsh", Op: VMINSH},
	{Name: "vminss", Op: VMINSS}, {Name: "vmlaunch", Op: VMLAUNCH}, {Name: "vmload", Op: VMLOAD}, {Name: "vmmcall", Op: VMMCALL}, {Name: "vmovapd", Op: VMOVAPD},
	{Name: "vmovaps", Op: VMOVAPS}, {Name: "vmovd", Op: VMOVD}, {Name: "vmovddup", Op: VMOVDDUP}, {Name: "vmovdqa", Op: VMOVDQA}, {Name: "vmovdqa32", Op: VMOVDQA32},
	{Name: "vmovdqa64", Op: VMOVDQA64}, {Name: "vmovdqu", Op: VMOVDQU}, {Name: "vmovdqu16", Op: VMOVDQU16}, {Name: "vmovdqu32", Op: VMOVDQU32}, {Name: "vmovdqu64", Op: VMOVDQU64},
	{Name: "vmovdqu8", Op: VMOVDQU8}, {Name: "vmovhlps", Op: VMOVHLPS}, {Name: "vmovhpd", Op: VMOVHPD}, {Name: "vmovhps", Op: VMOVHPS}, {Name: "vmovlhps", Op: VMOVLHPS},
	{Name: "vmovlpd", Op: VMOVLPD}, {Name: "vmovlps", Op: VMOVLPS}, {Name: "vmovmskpd", Op: VMOVMSKPD}, {Name: "vmovmskps", Op: VMOVMSKPS}, {Name: "vmovntdq", Op: VMOVNTDQ},
	{Name: "vmovntdqa", Op: VMOVNTDQA}, {Name: "vmovntpd", Op: VMOVNTPD}, {Name: "vmovntps", Op: VMOVNTPS}, {Name: "vmovq", Op: VMOVQ}, {Name: "vmovsd", Op: VMOVSD},
	{Name: "vmovsh", Op: VMOVSH}, {Name: "vmovshdup", Op: VMOVSHDUP}, {Name: "vmovsldup", Op: VMOVSLDUP}, {Name: "vmovss", Op: VMOVSS}, {Name: "vmovupd", Op: VMOVUPD},
	{Name: "vmovups", Op: VMOVUPS}, {Name: "vmovw", Op: VMOVW}, {Name: "vmpsadbw", Op: VMPSADBW}, {Name: "vmptrld", Op: VMPTRLD}, {Name: "vmptrst", Op: VMPTRST},
	{Name: "vmread", Op: VMREAD}, {Name: "vmresume", Op: VMRESUME}, {Name: "vmrun", Op: VMRUN}, {Name: "vmsave", Op: VMSAVE}, {Name: "vmulpd", Op: VMULPD},
	{Name: "vmulph", Op: VMULPH}, {Name: "vmulps", Op: VMULPS}, {Name: "vmulsd", Op: VMULSD}, {Name: "vmulsh", Op: VMULSH}, {Name: "vmulss", Op: VMULSS},
	{Name: "vmwrite", Op: VMWRITE}, {Name: "vmxoff", Op: VMXOFF}, {Name: "vmxon", Op: VMXON}, {Name: "vorpd", Op: VORPD}, {Name: "vorps", Op: VORPS},
	{Name: "vp2intersectd", Op: VP2INTERSECTD}, {Name: "vp2intersectq", Op: VP2INTERSECTQ}, {Name: "vp4dpwssd", Op: VP4DPWSSD}, {Name: "vp4dpwssds", Op: VP4DPWSSDS}, {Name: "vpabsb", Op: VPABSB},
	{Name: "vpabsd", Op: VPABSD}, {Name: "vpabsq", Op: VPABSQ}, {Name: "vpabsw", Op: VPABSW}, {Name: "vpackssdw", Op: VPACKSSDW}, {Name: "vpacksswb", Op: VPACKSSWB},
	{Name: "vpackusdw", Op: VPACKUSDW}, {Name: "vpackuswb", Op: VPACKUSWB}, {Name: "vpaddb", Op: VPADDB}, {Name: "vpaddd", Op: VPADDD}, {Name: "vpaddq", Op: VPADDQ},
	{Name: "vpaddsb", Op: VPADDSB}, {Name: "vpaddsw", Op: VPADDSW}, {Name: "vpaddusb", Op: VPADDUSB}, {Name: "vpaddusw", Op: VPADDUSW}, {Name: "vpaddw", Op: VPADDW},
	{Name: "vpalignr", Op: VPALIGNR}, {Name: "vpand", Op: VPAND}, {Name: "vpandd", Op: VPANDD}, {Name: "vpandn", Op: VPANDN}, {Name: "vpandnd", Op: VPANDND},
	{Name: "vpandnq", Op: VPANDNQ}, {Name: "vpandq", Op: VPANDQ}, {Name: "vpavgb", Op: VPAVGB}, {Name: "vpavgw", Op: VPAVGW}, {Name: "vpblendd", Op: VPBLENDD},
	{Name: "vpblendmb", Op: VPBLENDMB}, {Name: "vpblendmd", Op: VPBLENDMD}, {Name: "vpblendmq", Op: VPBLENDMQ}, {Name: "vpblendmw", Op: VPBLENDMW}, {Name: "vpblendvb", Op: VPBLENDVB},
	{Name: "vpblendw", Op: VPBLENDW}, {Name: "vpbroadcastb", Op: VPBROADCASTB}, {Name: "vpbroadcastd", Op: VPBROADCASTD}, {Name: "vpbroadcastmb2q", Op: VPBROADCASTMB2Q}, {Name: "vpbroadcastmw2d", Op: VPBROADCASTMW2D},
	{Name: "vpbroadcastq", Op: VPBROADCASTQ}, {Name: "vpbroadcastw", Op: VPBROADCASTW}, {Name: "vpclmulhqhqdq", Op: VPCLMULHQHQDQ}, {Name: "vpclmulhqlqdq", Op: VPCLMULHQLQDQ}, {Name: "vpclmullqhqdq", Op: VPCLMULLQHQDQ},
	{Name: "vpclmullqlqdq", Op: VPCLMULLQLQDQ}, {Name: "vpclmulqdq", Op: VPCLMULQDQ}, {Name: "vpcmov", Op: VPCMOV}, {Name: "vpcmpb", Op: VPCMPB}, {Name: "vpcmpd", Op: VPCMPD},
	{Name: "vpcmpeqb", Op: VPCMPEQB}, {Name: "vpcmpeqd", Op: VPCMPEQD}, {Name: "vpcmpeqq", Op: VPCMPEQQ}, {Name: "vpcmpequb", Op: VPCMPEQUB}, {Name: "vpcmpequd", Op: VPCMPEQUD},
	{Name: "vpcmpequq", Op: VPCMPEQUQ}, {Name: "vpcmpequw", Op: VPCMPEQUW}, {Name: "vpcmpeqw", Op: VPCMPEQW}, {Name: "vpcmpestri", Op: VPCMPESTRI}, {Name: "vpcmpestrm", Op: VPCMPESTRM},
	{Name: "vpcmpgtb", Op: VPCMPGTB}, {Name: "vpcmpgtd", Op: VPCMPGTD}, {Name: "vpcmpgtq", Op: VPCMPGTQ}, {Name: "vpcmpgtw", Op: VPCMPGTW}, {Name: "vpcmpistri", Op: VPCMPISTRI},
	{Name: "vpcmpistrm", Op: VPCMPISTRM}, {Name: "vpcmpleb", Op: VPCMPLEB}, {Name: "vpcmpled", Op: VPCMPLED}, {Name: "vpcmpleq", Op: VPCMPLEQ}, {Name: "vpcmpleub", Op: VPCMPLEUB},
	{Name: "vpcmpleud", Op: VPCMPLEUD}, {Name: "vpcmpleuq", Op: VPCMPLEUQ}, {Name: "vpcmpleuw", Op: VPCMPLEUW}, {Name: "vpcmplew", Op: VPCMPLEW}, {Name: "vpcmpltb", Op: VPCMPLTB},
	{Name: "vpcmpltd", Op: VPCMPLTD}, {Name: "vpcmpltq", Op: VPCMPLTQ}, {Name: "vpcmpltub", Op: VPCMPLTUB}, {Name: "vpcmpltud", Op: VPCMPLTUD}, {Name: "vpcmpltuq", Op: VPCMPLTUQ},
	{Name: "vpcmpltuw", Op: VPCMPLTUW}, {Name: "vpcmpltw", Op: VPCMPLTW}, {Name: "vpcmpneqb", Op: VPCMPNEQB}, {Name: "vpcmpneqd", Op: VPCMPNEQD}, {Name: "vpcmpneqq", Op: VPCMPNEQQ},
	{Name: "vpcmpnequb", Op: VPCMPNEQUB}, {Name: "vpcmpnequd", Op: VPCMPNEQUD}, {Name: "vpcmpnequq", Op: VPCMPNEQUQ}, {Name: "vpcmpnequw", Op: VPCMPNEQUW}, {Name: "vpcmpneqw", Op: VPCMPNEQW},
	{Name: "vpcmpnleb", Op: VPCMPNLEB}, {Name: "vpcmpnled", Op: VPCMPNLED}, {Name: "vpcmpnleq", Op: VPCMPNLEQ}, {Name: "vpcmpnleub", Op: VPCMPNLEUB}, {Name: "vpcmpnleud", Op: VPCMPNLEUD},
	{Name: "vpcmpnleuq", Op: VPCMPNLEUQ}, {Name: "vpcmpnleuw", Op: VPCMPNLEUW}, {Name: "vpcmpnlew", Op: VPCMPNLEW}, {Name: "vpcmpnltb", Op: VPCMPNLTB}, {Name: "vpcmpnltd", Op: VPCMPNLTD},
	{Name: "vpcmpnltq", Op: VPCMPNLTQ}, {Name: "vpcmpnltub", Op: VPCMPNLTUB}, {Name: "vpcmpnltud", Op: VPCMPNLTUD}, {Name: "vpcmpnltuq", Op: VPCMPNLTUQ}, {Name: "vpcmpnltuw", Op: VPCMPNLTUW},
	{Name: "vpcmpnltw", Op: VPCMPNLTW}, {Name: "vpcmpq", Op: VPCMPQ}, {Name: "vpcmpub", Op: VPCMPUB}, {Name: "vpcmpud", Op: VPCMPUD}, {Name: "vpcmpuq", Op: VPCMPUQ},
	{Name: "vpcmpuw", Op: VPCMPUW}, {Name: "vpcmpw", Op: VPCMPW}, {Name: "vpcomb", Op: VPCOMB}, {Name: "vpcomd", Op: VPCOMD}, {Name: "vpcomeqb", Op: VPCOMEQB},
	{Name: "vpcomeqd", Op: VPCOMEQD}, {Name: "vpcomeqq", Op: VPCOMEQQ}, {Name: "vpcomequb", Op: VPCOMEQUB}, {Name: "vpcomequd", Op: VPCOMEQUD}, {Name: "vpcomequq", Op: VPCOMEQUQ},
	{Name: "vpcomequw", Op: VPCOMEQUW}, {Name: "vpcomeqw", Op: VPCOMEQW}, {Name: "vpcomfalseb", Op: VPCOMFALSEB}, {Name: "vpcomfalsed", Op: VPCOMFALSED}, {Name: "vpcomfalseq", Op: VPCOMFALSEQ},
	{Name: "vpcomfalseub", Op: VPCOMFALSEUB}, {Name: "vpcomfalseud", Op: VPCOMFALSEUD}, {Name: "vpcomfalseuq", Op: VPCOMFALSEUQ}, {Name: "vpcomfalseuw", Op: VPCOMFALSEUW}, {Name: "vpcomfalsew", Op: VPCOMFALSEW},
	{Name: "vpcomgeb", Op: VPCOMGEB}, {Name: "vpcomged", Op: VPCOMGED}, {Name: "vpcomgeq", Op: VPCOMGEQ}, {Name: "vpcomgeub", Op: VPCOMGEUB}, {Name: "vpcomgeud", Op: VPCOMGEUD},
	{Name: "vpcomgeuq", Op: VPCOMGEUQ}, {Name: "vpcomgeuw", Op: VPCOMGEUW}, {Name: "vpcomgew", Op: VPCOMGEW}, {Name: "vpcomgtb", Op: VPCOMGTB}, {Name: "vpcomgtd", Op: VPCOMGTD},
	{Name: "vpcomgtq", Op: VPCOMGTQ}, {Name: "vpcomgtub", Op: VPCOMGTUB}, {Name: "vpcomgtud", Op: VPCOMGTUD}, {Name: "vpcomgtuq", Op: VPCOMGTUQ}, {Name: "vpcomgtuw", Op: VPCOMGTUW},
	{Name: "vpcomgtw", Op: VPCOMGTW}, {Name: "vpcomleb", Op: VPCOMLEB}, {Name: "vpcomled", Op: VPCOMLED}, {Name: "vpcomleq", Op: VPCOMLEQ}, {Name: "vpcomleub", Op: VPCOMLEUB},
	{Name: "vpcomleud", Op: VPCOMLEUD}, {Name: "vpcomleuq", Op: VPCOMLEUQ}, {Name: "vpcomleuw", Op: VPCOMLEUW}, {Name: "vpcomlew", Op: VPCOMLEW}, {Name: "vpcomltb", Op: VPCOMLTB},
	{Name: "vpcomltd", Op: VPCOMLTD}, {Name: "vpcomltq", Op: VPCOMLTQ}, {Name: "vpcomltub", Op: VPCOMLTUB}, {Name: "vpcomltud", Op: VPCOMLTUD}, {Name: "vpcomltuq", Op: VPCOMLTUQ},
	{Name: "vpcomltuw", Op: VPCOMLTUW}, {Name: "vpcomltw", Op: VPCOMLTW}, {Name: "vpcomneqb", Op: VPCOMNEQB}, {Name: "vpcomneqd", Op: VPCOMNEQD}, {Name: "vpcomneqq", Op: VPCOMNEQQ},
	{Name: "vpcomnequb", Op: VPCOMNEQUB}, {Name: "vpcomnequd", Op: VPCOMNEQUD}, {Name: "vpcomnequq", Op: VPCOMNEQUQ}, {Name: "vpcomnequw", Op: VPCOMNEQUW}, {Name: "vpcomneqw", Op: VPCOMNEQW},
	{Name: "vpcompressb", Op: VPCOMPRESSB}, {Name: "vpcompressd", Op: VPCOMPRESSD}, {Name: "vpcompressq", Op: VPCOMPRESSQ}, {Name: "vpcompressw", Op: VPCOMPRESSW}, {Name: "vpcomq", Op: VPCOMQ},
	{Name: "vpcomtrueb", Op: VPCOMTRUEB}, {Name: "vpcomtrued", Op: VPCOMTRUED}, {Name: "vpcomtrueq", Op: VPCOMTRUEQ}, {Name: "vpcomtrueub", Op: VPCOMTRUEUB}, {Name: "vpcomtrueud", Op: VPCOMTRUEUD},
	{Name: "vpcomtrueuq", Op: VPCOMTRUEUQ}, {Name: "vpcomtrueuw", Op: VPCOMTRUEUW}, {Name: "vpcomtruew", Op: VPCOMTRUEW}, {Name: "vpcomub", Op: VPCOMUB}, {Name: "vpcomud", Op: VPCOMUD},
	{Name: "vpcomuq", Op: VPCOMUQ}, {Name: "vpcomuw", Op: VPCOMUW}, {Name: "vpcomw", Op: VPCOMW}, {Name: "vpconflictd", Op: VPCONFLICTD}, {Name: "vpconflictq", Op: VPCONFLICTQ},
	{Name: "vpdpbssd", Op: VPDPBSSD}, {Name: "vpdpbssds", Op: VPDPBSSDS}, {Name: "vpdpbsud", Op: VPDPBSUD}, {Name: "vpdpbsuds", Op: VPDPBSUDS}, {Name: "vpdpbusd", Op: VPDPBUSD},
	{Name: "vpdpbusds", Op: VPDPBUSDS}, {Name: "vpdpbuud", Op: VPDPBUUD}, {Name: "vpdpbuuds", Op: VPDPBUUDS}, {Name: "vpdpwssd", Op: VPDPWSSD}, {Name: "vpdpwssds", Op: VPDPWSSDS},
	{Name: "vperm2f128", Op: VPERM2F128}, {Name: "vperm2i128", Op: VPERM2I128}, {Name: "vpermb", Op: VPERMB}, {Name: "vpermd", Op: VPERMD}, {Name: "vpermi2b", Op: VPERMI2B},
	{Name: "vpermi2d", Op: VPERMI2D}, {Name: "vpermi2pd", Op: VPERMI2PD}, {Name: "vpermi2ps", Op: VPERMI2PS}, {Name: "vpermi2q", Op: VPERMI2Q}, {Name: "vpermi2w", Op: VPERMI2W},
	{Name: "vpermilpd", Op: VPERMILPD}, {Name: "vpermilps", Op: VPERMILPS}, {Name: "vpermpd", Op: VPERMPD}, {Name: "vpermps", Op: VPERMPS}, {Name: "vpermq", Op: VPERMQ},
	{Name: "vpermt2b", Op: VPERMT2B}, {Name: "vpermt2d", Op: VPERMT2D}, {Name: "vpermt2pd", Op: VPERMT2PD}, {Name: "vpermt2ps", Op: VPERMT2PS}, {Name: "vpermt2q", Op: VPERMT2Q},
	{Name: "vpermt2w", Op: VPERMT2W}, {Name: "vpermw", Op: VPERMW}, {Name: "vpexpandb", Op: VPEXPANDB}, {Name: "vpexpandd", Op: VPEXPANDD}, {Name: "vpexpandq", Op: VPEXPANDQ},
	{Name: "vpexpandw", Op: VPEXPANDW}, {Name: "vpextrb", Op: VPEXTRB}, {Name: "vpextrd", Op: VPEXTRD}, {Name: "vpextrq", Op: VPEXTRQ}, {Name: "vpextrw", Op: VPEXTRW},
	{Name: "vpgatherdd", Op: VPGATHERDD}, {Name: "vpgatherdq", Op: VPGATHERDQ}, {Name: "vpgatherqd", Op: VPGATHERQD}, {Name: "vpgatherqq", Op: VPGATHERQQ}, {Name: "vphaddbd", Op: VPHADDBD},
	{Name: "vphaddbq", Op: VPHADDBQ}, {Name: "vphaddbw", Op: VPHADDBW}, {Name: "vphaddd", Op: VPHADDD}, {Name: "vphadddq", Op: VPHADDDQ}, {Name: "vphaddsw", Op: VPHADDSW},
	{Name: "vphaddubd", Op: VPHADDUBD}, {Name: "vphaddubq", Op: VPHADDUBQ}, {Name: "vphaddubw", Op: VPHADDUBW}, {Name: "vphaddudq", Op: VPHADDUDQ}, {Name: "vphadduwd", Op: VPHADDUWD},
	{Name: "vphadduwq", Op: VPHADDUWQ}, {Name: "vphaddw", Op: VPHADDW}, {Name: "vphaddwd", Op: VPHADDWD}, {Name: "vphaddwq", Op: VPHADDWQ}, {Name: "vphminposuw", Op: VPHMINPOSUW},
	{Name: "vphsubbw", Op: VPHSUBBW}, {Name: "vphsubd", Op: VPHSUBD}, {Name: "vphsubdq", Op: VPHSUBDQ}, {Name: "vphsubsw", Op: VPHSUBSW}, {Name: "vphsubw", Op: VPHSUBW},
	{Name: "vphsubwd", Op: VPHSUBWD}, {Name: "vpinsrb", Op: VPINSRB}, {Name: "vpinsrd", Op: VPINSRD}, {Name: "vpinsrq", Op: VPINSRQ}, {Name: "vpinsrw", Op: VPINSRW},
	{Name: "vplzcntd", Op: VPLZCNTD}, {Name: "vplzcntq", Op: VPLZCNTQ}, {Name: "vpmacsdd", Op: VPMACSDD}, {Name: "vpmacsdqh", Op: VPMACSDQH}, {Name: "vpmacsdql", Op: VPMACSDQL},
	{Name: "vpmacssdd", Op: VPMACSSDD}, {Name: "vpmacssdqh", Op: VPMACSSDQH}, {Name: "vpmacssdql", Op: VPMACSSDQL}, {Name: "vpmacsswd", Op: VPMACSSWD}, {Name: "vpmacssww", Op: VPMACSSWW},
	{Name: "vpmacswd", Op: VPMACSWD}, {Name: "vpmacsww", Op: VPMACSWW}, {Name: "vpmadcsswd", Op: VPMADCSSWD}, {Name: "vpmadcswd", Op: VPMADCSWD}, {Name: "vpmadd52huq", Op: VPMADD52HUQ},
	{Name: "vpmadd52luq", Op: VPMADD52LUQ}, {Name: "vpmaddubsw", Op: VPMADDUBSW}, {Name: "vpmaddwd", Op: VPMADDWD}, {Name: "vpmaskmovd", Op: VPMASKMOVD}, {Name: "vpmaskmovq", Op: VPMASKMOVQ},
	{Name: "vpmaxsb", Op: VPMAXSB}, {Name: "vpmaxsd", Op: VPMAXSD}, {Name: "vpmaxsq", Op: VPMAXSQ}, {Name: "vpmaxsw", Op: VPMAXSW}, {Name: "vpmaxub", Op: VPMAXUB},
	{Name: "vpmaxud", Op: VPMAXUD}, {Name: "vpmaxuq", Op: VPMAXUQ}, {Name: "vpmaxuw", Op: VPMAXUW}, {Name: "vpminsb", Op: VPMINSB}, {Name: "vpminsd", Op: VPMINSD},
	{Name: "vpminsq", Op: VPMINSQ}, {Name: "vpminsw", Op: VPMINSW}, {Name: "vpminub", Op: VPMINUB}, {Name: "vpminud", Op: VPMINUD}, {Name: "vpminuq", Op: VPMINUQ},
	{Name: "vpminuw", Op: VPMINUW}, {Name: "vpmovb2m", Op: VPMOVB2M}, {Name: "vpmovd2m", Op: VPMOVD2M}, {Name: "vpmovdb", Op: VPMOVDB}, {Name: "vpmovdw", Op: VPMOVDW},
	{Name: "vpmovm2b", Op: VPMOVM2B}, {Name: "vpmovm2d", Op: VPMOVM2D}, {Name: "vpmovm2q", Op: VPMOVM2Q}, {Name: "vpmovm2w", Op: VPMOVM2W}, {Name: "vpmovmskb", Op: VPMOVMSKB},
	{Name: "vpmovq2m", Op: VPMOVQ2M}, {Name: "vpmovqb", Op: VPMOVQB}, {Name: "vpmovqd", Op: VPMOVQD}, {Name: "vpmovqw", Op: VPMOVQW}, {Name: "vpmovsdb", Op: VPMOVSDB},
	{Name: "vpmovsdw", Op: VPMOVSDW}, {Name: "vpmovsqb", Op: VPMOVSQB}, {Name: "vpmovsqd", Op: VPMOVSQD}, {Name: "vpmovsqw", Op: VPMOVSQW}, {Name: "vpmovswb", Op: VPMOVSWB},
	{Name: "vpmovsxbd", Op: VPMOVSXBD}, {Name: "vpmovsxbq", Op: VPMOVSXBQ}, {Name: "vpmovsxbw", Op: VPMOVSXBW}, {Name: "vpmovsxdq", Op: VPMOVSXDQ}, {Name: "vpmovsxwd", Op: VPMOVSXWD},
	{Name: "vpmovsxwq", Op: VPMOVSXWQ}, {Name: "vpmovusdb", Op: VPMOVUSDB}, {Name: "vpmovusdw", Op: VPMOVUSDW}, {Name: "vpmovusqb", Op: VPMOVUSQB}, {Name: "vpmovusqd", Op: VPMOVUSQD},
	{Name: "vpmovusqw", Op: VPMOVUSQW}, {Name: "vpmovuswb", Op: VPMOVUSWB}, {Name: "vpmovw2m", Op: VPMOVW2M}, {Name: "vpmovwb", Op: VPMOVWB}, {Name: "vpmovzxbd", Op: VPMOVZXBD},
	{Name: "vpmovzxbq", Op: VPMOVZXBQ}, {Name: "vpmovzxbw", Op: VPMOVZXBW}, {Name: "vpmovzxdq", Op: VPMOVZXDQ}, {Name: "vpmovzxwd", Op: VPMOVZXWD}, {Name: "vpmovzxwq", Op: VPMOVZXWQ},
	{Name: "vpmuldq", Op: VPMULDQ}, {Name: "vpmulhrsw", Op: VPMULHRSW}, {Name: "vpmulhuw", Op: VPMULHUW}, {Name: "vpmulhw", Op: VPMULHW}, {Name: "vpmulld", Op: VPMULLD},
	{Name: "vpmullq", Op: VPMULLQ}, {Name: "vpmullw", Op: VPMULLW}, {Name: "vpmultishiftqb", Op: VPMULTISHIFTQB}, {Name: "vpmuludq", Op: VPMULUDQ}, {Name: "vpopcntb", Op: VPOPCNTB},
	{Name: "vpopcntd", Op: VPOPCNTD}, {Name: "vpopcntq", Op: VPOPCNTQ}, {Name: "vpopcntw", Op: VPOPCNTW}, {Name: "vpor", Op: VPOR}, {Name: "vpord", Op: VPORD},
	{Name: "vporq", Op: VPORQ}, {Name: "vpperm", Op: VPPERM}, {Name: "vprold", Op: VPROLD}, {Name: "vprolq", Op: VPROLQ}, {Name: "vprolvd", Op: VPROLVD},
	{Name: "vprolvq", Op: VPROLVQ}, {Name: "vprord", Op: VPRORD}, {Name: "vprorq", Op: VPRORQ}, {Name: "vprorvd", Op: VPRORVD}, {Name: "vprorvq", Op: VPRORVQ},
	{Name: "vprotb", Op: VPROTB}, {Name: "vprotd", Op: VPROTD}, {Name: "vprotq", Op: VPROTQ}, {Name: "vprotw", Op: VPROTW}, {Name: "vpsadbw", Op: VPSADBW},
	{Name: "vpscatterdd", Op: VPSCATTERDD}, {Name: "vpscatterdq", Op: VPSCATTERDQ}, {Name: "vpscatterqd", Op: VPSCATTERQD}, {Name: "vpscatterqq", Op: VPSCATTERQQ}, {Name: "vpshab", Op: VPSHAB},
	{Name: "vpshad", Op: VPSHAD}, {Name: "vpshaq", Op: VPSHAQ}, {Name: "vpshaw", Op: VPSHAW}, {Name: "vpshlb", Op: VPSHLB}, {Name: "vpshld", Op: VPSHLD},
	{Name: "vpshldd", Op: VPSHLDD}, {Name: "vpshldq", Op: VPSHLDQ}, {Name: "vpshldvd", Op: VPSHLDVD}, {Name: "vpshldvq", Op: VPSHLDVQ}, {Name: "vpshldvw", Op: VPSHLDVW},
	{Name: "vpshldw", Op: VPSHLDW}, {Name: "vpshlq", Op: VPSHLQ}, {Name: "vpshlw", Op: VPSHLW}, {Name: "vpshrdd", Op: VPSHRDD}, {Name: "vpshrdq", Op: VPSHRDQ},
	{Name: "vpshrdvd", Op: VPSHRDVD}, {Name: "vpshrdvq", Op: VPSHRDVQ}, {Name: "vpshrdvw", Op: VPSHRDVW}, {Name: "vpshrdw", Op: VPSHRDW}, {Name: "vpshufb", Op: VPSHUFB},
	{Name: "vpshufbitqmb", Op: VPSHUFBITQMB}, {Name: "vpshufd", Op: VPSHUFD}, {Name: "vpshufhw", Op: VPSHUFHW}, {Name: "vpshuflw", Op: VPSHUFLW}, {Name: "vpsignb", Op: VPSIGNB},
	{Name: "vpsignd", Op: VPSIGND}, {Name: "vpsignw", Op: VPSIGNW}, {Name: "vpslld", Op: VPSLLD}, {Name: "vpslldq", Op: VPSLLDQ}, {Name: "vpsllq", Op: VPSLLQ},
	{Name: "vpsllvd", Op: VPSLLVD}, {Name: "vpsllvq", Op: VPSLLVQ}, {Name: "vpsllvw", Op: VPSLLVW}, {Name: "vpsllw", Op: VPSLLW}, {Name: "vpsrad", Op: VPSRAD},
	{Name: "vpsraq", Op: VPSRAQ}, {Name: "vpsravd", Op: VPSRAVD}, {Name: "vpsravq", Op: VPSRAVQ}, {Name: "vpsravw", Op: VPSRAVW}, {Name: "vpsraw", Op: VPSRAW},
	{Name: "vpsrld", Op: VPSRLD}, {Name: "vpsrldq", Op: VPSRLDQ}, {Name: "vpsrlq", Op: VPSRLQ}, {Name: "vpsrlvd", Op: VPSRLVD}, {Name: "vpsrlvq", Op: VPSRLVQ},
	{Name: "vpsrlvw", Op: VPSRLVW}, {Name: "vpsrlw", Op: VPSRLW}, {Name: "vpsubb", Op: VPSUBB}, {Name: "vpsubd", Op: VPSUBD}, {Name: "vpsubq", Op: VPSUBQ},
	{Name: "vpsubsb", Op: VPSUBSB}, {Name: "vpsubsw", Op: VPSUBSW}, {Name: "vpsubusb", Op: VPSUBUSB}, {Name: "vpsubusw", Op: VPSUBUSW}, {Name: "vpsubw", Op: VPSUBW},
	{Name: "vpternlogd", Op: VPTERNLOGD}, {Name: "vpternlogq", Op: VPTERNLOGQ}, {Name: "vptest", Op: VPTEST}, {Name: "vptestmb", Op: VPTESTMB}, {Name: "vptestmd", Op: VPTESTMD},
	{Name: "vptestmq", Op: VPTESTMQ}, {Name: "vptestmw", Op: VPTESTMW}, {Name: "vptestnmb", Op: VPTESTNMB}, {Name: "vptestnmd", Op: VPTESTNMD}, {Name: "vptestnmq", Op: VPTESTNMQ},
	{Name: "vptestnmw", Op: VPTESTNMW}, {Name: "vpunpckhbw", Op: VPUNPCKHBW}, {Name: "vpunpckhdq", Op: VPUNPCKHDQ}, {Name: "vpunpckhqdq", Op: VPUNPCKHQDQ}, {Name: "vpunpckhwd", Op: VPUNPCKHWD},
	{Name: "vpunpcklbw", Op: VPUNPCKLBW}, {Name: "vpunpckldq", Op: VPUNPCKLDQ}, {Name: "vpunpcklqdq", Op: VPUNPCKLQDQ}, {Name: "vpunpcklwd", Op: VPUNPCKLWD}, {Name: "vpxor", Op: VPXOR},
	{Name: "vpxord", Op: VPXORD}, {Name: "vpxorq", Op: VPXORQ}, {Name: "vrangepd", Op: VRANGEPD}, {Name: "vrangeps", Op: VRANGEPS}, {Name: "vrangesd", Op: VRANGESD},
	{Name: "vrangess", Op: VRANGESS}, {Name: "vrcp14pd", Op: VRCP14PD}, {Name: "vrcp14ps", Op: VRCP14PS}, {Name: "vrcp14sd", Op: VRCP14SD}, {Name: "vrcp14ss", Op: VRCP14SS},
	{Name: "vrcp28pd", Op: VRCP28PD}, {Name: "vrcp28ps", Op: VRCP28PS}, {Name: "vrcp28sd", Op: VRCP28SD}, {Name: "vrcp28ss", Op: VRCP28SS}, {Name: "vrcpph", Op: VRCPPH},
	{Name: "vrcpps", Op: VRCPPS}, {Name: "vrcpsh", Op: VRCPSH}, {Name: "vrcpss", Op: VRCPSS}, {Name: "vreducepd", Op: VREDUCEPD}, {Name: "vreduceph", Op: VREDUCEPH},
	{Name: "vreduceps", Op: VREDUCEPS}, {Name: "vreducesd", Op: VREDUCESD}, {Name: "vreducesh", Op: VREDUCESH}, {Name: "vreducess", Op: VREDUCESS}, {Name: "vrndscalepd", Op: VRNDSCALEPD},
	{Name: "vrndscaleph", Op: VRNDSCALEPH}, {Name: "vrndscaleps", Op: VRNDSCALEPS}, {Name: "vrndscalesd", Op: VRNDSCALESD}, {Name: "vrndscalesh", Op: VRNDSCALESH}, {Name: "vrndscaless", Op: VRNDSCALESS},
	{Name: "vroundpd", Op: VROUNDPD}, {Name: "vroundps", Op: VROUNDPS}, {Name: "vroundsd", Op: VROUNDSD}, {Name: "vroundss", Op: VROUNDSS}, {Name: "vrsqrt14pd", Op: VRSQRT14PD},
	{Name: "vrsqrt14ps", Op: VRSQRT14PS}, {Name: "vrsqrt14sd", Op: VRSQRT14SD}, {Name: "vrsqrt14ss", Op: VRSQRT14SS}, {Name: "vrsqrt28pd", Op: VRSQRT28PD}, {Name: "vrsqrt28ps", Op: VRSQRT28PS},
	{Name: "vrsqrt28sd", Op: VRSQRT28SD}, {Name: "vrsqrt28ss", Op: VRSQRT28SS}, {Name: "vrsqrtph", Op: VRSQRTPH}, {Name: "vrsqrtps", Op: VRSQRTPS}, {Name: "vrsqrtsh", Op: VRSQRTSH},
	{Name: "vrsqrtss", Op: VRSQRTSS}, {Name: "vscalefpd", Op: VSCALEFPD}, {Name: "vscalefph", Op: VSCALEFPH}, {Name: "vscalefps", Op: VSCALEFPS}, {Name: "vscalefsd", Op: VSCALEFSD},
	{Name: "vscalefsh", Op: VSCALEFSH}, {Name: "vscalefss", Op: VSCALEFSS}, {Name: "vscatterdpd", Op: VSCATTERDPD}, {Name: "vscatterdps", Op: VSCATTERDPS}, {Name: "vscatterpf0dpd", Op: VSCATTERPF0DPD},
	{Name: "vscatterpf0dps", Op: VSCATTERPF0DPS}, {Name: "vscatterpf0qpd", Op: VSCATTERPF0QPD}, {Name: "vscatterpf0qps", Op: VSCATTERPF0QPS}, {Name: "vscatterpf1dpd", Op: VSCATTERPF1DPD}, {Name: "vscatterpf1dps", Op: VSCATTERPF1DPS},
	{Name: "vscatterpf1qpd", Op: VSCATTERPF1QPD}, {Name: "vscatterpf1qps", Op: VSCATTERPF1QPS}, {Name: "vscatterqpd", Op: VSCATTERQPD}, {Name: "vscatterqps", Op: VSCATTERQPS}, {Name: "vshuff32x4", Op: VSHUFF32X4},
	{Name: "vshuff64x2", Op: VSHUFF64X2}, {Name: "vshufi32x4", Op: VSHUFI32X4}, {Name: "vshufi64x2", Op: VSHUFI64X2}, {Name: "vshufpd", Op: VSHUFPD}, {Name: "vshufps", Op: VSHUFPS},
	{Name: "vsqrtpd", Op: VSQRTPD}, {Name: "vsqrtph", Op: VSQRTPH}, {Name: "vsqrtps", Op: VSQRTPS}, {Name: "vsqrtsd", Op: VSQRTSD}, {Name: "vsqrtsh", Op: VSQRTSH},
	{Name: "vsqrtss", Op: VSQRTSS}, {Name: "vstmxcsr", Op: VSTMXCSR}, {Name: "vsubpd", Op: VSUBPD}, {Name: "vsubph", Op: VSUBPH}, {Name: "vsubps", Op: VSUBPS},
	{Name: "vsubsd", Op: VSUBSD}, {Name: "vsubsh", Op: VSUBSH}, {Name: "vsubss", Op: VSUBSS}, {Name: "vtestpd", Op: VTESTPD}, {Name: "vtestps", Op: VTESTPS},
	{Name: "vucomisd", Op: VUCOMISD}, {Name: "vucomish", Op: VUCOMISH}, {Name: "vucomiss", Op: VUCOMISS}, {Name: "vunpckhpd", Op: VUNPCKHPD}, {Name: "vunpckhps", Op: VUNPCKHPS},
	{Name: "vunpcklpd", Op: VUNPCKLPD}, {Name: "vunpcklps", Op: VUNPCKLPS}, {Name: "vxorpd", Op: VXORPD}, {Name: "vxorps", Op: VXORPS}, {Name: "vzeroall", Op: VZEROALL},
	{Name: "vzeroupper", Op: VZEROUPPER}, {Name: "wait", Op: FWAIT}, {Name: "wbinvd", Op: WBINVD}, {Name: "wbnoinvd", Op: WBNOINVD}, {Name: "wrfsbase", Op: WRFSBASE},
	{Name: "wrgsbase", Op: WRGSBASE}, {Name: "wrmsr", Op: WRMSR}, {Name: "wrmsrlist", Op: WRMSRLIST}, {Name: "wrmsrns", Op: WRMSRNS}, {Name: "wrpkru", Op: WRPKRU},
	{Name: "wrssd", Op: WRSSD}, {Name: "wrssq", Op: WRSSQ}, {Name: "wrussd", Op: WRUSSD}, {Name: "wrussq", Op: WRUSSQ}, {Name: "xabort", Op: XABORT},
	{Name: "xadd", Op: XADD}, {Name: "xbegin", Op: XBEGIN}, {Name: "xchg", Op: XCHG}, {Name: "xcryptcbc", Op: XCRYPTCBC}, {Name: "xcryptcfb", Op: XCRYPTCFB},
	{Name: "xcryptctr", Op: XCRYPTCTR}, {Name: "xcryptecb", Op: XCRYPTECB}, {Name: "xcryptofb", Op: XCRYPTOFB}, {Name: "xend", Op: XEND}, {Name: "xgetbv", Op: XGETBV},
	{Name: "xlat", Op: XLAT}, {Name: "xor", Op: XOR}, {Name: "xorpd", Op: XORPD}, {Name: "xorps", Op: XORPS}, {Name: "xresldtrk", Op: XRESLDTRK},
	{Name: "xrstor", Op: XRSTOR}, {Name: "xrstor64", Op: XRSTOR64}, {Name: "xrstorq", Op: XRSTOR64}, {Name: "xrstors", Op: XRSTORS}, {Name: "xrstors64", Op: XRSTORS64},
	{Name: "xsave", Op: XSAVE}, {Name: "xsave64", Op: XSAVE64}, {Name: "xsavec", Op: XSAVEC}, {Name: "xsavec64", Op: XSAVEC64}, {Name: "xsaveopt", Op: XSAVEOPT},
	{Name: "xsaveopt64", Op: XSAVEOPT64}, {Name: "xsaveoptq", Op: XSAVEOPT64}, {Name: "xsaveq", Op: XSAVE64}, {Name: "xsaves", Op: XSAVES}, {Name: "xsaves64", Op: XSAVES64},
	{Name: "xsetbv", Op: XSETBV}, {Name: "xsha1", Op: XSHA1}, {Name: "xsha256", Op: XSHA256}, {Name: "xstore", Op: XSTORE}, {Name: "xstorerng", Op: XSTORE},
	{Name: "xsusldtrk", Op: XSUSLDTRK}, {Name: "xtest", Op: XTEST},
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
	{(isMMX)<<0 | (isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isMMX)<<0 | (isMMX|isMem)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX|isMem)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inRM, wAny}, {inReg, wAny}}, 1, 0, 4, 4},
	{(isXMM)<<0 | (isMMX)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
	{(isMMX)<<0 | (isXMM)<<16 | isNone<<32 | isNone<<48, [4]slot{{inReg, wAny}, {inRM, wAny}}, 0, 1, 4, 4},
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
