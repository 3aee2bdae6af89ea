	.data
	.macro	entry number
label_\number: .long \number
	.endm
	.altmacro
	index = 0
	.rept	3
	entry	%index * 2 + 1
	index = index + 1
	.endr

	.macro	count from, to
	.byte	from
	.if	to - from
	count	%(from + 1), to
	.endif
	.endm
	count	1, 4

	.macro	pair name, values
	LOCAL	first, last
first:
name&_begin: .byte values
end_&name: .byte last - first
last:
	.endm
	pair	a, <1, 2, 3>
	pair	b, <4 !> 2, (1 << 2) >> 1>

	.macro	text string, word
	.ascii	string
	.ascii	"word &word \word"
	.endm
	text	"kept whole", filled
	.irp	n, 5, 6
	.byte	n, \n
	.endr
	.noaltmacro
	.macro	plain index
	.byte	index, \index
	.endm
	plain	9
