package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gob/config/scaffold"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use: "init [DIR]", Short: "Start a project, or write a Build.hcl for the sources already there",
		Args:    cobra.MaximumNArgs(1),
		Example: "  gob init hello && cd hello && gob run",
		RunE: func(_ *cobra.Command, args []string) error {
			written, err := scaffold.Init(append(args, ".")[0])
			for _, path := range written {
				fmt.Println("wrote", path)
			}
			return err
		},
	}
}
