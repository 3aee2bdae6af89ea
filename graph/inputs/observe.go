package inputs

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"gob/graph/digest"
	"gob/graph/internal/flat"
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
func tick(stat *unix.Stat_t) time.Duration {
	if stat.Ctim.Nsec == 0 {
		return 2 * time.Second // a file system that counts in seconds
	}
	return 20 * time.Millisecond
}

func rawStamp(stat *unix.Stat_t) stamp {
	fields := [...]uint64{uint64(stat.Ctim.Nano()), uint64(stat.Mtim.Nano()), uint64(stat.Size), stat.Ino, stat.Dev, uint64(stat.Mode)}
	return stamp(digest.Of(flat.Bytes(fields[:])).Lo | 2)
}

// stampOf must be called before the content is read.
func stampOf(stat *unix.Stat_t) stamp {
	if time.Since(time.Unix(stat.Ctim.Unix())) < tick(stat) {
		return untrusted
	}
	return rawStamp(stat)
}

func isMissing(err error) bool { return errors.Is(err, unix.ENOENT) || errors.Is(err, unix.ENOTDIR) }

func stampPath(path string) stamp {
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); isMissing(err) {
		return absent
	} else if err != nil {
		return untrusted
	}
	return stampOf(&stat)
}

// failure describes a look-up that gave an error.
func failure(path string, err error) (digest.Digest, *detail) {
	if isMissing(err) {
		return digest.Digest{}, &detail{stamp: absent, err: &fs.PathError{Op: "open", Path: path, Err: unix.ENOENT}}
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
	var stat unix.Stat_t
	if err := unix.Stat(name, &stat); err != nil {
		sum, d := failure(name, err)
		d.stamp = untrusted // the stamp would cost as much as looking again
		return sum, d
	}
	switch folder := stat.Mode&unix.S_IFMT == unix.S_IFDIR; {
	case kind == Modified:
		return digest.Digest{Lo: uint64(max(1, stat.Mtim.Nano()))}, &detail{}
	case kind == Program && (folder || stat.Mode&0o111 == 0):
		return digest.Digest{}, &detail{}
	case folder:
		return isFolder, &detail{}
	}
	return isFile, &detail{size: stat.Size}
}

var errNotRegular = errors.New("not a regular file")

// readContent reads and hashes a file. If it still has the stamp of expected, its digest is taken from there.
func readContent(path string, expected *Fact, mapped bool) (digest.Digest, *detail) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC|unix.O_NONBLOCK|unix.O_NOCTTY, 0)
	if err != nil {
		return failure(path, err)
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil {
		return failure(path, err)
	}
	d := &detail{stamp: stampOf(&stat), size: stat.Size}
	switch format := stat.Mode & unix.S_IFMT; {
	case format == unix.S_IFDIR:
		sum, miss := failure(path, unix.ENOENT)
		miss.stamp = d.stamp
		return sum, miss
	case format != unix.S_IFREG && path != os.DevNull:
		return failure(path, errNotRegular)
	case mapped && d.stamp != untrusted && stat.Size >= mapSize:
		d.data, err = unix.Mmap(fd, 0, int(stat.Size), unix.PROT_READ, unix.MAP_PRIVATE)
		d.mapped = err == nil
	default:
		d.data, err = flat.ReadAll(fd, stat.Size)
	}
	if err != nil {
		return failure(path, err)
	}
	if d.mapped && expected != nil && expected.detail.stamp == d.stamp {
		return expected.Digest, d
	}
	return digest.Of(d.data), d
}

// mapSize is the size from which installed libraries are mapped: a link reads little of them. Package managers replace
// such files by renaming, so the bytes cannot change under a build as those of a source file could.
const mapSize = 64 << 10

func isInstalledLibrary(path string) bool {
	return strings.HasPrefix(path, "/lib") || strings.HasPrefix(path, "/usr/lib")
}

func (l *Layer) readFile(f, expected *Fact) {
	if f.Digest, f.detail = readContent(f.Name, expected, isInstalledLibrary(f.Name)); f.detail.mapped {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.mapped = append(l.mapped, f)
	}
}

// Release frees the memory behind the bytes that the layer has handed out.
func (l *Layer) Release() {
	for _, f := range l.mapped {
		_ = unix.Munmap(f.detail.data)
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
		text = append(append(text, entry.Name()...), '/', byte(entry.Type()>>24))
	}
	return digest.Of(text), d
}

// PublishedDigest is the digest of an output file: that of its bytes or link target, and its type.
func PublishedDigest(content digest.Digest, mode fs.FileMode) digest.Digest {
	return content.Plus(digest.Digest{Lo: uint64(mode & (fs.ModeSymlink | 0o100))})
}

func readPublished(path string) (digest.Digest, *detail) {
	var stat unix.Stat_t
	if err := unix.Lstat(path, &stat); err != nil {
		return failure(path, err)
	}
	if stat.Mode&unix.S_IFMT == unix.S_IFLNK {
		target, _ := os.Readlink(path)
		return PublishedDigest(digest.OfString(target), fs.ModeSymlink), &detail{}
	}
	sum, d := readContent(path, nil, true)
	if d.mapped {
		_ = unix.Munmap(d.data)
	}
	return PublishedDigest(sum, fs.FileMode(stat.Mode)&fs.ModePerm), &detail{stamp: d.stamp}
}

// Holds reports whether the output file at path already has that PublishedDigest and size. Either way the snapshot
// will expect it to: a caller that gets false must write it.
func (l *Layer) Holds(path string, want digest.Digest, size int64) (holds, exists bool) {
	f := l.intern(Published, path)
	forgotten := f.detail != nil
	f.Digest, f.detail = want, &detail{}
	if known := l.known[path]; known != nil && known.Kind == Published && !forgotten {
		if known.Digest == want {
			f.detail.stamp = known.Stamp
		}
		return known.Digest == want, true
	}
	var stat unix.Stat_t
	if err := unix.Lstat(path, &stat); err != nil || stat.Size != size {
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
	var stat unix.Stat_t
	if err := unix.Stat(f.Name, &stat); err != nil {
		return f.Digest == digest.Digest{}
	}
	if stat.Ctim.Nsec == 0 {
		start = start.Add(-tick(&stat))
	}
	// The fact itself may date from after the program ran, so the stamp alone proves nothing.
	if changed := time.Unix(stat.Ctim.Unix()); !changed.Before(start) && !changed.After(time.Now()) && stat.Mode&unix.S_IFMT == unix.S_IFREG {
		return false
	} else if f.detail != nil && f.detail.stamp == rawStamp(&stat) {
		return true
	}
	sum, _ := observe(Content, f.Name)
	return sum == f.Digest
}

// Now returns the time by the clock that stamps files, having waited until it is past after.
func Now(after time.Time) time.Time {
	for range 20 {
		var now unix.Timespec
		if unix.ClockGettime(unix.CLOCK_REALTIME_COARSE, &now) == nil && time.Unix(now.Unix()).After(after) {
			return time.Unix(now.Unix())
		}
		time.Sleep(time.Millisecond)
	}
	return after // the clock was set back
}

// Forget drops what the last build knew of an output file, which another program is about to write.
func (l *Layer) Forget(path string) { l.intern(Published, path).detail = &detail{} }
