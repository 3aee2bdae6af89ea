package assembler

import (
	"math/bits"
	"strings"

	"gob/compiler/diag"
	"gob/linker/elf"
	"gob/linker/object"
)

func (a *Assembler) directive(name string) {
	if a.dataDirective(name) || a.machine.directive(name) {
		return
	}
	if name == ".loc" { // the commonest of the rest by far
		a.leaveFragment()
		a.loc()
		return
	}
	if a.macros.conditional(name) || a.macros.repeatDirective(name) {
		return
	}
	a.leaveFragment()
	if a.source.IsCOFF && a.coffDirective(name) {
		return
	}
	rest, ok := strings.CutPrefix(name, ".cfi_")
	if ok {
		a.cfi(rest)
	} else if !a.layoutDirective(name) && !a.symbolDirective(name) && !a.otherDirective(name) {
		a.fail("unknown directive '%s'", name)
	}
}

func (a *Assembler) layoutDirective(name string) bool {
	switch name {
	case ".text", ".data", ".bss":
		a.enterNamed(name, a.subsectionNumber())
	case ".subsection":
		a.enter(a.chunk.section, a.subsectionNumber())
	case ".section", ".sect":
		a.sectionDirective()
	case ".pushsection":
		a.pushed = append(a.pushed, [2]*chunk{a.chunk, a.previous})
		a.sectionDirective()
	case ".popsection":
		a.popSection()
	case ".previous":
		a.chunk, a.previous = a.previous, a.chunk
	case ".align":
		a.alignDirective(a.dialect.alignByPowers, 1)
	case ".p2align", ".balign":
		a.alignDirective(name[1] == 'p', 1)
	case ".p2alignw", ".balignw":
		a.alignDirective(name[1] == 'p', 2)
	case ".p2alignl", ".balignl":
		a.alignDirective(name[1] == 'p', 4)
	case ".org":
		a.origin()
	case ".incbin":
		a.includeBytes()
	case ".reloc":
		a.relocDirective()
	default:
		return false
	}
	return true
}

func (a *Assembler) otherDirective(name string) bool {
	switch name {
	case ".file":
		a.file()
	case ".include":
		a.include()
	case ".macro":
		a.macros.defineMacro()
	case ".purgem":
		delete(a.macros.defined, strings.ToLower(a.symbolName()))
	case ".exitm":
		a.macros.exitMacro()
	case ".endm":
		a.fail(".endm without .macro")
	case ".ident":
		a.ident()
	case ".err":
		a.fail(".err was reached")
	case ".error":
		a.fail("%s", a.quoted())
	case ".warning":
		a.warn("%s", a.quoted())
	case ".end":
		a.stack = a.stack[:0]
	case ".altmacro", ".noaltmacro":
		a.macros.alternate = name == ".altmacro"
	case ".print":
		a.report(diag.SeverityNote, "%s", a.quoted())
	case ".extern", ".xref", ".arch", ".func", ".endfunc", ".addrsig", ".addrsig_sym",
		".list", ".nolist", ".title", ".sbttl", ".psize", ".eject":
		a.rest() // they ask for nothing that an object records
	default:
		return false
	}
	return true
}

func (a *Assembler) ident() {
	a.inSection(".comment", 0, func() {
		c := a.chunk
		if len(c.data) == 0 {
			c.section.Flags, c.section.EntrySize = object.Merge|object.Strings, 1
			c.data = append(c.data, 0)
		}
		a.strings(true)
	})
}

func (a *Assembler) relocDirective() {
	a.markNext()
	where := a.reduce(a.expression())
	s := a.symbols[where.plus]
	offset := int64(s.at.offset) + where.n
	if s.state != label || where.minus != 0 || offset < 0 || offset > int64(len(a.chunks[s.at.chunk].data)) {
		a.fail("the place must be at or near an earlier label")
	}
	a.expect(',')
	a.markNext()
	types := elf.RelocTypesOf(a.arch)
	name := strings.Replace(a.word(), "BFD_RELOC_NONE", types.Name(elf.NoReloc), 1)
	number, known := types.Lookup(name)
	if !known {
		a.fail("unknown relocation '%s'", name)
	}
	f := fixup{place: s.at, at: a.at, kind: types.Kind(number), forced: true}
	if a.accept(',') {
		f.value = a.expression()
	}
	f.place.offset = uint32(offset)
	c := a.chunks[s.at.chunk]
	c.fixups = append(c.fixups, f)
}

type symbolSize struct {
	symbol symbolID
	value  value
	at     position
}

type symbolVersion struct {
	symbol   symbolID
	name     string
	original string // what becomes of the plain name: "remove", "local", "hidden" or nothing
	at       position
}

func (a *Assembler) symbolDirective(name string) bool {
	switch name {
	case ".globl", ".global", ".xdef":
		a.eachSymbol(func(s *symbol) { s.binding = max(s.binding, object.Global) })
	case ".weak":
		a.eachSymbol(func(s *symbol) { s.binding = object.Weak })
	case ".local":
		a.eachSymbol(func(s *symbol) { s.binding, s.declaredLocal = object.Local, true })
	case ".hidden":
		a.eachSymbol(func(s *symbol) { s.visibility = object.Hidden })
	case ".protected":
		a.eachSymbol(func(s *symbol) { s.visibility = object.Protected })
	case ".internal":
		a.eachSymbol(func(s *symbol) { s.visibility = object.Internal })
	case ".type":
		a.symbolType()
	case ".size":
		id := a.named(a.nameAndComma())
		a.sizes = append(a.sizes, symbolSize{id, a.expression(), a.at})
	case ".set", ".equ":
		a.assign(a.nameAndComma())
	case ".equiv":
		name := a.nameAndComma()
		if a.isDefined(name) {
			a.fail("'%s' is already defined", name)
		}
		a.assign(name)
	case ".weakref":
		alias, target := a.named(a.nameAndComma()), a.named(a.symbolName())
		s := &a.symbols[alias]
		if s.state != undefined {
			a.fail("'%s' is already defined", s.name)
		}
		a.symbols[target].weakTarget = true
		a.equate(alias, definition{left: value{plus: target}})
	case ".eqv":
		a.assignLazily(a.nameAndComma())
	case ".comm", ".common", ".lcomm":
		a.commonSymbol(name == ".lcomm")
	case ".symver":
		a.symbolVersion()
	default:
		return false
	}
	return true
}

func (a *evaluator) isDefined(name string) bool {
	return a.symbols[a.names.find(name)].state != undefined
}

func (a *Assembler) nameAndComma() string {
	a.markNext()
	name := a.symbolName()
	a.expect(',')
	return name
}

func (a *evaluator) eachSymbol(change func(*symbol)) {
	for more := true; more; more = a.accept(',') && !a.atEnd() {
		id := a.named(a.symbolName())
		change(&a.symbols[id])
	}
}

func (a *Assembler) symbolType() {
	id := a.named(a.symbolName())
	s := &a.symbols[id]
	a.accept(',')
	name := a.typeName()
	switch name {
	case "function", "STT_FUNC":
		if s.kind != object.IndirectFunction {
			s.kind = object.Function
		}
	case "object", "common", "STT_OBJECT", "STT_COMMON":
		s.kind = object.Variable
	case "tls_object", "STT_TLS":
		s.kind = object.ThreadVariable
	case "gnu_indirect_function", "STT_GNU_IFUNC":
		s.kind = object.IndirectFunction
	case "gnu_unique_object":
		s.kind, s.binding = object.Variable, object.Unique
	case "notype", "STT_NOTYPE":
		s.kind = object.Untyped
	default:
		a.fail("unknown symbol type '%s'", name)
	}
}

func (a *Assembler) commonSymbol(local bool) {
	id := a.named(a.nameAndComma())
	nameAt := a.mark
	size := a.constantIn("the size", 0, 1<<46)
	alignment := int64(1) << min(bits.Len64(uint64(max(size, 1)-1)), 4)
	switch {
	case !a.accept(','):
	case a.source.IsCOFF && !local:
		alignment = 1 << a.constantIn("the power of the alignment", 0, 13)
	default:
		alignment = a.byteAlignment()
	}
	a.mark = nameAt
	s := &a.symbols[id]
	switch {
	case local || s.declaredLocal:
		s.kind = object.Variable
		a.sizes = append(a.sizes, symbolSize{id, value{n: size}, a.at})
		a.inSection(".bss", 1, func() {
			a.align(alignment, pattern{}, 0)
			a.defineLabel(id)
			a.repeat(value{n: size}, pattern{length: 1})
		})
	case s.state == undefined:
		a.equate(id, definition{left: value{n: size}, right: value{n: alignment}})
		s.state = common
	case s.state == common:
		d := &a.definitions[s.definition]
		d.left.n, d.right.n = max(d.left.n, size), max(d.right.n, alignment)
	default:
		a.fail("'%s' is already defined", s.name)
	}
}
