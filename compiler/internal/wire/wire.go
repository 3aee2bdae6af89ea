// Package wire is the serial form of the compiler's cached data: varints and
// counted strings. A Coder writes fields or reads them, so that one list of
// fields serves both ways.
package wire

import (
	"encoding/binary"
	"unsafe"
)

// Coder appends to Data, or consumes it if Reading. What it reads shares Data's
// memory, which must never change. Once Damaged, it reads zeros.
type Coder struct {
	Data    []byte
	Reading bool
	Damaged bool
}

// Complete reports whether all of the data was read, and made sense.
func (c *Coder) Complete() bool { return !c.Damaged && len(c.Data) == 0 }

// Integer is the types that Number codes.
type Integer interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64 | ~int32 | ~int64 | ~int
}

// Number codes an integer.
func Number[T Integer](c *Coder, n *T) {
	if c.Reading {
		*n = T(c.Read())
	} else {
		c.Write(int64(*n))
	}
}

// Write appends a number.
func (c *Coder) Write(n int64) { c.Data = binary.AppendVarint(c.Data, n) }

// Read consumes a number.
func (c *Coder) Read() int64 {
	if len(c.Data) > 0 && c.Data[0] < 0x80 {
		short := int64(c.Data[0])
		c.Data = c.Data[1:]
		return short>>1 ^ -(short & 1)
	}
	n, length := binary.Varint(c.Data)
	if length <= 0 {
		c.Data, c.Damaged = nil, true
		return 0
	}
	c.Data = c.Data[length:]
	return n
}

// Length codes the length of a list, each of whose items takes at least a byte.
func (c *Coder) Length(n int) int {
	Number(c, &n)
	if c.Reading && (n < 0 || n > len(c.Data)) {
		c.Data, c.Damaged = nil, true
		return 0
	}
	return n
}

// Bytes codes a run of bytes.
func (c *Coder) Bytes(b *[]byte) {
	n := c.Length(len(*b))
	switch {
	case !c.Reading:
		c.Data = append(c.Data, *b...)
	case n == 0:
		*b = nil
	default:
		*b, c.Data = c.Data[:n:n], c.Data[n:]
	}
}

// Array codes bytes whose number the reader knows.
func (c *Coder) Array(b []byte) {
	coded := b
	c.Bytes(&coded)
	if c.Reading {
		copy(b, coded)
	}
}

// String codes a string.
func (c *Coder) String(s *string) {
	b := unsafe.Slice(unsafe.StringData(*s), len(*s))
	c.Bytes(&b)
	if c.Reading {
		*s = unsafe.String(unsafe.SliceData(b), len(b))
	}
}

// Flags codes up to six booleans in a byte.
func (c *Coder) Flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	Number(c, &bits)
	if c.Reading {
		for i, flag := range flags {
			*flag = bits>>i&1 != 0
		}
	}
}

// Resize codes the length of items. A reader gets that many, which it must all overwrite.
func Resize[T any](c *Coder, items *[]T) {
	n := c.Length(len(*items))
	if c.Reading && n > cap(*items) {
		*items = make([]T, n)
	} else if c.Reading {
		*items = (*items)[:n]
	}
}

// List codes a list, given a way to code every field of an item.
func List[T any](c *Coder, items *[]T, code func(*T)) {
	Resize(c, items)
	for i := range *items {
		code(&(*items)[i])
	}
}

// Row codes the fields of one item of a long table, in much less time than Number would take for each.
func (c *Coder) Row(fields []uint32) {
	data := c.Data
	if !c.Reading {
		for _, n := range fields {
			data = binary.AppendUvarint(data, uint64(n))
		}
		c.Data = data
		return
	}
	at := 0
	for i := range fields {
		if at < len(data) && data[at] < 0x80 {
			fields[i] = uint32(data[at])
			at++
			continue
		}
		n, length := binary.Uvarint(data[at:])
		if length <= 0 {
			clear(fields)
			c.Data, c.Damaged = nil, true
			return
		}
		fields[i] = uint32(n)
		at += length
	}
	c.Data = data[at:]
}
