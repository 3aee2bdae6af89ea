package archive

import (
	"bytes"
	stdelf "debug/elf"
	"encoding/binary"
	"errors"
	"strings"

	"gob/linker/elf"
)

// An object compiled with -flto keeps its symbols in a table of its compiler's. ar reads that through a plugin, and a
// linker takes no member that the index does not list.

// eachIndexed is EachDefinition that knows those tables too.
func eachIndexed(member []byte, visit func(name string)) {
	if bytes.HasPrefix(member, []byte(bitcodeMagic)) {
		eachBitcodeDefinition(member, visit)
		return
	}
	_, err := elf.Open(member)
	_, isForeign := errors.AsType[*elf.MachineError](err)
	if isForeign {
		eachForeignDefinition(member, visit)
		return
	}
	for name := range elf.Globals(member) {
		if name == "__gnu_lto_slim" {
			eachGIMPLEDefinition(member, visit)
			return
		}
	}
	EachDefinition(member, visit)
}

// eachForeignDefinition reads an object for a processor that gob does not link for, of any class and byte order.
func eachForeignDefinition(member []byte, visit func(name string)) {
	file, err := stdelf.NewFile(bytes.NewReader(member))
	if err != nil {
		return
	}
	symbols, _ := file.Symbols() // a member without a table defines nothing
	for _, sym := range symbols {
		if sym.Name == "__gnu_lto_slim" {
			eachGIMPLEDefinition(member, visit)
		} else if stdelf.ST_BIND(sym.Info) != stdelf.STB_LOCAL && sym.Section != stdelf.SHN_UNDEF {
			visit(sym.Name)
		}
	}
}

// eachGIMPLEDefinition reads gcc's table. An entry is a name, a COMDAT key, a kind, a visibility, a size and a slot.
func eachGIMPLEDefinition(member []byte, visit func(name string)) {
	const fixedSize, undefined, weakUndefined = 14, 2, 3
	file, err := stdelf.NewFile(bytes.NewReader(member))
	if err != nil {
		return
	}
	for _, section := range file.Sections {
		if !strings.HasPrefix(section.Name, ".gnu.lto_.symtab") {
			continue
		}
		for table, _ := section.Data(); ; {
			name, rest, _ := bytes.Cut(table, []byte{0})
			_, rest, _ = bytes.Cut(rest, []byte{0})
			if len(rest) < fixedSize {
				break
			}
			if rest[0] != undefined && rest[0] != weakUndefined {
				visit(string(name))
			}
			table = rest[fixedSize:]
		}
	}
}

const bitcodeMagic = "BC\xc0\xde"

// eachBitcodeDefinition reads the table that LLVM keeps for linkers, which is made of 32-bit words.
func eachBitcodeDefinition(member []byte, visit func(name string)) {
	const (
		stringBlock, symbolBlock          = 23, 25
		symbolsWord, symbolSize, flagWord = 7, 24, 5
		undefined, global, formatSpecific = 1 << 3, 1 << 10, 1 << 11
	)
	names := bitcodeBlob(member, stringBlock)
	table := bitcodeBlob(member, symbolBlock)
	symbols := window(table, word(table, symbolsWord), word(table, symbolsWord+1)*symbolSize)
	for ; len(symbols) > 0; symbols = symbols[symbolSize:] {
		name := window(names, word(symbols, 0), word(symbols, 1))
		if len(name) > 0 && word(symbols, flagWord)&(undefined|global|formatSpecific) == global {
			visit(string(name))
		}
	}
}

// bitcodeBlob returns what an outermost block holds, if that is one blob, with some padding after it.
func bitcodeBlob(member []byte, id uint64) []byte {
	for rest := member[len(bitcodeMagic):]; len(rest) > 8; {
		block := window(rest, 8, 4*word(rest, 1))
		if word(rest, 0)>>2&0xff != id {
			rest = rest[8+len(block):]
			continue
		}
		// An abbreviation and its use take 24 bits. The blob's size follows, in groups of 6, and then alignment.
		bits := uint64(24)
		for (word(block, 0)|word(block, 1)<<32)>>bits&0x20 != 0 {
			bits += 6
		}
		return block[min(len(block), int(elf.AlignUp(bits+6, 32)/8)):]
	}
	return nil
}

// word is 0 beyond the end.
func word(data []byte, index int) uint64 {
	if len(data) < 4*index+4 {
		return 0
	}
	return uint64(binary.LittleEndian.Uint32(data[4*index:]))
}

// window is empty if it would not fit.
func window(data []byte, offset, size uint64) []byte {
	if offset+size > uint64(len(data)) {
		return nil
	}
	return data[offset : offset+size]
}
