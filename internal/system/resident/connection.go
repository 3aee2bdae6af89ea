package resident

import (
	"io"
	"os"
	"strconv"
	"syscall"
	"time"
)

// A connection carries one command. The client sends a request, the server a byte to accept it, and later an outcome.
// In between, a byte from the client interrupts the command, and the end of the connection kills it.
//
// A request and an outcome are each a list of words: their length in four bytes, then the words, each with a zero.
type connection int

// A request is a command, with all that the server takes over from the client.
type request struct {
	args, environment []string
	// files are the standard streams, then the working folder.
	files []int
}

func (r *request) close() {
	for _, file := range r.files {
		_ = syscall.Close(file)
	}
}

const (
	streams   = 3
	fileCount = streams + 1
)

func (c connection) close() { _ = syscall.Close(int(c)) }

// process returns the one at the other end, which must be this user's.
func (c connection) process() (pid int, err error) {
	peer, err := syscall.GetsockoptUcred(int(c), syscall.SOL_SOCKET, syscall.SO_PEERCRED)
	if err != nil {
		return 0, err
	}
	if int(peer.Uid) != os.Geteuid() {
		return 0, syscall.EPERM
	}
	return int(peer.Pid), nil
}

func (c connection) send(data, rights []byte) error {
	for len(data) > 0 {
		n, err := syscall.SendmsgN(int(c), data, rights, nil, syscall.MSG_NOSIGNAL)
		if err == nil {
			data, rights = data[n:], nil
		} else if err != syscall.EINTR {
			return err
		}
	}
	return nil
}

// receive fills data, and returns the files that came with it.
func (c connection) receive(data []byte) (files []int, err error) {
	control := make([]byte, syscall.CmsgSpace(4*fileCount))
	for len(data) > 0 {
		n, controlSize, _, _, err := syscall.Recvmsg(int(c), data, control, syscall.MSG_CMSG_CLOEXEC)
		switch {
		case err == syscall.EINTR:
			continue
		case err != nil:
			return files, err
		case n == 0:
			return files, io.EOF
		}
		messages, _ := syscall.ParseSocketControlMessage(control[:controlSize])
		for i := range messages {
			rights, _ := syscall.ParseUnixRights(&messages[i])
			files = append(files, rights...)
		}
		data = data[n:]
	}
	return files, nil
}

// awaitByte reports false at the end of the connection.
func (c connection) awaitByte() bool {
	_, err := c.receive(make([]byte, 1))
	return err == nil
}

// awaitExit is for a server whose slot has been removed. An empty request has it look, and then leave.
func (c connection) awaitExit() {
	pid, err := c.process()
	_ = syscall.Shutdown(int(c), syscall.SHUT_WR)
	for err == nil && len(readSmall("/proc/"+strconv.Itoa(pid)+"/cmdline")) > 0 {
		time.Sleep(time.Millisecond)
	}
}

func (c connection) sendWords(rights []byte, lists ...[]string) error {
	data := make([]byte, 4, 8<<10)
	for _, list := range lists {
		for _, word := range list {
			data = append(data, word...)
			data = append(data, 0)
		}
	}
	for i := range 4 {
		data[i] = byte((len(data) - 4) >> (8 * i))
	}
	return c.send(data, rights)
}

// receiveWords returns a list, without the number that is its first word.
func (c connection) receiveWords() (number int, words []string, files []int, err error) {
	var length [4]byte
	files, err = c.receive(length[:])
	if err != nil {
		return 0, nil, files, err
	}
	data := make([]byte, int(length[0])|int(length[1])<<8|int(length[2])<<16|int(length[3])<<24)
	_, err = c.receive(data)
	// Each word is a copy, so that a path which the process keeps does not keep the environment too.
	for _, word := range split(string(data), 0) {
		words = append(words, string([]byte(word)))
	}
	if err != nil || len(words) == 0 {
		return 0, nil, files, io.ErrUnexpectedEOF
	}
	number, err = strconv.Atoi(words[0])
	return number, words[1:], files, err
}

// sendRequest describes this process.
func (c connection) sendRequest(folder int) error {
	files := syscall.UnixRights(0, 1, 2, folder)
	return c.sendWords(files, []string{strconv.Itoa(len(os.Args))}, os.Args, os.Environ())
}

// receiveRequest leaves the request's files to the caller to close, even if it fails.
func (c connection) receiveRequest() (request, bool) {
	count, words, files, err := c.receiveWords()
	if err != nil || count < 1 || count > len(words) || len(files) != fileCount {
		return request{files: files}, false
	}
	return request{args: words[:count], environment: words[count:], files: files}, true
}

// declined stands for the status of such an outcome.
const declined = -1

func (c connection) sendOutcome(o Outcome) {
	if o.Declined {
		o.Status = declined
	}
	_ = c.sendWords(nil, []string{strconv.Itoa(o.Status), o.Folder}, o.Exec) // a client that has gone needs none
}

func (c connection) receiveOutcome() (Outcome, bool) {
	status, words, _, err := c.receiveWords()
	if err != nil || len(words) == 0 {
		return Outcome{}, false
	}
	return Outcome{Status: status, Folder: words[0], Exec: words[1:], Declined: status == declined}, true
}
