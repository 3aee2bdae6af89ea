package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"

	"gob/graph/remote"
	"gob/internal/system"
)

// InnerArgument, after remote.WorkerCommand, starts the gob that runs inside a namespace.
const InnerArgument = "inside"

// order and answer pass between the two processes.
type order struct {
	Description description
	Scratch     string
}

type answer struct {
	Result  runResult
	Refusal string
	Lasting bool
}

// inNamespace has another gob make the scratch folder its root, and observe the command there.
func (r *run) inNamespace() (runResult, error) {
	request, err := remote.Encode(order{r.description, r.scratch})
	if err != nil {
		return runResult{}, err
	}
	cmd := exec.Command("/proc/self/exe", remote.WorkerCommand, InnerArgument)
	cmd.Stdin = bytes.NewReader(request)
	system.GiveOwnMounts(cmd)
	text, err := cmd.Output()
	if cmd.Process == nil {
		return runResult{}, remote.Lasting(errNoNamespace(err))
	}
	var a answer
	err = cmp.Or(err, json.Unmarshal(text, &a))
	switch {
	case a.Lasting:
		err = remote.Lasting(errors.New(a.Refusal))
	case a.Refusal != "":
		err = errors.New(a.Refusal)
	}
	return a.Result, err
}

func errNoNamespace(cause error) error {
	return fmt.Errorf("a command needs files at their real paths, and workers allow no user namespace: %w", cause)
}

// Inside is the main function of that gob.
func Inside(in io.Reader, out io.Writer) error {
	var o order
	err := json.NewDecoder(in).Decode(&o)
	if err != nil {
		return err
	}
	r := &run{description: o.Description, states: new(FileStates), temporary: temporaryFolder}
	r.at = places{r.Root, r.Private}
	var a answer
	err = r.showWorker("", o.Scratch)
	if err == nil {
		err = system.ChangeRoot(o.Scratch)
	}
	if err == nil {
		a.Result, err = r.observe()
	} else {
		err = remote.Lasting(errNoNamespace(err))
	}
	if err != nil {
		_, lasting := errors.AsType[remote.LastingError](err)
		a = answer{Refusal: err.Error(), Lasting: lasting}
	}
	text, err := remote.Encode(a)
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}

// showWorker mounts the worker's own files in dir around those that were sent. Where both have a folder, the two are
// merged only if it holds what is installed, since the worker's may be in use by others.
func (r *run) showWorker(dir, scratch string) error {
	entries, err := os.ReadDir(dir + "/")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path := dir + "/" + entry.Name()
		sent, missing := os.Lstat(scratch + path)
		switch {
		case missing == nil && sent.IsDir() && isSystem(path) && path != r.Root:
			err = r.showWorker(path, scratch)
		case missing == nil, !isSystem(path) && !isMachine(path):
		case entry.Type() == fs.ModeSymlink:
			target, _ := os.Readlink(path)
			err = os.Symlink(target, scratch+path)
		case entry.IsDir():
			err = cmp.Or(os.Mkdir(scratch+path, 0o777), system.Bind(path, scratch+path))
		default:
			err = cmp.Or(os.WriteFile(scratch+path, nil, 0o666), system.Bind(path, scratch+path))
		}
		if err != nil {
			return err
		}
	}
	return os.MkdirAll(scratch+"/tmp", 0o777)
}
