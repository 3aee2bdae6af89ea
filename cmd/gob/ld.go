package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/runtime"
	"gob/linker"
	"gob/linker/object"
)

const ldUsage = `Usage: gob ld [options] file...

Links ELF objects, archives and shared libraries. It takes GNU ld's options, chiefly:

  -o FILE, -L DIR, -l NAME, --sysroot=DIR, -e SYMBOL, -u SYMBOL, @FILE
  -pie, -no-pie, -shared, -static, -r, --dynamic-linker=PATH
  -soname NAME, -rpath DIR, -rpath-link DIR, --version-script=FILE, --dynamic-list=FILE, --export-dynamic
  -Bsymbolic, -Bsymbolic-functions, --default-symver, --exclude-libs=LIBS
  --whole-archive, --no-whole-archive, --as-needed, --no-as-needed, -Bstatic, -Bdynamic
  --wrap=SYMBOL, --defsym=NAME=VALUE, --no-undefined, --allow-shlib-undefined
  --gc-sections, --build-id, -s, -S, --compress-debug-sections=zlib|zstd, -Map=FILE
  -z now|lazy|relro|norelro|defs|muldefs|execstack|noexecstack|text|notext|origin|nodelete

All its long options:
`

func printLdUsage() {
	fmt.Print(ldUsage)
	for _, name := range linker.SupportedOptions() {
		fmt.Println("  --" + name)
	}
	// libtool looks for this before it will build shared libraries.
	fmt.Println("\ngob ld: supported targets: elf64-x86-64 elf64-littleaarch64")
}

// answerLdQueries prints what the command asks about the linker itself, and reports whether it asks anything.
func answerLdQueries(command *linker.Command) bool {
	options := command.Options
	options.Arch = cmp.Or(options.Arch, object.HostArch())
	if command.Version {
		fmt.Printf("gob ld %s (compatible with GNU ld)\n", version())
	}
	if command.Verbose {
		for _, dir := range options.SystemDirs() {
			fmt.Printf("SEARCH_DIR(\"%s\");\n", dir)
		}
	}
	for _, query := range command.Queries {
		if query == "print-sysroot" {
			fmt.Println(options.Sysroot)
		} else {
			fmt.Println(map[object.Arch]string{object.AMD64: "elf64-x86-64", object.ARM64: "elf64-littleaarch64"}[options.Arch])
		}
	}
	return command.Version || len(command.Queries) > 0
}

func runLd(args []string) int {
	var responseFiles []string
	args, err := gccflags.ExpandResponseFiles(args, func(path string) ([]byte, error) {
		responseFiles = append(responseFiles, path)
		return os.ReadFile(path)
	})
	var command *linker.Command
	if err == nil {
		command, err = linker.ParseCommand(args)
	}
	switch {
	case err != nil:
		fmt.Fprintln(os.Stderr, "gob ld: error:", err)
		return 1
	case command.Help:
		printLdUsage()
		return 0
	}
	if answerLdQueries(command) && (command.NoLink || len(command.Inputs) == 0) {
		return 0
	}
	command.ResponseFiles = responseFiles
	command.UseEnvironment(os.Getenv)
	result, err := linker.Link(&command.Options, linker.Host{
		Files: &linker.MappedFiles{}, Workers: command.Workers,
		Supply: runtime.Supplier(linker.Glibc, func(arch object.Arch, name string, source []byte) ([]byte, error) {
			return compiler.NewSession(false).CompileRuntime(arch, name, source) // most links need no session
		}),
	})
	fmt.Print(result.Report)
	for _, warning := range result.Warnings {
		fmt.Fprintln(os.Stderr, "gob ld: warning:", warning)
	}
	if failure, failed := errors.AsType[*linker.Error](err); failed {
		for _, problem := range failure.Problems {
			fmt.Fprintln(os.Stderr, "gob ld: error:", problem)
		}
		return 1
	}
	return 0
}
