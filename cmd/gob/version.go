package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// release is the version that these sources are, or are on the way to.
const release = "0.1.0"

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print gob's version and commit",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			fmt.Printf("gob %s (%s) %s/%s\n", version(), commit(), runtime.GOOS, runtime.GOARCH)
		},
	}
}

func version() string { return release }

// commit describes the checkout that the go command built this binary from.
func commit() string {
	settings := map[string]string{}
	info, ok := debug.ReadBuildInfo()
	if ok {
		for _, setting := range info.Settings {
			settings[setting.Key] = setting.Value
		}
	}
	switch {
	case settings["vcs.revision"] == "":
		return "commit unknown"
	case settings["vcs.modified"] == "true":
		return fmt.Sprintf("commit %.12s, modified", settings["vcs.revision"])
	}
	return fmt.Sprintf("commit %.12s", settings["vcs.revision"])
}
