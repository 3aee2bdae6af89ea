// Command gen turns forms.txt into table.go.
package main

import (
	"fmt"
	"strconv"
	"strings"

	"gob/compiler/internal/formtable"
)

func main() { formtable.Main(generate) }

type generator struct{ *formtable.Mnemonics }

func generate(text string) ([]byte, error) {
	g := generator{formtable.NewMnemonics()}
	err := g.Collect(text, g.form)
	if err != nil {
		return nil, err
	}
	return g.Source("rv")
}

func (g generator) form(row formtable.Row) ([]string, error) {
	const digits = 8
	if len(row.Fields) < 3 || len(row.Fields) > 4 || len(row.Fields[2]) != digits {
		return nil, row.Errorf("want a mnemonic, operands, %d digits and perhaps a style", digits)
	}
	word, err := strconv.ParseUint(row.Fields[2], 16, 32)
	if err != nil {
		return nil, row.Errorf("%v", err)
	}
	fields := ""
	if row.Fields[1] != "-" {
		fields = "In" + strings.ReplaceAll(row.Fields[1], ",", ", In")
	}
	style := "plain"
	if len(row.Fields) == 4 {
		style = row.Fields[3]
	}
	return []string{fmt.Sprintf("{%#08x, %d, %s}", word, g.Signature("{"+fields+"}"), style)}, nil
}
