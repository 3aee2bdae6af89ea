package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// Variable is a variable block and the value that it has in this build.
type Variable struct {
	Name, Description string
	// Value is in JSON, and empty for a variable that must be given and was not.
	Value string
}

// Variables lists the project's variables by name.
func (p *Project) Variables() []Variable {
	e := p.evaluation(nil)
	values := e.variables(p.root)
	return Mapped(slices.Sorted(maps.Keys(values)), func(name string) Variable {
		b := p.root.variables[name]
		variable := Variable{Name: name, Description: e.scope(b.file).text(b.Body, "description")}
		v, diags := values[name](b.DefRange())
		if !diags.HasErrors() {
			v, _ = cty.Transform(v, func(_ cty.Path, inner cty.Value) (cty.Value, error) {
				if inner.Type() != cty.String || inner.IsNull() {
					return inner, nil
				}
				text := restore(inner.AsString())
				p.secrets.AddURLs(text)
				return stringValue(p.secrets.Hide(text)), nil
			})
			encoded, _ := ctyjson.SimpleJSONValue{Value: v}.MarshalJSON()
			variable.Value = restore(string(encoded))
		}
		return variable
	})
}

func (m *module) unknownVariable() string {
	for _, name := range slices.Sorted(maps.Keys(m.given)) {
		if m.variables[name] == nil {
			return fmt.Sprintf("there is no variable %q%s", name,
				Suggest(name, slices.Collect(maps.Keys(m.variables))))
		}
	}
	return ""
}

func (e *evaluation) variables(m *module) members {
	all := members{}
	for name, b := range m.variables {
		all[name] = func(at hcl.Range) (cty.Value, hcl.Diagnostics) {
			given, isGiven := m.given[name]
			attribute := b.Body.Attributes["default"]
			if attribute == nil {
				if !isGiven {
					return cty.NilVal,
						failure(b.DefRange(), "variable %q has no default: give it with --var %[1]s=VALUE", name)
				}
				return given, nil
			}
			fallback, diags := e.lazily(b.file, attribute, "var."+name)(at)
			if !isGiven || diags.HasErrors() {
				return fallback, diags
			}
			v, expected := likeDefault(given, fallback)
			if expected != "" {
				return v, failure(attribute.Expr.Range(), "variable %q takes %s, like its default, not %s",
					name, expected, describe(given))
			}
			return v, nil
		}
	}
	return all
}

// likeDefault reads given text as the type of a variable's default, or says what was expected.
func likeDefault(given, fallback cty.Value) (v cty.Value, expected string) {
	if given.Type() != cty.String || given.IsNull() || fallback.IsNull() {
		return given, ""
	}
	text := given.AsString()
	switch {
	case fallback.Type() == cty.Bool:
		on := slices.Contains([]string{"true", "1", "yes", "on"}, strings.ToLower(text))
		if !on && !slices.Contains([]string{"false", "0", "no", "off"}, strings.ToLower(text)) {
			return given, "true or false"
		}
		return cty.BoolVal(on), ""
	case fallback.Type() == cty.Number && isPlainNumber(text):
		return cty.MustParseNumberVal(text), ""
	case fallback.Type() == cty.Number:
		// C's spellings, such as 0755 and 0x10, are kept as written.
		digits := strings.TrimPrefix(text, "-")
		if digits == "" || !isDigit(digits[0]) {
			return given, "a number"
		}
	case isList(fallback):
		return listValue(strings.FieldsFunc(text, func(r rune) bool { return r == ',' })), ""
	case isMap(fallback):
		entries := map[string]cty.Value{}
		for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			d := parseDefine(entry)
			entries[d.Name] = cty.StringVal(d.Value)
		}
		return cty.ObjectVal(entries), ""
	}
	return given, ""
}
