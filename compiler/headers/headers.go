// Package headers holds the C headers that belong to the compiler rather than to the C library.
package headers

import (
	"embed"

	"gob/compiler/target"
)

// Folder is where the headers appear to be, in diagnostics and on the include path. It is on no disk.
const Folder = "/gob/include"

// OldGlibcFolder holds wrappers of glibc's and libstdc++'s headers, for code that must run on an older glibc. They
// take its minor version from the macro OldGlibcMacro.
const (
	OldGlibcFolder = Folder + "/old-glibc"
	OldGlibcMacro  = "__GOB_GLIBC_MINOR__"
)

//go:embed include amd64 arm64 old-glibc
var files embed.FS

// Read returns a copy of the header called name, or nil if arch has none.
func Read(arch target.Arch, name string) []byte {
	for _, folder := range [...]string{"include/", arch.String() + "/", ""} {
		data, err := files.ReadFile(folder + name)
		if err == nil {
			return data
		}
	}
	return nil
}
