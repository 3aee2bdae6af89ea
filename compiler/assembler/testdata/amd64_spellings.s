# GNU's other ways of writing prefixes and operands.
	.text
f:	movq	8+(%rdi), %rax
	movq	8+ (%rdi,%rcx), %rax
	mov	[2+2]*4(%rsp), %rax
	mov	%ds:(%rax), %eax; mov %es:(%rax), %eax; mov %ss:(%rbp), %eax; mov %ds:8(%rsp), %eax
	mov	8(%eip), %eax
	mov	0x1122334455, %eax
	jne,pt	f; jne,pn f; ht je f; hnt je f
	bnd jmp f; bnd ret; notrack call *%rax
	{disp32} jmp f; jmp.d32 f; {disp8} jne f
	mov.s	%eax, %ebx; add.d32 $1, (%rax); addl.d8 $1, (%rax)
	{load} mov %eax, %ebx; {store} vmovaps %xmm8, %xmm1; {rex} mov %al, %bl; {nooptimize} test $1, %eax
	{vex3} {disp32} vpaddd (%rax), %xmm1, %xmm2
	{evex} vpaddd %xmm0, %xmm1, %xmm2
	{vex} vpdpbusd %ymm0, %ymm1, %ymm2
	rex64 fxsave (%r8); rex64/fxsave (%rax); rex.wb nop; rex nop; rex.W
	repne scasw; xacquire lock incw %fs:(%eax)
	cs nopw	0(%rax,%rax)
	in	(%dx), %al; outw %ax, (%dx); inb $0x60; outl %dx
	insb	(%dx), %es:(%rdi); outsw %ds:(%rsi), (%dx); rep insl
	lodsb	%fs:(%rsi); stosl (%edi); movsb %gs:(%esi), %es:(%edi); xlat %ds:(%rbx); xlatb
	movsl; cmpsq
	enter	$frame, $0; enter $16, $1; extrq $4, $field, %xmm1
	int	$3; xchg %rax, %rax
	ljmp	*(%rax); lcall *8(%rip); lretq; lret $8; iretq; sysretq; sysexitl
	push	%fs; pop %gs; pushw $-1; pushfw
	mov	%db7, %rax; mov %rax, %cr8; mov %rax, %ds
	fld	(%rax); fiadd (%rax); fsub; fdivr; fsubp %st, %st(2)
	monitor	%rax, %rcx, %rdx; mwait %eax, %ecx; vmrun %rax; invlpga %rax, %ecx
	loopl	1f
1:	xstore-rng; rep xcrypt-cbc
	VADDPS	(%RAX){1to16}, %ZMM1, %ZMM31 {%K7} {z}
	vcvtpd2psy %ymm1, %xmm2; vcvtpd2ps (%rax){1to4}, %xmm2; vfpclasspsz $1, (%rax), %k1
	vcmpeq_oqps %zmm0, %zmm1, %k1; vcmptrue_uqsd %xmm0, %xmm1, %xmm2
	vmovdqu64 late(%rax), %zmm0
	mask = %k2
	vpaddd	%zmm0, %zmm1, %zmm2{mask}
	.att_syntax noprefix
	mov	8(rax,rcx,2), edx
	.att_syntax
	frame = 32; field = 8; late = 4097

	.macro	compare a, b
	.if	\a == \b
	.byte	1
	.elseif	(\a != %rsp) && \b == %rbp
	.byte	2
	.else
	.byte	3
	.endif
	.endm
	stack = %rsp
	compare	%rsp, %rsp; compare %rax, %rbp; compare %eax, %rax; compare stack, %rsp; compare %xmm1, %xmm17

	.data
	.dc.b	1, 2; .dc.w 3; .dc 4; .dc.l 5; .dc.a f; .dc.s 1.5; .dc.d 2.5
	.ds.b	3; .ds.w 2, 7; .ds.l 1; .ds.d 1; .dcb.b 2, 9; .dcb.l 2, 0x1020304
	.string8 "a"; .string16 "bc", "d"; .string32 "e"; .string64 "f"
	.tfloat	1, -0.1, 3.14159265358979323846, 0, 1e4000
	.long	elsewhere@SIZE; .quad elsewhere@SIZE+1; .slong f, -1
	.text
	.sse_check none
	movl	$elsewhere@SIZE, %eax; movabs $elsewhere@GOTPLT, %rax
	movzxb	(%rax), %ecx; movzxw (%rax), %ecx; movsxw (%rax), %dx; movsxl (%rax), %rcx
	pmovmskbl %xmm0, %eax; fstpl %st(1); smovb; clr %eax
	.nop	3
	data16 add $1000, (%rax); rex64 inc (%rax)
