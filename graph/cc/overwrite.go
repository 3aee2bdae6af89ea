package cc

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"gob/compiler/gccflags"
	"gob/compiler/preprocessor"
	"gob/internal/disk"
)

// replacedFiles lists the outputs that exist, and so might be inputs too.
func (d *driver) replacedFiles() []string {
	return slices.DeleteFunc([]string{d.Output, d.Dependencies.File}, func(output string) bool {
		// Rebuilds replace these all the time, and they are no sources.
		if output == "" || filepath.Ext(output) == ".o" || filepath.Ext(output) == ".d" {
			return true
		}
		existing, err := os.Stat(output)
		return err != nil || !existing.Mode().IsRegular()
	})
}

// protect refuses an input that the run would replace.
func (d *driver) protect(inputs ...string) error {
	for _, output := range d.replaced {
		for _, input := range inputs {
			if disk.Same(input, output) {
				return fmt.Errorf("the input file '%s' is also the output file", input)
			}
		}
	}
	return nil
}

// protectSources refuses an output or a dependency file that is one of the files that a compile read.
func (d *driver) protectSources(s *sourceFile) error {
	for _, read := range s.result.Dependencies {
		err := d.protect(read.Path)
		if err != nil {
			return err
		}
	}
	clash := s.clash.Load()
	if clash != nil {
		return *clash
	}
	return nil
}

// dataGuard watches what .incbin and .include read, which is not among a result's dependencies.
type dataGuard struct {
	driver *driver
	files  preprocessor.FileReader
	clash  *atomic.Pointer[error]
}

func (g dataGuard) ReadFile(path string) ([]byte, error) {
	err := g.driver.protect(path)
	if err != nil {
		g.clash.Store(&err)
	}
	return g.files.ReadFile(path)
}

// expand replaces each @FILE by its arguments, and notes the file.
func (d *driver) expand(args []string, read func(path string) ([]byte, error)) ([]string, error) {
	return gccflags.ExpandResponseFiles(args, func(path string) ([]byte, error) {
		d.responseFiles = append(d.responseFiles, path)
		return read(path)
	})
}
