package config

import (
	"bytes"
	"strings"
)

// Format returns a build file in the standard layout, keeping its kind of line ending.
func Format(path string, saved []byte) ([]byte, error) {
	source := readable(saved)
	_, diags := parseBody(source, path)
	if diags.HasErrors() {
		return nil, (&Project{sources: map[string][]byte{path: source}}).report(explainSyntax(diags[0], source))
	}
	formatted := restore(layOut(source))
	if bytes.Contains(saved, []byte("\r\n")) {
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	return []byte(formatted), nil
}
