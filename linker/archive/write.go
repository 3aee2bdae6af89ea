package archive

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gob/linker/coff"
	"gob/linker/elf"
)

// Write encodes an archive with a symbol index. It adds no time or owner of
// its own, so the same members give the same bytes. Names may repeat, and a member
// that is not an object is stored but not indexed.
func Write(members []Member) ([]byte, error) { return write(members, false) }

// WriteThin encodes an archive that names its members without holding them.
// Their Data is still needed, for the index.
func WriteThin(members []Member) ([]byte, error) { return write(members, true) }

func write(members []Member, thin bool) ([]byte, error) {
	var symbols, longNames []byte
	counts, labels := make([]int, len(members)), make([]string, len(members))
	total, bodies := 0, 0
	for i, m := range members {
		if m.Name == "" || strings.Contains(m.Name, "\n") {
			return nil, fmt.Errorf("%q cannot be the name of an archive member", m.Name)
		}
		labels[i] = m.Name + "/"
		if thin || len(m.Name) > 15 || strings.Contains(m.Name, "/") {
			labels[i] = "/" + strconv.Itoa(len(longNames))
			longNames = append(append(longNames, m.Name...), "/\n"...)
		}
		eachIndexed(m.Data, func(name string) {
			symbols = append(append(symbols, name...), 0)
			counts[i]++
		})
		total += counts[i]
		bodies += storedSize(m, thin)
	}
	if len(symbols)%2 != 0 {
		symbols = append(symbols, 0)
	}
	indexSize := 4 + 4*total + len(symbols)
	at := len(magic) + headerSize + indexSize
	if len(longNames) > 0 {
		at += headerSize + len(longNames) + len(longNames)%2
	}
	if at+bodies > math.MaxUint32 {
		return nil, fmt.Errorf("the archive would be %d bytes; the limit is 4 GiB", at+bodies)
	}

	out := append(make([]byte, 0, at+bodies), magic...)
	if thin {
		copy(out, thinMagic)
	}
	out = binary.BigEndian.AppendUint32(appendHeader(out, "/", indexStamp, indexSize), uint32(total))
	for i, m := range members {
		for range counts[i] {
			out = binary.BigEndian.AppendUint32(out, uint32(at))
		}
		at += storedSize(m, thin)
	}
	out = append(out, symbols...)
	if len(longNames) > 0 {
		out = appendBody(fmt.Appendf(out, "%-48s%-10d%s", "//", len(longNames)+len(longNames)%2, headerEnd), longNames)
	}
	for i, m := range members {
		out = appendHeader(out, labels[i], cmp.Or(m.Stamp, fixedStamp), len(m.Data))
		if !thin {
			out = appendBody(out, m.Data)
		}
	}
	return out, nil
}

func storedSize(m Member, thin bool) int {
	if thin {
		return headerSize
	}
	return headerSize + len(m.Data) + len(m.Data)%2
}

func appendHeader(out []byte, label string, stamp Stamp, size int) []byte {
	padding := strings.Repeat(" ", 16-len(label)) // a width in a format would count characters, not bytes
	return fmt.Appendf(out, "%s%s%s%-10d%s", label, padding, stamp, size, headerEnd)
}

func appendBody(out, body []byte) []byte {
	out = append(out, body...)
	if len(body)%2 != 0 {
		out = append(out, '\n')
	}
	return out
}

// EachDefinition visits the names that an index lists for a member: the global
// symbols it defines, if it is an object.
func EachDefinition(member []byte, visit func(name string)) {
	for name, defined := range coff.Globals(member) {
		if defined {
			visit(name)
		}
	}
	for name, sym := range elf.Globals(member) {
		if sym.Defined() {
			visit(name)
		}
	}
}
