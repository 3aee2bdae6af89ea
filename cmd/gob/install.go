package main

import (
	"errors"
	"fmt"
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
	command := &cobra.Command{
		Use: "install [NAME...]", Short: "Install programs, libraries, headers and data, optimised",
		Example: "  gob install --prefix=$HOME/.local\n  DESTDIR=stage gob install --prefix=/usr",
		RunE: func(command *cobra.Command, names []string) (err error) {
			if j.Prefix == "" {
				return usageError{errors.New("--prefix is empty; / is the root")}
			}
			j.Prefix, err = filepath.Abs(expandHome(j.Prefix))
			if err != nil {
				return err
			}
			return j.run(command, plan.Install, names)
		},
	}
	j.add(command)
	command.Flags().StringVar(&j.Prefix, "prefix", "/usr/local", "install for use from `DIR`")
	command.Flags().StringVar(&destdir, "destdir", os.Getenv("DESTDIR"),
		"put everything below `DIR`, for packaging (default $DESTDIR)")
	j.finish = func(p *plan.Plan, report *reporter) error {
		// What is installed is for everybody, whatever the umask of the one who installs it.
		defer system.SetUmask(system.SetUmask(0o022))
		root := config.Join(".", j.fromStart(destdir)+j.Prefix)
		for _, file := range p.Files {
			path := config.Join(root, file.Path)
			if !j.DryRun {
				err := installFile(file, path)
				if err != nil {
					return err
				}
			}
			report.printf("install %s\n", path)
		}
		report.outcome = "installed " + plural(len(p.Files), "file")
		if j.DryRun {
			report.outcome = "would install " + plural(len(p.Files), "file")
		}
		return nil
	}
	return command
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
	source, err := os.Stat(file.Source)
	if err == nil {
		installed, err := os.Lstat(path)
		if err == nil && os.SameFile(source, installed) {
			return nil // the prefix is the project's own folder
		}
	}
	content, permissions, err := file.Content()
	if err != nil {
		return err
	}
	return disk.Replace(path, content, permissions)
}
