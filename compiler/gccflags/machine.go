package gccflags

import (
	"slices"
	"strings"

	amd64 "gob/compiler/arch/amd64/flags"
	arm64 "gob/compiler/arch/arm64/flags"
	riscv64 "gob/compiler/arch/riscv64/flags"
	"gob/compiler/codegen/mir"
	"gob/compiler/gccflags/option"
	"gob/compiler/target"
)

// A machineReader applies an architecture's -m flags, which lack their "-m", to code.
// It returns the macros of the extensions that are then on, separated by spaces,
// and as !NAME those of the architecture's that no longer hold.
type machineReader func(flags []string, code *mir.Policy) (features string, err error)

var machineReaders = target.PerArch[machineReader]{
	target.AMD64:   amd64.Apply,
	target.ARM64:   arm64.Apply,
	target.RISCV64: riscv64.Apply,
}

func (c *Command) applyMachineFlags() (err error) {
	flags := slices.DeleteFunc(slices.Clone(c.machine), isNeutralAnywhere)
	if c.Target.Convention == target.Microsoft && slices.Contains(flags, "abi=sysv") {
		return option.Unsupported("-mabi=sysv")
	}
	c.Features, err = machineReaders.Of(c.Target.Arch)(flags, &c.Code)
	if err != nil {
		return err
	}
	return c.checkCodeModel()
}

func (c *Command) checkCodeModel() error {
	flag := [...]string{mir.KernelModel: "-mcmodel=kernel", mir.LargeModel: "-mcmodel=large"}[c.Code.Model]
	switch {
	case flag != "" && c.PIC != 0:
		return option.Invalid(flag, "'%s' does not make position-independent code; add '-fno-pie'", flag)
	case c.Code.Model == mir.KernelModel && c.StackProtector != 0:
		return option.Invalid(flag, "gob does not support the stack protector with '%s', whose canary is at %%gs",
			flag)
	}
	return nil
}

// isNeutralAnywhere reports whether an -m flag only tunes, or asks for what gob does on every architecture.
func isNeutralAnywhere(flag string) bool {
	const neutral = "omit-leaf-frame-pointer no-omit-leaf-frame-pointer glibc musl harden-sls=none"
	return strings.HasPrefix(flag, "tune=") || option.Listed(neutral, flag)
}
