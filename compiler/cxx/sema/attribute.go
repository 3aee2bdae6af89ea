package sema

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/arch/lang"
	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
	"gob/compiler/instrument/sanitize"
	cattribute "gob/compiler/sema/attribute"
	"gob/compiler/target"
)

// attributes gives attributes their effect ([dcl.attr]).
type attributes struct{ *analyser }

var flagAttributes = map[string]model.AttributeFlags{
	"noreturn": model.NoReturn, "nothrow": model.NoThrow, "always_inline": model.AlwaysInline,
	"noinline": model.NoInline, "noipa": model.NoInline, "gnu_inline": model.GNUInline, "weak": model.Weak,
	"used": model.Used, "retain": model.Retain, "unused": model.Unused, "maybe_unused": model.Unused,
	"cold": model.Cold, "hot": model.Hot, "const": model.ConstFunction, "pure": model.PureFunction,
	"malloc": model.Malloc, "returns_twice": model.ReturnsTwice, "naked": model.Naked, "flatten": model.Flatten,
	"no_stack_protector": model.NoStackProtector, "packed": model.Packed, "no_unique_address": model.NoUniqueAddress,
	"nodiscard": model.NoDiscard, "warn_unused_result": model.NoDiscard, "deprecated": model.Deprecated,
	"unavailable": model.Unavailable, "ms_struct": model.MicrosoftStruct, "gcc_struct": model.GCCStruct,
	"may_alias": model.MayAlias, "constructor": model.RunsAtStart, "destructor": model.RunsAtExit,
	"returns_nonnull": model.ReturnsNonnull, "no_profile_instrument_function": model.Uncounted,
}

// advisory are the attributes that only permit an optimisation or a warning, or that change a type.
var advisory = strings.Fields(`access alloc_align alloc_size artificial assume assume_aligned carries_dependency
	externally_visible fallthrough format_arg leaf likely mode no_icf no_instrument_function
	no_reorder no_split_stack noclone nocommon nonstring noplt sentinel simd
	uninitialized unlikely vector_size warn_if_not_aligned warn_unused warning error designated_init cdecl`)

// windowsAttributes exist only there. What is imported needs no mark, since the linker sees to it.
var windowsAttributes = map[string]model.AttributeFlags{
	"dllexport": model.DLLExport, "dllimport": 0, "selectany": model.SelectAny, "stdcall": 0, "fastcall": 0,
	"thiscall": 0,
}

var visibilities = map[string]model.Visibility{
	"default": model.DefaultVisibility, "protected": model.ProtectedVisibility,
	"hidden": model.HiddenVisibility, "internal": model.InternalVisibility,
}

func writable(d *model.Declaration) *model.Attributes {
	if d.Attributes == nil {
		d.Attributes = &model.Attributes{}
	}
	return d.Attributes
}

// ofDeclarator applies the attributes that a declaration gives to one of its declarators.
func (a attributes) ofDeclarator(entity model.Entity, d *syntax.Decl, dc *syntax.InitDeclarator, scope *model.Scope) {
	a.apply(entity, d.Attributes, scope)
	a.apply(entity, d.Specifiers.Attributes, scope)
	a.apply(entity, dc.Attributes, scope)
	for i := range dc.Parts {
		a.apply(entity, dc.Parts[i].Attributes, scope)
	}
	if dc.AsmLabel != nil {
		writable(entity.Declared()).Label = a.literals.plainText(dc.AsmLabel)
	}
	f, isFunction := entity.(*model.Function)
	if isFunction && len(a.pragmas.options.changes) > 0 {
		given := a.pragmas.options.at(dc.At)
		a.merge(&f.Declaration, &model.Attributes{Target: given.target, Optimize: given.optimize})
	}
	if a.alignedTypedefs && !isFunction {
		a.inheritAlignment(entity.Declared(), &d.Specifiers, dc.Parts, scope)
	}
}

// inheritAlignment gives an object the alignment of the typedef that it is declared with, which its type lacks.
func (a attributes) inheritAlignment(
	d *model.Declaration, spec *syntax.Specifiers, parts []syntax.Part, scope *model.Scope,
) {
	isArray := func(part syntax.Part) bool { return part.Kind == syntax.ArrayPart }
	if spec.Kind != syntax.NamedType || len(parts) > 0 && !isArray(parts[0]) {
		return
	}
	result, _ := a.lookups.name(spec.Name, a.scopes.trusted(scope), anything)
	typedef, isTypedef := result.entity.(*model.Typedef)
	if isTypedef && typedef.Attrs().Align > d.Attrs().Align {
		writable(d).Align = typedef.Attrs().Align
	}
}

func (a attributes) apply(entity model.Entity, list []syntax.Attribute, scope *model.Scope) {
	for i := range list {
		attribute := &list[i]
		if attribute.Namespace == "" || attribute.Namespace == "gnu" {
			a.applyOne(entity, attribute, scope)
		} else {
			a.warn(diag.Attributes, attribute.At, "the attribute '%s::%s' is ignored", attribute.Namespace,
				attribute.Name)
		}
	}
}

func (a attributes) applyOne(entity model.Entity, attribute *syntax.Attribute, scope *model.Scope) {
	d := entity.Declared()
	flag, isFlag := flagAttributes[attribute.Name]
	if !isFlag && a.options.Target.OS == target.Windows {
		flag, isFlag = windowsAttributes[attribute.Name]
	}
	if flag != 0 {
		writable(d).Flags |= flag
	}
	f, isFunction := entity.(*model.Function)
	if flag == model.Used && isFunction && scope.Templated && !scope.Dependent {
		a.followFunction(f)
	}
	switch attribute.Name {
	case "deprecated", "unavailable":
		if attribute.Args != 0 {
			writable(d).Message = a.text(attribute, scope)
		}
	case "constructor", "destructor", "init_priority":
		if attribute.Args != 0 {
			writable(d).Priority = uint16(a.constants.integer(a.only(attribute, scope).Expr, scope))
		}
	case "aligned", "alignas":
		a.align(entity, attribute, scope)
	case "abi_tag":
		a.tag(d, attribute, scope)
	case "visibility":
		visibility, known := visibilities[a.text(attribute, scope)]
		if !known {
			a.fail(attribute.At, `visibility must be "default", "protected", "hidden" or "internal"`)
		}
		writable(d).Visibility = visibility
	case "alias":
		writable(d).Alias = a.text(attribute, scope)
		a.addRoot(entity)
	case "weakref":
		writable(d).Flags |= model.Weak
		if attribute.Args != 0 {
			writable(d).Label = a.text(attribute, scope)
		}
	case "section":
		writable(d).Section = a.text(attribute, scope)
	case "target":
		writable(d).Target = a.joined(attribute, scope)
	case "optimize":
		writable(d).Optimize = a.joined(attribute, scope)
	case "tls_model":
		writable(d).TLSModel = a.text(attribute, scope)
	case "cleanup":
		writable(d).Cleanup = a.exprs.of(a.only(attribute, scope).Expr, scope).Function
	case "no_sanitize":
		checks, _ := sanitize.Parse(a.joined(attribute, scope))
		writable(d).Unchecked |= checks
	case "no_sanitize_address", "no_address_safety_analysis", "no_sanitize_thread", "no_sanitize_undefined":
		writable(d).Unchecked |= sanitize.Excluded(attribute.Name)
	case "format", "nonnull":
		if a.reporter.Enabled(diag.Format) || a.reporter.Enabled(diag.Nonnull) || a.options.Sanitized {
			a.ofArguments(d, attribute, scope)
		}
	case lang.Of(a.options.Target).OwnConvention:
	case "ms_abi", "sysv_abi", "shared", "ifunc", "target_clones", "scalar_storage_order", "transparent_union":
		if !a.inSystemHeader(attribute.At) {
			a.fail(attribute.At, "the attribute '%s' is not supported in C++", attribute.Name)
		}
	default:
		if !isFlag && !slices.Contains(advisory, attribute.Name) {
			a.warn(diag.Attributes, attribute.At, "the attribute '%s' is ignored", attribute.Name)
		}
	}
}

// ofArguments reads an attribute that says what a function's arguments should be. Only literal numbers are heeded.
func (a attributes) ofArguments(d *model.Declaration, written *syntax.Attribute, scope *model.Scope) {
	if written.Args == 0 && written.Name == "nonnull" {
		writable(d).Nonnull = ^uint32(0)
	}
	if written.Args == 0 || scope.Templated {
		return
	}
	text := a.parser.Text(written.Args+1, a.parser.Match(written.Args))
	words := strings.Split(strings.ReplaceAll(text, " ", ""), ",")
	numbers := make([]int64, len(words))
	for i, word := range words {
		numbers[i], _ = strconv.ParseInt(strings.Trim(word, "()"), 10, 8)
		if written.Name == "nonnull" && numbers[i] > 0 {
			writable(d).Nonnull |= 1 << (numbers[i] - 1)
		}
	}
	if written.Name == "format" && len(words) == 3 {
		family := strings.Trim(words[0], "_")
		writable(d).Format = cattribute.NewFormat(family, numbers[1], numbers[2], a.options.Target)
	}
}

func (a attributes) args(attribute *syntax.Attribute, scope *model.Scope) []syntax.Arg {
	if attribute.Args == 0 {
		return nil
	}
	return a.parser.AttributeArgs(attribute, a.oracle(scope))
}

func (a attributes) only(attribute *syntax.Attribute, scope *model.Scope) syntax.Arg {
	args := a.args(attribute, scope)
	if len(args) != 1 || args[0].Expr == nil {
		a.fail(attribute.At, "the attribute '%s' takes one argument", attribute.Name)
	}
	return args[0]
}

func (a attributes) text(attribute *syntax.Attribute, scope *model.Scope) string {
	return a.literals.plainText(a.only(attribute, scope).Expr)
}

// joined lists the options that are an attribute's arguments. A number is a level of optimisation.
func (a attributes) joined(attribute *syntax.Attribute, scope *model.Scope) string {
	var options []string
	for _, arg := range a.args(attribute, scope) {
		if arg.Expr != nil && arg.Expr.Kind == syntax.NumberLiteral {
			options = append(options, a.parser.Text(arg.Expr.At, arg.Expr.End))
		} else {
			options = append(options, a.literals.plainText(arg.Expr))
		}
	}
	return strings.Join(options, ",")
}

func (a attributes) tag(d *model.Declaration, attribute *syntax.Attribute, scope *model.Scope) {
	attrs := writable(d)
	if attribute.Args == 0 {
		attrs.ABITags = addOnce(attrs.ABITags, a.analyser.text(d.Name))
	}
	for _, arg := range a.args(attribute, scope) {
		attrs.ABITags = addOnce(attrs.ABITags, a.literals.plainText(arg.Expr))
	}
}

const (
	// biggestAlignment is what a bare aligned attribute asks for.
	biggestAlignment = 16
	maxAlignment     = 1 << 28
)

// align is [dcl.align].
func (a attributes) align(entity model.Entity, attribute *syntax.Attribute, scope *model.Scope) {
	if scope.Dependent {
		return
	}
	attrs := writable(entity.Declared())
	if attribute.Args == 0 {
		attrs.Align = max(attrs.Align, biggestAlignment)
	}
	for _, arg := range a.args(attribute, scope) {
		a.packs.expandOrOnce(arg.Expansion, scope, func(s *model.Scope, _ bool) {
			var alignment int64
			t := a.types.operand(arg.Type, arg.Expr, s)
			if t != nil {
				alignment = a.exprs.alignment(t, attribute.At)
			} else {
				alignment = a.constants.integer(arg.Expr, s)
			}
			if alignment&(alignment-1) != 0 || alignment < 0 || alignment > maxAlignment {
				a.fail(attribute.At, "an alignment must be a power of two, up to %d", maxAlignment)
			}
			attrs.Align = max(attrs.Align, alignment)
		})
	}
	_, isTypedef := entity.(*model.Typedef)
	a.alignedTypedefs = a.alignedTypedefs || isTypedef
}

// modeSizes are the bytes in gcc's integer machine modes.
var modeSizes = map[string]int64{"QI": 1, "byte": 1, "HI": 2, "SI": 4, "DI": 8, "word": 8, "pointer": 8, "TI": 16}

// onType applies the attributes that make another type.
func (a attributes) onType(t *model.Type, list []syntax.Attribute, scope *model.Scope) *model.Type {
	for i := range list {
		attribute := &list[i]
		switch attribute.Name {
		case "vector_size":
			t = a.table.Qualified(a.vector(t.Unqualified, attribute, scope), t.Qualifiers)
		case "mode":
			t = a.table.Qualified(a.mode(t.Unqualified, attribute, scope), t.Qualifiers)
		}
	}
	return t
}

func (a attributes) vector(elem *model.Type, attribute *syntax.Attribute, scope *model.Scope) *model.Type {
	size := a.only(attribute, scope).Expr
	if elem.Dependent || a.terms.isDependent(size, scope) {
		return a.table.Intern(model.Type{Kind: model.VectorType, Elem: elem, Bound: a.terms.of(size, scope)})
	}
	if !elem.IsArithmetic() && elem.Kind != model.EnumType || elem.Is(syntax.Bool) {
		a.fail(attribute.At, "there are no vectors of '%s'", elem)
	}
	bytes := a.constants.integer(size, scope)
	lanes := bytes / a.abi.Size(elem)
	if lanes <= 0 || lanes&(lanes-1) != 0 || lanes*a.abi.Size(elem) != bytes || lanes > 1<<12 {
		a.fail(attribute.At, "a vector's size must be a power of two times that of its element")
	}
	return a.table.Intern(model.Type{Kind: model.VectorType, Elem: elem, Length: lanes})
}

func (a attributes) mode(t *model.Type, attribute *syntax.Attribute, scope *model.Scope) *model.Type {
	operand := a.only(attribute, scope).Expr
	name := strings.Trim(a.analyser.text(a.nameAt(operand.At)), "_")
	size := modeSizes[name]
	if size != 0 && t.IsIntegral() {
		return a.conversions.integerOfSize(size, a.abi.IsSigned(t))
	}
	floating := map[byte]syntax.Fundamental{'S': syntax.Float, 'D': syntax.Double, 'X': syntax.LongDouble,
		'T': syntax.Float128}
	if len(name) == 2 && floating[name[0]] != 0 && name[1] == 'F' {
		return a.table.Fundamental(floating[name[0]])
	}
	if len(name) == 2 && floating[name[0]] != 0 && name[1] == 'C' {
		return a.table.Intern(model.Type{Kind: model.ComplexType, Elem: a.table.Fundamental(floating[name[0]])})
	}
	a.fail(attribute.At, "the mode '%s' cannot be applied to '%s'", name, t)
	return nil
}

// merge adds the attributes of another declaration of one entity.
func (a attributes) merge(d *model.Declaration, other *model.Attributes) {
	if other == nil || other == d.Attributes {
		return
	}
	attrs := writable(d)
	attrs.Flags |= other.Flags
	attrs.Nonnull |= other.Nonnull
	attrs.Unchecked |= other.Unchecked
	attrs.Format = cmp.Or(attrs.Format, other.Format)
	attrs.Align = max(attrs.Align, other.Align)
	attrs.Visibility = cmp.Or(attrs.Visibility, other.Visibility)
	attrs.Priority = cmp.Or(other.Priority, attrs.Priority)
	attrs.Label = cmp.Or(attrs.Label, other.Label)
	attrs.Alias = cmp.Or(attrs.Alias, other.Alias)
	attrs.Section = cmp.Or(attrs.Section, other.Section)
	attrs.Target = cmp.Or(attrs.Target, other.Target)
	attrs.Optimize = cmp.Or(attrs.Optimize, other.Optimize)
	attrs.TLSModel = cmp.Or(attrs.TLSModel, other.TLSModel)
	attrs.Message = cmp.Or(attrs.Message, other.Message)
	for _, tag := range other.ABITags {
		attrs.ABITags = addOnce(attrs.ABITags, tag)
	}
}

// inheritPragma gives a member of a namespace the visibility that a pragma has in force.
func (a attributes) inheritPragma(d *model.Declaration, at syntax.Index) {
	visibility := a.pragmas.visibility.at(at)
	if visibility != model.InheritedVisibility && d.Owner() == nil &&
		d.Attrs().Visibility == model.InheritedVisibility {
		writable(d).Visibility = visibility
	}
}
