/* Operators, their precedence, and values that are known only later. */
	.data
start:	.quad	1 + 2 * 3, (1 + 2) * 3, 7 / 2, -7 / 2, 7 % 4, 1 << 40, -1 >> 60
	.quad	1 + 2 | 4, 6 & 3 + 1, 6 ^ 3, 8 ! 1, ~5, !5, !0, - - 3, +4
	.quad	1 == 1, 1 != 1, 1 <> 2, -1 < 1, 2 <= 2, 3 > 4, 4 >= 4, 1 && 2, 0 || 0, 1 + 1 == 2 && 3
	.quad	0x7fffffffffffffff, 0xFFFFFFFFFFFFFFFF, 0b101, 017, 0, 18446744073709551615
	.byte	'a, 'b', '\n', ';', '#', '"', '\\'
	.long	end - start, (end - start) / 4, (end - start) * 2 + 1, later, later << 2
	.long	8 /* a division, and on arm64 no comment */ / 2
	.short	. - start, end - .
	.byte	end > start
	.quad	start, start + 8, external, external - 4, alias, global_alias + 1, 3 + end
	.long	external - ., in_text - ., external - start
	counter = 0
	.rept	3
	.set	counter, counter + 5
	.byte	counter
	.endr
	cursor = start
	.rept	3
	cursor = cursor + 2
	.quad	cursor
	.endr
1:	.byte	1f - 1b
1:	.byte	1b - start, 10f - 1b
10:	.uleb128 end - start, 300, 0
	.sleb128 start - end, -65, 63, 64
end:
	later = 40 + 2
	.equ	alias, start + 1
	.globl	global_alias
	.set	global_alias, start + 2
	.equiv	length, end - start
	.text
in_text:
	.data
	.long	1 !! 3
	step = 1
	.eqv	double, step * 2
	triple == double + step
	step = 5
	.long	double, triple
	.rep	2; .byte 1; .endr
	.irep	n, 2, 3; .byte \n; .endr
	.if 0; .byte 4; .elsec; .byte 5; .endc
	.balign	8,,
	.text
	.nop
