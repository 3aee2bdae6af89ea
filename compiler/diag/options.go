package diag

import (
	"cmp"
	"slices"
	"strings"
)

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

	// Unkept lists, each between two spaces, the names in -Werror= flags that are gcc's but not gob's.
	Unkept string

	enabled [numWarnings][numRanks]setting
	asError [numWarnings]setting
	levels  Levels
}

// Levels holds the values of the flags that take one.
type Levels struct {
	Fallthrough     uint8 // which comments excuse a fall through a case, as gcc numbers them; zero means 3
	StrictAlign     bool  // -Wcast-align=strict
	LocalShadow     bool  // -Wshadow=local
	HeaderConstants bool  // -Wunused-const-variable=2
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
	name, level, _ := strings.Cut(name, "=")
	list := members()[name]
	if len(list) == 0 || name == "shadow" && level == "compatible-local" {
		return false
	}
	if level == "2" {
		list = slices.Concat(list, members()[name+"=2"])
	}
	for _, m := range list {
		if promote {
			o.asError[m.warning] = settingOf(!negated)
		}
		if !promote || !negated {
			o.enabled[m.warning][m.rank] = settingOf(!negated && level != "0")
		}
	}
	if !negated {
		o.levels.set(name, level)
	}
	return true
}

// ReadsAllComments reports whether any comment, and not only one that speaks of falling through, can excuse a case.
func (o *Options) ReadsAllComments() bool { return o.levels.Fallthrough == 1 }

func (l *Levels) set(name, level string) {
	switch name {
	case "implicit-fallthrough":
		if level != "" {
			l.Fallthrough = level[0] - '0'
		}
	case "cast-align":
		l.StrictAlign = l.StrictAlign || level == "strict"
	case "shadow":
		l.LocalShadow = level == "local"
	case "unused-const-variable":
		l.HeaderConstants = level != "1"
	}
}

func (o *Options) isOn(w Warning) bool {
	for rank, s := range o.enabled[w] {
		if s != unset {
			needsUnused := rank != int(byName) && (w == UnusedParameter || w == UnusedButSetParameter)
			return s == on && (!needsUnused || o.wantsUnused())
		}
	}
	return w.isDefault()
}

// wantsUnused reports whether -Wunused is in force, which the warnings about parameters take as well as -Wextra.
func (o *Options) wantsUnused() bool {
	settings := &o.enabled[UnusedLabel]
	return cmp.Or(settings[byFamily], settings[byLevel]) == on
}

// shown returns the warnings that are reported.
func (o *Options) shown() (s Set) {
	for w := range numWarnings {
		if !o.Silent && o.isOn(w) {
			s.Add(w)
		}
	}
	return s
}

// severity returns how w is reported, or ignored.
func (o *Options) severity(w Warning) Severity {
	switch {
	case o.Silent, !o.isOn(w):
		return ignored
	case o.asError[w] == on, o.asError[w] == unset && (o.AllErrors || o.PedanticErrors && w.isRequired()):
		return SeverityError
	}
	return SeverityWarning
}
