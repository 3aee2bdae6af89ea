// A sound function. Each macro plants one fault, and its comment is part of what the checker must say.
	.text
	.type	subject, @function
subject:
	.cfi_startproc
	push	%rbx
#if WRONG_CFA // the row puts the CFA at register 7 plus 24
	.cfi_def_cfa_offset 24
#else
	.cfi_def_cfa_offset 16
#endif
#if WRONG_SLOT // register 3 is saved at CFA-24, but it is not
	.cfi_offset %rbx, -24
#elif !NO_RULE // register 3 has changed
	.cfi_offset %rbx, -16
#endif
	mov	%edi, %ebx
#if OVERWRITTEN // register 3 is saved at CFA-16, but it is not
	movl	$0, 4(%rsp)
#endif
	cmp	$2, %edi
#if FIRST_BYTE // at a branch to the function's first byte
	ja	subject
#elif INSIDE_INSTRUCTION // inside an instruction
	ja	.Lone + 1
#elif INSIDE_FUNCTION // inside other
	ja	other + 2
#elif TAIL_CALL_IN_FRAME // outside the function
	ja	other
#else
	ja	.Lout
#endif
	lea	.Ltable(%rip), %rax
	movslq	(%rax,%rdi,4), %rcx
	add	%rax, %rcx
	jmp	*%rcx
.Lone:
	mov	$1, %eax
	.cfi_remember_state
#if NOT_RESTORED // register 3 is not restored at a return
	pop	%rcx
#else
	pop	%rbx
#endif
	.cfi_def_cfa_offset 8
	ret
	.cfi_restore_state
.Ltwo:
	call	other
#if DEPTHS_DIFFER // paths meet at stack depths 16 and 24
	push	%rax
#endif
.Lout:
#if PILED_UP // 1 remembered rows are never restored
	.cfi_remember_state
#endif
	pop	%rbx
	.cfi_def_cfa_offset 8
#if RUNS_OFF // control runs off the end
	inc	%eax
#else
	jmp	other
#endif
	.cfi_endproc

	.type	other, @function
other:
	.cfi_startproc
	xor	%eax, %eax
	ret
	.cfi_endproc

	.section .rodata
.Ltable:
	.long	.Lone - .Ltable, .Ltwo - .Ltable
#if TABLE_TO_FIRST_BYTE // at a branch to the function's first byte
	.long	subject - .Ltable
#elif TABLE_TO_DATA // which is not code
	.long	0
#else
	.long	.Lout - .Ltable
#endif

	.text
	.type	catcher, @function
catcher:
	.cfi_startproc
	.cfi_lsda 0x1b, .Llsda
	push	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset %rbx, -16
.Lcall:
	call	other
.Lreturned:
	.cfi_remember_state
	pop	%rbx
	.cfi_def_cfa_offset 8
	ret
#if !PAD_WITHOUT_FRAME // the row puts the CFA at register 7 plus 8, but it is at plus 16
	.cfi_restore_state
#endif
.Lpad:
	mov	%rax, %rdi
	ud2
#ifdef PAD_WITHOUT_FRAME
	.cfi_restore_state
#endif
	.cfi_endproc
	.size	catcher, . - catcher

	.section .gcc_except_table, "a"
.Llsda:
	.byte	0xff, 0xff, 1, 4
#if SITE_OUTSIDE // not within the function
	.uleb128 .Lcall - catcher, 100
#else
	.uleb128 .Lcall - catcher, .Lreturned - .Lcall
#endif
#if PAD_INSIDE_INSTRUCTION // is no instruction of the function
	.uleb128 .Lpad + 1 - catcher, 0
#else
	.uleb128 .Lpad - catcher, 0
#endif
