package main

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/config/download"
	"gob/graph/plan"
)

func updateCommand() *cobra.Command {
	flags := &buildFlags{}
	command := &cobra.Command{
		Use: "update [DEPENDENCY...]", Short: "Pin the commits that dependencies' tags and branches now mean",
		Example: "  gob update\n  gob update json",
		RunE: func(command *cobra.Command, names []string) error {
			err := flags.resolve(plan.List, nil)
			if err != nil {
				return usageError{err}
			}
			return updateDependencies(command, flags.Vars, names)
		},
	}
	command.Flags().StringArrayVar(&flags.vars, "var", nil, "set a variable: `NAME=VALUE`")
	return command
}

// updateDependencies writes Build.lock only once the whole project has loaded with the new commits.
func updateDependencies(command *cobra.Command, vars map[string]string, names []string) error {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	_, _, err := enterProject(ctx)
	if err != nil {
		return err
	}
	store, err := plan.OpenStore(os.ReadFile, false, printNotice)
	if err != nil {
		return err
	}
	isWanted := func(pin download.Source) bool { return len(names) == 0 || slices.Contains(names, pin.Name) }
	before := map[string]string{}
	store.Lock.Sources = slices.DeleteFunc(store.Lock.Sources, func(pin download.Source) bool {
		before[pin.Name] = pin.Commit
		return isWanted(pin) && !strings.HasPrefix(pin.Name, download.SysrootPin)
	})
	_, err = config.Load(plan.DiskHost(ctx, ".", store), vars)
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if err != nil {
		return err
	}
	pins := slices.DeleteFunc(slices.Clone(store.Lock.Sources), func(pin download.Source) bool {
		return strings.HasPrefix(pin.Name, download.SysrootPin)
	})
	known := config.Mapped(pins, func(pin download.Source) string { return pin.Name })
	for _, name := range names {
		if !slices.Contains(known, name) {
			return usageError{fmt.Errorf("no downloaded dependency is called %q%s", name, config.Suggest(name, known))}
		}
	}
	err = store.Lock.Save(download.LockFile)
	if err != nil {
		return err
	}
	for _, pin := range pins {
		if isWanted(pin) {
			fmt.Printf("%s: %s\n", pin.Name, describeUpdate(pin, before[pin.Name]))
		}
	}
	return nil
}

func describeUpdate(pin download.Source, before string) string {
	switch {
	case pin.Git == "":
		return "an archive, which its url and sha256 in " + config.FileName + " pin"
	case pin.Commit == before:
		return fmt.Sprintf("%s is still %.12s", pin.Revision, pin.Commit)
	}
	return fmt.Sprintf("%s is now %.12s (was %.12s)", pin.Revision, pin.Commit, cmp.Or(before, "not pinned"))
}
