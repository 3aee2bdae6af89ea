package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// jumpCode is __builtin_setjmp and __builtin_longjmp for one architecture. The
// buffer has only five words, so it holds just the frame pointer, the place to
// resume, the stack pointer, the frame's base pointer and amd64's shadow stack
// pointer. Every other register counts as clobbered, which makes the function
// that sets the buffer save them.
type jumpCode struct {
	register  string // holds the buffer's address, and then the result
	set, jump string
}

func jumpCodeFor(arch object.Arch) jumpCode {
	if arch == object.AMD64 {
		const (
			readShadow = "xorl %%edx, %%edx; .byte 0xf3, 0x48, 0x0f, 0x1e, 0xca; " // rdsspq %rdx, a no-op without a shadow stack
			popShadow  = "movl $1, %%ecx; .byte 0xf3, 0x48, 0x0f, 0xae, 0xe9; "    // incsspq %rcx
		)
		return jumpCode{
			register: "rax",
			set: readShadow + "movq %%rdx, 32(%0); " +
				"movq %%rbp, (%0); leaq 1f(%%rip), %%rcx; movq %%rcx, 8(%0); movq %%rsp, 16(%0); movq %%rbx, 24(%0); xorl %k0, %k0\n1: endbr64",
			jump: readShadow + "\n1: cmpq 32(%0), %%rdx; jae 2f; " + popShadow + "addq $8, %%rdx; jmp 1b\n2: " +
				"movq (%0), %%rbp; movq 8(%0), %%rcx; movq 24(%0), %%rbx; movq 16(%0), %%rsp; movl $1, %k0; jmp *%%rcx",
		}
	}
	return jumpCode{
		register: "x0",
		set:      "adr x1, 1f; mov x2, sp; stp x29, x1, [%0]; stp x2, x19, [%0, 16]; mov %0, 0\n1: hint 36", // bti j
		jump:     "ldp x29, x1, [%0]; ldp x2, x19, [%0, 16]; mov sp, x2; mov %0, 1; br x1",
	}
}

func (p *Parser) nonLocalJump(c *builtinCall) ast.NodeID {
	code := jumpCodeFor(p.types.Arch)
	var before ast.NodeID
	word := p.stash(&before, p.convert(p.argument(c, 0, ctype.VoidPointer), ctype.Long))
	p.tree.Locals[p.node(word).A].Register = p.names.Intern(code.register)
	s := ast.AsmStatement{Template: code.set, Volatile: true, Outputs: []ast.AsmOperand{{Constraint: "+r", Value: word}}, Clobbers: []string{"memory", ir.OtherRegisters}}
	if c.stem == "setjmp" {
		p.tree.CallsReturnsTwice = true
		return p.sequence(p.sequence(before, p.asmNode(s, c.pos)), p.convert(word, ctype.Int))
	}
	if !p.isConstant(c.args[1]) || p.saturated(c.args[1]) != 1 {
		p.errorf(p.first(c.args[1]), "argument 2 of '%s' must be the constant 1", c.name)
	}
	s.Template, s.Clobbers, p.reachable = code.jump, []string{"memory"}, false
	return p.sequence(p.sequence(before, p.asmNode(s, c.pos)), p.builtinNode(ast.Unreachable, ctype.Void, c.pos))
}
