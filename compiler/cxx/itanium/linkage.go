package itanium

import (
	"cmp"

	"gob/compiler/cxx/model"
)

// Linkage says how a symbol is bound, in a unit that defines it.
type Linkage uint8

// The linkages.
const (
	Internal Linkage = iota + 1
	LinkOnce         // weak, in a COMDAT group: any unit that needs it may define it
	External
)

// exposure says how far an entity can be seen. It is a model.Visibility or unitOnly, and greater is narrower. An
// entity is no more exposed than anything that its name mentions.
type exposure uint8

const (
	everywhere = exposure(model.DefaultVisibility)
	hidden     = exposure(model.HiddenVisibility)
	unitOnly   = exposure(model.InternalVisibility) + 1
)

// Linkage returns that of a function, of a variable that is not automatic, or of a class's tables.
// A guard or an extended temporary has its variable's.
func (a *ABI) Linkage(e model.Entity) Linkage {
	switch {
	case a.exposureOf(e) == unitOnly:
		return Internal
	case hasVagueLinkage(e):
		return LinkOnce
	}
	return External
}

// hasVagueLinkage reports whether many units may define e (ABI 5.2).
func hasVagueLinkage(e model.Entity) bool {
	switch e := e.(type) {
	case *model.Function:
		return e.Is(model.Inline) || e.Specialisation.Instantiated()
	case *model.Variable:
		if e.ExtendedBy != nil {
			return hasVagueLinkage(e.ExtendedBy)
		}
		_, isLocal := e.Parent.(*model.Function)
		isShared := e.Inline || e.Attrs().Has(model.SelectAny)
		return isShared || e.Specialisation.Instantiated() || e.ParamObject != nil || isLocal
	}
	return true
}

// Visibility returns that of the same symbols; never InheritedVisibility. -fvisibility and
// -fvisibility-inlines-hidden count only if this unit defines the symbol.
func (a *ABI) Visibility(e model.Entity, defined bool) model.Visibility {
	exposure := a.exposureOf(e)
	switch {
	case exposure == unitOnly:
		return model.DefaultVisibility
	case !defined:
		return cmp.Or(statedVisibility(e), model.DefaultVisibility)
	case a.isHiddenInline(e):
		exposure = max(exposure, hidden)
	}
	return model.Visibility(exposure)
}

// IsExported reports whether dllexport applies to an entity, or to the class that it is a member of.
func IsExported(e model.Entity) bool {
	own, inherited := attributes(e)
	owner, isMember := e.Declared().Parent.(*model.Class)
	_, isClass := e.(*model.Class)
	return (own.Flags|inherited.Flags)&model.DLLExport != 0 || isMember && !isClass && IsExported(owner)
}

// isHiddenInline reports whether -fvisibility-inlines-hidden applies. It does not reach a function's local entities.
func (a *ABI) isHiddenInline(e model.Entity) bool {
	f, isFunction := e.(*model.Function)
	if !a.options.InlinesHidden || !isFunction || !f.Is(model.Inline) || ownVisibility(f) != 0 {
		return false
	}
	if f.Specialisation == model.ExplicitInstantiation || f.Specialisation == model.ExternInstantiation {
		return false
	}
	return f.Owner() != nil || statedVisibility(f) == 0
}

func ownVisibility(e model.Entity) model.Visibility {
	own, inherited := attributes(e)
	return cmp.Or(own.Visibility, inherited.Visibility)
}

// statedVisibility returns that which an attribute gives to e, or to the nearest scope around it.
func statedVisibility(e model.Entity) model.Visibility {
	for ; e != nil; e = e.Declared().Parent {
		visibility := ownVisibility(e)
		if visibility != 0 {
			return visibility
		}
	}
	return model.InheritedVisibility
}

func (a *ABI) exposureOf(e model.Entity) exposure {
	switch e := e.(type) {
	case *model.Namespace:
		return a.namespaceExposure(e)
	case *model.Class:
		info := a.info(e)
		if info.exposure == 0 {
			info.exposure = a.classExposure(e)
		}
		return info.exposure
	case *model.Enum:
		if isUnnamedInNamespace(e, e.LinkageName != 0) {
			return unitOnly
		}
	case *model.Function:
		t := e.Type
		if e.DeclaredResult != nil {
			// A deduced result is no part of the declaration.
			declared := *e.Signature()
			declared.Result = e.DeclaredResult
			t = a.unit.Types.Function(declared)
		}
		return a.symbolExposure(e, t, e.Is(model.Static) && e.Owner() == nil, e.Is(model.CLinkage))
	case *model.Variable:
		switch {
		case e.ExtendedBy != nil:
			return a.exposureOf(e.ExtendedBy)
		case e.ParamObject != nil:
			return a.argExposure(e.ParamObject)
		}
		_, inNamespace := e.Parent.(*model.Namespace)
		return a.symbolExposure(e, e.Type, e.Static && inNamespace, e.CLinkage)
	}
	return a.memberExposure(e)
}

func (a *ABI) namespaceExposure(n *model.Namespace) exposure {
	for e := model.Entity(n); e.Declared().Parent != nil; e = e.Declared().Parent {
		if e.Declared().Name == 0 {
			return unitOnly
		}
	}
	return a.statedOrUsual(n)
}

func (a *ABI) statedOrUsual(e model.Entity) exposure {
	return exposure(cmp.Or(statedVisibility(e), a.options.Visibility, model.DefaultVisibility))
}

func isUnnamedInNamespace(e model.Entity, hasLinkageName bool) bool {
	_, inNamespace := e.Declared().Parent.(*model.Namespace)
	return inNamespace && e.Declared().Name == 0 && !hasLinkageName
}

func (a *ABI) classExposure(c *model.Class) exposure {
	if c.Closure != nil {
		v, inVariable := c.Closure.Context.(*model.Variable)
		if inVariable && hasVagueLinkage(v) && !v.Static {
			return a.memberExposure(v)
		}
	}
	if isUnnamedInNamespace(c, c.LinkageName != 0) {
		return unitOnly
	}
	return a.memberExposure(c)
}

// memberExposure considers an entity's parent, template arguments and attributes.
func (a *ABI) memberExposure(e model.Entity) exposure {
	parent := e.Declared().Parent
	if parent == nil {
		return everywhere
	}
	f, isLocal := parent.(*model.Function)
	var result exposure
	switch {
	case !isLocal:
		result = a.exposureOf(parent)
	case f.Is(model.Static) && f.Owner() == nil || !hasVagueLinkage(f):
		return unitOnly
	default:
		// Its result may be this very entity.
		result = a.memberExposure(f)
		ofParams := a.paramsExposure(f.Signature())
		if ofParams == unitOnly || statedVisibility(f) == 0 && !f.Specialisation.Instantiated() {
			result = max(result, ofParams)
		}
	}
	instance := model.InstanceOf(e)
	if instance != nil && instance.Args != nil {
		// As in g++, a member class template of a specialisation is not hidden by its own arguments.
		_, isClass := e.(*model.Class)
		owner, ofArgs := e.Declared().Owner(), a.listExposure(instance.Args)
		if ofArgs == unitOnly || !isClass || owner == nil || !owner.Specialisation.Instantiated() {
			result = max(result, ofArgs)
		}
	}
	own := ownVisibility(e)
	if own != 0 && result != unitOnly {
		return exposure(own)
	}
	return result
}

// symbolExposure also considers the type of a function or variable.
func (a *ABI) symbolExposure(e model.Entity, t *model.Type, isStatic, hasCLinkage bool) exposure {
	switch {
	case isStatic:
		return unitOnly
	case hasCLinkage:
		return a.statedOrUsual(e)
	}
	result := a.memberExposure(e)
	ofType := a.typeExposure(t)
	if e.Declared().Owner() != nil && ofType == unitOnly {
		return result
	}
	if ofType > result && (ofType == unitOnly || statedVisibility(e) == 0) {
		return ofType
	}
	return result
}

func (a *ABI) paramsExposure(s *model.Signature) exposure {
	result := everywhere
	for _, param := range s.Params {
		result = max(result, a.typeExposure(param))
	}
	return result
}

func (a *ABI) typeExposure(t *model.Type) exposure {
	switch {
	case t.Kind == model.ClassType:
		return a.exposureOf(t.Class)
	case t.Kind == model.EnumType:
		return a.exposureOf(t.Enum)
	case t.Kind == model.MemberPointerType:
		return max(a.typeExposure(t.Owner), a.typeExposure(t.Elem))
	case t.Kind == model.FunctionType:
		return max(a.typeExposure(t.Signature.Result), a.paramsExposure(t.Signature))
	case t.Elem != nil:
		return a.typeExposure(t.Elem)
	}
	return everywhere
}

func (a *ABI) listExposure(args *model.ArgList) exposure {
	result := everywhere
	for _, arg := range args.List {
		result = max(result, a.argExposure(arg))
	}
	return result
}

func (a *ABI) argExposure(arg *model.Arg) exposure {
	switch arg.Kind {
	case model.TypeArg:
		return a.typeExposure(arg.Type)
	case model.ValueArg:
		return max(a.typeExposure(arg.Type), a.valueExposure(arg.Value))
	case model.TemplateArg:
		return a.exposureOf(arg.Template)
	case model.PackArg:
		return a.listExposure(arg.Pack)
	}
	return everywhere
}

func (a *ABI) valueExposure(v *model.Value) exposure {
	switch {
	case v == nil:
		return everywhere
	case v.Member != nil:
		return a.exposureOf(v.Member)
	case v.Address != nil && v.Address.Variable != nil:
		return a.exposureOf(v.Address.Variable)
	case v.Address != nil && v.Address.Function != nil:
		return a.exposureOf(v.Address.Function)
	}
	result := a.valueExposure(v.Filler)
	for _, element := range v.Elements {
		result = max(result, a.valueExposure(element))
	}
	return result
}
