	.macro	from_include value
	.byte	\value, \value + 1
	.endm
	included_constant = 77
