// A sound function. Each macro plants one fault, and its comment is part of what the checker must say.
	.option	norelax
	.text
	.type	subject, @function
subject:
	.cfi_startproc
	addi	sp, sp, -32
#if WRONG_CFA // the row puts the CFA at register 2 plus 16
	.cfi_def_cfa_offset 16
#else
	.cfi_def_cfa_offset 32
#endif
	sd	ra, 24(sp)
#if !NO_LINK_RULE // register 1 has changed
	.cfi_offset 1, -8
#endif
	fsd	fs2, 16(sp)
#if WRONG_SLOT // is saved at CFA-24, but it is not
	.cfi_offset 50, -24
#elif !NO_RULE // has changed, but the row does not say where
	.cfi_offset 50, -16
#endif
	fmv.d.x	fs2, a0
#if UNSAVED // register 9 has changed
	ld	s1, 0(a1)
#endif
	li	a1, 2
#if FIRST_BYTE // at a branch to the function's first byte
	bgtu	a0, a1, subject
#elif INSIDE_FUNCTION // inside other
	beqz	a0, other + 2
#elif TAIL_CALL_IN_FRAME // outside the function
	bltz	a0, other
#else
	bgtu	a0, a1, .Lout
#endif
	lla	a1, .Ltable
	slli	a0, a0, 2
	add	a0, a0, a1
	lw	a0, 0(a0)
	add	a0, a0, a1
	jr	a0
.Lone:
	call	other
#if DEPTHS_DIFFER // paths meet at stack depths 32 and 48
	addi	sp, sp, -16
#endif
.Lout:
#if !NOT_RESTORED // has changed, but the row does not say where
	fld	fs2, 16(sp)
#endif
	ld	ra, 24(sp)
	addi	sp, sp, 32
	.cfi_def_cfa_offset 0
	.cfi_restore 50
#if !STALE_RULE // register 1 is saved at CFA-8, which is below the stack
	.cfi_restore 1
#endif
	tail	other
	.cfi_endproc

	.type	other, @function
other:
	.cfi_startproc
	li	a0, 0
	ret
	.cfi_endproc

	.section .rodata
.Ltable:
	.long	.Lone - .Ltable, .Lout - .Ltable
#if TABLE_TO_FIRST_BYTE // at a branch to the function's first byte
	.long	subject - .Ltable
#else
	.long	.Lout - .Ltable
#endif
