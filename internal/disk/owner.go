package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gob/internal/system"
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
	info, err := os.Stat(target)
	if err != nil {
		return err
	}
	owner, links := system.OwnerOf(info)
	if info.Mode().IsRegular() && links == 1 && !system.HasACL(target) {
		err = ReplaceWith(target, int64(len(content)), 0o600, func(w io.WriterAt) error {
			file := w.(*os.File)
			_, err := file.WriteAt(content, 0)
			return errors.Join(err, file.Chown(owner.User, owner.Group), file.Chmod(info.Mode()))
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
	status, err := system.Stat(top)
	for err != nil && top != "/" {
		status, err = system.Stat(filepath.Dir(top))
		if err != nil {
			top = filepath.Dir(top)
		}
	}
	owner := status.Owner()
	if owner.User == 0 {
		return func() {}
	}
	resolved, err := filepath.EvalSymlinks(top)
	if err == nil {
		top = resolved // which is what that user owns
	}
	return func() { giveTo(top, owner) }
}

// giveTo follows no symbolic link, and passes over hard links, whose files may belong elsewhere.
func giveTo(top string, owner system.Owner) {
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
		current, links := system.OwnerOf(info)
		if current.User == 0 && (info.IsDir() || links == 1) {
			_ = parent.Lchown(name, owner.User, owner.Group)
		}
		return nil
	})
}
