// Package sema and those beneath it are the semantic analysis that the front ends
// share. None of them reads a token: they take types and nodes of the typed tree.
//
//	sema            what every check needs: the options, the unit's types, and diagnostics
//	sema/extension  the form in which an architecture adds to the language
//	sema/attribute  GNU attributes: their table, their arguments and the types they make
//	sema/tree       makes nodes, locals and symbols, and folds constants; it checks nothing
//	sema/static     evaluates and encodes the initial values of static objects
//	sema/record     finds members, and checks and completes their layout
//	sema/expr       applies C's conversions and operators, with their constraints
//	sema/format     checks the formats of printf and scanf
//	sema/builtin    makes calls, and expands builtins
//	sema/inlineasm  checks the operands of asm statements
//	sema/symbol     applies attributes to symbols, and decides which ones are emitted
//
// Each imports only those above it. A front end makes one of each for a goroutine,
// and keeps them from unit to unit:
//
//	builder := tree.New(names)
//	check := expr.New(builder)
//	builtins := builtin.New(check)
//
// Clauses are those of C17 unless another edition is named.
package sema

import (
	"slices"

	"gob/compiler/arch/lang"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema/extension"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/object"
)

// Options are the settings that change what a unit means.
type Options struct {
	Target        *target.Target
	Dialect       token.Dialect
	UnsignedChar  bool                 // the target's choice, unless a flag overrides it
	Optimize      bool                 // any -O level above 0
	Common        bool                 // -fcommon
	GNUInline     bool                 // -fgnu89-inline; implied before C99
	ShortEnums    bool                 // -fshort-enums
	ZeroLocals    bool                 // -ftrivial-auto-var-init=zero or =pattern
	PatternLocals bool                 // the latter
	MSExtensions  bool                 // -fms-extensions
	BitFields     target.BitFieldRules // from -mms-bitfields, or zero for the target's
	PackStruct    int64                // -fpack-struct=N; 1 without N
	SourceOrder   bool                 // -fno-toplevel-reorder
	NoBuiltin     bool                 // -fno-builtin or -ffreestanding
	RoundingMath  bool                 // -frounding-math
	Visibility    object.Visibility    // -fvisibility
	LaxVectors    bool                 // -flax-vector-conversions
	// StrictFlexArrays says which last members may run past their length: at 0 any array,
	// at 1 those of up to one element, at 2 those of none, and at 3 only flexible ones.
	StrictFlexArrays uint8
	// Features lists the macros of the instruction set extensions that are on, separated by spaces.
	Features        string
	ProtectBranches bool // -fcf-protection=branch

	Sanitize sanitize.Checks
	Recovers bool // the program goes on after a sanitizer finds a null pointer
}

// LiteralRules are the options that decide a literal's value.
func (o *Options) LiteralRules() token.LiteralRules {
	return token.LiteralRules{Dialect: o.Dialect, WcharSize: o.Target.WcharSize(), UnsignedChar: o.UnsignedChar}
}

// Env is the environment in which one translation unit is checked.
type Env struct {
	Options    Options
	Std        token.Std
	Extensions *extension.Set
	Names      *token.Table
	Positions  *source.Map
	Reporter   *diag.Reporter
	Types      ctype.Table

	// VaList is __builtin_va_list, and VaRecord the structure that it is or is an array of.
	VaList, VaRecord ctype.Type
	// HasBigEndian says that some record has scalar_storage_order.
	HasBigEndian bool

	Mode
	// Failed silences every report, from a syntax error until the parser has recovered.
	Failed bool
	// Effects gathers while Recording is set.
	Effects Effects

	// Abandon, if not nil, is how Exceed makes the parser unwind. It must set Failed.
	Abandon func()
	// AskedSize is told, while Recording is set, of each type whose completeness mattered.
	AskedSize func(ctype.Type)
}

// Mode is what depends on the text being checked. A parser saves it when it turns to other text.
type Mode struct {
	NoWarnings bool // the text has been checked before
	NoErrors   bool
	Excused    bool // by __extension__
	Recording  bool // other units may skip this declaration, on the strength of Effects
}

// Effects is what checking a declaration did, beyond declaring names.
type Effects struct {
	Skipped WarningSet // checks that were not made, because their warnings are off
	Eager   bool       // see CannotDefer
}

// Begin starts a unit.
func (env *Env) Begin(options Options, positions *source.Map, reporter *diag.Reporter) {
	env.Options = options
	env.Std = options.Dialect.Std()
	env.Extensions = lang.Of(options.Target)
	env.Positions = positions
	env.Reporter = reporter
	env.Types.Reset(options.Target, options.UnsignedChar)
	env.HasBigEndian = false
	env.Mode = Mode{}
	env.Failed = false
	env.defineVaList()
}

// CannotDefer says that the declaration being checked has effects of its own, or
// might mean something else if it were checked later.
func (env *Env) CannotDefer() {
	if env.Recording {
		env.Effects.Eager = true
	}
}

// IsComplete reports whether t has a size. The answer depends on a tag, which
// the declaration being recorded need not have named.
func (env *Env) IsComplete(t ctype.Type) bool {
	if env.Recording {
		env.AskedSize(t)
	}
	return env.Types.IsComplete(t)
}

// Spell returns the text of a name.
func (env *Env) Spell(name token.Name) string { return env.Names.Text(name) }

// Roomy makes room for one more element. It doubles a full slice, where append
// would copy a large one many times over.
func Roomy[T any](s []T) []T {
	if len(s) == cap(s) {
		return slices.Grow(s, len(s)+4)
	}
	return s
}

// PatternByte fills the locals that PatternLocals covers, as with gcc. Repeated, it is no valid address.
const PatternByte = 0xFE
