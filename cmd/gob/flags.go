package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gob/compiler"
	"gob/config"
	"gob/graph/plan"
)

// buildFlags are the flags of every command that builds.
type buildFlags struct {
	plan.Request
	release, keepGoing, verbose, explain, json bool
	vars, emit                                 []string
	trace, envFlags                            string
}

// addProjectFlags adds the flags that decide what Build.hcl evaluates to.
func (f *buildFlags) addProjectFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVar(&f.Platforms, "target", nil, "build for these `PLATFORMS`, or for all of the project's")
	flags.BoolVar(&f.release, "release", false, "optimise: short for --profile=release")
	flags.StringVar(&f.Profile, "profile", "", "build with this `PROFILE`")
	flags.StringArrayVar(&f.vars, "var", nil, "set a variable: `NAME=VALUE`")
	flags.BoolVar(&f.Offline, "offline", false, "download nothing")
	f.addPlaceFlags(command)
	f.addEnvFlag(command)
	completeFromProject(command)
}

func (f *buildFlags) add(command *cobra.Command) {
	f.Version = version
	f.addProjectFlags(command)
	flags := command.Flags()
	flags.StringArrayVar(&f.Flags, "flag", nil, "add a gcc-style `FLAG` to this build only")
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, "run `N` steps at once (default: one a core)")
	flags.BoolVarP(&f.keepGoing, "keep-going", "k", false, "carry on after a step fails")
	flags.BoolVarP(&f.DryRun, "dry-run", "n", false, "list the steps without running them")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show each step with its flags")
	flags.BoolVar(&f.explain, "explain", false, "say why each step runs")
	flags.StringSliceVar(&f.emit, "emit", nil,
		"keep these `STAGES` in NAME.emit/: tokens, pp, instances, ast, ir, asm, obj")
	flags.StringVar(&f.trace, "trace", "", "write a Chrome trace to `FILE`")
	flags.BoolVar(&f.json, "json", false, "write events to standard output, one JSON object a line")
}

// resolve completes the request from the flags' text.
func (f *buildFlags) resolve(goal plan.Goal, names []string) error {
	f.Goal, f.Names, f.Vars = goal, names, map[string]string{}
	switch {
	case f.release && f.Profile != "" && f.Profile != config.Release:
		return errors.New("--release and --profile name different profiles")
	case f.Jobs < 0:
		return errors.New("-j takes a positive number")
	case f.release, f.Profile == "" && (goal == plan.Release || goal == plan.Install):
		f.Profile = config.Release
	case f.Profile == "":
		f.Profile = config.Debug
	}
	if goal == plan.Release && len(f.Platforms) == 0 {
		f.Platforms = []string{"all"}
	}
	for _, setting := range f.vars {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return fmt.Errorf("--var takes NAME=VALUE, not %q", setting)
		}
		f.Vars[name] = value
	}
	stages := []string{"tokens", "pp", "instances", "ast", "ir", "asm", "obj"}
	for _, name := range f.emit {
		stage := slices.Index(stages, name)
		switch {
		case stage < 0:
			return fmt.Errorf("--emit takes %s, not %q%s", strings.Join(stages, ", "), name,
				config.Suggest(name, stages))
		case name == "obj":
			f.EmitObjects = true
		default:
			f.Emit = f.Emit.With(compiler.Stage(stage))
		}
	}
	return nil
}

// splitAtDash parts a command's own arguments from those after "--".
func splitAtDash(command *cobra.Command, args []string) (own, passed []string) {
	at := command.ArgsLenAtDash()
	if at >= 0 {
		return args[:at], args[at:]
	}
	return args, nil
}

// expandHome does what shells leave undone in --prefix=~/.local.
func expandHome(path string) string {
	home, err := os.UserHomeDir()
	if err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + path[1:]
	}
	return path
}

// completeFromProject offers the names in Build.hcl to the shell, without downloading or building anything.
func completeFromProject(command *cobra.Command) {
	offer := func(names func(*config.Project) []string) cobra.CompletionFunc {
		return func(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
			_, _, err := enterProject(command.Context())
			if err == nil {
				project, _, err := loadProject(command, nil, true)
				if err == nil {
					return names(project), cobra.ShellCompDirectiveNoFileComp
				}
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
	}
	command.ValidArgsFunction = offer((*config.Project).Labels)
	_ = command.RegisterFlagCompletionFunc("target", offer(func(p *config.Project) []string {
		return append(p.PlatformNames(), "all")
	}))
	_ = command.RegisterFlagCompletionFunc("profile", offer((*config.Project).ProfileNames))
	_ = command.RegisterFlagCompletionFunc("var", offer(func(p *config.Project) []string {
		return config.Mapped(p.Variables(), func(v config.Variable) string { return v.Name + "=" })
	}))
}
