package flags

import (
	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
)

// baseline is what kernels and firmware give up of that which every amd64 program may otherwise count on.
type baseline struct {
	noSSE2, noMMX bool
	noX87Results  bool
}

func needsSSE2(extension string) bool {
	return option.HasPrefixIn("sse ssse avx fma f16c sha aes pclmul", extension)
}

// apply reports whether the flag is one of those. gob has no code for SSE without SSE2.
func (b *baseline) apply(flag string, code *mir.Policy) bool {
	switch flag {
	case "general-regs-only":
		b.noSSE2 = true
		b.noMMX = true
		code.NoX87 = true
	case "no-sse", "no-sse2", "sse2":
		b.noSSE2 = flag != "sse2"
	case "sse":
	case "no-mmx", "mmx":
		b.noMMX = flag != "mmx"
	case "no-80387", "soft-float":
		code.NoX87 = true
	case "80387", "hard-float":
		code.NoX87 = false
	case "no-fp-ret-in-387", "fp-ret-in-387":
		b.noX87Results = flag != "fp-ret-in-387"
	case "preferred-stack-boundary=3", "preferred-stack-boundary=4":
		code.LooseStack = flag == "preferred-stack-boundary=3"
	case "cmodel=small":
		code.Model = mir.SmallModel
	case "cmodel=kernel":
		code.Model = mir.KernelModel
	case "cmodel=large":
		code.Model = mir.LargeModel
	default:
		return false
	}
	return true
}

// finish completes code, and gives the changes to the predefined macros.
func (b *baseline) finish(code *mir.Policy) (macros []string) {
	code.NoVectorRegisters = b.noSSE2
	code.NoX87 = code.NoX87 || b.noX87Results
	if code.LooseStack && !b.noSSE2 {
		code.RealignStack = true // any spill may be of a vector
	}
	if b.noSSE2 {
		macros = append(macros, "!__SSE__ !__SSE2__ !__SSE_MATH__ !__SSE2_MATH__")
	}
	if b.noMMX {
		macros = append(macros, "!__MMX__")
	}
	switch code.Model {
	case mir.KernelModel:
		macros = append(macros, "!__code_model_small__ __code_model_kernel__")
	case mir.LargeModel:
		macros = append(macros, "!__code_model_small__ __code_model_large__")
	}
	return macros
}
