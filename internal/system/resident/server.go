package resident

import (
	"context"
	"os"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// listenerFile is the descriptor on which a resident process finds its socket. It starts in its slot's folder.
const listenerFile = streams

// A resident process leaves after this long without a command. Slots after the first serve only parallel builds.
const (
	firstPatience = 10 * time.Minute
	laterPatience = 10 * time.Second
)

// tick is how often an idle process looks whether it is still wanted.
const tick = 250 * time.Millisecond

// spawn starts this program in a process group of its own. It stays in the session, to share the client's terminal.
func spawn(command, folder string, listener int) (pid int, err error) {
	null, err := syscall.Open(os.DevNull, syscall.O_RDWR|syscall.O_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	defer syscall.Close(null)
	return syscall.ForkExec("/proc/self/exe", []string{"gob", command}, &syscall.ProcAttr{
		Dir: folder, Env: startingWith(os.Environ(), readOnce), Sys: &syscall.SysProcAttr{Setpgid: true},
		Files: []uintptr{uintptr(null), uintptr(null), uintptr(null), uintptr(listener)},
	})
}

// Detach does the work of the process that Client.Start starts, if this is one, and then exits.
func Detach() {
	if len(os.Args) != 2 || os.Args[1] != detachCommand {
		return
	}
	// Whatever the client inherited, such as make's jobserver or a script's lock, must not outlive it.
	files, err := os.ReadDir("/proc/self/fd")
	for _, entry := range files {
		file, _ := strconv.Atoi(entry.Name())
		syscall.CloseOnExec(file)
	}
	if err == nil {
		_, err = spawn(Command, "", listenerFile)
	}
	if err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// Handler is what a resident process does.
type Handler interface {
	// Obey runs the command in os.Args. The context ends when the client is interrupted, and after the command.
	Obey(ctx context.Context) Outcome
	// Tidy follows each command, once its client has the outcome. It reports whether the process can run another.
	Tidy() bool
	// Fit is asked now and then between commands, and reports whether the process should stay.
	Fit() bool
}

type server struct {
	handler  Handler
	slot     slot
	socket   uint64 // its inode
	identity string
	null     int
	lastUsed time.Time
}

// Serve obeys commands until none has come for a while or none can, or until the cache is deleted.
func Serve(handler Handler) error {
	s := &server{handler: handler, slot: openSlot(".")}
	s.socket = s.slot.socketIdentity()
	s.identity, _ = circumstances("self", os.Environ())
	folder, _ := os.Getwd()
	patience := laterPatience
	if len(folder) > 2 && folder[len(folder)-2:] == "-0" {
		patience = firstPatience
	}
	timeout := syscall.NsecToTimeval(int64(tick))
	err := syscall.SetsockoptTimeval(listenerFile, syscall.SOL_SOCKET, syscall.SO_RCVTIMEO, &timeout)
	if err != nil {
		return err
	}
	syscall.CloseOnExec(listenerFile)
	s.null, err = syscall.Open(os.DevNull, syscall.O_RDWR|syscall.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	// Clients learn who listens from the last call of listen, which was made by the one that started this process.
	err = syscall.Listen(listenerFile, backlog)
	if err != nil {
		return err
	}
	_ = os.WriteFile("/proc/self/comm", []byte("gob"), 0) // or else ps shows "exe"
	go sweep(s.slot.path() + "/..")
	first := anchors()
	s.lastUsed = time.Now()
	for s.socket != 0 && s.slot.socketIdentity() == s.socket && handler.Fit() {
		peer, _, err := syscall.Accept4(listenerFile, syscall.SOCK_CLOEXEC)
		if err == nil {
			if s.slot.socketIdentity() != s.socket || !s.serve(connection(peer)) {
				break
			}
		} else if err != syscall.EAGAIN && err != syscall.EINTR {
			return err
		} else if (time.Since(s.lastUsed) > patience || !slices.Equal(anchors(), first)) && s.slot.take() {
			s.slot.remove()
		}
	}
	return nil
}

// sweep removes the slots of processes that were killed, or that were never started.
func sweep(folder string) {
	eachSlot(folder, func(other slot, age time.Duration) {
		if age > firstPatience && !other.isServed() && other.take() {
			other.remove()
		}
	})
}

// serve obeys a client that is in this process's circumstances, and reports whether to wait for another.
func (s *server) serve(peer connection) bool {
	defer peer.close()
	pid, err := peer.process()
	if err != nil {
		return true
	}
	r, ok := peer.receiveRequest()
	if ok {
		identity, known := circumstances(strconv.Itoa(pid), r.environment)
		ok = known && identity == s.identity && syscall.Fchdir(r.files[streams]) == nil
	}
	if !ok || peer.send([]byte{0}, nil) != nil {
		r.close()
		return true
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	finish := follow(peer, cancel)
	restore := s.impersonate(pid, &r)
	outcome := s.handler.Obey(ctx)
	interrupted := ctx.Err() != nil
	restore()
	finish(outcome)
	s.lastUsed = time.Now()
	cancel()
	// Steps that an interrupt left running must not go on in the next client's folder.
	return !interrupted && s.handler.Tidy()
}

// follow interrupts the command when its client asks, and ends the process if that dies, until finish is called.
func follow(peer connection, interrupt func()) (finish func(Outcome)) {
	finished := make(chan struct{})
	var reader sync.WaitGroup
	reader.Go(func() {
		for peer.awaitByte() {
			interrupt()
		}
		select {
		case <-finished:
		default:
			os.Exit(1)
		}
	})
	return func(outcome Outcome) {
		close(finished)
		peer.sendOutcome(outcome)
		_ = syscall.Shutdown(int(peer), syscall.SHUT_RD)
		reader.Wait()
	}
}

// impersonate takes over a request's arguments, environment and streams. In the client's process group, the keyboard's
// signals reach this process too, and its children may ask for a password.
func (s *server) impersonate(pid int, r *request) (restore func()) {
	group, err := syscall.Getpgid(pid)
	if err == nil {
		_ = syscall.Setpgid(0, group) // which fails across sessions, where there is no terminal to share
	}
	os.Args = r.args
	os.Clearenv()
	for _, variable := range r.environment {
		name := split(variable, '=')
		if len(name) > 0 {
			_ = os.Setenv(name[0], variable[len(name[0])+1:])
		}
	}
	for i := range streams {
		_ = syscall.Dup3(r.files[i], i, 0)
	}
	r.close()
	return func() {
		for i := range streams {
			_ = syscall.Dup3(s.null, i, 0)
		}
		os.Clearenv()
		_ = syscall.Chdir("/")
		_ = syscall.Setpgid(0, 0)
	}
}
