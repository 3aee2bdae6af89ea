package config

import (
	"slices"
	"strings"
)

// Builtin is the name of gob's own toolchain.
const Builtin = "builtin"

// Settings say how to compile and link.
type Settings struct {
	Std, CXXStd string
	Toolchain   string
	// Link is "static", "dynamic" or empty.
	Link           string
	LinkerScript   string // for programs
	Includes       []string
	ForcedIncludes []string
	Defines        []Define
	Flags          []string
	Libs           []string
	LinkFlags      []string
}

// Define is a macro. Name may carry a parameter list.
type Define struct {
	Name, Value string
	// Off leaves the macro undefined; Forbidden also removes a predefined one, as -U does.
	Off, Forbidden bool
}

func (d Define) macro() string {
	name, _, _ := strings.Cut(d.Name, "(")
	return name
}

// Merge returns s overlaid with later: lists append, and the rest overrides.
func (s Settings) Merge(later ...Settings) Settings {
	s.Includes = slices.Clip(s.Includes)
	s.ForcedIncludes = slices.Clip(s.ForcedIncludes)
	s.Defines = slices.Clip(s.Defines)
	s.Flags = slices.Clip(s.Flags)
	s.Libs = slices.Clip(s.Libs)
	s.LinkFlags = slices.Clip(s.LinkFlags)
	for i := range later {
		s.overlay(&later[i])
	}
	return s
}

func (s *Settings) overlay(later *Settings) {
	override := func(to *string, from string) {
		if from != "" {
			*to = from
		}
	}
	override(&s.Std, later.Std)
	override(&s.CXXStd, later.CXXStd)
	override(&s.Toolchain, later.Toolchain)
	override(&s.Link, later.Link)
	override(&s.LinkerScript, later.LinkerScript)
	s.Includes = append(s.Includes, later.Includes...)
	s.ForcedIncludes = append(s.ForcedIncludes, later.ForcedIncludes...)
	s.Defines = append(s.Defines, later.Defines...)
	s.Flags = append(s.Flags, later.Flags...)
	s.Libs = append(s.Libs, later.Libs...)
	s.LinkFlags = append(s.LinkFlags, later.LinkFlags...)
}

// LastDefines keeps the last word on each macro.
func LastDefines(defines []Define) []Define {
	last := make(map[string]int, len(defines))
	for i, d := range defines {
		last[d.macro()] = i
	}
	var kept []Define
	for i, d := range defines {
		if last[d.macro()] == i {
			kept = append(kept, d)
		}
	}
	return kept
}

func (s *Settings) setStandard(name string) {
	if strings.Contains(name, "++") {
		s.CXXStd = name
	} else {
		s.Std = name
	}
}

// Args spells the compile settings for a language as gcc's arguments.
func (s Settings) Args(language Language) []string {
	var args []string
	if language == CPlusPlus {
		s.Std = s.CXXStd
	}
	if s.Std != "" {
		args = append(args, "-std="+s.Std)
	}
	for _, dir := range Unique(s.Includes) {
		args = append(args, "-I"+dir)
	}
	for _, d := range LastDefines(s.Defines) {
		if d.Forbidden {
			args = append(args, "-U"+d.Name)
		} else if !d.Off {
			args = append(args, "-D"+d.Name+"="+d.Value)
		}
	}
	for _, header := range Unique(s.ForcedIncludes) {
		args = append(args, "-include", header)
	}
	return append(args, s.Flags...)
}

// AddFlags sorts gcc-style flags into the settings that they stand for, so that a -D merges by key
// with a define. It calls path on each path that a flag names.
func (s *Settings) AddFlags(flags []string, path func(string) string) {
	folder := func(name string) string {
		if strings.HasPrefix(name, "=") {
			return name // it is in the sysroot
		}
		return path(name)
	}
	for i := 0; i < len(flags); i++ {
		flag := flags[i]
		var value string
		takes := func(option string) bool {
			if flag == option && i+1 < len(flags) {
				i++
				value = flags[i]
				return true
			}
			var ok bool
			value, ok = strings.CutPrefix(flag, option)
			return ok && value != ""
		}
		switch {
		case takes("-D"):
			s.Defines = append(s.Defines, parseDefine(value))
		case takes("-U"):
			s.Defines = append(s.Defines, Define{Name: value, Forbidden: true})
		case takes("-I"):
			s.Includes = append(s.Includes, folder(value))
		case takes("-include"):
			s.ForcedIncludes = append(s.ForcedIncludes, path(value))
		case takes("-std="):
			s.setStandard(value)
		case takes("-l"):
			s.LinkFlags = append(s.LinkFlags, "-l"+value)
		case takes("-L"):
			s.LinkFlags = append(s.LinkFlags, "-L"+folder(value))
		case takes("-Xlinker"):
			s.LinkFlags = append(s.LinkFlags, "-Xlinker", value)
		case takes("-isystem"):
			s.Flags = append(s.Flags, "-isystem", folder(value))
		case takes("-iquote"):
			s.Flags = append(s.Flags, "-iquote", folder(value))
		case takes("-idirafter"):
			s.Flags = append(s.Flags, "-idirafter", folder(value))
		case flag == "-static":
			s.Link = "static"
		case flag == "-static-pie":
			s.Link = "static"
			s.LinkFlags = append(s.LinkFlags, flag)
		case slices.Contains([]string{"-c", "-MD", "-MMD", "-MP"}, flag), takes("-MF"), takes("-MT"), takes("-MQ"):
			// Makefiles are full of these, and gob does what they are for in any case.
		case isLinkFlag(flag):
			s.LinkFlags = append(s.LinkFlags, flag)
		default:
			s.Flags = append(s.Flags, flag)
		}
	}
}

func isLinkFlag(flag string) bool {
	switch flag {
	case "-rdynamic", "-s", "-nostdlib", "-nostartfiles", "-nodefaultlibs",
		"-static-libstdc++", "-static-libgcc", "-shared-libgcc":
		return true
	}
	return strings.HasPrefix(flag, "-Wl,") || ShapesProgram(flag)
}

// ShapesProgram reports whether a link flag chooses a kind of program, and so is not for shared libraries.
func ShapesProgram(flag string) bool {
	return flag == "-pie" || flag == "-no-pie" || flag == "-static-pie"
}

// parseDefine reads "NAME" or "NAME=text" as -D does.
func parseDefine(text string) Define {
	name, value, valued := strings.Cut(text, "=")
	if !valued {
		value = "1"
	}
	return Define{Name: name, Value: value}
}
