package assembler

import (
	"slices"
	"strconv"

	"gob/linker/object"
)

// adopt starts from the contents of an existing object. Its symbol i becomes
// symbolID i+1, and is already in the output.
func (a *objectBuilder) adopt(base *object.File) {
	a.sectionTable = sectionTable{sectionsByKey: map[sectionKey]*section{}}
	for i, old := range base.Sections {
		key := sectionKey{name: old.Name, group: old.Group}
		if a.sectionsByKey[key] != nil {
			key.unique = "base " + strconv.Itoa(i)
		}
		s, _ := a.sectionFor(key)
		s.Section, s.Relocs = old, slices.Clone(old.Relocs)
		a.chunk = a.subsection(s, 0)
		a.chunk.data = slices.Clone(old.Data)
		if old.Kind == object.Zeros {
			a.addSpan(span{kind: spanFill, value: value{n: int64(old.ZeroSize)}})
		}
	}
	a.enterNamed(".text", 0)
	a.previous = a.chunk
	a.out.Source, a.out.Symbols = base.Source, slices.Clone(base.Symbols)
	for i, old := range base.Symbols {
		id := a.newSymbol(old.Name)
		s := &a.symbols[id]
		s.out = uint32(i + 1)
		s.kind = old.Kind
		s.binding = old.Binding
		s.visibility = old.Visibility
		s.used = true
		switch old.Section {
		case object.Undefined:
			if s.binding == object.Global { // as in a compiler's text, only .globl exports a label that C refers to
				s.binding = object.Local
			}
		case object.Absolute:
			a.equate(id, definition{left: value{n: int64(old.Value)}})
		case object.Common:
			a.equate(id, definition{left: value{n: int64(old.Size)}, right: value{n: int64(old.Value)}})
			s.state = common
		default:
			s.state = label
			s.at = place{chunk: a.sections[old.Section].chunks[0].id, offset: uint32(old.Value)}
		}
		if old.Name != "" && a.names.find(old.Name) == 0 {
			a.names.bind(old.Name, id)
		}
	}
}

// updateAdopted applies what the text said about the base's symbols.
func (a *objectBuilder) updateAdopted() {
	for i, old := range a.source.Base.Symbols {
		id := symbolID(i + 1)
		now := a.describe(id)
		if old.Section >= 0 {
			now.Value, now.Kind = old.Value, a.symbols[id].kind
		}
		if now.Section != object.Common {
			now.Size = old.Size
		}
		s := &a.symbols[id]
		if s.state == equated && now.Section == object.Undefined {
			a.at = a.definitions[s.definition].at
			v := a.reduce(value{plus: id})
			if v != (value{plus: v.plus}) || a.symbols[v.plus].state != undefined {
				a.fail("compiled code uses '%s', which is neither a constant nor an address", s.name)
			}
			now = a.describe(v.plus)
		}
		a.out.Symbols[i] = now
	}
}
