package system

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// LookupKind says what a process wants of a path.
type LookupKind uint8

// The kinds of look-ups.
const (
	Examines     LookupKind = iota // its type and size, behind any link
	ExaminesLink                   // the same, or where it points
	Reads
	Runs
	Lists
	Writes // makes, changes or removes it
	Hides  // makes a call whose paths cannot be seen
	opens  // as its flags say
	stats  // likewise
)

// Lookup is one use of an absolute path, in which ".." and links are left as they were.
type Lookup struct {
	Kind LookupKind
	Path string
}

// pathUse says which of a system call's arguments hold a folder's descriptor, a path and flags.
type pathUse struct {
	kind                LookupKind
	folder, path, flags int
}

const noArgument = -1

func inWorkingFolder(kind LookupKind, path int) pathUse {
	return pathUse{kind, noArgument, path, path + 1}
}

func atFolder(kind LookupKind, folder int) pathUse {
	return pathUse{kind, folder, folder + 1, folder + 2}
}

// pathCalls lists the system calls by which a process learns of files or changes them.
func pathCalls() map[uint32][]pathUse {
	calls := map[uint32][]pathUse{
		unix.SYS_OPENAT:         {atFolder(opens, 0)},
		unix.SYS_OPENAT2:        {{kind: Hides}},
		unix.SYS_IO_URING_SETUP: {{kind: Hides}},
		unix.SYS_STATX:          {atFolder(stats, 0)},
		unix.SYS_FACCESSAT:      {atFolder(Examines, 0)},
		unix.SYS_FACCESSAT2:     {atFolder(Examines, 0)},
		unix.SYS_READLINKAT:     {atFolder(ExaminesLink, 0)},
		unix.SYS_CHDIR:          {inWorkingFolder(Examines, 0)},
		unix.SYS_EXECVE:         {inWorkingFolder(Runs, 0)},
		unix.SYS_EXECVEAT:       {atFolder(Runs, 0)},
		unix.SYS_GETDENTS64:     {{Lists, 0, noArgument, noArgument}},
		unix.SYS_TRUNCATE:       {inWorkingFolder(Reads, 0), inWorkingFolder(Writes, 0)},
		unix.SYS_MKDIRAT:        {atFolder(Writes, 0)},
		unix.SYS_UNLINKAT:       {atFolder(ExaminesLink, 0), atFolder(Writes, 0)},
		unix.SYS_SYMLINKAT:      {atFolder(Writes, 1)},
		unix.SYS_LINKAT:         {atFolder(Reads, 0), atFolder(Writes, 2)},
		unix.SYS_RENAMEAT2:      {atFolder(Reads, 0), atFolder(Writes, 0), atFolder(Writes, 2)},
	}
	maps.Copy(calls, ownPathCalls())
	return calls
}

// notification and response are struct seccomp_notif and struct seccomp_notif_resp.
type notification struct {
	id         uint64
	pid, _     uint32
	call, arch uint32
	_          uint64
	arguments  [6]uint64
}

type response struct {
	id       uint64
	_        int64
	_, flags uint32
}

// ErrNoObserving is why RunObserved fails on a system that lacks seccomp's notifications, or forbids them.
var ErrNoObserving = errors.New("its kernel does not let gob see which files a command reads")

// RunObserved runs a command and stops each of its processes at every look-up, until see has returned. Unlike ptrace,
// this leaves debuggers and sanitizers working. One process must not run two at once.
func RunObserved(cmd *exec.Cmd, see func(Lookup)) error {
	calls := pathCalls()
	// The thread that forks cannot be stopped before the child has loaded its program, which waits for the observer.
	// So the observer needs a processor of its own, and no collection may begin.
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(1<<62)
	resume := func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
	ended, err := NewWaker()
	if err != nil {
		resume()
		return err
	}
	defer ended.Close()
	listening, result := make(chan File, 1), make(chan error, 1)
	go func() {
		runtime.LockOSThread() // for good: the filter cannot be taken off, so the thread has to end
		listener, err := installFilter(calls)
		listening <- listener
		if err == nil {
			err = cmd.Start()
		}
		resume()
		if err == nil {
			err = cmd.Wait()
			_ = KillGroup(cmd.Process)
		}
		ended.Wake()
		result <- err
	}()
	listener := <-listening
	if listener != NoFile {
		answerUntil(ended, listener, calls, see)
		_ = listener.Close()
	}
	return <-result
}

// installFilter makes the calling thread, and the processes that it starts, report the calls.
func installFilter(calls map[uint32][]pathUse) (File, error) {
	const callOffset, archOffset, firstX32Call = 0, 4, 1 << 30 // in struct seccomp_data
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(test uint16, value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jf: 1}
	}
	notify := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_USER_NOTIF}
	filter := []unix.SockFilter{
		load(archOffset), {Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: ownAuditArch, Jt: 1}, notify,
		load(callOffset), skipUnless(unix.BPF_JGE, firstX32Call), notify,
	}
	for call := range calls {
		filter = append(filter, skipUnless(unix.BPF_JEQ, call), notify)
	}
	filter = append(filter, unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW})
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	if err != nil {
		return NoFile, fmt.Errorf("%w: %w", ErrNoObserving, err)
	}
	// Without the last flag, which needs Linux 5.19, a signal makes a call that waits for the observer fail.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags,
		uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return NoFile, fmt.Errorf("%w: %w", ErrNoObserving, errno)
	}
	// From Linux 6.6 this hands the processor straight to the observer and back.
	_ = unix.IoctlSetInt(int(listener), unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	return File(listener), nil
}

func answerUntil(ended Waker, listener File, calls map[uint32][]pathUse, see func(Lookup)) {
	control := func(request uintptr, argument unsafe.Pointer) bool {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), request, uintptr(argument))
		return errno == 0
	}
	for {
		watched := []unix.PollFd{
			{Fd: int32(listener), Events: unix.POLLIN}, {Fd: int32(ended.event), Events: unix.POLLIN},
		}
		_, _ = unix.Poll(watched, -1)
		if watched[1].Revents != 0 {
			return
		}
		var n notification
		if watched[0].Revents&unix.POLLIN == 0 || !control(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&n)) {
			continue
		}
		uses := calls[n.call]
		if n.arch != ownAuditArch || uses == nil {
			uses = []pathUse{{kind: Hides}}
		}
		for _, use := range uses {
			n.report(use, see)
		}
		answer := response{id: n.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
		for !control(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer)) &&
			control(unix.SECCOMP_IOCTL_NOTIF_ID_VALID, unsafe.Pointer(&n.id)) {
			runtime.Gosched() // a signal came between
		}
	}
}

func (n *notification) report(use pathUse, see func(Lookup)) {
	if use.kind == Hides {
		see(Lookup{Kind: Hides})
		return
	}
	path, err := n.path(use)
	switch {
	case err != nil:
		see(Lookup{Kind: Hides})
	case path == "": // the call is about a file that is open already
	case use.kind == stats && n.arguments[use.flags]&unix.AT_SYMLINK_NOFOLLOW != 0:
		see(Lookup{ExaminesLink, path})
	case use.kind == stats:
		see(Lookup{Examines, path})
	case use.kind == opens:
		flags := n.arguments[use.flags]
		if flags&unix.O_ACCMODE != unix.O_WRONLY && flags&(unix.O_TRUNC|unix.O_EXCL) == 0 {
			see(Lookup{Reads, path})
		}
		if flags&unix.O_ACCMODE != unix.O_RDONLY || flags&unix.O_CREAT != 0 {
			see(Lookup{Writes, path})
		}
	default:
		see(Lookup{use.kind, path})
	}
}

func (n *notification) path(use pathUse) (name string, err error) {
	if use.path != noArgument {
		name, err = n.text(n.arguments[use.path])
		if err != nil || name == "" || name[0] == '/' {
			return name, err
		}
	}
	link := fmt.Sprintf("/proc/%d/cwd", n.pid)
	if use.folder != noArgument && int32(n.arguments[use.folder]) != unix.AT_FDCWD {
		link = fmt.Sprintf("/proc/%d/fd/%d", n.pid, int32(n.arguments[use.folder]))
	}
	folder, err := os.Readlink(link)
	if name == "" {
		return folder, err
	}
	return strings.TrimSuffix(folder, "/") + "/" + name, err
}

// text reads a string from the process's memory. A read stops at the first page that is not mapped.
func (n *notification) text(address uint64) (string, error) {
	if address == 0 {
		return "", nil
	}
	var buf [unix.PathMax]byte
	local := []unix.Iovec{{Base: &buf[0]}}
	local[0].SetLen(len(buf))
	size, err := unix.ProcessVMReadv(int(n.pid), local, []unix.RemoteIovec{{Base: uintptr(address), Len: len(buf)}}, 0)
	if err != nil {
		return "", err
	}
	text, _, _ := bytes.Cut(buf[:size], []byte{0})
	return string(text), nil
}
