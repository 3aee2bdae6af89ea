package system

import "golang.org/x/sys/unix"

// Map maps the first size bytes of the file read-only. The mapping outlives the descriptor.
func (f File) Map(size int64) ([]byte, error) {
	return unix.Mmap(int(f), 0, int(size), unix.PROT_READ, unix.MAP_PRIVATE)
}

// MapFile maps a whole file read-only. It returns nil for a missing or empty one.
func MapFile(path string) ([]byte, Status) {
	f, err := Open(path, Read)
	if err != nil {
		return nil, Status{}
	}
	defer f.Close()
	status, err := f.Stat()
	if err != nil {
		return nil, Status{}
	}
	data, _ := f.Map(status.Size())
	return data, status
}

// Unmap frees a mapping, which may be nil.
func Unmap(data []byte) { _ = unix.Munmap(data) }

// PreferHugePages asks for huge pages behind a range of addresses that starts on a page. It is only advice.
func PreferHugePages(start, size uintptr) {
	_, _, _ = unix.RawSyscall(unix.SYS_MADVISE, start, size, unix.MADV_HUGEPAGE)
}

// Populate maps the pages of a range now, as writing to them would. A kernel before 5.14 leaves that for later.
func Populate(start, size uintptr) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, size, unix.MADV_POPULATE_WRITE)
}
