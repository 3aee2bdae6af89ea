package options

import (
	"fmt"
	"strings"
)

// Questions are the options that ask about the linker itself, as configure scripts do.
type Questions struct {
	Help, Version, SearchDirs, OutputFormat, PrintSysroot bool
	NoLink                                                bool // even if there are inputs
}

const usage = `Usage: gob ld [options] file...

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

// VersionLine is the answer to --version. Linux's build takes the first two words for the kind of linker, and the
// last for the release of binutils whose behaviour it has.
func VersionLine(version string) string {
	return fmt.Sprintf("GNU ld (compatible: gob %s) 2.40\n", version)
}

// Answer returns what the options ask to have printed, and whether that is all that they ask. version is gob's.
func (o *Options) Answer(version func() string) (text string, done bool) {
	if o.Questions == (Questions{}) {
		return "", false
	}
	var out strings.Builder
	if o.Help {
		fmt.Fprintf(&out, "%s  --%s\n", usage, strings.Join(supportedOptions(), "\n  --"))
		// libtool looks for this before it will build shared libraries.
		fmt.Fprintf(&out, "\ngob ld: supported targets: %s\n", strings.Join(formatNames(), " "))
	}
	if o.Version {
		out.WriteString(VersionLine(version()))
	}
	if o.SearchDirs {
		for _, dir := range o.SystemDirs() {
			fmt.Fprintf(&out, "SEARCH_DIR(\"%s\");\n", dir)
		}
	}
	if o.OutputFormat {
		fmt.Fprintln(&out, o.Target().BFD)
	}
	if o.PrintSysroot {
		fmt.Fprintln(&out, o.Sysroot)
	}
	return out.String(), o.NoLink || len(o.Inputs) == 0
}
