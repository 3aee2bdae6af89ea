package system

import "golang.org/x/sys/unix"

const ownAuditArch = unix.AUDIT_ARCH_AARCH64

// ownPathCalls adds the calls that not every architecture has.
func ownPathCalls() map[uint32][]pathUse {
	return map[uint32][]pathUse{
		unix.SYS_FSTATAT:  {{stats, 0, 1, 3}},
		unix.SYS_RENAMEAT: {atFolder(Reads, 0), atFolder(Writes, 0), atFolder(Writes, 2)},
	}
}
