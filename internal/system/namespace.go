package system

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// GiveOwnMounts lets a command, which keeps its user, mount folders and change its root, unseen by other processes.
func GiveOwnMounts(cmd *exec.Cmd) {
	DieWithParent(cmd)
	attributes := cmd.SysProcAttr
	attributes.Cloneflags = unix.CLONE_NEWUSER | unix.CLONE_NEWNS
	attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: os.Geteuid(), HostID: os.Geteuid(), Size: 1}}
	attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getegid(), HostID: os.Getegid(), Size: 1}}
	attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_SYS_CHROOT}
}

// Bind shows a file or folder, with all that is mounted below it, in the place of another.
func Bind(from, to string) error { return unix.Mount(from, to, "", unix.MS_BIND|unix.MS_REC, "") }

// ChangeRoot makes a folder the root and the working folder.
func ChangeRoot(dir string) error {
	err := unix.Chroot(dir)
	if err != nil {
		return err
	}
	return unix.Chdir("/")
}
