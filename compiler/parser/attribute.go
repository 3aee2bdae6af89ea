package parser

import (
	"cmp"
	"strings"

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
	visibility object.Visibility
	format     formatSpec
	nonnull    uint32 // a bit for each parameter
	align      uint32
	alignas    source.Pos // where _Alignas was written
	vectorSize uint32
	pos        source.Pos // of the last mode, vector_size or cleanup
	priorities [2]uint16  // constructor, destructor
	cleanup    ast.SymbolID

	mode, label, section, alias, tlsModel, target token.Name
	versions                                      token.Name // from symver, separated by spaces
}

// traits are the attributes that only the parser acts on.
type traits uint16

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
)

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
	attrCleanup
	attrCopy
	attrConstructor
	attrDestructor
	attrFormat
	attrIfunc
	attrMicrosoft
	attrMode
	attrNonnull
	attrOptimize
	attrSection
	attrStorageOrder
	attrSymver
	attrTarget
	attrTLSModel
	attrVectorSize
	attrVisibility
	attrWeakRef
	firstSimple
)

var simpleAttributes = [...]struct {
	name   string
	flags  ast.SymbolFlags
	traits traits
}{
	{"always_inline", ast.AlwaysInline, 0}, {"noinline", ast.NoInline, 0}, {"noipa", ast.NoInline | ast.Used, 0},
	{"noreturn", ast.NoReturn, 0}, {"_Noreturn", ast.NoReturn, 0}, {"returns_twice", ast.ReturnsTwice, 0},
	{"const", ast.ConstFunction, 0}, {"pure", ast.PureFunction, 0}, {"malloc", ast.Malloc, 0},
	{"cold", ast.Cold, 0}, {"hot", ast.Hot, 0}, {"naked", ast.Naked | ast.NoInline | ast.NoStackProtector, 0}, {"flatten", ast.Flatten, 0},
	{"stack_protect", ast.StackProtect, 0}, {"force_align_arg_pointer", ast.RealignStack | ast.NoInline, 0},
	{"no_stack_protector", ast.NoStackProtector, 0}, {"weak", ast.Weak, 0},
	{"used", ast.Used, isUnused}, {"retain", ast.Retain, 0},
	{"packed", 0, isPacked}, {"may_alias", 0, isMayAlias}, {"transparent_union", 0, isTransparent},
	{"unused", 0, isUnused}, {"maybe_unused", 0, isUnused}, {"deprecated", 0, isDeprecated},
	{"unavailable", 0, isDeprecated},
	{"gnu_inline", 0, isGNUInline}, {"nodiscard", 0, isNoDiscard}, {"warn_unused_result", 0, mustUseResult},
	{"common", 0, isCommon}, {"nocommon", 0, isNoCommon},
}

func classifyAttribute(name string) attributeID {
	switch name {
	case "aligned":
		return attrAligned
	case "alias":
		return attrAlias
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
	case "ms_abi":
		return attrMicrosoft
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
	case "access", "alloc_align", "alloc_size", "artificial", "assume", "assume_aligned", "cdecl", "cf_check",
		"designated_init", "error", "externally_visible", "fallthrough", "fastcall", "format_arg",
		"function_return", "gcc_struct", "indirect_branch", "leaf", "no_address_safety_analysis", "no_icf",
		"no_instrument_function", "no_profile_instrument_function", "no_reorder", "no_sanitize",
		"no_sanitize_address", "no_sanitize_coverage", "no_sanitize_thread", "no_sanitize_undefined",
		"no_split_stack", "no_stack_limit", "nocf_check", "noclone", "nonstring", "noplt", "nothrow",
		"regparm", "reproducible", "returns_nonnull", "sentinel", "simd", "stdcall", "sysv_abi",
		"target_clones", "thiscall", "uninitialized", "unsequenced", "warn_if_not_aligned",
		"warn_unused", "warning":
		return attrHarmless
	case "aarch64_vector_pcs", "ext_vector_type", "interrupt",
		"ms_hook_prologue", "ms_struct", "no_caller_saved_registers", "noinit", "overloadable",
		"patchable_function_entry", "persistent", "zero_call_used_regs":
		return attrUnsupported
	}
	for i := range simpleAttributes {
		if simpleAttributes[i].name == name {
			return firstSimple + attributeID(i)
		}
	}
	return attrUnknown
}

// HasAttribute answers __has_attribute.
func HasAttribute(arch object.Arch, name string) bool {
	id := classifyAttribute(name)
	return id != attrUnknown && id != attrUnsupported && (id != attrMicrosoft || arch == object.AMD64)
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

// attribute parses one attribute with its arguments.
func (p *Parser) attribute(a *attributes) {
	name := p.tok.Name()
	pos, id := p.take(), p.slots[name].attribute
	if id == 0 {
		id = classifyAttribute(token.BareName(p.spell(name)))
		p.slots[name].attribute = id
	}
	switch {
	case id >= firstSimple:
		a.flags |= simpleAttributes[id-firstSimple].flags
		a.traits |= simpleAttributes[id-firstSimple].traits
	case id == attrMicrosoft && p.types.Arch == object.AMD64:
		a.traits |= isMicrosoft
	case id == attrUnknown, id == attrMicrosoft:
		p.warnf(diag.Attributes, pos, "unknown attribute '%s' is ignored", p.spell(name))
	case id == attrUnsupported:
		p.errorf(pos, "attribute '%s' is not supported", token.BareName(p.spell(name)))
	case id == attrHarmless:
	case p.tok.Kind == token.LParen && p.peek(1).Kind != token.RParen:
		p.next()
		p.attributeArguments(a, id, pos)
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

func (p *Parser) attributeArguments(a *attributes, id attributeID, pos source.Pos) {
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
		a.versions = p.names.Intern(p.spell(a.versions) + " " + p.plainString())
	case attrOptimize:
		a.flags |= p.optimizeArguments()
	case attrSection:
		a.section = p.names.Intern(p.plainString())
	case attrTLSModel:
		model := p.plainString()
		if model != "global-dynamic" && model != "local-dynamic" && model != "initial-exec" && model != "local-exec" {
			p.errorf(pos, "unknown TLS model '%s'", model)
		}
		a.tlsModel = p.names.Intern(model)
	case attrTarget:
		target := p.plainString()
		for p.accept(token.Comma) {
			target += "," + p.plainString()
		}
		a.target = p.names.Intern(target)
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
	a.traits |= info.traits & (isUnused | isNoDiscard | mustUseResult)
	a.align, a.nonnull, a.format = max(a.align, sym.Align), a.nonnull|info.nonnull, cmp.Or(a.format, info.format)
	a.section = cmp.Or(a.section, p.names.Intern(sym.Attributes().Section))
}

// optimizeArguments parses the options of an optimize attribute or pragma, and
// returns the flags for those that change what code means.
func (p *Parser) optimizeArguments() (flags ast.SymbolFlags) {
	for ; p.tok.Kind == token.String || p.tok.Kind == token.Number; p.accept(token.Comma) {
		options := p.names.Spelling(p.tok)
		p.next()
		for _, option := range strings.Split(strings.Trim(options, `"`), ",") {
			switch strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(option), "-f"), "-") {
			case "wrapv", "no-strict-overflow", "no-strict-aliasing", "O0", "0":
				flags = ast.Conservative
			}
		}
	}
	return flags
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
