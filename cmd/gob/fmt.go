package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/internal/disk"
)

func fmtCommand() *cobra.Command {
	var check bool
	command := &cobra.Command{
		Use: "fmt [PATH...]", Short: "Lay out build files in the standard way",
		Example: "  gob fmt            every Build.hcl of the project\n" +
			"  gob fmt --check    change nothing, and fail if anything would change",
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				_, _, err := enterProject(command.Context())
				if err != nil {
					return err
				}
				paths = []string{"."}
			}
			var unformatted error
			for _, top := range paths {
				err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
					switch {
					case err != nil:
						return err
					case entry.IsDir() && path != top &&
						(entry.Name() == config.OutputDir || strings.HasPrefix(entry.Name(), ".")):
						return fs.SkipDir
					case entry.IsDir() || path != top && entry.Name() != config.FileName:
						return nil
					}
					changed, err := formatFile(path, check)
					if changed {
						fmt.Println(path)
						if check {
							unformatted = exitFailed
						}
					}
					return err
				})
				if err != nil {
					return err
				}
			}
			return unformatted
		},
	}
	command.Flags().BoolVar(&check, "check", false, "only list the files that would change")
	return command
}

func formatFile(path string, check bool) (changed bool, err error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	formatted, err := config.Format(path, saved)
	if err != nil || bytes.Equal(formatted, saved) {
		return false, err
	}
	if check {
		return true, nil
	}
	return true, disk.Rewrite(path, formatted)
}
