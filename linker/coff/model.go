package coff

import (
	"fmt"
	"strconv"
	"strings"

	"gob/linker/object"
)

// The object model names sections as ELF does. In COFF, a dollar sign parts the name of an output section from a
// suffix that orders its inputs, and constructors are listed in .ctors, which is run from its end.

// DirectiveSection holds options for the linker.
const DirectiveSection = ".drectve"

// sectionNames lists longer names before their prefixes.
var sectionNames = [...]struct{ model, own string }{
	{".text", ".text"}, {".data.rel.ro", ".rdata"}, {".data", ".data"}, {".rodata", ".rdata"}, {".rdata", ".rdata"},
	{".bss", ".bss"}, {".pdata", ".pdata"}, {".xdata", ".xdata"},
}

// NameOf is the name that a section of the model has in COFF.
func NameOf(s *object.Section) string {
	for _, list := range [...]struct{ model, own string }{{".init_array", ".ctors"}, {".fini_array", ".dtors"}} {
		suffix, ok := strings.CutPrefix(s.Name, list.model)
		priority, err := strconv.ParseUint(strings.TrimPrefix(suffix, "."), 10, 16)
		if ok && suffix == "" {
			return list.own
		} else if ok && err == nil {
			return fmt.Sprintf("%s.%05d", list.own, 65535-priority)
		}
	}
	for _, name := range &sectionNames {
		suffix, ok := strings.CutPrefix(s.Name, name.model)
		if ok && suffix == "" {
			return name.own
		} else if ok && suffix[0] == '.' {
			return name.own + "$" + suffix[1:]
		}
	}
	return s.Name
}

// IsDebug reports whether a section is for debuggers alone.
func IsDebug(name string) bool {
	return strings.HasPrefix(name, ".debug") || strings.HasPrefix(name, ".stab")
}

// FlagsOf gives the characteristics of a section of the model, but for its alignment.
func FlagsOf(s *object.Section) SectionFlags {
	flags := Read | Initialised
	switch {
	case s.Name == DirectiveSection:
		return Info | Remove
	case s.Flags&object.Exec != 0:
		flags = Read | Code | Execute
	case s.Kind == object.Zeros:
		flags = Read | Uninitialised
	}
	// The loader, and the start code after it, unprotect a page to relocate it.
	if s.Flags&object.Write != 0 && !strings.HasPrefix(s.Name, ".data.rel.ro") {
		flags |= Write
	}
	if s.Flags&object.Alloc == 0 {
		flags |= Discardable
	}
	if s.Flags&object.Exclude != 0 {
		flags |= Remove
	}
	if s.Flags&object.BetweenProcesses != 0 {
		flags |= Shared
	}
	return flags
}

// VisibilityDirective is the option by which an object exports a symbol, or keeps it from automatic export, or "".
func VisibilityDirective(s *object.Symbol) string {
	switch {
	case s.Binding == object.Local || s.Visibility == object.Default || strings.HasPrefix(s.Name, "."):
	case s.Visibility == object.Hidden || s.Visibility == object.Internal:
		return ` -exclude-symbols:"` + s.Name + `"`
	case s.Visibility == object.Exported && s.Kind == object.Function:
		return ` -export:"` + s.Name + `"`
	case s.Visibility == object.Exported:
		return ` -export:"` + s.Name + `",data`
	}
	return ""
}

// Directives splits the text of a .drectve section into options, and removes their quotes.
func Directives(text string) (options []string) {
	quoted := false
	separates := func(c rune) bool {
		quoted = quoted != (c == '"')
		return !quoted && (c <= ' ' || c == '\ufeff')
	}
	for option := range strings.FieldsFuncSeq(text, separates) {
		options = append(options, strings.ReplaceAll(option, `"`, ""))
	}
	return options
}
