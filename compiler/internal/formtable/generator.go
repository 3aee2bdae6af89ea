package formtable

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Converter gives the Go literals of a row's forms. It is all that an architecture's generator supplies.
type Converter func(*Mnemonics, Row) ([]string, error)

// generate makes a folder's table.go of its forms.txt and then of each forms_*.txt. The package is named like it.
func generate(folder string, convert Converter) ([]byte, error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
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
	mnemonics, err := collect(strings.Join(texts, "\n"+nextFile+"\n"), convert)
	if err != nil {
		return nil, err
	}
	return mnemonics.source(filepath.Base(absolute))
}

// Main is a generator's main function, run in the folder of its table.
func Main(convert Converter) {
	table, err := generate(".", convert)
	if err == nil {
		err = os.WriteFile("table.go", table, 0o666)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "forms:", err)
		os.Exit(1)
	}
}

// Check returns an error unless a folder's table.go is what Main would write.
func Check(folder string, convert Converter) error {
	want, err := generate(folder, convert)
	if err != nil {
		return err
	}
	got, err := os.ReadFile(folder + "/table.go")
	if err == nil && !bytes.Equal(got, want) {
		err = errors.New("table.go is out of date: run go generate")
	}
	return err
}
