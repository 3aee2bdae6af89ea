// A sound function. Each macro plants one fault, and its comment is part of what the checker must say.
	.text
	.type	subject, %function
subject:
	.cfi_startproc
	stp	x29, x30, [sp, -32]!
#if WRONG_CFA // the row puts the CFA at register 31 plus 16
	.cfi_def_cfa_offset 16
#else
	.cfi_def_cfa_offset 32
#endif
	.cfi_offset 29, -32
#if !NO_LINK_RULE // register 30 has changed
	.cfi_offset 30, -24
#endif
	str	d8, [sp, 16]
#if WRONG_SLOT // is saved at CFA-8, but it is not
	.cfi_offset 72, -8
#elif !NO_RULE // has changed, but the row does not say where
	.cfi_offset 72, -16
#endif
	fmov	d8, x0
#if UNSAVED // register 19 has changed
	ldr	x19, [x1]
#endif
	cmp	w0, 2
#if FIRST_BYTE // at a branch to the function's first byte
	b.hi	subject
#elif INSIDE_FUNCTION // inside other
	cbz	w0, other + 4
#elif TAIL_CALL_IN_FRAME // outside the function
	tbz	w0, 3, other
#else
	b.hi	.Lout
#endif
	adrp	x1, .Ltable
	add	x1, x1, :lo12:.Ltable
	ldrsw	x2, [x1, x0, lsl 2]
	add	x1, x1, x2
	br	x1
.Lone:
	bl	other
#if DEPTHS_DIFFER // paths meet at stack depths 32 and 48
	sub	sp, sp, 16
#endif
.Lout:
#if PILED_UP // 1 remembered rows are never restored
	.cfi_remember_state
#endif
#if !NOT_RESTORED // has changed, but the row does not say where
	ldr	d8, [sp, 16]
#endif
	ldp	x29, x30, [sp], 32
	.cfi_def_cfa_offset 0
	.cfi_restore 29
	.cfi_restore 72
#if !STALE_RULE // register 30 is saved at CFA-24, which is below the stack
	.cfi_restore 30
#endif
	b	other
	.cfi_endproc

	.type	other, %function
other:
	.cfi_startproc
	mov	w0, 0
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
