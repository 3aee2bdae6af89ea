// Package attribute knows GNU's and the standards' attributes: which exist, what
// arguments they take, what they add up to for one declaration, and the types that
// they make. An attribute is honoured, refused by name, or known to ask for nothing.
//
// A front end finds each attribute in the text, and lends its parser for the arguments.
package attribute

import (
	"gob/compiler/arch/lang"
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/sema"
	"gob/compiler/sema/extension"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Arguments parses the arguments of one attribute. Each method reports what it cannot parse.
type Arguments interface {
	// Pos is where the next argument starts.
	Pos() source.Pos
	// More consumes a comma, and reports whether there was one.
	More() bool
	// Comma consumes a comma that must be there.
	Comma()
	Identifier() (token.Name, source.Pos)
	// Text parses a narrow string literal.
	Text() string
	// Option parses a string, or a number as it is spelled, if either is next.
	Option() (string, bool)
	// Integer parses an integer constant expression, which messages call what.
	Integer(what string) (int64, bool)
	// Function parses the name of a function. It gives zero for any other name.
	Function() (ast.SymbolID, source.Pos)
	// Model parses an expression that names a function or a static variable. It gives nil for any other.
	Model() (*ast.Symbol, Facts)
}

// Reader adds attributes to Sets.
type Reader struct {
	env   *sema.Env
	types *ctype.Table

	ids    []id // by token.Name, for the architecture of idsFor
	idsFor *extension.Set
}

// NewReader returns a Reader for the units that env is used for.
func NewReader(env *sema.Env) *Reader { return &Reader{env: env, types: &env.Types} }

// Exists answers __has_attribute. It says no to one that is accepted only in the form that does nothing.
func Exists(t *target.Target, name string) bool {
	switch classifyFor(lang.Of(t), name) {
	case attrUnknown, attrUnsupported, attrNoBranchCheck, attrPatchable, attrThunk, attrZeroRegisters:
		return false
	}
	return name != "simd" && name != "aarch64_vector_pcs"
}

func classifyFor(extensions *extension.Set, name string) id {
	if lang.IsForeignAttribute(extensions, name) {
		return attrUnknown
	}
	if name == extensions.OwnConvention {
		return attrHarmless
	}
	return classify(name)
}

func (rd *Reader) find(name token.Name) id {
	if rd.idsFor != rd.env.Extensions {
		rd.ids = rd.ids[:0]
		rd.idsFor = rd.env.Extensions
	}
	if int(name) >= len(rd.ids) {
		rd.ids = append(rd.ids, make([]id, int(name)+1-len(rd.ids))...)
	}
	if rd.ids[name] == 0 {
		rd.ids[name] = classifyFor(rd.idsFor, rd.bareName(name))
	}
	return rd.ids[name]
}

func (rd *Reader) bareName(name token.Name) string { return token.BareName(rd.env.Spell(name)) }

// Add adds to a the attribute called name. If that has arguments and wants them read,
// Add does nothing but say so: the caller then opens the parentheses and calls AddWith.
func (rd *Reader) Add(a *Set, name token.Name, pos source.Pos, hasArguments bool) (wantsArguments bool) {
	kind := rd.find(name)
	switch {
	case kind >= firstSimple:
		a.Flags |= simpleAttributes[kind-firstSimple].flags
		a.Traits |= simpleAttributes[kind-firstSimple].traits
	case kind == attrNoIPA:
		a.Flags |= ast.NoInline | ast.Used
		a.Options |= ast.Opaque
	case kind == attrUnknown:
		rd.env.Warnf(diag.Attributes, pos, "unknown attribute '%s' is ignored", rd.env.Spell(name))
	case kind == attrUnsupported, kind == attrNoBranchCheck && rd.env.Options.ProtectBranches:
		rd.env.Errorf(pos, "attribute '%s' is not supported", rd.bareName(name))
	case kind == attrHarmless, kind == attrNoBranchCheck:
	case hasArguments:
		return true
	case kind == attrAligned:
		a.Align = max(a.Align, BiggestAlignment)
	case kind == attrNonnull:
		a.Nonnull = ^uint32(0)
	case kind == attrNoSanitize:
		a.Unchecked |= sanitize.Excluded(rd.bareName(name))
	case kind == attrWeakRef:
		a.Traits |= WeakRef
	case kind == attrConstructor || kind == attrDestructor:
		a.runAtStartOrExit(kind, ast.DefaultPriority)
	default:
		rd.env.Errorf(pos, "attribute '%s' needs an argument", rd.bareName(name))
	}
	return false
}

// BiggestAlignment is __BIGGEST_ALIGNMENT__.
const BiggestAlignment = 16

// AddWith adds to a an attribute whose arguments Add asked for.
func (rd *Reader) AddWith(a *Set, name token.Name, pos source.Pos, args Arguments) {
	kind := rd.find(name)
	switch kind {
	case attrAligned:
		a.Align = max(a.Align, rd.Alignment(args))
	case attrAlias:
		a.Alias = rd.text(args)
	case attrWeakRef:
		a.Alias = rd.text(args)
		a.Traits |= WeakRef
	case attrIfunc:
		a.Alias = rd.text(args)
		a.Traits |= Indirect
	case attrStorageOrder:
		a.Traits |= rd.storageOrder(args, pos)
	case attrSymver:
		rd.versions(a, args, pos)
	case attrOptimize:
		rd.Optimize(args, &a.Flags, &a.Options)
	case attrError:
		a.Complaint = rd.text(args)
		a.Traits |= ErrorText
	case attrWarning:
		a.Complaint = rd.text(args)
		a.Traits |= WarningText
	case attrThunk:
		rd.requireNeutral(args, name, "keep", pos)
	case attrZeroRegisters:
		rd.requireNeutral(args, name, "skip", pos)
	case attrPatchable:
		rd.requireNoPatching(args, pos)
	case attrSection:
		a.Section = rd.text(args)
	case attrTLSModel:
		a.TLSModel = rd.tlsModel(args, pos)
	case attrTarget:
		a.Target = rd.Target(args, a.Target)
	case attrVisibility:
		a.Visibility = rd.VisibilityNamed(args.Text(), pos)
		a.Flags |= ast.HasVisibility
	case attrCleanup:
		rd.cleanup(a, args)
	case attrConstructor, attrDestructor:
		a.runAtStartOrExit(kind, rd.priority(args, pos))
	case attrCopy:
		rd.copyFrom(a, args)
	case attrFormat:
		a.Format = rd.format(args)
	case attrNonnull:
		a.Nonnull |= nonnullParameters(args)
	case attrNoSanitize:
		for more := true; more; more = args.More() {
			checks, _ := sanitize.Parse(args.Text()) // a check that gob lacks is off already
			a.Unchecked |= checks
		}
	case attrAllocSize:
		a.SizeParams = sizeParameters(args)
	case attrMode:
		a.Mode, a.Pos = args.Identifier()
	case attrVectorSize:
		a.VectorSize = rd.vectorSize(args, pos)
		a.Pos = pos
	}
}
