package inputs

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"time"

	"gob/graph/digest"
	"gob/graph/internal/flat"
	"gob/internal/parallel"
	"gob/internal/system"
)

// stamp is a hash of a file's metadata. While it stays the same, so does the content: no program can set the change
// time, which is part of it.
type stamp uint64

const (
	untrusted stamp = 0 // the file could change again without its stamp changing
	absent    stamp = 1
)

// The digests of Type and Program facts.
var (
	isFile   = digest.Digest{Lo: 1}
	isFolder = digest.Digest{Lo: 2}
)

// tick is how long after a change another one may get the same timestamp.
func tick(status *system.Status) time.Duration {
	if status.Changed().Nanosecond() == 0 {
		return 2 * time.Second // a file system that counts in seconds
	}
	return 20 * time.Millisecond
}

func rawStamp(status *system.Status) stamp {
	fields := status.Version()
	return stamp(digest.Of(flat.Bytes(fields[:])).Lo | 2)
}

// stampOf must be called before the content is read.
func stampOf(status *system.Status) stamp {
	if time.Since(status.Changed()) < tick(status) {
		return untrusted
	}
	return rawStamp(status)
}

func isMissing(err error) bool {
	return errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.ENOTDIR)
}

func stampPath(path string) stamp {
	status, err := system.Stat(path)
	if isMissing(err) {
		return absent
	}
	if err != nil {
		return untrusted
	}
	return stampOf(&status)
}

// failure describes a look-up that gave an error.
func failure(path string, err error) (digest.Digest, *detail) {
	if isMissing(err) {
		return digest.Digest{}, &detail{stamp: absent, err: &fs.PathError{Op: "open", Path: path, Err: syscall.ENOENT}}
	}
	return digest.OfString(err.Error()).With("error"), &detail{err: &fs.PathError{Op: "open", Path: path, Err: err}}
}

// observe looks at the world afresh.
func observe(kind Kind, name string) (digest.Digest, *detail) {
	switch kind {
	case Content:
		return readContent(name, nil, false)
	case Listing:
		return readListing(name)
	case Published:
		return readPublished(name)
	case Link:
		target, err := os.Readlink(name)
		if err != nil {
			return digest.Digest{}, &detail{err: err}
		}
		return digest.OfString(target), &detail{data: []byte(target)}
	case Env:
		value, set := os.LookupEnv(name)
		if name == Processor {
			value, set = describeProcessor(), true
		}
		if set {
			return digest.OfString(value), &detail{data: []byte(value)}
		}
		return digest.Digest{}, &detail{}
	}
	status, err := system.Stat(name)
	if err != nil {
		sum, d := failure(name, err)
		d.stamp = untrusted // the stamp would cost as much as looking again
		return sum, d
	}
	folder := status.IsFolder()
	switch {
	case kind == Modified:
		return digest.Digest{Lo: uint64(max(1, status.Modified().UnixNano()))}, &detail{}
	case kind == Program && (folder || status.Permissions()&0o111 == 0):
		return digest.Digest{}, &detail{}
	case folder:
		return isFolder, &detail{}
	}
	return isFile, &detail{size: status.Size()}
}

var errNotRegular = errors.New("not a regular file")

// readContent reads and hashes a file. If it still has the stamp of expected, its digest is taken from there.
func readContent(path string, expected *Fact, mapped bool) (digest.Digest, *detail) {
	file, err := system.Open(path, system.Read|system.NoWait)
	if err != nil {
		return failure(path, err)
	}
	defer file.Close()
	status, err := file.Stat()
	if err != nil {
		return failure(path, err)
	}
	d := &detail{stamp: stampOf(&status), size: status.Size()}
	switch {
	case status.IsFolder():
		sum, miss := failure(path, syscall.ENOENT)
		miss.stamp = d.stamp
		return sum, miss
	case !status.IsRegular() && path != os.DevNull:
		return failure(path, errNotRegular)
	case mapped && d.stamp != untrusted && status.Size() >= mapSize:
		d.data, err = file.Map(status.Size())
		d.mapped = err == nil
	case status.Size() >= hugeSize:
		d.data, err = readInHalves(file, status.Size())
	default:
		d.data, err = file.ReadAll(status.Size())
	}
	if err != nil {
		return failure(path, err)
	}
	if d.mapped && expected != nil && expected.detail.stamp == d.stamp {
		return expected.Digest, d
	}
	return digest.Of(d.data), d
}

// hugeSize is that from which a file is worth reading on two cores. A build often waits for such a source alone.
const hugeSize = 2 << 20

func readInHalves(file system.File, size int64) ([]byte, error) {
	data := make([]byte, size)
	ends := [...]int64{0, size / 2, size}
	var whole [2]bool
	parallel.For(parallel.Goroutines{}, len(whole), func(i int) {
		whole[i] = file.FillAt(data[ends[i]:ends[i+1]], ends[i])
	})
	if whole[0] && whole[1] {
		return data, nil
	}
	return file.ReadAll(size)
}

// mapSize is the size from which installed libraries are mapped: a link reads little of them. Package managers replace
// such files by renaming, so the bytes cannot change under a build as those of a source file could.
const mapSize = 64 << 10

func isInstalledLibrary(path string) bool {
	return strings.HasPrefix(path, "/lib") || strings.HasPrefix(path, "/usr/lib")
}

func (l *Layer) readFile(f, expected *Fact) {
	f.Digest, f.detail = readContent(f.Name, expected, isInstalledLibrary(f.Name))
	if f.detail.mapped {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.mapped = append(l.mapped, f)
	}
}

// Release frees the memory behind the bytes that the layer has handed out.
func (l *Layer) Release() {
	for _, f := range l.mapped {
		system.Unmap(f.detail.data)
	}
}

func readListing(path string) (digest.Digest, *detail) {
	d := &detail{stamp: stampPath(path)}
	entries, err := os.ReadDir(path)
	if err != nil {
		sum, failed := failure(path, errors.Unwrap(err))
		failed.stamp = d.stamp
		return sum, failed
	}
	d.entries = entries
	text := make([]byte, 0, 16*len(entries))
	for _, entry := range entries {
		text = append(text, entry.Name()...)
		text = append(text, '/', byte(entry.Type()>>24))
	}
	return digest.Of(text), d
}

// PublishedDigest is the digest of an output file: that of its bytes or link target, and its type.
func PublishedDigest(content digest.Digest, mode fs.FileMode) digest.Digest {
	return content.Plus(digest.Digest{Lo: uint64(mode & (fs.ModeSymlink | 0o100))})
}

func readPublished(path string) (digest.Digest, *detail) {
	status, err := system.Lstat(path)
	if err != nil {
		return failure(path, err)
	}
	if status.IsSymlink() {
		target, _ := os.Readlink(path)
		return PublishedDigest(digest.OfString(target), fs.ModeSymlink), &detail{}
	}
	sum, d := readContent(path, nil, true)
	if d.mapped {
		system.Unmap(d.data)
	}
	return PublishedDigest(sum, status.Permissions()), &detail{stamp: d.stamp}
}

// Holds reports whether the output file at path already has that PublishedDigest and size. Either way the snapshot
// will expect it to: a caller that gets false must write it.
func (l *Layer) Holds(path string, want digest.Digest, size int64) (holds, exists bool) {
	f := l.intern(Published, path)
	forgotten := f.detail != nil
	f.Digest, f.detail = want, &detail{}
	known := l.known[path]
	if known != nil && known.Kind == Published && !forgotten {
		if known.Digest == want {
			f.detail.stamp = known.Stamp
		}
		return known.Digest == want, true
	}
	status, err := system.Lstat(path)
	if err != nil || status.Size() != size {
		return false, err == nil
	}
	sum, d := readPublished(path)
	if sum == want {
		f.detail = d
	}
	return sum == want, true
}

// Steady reports whether a file has had the fact's content ever since start, a time from Now. It is for programs that
// read files by themselves.
func (f *Fact) Steady(start time.Time) bool {
	if f.Kind != Content {
		return true
	}
	status, err := system.Stat(f.Name)
	if err != nil {
		return f.Digest == digest.Digest{}
	}
	if status.Changed().Nanosecond() == 0 {
		start = start.Add(-tick(&status))
	}
	// The fact itself may date from after the program ran, so the stamp alone proves nothing.
	changed := status.Changed()
	if !changed.Before(start) && !changed.After(time.Now()) && status.IsRegular() {
		return false
	}
	if f.detail != nil && f.detail.stamp == rawStamp(&status) {
		return true
	}
	sum, _ := observe(Content, f.Name)
	return sum == f.Digest
}

// Now returns the time by the clock that stamps files, having waited until it is past after.
func Now(after time.Time) time.Time {
	for range 20 {
		now, err := system.FileClock()
		if err == nil && now.After(after) {
			return now
		}
		time.Sleep(time.Millisecond)
	}
	return after // the clock was set back
}

// Forget drops what the last build knew of an output file, which another program is about to write.
func (l *Layer) Forget(path string) { l.intern(Published, path).detail = &detail{} }
