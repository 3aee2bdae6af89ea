package cc

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"gob/compiler/gccflags"
	"gob/compiler/headers"
	"gob/compiler/preprocessor"
	"gob/config"
	"gob/config/sysroot"
	"gob/graph/driver"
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
  --target=arm64   the platform: amd64, arm64 or riscv64, with -musl for that C library, or amd64-windows

docs/cc.md lists the rest.`

// answer prints what a flag such as -dumpmachine asks.
func (j *job) answer(query string) error {
	name, argument, _ := strings.Cut(query, "=")
	var text string
	switch name {
	case "-help":
		text = usage
	case "-version":
		// Meson takes a compiler for gcc by the Foundation's name.
		text = fmt.Sprintf("gob cc (gob %s) %s\nAccepts the language and flags of the Free Software Foundation's GCC.",
			j.Version, preprocessor.GCCVersion)
	case "-dumpversion":
		text, _, _ = strings.Cut(preprocessor.GCCVersion, ".")
	case "-dumpfullversion":
		text = preprocessor.GCCVersion
	case "-dumpmachine", "-print-multiarch":
		text = j.platform.Triple()
	case "-print-sysroot":
		text = j.Sysroot
	case "-print-multi-directory":
		text = "."
	case "-print-multi-os-directory":
		text = "../lib"
	case "-print-multi-lib":
		text = ".;"
	case "-print-search-dirs":
		text = "install: /gob/\nprograms: =\nlibraries: =" + strings.Join(j.invocation.LibraryDirs(), "/:") + "/"
	case "-print-libgcc-file-name":
		text = "-lgcc"
	case "-print-file-name":
		text = j.findLibraryFile(argument)
	case "-print-prog-name":
		text = findProgram(argument)
	default:
		return fmt.Errorf("unrecognized command-line option '%s'", query)
	}
	_, err := fmt.Fprintln(j.Stdout, text)
	return err
}

func (j *job) findLibraryFile(name string) string {
	if name == "include" {
		return headers.Folder
	}
	for _, dir := range j.invocation.LibraryDirs() {
		if sysroot.Exists(dir + "/" + name) {
			return dir + "/" + name
		}
	}
	return name
}

// findProgram gives a tool's own name, as gcc does. Where binutils is not installed it gives gob's command instead.
func findProgram(name string) string {
	_, err := exec.LookPath(name)
	if err != nil && (name == "ld" || name == "as" || name == "ar") {
		self, err := os.Executable()
		if err == nil {
			return self + " " + name
		}
	}
	return name
}

// describe prints what -v shows, in the wording that CMake and Meson parse.
func (j *job) describe() {
	fmt.Fprintf(j.Stderr, "Target: %s\nThread model: posix\ngcc version %s (gob %s)\n",
		j.platform.Triple(), preprocessor.GCCVersion, j.Version)
	if len(j.Inputs) == 0 {
		return
	}
	source := config.C.SourceType()
	if len(j.sources) > 0 {
		source = j.sources[0].Type
	}
	options, _ := j.invocation.Options(source) // configure has read the flags
	quote, angle := preprocessor.SearchPath(&options.Options)
	list := func(title string, dirs []string) {
		fmt.Fprintf(j.Stderr, "#include %s search starts here:\n", title)
		for _, dir := range dirs {
			if sysroot.Exists(dir) {
				fmt.Fprintln(j.Stderr, "", dir)
			}
		}
	}
	list(`"..."`, quote)
	list("<...>", angle)
	fmt.Fprintln(j.Stderr, "End of search list.")
}

// describeCommand prints what -### shows: the one process that would do the work, and the link.
func (j *job) describeCommand(args []string, link *driver.Step) error {
	words, escaper := []string{" gob cc"}, strings.NewReplacer(`"`, `\"`, `\`, `\\`, `$`, `\$`, "`", "\\`")
	for _, arg := range args {
		if arg != "-###" {
			words = append(words, `"`+escaper.Replace(arg)+`"`)
		}
	}
	fmt.Fprintln(j.Stderr, strings.Join(words, " "))
	if link == nil {
		return nil
	}
	return cmp.Or(j.missingLibc(), j.describeLink(link))
}

// gasVersion is the release of GNU as whose language gob's assembler claims to read.
const gasVersion = "2.40"

// describeAssembler answers -Wa,-v and -Wa,--version in the wording that OpenSSL and Linux parse.
func (j *job) describeAssembler() {
	if j.AskAssembler == gccflags.AssemblerVersion {
		fmt.Fprintf(j.Stdout, "GNU assembler (compatible: gob %s) %s\n", j.Version, gasVersion)
		return
	}
	fmt.Fprintf(j.Stderr, "GNU assembler version %s (%s) compatible: gob %s\n",
		gasVersion, j.platform.Triple(), j.Version)
}
