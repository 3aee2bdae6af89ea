// Package flat turns a linked ELF file of any class and processor into what a flash programmer or a boot loader
// takes: the bytes of its loaded sections, at their load addresses, and nothing else.
package flat

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"gob/linker/options"
)

// maxGap is the most that a raw binary is padded between two sections. A wider gap is nearly always data that was
// meant to be loaded from flash, and would make a file of gigabytes.
const maxGap = 256 << 20

// chunk is a section's bytes at its load address.
type chunk struct {
	name string
	addr uint64
	data []byte
}

func (c chunk) end() uint64 { return c.addr + uint64(len(c.data)) }

// Convert makes an image of a linked file.
func Convert(linked []byte, format options.Image) ([]byte, error) {
	f, err := elf.NewFile(bytes.NewReader(linked))
	if err != nil {
		return nil, fmt.Errorf("an image can be made only of an ELF file: %w", err)
	}
	chunks, err := loadedChunks(f)
	switch {
	case err != nil:
		return nil, err
	case format == options.IntelHex:
		return intelHex(chunks, f.Entry)
	}
	return raw(chunks)
}

func loadedChunks(f *elf.File) (chunks []chunk, err error) {
	for _, s := range f.Sections {
		if s.Flags&elf.SHF_ALLOC == 0 || s.Type == elf.SHT_NOBITS || s.Size == 0 {
			continue
		}
		c := chunk{name: s.Name, addr: s.Addr}
		c.data, err = s.Data()
		if err != nil {
			return nil, fmt.Errorf("section %s: %w", s.Name, err)
		}
		for _, p := range f.Progs {
			if p.Type == elf.PT_LOAD && s.Offset >= p.Off && s.Offset+s.Size <= p.Off+p.Filesz {
				c.addr = p.Paddr + s.Offset - p.Off
				break
			}
		}
		chunks = append(chunks, c)
	}
	slices.SortStableFunc(chunks, func(a, b chunk) int { return cmp.Compare(a.addr, b.addr) })
	for i := 1; i < len(chunks); i++ {
		if chunks[i].addr < chunks[i-1].end() {
			return nil, fmt.Errorf("sections %s and %s are both loaded at %#x",
				chunks[i-1].name, chunks[i].name, chunks[i].addr)
		}
	}
	return chunks, nil
}

// raw starts at the lowest address, and has zeros in the gaps.
func raw(chunks []chunk) ([]byte, error) {
	image := []byte{}
	for i, c := range chunks {
		if i > 0 {
			previous := chunks[i-1]
			gap := c.addr - previous.end()
			if gap > maxGap {
				return nil, fmt.Errorf(
					"a raw binary would need %d MiB of padding between %s, which ends at %#x, and %s, "+
						"which is loaded at %#x\n"+
						"  load %[4]s beside the rest with AT>, mark it NOLOAD, or use Intel HEX",
					gap>>20, previous.name, previous.end(), c.name, c.addr)
			}
			image = append(image, make([]byte, gap)...)
		}
		image = append(image, c.data...)
	}
	return image, nil
}

// Types of record, from Intel's "Hexadecimal Object File Format Specification".
const (
	recordData         = 0
	recordEnd          = 1
	recordUpperAddress = 4
	recordStart        = 5
)

func appendRecord(text []byte, kind byte, addr uint16, data []byte) []byte {
	record := append([]byte{byte(len(data)), byte(addr >> 8), byte(addr), kind}, data...)
	var sum byte
	for _, b := range record {
		sum += b
	}
	return fmt.Appendf(text, ":%X%02X\r\n", record, -sum)
}

// intelHex writes the 32-bit form. No record crosses a multiple of 64 KiB.
func intelHex(chunks []chunk, entry uint64) (text []byte, err error) {
	const recordSize, window = 16, 1 << 16
	upper := uint64(0)
	for _, c := range chunks {
		if c.addr > math.MaxUint32 || c.end() > math.MaxUint32+1 {
			return nil, fmt.Errorf("section %s is loaded at %#x, but Intel HEX reaches only 4 GiB", c.name, c.addr)
		}
		for len(c.data) > 0 {
			if c.addr/window != upper {
				upper = c.addr / window
				text = appendRecord(text, recordUpperAddress, 0, binary.BigEndian.AppendUint16(nil, uint16(upper)))
			}
			n := min(recordSize, uint64(len(c.data)), window-c.addr%window)
			text = appendRecord(text, recordData, uint16(c.addr), c.data[:n])
			c.addr, c.data = c.addr+n, c.data[n:]
		}
	}
	if entry > math.MaxUint32 {
		return nil, fmt.Errorf("the program starts at %#x, but Intel HEX reaches only 4 GiB", entry)
	} else if entry != 0 {
		text = appendRecord(text, recordStart, 0, binary.BigEndian.AppendUint32(nil, uint32(entry)))
	}
	return appendRecord(text, recordEnd, 0, nil), nil
}
