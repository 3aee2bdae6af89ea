package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// active visits a body and then those of its when blocks whose conditions hold.
func (s *scope) active(body *hclsyntax.Body, visit func(*hclsyntax.Body)) {
	visit(body)
	for _, b := range body.Blocks {
		if b.Type == "when" && s.flag(b.Body, "condition") {
			s.active(b.Body, visit)
		}
	}
}

func (s *scope) settings(body *hclsyntax.Body) Settings {
	includes := s.list(body, "includes")
	settings := Settings{
		Toolchain:      s.toolchain(body),
		Link:           s.choice(body, "link", "dynamic", "static"),
		Includes:       Mapped(includes, s.pathOf),
		ForcedIncludes: s.files(s.list(body, "force_includes")),
		Defines:        s.defines(body),
	}
	scripts := s.files(s.list(body, "linker_script"))
	if len(scripts) > 1 {
		s.fail(body.Attributes["linker_script"].NameRange, "a program has one linker_script, which may INCLUDE others")
	} else if len(scripts) == 1 {
		settings.LinkerScript = scripts[0]
	}
	for _, it := range includes {
		text, _ := scalarText(it.Value)
		if strings.HasPrefix(text, "-I") {
			s.fail(it.at, "includes holds folders, without -I")
		}
	}
	for _, it := range s.list(body, "std") {
		settings.setStandard(s.textOf(it))
		s.noteFlag("-std="+s.textOf(it), it.at)
	}
	for _, it := range s.list(body, "libs") {
		lib := s.textOf(it)
		if strings.HasPrefix(lib, "-") || lib == "" {
			s.fail(it.at, `libs holds names, such as "m" for -lm; flags go in link_flags`)
		} else if strings.Contains(lib, "/") {
			lib = s.pathOf(it)
			if !strings.Contains(lib, "/") {
				lib = "./" + lib
			}
		}
		settings.Libs = append(settings.Libs, lib)
	}
	link := s.flags(body, "link_flags")
	return settings.Merge(s.flags(body, "flags")).Merge(Settings{
		Link: link.Link, LinkFlags: append(link.LinkFlags, link.Flags...),
	})
}

func (s *scope) toolchain(body *hclsyntax.Body) string {
	name := s.text(body, "toolchain")
	if name == "gob" {
		return Builtin
	}
	if name != "" && name != Builtin && !strings.Contains(name, "gcc") && !strings.Contains(name, "clang") {
		s.fail(body.Attributes["toolchain"].Expr.Range(),
			`toolchain is "builtin" or the name of a gcc or clang, not %q%s`,
			name, Suggest(name, []string{Builtin, "gcc", "clang"}))
	}
	return name
}

func (s *scope) flags(body *hclsyntax.Body, name string) (settings Settings) {
	items := s.list(body, name)
	if len(items) == 0 {
		return settings
	}
	// References stay in the text until it is known which flags name paths.
	flags := Mapped(items, func(it item) string {
		flag := s.textOf(it)
		if strings.Contains(flag, " -") && !strings.Contains(flag, "=") {
			s.fail(it.at, "each flag is a string of its own; words(%q) splits them", flag)
		}
		text, _ := scalarText(it.Value)
		return text
	})
	at := body.Attributes[name].Expr.Range()
	for i, flag := range flags {
		passedOn := i > 0 && strings.HasPrefix(flags[i-1], "-X")
		if !passedOn && slices.Contains([]string{"-E", "-S", "-M", "-MM", "-o", "-fsyntax-only"}, flag) {
			s.fail(items[i].at,
				"%s would change what a step writes: output_name names a target's file, and --emit keeps the stages",
				flag)
		}
	}
	spell := func(text string) string { return s.textOf(item{cty.StringVal(text), at}) }
	settings.AddFlags(flags, func(name string) string { return protect(s.pathOf(item{cty.StringVal(name), at})) })
	for _, list := range []*[]string{
		&settings.Includes, &settings.ForcedIncludes, &settings.Flags, &settings.LinkFlags,
	} {
		*list = Mapped(*list, spell)
	}
	for i, d := range settings.Defines {
		settings.Defines[i].Value = spell(d.Value)
	}
	for _, it := range items {
		s.noteFlag(s.textOf(it), it.at)
	}
	return settings
}

func (s *scope) defines(body *hclsyntax.Body) (defines []Define) {
	add := func(d Define, at hcl.Range) {
		name := d.macro()
		if name == "" || isDigit(name[0]) || strings.ContainsFunc(name, func(r rune) bool {
			return r < 0x80 && !isLetter(byte(r)) && !isDigit(byte(r)) && r != '$'
		}) {
			s.fail(at, "%q cannot be the name of a macro", d.Name)
		} else if strings.ContainsAny(d.Value, "\n\r\x00") && body.Attributes["template"] == nil {
			s.fail(at, "the text of %s has a line break; quote() makes a C string of text", d.Name)
		} else if s.target != nil && s.target.Kind == Configure && runsOn(d.Value) &&
			body.Attributes["template"] == nil {
			s.fail(at,
				"the text of %s would take in the next line, with a last backslash or an open comment; "+
					"quote() makes a C string of text", d.Name)
		}
		defines = append(defines, d)
	}
	for _, it := range s.list(body, "defines") {
		if !isMap(it.Value) {
			add(parseDefine(s.textOf(it)), it.at)
			continue
		}
		s.entries(it, func(name string, value item) {
			d := Define{Name: name, Value: "1"}
			value.at = placeOfKey(body.Attributes["defines"].Expr, name, it.at)
			if value.IsNull() || value.RawEquals(cty.False) {
				d.Off = true
			} else if value.Type() != cty.Bool {
				d.Value = s.textOf(value)
			}
			add(d, value.at)
		})
	}
	return defines
}

// runsOn reports whether a macro's text would not end with its line.
func runsOn(text string) bool {
	if strings.Contains(text, "/*") {
		text = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|/\*.*?\*/`).ReplaceAllString(text, "x")
	}
	return strings.Contains(text, "/*") || strings.HasSuffix(strings.TrimSpace(text), `\`)
}

// placeOfKey finds a key in a map that is written out, so that a mistake is shown at its own line.
func placeOfKey(e hclsyntax.Expression, key string, otherwise hcl.Range) hcl.Range {
	t, ok := e.(customExpr)
	if ok {
		object, ok := t.Expression.(*hclsyntax.ObjectConsExpr)
		if ok && len(object.Items) < 1000 {
			for _, entry := range object.Items {
				if hcl.ExprAsKeyword(entry.KeyExpr) == key {
					return entry.KeyExpr.Range()
				}
			}
		}
	}
	return otherwise
}

func (s *scope) deps(body *hclsyntax.Body, public bool) {
	t := s.target
	for _, it := range s.list(body, "deps") {
		r := s.referentOf(it.Value)
		if r == nil || r.dir != "" {
			hint := ""
			text, ok := scalarText(it.Value)
			if ok && hclsyntax.ValidIdentifier(strings.TrimPrefix(text, "library.")) {
				hint = fmt.Sprintf("; did you mean library.%s, without quotes?", strings.TrimPrefix(text, "library."))
			}
			s.fail(it.at, "deps holds references to targets, not %s%s", describe(it.Value), hint)
			continue
		}
		if r.targets == nil && !strings.Contains(r.name, ".") {
			s.fail(it.at, "%s is not a target", r.name)
		}
		for _, dep := range r.targets {
			if dep.Kind == Install {
				s.fail(it.at, "nothing can depend on %s", dep)
			}
			t.Deps = append(t.Deps, Dep{Target: dep, Public: public, Form: r.form, At: it.at})
		}
	}
}

// noteFlag remembers where a flag was first written, for when the compiler refuses it.
func (e *evaluation) noteFlag(flag string, at hcl.Range) {
	_, noted := e.variant.FlagPlaces[flag]
	if !noted {
		e.variant.FlagPlaces[flag] = at
	}
}
