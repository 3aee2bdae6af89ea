package pelink

import (
	"math"
	"strings"

	"gob/linker/coff"
)

// The symbols through which an object gives the loader its own tables.
const (
	tlsDirectory    = "_tls_used"
	configDirectory = "_load_config_used"
)

// defineLists puts bounds round the lists that the start code walks. libgcc defines those names too, as empty lists.
func (res *resolver) defineLists() {
	define := func(name string, rank rank, align uint32, data []byte) {
		at := res.layout.add(".rdata", rank, name, align, data)
		for _, s := range [...]*symbol{res.intern(name), res.intern("_" + name)} {
			s.place, s.strength = place{section: at}, linkers
		}
	}
	unknownLength := le.AppendUint64(nil, math.MaxUint64)
	define("__CTOR_LIST__", beforeConstructors, 8, unknownLength)
	define("__CTOR_END__", afterConstructors, 8, make([]byte, 8))
	define("__DTOR_LIST__", beforeDestructors, 8, unknownLength)
	define("__DTOR_END__", afterDestructors, 8, make([]byte, 8))
	define("__RUNTIME_PSEUDO_RELOC_LIST__", beforePseudoRelocations, 4, nil)
	define("__RUNTIME_PSEUDO_RELOC_LIST_END__", last, 1, nil)
}

// defineOwn defines a name, if it is one of those that GNU ld's script gives mingw's start code.
func (res *resolver) defineOwn(s *symbol) {
	mark := func(output string, rank rank) *section { return res.layout.add(output, rank, s.name, 1, nil) }
	var at *section
	switch s.name {
	case "__ImageBase", "__image_base__", "___ImageBase":
		at = &section{Section: &coff.Section{Name: s.name}, output: &outputSection{}, isLive: true}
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
