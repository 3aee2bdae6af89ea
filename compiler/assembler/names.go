package assembler

import "strings"

// nameTable finds symbols by name. Nearly all of a compiler's labels are a
// prefix and a serial number, used close to where they are defined; an array
// for each such series finds them without a hash table's cache misses.
type nameTable struct {
	others    map[string]symbolID
	series    []labelSeries
	maxSerial int
}

type labelSeries struct {
	prefix  string
	symbols []symbolID
}

func newNameTable(textLength int) nameTable {
	return nameTable{others: map[string]symbolID{}, maxSerial: textLength / 16}
}

// serialEntry returns where the symbol of a name such as .LC12 is kept, or nil
// if the name belongs in the hash table.
func (t *nameTable) serialEntry(name string) *symbolID {
	const maxSeries, maxDigits = 24, 9
	if !strings.HasPrefix(name, ".L") {
		return nil
	}
	start, serial := len(name), 0
	for scale := 1; isDigit(name[start-1]) && len(name)-start < maxDigits; scale *= 10 {
		start--
		serial += int(name[start]-'0') * scale
	}
	if start == len(name) || name[start] == '0' || serial > t.maxSerial {
		return nil
	}
	i := 0
	for i < len(t.series) && t.series[i].prefix != name[:start] {
		i++
	}
	if i == maxSeries {
		return nil
	}
	if i == len(t.series) {
		t.series = append(t.series, labelSeries{prefix: name[:start]})
	}
	s := &t.series[i]
	if serial >= len(s.symbols) {
		s.symbols = append(s.symbols, make([]symbolID, 2*serial-len(s.symbols))...)
	}
	return &s.symbols[serial]
}

func (t *nameTable) find(name string) symbolID {
	entry := t.serialEntry(name)
	if entry != nil {
		return *entry
	}
	return t.others[name]
}

func (t *nameTable) bind(name string, id symbolID) {
	entry := t.serialEntry(name)
	if entry != nil {
		*entry = id
	} else {
		t.others[name] = id
	}
}
