// Package jobserver shares a number of job slots among processes by GNU make's protocol: each process owns one slot,
// and takes more by reading a byte from a pipe or FIFO that MAKEFLAGS names, to which it must write that byte back.
package jobserver

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"gob/internal/system"
)

// Slots counts the jobs that this process runs. It grants no more than its own number, and no more than a
// server that it has joined or become allows.
type Slots struct {
	jobs  int
	local chan struct{} // holds one value for each running job
	fifo  bool          // the form in which to serve

	mu      sync.Mutex
	ownUsed bool
	held    []byte
	shared  *channel
	waiting sync.Mutex // lets one goroutine at a time wait on the channel
}

// channel is this process's end of a jobserver.
type channel struct {
	pipe      system.File  // a private, non-blocking opening
	waker     system.Waker // interrupts a wait on the pipe
	path      string       // the FIFO, if it is one
	forChild  *os.File     // else a blocking opening for children to inherit
	temporary string       // the folder that holds our own FIFO
}

// New returns slots for that many jobs, which are served through a FIFO or else a pipe. Only make 4.4 and later
// understand the former.
func New(jobs int, fifo bool) *Slots {
	return &Slots{jobs: jobs, fifo: fifo, local: make(chan struct{}, jobs)}
}

// Join becomes a client of the jobserver that makeflags names, if it names one.
func (s *Slots) Join(makeflags string) error {
	var auth string
	for _, word := range strings.Fields(strings.ReplaceAll(makeflags, `\ `, "\x00")) {
		if word == "--" {
			break // variable assignments follow
		}
		name, value, _ := strings.Cut(word, "=")
		if name == "--jobserver-auth" || name == "--jobserver-fds" {
			auth = strings.ReplaceAll(value, "\x00", " ")
		}
	}
	if auth == "" || auth[0] == '-' {
		return nil
	}
	path, named := strings.CutPrefix(auth, "fifo:")
	if !named {
		var read, write system.File
		_, err := fmt.Sscanf(auth, "%d,%d", &read, &write)
		if err != nil || !arePipeEnds(read, write) {
			return fmt.Errorf("make's jobserver (%s) is not open; start the recipe with '+' to share it", auth)
		}
		path = read.Path()
	}
	var err error
	s.shared, err = open(path, named)
	return err
}

// arePipeEnds is needed because make closes the pipe for a recipe that it does not know to be recursive,
// and the numbers may be reused.
func arePipeEnds(read, write system.File) bool {
	first, _ := read.Stat()
	second, _ := write.Stat()
	return first.IsPipe() && first.Inode() == second.Inode()
}

func open(path string, named bool) (*channel, error) {
	pipe, err := system.Open(path, system.ReadWrite|system.NoWait)
	if err != nil {
		return nil, fmt.Errorf("cannot open the jobserver %s: %w", path, err)
	}
	status, _ := pipe.Stat()
	if !status.IsPipe() {
		_ = pipe.Close()
		return nil, fmt.Errorf("the jobserver %s is not a FIFO", path)
	}
	c := &channel{pipe: pipe}
	c.waker, err = system.NewWaker()
	if named {
		c.path = path
	} else if err == nil {
		pipe, err = system.Open(path, system.ReadWrite)
		c.forChild = pipe.Adopt("jobserver")
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *channel) close() {
	_ = c.pipe.Close()
	_ = c.forChild.Close()
	c.waker.Close()
	if c.temporary != "" {
		_ = os.RemoveAll(c.temporary)
	}
}

// TryAcquire takes a slot if one is free.
func (s *Slots) TryAcquire() bool {
	select {
	case s.local <- struct{}{}:
		if s.takeToken() {
			return true
		}
		<-s.local
	default:
	}
	return false
}

func (s *Slots) takeToken() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ownUsed {
		s.ownUsed = true
		return true
	}
	token := []byte{'+'}
	if s.shared != nil {
		n, _ := s.shared.pipe.Read(token)
		if n != 1 {
			return false
		}
	}
	s.held = append(s.held, token[0])
	return true
}

// Acquire waits for a slot.
func (s *Slots) Acquire(ctx context.Context) error {
	select {
	case s.local <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if s.takeToken() {
		return nil
	}
	s.waiting.Lock()
	defer s.waiting.Unlock()
	for !s.takeToken() {
		if ctx.Err() != nil {
			<-s.local
			return ctx.Err()
		}
		s.mu.Lock()
		c := s.shared
		s.mu.Unlock()
		if c != nil {
			const checkContext = 50 * time.Millisecond
			c.waker.Wait(c.pipe, checkContext)
		}
	}
	return nil
}

// Release gives a slot back.
func (s *Slots) Release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() { <-s.local }()
	last := len(s.held) - 1
	if last < 0 {
		s.ownUsed = false
		if s.shared != nil {
			s.shared.waker.Wake()
		}
		return
	}
	if s.shared != nil {
		_, _ = s.shared.pipe.Write(s.held[last:])
	}
	s.held = s.held[:last]
}

// Share lets a command, which runs in a slot of this process, take further ones. It must be called once cmd.Env is
// set.
func (s *Slots) Share(cmd *exec.Cmd) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shared == nil {
		err := s.serve()
		if err != nil {
			return fmt.Errorf("cannot start a jobserver: %w", err)
		}
	}
	auth := "fifo:" + strings.ReplaceAll(s.shared.path, " ", `\ `)
	if s.shared.path == "" {
		first := 3 + len(cmd.ExtraFiles)
		cmd.ExtraFiles = append(cmd.ExtraFiles, s.shared.forChild, s.shared.forChild)
		auth = fmt.Sprintf("%d,%d", first, first+1)
	}
	var inherited string
	for _, pair := range cmd.Env {
		value, ok := strings.CutPrefix(pair, "MAKEFLAGS=")
		if ok {
			inherited = value
		}
	}
	// make takes the last of repeated options, and they must precede the variables.
	options, variables, hasVariables := strings.Cut(inherited, " -- ")
	options += fmt.Sprintf(" -j%d --jobserver-auth=%s", s.jobs, auth)
	if hasVariables {
		options += " -- " + variables
	}
	cmd.Env = append(cmd.Env, "MAKEFLAGS="+options)
	return nil
}

func (s *Slots) serve() (err error) {
	if s.fifo {
		dir, err := os.MkdirTemp("", "gob-jobs")
		if err != nil {
			return err
		}
		err = system.MakeFIFO(dir + "/fifo")
		if err == nil {
			s.shared, err = open(dir+"/fifo", true)
		}
		if err != nil {
			_ = os.RemoveAll(dir)
			return err
		}
		s.shared.temporary = dir
	} else {
		read, write, err := system.Pipe()
		if err != nil {
			return err
		}
		defer read.Close()
		defer write.Close()
		s.shared, err = open(read.Path(), false)
		if err != nil {
			return err
		}
	}
	free := s.jobs - 1 - len(s.held)
	if free > 0 {
		_, err = s.shared.pipe.Write(bytes.Repeat([]byte{'+'}, free))
	}
	return err
}

// Close returns any slots that interrupted jobs still hold.
func (s *Slots) Close() {
	s.waiting.Lock()
	defer s.waiting.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shared != nil {
		_, _ = s.shared.pipe.Write(s.held)
		s.shared.close()
		s.shared, s.held = nil, nil
	}
}
