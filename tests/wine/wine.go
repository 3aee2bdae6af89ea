// Package wine gives the tests a Windows of their own, which is made once and kept among the user's caches.
package wine

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// FailedToStart is what Wine says when Linux has put its heap at an address that Windows fixes. That happens about
// once in 2,500 runs, before the program is loaded.
const FailedToStart = "failed to map the shared user data"

// Use points this process's environment at that Windows.
func Use() {
	caches, err := os.UserCacheDir()
	if err != nil {
		panic(err)
	}
	prefix := filepath.Join(caches, "gob-test-wine")
	_ = os.Setenv("WINEPREFIX", prefix)
	_ = os.Setenv("WINEDEBUG", "-all,err+virtual")
}

// Start starts Windows' services with no pipe of a test's to hold open, and has them stay for a minute after their
// last use.
var Start = sync.OnceValue(func() error {
	prefix := os.Getenv("WINEPREFIX")
	err := os.MkdirAll(prefix, 0o700)
	if err != nil {
		return err
	}
	unlock, err := lockedfile.MutexAt(prefix + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	_ = exec.Command("wineserver", "-p60").Run() // it fails if one is running
	return exec.Command("wineboot").Run()
})
