package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/config/importer"
	"gob/config/sysroot"
	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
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
			if _, err := os.Lstat(config.FileName); err == nil && !force && !toStdout {
				return fmt.Errorf("%s exists already: --force replaces it, and --print leaves it", config.FileName)
			}
			root, err := syscall.Getwd()
			if err != nil {
				return err
			}
			build, err := readOtherBuild(command.Context(), root, files, watched)
			if err != nil {
				return err
			}
			text, untranslated, err := importer.Translate(root, build)
			if err != nil {
				return err
			}
			for _, note := range untranslated {
				printNotice(note)
			}
			if toStdout {
				_, err = os.Stdout.Write(text)
			} else if err = config.ReplaceFile(config.FileName, text, 0o666); err == nil {
				fmt.Println("wrote", config.FileName)
			}
			return err
		},
	}
	command.Flags().BoolVar(&force, "force", false, "replace an existing Build.hcl")
	command.Flags().BoolVar(&toStdout, "print", false, "write to standard output instead")
	return command
}

func readOtherBuild(ctx context.Context, root string, files, watched []string) (*importer.Build, error) {
	if len(watched) > 0 {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		return importer.Watch(ctx, root, self, watched)
	}
	for _, usual := range []string{"build.ninja", "build/build.ninja", "compile_commands.json", "build/compile_commands.json"} {
		if sysroot.Exists(usual) {
			files = append(files, usual)
		}
	}
	if len(files) == 0 {
		return nil, usageError{errors.New("name a build.ninja or compile_commands.json, or a command: gob import -- make")}
	} else if filepath.Ext(files[0]) == ".ninja" {
		return readNinja(files[0], root)
	}
	return importer.ReadDatabase(files[0], root)
}

// readNinja takes the commands of a ninja file, whose paths start from its own folder.
func readNinja(file, root string) (build *importer.Build, err error) {
	dir := filepath.Dir(config.Join(root, file))
	if err := os.Chdir(dir); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.Chdir(root)) }()
	m, err := manifest.Load(inputs.NewLayer("", nil), filepath.Base(file), manifest.Options{})
	if err != nil {
		return nil, err
	}
	build = &importer.Build{}
	build.AddBuildFolder(dir, root)
	for _, edge := range m.Edges {
		line := edge.Get("command")
		if responses := edge.Get("rspfile"); responses != "" {
			line = strings.ReplaceAll(line, "@"+responses, edge.Get("rspfile_content"))
		}
		if edge.Phony() || edge.Is("generator") || build.AddLine(dir, line) {
			continue
		}
		for _, output := range edge.Outputs {
			if importer.IsSource(output.Path) {
				build.Generated = append(build.Generated, config.Join(dir, output.Path))
			}
		}
	}
	return build, nil
}
