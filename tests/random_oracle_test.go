package tests

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"

	"gob/tests/random"
)

var (
	answersFolder = flag.String("answers", "", "a folder in which TestRandom keeps gcc's answers for later runs")
	crossGCC      = flag.Bool("cross-gcc", true,
		"whether TestRandom asks arm64's gcc too, or lets amd64's answer for both")
)

// answers gives the lines that gcc's build of the project in folder prints.
func (m machine) answers(t *testing.T, folder string, project random.Project, level string) []string {
	if *answersFolder == "" {
		return slices.Collect(strings.Lines(m.buildAndRun(t, folder, project, level)))
	}
	path := filepath.Join(*answersFolder, fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, m.name, level, project))))
	err := os.MkdirAll(*answersFolder, 0o777)
	if err != nil {
		t.Fatal(err)
	}
	var output string
	err = lockedfile.Transform(path, func(kept []byte) ([]byte, error) {
		output = string(kept)
		if output == "" {
			output = m.buildAndRun(t, folder, project, level)
		}
		return []byte(output), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(strings.Lines(output))
}

// buildAndRun compiles the project's files one by one.
func (m machine) buildAndRun(t *testing.T, folder string, project random.Project, level string) string {
	var libraries []string
	program := filepath.Join(folder, "gcc-app")
	for _, target := range project {
		var objects []string
		for _, file := range target.Files {
			source := filepath.Join(folder, file.Path)
			args := slices.Concat([]string{level, "-pipe", "-c", source, "-o", source + ".o"}, target.Flags,
				file.Flags)
			if target.Kind == random.Shared {
				args = append(args, "-fPIC")
			}
			m.gcc(t, args...)
			objects = append(objects, source+".o")
		}
		library := filepath.Join(folder, m.name+"-"+target.Name)
		switch target.Kind {
		case random.Static:
			run(t, slices.Concat([]string{m.prefix + "ar", "rc", library}, objects)...)
		case random.Shared:
			m.gcc(t, append(objects, "-shared", "-o", library)...)
		case random.Executable:
			m.gcc(t, slices.Concat(objects, libraries, []string{"-lm", "-o", program})...)
		}
		libraries = append(libraries, library)
	}
	output := m.execute(t, program)
	if strings.Contains(output, "crashed") {
		t.Fatalf("a generated program is not valid, for gcc's build fails:\n%s", output)
	}
	return output
}
