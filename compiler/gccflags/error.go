package gccflags

import (
	"errors"
	"fmt"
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

func invalid(flag, format string, args ...any) *Error {
	return &Error{Flag: flag, Message: fmt.Sprintf(format, args...)}
}

func unrecognized(flag string) error {
	return invalid(flag, "unrecognized command-line option '%s'", flag)
}

func unsupported(flag string) error {
	return &Error{Flag: flag, Unsupported: true, Message: fmt.Sprintf("gob does not support the option '%s'", flag)}
}

// blame makes an error that of a flag.
func blame(flag string, err error) error {
	cause, _ := errors.AsType[*Error](err)
	return &Error{Flag: flag, Unsupported: cause != nil && cause.Unsupported, Message: err.Error()}
}
