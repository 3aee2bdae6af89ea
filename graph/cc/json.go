package cc

import (
	"encoding/json"

	"gob/compiler/diag"
)

// jsonDiagnostic is the form of gcc's -fdiagnostics-format=json.
type jsonDiagnostic struct {
	Kind      string           `json:"kind"`
	Message   string           `json:"message"`
	Option    string           `json:"option,omitempty"`
	Locations []jsonLocation   `json:"locations"`
	Children  []jsonDiagnostic `json:"children"`
}

type jsonLocation struct {
	Caret jsonPoint `json:"caret"`
}

type jsonPoint struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Column     int    `json:"column"`
	ByteColumn int    `json:"byte-column"`
}

func toJSON(diagnostics []diag.Diagnostic) []jsonDiagnostic {
	out := make([]jsonDiagnostic, len(diagnostics))
	for i, d := range diagnostics {
		out[i] = jsonDiagnostic{d.Severity.String(), d.Message, d.Flag, []jsonLocation{}, toJSON(d.Notes)}
		if d.Path != "" {
			out[i].Locations = []jsonLocation{{jsonPoint{d.Path, d.Line, d.Column, d.Column}}}
		}
	}
	return out
}

// printJSON prints one source's diagnostics as an array, on a line of its own.
func (j *job) printJSON(diagnostics []diag.Diagnostic) {
	_ = json.NewEncoder(j.Stderr).Encode(toJSON(diagnostics)) // there is nowhere to report a failure
}
