package ninja

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"gob/graph/digest"
	"gob/graph/inputs"
)

// A depfile does not list all that a compile depends on, and builds signal the rest by touching a file that is listed.
// So a compile edge goes by contents alone only if nothing can be hidden. Otherwise its inputs' times count as well.

// withUnreported adds to a depfile's list what the in-process compiler read besides, such as the data of .incbin.
func (x *execution) withUnreported(deps []string) []string {
	if len(x.read) == 0 {
		return deps
	}
	listed := make(map[string]bool, len(deps))
	for _, path := range deps {
		listed[filepath.Clean(path)] = true
	}
	var more []string
	for _, use := range x.read {
		if use.Kind == inputs.Content && use.Digest != (digest.Digest{}) && !listed[filepath.Clean(use.Name)] {
			more = append(more, use.Name)
		}
	}
	slices.Sort(more)
	return append(deps, slices.Compact(more)...)
}

// mayHideInputs reports whether a compile that has run may have depended on more than deps.
func (b *builder) mayHideInputs(x *execution, deps []string) bool {
	if !x.inProcess && !reportsAllReads(x.Get("command")) {
		return true
	}
	return slices.ContainsFunc(deps, func(path string) bool { return b.reachesOutside(x.view, path) })
}

// reportsAllReads recognises a lone run of gcc or clang that lists system headers too, and has no flag to read more.
func reportsAllReads(command string) bool {
	chain := splitChain(command)
	if len(chain) != 1 {
		return false
	}
	words := chain[0].words
	if len(words) > 1 && strings.HasSuffix(words[0], "ccache") {
		words = words[1:]
	}
	return isPlainCompiler(words) && slices.Contains(words, "-MD") && !slices.Contains(words, "-MMD")
}

func mayReadFile(flag string) bool {
	for _, prefix := range [...]string{
		"@", "-B", "-specs", "--specs", "--config", "-wrapper", "-Xclang", "-Xassembler", "-Wa,", "-mllvm",
		"-fplugin", "-fpass-plugin", "-fprofile-", "-fauto-profile", "-fbranch-probabilities", "-fmodule",
		"-fsanitize-ignorelist", "-fsanitize-blacklist", "-include-pch",
	} {
		if strings.HasPrefix(flag, prefix) {
			return true
		}
	}
	return false
}

// reachesOutside reports whether a file may have the assembler read another, or may use the time of day.
func (b *builder) reachesOutside(v *view, path string) bool {
	contents := v.layer.Observe(inputs.Content, path).Digest
	known, ok := b.outreaching.Load(contents)
	if ok {
		return known.(bool)
	}
	text, err := v.layer.ReadFile(path)
	signs := []string{"incbin", "INCBIN", ".include", "DATE__", "TIME__", "TIMESTAMP__"}
	reaches := err != nil || slices.ContainsFunc(signs, func(sign string) bool {
		return bytes.Contains(text, []byte(sign))
	})
	b.outreaching.Store(contents, reaches)
	return reaches
}

// inputTimes sums when the declared inputs and deps of a compile edge were modified.
func inputTimes(s *step, v *view, deps []string) (sum digest.Digest) {
	for _, n := range s.Inputs {
		sum = sum.Plus(v.layer.Observe(inputs.Modified, n.Path).Identity())
	}
	for _, path := range deps {
		sum = sum.Plus(v.layer.Observe(inputs.Modified, path).Identity())
	}
	return sum
}
