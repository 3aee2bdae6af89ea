package sysroot

import (
	"path"

	"gob/compiler/target"
)

// FileKind is what a linker's input holds, as far as its name says.
type FileKind uint8

// The kinds of files.
const (
	OtherFile FileKind = iota
	ObjectFile
	StaticLibrary
	SharedLibrary
	// WindowsInput is a list of exports or compiled resources, which only a link for Windows reads.
	WindowsInput
)

// KindOfFile goes by the extension that any target gives each kind.
func KindOfFile(name string) FileKind {
	extension, kind := path.Ext(name), OtherFile
	if extension == ".def" || extension == ".res" {
		return WindowsInput
	}
	target.Find(func(t *target.Target) bool {
		switch extension {
		case t.Files.Object.Suffix:
			kind = ObjectFile
		case t.Files.Static.Suffix:
			kind = StaticLibrary
		case t.Files.Shared.Suffix:
			kind = SharedLibrary
		}
		return kind != OtherFile
	})
	return kind
}
