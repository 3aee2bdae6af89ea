// What people write that the printer never does.
# a comment only at the start of a line
	.arch	armv8.2-a+crypto
count	.req	x3
state	.req	v7
f:	ADD	X0, count, 4; add x0, x1, #(1 << 12)
	sub	sp, sp, 8192
	add	x0, x0, -8
	cmp	w0, #-1
	add	x0, sp, x1, lsl 3
	add	x0, x1, w2, sxtw
	orr	x0, x1, x2, ror#7
	mov	w0, -2
	mov	x0, 0xffff0000ffff0000
	mov	fp, sp
	mov	ip0, lr
	movk	x0, 0x1234, lsl 48
	mov	x2, #end - f
	ldr	x0, [x1, #later]
	ldr	w0, [x1, 3]
	ldr	x0, [x1, w2, uxtw 3]
	ldp	x29, x30, [sp], 16
	stp	q0, q1, [sp, -32]!
	ld1	{v0.16b-v3.16b}, [x0], #64
	ld1	{ state.4s }, [x0], count
	st2	{v31.s, v0.s}[1], [x0]
	mov	state.s[1], w0
	fmla	v0.4s, v1.4s, v2.4s[3]
	fmov	d0, 1.0e+0
	fmov	s0, #-2
	fcmp	d0, #0.0
	movi	v0.4s, 0x80, lsl 24
	csel	x0, x1, x2, HS
	bne	f
	b.lo	1f
	tbz	x0, 40, 1f
1:	bl	x0_like
	bl	s1
	b	eq
	cbz	x0, global
	adr	x0, f + 1
	adrp	x0, data + 8
	add	x0, x0, :lo12:data + 8
	ldrh	w0, [x0, #:lo12:data]
	adrp	x0, :got:external
	ldr	x0, [x0, :got_lo12:external]
	adrp	x0, :tlsdesc:variable
	.tlsdesccall variable
	blr	x1
	mrs	x0, S3_3_C4_C2_0
	mrs	x0, TPIDR_EL0
	ldr	x0, =0x123456789
	ldr	w1, =7
	ldr	x2, =external
	ldr	x3, =0x123456789
	.ltorg
	.byte	1
	nop
	.inst	0xd503201f
	.align	5
	ldr	x0, =data
	.unreq	count
	.globl	global
global:
end:	ret
	later = 16
	.data
data:	.xword	f
	.word	f - .
	.text
	.variant_pcs vector_function
	.globl	vector_function
vector_function:
	ret

// Parts of a number are worked out here, and parts of an address by the linker.
.text
.irp n, 0x1234, -0x1234, 0x12345678, -0x12345678
	movz x0, :abs_g1_s:\n
	movk x0, :abs_g0_nc:\n
	movz x0, :abs_g2_s:\n * 0x10000
	movz x0, :abs_g3:\n * 0x100000000
	movk x0, :abs_g2_nc:\n * 0x1000000
.endr
	movz w0, :abs_g0_s:-2
	movz x1, :abs_g0_s:elsewhere
	movz x1, :abs_g1_s:elsewhere
	movz x1, :abs_g2_s:elsewhere + 8
