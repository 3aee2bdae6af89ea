package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Format returns a build file in the standard layout, keeping its kind of line ending.
func Format(path string, saved []byte) ([]byte, error) {
	source, err := readable(saved)
	if err != nil {
		return nil, Errorf("cannot read %s: %v", path, err)
	}
	if _, diags := parseBody(source, path); diags.HasErrors() {
		return nil, (&Project{sources: map[string][]byte{path: source}}).report(explainSyntax(diags[0], source))
	}
	formatted := restore(layOut(source))
	if bytes.Contains(saved, []byte("\r\n")) {
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	return []byte(formatted), nil
}

// QuoteHCL spells text as an HCL string that holds no interpolation.
func QuoteHCL(text string) string {
	var out strings.Builder
	for i, c := range []byte(text) {
		switch {
		case c == '"', c == '\\':
			out.WriteString(`\` + string(c))
		case c < ' ', c == 0x7F:
			fmt.Fprintf(&out, `\u%04x`, c)
		case c == '{' && i > 0 && (text[i-1] == '$' || text[i-1] == '%'):
			out.WriteString(text[i-1 : i+1])
		default:
			out.WriteByte(c)
		}
	}
	return `"` + out.String() + `"`
}

// ReplaceFile writes a file so that an interruption leaves the old one whole, as does a program that is running from it.
func ReplaceFile(path string, content []byte, permissions fs.FileMode) error {
	partial := filepath.Join(filepath.Dir(path), fmt.Sprintf(".gob-%d-%s", os.Getpid(), filepath.Base(path)))
	err := os.WriteFile(partial, content, permissions)
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial)
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
