// Code generated from forms.txt by ./gen. DO NOT EDIT.

package x86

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
	{46, 31, 0, 0x0, 0, 0xe3, 0x0, 0},                                          // jrcxz
	{46, 31, 0, 0x67, 0, 0xe3, 0x0, 0},                                         // jecxz
	{46, 31, 0, 0x0, 0, 0xe2, 0x0, 0},                                          // loop
	{46, 31, 0, 0x0, 0, 0xe1, 0x0, 0},                                          // loope
	{46, 31, 0, 0x0, 0, 0xe0, 0x0, 0},                                          // loopne
	{44, 31, 0, 0x0, 1, 0x80, 0x0, 0},                                          // jo
	{44, 31, 0, 0x0, 1, 0x81, 0x0, 0},                                          // jno
	{44, 31, 0, 0x0, 1, 0x82, 0x0, 0},                                          // jb
	{44, 31, 0, 0x0, 1, 0x83, 0x0, 0},                                          // jae
	{44, 31, 0, 0x0, 1, 0x84, 0x0, 0},                                          // je
	{44, 31, 0, 0x0, 1, 0x85, 0x0, 0},                                          // jne
	{44, 31, 0, 0x0, 1, 0x86, 0x0, 0},                                          // jbe
	{44, 31, 0, 0x0, 1, 0x87, 0x0, 0},                                          // ja
	{44, 31, 0, 0x0, 1, 0x88, 0x0, 0},                                          // js
	{44, 31, 0, 0x0, 1, 0x89, 0x0, 0},                                          // jns
	{44, 31, 0, 0x0, 1, 0x8a, 0x0, 0},                                          // jp
	{44, 31, 0, 0x0, 1, 0x8b, 0x0, 0},                                          // jnp
	{44, 31, 0, 0x0, 1, 0x8c, 0x0, 0},                                          // jl
	{44, 31, 0, 0x0, 1, 0x8d, 0x0, 0},                                          // jge
	{44, 31, 0, 0x0, 1, 0x8e, 0x0, 0},                                          // jle
	{44, 31, 0, 0x0, 1, 0x8f, 0x0, 0},                                          // jg
	{47, 31, 1, 0x0, 1, 0x90, 0x0, 0},                                          // seto
	{47, 31, 1, 0x0, 1, 0x91, 0x0, 0},                                          // setno
	{47, 31, 1, 0x0, 1, 0x92, 0x0, 0},                                          // setb
	{47, 31, 1, 0x0, 1, 0x93, 0x0, 0},                                          // setae
	{47, 31, 1, 0x0, 1, 0x94, 0x0, 0},                                          // sete
	{47, 31, 1, 0x0, 1, 0x95, 0x0, 0},                                          // setne
	{47, 31, 1, 0x0, 1, 0x96, 0x0, 0},                                          // setbe
	{47, 31, 1, 0x0, 1, 0x97, 0x0, 0},                                          // seta
	{47, 31, 1, 0x0, 1, 0x98, 0x0, 0},                                          // sets
	{47, 31, 1, 0x0, 1, 0x99, 0x0, 0},                                          // setns
	{47, 31, 1, 0x0, 1, 0x9a, 0x0, 0},                                          // setp
	{47, 31, 1, 0x0, 1, 0x9b, 0x0, 0},                                          // setnp
	{47, 31, 1, 0x0, 1, 0x9c, 0x0, 0},                                          // setl
	{47, 31, 1, 0x0, 1, 0x9d, 0x0, 0},                                          // setge
	{47, 31, 1, 0x0, 1, 0x9e, 0x0, 0},                                          // setle
	{47, 31, 1, 0x0, 1, 0x9f, 0x0, 0},                                          // setg
	{20, 14, 14, 0x0, 1, 0x40, 0x0, sized},                                     // cmovo
	{20, 14, 14, 0x0, 1, 0x41, 0x0, sized},                                     // cmovno
	{20, 14, 14, 0x0, 1, 0x42, 0x0, sized},                                     // cmovb
	{20, 14, 14, 0x0, 1, 0x43, 0x0, sized},                                     // cmovae
	{20, 14, 14, 0x0, 1, 0x44, 0x0, sized},                                     // cmove
	{20, 14, 14, 0x0, 1, 0x45, 0x0, sized},                                     // cmovne
	{20, 14, 14, 0x0, 1, 0x46, 0x0, sized},                                     // cmovbe
	{20, 14, 14, 0x0, 1, 0x47, 0x0, sized},                                     // cmova
	{20, 14, 14, 0x0, 1, 0x48, 0x0, sized},                                     // cmovs
	{20, 14, 14, 0x0, 1, 0x49, 0x0, sized},                                     // cmovns
	{20, 14, 14, 0x0, 1, 0x4a, 0x0, sized},                                     // cmovp
	{20, 14, 14, 0x0, 1, 0x4b, 0x0, sized},                                     // cmovnp
	{20, 14, 14, 0x0, 1, 0x4c, 0x0, sized},                                     // cmovl
	{20, 14, 14, 0x0, 1, 0x4d, 0x0, sized},                                     // cmovge
	{20, 14, 14, 0x0, 1, 0x4e, 0x0, sized},                                     // cmovle
	{20, 14, 14, 0x0, 1, 0x4f, 0x0, sized},                                     // cmovg
	{42, 15, 15, 0x0, 0, 0xa5, 0x0, sized},                                     // movs
	{42, 15, 15, 0x0, 0, 0xa7, 0x0, sized},                                     // cmps
	{42, 15, 15, 0x0, 0, 0xab, 0x0, sized},                                     // stos
	{42, 15, 15, 0x0, 0, 0xad, 0x0, sized},                                     // lods
	{42, 15, 15, 0x0, 0, 0xaf, 0x0, sized},                                     // scas
	{42, 7, 7, 0x0, 0, 0x6d, 0x0, sized},                                       // ins
	{42, 7, 7, 0x0, 0, 0x6f, 0x0, sized},                                       // outs
	{42, 14, 14, 0x0, 0, 0xcf, 0x0, sized},                                     // iret
	{48, 7, 7, 0x0, 0, 0xe5, 0x0, sized}, {49, 7, 7, 0x0, 0, 0xed, 0x0, sized}, // in
	{50, 7, 7, 0x0, 0, 0xe7, 0x0, sized}, {51, 7, 7, 0x0, 0, 0xef, 0x0, sized}, // out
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
	{52, 31, 0, 0x0, 0, 0xcd, 0x0, 0},                                                                       // int
	{52, 31, 0, 0x0, 0, 0xc6, 0xf8, hasTail},                                                                // xabort
	{44, 31, 0, 0x0, 0, 0xc7, 0xf8, hasTail},                                                                // xbegin
	{53, 14, 14, 0x0, 1, 0xc7, 0x6, sized | unsuffixed},                                                     // rdrand
	{53, 14, 14, 0x0, 1, 0xc7, 0x7, sized | unsuffixed},                                                     // rdseed
	{54, 31, 0, 0xf3, 1, 0xc7, 0x7, 0},                                                                      // rdpid
	{53, 12, 12, 0xf3, 1, 0xae, 0x0, sized | unsuffixed},                                                    // rdfsbase
	{53, 12, 12, 0xf3, 1, 0xae, 0x1, sized | unsuffixed},                                                    // rdgsbase
	{53, 12, 12, 0xf3, 1, 0xae, 0x2, sized | unsuffixed},                                                    // wrfsbase
	{53, 12, 12, 0xf3, 1, 0xae, 0x3, sized | unsuffixed},                                                    // wrgsbase
	{55, 31, 0, 0xf3, 1, 0x1e, 0x1, 0},                                                                      // rdsspd
	{54, 31, 0, 0xf3, 1, 0x1e, 0x1, wide},                                                                   // rdsspq
	{55, 31, 0, 0xf3, 1, 0xae, 0x5, 0},                                                                      // incsspd
	{54, 31, 0, 0xf3, 1, 0xae, 0x5, wide},                                                                   // incsspq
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
	{56, 12, 12, 0x0, 2, 0xf2, 0x0, vex | sized},                                                            // andn
	{56, 12, 12, 0xf2, 2, 0xf5, 0x0, vex | sized},                                                           // pdep
	{56, 12, 12, 0xf3, 2, 0xf5, 0x0, vex | sized},                                                           // pext
	{56, 12, 12, 0xf2, 2, 0xf6, 0x0, vex | sized},                                                           // mulx
	{57, 12, 12, 0xf2, 3, 0xf0, 0x0, vex | sized},                                                           // rorx
	{58, 12, 12, 0x0, 2, 0xf7, 0x0, vex | sized},                                                            // bextr
	{58, 12, 12, 0x0, 2, 0xf5, 0x0, vex | sized},                                                            // bzhi
	{58, 12, 12, 0x66, 2, 0xf7, 0x0, vex | sized},                                                           // shlx
	{58, 12, 12, 0xf2, 2, 0xf7, 0x0, vex | sized},                                                           // shrx
	{58, 12, 12, 0xf3, 2, 0xf7, 0x0, vex | sized},                                                           // sarx
	{59, 12, 12, 0x0, 2, 0xf3, 0x1, vex | sized},                                                            // blsr
	{59, 12, 12, 0x0, 2, 0xf3, 0x2, vex | sized},                                                            // blsmsk
	{59, 12, 12, 0x0, 2, 0xf3, 0x3, vex | sized},                                                            // blsi
	{60, 31, 0, 0x0, 0, 0xd8, 0x0, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x0, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x0, 0}, // fadd
	{61, 31, 0, 0x0, 0, 0xde, 0x0, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x0, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xc1, hasTail}, // faddp
	{38, 31, 0, 0x0, 0, 0xd8, 0x0, 0},                                                                       // fadds
	{38, 31, 0, 0x0, 0, 0xdc, 0x0, 0},                                                                       // faddl
	{38, 31, 0, 0x0, 0, 0xde, 0x0, 0},                                                                       // fiadds
	{38, 31, 0, 0x0, 0, 0xda, 0x0, 0},                                                                       // fiaddl
	{60, 31, 0, 0x0, 0, 0xd8, 0x1, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x1, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x1, 0}, // fmul
	{61, 31, 0, 0x0, 0, 0xde, 0x1, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x1, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xc9, hasTail}, // fmulp
	{38, 31, 0, 0x0, 0, 0xd8, 0x1, 0},                                                                       // fmuls
	{38, 31, 0, 0x0, 0, 0xdc, 0x1, 0},                                                                       // fmull
	{38, 31, 0, 0x0, 0, 0xde, 0x1, 0},                                                                       // fimuls
	{38, 31, 0, 0x0, 0, 0xda, 0x1, 0},                                                                       // fimull
	{60, 31, 0, 0x0, 0, 0xd8, 0x4, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x4, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x4, 0}, // fsub
	{61, 31, 0, 0x0, 0, 0xde, 0x4, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x4, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xe1, hasTail}, // fsubp
	{38, 31, 0, 0x0, 0, 0xd8, 0x4, 0},                                                                       // fsubs
	{38, 31, 0, 0x0, 0, 0xdc, 0x4, 0},                                                                       // fsubl
	{38, 31, 0, 0x0, 0, 0xde, 0x4, 0},                                                                       // fisubs
	{38, 31, 0, 0x0, 0, 0xda, 0x4, 0},                                                                       // fisubl
	{60, 31, 0, 0x0, 0, 0xd8, 0x5, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x5, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x5, 0}, // fsubr
	{61, 31, 0, 0x0, 0, 0xde, 0x5, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xe9, hasTail}, // fsubrp
	{38, 31, 0, 0x0, 0, 0xd8, 0x5, 0},                                                                       // fsubrs
	{38, 31, 0, 0x0, 0, 0xdc, 0x5, 0},                                                                       // fsubrl
	{38, 31, 0, 0x0, 0, 0xde, 0x5, 0},                                                                       // fisubrs
	{38, 31, 0, 0x0, 0, 0xda, 0x5, 0},                                                                       // fisubrl
	{60, 31, 0, 0x0, 0, 0xd8, 0x6, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x6, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x6, 0}, // fdiv
	{61, 31, 0, 0x0, 0, 0xde, 0x6, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xf1, hasTail}, // fdivp
	{38, 31, 0, 0x0, 0, 0xd8, 0x6, 0},                                                                       // fdivs
	{38, 31, 0, 0x0, 0, 0xdc, 0x6, 0},                                                                       // fdivl
	{38, 31, 0, 0x0, 0, 0xde, 0x6, 0},                                                                       // fidivs
	{38, 31, 0, 0x0, 0, 0xda, 0x6, 0},                                                                       // fidivl
	{60, 31, 0, 0x0, 0, 0xd8, 0x7, 0}, {61, 31, 0, 0x0, 0, 0xdc, 0x7, 0}, {62, 31, 0, 0x0, 0, 0xd8, 0x7, 0}, // fdivr
	{61, 31, 0, 0x0, 0, 0xde, 0x7, 0}, {62, 31, 0, 0x0, 0, 0xde, 0x7, 0}, {42, 31, 0, 0x0, 0, 0xde, 0xf9, hasTail}, // fdivrp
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
	{38, 31, 2, 0x0, 0, 0xdd, 0x7, 0}, {63, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail}, {42, 31, 0, 0x0, 0, 0xdf, 0xe0, hasTail}, // fnstsw
	{38, 31, 2, 0x9b, 0, 0xdd, 0x7, 0}, {63, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail}, {42, 31, 0, 0x9b, 0, 0xdf, 0xe0, hasTail}, // fstsw
	{38, 31, 0, 0x0, 0, 0xd9, 0x4, 0},                                           // fldenv
	{38, 31, 0, 0x0, 0, 0xd9, 0x6, 0},                                           // fnstenv
	{38, 31, 0, 0x9b, 0, 0xd9, 0x6, 0},                                          // fstenv
	{38, 31, 0, 0x0, 0, 0xdd, 0x4, 0},                                           // frstor
	{38, 31, 0, 0x0, 0, 0xdd, 0x6, 0},                                           // fnsave
	{38, 31, 0, 0x9b, 0, 0xdd, 0x6, 0},                                          // fsave
	{62, 31, 0, 0x0, 0, 0xd9, 0x0, 0},                                           // fld
	{62, 31, 0, 0x0, 0, 0xdd, 0x2, 0},                                           // fst
	{62, 31, 0, 0x0, 0, 0xdd, 0x3, 0},                                           // fstp
	{62, 31, 0, 0x0, 0, 0xd9, 0x1, 0}, {42, 31, 0, 0x0, 0, 0xd9, 0xc9, hasTail}, // fxch
	{62, 31, 0, 0x0, 0, 0xdd, 0x0, 0},                                           // ffree
	{62, 31, 0, 0x0, 0, 0xdf, 0x0, 0},                                           // ffreep
	{62, 31, 0, 0x0, 0, 0xd8, 0x2, 0}, {42, 31, 0, 0x0, 0, 0xd8, 0xd1, hasTail}, // fcom
	{62, 31, 0, 0x0, 0, 0xd8, 0x3, 0}, {42, 31, 0, 0x0, 0, 0xd8, 0xd9, hasTail}, // fcomp
	{62, 31, 0, 0x0, 0, 0xdd, 0x4, 0}, {42, 31, 0, 0x0, 0, 0xdd, 0xe1, hasTail}, // fucom
	{62, 31, 0, 0x0, 0, 0xdd, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdd, 0xe9, hasTail}, // fucomp
	{62, 31, 0, 0x0, 0, 0xdb, 0x6, 0}, {60, 31, 0, 0x0, 0, 0xdb, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xdb, 0xf1, hasTail}, // fcomi
	{62, 31, 0, 0x0, 0, 0xdf, 0x6, 0}, {60, 31, 0, 0x0, 0, 0xdf, 0x6, 0}, {42, 31, 0, 0x0, 0, 0xdf, 0xf1, hasTail}, // fcomip
	{62, 31, 0, 0x0, 0, 0xdb, 0x5, 0}, {60, 31, 0, 0x0, 0, 0xdb, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdb, 0xe9, hasTail}, // fucomi
	{62, 31, 0, 0x0, 0, 0xdf, 0x5, 0}, {60, 31, 0, 0x0, 0, 0xdf, 0x5, 0}, {42, 31, 0, 0x0, 0, 0xdf, 0xe9, hasTail}, // fucomip
	{60, 31, 0, 0x0, 0, 0xda, 0x0, 0},                                    // fcmovb
	{60, 31, 0, 0x0, 0, 0xda, 0x1, 0},                                    // fcmove
	{60, 31, 0, 0x0, 0, 0xda, 0x2, 0},                                    // fcmovbe
	{60, 31, 0, 0x0, 0, 0xda, 0x3, 0},                                    // fcmovu
	{60, 31, 0, 0x0, 0, 0xdb, 0x0, 0},                                    // fcmovnb
	{60, 31, 0, 0x0, 0, 0xdb, 0x1, 0},                                    // fcmovne
	{60, 31, 0, 0x0, 0, 0xdb, 0x2, 0},                                    // fcmovnbe
	{60, 31, 0, 0x0, 0, 0xdb, 0x3, 0},                                    // fcmovnu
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
	{64, 31, 0, 0x0, 1, 0x28, 0x0, 0}, {65, 31, 0, 0x0, 1, 0x29, 0x0, 0}, // movaps
	{64, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible}, {66, 31, 0, 0x0, 1, 0x29, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x28, 0x0, vex | reversible | long}, {68, 31, 0, 0x0, 1, 0x29, 0x0, vex | long}, // vmovaps
	{64, 31, 0, 0x66, 1, 0x28, 0x0, 0}, {65, 31, 0, 0x66, 1, 0x29, 0x0, 0}, // movapd
	{64, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible}, {66, 31, 0, 0x66, 1, 0x29, 0x0, vex}, {67, 31, 0, 0x66, 1, 0x28, 0x0, vex | reversible | long}, {68, 31, 0, 0x66, 1, 0x29, 0x0, vex | long}, // vmovapd
	{64, 31, 0, 0x0, 1, 0x10, 0x0, 0}, {65, 31, 0, 0x0, 1, 0x11, 0x0, 0}, // movups
	{64, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible}, {66, 31, 0, 0x0, 1, 0x11, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x10, 0x0, vex | reversible | long}, {68, 31, 0, 0x0, 1, 0x11, 0x0, vex | long}, // vmovups
	{64, 31, 0, 0x66, 1, 0x10, 0x0, 0}, {65, 31, 0, 0x66, 1, 0x11, 0x0, 0}, // movupd
	{64, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible}, {66, 31, 0, 0x66, 1, 0x11, 0x0, vex}, {67, 31, 0, 0x66, 1, 0x10, 0x0, vex | reversible | long}, {68, 31, 0, 0x66, 1, 0x11, 0x0, vex | long}, // vmovupd
	{64, 31, 0, 0x66, 1, 0x6f, 0x0, 0}, {65, 31, 0, 0x66, 1, 0x7f, 0x0, 0}, // movdqa
	{64, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible}, {66, 31, 0, 0x66, 1, 0x7f, 0x0, vex}, {67, 31, 0, 0x66, 1, 0x6f, 0x0, vex | reversible | long}, {68, 31, 0, 0x66, 1, 0x7f, 0x0, vex | long}, // vmovdqa
	{64, 31, 0, 0xf3, 1, 0x6f, 0x0, 0}, {65, 31, 0, 0xf3, 1, 0x7f, 0x0, 0}, // movdqu
	{64, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible}, {66, 31, 0, 0xf3, 1, 0x7f, 0x0, vex}, {67, 31, 0, 0xf3, 1, 0x6f, 0x0, vex | reversible | long}, {68, 31, 0, 0xf3, 1, 0x7f, 0x0, vex | long}, // vmovdqu
	{64, 31, 0, 0xf3, 1, 0x10, 0x0, 0}, {65, 31, 0, 0xf3, 1, 0x11, 0x0, 0}, // movss
	{69, 31, 0, 0xf3, 1, 0x10, 0x0, vex}, {65, 31, 0, 0xf3, 1, 0x11, 0x0, vex}, {70, 31, 0, 0xf3, 1, 0x10, 0x0, vex | reversible}, {71, 31, 0, 0xf3, 1, 0x11, 0x0, vex}, // vmovss
	{64, 31, 0, 0xf2, 1, 0x10, 0x0, 0}, {65, 31, 0, 0xf2, 1, 0x11, 0x0, 0}, // movsd
	{69, 31, 0, 0xf2, 1, 0x10, 0x0, vex}, {65, 31, 0, 0xf2, 1, 0x11, 0x0, vex}, {70, 31, 0, 0xf2, 1, 0x10, 0x0, vex | reversible}, {71, 31, 0, 0xf2, 1, 0x11, 0x0, vex}, // vmovsd
	{72, 31, 0, 0x66, 1, 0x6e, 0x0, 0}, {73, 31, 0, 0x66, 1, 0x7e, 0x0, 0}, {74, 31, 0, 0x66, 1, 0x6e, 0x0, wide}, {75, 31, 0, 0x66, 1, 0x7e, 0x0, wide}, {76, 31, 0, 0x0, 1, 0x6e, 0x0, 0}, {77, 31, 0, 0x0, 1, 0x7e, 0x0, 0}, {78, 31, 0, 0x0, 1, 0x6e, 0x0, wide}, {79, 31, 0, 0x0, 1, 0x7e, 0x0, wide}, // movd
	{72, 31, 0, 0x66, 1, 0x6e, 0x0, vex}, {73, 31, 0, 0x66, 1, 0x7e, 0x0, vex}, {74, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide}, {75, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide}, // vmovd
	{64, 31, 0, 0xf3, 1, 0x7e, 0x0, 0}, {65, 31, 0, 0x66, 1, 0xd6, 0x0, 0}, {74, 31, 0, 0x66, 1, 0x6e, 0x0, wide}, {75, 31, 0, 0x66, 1, 0x7e, 0x0, wide}, {80, 31, 0, 0x0, 1, 0x6f, 0x0, 0}, {81, 31, 0, 0x0, 1, 0x7f, 0x0, 0}, {78, 31, 0, 0x0, 1, 0x6e, 0x0, wide}, {79, 31, 0, 0x0, 1, 0x7e, 0x0, wide}, // movq
	{64, 31, 0, 0xf3, 1, 0x7e, 0x0, vex | reversible}, {66, 31, 0, 0x66, 1, 0xd6, 0x0, vex}, {74, 31, 0, 0x66, 1, 0x6e, 0x0, vex | wide}, {75, 31, 0, 0x66, 1, 0x7e, 0x0, vex | wide}, // vmovq
	{82, 31, 0, 0xf3, 1, 0xd6, 0x0, 0},                                     // movq2dq
	{83, 31, 0, 0xf2, 1, 0xd6, 0x0, 0},                                     // movdq2q
	{81, 31, 0, 0x0, 1, 0xe7, 0x0, 0},                                      // movntq
	{84, 31, 0, 0x0, 1, 0x70, 0x0, 0},                                      // pshufw
	{85, 31, 0, 0x0, 1, 0xd7, 0x0, 0}, {106, 31, 0, 0x66, 1, 0xd7, 0x0, 0}, // pmovmskb
	{86, 31, 0, 0x0, 1, 0xc5, 0x0, 0}, {100, 31, 0, 0x66, 1, 0xc5, 0x0, 0}, {101, 31, 0, 0x66, 3, 0x15, 0x0, 0}, // pextrw
	{87, 31, 0, 0x0, 1, 0xc4, 0x0, 0}, {92, 31, 0, 0x66, 1, 0xc4, 0x0, 0}, // pinsrw
	{69, 31, 0, 0x0, 1, 0x12, 0x0, 0}, {65, 31, 0, 0x0, 1, 0x13, 0x0, 0}, // movlps
	{88, 31, 0, 0x0, 1, 0x12, 0x0, vex}, {65, 31, 0, 0x0, 1, 0x13, 0x0, vex}, // vmovlps
	{69, 31, 0, 0x0, 1, 0x16, 0x0, 0}, {65, 31, 0, 0x0, 1, 0x17, 0x0, 0}, // movhps
	{88, 31, 0, 0x0, 1, 0x16, 0x0, vex}, {65, 31, 0, 0x0, 1, 0x17, 0x0, vex}, // vmovhps
	{69, 31, 0, 0x66, 1, 0x12, 0x0, 0}, {65, 31, 0, 0x66, 1, 0x13, 0x0, 0}, // movlpd
	{88, 31, 0, 0x66, 1, 0x12, 0x0, vex}, {65, 31, 0, 0x66, 1, 0x13, 0x0, vex}, // vmovlpd
	{69, 31, 0, 0x66, 1, 0x16, 0x0, 0}, {65, 31, 0, 0x66, 1, 0x17, 0x0, 0}, // movhpd
	{88, 31, 0, 0x66, 1, 0x16, 0x0, vex}, {65, 31, 0, 0x66, 1, 0x17, 0x0, vex}, // vmovhpd
	{89, 31, 0, 0x0, 1, 0x12, 0x0, 0},                                            // movhlps
	{70, 31, 0, 0x0, 1, 0x12, 0x0, vex},                                          // vmovhlps
	{89, 31, 0, 0x0, 1, 0x16, 0x0, 0},                                            // movlhps
	{70, 31, 0, 0x0, 1, 0x16, 0x0, vex},                                          // vmovlhps
	{90, 12, 12, 0xf3, 1, 0x2a, 0x0, sized},                                      // cvtsi2ss
	{91, 12, 12, 0xf3, 1, 0x2a, 0x0, vex | sized},                                // vcvtsi2ss
	{90, 12, 12, 0xf2, 1, 0x2a, 0x0, sized},                                      // cvtsi2sd
	{91, 12, 12, 0xf2, 1, 0x2a, 0x0, vex | sized},                                // vcvtsi2sd
	{92, 31, 0, 0x66, 3, 0x20, 0x0, 0},                                           // pinsrb
	{93, 31, 0, 0x66, 3, 0x20, 0x0, vex},                                         // vpinsrb
	{93, 31, 0, 0x66, 1, 0xc4, 0x0, vex},                                         // vpinsrw
	{94, 31, 0, 0x66, 3, 0x22, 0x0, 0},                                           // pinsrd
	{95, 31, 0, 0x66, 3, 0x22, 0x0, vex},                                         // vpinsrd
	{96, 31, 0, 0x66, 3, 0x22, 0x0, wide},                                        // pinsrq
	{97, 31, 0, 0x66, 3, 0x22, 0x0, vex | wide},                                  // vpinsrq
	{98, 12, 12, 0xf3, 1, 0x2d, 0x0, sized},                                      // cvtss2si
	{98, 12, 12, 0xf3, 1, 0x2d, 0x0, vex | sized},                                // vcvtss2si
	{98, 12, 12, 0xf2, 1, 0x2d, 0x0, sized},                                      // cvtsd2si
	{98, 12, 12, 0xf2, 1, 0x2d, 0x0, vex | sized},                                // vcvtsd2si
	{98, 12, 12, 0xf3, 1, 0x2c, 0x0, sized},                                      // cvttss2si
	{98, 12, 12, 0xf3, 1, 0x2c, 0x0, vex | sized},                                // vcvttss2si
	{98, 12, 12, 0xf2, 1, 0x2c, 0x0, sized},                                      // cvttsd2si
	{98, 12, 12, 0xf2, 1, 0x2c, 0x0, vex | sized},                                // vcvttsd2si
	{99, 31, 0, 0x66, 3, 0x14, 0x0, 0},                                           // pextrb
	{99, 31, 0, 0x66, 3, 0x14, 0x0, vex},                                         // vpextrb
	{100, 31, 0, 0x66, 1, 0xc5, 0x0, vex}, {101, 31, 0, 0x66, 3, 0x15, 0x0, vex}, // vpextrw
	{102, 31, 0, 0x66, 3, 0x16, 0x0, 0},                                              // pextrd
	{102, 31, 0, 0x66, 3, 0x16, 0x0, vex},                                            // vpextrd
	{103, 31, 0, 0x66, 3, 0x16, 0x0, wide},                                           // pextrq
	{103, 31, 0, 0x66, 3, 0x16, 0x0, vex | wide},                                     // vpextrq
	{99, 31, 0, 0x66, 3, 0x17, 0x0, 0},                                               // extractps
	{99, 31, 0, 0x66, 3, 0x17, 0x0, vex},                                             // vextractps
	{89, 31, 0, 0x66, 1, 0xf7, 0x0, 0},                                               // maskmovdqu
	{89, 31, 0, 0x66, 1, 0xf7, 0x0, vex},                                             // vmaskmovdqu
	{65, 31, 0, 0x0, 1, 0x2b, 0x0, 0},                                                // movntps
	{65, 31, 0, 0x0, 1, 0x2b, 0x0, vex}, {104, 31, 0, 0x0, 1, 0x2b, 0x0, vex | long}, // vmovntps
	{65, 31, 0, 0x66, 1, 0x2b, 0x0, 0},                                                 // movntpd
	{65, 31, 0, 0x66, 1, 0x2b, 0x0, vex}, {104, 31, 0, 0x66, 1, 0x2b, 0x0, vex | long}, // vmovntpd
	{65, 31, 0, 0x66, 1, 0xe7, 0x0, 0},                                                 // movntdq
	{65, 31, 0, 0x66, 1, 0xe7, 0x0, vex}, {104, 31, 0, 0x66, 1, 0xe7, 0x0, vex | long}, // vmovntdq
	{69, 31, 0, 0x66, 2, 0x2a, 0x0, 0},                                                 // movntdqa
	{69, 31, 0, 0x66, 2, 0x2a, 0x0, vex}, {105, 31, 0, 0x66, 2, 0x2a, 0x0, vex | long}, // vmovntdqa
	{69, 31, 0, 0xf2, 1, 0xf0, 0x0, 0},                                                 // lddqu
	{69, 31, 0, 0xf2, 1, 0xf0, 0x0, vex}, {105, 31, 0, 0xf2, 1, 0xf0, 0x0, vex | long}, // vlddqu
	{106, 31, 0, 0x0, 1, 0x50, 0x0, 0},                                                // movmskps
	{106, 31, 0, 0x0, 1, 0x50, 0x0, vex}, {107, 31, 0, 0x0, 1, 0x50, 0x0, vex | long}, // vmovmskps
	{106, 31, 0, 0x66, 1, 0x50, 0x0, 0},                                                 // movmskpd
	{106, 31, 0, 0x66, 1, 0x50, 0x0, vex}, {107, 31, 0, 0x66, 1, 0x50, 0x0, vex | long}, // vmovmskpd
	{106, 31, 0, 0x66, 1, 0xd7, 0x0, vex}, {107, 31, 0, 0x66, 1, 0xd7, 0x0, vex | long}, // vpmovmskb
	{64, 31, 0, 0xf3, 1, 0x58, 0x0, 0},                                                // addss
	{108, 31, 0, 0xf3, 1, 0x58, 0x0, vex},                                             // vaddss
	{64, 31, 0, 0xf2, 1, 0x58, 0x0, 0},                                                // addsd
	{108, 31, 0, 0xf2, 1, 0x58, 0x0, vex},                                             // vaddsd
	{64, 31, 0, 0x0, 1, 0x58, 0x0, 0},                                                 // addps
	{108, 31, 0, 0x0, 1, 0x58, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x58, 0x0, vex | long}, // vaddps
	{64, 31, 0, 0x66, 1, 0x58, 0x0, 0},                                                  // addpd
	{108, 31, 0, 0x66, 1, 0x58, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x58, 0x0, vex | long}, // vaddpd
	{64, 31, 0, 0xf3, 1, 0x59, 0x0, 0},                                                // mulss
	{108, 31, 0, 0xf3, 1, 0x59, 0x0, vex},                                             // vmulss
	{64, 31, 0, 0xf2, 1, 0x59, 0x0, 0},                                                // mulsd
	{108, 31, 0, 0xf2, 1, 0x59, 0x0, vex},                                             // vmulsd
	{64, 31, 0, 0x0, 1, 0x59, 0x0, 0},                                                 // mulps
	{108, 31, 0, 0x0, 1, 0x59, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x59, 0x0, vex | long}, // vmulps
	{64, 31, 0, 0x66, 1, 0x59, 0x0, 0},                                                  // mulpd
	{108, 31, 0, 0x66, 1, 0x59, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x59, 0x0, vex | long}, // vmulpd
	{64, 31, 0, 0xf3, 1, 0x5c, 0x0, 0},                                                // subss
	{108, 31, 0, 0xf3, 1, 0x5c, 0x0, vex},                                             // vsubss
	{64, 31, 0, 0xf2, 1, 0x5c, 0x0, 0},                                                // subsd
	{108, 31, 0, 0xf2, 1, 0x5c, 0x0, vex},                                             // vsubsd
	{64, 31, 0, 0x0, 1, 0x5c, 0x0, 0},                                                 // subps
	{108, 31, 0, 0x0, 1, 0x5c, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x5c, 0x0, vex | long}, // vsubps
	{64, 31, 0, 0x66, 1, 0x5c, 0x0, 0},                                                  // subpd
	{108, 31, 0, 0x66, 1, 0x5c, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x5c, 0x0, vex | long}, // vsubpd
	{64, 31, 0, 0xf3, 1, 0x5d, 0x0, 0},                                                // minss
	{108, 31, 0, 0xf3, 1, 0x5d, 0x0, vex},                                             // vminss
	{64, 31, 0, 0xf2, 1, 0x5d, 0x0, 0},                                                // minsd
	{108, 31, 0, 0xf2, 1, 0x5d, 0x0, vex},                                             // vminsd
	{64, 31, 0, 0x0, 1, 0x5d, 0x0, 0},                                                 // minps
	{108, 31, 0, 0x0, 1, 0x5d, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x5d, 0x0, vex | long}, // vminps
	{64, 31, 0, 0x66, 1, 0x5d, 0x0, 0},                                                  // minpd
	{108, 31, 0, 0x66, 1, 0x5d, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x5d, 0x0, vex | long}, // vminpd
	{64, 31, 0, 0xf3, 1, 0x5e, 0x0, 0},                                                // divss
	{108, 31, 0, 0xf3, 1, 0x5e, 0x0, vex},                                             // vdivss
	{64, 31, 0, 0xf2, 1, 0x5e, 0x0, 0},                                                // divsd
	{108, 31, 0, 0xf2, 1, 0x5e, 0x0, vex},                                             // vdivsd
	{64, 31, 0, 0x0, 1, 0x5e, 0x0, 0},                                                 // divps
	{108, 31, 0, 0x0, 1, 0x5e, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x5e, 0x0, vex | long}, // vdivps
	{64, 31, 0, 0x66, 1, 0x5e, 0x0, 0},                                                  // divpd
	{108, 31, 0, 0x66, 1, 0x5e, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x5e, 0x0, vex | long}, // vdivpd
	{64, 31, 0, 0xf3, 1, 0x5f, 0x0, 0},                                                // maxss
	{108, 31, 0, 0xf3, 1, 0x5f, 0x0, vex},                                             // vmaxss
	{64, 31, 0, 0xf2, 1, 0x5f, 0x0, 0},                                                // maxsd
	{108, 31, 0, 0xf2, 1, 0x5f, 0x0, vex},                                             // vmaxsd
	{64, 31, 0, 0x0, 1, 0x5f, 0x0, 0},                                                 // maxps
	{108, 31, 0, 0x0, 1, 0x5f, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x5f, 0x0, vex | long}, // vmaxps
	{64, 31, 0, 0x66, 1, 0x5f, 0x0, 0},                                                  // maxpd
	{108, 31, 0, 0x66, 1, 0x5f, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x5f, 0x0, vex | long}, // vmaxpd
	{110, 31, 0, 0xf3, 1, 0xc2, 0x0, 0},                                               // cmpss
	{111, 31, 0, 0xf3, 1, 0xc2, 0x0, vex},                                             // vcmpss
	{110, 31, 0, 0xf2, 1, 0xc2, 0x0, 0},                                               // cmpsd
	{111, 31, 0, 0xf2, 1, 0xc2, 0x0, vex},                                             // vcmpsd
	{110, 31, 0, 0x0, 1, 0xc2, 0x0, 0},                                                // cmpps
	{111, 31, 0, 0x0, 1, 0xc2, 0x0, vex}, {112, 31, 0, 0x0, 1, 0xc2, 0x0, vex | long}, // vcmpps
	{110, 31, 0, 0x66, 1, 0xc2, 0x0, 0},                                                 // cmppd
	{111, 31, 0, 0x66, 1, 0xc2, 0x0, vex}, {112, 31, 0, 0x66, 1, 0xc2, 0x0, vex | long}, // vcmppd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail},                                                              // cmpeqss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x0, hasTail | vex},                                                       // vcmpeqss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail},                                                              // cmpeqsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x0, hasTail | vex},                                                       // vcmpeqsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail},                                                               // cmpeqps
	{108, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x0, hasTail | vex | long}, // vcmpeqps
	{64, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail},                                                                // cmpeqpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x0, hasTail | vex | long}, // vcmpeqpd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail},                                                              // cmpltss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x1, hasTail | vex},                                                       // vcmpltss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail},                                                              // cmpltsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x1, hasTail | vex},                                                       // vcmpltsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail},                                                               // cmpltps
	{108, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x1, hasTail | vex | long}, // vcmpltps
	{64, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail},                                                                // cmpltpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x1, hasTail | vex | long}, // vcmpltpd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail},                                                              // cmpless
	{108, 31, 0, 0xf3, 1, 0xc2, 0x2, hasTail | vex},                                                       // vcmpless
	{64, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail},                                                              // cmplesd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x2, hasTail | vex},                                                       // vcmplesd
	{64, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail},                                                               // cmpleps
	{108, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x2, hasTail | vex | long}, // vcmpleps
	{64, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail},                                                                // cmplepd
	{108, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x2, hasTail | vex | long}, // vcmplepd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail},                                                              // cmpunordss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x3, hasTail | vex},                                                       // vcmpunordss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail},                                                              // cmpunordsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x3, hasTail | vex},                                                       // vcmpunordsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail},                                                               // cmpunordps
	{108, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x3, hasTail | vex | long}, // vcmpunordps
	{64, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail},                                                                // cmpunordpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x3, hasTail | vex | long}, // vcmpunordpd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail},                                                              // cmpneqss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x4, hasTail | vex},                                                       // vcmpneqss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail},                                                              // cmpneqsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x4, hasTail | vex},                                                       // vcmpneqsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail},                                                               // cmpneqps
	{108, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x4, hasTail | vex | long}, // vcmpneqps
	{64, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail},                                                                // cmpneqpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x4, hasTail | vex | long}, // vcmpneqpd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail},                                                              // cmpnltss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x5, hasTail | vex},                                                       // vcmpnltss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail},                                                              // cmpnltsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x5, hasTail | vex},                                                       // vcmpnltsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail},                                                               // cmpnltps
	{108, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x5, hasTail | vex | long}, // vcmpnltps
	{64, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail},                                                                // cmpnltpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x5, hasTail | vex | long}, // vcmpnltpd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail},                                                              // cmpnless
	{108, 31, 0, 0xf3, 1, 0xc2, 0x6, hasTail | vex},                                                       // vcmpnless
	{64, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail},                                                              // cmpnlesd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x6, hasTail | vex},                                                       // vcmpnlesd
	{64, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail},                                                               // cmpnleps
	{108, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x6, hasTail | vex | long}, // vcmpnleps
	{64, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail},                                                                // cmpnlepd
	{108, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x6, hasTail | vex | long}, // vcmpnlepd
	{64, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail},                                                              // cmpordss
	{108, 31, 0, 0xf3, 1, 0xc2, 0x7, hasTail | vex},                                                       // vcmpordss
	{64, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail},                                                              // cmpordsd
	{108, 31, 0, 0xf2, 1, 0xc2, 0x7, hasTail | vex},                                                       // vcmpordsd
	{64, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail},                                                               // cmpordps
	{108, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x7, hasTail | vex | long}, // vcmpordps
	{64, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail},                                                                // cmpordpd
	{108, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x7, hasTail | vex | long}, // vcmpordpd
	{64, 31, 0, 0x0, 1, 0x54, 0x0, 0},                                                 // andps
	{108, 31, 0, 0x0, 1, 0x54, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x54, 0x0, vex | long}, // vandps
	{64, 31, 0, 0x66, 1, 0x54, 0x0, 0},                                                  // andpd
	{108, 31, 0, 0x66, 1, 0x54, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x54, 0x0, vex | long}, // vandpd
	{64, 31, 0, 0x0, 1, 0x55, 0x0, 0},                                                 // andnps
	{108, 31, 0, 0x0, 1, 0x55, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x55, 0x0, vex | long}, // vandnps
	{64, 31, 0, 0x66, 1, 0x55, 0x0, 0},                                                  // andnpd
	{108, 31, 0, 0x66, 1, 0x55, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x55, 0x0, vex | long}, // vandnpd
	{64, 31, 0, 0x0, 1, 0x56, 0x0, 0},                                                 // orps
	{108, 31, 0, 0x0, 1, 0x56, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x56, 0x0, vex | long}, // vorps
	{64, 31, 0, 0x66, 1, 0x56, 0x0, 0},                                                  // orpd
	{108, 31, 0, 0x66, 1, 0x56, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x56, 0x0, vex | long}, // vorpd
	{64, 31, 0, 0x0, 1, 0x57, 0x0, 0},                                                 // xorps
	{108, 31, 0, 0x0, 1, 0x57, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x57, 0x0, vex | long}, // vxorps
	{64, 31, 0, 0x66, 1, 0x57, 0x0, 0},                                                  // xorpd
	{108, 31, 0, 0x66, 1, 0x57, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x57, 0x0, vex | long}, // vxorpd
	{64, 31, 0, 0x0, 1, 0x14, 0x0, 0},                                                 // unpcklps
	{108, 31, 0, 0x0, 1, 0x14, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x14, 0x0, vex | long}, // vunpcklps
	{64, 31, 0, 0x66, 1, 0x14, 0x0, 0},                                                  // unpcklpd
	{108, 31, 0, 0x66, 1, 0x14, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x14, 0x0, vex | long}, // vunpcklpd
	{64, 31, 0, 0x0, 1, 0x15, 0x0, 0},                                                 // unpckhps
	{108, 31, 0, 0x0, 1, 0x15, 0x0, vex}, {109, 31, 0, 0x0, 1, 0x15, 0x0, vex | long}, // vunpckhps
	{64, 31, 0, 0x66, 1, 0x15, 0x0, 0},                                                  // unpckhpd
	{108, 31, 0, 0x66, 1, 0x15, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x15, 0x0, vex | long}, // vunpckhpd
	{110, 31, 0, 0x0, 1, 0xc6, 0x0, 0},                                                // shufps
	{111, 31, 0, 0x0, 1, 0xc6, 0x0, vex}, {112, 31, 0, 0x0, 1, 0xc6, 0x0, vex | long}, // vshufps
	{110, 31, 0, 0x66, 1, 0xc6, 0x0, 0},                                                 // shufpd
	{111, 31, 0, 0x66, 1, 0xc6, 0x0, vex}, {112, 31, 0, 0x66, 1, 0xc6, 0x0, vex | long}, // vshufpd
	{64, 31, 0, 0xf3, 1, 0x51, 0x0, 0},                                              // sqrtss
	{108, 31, 0, 0xf3, 1, 0x51, 0x0, vex},                                           // vsqrtss
	{64, 31, 0, 0xf2, 1, 0x51, 0x0, 0},                                              // sqrtsd
	{108, 31, 0, 0xf2, 1, 0x51, 0x0, vex},                                           // vsqrtsd
	{64, 31, 0, 0xf3, 1, 0x52, 0x0, 0},                                              // rsqrtss
	{108, 31, 0, 0xf3, 1, 0x52, 0x0, vex},                                           // vrsqrtss
	{64, 31, 0, 0xf3, 1, 0x53, 0x0, 0},                                              // rcpss
	{108, 31, 0, 0xf3, 1, 0x53, 0x0, vex},                                           // vrcpss
	{64, 31, 0, 0xf3, 1, 0x5a, 0x0, 0},                                              // cvtss2sd
	{108, 31, 0, 0xf3, 1, 0x5a, 0x0, vex},                                           // vcvtss2sd
	{64, 31, 0, 0xf2, 1, 0x5a, 0x0, 0},                                              // cvtsd2ss
	{108, 31, 0, 0xf2, 1, 0x5a, 0x0, vex},                                           // vcvtsd2ss
	{110, 31, 0, 0x66, 3, 0xa, 0x0, 0},                                              // roundss
	{111, 31, 0, 0x66, 3, 0xa, 0x0, vex},                                            // vroundss
	{110, 31, 0, 0x66, 3, 0xb, 0x0, 0},                                              // roundsd
	{111, 31, 0, 0x66, 3, 0xb, 0x0, vex},                                            // vroundsd
	{110, 31, 0, 0x66, 3, 0x21, 0x0, 0},                                             // insertps
	{111, 31, 0, 0x66, 3, 0x21, 0x0, vex},                                           // vinsertps
	{110, 31, 0, 0x66, 3, 0x41, 0x0, 0},                                             // dppd
	{111, 31, 0, 0x66, 3, 0x41, 0x0, vex},                                           // vdppd
	{64, 31, 0, 0x0, 1, 0x2e, 0x0, 0},                                               // ucomiss
	{64, 31, 0, 0x0, 1, 0x2e, 0x0, vex},                                             // vucomiss
	{64, 31, 0, 0x66, 1, 0x2e, 0x0, 0},                                              // ucomisd
	{64, 31, 0, 0x66, 1, 0x2e, 0x0, vex},                                            // vucomisd
	{64, 31, 0, 0x0, 1, 0x2f, 0x0, 0},                                               // comiss
	{64, 31, 0, 0x0, 1, 0x2f, 0x0, vex},                                             // vcomiss
	{64, 31, 0, 0x66, 1, 0x2f, 0x0, 0},                                              // comisd
	{64, 31, 0, 0x66, 1, 0x2f, 0x0, vex},                                            // vcomisd
	{64, 31, 0, 0x66, 2, 0x41, 0x0, 0},                                              // phminposuw
	{64, 31, 0, 0x66, 2, 0x41, 0x0, vex},                                            // vphminposuw
	{64, 31, 0, 0x66, 2, 0xdb, 0x0, 0},                                              // aesimc
	{64, 31, 0, 0x66, 2, 0xdb, 0x0, vex},                                            // vaesimc
	{110, 31, 0, 0x66, 3, 0xdf, 0x0, 0},                                             // aeskeygenassist
	{110, 31, 0, 0x66, 3, 0xdf, 0x0, vex},                                           // vaeskeygenassist
	{110, 31, 0, 0x66, 3, 0x60, 0x0, 0},                                             // pcmpestrm
	{110, 31, 0, 0x66, 3, 0x60, 0x0, vex},                                           // vpcmpestrm
	{110, 31, 0, 0x66, 3, 0x61, 0x0, 0},                                             // pcmpestri
	{110, 31, 0, 0x66, 3, 0x61, 0x0, vex},                                           // vpcmpestri
	{110, 31, 0, 0x66, 3, 0x62, 0x0, 0},                                             // pcmpistrm
	{110, 31, 0, 0x66, 3, 0x62, 0x0, vex},                                           // vpcmpistrm
	{110, 31, 0, 0x66, 3, 0x63, 0x0, 0},                                             // pcmpistri
	{110, 31, 0, 0x66, 3, 0x63, 0x0, vex},                                           // vpcmpistri
	{64, 31, 0, 0x0, 1, 0x51, 0x0, 0},                                               // sqrtps
	{64, 31, 0, 0x0, 1, 0x51, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x51, 0x0, vex | long}, // vsqrtps
	{64, 31, 0, 0x66, 1, 0x51, 0x0, 0},                                                // sqrtpd
	{64, 31, 0, 0x66, 1, 0x51, 0x0, vex}, {67, 31, 0, 0x66, 1, 0x51, 0x0, vex | long}, // vsqrtpd
	{64, 31, 0, 0x0, 1, 0x52, 0x0, 0},                                               // rsqrtps
	{64, 31, 0, 0x0, 1, 0x52, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x52, 0x0, vex | long}, // vrsqrtps
	{64, 31, 0, 0x0, 1, 0x53, 0x0, 0},                                               // rcpps
	{64, 31, 0, 0x0, 1, 0x53, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x53, 0x0, vex | long}, // vrcpps
	{64, 31, 0, 0x0, 1, 0x5b, 0x0, 0},                                               // cvtdq2ps
	{64, 31, 0, 0x0, 1, 0x5b, 0x0, vex}, {67, 31, 0, 0x0, 1, 0x5b, 0x0, vex | long}, // vcvtdq2ps
	{64, 31, 0, 0x66, 1, 0x5b, 0x0, 0},                                                // cvtps2dq
	{64, 31, 0, 0x66, 1, 0x5b, 0x0, vex}, {67, 31, 0, 0x66, 1, 0x5b, 0x0, vex | long}, // vcvtps2dq
	{64, 31, 0, 0xf3, 1, 0x5b, 0x0, 0},                                                // cvttps2dq
	{64, 31, 0, 0xf3, 1, 0x5b, 0x0, vex}, {67, 31, 0, 0xf3, 1, 0x5b, 0x0, vex | long}, // vcvttps2dq
	{64, 31, 0, 0xf2, 1, 0x12, 0x0, 0},                                                // movddup
	{64, 31, 0, 0xf2, 1, 0x12, 0x0, vex}, {67, 31, 0, 0xf2, 1, 0x12, 0x0, vex | long}, // vmovddup
	{64, 31, 0, 0xf3, 1, 0x12, 0x0, 0},                                                // movsldup
	{64, 31, 0, 0xf3, 1, 0x12, 0x0, vex}, {67, 31, 0, 0xf3, 1, 0x12, 0x0, vex | long}, // vmovsldup
	{64, 31, 0, 0xf3, 1, 0x16, 0x0, 0},                                                // movshdup
	{64, 31, 0, 0xf3, 1, 0x16, 0x0, vex}, {67, 31, 0, 0xf3, 1, 0x16, 0x0, vex | long}, // vmovshdup
	{110, 31, 0, 0x66, 3, 0x8, 0x0, 0},                                                // roundps
	{110, 31, 0, 0x66, 3, 0x8, 0x0, vex}, {113, 31, 0, 0x66, 3, 0x8, 0x0, vex | long}, // vroundps
	{110, 31, 0, 0x66, 3, 0x9, 0x0, 0},                                                // roundpd
	{110, 31, 0, 0x66, 3, 0x9, 0x0, vex}, {113, 31, 0, 0x66, 3, 0x9, 0x0, vex | long}, // vroundpd
	{64, 31, 0, 0x66, 2, 0x17, 0x0, 0},                                                // ptest
	{64, 31, 0, 0x66, 2, 0x17, 0x0, vex}, {67, 31, 0, 0x66, 2, 0x17, 0x0, vex | long}, // vptest
	{110, 31, 0, 0x66, 1, 0x70, 0x0, 0},                                                 // pshufd
	{110, 31, 0, 0x66, 1, 0x70, 0x0, vex}, {113, 31, 0, 0x66, 1, 0x70, 0x0, vex | long}, // vpshufd
	{110, 31, 0, 0xf3, 1, 0x70, 0x0, 0},                                                 // pshufhw
	{110, 31, 0, 0xf3, 1, 0x70, 0x0, vex}, {113, 31, 0, 0xf3, 1, 0x70, 0x0, vex | long}, // vpshufhw
	{110, 31, 0, 0xf2, 1, 0x70, 0x0, 0},                                                 // pshuflw
	{110, 31, 0, 0xf2, 1, 0x70, 0x0, vex}, {113, 31, 0, 0xf2, 1, 0x70, 0x0, vex | long}, // vpshuflw
	{64, 31, 0, 0x66, 2, 0x1c, 0x0, 0},                                                // pabsb
	{64, 31, 0, 0x66, 2, 0x1c, 0x0, vex}, {67, 31, 0, 0x66, 2, 0x1c, 0x0, vex | long}, // vpabsb
	{64, 31, 0, 0x66, 2, 0x1d, 0x0, 0},                                                // pabsw
	{64, 31, 0, 0x66, 2, 0x1d, 0x0, vex}, {67, 31, 0, 0x66, 2, 0x1d, 0x0, vex | long}, // vpabsw
	{64, 31, 0, 0x66, 2, 0x1e, 0x0, 0},                                                // pabsd
	{64, 31, 0, 0x66, 2, 0x1e, 0x0, vex}, {67, 31, 0, 0x66, 2, 0x1e, 0x0, vex | long}, // vpabsd
	{64, 31, 0, 0x0, 1, 0x5a, 0x0, 0},                                                // cvtps2pd
	{64, 31, 0, 0x0, 1, 0x5a, 0x0, vex}, {114, 31, 0, 0x0, 1, 0x5a, 0x0, vex | long}, // vcvtps2pd
	{64, 31, 0, 0xf3, 1, 0xe6, 0x0, 0},                                                 // cvtdq2pd
	{64, 31, 0, 0xf3, 1, 0xe6, 0x0, vex}, {114, 31, 0, 0xf3, 1, 0xe6, 0x0, vex | long}, // vcvtdq2pd
	{64, 31, 0, 0x66, 1, 0x5a, 0x0, 0},                                                 // cvtpd2ps
	{89, 31, 0, 0x66, 1, 0x5a, 0x0, vex}, {115, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long}, // vcvtpd2ps
	{64, 31, 0, 0x66, 1, 0x5a, 0x0, vex},                                               // vcvtpd2psx
	{116, 31, 0, 0x66, 1, 0x5a, 0x0, vex | long},                                       // vcvtpd2psy
	{64, 31, 0, 0xf2, 1, 0xe6, 0x0, 0},                                                 // cvtpd2dq
	{89, 31, 0, 0xf2, 1, 0xe6, 0x0, vex}, {115, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long}, // vcvtpd2dq
	{64, 31, 0, 0xf2, 1, 0xe6, 0x0, vex},                                               // vcvtpd2dqx
	{116, 31, 0, 0xf2, 1, 0xe6, 0x0, vex | long},                                       // vcvtpd2dqy
	{64, 31, 0, 0x66, 1, 0xe6, 0x0, 0},                                                 // cvttpd2dq
	{89, 31, 0, 0x66, 1, 0xe6, 0x0, vex}, {115, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long}, // vcvttpd2dq
	{64, 31, 0, 0x66, 1, 0xe6, 0x0, vex},                                               // vcvttpd2dqx
	{116, 31, 0, 0x66, 1, 0xe6, 0x0, vex | long},                                       // vcvttpd2dqy
	{64, 31, 0, 0x66, 2, 0x20, 0x0, 0},                                                 // pmovsxbw
	{64, 31, 0, 0x66, 2, 0x20, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x20, 0x0, vex | long}, // vpmovsxbw
	{64, 31, 0, 0x66, 2, 0x30, 0x0, 0},                                                 // pmovzxbw
	{64, 31, 0, 0x66, 2, 0x30, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x30, 0x0, vex | long}, // vpmovzxbw
	{64, 31, 0, 0x66, 2, 0x21, 0x0, 0},                                                 // pmovsxbd
	{64, 31, 0, 0x66, 2, 0x21, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x21, 0x0, vex | long}, // vpmovsxbd
	{64, 31, 0, 0x66, 2, 0x31, 0x0, 0},                                                 // pmovzxbd
	{64, 31, 0, 0x66, 2, 0x31, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x31, 0x0, vex | long}, // vpmovzxbd
	{64, 31, 0, 0x66, 2, 0x22, 0x0, 0},                                                 // pmovsxbq
	{64, 31, 0, 0x66, 2, 0x22, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x22, 0x0, vex | long}, // vpmovsxbq
	{64, 31, 0, 0x66, 2, 0x32, 0x0, 0},                                                 // pmovzxbq
	{64, 31, 0, 0x66, 2, 0x32, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x32, 0x0, vex | long}, // vpmovzxbq
	{64, 31, 0, 0x66, 2, 0x23, 0x0, 0},                                                 // pmovsxwd
	{64, 31, 0, 0x66, 2, 0x23, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x23, 0x0, vex | long}, // vpmovsxwd
	{64, 31, 0, 0x66, 2, 0x33, 0x0, 0},                                                 // pmovzxwd
	{64, 31, 0, 0x66, 2, 0x33, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x33, 0x0, vex | long}, // vpmovzxwd
	{64, 31, 0, 0x66, 2, 0x24, 0x0, 0},                                                 // pmovsxwq
	{64, 31, 0, 0x66, 2, 0x24, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x24, 0x0, vex | long}, // vpmovsxwq
	{64, 31, 0, 0x66, 2, 0x34, 0x0, 0},                                                 // pmovzxwq
	{64, 31, 0, 0x66, 2, 0x34, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x34, 0x0, vex | long}, // vpmovzxwq
	{64, 31, 0, 0x66, 2, 0x25, 0x0, 0},                                                 // pmovsxdq
	{64, 31, 0, 0x66, 2, 0x25, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x25, 0x0, vex | long}, // vpmovsxdq
	{64, 31, 0, 0x66, 2, 0x35, 0x0, 0},                                                 // pmovzxdq
	{64, 31, 0, 0x66, 2, 0x35, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x35, 0x0, vex | long}, // vpmovzxdq
	{64, 31, 0, 0x66, 1, 0xfc, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xfc, 0x0, 0}, // paddb
	{108, 31, 0, 0x66, 1, 0xfc, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xfc, 0x0, vex | long}, // vpaddb
	{64, 31, 0, 0x66, 1, 0xfd, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xfd, 0x0, 0}, // paddw
	{108, 31, 0, 0x66, 1, 0xfd, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xfd, 0x0, vex | long}, // vpaddw
	{64, 31, 0, 0x66, 1, 0xfe, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xfe, 0x0, 0}, // paddd
	{108, 31, 0, 0x66, 1, 0xfe, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xfe, 0x0, vex | long}, // vpaddd
	{64, 31, 0, 0x66, 1, 0xd4, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xd4, 0x0, 0}, // paddq
	{108, 31, 0, 0x66, 1, 0xd4, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xd4, 0x0, vex | long}, // vpaddq
	{64, 31, 0, 0x66, 1, 0xec, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xec, 0x0, 0}, // paddsb
	{108, 31, 0, 0x66, 1, 0xec, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xec, 0x0, vex | long}, // vpaddsb
	{64, 31, 0, 0x66, 1, 0xed, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xed, 0x0, 0}, // paddsw
	{108, 31, 0, 0x66, 1, 0xed, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xed, 0x0, vex | long}, // vpaddsw
	{64, 31, 0, 0x66, 1, 0xdc, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xdc, 0x0, 0}, // paddusb
	{108, 31, 0, 0x66, 1, 0xdc, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xdc, 0x0, vex | long}, // vpaddusb
	{64, 31, 0, 0x66, 1, 0xdd, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xdd, 0x0, 0}, // paddusw
	{108, 31, 0, 0x66, 1, 0xdd, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xdd, 0x0, vex | long}, // vpaddusw
	{64, 31, 0, 0x66, 1, 0xf8, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xf8, 0x0, 0}, // psubb
	{108, 31, 0, 0x66, 1, 0xf8, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xf8, 0x0, vex | long}, // vpsubb
	{64, 31, 0, 0x66, 1, 0xf9, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xf9, 0x0, 0}, // psubw
	{108, 31, 0, 0x66, 1, 0xf9, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xf9, 0x0, vex | long}, // vpsubw
	{64, 31, 0, 0x66, 1, 0xfa, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xfa, 0x0, 0}, // psubd
	{108, 31, 0, 0x66, 1, 0xfa, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xfa, 0x0, vex | long}, // vpsubd
	{64, 31, 0, 0x66, 1, 0xfb, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xfb, 0x0, 0}, // psubq
	{108, 31, 0, 0x66, 1, 0xfb, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xfb, 0x0, vex | long}, // vpsubq
	{64, 31, 0, 0x66, 1, 0xe8, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe8, 0x0, 0}, // psubsb
	{108, 31, 0, 0x66, 1, 0xe8, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe8, 0x0, vex | long}, // vpsubsb
	{64, 31, 0, 0x66, 1, 0xe9, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe9, 0x0, 0}, // psubsw
	{108, 31, 0, 0x66, 1, 0xe9, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe9, 0x0, vex | long}, // vpsubsw
	{64, 31, 0, 0x66, 1, 0xd8, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xd8, 0x0, 0}, // psubusb
	{108, 31, 0, 0x66, 1, 0xd8, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xd8, 0x0, vex | long}, // vpsubusb
	{64, 31, 0, 0x66, 1, 0xd9, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xd9, 0x0, 0}, // psubusw
	{108, 31, 0, 0x66, 1, 0xd9, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xd9, 0x0, vex | long}, // vpsubusw
	{64, 31, 0, 0x66, 1, 0xd5, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xd5, 0x0, 0}, // pmullw
	{108, 31, 0, 0x66, 1, 0xd5, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xd5, 0x0, vex | long}, // vpmullw
	{64, 31, 0, 0x66, 1, 0xe5, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe5, 0x0, 0}, // pmulhw
	{108, 31, 0, 0x66, 1, 0xe5, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe5, 0x0, vex | long}, // vpmulhw
	{64, 31, 0, 0x66, 1, 0xe4, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe4, 0x0, 0}, // pmulhuw
	{108, 31, 0, 0x66, 1, 0xe4, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe4, 0x0, vex | long}, // vpmulhuw
	{64, 31, 0, 0x66, 1, 0xf4, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xf4, 0x0, 0}, // pmuludq
	{108, 31, 0, 0x66, 1, 0xf4, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xf4, 0x0, vex | long}, // vpmuludq
	{64, 31, 0, 0x66, 1, 0xf5, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xf5, 0x0, 0}, // pmaddwd
	{108, 31, 0, 0x66, 1, 0xf5, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xf5, 0x0, vex | long}, // vpmaddwd
	{64, 31, 0, 0x66, 1, 0xf6, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xf6, 0x0, 0}, // psadbw
	{108, 31, 0, 0x66, 1, 0xf6, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xf6, 0x0, vex | long}, // vpsadbw
	{64, 31, 0, 0x66, 1, 0xe0, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe0, 0x0, 0}, // pavgb
	{108, 31, 0, 0x66, 1, 0xe0, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe0, 0x0, vex | long}, // vpavgb
	{64, 31, 0, 0x66, 1, 0xe3, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xe3, 0x0, 0}, // pavgw
	{108, 31, 0, 0x66, 1, 0xe3, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xe3, 0x0, vex | long}, // vpavgw
	{64, 31, 0, 0x66, 1, 0xdb, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xdb, 0x0, 0}, // pand
	{108, 31, 0, 0x66, 1, 0xdb, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xdb, 0x0, vex | long}, // vpand
	{64, 31, 0, 0x66, 1, 0xdf, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xdf, 0x0, 0}, // pandn
	{108, 31, 0, 0x66, 1, 0xdf, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xdf, 0x0, vex | long}, // vpandn
	{64, 31, 0, 0x66, 1, 0xeb, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xeb, 0x0, 0}, // por
	{108, 31, 0, 0x66, 1, 0xeb, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xeb, 0x0, vex | long}, // vpor
	{64, 31, 0, 0x66, 1, 0xef, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xef, 0x0, 0}, // pxor
	{108, 31, 0, 0x66, 1, 0xef, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xef, 0x0, vex | long}, // vpxor
	{64, 31, 0, 0x66, 1, 0xda, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xda, 0x0, 0}, // pminub
	{108, 31, 0, 0x66, 1, 0xda, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xda, 0x0, vex | long}, // vpminub
	{64, 31, 0, 0x66, 1, 0xde, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xde, 0x0, 0}, // pmaxub
	{108, 31, 0, 0x66, 1, 0xde, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xde, 0x0, vex | long}, // vpmaxub
	{64, 31, 0, 0x66, 1, 0xea, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xea, 0x0, 0}, // pminsw
	{108, 31, 0, 0x66, 1, 0xea, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xea, 0x0, vex | long}, // vpminsw
	{64, 31, 0, 0x66, 1, 0xee, 0x0, 0}, {80, 31, 0, 0x0, 1, 0xee, 0x0, 0}, // pmaxsw
	{108, 31, 0, 0x66, 1, 0xee, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xee, 0x0, vex | long}, // vpmaxsw
	{64, 31, 0, 0x66, 1, 0x74, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x74, 0x0, 0}, // pcmpeqb
	{108, 31, 0, 0x66, 1, 0x74, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x74, 0x0, vex | long}, // vpcmpeqb
	{64, 31, 0, 0x66, 1, 0x75, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x75, 0x0, 0}, // pcmpeqw
	{108, 31, 0, 0x66, 1, 0x75, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x75, 0x0, vex | long}, // vpcmpeqw
	{64, 31, 0, 0x66, 1, 0x76, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x76, 0x0, 0}, // pcmpeqd
	{108, 31, 0, 0x66, 1, 0x76, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x76, 0x0, vex | long}, // vpcmpeqd
	{64, 31, 0, 0x66, 1, 0x64, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x64, 0x0, 0}, // pcmpgtb
	{108, 31, 0, 0x66, 1, 0x64, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x64, 0x0, vex | long}, // vpcmpgtb
	{64, 31, 0, 0x66, 1, 0x65, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x65, 0x0, 0}, // pcmpgtw
	{108, 31, 0, 0x66, 1, 0x65, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x65, 0x0, vex | long}, // vpcmpgtw
	{64, 31, 0, 0x66, 1, 0x66, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x66, 0x0, 0}, // pcmpgtd
	{108, 31, 0, 0x66, 1, 0x66, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x66, 0x0, vex | long}, // vpcmpgtd
	{64, 31, 0, 0x66, 1, 0x60, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x60, 0x0, 0}, // punpcklbw
	{108, 31, 0, 0x66, 1, 0x60, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x60, 0x0, vex | long}, // vpunpcklbw
	{64, 31, 0, 0x66, 1, 0x61, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x61, 0x0, 0}, // punpcklwd
	{108, 31, 0, 0x66, 1, 0x61, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x61, 0x0, vex | long}, // vpunpcklwd
	{64, 31, 0, 0x66, 1, 0x62, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x62, 0x0, 0}, // punpckldq
	{108, 31, 0, 0x66, 1, 0x62, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x62, 0x0, vex | long}, // vpunpckldq
	{64, 31, 0, 0x66, 1, 0x68, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x68, 0x0, 0}, // punpckhbw
	{108, 31, 0, 0x66, 1, 0x68, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x68, 0x0, vex | long}, // vpunpckhbw
	{64, 31, 0, 0x66, 1, 0x69, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x69, 0x0, 0}, // punpckhwd
	{108, 31, 0, 0x66, 1, 0x69, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x69, 0x0, vex | long}, // vpunpckhwd
	{64, 31, 0, 0x66, 1, 0x6a, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x6a, 0x0, 0}, // punpckhdq
	{108, 31, 0, 0x66, 1, 0x6a, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x6a, 0x0, vex | long}, // vpunpckhdq
	{64, 31, 0, 0x66, 1, 0x63, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x63, 0x0, 0}, // packsswb
	{108, 31, 0, 0x66, 1, 0x63, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x63, 0x0, vex | long}, // vpacksswb
	{64, 31, 0, 0x66, 1, 0x67, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x67, 0x0, 0}, // packuswb
	{108, 31, 0, 0x66, 1, 0x67, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x67, 0x0, vex | long}, // vpackuswb
	{64, 31, 0, 0x66, 1, 0x6b, 0x0, 0}, {80, 31, 0, 0x0, 1, 0x6b, 0x0, 0}, // packssdw
	{108, 31, 0, 0x66, 1, 0x6b, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x6b, 0x0, vex | long}, // vpackssdw
	{64, 31, 0, 0x66, 2, 0x0, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x0, 0x0, 0}, // pshufb
	{108, 31, 0, 0x66, 2, 0x0, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x0, 0x0, vex | long}, // vpshufb
	{110, 31, 0, 0x66, 3, 0xf, 0x0, 0}, {84, 31, 0, 0x0, 3, 0xf, 0x0, 0}, // palignr
	{111, 31, 0, 0x66, 3, 0xf, 0x0, vex}, {112, 31, 0, 0x66, 3, 0xf, 0x0, vex | long}, // vpalignr
	{64, 31, 0, 0x66, 2, 0x1, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x1, 0x0, 0}, // phaddw
	{108, 31, 0, 0x66, 2, 0x1, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x1, 0x0, vex | long}, // vphaddw
	{64, 31, 0, 0x66, 2, 0x2, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x2, 0x0, 0}, // phaddd
	{108, 31, 0, 0x66, 2, 0x2, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x2, 0x0, vex | long}, // vphaddd
	{64, 31, 0, 0x66, 2, 0x3, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x3, 0x0, 0}, // phaddsw
	{108, 31, 0, 0x66, 2, 0x3, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3, 0x0, vex | long}, // vphaddsw
	{64, 31, 0, 0x66, 2, 0x4, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x4, 0x0, 0}, // pmaddubsw
	{108, 31, 0, 0x66, 2, 0x4, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x4, 0x0, vex | long}, // vpmaddubsw
	{64, 31, 0, 0x66, 2, 0x5, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x5, 0x0, 0}, // phsubw
	{108, 31, 0, 0x66, 2, 0x5, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x5, 0x0, vex | long}, // vphsubw
	{64, 31, 0, 0x66, 2, 0x6, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x6, 0x0, 0}, // phsubd
	{108, 31, 0, 0x66, 2, 0x6, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x6, 0x0, vex | long}, // vphsubd
	{64, 31, 0, 0x66, 2, 0x7, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x7, 0x0, 0}, // phsubsw
	{108, 31, 0, 0x66, 2, 0x7, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x7, 0x0, vex | long}, // vphsubsw
	{64, 31, 0, 0x66, 2, 0x8, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x8, 0x0, 0}, // psignb
	{108, 31, 0, 0x66, 2, 0x8, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x8, 0x0, vex | long}, // vpsignb
	{64, 31, 0, 0x66, 2, 0x9, 0x0, 0}, {80, 31, 0, 0x0, 2, 0x9, 0x0, 0}, // psignw
	{108, 31, 0, 0x66, 2, 0x9, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x9, 0x0, vex | long}, // vpsignw
	{64, 31, 0, 0x66, 2, 0xa, 0x0, 0}, {80, 31, 0, 0x0, 2, 0xa, 0x0, 0}, // psignd
	{108, 31, 0, 0x66, 2, 0xa, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xa, 0x0, vex | long}, // vpsignd
	{64, 31, 0, 0x66, 2, 0xb, 0x0, 0}, {80, 31, 0, 0x0, 2, 0xb, 0x0, 0}, // pmulhrsw
	{108, 31, 0, 0x66, 2, 0xb, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xb, 0x0, vex | long}, // vpmulhrsw
	{64, 31, 0, 0x66, 1, 0x6c, 0x0, 0},                                                  // punpcklqdq
	{108, 31, 0, 0x66, 1, 0x6c, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x6c, 0x0, vex | long}, // vpunpcklqdq
	{64, 31, 0, 0x66, 1, 0x6d, 0x0, 0},                                                  // punpckhqdq
	{108, 31, 0, 0x66, 1, 0x6d, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x6d, 0x0, vex | long}, // vpunpckhqdq
	{64, 31, 0, 0x66, 2, 0x28, 0x0, 0},                                                  // pmuldq
	{108, 31, 0, 0x66, 2, 0x28, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x28, 0x0, vex | long}, // vpmuldq
	{64, 31, 0, 0x66, 2, 0x29, 0x0, 0},                                                  // pcmpeqq
	{108, 31, 0, 0x66, 2, 0x29, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x29, 0x0, vex | long}, // vpcmpeqq
	{64, 31, 0, 0x66, 2, 0x2b, 0x0, 0},                                                  // packusdw
	{108, 31, 0, 0x66, 2, 0x2b, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x2b, 0x0, vex | long}, // vpackusdw
	{64, 31, 0, 0x66, 2, 0x37, 0x0, 0},                                                  // pcmpgtq
	{108, 31, 0, 0x66, 2, 0x37, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x37, 0x0, vex | long}, // vpcmpgtq
	{64, 31, 0, 0x66, 2, 0x40, 0x0, 0},                                                  // pmulld
	{108, 31, 0, 0x66, 2, 0x40, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x40, 0x0, vex | long}, // vpmulld
	{64, 31, 0, 0x66, 2, 0x38, 0x0, 0},                                                  // pminsb
	{108, 31, 0, 0x66, 2, 0x38, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x38, 0x0, vex | long}, // vpminsb
	{64, 31, 0, 0x66, 2, 0x39, 0x0, 0},                                                  // pminsd
	{108, 31, 0, 0x66, 2, 0x39, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x39, 0x0, vex | long}, // vpminsd
	{64, 31, 0, 0x66, 2, 0x3a, 0x0, 0},                                                  // pminuw
	{108, 31, 0, 0x66, 2, 0x3a, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3a, 0x0, vex | long}, // vpminuw
	{64, 31, 0, 0x66, 2, 0x3b, 0x0, 0},                                                  // pminud
	{108, 31, 0, 0x66, 2, 0x3b, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3b, 0x0, vex | long}, // vpminud
	{64, 31, 0, 0x66, 2, 0x3c, 0x0, 0},                                                  // pmaxsb
	{108, 31, 0, 0x66, 2, 0x3c, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3c, 0x0, vex | long}, // vpmaxsb
	{64, 31, 0, 0x66, 2, 0x3d, 0x0, 0},                                                  // pmaxsd
	{108, 31, 0, 0x66, 2, 0x3d, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3d, 0x0, vex | long}, // vpmaxsd
	{64, 31, 0, 0x66, 2, 0x3e, 0x0, 0},                                                  // pmaxuw
	{108, 31, 0, 0x66, 2, 0x3e, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3e, 0x0, vex | long}, // vpmaxuw
	{64, 31, 0, 0x66, 2, 0x3f, 0x0, 0},                                                  // pmaxud
	{108, 31, 0, 0x66, 2, 0x3f, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x3f, 0x0, vex | long}, // vpmaxud
	{64, 31, 0, 0xf2, 1, 0xd0, 0x0, 0},                                                  // addsubps
	{108, 31, 0, 0xf2, 1, 0xd0, 0x0, vex}, {109, 31, 0, 0xf2, 1, 0xd0, 0x0, vex | long}, // vaddsubps
	{64, 31, 0, 0x66, 1, 0xd0, 0x0, 0},                                                  // addsubpd
	{108, 31, 0, 0x66, 1, 0xd0, 0x0, vex}, {109, 31, 0, 0x66, 1, 0xd0, 0x0, vex | long}, // vaddsubpd
	{64, 31, 0, 0xf2, 1, 0x7c, 0x0, 0},                                                  // haddps
	{108, 31, 0, 0xf2, 1, 0x7c, 0x0, vex}, {109, 31, 0, 0xf2, 1, 0x7c, 0x0, vex | long}, // vhaddps
	{64, 31, 0, 0x66, 1, 0x7c, 0x0, 0},                                                  // haddpd
	{108, 31, 0, 0x66, 1, 0x7c, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x7c, 0x0, vex | long}, // vhaddpd
	{64, 31, 0, 0xf2, 1, 0x7d, 0x0, 0},                                                  // hsubps
	{108, 31, 0, 0xf2, 1, 0x7d, 0x0, vex}, {109, 31, 0, 0xf2, 1, 0x7d, 0x0, vex | long}, // vhsubps
	{64, 31, 0, 0x66, 1, 0x7d, 0x0, 0},                                                  // hsubpd
	{108, 31, 0, 0x66, 1, 0x7d, 0x0, vex}, {109, 31, 0, 0x66, 1, 0x7d, 0x0, vex | long}, // vhsubpd
	{110, 31, 0, 0x66, 3, 0xc, 0x0, 0},                                                // blendps
	{111, 31, 0, 0x66, 3, 0xc, 0x0, vex}, {112, 31, 0, 0x66, 3, 0xc, 0x0, vex | long}, // vblendps
	{110, 31, 0, 0x66, 3, 0xd, 0x0, 0},                                                // blendpd
	{111, 31, 0, 0x66, 3, 0xd, 0x0, vex}, {112, 31, 0, 0x66, 3, 0xd, 0x0, vex | long}, // vblendpd
	{110, 31, 0, 0x66, 3, 0xe, 0x0, 0},                                                // pblendw
	{111, 31, 0, 0x66, 3, 0xe, 0x0, vex}, {112, 31, 0, 0x66, 3, 0xe, 0x0, vex | long}, // vpblendw
	{110, 31, 0, 0x66, 3, 0x40, 0x0, 0},                                                 // dpps
	{111, 31, 0, 0x66, 3, 0x40, 0x0, vex}, {112, 31, 0, 0x66, 3, 0x40, 0x0, vex | long}, // vdpps
	{110, 31, 0, 0x66, 3, 0x42, 0x0, 0},                                                 // mpsadbw
	{111, 31, 0, 0x66, 3, 0x42, 0x0, vex}, {112, 31, 0, 0x66, 3, 0x42, 0x0, vex | long}, // vmpsadbw
	{64, 31, 0, 0x66, 2, 0xdc, 0x0, 0},                                                  // aesenc
	{108, 31, 0, 0x66, 2, 0xdc, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xdc, 0x0, vex | long}, // vaesenc
	{64, 31, 0, 0x66, 2, 0xdd, 0x0, 0},                                                  // aesenclast
	{108, 31, 0, 0x66, 2, 0xdd, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xdd, 0x0, vex | long}, // vaesenclast
	{64, 31, 0, 0x66, 2, 0xde, 0x0, 0},                                                  // aesdec
	{108, 31, 0, 0x66, 2, 0xde, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xde, 0x0, vex | long}, // vaesdec
	{64, 31, 0, 0x66, 2, 0xdf, 0x0, 0},                                                  // aesdeclast
	{108, 31, 0, 0x66, 2, 0xdf, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xdf, 0x0, vex | long}, // vaesdeclast
	{64, 31, 0, 0x66, 2, 0xcf, 0x0, 0},                                                  // gf2p8mulb
	{108, 31, 0, 0x66, 2, 0xcf, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xcf, 0x0, vex | long}, // vgf2p8mulb
	{110, 31, 0, 0x66, 3, 0x44, 0x0, 0},                                                 // pclmulqdq
	{111, 31, 0, 0x66, 3, 0x44, 0x0, vex}, {112, 31, 0, 0x66, 3, 0x44, 0x0, vex | long}, // vpclmulqdq
	{64, 31, 0, 0x66, 3, 0x44, 0x0, hasTail},                                                                // pclmullqlqdq
	{108, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex}, {109, 31, 0, 0x66, 3, 0x44, 0x0, hasTail | vex | long}, // vpclmullqlqdq
	{64, 31, 0, 0x66, 3, 0x44, 0x1, hasTail},                                                                // pclmulhqlqdq
	{108, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex}, {109, 31, 0, 0x66, 3, 0x44, 0x1, hasTail | vex | long}, // vpclmulhqlqdq
	{64, 31, 0, 0x66, 3, 0x44, 0x10, hasTail},                                                                 // pclmullqhqdq
	{108, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex}, {109, 31, 0, 0x66, 3, 0x44, 0x10, hasTail | vex | long}, // vpclmullqhqdq
	{64, 31, 0, 0x66, 3, 0x44, 0x11, hasTail},                                                                 // pclmulhqhqdq
	{108, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex}, {109, 31, 0, 0x66, 3, 0x44, 0x11, hasTail | vex | long}, // vpclmulhqhqdq
	{117, 31, 0, 0x66, 1, 0x71, 0x2, 0}, {64, 31, 0, 0x66, 1, 0xd1, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x71, 0x2, 0}, {80, 31, 0, 0x0, 1, 0xd1, 0x0, 0}, // psrlw
	{118, 31, 0, 0x66, 1, 0x71, 0x2, vex}, {119, 31, 0, 0x66, 1, 0x71, 0x2, vex | long}, {108, 31, 0, 0x66, 1, 0xd1, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xd1, 0x0, vex | long}, // vpsrlw
	{117, 31, 0, 0x66, 1, 0x72, 0x2, 0}, {64, 31, 0, 0x66, 1, 0xd2, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x72, 0x2, 0}, {80, 31, 0, 0x0, 1, 0xd2, 0x0, 0}, // psrld
	{118, 31, 0, 0x66, 1, 0x72, 0x2, vex}, {119, 31, 0, 0x66, 1, 0x72, 0x2, vex | long}, {108, 31, 0, 0x66, 1, 0xd2, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xd2, 0x0, vex | long}, // vpsrld
	{117, 31, 0, 0x66, 1, 0x73, 0x2, 0}, {64, 31, 0, 0x66, 1, 0xd3, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x73, 0x2, 0}, {80, 31, 0, 0x0, 1, 0xd3, 0x0, 0}, // psrlq
	{118, 31, 0, 0x66, 1, 0x73, 0x2, vex}, {119, 31, 0, 0x66, 1, 0x73, 0x2, vex | long}, {108, 31, 0, 0x66, 1, 0xd3, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xd3, 0x0, vex | long}, // vpsrlq
	{117, 31, 0, 0x66, 1, 0x71, 0x4, 0}, {64, 31, 0, 0x66, 1, 0xe1, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x71, 0x4, 0}, {80, 31, 0, 0x0, 1, 0xe1, 0x0, 0}, // psraw
	{118, 31, 0, 0x66, 1, 0x71, 0x4, vex}, {119, 31, 0, 0x66, 1, 0x71, 0x4, vex | long}, {108, 31, 0, 0x66, 1, 0xe1, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xe1, 0x0, vex | long}, // vpsraw
	{117, 31, 0, 0x66, 1, 0x72, 0x4, 0}, {64, 31, 0, 0x66, 1, 0xe2, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x72, 0x4, 0}, {80, 31, 0, 0x0, 1, 0xe2, 0x0, 0}, // psrad
	{118, 31, 0, 0x66, 1, 0x72, 0x4, vex}, {119, 31, 0, 0x66, 1, 0x72, 0x4, vex | long}, {108, 31, 0, 0x66, 1, 0xe2, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xe2, 0x0, vex | long}, // vpsrad
	{117, 31, 0, 0x66, 1, 0x71, 0x6, 0}, {64, 31, 0, 0x66, 1, 0xf1, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x71, 0x6, 0}, {80, 31, 0, 0x0, 1, 0xf1, 0x0, 0}, // psllw
	{118, 31, 0, 0x66, 1, 0x71, 0x6, vex}, {119, 31, 0, 0x66, 1, 0x71, 0x6, vex | long}, {108, 31, 0, 0x66, 1, 0xf1, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xf1, 0x0, vex | long}, // vpsllw
	{117, 31, 0, 0x66, 1, 0x72, 0x6, 0}, {64, 31, 0, 0x66, 1, 0xf2, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x72, 0x6, 0}, {80, 31, 0, 0x0, 1, 0xf2, 0x0, 0}, // pslld
	{118, 31, 0, 0x66, 1, 0x72, 0x6, vex}, {119, 31, 0, 0x66, 1, 0x72, 0x6, vex | long}, {108, 31, 0, 0x66, 1, 0xf2, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xf2, 0x0, vex | long}, // vpslld
	{117, 31, 0, 0x66, 1, 0x73, 0x6, 0}, {64, 31, 0, 0x66, 1, 0xf3, 0x0, 0}, {121, 31, 0, 0x0, 1, 0x73, 0x6, 0}, {80, 31, 0, 0x0, 1, 0xf3, 0x0, 0}, // psllq
	{118, 31, 0, 0x66, 1, 0x73, 0x6, vex}, {119, 31, 0, 0x66, 1, 0x73, 0x6, vex | long}, {108, 31, 0, 0x66, 1, 0xf3, 0x0, vex}, {120, 31, 0, 0x66, 1, 0xf3, 0x0, vex | long}, // vpsllq
	{117, 31, 0, 0x66, 1, 0x73, 0x3, 0},                                                 // psrldq
	{118, 31, 0, 0x66, 1, 0x73, 0x3, vex}, {119, 31, 0, 0x66, 1, 0x73, 0x3, vex | long}, // vpsrldq
	{117, 31, 0, 0x66, 1, 0x73, 0x7, 0},                                                 // pslldq
	{118, 31, 0, 0x66, 1, 0x73, 0x7, vex}, {119, 31, 0, 0x66, 1, 0x73, 0x7, vex | long}, // vpslldq
	{122, 31, 0, 0x66, 2, 0x10, 0x0, 0}, {64, 31, 0, 0x66, 2, 0x10, 0x0, 0}, // pblendvb
	{123, 31, 0, 0x66, 3, 0x4c, 0x0, vex}, {124, 31, 0, 0x66, 3, 0x4c, 0x0, vex | long}, // vpblendvb
	{122, 31, 0, 0x66, 2, 0x14, 0x0, 0}, {64, 31, 0, 0x66, 2, 0x14, 0x0, 0}, // blendvps
	{123, 31, 0, 0x66, 3, 0x4a, 0x0, vex}, {124, 31, 0, 0x66, 3, 0x4a, 0x0, vex | long}, // vblendvps
	{122, 31, 0, 0x66, 2, 0x15, 0x0, 0}, {64, 31, 0, 0x66, 2, 0x15, 0x0, 0}, // blendvpd
	{123, 31, 0, 0x66, 3, 0x4b, 0x0, vex}, {124, 31, 0, 0x66, 3, 0x4b, 0x0, vex | long}, // vblendvpd
	{122, 31, 0, 0x0, 2, 0xcb, 0x0, 0}, {64, 31, 0, 0x0, 2, 0xcb, 0x0, 0}, // sha256rnds2
	{110, 31, 0, 0x0, 3, 0xcc, 0x0, 0},                                                                                                                                   // sha1rnds4
	{64, 31, 0, 0x0, 2, 0xc8, 0x0, 0},                                                                                                                                    // sha1nexte
	{64, 31, 0, 0x0, 2, 0xc9, 0x0, 0},                                                                                                                                    // sha1msg1
	{64, 31, 0, 0x0, 2, 0xca, 0x0, 0},                                                                                                                                    // sha1msg2
	{64, 31, 0, 0x0, 2, 0xcc, 0x0, 0},                                                                                                                                    // sha256msg1
	{64, 31, 0, 0x0, 2, 0xcd, 0x0, 0},                                                                                                                                    // sha256msg2
	{108, 31, 0, 0x66, 2, 0xc, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xc, 0x0, vex | long}, {110, 31, 0, 0x66, 3, 0x4, 0x0, vex}, {113, 31, 0, 0x66, 3, 0x4, 0x0, vex | long}, // vpermilps
	{108, 31, 0, 0x66, 2, 0xd, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xd, 0x0, vex | long}, {110, 31, 0, 0x66, 3, 0x5, 0x0, vex}, {113, 31, 0, 0x66, 3, 0x5, 0x0, vex | long}, // vpermilpd
	{111, 31, 0, 0x66, 3, 0x2, 0x0, vex}, {112, 31, 0, 0x66, 3, 0x2, 0x0, vex | long}, // vpblendd
	{108, 31, 0, 0x66, 2, 0x45, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x45, 0x0, vex | long}, // vpsrlvd
	{108, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x45, 0x0, vex | wide | long}, // vpsrlvq
	{108, 31, 0, 0x66, 2, 0x46, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x46, 0x0, vex | long}, // vpsravd
	{108, 31, 0, 0x66, 2, 0x47, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x47, 0x0, vex | long}, // vpsllvd
	{108, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x47, 0x0, vex | wide | long}, // vpsllvq
	{64, 31, 0, 0x66, 2, 0xe, 0x0, vex}, {67, 31, 0, 0x66, 2, 0xe, 0x0, vex | long}, // vtestps
	{64, 31, 0, 0x66, 2, 0xf, 0x0, vex}, {67, 31, 0, 0x66, 2, 0xf, 0x0, vex | long}, // vtestpd
	{64, 31, 0, 0x66, 2, 0x18, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x18, 0x0, vex | long}, // vbroadcastss
	{64, 31, 0, 0x66, 2, 0x78, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x78, 0x0, vex | long}, // vpbroadcastb
	{64, 31, 0, 0x66, 2, 0x79, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x79, 0x0, vex | long}, // vpbroadcastw
	{64, 31, 0, 0x66, 2, 0x58, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x58, 0x0, vex | long}, // vpbroadcastd
	{64, 31, 0, 0x66, 2, 0x59, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x59, 0x0, vex | long}, // vpbroadcastq
	{64, 31, 0, 0x66, 2, 0x13, 0x0, vex}, {114, 31, 0, 0x66, 2, 0x13, 0x0, vex | long}, // vcvtph2ps
	{114, 31, 0, 0x66, 2, 0x19, 0x0, vex | long},                                        // vbroadcastsd
	{105, 31, 0, 0x66, 2, 0x1a, 0x0, vex | long},                                        // vbroadcastf128
	{105, 31, 0, 0x66, 2, 0x5a, 0x0, vex | long},                                        // vbroadcasti128
	{125, 31, 0, 0x66, 3, 0x1d, 0x0, vex}, {126, 31, 0, 0x66, 3, 0x1d, 0x0, vex | long}, // vcvtps2ph
	{127, 31, 0, 0x66, 3, 0x18, 0x0, vex | long},                                                                                                                            // vinsertf128
	{127, 31, 0, 0x66, 3, 0x38, 0x0, vex | long},                                                                                                                            // vinserti128
	{126, 31, 0, 0x66, 3, 0x19, 0x0, vex | long},                                                                                                                            // vextractf128
	{126, 31, 0, 0x66, 3, 0x39, 0x0, vex | long},                                                                                                                            // vextracti128
	{112, 31, 0, 0x66, 3, 0x6, 0x0, vex | long},                                                                                                                             // vperm2f128
	{112, 31, 0, 0x66, 3, 0x46, 0x0, vex | long},                                                                                                                            // vperm2i128
	{109, 31, 0, 0x66, 2, 0x36, 0x0, vex | long},                                                                                                                            // vpermd
	{109, 31, 0, 0x66, 2, 0x16, 0x0, vex | long},                                                                                                                            // vpermps
	{113, 31, 0, 0x66, 3, 0x0, 0x0, vex | wide | long},                                                                                                                      // vpermq
	{113, 31, 0, 0x66, 3, 0x1, 0x0, vex | wide | long},                                                                                                                      // vpermpd
	{88, 31, 0, 0x66, 2, 0x2c, 0x0, vex}, {128, 31, 0, 0x66, 2, 0x2c, 0x0, vex | long}, {129, 31, 0, 0x66, 2, 0x2e, 0x0, vex}, {130, 31, 0, 0x66, 2, 0x2e, 0x0, vex | long}, // vmaskmovps
	{88, 31, 0, 0x66, 2, 0x2d, 0x0, vex}, {128, 31, 0, 0x66, 2, 0x2d, 0x0, vex | long}, {129, 31, 0, 0x66, 2, 0x2f, 0x0, vex}, {130, 31, 0, 0x66, 2, 0x2f, 0x0, vex | long}, // vmaskmovpd
	{88, 31, 0, 0x66, 2, 0x8c, 0x0, vex}, {128, 31, 0, 0x66, 2, 0x8c, 0x0, vex | long}, {129, 31, 0, 0x66, 2, 0x8e, 0x0, vex}, {130, 31, 0, 0x66, 2, 0x8e, 0x0, vex | long}, // vpmaskmovd
	{88, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide}, {128, 31, 0, 0x66, 2, 0x8c, 0x0, vex | wide | long}, {129, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide}, {130, 31, 0, 0x66, 2, 0x8e, 0x0, vex | wide | long}, // vpmaskmovq
	{131, 31, 0, 0x66, 2, 0x90, 0x0, vex}, {132, 31, 0, 0x66, 2, 0x90, 0x0, vex | long}, // vpgatherdd
	{131, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide}, {133, 31, 0, 0x66, 2, 0x90, 0x0, vex | wide | long}, // vpgatherdq
	{131, 31, 0, 0x66, 2, 0x91, 0x0, vex}, {134, 31, 0, 0x66, 2, 0x91, 0x0, vex | long}, // vpgatherqd
	{131, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide}, {132, 31, 0, 0x66, 2, 0x91, 0x0, vex | wide | long}, // vpgatherqq
	{131, 31, 0, 0x66, 2, 0x92, 0x0, vex}, {132, 31, 0, 0x66, 2, 0x92, 0x0, vex | long}, // vgatherdps
	{131, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide}, {133, 31, 0, 0x66, 2, 0x92, 0x0, vex | wide | long}, // vgatherdpd
	{131, 31, 0, 0x66, 2, 0x93, 0x0, vex}, {134, 31, 0, 0x66, 2, 0x93, 0x0, vex | long}, // vgatherqps
	{131, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide}, {132, 31, 0, 0x66, 2, 0x93, 0x0, vex | wide | long}, // vgatherqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x8, hasTail | vex},                                                       // vcmpeq_uqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0x8, hasTail | vex},                                                       // vcmpeq_uqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x8, hasTail | vex | long}, // vcmpeq_uqps
	{108, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x8, hasTail | vex | long}, // vcmpeq_uqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x9, hasTail | vex},                                                       // vcmpngess
	{108, 31, 0, 0xf2, 1, 0xc2, 0x9, hasTail | vex},                                                       // vcmpngesd
	{108, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x9, hasTail | vex | long}, // vcmpngeps
	{108, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x9, hasTail | vex | long}, // vcmpngepd
	{108, 31, 0, 0xf3, 1, 0xc2, 0xa, hasTail | vex},                                                       // vcmpngtss
	{108, 31, 0, 0xf2, 1, 0xc2, 0xa, hasTail | vex},                                                       // vcmpngtsd
	{108, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0xa, hasTail | vex | long}, // vcmpngtps
	{108, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0xa, hasTail | vex | long}, // vcmpngtpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0xc, hasTail | vex},                                                       // vcmpneq_oqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0xc, hasTail | vex},                                                       // vcmpneq_oqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0xc, hasTail | vex | long}, // vcmpneq_oqps
	{108, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0xc, hasTail | vex | long}, // vcmpneq_oqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0xd, hasTail | vex},                                                       // vcmpgess
	{108, 31, 0, 0xf2, 1, 0xc2, 0xd, hasTail | vex},                                                       // vcmpgesd
	{108, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0xd, hasTail | vex | long}, // vcmpgeps
	{108, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0xd, hasTail | vex | long}, // vcmpgepd
	{108, 31, 0, 0xf3, 1, 0xc2, 0xe, hasTail | vex},                                                       // vcmpgtss
	{108, 31, 0, 0xf2, 1, 0xc2, 0xe, hasTail | vex},                                                       // vcmpgtsd
	{108, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0xe, hasTail | vex | long}, // vcmpgtps
	{108, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0xe, hasTail | vex | long}, // vcmpgtpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x11, hasTail | vex},                                                        // vcmplt_oqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0x11, hasTail | vex},                                                        // vcmplt_oqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x11, hasTail | vex | long}, // vcmplt_oqps
	{108, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x11, hasTail | vex | long}, // vcmplt_oqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x12, hasTail | vex},                                                        // vcmple_oqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0x12, hasTail | vex},                                                        // vcmple_oqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x12, hasTail | vex | long}, // vcmple_oqps
	{108, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x12, hasTail | vex | long}, // vcmple_oqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x1d, hasTail | vex},                                                        // vcmpge_oqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0x1d, hasTail | vex},                                                        // vcmpge_oqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x1d, hasTail | vex | long}, // vcmpge_oqps
	{108, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x1d, hasTail | vex | long}, // vcmpge_oqpd
	{108, 31, 0, 0xf3, 1, 0xc2, 0x1e, hasTail | vex},                                                        // vcmpgt_oqss
	{108, 31, 0, 0xf2, 1, 0xc2, 0x1e, hasTail | vex},                                                        // vcmpgt_oqsd
	{108, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex}, {109, 31, 0, 0x0, 1, 0xc2, 0x1e, hasTail | vex | long}, // vcmpgt_oqps
	{108, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex}, {109, 31, 0, 0x66, 1, 0xc2, 0x1e, hasTail | vex | long}, // vcmpgt_oqpd
	{108, 31, 0, 0x66, 2, 0x98, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x98, 0x0, vex | long}, // vfmadd132ps
	{108, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x98, 0x0, vex | wide | long}, // vfmadd132pd
	{108, 31, 0, 0x66, 2, 0x99, 0x0, vex},                                               // vfmadd132ss
	{108, 31, 0, 0x66, 2, 0x99, 0x0, vex | wide},                                        // vfmadd132sd
	{108, 31, 0, 0x66, 2, 0x9a, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x9a, 0x0, vex | long}, // vfmsub132ps
	{108, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x9a, 0x0, vex | wide | long}, // vfmsub132pd
	{108, 31, 0, 0x66, 2, 0x9b, 0x0, vex},                                               // vfmsub132ss
	{108, 31, 0, 0x66, 2, 0x9b, 0x0, vex | wide},                                        // vfmsub132sd
	{108, 31, 0, 0x66, 2, 0x9c, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x9c, 0x0, vex | long}, // vfnmadd132ps
	{108, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x9c, 0x0, vex | wide | long}, // vfnmadd132pd
	{108, 31, 0, 0x66, 2, 0x9d, 0x0, vex},                                               // vfnmadd132ss
	{108, 31, 0, 0x66, 2, 0x9d, 0x0, vex | wide},                                        // vfnmadd132sd
	{108, 31, 0, 0x66, 2, 0x9e, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x9e, 0x0, vex | long}, // vfnmsub132ps
	{108, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x9e, 0x0, vex | wide | long}, // vfnmsub132pd
	{108, 31, 0, 0x66, 2, 0x9f, 0x0, vex},                                               // vfnmsub132ss
	{108, 31, 0, 0x66, 2, 0x9f, 0x0, vex | wide},                                        // vfnmsub132sd
	{108, 31, 0, 0x66, 2, 0x96, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x96, 0x0, vex | long}, // vfmaddsub132ps
	{108, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x96, 0x0, vex | wide | long}, // vfmaddsub132pd
	{108, 31, 0, 0x66, 2, 0x97, 0x0, vex}, {109, 31, 0, 0x66, 2, 0x97, 0x0, vex | long}, // vfmsubadd132ps
	{108, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0x97, 0x0, vex | wide | long}, // vfmsubadd132pd
	{108, 31, 0, 0x66, 2, 0xa8, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xa8, 0x0, vex | long}, // vfmadd213ps
	{108, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xa8, 0x0, vex | wide | long}, // vfmadd213pd
	{108, 31, 0, 0x66, 2, 0xa9, 0x0, vex},                                               // vfmadd213ss
	{108, 31, 0, 0x66, 2, 0xa9, 0x0, vex | wide},                                        // vfmadd213sd
	{108, 31, 0, 0x66, 2, 0xaa, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xaa, 0x0, vex | long}, // vfmsub213ps
	{108, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xaa, 0x0, vex | wide | long}, // vfmsub213pd
	{108, 31, 0, 0x66, 2, 0xab, 0x0, vex},                                               // vfmsub213ss
	{108, 31, 0, 0x66, 2, 0xab, 0x0, vex | wide},                                        // vfmsub213sd
	{108, 31, 0, 0x66, 2, 0xac, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xac, 0x0, vex | long}, // vfnmadd213ps
	{108, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xac, 0x0, vex | wide | long}, // vfnmadd213pd
	{108, 31, 0, 0x66, 2, 0xad, 0x0, vex},                                               // vfnmadd213ss
	{108, 31, 0, 0x66, 2, 0xad, 0x0, vex | wide},                                        // vfnmadd213sd
	{108, 31, 0, 0x66, 2, 0xae, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xae, 0x0, vex | long}, // vfnmsub213ps
	{108, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xae, 0x0, vex | wide | long}, // vfnmsub213pd
	{108, 31, 0, 0x66, 2, 0xaf, 0x0, vex},                                               // vfnmsub213ss
	{108, 31, 0, 0x66, 2, 0xaf, 0x0, vex | wide},                                        // vfnmsub213sd
	{108, 31, 0, 0x66, 2, 0xa6, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xa6, 0x0, vex | long}, // vfmaddsub213ps
	{108, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xa6, 0x0, vex | wide | long}, // vfmaddsub213pd
	{108, 31, 0, 0x66, 2, 0xa7, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xa7, 0x0, vex | long}, // vfmsubadd213ps
	{108, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xa7, 0x0, vex | wide | long}, // vfmsubadd213pd
	{108, 31, 0, 0x66, 2, 0xb8, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xb8, 0x0, vex | long}, // vfmadd231ps
	{108, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xb8, 0x0, vex | wide | long}, // vfmadd231pd
	{108, 31, 0, 0x66, 2, 0xb9, 0x0, vex},                                               // vfmadd231ss
	{108, 31, 0, 0x66, 2, 0xb9, 0x0, vex | wide},                                        // vfmadd231sd
	{108, 31, 0, 0x66, 2, 0xba, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xba, 0x0, vex | long}, // vfmsub231ps
	{108, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xba, 0x0, vex | wide | long}, // vfmsub231pd
	{108, 31, 0, 0x66, 2, 0xbb, 0x0, vex},                                               // vfmsub231ss
	{108, 31, 0, 0x66, 2, 0xbb, 0x0, vex | wide},                                        // vfmsub231sd
	{108, 31, 0, 0x66, 2, 0xbc, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xbc, 0x0, vex | long}, // vfnmadd231ps
	{108, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xbc, 0x0, vex | wide | long}, // vfnmadd231pd
	{108, 31, 0, 0x66, 2, 0xbd, 0x0, vex},                                               // vfnmadd231ss
	{108, 31, 0, 0x66, 2, 0xbd, 0x0, vex | wide},                                        // vfnmadd231sd
	{108, 31, 0, 0x66, 2, 0xbe, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xbe, 0x0, vex | long}, // vfnmsub231ps
	{108, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xbe, 0x0, vex | wide | long}, // vfnmsub231pd
	{108, 31, 0, 0x66, 2, 0xbf, 0x0, vex},                                               // vfnmsub231ss
	{108, 31, 0, 0x66, 2, 0xbf, 0x0, vex | wide},                                        // vfnmsub231sd
	{108, 31, 0, 0x66, 2, 0xb6, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xb6, 0x0, vex | long}, // vfmaddsub231ps
	{108, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xb6, 0x0, vex | wide | long}, // vfmaddsub231pd
	{108, 31, 0, 0x66, 2, 0xb7, 0x0, vex}, {109, 31, 0, 0x66, 2, 0xb7, 0x0, vex | long}, // vfmsubadd231ps
	{108, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide}, {109, 31, 0, 0x66, 2, 0xb7, 0x0, vex | wide | long}, // vfmsubadd231pd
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
	{"cmovle", 219, 220}, {"cmovg", 220, 221}, {"movs", 221, 222}, {"cmps", 222, 223}, {"stos", 223, 224},
	{"lods", 224, 225}, {"scas", 225, 226}, {"ins", 226, 227}, {"outs", 227, 228}, {"iret", 228, 229},
	{"in", 229, 231}, {"out", 231, 233}, {"cbtw", 233, 234}, {"cwtl", 234, 235}, {"cltq", 235, 236},
	{"cwtd", 236, 237}, {"cltd", 237, 238}, {"cqto", 238, 239}, {"nop", 239, 241}, {"pause", 241, 242},
	{"hlt", 242, 243}, {"int3", 243, 244}, {"ud2", 244, 245}, {"clc", 245, 246}, {"stc", 246, 247},
	{"cmc", 247, 248}, {"cld", 248, 249}, {"std", 249, 250}, {"cli", 250, 251}, {"sti", 251, 252},
	{"lahf", 252, 253}, {"sahf", 253, 254}, {"xlat", 254, 255}, {"syscall", 255, 256}, {"sysretq", 256, 257},
	{"cpuid", 257, 258}, {"rdtsc", 258, 259}, {"rdtscp", 259, 260}, {"rdpmc", 260, 261}, {"rdmsr", 261, 262},
	{"wrmsr", 262, 263}, {"lfence", 263, 264}, {"mfence", 264, 265}, {"sfence", 265, 266}, {"xgetbv", 266, 267},
	{"xsetbv", 267, 268}, {"xend", 268, 269}, {"xtest", 269, 270}, {"monitor", 270, 271}, {"mwait", 271, 272},
	{"swapgs", 272, 273}, {"wbinvd", 273, 274}, {"clts", 274, 275}, {"rdpkru", 275, 276}, {"wrpkru", 276, 277},
	{"serialize", 277, 278}, {"endbr64", 278, 279}, {"endbr32", 279, 280}, {"saveprevssp", 280, 281}, {"emms", 281, 282},
	{"vzeroupper", 282, 283}, {"vzeroall", 283, 284}, {"int", 284, 285}, {"xabort", 285, 286}, {"xbegin", 286, 287},
	{"rdrand", 287, 288}, {"rdseed", 288, 289}, {"rdpid", 289, 290}, {"rdfsbase", 290, 291}, {"rdgsbase", 291, 292},
	{"wrfsbase", 292, 293}, {"wrgsbase", 293, 294}, {"rdsspd", 294, 295}, {"rdsspq", 295, 296}, {"incsspd", 296, 297},
	{"incsspq", 297, 298}, {"prefetchnta", 298, 299}, {"prefetcht0", 299, 300}, {"prefetcht1", 300, 301}, {"prefetcht2", 301, 302},
	{"prefetch", 302, 303}, {"prefetchw", 303, 304}, {"clflush", 304, 305}, {"clflushopt", 305, 306}, {"clwb", 306, 307},
	{"ldmxcsr", 307, 308}, {"stmxcsr", 308, 309}, {"vldmxcsr", 309, 310}, {"vstmxcsr", 310, 311}, {"fxsave", 311, 312},
	{"fxrstor", 312, 313}, {"xsave", 313, 314}, {"xrstor", 314, 315}, {"xsaveopt", 315, 316}, {"xsavec", 316, 317},
	{"rstorssp", 317, 318}, {"fxsave64", 318, 319}, {"fxrstor64", 319, 320}, {"xsave64", 320, 321}, {"xrstor64", 321, 322},
	{"xsaveopt64", 322, 323}, {"xsavec64", 323, 324}, {"sgdt", 324, 325}, {"sidt", 325, 326}, {"lgdt", 326, 327},
	{"lidt", 327, 328}, {"invlpg", 328, 329}, {"andn", 329, 330}, {"pdep", 330, 331}, {"pext", 331, 332},
	{"mulx", 332, 333}, {"rorx", 333, 334}, {"bextr", 334, 335}, {"bzhi", 335, 336}, {"shlx", 336, 337},
	{"shrx", 337, 338}, {"sarx", 338, 339}, {"blsr", 339, 340}, {"blsmsk", 340, 341}, {"blsi", 341, 342},
	{"fadd", 342, 345}, {"faddp", 345, 348}, {"fadds", 348, 349}, {"faddl", 349, 350}, {"fiadds", 350, 351},
	{"fiaddl", 351, 352}, {"fmul", 352, 355}, {"fmulp", 355, 358}, {"fmuls", 358, 359}, {"fmull", 359, 360},
	{"fimuls", 360, 361}, {"fimull", 361, 362}, {"fsub", 362, 365}, {"fsubp", 365, 368}, {"fsubs", 368, 369},
	{"fsubl", 369, 370}, {"fisubs", 370, 371}, {"fisubl", 371, 372}, {"fsubr", 372, 375}, {"fsubrp", 375, 378},
	{"fsubrs", 378, 379}, {"fsubrl", 379, 380}, {"fisubrs", 380, 381}, {"fisubrl", 381, 382}, {"fdiv", 382, 385},
	{"fdivp", 385, 388}, {"fdivs", 388, 389}, {"fdivl", 389, 390}, {"fidivs", 390, 391}, {"fidivl", 391, 392},
	{"fdivr", 392, 395}, {"fdivrp", 395, 398}, {"fdivrs", 398, 399}, {"fdivrl", 399, 400}, {"fidivrs", 400, 401},
	{"fidivrl", 401, 402}, {"flds", 402, 403}, {"fldl", 403, 404}, {"fldt", 404, 405}, {"fsts", 405, 406},
	{"fstl", 406, 407}, {"fstps", 407, 408}, {"fstpl", 408, 409}, {"fstpt", 409, 410}, {"filds", 410, 411},
	{"fildl", 411, 412}, {"fildq", 412, 413}, {"fists", 413, 414}, {"fistl", 414, 415}, {"fistps", 415, 416},
	{"fistpl", 416, 417}, {"fistpq", 417, 418}, {"fisttps", 418, 419}, {"fisttpl", 419, 420}, {"fisttpq", 420, 421},
	{"fbld", 421, 422}, {"fbstp", 422, 423}, {"fcoms", 423, 424}, {"fcoml", 424, 425}, {"fcomps", 425, 426},
	{"fcompl", 426, 427}, {"ficoms", 427, 428}, {"ficoml", 428, 429}, {"ficomps", 429, 430}, {"ficompl", 430, 431},
	{"fldcw", 431, 432}, {"fnstcw", 432, 433}, {"fstcw", 433, 434}, {"fnstsw", 434, 437}, {"fstsw", 437, 440},
	{"fldenv", 440, 441}, {"fnstenv", 441, 442}, {"fstenv", 442, 443}, {"frstor", 443, 444}, {"fnsave", 444, 445},
	{"fsave", 445, 446}, {"fld", 446, 447}, {"fst", 447, 448}, {"fstp", 448, 449}, {"fxch", 449, 451},
	{"ffree", 451, 452}, {"ffreep", 452, 453}, {"fcom", 453, 455}, {"fcomp", 455, 457}, {"fucom", 457, 459},
	{"fucomp", 459, 461}, {"fcomi", 461, 464}, {"fcomip", 464, 467}, {"fucomi", 467, 470}, {"fucomip", 470, 473},
	{"fcmovb", 473, 474}, {"fcmove", 474, 475}, {"fcmovbe", 475, 476}, {"fcmovu", 476, 477}, {"fcmovnb", 477, 478},
	{"fcmovne", 478, 479}, {"fcmovnbe", 479, 480}, {"fcmovnu", 480, 481}, {"fcompp", 481, 482}, {"fucompp", 482, 483},
	{"fchs", 483, 484}, {"fabs", 484, 485}, {"ftst", 485, 486}, {"fxam", 486, 487}, {"fnop", 487, 488},
	{"fwait", 488, 489}, {"fld1", 489, 490}, {"fldl2t", 490, 491}, {"fldl2e", 491, 492}, {"fldpi", 492, 493},
	{"fldlg2", 493, 494}, {"fldln2", 494, 495}, {"fldz", 495, 496}, {"f2xm1", 496, 497}, {"fyl2x", 497, 498},
	{"fptan", 498, 499}, {"fpatan", 499, 500}, {"fxtract", 500, 501}, {"fprem1", 501, 502}, {"fdecstp", 502, 503},
	{"fincstp", 503, 504}, {"fprem", 504, 505}, {"fyl2xp1", 505, 506}, {"fsqrt", 506, 507}, {"fsincos", 507, 508},
	{"frndint", 508, 509}, {"fscale", 509, 510}, {"fsin", 510, 511}, {"fcos", 511, 512}, {"fnclex", 512, 513},
	{"fclex", 513, 514}, {"fninit", 514, 515}, {"finit", 515, 516}, {"movaps", 516, 518}, {"vmovaps", 518, 522},
	{"movapd", 522, 524}, {"vmovapd", 524, 528}, {"movups", 528, 530}, {"vmovups", 530, 534}, {"movupd", 534, 536},
	{"vmovupd", 536, 540}, {"movdqa", 540, 542}, {"vmovdqa", 542, 546}, {"movdqu", 546, 548}, {"vmovdqu", 548, 552},
	{"movss", 552, 554}, {"vmovss", 554, 558}, {"movsd", 558, 560}, {"vmovsd", 560, 564}, {"movd", 564, 572},
	{"vmovd", 572, 576}, {"movq", 576, 584}, {"vmovq", 584, 588}, {"movq2dq", 588, 589}, {"movdq2q", 589, 590},
	{"movntq", 590, 591}, {"pshufw", 591, 592}, {"pmovmskb", 592, 594}, {"pextrw", 594, 597}, {"pinsrw", 597, 599},
	{"movlps", 599, 601}, {"vmovlps", 601, 603}, {"movhps", 603, 605}, {"vmovhps", 605, 607}, {"movlpd", 607, 609},
	{"vmovlpd", 609, 611}, {"movhpd", 611, 613}, {"vmovhpd", 613, 615}, {"movhlps", 615, 616}, {"vmovhlps", 616, 617},
	{"movlhps", 617, 618}, {"vmovlhps", 618, 619}, {"cvtsi2ss", 619, 620}, {"vcvtsi2ss", 620, 621}, {"cvtsi2sd", 621, 622},
	{"vcvtsi2sd", 622, 623}, {"pinsrb", 623, 624}, {"vpinsrb", 624, 625}, {"vpinsrw", 625, 626}, {"pinsrd", 626, 627},
	{"vpinsrd", 627, 628}, {"pinsrq", 628, 629}, {"vpinsrq", 629, 630}, {"cvtss2si", 630, 631}, {"vcvtss2si", 631, 632},
	{"cvtsd2si", 632, 633}, {"vcvtsd2si", 633, 634}, {"cvttss2si", 634, 635}, {"vcvttss2si", 635, 636}, {"cvttsd2si", 636, 637},
	{"vcvttsd2si", 637, 638}, {"pextrb", 638, 639}, {"vpextrb", 639, 640}, {"vpextrw", 640, 642}, {"pextrd", 642, 643},
	{"vpextrd", 643, 644}, {"pextrq", 644, 645}, {"vpextrq", 645, 646}, {"extractps", 646, 647}, {"vextractps", 647, 648},
	{"maskmovdqu", 648, 649}, {"vmaskmovdqu", 649, 650}, {"movntps", 650, 651}, {"vmovntps", 651, 653}, {"movntpd", 653, 654},
	{"vmovntpd", 654, 656}, {"movntdq", 656, 657}, {"vmovntdq", 657, 659}, {"movntdqa", 659, 660}, {"vmovntdqa", 660, 662},
	{"lddqu", 662, 663}, {"vlddqu", 663, 665}, {"movmskps", 665, 666}, {"vmovmskps", 666, 668}, {"movmskpd", 668, 669},
	{"vmovmskpd", 669, 671}, {"vpmovmskb", 671, 673}, {"addss", 673, 674}, {"vaddss", 674, 675}, {"addsd", 675, 676},
	{"vaddsd", 676, 677}, {"addps", 677, 678}, {"vaddps", 678, 680}, {"addpd", 680, 681}, {"vaddpd", 681, 683},
	{"mulss", 683, 684}, {"vmulss", 684, 685}, {"mulsd", 685, 686}, {"vmulsd", 686, 687}, {"mulps", 687, 688},
	{"vmulps", 688, 690}, {"mulpd", 690, 691}, {"vmulpd", 691, 693}, {"subss", 693, 694}, {"vsubss", 694, 695},
	{"subsd", 695, 696}, {"vsubsd", 696, 697}, {"subps", 697, 698}, {"vsubps", 698, 700}, {"subpd", 700, 701},
	{"vsubpd", 701, 703}, {"minss", 703, 704}, {"vminss", 704, 705}, {"minsd", 705, 706}, {"vminsd", 706, 707},
	{"minps", 707, 708}, {"vminps", 708, 710}, {"minpd", 710, 711}, {"vminpd", 711, 713}, {"divss", 713, 714},
	{"vdivss", 714, 715}, {"divsd", 715, 716}, {"vdivsd", 716, 717}, {"divps", 717, 718}, {"vdivps", 718, 720},
	{"divpd", 720, 721}, {"vdivpd", 721, 723}, {"maxss", 723, 724}, {"vmaxss", 724, 725}, {"maxsd", 725, 726},
	{"vmaxsd", 726, 727}, {"maxps", 727, 728}, {"vmaxps", 728, 730}, {"maxpd", 730, 731}, {"vmaxpd", 731, 733},
	{"cmpss", 733, 734}, {"vcmpss", 734, 735}, {"cmpsd", 735, 736}, {"vcmpsd", 736, 737}, {"cmpps", 737, 738},
	{"vcmpps", 738, 740}, {"cmppd", 740, 741}, {"vcmppd", 741, 743}, {"cmpeqss", 743, 744}, {"vcmpeqss", 744, 745},
	{"cmpeqsd", 745, 746}, {"vcmpeqsd", 746, 747}, {"cmpeqps", 747, 748}, {"vcmpeqps", 748, 750}, {"cmpeqpd", 750, 751},
	{"vcmpeqpd", 751, 753}, {"cmpltss", 753, 754}, {"vcmpltss", 754, 755}, {"cmpltsd", 755, 756}, {"vcmpltsd", 756, 757},
	{"cmpltps", 757, 758}, {"vcmpltps", 758, 760}, {"cmpltpd", 760, 761}, {"vcmpltpd", 761, 763}, {"cmpless", 763, 764},
	{"vcmpless", 764, 765}, {"cmplesd", 765, 766}, {"vcmplesd", 766, 767}, {"cmpleps", 767, 768}, {"vcmpleps", 768, 770},
	{"cmplepd", 770, 771}, {"vcmplepd", 771, 773}, {"cmpunordss", 773, 774}, {"vcmpunordss", 774, 775}, {"cmpunordsd", 775, 776},
	{"vcmpunordsd", 776, 777}, {"cmpunordps", 777, 778}, {"vcmpunordps", 778, 780}, {"cmpunordpd", 780, 781}, {"vcmpunordpd", 781, 783},
	{"cmpneqss", 783, 784}, {"vcmpneqss", 784, 785}, {"cmpneqsd", 785, 786}, {"vcmpneqsd", 786, 787}, {"cmpneqps", 787, 788},
	{"vcmpneqps", 788, 790}, {"cmpneqpd", 790, 791}, {"vcmpneqpd", 791, 793}, {"cmpnltss", 793, 794}, {"vcmpnltss", 794, 795},
	{"cmpnltsd", 795, 796}, {"vcmpnltsd", 796, 797}, {"cmpnltps", 797, 798}, {"vcmpnltps", 798, 800}, {"cmpnltpd", 800, 801},
	{"vcmpnltpd", 801, 803}, {"cmpnless", 803, 804}, {"vcmpnless", 804, 805}, {"cmpnlesd", 805, 806}, {"vcmpnlesd", 806, 807},
	{"cmpnleps", 807, 808}, {"vcmpnleps", 808, 810}, {"cmpnlepd", 810, 811}, {"vcmpnlepd", 811, 813}, {"cmpordss", 813, 814},
	{"vcmpordss", 814, 815}, {"cmpordsd", 815, 816}, {"vcmpordsd", 816, 817}, {"cmpordps", 817, 818}, {"vcmpordps", 818, 820},
	{"cmpordpd", 820, 821}, {"vcmpordpd", 821, 823}, {"andps", 823, 824}, {"vandps", 824, 826}, {"andpd", 826, 827},
	{"vandpd", 827, 829}, {"andnps", 829, 830}, {"vandnps", 830, 832}, {"andnpd", 832, 833}, {"vandnpd", 833, 835},
	{"orps", 835, 836}, {"vorps", 836, 838}, {"orpd", 838, 839}, {"vorpd", 839, 841}, {"xorps", 841, 842},
	{"vxorps", 842, 844}, {"xorpd", 844, 845}, {"vxorpd", 845, 847}, {"unpcklps", 847, 848}, {"vunpcklps", 848, 850},
	{"unpcklpd", 850, 851}, {"vunpcklpd", 851, 853}, {"unpckhps", 853, 854}, {"vunpckhps", 854, 856}, {"unpckhpd", 856, 857},
	{"vunpckhpd", 857, 859}, {"shufps", 859, 860}, {"vshufps", 860, 862}, {"shufpd", 862, 863}, {"vshufpd", 863, 865},
	{"sqrtss", 865, 866}, {"vsqrtss", 866, 867}, {"sqrtsd", 867, 868}, {"vsqrtsd", 868, 869}, {"rsqrtss", 869, 870},
	{"vrsqrtss", 870, 871}, {"rcpss", 871, 872}, {"vrcpss", 872, 873}, {"cvtss2sd", 873, 874}, {"vcvtss2sd", 874, 875},
	{"cvtsd2ss", 875, 876}, {"vcvtsd2ss", 876, 877}, {"roundss", 877, 878}, {"vroundss", 878, 879}, {"roundsd", 879, 880},
	{"vroundsd", 880, 881}, {"insertps", 881, 882}, {"vinsertps", 882, 883}, {"dppd", 883, 884}, {"vdppd", 884, 885},
	{"ucomiss", 885, 886}, {"vucomiss", 886, 887}, {"ucomisd", 887, 888}, {"vucomisd", 888, 889}, {"comiss", 889, 890},
	{"vcomiss", 890, 891}, {"comisd", 891, 892}, {"vcomisd", 892, 893}, {"phminposuw", 893, 894}, {"vphminposuw", 894, 895},
	{"aesimc", 895, 896}, {"vaesimc", 896, 897}, {"aeskeygenassist", 897, 898}, {"vaeskeygenassist", 898, 899}, {"pcmpestrm", 899, 900},
	{"vpcmpestrm", 900, 901}, {"pcmpestri", 901, 902}, {"vpcmpestri", 902, 903}, {"pcmpistrm", 903, 904}, {"vpcmpistrm", 904, 905},
	{"pcmpistri", 905, 906}, {"vpcmpistri", 906, 907}, {"sqrtps", 907, 908}, {"vsqrtps", 908, 910}, {"sqrtpd", 910, 911},
	{"vsqrtpd", 911, 913}, {"rsqrtps", 913, 914}, {"vrsqrtps", 914, 916}, {"rcpps", 916, 917}, {"vrcpps", 917, 919},
	{"cvtdq2ps", 919, 920}, {"vcvtdq2ps", 920, 922}, {"cvtps2dq", 922, 923}, {"vcvtps2dq", 923, 925}, {"cvttps2dq", 925, 926},
	{"vcvttps2dq", 926, 928}, {"movddup", 928, 929}, {"vmovddup", 929, 931}, {"movsldup", 931, 932}, {"vmovsldup", 932, 934},
	{"movshdup", 934, 935}, {"vmovshdup", 935, 937}, {"roundps", 937, 938}, {"vroundps", 938, 940}, {"roundpd", 940, 941},
	{"vroundpd", 941, 943}, {"ptest", 943, 944}, {"vptest", 944, 946}, {"pshufd", 946, 947}, {"vpshufd", 947, 949},
	{"pshufhw", 949, 950}, {"vpshufhw", 950, 952}, {"pshuflw", 952, 953}, {"vpshuflw", 953, 955}, {"pabsb", 955, 956},
	{"vpabsb", 956, 958}, {"pabsw", 958, 959}, {"vpabsw", 959, 961}, {"pabsd", 961, 962}, {"vpabsd", 962, 964},
	{"cvtps2pd", 964, 965}, {"vcvtps2pd", 965, 967}, {"cvtdq2pd", 967, 968}, {"vcvtdq2pd", 968, 970}, {"cvtpd2ps", 970, 971},
	{"vcvtpd2ps", 971, 973}, {"vcvtpd2psx", 973, 974}, {"vcvtpd2psy", 974, 975}, {"cvtpd2dq", 975, 976}, {"vcvtpd2dq", 976, 978},
	{"vcvtpd2dqx", 978, 979}, {"vcvtpd2dqy", 979, 980}, {"cvttpd2dq", 980, 981}, {"vcvttpd2dq", 981, 983}, {"vcvttpd2dqx", 983, 984},
	{"vcvttpd2dqy", 984, 985}, {"pmovsxbw", 985, 986}, {"vpmovsxbw", 986, 988}, {"pmovzxbw", 988, 989}, {"vpmovzxbw", 989, 991},
	{"pmovsxbd", 991, 992}, {"vpmovsxbd", 992, 994}, {"pmovzxbd", 994, 995}, {"vpmovzxbd", 995, 997}, {"pmovsxbq", 997, 998},
	{"vpmovsxbq", 998, 1000}, {"pmovzxbq", 1000, 1001}, {"vpmovzxbq", 1001, 1003}, {"pmovsxwd", 1003, 1004}, {"vpmovsxwd", 1004, 1006},
	{"pmovzxwd", 1006, 1007}, {"vpmovzxwd", 1007, 1009}, {"pmovsxwq", 1009, 1010}, {"vpmovsxwq", 1010, 1012}, {"pmovzxwq", 1012, 1013},
	{"vpmovzxwq", 1013, 1015}, {"pmovsxdq", 1015, 1016}, {"vpmovsxdq", 1016, 1018}, {"pmovzxdq", 1018, 1019}, {"vpmovzxdq", 1019, 1021},
	{"paddb", 1021, 1023}, {"vpaddb", 1023, 1025}, {"paddw", 1025, 1027}, {"vpaddw", 1027, 1029}, {"paddd", 1029, 1031},
	{"vpaddd", 1031, 1033}, {"paddq", 1033, 1035}, {"vpaddq", 1035, 1037}, {"paddsb", 1037, 1039}, {"vpaddsb", 1039, 1041},
	{"paddsw", 1041, 1043}, {"vpaddsw", 1043, 1045}, {"paddusb", 1045, 1047}, {"vpaddusb", 1047, 1049}, {"paddusw", 1049, 1051},
	{"vpaddusw", 1051, 1053}, {"psubb", 1053, 1055}, {"vpsubb", 1055, 1057}, {"psubw", 1057, 1059}, {"vpsubw", 1059, 1061},
	{"psubd", 1061, 1063}, {"vpsubd", 1063, 1065}, {"psubq", 1065, 1067}, {"vpsubq", 1067, 1069}, {"psubsb", 1069, 1071},
	{"vpsubsb", 1071, 1073}, {"psubsw", 1073, 1075}, {"vpsubsw", 1075, 1077}, {"psubusb", 1077, 1079}, {"vpsubusb", 1079, 1081},
	{"psubusw", 1081, 1083}, {"vpsubusw", 1083, 1085}, {"pmullw", 1085, 1087}, {"vpmullw", 1087, 1089}, {"pmulhw", 1089, 1091},
	{"vpmulhw", 1091, 1093}, {"pmulhuw", 1093, 1095}, {"vpmulhuw", 1095, 1097}, {"pmuludq", 1097, 1099}, {"vpmuludq", 1099, 1101},
	{"pmaddwd", 1101, 1103}, {"vpmaddwd", 1103, 1105}, {"psadbw", 1105, 1107}, {"vpsadbw", 1107, 1109}, {"pavgb", 1109, 1111},
	{"vpavgb", 1111, 1113}, {"pavgw", 1113, 1115}, {"vpavgw", 1115, 1117}, {"pand", 1117, 1119}, {"vpand", 1119, 1121},
	{"pandn", 1121, 1123}, {"vpandn", 1123, 1125}, {"por", 1125, 1127}, {"vpor", 1127, 1129}, {"pxor", 1129, 1131},
	{"vpxor", 1131, 1133}, {"pminub", 1133, 1135}, {"vpminub", 1135, 1137}, {"pmaxub", 1137, 1139}, {"vpmaxub", 1139, 1141},
	{"pminsw", 1141, 1143}, {"vpminsw", 1143, 1145}, {"pmaxsw", 1145, 1147}, {"vpmaxsw", 1147, 1149}, {"pcmpeqb", 1149, 1151},
	{"vpcmpeqb", 1151, 1153}, {"pcmpeqw", 1153, 1155}, {"vpcmpeqw", 1155, 1157}, {"pcmpeqd", 1157, 1159}, {"vpcmpeqd", 1159, 1161},
	{"pcmpgtb", 1161, 1163}, {"vpcmpgtb", 1163, 1165}, {"pcmpgtw", 1165, 1167}, {"vpcmpgtw", 1167, 1169}, {"pcmpgtd", 1169, 1171},
	{"vpcmpgtd", 1171, 1173}, {"punpcklbw", 1173, 1175}, {"vpunpcklbw", 1175, 1177}, {"punpcklwd", 1177, 1179}, {"vpunpcklwd", 1179, 1181},
	{"punpckldq", 1181, 1183}, {"vpunpckldq", 1183, 1185}, {"punpckhbw", 1185, 1187}, {"vpunpckhbw", 1187, 1189}, {"punpckhwd", 1189, 1191},
	{"vpunpckhwd", 1191, 1193}, {"punpckhdq", 1193, 1195}, {"vpunpckhdq", 1195, 1197}, {"packsswb", 1197, 1199}, {"vpacksswb", 1199, 1201},
	{"packuswb", 1201, 1203}, {"vpackuswb", 1203, 1205}, {"packssdw", 1205, 1207}, {"vpackssdw", 1207, 1209}, {"pshufb", 1209, 1211},
	{"vpshufb", 1211, 1213}, {"palignr", 1213, 1215}, {"vpalignr", 1215, 1217}, {"phaddw", 1217, 1219}, {"vphaddw", 1219, 1221},
	{"phaddd", 1221, 1223}, {"vphaddd", 1223, 1225}, {"phaddsw", 1225, 1227}, {"vphaddsw", 1227, 1229}, {"pmaddubsw", 1229, 1231},
	{"vpmaddubsw", 1231, 1233}, {"phsubw", 1233, 1235}, {"vphsubw", 1235, 1237}, {"phsubd", 1237, 1239}, {"vphsubd", 1239, 1241},
	{"phsubsw", 1241, 1243}, {"vphsubsw", 1243, 1245}, {"psignb", 1245, 1247}, {"vpsignb", 1247, 1249}, {"psignw", 1249, 1251},
	{"vpsignw", 1251, 1253}, {"psignd", 1253, 1255}, {"vpsignd", 1255, 1257}, {"pmulhrsw", 1257, 1259}, {"vpmulhrsw", 1259, 1261},
	{"punpcklqdq", 1261, 1262}, {"vpunpcklqdq", 1262, 1264}, {"punpckhqdq", 1264, 1265}, {"vpunpckhqdq", 1265, 1267}, {"pmuldq", 1267, 1268},
	{"vpmuldq", 1268, 1270}, {"pcmpeqq", 1270, 1271}, {"vpcmpeqq", 1271, 1273}, {"packusdw", 1273, 1274}, {"vpackusdw", 1274, 1276},
	{"pcmpgtq", 1276, 1277}, {"vpcmpgtq", 1277, 1279}, {"pmulld", 1279, 1280}, {"vpmulld", 1280, 1282}, {"pminsb", 1282, 1283},
	{"vpminsb", 1283, 1285}, {"pminsd", 1285, 1286}, {"vpminsd", 1286, 1288}, {"pminuw", 1288, 1289}, {"vpminuw", 1289, 1291},
	{"pminud", 1291, 1292}, {"vpminud", 1292, 1294}, {"pmaxsb", 1294, 1295}, {"vpmaxsb", 1295, 1297}, {"pmaxsd", 1297, 1298},
	{"vpmaxsd", 1298, 1300}, {"pmaxuw", 1300, 1301}, {"vpmaxuw", 1301, 1303}, {"pmaxud", 1303, 1304}, {"vpmaxud", 1304, 1306},
	{"addsubps", 1306, 1307}, {"vaddsubps", 1307, 1309}, {"addsubpd", 1309, 1310}, {"vaddsubpd", 1310, 1312}, {"haddps", 1312, 1313},
	{"vhaddps", 1313, 1315}, {"haddpd", 1315, 1316}, {"vhaddpd", 1316, 1318}, {"hsubps", 1318, 1319}, {"vhsubps", 1319, 1321},
	{"hsubpd", 1321, 1322}, {"vhsubpd", 1322, 1324}, {"blendps", 1324, 1325}, {"vblendps", 1325, 1327}, {"blendpd", 1327, 1328},
	{"vblendpd", 1328, 1330}, {"pblendw", 1330, 1331}, {"vpblendw", 1331, 1333}, {"dpps", 1333, 1334}, {"vdpps", 1334, 1336},
	{"mpsadbw", 1336, 1337}, {"vmpsadbw", 1337, 1339}, {"aesenc", 1339, 1340}, {"vaesenc", 1340, 1342}, {"aesenclast", 1342, 1343},
	{"vaesenclast", 1343, 1345}, {"aesdec", 1345, 1346}, {"vaesdec", 1346, 1348}, {"aesdeclast", 1348, 1349}, {"vaesdeclast", 1349, 1351},
	{"gf2p8mulb", 1351, 1352}, {"vgf2p8mulb", 1352, 1354}, {"pclmulqdq", 1354, 1355}, {"vpclmulqdq", 1355, 1357}, {"pclmullqlqdq", 1357, 1358},
	{"vpclmullqlqdq", 1358, 1360}, {"pclmulhqlqdq", 1360, 1361}, {"vpclmulhqlqdq", 1361, 1363}, {"pclmullqhqdq", 1363, 1364}, {"vpclmullqhqdq", 1364, 1366},
	{"pclmulhqhqdq", 1366, 1367}, {"vpclmulhqhqdq", 1367, 1369}, {"psrlw", 1369, 1373}, {"vpsrlw", 1373, 1377}, {"psrld", 1377, 1381},
	{"vpsrld", 1381, 1385}, {"psrlq", 1385, 1389}, {"vpsrlq", 1389, 1393}, {"psraw", 1393, 1397}, {"vpsraw", 1397, 1401},
	{"psrad", 1401, 1405}, {"vpsrad", 1405, 1409}, {"psllw", 1409, 1413}, {"vpsllw", 1413, 1417}, {"pslld", 1417, 1421},
	{"vpslld", 1421, 1425}, {"psllq", 1425, 1429}, {"vpsllq", 1429, 1433}, {"psrldq", 1433, 1434}, {"vpsrldq", 1434, 1436},
	{"pslldq", 1436, 1437}, {"vpslldq", 1437, 1439}, {"pblendvb", 1439, 1441}, {"vpblendvb", 1441, 1443}, {"blendvps", 1443, 1445},
	{"vblendvps", 1445, 1447}, {"blendvpd", 1447, 1449}, {"vblendvpd", 1449, 1451}, {"sha256rnds2", 1451, 1453}, {"sha1rnds4", 1453, 1454},
	{"sha1nexte", 1454, 1455}, {"sha1msg1", 1455, 1456}, {"sha1msg2", 1456, 1457}, {"sha256msg1", 1457, 1458}, {"sha256msg2", 1458, 1459},
	{"vpermilps", 1459, 1463}, {"vpermilpd", 1463, 1467}, {"vpblendd", 1467, 1469}, {"vpsrlvd", 1469, 1471}, {"vpsrlvq", 1471, 1473},
	{"vpsravd", 1473, 1475}, {"vpsllvd", 1475, 1477}, {"vpsllvq", 1477, 1479}, {"vtestps", 1479, 1481}, {"vtestpd", 1481, 1483},
	{"vbroadcastss", 1483, 1485}, {"vpbroadcastb", 1485, 1487}, {"vpbroadcastw", 1487, 1489}, {"vpbroadcastd", 1489, 1491}, {"vpbroadcastq", 1491, 1493},
	{"vcvtph2ps", 1493, 1495}, {"vbroadcastsd", 1495, 1496}, {"vbroadcastf128", 1496, 1497}, {"vbroadcasti128", 1497, 1498}, {"vcvtps2ph", 1498, 1500},
	{"vinsertf128", 1500, 1501}, {"vinserti128", 1501, 1502}, {"vextractf128", 1502, 1503}, {"vextracti128", 1503, 1504}, {"vperm2f128", 1504, 1505},
	{"vperm2i128", 1505, 1506}, {"vpermd", 1506, 1507}, {"vpermps", 1507, 1508}, {"vpermq", 1508, 1509}, {"vpermpd", 1509, 1510},
	{"vmaskmovps", 1510, 1514}, {"vmaskmovpd", 1514, 1518}, {"vpmaskmovd", 1518, 1522}, {"vpmaskmovq", 1522, 1526}, {"vpgatherdd", 1526, 1528},
	{"vpgatherdq", 1528, 1530}, {"vpgatherqd", 1530, 1532}, {"vpgatherqq", 1532, 1534}, {"vgatherdps", 1534, 1536}, {"vgatherdpd", 1536, 1538},
	{"vgatherqps", 1538, 1540}, {"vgatherqpd", 1540, 1542}, {"vcmpeq_uqss", 1542, 1543}, {"vcmpeq_uqsd", 1543, 1544}, {"vcmpeq_uqps", 1544, 1546},
	{"vcmpeq_uqpd", 1546, 1548}, {"vcmpngess", 1548, 1549}, {"vcmpngesd", 1549, 1550}, {"vcmpngeps", 1550, 1552}, {"vcmpngepd", 1552, 1554},
	{"vcmpngtss", 1554, 1555}, {"vcmpngtsd", 1555, 1556}, {"vcmpngtps", 1556, 1558}, {"vcmpngtpd", 1558, 1560}, {"vcmpneq_oqss", 1560, 1561},
	{"vcmpneq_oqsd", 1561, 1562}, {"vcmpneq_oqps", 1562, 1564}, {"vcmpneq_oqpd", 1564, 1566}, {"vcmpgess", 1566, 1567}, {"vcmpgesd", 1567, 1568},
	{"vcmpgeps", 1568, 1570}, {"vcmpgepd", 1570, 1572}, {"vcmpgtss", 1572, 1573}, {"vcmpgtsd", 1573, 1574}, {"vcmpgtps", 1574, 1576},
	{"vcmpgtpd", 1576, 1578}, {"vcmplt_oqss", 1578, 1579}, {"vcmplt_oqsd", 1579, 1580}, {"vcmplt_oqps", 1580, 1582}, {"vcmplt_oqpd", 1582, 1584},
	{"vcmple_oqss", 1584, 1585}, {"vcmple_oqsd", 1585, 1586}, {"vcmple_oqps", 1586, 1588}, {"vcmple_oqpd", 1588, 1590}, {"vcmpge_oqss", 1590, 1591},
	{"vcmpge_oqsd", 1591, 1592}, {"vcmpge_oqps", 1592, 1594}, {"vcmpge_oqpd", 1594, 1596}, {"vcmpgt_oqss", 1596, 1597}, {"vcmpgt_oqsd", 1597, 1598},
	{"vcmpgt_oqps", 1598, 1600}, {"vcmpgt_oqpd", 1600, 1602}, {"vfmadd132ps", 1602, 1604}, {"vfmadd132pd", 1604, 1606}, {"vfmadd132ss", 1606, 1607},
	{"vfmadd132sd", 1607, 1608}, {"vfmsub132ps", 1608, 1610}, {"vfmsub132pd", 1610, 1612}, {"vfmsub132ss", 1612, 1613}, {"vfmsub132sd", 1613, 1614},
	{"vfnmadd132ps", 1614, 1616}, {"vfnmadd132pd", 1616, 1618}, {"vfnmadd132ss", 1618, 1619}, {"vfnmadd132sd", 1619, 1620}, {"vfnmsub132ps", 1620, 1622},
	{"vfnmsub132pd", 1622, 1624}, {"vfnmsub132ss", 1624, 1625}, {"vfnmsub132sd", 1625, 1626}, {"vfmaddsub132ps", 1626, 1628}, {"vfmaddsub132pd", 1628, 1630},
	{"vfmsubadd132ps", 1630, 1632}, {"vfmsubadd132pd", 1632, 1634}, {"vfmadd213ps", 1634, 1636}, {"vfmadd213pd", 1636, 1638}, {"vfmadd213ss", 1638, 1639},
	{"vfmadd213sd", 1639, 1640}, {"vfmsub213ps", 1640, 1642}, {"vfmsub213pd", 1642, 1644}, {"vfmsub213ss", 1644, 1645}, {"vfmsub213sd", 1645, 1646},
	{"vfnmadd213ps", 1646, 1648}, {"vfnmadd213pd", 1648, 1650}, {"vfnmadd213ss", 1650, 1651}, {"vfnmadd213sd", 1651, 1652}, {"vfnmsub213ps", 1652, 1654},
	{"vfnmsub213pd", 1654, 1656}, {"vfnmsub213ss", 1656, 1657}, {"vfnmsub213sd", 1657, 1658}, {"vfmaddsub213ps", 1658, 1660}, {"vfmaddsub213pd", 1660, 1662},
	{"vfmsubadd213ps", 1662, 1664}, {"vfmsubadd213pd", 1664, 1666}, {"vfmadd231ps", 1666, 1668}, {"vfmadd231pd", 1668, 1670}, {"vfmadd231ss", 1670, 1671},
	{"vfmadd231sd", 1671, 1672}, {"vfmsub231ps", 1672, 1674}, {"vfmsub231pd", 1674, 1676}, {"vfmsub231ss", 1676, 1677}, {"vfmsub231sd", 1677, 1678},
	{"vfnmadd231ps", 1678, 1680}, {"vfnmadd231pd", 1680, 1682}, {"vfnmadd231ss", 1682, 1683}, {"vfnmadd231sd", 1683, 1684}, {"vfnmsub231ps", 1684, 1686},
	{"vfnmsub231pd", 1686, 1688}, {"vfnmsub231ss", 1688, 1689}, {"vfnmsub231sd", 1689, 1690}, {"vfmaddsub231ps", 1690, 1692}, {"vfmaddsub231pd", 1692, 1694},
	{"vfmsubadd231ps", 1694, 1696}, {"vfmsubadd231pd", 1696, 1698},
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
