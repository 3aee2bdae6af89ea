// Package saved undoes what editors do to text files.
package saved

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file's text as UTF-8 without a byte order mark, and with LF line ends. Clean text is not copied.
func Text(file string) string {
	if strings.HasPrefix(file, "\xff\xfe") || strings.HasPrefix(file, "\xfe\xff") {
		file, _, _ = transform.String(unicode.BOMOverride(transform.Nop), file) // it replaces what it cannot decode
	}
	file = strings.TrimPrefix(file, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(file, "\r\n", "\n"), "\r", "\n")
}
