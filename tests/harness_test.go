// Package tests runs whole C programs through the gob command, on every
// architecture and at both levels of optimisation, with gcc, binutils, qemu
// and gdb as oracles.
package tests

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gob/tests/wine"
)

// gob is the path of the command under test, which TestMain builds unless -gob names one.
var gob string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "gob-tests")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	flag.StringVar(&gob, "gob", "", "the absolute path of a gob command to test, instead of building one")
	flag.Parse()
	if gob == "" {
		gob = filepath.Join(folder, "gob")
		output, err := exec.Command("go", "build", "-o", gob, "gob/cmd/gob").CombinedOutput()
		if err != nil {
			panic(fmt.Sprintf("%v\n%s", err, output))
		}
	}
	err = os.Setenv("GOB_CACHE", filepath.Join(folder, "cache"))
	if err != nil {
		panic(err)
	}
	wine.Use()
	m.Run()
}

// machine is an architecture with its oracles.
type machine struct {
	name   string
	prefix string // of the GNU tools' names
	suffix string // that a link adds to a program's name
	runner []string
}

var machines = []machine{
	{name: "amd64"},
	{name: "arm64", prefix: "aarch64-linux-gnu-", runner: []string{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"}},
	{name: "riscv64", prefix: "riscv64-linux-gnu-", runner: []string{"qemu-riscv64", "-L", "/usr/riscv64-linux-gnu"}},
}

// windows runs under Wine, so it is apart from the machines whose programs are ELF files.
var windows = machine{name: "amd64-windows", prefix: "x86_64-w64-mingw32-", runner: []string{"wine"}, suffix: ".exe"}

// everyMachine lists those of every system.
var everyMachine = append(slices.Clip(machines), windows)

func (m machine) isWindows() bool { return m.name == windows.name }

// setting is one way of compiling.
type setting struct {
	machine
	level string
}

// eachSetting runs test in parallel for every level and machine with Linux.
func eachSetting(t *testing.T, test func(*testing.T, setting)) { eachSettingOf(t, machines, test) }

func eachSettingOf(t *testing.T, machines []machine, test func(*testing.T, setting)) {
	t.Parallel()
	for _, s := range settingsOf(machines) {
		t.Run(s.name+s.level, func(t *testing.T) {
			t.Parallel()
			test(t, s)
		})
	}
}

func settingsOf(machines []machine) (settings []setting) {
	for _, m := range machines {
		settings = append(settings, setting{m, "-O0"}, setting{m, "-O2"})
	}
	return settings
}

// cc runs gob cc with its internal checks on.
func (s setting) cc(t *testing.T, args ...string) {
	t.Helper()
	run(t, slices.Concat([]string{
		gob, "cc", "--target=" + s.name, s.level, "-g", "-fchecking", "-Iprograms",
	}, args)...)
}

// gcc runs the oracle, which never optimises.
func (m machine) gcc(t *testing.T, args ...string) {
	t.Helper()
	run(t, slices.Concat([]string{m.prefix + "gcc", "-w", "-Wno-psabi", "-Iprograms"}, args)...)
}

// execute runs a program built for m.
func (m machine) execute(t *testing.T, command ...string) string {
	t.Helper()
	output, err := m.attempt(t, command...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func (m machine) attempt(t *testing.T, command ...string) (string, error) {
	if m.isWindows() {
		err := wine.Start()
		if err != nil {
			return "", fmt.Errorf("starting Wine: %w", err)
		}
	}
	command = slices.Concat(m.runner, []string{command[0] + m.suffix}, command[1:])
	output, complaints, err := attempt(t, command...)
	if err != nil && strings.Contains(complaints, wine.FailedToStart) {
		output, _, err = attempt(t, command...)
	}
	return strings.ReplaceAll(output, "\r\n", "\n"), err
}

// suits reports whether a program is for a machine. One that is for Linux alone says why, after "// linux:".
func (m machine) suits(source string) bool {
	return !m.isWindows() || !strings.Contains(source, "// linux:")
}

// run gives a command's standard output, and fails the test if the command does.
func run(t *testing.T, command ...string) string {
	t.Helper()
	stdout, _ := runBoth(t, command...)
	return stdout
}

func runBoth(t *testing.T, command ...string) (stdout, stderr string) {
	t.Helper()
	stdout, stderr, err := attempt(t, command...)
	if err != nil {
		t.Fatal(err)
	}
	return stdout, stderr
}

// attempt runs a command that may fail. The error holds the start of what it printed.
func attempt(t *testing.T, command ...string) (stdout, stderr string, err error) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute) // only so that a hang names its command
	defer cancel()
	var out, errs bytes.Buffer
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	err = cmd.Run()
	if err != nil {
		err = fmt.Errorf("%q: %w\n%.2000s%.4000s", command, err, &out, &errs)
	}
	return out.String(), errs.String(), err
}

// scratch gives a function that names files in a temporary folder.
func scratch(t *testing.T) func(name string) string {
	folder := t.TempDir()
	return func(name string) string { return filepath.Join(folder, name) }
}

func write(t *testing.T, path, text string) {
	t.Helper()
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
