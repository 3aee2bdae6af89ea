// Package preprocessor turns a source file into the tokens that the parser reads.
package preprocessor

import (
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
)

// Session holds what the units of one build share. It is safe for concurrent use.
type Session struct {
	Names *token.Table

	features Features
	files    source.Set
}

// NewSession returns an empty session. With share set, work on headers is kept
// for later units; that changes no result, and does not pay for a single unit.
func NewSession(features Features, share bool) *Session {
	return &Session{Names: token.NewTable(), features: features}
}

// Unit is one translation unit being preprocessed, on one goroutine.
type Unit struct {
	Names     *token.Table
	Positions *source.Map
	Reporter  *diag.Reporter // for the parser's diagnostics too
}

// Open starts on the file at path. Every failure, even to read that file, goes to the unit's Reporter.
func (s *Session) Open(path string, options *Options, files FileReader) *Unit {
	m := source.NewMap(&s.files, options.Trace)
	u := &Unit{Names: s.Names, Positions: m, Reporter: diag.NewReporter(m, options.Warnings)}
	u.Reporter.Fatalf(source.NoPos, "%s: the preprocessor is not written yet", path)
	return u
}

// Next returns the next chunk of tokens, or nil after the last. There is at least
// one chunk. Each ends with an EOF token, and breaks only after the closing brace
// of a function definition, so no declaration spans two. A chunk is valid until
// the next call: copy what must be kept.
//
// Only the pragmas pack, weak, redefine_extname, scalar_storage_order, GCC visibility,
// GCC target, GCC push_options and GCC pop_options appear in it.
func (u *Unit) Next() []token.Token { return nil }

// TextOptions shapes the output of Text.
type TextOptions struct {
	NoLineMarkers bool // -P
	Definitions   bool // -dD
	OnlyMacros    bool // -dM
}

// Text preprocesses the whole unit as -E does. Use it instead of Next.
func (u *Unit) Text(options TextOptions) []byte { return nil }

// Listing preprocesses the whole unit and lists its tokens, one a line. Use it instead of Next.
func (u *Unit) Listing() []byte { return nil }

// Dependency is a file that a unit read.
type Dependency struct {
	Path   string
	System bool
}

// Dependencies returns the files read so far, main file first, without gob's own headers.
func (u *Unit) Dependencies() []Dependency { return nil }

// Close hands the unit's buffers to the next unit. Names, Positions and Reporter stay valid.
func (u *Unit) Close() {}
