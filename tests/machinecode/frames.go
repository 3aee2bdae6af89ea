package machinecode

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// rules says where the canonical frame address (CFA) and the caller's registers are.
type rules struct {
	base   register
	offset int64
	saved  [registerCount]int32 // from the CFA, or zero for a register that is not saved
}

// row holds until the next one starts.
type row struct {
	start uint64
	rules
}

// cursor reads .eh_frame. Past the end it gives zeros, and says so.
type cursor struct {
	data    []byte
	address uint64
	short   bool
}

func (c *cursor) take(count uint64) []byte {
	if count > uint64(len(c.data)) {
		c.data, c.short = nil, true
		return make([]byte, 8)
	}
	taken := c.data[:count]
	c.data, c.address = c.data[count:], c.address+count
	return taken
}

func (c *cursor) fixed(size uint64) uint64 {
	var word [8]byte
	copy(word[:], c.take(size))
	return binary.LittleEndian.Uint64(word[:])
}

func (c *cursor) unsigned() uint64 {
	value, size := binary.Uvarint(c.data)
	c.take(uint64(max(size, 1)))
	return value
}

func (c *cursor) signed() int64 {
	before := c.address
	value := c.unsigned()
	return signExtend(value, uint(min(7*(c.address-before), 64)))
}

func signExtend(value uint64, bits uint) int64 { return int64(value<<(64-bits)) >> (64 - bits) }

// pointer reads a value in one of the DW_EH_PE encodings of fixed size.
func (c *cursor) pointer(encoding uint64) uint64 {
	const signed, relative = 0x08, 0x10
	at, size := c.address, [8]uint64{8, 0, 2, 4, 8}[encoding&7]
	value := c.fixed(size)
	if encoding&signed != 0 {
		value = uint64(signExtend(value, uint(8*size)))
	}
	if encoding&relative != 0 {
		value += at
	}
	return value
}

// common is a common information entry.
type common struct {
	codeFactor         uint64
	dataFactor         int64
	encoding           uint64 // of addresses
	lsdaEncoding       uint64
	augmented, hasLSDA bool
	program            cursor
}

func readFrames(data []byte, address uint64) ([]*function, error) {
	var functions []*function
	commons := map[uint64]*common{}
	for all := (cursor{data: data, address: address}); len(all.data) > 0; {
		start, length := all.address, all.fixed(4)
		if length == 0 {
			continue
		}
		entry := cursor{address: all.address}
		entry.data = all.take(length)
		back := entry.fixed(4)
		parent := commons[start+4-back]
		switch {
		case back == 0:
			commons[start] = readCommon(&entry)
		case parent == nil:
			return nil, fmt.Errorf("the .eh_frame entry at %#x has no common entry", start)
		default:
			f, err := parent.readFunction(&entry)
			if err != nil {
				return nil, fmt.Errorf("the .eh_frame entry at %#x: %w", start, err)
			}
			functions = append(functions, f)
		}
		if all.short || entry.short {
			return nil, fmt.Errorf("the .eh_frame entry at %#x is cut short", start)
		}
	}
	return functions, nil
}

func readCommon(c *cursor) *common {
	c.take(1) // the version
	augmentation, _, _ := strings.Cut(string(c.data), "\x00")
	c.take(uint64(len(augmentation)) + 1)
	entry := &common{codeFactor: c.unsigned(), dataFactor: c.signed(), augmented: strings.HasPrefix(augmentation, "z")}
	c.unsigned() // the return address's column
	for _, letter := range augmentation {
		switch letter {
		case 'z':
			c.unsigned()
		case 'L':
			entry.lsdaEncoding, entry.hasLSDA = c.fixed(1), true
		case 'P':
			c.pointer(c.fixed(1))
		case 'R':
			entry.encoding = c.fixed(1)
		}
	}
	entry.program = *c
	return entry
}

func (parent *common) readFunction(c *cursor) (*function, error) {
	f := &function{start: c.pointer(parent.encoding)}
	f.end = f.start + c.pointer(parent.encoding&0x0f)
	if parent.augmented {
		length := c.unsigned()
		extra := cursor{address: c.address, data: c.data}
		c.take(length)
		present := extra.data[:min(length, uint64(len(extra.data)))]
		isNull := !slices.ContainsFunc(present, func(b byte) bool { return b != 0 })
		if parent.hasLSDA && !isNull {
			f.lsda = extra.pointer(parent.lsdaEncoding)
		}
	}
	table := rowTable{common: parent, function: f, current: row{start: f.start}}
	initial := parent.program
	err := table.execute(&initial)
	if err != nil {
		return nil, err
	}
	table.initial = table.current.rules
	err = table.execute(c)
	table.advance(1)
	if len(table.remembered) > 0 {
		f.unpaired = fmt.Sprintf("%d remembered rows are never restored", len(table.remembered))
	}
	return f, err
}
