package gccflags

import (
	"cmp"
	"fmt"

	"gob/compiler/gccflags/option"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/target"
)

// setSanitizer applies a flag that starts with -fsanitize or -fno-sanitize.
func (c *Command) setSanitizer(flag, name, value string, off bool) error {
	s := &c.Sanitize
	var set *sanitize.Checks
	switch name {
	case "sanitize":
		set = &s.Checks
	case "sanitize-recover":
		set, value = &s.Recover, cmp.Or(value, "undefined,float-divide-by-zero,float-cast-overflow")
	case "sanitize-trap", "sanitize-undefined-trap-on-error":
		set, value = &s.Trap, cmp.Or(value, "all")
	case "sanitize-address-use-after-scope":
		s.NoScopes = off
		return nil
	default:
		return c.setOtherFeature(flag, name, off)
	}
	checks, unknown := sanitize.Parse(value)
	switch {
	case off:
		*set &^= checks
	case unknown != "" || checks == 0:
		return option.Unsupported(fmt.Sprintf("-f%s=%s", name, unknown))
	case checks == sanitize.All && name == "sanitize":
		return fmt.Errorf("'-f%s' is not valid", flag)
	default:
		*set |= checks
	}
	return nil
}

func (c *Command) checkCoverage() error {
	switch {
	case c.CoverageNotes && !c.Coverage:
		return option.Invalid("-ftest-coverage", "gob does not support '-ftest-coverage' without '-fprofile-arcs'")
	case c.Coverage && c.Target.OS == target.Windows:
		return option.Invalid("--coverage", "gob does not support coverage or '-fprofile-generate' on Windows")
	}
	return nil
}

// applySanitizers checks that they go together and suit the target.
func (c *Command) applySanitizers() error {
	s := &c.Sanitize
	if s.Checks == 0 {
		*s = sanitize.Options{}
		return nil
	}
	const flag = "-fsanitize"
	switch {
	case s.Checks.Has(sanitize.Thread) && s.Checks.Has(sanitize.Address|sanitize.Leak):
		return option.Invalid(flag, "'-fsanitize=thread' cannot be combined with 'address' or 'leak'")
	case s.Checks.Has(sanitize.PointerCompare|sanitize.PointerSubtract) && !s.Checks.Has(sanitize.Address):
		return option.Invalid(flag, "'pointer-compare' and 'pointer-subtract' need '-fsanitize=address'")
	case c.Target.OS == target.Windows && s.Libraries() != nil:
		return option.Invalid(flag, "gob does not support sanitizers on Windows, except with '-fsanitize-trap'")
	}
	c.NullIsValid = c.NullIsValid || s.Checks.Has(sanitize.Null|sanitize.NonnullAttribute|sanitize.ReturnsNonnull)
	c.KeepFramePointer = c.KeepFramePointer || s.Checks.Has(sanitize.Address|sanitize.Leak) // malloc's stack traces
	return nil
}
