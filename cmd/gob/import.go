package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph/importer"
	"gob/internal/disk"
	"gob/internal/system"
)

func importCommand() *cobra.Command {
	var force, toStdout bool
	command := &cobra.Command{
		Use: "import [FILE | -- COMMAND...]", Short: "Write a Build.hcl from another build system's commands",
		Example: `  make clean && gob import -- make -j8
  gob import build/build.ninja
  gob import build/compile_commands.json`,
		RunE: func(command *cobra.Command, args []string) error {
			files, watched := splitAtDash(command, args)
			if len(files)+min(len(watched), 1) > 1 {
				return usageError{errors.New("import takes one file, or else a command after --")}
			}
			err := refuseOverwrite(force || toStdout)
			if err != nil {
				return err
			}
			text, untranslated, err := translateOtherBuild(command.Context(), files, watched)
			if err == nil {
				err = refuseOverwrite(force || toStdout) // a watched build takes a while
			}
			if err != nil {
				return err
			}
			for _, note := range untranslated {
				printNotice(note)
			}
			if toStdout {
				_, err = os.Stdout.Write(text)
			} else {
				err = disk.Rewrite(config.FileName, text)
				if err == nil {
					fmt.Println("wrote", config.FileName)
				}
			}
			return err
		},
	}
	command.Flags().BoolVar(&force, "force", false, "replace an existing Build.hcl")
	command.Flags().BoolVar(&toStdout, "print", false, "write to standard output instead")
	return command
}

func refuseOverwrite(allowed bool) error {
	_, err := os.Lstat(config.FileName)
	if err == nil && !allowed {
		return fmt.Errorf("%s exists already: --force replaces it, and --print leaves it", config.FileName)
	}
	return nil
}

func translateOtherBuild(ctx context.Context,
	files, watched []string) (text []byte, untranslated []string, err error) {
	root, rootErr := system.WorkingFolder()
	self, selfErr := os.Executable()
	err = errors.Join(rootErr, selfErr)
	if err != nil {
		return nil, nil, err
	}
	usual := []string{"build.ninja", "build/build.ninja", "compile_commands.json", "build/compile_commands.json"}
	files = slices.Concat(files, slices.DeleteFunc(usual, func(name string) bool { return !sysroot.Exists(name) }))
	var build *importer.Build
	switch {
	case len(watched) > 0:
		build, err = importer.Watch(ctx, root, self, watched)
	case len(files) > 0:
		build, err = importer.Read(files[0], root)
	default:
		err = usageError{errors.New("name a build.ninja or compile_commands.json, or a command: gob import -- make")}
	}
	if err != nil {
		return nil, nil, err
	}
	return build.Translate(root, self)
}
