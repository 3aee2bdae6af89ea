package disk

import (
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// ReplaceKeeping is ReplaceWith, but a file that exists keeps its owner and mode. A program gains the right to
// be run if it had none. Set-user-ID and set-group-ID are lost, as they would be by a write.
func ReplaceKeeping(path string, size int64, permissions fs.FileMode, write func(io.WriterAt) error) error {
	var old unix.Stat_t
	if unix.Lstat(path, &old) != nil || old.Mode&unix.S_IFMT != unix.S_IFREG {
		return ReplaceWith(path, size, permissions, write)
	}
	mode := fs.FileMode(old.Mode).Perm()
	if permissions&0o111 != 0 && mode&0o111 == 0 {
		mode |= mode & 0o444 >> 2
	}
	return ReplaceWith(path, size, mode, func(w io.WriterAt) error {
		// Only root may give a file away, and some file systems have neither owners nor modes.
		file := w.(*os.File)
		if file.Chown(int(old.Uid), int(old.Gid)) != nil {
			_ = file.Chown(-1, int(old.Gid))
		}
		_ = file.Chmod(mode)
		return write(w)
	})
}
