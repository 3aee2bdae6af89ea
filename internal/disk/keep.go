package disk

import (
	"io"
	"io/fs"
	"os"

	"gob/internal/system"
)

// ReplaceKeeping is ReplaceWith, but a file that exists keeps its owner and mode. A program gains the right to
// be run if it had none. Set-user-ID and set-group-ID are lost, as they would be by a write.
func ReplaceKeeping(path string, size int64, permissions fs.FileMode, write func(io.WriterAt) error) error {
	old, err := system.Lstat(path)
	if err != nil || !old.IsRegular() {
		return ReplaceWith(path, size, permissions, write)
	}
	mode := old.Permissions()
	if permissions&0o111 != 0 && mode&0o111 == 0 {
		mode |= mode & 0o444 >> 2
	}
	return ReplaceWith(path, size, mode, func(w io.WriterAt) error {
		// Only root may give a file away, and some file systems have neither owners nor modes.
		file, owner := w.(*os.File), old.Owner()
		if file.Chown(owner.User, owner.Group) != nil {
			_ = file.Chown(-1, owner.Group)
		}
		_ = file.Chmod(mode)
		return write(w)
	})
}
