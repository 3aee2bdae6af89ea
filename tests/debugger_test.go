package tests

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "rewrite the transcripts and messages that tests expect")

// debug runs gdb on a program that is stopped at its start, and gives what
// gdb says after that, without addresses.
func (m machine) debug(t *testing.T, program string, args ...string) string {
	command := []string{"gdb-multiarch", "-nx", "-batch", program, "-ex", "starti"}
	if m.runner != nil {
		socket := program + ".socket"
		emulator := exec.CommandContext(t.Context(), m.runner[0], m.runner[1], m.runner[2], "-g", socket, program)
		err := emulator.Start()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = emulator.Wait() }) // it is killed, by gdb or by the context
		for _, err := os.Stat(socket); err != nil && t.Context().Err() == nil; _, err = os.Stat(socket) {
			time.Sleep(10 * time.Millisecond)
		}
		command = append(command[:4], "-ex", "set sysroot "+m.runner[2], "-ex", "target remote "+socket)
	}
	_, session, _ := strings.Cut(run(t, append(command, args...)...), "\nBreakpoint 1, ")
	return regexp.MustCompile(`0x[0-9a-f]+`).ReplaceAllString(session, "ADDRESS")
}

func TestDebuggerSeesVariables(t *testing.T) {
	t.Parallel()
	for _, m := range machines {
		t.Run(m.name, func(t *testing.T) {
			program := scratch(t)("program")
			setting{m, "-O0"}.cc(t, "debugged/shapes.c", "-o", program)
			got := m.debug(t, program, "-x", "debugged/commands.gdb")
			if *update {
				write(t, "debugged/session.txt", got)
			}
			want := read(t, "debugged/session.txt")
			if got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

func TestDebuggerSeesClasses(t *testing.T) {
	t.Parallel()
	m, program := machines[0], scratch(t)("program")
	setting{m, "-O0"}.cxx(t, "debugged/classes.cc", "-o", program)
	got := m.debug(t, program, "-x", "debugged/classes.gdb")
	if *update {
		write(t, "debugged/classes.txt", got)
	}
	want := read(t, "debugged/classes.txt")
	if got != want || got == "" {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestDebuggerUnwinds(t *testing.T) {
	eachSetting(t, func(t *testing.T, s setting) {
		program := scratch(t)("program")
		s.cc(t, "debugged/shapes.c", "-o", program)
		got := s.debug(t, program, "-ex", "break area", "-ex", "continue", "-ex", "backtrace")
		if !regexp.MustCompile(`#0 .*area .*shapes.c:(1[89]|2\d)\n#1 .* main .*shapes.c:31\n`).MatchString(got) {
			t.Errorf("backtrace:\n%s", got)
		}
	})
}

// stops gives a line for each time that gdb stops in a build of debugged/stops.c, as stops.py writes them.
func (m machine) stops(t *testing.T, program, places string) []string {
	const setUp = "python import os; os.environ.update(FILES='stops.c', PLACES=%q, LOG=%q)"
	settings := fmt.Sprintf(setUp, places, program+".log")
	m.debug(t, program, "-ex", settings, "-x", "debugged/stops.py")
	return strings.Split(read(t, program+".log"), "\n")
}

func TestDebuggerStopsAsInGCCsCode(t *testing.T) {
	t.Parallel()
	for _, m := range machines {
		t.Run(m.name, func(t *testing.T) {
			path := scratch(t)
			m.gcc(t, "-g", "debugged/stops.c", "-o", path("theirs"))
			setting{m, "-O0"}.cc(t, "debugged/stops.c", "-o", path("ours"))
			want, got := m.stops(t, path("theirs"), path("places")), m.stops(t, path("ours"), path("places"))
			// The order of a statement's lines is the compiler's to choose.
			byPlace := func(a, b string) int { return strings.Compare(firstWord(a), firstWord(b)) }
			slices.SortStableFunc(want, byPlace)
			slices.SortStableFunc(got, byPlace)
			if len(got) != len(want) || len(want) < 100 {
				t.Errorf("%d stops, want %d", len(got), len(want))
			}
			for i := range min(len(got), len(want)) {
				words := strings.Fields(got[i])
				isMissing := func(word string) bool { return !slices.Contains(words, word) }
				if slices.ContainsFunc(strings.Fields(want[i]), isMissing) {
					t.Fatalf("got  %s\nwant %s", got[i], want[i])
				}
			}
			const header = "{port = 4660, list = {-2, 70000}, real = 1.5, low = 5, high = 17, wide = 43981}"
			shown := run(t, "gdb-multiarch", "-nx", "-batch", path("ours"), "-ex", "print header")
			if !strings.Contains(shown, header) {
				t.Errorf("got %s, want %s", shown, header)
			}
		})
	}
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(line, " ")
	return word
}

func TestDebuggerSeesBlocksInPieces(t *testing.T) {
	t.Parallel()
	m, program := machines[0], scratch(t)("program")
	setting{m, "-O0"}.cc(t, "-fsanitize=undefined", "debugged/detour.c", "-o", program)
	got := m.debug(t, program, "-ex", "break main", "-ex", "continue",
		"-ex", "break __ubsan_handle_add_overflow", "-ex", "break 7", "-ex", "continue",
		"-ex", "up", "-ex", "info locals", "-ex", "continue", "-ex", "info locals")
	locals := regexp.MustCompile(`(?m)^\w+ = .*`).FindAllString(got, -1)
	if !slices.Equal(locals, []string{"first = 1", "outer = 2147483647", "outer = -2147483648"}) {
		t.Error(got)
	}
}
