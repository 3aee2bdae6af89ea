package itanium

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/target"
	"gob/compiler/token"
)

// generator makes random classes twice over: as entities, and as source for g++. It stands in for the analyser.
type generator struct {
	model.Analyser
	*rand.Rand
	abi     *ABI
	unit    *model.Unit
	source  strings.Builder
	classes []*model.Class
	isPOD   map[*model.Class]bool
	results []*model.Class // each is derived from the last, for covariant functions to return
}

func (g *generator) Complete(*model.Class) bool      { return true }
func (g *generator) Define(*model.Function) bool     { return true }
func (g *generator) IsLayoutPOD(c *model.Class) bool { return g.isPOD[c] }

func newGenerator(t *target.Target) *generator {
	g := &generator{isPOD: map[*model.Class]bool{}}
	g.unit = &model.Unit{
		Types: model.NewTable(nil), Names: token.NewTable(), Target: t, Analyser: g, Global: &model.Namespace{},
	}
	g.abi = New(g.unit, Options{})
	g.source.WriteString(`struct R0 { int r; }; struct Pad { long p; };
struct R1 : R0 {}; struct R2 : Pad, R1 {}; struct R3 : virtual R2 {};
`)
	plain := func(name string, field syntax.Fundamental, bases ...*model.Class) *model.Class {
		c := g.newClass(name)
		for _, base := range bases {
			addBase(c, base, name == "R3", syntax.Public)
		}
		if field != 0 {
			g.addField(c, "x", g.unit.Types.Fundamental(field))
		}
		return c
	}
	r0 := plain("R0", syntax.Int)
	r1 := plain("R1", 0, r0)
	r2 := plain("R2", 0, plain("Pad", syntax.Long), r1)
	g.results = []*model.Class{r0, r1, r2, plain("R3", 0, r2)}
	return g
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) name(e model.Entity) string { return g.unit.Names.Text(e.Declared().Name) }

func (g *generator) declaration(name string, parent model.Entity) model.Declaration {
	d := model.Declaration{Parent: parent, Attributes: &model.Attributes{}}
	if name != "" {
		d.Name = g.unit.Names.Intern(name)
	}
	return d
}

func (g *generator) newClass(name string) *model.Class {
	c := &model.Class{Declaration: g.declaration(name, g.unit.Global), Complete: true}
	g.unit.Types.DeclareClass(c)
	return c
}

func addBase(c, base *model.Class, virtual bool, access syntax.Access) {
	b := &model.Base{Class: base, Derived: c, Virtual: virtual, Access: access, Index: int32(len(c.Bases))}
	c.Bases = append(c.Bases, b)
	c.Polymorphic = c.Polymorphic || base.Polymorphic
	inherited := base.VirtualBases
	if virtual {
		inherited = append(slices.Clip(inherited), b)
	}
	for _, v := range inherited {
		if !slices.ContainsFunc(c.VirtualBases, func(other *model.Base) bool { return other.Class == v.Class }) {
			c.VirtualBases = append(c.VirtualBases, &model.Base{Class: v.Class, Derived: c, Virtual: true, Index: -1})
		}
	}
}

func (g *generator) addField(c *model.Class, name string, t *model.Type) *model.Field {
	f := &model.Field{Declaration: g.declaration(name, c), Type: t, Index: int32(len(c.Fields))}
	c.Fields = append(c.Fields, f)
	return f
}

// family is the classes of one seed, and how often they have each feature, as one in so many.
type family struct {
	*generator
	members                     []*model.Class
	virtualBase, virtual, field int
}

func (g *generator) addFamily(seed uint64) {
	g.Rand = rand.New(rand.NewPCG(seed, 0))
	odds := func() int { return []int{1, 2, 2, 4, 1000}[g.IntN(5)] }
	f := family{generator: g, virtualBase: odds(), virtual: odds(), field: min(odds(), 6)}
	for i := range 8 {
		f.addClass(fmt.Sprintf("S%d_%d", seed, i))
	}
	g.classes = append(g.classes, f.members...)
}

func (f *family) addClass(name string) {
	c := f.newClass(name)
	f.isPOD[c] = true
	head := "struct"
	if f.oneIn(12) {
		head, c.Key = "union", syntax.Union
	}
	if f.oneIn(12) {
		head += " __attribute__((packed))"
		c.Attributes.Flags = model.Packed
	}
	if f.oneIn(12) {
		c.Attributes.Align = 1 << f.IntN(6)
		head += fmt.Sprintf(" __attribute__((aligned(%d)))", c.Attributes.Align)
	}
	if f.oneIn(12) {
		c.MaxAlign = 1 << f.IntN(4)
		fmt.Fprintf(&f.source, "#pragma pack(%d)\n", c.MaxAlign)
	}
	var body, definitions string
	head += " " + name
	if !c.IsUnion() {
		head += f.bases(c)
		body, definitions = f.virtuals(c)
	}
	if f.oneIn(f.field) {
		for range 1 + f.IntN(4) {
			body += f.member(c)
		}
	}
	if c.IsDynamic() || f.oneIn(3) {
		body += fmt.Sprintf(" %s();", name)
		definitions += fmt.Sprintf(" %s::%[1]s() {}", name)
		f.isPOD[c] = false
	}
	fmt.Fprintf(&f.source, "%s {%s };\n#pragma pack()\n%s const void *t%s = &typeid(%[4]s);\n",
		head, body, definitions, name)
	f.members = append(f.members, c)
}

func (f *family) bases(c *model.Class) string {
	var list []string
	for _, i := range f.Perm(len(f.members))[:min(f.IntN(4), len(f.members))] {
		base := f.members[i]
		if base.IsUnion() {
			continue
		}
		text, access, virtual := f.name(base), syntax.Public, f.oneIn(f.virtualBase) && !f.oneIn(5)
		if f.oneIn(8) {
			text, access = "protected "+text, syntax.Protected
		}
		if virtual {
			text = "virtual " + text
		}
		addBase(c, base, virtual, access)
		list = append(list, text)
	}
	if len(list) == 0 {
		return ""
	}
	f.isPOD[c] = false
	return " : " + strings.Join(list, ", ")
}

var memberTypes = []syntax.Fundamental{
	syntax.Char, syntax.Char, syntax.Short, syntax.Int, syntax.UnsignedInt, syntax.Long, syntax.Int128,
}

func (f *family) member(c *model.Class) string {
	name := fmt.Sprint("m", len(c.Fields))
	t := f.unit.Types.Fundamental(memberTypes[f.IntN(len(memberTypes))])
	if len(f.members) > 0 && f.oneIn(2) {
		inner := f.members[f.IntN(len(f.members))]
		if f.isPOD[inner] || !c.IsUnion() && !f.isAbstract(inner) {
			t = inner.Type
			f.isPOD[c] = f.isPOD[c] && f.isPOD[inner]
		}
	}
	field := f.addField(c, name, t)
	text := f.unit.TypeString(t) + " "
	switch {
	case !t.IsClass() && f.oneIn(2):
		field.BitField, field.Width = true, f.Int64N(8*f.abi.Size(t)+1)
		if f.oneIn(10) && f.abi.BitFieldRules(c) != target.MicrosoftBitFields {
			field.Width += f.Int64N(100)
		}
		if field.Width == 0 || f.oneIn(6) {
			name, field.Name = "", 0
		}
		text += fmt.Sprintf("%s : %d", name, field.Width)
	case f.oneIn(6):
		field.Type = f.unit.Types.Array(t, 1+f.Int64N(3))
		text += fmt.Sprintf("%s[%d]", name, field.Type.Length)
	case t.IsClass() && f.overlapsSoundly(t.Class) && f.oneIn(2):
		field.Attributes.Flags = model.NoUniqueAddress
		f.isPOD[c] = false
		return " [[no_unique_address]] " + text + name + ";"
	default:
		text += name
	}
	if f.oneIn(15) {
		field.Attributes.Flags = model.Packed
		text += " __attribute__((packed))"
	}
	if f.oneIn(15) {
		field.Attributes.Align = 1 << f.IntN(6)
		text += fmt.Sprintf(" __attribute__((aligned(%d)))", field.Attributes.Align)
	}
	return " " + text + ";"
}

// overlapsSoundly avoids two faults in g++'s [[no_unique_address]]: it can put the next member over the last byte of a
// bit-field, and whether it sees an empty virtual base depends on the unit's other classes.
func (f *family) overlapsSoundly(c *model.Class) bool {
	return !slices.ContainsFunc(c.Fields, func(field *model.Field) bool { return field.BitField }) &&
		!slices.ContainsFunc(c.VirtualBases, func(base *model.Base) bool { return f.abi.IsEmpty(base.Class) })
}

func (f *family) isAbstract(c *model.Class) bool {
	isPure := func(e Entry) bool { return e.Kind == PureEntry }
	return c.Polymorphic && slices.ContainsFunc(f.abi.VTable(c).Entries, isPure)
}

func (f *family) declared(c *model.Class, name string) *model.Function {
	for _, function := range c.Virtuals {
		if f.name(function) == name {
			return function
		}
	}
	return nil
}

// lacksOverrider reports whether some virtual base's function would have no unique final overrider.
func (f *family) lacksOverrider(h *hierarchy, name string) bool {
	for _, virtual := range h.virtuals {
		var overriders []*subobject
		for _, s := range h.all[1:] {
			if s != virtual && f.declared(s.class, name) != nil && slices.Contains(s.graph(), virtual) {
				overriders = append(overriders, s)
			}
		}
		declares := func(s *subobject) bool { return f.declared(s.class, name) != nil }
		dominates := func(s *subobject) bool {
			return !slices.ContainsFunc(overriders, func(o *subobject) bool { return !slices.Contains(s.graph(), o) })
		}
		if len(overriders) > 1 && slices.ContainsFunc(virtual.graph(), declares) &&
			!slices.ContainsFunc(overriders, dominates) {
			return true
		}
	}
	return false
}

func (f *family) virtuals(c *model.Class) (body, definitions string) {
	h := f.abi.newHierarchy(c)
	types := f.unit.Types
	names := []string{"f", "g", "h", "covariant", "~"}
	f.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	for _, name := range names {
		rank := -1
		for _, s := range h.all[1:] {
			overridden := f.declared(s.class, name)
			if overridden != nil {
				rank = max(rank, 0)
			}
			if overridden != nil && name == "covariant" {
				rank = max(rank, slices.Index(f.results, overridden.Signature().Result.Elem.Class))
			}
		}
		required := name == "~" && rank >= 0 || f.lacksOverrider(h, name)
		if !required && (!f.oneIn(f.virtual) || !f.oneIn(3)) {
			continue
		}
		function := &model.Function{Declaration: f.declaration(name, c), Flags: model.Method | model.Virtual}
		result, spelled, statement := types.Fundamental(syntax.Void), "void ", ""
		switch name {
		case "~":
			function.Kind, spelled, name = model.Destructor, "", "~"+f.name(c)
		case "covariant":
			result = types.Pointer(f.results[min(max(rank, 0)+f.IntN(2), len(f.results)-1)].Type)
			spelled, statement = f.unit.TypeString(result)+" ", "return 0;"
		}
		function.Type = types.Function(model.Signature{Result: result})
		c.Virtuals, c.Polymorphic = append(c.Virtuals, function), true
		if function.Kind != model.Destructor && f.oneIn(12) {
			function.Flags |= model.Pure
			body += fmt.Sprintf(" virtual %s%s() = 0;", spelled, name)
			continue
		}
		body += fmt.Sprintf(" virtual %s%s();", spelled, name)
		definitions += fmt.Sprintf(" %s%s::%s() {%s}", spelled, f.name(c), name, statement)
	}
	return body, definitions
}
