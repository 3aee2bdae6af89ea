	.file	1 "main.c"
	.file	2 "dir/other.h"
	.text
f:	.cfi_startproc
	.cfi_personality 0x9b, personality
	.cfi_lsda 0x1b, .Llsda
	.loc	1 10 3
	nop
	.cfi_def_cfa_offset 32
	.cfi_offset 6, -16
	.cfi_rel_offset 3, 8
	.loc	2 2000 1 prologue_end
	.p2align 4
	nop
	.cfi_remember_state
	.cfi_adjust_cfa_offset -16
	.cfi_restore 6, 3
	.loc	1 9 0 is_stmt 0 discriminator 300
	.loc	1 11 view .Lview
	.fill	75, 4, 0
	nop
	.cfi_restore_state
	.cfi_adjust_cfa_offset 8
	.cfi_register 3, 12
	.cfi_val_offset 13, 16
	.cfi_offset 70, 24
	.fill	20000, 4, 0
	.cfi_def_cfa 6, 16
	.cfi_undefined 14
	.cfi_same_value 15
	.cfi_escape 0x2e, 0
	.loc	1 12 is_stmt 1
	nop
	.cfi_endproc
	.section .text.other, "ax"
	.cfi_startproc simple
	.cfi_signal_frame
	.cfi_def_cfa 7, 0
	.loc	1 1
	nop
	.cfi_def_cfa_register 5
	nop
	.cfi_endproc
	.data
.Llsda:	.uleb128 .Lview
