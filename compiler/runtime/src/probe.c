// Windows grows a stack only when the page just beyond it is touched. This touches, in order, each page of the rax
// bytes below its caller's stack pointer, and changes no register.
__asm__(".text\n.globl ___chkstk_ms\n___chkstk_ms:\n"
        "pushq %rdx\n"
        "xorl %edx, %edx\n"
        "1: subq $4096, %rdx\n"
        "addq %rax, %rdx\n"
        "js 2f\n"
        "subq %rax, %rdx\n"
        "testb $0, 16(%rsp,%rdx)\n"
        "jmp 1b\n"
        "2: movq %rax, %rdx\n"
        "negq %rdx\n"
        "testb $0, 16(%rsp,%rdx)\n"
        "popq %rdx\n"
        "ret");
