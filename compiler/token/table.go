package token

import (
	"strconv"
	"unsafe"
)

// Table interns the names and literals of a build. It is safe for concurrent
// use, and takes a lock only to add a new spelling.
type Table struct {
	names    interner
	literals interner // apart, so that they do not thin out tables indexed by Name
}

// NewTable returns a table that holds only the keywords.
func NewTable() *Table {
	t := &Table{}
	t.names.init(1 << 13)
	t.literals.init(1 << 10)
	for _, w := range &keywords {
		t.Intern(w.text)
	}
	return t
}

// Intern returns the Name spelled text.
func (t *Table) Intern(text string) Name {
	return t.InternBytes(unsafe.Slice(unsafe.StringData(text), len(text)))
}

// InternBytes returns the Name spelled text. It may read, but ignores, text's spare capacity.
func (t *Table) InternBytes(text []byte) Name { return Name(t.names.intern(text)) }

// Text returns the spelling of n, without allocating.
func (t *Table) Text(n Name) string { return t.names.text(uint32(n)) }

// NumNames returns a bound on every Name given out so far. It grows as any unit is read.
func (t *Table) NumNames() int { return int(t.names.count.Load()) }

// Literal returns the Value for a literal, Other or HeaderName token spelled text.
func (t *Table) Literal(text []byte) uint32 { return t.literals.intern(text) }

// Embedded returns the numbers of an Embed token, whose Value came from Literal. They must not be changed.
func (t *Table) Embedded(tok Token) []byte {
	text := t.literals.text(tok.Value)
	return unsafe.Slice(unsafe.StringData(text), len(text))
}

// Spelling returns tok as it was written, less any line splices.
func (t *Table) Spelling(tok Token) string {
	switch {
	case tok.Kind.IsName(), tok.Kind.IsPunctuator() && tok.Value != 0:
		return t.names.text(tok.Value)
	case tok.Flags&Digraph != 0:
		return digraphText[tok.Kind]
	case tok.Kind.IsPunctuator():
		return kindText[tok.Kind]
	case tok.Flags&Small != 0:
		return strconv.Itoa(int(tok.Value))
	case tok.Kind >= Number && tok.Kind <= Other, tok.Kind == HeaderName, tok.Kind == Comment:
		return t.literals.text(tok.Value)
	}
	return kindText[tok.Kind]
}

// AppendSpelling appends Spelling(tok) to dst.
func (t *Table) AppendSpelling(dst []byte, tok Token) []byte {
	if tok.Flags&Small != 0 {
		return strconv.AppendUint(dst, uint64(tok.Value), 10)
	}
	return append(dst, t.Spelling(tok)...)
}

var digraphText = [...]string{LBracket: "<:", RBracket: ":>", LBrace: "<%", RBrace: "%>", Hash: "%:", HashHash: "%:%:"}
