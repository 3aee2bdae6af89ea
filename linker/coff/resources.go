package coff

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"
)

// An image's resources are the leaves of a tree with three levels: type, name and language. They reach a link in
// .res files, which list them, or in objects that hold such a tree already.

// Resource is one leaf.
type Resource struct {
	Path [3]ResourceID
	Data []byte
}

// ResourceID is a name, or if that is empty a number.
type ResourceID struct {
	Name   []uint16
	Number uint32
}

func (id ResourceID) String() string {
	if len(id.Name) > 0 {
		return strconv.Quote(string(utf16.Decode(id.Name)))
	}
	return strconv.Itoa(int(id.Number))
}

// compare puts names before numbers, as the loader's binary search expects.
func (id ResourceID) compare(other ResourceID) int {
	return cmp.Or(
		cmp.Compare(min(len(other.Name), 1), min(len(id.Name), 1)),
		slices.Compare(id.Name, other.Name),
		cmp.Compare(id.Number, other.Number))
}

// Compare is the order of the tree.
func (r *Resource) Compare(other *Resource) int {
	return slices.CompareFunc(r.Path[:], other.Path[:], ResourceID.compare)
}

func (r *Resource) String() string {
	return fmt.Sprintf("type %v, name %v, language %v", r.Path[0], r.Path[1], r.Path[2])
}

// emptyResource opens every .res file.
const emptyResource = "\x00\x00\x00\x00\x20\x00\x00\x00\xff\xff\x00\x00\xff\xff\x00\x00"

func isResources(data []byte) bool { return bytes.HasPrefix(data, []byte(emptyResource)) }

// ReadResources decodes a .res file.
func ReadResources(data []byte) (resources []Resource, err error) {
	const fixedFields, languageAt = 16, 6 // after the type and the name
	for at := uint64(0); at < uint64(len(data)); {
		sizes, ok := window(data, at, 8)
		if !ok {
			return nil, errTruncated
		}
		dataSize, headerSize := uint64(le.Uint32(sizes)), uint64(le.Uint32(sizes[4:]))
		entry, ok := window(data, at, headerSize+dataSize)
		if !ok || headerSize < 8+fixedFields {
			return nil, fmt.Errorf("truncated file: it ends inside the resource at offset %d", at)
		}
		r := Resource{Data: entry[headerSize:]}
		names := entry[8 : headerSize-fixedFields]
		r.Path[0], names = readResourceID(names)
		r.Path[1], _ = readResourceID(names)
		r.Path[2].Number = uint32(le.Uint16(entry[headerSize-fixedFields+languageAt:]))
		if dataSize > 0 || r.Path[0].compare(ResourceID{}) != 0 {
			resources = append(resources, r)
		}
		at = AlignUp(at+headerSize+dataSize, 4)
	}
	return resources, nil
}

func readResourceID(data []byte) (id ResourceID, rest []byte) {
	if len(data) >= 4 && le.Uint16(data) == 0xffff {
		return ResourceID{Number: uint32(le.Uint16(data[2:]))}, data[4:]
	}
	for ; len(data) >= 2; data = data[2:] {
		if le.Uint16(data) == 0 {
			return id, data[2:]
		}
		id.Name = append(id.Name, le.Uint16(data))
	}
	return id, nil
}

const (
	resourceTableSize = 16
	resourceEntrySize = 8
	resourceLeafSize  = 16
	resourceFlag      = 1 << 31 // marks an entry's name as text, and its target as a table
)

// ReadResourceTree decodes an object's tree. contents gives the bytes that the field at an offset is relocated to.
func ReadResourceTree(tree []byte, contents func(field uint32) []byte) ([]Resource, error) {
	r := treeReader{tree: tree, contents: contents, budget: len(tree) / resourceEntrySize}
	if !r.table(0, 0, Resource{}) {
		return nil, corrupt("its tree of resources is malformed")
	}
	return r.resources, nil
}

type treeReader struct {
	tree      []byte
	contents  func(field uint32) []byte
	budget    int // a true tree has no more entries than this
	resources []Resource
}

func (r *treeReader) table(at uint32, level int, leaf Resource) bool {
	header, ok := window(r.tree, uint64(at), resourceTableSize)
	if !ok {
		return false
	}
	count := int(le.Uint16(header[12:])) + int(le.Uint16(header[14:]))
	entries, ok := window(r.tree, uint64(at)+resourceTableSize, uint64(count*resourceEntrySize))
	r.budget -= count
	if !ok || r.budget < 0 {
		return false
	}
	for entry := range slices.Chunk(entries, resourceEntrySize) {
		target := le.Uint32(entry[4:])
		leaf.Path[level], ok = r.id(le.Uint32(entry))
		isLeaf := level == len(leaf.Path)-1
		switch {
		case !ok || isLeaf != (target&resourceFlag == 0):
			return false
		case isLeaf:
			ok = r.leaf(target, leaf)
		default:
			ok = r.table(target&^resourceFlag, level+1, leaf)
		}
		if !ok {
			return false
		}
	}
	return true
}

func (r *treeReader) id(field uint32) (id ResourceID, ok bool) {
	if field&resourceFlag == 0 {
		return ResourceID{Number: field}, true
	}
	at := uint64(field &^ resourceFlag)
	length, ok := window(r.tree, at, 2)
	if !ok {
		return id, false
	}
	text, ok := window(r.tree, at+2, 2*uint64(le.Uint16(length)))
	for unit := range slices.Chunk(text, 2) {
		id.Name = append(id.Name, le.Uint16(unit))
	}
	return id, ok
}

func (r *treeReader) leaf(at uint32, leaf Resource) bool {
	record, ok := window(r.tree, uint64(at), resourceLeafSize)
	if ok {
		leaf.Data, ok = window(r.contents(at), 0, uint64(le.Uint32(record[4:])))
		r.resources = append(r.resources, leaf)
	}
	return ok
}

// WriteResourceTree encodes resources, which are sorted and distinct, for a section at an address.
func WriteResourceTree(resources []Resource, address uint32) []byte {
	w := treeWriter{address: address}
	w.table(resources, 0)
	return w.out
}

type treeWriter struct {
	out     []byte
	address uint32
}

// reserve appends aligned zeros, and returns their offset.
func (w *treeWriter) reserve(size int) uint32 {
	at := AlignUp(len(w.out), 8)
	w.out = append(w.out, make([]byte, at+size-len(w.out))...)
	return uint32(at)
}

func (w *treeWriter) table(resources []Resource, level int) uint32 {
	var groups [][]Resource
	named := 0
	for len(resources) > 0 {
		id, end := resources[0].Path[level], 1
		for end < len(resources) && resources[end].Path[level].compare(id) == 0 {
			end++
		}
		groups, resources = append(groups, resources[:end]), resources[end:]
		named += min(len(id.Name), 1)
	}
	at := w.reserve(resourceTableSize + resourceEntrySize*len(groups))
	le.PutUint16(w.out[at+12:], uint16(named))
	le.PutUint16(w.out[at+14:], uint16(len(groups)-named))
	for i, group := range groups {
		name := w.id(group[0].Path[level])
		var target uint32
		if level == len(group[0].Path)-1 {
			target = w.leaf(group[0].Data)
		} else {
			target = w.table(group, level+1) | resourceFlag
		}
		entry := w.out[int(at)+resourceTableSize+resourceEntrySize*i:]
		le.PutUint32(entry, name)
		le.PutUint32(entry[4:], target)
	}
	return at
}

func (w *treeWriter) id(id ResourceID) uint32 {
	if len(id.Name) == 0 {
		return id.Number
	}
	at := w.reserve(0)
	w.out = le.AppendUint16(w.out, uint16(len(id.Name)))
	for _, unit := range id.Name {
		w.out = le.AppendUint16(w.out, unit)
	}
	return at | resourceFlag
}

func (w *treeWriter) leaf(data []byte) uint32 {
	at := w.reserve(resourceLeafSize)
	le.PutUint32(w.out[at:], w.address+at+resourceLeafSize)
	le.PutUint32(w.out[at+4:], uint32(len(data)))
	w.out = append(w.out, data...)
	return at
}
