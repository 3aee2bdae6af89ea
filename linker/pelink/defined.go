package pelink

import (
	"strings"

	"gob/linker/coff"
)

// The symbols through which an object gives the loader its own tables.
const (
	tlsDirectory    = "_tls_used"
	configDirectory = "_load_config_used"
)

// defineLists puts bounds round the constructors and the destructors. libgcc defines those names too, as empty lists.
func (res *resolver) defineLists() {
	const unknownLength = "\xff\xff\xff\xff\xff\xff\xff\xff"
	for i, name := range [...]string{"__CTOR_LIST__", "__DTOR_LIST__"} {
		entries := [...]rank{constructors, destructors}[i]
		start := res.layout.add(".rdata", entries-1, name, 8, []byte(unknownLength))
		res.layout.add(".rdata", entries+1, name, 8, make([]byte, 8))
		for _, s := range [...]*symbol{res.intern(name), res.intern("_" + name)} {
			s.place, s.strength = place{section: start}, linkers
		}
	}
}

// defineOwn defines a name, if it is one of those that GNU ld's script gives mingw's start code.
func (res *resolver) defineOwn(s *symbol) {
	mark := func(output string, rank rank) *section { return res.layout.add(output, rank, s.name, 1, nil) }
	var at *section
	switch s.name {
	case "__ImageBase", "__image_base__", "___ImageBase":
		at = &section{Section: &coff.Section{Name: s.name}, output: &outputSection{}, isLive: true}
	case "__RUNTIME_PSEUDO_RELOC_LIST__", "___RUNTIME_PSEUDO_RELOC_LIST__":
		at = res.layout.add(".rdata", beforePseudoRelocations, s.name, 4, nil)
	case "__RUNTIME_PSEUDO_RELOC_LIST_END__", "___RUNTIME_PSEUDO_RELOC_LIST_END__":
		at = mark(".rdata", last)
	case "etext", "_etext":
		at = mark(".text", last)
	case "__data_start__":
		at = mark(".data", first)
	case "__data_end__", "edata", "_edata":
		at = mark(".data", last)
	case "__bss_start__":
		at = mark(".bss", first)
	case "__bss_end__", "end", "_end", "__end__":
		at = mark(".bss", last)
	case "___tls_start__":
		at = mark(".tls", first)
	case "___tls_end__":
		at = mark(".tls", last)
	default:
		start, isStart := strings.CutPrefix(s.name, "__start_")
		stop, isStop := strings.CutPrefix(s.name, "__stop_")
		if isStart && res.inputs.hasSection(start) {
			at = mark(start, first)
		} else if isStop && res.inputs.hasSection(stop) {
			at = mark(stop, last)
		}
	}
	if at != nil {
		s.place, s.strength = place{section: at}, strong
	}
}

func (set *inputSet) hasSection(output string) bool {
	if set.sectionNames == nil {
		set.sectionNames = map[string]bool{}
		for _, f := range set.objects {
			for i := range f.sections {
				name, _ := destination(&f.sections[i])
				set.sectionNames[name] = true
			}
		}
	}
	return set.sectionNames[output]
}
