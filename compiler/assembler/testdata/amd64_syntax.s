# What people write that the printer never does.
	.text
f:	mov %rax, %rbx; MOV %EAX, (%RSI)	# no suffix, capitals
	mov	%ah, %bl
	movzbl	%ch, %eax
	movzx	%ax, %ecx
	movzx	(%rax), %ecx
	movsx	%eax, %rcx
	movsx	%dx, %ecx
	movsxd	(%rax), %rcx
	mov	%eax, %ds
	movd	%rax, %xmm1
	movd	%mm1, %rax
	vmovd	%xmm1, %rax
	crc32	%cl, %rax
	crc32b	(%rax), %r8d
	vpgatherqd %xmm1, (%rax,%ymm9,4), %xmm2
	vgatherqps %xmm1, (%rax,%ymm9,4), %xmm2
	pmovmskb %xmm0, %rax
	mov	$0xffffffff, %eax
	mov	$0xffffffff, %rax
	and	$0xfffffff0, %eax
	andb	$~0x80, (%rdi)
	cmp	$'a', %al
	lea	0xd76aa478(%eax,%r10d), %eax
	lea	0xd76aa478(%rax,%r10), %eax
	mov	(2 + 2) * 4(%rsp), %rax
	mov	(8)(,%rbx,8), %rax
	mov	( %rax , %rbx ), %rax
	mov	(%rax,%rbx,), %rax
	mov	%gs:8, %rax
	mov	%cs:(%rax), %eax
	mov	$end - f, %ecx
	mov	end - f(%rax), %ecx
	movb	$later, %al
	movabs	$external, %rax
	movabs	external, %al
	push	$external
	pushq	(%rax)
	push	%ax
	shl	%rax
	sal	$1, %eax
	shld	%rax, %rbx
	imul	$3, %eax
	xchg	%eax, %eax
	xchg	%ax, %ax
	test	(%rax), %ebx
	lock; incl (%rax)
	lock addw $1, (%rax)
	lock
	cmpxchg16b (%rdi)
	rep stosq
	rep; movsb
	repne scasb
	rep ret
	rep;movsq (%rsi), %es:(%rdi)
	stos	%al, %es:(%rdi)
	context = %rdi
	.set	index, %rcx
	.set	again, index
	add	8(context,again,4), index
	mov	(context), %eax
	notrack jmp *%rax
	setnae	%al
	cmovzq	%rax, %rbx
	cmovl	%eax, %ebx
	fadd	%st(1), %st
	fstp	%st
	fildll	(%rax)
	callq	*8(%rax)
	call	*external@GOTPCREL(%rip)
	retq
/ a comment in the old style
	.nops	5
	mov	variable@tpoff(%rax), %eax
	mov	%fs:4+variable@tpoff, %eax
	add	variable@gottpoff(%rip), %rax
	data16 lea variable@tlsgd(%rip), %rdi
	.value	0x6666
	rex64 call __tls_get_addr@PLT
	lea	variable@tlsld(%rip), %rdi
	lea	variable@dtpoff(%rax), %rdx
	lea	variable@TLSDESC(%rip), %rax
	call	*variable@TLSCALL(%rax)
	lea	_GLOBAL_OFFSET_TABLE_(%rip), %rbx
	movabs	$_GLOBAL_OFFSET_TABLE_ - f, %r11
	movabs	$external@GOTOFF, %rax
	cmpl	$1000, data(%rip)
	.reloc	., R_X86_64_NONE, external
end:	nop
	later = 7
	.data
data:	.quad	variable@dtpoff
	.long	external@PLT, external@GOTPCREL
