	.section .rodata
	.ascii	"tab\t", "quote\" ; not a comment # /* nor this */", "\101\x42\0\18\\"
	.asciz	"one", "two"
	.string	"joined" " together", "é"
	.byte
	.byte	-128, 255
	.hword	0xFFFF; .2byte 1; .int -1; .4byte 2; .8byte 3; .word 4
	.octa	0x0102030405060708090a0b0c0d0e0f10, 5
	.float	1.5, -0.1, 1e10
	.double	3.141592653589793, 0d2.5
	.zero	3
	.skip	2, 0xAB
	.space	after - before, 1
	.fill	3, 2, 0x1234
	.fill	2, 8, -1
	.fill	2
before:	.balign	16, 0xEE
	.byte	1
	.p2align 3,,2
	.p2align 2
	.byte	2, 3
	.balignw 8, 0x1122
	.incbin	"bytes.bin"
	.incbin	"bytes.bin", 2, 3
	.org	400, 0x55
	. = . + 3
	.data
before2: .long	0
after = before + 5
	.bss
	.zero	100000
	.balign	64
in_bss:	.skip	8
	.lcomm	small, 4
	.local	private
	.comm	private, 24, 8
	.comm	shared, 100, 32
