// Command gen turns forms.txt into table.go.
package main

import (
	"fmt"
	"strconv"
	"strings"

	"gob/compiler/internal/formtable"
)

func main() { formtable.Main(forms) }

func forms(table *formtable.Mnemonics, row formtable.Row) ([]string, error) {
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
	return []string{fmt.Sprintf("{%#08x, %d, %s}", word, table.Signature("{"+fields+"}"), style)}, nil
}
