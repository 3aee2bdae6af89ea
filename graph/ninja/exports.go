package ninja

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/linker/elf"
)

// listExports does the job of `meson --internal symbolextractor`. Nothing reads that file: it only has to change,
// and so relink the library's users, whenever the library's interface does. Its text is therefore gob's own.
func listExports(library, output string) bool {
	data, err := os.ReadFile(library)
	if err != nil {
		return false
	}
	file, err := elf.Open(data)
	if err != nil {
		return false
	}
	lib, err := elf.OpenLibrary(file)
	if err != nil {
		return false
	}
	var lines []string
	for i := range uint32(len(lib.Syms)) {
		sym := lib.Syms[i]
		if sym.Defined() && sym.Binding() != elf.Local {
			if sym.Type() == elf.SymFunction {
				sym.Size = 0 // that of a variable matters, since a program may hold a copy of it
			}
			lines = append(lines,
				fmt.Sprintln(lib.SymName(i), lib.VersionName(i), lib.IsDefault(i), sym.Info, sym.Other, sym.Size))
		}
	}
	slices.Sort(lines)
	text := []byte(lib.Soname + "\n" + strings.Join(lines, ""))
	old, _ := os.ReadFile(output)
	return bytes.Equal(old, text) || os.WriteFile(output, text, 0o666) == nil
}
