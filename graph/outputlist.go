package graph

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"gob/internal/disk"
	"gob/internal/system"
)

// outputList lists every path that gob has written in the output folder, each ended by a zero byte.
const outputList = "/outputs"

// prepareOutput notes a new file for Clean before it exists, and makes its folder.
func (b *Build) prepareOutput(path string) error {
	b.preparing.Lock()
	defer b.preparing.Unlock()
	file, err := os.OpenFile(b.state.dir+outputList, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	name := strings.TrimPrefix(path, filepath.Clean(b.options.Out)+"/")
	_, err = file.WriteString(name + "\x00")
	return errors.Join(err, file.Close(), b.makeParents(path))
}

// makeParents makes room for a new file. The caller holds b.preparing.
func (b *Build) makeParents(path string) (err error) {
	name := strings.TrimPrefix(path, filepath.Clean(b.options.Out)+"/")
	info, statErr := os.Lstat(path)
	if errors.Is(statErr, syscall.ENOTDIR) || statErr == nil && info.IsDir() {
		// Earlier builds left a file where a folder now goes, or the reverse.
		inTheWay := func(old string) bool {
			return strings.HasPrefix(name, old+"/") || strings.HasPrefix(old, name+"/")
		}
		_, err = removeListed(b.options.Out, name, inTheWay)
	}
	return errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777))
}

// Prune removes the files that builds wrote in the output folder and that no action makes any longer. It is for
// planning, and obsolete must not choose an output of this build.
func (b *Build) Prune(obsolete func(path string) bool) error {
	list, err := os.ReadFile(b.state.dir + outputList)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	chosen := func(name string) bool { return obsolete(b.options.Out + "/" + name) }
	names := strings.Split(string(list), "\x00")
	kept := slices.DeleteFunc(slices.Clone(names), chosen)
	if len(kept) == len(names) {
		return nil
	}
	_, err = removeListed(b.options.Out, "", chosen)
	if err != nil {
		return err
	}
	return disk.Replace(b.state.dir+outputList, []byte(strings.Join(kept, "\x00")), 0o666)
}

// Clean removes what builds wrote in the output folder, and the folders that this empties, but nothing else.
// It returns the number of files removed.
func Clean(ctx context.Context, out string, notice func(string)) (int, error) {
	_, err := os.Stat(out + stateFolder)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	lock, err := lockFolder(ctx, out, notice)
	if err != nil {
		return 0, err
	}
	defer lock.Close()
	removeStages(out)
	removed, err := removeListed(out, "", func(string) bool { return true })
	if err != nil {
		return removed, err
	}
	err = os.RemoveAll(out + stateFolder)
	if err != nil {
		return removed, err
	}
	ignored, _ := os.ReadFile(out + "/.gitignore")
	left, _ := os.ReadDir(out)
	if len(left) == 1 && string(ignored) == ignoreAll {
		_ = os.Remove(out + "/.gitignore")
	}
	_ = system.RemoveFolder(out)
	return removed, nil
}

// removeListed removes the chosen files of the list, and the folders that this empties. Those that lead to the file
// coming stay, since other steps may be about to write in them.
func removeListed(out, coming string, chosen func(path string) bool) (int, error) {
	root, err := os.OpenRoot(out)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	list, err := os.ReadFile(out + stateFolder + outputList)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	removed := 0
	for path := range strings.SplitSeq(string(list), "\x00") {
		if !filepath.IsLocal(path) || !chosen(path) {
			continue
		}
		_ = system.Unlink(sparePath(out, filepath.Join(out, path)))
		err := root.Remove(path)
		if err == nil {
			removed++
		} else if errors.Is(err, fs.ErrPermission) {
			return removed, err
		}
		removeEmptyParents(out, path, coming)
	}
	return removed, nil
}

func removeEmptyParents(out, path, coming string) {
	for dir := filepath.Dir(path); dir != "." && !strings.HasPrefix(coming, dir+"/"); dir = filepath.Dir(dir) {
		if system.RemoveFolder(out+"/"+dir) != nil {
			break
		}
	}
}
