// Package source names places in source text with 32-bit positions.
//
// A Set gives every file of a build its own range of positions, so tokens can
// be shared among units unchanged. What differs from unit to unit (who included
// a file, #line directives, traced macro expansions) is kept in that unit's Map.
// Positions depend on scheduling: they never decide an order or enter an output.
package source

import (
	"bytes"
	"errors"
	"sort"
	"sync"
	"sync/atomic"
)

// Pos is a byte in a file of a Set, or the place of a token that a macro produced.
type Pos uint32

// NoPos is the position of nothing.
const NoPos Pos = 0

const macroBit Pos = 1 << 31

// The positions from firstTraced on are in no file. With macroBit, they stand for a few traced tokens in a Map that is
// not traced as a whole.
const (
	fewTraced   = 1 << 20
	firstTraced = macroBit - fewTraced
)

// InMacro reports whether the token at p came from a macro's body. A macro's
// arguments keep the positions at which they were written.
func (p Pos) InMacro() bool { return p&macroBit != 0 }

// Expanded returns the position of the tokens produced by a macro invoked at p.
func (p Pos) Expanded() Pos { return p | macroBit }

// Range runs from the first byte of one token through the whole of the token at Last.
type Range struct{ First, Last Pos }

// ErrTooLarge says that a Set has run out of positions.
var ErrTooLarge = errors.New("a build is limited to 2 GiB of distinct source text")

// File is the text of one file, with "\n" line ends. It is immutable.
type File struct {
	Path   string // as spelled
	Text   []byte
	Base   Pos  // position of Text[0]
	System bool // found in a system include folder

	indexOnce   sync.Once
	linesBefore []uint32 // newlines before each block of lineBlock bytes
}

// lineBlock is short enough that counting newlines within it takes a few vector instructions.
const lineBlock = 256

// Contains reports whether p is in f or at its end.
func (f *File) Contains(p Pos) bool { return uint(p-f.Base) <= uint(len(f.Text)) }

// Line returns the physical line of p, counting from 1.
func (f *File) Line(p Pos) int {
	f.indexOnce.Do(f.index)
	offset := int(p - f.Base)
	block := offset / lineBlock
	return 1 + int(f.linesBefore[block]) + bytes.Count(f.Text[block*lineBlock:offset], []byte{'\n'})
}

func (f *File) index() {
	f.linesBefore = make([]uint32, len(f.Text)/lineBlock+1)
	for i := 1; i < len(f.linesBefore); i++ {
		f.linesBefore[i] = f.linesBefore[i-1] + uint32(bytes.Count(f.Text[(i-1)*lineBlock:i*lineBlock], []byte{'\n'}))
	}
}

// LineText returns the line that holds p, without its newline, and p's byte offset in it.
func (f *File) LineText(p Pos) (text []byte, column int) {
	offset := int(p - f.Base)
	start := bytes.LastIndexByte(f.Text[:offset], '\n') + 1
	text, _, _ = bytes.Cut(f.Text[start:], []byte{'\n'})
	return text, offset - start
}

// Set holds the files of a build. The zero Set is empty, and safe for concurrent use.
type Set struct {
	mu    sync.Mutex
	end   Pos
	lent  bool                    // the positions from privateBase on are for Private
	files atomic.Pointer[[]*File] // ascending by Base
	shown sync.Map                // the paths given to ShowColumn
}

// Add gives text a range of positions.
func (s *Set) Add(path string, text []byte, system bool) (*File, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	limit := firstTraced
	if s.lent {
		limit = privateBase
	}
	if int(s.end)+len(text)+2 >= int(limit) {
		return nil, ErrTooLarge
	}
	f := &File{Path: path, Text: text, Base: s.end + 1, System: system}
	s.end = f.Base + Pos(len(text))
	var files []*File
	old := s.files.Load()
	if old != nil {
		files = *old
	}
	files = append(files, f)
	s.files.Store(&files)
	return f, nil
}

const privateBase = macroBit - 64<<20

// Private gives text positions that only a Map which adopts the file can resolve, so the set does not keep it.
// All such files start at the same position. It returns nil if there is no room.
func (s *Set) Private(path string, text []byte) *File {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.end >= privateBase || len(text)+2 >= int(firstTraced-privateBase) {
		return nil
	}
	s.lent = true
	return &File{Path: path, Text: text, Base: privateBase}
}

// file returns the file that holds p, which is neither NoPos nor in a macro.
func (s *Set) file(p Pos) *File {
	files := *s.files.Load()
	return files[sort.Search(len(files), func(i int) bool { return files[i].Base > p })-1]
}
