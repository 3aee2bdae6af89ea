package system

import "golang.org/x/sys/unix"

const ownAuditArch = unix.AUDIT_ARCH_X86_64

// ownPathCalls adds the calls that not every architecture has.
func ownPathCalls() map[uint32][]pathUse {
	plain := inWorkingFolder
	return map[uint32][]pathUse{
		unix.SYS_NEWFSTATAT: {{stats, 0, 1, 3}},
		unix.SYS_RENAMEAT:   {atFolder(Reads, 0), atFolder(Writes, 0), atFolder(Writes, 2)},
		unix.SYS_OPEN:       {plain(opens, 0)},
		unix.SYS_CREAT:      {plain(Writes, 0)},
		unix.SYS_STAT:       {plain(Examines, 0)},
		unix.SYS_ACCESS:     {plain(Examines, 0)},
		unix.SYS_LSTAT:      {plain(ExaminesLink, 0)},
		unix.SYS_READLINK:   {plain(ExaminesLink, 0)},
		unix.SYS_GETDENTS:   {{Lists, 0, noArgument, noArgument}},
		unix.SYS_MKDIR:      {plain(Writes, 0)},
		unix.SYS_RMDIR:      {plain(Examines, 0)},
		unix.SYS_UNLINK:     {plain(ExaminesLink, 0), plain(Writes, 0)},
		unix.SYS_SYMLINK:    {plain(Writes, 1)},
		unix.SYS_LINK:       {plain(Reads, 0), plain(Writes, 1)},
		unix.SYS_RENAME:     {plain(Reads, 0), plain(Writes, 0), plain(Writes, 1)},
	}
}
