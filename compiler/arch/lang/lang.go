// Package lang finds what a target's architecture adds to the language.
package lang

import (
	"slices"

	amd64 "gob/compiler/arch/amd64/lang"
	arm64 "gob/compiler/arch/arm64/lang"
	riscv64 "gob/compiler/arch/riscv64/lang"
	"gob/compiler/sema/extension"
	"gob/compiler/target"
)

var sets = target.PerArch[*extension.Set]{
	target.AMD64:   &amd64.Extensions,
	target.ARM64:   &arm64.Extensions,
	target.RISCV64: &riscv64.Extensions,
}

// Of returns a target's extensions.
func Of(t *target.Target) *extension.Set {
	if t.OS == target.Windows {
		return amd64.WindowsExtensions()
	}
	return sets.Of(t.Arch)
}

// IsForeignAttribute reports whether an attribute belongs to other architectures than that of own.
func IsForeignAttribute(own *extension.Set, name string) bool {
	for _, set := range sets {
		if slices.Contains(set.Attributes, name) {
			return !slices.Contains(own.Attributes, name)
		}
	}
	return slices.Contains(amd64.WindowsAttributes, name) && !slices.Contains(own.Attributes, name)
}
