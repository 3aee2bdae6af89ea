package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"gob/graph/remote"
	"gob/internal/secret"
	"gob/internal/system"
)

// Command is a program to run elsewhere. Relative paths start at the project's root, which is the working folder.
type Command struct {
	Program   string
	Args, Env []string
	Dir       string
	// Inputs are the files and folders that it is known to look at. Those that are missing or installed are not sent.
	Inputs  []string
	Outputs []string
	// Stage is a new folder in the project where it may leave anything.
	Stage string
	// Private is such a folder outside the project, which is sent whole.
	Private string
	// InPlace says that the project's real path matters, though no argument shows it.
	InPlace bool
	// Compiles says that it is a compiler. Its files' times stay behind, so that every checkout sends the same job.
	Compiles bool
	// Merged sends standard error with standard output.
	Merged bool
	// Test says that only its output and status matter, so its arguments may be moved with the project, and it may
	// leave files in /tmp.
	Test    bool
	Status  int // with which it succeeds
	Timeout time.Duration
}

// Result is what a command that succeeded left.
type Result struct {
	Stdout, Stderr []byte
	Files          []remote.File // by output
	Took           time.Duration
}

// Request is a command that is ready to go.
type Request struct {
	Job    remote.Job
	places places
}

// packer makes a command's description.
type packer struct {
	*Command
	description
	request *Request
	secrets *secret.Set
	inPlace bool
	taken   map[string]bool
	headers map[xxh3.Uint128]string
}

var errSecret = errors.New("it holds a secret")

// Pack reads the files that a command needs.
func Pack(c *Command, secrets *secret.Set) (*Request, error) {
	root, err := system.WorkingFolder()
	if err != nil {
		return nil, err
	}
	if root == "/" || secrets.In(strings.Join(slices.Concat(c.Args, c.Env), "\n")) {
		return nil, errSecret
	}
	p := &packer{Command: c, secrets: secrets, inPlace: c.InPlace, taken: map[string]bool{}}
	p.headers = map[xxh3.Uint128]string{}
	p.request = &Request{places: places{root, c.Private}}
	p.request.Job = remote.Job{Kind: Kind, Files: map[string]remote.File{}, Outputs: firstFileOutput + len(c.Outputs)}
	p.describe()
	err = p.addInputs()
	if err != nil {
		return nil, err
	}
	d := &p.description
	if p.inPlace {
		d.Root, d.Private = root, c.Private
	}
	slices.SortFunc(d.Files, func(a, b file) int { return strings.Compare(a.Path, b.Path) })
	slices.Sort(d.Folders)
	p.request.Job.Description, err = remote.Encode(d)
	return p.request, err
}

func (p *packer) describe() {
	c := p.Command
	d := description{
		Program: p.path(c.Program), Dir: p.path(c.Dir), Merged: c.Merged, Status: c.Status, Timeout: c.Timeout,
		Test: c.Test,
	}
	if c.Stage != "" {
		d.Stage = p.path(c.Stage)
	}
	for _, arg := range c.Args {
		d.Args = append(d.Args, p.word(arg))
	}
	for _, setting := range c.Env {
		d.Env = append(d.Env, p.word(setting))
	}
	for _, output := range c.Outputs {
		d.Outputs = append(d.Outputs, p.path(output))
		p.inPlace = p.inPlace || !p.isMovable(d.Outputs[len(d.Outputs)-1])
	}
	p.description = d
}

// path makes one portable.
func (p *packer) path(name string) string {
	if !filepath.IsAbs(name) {
		return rootMark + "/" + name
	}
	return p.request.places.portable(name)
}

func (p *packer) isMovable(portable string) bool {
	clean := filepath.Clean(p.request.places.local(portable))
	return portable[0] == 0 && withinAny(clean, p.request.places.root, p.request.places.private)
}

// word makes an argument or a variable portable. A mapping from the root, as in -ffile-prefix-map=ROOT=., is meant to
// move with it; any other mention could end up in an output.
func (p *packer) word(text string) string {
	at := p.request.places
	if p.Command.Test {
		moves := strings.NewReplacer(at.private+"/", privateMark+"/", at.root+"/", rootMark+"/")
		return moves.Replace(text)
	}
	text = strings.Replace(text, "="+at.root+"=", "="+rootMark+"=", 1)
	p.inPlace = p.inPlace || strings.Contains(text, at.root) && !strings.HasPrefix(text, "PATH=")
	return text
}

func (p *packer) addInputs() error {
	inputs := slices.Clone(p.Inputs)
	if p.Command.Private != "" {
		err := filepath.WalkDir(p.Command.Private, func(path string, _ os.DirEntry, err error) error {
			inputs = append(inputs, path)
			return err
		})
		if err != nil {
			return err
		}
	}
	for _, input := range inputs {
		err := p.add(p.path(input))
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *packer) add(portable string) error {
	path := p.request.places.local(portable)
	clean, movable := filepath.Clean(path), p.isMovable(portable)
	if p.taken[portable] || !movable && (isSystem(clean) || isMachine(clean)) {
		return nil
	}
	p.taken[portable] = true
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	p.inPlace = p.inPlace || !movable
	if info.IsDir() {
		p.Folders = append(p.Folders, portable)
		return nil
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !p.secrets.Empty() && p.secrets.In(string(data)) {
		return errSecret
	}
	sent := file{Path: portable, Mode: info.Mode().Perm(), Modified: info.ModTime().UTC()}
	if p.Compiles {
		sent.Mode, sent.Modified = sent.Mode&0o100|0o644, time.Time{}
		err = p.checkTwins(clean, data)
	}
	p.Files = append(p.Files, sent)
	p.request.Job.Files[portable] = remote.File{Data: data}
	return err
}

// checkTwins refuses two headers that `#pragma once` might take for one. That goes by times and inodes, which differ
// in copies.
func (p *packer) checkTwins(path string, data []byte) error {
	if !bytes.Contains(data, []byte("once")) {
		return nil
	}
	sum := xxh3.Hash128(data)
	twin := cmp.Or(p.headers[sum], path)
	p.headers[sum] = twin
	if twin != path {
		return fmt.Errorf("%s and %s may be one header", twin, path)
	}
	return nil
}

// Mentions reports whether a file or an argument that would be sent has a variable's name in it, as a word of its own.
// So does one with its prefix: a program may put GTEST_FILTER together from "GTEST_".
func (p *Request) Mentions(name string) bool {
	words := []string{name}
	prefix := name[:strings.IndexByte(name, '_')+1]
	if len(prefix) > len("X_") {
		words = append(words, prefix)
	}
	for _, word := range words {
		for _, sent := range p.Job.Files {
			if hasWord(sent.Data, word) {
				return true
			}
		}
		if hasWord(p.Job.Description, word) {
			return true
		}
	}
	return false
}

func hasWord(text []byte, word string) bool {
	continues := func(at int) bool {
		if at < 0 || at >= len(text) {
			return false
		}
		c := text[at]
		return c == '_' || '0' <= c && c <= '9' || 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z'
	}
	for start := 0; ; start++ {
		found := bytes.Index(text[start:], []byte(word))
		if found < 0 {
			return false
		}
		start += found
		if !continues(start-1) && !continues(start+len(word)) {
			return true
		}
	}
}

// DifferenceError says that a command found something else on the worker than it would have here.
type DifferenceError struct {
	Path string
	// Installed says that it is no file of the project's, so other runs will meet it too.
	Installed bool
}

func (e *DifferenceError) Error() string { return fmt.Sprintf("%q is not the same there", e.Path) }

// Open returns the result of a command, unless it might have ended otherwise on this machine.
func (p *Request) Open(outcome *remote.Outcome, states *FileStates) (*Result, error) {
	var r report
	err := json.Unmarshal(outcome.Report, &r)
	if err != nil || len(r.Executable) != len(outcome.Outputs)-firstFileOutput {
		return nil, errors.New("its report is malformed")
	}
	for _, seen := range r.Accesses {
		path := p.places.local(seen.Path)
		clean := filepath.Clean(path)
		if isMachine(clean) || states.find(system.Lookup{Kind: seen.Kind, Path: path}, p.places.root) != seen.Found {
			return nil, &DifferenceError{clean, isSystem(clean) && !within(clean, p.places.root)}
		}
	}
	result := &Result{Took: r.Took}
	result.Stdout = bytes.ReplaceAll(outcome.Outputs[stdoutOutput], []byte(rootMark), []byte(p.places.root))
	result.Stderr = bytes.ReplaceAll(outcome.Outputs[stderrOutput], []byte(rootMark), []byte(p.places.root))
	for i, data := range outcome.Outputs[firstFileOutput:] {
		result.Files = append(result.Files, remote.File{Data: data, Executable: r.Executable[i]})
	}
	return result, nil
}
