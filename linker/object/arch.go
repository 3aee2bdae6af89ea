package object

import "gob/compiler/target"

// Arch is an instruction set.
type Arch = target.Arch

// The architectures that gob compiles and links for.
const (
	AMD64 = target.AMD64
	ARM64 = target.ARM64
)

// HostArch is the architecture that this program runs on.
func HostArch() Arch { return target.Host().Arch }
