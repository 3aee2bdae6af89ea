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

	"golang.org/x/sys/unix"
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
	fd, wake  int      // fd is a private, non-blocking opening of the pipe; wake interrupts a wait on it
	path      string   // the FIFO, if it is one
	forChild  *os.File // else a blocking opening for children to inherit
	temporary string   // the folder that holds our own FIFO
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
		} else if name, value, _ := strings.Cut(word, "="); name == "--jobserver-auth" || name == "--jobserver-fds" {
			auth = strings.ReplaceAll(value, "\x00", " ")
		}
	}
	if auth == "" || auth[0] == '-' {
		return nil
	}
	path, named := strings.CutPrefix(auth, "fifo:")
	if !named {
		// make closes the pipe for a recipe that it does not know to be recursive, and the numbers may be reused.
		var read, write int
		var a, b unix.Stat_t
		if _, err := fmt.Sscanf(auth, "%d,%d", &read, &write); err != nil || unix.Fstat(read, &a) != nil || unix.Fstat(write, &b) != nil || a.Ino != b.Ino || a.Mode&unix.S_IFMT != unix.S_IFIFO {
			return fmt.Errorf("make's jobserver (%s) is not open; start the recipe with '+' to share it", auth)
		}
		path = fmt.Sprint("/proc/self/fd/", read)
	}
	var err error
	s.shared, err = open(path, named)
	return err
}

func open(path string, named bool) (*channel, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, fmt.Errorf("cannot open the jobserver %s: %w", path, err)
	}
	c := &channel{fd: fd, wake: -1}
	var stat unix.Stat_t
	if unix.Fstat(fd, &stat) != nil || stat.Mode&unix.S_IFMT != unix.S_IFIFO {
		err = fmt.Errorf("the jobserver %s is not a FIFO", path)
	} else if c.wake, err = unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK); err == nil && named {
		c.path = path
	} else if err == nil {
		fd, err = unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0)
		c.forChild = os.NewFile(uintptr(fd), "jobserver")
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *channel) close() {
	_, _, _ = unix.Close(c.fd), unix.Close(c.wake), c.forChild.Close()
	if c.temporary != "" {
		_ = os.RemoveAll(c.temporary)
	}
}

func (c *channel) interrupt() { _, _ = unix.Write(c.wake, []byte{1, 0, 0, 0, 0, 0, 0, 0}) }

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
		if n, _ := unix.Read(s.shared.fd, token); n != 1 {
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
			const checkContext = 50 // milliseconds
			_, _ = unix.Poll([]unix.PollFd{{Fd: int32(c.fd), Events: unix.POLLIN}, {Fd: int32(c.wake), Events: unix.POLLIN}}, checkContext)
			_, _ = unix.Read(c.wake, make([]byte, 8))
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
		if s.ownUsed = false; s.shared != nil {
			s.shared.interrupt()
		}
		return
	}
	if s.shared != nil {
		_, _ = unix.Write(s.shared.fd, s.held[last:])
	}
	s.held = s.held[:last]
}

// Share lets a command, which runs in a slot of this process, take further ones. It must be called once cmd.Env is set.
func (s *Slots) Share(cmd *exec.Cmd) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shared == nil {
		if err := s.serve(); err != nil {
			return fmt.Errorf("cannot start a jobserver: %w", err)
		}
	}
	auth := "fifo:" + strings.ReplaceAll(s.shared.path, " ", `\ `)
	if s.shared.path == "" {
		first := 3 + len(cmd.ExtraFiles)
		cmd.ExtraFiles, auth = append(cmd.ExtraFiles, s.shared.forChild, s.shared.forChild), fmt.Sprintf("%d,%d", first, first+1)
	}
	var inherited string
	for _, pair := range cmd.Env {
		if value, ok := strings.CutPrefix(pair, "MAKEFLAGS="); ok {
			inherited = value
		}
	}
	// make takes the last of repeated options, and they must precede the variables.
	options, variables, hasVariables := strings.Cut(inherited, " -- ")
	if options += fmt.Sprintf(" -j%d --jobserver-auth=%s", s.jobs, auth); hasVariables {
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
		if err = unix.Mkfifo(dir+"/fifo", 0o600); err == nil {
			s.shared, err = open(dir+"/fifo", true)
		}
		if err != nil {
			_ = os.RemoveAll(dir)
			return err
		}
		s.shared.temporary = dir
	} else {
		var ends [2]int
		if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
			return err
		}
		defer unix.Close(ends[0])
		defer unix.Close(ends[1])
		if s.shared, err = open(fmt.Sprint("/proc/self/fd/", ends[0]), false); err != nil {
			return err
		}
	}
	if free := s.jobs - 1 - len(s.held); free > 0 {
		_, err = unix.Write(s.shared.fd, bytes.Repeat([]byte{'+'}, free))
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
		_, _ = unix.Write(s.shared.fd, s.held)
		s.shared.close()
		s.shared, s.held = nil, nil
	}
}
