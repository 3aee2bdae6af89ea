package formtable

import (
	"bytes"
	"errors"
	"fmt"
	"go/format"
	"maps"
	"os"
	"path/filepath"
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

// NewMnemonics returns an empty collection.
func NewMnemonics() *Mnemonics {
	return &Mnemonics{forms: map[string][]string{}, aliases: map[string]string{}}
}

// Collect reads a table, asking convert for the literals of a row's forms. A row
// "alias new=old ..." gives mnemonics further names.
func (m *Mnemonics) Collect(text string, convert func(Row) ([]string, error)) error {
	for _, row := range Read(text) {
		name := row.Fields[0]
		if name == "alias" {
			for _, pair := range row.Fields[1:] {
				alias, original, _ := strings.Cut(pair, "=")
				m.aliases[alias] = original
			}
			continue
		}
		literals, err := convert(row)
		if err != nil {
			return err
		}
		if m.forms[name] == nil {
			m.order = append(m.order, name)
		}
		m.forms[name] = append(m.forms[name], literals...)
	}
	return nil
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
const preamble = `import (
	"slices"
	"strings"
)

// mnemonic names a run of forms.
type mnemonic struct {
	name       string
	first, end uint16
}

// spelling is an entry in the sorted index of mnemonics and their aliases.
type spelling struct {
	name string
	op   Op
}

// Lookup returns the mnemonic with the given lower-case name, or 0.
func Lookup(name string) Op {
	i, found := slices.BinarySearchFunc(spellings[:], name, func(s spelling, name string) int {
		return strings.Compare(s.name, name)
	})
	if !found {
		return 0
	}
	return spellings[i].op
}

`

// Source returns a formatted Go file that declares an Op constant for each
// mnemonic, Lookup, and the arrays forms, mnemonics, spellings and signatures.
func (m *Mnemonics) Source(pkg string) ([]byte, error) {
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
	out.WriteString("\n}\n\nvar spellings = [...]spelling{\n")
	for i, name := range slices.Sorted(maps.Keys(spellings)) {
		fmt.Fprintf(&out, "{%q, %s},%s", name, constant(spellings[name]), wrap(i))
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

// Generator makes table.go of the text of forms.txt and then of each forms_*.txt.
type Generator func(text string) ([]byte, error)

func (generate Generator) in(folder string) ([]byte, error) {
	paths, err := filepath.Glob(folder + "/forms*.txt")
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		texts = append(texts, string(text))
	}
	return generate(strings.Join(texts, "\n"+nextFile+"\n"))
}

// Main is a generator's main function, run in the folder of its table.
func Main(generate Generator) {
	table, err := generate.in(".")
	if err == nil {
		err = os.WriteFile("table.go", table, 0o666)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "forms:", err)
		os.Exit(1)
	}
}

// Check returns an error unless a folder's table.go is what Main would write.
func Check(folder string, generate Generator) error {
	want, err := generate.in(folder)
	if err != nil {
		return err
	}
	got, err := os.ReadFile(folder + "/table.go")
	if err == nil && !bytes.Equal(got, want) {
		err = errors.New("table.go is out of date: run go generate")
	}
	return err
}
