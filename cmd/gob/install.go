package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/graph/plan"
	"gob/internal/disk"
	"gob/internal/system"
)

func installCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	var destdir string
	var uninstall bool
	command := &cobra.Command{
		Use: "install [NAME...]", Short: "Install programs, libraries, headers and data, optimised",
		Example: "  gob install --prefix=$HOME/.local\n  DESTDIR=stage gob install --prefix=/usr",
		RunE:    func(command *cobra.Command, names []string) error { return j.run(command, plan.Install, names) },
	}
	j.add(command)
	command.Flags().StringVar(&destdir, "destdir", os.Getenv("DESTDIR"),
		"put everything below `DIR`, for packaging (default $DESTDIR)")
	command.Flags().BoolVar(&uninstall, "uninstall", false, "remove the files instead")
	j.finish = func(p *plan.Plan, report *reporter) error {
		// What is installed is for everybody, whatever the umask of the one who installs it.
		defer system.SetUmask(system.SetUmask(0o022))
		verb, done, apply := "install", "installed", installFile
		if uninstall {
			verb, done, apply = "remove", "removed", uninstallFile
		}
		for _, file := range p.Files {
			path := config.Join(".", j.fromStart(destdir)+filepath.Join(j.Prefix, file.Path))
			if !j.DryRun {
				err := apply(file, path)
				if err != nil {
					return err
				}
			}
			report.printf("%s %s\n", verb, path)
		}
		if j.DryRun {
			done = "would " + verb
		}
		report.outcome = done + " " + plural(len(p.Files), "file")
		return nil
	}
	return command
}

// isOwnSource reports whether a file would be installed over itself, the prefix being the project's own folder.
func isOwnSource(file plan.File, path string) bool {
	source, err := os.Stat(file.Source)
	if err != nil {
		return false
	}
	installed, err := os.Lstat(path)
	return err == nil && os.SameFile(source, installed)
}

func uninstallFile(file plan.File, path string) error {
	if isOwnSource(file, path) {
		return nil
	}
	err := os.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func installFile(file plan.File, path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return err
	}
	if file.Link != "" {
		partial := fmt.Sprintf("%s.gob-%d", path, os.Getpid())
		defer os.Remove(partial)
		err := os.Symlink(file.Link, partial)
		if err != nil {
			return err
		}
		return os.Rename(partial, path)
	}
	if isOwnSource(file, path) {
		return nil
	}
	content, permissions, err := file.Content()
	if err != nil {
		return err
	}
	return disk.Replace(path, content, permissions)
}
