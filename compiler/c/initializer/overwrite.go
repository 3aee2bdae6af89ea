package initializer

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/sema/static"
	"gob/compiler/source"
)

// This file has what designators add to initialisers: a value may go to a whole
// range of elements, and may replace an earlier one.

// repeat is a designator [first ... last] in force. The place is at its last element.
type repeat struct{ count, stride int64 }

// erasure says that bytes were initialised again after the first `after` items
// or relocations, which therefore no longer apply there.
type erasure struct {
	offset, size int64
	after        int
}

// spread returns how many copies the ranges in force make of what is at offset last, and where the first is.
func (init *State) spread(last int64) (copies, first int64) {
	copies, first = 1, last
	for _, r := range init.repeats {
		copies = min(copies*r.count, static.MaxInitialized+1)
		first = first - (r.count-1)*r.stride
	}
	return copies, first
}

// each calls visit with the offset of every copy of at that repeats make.
func each(at int64, repeats []repeat, visit func(offset int64)) {
	if len(repeats) == 0 {
		visit(at)
		return
	}
	for back := repeats[0].count - 1; back >= 0; back-- {
		each(at-back*repeats[0].stride, repeats[1:], visit)
	}
}

// storeRange is store under a range designator, which evaluates its value once.
func (rd *Reader) storeRange(init *State, at subobject, n ast.NodeID) {
	pos := rd.tree.FirstPos(n)
	if init.data != nil {
		var pattern ast.Data
		if !rd.static.Store(&pattern, ast.InitItem{Value: n, Bits: at.bits}) {
			return
		}
		if len(pattern.Relocs)+len(init.data.Relocs) == 0 {
			rd.fill(init, at, pattern.Bytes, pos)
			return
		}
	} else if !rd.tree.Kind(n).IsArray() {
		n = rd.tree.Once(&init.before, n)
		rd.in.Lengthen(1)
	}
	copies, _ := init.spread(at.offset)
	if rd.static.SpendCopies(copies, pos) {
		each(at.offset, init.repeats, func(offset int64) { rd.storeAt(init, subobject{offset, at.typ, at.bits}, n) })
	}
}

// fill writes every copy of a subobject of static data that has no relocations.
// Zeros follow the end of value.
func (rd *Reader) fill(init *State, at subobject, value []byte, pos source.Pos) {
	size := rd.types.Size(at.typ)
	var mask []byte
	if at.bits.Width != 0 {
		size = int64(at.bits.Bytes)
		mask = make([]byte, at.bits.Bytes)
		for i := range uint(at.bits.Width) {
			bit := uint(at.bits.Shift) + i
			mask[bit/8] |= 1 << (bit % 8)
		}
		if at.bits.Swapped {
			slices.Reverse(mask)
		}
	}
	size = max(size, int64(len(value))) // a flexible array has no size of its own
	copies, first := init.spread(at.offset)
	if size == 0 || len(value) == 0 && first >= init.end {
		return
	}
	if !rd.static.SpendBytes(max(copies*min(size, static.MaxInitialized), at.offset+size-init.end), pos) {
		return
	}
	init.end = max(init.end, at.offset+size)
	static.Reach(init.data, at.offset, size)
	inner := init.repeats[len(init.repeats)-1]
	each(at.offset, init.repeats[:len(init.repeats)-1], func(last int64) {
		fillRow(init.data.Bytes[last-(inner.count-1)*inner.stride:last+size], value, mask,
			int(size), int(inner.stride))
	})
}

// fillRow writes size bytes at every stride of row: the bits of mask if there is one, or else all.
func fillRow(row, value, mask []byte, size, stride int) {
	for at := 0; at+size <= len(row); at += stride {
		to := row[at : at+size]
		if mask != nil {
			for i, bits := range mask {
				to[i] = to[i]&^bits | value[i]
			}
			continue
		}
		clear(to[copy(to, value):])
		if size == stride {
			for done := size; done < len(row); {
				done += copy(row[done:], row[:done])
			}
			return
		}
	}
}

// erase cancels whatever was written to size bytes at offset.
func (rd *Reader) erase(init *State, offset, size int64) {
	size = min(size, init.end-offset)
	if size <= 0 {
		return
	}
	after := len(rd.items) - init.firstItem
	data := init.data
	if data != nil && rd.static.SpendBytes(size, rd.in.Tok.Pos) {
		clear(data.Bytes[min(offset, int64(len(data.Bytes))):min(offset+size, int64(len(data.Bytes)))])
		after = len(data.Relocs)
	}
	if after > 0 {
		init.erasures = append(init.erasures, erasure{offset, size, after})
	}
}

// eraseAll cancels whatever was written to any copy of a subobject.
func (rd *Reader) eraseAll(init *State, at subobject) {
	copies, first := init.spread(at.offset)
	switch {
	case at.bits.Width != 0 || first >= init.end:
	case copies == 1:
		rd.erase(init, at.offset, rd.extent(init, at))
	case init.data != nil && len(init.data.Relocs) == 0:
		rd.fill(init, at, nil, rd.in.Tok.Pos)
	case rd.static.SpendCopies(copies, rd.in.Tok.Pos):
		each(at.offset, init.repeats, func(offset int64) { rd.erase(init, offset, rd.types.Size(at.typ)) })
	}
}

// coverage is a growing union of some ranges that are known beforehand. Their ends cut the object into segments,
// and a union-find skips those that are covered already, so that n erasures cost little more than sorting them.
type coverage struct {
	bounds []int64 // cut the ranges into segments
	next   []int   // for each segment, a later one if it is covered, or else itself
}

func newCoverage(erasures []erasure) coverage {
	var c coverage
	for _, e := range erasures {
		c.bounds = append(c.bounds, e.offset, e.offset+e.size)
	}
	slices.Sort(c.bounds)
	c.bounds = slices.Compact(c.bounds)
	for i := range c.bounds {
		c.next = append(c.next, i)
	}
	return c
}

func (c coverage) add(e erasure) {
	for i, _ := slices.BinarySearch(c.bounds, e.offset); c.bounds[i] < e.offset+e.size; {
		if c.next[i] == i {
			c.next[i] = i + 1
		}
		c.next[i] = c.next[c.next[i]]
		i = c.next[i]
	}
}

func (c coverage) has(offset int64) bool {
	after, _ := slices.BinarySearch(c.bounds, offset+1)
	return after > 0 && c.next[after-1] != after-1
}

// survivors filters out the entries that later erasures cover from end to end (6.7.9p19). It goes from the last
// entry to the first, adding each erasure to a coverage as it passes it.
func survivors[T ast.InitItem | ast.Reloc](entries []T, erasures []erasure, extent func(T) (offset, size int64)) []T {
	erased := newCoverage(erasures)
	kept := len(entries)
	for i := len(entries) - 1; i >= 0; i-- {
		for n := len(erasures) - 1; n >= 0 && erasures[n].after > i; n-- {
			erased.add(erasures[n])
			erasures = erasures[:n]
		}
		offset, size := extent(entries[i])
		if size == 0 || !erased.has(offset) || !erased.has(offset+size-1) {
			kept--
			entries[kept] = entries[i]
		}
	}
	return entries[kept:]
}
