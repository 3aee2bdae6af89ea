package emit

import (
	"gob/compiler/internal/reuse"
	"gob/linker/object"
)

// final is where a point lies once jumps have their lengths.
func (b *Buffer) final(p point) uint32 { return p.offset + b.shifts[p.marks] }

// relax lengthens the jumps that cannot reach. Lengthening one can push others out
// of reach, so after a few rounds all that come near their limit are lengthened.
func (b *Buffer) relax() {
	const patience = 8
	b.shifts = reuse.Zeroed(b.shifts, len(b.marks)+1)
	for round := 0; ; round++ {
		var shift uint32
		for i := range b.marks {
			m := &b.marks[i]
			if m.Long == 0 {
				m.length = uint8(-(m.offset + shift) & (m.Kind - 1))
				if int32(m.length) > m.Max {
					m.length = 0
				}
			}
			shift += uint32(m.length)
			b.shifts[i+1] = shift
		}
		settled, caution := true, max(round-patience, 0)
		for i := range b.marks {
			m := &b.marks[i]
			if m.length < m.Long {
				distance := int32(b.final(b.labels[m.to].point) - (m.offset + b.shifts[i]))
				if distance < m.Min>>caution || distance > m.Max>>caution {
					m.lengthen()
					settled = false
				}
			}
		}
		if settled {
			return
		}
	}
}

func (m *mark) lengthen() {
	next := m.Between[0]
	m.length = m.Long
	if next.Length != 0 {
		m.Min, m.Max = -next.Reach, next.Reach-1
		m.Short, m.length = next.Length, next.Length
		m.Between = [2]JumpForm{m.Between[1]}
	}
}

// finish builds the Result.
func (b *Buffer) finish() {
	b.relax()
	r, raw := &b.result, *b.Code
	r.Code, r.Relocs = r.Code[:0], *b.Relocs
	done, relocs := uint32(0), r.Relocs
	shiftRelocs := func(end uint32, shift uint32) {
		for ; len(relocs) > 0 && relocs[0].Offset < uint64(end); relocs = relocs[1:] {
			relocs[0].Offset += uint64(shift)
		}
	}
	for i := range b.marks {
		m := &b.marks[i]
		r.Code, done = append(r.Code, raw[done:m.offset]...), m.offset
		shiftRelocs(m.offset, b.shifts[i])
		if m.Long == 0 {
			r.Code = b.encoder.AppendPadding(r.Code, int(m.length))
		} else {
			distance := int32(b.final(b.labels[m.to].point)) - int32(len(r.Code))
			r.Code = b.encoder.AppendJump(r.Code, &m.Jump, m.length > m.Short, distance)
		}
	}
	r.Code = append(r.Code, raw[done:]...)
	shiftRelocs(uint32(len(raw)), b.shifts[len(b.marks)])

	r.Symbols = r.Symbols[:0]
	for _, id := range b.order {
		symbol := b.F.Blocks[id].Symbol
		if symbol != 0 {
			r.Symbols = append(r.Symbols, PlacedSymbol{symbol, b.final(b.labels[id].point)})
		}
	}
	r.Rows = r.Rows[:0]
	for _, row := range b.rows {
		offset := b.final(row.point)
		n := len(r.Rows)
		if n > 1 && r.Rows[n-1].Offset == offset {
			r.Rows = r.Rows[:n-1]
		}
		if int(offset) < len(r.Code) {
			r.Rows = append(r.Rows, Row{offset, row.where})
		}
	}
	r.Steps = r.Steps[:0]
	for _, placed := range b.insts {
		r.Steps = append(r.Steps, Step{b.final(placed.point), placed.inst})
	}
	r.BodyStart = b.final(b.bodyStart)
	b.encodeRules(&r.Unwind)
	if len(b.steps) > 0 {
		r.Unwind.Program = b.encodeSteps(r.Unwind.Program)
	}
	b.finishData()
	b.finishLSDA()
	r.Text, r.DataText = nil, r.DataText[:0]
	if b.Options.Text {
		r.Text, r.DataText = *b.Streams.Text, b.dataText(r.DataText)
	}
}

func (b *Buffer) finishData() {
	r := &b.result
	r.Data = b.data
	r.DataAlign = b.dataAlign
	r.DataRelocs = r.DataRelocs[:0]
	for id, table := range b.F.Tables {
		for i, entry := range b.F.Entries[table.First:table.End] {
			r.DataRelocs = append(r.DataRelocs, object.Reloc{
				Offset: uint64(b.tables[id]) + 4*uint64(i), Kind: object.PC32, Symbol: OwnCode,
				Addend: int64(b.final(b.labels[b.entryLabel(table, entry)].point)) + 4*int64(i),
			})
		}
	}
}
