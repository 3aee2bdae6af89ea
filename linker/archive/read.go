// Package archive reads and writes `ar` archives in the GNU format, ordinary
// and thin. What it reads shares the memory of the archive.
package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"strconv"
	"strings"
	"unsafe"
)

const (
	magic      = "!<arch>\n"
	thinMagic  = "!<thin>\n"
	headerSize = 60
	headerEnd  = "`\n"
)

// Member is one file of an archive.
type Member struct {
	// Name is a base name, or in a thin archive a path from the archive's folder.
	Name string
	// Data is nil in a member read from a thin archive.
	Data  []byte
	Stamp Stamp
}

// Archive is an archive whose members are decoded on demand.
type Archive struct {
	Thin      bool
	data      []byte
	longNames []byte
	first     uint64 // the offset of the first ordinary member
	offsets   []byte // the index: big-endian member offsets of `word` bytes
	symbols   []byte // the index: zero-terminated names
	word      int
}

// Is reports whether data claims to be an archive.
func Is(data []byte) bool {
	return len(data) >= len(magic) && (string(data[:len(magic)]) == magic || string(data[:len(magic)]) == thinMagic)
}

// Open reads an archive's index and table of long names.
func Open(data []byte) (*Archive, error) {
	if !Is(data) {
		return nil, errors.New("not an archive")
	}
	a := &Archive{data: data, Thin: string(data[:len(magic)]) == thinMagic, first: uint64(len(magic))}
	for a.first < uint64(len(data)) {
		name, body, next, err := a.entry(a.first)
		if err != nil {
			return nil, err
		}
		switch name {
		case "/":
			if a.word == 0 { // Microsoft's archives have a second, sorted one
				err = a.setIndex(body, 4)
			}
		case "/SYM64/":
			err = a.setIndex(body, 8)
		case "//":
			a.longNames = body
		default:
			return a, nil
		}
		if err != nil {
			return nil, err
		}
		a.first = next
	}
	return a, nil
}

func (a *Archive) setIndex(body []byte, word int) error {
	a.word = word
	if len(body) < word || a.number(body) > uint64(len(body)/word-1) {
		return errors.New("corrupt archive: its symbol index is cut short")
	}
	end := word * int(a.number(body)+1)
	a.offsets, a.symbols = body[word:end], body[end:]
	return nil
}

func (a *Archive) number(b []byte) uint64 {
	if a.word == 8 {
		return binary.BigEndian.Uint64(b)
	}
	return uint64(binary.BigEndian.Uint32(b))
}

func text(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// entry decodes the header at an offset, leaving its name as written.
func (a *Archive) entry(at uint64) (name string, body []byte, next uint64, err error) {
	if at > uint64(len(a.data)) || uint64(len(a.data))-at < headerSize {
		return "", nil, 0, fmt.Errorf("truncated archive: it ends before the member header at offset %d does", at)
	}
	header := text(a.data[at : at+headerSize])
	size, err := strconv.ParseUint(strings.TrimRight(header[48:58], " "), 10, 64)
	if err != nil || header[58:] != headerEnd {
		return "", nil, 0, fmt.Errorf("corrupt archive: bad member header at offset %d", at)
	}
	name = strings.TrimRight(header[:16], " ")
	start := at + headerSize
	if a.Thin && name != "/" && name != "//" && name != "/SYM64/" {
		return name, nil, start, nil
	}
	if size > uint64(len(a.data))-start {
		return "", nil, 0, fmt.Errorf("truncated archive: it ends inside the member at offset %d", at)
	}
	return name, a.data[start : start+size : start+size], start + size + size&1, nil
}

// At decodes the member at an offset and says where the next one starts.
func (a *Archive) At(offset uint64) (m Member, next uint64, err error) {
	name, body, next, err := a.entry(offset)
	if err != nil {
		return m, 0, err
	}
	digits, long := strings.CutPrefix(name, "/")
	if long {
		// GNU ar leaves a stray slash in the field when it rewrites a thin archive.
		at, err := strconv.ParseUint(strings.TrimRight(digits, " /"), 10, 64)
		if err != nil || at >= uint64(len(a.longNames)) {
			return m, 0, fmt.Errorf("corrupt archive: the member at offset %d has no name", offset)
		}
		name, _, _ = strings.Cut(text(a.longNames[at:]), "\n")
		name, _, _ = strings.Cut(name, "\x00") // as Microsoft ends one
	} else {
		digits, bsd := strings.CutPrefix(name, "#1/")
		if bsd && digits != "" {
			n, err := strconv.ParseUint(digits, 10, 64)
			if err != nil || n > uint64(len(body)) {
				return m, 0, fmt.Errorf("corrupt archive: the member at offset %d has no name", offset)
			}
			name, body = strings.TrimRight(text(body[:n]), "\x00"), body[n:]
		}
	}
	return Member{
		Name: strings.TrimSuffix(name, "/"), Data: body, Stamp: Stamp(text(a.data[offset:][16:48])),
	}, next, nil
}

// First is the first member, or an empty one if there is none to be read.
func (a *Archive) First() Member {
	m, _, _ := a.At(a.first)
	return m
}

// Members decodes every member, and gives the offset of each.
func (a *Archive) Members() (members []Member, offsets []uint64, err error) {
	for at := a.first; at < uint64(len(a.data)); {
		m, next, err := a.At(at)
		if err != nil {
			return nil, nil, err
		}
		members = append(members, m)
		offsets = append(offsets, at)
		at = next
	}
	return members, offsets, nil
}

// IndexSize is the number of symbols in the index, or -1 if there is no index.
func (a *Archive) IndexSize() int {
	if a.word == 0 {
		return -1
	}
	return len(a.offsets) / a.word
}

// Index yields each indexed symbol with the offset of the member that defines it.
func (a *Archive) Index() iter.Seq2[string, uint64] {
	return func(yield func(string, uint64) bool) {
		names := a.symbols
		for offsets := a.offsets; len(offsets) > 0; offsets = offsets[a.word:] {
			n := bytes.IndexByte(names, 0)
			if n < 0 || !yield(text(names[:n]), a.number(offsets)) {
				return
			}
			names = names[n+1:]
		}
	}
}

// MemberPath is the file that a thin archive at archivePath means by a name.
func MemberPath(archivePath, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return archivePath[:strings.LastIndexByte(archivePath, '/')+1] + name
}
