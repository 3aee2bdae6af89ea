package cc

import (
	"fmt"
	"os"
	"os/exec"
	"strings"

	"gob/compiler/gccflags"
	"gob/compiler/headers"
	"gob/compiler/preprocessor"
	"gob/config/sysroot"
)

const usage = `Usage: gob cc [flags] file...

Compiles, assembles and links as gcc does, with gcc's flags.

  -E, -S, -c       stop after preprocessing, compiling or assembling
  -o FILE          name the output
  -I DIR, -D M=V   search a folder for headers; define a macro
  -L DIR, -l NAME  search a folder for libraries; link a library
  -O0, -O2, -g     optimisation and debug information
  -std=gnu17       the language, from c89 to gnu23
  -Wall, -Werror   warnings
  -shared, -static the kind of output
  --target=arm64   the platform: amd64 or arm64, with -musl for that C library

docs/cc.md lists the rest.`

// answer prints what a flag such as -dumpmachine asks.
func (d *driver) answer(query string) error {
	name, argument, _ := strings.Cut(query, "=")
	var text string
	switch name {
	case "-help":
		text = usage
	case "-version":
		// Meson takes a compiler for gcc by the Foundation's name.
		text = fmt.Sprintf("gob cc (gob %s) %s\nAccepts the language and flags of the Free Software Foundation's GCC.", d.Version, preprocessor.GCCVersion)
	case "-dumpversion":
		text, _, _ = strings.Cut(preprocessor.GCCVersion, ".")
	case "-dumpfullversion":
		text = preprocessor.GCCVersion
	case "-dumpmachine", "-print-multiarch":
		text = d.platform.Triple()
	case "-print-sysroot":
		text = d.Sysroot
	case "-print-multi-directory":
		text = "."
	case "-print-multi-os-directory":
		text = "../lib"
	case "-print-multi-lib":
		text = ".;"
	case "-print-search-dirs":
		text = "install: /gob/\nprograms: =\nlibraries: =" + strings.Join(d.libraryDirs(), "/:") + "/"
	case "-print-libgcc-file-name":
		text = "-lgcc"
	case "-print-file-name":
		text = d.findLibraryFile(argument)
	case "-print-prog-name":
		text = findProgram(argument)
	default:
		return fmt.Errorf("unrecognized command-line option '%s'", query)
	}
	_, err := fmt.Fprintln(d.Stdout, text)
	return err
}

func (d *driver) findLibraryFile(name string) string {
	if name == "include" {
		return headers.Folder
	}
	for _, dir := range d.libraryDirs() {
		if sysroot.Exists(dir + "/" + name) {
			return dir + "/" + name
		}
	}
	return name
}

// findProgram gives a tool's own name, as gcc does. Where binutils is not installed it gives gob's command instead.
func findProgram(name string) string {
	if _, err := exec.LookPath(name); err != nil && (name == "ld" || name == "as" || name == "ar") {
		if self, err := os.Executable(); err == nil {
			return self + " " + name
		}
	}
	return name
}

// describe prints what -v shows, in the wording that CMake and Meson parse.
func (d *driver) describe() {
	fmt.Fprintf(d.Stderr, "Target: %s\nThread model: posix\ngcc version %s (gob %s)\n", d.platform.Triple(), preprocessor.GCCVersion, d.Version)
	if len(d.Inputs) == 0 {
		return
	}
	quote, angle := preprocessor.SearchPath(&d.Options.Options)
	list := func(title string, dirs []string) {
		fmt.Fprintf(d.Stderr, "#include %s search starts here:\n", title)
		for _, dir := range dirs {
			if sysroot.Exists(dir) {
				fmt.Fprintln(d.Stderr, "", dir)
			}
		}
	}
	list(`"..."`, quote)
	list("<...>", angle)
	fmt.Fprintln(d.Stderr, "End of search list.")
}

// describeCommand prints what -### shows: the one process that would do the work, and the link.
func (d *driver) describeCommand(args []string) error {
	words, escaper := []string{" gob cc"}, strings.NewReplacer(`"`, `\"`, `\`, `\\`, `$`, `\$`, "`", "\\`")
	for _, arg := range args {
		if arg != "-###" {
			words = append(words, `"`+escaper.Replace(arg)+`"`)
		}
	}
	fmt.Fprintln(d.Stderr, strings.Join(words, " "))
	if d.Mode != gccflags.Link || len(d.Inputs) == 0 {
		return nil
	}
	options, err := d.linkOptions(d.linkerArgs())
	if err == nil {
		d.describeLink(options)
	}
	return err
}

// gasVersion is the release of GNU as whose language gob's assembler claims to read.
const gasVersion = "2.40"

// describeAssembler answers -Wa,-v and -Wa,--version in the wording that OpenSSL and Linux parse.
func (d *driver) describeAssembler() {
	if d.AskAssembler == gccflags.AssemblerVersion {
		fmt.Fprintf(d.Stdout, "GNU assembler (compatible: gob %s) %s\n", d.Version, gasVersion)
		return
	}
	fmt.Fprintf(d.Stderr, "GNU assembler version %s (%s) compatible: gob %s\n",
		gasVersion, d.platform.Triple(), d.Version)
}
