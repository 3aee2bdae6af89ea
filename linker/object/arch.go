package object

import "runtime"

// Arch is an instruction set.
type Arch uint8

// The architectures that gob compiles and links for.
const (
	AMD64 Arch = iota + 1
	ARM64
)

func (a Arch) String() string {
	switch a {
	case AMD64:
		return "amd64"
	case ARM64:
		return "arm64"
	}
	return "unknown"
}

// HostArch is the architecture that this program runs on.
func HostArch() Arch {
	if runtime.GOARCH == "arm64" {
		return ARM64
	}
	return AMD64
}

// GNUName is the architecture as it starts a GNU triple.
func (a Arch) GNUName() string {
	if a == ARM64 {
		return "aarch64"
	}
	return "x86_64"
}
