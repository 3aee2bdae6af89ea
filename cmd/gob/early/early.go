// Package early hands a command to the resident process before gob's other packages are initialised, which would take
// longer than many a command does there. It imports only what package resident may.
package early

import (
	"os"
	"path"
	"slices"

	"gob/internal/system/resident"
)

// client is nil if the command must run in this process.
var client *resident.Client

// compiles is set for what may be `gob cc -c`, under any name. The resident process declines what is not.
var compiles bool

func init() {
	resident.Detach()
	args := os.Args[1:]
	command := args
	if len(command) > 2 && command[0] == "-C" && command[2] != "ninja" { // only the command tree finds a tool there
		command = command[2:]
	}
	builds := path.Base(os.Args[0]) == "ninja" ||
		len(command) > 0 && slices.Contains([]string{"build", "run", "test", "ninja"}, command[0])
	compiles = slices.Contains(args, "-c")
	cache := cacheFolder()
	if builds == compiles || cache == "" || os.Getenv("GOB_RESIDENT") == "off" || needsOwnFiles() {
		return
	}
	client = resident.NewClient(cache, compiles)
	if client == nil || forward() {
		return
	}
	// One compile may be all that the user wants. A second one starts the process.
	if compiles && client.Prepare() {
		HandOver()
	}
}

// cacheFolder is where cache.DefaultDir leads, if that is the same from any working folder.
func cacheFolder() string {
	folder := os.Getenv("GOB_CACHE")
	if folder == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		folder = user + "/gob"
	}
	if folder[0] != '/' {
		return ""
	}
	return folder
}

// needsOwnFiles reports whether the command may use a descriptor besides the standard streams: one that it names, that
// of make's jobserver, or one that a shell has opened for a build's commands.
func needsOwnFiles() bool {
	if !compiles && (contains(os.Getenv("MAKEFLAGS"), "--jobserver") || resident.HasRedirections()) {
		return true
	}
	return slices.ContainsFunc(slices.Concat(os.Args, os.Environ()), func(text string) bool {
		return contains(text, "/dev/fd/") || contains(text, "/proc/self/fd/")
	})
}

// contains stands in for that of package strings, which imports unicode.
func contains(text, part string) bool {
	for i := 0; i+len(part) <= len(text); i++ {
		if text[i] == part[0] && text[i:i+len(part)] == part {
			return true
		}
	}
	return false
}

// CanHandOver reports whether HandOver is worth trying.
func CanHandOver() bool { return client != nil }

// HandOver starts a resident process for the command. It returns only if the command is still to be run.
func HandOver() {
	if client.Start() {
		forward()
	}
	KeepCommand()
}

// StartForLater starts a resident process for the commands that follow this one.
func StartForLater() {
	if client != nil {
		client.Start()
	}
}

// KeepCommand settles that the command runs in this process.
func KeepCommand() {
	if client != nil {
		client.Leave()
		client = nil
	}
}

// forward exits if the resident process has run the command. It reports whether there is one.
func forward() bool {
	outcome, answered := client.Forward(!compiles)
	if !answered {
		return false
	}
	if outcome.Declined {
		KeepCommand()
		return true
	}
	if len(outcome.Exec) > 0 {
		err := outcome.Replace()
		_, _ = os.Stderr.WriteString("gob: cannot run " + outcome.Exec[0] + ": " + err.Error() + "\n")
		outcome.Status = 1
	}
	os.Exit(outcome.Status)
	return true
}
