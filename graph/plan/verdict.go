package plan

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync"

	"gob/graph"
)

// A verdict is what an outside compiler made of a source and its flags.
type verdict struct {
	accepted       bool
	stdout, stderr []byte
}

// Compilers get no locale from gob, so their messages are these.
var (
	breakdown = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)No space left|Disk quota|File too large|Read-only file system|` +
			`Input/output error|Too many open files|Cannot allocate memory|out of memory|memory exhausted|` +
			`temporarily unavailable|Permission denied|Stale file handle|Text file busy|cannot execute|` +
			`unable to execute|unable to make temp|internal compiler error|signal terminated program|` +
			`terminated with signal|failed due to signal|error while loading shared|error writing|error closing|` +
			`can't write|can't close|IO failure`)
	})
	refusal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m):\d+: (fatal )?[Ee]rror: |undefined (reference|symbol)`)
	})
	quotation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^\s.*|.*#error.*`) })
)

// askCompiler runs a command whose refusal is an answer that will be cached. If the compiler failed because it could
// not work, that is an error instead. links says whether the command needs a linker.
func askCompiler(task *graph.Task, compiler, args []string, links bool) (verdict, error) {
	answer, err := runForVerdict(task, args)
	if err != nil || answer.accepted || refusal().Match(answer.stderr) {
		return answer, err
	}
	// It may have refused a flag or a library, in words of its own. Then it takes an empty program, and refuses again.
	scratch, remove, err := task.Scratch("gob-check-")
	if err != nil {
		return verdict{}, err
	}
	defer remove()
	err = os.WriteFile(scratch+"/empty.c", []byte("int main(void) { return 0; }\n"), 0o666)
	if err != nil {
		return verdict{}, err
	}
	plain := slices.Concat(compiler, []string{scratch + "/empty.c", "-o", scratch + "/empty"})
	if !links {
		plain = append(plain, "-c")
	}
	control, err := runForVerdict(task, plain)
	if err != nil {
		return verdict{}, err
	}
	if !control.accepted {
		said := bytes.TrimSpace(control.stderr)
		return verdict{}, fmt.Errorf("%s cannot build even an empty program:\n%s", compiler[0], said)
	}
	return runForVerdict(task, args)
}

func runForVerdict(task *graph.Task, args []string) (verdict, error) {
	var stdout, stderr bytes.Buffer
	_, err := execCompiler(task, graph.Command{Args: args, Stdout: &stdout, Stderr: &stderr})
	answer := verdict{err == nil, stdout.Bytes(), stderr.Bytes()}
	exit, ran := errors.AsType[*exec.ExitError](err)
	if !ran {
		return answer, err
	}
	if exit.ExitCode() != 1 || breakdown().Match(quotation().ReplaceAll(answer.stderr, nil)) {
		said := bytes.TrimSpace(answer.stderr)
		return answer, fmt.Errorf("%s could not do its work (%s):\n%s", args[0], exit.String(), said)
	}
	return answer, nil
}
