package dwarf

import (
	"encoding/binary"
	"slices"
)

// The language-specific data area (LSDA) tells a personality routine what one
// function does with an exception. The Itanium C++ ABI leaves its form to the
// routine; this is the one that gcc's and LLVM's routines read:
//
//	header      encodings, and the distance to the end of the type table
//	call sites  ranges of code in address order, each with a landing pad and a first action
//	actions     linked lists of selectors
//	types       pointers to type_info objects, numbered from 1 backward from the table's end
//	filters     lists of those numbers, each ended by a zero
//
// A positive selector is the number of a type, a negative one leads to a filter,
// and zero is a cleanup. Under __gxx_personality_v0, an exception that comes out
// of code that no call site covers terminates the program.

// Encodings of the pointers that lead to an LSDA and out of it, all position-independent.
const (
	EncodingLSDA = encodingCode
	// EncodingIndirect is for personality routines and types, which may be in other modules.
	EncodingIndirect = encodingIndirect | encodingCode
	encodingOmitted  = 0xFF
	encodingULEB     = 0x01
	encodingWord     = 0x03
)

// TypeEntrySize is the size of an entry of the type table.
const TypeEntrySize = 4

// Selector says which action took an exception.
type Selector int32

// Action is one more than the offset of a list of actions. Zero is a cleanup alone.
type Action uint32

// TypeID is the caller's name for a type_info object. Zero matches every exception.
type TypeID uint32

// CallSite sends the exceptions from a range of a function to LandingPad, or on to its caller if that is zero.
type CallSite struct {
	Start, End, LandingPad uint32
	Action                 Action
}

// Actions builds the last three parts of an LSDA. The zero value is empty.
type Actions struct {
	Records []byte
	Types   []TypeID // in the order of their numbers
	Filters []byte

	numbers map[TypeID]Selector
	filters map[string]Selector
}

// Catch gives the selector of a handler for one type. Equal types have equal selectors.
func (a *Actions) Catch(t TypeID) Selector {
	if a.numbers == nil {
		a.numbers = map[TypeID]Selector{}
	}
	if a.numbers[t] == 0 {
		a.Types = append(a.Types, t)
		a.numbers[t] = Selector(len(a.Types))
	}
	return a.numbers[t]
}

// Filter gives the selector of an exception specification. Equal lists have equal selectors.
func (a *Actions) Filter(allowed []TypeID) Selector {
	var list []byte
	for _, t := range allowed {
		list = AppendULEB(list, uint64(a.Catch(t)))
	}
	list = append(list, 0)
	if a.filters == nil {
		a.filters = map[string]Selector{}
	}
	if a.filters[string(list)] == 0 {
		a.filters[string(list)] = Selector(-1 - len(a.Filters))
		a.Filters = append(a.Filters, list...)
	}
	return a.filters[string(list)]
}

// Add makes the list of actions that tries selector and then goes on with next, or ends if that is zero.
func (a *Actions) Add(selector Selector, next Action) Action {
	action := Action(len(a.Records) + 1)
	a.Records = AppendSLEB(a.Records, int64(selector))
	var distance int64 // from this field
	if next != 0 {
		distance = int64(next-1) - int64(len(a.Records))
	}
	a.Records = AppendSLEB(a.Records, distance)
	return action
}

// HasTypes reports whether the LSDA needs a type table, if only for filters to count from.
func (a *Actions) HasTypes() bool { return len(a.Types) > 0 || len(a.Filters) > 0 }

// Header gives the bytes that an LSDA starts with, and the one that precedes the length of its call sites.
// Between them stands the distance to the end of the type table, if there is one.
// With words, a call site's three offsets take four bytes each.
func (a *Actions) Header(words bool) (start []byte, siteEncoding byte) {
	siteEncoding = encodingULEB
	if words {
		siteEncoding = encodingWord
	}
	if a.HasTypes() {
		return []byte{encodingOmitted, byte(EncodingIndirect)}, siteEncoding
	}
	return []byte{encodingOmitted, encodingOmitted}, siteEncoding
}

// Landmarks are offsets in an LSDA. Type n, counted from 1, is the nth entry before TypesEnd.
type Landmarks struct{ Sites, TypesEnd int }

// AppendLSDA adds a whole LSDA to out, with zeros for the types.
func (a *Actions) AppendLSDA(out []byte, sites []CallSite, words bool) ([]byte, Landmarks) {
	var table []byte
	for _, site := range sites {
		for _, field := range [...]uint32{site.Start, site.End - site.Start, site.LandingPad} {
			if words {
				table = binary.LittleEndian.AppendUint32(table, field)
			} else {
				table = AppendULEB(table, uint64(field))
			}
		}
		table = AppendULEB(table, uint64(site.Action))
	}
	start, siteEncoding := a.Header(words)
	lead := AppendULEB([]byte{siteEncoding}, uint64(len(table)))
	body := slices.Concat(lead, table, a.Records, make([]byte, TypeEntrySize*len(a.Types)))

	out = append(out, start...)
	if a.HasTypes() {
		out = AppendULEB(out, uint64(len(body)))
	}
	at := Landmarks{Sites: len(out) + len(lead), TypesEnd: len(out) + len(body)}
	return append(append(out, body...), a.Filters...), at
}
