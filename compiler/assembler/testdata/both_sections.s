	.file	"sections.c"
	.text
	.globl	f, g
	.type	f, %function
f:	nop
	.size	f, . - f
	.subsection 2
	.p2align 3
late:	nop
	.subsection 1
g:	nop
	.previous
	nop
	.pushsection .data.rel.ro, "aw", %progbits
	.type	table STT_OBJECT
table:	.quad	late, weak_undefined, by_weakref, .Lstring, .Lstring + 1, chooser, versioned
	.size	table, . - table
	.pushsection .init_array
	.quad	f
	.popsection
	.quad	alias_of_f, .text + 1, .kept
	.popsection
	nop
	.section .rodata.str1.1, "aMS", %progbits, 1
	.string	"first"
.Lstring: .string "second"
	.section .text.inline, "axG", %progbits, inline, comdat
	.weak	inline
	.hidden	inline
inline:	ret
	.section .tbss, "awT", %nobits
counter: .zero	4
	.section .tdata.x
	.protected initial
	.globl	initial
initial: .long	1
	.section "odd name", "a"
	.byte	1
	.section .note.gob, "a", %note
	.long	0, 0, 1
	.section .kept, "aR"
"quoted symbol": .byte 2
	.text
	.type	chooser, %gnu_indirect_function
chooser: ret
	.weak	weak_undefined, never_used
	.weakref by_weakref, optional
	.weak	alias_of_f
	.set	alias_of_f, f
	.symver	f, f@@V2
	.symver	versioned, original@V1
	.globl	only_declared
	.ident	"one"
	.ident	"two"
	.section .note.GNU-stack, "", %progbits
	.end
	this is never read
