package pelink

import (
	"strings"

	"gob/linker/coff"
	"gob/linker/options"
)

// chooseSections marks the sections that are linked. With --gc-sections, those are what the roots lead to.
func (l *Link) chooseSections() {
	var work []*section
	mark := func(s *section) {
		if s != nil && !s.isLive && !s.isDiscarded && l.isLinkable(s) {
			s.isLive = true
			work = append(work, s)
		}
	}
	for _, f := range l.inputs.objects {
		for i := range f.sections {
			s := &f.sections[i]
			if l.isRoot(s) {
				mark(s)
			}
		}
	}
	for _, s := range l.symbols.roots {
		mark(s.section)
	}
	for _, s := range l.layout.pointees {
		mark(s.section)
	}
	for len(work) > 0 {
		s := work[len(work)-1]
		work = work[:len(work)-1]
		mark(s.parent)
		for child := s.firstChild; child != nil; child = child.sibling {
			mark(child)
		}
		for _, entry := range s.unwind {
			mark(entry.info)
		}
		for i := 0; l.GCSections && !s.isDebug && i < s.Relocs.Len(); i++ {
			index := s.Relocs.At(i).Symbol
			if index < s.file.SymbolCount() {
				mark(s.file.target(index).section)
			}
		}
	}
	if l.PrintGCSections {
		l.printCollected()
	}
}

// isLinkable reports whether a section's bytes may be copied to the output. Those of unwind tables and resources are
// merged into the linker's own.
func (sn *session) isLinkable(s *section) bool {
	switch {
	case s.Flags&(coff.Remove|coff.Info) != 0, s.Name == coff.DirectiveSection:
		return false
	case s.isDebug:
		isCodeView := strings.HasPrefix(s.Name, ".debug$")
		return sn.Strip == options.StripNothing && !isCodeView
	}
	return !hasBase(s.Name, ".pdata") && !hasBase(s.Name, ".rsrc") && !strings.HasPrefix(s.Name, ".gnu.lto_") &&
		s.Name != ".note.GNU-stack" && s.Name != ".llvm_addrsig"
}

func (sn *session) isRoot(s *section) bool {
	switch {
	case s.parent != nil:
		return false
	case s.Flags&coff.Comdat != 0 && s.leader == 0 && hasBase(s.Name, ".xdata"):
		return false // it is a link-once function's, which may have been discarded
	case !sn.GCSections:
		return true
	}
	// Any other section may be a table that is found by its bounds.
	output, key := destination(s)
	switch output {
	case ".text", ".data", ".rdata", ".bss", ".xdata", ".idata":
		return key.rank != ordinary
	}
	return true
}

func (l *Link) printCollected() {
	for _, f := range l.inputs.objects {
		for i := range f.sections {
			s := &f.sections[i]
			if !s.isLive && !s.isDiscarded && s.Size > 0 && l.isLinkable(s) {
				l.log.Printf("removing unused section %s:(%s)\n", f, s.Name)
			}
		}
	}
}
