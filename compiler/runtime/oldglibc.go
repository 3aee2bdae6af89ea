package runtime

import (
	"fmt"

	"gob/compiler/target"
	"gob/linker"
)

// PrepareUnwinder is the symbol to ask for in a link that has gcc's static unwinder and a shared glibc.
const PrepareUnwinder = "__gob_prepare_unwinder"

// OldGlibcSupplier is Supplier for a link that must run on an older glibc than the one whose headers, start files and
// static libraries it has. It adds what those call in the newer one.
func OldGlibcSupplier(compile Compile) func(target.Arch, []string) ([]linker.Input, error) {
	return supplier(linker.Glibc, compile, func(arch target.Arch) []unit {
		return append(units(arch, linker.Glibc), oldGlibcUnits(arch)...)
	})
}

func oldGlibcUnits(arch target.Arch) []unit {
	base := fmt.Sprintf("#define BASE %q\n", target.Of(arch, target.Linux).GlibcBase)
	// Each is a part of one file, so that a program takes only what it lacks.
	part := func(name, symbols string) unit {
		return unit{"glibc_" + name, base + "#define PART_" + name + "\n", []string{"elf.h", "glibc.c"}, symbols}
	}
	return []unit{
		part("start", "__libc_start_main"),
		part("stat", "stat{,64}"),
		part("lstat", "lstat{,64}"),
		part("fstat", "fstat{,64} fstatat{,64}"),
		part("mknod", "mknod{,at}"),
		part("fcntl", "fcntl64"),
		part("fts", "fts64_{open,read,children,set,close}"),
		part("threaded", "__libc_single_threaded"),
		part("thread_exit", "__gob_cxa_thread_atexit_impl"),
		part("find_object", "__gob_dl_find_object"),
		part("random", "__gob_{arc4random,getentropy}"),
		part("strtoul", "__gob_isoc23_strtoul"),
		part("unwinder", PrepareUnwinder),
		{"quad_text", "", []string{"quad_text.c"}, "__gob_strfromf128"},
	}
}
