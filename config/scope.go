package config

import (
	"reflect"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// A scope reads the attributes of one block. Its methods report mistakes to the evaluation and
// carry on with a zero value, so that one run finds them all.
type scope struct {
	*evaluation
	file *file
	// dir is the folder that relative paths start from.
	dir    string
	each   cty.Value
	target *Target
	ctx    *hcl.EvalContext
	// used holds target.Uses.
	used map[*Target]bool
	// excluded is what will be taken out of the patterns being read, so it does not matter if it cannot be read.
	excluded matcher
}

// scopeVariable holds the scope in HCL's context, under a name that no expression can spell.
const scopeVariable = " scope"

func (e *evaluation) scope(f *file) *scope {
	s := &scope{evaluation: e, file: f, dir: f.dir}
	s.ctx = &hcl.EvalContext{Variables: map[string]cty.Value{scopeVariable: cty.CapsuleVal(cty.Capsule("scope",
		reflect.TypeFor[scope]()), s)}}
	return s
}

func scopeOf(ctx *hcl.EvalContext) *scope {
	v, _ := variableOf(ctx, scopeVariable)
	return v.EncapsulatedValue().(*scope)
}

func (e *evaluation) fail(at hcl.Range, format string, args ...any) {
	e.diags = append(e.diags, failure(at, format, args...)...)
}

// An item is a value and the place where it was written.
type item struct {
	cty.Value
	at hcl.Range
}

// one evaluates an attribute. It returns false for one that is absent, null or wrong.
func (s *scope) one(body *hclsyntax.Body, name string) (item, bool) {
	attribute := body.Attributes[name]
	if attribute == nil {
		return item{}, false
	}
	return s.evaluate(attribute.Expr)
}

func (s *scope) evaluate(e hclsyntax.Expression) (item, bool) {
	v, diags := e.Value(s.ctx)
	s.diags = append(s.diags, diags...)
	return item{v, e.Range()}, !diags.HasErrors() && !v.IsNull()
}

// list flattens an attribute and drops its nulls. A single value counts as a list of one.
func (s *scope) list(body *hclsyntax.Body, name string) (items []item) {
	var flatten func(item)
	flatten = func(it item) {
		if isList(it.Value) {
			for _, v := range it.AsValueSlice() {
				flatten(item{v, it.at})
			}
		} else if !it.IsNull() {
			items = append(items, it)
		}
	}
	room := maxValueSize
	var walk func(hclsyntax.Expression)
	walk = func(e hclsyntax.Expression) {
		tuple, ok := e.(*hclsyntax.TupleConsExpr)
		if ok {
			items = slices.Grow(items, len(tuple.Exprs))
			for _, element := range tuple.Exprs {
				walk(element)
			}
			return
		}
		it, ok := s.evaluate(e)
		if !ok || room < 0 {
			return
		}
		room = roomAfter(it.Value, room)
		if room < 0 {
			s.diags = append(s.diags, tooLarge(it.at)...)
			return
		}
		flatten(it)
	}
	attribute := body.Attributes[name]
	if attribute != nil {
		walk(attribute.Expr)
	}
	return items
}

func (s *scope) use(targets []*Target, at hcl.Range) {
	for _, t := range targets {
		if s.target == nil {
			s.fail(at, "only a target can use %s", t)
		} else if !s.used[t] {
			if s.used == nil {
				s.used = map[*Target]bool{}
			}
			s.used[t] = true
			s.target.Uses = append(s.target.Uses, Dep{Target: t, At: at})
		}
	}
}

// word splits text into its literal parts and its references.
func (s *scope) word(it item) Word {
	text, ok := scalarText(it.Value)
	if !ok {
		s.fail(it.at, "expected text, not %s", describe(it.Value))
	}
	s.project.secrets.AddURLs(restore(text))
	var word Word
	for text != "" {
		before, r, after := s.cutReference(text)
		text = after
		if before != "" {
			word = append(word, Piece{Text: restore(before)})
		}
		switch {
		case r == nil:
		case r.dir != "":
			s.use(r.targets, it.at)
			word = append(word, Piece{Path: r.dir})
		case len(r.targets) == 1 && slices.Contains([]Kind{Executable, Library, Test}, r.targets[0].Kind):
			s.use(r.targets, it.at)
			word = append(word, Piece{Binary: r.targets[0], OnTarget: r.onTarget, Form: r.form})
		case len(r.targets) > 0 && (r.targets[0].Kind == Generate || r.targets[0].Kind == Configure):
			s.fail(it.at, "%s is not a file: use %[1]s.outputs", r.name)
		default:
			s.fail(it.at, "%s is not text or a file", r.name)
		}
	}
	return word
}

// spell returns an item's text, with folders spelled from the project's root. It is anchored if it starts with one.
func (s *scope) spell(it item) (text string, anchored bool) {
	plain, ok := scalarText(it.Value)
	if ok && !strings.Contains(plain, referenceOpen) {
		plain = restore(plain)
		s.project.secrets.AddURLs(plain)
		return plain, false
	}
	word := s.word(it)
	for _, piece := range word {
		if piece.Binary != nil {
			s.fail(it.at, "%s can be used only in deps or in a command", piece.Binary)
		}
		text += piece.Text + piece.Path
	}
	return text, len(word) > 0 && word[0].Path != ""
}

func (s *scope) textOf(it item) string {
	text, _ := s.spell(it)
	return text
}

// split returns the folder that a path or pattern starts from, and the rest of it.
func (s *scope) split(it item) (dir, rest string) {
	text, anchored := s.spell(it)
	if anchored {
		_, r, _ := s.cutReference(it.AsString())
		return r.dir, strings.TrimPrefix(text[len(r.dir):], "/")
	}
	rest, isConfigured := strings.CutPrefix(text, ConfiguredFolder)
	if isConfigured && s.file.module != nil && s.file.module.configured != nil {
		s.use([]*Target{s.file.module.configured}, it.at)
		return s.file.module.configured.OutputDir, rest
	}
	return s.dir, text
}

func (s *scope) pathOf(it item) string { return Join(s.split(it)) }

func (s *scope) text(body *hclsyntax.Body, name string) string {
	it, ok := s.one(body, name)
	if ok {
		return s.textOf(it)
	}
	return ""
}

func (s *scope) path(body *hclsyntax.Body, name string) string {
	it, ok := s.one(body, name)
	if ok {
		return s.pathOf(it)
	}
	return ""
}

func (s *scope) texts(body *hclsyntax.Body, name string) []string {
	return Mapped(s.list(body, name), s.textOf)
}

func (s *scope) flag(body *hclsyntax.Body, name string) bool {
	attribute := body.Attributes[name]
	if attribute == nil {
		return false
	}
	set, diags := evaluateBool(attribute.Expr, s.ctx)
	s.diags = append(s.diags, diags...)
	return set
}

func (s *scope) choose(it item, what string, choices ...string) string {
	text := s.textOf(it)
	if !slices.Contains(choices, text) {
		s.fail(it.at, "%s is one of %s, not %q%s", what, strings.Join(choices, ", "), text, Suggest(text, choices))
		return ""
	}
	return text
}

func (s *scope) choice(body *hclsyntax.Body, name string, choices ...string) string {
	it, ok := s.one(body, name)
	if ok {
		return s.choose(it, name, choices...)
	}
	return ""
}

// localName reads the name of a file that gob will create, which must stay inside its folder.
func (s *scope) localName(it item) string {
	name := s.textOf(it)
	if s.target != nil {
		name = strings.TrimPrefix(name, s.target.OutputDir+"/")
	}
	name = Join(".", name)
	if !isLocalName(name) {
		s.fail(it.at, "%q must be a relative name without \"..\"", name)
	}
	return name
}

func (s *scope) optionalName(body *hclsyntax.Body, name string) string {
	it, ok := s.one(body, name)
	if ok {
		return s.localName(it)
	}
	return ""
}

// entries reads a map, in the order of its keys.
func (s *scope) entries(it item, visit func(key string, value item)) {
	if !isMap(it.Value) {
		s.fail(it.at, "expected a map such as { NAME = \"value\" }, not %s", describe(it.Value))
		return
	}
	for elements := it.ElementIterator(); elements.Next(); {
		key, v := elements.Element()
		visit(restore(key.AsString()), item{v, it.at})
	}
}
