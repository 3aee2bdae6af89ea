package locate

import (
	"math"

	"gob/compiler/dwarf"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// List says where a variable of a region is, in entries that count from the function's start.
type List struct {
	Region   ir.RegionID
	Variable int32 // as in ir.Part
	Entries  []byte
}

// span is a run of code throughout which a part has one location.
type span struct {
	part       ir.PartID
	from, to   uint32
	expression extent
}

// lists gathers spans, each part's in order, and makes a list of each variable's.
type lists struct {
	spans  []span
	bytes  []byte
	sorted []span
	byPart []extent // in sorted
	out    []byte
	pieces []byte
	made   []List
}

func (l *lists) reset() { l.spans, l.bytes = l.spans[:0], l.bytes[:0] }

func (l *lists) keep(expression []byte) extent {
	l.bytes = append(l.bytes, expression...)
	return extent{uint32(len(l.bytes) - len(expression)), uint32(len(l.bytes))}
}

func (l *lists) expressionOf(s *span) []byte { return l.bytes[s.expression.first:s.expression.end] }

func (l *lists) finish(parts []ir.Part) []List {
	l.sort(len(parts))
	l.out, l.made = l.out[:0], l.made[:0]
	for first, end := 0, 0; first < len(parts); first = end {
		p, start := &parts[first], len(l.out)
		for end < len(parts) && parts[end].Region == p.Region && parts[end].Variable == p.Variable {
			end++
		}
		if p.Size < p.Total {
			l.addPieces(parts[first:end], l.byPart[first:end])
		} else {
			for i := l.byPart[first].first; i < l.byPart[first].end; i++ {
				l.out = dwarf.AppendLocation(l.out, l.sorted[i].from, l.sorted[i].to, l.expressionOf(&l.sorted[i]))
			}
		}
		if len(l.out) > start {
			l.made = append(l.made, List{p.Region, p.Variable, l.out[start:]})
		}
	}
	return l.made
}

func (l *lists) sort(parts int) {
	l.byPart = reuse.Zeroed(l.byPart, parts)
	for i := range l.spans {
		l.byPart[l.spans[i].part].end++
	}
	total := uint32(0)
	for i, e := range l.byPart {
		l.byPart[i], total = extent{total, total}, total+e.end
	}
	l.sorted = reuse.Zeroed(l.sorted, len(l.spans))
	for _, s := range l.spans {
		l.sorted[l.byPart[s.part].end] = s
		l.byPart[s.part].end++
	}
}

// addPieces lists a variable that is in several parts, with an entry for each run of code in which none moves.
func (l *lists) addPieces(parts []ir.Part, left []extent) {
	for at := uint32(0); ; {
		next, covered := uint32(math.MaxUint32), uint16(0)
		l.pieces = l.pieces[:0]
		for i := range parts {
			if left[i].first < left[i].end && l.sorted[left[i].first].to <= at {
				left[i].first++
			}
			if left[i].first == left[i].end {
				continue
			}
			s := &l.sorted[left[i].first]
			if s.from > at {
				next = min(next, s.from)
				continue
			}
			l.pieces = dwarf.AppendPiece(l.pieces, nil, parts[i].Offset-covered)
			l.pieces = dwarf.AppendPiece(l.pieces, l.expressionOf(s), parts[i].Size)
			next, covered = min(next, s.to), parts[i].Offset+parts[i].Size
		}
		if next == math.MaxUint32 {
			return
		}
		if covered > 0 {
			l.pieces = dwarf.AppendPiece(l.pieces, nil, parts[0].Total-covered)
			l.out = dwarf.AppendLocation(l.out, at, next, l.pieces)
		}
		at = next
	}
}
