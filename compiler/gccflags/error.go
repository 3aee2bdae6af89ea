package gccflags

import (
	"errors"

	"gob/compiler/gccflags/option"
)

// Error is the refusal of one flag.
type Error = option.Error

func unrecognized(flag string) error {
	return option.Invalid(flag, "unrecognized command-line option '%s'", flag)
}

// blame makes an error that of a flag.
func blame(flag string, err error) error {
	cause, _ := errors.AsType[*Error](err)
	return &Error{Flag: flag, Unsupported: cause != nil && cause.Unsupported, Message: err.Error()}
}
