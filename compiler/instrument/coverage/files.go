package coverage

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// The files are those of gcc 12 (gcc/gcov-io.h): a header, and records that each have a tag and a length in bytes.
// A function is known by its place in the unit, counted from 1.
const (
	// Version is "B22*", for gcc 12.2.
	Version = 0x4232322A

	notesMagic, countsMagic = 0x67636e6f, 0x67636461

	functionTag, nodesTag, arcsTag, linesTag, countersTag = 0x01000000, 0x01410000, 0x01430000, 0x01450000, 0x01a10000
	summaryTag                                            = 0xa1000000
)

type writer []byte

func (w *writer) words(values ...uint32) {
	for _, v := range values {
		*w = binary.LittleEndian.AppendUint32(*w, v)
	}
}

func (w *writer) text(s string) {
	w.words(uint32(len(s) + 1))
	*w = append(append(*w, s...), 0)
}

func (w *writer) record(tag uint32, fill func()) {
	w.words(tag, 0)
	start := len(*w)
	fill()
	binary.LittleEndian.PutUint32((*w)[start-4:], uint32(len(*w)-start))
}

// Notes encodes a unit's graphs, whose paths start from a folder. Counts are theirs only if they have the stamp.
func Notes(folder string, functions []Function) (notes []byte, stamp uint32) {
	var body writer
	for i := range functions {
		body.function(uint32(i+1), &functions[i])
	}
	stamp = crc32.ChecksumIEEE(body) | 1
	var w writer
	w.words(notesMagic, Version, stamp, 0)
	w.text(folder)
	w.words(1) // it tells of lines that ran only in part
	return append(w, body...), stamp
}

func (w *writer) function(number uint32, f *Function) {
	w.record(functionTag, func() {
		id := f.Identity()
		w.words(number, id.Name, id.Shape)
		w.text(f.Name)
		w.words(0)
		w.text(f.File)
		w.words(uint32(f.Line), 1, uint32(f.EndLine), 1)
	})
	w.record(nodesTag, func() { w.words(uint32(len(f.Nodes))) })
	for id, node := range f.Nodes {
		if len(node.Arcs) == 0 {
			continue
		}
		w.record(arcsTag, func() {
			w.words(uint32(id))
			for _, arc := range node.Arcs {
				w.words(uint32(arc.To), uint32(arc.Flags))
			}
		})
	}
	for id, node := range f.Nodes {
		if len(node.Lines) == 0 {
			continue
		}
		w.record(linesTag, func() {
			w.words(uint32(id))
			for i, line := range node.Lines {
				if i == 0 || line.File != node.Lines[i-1].File {
					w.words(0)
					w.text(line.File)
				}
				w.words(uint32(line.Number))
			}
			w.words(0, 0)
		})
	}
}

// reader gives zeros past its end.
type reader []byte

func (r *reader) take(n uint32) reader {
	taken := (*r)[:min(int(n), len(*r))]
	*r = (*r)[len(taken):]
	return taken
}

func (r *reader) word() uint32 {
	var bytes [4]byte
	copy(bytes[:], r.take(4))
	return binary.LittleEndian.Uint32(bytes[:])
}

func (r *reader) text() string {
	bytes := r.take(r.word())
	return string(bytes[:max(len(bytes)-1, 0)])
}

// Unit is a unit's graphs, with the sums of their counters.
type Unit struct {
	Functions []Function
	Counters  [][]uint64 // by function
	stamp     uint32
}

// ReadNotes decodes what Notes made.
func ReadNotes(notes []byte) *Unit {
	r := reader(notes)
	r.take(8)
	u := &Unit{stamp: r.word()}
	r.word()
	r.text()
	r.word()
	var f *Function
	for len(r) > 0 {
		tag := r.word()
		body := r.take(r.word())
		first := body.word()
		switch tag {
		case functionTag:
			u.Functions = append(u.Functions, Function{})
			f = &u.Functions[len(u.Functions)-1]
			body.take(8)
			f.Name = body.text()
			body.word()
			f.File, f.Line = body.text(), int32(body.word())
		case nodesTag:
			f.Nodes = make([]Node, first)
		case arcsTag:
			for len(body) > 0 {
				f.Nodes[first].Arcs = append(f.Nodes[first].Arcs, Arc{NodeID(body.word()), ArcFlags(body.word())})
			}
		case linesTag:
			f.Nodes[first].Lines = body.lines()
		}
	}
	for i := range u.Functions {
		u.Counters = append(u.Counters, make([]uint64, u.Functions[i].Counters()))
	}
	return u
}

func (r *reader) lines() (lines []Line) {
	for file := ""; len(*r) > 0; {
		number := r.word()
		if number == 0 {
			file = r.text()
		} else {
			lines = append(lines, Line{file, int32(number)})
		}
	}
	return lines
}

// ErrForeignCounts is the error of counts that are damaged, or those of another build.
var ErrForeignCounts = errors.New("the counts are not those of this build")

// Add adds the counts that a program wrote.
func (u *Unit) Add(counts []byte) error {
	r := reader(counts)
	if r.word() != countsMagic || r.word() != Version || r.word() != u.stamp {
		return ErrForeignCounts
	}
	r.word()
	function := -1
	for len(r) > 0 {
		tag := r.word()
		body := r.take(r.word())
		switch {
		case tag == functionTag:
			function = int(body.word()) - 1
		case tag != countersTag:
		case function < 0 || function >= len(u.Counters) || len(body) != 8*len(u.Counters[function]):
			return ErrForeignCounts
		default:
			for i := range u.Counters[function] {
				u.Counters[function][i] += binary.LittleEndian.Uint64(body[8*i:])
			}
		}
	}
	return nil
}
