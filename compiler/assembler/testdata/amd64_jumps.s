	.text
	.globl	global, hidden
	.hidden	hidden
	.weak	weak
local:
global:
hidden:
weak:	.irp	target, local, global, hidden, weak, external, elsewhere, global@PLT, hidden@PLT, alias
	jmp	\target
	jne	\target
	call	\target
	.endr
	alias = local + 2

	# The furthest that a short jump reaches, and one byte more, each way.
	.irp	gap, 127, 128
	jmp	1f
	.skip	\gap
1:	.skip	\gap - 1
	jz	1b
	.endr

	# One jump's growth puts the one before it out of range.
	jc	2f
	jc	3f
	.skip	124
2:	.skip	10
3:	.p2align 4,,10
	jrcxz	3b
	loop	3b
	jmp	. + 5
	.p2align 8
	ret
	.section .text.other, "ax"
	nop
elsewhere: ret

	# Many functions settle together, so that short jumps stay short in a large file.
	.section .text.many, "ax"
	.rept	1000
	.p2align 4
	jne	1f
	je	2f
	.skip	10
	.p2align 4,,10
2:	.skip	130
1:	ret
	.endr
