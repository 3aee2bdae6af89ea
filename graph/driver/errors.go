package driver

import (
	"errors"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/linker"
)

// FlagError is the refusal of a flag, whichever tool it was for.
type FlagError struct {
	// Words are the flag and, if that is apart, its value.
	Words []string
	// Unsupported says that another toolchain may obey it.
	Unsupported bool
	Err         error
}

func (e *FlagError) Error() string { return e.Err.Error() }

// Likeness says how well an argument as the user wrote it, such as -Wl,-z,now, fits the refused flag.
// It is 0 for one that has no part in it. A value counts for more than its option, which others may share.
func (e *FlagError) Likeness(argument string) (likeness int) {
	parts := strings.Split(argument, ",")
	for i, word := range e.Words {
		if argument == word || argument == strings.Join(e.Words, "") || slices.Contains(parts, word) {
			likeness += i + 1
		}
	}
	return likeness
}

// asFlagError gives the refusals of the compiler's and the linker's flags one type.
func asFlagError(err error) error {
	ofCompiler, is := errors.AsType[*gccflags.Error](err)
	if is {
		return &FlagError{[]string{ofCompiler.Flag}, ofCompiler.Unsupported, err}
	}
	ofLinker, is := errors.AsType[*linker.OptionError](err)
	if is {
		return &FlagError{ofLinker.Words, ofLinker.Unsupported(), err}
	}
	return err
}
