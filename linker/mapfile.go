package linker

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

// writeMap lists each section's inputs, and the global symbols in each.
func (l *link) writeMap() {
	if l.MapFile == "" {
		return
	}
	symbolsIn := map[sectionRef][]*symbol{}
	for _, s := range l.symbols.all {
		if s.origin == fromObject {
			ref := sectionRef{s.file, s.file.sectionOf(s.index)}
			symbolsIn[ref] = append(symbolsIn[ref], s)
		}
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "%16s %10s %5s Section, input, symbol\n", "Address", "Size", "Align")
	for _, o := range l.layout.outputs {
		if o.Size == 0 || o.name == "" {
			continue
		}
		fmt.Fprintf(&text, "%#16x %10d %5d %s\n", o.Addr, o.Size, o.Align, o.name)
		for _, p := range o.pieces {
			if p.input.file == nil || p.size == 0 {
				continue
			}
			fmt.Fprintf(&text, "%#16x %10d %5d     %s:(%s)\n", o.Addr+p.offset, p.size, p.input.header().Align, p.input.file, p.input.name())
			symbols := symbolsIn[p.input]
			slices.SortStableFunc(symbols, func(a, b *symbol) int { return cmp.Compare(a.addr, b.addr) })
			for _, s := range symbols {
				fmt.Fprintf(&text, "%#16x %10d %5s         %s\n", s.addr, l.symbolSize(s), "", l.readable(s.name))
			}
		}
	}
	if l.MapFile == "-" {
		l.log.printf("%s", &text)
	} else if err := PublishBytes(l.MapFile, text.Bytes()); err != nil {
		l.log.errorf("%v", err)
	}
}
