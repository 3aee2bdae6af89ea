// Package resident hands a command over to a process that stays between commands, and so keeps its work in memory.
//
// A resident process obeys one command at a time, with the client's working folder, environment, standard streams and
// process group. What it cannot take over, such as the user, limits and namespaces, it must have in common with the
// client (see circumstances.go). So a command behaves as it would in its own process, and commands that run at once,
// as under make, each take another of the slots in the cache folder.
//
// A client should cost no more than starting the Go runtime does. The package therefore imports nothing that imports
// unicode, which the runtime initialises after os, and which nearly every costly initialiser waits for.
package resident

import (
	"os"
	"os/signal"
	"path"
	"runtime"
	"strconv"
	"syscall"
)

// Command is the only argument of a process that is to call Serve.
const Command = "resident-process"

// detachCommand is that of the process in between, which keeps the resident one from being the client's child.
const detachCommand = "resident-start"

// Outcome is how a command ended.
type Outcome struct {
	Status int
	// Exec, if set, is a program and its arguments, which are to take the client's place in Folder.
	Exec   []string
	Folder string
	// Declined commands have done nothing, and need a process of their own.
	Declined bool
}

// Replace runs Exec in this process's place, and returns only if it cannot.
func (o *Outcome) Replace() error {
	err := os.Chdir(o.Folder)
	if err != nil {
		return err
	}
	return syscall.Exec(o.Exec[0], o.Exec, os.Environ())
}

// A Client holds a slot, until it leaves or its process ends.
type Client struct {
	cache, name string
	slot        slot // none until its folder exists
	started     int  // the working folder, as it was at first
	guessing    bool // the slot's name says only what is quick to find out
}

// NewClient takes the first free slot. It returns nil if there is none, or if this process may not hand over.
//
// A command that starts no process is brief. Reading its circumstances would take a tenth of its time, so it first
// tries the slots that all such commands share, and leaves the comparing to the resident process.
func NewClient(cache string, brief bool) *Client {
	if !isOwn(cache) || hasBudget() || hasNonBlockingStream() {
		return nil
	}
	started, err := syscall.Open(".", syscall.O_RDONLY|syscall.O_DIRECTORY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	c := &Client{cache: cache, started: started, guessing: brief}
	if !c.takeSlot() {
		return nil
	}
	return c
}

func (c *Client) takeSlot() bool {
	identity, ok := c.identity()
	for i := 0; ok && i < runtime.NumCPU()+2; i++ { // as many as ninja runs at once
		c.name = identity + "-" + strconv.Itoa(i)
		c.slot = openSlot(c.folder())
		if c.slot == noSlot || c.slot.take() {
			return true
		}
		c.slot.close()
	}
	c.name, c.slot = "", noSlot
	return false
}

func (c *Client) identity() (string, bool) {
	if c.guessing {
		program, ok := identifyFile("/proc/self/exe")
		return hash([]string{program}), ok
	}
	identity, ok := circumstances("self", os.Environ())
	return identity + ownCircumstances(), ok
}

// isOwn reports whether a folder is this user's, or would be. Under sudo it may be another's.
func isOwn(folder string) bool {
	var status syscall.Stat_t
	err := syscall.Stat(folder, &status)
	if err != syscall.ENOENT {
		return err == nil && int(status.Uid) == os.Geteuid()
	}
	return os.Geteuid() != 0 || isOwn(path.Dir(folder))
}

// Leave frees the slot for other commands.
func (c *Client) Leave() {
	c.slot.close()
	c.slot = noSlot
}

func (c *Client) folder() string { return c.cache + slotsFolder + "/" + c.name }

// Prepare makes the slot's folder, and reports whether an earlier command had done so.
func (c *Client) Prepare() (existed bool) {
	_, mayHandOver := circumstances("self", os.Environ())
	if !mayHandOver || c.name == "" {
		c.Leave()
		return false
	}
	if c.slot != noSlot {
		return true
	}
	_ = os.MkdirAll(c.cache+slotsFolder, 0o777)
	_ = os.Mkdir(c.folder(), 0o700)
	c.slot = openSlot(c.folder())
	if c.slot != noSlot && !c.slot.take() {
		c.slot.close()
		c.slot = noSlot
	}
	return false
}

// Start starts a resident process in the slot, and reports whether it could. Forward may follow at once.
func (c *Client) Start() bool {
	c.Prepare()
	if c.slot == noSlot {
		return false
	}
	listener, err := c.slot.listen()
	if err != nil {
		return false
	}
	defer syscall.Close(listener)
	pid, err := spawn(detachCommand, c.folder(), listener)
	if err != nil {
		return false
	}
	var status syscall.WaitStatus
	err = retry(func() error {
		_, err := syscall.Wait4(pid, &status, 0, nil)
		return err
	})
	return err == nil && status == 0
}

// Forward has the slot's resident process obey this one's command line. It reports false if there is none. If the
// command is interruptible, a signal asks it to stop, and a second one ends both processes.
func (c *Client) Forward(interruptible bool) (Outcome, bool) {
	if c.slot == noSlot {
		return Outcome{}, false
	}
	peer, err := c.slot.connect()
	if err != nil {
		return Outcome{}, false
	}
	defer peer.close()
	_, err = peer.process()
	if err == nil {
		err = peer.sendRequest(c.started)
	}
	if err != nil || !peer.awaitByte() {
		if !c.guessing {
			return Outcome{}, false
		}
		c.Leave()
		c.guessing = false
		c.takeSlot()
		return c.Forward(interruptible)
	}
	stop := func() syscall.Signal { return 0 }
	if interruptible {
		stop = passOnSignals(peer)
	}
	outcome, ok := peer.receiveOutcome()
	received := stop()
	if !ok {
		outcome.Status = shareFate(received)
	}
	return outcome, true
}

// shareFate follows the death of the resident process. If the cause was a signal to both, or a closed pipe, this one
// ends as the command would have in a process of its own. Otherwise it returns an exit status.
func shareFate(received syscall.Signal) int {
	if received != 0 {
		const bySignal = 128
		_ = syscall.Tgkill(os.Getpid(), syscall.Gettid(), received)
		return bySignal + int(received)
	}
	if lacksReader(syscall.Stdout) {
		_, _ = os.Stdout.WriteString("\n") // package os then raises SIGPIPE, as it may below
	}
	_, _ = os.Stderr.WriteString("gob: the resident process ended before the command did\n")
	return 1
}

// lacksReader reports whether a file is a pipe or socket whose other end is closed.
func lacksReader(file int) bool {
	poller, err := syscall.EpollCreate1(syscall.EPOLL_CLOEXEC)
	if err != nil {
		return false
	}
	defer syscall.Close(poller)
	var events [1]syscall.EpollEvent // errors and hang-ups need no asking for
	_ = syscall.EpollCtl(poller, syscall.EPOLL_CTL_ADD, file, &events[0])
	n, _ := syscall.EpollWait(poller, events[:], 0)
	return n > 0
}

// Endings are the signals that ask a command to stop.
func Endings() []os.Signal {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	return endings
}

// passOnSignals tells the peer of the first signal, which stop returns.
func passOnSignals(peer connection) (stop func() syscall.Signal) {
	received, passed := make(chan os.Signal, 1), make(chan syscall.Signal, 1)
	signal.Notify(received, Endings()...)
	go func() {
		first, ok := (<-received).(syscall.Signal)
		if ok {
			signal.Stop(received)
			_ = peer.send([]byte{0}, nil)
		}
		passed <- first
	}()
	return func() syscall.Signal {
		signal.Stop(received)
		close(received)
		return <-passed
	}
}
