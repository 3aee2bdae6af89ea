package tests

import (
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "rewrite debugged/session.txt")

// debug runs gdb on a program that is stopped at its start, and gives what
// gdb says after that, without addresses.
func (m machine) debug(t *testing.T, program string, args ...string) string {
	command := []string{"gdb-multiarch", "-nx", "-batch", program, "-ex", "starti"}
	if m.runner != nil {
		socket := program + ".socket"
		emulator := exec.CommandContext(t.Context(), m.runner[0], m.runner[1], m.runner[2], "-g", socket, program)
		if err := emulator.Start(); err != nil {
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
			if want := read(t, "debugged/session.txt"); got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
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
