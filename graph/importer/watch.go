package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"

	"gob/config/sysroot"
	"gob/internal/system"
)

// Watch runs a build in root and notes the tools that it starts, by whatever path.
// Where the machine has no cc or ar, gob, whose path is self, stands in.
func Watch(ctx context.Context, root, self string, args []string) (*Build, error) {
	standIns, err := os.MkdirTemp("", "gob-import-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(standIns)
	for _, name := range []string{"cc", "gcc", "ar", "ranlib"} {
		err := os.Symlink(self, standIns+"/"+name)
		if err != nil {
			return nil, err
		}
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":"+standIns)
	cmd.Dir = root
	cmd.Stdin = os.Stdin
	cmd.Stdout = os.Stderr
	cmd.Stderr = os.Stderr

	old := fileTimes(root)
	t := &toolLog{running: map[int]command{}}
	err = system.Trace(ctx, cmd, t)
	if errors.Is(err, system.ErrNoTracing) {
		err = fmt.Errorf("%w, so import a build.ninja or compile_commands.json instead", system.ErrNoTracing)
	}
	err = errors.Join(err, ctx.Err())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", args[0], err)
	}
	if !slices.ContainsFunc(t.succeeded, func(c command) bool { return c.tool == compiler }) {
		return nil, fmt.Errorf("%s ran no compiler: clean its outputs first, so that it builds everything", args[0])
	}
	b := &Build{commands: t.succeeded, ran: true}
	for name, written := range fileTimes(root) {
		// A configure script that ran earlier made what has a template beside it.
		if !written.Equal(old[name]) || sysroot.Exists(name+".in") {
			b.generated = append(b.generated, name)
		}
	}
	return b, nil
}

// toolLog notes the compilers, archivers and linkers among the processes of a build.
type toolLog struct {
	running   map[int]command // by process
	succeeded []command       // in the order in which they ended
}

// Started reads a new program's arguments now, while its response files are still there.
// What a tool starts, such as the compiler behind ccache, is its own affair.
func (t *toolLog) Started(pid int, dir string, args []string) (follow bool) {
	_, isTool := t.running[pid]
	if isTool {
		return false
	}
	c, _ := newCommand(dir, args) // a response file that cannot be expanded makes the tool itself fail
	if c.tool == unknownTool {
		return true
	}
	t.running[pid] = c
	return false
}

func (t *toolLog) Ended(pid int, succeeded bool) {
	c, isTool := t.running[pid]
	if isTool && succeeded {
		t.succeeded = append(t.succeeded, c)
	}
	delete(t.running, pid)
}
