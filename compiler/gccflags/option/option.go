// Package option holds what the readers of gcc's flags share: package gccflags,
// and each architecture's reader of its -m flags.
package option

import (
	"fmt"
	"slices"
	"strings"
)

// Error is the refusal of one flag.
type Error struct {
	// Flag is the argument as it was written. Of a list after -Wa, it is only the culprit.
	Flag string
	// Unsupported says that gcc would have obeyed the flag.
	Unsupported bool
	Message     string
}

func (e *Error) Error() string { return e.Message }

// Invalid refuses a flag that gcc refuses too.
func Invalid(flag, format string, args ...any) *Error {
	return &Error{Flag: flag, Message: fmt.Sprintf(format, args...)}
}

// Unsupported refuses a flag that gcc would have obeyed.
func Unsupported(flag string) error {
	return &Error{Flag: flag, Unsupported: true, Message: fmt.Sprintf("gob does not support the option '%s'", flag)}
}

// Listed reports whether name is one of the words of list.
func Listed(list, name string) bool {
	for word := range strings.FieldsSeq(list) {
		if word == name {
			return true
		}
	}
	return false
}

// HasPrefixIn reports whether name starts with one of the words of list.
func HasPrefixIn(list, name string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}
