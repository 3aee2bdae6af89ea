# Intel syntax as people write it. The x86 package tries every form as objdump spells it.
	.intel_syntax noprefix
	.text
	size = 16
	# Aliases:
	context = rdi
	.set	count, ecx
f:	mov	eax, dword ptr [rdi+4]; MOV RAX, QWORD PTR [RSI]
	mov	count, [context + size*2]
	mov	eax, size; mov eax, [size]; mov eax, size[rax]; mov eax, -8[rbp]; mov eax, 2*4[rax]
	mov	eax, [rax][rbx*2]; mov eax, [rax]+8; mov eax, [4*rbx+rax-1]; mov eax, [rax*1]; mov eax, [(rax+2)*4]
	mov	eax, [rax+rsp]; mov eax, [ebx+ecx]; mov eax, [rax+dword]; mov eax, 0[0+rax*4]
	mov	eax, 3 shl 2 + 1; mov eax, 1 + 2 or 4; mov eax, not 1; mov eax, 7 mod 4 * 2; mov eax, 1 eq 1
	mov	eax, 'a'; mov eax, (1 << 4) | 2; mov eax, ~7; mov eax, dword ptr 8
	mov	eax, data; mov eax, offset data; mov eax, OFFSET FLAT:data+4; mov eax, end - f; mov eax, (end - f) / 2
	lea	rax, [rip+data]; lea rax, data[rip+8]; lea rax, [data+rip]; lea rax, [rip+1f]; lea eax, data
	mov	rax, external@GOTPCREL[rip]; mov rax, [rip+external@GOTPCREL]
	mov	rax, qword ptr fs:40; mov rax, fs:[0]; mov rax, gs:[rbx]; mov eax, ds:8
	mov	eax, DWORD PTR fs:variable@tpoff
	movabs	rax, offset external; movabs al, [0x1122334455]; mov rax, 0x1122334455
	mov	byte ptr [rax], 1; mov [rax], word ptr 1; inc qword ptr data[rip]; add dword ptr [rax], -1
	movzx	eax, byte ptr [rax]; movzx eax, word ptr [rax]; movsx rax, dword ptr [rax]; movsxd rax, ecx
	push	[rax]; push qword ptr [rax]; push word ptr [rax]; push 5; push offset data; pop [rax]
1:	jmp	1b; jmp short 1b; jmp $+2; jne f; call f; call external@PLT; call near ptr f
	jmp	rax; jmp [rax]; call qword ptr [rax+8]; jmp qword ptr data; jmp [data]; jmp fword ptr [rax]
	call	[QWORD PTR external@GOTPCREL[rip]]
	movsd; stosd; lodsq; rep movsb; cmpsd; movsd xmm0, [rax]; cmpsd xmm0, xmm1, 1
	movs	dword ptr es:[rdi], dword ptr [rsi]; stos byte ptr [rdi], al
	cdqe; cqo; iretq; retf; retfq; ret 8; pushfq; enter 16, 1; in al, dx; out 0x80, al
	fld	dword ptr [rax]; fld qword ptr [rax]; fstp tbyte ptr [rax]; fild word ptr [rax]; fistp qword ptr [rax]
	fsub	st(1), st; fsub st, st(1); fsubp st(1), st; fdivr st(2), st; fdivrp; fsubp; fsub st(3); fxch st(1)
	shl	eax, 1; shl eax, cl; shld eax, ebx, 3; imul eax, [rax], 3; lock xadd [rax], ecx
	movd	xmm0, eax; movq xmm0, rax; movq xmm0, [rax]; movd [rax], mm0; pinsrw xmm0, word ptr [rax], 1
	movd	mm1, qword ptr [rsi]; movd qword ptr [rsi], xmm1
	cvtsi2sd xmm0, qword ptr [rax]; crc32 eax, byte ptr [rax]; vcvtpd2ps xmm0, ymmword ptr [rax]
	vpgatherdd ymm0, [rax+ymm1*4], ymm2; vpgatherdd zmm0{k1}, [zmm1+rax]
	vaddps	zmm0{k1}{z}, zmm1, dword ptr [rax]{1to16}; vaddps zmm0, zmm1, dword bcst [rax+64]
	vaddps	zmm0, zmm1, zmm2, {rz-sae}; vaddps zmm0, zmm1, zmm2{rd-sae}; vcmpps k1{k2}, zmm0, zmm1, {sae}, 3
	vmovups	[rax+128]{k1}, zmm20
	mov	%eax, [%rbx]
	length = $ - f
	push	word ptr 1000; mov (eax), ((ebx)); call 5
	mov	eax, length; mov eax, later; mov eax, later + 4; mov eax, -later
	.long	$ - f, 1 shl 4 or not 0xFF and 0xFFF
	.intel_syntax
	mov	%eax, dword ptr [%rbx+rax]
	.att_syntax prefix
	mov	rax, %eax
end:	ret
	.data
data:	.long	1
	later = 8
