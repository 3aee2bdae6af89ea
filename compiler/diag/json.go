package diag

import "encoding/json"

// These are the objects of gcc's -fdiagnostics-format=json.
type (
	jsonDiagnostic struct {
		Kind         string           `json:"kind"`
		Message      string           `json:"message"`
		Option       string           `json:"option,omitempty"`
		ColumnOrigin int              `json:"column-origin"`
		Locations    []jsonLocation   `json:"locations"`
		Fixits       []jsonFix        `json:"fixits,omitempty"`
		Children     []jsonDiagnostic `json:"children"`
	}
	jsonLocation struct {
		Caret jsonPoint `json:"caret"`
	}
	jsonFix struct {
		Start  jsonPoint `json:"start"`
		Next   jsonPoint `json:"next"`
		String string    `json:"string"`
	}
	jsonPoint struct {
		File       string `json:"file"`
		Line       int    `json:"line"`
		Column     int    `json:"column"`
		ByteColumn int    `json:"byte-column"`
	}
)

// JSON returns diagnostics as an array in gcc's form, on one line.
func JSON(list []Diagnostic) []byte {
	text, _ := json.Marshal(toJSON(list)) // these types cannot fail
	return append(text, '\n')
}

func toJSON(list []Diagnostic) []jsonDiagnostic {
	out := make([]jsonDiagnostic, len(list))
	for i, d := range list {
		out[i] = jsonDiagnostic{
			Kind: d.Severity.String(), Message: d.Message, Option: d.Flag, ColumnOrigin: 1,
			Locations: []jsonLocation{}, Children: toJSON(d.Notes),
		}
		if d.Path != "" {
			out[i].Locations = []jsonLocation{{jsonPoint{d.Path, d.Line, d.Column, d.Column}}}
		}
		for _, f := range d.Fixes {
			start, next := jsonPoint{f.Path, f.Line, f.Column, f.Column}, jsonPoint{f.Path, f.Line, f.End, f.End}
			out[i].Fixits = append(out[i].Fixits, jsonFix{start, next, f.Text})
		}
	}
	return out
}
