package config

import (
	"regexp"
	"strings"
)

// configuredHeader writes defines as a header.
func configuredHeader(defines []Define) string {
	var out strings.Builder
	out.WriteString("/* Written by gob from a configure block in " + FileName + ". */\n")
	for _, d := range defines {
		out.WriteString(d.line("#"))
	}
	return out.String()
}

func (d Define) line(hash string) string {
	if d.Off {
		return "/* " + hash + "undef " + d.macro() + " */\n"
	}
	return strings.TrimRight(hash+"define "+d.Name+" "+d.Value, " ") + "\n"
}

// fillTemplate fills an autoconf or CMake template. It also returns the names in @X@ that have no
// value, where they are in a directive; elsewhere they may be prose.
func fillTemplate(template string, defines []Define) (filled string, unknown []string) {
	values := map[string]Define{}
	for _, d := range defines {
		values[d.macro()] = d
	}
	placeholder := regexp.MustCompile(`@(\w+)@|\$\{(\w+)\}`)
	substitute := func(text string, strict bool) string {
		return placeholder.ReplaceAllStringFunc(text, func(match string) string {
			name := strings.Trim(match, "@${}")
			d, known := values[name]
			switch {
			case known && d.Off:
				return "0"
			case known:
				return d.Value
			case match[0] == '@' && strict:
				unknown = append(unknown, name)
			}
			return match
		})
	}
	directive := regexp.MustCompile(`^(\s*#\s*)(undef|cmakedefine01|cmakedefine|mesondefine)\s+(\w+)(.*)`)
	cmake := strings.Contains(template, "cmakedefine")
	var out strings.Builder
	for line := range strings.Lines(template) {
		parts := directive.FindStringSubmatch(line)
		if parts == nil {
			out.WriteString(substitute(line, strings.HasPrefix(strings.TrimSpace(line), "#")))
			continue
		}
		hash := parts[1]
		keyword := parts[2]
		name := parts[3]
		rest := parts[4]
		d, known := values[name]
		on := known && !d.Off && d.Value != "0"
		switch {
		case keyword == "undef" && (cmake || !known):
			// An #undef that nothing answers is ordinary C, except that autoconf would comment it out
			// so as not to remove a macro given on the command line.
			if cmake || strings.TrimSpace(rest) != "" {
				out.WriteString(line)
			} else {
				out.WriteString(Define{Name: name, Off: true}.line(hash))
			}
		case keyword == "cmakedefine01" && on:
			out.WriteString(Define{Name: name, Value: "1"}.line(hash))
		case keyword == "cmakedefine01":
			out.WriteString(Define{Name: name, Value: "0"}.line(hash))
		case keyword == "cmakedefine" && on:
			out.WriteString(hash + "define " + name + substitute(rest, true) + "\n")
		case keyword == "cmakedefine", !known:
			out.WriteString(Define{Name: name, Off: true}.line(hash))
		default:
			out.WriteString(d.line(hash))
		}
	}
	return out.String(), Unique(unknown)
}
