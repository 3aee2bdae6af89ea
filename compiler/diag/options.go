package diag

import "strings"

type setting uint8

const (
	unset setting = iota
	off
	on
)

func settingOf(enabled bool) setting {
	if enabled {
		return on
	}
	return off
}

// Options says which warnings are shown, and which are errors. The zero value
// is gcc's default. As in gcc, a flag that names a warning beats one that names
// its group, whatever their order.
type Options struct {
	Silent         bool // -w
	AllErrors      bool // -Werror
	SystemHeaders  bool // -Wsystem-headers
	PedanticErrors bool // -pedantic-errors
	MaxErrors      int  // -fmax-errors; 0 means defaultMaxErrors

	named, grouped, asError [numWarnings]setting
}

// Set applies a flag, given without its -W: "all", "no-unused", "error=format".
// It returns false if the flag names no warning that gob has.
func (o *Options) Set(flag string) bool {
	name, negated := strings.CutPrefix(flag, "no-")
	switch name {
	case "error":
		o.AllErrors = !negated
		return true
	case "system-headers":
		o.SystemHeaders = !negated
		return true
	case "error-implicit-function-declaration":
		name = "error=implicit-function-declaration"
	}
	name, promote := strings.CutPrefix(name, "error=")
	name, strength, _ := strings.Cut(name, "=")
	known := false
	for w := range numWarnings {
		enabled := &o.named[w]
		if name == "" {
			break
		} else if inGroup(w, name, strength) {
			enabled = &o.grouped[w]
		} else if name != warnings[w].name {
			continue
		}
		known = true
		if promote {
			o.asError[w] = settingOf(!negated)
		}
		if !promote || !negated {
			*enabled = settingOf(!negated && strength != "0")
		}
	}
	return known
}

func inGroup(w Warning, group, strength string) bool {
	switch group {
	case "all":
		return warnings[w].level == withAll
	case "extra":
		return warnings[w].level == withExtra || w == Uninitialized
	case "unused":
		return warnings[w].level == withAll && strings.HasPrefix(warnings[w].name, "unused-")
	case "implicit":
		return w == ImplicitInt || w == ImplicitFunctionDeclaration
	case "pedantic":
		return w.isRequired() && warnings[w].level != byDefault
	case "format":
		return w == FormatSecurity && strength == "2"
	}
	return false
}

// severity returns how w is reported, or ignored.
func (o *Options) severity(w Warning) Severity {
	enabled := o.named[w]
	if enabled == unset {
		enabled = o.grouped[w]
		if w == UnusedParameter && o.grouped[UnusedVariable] != on {
			enabled = off // it takes -Wall or -Wunused as well as -Wextra
		}
	}
	switch {
	case o.Silent, enabled == off, enabled == unset && warnings[w].level != byDefault:
		return ignored
	case o.asError[w] == on, o.asError[w] == unset && (o.AllErrors || o.PedanticErrors && w.isRequired()):
		return SeverityError
	}
	return SeverityWarning
}
