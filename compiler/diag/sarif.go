package diag

import (
	"cmp"
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// These are the objects of SARIF 2.1.0.
type (
	sarifLog struct {
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name  string      `json:"name"`
				Rules []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID string `json:"id"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
		Related   []sarifLocation `json:"relatedLocations,omitempty"`
		Fixes     []sarifFix      `json:"fixes,omitempty"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		ID       int            `json:"id,omitempty"`
		Physical *sarifPhysical `json:"physicalLocation,omitempty"`
		Message  sarifText      `json:"message,omitzero"`
	}
	sarifPhysical struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Region   sarifRegion   `json:"region,omitzero"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
		EndColumn   int `json:"endColumn,omitempty"`
	}
	sarifFix struct {
		Changes []sarifChange `json:"artifactChanges"`
	}
	sarifChange struct {
		Artifact     sarifArtifact      `json:"artifactLocation"`
		Replacements []sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		Deleted  sarifRegion `json:"deletedRegion"`
		Inserted sarifText   `json:"insertedContent"`
	}
)

// SARIF returns diagnostics as a log with one run, on one line.
func SARIF(list []Diagnostic) []byte {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Rules = "gob", []sarifRule{}
	for i := range list {
		result := list[i].sarifResult()
		run.Results = append(run.Results, result)
		if !slices.Contains(driver.Rules, sarifRule{result.RuleID}) {
			driver.Rules = append(driver.Rules, sarifRule{result.RuleID})
		}
	}
	text, _ := json.Marshal(sarifLog{"2.1.0", []sarifRun{run}}) // these types cannot fail
	return append(text, '\n')
}

func (d *Diagnostic) sarifResult() sarifResult {
	result := sarifResult{
		RuleID: cmp.Or(strings.Replace(d.Flag, "-Werror=", "-W", 1), d.Severity.String()),
		Level:  d.Severity.String(), Message: sarifText{d.Message}, Fixes: d.sarifFixes(),
	}
	if d.Path != "" {
		result.Locations = []sarifLocation{{Physical: d.sarifPlace()}}
	}
	for i := range d.Notes {
		note := &d.Notes[i]
		result.Related = append(result.Related, sarifLocation{i + 1, note.sarifPlace(), sarifText{note.Message}})
	}
	return result
}

func (d *Diagnostic) sarifPlace() *sarifPhysical {
	if d.Path == "" {
		return nil
	}
	return &sarifPhysical{artifactAt(d.Path), sarifRegion{StartLine: d.Line, StartColumn: d.characters(d.Column)}}
}

// sarifFixes leaves out a fix that reaches beyond the excerpt, whose columns cannot be counted in characters.
func (d *Diagnostic) sarifFixes() []sarifFix {
	change := sarifChange{Artifact: artifactAt(d.Path)}
	for _, f := range d.Fixes {
		if f.Path != d.Path || f.Line != d.Line || d.Caret != d.Column-1 || f.End > len(d.Excerpt)+1 {
			return nil
		}
		region := sarifRegion{f.Line, d.characters(f.Column), d.characters(f.End)}
		change.Replacements = append(change.Replacements, sarifReplacement{region, sarifText{f.Text}})
	}
	if change.Replacements == nil {
		return nil
	}
	return []sarifFix{{[]sarifChange{change}}}
}

// characters turns a column of d's line from bytes into characters.
func (d *Diagnostic) characters(column int) int {
	before := d.Excerpt[:max(0, min(len(d.Excerpt), column-d.Column+d.Caret))]
	return column - len(before) + utf8.RuneCountInString(before)
}

func artifactAt(path string) sarifArtifact {
	address := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		address.Scheme = "file"
	}
	return sarifArtifact{address.String()}
}
