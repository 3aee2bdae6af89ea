package cc

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config/sysroot"
)

// Declined is the status of a run that needs a process of its own. It has done nothing.
const Declined = -1

// exitStatus ends a run without a message.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprint("exit status ", int(e)) }

func isCXX(in gccflags.Input) bool {
	l, _ := languageOf(in)
	return isFile(in) && l == langCXX
}

// compilesCXX reports whether the command needs a C++ front end, which gob lacks.
func (d *driver) compilesCXX() bool {
	return d.Mode != gccflags.Preprocess && slices.ContainsFunc(d.Inputs, isCXX)
}

// handOver gives the command to the platform's g++. It never does so with C, which would then not be gob's work.
func (d *driver) handOver(args []string) error {
	if d.InProcess {
		return exitStatus(Declined)
	}
	for _, in := range d.Inputs {
		if l, _ := languageOf(in); isFile(in) && l != "" && l != langCXX {
			return fmt.Errorf("%s: g++ compiles C++ for gob, so the C++ sources need a command of their own", in.Path)
		}
	}
	name := "g++"
	if d.platform != sysroot.Host() {
		name = d.platform.Triple() + "-" + name
	}
	var kept []string
	for i := 0; i < len(args); i++ {
		if args[i] == "--target" || args[i] == "-target" {
			i++
		} else if !strings.HasPrefix(args[i], "--target=") {
			kept = append(kept, args[i])
		}
	}
	command := exec.Command(name, kept...)
	command.Stdin, command.Stdout, command.Stderr = d.Stdin, d.Stdout, d.Stderr
	err := command.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return exitStatus(exit.ExitCode())
	} else if err != nil {
		return fmt.Errorf("gob has no C++ front end, and needs %s for C++ sources: %w", name, err)
	}
	return nil
}
