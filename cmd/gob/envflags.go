package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"gob/graph/plan"
)

func (f *buildFlags) addEnvFlag(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.envFlags, "env-flags", "",
		"take CPPFLAGS, CFLAGS, CXXFLAGS and LDFLAGS, or with =false leave them (default $GOB_ENV_FLAGS)")
	flags.Lookup("env-flags").NoOptDefVal = "true"
}

// readEnvFlags takes the flags in the environment if the user has asked for them. If the user has said neither yes nor
// no, it returns a notice that names those that are set.
func (f *buildFlags) readEnvFlags() (notice string, err error) {
	choice, source := f.envFlags, "--env-flags"
	if choice == "" {
		choice, source = os.Getenv("GOB_ENV_FLAGS"), "$GOB_ENV_FLAGS"
	}
	wanted, err := strconv.ParseBool(choice)
	if err != nil && choice != "" {
		return "", fmt.Errorf("%s is true or false, not %q", source, choice)
	}
	var unused []string
	f.Environment = plan.EnvironmentFlags{}
	for _, name := range plan.FlagVariables() {
		text := strings.TrimSpace(os.Getenv(name))
		switch {
		case text == "":
		case choice == "":
			unused = append(unused, "$"+name)
		case wanted:
			f.Environment[name], err = shellquote.Split(text)
			if err != nil {
				return "", fmt.Errorf("$%s: %w", name, err)
			}
		}
	}
	if unused == nil {
		return "", nil
	}
	return "not using " + strings.Join(unused, ", ") + ": --env-flags does, and --env-flags=false hides this note", nil
}
