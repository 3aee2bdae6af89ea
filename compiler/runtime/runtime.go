// Package runtime holds the sources of what compiled programs take from libgcc
// elsewhere, under libgcc's names. A unit is compiled when a link needs one of
// its symbols, and not before.
package runtime

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker"
)

//go:embed src
var sources embed.FS

// Compile turns one runtime source into an object, as with
// `-O2 -fPIC -fvisibility=hidden -ffreestanding -std=gnu17 -w`. The source is C,
// and includes no file.
type Compile func(t *target.Target, name string, source []byte) ([]byte, error)

// Supplier makes the linker.Host.Supply of a link against libc.
func Supplier(libc linker.Libc, compile Compile) func(target.Arch, []string) ([]linker.Input, error) {
	return supplier(libc, compile, func(arch target.Arch) []unit { return units(arch, libc) })
}

func supplier(libc linker.Libc, compile Compile,
	index func(target.Arch) []unit) func(target.Arch, []string) ([]linker.Input, error) {
	return func(arch target.Arch, names []string) (inputs []linker.Input, err error) {
		for _, u := range index(arch) {
			if !slices.ContainsFunc(names, u.defines) {
				continue
			}
			source, err := u.source()
			if err != nil {
				return nil, err
			}
			name := "<runtime>/" + u.name
			data, err := compile(target.Of(arch, libc.OS()), name+".c", source)
			if err != nil {
				return nil, err
			}
			inputs = append(inputs, linker.Input{Path: name + ".o", Data: data})
		}
		return inputs, nil
	}
}

// unit is one object of the runtime.
type unit struct {
	name   string
	macros string   // lines that go before its files
	files  []string // concatenated, after the prelude
	// symbols are what it defines, separated by spaces. Braces list alternatives, as in a shell.
	symbols string
}

func (u *unit) source() ([]byte, error) {
	source := []byte(u.macros)
	for _, name := range append([]string{"prelude.h"}, u.files...) {
		text, err := sources.ReadFile("src/" + name)
		if err != nil {
			return nil, err
		}
		source = append(fmt.Appendf(source, "#line 1 \"<runtime>/%s\"\n", name), text...)
	}
	return source, nil
}

func (u *unit) defines(name string) bool {
	// Most of the names that a shared library leaves undefined fail on the first letter.
	if name == "" || name[0] != u.symbols[0] {
		return false
	}
	for pattern := range strings.FieldsSeq(u.symbols) {
		if matches(pattern, name) {
			return true
		}
	}
	return false
}

func matches(pattern, name string) bool {
	literal, rest, hasChoice := strings.Cut(pattern, "{")
	name, ok := strings.CutPrefix(name, literal)
	if !ok || !hasChoice {
		return ok && name == ""
	}
	choices, rest, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, ",") {
		after, ok := strings.CutPrefix(name, choice)
		if ok && matches(rest, after) {
			return true
		}
	}
	return false
}
