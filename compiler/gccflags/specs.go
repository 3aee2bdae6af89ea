package gccflags

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"gob/compiler/gccflags/option"
)

// gob does not run spec files ("Spec Files" in gcc's manual). It knows by name those in Debian's and Fedora's flags.

// specFile returns the file of a -specs flag, or "".
func specFile(arg string) string {
	file, isSpecs := strings.CutPrefix(strings.Replace(arg, "--specs=", "-specs=", 1), "-specs=")
	if !isSpecs {
		return ""
	}
	return file
}

// setSpecs applies a spec file. Those that choose a default give way to flags on either side of them.
func (c *Command) setSpecs(arg string) error {
	switch path.Base(specFile(arg)) {
	case "pie-compile.specs", "pie-link.specs", "redhat-hardened-cc1", "redhat-hardened-ld": // as by default
	case "redhat-annobin-cc1": // its plugin only notes gcc's own settings in the object
	case "redhat-hardened-ld-errors":
		c.toLinker("--error-rwx-segments", "--error-execstack")
	case "no-pie-compile.specs":
		if !c.chosePIC {
			c.PIC, c.PIE = 0, false
		}
	case "no-pie-link.specs":
		c.Linking.NoPIE = c.Linking.NoPIE || !c.chosePIE
	default:
		return option.Unsupported(arg)
	}
	return nil
}

// ExpandPackageNotes replaces the spec file by which a distribution names the package in each program with the
// linker's flag for that. The file fills in the note from the environment.
func ExpandPackageNotes(args []string, readFile func(string) ([]byte, error),
	getenv func(string) string) ([]string, error) {
	i := slices.IndexFunc(args, func(arg string) bool {
		return strings.Contains(arg, "-specs=") &&
			option.Listed("redhat-package-notes elf-package-metadata.specs", path.Base(specFile(arg)))
	})
	if i < 0 {
		return args, nil
	}
	file := specFile(args[i])
	text, err := readFile(file)
	if err != nil {
		return nil, err
	}
	words := strings.Fields(string(text))
	spec, isNote := strings.CutPrefix(strings.Join(words, " "), "*link: + --package-metadata=")
	// %:getenv(NAME TEXT) is the variable and then the text, so the calls nest, and all end together.
	call := regexp.MustCompile(`%:getenv\((\w+) `)
	spec, isNested := strings.CutSuffix(spec, strings.Repeat(")", len(call.FindAllString(spec, -1))))
	if !isNote || !isNested || strings.ContainsAny(call.ReplaceAllString(spec, ""), "% ") {
		return nil, option.Unsupported(args[i])
	}
	note := call.ReplaceAllStringFunc(strings.ReplaceAll(spec, `\`, ""), func(text string) string {
		name := call.FindStringSubmatch(text)[1]
		if getenv(name) == "" {
			err = fmt.Errorf("%s needs the environment variable %s", file, name)
		}
		return strings.ReplaceAll(getenv(name), "%", "%25") // the linker decodes these
	})
	if err != nil {
		return nil, err
	}
	rest, err := ExpandPackageNotes(args[i+1:], readFile, getenv)
	return slices.Concat(args[:i], []string{"-Xlinker", "--package-metadata=" + note}, rest), err
}
