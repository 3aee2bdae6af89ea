package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/config/download"
	"gob/config/sysroot"
	"gob/graph/plan"
)

func sysrootCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "sysroot", Short: "List, download and remove the C libraries of other platforms", Args: cobra.NoArgs,
		Example: "  gob sysroot\n  gob sysroot add arm64-musl\n" +
			"  gob sysroot update pi     pin the mirror's current versions",
		RunE: listSysroots,
	}
	sub := func(name, summary string,
		act func(*cobra.Command, *download.Store, *config.Platform) error) *cobra.Command {
		flags := &buildFlags{}
		sub := &cobra.Command{
			Use: name + " PLATFORM...", Short: summary, Args: cobra.MinimumNArgs(1),
			RunE: func(command *cobra.Command, names []string) error {
				return forPlatforms(command, flags, names, act)
			},
		}
		sub.Flags().StringArrayVar(&flags.vars, "var", nil, "set a variable: `NAME=VALUE`")
		return sub
	}
	var withCXX bool
	command.PersistentFlags().BoolVar(&withCXX, "cxx", false, "download the C++ library too")
	fetch := func(fresh bool) func(*cobra.Command, *download.Store, *config.Platform) error {
		return func(command *cobra.Command, store *download.Store, p *config.Platform) error {
			if p.Sysroot != "" || p.Libc == sysroot.NoLibc {
				return usageError{fmt.Errorf("platform %q has nothing to download", p.Name)}
			}
			if withCXX || store.PinsCXX(p) {
				p = download.WithCXX(p)
			}
			dir, err := store.Sysroot(command.Context(), p, fresh)
			if err == nil {
				fmt.Printf("%s: %s\n", p.Name, dir)
			}
			return err
		}
	}
	command.AddCommand(
		&cobra.Command{
			Use: "list", Short: "List the sysroots that are installed or in the cache",
			Args: cobra.NoArgs, RunE: listSysroots,
		},
		sub("add", "Download sysroots into the cache now, for use offline", fetch(false)),
		sub("update", "Download the mirror's current packages and pin them in Build.lock", fetch(true)),
		sub("remove", "Delete downloaded sysroots from the cache",
			func(_ *cobra.Command, store *download.Store, p *config.Platform) error {
				removed, err := store.RemoveSysroots(p)
				if err == nil && removed == 0 {
					err = fmt.Errorf("the cache has no sysroot for %s", p.Name)
				} else if err == nil {
					fmt.Printf("%s: removed %s\n", p.Name, plural(removed, "sysroot"))
				}
				return err
			}))
	return command
}

// forPlatforms acts on the platforms of the project, or on built-in ones outside a project.
func forPlatforms(command *cobra.Command, flags *buildFlags, names []string,
	act func(*cobra.Command, *download.Store, *config.Platform) error) error {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	command.SetContext(ctx)
	err := flags.resolve(plan.List, nil)
	if err != nil {
		return usageError{err}
	}
	var store *download.Store
	project := config.BuiltinsOnly()
	_, _, outside := enterProject(ctx)
	if outside == nil {
		project, store, err = loadProject(command, flags.Vars, false)
	} else {
		store, err = plan.OpenStore(func(string) ([]byte, error) { return nil, os.ErrNotExist }, false, printNotice)
	}
	if err != nil {
		return err
	}
	platforms, err := project.Platforms(names)
	for _, p := range platforms {
		if err == nil {
			err = act(command, store, p)
		}
	}
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if outside == nil {
		err = errors.Join(err, store.Lock.Save(download.LockFile))
	}
	return err
}

func listSysroots(*cobra.Command, []string) error {
	store, err := plan.OpenStore(os.ReadFile, true, printNotice)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, p := range sysroot.Builtin() {
		found := false
		dir, err := store.Multiarch(p, plan.Disk())
		if err != nil {
			return err
		}
		if dir != "" {
			found = true
			fmt.Fprintf(table, "%s\tmultiarch\t%s\n", p, dir)
		}
		system, err := sysroot.Find(p, sysroot.Exists)
		if err == nil {
			found = true
			fmt.Fprintf(table, "%s\tinstalled\t%s\n", p, system.Includes[len(system.Includes)-1])
		}
		for _, cached := range store.Sysroots() {
			if cached.Platform == p.String() {
				found = true
				fmt.Fprintf(table, "%s\tdownloaded\t%s\n", p,
					strings.Join(append([]string{cached.Dir}, cached.Requested...), " +"))
			}
		}
		if !found {
			fmt.Fprintf(table, "%s\tmissing\t`gob sysroot add %[1]s` downloads it\n", p)
		}
	}
	return table.Flush()
}
