	.data
	.include "included.inc"
	from_include included_constant

	.macro	three a, b=2, c:req
	.byte	\a, \b, \c
	.endm
	three	1, , 3
	three	4 5 6
	three	c=9, a=7
	three	1 + 1, (2 * 3) + 2 4
	THREE	"1, 1", 2, 3

	.macro	many first, rest:vararg
	.byte	\first
	.ifnb	\rest
	many	\rest
	.endif
	.endm
	many	1, 2, 3, 4

	.macro	unique name
\name\()_\@: .ascii "\name"
	.endm
	unique	x; unique y

	.macro	outer n
	.macro	inner\n
	.byte	\n
	.endm
	.endm
	outer	8
	inner8
	.purgem	inner8
	outer	8

	.macro	leave_early n
	.rept	2
	.byte	\n
	.endr
	.if	\n > 1
	.exitm
	.endif
	.byte	0xFF
	.endm
	leave_early 1
	leave_early 2

	/* Commas split arguments even inside brackets. */
	.macro	split a, b
	.ascii	"\b\a"
	.endm
	split	[x,y]

	.irp	n, 1, 2 3
	.irpc	c, 45
	.byte	\n\c
	.endr
	.endr
	.rept	0
	.error	"never"
	.endr
	.rept	2; .byte 9; .endr

	.if	0
	.if	undefined_symbol
	.else
	.endif
	nonsense
	.elseif	included_constant == 77
	.byte	1
	.elseif	1
	.byte	2
	.else
	.byte	3
	.endif
	.irp	test, ifeq, ifne, iflt, ifle, ifgt, ifge
	.\test	-1
	.ascii	"\test"
	.endif
	.endr
	.ifdef	included_constant; .byte 4; .endif
	.ifndef	missing; .byte 5; .endif
	.ifc	a, a; .byte 6; .endif
	.ifnc	a,b; .byte 7; .endif
	.ifeqs	"a", "a"; .byte 8; .endif
	.ifb; .byte 9; .endif
