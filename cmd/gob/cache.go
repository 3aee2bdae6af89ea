package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"gob/graph/cache"
	"gob/internal/system/resident"
)

func cacheCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "cache", Short: "Show or trim the build cache, or stop the resident process", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return withCache(command.Context(), showCache) },
	}
	command.AddCommand(&cobra.Command{
		Use: "trim [SIZE]", Short: "Evict the least recently used results down to SIZE, by default the limit",
		Example: "  gob cache trim 500M\n  gob cache trim 0      empty the cache", Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return withCache(command.Context(), func(dir string, limit int64) (err error) {
				if len(args) > 0 {
					limit, err = cache.ParseSize(args[0])
					if err != nil {
						return usageError{err}
					}
				}
				before := cache.Measure(dir)
				after, err := cache.Trim(dir, limit)
				if err == nil {
					fmt.Printf("freed %s, %s left\n", formatSize(max(0, before.Bytes-after.Bytes)),
						formatSize(after.Bytes))
				}
				return err
			})
		},
	}, &cobra.Command{
		Use: "stop", Short: "End the resident processes, which keep work in memory between commands",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return withCache(command.Context(), func(dir string, _ int64) error {
				_, err := fmt.Printf("stopped %d\n", resident.Stop(dir))
				return err
			})
		},
	})
	return command
}

func withCache(ctx context.Context, use func(dir string, limit int64) error) error {
	dir, err := cache.DefaultDir()
	if err != nil {
		return err
	}
	if !filepath.IsAbs(dir) {
		_, _, _ = enterProject(ctx) // builds take it from the project's root, if there is a project
	}
	limit, err := cache.DefaultLimit()
	if err != nil {
		return err
	}
	return use(dir, limit)
}

func showCache(dir string, limit int64) error {
	usage := cache.Measure(dir)
	const format = "folder  %s\nsize    %s of %s\nbuilds  %d\nrunning %d\n"
	_, err := fmt.Printf(format, dir, formatSize(usage.Bytes), formatSize(limit), usage.Packs, resident.Count(dir))
	return err
}
