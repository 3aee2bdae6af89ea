package scope

import "gob/compiler/token"

// Outline lists what was met at file scope in a unit of one chunk.
type Outline struct {
	ends  []int32
	memos []*memo
}

// Reset empties the outline.
func (o *Outline) Reset() {
	o.ends = o.ends[:0]
	o.memos = o.memos[:0]
}

// Ends gives the index of the token after each declaration.
func (o *Outline) Ends() []int32 { return o.ends }

// Declares gives the names that a declaration declares, if that is all that it does. Those are just the declarations
// that a unit may skip until one of their names is looked up.
func (o *Outline) Declares(index int) (names []token.Name, ok bool) {
	m := o.memos[index]
	if m == nil || m.eager {
		return nil, false
	}
	for _, r := range m.reads {
		if r.declares {
			names = append(names, r.name)
		}
	}
	return names, true
}

// TopLevel parses or skips one thing at file scope, and adds it to the outline unless that is nil.
func (sc *Table) TopLevel(outline *Outline) {
	m := sc.topLevel()
	if outline != nil {
		outline.ends = append(outline.ends, int32(sc.in.At))
		outline.memos = append(outline.memos, m)
	}
}
