#define FUNCTION(name) .globl name; .type name, %function; name:

	.text
FUNCTION(swap_bytes)
	rev w0, w0
	ret

	.section .note.GNU-stack, "", %progbits
