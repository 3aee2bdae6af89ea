package itanium

import (
	"slices"

	"gob/compiler/cxx/model"
)

// writtenTags returns the ABI tags that follow an entity's own name, in order.
//
// A function or variable also gets each tag of its result or type that its symbol would not otherwise show. That
// is how std::string f() differs between the library's two strings.
func (a *ABI) writtenTags(e model.Entity) []string {
	own, inherited := attributes(e)
	tags := addTags(addTags(nil, own.ABITags), inherited.ABITags)
	var unwritten *model.Type
	var params []*model.Type
	switch e := e.(type) {
	case *model.Function:
		if e.Template == nil && e.Kind != model.ConversionFunction {
			unwritten, params = e.Signature().Result, e.Signature().Params
		}
	case *model.Variable:
		unwritten = e.Type
	}
	if unwritten == nil {
		return tags
	}
	needed := a.addTypeTags(nil, unwritten)
	if len(needed) == 0 || a.Linkage(e) == Internal {
		return tags
	}
	shown := a.addArgTags(a.addScopeTags(nil, e.Declared().Parent), e)
	f, isLocal := e.Declared().Parent.(*model.Function)
	if isLocal {
		shown = addTags(shown, a.writtenTags(f))
	}
	for _, param := range params {
		shown = a.addTypeTags(shown, param)
	}
	for i, tag := range needed {
		if !slices.Contains(shown, tag) {
			tags = addTags(tags, needed[i:i+1])
		}
	}
	return tags
}

// addTags returns the union of two sorted sets. It changes neither, and may return one of them.
func addTags(tags, more []string) []string {
	if len(tags) == 0 && len(more) == 1 {
		return more
	}
	for _, tag := range more {
		i, found := slices.BinarySearch(tags, tag)
		if !found {
			tags = slices.Insert(slices.Clip(tags), i, tag)
		}
	}
	return tags
}

// addScopeTags adds those of e and of the scopes around it.
func (a *ABI) addScopeTags(tags []string, e model.Entity) []string {
	for ; e != nil; e = e.Declared().Parent {
		c, isClass := e.(*model.Class)
		if isClass {
			return addTags(tags, a.classTags(c))
		}
		tags = addTags(tags, e.Declared().Attrs().ABITags)
	}
	return tags
}

// classTags returns all that a class's mangling shows.
func (a *ABI) classTags(c *model.Class) []string {
	info := a.info(c)
	if !info.tagsKnown {
		info.tagsKnown = true
		info.tags = a.addArgTags(a.addScopeTags(a.writtenTags(c), c.Parent), c)
	}
	return info.tags
}

func (a *ABI) addArgTags(tags []string, e model.Entity) []string {
	instance := model.InstanceOf(e)
	if instance == nil || instance.Args == nil {
		return tags
	}
	return a.addListTags(tags, instance.Args)
}

func (a *ABI) addListTags(tags []string, args *model.ArgList) []string {
	for _, arg := range args.List {
		switch arg.Kind {
		case model.TypeArg:
			tags = a.addTypeTags(tags, arg.Type)
		case model.PackArg:
			tags = a.addListTags(tags, arg.Pack)
		}
	}
	return tags
}

func (a *ABI) addTypeTags(tags []string, t *model.Type) []string {
	switch {
	case t.Kind == model.ClassType:
		return addTags(tags, a.classTags(t.Class))
	case t.Kind == model.EnumType:
		return a.addScopeTags(tags, t.Enum)
	case t.Kind == model.MemberPointerType:
		return a.addTypeTags(a.addTypeTags(tags, t.Owner), t.Elem)
	case t.Kind == model.FunctionType:
		for _, param := range t.Signature.Params {
			tags = a.addTypeTags(tags, param)
		}
		return a.addTypeTags(tags, t.Signature.Result)
	case t.Elem != nil:
		return a.addTypeTags(tags, t.Elem)
	}
	return tags
}
