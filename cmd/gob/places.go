package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/graph"
	"gob/internal/system"
)

func addOutFlag(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", "", "put outputs in `DIR` (default $GOB_OUT, or else gob-out)")
}

func (f *buildFlags) addPlaceFlags(command *cobra.Command) {
	addOutFlag(command, &f.Out)
	command.Flags().StringVar(&f.Prefix, "prefix", config.DefaultPrefix, "build for use from `DIR`")
	command.Flags().StringVar(&f.LibDir, "libdir", config.DefaultLibDir, "put libraries in `DIR`, below the prefix")
}

// resolvePrefix makes the prefix absolute, and --libdir relative to it. Distributions spell that in full.
func (f *buildFlags) resolvePrefix(command *cobra.Command) (err error) {
	if command.Flags().Lookup("prefix") == nil {
		return nil
	}
	if f.Prefix == "" {
		return errors.New("--prefix is empty; / is the root")
	}
	f.Prefix, err = filepath.Abs(expandHome(f.Prefix))
	if err != nil {
		return err
	}
	relative := filepath.Clean(f.LibDir)
	if filepath.IsAbs(f.LibDir) {
		relative, _ = filepath.Rel(f.Prefix, f.LibDir)
	}
	if !filepath.IsLocal(relative) || relative == "." {
		return fmt.Errorf("--libdir must be below the prefix %s, and %q is not", f.Prefix, f.LibDir)
	}
	f.LibDir = relative
	return nil
}

// outputFolder gives --out relative to the project, which is the working folder. A build hides the folder from
// patterns and from git, so it must hold nothing but builds.
func outputFolder(out, started string) (string, error) {
	out = cmp.Or(out, os.Getenv("GOB_OUT"))
	if out == "" {
		return config.OutputDir, nil
	}
	root, err := system.WorkingFolder()
	if err != nil {
		return "", err
	}
	absolute := filepath.Clean(config.Join(started, expandHome(out)))
	entries, _ := os.ReadDir(absolute) // it may not be there yet
	if len(entries) > 0 && !graph.IsOutputFolder(entries) {
		return "", usageError{fmt.Errorf("the output folder %s has other files: name a new or empty one", out)}
	}
	return filepath.Rel(root, absolute)
}
