package sema

import (
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// WarningSet has a bit for each diag.Warning.
type WarningSet = diag.Set

// Errorf reports an error. The result is nil, and ignores notes, if errors are silenced.
func (env *Env) Errorf(pos source.Pos, format string, args ...any) *diag.Report {
	if env.Failed || env.NoErrors {
		return nil
	}
	return env.Reporter.Errorf(pos, format, args...)
}

// Warnf is Errorf for a warning.
func (env *Env) Warnf(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report {
	if env.Failed || !env.Wants(w) {
		return nil
	}
	env.CannotDefer()
	return env.Reporter.Warnf(w, pos, format, args...)
}

// Wants reports whether the check for w is worth making.
func (env *Env) Wants(w diag.Warning) bool {
	if env.NoWarnings {
		return false
	}
	enabled := env.Reporter.Enabled(w)
	if env.Recording && !enabled {
		env.Effects.Skipped.Add(w)
	}
	return enabled
}

// WantsAny is Wants for a check that can give any of a set of warnings.
func (env *Env) WantsAny(s *diag.Set) bool {
	if env.NoWarnings {
		return false
	}
	enabled := env.Reporter.AnyEnabled(s)
	if env.Recording && !enabled {
		env.Effects.Skipped = s.Union(env.Effects.Skipped)
	}
	return enabled
}

// ChecksAlignment reports whether -Wcast-align has anything to say. Without =strict, it is for processors that trap.
func (env *Env) ChecksAlignment() bool {
	return env.Reporter.Levels().StrictAlign || env.Options.Target.Code.Lacks.MisalignedAccess
}

// Exceed ends the unit with an error about a limit.
func (env *Env) Exceed(pos source.Pos, format string, limit int) {
	if env.Failed {
		return
	}
	env.Reporter.Fatalf(pos, format, limit)
	if env.Abandon != nil {
		env.Abandon()
	}
	env.Failed = true
}

// Nonconforming reports a breach of a constraint that leaves the meaning plain, so that it is only a warning.
func (env *Env) Nonconforming(pos source.Pos, message string) {
	env.Warnf(diag.Nonconforming, pos, "%s", message)
}

// Extension reports, under -pedantic, something that no edition of ISO C has.
func (env *Env) Extension(pos source.Pos, what string) {
	if !env.Excused && env.Wants(diag.Pedantic) {
		env.Warnf(diag.Pedantic, pos, "ISO C does not allow %s", what)
	}
}

// Since reports, under -pedantic, something that came with a later edition than the unit's.
func (env *Env) Since(std token.Std, pos source.Pos, what string) {
	if env.Std < std && !env.Excused && env.Wants(diag.Pedantic) {
		env.Warnf(diag.Pedantic, pos, "ISO C does not allow %s before C%02d", what, std%100)
	}
}

// SinceC99 is Since, for what a flag of its own can allow.
func (env *Env) SinceC99(w diag.Warning, pos source.Pos, what string) {
	if env.Std >= token.C99 || !env.Wants(diag.Pedantic) {
		return
	}
	env.CannotDefer()
	if !env.Reporter.Declined(w) {
		env.Since(token.C99, pos, what)
	}
}

// NotePrevious points a report at an earlier declaration, if that has a place.
func NotePrevious(report *diag.Report, pos source.Pos) {
	if pos != source.NoPos {
		report.Notef(pos, "the previous declaration is here")
	}
}

// QuotedType prints as a type in quotes, with its meaning if typedefs hide that.
// It does the work only if the message is shown.
type QuotedType struct {
	env *Env
	t   ctype.Type
}

// Quote prepares t for a message.
func (env *Env) Quote(t ctype.Type) QuotedType { return QuotedType{env, t} }

func (q QuotedType) String() string {
	printer := ctype.Printer{Types: &q.env.Types, Names: q.env.Names}
	written := printer.String(q.t)
	printer.Expand = true
	meant := printer.String(q.t)
	if meant != written && meant[len(meant)-1] != ')' {
		return "'" + written + "' (aka '" + meant + "')"
	}
	return "'" + written + "'"
}
