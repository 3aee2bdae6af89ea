package download

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// unpackArchive unpacks a zip or tar file into dir, and returns the top of its tree.
func unpackArchive(path, dir string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	magic, _ := buffered.Peek(6)
	var stream io.Reader = buffered
	switch {
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		stream, err = gzip.NewReader(buffered)
	case bytes.HasPrefix(magic, []byte("BZh")):
		stream = bzip2.NewReader(buffered)
	case bytes.HasPrefix(magic, []byte("\xfd7zXZ")):
		stream, err = xz.NewReader(buffered)
	case bytes.HasPrefix(magic, []byte("\x28\xb5\x2f\xfd")):
		stream, err = zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1))
	}
	if err != nil {
		return "", err
	}
	if bytes.HasPrefix(magic, []byte("PK\x03\x04")) {
		err = unpackZip(path, dir)
	} else {
		err = unpackTar(stream, dir)
	}
	if err != nil {
		return "", err
	}
	// A lone usr is part of a sysroot, not a wrapper round it.
	if top, _ := os.ReadDir(dir); len(top) == 1 && top[0].IsDir() && !slices.Contains([]string{"usr", "include", "src"}, top[0].Name()) {
		dir = filepath.Join(dir, top[0].Name())
	}
	return dir, confineLinks(dir)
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
	if e.mode.IsDir() {
		return root.MkdirAll(name, 0o777)
	}
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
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

func openRoot(dir string) (*os.Root, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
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
		if err == nil && header.Typeflag != tar.TypeXGlobalHeader {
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
	for _, member := range archive.File {
		content, err := member.Open()
		if err != nil {
			return err
		}
		var link []byte
		if member.Mode()&fs.ModeSymlink != 0 {
			link, err = io.ReadAll(io.LimitReader(content, 4096))
		}
		if err := errors.Join(err, entry{member.Name, string(link), member.Mode(), content}.create(root), content.Close()); err != nil {
			return err
		}
	}
	return nil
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
