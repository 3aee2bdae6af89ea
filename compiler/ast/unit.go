package ast

import (
	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// Unit is what a translation unit declares outside its functions' trees. It
// grows as parsing goes on, and a later declaration may still change a symbol.
type Unit struct {
	Types *ctype.Table
	Names *token.Table
	// Symbols holds everything declared, needed or not; element zero is unused. A
	// SymbolID depends on what work was shared, so it must never decide an order.
	Symbols []Symbol
	// Defined lists, in a fixed order, the symbols that the object file defines:
	// the functions handed over, variables, the strings they need, and aliases.
	// It is complete when parsing ends. Any other symbol is external if used.
	Defined []SymbolID
	// Asm holds the file-scope asm statements.
	Asm []FileAsm
	// Registers names those of its global register variables.
	Registers []string
}

// FileAsm is an asm statement at file scope.
type FileAsm struct {
	Text string
	Pos  source.Pos
}

// Symbol returns a symbol. The pointer is good until the parser continues.
func (u *Unit) Symbol(id SymbolID) *Symbol { return &u.Symbols[id] }

// LinkName returns the name of s in the object file, unique in the unit. It is
// empty for strings and compound literals.
func (u *Unit) LinkName(s *Symbol) string {
	label := s.Attributes().Label
	if label != "" {
		return label
	}
	if s.Name == 0 {
		return ""
	}
	return u.Names.Text(s.Name)
}

// SymbolID indexes Unit.Symbols.
type SymbolID uint32

// SymbolKind says what a symbol names.
type SymbolKind uint8

// The kinds of symbol.
const (
	Variable SymbolKind = iota + 1 // nameless for a compound literal
	Function
	String // a read-only array that may share storage with an equal one
)

// SymbolFlags are the properties of a symbol.
type SymbolFlags uint32

// Symbol flags.
const (
	Internal  SymbolFlags = 1 << iota // not visible to other units
	Defined                           // it has a body or storage here
	Tentative                         // defined, but by no initialiser
	Common                            // a tentative definition that the linker merges
	ReadOnly                          // never written, once relocated
	ThreadLocal
	Weak
	Used   // keep it even if nothing refers to it
	Retain // and have the linker keep it too
	// InlineOnly marks a body that is there only to be inlined (C99 inline, GNU
	// extern inline). It is never emitted: what is not inlined refers to an
	// external definition.
	InlineOnly
	Inline
	AlwaysInline
	NoInline
	NoReturn
	ReturnsTwice
	ConstFunction
	PureFunction
	Malloc
	Cold
	Hot
	Naked
	Flatten
	NoStackProtector
	StackProtect // it gets a canary at any level of -fstack-protector
	RealignStack // its callers may leave the stack misaligned
	Constructor  // it has an entry in .init_array, placed by Attributes.ConstructorPriority
	Destructor
	HasVisibility // an attribute or pragma chose Visibility
	NoThrow       // no exception comes out of a call of it
	// LinkOnce marks a definition that other units may have too, all of them equivalent
	// (Itanium C++ ABI 5.2, vague linkage). It is bound weakly and placed in a COMDAT group, of
	// which the link keeps one. Unlike a Weak one it may be inlined, and it may be left out if
	// nothing needs it: an explicit instantiation must be Used too. It may be ThreadLocal, and
	// have any Visibility. Set it before lowering any function that mentions the symbol.
	LinkOnce
	// Unique gives a LinkOnce variable the binding STB_GNU_UNIQUE, so that a process has one even across
	// RTLD_LOCAL libraries. g++ does so for all but vtables and type_info objects and their names.
	Unique
	Uncounted // --coverage leaves it alone
)

// FunctionOptions are the flags that attributes and pragmas give to one function.
type FunctionOptions uint16

// Function options, each as the flag of that name.
const (
	WrapSigned FunctionOptions = 1 << iota
	NoStrictAliasing
	RoundingMath
	Unoptimised // -O0
	NoSiblingCalls
	NoLoopPatterns // -fno-tree-loop-distribute-patterns
	KeepFramePointer
	ProtectStack // -fstack-protector-all
	Opaque       // noipa: callers may learn nothing from its body
)

// Symbol is a function, or an object with static or thread storage.
type Symbol struct {
	Name       token.Name // zero for strings and compound literals
	Pos        source.Pos // its definition, or else its first declaration
	Type       ctype.Type
	Flags      SymbolFlags
	Align      uint32   // what attributes ask for; the type's alignment applies too
	Owner      SymbolID // the function that declares a static local
	Kind       SymbolKind
	Visibility object.Visibility
	Options    FunctionOptions
	SizeParams uint16      // a bit for each parameter that alloc_size names
	Data       *Data       // the contents of a defined Variable or String
	Extra      *Attributes // nil for most: use Attributes
}

// Is reports whether s has any of flags.
func (s *Symbol) Is(flags SymbolFlags) bool { return s.Flags&flags != 0 }

// Attributes returns the rarer properties of s.
func (s *Symbol) Attributes() Attributes {
	if s.Extra == nil {
		return Attributes{}
	}
	return *s.Extra
}

// DefaultPriority is that of a constructor or destructor that gives none.
const DefaultPriority = 65535

// Attributes are the rarer properties of a symbol.
type Attributes struct {
	// Label replaces its name in the object file: an asm label, the target of a
	// weakref (which is then Weak), or the unique name of a static local.
	Label   string
	Section string
	// Group is the key of a LinkOnce symbol's COMDAT group, if that is not its own link name. The
	// members of a group are kept or dropped together, so every unit that defines one must define all:
	// a variable and its guard, or a C2 constructor and its C1 alias under their C5 name.
	// A LinkOnce alias is in the group of its target.
	Group string
	// Alias is the defined symbol, itself no alias, that this is another name for;
	// or, with Indirect, the resolver of this ifunc.
	Alias    SymbolID
	Indirect bool
	TLSModel string // as in the tls_model attribute
	Target   string // as in the target attribute
	// Register is the name in a file-scope `register T x asm("name")`. Such a
	// variable has no storage.
	Register            string
	Scope               ScopeID // of a static local, in its Owner
	ConstructorPriority uint16
	DestructorPriority  uint16
	// Complaint is the text of a warning attribute, or with Forbidden of an error attribute.
	Complaint            string
	Complains, Forbidden bool
	// These are set only under a sanitizer.
	ReturnsNonnull bool
	Nonnull        uint32 // a bit for each parameter
	Unchecked      sanitize.Checks
}

// Data is the initial value of an object.
type Data struct {
	Size   int64  // more than the type's if a flexible array is initialised
	Bytes  []byte // the rest, up to Size, is zero; read-only
	Relocs []Reloc
}

// Reloc puts an address in Data, over zero bytes. It is Symbol+Addend in 8 bytes;
// or, if Label is set, that label of the function Symbol, plus Addend, less the
// label Minus if that is set too, in Size bytes. Relocs ascend by Offset.
type Reloc struct {
	Offset       int64
	Addend       int64
	Symbol       SymbolID
	Label, Minus LabelID
	Size         uint8
}
