package machinecode

import "fmt"

// callSite sends the exceptions of the calls in a range of addresses to a landing pad, unless that is zero.
type callSite struct{ start, end, pad uint64 }

// readCallSites reads the start of a function's language-specific data area, as gcc's personality routines do.
func (im *image) readCallSites(f *function) error {
	const omitted, uleb128 = 0xff, 0x01
	c := cursor{data: im.bytesAt(f.lsda), address: f.lsda}
	padBase := f.start
	encoding := c.fixed(1)
	if encoding != omitted {
		padBase = c.pointer(encoding)
	}
	if c.fixed(1) != omitted {
		c.unsigned() // the distance to the types
	}
	encoding = c.fixed(1)
	table := cursor{data: c.take(c.unsigned())}
	field := table.unsigned
	if encoding != uleb128 {
		field = func() uint64 { return table.pointer(encoding) }
	}
	for len(table.data) > 0 && !c.short {
		site := callSite{start: f.start + field()}
		site.end = site.start + field()
		site.pad = field()
		table.unsigned() // the action
		if site.pad != 0 {
			site.pad += padBase
		}
		f.sites = append(f.sites, site)
	}
	if c.short || table.short {
		return fmt.Errorf("the call-site table of %s is cut short", f.name)
	}
	return nil
}

// checkCallSites checks what a personality routine's search assumes, and gives the pads by instruction.
func (w *walk) checkCallSites() map[int]bool {
	pads, reached := map[int]bool{}, w.start
	for _, site := range w.sites {
		if site.start < reached || site.end > w.end {
			w.fail(0, "the call site at %#x is out of order, or not within the function", site.start)
		}
		reached = site.end
		if site.pad == 0 {
			continue
		}
		at, found := w.indexOf(site.pad)
		if !found {
			w.fail(0, "the landing pad at %#x is no instruction of the function", site.pad)
		}
		pads[at] = true
	}
	return pads
}

// unwindFrom follows an exception out of a call. The unwinder restores just what a return would have kept.
func (w *walk) unwindFrom(call int, s *state) {
	last := w.code[call].address + w.code[call].size - 1
	for _, site := range w.sites {
		if site.pad != 0 && site.start <= last && last < site.end {
			w.goTo(call, site.pad, s)
		}
	}
}
