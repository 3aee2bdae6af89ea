package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/config/download"
	"gob/graph/plan"
	"gob/internal/system"
)

// enterProject makes the project's root the working folder, and returns the folder that was.
func enterProject(ctx context.Context) (started string, moved bool, err error) {
	started, err = system.WorkingFolder()
	if err != nil {
		return "", false, err
	}
	root, err := config.FindRoot(started, func(dir string) config.Host { return plan.DiskHost(ctx, dir, nil) })
	if err != nil {
		return "", false, err
	}
	return started, root != started, os.Chdir(root)
}

// loadProject reads the project in the working folder without planning a build.
func loadProject(command *cobra.Command, vars map[string]string,
	offline bool) (*config.Project, *download.Store, error) {
	store, err := plan.OpenStore(os.ReadFile, offline, printNotice)
	if err != nil {
		return nil, nil, err
	}
	project, err := config.Load(plan.DiskHost(command.Context(), ".", store), vars)
	return project, store, err
}
