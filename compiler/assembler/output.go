package assembler

import (
	"cmp"
	"slices"

	"gob/compiler/dwarf"
	"gob/linker/object"
)

func (a *objectBuilder) buildObject() {
	a.out.Source = cmp.Or(a.out.Source, a.lines.sourceName)
	a.applyVersions()
	if a.source.Base != nil {
		a.updateAdopted()
	}
	for id := range a.symbols {
		if a.isListed(symbolID(id)) {
			a.export(symbolID(id))
		}
	}
	a.applySizes()
	a.reserved = 0
	for _, s := range a.sections {
		a.fill(s)
		a.out.Sections = append(a.out.Sections, s.Section)
	}
	a.addUnwindTable()
	a.addLineTable()
}

// isListed reports whether a symbol is in the object even if no relocation
// needs it.
func (a *objectBuilder) isListed(id symbolID) bool {
	s := &a.symbols[id]
	switch {
	case s.name == "" || s.superseded:
		return false
	case s.state == undefined:
		return s.binding == object.Global || s.binding == object.Weak && s.used
	case s.isTemporary() && s.binding == object.Local && !a.source.KeepLocals:
		return false
	case s.state != equated:
		return true
	}
	a.at = a.definitions[s.definition].at
	v := a.reduce(value{plus: id})
	if v.isConstant() || v.minus == 0 && a.symbols[v.plus].state == label {
		return true
	}
	if s.binding != object.Local && (v.minus != 0 || a.symbols[v.plus].state != undefined) {
		a.fail("'%s' is global, but is neither a constant nor an address%s", s.name, a.whyUnknown(v))
	}
	return false // another name for an undefined symbol
}

// export returns a symbol's index in the object, adding it if need be.
func (a *objectBuilder) export(id symbolID) object.SymbolID {
	s := &a.symbols[id]
	if s.out == 0 {
		a.out.Symbols = append(a.out.Symbols, a.describe(id))
		s.out = uint32(len(a.out.Symbols))
	}
	return object.SymbolID(s.out - 1)
}

func (a *objectBuilder) describe(id symbolID) object.Symbol {
	s := &a.symbols[id]
	o := object.Symbol{Name: s.name, Kind: s.kind, Binding: s.binding, Visibility: s.visibility}
	o.VariantPCS = s.variantPCS
	v := a.reduce(value{plus: id})
	base := &a.symbols[v.plus]
	switch {
	case v.isConstant():
		o.Section, o.Value = object.Absolute, uint64(v.n)
	case base.state == label:
		in := a.sectionOf(base.at)
		o.Section, o.Value = in.id, uint64(a.offset(base.at)+v.n)
		o.Kind = cmp.Or(o.Kind, base.kind)
		if in.Flags&object.ThreadLocal != 0 {
			o.Kind = object.ThreadVariable
		}
	case s.state == common:
		d := &a.definitions[s.definition]
		o.Section = object.Common
		o.Size = uint64(d.left.n)
		o.Value = uint64(d.right.n)
		o.Binding, o.Kind = object.Global, cmp.Or(o.Kind, object.Variable)
	case s.weakTarget && !s.used && s.binding == object.Local:
		o.Section, o.Binding = object.Undefined, object.Weak
	default:
		o.Section = object.Undefined
		o.Binding = cmp.Or(o.Binding, object.Global)
	}
	return o
}

func (a *objectBuilder) applySizes() {
	for _, size := range a.sizes {
		n := a.finalConstant(size.value, size.at, "the size")
		s := &a.symbols[size.symbol]
		if s.out != 0 {
			a.out.Symbols[s.out-1].Size = uint64(n)
		}
	}
	for i := range a.symbols { // an alias without a size has its original's
		s := &a.symbols[i]
		if s.out != 0 && s.state == equated && a.out.Symbols[s.out-1].Size == 0 {
			v := a.reduce(value{plus: symbolID(i)})
			if v.n == 0 && a.symbols[v.plus].out != 0 {
				a.out.Symbols[s.out-1].Size = a.out.Symbols[a.symbols[v.plus].out-1].Size
			}
		}
	}
}

// fill makes a section's final bytes and relocations.
func (a *objectBuilder) fill(s *section) {
	if s.Kind == object.Zeros {
		a.checkZeros(s)
		s.ZeroSize = uint64(s.length)
		return
	}
	if a.reserved+s.length > maxBytes {
		a.at = s.longestSpan()
	}
	a.reserve(s.length)
	only := s.chunks[0]
	if len(s.chunks) == 1 && len(only.spans) == 0 {
		s.Data = only.data
	} else {
		s.Data = make([]byte, 0, s.length)
		for _, c := range s.chunks {
			copied := uint32(0)
			for i := range c.spans {
				p := &c.spans[i]
				s.Data = append(s.Data, c.data[copied:p.offset]...)
				copied = p.offset
				a.fillSpan(c, p)
			}
			s.Data = append(s.Data, c.data[copied:]...)
		}
	}
	for _, c := range s.chunks {
		s.Relocs = slices.Grow(s.Relocs, len(c.fixups))
		for i := range c.fixups {
			a.resolve(s, &c.fixups[i], a.offset(c.fixups[i].place))
		}
	}
	byOffset := func(x, y object.Reloc) int { return cmp.Compare(x.Offset, y.Offset) }
	if !slices.IsSortedFunc(s.Relocs, byOffset) {
		slices.SortStableFunc(s.Relocs, byOffset)
	}
}

func (a *objectBuilder) checkZeros(s *section) {
	isSet := func(b byte) bool { return b != 0 }
	hasBits := func(p span) bool { return p.fill.bits != 0 || p.kind == spanJump || p.kind >= spanULEB }
	for _, c := range s.chunks {
		if len(c.fixups) > 0 || slices.ContainsFunc(c.data, isSet) || slices.ContainsFunc(c.spans, hasBits) {
			a.failAt(s.at, "section '%s' can hold only zeros", s.Name)
		}
	}
}

func (a *objectBuilder) fillSpan(c *chunk, p *span) {
	s := c.section
	end := int64(len(s.Data)) + p.length
	switch p.kind {
	case spanJump:
		a.fillJump(c, p, end)
	case spanULEB, spanSLEB:
		s.Data = a.appendLEB(s.Data, p)
	default:
		if p.kind == spanOrigin && a.originOffset(c, p) != end {
			a.fail("the location cannot move backwards")
		}
		s.Data = a.appendPattern(s.Data, p.fill, p.length, s)
	}
}

// fillJump appends a jump that ends at an offset in its section.
func (a *objectBuilder) fillJump(c *chunk, p *span, end int64) {
	s, jumps := c.section, a.dialect.jumps
	target, near := a.jumpTarget(c, p)
	if near && (p.length == jumps.shortLength || !jumps.endsInJump) {
		distance := a.offset(a.symbols[target.plus].at) + target.n - end
		a.checkFits(distance, int(jumps.longField), true)
		s.Data = jumps.encode(s.Data, p.jump, p.length == jumps.shortLength, int32(distance))
		return
	}
	s.Data = jumps.encode(s.Data, p.jump, false, 0)
	f := fixup{value: p.value, at: p.at, kind: jumps.longReloc, length: jumps.longField, relative: true}
	if !jumps.endsInJump {
		f.value.n -= int64(f.length)
	}
	a.resolve(s, &f, end-int64(f.length))
}

// resolve turns a fixup into bytes, or failing that a relocation.
func (a *objectBuilder) resolve(s *section, f *fixup, offset int64) {
	a.at = f.at
	field := s.Data[offset : offset+int64(f.length)]
	v := a.reduce(f.value)
	minus := &a.symbols[v.minus]
	if minus.state == label && a.sectionOf(minus.at) == s && f.isData && !f.relative && v.plus != 0 {
		// Less a label of this section, a symbol is a distance from the field and a constant.
		f.relative, f.kind = true, object.NoReloc
		v.n, v.minus = v.n+offset-a.offset(minus.at), 0
	}
	if v.minus != 0 || a.symbols[v.plus].state == equated {
		a.fail("the linker cannot work out this expression%s", a.whyUnknown(v))
	}
	if v.isConstant() && !f.relative && !f.forced && v.ref == 0 {
		a.machine.patch(field, f, v.n)
		return
	}
	named := a.preemptible(f.value, v)
	target := &a.symbols[named.plus]
	local := target.state == label && target.binding == object.Local && target.kind != object.IndirectFunction
	if f.isData && f.kind == object.NoReloc {
		f.kind = a.machine.dataReloc(v.ref, int(f.length), f.relative)
	}
	kind, bySection := a.machine.relocation(f, local)
	if local && f.relative && bySection && !f.forced && a.sectionOf(target.at) == s {
		a.machine.patch(field, f, a.offset(target.at)+v.n-offset)
		return
	}
	a.leaveFragment()
	if kind == object.NoReloc && !f.forced {
		a.fail("no relocation can put this value in its field%s", a.whyUnknown(v))
	}
	if local && f.isData && f.relative && a.sectionOf(target.at).Flags&object.Merge != 0 {
		bySection = false // the addend holds the field's distance from its base, even when they cancel
	}
	address := a.address(named, local && bySection)
	if target.state == undefined && kind.ThreadLocal() {
		a.out.Symbols[address.Symbol].Kind = object.ThreadVariable
	}
	s.Relocs = append(s.Relocs, object.Reloc{
		Offset: uint64(offset), Kind: kind, Symbol: address.Symbol, Addend: address.Offset,
	})
}

// preemptible restates reduced in terms of the first alias that written goes
// through which the linker treats differently from a plain local label.
func (a *objectBuilder) preemptible(written, reduced value) value {
	if a.symbols[reduced.plus].state != label {
		return reduced
	}
	needsSymbol := a.sectionOf(a.symbols[reduced.plus].at).Flags&(object.Merge|object.ThreadLocal) != 0
	for id := written.plus; a.symbols[id].state == equated; id = a.definitions[a.symbols[id].definition].left.plus {
		s := &a.symbols[id]
		if s.binding != object.Local || s.kind == object.IndirectFunction || needsSymbol && s.name != "" {
			alias := a.reduce(value{plus: id})
			if alias.plus == reduced.plus && alias.minus == 0 {
				reduced.plus, reduced.n = id, reduced.n-alias.n
			}
			break
		}
	}
	return reduced
}

// address names a value for the linker, by its section's start if allowed.
func (a *objectBuilder) address(v value, bySection bool) dwarf.Address {
	if v.plus == 0 {
		v.plus = a.newSymbol("")
		a.equate(v.plus, definition{})
	}
	s := &a.symbols[v.plus]
	if bySection {
		// The linker finds a merged entry by the symbol, and only then adds the addend.
		flags := a.sectionOf(s.at).Flags
		if flags&object.ThreadLocal == 0 && (flags&object.Merge == 0 || v.n == 0) {
			address := a.placeAddress(s.at)
			address.Offset += v.n
			return address
		}
	}
	return dwarf.Address{Symbol: a.export(v.plus), Offset: v.n}
}

func (a *objectBuilder) placeAddress(p place) dwarf.Address {
	s := a.sectionOf(p)
	if s.start == 0 {
		a.out.Symbols = append(a.out.Symbols, object.Symbol{Kind: object.SectionStart, Section: s.id})
		s.start = uint32(len(a.out.Symbols))
	}
	return dwarf.Address{Symbol: object.SymbolID(s.start - 1), Offset: a.offset(p)}
}

// addToSection appends a table to the output's section of the same name.
func (a *objectBuilder) addToSection(table object.Section) {
	existing := a.sectionsByKey[sectionKey{name: table.Name}]
	if existing == nil || existing.length%int64(table.Align) != 0 {
		a.out.Sections = append(a.out.Sections, table)
		return
	}
	s := &a.out.Sections[existing.id]
	for _, r := range table.Relocs {
		r.Offset += uint64(len(s.Data))
		s.Relocs = append(s.Relocs, r)
	}
	s.Data = append(s.Data, table.Data...)
	s.Flags = s.Flags | table.Flags
	s.Align = max(s.Align, table.Align)
}
