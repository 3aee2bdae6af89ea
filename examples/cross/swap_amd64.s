	.text
	.globl swap_bytes
	.type swap_bytes, @function
swap_bytes:
	movl %edi, %eax
	bswap %eax
	ret

	.section .note.GNU-stack, "", @progbits
