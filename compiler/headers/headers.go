// Package headers holds the C headers that belong to the compiler rather than to the C library.
package headers

import (
	"embed"

	"gob/compiler/target"
)

// Folder is where the headers appear to be, in diagnostics and on the include path. It is on no disk.
const Folder = "/gob/include"

//go:embed include amd64 arm64
var files embed.FS

// Read returns a copy of the header called name, or nil if arch has none.
func Read(arch target.Arch, name string) []byte {
	for _, folder := range [...]string{"include/", arch.String() + "/"} {
		data, err := files.ReadFile(folder + name)
		if err == nil {
			return data
		}
	}
	return nil
}
