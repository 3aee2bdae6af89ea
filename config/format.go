package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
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
	formatted := restore(string(hclwrite.Format(source)))
	if bytes.Contains(saved, []byte("\r\n")) {
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	return []byte(formatted), nil
}

// QuoteHCL spells text as an HCL string that holds no interpolation.
func QuoteHCL(text string) string {
	return restore(string(hclwrite.TokensForValue(cty.StringVal(protect(text))).Bytes()))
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
