package download

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/config/sysroot"
)

// unpackArchive unpacks a zip or tar file into dir, and returns the top of its tree.
func unpackArchive(path, dir string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head := make([]byte, tarBlock)
	size, _ := file.ReadAt(head, 0)
	if bytes.HasPrefix(head, []byte("PK")) && !isTar(head[:size]) {
		err = unpackZip(path, dir)
	} else {
		var stream io.Reader
		stream, err = openTar(file)
		if err == nil {
			err = unpackTar(stream, dir)
		}
	}
	if err != nil {
		return "", err
	}
	// A lone usr is part of a sysroot, not a wrapper round it.
	top, _ := os.ReadDir(dir)
	if len(top) == 1 && top[0].IsDir() && !slices.Contains([]string{"usr", "include", "src"}, top[0].Name()) {
		dir = filepath.Join(dir, top[0].Name())
	}
	return dir, errors.Join(confineLinks(dir), linkLib(dir))
}

// An entry is one member of an archive. link is the target of a symbolic link, or the original of a hard one.
type entry struct {
	name, link string
	mode       fs.FileMode
	content    io.Reader
}

func (e entry) create(root *os.Root) error {
	name := filepath.Clean(strings.TrimLeft(e.name, "/"))
	if !filepath.IsLocal(name) {
		return fmt.Errorf("the entry %q lies outside the archive's folder", e.name)
	}
	if isFinderData(name) || e.mode&fs.ModeSymlink == 0 && e.link != "" && filepath.Clean(e.link) == name {
		return nil // the second is a file that tar was given twice
	}
	if e.mode.IsDir() || strings.HasSuffix(e.name, "/") {
		return root.MkdirAll(name, 0o777)
	}
	err := root.MkdirAll(filepath.Dir(name), 0o777)
	if err != nil {
		return err
	}
	err = root.Remove(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch {
	case e.mode&fs.ModeSymlink != 0:
		return root.Symlink(e.link, name)
	case e.link != "":
		return root.Link(strings.TrimLeft(e.link, "/"), name)
	case !e.mode.IsRegular():
		return nil
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666|e.mode&0o111)
	if err != nil {
		return err
	}
	return copyAndClose(file, e.content)
}

// isFinderData reports whether a member is one of those in which macOS keeps attributes and window layouts.
func isFinderData(name string) bool {
	base := filepath.Base(name)
	return strings.HasPrefix(name+"/", "__MACOSX/") || strings.HasPrefix(base, "._") || base == ".DS_Store"
}

func openRoot(dir string) (*os.Root, error) {
	err := os.MkdirAll(dir, 0o777)
	if err != nil {
		return nil, err
	}
	return os.OpenRoot(dir)
}

func unpackTar(stream io.Reader, dir string) error {
	root, err := openRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for reader := tar.NewReader(stream); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		const volumeLabel = 'V'
		if err == nil && header.Typeflag != tar.TypeXGlobalHeader && header.Typeflag != volumeLabel {
			err = entry{header.Name, header.Linkname, header.FileInfo().Mode(), reader}.create(root)
		}
		if err != nil {
			return err
		}
	}
}

func unpackZip(path, dir string) error {
	root, err := openRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	for method, open := range zipMethods() {
		archive.RegisterDecompressor(method, func(packed io.Reader) io.ReadCloser {
			return &lazyReader{open: func() (io.Reader, error) { return open(packed) }}
		})
	}
	for _, member := range archive.File {
		const encrypted, unixCreator = 1, 3
		if member.Flags&encrypted != 0 {
			return fmt.Errorf("%s is encrypted", member.Name)
		}
		if member.CreatorVersion>>8 != unixCreator {
			member.Name = strings.ReplaceAll(member.Name, `\`, "/") // as PowerShell writes them
		}
		content, err := member.Open()
		if err != nil {
			return fmt.Errorf("%s, packed by method %d: %w", member.Name, member.Method, err)
		}
		var link []byte
		if member.Mode()&fs.ModeSymlink != 0 {
			link, err = io.ReadAll(io.LimitReader(content, 4096))
		}
		err = errors.Join(err, entry{member.Name, string(link), member.Mode(), content}.create(root), content.Close())
		if err != nil {
			return err
		}
	}
	return nil
}

// linkLib completes a sysroot that lies wholly in /usr, where linker scripts still say /lib.
func linkLib(dir string) (err error) {
	for _, name := range []string{"lib", "lib64"} {
		_, absent := os.Lstat(filepath.Join(dir, name))
		if absent != nil && sysroot.Exists(filepath.Join(dir, "usr", name)) {
			err = errors.Join(err, os.Symlink("usr/"+name, filepath.Join(dir, name)))
		}
	}
	return err
}

// confineLinks rewrites symbolic links to mean what they would if dir were the root of the file system.
// Left alone, libm.so -> /lib/libm.so.6 would dangle or reach this machine's own library.
func confineLinks(dir string) error {
	return filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.Type()&fs.ModeSymlink == 0 {
			return err
		}
		target, err := os.Readlink(path)
		if err != nil {
			return err
		}
		home := "/" + strings.TrimPrefix(filepath.Dir(path), dir)
		inside := filepath.Clean(target)
		if !filepath.IsAbs(target) {
			inside = filepath.Join(home, target)
		}
		confined, err := filepath.Rel(home, inside)
		if err != nil || confined == target {
			return err
		}
		return errors.Join(os.Remove(path), os.Symlink(confined, path))
	})
}
