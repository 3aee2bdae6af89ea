package cc

import (
	"fmt"
	"os"
	"path/filepath"
)

// protectSources refuses an output or a dependency file that is one of the files that a compile read.
func (d *driver) protectSources(s *sourceFile) error {
	outputs := []string{d.Output, d.Dependencies.File}
	for _, output := range outputs {
		// Rebuilds replace these all the time, and they are no sources.
		if output == "" || filepath.Ext(output) == ".o" || filepath.Ext(output) == ".d" {
			continue
		}
		existing, err := os.Stat(output)
		if err != nil || !existing.Mode().IsRegular() {
			continue
		}
		for _, read := range s.result.Dependencies {
			info, err := os.Stat(read.Path)
			if err == nil && os.SameFile(info, existing) {
				return fmt.Errorf("the input file '%s' is also the output file", read.Path)
			}
		}
	}
	return nil
}
