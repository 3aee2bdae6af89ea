package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// Rewrite changes the content of a user's file and nothing else: not its owner, its mode or the links to it.
// A file that does not exist is created.
func Rewrite(path string, content []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		defer HandBack(path)()
		return Replace(path, content, 0o666)
	}
	if err != nil {
		return err
	}
	var stat unix.Stat_t
	err = unix.Stat(target, &stat)
	if err != nil {
		return &fs.PathError{Op: "stat", Path: path, Err: err}
	}
	aclSize, _ := unix.Getxattr(target, "system.posix_acl_access", nil)
	if stat.Mode&unix.S_IFMT == unix.S_IFREG && stat.Nlink == 1 && aclSize <= 0 {
		err = ReplaceWith(target, int64(len(content)), 0o600, func(w io.WriterAt) error {
			fd := int(w.(*os.File).Fd())
			_, err := w.WriteAt(content, 0)
			return errors.Join(err, unix.Fchown(fd, int(stat.Uid), int(stat.Gid)), unix.Fchmod(fd, stat.Mode&0o7777))
		})
		if !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	// No new file can be made just like this one.
	return os.WriteFile(target, content, 0o666)
}

// WriteInPlace writes a file that may be a pipe or a device. A new one is handed back.
func WriteInPlace(path string, content []byte) error {
	_, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		defer HandBack(path)()
	}
	return os.WriteFile(path, content, 0o666)
}

// HandBack is called before path, a file or a folder, is written. If root does that in another user's folder, as under
// sudo, the returned function gives that user all that root owns there.
func HandBack(path string) (done func()) {
	if os.Geteuid() != 0 {
		return func() {}
	}
	top, err := filepath.Abs(path)
	if err != nil {
		return func() {}
	}
	var owner unix.Stat_t
	for existing := top; unix.Stat(existing, &owner) != nil && existing != "/"; existing = filepath.Dir(existing) {
		top = existing
	}
	if owner.Uid == 0 {
		return func() {}
	}
	resolved, err := filepath.EvalSymlinks(top)
	if err == nil {
		top = resolved // which is what that user owns
	}
	return func() { giveTo(top, int(owner.Uid), int(owner.Gid)) }
}

// giveTo follows no symbolic link, and passes over hard links, whose files may belong elsewhere.
func giveTo(top string, uid, gid int) {
	parent, err := os.OpenRoot(filepath.Dir(top))
	if err != nil {
		return
	}
	defer parent.Close()
	info, err := parent.Lstat(filepath.Base(top))
	if err != nil || info.Mode()&fs.ModeSymlink != 0 {
		return
	}
	_ = fs.WalkDir(parent.FS(), filepath.Base(top), func(name string, entry fs.DirEntry, _ error) error {
		info, err := parent.Lstat(name)
		if err != nil {
			return nil
		}
		stat := info.Sys().(*syscall.Stat_t)
		if stat.Uid == 0 && (info.IsDir() || stat.Nlink == 1) {
			_ = parent.Lchown(name, uid, gid)
		}
		return nil
	})
}
