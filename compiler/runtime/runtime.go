// Package runtime holds the sources of what compiled programs take from libgcc
// elsewhere. They are compiled when a link needs them, and not before.
package runtime

import (
	"gob/linker"
	"gob/linker/object"
)

// Compile turns one runtime source into an object, as with
// `-O2 -fPIC -fvisibility=hidden -ffreestanding -std=gnu17 -w`. The source is C,
// and includes no file.
type Compile func(arch object.Arch, name string, source []byte) ([]byte, error)

// Supplier makes the linker.Host.Supply of a link against libc.
func Supplier(libc linker.Libc, compile Compile) func(object.Arch, []string) ([]linker.Input, error) {
	return func(object.Arch, []string) ([]linker.Input, error) { return nil, nil }
}
