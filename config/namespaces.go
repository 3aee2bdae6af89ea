package config

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"gob/config/sysroot"
)

// The names that an expression can refer to, such as platform, local and library, and the members of each.

func targetKinds() []Kind {
	return []Kind{Executable, Library, Test, Generate, Configure, Package, Install}
}

// root resolves the first name of a reference.
func (s *scope) root(name string, at hcl.Range) (cty.Value, hcl.Diagnostics) {
	m := s.file.module
	namespace := func(list func() members) (cty.Value, hcl.Diagnostics) {
		return s.refer(referenceKey{what: name, file: s.file}, referent{name: name, members: list}), nil
	}
	switch name {
	case "var":
		return namespace(func() members { return s.variables(m) })
	case "local":
		return namespace(func() members { return s.localsOf(s.file) })
	case "project":
		return namespace(func() members { return s.aboutProject(m) })
	case "each":
		if s.each == cty.NilVal {
			return cty.NilVal, failure(at, "each exists only in a block with for_each")
		}
		return s.each, nil
	case "out":
		if s.target == nil || s.target.Kind != Generate {
			return cty.NilVal, failure(at, "out exists only in a generate block")
		}
		return s.folder(s.target.OutputDir, nil), nil
	}
	late := []string{"platform", "profile", "dependency", "dirs"}
	for _, kind := range targetKinds() {
		late = append(late, string(kind))
	}
	switch {
	case !slices.Contains(late, name):
		hint := Suggest(name, append(late, "var", "local", "project", "each", "out"))
		if hint == "" {
			hint = `; text needs quotes, as in "` + name + `"`
		}
		return cty.NilVal, failure(at, "unknown name %q%s", name, hint)
	case s.variant == nil:
		return cty.NilVal,
			failure(at, "%s cannot be used here: this value is the same for every platform and profile", name)
	case name == "platform":
		return namespace(s.aboutPlatform)
	case name == "profile":
		return namespace(func() members {
			all := members{}
			all.set("name", stringValue(s.variant.Profile))
			all.set("release", cty.BoolVal(s.variant.Release))
			return all
		})
	case name == "dirs":
		return namespace(s.project.Places.standardFolders)
	case name == "dependency":
		return namespace(func() members { return s.dependencies(m) })
	}
	return s.targetsOfKind(m, Kind(name)), nil
}

func (e *evaluation) folder(dir string, filledBy *Target) cty.Value {
	r := referent{name: dir, dir: dir}
	if filledBy != nil {
		r.targets = []*Target{filledBy}
	}
	return e.refer(referenceKey{what: "folder " + dir, target: filledBy}, r)
}

func (e *evaluation) aboutProject(m *module) members {
	all := members{}
	all.set("name", stringValue(m.Name))
	all.set("dir", e.folder(m.files[0].home, nil))
	for _, name := range []string{"version", "description"} {
		all.set(name, cty.StringVal(""))
		if m.block != nil && m.block.Body.Attributes[name] != nil {
			all[name] = e.lazily(m.block.file, m.block.Body.Attributes[name], "project."+name)
		}
	}
	return all
}

func (e *evaluation) aboutPlatform() members {
	p := e.variant.Platform
	all := members{}
	all.set("name", stringValue(p.Name))
	all.set("arch", cty.StringVal(p.Arch.String()))
	all.set("libc", cty.StringVal(string(p.Libc)))
	all.set("os", cty.StringVal("linux"))
	all.set("triple", cty.StringVal(p.Triple()))
	if p.IsWindows() {
		all.set("os", cty.StringVal("windows"))
	}
	if p.IsBare {
		all.set("os", cty.StringVal("none"))
	}
	if p.Prefix != "" {
		all.set("arch", stringValue(p.Processor))
		all.set("triple", stringValue(sysroot.TripleOf(p.Prefix)))
	}
	if p.HasOwnLibc {
		all.set("libc", cty.StringVal("toolchain"))
	}
	all.set("static", cty.BoolVal(p.Static))
	return all
}

// localsOf lists a file's locals, and those of its project's first file that it does not hide.
func (e *evaluation) localsOf(f *file) members {
	all := members{}
	for _, owner := range []*file{f.module.files[0], f} {
		for name, attribute := range owner.locals {
			all[name] = e.lazily(owner, attribute, "local."+name)
		}
	}
	return all
}

// A memo is the value of an attribute, which is evaluated once.
type memo struct {
	value cty.Value
	diags hcl.Diagnostics
	done  bool
}

func (e *evaluation) lazily(f *file, attribute *hclsyntax.Attribute,
	name string) func(hcl.Range) (cty.Value, hcl.Diagnostics) {
	return func(at hcl.Range) (cty.Value, hcl.Diagnostics) {
		m := e.memos[attribute]
		if m == nil {
			m = &memo{}
			e.memos[attribute] = m
			defer e.budget.enterConditional()() // it is evaluated only once
			m.value, m.diags = attribute.Expr.Value(e.scope(f).ctx)
			if !m.diags.HasErrors() && roomAfter(m.value, maxValueSize) < 0 {
				m.value, m.diags = cty.DynamicVal, tooLarge(attribute.Expr.Range())
			}
			m.diags, m.done = slices.Clip(Unique(m.diags)), true
		}
		if !m.done {
			return cty.NilVal, failure(at, "%s is defined in terms of itself", name)
		}
		return m.value, m.diags
	}
}

func (e *evaluation) dependencies(m *module) members {
	all := members{}
	for name, dependency := range m.dependencies {
		all[name] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) {
			dependency := dependency
			if dependency.conversion != nil {
				var diags hcl.Diagnostics
				dependency, diags = e.convert(dependency, at)
				if diags != nil {
					return cty.NilVal, diags
				}
			}
			r := referent{name: "dependency." + name, members: func() members {
				inner := members{}
				inner.set("dir", e.folder(dependency.files[0].dir, nil))
				inner.set("version", stringValue(dependency.Version))
				for _, kind := range targetKinds() {
					inner.set(string(kind), e.targetsOfKind(dependency, kind))
				}
				return inner
			}}
			for _, b := range dependency.targets {
				if dependency.standsFor(b) {
					r.targets = append(r.targets, e.instances(b).targets...)
				}
			}
			return e.refer(referenceKey{what: "module", file: dependency.files[0]}, r), nil
		}
	}
	return all
}

func (e *evaluation) targetsOfKind(m *module, kind Kind) cty.Value {
	return e.refer(referenceKey{what: string(kind), file: m.files[0]},
		referent{name: string(kind), members: func() members {
			all := members{}
			for _, b := range m.targets {
				if Kind(b.Type) == kind {
					all[b.label()] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) { return e.referToBlock(b, at) }
				}
			}
			return all
		}})
}

// referToBlock refers to a target, or under for_each to all the block's instances at once.
func (e *evaluation) referToBlock(b *block, at hcl.Range) (cty.Value, hcl.Diagnostics) {
	name := b.Type + "." + b.label()
	group := e.instances(b)
	if !group.done {
		return cty.NilVal, failure(at, "the for_each of %s is defined in terms of itself", name)
	}
	if b.Body.Attributes["for_each"] == nil {
		return e.referToTarget(name, group.targets[0]), nil
	}
	return e.refer(referenceKey{block: b}, referent{name: name, targets: group.targets, members: func() members {
		all := members{}
		kind := Kind(b.Type)
		if kind == Generate || kind == Configure {
			all["outputs"] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) {
				return e.outputsOf(at, group.targets...)
			}
		}
		for i, key := range group.keys {
			all.set(key, e.referToTarget(name+"."+key, group.targets[i]))
		}
		return all
	}}), nil
}

func (e *evaluation) referToTarget(name string, t *Target) cty.Value {
	return e.refer(referenceKey{target: t}, referent{name: name, targets: []*Target{t}, members: func() members {
		all := members{}
		switch t.Kind {
		case Executable:
			all.set("file", e.refer(referenceKey{what: "file", target: t}, referent{
				name: name + ".file", targets: []*Target{t}, onTarget: true,
			}))
		case Library:
			for word, form := range map[string]Linkage{"static": Static, "shared": Shared} {
				all.set(word, e.refer(referenceKey{what: word, target: t}, referent{
					name: name + "." + word, targets: []*Target{t}, form: form,
				}))
			}
		case Generate, Configure:
			all.set("dir", e.folder(t.OutputDir, t))
			all["outputs"] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) { return e.outputsOf(at, t) }
			all["output"] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) {
				v, diags := e.outputsOf(at, t)
				if diags != nil {
					return v, diags
				}
				if len(t.Outputs) != 1 {
					return v, failure(at, "%s has %d outputs: use .outputs", name, len(t.Outputs))
				}
				return v.Index(cty.Zero), nil
			}
		case Package:
			all["found"] = func(hcl.Range) (cty.Value, hcl.Diagnostics) {
				e.decode(t)
				return cty.BoolVal(t.Found != nil), nil
			}
			all["version"] = func(hcl.Range) (cty.Value, hcl.Diagnostics) {
				e.decode(t)
				if t.Found == nil {
					return cty.StringVal(""), nil
				}
				return stringValue(t.Found.Version), nil
			}
		}
		return all
	}})
}

func (e *evaluation) outputsOf(at hcl.Range, targets ...*Target) (cty.Value, hcl.Diagnostics) {
	var paths []cty.Value
	for _, t := range targets {
		if !e.decode(t) {
			return cty.NilVal, failure(at, "%s is defined in terms of its own outputs", t)
		}
		for _, name := range t.Outputs {
			paths = append(paths, cty.StringVal(e.folder(t.OutputDir, t).AsString()+"/"+protect(name)))
		}
	}
	return cty.TupleVal(paths), nil
}
