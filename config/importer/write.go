package importer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gob/config"
	"gob/config/scaffold"
)

// common returns what all the units share. Order matters in lists, so those share only a prefix.
func common(units []*unit) config.Settings {
	shared := units[0].settings
	prefix := func(a, b []string) []string {
		n := 0
		for n < len(a) && n < len(b) && a[n] == b[n] {
			n++
		}
		// A flag must not be parted from its folder.
		if n > 0 && slices.Contains([]string{"-isystem", "-iquote", "-idirafter"}, a[n-1]) {
			n--
		}
		return a[:n]
	}
	for _, u := range units[1:] {
		s := u.settings
		if s.Std != shared.Std {
			shared.Std = ""
		}
		if s.CXXStd != shared.CXXStd {
			shared.CXXStd = ""
		}
		shared.Includes, shared.ForcedIncludes = prefix(shared.Includes, s.Includes), prefix(shared.ForcedIncludes, s.ForcedIncludes)
		shared.Flags = prefix(shared.Flags, s.Flags)
		shared.Defines = slices.DeleteFunc(slices.Clone(shared.Defines), func(d config.Define) bool { return !slices.Contains(s.Defines, d) })
	}
	return shared
}

// beyond writes the settings that s has in addition to those of outer.
func beyond(s, outer config.Settings) string {
	var standards, flags, defines []string
	for _, pair := range [][2]string{{s.Std, outer.Std}, {s.CXXStd, outer.CXXStd}} {
		if pair[0] != pair[1] {
			standards = append(standards, pair[0])
		}
	}
	text := scaffold.List("std", standards)
	if len(standards) == 1 {
		text = "std = " + config.QuoteHCL(standards[0]) + "\n"
	}
	for _, d := range s.Defines {
		if slices.Contains(outer.Defines, d) {
			continue
		} else if d.Forbidden {
			flags = append(flags, "-U"+d.Name)
		} else {
			defines = append(defines, defineEntry(d))
		}
	}
	text += scaffold.List("includes", s.Includes[len(outer.Includes):]) + scaffold.List("force_includes", s.ForcedIncludes[len(outer.ForcedIncludes):]) +
		scaffold.List("flags", append(flags, s.Flags[len(outer.Flags):]...))
	if line := strings.Join(defines, ", "); len(line) > 80 {
		text += "defines = {\n" + strings.Join(defines, "\n") + "\n}\n"
	} else if line != "" {
		text += "defines = { " + line + " }\n"
	}
	return text
}

func defineEntry(d config.Define) string {
	key, value := d.Name, config.QuoteHCL(d.Value)
	if strings.ContainsAny(key, "($") || key == "for" {
		key = config.QuoteHCL(key)
	}
	if number, err := strconv.Atoi(d.Value); err == nil && strconv.Itoa(number) == d.Value {
		value = d.Value
	} else if text, err := strconv.Unquote(d.Value); err == nil && config.QuoteC(text) == d.Value {
		value = "quote(" + config.QuoteHCL(text) + ")"
	}
	return key + " = " + value
}

// write puts each setting at the widest level at which it holds: the project, a target, or some files.
func (t *translation) write() string {
	var units []*unit
	for _, made := range t.targets {
		units = append(units, made.units...)
	}
	for _, u := range units {
		u.settings.Includes, u.settings.Defines = config.Unique(u.settings.Includes), config.LastDefines(u.settings.Defines)
	}
	var text strings.Builder
	for i, note := range t.notes {
		if i == 0 {
			text.WriteString("# gob import could not translate everything:\n")
		}
		fmt.Fprintf(&text, "# - %s\n", strings.NewReplacer("\n", " ", "\r", " ").Replace(note))
	}
	var project config.Settings
	if len(units) > 0 {
		project = common(units)
	}
	fmt.Fprintf(&text, "project %s {\n%s}\n", config.QuoteHCL(scaffold.Label(filepath.Base(t.root))), beyond(project, config.Settings{}))
	for _, made := range t.targets {
		fmt.Fprintf(&text, "\n%s %s {\n%s}\n", made.kind, config.QuoteHCL(made.label), t.body(made, project))
	}
	return text.String()
}

func (t *translation) body(made *target, project config.Settings) (text string) {
	attribute := func(name, value string) {
		if value != "" {
			text += name + " = " + config.QuoteHCL(value) + "\n"
		}
	}
	if len(made.forms) > 1 {
		text += scaffold.List("kind", made.forms)
	} else if len(made.forms) == 1 && made.forms[0] != "static" {
		attribute("kind", made.forms[0])
	}
	_, version, _ := strings.Cut(filepath.Base(made.file), ".so.")
	_, soversion, _ := strings.Cut(made.soname, ".so.")
	if attribute("version", version); !strings.HasPrefix(version+".", soversion+".") || strings.Contains(soversion, ".") {
		attribute("soversion", soversion)
	}
	if attribute("version_script", made.script); made.static && made.kind == config.Executable {
		attribute("link", "static")
	}
	text += scaffold.Sources(t.root, config.Unique(append(config.Mapped(made.units, func(u *unit) string { return u.source }), made.prebuilt...)))
	own := project
	if len(made.units) > 0 {
		own = common(made.units)
	}
	text += beyond(own, project)
	deps := config.Unique(config.Mapped(made.deps, func(dep *target) string {
		if dep.mergedInto != nil {
			return scaffold.Reference("library", dep.mergedInto.label) + ".static"
		}
		return scaffold.Reference("library", dep.label)
	}))
	if len(deps) > 0 {
		text += "deps = [" + strings.Join(deps, ", ") + "]\n"
	}
	text += scaffold.List("libs", made.libs) + scaffold.List("link_flags", made.linkFlags)
	if made.exportAll && made.kind == config.Executable {
		text += "export_dynamic = true\n"
	}
	if made.whole {
		text += "whole_archive = true\n"
	}
	var extras []string
	files := map[string][]string{}
	for _, u := range made.units {
		if extra := beyond(u.settings, own); extra != "" {
			extras, files[extra] = append(extras, extra), append(files[extra], config.QuoteHCL(u.source))
		}
	}
	for _, extra := range config.Unique(extras) {
		text += "\nfiles " + strings.Join(files[extra], " ") + " {\n" + extra + "}\n"
	}
	return text
}
