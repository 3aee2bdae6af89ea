package cc

import (
	"cmp"
	"fmt"
	"path/filepath"

	"gob/compiler/diag"
	"gob/compiler/gccflags"
)

// report prints one source's diagnostics in the format that was asked for. A file is named as gcc 13 names it, and
// goes beside the output.
func (j *job) report(s *sourceFile) error {
	list := s.result.Diagnostics
	stem := filepath.Join(filepath.Dir(cmp.Or(j.Output, ".")), filepath.Base(s.Source))
	switch j.MessageFormat {
	case gccflags.JSONFile:
		return j.write(stem+".gcc.json", diag.JSON(list))
	case gccflags.SARIFFile:
		return j.write(stem+".sarif", diag.SARIF(list))
	case gccflags.JSONMessages:
		fmt.Fprintf(j.Stderr, "%s", diag.JSON(list))
	case gccflags.SARIFMessages:
		fmt.Fprintf(j.Stderr, "%s", diag.SARIF(list))
	default:
		if len(list) > 0 {
			fmt.Fprint(j.Stderr, diag.Render(list, j.Host.Colour))
		}
	}
	return nil
}
