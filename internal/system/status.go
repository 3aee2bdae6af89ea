package system

import (
	"io/fs"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Status is a file's metadata. That of a file that could not be examined is zero.
type Status struct{ raw unix.Stat_t }

// Stat describes the file that path leads to.
func Stat(path string) (s Status, err error) {
	err = unix.Stat(path, &s.raw)
	return s, err
}

// Lstat is Stat, but describes a symbolic link itself.
func Lstat(path string) (s Status, err error) {
	err = unix.Lstat(path, &s.raw)
	return s, err
}

// Stat describes an open file.
func (f File) Stat() (s Status, err error) {
	err = unix.Fstat(int(f), &s.raw)
	return s, err
}

// LstatEntry describes an entry of an open folder.
func (f File) LstatEntry(name string) (s Status, err error) {
	err = unix.Fstatat(int(f), name, &s.raw, unix.AT_SYMLINK_NOFOLLOW)
	return s, err
}

// IsRegular reports whether the file is an ordinary one.
func (s *Status) IsRegular() bool { return s.raw.Mode&unix.S_IFMT == unix.S_IFREG }

// IsFolder reports whether the file is a folder.
func (s *Status) IsFolder() bool { return s.raw.Mode&unix.S_IFMT == unix.S_IFDIR }

// IsSymlink reports whether the file is a symbolic link.
func (s *Status) IsSymlink() bool { return s.raw.Mode&unix.S_IFMT == unix.S_IFLNK }

// IsPipe reports whether the file is a pipe or a FIFO.
func (s *Status) IsPipe() bool { return s.raw.Mode&unix.S_IFMT == unix.S_IFIFO }

// Permissions are the rights to read, write and run the file.
func (s *Status) Permissions() fs.FileMode { return fs.FileMode(s.raw.Mode).Perm() }

// IsLike reports whether two files have the same type, mode and owner.
func (s *Status) IsLike(other *Status) bool {
	return s.raw.Mode == other.raw.Mode && s.Owner() == other.Owner()
}

// Size is the file's length in bytes.
func (s *Status) Size() int64 { return s.raw.Size }

// Inode tells the file from the others on its device.
func (s *Status) Inode() uint64 { return s.raw.Ino }

// Links is the number of names that the file has.
func (s *Status) Links() int { return int(s.raw.Nlink) }

// Modified is when the content last changed, unless a program has set another time.
func (s *Status) Modified() time.Time { return time.Unix(s.raw.Mtim.Unix()) }

// Changed is when the content or the metadata last changed. No program can set it.
func (s *Status) Changed() time.Time { return time.Unix(s.raw.Ctim.Unix()) }

// Version is all the metadata of which some part changes when the file is written or replaced.
func (s *Status) Version() [6]uint64 {
	raw := &s.raw
	changed := uint64(raw.Ctim.Nano())
	modified := uint64(raw.Mtim.Nano())
	return [...]uint64{changed, modified, uint64(raw.Size), raw.Ino, raw.Dev, uint64(raw.Mode)}
}

// Owner is the user and group that a file belongs to.
type Owner struct{ User, Group int }

// Owner is whom the file belongs to.
func (s *Status) Owner() Owner { return Owner{int(s.raw.Uid), int(s.raw.Gid)} }

// OwnerOf returns the owner and the number of names of a file that package os has described.
func OwnerOf(info fs.FileInfo) (owner Owner, links int) {
	raw := info.Sys().(*syscall.Stat_t)
	return Owner{int(raw.Uid), int(raw.Gid)}, int(raw.Nlink)
}

// FileClock reads the clock that stamps files, which lags behind time.Now by up to a tick of the kernel.
func FileClock() (time.Time, error) {
	var now unix.Timespec
	err := unix.ClockGettime(unix.CLOCK_REALTIME_COARSE, &now)
	return time.Unix(now.Unix()), err
}
