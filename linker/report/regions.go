package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// shownContents is how many of a region's largest contents an overflow names.
const shownContents = 8

// Region is how full a memory region of a linker script is, in bytes.
type Region struct {
	Name       string
	Used, Size uint64
}

// Content is something that takes room in a region.
type Content struct {
	Size                uint64
	Name, Section, File string
}

// Overflow says by how much a region is too small, and names its largest contents.
func (r Region) Overflow(contents []Content) string {
	var text strings.Builder
	fmt.Fprintf(&text, "the region %s overflows by %d bytes: it has %d and needs %d\n  its largest contents are",
		r.Name, r.Used-r.Size, r.Size, r.Used)
	slices.SortFunc(contents, func(a, b Content) int {
		return cmp.Or(cmp.Compare(b.Size, a.Size), cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File),
			cmp.Compare(a.Section, b.Section))
	})
	for _, c := range contents[:min(len(contents), shownContents)] {
		if c.Size == 0 {
			break
		}
		fmt.Fprintf(&text, "\n  %10d  %s in %s", c.Size, c.Name, c.Section)
		if c.File != "" {
			fmt.Fprintf(&text, ", from %s", c.File)
		}
	}
	return text.String()
}

// MemoryUsage is the table of --print-memory-usage. Tools read it, so its columns are GNU ld's.
func MemoryUsage(regions []Region) string {
	var text strings.Builder
	text.WriteString("Memory region         Used Size  Region Size  %age Used\n")
	for _, r := range regions {
		fmt.Fprintf(&text, "%16s: %13s%13s", r.Name, inWholeUnits(r.Used), inWholeUnits(r.Size))
		if r.Size != 0 {
			fmt.Fprintf(&text, "    %6.2f%%", float64(r.Used)*100/float64(r.Size))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func inWholeUnits(size uint64) string {
	units := []string{"B", "KB", "MB", "GB"}
	for len(units) > 1 && size != 0 && size%1024 == 0 {
		size, units = size/1024, units[1:]
	}
	return fmt.Sprintf("%d %s", size, units[0])
}
