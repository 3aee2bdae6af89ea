package assembler

import (
	"strings"

	"gob/compiler/arch/amd64/x86"
)

// amd64Mnemonic is what a word can mean. It may be two things: movq is mov with
// a suffix, and an SSE instruction.
type amd64Mnemonic struct {
	word         string
	whole, stem  x86.Op
	suffix       x86.Size
	vectorSuffix uint8
	prefix       byte
	preferences  x86.Preferences // from an ending such as .d32
	isBranch     bool
	isFar        bool
	takesPort    bool
	isUnreversed bool
}

const rexPrefix = 0x40

func prefixByte(name string) byte {
	switch name {
	case "lock":
		return 0xF0
	case "rep", "repe", "repz", "xrelease":
		return 0xF3
	case "repne", "repnz", "xacquire", "bnd":
		return 0xF2
	case "data16", "word":
		return 0x66
	case "addr32", "adword":
		return 0x67
	case "notrack", "ht":
		name = "ds"
	case "hnt":
		name = "cs"
	}
	bits, isREX := strings.CutPrefix(name, "rex")
	if isREX {
		return rexByte(bits)
	}
	segment, _ := x86.LookupReg(name)
	return x86.SegmentPrefix(segment.Reg())
}

// rexByte reads what follows "rex" in a prefix such as rex.wb or rex64xz. It returns 0 for anything else.
func rexByte(bits string) byte {
	names := [...]string{"64", "x", "y", "z"}
	if len(bits) > 1 && bits[0] == '.' {
		names, bits = [...]string{"w", "r", "x", "b"}, bits[1:]
	}
	prefix := byte(rexPrefix)
	for i, name := range names {
		rest, found := strings.CutPrefix(bits, name)
		if found {
			prefix, bits = prefix|8>>i, rest
		}
	}
	if bits != "" {
		return 0
	}
	return prefix
}

func (m *amd64) lookup(word string) *amd64Mnemonic {
	found := m.mnemonics[word]
	if found != nil {
		return found
	}
	found = &amd64Mnemonic{word: strings.Clone(word)}
	name := strings.ToLower(word)
	found.prefix = prefixByte(name)
	name, ending, _ := strings.Cut(name, ".")
	switch {
	case ending == "s":
		found.preferences.Direction = x86.Swapped
	case ending == "d8":
		found.preferences.Displacement = 1
	case ending == "d32":
		found.preferences.Displacement = 4
	case len(name) < len(word):
		name = ""
	}
	found.setOps(name)
	if found.whole == 0 && found.stem == 0 && found.prefix == 0 {
		m.fail("unknown instruction '%s'", word)
	}
	m.mnemonics[found.word] = found
	return found
}

func (found *amd64Mnemonic) setOps(name string) {
	if name == "" {
		return
	}
	found.whole = x86.Lookup(name)
	stem, last := x86.Lookup(name[:len(name)-1]), name[len(name)-1]
	size, length := strings.IndexByte("bwlq", last), strings.IndexByte("xyz", last)
	switch {
	case found.whole != 0 && (stem == x86.MOVZX || stem == x86.MOVSX): // the letter is the source's size
	case size >= 0:
		found.stem, found.suffix = stem, 1<<size
	case last == 'd' && stem.TakesDwordSuffix():
		found.stem, found.suffix = stem, 4
	case length >= 0 && found.whole == 0 && stem.TakesVectorSuffix():
		found.stem, found.vectorSuffix = stem, 16<<length
	}
	either := func(test func(x86.Op) bool) bool { return test(found.whole) || test(found.stem) }
	found.isBranch, found.isFar = either(x86.Op.IsBranch), either(x86.Op.IsFar)
	found.takesPort, found.isUnreversed = either(x86.Op.TakesPort), either(x86.Op.IsUnreversed)
}

// prefixes reads on from a statement's first word, which is "" before a
// pseudo-prefix, to its mnemonic. It returns nil if there are only prefixes.
func (m *amd64) prefixes(word string) *amd64Mnemonic {
	w := &m.written
	for {
		if word == "" {
			m.pseudoPrefix()
		} else {
			if (word == "xstore" || word == "xcrypt") && m.accept('-') { // as PadLock's manual spells them
				word += m.word()
			}
			mnemonic := m.lookup(word)
			if mnemonic.prefix == 0 {
				w.Direction = max(w.Direction, mnemonic.preferences.Direction)
				w.Displacement = max(w.Displacement, mnemonic.preferences.Displacement)
				return mnemonic
			}
			m.addPrefix(mnemonic.prefix)
			if m.atEnd() {
				return nil
			}
			m.accept('/') // as in rep/movsb
		}
		m.markNext()
		word = ""
		if m.peek() != '{' {
			word = m.symbolName()
		}
	}
}

func (m *amd64) addPrefix(prefix byte) {
	displaced := m.written.Prefixes.Add(prefix)
	if displaced != 0 {
		m.chunk.data = append(m.chunk.data, displaced)
	}
}

// pseudoPrefix reads one such as {vex3}, which chooses among encodings.
func (m *amd64) pseudoPrefix() {
	w := &m.written
	m.expect('{')
	name := m.word()
	switch strings.ToLower(name) {
	case "rex":
		w.Encoding = x86.WithREX
	case "vex", "vex2":
		w.Encoding = x86.WithVEX
	case "vex3":
		w.Encoding = x86.WithVEX3
	case "evex":
		w.Encoding = x86.WithEVEX
	case "load":
		w.Direction = x86.Load
	case "store":
		w.Direction = x86.Store
	case "disp8":
		w.Displacement = 1
	case "disp32":
		w.Displacement = 4
	case "nooptimize": // gob never substitutes a shorter instruction
	default:
		m.fail("unknown pseudo-prefix '{%s}'", name)
	}
	m.expect('}')
}

// branchHint reads the ,pt or ,pn that may follow a jump's mnemonic.
func (m *amd64) branchHint(mnemonic *amd64Mnemonic) {
	if !mnemonic.isBranch || !m.accept(',') {
		return
	}
	start := m.next
	switch m.word() {
	case "pt":
		m.addPrefix(x86.SegmentPrefix(x86.DS))
	case "pn":
		m.addPrefix(x86.SegmentPrefix(x86.CS))
	default:
		m.next = start
		m.expected("'pt' or 'pn'")
	}
}
