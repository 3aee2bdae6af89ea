package parser

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// machineBuiltin is one of the few builtins for an instruction that programs use
// without an intrinsics header. Operand 0 is its result, if any, and the arguments follow.
type machineBuiltin struct {
	template    string
	result      ctype.Type
	output      string
	params      []ctype.Type
	constraints []string
	clobbers    []string
	pure        bool
}

func findInstruction(stem string, arch object.Arch) (b machineBuiltin, found bool) {
	const u32, u64 = ctype.UnsignedInt, ctype.UnsignedLongLong
	barrier := func(template string) machineBuiltin {
		return machineBuiltin{template: template, clobbers: []string{"memory"}}
	}
	read := func(template string, t ctype.Type, output string, clobbers ...string) machineBuiltin {
		return machineBuiltin{template: template, result: t, output: output, clobbers: clobbers}
	}
	write := func(template, input string) machineBuiltin {
		return machineBuiltin{template: template, params: []ctype.Type{u32}, constraints: []string{input}}
	}
	compute := func(template string, result ctype.Type, params ...ctype.Type) machineBuiltin {
		return machineBuiltin{template, result, "=r", params, []string{"0", "r"}, nil, true}
	}
	if arch == object.ARM64 {
		switch stem {
		case "aarch64_get_fpcr", "aarch64_get_fpsr":
			b = read("mrs %x0, "+stem[len(stem)-4:], u32, "=r")
		case "aarch64_set_fpcr", "aarch64_set_fpsr":
			b = write("mov w16, %w0; msr "+stem[len(stem)-4:]+", x16", "r")
			b.clobbers = []string{"x16"}
		}
		return b, b.template != ""
	}
	const joinHalves = "; shlq $32, %%rdx; orq %%rdx, %%rax"
	switch stem {
	case "ia32_pause", "ia32_lfence", "ia32_mfence", "ia32_sfence":
		b = barrier(stem[len("ia32_"):])
	case "ia32_rdtsc":
		b = read("rdtsc"+joinHalves, u64, "=a", "rdx")
	case "ia32_rdtscp":
		b = read("rdtscp; movl %%ecx, (%1)"+joinHalves, u64, "=&a", "rdx", "rcx", "memory")
		b.params, b.constraints = []ctype.Type{ctype.VoidPointer}, []string{"r"}
	case "ia32_stmxcsr":
		b = read("stmxcsr %0", u32, "=m")
	case "ia32_ldmxcsr":
		b = write("ldmxcsr %0", "m")
	case "ia32_bsrsi":
		b = compute("bsr %0, %0", ctype.Int, ctype.Int)
	case "ia32_bsrdi":
		b = compute("bsr %0, %0", ctype.LongLong, ctype.LongLong)
	case "ia32_crc32qi":
		b = compute("crc32b %2, %0", u32, u32, ctype.UnsignedChar)
	case "ia32_crc32hi":
		b = compute("crc32w %2, %0", u32, u32, ctype.UnsignedShort)
	case "ia32_crc32si":
		b = compute("crc32l %2, %0", u32, u32, u32)
	case "ia32_crc32di":
		b = compute("crc32q %2, %0", u64, u64, u64)
	}
	return b, b.template != ""
}

func (p *Parser) instruction(c *builtinCall) ast.NodeID {
	b, _ := findInstruction(c.stem, p.types.Arch)
	s := ast.AsmStatement{Template: b.template, Volatile: !b.pure, Clobbers: b.clobbers}
	result := p.convert(p.boolean(false, c.pos), ctype.Void)
	if b.output != "" {
		result = p.local(p.newLocal(b.result, c.pos), c.pos)
		s.Outputs = []ast.AsmOperand{{Constraint: b.output, Value: result}}
	}
	for i, t := range b.params {
		s.Inputs = append(s.Inputs, ast.AsmOperand{Constraint: b.constraints[i], Value: p.argument(c, i, t)})
	}
	return p.sequence(p.asmNode(s, c.pos), result)
}

// saveRegisters expands __builtin_unwind_init, by which a garbage collector gets
// the registers that calls preserve stored in the frame.
func (p *Parser) saveRegisters(c *builtinCall) ast.NodeID {
	s := ast.AsmStatement{Volatile: true, Clobbers: []string{"memory", ir.OtherRegisters}}
	return p.sequence(p.asmNode(s, c.pos), p.convert(p.boolean(false, c.pos), ctype.Void))
}

// exceptionRegister expands __builtin_eh_return_data_regno. Both architectures hand a landing pad its data in their first registers.
func (p *Parser) exceptionRegister(c *builtinCall) ast.NodeID {
	return p.integer(p.constantArgument(c, 0, 1), ctype.Int, c.pos)
}
