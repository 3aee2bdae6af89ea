package cc

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"gob/compiler/preprocessor"
	"gob/config/sysroot"
	"gob/internal/disk"
)

// replacedFiles lists the outputs that exist, and so might be inputs too.
func (j *job) replacedFiles() []string {
	return slices.DeleteFunc([]string{j.Output, j.Dependencies.File}, func(output string) bool {
		// Rebuilds replace these all the time, and they are no sources.
		if output == "" || sysroot.KindOfFile(output) == sysroot.ObjectFile || filepath.Ext(output) == ".d" {
			return true
		}
		existing, err := os.Stat(output)
		return err != nil || !existing.Mode().IsRegular()
	})
}

// protect refuses an input that the run would replace.
func (j *job) protect(inputs ...string) error {
	for _, output := range j.replaced {
		for _, input := range inputs {
			if disk.Same(input, output) {
				return fmt.Errorf("the input file '%s' is also the output file", input)
			}
		}
	}
	return nil
}

// protectSources refuses an output or a dependency file that is one of the files that a compile read.
func (j *job) protectSources(s *sourceFile) error {
	for _, read := range s.result.Dependencies {
		err := j.protect(read.Path)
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
	job   *job
	files preprocessor.FileReader
	clash *atomic.Pointer[error]
}

func (g dataGuard) ReadFile(path string) ([]byte, error) {
	err := g.job.protect(path)
	if err != nil {
		g.clash.Store(&err)
	}
	return g.files.ReadFile(path)
}
