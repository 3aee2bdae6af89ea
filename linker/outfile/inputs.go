package outfile

import (
	"errors"
	"os"
	"slices"
	"strings"

	"gob/internal/makerule"
)

// Overwritten returns the inputs that writing to a path would destroy. It lists them only if the path exists.
func Overwritten(path string, inputs func() []string) (same []string) {
	if path == "" || path == "-" {
		return nil
	}
	existing, err := os.Stat(path)
	if err != nil || !existing.Mode().IsRegular() {
		return nil
	}
	for _, input := range inputs() {
		info, err := os.Stat(input)
		if err == nil && os.SameFile(info, existing) {
			same = append(same, input)
		}
	}
	return same
}

// PublishDependencies writes a rule for make, and an empty one for each input so that it may be deleted.
func PublishDependencies(path, output string, inputs []string) error {
	var rule, empty strings.Builder
	for _, input := range slices.Compact(slices.Sorted(slices.Values(inputs))) {
		// An input that the caller had in memory may have a name that is no file's.
		_, err := os.Stat(input)
		if !errors.Is(err, os.ErrNotExist) {
			rule.WriteString(" \\\n  " + makerule.Quote(input))
			empty.WriteString("\n" + makerule.Quote(input) + ":\n")
		}
	}
	return Publish(path, []byte(makerule.Quote(output)+":"+rule.String()+"\n"+empty.String()), 0o666)
}
