package linker

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mapPath is the file that -Map means: a % stands for the output, and a folder gets a file named after it.
func (l *link) mapPath() string {
	if l.MapFile == "" || l.MapFile == "-" {
		return l.MapFile
	}
	info, err := os.Stat(l.MapFile)
	switch {
	case err == nil && info.IsDir():
		return filepath.Join(l.MapFile, filepath.Base(l.Output)+".map")
	case strings.HasSuffix(l.MapFile, "%"):
		return strings.Replace(l.MapFile, "%", l.Output, 1) + ".map"
	}
	return strings.Replace(l.MapFile, "%", l.Output, 1)
}

func (l *link) writeMap() {
	var text bytes.Buffer
	if l.MapFile != "" {
		l.listSections(&text)
	}
	if l.CrossReferences {
		l.writeCrossReferences(&text)
	}
	if l.MapFile == "" || l.MapFile == "-" {
		l.log.printf("%s", text.Bytes())
		return
	}
	err := PublishBytes(l.mapPath(), text.Bytes())
	if err != nil {
		l.log.errorf("%v", err)
	}
}

// listSections lists each section's inputs, and the global symbols in each.
func (l *link) listSections(text *bytes.Buffer) {
	symbolsIn := map[sectionRef][]*symbol{}
	for _, s := range l.symbols.all {
		if s.origin == fromObject {
			ref := sectionRef{s.file, s.file.sectionOf(s.index)}
			symbolsIn[ref] = append(symbolsIn[ref], s)
		}
	}
	fmt.Fprintf(text, "%16s %10s %5s Section, input, symbol\n", "Address", "Size", "Align")
	for _, o := range l.layout.outputs {
		if o.Size == 0 || o.name == "" {
			continue
		}
		fmt.Fprintf(text, "%#16x %10d %5d %s\n", o.Addr, o.Size, o.Align, o.name)
		for _, p := range o.pieces {
			if p.input.file == nil || p.size == 0 {
				continue
			}
			fmt.Fprintf(text, "%#16x %10d %5d     %s:(%s)\n", o.Addr+p.offset, p.size, p.input.header().Align, p.input.file, p.input.name())
			symbols := symbolsIn[p.input]
			slices.SortStableFunc(symbols, func(a, b *symbol) int { return cmp.Compare(a.addr, b.addr) })
			for _, s := range symbols {
				fmt.Fprintf(text, "%#16x %10d %5s         %s\n", s.addr, l.symbolSize(s), "", l.readable(s.name))
			}
		}
	}
}
