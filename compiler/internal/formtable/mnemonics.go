package formtable

import (
	"bytes"
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"
)

// Mnemonics gathers the Go literals of forms under their mnemonics, and writes
// the declarations that every architecture's table has in common.
type Mnemonics struct {
	order   []string
	forms   map[string][]string
	aliases map[string]string

	signatures []string
}

// collect reads a table. A row "alias new=old ..." gives mnemonics further names.
func collect(text string, convert Converter) (*Mnemonics, error) {
	m := &Mnemonics{forms: map[string][]string{}, aliases: map[string]string{}}
	for _, row := range Read(text) {
		name := row.Fields[0]
		if name == "alias" {
			for _, pair := range row.Fields[1:] {
				alias, original, _ := strings.Cut(pair, "=")
				m.aliases[alias] = original
			}
			continue
		}
		literals, err := convert(m, row)
		if err != nil {
			return nil, err
		}
		if m.forms[name] == nil {
			m.order = append(m.order, name)
		}
		m.forms[name] = append(m.forms[name], literals...)
	}
	return m, nil
}

// Signature returns the index in the array signatures of an operand list, given
// as a Go literal.
func (m *Mnemonics) Signature(literal string) int {
	index := slices.Index(m.signatures, literal)
	if index < 0 {
		index = len(m.signatures)
		m.signatures = append(m.signatures, literal)
	}
	return index
}

// preamble is what every table declares alike.
const preamble = `import "gob/compiler/internal/formtable/spelling"

// mnemonic names a run of forms.
type mnemonic struct {
	name       string
	first, end uint16
}

// Lookup returns the mnemonic with the given lower-case name, or 0.
func Lookup(name string) Op { return spelling.Find(spellings[:], name) }

`

// source returns a formatted Go file that declares an Op constant for each
// mnemonic, Lookup, and the arrays forms, mnemonics, spellings and signatures.
func (m *Mnemonics) source(pkg string) ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "// Code generated from forms.txt by ./gen. DO NOT EDIT.\n\npackage %s\n\n", pkg)
	out.WriteString(preamble + "// The mnemonics.\nconst (\n_ Op = iota\n")
	for _, name := range m.order {
		fmt.Fprintln(&out, constant(name))
	}
	out.WriteString(")\n\nvar forms = [...]form{\n")
	for _, name := range m.order {
		fmt.Fprintf(&out, "%s, // %s\n", strings.Join(m.forms[name], ", "), name)
	}
	out.WriteString("}\n\nvar mnemonics = [...]mnemonic{\n{},")
	first := 0
	spellings := maps.Clone(m.aliases)
	for i, name := range m.order {
		fmt.Fprintf(&out, "{%q, %d, %d},%s", name, first, first+len(m.forms[name]), wrap(i))
		first += len(m.forms[name])
		spellings[name] = name
	}
	out.WriteString("\n}\n\nvar spellings = [...]spelling.Entry[Op]{\n")
	for i, name := range slices.Sorted(maps.Keys(spellings)) {
		fmt.Fprintf(&out, "{Name: %q, Op: %s},%s", name, constant(spellings[name]), wrap(i))
	}
	fmt.Fprintf(&out, "\n}\n\nvar signatures = [...]signature{\n%s,\n}\n", strings.Join(m.signatures, ",\n"))
	return format.Source(out.Bytes())
}

func constant(name string) string { return strings.ToUpper(strings.ReplaceAll(name, ".", "")) }

func wrap(i int) string {
	if i%5 == 4 {
		return "\n"
	}
	return ""
}
