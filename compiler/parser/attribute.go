package parser

import (
	"cmp"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/linker/object"
)

// attributes gathers the attributes of one declaration or type. Texts are
// interned, to keep it small and free of pointers.
type attributes struct {
	flags      ast.SymbolFlags
	traits     traits
	options    ast.FunctionOptions
	visibility object.Visibility
	format     formatSpec
	nonnull    uint32 // a bit for each parameter
	sizeParams uint16
	align      uint32
	alignas    source.Pos // where _Alignas was written
	vectorSize uint32
	pos        source.Pos // of the last mode, vector_size or cleanup
	priorities [2]uint16  // constructor, destructor
	cleanup    ast.SymbolID

	mode, label, section, alias, tlsModel, target token.Name
	versions                                      token.Name // from symver, separated by spaces
	complaint                                     token.Name // from error or warning
}

// traits are the attributes that only the parser acts on.
type traits uint32

const (
	isPacked traits = 1 << iota
	isMayAlias
	isTransparent
	isUnused
	isDeprecated
	isGNUInline
	isNoDiscard // a cast to void excuses it
	mustUseResult
	isWeakRef
	isIndirect
	isCommon
	isNoCommon
	isMicrosoft
	isBigEndian
	isLittleEndian
	isUnavailable
	hasErrorText
	hasWarningText
	isOrdered // no_reorder
	// A caller may ignore these two, but a definition may not.
	hasVectorVariants
	isVectorPCS
)

// standing says whether a name may still be used.
type standing uint8

const (
	current standing = iota
	deprecated
	unavailable
)

func (t traits) standing() standing {
	switch {
	case t&isUnavailable != 0:
		return unavailable
	case t&isDeprecated != 0:
		return deprecated
	}
	return current
}

func (a *attributes) has(t traits) bool { return a.traits&t != 0 }

// attributeID says how an attribute is handled: by one of the constants below,
// or as simpleAttributes[id-firstSimple]. Zero means not yet looked up.
type attributeID uint8

const (
	attrUnknown attributeID = iota + 1
	attrHarmless
	attrUnsupported
	attrAligned
	attrAlias
	attrAllocSize
	attrCleanup
	attrCopy
	attrConstructor
	attrDestructor
	attrError
	attrFormat
	attrIfunc
	attrMode
	attrNoBranchCheck
	attrNoIPA
	attrNonnull
	attrOptimize
	attrPatchable
	attrSection
	attrStorageOrder
	attrSymver
	attrTarget
	attrThunk
	attrTLSModel
	attrVectorSize
	attrVisibility
	attrWarning
	attrWeakRef
	attrZeroRegisters
	firstSimple
)

var simpleAttributes = [...]struct {
	name   string
	flags  ast.SymbolFlags
	traits traits
}{
	{"always_inline", ast.AlwaysInline, 0}, {"noinline", ast.NoInline, 0},
	{"noreturn", ast.NoReturn, 0}, {"_Noreturn", ast.NoReturn, 0}, {"returns_twice", ast.ReturnsTwice, 0},
	{"const", ast.ConstFunction, 0}, {"pure", ast.PureFunction, 0}, {"malloc", ast.Malloc, 0},
	{"cold", ast.Cold, 0}, {"hot", ast.Hot, 0}, {"naked", ast.Naked | ast.NoInline | ast.NoStackProtector, 0}, {"flatten", ast.Flatten, 0},
	{"stack_protect", ast.StackProtect, 0}, {"force_align_arg_pointer", ast.RealignStack | ast.NoInline, 0},
	{"no_stack_protector", ast.NoStackProtector, 0}, {"weak", ast.Weak, 0},
	{"used", ast.Used, isUnused}, {"retain", ast.Retain, 0},
	{"packed", 0, isPacked}, {"may_alias", 0, isMayAlias}, {"transparent_union", 0, isTransparent},
	{"unused", 0, isUnused}, {"maybe_unused", 0, isUnused}, {"deprecated", 0, isDeprecated},
	{"unavailable", 0, isUnavailable}, {"no_reorder", 0, isOrdered}, {"externally_visible", ast.Used, 0},
	{"ms_abi", 0, isMicrosoft},
	{"simd", 0, hasVectorVariants}, {"aarch64_vector_pcs", 0, isVectorPCS},
	{"gnu_inline", 0, isGNUInline}, {"nodiscard", 0, isNoDiscard}, {"warn_unused_result", 0, mustUseResult},
	{"common", 0, isCommon}, {"nocommon", 0, isNoCommon},
}

func classifyAttribute(name string) attributeID {
	switch name {
	case "aligned":
		return attrAligned
	case "alias":
		return attrAlias
	case "alloc_size":
		return attrAllocSize
	case "cleanup":
		return attrCleanup
	case "copy":
		return attrCopy
	case "constructor":
		return attrConstructor
	case "destructor":
		return attrDestructor
	case "format":
		return attrFormat
	case "ifunc":
		return attrIfunc
	case "error":
		return attrError
	case "warning":
		return attrWarning
	case "function_return", "indirect_branch":
		return attrThunk
	case "nocf_check":
		return attrNoBranchCheck
	case "noipa":
		return attrNoIPA
	case "patchable_function_entry":
		return attrPatchable
	case "zero_call_used_regs":
		return attrZeroRegisters
	case "mode":
		return attrMode
	case "nonnull":
		return attrNonnull
	case "optimize":
		return attrOptimize
	case "section":
		return attrSection
	case "scalar_storage_order":
		return attrStorageOrder
	case "symver":
		return attrSymver
	case "target":
		return attrTarget
	case "tls_model":
		return attrTLSModel
	case "vector_size":
		return attrVectorSize
	case "visibility":
		return attrVisibility
	case "weakref":
		return attrWeakRef
	// These only promise something, or ask for a warning or an optimisation.
	case "access", "alloc_align", "artificial", "assume", "assume_aligned", "cdecl", "cf_check",
		"designated_init", "fallthrough", "fastcall", "format_arg",
		"gcc_struct", "leaf", "no_address_safety_analysis", "no_icf",
		"no_instrument_function", "no_profile_instrument_function", "no_sanitize",
		"no_sanitize_address", "no_sanitize_coverage", "no_sanitize_thread", "no_sanitize_undefined",
		"no_split_stack", "no_stack_limit", "noclone", "nonstring", "noplt", "nothrow",
		"regparm", "reproducible", "returns_nonnull", "sentinel", "stdcall", "sysv_abi",
		"target_clones", "thiscall", "uninitialized", "unsequenced", "warn_if_not_aligned",
		"warn_unused", "tainted_args", "fentry_name", "fentry_section":
		return attrHarmless
	case "arm_sve_vector_bits", "ext_vector_type", "hardbool", "indirect_return", "interrupt", "ms_hook_prologue",
		"ms_struct", "musttail", "no_caller_saved_registers", "nodirect_extern_access", "noinit", "overloadable",
		"persistent", "strub":
		return attrUnsupported
	}
	for i := range simpleAttributes {
		if simpleAttributes[i].name == name {
			return firstSimple + attributeID(i)
		}
	}
	return attrUnknown
}

// existsOn reports whether gcc could know an attribute on arch: some belong to one architecture.
func existsOn(arch object.Arch, name string) bool {
	switch name {
	case "cdecl", "cf_check", "fastcall", "fentry_name", "fentry_section", "force_align_arg_pointer",
		"function_return", "gcc_struct", "indirect_branch", "ms_abi", "nocf_check", "regparm", "stdcall", "sysv_abi",
		"thiscall":
		return arch == object.AMD64
	case "aarch64_vector_pcs":
		return arch == object.ARM64
	}
	return true
}

// HasAttribute answers __has_attribute. It says no to one that is accepted only in the form that does nothing.
func HasAttribute(arch object.Arch, name string) bool {
	switch classifyAttribute(name) {
	case attrUnknown, attrUnsupported, attrNoBranchCheck, attrPatchable, attrThunk, attrZeroRegisters:
		return false
	}
	return existsOn(arch, name) && name != "simd" && name != "aarch64_vector_pcs"
}

// CAttribute answers __has_c_attribute for a standard attribute.
func CAttribute(name string) int {
	switch token.BareName(name) {
	case "deprecated":
		return 201904
	case "fallthrough":
		return 201910
	case "nodiscard":
		return 202003
	case "maybe_unused":
		return 202106
	case "noreturn", "_Noreturn":
		return 202202
	case "reproducible", "unsequenced":
		return 202207
	}
	return 0
}

func (p *Parser) atStandardAttribute() bool {
	return p.tok.Kind == token.LBracket && p.peek(1).Kind == token.LBracket
}

func (p *Parser) atAttribute() bool {
	return p.tok.Kind == token.KwAttribute || p.atStandardAttribute()
}

// attributes parses any attributes at the cursor, and reports whether there were some.
func (p *Parser) attributes(a *attributes) bool {
	return (p.tok.Kind == token.KwAttribute || p.tok.Kind == token.LBracket) && p.attributeLists(a)
}

func (p *Parser) attributeLists(a *attributes) bool {
	start := p.at
	for p.gnuAttributes(a); p.atStandardAttribute(); p.gnuAttributes(a) {
		p.since(token.C23, p.take(), "'[[' attributes")
		p.next()
		for first := true; first || p.accept(token.Comma); first = false {
			if p.tok.Kind.IsName() {
				p.standardAttribute(a)
			}
		}
		p.expect(token.RBracket)
		p.expect(token.RBracket)
	}
	return p.at != start
}

func (p *Parser) gnuAttributes(a *attributes) {
	for p.accept(token.KwAttribute) {
		p.expect(token.LParen)
		p.expect(token.LParen)
		for first := true; first || p.accept(token.Comma); first = false {
			if p.tok.Kind.IsName() {
				p.attribute(a)
			}
		}
		p.expect(token.RParen)
		p.expect(token.RParen)
	}
}

func (p *Parser) standardAttribute(a *attributes) {
	pos, name := p.tok.Pos, p.spell(p.tok.Name())
	known := CAttribute(name) != 0
	if after := p.peek(1).Kind; after == token.ColonColon || after == token.Colon {
		p.next()
		if !p.accept(token.ColonColon) {
			p.next()
			p.expect(token.Colon)
		}
		if !p.tok.Kind.IsName() {
			p.expected("an attribute")
			return
		}
		known, name = token.BareName(name) == "gnu", name+"::"+p.spell(p.tok.Name())
	}
	if known {
		p.attribute(a)
		return
	}
	p.warnf(diag.Attributes, pos, "unknown attribute '%s' is ignored", name)
	if p.next(); p.tok.Kind == token.LParen {
		p.skipBalanced()
	}
}

func (p *Parser) attributeNamed(name token.Name) attributeID {
	id := p.slots[name].attribute
	if id != 0 {
		return id
	}
	bare := token.BareName(p.spell(name))
	if !existsOn(p.types.Arch, bare) {
		return attrUnknown
	}
	id = classifyAttribute(bare)
	if existsOn(object.AMD64, bare) && existsOn(object.ARM64, bare) {
		p.slots[name].attribute = id // slots outlive the unit
	}
	return id
}

// attribute parses one attribute with its arguments.
func (p *Parser) attribute(a *attributes) {
	name := p.tok.Name()
	pos, id := p.take(), p.attributeNamed(name)
	switch {
	case id >= firstSimple:
		a.flags |= simpleAttributes[id-firstSimple].flags
		a.traits |= simpleAttributes[id-firstSimple].traits
	case id == attrNoIPA:
		a.flags |= ast.NoInline | ast.Used
		a.options |= ast.Opaque
	case id == attrUnknown:
		p.warnf(diag.Attributes, pos, "unknown attribute '%s' is ignored", p.spell(name))
	case id == attrUnsupported, id == attrNoBranchCheck && p.in.Options.ProtectBranches:
		p.errorf(pos, "attribute '%s' is not supported", token.BareName(p.spell(name)))
	case id == attrHarmless, id == attrNoBranchCheck:
	case p.tok.Kind == token.LParen && p.peek(1).Kind != token.RParen:
		p.next()
		p.attributeArguments(a, id, name, pos)
		p.expect(token.RParen)
		return
	case id == attrAligned:
		a.align = max(a.align, 16)
	case id == attrNonnull:
		a.nonnull = ^uint32(0)
	case id == attrWeakRef:
		a.traits |= isWeakRef
	case id == attrConstructor || id == attrDestructor:
		a.runAtStartOrExit(id, ast.DefaultPriority)
	default:
		p.errorf(pos, "attribute '%s' needs an argument", token.BareName(p.spell(name)))
	}
	if p.tok.Kind == token.LParen {
		p.skipBalanced()
	}
}

func (a *attributes) runAtStartOrExit(id attributeID, priority uint16) {
	a.flags |= ast.Constructor << (id - attrConstructor)
	a.priorities[id-attrConstructor] = priority
}

func (p *Parser) attributeArguments(a *attributes, id attributeID, name token.Name, pos source.Pos) {
	switch id {
	case attrAligned:
		a.align = max(a.align, p.alignment())
	case attrAlias:
		a.alias = p.names.Intern(p.plainString())
	case attrWeakRef:
		a.alias, a.traits = p.names.Intern(p.plainString()), a.traits|isWeakRef
	case attrIfunc:
		a.alias, a.traits = p.names.Intern(p.plainString()), a.traits|isIndirect
	case attrStorageOrder:
		p.storageOrder(a, pos)
	case attrSymver:
		p.versionArguments(a, pos)
	case attrOptimize:
		p.optimizeArguments(&a.flags, &a.options)
	case attrError:
		a.complaint, a.traits = p.names.Intern(p.plainString()), a.traits|hasErrorText
	case attrWarning:
		a.complaint, a.traits = p.names.Intern(p.plainString()), a.traits|hasWarningText
	case attrThunk:
		p.requireArgument(name, "keep", pos)
	case attrZeroRegisters:
		p.requireArgument(name, "skip", pos)
	case attrPatchable:
		for first := true; first || p.accept(token.Comma); first = false {
			count, _ := p.integerConstant("a number of instructions")
			if count != 0 {
				p.errorf(pos, "attribute 'patchable_function_entry' is not supported, except with 0")
			}
		}
	case attrSection:
		a.section = p.names.Intern(p.plainString())
	case attrTLSModel:
		model := p.plainString()
		if model != "global-dynamic" && model != "local-dynamic" && model != "initial-exec" && model != "local-exec" {
			p.errorf(pos, "unknown TLS model '%s'", model)
		}
		a.tlsModel = p.names.Intern(model)
	case attrTarget:
		a.target = p.targetArguments(a.target)
	case attrVisibility:
		a.visibility, a.flags = p.visibilityNamed(p.plainString(), pos), a.flags|ast.HasVisibility
	case attrCleanup:
		name, pos := p.identifier()
		if b := p.lookup(name); b.kind == bindSymbol && p.types.Kind(b.typ) == ctype.KindFunction {
			a.cleanup, a.pos = ast.SymbolID(b.id), pos
		} else {
			p.errorf(pos, "the argument of 'cleanup' must be a function")
		}
	case attrConstructor, attrDestructor:
		n, _ := p.integerConstant("a priority")
		if n < 0 || n > ast.DefaultPriority {
			p.errorf(pos, "a priority must be from 0 to %d", ast.DefaultPriority)
		}
		a.runAtStartOrExit(id, uint16(n))
	case attrCopy:
		p.copyAttributes(a)
	case attrFormat:
		a.format = p.formatArguments()
	case attrNonnull:
		for first := true; first || p.accept(token.Comma); first = false {
			if n, _ := p.integerConstant("a parameter's number"); n >= 1 {
				a.nonnull |= 1 << (n - 1)
			}
		}
	case attrAllocSize:
		a.sizeParams = p.sizeParameters()
	case attrMode:
		a.mode, a.pos = p.identifier()
	case attrVectorSize:
		n, ok := p.integerConstant("the size of a vector")
		if ok && (n <= 0 || n > maxAlignment) {
			p.errorf(pos, "the size of a vector must be from 1 to %d", maxAlignment)
			n = 0
		}
		a.vectorSize, a.pos = uint32(n), pos
	}
}

// sizeParameters parses the arguments of alloc_size. It gives none if a bit for each cannot say what they do.
func (p *Parser) sizeParameters() (set uint16) {
	const most = 16
	valid := true
	for first := true; first || p.accept(token.Comma); first = false {
		n, _ := p.integerConstant("a parameter's number")
		valid = valid && n >= 1 && n <= most && set>>(n-1)&1 == 0
		if valid {
			set |= 1 << (n - 1)
		}
	}
	if !valid {
		return 0
	}
	return set
}

// requireArgument refuses an attribute unless its string is the one that asks for nothing.
func (p *Parser) requireArgument(name token.Name, neutral string, pos source.Pos) {
	given := p.plainString()
	if given != neutral {
		p.errorf(pos, "attribute '%s(%q)' is not supported", token.BareName(p.spell(name)), given)
	}
}

// copyAttributes parses the argument of copy, and takes those of its attributes that do not concern linkage or inlining.
func (p *Parser) copyAttributes(a *attributes) {
	p.cannotDefer()
	n := p.guarded(assigns, true)
	for p.node(n).Op == ast.Addr {
		n = p.node(n).A
	}
	if p.node(n).Op != ast.Global {
		if n != bad {
			p.errorf(p.first(n), "'copy' is supported only from a function or a static variable")
		}
		return
	}
	id := ast.SymbolID(p.node(n).A)
	sym, info := p.symbol(id), &p.symbols[id]
	a.flags |= sym.Flags & (ast.NoReturn | ast.ReturnsTwice | ast.ConstFunction | ast.PureFunction | ast.Malloc | ast.Cold | ast.Hot | ast.Used)
	a.flags |= sym.Flags & (ast.Retain | ast.NoStackProtector | ast.StackProtect | ast.RealignStack)
	a.options |= sym.Options
	a.tlsModel = cmp.Or(a.tlsModel, p.names.Intern(sym.Attributes().TLSModel))
	a.traits |= info.traits & (isUnused | isNoDiscard | mustUseResult)
	a.align, a.nonnull, a.format = max(a.align, sym.Align), a.nonnull|info.nonnull, cmp.Or(a.format, info.format)
	a.section = cmp.Or(a.section, p.names.Intern(sym.Attributes().Section))
}

func (p *Parser) visibilityNamed(name string, pos source.Pos) object.Visibility {
	switch name {
	case "hidden":
		return object.Hidden
	case "internal":
		return object.Internal
	case "protected":
		return object.Protected
	case "default":
	default:
		p.errorf(pos, "visibility must be default, hidden, protected or internal")
	}
	return object.Default
}
