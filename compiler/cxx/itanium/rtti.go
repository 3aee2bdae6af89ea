package itanium

import (
	"strconv"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// TypeInfo describes a std::type_info object (ABI 2.9.5). It holds an address two pointers into the symbol VTable,
// the address of the string Name whose symbol is NameSymbol, and then Fields.
type TypeInfo struct {
	Symbol string
	// Defined says that this unit defines both symbols if it uses them. If not, the fields below are not set.
	Defined    bool
	Linkage    Linkage
	Visibility model.Visibility
	VTable     string
	Name       string
	NameSymbol string
	Fields     []TypeInfoField
}

// TypeInfoField is the address of Type's type_info, or if that is nil an integer. It is aligned to its Size.
type TypeInfoField struct {
	Size  int64
	Value int64
	Type  *model.Type
}

// The flags of __pbase_type_info, after the three that are those of syntax.Qualifiers.
const (
	incompletePointee = 0x8
	incompleteOwner   = 0x10
	noexceptPointee   = 0x40
)

// The flags of __vmi_class_type_info and __base_class_type_info.
const (
	repeatedBase = 0x1
	diamondBase  = 0x2

	virtualBaseFlag = 0x1
	publicBaseFlag  = 0x2
	baseOffsetShift = 8
)

const intSize = 4

// TypeInfo describes that of a type, without its reference and qualifiers. Ask only once the whole unit has been read.
func (a *ABI) TypeInfo(t *model.Type) *TypeInfo {
	t = t.Referent().Unqualified
	info := a.typeInfos[t]
	if info != nil {
		return info
	}
	name := a.TypeName(t)
	info = &TypeInfo{Symbol: "_ZTI" + name, Defined: a.definesTypeInfo(t)}
	a.typeInfos[t] = info
	if !info.Defined {
		return info
	}
	info.Name, info.NameSymbol = name, "_ZTS"+name
	info.Linkage, info.Visibility = LinkOnce, model.DefaultVisibility
	exposure := a.typeExposure(t)
	switch {
	case exposure == unitOnly:
		// The library compares such names by their addresses.
		info.Linkage, info.Name = Internal, "*"+name
	case a.involvesIncomplete(t):
		info.Linkage = Internal
	default:
		info.Visibility = model.Visibility(exposure)
	}
	class := a.describeType(t, info)
	info.VTable = "_ZTVN10__cxxabiv1" + strconv.Itoa(len(class)) + class + "E"
	return info
}

func (a *ABI) definesTypeInfo(t *model.Type) bool {
	if t.IsClass() {
		if !a.isComplete(t.Class) || !t.Class.Polymorphic || a.options.NoRTTI {
			return true
		}
		ifUsed, _ := a.DefinesVTable(t.Class)
		return ifUsed
	}
	// The library has those of X, X* and const X* for the fundamental types (ABI 2.9.2).
	if t.IsPointer() && t.Elem.Qualifiers&^syntax.Const == 0 {
		t = t.Elem
	}
	return t.Kind != model.FundamentalType || t.Is(syntax.Float16)
}

// isComplete does not instantiate a template, which a mere pointer must not do.
func (a *ABI) isComplete(c *model.Class) bool {
	return c.Complete || c.Specialisation != model.ImplicitInstantiation && a.unit.Analyser.Complete(c)
}

func (a *ABI) involvesIncomplete(t *model.Type) bool {
	switch t.Kind {
	case model.ClassType:
		return !a.isComplete(t.Class)
	case model.PointerType:
		return a.involvesIncomplete(t.Elem)
	case model.MemberPointerType:
		return a.involvesIncomplete(t.Owner) || a.involvesIncomplete(t.Elem)
	}
	return false
}

// describeType sets the fields, and returns the name of the class in __cxxabiv1 that has them.
func (a *ABI) describeType(t *model.Type, info *TypeInfo) string {
	switch t.Kind {
	case model.ClassType:
		return a.describeClass(t.Class, info)
	case model.PointerType:
		info.Fields = a.describePointee(t.Elem)
		return "__pointer_type_info"
	case model.MemberPointerType:
		info.Fields = append(a.describePointee(t.Elem), a.typeInfoField(t.Owner))
		if a.involvesIncomplete(t.Owner) {
			info.Fields[0].Value |= incompleteOwner
		}
		return "__pointer_to_member_type_info"
	case model.ArrayType:
		return "__array_type_info"
	case model.FunctionType:
		return "__function_type_info"
	case model.EnumType:
		return "__enum_type_info"
	}
	return "__fundamental_type_info"
}

func (a *ABI) typeInfoField(t *model.Type) TypeInfoField {
	return TypeInfoField{Size: a.pointerSize, Type: t.Unqualified}
}

func (a *ABI) describePointee(t *model.Type) []TypeInfoField {
	flags := int64(t.Qualifiers)
	if a.involvesIncomplete(t) {
		flags |= incompletePointee
	}
	if t.IsFunction() && t.Signature.Noexcept {
		flags |= noexceptPointee
		plain := *t.Signature
		plain.Noexcept = false
		t = a.unit.Types.Function(plain)
	}
	return []TypeInfoField{{Size: intSize, Value: flags}, a.typeInfoField(t)}
}

func isPublic(b *model.Base) bool { return b.Access <= syntax.Public }

func (a *ABI) describeClass(c *model.Class, info *TypeInfo) string {
	if len(c.Bases) == 0 {
		return "__class_type_info"
	}
	first := c.Bases[0]
	if len(c.Bases) == 1 && isPublic(first) && !first.Virtual && a.BaseOffset(first) == 0 {
		info.Fields = []TypeInfoField{a.typeInfoField(first.Class.Type)}
		return "__si_class_type_info"
	}
	info.Fields = []TypeInfoField{{Size: intSize, Value: a.shapeFlags(c)}, {Size: intSize, Value: int64(len(c.Bases))}}
	for _, base := range c.Bases {
		word := a.BaseOffset(base) << baseOffsetShift
		if base.Virtual {
			word = a.VirtualBaseSlot(c, base.Class)<<baseOffsetShift | virtualBaseFlag
		}
		if isPublic(base) {
			word |= publicBaseFlag
		}
		info.Fields = append(info.Fields, a.typeInfoField(base.Class.Type),
			TypeInfoField{Size: a.pointerSize, Value: word})
	}
	return "__vmi_class_type_info"
}

// shapeFlags says whether some class is two bases of c, and whether some base is reached along two paths.
func (a *ABI) shapeFlags(c *model.Class) int64 {
	var flags int64
	classes := map[*model.Class]bool{}
	reached := map[*subobject]bool{}
	for _, s := range a.hierarchyOf(c).all {
		if classes[s.class] {
			flags |= repeatedBase
		}
		classes[s.class] = true
		for _, inner := range s.bases {
			if reached[inner] {
				flags |= diamondBase
			}
			reached[inner] = true
		}
	}
	return flags
}

// DynamicCastHint returns the last argument of __dynamic_cast (ABI 2.9.7).
func (a *ABI) DynamicCastHint(from, to *model.Class) int64 {
	const noHint, notPublicBase, severalPublicBases = -1, -2, -3
	hint := int64(notPublicBase)
	visited := map[*subobject]bool{}
	var visit func(s *subobject)
	visit = func(s *subobject) {
		visited[s] = true
		switch {
		case s.class != from:
			for i, inner := range s.bases {
				if isPublic(s.class.Bases[i]) && !visited[inner] {
					visit(inner)
				}
			}
		case s.anchor().virtual:
			hint = noHint
		case hint == notPublicBase:
			hint = s.offset
		case hint != noHint:
			hint = severalPublicBases
		}
	}
	visit(a.hierarchyOf(to).root)
	return hint
}
